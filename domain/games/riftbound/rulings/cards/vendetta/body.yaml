game: riftbound
title: Brutal Hunter has 2 more might and Ganking once it is empowered
proves: [CR-827, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Brutal Hunter], runes: [], pool: {energy: 3}}
steps:
  - expect: {cards: {Brutal Hunter: {might: 4, is_not: Ganking}}}
  - A: empower Brutal Hunter
  - expect: {A: {energy: 0, power: 0}}
  - {A: empower Brutal Hunter, refused: CR-827}
expect: {cards: {Brutal Hunter: {empowered: 1, might: 6, is: Ganking}}}
---
game: riftbound
title: Fretful Feline gains 2 might for the turn whenever it becomes ready
proves: ["416.1"]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Fretful Feline, exhausted: true}]}
steps:
  - resolve
expect: {cards: {Fretful Feline: {might: 7}}}
variants:
  - title: it was ready already
    position:
      A: {board: [Fretful Feline]}
    expect: {cards: {Fretful Feline: {might: 5}}}
---
game: riftbound
title: Guttural Roar gives 2 might, or 4 to an empowered unit
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [2x Guttural Roar], board: [{might: 1, as: plain}, {might: 1, empowered: true, as: strong}]}
steps:
  - A: play Guttural Roar on plain
  - resolve
  - A: play Guttural Roar on strong
expect: {cards: {plain: {might: 3}, strong: {might: 5}}}
---
game: riftbound
title: Jagged Cutlass keeps enemy spells, and not your own, from moving its wearer
proves: [CR-818, CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Jagged Cutlass, {might: 2, at: West, as: scout}], hand: [Flash], runes: [], pool: {energy: 2, body: 1}}
steps:
  - A: equip Jagged Cutlass to scout
  - resolve
  - A: play Flash on scout
expect: {A: {energy: 0, power: 0, base: [scout, Jagged Cutlass]}, cards: {scout: {might: 4}}}
variants:
  - title: an enemy spell
    position:
      active: B
      A: {board: [{might: 2, at: West, as: scout}, {card: Jagged Cutlass, "on": scout}]}
      B: {hand: [Charm]}
    steps:
      - B: play Charm on scout to East
    expect: {cards: {scout: {place: West}}}
---
game: riftbound
title: Legion Marauder is empowered for either 1 energy or 1 Body power
proves: [204.1.b, CR-827]
options: {preset: core-1.5}
position:
  A: {board: [Legion Marauder], runes: [], pool: {energy: 1, body: 1}}
steps:
  - expect: {cards: {Legion Marauder: {might: 2}}}
  - A: use Legion Marauder Empower (pay 1 energy)
  - resolve
  - {A: use Legion Marauder Empower (pay 1 body power), refused: CR-827}
expect: {A: {energy: 0, power: 1}, cards: {Legion Marauder: {might: 3}}}
variants:
  - title: the power
    steps:
      - A: use Legion Marauder Empower (pay 1 body power)
    expect: {A: {energy: 1, power: 0}, cards: {Legion Marauder: {might: 3}}}
---
game: riftbound
title: Platewyrm Egg enters exhausted, and adds 1 energy, or 2 once it is empowered
proves: [CR-430, CR-827]
options: {preset: core-1.5}
position:
  A: {hand: [Platewyrm Egg], runes: [], pool: {energy: 3}}
steps:
  - A: play Platewyrm Egg
expect: {cards: {Platewyrm Egg: {is: exhausted}}}
variants:
  - title: adding
    position:
      A: {hand: [], board: [Platewyrm Egg], runes: []}
    steps:
      - A: use Platewyrm Egg Add
    expect: {A: {energy: 4}, cards: {Platewyrm Egg: {is: exhausted}}}
  - title: empowering
    position:
      A: {hand: [], board: [Platewyrm Egg]}
    steps:
      - A: use Platewyrm Egg Empower
    expect: {A: {energy: 2}, cards: {Platewyrm Egg: {is: exhausted, empowered: 1}}}
  - title: empowered, on an opponent's turn
    position:
      active: B
      A: {hand: [], board: [{card: Platewyrm Egg, empowered: true}]}
      B: {hand: [Consult the Past]}
    steps:
      - B: play Consult the Past
      - A: use Platewyrm Egg Add
      - now: {A: {energy: 5}}
    expect: {cards: {Platewyrm Egg: {is: exhausted}}}
---
game: riftbound
title: Repair Specialist has as much Assault as you have gear
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [Repair Specialist, 2x Orb of Regret]}
  B: {board: [Orb of Regret, {might: 1, at: West, as: guard}]}
steps:
  - expect: {cards: {Repair Specialist: {might: 3}}}
  - A: move Repair Specialist to West
  - now: {cards: {Repair Specialist: {might: 5}}}
---
game: riftbound
title: Tools of Empire give a unit 2 might, or 4 once they are empowered
proves: [CR-827]
options: {preset: core-1.5}
position:
  A: {board: [Tools of Empire, {might: 1, as: scout}], runes: [], pool: {energy: 2}}
steps:
  - A: use Tools of Empire Give might on scout
expect: {cards: {scout: {might: 3}, Tools of Empire: {is: exhausted}}}
variants:
  - title: empowered
    steps:
      - A: use Tools of Empire Empower
      - resolve
      - A: use Tools of Empire Give might on scout
    expect: {A: {energy: 0}, cards: {scout: {might: 5}}}
---
game: riftbound
title: Baccai Witherclaw has 2 more might once empowered, and then channels two runes as it dies
proves: [CR-828, CR-808]
options: {preset: core-1.5}
position:
  A: {board: [Baccai Witherclaw], hand: [Vengeance], runes: [], pool: {energy: 5, order: 4}}
steps:
  - A: empower Baccai Witherclaw
  - expect: {cards: {Baccai Witherclaw: {might: 6}}}
  - A: play Vengeance on Baccai Witherclaw
expect: {A: {energy: 0, power: 0, runes: 2}}
variants:
  - title: not empowered
    steps:
      - expect: {cards: {Baccai Witherclaw: {might: 4}}}
      - A: play Vengeance on Baccai Witherclaw
    expect: {A: {runes: 0}}
---
game: riftbound
title: Dame the Despoiler once empowered, outgrows by 1 a unit in the combat that she joins
proves: [CR-828, CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Dame the Despoiler], runes: [], pool: {energy: 5, body: 1}}
  B: {board: [{might: 8, at: West, as: guard}, {might: 9, as: home}]}
steps:
  - A: empower Dame the Despoiler
  - resolve
  - A: move Dame the Despoiler to West
  - {A: choose home, refused: CR-355}
  - A: choose guard
expect: {A: {energy: 0, power: 0}, B: {trash: [guard]}, cards: {Dame the Despoiler: {might: 9}}}
variants:
  - title: not empowered
    steps:
      - A: move Dame the Despoiler to West
    expect: {A: {trash: [Dame the Despoiler]}}
  - title: defending against a smaller unit
    position:
      active: B
      A: {board: [{card: Dame the Despoiler, at: East, empowered: true}]}
      B: {board: [{might: 2, as: raider}]}
    steps:
      - B: move raider to East
      - A: choose raider
    expect: {cards: {Dame the Despoiler: {might: 6}}}
---
game: riftbound
title: Noxian Demolitionist may kill a gear that costs no more than its might when it conquers
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Noxian Demolitionist]}
  B: {board: [Orb of Regret, Seal of Rage, Scrapheap]}
steps:
  - A: move Noxian Demolitionist to West
  - A: accept
  - {A: choose Scrapheap, refused: CR-355}
  - A: choose Orb of Regret
expect: {B: {trash: [Orb of Regret]}}
---
game: riftbound
title: Onslaught gives a unit 6 might for the turn
proves: [CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Onslaught], board: [{might: 1, as: scout}]}
steps:
  - A: play Onslaught on scout
  - expect: {cards: {scout: {might: 7}}}
  - A: end turn
expect: {cards: {scout: {might: 1}}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Onslaught], runes: [], pool: {energy: 4}}
    steps:
      - A: play Onslaught with Flow on scout
    expect: {A: {energy: 0, power: 0, banishment: [Onslaught]}, cards: {scout: {might: 7}}}
---
game: riftbound
title: Profiteer may move the empowerment of something of yours to a legend, unit or gear
proves: [383.3.b, "443.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Profiteer], board: [{card: Hextech Disc, empowered: true}, Steel Paws], legend: Rogue Assassin, runes: [], pool: {energy: 4}}
  B: {board: [{card: Shadow Fiend, empowered: true}]}
steps:
  - A: play Profiteer
  - A: accept
  - A: choose Rogue Assassin
expect: {cards: {Rogue Assassin: {empowered: 1}, Hextech Disc: {empowered: 0}}}
variants:
  - title: a unit
    steps:
      - A: play Profiteer
      - A: accept
      - A: choose Steel Paws
    expect: {cards: {Steel Paws: {might: 7}}}
  - title: nothing of yours is empowered
    position:
      A: {board: [Steel Paws]}
    steps:
      - A: play Profiteer
    expect: {cards: {Shadow Fiend: {empowered: 1}}, chain: 0}
---
game: riftbound
title: Rampage makes a friend and an enemy hit each other, the friend with 2 more might for a Body power
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Rampage], board: [{might: 5, as: mine}, {might: 1, as: spare}], runes: [], pool: {energy: 3, body: 1}}
  B: {board: [{might: 4, as: theirs}, {might: 9, as: giant}]}
steps:
  - A: play Rampage with the extra cost on mine and theirs
expect: {A: {energy: 0, power: 0}, B: {trash: [theirs]}, cards: {mine: {might: 7, damage: 4}}}
variants:
  - title: no extra cost
    steps:
      - {A: play Rampage on theirs, refused: CR-355}
      - A: play Rampage on mine
      - {A: choose spare, refused: CR-355}
      - A: choose giant
    expect: {A: {power: 1, trash: [Rampage, mine]}, cards: {giant: {damage: 5}}}
---
game: riftbound
title: Rampage still counts as paid for once another player has taken it over
proves: [135.2.b.7]
options: {preset: core-1.5}
position:
  A: {hand: [Rampage], board: [{might: 5, as: mine}]}
  B: {hand: [Mystic Reversal], board: [{might: 4, as: theirs}]}
steps:
  - A: play Rampage with the extra cost on mine and theirs
  - B: play Mystic Reversal
  - B: accept
expect: {A: {trash: [Rampage, mine]}, cards: {theirs: {might: 6, damage: 5}}}
---
game: riftbound
title: Ambessa, The Wolf once empowered, has 3 more might and takes damage only in combat
proves: [CR-828]
options: {preset: core-1.5}
position:
  A: {board: [{card: Ambessa The Wolf, at: West}, {might: 1, at: West, as: friend}], hand: [2x Incinerate], runes: [], pool: {energy: 7, body: 1}}
steps:
  - A: play Incinerate on Ambessa The Wolf
  - expect: {cards: {Ambessa The Wolf: {might: 4, damage: 2}}}
  - A: empower Ambessa The Wolf
  - resolve
  - A: play Incinerate on Ambessa The Wolf
expect: {A: {energy: 0, power: 0}, cards: {Ambessa The Wolf: {might: 7, damage: 2}}}
variants:
  - title: in combat
    position:
      A: {board: [{card: Ambessa The Wolf, empowered: true}]}
      B: {board: [{might: 7, at: West, as: guard}]}
    steps:
      - A: move Ambessa The Wolf to West
    expect: {A: {trash: [Ambessa The Wolf]}}
---
game: riftbound
title: Decree of Strength has an opponent recycle a Mind card of your choice from their hand
proves: [CR-417]
options: {preset: core-1.5}
position:
  A: {hand: [Decree of Strength]}
  B: {hand: [Stupefy, Mega-Mech, Cleave], board: [Karma Channeler]}
steps:
  - A: play Decree of Strength
  - expect: {legal: [Choose Mega-Mech, Choose Stupefy]}
  - A: choose Stupefy
expect: {B: {hand: [Mega-Mech, Cleave], deck: 11}, cards: {Karma Channeler: {might: 7}}}
---
game: riftbound
title: Gangplank, Naval once empowered, gains 3 might instead of being stunned, weakened or returned by what chooses him
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {board: [{card: Gangplank Naval, at: West}], hand: [Rune Prison, Stupefy, Rebuke], runes: [], pool: {energy: 5, body: 2, calm: 1, chaos: 2}}
steps:
  - A: empower Gangplank Naval
  - resolve
  - A: play Rune Prison on Gangplank Naval
  - expect: {cards: {Gangplank Naval: {might: 9, is_not: stunned}}}
  - A: play Stupefy on Gangplank Naval
  - expect: {cards: {Gangplank Naval: {might: 12}}}
  - A: play Rebuke on Gangplank Naval
expect: {A: {energy: 0, power: 0}, cards: {Gangplank Naval: {might: 15}}}
variants:
  - title: not empowered
    steps:
      - A: play Rune Prison on Gangplank Naval
      - resolve
      - A: play Stupefy on Gangplank Naval
      - expect: {cards: {Gangplank Naval: {might: 5, is: stunned}}}
      - A: play Rebuke on Gangplank Naval
    expect: {cards: {Gangplank Naval: {zone: hand}}}
  - title: effects that do not choose him
    position:
      A: {board: [], hand: [Thousand-Tailed Watcher, Whirlwind], runes: [], pool: {energy: 10, mind: 1, chaos: 1}}
      B: {board: [{card: Gangplank Naval, empowered: true}]}
    steps:
      - A: play Thousand-Tailed Watcher
      - expect: {cards: {Gangplank Naval: {might: 3}}}
      - A: play Whirlwind
      - B: choose Gangplank Naval
      - A: done
    expect: {B: {hand: [Gangplank Naval]}}
  - title: a stun that does not choose him
    position:
      A: {board: [], hand: [Gangplank Naval, Sanction], runes: [], pool: {energy: 9, calm: 1}}
      B: {board: [{card: Vex Apathetic, at: West}]}
    steps:
      - A: play Gangplank Naval
      - A: play Sanction
      - A: choose empower
      - A: choose Gangplank Naval
    expect: {cards: {Gangplank Naval: {might: 6, empowered: 1, is: stunned}}}
---
game: riftbound
title: Hextech Disc is exhausted to be empowered, and gives that up for a Mech in base
proves: [CR-827, "443.1"]
options: {preset: core-1.5}
position:
  A: {board: [Hextech Disc, {might: 1, at: West, as: guard}], runes: [], pool: {energy: 1}}
steps:
  - {A: use Hextech Disc Mech, refused: true}
  - A: use Hextech Disc Empower
expect: {cards: {Hextech Disc: {empowered: 1, is: exhausted}}}
variants:
  - title: empowered and ready
    position:
      A: {board: [{card: Hextech Disc, empowered: true}, {might: 1, at: West, as: guard}]}
    steps:
      - A: use Hextech Disc Mech
    expect: {never: [token_entry_chosen], A: {base: [Hextech Disc, Mech], energy: 0}, cards: {Hextech Disc: {empowered: 0, is: exhausted}}}
---
game: riftbound
title: Jayce, Hammer in Hand takes one of three keywords for the turn as he becomes ready
proves: ["355.3"]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Jayce Hammer in Hand, exhausted: true}]}
steps:
  - A: choose Assault
expect: {cards: {Jayce Hammer in Hand: {is: Assault 2, is_not: [Deflect 2, Ganking]}}}
variants:
  - title: Deflect
    steps:
      - A: choose Deflect
    expect: {cards: {Jayce Hammer in Hand: {is: Deflect 2}}}
  - title: Ganking
    steps:
      - A: choose Ganking
    expect: {cards: {Jayce Hammer in Hand: {is: Ganking}}}
---
game: riftbound
title: Wild Claw plays a permanent from the top five for 5 energy less, and may empower it
proves: [CR-356, "388.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Wild Claw], deck: [Gust, Gust, Gust, Gust, Nasus Ascended, Defy], deck_size: 6, runes: [], pool: {energy: 10, body: 1, calm: 1}}
steps:
  - A: play Wild Claw
  - A: choose Nasus Ascended
  - A: accept
expect: {A: {energy: 0, power: 0, deck: [Defy, Gust, Gust, Gust, Gust]}, cards: {Nasus Ascended: {empowered: 1, zone: board}}}
variants:
  - title: left unempowered
    steps:
      - A: play Wild Claw
      - A: choose Nasus Ascended
      - A: decline
    expect: {cards: {Nasus Ascended: {empowered: 0, zone: board}}}
  - title: nothing is taken
    steps:
      - A: play Wild Claw
      - A: done
    expect: {A: {base: 0, deck: 6}, chain: 0}
---
game: riftbound
title: Cataclysmic Duel leaves each player one unit of their choice
proves: [355.10.e]
options: {preset: core-1.5}
position:
  A: {hand: [Cataclysmic Duel], board: [{might: 1, as: one}, {might: 2, as: two}, Orb of Regret]}
  B: {board: [{might: 3, as: three}, {might: 4, at: West, as: four}]}
steps:
  - A: play Cataclysmic Duel
  - expect: {legal: [Choose one, Choose two]}
  - A: choose two
  - B: choose four
expect: {A: {base: [two, Orb of Regret]}, B: {trash: [three], West: [four]}}
---
game: riftbound
title: Corrupted Dragon enters ready while you need more than 3 points
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Corrupted Dragon], points: 4}
steps:
  - A: play Corrupted Dragon
expect: {cards: {Corrupted Dragon: {is_not: exhausted, zone: board}}}
variants:
  - title: 3 points short
    position:
      A: {points: 5}
    expect: {cards: {Corrupted Dragon: {is: exhausted}}}
---
game: riftbound
title: Corrupted Dragon may send home any number of the defenders that have 5 might or less
proves: [CR-449, "355.13"]
options: {preset: core-1.5}
position:
  A: {board: [Corrupted Dragon, {might: 1, as: friend}]}
  B: {board: [{might: 5, at: West, as: five}, {might: 4, at: West, as: four}, {might: 6, at: West, stunned: true, as: six}, {might: 1, at: West, stunned: true, as: one}, {might: 1, at: East, as: far}]}
steps:
  - A: move Corrupted Dragon to West with friend
  - A: accept
  - {A: choose six, refused: CR-355}
  - {A: choose far, refused: CR-355}
  - {A: choose friend, refused: CR-355}
  - A: choose five
  - A: choose four
  - A: done
expect: {B: {base: [five, four], trash: [six, one]}}
variants:
  - title: none
    position:
      B: {board: [{might: 1, at: West, as: one}]}
    steps:
      - A: move Corrupted Dragon to West
      - A: accept
      - A: done
    expect: {B: {trash: [one]}}
---
game: riftbound
title: Renekton, Brute buys might for energy, and is empowered on reaching 10
proves: [CR-383, "442.1"]
options: {preset: core-1.5}
position:
  A: {board: [{card: Renekton Brute, bonus: 4}], runes: [], pool: {energy: 2}}
steps:
  - A: use Renekton Brute
  - expect: {cards: {Renekton Brute: {might: 9, empowered: 0, is_not: [Deflect, Ganking]}}}
  - A: use Renekton Brute
  - expect: {A: {energy: 0}}
  - A: end turn
expect: {cards: {Renekton Brute: {might: 4, is: [Deflect, Ganking]}}}
