game: riftbound
title: Clockwork Keeper draws a card if a Calm power was paid on top
proves: [CR-356]
position:
  A: {hand: [Clockwork Keeper], runes: [2x Calm Rune]}
steps:
  - A: play Clockwork Keeper with the extra cost
expect: {A: {hand: 1, runes: 1}}
variants:
  - title: not paid
    steps: [A: play Clockwork Keeper]
    expect: {A: {hand: 0, runes: 2}}
---
game: riftbound
title: Solari Shieldbearer stuns a unit when played
proves: [CR-424]
position:
  A: {hand: [Solari Shieldbearer]}
  B: {board: [{might: 3, as: scout}]}
steps:
  - A: play Solari Shieldbearer, choose scout
expect: {cards: {scout: {is: stunned}}}
---
game: riftbound
title: Stalwart Poro has 3 might as a defender, and 2 as an attacker
proves: [CR-807]
position:
  A: {board: [{card: Stalwart Poro, at: West, as: raider}]}
  B: {board: [{card: Stalwart Poro, at: West, as: guard}]}
expect: {A: {trash: [raider]}, B: {West: [guard]}}
---
game: riftbound
title: Sunlit Guardian defends with 4 might, and must be assigned damage first
proves: [CR-807, CR-815]
position:
  A: {board: [{might: 3, at: West}]}
  B: {board: [{might: 1, at: West, as: squire}, {card: Sunlit Guardian, at: West}]}
steps:
  - now: {cards: {Sunlit Guardian: {might: 4}}}
expect: {B: {West: [squire, Sunlit Guardian]}, events: [Sunlit Guardian takes 3 damage]}
---
game: riftbound
title: Wielder of Water has 2 more might only while she fights alone
proves: [CR-466]
position:
  A: {board: [{card: Wielder of Water, at: West}]}
  B: {board: [{might: 1, at: West}]}
steps:
  - now: {cards: {Wielder of Water: {might: 4}}}
expect: {cards: {Wielder of Water: {might: 2}}}
variants:
  - title: defending
    position: {active: B}
  - title: with company
    position: {A: {board: [{card: Wielder of Water, at: West}, {might: 5, keywords: [tank], at: West}]}}
    steps: [now: {cards: {Wielder of Water: {might: 2}}}]
---
game: riftbound
title: Adaptatron is buffed on conquering if it kills a gear
proves: [CR-701]
position:
  A: {board: [Adaptatron]}
  B: {board: [Sun Disc]}
steps:
  - A: move Adaptatron to West
  - A: accept, choose Sun Disc
expect: {B: {trash: [Sun Disc]}, cards: {Adaptatron: {is: buffed}}}
variants:
  - title: with no gear to kill
    position: {B: {board: []}}
    steps: [A: move Adaptatron to West]
    expect: {A: {points: 1}, cards: {Adaptatron: {is_not: buffed}}}
---
game: riftbound
title: Eclipse Herald readies and gains 1 might when you stun an enemy, but not a friend
proves: [CR-424]
position:
  A: {hand: [3x Rune Prison], board: [{card: Eclipse Herald, exhausted: true}, {might: 1, as: mine}]}
  B: {board: [{might: 3, as: scout}]}
steps:
  - A: play Rune Prison on mine
  - expect: {cards: {Eclipse Herald: {might: 7, is: exhausted}}}
  - A: play Rune Prison on scout
  - A: play Rune Prison on scout
expect: {cards: {Eclipse Herald: {might: 8, is_not: exhausted}}}
variants:
  - title: an opponent stuns their own
    position: {active: B, B: {hand: [Rune Prison]}}
    steps: [B: play Rune Prison on scout]
    expect: {cards: {scout: {is: stunned}}, never: [ability_triggered]}
---
game: riftbound
title: Poro Herder is buffed and draws only if you have a Poro
proves: [CR-701, CR-383]
position:
  A: {hand: [Poro Herder], board: [Stalwart Poro]}
steps:
  - A: play Poro Herder
expect: {A: {hand: 1}, cards: {Poro Herder: {is: buffed}}}
variants:
  - title: the Poro is an opponent's
    position: {A: {board: []}, B: {board: [Stalwart Poro]}}
    expect: {A: {hand: 0}, cards: {Poro Herder: {is_not: buffed}}}
---
game: riftbound
title: Wizened Elder gets 2 might from a buff
proves: [CR-701]
position:
  A: {board: [Wizened Elder], legend: Blind Monk}
steps:
  - expect: {cards: {Wizened Elder: {might: 4}}}
  - A: use Blind Monk on Wizened Elder
expect: {cards: {Wizened Elder: {might: 6}}}
---
game: riftbound
title: Ahri, Alluring gains a second point when she holds, and none when she conquers
proves: [CR-471]
position:
  phase: awaken
  A: {board: [{card: Ahri Alluring, at: West}]}
expect: {A: {points: 2}}
variants:
  - title: conquering
    position: {A: {board: [Ahri Alluring]}}
    steps: [A: move Ahri to West]
    expect: {A: {points: 1}}
---
game: riftbound
title: Blitzcrank, Impassive pulls an enemy to the battlefield where he is played, and goes home on holding
proves: [CR-449, CR-815]
position:
  A: {hand: [Blitzcrank Impassive], board: [{might: 1, at: West, as: squire}]}
  B: {board: [{might: 3, as: scout}]}
steps:
  - A: play Blitzcrank to West, accept, choose scout
  - expect: {B: {trash: [scout]}, A: {West: [squire, Blitzcrank Impassive]}}
  - A: end turn
  - B: end turn
expect: {A: {points: 1, hand: [Blitzcrank Impassive, Mega-Mech]}}
variants:
  - title: played to base
    steps: [A: play Blitzcrank to base]
    expect: {B: {base: [scout]}, never: [ability_triggered]}
  - title: a friend cannot be pulled
    steps:
      - A: play Blitzcrank to West, accept
      - {A: choose squire, refused: CR-355}
      - A: choose scout
    expect: {B: {trash: [scout]}}
---
game: riftbound
title: Caitlyn, Patrolling shoots for her might from a battlefield only, and is the last to take combat damage
proves: [CR-399, CR-815]
position:
  A: {board: [{card: Caitlyn Patrolling, at: West, buffs: 1}]}
  B: {board: [{might: 9, at: East, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: use Caitlyn on reserve, refused: CR-355}
  - A: use Caitlyn on giant
expect: {cards: {giant: {damage: 4}, Caitlyn Patrolling: {is: exhausted}}}
variants:
  - title: in base
    position: {A: {board: [Caitlyn Patrolling]}}
    steps: [{A: use Caitlyn, refused: CR-399}]
    expect: {cards: {giant: {damage: 0}}}
  - title: in combat
    position:
      A: {board: [{card: Caitlyn Patrolling, at: West}, {might: 3, at: West, as: squire}]}
      B: {board: [{might: 3, at: West}]}
    steps: [resolve]
    expect: {A: {trash: [squire], West: [Caitlyn Patrolling]}}
---
game: riftbound
title: Mageseeker Warden at a battlefield keeps opponents' new units in base, and their units and gear exhausted
proves: [CR-002]
position:
  A: {hand: [Pouty Poro, Wallop], board: [{might: 2, at: East, exhausted: true, as: scout}]}
  B: {board: [{card: Mageseeker Warden, at: West}]}
steps:
  - {A: play Pouty Poro to East, refused: CR-002}
  - A: play Wallop on scout
  - expect: {cards: {scout: {is: exhausted}}}
  - A: end turn
  - B: end turn
expect: {cards: {scout: {is_not: exhausted}}}
variants:
  - title: in base
    position: {B: {board: [Mageseeker Warden]}}
    steps: [A: play Pouty Poro to East, A: play Wallop on scout]
    expect: {A: {East: 2}, cards: {scout: {is_not: exhausted}}}
  - title: his own side is free
    position: {A: {board: [{card: Mageseeker Warden, at: East, exhausted: true}]}, B: {board: []}}
    steps: [A: play Pouty Poro to East, A: play Wallop on Mageseeker Warden]
    expect: {A: {East: 2}, cards: {Mageseeker Warden: {is_not: exhausted}}}
  - title: a facedown unit cannot be played, but a facedown spell can
    position: {A: {hand: [], facedown: [Pakaa Cub, Block], board: [{might: 2, at: Bandle Tree, as: scout}]}}
    steps: [{A: play Pakaa Cub from facedown, refused: CR-002}, A: play Block from facedown on scout]
    expect: {A: {facedown: [Pakaa Cub]}, cards: {scout: {is: Tank}}}
  - title: Ava cannot play a unit beside her
    position: {A: {hand: [Pakaa Cub], board: [Ava Achiever]}}
    steps: [A: move Ava Achiever to West, A: accept, A: choose Pakaa Cub]
    expect: {A: {hand: [Pakaa Cub], board: 0}}
---
game: riftbound
title: Mageseeker Warden stops a token that must be played to a battlefield, and lets Accelerate work
proves: [CR-002, CR-805]
position:
  A: {hand: [Legion Rearguard], board: [Noxian Drummer]}
  B: {board: [{card: Mageseeker Warden, at: West}]}
steps:
  - A: move Noxian Drummer to East
  - A: play Legion Rearguard, accelerate
expect: {A: {board: [Noxian Drummer, Legion Rearguard]}, cards: {Legion Rearguard: {is_not: exhausted}}}
---
game: riftbound
title: Sona, Harmonious readies up to four runes as your turn ends, if she is at a battlefield
proves: [CR-317]
position:
  A: {board: [{card: Sona Harmonious, at: West}], runes: [{card: 5x Calm Rune, exhausted: true}]}
steps:
  - A: end turn
  - {repeat: 4, steps: [A: choose Calm Rune]}
  - expect: {active: B, A: {ready runes: 4}}
  - B: end turn
expect: {events: [{type: ability_triggered, times: 1}]}
variants:
  - title: in base
    position: {A: {board: [Sona Harmonious]}}
    steps: [A: end turn]
    expect: {active: B, A: {ready runes: 0}, never: [ability_triggered]}
  - title: an enemy's rune cannot be readied, and none need be
    position: {B: {runes: [Fury Rune]}}
    steps: [A: end turn, {A: choose Fury Rune, refused: CR-355}, A: done]
    expect: {active: B, A: {ready runes: 0}}
---
game: riftbound
title: Taric, Protector is a Tank who shares Shield with the friendly units beside him
proves: [CR-807, CR-815]
position:
  A: {board: [{might: 4, at: West, as: raider}]}
  B: {board: [{card: Taric Protector, at: West}, {card: Stalwart Poro, at: West}, {might: 1, as: reserve}]}
steps:
  - now: {cards: {Taric Protector: {might: 5}, Stalwart Poro: {might: 4}, reserve: {is_not: Shield}, raider: {is_not: Shield}}}
expect: {B: {trash: 0}, events: [Taric Protector takes 4 damage]}
---
game: riftbound
title: Tasty Faefolk can be accelerated, and leaves two exhausted runes and a card on dying
proves: [CR-805, CR-383]
position:
  A: {hand: [Tasty Faefolk], runes: [8x Calm Rune]}
  B: {board: [{might: 9, at: West}]}
steps:
  - A: play Tasty Faefolk, accelerate
  - A: move Tasty Faefolk to West
expect: {A: {trash: [Tasty Faefolk], runes: 9, ready runes: 0, hand: 1}}
---
game: riftbound
title: Yasuo, Remorseful deals his might to a defender when he attacks, and nothing when he defends
proves: [CR-466]
position:
  A: {board: [{card: Yasuo Remorseful, buffs: 1}]}
  B: {board: [{might: 7, at: West, as: guard}, {might: 1, at: East, as: scout}]}
steps:
  - A: move Yasuo to West
expect: {A: {points: 1}, B: {trash: [guard]}, never: [damage_assigned]}
variants:
  - title: defending
    position: {active: B, A: {board: [{card: Yasuo Remorseful, at: West}]}}
    steps: [resolve]
    expect: {A: {trash: 1}, never: [ability_triggered]}
---
game: riftbound
title: Lee Sin, Ascetic has Shield, and exhausts to add a buff to those that he has
proves: [CR-701, CR-807]
position:
  A: {board: [{card: Lee Sin Ascetic, buffs: 2}]}
steps:
  - A: use Lee Sin
expect: {cards: {Lee Sin Ascetic: {buffs: 3, might: 8, is: [exhausted, Shield]}}}
---
game: riftbound
title: Leona, Zealot enters ready when an opponent needs 3 points, and shrinks stunned enemies beside her
proves: [CR-424, CR-479]
position:
  A: {hand: [Leona Zealot]}
  B:
    points: 5
    board:
      - {might: 10, at: West, stunned: true, as: giant}
      - {might: 3, at: West, stunned: true, as: guard}
      - {might: 2, at: West, as: scout}
      - {might: 4, stunned: true, as: reserve}
steps:
  - A: play Leona
  - A: move Leona to West
  - now: {cards: {giant: {might: 2}, guard: {might: 1}, scout: {might: 2}, reserve: {might: 4}}}
variants:
  - title: the opponent needs 4
    position: {A: {points: 7}, B: {points: 4}}
    steps: [A: play Leona, expect: {cards: {Leona Zealot: {is: exhausted}}}]
  - title: a stunned friend keeps its might
    position: {A: {hand: [], board: [Leona Zealot, {might: 4, stunned: true, as: mine}]}}
    steps: [resolve]
    expect: {cards: {mine: {might: 4}}}
---
game: riftbound
title: Whiteflame Protector gives a unit 8 might for the turn
proves: [CR-383]
position:
  A: {hand: [Whiteflame Protector], board: [{might: 1, as: scout}]}
steps:
  - A: play Whiteflame Protector, choose scout
  - expect: {cards: {scout: {might: 9}}}
  - A: end turn
expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Master Yi, Meditative loses his 4 extra might when the eighth rune is recycled
proves: [CR-479]
position:
  A: {board: [Master Yi Meditative], hand: [Seal of Focus], runes: [8x Calm Rune]}
steps:
  - expect: {cards: {Master Yi Meditative: {might: 8}}}
  - A: play Seal of Focus
expect: {cards: {Master Yi Meditative: {might: 4}}}
---
game: riftbound
title: Zephyr Sage defends with 7 might
proves: [CR-807]
position:
  A: {board: [{might: 6, at: West, as: raider}]}
  B: {board: [{card: Zephyr Sage, at: West}]}
steps:
  - now: {cards: {Zephyr Sage: {might: 7}}}
expect: {A: {trash: [raider]}, cards: {Zephyr Sage: {might: 6, place: West}}}
