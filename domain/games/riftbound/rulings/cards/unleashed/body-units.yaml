game: riftbound
title: Demacian Diplomat gives 1 XP when it is played
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {hand: [Demacian Diplomat, Pouty Poro]}
steps:
  - A: play Demacian Diplomat
  - A: play Pouty Poro
expect: {A: {xp: 1}, B: {xp: 0}}
---
game: riftbound
title: Dragonsoul Sage exhausts to pay 1 energy, even on an opponent's turn
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {hand: [Consult the Past]}
  B: {hand: [2x En Garde], board: [Dragonsoul Sage], runes: []}
steps:
  - A: play Consult the Past
  - B: play En Garde
  - {B: play En Garde, refused: CR-357}
expect: {B: {hand: 1}, cards: {Dragonsoul Sage: {is: exhausted}}}
---
game: riftbound
title: Gemhand Hunter has 1 more might once its hunt brings you to 6 XP
proves: [CR-824, CR-823]
options: {preset: core-1.5}
position:
  A: {xp: 5, board: [Gemhand Hunter]}
steps:
  - now: {cards: {Gemhand Hunter: {might: 2}}}
  - A: move Gemhand Hunter to West
expect: {A: {xp: 6}, cards: {Gemhand Hunter: {might: 3}}}
---
game: riftbound
title: Kinkou Initiate draws if your other units have 5 might between them
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Kinkou Initiate], board: [{might: 2}, {might: 3, at: West}]}
  B: {board: [{might: 9}]}
steps: [A: play Kinkou Initiate]
expect: {A: {hand: 1}}
variants:
  - title: 4 might
    position: {A: {board: [{might: 4}]}}
    expect: {A: {hand: 0}}
---
game: riftbound
title: Targonian Visionary has 4 more might at 11 XP
proves: [CR-824]
options: {preset: core-1.5}
position:
  A: {xp: 11, board: [Targonian Visionary]}
expect: {cards: {Targonian Visionary: {might: 10}}}
variants:
  - title: 10 XP
    position: {A: {xp: 10}}
    expect: {cards: {Targonian Visionary: {might: 6}}}
---
game: riftbound
title: Towering Combatant defends with 5 might, and takes combat damage first
proves: [CR-815, CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{might: 4, as: raider}]}
  B: {board: [{card: Towering Combatant, at: West}, {might: 1, at: West, as: scout}]}
steps:
  - A: move raider to West
  - now: {cards: {Towering Combatant: {might: 5}}}
expect: {B: {trash: 0}, cards: {Towering Combatant: {might: 3}}}
---
game: riftbound
title: Voracious Gromp gives 3 XP when it holds
proves: [CR-823]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Voracious Gromp, at: West}]}
expect: {A: {xp: 3}}
variants:
  - title: another unit holds
    position: {A: {board: [Voracious Gromp, {might: 1, at: West}]}}
    expect: {A: {xp: 0}}
---
game: riftbound
title: Crowd Favorite spends 2 XP to buff itself
proves: [CR-728, CR-701]
options: {preset: core-1.5}
position:
  A: {xp: 3, board: [Crowd Favorite]}
steps:
  - A: use Crowd Favorite
  - resolve
  - {A: use Crowd Favorite, refused: CR-357}
expect: {A: {xp: 1}, cards: {Crowd Favorite: {buffs: 1, is: Hunt}}}
---
game: riftbound
title: Gentle Gemdragon readies up to two runes when you play it or another Dragon
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Gentle Gemdragon], runes: [7x Body Rune, Calm Rune]}
  B: {runes: []}
steps:
  - A: play Gentle Gemdragon, pay
  - A: choose Calm Rune
  - A: choose Body Rune
expect: {A: {ready runes: 2}, events: [{type: ability_triggered, times: 1}]}
variants:
  - title: or none
    steps:
      - A: play Gentle Gemdragon, pay
      - A: done
    expect: {A: {ready runes: 0}}
  - title: another Dragon
    position: {A: {hand: [{might: 1, energy: 8, tags: [Dragon], as: drake}], board: [Gentle Gemdragon]}}
    steps:
      - A: play drake, pay
      - A: choose Calm Rune
      - A: choose Body Rune
  - title: another Dragon, and no runes are chosen
    position: {A: {hand: [{might: 1, energy: 8, tags: [Dragon], as: drake}], board: [Gentle Gemdragon]}}
    steps:
      - A: play drake, pay
      - A: done
    expect: {A: {ready runes: 0}}
  - title: a unit of another kind, and an opponent's Dragon
    position:
      A: {hand: [Pouty Poro], board: [Gentle Gemdragon]}
      B: {hand: [{might: 1, energy: 8, tags: [Dragon], as: drake}], runes: [8x Body Rune]}
    steps:
      - A: play Pouty Poro
      - A: end turn
      - B: play drake
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Imposing Challenger may send a weaker enemy beside it to another battlefield as it moves
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Imposing Challenger, {might: 1, as: squire}]}
  B:
    board: [{might: 4, at: West, as: scout}, {might: 1, at: West}, {might: 5, at: West, as: peer}, {might: 1, as: reserve}]
steps:
  - A: move Imposing Challenger to West with squire
  - A: accept
  - {A: choose peer, refused: CR-355}
  - {A: choose reserve, refused: CR-355}
  - {A: choose squire, refused: CR-355}
  - A: choose scout
  - A: pass
  - B: pass
  - now: {B: {East: [scout]}}
---
game: riftbound
title: Wily Newtfish has 1 more might and Ganking in a turn in which you have gained XP
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {xp: 9, hand: [Demacian Diplomat], board: [Wily Newtfish as mine]}
  B: {board: [Wily Newtfish as theirs]}
steps:
  - now: {cards: {mine: {might: 4, is_not: Ganking}}}
  - A: play Demacian Diplomat
  - expect: {cards: {mine: {might: 5, is: Ganking}, theirs: {might: 4, is_not: Ganking}}}
  - A: end turn
expect: {cards: {mine: {might: 4, is_not: Ganking}}}
---
game: riftbound
title: Determined Sentry cannot move to base, but can leave it and be recalled
proves: [358.3.a, CR-456]
options: {preset: core-1.5}
position:
  A: {hand: [Flash], board: [{card: Determined Sentry, at: West}]}
steps:
  - {A: move Determined Sentry to base, refused: true}
  - A: play Flash on Determined Sentry
expect: {A: {West: [Determined Sentry]}}
variants:
  - title: recalled after a tie
    position: {A: {board: [Determined Sentry]}, B: {board: [{might: 5, at: West, stunned: true}]}}
    steps: [A: move Determined Sentry to West]
    expect: {A: {base: [Determined Sentry]}, events: [recalled]}
---
game: riftbound
title: Irresistible Faefolk may pull an enemy to the battlefield that it moves to
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [Irresistible Faefolk]}
  B: {board: [{might: 5, as: giant}]}
steps:
  - A: move Irresistible Faefolk to West
  - A: accept
expect: {B: {West: [giant]}, A: {trash: [Irresistible Faefolk]}}
variants:
  - title: to base
    position: {A: {board: [{card: Irresistible Faefolk, at: West}]}}
    steps: [A: move Irresistible Faefolk to base]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Master Yi, Tempered has Deflect and Ganking once his hunt brings you to 6 XP
proves: [CR-824, CR-823]
options: {preset: core-1.5}
position:
  A: {xp: 4, board: [Master Yi Tempered]}
steps:
  - now: {cards: {Master Yi Tempered: {is_not: [Deflect, Ganking]}}}
  - A: move Master Yi to West
expect: {A: {xp: 6}, cards: {Master Yi Tempered: {is: [Deflect, Ganking]}}}
---
game: riftbound
title: Nidalee, Cat Form draws when she wins a combat
proves: [CR-822, 468.3.c]
options: {preset: core-1.5}
position:
  A: {hand: [Nidalee Cat Form], board: [{might: 5, keywords: [tank], at: West}]}
  B: {board: [{might: 3, at: West}]}
steps: [A: play Nidalee to West]
expect: {A: {hand: 1}}
variants:
  - title: a conquest with no combat
    position: {A: {hand: [], board: [Nidalee Cat Form]}}
    steps: [A: move Nidalee to East]
    expect: {A: {hand: 0, points: 1}}
---
game: riftbound
title: Nilah, Joyful Ascetic gives 1 XP when she moves
proves: [CR-805, CR-728]
options: {preset: core-1.5}
position:
  A: {hand: [Nilah Joyful Ascetic], board: [{might: 1, as: scout}]}
steps:
  - A: play Nilah, accelerate
  - A: move Nilah to West
  - A: move scout to East
expect: {A: {xp: 1}, cards: {Nilah Joyful Ascetic: {is: Ganking}}}
---
game: riftbound
title: Poppy, Paragon readies and gives 3 XP if an opponent is within 3 points of winning
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {hand: [Poppy Paragon]}
  B: {points: 5}
steps: [A: play Poppy]
expect: {A: {xp: 3}, cards: {Poppy Paragon: {is: Deflect, is_not: exhausted}}}
variants:
  - title: 4 points short
    position: {A: {points: 7}, B: {points: 4}}
    expect: {A: {xp: 0}, cards: {Poppy Paragon: {is: exhausted}}}
---
game: riftbound
title: Arachnoid Horror can be played to a battlefield where an enemy is alone
proves: [355.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Arachnoid Horror]}
  B: {board: [{might: 1, at: West}, {card: 2x Recruit, at: East}, {might: 1}]}
steps:
  - {A: play Arachnoid Horror to East, refused: CR-355}
  - A: play Arachnoid Horror to West
expect: {A: {West: [Arachnoid Horror], xp: 2}}
---
game: riftbound
title: Arachnoid Horror lets friendly units be played to a battlefield where an enemy is alone
proves: [355.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Mega-Mech], board: [Arachnoid Horror]}
  B: {board: [{might: 1, at: West}, {card: 2x Recruit, at: East}, {might: 1}]}
steps:
  - {A: play Mega-Mech to East, refused: CR-355}
  - A: play Mega-Mech to West
expect: {A: {West: [Mega-Mech]}}
variants:
  - title: not an opponent's units
    position: {A: {board: []}, B: {board: [Arachnoid Horror, {might: 1, at: West}]}}
    steps:
      - {A: play Mega-Mech to West, refused: CR-355}
    expect: {A: {West: 0}}
  - title: nor an opponent's, beside an enemy of both
    mode: ffa3
    position: {A: {board: []}, B: {board: [Arachnoid Horror]}, C: {board: [{might: 1, at: West}]}}
    steps:
      - {A: play Mega-Mech to West, refused: CR-355}
    expect: {A: {West: 0}}
---
game: riftbound
title: Arachnoid Horror opens no battlefield at which the lone unit is your own
proves: [355.2.a]
options: {preset: core-1.5}
cards:
  - {name: Hastener, might: 1, abilities: [permit: {action: play, timing: reaction, of: {every: [unit]}}]}
position:
  A: {hand: [Arachnoid Horror], board: [Hastener]}
steps:
  - A: move Hastener to West
  - {A: play Arachnoid Horror to West, refused: CR-355}
expect: {A: {West: 1}}
variants:
  - title: for another unit
    position: {A: {hand: [Mega-Mech], board: [Hastener, Arachnoid Horror]}}
    steps:
      - A: move Hastener to West
      - {A: play Mega-Mech to West, refused: CR-355}
---
game: riftbound
title: Elder Dragon deals 1 to an enemy at each location, and any of your damage kills an enemy
proves: [142.4.c]
options: {preset: core-1.5}
position:
  A: {hand: [Elder Dragon], board: [{might: 9, as: mine}]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 9, at: West, as: twin}, {might: 9, as: reserve}]}
steps:
  - A: play Elder Dragon
  - {A: choose mine, refused: CR-355}
  - A: choose giant
  - {A: choose twin, refused: CR-355}
  - A: choose reserve
expect: {B: {trash: 2, West: [twin]}}
variants:
  - title: no targets
    steps:
      - A: play Elder Dragon
      - A: done
    expect: {B: {trash: 0}}
  - title: your own units, and damage that is not yours
    position: {A: {hand: [Falling Star], board: [Elder Dragon, {might: 9, as: mine}]}, B: {hand: [Flurry of Blades]}}
    steps:
      - A: play Falling Star on mine and mine
      - B: play Flurry of Blades
    expect: {cards: {mine: {damage: 6}, giant: {damage: 1}}}
  - title: 1 combat damage each is lethal
    position: {A: {board: [Elder Dragon, {might: 2, as: scout}]}}
    steps: [A: move scout to West]
    expect: {B: {trash: 2}}
---
game: riftbound
title: Kha'Zix, Evolving Hunter may spend 3 XP as he attacks to deal his might to an enemy there
proves: [CR-728, 383.3.b]
options: {preset: core-1.5}
position:
  A: {xp: 3, board: [Kha'Zix Evolving Hunter]}
  B: {board: [{might: 5, at: West, as: guard}, {might: 1, as: reserve}]}
steps:
  - A: move Kha'Zix to West
  - A: accept
expect: {A: {xp: 1, points: 1}, B: {trash: [guard]}}
variants:
  - title: 2 XP
    position: {A: {xp: 2}}
    steps: [A: move Kha'Zix to West]
    expect: {A: {xp: 2, trash: 1}}
---
game: riftbound
title: Rengar, Trophy Hunter can ambush where there are only enemies
proves: [CR-822, 822.1.d]
options: {preset: core-1.5}
position:
  active: B
  A: {hand: [Rengar Trophy Hunter]}
  B: {hand: [Meditation], board: [{might: 1, at: West, as: scout}]}
steps:
  - B: play Meditation
  - {A: play Rengar to East, refused: true}
  - {A: play Rengar to base, refused: true}
  - A: play Rengar to West
expect: {A: {West: [Rengar Trophy Hunter]}, B: {trash: [scout, Meditation]}}
