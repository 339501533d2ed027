game: riftbound
title: Aspiring Engineer returns a gear from your trash
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Aspiring Engineer], trash: [Long Sword, Pouty Poro]}
  B: {trash: [Brutalizer]}
steps:
  - A: play Aspiring Engineer
expect: {A: {hand: [Long Sword]}}
variants:
  - title: with no gear there
    position: {A: {trash: [Pouty Poro]}}
    expect: {A: {hand: 0}, B: {trash: 1}}
---
game: riftbound
title: Bubble Bot readies another friendly Mech
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Bubble Bot], board: [{card: Mega-Mech, exhausted: true}, {might: 1, exhausted: true, as: cook}]}
  B: {board: [Forecaster]}
steps:
  - A: play Bubble Bot
expect: {cards: {Mega-Mech: {is_not: exhausted}}}
variants:
  - title: never itself
    position: {A: {board: []}}
    expect: {cards: {Bubble Bot: {is: exhausted}}}
---
game: riftbound
title: Chemtech Cask can be exhausted for a Gold when you play a spell on an opponent's turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [{might: 1, as: scout}]}
  B: {hand: [Feral Strength], board: [Chemtech Cask]}
steps:
  - A: play Cleave
  - B: play Feral Strength
  - B: accept
expect: {cards: {Chemtech Cask: {is: exhausted}, Gold: {is: exhausted, seat: B}}}
variants:
  - title: not for the opponent's spell
    steps: [A: play Cleave]
    expect: {B: {base: [Chemtech Cask]}, decision: A}
  - title: not on your own turn
    position: {A: {board: [{might: 1, as: scout}, Chemtech Cask]}, B: {board: []}}
    steps: [A: play Cleave, A: pass, B: pass, now: {chain: 0}]
    expect: {A: {base: 2}}
---
game: riftbound
title: Cloth Armor can be put on in a combat, and gives a defender 2 might
proves: [CR-819, CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, as: raider}]}
  B: {hand: [Cloth Armor], board: [{might: 1, at: West, as: guard}]}
steps:
  - B: play Cloth Armor
expect: {A: {trash: [raider]}, cards: {guard: {might: 1, is: Shield 2}}}
variants:
  - title: equipped for a Mind power, it does nothing for an attacker
    position: {A: {board: [Cloth Armor, {might: 1, as: scout}], runes: [Mind Rune]}, B: {hand: [], board: [{might: 2, at: West}]}}
    steps: [A: equip Cloth Armor, resolve, A: move scout to West]
    expect: {A: {trash: [scout], runes: 0}}
---
game: riftbound
title: Forecaster gives Vision to your Mechs, itself among them
proves: [CR-817]
options: {preset: core-1.5}
position:
  A: {hand: [Forecaster, Pouty Poro], deck: [Cleave, Gust], deck_size: 2}
  B: {board: [Mega-Mech]}
steps:
  - A: play Forecaster
  - A: recycle Cleave
expect: {A: {deck: [Gust, Cleave]}, cards: {Mega-Mech: {is_not: Vision}}}
variants:
  - title: not to other units
    position: {A: {hand: [Pouty Poro], board: [Forecaster]}}
    steps: [A: play Pouty Poro]
    expect: {never: [cards_looked_at]}
---
game: riftbound
title: Frigid Touch takes 2 might, which can make marked damage lethal
proves: [142.4.b, CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Frigid Touch], runes: [5x Mind Rune]}
  B: {board: [{might: 5, damage: 3, as: rival}]}
steps:
  - A: play Frigid Touch
expect: {B: {trash: [rival]}}
variants:
  - title: repeated down to no might, an undamaged unit lives
    position: {B: {board: [{might: 4, as: cook}]}}
    steps: [A: play Frigid Touch with Repeat]
    expect: {A: {ready runes: 1}, cards: {cook: {might: 0, zone: board}}}
---
game: riftbound
title: Frostcoat Cub takes 2 might only if a Mind power was paid for it
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Frostcoat Cub], runes: [3x Mind Rune]}
  B: {board: [{might: 5, as: rival}]}
steps:
  - A: play Frostcoat Cub with the extra cost
  - A: choose rival
expect: {A: {runes: 2}, cards: {rival: {might: 3}}}
variants:
  - title: not paid
    steps: [A: play Frostcoat Cub, A: decline, A: pay, now: {chain: 0}]
    expect: {A: {runes: 3}, cards: {rival: {might: 5}}}
---
game: riftbound
title: Gearhead gets double the might bonus of his own Equipment
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Gearhead, {card: Long Sword, "on": Gearhead}, {might: 1, as: scout}, {card: Doran's Blade, "on": scout}]}
expect: {cards: {Gearhead: {might: 7}, scout: {might: 3}}}
variants:
  - title: Brutalizer's further 2 might is not doubled
    position: {A: {board: [Gearhead, Brutalizer]}}
    steps: [A: equip Brutalizer]
    expect: {cards: {Gearhead: {might: 7}}}
  - title: a copy of his text does not double it again
    position: {A: {board: [Gearhead, {card: Long Sword, "on": Gearhead}, {card: Svellsongur, "on": Gearhead}]}}
    expect: {cards: {Gearhead: {might: 7}}}
---
game: riftbound
title: Plundering Poro plays an exhausted Gold when it conquers
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Plundering Poro, {might: 1, as: scout}]}
steps:
  - A: move Plundering Poro to West
expect: {cards: {Gold: {is: exhausted, place: base}}}
variants:
  - title: another unit conquers
    steps: [A: move scout to West]
    expect: {A: {base: [Plundering Poro]}}
---
game: riftbound
title: Wages of Pain deals 3 at a battlefield and gives an exhausted Gold, even if the target is lost
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [Wages of Pain]}
  B: {hand: [Flash], board: [{might: 5, at: West, as: rival}, {might: 1}]}
steps:
  - A: play Wages of Pain
expect: {cards: {rival: {damage: 3}, Gold: {is: exhausted}}}
variants:
  - title: the target goes to base
    steps: [A: play Wages of Pain, B: play Flash on rival]
    expect: {A: {base: [Gold]}, cards: {rival: {damage: 0}}}
---
game: riftbound
title: Breakneck Mech gives your Mechs Deflect and Ganking, and enters ready beside another
proves: [CR-369, CR-809]
options: {preset: core-1.5}
position:
  A: {hand: [Breakneck Mech], board: [Bubble Bot, {might: 1, as: cook}]}
  B: {board: [Mega-Mech]}
steps:
  - A: play Breakneck Mech
expect: {cards: {Breakneck Mech: {is_not: exhausted}, Bubble Bot: {is: [Deflect, Ganking]}, cook: {is_not: Ganking}, Mega-Mech: {is_not: Ganking}}}
variants:
  - title: with no other Mech of yours
    position: {A: {board: [{might: 1, as: cook}]}}
    expect: {cards: {Breakneck Mech: {is: [exhausted, Deflect, Ganking]}}}
---
game: riftbound
title: Dropboarder readies himself if you control two gear
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Dropboarder], board: [Long Sword, Gold]}
  B: {board: [Brutalizer]}
steps:
  - A: play Dropboarder
expect: {cards: {Dropboarder: {is_not: exhausted}}}
variants:
  - title: with one
    position: {A: {board: [Long Sword]}}
    expect: {cards: {Dropboarder: {is: exhausted}}}
---
game: riftbound
title: Experimental Hexplate makes its wearer a Mech
proves: [CR-818, CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Experimental Hexplate, Rumble Scrapper, {might: 1, as: scout}], runes: [Mind Rune]}
steps:
  - A: equip Experimental Hexplate to scout
expect: {A: {runes: 0}, cards: {scout: {might: 3}}}
variants:
  - title: worn by another
    steps: [A: equip Experimental Hexplate to Rumble]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Pickpocket may kill a gear that costs at most 1 energy, and then gets an exhausted Gold
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Pickpocket]}
  B: {board: [Doran's Shield, Long Sword]}
steps:
  - A: play Pickpocket, accept
expect: {B: {trash: [Doran's Shield]}, cards: {Gold: {seat: A, is: exhausted}}}
variants:
  - title: the gear is gone first
    position: {B: {board: [Gold]}}
    steps: [A: play Pickpocket, A: accept, B: use Gold]
    expect: {A: {base: [Pickpocket]}}
---
game: riftbound
title: Prize of Progress gains 1 might when you use a gear's ability
proves: [377.2.a]
options: {preset: core-1.5}
position:
  A: {legend: Blind Monk, board: [Prize of Progress, Doran's Shield, {might: 1, as: scout}]}
  B: {board: [Gold]}
steps:
  - A: equip Doran's Shield to scout
  - B: use Gold
expect: {cards: {Prize of Progress: {might: 4}}}
variants:
  - title: not a legend's
    steps: [A: use Blind Monk on scout]
    expect: {cards: {Prize of Progress: {might: 3}}}
  - title: a Gold that is spent in a payment
    position: {A: {hand: [Eager Drakehound], board: [Prize of Progress, Gold]}, B: {board: []}}
    steps: [A: play Eager Drakehound, A: use Gold]
    expect: {cards: {Prize of Progress: {might: 4}}}
  - title: a gear that is killed to pay for its own ability
    position: {A: {board: [Prize of Progress, Poro Snax]}, B: {board: []}}
    steps: [A: use Poro Snax]
    expect: {cards: {Prize of Progress: {might: 4}}}
---
game: riftbound
title: Production Surge gives a Mech and a card, for 2 energy less if you control a Mech
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Production Surge], board: [{card: Bubble Bot, at: West}], runes: [5x Mind Rune]}
  B: {board: [Forecaster]}
steps:
  - A: play Production Surge
  - A: pass
  - B: pass
  - now: {A: {base: [Mech]}}
expect: {A: {base: [Mech], hand: 1, ready runes: 3}}
variants:
  - title: with no Mech of yours
    position: {A: {board: [{might: 1}]}}
    steps: [A: play Production Surge]
    expect: {A: {ready runes: 1}}
---
game: riftbound
title: Rocket Barrage deals 4 in a base or kills a gear, and a repeat may choose differently
proves: [820.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Rocket Barrage], runes: [9x Mind Rune]}
  B: {board: [{might: 9, as: cook}, {might: 1, at: West}, Long Sword]}
steps:
  - A: play Rocket Barrage with Repeat, choose damage, choose kill
expect: {A: {runes: 7, ready runes: 1}, B: {trash: [Long Sword]}, cards: {cook: {damage: 4}}}
variants:
  - title: not repeated, it does one thing
    steps: [A: play Rocket Barrage, A: choose damage]
    expect: {B: {trash: 0}, cards: {cook: {damage: 4}}}
---
game: riftbound
title: Rocket Barrage can be countered by Defy though it is repeated
proves: ["206"]
options: {preset: core-1.5}
position:
  A: {hand: [Rocket Barrage]}
  B: {hand: [Defy], board: [Long Sword, Brutalizer]}
steps:
  - A: play Rocket Barrage with Repeat
  - A: choose Long Sword
  - A: choose Brutalizer
  - B: play Defy
expect: {B: {base: [Long Sword, Brutalizer]}}
---
game: riftbound
title: Temporal Portal lets your next spell this turn repeat for its own cost
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [2x Premonition], board: [Temporal Portal], runes: [12x Mind Rune]}
  B: {hand: [Feral Strength], board: [{might: 1, as: rival}]}
steps:
  - A: use Temporal Portal
  - resolve
  - A: play Premonition with Repeat
  - expect: {A: {hand: 7, runes: 5}, cards: {Temporal Portal: {is: exhausted}}}
expect: {A: {trash: [Premonition]}}
variants:
  - title: only the next, even if it is not repeated
    position: {A: {hand: [2x Cleave]}}
    steps: [A: use Temporal Portal, resolve, A: play Cleave, resolve, A: play Cleave, now: {legal: [Choose rival, Cancel]}]
    expect: {cards: {rival: {is: Assault 6}}}
  - title: a unit and an opponent's spell do not use it up
    position: {A: {hand: [Gem Jammer, Cleave]}}
    steps: [A: use Temporal Portal, resolve, A: play Gem Jammer, A: choose rival, B: play Feral Strength on rival, resolve, A: play Cleave with Repeat on rival and rival]
    expect: {cards: {rival: {is: Assault 6}}}
  - title: a spell with a Repeat of its own can run three times
    position: {A: {hand: [Desert's Call]}}
    steps: [A: use Temporal Portal, resolve, A: play Desert's Call, A: repeat, A: repeat]
    expect: {A: {base: [Temporal Portal, Sand Soldier, Sand Soldier, Sand Soldier], ready runes: 6}}
---
game: riftbound
title: Bard, Mercurial moves any number of your units to an open battlefield if your legend was exhausted for him
proves: [CR-356, CR-449]
options: {preset: core-1.5}
position:
  A: {hand: [Bard Mercurial], legend: Blind Monk, board: [{might: 1, as: scout}]}
  B: {legend: Loose Cannon, board: [{might: 1, at: East, as: rival}]}
steps:
  - A: play Bard with the extra cost
  - A: choose Blind Monk
  - now: {legal: [Choose scout, Choose Bard Mercurial, Done]}
  - A: choose scout
  - A: choose Bard
expect: {A: {West: [scout, Bard Mercurial], points: 1}, cards: {Blind Monk: {is: exhausted}}}
variants:
  - title: not paid
    steps: [A: play Bard, A: pay, now: {chain: 0}]
    expect: {A: {base: 2}}
  - title: an enemy's legend does not pay
    position: {A: {legend: {card: Blind Monk, exhausted: true}}}
    steps: [A: play Bard, now: {legal: [Decline, Cancel]}]
    expect: {A: {base: 2}}
  - title: of two legends, only a ready one can pay
    position: {A: {more_legends: [{card: Bounty Hunter, exhausted: true}]}}
    steps: [A: play Bard with the extra cost, A: pay, now: {legal: [Choose Blind Monk]}, A: done]
    expect: {cards: {Blind Monk: {is: exhausted}}}
---
game: riftbound
title: Bellows Breath deals 1 to up to three units at one location
proves: [CR-355, CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Bellows Breath], runes: [4x Mind Rune]}
  B: {board: [{might: 3, as: first}, {might: 3, as: second}, {might: 3, as: third}, {might: 3, as: fourth}, {might: 3, at: West, as: far}]}
steps:
  - A: play Bellows Breath on first
  - {A: choose far, refused: CR-355}
  - A: choose second
  - A: choose third
expect: {cards: {first: {damage: 1}, second: {damage: 1}, third: {damage: 1}, fourth: {damage: 0}}}
variants:
  - title: repeated, first on nobody
    steps: [A: play Bellows Breath with Repeat, A: done, A: choose far]
    expect: {A: {runes: 2, ready runes: 2}, cards: {far: {damage: 1}}}
  - title: a repeat takes energy too
    position: {A: {runes: [], pool: {energy: 2, mind: 2}}}
    steps: [A: play Bellows Breath with Repeat, A: done, A: done]
    expect: {A: {energy: 0, power: 0}}
---
game: riftbound
title: Bellows Breath hits one whole group if its targets are parted
proves: [355.11.b.1]
options: {preset: core-1.5}
position:
  A: {hand: [Bellows Breath]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: first}, {might: 3, at: West, as: second}, {might: 3, at: West, as: third}]}
steps:
  - A: play Bellows Breath on first and second and third
  - B: play Flash on first and second
  - A: spare third
expect: {cards: {first: {damage: 1}, second: {damage: 1}, third: {damage: 0}}}
---
game: riftbound
title: Card Sharp offers everyone a Gold, and gives you another for each opponent who takes one
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Card Sharp]}
steps:
  - A: play Card Sharp
  - A: accept
  - B: accept
  - expect: {A: {base: [Card Sharp, Gold, Gold]}, B: {base: [Gold]}}
  - {A: use Gold, refused: CR-399}
expect: {A: {power: 0}}
variants:
  - title: the opponent declines
    steps: [A: play Card Sharp, A: accept, B: decline]
    expect: {A: {base: [Card Sharp, Gold]}, B: {base: 0}}
  - title: you decline, and still gain by theirs
    steps: [A: play Card Sharp, A: decline, B: accept, expect: {A: {base: [Card Sharp, Gold]}}, A: play Cleave, A: pass, {B: use Gold, refused: CR-399}]
    position: {A: {hand: [Card Sharp, Cleave]}}
    expect: {B: {base: [Gold]}}
---
game: riftbound
title: Ezreal, Dashing deals his might as he attacks or defends, and no combat damage
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Ezreal Dashing], runes: [Mind Rune]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 1}]}
steps:
  - A: move Ezreal to West
  - A: pass
  - B: pass
  - now: {cards: {guard: {damage: 3}}}
expect: {A: {trash: [Ezreal Dashing]}, B: {West: [guard]}}
variants:
  - title: he dashes home before the damage
    steps: [A: move Ezreal to West, A: pass, B: pass, A: use Ezreal]
    expect: {A: {base: [Ezreal Dashing], runes: 0}}
  - title: defending
    position: {A: {board: [{might: 3, as: raider}]}, B: {board: [{card: Ezreal Dashing, at: West}]}}
    steps: [A: move raider to West]
    expect: {A: {trash: [raider]}, B: {West: [Ezreal Dashing]}}
---
game: riftbound
title: Hextech Anomaly turns any amount of power into as much energy
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {hand: [Pouty Poro], board: [Hextech Anomaly], runes: [{card: Mind Rune, exhausted: true}, {card: Fury Rune, exhausted: true}]}
steps:
  - A: use Hextech Anomaly
  - A: pay 2 power
expect: {A: {energy: 2, runes: 0}, cards: {Hextech Anomaly: {is: exhausted}}}
variants:
  - title: in the middle of a payment
    steps: [A: play Pouty Poro]
    expect: {A: {base: [Hextech Anomaly, Pouty Poro], runes: 0}}
  - title: with too little power
    position: {A: {runes: [{card: Mind Rune, exhausted: true}]}}
    steps: [{A: play Pouty Poro, refused: CR-357}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Jayce, Man of Progress kills a friendly gear so that one from your hand costs no energy this turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Jayce Man of Progress, Heart of Dark Ice, Boneshiver, Dazzling Aurora], board: [Long Sword], runes: [4x Calm Rune, {card: Body Rune, exhausted: true}, {card: Body Rune, exhausted: true}]}
  B: {board: [Brutalizer]}
steps:
  - A: play Jayce, accept
  - resolve
  - {A: play Dazzling Aurora, refused: CR-357}
  - A: play Heart of Dark Ice
  - resolve
  - {A: play Boneshiver, refused: CR-357}
expect: {A: {base: [Jayce Man of Progress, Heart of Dark Ice], trash: [Long Sword], runes: 5}}
variants:
  - title: the gear is gone before he kills it
    position: {A: {board: [Gold]}}
    steps: [A: play Jayce, A: accept, A: use Gold, resolve, {A: play Boneshiver, refused: CR-357}]
    expect: {A: {hand: 3}}
  - title: an opponent's gear is no cheaper
    position: {A: {board: [Long Sword, {might: 1, as: scout}]}, B: {hand: [Cloth Armor], board: [], runes: []}}
    steps: [A: play Jayce, A: accept, resolve, A: move scout to West, A: pass, {B: play Cloth Armor, refused: CR-357}]
    expect: {B: {hand: 1}}
---
game: riftbound
title: Ornn, Forge God has 1 might for each friendly gear, worn or not
proves: [CR-821, CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Ornn Forge God], board: [Long Sword, Poro Snax]}
  B: {board: [Brutalizer]}
steps:
  - A: play Ornn, accept
expect: {cards: {Ornn Forge God: {might: 8, is: Deflect 2}}}
variants:
  - title: with only an enemy's gear
    position: {A: {board: []}}
    steps: [A: play Ornn]
    expect: {cards: {Ornn Forge God: {might: 4}}}
---
game: riftbound
title: World Atlas gives two exhausted Gold when its wearer holds
proves: [CR-818, CR-471]
options: {preset: core-1.5}
position:
  A: {board: [World Atlas, {might: 1, at: West, as: guard}], runes: [Mind Rune]}
steps:
  - A: equip World Atlas
  - expect: {A: {runes: 0}, cards: {guard: {might: 3}}}
  - A: end turn
  - B: end turn
  - resolve
  - {A: use Gold, refused: CR-399}
expect: {A: {base: [Gold, Gold]}}
variants:
  - title: not worn
    steps: [A: end turn, B: end turn]
    expect: {A: {base: [World Atlas]}}
---
game: riftbound
title: Premonition draws 3 as a Reaction
proves: [CR-813]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [{might: 1}]}
  B: {hand: [Premonition]}
steps:
  - A: play Cleave
  - B: play Premonition
expect: {A: {hand: 0}, B: {hand: 3}}
variants:
  - title: with only two Mind power
    position: {B: {runes: [2x Mind Rune, Calm Rune]}}
    steps: [A: play Cleave, A: pass, {B: play Premonition, refused: CR-357}]
    expect: {B: {hand: 1}}
---
game: riftbound
title: Renata Glasc, Mastermind buys cards and points only at a battlefield
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {board: [{card: Renata Glasc Mastermind, at: West}], pool: {energy: 6, mind: 6}, runes: []}
steps:
  - A: use Renata Glasc Mastermind score
  - resolve
  - A: use Renata Glasc Mastermind draw
expect: {A: {points: 1, hand: 1, energy: 1, power: 1}, cards: {Renata Glasc Mastermind: {is: exhausted}}}
variants:
  - title: in base
    position: {A: {board: [Renata Glasc Mastermind]}}
    steps: [{A: use Renata Glasc Mastermind score, refused: CR-399}, {A: use Renata Glasc Mastermind draw, refused: CR-399}]
    expect: {A: {points: 0, hand: 0}}
---
game: riftbound
title: Rumble, Scrapper gives your Mechs 1 might, and builds one in base when he holds
proves: [CR-471, CR-479]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Rumble Scrapper, at: West}, {might: 1, as: cook}]}
  B: {board: [Bubble Bot]}
expect: {cards: {Mech: {might: 4, place: base}, Rumble Scrapper: {might: 5}, cook: {might: 1}, Bubble Bot: {might: 3}}}
variants:
  - title: in base he holds nothing
    position: {A: {board: [Rumble Scrapper]}}
    expect: {A: {base: 1}}
  - title: it is not offered his battlefield
    steps: [A: pass, B: pass, now: {A: {base: [cook, Mech]}}]
    expect: {A: {West: 1}}
---
game: riftbound
title: The Zero Drive banishes a wearer that dies, and later plays only those that it banished
proves: ["396", "398"]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], board: [The Zero Drive, {card: Pouty Poro, at: West, damage: 0, bonus: -2}], banishment: [Stalwart Poro], pool: {energy: 7, mind: 3}, runes: []}
steps:
  - A: use The Zero Drive equip
  - resolve
  - {A: equip The Zero Drive, refused: CR-716}
  - A: play Incinerate
  - expect: {A: {banishment: [Stalwart Poro, Pouty Poro], trash: [Incinerate]}}
  - A: use The Zero Drive release
expect: {A: {base: [Pouty Poro], banishment: [Stalwart Poro, The Zero Drive], energy: 1, power: 1}}
variants:
  - title: not worn
    steps: [A: play Incinerate]
    expect: {A: {banishment: 1, trash: 2}}
