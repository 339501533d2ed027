game: riftbound
title: Bird is a token of 1 might that an opponent pays 1 power more to target
proves: [CR-809, CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Stupefy], runes: [], pool: {energy: 1}, board: [Bird as mine]}
  B: {board: [Bird as theirs]}
steps:
  - {A: play Stupefy on theirs, refused: CR-809}
  - A: play Stupefy on mine
expect: {A: {hand: 1}, cards: {theirs: {might: 1, is: Deflect}}}
