game: riftbound
title: Against the Odds gives 2 might for each enemy unit at that unit's battlefield
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Against the Odds], board: [{might: 1, at: West, as: scout}, {might: 1, as: cook}]}
  B: {board: [{might: 1, at: West}, {might: 1, at: West}, {might: 1, at: East, as: rival}]}
steps:
  - A: play Against the Odds
  - A: pass
  - B: pass
  - now: {cards: {scout: {might: 5}}}
expect: {A: {West: [scout]}}
variants:
  - title: not for a unit in base
    steps: [{A: play Against the Odds on cook, refused: CR-355}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Armed Assailant can enter ready and put on Equipment at once
proves: [CR-805, CR-821]
options: {preset: core-1.5}
position:
  A: {hand: [Armed Assailant], board: [Long Sword], runes: [7x Fury Rune]}
steps:
  - A: play Armed Assailant, accelerate, accept
expect: {A: {runes: 5}, cards: {Armed Assailant: {might: 8, is_not: exhausted}}}
variants:
  - title: neither is compulsory
    steps: [A: play Armed Assailant, A: decline]
    expect: {A: {runes: 6}, cards: {Armed Assailant: {might: 6, is: exhausted}}}
---
game: riftbound
title: Blood Rush repeats for 1 energy, and its Assault adds up until the turn ends
proves: [CR-820, CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Blood Rush], board: [{might: 1, as: scout}], runes: [3x Fury Rune]}
steps:
  - A: play Blood Rush with Repeat
  - expect: {A: {ready runes: 1}, cards: {scout: {might: 1, is: Assault 4}}}
  - A: end turn
expect: {cards: {scout: {is_not: Assault 4}}}
variants:
  - title: not repeated
    steps: [A: play Blood Rush]
    expect: {A: {ready runes: 2}, cards: {scout: {is: Assault 2}}}
---
game: riftbound
title: Bushwhack has friendly units enter ready this turn, and gives an exhausted Gold
proves: [CR-369, CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Bushwhack, Pouty Poro, Gust]}
  B: {hand: [Rengar Pouncing]}
steps:
  - A: play Bushwhack
  - resolve
  - A: play Pouty Poro
expect: {cards: {Pouty Poro: {is_not: exhausted}, Gold: {is: exhausted, place: base}}}
variants:
  - title: an enemy enters exhausted
    position: {B: {board: [{might: 1, at: West}]}}
    steps: [A: play Bushwhack, resolve, A: play Gust, B: play Rengar Pouncing to base]
    expect: {cards: {Rengar Pouncing: {is: exhausted}}}
---
game: riftbound
title: Detonate kills a gear, and its controller draws 2
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [Detonate]}
  B: {board: [Long Sword, {might: 1, as: rival}]}
steps:
  - A: play Detonate on Long Sword
expect: {A: {hand: 0}, B: {hand: 2, trash: [Long Sword]}}
variants:
  - title: not a unit
    steps: [{A: play Detonate on rival, refused: CR-355}]
    expect: {B: {hand: 0}}
---
game: riftbound
title: Eager Drakehound enters ready, and other units do not
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Eager Drakehound, Pouty Poro]}
steps:
  - A: play Eager Drakehound
expect: {cards: {Eager Drakehound: {is_not: exhausted}}}
variants:
  - title: a unit played after it
    steps: [A: play Eager Drakehound, A: play Pouty Poro]
    expect: {cards: {Pouty Poro: {is: exhausted}}}
---
game: riftbound
title: Gem Jammer lets one unit move between battlefields this turn
proves: [CR-810]
options: {preset: core-1.5}
position:
  A: {hand: [Gem Jammer], board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Gem Jammer to base, choose scout
  - resolve
  - A: move scout to East
expect: {A: {East: [scout]}}
variants:
  - title: another unit is chosen
    steps: [A: play Gem Jammer to base, A: choose Gem Jammer, resolve, {A: move scout to East, refused: true}]
    expect: {A: {West: [scout]}}
---
game: riftbound
title: Sentinel Adept equips for a power less, and still pays the energy
proves: [CR-821]
options: {preset: core-1.5}
position:
  A: {hand: [Sentinel Adept], board: [Skyfall of Areion], runes: [4x Fury Rune]}
steps:
  - A: play Sentinel Adept, accept
expect: {A: {runes: 4, ready runes: 0}, cards: {Sentinel Adept: {might: 5}}}
variants:
  - title: with no energy left
    position: {A: {runes: [3x Fury Rune]}}
    expect: {cards: {Sentinel Adept: {might: 3}}}
---
game: riftbound
title: Serrated Dirk gives its wearer 2 might only in an attack
proves: [CR-818, CR-807]
options: {preset: core-1.5}
position:
  A: {board: [Serrated Dirk, {might: 1, as: scout}], runes: [Fury Rune]}
  B: {board: [{might: 2, at: West}]}
steps:
  - A: equip Serrated Dirk to scout
  - expect: {A: {runes: 0}, cards: {scout: {might: 1}}}
  - A: move scout to West
expect: {A: {points: 1}}
variants:
  - title: not worn
    steps: [A: move scout to West]
    expect: {A: {trash: [scout]}}
---
game: riftbound
title: Void Drone costs 2 energy less when it is played from anywhere but the hand
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {champion: [Void Drone], runes: [3x Fury Rune]}
steps:
  - A: play Void Drone
expect: {A: {ready runes: 2}}
variants:
  - title: from the hand
    position: {A: {champion: [], hand: [Void Drone]}}
    expect: {A: {ready runes: 0}}
---
game: riftbound
title: Angle Shot attaches or detaches an Equipment of the unit's own controller, and draws
proves: [CR-716, CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Angle Shot], board: [Sterak's Gage]}
  B: {board: [{might: 1, as: rival}, Long Sword, Iron Ballista]}
steps:
  - A: play Angle Shot on rival
  - A: choose attach
expect: {A: {hand: 1}, cards: {rival: {might: 3}}}
variants:
  - title: detaching
    position: {B: {board: [{might: 1, as: rival}, {card: Long Sword, "on": rival}]}}
    steps: [A: play Angle Shot on rival, A: choose detach]
    expect: {A: {hand: 1}, cards: {rival: {might: 1}}}
  - title: it does not detach from another unit
    position: {B: {board: [{might: 1, as: rival}, {might: 1, as: guard}, {card: Long Sword, "on": guard}]}}
    steps: [A: play Angle Shot on rival, A: choose detach]
    expect: {A: {hand: 1}, cards: {guard: {might: 3}}}
  - title: not another player's Equipment
    steps: [{A: play Angle Shot on rival and Sterak's Gage, refused: CR-355}]
    expect: {cards: {rival: {might: 1}}}
---
game: riftbound
title: Battering Ram costs 1 energy less for each card that you have played this turn, down to 1
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Battering Ram], played: 2, runes: [5x Fury Rune]}
  B: {played: 1}
steps:
  - A: play Battering Ram
expect: {A: {ready runes: 2}}
variants:
  - title: never free
    position: {A: {played: 6}}
    expect: {A: {ready runes: 4}}
  - title: a token is no card
    position: {A: {hand: [Desert's Call, Battering Ram], played: 0, runes: [7x Fury Rune]}}
    steps: [A: play Desert's Call, resolve, A: play Battering Ram]
    expect: {A: {ready runes: 1}}
---
game: riftbound
title: Battering Ram counts a spell that was countered
proves: [420.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Battering Ram, Cleave], board: [{might: 1}], runes: [5x Fury Rune]}
  B: {hand: [Defy]}
steps:
  - A: play Cleave
  - B: play Defy
  - resolve
  - A: play Battering Ram
expect: {A: {ready runes: 0, hand: 0}}
---
game: riftbound
title: Blast Corps Cadet deals 2 at a battlefield only if his extra cost was paid
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Blast Corps Cadet], runes: [4x Fury Rune]}
  B: {board: [{might: 5, at: West, as: rival}]}
steps:
  - A: play Blast Corps Cadet with the extra cost
expect: {A: {runes: 3, ready runes: 1}, cards: {rival: {damage: 2}}}
variants:
  - title: not paid
    steps: [A: play Blast Corps Cadet]
    expect: {A: {runes: 4}, cards: {rival: {damage: 0}}}
---
game: riftbound
title: Minotaur Reckoner keeps every unit from moving to base, even by a spell
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {hand: [Flash], board: [{might: 1, at: West, as: scout}, {might: 1, as: cook}]}
  B: {board: [Minotaur Reckoner]}
steps:
  - {A: move scout to base, refused: true}
  - A: play Flash on scout
expect: {A: {West: [scout]}}
variants:
  - title: a move to a battlefield is free
    steps: [A: move cook to East]
    expect: {A: {East: [cook]}}
---
game: riftbound
title: Perched Grimwyrm is played only to a battlefield that you conquered this turn
proves: [355.17.b]
options: {preset: core-1.5}
position:
  A: {hand: [Perched Grimwyrm], board: [{might: 1, as: scout}, {might: 1, at: East}]}
steps:
  - {A: play Perched Grimwyrm, refused: 355.17.b}
  - A: move scout to West
  - resolve
  - {A: play Perched Grimwyrm to base, refused: 355.17.b}
  - {A: play Perched Grimwyrm to East, refused: 355.17.b}
  - A: play Perched Grimwyrm to West
expect: {A: {West: [scout, Perched Grimwyrm]}}
variants:
  - title: Mageseeker Warden leaves it nowhere to go
    position: {A: {board: [{might: 1, as: scout}]}, B: {board: [{card: Mageseeker Warden, at: East}]}}
    steps: [A: move scout to West, resolve, {A: play Perched Grimwyrm to West, refused: 355.17.b}]
    expect: {A: {hand: 1}}
  - title: not one that an opponent conquered this turn
    position: {A: {hand: [Perched Grimwyrm, Charm], board: [{might: 1, as: scout}]}, B: {board: [{might: 1, as: rival}]}}
    steps: [A: play Charm on rival to West, expect: {B: {points: 1}}, A: move scout to East, resolve, {A: play Perched Grimwyrm to West, refused: 355.17.b}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Recurve Bow deals 2 to an enemy there when its wearer attacks or defends
proves: [CR-818, CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Recurve Bow, {might: 1, as: scout}], runes: [Fury Rune]}
  B: {board: [{might: 2, at: West, as: rival}, {might: 1}]}
steps:
  - A: equip Recurve Bow to scout
  - resolve
  - A: move scout to West
expect: {A: {runes: 0, points: 1}, B: {trash: [rival]}}
variants:
  - title: defending
    position: {A: {board: [{might: 2, as: raider}]}, B: {board: [{might: 1, at: West, as: guard}, {card: Recurve Bow, "on": guard}]}}
    steps: [A: move raider to West]
    expect: {A: {trash: [raider]}, B: {trash: 0}}
  - title: not worn
    steps: [A: move scout to West]
    expect: {A: {trash: [scout]}, B: {trash: 0}}
---
game: riftbound
title: Sudden Storm deals 2 at a battlefield, or 4 to an attacker
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [Sudden Storm]}
  B: {board: [{might: 5, at: West, as: rival}, {might: 1}]}
steps:
  - A: play Sudden Storm
expect: {cards: {rival: {damage: 2}}}
variants:
  - title: an attacker
    position: {A: {hand: [], board: [{might: 4, as: raider}]}, B: {hand: [Sudden Storm], board: [{might: 1, at: West}]}}
    steps: [A: move raider to West, B: play Sudden Storm on raider]
    expect: {A: {trash: [raider]}, B: {trash: [Sudden Storm]}}
---
game: riftbound
title: Void Hatchling lets you recycle the top card before you reveal from a deck
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {board: [Void Hatchling, Apprentice Smith], deck: [Cleave, Long Sword]}
steps:
  - A: move Apprentice Smith to West
  - A: recycle Cleave
expect: {A: {hand: [Long Sword]}, hidden: {B: [Cleave]}}
variants:
  - title: not for an opponent
    position: {A: {board: [Apprentice Smith], deck: [Long Sword]}, B: {board: [Void Hatchling]}}
    steps: [A: move Apprentice Smith to West]
    expect: {A: {hand: [Long Sword]}, never: [cards_looked_at]}
  - title: the rune deck is a deck too
    position: {A: {board: [Void Hatchling, Twisted Fate Gambler], rune_deck: [Calm Rune, Mind Rune]}, B: {board: [{might: 1, at: West}]}}
    steps: [A: move Twisted Fate Gambler to West, A: recycle Calm Rune]
    expect: {A: {hand: [Cleave]}}
---
game: riftbound
title: Assembly Rig turns a unit in your trash into a Mech in your base
proves: [CR-399, CR-179]
options: {preset: core-1.5}
position:
  A: {board: [Assembly Rig, {might: 1, at: West}], trash: [Pouty Poro, Cleave], runes: [3x Fury Rune]}
  B: {trash: [Stalwart Poro]}
steps:
  - A: use Assembly Rig
expect: {A: {trash: [Cleave], runes: 2, ready runes: 2}, cards: {Mech: {might: 3, place: base}, Assembly Rig: {is: exhausted}}}
variants:
  - title: with no unit in your trash
    position: {A: {trash: [Cleave]}}
    steps: [{A: use Assembly Rig, refused: true}]
    expect: {A: {runes: 3}}
  - title: with no energy
    position: {A: {runes: [{card: Fury Rune, exhausted: true}]}}
    steps: [{A: use Assembly Rig, refused: CR-357}]
    expect: {A: {runes: 1}}
  - title: it goes to base, with no choice of battlefield
    steps: [A: use Assembly Rig, A: pass, B: pass, now: {A: {base: [Assembly Rig, Mech]}}]
    expect: {A: {West: 1}}
---
game: riftbound
title: Draven, Vanquisher can pay for 2 might in a combat, and wins an exhausted Gold
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Draven Vanquisher], runes: [Fury Rune]}
  B: {board: [{might: 5, at: West}]}
steps:
  - A: move Draven to West
  - A: accept
expect: {A: {runes: 0, points: 1}, cards: {Draven Vanquisher: {might: 6}, Gold: {is: exhausted}}}
variants:
  - title: he does not pay, and loses
    steps: [A: move Draven to West, A: decline]
    expect: {A: {runes: 1, base: 0, trash: [Draven Vanquisher]}}
  - title: defending
    position: {A: {board: [{might: 5, as: raider}]}, B: {board: [{card: Draven Vanquisher, at: West}]}}
    steps: [A: move raider to West, B: accept]
    expect: {A: {trash: [raider]}, B: {base: [Gold]}}
---
game: riftbound
title: Ferrous Forerunner leaves two Mechs in base when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Rebuke]}
  B: {board: [{card: Ferrous Forerunner, at: West}, {might: 1, at: East}]}
steps:
  - A: play Vengeance on Ferrous Forerunner
  - A: pass
  - B: pass
  - B: pass
  - A: pass
  - now: {B: {base: 2}}
expect: {B: {base: [Mech, Mech]}}
variants:
  - title: returned to hand
    steps: [A: play Rebuke on Ferrous Forerunner]
    expect: {B: {base: 0}}
---
game: riftbound
title: Long Sword is played as a Reaction and attaches itself, or is equipped for a Fury power
proves: [CR-819, CR-818]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate]}
  B: {hand: [Long Sword], board: [{might: 2, at: West, as: guard}]}
steps:
  - A: play Incinerate
  - B: play Long Sword
expect: {cards: {guard: {might: 4, damage: 2}}}
variants:
  - title: on the board it is equipped as usual
    position: {A: {board: [Long Sword, {might: 1, as: scout}], runes: [Fury Rune]}, B: {hand: []}}
    steps: [A: equip Long Sword]
    expect: {A: {runes: 0}, cards: {scout: {might: 3}}}
  - title: its Equip is no Reaction
    position: {B: {hand: [], board: [Long Sword, {might: 2, at: West, as: guard}]}}
    steps: [A: play Incinerate, A: pass, {B: equip Long Sword, refused: CR-309}]
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: Piercing Light deals 2 at a battlefield, and then 2 to up to one other unit anywhere
proves: [CR-355, CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Piercing Light], runes: [5x Fury Rune]}
  B: {board: [{might: 5, at: West, as: guard}, {might: 5, as: cook}]}
steps:
  - A: play Piercing Light, choose guard, choose cook
expect: {cards: {guard: {damage: 2}, cook: {damage: 2}}}
variants:
  - title: repeated, with no second target the second time
    steps: [A: play Piercing Light with Repeat, A: choose guard, A: choose cook, A: choose guard, A: done]
    expect: {A: {runes: 3, ready runes: 1}, cards: {guard: {damage: 4}, cook: {damage: 2}}}
  - title: not first in a base, and not the same unit twice
    steps: [A: play Piercing Light, {A: choose cook, refused: CR-355}, A: choose guard, {A: choose guard, refused: CR-355}]
    expect: {cards: {guard: {damage: 2}, cook: {damage: 0}}}
---
game: riftbound
title: Rell, Magnetic can play a cheap Equipment for nothing as she attacks, and wears it
proves: [CR-387, CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Rell Magnetic], hand: [Doran's Blade, Boneshiver, Poro Snax], runes: []}
  B: {board: [{might: 5, at: West}], hand: [Hexdrinker]}
steps:
  - A: move Rell to West
  - A: accept
  - resolve
  - now: {legal: [Choose Doran's Blade, Done]}
  - A: choose Doran's Blade
expect: {A: {points: 1}, cards: {Rell Magnetic: {might: 6}}}
variants:
  - title: declined
    steps: [A: move Rell to West, A: decline]
    expect: {A: {hand: 3, trash: [Rell Magnetic]}}
  - title: with no Equipment in hand, nothing follows
    position: {A: {hand: [Poro Snax]}}
    steps: [A: move Rell to West, A: accept]
    expect: {A: {hand: 1, trash: [Rell Magnetic]}}
---
game: riftbound
title: Rengar, Pouncing can join your attack as a Reaction
proves: [CR-813, CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Rengar Pouncing], board: [{might: 1, as: scout}]}
  B: {board: [{might: 6, at: West, as: guard}, {might: 1, at: East}]}
steps:
  - {A: play Rengar to West, refused: CR-355}
  - A: move scout to West
  - {A: play Rengar to East, refused: CR-355}
  - A: play Rengar to West
expect: {B: {trash: [guard]}}
variants:
  - title: you are still attacking once your last attacker has died
    position: {B: {hand: [Incinerate], board: [{might: 4, at: West}]}}
    steps: [A: move scout to West, B: play Incinerate on scout, B: pass, A: pass, A: play Rengar to West]
    expect: {A: {West: [Rengar Pouncing], points: 1}}
  - title: a showdown at an empty battlefield is no attack
    position: {B: {board: []}}
    steps: [A: move scout to West, {A: play Rengar to West, refused: CR-355}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Rumble, Hotheaded gives Assault to your Mechs, himself among them
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [Rumble Hotheaded, Mega-Mech, {might: 1, as: scout}]}
  B: {board: [Bubble Bot]}
expect: {cards: {Rumble Hotheaded: {is: Assault}, Mega-Mech: {is: Assault}, scout: {is_not: Assault}, Bubble Bot: {is_not: Assault}}}
---
game: riftbound
title: Rumble, Hotheaded recycles a friend on conquering, and plays a Mech from the trash for its might less
proves: [CR-383, CR-356]
options: {preset: core-1.5}
position:
  A: {board: [Rumble Hotheaded, {might: 3, buffs: 1, as: cook}], trash: [Mega-Mech, Pouty Poro], runes: [5x Fury Rune]}
  B: {board: [{might: 1}], trash: [Bubble Bot]}
steps:
  - A: move Rumble to West
  - A: accept
  - A: choose base
expect: {A: {base: [Mega-Mech], deck: 11, ready runes: 2}}
variants:
  - title: he cannot recycle himself
    position: {A: {board: [Rumble Hotheaded]}}
    steps: [A: move Rumble to West]
    expect: {A: {West: [Rumble Hotheaded], trash: 2}}
  - title: a token can be recycled
    position: {A: {board: [Rumble Hotheaded, Sprite]}}
    expect: {A: {base: [Mega-Mech], deck: 10, ready runes: 1}}
---
game: riftbound
title: Dunebreaker enters ready if at most two cards are left in your hand, and draws 2 on holding
proves: [CR-369, CR-471]
options: {preset: core-1.5}
position:
  A: {hand: [Dunebreaker, 2x Cleave]}
  B: {hand: [Gust]}
steps:
  - A: play Dunebreaker
expect: {cards: {Dunebreaker: {is_not: exhausted}}}
variants:
  - title: three are left
    position: {A: {hand: [Dunebreaker, 3x Cleave]}}
    expect: {cards: {Dunebreaker: {is: exhausted}}}
  - title: holding
    position: {phase: awaken, A: {hand: [], board: [{card: Dunebreaker, at: West}]}}
    steps: [resolve]
    expect: {A: {hand: 3}}
---
game: riftbound
title: Lucian, Gunslinger deals his whole Assault to an enemy there when he attacks
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [Lucian Gunslinger, {card: Serrated Dirk, "on": Lucian Gunslinger}]}
  B: {board: [{might: 8, at: West, as: guard}, {might: 1}]}
steps:
  - A: move Lucian to West
  - A: pass
  - B: pass
  - now: {cards: {guard: {damage: 3}}}
expect: {B: {trash: [guard]}}
variants:
  - title: not as a defender
    position: {A: {board: [{might: 3, as: raider}]}, B: {board: [{card: Lucian Gunslinger, at: West}]}}
    steps: [A: move raider to West]
    expect: {A: {West: [raider]}}
---
game: riftbound
title: Rek'Sai, Breacher gives Accelerate to friendly units that are not played from a hand
proves: [CR-805]
options: {preset: core-1.5}
position:
  A: {board: [Rek'Sai Breacher], champion: [Draven Vanquisher], hand: [Pouty Poro, Desert's Call], runes: [5x Fury Rune]}
steps:
  - A: play Draven, accelerate
expect: {A: {runes: 4, ready runes: 0}, cards: {Draven Vanquisher: {is_not: exhausted}}}
variants:
  - title: a token
    steps: [A: play Desert's Call, A: accelerate]
    expect: {A: {runes: 4, ready runes: 2}, cards: {Sand Soldier: {is_not: exhausted}}}
  - title: not from the hand
    steps: [A: play Pouty Poro, now: {legal: [Pay 2 energy, Exhaust Fury Rune, Cancel]}]
    expect: {cards: {Pouty Poro: {is: exhausted}}}
  - title: not an enemy
    position: {A: {board: []}, B: {board: [Rek'Sai Breacher]}}
    steps: [A: play Draven, now: {legal: [Pay 4 energy, Exhaust Fury Rune, Cancel]}]
    expect: {cards: {Draven Vanquisher: {is: exhausted}}}
---
game: riftbound
title: Skyfall of Areion makes its wearer's hold effects trigger on conquering, and the reverse
proves: [CR-383, CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Skyfall of Areion, Dunebreaker], runes: [3x Fury Rune]}
steps:
  - A: equip Skyfall of Areion
  - resolve
  - A: move Dunebreaker to West
expect: {A: {hand: 2, points: 1, runes: 2, ready runes: 2}}
variants:
  - title: a conquer effect on holding
    position: {phase: awaken, A: {board: [{card: Kai'Sa Survivor, at: West}, {card: Skyfall of Areion, "on": Kai'Sa Survivor}]}}
    steps: [resolve]
    expect: {A: {hand: 2}}
  - title: not worn
    steps: [A: move Dunebreaker to West]
    expect: {A: {hand: 0}}
  - title: with no energy
    position: {A: {runes: [{card: Fury Rune, exhausted: true}]}}
    steps: [{A: equip Skyfall of Areion, refused: CR-357}]
    expect: {A: {runes: 1}}
  - title: a battlefield that is held was not uncontrolled, so Yone deals nothing
    position: {A: {board: [Yone Blademaster, {card: Skyfall of Areion, "on": Yone Blademaster}]}, B: {board: [{might: 8, as: cook}]}}
    steps: [A: move Yone to West, A: end turn, B: end turn]
    expect: {A: {points: 2}, cards: {cook: {damage: 0}}}
---
game: riftbound
title: Skyfall of Areion does not double an ability that is both a conquer and a hold effect
proves: [823.1.b]
options: {preset: core-1.5}
position:
  A: {board: [Voracious Gromp, {card: Skyfall of Areion, "on": Voracious Gromp}]}
steps: [A: move Voracious Gromp to West]
expect: {A: {xp: 3}}
---
game: riftbound
title: Perched Grimwyrm cannot go to a battlefield that you conquered and have since left
proves: [355.17.b, 355.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Perched Grimwyrm, Flash], board: [{might: 2, as: scout}]}
steps: [A: move scout to West, resolve, A: play Flash on scout, resolve, {A: play Perched Grimwyrm to West, refused: true}]
expect: {A: {points: 1, hand: [Perched Grimwyrm]}}
