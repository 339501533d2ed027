game: riftbound
title: At 7 points a conquer draws a card, unless every other battlefield was scored that turn
answer: You stay at 7, and can win next turn by holding.
proves: [R34, R35, R36, CR-473]
position:
  A: {points: 7, board: [{might: 1, as: scout}]}
steps:
  - A: move scout to West
  - expect: {A: {points: 7, hand: 1}, winner: none, events: [final_point_denied]}
  - A: end turn
  - B: end turn
expect: {winner: A, A: {points: 8}}
---
game: riftbound
title: From 6 points, holding one battlefield and conquering the other wins
answer: The hold gives the seventh point, and the conquer completes the set.
proves: [R34, CR-473]
superseded: R34 starts this example at 7 points, where the hold has already won.
position:
  phase: awaken
  A: {points: 6, board: [{might: 1, at: West}, {might: 2, as: raider}]}
  B: {board: [{might: 1, at: East}]}
steps:
  - expect: {A: {points: 7}, winner: none}
  - A: move raider to East
expect: {winner: A}
variants:
  - title: From 7 the hold wins before any conquer
    position: {A: {points: 7}}
    steps: []
    expect: {winner: A, never: [battlefield_conquered]}
---
game: riftbound
title: From 7 points the first conquer draws a card, and the second wins
answer: A conquer that gave a card instead of a point has still scored its battlefield.
proves: [R34, CR-473]
superseded: R34 counts only a battlefield that gave a point. R35, R36, the official Origins FAQ and Core Rules 1.5 count any that was scored.
position:
  A: {points: 7, board: [{might: 1, as: one}, {might: 1, as: two}]}
steps:
  - A: move one to West
  - expect: {A: {points: 7, hand: 1}, winner: none}
  - A: move two to East
expect: {winner: A}
---
game: riftbound
title: Controlling the other battlefield is not enough for the final point
answer: It must have been scored in this very turn. Here the conquer comes on the opponent's turn, when nothing was held.
proves: [R34, CR-473]
position:
  active: B
  A: {points: 7, hand: [Ride the Wind], board: [{might: 1, at: West}, {might: 3, as: rider}]}
  B: {board: [{might: 1, as: scout}]}
steps:
  - B: move scout to East
  - A: play Ride the Wind on rider to East
expect: {A: {points: 7, hand: 1, East: [rider]}, winner: none}
---
game: riftbound
title: Eight points do not win at Aspirant's Climb, or in 2v2
answer: The final point is the ninth there, and the eleventh for a team.
proves: [R34, CR-194]
position:
  battlefields: [Aspirant's Climb]
  A: {points: 7, board: [{might: 1, as: scout}]}
steps:
  - A: move scout to West
expect: {A: {points: 8}, victory: 9, winner: none}
variants:
  - title: A team plays to 11
    mode: 2v2
    position: {battlefields: []}
    expect: {A: {points: 8}, C: {points: 8}, victory: 11, winner: none}
---
game: riftbound
title: A battlefield that you have scored this turn is not conquered again
answer: Taking it back gives control, but no point and no conquer trigger.
proves: [R35, R36, CR-471]
position:
  phase: awaken
  A: {board: [{might: 1, at: West, as: sentry}, "Kai'Sa, Survivor"]}
steps:
  - A: move sentry to base
  - expect: {A: {points: 1, hand: 1}, cards: {West: {is: uncontrolled}}}
  - A: move Kai'Sa to West
expect: {A: {points: 1, hand: 1}, cards: {West: {is: controlled by A}}, never: [battlefield_conquered]}
---
game: riftbound
title: The point from Ahri, Alluring is not scoring, and can be the last
answer: The limit on the final point binds only a conquer.
proves: [R35, R34]
position:
  phase: awaken
  A: {points: 6, board: [{card: "Ahri, Alluring", at: West}]}
expect: {winner: A, events: [{type: battlefield_held, times: 1}, {type: points_gained, times: 2}]}
---
game: riftbound
title: An opponent's burn out can give the final point
answer: No battlefield has to be scored for it.
proves: [R35, CR-432]
position:
  phase: awaken
  A: {deck_size: 0, trash: [Cleave]}
  B: {points: 7}
expect: {winner: B, events: [burned_out]}
---
game: riftbound
title: An empty battlefield gives the final point once the other was scored that turn
answer: No combat is needed, and a hold counts as well as a conquer.
proves: [R35, CR-473]
position:
  battlefields: [{card: West, scored_by: [A]}]
  A: {points: 7, board: [{might: 1, at: West}, {might: 1, as: scout}]}
steps:
  - A: move scout to East
expect: {winner: A, never: [combat_began]}
---
game: riftbound
title: The eighth point wins at once, even in the middle of a spell
answer: Invert Timelines burns out both players at 7 points. Core Rules 1.5 waits for the cleanup, and finds them level.
proves: [R35, CR-194]
position:
  A: {points: 7, hand: [Invert Timelines], deck_size: 0, trash: [5x Cleave]}
  B: {points: 7, deck_size: 0, trash: [5x Cleave]}
steps:
  - A: play Invert Timelines
expect: {winner: B, A: {points: 7}}
variants:
  - title: Under Core Rules 1.5 both reach 8, and nobody has won yet
    options: {preset: core-1.5}
    expect: {winner: none, A: {points: 8}, B: {points: 8}}
---
game: riftbound
title: Holding one battlefield and conquering the other gives two points in a turn
answer: You hold what you control as your turn begins, and conquer what you take in a showdown.
proves: [R36, CR-471]
position:
  phase: awaken
  A: {board: [{might: 1, at: West}, {might: 3, as: raider}]}
  B: {board: [{might: 2, at: East}]}
steps:
  - expect: {A: {points: 1}}
  - A: move raider to East
  - now: {phase: combat, A: {points: 1}}
  - expect: {A: {points: 2}, events: [A holds West, A conquers East]}
  - A: end turn
  - B: end turn
expect: {A: {points: 4}, B: {points: 0}}
---
game: riftbound
title: A battlefield that nobody controls is conquered too
answer: It is enough to be the only player there as the showdown ends.
proves: [R36, CR-471]
superseded: One line of R36 asks for an opponent's battlefield. Its own first line, R35 and Core Rules 1.5 do not.
position:
  A: {board: [{might: 1, as: scout}]}
steps:
  - A: move scout to West
expect: {A: {points: 1}, events: [A conquers West]}
---
game: riftbound
title: A battlefield's effect serves either player, whoever brought it
answer: The opponent's Grove of the God-Willow draws a card for whoever holds it.
proves: [R36, CR-190]
position:
  phase: awaken
  battlefields: [{card: Grove of the God-Willow, owner: B}]
  A: {board: [{might: 1, at: Grove of the God-Willow}]}
expect: {A: {hand: 2}, B: {hand: 0}}
