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
title: "BL-E2: A card at exactly 0 Health dies with no overkill"
proves: [BL-29, BL-Q12]
position:
  A: {battlefield: [{card: 1/0/2, lane: 2}]}
  B: {battlefield: [{card: 2/3/0, lane: 2}]}
steps: [A: end turn]
expect:
  pool: 20
  B: {field: [2/3/0]}
  events: [{type: card_damaged, health: 0}]
  never: [overkill, pool_changed]
variants:
  - options: {defense_surplus: heals}
---
game: bloodless
title: "BL-E3: Overkill beyond Defense comes out of the pool"
proves: [BL-26, BL-27, BL-Q7, BL-Q17]
options: {blood_income: flasks_only}
position:
  A: {battlefield: [1/0/5]}
  B: {battlefield: [1/1/1]}
steps: [A: end turn]
expect:
  pool: 17
  A: {blood: 0}
  B: {blood: 0}
  events: [{type: overkill, excess: 4, defense: 1}, {type: player_damaged, seat: B, amount: 3}]
variants:
  - options: {blood_income: later_edition}
    expect: {pool: 17, A: {blood: 0}, B: {blood: 1}}
---
game: bloodless
title: "BL-E4: Defense beyond the overkill is lost, or under one reading raises the pool"
proves: [BL-Q13]
options: {defense_surplus: lost}
position:
  pool: 10
  A: {battlefield: [{card: 1/0/2, lane: 3}]}
  B: {battlefield: [{card: 1/3/0, lane: 3}]}
steps: [A: end turn]
expect: {pool: 10, B: {field: [1/3/0]}}
variants:
  - options: {defense_surplus: heals}
    expect: {pool: 12, B: {field: [1/3/0]}, never: [player_damaged]}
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
title: "BL-E6: A player draws at most once from each deck in a turn, the first turn included"
proves: [BL-16, BL-Q3, BL-Q5]
options: {first_player: A}
decks: {A: [18 Cat, 18 Blood Flask]}
steps:
  - expect: {turn: 1, A: {creature_deck: 13, blood_deck: 17, hand: [5x Cat, Blood Flask]}}
  - A: draw a creature
  - A: draw a flask
  - {A: draw a creature, refused: BL-16}
  - {A: draw a flask, refused: BL-16}
expect: {A: {creature_deck: 12, blood_deck: 16, hand: 8}}
---
game: bloodless
title: "BL-E7: B's cards strike from lane 4 down, and the game ends as the pool empties"
proves: [BL-24, BL-31, BL-32, BL-Q16]
options: {lethal_check: immediate}
position:
  turn: 4
  active: B
  pool: 3
  B: {battlefield: [{card: 1/0/2, lane: 4}, {card: 1/0/1, lane: 3}, {card: 1/0/4, lane: 1}]}
steps: [B: end turn]
expect:
  winner: B
  ended_by: pool
  pool: 0
  events: [{type: player_damaged, pool: 1}, {type: player_damaged, pool: 0}]
  never: [{type: struck, lane: 1}]
variants:
  - options: {lethal_check: after_combat}
    expect: {winner: B, pool: -4}
---
game: bloodless
title: "BL-E8: When both sides strike, the moment of the pool check can reverse the winner"
proves: [BL-09, BL-32, BL-Q9, BL-Q16, BL-Q17]
options: {attackers: active}
position:
  pool: 2
  A: {battlefield: [1/0/2]}
  B: {battlefield: [{card: 1/0/1, lane: 3}]}
steps: [A: end turn]
expect: {pool: 0, winner: A}
variants:
  - options: {attackers: both}
  - options: {lethal_check: after_combat}
  - options: {attackers: both, lethal_check: after_combat}
    expect: {pool: -1, winner: B}
---
game: bloodless
title: "BL-E9: A card at 0 Health still blocks, and dies only after the sweep"
proves: [BL-25, BL-35, BL-Q15]
position:
  A: {battlefield: [Mantis, 1/0/3]}
  B: {battlefield: [{card: 1/1/0, lane: 2}]}
steps: [A: end turn]
expect:
  pool: 18
  events:
    - {type: card_damaged, health: 0}
    - {type: card_damaged, health: -3}
    - {type: player_damaged, seat: B, amount: 2}
    - combat_ended
    - card_killed
---
game: bloodless
title: "BL-E10: A flask can be cleared away, but not in the turn in which it was played"
proves: [BL-Q8]
options: {flask_removal: later_turn}
position:
  A: {blood: 1, hand: [Blood Flask], battlefield: [Blood Flask]}
steps:
  - A: play Blood Flask in lane 2
  - {A: remove Blood Flask from lane 2, refused: BL-Q8}
  - A: remove Blood Flask from lane 1
expect: {A: {blood: 2, lane 1: [], lane 2: [Blood Flask], field: [Blood Flask]}}
variants:
  - options: {flask_removal: never}
    steps:
      - A: play Blood Flask in lane 2
      - {A: remove Blood Flask from lane 2, refused: BL-Q8}
      - {A: remove Blood Flask from lane 1, refused: BL-Q8}
    expect: {A: {blood: 2, battlefield: 2}}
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
