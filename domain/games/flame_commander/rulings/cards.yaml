game: flame-commander
title: Wildfire burns both players at once, and can draw the game
proves: [FC-08, FC-Q27]
position:
  roll: 9
  A: {hand: [Wildfire]}
steps:
  - A: activate Wildfire
expect: {A: {hp: 26}, B: {hp: 26}}
variants:
  - {position: {A: {hp: 4, hand: [Wildfire]}, B: {hp: 2}}, expect: {winner: draw}}
  - {position: {A: {hp: 5, hand: [Wildfire]}, B: {hp: 4}}, expect: {winner: A}}
  - {position: {A: {hp: 4, hand: [Wildfire]}}, expect: {winner: B}}
---
game: flame-commander
title: Hearth Song heals past 30 HP
proves: [FC-Q27]
position:
  roll: 1
  A: {hand: [Hearth Song]}
steps:
  - A: activate Hearth Song
expect: {A: {hp: 34}}
---
game: flame-commander
title: Powder Imp deals 2 damage when it is destroyed, but not when it returns to hand
proves: [FC-Q31]
position:
  A: {warriors: [Cinder Knight], face_down: [Immolate, Backdraft]}
  B: {warriors: [Powder Imp]}
steps:
  - A: attack Powder Imp with Cinder Knight
expect: {A: {hp: 28}, B: {hp: 27}}
variants:
  - {steps: [A: activate Immolate on Powder Imp], expect: {A: {hp: 28}, B: {hp: 30}}}
  - {steps: [A: activate Backdraft on Powder Imp], expect: {A: {hp: 30}}}
  - title: A game that the battle ends is over before the Imp acts
    position: {A: {hp: 2, warriors: [Cinder Knight]}, B: {hp: 3, warriors: [Powder Imp]}}
    expect: {winner: A}
---
game: flame-commander
title: Smothering Smoke can target only an attacker
proves: [FC-Q20]
position:
  A: {warriors: [Cinder Knight, Torch Lancer]}
  B: {face_down: [Smothering Smoke]}
steps:
  - A: attack B with Cinder Knight
  - {B: activate Smothering Smoke on Torch Lancer, refused: FC-Q20}
  - B: activate Smothering Smoke on Cinder Knight
expect: {A: {warriors: 2}, B: {hp: 29}}
---
game: flame-commander
title: Phoenix Call finds no room among five warriors
proves: [FC-23]
position:
  A: {warriors: [5x Slag Wall], face_down: [Phoenix Call], balefire: [Cinder Knight]}
steps:
  - A: activate Phoenix Call on Cinder Knight
expect: {A: {warriors: 5, balefire: [Phoenix Call, Cinder Knight]}}
