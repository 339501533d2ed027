game: riftbound
title: Cannon Barrage hits the enemies that are in a combat, and no others
position:
  active: B
  A: {hand: [Cannon Barrage], board: [{might: 1, at: West, as: guard}]}
  B: {board: [{might: 2, at: West, as: raider}, {might: 2, at: West, as: squire}, {might: 2, at: East, as: far}, {might: 2, as: home}]}
steps:
  - A: play Cannon Barrage
expect: {A: {West: [guard]}, B: {trash: [raider, squire], board: [far, home]}}
variants:
  - title: a showdown that is no combat
    position:
      B: {board: [{might: 2, as: raider}]}
    steps:
      - B: move raider to East
      - A: play Cannon Barrage
    expect: {B: {East: [raider]}, never: [damage_dealt]}
---
game: riftbound
title: Challenge makes a friend and an enemy hit each other, wherever they are
proves: [CR-438]
position:
  A: {hand: [Challenge], board: [{might: 5, as: mine}, {might: 1, as: squire}]}
  B: {board: [{might: 3, as: theirs}]}
steps:
  - A: play Challenge
  - {A: choose theirs, refused: CR-355}
  - A: choose mine
expect: {B: {trash: [theirs]}, cards: {mine: {damage: 3}}}
variants:
  - title: the enemy has gone
    position:
      B: {hand: [Retreat]}
    steps:
      - A: play Challenge on mine and theirs
      - B: play Retreat on theirs
    expect: {never: [damage_dealt]}
---
game: riftbound
title: Confront draws a card, and your units enter ready for that turn only
position:
  A: {hand: [Confront, Faithful Manufactor], facedown: [Pakaa Cub], board: [{might: 1, at: West, as: guard}]}
  B: {board: [{might: 1, as: raider}]}
steps:
  - A: play Confront
  - expect: {A: {hand: 2}}
  - A: play Faithful Manufactor
  - expect: {cards: {Faithful Manufactor: {is_not: exhausted}, Recruit: {is_not: exhausted}}}
  - A: end turn
  - B: move raider to West
  - A: play Pakaa Cub
  - B: assign guard
expect: {cards: {Pakaa Cub: {is: exhausted}}}
variants:
  - title: an opponent's unit
    position: {A: {hand: [Confront, Consult the Past]}, B: {hand: [Shen Kinkou]}}
    steps: [A: play Confront, resolve, A: play Consult the Past, B: play Shen]
    expect: {cards: {Shen Kinkou: {is: exhausted}}}
---
game: riftbound
title: Flurry of Blades hits both sides at every battlefield, and spares the bases
position:
  A: {hand: [Flurry of Blades], board: [{might: 2, at: West, as: mine}, {might: 1, as: home}]}
  B: {board: [{might: 1, at: East, as: theirs}, {might: 1, as: safe}]}
steps:
  - A: play Flurry of Blades
expect: {B: {trash: [theirs], base: [safe]}, cards: {mine: {damage: 1}, home: {damage: 0, place: base}}}
---
game: riftbound
title: Mobilize brings an exhausted rune, or a card once the rune deck is empty
position:
  A: {hand: [Mobilize], runes: [2x Body Rune]}
steps:
  - A: play Mobilize
expect: {A: {runes: 3, ready runes: 0, hand: 0}}
variants:
  - title: no rune is left
    position:
      A: {rune_deck_size: 0}
    expect: {A: {runes: 2, hand: 1}}
---
game: riftbound
title: Catalyst of Aeons brings two exhausted runes, and a card if it falls short
position:
  A: {hand: [Catalyst of Aeons], runes: [4x Body Rune], rune_deck_size: 2}
steps:
  - A: play Catalyst of Aeons
expect: {A: {runes: 6, ready runes: 0, hand: 0}}
variants:
  - title: one rune is left
    position:
      A: {rune_deck_size: 1}
    expect: {A: {runes: 5, ready runes: 0, hand: 1}}
---
game: riftbound
title: Spoils of War draws two, and is 2 energy cheaper after an enemy's death
proves: [CR-356]
position:
  A: {hand: [Spoils of War, Flurry of Blades], runes: [6x Body Rune], pool: {body: 1}}
  B: {board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Flurry of Blades
  - resolve
  - A: play Spoils of War
expect: {A: {hand: 2, ready runes: 3}}
variants:
  - title: after a friend's death
    position:
      A: {board: [{might: 1, at: West, as: scout}]}
      B: {board: []}
    expect: {A: {hand: 2, ready runes: 1}}
---
game: riftbound
title: Unyielding Spirit stops the damage of spells and abilities, but not of combat
proves: [CR-438]
position:
  A: {hand: [Hextech Ray], board: [Iron Ballista, {might: 2, as: raider}]}
  B: {hand: [Unyielding Spirit], board: [{might: 2, at: West, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - B: play Unyielding Spirit
  - resolve
  - A: use Iron Ballista on guard
  - expect: {cards: {guard: {damage: 0, place: West}}}
  - A: move raider to West
expect: {A: {trash: [Hextech Ray, raider]}, B: {trash: [Unyielding Spirit, guard]}}
---
game: riftbound
title: Wallop readies a unit, and is free if a buff is spent
proves: [CR-356]
position:
  A: {hand: [Wallop], board: [{might: 1, buffs: 1, exhausted: true, as: scout}], runes: [2x Body Rune]}
steps:
  - A: play Wallop with the extra cost on scout
expect: {A: {ready runes: 2}, cards: {scout: {buffs: 0, is_not: exhausted}}}
variants:
  - title: paid for
    steps:
      - A: play Wallop on scout
    expect: {A: {ready runes: 0}, cards: {scout: {buffs: 1, is_not: exhausted}}}
  - title: only a buff of your own can be spent
    position:
      A: {board: [{might: 1, buffs: 1, exhausted: true, as: scout}, {might: 1}]}
      B: {board: [{might: 1, buffs: 1}]}
---
game: riftbound
title: Overt Operation readies the friends whose buffs you spend, and then buffs them all
proves: [CR-701]
position:
  A: {hand: [Overt Operation], board: [{might: 1, buffs: 1, exhausted: true, as: spender}, {might: 1, buffs: 1, exhausted: true, as: keeper}, {might: 1, at: West, exhausted: true, as: plain}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Overt Operation
  - A: choose spender
expect:
  cards: {spender: {buffs: 1, is_not: exhausted}, keeper: {buffs: 1, is: exhausted}, plain: {buffs: 1, is: exhausted}, rival: {buffs: 0}}
variants:
  - title: no buff is spent
    steps: [A: play Overt Operation, A: choose nothing]
    expect: {cards: {spender: {is: exhausted}, plain: {buffs: 1}}}
  - title: both are spent, and no other unit is on offer
    position: {B: {board: [{might: 1, buffs: 1, as: rival}]}}
    steps:
      - A: play Overt Operation
      - resolve
      - {now: {legal: [Choose spender, Choose keeper]}}
      - A: choose spender and keeper
    expect: {cards: {spender: {is_not: exhausted}, keeper: {is_not: exhausted}}}
---
game: riftbound
title: Primal Strength gives 7 might until the turn ends
proves: [CR-317]
position:
  A: {hand: [Primal Strength], board: [{might: 1, as: scout}]}
steps:
  - A: play Primal Strength on scout
  - expect: {cards: {scout: {might: 8}}}
  - A: end turn
expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Sabotage shows an opponent's hand, and recycles a card from it that is no unit
proves: [CR-417, CR-128]
position:
  A: {hand: [Sabotage]}
  B: {hand: [Cleave, Arena Bar, Pakaa Cub]}
steps:
  - A: play Sabotage
  - A: choose Arena Bar
expect: {B: {hand: [Cleave, Pakaa Cub], deck: 11, trash: 0}}
variants:
  - title: a hand of units
    position:
      B: {hand: [Pakaa Cub]}
    steps:
      - A: play Sabotage
    expect: {B: {hand: [Pakaa Cub], deck: 10}, events: [Pakaa Cub]}
---
game: riftbound
title: Gentlemen's Duel gives a friend 3 might before it trades blows with an enemy
proves: [CR-438]
position:
  A: {hand: [Gentlemen's Duel], board: [{might: 2, as: mine}]}
  B: {board: [{might: 4, as: theirs}]}
steps:
  - A: play Gentlemen's Duel on mine and theirs
expect: {B: {trash: [theirs]}, cards: {mine: {might: 5, damage: 4}}}
variants:
  - title: it takes one of each side
    steps:
      - {A: play Gentlemen's Duel on theirs, refused: CR-355}
      - A: play Gentlemen's Duel on mine
      - {A: choose mine, refused: CR-355}
---
game: riftbound
title: Arena Bar buffs a friend only if that friend is exhausted
proves: [CR-701, CR-399]
position:
  A: {board: [Arena Bar, {might: 1, exhausted: true, as: tired}, {might: 1, as: fresh}]}
  B: {board: [{might: 1, exhausted: true, as: rival}]}
steps:
  - A: use Arena Bar
expect: {cards: {tired: {buffs: 1}, fresh: {buffs: 0}, rival: {buffs: 0}, Arena Bar: {is: exhausted}}}
variants:
  - title: nobody is exhausted
    position:
      A: {board: [Arena Bar, {might: 1, as: fresh}]}
    steps:
      - {A: use Arena Bar, refused: CR-355}
    expect: {cards: {fresh: {buffs: 0}}}
---
game: riftbound
title: Pirate's Haven gives 1 might to each friend that you ready, as the turn starts too
proves: [CR-315]
position:
  phase: awaken
  A: {hand: [Wallop], board: [Pirate's Haven, {might: 1, exhausted: true, as: tired}, {might: 1, as: fresh}]}
steps:
  - expect: {cards: {tired: {might: 2}, fresh: {might: 1}}}
  - A: move fresh to West
  - resolve
  - A: play Wallop on fresh
expect: {cards: {fresh: {might: 2}}}
variants:
  - title: a unit that is ready already, or enters ready
    position:
      phase: main
      A: {hand: [Wallop, Vanguard Attendant]}
    steps:
      - A: play Wallop on fresh
      - A: play Vanguard Attendant
    expect: {cards: {fresh: {might: 1}, Vanguard Attendant: {might: 5}}}
  - title: an opponent readies it
    position:
      phase: main
      active: B
      B: {hand: [Wallop]}
    steps:
      - B: play Wallop on tired
    expect: {cards: {tired: {might: 1, is_not: exhausted}}}
  - title: you ready an enemy
    position: {phase: main, B: {board: [{might: 1, exhausted: true, as: rival}]}}
    steps: [A: play Wallop on rival]
    expect: {cards: {rival: {might: 1, is_not: exhausted}}}
---
game: riftbound
title: Mistfall readies a friend that you have just buffed, for its exhaustion and 1 Body power
proves: [CR-383, CR-701]
position:
  A: {board: [Mistfall, Arena Bar, {might: 1, exhausted: true, as: scout}], runes: [Body Rune]}
steps:
  - A: use Arena Bar on scout
  - A: accept
expect: {A: {runes: 0}, cards: {scout: {is_not: exhausted}, Mistfall: {is: exhausted}}}
variants:
  - title: the wrong power
    position:
      A: {runes: [Fury Rune]}
    steps:
      - A: use Arena Bar on scout
    expect: {cards: {scout: {buffs: 1, is: exhausted}}}
  - title: it had a buff already
    position:
      A: {board: [Mistfall, Arena Bar, {might: 1, exhausted: true, buffs: 1, as: scout}]}
    steps:
      - A: use Arena Bar on scout
    expect: {never: [ability_triggered]}
  - title: an opponent buffs their own
    position: {active: B, B: {board: [Arena Bar as bar, {might: 1, exhausted: true, as: rival}]}}
    steps: [B: use bar on rival]
    expect: {cards: {rival: {buffs: 1}}, never: [ability_triggered]}
  - title: a teammate buffs your unit
    mode: 2v2
    position: {active: C, C: {legend: Blind Monk}}
    steps: [C: use Blind Monk on scout]
    expect: {cards: {scout: {buffs: 1}}, never: [ability_triggered]}
---
game: riftbound
title: Dazzling Aurora ends your turn by playing the first unit of your deck for free
proves: [CR-317, CR-417]
position:
  A: {board: [Dazzling Aurora], deck: [Cleave, Gust, Mountain Drake, Pakaa Cub], deck_size: 4, runes: []}
steps:
  - A: end turn
  - expect: {A: {base: [Dazzling Aurora, Mountain Drake], deck: 3, banishment: 0}}
  - B: end turn
expect: {A: {base: 2, hand: [Pakaa Cub]}}
variants:
  - title: a deck with no unit
    position:
      A: {deck: [Cleave, Gust], deck_size: 2}
    steps:
      - A: end turn
    expect: {A: {base: 1, deck: 2}, B: {points: 0}}
---
game: riftbound
title: Seal of Strength pays a Body power at once, and no other
proves: [CR-430]
position:
  A: {hand: [Seal of Strength, Sabotage, Charm], runes: [Body Rune, Fury Rune]}
  B: {board: [{might: 1, as: scout}]}
steps:
  - A: play Seal of Strength
  - {A: play Charm, refused: CR-357}
  - A: play Sabotage
expect: {A: {runes: 1, trash: [Sabotage]}, cards: {Seal of Strength: {is: exhausted}}}
