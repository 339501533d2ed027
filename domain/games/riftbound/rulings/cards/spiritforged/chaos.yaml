game: riftbound
title: Black Market Broker makes an exhausted Gold when you play a card from facedown
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {board: [Black Market Broker, {might: 1, at: West, as: scout}], facedown: [Consult the Past], hand: [Discipline]}
steps:
  - A: play Consult the Past from facedown
expect: {A: {base: [Black Market Broker, Gold]}, cards: {Gold: {is: exhausted}}}
variants:
  - title: a card from hand
    steps: [A: play Discipline on scout]
    expect: {A: {base: 1}}
  - title: an opponent's facedown card
    position:
      active: B
      B: {board: [{might: 1, at: East, as: rival}], facedown: [Consult the Past]}
    steps: [B: play Consult the Past from facedown]
    expect: {A: {base: 1}, B: {hand: 2}}
---
game: riftbound
title: Called Shot draws one of the top two cards and recycles the other
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Called Shot], deck: [Cleave, Gust, Flash, Charm, Block], deck_size: 5, runes: [2x Chaos Rune]}
steps:
  - A: play Called Shot
  - expect: {legal: [Choose Cleave, Choose Gust]}
  - A: choose Gust
expect: {A: {hand: [Gust], deck: [Flash, Charm, Block, Cleave], runes: 1}}
variants:
  - title: repeated, it looks at two new cards
    steps:
      - A: play Called Shot, repeat
      - resolve
      - A: choose Gust
      - A: choose Flash
    expect: {A: {hand: [Gust, Flash], deck: [Block, Cleave, Charm], runes: 0}}
---
game: riftbound
title: Corrupt Enforcer discards on moving to a battlefield, and draws on winning a combat
proves: [468.3.c]
options: {preset: core-1.5}
position:
  A: {board: [Corrupt Enforcer], hand: [Cleave]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move Corrupt Enforcer to West
expect: {A: {trash: [Cleave], hand: [Mega-Mech]}}
variants:
  - title: an empty battlefield is no combat
    steps: [A: move Corrupt Enforcer to East]
    expect: {A: {trash: [Cleave], hand: 0}}
  - title: moving to base
    position:
      A: {board: [{card: Corrupt Enforcer, at: East}]}
    steps: [A: move Corrupt Enforcer to base]
    expect: {A: {hand: [Cleave]}}
---
game: riftbound
title: Doran's Ring discards and then draws when its wearer conquers
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Doran's Ring, {might: 1, as: scout}, {might: 1, as: squire}], hand: [Cleave], runes: [Chaos Rune]}
steps:
  - A: equip Doran's Ring to scout
  - A: move scout to West
expect: {A: {trash: [Cleave], hand: [Mega-Mech], runes: 0}, cards: {scout: {might: 2}}}
variants:
  - title: another unit conquers
    steps: [A: equip Doran's Ring to scout, A: move squire to West]
    expect: {A: {hand: [Cleave], points: 1}}
---
game: riftbound
title: Fae Porter brings a unit of yours along to a battlefield for a Chaos power
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {board: [Fae Porter, {might: 1, exhausted: true, as: scout}], runes: [Chaos Rune]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: move Fae Porter to West
  - A: accept
  - {A: choose rival, refused: true}
  - A: choose scout
expect: {A: {West: [Fae Porter, scout], runes: 0}}
variants:
  - title: moving to base
    position:
      A: {board: [{card: Fae Porter, at: West}, {might: 1, at: West, as: scout}]}
    steps: [A: move Fae Porter to base]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Loyal Pup may run to the battlefield that you defend
proves: [383.4.f]
options: {preset: core-1.5}
position:
  A: {board: [{might: 4, as: raider}]}
  B: {board: [Loyal Pup, {might: 1, at: West, as: guard}]}
steps:
  - A: move raider to West
  - B: accept
  - B: pass
  - A: pass
  - now: {B: {West: [guard, Loyal Pup]}}
expect: {A: {trash: [raider], points: 0}}
variants:
  - title: declined
    steps: [A: move raider to West, B: decline]
    expect: {B: {base: [Loyal Pup]}, A: {points: 1}}
  - title: the attacker's Pup stays
    position:
      A: {board: [Loyal Pup, {might: 4, as: raider}]}
      B: {board: [{might: 1, at: West, as: guard}]}
    steps: [A: move raider to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Master Bingwen takes up an Equipment for one power less as he is played
proves: [821.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Master Bingwen], board: [{card: Boots of Swiftness, "on": scout}, {might: 1, as: scout}], runes: [6x Chaos Rune]}
steps:
  - A: play Master Bingwen
  - A: accept
expect: {A: {runes: 6}, cards: {Master Bingwen: {might: 8}, scout: {might: 1}}}
variants:
  - title: declined
    steps: [A: play Master Bingwen, A: decline]
    expect: {cards: {Master Bingwen: {might: 6}}}
---
game: riftbound
title: Overzealous Fan dies as the cost of sending an attacker home
proves: [204.1.c]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, as: raider}, {might: 1, at: East, as: reserve}]}
  B: {board: [{card: Overzealous Fan, at: West}]}
steps:
  - A: move raider to West
  - B: accept
  - B: choose raider
  - now: {B: {trash: [Overzealous Fan]}, A: {West: [raider]}}
expect: {A: {base: [raider], points: 0}}
variants:
  - title: only an attacker can be chosen
    steps: [A: move raider to West, B: accept]
  - title: it does nothing as an attacker
    position:
      A: {board: [Overzealous Fan]}
      B: {board: [{might: 1, at: West, as: guard}]}
    steps: [A: move Overzealous Fan to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Temptation moves an enemy unit only to where its controller has another unit
proves: [CR-449, CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Temptation], board: [{might: 1, at: East, as: mine}, {might: 1, as: reserve}], runes: [4x Chaos Rune]}
  B: {board: [{might: 1, as: first}, {might: 1, as: last}, {might: 1, at: West, as: guard}]}
steps:
  - {A: play Temptation on reserve, refused: true}
  - A: play Temptation on first
  - {A: choose East, refused: true}
  - A: choose West
expect: {B: {West: [guard, first], base: [last]}, A: {ready runes: 2}}
variants:
  - title: repeated
    steps:
      - A: play Temptation, repeat
      - A: choose first
      - A: choose West
      - A: choose last
      - A: choose West
    expect: {B: {West: 3}, A: {ready runes: 0}}
  - title: its base holds only gear
    position:
      B: {board: [Scrapheap, {might: 1, at: West, as: guard}]}
    steps: [{A: play Temptation on guard, refused: true}]
    expect: {B: {West: [guard]}}
  - title: the unit that it was to join has left
    position:
      B: {hand: [Flash]}
    steps: [A: play Temptation on first to West, B: play Flash on guard, B: done]
    expect: {B: {base: [first, last, guard]}}
---
game: riftbound
title: Treasure Hunter makes an exhausted Gold with every move
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {board: [{card: Treasure Hunter, at: West}, {might: 1, as: scout}]}
steps:
  - A: move Treasure Hunter to base
expect: {A: {base: [Treasure Hunter, scout, Gold]}, cards: {Gold: {is: exhausted}}}
variants:
  - title: another unit moves
    steps: [A: move scout to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Treasure Hunter's Gold passes its exhaustion on to a copy that a replacement adds
proves: [375]
options: {preset: core-1.5}
position:
  A: {board: [Treasure Hunter, {kind: gear, as: Mint, abilities: [instead: {event: token_played, of: {every: [gear]}, as_well: true, do: [play_token]}]}]}
steps:
  - A: move Treasure Hunter to West
expect: {events: [{type: token_played, exhausted: true, times: 2}]}
---
game: riftbound
title: Ancient Warmonger has Assault for each enemy unit at its location
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [Ancient Warmonger, {might: 1, as: squire}]}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, as: reserve}]}
steps:
  - expect: {cards: {Ancient Warmonger: {might: 4, is_not: Assault}}}
  - A: move Ancient Warmonger to West with squire
  - now: {cards: {Ancient Warmonger: {might: 6, is: Assault 2}}}
---
game: riftbound
title: Beast Below returns another friendly unit and an enemy unit
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Beast Below], board: [{might: 1, as: mine}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Beast Below
expect: {A: {hand: [mine], base: [Beast Below]}, B: {hand: [rival]}}
variants:
  - title: without another friend, the enemy stays too
    position:
      A: {board: []}
    expect: {A: {base: [Beast Below]}, B: {base: [rival]}}
---
game: riftbound
title: Boots of Swiftness let their wearer move between battlefields
proves: [CR-716, CR-810]
options: {preset: core-1.5}
position:
  A: {board: [Boots of Swiftness, {might: 1, at: West, as: scout}, {might: 1, at: West, as: squire}], runes: [Chaos Rune]}
steps:
  - A: equip Boots of Swiftness to scout
  - resolve
  - {A: move squire to East, refused: true}
  - A: move scout to East
expect: {A: {runes: 0}, cards: {scout: {might: 3, place: East}}}
---
game: riftbound
title: Cull makes an exhausted Gold when its wearer conquers
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Cull, {might: 1, as: scout}, {might: 1, as: squire}], runes: [Chaos Rune]}
steps:
  - A: equip Cull to scout
  - A: move scout to West
expect: {A: {runes: 0, base: [squire, Gold]}, cards: {Gold: {is: exhausted}}}
variants:
  - title: another unit conquers
    steps: [A: equip Cull to scout, A: move squire to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Factory Recall returns a gear to its owner's hand, even an attached one
proves: [718.5.b]
options: {preset: core-1.5}
position:
  A: {hand: [Factory Recall]}
  B: {board: [{might: 1, as: rival}, {card: Cull, "on": rival}]}
steps:
  - {A: play Factory Recall on rival, refused: true}
  - A: play Factory Recall on Cull
expect: {B: {hand: [Cull]}, cards: {rival: {might: 1}}}
---
game: riftbound
title: Hard Bargain counters a spell unless its controller pays 2 energy
proves: [CR-426, CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], runes: [5x Fury Rune]}
  B: {hand: [Hard Bargain], board: [{might: 2, at: West, as: guard}], runes: [4x Chaos Rune]}
steps:
  - A: play Incinerate on guard
  - B: play Hard Bargain on Incinerate
  - A: accept
expect: {A: {ready runes: 1}, B: {trash: [Hard Bargain, guard], ready runes: 2}}
variants:
  - title: unpaid
    steps: [A: play Incinerate on guard, B: play Hard Bargain on Incinerate, A: decline]
    expect: {A: {ready runes: 3, trash: [Incinerate]}, B: {West: [guard]}}
  - title: repeated, it asks for more than is left
    steps:
      - A: play Incinerate on guard
      - B: play Hard Bargain, repeat
      - A: accept
    expect: {A: {ready runes: 1}, B: {West: [guard], ready runes: 0}}
  - title: repeated, and refused the first time
    steps:
      - A: play Incinerate on guard
      - B: play Hard Bargain, repeat
      - A: decline
    expect: {A: {ready runes: 3, trash: [Incinerate]}, B: {West: [guard]}, decision: A, chain: 0}
  - title: repeated, and paid twice
    position:
      A: {runes: [6x Fury Rune]}
    steps:
      - A: play Incinerate on guard
      - B: play Hard Bargain, repeat
      - A: accept
      - A: accept
    expect: {A: {ready runes: 0}, B: {West: 0}}
---
game: riftbound
title: Harpoon Squad gets 2 might for moving from a battlefield, and none for leaving base
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Harpoon Squad, at: West}]}
steps:
  - A: move Harpoon Squad to base
expect: {cards: {Harpoon Squad: {might: 6}}}
variants:
  - title: from base
    position:
      A: {board: [Harpoon Squad]}
    steps: [A: move Harpoon Squad to West]
    expect: {cards: {Harpoon Squad: {might: 4}}}
---
game: riftbound
title: Windsinger may return another unit of 3 might or less from a battlefield
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Windsinger], board: [{might: 4, at: West, as: big}, {might: 1, as: reserve}]}
  B: {board: [{might: 3, at: East, as: guard}]}
steps:
  - A: play Windsinger to West
  - A: accept
expect: {B: {hand: [guard]}, A: {West: 2}}
variants:
  - title: declined
    steps: [A: play Windsinger to West, A: decline]
    expect: {B: {East: [guard]}}
---
game: riftbound
title: Edge of Night attaches itself to a unit of yours there when it is played from facedown
proves: [CR-811, CR-716]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, at: West, as: guard}, {might: 1, as: reserve}], facedown: [Edge of Night], runes: []}
steps:
  - A: play Edge of Night from facedown
expect: {cards: {guard: {might: 3}, Edge of Night: {attached_to: guard}}}
variants:
  - title: an attacker cannot be its wearer
    position:
      active: B
      B: {board: [{might: 2, as: raider}]}
    steps: [B: move raider to West, A: play Edge of Night from facedown]
    expect: {A: {trash: 0}, B: {trash: [raider]}}
  - title: from hand, it has to be equipped
    position:
      A: {facedown: [], hand: [Edge of Night], runes: [3x Chaos Rune]}
    steps:
      - A: play Edge of Night
      - expect: {never: [ability_triggered]}
      - A: equip Edge of Night to reserve
    expect: {A: {runes: 2}, cards: {reserve: {might: 3}}}
---
game: riftbound
title: Fizz, Trickster plays a cheap spell from your trash for its power alone, and recycles it
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Fizz Trickster], trash: [Void Seeker, Vengeance, Daring Poro], runes: [3x Chaos Rune, Fury Rune], deck_size: 1}
  B: {board: [{might: 4, at: West, as: guard}], trash: [Incinerate]}
steps:
  - A: play Fizz Trickster
  - A: accept
expect: {A: {runes: 2, trash: [Vengeance, Daring Poro], deck: [Void Seeker]}, B: {West: 0}}
variants:
  - title: declined
    steps: [A: play Fizz Trickster, A: decline]
    expect: {A: {trash: 3}}
---
game: riftbound
title: Irelia, Graceful takes 1 energy or 1 power off your spells that choose her
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Primal Strength], board: [Irelia Graceful, {might: 1, as: scout}], runes: [4x Body Rune]}
steps:
  - A: play Primal Strength on Irelia Graceful
  - A: pay 3 energy and 1 body power
expect: {A: {runes: 3}, cards: {Irelia Graceful: {might: 11}}}
variants:
  - title: the power instead
    position:
      A: {runes: [4x Calm Rune]}
    steps: [A: play Primal Strength on Irelia Graceful]
    expect: {A: {runes: 4, ready runes: 0}}
  - title: a spell on another unit
    position:
      A: {hand: [Discipline]}
    steps: [A: play Discipline on scout]
    expect: {A: {ready runes: 2}}
  - title: an opponent's spell
    position:
      active: B
      B: {hand: [Discipline], runes: [2x Calm Rune]}
    steps: [B: play Discipline on Irelia Graceful]
    expect: {B: {ready runes: 0}}
---
game: riftbound
title: Jae Medarda draws when you choose him with a spell
proves: [383.4.b, 141.1.b.2]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [Jae Medarda], legend: Blind Monk}
steps:
  - A: play Cleave on Jae Medarda
expect: {A: {hand: 1, trash: [Cleave]}}
variants:
  - title: with an ability
    steps: [A: use Blind Monk on Jae Medarda]
    expect: {never: [ability_triggered]}
  - title: an opponent's spell
    position:
      active: B
      B: {hand: [Cleave]}
    steps: [B: play Cleave on Jae Medarda]
    expect: {never: [ability_triggered]}
  - title: he is chosen in the trash
    position:
      A: {hand: [Morbid Return], board: [], trash: [Jae Medarda]}
    steps: [A: play Morbid Return]
    expect: {A: {hand: [Jae Medarda]}, never: [ability_triggered]}
---
game: riftbound
title: Sivir, Mercenary has 2 more might and Ganking once you have spent 2 power in the turn
proves: [CR-810]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Hextech Ray], board: [Sivir Mercenary]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Vengeance on guard
  - expect: {cards: {Sivir Mercenary: {might: 6, is: Ganking}}}
  - A: end turn
expect: {cards: {Sivir Mercenary: {might: 4, is_not: Ganking}}}
variants:
  - title: one power
    steps: [A: play Hextech Ray on guard]
  - title: an opponent's power
    position:
      active: B
      B: {hand: [Vengeance]}
    steps: [B: play Vengeance on guard]
---
game: riftbound
title: Spirit Wheel draws for 1 energy and its exhaustion when you choose a friendly unit
proves: [383.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [Spirit Wheel, {might: 1, as: scout}], runes: [2x Fury Rune]}
  B: {board: [{might: 1, as: rival}], hand: [Cleave]}
steps:
  - A: play Cleave on scout
  - A: accept
expect: {A: {hand: 1, ready runes: 0}, cards: {Spirit Wheel: {is: exhausted}}}
variants:
  - title: an enemy unit
    steps: [A: play Cleave on rival]
    expect: {never: [ability_triggered]}
  - title: an opponent chooses your unit
    position:
      active: B
    steps: [B: play Cleave on scout]
    expect: {never: [ability_triggered]}
  - title: a unit card in the trash
    position:
      A: {hand: [Morbid Return], trash: [Daring Poro], runes: [3x Fury Rune]}
    steps: [A: play Morbid Return]
    expect: {A: {hand: [Daring Poro]}, never: [ability_triggered]}
---
game: riftbound
title: Switcheroo swaps the might of two units at one battlefield for the turn
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Switcheroo], board: [{might: 1, at: West, as: small}, {might: 5, at: West, as: big}, {might: 2, as: one}, {might: 3, as: two}]}
  B: {board: [{might: 3, at: East, as: guard}]}
steps:
  - {A: play Switcheroo on one, refused: true}
  - A: play Switcheroo on small
  - now: {legal: [Choose big, Cancel]}
  - A: choose big
  - expect: {cards: {small: {might: 5}, big: {might: 1}}}
  - A: end turn
expect: {cards: {small: {might: 1}, big: {might: 5}}}
---
game: riftbound
title: Vex, Cheerless in combat makes friendly spells cheaper and enemy spells dearer
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Void Seeker, Cleave], board: [Vex Cheerless], runes: [4x Fury Rune]}
  B: {hand: [Discipline], board: [{might: 20, at: West, as: guard}], runes: [4x Calm Rune]}
steps:
  - A: move Vex Cheerless to West
  - A: play Void Seeker on guard, pay
  - now: {A: {runes: 4, ready runes: 2}}
  - B: play Discipline on guard, pay
  - now: {B: {runes: 3, ready runes: 1}}
variants:
  - title: not below 1 energy
    steps:
      - A: move Vex Cheerless to West
      - A: play Cleave on guard, pay
      - now: {A: {ready runes: 3}}
  - title: out of combat
    steps:
      - A: play Void Seeker on guard, pay
      - now: {A: {runes: 3, ready runes: 1}}
      - B: play Discipline on guard, pay
      - now: {B: {runes: 4, ready runes: 2}}
---
game: riftbound
title: Downwell returns every unit and gear, and leaves runes alone
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Downwell], board: [{might: 1, at: West, as: mine}, Iron Ballista, Recruit], runes: [8x Chaos Rune]}
  B: {board: [{might: 1, as: rival}, {card: Cull, "on": rival}], runes: [Calm Rune]}
steps:
  - A: play Downwell
expect: {A: {hand: [mine, Iron Ballista], board: 0}, B: {hand: [rival, Cull], runes: 1}}
---
game: riftbound
title: Draven, Audacious gains a point for the first combat that he wins in a turn
proves: [468.3.c]
options: {preset: core-1.5}
position:
  A: {board: [Draven Audacious], hand: [Ride the Wind]}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: East, as: two}]}
steps:
  - A: move Draven Audacious to West
  - expect: {A: {points: 2}}
  - A: play Ride the Wind on Draven Audacious to East
expect: {A: {points: 3}, B: {trash: 2}}
---
game: riftbound
title: Draven, Audacious gives an opponent a point when he dies in combat
proves: [429.1.a.1.b, 808.1.d.1]
options: {preset: core-1.5}
position:
  A: {board: [Draven Audacious], hand: [Vengeance]}
  B: {board: [{might: 9, at: West, as: guard}]}
steps:
  - A: move Draven Audacious to West
expect: {A: {points: 0, trash: [Draven Audacious]}, B: {points: 1}}
variants:
  - title: out of combat
    steps: [A: play Vengeance on Draven Audacious]
    expect: {B: {points: 0}, A: {base: 0}}
  - title: his death is replaced
    position:
      A: {board: [Draven Audacious, Zhonya's Hourglass]}
    expect: {B: {points: 0}, A: {base: [Draven Audacious]}}
---
game: riftbound
title: Ezreal, Prodigy discards one card and then draws two
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Ezreal Prodigy, Cleave]}
steps:
  - A: play Ezreal Prodigy
expect: {A: {hand: 2, trash: [Cleave]}}
variants:
  - title: with nothing to discard
    position:
      A: {hand: [Ezreal Prodigy]}
    expect: {A: {hand: 2, trash: 0}}
---
game: riftbound
title: Ezreal, Prodigy takes 1 energy or 1 power off each optional extra cost of yours
proves: [356.4.c]
options: {preset: core-1.5}
position:
  A: {hand: [Blazing Scorcher], board: [Ezreal Prodigy], runes: [6x Calm Rune]}
steps:
  - A: play Blazing Scorcher, accelerate
expect: {A: {runes: 6, ready runes: 0}, cards: {Blazing Scorcher: {is_not: exhausted}}}
variants:
  - title: the energy instead
    position:
      A: {runes: [5x Fury Rune]}
    expect: {A: {runes: 4, ready runes: 0}, cards: {Blazing Scorcher: {is_not: exhausted}}}
  - title: the printed cost stays
    steps: [A: play Blazing Scorcher]
    expect: {A: {ready runes: 1}}
  - title: an opponent pays in full
    position:
      active: B
      B: {hand: [Blazing Scorcher], runes: [6x Fury Rune]}
    steps:
      - B: play Blazing Scorcher, accelerate
    expect: {B: {runes: 5, ready runes: 0}}
  - title: a Repeat cost
    position:
      A: {hand: [Frigid Touch], board: [Ezreal Prodigy, {might: 5, as: big}], runes: [3x Mind Rune]}
    steps: [A: play Frigid Touch with Repeat on big and big]
    expect: {A: {ready runes: 0}, cards: {big: {might: 1}}}
  - title: a token's Accelerate
    position:
      A: {hand: [Royal Guard], board: [Ezreal Prodigy, Rek'Sai Breacher], runes: [5x Order Rune]}
    steps: [A: play Royal Guard, A: accelerate, A: pay 1 energy]
    expect: {A: {runes: 5, ready runes: 0}, cards: {Sand Soldier: {is_not: exhausted}}}
  - title: an opponent's token
    position:
      active: B
      B: {hand: [Royal Guard], board: [Rek'Sai Breacher], runes: [5x Order Rune]}
    steps: [B: play Royal Guard, B: accelerate]
    expect: {B: {runes: 4, ready runes: 0}}
---
game: riftbound
title: Last Rites costs a Chaos power and two cards of your trash to equip
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Last Rites, {might: 1, as: scout}], trash: [Cleave, Gust], runes: [Chaos Rune], hand: [Flash]}
  B: {trash: [Charm]}
steps:
  - A: equip Last Rites to scout
expect: {A: {runes: 0, trash: 0, deck: 12}, cards: {scout: {might: 3}}}
variants:
  - title: one card is too few
    position:
      A: {trash: [Cleave]}
    steps: [{A: equip Last Rites to scout, refused: true}]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Last Rites lets you play a unit from your trash at full cost when its wearer conquers or holds
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: scout}, {card: Last Rites, "on": scout}], trash: [Daring Poro, Cleave], runes: [2x Chaos Rune]}
  B: {trash: [Pouty Poro]}
steps:
  - A: move scout to West
  - A: accept
expect: {A: {base: [Daring Poro], ready runes: 0}}
variants:
  - title: holding
    position:
      phase: awaken
      A: {board: [{might: 1, at: West, as: scout}, {card: Last Rites, "on": scout}]}
    steps: [A: accept]
    expect: {A: {base: [Daring Poro], ready runes: 2}}
  - title: declined
    steps: [A: move scout to West, A: decline]
    expect: {A: {base: 0}}
---
game: riftbound
title: Beast Below returns both units at once, so the turn player's trigger goes on the chain first
proves: [370.1.a.2, 383.3.d.1]
options: {preset: core-1.5}
position:
  active: B
  A: {hand: [Beast Below], board: [{might: 1, at: Ripper's Bay, as: page}], facedown: [Here to Help]}
  B: {board: [{might: 1, as: raider}]}
steps:
  - B: move raider to Ripper's Bay
  - A: play Here to Help from facedown
  - A: choose Beast Below
  - B: accept
  - A: accept
expect: {A: {hand: [page]}, B: {hand: [raider]}, events: [A channels, B channels]}
