game: riftbound
title: In a combat the attacker can react first, then the defender, and the last Reaction resolves first
answer: Passing first lets the attacker answer whatever the defender plays. If both pass with no chain, damage follows.
proves: [R07, CR-337]
position:
  A: {hand: [Stupefy], board: [{might: 3, as: raider}]}
  B: {hand: [Discipline], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: move raider to West
  - now: {decision: A}
  - A: pass
  - B: play Discipline on guard
  - A: play Stupefy on guard
expect: {events: [Stupefy resolves, Discipline resolves, {type: might_totalled, seat: B, total: 4}]}
variants:
  - title: An attacker who waits, and meets a pass, has no second chance
    steps:
      - A: move raider to West
      - A: pass
      - B: pass
      - now: {phase: main, A: {trash: [raider], hand: [Stupefy]}}
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: A Reaction can be played before the attack, and only Reactions can answer it
answer: Each still needs its target. Gust cannot be played while no unit is at a battlefield.
proves: [R07, CR-309]
position:
  A: {hand: [Discipline], board: [{might: 3, as: raider}]}
  B: {hand: [Rune Prison, Gust, Stupefy]}
steps:
  - A: play Discipline on raider
  - {B: play Rune Prison on raider, refused: CR-309}
  - {B: play Gust on raider, refused: CR-355}
  - B: play Stupefy on raider
  - A: move raider to West
expect: {cards: {raider: {might: 4, place: West}}}
---
game: riftbound
title: Two passes resolve one item, not the whole chain and the combat
answer: Players can react again after each item, and the showdown goes on when the chain is gone.
proves: [R07, CR-340]
superseded: R07 resolves everything after two passes, against R27, R30, R32, R33, R48, R49 and every edition of the Core Rules.
position:
  A: {hand: [2x Discipline], board: [{might: 3, at: West, as: raider}]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: play Discipline on raider
  - A: play Discipline on raider
  - A: pass
  - B: pass
  - now: {chain: 1, cards: {raider: {might: 5}}}
  - A: pass
  - B: pass
  - now: {chain: 0, phase: combat, never: [might_totalled]}
---
game: riftbound
title: The opponent has no window between the cards of a player who holds priority
answer: They can answer either card once priority is passed.
proves: [R07, CR-337]
superseded: R07 gives the opponent a window after each card, against R30, R49 and the Core Rules.
position:
  A: {hand: [2x Discipline], board: [{might: 3, as: raider}]}
steps:
  - A: play Discipline on raider
  - A: play Discipline on raider, pay
  - now: {chain: 2, decision: A, never: [{type: decision_asked, seat: B}]}
---
game: riftbound
title: Shen, Kinkou enters as soon as he is paid for, and priority goes back to the spell's controller
answer: A unit never waits on the chain, so not even Wind Wall can counter it.
proves: [R24, CR-354]
position:
  A: {hand: [Cleave, Wind Wall], board: [{might: 3, as: raider}]}
  B: {hand: ["Shen, Kinkou"]}
steps:
  - A: play Cleave on raider
  - B: play Shen, pay
  - now: {chain: [Cleave], B: {base: ["Shen, Kinkou"]}, A: {is: priority}}
  - A: play Wind Wall
  - now: {legal: [Choose Cleave, Cancel]}
---
game: riftbound
title: Gear enters without anybody getting priority
answer: There is no moment at which it could be answered or countered.
proves: [R24, CR-354]
position:
  A: {hand: [Iron Ballista]}
  B: {hand: [Wind Wall]}
steps:
  - A: play Iron Ballista, pay
  - now: {chain: 0, A: {base: [Iron Ballista]}, never: [priority_gained]}
---
game: riftbound
title: Blastcone Fae enters from facedown at once, and its play trigger then goes on the chain
answer: The trigger is the newest item, so the Fae's controller keeps priority.
proves: [R24, CR-383]
position:
  A: {hand: [Cleave], board: [{might: 4, at: West, as: raider}]}
  B: {board: [{might: 1, at: West}], facedown: [{card: Blastcone Fae, at: West}]}
steps:
  - A: play Cleave on raider
  - B: play Blastcone Fae from facedown, choose raider
  - now: {chain: [Cleave, Blastcone Fae], B: {is: priority}, cards: {Blastcone Fae: {place: West}, raider: {might: 4}}}
---
game: riftbound
title: Teemo, Strategist has no play trigger, and triggers only by defending
answer: Played from facedown outside combat, he adds nothing to the chain.
proves: [R24, CR-383]
superseded: R24 predates the errata of 2025-10-28, which removed his trigger for being played from facedown.
position:
  A: {hand: [Cleave], board: [{might: 4, as: raider}]}
  B: {board: [{might: 1, at: West}], facedown: [{card: "Teemo, Strategist", at: West}]}
steps:
  - A: play Cleave on raider
  - B: play Teemo from facedown
  - now: {chain: [Cleave], A: {is: priority}, never: [ability_triggered]}
variants:
  - title: In a combat he arrives as a defender, and that trigger keeps priority with his controller
    steps:
      - A: move raider to West
      - A: play Cleave on raider
      - B: play Teemo from facedown, choose raider
      - now: {chain: [Cleave, "Teemo, Strategist"], B: {is: priority}}
---
game: riftbound
title: Each player holds priority for as many Reactions as they like, and one item resolves when both pass
answer: The controller of the next item then has priority, and the chain can grow again.
proves: [R30, CR-337]
position:
  A: {hand: [Cleave, 2x Discipline], board: [{might: 5, as: raider}]}
  B: {hand: [2x Stupefy]}
steps:
  - A: play Cleave on raider
  - A: play Discipline on raider
  - A: pass
  - B: play Stupefy on raider
  - B: play Stupefy on raider
  - B: pass
  - A: pass
  - now: {chain: [Cleave, Discipline, Stupefy], B: {is: priority}}
  - B: pass
  - A: play Discipline on raider, pay
  - now: {chain: [Cleave, Discipline, Stupefy, Discipline]}
expect: {cards: {raider: {might: 7}}}
---
game: riftbound
title: A spell cannot be shielded from a counter by playing another on top of it
answer: Wind Wall reaches any spell on the chain. Shen, Kinkou comes and goes without closing the window.
proves: [R30, CR-426]
position:
  A: {hand: [Hextech Ray, Discipline, "Shen, Kinkou"]}
  B: {hand: [Wind Wall], board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
  - A: play Shen
  - A: play Discipline on Shen
  - B: play Wind Wall on Hextech Ray
expect: {events: [Hextech Ray is countered], B: {West: [scout]}, cards: {"Shen, Kinkou": {might: 5}}}
---
game: riftbound
title: A trigger that arises while a chain resolves joins that chain before anybody has priority
answer: Ravenbloom Student's trigger goes on top of the spell that is still waiting.
proves: [R30, CR-383]
position:
  A: {hand: [Cleave, Discipline], board: [Ravenbloom Student]}
steps:
  - A: play Cleave on Ravenbloom Student
  - A: play Discipline on Ravenbloom Student
  - A: pass
  - B: pass
  - now: {chain: [Cleave, Ravenbloom Student], A: {is: priority}}
---
game: riftbound
title: Defy can counter the second of three stacked Reactions, and priority goes round after each item
answer: It can choose any spell on the chain that is within its limits of cost.
proves: [R33, CR-426]
position:
  A: {hand: [Discipline, Stupefy, En Garde], board: [{might: 3, at: West, as: raider}]}
  B: {hand: [Defy], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Discipline on raider
  - A: play Stupefy on guard
  - A: play En Garde on raider
  - B: play Defy on Stupefy
  - B: pass
  - A: pass
  - now: {chain: [Discipline, En Garde], A: {is: [priority, focus]}}
  - A: pass
  - now: {B: {is: priority, is_not: focus}}
  - B: pass
  - now: {chain: [Discipline], A: {is: priority}}
  - A: pass
  - B: pass
  - now: {chain: 0, B: {is: focus}, cards: {guard: {might: 3}}}
---
game: riftbound
title: Defy cannot choose itself
answer: With no other spell on the chain, it cannot be played.
proves: [R33, CR-355]
position:
  A: {hand: [Defy, Cleave], board: [{might: 3, as: raider}]}
steps:
  - {A: play Defy, refused: CR-355}
  - A: play Cleave on raider
  - A: play Defy
  - now: {legal: [Choose Cleave, Cancel]}
---
game: riftbound
title: The chain resolves from the newest item to the oldest
answer: Discipline is played after Hextech Ray, so it resolves first and the unit survives.
proves: [R47]
position:
  A: {hand: [Hextech Ray]}
  B: {hand: [Discipline], board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
  - B: play Discipline on scout
expect: {events: [Discipline resolves, Hextech Ray resolves], cards: {scout: {might: 5, damage: 3}}}
---
game: riftbound
title: Two copies of Stupefy go on the chain together, as priority moves only when it is passed
answer: Nobody interrupts a player who holds priority. The second Stupefy resolves, then the first, then the Action.
proves: [R49, CR-337]
position:
  A: {hand: [Cleave], board: [{might: 4, as: one}, {might: 4, as: two}]}
  B: {hand: [2x Stupefy]}
steps:
  - A: play Cleave on one, pay
  - now: {decision: A}
  - A: pass
  - B: play Stupefy on one, pay
  - now: {decision: B}
  - B: play Stupefy on two
  - B: pass
  - A: pass
  - now: {chain: [Cleave, Stupefy], decision: B, cards: {one: {might: 4}, two: {might: 3}}}
  - B: pass
  - A: pass
  - now: {chain: [Cleave], decision: A, cards: {one: {might: 3}}}
---
game: riftbound
title: Outside a showdown nobody has focus, and the turn player acts when the chain is gone
answer: It does not matter whose item resolved last.
proves: [R49, CR-309]
superseded: R49 leaves focus with the turn player. Play goes the same way, but focus exists only in a showdown.
position:
  A: {hand: [Cleave], board: [{might: 4, as: raider}]}
steps:
  - A: play Cleave on raider
  - A: pass
  - B: pass
  - now: {chain: 0, phase: main, decision: A, A: {is_not: focus}, B: {is_not: focus}}
---
game: riftbound
title: Priority goes to the next item's controller, not its owner
answer: After Mystic Reversal, the player who took the spell has priority on it.
proves: [R49, CR-337]
superseded: R49 and a line of R31 say the owner. R24, R30, R33 and Core Rules 1.5 say the controller.
position:
  A: {hand: [Progress Day]}
  B: {hand: [Mystic Reversal]}
steps:
  - A: play Progress Day
  - B: play Mystic Reversal on Progress Day
  - B: pass
  - A: pass
  - now: {chain: [Progress Day], B: {is: priority}}
