game: riftbound
title: A cancelled play goes back to hand and costs nothing
proves: [CR-358]
position:
  A: {hand: [Hextech Ray], runes: [Fury Rune]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
  - A: cancel
expect: {A: {hand: [Hextech Ray], ready runes: 1}, B: {West: [scout]}}
---
game: riftbound
title: Falling Star pays Deflect for each time that it targets a unit
proves: [CR-809, CR-356]
position:
  A: {hand: [Falling Star], runes: [4x Fury Rune]}
  B: {board: [Pouty Poro]}
steps:
  - A: play Falling Star on Pouty Poro and Pouty Poro
expect: {A: {runes: 0}, B: {trash: [Pouty Poro]}}
variants:
  - title: one power short
    position: {A: {runes: [3x Fury Rune]}}
    steps:
      - {A: play Falling Star, refused: CR-809}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Commander Ledros is played for less power by killing friendly units
proves: [CR-356, CR-357]
position:
  A: {hand: [Commander Ledros], board: [2x Recruit], runes: [6x Order Rune]}
steps:
  - A: play Commander Ledros with the extra cost 2 times
  - A: choose Recruit
expect: {A: {base: [Commander Ledros], runes: 4, trash: 0}}
---
game: riftbound
title: Mystic Reversal turns a spell on its own caster's unit
proves: [CR-355]
position:
  A: {hand: [Void Seeker], board: [{might: 4, at: West, as: mine}]}
  B: {hand: [Mystic Reversal], board: [{might: 4, at: East, as: theirs}]}
steps:
  - A: play Void Seeker on theirs
  - B: play Mystic Reversal on Void Seeker
  - B: accept, choose mine
expect: {A: {trash: [Void Seeker, mine], hand: 0}, B: {East: [theirs], hand: 1}}
---
game: riftbound
title: A countered spell triggers nothing, but still turns on Legion
proves: [CR-426, CR-812]
position:
  A: {hand: [Cleave, Trifarian Gloryseeker], board: [Ravenbloom Student]}
  B: {hand: [Defy]}
steps:
  - A: play Cleave on Ravenbloom Student
  - B: play Defy on Cleave
  - A: play Trifarian Gloryseeker
expect: {cards: {Ravenbloom Student: {might: 2, is_not: Assault 3}, Trifarian Gloryseeker: {is: buffed}}}
---
game: riftbound
title: The cards of Promising Future are played after it resolves, the next player's first
proves: [R38, CR-354, CR-417]
position:
  A: {legend: Lady of Luminosity, hand: [Promising Future], deck: [Progress Day]}
  B: {deck: [Playful Phantom]}
steps:
  - A: play Promising Future
  - A: choose Progress Day
  - B: choose Playful Phantom
expect:
  A: {hand: 6, trash: [Promising Future, Progress Day]}
  B: {base: [Playful Phantom], deck: 9}
  events: [B plays Playful Phantom, A plays Progress Day]
---
game: riftbound
title: Nocturne is played from the top of the deck within the one decision of a look
proves: [CR-817, CR-437]
position:
  A: {hand: [Mystic Poro], deck: ["Nocturne, Horrifying"], runes: [2x Chaos Rune]}
steps:
  - A: play Mystic Poro
  - A: banish Nocturne
expect: {A: {base: [Mystic Poro, "Nocturne, Horrifying"], runes: 1}}
