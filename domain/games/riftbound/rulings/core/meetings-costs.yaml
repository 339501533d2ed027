game: riftbound
title: A cost increase is paid once for a repeated spell, and Deflect once for each run that targets
proves: ["356.3", 809.1.c, 820.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Frigid Touch], runes: [], pool: {energy: 6, fury: 3}}
  B: {board: [Helm of Suppression, Pouty Poro]}
steps:
  - A: play Frigid Touch with Repeat on Pouty Poro and Pouty Poro
expect: {A: {energy: 1, power: 1}}
---
game: riftbound
title: A discount on the whole spell reaches its Repeat cost
proves: [356.4.f, 820.1.c.1]
options: {preset: core-1.5}
position:
  A: {hand: [Raging Firebrand, Desert's Call], runes: [], pool: {energy: 6, fury: 1}}
steps:
  - A: play Raging Firebrand
  - resolve
  - A: play Desert's Call with Repeat
expect: {A: {energy: 0, base: 3}}
---
game: riftbound
title: A Flow cost is raised and lowered like a printed one
proves: [829.1.c.1, "356.3", "356.4"]
options: {preset: core-1.5}
position:
  A: {trash: [Onslaught], board: [{card: Eager Apprentice, at: West}], runes: [], pool: {energy: 6}}
steps:
  - A: play Onslaught with Flow on Eager Apprentice
expect: {A: {energy: 3}}
variants:
  - {position: {B: {board: [Helm of Suppression]}}, expect: {A: {energy: 2}}}
---
game: riftbound
title: A spell from facedown still pays an increase, and hiding it does not
proves: [356.1.b.3, 811.1.c.1]
options: {preset: core-1.5}
position:
  A: {hand: [Block], board: [{might: 2, at: West, as: guard}], facedown: [Consult the Past], runes: [], pool: {energy: 2, calm: 1}}
  B: {board: [Helm of Suppression]}
steps:
  - A: play Consult the Past from facedown
  - resolve
  - A: hide Block at West
expect: {A: {energy: 1, power: 0, facedown: [Block]}}
---
game: riftbound
title: A discount on power pays for Deflect
proves: [356.4.f, 809.1.d]
options: {preset: core-1.5}
cards:
  - {name: Lens, kind: gear, abilities: [discount: {power: 1, of: {every: [your, spell]}}]}
position:
  A: {hand: [Incinerate], board: [Lens], runes: [], pool: {energy: 2}}
  B: {board: [{card: Pouty Poro, at: West}]}
steps:
  - A: play Incinerate on Pouty Poro
expect: {B: {trash: [Pouty Poro]}}
---
game: riftbound
title: A discount on optional costs lowers Accelerate, and not Deflect
proves: [356.4.c, "805.2", 356.2.a.2]
options: {preset: core-1.5}
position:
  A: {hand: [Legion Rearguard, Incinerate], board: [Ezreal Prodigy], runes: [], pool: {energy: 5}}
  B: {board: [{card: Pouty Poro, at: West}]}
steps:
  - {A: play Incinerate, refused: CR-809}
  - A: play Legion Rearguard, accelerate
expect: {A: {energy: 2}, cards: {Legion Rearguard: {is_not: exhausted}}}
---
game: riftbound
title: A unit that is played ignoring its cost still pays for Accelerate
proves: [356.1.b.3, "805.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Portal Rescue], board: [Legion Rearguard], runes: [], pool: {energy: 4, mind: 1, fury: 1}}
steps:
  - A: play Portal Rescue on Legion Rearguard
  - A: accelerate
expect: {A: {energy: 0, power: 0}, cards: {Legion Rearguard: {is_not: exhausted}}}
---
game: riftbound
title: A tax on gear abilities raises Equip, but not Weaponmaster or Quick-Draw
proves: [821.1.c.2.a, 819.1.d, "404.3"]
options: {preset: core-1.5}
cards:
  - {name: Levy, kind: gear, abilities: [surcharge: {energy: 1, "on": ability, of: {every: [enemy, gear]}}]}
position:
  A: {hand: [Veteran Poro, Long Sword], board: [Doran's Blade, {might: 1, as: page}], runes: [], pool: {energy: 2, fury: 1, body: 1}}
  B: {board: [Levy]}
steps:
  - A: equip Doran's Blade to page
expect: {A: {energy: 1}, cards: {page: {might: 3}}}
variants:
  - {steps: [{A: play Veteran Poro}, {A: accept}], expect: {cards: {Doran's Blade: {attached_to: Veteran Poro}}}}
  - {steps: [{A: play Long Sword}], expect: {cards: {Long Sword: {attached_to: page}}}}
---
game: riftbound
title: A discount on Empower follows the place of the unit
proves: [827.1.c.3, "404.3"]
options: {preset: core-1.5}
position:
  A: {board: [{card: Mel Newly Awakened, at: Risen Altar}], runes: [], pool: {energy: 3}}
steps:
  - A: empower Mel
expect: {A: {energy: 1}}
variants:
  - {position: {A: {board: [Mel Newly Awakened]}, battlefields: [Risen Altar]}, expect: {A: {energy: 0}}}
---
game: riftbound
title: Legion's discount and another add up, each down to its own floor
proves: [812.1.c, 356.4.e]
options: {preset: core-1.5}
cards:
  - {name: Subsidy, kind: gear, abilities: [discount: {energy: 2, floor: 1, of: {every: [your, unit]}}]}
position:
  A: {played: 1, hand: [Noxus Hopeful], board: [Subsidy], runes: []}
steps:
  - A: play Noxus Hopeful
expect: {A: {base: [Subsidy, Noxus Hopeful]}}
---
game: riftbound
title: Units that gank together pay a toll like any that move
proves: [810.1.c, 204.4.b]
options: {preset: core-1.5}
position:
  A:
    board: [{might: 3, at: East, keywords: [ganking], as: rover}, {might: 3, as: knight}]
    runes: []
    pool: {fury: 1}
  B: {board: [{card: Mageseeker Investigator, at: West}]}
steps:
  - A: move rover to West with knight
  - B: assign knight
expect: {A: {power: 0, West: [rover]}}
---
game: riftbound
title: Disarm's trigger owes Deflect, and is lost if that cannot be paid
proves: [831.1.d, 809.1.c, "405.2"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, keywords: [disarm], as: raider}], runes: [], pool: {fury: 1}}
  B: {board: [{card: Pouty Poro, at: West}]}
steps:
  - A: move raider to West
expect: {A: {power: 0}, B: {trash: [Pouty Poro]}}
variants:
  - {position: {A: {pool: {fury: 0}}}, expect: {B: {West: [Pouty Poro]}, events: [item_withdrawn]}}
