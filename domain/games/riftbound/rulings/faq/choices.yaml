game: riftbound
title: With Whirlwind each player returns any one unit, not only their own
answer: Each may pick an opponent's unit. The next player picks first.
proves: [R02]
position:
  A: {hand: [Whirlwind], board: [{might: 2, at: West, as: mine}]}
  B: {board: [{might: 5, at: East, as: theirs}]}
steps:
  - A: play Whirlwind
  - B: choose mine
  - A: choose theirs
expect: {A: {hand: [mine]}, B: {hand: [theirs]}}
variants:
  - title: Nobody has to return a unit of their own
    position: {B: {board: []}}
    steps:
      - A: play Whirlwind
      - B: done
      - A: done
    expect: {A: {West: [mine], hand: 0}}
  - title: A unit in a base can be picked too
    position: {A: {board: [{might: 2, as: mine}]}, B: {board: [{might: 5, as: theirs}]}}
---
game: riftbound
title: Shakedown's caster picks the unit, and its controller picks 6 damage or the caster's two cards
answer: The choice is part of the spell, so the opponent needs no card to make it.
proves: [R46]
position:
  A: {hand: [Shakedown]}
  B: {board: [{might: 6, as: giant}]}
steps:
  - A: play Shakedown on giant
  - expect: {decision: B, legal: [Choose damage, Choose cards]}
  - B: choose damage
expect: {A: {hand: 0}, B: {trash: [giant]}}
variants:
  - title: The opponent lets the caster draw
    steps:
      - A: play Shakedown on giant
      - B: choose cards
    expect: {A: {hand: 2}, B: {base: [giant]}, never: [damage_dealt]}
---
game: riftbound
title: In a single game each player's battlefield falls at random, before the opening hands are drawn
answer: Nobody is asked. Both battlefields are used, face up.
proves: [R09, CR-487]
options: {first_player: A}
decks: {A: Jinx, B: Viktor}
steps:
  - now:
      battlefields: 2
      A: {hand: 4}
      events: [lots_drawn, {type: card_set_out, seat: A, role: battlefield}, lots_drawn, {type: card_set_out, seat: B, role: battlefield}, card_drawn]
      never: [decision_made]
---
game: riftbound
title: In a best of three each player chooses a battlefield, and cannot use it twice
answer: The battlefield of a decided game is spent for the rest of the match.
proves: [R09, CR-488]
mode: match
decks: {A: Jinx, B: Viktor}
steps:
  - now: {decision: A, legal: [Choose Targon's Peak, Choose Zaun Warrens, Choose Reaver's Row]}
  - A: choose Zaun Warrens
  - now: {battlefields: 0, decision: B}
  - B: choose Trifarian War Camp
  - now: {battlefields: [Zaun Warrens, Trifarian War Camp]}
  - A: concede game
expect: {game_number: 2, decision: A, legal: [Choose Targon's Peak, Choose Reaver's Row]}
---
game: riftbound
title: With four players there are three battlefields, and the first player supplies none
answer: The other three each supply one at random, in a free-for-all and in 2v2 alike.
proves: [R09, CR-487]
mode: ffa4
options: {first_player: B}
decks: {A: Jinx, B: Lee Sin, C: Viktor, D: Viktor}
expect: {battlefields: 3, never: [{type: card_set_out, seat: B, role: battlefield}]}
variants:
  - {title: It is the same in 2v2, mode: 2v2}
