game: riftbound
title: Fight or Flight sends a unit home from a battlefield, from facedown too
proves: [CR-449, CR-811]
position:
  A: {hand: [Fight or Flight]}
  B: {board: [{might: 3, at: West, as: guard}, {might: 1, as: home}]}
steps:
  - A: play Fight or Flight
expect: {B: {base: [guard, home]}}
variants:
  - title: from facedown
    position:
      active: B
      A: {hand: [], facedown: [Fight or Flight], board: [{might: 1, at: East, as: mine}], runes: []}
    steps:
      - B: move home to East
      - {A: play Fight or Flight on guard, refused: CR-811}
      - A: play Fight or Flight on home
    expect: {A: {East: [mine]}, B: {base: [home]}}
---
game: riftbound
title: Gust returns a unit of at most 3 might from a battlefield to hand
proves: [CR-355, CR-359]
position:
  A: {hand: [Gust]}
  B: {hand: [Discipline], board: [{might: 3, at: West, as: scout}, {might: 3, at: West, buffs: 1, as: grown}, {might: 1, as: home}]}
steps:
  - A: play Gust
  - {A: choose grown, refused: CR-355}
  - {A: choose home, refused: CR-355}
  - A: choose scout
expect: {B: {hand: [Discipline, scout]}}
variants:
  - title: it grows in response
    steps:
      - A: play Gust on scout
      - B: play Discipline on scout
    expect: {B: {West: [scout, grown]}}
---
game: riftbound
title: Morbid Return brings back a unit from your own trash, and needs one
proves: [CR-355]
position:
  A: {hand: [Morbid Return], trash: [Pakaa Cub, Cleave]}
  B: {trash: [Mountain Drake]}
steps:
  - A: play Morbid Return
expect: {A: {hand: [Pakaa Cub]}}
variants:
  - title: no unit there
    position:
      A: {trash: [Cleave]}
    steps:
      - {A: play Morbid Return, refused: CR-355}
    expect: {A: {hand: [Morbid Return]}}
---
game: riftbound
title: Rebuke returns a unit of any size from a battlefield to its owner's hand
proves: [CR-179]
position:
  A: {hand: [Rebuke]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Rebuke
expect: {B: {hand: [giant], board: [home]}}
variants:
  - title: a stolen unit
    position:
      B: {board: [{might: 9, at: West, owner: A, as: giant}]}
    expect: {A: {hand: [giant]}, B: {hand: 0}}
  - title: a token
    position:
      B: {board: [{card: Recruit, at: West}]}
    expect: {B: {hand: 0, board: 0}}
---
game: riftbound
title: Ride the Wind moves a friend, even between battlefields, and readies it
proves: [CR-449]
position:
  A: {hand: [Ride the Wind], board: [{might: 1, at: West, exhausted: true, as: scout}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - {A: play Ride the Wind on rival, refused: CR-355}
  - A: play Ride the Wind on scout to East
expect: {A: {East: [scout], points: 1}, cards: {scout: {is_not: exhausted}}}
---
game: riftbound
title: Acceptable Losses makes each player kill a gear of their own choice, if they have one
proves: [CR-429]
position:
  A: {hand: [Acceptable Losses], board: [Arena Bar, Mistfall]}
  B: {board: [The Syren, Vanguard Helm, {might: 1, as: scout}]}
steps:
  - A: play Acceptable Losses
  - A: choose Mistfall
  - B: choose The Syren
expect: {A: {board: [Arena Bar]}, B: {board: [Vanguard Helm, scout]}}
variants:
  - title: the caster has none
    position:
      A: {board: []}
    steps:
      - A: play Acceptable Losses
      - B: choose The Syren
    expect: {B: {trash: [The Syren]}}
---
game: riftbound
title: Fading Memories dooms a unit at a battlefield, or a gear, at its controller's next turn
proves: [CR-816]
position:
  A: {hand: [Fading Memories]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 1, as: home}, Arena Bar]}
steps:
  - A: play Fading Memories
  - {A: choose home, refused: CR-355}
  - A: choose guard
  - expect: {B: {trash: 0}}
  - A: end turn
expect: {B: {trash: [guard], points: 0}}
variants:
  - title: a gear
    steps:
      - A: play Fading Memories on Arena Bar
      - A: end turn
    expect: {B: {trash: [Arena Bar], points: 1}}
---
game: riftbound
title: Stacked Deck takes one of your top three cards in secret, and recycles the others
proves: [CR-417, CR-128]
position:
  A: {hand: [Stacked Deck], deck: [Cleave, Gust, Flash, Rebuke]}
steps:
  - A: play Stacked Deck
  - A: choose Gust
  - expect: {A: {hand: [Gust], deck: 9}}
  - A: end turn
  - B: end turn
expect: {A: {hand: [Gust, Rebuke]}, hidden: {B: [Cleave, Gust, Flash]}}
---
game: riftbound
title: The Harrowing plays a unit from your trash for its power alone
proves: [CR-356]
position:
  A: {hand: [The Harrowing], trash: [Rhasa the Sunderer, Cleave], board: [{might: 1, at: West, as: guard}], runes: [6x Chaos Rune]}
  B: {trash: [Pakaa Cub]}
steps:
  - A: play The Harrowing
  - A: choose West
expect: {A: {West: [guard, Rhasa the Sunderer], runes: 3}}
variants:
  - title: its power cannot be paid
    position:
      A: {trash: [Vanguard Attendant], board: []}
    steps:
      - A: play The Harrowing
    expect: {A: {board: 0, trash: [Vanguard Attendant, The Harrowing]}}
---
game: riftbound
title: Whirlwind lets each player return any unit to hand, the caster last
position:
  A: {hand: [Whirlwind], board: [{might: 1, as: mine}]}
  B: {board: [{might: 9, at: West, as: theirs}, {might: 1, as: home}]}
steps:
  - A: play Whirlwind
  - B: choose mine
  - A: choose theirs
expect: {A: {hand: [mine]}, B: {hand: [theirs], board: [home]}}
variants:
  - title: one declines
    steps:
      - A: play Whirlwind
      - B: done
      - A: choose home
    expect: {A: {board: [mine]}, B: {hand: [home]}}
---
game: riftbound
title: Invert Timelines swaps every hand for four new cards
position:
  A: {hand: [Invert Timelines]}
  B: {hand: [5x Cleave]}
steps:
  - A: play Invert Timelines
expect: {A: {hand: 4, trash: 1}, B: {hand: 4, trash: 5, deck: 6}}
---
game: riftbound
title: Possession takes an enemy from a battlefield to your base for good, and its owner keeps the card
proves: [CR-456]
position:
  A: {hand: [Possession, Vengeance]}
  B: {board: [{card: Traveling Merchant, at: West}, {might: 1, as: home}]}
steps:
  - A: play Possession
  - resolve
  - A: end turn
  - B: end turn
  - expect: {A: {base: [Traveling Merchant], trash: [Possession]}, B: {points: 0}}
  - A: play Vengeance on Traveling Merchant
expect: {B: {trash: [Traveling Merchant]}}
variants:
  - title: not a friend
    position: {A: {board: [{might: 1, at: East, as: mine}]}}
    steps: [{A: play Possession on mine, refused: CR-355}]
    expect: {A: {trash: 0}}
---
game: riftbound
title: Flash moves as many as two friends to base
proves: [CR-449, CR-355]
position:
  A: {hand: [Flash], board: [{might: 1, at: West, as: scout}, {might: 1, at: East, as: squire}, {might: 1, at: West, as: guard}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Flash
  - {A: choose rival, refused: CR-355}
  - A: choose scout and squire
expect: {A: {base: [scout, squire], West: [guard]}}
variants:
  - title: nobody
    steps:
      - A: play Flash, done
    expect: {A: {base: 0, trash: [Flash]}}
---
game: riftbound
title: Pack of Wonders returns another gear, unit or facedown card of yours to hand
proves: [CR-399]
position:
  A: {board: [Pack of Wonders, Arena Bar, {might: 1, at: West, as: guard}], facedown: [Block]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: use Pack of Wonders
  - {A: choose Pack of Wonders, refused: CR-355}
  - {A: choose rival, refused: CR-355}
  - A: choose Arena Bar
expect: {A: {hand: [Arena Bar]}, cards: {Pack of Wonders: {is: exhausted}}}
variants:
  - title: a unit, whose facedown card is then lost
    steps:
      - A: use Pack of Wonders on guard
    expect: {A: {hand: [guard], trash: [Block]}}
  - title: a facedown card
    steps:
      - A: use Pack of Wonders on Block
    expect: {A: {hand: [Block]}}
  - title: an enemy's facedown card is not on offer
    position:
      A: {board: [Pack of Wonders], facedown: []}
      B: {board: [{might: 1, at: East}], facedown: [Block]}
    steps: [{A: use Pack of Wonders, refused: CR-355}]
    expect: {B: {facedown: 1}}
---
game: riftbound
title: Scrapheap draws when played, killed or discarded, but not when returned to hand
proves: [CR-383]
position:
  A: {hand: [Scrapheap, Acceptable Losses], board: []}
steps:
  - A: play Scrapheap
  - expect: {A: {hand: 2}}
  - A: play Acceptable Losses
expect: {A: {hand: [Mega-Mech, Mega-Mech], trash: 2}}
variants:
  - title: discarded
    position:
      A: {hand: [Scrapheap, Chemtech Enforcer]}
    steps:
      - A: play Chemtech Enforcer
    expect: {A: {hand: [Mega-Mech], trash: [Scrapheap]}}
  - title: returned
    position:
      A: {hand: [], board: [Scrapheap, Pack of Wonders]}
    steps:
      - A: use Pack of Wonders on Scrapheap
    expect: {A: {hand: [Scrapheap]}}
---
game: riftbound
title: The Syren brings a friend home from a battlefield for 1 energy
proves: [CR-399, CR-449]
position:
  A: {board: [The Syren, {might: 1, at: West, as: scout}, {might: 1, as: home}], runes: [Chaos Rune]}
  B: {board: [{might: 1, at: East, as: rival}]}
steps:
  - A: use The Syren
expect: {A: {base: [The Syren, scout, home], ready runes: 0}, cards: {The Syren: {is: exhausted}}}
---
game: riftbound
title: Treasure Trove gives a card and an exhausted rune however it leaves, and a Chaos power kills it
proves: [CR-383, CR-399]
position:
  A: {board: [Treasure Trove, Pack of Wonders], runes: [Chaos Rune]}
steps:
  - A: use Treasure Trove
expect: {A: {trash: [Treasure Trove], hand: 1, runes: 1, ready runes: 0}}
variants:
  - title: returned to hand, with no Chaos power
    position:
      A: {runes: [Fury Rune]}
    steps:
      - {A: use Treasure Trove, refused: CR-357}
      - A: use Pack of Wonders on Treasure Trove
    expect: {A: {hand: [Treasure Trove, Mega-Mech], runes: 2, ready runes: 1}}
  - title: exhausted
    position: {A: {board: [{card: Treasure Trove, exhausted: true}]}}
    steps: [{A: use Treasure Trove, refused: CR-399}]
    expect: {A: {trash: 0}}
---
game: riftbound
title: Seal of Discord pays a Chaos power, and no other
proves: [CR-430]
position:
  A: {hand: [Invert Timelines, Sabotage], board: [Seal of Discord], runes: [3x Fury Rune]}
steps:
  - {A: play Sabotage, refused: CR-357}
  - A: play Invert Timelines
expect: {A: {runes: 3, hand: 4}, cards: {Seal of Discord: {is: exhausted}}}
