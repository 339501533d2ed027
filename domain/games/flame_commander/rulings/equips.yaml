game: flame-commander
title: Equips strengthen a warrior, and take no slot while it carries them
proves: [FC-22, FC-45, FC-50, FC-Q6, FC-Q7]
position:
  roll: 4
  A: {hand: [Drakescale Mail, Obsidian Shield], warriors: [Torch Lancer], equip_zone: [5x Brittle Plate]}
rolls: [4]
steps:
  - {A: place Drakescale Mail, refused: FC-50}
  - A: activate Drakescale Mail on Torch Lancer
  - expect: {cards: {Torch Lancer: {atk: 5, def: 3}, Drakescale Mail: {attached_to: Torch Lancer}}}
  - A: roll the d4
  - A: activate Obsidian Shield on Torch Lancer
expect: {A: {equip_zone: 5}, cards: {Torch Lancer: {atk: 5, def: 5}}}
---
game: flame-commander
title: Equips weaken an opposing warrior down to 0, which does not destroy it
proves: [FC-45, FC-Q27]
position:
  roll: 4
  A: {hand: [Leaden Shackles, Brittle Plate]}
  B: {warriors: [1/1]}
rolls: [4]
steps:
  - A: activate Leaden Shackles on 1/1
  - A: roll the d4
  - A: activate Brittle Plate on 1/1
expect: {B: {warriors: [1/1]}, cards: {1/1: {atk: 0, def: 0}}}
---
game: flame-commander
title: Every change to a figure is added before the floor of 0
proves: [FC-Q27]
position:
  A: {warriors: [{card: Slag Wall, equips: [{card: Leaden Shackles, by: B}]}], face_down: [Kindled Fury]}
steps:
  - A: activate Kindled Fury on Slag Wall
expect: {cards: {Slag Wall: {atk: 1}}}
---
game: flame-commander
title: A fourth equip is refused, whoever attached the other three
proves: [FC-46, FC-Q24]
position:
  roll: 4
  A:
    hand: [Drakescale Mail]
    warriors: [{card: Torch Lancer, equips: [2x Tempered Dagger, {card: Brittle Plate, by: B}]}]
steps:
  - {A: activate Drakescale Mail on Torch Lancer, refused: FC-46}
expect: {legal: [Place Drakescale Mail face down in the equip zone, Skip this roll]}
---
game: flame-commander
title: An equip that finds its warrior full, or gone, lies face up in the equip zone
proves: [FC-46, FC-Q25]
position:
  roll: 4
  A:
    hand: [Drakescale Mail]
    face_down: [Obsidian Shield]
    warriors: [{card: Torch Lancer, equips: [2x Tempered Dagger]}]
  B: {face_down: [Backdraft]}
steps:
  - A: activate Drakescale Mail on Torch Lancer
  - A: activate Obsidian Shield on Torch Lancer
expect:
  A: {equip_zone: [Drakescale Mail]}
  cards: {Torch Lancer: {atk: 5, def: 4}, Drakescale Mail: {face_down: false}}
variants:
  - steps:
      - A: activate Drakescale Mail on Torch Lancer
      - B: activate Backdraft on Torch Lancer
    expect: {A: {hand: [Torch Lancer], equip_zone: [Obsidian Shield, 2x Tempered Dagger, Drakescale Mail], balefire: []}}
---
game: flame-commander
title: A face-down equip waits in the equip zone, and is attached without another roll
proves: [FC-21, FC-24, FC-Q4]
position:
  roll: 1
  A: {hand: [Obsidian Shield], warriors: [Torch Lancer]}
steps:
  - A: place Obsidian Shield face down
  - expect: {A: {equip_zone: [Obsidian Shield], spell_zone: []}, hidden: {B: [Obsidian Shield]}}
  - A: activate Obsidian Shield on Torch Lancer
expect: {A: {equip_zone: []}, cards: {Torch Lancer: {def: 4}}, never: [die_rolled]}
---
game: flame-commander
title: A returned equip must be paid for again, with one of the turn's rolls
proves: [FC-49, FC-Q26]
position:
  step: first_roll
  A: {hand: [Cinder Knight], warriors: [Torch Lancer], equip_zone: [Drakescale Mail]}
rolls: [3, 5]
steps:
  - {A: activate Drakescale Mail on Torch Lancer, refused: FC-49}
  - A: roll the d6
  - {A: activate Drakescale Mail on Torch Lancer, refused: FC-49}
  - A: skip
  - A: roll the d6
  - A: activate Drakescale Mail on Torch Lancer
  - expect: {phase: attack}
  - {A: play Cinder Knight, refused: FC-19}
expect: {A: {equip_zone: []}, cards: {Torch Lancer: {atk: 5}}}
---
game: flame-commander
title: An attached equip cannot be moved to another warrior
proves: [FC-Q26]
position:
  roll: 4
  A: {warriors: [{card: Torch Lancer, equips: [Drakescale Mail]}, Ember Squire]}
steps:
  - {A: activate Drakescale Mail on Ember Squire, refused: FC-Q26}
expect: {legal: [Skip this roll]}
---
game: flame-commander
title: Each equip returns to the zone of the player who attached it
proves: [FC-48, FC-Q24]
position:
  A: {face_down: [Immolate]}
  B: {warriors: [{card: Ash Warden, equips: [Obsidian Shield, {card: Brittle Plate, by: A}]}]}
steps:
  - A: activate Immolate on Ash Warden
expect: {A: {equip_zone: [Brittle Plate]}, B: {equip_zone: [Obsidian Shield], balefire: [Ash Warden]}}
---
game: flame-commander
title: Battle destroys both players' equips, each to its owner's balefire
proves: [FC-47]
position:
  A: {warriors: [Cinder Knight]}
  B: {warriors: [{card: Ash Warden, equips: [Obsidian Shield, {card: Brittle Plate, by: A}]}]}
steps:
  - A: attack Ash Warden with Cinder Knight
expect:
  A: {equip_zone: [], balefire: [Brittle Plate]}
  B: {hp: 29, equip_zone: [], balefire: [Ash Warden, Obsidian Shield]}
---
game: flame-commander
title: Equips return when Backdraft takes their warrior, and overflow may discard a face-down one
proves: [FC-51, FC-Q25]
position:
  A: {face_down: [Backdraft]}
  B:
    warriors: [{card: Ash Warden, equips: [Obsidian Shield]}]
    equip_zone: [4x Tempered Dagger]
    face_down: [Brittle Plate]
steps:
  - A: activate Backdraft on Ash Warden
  - B: discard Brittle Plate
expect: {B: {hand: [Ash Warden], equip_zone: [4x Tempered Dagger, Obsidian Shield], balefire: [Brittle Plate]}}
---
game: flame-commander
title: Of three copies of an equip, only the face-down one is attached without spending the roll
proves: [FC-22, FC-24, FC-49]
position:
  roll: 4
  A:
    hand: [Tempered Dagger]
    equip_zone: [Tempered Dagger]
    face_down: [Tempered Dagger]
    warriors: [Ash Warden as mine]
  B: {warriors: [Ash Warden as theirs]}
steps:
  - A: activate face-down Tempered Dagger on own Ash Warden
expect: {roll: 4, A: {hand: 1, equip_zone: 1}, cards: {mine: {atk: 3}}}
variants:
  - steps: [A: activate returned Tempered Dagger on opposing Ash Warden]
    expect: {phase: second roll, A: {hand: 1, equip_zone: 1}, cards: {theirs: {atk: 3}}}
  - steps: [A: activate Tempered Dagger on own Ash Warden]
    expect: {phase: second roll, A: {hand: 0, equip_zone: 2}}
