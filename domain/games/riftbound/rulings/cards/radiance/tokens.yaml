game: riftbound
title: Bomb deals 2 damage to an enemy at its battlefield as it dies, and sets off your other Bombs there
proves: [187.12]
options: {preset: core-1.5}
position:
  A: {hand: [An Offer You Can't Refuse], board: [{card: Bomb, at: West, as: first}, {card: Bomb, at: West, as: second}, {card: Bomb, at: East, as: distant}, {card: Bushwhack Trap, at: West}, {might: 9, at: East, as: friend}]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 9, as: homebody}, {card: Bomb, at: West, as: theirs}]}
steps:
  - A: play An Offer You Can't Refuse on first
expect: {cards: {guard: {damage: 4}, distant: {zone: board}, theirs: {zone: board}}, A: {West: [Bushwhack Trap]}}
variants:
  - title: with no enemy there to target, the other Bombs stay
    position:
      B: {board: [{might: 9, as: homebody}]}
      A: {board: [{card: Bomb, at: West, as: first}, {card: Bomb, at: West, as: second}, {might: 9, at: West, as: friend}]}
    steps:
      - A: play An Offer You Can't Refuse on first
    expect: {cards: {friend: {damage: 0}, second: {zone: board}}}
  - title: it goes off when an opponent holds there
    position:
      A: {board: [{card: Bomb, at: West}]}
      B: {board: [{might: 9, at: West, as: guard}]}
    steps:
      - A: end turn
    expect: {cards: {guard: {damage: 2}}, A: {board: 0}, B: {points: 1}}
