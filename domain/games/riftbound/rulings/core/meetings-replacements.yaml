game: riftbound
title: A unit's controller chooses between being saved and being banished, and neither is a death
proves: ["372", 808.1.d.1]
options: {preset: core-1.5}
position:
  A: {hand: [Smite]}
  B: {board: [{card: Watchful Sentry, at: West}, Zhonya's Hourglass]}
steps:
  - A: play Smite on Watchful Sentry
  - B: choose B
expect: {B: {base: [Watchful Sentry], hand: 0}}
variants:
  - steps: [{A: play Smite on Watchful Sentry}, {B: choose A}]
    expect: {B: {base: [Zhonya's Hourglass], banishment: [Watchful Sentry], hand: 0}}
---
game: riftbound
title: A Temporary unit that is saved is still Temporary
proves: [816.1.b, 370.1.a.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 2, at: West, keywords: [temporary], as: wisp}, Zhonya's Hourglass]}
steps:
  - expect: {A: {base: [wisp], points: 0}}
  - A: end turn
  - B: end turn
expect: {A: {board: 0}}
---
game: riftbound
title: A saved unit keeps its Equipment and stays empowered, for it never left the board
proves: ["460.1", 719.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance]}
  B:
    board:
      - {card: Legion Marauder, at: West, empowered: true}
      - {card: Doran's Blade, "on": Legion Marauder}
      - {card: Guardian Angel, "on": Legion Marauder}
steps:
  - A: play Vengeance on Legion Marauder
expect: {B: {trash: [Guardian Angel]}, cards: {Legion Marauder: {might: 5, place: base}}}
---
game: riftbound
title: An Equip cost is paid though its kill is replaced
proves: [357.2.a, 818.1.c.3]
options: {preset: core-1.5}
position:
  A: {board: [Blade of the Ruined King, Zhonya's Hourglass, {might: 3, as: knight}, {might: 1, as: page}]}
steps:
  - A: equip Blade of the Ruined King to knight
expect: {A: {trash: [Zhonya's Hourglass]}, cards: {Blade of the Ruined King: {attached_to: knight}}}
---
game: riftbound
title: A Tank that will be saved still has to be assigned lethal damage first
proves: [815.1.b, "373"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 3, at: West, as: raider}]}
  B: {board: [{might: 2, at: West, as: guard}, {might: 2, at: West, keywords: [tank], as: wall}, Zhonya's Hourglass]}
expect: {B: {West: [guard], base: [wall]}}
---
game: riftbound
title: A unit's controller orders prevention and doubling, and Shield counts towards what is lethal
proves: ["372", 467.2.c.5, 814.1.c]
options: {preset: core-1.5}
cards:
  - name: Ward
    kind: spell
    keywords: [reaction]
    effects: [choose: {what: {target: [unit]}}, lasting: {"on": it, ability: {prevent: {of: that, amount: 2}}}]
position:
  A: {hand: [Lotus Trap], board: [{might: 3, at: West, as: raider}]}
  B: {hand: [Ward], board: [{might: 2, at: West, keywords: [shield], as: guard}]}
steps:
  - A: play Lotus Trap on guard
  - B: play Ward on guard
  - B: choose the prevention
expect: {events: [{type: damage_dealt, card: guard, amount: 2}], B: {West: [guard]}}
variants:
  - steps: [{A: play Lotus Trap on guard}, {B: play Ward on guard}, {B: choose the change}]
    expect: {events: [{type: damage_dealt, card: guard, amount: 4}], B: {trash: [Ward, guard]}}
---
game: riftbound
title: Each run of a repeated spell uses up prevention in turn
proves: [820.1.d.1, "438.3"]
options: {preset: core-1.5}
cards:
  - name: Ward
    kind: spell
    keywords: [reaction]
    effects: [choose: {what: {target: [unit]}}, lasting: {"on": it, ability: {prevent: {of: that, amount: 3}}}]
position:
  A: {hand: [Piercing Light]}
  B: {hand: [Ward], board: [{might: 5, at: West, as: guard}]}
steps:
  - A: play Piercing Light with Repeat on guard and guard
  - B: play Ward on guard
expect: {cards: {guard: {damage: 1}}}
---
game: riftbound
title: Accelerate lets its player have a unit enter ready that another effect would have enter exhausted
proves: ["372", "805.6"]
options: {preset: core-1.5}
cards:
  - {name: Mire, kind: gear, abilities: [enter: {state: exhausted, of: {every: [enemy, unit]}}]}
position:
  A: {hand: [Legion Rearguard]}
  B: {board: [Mire]}
steps:
  - A: play Legion Rearguard, accelerate
expect: {cards: {Legion Rearguard: {is_not: exhausted}}}
---
game: riftbound
title: Hunt triggers though the point for the conquer is replaced
proves: [383.4.c.2.c, 823.1.b]
options: {preset: core-1.5}
cards:
  - {name: Drought, kind: gear, abilities: [instead: {event: scores, by: opponent}]}
position:
  A: {board: [Gustwalker]}
  B: {board: [Drought]}
steps:
  - A: move Gustwalker to West
expect: {A: {points: 0, xp: 2}}
---
game: riftbound
title: Soraka saves the units where she is when her turn among the replacements comes, and only once
proves: ["373.2", "370.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Doom]}
  B:
    board:
      - {card: Soraka Wanderer, at: West}
      - {card: Guardian Angel, "on": Soraka Wanderer}
      - {might: 1, at: West, as: ant}
      - {might: 1, at: West, as: bee}
      - {might: 1, as: cat}
      - {might: 1, as: dog}
cards:
  - {name: Doom, kind: spell, effects: [kill: {what: {every: [unit]}}]}
steps:
  - A: play Doom
  - B: save ant with Soraka
expect: {B: {base: [Soraka Wanderer, ant, bee], trash: [Guardian Angel, cat, dog]}}
variants:
  - steps: [{A: play Doom}, {B: save Soraka with Guardian Angel}, {B: save cat with Soraka}]
    expect: {B: {base: [Soraka Wanderer, cat, dog], trash: [Guardian Angel, ant, bee]}}
