game: riftbound
title: Smite deals 3 at a battlefield, and banishes that unit if it would die this turn
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Smite, 2x Hextech Ray]}
  B: {board: [{card: Watchful Sentry, at: West, bonus: 4}, {might: 3, at: West, as: scout}, {might: 1, as: reserve}]}
steps:
  - {A: play Smite on reserve, refused: CR-355}
  - A: play Smite on Watchful Sentry
  - expect: {cards: {Watchful Sentry: {damage: 3}}}
  - A: play Hextech Ray on scout
  - A: play Hextech Ray on Watchful Sentry
expect: {B: {banishment: [Watchful Sentry], trash: [scout], hand: 0}}
variants:
  - title: its own damage is lethal
    steps: [A: play Smite on scout]
    expect: {B: {banishment: [scout], trash: 0}}
---
game: riftbound
title: Upstage Comedy readies a unit, and a second for 2 more energy
proves: [CR-820]
options: {preset: core-1.5}
position:
  A:
    hand: [Upstage Comedy]
    board: [{might: 1, exhausted: true, as: scout}, {might: 2, exhausted: true, as: guard}]
    runes: [4x Fury Rune]
steps:
  - A: play Upstage Comedy, repeat on scout and guard
expect: {A: {ready runes: 0}, cards: {scout: {is_not: exhausted}, guard: {is_not: exhausted}}}
variants:
  - title: not repeated
    steps: [A: play Upstage Comedy on scout]
    expect: {A: {ready runes: 2}, cards: {scout: {is_not: exhausted}, guard: {is: exhausted}}}
---
game: riftbound
title: Vault Breaker gives Assault 2 and Ganking for the turn
proves: [CR-807, CR-810]
options: {preset: core-1.5}
position:
  A: {hand: [Vault Breaker], board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Vault Breaker on scout
  - expect: {cards: {scout: {is: [Assault 2, Ganking]}}}
  - A: end turn
expect: {cards: {scout: {is_not: [Assault 2, Ganking]}}}
---
game: riftbound
title: Fresh Beans may exhaust to draw when you play a unit in a showdown
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Inferna], board: [Fresh Beans, {might: 1, as: scout}]}
steps:
  - A: move scout to West
  - A: play Inferna to West
  - A: accept
expect: {A: {hand: 1}, cards: {Fresh Beans: {is: exhausted}}}
variants:
  - title: outside a showdown
    steps: [A: play Inferna]
    expect: {never: [ability_triggered]}
  - title: an opponent's unit
    position: {B: {hand: [Inferna], board: [{might: 1, at: West}]}}
    steps:
      - A: move scout to West
      - B: play Inferna to West
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Lotus Trap doubles each hit on one unit for the turn
proves: [CR-142]
options: {preset: core-1.5}
position:
  A: {hand: [Lotus Trap, 3x Incinerate]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 9, at: West, as: guard}]}
steps:
  - A: play Lotus Trap on giant
  - resolve
  - A: play Incinerate on giant
  - A: play Incinerate on giant
  - A: play Incinerate on guard
expect: {cards: {giant: {damage: 8}, guard: {damage: 2}}}
---
game: riftbound
title: Lotus Trap counts as combat damage is assigned, so 3 might kills two units of 2
proves: [467.2.c.5]
options: {preset: core-1.5}
position:
  A: {hand: [Lotus Trap], board: [{might: 3, as: raider}]}
  B: {board: [{might: 2, at: West, as: scout}, {might: 2, at: West, as: guard}]}
steps:
  - A: play Lotus Trap on scout
  - A: move raider to West
expect: {B: {trash: 2}, events: [{type: damage_dealt, amount: 2, times: 2}]}
variants:
  - title: without it
    steps:
      - A: move raider to West
      - A: assign guard
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: Lotus Trap and a prevention apply in the order that the unit's controller chooses
proves: [467.2.c.5, "372"]
options: {preset: core-1.5}
cards:
  - {name: Ward, kind: spell, effects: [lasting: {ability: {prevent: {amount: 2, of: {every: [unit, enemy]}}}}]}
position:
  A: {hand: [Lotus Trap, Ward], board: [{might: 3, as: raider}]}
  B: {board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Lotus Trap on scout
  - A: play Ward
  - A: move raider to West
  - B: choose the prevention
expect: {events: [{type: damage_dealt, text: scout takes 2}]}
variants:
  - title: doubled first
    steps:
      - A: play Lotus Trap on scout
      - A: play Ward
      - A: move raider to West
      - B: choose the change
    expect: {events: [{type: damage_dealt, text: scout takes 4}]}
---
game: riftbound
title: Monster Harpoon deals 2 at a battlefield, or 4 while you have a card facedown
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {hand: [Monster Harpoon], board: [{might: 1, at: East}], facedown: [Block]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Monster Harpoon on reserve, refused: CR-355}
  - A: play Monster Harpoon on giant
expect: {cards: {giant: {damage: 4}}}
variants:
  - title: the facedown card is an opponent's
    position: {A: {facedown: []}, B: {facedown: [Block]}}
    expect: {cards: {giant: {damage: 2}}}
---
game: riftbound
title: Right of Conquest draws 1, and 1 more for each battlefield of your side
proves: [CR-190]
options: {preset: core-1.5}
position:
  A: {hand: [Right of Conquest], board: [{might: 1, at: West}]}
  B: {board: [{might: 1, at: East}]}
steps: [A: play Right of Conquest]
expect: {A: {hand: 2}}
variants:
  - title: a teammate's counts
    mode: 2v2
    position: {C: {board: [{might: 1, at: North}]}}
    expect: {A: {hand: 3}}
---
game: riftbound
title: Square Up gives Assault 4, and again for a discard
proves: [CR-820, CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Square Up, Cleave], board: [{might: 1, as: scout}]}
steps:
  - A: play Square Up, repeat
expect: {A: {hand: 0}, cards: {scout: {is: Assault 8}}}
variants:
  - title: not repeated
    steps: [A: play Square Up]
    expect: {A: {hand: 1}, cards: {scout: {is: Assault 4}}}
---
game: riftbound
title: Blighted Battleaxe comes off and deals 4 at the end of your turn, unless its wearer conquered
proves: [CR-716, CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Blighted Battleaxe, {might: 4, as: squire}, {might: 1, as: scout}], runes: [], pool: {energy: 1, fury: 1}}
steps:
  - A: equip Blighted Battleaxe to squire
  - expect: {A: {energy: 0, power: 0}, cards: {squire: {might: 8}}}
  - A: move scout to West
  - A: end turn
expect: {A: {trash: [squire], base: [Blighted Battleaxe]}}
variants:
  - title: it conquered, and an opponent's turn does not count
    steps:
      - A: equip Blighted Battleaxe to squire
      - A: move squire to West
      - A: end turn
      - B: end turn
    expect: {active: A, cards: {Blighted Battleaxe: {attached_to: squire}}}
---
game: riftbound
title: Dancing Grenade can be thrown back by the unit's controller, for 1 more damage each time
proves: [CR-712, 356.1.a]
options: {preset: core-1.5}
position:
  A: {hand: [Dancing Grenade], board: [{might: 9, as: mine}], runes: [], pool: {energy: 2, fury: 2}}
  B: {board: [{might: 9, as: theirs}], runes: [2x Calm Rune]}
steps:
  - A: play Dancing Grenade on theirs
  - B: accept
  - B: choose mine
  - A: accept
  - A: choose theirs
  - B: decline
expect:
  A: {power: 0, trash: [Dancing Grenade]}
  B: {runes: 1, trash: 0}
  cards: {mine: {damage: 3}, theirs: {damage: 6}}
variants:
  - title: a player who cannot pay leaves it to its owner's trash
    position: {B: {runes: []}}
    steps:
      - A: play Dancing Grenade on theirs
      - B: accept
    expect: {A: {trash: [Dancing Grenade]}, cards: {mine: {damage: 0}, theirs: {damage: 2}}}
  - title: a lost target has no controller to ask
    position: {B: {hand: [Retreat], runes: [Mind Rune]}}
    steps:
      - A: play Dancing Grenade on theirs
      - B: play Retreat on theirs
    expect: {A: {trash: [Dancing Grenade]}, never: [damage_dealt]}
  - title: a repeated throw has dealt damage twice
    position: {A: {board: [{might: 9, as: mine}, Temporal Portal], pool: {energy: 4, fury: 3}}}
    steps:
      - A: use Temporal Portal
      - A: play Dancing Grenade with Repeat on theirs and theirs
      - B: decline
      - B: accept
      - B: choose mine
      - A: decline
    expect: {cards: {theirs: {damage: 4}, mine: {damage: 4}}}
  - title: another copy starts afresh
    position: {A: {hand: [2x Dancing Grenade], pool: {energy: 4, fury: 2}}}
    steps:
      - A: play Dancing Grenade on theirs
      - B: decline
      - A: play Dancing Grenade on theirs
      - B: accept
      - B: choose mine
      - A: decline
    expect: {cards: {theirs: {damage: 4}, mine: {damage: 3}}}
  - title: each throw is a spell played by the one who throws it
    position: {A: {board: [Ravenbloom Student]}, B: {board: [{might: 9, as: theirs}, Darius Trifarian], played: 1}}
    steps:
      - A: play Dancing Grenade on theirs
      - B: accept
      - B: choose theirs
      - B: decline
    expect: {cards: {Ravenbloom Student: {might: 3}, Darius Trifarian: {might: 7}, theirs: {damage: 5}}}
