game: riftbound
title: Recruit has 1 might, and ceases to exist when it leaves the board
proves: [CR-179]
position:
  A: {hand: [Gust]}
  B: {board: [{card: Recruit, at: West}]}
steps:
  - expect: {cards: {Recruit: {might: 1}}}
  - A: play Gust on Recruit
expect: {B: {West: 0, hand: 0, trash: 0}}
---
game: riftbound
title: Sprite lasts through an opponent's turn, and dies before it can hold
proves: [CR-816, CR-179]
position:
  A: {board: [{card: Sprite, at: West}]}
steps:
  - A: end turn
  - expect: {cards: {Sprite: {might: 3, place: West}}}
  - B: end turn
expect: {A: {West: 0, points: 0, trash: 0}}
