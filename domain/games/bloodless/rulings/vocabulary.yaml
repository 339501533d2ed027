game: bloodless
title: Of two sigils in conflict on one card, only the topmost applies
proves: [BL-36, BL-37]
cards:
  - {name: Left First, sigils: [wandering_left, wandering_right]}
  - {name: Right First, sigils: [wandering_right, wandering_left]}
position:
  active: B
  A: {battlefield: [{card: Left First, lane: 2}]}
steps: [B: end turn]
expect: {A: {lane 1: [Left First]}, events: [{type: card_moved, times: 1}]}
variants:
  - position: {A: {battlefield: [{card: Right First, lane: 2}]}}
    expect: {A: {lane 3: [Right First]}}
---
game: bloodless
title: A sigil that aims a strike overrules a lower Bifurcated Strike
proves: [BL-35, BL-37]
cards:
  - {name: Lancer, violence: 1, sigils: [{strikes: [0, 2]}, bifurcated_strike]}
  - {name: Pacifist, violence: 5, sigils: [{strikes: []}, bifurcated_strike]}
position: {A: {battlefield: [{card: Lancer, lane: 2}, {card: Pacifist, lane: 3}]}}
steps: [A: end turn]
expect: {pool: 18, events: [{type: struck, lane: 2}, {type: struck, lane: 4}]}
---
game: bloodless
title: The sigils of one card act from the top down
proves: [BL-36, BL-Q22]
cards:
  - name: Counter
    sigils:
      - when: {moment: it_arrives, do: [{boost: {amount: 1, stat: charge}}]}
      - when: {moment: it_arrives, only_if: {has: {amount: 1, stat: charge}}, do: [gain_blood]}
  - name: Upside Down
    sigils:
      - when: {moment: it_arrives, only_if: {has: {amount: 1, stat: charge}}, do: [gain_blood]}
      - when: {moment: it_arrives, do: [{boost: {amount: 1, stat: charge}}]}
position: {A: {hand: [Counter, Upside Down]}}
steps:
  - A: play Upside Down in lane 1
  - expect: {A: {blood: 0}}
  - A: play Counter in lane 2
expect: {A: {blood: 1}}
---
game: bloodless
title: Sigils of different cards act in order, the active player's first and from their left
proves: [BL-Q22]
position:
  active: B
  A: {battlefield: [{card: Dog, lane: 4}]}
  B: {blood: 1, hand: [Wall Of Living Rock], battlefield: [{card: Giraffe, lane: 1}]}
steps: [B: play Wall Of Living Rock in lane 2]
expect:
  events:
    - {type: sigil_triggered, card: Wall Of Living Rock}
    - {type: sigil_triggered, card: Giraffe}
    - {type: sigil_triggered, card: Dog}
---
game: bloodless
title: When sigils of two cards conflict, the active player's wins
proves: [BL-34, BL-37, BL-Q22]
cards:
  - {name: Drummer, sigils: [{fixes: {stat: violence, value: 3, to: your_other_creatures}}]}
  - {name: Hush, sigils: [{fixes: {stat: violence, value: 0, to: opposing_creatures}}]}
position:
  A: {battlefield: [Cat, Drummer]}
  B: {battlefield: [{card: Hush, lane: 4}]}
steps: [A: end turn]
expect: {pool: 17}
variants:
  - title: In the other player's turn, theirs does
    options: {attackers: both}
    expect: {pool: 17, active: B, cards: {Cat: {violence: 0}}}
  - title: So a card that strikes back in that turn is held to it
    options: {attackers: both}
    steps: [A: end turn, B: end turn]
    expect: {pool: 17, cards: {Cat: {violence: 3}}}
---
game: bloodless
title: A granted stat lasts while its source does, and losing granted Health can kill
proves: [BL-07, BL-29, BL-34]
cards:
  - name: Banner
    sigils:
      - aura: {amount: 1, stat: health, to: your_other_creatures}
      - aura: {amount: 2, stat: morale, to: your_cards}
position:
  A: {battlefield: [2x Cat]}
  B: {battlefield: [Banner, Fyre, Blood Flask]}
steps:
  - expect: {cards: {Fyre: {health: 2, morale: 2}, Banner: {health: 1}, Blood Flask: {health: 1, morale: 2}}}
  - A: end turn
expect: {pool: 20, B: {field: [Banner, Fyre]}, cards: {Blood Flask: {morale: 0}}}
---
game: bloodless
title: A card can give a player a stat of its own, and ask for it
proves: [BL-10]
cards:
  - name: Shrine
    sigils:
      - ability: {name: Pray, blood: 1, do: [{boost_player: {amount: 1, stat: faith}}]}
      - ability:
          name: Curse
          only_if: {has: {amount: 2, stat: faith, holder: you}}
          do: [{boost_player: {amount: -2, stat: faith}}, {boost_player: {amount: 1, stat: doom, who: opponent}}]
position: {A: {blood: 2, battlefield: [Shrine]}}
steps:
  - A: use Shrine Pray
  - {A: use Shrine Curse, refused: BL-05}
  - A: use Shrine Pray
  - expect: {A: {faith: 2, blood: 0}}
  - A: use Shrine Curse
expect: {A: {faith: 0}, B: {doom: 1}}
---
game: bloodless
title: A sigil that lowers the pool names who is damaged, and that player can lose
proves: [BL-31, BL-32, BL-Q17]
cards:
  - {name: Hex, sigils: [{when: {moment: it_arrives, do: [{damage_player: 2}]}}]}
  - {name: Pact, sigils: [{when: {moment: it_arrives, do: [{damage_player: {amount: 2, who: you}}]}}]}
position: {pool: 4, A: {hand: [Hex, Pact]}}
steps: [A: play Hex in lane 1, A: play Pact in lane 2]
expect: {pool: 0, winner: B}
variants:
  - {steps: [A: play Pact in lane 1, A: play Hex in lane 2], expect: {pool: 0, winner: A}}
  - {title: Outside combat the check is always at once, options: {lethal_check: after_combat}}
---
game: bloodless
title: A sigil can raise the pool past its start, give the opponent Blood and draw flasks
proves: [BL-09, BL-35, BL-Q4]
cards:
  - name: Spring
    sigils:
      - ability:
          name: Flow
          once_per_turn: true
          do: [{raise_pool: 3}, {gain_blood: {amount: 2, who: opponent}}, {draw: {kind: flask, count: 2}}]
position: {A: {battlefield: [Spring]}}
steps:
  - A: use Spring
  - {A: use Spring, refused: BL-05}
expect: {pool: 23, A: {blood: 0, hand: [2x Blood Flask]}, B: {blood: 2}}
---
game: bloodless
title: Outside combat, a sigil's overkill counts as usual and its victims die as the effect ends
proves: [BL-26, BL-27, BL-Q23]
cards:
  - {name: Cannon, sigils: [{when: {moment: it_arrives, do: [{damage: {amount: 4, to: facing}}, gain_blood]}}]}
position:
  A: {hand: [Cannon]}
  B: {battlefield: [Cat]}
steps: [A: play Cannon in lane 1]
expect: {active: A, pool: 19, B: {field: [Cat]}, events: [player_damaged, blood_gained, card_killed]}
---
game: bloodless
title: A sigil can bring a card back from the Field as printed, but none from Outside
proves: [BL-35, BL-45, BL-47, BL-Q18, BL-Q27]
cards:
  - name: Gravedigger
    sigils:
      - ability: {name: Slay, blood: 1, do: [{kill: chosen}]}
      - ability: {name: Banish, blood: 1, do: [{liberate: chosen}]}
      - ability: {name: Dig, blood: 1, do: [{fetch: field}]}
      - ability: {name: Summon, blood: 1, do: [{fetch: outside}]}
position: {A: {blood: 6, battlefield: [Gravedigger, {card: Cat, damage: 1}, Dog]}}
steps:
  - A: use Gravedigger Slay on Cat
  - A: use Gravedigger Banish on Dog
  - A: use Gravedigger Summon
  - A: use Gravedigger Dig
  - A: play Cat in lane 2
expect:
  A: {hand: [], field: [], outside: [Dog]}
  cards: {Cat: {health: 2}}
  events: [{type: sigil_overruled, rule: BL-47}]
---
game: bloodless
title: What a strike earns for the next strike is kept for it
proves: [BL-05]
cards:
  - name: Boxer
    violence: 1
    sigils:
      - when: {moment: it_strikes_a_card, do: [{boost: {amount: 2, stat: violence, until: next_strike}}]}
position:
  A: {battlefield: [Boxer]}
  B: {battlefield: [9/0/0]}
steps: [A: end turn, B: end turn, A: end turn]
expect: {cards: {9/0/0: {health: 5}}}
---
game: bloodless
title: A killed card's sigil acts once the card is in the Field
proves: [BL-29, BL-44]
cards:
  - name: Echo
    sigils: [{when: {moment: it_is_killed, do: [fetch]}}]
position: {A: {battlefield: [Cat]}, B: {battlefield: [Echo]}}
steps: [A: end turn]
expect: {B: {hand: [Echo], field: []}}
