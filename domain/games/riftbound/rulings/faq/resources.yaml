game: riftbound
title: Three runes pay for Seal of Unity and then Vanguard Captain, with Legion
answer: Exhaust a rune for energy before you recycle it for the Seal. Two exhausted runes remain.
proves: [R19, CR-164]
position:
  A: {hand: [Seal of Unity, Vanguard Captain], runes: [3x Order Rune]}
steps:
  - A: exhaust Order Rune
  - A: play Seal of Unity
  - A: recycle Order Rune
  - A: pay
  - A: use Seal of Unity
  - A: play Vanguard Captain
expect:
  A: {runes: 2, ready runes: 0, energy: 0, base: [Seal of Unity, Vanguard Captain, 2x Recruit]}
  cards: {Seal of Unity: {is: exhausted}}
variants:
  - title: The sensible payments come to the same
    steps:
      - A: play Seal of Unity
      - A: play Vanguard Captain
  - title: Recycling a ready rune leaves the Captain 1 energy short
    steps:
      - A: play Seal of Unity
      - A: recycle Order Rune
      - A: pay
      - {A: play Vanguard Captain, refused: CR-357}
    expect: {A: {ready runes: 2, energy: 0, hand: [Vanguard Captain]}}
---
game: riftbound
title: Seal of Unity costs one rune, and adds power
answer: The rune that is recycled is the one that was just exhausted, so two ready runes are left.
proves: [R19, CR-164, CR-430]
superseded: R19 recycles two of three runes yet still has three, and calls what the Seal adds energy.
position:
  A: {hand: [Seal of Unity], runes: [3x Order Rune]}
steps:
  - A: exhaust Order Rune
  - A: play Seal of Unity
  - A: use Seal of Unity
expect: {A: {runes: 2, ready runes: 2, energy: 1, power: 1}, events: [{type: rune_recycled, times: 1}]}
---
game: riftbound
title: Channeling, playing a token and using a Seal do not turn on Legion
answer: Only another card does. Vanguard Captain brings no Recruits here.
proves: [R19, CR-812]
position:
  phase: awaken
  A: {legend: Herald of the Arcane, hand: [Vanguard Captain], board: [Seal of Unity], runes: [2x Order Rune]}
steps:
  - A: use Herald of the Arcane
  - resolve
  - A: use Seal of Unity
  - A: play Vanguard Captain
expect: {events: [rune_channeled], A: {base: [Seal of Unity, Recruit, Vanguard Captain]}}
---
game: riftbound
title: A card played from the champion zone turns on Legion too
answer: Any card that you have finalized this turn counts, wherever it came from.
proves: [R19, CR-812]
superseded: R19 says a card from hand, which is too narrow for the keyword's own text.
position:
  A: {champion: ["Garen, Rugged"], hand: [Vanguard Captain]}
steps:
  - A: play Garen
  - A: play Vanguard Captain
expect: {A: {base: ["Garen, Rugged", Vanguard Captain, 2x Recruit]}}
---
game: riftbound
title: Defy cannot counter Sky Splitter, however cheaply it was played
answer: A card's cost is its printed cost. A discount changes only what is paid.
proves: [R38, CR-356]
position:
  A: {hand: [Sky Splitter], board: [{might: 6, as: giant}], runes: [2x Fury Rune]}
  B: {hand: [Defy], board: [{might: 5, at: West, as: ogre}]}
steps:
  - A: play Sky Splitter on ogre
  - {B: play Defy on Sky Splitter, refused: CR-355}
expect: {A: {ready runes: 0}, B: {trash: [ogre]}}
---
game: riftbound
title: Eager Apprentice's discount hides a spell from neither Lady of Luminosity nor Defy's limit
answer: Falling Comet is paid for with 4 energy, and still costs 5 to both.
proves: [R38, CR-356]
position:
  A:
    legend: Lady of Luminosity
    hand: [Falling Comet]
    board: [{card: Eager Apprentice, at: East}]
    runes: [4x Mind Rune]
  B: {hand: [Defy], board: [{might: 5, at: West, as: ogre}]}
steps:
  - A: play Falling Comet on ogre
  - {B: play Defy on Falling Comet, refused: CR-355}
expect: {A: {hand: 1, ready runes: 0}, B: {trash: [ogre]}}
---
game: riftbound
title: Kai'Sa, Evolutionary cannot play Sky Splitter from the trash on the strength of its discount
answer: She compares its printed 8 energy with your points. With 2 points, Hextech Ray is all that she can take.
proves: [R38, CR-356]
superseded: R38 speaks of her 2 power, and means her controller's 2 points.
position:
  A: {points: 1, board: ["Kai'Sa, Evolutionary"], trash: [Sky Splitter, Hextech Ray]}
  B: {board: [{might: 3, at: East, as: scout}]}
steps:
  - A: move Kai'Sa to West
  - A: accept
  - {A: choose Sky Splitter, refused: CR-355}
  - A: choose Hextech Ray
  - A: choose scout
expect: {A: {points: 2, trash: [Sky Splitter]}, B: {trash: [scout]}}
---
game: riftbound
title: Lady of Luminosity draws for Promising Future, and again for the costly spell that it plays for no energy
answer: Each of the two spells has a printed cost of 5 or more, so that is two cards.
proves: [R38, CR-356]
position:
  A: {legend: Lady of Luminosity, hand: [Promising Future], deck: [Falling Comet], runes: [5x Mind Rune]}
  B: {board: [{might: 5, at: West, as: ogre}], deck: [Playful Phantom]}
steps:
  - A: play Promising Future
  - A: choose Falling Comet
  - B: choose Playful Phantom
expect: {A: {hand: 2, trash: [Promising Future, Falling Comet]}, B: {trash: [ogre], base: [Playful Phantom]}}
