game: riftbound
title: Shuriken Flip deals 2 to up to one enemy at a battlefield, and then moves a friend
proves: ["355.13", CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Shuriken Flip], board: [{might: 1, as: scout}, {might: 1, at: East, as: friend}]}
  B: {board: [{might: 5, at: West, as: guard}, {might: 1, as: home}]}
steps:
  - {A: play Shuriken Flip on home, refused: CR-355}
  - {A: play Shuriken Flip on friend, refused: CR-355}
  - A: play Shuriken Flip on guard
  - {A: choose home, refused: CR-355}
  - A: choose scout
  - A: choose East
expect: {A: {East: [scout, friend]}, cards: {guard: {damage: 2}}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Shuriken Flip], runes: [], pool: {energy: 3, calm: 1}}
    steps:
      - A: play Shuriken Flip with Flow
      - A: done
      - A: choose scout
      - A: choose East
    expect: {A: {energy: 0, power: 0, banishment: [Shuriken Flip]}, cards: {guard: {damage: 0}, scout: {place: East}}}
---
game: riftbound
title: Dominus doubles a unit's might, and lets it ready itself for 2 power, both for the turn
proves: [433.1.a, CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Dominus], board: [{might: 3, exhausted: true, buffs: 1, as: scout}, {might: 1, exhausted: true, as: other}], runes: [], pool: {energy: 4, fury: 1, body: 1}}
steps:
  - A: play Dominus on scout
  - resolve
  - now: {legal: [Use scout, End the turn]}
  - A: use scout
  - expect: {A: {energy: 0, power: 0}, cards: {scout: {might: 8, is_not: exhausted}}}
  - A: end turn
expect: {cards: {scout: {might: 4}}}
---
game: riftbound
title: Death Mark burns 3 and plays a Shadow Clone
proves: ["441.1", CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Death Mark]}
steps:
  - A: play Death Mark
expect: {A: {trash: 4, base: [Shadow Clone]}, B: {trash: 0}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Death Mark], runes: [], pool: {energy: 1, calm: 2}}
    steps:
      - A: play Death Mark with Flow
    expect: {A: {energy: 0, power: 0, banishment: [Death Mark]}, cards: {Shadow Clone: {might: 0}}}
---
game: riftbound
title: Siphoning Strike deals 4, or 7 with seven runes, and channels when its target dies this turn
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Siphoning Strike, Vengeance], runes: [{card: 6x Calm Rune, exhausted: true}], pool: {energy: 8, order: 2}}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - {A: play Siphoning Strike on home, refused: CR-355}
  - A: play Siphoning Strike on giant
  - expect: {A: {runes: 6}, cards: {giant: {damage: 4}}}
  - A: play Vengeance on giant
expect: {A: {runes: 7}}
variants:
  - title: seven runes, and another unit dies
    position:
      A: {runes: [{card: 7x Calm Rune, exhausted: true}]}
    steps:
      - A: play Siphoning Strike on giant
      - resolve
      - A: play Vengeance on home
    expect: {A: {runes: 7}, cards: {giant: {damage: 7}}}
  - title: it kills the unit itself
    position:
      B: {board: [{might: 4, at: West, as: scout}]}
    steps:
      - A: play Siphoning Strike on scout
    expect: {A: {runes: 7}}
---
game: riftbound
title: Shadow Dash drags an enemy to your units, which gain 1 might if there are exactly two
proves: [CR-449, CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Shadow Dash], board: [{might: 3, at: West, as: one}, {might: 3, at: West, as: two}, {might: 3, as: home}]}
  B: {board: [{might: 1, as: scout}]}
steps:
  - {A: play Shadow Dash on home, refused: CR-355}
  - {A: play Shadow Dash on scout to East, refused: CR-355}
  - A: play Shadow Dash on scout to West
  - A: pass
  - B: pass
  - now: {cards: {one: {might: 4}, two: {might: 4}, home: {might: 3}, scout: {might: 1}}}
  - B: assign one
expect: {B: {trash: [scout]}}
variants:
  - title: one unit there
    position:
      A: {board: [{might: 3, at: West, as: one}, {might: 3, as: home}]}
      B: {board: [{might: 1, as: scout}, {might: 1, at: East, as: sentry}]}
    steps:
      - {A: play Shadow Dash on scout to East, refused: CR-355}
      - A: play Shadow Dash on scout to West
    expect: {cards: {one: {might: 3}}, B: {trash: [scout]}}
  - title: the enemy leaves in response
    position:
      B: {hand: [Retreat]}
    steps:
      - A: play Shadow Dash on scout to West
      - B: play Retreat on scout
    expect: {cards: {one: {might: 3}, two: {might: 3}}}
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Shadow Dash], runes: [], pool: {energy: 5, calm: 2}}
    steps:
      - A: play Shadow Dash with Flow on scout to West
    expect: {A: {energy: 0, power: 0, banishment: [Shadow Dash]}, cards: {one: {might: 4}}}
---
game: riftbound
title: Acceleration Gate readies up to four units, gear and runes
proves: ["355.13"]
options: {preset: core-1.5}
position:
  A: {hand: [Acceleration Gate], board: [{might: 1, exhausted: true, as: one}, {might: 1, exhausted: true, as: two}, {might: 1, exhausted: true, as: three}, {card: Orb of Regret, exhausted: true}], legend: {card: Eye of Twilight, exhausted: true}, runes: [{card: Calm Rune, exhausted: true}], pool: {energy: 3, mind: 1}}
  B: {runes: []}
steps:
  - A: play Acceleration Gate on one and two and Orb of Regret and Calm Rune
expect: {cards: {two: {is_not: exhausted}, Orb of Regret: {is_not: exhausted}, Calm Rune: {is_not: exhausted}, three: {is: exhausted}}}
variants:
  - title: none
    steps:
      - A: play Acceleration Gate
      - A: done
    expect: {cards: {one: {is: exhausted}}}
---
game: riftbound
title: Rebuttal takes over a spell of up to 4 energy for a power, and otherwise counters it
proves: ["753", CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Void Seeker, Falling Comet], board: [{might: 9, at: East, as: mine}]}
  B: {hand: [Rebuttal], board: [{might: 9, at: West, as: theirs}], runes: [], pool: {energy: 1, mind: 1, chaos: 1}}
steps:
  - A: play Void Seeker on theirs
  - B: play Rebuttal
  - B: accept
  - B: accept
  - B: choose mine
expect: {B: {energy: 0, power: 0, hand: 1}, cards: {mine: {damage: 4}, theirs: {damage: 0}}}
variants:
  - title: no power is paid
    steps:
      - A: play Void Seeker on theirs
      - B: play Rebuttal
      - B: decline
    expect: {B: {power: 1, hand: 0}, A: {hand: 1}, cards: {theirs: {damage: 0}}}
  - title: a dearer spell
    steps:
      - A: play Falling Comet on theirs
      - {B: play Rebuttal, refused: CR-355}
    expect: {cards: {theirs: {damage: 6}}}
---
game: riftbound
title: Rebuttal lets its player choose a stolen spell's mode afresh
proves: ["753", "355.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Mesmerize], board: [{might: 3, as: mine}]}
  B: {hand: [Rebuttal], board: [{might: 3, as: theirs}]}
steps:
  - A: play Mesmerize
  - A: choose weaken
  - B: play Rebuttal
  - B: accept
  - B: accept
  - B: choose return
expect: {B: {hand: [theirs]}, A: {trash: [Mesmerize]}, cards: {mine: {might: 3}}}
---
game: riftbound
title: Public Execution kills an enemy with less might than a chosen friend
proves: [CR-355, CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Public Execution], board: [{might: 4, as: mine}, {might: 2, as: small}]}
  B: {board: [{might: 3, as: three}, {might: 1, as: one}, {might: 4, as: four}], hand: [Stupefy]}
steps:
  - {A: play Public Execution on four, refused: CR-355}
  - A: play Public Execution on mine
  - {A: choose four, refused: CR-355}
  - {A: choose small, refused: CR-355}
  - A: choose three
expect: {B: {trash: [three]}}
variants:
  - title: the friend shrinks in response
    steps:
      - A: play Public Execution on mine and three
      - B: play Stupefy on mine
    expect: {B: {base: 3}}
  - title: the friend leaves in response
    position:
      A: {hand: [Public Execution, Retreat]}
    steps:
      - A: play Public Execution on mine and three
      - A: play Retreat on mine
    expect: {B: {base: 3}}
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Public Execution], runes: [], pool: {energy: 5, calm: 2}}
    steps:
      - A: play Public Execution with Flow on mine
      - A: choose three
    expect: {A: {energy: 0, power: 0, banishment: [Public Execution]}, B: {trash: [three]}}
---
game: riftbound
title: Lightning Rush may draw one of the top three cards, and trashes the others
proves: [CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Lightning Rush], deck: [Cleave, Gust, Flash, Defy]}
steps:
  - A: play Lightning Rush
  - A: choose Flash
expect: {A: {hand: [Flash], trash: 3, deck: 7}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Lightning Rush], runes: [], pool: {energy: 2, calm: 1}}
    steps:
      - A: play Lightning Rush with Flow
      - A: done
    expect: {A: {energy: 0, power: 0, banishment: [Lightning Rush]}, cards: {Flash: {zone: trash}}}
