game: riftbound
title: A countered spell loses every run of its Repeat, and the extra cost is not paid back
proves: [426.1.c.1, 820.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Desert's Call], runes: [], pool: {energy: 4}}
  B: {hand: [Defy]}
steps:
  - A: play Desert's Call with Repeat
  - B: play Defy on Desert's Call
expect: {A: {board: 0, energy: 0, trash: [Desert's Call]}}
---
game: riftbound
title: A spell played with Flow is banished when it is countered, even by a counter that would return it
proves: [829.1.b.1]
options: {preset: core-1.5}
position:
  A: {trash: [Dredge Up]}
  B: {hand: [Defy, Abandon]}
steps:
  - A: play Dredge Up with Flow
  - B: play Defy on Dredge Up
expect: {A: {hand: 0, trash: 0, banishment: [Dredge Up]}}
variants:
  - steps: [{A: play Dredge Up with Flow}, {B: play Abandon on Dredge Up}]
---
game: riftbound
title: The power for Deflect is not paid back when the spell is countered
proves: [426.1.c.1, 809.1.d]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], runes: [], pool: {energy: 2, fury: 1}}
  B: {hand: [Defy], board: [{card: Pouty Poro, at: West}]}
steps:
  - A: play Incinerate on Pouty Poro
  - B: play Defy on Incinerate
expect: {A: {power: 0}, B: {West: [Pouty Poro]}}
---
game: riftbound
title: A spell from facedown is countered by its printed cost, though it was played for nothing
proves: ["206", 811.1.b]
options: {preset: core-1.5}
position:
  active: B
  A: {board: [{might: 2, at: West, as: guard}], facedown: [Hostile Takeover], runes: []}
  B: {hand: [Defy, Wind Wall], board: [{might: 1, at: West, as: foe}]}
steps:
  - A: play Hostile Takeover from facedown on foe
  - A: pass
  - {B: play Defy, refused: "355.8"}
  - B: play Wind Wall on Hostile Takeover
expect: {B: {trash: [Wind Wall, foe]}}
---
game: riftbound
title: A unit with Ambush and gear with Quick-Draw never wait on the chain to be countered
answer: Quick-Draw's trigger does wait, and if it is countered the gear stays unattached.
proves: ["337.2", 819.1.d]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  A: {hand: [Nidalee Cat Form, Long Sword], board: [{might: 2, at: West, as: guard}]}
  B: {hand: [Nullify]}
steps:
  - A: play Nidalee to West, pay
  - now: {chain: 0}
  - A: play Long Sword
  - A: choose guard
  - B: play Nullify
expect: {A: {base: [Long Sword]}, cards: {guard: {might: 2}}}
---
game: riftbound
title: A countered Equip leaves the gear where it was, and can be used again
proves: [426.1.a, 818.1.b.1]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  A: {board: [Doran's Blade, {might: 2, as: knight}], runes: [], pool: {body: 2}}
  B: {hand: [Nullify]}
steps:
  - A: equip Doran's Blade to knight
  - B: play Nullify
  - expect: {A: {power: 1}, cards: {knight: {might: 2}}}
  - A: equip Doran's Blade to knight
expect: {cards: {knight: {might: 4}}}
---
game: riftbound
title: A unit whose Temporary is countered lives to hold, and dies a turn later
proves: [816.1.b, 426.1.a]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  phase: awaken
  A: {hand: [Nullify], board: [{might: 2, at: West, keywords: [temporary], as: wisp}]}
steps:
  - A: play Nullify
  - expect: {A: {points: 1, West: [wisp]}}
  - A: end turn
  - B: end turn
expect: {A: {points: 1, trash: [Nullify, wisp]}}
---
game: riftbound
title: Countering one Deathknell leaves the other that Karthus adds
proves: ["808.2", 426.1.a]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  A: {hand: [Vengeance, Nullify]}
  B: {board: [Karthus Eternal, Watchful Sentry]}
steps:
  - A: play Vengeance on Watchful Sentry
  - A: pass
  - B: pass
  - A: play Nullify, choose Watchful Sentry
expect: {B: {hand: 1}}
---
game: riftbound
title: Disarm's whole value is one trigger, so one counter stops all of it
proves: [831.1.d.1, 426.1.a]
options: {preset: core-1.5}
position:
  A: {board: [{might: 3, keywords: [disarm 2], gained: [{keyword: disarm}], as: raider}]}
  B: {hand: [Not So Fast], board: [{might: 4, at: West, as: guard}]}
steps:
  - A: move raider to West
  - B: play Not So Fast
expect: {A: {trash: [raider]}, never: [might_changed]}
---
game: riftbound
title: Countering Hunt takes the XP away, and not the point
proves: [823.1.c.1, 426.1.a]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  A: {board: [Gustwalker]}
  B: {hand: [Nullify]}
steps:
  - A: move Gustwalker to West
  - B: play Nullify
expect: {A: {points: 1, xp: 0}}
---
game: riftbound
title: A countered Empower costs its price and empowers nothing
proves: [827.1.c.1, 426.1.c]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  A: {board: [Mel Newly Awakened], runes: [], pool: {energy: 3}}
  B: {hand: [Nullify]}
steps:
  - A: empower Mel
  - B: play Nullify
expect: {A: {energy: 0}, cards: {Mel Newly Awakened: {is_not: empowered}}}
---
game: riftbound
title: A countered Weaponmaster costs no Equip
proves: [821.1.c, 426.1.a]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  A: {hand: [{might: 1, keywords: [weaponmaster], as: master}], board: [Svellsongur], runes: [], pool: {energy: 1}}
  B: {hand: [Nullify]}
steps:
  - A: play master
  - A: accept
  - B: play Nullify
expect: {A: {energy: 1}, never: [gear_attached]}
---
game: riftbound
title: Deployed gear survives a hold if its trigger is countered
proves: [830.1.b, 426.1.a]
options: {preset: core-1.5}
cards:
  - {name: Nullify, kind: spell, keywords: [reaction], effects: [counter: {what: {target: [ability]}}]}
position:
  phase: awaken
  A: {board: [{might: 2, at: West, as: guard}]}
  B: {hand: [Nullify], board: [{kind: gear, keywords: [deploy], at: West, as: trap}]}
steps:
  - B: play Nullify
expect: {A: {points: 1}, cards: {trap: {place: West}}}
