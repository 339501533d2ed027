game: riftbound
title: Dragon Roost lets any player send a Dragon there for 2 more power
proves: [CR-356, "355.17"]
options: {preset: core-1.5}
position:
  battlefields: [Dragon Roost]
  A: {hand: [Cloud Drake, Pakaa Cub], runes: [], pool: {energy: 9, fury: 1, calm: 1}}
steps:
  - A: play Cloud Drake with the extra cost
expect: {A: {energy: 3, power: 0, points: 1}, cards: {Cloud Drake: {place: Dragon Roost}}}
variants:
  - title: unpaid
    steps:
      - A: play Cloud Drake
    expect: {A: {power: 2, base: [Cloud Drake]}}
  - title: a unit that is no Dragon
    position:
      A: {runes: [], pool: {energy: 3, fury: 2, calm: 0}}
    steps:
      - A: play Pakaa Cub
      - now: {legal: [Pay 3 energy, Cancel]}
    expect: {A: {base: [Pakaa Cub]}}
---
game: riftbound
title: Dragon Roost and a card played from facedown make clashing demands, of which the player meets one
proves: [355.17.a]
options: {preset: core-1.5}
position:
  battlefields: [West, Dragon Roost]
  A: {hand: [Dune Drake], facedown: [{card: Here to Help, at: West}], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Here to Help from facedown
  - A: choose Dune Drake
  - A: extra
  - A: choose West
expect: {cards: {Dune Drake: {place: West}}}
variants:
  - title: the other demand
    steps:
      - A: play Here to Help from facedown
      - A: choose Dune Drake
      - A: extra
      - A: choose Dragon Roost
    expect: {cards: {Dune Drake: {place: Dragon Roost}}}
  - title: from hand, one location meets both
    position:
      A: {hand: [Dune Drake, Here to Help], facedown: [], board: [{might: 1, at: West, as: guard}, {might: 1, at: Dragon Roost, as: keeper}]}
    steps:
      - A: play Here to Help
      - A: choose Dune Drake
      - A: extra
      - {A: choose West, refused: true}
    expect: {cards: {Dune Drake: {place: Dragon Roost}}}
---
game: riftbound
title: Heisho, Shell of the World waives all Deflect for a spell that chooses something there
proves: ["766", CR-809]
options: {preset: core-1.5}
position:
  battlefields: [Heisho Shell of the World]
  A: {hand: [Cleave, Falling Star], runes: [], pool: {energy: 3, fury: 2}}
  B: {board: [{might: 9, at: Heisho Shell of the World, keywords: [deflect], as: near}, {might: 9, keywords: [deflect], as: far}]}
steps:
  - A: play Cleave on near
  - expect: {A: {power: 2}}
  - A: play Falling Star on near and far
expect: {A: {energy: 0, power: 0}, cards: {near: {damage: 3}, far: {damage: 3}}}
variants:
  - title: a spell that chooses nothing there
    steps:
      - A: play Cleave on far
    expect: {A: {power: 1}}
---
game: riftbound
title: Kinkou Temple gives 1 might to each Tank there
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: Kinkou Temple, keywords: [tank], as: wall}, {might: 2, at: Kinkou Temple, as: plain}, {might: 2, keywords: [tank], as: home}]}
steps:
  - resolve
expect: {cards: {wall: {might: 3}, plain: {might: 2}, home: {might: 2}}}
---
game: riftbound
title: Mystic Vortex adds a power to each Reaction card during a showdown there
proves: [CR-356]
options: {preset: core-1.5}
position:
  battlefields: [Mystic Vortex, West]
  A: {board: [{might: 1, as: scout}], hand: [Discipline, Cleave, Soulspinner, Long Sword], runes: [], pool: {energy: 6, fury: 2}}
steps:
  - A: move scout to Mystic Vortex
  - A: play Cleave on scout
  - A: play Discipline on scout
expect: {A: {energy: 3, power: 1}}
variants:
  - title: a showdown elsewhere
    steps:
      - A: move scout to West
      - A: play Discipline on scout
    expect: {A: {power: 2}}
  - title: Ambush gives Reaction
    steps:
      - A: move scout to Mystic Vortex
      - A: play Soulspinner to Mystic Vortex
    expect: {A: {power: 1}}
  - title: so does Quick-Draw
    steps:
      - A: move scout to Mystic Vortex
      - A: play Long Sword
    expect: {A: {power: 0}}
  - title: and so does being hidden
    position:
      A: {board: [{might: 1, as: scout}, {might: 1, at: West, as: guard}], facedown: [{card: Consult the Past, at: West}]}
    steps:
      - A: move scout to Mystic Vortex
      - A: play Consult the Past from facedown
    expect: {A: {power: 1}}
---
game: riftbound
title: Piltovan Forge takes 1 energy off its controller's first gear ability of the turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, at: Piltovan Forge, as: guard}, Tools of Empire as one, Tools of Empire as two, Solari Sunhawk], runes: [], pool: {energy: 6}}
steps:
  - A: empower Solari Sunhawk
  - expect: {A: {energy: 4}}
  - A: use one Empower
  - expect: {A: {energy: 3}}
  - A: use two Empower
expect: {A: {energy: 1}}
variants:
  - title: an opponent controls it
    position:
      A: {board: [Tools of Empire as one]}
      B: {board: [{might: 1, at: Piltovan Forge, as: guard}]}
    steps:
      - A: use one Empower
    expect: {A: {energy: 4}}
  - title: an opponent's gear was used first
    position:
      B: {board: [Seal of Rage]}
    steps:
      - A: empower Solari Sunhawk
      - B: use Seal of Rage
      - resolve
      - A: use one Empower
    expect: {A: {energy: 3}}
---
game: riftbound
title: Protective Sands let a conqueror with four runes or fewer pay 1 energy to draw
proves: [383.2.a.1]
options: {preset: core-1.5}
position:
  battlefields: [Protective Sands]
  A: {board: [{might: 1, as: scout}], runes: [{card: 4x Fury Rune, exhausted: true}], pool: {energy: 1}}
steps:
  - A: move scout to Protective Sands
  - A: accept
expect: {A: {hand: 1, energy: 0}}
variants:
  - title: five runes
    position:
      A: {runes: [{card: 5x Fury Rune, exhausted: true}]}
    steps:
      - A: move scout to Protective Sands
    expect: {A: {hand: 0}, chain: 0}
---
game: riftbound
title: Risen Altar takes 1 energy or 1 power off the Empower costs of its controller's units there
proves: [CR-356, CR-827]
options: {preset: core-1.5}
position:
  A: {board: [{card: Solari Sunhawk, at: Risen Altar}, {card: Gangplank Naval, at: Risen Altar}, {card: Shadow Fiend, at: Risen Altar}, {card: Renekton Brute, at: Risen Altar}, Kinkou Lifeblade], runes: [], pool: {energy: 4, body: 2}}
steps:
  - A: empower Solari Sunhawk
  - expect: {A: {energy: 3}}
  - A: empower Gangplank Naval
  - expect: {A: {power: 1}}
  - A: use Renekton Brute
  - expect: {A: {energy: 2}}
  - A: empower Kinkou Lifeblade
expect: {A: {energy: 0}}
variants:
  - title: a cost of both kinds loses only one
    position:
      A: {runes: [], pool: {energy: 2}}
    steps:
      - A: empower Shadow Fiend
    expect: {A: {energy: 0, power: 2}}
---
game: riftbound
title: Sandswept Tomb takes a power off a spell that chooses a unit of its own side there
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {board: [{might: 9, at: Sandswept Tomb, as: near}, {might: 9, as: far}], hand: [2x Rune Prison], runes: [], pool: {energy: 4, calm: 2}}
steps:
  - A: play Rune Prison on near
  - expect: {A: {power: 2}}
  - A: play Rune Prison on far
expect: {A: {power: 1}}
variants:
  - title: an enemy unit there
    position:
      A: {board: []}
      B: {board: [{might: 9, at: Sandswept Tomb, as: near}]}
    steps:
      - A: play Rune Prison on near
    expect: {A: {power: 1}}
  - title: the power need not be at hand
    position:
      A: {hand: [Rune Prison], runes: [], pool: {energy: 2, calm: 0}}
    steps:
      - {A: play Rune Prison on far, refused: true}
      - A: play Rune Prison on near
    expect: {cards: {near: {is: stunned}}}
---
game: riftbound
title: Shadow Temple makes its holder burn 3, and not its conqueror
proves: ["441.1"]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: Shadow Temple, as: guard}]}
steps:
  - resolve
expect: {A: {trash: 3}}
variants:
  - title: conquering
    position:
      battlefields: [Shadow Temple]
      A: {board: [{might: 1, as: guard}]}
    steps:
      - A: move guard to Shadow Temple
    expect: {A: {trash: 0}}
---
game: riftbound
title: Threshold of the Gray gives attacker and defender 1 energy each as a combat starts there
proves: ["430.2"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: scout}], runes: []}
  B: {board: [{might: 1, at: Threshold of the Gray, as: guard}], runes: []}
steps:
  - A: move scout to Threshold of the Gray
  - now: {A: {energy: 1}, B: {energy: 1}, chain: 0}
variants:
  - title: no combat
    position:
      battlefields: [Threshold of the Gray]
      B: {board: []}
    steps:
      - A: move scout to Threshold of the Gray
      - now: {A: {energy: 0}, chain: 0}
