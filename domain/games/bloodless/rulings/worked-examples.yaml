game: bloodless
title: "BL-E1: Defense keeps 1 overkill off the player, and the card still dies"
proves: [BL-03, BL-04, BL-23, BL-27, BL-28, BL-29, BL-44, BL-Q9, BL-Q14]
position:
  A: {battlefield: [2/0/2]}
  B: {battlefield: [1/1/1]}
steps:
  - A: end turn
expect:
  pool: 20
  B: {field: [1/1/1]}
  cards: {2/0/2: {health: 2}}
  events: [{type: card_damaged, health: -1}, card_killed]
variants:
  - options: {attackers: both}
    expect:
      pool: 20
      B: {field: [1/1/1]}
      cards: {2/0/2: {health: 1}}
---
game: bloodless
title: "BL-E5: A card can be played once its Cost is at most your Blood, and strikes at once"
proves: [BL-01, BL-17, BL-18, BL-19, BL-20, BL-43, BL-Q6, BL-Q10, BL-Q20]
cards:
  - {name: Cheap, cost: 2, health: 2, defense: 1, violence: 1}
  - {name: Dear, cost: 3, health: 3, defense: 1, violence: 2}
position:
  turn: 1
  A: {hand: [2x Blood Flask, Cheap, Dear]}
steps:
  - A: play Blood Flask in lane 1
  - expect: {A: {blood: 1}}
  - A: play Blood Flask in lane 2
  - expect: {A: {blood: 2}}
  - {A: play Dear in lane 3, refused: BL-17}
  - A: play Cheap in lane 3
  - expect: {A: {blood: 0, lane 3: [Cheap], field: []}}
  - A: end turn
expect: {pool: 19}
---
game: bloodless
title: "BL-E11: A deck needs 18 to 24 creatures and exactly 18 flasks"
proves: [BL-11, BL-12, BL-13, BL-40, BL-42, BL-Q24]
decks: {A: [18 Cat, 18 Blood Flask]}
expect: {A: {creature_deck: 13, blood_deck: 17}}
variants:
  - {decks: {A: [24 Cat, 18 Blood Flask]}, expect: {A: {creature_deck: 19}}}
  - {decks: {A: [17 Cat, 18 Blood Flask]}, expect: {deck_refused: BL-12}}
  - {decks: {A: [25 Cat, 18 Blood Flask]}, expect: {deck_refused: BL-12}}
  - {decks: {A: [20 Cat, 17 Blood Flask]}, expect: {deck_refused: BL-13}}
  - {decks: {A: [20 Cat, 19 Blood Flask]}, expect: {deck_refused: BL-13}}
  - {decks: {A: [Creatures, 19 Cat, 1 Blood Flask, Flasks, 18 Blood Flask]}, expect: {deck_refused: BL-40}}
  - {decks: {A: [Creatures, 19 Cat, Flasks, 17 Blood Flask, 1 Cat]}, expect: {deck_refused: BL-42}}
  - {decks: {A: [18 Cat, 15 Blood Flask, 3 Flask Of Ants]}, expect: {deck_refused: BL-Q24}}
---
game: bloodless
title: "BL-E12: Six idle turns in a row draw the game"
proves: [BL-22, BL-30, BL-Q28]
options: {first_player: A}
steps:
  - repeat: 2
    steps: [A: end turn, B: end turn]
  - A: end turn
  - expect: {winner: none, turn: 6}
  - B: end turn
expect: {winner: draw, ended_by: idle, pool: 20}
