game: riftbound
title: Cemetery Attendant brings back a unit from your own trash
proves: [CR-383]
position:
  A: {hand: [Cemetery Attendant], trash: [Pakaa Cub, Cleave]}
  B: {trash: [Mountain Drake]}
steps:
  - A: play Cemetery Attendant
expect: {A: {hand: [Pakaa Cub], trash: [Cleave]}, B: {trash: 1}}
---
game: riftbound
title: Ember Monk grows when you play a card from facedown, and not from hand
proves: [CR-811]
position:
  A: {hand: [Pakaa Cub], facedown: [Consult the Past], board: [Ember Monk, {might: 1, at: West, as: guard}]}
steps:
  - A: play Pakaa Cub
  - expect: {cards: {Ember Monk: {might: 4}}}
  - A: play Consult the Past
  - expect: {cards: {Ember Monk: {might: 6}}}
  - A: end turn
expect: {cards: {Ember Monk: {might: 4}}}
variants:
  - title: an opponent's Monk
    position: {A: {board: [{might: 1, at: West, as: guard}]}, B: {board: [Ember Monk]}}
    steps: [A: play Consult the Past]
    expect: {A: {trash: 1}, cards: {Ember Monk: {might: 4}}}
---
game: riftbound
title: Mystic Poro lets you recycle your top card, or leave it
proves: [CR-817]
position:
  A: {hand: [Mystic Poro], deck: [Cleave, Gust], deck_size: 2}
steps:
  - A: play Mystic Poro
  - A: recycle Cleave
expect: {A: {deck: [Gust, Cleave]}, hidden: {B: [Cleave]}}
variants:
  - title: left on top
    steps:
      - A: play Mystic Poro
      - A: keep
    expect: {A: {deck: [Cleave, Gust]}}
---
game: riftbound
title: Sai Scout has Vision, and can be played to an open battlefield but not an enemy's
proves: [CR-355, CR-817]
position:
  A: {hand: [Sai Scout], deck: [Cleave, Gust], deck_size: 2}
  B: {board: [{might: 1, at: East, as: guard}]}
steps:
  - {A: play Sai Scout to East, refused: CR-355}
  - A: play Sai Scout to West
  - A: recycle Cleave
expect: {A: {West: [Sai Scout], points: 1, deck: [Gust, Cleave]}}
---
game: riftbound
title: Sneaky Deckhand conquers an open battlefield straight from hand
proves: [CR-355, CR-190]
position:
  A: {hand: [Sneaky Deckhand]}
  B: {board: [{might: 1, at: East, as: guard}]}
steps:
  - {A: play Sneaky Deckhand to East, refused: CR-355}
  - A: play Sneaky Deckhand to West
expect: {A: {West: [Sneaky Deckhand], points: 1}}
---
game: riftbound
title: Stealthy Pursuer can follow a friend that leaves its location, even while exhausted
proves: [CR-449]
position:
  A: {board: [{card: Stealthy Pursuer, exhausted: true}, {might: 1, as: scout}]}
steps:
  - A: move scout to West
  - A: accept
expect: {A: {West: [scout, Stealthy Pursuer]}}
variants:
  - title: declined
    steps:
      - A: move scout to West
      - A: decline
    expect: {A: {West: [scout]}}
  - title: the friend leaves another location
    position:
      A: {board: [{card: Stealthy Pursuer, at: East}, {might: 1, as: scout}]}
    steps:
      - A: move scout to West
    expect: {A: {West: [scout]}, never: [ability_triggered]}
  - title: it goes along already
    position:
      A: {board: [Stealthy Pursuer, {might: 1, as: scout}]}
    steps:
      - A: move scout to West with Stealthy Pursuer
    expect: {A: {West: 2}, never: [ability_triggered]}
  - title: an enemy leaves
    position:
      A: {hand: [Fight or Flight], board: [{card: Stealthy Pursuer, at: West}]}
      B: {board: [{might: 1, at: West, as: rival}]}
    steps: [A: play Fight or Flight on rival]
    expect: {B: {base: [rival]}, never: [ability_triggered]}
---
game: riftbound
title: Undercover Agent's death discards two cards and then draws two, even from an empty hand
proves: [CR-383]
position:
  A: {hand: [Vengeance, Cleave, Gust, Flash], board: [Undercover Agent]}
steps:
  - A: play Vengeance on Undercover Agent
  - A: choose Cleave and Gust
expect: {A: {hand: [Flash, Mega-Mech, Mega-Mech], trash: 4}}
variants:
  - title: nothing to discard
    position:
      A: {hand: [Vengeance]}
    steps:
      - A: play Vengeance on Undercover Agent
    expect: {A: {hand: 2, trash: 2}}
  - title: one card is not enough
    steps:
      - A: play Vengeance on Undercover Agent
      - resolve
      - {A: choose Cleave, refused: JC-02}
      - A: choose Cleave and Gust
---
game: riftbound
title: Zaunite Bouncer sends another unit from a battlefield to its owner's hand
proves: [CR-383]
position:
  A: {hand: [Zaunite Bouncer], board: [{might: 1, at: West, as: mine}]}
  B: {board: [{might: 9, at: East, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Zaunite Bouncer to West, pay
  - {A: choose Zaunite Bouncer, refused: CR-355}
  - {A: choose home, refused: CR-355}
  - A: choose giant
expect: {B: {hand: [giant]}}
---
game: riftbound
title: Kayn, Unleashed takes no damage once he has moved twice in a turn
proves: [CR-810, CR-438]
position:
  A: {hand: [Wallop], board: ["Kayn, Unleashed"]}
  B: {board: [{might: 9, at: East, as: giant}]}
steps:
  - A: move Kayn to West
  - resolve
  - A: play Wallop on Kayn
  - resolve
  - A: move Kayn to East
expect: {A: {base: ["Kayn, Unleashed"]}, B: {East: [giant]}}
variants:
  - title: after one move
    steps:
      - A: move Kayn to East
    expect: {A: {trash: ["Kayn, Unleashed"]}}
  - title: a spell after three moves
    position:
      A: {hand: [Final Spark], board: [{card: "Kayn, Unleashed", moves: 3}]}
    steps:
      - A: play Final Spark on Kayn
    expect: {cards: {"Kayn, Unleashed": {damage: 0, place: base}}}
---
game: riftbound
title: Kog'Maw, Caustic dies for 4 damage to everyone at his battlefield, and to nobody in base
proves: [CR-383]
position:
  A: {hand: [Vengeance], board: [{card: "Kog'Maw, Caustic", at: West}, {might: 5, at: West, as: friend}, {might: 1, as: home}]}
  B: {board: [{might: 1, at: East, as: far}]}
steps:
  - A: play Vengeance on Kog'Maw
expect: {cards: {friend: {damage: 4}, home: {place: base}, far: {place: East}}}
variants:
  - title: he dies in base
    position:
      A: {board: ["Kog'Maw, Caustic", {might: 1, as: home}]}
    expect: {never: [damage_dealt], A: {base: [home]}}
---
game: riftbound
title: Maddened Marauder is a Tank that sends a unit home from a battlefield
proves: [CR-449, CR-815]
position:
  A: {hand: [Maddened Marauder]}
  B: {board: [{might: 3, at: West, as: guard}, {might: 1, as: home}]}
steps:
  - A: play Maddened Marauder
expect: {B: {base: [guard, home]}, cards: {Maddened Marauder: {is: Tank}, West: {is: uncontrolled}}}
---
game: riftbound
title: Mindsplitter shows an opponent's hand, and you say what they discard
proves: [CR-128]
position:
  A: {hand: [Mindsplitter]}
  B: {hand: [Cleave, Pakaa Cub], board: [{card: "Jinx, Rebel", exhausted: true}]}
steps:
  - A: play Mindsplitter
  - A: choose Pakaa Cub
expect: {B: {hand: [Cleave], trash: [Pakaa Cub]}, cards: {"Jinx, Rebel": {might: 6}}}
---
game: riftbound
title: Miss Fortune, Buccaneer can be played to an open battlefield, and then so can her friends
proves: [CR-355]
position:
  A: {hand: ["Miss Fortune, Buccaneer", Pakaa Cub]}
steps:
  - A: play Miss Fortune to West
  - resolve
  - A: play Pakaa Cub to East
expect: {A: {West: 1, East: [Pakaa Cub], points: 2}}
variants:
  - title: an enemy's Miss Fortune
    position:
      A: {hand: [Pakaa Cub], board: [{might: 1, at: West, as: guard}]}
      B: {board: ["Miss Fortune, Buccaneer"]}
    steps:
      - {A: play Pakaa Cub to East, refused: CR-355}
    expect: {A: {East: 0}}
  - title: a battlefield that an enemy holds is not open
    position:
      B: {board: [{might: 1, at: East, as: guard}]}
    steps:
      - {A: play Miss Fortune to East, refused: CR-355}
      - A: play Miss Fortune to base
      - resolve
      - {A: play Pakaa Cub to East, refused: CR-355}
    expect: {A: {East: 0}}
---
game: riftbound
title: Nocturne, Horrifying is played for 1 power when looked at or revealed on your deck, but not when drawn
proves: [CR-437, CR-810]
position:
  A: {hand: [Stacked Deck], deck: [Cleave, "Nocturne, Horrifying", Gust], runes: [Fury Rune]}
steps:
  - A: play Stacked Deck
  - A: banish Nocturne
  - A: choose Gust
expect:
  A: {base: ["Nocturne, Horrifying"], hand: [Gust], runes: 0}
  cards: {"Nocturne, Horrifying": {is: Ganking}}
variants:
  - title: revealed
    position:
      active: B
      A: {hand: [], board: [{card: "Teemo, Strategist", at: West}]}
      B: {board: [{might: 1, as: raider}]}
    steps:
      - B: move raider to West
      - A: banish Nocturne
      - A: choose base
    expect: {A: {base: ["Nocturne, Horrifying"], runes: 0}}
  - title: drawn
    position:
      phase: awaken
      A: {hand: [], deck: ["Nocturne, Horrifying"]}
    steps:
      - resolve
    expect: {A: {hand: ["Nocturne, Horrifying"], base: 0}}
---
game: riftbound
title: Rhasa the Sunderer costs 1 energy less for each card in your own trash
proves: [CR-356]
position:
  A: {hand: [Rhasa the Sunderer], trash: [3x Cleave, Pakaa Cub], runes: [10x Fury Rune], pool: {chaos: 1}}
  B: {trash: [2x Cleave]}
steps:
  - A: play Rhasa the Sunderer
expect: {A: {ready runes: 4, power: 0}}
---
game: riftbound
title: Soulgorger can play a unit from your trash for its power alone
proves: [CR-356]
position:
  A: {hand: [Soulgorger], trash: [Rhasa the Sunderer, Cleave], runes: [8x Chaos Rune]}
steps:
  - A: play Soulgorger, accept
expect: {A: {base: [Soulgorger, Rhasa the Sunderer], runes: 5}}
variants:
  - title: its power cannot be paid
    position:
      A: {trash: [Vanguard Attendant]}
    expect: {A: {base: [Soulgorger], trash: [Vanguard Attendant]}}
  - title: declined
    steps:
      - A: play Soulgorger, decline
    expect: {A: {base: [Soulgorger], runes: 6}}
  - title: an opponent's trash is out of reach
    position: {B: {trash: [Pakaa Cub]}}
---
game: riftbound
title: Teemo, Scout has 3 more might on the turn that he is played, from facedown too
proves: [CR-811]
position:
  A: {hand: ["Teemo, Scout"]}
steps:
  - A: play Teemo
  - expect: {cards: {"Teemo, Scout": {might: 4}}}
  - A: end turn
expect: {cards: {"Teemo, Scout": {might: 1}}}
variants:
  - title: from facedown
    position:
      A: {hand: [], facedown: ["Teemo, Scout"], board: [{might: 1, at: West, as: guard}], runes: []}
    steps:
      - A: play Teemo
    expect: {cards: {"Teemo, Scout": {might: 4, place: West}}}
---
game: riftbound
title: Tideturner can swap places with a unit of yours elsewhere, from facedown too
proves: [CR-449, CR-811]
position:
  A: {hand: [Tideturner], board: [{might: 1, at: West, as: guard}, {might: 1, as: home}]}
  B: {board: [{might: 1, at: East, as: rival}]}
steps:
  - A: play Tideturner, accept
expect: {A: {West: [Tideturner], base: [guard, home]}, cards: {West: {is: controlled by A}}}
variants:
  - title: from facedown
    position:
      A: {hand: [], facedown: [Tideturner]}
    steps:
      - A: play Tideturner, accept
    expect: {A: {West: [guard, home], base: [Tideturner]}}
  - title: declined
    steps:
      - A: play Tideturner, decline
    expect: {A: {West: [guard]}}
---
game: riftbound
title: Twisted Fate, Gambler attacks with damage, a card or a stun, as his top rune says
proves: [CR-387, CR-466, CR-417]
position:
  A: {board: ["Twisted Fate, Gambler"], rune_deck: [Fury Rune, Calm Rune], rune_deck_size: 2}
  B: {board: [{might: 2, at: West, as: guard}, {might: 1, at: West, as: squire}, {might: 1, at: East, as: far}]}
steps:
  - A: move Twisted Fate to West
  - A: choose guard
expect:
  A: {hand: 0, rune_deck: [Calm Rune, Fury Rune]}
  B: {trash: [guard, squire]}
  cards: {far: {is_not: stunned}}
  never: [damage_assigned]
variants:
  - title: Mind
    position:
      A: {rune_deck: [Mind Rune]}
    steps:
      - A: move Twisted Fate to West
    expect: {A: {hand: 1}, cards: {far: {is_not: stunned}}, events: [damage_assigned]}
  - title: Order
    position:
      A: {rune_deck: [Order Rune]}
    steps:
      - A: move Twisted Fate to West
      - A: choose far
    expect: {A: {hand: 0}, cards: {far: {is: stunned}}, events: [damage_assigned]}
  - title: any other
    position:
      A: {rune_deck: [Chaos Rune]}
    steps:
      - A: move Twisted Fate to West
    expect: {A: {hand: 0}, cards: {far: {is_not: stunned}}, events: [damage_assigned]}
  - title: a card needs no target, and so no power for Deflect
    position:
      A: {rune_deck: [Mind Rune], runes: []}
      B: {board: [{card: Pouty Poro, at: West}]}
    steps:
      - A: move Twisted Fate to West
    expect: {A: {hand: 1}}
  - title: Fury deals exactly 2 and 1, to enemies there alone
    position:
      A: {board: [Twisted Fate Gambler, {might: 9, keywords: [tank], as: mate}]}
      B: {board: [{might: 3, at: West, as: captain}, {might: 2, at: West, as: page}, {might: 1, at: East, as: far}]}
    steps:
      - A: move Twisted Fate to West with mate
      - resolve
      - {A: choose mate, refused: CR-355}
      - {A: choose far, refused: CR-355}
      - A: choose captain
      - A: pass
      - B: pass
      - {now: {cards: {captain: {damage: 2}, page: {damage: 1}, mate: {damage: 0}, far: {place: East}}}}
    expect: {A: {points: 1}}
  - title: Order stuns no friend
    position: {A: {rune_deck: [Order Rune]}}
    steps:
      - A: move Twisted Fate to West
      - resolve
      - {A: choose Twisted Fate, refused: CR-355}
      - A: choose far
    expect: {cards: {far: {is: stunned}}}
---
game: riftbound
title: Jinx, Rebel readies and gains 1 might for a discard, however many cards go
proves: [CR-383]
position:
  A: {hand: [Invert Timelines, Cleave, Gust], board: [{card: "Jinx, Rebel", exhausted: true}]}
  B: {hand: [Flash]}
steps:
  - A: play Invert Timelines
expect: {cards: {"Jinx, Rebel": {might: 6, is_not: exhausted}}}
variants:
  - title: only the opponent discards
    position:
      A: {hand: [Invert Timelines]}
    expect: {cards: {"Jinx, Rebel": {might: 5, is: exhausted}}}
---
game: riftbound
title: Traveling Merchant discards and then draws whenever it moves
proves: [CR-383]
position:
  A: {hand: [Cleave], board: [Traveling Merchant]}
steps:
  - A: move Traveling Merchant to West
expect: {A: {hand: [Mega-Mech], trash: [Cleave]}}
variants:
  - title: home again with an empty hand
    position:
      A: {hand: [], board: [{card: Traveling Merchant, at: West}]}
    steps:
      - A: move Traveling Merchant to base
    expect: {A: {hand: [Mega-Mech], trash: 0}}
  - title: a recall is no move
    position:
      B: {board: [{might: 9, at: West, stunned: true, as: wall}]}
    expect: {A: {hand: 1, trash: [Cleave], base: [Traveling Merchant]}}
---
game: riftbound
title: Yasuo, Windrider earns a point for his third move of a turn, and for no other
proves: [CR-810]
position:
  battlefields: [{card: West, scored_by: [A]}, {card: East, scored_by: [A]}]
  A: {hand: [3x Ride the Wind], board: [{card: "Yasuo, Windrider", at: West}]}
steps:
  - A: move Yasuo to East
  - resolve
  - A: play Ride the Wind on Yasuo to West
  - expect: {A: {points: 0}}
  - A: move Yasuo to base
  - expect: {A: {points: 1}}
  - A: play Ride the Wind on Yasuo to West
expect: {A: {points: 1}}
---
game: riftbound
title: Annie, Stubborn brings back a spell from your own trash
proves: [CR-383]
position:
  A: {hand: ["Annie, Stubborn"], trash: [Pakaa Cub, Cleave]}
  B: {trash: [Gust]}
steps:
  - A: play Annie
expect: {A: {hand: [Cleave], trash: [Pakaa Cub]}, B: {trash: 1}}
