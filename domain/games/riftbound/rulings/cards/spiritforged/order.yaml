game: riftbound
title: Bonds of Strength gives 1 might each to two friendly units
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Bonds of Strength], board: [{might: 1, as: one}, {might: 1, as: two}], runes: [4x Order Rune]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - {A: play Bonds of Strength on rival, refused: true}
  - A: play Bonds of Strength on one and two
expect: {cards: {one: {might: 2}, two: {might: 2}}, A: {ready runes: 2}}
variants:
  - title: repeated
    steps:
      - A: play Bonds of Strength, repeat
      - A: choose one
      - A: choose two
      - A: choose one
      - A: choose two
    expect: {cards: {one: {might: 3}, two: {might: 3}}, A: {ready runes: 0}}
  - title: one friend is too few
    position:
      A: {board: [{might: 1, as: one}]}
    steps: [{A: play Bonds of Strength, refused: true}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Eminent Benefactor makes two exhausted Gold when it holds
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Eminent Benefactor, at: West}], runes: [], rune_deck_size: 0, hand: [Seal of Rage]}
steps:
  - resolve
  - {A: play Seal of Rage, refused: true}
expect: {A: {base: [Gold, Gold]}}
variants:
  - title: conquering
    position:
      phase: main
      A: {board: [Eminent Benefactor]}
    steps: [A: move Eminent Benefactor to West]
    expect: {A: {base: 0, points: 1}}
---
game: riftbound
title: Eye of the Herald plays a Recruit where its wearer has moved
proves: [CR-716, CR-179]
options: {preset: core-1.5}
position:
  A: {board: [Eye of the Herald, {might: 1, as: scout}, {might: 1, as: squire}], runes: [Order Rune]}
steps:
  - A: equip Eye of the Herald to scout
  - A: move scout to West
expect: {A: {runes: 0, base: [squire]}, cards: {Recruit: {place: West}}}
variants:
  - title: another unit moves
    steps: [A: equip Eye of the Herald to scout, A: move squire to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Guards! plays a Sand Soldier, which an Order power readies
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Guards!], runes: [3x Order Rune]}
steps:
  - A: play Guards!
  - A: accept
expect: {A: {runes: 2}, cards: {Sand Soldier: {might: 2, is_not: exhausted}}}
variants:
  - title: declined
    steps: [A: play Guards!, A: decline]
    expect: {A: {runes: 3}, cards: {Sand Soldier: {is: exhausted}}}
  - title: from facedown, it enters at that battlefield
    position:
      A: {hand: [], facedown: [Guards!], board: [{might: 1, at: West, as: guard}]}
    steps: [A: play Guards! from facedown, A: accept]
    expect: {cards: {Sand Soldier: {place: West, is_not: exhausted}}}
---
game: riftbound
title: Honest Broker leaves an exhausted Gold when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Rebuke], board: [{card: Honest Broker, at: West}]}
steps:
  - A: play Vengeance on Honest Broker
expect: {A: {base: [Gold]}, cards: {Gold: {is: exhausted}}}
variants:
  - title: returned to hand
    steps: [A: play Rebuke on Honest Broker]
    expect: {A: {base: 0}}
---
game: riftbound
title: Laurent Duelist has 5 might only while attacking
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [Laurent Duelist]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: move Laurent Duelist to West
  - now: {cards: {Laurent Duelist: {might: 5}}}
expect: {A: {points: 1}, cards: {Laurent Duelist: {might: 3}}}
---
game: riftbound
title: Royal Guard brings a Sand Soldier to where it is played
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Royal Guard], board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Royal Guard to West
expect: {A: {West: [scout, Royal Guard, Sand Soldier], base: 0}}
---
game: riftbound
title: Sandshifter kills an enemy unit of 3 might or less
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Sandshifter], board: [{might: 1, as: mine}]}
  B: {board: [{might: 3, as: small}, {might: 4, as: big}]}
steps:
  - A: play Sandshifter
expect: {B: {trash: [small], base: [big]}, A: {base: 2}}
---
game: riftbound
title: Trusty Ramhound has 1 more might while another unit of yours is with it
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Trusty Ramhound, {might: 1, exhausted: true, as: one}]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - expect: {cards: {Trusty Ramhound: {might: 3}}}
  - A: move Trusty Ramhound to West
  - now: {cards: {Trusty Ramhound: {might: 2}}}
---
game: riftbound
title: Zaun Punk kills a gear if you killed a friendly gear to play it
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Zaun Punk], board: [Iron Ballista]}
  B: {board: [Mask of Foresight]}
steps:
  - A: play Zaun Punk with the extra cost
expect: {A: {trash: [Iron Ballista]}, B: {trash: [Mask of Foresight]}}
variants:
  - title: unpaid
    steps: [A: play Zaun Punk]
    expect: {A: {base: 2}, never: [ability_triggered]}
---
game: riftbound
title: B.F. Sword gives its wearer 3 might for an Order power
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [B.F. Sword, {might: 1, as: scout}], runes: [Order Rune]}
steps:
  - A: equip B.F. Sword to scout
expect: {A: {runes: 0}, cards: {scout: {might: 4}}}
variants:
  - title: another domain's power
    position:
      A: {runes: [Fury Rune]}
    steps: [{A: equip B.F. Sword to scout, refused: true}]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Blood Money kills a small unit at a battlefield for one Gold, or two if it was friendly
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [Blood Money, Seal of Rage], board: [{might: 2, at: West, as: mine}], runes: [2x Order Rune]}
  B: {board: [{might: 2, at: East, as: small}, {might: 3, at: East, as: big}, {might: 1, as: reserve}], hand: [Flash]}
steps:
  - {A: play Blood Money on big, refused: true}
  - {A: play Blood Money on reserve, refused: true}
  - A: play Blood Money on small
expect: {A: {base: [Gold]}, B: {trash: [small]}, cards: {Gold: {is: exhausted}}}
variants:
  - title: a friendly unit
    steps: [A: play Blood Money on mine, resolve, {A: play Seal of Rage, refused: true}]
    expect: {A: {base: [Gold, Gold], West: 0}}
  - title: the target gets away
    steps: [A: play Blood Money on small, B: play Flash on small]
    expect: {A: {base: 0}, B: {base: 2}}
  - title: a replaced death pays all the same
    position:
      B: {board: [{might: 2, at: East, as: small}, Zhonya's Hourglass]}
    steps: [A: play Blood Money on small]
    expect: {A: {base: [Gold]}, B: {base: [small]}}
---
game: riftbound
title: Deathgrip kills a friendly unit, gives its might to another, and draws
proves: [359.3.e.14.b]
options: {preset: core-1.5}
position:
  A: {hand: [Deathgrip], board: [{might: 3, buffs: 1, as: victim}, {might: 1, as: heir}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - {A: play Deathgrip on rival, refused: true}
  - A: play Deathgrip on victim
expect: {A: {hand: 1, base: [heir]}, cards: {heir: {might: 5}}}
variants:
  - title: a replaced death gives no might
    position:
      A: {board: [{might: 3, as: victim}, {might: 1, as: heir}, Zhonya's Hourglass]}
    expect: {A: {hand: 1, base: [victim, heir]}, cards: {heir: {might: 1}}}
---
game: riftbound
title: Drag Under kills a unit at a battlefield, and costs 2 less from anywhere but your hand
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Drag Under], runes: [5x Order Rune]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 1, as: reserve}]}
steps:
  - {A: play Drag Under on reserve, refused: true}
  - A: play Drag Under on guard
expect: {A: {ready runes: 0}, B: {trash: [guard]}}
variants:
  - title: played from banishment
    position:
      A: {hand: [], legend: Void Burrower, deck: [Drag Under], board: [{might: 1, as: scout}]}
    steps: [A: move scout to East, A: accept, A: choose Drag Under, A: choose guard]
    expect: {A: {ready runes: 2, runes: 4}, B: {trash: [guard]}}
---
game: riftbound
title: Glasc Mixologist may play a cheap unit from your trash for nothing when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [Glasc Mixologist], trash: [Xin Zhao Vigilant, Vanguard Sergeant, {might: 1, energy: 1, power: 2, domains: [order]}], runes: [4x Order Rune]}
  B: {trash: [Daring Poro]}
steps:
  - A: play Vengeance on Glasc Mixologist
  - A: accept
expect: {A: {base: [Xin Zhao Vigilant], runes: 2}}
variants:
  - title: declined
    steps: [A: play Vengeance on Glasc Mixologist, A: decline]
    expect: {A: {base: 0}}
---
game: riftbound
title: Rally the Troops draws, and buffs each friendly unit that is played later in the turn
proves: [CR-387, CR-701]
options: {preset: core-1.5}
position:
  A: {hand: [Rally the Troops, Daring Poro, Pouty Poro], board: [{might: 1, as: veteran}]}
steps:
  - A: play Rally the Troops
  - A: play Daring Poro
  - A: play Pouty Poro
expect: {A: {hand: 1}, cards: {Daring Poro: {buffs: 1}, Pouty Poro: {buffs: 1}, veteran: {buffs: 0}}}
variants:
  - title: an enemy unit
    position:
      B: {hand: [Shen Kinkou]}
    steps: [A: play Rally the Troops, A: play Daring Poro, B: play Shen Kinkou]
    expect: {cards: {Shen Kinkou: {buffs: 0}}}
  - title: a token
    position:
      A: {hand: [Rally the Troops, Royal Guard]}
    steps: [A: play Rally the Troops, A: play Royal Guard]
    expect: {cards: {Sand Soldier: {buffs: 1}}}
---
game: riftbound
title: Unsung Hero draws two if it was Mighty as it died
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [{card: Unsung Hero, bonus: 3}]}
steps:
  - A: play Vengeance on Unsung Hero
expect: {A: {hand: 2}}
variants:
  - title: with 4 might
    position:
      A: {board: [{card: Unsung Hero, bonus: 2}]}
    expect: {A: {hand: 0}}
  - title: Mighty through its Equipment
    position:
      A: {board: [Unsung Hero, {card: B.F. Sword, "on": Unsung Hero}]}
---
game: riftbound
title: Vanguard Armory exhausts for three Recruits, each to a place of its own
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {board: [Vanguard Armory, {might: 1, at: West, as: scout}]}
steps:
  - A: use Vanguard Armory
  - A: choose West
  - A: choose base
  - A: choose base
  - {A: use Vanguard Armory, refused: true}
expect: {A: {West: [scout, Recruit], base: [Vanguard Armory, Recruit, Recruit]}}
---
game: riftbound
title: Altar of Memories draws and puts a card back on either end of the deck when a friendly unit dies
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Cleave], board: [Altar of Memories, {might: 1, as: mine}], deck: [Gust, Flash], deck_size: 2}
  B: {board: [{might: 1, as: rival}], hand: [Charm]}
steps:
  - A: play Vengeance on mine
  - A: accept
  - expect: {legal: [Choose Cleave, Choose Gust]}
  - A: choose Cleave
  - A: choose top
expect: {A: {hand: [Gust], deck: [Cleave, Flash]}, cards: {Altar of Memories: {is: exhausted}}, hidden: {B: [Cleave]}}
variants:
  - title: the bottom
    steps: [A: play Vengeance on mine, A: accept, A: choose Gust, A: choose bottom]
    expect: {A: {hand: [Cleave], deck: [Flash, Gust]}}
  - title: an enemy dies
    steps: [A: play Vengeance on rival]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Rek'Sai, Swarm Queen may play one of the top two cards as she attacks, a unit even to her battlefield
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {board: [Rek'Sai Swarm Queen], deck: [Cleave, Daring Poro, Gust], deck_size: 3, runes: [2x Order Rune]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move Rek'Sai Swarm Queen to West
  - A: accept
  - A: choose Daring Poro
  - A: choose West
expect: {A: {deck: [Gust, Cleave], ready runes: 0}, cards: {Daring Poro: {place: West}}}
variants:
  - title: neither is played
    steps: [A: move Rek'Sai Swarm Queen to West, A: accept, A: done]
    expect: {A: {deck: 3, ready runes: 2, banishment: 0}}
  - title: declined
    steps: [A: move Rek'Sai Swarm Queen to West, A: decline]
    expect: {A: {deck: [Cleave, Daring Poro, Gust]}}
---
game: riftbound
title: Renata Glasc, Industrialist has your tokens enter ready, even Gold that is played exhausted
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {board: [Renata Glasc Industrialist, Treasure Hunter], hand: [Royal Guard]}
steps:
  - A: play Royal Guard
  - A: move Treasure Hunter to West
expect: {cards: {Sand Soldier: {is_not: exhausted}, Gold: {is_not: exhausted}, Royal Guard: {is: exhausted}}}
variants:
  - title: an opponent's token
    position:
      active: B
      B: {hand: [Royal Guard]}
    steps: [B: play Royal Guard]
    expect: {cards: {Sand Soldier: {is: exhausted}}}
---
game: riftbound
title: Sacred Shears draw a card when their wearer dies
proves: [CR-716, CR-808]
options: {preset: core-1.5}
position:
  A: {board: [Sacred Shears, {might: 1, as: scout}, {might: 1, as: squire}], hand: [Vengeance], runes: [5x Order Rune]}
steps:
  - A: equip Sacred Shears to scout
  - expect: {A: {runes: 4}}
  - A: play Vengeance on scout
expect: {A: {hand: 1, base: [Sacred Shears, squire]}}
variants:
  - title: another unit dies
    steps: [A: equip Sacred Shears to scout, A: play Vengeance on squire]
    expect: {A: {hand: 0}}
---
game: riftbound
title: Soraka, Wanderer saves a smaller unit of yours at her location
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [{card: Soraka Wanderer, at: West}, {might: 3, at: West, damage: 1, as: small}, {might: 4, at: West, as: equal}, {might: 1, at: East, as: away}]}
steps:
  - A: play Vengeance on small
expect: {cards: {small: {place: base, damage: 0, is: exhausted}}}
variants:
  - title: one as big as she is
    steps: [A: play Vengeance on equal]
    expect: {cards: {equal: {zone: trash}}}
  - title: one elsewhere
    steps: [A: play Vengeance on away]
    expect: {cards: {away: {zone: trash}}}
---
game: riftbound
title: Soraka, Wanderer takes combat damage last, and saves those who die together with her
proves: [370.4]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, as: raider}, {might: 1, as: squire}]}
  B: {board: [{card: Soraka Wanderer, at: West}, {might: 2, at: West, as: guard}]}
steps:
  - A: move raider to West with squire
expect: {B: {trash: [Soraka Wanderer], base: [guard]}, A: {trash: [raider, squire]}}
variants:
  - title: 4 damage cannot all go to her
    position:
      A: {board: [{might: 4, as: brute}]}
    steps: [A: move brute to West]
    expect: {B: {West: [Soraka Wanderer], base: [guard]}}
---
game: riftbound
title: Soraka, Wanderer with Guardian Angel saves those at her battlefield or those in base, but not both
proves: [373.2]
options: {preset: core-1.5}
position:
  A: {hand: [{kind: spell, as: Purge, effects: [{type: kill, what: {type: every, words: [unit]}}]}], board: [{card: Soraka Wanderer, at: West}, {card: Guardian Angel, "on": Soraka Wanderer}, {might: 1, at: West, as: near}, {might: 1, as: home}]}
steps:
  - A: play Purge
  - A: save near with Soraka Wanderer
expect: {A: {base: [Soraka Wanderer, near]}, cards: {home: {zone: trash}}}
variants:
  - title: the Angel first
    steps: [A: play Purge, A: save Soraka Wanderer with Guardian Angel]
    expect: {A: {base: [Soraka Wanderer, home]}, cards: {near: {zone: trash}}}
---
game: riftbound
title: Trove Golem makes four exhausted Gold
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Trove Golem, Seal of Rage], runes: [8x Order Rune]}
steps:
  - A: play Trove Golem
  - resolve
  - {A: play Seal of Rage, refused: true}
expect: {A: {base: [Trove Golem, Gold, Gold, Gold, Gold]}}
---
game: riftbound
title: Undertitan gives your other units 2 might for the turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Undertitan], board: [{might: 1, at: West, as: mine}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Undertitan
expect: {cards: {mine: {might: 3}, rival: {might: 1}, Undertitan: {might: 5}}}
---
game: riftbound
title: Undertitan adds 2 energy as it is revealed from your deck, in time to pay for itself
proves: [369.1, 370.1.b.1]
options: {preset: core-1.5}
position:
  A: {hand: [Void Rush], deck: [Undertitan], runes: [4x Order Rune]}
steps:
  - A: play Void Rush
  - expect: {A: {energy: 2}, never: [ability_triggered]}
  - A: choose Undertitan
expect: {A: {base: [Undertitan], energy: 0, ready runes: 0}}
variants:
  - title: looking at it is not revealing it
    position:
      A: {hand: [Called Shot], runes: [Chaos Rune]}
    steps: [A: play Called Shot, A: choose Undertitan]
    expect: {A: {hand: [Undertitan]}, never: [cards_revealed]}
  - title: revealed from a hand
    position:
      A: {hand: [Mindsplitter], runes: [7x Chaos Rune]}
      B: {hand: [Undertitan], deck: [Cleave]}
    steps: [A: play Mindsplitter]
    expect: {B: {energy: 0, trash: 1}}
---
game: riftbound
title: Xin Zhao, Vigilant enters ready if two other units of yours are in your base
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Xin Zhao Vigilant], board: [{might: 1, as: one}, {might: 1, as: two}]}
steps:
  - A: play Xin Zhao Vigilant
expect: {cards: {Xin Zhao Vigilant: {is_not: exhausted}}}
variants:
  - title: only one is
    position:
      A: {board: [{might: 1, as: one}, {might: 1, at: West, as: two}]}
      B: {board: [{might: 1, as: rival}]}
    expect: {cards: {Xin Zhao Vigilant: {is: exhausted}}}
---
game: riftbound
title: Azir, Sovereign may call any number of your token units to his attack
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Azir Sovereign, {card: Recruit, exhausted: true}, {card: Sand Soldier, at: East}, Gold, {might: 1, as: squire}]}
  B: {board: [{might: 1, at: West, as: guard}, Mech]}
steps:
  - A: move Azir Sovereign to West
  - A: accept
  - {A: choose squire, refused: true}
  - {A: choose Mech, refused: true}
  - A: choose Recruit
  - A: choose Sand Soldier
  - A: pass
  - B: pass
  - now: {A: {West: [Azir Sovereign, Recruit, Sand Soldier]}}
variants:
  - title: none of them
    steps:
      - A: move Azir Sovereign to West
      - A: accept
      - A: done
      - A: pass
      - B: pass
      - now: {A: {West: [Azir Sovereign]}}
---
game: riftbound
title: Blade of the Ruined King gives 4 might for an Order power and a friend's life
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {board: [Blade of the Ruined King, {might: 1, as: wearer}, {might: 1, as: victim}], runes: [Order Rune]}
steps:
  - A: equip Blade of the Ruined King to wearer
  - A: choose victim
expect: {A: {runes: 0, trash: [victim]}, cards: {wearer: {might: 5}}}
variants:
  - title: an enemy is neither the wearer nor the victim
    position:
      B: {board: [{might: 1, as: rival}]}
    steps:
      - {A: equip Blade of the Ruined King to rival, refused: CR-355}
      - A: equip Blade of the Ruined King to wearer, pay
      - now: {legal: [Choose victim]}
      - A: choose victim
---
game: riftbound
title: Corina Veraza plays three Recruits at the battlefield that she moves to
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {board: [Corina Veraza]}
steps:
  - A: move Corina Veraza to West
expect: {A: {West: [Corina Veraza, Recruit, Recruit, Recruit]}}
variants:
  - title: moving to base
    position:
      A: {board: [{card: Corina Veraza, at: West}]}
    steps: [A: move Corina Veraza to base]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Fiora, Worthy readies a unit of yours that becomes Mighty, for an Order power
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Discipline], board: [Fiora Worthy, {might: 3, exhausted: true, as: three}, {might: 2, as: two}, {might: 5, as: five}], runes: [2x Order Rune]}
  B: {board: [{might: 3, as: rival}]}
steps:
  - A: play Discipline on three
  - A: accept
expect: {A: {runes: 1}, cards: {three: {is_not: exhausted}}}
variants:
  - title: it stays below 5
    steps: [A: play Discipline on two]
    expect: {never: [ability_triggered]}
  - title: it was Mighty already
    steps: [A: play Discipline on five]
    expect: {never: [ability_triggered]}
  - title: an enemy
    steps: [A: play Discipline on rival]
    expect: {never: [ability_triggered]}
  - title: one that is played Mighty
    position:
      A: {hand: [Blazing Scorcher], runes: [5x Order Rune]}
    steps: [A: play Blazing Scorcher]
    expect: {never: [ability_triggered]}
  - title: through Assault
    position:
      A: {board: [Fiora Worthy, Laurent Duelist]}
      B: {board: [{might: 1, at: West, as: guard}]}
    steps: [A: move Laurent Duelist to West, A: accept]
    expect: {cards: {Laurent Duelist: {is_not: exhausted}}}
