game: bloodless
title: A token arrives in its player's leftmost empty space, and ceases to exist when it is killed
proves: [JC-18, BL-Q2]
cards:
  - {name: Grub, token: true, health: 1}
  - {name: Brood Mother, health: 3, sigils: [{when: {moment: it_arrives, do: [{create_token: {card: Grub, count: 2}}]}}]}
  - {name: Hawk, violence: 1}
position:
  A: {hand: [Brood Mother]}
  B: {battlefield: [{card: Hawk, lane: 1}]}
steps:
  - A: play Brood Mother in lane 2
  - expect: {A: {lane 1: [Grub], lane 3: [Grub], lane 4: []}}
  - A: end turn
  - B: end turn
expect: {A: {lane 1: [], lane 3: [Grub], field: []}, events: [token_ceased]}
variants:
  - title: With one space left, only one token comes
    position:
      A: {hand: [Brood Mother], battlefield: [{card: Hawk, lane: 1}, {card: Hawk, lane: 3}]}
    steps: [A: play Brood Mother in lane 2]
    expect: {A: {lane 4: [Grub], battlefield: 4}}
---
game: bloodless
title: A sigil that acts on a chosen creature as its card arrives asks for the creature
proves: [BL-34, BL-Q23]
cards:
  - {name: Spitter, sigils: [{when: {moment: it_arrives, do: [{damage: {amount: 2, to: chosen}}]}}]}
  - {name: Toad, health: 2}
  - {name: Ox, health: 3}
position:
  A: {hand: [Spitter]}
  B: {battlefield: [Toad, Ox]}
steps:
  - A: play Spitter in lane 4
  - A: target Toad
expect: {B: {field: [Toad]}, cards: {Ox: {health: 3}}}
variants:
  - steps: [A: play Spitter in lane 4, A: target Ox]
    expect: {B: {field: []}, cards: {Ox: {health: 1}, Toad: {health: 2}}}
---
game: bloodless
title: Healing gives back lost Health, and no more
proves: [BL-35, BL-Q18]
cards:
  - {name: Leech, sigils: [{when: {moment: it_arrives, do: [{heal: {amount: 2, to: your_other_creatures}}]}}]}
  - {name: Toad, health: 2}
  - {name: Ox, health: 5}
position:
  A: {hand: [Leech], battlefield: [{card: Toad, damage: 1}, {card: Ox, damage: 3}]}
steps: [A: play Leech in lane 4]
expect: {cards: {Toad: {health: 2}, Ox: {health: 4}}}
---
game: bloodless
title: A creature that is returned goes to its owner's hand, unless it is a token
proves: [BL-35, JC-18]
cards:
  - {name: Gust, sigils: [{when: {moment: it_arrives, do: [{return_to_hand: opposing_creatures}]}}]}
  - {name: Toad, health: 2}
  - {name: Grub, token: true}
position:
  A: {hand: [Gust]}
  B: {battlefield: [Toad, Grub]}
steps: [A: play Gust in lane 4]
expect: {B: {hand: [Toad], battlefield: [], field: []}, never: [card_killed]}
---
game: bloodless
title: Discarded and milled cards go to the Field, and the player chooses the discards
proves: [BL-35]
cards:
  - {name: Magpie, sigils: [{when: {moment: it_arrives, do: [{discard: {who: opponent}}, {mill: 1}]}}]}
  - {name: Toad}
  - {name: Ox}
  - {name: Newt}
position:
  A: {hand: [Magpie]}
  B: {hand: [Toad, Ox], creature_deck: [Newt]}
steps:
  - A: play Magpie in lane 1
  - B: discard Ox
expect: {B: {hand: [Toad], field: [Ox, Newt]}}
---
game: bloodless
title: An aura for a kin reaches only that kin
proves: [BL-34]
cards:
  - {name: Alpha, sigils: [{aura: {amount: 1, stat: violence, to: your_other_creatures, kin: Canine}}]}
  - {name: Pup, kin: [Canine], violence: 1}
  - {name: Toad, kin: [Reptile], violence: 1}
position:
  A: {hand: [Alpha], battlefield: [Pup, Toad]}
steps: [A: play Alpha in lane 4]
expect: {cards: {Pup: {violence: 2}, Toad: {violence: 1}}}
---
game: bloodless
title: A boost for the turn lasts through its combat, and then ends
proves: [BL-07]
cards:
  - {name: Ram, violence: 1, sigils: [{when: {moment: it_arrives, do: [{boost: {amount: 2, stat: violence, until: turn_ends}}]}}]}
position:
  A: {hand: [Ram]}
steps:
  - A: play Ram in lane 1
  - A: end turn
expect: {pool: 17, cards: {Ram: {violence: 1}}}
