game: riftbound
title: A hidden card waits a turn, costs nothing, and targets only at its battlefield
proves: [R50, R44, CR-811]
position:
  A: {hand: [Hidden Blade], board: [{might: 1, at: West}], runes: [Fury Rune]}
  B: {board: [{might: 5, as: raider}, {might: 2, at: East, as: far}]}
steps:
  - A: hide Hidden Blade at West
  - {A: play Hidden Blade, refused: CR-811}
  - A: end turn
  - B: move raider to West
  - {A: play Hidden Blade on far, refused: CR-811}
  - A: play Hidden Blade on raider
expect: {B: {trash: [raider]}, A: {runes: 0}}
