game: final-blast
title: "FB-E1: The first player draws, summons and can attack in turn 1"
proves: [FB-03, FB-04, FB-08, FB-10, FB-16, FB-28, FB-Q4, FB-Q6]
decks: {A: Fang and Furnace, B: Tide and Tempest}
rolls: [1]
draws:
  A: [Fresh Orders, War Drums, Iron Fang, Furnace Ram, Cinder Cub]
steps:
  - expect:
      turn: 1
      A: {life: 10, hand: [Fresh Orders, War Drums, Iron Fang, Furnace Ram, Cinder Cub], deck: 45}
      B: {life: 10, hand: 4, deck: 46}
  - A: summon Cinder Cub
  - A: attack B directly with Cinder Cub
expect:
  A: {hand: 4}
  B: {life: 9}
  events: [{rule: FB-03, times: 8}, {rule: FB-08, times: 1}]
variants:
  - options: {first_turn_attack: forbidden}
    steps:
      - A: summon Cinder Cub
      - {A: attack B directly with Cinder Cub, refused: FB-Q4}
    expect: {B: {life: 10}}
---
game: final-blast
title: "FB-E2: A physical attack is ATK less DEF, a magical one MAG less SPI, and a monster gets one of them"
proves: [FB-24, FB-25, FB-26, FB-30, FB-Q7, FB-Q10]
position:
  A: {monsters: [{hp: 1, atk: 5, mag: 2, as: Raider}]}
  B: {monsters: [{hp: 6, atk: 9, def: 2, spi: 4, as: Guard}]}
steps:
  - A: attack Guard physically with Raider
  - resolve
  - {A: attack Guard magically with Raider, refused: FB-30}
expect:
  cards: {Guard: {hp: 3}, Raider: {hp: 1}}
  events: [{type: attack_landed, rule: FB-25, damage: 3, text: 5 - 2 = 3 damage}]
variants:
  - steps:
      - A: attack Guard magically with Raider
      - resolve
      - {A: attack Guard physically with Raider, refused: FB-30}
    expect:
      cards: {Guard: {hp: 6}, Raider: {hp: 1}}
      events: [{type: attack_landed, rule: FB-Q7, damage: 0}]
---
game: final-blast
title: "FB-E3: Damage adds up from turn to turn, unless HP resets"
proves: [FB-19, FB-29, FB-Q8]
options: {monster_hp: persistent}
position:
  A: {monsters: [{atk: 5, as: Raider}]}
  B: {monsters: [{hp: 6, def: 2, spi: 4, as: Guard}]}
steps:
  - A: attack Guard physically with Raider
  - expect: {cards: {Guard: {hp: 3}}}
  - A: end turn
  - B: end turn
  - A: attack Guard physically with Raider
expect:
  turn: 5
  B: {monsters: [], otherworld: [Guard]}
  events: [{type: card_destroyed, rule: FB-29}]
variants:
  - options: {monster_hp: resets}
    expect:
      cards: {Guard: {hp: 3, zone: monsters}}
      events: [{type: card_healed, rule: FB-Q8, amount: 3}]
---
game: final-blast
title: "FB-E4: Spare damage is wasted, and the next monster can attack the emptied field directly"
proves: [FB-23, FB-26, FB-28, FB-Q9, FB-Q10]
position:
  A: {monsters: [{mag: 7, as: Mage}, {rank: 2, as: Veteran}]}
  B: {monsters: [{hp: 2, spi: 1, as: Guard}]}
steps:
  - {A: attack B directly with Veteran, refused: FB-Q10}
  - A: attack Guard magically with Mage
  - expect: {B: {life: 10, otherworld: [Guard]}, events: [{type: card_damaged, amount: 6, hp: 0}]}
  - A: attack B directly with Veteran
expect: {B: {life: 8}}
---
game: final-blast
title: "FB-E5: A monster summoned over one that has attacked cannot attack that turn"
proves: [FB-11, FB-12, FB-31, FB-Q5]
position:
  A: {monsters: [Cinder Cub], hand: [Furnace Ram]}
steps:
  - A: attack B directly with Cinder Cub
  - A: summon Furnace Ram by sacrificing Cinder Cub
  - {A: attack B directly with Furnace Ram, refused: FB-31}
expect:
  A: {monsters: [Furnace Ram], otherworld: [Cinder Cub]}
  B: {life: 9}
variants:
  - title: Sacrifice first
    steps:
      - A: summon Furnace Ram by sacrificing Cinder Cub
      - A: attack B directly with Furnace Ram
    expect: {B: {life: 8}}
---
game: final-blast
title: "FB-E6: A Rank 3 monster costs a Rank 2 and the turn's summon, and hits for 3"
proves: [FB-05, FB-09, FB-33, FB-Q1, FB-Q2, FB-Q9]
options: {rank3_summon: sacrifice_rank2}
position:
  A: {monsters: [Furnace Ram], hand: [Caldera Tyrant, Cinder Cub]}
  B: {life: 2}
steps:
  - A: summon Caldera Tyrant by sacrificing Furnace Ram
  - {A: summon Cinder Cub, refused: FB-09}
  - A: attack B directly with Caldera Tyrant
expect:
  winner: A
  ended_by: life
  B: {life: 0}
  events: [{type: life_lost, amount: 3}, {type: game_ended, rule: FB-05}]
variants:
  - options: {rank3_summon: conditions_only}
    steps:
      - {A: summon Caldera Tyrant by sacrificing Furnace Ram, refused: FB-Q1}
    expect: {A: {monsters: [Furnace Ram], summons_left: 1}}
---
game: final-blast
title: "FB-E7: Two Equips fill a player's Support slots, and leave the opponent's free"
proves: [FB-14, FB-Q14]
options: {support_limit: all_supports}
position:
  A: {monsters: [Cinder Cub], supports: [Iron Fang, Oakheart Amulet], hand: [Fresh Orders, Twin Sigil]}
  B: {monsters: [Brook Sprite], hand: [Iron Fang, Oakheart Amulet]}
steps:
  - {A: use Fresh Orders, refused: FB-14}
  - {A: use Twin Sigil on Cinder Cub, refused: FB-14}
  - A: end turn
  - B: use Iron Fang on Brook Sprite
  - B: use Oakheart Amulet on Brook Sprite
expect: {B: {supports: [Iron Fang, Oakheart Amulet]}}
variants:
  - options: {support_limit: equips_only}
    steps:
      - A: use Fresh Orders
      - resolve
      - {A: use Twin Sigil on Cinder Cub, refused: FB-14}
    expect: {A: {hand: 3, otherworld: [Fresh Orders]}}
---
game: final-blast
title: "FB-E8: Both players' Fields add up, and a new one replaces only your own"
proves: [FB-13, FB-15, FB-45, FB-46, FB-47, FB-48, FB-Q16]
options: {field_slots: per_player}
cards:
  - {name: Slope, kind: field, abilities: [{boost: {atk: 1, to: all_monsters}}]}
  - {name: Summit, kind: field, abilities: [{boost: {atk: 2, to: all_monsters}}]}
  - {name: Rampart, kind: field, abilities: [{boost: {def: 1, to: all_monsters}}]}
position:
  A: {monsters: [{atk: 3, as: Raider}], hand: [Summit, Rampart]}
  B: {field: [Slope]}
steps:
  - expect: {cards: {Raider: {atk: 4}}}
  - A: use Summit
  - expect: {cards: {Raider: {atk: 6}}}
  - A: use Rampart
expect:
  cards: {Raider: {atk: 4, def: 1}}
  A: {field: [Rampart], otherworld: [Summit]}
  B: {field: [Slope]}
variants:
  - options: {field_slots: shared}
    steps:
      - expect: {cards: {Raider: {atk: 4}}}
      - A: use Summit
      - expect: {cards: {Raider: {atk: 5}}}
      - A: use Rampart
    expect:
      cards: {Raider: {atk: 3, def: 1}}
      A: {field: [Rampart], otherworld: [Summit]}
      B: {field: [], otherworld: [Slope]}
---
game: final-blast
title: "FB-E9: Only a Counter answers a Counter, and negating it lets the first card resolve"
proves: [FB-17, FB-39, FB-41, FB-42, FB-43, FB-44, FB-Q18]
position:
  A: {hand: [Fresh Orders, Scorched Sky, Flat Denial]}
  B: {hand: [Flat Denial]}
steps:
  - A: use Fresh Orders
  - B: use Flat Denial
  - {A: use Scorched Sky, refused: FB-43}
  - A: use Flat Denial
expect:
  A: {hand: 3, deck: 8, otherworld: [Fresh Orders, Flat Denial]}
  B: {otherworld: [Flat Denial]}
  events:
    - {type: chain_link_added, times: 3}
    - {type: chain_link_resolved, number: 3}
    - {type: chain_link_negated, number: 2}
    - {type: chain_link_failed, number: 2}
    - {type: chain_link_resolved, number: 1}
---
game: final-blast
title: "FB-E10: Both sides can use Battle cards, whose boosts end with the battle"
proves: [FB-18, FB-20, FB-21, FB-22, FB-51, FB-Q19, FB-Q21]
position:
  A: {monsters: [{atk: 4, as: Raider}], hand: [Sudden Surge, War Drums]}
  B: {monsters: [{hp: 5, def: 2, as: Guard}], hand: [Braced Stance, Flat Denial]}
steps:
  - A: attack Guard physically with Raider
  - now: {phase: battle mode, decision: A}
  - {A: use War Drums on Raider, refused: FB-21}
  - A: use Sudden Surge
  - {B: use Flat Denial, refused: FB-21}
  - B: use Braced Stance
  - now: {chain: [physical attack, Sudden Surge, Braced Stance]}
expect:
  phase: main
  cards: {Raider: {atk: 4}, Guard: {hp: 2, def: 2}}
  A: {otherworld: [Sudden Surge]}
  B: {otherworld: [Braced Stance]}
  events: [7 - 4 = 3 damage, battle_ended]
---
game: final-blast
title: "FB-E11: A Talent ignores DEF and SPI, and takes the place of the attack"
proves: [FB-24, FB-27, FB-30, FB-37, FB-Q12]
position:
  A: {monsters: [Spark Slinger]}
  B: {monsters: [{hp: 3, def: 9, spi: 9, as: Guard}]}
steps:
  - A: use the Talent of Spark Slinger on Guard
  - resolve
  - {A: attack Guard physically with Spark Slinger, refused: FB-30}
expect: {cards: {Guard: {hp: 1}}}
---
game: final-blast
title: "FB-E12: If nobody acts, the first player is the first to miss a draw, in turn 93"
proves: [FB-06, FB-08, FB-19, FB-Q6, FB-Q24]
decks: {A: Fang and Furnace, B: Tide and Tempest}
rolls: [1]
steps:
  - {repeat: 45, steps: [A: end turn, B: end turn]}
  - expect: {turn: 91, winner: none, A: {deck: 0, hand: 50}, B: {deck: 1}}
  - A: end turn
  - expect: {turn: 92, winner: none, B: {deck: 0}}
  - B: end turn
expect: {turn: 93, winner: B, ended_by: deck_out, events: [{type: game_ended, rule: FB-06}]}
