game: riftbound
title: Amateur Demolitionist plays a Bomb to any battlefield, and never to base
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Amateur Demolitionist]}
  B: {board: [{might: 3, at: East, as: guard}]}
steps:
  - A: play Amateur Demolitionist
  - {A: choose base, refused: true}
  - A: choose East
expect: {cards: {Bomb: {place: East, seat: A}}}
---
game: riftbound
title: Banner of Conquest gives Assault to friendly units at its battlefield alone
proves: [CR-830, CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{card: Banner of Conquest, at: West}, {might: 2, as: scout}, {might: 2, as: homebody}]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - expect: {cards: {homebody: {is_not: [Assault]}, guard: {is_not: [Assault]}}}
  - A: move scout to West
expect: {B: {trash: [guard]}}
---
game: riftbound
title: Bilgewater Tracker deals 1 damage to each of up to two units
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Bilgewater Tracker]}
  B: {board: [{might: 3, as: one}, {might: 3, as: two}, {might: 3, as: three}]}
steps:
  - A: play Bilgewater Tracker
  - A: choose one
  - A: choose two
expect: {cards: {one: {damage: 1}, two: {damage: 1}, three: {damage: 0}}}
variants:
  - title: or to none
    steps:
      - A: play Bilgewater Tracker
      - A: done
    expect: {never: [damage_dealt]}
---
game: riftbound
title: Brawl gives as much Assault as the unit has might, which counts only while it attacks
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {hand: [Brawl], board: [{might: 3, as: scout}]}
  B: {board: [{might: 9, at: West, as: guard}]}
steps:
  - A: play Brawl on scout
  - expect: {cards: {scout: {might: 3, is: [Assault 3]}}}
  - A: move scout to West
  - now: {cards: {scout: {might: 6}}}
---
game: riftbound
title: Lingering Animus enters ready once a friendly unit or gear has died this turn
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Lingering Animus, Lost to the Sands], board: [Orb of Regret]}
  B: {board: [Vanguard Helm]}
steps:
  - A: play Lost to the Sands
  - A: choose kill
  - A: choose Orb of Regret
  - A: play Lingering Animus
expect: {cards: {Lingering Animus: {is_not: [exhausted]}}}
variants:
  - title: an enemy's death does not count
    steps:
      - A: play Lost to the Sands
      - A: choose kill
      - A: choose Vanguard Helm
      - A: play Lingering Animus
    expect: {cards: {Lingering Animus: {is: [exhausted]}}}
---
game: riftbound
title: Scorched Earth splits 5 damage among units at one battlefield
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Scorched Earth]}
  B: {board: [{might: 6, at: West, as: one}, {might: 6, at: West, as: two}, {might: 6, at: East, as: far}, {might: 6, as: homebody}]}
steps:
  - {A: play Scorched Earth on homebody, refused: true}
  - {A: play Scorched Earth on one and far, refused: true}
  - A: play Scorched Earth on one and two
  - A: deal 3 to one
expect: {cards: {one: {damage: 3}, two: {damage: 2}}}
variants:
  - title: it can be played with no target
    steps:
      - A: play Scorched Earth
      - A: done
    expect: {A: {trash: 1}, never: [damage_dealt]}
---
game: riftbound
title: Rally for War plays three Recruits into a battlefield that an enemy occupies
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Rally for War], board: [{might: 1, at: East, as: mine}]}
  B: {board: [{might: 3, at: West, stunned: true, as: guard}]}
steps:
  - {A: play Rally for War on East, refused: true}
  - A: play Rally for War on West
expect: {A: {West: 3, points: 1}, B: {trash: [guard]}}
variants:
  - title: not one that the enemy has just left
    position:
      B: {hand: [Flash], board: [{might: 3, at: West, as: guard}]}
    steps:
      - A: play Rally for War on West
      - B: play Flash on guard
    expect: {A: {board: [mine]}}
---
game: riftbound
title: War Scout gives any unit 2 might for the turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [War Scout]}
  B: {board: [{might: 3, as: guard}]}
steps:
  - A: play War Scout
  - A: choose guard
  - expect: {cards: {guard: {might: 5}, War Scout: {might: 2}}}
  - A: end turn
expect: {cards: {guard: {might: 3}}}
---
game: riftbound
title: Antagonistic Apparatus enters ready, and brings a ready Mech to its own location
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Antagonistic Apparatus], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Antagonistic Apparatus to West
expect: {A: {base: 0}, cards: {Antagonistic Apparatus: {is_not: [exhausted]}, Mech: {place: West, might: 3, is_not: [exhausted]}}}
---
game: riftbound
title: Forbidden Technique can be played from the trash after a card that costs 7, and is then banished
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Mega-Mech, Playful Phantom], trash: [Forbidden Technique], runes: [], pool: {energy: 13, fury: 2}}
  B: {trash: [Forbidden Technique]}
steps:
  - A: play Playful Phantom
  - A: play Mega-Mech
  - A: accept
  - A: choose Mega-Mech
expect: {A: {banishment: [Forbidden Technique], energy: 0, power: 0}, B: {trash: 1}, cards: {Mega-Mech: {is_not: [exhausted]}, Playful Phantom: {is: [exhausted]}}}
variants:
  - title: it can be left there
    steps:
      - A: play Mega-Mech
      - A: decline
    expect: {A: {trash: [Forbidden Technique]}, decision: A}
---
game: riftbound
title: Incorrigible Construct enters ready if you show off a Mech
proves: [CR-832]
options: {preset: core-1.5}
position:
  A: {hand: [Incorrigible Construct, Mega-Mech, Pakaa Cub], board: [{might: 1, as: scout}]}
  B: {board: [Clanging Sentry]}
steps:
  - A: play Incorrigible Construct, pay
  - now: {legal: [Choose Mega-Mech, Done]}
  - A: choose Mega-Mech
expect: {cards: {Incorrigible Construct: {is_not: [exhausted]}}, A: {hand: 2}}
variants:
  - title: a friendly Mech on the board does too
    position:
      A: {hand: [Incorrigible Construct], board: [Mech]}
    steps:
      - A: play Incorrigible Construct
      - A: choose Mech
    expect: {cards: {Incorrigible Construct: {is_not: [exhausted]}}}
  - title: with nothing shown off it enters exhausted
    steps:
      - A: play Incorrigible Construct
      - A: done
    expect: {cards: {Incorrigible Construct: {is: [exhausted]}}}
---
game: riftbound
title: Runeblade Anvil banishes your top card as it comes and as it goes, and you may play each at its cost
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Runeblade Anvil], deck: [Pakaa Cub, Shipyard Skulker], banishment: [Daring Poro], runes: [], pool: {energy: 9, fury: 1}}
steps:
  - A: play Runeblade Anvil
  - expect: {legal: [Play Pakaa Cub from banishment, Use Runeblade Anvil, End the turn]}
  - A: use Runeblade Anvil
  - A: play Pakaa Cub
  - A: play Shipyard Skulker
expect: {A: {base: [Pakaa Cub, Shipyard Skulker], trash: [Runeblade Anvil], energy: 0, power: 0}, events: [{type: cards_exhausted, text: Runeblade Anvil}]}
variants:
  - title: the permission ends with your next Ending Phase
    position:
      A: {hand: [Runeblade Anvil], deck: [Flurry of Blades], runes: [4x Fury Rune]}
      B: {hand: [Cleave], board: [{might: 2, as: guard}]}
    steps:
      - A: play Runeblade Anvil
      - A: end turn
      - B: play Cleave on guard
      - B: pass
      - {A: play Flurry of Blades, refused: true}
    expect: {}
  - title: when it leaves on an opponent's turn, the permission lasts into yours
    position:
      A: {hand: [], board: [Runeblade Anvil], deck: [Pakaa Cub], runes: [4x Fury Rune]}
      B: {hand: [Thermo Beam]}
    steps:
      - A: end turn
      - B: play Thermo Beam
      - B: end turn
      - A: play Pakaa Cub
    expect: {A: {base: [Pakaa Cub]}}
---
game: riftbound
title: Lost to the Sands either deals 4 damage to a unit at a battlefield or kills a gear
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Lost to the Sands]}
  B: {board: [{might: 6, at: West, as: guard}, {might: 6, as: homebody}, Orb of Regret]}
steps:
  - A: play Lost to the Sands
  - A: choose damage
expect: {cards: {guard: {damage: 4}}, B: {trash: 0}}
variants:
  - title: the other mode
    steps:
      - A: play Lost to the Sands
      - A: choose kill
    expect: {cards: {guard: {damage: 0}}, B: {trash: [Orb of Regret]}}
---
game: riftbound
title: Shimmering Swimmer deals 2 damage only if a friendly unit or gear was killed to play it
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Shimmering Swimmer], board: [Orb of Regret]}
  B: {board: [{might: 6, as: guard}]}
steps:
  - A: play Shimmering Swimmer with the extra cost
  - A: choose guard
expect: {cards: {guard: {damage: 2}}, A: {trash: [Orb of Regret]}}
variants:
  - title: without the extra cost
    steps:
      - A: play Shimmering Swimmer
    expect: {never: [ability_triggered], A: {trash: 0}}
---
game: riftbound
title: Akali, Brash adds resources on her first move of a turn, and opens your top card to play on her second
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {hand: [Ride the Wind], board: [Akali Brash], deck: [Daring Poro], banishment: [Pakaa Cub], runes: [], pool: {energy: 3}}
steps:
  - A: move Akali Brash to West
  - expect: {A: {energy: 4, power: 1, banishment: 1}}
  - A: play Ride the Wind on Akali Brash to base
  - expect: {A: {energy: 2, power: 0, banishment: 2}, legal: [Play Daring Poro from banishment, "Move Akali, Brash to West", "Move Akali, Brash to East", End the turn]}
  - A: play Daring Poro
expect: {A: {base: [Akali Brash, Daring Poro], energy: 0}}
variants:
  - title: a card banished on an opponent's turn can be played on your next
    position:
      A: {hand: [], board: [{card: Akali Brash, at: West}], runes: [4x Fury Rune]}
      B: {hand: [2x Charm]}
    steps:
      - A: end turn
      - B: play Charm on Akali Brash to base
      - B: play Charm on Akali Brash to East
      - B: end turn
      - A: play Daring Poro
    expect: {A: {base: [Daring Poro]}}
---
game: riftbound
title: Coalesced Energy trades all your runes for four exhausted ones at the end of your turn
proves: [CR-417]
options: {preset: core-1.5}
position:
  A: {board: [Coalesced Energy], runes: [Fury Rune]}
  B: {runes: [Calm Rune]}
steps:
  - A: end turn
  - expect: {A: {runes: 4, ready runes: 0, rune_deck: 3}, B: {runes: 3}}
  - B: end turn
expect: {A: {runes: 6}}
variants:
  - title: not at the end of an opponent's
    position:
      A: {board: []}
      B: {board: [Coalesced Energy]}
    steps:
      - A: end turn
    expect: {B: {runes: 3}}
---
game: riftbound
title: Detonation Amplifier doubles friendly Deathknells at its battlefield, and may kill a friend to draw
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Detonation Amplifier], board: [{card: Watchful Sentry, at: West}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Detonation Amplifier to West
  - A: accept
expect: {A: {hand: 3, trash: [Watchful Sentry]}}
variants:
  - title: a Deathknell elsewhere comes once
    steps:
      - A: play Detonation Amplifier to East
      - A: accept
    expect: {A: {hand: 2}}
  - title: and so does an enemy's
    position:
      A: {hand: [Hextech Ray], board: [{card: Detonation Amplifier, at: West}]}
      B: {board: [{card: Watchful Sentry, at: West}]}
    steps:
      - A: play Hextech Ray on Watchful Sentry
    expect: {B: {hand: 1}}
  - title: other abilities there trigger once
    position:
      A: {hand: [], board: [{card: Detonation Amplifier, at: West}, Traveling Merchant]}
    steps:
      - A: move Traveling Merchant to West
    expect: {A: {hand: 1, trash: 0}}
---
game: riftbound
title: Drakehound Packmaster plays one opponent's top card for free, and recycles the others'
proves: [CR-354]
options: {preset: core-1.5}
mode: ffa3
position:
  A: {hand: [Drakehound Packmaster], deck: [Cleave]}
  B: {deck: [Mountain Drake]}
  C: {deck: [Gust, Flash], deck_size: 2}
steps:
  - A: play Drakehound Packmaster
  - expect: {legal: [Choose Mountain Drake, Choose Gust]}
  - A: choose Mountain Drake
expect: {A: {base: [Drakehound Packmaster, Mountain Drake]}, C: {deck: [Flash, Gust]}, events: [card_banished]}
---
game: riftbound
title: Firebrand Raider has every unit enter ready, readies enemies once, and keeps all units from awakening
proves: [CR-315]
options: {preset: core-1.5}
position:
  A: {hand: [Firebrand Raider, Pakaa Cub], board: [{might: 1, exhausted: true, as: tired}]}
  B: {hand: [Daring Poro, Ride the Wind], board: [{might: 1, exhausted: true, as: guard}, {card: Orb of Regret, exhausted: true}]}
steps:
  - A: play Firebrand Raider
  - expect: {cards: {Firebrand Raider: {is_not: [exhausted]}, guard: {is_not: [exhausted]}, tired: {is: [exhausted]}}}
  - A: end turn
  - B: play Daring Poro
  - expect: {cards: {Daring Poro: {is_not: [exhausted]}, Orb of Regret: {is_not: [exhausted]}}}
  - B: end turn
expect: {cards: {tired: {is: [exhausted]}}}
---
game: riftbound
title: Mordekaiser, Twice Slain can have a friendly unit die in his place, once in a turn
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [2x Vengeance], board: [{card: Mordekaiser Twice Slain, at: West, damage: 1, as: lord}, {might: 1, as: one}, {might: 1, as: two}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Vengeance on lord
  - A: save lord
  - now: {legal: ["Choose Mordekaiser, Twice Slain", Choose one, Choose two]}
  - A: choose one
  - expect: {cards: {lord: {place: base, damage: 0, is: [exhausted]}}}
  - A: play Vengeance on lord
expect: {A: {board: [two]}}
---
game: riftbound
title: Ekko, Revolutionary banishes himself and comes back to base ready, even in a showdown
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [Ekko Revolutionary, {might: 1, at: East, as: keeper}], runes: [], pool: {energy: 1, fury: 1}}
  B: {hand: [Gust], board: [{might: 9, at: West, as: guard}]}
steps:
  - A: move Ekko Revolutionary to West
  - A: use Ekko Revolutionary
expect: {A: {base: [Ekko Revolutionary], trash: [Cleave], energy: 0, power: 0}, cards: {Ekko Revolutionary: {is_not: [exhausted]}}, never: [entry_chosen]}
variants:
  - title: not with an empty hand
    position:
      A: {hand: []}
    steps:
      - {A: use Ekko Revolutionary, refused: true}
    expect: {}
---
game: riftbound
title: Whirling Twirligig makes a Gold, or turns a gear into a Recruit, or a unit into a Mech
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {board: [Whirling Twirligig, {might: 1, as: scout}]}
  B: {board: [{might: 1, as: guard}, Vanguard Helm]}
steps:
  - A: use Whirling Twirligig gold
  - expect: {cards: {Gold: {is: [exhausted]}}}
  - {A: use Whirling Twirligig mech, refused: true}
variants:
  - title: it can be the gear that is killed
    steps:
      - A: use Whirling Twirligig recruit
    expect: {A: {board: [scout, Recruit], trash: [Whirling Twirligig]}, events: [{type: cards_exhausted, text: Whirling Twirligig}]}
  - title: a unit becomes a Mech
    steps:
      - A: use Whirling Twirligig mech
    expect: {A: {board: [Whirling Twirligig, Mech], trash: [scout]}, cards: {Whirling Twirligig: {is: [exhausted]}}}
---
game: riftbound
title: Ziggs, Short-Fused brings a Bomb, and friendly gear deals 1 more damage, a dying Bomb included
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Ziggs Short-Fused, Lost to the Sands, Hextech Ray]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 9, at: East, as: other}]}
steps:
  - A: play Ziggs Short-Fused
  - A: choose West
  - A: play Lost to the Sands
  - A: choose kill
  - A: play Hextech Ray on other
expect: {cards: {guard: {damage: 3}, other: {damage: 3}}}
variants:
  - title: not an enemy's gear
    position:
      A: {hand: [], board: [Iron Ballista]}
      B: {board: [Ziggs Short-Fused, {might: 9, at: West, as: guard}]}
    steps:
      - A: use Iron Ballista on guard
    expect: {cards: {guard: {damage: 2}}}
