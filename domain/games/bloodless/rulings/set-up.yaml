game: bloodless
title: A game starts with shuffled decks, six cards in hand, no Blood and a pool of 20
proves: [BL-09, BL-11, BL-15, BL-38, BL-39, BL-41, BL-Q1, BL-Q2, BL-Q3, BL-Q4, BL-Q24]
decks: {A: Plain, B: Swarm}
expect:
  pool: 20
  lanes: 4
  A: {blood: 0, hand: 6, creature_deck: 15, blood_deck: 17, battlefield: 0, field: 0, outside: 0}
  B: {blood: 0, hand: 6, creature_deck: 19, blood_deck: 17}
  events:
    - {type: deck_presented, seat: A, zone: creature_deck, count: 20}
    - {type: deck_shuffled, seat: A, zone: creature_deck}
    - {type: deck_presented, seat: A, zone: blood_deck, count: 18}
    - {type: deck_shuffled, seat: A, zone: blood_deck}
    - {type: deck_shuffled, seat: B, zone: creature_deck}
    - card_drawn
    - turn_started
---
game: bloodless
title: Players can agree another pool, another number of lanes and another opening hand
proves: [BL-Q1, BL-Q2, BL-Q3]
options: {pool: 23, lanes: 5, opening_creatures: 6, opening_flasks: 0, first_player: A}
decks: {A: [18 Cat, 18 Blood Flask]}
steps:
  - expect: {pool: 23, lanes: 5, A: {hand: [6x Cat], creature_deck: 12, blood_deck: 18}}
  - A: draw a flask
  - A: play Blood Flask in lane 5
expect: {A: {lane 5: [Blood Flask]}}
---
game: bloodless
title: The first player is rolled for, unless the players have agreed
proves: [BL-14, BL-Q26]
options: {first_player: random}
rolls: [2]
expect: {turn: 1, active: B, events: [{type: die_rolled, sides: 2}]}
variants:
  - {rolls: [1], expect: {turn: 1, active: A}}
  - {options: {first_player: A}, expect: {active: A, never: [die_rolled]}}
  - {options: {first_player: B}, rolls: [1], expect: {active: B, never: [die_rolled]}}
---
game: bloodless
title: Hands and decks are secret, and a played card is public
proves: [BL-Q19]
position:
  A: {blood: 2, hand: [Fyre, Silkworm], creature_deck: [Giraffe, Crow]}
steps:
  - expect: {hidden: {A: [Giraffe, Crow], B: [Fyre, Silkworm, Giraffe], public: [Fyre]}}
  - A: draw a creature
  - A: play Fyre in lane 1
expect:
  A: {hand: [Silkworm, Giraffe]}
  hidden: {A: [Crow], B: [Silkworm, Giraffe, Crow]}
---
game: bloodless
title: Flask Of Ants is limited to two copies, and other cards to none
proves: [BL-Q24]
decks: {A: [24 Bee, 16 Blood Flask, 2 Flask Of Ants]}
expect: {A: {creature_deck: 19, blood_deck: 17}}
variants:
  - {decks: {A: [24 Bee, 15 Blood Flask, 3 Flask Of Ants]}, expect: {deck_refused: BL-Q24}}
---
game: bloodless
title: A player who resigns loses, even in the opponent's turn
proves: [BL-33, BL-Q26]
position: {active: A}
steps: [B: concede]
expect: {winner: A, ended_by: concession, pool: 20}
variants:
  - {steps: [A: concede], expect: {winner: B}}
