game: riftbound
title: Baccai Sandspinner is empowered for 2 energy with four runes, and for 5 with more
proves: [CR-827, 827.1.c.3]
options: {preset: core-1.5}
position:
  A: {board: [Baccai Sandspinner], runes: [{card: 4x Fury Rune, exhausted: true}], pool: {energy: 5}}
  B: {runes: [Fury Rune]}
steps:
  - expect: {cards: {Baccai Sandspinner: {is_not: [Deflect, Assault 2]}}}
  - A: empower Baccai Sandspinner
expect: {A: {energy: 3}, cards: {Baccai Sandspinner: {is: [Deflect, Assault 2]}}}
variants:
  - title: five runes
    position:
      A: {runes: [{card: 5x Fury Rune, exhausted: true}]}
    expect: {A: {energy: 0}}
---
game: riftbound
title: Blade Twirler makes a player of your choice burn 1, on its first move of the turn only
proves: ["441.1"]
options: {preset: core-1.5}
position:
  A: {board: [Blade Twirler], hand: [Flash]}
steps:
  - A: move Blade Twirler to West
  - A: choose B
  - expect: {B: {trash: 1}}
  - A: play Flash on Blade Twirler
expect: {A: {base: [Blade Twirler], trash: [Flash]}, B: {trash: 1}, chain: 0}
variants:
  - title: yourself
    steps:
      - A: move Blade Twirler to West
      - A: choose A
    expect: {A: {trash: 1}, B: {trash: 0}}
---
game: riftbound
title: Brittle Steel kills a gear, from hand or by Flow
proves: [CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Brittle Steel]}
  B: {board: [Orb of Regret, {might: 1, as: scout}]}
steps:
  - {A: play Brittle Steel on scout, refused: CR-355}
  - A: play Brittle Steel on Orb of Regret
expect: {B: {trash: [Orb of Regret]}, A: {trash: [Brittle Steel]}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Brittle Steel], runes: [], pool: {energy: 4, fury: 1}}
    steps:
      - A: play Brittle Steel with Flow on Orb of Regret
    expect: {A: {energy: 0, power: 0, banishment: [Brittle Steel]}, B: {trash: [Orb of Regret]}}
---
game: riftbound
title: Dune Surfer lets you, and not your opponent, assign combat damage past a Tank where it is
proves: ["766", "767"]
options: {preset: core-1.5}
position:
  A: {board: [Dune Surfer]}
  B: {board: [{might: 5, at: West, keywords: [tank], as: wall}, {might: 3, at: West, as: scout}]}
steps:
  - A: move Dune Surfer to West
  - A: assign scout
expect: {B: {trash: [scout]}}
variants:
  - title: the opponent still has to begin with your Tank
    position:
      A: {board: [Dune Surfer, {might: 4, keywords: [tank], as: guard}]}
      B: {board: [{might: 3, at: West, as: scout}]}
    steps:
      - A: move Dune Surfer to West with guard
    expect: {A: {West: [Dune Surfer, guard]}, B: {trash: [scout]}}
  - title: it is elsewhere
    position:
      A: {board: [Dune Surfer, {might: 3, as: raider}]}
    steps:
      - A: move raider to West
    expect: {A: {trash: [raider]}, B: {trash: 0}}
---
game: riftbound
title: Forsaken Baccai grows at the start of your turn if an opponent has more runes
proves: [CR-383]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Forsaken Baccai], runes: [Fury Rune]}
  B: {board: [], runes: [2x Fury Rune]}
steps:
  - resolve
expect: {cards: {Forsaken Baccai: {might: 3}}}
variants:
  - title: as many runes
    position:
      A: {runes: [2x Fury Rune]}
    expect: {cards: {Forsaken Baccai: {might: 2}}}
  - title: the opponent's turn
    position:
      active: B
    expect: {cards: {Forsaken Baccai: {might: 2}}}
---
game: riftbound
title: Oasis Raider gains 2 might and Ganking at the start of your turn if an opponent has more runes
proves: [CR-383]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Oasis Raider], runes: [Fury Rune]}
  B: {runes: [2x Fury Rune]}
steps:
  - resolve
expect: {cards: {Oasis Raider: {might: 6, is: Ganking}}}
variants:
  - title: as many runes
    position:
      A: {runes: [2x Fury Rune]}
    expect: {cards: {Oasis Raider: {might: 4, is_not: Ganking}}}
  - title: the opponent's turn
    position:
      active: B
    expect: {cards: {Oasis Raider: {might: 4}}}
---
game: riftbound
title: Punching Poro is empowered by a discard, for 1 more might
proves: [CR-827, 827.1.c.2]
options: {preset: core-1.5}
position:
  A: {board: [Punching Poro], hand: [Cleave]}
  B: {hand: [Gust]}
steps:
  - expect: {cards: {Punching Poro: {might: 2}}}
  - A: empower Punching Poro
expect: {A: {trash: [Cleave]}, cards: {Punching Poro: {might: 3}}}
variants:
  - title: an empty hand
    position:
      A: {hand: []}
    steps:
      - {A: empower Punching Poro, refused: true}
    expect: {cards: {Punching Poro: {might: 2}}}
---
game: riftbound
title: Ruthless Strike deals 3 to a unit at a battlefield, or 5 if you discard for it
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Ruthless Strike, Cleave]}
  B: {hand: [Gust], board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Ruthless Strike with the extra cost on giant
expect: {cards: {giant: {damage: 5}}, A: {hand: 0}}
variants:
  - title: no discard
    steps:
      - {A: play Ruthless Strike on home, refused: CR-355}
      - A: play Ruthless Strike on giant
    expect: {cards: {giant: {damage: 3}}, A: {hand: 1}}
---
game: riftbound
title: Baccai Reaper can pay a Fury power as it attacks, for Assault 2
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {board: [Baccai Reaper], runes: [], pool: {fury: 1}}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: move Baccai Reaper to West
  - A: accept
expect: {A: {power: 0}, B: {trash: [guard]}, cards: {Baccai Reaper: {is: Assault 2}}}
variants:
  - title: declined
    steps:
      - A: move Baccai Reaper to West
      - A: decline
    expect: {A: {trash: [Baccai Reaper]}, B: {trash: 0}}
---
game: riftbound
title: Consuming Curse deals 2, and 1 more for each namesake in your own trash
proves: [CR-142]
options: {preset: core-1.5}
position:
  A: {hand: [Consuming Curse], trash: [2x Consuming Curse, Cleave]}
  B: {trash: [Consuming Curse], board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - {A: play Consuming Curse on home, refused: CR-355}
  - A: play Consuming Curse on giant
expect: {cards: {giant: {damage: 4}}}
---
game: riftbound
title: Pendulum Blade gives its wearer 2 might for moving to a battlefield, and none for going home
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Pendulum Blade, {might: 2, as: scout}], runes: [], pool: {fury: 1}}
steps:
  - A: equip Pendulum Blade to scout
  - expect: {A: {energy: 0, power: 0}, cards: {scout: {might: 3}}}
  - A: move scout to West
expect: {cards: {scout: {might: 5}}}
variants:
  - title: to base
    position:
      A: {board: [{might: 2, at: West, as: scout}, {card: Pendulum Blade, "on": scout}]}
    steps:
      - A: move scout to base
    expect: {cards: {scout: {might: 3}}}
---
game: riftbound
title: Perfect Execution readies a unit and gives it Assault 3
proves: [CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Perfect Execution], board: [{might: 2, exhausted: true, as: scout}, {might: 2, exhausted: true, as: other}]}
steps:
  - A: play Perfect Execution on scout
expect: {cards: {scout: {is: Assault 3, is_not: exhausted}, other: {is: exhausted}}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Perfect Execution], runes: [], pool: {energy: 3, fury: 1}}
    steps:
      - A: play Perfect Execution with Flow on scout
    expect: {A: {energy: 0, power: 0, banishment: [Perfect Execution]}, cards: {scout: {is: Assault 3}}}
---
game: riftbound
title: Shadow Assassin enters ready only with a namesake in your own trash
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Shadow Assassin as new], trash: [Shadow Assassin]}
steps:
  - A: play new
expect: {cards: {new: {is_not: exhausted, zone: board}}}
variants:
  - title: the namesake is the opponent's
    position:
      A: {trash: [Cleave]}
      B: {trash: [Shadow Assassin]}
    expect: {cards: {new: {is: exhausted}}}
---
game: riftbound
title: Shadow Fiend has Assault 3 once it is empowered
proves: [CR-827, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Shadow Fiend], runes: [], pool: {energy: 2, fury: 1}}
steps:
  - expect: {cards: {Shadow Fiend: {is_not: Assault 3}}}
  - A: empower Shadow Fiend
  - expect: {A: {energy: 0, power: 0}}
  - {A: empower Shadow Fiend, refused: CR-827}
expect: {cards: {Shadow Fiend: {empowered: 1, is: Assault 3}}}
---
game: riftbound
title: Decree of Rage deals 4 to an enemy Calm unit, and cannot be countered
proves: [CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Decree of Rage], board: [Stalwart Poro]}
  B: {hand: [Wind Wall], board: [Playful Phantom, Pakaa Cub]}
steps:
  - {A: play Decree of Rage on Pakaa Cub, refused: CR-355}
  - {A: play Decree of Rage on Stalwart Poro, refused: CR-355}
  - A: play Decree of Rage on Playful Phantom
  - B: play Wind Wall
expect: {cards: {Playful Phantom: {damage: 4}}}
---
game: riftbound
title: Eclipse Dragon draws on moving while you have four runes or fewer
proves: [383.2.a.1]
options: {preset: core-1.5}
position:
  A: {board: [Eclipse Dragon], runes: [4x Fury Rune]}
steps:
  - A: move Eclipse Dragon to West
expect: {A: {hand: 1}}
variants:
  - title: five runes
    position:
      A: {runes: [5x Fury Rune]}
    expect: {A: {hand: 0}}
---
game: riftbound
title: Morgana, Vindictive deals a unit as much damage as it has already
proves: [CR-142]
options: {preset: core-1.5}
position:
  A: {hand: [Morgana Vindictive]}
  B: {board: [{might: 9, damage: 3, as: giant}, {might: 1, as: scout}]}
steps:
  - A: play Morgana Vindictive
  - A: choose giant
expect: {cards: {giant: {damage: 6}}}
variants:
  - title: an undamaged unit
    steps:
      - A: play Morgana Vindictive
      - A: choose scout
    expect: {cards: {scout: {damage: 0}, giant: {damage: 3}}}
---
game: riftbound
title: Rage Amplifier gives your units 1 might, or 2 once it is empowered
proves: [CR-827]
options: {preset: core-1.5}
position:
  A: {board: [Rage Amplifier, {might: 2, as: mine}], runes: [], pool: {energy: 6, fury: 1}}
  B: {board: [{might: 2, as: theirs}]}
steps:
  - expect: {cards: {mine: {might: 3}}}
  - A: empower Rage Amplifier
expect: {A: {energy: 0, power: 0}, cards: {mine: {might: 4}, theirs: {might: 2}}}
---
game: riftbound
title: Renekton, Rage Fueled deals 2 to each enemy that he attacks, while you have four runes or fewer
proves: [383.2.a.1]
options: {preset: core-1.5}
position:
  A: {board: [Renekton Rage Fueled, {might: 2, as: friend}], runes: [4x Fury Rune]}
  B: {board: [{might: 2, at: West, as: scout}, {might: 3, at: West, as: guard}, {might: 2, as: home}]}
steps:
  - A: move Renekton Rage Fueled to West with friend
  - A: pass
  - B: pass
  - now: {B: {trash: [scout]}, A: {trash: 0}, cards: {guard: {damage: 2}}}
variants:
  - title: five runes
    position:
      A: {board: [Renekton Rage Fueled], runes: [5x Fury Rune]}
    steps:
      - A: move Renekton Rage Fueled to West
      - now: {chain: 0, cards: {Renekton Rage Fueled: {is: attacker}}, B: {trash: 0}}
---
game: riftbound
title: Twilight Reveler readies another friendly unit as it attacks
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Twilight Reveler, {might: 2, exhausted: true, as: friend}, {might: 2, exhausted: true, as: other}]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move Twilight Reveler to West
  - {A: choose Twilight Reveler, refused: CR-355}
  - {A: choose guard, refused: CR-355}
  - A: choose friend
expect: {cards: {friend: {is_not: exhausted}, other: {is: exhausted}}}
---
game: riftbound
title: Akali, Deadly Weapon may hurt a unit at the battlefield that she reaches or leaves, for 2 if empowered
proves: [CR-383, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [{card: Akali Deadly Weapon, at: West}, {might: 5, at: West, as: friend}, {might: 5, as: home}], runes: [], pool: {energy: 2, fury: 1}}
  B: {board: [{might: 5, at: East, as: far}]}
steps:
  - expect: {cards: {Akali Deadly Weapon: {might: 3}}}
  - A: move Akali Deadly Weapon to base
  - A: accept
  - {A: choose far, refused: CR-355}
  - {A: choose home, refused: CR-355}
  - A: choose friend
expect: {cards: {friend: {damage: 1}}}
variants:
  - title: empowered, and arriving
    position:
      A: {board: [Akali Deadly Weapon, {might: 5, at: West, as: friend}, {might: 5, as: home}]}
    steps:
      - A: empower Akali Deadly Weapon
      - resolve
      - A: move Akali Deadly Weapon to West
      - A: accept
      - {A: choose far, refused: CR-355}
      - {A: choose home, refused: CR-355}
      - A: choose friend
    expect: {A: {energy: 0, power: 0}, cards: {friend: {damage: 2}, Akali Deadly Weapon: {might: 4}}}
---
game: riftbound
title: Endless Riches banishes your hand and trash, burns 7, and lets you play from a trash that only the deck refills
proves: ["441.1", CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Endless Riches, Gust], trash: [Flash], deck: [Cleave], board: [{might: 1, as: scout}]}
  B: {hand: [Defy], trash: [Charm]}
steps:
  - A: play Endless Riches
  - expect: {A: {hand: 0, banishment: [Gust, Flash], trash: 7}, B: {hand: 1, trash: 1}}
  - A: play Cleave from the trash on scout
expect: {A: {trash: 6, banishment: [Gust, Flash, Cleave]}, cards: {scout: {is: Assault 3}}}
---
game: riftbound
title: Endless Riches skips your draw, and changes nothing for an opponent
proves: [CR-369]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Endless Riches, {might: 1, at: West, as: scout}]}
  B: {hand: [Hextech Ray], trash: [Cleave], runes: [], rune_deck: [2x Fury Rune]}
steps:
  - expect: {A: {hand: 0}}
  - A: end turn
  - expect: {B: {hand: 2}}
  - now: {legal: [Play Hextech Ray, Exhaust Fury Rune, End the turn]}
  - B: play Hextech Ray on scout
expect: {A: {trash: 0, banishment: [scout]}, B: {trash: [Hextech Ray, Cleave]}}
---
game: riftbound
title: Zed, From the Shadows brings a Shadow Clone if you discard for him
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Zed From the Shadows, Cleave]}
  B: {hand: [Gust]}
steps:
  - A: play Zed From the Shadows with the extra cost
expect: {A: {base: [Zed From the Shadows, Shadow Clone], trash: [Cleave]}}
variants:
  - title: no discard
    steps:
      - A: play Zed From the Shadows
    expect: {A: {base: [Zed From the Shadows], hand: 1}}
---
game: riftbound
title: Shadow Clone targets a unit in your trash as it attacks, and gains Assault 4 once that is banished
proves: ["187.11", 383.3.a, 355.10.a]
options: {preset: core-1.5}
position:
  A: {board: [Shadow Clone], trash: [Pakaa Cub, Daring Poro, Cleave]}
  B: {board: [{might: 3, at: West, as: guard}], trash: [Pouty Poro]}
steps:
  - A: move Shadow Clone to West
  - A: accept
  - {A: choose Pouty Poro, refused: CR-355}
  - A: choose Pakaa Cub
  - now: {A: {banishment: 0}, chain: 1}
expect: {A: {banishment: [Pakaa Cub], West: [Shadow Clone]}, B: {West: 0}, cards: {Shadow Clone: {is: Assault 4}}}
variants:
  - title: declined
    steps:
      - A: move Shadow Clone to West
      - A: decline
    expect: {A: {banishment: 0, West: 0}, B: {West: [guard]}}
