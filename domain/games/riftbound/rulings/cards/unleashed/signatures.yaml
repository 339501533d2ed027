game: riftbound
title: Curtain Call runs once for each Repeat cost that is paid, and never the same mode twice
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Curtain Call], runes: [], pool: {energy: 6, fury: 2}}
  B: {board: [{might: 9, at: West, as: out}, {might: 8, as: home}]}
steps:
  - A: play Curtain Call
  - {repeat: 3, steps: [A: repeat]}
  - A: choose draw
  - {A: choose draw, refused: CR-355}
  - A: choose deal 2
  - now: {legal: [Choose out, Cancel]}
  - A: choose out
  - A: choose deal 3
  - now: {legal: [Choose home, Cancel]}
  - A: choose home
  - A: choose weaken
  - now: {legal: [Choose out, Cancel]}
  - A: choose out
expect: {A: {hand: 1, energy: 0, power: 0}, cards: {out: {might: 5, damage: 2}, home: {damage: 3}}}
variants:
  - title: with no Repeat it runs once
    steps: [A: play Curtain Call, A: choose draw]
    expect: {A: {hand: 1, energy: 2, power: 2}, cards: {out: {damage: 0}}}
---
game: riftbound
title: Thrill of the Hunt replays a friendly unit, fresh and free, to any battlefield
proves: [420.3.b.1]
options: {preset: core-1.5}
position:
  A: {hand: [Thrill of the Hunt], board: [{card: Mega-Mech, damage: 7}], runes: [], pool: {energy: 2, fury: 1}}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - {A: play Thrill of the Hunt on guard, refused: CR-355}
  - A: play Thrill of the Hunt on Mega-Mech
  - expect: {legal: [Choose West, Choose East]}
  - A: choose West
expect: {A: {West: [Mega-Mech], points: 1}}
variants:
  - title: a stolen unit is played by its owner
    position: {A: {board: [{card: Mega-Mech, owner: B}]}}
    steps: [A: play Thrill of the Hunt on Mega-Mech, B: choose West]
    expect: {B: {West: [guard, Mega-Mech]}}
---
game: riftbound
title: Death from Below can be played again from the trash for 1 power, if its victim had 3 might or less
proves: ["388.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Death from Below], trash: [Confront], runes: [], pool: {energy: 4, fury: 1, calm: 1}}
  B: {board: [{might: 3, at: West, as: small}, {might: 4, at: West, as: big}, {might: 1, as: home}]}
steps:
  - {A: play Death from Below on home, refused: CR-355}
  - A: play Death from Below on small
  - A: accept
expect: {A: {power: 0, trash: 2, hand: 0}, B: {board: [home]}}
variants:
  - title: declined, it leaves the chain
    steps: [A: play Death from Below on small, A: decline]
    expect: {A: {power: 1}, B: {trash: [small]}}
  - title: with 4 might
    steps: [A: play Death from Below on big]
    expect: {B: {trash: [big]}, never: [ability_triggered]}
  - title: a stolen one is not in its new controller's trash
    position: {A: {board: [{might: 2, at: East, as: mine}]}, B: {hand: [Mystic Reversal]}}
    steps: [A: play Death from Below on small, B: play Mystic Reversal, B: decline, B: accept]
    expect: {B: {West: [big]}, cards: {mine: {place: East}}, events: [{type: card_played, times: 2}]}
---
game: riftbound
title: Hextech Gauntlets costs 1 energy less to equip for each might of the chosen unit
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Hextech Gauntlets, {might: 1, as: small}, {might: 5, as: big}], runes: [], pool: {energy: 3, calm: 1}}
steps: [A: equip Hextech Gauntlets to small]
expect: {A: {energy: 1, power: 0}, cards: {small: {might: 4}}}
variants:
  - title: with no energy, only the big unit can wear it
    position: {A: {pool: {energy: 0, calm: 1}}}
    steps: [{A: equip Hextech Gauntlets to small, refused: true}, A: equip Hextech Gauntlets to big]
    expect: {cards: {big: {might: 8}}}
---
game: riftbound
title: Hextech Gauntlets draws when its wearer conquers with 3 or more excess damage
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, as: raider}, {card: Hextech Gauntlets, "on": raider}]}
  B: {board: [{might: 2, at: West}]}
steps: [A: move raider to West]
expect: {A: {hand: 1, points: 1}}
variants:
  - {title: 2 excess damage, position: {B: {board: [{might: 3, at: West}]}}, expect: {A: {hand: 0, points: 1}}}
---
game: riftbound
title: Lilting Lullaby counters a spell, and its controller plays no more spells this turn
proves: [CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Confront, Consult the Past, Pouty Poro]}
  B: {hand: [Lilting Lullaby, Meditation]}
steps:
  - A: play Confront
  - B: play Lilting Lullaby
  - expect: {A: {hand: 2, trash: [Confront]}}
  - {A: play Consult the Past, refused: CR-002}
  - A: play Pouty Poro
  - A: end turn
  - B: play Meditation
  - A: play Consult the Past
expect: {A: {trash: 2, board: [Pouty Poro]}}
variants:
  - title: the other player still can
    steps: [A: play Confront, A: play Consult the Past, B: play Lilting Lullaby on Consult the Past, B: pay, B: pass, A: pass, B: play Meditation]
    expect: {B: {trash: 2}}
---
game: riftbound
title: Alpha Strike splits a friendly unit's might among enemies at battlefields, for 1 XP a kill
proves: ["355.14"]
options: {preset: core-1.5}
position:
  A: {hand: [Alpha Strike, Incinerate], board: [{might: 5, as: hero}, {might: 1, at: East, as: mine}, Annie Fiery]}
  B: {board: [{might: 1, at: West, as: one}, {might: 2, at: West, as: two}, {might: 4, at: West, as: four}, {might: 1, as: home}]}
steps:
  - {A: play Alpha Strike on four, refused: CR-355}
  - {A: play Alpha Strike on hero and home, refused: CR-355}
  - {A: play Alpha Strike on hero and mine, refused: CR-355}
  - A: play Alpha Strike on hero and one and two and four
  - A: deal 1 to one
  - A: deal 2 to two
  - expect: {A: {xp: 2}, cards: {four: {damage: 2}}}
  - A: play Incinerate on four
expect: {A: {xp: 2}, B: {board: [home]}}
variants:
  - title: it can be played with no enemy to choose
    position: {B: {board: []}}
    steps: [A: play Alpha Strike on hero]
    expect: {A: {trash: [Alpha Strike]}}
---
game: riftbound
title: Alpha Strike drops only as many targets as it must when its unit has shrunk
proves: [355.14.h.1]
options: {preset: core-1.5}
position:
  A: {hand: [Alpha Strike], board: [{might: 3, as: hero}]}
  B: {hand: [Stupefy], board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, at: West, as: three}]}
steps:
  - A: play Alpha Strike on hero and one and two and three
  - B: play Stupefy on hero
  - A: spare two
expect: {A: {xp: 2}, B: {board: [two]}}
---
game: riftbound
title: Shadow enters ready at a battlefield, and exhausts to stun an attacker there
proves: [CR-424]
options: {preset: core-1.5}
position:
  A: {hand: [Shadow], board: [{might: 1, at: West}]}
steps: [A: play Shadow to West]
expect: {cards: {Shadow: {is_not: exhausted}}}
variants:
  - {title: in base, steps: [A: play Shadow], expect: {cards: {Shadow: {is: exhausted}}}}
  - title: stunning an attacker
    position: {active: B, A: {hand: [], board: [{card: Shadow, at: West}], runes: [], pool: {energy: 1, fury: 1}}, B: {board: [{might: 5, as: raider}]}}
    steps: [B: move raider to West, A: use Shadow on raider]
    expect: {A: {energy: 0, power: 0}, cards: {Shadow: {place: West, is: exhausted}, raider: {place: base}}}
  - title: an attacker elsewhere
    position: {active: B, A: {board: [Shadow, {might: 1, at: West}]}, B: {board: [{might: 5, as: raider}]}}
    steps: [B: move raider to West, {A: use Shadow, refused: CR-355}]
    expect: {B: {points: 1}}
  - title: as an attacker it has no target
    position: {A: {hand: [], board: [{card: Shadow, at: West}]}, B: {board: [{might: 1, at: West}]}}
    steps: [{A: use Shadow, refused: CR-355}]
    expect: {A: {points: 1}}
---
game: riftbound
title: Daisy! enters ready, and costs 1 less for each of the four tags that your units have
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Daisy!], board: [Soaring Scout, Pakaa Cub, Cemetery Attendant, Pouty Poro, Daring Poro], runes: [], pool: {energy: 9, calm: 2}}
  B: {board: [{might: 8, at: West, as: guard}, {might: 1}]}
steps: [A: play Daisy, {expect: {A: {energy: 4}}}, A: move Daisy to West]
expect: {A: {West: [Daisy!]}, B: {trash: [guard]}}
variants:
  - title: with three tags she stuns nobody, and an enemy's tag does not count
    position: {A: {board: [Soaring Scout, Pakaa Cub, Pouty Poro]}, B: {board: [{might: 8, at: West, as: guard}, Cemetery Attendant]}}
    steps: [A: play Daisy, {expect: {A: {energy: 3}}}, A: move Daisy to West]
    expect: {A: {trash: [Daisy!]}}
---
game: riftbound
title: Moonfall may pull an enemy to a battlefield where you have units, and weakens the enemies there
proves: ["355.12"]
options: {preset: core-1.5}
position:
  A: {hand: [Moonfall], board: [{might: 4, at: West, as: hero}, {might: 1, as: mine}]}
  B: {board: [{might: 5, as: foe}, {might: 3, at: East, as: far}]}
steps:
  - {A: play Moonfall on East, refused: CR-355}
  - {A: play Moonfall on West and mine, refused: CR-355}
  - A: play Moonfall on West and foe
expect: {B: {trash: [foe]}, cards: {hero: {might: 4}, far: {might: 3}}}
variants:
  - title: moving nobody
    position: {B: {board: [{might: 5, at: West, as: foe}]}}
    steps: [A: play Moonfall on West, A: done, A: pay, A: pass, B: pass, {now: {cards: {foe: {might: 3}}}}]
    expect: {A: {West: [hero]}, B: {trash: [foe]}}
  - title: the move is declined as it resolves
    steps: [A: play Moonfall on West and foe, A: decline]
    expect: {cards: {foe: {might: 5, place: base}}}
---
game: riftbound
title: Mirror Image makes a ready, Temporary copy in your base, without the play effect
proves: [479.1.b]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image], board: [{might: 1, at: West}]}
  B: {hand: [Retreat], board: [{card: Lecturing Yordle, buffs: 1, as: original}]}
steps:
  - A: play Mirror Image on original
  - expect:
      A: {hand: 0, base: 1}
      cards: {Reflection: {might: 2, is: [Tank, Temporary], is_not: exhausted}}
      never: [token_entry_chosen]
  - A: end turn
  - B: end turn
expect: {A: {base: 0}}
variants:
  - title: with its target lost, the token copies nothing and is still Temporary
    steps:
      - A: play Mirror Image on original
      - B: play Retreat on original
      - expect: {cards: {Reflection: {might: 0, is: Temporary}}}
      - A: end turn
      - B: end turn
---
game: riftbound
title: Mirror Image on a copy copies what that is a copy of
proves: [479.1.b]
options: {preset: core-1.5}
position:
  A: {hand: [2x Mirror Image, The Ruination]}
  B: {board: [Watchful Sentry]}
steps: [A: play Mirror Image on Watchful Sentry, resolve, A: play Mirror Image on Reflection, resolve, A: play The Ruination]
expect: {A: {hand: 2}, B: {hand: 1}}
---
game: riftbound
title: Void Assault moves a friendly unit and then an enemy, and you attack where they meet
proves: ["355.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Void Assault], board: [{might: 2, keywords: [assault 2], as: hero}, {might: 1, as: pal}]}
  B: {board: [{might: 3, as: foe}]}
steps:
  - {A: play Void Assault on foe, refused: CR-355}
  - {A: play Void Assault on hero and pal, refused: CR-355}
  - A: play Void Assault on hero and foe
  - A: choose West
  - A: choose West
expect: {A: {West: [hero], points: 1}, B: {trash: [foe]}}
variants:
  - title: each has its own destination
    steps: [A: play Void Assault on hero and foe, A: choose West, A: choose East]
    expect: {A: {West: [hero]}, B: {East: [foe]}}
---
game: riftbound
title: Keeper's Verdict lets the owner put the enemy on the top or the bottom of their deck
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [Keeper's Verdict], board: [{might: 1, at: East, as: mine}]}
  B: {board: [{card: Shipyard Skulker, at: West}, {might: 1, as: home}], deck: [Gust], deck_size: 1}
steps:
  - {A: play Keeper's Verdict on mine, refused: CR-355}
  - {A: play Keeper's Verdict on home, refused: CR-355}
  - A: play Keeper's Verdict on Shipyard Skulker
  - B: choose top
expect: {B: {deck: [Shipyard Skulker, Gust]}}
variants:
  - title: the bottom
    steps: [A: play Keeper's Verdict on Shipyard Skulker, B: choose bottom]
    expect: {B: {deck: [Gust, Shipyard Skulker]}}
---
game: riftbound
title: Thrill of the Hunt can conquer Targon's Peak in the Ending Phase, too late for its runes
proves: [359.3.e.16]
options: {preset: core-1.5}
position:
  battlefields: [West, Targon's Peak]
  A: {legend: Dark Child, board: [], runes: [{card: Fury Rune, exhausted: true}]}
  B: {hand: [Thrill of the Hunt], board: [Pouty Poro]}
steps: [A: end turn, A: done, B: play Thrill of the Hunt, B: choose Targon's Peak]
expect: {B: {points: 2}, events: [{type: ability_triggered, times: 2}]}
---
game: riftbound
title: Hextech Gauntlets counts excess damage that you assigned as the defender, if its wearer then conquers
proves: [467.2.c.4]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: scout}]}
  B: {hand: [Ride the Wind], board: [{might: 1, as: guard}, {card: Hextech Gauntlets, "on": guard}]}
steps: [A: move scout to West, B: play Ride the Wind on guard to West]
expect: {B: {points: 1, hand: 1}}
---
game: riftbound
title: Deceiver leaves a blank Reflection that is not Temporary when there is nothing to copy
proves: ["403.4"]
options: {preset: core-1.5}
position:
  A: {legend: Deceiver, hand: [Cleave], board: [{might: 2, as: scout}]}
  B: {hand: [Gust]}
steps: [A: move scout to West, A: accept, B: play Gust on scout]
expect: {cards: {Reflection: {might: 0, is_not: Temporary}}}
