game: riftbound
title: Three runes pay for Seal of Unity and then Vanguard Captain, with Legion
proves: [R19, CR-164, CR-430, CR-812, CR-179]
position:
  A: {hand: [Seal of Unity, Vanguard Captain], runes: [3x Order Rune]}
steps:
  - A: exhaust Order Rune
  - A: play Seal of Unity
  - A: recycle Order Rune
  - A: pay
  - now: {A: {runes: 2, ready runes: 2, energy: 1, power: 0}}
  - A: use Seal of Unity
  - A: play Vanguard Captain
expect:
  A: {runes: 2, ready runes: 0, energy: 0, base: [Seal of Unity, Vanguard Captain, 2x Recruit]}
  cards: {Seal of Unity: {is: exhausted}}
variants:
  - title: the sensible payments come to the same
    steps:
      - A: play Seal of Unity
      - A: play Vanguard Captain
