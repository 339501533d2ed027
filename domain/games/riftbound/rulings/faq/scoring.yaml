game: riftbound
title: From 7 points the first conquer draws a card, and the second wins
proves: [R34, CR-473, CR-194]
position:
  A: {points: 7, board: [{might: 1, as: one}, {might: 1, as: two}]}
steps:
  - A: move one to West
  - expect: {A: {points: 7, hand: 1}, winner: none}
  - A: move two to East
expect: {winner: A}
