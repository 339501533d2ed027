game: riftbound
title: Hidden Blade kills nothing and draws nothing once Flash has moved its target to base
proves: [R42, CR-359]
position:
  A: {hand: [Hidden Blade]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Hidden Blade on scout
  - B: play Flash on scout
expect: {B: {base: [scout], hand: 0}, A: {trash: [Hidden Blade]}}
---
game: riftbound
title: A spell that loses its only target does nothing at all under the FAQ, and still draws under the Core Rules
proves: [R39, CR-PRESET]
position:
  A: {hand: [Void Seeker]}
  B: {hand: [Flash], board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Void Seeker on scout
  - B: play Flash on scout
expect: {A: {hand: 0}, B: {base: [scout]}}
variants:
  - options: {preset: core-1.5}
    expect: {A: {hand: 1}, B: {base: [scout]}}
---
game: riftbound
title: The reflexive trigger of Dragon's Rage chooses its target only after the spell has resolved
proves: [R39, CR-387, CR-449]
position:
  A: {hand: [Dragon's Rage]}
  B: {board: [{might: 4, as: brute}, {might: 3, at: West, as: scout}]}
steps:
  - A: play Dragon's Rage on brute to West
  - A: choose scout
  - now: {chain: [Dragon's Rage], B: {West: [brute, scout]}, A: {trash: [Dragon's Rage]}}
expect: {B: {trash: [scout]}, cards: {brute: {damage: 3}}}
