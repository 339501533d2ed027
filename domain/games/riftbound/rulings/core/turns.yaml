game: riftbound
title: A Temporary unit dies before it can hold
proves: [CR-816, CR-315, CR-471]
position:
  phase: awaken
  A: {board: [{card: Sprite, at: West}, {might: 1, at: East}], runes: []}
expect: {A: {points: 1, West: 0, runes: 2, hand: 1}}
---
game: riftbound
title: With no deck and no trash, burning out repeats until the opponent wins
proves: [CR-432]
position:
  phase: awaken
  A: {deck_size: 0}
expect: {winner: B, B: {points: 8}}
---
game: riftbound
title: The card for a denied final point is drawn before the conquer's triggers resolve
proves: [CR-473]
position:
  battlefields: [Zaun Warrens]
  A: {points: 7, board: [{might: 1, as: scout}], deck: [Cleave, Gust]}
steps:
  - A: move scout to Zaun Warrens
expect: {A: {points: 7, trash: [Cleave], hand: [Gust]}}
---
game: riftbound
title: A player who leaves in mid-combat takes their spell, units and battlefield along
proves: [CR-652, CR-650]
mode: ffa3
position:
  battlefields: [Trifarian War Camp]
  A: {board: [{might: 3, as: raider}], hand: [Hextech Ray]}
  B: {board: [{might: 2, at: Trifarian War Camp, as: guard}]}
steps:
  - A: move raider to Trifarian War Camp
  - A: play Hextech Ray on guard, pay
  - A: concede
expect: {active: B, winner: none, A: {board: 0}, B: {points: 1}, cards: {guard: {might: 2}}}
