game: riftbound
title: Assault values add up, and count only for an attacker
answer: Petty Officer has Assault 1, and Cleave gives 3 more.
proves: [CR-807, 807.1.c, "807.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave], board: [Petty Officer]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Cleave on Petty Officer
  - expect: {cards: {Petty Officer: {might: 5}}}
  - A: move Petty Officer to West
  - now: {cards: {Petty Officer: {might: 9}}}
expect: {cards: {Petty Officer: {might: 5}}}
---
game: riftbound
title: Shield values add up, and count only for a defender
answer: Stalwart Poro has Shield 1, and Block gives 3 more.
proves: [CR-807, 814.1.c, "814.2"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, at: West, as: raider}]}
  B: {hand: [Block], board: [{card: Stalwart Poro, at: West}]}
steps:
  - A: pass
  - B: play Block on Stalwart Poro
  - B: pass
  - A: pass
  - now: {cards: {Stalwart Poro: {might: 6}}}
expect: {A: {trash: [raider]}, cards: {Stalwart Poro: {might: 2, place: West}}}
---
game: riftbound
title: Deathknell triggers on a death, and not when the unit leaves in another way
proves: [CR-808, 808.1.d]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Gust]}
  B: {board: [{card: Watchful Sentry, at: West}]}
steps:
  - A: play Vengeance on Watchful Sentry
expect: {B: {hand: [Mega-Mech]}}
variants:
  - {steps: [{A: play Gust on Watchful Sentry}], expect: {B: {hand: [Watchful Sentry]}}}
---
game: riftbound
title: Ganking adds a route to the standard move, and no second move
proves: [CR-810, 810.1.b, 810.1.c.3]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, keywords: [ganking], as: rover}, {might: 2, at: West, as: guard}]}
steps:
  - {A: move guard to East, refused: CR-810}
  - A: move rover to East
  - resolve
  - {A: move rover to West, refused: CR-144}
expect: {A: {East: [rover], West: [guard]}}
---
game: riftbound
title: Combat damage goes to Tank first and to Backline last
proves: [CR-815, 815.1.b, "826.3", 467.2.c.6]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, at: West, as: raider}]}
  B:
    board:
      - {might: 2, at: West, keywords: [backline], as: archer}
      - {might: 2, at: West, as: soldier}
      - {might: 2, at: West, keywords: [tank], as: wall}
expect: {B: {trash: [wall, soldier], West: [archer]}}
variants:
  - {position: {A: {board: [{might: 3, at: West, as: skirmisher}]}}, expect: {B: {trash: [wall]}}}
---
game: riftbound
title: Temporary kills a unit once, in its controller's beginning phase and before it can hold
proves: [CR-816, 816.1.b, 816.2.a]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, keywords: [temporary], gained: [{keyword: temporary, until: ever}], as: wisp}]}
steps:
  - A: end turn
  - expect: {A: {West: [wisp]}}
  - B: end turn
  - now: {chain: 1}
expect: {A: {trash: [wisp], points: 0}}
---
game: riftbound
title: Hunt gives its whole value in XP for a conquer and again for a hold, and XP lasts
proves: [CR-823, CR-728, 823.1.c.1, "823.2", "730.1"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, keywords: [hunt 2], gained: [{keyword: hunt}], as: tracker}]}
steps:
  - A: move tracker to West
  - expect: {A: {xp: 3}}
  - A: end turn
  - B: end turn
expect: {A: {xp: 5}}
---
game: riftbound
title: A Level ability stops as soon as the XP is spent
proves: [CR-824, CR-728, 824.1.c, 824.1.d, "730.2"]
options: {preset: core-1.5}
cards:
  - name: Adept
    might: 2
    abilities:
      - boost: {might: 2, only_if: {at_least: {amount: {player_stat: xp}, number: 3}}}
      - activated: {cost: {type: cost, also: [spend_xp: 2]}, do: [draw]}
position:
  A: {xp: 3, board: [Adept]}
steps:
  - now: {cards: {Adept: {might: 4}}}
  - A: use Adept
  - resolve
  - {A: use Adept, refused: true}
expect: {A: {xp: 1, hand: 1}, cards: {Adept: {might: 2}}}
---
game: riftbound
title: Empower can be used once, and turns on the Empowered text for good
proves: [CR-827, CR-828, 827.1.c.1, 828.1.c]
options: {preset: core-1.5}
cards:
  - name: Acolyte
    might: 2
    abilities:
      - activated:
          name: Empower
          cost: {type: cost, energy: 1}
          do: [empower: me]
          only_if: {at_most: {amount: {stat: {stat: empowered, what: me}}}}
      - boost: {might: 3, only_if: {is: {what: me, words: [empowered]}}}
position:
  A: {board: [Acolyte]}
steps:
  - now: {cards: {Acolyte: {might: 2}}}
  - A: empower Acolyte
  - resolve
  - {A: empower Acolyte, refused: true}
  - A: end turn
expect: {cards: {Acolyte: {might: 5, empowered: 1}}}
---
game: riftbound
title: Disarm triggers once for its whole value, and only on an attack
proves: [CR-831, 831.1.d, 831.1.d.1]
options: {preset: core-1.5}
position:
  A: {board: [{might: 3, keywords: [disarm 2], gained: [{keyword: disarm}], as: raider}]}
  B: {board: [{might: 5, at: West, keywords: [disarm], as: guard}]}
steps:
  - A: move raider to West
  - now: {chain: 1}
expect: {A: {West: [raider]}, B: {trash: [guard]}}
