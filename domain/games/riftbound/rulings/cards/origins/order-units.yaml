game: riftbound
title: Cruel Patron cannot be played without killing a friend
proves: [CR-357]
position:
  A: {hand: [Cruel Patron], board: [{might: 1, as: victim}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Cruel Patron
expect: {A: {board: [Cruel Patron], trash: [victim]}}
variants:
  - title: no friend
    position:
      A: {board: []}
    steps:
      - {A: play Cruel Patron, refused: CR-357}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Daring Poro has 1 more might as an attacker, and not as a defender
proves: [CR-807]
position:
  A: {board: [{card: Daring Poro, at: West}]}
  B: {board: [{might: 2, at: West, as: rival}]}
expect: {A: {West: [Daring Poro]}, B: {trash: [rival]}}
variants:
  - title: defending
    position:
      active: B
    expect: {A: {trash: [Daring Poro]}, B: {trash: [rival]}}
---
game: riftbound
title: Petty Officer has 1 more might as an attacker, and not as a defender
proves: [CR-807]
position:
  A: {board: [{card: Petty Officer, at: West}]}
  B: {board: [{might: 5, at: West, as: rival}]}
expect: {A: {West: [Petty Officer]}, B: {trash: [rival]}}
variants:
  - title: defending
    position:
      active: B
    expect: {A: {trash: [Petty Officer]}, B: {trash: [rival]}}
---
game: riftbound
title: Faithful Manufactor brings an exhausted Recruit to its own location
proves: [CR-179]
position:
  A: {hand: [Faithful Manufactor], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Faithful Manufactor to West
expect: {A: {West: [guard, Faithful Manufactor, Recruit]}, cards: {Recruit: {might: 1, is: exhausted}}}
variants:
  - title: it has gone in response
    position:
      B: {hand: [Gust]}
    steps:
      - A: play Faithful Manufactor to West
      - B: play Gust on Faithful Manufactor
    expect: {A: {board: [guard]}}
---
game: riftbound
title: Soaring Scout's death brings an exhausted rune, and a return to hand does not
proves: [CR-383]
position:
  A: {board: [{card: Soaring Scout, at: West}], runes: []}
  B: {hand: [Incinerate, Gust]}
  active: B
steps:
  - B: play Incinerate on Soaring Scout
expect: {A: {runes: 1, ready runes: 0}}
variants:
  - title: returned
    steps:
      - B: play Gust on Soaring Scout
    expect: {A: {runes: 0}}
---
game: riftbound
title: Trifarian Gloryseeker is buffed only if another card came first
proves: [CR-812]
position:
  A: {hand: [Trifarian Gloryseeker], played: 1}
steps:
  - A: play Trifarian Gloryseeker
expect: {cards: {Trifarian Gloryseeker: {buffs: 1}}}
variants:
  - title: as the first card
    position:
      A: {played: 0}
    expect: {cards: {Trifarian Gloryseeker: {buffs: 0}}}
---
game: riftbound
title: Vanguard Captain brings two Recruits to its location only if another card came first
proves: [CR-812]
position:
  A: {hand: [Vanguard Captain], board: [{might: 1, at: West, as: guard}], played: 1}
steps:
  - A: play Vanguard Captain to West
expect: {A: {West: [guard, Vanguard Captain, Recruit, Recruit]}}
variants:
  - title: as the first card
    position:
      A: {played: 0}
    expect: {A: {board: [guard, Vanguard Captain]}}
---
game: riftbound
title: Noxian Drummer gains a Recruit at each battlefield that it moves to, and none in base
proves: [CR-179]
position:
  A: {hand: [Flash], board: [Noxian Drummer]}
steps:
  - A: move Noxian Drummer to West
  - expect: {A: {West: [Noxian Drummer, Recruit]}}
  - A: play Flash on Noxian Drummer, done
expect: {A: {West: [Recruit], base: [Noxian Drummer]}}
---
game: riftbound
title: Peak Guardian buffs itself, and the friends beside it if that is at a battlefield
proves: [CR-701]
position:
  A: {hand: [Peak Guardian], board: [{might: 1, at: West, as: guard}, {might: 1, as: home}]}
steps:
  - A: play Peak Guardian to West
expect: {cards: {Peak Guardian: {buffs: 1}, guard: {buffs: 1}, home: {buffs: 0}}}
variants:
  - title: in base
    steps:
      - A: play Peak Guardian
    expect: {cards: {Peak Guardian: {buffs: 1}, guard: {buffs: 0}, home: {buffs: 0}}}
---
game: riftbound
title: Solari Chief stuns an enemy, or kills one that is stunned already
proves: [CR-424]
position:
  A: {hand: [Solari Chief]}
  B: {board: [{might: 9, as: rival}]}
steps:
  - A: play Solari Chief
expect: {cards: {rival: {is: stunned, place: base}}}
variants:
  - title: stunned already
    position:
      B: {board: [{might: 9, stunned: true, as: rival}]}
    expect: {B: {trash: [rival]}}
---
game: riftbound
title: Spectral Matron can play from your trash, for free, a unit of at most 3 energy and 1 power
proves: [CR-356]
position:
  A: {hand: [Spectral Matron], trash: ["Karthus, Eternal", Vanguard Sergeant, Kraken Hunter, Cleave], runes: [4x Order Rune]}
steps:
  - A: play Spectral Matron, accept
expect: {A: {base: [Spectral Matron, "Karthus, Eternal"], runes: 2, trash: 3}}
variants:
  - title: declined
    steps:
      - A: play Spectral Matron, decline
    expect: {A: {base: [Spectral Matron]}}
  - title: an opponent's trash is out of reach
    position: {B: {trash: [Pakaa Cub]}}
---
game: riftbound
title: Albus Ferros turns as many of your buffs as you like into exhausted runes
proves: [CR-701]
position:
  A: {hand: [Albus Ferros], board: [{might: 1, buffs: 1, as: scout}, {might: 1, at: West, buffs: 1, as: squire}, {might: 1, buffs: 1, as: guard}], runes: [4x Order Rune]}
steps:
  - A: play Albus Ferros
  - A: accept, choose scout
  - A: accept, choose squire
  - A: decline
expect: {A: {runes: 6, ready runes: 0}, cards: {scout: {buffs: 0}, squire: {buffs: 0}, guard: {buffs: 1}}}
variants:
  - title: several on one unit
    position:
      A: {board: [{card: "Lee Sin, Ascetic", buffs: 3}]}
    steps:
      - A: play Albus Ferros
      - A: accept
      - A: accept
      - A: decline
    expect: {A: {runes: 6}, cards: {"Lee Sin, Ascetic": {buffs: 1}}}
  - title: an enemy's buff is not on offer
    position: {A: {board: []}, B: {board: [{might: 1, buffs: 1, as: rival}]}}
    steps: [A: play Albus Ferros]
    expect: {decision: A, legal: [End the turn], A: {runes: 4}}
---
game: riftbound
title: Commander Ledros has Deflect and Ganking, and each friend killed for him saves 1 power
proves: [CR-356, CR-809, CR-810]
position:
  A: {hand: [Commander Ledros], board: [{might: 1, as: victim}], runes: [6x Order Rune]}
steps:
  - A: play Commander Ledros with the extra cost
expect: {A: {runes: 3, trash: [victim]}, cards: {Commander Ledros: {is: [Deflect, Ganking]}}}
variants:
  - title: at full price
    steps:
      - A: play Commander Ledros
    expect: {A: {runes: 2, trash: 0}}
  - title: three friends die together, so Viktor sees no death, and no enemy is on offer
    position:
      A: {board: [Viktor Leader, {might: 1, as: victim}, {might: 1, as: second}, {might: 1, as: spare}]}
      B: {board: [{might: 1, as: rival}]}
    steps:
      - A: play Commander Ledros with the extra cost 3 times, pay
      - {now: {legal: ["Choose Viktor, Leader", Choose victim, Choose second, Choose spare]}}
      - A: choose victim, second and Viktor
    expect: {A: {runes: 5, board: [spare, Commander Ledros]}}
---
game: riftbound
title: Fiora, Victorious has her three keywords only from 5 might
proves: [CR-479]
position:
  A: {hand: [Pit Rookie], board: ["Fiora, Victorious"]}
steps:
  - expect: {cards: {"Fiora, Victorious": {is_not: [Deflect, Ganking, Shield]}}}
  - A: play Pit Rookie
expect: {cards: {"Fiora, Victorious": {might: 5, is: [Deflect, Ganking, Shield]}}}
---
game: riftbound
title: Harnessed Dragon kills an enemy anywhere, and never a friend
proves: [CR-429]
position:
  A: {hand: [Harnessed Dragon], board: [{might: 1, as: mine}]}
  B: {board: [{might: 9, as: giant}]}
steps:
  - A: play Harnessed Dragon
expect: {A: {trash: 0}, B: {trash: [giant]}}
variants:
  - title: no enemy
    position:
      B: {board: []}
    expect: {A: {board: [mine, Harnessed Dragon]}}
---
game: riftbound
title: Karma, Channeler buffs a friend when you recycle to your main deck, as by her Vision, but not for runes
proves: [CR-817, CR-417]
position:
  A: {hand: ["Karma, Channeler"], deck: [Cleave]}
steps:
  - A: play Karma
  - A: recycle Cleave
expect: {cards: {"Karma, Channeler": {buffs: 1}}}
variants:
  - title: only a rune was recycled
    position:
      A: {hand: [Sabotage], board: ["Karma, Channeler"]}
    steps:
      - A: play Sabotage
    expect: {cards: {"Karma, Channeler": {buffs: 0}}}
  - title: a card goes to the opponent's deck
    position:
      A: {hand: [Sabotage], board: ["Karma, Channeler"]}
      B: {hand: [Cleave]}
    steps:
      - A: play Sabotage
    expect: {B: {hand: 0}, cards: {"Karma, Channeler": {buffs: 0}}}
  - title: two cards at once
    position:
      A: {hand: [Stacked Deck], board: ["Karma, Channeler"]}
    steps:
      - A: play Stacked Deck
      - A: choose Cleave
    expect: {events: [{type: ability_triggered, times: 1}]}
  - title: an opponent recycles
    position: {A: {hand: [], board: [Karma Channeler]}, B: {hand: [Mystic Poro], deck: [Gust]}, active: B}
    steps: [B: play Mystic Poro, B: recycle Gust]
    expect: {cards: {Karma Channeler: {buffs: 0}}}
  - title: an enemy is not on offer
    position: {B: {board: [{might: 1}]}}
---
game: riftbound
title: Karthus, Eternal doubles your Deathknells, and neither an enemy's nor other death triggers
proves: [CR-383]
position:
  A: {hand: [Flurry of Blades], board: ["Karthus, Eternal", "Viktor, Leader", {card: Watchful Sentry, at: West}]}
  B: {board: [{card: Watchful Sentry, at: East}]}
steps:
  - A: play Flurry of Blades
expect: {A: {hand: 2, base: ["Karthus, Eternal", "Viktor, Leader", Recruit]}, B: {hand: 1}}
---
game: riftbound
title: Leona, Determined stuns a defender when she attacks, and has Shield when she defends
proves: [CR-424, CR-807]
position:
  A: {board: [{card: "Leona, Determined", at: West}]}
  B: {board: [{might: 4, at: West, as: rival}, {might: 1, at: East, as: far}]}
expect: {A: {West: ["Leona, Determined"]}, B: {trash: [rival]}, cards: {far: {is_not: stunned}}}
variants:
  - title: defending
    position:
      active: B
    steps:
      - now: {chain: 0, cards: {"Leona, Determined": {might: 5}}}
---
game: riftbound
title: Machine Evangel's death leaves three Recruits in your base
proves: [CR-179]
position:
  A: {hand: [Vengeance], board: [{card: Machine Evangel, at: West}, {might: 1, at: West, as: guard}]}
steps:
  - A: play Vengeance on Machine Evangel
expect: {A: {base: [Recruit, Recruit, Recruit], West: [guard]}}
variants:
  - title: they cannot go to a battlefield
    steps:
      - A: play Vengeance on Machine Evangel
      - A: pass
      - B: pass
      - A: pass
      - B: pass
      - {now: {A: {base: 3}}}
---
game: riftbound
title: Sett, Kingpin is a Tank with 1 more might for each buffed friend at his battlefield, himself included
proves: [CR-479, CR-815]
position:
  A: {board: [{card: "Sett, Kingpin", at: West, buffs: 1}, {might: 1, at: West, buffs: 1, as: thug}, {might: 1, at: West, as: plain}, {might: 1, at: East, buffs: 1, as: far}]}
  B: {board: [{might: 1, at: West, buffs: 1, as: rival}]}
steps:
  - now: {cards: {"Sett, Kingpin": {might: 8}}}
expect: {A: {trash: 0}}
variants:
  - title: in base
    position:
      A: {board: ["Sett, Kingpin", {might: 1, buffs: 1, as: thug}]}
    steps:
      - resolve
    expect: {cards: {"Sett, Kingpin": {might: 5}}}
---
game: riftbound
title: Shen, Kinkou joins a defence as a Reaction, and takes the damage first with 5 might
proves: [CR-807, CR-815, CR-309]
position:
  active: B
  A: {hand: ["Shen, Kinkou"], board: [{might: 1, at: West, as: guard}]}
  B: {hand: [Cleave], board: [{might: 1, as: raider}]}
steps:
  - B: move raider to West
  - B: play Cleave on raider
  - A: play Shen to West
expect: {A: {West: [guard, "Shen, Kinkou"]}, B: {trash: [Cleave, raider]}}
variants:
  - title: he cannot join an attack
    position:
      active: A
      A: {board: [{might: 1, at: West, as: guard}, {might: 1, as: mine}]}
      B: {board: [{might: 1, at: East, as: rival}]}
    steps:
      - A: move mine to East
      - {A: play Shen to East, refused: CR-355}
    expect: {A: {East: 0}}
---
game: riftbound
title: Darius, Executioner is readied by Legion, and gives 1 might to the other friends where he is
proves: [CR-812, CR-479]
position:
  A: {hand: ["Darius, Executioner"], board: [{might: 1, as: home}, {might: 1, at: West, as: far}], played: 1}
steps:
  - A: play Darius
expect: {cards: {"Darius, Executioner": {might: 6, is_not: exhausted}, home: {might: 2}, far: {might: 1}}}
variants:
  - title: as the first card
    position:
      A: {played: 0}
    expect: {cards: {"Darius, Executioner": {is: exhausted}, home: {might: 2}}}
  - title: an enemy beside him gets nothing
    position:
      A: {hand: [], board: [{card: Darius Executioner, at: West}]}
      B: {board: [{might: 1, at: West, as: rival}]}
    steps: [{now: {cards: {rival: {might: 1}}}}]
    expect: {B: {trash: [rival]}}
---
game: riftbound
title: Viktor, Leader replaces each other unit of yours that dies, unless it is a Recruit
proves: [CR-383, CR-179]
position:
  A: {hand: [Flurry of Blades], board: ["Viktor, Leader", {might: 1, at: West, as: scout}, {might: 1, at: West, as: squire}, {card: Recruit, at: West}]}
  B: {board: [{might: 1, at: East, as: rival}]}
steps:
  - A: play Flurry of Blades
expect: {A: {board: ["Viktor, Leader", Recruit, Recruit], West: 0}}
variants:
  - title: he dies with them
    position:
      A: {hand: [Unchecked Power], board: [{card: "Viktor, Leader", at: West}, {might: 1, at: West, as: scout}]}
    steps:
      - A: play Unchecked Power
    expect: {A: {board: 0}}
  - title: the Recruit cannot go to a battlefield
    position: {A: {board: [{card: Viktor Leader, at: West}, {might: 1, at: West, as: scout}]}, B: {board: []}}
    steps: [A: play Flurry of Blades, A: pass, B: pass, A: pass, B: pass, {now: {A: {base: [Recruit]}}}]
    expect: {A: {West: [Viktor Leader]}}
---
game: riftbound
title: Garen, Commander gives 1 might to the other friends where he is
proves: [CR-479]
position:
  A: {board: [{card: "Garen, Commander", at: West}, {might: 1, at: West, as: guard}, {might: 1, as: home}]}
  B: {board: [{might: 1, at: West, as: rival}]}
steps:
  - now: {cards: {"Garen, Commander": {might: 5}, guard: {might: 2}, home: {might: 1}, rival: {might: 1}}}
---
game: riftbound
title: Lux, Crownguard gives 2 energy that pays only for spells
proves: [CR-430]
position:
  A: {hand: [Confront, Daring Poro], board: ["Lux, Crownguard"], runes: []}
steps:
  - {A: play Daring Poro, refused: CR-357}
  - A: play Confront
expect: {A: {trash: [Confront]}, cards: {"Lux, Crownguard": {is: exhausted}}}
---
game: riftbound
title: Vanguard Attendant can move on the turn that it is played
proves: [CR-144]
position:
  A: {hand: [Vanguard Attendant]}
steps:
  - A: play Vanguard Attendant
  - A: move Vanguard Attendant to West
expect: {A: {West: [Vanguard Attendant]}}
