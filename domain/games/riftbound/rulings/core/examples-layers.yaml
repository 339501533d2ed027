game: riftbound
title: A tag that depends on might is seen by another unit's ability at once
proves: [478.1.a, 479.2.b]
options: {preset: core-1.5}
cards:
  - {name: Cub, might: 4, abilities: [tag: {tag: Yeti, only_if: {is: {what: me, words: [mighty]}}}]}
  - {name: Keeper, might: 1, abilities: [boost: {might: {count_of: {what: {every: {words: [your, unit], tag: Yeti}}}}}]}
position:
  A: {legend: Blind Monk, board: [Cub, Keeper]}
steps:
  - A: use Blind Monk on Cub
expect: {cards: {Keeper: {might: 2}}}
---
game: riftbound
title: Two units that are strong only while the other is Mighty cannot keep each other so
proves: [478.1.c]
options: {preset: core-1.5}
cards:
  - name: Rival
    might: 4
    abilities: [boost: {might: 5, only_if: {at_least: {amount: {count_of: {what: {every: [mighty, enemy, unit, here]}}}}}}]
mode: ffa3
position:
  A: {board: [{card: Rival, at: West, buffs: 1, as: first}]}
  B: {board: [{card: Rival, at: West, buffs: 1, as: second}]}
  C: {hand: [Siphon Power]}
steps:
  - now: {cards: {first: {might: 10}, second: {might: 10}}}
  - A: pass
  - B: pass
  - C: play Siphon Power on West
  - C: pass
  - A: pass
  - B: pass
  - now: {cards: {first: {might: 4}, second: {might: 4}}}
expect: {A: {West: 0}}
---
game: riftbound
title: A buffed Fiora has her keywords, and her Shield counts on top
proves: ["478.4"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, at: West, as: raider}]}
  B: {board: [{card: Fiora Victorious, at: West, buffs: 1}]}
steps:
  - now: {cards: {Fiora Victorious: {might: 6, is: [Deflect, Ganking, Shield]}}}
expect: {cards: {Fiora Victorious: {might: 5}}}
---
game: riftbound
title: A passive ability gives its keyword to the other friendly units
proves: [479.3.b]
options: {preset: core-1.5}
position:
  A: {board: [Gemcraft Seer, {might: 1, as: page}]}
  B: {board: [{might: 1, as: foe}]}
expect: {cards: {page: {is: Vision}, foe: {is_not: Vision}}}
---
game: riftbound
title: A reduction with a floor is fixed at what fitted when it was made
proves: [479.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Smoke Screen, Discipline], board: [{might: 2, as: scout}]}
steps:
  - A: play Smoke Screen on scout
  - resolve
  - A: play Discipline on scout
expect: {cards: {scout: {might: 3}}}
---
game: riftbound
title: Doubling a negative might adds nothing
proves: [479.4.c]
options: {preset: core-1.5}
cards:
  - {name: Wither, kind: spell, keywords: [reaction], effects: [give: {what: {target: [unit]}, might: -4}]}
position:
  A: {hand: [Last Stand], board: [{might: 2, as: scout}]}
  B: {hand: [Wither]}
steps:
  - A: play Last Stand on scout
  - B: play Wither on scout
expect: {cards: {scout: {might: -2, is: Temporary}}}
---
game: riftbound
title: A discount that grows with each card played stops at its floor
proves: [479.4.f]
options: {preset: core-1.5}
cards:
  - name: Latecomer
    energy: 3
    might: 1
    abilities: [discount: {energy: {this_turn: {deed: played, by: you}}, floor: 1}]
position:
  A: {played: 5, hand: [Latecomer], runes: [], pool: {energy: 3}}
steps:
  - A: play Latecomer
expect: {A: {energy: 2}}
