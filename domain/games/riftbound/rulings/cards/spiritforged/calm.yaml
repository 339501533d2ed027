game: riftbound
title: Desert's Call plays a Sand Soldier, and a second for 2 energy more
proves: [CR-820, CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Desert's Call], runes: [5x Calm Rune]}
steps:
  - A: play Desert's Call with Repeat
expect: {A: {base: [Sand Soldier, Sand Soldier], ready runes: 1}}
variants:
  - title: not repeated
    steps: [A: play Desert's Call]
    expect: {A: {base: 1, ready runes: 3}, cards: {Sand Soldier: {might: 2, is: exhausted}}}
---
game: riftbound
title: Disarming Rake may kill a gear
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Disarming Rake]}
  B: {board: [Long Sword]}
steps:
  - A: play Disarming Rake, accept
expect: {B: {trash: [Long Sword]}}
variants:
  - title: declined
    steps: [A: play Disarming Rake, A: decline]
    expect: {B: {trash: 0}}
---
game: riftbound
title: Doran's Shield gives its wearer 1 might and Tank
proves: [CR-818, CR-815]
options: {preset: core-1.5}
position:
  A: {board: [Doran's Shield, {might: 1, as: scout}], runes: [Calm Rune]}
steps:
  - A: equip Doran's Shield to scout
expect: {A: {runes: 0}, cards: {scout: {might: 2, is: Tank}}}
variants:
  - title: not for another domain's power
    position: {A: {runes: [Fury Rune]}}
    steps: [{A: equip Doran's Shield, refused: CR-357}]
    expect: {cards: {scout: {might: 1, is_not: Tank}}}
---
game: riftbound
title: Feral Strength gives 2 might this turn, and can repeat on another unit
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Feral Strength], board: [{might: 1, as: scout}, {might: 1, as: cook}], runes: [5x Calm Rune]}
steps:
  - A: play Feral Strength with Repeat on scout and cook
expect: {A: {ready runes: 1}, cards: {scout: {might: 3}, cook: {might: 3}}}
variants:
  - title: not repeated
    steps: [A: play Feral Strength on scout]
    expect: {A: {ready runes: 3}, cards: {scout: {might: 3}, cook: {might: 1}}}
---
game: riftbound
title: Guardian of the Passage may return a unit or gear from your trash when it holds
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Guardian of the Passage, at: West}], trash: [Long Sword, Pouty Poro, Cleave]}
  B: {trash: [Stalwart Poro]}
steps:
  - A: accept
  - now: {legal: [Choose Long Sword, Choose Pouty Poro]}
  - A: choose Long Sword
expect: {A: {hand: [Long Sword, Mega-Mech]}}
variants:
  - title: in base
    position: {A: {board: [Guardian of the Passage]}}
    steps: [resolve]
    expect: {A: {trash: 3}}
---
game: riftbound
title: Lonely Poro draws only if no friendly unit was with it as it died
proves: [CR-808, 740.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate, Firestorm]}
  B: {board: [{card: Lonely Poro, at: West}, {might: 1}]}
steps:
  - A: play Incinerate
expect: {B: {hand: 1}}
variants:
  - title: a friend dies with it
    position: {B: {board: [{might: 1, at: West}, {card: Lonely Poro, at: West}]}}
    steps: [A: play Firestorm on West]
    expect: {B: {hand: 0, trash: 2}}
---
game: riftbound
title: Navori Scout costs an opponent a power to choose
proves: [CR-809]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], runes: [2x Fury Rune]}
  B: {board: [{card: Navori Scout, at: West}]}
steps:
  - A: play Incinerate
expect: {A: {runes: 1}, cards: {Navori Scout: {damage: 2}}}
variants:
  - title: its own player pays nothing
    position: {A: {board: [{card: Navori Scout, at: West}]}, B: {board: []}}
    expect: {A: {runes: 2}}
---
game: riftbound
title: Ribbon Dancer gives another friendly unit 1 might when she moves to a battlefield
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Ribbon Dancer, {might: 1, as: cook}]}
  B: {board: [{might: 1}]}
steps:
  - A: move Ribbon Dancer to West
expect: {cards: {cook: {might: 2}}}
variants:
  - title: to base
    position: {A: {board: [{card: Ribbon Dancer, at: West}, {might: 1, as: cook}]}}
    steps: [A: move Ribbon Dancer to base]
    expect: {cards: {cook: {might: 1}}}
---
game: riftbound
title: Royal Entourage readies or exhausts any player's legend
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Royal Entourage], legend: {card: Blind Monk, exhausted: true}}
  B: {legend: Loose Cannon}
steps:
  - A: play Royal Entourage, choose Blind Monk
  - A: choose ready
expect: {cards: {Blind Monk: {is_not: exhausted}, Loose Cannon: {is_not: exhausted}}}
variants:
  - title: exhausting an enemy's leaves yours as it was
    steps: [A: play Royal Entourage, A: choose Loose Cannon, resolve, A: choose exhaust]
    expect: {cards: {Blind Monk: {is: exhausted}, Loose Cannon: {is: exhausted}}}
---
game: riftbound
title: Thwonk! stuns an attacker, and a second if it is repeated
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, as: first}, {might: 2, at: West, as: second}]}
  B: {hand: [Thwonk!], board: [{might: 1, at: West, as: guard}], runes: [5x Calm Rune]}
steps:
  - B: play Thwonk with Repeat on first and second
expect: {B: {West: [guard], ready runes: 1}}
variants:
  - title: not a defender
    steps: [A: pass, {B: play Thwonk on guard, refused: CR-355}]
    expect: {B: {hand: [Thwonk!]}}
---
game: riftbound
title: Apprentice Smith draws the top card when he moves if it is gear, and otherwise recycles it
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Apprentice Smith], deck: [Long Sword, Gust], deck_size: 2}
steps:
  - A: move Apprentice Smith to West
expect: {A: {hand: [Long Sword], deck: [Gust]}}
variants:
  - title: a spell
    position: {A: {deck: [Gust, Long Sword]}}
    expect: {A: {hand: 0, deck: [Long Sword, Gust]}}
---
game: riftbound
title: Brutalizer gives 2 more might on the turn on which it is attached
proves: [136.2.d, CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Brutalizer, {might: 1, as: scout}], runes: [Calm Rune]}
steps:
  - A: equip Brutalizer to scout
  - expect: {A: {runes: 0}, cards: {scout: {might: 4}}}
  - A: end turn
expect: {cards: {scout: {might: 2}}}
variants:
  - title: attaching another Equipment does not count
    position: {A: {board: [{might: 1, as: scout}, {card: Brutalizer, "on": scout}, Doran's Shield]}}
    steps: [A: equip Doran's Shield to scout]
    expect: {cards: {scout: {might: 3}}}
---
game: riftbound
title: Emperor's Divide sends any number of friendly units at one battlefield to base
proves: [811.1.d.2]
options: {preset: core-1.5}
position:
  A: {hand: [Emperor's Divide], board: [{might: 1, at: West, as: first}, {might: 1, at: West, as: second}, {might: 1, at: East, as: far}, {might: 1, as: cook}]}
steps:
  - A: play Emperor's Divide
  - {A: choose cook, refused: CR-355}
  - A: choose first
  - {A: choose far, refused: CR-355}
  - A: choose second
expect: {A: {base: [cook, first, second], East: [far]}}
variants:
  - title: no enemy, and no unit at all will do
    position: {A: {board: []}, B: {board: [{might: 1, at: West, as: rival}]}}
    steps: [A: play Emperor's Divide, A: pay]
    expect: {A: {hand: 0}, B: {West: [rival]}}
  - title: from facedown, only at its own battlefield
    position: {A: {hand: [], facedown: [{card: Emperor's Divide, at: West}]}}
    steps: [A: play Emperor's Divide from facedown, {A: choose far, refused: 811.1.d.2}, A: choose first, A: done]
    expect: {A: {base: [cook, first]}}
  - title: not an enemy
    position: {B: {board: [{might: 1, at: West, as: rival}]}}
    steps: [A: play Emperor's Divide, {A: choose rival, refused: CR-355}, A: cancel]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Legion Quartermaster cannot be played without returning a friendly gear
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Legion Quartermaster], board: [Poro Snax]}
  B: {board: [Long Sword]}
steps:
  - A: play Legion Quartermaster
expect: {A: {hand: [Poro Snax], base: [Legion Quartermaster]}}
variants:
  - title: with only an enemy's gear
    position: {A: {board: []}}
    steps: [{A: play Legion Quartermaster, refused: true}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Not So Fast counters an enemy spell or ability that chooses a friendly unit or gear
proves: [CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate, Detonate, Cleave], board: [Iron Ballista, {might: 1, as: scout}]}
  B: {hand: [Not So Fast, Feral Strength], board: [{might: 2, at: West, as: guard}, Long Sword]}
steps:
  - A: play Incinerate on guard
  - B: play Not So Fast
expect: {B: {West: [guard]}}
variants:
  - title: an ability
    steps: [A: use Iron Ballista on guard, B: play Not So Fast]
    expect: {B: {West: [guard]}}
  - title: a gear is chosen
    steps: [A: play Detonate on Long Sword, B: play Not So Fast]
    expect: {B: {base: [Long Sword], hand: 1}}
  - title: not one that chooses an enemy, nor your own
    steps: [A: play Cleave on scout, B: play Feral Strength on guard, B: pay, {B: play Not So Fast, refused: CR-355}]
    expect: {cards: {guard: {might: 4}, scout: {is: Assault 3}}}
---
game: riftbound
title: Poro Snax draws when it is played, and again when it is eaten
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {hand: [Poro Snax], runes: [4x Calm Rune]}
steps:
  - A: play Poro Snax
  - expect: {A: {hand: 1}}
  - A: use Poro Snax
expect: {A: {hand: 2, trash: [Poro Snax], runes: 2, ready runes: 2}}
variants:
  - title: not while exhausted
    position: {A: {hand: [], board: [{card: Poro Snax, exhausted: true}]}}
    steps: [{A: use Poro Snax, refused: CR-399}]
    expect: {A: {hand: 0}}
  - title: not without energy
    position: {A: {hand: [], board: [Poro Snax], runes: [{card: Calm Rune, exhausted: true}]}}
    steps: [{A: use Poro Snax, refused: CR-357}]
    expect: {A: {hand: 0}}
---
game: riftbound
title: Simian Ancestor is readied when you buff it
proves: [CR-701]
options: {preset: core-1.5}
position:
  A: {legend: Blind Monk, board: [{card: Simian Ancestor, exhausted: true}]}
steps:
  - A: use Blind Monk
expect: {cards: {Simian Ancestor: {buffs: 1, is_not: exhausted}}}
variants:
  - title: it has a buff already, and so is not buffed
    position: {A: {board: [{card: Simian Ancestor, exhausted: true, buffs: 1}]}}
    expect: {cards: {Simian Ancestor: {is: exhausted}}}
  - title: a teammate buffs it
    mode: 2v2
    position: {A: {board: []}, C: {board: [{card: Simian Ancestor, exhausted: true}]}}
    expect: {cards: {Simian Ancestor: {buffs: 1, is: exhausted}}}
---
game: riftbound
title: Stellacorn Herder draws whenever it moves
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Stellacorn Herder, {might: 1, as: scout}]}
steps:
  - A: move Stellacorn Herder to West
expect: {A: {hand: 1}}
variants:
  - title: another unit moves
    steps: [A: move scout to West]
    expect: {A: {hand: 0}}
---
game: riftbound
title: Aphelios, Exalted gives each of his three gifts once a turn, as you attach Equipment to him
proves: [CR-355, CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Aphelios Exalted, Doran's Shield, Brutalizer, Guardian Angel], pool: {calm: 3}, runes: [{card: Fury Rune, exhausted: true}, {card: Mind Rune, exhausted: true}, {card: Body Rune, exhausted: true}]}
  B: {board: [{might: 1}], runes: []}
steps:
  - A: equip Doran's Shield
  - A: choose ready
  - A: choose Fury Rune
  - A: choose Mind Rune
  - expect: {A: {ready runes: 2}}
  - A: equip Brutalizer
  - resolve
  - {A: choose ready, refused: 355.3}
  - A: choose channel
  - expect: {A: {runes: 4, ready runes: 2}}
  - A: equip Guardian Angel
expect: {cards: {Aphelios Exalted: {buffs: 1}}}
variants:
  - title: two runes must be chosen
    steps: [A: equip Doran's Shield, A: choose ready, A: choose Fury Rune, now: {legal: [Choose Mind Rune (exhausted), Choose Body Rune (exhausted)]}, A: choose Mind Rune]
    expect: {A: {ready runes: 2}}
  - title: an opponent attaches it
    position: {A: {hand: [Angle Shot], board: [], runes: [2x Fury Rune]}, B: {board: [Aphelios Exalted, Doran's Shield]}}
    steps: [A: play Angle Shot, A: choose attach]
    expect: {decision: A, B: {runes: 0}, cards: {Aphelios Exalted: {might: 5, buffs: 0}}}
---
game: riftbound
title: Aphelios, Exalted chooses afresh for the copy of his ability that Svellsongur gives him
proves: [479.1.d]
options: {preset: core-1.5}
position:
  A: {board: [Aphelios Exalted, Svellsongur], pool: {calm: 1, energy: 1}, runes: []}
steps:
  - A: equip Svellsongur
  - A: choose channel
  - A: choose channel
expect: {A: {runes: 2}}
---
game: riftbound
title: Azir, Ascendant trades places with your unit once a turn, and may take one of its Equipment
proves: [CR-449, CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Azir Ascendant, {might: 1, at: West, as: scout}, {card: Long Sword, "on": scout}, Brutalizer], runes: [2x Calm Rune]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: use Azir on scout
  - {A: choose Brutalizer, refused: CR-355}
  - A: choose Long Sword
  - A: accept
  - expect: {A: {runes: 1}, cards: {Azir Ascendant: {place: West, might: 8}, scout: {place: base, might: 1}}}
  - {A: use Azir, refused: CR-399}
expect: {A: {runes: 1}}
variants:
  - title: in a showdown, with a unit that wears nothing
    position: {A: {board: [Azir Ascendant, {might: 1, at: West, as: scout}]}, B: {board: [{might: 3, at: West}]}}
    steps: [A: use Azir on scout]
    expect: {A: {base: [scout], points: 1}}
  - title: not with an enemy
    steps: [{A: use Azir on rival, refused: CR-355}]
    expect: {A: {runes: 2}}
  - title: Svellsongur gives him a second use
    position: {A: {board: [Azir Ascendant, {card: Svellsongur, "on": Azir Ascendant}, {might: 1, at: West, as: scout}], runes: [3x Calm Rune]}}
    steps: [A: use Azir Ascendant Azir Ascendant 2 on scout, resolve, A: use Azir Ascendant Azir Ascendant on scout]
    expect: {A: {runes: 1, West: [scout]}}
---
game: riftbound
title: Guardian Angel dies in place of its wearer, who is healed, exhausted and recalled
proves: [136.2.d, CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], board: [Guardian Angel, {might: 1, at: West, as: scout}], runes: [Calm Rune, 2x Fury Rune]}
steps:
  - A: equip Guardian Angel to scout
  - resolve
  - A: play Incinerate on scout
expect: {A: {runes: 2, trash: [Incinerate, Guardian Angel]}, cards: {scout: {place: base, damage: 0, is: exhausted}}}
variants:
  - title: not worn
    steps: [A: play Incinerate on scout]
    expect: {A: {base: [Guardian Angel], West: 0}}
---
game: riftbound
title: Heart of Dark Ice is exhausted to give 3 might this turn
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {board: [Heart of Dark Ice, {might: 1, as: scout}]}
steps:
  - A: use Heart of Dark Ice
  - expect: {cards: {scout: {might: 4}}}
  - {A: use Heart of Dark Ice, refused: CR-399}
  - A: end turn
expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Janna, Savior heals your units where she arrives, and sends up to one enemy there home
proves: [CR-813, CR-449]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, at: West, damage: 1, as: raider}, {might: 1, as: cook}]}
  B: {hand: [Janna Savior], board: [{might: 3, at: West, damage: 2, as: guard}, {might: 3, damage: 1, as: far}]}
steps:
  - B: play Janna to West
  - B: pay
  - now: {legal: [Choose raider, Done]}
  - B: choose raider
  - B: pass
  - A: pass
  - now: {cards: {guard: {damage: 0}, far: {damage: 1}, raider: {place: base, damage: 1}}}
expect: {B: {West: 2}}
variants:
  - title: she moves nobody, and heals no enemy
    steps: [B: play Janna to West, B: done, B: pass, A: pass, now: {cards: {guard: {damage: 0}, raider: {place: West, damage: 1}}}, A: assign guard]
    expect: {A: {trash: [raider]}}
---
game: riftbound
title: Jax, Unmatched gives your Equipment Quick-Draw
proves: [CR-819]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate, Brutalizer], board: [{might: 1, as: scout}]}
  B: {hand: [Doran's Blade, Poro Snax], board: [{card: Jax Unmatched, at: West}]}
steps:
  - A: play Incinerate
  - A: pass
  - {B: play Poro Snax, refused: CR-309}
  - B: play Doran's Blade
expect: {cards: {Jax Unmatched: {might: 7}}}
variants:
  - title: not an opponent's
    steps: [A: play Brutalizer]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Needlessly Large Yordle costs 2 energy and a Calm power less for each point from holding this turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [Needlessly Large Yordle], board: [{might: 1, at: West}, {might: 1, at: East}], runes: [8x Calm Rune], rune_deck_size: 0}
steps:
  - A: play Needlessly Large Yordle to base
expect: {A: {runes: 7, ready runes: 2}}
variants:
  - title: a point from conquering does not count
    position: {A: {board: [{might: 1, as: scout}], runes: [10x Calm Rune]}}
    steps: [A: move scout to West, resolve, A: play Needlessly Large Yordle to base]
    expect: {A: {runes: 7, ready runes: 0}}
  - title: an opponent's point does not count
    position: {A: {hand: [Cleave], board: [{might: 1, at: West, as: scout}]}, B: {hand: [Needlessly Large Yordle], board: [{might: 1, at: East}], facedown: [Here to Help], runes: [7x Calm Rune]}}
    steps: [A: play Cleave on scout, B: play Here to Help from facedown, B: choose Needlessly Large Yordle]
    expect: {B: {East: 2, runes: 4, ready runes: 0}}
  - title: it takes off Calm power only
    position: {A: {hand: [Portal Rescue], board: [{card: Needlessly Large Yordle, at: West}], runes: [4x Mind Rune]}, B: {board: [{might: 1, abilities: [{type: surcharge, power: 1, of: {type: every, words: [unit]}}]}]}}
    steps: [A: play Portal Rescue]
    expect: {A: {base: [Needlessly Large Yordle], runes: 2}}
---
game: riftbound
title: Sterak's Gage attaches itself as it is played, and moves to another unit only by an effect
proves: [CR-819, CR-818]
options: {preset: core-1.5}
position:
  A: {hand: [Sterak's Gage], board: [{might: 1, as: scout}]}
steps:
  - A: play Sterak's Gage
  - resolve
  - {A: equip Sterak's Gage, refused: CR-716}
expect: {cards: {scout: {might: 4}}}
variants:
  - title: unworn, it is equipped for a Calm power
    position: {A: {hand: [], board: [Sterak's Gage, {might: 1, as: scout}], runes: [Calm Rune]}}
    steps: [A: equip Sterak's Gage]
    expect: {A: {runes: 0}, cards: {scout: {might: 4}}}
---
game: riftbound
title: Irelia, Fervent gains 1 might when you choose her, and 1 when you ready her
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Wallop], board: [{card: Irelia Fervent, exhausted: true}]}
steps:
  - A: play Wallop on Irelia
expect: {cards: {Irelia Fervent: {might: 6}}}
variants:
  - title: an opponent chooses her
    position: {A: {hand: [Cleave], board: []}, B: {board: [Irelia Fervent]}}
    steps: [A: play Cleave on Irelia]
    expect: {cards: {Irelia Fervent: {might: 4}}}
---
game: riftbound
title: Ornn, Blacksmith finds a gear among the top four cards when he is played or holds
proves: [383.3.a.3]
options: {preset: core-1.5}
position:
  A: {hand: [Ornn Blacksmith], deck: [Cleave, Gust, Cleave, Long Sword, Brutalizer], deck_size: 5}
steps:
  - A: play Ornn
  - resolve
  - now: {legal: [Choose Long Sword, Done]}
  - A: choose Long Sword
expect: {A: {hand: [Long Sword], deck: 4}, events: [cards_revealed], hidden: {B: [Gust]}}
variants:
  - title: holding and taking nothing, he recycles all four
    position: {phase: awaken, A: {hand: [], board: [{card: Ornn Blacksmith, at: West}]}}
    steps: [A: done]
    expect: {A: {hand: [Brutalizer]}}
---
game: riftbound
title: Tianna Crownguard keeps opponents from gaining points while she is at a battlefield
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Kai'Sa Survivor]}
  B: {board: [{card: Tianna Crownguard, at: East}]}
steps:
  - A: move Kai'Sa to West
  - expect: {A: {points: 0, hand: 1}}
  - A: end turn
expect: {B: {points: 1}}
variants:
  - title: in base
    position: {B: {board: [Tianna Crownguard]}}
    steps: [A: move Kai'Sa to West]
    expect: {A: {points: 1}}
---
game: riftbound
title: Svellsongur equips for 1 energy and a Calm power, and doubles its wearer's abilities
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Svellsongur, {card: Ahri Alluring, at: West}], runes: [2x Calm Rune]}
steps:
  - A: equip Svellsongur to Ahri
  - expect: {A: {runes: 1, ready runes: 1}, cards: {Ahri Alluring: {might: 4}}}
  - A: end turn
  - B: end turn
expect: {A: {points: 3}}
variants:
  - title: not to an enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps: [{A: equip Svellsongur to rival, refused: CR-355}]
    expect: {A: {runes: 2}}
  - title: no energy
    position: {A: {runes: [{card: Calm Rune, exhausted: true}]}}
    steps: [{A: equip Svellsongur, refused: CR-357}]
    expect: {A: {runes: 1}}
---
game: riftbound
title: Svellsongur takes its copy of a Deathknell along as the wearer dies
proves: [CR-716, CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate]}
  B: {board: [{card: Watchful Sentry, at: West}, {card: Svellsongur, "on": Watchful Sentry}]}
steps:
  - A: play Incinerate on Watchful Sentry
expect: {B: {hand: 2, base: [Svellsongur]}}
---
game: riftbound
title: Needlessly Large Yordle does not count a point that a hold effect gave
proves: [383.4.d]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [Needlessly Large Yordle], runes: [8x Calm Rune], board: [{might: 1, at: West, as: page}, {card: Trinity Force, "on": page}]}
steps: [A: play Needlessly Large Yordle to base]
expect: {A: {points: 2, ready runes: 2, runes: 8}}
---
game: riftbound
title: Svellsongur doubles a keyword that adds up, such as Hunt
proves: ["823.2", 479.1.d]
options: {preset: core-1.5}
position:
  A: {board: [Voracious Gromp, {card: Svellsongur, "on": Voracious Gromp}]}
steps: [A: move Voracious Gromp to West]
expect: {A: {xp: 6}}
---
game: riftbound
title: Azir, Ascendant cannot take Equipment that was attached in answer, as he chooses it beforehand
proves: ["355.12"]
options: {preset: core-1.5}
position:
  A: {hand: [Long Sword], board: [Azir Ascendant, {might: 2, at: West, as: knight}]}
steps: [A: use Azir on knight, A: play Long Sword, A: choose knight]
expect: {A: {West: [Azir Ascendant]}, cards: {Long Sword: {attached_to: knight}}}
