game: riftbound
title: Smoke Screen's reduction is fixed when it resolves, so leaving the War Camp takes the unit to 0
proves: [R37, CR-479]
position:
  A: {board: [{might: 2, at: Trifarian War Camp, as: scout}], hand: [Smoke Screen]}
steps:
  - A: play Smoke Screen on scout
  - expect: {cards: {scout: {might: 1}}}
  - A: move scout to base
expect:
  cards: {scout: {might: 0, place: base}}
  events: [scout gets -2 might]
---
game: riftbound
title: Svellsongur on Qiyana gives her Deflect 2 and a second conquer trigger
proves: [R17, CR-716]
position:
  A: {board: ["Qiyana, Victorious", Svellsongur]}
steps:
  - A: equip Svellsongur to Qiyana
  - expect: {cards: {"Qiyana, Victorious": {is: Deflect 2}}}
  - A: move Qiyana to West
  - A: choose card
  - A: choose card
expect: {A: {points: 1, hand: 2, West: ["Qiyana, Victorious", Svellsongur]}}
---
game: riftbound
title: Weaponmaster takes the power off Blade of the Ruined King, but a unit must still be killed
proves: [R01, CR-821]
position:
  A: {hand: [Veteran Poro], board: [Blade of the Ruined King, {might: 1, as: victim}], runes: [2x Body Rune]}
steps:
  - A: play Veteran Poro, accept, choose Blade of the Ruined King
  - A: choose victim
expect: {A: {runes: 2, trash: [victim]}, cards: {Veteran Poro: {might: 6}}}
