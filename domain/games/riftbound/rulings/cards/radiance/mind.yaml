game: riftbound
title: Fanfare draws for each of the next three units that you play this turn, tokens included
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Fanfare, Faithful Manufactor, Orb of Regret, 2x Daring Poro]}
steps:
  - A: play Fanfare
  - A: play Orb of Regret
  - A: play Faithful Manufactor
  - expect: {A: {deck: 8}}
  - A: play Daring Poro
  - A: play Daring Poro
expect: {A: {deck: 7}}
variants:
  - title: not for an opponent's
    position:
      B: {facedown: [Pakaa Cub], board: [{might: 1, at: West, as: guard}]}
    steps:
      - A: play Fanfare
      - resolve
      - A: play Faithful Manufactor
      - B: play Pakaa Cub
      - now: {A: {deck: 10}, chain: 2}
    expect: {}
---
game: riftbound
title: High Note takes 1 might for each exhausted unit of yours
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [High Note], board: [{might: 1, exhausted: true, as: one}, {might: 1, exhausted: true, as: two}, {might: 1, as: fresh}]}
  B: {board: [{might: 5, exhausted: true, as: guard}]}
steps:
  - A: play High Note on guard
expect: {cards: {guard: {might: 3}}}
---
game: riftbound
title: Industrious Mechsmith brings an exhausted Mech to its own location
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Industrious Mechsmith], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Industrious Mechsmith to West
expect: {A: {base: 0}, cards: {Mech: {place: West, might: 3, is: [exhausted]}}}
---
game: riftbound
title: Mysterious Chronomancer predicts 2 when it is played
proves: [CR-437]
options: {preset: core-1.5}
position:
  A: {hand: [Mysterious Chronomancer], deck: [Cleave, Gust, Flash], deck_size: 3}
steps:
  - A: play Mysterious Chronomancer
  - A: recycle Gust
expect: {A: {deck: [Cleave, Flash, Gust]}, cards: {Mysterious Chronomancer: {is: [Disarm 2]}}}
---
game: riftbound
title: Parallel Convergence deals 5 damage, and must be paid for by returning a friendly unit
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [2x Parallel Convergence], board: [{might: 1, as: scout}]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 1, as: homebody}]}
steps:
  - A: play Parallel Convergence
  - expect: {cards: {guard: {damage: 5}, scout: {zone: hand}}}
  - {A: play Parallel Convergence, refused: true}
---
game: riftbound
title: Resource Extractor makes a Gold at the end of your turn if you control its battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {board: [{card: Resource Extractor, at: West}, {might: 1, at: West, as: keeper}]}
steps:
  - A: end turn
  - expect: {cards: {Gold: {seat: A, is: [exhausted]}}}
  - B: end turn
expect: {A: {base: [Gold]}}
variants:
  - title: not at an open battlefield
    position:
      A: {board: [{card: Resource Extractor, at: East}, {might: 1, at: West, as: keeper}]}
    steps:
      - A: end turn
    expect: {A: {base: 0}}
---
game: riftbound
title: Strigian Oracle predicts when it becomes exhausted, as by its own move
proves: [CR-437]
options: {preset: core-1.5}
position:
  A: {board: [Strigian Oracle, {might: 1, as: scout}], deck: [Cleave, Gust], deck_size: 2}
steps:
  - A: move scout to East
  - expect: {never: [ability_triggered]}
  - A: move Strigian Oracle to West
  - A: recycle Cleave
expect: {A: {deck: [Gust, Cleave]}}
---
game: riftbound
title: Trinket Peddler takes 1 might from an enemy as it attacks, and not as it defends
proves: [CR-831]
options: {preset: core-1.5}
position:
  A: {board: [Trinket Peddler, {might: 3, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - A: move Trinket Peddler to West
expect: {A: {West: [Trinket Peddler]}, B: {trash: [guard]}}
variants:
  - title: defending
    position:
      A: {board: [{might: 3, as: raider}]}
      B: {board: [{card: Trinket Peddler, at: West}]}
    steps:
      - A: move raider to West
    expect: {B: {trash: [Trinket Peddler]}}
---
game: riftbound
title: Clanging Sentry gives your Mechs Disarm, and two Sentries give Disarm 2
proves: [831.2]
options: {preset: core-1.5}
position:
  A: {hand: [{card: Clanging Sentry, as: second}], board: [{card: Clanging Sentry, as: first}, {might: 1, as: scout}]}
  B: {board: [Mega-Mech]}
steps:
  - expect: {cards: {first: {is: [Disarm]}}}
  - A: play second
expect: {cards: {first: {is: [Disarm 2]}, second: {is: [Disarm 2]}, scout: {is_not: [Disarm 2]}, Mega-Mech: {is_not: [Disarm 2]}}}
---
game: riftbound
title: Improvised Projectile deals as much damage as a friendly gear costs in energy
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Improvised Projectile], board: [Iron Ballista]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 1, as: homebody}, Orb of Regret]}
steps:
  - A: play Improvised Projectile
expect: {cards: {guard: {damage: 3}}}
variants:
  - title: with the gear gone, it deals none
    position:
      B: {hand: [], board: [{might: 9, at: West, as: guard}]}
      A: {board: [Gold], runes: [], pool: {energy: 3, mind: 1}}
    steps:
      - A: play Improvised Projectile
      - A: use Gold
    expect: {cards: {guard: {damage: 0}}}
---
game: riftbound
title: Piltovan Guidebot may take the energy cost of a card that you play as its base might for the turn
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Mega-Mech, Mobilize], board: [{card: Piltovan Guidebot, buffs: 1, as: mine}]}
  B: {board: [Piltovan Guidebot]}
steps:
  - A: play Mega-Mech
  - A: accept
  - expect: {cards: {mine: {might: 8}}}
  - A: play Mobilize
  - A: accept
  - expect: {cards: {mine: {might: 3}}}
  - A: end turn
expect: {cards: {mine: {might: 4}}}
---
game: riftbound
title: Riptide Mage takes 3 might from an enemy for the turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Riptide Mage]}
  B: {board: [{might: 5, as: guard}]}
steps:
  - A: play Riptide Mage
expect: {cards: {guard: {might: 2}, Riptide Mage: {might: 3}}}
---
game: riftbound
title: Supernova deals 10 damage to a unit anywhere, and draws 2
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Supernova]}
  B: {board: [{might: 11, as: giant}, {might: 1, as: bystander}]}
steps:
  - A: play Supernova on giant
expect: {cards: {giant: {damage: 10}, bystander: {damage: 0}}, A: {hand: 2}}
---
game: riftbound
title: The Empyrean predicts by the power cost of the card shown off, and then draws 2
proves: [CR-832]
options: {preset: core-1.5}
position:
  A: {hand: [The Empyrean, Vengeance], deck: [Cleave, Gust, Flash], deck_size: 3}
  B: {board: [Daring Poro]}
steps:
  - A: play The Empyrean, pay
  - now: {legal: [Choose Vengeance, Done]}
  - A: choose Vengeance
  - A: recycle Gust
expect: {A: {hand: [Vengeance, Cleave, Flash]}}
variants:
  - title: a friendly card with no power cost only draws
    position:
      A: {hand: [The Empyrean], board: [Pakaa Cub]}
    steps:
      - A: play The Empyrean
      - A: choose Pakaa Cub
    expect: {A: {hand: [Cleave, Gust]}, never: [cards_looked_at]}
  - title: with nothing shown off
    steps:
      - A: play The Empyrean
      - A: done
    expect: {A: {hand: [Vengeance]}}
---
game: riftbound
title: Ekko, Ingenious must be paid for by returning a friendly unit
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Ekko Ingenious], board: [{might: 1, as: scout}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Ekko Ingenious
expect: {A: {hand: [scout], base: [Ekko Ingenious]}}
variants:
  - title: with no friendly unit
    position:
      A: {board: []}
    steps:
      - {A: play Ekko Ingenious, refused: true}
    expect: {}
---
game: riftbound
title: Gravity Field makes an opponent pay once for each move to its battlefield, and draws as it dies
proves: [204.4]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}, {might: 1, as: four}], runes: [], pool: {energy: 1, fury: 1}}
  B: {board: [{card: Gravity Field, at: West}]}
steps:
  - A: move one to West with two
  - expect: {A: {energy: 0, power: 0, West: [one, two]}}
  - {A: move three to West, refused: true}
  - A: move three to East
  - A: end turn
  - B: end turn
expect: {B: {trash: [Gravity Field], hand: 2}}
variants:
  - title: its own player pays nothing
    position:
      A: {board: [{might: 1, as: one}, {card: Gravity Field, at: West}]}
      B: {board: []}
    steps:
      - A: move one to West
    expect: {A: {energy: 1, power: 1, West: [one, Gravity Field]}}
---
game: riftbound
title: Kai'Sa, Rebel makes your spells Reactions while she is in a showdown
proves: [CR-813]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [Kai'Sa Rebel, {might: 1, as: scout}]}
  B: {hand: [Charm], board: [{might: 9, at: West, as: guard}]}
steps:
  - A: move Kai'Sa Rebel to West
  - A: play Vengeance on guard
  - A: pass
  - {B: play Charm, refused: true}
expect: {B: {trash: [guard]}, A: {points: 1}}
variants:
  - title: not while she is elsewhere
    steps:
      - A: move scout to West
      - {A: play Vengeance on guard, refused: true}
    expect: {}
---
game: riftbound
title: Scrutinizing Scope draws your top card unless the opponent guesses its type
proves: [425.1]
options: {preset: core-1.5}
position:
  A: {board: [Scrutinizing Scope], deck: [Cleave, Gust], deck_size: 2, runes: [Mind Rune]}
steps:
  - A: use Scrutinizing Scope
  - B: name unit
expect: {A: {hand: [Cleave], ready runes: 0}, cards: {Scrutinizing Scope: {is: [exhausted]}}}
variants:
  - title: a right guess recycles it
    steps:
      - A: use Scrutinizing Scope
      - B: name spell
    expect: {A: {hand: 0, deck: [Gust, Cleave]}}
---
game: riftbound
title: Seraphine, Inspiring may draw, once in a turn, when you exhaust three friendly units together
proves: [383.3.e]
options: {preset: core-1.5}
position:
  A: {board: [Seraphine Inspiring, {might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}, {might: 1, as: four}, {might: 1, as: five}, {might: 1, as: six}, {might: 1, as: seven}, {might: 1, as: eight}]}
steps:
  - A: move one to West with two
  - expect: {A: {hand: 0}}
  - A: move three to West with four and five
  - A: accept
  - A: move six to West with seven and eight
expect: {A: {hand: 1}}
variants:
  - title: not for an opponent's units
    position:
      A: {board: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}]}
      B: {board: [Seraphine Inspiring]}
    steps:
      - A: move one to West with two and three
    expect: {never: [ability_triggered]}
  - title: nor when a teammate exhausts theirs
    mode: 2v2
    position:
      A: {board: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}]}
      C: {board: [Seraphine Inspiring]}
    steps:
      - A: move one to West with two and three
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Spirit of the Forge readies and gains the energy cost of the gear that was returned to play it
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Spirit of the Forge], board: [Iron Ballista]}
  B: {board: [Orb of Regret]}
steps:
  - A: play Spirit of the Forge with the extra cost
expect: {A: {hand: [Iron Ballista]}, cards: {Spirit of the Forge: {might: 7, is_not: [exhausted]}}}
variants:
  - title: without the extra cost
    steps:
      - A: play Spirit of the Forge
    expect: {cards: {Spirit of the Forge: {might: 4, is: [exhausted]}}}
---
game: riftbound
title: Clocktower Guardian predicts 3 when it is played or holds, and its Deathknell offers your top card without its energy cost
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Clocktower Guardian, Vengeance], deck: [Cleave, Gust, Firebrand Raider, Flash], deck_size: 4, runes: [], pool: {energy: 12, mind: 2, order: 2, fury: 1}}
steps:
  - A: play Clocktower Guardian
  - A: keep Firebrand Raider
  - A: play Vengeance on Clocktower Guardian
  - A: accept
expect: {A: {base: [Firebrand Raider], energy: 0, power: 0}}
variants:
  - title: declined, the card stays banished
    position:
      A: {hand: [Vengeance], board: [Clocktower Guardian]}
    steps:
      - A: play Vengeance on Clocktower Guardian
      - A: decline
    expect: {A: {banishment: [Cleave]}}
  - title: holding
    position:
      phase: awaken
      A: {hand: [], board: [{card: Clocktower Guardian, at: West}]}
    steps:
      - A: keep Firebrand Raider
    expect: {A: {hand: [Firebrand Raider]}}
---
game: riftbound
title: Orianna, Mechanical Marvel, at a battlefield, can take 1 energy and 1 power off one gear in a turn
proves: [386.3]
options: {preset: core-1.5}
position:
  A: {hand: [Sun Disc, Iron Ballista, Daring Poro], board: [{card: Orianna Mechanical Marvel, at: West}], runes: [], pool: {energy: 6}}
steps:
  - A: play Sun Disc, discount
  - expect: {A: {energy: 5}}
  - A: play Iron Ballista
  - now: {legal: [Pay 3 energy, Cancel]}
variants:
  - title: it can be saved for a later gear
    steps:
      - A: play Iron Ballista
      - A: play Sun Disc, discount
    expect: {A: {energy: 2}}
  - title: not from base, and not for an opponent
    position:
      A: {board: [Orianna Mechanical Marvel]}
      B: {board: [{card: Orianna Mechanical Marvel, at: West}]}
    steps:
      - {A: play Sun Disc, refused: true}
---
game: riftbound
title: Zero Point Inflection draws 2 for each card that you play, and breaks when you draw with nine other cards in hand
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [2x Daring Poro, 7x Cleave], board: [{card: Zero Point Inflection, as: mine}]}
  B: {hand: [9x Gust], board: [{card: Zero Point Inflection, as: theirs}]}
steps:
  - A: play Daring Poro
  - expect: {A: {hand: 10}, B: {hand: 9, points: 0}}
  - A: play Daring Poro
expect: {A: {hand: 0, points: 0}, B: {hand: 9, points: 1}, cards: {mine: {zone: trash}, theirs: {zone: board}}}
