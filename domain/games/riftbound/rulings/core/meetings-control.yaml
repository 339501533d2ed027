game: riftbound
title: A stolen spell repeats as it was paid to, with new choices for each run
proves: ["752.2", "753", 820.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Feral Strength], board: [{might: 1, as: page}]}
  B: {hand: [Mystic Reversal], board: [{might: 1, as: rat}, {might: 1, as: cat}]}
steps:
  - A: play Feral Strength with Repeat on page and page
  - B: play Mystic Reversal on Feral Strength
  - B: accept, choose rat, choose cat
expect: {cards: {page: {might: 1}, rat: {might: 3}, cat: {might: 3}}}
---
game: riftbound
title: A stolen spell that was played with Flow goes to its owner's banishment
proves: [829.1.b.1, "056.2"]
options: {preset: core-1.5}
position:
  A: {trash: [Dredge Up]}
  B: {hand: [Mystic Reversal]}
steps:
  - A: play Dredge Up with Flow
  - B: play Mystic Reversal on Dredge Up
expect: {A: {hand: 0, banishment: [Dredge Up]}, B: {hand: 1}}
---
game: riftbound
title: A new choice for a stolen spell pays no Deflect
proves: ["755", 809.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], board: [{card: Pouty Poro, at: East}]}
  B: {hand: [Mystic Reversal], board: [{might: 2, at: West, as: guard}], runes: [], pool: {energy: 4, calm: 3}}
steps:
  - A: play Incinerate on guard
  - B: play Mystic Reversal on Incinerate
  - B: accept, choose Pouty Poro
expect: {A: {trash: [Incinerate, Pouty Poro]}}
---
game: riftbound
title: A stolen spell keeps what was shown off for it
proves: ["752.2", 135.2.b.7, 832.1.d.1]
options: {preset: core-1.5}
position:
  A: {hand: [Primordial Roar], board: [{might: 4, as: hero}]}
  B: {hand: [Mystic Reversal], board: [{might: 6, as: ogre}]}
steps:
  - A: play Primordial Roar on ogre, choose hero
  - B: play Mystic Reversal on Primordial Roar
  - B: accept, choose hero
expect: {A: {trash: [Primordial Roar, hero]}}
---
game: riftbound
title: The Deflect of a stolen unit taxes its owner
proves: [809.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Discipline], runes: [], pool: {energy: 2}}
  B: {board: [{card: Pouty Poro, owner: A}]}
steps:
  - {A: play Discipline on Pouty Poro, refused: CR-809}
expect: {A: {hand: 1}}
---
game: riftbound
title: The Deathknell of a stolen unit is its controller's, though the card goes to its owner's trash
proves: [808.1.c, 191.5.a]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance]}
  B: {board: [{card: Watchful Sentry, owner: A}]}
steps:
  - A: play Vengeance on Watchful Sentry
expect: {A: {hand: 0, trash: [Vengeance, Watchful Sentry]}, B: {hand: 1}}
---
game: riftbound
title: Temporary goes by the beginning phase of the unit's present controller
proves: [816.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Possession]}
  B: {board: [{might: 2, at: West, keywords: [temporary], as: wisp}]}
steps:
  - A: play Possession on wisp
  - A: end turn
  - expect: {A: {base: [wisp]}}
  - B: end turn
expect: {B: {trash: [wisp]}}
---
game: riftbound
title: Stealing a unit does not stop the Temporary that has already triggered
proves: [816.1.b, 191.5.b]
options: {preset: core-1.5}
cards:
  - {name: Beguile, kind: spell, keywords: [reaction], effects: [take_control: {what: {target: [enemy, permanent]}}]}
position:
  phase: awaken
  A: {board: [{might: 2, keywords: [temporary], as: wisp}]}
  B: {hand: [Beguile]}
steps:
  - B: play Beguile on wisp
expect: {A: {trash: [wisp]}}
---
game: riftbound
title: Level follows the XP of the new controller, and Hunt gives it to them
proves: [824.1.c.1, 823.1.c.1]
options: {preset: core-1.5}
position:
  A: {xp: 1, hand: [Hostile Takeover]}
  B: {xp: 3, board: [{card: Gustwalker, at: West}]}
steps:
  - now: {cards: {Gustwalker: {might: 4}}}
  - A: play Hostile Takeover on Gustwalker, pay
  - A: pass
  - B: pass
  - now: {cards: {Gustwalker: {might: 3, is_not: Ganking}}}
expect: {A: {xp: 3}, B: {xp: 3}, cards: {Gustwalker: {might: 4, is: Ganking}}}
---
game: riftbound
title: A stolen attacker becomes a defender, so its Shield counts and its Assault does not
proves: [323.2.b, 807.1.d.1, 814.1.d.1]
options: {preset: core-1.5}
cards:
  - {name: Beguile, kind: spell, keywords: [reaction], effects: [take_control: {what: {target: [enemy, permanent]}}]}
position:
  A: {board: [{might: 2, at: West, keywords: [assault, shield 3], as: raider}, {might: 1, at: West, as: page}]}
  B: {hand: [Beguile], board: [{might: 1, at: West, as: guard}]}
steps:
  - now: {cards: {raider: {might: 3}}}
  - A: pass
  - B: play Beguile on raider
  - B: pass
  - A: pass
  - now: {cards: {raider: {might: 5, is: defender}}}
  - A: assign guard
expect: {B: {West: [raider]}}
---
game: riftbound
title: A stolen Tank or Backline unit is ordered among its new controller's units
proves: [815.1.b, "826.3"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, as: raider}]}
  B: {board: [{might: 2, at: West, as: guard}, {might: 2, at: West, keywords: [tank], owner: A, as: wall}]}
expect: {A: {trash: [raider, wall]}, B: {West: [guard]}}
variants:
  - position:
      B: {board: [{might: 2, at: West, keywords: [backline], owner: A, as: archer}, {might: 2, at: West, as: guard}]}
    expect: {B: {West: [archer]}}
---
game: riftbound
title: A stolen unit stays empowered, and an Empower that is waiting still empowers it
proves: [827.1.b.1, 828.1.c]
options: {preset: core-1.5}
cards:
  - {name: Beguile, kind: spell, keywords: [reaction], effects: [take_control: {what: {target: [enemy, permanent]}}]}
position:
  A: {board: [Mel Newly Awakened]}
  B: {hand: [Beguile]}
steps:
  - A: empower Mel
  - B: play Beguile on Mel
expect: {B: {base: [Mel Newly Awakened]}, cards: {Mel Newly Awakened: {is: empowered}}}
---
game: riftbound
title: Equip loses its target when that unit is stolen
proves: [818.1.c.2, 359.3.e.2]
options: {preset: core-1.5}
cards:
  - {name: Beguile, kind: spell, keywords: [reaction], effects: [take_control: {what: {target: [enemy, permanent]}}]}
position:
  A: {board: [Doran's Blade, {might: 2, as: knight}]}
  B: {hand: [Beguile]}
steps:
  - A: equip Doran's Blade to knight
  - B: play Beguile on knight
expect: {A: {base: [Doran's Blade]}, never: [gear_attached]}
---
game: riftbound
title: Weaponmaster takes its controller's Equipment back from a unit that was stolen
proves: [821.1.c, 718.5.e]
options: {preset: core-1.5}
position:
  A: {hand: [Veteran Poro], board: [{card: Doran's Blade, "on": knight}]}
  B: {board: [{might: 2, owner: A, as: knight}]}
steps:
  - A: play Veteran Poro
  - A: accept
expect: {cards: {Doran's Blade: {attached_to: Veteran Poro}, knight: {might: 2}}}
---
game: riftbound
title: A facedown card is lost with the battlefield when the only unit there is stolen
proves: [811.1.b, 323.6.a]
options: {preset: core-1.5}
position:
  A: {hand: [Possession]}
  B: {board: [{might: 2, at: West, as: guard}], facedown: [Block]}
steps:
  - A: play Possession on guard
expect: {B: {facedown: 0, trash: [Block]}}
---
game: riftbound
title: Stolen gear with Deploy stays at its battlefield, and survives its new controller's hold
proves: [830.1.b]
options: {preset: core-1.5}
cards:
  - {name: Beguile, kind: spell, keywords: [reaction], effects: [take_control: {what: {target: [enemy, permanent]}}]}
position:
  A: {hand: [Beguile], board: [{might: 2, at: West, as: guard}]}
  B: {board: [{kind: gear, keywords: [deploy], at: West, as: trap}]}
steps:
  - A: play Beguile on trap
  - A: end turn
  - B: end turn
expect: {A: {points: 1, West: [guard, trap]}}
---
game: riftbound
title: A stolen unit gives its new controller a place to Ambush
proves: [822.1.b]
options: {preset: core-1.5}
position:
  A: {hand: [Hostile Takeover, Nidalee Cat Form]}
  B: {board: [{might: 1, at: West, as: page}, {might: 4, at: West, as: guard}]}
steps:
  - A: play Hostile Takeover on page
  - A: play Nidalee to West
  - B: assign page
expect: {A: {points: 1, West: [Nidalee Cat Form]}}
