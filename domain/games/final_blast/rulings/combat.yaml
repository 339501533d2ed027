game: final-blast
title: A monster can attack each opposing monster in two ways, or use its Talent
proves: [FB-16, FB-24, FB-37, FB-Q10]
position:
  A: {monsters: [Spark Slinger, {card: Cinder Cub, attacks: 1}]}
  B: {monsters: [Gale Hawk, Shale Sentry]}
steps:
  - {A: use the Talent of Cinder Cub, refused: FB-37}
  - {A: use the Talent of Spark Slinger on Cinder Cub, refused: FB-Q27}
expect:
  legal:
    - Attack Gale Hawk physically with Spark Slinger
    - Attack Gale Hawk magically with Spark Slinger
    - Attack Shale Sentry physically with Spark Slinger
    - Attack Shale Sentry magically with Spark Slinger
    - Use the Talent of Spark Slinger on opposing Gale Hawk
    - Use the Talent of Spark Slinger on opposing Shale Sentry
    - End the turn
---
game: final-blast
title: Battle Mode shuts out everything but Battle cards, and the turn goes on after it
proves: [FB-12, FB-16, FB-20, FB-21, FB-22, FB-23, FB-40, FB-Q17]
position:
  A: {monsters: [Cinder Cub, Gale Hawk], hand: [Static Wisp, Ashen Plain, Iron Fang, Echo Study, Sudden Surge]}
  B: {hand: [Fresh Orders]}
steps:
  - A: attack B directly with Cinder Cub
  - now: {phase: battle mode, legal: [Use Sudden Surge, Pass]}
  - {A: summon Static Wisp, refused: FB-Q17}
  - {A: attack B directly with Gale Hawk, refused: FB-Q17}
  - {A: end turn, refused: FB-Q17}
  - {A: use Ashen Plain, refused: FB-21}
  - {A: use Iron Fang on Gale Hawk, refused: FB-21}
  - {A: use Echo Study, refused: FB-21}
  - expect: {phase: main, B: {life: 9}}
  - A: use Ashen Plain
  - A: use Iron Fang on Gale Hawk
  - A: attack B directly with Gale Hawk
  - A: summon Static Wisp
expect: {A: {monsters: 3, field: 1, supports: 1}, B: {life: 8}}
---
game: final-blast
title: Monsters do not attack in the opponent's turn
proves: [FB-16]
position:
  A: {hand: [Fresh Orders]}
  B: {monsters: [Gale Hawk], hand: [Echo Study]}
steps:
  - A: use Fresh Orders
  - {B: attack A directly with Gale Hawk, refused: FB-16}
---
game: final-blast
title: Forbidding the first turn's attack covers Talents, and spares turn 2
proves: [FB-Q4]
options: {first_turn_attack: forbidden}
position:
  turn: 1
  A: {monsters: [Pond Oracle]}
  B: {hand: [Cinder Cub]}
steps:
  - {A: use the Talent of Pond Oracle, refused: FB-Q4}
  - A: end turn
  - B: summon Cinder Cub
  - B: attack Pond Oracle physically with Cinder Cub
expect: {cards: {Pond Oracle: {hp: 1}}}
variants:
  - options: {first_turn_attack: allowed}
    steps:
      - A: use the Talent of Pond Oracle
    expect: {A: {hand: 1}}
---
game: final-blast
title: Pond Oracle's Talent needs no opposing monster, opens Battle Mode and takes no Life
proves: [FB-27, FB-Q12]
position:
  A: {monsters: [Pond Oracle], deck: [Iron Fang]}
  B: {hand: [Wall of Mist]}
steps:
  - A: use the Talent of Pond Oracle
  - now: {phase: battle mode, chain: [Talent]}
expect: {A: {hand: [Iron Fang]}, B: {life: 10}}
variants:
  - title: It can be blocked
    steps:
      - A: use the Talent of Pond Oracle
      - B: use Wall of Mist
    expect: {A: {hand: []}}
---
game: final-blast
title: Tempest Sovereign's Talent hits every opposing monster, and none of its own side
proves: [FB-27, FB-29]
position:
  A: {monsters: [Tempest Sovereign, Cinder Cub]}
  B: {monsters: [{card: Gale Hawk, damage: 1}, Shale Sentry]}
steps:
  - A: use the Talent of Tempest Sovereign
expect:
  B: {otherworld: [Gale Hawk]}
  cards: {Shale Sentry: {hp: 3}, Cinder Cub: {hp: 4}}
---
game: final-blast
title: An attack that Wall of Mist blocks is still used up
proves: [FB-21, FB-51, FB-Q13]
position:
  A: {monsters: [Cinder Cub], hand: [Wall of Mist]}
  B: {hand: [Wall of Mist]}
steps:
  - A: attack B directly with Cinder Cub
  - {A: use Wall of Mist, refused: FB-Q25}
  - B: use Wall of Mist
  - resolve
  - {A: attack B directly with Cinder Cub, refused: FB-30}
expect: {B: {life: 10}, events: [attack_blocked, {type: attack_failed, rule: FB-Q13}]}
---
game: final-blast
title: An attack does nothing once Homeward Gust has taken either monster away
answer: It does not turn into a direct attack.
proves: [FB-Q13]
position:
  A: {monsters: [Cinder Cub]}
  B: {monsters: [Brook Sprite], hand: [Homeward Gust]}
steps:
  - A: attack Brook Sprite physically with Cinder Cub
  - B: use Homeward Gust on Brook Sprite
  - resolve
  - {A: attack B directly with Cinder Cub, refused: FB-30}
expect: {B: {life: 10, hand: [Brook Sprite]}}
variants:
  - title: The attacker goes
    steps:
      - A: attack Brook Sprite physically with Cinder Cub
      - B: use Homeward Gust on Cinder Cub
    expect: {A: {hand: [Cinder Cub]}, cards: {Brook Sprite: {hp: 4}}}
---
game: final-blast
title: A monster that appears during a direct attack stops it, and takes no damage
proves: [FB-Q13]
cards:
  - {name: Last Stand, kind: battle, target: fallen_monster, do: [revive]}
position:
  A: {monsters: [Cinder Cub]}
  B: {hand: [Last Stand], otherworld: [Brook Sprite]}
steps:
  - A: attack B directly with Cinder Cub
  - B: use Last Stand on Brook Sprite
expect: {B: {life: 10}, cards: {Brook Sprite: {hp: 4, zone: monsters}}}
---
game: final-blast
title: ATK has no bearing on a direct attack
proves: [FB-28, FB-Q13, FB-Q27]
position:
  A: {monsters: [Furnace Ram], hand: [Sudden Surge]}
  B: {hand: [Braced Stance]}
steps:
  - A: attack B directly with Furnace Ram
  - A: use Sudden Surge
  - {B: use Braced Stance, refused: FB-Q27}
expect: {B: {life: 8}}
---
game: final-blast
title: Only a Counter Battle card answers a Counter Battle card
proves: [FB-18, FB-49, FB-52, FB-53, FB-Q18]
position:
  A: {monsters: [Cinder Cub], hand: [2x Sudden Surge, Seen Through, Flat Denial]}
  B: {monsters: [Reef Warden], hand: [Seen Through]}
steps:
  - A: attack Reef Warden physically with Cinder Cub
  - {A: use Seen Through, refused: FB-Q20}
  - A: use Sudden Surge
  - B: use Seen Through
  - {A: use Sudden Surge, refused: FB-52}
  - now: {legal: [Use Seen Through, Pass]}
  - A: use Seen Through
expect:
  cards: {Reef Warden: {hp: 2}}
  A: {otherworld: [Sudden Surge, Seen Through]}
  B: {otherworld: [Seen Through]}
variants:
  - title: The Counter stands
    steps:
      - A: attack Reef Warden physically with Cinder Cub
      - A: use Sudden Surge
      - B: use Seen Through
    expect: {cards: {Reef Warden: {hp: 5}}, A: {otherworld: [Sudden Surge]}}
---
game: final-blast
title: Once Sapping Glare has resolved, the attacker is asked first and Normal Battle cards are open again
proves: [FB-52, FB-Q19, FB-Q20]
position:
  A: {monsters: [Cinder Cub], hand: [Sudden Surge, Sapping Glare]}
  B: {monsters: [Reef Warden], hand: [2x Sapping Glare]}
steps:
  - A: attack Reef Warden physically with Cinder Cub
  - {A: use Sapping Glare, refused: FB-Q20}
  - A: pass
  - B: use Sapping Glare
  - {A: use Sudden Surge, refused: FB-52}
  - A: pass
  - B: pass
  - now: {decision: A, phase: battle mode, cards: {Cinder Cub: {atk: 3}}}
  - A: use Sudden Surge
  - {B: use Sapping Glare, refused: FB-Q20}
expect: {cards: {Reef Warden: {hp: 4}, Cinder Cub: {atk: 5}}}
---
game: final-blast
title: All changes to a stat are added up before it is floored at 0
proves: [FB-Q22]
position:
  A: {monsters: [Brook Sprite], hand: [Sudden Surge]}
  B: {monsters: [{hp: 5, as: Guard}], hand: [Sapping Glare]}
steps:
  - A: attack Guard physically with Brook Sprite
  - B: use Sapping Glare
  - A: pass
  - now: {cards: {Brook Sprite: {atk: 0}}}
  - A: use Sudden Surge
expect: {cards: {Guard: {hp: 3}}}
---
game: final-blast
title: Water does no more to Fire than to any other Element
proves: [FB-34, FB-Q23]
position:
  A: {monsters: [Brook Sprite]}
  B:
    monsters:
      - {hp: 9, element: fire, as: Flame}
      - {hp: 9, element: water, as: Wave}
      - {hp: 9, element: earth, as: Rock}
      - {hp: 9, element: wind, as: Gust}
      - {hp: 9, element: thunder, as: Bolt}
steps:
  - A: attack Flame magically with Brook Sprite
expect: {cards: {Flame: {hp: 4}}}
variants:
  - {steps: [A: attack Wave magically with Brook Sprite], expect: {cards: {Wave: {hp: 4}}}}
  - {steps: [A: attack Rock magically with Brook Sprite], expect: {cards: {Rock: {hp: 4}}}}
  - {steps: [A: attack Gust magically with Brook Sprite], expect: {cards: {Gust: {hp: 4}}}}
  - {steps: [A: attack Bolt magically with Brook Sprite], expect: {cards: {Bolt: {hp: 4}}}}
---
game: final-blast
title: Pack Caller strengthens your other Beasts for as long as it is in play
proves: [FB-35, FB-36]
position:
  A: {monsters: [Cinder Cub, Shale Sentry], hand: [Pack Caller]}
  B: {monsters: [Furnace Ram]}
steps:
  - A: summon Pack Caller
  - expect: {cards: {Cinder Cub: {atk: 6}, Shale Sentry: {atk: 4}, Pack Caller: {atk: 4}, Furnace Ram: {atk: 7}}}
  - A: end turn
  - B: attack Pack Caller physically with Furnace Ram
expect: {A: {otherworld: [Pack Caller]}, cards: {Cinder Cub: {atk: 5}}}
---
game: final-blast
title: Crag Mauler takes 1 less from an attack and from a Talent alike
proves: [FB-36]
position:
  A: {monsters: [Static Wisp, Spark Slinger]}
  B: {monsters: [Crag Mauler]}
steps:
  - A: attack Crag Mauler with Static Wisp magically
  - expect: {cards: {Crag Mauler: {hp: 2}}, events: [{type: card_damaged, amount: 4, shielded: 1}]}
  - A: use the Talent of Spark Slinger on Crag Mauler
expect: {cards: {Crag Mauler: {hp: 1}}}
