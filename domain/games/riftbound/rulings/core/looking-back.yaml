game: riftbound
title: A Deathknell reads the might that its unit had on the board
answer: The buff is gone in the trash, but the trigger noted it.
proves: [808.1.d.3, 383.2.c.3.b]
options: {preset: core-1.5}
cards:
  - {name: Martyr, might: 2, abilities: [when: {moments: [deathknell], do: [draw: {count: {might_of: me}}]}]}
position:
  A: {hand: [Vengeance]}
  B: {board: [{card: Martyr, buffs: 1}]}
steps:
  - A: play Vengeance on Martyr
expect: {B: {hand: 3}}
---
game: riftbound
title: An ability whose cost kills its own source still knows where that stood
proves: [359.3.e.13]
options: {preset: core-1.5}
cards:
  - name: Sapper
    might: 2
    abilities:
      - activated:
          cost: {type: cost, also: [kill: me]}
          timing: action
          do: [deal: {amount: {might_of: me}, to: {target: [enemy, unit, here]}}]
position:
  A: {board: [{card: Sapper, at: West, buffs: 1}]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - A: use Sapper on guard
expect: {A: {trash: [Sapper]}, B: {trash: [guard]}}
---
game: riftbound
title: An ability that takes its own source away still knows where that stood
answer: It does not if something else has taken the source away first.
proves: [359.3.e.13]
options: {preset: core-1.5}
cards:
  - name: Decoy
    might: 2
    abilities:
      - activated: {cost: {type: cost}, do: [return: me, play_token: {token: Recruit, to: here}]}
position:
  A: {board: [{card: Decoy, at: West}]}
  B: {hand: [Gust]}
steps:
  - A: use Decoy
expect: {A: {hand: [Decoy], West: [Recruit]}}
variants:
  - steps: [{A: use Decoy}, {B: play Gust on Decoy}]
    expect: {A: {hand: [Decoy], board: 0}}
---
game: riftbound
title: A delayed trigger sees the death of the unit that set it up
answer: It is no ability of that unit, so it does not leave the board with it.
proves: ["393"]
options: {preset: core-1.5}
cards:
  - name: Mourner
    might: 1
    abilities:
      - when:
          moments: [played]
          do: [lasting: {ability: {when: {moments: [dies], of: {every: [friendly, unit]}, do: [draw]}}}]
position:
  A: {hand: [Mourner, Vengeance]}
steps:
  - A: play Mourner
  - resolve
  - A: play Vengeance on Mourner
expect: {A: {hand: [Mega-Mech]}}
---
game: riftbound
title: A spell that takes itself off the chain stops there
proves: [359.3.e.15]
options: {preset: core-1.5}
cards:
  - {name: Vanish, kind: spell, effects: [draw, banish: me, draw]}
position:
  A: {hand: [Vanish]}
steps:
  - A: play Vanish
expect: {A: {hand: 1, banishment: [Vanish]}}
---
game: riftbound
title: Gear triggers on its own attaching, though attached gear has no text
proves: ["725.1"]
options: {preset: core-1.5}
cards:
  - name: Talisman
    kind: gear
    tags: [Equipment]
    keywords: [quick-draw]
    abilities: [when: {moments: [attached], do: [draw]}]
position:
  A: {hand: [Talisman], board: [{might: 2, as: knight}]}
steps:
  - A: play Talisman
expect: {A: {hand: 1}, cards: {Talisman: {attached_to: knight}}}
---
game: riftbound
title: Delayed triggers are put in order though their namesake sources have both gone
proves: [CR-387]
options: {preset: core-1.5}
cards:
  - name: Herald
    might: 1
    abilities:
      - when:
          moments: [played]
          do: [{lasting: {ability: {when: {moments: [turn_ends], do: [draw]}}}}]
  - {name: Purge, kind: spell, effects: [{kill: {what: {every: {words: [unit]}}}}]}
position:
  A: {hand: [Herald, Herald, Purge]}
steps:
  - A: play Herald
  - resolve
  - A: play Herald
  - resolve
  - A: play Purge
  - resolve
  - A: end turn
expect: {A: {hand: 2, board: []}}
