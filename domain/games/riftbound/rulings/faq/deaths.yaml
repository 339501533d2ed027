game: riftbound
title: Zhonya's Hourglass saves the one that its controller picks of two units that die in combat
proves: [R06, CR-369, CR-456, CR-467]
position:
  A: {board: [{might: 6, as: giant}]}
  B: {board: [{might: 2, at: West, as: left}, {might: 3, at: West, as: right}, Zhonya's Hourglass]}
steps:
  - A: move giant to West
  - B: save right
expect:
  A: {West: [giant], points: 1}
  B: {base: [right], trash: [left, Zhonya's Hourglass]}
  cards: {right: {is: exhausted, damage: 0}}
