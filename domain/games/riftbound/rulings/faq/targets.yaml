game: riftbound
title: Hidden Blade kills nothing and draws nothing once Flash has moved its target to base
answer: Hidden Blade checks its target again as it resolves. After Flash it is illegal, so there is no controller to draw.
proves: [R42]
position:
  A: {hand: [Hidden Blade]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: scout}]}
steps: [A: play Hidden Blade on scout, B: play Flash on scout]
expect: {B: {base: [scout], hand: 0}, A: {trash: [Hidden Blade], hand: 0}}
variants:
  - title: Under Core Rules 1.5 it does not fizzle, but both its instructions are ignored
    options: {preset: core-1.5}
    expect: {B: {base: [scout], hand: 0}, events: [target_lost], never: [item_fizzled]}
---
game: riftbound
title: Hidden Blade is not turned on another unit when its target escapes
answer: The target was locked as the spell was played. The spell still leaves the chain, and counts as played.
proves: [R42, CR-359]
position:
  A: {hand: [Hidden Blade], board: [Ravenbloom Student]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: scout}, {might: 3, at: West, as: other}]}
steps:
  - A: play Hidden Blade on scout
  - B: play Flash on scout
expect:
  B: {base: [scout], West: [other], hand: 0}
  cards: {Ravenbloom Student: {might: 3}}
  events: [target_lost]
---
game: riftbound
title: Hidden Blade from hand follows its target to another battlefield, and from facedown it does not
answer: From hand, any battlefield will do. From facedown, the target must still be where the card lay.
proves: [R42, CR-359]
position:
  A: {hand: [Hidden Blade]}
  B: {board: [{might: 3, at: West, as: scout}, {might: 1, at: East}], facedown: [{card: Tideturner, at: East}]}
steps:
  - A: play Hidden Blade on scout
  - B: play Tideturner from facedown, accept, choose scout
expect: {events: [scout moves to East], B: {trash: [scout], hand: 2}}
variants:
  - title: From facedown it misses
    position:
      active: B
      A: {hand: [], board: [{might: 1, at: West}], facedown: [{card: Hidden Blade, at: West}]}
      B: {board: [{might: 3, as: scout}, {might: 1, at: East}]}
    steps:
      - B: move scout to West
      - A: play Hidden Blade on scout
      - B: play Tideturner from facedown, accept, choose scout
    expect: {events: [target_lost], cards: {scout: {place: East}}, B: {hand: 0}}
---
game: riftbound
title: Cull the Weak has no target, so each player kills a unit that they have as it resolves
answer: Shen, Kinkou arrived in response, and is the only unit there is to give up.
proves: [R42, CR-355]
position:
  A: {hand: [Cull the Weak]}
  B: {hand: ["Shen, Kinkou"]}
steps:
  - A: play Cull the Weak
  - B: play Shen
expect: {B: {trash: ["Shen, Kinkou"]}, never: [target_chosen]}
---
game: riftbound
title: A spell that loses its only target does nothing at all
answer: Void Seeker's target is fixed as it is played. The FAQ has the whole spell fizzle; under Core Rules 1.5 it still draws.
proves: [R39, CR-359]
position:
  A: {hand: [Void Seeker]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: scout}, {might: 3, at: West, as: other}]}
steps:
  - A: play Void Seeker on scout
  - B: play Flash on scout
expect: {A: {hand: 0}, B: {base: [scout], West: [other]}, events: [item_fizzled]}
variants:
  - title: Under Core Rules 1.5 its other instructions are carried out
    options: {preset: core-1.5}
    expect: {A: {hand: 1}, B: {base: [scout], West: [other]}}
---
game: riftbound
title: The reflexive trigger of Dragon's Rage chooses its target only after the spell has resolved
answer: The trigger is a new item on the chain, with a window of its own.
proves: [R39, CR-387]
position:
  A: {hand: [Dragon's Rage]}
  B: {hand: [Flash], board: [{might: 4, as: brute}, {might: 3, at: West, as: scout}]}
steps:
  - A: play Dragon's Rage on brute to West
  - A: choose scout
  - now: {chain: [Dragon's Rage], B: {West: [brute, scout]}, A: {trash: [Dragon's Rage]}}
expect: {B: {trash: [scout]}, cards: {brute: {damage: 3}}}
variants:
  - title: The trigger can lose its target in turn
    steps:
      - A: play Dragon's Rage on brute to West
      - A: choose scout
      - B: play Flash on scout
    expect: {B: {base: [scout]}, never: [damage_dealt]}
---
game: riftbound
title: Falling Star chooses both targets as it is played, and a lost hit goes nowhere else
answer: It is one item with one window. The hit for a unit that has left is not moved to the other.
proves: [R39, CR-355]
superseded: R39 dates from when each hit was a reflexive trigger. The errata of 2026-01-14 ended that.
position:
  A: {hand: [Falling Star]}
  B: {hand: [Retreat], board: [{might: 3, as: scout}, {might: 6, as: giant}]}
steps:
  - A: play Falling Star on scout and giant, pay
  - now: {chain: [Falling Star], events: [{type: target_chosen, times: 2}]}
  - B: play Retreat on scout
expect: {B: {hand: [scout]}, cards: {giant: {damage: 3}}, never: [ability_triggered]}
---
game: riftbound
title: Icathian Rain chooses all six targets as it is played, and resolves once
answer: Nobody can react between its hits.
proves: [R39, CR-355]
superseded: R39 dates from when each hit was a reflexive trigger. The errata of 2026-01-14 ended that.
position:
  A: {hand: [Icathian Rain]}
  B: {board: [{might: 4, as: ogre}, {might: 8, as: giant}]}
steps:
  - A: play Icathian Rain on ogre, ogre, giant, giant, giant and giant
  - A: pass
  - B: pass
  - now: {chain: 0, B: {trash: [ogre, giant]}, never: [ability_triggered]}
---
game: riftbound
title: Split damage is divided as its targets are chosen, and a lost share is not dealt to the others
answer: The FAQ forbids redistributing. Core Rules 1.5 divides the 5 damage of Volibear, Furious only on resolution.
proves: [R39, CR-355]
position:
  A: {board: ["Volibear, Furious"]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: scout}, {might: 5, at: West, as: ogre}]}
steps:
  - A: move Volibear to West
  - A: choose scout and ogre
  - A: deal 3 to scout
  - B: play Flash on scout
expect: {events: [{type: damage_dealt, card: ogre, amount: 2, source: "Volibear, Furious"}], B: {base: [scout]}}
variants:
  - title: Under Core Rules 1.5 the target that is left takes it all
    options: {preset: core-1.5}
    steps:
      - A: move Volibear to West
      - A: choose scout and ogre
      - B: play Flash on scout
    expect: {events: [{type: damage_dealt, card: ogre, amount: 5, source: "Volibear, Furious"}], B: {base: [scout]}}
