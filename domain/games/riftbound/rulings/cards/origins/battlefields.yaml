game: riftbound
title: Altar to Unity makes a Recruit in the base of whoever holds it
proves: [CR-471, CR-179]
position:
  phase: awaken
  A: {board: [{might: 1, at: Altar to Unity}]}
expect: {A: {base: [Recruit], points: 1}}
variants:
  - title: holding another battlefield
    position: {A: {board: [{might: 1, at: West}]}, B: {board: [{might: 1, at: Altar to Unity}]}}
    expect: {A: {base: 0, points: 1}, B: {base: 0}}
  - title: the Recruit cannot go to the battlefield
    steps: [A: pass, B: pass, {now: {A: {base: [Recruit]}}}]
---
game: riftbound
title: Aspirant's Climb makes the game go to 9 points
proves: [CR-194]
position:
  phase: awaken
  battlefields: [West, Aspirant's Climb]
  A: {points: 7, board: [{might: 1, at: West}]}
steps:
  - expect: {A: {points: 8}, winner: none}
  - A: end turn
  - B: end turn
expect: {winner: A}
---
game: riftbound
title: Back-Alley Bar gives 1 might to a unit that moves away, and none to one that arrives
proves: [CR-383]
position:
  A: {board: [{might: 2, at: Back-Alley Bar, as: leaver}, {might: 2, as: comer}]}
steps:
  - A: move comer to Back-Alley Bar
  - A: move leaver to base
expect: {cards: {leaver: {might: 3}, comer: {might: 2}}}
variants:
  - title: a recall is no move
    position: {A: {board: [{might: 2, at: Back-Alley Bar, as: leaver}, Zhonya's Hourglass], hand: [Incinerate]}}
    steps: [A: play Incinerate on leaver]
    expect: {cards: {leaver: {might: 2, place: base}}}
---
game: riftbound
title: Back-Alley Bar gives its 1 might to an enemy that Charm moves away
proves: [CR-449]
position:
  A: {hand: [Charm]}
  B: {board: [{might: 2, at: Back-Alley Bar, as: scout}]}
steps:
  - A: play Charm on scout to base
expect: {cards: {scout: {might: 3}}}
---
game: riftbound
title: Bandle Tree holds two facedown cards, and not three
proves: [CR-811]
position:
  A: {hand: [Block, Sprite Call, Stand United], board: [{might: 1, at: Bandle Tree}]}
steps:
  - A: hide Block at Bandle Tree
  - A: hide Sprite Call at Bandle Tree
  - {A: hide Stand United, refused: CR-811}
expect: {A: {hand: [Stand United]}}
variants:
  - title: the other battlefield still holds one
    position: {battlefields: [West, Bandle Tree], A: {board: [{might: 1, at: West}]}}
    steps: [A: hide Block at West, {A: hide Sprite Call, refused: CR-811}]
    expect: {A: {hand: 2}}
---
game: riftbound
title: Fortified Position gives its defender's chosen unit Shield 2 for that combat
proves: [CR-807, CR-466]
position:
  A: {board: [{might: 3, as: raider}]}
  B: {board: [{might: 2, at: Fortified Position, as: guard}]}
steps:
  - A: move raider to Fortified Position
  - B: choose guard
expect: {A: {trash: [raider]}, cards: {guard: {place: Fortified Position, is_not: Shield 2}}}
---
game: riftbound
title: Fortified Position does nothing for a defender who does not control it
proves: [CR-190, CR-466]
position:
  battlefields: [West, Fortified Position]
  A: {board: [{might: 3, as: raider}]}
  B: {hand: [Ride the Wind], board: [{might: 2, as: guard}]}
steps:
  - A: move raider to Fortified Position
  - B: play Ride the Wind on guard to Fortified Position
expect: {A: {points: 1}, B: {trash: 2}, never: [ability_triggered]}
---
game: riftbound
title: Grove of the God-Willow draws for a hold, and not for a conquer
proves: [CR-471]
position:
  phase: awaken
  A: {board: [{might: 1, at: Grove of the God-Willow}]}
expect: {A: {hand: 2}}
variants:
  - title: conquering
    position: {phase: main, battlefields: [West, Grove of the God-Willow], A: {board: [{might: 1, as: scout}]}}
    steps: [A: move scout to Grove of the God-Willow]
    expect: {A: {hand: 0, points: 1}}
---
game: riftbound
title: Hallowed Tomb returns its holder's chosen champion from the trash to an empty champion zone
proves: [CR-471]
position:
  phase: awaken
  A: {board: [{might: 1, at: Hallowed Tomb}], chosen_champion: Vi Destructive, trash: [Vi Destructive, Vayne Hunter]}
steps:
  - A: accept
expect: {A: {champion: [Vi Destructive], trash: [Vayne Hunter]}}
variants:
  - title: the zone is taken
    position: {A: {champion: [Vi Destructive]}}
    expect: {A: {champion: 1, trash: 2}}
  - title: an opponent's trash and champion zone do not count
    position: {B: {champion: [Vayne Hunter], trash: [Vi Destructive]}}
---
game: riftbound
title: Monastery of Hirana lets its conqueror spend a buff to draw
proves: [CR-701, CR-471]
position:
  battlefields: [West, Monastery of Hirana]
  A: {board: [{might: 1, as: scout}, {might: 1, buffs: 1, as: monk}]}
steps:
  - A: move scout to Monastery of Hirana
  - A: accept
expect: {A: {hand: 1}, cards: {monk: {buffs: 0}}}
variants:
  - title: the only buff is an enemy's
    position: {A: {board: [{might: 1, as: scout}]}, B: {board: [{might: 1, buffs: 1}]}}
    steps: [A: move scout to Monastery of Hirana]
    expect: {A: {hand: 0, points: 1}}
  - title: an enemy's buff is not on offer
    position: {B: {board: [{might: 1, buffs: 1}]}}
---
game: riftbound
title: Navori Fighting Pit buffs one of the units that hold it
proves: [CR-701, CR-471]
position:
  phase: awaken
  A: {board: [{might: 1, at: Navori Fighting Pit, as: scout}, {might: 1, as: reserve}]}
expect: {cards: {scout: {is: buffed}, reserve: {is_not: buffed}}}
---
game: riftbound
title: Obelisk of Power gives each player one more ready rune on their first turn only
proves: [CR-315]
position:
  turn: 1
  phase: awaken
  battlefields: [West, Obelisk of Power]
  A: {runes: []}
  B: {runes: []}
steps:
  - expect: {A: {ready runes: 3}, B: {runes: 0}}
  - A: end turn
  - expect: {B: {ready runes: 4}}
  - B: end turn
expect: {A: {runes: 5}}
variants:
  - title: whoever controls it
    position: {B: {board: [{might: 1, at: Obelisk of Power}]}}
    steps: [resolve]
    expect: {A: {runes: 3}, B: {runes: 0}}
---
game: riftbound
title: Reaver's Row lets its defender pull one unit back to base
proves: [CR-466, CR-449]
position:
  A: {board: [{might: 5, as: raider}]}
  B: {board: [{might: 2, at: Reaver's Row, as: guard}, {might: 1, at: West}]}
steps:
  - A: move raider to Reaver's Row
  - B: accept
expect: {A: {points: 1}, B: {base: [guard]}}
variants:
  - title: its defender does not control it
    position: {battlefields: [West, Reaver's Row], B: {hand: [Ride the Wind], board: [{might: 2, as: guard}]}}
    steps: [A: move raider to Reaver's Row, B: play Ride the Wind on guard to Reaver's Row]
    expect: {A: {points: 1}, never: [ability_triggered]}
---
game: riftbound
title: Reckoner's Arena sets off the conquer abilities of the units that hold it, and of no others
proves: [CR-471]
position:
  phase: awaken
  A: {board: [{card: "Kai'Sa, Survivor", at: Reckoner's Arena}, {card: "Kai'Sa, Survivor", at: West}], legend: The Boss}
expect: {A: {hand: 2, points: 2}, events: [{type: ability_triggered, times: 2}]}
---
game: riftbound
title: Reckoner's Arena gives Tryndamere no point, as he has made no attack
proves: [CR-471]
position:
  phase: awaken
  A: {board: [{card: Tryndamere Barbarian, at: Reckoner's Arena}]}
expect: {A: {points: 1}}
---
game: riftbound
title: Sigil of the Storm costs its conqueror a rune, and gives no power for it
proves: [CR-417, CR-471]
position:
  battlefields: [West, Sigil of the Storm]
  A: {board: [{might: 1, as: scout}], runes: [Fury Rune, Calm Rune]}
steps:
  - A: move scout to Sigil of the Storm
  - resolve
  - A: choose Calm Rune
expect: {A: {runes: [Fury Rune], power: 0, points: 1}}
variants:
  - title: only an opponent has a rune
    position: {A: {runes: []}, B: {runes: [Calm Rune]}}
    steps: [A: move scout to Sigil of the Storm]
    expect: {B: {runes: 1}, A: {points: 1}}
---
game: riftbound
title: Startipped Peak offers its holder an exhausted rune
proves: [CR-471]
position:
  phase: awaken
  A: {board: [{might: 1, at: Startipped Peak}], runes: []}
steps:
  - A: accept
expect: {A: {runes: 3, ready runes: 2}}
variants:
  - title: declined
    steps: [A: decline]
    expect: {A: {runes: 2}}
---
game: riftbound
title: Targon's Peak readies up to two runes at the end of the turn in which it is conquered
proves: [CR-387, CR-317]
position:
  battlefields: [West, Targon's Peak]
  A: {board: [{might: 1, as: scout}], runes: [{card: 3x Calm Rune, exhausted: true}]}
steps:
  - A: move scout to Targon's Peak
  - expect: {A: {ready runes: 0}}
  - A: end turn
  - {repeat: 2, steps: [A: choose Calm Rune exhausted]}
expect: {active: B, A: {ready runes: 2}}
variants:
  - title: no rune is readied
    steps: [A: move scout to Targon's Peak, A: end turn, A: done]
    expect: {active: B, A: {ready runes: 0}}
---
game: riftbound
title: Targon's Peak readies runes although it has been lost again by the end of the turn
proves: [CR-387]
position:
  battlefields: [West, Targon's Peak]
  A: {hand: [Gust], board: [{might: 1, as: scout}], runes: [Chaos Rune]}
steps:
  - A: move scout to Targon's Peak
  - resolve
  - A: play Gust on scout
  - A: end turn
  - A: choose Chaos Rune
expect: {active: B, A: {ready runes: 1}}
---
game: riftbound
title: The Arena's Greatest gives each player a point on their first turn only
proves: [CR-315]
position:
  turn: 1
  phase: awaken
  battlefields: [West, The Arena's Greatest]
steps:
  - expect: {A: {points: 1}, B: {points: 0}}
  - A: end turn
  - B: end turn
expect: {A: {points: 1}, B: {points: 1}}
variants:
  - title: whoever controls it
    position: {B: {board: [{might: 1, at: The Arena's Greatest}]}}
    steps: [resolve]
    expect: {A: {points: 1}, B: {points: 0}}
---
game: riftbound
title: The Candlelit Sanctum lets its conqueror recycle or reorder the top two cards
proves: [CR-437]
position:
  battlefields: [West, The Candlelit Sanctum]
  A: {board: [{might: 1, as: scout}], deck: [Cleave, Gust, Defy], deck_size: 3}
steps:
  - A: move scout to The Candlelit Sanctum
  - A: recycle Cleave
  - A: keep Gust
expect: {A: {deck: [Gust, Defy, Cleave]}, hidden: {B: [Cleave, Gust]}}
variants:
  - title: both kept, in the other order
    steps: [A: move scout to The Candlelit Sanctum, A: keep Gust, A: keep Cleave]
    expect: {A: {deck: [Gust, Cleave, Defy]}}
---
game: riftbound
title: The Dreaming Tree draws once a turn for each player whose spell targets a friendly unit there
proves: [CR-383]
position:
  A: {hand: [2x En Garde], board: [{might: 1, at: The Dreaming Tree, as: raider}]}
  B: {hand: [Block], board: [{might: 9, at: The Dreaming Tree, as: guard}]}
steps:
  - A: play En Garde on raider
  - A: play En Garde on raider
  - B: play Block on guard
expect: {A: {hand: 1}, B: {hand: 1}}
variants:
  - title: an enemy unit, a unit elsewhere, and an ability
    position:
      A: {hand: [2x Cleave], board: [{might: 1, as: reserve}, Orb of Regret]}
    steps: [A: play Cleave on guard, A: play Cleave on reserve, A: use Orb of Regret on guard]
    expect: {A: {hand: 0}, never: [ability_triggered]}
---
game: riftbound
title: The Dreaming Tree draws for a player who targets a teammate's unit there
proves: [CR-383]
mode: 2v2
position:
  A: {hand: [Cleave]}
  C: {board: [{might: 1, at: The Dreaming Tree, as: ally}]}
steps:
  - A: play Cleave on ally
expect: {A: {hand: 1}, C: {hand: 0}}
---
game: riftbound
title: The Grand Plaza wins the game for a player who holds it with seven units
proves: [CR-194]
position:
  phase: awaken
  A: {board: [{card: 7x Recruit, at: The Grand Plaza}]}
expect: {winner: A, ended_by: effect}
variants:
  - title: the seventh is in base
    position: {A: {board: [{card: 6x Recruit, at: The Grand Plaza}, Recruit]}}
    expect: {winner: none, A: {points: 1}}
---
game: riftbound
title: Trifarian War Camp gives 1 might to the units of both sides there
proves: [CR-479]
position:
  A: {board: [{might: 2, at: Trifarian War Camp, as: raider}, {might: 2, as: reserve}]}
  B: {board: [{might: 3, at: Trifarian War Camp, as: guard}]}
steps:
  - now: {cards: {raider: {might: 3}, guard: {might: 4}, reserve: {might: 2}}}
---
game: riftbound
title: Vilemaw's Lair stops every move to base, but not a gank or a recall
proves: [CR-456, CR-449]
position:
  A: {hand: [Fight or Flight], board: [{might: 2, keywords: [ganking], at: Vilemaw's Lair, as: scout}]}
steps:
  - {A: move scout to base, refused: CR-002}
  - A: play Fight or Flight on scout
  - expect: {cards: {scout: {place: Vilemaw's Lair}}}
  - A: move scout to West
expect: {A: {West: [scout]}}
variants:
  - title: an attacker is recalled
    position: {B: {board: [{might: 5, stunned: true, at: Vilemaw's Lair}]}}
    steps: [resolve]
    expect: {A: {base: [scout]}}
  - title: a unit at another battlefield goes home
    position: {battlefields: [West, Vilemaw's Lair], A: {board: [{might: 2, at: West, as: walker}]}}
    steps: [A: move walker to base]
    expect: {A: {base: [walker]}}
---
game: riftbound
title: Void Gate adds 1 to the damage of spells and abilities there, and not to combat damage
proves: [CR-712]
position:
  A: {hand: [Falling Star], board: [Iron Ballista, {might: 2, as: raider}]}
  B: {board: [{might: 20, at: Void Gate, as: giant}, {might: 9, at: West, as: guard}]}
steps:
  - A: play Falling Star on giant and guard
  - A: use Iron Ballista on giant
  - expect: {cards: {giant: {damage: 7}, guard: {damage: 3}}}
  - A: move raider to Void Gate
expect: {events: [giant takes 2 damage]}
---
game: riftbound
title: Windswept Hillock lets units gank from it, and not to it
proves: [CR-810]
position:
  A: {board: [{might: 1, at: Windswept Hillock, as: rider}, {might: 1, at: West, as: walker}]}
steps:
  - {A: move walker to Windswept Hillock, refused: CR-810}
  - A: move rider to West
expect: {cards: {rider: {place: West, is_not: Ganking}}}
---
game: riftbound
title: Zaun Warrens has its conqueror discard and then draw, even from an empty hand
proves: [CR-471]
position:
  battlefields: [West, Zaun Warrens]
  A: {hand: [Cleave], board: [{might: 1, as: scout}]}
steps:
  - A: move scout to Zaun Warrens
expect: {A: {hand: [Mega-Mech], trash: [Cleave]}}
variants:
  - title: an empty hand
    position: {A: {hand: []}}
    expect: {A: {hand: [Mega-Mech], trash: 0}}
