game: riftbound
title: Immortal Phoenix sees the spell that kills it, and comes back
proves: [CR-429, CR-383]
position:
  A: {hand: [Hextech Ray], board: [{card: Immortal Phoenix, at: West}]}
steps:
  - A: play Hextech Ray on Immortal Phoenix
  - A: accept
expect: {A: {base: [Immortal Phoenix], trash: [Hextech Ray]}}
---
game: riftbound
title: Disintegrate draws only if the unit really dies
proves: [CR-369, CR-387]
position:
  A: {hand: [Disintegrate]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Disintegrate on scout
expect: {A: {hand: 1}, B: {trash: [scout]}}
variants:
  - title: saved by Zhonya's Hourglass
    position: {B: {board: [{might: 3, at: West, as: scout}, Zhonya's Hourglass]}}
    expect: {A: {hand: 0}, B: {base: [scout]}}
---
game: riftbound
title: Kog'Maw's Deathknell hits his battlefield after the combat's healing, and can stop the conquer
proves: [CR-468, CR-383]
position:
  A: {board: [{might: 4, as: raider}]}
  B: {board: [{card: "Kog'Maw, Caustic", at: West}]}
steps:
  - A: move raider to West
expect:
  A: {points: 0, trash: [raider]}
  events: [Healed, raider takes 4 damage]
  cards: {West: {is: uncontrolled}}
---
game: riftbound
title: Fiora stops being Mighty when her buff is spent, though her own Shield had made her 6
proves: [CR-479, CR-701, CR-807]
position:
  active: B
  A: {board: [{card: "Fiora, Victorious", at: West, buffs: 1}, {might: 1, as: squire}], hand: [Call to Glory]}
  B: {board: [{might: 1, at: West}]}
steps:
  - now: {cards: {"Fiora, Victorious": {might: 6}}}
  - A: play Call to Glory with the extra cost on squire, choose Fiora
  - now: {cards: {"Fiora, Victorious": {might: 4, is_not: Shield}}}
