game: riftbound
title: A copy has the printed keywords, and not those that were given or what has befallen the unit
proves: [479.1.b.1, 479.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image]}
  B: {board: [{card: Sunlit Guardian, buffs: 1, stunned: true, gained: [{keyword: ganking}]}]}
steps:
  - A: play Mirror Image on Sunlit Guardian
expect: {cards: {Reflection: {might: 3, is: [Shield, Tank], is_not: [Ganking, buffed, stunned]}}}
---
game: riftbound
title: A unit that becomes a copy keeps the keywords that it was given, and their values add up
proves: [479.3.a, "807.2"]
options: {preset: core-1.5}
cards:
  - name: Mimicry
    kind: spell
    keywords: [reaction]
    effects: [become: {what: {target: [unit]}, copy_of: {target: [unit, not_it]}}]
position:
  A: {hand: [Mimicry], board: [{might: 1, keywords: [tank], gained: [{keyword: assault 3}], as: page}, Daring Poro]}
steps:
  - A: play Mimicry on page and Daring Poro
expect: {cards: {page: {might: 2, is: Assault 4, is_not: Tank}}}
---
game: riftbound
title: A copy's Deathknell triggers, though the token then ceases to exist
proves: [808.1.d, "186.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image, Vengeance]}
  B: {board: [Watchful Sentry]}
steps:
  - A: play Mirror Image on Watchful Sentry
  - resolve
  - A: play Vengeance on Reflection
expect: {A: {hand: 1, board: 0}, B: {hand: 0}}
---
game: riftbound
title: A token that becomes a copy was not played as one, so Vision and Weaponmaster do not trigger
proves: [817.1.c, 821.1.b]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image], board: [{might: 2, keywords: [vision, weaponmaster], as: seer}, Doran's Blade]}
steps:
  - A: play Mirror Image on seer
expect: {cards: {Reflection: {is: [Vision, Weaponmaster]}}, never: [cards_looked_at, gear_attached]}
---
game: riftbound
title: Choosing a unit to copy pays its Deflect, and the copy has Deflect too
proves: [809.1.c, 479.1.b]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image], runes: [], pool: {energy: 3, mind: 3}}
  B: {board: [Pouty Poro]}
steps:
  - A: play Mirror Image on Pouty Poro
expect: {A: {power: 0}, cards: {Reflection: {is: Deflect}}}
---
game: riftbound
title: A copy of an empowered unit is not empowered, but has its Empower
proves: [479.1.b.1, 828.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image]}
  B: {board: [{card: Mel Newly Awakened, empowered: true}]}
steps:
  - A: play Mirror Image on Mel
  - expect: {cards: {Reflection: {is_not: empowered}}}
  - A: empower Reflection
expect: {cards: {Reflection: {is: empowered}}}
---
game: riftbound
title: A copy's Level goes by its own controller's XP, and its Hunt feeds that
proves: [824.1.c, 823.1.c.1]
options: {preset: core-1.5}
position:
  A: {xp: 1, hand: [Mirror Image]}
  B: {xp: 6, board: [Gustwalker]}
steps:
  - A: play Mirror Image on Gustwalker
  - expect: {cards: {Reflection: {might: 3}}}
  - A: move Reflection to West
expect: {A: {xp: 3}, cards: {Reflection: {might: 4, is: Ganking}}}
---
game: riftbound
title: A copy of a Temporary unit that is given Temporary as well triggers once
proves: [816.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image]}
  B: {board: [{might: 2, keywords: [temporary], as: wisp}]}
steps:
  - A: play Mirror Image on wisp
  - A: end turn
  - B: end turn
  - now: {chain: 1}
expect: {A: {board: 0}}
---
game: riftbound
title: A unit that becomes a copy after it has attacked has no Disarm trigger
proves: [383.4.e.2.a, 831.1.b]
options: {preset: core-1.5}
cards:
  - name: Mimicry
    kind: spell
    keywords: [reaction]
    effects: [become: {what: {target: [unit]}, copy_of: {target: [unit, not_it]}}]
position:
  A: {hand: [Mimicry], board: [{might: 1, at: West, as: page}, Clanging Sentry]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Mimicry on page and Clanging Sentry
  - A: pass
  - B: pass
  - now: {chain: 0, cards: {page: {is: Disarm 2}}}
expect: {B: {West: [guard]}, never: [might_changed]}
---
game: riftbound
title: A unit that becomes a copy keeps its Equipment, and a copy of it gets none
proves: [479.1.b.1, "718.4"]
options: {preset: core-1.5}
cards:
  - name: Mimicry
    kind: spell
    keywords: [reaction]
    effects: [become: {what: {target: [unit]}, copy_of: {target: [unit, not_it]}}]
position:
  A:
    hand: [2x Mimicry]
    board: [{might: 1, as: page}, {card: Doran's Blade, "on": page}, {might: 4, as: giant}, {might: 0, as: shade}]
steps:
  - A: play Mimicry on page and giant
  - resolve
  - A: play Mimicry on shade and page
expect: {cards: {page: {might: 6}, shade: {might: 4}}}
---
game: riftbound
title: Svellsongur's copy of a text doubles Assault and Deathknell, and a second Tank adds nothing
proves: ["807.2", "808.2", "815.2"]
options: {preset: core-1.5}
cards:
  - {name: Zealot, might: 1, keywords: [assault 2, tank], abilities: [when: {moments: [deathknell], do: [draw]}]}
position:
  A: {hand: [Vengeance], board: [Zealot, {card: Svellsongur, "on": Zealot}]}
steps:
  - now: {cards: {Zealot: {is: [Assault 4, Tank]}}}
  - A: play Vengeance on Zealot
expect: {A: {hand: 2}}
---
game: riftbound
title: A unit that stops being a copy loses the Deathknell that it had as one
proves: [479.1.b, 808.1.d]
options: {preset: core-1.5}
position:
  A:
    hand: [Salvage, Vengeance]
    board: [Shady Spectacles, {might: 4, as: spy}, Watchful Sentry]
steps:
  - A: equip Shady Spectacles to spy
  - expect: {cards: {spy: {might: 1}}}
  - A: play Salvage on Shady Spectacles
  - resolve
  - A: play Vengeance on spy
expect: {A: {hand: 1}}
