game: riftbound
title: Emperor's Dais lets its conqueror pay 1 energy and return a unit there for a Sand Soldier there
proves: [383.3.b]
options: {preset: core-1.5}
position:
  battlefields: [West, Emperor's Dais]
  A: {board: [{might: 1, as: scout}, {might: 1, as: reserve}], runes: [Calm Rune]}
steps:
  - A: move scout to Emperor's Dais
  - A: accept
expect: {A: {hand: [scout], Emperor's Dais: [Sand Soldier], ready runes: 0}}
variants:
  - title: conquering another battlefield
    steps: [A: move scout to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Forge of the Fluft lets its controller's legend exhaust to attach an Equipment
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {legend: Purifier, board: [{might: 1, at: Forge of the Fluft, as: scout}, B.F. Sword, Iron Ballista], runes: []}
  B: {legend: Glorious Executioner, board: [{might: 1, as: rival}, Cull]}
steps:
  - A: use Purifier
expect: {cards: {scout: {might: 4}, Purifier: {is: exhausted}}}
variants:
  - title: an enemy legend
    position:
      active: B
    steps:
      - now: {legal: [Equip Cull, Move rival to Forge of the Fluft, Move rival to West, Exhaust Chaos Rune, End the turn]}
    expect: {cards: {rival: {might: 1}}}
  - title: nobody controls it
    position:
      battlefields: [West, Forge of the Fluft]
      A: {board: [{might: 1, as: scout}, B.F. Sword]}
    steps:
      - now: {legal: [Move scout to West, Move scout to Forge of the Fluft, End the turn]}
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Forgotten Monument cannot be scored before a player's third turn
proves: [CR-471]
options: {preset: core-1.5}
position:
  turn: 3
  battlefields: [West, Forgotten Monument]
  A: {board: [{might: 1, as: scout}, {might: 1, as: squire}]}
steps:
  - A: move scout to Forgotten Monument
  - expect: {A: {points: 0}, cards: {Forgotten Monument: {is: controlled by A}}}
  - A: end turn
  - B: end turn
expect: {A: {points: 1}}
variants:
  - title: another battlefield can
    steps: [A: move squire to West]
  - title: nor held
    position:
      phase: awaken
      A: {board: [{might: 1, at: Forgotten Monument, as: scout}]}
    steps: []
    expect: {A: {points: 0}}
---
game: riftbound
title: Hall of Legends lets its conqueror ready their legend for 1 energy
proves: [355.10.g]
options: {preset: core-1.5}
position:
  battlefields: [West, Hall of Legends]
  A: {legend: {card: Blind Monk, exhausted: true}, board: [{might: 1, as: scout}], runes: [Calm Rune]}
  B: {legend: {card: Unforgiven, exhausted: true}}
steps:
  - A: move scout to Hall of Legends
  - A: accept
expect: {A: {ready runes: 0}, cards: {Blind Monk: {is_not: exhausted}, Unforgiven: {is: exhausted}}}
variants:
  - title: conquering another battlefield
    steps: [A: move scout to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Marai Spire takes 1 energy off its controller's Repeat costs
proves: [356.4.c]
options: {preset: core-1.5}
position:
  A: {hand: [Danger Zone], board: [{might: 1, at: Marai Spire, as: scout}], runes: [3x Fury Rune], pool: {fury: 2}}
steps:
  - A: play Danger Zone, repeat
expect: {A: {ready runes: 2}}
variants:
  - title: the spell's own cost stays
    steps: [A: play Danger Zone]
  - title: an opponent pays in full
    position:
      active: B
      B: {hand: [Danger Zone], runes: [3x Fury Rune], pool: {fury: 2}}
    steps:
      - B: play Danger Zone, repeat
    expect: {B: {ready runes: 1}}
---
game: riftbound
title: Minefield puts the top two cards of its conqueror's deck into the trash
proves: [CR-471]
options: {preset: core-1.5}
position:
  battlefields: [West, Minefield]
  A: {board: [{might: 1, as: scout}], deck: [Cleave, Gust]}
steps:
  - A: move scout to Minefield
expect: {A: {trash: [Gust, Cleave], deck: 8}}
variants:
  - title: holding
    position:
      phase: awaken
      A: {board: [{might: 1, at: Minefield, as: scout}]}
    steps: []
    expect: {A: {trash: 0, points: 1}}
---
game: riftbound
title: Ornn's Forge takes 1 energy off its controller's first gear card of each turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Iron Ballista, Mask of Foresight, Daring Poro], board: [{might: 1, at: Ornn's Forge, as: scout}, Treasure Hunter], runes: [6x Fury Rune]}
steps:
  - A: play Daring Poro
  - A: play Iron Ballista
  - expect: {A: {ready runes: 2}}
  - A: play Mask of Foresight
expect: {A: {ready runes: 0}}
variants:
  - title: a Gold token does not use it up
    steps: [A: move Treasure Hunter to West, A: play Iron Ballista]
    expect: {A: {ready runes: 4}}
  - title: an opponent's gear is neither cheaper nor the first
    position:
      B: {hand: [Spinning Axe], runes: [3x Fury Rune]}
      A: {hand: [Cleave, Iron Ballista]}
    steps: [A: play Cleave on scout, B: play Spinning Axe, A: play Iron Ballista]
    expect: {A: {ready runes: 3}, B: {ready runes: 1}}
---
game: riftbound
title: Power Nexus sells its holder a further point for 4 power
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: Power Nexus, as: scout}], runes: [2x Fury Rune, 2x Calm Rune]}
steps:
  - A: accept
expect: {A: {points: 2, runes: 2}}
variants:
  - title: three runes are too few
    position:
      A: {runes: [3x Fury Rune]}
    steps: []
    expect: {A: {points: 1, runes: 5}}
---
game: riftbound
title: Ravenbloom Conservatory shows its defender's top card, which goes to hand if it is a spell
proves: [383.4.f, 190.6.d]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: raider}]}
  B: {board: [{might: 2, at: Ravenbloom Conservatory, as: guard}], deck: [Cleave, Gust], deck_size: 2}
steps:
  - A: move raider to Ravenbloom Conservatory
expect: {B: {hand: [Cleave], deck: [Gust]}}
variants:
  - title: another card is recycled
    position:
      B: {deck: [Daring Poro, Gust]}
    expect: {B: {hand: 0, deck: [Gust, Daring Poro]}}
  - title: its defender does not control it
    position:
      battlefields: [West, Ravenbloom Conservatory]
      B: {hand: [Ride the Wind], board: [{might: 2, as: guard}]}
    steps:
      - A: move raider to Ravenbloom Conservatory
      - B: play Ride the Wind on guard to Ravenbloom Conservatory
    expect: {B: {hand: 0, deck: [Cleave, Gust]}, never: [ability_triggered]}
---
game: riftbound
title: Rockfall Path lets no unit be played there, though units can move there
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Daring Poro], board: [{might: 1, at: Rockfall Path, as: guard}, {might: 1, at: West, as: scout}, {might: 1, as: squire}]}
steps:
  - {A: play Daring Poro to Rockfall Path, refused: true}
  - A: play Daring Poro to West
  - A: move squire to Rockfall Path
expect: {A: {West: [scout, Daring Poro], Rockfall Path: [guard, squire]}}
variants:
  - title: a token
    position:
      A: {hand: [], board: [Corina Veraza]}
      battlefields: [West, Rockfall Path]
    steps: [A: move Corina Veraza to Rockfall Path]
    expect: {A: {board: [Corina Veraza]}}
---
game: riftbound
title: Seat of Power draws its conqueror a card for each other battlefield of their side
proves: [CR-471]
options: {preset: core-1.5}
position:
  battlefields: [West, Seat of Power]
  A: {board: [{might: 1, as: scout}, {might: 1, at: West, as: guard}]}
steps:
  - A: move scout to Seat of Power
expect: {A: {hand: 1}}
variants:
  - title: the other is an enemy's
    position:
      A: {board: [{might: 1, as: scout}]}
      B: {board: [{might: 1, at: West, as: rival}]}
    expect: {A: {hand: 0, points: 1}}
  - title: an ally's counts
    mode: 2v2
    position:
      battlefields: [West, East, Seat of Power]
      C: {board: [{might: 1, at: East, as: ally}]}
    expect: {A: {hand: 2}}
---
game: riftbound
title: Sunken Temple sells a card for 1 energy to whoever conquers it with a Mighty unit
proves: [CR-471]
options: {preset: core-1.5}
position:
  battlefields: [West, Sunken Temple]
  A: {board: [{might: 5, as: big}, {might: 4, as: small}], runes: [Calm Rune]}
steps:
  - A: move big to Sunken Temple
  - A: accept
expect: {A: {hand: 1, ready runes: 0}}
variants:
  - title: the Mighty unit stays in base
    steps: [A: move small to Sunken Temple]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: The Papertree has each player channel an exhausted rune when it is held
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: The Papertree, as: scout}], runes: []}
  B: {runes: []}
expect: {A: {runes: 3, ready runes: 2}, B: {runes: 1, ready runes: 0}}
variants:
  - title: conquering
    position:
      phase: main
      battlefields: [West, The Papertree]
      A: {board: [{might: 1, as: scout}]}
    steps: [A: move scout to The Papertree]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Treasure Hoard sells its conqueror an exhausted Gold for 1 energy
proves: [CR-471]
options: {preset: core-1.5}
position:
  battlefields: [West, Treasure Hoard]
  A: {board: [{might: 1, as: scout}], runes: [Calm Rune]}
steps:
  - A: move scout to Treasure Hoard
  - A: accept
expect: {A: {ready runes: 0, base: [Gold]}, cards: {Gold: {is: exhausted}}}
variants:
  - title: with no energy
    position:
      A: {runes: []}
    steps: [A: move scout to Treasure Hoard]
    expect: {A: {base: 0, points: 1}}
---
game: riftbound
title: Veiled Temple lets its conqueror ready a friendly gear, and detach it if it is an Equipment
proves: [CR-716]
options: {preset: core-1.5}
position:
  battlefields: [West, Veiled Temple]
  A: {board: [{might: 1, as: scout}, {card: B.F. Sword, "on": scout, exhausted: true}]}
  B: {board: [Mask of Foresight]}
steps:
  - A: move scout to Veiled Temple
  - A: accept
  - A: accept
expect: {cards: {scout: {might: 1}, B.F. Sword: {place: base, is_not: exhausted}}}
variants:
  - title: it stays attached
    steps: [A: move scout to Veiled Temple, A: accept, A: decline]
    expect: {cards: {scout: {might: 4}, B.F. Sword: {is_not: exhausted}}}
  - title: other gear is only readied
    position:
      A: {board: [{might: 1, as: scout}, {card: Iron Ballista, exhausted: true}]}
    steps: [A: move scout to Veiled Temple, A: accept]
    expect: {cards: {Iron Ballista: {is_not: exhausted}}, never: [way_chosen]}
