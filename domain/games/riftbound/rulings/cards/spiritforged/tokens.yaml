game: riftbound
title: Gold is killed for one power of any domain in the middle of a payment
proves: ["430.3", CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Eager Drakehound], board: [Gold], runes: [3x Calm Rune]}
steps:
  - A: play Eager Drakehound
  - A: use Gold
  - now: {A: {power: 1, base: 0}}
  - A: pay
expect: {A: {base: [Eager Drakehound], runes: 3, power: 0, trash: 0}}
variants:
  - title: the sensible payment spends it before a rune
    position: {A: {runes: [3x Fury Rune]}}
    steps: [A: play Eager Drakehound]
    expect: {A: {base: [Eager Drakehound], runes: 3}}
  - title: exhausted, it pays nothing
    position: {A: {board: [{card: Gold, exhausted: true}]}}
    steps: [{A: play Eager Drakehound, refused: CR-357}]
    expect: {A: {base: [Gold]}}
  - title: it gives no energy
    position: {A: {runes: [2x Fury Rune]}}
    steps: [{A: play Eager Drakehound, refused: CR-357}]
    expect: {A: {base: [Gold]}}
---
game: riftbound
title: Gold can be used in answer to a spell, and resolves at once
proves: ["430.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Detonate]}
  B: {board: [Gold]}
steps:
  - A: play Detonate on Gold
  - B: use Gold
  - now: {chain: 1, B: {power: 1}}
expect: {B: {hand: 0, base: 0}}
