game: bloodless
title: Blood is each player's own, and is kept from turn to turn
proves: [BL-08, BL-18, BL-20, BL-30, BL-Q4]
position:
  A: {blood: 30, hand: [Blood Flask, Broken Robot]}
  B: {hand: [Cat]}
steps:
  - A: play Blood Flask in lane 1
  - A: end turn
  - expect: {turn: 4, active: B, A: {blood: 31}, B: {blood: 0}}
  - {B: play Cat in lane 1, refused: BL-17}
  - B: end turn
  - A: play Broken Robot in lane 2
expect: {turn: 5, A: {blood: 30}, B: {blood: 0}}
---
game: bloodless
title: A creature that costs 0 gives no Blood, as it is not a flask
proves: [BL-17, BL-20, BL-Q6]
position: {A: {hand: [Perfectly Blank Creature]}}
steps: [A: play Perfectly Blank Creature in lane 1]
expect: {A: {blood: 0, battlefield: 1}}
---
game: bloodless
title: A card needs an empty space on its own side, and a refused play costs nothing
proves: [BL-Q2]
position:
  A: {blood: 4, hand: [Cat, Fyre], battlefield: [3x Broken Robot]}
  B: {battlefield: [{card: Broken Robot, lane: 4}]}
steps:
  - {A: play Cat in lane 1, refused: BL-Q2}
  - A: play Cat in lane 4
  - {A: play Fyre, refused: BL-Q2}
expect: {A: {blood: 2, hand: [Fyre], lane 4: [Cat]}}
---
game: bloodless
title: Draws are optional, can follow a play, and do not carry over
proves: [BL-16, BL-Q5]
position: {A: {hand: [Blood Flask]}}
steps:
  - A: play Blood Flask in lane 1
  - A: draw a flask
  - A: end turn
  - B: end turn
  - A: draw a creature
  - {A: draw a creature, refused: BL-16}
  - A: draw a flask
expect: {A: {hand: 3, creature_deck: 9, blood_deck: 8}, B: {hand: 0}}
---
game: bloodless
title: An empty deck gives no card and loses no game
proves: [BL-Q5]
position: {A: {creature_deck: [Cat], creature_deck_size: 1, blood_deck_size: 0}}
steps:
  - {A: draw a flask, refused: BL-Q5}
  - A: draw a creature
  - A: end turn
  - B: end turn
  - {A: draw a creature, refused: BL-Q5}
expect: {winner: none, A: {hand: [Cat]}}
---
game: bloodless
title: A player with no move left is still asked to end the turn
answer: Ending it for them would tell the opponent that nothing in the hand can be played.
proves: [BL-21, BL-Q25]
position: {drawn: [creature, flask], A: {hand: [Cat]}}
steps:
  - now: {decision: A, legal: [End the turn]}
  - A: end turn
expect: {active: B}
---
game: bloodless
title: A player can end the turn with moves left
proves: [BL-22]
options: {lanes: 2}
position: {A: {blood: 2, hand: [Cat]}}
steps:
  - now: {legal: [Draw a creature, Draw a flask, Play Cat in lane 1, Play Cat in lane 2, End the turn]}
  - {B: end turn, refused: JC-02}
  - A: end turn
expect: {active: B, A: {blood: 2, hand: [Cat]}}
---
game: bloodless
title: Clearing a flask away is not a kill, and frees its space
proves: [BL-Q7, BL-Q8]
options: {blood_income: later_edition}
position: {A: {blood: 2, hand: [Cat], battlefield: [4x Blood Flask]}}
steps:
  - A: remove Blood Flask from lane 3
  - expect: {A: {blood: 2, field: [Blood Flask]}, never: [card_killed]}
  - A: play Cat in lane 3
expect: {A: {lane 3: [Cat]}}
---
game: bloodless
title: Only a player's own flasks can be cleared away, and no creature
proves: [BL-Q8]
position:
  drawn: [creature, flask]
  A: {battlefield: [Cat, Flask Of Ants]}
  B: {battlefield: [Blood Flask]}
expect: {legal: [Remove Flask Of Ants from lane 2, End the turn]}
---
game: bloodless
title: A card in the Field cannot be played again
proves: [BL-44]
position: {A: {blood: 2, field: [Cat]}}
steps: [{A: play Cat in lane 1, refused: BL-44}]
---
game: bloodless
title: A draw or any damage starts the count of idle turns again
proves: [BL-Q28]
position: {idle_turns: 5}
steps: [A: draw a flask, A: end turn, B: end turn]
expect: {winner: none, turn: 5}
variants:
  - {position: {A: {battlefield: [Cat]}}, steps: [A: end turn, B: end turn]}
  - {position: {A: {battlefield: [Cat]}, B: {battlefield: [5/0/0]}}, steps: [A: end turn, B: end turn]}
  - title: A move between lanes is no change of zone
    position: {A: {battlefield: [{sigils: [slides], as: Skater}]}}
    steps: [A: slide Skater to lane 2, A: end turn]
    expect: {winner: draw, ended_by: idle}
---
game: bloodless
title: The game is drawn when turn 200 ends, unless that turn's strikes decide it
proves: [BL-Q28]
position: {turn: 199, A: {battlefield: [Cat]}, B: {battlefield: [{card: Cat, lane: 2}]}}
steps:
  - A: end turn
  - expect: {winner: none, turn: 200}
  - B: end turn
expect: {winner: draw, ended_by: turn_limit, pool: 18}
variants:
  - {position: {pool: 2}, expect: {winner: B, ended_by: pool}}
