game: final-blast
title: A free summon leaves none for a sacrifice, until the next turn
proves: [FB-09, FB-10, FB-11, FB-Q2]
position:
  A: {hand: [Cinder Cub, Gale Hawk, Furnace Ram]}
steps:
  - {A: summon Furnace Ram, refused: FB-11}
  - A: summon Cinder Cub
  - {A: summon Gale Hawk, refused: FB-09}
  - {A: summon Furnace Ram by sacrificing Cinder Cub, refused: FB-09}
  - A: end turn
  - B: end turn
  - A: summon Furnace Ram by sacrificing Cinder Cub
expect: {A: {monsters: [Furnace Ram], otherworld: [Cinder Cub]}}
---
game: final-blast
title: A sacrifice is your own monster of the Rank below, and takes its Equips and damage with it
proves: [FB-11, FB-33, FB-Q3, FB-Q15]
position:
  A:
    monsters: [{card: Brook Sprite, damage: 3}, Crag Mauler]
    supports: [Iron Fang]
    hand: [Furnace Ram, Caldera Tyrant]
  B: {monsters: [Gale Hawk]}
steps:
  - {A: summon Furnace Ram by sacrificing Gale Hawk, refused: FB-Q3}
  - {A: summon Furnace Ram by sacrificing Crag Mauler, refused: FB-Q3}
  - {A: summon Caldera Tyrant by sacrificing Brook Sprite, refused: FB-Q3}
  - A: summon Furnace Ram by sacrificing Brook Sprite
expect:
  A: {supports: [], otherworld: [Brook Sprite, Iron Fang]}
  cards: {Furnace Ram: {hp: 6, atk: 7}}
---
game: final-blast
title: Reef Warden's Condition is checked before the sacrifice, which it does not replace
proves: [FB-34, FB-38, FB-Q3]
position:
  A: {monsters: [Brook Sprite], hand: [Reef Warden]}
steps:
  - expect: {legal: [Summon Reef Warden by sacrificing Brook Sprite, Attack B directly with Brook Sprite, End the turn]}
  - A: summon Reef Warden by sacrificing Brook Sprite
expect: {A: {monsters: [Reef Warden]}}
variants:
  - title: The only Water monster is the opponent's
    position:
      A: {monsters: [Cinder Cub, Shale Sentry, Gale Hawk, Static Wisp]}
      B: {monsters: [Brook Sprite]}
    steps:
      - {A: summon Reef Warden by sacrificing Cinder Cub, refused: FB-38}
    expect: {A: {hand: [Reef Warden]}}
---
game: final-blast
title: Tempest Sovereign is summoned by its own sacrifice under either reading, and not by a Rank 2
proves: [FB-38, FB-Q1, FB-Q3]
position:
  A: {monsters: [Cinder Cub, Gale Hawk, Static Wisp, Furnace Ram], hand: [Tempest Sovereign]}
steps:
  - {A: summon Tempest Sovereign and sacrifice Furnace Ram, refused: FB-38}
  - A: summon Tempest Sovereign and sacrifice Cinder Cub and Static Wisp
expect:
  A: {monsters: [Gale Hawk, Furnace Ram, Tempest Sovereign], otherworld: [Cinder Cub, Static Wisp], summons_left: 0}
variants:
  - options: {rank3_summon: conditions_only}
  - title: One Rank 1 is too few
    position: {A: {monsters: [Cinder Cub, Furnace Ram]}}
    steps:
      - {A: summon Tempest Sovereign, refused: FB-38}
    expect: {A: {otherworld: []}}
---
game: final-blast
title: Using a Talent before the sacrifice costs the new monster its attack, for that turn only
proves: [FB-31, FB-Q5]
position:
  A: {monsters: [Pond Oracle], hand: [Furnace Ram]}
steps:
  - A: use the Talent of Pond Oracle
  - A: summon Furnace Ram by sacrificing Pond Oracle
  - {A: attack B directly with Furnace Ram, refused: FB-31}
  - A: end turn
  - B: end turn
  - A: attack B directly with Furnace Ram
expect: {B: {life: 8}}
---
game: final-blast
title: A lost attack passes on through a second sacrifice
proves: [FB-31, FB-Q5, FB-Q25]
position:
  A: {monsters: [Cinder Cub], hand: [Furnace Ram, Caldera Tyrant, Muster Horn]}
steps:
  - A: attack B directly with Cinder Cub
  - A: summon Furnace Ram by sacrificing Cinder Cub
  - A: use Muster Horn
  - A: summon Caldera Tyrant by sacrificing Furnace Ram
  - {A: attack B directly with Caldera Tyrant, refused: FB-31}
expect: {B: {life: 9}, cards: {Caldera Tyrant: {is: cannot attack}}}
---
game: final-blast
title: Sacrificing a monster that was attacked, and did not attack, costs nothing
proves: [FB-31, FB-Q5]
position:
  turn: 4
  active: B
  A: {monsters: [Shale Sentry], hand: [Furnace Ram]}
  B: {monsters: [Gale Hawk]}
steps:
  - B: attack Shale Sentry physically with Gale Hawk
  - B: end turn
  - A: summon Furnace Ram by sacrificing Shale Sentry
  - A: attack Gale Hawk physically with Furnace Ram
expect: {B: {otherworld: [Gale Hawk]}}
---
game: final-blast
title: There is always room for another monster
proves: [FB-Q11]
position:
  A: {monsters: [3x Cinder Cub, 3x Gale Hawk, 3x Static Wisp], hand: [Shale Sentry]}
steps:
  - A: summon Shale Sentry
expect: {A: {monsters: 10}}
---
game: final-blast
title: Muster Horn gives a second summon, for one turn
proves: [FB-09, FB-Q21, FB-Q25]
position:
  A: {hand: [Cinder Cub, Gale Hawk, Static Wisp, Shale Sentry, Muster Horn]}
steps:
  - A: summon Cinder Cub
  - A: use Muster Horn
  - A: summon Gale Hawk
  - {A: summon Static Wisp, refused: FB-09}
  - A: end turn
  - B: end turn
  - A: summon Static Wisp
  - {A: summon Shale Sentry, refused: FB-09}
expect: {A: {monsters: [Cinder Cub, Gale Hawk, Static Wisp]}}
---
game: final-blast
title: Squall Dancer draws as it is summoned, and no Counter can answer the summon or the Ability
proves: [FB-36, FB-Q20, FB-Q28]
position:
  A: {monsters: [Gale Hawk], hand: [Squall Dancer], deck: [Iron Fang]}
  B: {hand: [Flat Denial]}
steps:
  - A: summon Squall Dancer by sacrificing Gale Hawk
  - now: {decision: A, chain: 0, A: {hand: [Iron Fang]}}
expect: {events: [card_summoned, ability_triggered, card_drawn], never: [passed]}
