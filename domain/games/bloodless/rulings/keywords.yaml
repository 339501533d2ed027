game: bloodless
title: Flying passes over a card and hits the player
proves: [BL-05, BL-35]
position:
  A: {battlefield: [Crow, Winged Ant]}
  B: {battlefield: [Silkworm, Blood Flask]}
steps: [A: end turn]
expect: {pool: 18, B: {battlefield: 2}, never: [card_damaged]}
variants:
  - title: The space is not empty, so the later edition gives no Blood
    options: {blood_income: later_edition}
    expect: {pool: 18, A: {blood: 0}}
---
game: bloodless
title: Flying Defense blocks a Flying strike, and Flying alone does not
proves: [BL-05, BL-34]
position:
  A: {battlefield: [3x Crow]}
  B: {battlefield: [Tall Figure, Wasp, Winged Ant]}
steps: [A: end turn]
expect: {pool: 19, cards: {Tall Figure: {health: 1}, Wasp: {health: 1}, Winged Ant: {health: 2}}}
---
game: bloodless
title: Piercing lets all the overkill through
proves: [BL-27, BL-35]
position:
  A: {battlefield: [Wasp]}
  B: {battlefield: [1/3/0]}
steps: [A: end turn]
expect: {pool: 19}
variants:
  - options: {defense_surplus: heals}
---
game: bloodless
title: A Piercing strike uses up no Defense
proves: [BL-35, BL-Q15]
position:
  A: {battlefield: [Wasp, Mantis]}
  B: {battlefield: [Cult Initiate]}
steps: [A: end turn]
answer: Wasp's 1 excess goes through. Defense then stops Mantis's hit, and its other strike finds an empty space.
expect: {pool: 18, events: [{type: overkill, defense: 0, damage: 1}, {type: overkill, defense: 1, damage: 0}]}
---
game: bloodless
title: Bifurcated Strike hits both neighbouring spaces, from its controller's left
proves: [BL-24, BL-35]
position:
  A: {battlefield: [{card: Mantis, lane: 2, as: near}]}
  B: {battlefield: [{card: Mantis, lane: 2, as: far}]}
steps: [A: end turn, B: end turn]
expect:
  pool: 16
  never: [card_damaged]
  events:
    - {type: struck, card: near, lane: 1}
    - {type: struck, card: near, lane: 3}
    - {type: struck, card: far, lane: 3}
    - {type: struck, card: far, lane: 1}
---
game: bloodless
title: A Bifurcated Strike off the edge is lost
proves: [BL-35]
position: {A: {battlefield: [{card: Mantis, lane: 4}]}}
steps: [A: end turn]
expect: {pool: 19, events: [{type: struck, lane: 3}, {type: struck, times: 1}]}
---
game: bloodless
title: Explosive hurts the cards beside the facing space after the strike, and no empty space
proves: [BL-34]
position:
  A: {battlefield: [{card: Lightning Strike, lane: 2}, {card: Dog, lane: 4}]}
  B: {battlefield: [Cat, Giraffe, Silkworm, Broken Robot]}
steps: [A: end turn]
expect:
  pool: 20
  cards: {Cat: {health: 1}, Giraffe: {health: 2}, Silkworm: {health: 1}, Lightning Strike: {health: 4}}
  events: [{type: card_damaged, card: Giraffe}, {type: card_damaged, card: Cat}, {type: card_damaged, card: Silkworm}]
variants:
  - {position: {B: {battlefield: []}}, expect: {pool: 16}}
---
game: bloodless
title: A card that Explosive brings to 0 still blocks in that combat
proves: [BL-25, BL-Q15]
position:
  A: {battlefield: [Lightning Strike, Fyre]}
  B: {battlefield: [{card: Cult Initiate, lane: 2}]}
steps: [A: end turn]
expect: {pool: 16, B: {field: [Cult Initiate]}}
---
game: bloodless
title: Kin Strength counts its first kin on both sides, itself and flasks included
proves: [BL-04, BL-05]
position:
  A: {hand: [Flask Of Ants], battlefield: [Worker Ant, Mosquito]}
  B: {battlefield: [{card: Winged Ant, lane: 4}]}
steps:
  - expect: {cards: {Worker Ant: {violence: 2}}}
  - A: play Flask Of Ants in lane 3
  - expect: {A: {blood: 1}, cards: {Worker Ant: {violence: 3}}}
  - A: end turn
expect: {pool: 16}
---
game: bloodless
title: Kin Strength counts a dying card until the deaths
proves: [BL-25]
position:
  A: {battlefield: [Fyre, Worker Ant]}
  B: {battlefield: [Winged Ant]}
steps: [A: end turn]
expect: {pool: 18, B: {field: [Winged Ant]}, cards: {Worker Ant: {violence: 1}}}
---
game: bloodless
title: Bees strike for one another, and then die with the combat's other deaths
proves: [BL-25, BL-35, BL-44]
position: {A: {battlefield: [2x Bee]}}
steps: [A: end turn]
expect: {pool: 16, A: {battlefield: [], field: [2x Bee]}, events: [combat_ended, card_killed, card_killed]}
---
game: bloodless
title: Kin Call plays a card of its kin from the deck for free, which may Call in turn
proves: [BL-35]
position:
  A: {blood: 2, hand: [Ant Queen], creature_deck: [Wasp, Ant Queen, Winged Ant], creature_deck_size: 3}
steps:
  - A: play Ant Queen in lane 1
  - A: call Ant Queen into lane 2
  - now: {legal: [Call Winged Ant into lane 3, Call Winged Ant into lane 4, Decline to call]}
  - A: call Winged Ant into lane 4
expect:
  A: {blood: 0, battlefield: [2x Ant Queen, Winged Ant], creature_deck: [Wasp]}
  events: [{type: deck_shuffled, times: 2}]
---
game: bloodless
title: Kin Call is asked even when it can find nothing, so that the deck stays secret
proves: [BL-Q2, BL-Q19]
position: {A: {blood: 2, hand: [Ant Queen], creature_deck: [Wasp]}}
steps:
  - A: play Ant Queen in lane 4
  - now: {legal: [Decline to call]}
expect: {hidden: {B: [Wasp]}, events: [deck_shuffled]}
variants:
  - title: It needs an empty space
    position: {A: {battlefield: [3x Cat], creature_deck: [Wasp, Worker Ant]}}
---
game: bloodless
title: A Wandering card moves to its own controller's left or right as their turn starts
proves: [BL-35]
position:
  A: {battlefield: [{card: Lost Man (Left), lane: 2}, {card: Lost Man (Right), lane: 3}]}
  B: {battlefield: [{health: 9, sigils: [wandering_left], lane: 3, as: Drifter}]}
steps:
  - A: end turn
  - expect: {B: {lane 4: [Drifter]}, A: {lane 2: [Lost Man (Left)]}}
  - B: end turn
expect: {A: {lane 1: [Lost Man (Left)], lane 4: [Lost Man (Right)]}}
---
game: bloodless
title: A Wandering card stays put at the edge, or when its way is blocked
proves: [BL-35, BL-Q2]
position:
  active: B
  A: {battlefield: [Lost Man (Left), Lost Man (Right), Blood Flask]}
steps: [B: end turn]
expect: {active: A, never: [card_moved]}
