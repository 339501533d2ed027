game: flame-commander
title: Step 6 takes as many cards as the player likes, in the order given
proves: [FC-17, FC-52, FC-Q15, FC-Q22]
position:
  step: sacrifice
  A: {hand: [Slag Wall, Immolate, Lava Pit]}
steps:
  - A: sacrifice Lava Pit
  - A: sacrifice Slag Wall
  - A: end the turn
expect:
  A: {hp: 30, hand: [Immolate], balefire: [Slag Wall, Lava Pit]}
  B: {balefire: []}
variants:
  - options: {sacrifice: step_six_only}
---
game: flame-commander
title: An empty hand is no excuse for a missed sacrifice, and the 3 HP can be fatal
proves: [FC-52, FC-53, FC-Q15]
position: {step: sacrifice}
steps:
  - A: end the turn
expect: {A: {hp: 27}, B: {hp: 30}}
variants:
  - {position: {A: {hp: 3}}, expect: {winner: B, ended_by: hp}}
---
game: flame-commander
title: Last turn's sacrifice does not cover this turn
proves: [FC-52]
position:
  step: sacrifice
  A: {hand: [Slag Wall]}
steps:
  - A: sacrifice Slag Wall
  - A: end the turn
  - B: draw
  - {repeat: 2, steps: [B: roll the d6, B: skip]}
  - B: end the turn
expect: {A: {hp: 30}, B: {hp: 27}}
---
game: flame-commander
title: A spent Spell, a destroyed warrior and an overflowing equip are not sacrifices
proves: [FC-53, FC-Q16]
position:
  step: second_roll
  roll: 4
  A:
    hand: [Immolate]
    warriors: [{card: Slag Wall, equips: [Obsidian Shield]}]
    equip_zone: [5x Tempered Dagger]
steps:
  - A: activate Immolate on Slag Wall
  - A: discard Obsidian Shield
  - A: end the turn
expect: {A: {hp: 27, balefire: [Immolate, Obsidian Shield, Slag Wall]}}
---
game: flame-commander
title: A card turns to ash when the tenth card lands on it
proves: [FC-54]
position:
  step: sacrifice
  A: {hand: [2x Slag Wall], balefire: [8x Ember Squire, Caldera Dragon]}
steps:
  - A: sacrifice Slag Wall
  - expect: {A: {balefire: 10, ash: []}}
  - A: sacrifice Slag Wall
expect: {A: {balefire: 10, ash: [Caldera Dragon]}}
---
game: flame-commander
title: Rake the Coals reaches the tenth card of its player's own balefire, at no cost in HP
proves: [FC-55, FC-56, FC-Q23]
position:
  roll: 2
  A: {hand: [Rake the Coals], balefire: [9x Ember Squire, Cinder Knight, Caldera Dragon]}
  B: {balefire: [Furnace Ogre]}
steps:
  - {A: activate Rake the Coals on Caldera Dragon, refused: FC-55}
  - {A: activate Rake the Coals on Furnace Ogre, refused: FC-Q23}
  - A: activate Rake the Coals on Cinder Knight
expect: {A: {hp: 30, hand: [Cinder Knight], balefire: [Rake the Coals, 9x Ember Squire], ash: [Caldera Dragon]}}
---
game: flame-commander
title: A card that turns to ash before the fetch resolves is lost
proves: [FC-55, FC-Q20]
position:
  roll: 2
  A: {hand: [Rake the Coals], face_down: [Fire Dart], balefire: [9x Ember Squire, Cinder Knight]}
steps:
  - A: activate Rake the Coals on Cinder Knight
  - A: activate Fire Dart
expect: {A: {hand: [], ash: [Ember Squire, Cinder Knight]}, events: [{type: chain_link_failed, number: 1}]}
---
game: flame-commander
title: A card taken with Stolen Fire still needs its roll, and goes back to its owner's balefire
proves: [FC-57, FC-Q23]
position:
  roll: 3
  A: {hand: [Stolen Fire]}
  B: {balefire: [Fire Dart]}
rolls: [2]
steps:
  - A: activate Stolen Fire on Fire Dart
  - {A: activate Fire Dart, refused: FC-19}
  - A: roll the d4
  - A: activate Fire Dart
expect:
  A: {hp: 27, balefire: [Stolen Fire]}
  B: {hp: 27, balefire: [Fire Dart]}
variants:
  - title: The 3 HP can be fatal
    position: {A: {hp: 3, hand: [Stolen Fire]}}
    steps: [A: activate Stolen Fire on Fire Dart]
    expect: {winner: B}
---
game: flame-commander
title: Sacrificing a card of the opponent's pays the turn's due, and it lands in their balefire
proves: [FC-Q16, FC-Q23]
position:
  step: sacrifice
  A: {hand: [{card: Fire Dart, owner: B}]}
steps:
  - A: sacrifice Fire Dart
  - A: end the turn
expect: {A: {hp: 30, balefire: []}, B: {balefire: [Fire Dart]}, events: [A sacrifices Fire Dart]}
---
game: flame-commander
title: Battle losses reach the balefire in the order of the attacks, each warrior after its equips
proves: [FC-47, FC-Q22]
position:
  A: {warriors: [Cinder Knight, Caldera Dragon]}
  B: {warriors: [Ember Squire, {card: Ash Warden, equips: [Tempered Dagger, Obsidian Shield]}]}
steps:
  - A: attack Ash Warden with Caldera Dragon
  - A: attack Ember Squire with Cinder Knight
expect: {B: {hp: 25, balefire: [Ember Squire, Ash Warden, Obsidian Shield, Tempered Dagger]}}
---
game: flame-commander
title: A card that is fetched no longer counts towards the ten on a card beneath it
proves: [FC-54, FC-Q21]
position:
  roll: 2
  A: {hand: [Rake the Coals], balefire: [Cinder Knight, 8x Ember Squire, Caldera Dragon]}
steps:
  - A: activate Rake the Coals on Cinder Knight
expect: {A: {balefire: [Rake the Coals, 8x Ember Squire, Caldera Dragon], ash: []}}
