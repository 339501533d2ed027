game: riftbound
title: Dragon Form sets a unit's base might to 5 for the turn, under its other changes
proves: [CR-479, CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Dragon Form], board: [{might: 9, buffs: 1, as: giant}]}
steps:
  - A: play Dragon Form on giant
  - expect: {cards: {giant: {might: 6}}}
  - A: end turn
expect: {cards: {giant: {might: 10}}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Dragon Form], runes: [], pool: {energy: 3}}
    steps:
      - A: play Dragon Form with Flow on giant
    expect: {A: {energy: 0, power: 0, banishment: [Dragon Form]}, cards: {giant: {might: 6}}}
---
game: riftbound
title: Disciple of Shen has Shield 3 at a battlefield with exactly one other unit of yours
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{card: Disciple of Shen, at: West}, {might: 1, as: one}, {might: 1, as: two}]}
steps:
  - expect: {cards: {Disciple of Shen: {is_not: Shield 3}}}
  - A: move one to West
  - expect: {cards: {Disciple of Shen: {is: Shield 3}}}
  - A: move two to West
expect: {cards: {Disciple of Shen: {is_not: Shield 3}}}
variants:
  - title: a pair in base
    position:
      A: {board: [Disciple of Shen, {might: 1, as: one}]}
    steps:
      - resolve
  - title: an attacker is no partner
    position:
      active: B
      B: {board: [{might: 1, as: raider}]}
    steps:
      - B: move raider to West
      - now: {cards: {Disciple of Shen: {might: 1}}}
    expect: {A: {trash: [Disciple of Shen]}}
---
game: riftbound
title: Horns of the Dragon must be assigned combat damage first
proves: [CR-815]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, as: raider}]}
  B: {board: [{card: Horns of the Dragon, at: West}, {might: 1, at: West, as: scout}]}
steps:
  - A: move raider to West
expect: {B: {West: [Horns of the Dragon, scout]}}
---
game: riftbound
title: Keeper of Law is 2 energy and 1 power cheaper if a battlefield of yours has exactly two units
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Keeper of Law], board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, as: home}], runes: [], pool: {energy: 5, order: 1}}
  B: {board: [{might: 1, at: East, as: left}, {might: 1, at: East, as: right}]}
steps:
  - A: play Keeper of Law
expect: {A: {energy: 2, power: 1}}
variants:
  - title: three there, and two only at an opponent's
    position:
      A: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, at: West, as: three}]}
    expect: {A: {energy: 0, power: 0}}
---
game: riftbound
title: Masa, Crashing Thunder stuns an enemy at a battlefield for an extra Order power
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Masa Crashing Thunder], board: [{might: 1, at: East, as: friend}], runes: [], pool: {energy: 4, order: 1}}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, as: home}]}
steps:
  - A: play Masa Crashing Thunder with the extra cost
  - {A: choose home, refused: CR-355}
  - {A: choose friend, refused: CR-355}
  - A: choose one
expect: {A: {energy: 0, power: 0}, cards: {one: {is: stunned}}}
variants:
  - title: no extra cost
    steps:
      - A: play Masa Crashing Thunder
    expect: {A: {power: 1}, chain: 0}
---
game: riftbound
title: Reluctant Leader gains 2 might for each other unit that you play, tokens too
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Reluctant Leader, Pakaa Cub, Sprite Call]}
steps:
  - A: play Reluctant Leader
  - expect: {cards: {Reluctant Leader: {might: 3}}}
  - A: play Pakaa Cub
  - resolve
  - A: play Sprite Call
expect: {cards: {Reluctant Leader: {might: 7}}}
variants:
  - title: an opponent's unit
    position:
      A: {hand: [Pakaa Cub]}
      B: {board: [Reluctant Leader]}
    steps:
      - A: play Pakaa Cub
    expect: {cards: {Reluctant Leader: {might: 3}}}
---
game: riftbound
title: Solari Sunhawk has 1 more might and Deflect 2 once it is empowered
proves: [CR-827, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Solari Sunhawk], runes: [], pool: {energy: 2}}
steps:
  - expect: {cards: {Solari Sunhawk: {might: 3, is_not: Deflect 2}}}
  - A: empower Solari Sunhawk
  - expect: {A: {energy: 0, power: 0}}
  - {A: empower Solari Sunhawk, refused: CR-827}
expect: {cards: {Solari Sunhawk: {empowered: 1, might: 4, is: Deflect 2}}}
---
game: riftbound
title: Soulspinner joins a combat as a Reaction, only where you have units
proves: [CR-822]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, as: raider}]}
  B: {hand: [Soulspinner], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move raider to West
  - {B: play Soulspinner to East, refused: true}
  - B: play Soulspinner to West, pay
  - now: {B: {West: [guard, Soulspinner]}, cards: {Soulspinner: {is: defender}}}
---
game: riftbound
title: Escaped Grayback is empowered by killing a friend, for 2 more might
proves: [CR-827, 827.1.c.2]
options: {preset: core-1.5}
position:
  A: {board: [Escaped Grayback, {might: 1, as: friend}]}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - expect: {cards: {Escaped Grayback: {might: 3}}}
  - A: empower Escaped Grayback
  - expect: {legal: [Choose Escaped Grayback, Choose friend]}
  - A: choose friend
expect: {A: {trash: [friend]}, cards: {Escaped Grayback: {might: 5}}}
---
game: riftbound
title: Hungry Wolf readies itself with 1 more might once a turn, after you have chosen an enemy unit
proves: [377.2.b]
options: {preset: core-1.5}
position:
  A: {board: [{card: Hungry Wolf, exhausted: true}], hand: [2x Cleave], runes: [], pool: {energy: 2, order: 2}}
  B: {board: [{might: 1, as: theirs}], hand: [Discipline]}
steps:
  - A: play Cleave on Hungry Wolf
  - B: play Discipline on theirs
  - resolve
  - {A: use Hungry Wolf, refused: CR-399}
  - A: play Cleave on theirs
  - resolve
  - A: use Hungry Wolf
  - resolve
  - {A: use Hungry Wolf, refused: CR-399}
expect: {A: {power: 1}, cards: {Hungry Wolf: {might: 5, is_not: exhausted}}}
---
game: riftbound
title: Ki Barrier prevents the next 7 damage to one unit, over several hits
proves: ["438.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Ki Barrier, 2x Falling Comet, Hextech Ray], runes: [], pool: {energy: 13, order: 1, fury: 1}}
  B: {board: [{might: 9, at: West, as: giant}, {might: 9, at: West, as: twin}]}
steps:
  - A: play Ki Barrier on giant
  - resolve
  - A: play Hextech Ray on twin
  - resolve
  - A: play Falling Comet on giant
  - expect: {cards: {giant: {damage: 0}}}
  - A: play Falling Comet on giant
expect: {cards: {giant: {damage: 5}, twin: {damage: 3}}}
---
game: riftbound
title: Lacerate disempowers a unit, and then kills it if 3 might or less is left
proves: ["443.1", CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Lacerate]}
  B: {board: [{card: Frostcoat Mother, empowered: true}, {card: Brutal Hunter, empowered: true}, {might: 3, as: plain}]}
steps:
  - A: play Lacerate on Frostcoat Mother
expect: {B: {trash: [Frostcoat Mother]}}
variants:
  - title: 4 might is left
    steps:
      - A: play Lacerate on Brutal Hunter
    expect: {cards: {Brutal Hunter: {might: 4}}}
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Lacerate], runes: [], pool: {energy: 4, order: 2}}
    steps:
      - A: play Lacerate with Flow on plain
    expect: {A: {energy: 0, power: 0, banishment: [Lacerate]}, B: {trash: [plain]}}
---
game: riftbound
title: Noxian Emissary leaves two Recruits in base if it dies empowered
proves: [CR-828, CR-808]
options: {preset: core-1.5}
position:
  A: {board: [Noxian Emissary, {might: 1, at: West, as: guard}], hand: [Vengeance], runes: [], pool: {energy: 5, order: 3}}
steps:
  - A: empower Noxian Emissary
  - resolve
  - A: play Vengeance on Noxian Emissary
expect: {never: [token_entry_chosen], A: {energy: 0, power: 0, base: [Recruit, Recruit]}}
variants:
  - title: not empowered
    steps:
      - A: play Vengeance on Noxian Emissary
    expect: {A: {base: 0}}
---
game: riftbound
title: Sacred Protector deals combat damage only beside exactly one other unit of yours
proves: [CR-002]
options: {preset: core-1.5}
position:
  A: {board: [Sacred Protector, {might: 1, as: one}, {might: 1, as: two}]}
  B: {board: [{might: 5, at: West, stunned: true, as: guard}]}
steps:
  - A: move Sacred Protector to West with one
expect: {B: {trash: [guard]}}
variants:
  - title: alone
    steps:
      - A: move Sacred Protector to West
    expect: {B: {trash: 0}}
  - title: with two others
    steps:
      - A: move Sacred Protector to West with one and two
    expect: {B: {trash: 0}}
---
game: riftbound
title: Aurok General once empowered, gives 2 might to each empowered unit of yours
proves: [CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Aurok General, {might: 1, empowered: true, as: strong}, {might: 1, as: plain}], runes: [], pool: {energy: 3, order: 1}}
  B: {board: [{might: 1, empowered: true, as: theirs}]}
steps:
  - expect: {cards: {strong: {might: 1}}}
  - A: empower Aurok General
expect: {A: {energy: 0, power: 0}, cards: {Aurok General: {might: 7}, strong: {might: 3}, plain: {might: 1}, theirs: {might: 1}}}
---
game: riftbound
title: Decree of Unity kills an enemy Chaos unit or gear
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [2x Decree of Unity], board: [Stargazer]}
  B: {board: [Shipyard Skulker, The Syren, Pakaa Cub]}
steps:
  - {A: play Decree of Unity on Pakaa Cub, refused: CR-355}
  - {A: play Decree of Unity on Stargazer, refused: CR-355}
  - A: play Decree of Unity on The Syren
  - resolve
  - A: play Decree of Unity on Shipyard Skulker
expect: {B: {base: [Pakaa Cub]}}
---
game: riftbound
title: Fallen Feline keeps opponents from playing the named spell while it is at a battlefield
proves: ["760"]
options: {preset: core-1.5}
position:
  A: {hand: [Fallen Feline, Discipline], board: [{might: 1, at: West, as: guard}]}
  B: {hand: [Discipline, Stupefy]}
steps:
  - A: play Fallen Feline to West
  - A: name Discipline
  - A: play Discipline on guard
  - {B: play Discipline on guard, refused: true}
  - B: play Stupefy on Fallen Feline
expect: {cards: {guard: {might: 3}, Fallen Feline: {might: 2}}}
variants:
  - title: in base
    steps:
      - A: play Fallen Feline to base
      - A: name Discipline
      - A: play Discipline on guard
      - B: play Discipline on guard
    expect: {cards: {guard: {might: 5}}}
---
game: riftbound
title: Glowstone goes off at the end of its controller's turn, unless it is empowered and handed on
proves: [CR-827, CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Glowstone, {might: 5, as: mine}, {might: 6, as: big}], runes: [], pool: {order: 2}}
  B: {board: [{might: 5, as: theirs}]}
steps:
  - {A: use Glowstone Give away, refused: true}
  - A: end turn
expect: {A: {base: [big], trash: [mine, Glowstone]}, B: {base: [theirs]}}
variants:
  - title: handed to the opponent
    steps:
      - A: use Glowstone Empower
      - expect: {A: {energy: 0, power: 0}}
      - A: use Glowstone Give away
      - A: choose B
      - expect: {B: {base: [theirs, Glowstone]}, cards: {Glowstone: {empowered: 0, is: exhausted}}}
      - A: end turn
      - expect: {B: {base: 2}}
      - B: end turn
    expect: {A: {base: [mine, big], trash: [Glowstone]}, B: {trash: [theirs]}}
  - title: kept
    steps:
      - A: use Glowstone Empower
      - resolve
      - A: use Glowstone Give away
      - A: choose A
    expect: {A: {base: [Glowstone, mine, big]}}
---
game: riftbound
title: Kayle, Justified is empowered up to three times, for 2 might each, and then has Deflect 3 and Ganking
proves: [442.1.c.1, 827.1.c.5, 443.1.b]
options: {preset: core-1.5}
position:
  A: {board: [Kayle Justified], hand: [Lacerate], runes: [], pool: {energy: 14, order: 1}}
steps:
  - A: empower Kayle Justified
  - resolve
  - A: empower Kayle Justified
  - expect: {cards: {Kayle Justified: {might: 7, is_not: [Deflect 3, Ganking]}}}
  - A: empower Kayle Justified
  - resolve
  - A: empower Kayle Justified
  - expect: {cards: {Kayle Justified: {might: 9, is: [Deflect 3, Ganking]}}}
  - A: play Lacerate on Kayle Justified
expect: {A: {energy: 0, power: 0}, cards: {Kayle Justified: {might: 7, empowered: 2}}}
---
game: riftbound
title: Kennen, Keeper of Balance can pay 2 energy to stun when he is played or attacks, and grows beside a stunned enemy
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {hand: [Kennen Keeper of Balance], board: [{might: 1, stunned: true, as: friend}], runes: [], pool: {energy: 5}}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: play Kennen Keeper of Balance
  - A: accept
  - A: choose guard
expect: {A: {energy: 0}, cards: {guard: {is: stunned}, Kennen Keeper of Balance: {might: 2}}}
variants:
  - title: attacking
    position:
      A: {hand: [], board: [Kennen Keeper of Balance]}
    steps:
      - A: move Kennen Keeper of Balance to West
      - A: accept
      - A: choose guard
    expect: {A: {energy: 3}, B: {trash: [guard]}}
  - title: attacking without paying
    position:
      A: {hand: [], board: [Kennen Keeper of Balance]}
    steps:
      - A: move Kennen Keeper of Balance to West
      - A: decline
    expect: {B: {trash: 0}}
---
game: riftbound
title: Ambessa, Respected and Feared once empowered, has Assault 2 and kills a smaller defender as she attacks
proves: [CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Ambessa Respected and Feared, {might: 1, as: friend}], runes: [], pool: {energy: 1, order: 2}}
  B: {board: [{might: 6, at: West, as: six}, {might: 5, at: West, as: five}, {might: 7, at: West, as: seven}, {might: 1, as: home}]}
steps:
  - A: empower Ambessa Respected and Feared
  - expect: {A: {energy: 0, power: 0}}
  - A: move Ambessa Respected and Feared to West with friend
  - {A: choose seven, refused: CR-355}
  - {A: choose home, refused: CR-355}
  - {A: choose friend, refused: CR-355}
  - A: choose six
  - A: pass
  - B: pass
  - now: {B: {trash: [six]}, cards: {Ambessa Respected and Feared: {might: 7}}}
variants:
  - title: not empowered
    position:
      A: {board: [Ambessa Respected and Feared]}
      B: {board: [{might: 1, at: West, as: one}]}
    steps:
      - expect: {cards: {Ambessa Respected and Feared: {is_not: Assault 2}}}
      - A: move Ambessa Respected and Feared to West
      - now: {chain: 0, cards: {Ambessa Respected and Feared: {might: 5, is: attacker}}}
---
game: riftbound
title: Shady Spectacles make their wearer a copy of another friend, for as long as they are worn
proves: [479.1.b, CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Shady Spectacles, Daring Poro as wearer, Pouty Poro, Mega-Mech as model], hand: [Brittle Steel], runes: [], pool: {energy: 3, order: 1, fury: 1}}
  B: {board: [Mountain Drake]}
steps:
  - A: equip Shady Spectacles to wearer
  - expect: {legal: [Choose Pouty Poro, Choose Mega-Mech]}
  - A: choose model
  - expect: {cards: {wearer: {might: 8, is_not: Assault}}}
  - A: play Brittle Steel
expect: {A: {energy: 0, power: 0}, cards: {wearer: {might: 2, is: Assault}}}
---
game: riftbound
title: Shen, Leader of the Kinkou Order scores a second point for holding with exactly one other unit of yours
proves: [CR-383]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Shen Leader of the Kinkou Order, at: West}, {might: 1, at: West, as: one}, {might: 1, as: home}]}
steps:
  - resolve
expect: {A: {points: 2}}
variants:
  - title: two others
    position:
      A: {board: [{card: Shen Leader of the Kinkou Order, at: West}, {might: 1, at: West, as: one}, {might: 1, at: West, as: two}]}
    expect: {A: {points: 1}}
  - title: alone
    position:
      A: {board: [{card: Shen Leader of the Kinkou Order, at: West}]}
    expect: {A: {points: 1}}
