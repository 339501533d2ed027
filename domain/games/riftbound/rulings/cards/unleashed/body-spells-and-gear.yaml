game: riftbound
title: Concentrate draws 2, and costs 2 less at 6 XP or 4 less at 11
proves: [CR-824, CR-356]
options: {preset: core-1.5}
position:
  A: {xp: 5, hand: [Concentrate], runes: [5x Body Rune]}
steps: [A: play Concentrate]
expect: {A: {hand: 2, ready runes: 0}}
variants:
  - title: 6 XP
    position: {A: {xp: 6}}
    expect: {A: {ready runes: 2}}
  - title: 11 XP
    position: {A: {xp: 11}}
    expect: {A: {ready runes: 4}}
---
game: riftbound
title: Grim Resolve gives a friendly unit 3 might, and 2 XP when it wins a combat this turn
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Grim Resolve], board: [{might: 1, as: scout}, {might: 5, as: giant}]}
  B: {board: [{might: 3, at: West, as: guard}, {might: 1, at: East}]}
steps:
  - {A: play Grim Resolve on guard, refused: CR-355}
  - A: play Grim Resolve on scout
  - A: move giant to East
  - expect: {A: {xp: 0}}
  - A: move scout to West
expect: {A: {xp: 2}, cards: {scout: {might: 4}}}
---
game: riftbound
title: Hunter's Machete gives 2 might and Hunt
proves: [CR-818, CR-823]
options: {preset: core-1.5}
position:
  A: {board: [Hunter's Machete, {might: 1, as: squire}, {might: 1, as: scout}], runes: [Body Rune]}
steps:
  - A: equip Hunter's Machete to squire
  - A: move squire to West
  - A: move scout to East
expect: {A: {xp: 1, runes: 0}, cards: {squire: {might: 3}}}
---
game: riftbound
title: Call to Battle moves your unit to your battlefield, and makes an opponent send one of theirs
proves: [355.10.e]
options: {preset: core-1.5}
position:
  A: {hand: [Call to Battle], board: [{might: 9, as: giant}, {might: 5, at: West, as: guard}]}
  B: {hand: [Retreat], board: [{might: 1, as: scout}, {card: Pouty Poro, at: East}]}
steps:
  - {A: play Call to Battle on scout, refused: CR-355}
  - {A: play Call to Battle on guard, refused: CR-355}
  - A: play Call to Battle on giant
  - resolve
  - now: {legal: [Choose scout, Choose Pouty Poro]}
  - B: choose Pouty Poro
  - now: {A: {West: [giant, guard]}, B: {West: [Pouty Poro], is: attacker}}
variants:
  - title: the first unit has gone
    position: {A: {hand: [Call to Battle, Retreat]}}
    steps:
      - A: play Call to Battle on giant
      - A: play Retreat on giant
    expect: {never: [unit_moved]}
  - title: the opponent cannot send one of your units
    position: {A: {board: [{might: 9, as: giant}, {might: 5, at: West, as: guard}, {might: 2, as: reserve}]}}
    steps:
      - A: play Call to Battle on giant
      - resolve
      - now: {legal: [Choose scout, Choose Pouty Poro]}
      - B: choose scout
    expect: {A: {base: [reserve]}}
---
game: riftbound
title: Disposal Order makes opponents recycle up to three cards from their trashes, or else draws
proves: [CR-417, CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Disposal Order], trash: [Cleave]}
  B: {trash: [Gust, Defy, Block, Flash], board: [Karma Channeler]}
steps:
  - A: play Disposal Order, recycle
  - {A: choose Cleave, refused: CR-355}
  - A: choose Gust
  - A: choose Defy
  - A: choose Block
expect: {A: {hand: 0}, B: {trash: [Flash], deck: 13}, cards: {Karma Channeler: {buffs: 1}}}
variants:
  - title: none
    steps:
      - A: play Disposal Order, recycle, done
    expect: {A: {hand: 0}, B: {trash: 4}}
  - title: the card
    steps:
      - A: play Disposal Order, draw
    expect: {A: {hand: 1}, B: {trash: 4}}
---
game: riftbound
title: Repulse counters an enemy spell that targets one friendly unit at a battlefield, and no other
proves: [CR-426]
options: {preset: core-1.5}
position:
  active: B
  A: {hand: [Repulse], board: [{might: 9, at: West, as: giant}, {might: 9, at: East, as: twin}, {might: 9, as: reserve}]}
  B: {hand: [Singularity, Progress Day], board: [{might: 9, as: rival}]}
steps:
  - B: play Singularity on giant and rival
  - A: play Repulse
expect: {never: [damage_dealt]}
variants:
  - title: it targets another friendly unit too
    steps:
      - B: play Singularity on giant and reserve
      - {A: play Repulse, refused: CR-355}
    expect: {cards: {giant: {damage: 6}}}
  - title: the unit is in base
    steps:
      - B: play Singularity on reserve, done
      - {A: play Repulse, refused: CR-355}
    expect: {cards: {reserve: {damage: 6}}}
  - title: it targets only an enemy
    position: {A: {board: [{might: 9, at: West}]}, B: {board: [{might: 9, at: East, as: rival}]}}
    steps:
      - B: play Singularity on rival, done
      - {A: play Repulse, refused: CR-355}
    expect: {cards: {rival: {damage: 6}}}
  - title: your own spell
    position: {active: A, A: {hand: [Repulse, Discipline]}}
    steps:
      - A: play Discipline on giant
      - {A: play Repulse, refused: CR-355}
    expect: {cards: {giant: {might: 11}}}
---
game: riftbound
title: Repulse counts targets that have moved away, but not those that have left the board
proves: [359.3.e.9.a]
options: {preset: core-1.5}
position:
  active: B
  A:
    hand: [Repulse, Flash, 2x Retreat]
    board: [{might: 9, at: West, as: giant}, {might: 1, at: West, as: scout}, {might: 2, at: West, as: guard}]
  B: {board: [Volibear Furious]}
steps:
  - B: move Volibear to West
  - B: choose giant
  - B: choose scout
  - B: choose guard
  - A: play Retreat on scout
  - A: play Retreat on guard
  - A: pass
  - B: pass
  - A: pass
  - B: pass
  - A: play Repulse
expect: {events: [item_countered]}
variants:
  - title: moved to base
    steps:
      - B: move Volibear to West
      - B: choose giant
      - B: choose scout
      - B: choose guard
      - A: play Flash on scout and guard
      - A: pass
      - B: pass
      - {A: play Repulse, refused: CR-355}
    expect: {never: [item_countered]}
---
game: riftbound
title: Stare Down sends home the enemies at a battlefield that are weaker than a friendly unit, and gives 1 XP
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {hand: [Stare Down], board: [{might: 4, as: brute}, {might: 1, at: East, as: mine}]}
  B: {board: [{might: 3, at: West, as: scout}, {might: 4, at: West, as: peer}]}
steps:
  - {A: play Stare Down on peer, refused: CR-355}
  - A: play Stare Down on brute and West
expect: {A: {xp: 1}, B: {base: [scout], West: [peer]}}
variants:
  - title: not your own, nor those elsewhere
    steps: [A: play Stare Down on brute and East]
    expect: {A: {xp: 1}, never: [unit_moved]}
---
game: riftbound
title: Blood Rose may pay 1 energy for 1 XP when you play a unit, and spends 3 XP to ready one
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {xp: 2, hand: [Pouty Poro], board: [Blood Rose], runes: [3x Body Rune]}
steps:
  - A: play Pouty Poro
  - A: accept
  - A: use Blood Rose
expect: {A: {xp: 0, ready runes: 0}, cards: {Pouty Poro: {is_not: exhausted}, Blood Rose: {is: exhausted}}}
variants:
  - title: an opponent's unit
    position: {active: B, B: {hand: [Zephyr Sage]}}
    steps: [B: play Zephyr Sage]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Clash of Giants makes any two units damage each other by their mights
proves: [CR-142]
options: {preset: core-1.5}
position:
  A: {hand: [Clash of Giants]}
  B: {board: [{might: 7, as: giant}, {might: 3, at: West, as: scout}]}
steps: [A: play Clash of Giants on giant]
expect: {B: {trash: [scout]}, cards: {giant: {damage: 3}}}
variants:
  - title: one unit
    position: {B: {board: [{might: 7}]}}
    steps:
      - {A: play Clash of Giants, refused: CR-355}
    expect: {A: {hand: 1}}
