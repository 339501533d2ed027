game: riftbound
title: Buhru Captain may draw or buff herself, but not both
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Buhru Captain]}
steps:
  - A: play Buhru Captain, accept
  - A: choose draw
expect: {A: {hand: 1}, cards: {Buhru Captain: {buffs: 0}}}
variants:
  - title: the buff
    steps: [A: play Buhru Captain, A: accept, A: choose buff]
    expect: {A: {hand: 0}, cards: {Buhru Captain: {buffs: 1}}}
  - title: neither
    steps: [A: play Buhru Captain, A: decline]
    expect: {A: {hand: 0}, cards: {Buhru Captain: {buffs: 0}}}
---
game: riftbound
title: Combat Chef puts on your Equipment for a power less
proves: [CR-821]
options: {preset: core-1.5}
position:
  A: {hand: [Combat Chef], board: [Doran's Blade], runes: [5x Fury Rune]}
steps:
  - A: play Combat Chef, accept
expect: {A: {runes: 5}, cards: {Combat Chef: {might: 7}}}
variants:
  - title: not an opponent's
    position: {A: {board: []}, B: {board: [Doran's Blade]}}
    steps: [A: play Combat Chef]
    expect: {cards: {Combat Chef: {might: 5}}}
---
game: riftbound
title: Dauntless Vanguard can be played to an occupied enemy battlefield
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Dauntless Vanguard]}
  B: {board: [{might: 1, at: West}]}
steps:
  - {A: play Dauntless Vanguard to East, refused: CR-355}
  - A: play Dauntless Vanguard to West
expect: {A: {West: [Dauntless Vanguard], points: 1}}
variants:
  - title: as a Reaction, not to a battlefield that nobody controls yet
    position: {A: {board: [{might: 1, as: herald, abilities: [{type: grant, keywords: [{type: keyword, name: reaction}], of: {type: every, words: [your, unit]}, anywhere: true}]}]}}
    steps: [A: move herald to East, {A: play Dauntless Vanguard to East, refused: CR-355}]
    expect: {A: {hand: 1}}
  - title: nor to one that the opponent has just left
    position: {A: {hand: [Dauntless Vanguard, Cleave], board: [{might: 1, as: herald, abilities: [{type: grant, keywords: [{type: keyword, name: reaction}], of: {type: every, words: [your, unit]}, anywhere: true}]}]}, B: {hand: [Flash], board: [{might: 1, at: West, as: guard}]}}
    steps: [A: play Cleave on herald, B: play Flash on guard, B: pass, A: pass, {A: play Dauntless Vanguard to West, refused: CR-355}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Direwing enters ready if you control another Dragon
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Direwing], board: [Eager Drakehound]}
  B: {board: [Fae Dragon]}
steps:
  - A: play Direwing
expect: {cards: {Direwing: {is_not: exhausted}}}
variants:
  - title: with no other Dragon of yours
    position: {A: {board: [{might: 1}]}}
    expect: {cards: {Direwing: {is: exhausted}}}
---
game: riftbound
title: Doran's Blade is equipped for a Body power, and gives 2 might
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Doran's Blade, {might: 1, as: scout}], runes: [Body Rune]}
steps:
  - A: equip Doran's Blade
expect: {A: {runes: 0}, cards: {scout: {might: 3}}}
variants:
  - title: not for another domain's power
    position: {A: {runes: [Fury Rune]}}
    steps: [{A: equip Doran's Blade, refused: CR-357}]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Laurent Bladekeeper moves from one battlefield to another
proves: [CR-810]
options: {preset: core-1.5}
position:
  A: {board: [{card: Laurent Bladekeeper, at: West}, {might: 1, at: West, as: scout}]}
steps:
  - {A: move scout to East, refused: true}
  - A: move Laurent Bladekeeper to East
expect: {A: {East: [Laurent Bladekeeper]}}
---
game: riftbound
title: Punch First gives 5 might until the turn ends
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Punch First], board: [{might: 1, as: scout}]}
steps:
  - A: play Punch First
expect: {cards: {scout: {might: 6}}}
variants:
  - title: on the next turn
    steps: [A: play Punch First, A: end turn]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Sea Monkey is buffed only for 1 more energy
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Sea Monkey], runes: [3x Body Rune]}
steps:
  - A: play Sea Monkey with the extra cost
expect: {A: {ready runes: 0}, cards: {Sea Monkey: {buffs: 1}}}
variants:
  - title: not paid
    steps: [A: play Sea Monkey]
    expect: {A: {ready runes: 1}, cards: {Sea Monkey: {buffs: 0}}}
---
game: riftbound
title: Yordle Explorer draws when you play a card whose printed cost has 2 power or more
proves: [CR-383, "206"]
options: {preset: core-1.5}
position:
  A: {hand: [Punch First], board: [Yordle Explorer]}
  B: {hand: [Premonition]}
steps:
  - A: play Punch First
  - B: play Premonition
expect: {A: {hand: 1}}
variants:
  - title: an extra cost does not count
    position: {A: {hand: [Jaull-Fish, Armed Assailant]}}
    steps: [A: play Armed Assailant, A: accelerate]
    expect: {A: {hand: [Jaull-Fish]}}
---
game: riftbound
title: Fae Dragon buffs up to four friendly units
proves: [CR-701]
options: {preset: core-1.5}
position:
  A: {hand: [Fae Dragon], board: [{might: 1, as: first}, {might: 1, as: second}, {might: 1, as: third}, {might: 1, as: fourth}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Fae Dragon, choose first
  - {A: choose rival, refused: CR-355}
  - A: choose second, choose third, choose Fae Dragon
expect: {cards: {first: {buffs: 1}, second: {buffs: 1}, third: {buffs: 1}, Fae Dragon: {buffs: 1}, fourth: {buffs: 0}}}
variants:
  - title: or none
    steps: [A: play Fae Dragon, A: done]
    expect: {cards: {Fae Dragon: {buffs: 0}}}
---
game: riftbound
title: Fae Dragon gives an exhausted Gold when you spend a buff
proves: [CR-701]
options: {preset: core-1.5}
position:
  A: {hand: [Wallop], board: [Fae Dragon, {might: 1, buffs: 1, as: scout}]}
steps:
  - A: play Wallop with the extra cost on scout
expect: {cards: {Gold: {is: exhausted}}}
variants:
  - title: an opponent spends one
    position: {A: {board: [{might: 1, buffs: 1, as: scout}]}, B: {board: [Fae Dragon]}}
    expect: {B: {base: 1}}
---
game: riftbound
title: Hexdrinker gives its wearer 1 might and Deflect
proves: [CR-818, CR-809]
options: {preset: core-1.5}
position:
  A: {board: [Hexdrinker, {might: 1, as: scout}], runes: [Body Rune]}
steps:
  - A: equip Hexdrinker
expect: {A: {runes: 0}, cards: {scout: {might: 2, is: Deflect}}}
variants:
  - title: not worn
    steps: [resolve]
    expect: {cards: {scout: {is_not: Deflect}}}
---
game: riftbound
title: Jaull-Fish costs 2 energy less for each of your Mighty units
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Jaull-Fish], board: [{might: 5}, {might: 4, buffs: 1}, {might: 4}], runes: [7x Body Rune]}
  B: {board: [{might: 5}]}
steps:
  - A: play Jaull-Fish
expect: {A: {ready runes: 4}}
variants:
  - title: with none
    position: {A: {board: [{might: 4}]}}
    expect: {A: {ready runes: 0}}
---
game: riftbound
title: Petricite Monument gives friendly units Deflect until your next turn begins
proves: [CR-816, CR-809]
options: {preset: core-1.5}
position:
  A: {board: [Petricite Monument, {might: 1, as: scout}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: end turn
expect: {cards: {scout: {is: Deflect}, rival: {is_not: Deflect}}}
variants:
  - title: a turn later
    steps: [A: end turn, B: end turn]
    expect: {A: {trash: [Petricite Monument]}, cards: {scout: {is_not: Deflect}}}
---
game: riftbound
title: Ruin Runner cannot be chosen by an enemy, but can be hit without being chosen
proves: ["757.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate, Firestorm]}
  B: {hand: [Feral Strength], board: [{card: Ruin Runner, at: West}]}
steps:
  - {A: play Incinerate on Ruin Runner, refused: CR-355}
  - A: play Firestorm on West
  - B: play Feral Strength on Ruin Runner
expect: {cards: {Ruin Runner: {damage: 3, might: 7}}}
---
game: riftbound
title: Show of Strength draws for each of your Mighty units
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [Show of Strength], board: [{might: 5}, {might: 4, buffs: 1}, {might: 4}]}
  B: {board: [{might: 5}]}
steps:
  - A: play Show of Strength
expect: {A: {hand: 2}}
variants:
  - title: with none
    position: {A: {board: [{might: 4}]}}
    expect: {A: {hand: 0}}
---
game: riftbound
title: Strike Down has an equipped friend deal its might to an enemy, and then lose an Equipment
proves: [359.3.e.12]
options: {preset: core-1.5}
position:
  A: {hand: [Strike Down], board: [{might: 2, as: knight}, {card: Doran's Blade, "on": knight}, {might: 1, as: cook}, Long Sword]}
  B: {hand: [Angle Shot], board: [{might: 9, as: rival}, {card: Brutalizer, "on": rival}]}
steps:
  - A: play Strike Down
expect: {cards: {rival: {damage: 4}, knight: {might: 2, damage: 0}}}
variants:
  - title: its only Equipment is detached in answer
    steps: [A: play Strike Down, B: play Angle Shot on knight and Doran's Blade, B: choose detach]
    expect: {cards: {rival: {damage: 0}}}
  - title: the unit deals the damage, so a spell's bonus damage is not added
    position: {A: {board: [{might: 2, as: knight}, {card: Doran's Blade, "on": knight}, Annie Fiery]}}
    expect: {cards: {rival: {damage: 4}}}
  - title: not a unit that wears nothing
    steps: [{A: play Strike Down on cook, refused: 355.9.b}]
    expect: {cards: {cook: {damage: 0}}}
---
game: riftbound
title: Warmog's Armor buffs its wearer on conquering
proves: [CR-818, CR-701]
options: {preset: core-1.5}
position:
  A: {board: [Warmog's Armor, {might: 1, as: scout}], runes: [Body Rune]}
steps:
  - A: equip Warmog's Armor
  - resolve
  - A: move scout to West
expect: {A: {runes: 0}, cards: {scout: {buffs: 1, might: 3}}}
variants:
  - title: not worn
    steps: [A: move scout to West]
    expect: {cards: {scout: {buffs: 0}}}
---
game: riftbound
title: Akshan, Mischievous steals a gear for two Body power, wears it if it is Equipment, and loses it on leaving
proves: [CR-479, 359.3.e.16]
options: {preset: core-1.5}
position:
  A: {hand: [Akshan Mischievous, Vengeance], board: [Poro Snax], pool: {energy: 8, body: 3, order: 2}, runes: []}
  B: {hand: [Gust, Frigid Touch], board: [{might: 1, as: rival}, {card: Long Sword, "on": rival}]}
steps:
  - A: play Akshan with the extra cost
  - expect: {A: {power: 3}, cards: {Long Sword: {seat: A}, Akshan Mischievous: {might: 6}, rival: {might: 1}}}
  - A: play Vengeance on Akshan
expect: {cards: {Long Sword: {seat: B}}, B: {base: [rival, Long Sword]}}
variants:
  - title: other gear moves to your base and is not attached
    position: {B: {board: [{card: Bomb, at: West}]}}
    steps: [A: play Akshan with the extra cost]
    expect: {A: {base: [Poro Snax, Akshan Mischievous, Bomb]}, never: [gear_attached]}
  - title: he leaves in answer, so it is never yours
    position: {A: {hand: [Akshan Mischievous, Retreat], pool: {energy: 5, body: 2}}}
    steps: [A: play Akshan with the extra cost, A: play Retreat]
    expect: {cards: {rival: {might: 3}}, never: [control_taken]}
  - title: not paid
    steps: [A: play Akshan]
    expect: {cards: {rival: {might: 3}}}
---
game: riftbound
title: Fiora, Peerless doubles her might for a combat that is one on one
proves: [740.2.b]
options: {preset: core-1.5}
position:
  A: {board: [Fiora Peerless, {might: 1, as: scout}]}
  B: {board: [{might: 5, at: West, as: guard}, {might: 1, at: East}]}
steps:
  - A: move Fiora to West
expect: {A: {points: 1}, cards: {Fiora Peerless: {might: 3}}}
variants:
  - title: with a friend beside her
    steps: [A: move Fiora to West with scout, A: pass, now: {chain: 0, cards: {Fiora Peerless: {might: 3}}}]
    expect: {B: {West: [guard]}}
  - title: against two
    position: {B: {board: [{might: 4, at: West, as: knight}, {might: 1, at: West, as: squire}, {might: 1, at: East}]}}
    steps: [A: move Fiora to West, A: assign knight]
    expect: {A: {trash: [Fiora Peerless]}, B: {trash: 0}}
  - title: defending
    position: {A: {board: [{might: 5, as: raider}]}, B: {board: [{card: Fiora Peerless, at: West}]}}
    steps: [A: move raider to West]
    expect: {A: {trash: [raider]}, B: {trash: 0}}
---
game: riftbound
title: Here to Help plays a unit from your hand to your battlefield for 3 energy less
proves: ["355.17"]
options: {preset: core-1.5}
position:
  A: {hand: [Here to Help, Combat Chef, Perched Grimwyrm], board: [{might: 1, at: West, as: scout}], runes: [6x Body Rune]}
  B: {hand: [Pouty Poro]}
steps:
  - A: play Here to Help
  - resolve
  - now: {legal: [Choose Combat Chef, Choose Perched Grimwyrm, Done]}
  - A: choose Combat Chef
expect: {A: {West: [scout, Combat Chef], ready runes: 2}}
variants:
  - title: with no battlefield of yours
    position: {A: {board: []}}
    steps: [A: play Here to Help, A: choose Combat Chef]
    expect: {A: {hand: 2, base: 0}}
  - title: a unit that may not go there stays in hand
    steps: [A: play Here to Help, A: choose Perched Grimwyrm]
    expect: {A: {hand: 2, West: [scout]}}
  - title: from facedown, it must go to that battlefield
    position: {A: {hand: [Combat Chef], board: [{might: 1, at: West, as: scout}, {might: 1, at: East}], facedown: [{card: Here to Help, at: East}]}}
    steps: [A: play Here to Help from facedown, A: choose Combat Chef]
    expect: {A: {East: 2, ready runes: 4}}
---
game: riftbound
title: Kato the Arm lends his keywords and his might to another friend when he moves to a battlefield
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Kato the Arm, {card: Doran's Shield, "on": Kato the Arm}, {might: 1, as: cook}]}
  B: {board: [{might: 1}]}
steps:
  - A: move Kato the Arm to West
  - expect: {cards: {cook: {might: 5, is: [Deflect, Tank]}}}
  - A: end turn
expect: {cards: {cook: {might: 1, is_not: Deflect}}}
variants:
  - title: to base
    position: {A: {board: [{card: Kato the Arm, at: West}, {might: 1, as: cook}]}}
    steps: [A: move Kato the Arm to base]
    expect: {cards: {cook: {might: 1}}}
---
game: riftbound
title: Lucian, Merciless is readied by his first conquer in a turn only
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Lucian Merciless, gained: [{keyword: ganking}]}]}
steps:
  - A: move Lucian to West
expect: {cards: {Lucian Merciless: {is_not: exhausted}}}
variants:
  - title: the second
    steps: [A: move Lucian to West, resolve, A: move Lucian to East]
    expect: {A: {points: 2}, cards: {Lucian Merciless: {is: exhausted}}}
---
game: riftbound
title: Marching Orders has a friend anywhere fight an enemy at a battlefield, twice if it is repeated
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Marching Orders], board: [{might: 3, as: knight}], runes: [7x Body Rune]}
  B: {board: [{might: 1, at: West, as: rival}, {might: 1, as: cook}]}
steps:
  - A: play Marching Orders
expect: {B: {trash: [rival]}, cards: {knight: {damage: 1}}}
variants:
  - title: repeated, since nobody dies between the two
    steps: [A: play Marching Orders with Repeat]
    expect: {A: {ready runes: 1}, cards: {knight: {damage: 2}}}
  - title: not an enemy in a base, nor a friend
    position: {A: {board: [{might: 3, as: knight}, {might: 1, at: East, as: scout}]}}
    steps: [A: play Marching Orders on knight, {A: choose cook, refused: CR-355}, {A: choose scout, refused: CR-355}]
    expect: {cards: {cook: {damage: 0}}}
---
game: riftbound
title: Yone, Blademaster deals his might to an enemy in a base when he conquers an uncontrolled battlefield
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Yone Blademaster, {might: 1}]}
  B: {board: [{might: 9, as: cook}, {might: 1, at: East}]}
steps:
  - A: move Yone to West
expect: {cards: {cook: {damage: 5}}}
variants:
  - title: one that an opponent controlled
    steps: [A: move Yone to East]
    expect: {A: {points: 1}, cards: {cook: {damage: 0}}}
  - title: an uncontrolled one was taken earlier by another unit
    position: {A: {board: [Yone Blademaster, {might: 1, as: scout}]}}
    steps: [A: move scout to West, resolve, A: move Yone to East]
    expect: {A: {points: 2}, cards: {cook: {damage: 0}}}
---
game: riftbound
title: Ancient Henge turns any amount of energy into as much power of any domain
proves: [204.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Premonition], board: [Ancient Henge], runes: [5x Body Rune]}
steps:
  - A: use Ancient Henge
  - A: pay 3 energy
expect: {A: {power: 3, ready runes: 2}, cards: {Ancient Henge: {is: exhausted}}}
variants:
  - title: in the middle of a payment
    steps: [A: play Premonition]
    expect: {A: {hand: 3, runes: 5, ready runes: 0}}
  - title: with too little energy
    position: {A: {runes: [4x Body Rune]}}
    steps: [{A: play Premonition, refused: CR-357}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Boneshiver channels a rune exhausted when its wearer conquers
proves: [CR-818, CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Boneshiver, {might: 1, as: scout}], pool: {energy: 1, body: 1}, runes: []}
steps:
  - A: equip Boneshiver
  - expect: {A: {energy: 0, power: 0}}
  - A: move scout to West
expect: {A: {runes: 1, ready runes: 0}, cards: {scout: {might: 3}}}
variants:
  - title: not worn
    steps: [A: move scout to West]
    expect: {A: {runes: 0}}
---
game: riftbound
title: Jax, Unrelenting can pay 1 energy to draw when you attach Equipment to him
proves: [CR-821, CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Jax Unrelenting], board: [Doran's Blade], runes: [6x Body Rune]}
steps:
  - A: play Jax, accept
  - resolve
  - A: accept
expect: {A: {hand: 1, ready runes: 1}, cards: {Jax Unrelenting: {might: 5}}}
variants:
  - title: an opponent attaches it
    position: {A: {hand: [Angle Shot], board: []}, B: {board: [Jax Unrelenting, Doran's Blade]}}
    steps: [A: play Angle Shot, A: choose attach]
    expect: {B: {hand: 0}, decision: A}
---
game: riftbound
title: Sivir, Ambitious may deal her excess damage to an enemy if it was 5 or more
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Sivir Ambitious]}
  B: {board: [{might: 2, at: West}, {might: 9, as: cook}]}
steps:
  - A: move Sivir to West
  - A: accept
expect: {cards: {cook: {damage: 5}}}
variants:
  - title: with 4 to spare
    position: {B: {board: [{might: 3, at: West}, {might: 9, as: cook}]}}
    steps: [A: move Sivir to West]
    expect: {chain: 0, A: {points: 1}, cards: {cook: {damage: 0}}}
---
game: riftbound
title: Veteran Poro can take worn Equipment from a friend, for 1 power less
proves: [CR-821, CR-716]
options: {preset: core-1.5}
position:
  A: {hand: [Veteran Poro], board: [{might: 1, as: scout}, {card: Trinity Force, "on": scout}], runes: [2x Body Rune]}
steps:
  - A: play Veteran Poro, accept
expect: {A: {runes: 2}, cards: {Veteran Poro: {might: 4}, scout: {might: 1}}}
variants:
  - title: declined
    steps:
      - A: play Veteran Poro, decline
    expect: {cards: {Veteran Poro: {might: 2}, scout: {might: 3}}}
---
game: riftbound
title: Trinity Force is equipped for a Body power, and gives 2 might and a second point for holding
proves: [CR-716, CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Trinity Force, {might: 1, at: West, as: guard}], runes: [Body Rune]}
steps:
  - A: equip Trinity Force to guard
  - expect: {A: {runes: 0}, cards: {guard: {might: 3}}}
  - A: end turn
  - B: end turn
expect: {A: {points: 2}}
variants:
  - title: not worn
    steps:
      - A: end turn
      - B: end turn
    expect: {A: {points: 1}}
  - title: not to an enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps: [{A: equip Trinity Force to rival, refused: CR-355}]
    expect: {A: {runes: 1}}
