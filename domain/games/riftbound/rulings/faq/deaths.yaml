game: riftbound
title: Zhonya's Hourglass saves the one that its controller picks of two units that die in combat
answer: It is tied to no unit beforehand. One unit goes to base and the Hourglass to the trash; the other dies, and the battlefield is lost.
proves: [R06, CR-369]
position:
  A: {board: [{might: 6, as: giant}]}
  B: {board: [{might: 2, at: West, as: left}, {might: 3, at: West, as: right}, Zhonya's Hourglass]}
steps:
  - A: move giant to West
  - B: save right
expect:
  A: {West: [giant], points: 1}
  B: {base: [right], trash: [left, Zhonya's Hourglass]}
---
game: riftbound
title: A unit that Zhonya's Hourglass saves before combat damage adds nothing to its side's total
answer: It is in its base by the time that might is totalled.
proves: [R06, CR-467]
position:
  A: {board: [{might: 4, as: raider}], hand: [Hextech Ray]}
  B: {board: [{might: 2, at: West, as: left}, {might: 3, at: West, as: right}, Zhonya's Hourglass]}
steps:
  - A: move raider to West
  - A: play Hextech Ray on right
expect:
  events: [death_replaced, {type: might_totalled, seat: B, total: 2}]
  A: {West: [raider]}
  B: {base: [right]}
---
game: riftbound
title: Zhonya's Hourglass is no trigger, and the unit comes home healed and exhausted
answer: It replaces the death, off the chain. Nobody can answer it, and its controller cannot decline.
proves: [R06, CR-369, CR-456]
superseded: R06 calls it a trigger, and predates the errata that made it heal the unit.
position:
  A: {hand: [Hextech Ray]}
  B: {board: [{might: 3, at: West, as: scout}, Zhonya's Hourglass]}
steps:
  - A: play Hextech Ray on scout
  - A: pass
  - B: pass
  - now:
      chain: 0
      B: {trash: [Zhonya's Hourglass]}
      cards: {scout: {place: base, damage: 0, is: exhausted}}
      never: [ability_triggered]
---
game: riftbound
title: Damage is marked and adds up, and a unit dies once it reaches the unit's might
answer: Its might stays the same throughout.
proves: [R16, CR-142]
position:
  A: {hand: [Hextech Ray, Incinerate]}
  B: {board: [{might: 5, at: West, as: ogre}]}
steps:
  - A: play Hextech Ray on ogre
  - expect: {cards: {ogre: {might: 5, damage: 3}}}
  - A: play Incinerate on ogre
expect: {B: {trash: [ogre]}}
---
game: riftbound
title: Stupefy kills a damaged unit by bringing its might down to its damage
answer: The damage stays as it was, and the threshold falls to meet it.
proves: [R16, CR-142]
position:
  A: {hand: [Stupefy]}
  B: {board: [{might: 4, damage: 3, as: ogre}]}
steps:
  - A: play Stupefy on ogre
expect: {B: {trash: [ogre]}, never: [damage_dealt]}
---
game: riftbound
title: Unyielding Spirit does not stop Challenge, whose damage comes from the units
answer: When a text makes a unit deal damage, that unit is the only source.
proves: [R13, CR-438]
position:
  A: {hand: [Challenge], board: [{might: 4, as: mine}]}
  B: {hand: [Unyielding Spirit], board: [{might: 3, as: theirs}]}
steps:
  - A: play Challenge on mine and theirs
  - B: play Unyielding Spirit
expect: {B: {trash: [Unyielding Spirit, theirs]}, cards: {mine: {damage: 3}}, never: [damage_prevented]}
---
game: riftbound
title: Unyielding Spirit does not stop Carnivorous Snapvine, though a trigger starts the fight
answer: The trigger names the two units as the sources.
proves: [R13, CR-438]
position:
  A: {hand: [Carnivorous Snapvine]}
  B: {hand: [Unyielding Spirit], board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Carnivorous Snapvine, choose scout
  - B: play Unyielding Spirit
expect: {B: {trash: [Unyielding Spirit, scout]}, cards: {Carnivorous Snapvine: {damage: 3}}}
---
game: riftbound
title: Unyielding Spirit stops Hextech Ray and Iron Ballista
answer: A spell is the source of its own damage, and an ability is a source together with its card.
proves: [R13, CR-438]
position:
  A: {hand: [Hextech Ray], board: [Iron Ballista]}
  B: {hand: [Unyielding Spirit], board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
  - B: play Unyielding Spirit
  - A: use Iron Ballista on scout
expect:
  B: {West: [scout]}
  events: [{type: damage_prevented, amount: 3}, {type: damage_prevented, amount: 2}]
  never: [damage_dealt]
---
game: riftbound
title: Unyielding Spirit stops the attack trigger of Yasuo, Remorseful, but not his combat damage
answer: The trigger's damage comes from an ability as well as from him.
proves: [R13, CR-438]
position:
  A: {board: ["Yasuo, Remorseful"]}
  B: {hand: [Unyielding Spirit], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: move Yasuo to West
  - B: play Unyielding Spirit
expect:
  events: [{type: damage_prevented, amount: 6}, {type: might_totalled, seat: B, total: 3}, {type: card_killed, card: guard}]
