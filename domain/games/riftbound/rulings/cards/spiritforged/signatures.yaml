game: riftbound
title: Danger Zone gives your Mechs 1 might, and 2 when repeated
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Danger Zone], board: [Mech as mine, {might: 1, as: scout}], runes: [2x Fury Rune], pool: {fury: 1, calm: 1}}
  B: {board: [Mech as rival]}
steps:
  - A: play Danger Zone
expect: {cards: {mine: {might: 4}, scout: {might: 1}, rival: {might: 3}}}
variants:
  - title: repeated
    steps:
      - A: play Danger Zone, repeat
    expect: {cards: {mine: {might: 5}}, A: {ready runes: 0, power: 0}}
---
game: riftbound
title: Relentless Pursuit moves a friendly unit, may equip it, and lets it go home after conquering
proves: [CR-449, CR-716]
options: {preset: core-1.5}
position:
  A: {hand: [Relentless Pursuit], board: [{might: 1, as: scout}, {might: 1, as: squire}, B.F. Sword, Iron Ballista]}
  B: {board: [{might: 1, as: rival}, Cull]}
steps:
  - {A: play Relentless Pursuit on rival, refused: true}
  - A: play Relentless Pursuit on scout
  - {A: choose Cull, refused: true}
  - {A: choose Iron Ballista, refused: true}
  - A: choose B.F. Sword
  - A: choose West
  - resolve
  - A: accept
expect: {A: {points: 1}, cards: {scout: {might: 4, place: base}}}
variants:
  - title: with no Equipment, and staying
    position:
      A: {board: [{might: 1, as: scout}, {might: 1, as: squire}]}
    steps: [A: play Relentless Pursuit on scout to West, resolve, A: decline, A: move squire to East]
    expect: {A: {points: 2, West: [scout], East: [squire]}, events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Spinning Axe attaches as it is played, and is Temporary only while unattached
proves: [722.2, CR-819]
options: {preset: core-1.5}
position:
  A: {hand: [Spinning Axe], board: [{might: 1, as: scout}]}
steps:
  - A: play Spinning Axe
  - A: end turn
  - B: end turn
expect: {cards: {scout: {might: 4}}}
variants:
  - title: unattached
    position:
      phase: awaken
      A: {hand: [], board: [Spinning Axe, {might: 1, as: scout}]}
    steps: []
    expect: {A: {trash: [Spinning Axe]}}
  - title: any power equips it
    position:
      A: {hand: [], board: [Spinning Axe, {might: 1, as: scout}], runes: [Calm Rune]}
    steps: [A: equip Spinning Axe to scout]
    expect: {A: {runes: 0}, cards: {scout: {might: 4}}}
---
game: riftbound
title: Void Rush plays one of the top two cards for 2 energy less, and draws the rest
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Void Rush], deck: [Vanguard Sergeant, Cleave], runes: [5x Fury Rune]}
steps:
  - A: play Void Rush
  - A: choose Vanguard Sergeant
expect: {A: {base: [Vanguard Sergeant], hand: [Cleave], ready runes: 1}}
variants:
  - title: neither is played
    steps: [A: play Void Rush, A: done]
    expect: {A: {hand: [Vanguard Sergeant, Cleave]}}
  - title: one that cannot be paid for stays banished
    position:
      A: {runes: [2x Fury Rune]}
    expect: {A: {banishment: [Vanguard Sergeant], hand: [Cleave]}}
---
game: riftbound
title: Forgefire Cape deals 2 to each enemy unit there when its wearer attacks or defends
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Forgefire Cape, {might: 1, as: scout}, {might: 1, as: squire}], runes: [Fury Rune]}
  B: {board: [{might: 2, at: West, as: one}, {might: 2, at: West, as: two}, {might: 2, as: reserve}]}
steps:
  - A: equip Forgefire Cape to scout
  - A: move scout to West with squire
expect: {A: {runes: 0, trash: 0}, B: {trash: [one, two]}}
variants:
  - title: defending
    position:
      active: B
      A: {board: [{might: 1, at: East, as: scout}, {card: Forgefire Cape, "on": scout}]}
    steps:
      - B: move reserve to East
      - A: pass
      - B: pass
      - now: {B: {trash: [reserve]}}
    expect: {B: {West: 2}}
---
game: riftbound
title: Rabadon's Deathcrown adds 3 to the damage of your spells while it is attached
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Rabadon's Deathcrown, {might: 1, at: East, as: scout}], hand: [Incinerate], runes: [3x Fury Rune]}
  B: {board: [{might: 9, at: West, as: guard}], hand: [Incinerate]}
steps:
  - A: equip Rabadon's Deathcrown to scout
  - A: play Incinerate on guard
expect: {A: {runes: 2}, cards: {guard: {damage: 5}}}
variants:
  - title: unattached
    steps: [A: play Incinerate on guard]
    expect: {cards: {guard: {damage: 2}}}
  - title: an opponent's spell
    position:
      active: B
      A: {board: [{might: 1, at: East, as: scout}, {card: Rabadon's Deathcrown, "on": scout}]}
    steps: [B: play Incinerate on guard]
    expect: {cards: {guard: {damage: 2}}}
---
game: riftbound
title: Shurelya's Requiem readies your units as it is played
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Shurelya's Requiem], board: [{might: 1, exhausted: true, as: mine}]}
  B: {board: [{might: 1, exhausted: true, as: rival}]}
steps:
  - A: play Shurelya's Requiem
expect: {cards: {mine: {is_not: exhausted}, rival: {is: exhausted}}}
---
game: riftbound
title: Shurelya's Requiem gives Ganking to your units at its wearer's location
proves: [CR-716, CR-810]
options: {preset: core-1.5}
position:
  A: {board: [Shurelya's Requiem, {might: 1, as: scout}, {might: 1, as: squire}, {might: 1, as: reserve}], runes: [Fury Rune]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: equip Shurelya's Requiem to scout
  - A: move scout to West with squire
  - now: {A: {runes: 0}, cards: {scout: {is: Ganking}, squire: {is: Ganking}, reserve: {is_not: Ganking}, guard: {is_not: Ganking}}}
---
game: riftbound
title: Counter Strike prevents the next damage to a unit this turn, and draws
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Counter Strike, Void Seeker, Incinerate], board: [{might: 3, at: West, as: guard}, {might: 3, at: West, as: squire}]}
steps:
  - A: play Counter Strike on guard
  - expect: {A: {hand: 3}}
  - A: play Void Seeker on guard
  - expect: {cards: {guard: {damage: 0}}}
  - A: play Incinerate on guard
expect: {cards: {guard: {damage: 2}}}
variants:
  - title: another unit
    steps: [A: play Counter Strike on guard, resolve, A: play Incinerate on squire]
    expect: {cards: {squire: {damage: 2}}}
---
game: riftbound
title: Counter Strike does not excuse a unit from being assigned lethal combat damage
proves: [467.2.c.10]
options: {preset: core-1.5}
position:
  A: {board: [{might: 3, as: raider}]}
  B: {hand: [Counter Strike], board: [{might: 3, at: West, keywords: [tank], as: wall}, {might: 1, at: West, as: guard}]}
steps:
  - A: move raider to West
  - B: play Counter Strike on wall
expect: {B: {West: [wall, guard]}}
---
game: riftbound
title: Defiant Dance gives one unit 2 might and takes 2 from another
proves: [135.2.e.6.c]
options: {preset: core-1.5}
position:
  A: {hand: [Defiant Dance], board: [{might: 3, as: mine}], runes: [Chaos Rune]}
  B: {board: [{might: 3, as: rival}]}
steps:
  - A: play Defiant Dance on mine
expect: {cards: {mine: {might: 5}, rival: {might: 1}}}
variants:
  - title: a Calm power pays too
    position:
      A: {runes: [Calm Rune]}
  - title: it needs two units
    position:
      B: {board: []}
    steps: [{A: play Defiant Dance, refused: true}]
    expect: {cards: {mine: {might: 3}}}
---
game: riftbound
title: Arise! plays a Sand Soldier for each Equipment of yours, and readies up to two of them
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Arise!], board: [Cull, B.F. Sword, {card: Doran's Ring, "on": scout}, Iron Ballista, {might: 1, exhausted: true, as: scout}]}
  B: {board: [Boots of Swiftness]}
steps:
  - A: play Arise!
  - A: choose Sand Soldier
  - A: choose Sand Soldier
expect: {events: [{type: token_played, times: 3}, "Readied: 2 copies of Sand Soldier"]}
variants:
  - title: none is readied
    steps:
      - A: play Arise!
      - A: pass
      - B: pass
      - now: {legal: [Choose Sand Soldier, Done]}
      - A: done
    expect: {events: [{type: token_played, times: 3}], never: [cards_readied]}
---
game: riftbound
title: Arcane Shift plays a friendly unit afresh, deals 3 to an enemy at a battlefield, and banishes itself
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Arcane Shift], board: [{card: Vanguard Sergeant, at: East, damage: 2}], runes: [3x Mind Rune]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 1, as: reserve}]}
steps:
  - A: play Arcane Shift
expect: {A: {banishment: [Arcane Shift], trash: 0}, cards: {Vanguard Sergeant: {place: base, damage: 0}, guard: {damage: 3}}}
variants:
  - title: a borrowed unit goes back to its owner
    position:
      A: {board: [{card: Vanguard Sergeant, owner: B}]}
    expect: {B: {base: [reserve, Vanguard Sergeant]}}
  - title: played by Fizz, it stays banished
    position:
      A: {hand: [Fizz Trickster], trash: [Arcane Shift], runes: [3x Mind Rune, Chaos Rune]}
    steps: [A: play Fizz Trickster, A: accept, A: choose Vanguard Sergeant]
    expect: {A: {banishment: [Arcane Shift], deck: 10}}
---
game: riftbound
title: Hostile Takeover borrows an enemy unit at a battlefield, ready, until the end of the turn
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Hostile Takeover], board: [{might: 1, at: East, as: mine}]}
  B: {board: [{might: 3, at: West, exhausted: true, as: guard}, {might: 1, as: reserve}]}
steps:
  - {A: play Hostile Takeover on reserve, refused: true}
  - {A: play Hostile Takeover on mine, refused: true}
  - A: play Hostile Takeover on guard
  - expect: {A: {West: [guard], points: 1}, cards: {guard: {is_not: exhausted}}}
  - A: end turn
expect: {B: {base: [reserve, guard]}, A: {West: 0}}
variants:
  - title: with other enemies there, a combat starts
    position:
      B: {board: [{might: 3, at: West, as: guard}, {might: 1, at: West, as: squire}]}
    steps: [A: play Hostile Takeover on guard]
    expect: {A: {West: [guard], points: 1}, B: {trash: [squire]}}
---
game: riftbound
title: Hostile Takeover does not change whom an attack trigger on the chain counts as an enemy
proves: [359.3.f.4]
options: {preset: core-1.5}
position:
  A: {board: [Yasuo Remorseful]}
  B: {board: [{might: 2, at: West, as: guard}], facedown: [Hostile Takeover]}
steps:
  - A: move Yasuo Remorseful to West
  - B: play Hostile Takeover from facedown
expect: {B: {West: [Yasuo Remorseful]}, cards: {guard: {zone: trash}}}
---
game: riftbound
title: Hostile Takeover never gives the unit back if it is played once the ending step has begun
proves: [359.3.e.16]
options: {preset: core-1.5}
position:
  A: {legend: Dark Child, board: [{might: 3, as: raider}], runes: [], hand: [{kind: spell, as: Dash, keywords: [reaction], effects: [move: {what: {target: [your, unit]}, to: {destination: {}}}]}]}
  B: {board: [{might: 2, at: East, as: guard}], facedown: [Hostile Takeover]}
steps:
  - A: end turn
  - A: play Dash to East
  - A: pass
  - B: pass
  - B: play Hostile Takeover from facedown
  - expect: {active: B}
  - B: end turn
expect: {B: {East: [guard, raider]}}
---
game: riftbound
title: On the Hunt readies your units
proves: [CR-002]
options: {preset: core-1.5}
position:
  A: {hand: [On the Hunt], board: [{might: 1, exhausted: true, as: one}, {might: 1, at: West, exhausted: true, as: two}]}
  B: {board: [{might: 1, exhausted: true, as: rival}]}
steps:
  - A: play On the Hunt
expect: {cards: {one: {is_not: exhausted}, two: {is_not: exhausted}, rival: {is: exhausted}}}
---
game: riftbound
title: Riposte counters a spell, and gives a friendly unit might equal to its energy cost
proves: [CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Void Seeker], board: [{might: 1, as: rival}]}
  B: {hand: [Riposte], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Void Seeker on guard
  - B: play Riposte
expect: {A: {hand: 0, trash: [Void Seeker]}, cards: {guard: {might: 4, damage: 0}}}
variants:
  - title: it needs a spell
    position:
      active: B
    steps: [{B: play Riposte, refused: true}]
    expect: {B: {hand: 1}}
  - title: the spell has already been countered
    position:
      B: {hand: [Riposte, Wind Wall]}
    steps: [A: play Void Seeker on guard, B: play Riposte, B: play Wind Wall on Void Seeker]
    expect: {cards: {guard: {might: 1, damage: 0}}}
