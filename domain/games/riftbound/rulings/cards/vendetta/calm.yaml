game: riftbound
title: Affectionate Poro draws after a combat in which it took no damage
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Affectionate Poro]}
  B: {board: [{might: 2, at: West, stunned: true, as: guard}]}
steps:
  - A: move Affectionate Poro to West
expect: {A: {hand: 1}}
variants:
  - title: it was damaged, though it has healed since
    position:
      B: {board: [{might: 2, at: West, as: guard}]}
    expect: {A: {hand: 0, West: [Affectionate Poro]}}
---
game: riftbound
title: Esteemed Hierophant takes no damage from enemy spells while you have seven runes
proves: ["438.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Hextech Ray], board: [{might: 9, as: giant}]}
  B: {board: [{card: Esteemed Hierophant, at: West}], runes: [7x Calm Rune]}
steps:
  - A: play Hextech Ray on Esteemed Hierophant
expect: {cards: {Esteemed Hierophant: {damage: 0}}}
variants:
  - title: six runes
    position:
      B: {runes: [6x Calm Rune]}
    expect: {cards: {Esteemed Hierophant: {damage: 3}}}
  - title: combat damage
    steps:
      - A: move giant to West
    expect: {B: {trash: [Esteemed Hierophant]}}
  - title: its own player's spell
    position:
      A: {board: [{card: Esteemed Hierophant, at: West}]}
      B: {board: []}
    expect: {cards: {Esteemed Hierophant: {damage: 3}}}
---
game: riftbound
title: Field Musicians give a unit 3 might for the turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Field Musicians], board: [{might: 1, as: scout}]}
steps:
  - A: play Field Musicians
  - A: choose scout
  - expect: {cards: {scout: {might: 4}, Field Musicians: {might: 3}}}
  - A: end turn
expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Hand Hammer gives 2 more might at a battlefield with exactly one other unit of yours
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Hand Hammer, {might: 2, at: West, as: scout}, {might: 1, as: one}, {might: 1, as: two}], runes: [], pool: {calm: 1}}
steps:
  - A: equip Hand Hammer to scout
  - expect: {A: {energy: 0, power: 0}, cards: {scout: {might: 3}}}
  - A: move one to West
  - expect: {cards: {scout: {might: 5}}}
  - A: move two to West
expect: {cards: {scout: {might: 3}}}
variants:
  - title: a pair in base
    position:
      A: {board: [{might: 2, as: scout}, {card: Hand Hammer, "on": scout}, {might: 1, as: one}]}
    steps:
      - resolve
    expect: {cards: {scout: {might: 3}}}
  - title: an enemy is no partner
    position:
      A: {board: [{might: 2, as: scout}, {card: Hand Hammer, "on": scout}]}
      B: {board: [{might: 1, at: West, as: guard}]}
    steps:
      - A: move scout to West
      - now: {cards: {scout: {might: 3}}}
    expect: {B: {trash: 1}}
---
game: riftbound
title: Mournful Witness is empowered by surviving a combat, and not by taking an empty battlefield
proves: ["442.1"]
options: {preset: core-1.5}
position:
  A: {board: [Mournful Witness]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move Mournful Witness to West
expect: {cards: {Mournful Witness: {empowered: 1, might: 4}}}
variants:
  - title: no combat
    steps:
      - A: move Mournful Witness to East
    expect: {cards: {Mournful Witness: {empowered: 0, might: 2}}}
---
game: riftbound
title: Ol' Poro cannot be played on your third turn, and can on your fourth
proves: [CR-002]
options: {preset: core-1.5}
position:
  turn: 5
  A: {hand: [Ol' Poro]}
steps:
  - {A: play Ol' Poro, refused: true}
expect: {A: {hand: 1}}
variants:
  - title: the fourth
    position:
      turn: 7
    steps:
      - A: play Ol' Poro
    expect: {A: {base: [Ol' Poro]}}
  - title: an opponent's turn is not one of yours
    position:
      A: {hand: [Temporal Breach]}
      B: {board: [Ol' Poro]}
    steps:
      - A: play Temporal Breach on Ol' Poro
    expect: {B: {base: [Ol' Poro]}}
---
game: riftbound
title: Serene Ascetic has Deflect and Shield 3 once it is empowered
proves: [CR-827, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Serene Ascetic], runes: [], pool: {energy: 3}}
steps:
  - expect: {cards: {Serene Ascetic: {is_not: [Deflect, Shield 3]}}}
  - A: empower Serene Ascetic
  - expect: {A: {energy: 0, power: 0}}
  - {A: empower Serene Ascetic, refused: CR-827}
expect: {cards: {Serene Ascetic: {empowered: 1, is: [Deflect, Shield 3]}}}
---
game: riftbound
title: Twilight Shroud gives a friend 1 might, and keeps enemy spells from choosing it
proves: ["758", CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Twilight Shroud, Cleave], board: [{might: 2, at: West, as: scout}, {might: 2, at: West, as: other}]}
  B: {hand: [Gust], board: [{might: 1, as: theirs}]}
steps:
  - {A: play Twilight Shroud on theirs, refused: CR-355}
  - A: play Twilight Shroud on scout
  - resolve
  - A: play Cleave on scout
  - {B: play Gust on scout, refused: CR-355}
  - B: play Gust on other
expect: {cards: {scout: {might: 3, is: Assault 3}}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Twilight Shroud], runes: [], pool: {energy: 2}}
    steps:
      - A: play Twilight Shroud with Flow on scout
    expect: {A: {energy: 0, power: 0, banishment: [Twilight Shroud]}, cards: {scout: {might: 3}}}
---
game: riftbound
title: Frostcoat Mother is empowered for 12 energy less your runes, and gains 3 might
proves: [CR-827, 827.1.c.3]
options: {preset: core-1.5}
position:
  A: {board: [Frostcoat Mother], runes: [{card: 9x Calm Rune, exhausted: true}], pool: {energy: 4}}
steps:
  - expect: {cards: {Frostcoat Mother: {might: 3}}}
  - A: empower Frostcoat Mother
expect: {A: {energy: 1}, cards: {Frostcoat Mother: {might: 6}}}
---
game: riftbound
title: Pakaa Protector draws a revealed unit on moving, and otherwise trashes the card for 2 might
proves: ["425.1"]
options: {preset: core-1.5}
position:
  A: {board: [Pakaa Protector], deck: [Pakaa Cub]}
steps:
  - A: move Pakaa Protector to West
expect: {A: {hand: [Pakaa Cub], trash: 0}, cards: {Pakaa Protector: {might: 4}}}
variants:
  - title: a spell
    position:
      A: {deck: [Cleave]}
    expect: {A: {hand: 0, trash: [Cleave]}, cards: {Pakaa Protector: {might: 6}}}
---
game: riftbound
title: Resonating Strike brings a unit of yours from elsewhere to a battlefield of yours, with 2 more might
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Resonating Strike], board: [{might: 1, at: West, as: guard}, {might: 2, as: scout}, {might: 2, as: other}]}
  B: {board: [{might: 1, at: East, as: theirs}]}
steps:
  - {A: play Resonating Strike on East, refused: CR-355}
  - A: play Resonating Strike on West
  - {A: choose guard, refused: CR-355}
  - {A: choose theirs, refused: CR-355}
  - A: choose scout
expect: {A: {West: [guard, scout]}, cards: {scout: {might: 4}}}
variants:
  - title: from facedown it still reaches a unit elsewhere
    position:
      A: {hand: [], facedown: [Resonating Strike]}
    steps:
      - A: play Resonating Strike from facedown
      - A: choose scout
---
game: riftbound
title: Sanction empowers or disempowers a unit until the end of the turn
proves: ["442.1", "443.1", "355.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Sanction], board: [Steel Paws, {card: Punching Poro, empowered: true}, {card: Shadow Fiend, empowered: true}]}
steps:
  - A: play Sanction
  - A: choose empower
  - A: choose Steel Paws
  - expect: {cards: {Steel Paws: {might: 7}}}
  - A: end turn
expect: {cards: {Steel Paws: {empowered: 0}, Punching Poro: {empowered: 1}}}
variants:
  - title: the other mode
    steps:
      - A: play Sanction
      - A: choose disempower
      - {A: choose Steel Paws, refused: CR-355}
      - A: choose Punching Poro
      - expect: {cards: {Punching Poro: {might: 2}}}
      - A: end turn
---
game: riftbound
title: Sandstone Chimera holds every player to one rune a turn while it is at a battlefield
proves: [CR-002]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {runes: []}
  B: {board: [{card: Sandstone Chimera, at: West}], runes: []}
steps:
  - expect: {A: {runes: 1}}
  - A: end turn
expect: {B: {runes: 1}}
variants:
  - title: in base
    position:
      B: {board: [Sandstone Chimera]}
    steps:
      - resolve
    expect: {A: {runes: 2}}
---
game: riftbound
title: Tomb-Raider Barbara kills an enemy gear with seven runes, or only disempowers an empowered one
proves: ["443.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Tomb-Raider Barbara], board: [Scrapheap], runes: [7x Calm Rune]}
  B: {board: [Orb of Regret, {card: Hextech Disc, empowered: true}]}
steps:
  - A: play Tomb-Raider Barbara
  - {A: choose Scrapheap, refused: CR-355}
  - A: choose Orb of Regret
expect: {B: {trash: [Orb of Regret]}}
variants:
  - title: an empowered gear
    steps:
      - A: play Tomb-Raider Barbara
      - A: choose Hextech Disc
    expect: {B: {trash: 0}, cards: {Hextech Disc: {empowered: 0}}}
  - title: six runes
    position:
      A: {runes: [6x Calm Rune]}
    steps:
      - A: play Tomb-Raider Barbara
    expect: {B: {trash: 0}, chain: 0}
---
game: riftbound
title: Akali, Silent can be chosen by enemies only in combat, and gains 2 might on reaching a battlefield
proves: ["758"]
options: {preset: core-1.5}
position:
  A: {board: [Akali Silent], hand: [Cleave, Flash]}
  B: {hand: [Stupefy], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Cleave on Akali Silent
  - {B: play Stupefy on Akali Silent, refused: CR-355}
  - resolve
  - A: move Akali Silent to West
  - A: pass
  - B: pass
  - B: play Stupefy on Akali Silent
expect: {cards: {Akali Silent: {might: 5}}}
variants:
  - title: going home
    position:
      A: {board: [{card: Akali Silent, at: East}]}
    steps:
      - A: move Akali Silent to base
    expect: {cards: {Akali Silent: {might: 4}}}
---
game: riftbound
title: Crumbling Sands counters only if an opponent has played a spell besides its target
proves: [CR-426, 420.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave, Discipline, Pakaa Cub], board: [{might: 1, as: scout}]}
  B: {hand: [Crumbling Sands, Stupefy]}
steps:
  - A: play Cleave on scout
  - resolve
  - A: play Discipline on scout
  - B: play Crumbling Sands
expect: {cards: {scout: {might: 1}}, A: {hand: [Pakaa Cub]}}
variants:
  - title: the opponent's first spell, after a unit and a spell of your own
    steps:
      - A: play Pakaa Cub
      - A: play Discipline on scout
      - B: play Stupefy on Pakaa Cub
      - B: play Crumbling Sands on Discipline
    expect: {cards: {scout: {might: 3}}}
---
game: riftbound
title: Decree of Focus gives 4 might to a friend that an enemy Fury spell has chosen
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Hextech Ray, Stupefy], board: [{might: 3, at: East, as: theirs}]}
  B: {hand: [Decree of Focus, Cleave], board: [{might: 2, at: West, as: scout}, {might: 2, at: West, as: other}]}
steps:
  - A: play Hextech Ray on scout
  - {B: play Decree of Focus on other, refused: CR-355}
  - B: play Decree of Focus on scout
expect: {cards: {scout: {might: 6, damage: 3}}}
variants:
  - title: a spell of another domain
    steps:
      - A: play Stupefy on scout
      - {B: play Decree of Focus on scout, refused: CR-355}
    expect: {cards: {scout: {might: 1}}}
  - title: the Fury spell chose an enemy
    steps:
      - A: play Hextech Ray on theirs
      - {B: play Decree of Focus on theirs, refused: CR-355}
    expect: {A: {East: 0}}
  - title: your own Fury spell
    position:
      active: B
    steps:
      - B: play Cleave on scout
      - {B: play Decree of Focus on scout, refused: CR-355}
    expect: {cards: {scout: {might: 2}}}
---
game: riftbound
title: Decree of Focus gives 4 might to a friend in combat with an enemy Fury unit
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Decree of Focus], board: [{might: 2, as: scout}, {might: 2, as: home}, Chemtech Enforcer]}
  B: {board: [{card: Blazing Scorcher, at: West}, {might: 1, at: East, as: guard}]}
steps:
  - A: move scout to West
  - {A: play Decree of Focus on home, refused: CR-355}
  - {A: play Decree of Focus on Blazing Scorcher, refused: CR-355}
  - A: play Decree of Focus on scout
expect: {B: {trash: [Blazing Scorcher]}, cards: {scout: {might: 6}}}
variants:
  - title: the only Fury unit in the combat is yours
    steps:
      - A: move scout to East with Chemtech Enforcer
      - {A: play Decree of Focus on scout, refused: CR-355}
      - now: {A: {hand: 1}}
    expect: {A: {hand: [Decree of Focus]}}
---
game: riftbound
title: Riven, Shattered deals one hit, of 2 for each Equipment that she wears
proves: ["418.8"]
options: {preset: core-1.5}
position:
  A: {board: [Riven Shattered as riven, {card: Pendulum Blade, "on": other}, {card: Hand Hammer, "on": riven}, {card: Jagged Cutlass, "on": riven}, {might: 1, as: other}]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 9, at: West, as: twin}, {might: 1, as: home}]}
steps:
  - A: move riven to West
  - {A: choose home, refused: CR-355}
  - {A: choose riven, refused: CR-355}
  - A: choose giant
  - A: pass
  - B: pass
  - now: {cards: {giant: {damage: 4}}, events: [{type: damage_dealt, times: 1}]}
---
game: riftbound
title: Shen, Scourge of Shadows draws on holding with exactly one other unit of yours
proves: [CR-383]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Shen Scourge of Shadows, at: West}, {might: 1, at: West, as: one}, {might: 1, as: home}]}
steps:
  - resolve
expect: {A: {hand: 2}}
variants:
  - title: two others
    position:
      A: {board: [{card: Shen Scourge of Shadows, at: West}, {might: 1, at: West, as: one}, {might: 1, at: West, as: two}]}
    expect: {A: {hand: 1}}
  - title: alone
    position:
      A: {board: [{card: Shen Scourge of Shadows, at: West}]}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Steel Paws has 7 might once it is empowered
proves: [CR-827, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Steel Paws], runes: [], pool: {energy: 7}}
steps:
  - expect: {cards: {Steel Paws: {might: 0}}}
  - A: empower Steel Paws
  - expect: {A: {energy: 0, power: 0}}
  - {A: empower Steel Paws, refused: CR-827}
expect: {cards: {Steel Paws: {empowered: 1, might: 7}}}
---
game: riftbound
title: Astral Heron makes only your second card 2 energy and 2 power cheaper, from a battlefield
proves: ["420.5", CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Daring Poro, Vengeance, Pakaa Cub], board: [{card: Astral Heron, at: West}], runes: [], pool: {energy: 9, order: 2}}
  B: {board: [{might: 1, as: scout}]}
steps:
  - A: play Daring Poro
  - resolve
  - A: play Vengeance on scout
  - expect: {A: {energy: 5, power: 2}}
  - A: play Pakaa Cub
expect: {A: {energy: 2}}
variants:
  - title: in base
    position:
      A: {board: [Astral Heron]}
    steps:
      - A: play Daring Poro
      - resolve
      - A: play Vengeance on scout
    expect: {A: {energy: 3, power: 0}}
  - title: an opponent's card does not get it
    position:
      A: {board: [{card: Astral Heron, at: West}, {might: 1, as: runner}]}
      B: {hand: [Consult the Past], runes: [], pool: {energy: 4}}
    steps:
      - A: play Daring Poro
      - resolve
      - A: move runner to East
      - B: play Consult the Past
    expect: {B: {energy: 0}}
  - title: an opponent's card does not start it
    position:
      active: B
      A: {hand: [Consult the Past]}
      B: {hand: [Daring Poro]}
    steps:
      - B: play Daring Poro
      - resolve
      - B: move scout to East
      - A: play Consult the Past
    expect: {A: {energy: 5}}
---
game: riftbound
title: Helm of Suppression adds 1 energy to opponents' spells, and a power too once it is empowered
proves: [CR-356, CR-827]
options: {preset: core-1.5}
position:
  A: {board: [Helm of Suppression, {might: 1, as: scout}], hand: [Cleave], runes: [], pool: {energy: 5, calm: 1}}
  B: {hand: [2x Consult the Past], runes: [], pool: {energy: 10, mind: 1}}
steps:
  - A: play Cleave on scout
  - B: play Consult the Past
  - expect: {B: {energy: 5, power: 1}}
  - A: empower Helm of Suppression
  - expect: {A: {energy: 0, power: 0}}
  - A: move scout to West
  - B: play Consult the Past
  - expect: {B: {energy: 0, power: 0}}
variants:
  - title: your own spells cost no more, empowered or not
    position:
      A: {board: [{card: Helm of Suppression, empowered: true}, {might: 1, as: scout}], pool: {energy: 1, calm: 1}}
    steps: [A: play Cleave on scout]
    expect: {A: {energy: 0, power: 1, trash: [Cleave]}}
---
game: riftbound
title: Nasus, Ascended scores a second point for conquering once he is empowered
proves: [CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Nasus Ascended], runes: [], pool: {energy: 8}}
steps:
  - A: empower Nasus Ascended
  - resolve
  - A: move Nasus Ascended to West
expect: {A: {points: 2, energy: 0}}
variants:
  - title: not empowered
    steps:
      - A: move Nasus Ascended to West
    expect: {A: {points: 1}}
