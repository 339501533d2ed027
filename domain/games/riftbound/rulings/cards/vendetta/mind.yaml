game: riftbound
title: Apprentice Mage predicts 2 as it becomes empowered, and gains 1 might
proves: [CR-827, 442.2.a]
options: {preset: core-1.5}
position:
  A: {board: [Apprentice Mage], deck: [Cleave, Gust, Flash], deck_size: 3, runes: [], pool: {energy: 2}}
steps:
  - expect: {cards: {Apprentice Mage: {might: 3}}}
  - A: empower Apprentice Mage
  - A: recycle Cleave
  - A: keep Gust
expect: {A: {energy: 0, deck: [Gust, Flash, Cleave]}, cards: {Apprentice Mage: {might: 4}}}
variants:
  - title: the second card is seen too
    steps:
      - A: empower Apprentice Mage
      - A: recycle Gust
      - A: keep Cleave
    expect: {A: {deck: [Cleave, Flash, Gust]}}
---
game: riftbound
title: Cloud Drake draws when it is played, and not when another unit is
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Cloud Drake, Pakaa Cub]}
steps:
  - A: play Cloud Drake
  - expect: {A: {hand: 2}}
  - A: play Pakaa Cub
expect: {A: {hand: 1}}
---
game: riftbound
title: Dredge Up draws a card, and once more by Flow
proves: [CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Dredge Up]}
steps:
  - A: play Dredge Up
expect: {A: {hand: 1, trash: [Dredge Up]}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Dredge Up], runes: [], pool: {energy: 2}}
    steps:
      - A: play Dredge Up with Flow
    expect: {A: {energy: 0, power: 0, banishment: [Dredge Up]}}
  - title: Flow gives it no faster timing
    position:
      A: {hand: [Cleave], trash: [Dredge Up], board: [{might: 1, as: scout}]}
    steps:
      - A: play Cleave on scout
      - {A: play Dredge Up, refused: CR-309}
    expect: {A: {hand: 0}}
  - title: countered, it is banished all the same
    position:
      A: {hand: [], trash: [Dredge Up]}
      B: {hand: [Defy]}
    steps:
      - A: play Dredge Up
      - B: play Defy
    expect: {A: {hand: 0, trash: 0, banishment: [Dredge Up]}}
---
game: riftbound
title: Grumpy Rockbear is empowered for 12 energy less your runes, and gains Deflect and Shield 3
proves: [CR-827, 827.1.c.3]
options: {preset: core-1.5}
position:
  A: {board: [Grumpy Rockbear], runes: [{card: 9x Mind Rune, exhausted: true}], pool: {energy: 4}}
steps:
  - expect: {cards: {Grumpy Rockbear: {is_not: [Deflect, Shield 3]}}}
  - A: empower Grumpy Rockbear
expect: {A: {energy: 1}, cards: {Grumpy Rockbear: {is: [Deflect, Shield 3]}}}
---
game: riftbound
title: Iterative Design plays a Mech token
proves: [CR-829, CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Iterative Design]}
steps:
  - A: play Iterative Design
expect: {A: {base: [Mech]}, cards: {Mech: {might: 3, is: exhausted}}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Iterative Design], runes: [], pool: {energy: 2, mind: 1}}
    steps:
      - A: play Iterative Design with Flow
    expect: {A: {energy: 0, power: 0, banishment: [Iterative Design]}, cards: {Mech: {might: 3}}}
---
game: riftbound
title: Mesmerize returns a friend to hand, or takes 2 might from an enemy
proves: ["355.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Mesmerize], board: [{might: 3, as: mine}]}
  B: {board: [{might: 3, as: theirs}]}
steps:
  - A: play Mesmerize
  - A: choose return
  - {A: choose theirs, refused: CR-355}
  - A: choose mine
expect: {A: {hand: [mine]}, cards: {theirs: {might: 3}}}
variants:
  - title: the other mode
    steps:
      - A: play Mesmerize
      - A: choose weaken
      - {A: choose mine, refused: CR-355}
      - A: choose theirs
    expect: {cards: {theirs: {might: 1}, mine: {might: 3}}}
---
game: riftbound
title: Otterpus turns a point from a player's first two turns into a card
proves: [CR-369]
options: {preset: core-1.5}
position:
  turn: 3
  A: {board: [{might: 1, as: scout}]}
  B: {board: [Otterpus]}
steps:
  - A: move scout to West
expect: {A: {points: 0, hand: 1}, B: {hand: 0}}
variants:
  - title: holding
    position:
      phase: awaken
      A: {board: [{might: 1, at: West, as: scout}]}
    steps:
      - resolve
    expect: {A: {points: 0, hand: 2}}
  - title: the third turn
    position:
      turn: 5
    expect: {A: {points: 1, hand: 0}}
  - title: a conquest on another player's turn
    position:
      A: {hand: [Charm], board: []}
    steps:
      - A: play Charm on Otterpus to West
    expect: {B: {points: 1, hand: 0}}
---
game: riftbound
title: Questionable Tome is exhausted to be empowered, and gives that up to draw on a later turn
proves: [CR-827, "443.1"]
options: {preset: core-1.5}
position:
  A: {board: [Questionable Tome], runes: [], pool: {energy: 1}}
steps:
  - {A: use Questionable Tome Draw, refused: true}
  - A: use Questionable Tome Empower
expect: {cards: {Questionable Tome: {empowered: 1, is: exhausted}}}
variants:
  - title: empowered and ready
    position:
      A: {board: [{card: Questionable Tome, empowered: true}]}
    steps:
      - A: use Questionable Tome Draw
    expect: {A: {hand: 1, energy: 0}, cards: {Questionable Tome: {empowered: 0, is: exhausted}}}
---
game: riftbound
title: Applied Researchers take 1 energy and 1 power off your spells once empowered, but never the last energy
proves: [CR-356, 356.4.e]
options: {preset: core-1.5}
position:
  A: {board: [Applied Researchers], hand: [Vengeance, 2x Cleave, Discipline], runes: [], pool: {energy: 10, order: 1}}
  B: {board: [{might: 1, as: scout}], hand: [Consult the Past], runes: [], pool: {energy: 4}}
steps:
  - A: play Discipline on Applied Researchers
  - expect: {A: {energy: 8}}
  - A: empower Applied Researchers
  - resolve
  - A: play Vengeance on scout
  - expect: {A: {energy: 2, power: 0}}
  - A: play Cleave on Applied Researchers
  - B: play Consult the Past
expect: {A: {energy: 1}, B: {energy: 0}}
---
game: riftbound
title: Clairvoyance predicts 5 and then draws 2
proves: ["437.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Clairvoyance], deck: [Cleave, Gust, Flash, Charm, Defy, Block], deck_size: 6}
steps:
  - A: play Clairvoyance
  - A: keep Defy
  - A: recycle Cleave
  - A: keep Flash
  - A: keep Gust
  - A: keep Charm
expect: {A: {hand: [Defy, Flash], deck: [Gust, Charm, Block, Cleave]}}
---
game: riftbound
title: Covert Informant draws on moving once it is empowered
proves: [CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Covert Informant], runes: [], pool: {energy: 3}}
steps:
  - A: empower Covert Informant
  - resolve
  - A: move Covert Informant to West
expect: {A: {hand: 1, energy: 0}}
variants:
  - title: not empowered
    steps:
      - A: move Covert Informant to West
    expect: {A: {hand: 0}}
---
game: riftbound
title: Patched Porobot draws if you have three other gear
proves: [383.2.a.1]
options: {preset: core-1.5}
position:
  A: {hand: [Patched Porobot], board: [3x Orb of Regret]}
  B: {board: [Orb of Regret]}
steps:
  - A: play Patched Porobot
expect: {A: {hand: 1}}
variants:
  - title: two
    position:
      A: {board: [2x Orb of Regret]}
    expect: {A: {hand: 0}}
---
game: riftbound
title: Shock Blast deals 4 at a battlefield, for 2 energy less if anything of yours is empowered
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Shock Blast], legend: {card: Rogue Assassin, empowered: true}, runes: [], pool: {energy: 3, mind: 1}}
  B: {board: [{might: 9, at: West, as: giant}, {card: Shadow Fiend, empowered: true}]}
steps:
  - {A: play Shock Blast on Shadow Fiend, refused: CR-355}
  - A: play Shock Blast on giant
expect: {A: {energy: 2}, cards: {giant: {damage: 4}}}
variants:
  - title: only an opponent's card is
    position:
      A: {legend: {card: Rogue Assassin, empowered: false}}
    expect: {A: {energy: 0}}
---
game: riftbound
title: Sky Cruiser discards a gear to deal 4 at a battlefield
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {board: [Sky Cruiser], hand: [Orb of Regret], runes: [], pool: {energy: 1}}
  B: {board: [{might: 9, at: West, as: giant}], hand: [Scrapheap]}
steps:
  - {A: use Sky Cruiser on Sky Cruiser, refused: CR-355}
  - A: use Sky Cruiser on giant
expect: {A: {energy: 0, trash: [Orb of Regret]}, cards: {giant: {damage: 4}, Sky Cruiser: {is: exhausted}}}
variants:
  - title: no gear in your hand
    position:
      A: {hand: [Cleave]}
    steps:
      - {A: use Sky Cruiser on giant, refused: true}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Decree of Insight takes 5 might from an enemy Body unit, and pays nothing for its Deflect
proves: ["766"]
options: {preset: core-1.5}
position:
  A: {hand: [Decree of Insight], board: [Pakaa Cub], runes: [], pool: {energy: 1}}
  B: {board: [{card: Mountain Drake, gained: [{keyword: deflect}]}, Daring Poro]}
steps:
  - {A: play Decree of Insight on Daring Poro, refused: CR-355}
  - {A: play Decree of Insight on Pakaa Cub, refused: CR-355}
  - A: play Decree of Insight on Mountain Drake
expect: {cards: {Mountain Drake: {might: 5}}}
---
game: riftbound
title: Hextech Formula enters exhausted, and empowers another gear
proves: ["442.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Hextech Formula], board: [Hextech Disc]}
steps:
  - A: play Hextech Formula
  - {A: use Hextech Formula, refused: CR-399}
expect: {cards: {Hextech Formula: {is: exhausted}}}
variants:
  - title: once it is ready
    position:
      A: {hand: [], board: [Hextech Formula, Hextech Disc]}
    steps:
      - {A: use Hextech Formula on Hextech Formula, refused: CR-355}
      - A: use Hextech Formula on Hextech Disc
    expect: {cards: {Hextech Formula: {is: exhausted}, Hextech Disc: {empowered: 1}}}
---
game: riftbound
title: Nasus, Guardian of Knowledge channels once a turn for an enemy that dies where he is
proves: [383.3.e.1]
options: {preset: core-1.5}
position:
  A: {board: [Nasus Guardian of Knowledge, {might: 1, as: friend}], hand: [Vengeance], runes: [], pool: {energy: 4, order: 2}}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}]}
steps:
  - A: move Nasus Guardian of Knowledge to West
expect: {A: {runes: 1}, B: {trash: 2}}
variants:
  - title: an enemy elsewhere
    steps:
      - A: play Vengeance on one
    expect: {A: {runes: 0}}
  - title: a friend
    steps:
      - A: play Vengeance on friend
    expect: {A: {runes: 0}}
---
game: riftbound
title: Plaza Guardian costs 1 energy less for each gear of yours
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Plaza Guardian], board: [2x Orb of Regret], runes: [], pool: {energy: 10}}
  B: {board: [Orb of Regret]}
steps:
  - A: play Plaza Guardian
expect: {A: {energy: 2}}
---
game: riftbound
title: Swain, Visionary scores a second point for conquering after you have played a unit, a gear and a spell
proves: [420.4.b]
options: {preset: core-1.5}
position:
  A: {board: [Swain Visionary], hand: [Pakaa Cub, Orb of Regret, Cleave, Sprite Call]}
  B: {hand: [Consult the Past]}
steps:
  - A: play Pakaa Cub
  - A: play Orb of Regret
  - A: play Cleave on Swain Visionary
  - resolve
  - A: move Swain Visionary to West
expect: {A: {points: 2}}
variants:
  - title: the unit was a token
    steps:
      - A: play Orb of Regret
      - A: play Sprite Call
      - resolve
      - A: move Swain Visionary to West
    expect: {A: {points: 1}}
  - title: no gear
    steps:
      - A: play Pakaa Cub
      - A: play Cleave on Swain Visionary
      - resolve
      - A: move Swain Visionary to West
    expect: {A: {points: 1}}
  - title: the spell was an opponent's
    steps:
      - A: play Pakaa Cub
      - A: play Orb of Regret
      - A: move Swain Visionary to West
      - B: play Consult the Past
    expect: {A: {points: 1}}
  - title: the unit was an opponent's
    position:
      B: {hand: [Soulspinner], board: [{might: 1, at: East, as: guard}]}
    steps:
      - A: play Orb of Regret
      - A: play Cleave on Swain Visionary
      - B: play Soulspinner to East
      - resolve
      - A: move Swain Visionary to West
    expect: {A: {points: 1}}
  - title: the gear was an opponent's
    position:
      B: {hand: [Long Sword], board: [{might: 1, at: East, as: guard}]}
    steps:
      - A: play Pakaa Cub
      - A: play Cleave on Swain Visionary
      - B: play Long Sword
      - resolve
      - A: move Swain Visionary to West
    expect: {A: {points: 1}}
  - title: the gear was a token
    position:
      A: {board: [Swain Visionary, {card: Treasure Hunter, at: East}]}
    steps:
      - A: play Pakaa Cub
      - A: play Cleave on Swain Visionary
      - resolve
      - A: move Treasure Hunter to base
      - resolve
      - A: move Swain Visionary to West
    expect: {A: {points: 1}}
---
game: riftbound
title: Temporal Breach has a unit's owner play it afresh where it stood
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Temporal Breach]}
  B: {board: [{card: Cloud Drake, at: West, damage: 2, buffs: 1}], runes: []}
steps:
  - A: play Temporal Breach on Cloud Drake
expect: {B: {West: [Cloud Drake], hand: 1}, cards: {Cloud Drake: {might: 5, damage: 0, is: exhausted}}}
---
game: riftbound
title: Temporal Breach from facedown loses a target that leaves its battlefield
proves: [359.3.e.2.a]
options: {preset: core-1.5}
position:
  A: {facedown: [Temporal Breach], board: [{might: 1, at: West, as: guard}]}
  B: {hand: [Flash], board: [Cloud Drake]}
  active: B
steps:
  - B: move Cloud Drake to West
  - A: play Temporal Breach from facedown on Cloud Drake
  - B: play Flash on Cloud Drake
expect: {B: {base: [Cloud Drake], hand: 0}}
---
game: riftbound
title: Bottled Constellation trades three other friendly permanents for a point as your main phase starts
proves: [383.3.b]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Bottled Constellation, {might: 1, as: one}, {might: 1, as: two}, Orb of Regret]}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - A: accept
expect: {A: {points: 1, base: [Bottled Constellation]}, B: {base: 1}}
variants:
  - title: only two others
    position:
      A: {board: [Bottled Constellation, {might: 1, as: one}, {might: 1, as: two}]}
    steps:
      - resolve
    expect: {A: {points: 0, base: 3}, chain: 0}
  - title: an opponent's turn
    position:
      active: B
    steps:
      - resolve
    expect: {A: {points: 0, base: 4}, chain: 0}
---
game: riftbound
title: Jayce, Brilliant Inventor may ready something else when he is played, and for your first gear of the turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Jayce Brilliant Inventor, 2x Orb of Regret], board: [{might: 1, exhausted: true, as: one}, {might: 1, exhausted: true, as: two}, {might: 1, as: fresh}], legend: {card: Eye of Twilight, exhausted: true}}
steps:
  - A: play Jayce Brilliant Inventor
  - A: accept
  - {A: choose Jayce Brilliant Inventor, refused: CR-355}
  - {A: choose fresh, refused: CR-355}
  - A: choose one
  - resolve
  - A: play Orb of Regret
  - A: accept
  - {A: choose Jayce Brilliant Inventor, refused: CR-355}
  - {A: choose fresh, refused: CR-355}
  - A: choose Eye of Twilight
  - resolve
  - A: play Orb of Regret
expect: {cards: {one: {is_not: exhausted}, two: {is: exhausted}, Eye of Twilight: {is_not: exhausted}}, chain: 0}
variants:
  - title: an opponent's gear
    position:
      active: B
      A: {board: [Jayce Brilliant Inventor, {might: 1, exhausted: true, as: two}], hand: []}
      B: {hand: [Orb of Regret]}
    steps:
      - B: play Orb of Regret
    expect: {cards: {two: {is: exhausted}}, chain: 0}
  - title: a gear token
    position:
      A: {board: [Jayce Brilliant Inventor, Treasure Hunter], hand: []}
    steps:
      - A: move Treasure Hunter to West
    expect: {A: {base: [Jayce Brilliant Inventor, Gold], points: 1}}
---
game: riftbound
title: Mel, Newly Awakened draws, and once empowered protects your spells and deepens the might that they take
proves: [CR-426, CR-828]
options: {preset: core-1.5}
position:
  A: {hand: [Mel Newly Awakened, 2x Mesmerize], runes: [], pool: {energy: 9, mind: 3}}
  B: {board: [{might: 9, as: giant}], hand: [Defy]}
steps:
  - A: play Mel Newly Awakened
  - resolve
  - A: play Mesmerize
  - A: choose weaken
  - expect: {cards: {giant: {might: 7}}}
  - A: empower Mel Newly Awakened
  - resolve
  - A: play Mesmerize
  - A: choose weaken
  - B: play Defy
expect: {A: {energy: 0, power: 0, hand: 1}, cards: {giant: {might: 4}}}
variants:
  - title: not empowered
    position:
      A: {board: [Mel Newly Awakened], hand: [Stupefy]}
    steps:
      - A: play Stupefy on giant
      - B: play Defy
    expect: {cards: {giant: {might: 9}}}
  - title: an opponent's spells get neither
    position:
      active: B
      A: {board: [{card: Mel Newly Awakened, empowered: true}], hand: [Defy], runes: [], pool: {energy: 1, calm: 1}}
      B: {hand: [2x Stupefy]}
    steps:
      - B: play Stupefy on giant
      - resolve
      - B: play Stupefy on giant
      - A: play Defy
    expect: {cards: {giant: {might: 8}}}
  - title: a loss of might that chooses nothing
    position:
      A: {board: [{card: Mel Newly Awakened, empowered: true}], hand: [Thousand-Tailed Watcher]}
    steps:
      - A: play Thousand-Tailed Watcher
    expect: {cards: {giant: {might: 6}}}
