game: riftbound
title: Zhonya's Hourglass costs 2 energy from hand, or 1 power to hide and nothing more
answer: Played from hand it enters the base ready. Hidden, it is later played for free, so the two costs never add up.
proves: [R05]
position:
  A: {hand: [Zhonya's Hourglass], board: [{might: 1, at: West}], runes: [2x Calm Rune]}
  B: {board: [{might: 1, as: raider}]}
steps:
  - A: play Zhonya's Hourglass
expect: {A: {runes: 2, ready runes: 0}, cards: {Zhonya's Hourglass: {place: base, is_not: exhausted}}}
variants:
  - title: Hidden with the last rune, it is played with none
    position: {A: {runes: [Calm Rune]}}
    steps:
      - A: hide Zhonya's Hourglass at West
      - A: end turn
      - B: move raider to East
      - A: play Zhonya's Hourglass from facedown
    expect: {A: {runes: 0, base: [Zhonya's Hourglass]}, events: [{type: cost_paid, times: 1}]}
---
game: riftbound
title: A card is hidden for 1 power, and from the next turn is played for free as a Reaction
answer: Pakaa Cub cannot come out on the turn that it is hidden. Later it answers a spell at no cost, and enters exhausted like any unit.
proves: [R44, CR-811]
position:
  A: {hand: [Pakaa Cub], board: [{might: 1, at: West}], runes: [Fury Rune]}
  B: {hand: [Progress Day]}
steps:
  - A: hide Pakaa Cub at West
  - {A: play Pakaa Cub, refused: CR-811}
  - A: end turn
  - B: play Progress Day
  - A: play Pakaa Cub from facedown
  - now: {chain: [Progress Day]}
expect: {A: {runes: 0}, cards: {Pakaa Cub: {place: West, is: exhausted}}}
variants:
  - title: It can be played from hand for its usual cost instead
    position: {A: {runes: [3x Body Rune]}}
    steps:
      - A: play Pakaa Cub to base
    expect: {A: {base: [Pakaa Cub], runes: 3, ready runes: 0}}
  - title: From hand it is no Reaction
    position: {active: B, A: {runes: [3x Body Rune]}}
    steps:
      - B: play Progress Day
      - {A: play Pakaa Cub, refused: CR-309}
    expect: {A: {hand: [Pakaa Cub]}}
---
game: riftbound
title: A card is hidden at a battlefield that you control, whoever brought it
answer: Having supplied the battlefield gives no right to hide there.
proves: [R44, CR-811]
superseded: R44 speaks of a battlefield that you own. Under every edition it is control that counts.
position:
  battlefields: [{card: West, owner: A}, {card: East, owner: B}]
  A: {hand: [Pakaa Cub], board: [{might: 1, at: East}]}
steps:
  - {A: hide Pakaa Cub at West, refused: CR-811}
  - A: hide Pakaa Cub at East
expect: {A: {facedown: [Pakaa Cub]}, hidden: {B: [Pakaa Cub]}}
---
game: riftbound
title: A champion cannot be hidden from the champion zone
answer: The FAQ keeps the ban of edition 1.0. Core Rules 1.5 allows it.
proves: [R44, CR-811]
position:
  A: {champion: ["Teemo, Scout"], board: [{might: 1, at: West}]}
steps:
  - {A: hide Teemo at West, refused: R44}
expect: {A: {facedown: 0}}
variants:
  - title: Under Core Rules 1.5 it can
    options: {preset: core-1.5}
    steps:
      - A: hide Teemo at West
    expect: {A: {facedown: ["Teemo, Scout"], champion: 0}}
---
game: riftbound
title: A hidden card waits a turn, costs nothing, and targets only at its battlefield
answer: Power of any domain hides it. On a later turn it plays for free, with its targets where it lay.
proves: [R50, CR-811]
position:
  A: {hand: [Hidden Blade], board: [{might: 1, at: West}], runes: [Fury Rune]}
  B: {board: [{might: 5, as: raider}, {might: 2, at: East, as: far}]}
steps:
  - A: hide Hidden Blade at West
  - {A: play Hidden Blade, refused: CR-811}
  - A: end turn
  - B: move raider to West
  - {A: play Hidden Blade on far, refused: CR-811}
  - A: play Hidden Blade on raider
expect: {B: {trash: [raider]}, A: {runes: 0}}
---
game: riftbound
title: A battlefield takes one hidden card, and a base takes none
answer: Only a card such as Bandle Tree makes room for a second.
proves: [R50, CR-811]
position:
  A: {hand: [Block, Pakaa Cub], board: [{might: 1, at: West}]}
steps:
  - {A: hide Block at base, refused: CR-811}
  - A: hide Block at West
  - {A: hide Pakaa Cub at West, refused: CR-811}
expect: {A: {facedown: [Block]}}
variants:
  - title: Bandle Tree takes two
    position: {A: {board: [{might: 1, at: Bandle Tree}]}}
    steps:
      - A: hide Block at Bandle Tree
      - A: hide Pakaa Cub at Bandle Tree
    expect: {A: {facedown: [Block, Pakaa Cub]}}
---
game: riftbound
title: Zhonya's Hourglass played from facedown guards only that battlefield
answer: The FAQ confines every effect of a hidden card. Core Rules 1.5 confines only its choices, and the Hourglass makes none.
proves: [R50, CR-811]
position:
  active: B
  A:
    board: [{might: 2, at: West, as: near}, {might: 2, at: East, as: far}]
    facedown: [{card: Zhonya's Hourglass, at: West}]
  B: {hand: [Hextech Ray]}
steps:
  - B: play Hextech Ray on far
  - A: play Zhonya's Hourglass from facedown
expect: {A: {trash: [far], base: [Zhonya's Hourglass]}}
variants:
  - title: Under Core Rules 1.5 it saves a unit anywhere
    options: {preset: core-1.5}
    expect: {A: {trash: [Zhonya's Hourglass], base: [far]}}
  - title: At its own battlefield it saves under either reading
    steps:
      - B: play Hextech Ray on near
      - A: play Zhonya's Hourglass from facedown
    expect: {A: {trash: [Zhonya's Hourglass], base: [near]}}
---
game: riftbound
title: Stand United played from facedown helps only the buffed units at that battlefield
answer: Its second sentence chooses nothing, so under Core Rules 1.5 it reaches the whole board.
proves: [R50, CR-811]
position:
  A:
    board: [{might: 2, at: West, as: near}, {might: 2, at: East, buffs: 1, as: far}]
    facedown: [{card: Stand United, at: West}]
steps:
  - A: play Stand United on near
expect: {cards: {near: {might: 4}, far: {might: 3}}}
variants:
  - title: Under Core Rules 1.5 it helps them all
    options: {preset: core-1.5}
    expect: {cards: {near: {might: 4}, far: {might: 4}}}
---
game: riftbound
title: Tideturner from facedown targets a unit somewhere else, as its text demands
answer: A target that could never be at the hidden card's battlefield is not confined to it, under either preset.
proves: [R50, CR-811, CR-002]
superseded: R50 allows no exception. Tideturner's own text overrides it, and Core Rules 1.5 says so outright.
position:
  A: {board: [{might: 1, at: West}, {might: 5, as: giant}], facedown: [Tideturner]}
steps:
  - A: play Tideturner from facedown, accept, choose giant
expect: {cards: {giant: {place: West}, Tideturner: {place: base}}}
