game: flame-commander
title: An ambushed attacker dies and nobody loses HP
proves: [FC-44]
position:
  turn: 3
  A: {warriors: [Cinder Knight]}
  B: {warriors: [Ash Warden], face_down: [Smothering Smoke]}
steps:
  - A: attack Ash Warden with Cinder Knight
  - B: activate Smothering Smoke on Cinder Knight
expect:
  A: {hp: 30, balefire: [Cinder Knight]}
  B: {hp: 30, warriors: [Ash Warden]}
---
game: flame-commander
title: Wall of Sparks turns a battle by raising the DEF of a warrior under attack
proves: [FC-44, FC-Q13]
position:
  A: {warriors: [Cinder Knight]}
  B: {warriors: [Ash Warden, Ember Squire], face_down: [Wall of Sparks]}
steps:
  - A: attack Ash Warden with Cinder Knight
  - {B: activate Wall of Sparks on Ember Squire, refused: FC-Q20}
  - B: activate Wall of Sparks on Ash Warden
expect:
  A: {hp: 30, balefire: [Cinder Knight]}
  B: {hp: 30, warriors: 2}
  cards: {Ash Warden: {def: 6}}
  events: [{type: card_destroyed, rule: FC-44}]
---
game: flame-commander
title: A warrior may attack a DEF above its ATK, and dies for nothing
proves: [FC-Q10]
position:
  A: {warriors: [Torch Lancer]}
  B: {warriors: [Slag Wall]}
steps:
  - A: attack Slag Wall with Torch Lancer
expect:
  A: {hp: 30, balefire: [Torch Lancer]}
  B: {hp: 30, warriors: [Slag Wall]}
  events: [{type: card_destroyed, rule: FC-Q10}]
---
game: flame-commander
title: The target's ATK plays no part in a battle
proves: [FC-40, FC-Q8]
position:
  A: {warriors: [Ember Squire]}
  B: {warriors: [Pyre Berserker]}
steps:
  - A: attack Pyre Berserker with Ember Squire
expect:
  A: {hp: 30, warriors: [Ember Squire]}
  B: {hp: 29, balefire: [Pyre Berserker]}
---
game: flame-commander
title: When the lower DEF loses, a warrior of 0 ATK can win a battle, but takes no HP
proves: [FC-Q8]
options: {combat: lowest_def}
position:
  A: {warriors: [Slag Wall]}
  B: {warriors: [Ash Warden]}
steps:
  - A: attack Ash Warden with Slag Wall
expect:
  A: {warriors: [Slag Wall]}
  B: {hp: 30, balefire: [Ash Warden]}
---
game: flame-commander
title: When the lower DEF loses, equal DEFs are the tie, and HP is lost unless the attacker dies
proves: [FC-Q8, FC-Q9]
options: {combat: lowest_def}
position:
  A: {warriors: [Cinder Knight]}
  B: {warriors: [Torch Lancer]}
steps:
  - A: attack Torch Lancer with Cinder Knight
expect: {A: {warriors: 1}, B: {hp: 28, warriors: 1}}
variants:
  - {options: {combat_tie: target_dies}, expect: {A: {warriors: 1}, B: {hp: 28, warriors: 0}}}
  - {options: {combat_tie: both_die}, expect: {A: {warriors: 0}, B: {hp: 30, warriors: 0}}}
---
game: flame-commander
title: Attackers do not add their ATK together, and a warrior keeps no wounds
proves: [FC-Q12]
position:
  A: {warriors: [Torch Lancer, Forge Veteran]}
  B: {warriors: [Ash Warden]}
steps:
  - A: attack Ash Warden with Torch Lancer
  - A: attack Ash Warden with Forge Veteran
expect: {B: {hp: 30, warriors: [Ash Warden]}, cards: {Ash Warden: {def: 3}}}
---
game: flame-commander
title: Damage is simultaneous, so a dying Beacon Captain still strengthens the others
proves: [FC-16, FC-Q31]
position:
  A: {warriors: [Beacon Captain, Torch Lancer]}
  B: {warriors: [Ash Warden]}
steps:
  - now: {cards: {Beacon Captain: {atk: 2}, Torch Lancer: {atk: 4}, Ash Warden: {atk: 2}}}
  - A: attack Ash Warden with Beacon Captain
  - A: attack Ash Warden with Torch Lancer
expect:
  A: {balefire: [Beacon Captain]}
  B: {hp: 29, balefire: [Ash Warden]}
  cards: {Torch Lancer: {atk: 3}}
---
game: flame-commander
title: A warrior attacks in each of its player's turns after the one that summoned it
proves: [FC-35, FC-38, FC-39]
position:
  A: {warriors: [{card: Cinder Knight, summoned_this_turn: true}, Torch Lancer]}
steps:
  - {A: attack B with Cinder Knight, refused: FC-35}
  - A: attack B with Torch Lancer
  - A: end the turn
  - B: draw
  - {repeat: 2, steps: [B: roll the d4, B: skip]}
  - B: sacrifice Ember Squire
  - B: end the turn
  - A: draw
  - {repeat: 2, steps: [A: roll the d4, A: skip]}
  - A: attack B with Torch Lancer
  - A: attack B with Cinder Knight
expect: {turn: 5, B: {hp: 20}}
---
game: flame-commander
title: Rush does not work in the starting player's first turn either
proves: [FC-36, FC-37, FC-Q14]
position:
  turn: 1
  A: {warriors: [{card: Spark Runner, summoned_this_turn: true}]}
steps:
  - {A: attack B with Spark Runner, refused: FC-37}
expect: {legal: [Finish declaring attacks]}
variants:
  - position: {turn: 3}
    steps: [A: attack B with Spark Runner]
    expect: {B: {hp: 27}, events: [{type: attack_declared, rule: FC-36}]}
---
game: flame-commander
title: An attack whose target has left does nothing, and does not turn on HP
proves: [FC-Q13]
position:
  A: {warriors: [Cinder Knight]}
  B: {warriors: [Ember Squire], face_down: [Backdraft]}
steps:
  - A: attack Ember Squire with Cinder Knight
  - B: activate Backdraft on Ember Squire
expect:
  B: {hp: 30, hand: [Ember Squire]}
  events: [{type: attack_failed, rule: FC-Q13}]
---
game: flame-commander
title: An attacker that Lava Pit destroys deals no damage, and its equips survive
proves: [FC-30, FC-48, FC-Q13]
position:
  A: {warriors: [{card: Cinder Knight, equips: [Tempered Dagger]}]}
  B: {face_down: [Lava Pit]}
steps:
  - A: attack B with Cinder Knight
  - B: activate Lava Pit on Cinder Knight
expect:
  A: {balefire: [Cinder Knight], equip_zone: [Tempered Dagger]}
  B: {hp: 30}
---
game: flame-commander
title: A warrior brought back by Phoenix Call stops a direct attack, and is not attacked in its place
proves: [FC-33, FC-Q13]
position:
  A: {warriors: [Cinder Knight]}
  B: {face_down: [Phoenix Call], balefire: [Immolate, Ember Squire]}
steps:
  - A: attack B with Cinder Knight
  - {B: activate Phoenix Call on Immolate, refused: FC-Q20}
  - B: activate Phoenix Call on Ember Squire
expect: {B: {hp: 30, warriors: [Ember Squire]}, never: [battle_fought]}
---
game: flame-commander
title: A warrior that an effect puts into play has just been summoned
proves: [FC-35, FC-Q14]
position:
  A: {face_down: [Phoenix Call], balefire: [Cinder Knight]}
steps:
  - A: activate Phoenix Call on Cinder Knight
  - {A: attack B with Cinder Knight, refused: FC-35}
expect: {A: {warriors: [Cinder Knight]}}
---
game: flame-commander
title: A warrior brought back in the opponent's turn can attack in its player's next
proves: [FC-38, FC-Q14]
position:
  step: sacrifice
  B: {face_down: [Phoenix Call], balefire: [Cinder Knight]}
steps:
  - A: end the turn
  - B: activate Phoenix Call on Cinder Knight
  - B: draw
  - {repeat: 2, steps: [B: roll the d4, B: skip]}
  - B: attack A with Cinder Knight
expect: {A: {hp: 23}}
---
game: flame-commander
title: When the lower DEF loses, lowering an attacker's ATK saves HP but does not destroy it
proves: [FC-44, FC-Q8]
options: {combat: lowest_def}
position:
  A: {warriors: [Forge Veteran]}
  B: {warriors: [Ember Squire], face_down: [Smothering Smoke, Wall of Sparks]}
steps:
  - A: attack Ember Squire with Forge Veteran
  - B: activate Smothering Smoke on Forge Veteran
expect: {A: {warriors: [Forge Veteran]}, B: {hp: 30, warriors: []}}
variants:
  - title: Raising the target's DEF does
    steps: [A: attack Ember Squire with Forge Veteran, B: activate Wall of Sparks on Ember Squire]
    expect: {A: {warriors: []}, B: {hp: 30, warriors: [Ember Squire]}, events: [{type: card_destroyed, rule: FC-44}]}
---
game: flame-commander
title: The attacker picks between two warriors of one name, which the labels tell apart
proves: [FC-15]
position:
  A: {warriors: [Cinder Knight]}
  B: {warriors: [Ash Warden, {card: Ash Warden, equips: [Obsidian Shield]}]}
steps:
  - expect:
      legal:
        - Attack Ash Warden (def 3) with Cinder Knight
        - Attack Ash Warden (def 5) with Cinder Knight
        - Finish declaring attacks
  - A: attack Ash Warden (def 5) with Cinder Knight
expect: {A: {balefire: [Cinder Knight]}, B: {hp: 30, warriors: 2}}
