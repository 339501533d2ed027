game: riftbound
title: The attacker keeps focus after the initial chain, and loses it after any later one
answer: Attack and defend triggers do not use up the attacker's first chance to act.
proves: [R20, R31, R32, CR-346]
position:
  A: {hand: [Cleave], board: [Crackshot Corsair]}
  B: {hand: [Block], board: [{might: 5, at: West, as: guard}]}
steps:
  - A: move Crackshot Corsair to West
  - A: pass
  - B: pass
  - now: {chain: 0, A: {is: focus}, cards: {guard: {damage: 1}}}
  - A: play Cleave on Crackshot Corsair
  - A: pass
  - B: pass
  - now: {chain: 0, B: {is: focus}}
  - B: play Block on guard
  - B: pass
  - A: pass
  - now: {chain: 0, A: {is: focus}}
---
game: riftbound
title: Focus moves on after a chain that a later trigger opened
answer: The FAQ excepts the initial chain alone. Core Rules 1.5 excepts any chain that a trigger or an Add ability opens.
proves: [R20, CR-346]
position:
  A: {board: [{might: 3, as: raider}, "Malzahar, Fanatic", Watchful Sentry]}
steps:
  - A: move raider to West
  - A: use Malzahar, choose Watchful Sentry
  - now: {chain: [Watchful Sentry]}
  - A: pass
  - B: pass
expect: {events: [chain_emptied, {type: focus_gained, seat: B}]}
variants:
  - title: Under Core Rules 1.5 it stays
    options: {preset: core-1.5}
    expect: {events: [chain_emptied, {type: focus_gained, seat: A}], never: [{type: focus_gained, seat: B}]}
---
game: riftbound
title: A player can have priority without focus
answer: The defender reacts to the attacker's Action while the attacker still has focus.
proves: [R20, CR-337]
superseded: R20 calls the two inseparable, against R26, R33, R49 and the Core Rules.
position:
  A: {hand: [Cleave], board: [{might: 3, at: West, as: raider}]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: play Cleave on raider
  - A: pass
  - now: {A: {is: focus, is_not: priority}, B: {is: priority, is_not: focus}}
---
game: riftbound
title: Focus passes on when Hextech Ray's chain closes, and comes back before the showdown can end
answer: Only a full round of passes ends it. Nobody is sure of the last word.
proves: [R21, R49, CR-346]
position:
  A: {hand: [Hextech Ray, Incinerate], board: [{might: 3, at: West}]}
  B: {board: [{might: 9, at: West, as: giant}]}
steps:
  - A: play Hextech Ray on giant
  - A: pass
  - B: pass
  - now: {chain: 0, B: {is: focus}}
  - B: pass
  - now: {phase: combat, A: {is: focus}}
  - A: play Incinerate on giant
  - A: pass
  - B: pass
  - B: pass
  - A: pass
  - now: {phase: main}
---
game: riftbound
title: Focus does not pass when the initial chain closes
answer: The attacker still has the first Action.
proves: [R21, CR-346]
superseded: R21 passes focus after every chain, as edition 1.0 did. R20, R31, R32 and Core Rules 1.5 except the initial chain.
position:
  A: {board: [Crackshot Corsair]}
  B: {board: [{might: 5, at: West}]}
steps:
  - A: move Crackshot Corsair to West
  - A: pass
  - B: pass
expect: {events: [{type: focus_gained, seat: A}], never: [{type: focus_gained, seat: B}]}
variants:
  - title: Read as R21 has it, the defender acts first
    options: {focus_stays: never}
    expect: {events: [{type: focus_gained, seat: B}], never: [{type: focus_gained, seat: A}]}
---
game: riftbound
title: The attacker reacts first to their own Action, but the defender acts before a second one
answer: Focus moves by itself when the chain is gone. That is no pass, so both must still pass to end the showdown.
proves: [R22, CR-346]
position:
  A: {hand: [Cleave, Discipline], board: [{might: 3, at: West, as: raider}]}
  B: {hand: [Block], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Cleave on raider, pay
  - now: {A: {is: priority}}
  - A: play Discipline on raider
  - {repeat: 2, steps: [A: pass, B: pass]}
  - now: {chain: 0, B: {is: focus}}
  - B: play Block on guard
  - B: pass
  - A: pass
  - A: pass
  - now: {phase: combat, B: {is: focus}}
  - B: pass
  - now: {phase: main}
---
game: riftbound
title: The end of the initial chain is no pass of focus
answer: Both players have passed priority on the trigger, and both must still pass focus.
proves: [R22, CR-341]
position:
  A: {board: [Crackshot Corsair]}
  B: {board: [{might: 5, at: West}]}
steps:
  - A: move Crackshot Corsair to West
  - A: pass
  - B: pass
  - A: pass
  - now: {phase: combat, B: {is: focus}}
  - B: pass
  - now: {phase: main, events: [{type: focus_passed, times: 2}]}
---
game: riftbound
title: Focus allows an Action, and priority alone only a Reaction
answer: The defender's Action waits until the attacker's chain is gone. Damage comes once both pass focus.
proves: [R26, CR-309]
position:
  A: {hand: [Cleave, Discipline], board: [{might: 3, at: West, as: raider}]}
  B: {hand: [Block, Stupefy], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Cleave on raider
  - A: play Discipline on raider
  - {B: play Block on guard, refused: CR-309}
  - B: play Stupefy on raider
  - B: play Block on guard
expect:
  events: [Cleave resolves, {type: focus_gained, seat: B}, B plays Block, A passes focus, B passes focus, might_totalled]
  B: {trash: [Stupefy, Block, guard]}
---
game: riftbound
title: A player can play Action after Action while the opponent keeps passing focus back
answer: Each new chain starts the count of passes again, and there is no limit.
proves: [R26, CR-346]
position:
  A: {hand: [3x Cleave], board: [{might: 1, at: West, as: raider}]}
  B: {board: [{might: 9, at: West, as: giant}]}
steps:
  - repeat: 3
    steps: [A: play Cleave on raider, A: pass, B: pass, B: pass, now: {phase: combat, A: {is: focus}}]
expect: {A: {West: [raider]}, B: {trash: [giant]}}
---
game: riftbound
title: No chain can start once both players have passed focus
answer: The second pass ends the showdown.
proves: [R26, CR-341]
superseded: The last nuance of R26 lets a chain start after both have passed, against its own sequence.
position:
  A: {hand: [Cleave], board: [{might: 1, at: West, as: raider}]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: pass
  - B: pass
  - now: {phase: main, A: {trash: [raider], hand: [Cleave]}}
---
game: riftbound
title: Assault and Shield are passive, and start no initial chain
answer: The attacker has focus at once. A chain holds one Action, and each of its items can be answered.
proves: [R27, CR-807]
position:
  A: {hand: [2x Cleave, Discipline], board: [Daring Poro]}
  B: {hand: [Stupefy], board: [{card: Stalwart Poro, at: West}]}
steps:
  - A: move Daring Poro to West
  - now: {chain: 0, A: {is: focus}, cards: {Daring Poro: {might: 3}, Stalwart Poro: {might: 3}}}
  - A: play Cleave on Daring Poro
  - {A: play Cleave on Daring Poro, refused: CR-309}
  - A: play Discipline on Daring Poro
  - A: pass
  - B: pass
  - B: play Stupefy on Daring Poro, pay
  - now: {chain: [Cleave, Stupefy]}
expect: {events: [Cleave resolves, {type: focus_gained, seat: B}]}
---
game: riftbound
title: Playing a card does not give up priority
answer: You can react to your own spells as often as you like. The opponent's turn comes when you pass.
proves: [R28, CR-337]
position:
  A: {hand: [Cleave, 2x Discipline], board: [{might: 1, at: West, as: raider}]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: play Cleave on raider
  - A: play Discipline on raider
  - A: play Discipline on raider, pay
  - now: {chain: 3, A: {is: priority}, never: [priority_passed]}
  - A: pass
  - B: pass
  - now: {chain: 2}
expect: {events: [chain_emptied, B passes focus, A passes focus, might_totalled]}
---
game: riftbound
title: Focus does not return to the player who started the chain
answer: It moves on, so the defender acts before the attacker's second Action.
proves: [R28, CR-346]
superseded: R28 gives focus back to whoever started the chain, against ten other rulings and the Core Rules.
position:
  A: {hand: [Cleave], board: [{might: 3, as: raider}]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: move raider to West
  - A: play Cleave on raider
  - A: pass
  - B: pass
expect: {events: [chain_emptied, {type: focus_gained, seat: B}, B passes focus, A passes focus]}
variants:
  - title: Read as R28 has it, the attacker acts again first
    options: {focus_after_chain: returns}
    expect: {events: [chain_emptied, {type: focus_gained, seat: A, rule: R28}, A passes focus, B passes focus]}
---
game: riftbound
title: Focus does not allow a second Action on a chain
answer: While there is a chain, only Reactions can be played.
proves: [R28, CR-309]
superseded: R28 allows more Actions before passing, against R03, R27 and the Core Rules.
position:
  A: {hand: [Cleave, Incinerate], board: [{might: 3, at: West, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Cleave on raider
  - {A: play Incinerate on guard, refused: CR-309}
  - now: {chain: [Cleave], A: {is: [focus, priority]}}
---
game: riftbound
title: A Reaction can start a chain wherever an Action could
answer: It needs nothing to react to. When its chain is gone, focus goes to the other player.
proves: [R31, CR-309]
position:
  A: {hand: [2x Discipline], board: [{might: 3, as: raider}]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: play Discipline on raider
  - A: move raider to West
  - A: play Discipline on raider, pay
  - now: {chain: 1, A: {is: priority}}
  - A: pass
  - B: pass
  - now: {chain: 0, B: {is: focus}, cards: {raider: {might: 7}}}
---
game: riftbound
title: Passing priority to see what the opponent does counts as a pass
answer: If they pass too, the item resolves. A second card for that window had to be played while holding priority.
proves: [R31, R48, CR-340]
position:
  A: {hand: [Hextech Ray, Stupefy], board: [{might: 3, at: West}]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - A: pass
  - B: pass
  - now: {chain: 0, decision: B, A: {hand: [Stupefy]}, cards: {guard: {damage: 3}}}
---
game: riftbound
title: Each item needs a pass from every player, and focus then moves on in turn order
answer: Each round of passes starts with the controller of the newest item. The showdown ends when all pass focus.
proves: [R32, CR-340]
mode: ffa3
position:
  A: {hand: [Discipline], board: [{might: 3, as: scout}]}
  C: {hand: [Stupefy]}
steps:
  - A: move scout to West
  - A: play Discipline on scout
  - C: play Stupefy on scout
  - C: pass
  - A: pass
  - now: {chain: 2, B: {is: priority}}
  - B: pass
  - now: {chain: [Discipline], A: {is: priority}}
  - A: pass
  - B: pass
  - C: pass
  - now: {chain: 0, B: {is: focus}}
  - B: pass
  - C: pass
  - now: {phase: showdown}
  - A: pass
  - now: {phase: main, A: {points: 1}}
