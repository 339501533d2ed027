game: riftbound
title: Prevention takes its amount off a hit, bonus included, and a hit of nothing triggers nothing
proves: [418.1.e.1, 715.4.a, "369.2"]
options: {preset: core-1.5}
cards:
  - name: Ward
    kind: spell
    keywords: [reaction]
    effects: [choose: {what: {target: [unit]}}, lasting: {"on": it, ability: {prevent: {of: that, amount: 3}}}]
  - {name: Berserker, might: 3, abilities: [when: {moments: [damaged], do: [give: {what: me, might: 2}]}]}
position:
  A: {hand: [Hextech Ray, Void Seeker]}
  B: {hand: [Ward], board: [{card: Berserker, at: West}]}
steps:
  - A: play Hextech Ray on Berserker
  - B: play Ward on Berserker
expect: {cards: {Berserker: {might: 3}}, never: [damage_dealt]}
variants:
  - steps: [{A: play Void Seeker on Berserker}, {B: play Ward on Berserker}]
    expect: {cards: {Berserker: {might: 5, damage: 1}}}
  - position: {B: {board: [{card: Berserker, at: Void Gate}]}}
    expect: {cards: {Berserker: {might: 5, damage: 1}}}
---
game: riftbound
title: A spell or an ability is the source of its damage, unless it names units as the source
answer: Annie adds to the damage of spells and abilities, and so not to Challenge's.
proves: [418.6.a, 418.6.b.2.a, 418.6.b.3]
options: {preset: core-1.5}
position:
  A: {hand: [Void Seeker, Challenge], board: [Annie Fiery, Iron Ballista, {might: 1, as: page}]}
  B: {board: [{might: 20, at: West, as: wall}]}
steps:
  - A: play Void Seeker on wall
  - expect: {cards: {wall: {damage: 5}}}
  - A: use Iron Ballista on wall
  - expect: {cards: {wall: {damage: 8}}}
  - A: play Challenge on page and wall
expect: {cards: {wall: {damage: 9}}}
---
game: riftbound
title: The enemy unit's damage in a Challenge is its own controller's doing
proves: [418.6.b.4]
options: {preset: core-1.5}
position:
  A: {hand: [Challenge], board: [{might: 1, stunned: true, as: page}]}
  B: {board: [Solari Shrine, {might: 5, as: ogre}]}
steps:
  - A: play Challenge on page and ogre
  - B: accept
expect: {B: {hand: 1}}
---
game: riftbound
title: Bonus damage is added for each target
proves: ["715.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Singularity], board: [Annie Fiery]}
  B: {board: [{might: 8, as: ogre}, {might: 8, as: giant}]}
steps:
  - A: play Singularity on ogre and giant
expect: {cards: {ogre: {damage: 7}, giant: {damage: 7}}}
---
game: riftbound
title: Bonus damage is not added to no damage
proves: ["715.4"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: raider}]}
  B: {board: [{card: Teemo Strategist, at: West, stunned: true}, Annie Fiery]}
steps:
  - A: move raider to West
expect: {events: [cards_revealed], A: {base: [raider]}}
---
game: riftbound
title: Combat damage is lethal for one unit before any goes to the next
proves: [467.2.c.3, 467.2.c.4]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, at: West, as: raider}]}
  B: {board: [{might: 3, at: West, as: ant}, {might: 3, at: West, as: bee}, {might: 3, at: West, as: cat}]}
steps:
  - A: assign bee
  - A: assign ant
expect: {events: [{type: damage_assigned, card: bee, amount: 3}, {type: damage_assigned, card: ant, amount: 2}]}
variants:
  - title: Marked damage lowers what is lethal, and no more than that can be assigned
    position:
      B: {board: [{card: Daring Poro, at: West, damage: 1}, {card: Pouty Poro, at: West}, {card: Mystic Poro, at: West}]}
    steps: [{A: assign Daring Poro}]
    expect: {events: [{type: damage_assigned, card: Daring Poro, amount: 1}]}
---
game: riftbound
title: Lethal combat damage takes prevention into account
proves: [438.5.a, 467.2.c.5]
options: {preset: core-1.5}
cards:
  - name: Ward
    kind: spell
    keywords: [reaction]
    effects: [choose: {what: {target: [unit]}}, lasting: {"on": it, ability: {prevent: {of: that, amount: 3}}}]
position:
  A: {board: [{might: 6, at: West, as: raider}]}
  B: {hand: [Ward], board: [{might: 2, at: West, as: guard}, {might: 2, at: West, as: cook}]}
steps:
  - A: pass
  - B: play Ward on guard
  - A: assign guard
expect: {events: [{type: damage_assigned, card: guard, amount: 5}], B: {West: [cook]}}
---
game: riftbound
title: A unit that takes double damage is assigned the least that kills it, and that is doubled once
proves: [467.2.c.4.a, 467.2.c.5]
options: {preset: core-1.5}
cards:
  - {name: Glass Knight, might: 3, abilities: [modify: {quantity: damage_taken, times: 2}]}
position:
  A: {board: [{might: 4, at: West, as: raider}]}
  B: {board: [{card: Glass Knight, at: West}, {might: 3, at: West, as: guard}]}
steps:
  - A: assign Glass Knight
expect:
  events: [{type: damage_assigned, card: guard, amount: 2}, {type: damage_dealt, card: Glass Knight, amount: 4}]
---
game: riftbound
title: Tanks are assigned damage in any order, and all before any other unit
proves: [467.2.c.7]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, at: West, as: raider}]}
  B:
    board:
      - {might: 2, at: West, as: cook}
      - {might: 2, at: West, keywords: [tank], as: wall}
      - {might: 2, at: West, keywords: [tank], as: gate}
steps:
  - resolve
  - {A: assign cook, refused: 467.2.c.6}
  - A: assign gate
expect: {B: {West: [cook]}}
---
game: riftbound
title: Two units that have both Tank and Backline can both be assigned damage first
proves: [467.2.c.9]
options: {preset: core-1.5}
position:
  A: {board: [{might: 6, at: West, as: raider}]}
  B:
    board:
      - {card: Caitlyn Patrolling, at: West, gained: [{keyword: tank}], as: first}
      - {card: Caitlyn Patrolling, at: West, gained: [{keyword: tank}], as: second}
      - {might: 1, at: West, as: cook}
steps:
  - A: assign first
  - A: assign second
expect: {B: {West: [cook]}}
