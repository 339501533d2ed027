game: riftbound
title: Disposal Expert enters ready only if you have no other unit
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [{card: Disposal Expert, as: first}, {card: Disposal Expert, as: second}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play first
  - A: play second
expect: {cards: {first: {is_not: [exhausted]}, second: {is: [exhausted]}}}
---
game: riftbound
title: Explosimian plays three Bombs to one battlefield when it holds
proves: [CR-830]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Explosimian, at: West}]}
steps:
  - A: choose East
expect: {A: {East: [Bomb, Bomb, Bomb], West: [Explosimian]}}
variants:
  - title: not when another unit holds
    position:
      A: {board: [Explosimian, {might: 1, at: West, as: keeper}]}
    steps:
      - resolve
    expect: {A: {board: 2}}
---
game: riftbound
title: Momentary Companion becomes Temporary if it is played on another player's turn
proves: [CR-816]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [{might: 1, as: scout}]}
  B: {facedown: [Momentary Companion], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Cleave on scout
  - B: play Momentary Companion
  - A: end turn
expect: {B: {trash: [Momentary Companion]}}
variants:
  - title: on your own turn it stays
    position:
      A: {hand: [Momentary Companion]}
      B: {facedown: []}
    steps:
      - A: play Momentary Companion
    expect: {cards: {Momentary Companion: {is_not: [Temporary]}}}
---
game: riftbound
title: Satchel Charge moves a friendly unit, and then plays a Bomb to any battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Satchel Charge], board: [{might: 1, at: West, as: scout}]}
  B: {board: [{might: 1, at: East, as: guard}]}
steps:
  - {A: play Satchel Charge on guard, refused: true}
  - A: play Satchel Charge on scout to base
  - A: choose East
expect: {A: {base: [scout], East: [Bomb]}}
---
game: riftbound
title: Siren of the Shallows moves from one battlefield to another, and disarms a defender there
proves: [CR-831, CR-810]
options: {preset: core-1.5}
position:
  A: {board: [{card: Siren of the Shallows, at: West}]}
  B: {board: [{might: 1, at: East, as: guard}, {might: 1, as: homebody}]}
steps:
  - A: move Siren of the Shallows to East
expect: {A: {East: [Siren of the Shallows]}, B: {trash: [guard]}}
---
game: riftbound
title: Siren's Song moves only an enemy that has moved this turn
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: scout}, {might: 1, as: idler}]}
  B: {hand: [Siren's Song], board: [{might: 1, at: East, moves: 1, as: guard}]}
steps:
  - A: move scout to West
  - A: pass
  - {B: play Siren's Song on idler, refused: true}
  - {B: play Siren's Song on guard, refused: true}
  - B: play Siren's Song on scout to base
expect: {A: {base: [scout, idler], points: 0}}
---
game: riftbound
title: Suave Negotiator has you and one opponent draw
proves: [CR-383]
options: {preset: core-1.5}
mode: ffa3
position:
  A: {hand: [Suave Negotiator]}
steps:
  - A: play Suave Negotiator
  - A: choose C
expect: {A: {hand: 1}, B: {hand: 0}, C: {hand: 1}}
---
game: riftbound
title: The Waters' Wage makes three ready Gold from facedown on your turn, and otherwise one exhausted
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {facedown: [The Waters' Wage], board: [{might: 1, at: West, as: keeper}]}
steps:
  - A: play The Waters' Wage
expect: {A: {base: [Gold, Gold, Gold]}, never: [exhausted]}
variants:
  - title: from hand
    position:
      A: {facedown: [], hand: [The Waters' Wage]}
    steps:
      - A: play The Waters' Wage
    expect: {A: {base: [Gold]}, cards: {Gold: {is: [exhausted]}}}
  - title: from facedown on an opponent's turn
    position:
      A: {facedown: [], hand: [Cleave]}
      B: {facedown: [The Waters' Wage], board: [{might: 1, at: East, as: guard}]}
    steps:
      - A: play Cleave on keeper
      - B: play The Waters' Wage
    expect: {B: {base: [Gold]}}
---
game: riftbound
title: An Offer You Can't Refuse kills a gear, and gives that gear's controller an exhausted Gold
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [An Offer You Can't Refuse]}
  B: {board: [Orb of Regret, {might: 1, as: guard}]}
steps:
  - A: play An Offer You Can't Refuse
expect: {A: {board: 0}, B: {trash: [Orb of Regret]}, cards: {Gold: {seat: B, is: [exhausted]}}}
---
game: riftbound
title: Demon Shade moves a friend to an open battlefield, or gives it Ganking if there is none
proves: [355.3]
options: {preset: core-1.5}
position:
  A: {hand: [Demon Shade], board: [{might: 1, as: scout}]}
  B: {board: [{might: 1, at: East, as: guard}]}
steps:
  - A: play Demon Shade
  - A: choose move
expect: {A: {West: [scout], points: 1}}
variants:
  - title: with an open battlefield, the other mode does nothing
    steps:
      - A: play Demon Shade
      - A: choose ganking
    expect: {cards: {scout: {is_not: [Ganking]}}}
  - title: with none open
    position:
      A: {board: [{might: 1, at: West, as: scout}]}
    steps:
      - A: play Demon Shade
      - {A: choose move, refused: true}
      - A: choose ganking
    expect: {cards: {scout: {is: [Ganking]}}}
---
game: riftbound
title: Gutter Guardian adds 1 power if you show off a card with Hidden
proves: [CR-832]
options: {preset: core-1.5}
position:
  A: {hand: [Gutter Guardian, Block, Cleave], facedown: [Consult the Past], board: [Pakaa Cub, {might: 1, at: West, as: scout}]}
  B: {board: [Teemo Scout]}
steps:
  - A: play Gutter Guardian, pay
  - now: {legal: [Choose Block, Choose Pakaa Cub, Done]}
  - A: choose Block
expect: {A: {power: 1}}
variants:
  - title: with nothing shown off
    steps:
      - A: play Gutter Guardian
      - A: done
    expect: {A: {power: 0}}
---
game: riftbound
title: Pitiless Stalker exhausts to stun an enemy
proves: [CR-424]
options: {preset: core-1.5}
position:
  A: {board: [Pitiless Stalker]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: use Pitiless Stalker
expect: {cards: {guard: {is: [stunned]}, Pitiless Stalker: {is: [exhausted], is_not: [stunned]}}}
---
game: riftbound
title: Reckless Innovator, on becoming exhausted, makes a Gold or pays 1 power to draw
proves: [355.3]
options: {preset: core-1.5}
position:
  A: {board: [Reckless Innovator], runes: [], pool: {chaos: 1}}
steps:
  - A: move Reckless Innovator to West
  - A: choose gold
expect: {cards: {Gold: {is: [exhausted]}}, A: {hand: 0}}
variants:
  - title: the other mode
    steps:
      - A: move Reckless Innovator to West
      - A: choose draw
      - A: accept
    expect: {A: {hand: 1, power: 0, board: 1}}
---
game: riftbound
title: The Good Stuff discards 1 and draws 3, and comes back when you hold its battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [The Good Stuff, Cleave], board: [{might: 1, at: West, as: keeper}]}
  B: {hand: [Gust]}
steps:
  - A: play The Good Stuff to West
  - expect: {A: {hand: 3, trash: [Cleave]}}
  - A: end turn
  - B: end turn
expect: {cards: {The Good Stuff: {zone: hand}}}
variants:
  - title: not when you hold another
    position:
      phase: awaken
      A: {hand: [], board: [{might: 1, at: West, as: keeper}, {card: The Good Stuff, at: East}]}
    steps:
      - resolve
    expect: {cards: {The Good Stuff: {zone: board}}}
  - title: an opponent's hold only kills it
    position:
      A: {hand: [], board: [{card: The Good Stuff, at: East}]}
      B: {board: [{might: 1, at: East, as: guard}]}
    steps:
      - A: end turn
    expect: {A: {trash: [The Good Stuff]}, events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Bedeviling Stranger may return an enemy from a battlefield that has four or more units
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Bedeviling Stranger]}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, at: West, as: three}, {might: 1, at: West, as: four}, {might: 1, at: East, as: far}]}
steps:
  - A: play Bedeviling Stranger
  - A: choose West
  - {A: choose far, refused: true}
  - A: choose one
expect: {B: {hand: [one]}}
variants:
  - title: three are too few
    position:
      B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, at: West, as: three}, {might: 1, at: East, as: far}]}
    steps:
      - A: play Bedeviling Stranger
      - A: choose West
      - A: choose one
    expect: {B: {hand: 0}}
  - title: from facedown it counts itself and your other units
    position:
      A: {hand: [], board: [{might: 1, as: one}, {might: 1, as: two}]}
      B: {facedown: [Bedeviling Stranger], board: [{might: 1, at: West, as: three}]}
    steps:
      - A: move one to West with two
      - B: play Bedeviling Stranger
      - {B: choose three, refused: true}
      - B: choose one
    expect: {A: {hand: [one]}}
---
game: riftbound
title: Bushwhack Trap makes room for a second facedown card, and one must go when it leaves
proves: [107.3.b.2]
options: {preset: core-1.5}
position:
  A: {hand: [Gutter Guardian, Teemo Scout, Lost to the Sands], facedown: [{card: Block, at: West}, {card: Pakaa Cub, at: East}], board: [{card: Bushwhack Trap, at: West}, {might: 1, at: West, as: one}, {might: 1, at: East, as: two}]}
steps:
  - {A: hide Gutter Guardian at East, refused: true}
  - A: hide Gutter Guardian at West
  - {A: hide Teemo Scout at West, refused: true}
  - A: play Lost to the Sands
  - A: choose kill
  - A: trash Block
expect: {A: {facedown: [Pakaa Cub, Gutter Guardian]}}
variants:
  - title: it makes no room for an opponent
    position:
      A: {board: [{might: 1, at: West, as: one}, {might: 1, at: East, as: two}]}
      B: {board: [{card: Bushwhack Trap, at: West}]}
    steps:
      - {A: hide Gutter Guardian at West, refused: true}
    expect: {}
---
game: riftbound
title: Evelynn, In Control gains a point when she holds with a facedown card of yours there
proves: [CR-811]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {facedown: [{card: Block, at: West}], board: [{card: Evelynn In Control, at: West}, {might: 1, at: East, as: keeper}]}
expect: {A: {points: 3}}
variants:
  - title: a facedown card elsewhere does not count
    position:
      A: {facedown: [{card: Block, at: East}]}
    expect: {A: {points: 2}}
---
game: riftbound
title: Lulu, Whimsical may give another unit a base might of 4 for the turn when she moves
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Lulu Whimsical]}
  B: {board: [{might: 9, buffs: 1, as: giant}]}
steps:
  - A: move Lulu Whimsical to West
  - A: accept
  - expect: {cards: {giant: {might: 5}}}
  - A: end turn
expect: {cards: {giant: {might: 10}}}
---
game: riftbound
title: Mechanical Bandit draws your top card if no player's costs less, and the others are recycled
proves: [425.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Mechanical Bandit], deck: [Cleave, Flash, Charm], deck_size: 3}
  B: {deck: [Gust, Block, Rebuke], deck_size: 3}
steps:
  - expect: {A: {hand: [Cleave, Flash]}, B: {hand: 0, deck: [Block, Rebuke, Gust]}}
  - A: end turn
expect: {B: {hand: [Block]}, A: {hand: 2}}
variants:
  - title: a dearer card is recycled
    position:
      A: {deck: [Flash, Cleave, Charm]}
    steps:
      - resolve
    expect: {A: {hand: [Cleave], deck: [Charm, Flash]}}
---
game: riftbound
title: Ziggs, Explosive makes Bombs, and may kill a friendly gear for 2 might as he defends
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {board: [Ziggs Explosive], runes: [Chaos Rune]}
steps:
  - A: use Ziggs Explosive
  - A: choose East
expect: {A: {East: [Bomb], ready runes: 0}, cards: {Ziggs Explosive: {is: [exhausted]}}}
variants:
  - title: defending
    position:
      A: {board: [{might: 5, as: raider}, Vanguard Helm]}
      B: {board: [{card: Ziggs Explosive, at: West}, Orb of Regret]}
    steps:
      - A: move raider to West
      - B: accept
    expect: {A: {trash: [raider]}, B: {trash: [Orb of Regret]}}
---
game: riftbound
title: Angler Wyrm makes an opponent move a unit of their own choice to its battlefield
proves: [355.10.f]
options: {preset: core-1.5}
position:
  A: {board: [{card: Angler Wyrm, at: West}, {might: 1, as: friend}]}
  B: {board: [{might: 1, as: one}, {might: 1, at: East, as: two}]}
steps:
  - A: use Angler Wyrm
  - expect: {legal: [Choose one, Choose two]}
  - B: choose two
expect: {B: {trash: [two], base: [one]}, cards: {Angler Wyrm: {is: [exhausted]}}}
variants:
  - title: a unit that cannot move is no choice
    position:
      B: {hand: [Hunker Down], board: [{might: 1, as: one}, {might: 1, at: East, as: two}]}
    steps:
      - A: use Angler Wyrm
      - B: play Hunker Down on one
    expect: {B: {base: [one], trash: [Hunker Down, two]}}
  - title: in base it has no battlefield, and nothing moves
    position:
      A: {board: [Angler Wyrm]}
    steps:
      - A: use Angler Wyrm
    expect: {B: {East: [two], base: [one]}}
---
game: riftbound
title: Riven, Deserter grows as other friends become exhausted, and once in a turn exhausts one to ready a unit
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Riven Deserter, as: mine}, {might: 1, as: fresh}, {might: 1, exhausted: true, as: tired}]}
  B: {board: [{card: Riven Deserter, as: theirs}]}
steps:
  - A: use mine on tired
  - now: {legal: ["Choose Riven, Deserter", Choose fresh]}
  - A: choose fresh
  - expect: {cards: {tired: {is_not: [exhausted]}, fresh: {is: [exhausted]}}}
  - {A: use mine, refused: true}
  - A: move mine to West
expect: {cards: {mine: {might: 6}, theirs: {might: 5}}}
---
game: riftbound
title: Transpositionist returns a friend, and may play a unit with less might for free
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Vanguard Sergeant, Pakaa Cub], champion: [Teemo Scout], board: [Transpositionist, {might: 4, as: scout}], runes: [], pool: {chaos: 1}}
  B: {hand: [Daring Poro], champion: [Kog'Maw Caustic], board: [{might: 1, as: guard}]}
steps:
  - {A: use Transpositionist on guard, refused: true}
  - A: use Transpositionist on scout
  - expect: {legal: [Choose Pakaa Cub, Choose Teemo Scout, Done]}
  - A: choose Pakaa Cub
expect: {A: {base: [Transpositionist, Pakaa Cub], hand: [Vanguard Sergeant, scout], power: 0}, cards: {Transpositionist: {is: [exhausted]}}}
variants:
  - title: a champion with as much might cannot be played
    position:
      A: {champion: [Riven Broken Blade]}
    steps:
      - A: use Transpositionist on scout
    expect: {legal: [Choose Pakaa Cub, Done]}
  - title: nothing has to be played
    position:
      A: {hand: []}
    steps:
      - A: use Transpositionist on scout
      - A: done
    expect: {A: {base: [Transpositionist]}}
