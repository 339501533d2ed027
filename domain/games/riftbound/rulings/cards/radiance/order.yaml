game: riftbound
title: Concert Poster offers a Recruit in base for 1 energy when it is played, and when you conquer its battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Concert Poster], board: [{might: 1, as: one}, {might: 1, as: two}], runes: [], pool: {energy: 4}}
steps:
  - A: move one to East
  - A: play Concert Poster to West
  - A: accept
  - A: move two to West
  - A: accept
expect: {A: {base: [Recruit, Recruit], energy: 1}, never: [token_entry_chosen]}
variants:
  - title: not when you conquer elsewhere, or an opponent conquers there
    position:
      A: {hand: [], board: [{might: 1, as: one}, {card: Concert Poster, at: West}]}
      B: {board: [{card: Concert Poster, at: East}]}
    steps:
      - A: move one to East
    expect: {never: [ability_triggered]}
---
game: riftbound
title: For Demacia! gives Shield 2 to the friendly units at one battlefield
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [For Demacia!], board: [{might: 1, at: West, stunned: true, as: near}, {might: 1, at: East, as: far}]}
  B: {board: [{might: 1, at: West, stunned: true, as: guard}]}
steps:
  - A: play For Demacia! on West
expect: {cards: {near: {is: [Shield 2]}, far: {is_not: [Shield 2]}, guard: {is_not: [Shield 2]}}}
---
game: riftbound
title: Herald of the Emperor gives a friend a base might of 5 for the turn
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Herald of the Emperor], board: [{might: 1, buffs: 1, as: scout}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Herald of the Emperor
  - {A: choose guard, refused: true}
  - A: choose scout
  - expect: {cards: {scout: {might: 6}}}
  - A: end turn
expect: {cards: {scout: {might: 2}}}
---
game: riftbound
title: Hunting Dog leaves a Bird in base when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [{card: Hunting Dog, at: West}, {might: 1, at: West, as: keeper}]}
steps:
  - A: play Vengeance on Hunting Dog
expect: {cards: {Bird: {place: base, might: 1, is: [Deflect]}}, never: [token_entry_chosen]}
---
game: riftbound
title: Meticulous Restorationist can be played from the trash for 1 power after a card that costs 7
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Mega-Mech, Playful Phantom], trash: [Meticulous Restorationist], runes: [], pool: {energy: 12, order: 1}}
  B: {trash: [Meticulous Restorationist]}
steps:
  - A: play Playful Phantom
  - A: play Mega-Mech
  - A: accept
expect: {A: {board: 3, trash: 0, power: 0}, B: {trash: 1}}
---
game: riftbound
title: One-Two Punch buffs a friend and stuns an enemy
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [One-Two Punch], board: [{might: 1, as: scout}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play One-Two Punch
expect: {cards: {scout: {buffs: 1, is_not: [stunned]}, guard: {buffs: 0, is: [stunned]}}}
---
game: riftbound
title: Party Crasher costs 1 less for each exhausted unit of yours
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Party Crasher], board: [{might: 1, exhausted: true, as: one}, {might: 1, exhausted: true, as: two}, {might: 1, as: fresh}], runes: [], pool: {energy: 9, order: 1}}
  B: {board: [{might: 1, exhausted: true, as: guard}]}
steps:
  - A: play Party Crasher
expect: {A: {energy: 2}}
---
game: riftbound
title: Protector's Shield attaches as it is played, and gives its wearer Tank
proves: [CR-819]
options: {preset: core-1.5}
position:
  A: {hand: [Protector's Shield], board: [{might: 1, as: one}, {might: 1, as: two}], runes: [], pool: {energy: 3, order: 1}}
steps:
  - A: play Protector's Shield
  - A: choose one
expect: {cards: {one: {might: 2, is: [Tank]}, two: {is_not: [Tank]}}}
variants:
  - title: its Equip costs 1 energy
    position:
      A: {hand: [], board: [Protector's Shield, {might: 1, as: one}]}
    steps:
      - A: equip Protector's Shield to one
    expect: {A: {energy: 2}, cards: {one: {is: [Tank]}}}
---
game: riftbound
title: Burn Away banishes a small unit or any gear, and burns 2
proves: [441.1]
options: {preset: core-1.5}
position:
  A: {hand: [Burn Away]}
  B: {board: [{might: 3, as: small}, {might: 4, as: large}, Orb of Regret]}
steps:
  - {A: play Burn Away on large, refused: true}
  - A: play Burn Away on small
expect: {B: {banishment: [small]}, A: {deck: 8, trash: 3}}
variants:
  - title: a gear
    steps:
      - A: play Burn Away on Orb of Regret
    expect: {B: {banishment: [Orb of Regret]}}
---
game: riftbound
title: Dune Devourer costs 2 less if you kill a friendly unit
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Dune Devourer], board: [{might: 1, as: scout}], runes: [], pool: {energy: 7, order: 1}}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Dune Devourer with the extra cost
expect: {A: {trash: [scout], energy: 2}}
variants:
  - title: at its full cost
    steps:
      - A: play Dune Devourer
    expect: {A: {trash: 0, energy: 0}}
---
game: riftbound
title: Mournful Spirit may take a unit or gear at its location with it
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {board: [Mournful Spirit]}
  B: {board: [{might: 9, at: West, as: giant}, {card: Bushwhack Trap, at: West}, {might: 1, as: far}]}
steps:
  - A: move Mournful Spirit to West
  - A: accept
  - {A: choose far, refused: true}
  - A: choose giant
expect: {B: {trash: [giant]}}
---
game: riftbound
title: Rousing Display plays two Recruits to base, or four if a card that costs 7 was shown off
proves: [CR-832]
options: {preset: core-1.5}
position:
  A: {hand: [Rousing Display, Mega-Mech, Playful Phantom], board: [{might: 1, at: West, as: keeper}, {card: Mountain Drake, at: West}]}
  B: {board: [Dazzling Aurora]}
steps:
  - A: play Rousing Display, pay
  - now: {legal: [Choose Mega-Mech, Choose Mountain Drake, Done]}
  - A: choose Mega-Mech
expect: {A: {base: 4}, never: [token_entry_chosen]}
variants:
  - title: with nothing shown off
    steps:
      - A: play Rousing Display
      - A: done
    expect: {A: {base: 2}}
---
game: riftbound
title: Steadfast Outrider has 2 more might with two other friendly units or gear at its battlefield
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Steadfast Outrider, at: West, as: flanked}, {might: 1, at: West, as: one}, {card: Bushwhack Trap, at: West}, {card: Steadfast Outrider, at: East, as: thin}, {might: 1, at: East, as: two}, {card: Steadfast Outrider, as: home}, {might: 1, as: three}, {might: 1, as: four}]}
  B: {board: [{card: Banner of Conquest, at: East}]}
expect: {cards: {flanked: {might: 5}, thin: {might: 3}, home: {might: 3}}}
---
game: riftbound
title: Trifarian Captain finds a cheap unit or gear among your top four cards
proves: [425.1]
options: {preset: core-1.5}
position:
  A: {hand: [Trifarian Captain], deck: [Cleave, Vanguard Sergeant, {might: 1, energy: 1, power: 2, domains: [fury], as: greedy}, Sun Disc, Daring Poro], deck_size: 5}
steps:
  - A: play Trifarian Captain
  - expect: {legal: [Choose Sun Disc, Done]}
  - A: choose Sun Disc
expect: {A: {hand: [Sun Disc], deck: 4}, hidden: {B: [Cleave]}, events: [cards_revealed, {type: card_recycled, times: 3}]}
---
game: riftbound
title: Battlefield Armorer may pay 1 to return a friendly gear that died at a battlefield
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Thermo Beam], board: [Battlefield Armorer, {card: Bushwhack Trap, at: West}, Orb of Regret], runes: [], pool: {energy: 8, fury: 2}}
  B: {board: [{card: Banner of Conquest, at: West}]}
steps:
  - A: play Thermo Beam
  - A: accept
expect: {A: {hand: [Bushwhack Trap], energy: 2}, B: {hand: 0}}
---
game: riftbound
title: Demacian Illuminators buffs one friend however many friendly units die together
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Flurry of Blades, Vengeance], board: [Demacian Illuminators, {might: 1, at: West, as: one}, {might: 1, at: West, as: two}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Flurry of Blades
  - expect: {cards: {Demacian Illuminators: {buffs: 1}}}
  - A: play Vengeance on guard
expect: {events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Heimerdinger, Academy Instructor, at a battlefield, may turn each unit token of yours into a Mech at the same place
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Rally for War, Satchel Charge], board: [{card: Heimerdinger Academy Instructor, at: East}]}
  B: {board: [{might: 1, at: West, stunned: true, as: guard}]}
steps:
  - A: play Rally for War on West
  - A: apply Heimerdinger
  - A: decline
  - A: apply Heimerdinger
expect: {A: {West: [Mech, Mech, Recruit]}}
variants:
  - title: not a gear token, and not for an opponent
    position:
      A: {hand: [The Waters' Wage, Faithful Manufactor]}
      B: {board: [{card: Heimerdinger Academy Instructor, at: West}]}
    steps:
      - A: play The Waters' Wage
      - A: play Faithful Manufactor
      - A: decline
    expect: {A: {base: [Gold, Faithful Manufactor, Recruit]}}
  - title: not from base
    position:
      A: {hand: [Faithful Manufactor], board: [Heimerdinger Academy Instructor]}
    steps:
      - A: play Faithful Manufactor
    expect: {cards: {Recruit: {place: base}}}
---
game: riftbound
title: Jarvan IV, Royal Heir may bring one of your units into his attack
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Jarvan IV Royal Heir, {might: 1, exhausted: true, as: scout}]}
  B: {board: [{might: 9, at: West, stunned: true, as: guard}]}
steps:
  - A: move Jarvan IV Royal Heir to West
  - A: accept
  - {A: choose guard, refused: true}
  - A: choose scout
expect: {B: {trash: [guard]}, A: {West: 2}}
---
game: riftbound
title: Raucous Anthem readies your units and gives them 3 might
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Raucous Anthem], board: [{might: 1, exhausted: true, as: tired}, {might: 1, at: West, as: fresh}]}
  B: {board: [{might: 1, exhausted: true, as: guard}]}
steps:
  - A: play Raucous Anthem
expect: {cards: {tired: {might: 4, is_not: [exhausted]}, fresh: {might: 4}, guard: {might: 1, is: [exhausted]}}}
---
game: riftbound
title: Remember the Fallen plays up to three cheap units and gear from your trash for free
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Remember the Fallen], trash: [Sun Disc, Pakaa Cub, Daring Poro, Vanguard Sergeant, Cleave, {might: 1, energy: 1, power: 2, domains: [fury], as: greedy}], runes: [], pool: {energy: 8, order: 2}}
  B: {trash: [Shipyard Skulker]}
steps:
  - A: play Remember the Fallen
  - now: {legal: [Choose Sun Disc, Choose Pakaa Cub, Choose Daring Poro, Done, Cancel]}
  - A: choose Sun Disc
  - A: choose Pakaa Cub
  - A: choose Daring Poro
expect: {A: {base: [Sun Disc, Pakaa Cub, Daring Poro]}}
---
game: riftbound
title: Dockside Lock-Up banishes a unit at its battlefield, and dies to play it for you when you hold there
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Dockside Lock-Up], board: [{might: 1, as: scout}, {might: 1, at: East, as: keeper}]}
  B: {board: [{card: Mountain Drake, at: West}]}
steps:
  - A: play Dockside Lock-Up to West
  - expect: {B: {banishment: [Mountain Drake]}}
  - A: move scout to West
  - A: end turn
  - B: end turn
  - A: accept
expect: {A: {base: [Mountain Drake], trash: [Dockside Lock-Up]}}
variants:
  - title: holding elsewhere frees nothing
    steps:
      - A: play Dockside Lock-Up to West
      - A: end turn
      - B: end turn
    expect: {B: {banishment: [Mountain Drake]}, A: {West: [Dockside Lock-Up]}, phase: main}
  - title: an opponent's hold kills it, and the unit stays banished
    position:
      B: {board: [{card: Mountain Drake, at: West}, {might: 1, at: West, as: guard}]}
    steps:
      - A: play Dockside Lock-Up to West
      - A: choose Mountain Drake
      - A: end turn
    expect: {B: {banishment: [Mountain Drake]}, A: {trash: [Dockside Lock-Up]}, events: [{type: ability_triggered, times: 2}]}
---
game: riftbound
title: Mordekaiser, Dominating may discard to kill a unit or gear when he is played or attacks
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Mordekaiser Dominating, Cleave]}
  B: {hand: [Gust], board: [{might: 20, at: West, as: giant}, Orb of Regret]}
steps:
  - A: play Mordekaiser Dominating
  - A: accept
  - A: choose Orb of Regret
expect: {A: {trash: [Cleave]}, B: {trash: [Orb of Regret]}}
variants:
  - title: attacking
    position:
      A: {hand: [Cleave], board: [Mordekaiser Dominating]}
    steps:
      - A: move Mordekaiser Dominating to West
      - A: accept
      - A: choose giant
    expect: {B: {trash: [giant]}, A: {points: 1}}
---
game: riftbound
title: Seraphine, Not Alone plays a Recruit when she is played or becomes exhausted, and grows with your other exhausted units
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Seraphine Not Alone], board: [{might: 1, at: West, as: fresh}]}
  B: {board: [{might: 1, exhausted: true, as: guard}]}
steps:
  - A: play Seraphine Not Alone
  - expect: {A: {base: 2}, cards: {Seraphine Not Alone: {might: 2}}}
  - A: end turn
  - B: end turn
  - A: move Seraphine Not Alone to West
expect: {A: {base: [Recruit, Recruit]}, cards: {Seraphine Not Alone: {might: 2}}, never: [token_entry_chosen]}
