game: riftbound
title: Icathian Rain shares six hits of 2 among any units
proves: [CR-355]
position:
  A: {hand: [Icathian Rain]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 4, as: home}, {might: 2, as: scout}]}
steps:
  - A: play Icathian Rain on giant, giant, giant, home, home and scout
expect: {B: {trash: [home, scout]}, cards: {giant: {damage: 6}}}
---
game: riftbound
title: Stormbringer hits a battlefield's enemies with the might of a friend in base, and then sends it in
proves: [CR-449, CR-438]
position:
  A: {hand: [Stormbringer], board: [{might: 4, exhausted: true, as: bear}, {might: 9, at: East, as: away}]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 4, at: West, as: squire}, {might: 1, as: home}]}
steps:
  - A: play Stormbringer
  - {A: choose away, refused: CR-355}
  - A: choose bear, West
expect: {A: {West: [bear], points: 1}, B: {trash: [guard, squire], base: [home]}, never: [damage_assigned]}
variants:
  - title: the spell is the source
    position:
      B: {hand: [Unyielding Spirit], board: [{might: 4, at: West, as: guard}]}
    steps:
      - A: play Stormbringer on bear and West
      - B: play Unyielding Spirit
    expect: {A: {trash: [Stormbringer, bear]}, events: [damage_prevented]}
  - title: the friend has gone
    position:
      A: {hand: [Stormbringer, Retreat]}
    steps:
      - A: play Stormbringer on bear and West
      - A: play Retreat on bear
    expect: {A: {hand: [bear]}, never: [damage_dealt]}
  - title: no enemy is sent, and no friend is hit
    steps: [{A: play Stormbringer on home, refused: CR-355}, A: play Stormbringer on bear and East]
    expect: {A: {East: [bear, away]}, never: [damage_dealt]}
---
game: riftbound
title: Super Mega Death Rocket! deals 5 anywhere, and a discard buys it back when you conquer
proves: [CR-383]
position:
  A: {hand: [Super Mega Death Rocket!, Cleave], board: [{might: 1, as: scout}]}
  B: {board: [{might: 6, as: giant}]}
steps:
  - A: play Super Mega Death Rocket on giant
  - expect: {cards: {giant: {damage: 5}}}
  - A: move scout to West
  - A: accept
expect: {A: {hand: [Super Mega Death Rocket!], trash: [Cleave]}}
variants:
  - title: nothing to discard
    position:
      A: {hand: [], trash: [Super Mega Death Rocket!]}
    steps:
      - A: move scout to West
    expect: {A: {hand: 0, points: 1}}
  - title: an opponent conquers
    position:
      active: B
      A: {hand: [Cleave], trash: [Super Mega Death Rocket!]}
    steps:
      - B: move giant to West
    expect: {B: {points: 1}, never: [ability_triggered]}
---
game: riftbound
title: Noxian Guillotine kills a unit at its next damage, or at once with Legion
proves: [CR-812, CR-387]
position:
  A: {hand: [Noxian Guillotine, Flurry of Blades]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 9, at: West, as: guard}]}
steps:
  - A: play Noxian Guillotine on giant
  - expect: {B: {trash: 0}}
  - A: play Flurry of Blades
expect: {B: {trash: [giant], West: [guard]}}
variants:
  - title: with Legion
    position:
      A: {played: 1}
    steps:
      - A: play Noxian Guillotine on giant
  - title: the turn has passed
    position:
      B: {hand: [Flurry of Blades]}
    steps:
      - A: play Noxian Guillotine on giant
      - A: end turn
      - B: play Flurry of Blades
    expect: {B: {West: [giant, guard]}}
  - title: only the next damage kills
    position:
      A: {hand: [Noxian Guillotine, Flurry of Blades, Falling Star]}
      B: {board: [{might: 9, at: West, as: giant}, Zhonya's Hourglass]}
    steps:
      - A: play Noxian Guillotine on giant
      - resolve
      - A: play Flurry of Blades
      - resolve
      - A: play Falling Star on giant and giant
    expect: {cards: {giant: {place: base, damage: 6}}}
---
game: riftbound
title: Fox-Fire kills units at one battlefield whose might adds up to 4 at most
proves: [CR-355, CR-359]
position:
  A: {hand: [Fox-Fire]}
  B: {hand: [Discipline], board: [{might: 1, at: West, as: scout}, {might: 3, at: West, as: squire}, {might: 4, at: West, as: guard}, {might: 1, at: East, as: far}, {might: 1, as: home}]}
steps:
  - A: play Fox-Fire on scout
  - {A: choose guard, refused: CR-355}
  - {A: choose far, refused: CR-355}
  - {A: choose home, refused: CR-355}
  - A: choose squire
expect: {B: {trash: [scout, squire]}}
variants:
  - title: one grows in response
    steps:
      - A: play Fox-Fire on scout and squire
      - B: play Discipline on scout
      - A: spare scout
    expect: {B: {trash: [Discipline, squire]}}
  - title: none in a base, and none need be chosen
    steps:
      - {A: play Fox-Fire on home, refused: CR-355}
      - A: play Fox-Fire, done
    expect: {A: {trash: [Fox-Fire]}, B: {trash: 0}}
---
game: riftbound
title: Dragon's Rage moves an enemy, which then trades blows with another enemy there
proves: [CR-387, CR-449]
position:
  A: {hand: [Dragon's Rage]}
  B: {board: [{might: 3, at: West, as: kicked}, {might: 5, as: home}, {might: 1, at: East, as: far}]}
steps:
  - A: play Dragon's Rage on kicked to base
expect: {B: {trash: [kicked]}, cards: {home: {damage: 3}, far: {damage: 0}}}
variants:
  - title: nobody is there
    position:
      B: {board: [{might: 3, at: West, as: kicked}, {might: 1, at: East, as: far}]}
    expect: {B: {base: [kicked]}, never: [damage_dealt]}
  - title: the move is forbidden, and nobody is at the destination
    position:
      B: {board: [{card: Pakaa Cub, at: Vilemaw's Lair}, {card: Daring Poro, at: Vilemaw's Lair}]}
    steps:
      - A: play Dragon's Rage on Pakaa Cub to base
    expect: {B: {base: 0}, never: [damage_dealt]}
  - title: a friend is neither moved nor hit
    position:
      A: {board: [{might: 9, at: East, stunned: true, as: mine}]}
      B: {board: [{might: 3, stunned: true, at: West, as: kicked}]}
    steps: [{A: play Dragon's Rage on mine, refused: CR-355}, A: play Dragon's Rage on kicked to East]
    expect: {B: {base: [kicked]}, never: [damage_dealt]}
---
game: riftbound
title: Last Breath readies a friend, which hits an enemy at a battlefield and is not hit back
proves: [CR-438]
position:
  A: {hand: [Last Breath], board: [{might: 4, exhausted: true, as: mine}]}
  B: {hand: [Unyielding Spirit], board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Last Breath on mine
  - {A: choose home, refused: CR-355}
  - A: choose giant
  - B: play Unyielding Spirit
expect: {cards: {mine: {damage: 0, is_not: exhausted}, giant: {damage: 4}}}
variants:
  - title: the friend has gone
    position:
      A: {board: [{might: 4, at: East, bonus: -1, as: mine}]}
      B: {hand: [Gust]}
    steps:
      - A: play Last Breath on mine and giant
      - B: play Gust on mine
    expect: {A: {hand: [mine]}, never: [damage_dealt]}
  - title: no enemy is readied, and no friend is hit
    position: {A: {board: [{might: 4, at: East, as: mine}]}}
    steps:
      - {A: play Last Breath on giant, refused: CR-355}
      - A: play Last Breath on mine
      - {A: choose mine, refused: CR-355}
    expect: {cards: {giant: {damage: 4}}}
---
game: riftbound
title: Zenith Blade stuns an enemy at a battlefield, and can send a friend there
proves: [CR-424, CR-449]
position:
  A: {hand: [Zenith Blade], board: [{might: 3, exhausted: true, as: mine}]}
  B: {board: [{might: 3, at: West, as: guard}, {might: 1, as: home}]}
steps:
  - A: play Zenith Blade
  - {A: choose home, refused: CR-355}
  - A: choose guard and mine
  - A: accept
expect: {A: {West: [mine], points: 1}, B: {trash: [guard]}}
variants:
  - title: the move is declined
    steps:
      - A: play Zenith Blade on guard and mine
      - A: decline
    expect: {A: {base: [mine]}, cards: {guard: {is: stunned}}}
  - title: the friend is a target, so there must be one
    position:
      A: {board: []}
    steps:
      - {A: play Zenith Blade, refused: CR-355}
    expect: {A: {hand: 1}}
  - title: the enemy has left
    position:
      B: {hand: [Flash]}
    steps:
      - A: play Zenith Blade on guard and mine
      - B: play Flash on guard
    expect: {A: {base: [mine]}, cards: {guard: {is_not: stunned}}, never: [way_chosen]}
  - title: no friend is stunned
    position: {A: {board: [{might: 3, at: East, as: mine}]}}
    steps: [{A: play Zenith Blade on mine, refused: CR-355}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Guerilla Warfare brings back two Hidden cards, and makes hiding free for the turn
proves: [CR-811]
position:
  A: {hand: [Guerilla Warfare], trash: [Block, Pakaa Cub, Cleave], board: [{might: 1, at: West, as: scout}, {might: 1, at: East, as: guard}], runes: [], pool: {energy: 2, mind: 1}}
steps:
  - A: play Guerilla Warfare
  - {A: choose Cleave, refused: CR-355}
  - A: choose Block and Pakaa Cub
  - A: hide Block at West
  - A: hide Pakaa Cub at East
expect: {A: {facedown: [Block, Pakaa Cub], trash: [Cleave, Guerilla Warfare]}}
variants:
  - title: on a later turn
    steps:
      - A: play Guerilla Warfare on Block and Pakaa Cub
      - A: end turn
      - B: end turn
      - A: hide Block at West
    expect: {A: {facedown: [Block], runes: 1}}
  - title: an opponent's trash is out of reach, and no card need return
    position: {B: {trash: [Sprite Call]}}
    steps:
      - {A: play Guerilla Warfare on Sprite Call, refused: CR-355}
      - A: play Guerilla Warfare, done
    expect: {A: {hand: 0, trash: 4}}
---
game: riftbound
title: Siphon Power gives 1 might to friends at a battlefield, and takes 1 from enemies there that have more than 1
proves: [CR-479]
position:
  A: {hand: [Siphon Power], board: [{might: 2, at: West, as: mine}, {might: 2, as: home}]}
  B: {board: [{might: 2, at: West, as: guard}, {might: 1, at: West, as: squire}, {might: 2, at: East, as: far}]}
steps:
  - A: play Siphon Power on West, pay
  - A: pass
  - B: pass
  - now: {cards: {mine: {might: 3}, home: {might: 2}, guard: {might: 1}, squire: {might: 1}, far: {might: 2}}}
expect: {A: {West: [mine]}}
variants:
  - title: exactly 1
    position: {B: {board: [{might: 5, stunned: true, at: West, as: giant}]}}
    steps: [A: play Siphon Power on West]
    expect: {cards: {giant: {might: 4}}}
---
game: riftbound
title: Bullet Time hits a battlefield's enemies for as much as the power of any domain that you pay
position:
  A: {hand: [Bullet Time], board: [{might: 1, at: East, as: mine}], runes: [2x Fury Rune, Calm Rune]}
  B: {board: [{might: 5, at: West, as: guard}, {might: 3, at: West, as: squire}, {might: 1, as: home}]}
steps:
  - A: play Bullet Time on West
  - A: pay 3 power
expect: {A: {runes: 0}, B: {trash: [squire], base: [home]}, cards: {guard: {damage: 3}}}
variants:
  - title: at a battlefield of friends
    steps:
      - A: play Bullet Time on East
      - A: pay 1 power
    expect: {A: {runes: 2}, never: [damage_dealt]}
---
game: riftbound
title: Showstopper buffs a friend in base, and sends it to a battlefield
proves: [CR-449, CR-701]
position:
  A: {hand: [Showstopper], board: [{might: 1, exhausted: true, as: star}, {might: 1, at: East, as: away}]}
steps:
  - A: play Showstopper
  - {A: choose away, refused: CR-355}
  - A: choose star, West
expect: {A: {West: [star], points: 1}, cards: {star: {buffs: 1, is: exhausted}}}
variants:
  - title: not an enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps: [{A: play Showstopper on rival, refused: CR-355}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Tibbers hits everyone at the battlefields for 3, himself too if he is there
proves: [CR-383]
position:
  A: {hand: [Tibbers], board: [{might: 3, at: West, as: mine}, {might: 1, as: home}]}
  B: {board: [{might: 4, at: East, as: guard}, {might: 1, as: idle}]}
steps:
  - A: play Tibbers to West
expect: {A: {trash: [mine]}, B: {trash: 0}, cards: {Tibbers: {damage: 3}, guard: {damage: 3}}}
---
game: riftbound
title: Highlander saves a friend from one death that turn, healed and exhausted in base
proves: [CR-369, CR-456]
position:
  A: {hand: [Hextech Ray, Vengeance]}
  B: {hand: [Highlander], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - B: play Highlander on guard
  - expect: {cards: {guard: {place: base, damage: 0, is: exhausted}}}
  - A: play Vengeance on guard
expect: {B: {trash: [Highlander, guard]}}
variants:
  - title: not an enemy
    position: {A: {board: [{might: 1, as: raider}]}}
    steps: [A: play Hextech Ray on guard, {B: play Highlander on raider, refused: CR-355}]
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: Final Spark deals 8 to a unit anywhere, in a showdown too
proves: [CR-309]
position:
  A: {hand: [Final Spark], board: [{might: 1, as: scout}]}
  B: {board: [{might: 9, as: giant}]}
steps:
  - A: move scout to West
  - A: play Final Spark on giant
expect: {cards: {giant: {damage: 8}}}
---
game: riftbound
title: Decisive Strike gives every friend 2 might for the turn
proves: [CR-317]
position:
  A: {hand: [Decisive Strike], board: [{might: 1, at: West, as: scout}, {might: 2, as: home}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Decisive Strike
  - expect: {cards: {scout: {might: 3}, home: {might: 4}, rival: {might: 1}}}
  - A: end turn
expect: {cards: {scout: {might: 1}}}
