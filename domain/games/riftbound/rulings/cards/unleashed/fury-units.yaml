game: riftbound
title: Arena Kingpin enters ready, and exhausts to give a unit 3 might for the turn
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {hand: [Arena Kingpin], board: [{might: 1, as: scout}]}
steps:
  - A: play Arena Kingpin
  - A: use Arena Kingpin on scout
  - resolve
  - {A: use Arena Kingpin on scout, refused: CR-399}
expect: {cards: {scout: {might: 4}, Arena Kingpin: {is: exhausted}}}
---
game: riftbound
title: Inferna joins an attack as a Reaction, and has 2 more might in it
proves: [CR-822, CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Inferna], board: [{might: 1, at: West}]}
  B: {board: [{might: 9, at: West}]}
steps:
  - {A: play Inferna to East, refused: true}
  - A: play Inferna to West, pay
  - now: {cards: {Inferna: {might: 3, is: attacker}}}
---
game: riftbound
title: Mischievous Marai deals 2 to an enemy at the battlefield that she is played to
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {facedown: [Mischievous Marai], board: [{might: 3, at: West, as: mine}]}
  B: {board: [{might: 5, at: West, as: raider}, {might: 5, as: reserve}]}
  active: B
steps:
  - B: pass
  - A: play Mischievous Marai from facedown
  - now: {chain: 1}
  - A: pass
  - B: pass
  - now: {cards: {raider: {damage: 2}, reserve: {damage: 0}, mine: {damage: 0}}}
variants:
  - title: played from hand, she still reaches no further
    position: {active: A, A: {hand: [Mischievous Marai], facedown: []}, B: {board: [{might: 5, as: reserve}]}}
    steps: [A: play Mischievous Marai to West]
    expect: {never: [damage_dealt]}
  - title: played to base
    position: {active: A, A: {hand: [Mischievous Marai], facedown: []}, B: {board: [{might: 5}]}}
    steps: [A: play Mischievous Marai]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Prepared Neophyte has 4 more might once you have spent 4 energy on one spell this turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [2x Downstage Dramatics, Mega-Mech], board: [Prepared Neophyte]}
  B: {hand: [Consult the Past]}
steps:
  - A: play Downstage Dramatics, repeat
  - expect: {cards: {Prepared Neophyte: {might: 5}}}
  - A: end turn
expect: {cards: {Prepared Neophyte: {might: 1}}}
variants:
  - title: two cheap spells, a dear unit and an opponent's spell do not count
    steps:
      - A: play Downstage Dramatics
      - B: play Consult the Past
      - resolve
      - A: play Downstage Dramatics
      - A: play Mega-Mech
---
game: riftbound
title: Revna the Lorekeeper readies when you spend 4 energy on a spell, whatever its printed cost
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [2x Downstage Dramatics], board: [{card: Revna the Lorekeeper, exhausted: true}]}
  B: {hand: [Consult the Past]}
steps:
  - A: play Downstage Dramatics
  - B: play Consult the Past
  - expect: {cards: {Revna the Lorekeeper: {is: exhausted}}}
  - A: play Downstage Dramatics, repeat
expect: {cards: {Revna the Lorekeeper: {is: Ganking, is_not: exhausted}}}
---
game: riftbound
title: Sharkling accelerates, and attacks with 5 might
proves: [CR-805, CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Sharkling]}
  B: {board: [{might: 9, at: West}]}
steps:
  - A: play Sharkling, accelerate
  - expect: {cards: {Sharkling: {might: 1}}}
  - A: move Sharkling to West
  - now: {cards: {Sharkling: {might: 5}}}
---
game: riftbound
title: Towering Pairofant enters ready if anybody's unit has died this turn
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Towering Pairofant]}
  B: {lost_a_unit: true}
steps: [A: play Towering Pairofant]
expect: {cards: {Towering Pairofant: {is: Assault, is_not: exhausted}}}
variants:
  - title: only gear has died
    position: {A: {hand: [Towering Pairofant, Thermo Beam]}, B: {lost_a_unit: false, board: [Orb of Regret]}}
    steps:
      - A: play Thermo Beam
      - A: play Towering Pairofant
    expect: {cards: {Towering Pairofant: {is: exhausted}}}
---
game: riftbound
title: Lord Broadmane gives Assault to your other units where he is played
proves: [CR-822, CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Lord Broadmane], board: [{might: 2, at: West, as: scout}, {might: 2, as: reserve}]}
  B: {board: [{might: 9, at: West, as: guard}]}
steps:
  - A: play Lord Broadmane to West, pay
  - A: pass
  - B: pass
  - now: {cards: {scout: {might: 3}, Lord Broadmane: {might: 5}}}
  - now: {cards: {reserve: {is_not: Assault}, guard: {is_not: Assault}}}
---
game: riftbound
title: Scorchclaw has 1 more might and enters ready at 3 XP, and hunts for 2
proves: [CR-824, CR-823]
options: {preset: core-1.5}
position:
  A: {xp: 3, hand: [Scorchclaw]}
steps:
  - A: play Scorchclaw
  - A: move Scorchclaw to West
expect: {A: {xp: 5}, cards: {Scorchclaw: {might: 4}}}
variants:
  - title: 2 XP
    position: {A: {xp: 2}}
    steps: [A: play Scorchclaw]
    expect: {cards: {Scorchclaw: {might: 3, is: exhausted}}}
---
game: riftbound
title: Yeti Brawler plays two exhausted Gold when it conquers with 3 excess damage
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Yeti Brawler]}
  B: {board: [{might: 3, at: West}]}
steps: [A: move Yeti Brawler to West]
expect: {A: {base: [2x Gold]}, events: [{type: token_played, exhausted: true, times: 2}]}
variants:
  - title: 2 excess damage
    position: {B: {board: [{might: 4, at: West}]}}
    expect: {A: {points: 1, base: 0}}
---
game: riftbound
title: Grim Apothecary may return a friendly unit from a battlefield to hand
proves: [CR-822, CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Grim Apothecary], board: [{card: Pouty Poro, at: West}, {might: 1, as: reserve}]}
  B: {board: [{might: 1, at: East, as: rival}]}
steps:
  - A: play Grim Apothecary to West
  - A: accept
  - {A: choose reserve, refused: CR-355}
  - {A: choose rival, refused: CR-355}
  - A: choose Pouty Poro
expect: {A: {hand: [Pouty Poro], West: [Grim Apothecary]}}
variants:
  - title: declined
    steps:
      - A: play Grim Apothecary to West
      - A: decline
    expect: {A: {hand: 0}}
---
game: riftbound
title: Jhin, Murderous Artist adds 1 energy and 1 power as he moves, with no chance to respond
proves: [CR-430, "430.2"]
options: {preset: core-1.5}
position:
  A: {board: [{card: Jhin Murderous Artist, at: West}]}
steps:
  - A: move Jhin to East
  - now: {chain: 0, A: {energy: 1, power: 1}, cards: {Jhin Murderous Artist: {is: Deflect}}}
variants:
  - title: another unit moves
    position: {A: {board: [{card: Jhin Murderous Artist, exhausted: true}, {might: 1, as: scout}]}}
    steps:
      - A: move scout to East
      - now: {A: {energy: 0, power: 0}}
---
game: riftbound
title: Katarina, Reckless readies when you hide a card, and deals 2 when you play one from facedown
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {hand: [Block], board: [{card: Katarina Reckless, at: West, exhausted: true}]}
  B: {board: [{might: 5, as: giant}]}
steps: [A: hide Block at West]
expect: {cards: {Katarina Reckless: {is_not: exhausted}, giant: {damage: 0}}}
variants:
  - title: played from facedown
    position: {A: {facedown: [Consult the Past]}}
    steps: [A: play Consult the Past from facedown]
    expect: {cards: {Katarina Reckless: {is: exhausted}, giant: {damage: 2}}}
  - title: an opponent does both
    position:
      active: B
      B: {hand: [Block], board: [{might: 5, at: East, as: giant}], facedown: [Consult the Past]}
    steps:
      - B: play Consult the Past from facedown
      - B: hide Block at East
    expect: {cards: {Katarina Reckless: {is: exhausted}, giant: {damage: 0}}}
---
game: riftbound
title: Rengar, Unseen accelerates, and attacks with 6 might
proves: [CR-805, CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Rengar Unseen]}
  B: {board: [{might: 9, at: West}]}
steps:
  - A: play Rengar, accelerate
  - expect: {cards: {Rengar Unseen: {might: 4, is: [Deflect, Ganking]}}}
  - A: move Rengar to West
  - now: {cards: {Rengar Unseen: {might: 6}}}
---
game: riftbound
title: Undying Legion can be played from your trash for 3 energy and 1 power, after another card
proves: [CR-812, "366.1"]
options: {preset: core-1.5}
position:
  A: {played: 1, trash: [Undying Legion], runes: [4x Fury Rune]}
steps: [A: play Undying Legion]
expect: {A: {base: [Undying Legion], runes: 3, ready runes: 1}}
variants:
  - title: as the first card
    position: {A: {played: 0}}
    steps: [resolve]
    expect: {legal: [Exhaust Fury Rune, End the turn]}
---
game: riftbound
title: Xerath, Freed deals 3 for 1 power and exhausting, but only from a battlefield
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {board: [{card: Xerath Freed, at: West}], runes: [2x Fury Rune]}
  B: {board: [{might: 5, as: giant}]}
steps: [A: use Xerath on giant]
expect: {A: {runes: 1}, cards: {giant: {damage: 3}, Xerath Freed: {is: exhausted}}}
variants:
  - title: in base
    position: {A: {board: [Xerath Freed]}}
    steps:
      - {A: use Xerath on giant, refused: CR-399}
    expect: {cards: {giant: {damage: 0}}}
---
game: riftbound
title: Inviolus Vox gives a friendly unit 8 might when it conquers
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [Inviolus Vox, {might: 1, as: scout}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: move Inviolus Vox to West
  - resolve
  - {A: choose rival, refused: CR-355}
  - A: choose scout
expect: {cards: {scout: {might: 9}}}
---
game: riftbound
title: Pyke, Dockside Butcher readies with 2 more might if his extra power was paid
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Pyke Dockside Butcher], runes: [4x Fury Rune]}
steps: [A: play Pyke with the extra cost]
expect: {A: {runes: 3}, cards: {Pyke Dockside Butcher: {might: 4, is: Ganking, is_not: exhausted}}}
variants:
  - title: unpaid
    steps: [A: play Pyke]
    expect: {A: {runes: 4}, cards: {Pyke Dockside Butcher: {might: 2, is: exhausted}}}
---
game: riftbound
title: Red Brambleback makes your conquer effects at its battlefield trigger twice, its own too
proves: [CR-383, 383.4.c, 383.3.e.1]
options: {preset: core-1.5}
cards:
  - {name: Crier, might: 1, abilities: [when: {moments: [conquers], do: [draw], once: a_turn}]}
position:
  A: {board: [Red Brambleback, {might: 1, as: scout}]}
  B: {board: [Sumpworks Map]}
steps:
  - A: move Red Brambleback to West
  - resolve
  - A: choose scout
  - A: choose Red Brambleback
expect: {B: {hand: 1}, cards: {scout: {buffs: 1}, Red Brambleback: {buffs: 1}}}
variants:
  - title: the battlefield's own effect, and no enemy is buffed
    position: {battlefields: [Zaun Warrens, East], A: {board: [Red Brambleback]}, B: {board: [{might: 1}]}}
    steps: [A: move Red Brambleback to Zaun Warrens]
    expect: {A: {hand: 1, trash: 1}}
  - title: a conquest elsewhere
    position: {battlefields: [Zaun Warrens, East], A: {board: [{card: Red Brambleback, at: East}, Voracious Gromp]}}
    steps: [A: move Voracious Gromp to Zaun Warrens]
    expect: {A: {xp: 3, hand: 1, trash: 0}}
  - title: what triggers once each turn still does so once
    position: {A: {board: [Red Brambleback, Crier]}}
    steps:
      - A: move Red Brambleback to West with Crier
      - A: leave them in this order
      - A: choose Crier
      - A: choose Crier
    expect: {A: {hand: 1}}
  - title: holding is not conquering
    position: {phase: awaken, A: {board: [{card: Red Brambleback, at: West}, {card: Voracious Gromp, at: West}]}}
    steps: [resolve]
    expect: {A: {xp: 3}}
---
game: riftbound
title: Red Brambleback does not double a conquer effect that is activated without a conquest
proves: [CR-383, 383.4.g.2]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Red Brambleback, at: Reckoner's Arena}]}
expect: {events: [{type: ability_triggered, text: Red Brambleback, times: 1}], cards: {Red Brambleback: {buffs: 1}}}
---
game: riftbound
title: Vi, Hotheaded doubles her might for 2 energy and 1 power, as often as you pay
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Vi Hotheaded], runes: [], pool: {energy: 4, fury: 2}}
steps:
  - A: use Vi
  - A: use Vi
  - resolve
  - {A: use Vi, refused: CR-357}
expect: {A: {energy: 0, power: 0}, cards: {Vi Hotheaded: {might: 12, is: Deflect}}}
variants:
  - title: might below 0 is not made lower still
    position: {A: {hand: [Discipline], board: [{card: Vi Hotheaded, bonus: -4}], pool: {energy: 4, fury: 1}}}
    steps:
      - A: use Vi
      - resolve
      - A: play Discipline on Vi
    expect: {cards: {Vi Hotheaded: {might: 1}}}
---
game: riftbound
title: Yeti Brawler counts excess damage that it assigned as a defender, if it then conquers
proves: [467.2.c.4]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: scout}]}
  B: {hand: [Ride the Wind], board: [Yeti Brawler]}
steps: [A: move scout to West, B: play Ride the Wind on Yeti Brawler to West]
expect: {B: {points: 1, base: [Gold, Gold]}}
