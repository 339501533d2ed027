game: riftbound
title: Whoever reached an open battlefield first attacks when Ride the Wind brings a second player
proves: [R08, CR-341, CR-466]
position:
  A: {board: [{might: 3, as: first}]}
  B: {board: [{might: 2, as: second}], hand: [Ride the Wind]}
steps:
  - A: move first to West
  - B: play Ride the Wind on second to West
  - B: pass
  - A: pass
  - now: {phase: showdown, A: {is: focus}, cards: {first: {is_not: attacker}}}
expect:
  events: [showdown_ended, "A attacks, and B defends"]
  A: {points: 1}
variants:
  - options: {preset: core-1.5}
    steps:
      - A: move first to West
      - B: play Ride the Wind on second to West
      - B: pass
      - A: pass
      - now: {phase: combat, cards: {first: {is: attacker}, second: {is: defender}}}
    expect: {events: [{type: showdown_began, times: 1}], A: {points: 1}}
---
game: riftbound
title: Focus passes on when a chain ends, unless the option of R28 returns it
proves: [R28, R21, CR-346]
superseded: R28 gives focus back to whoever started the chain, against ten other rulings and the Core Rules.
position:
  A: {board: [{might: 3, as: raider}], hand: [Cleave]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: move raider to West
  - A: play Cleave on raider
  - A: pass
  - B: pass
  - now: {chain: 0, B: {is: focus}}
variants:
  - options: {focus_after_chain: returns}
    steps:
      - A: move raider to West
      - A: play Cleave on raider
      - A: pass
      - B: pass
      - now: {chain: 0, A: {is: focus}}
---
game: riftbound
title: A bystander acts in a combat only once invited, and then stays in it
proves: [R43, R29]
mode: ffa3
position:
  A: {board: [{might: 3, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}]}
  C: {hand: [Discipline]}
steps:
  - A: move raider to West
  - A: pass
  - B: invite C
  - C: play Discipline on guard, pay
  - now: {C: {is: invited}}
expect: {A: {trash: [raider]}, B: {West: [guard]}}
variants:
  - title: uninvited
    steps:
      - A: move raider to West
    expect: {never: [C passes focus], A: {trash: [raider]}, B: {trash: [guard]}}
