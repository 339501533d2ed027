game: riftbound
title: A unit that joins a combat late takes its role in the next cleanup, and triggers only once
answer: Crackshot Corsair attacks on arriving. Leaving and coming back does not trigger it again.
proves: [CR-466, CR-323]
position:
  A: {hand: [2x Ride the Wind, Flash], board: [{might: 1, at: West}, Crackshot Corsair]}
  B: {board: [{might: 9, at: West, as: giant}]}
steps:
  - A: play Ride the Wind on Crackshot Corsair to West
  - {repeat: 2, steps: [A: pass, B: pass]}
  - now: {cards: {giant: {damage: 1}, Crackshot Corsair: {is: attacker}}}
  - A: play Flash on Crackshot Corsair
  - A: play Ride the Wind on Crackshot Corsair to West
expect: {events: [{text: Crackshot Corsair is an attacker, times: 2}, {type: ability_triggered, times: 1}]}
---
game: riftbound
title: Killing every defender does not end the showdown, or take the battlefield yet
answer: The defender still controls it, and can play Shen, Kinkou there to fight on.
proves: [CR-341, CR-190, CR-323]
position:
  A: {hand: [Hextech Ray], board: [{might: 4, at: West, as: raider}]}
  B: {hand: ["Shen, Kinkou"], board: [{might: 3, at: West, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - A: pass
  - B: pass
  - now: {phase: combat, B: {trash: [guard], is: focus}, cards: {West: {is: controlled by B}}}
  - B: play Shen to West
expect: {A: {trash: [Hextech Ray, raider], points: 0}, B: {West: ["Shen, Kinkou"], points: 0}}
---
game: riftbound
title: A damaged defender that leaves the combat loses its Shield, and dies of it
answer: The cleanup takes the role away before it looks for lethal damage.
proves: [CR-323, CR-807, CR-142]
position:
  A: {hand: [Incinerate], board: [{might: 1, at: West}]}
  B: {hand: [Flash], board: [{might: 2, keywords: [shield 2], at: West, as: guard}]}
steps:
  - A: play Incinerate on guard
  - A: pass
  - B: pass
  - now: {cards: {guard: {might: 4, damage: 2}}}
  - B: play Flash on guard
expect: {events: [guard moves to base, guard dies]}
---
game: riftbound
title: Only the last unit can be assigned more than its lethal damage
answer: A Backline unit is that last one, and a unit at 0 might needs 1.
proves: [CR-467, CR-815, 467.2.c.4]
position:
  A: {board: [{might: 9, at: West, as: giant}]}
  B:
    board:
      - {might: 1, keywords: [backline], at: West, as: archer}
      - {might: 1, bonus: -1, at: West, as: weakling}
      - {might: 2, keywords: [tank], at: West, as: wall}
expect:
  events:
    - {type: damage_assigned, card: wall, amount: 2}
    - {type: damage_assigned, card: weakling, amount: 1}
    - {type: damage_assigned, card: archer, amount: 6}
---
game: riftbound
title: Units of one name are told apart by what they differ in
answer: Those that are alike in every way have the same label.
proves: [CR-467]
position:
  A: {board: [{might: 1, at: West}]}
  B: {board: [{card: Recruit, at: West, buffs: 1}, {card: Recruit, at: West}, {card: Recruit, at: West}]}
steps:
  - expect: {legal: ["Assign damage to Recruit (2 might, buffed)", Assign damage to Recruit (1 might)]}
  - A: assign Recruit 1 might
expect: {B: {West: 2}}
---
game: riftbound
title: An attacker is still one while its conquer triggers resolve
answer: Roles end last of all, so Assault counts until then.
proves: [CR-468, CR-807]
position:
  A: {board: [{card: "Kai'Sa, Survivor", gained: [{keyword: assault 3}]}]}
  B: {board: [{might: 1, at: West}]}
steps:
  - A: move Kai'Sa to West
  - A: pass
  - B: pass
  - now: {chain: ["Kai'Sa, Survivor"], A: {points: 1}, cards: {"Kai'Sa, Survivor": {might: 7, is: attacker}}}
expect: {cards: {"Kai'Sa, Survivor": {might: 4}}}
---
game: riftbound
title: The defender of an uncontrolled battlefield conquers it by winning the combat
answer: Whoever is left there takes control, in either role.
proves: [CR-468, CR-471]
position:
  A: {board: [{might: 1, as: scout}]}
  B: {hand: [Ride the Wind], board: [{might: 3, as: rider}]}
steps:
  - A: move scout to West
  - B: play Ride the Wind on rider to West
expect: {events: [rider is a defender, B conquers West], B: {points: 1}}
---
game: riftbound
title: A second battlefield that is contested during a combat waits until that combat is over
answer: Only one showdown runs at a time.
proves: [CR-323, CR-341]
position:
  A: {hand: [Ride the Wind], board: [{might: 3, at: West}, {might: 1, as: scout}]}
  B: {board: [{might: 1, at: West}]}
steps:
  - A: play Ride the Wind on scout to East
expect: {events: [A contests East, The combat at West is over, A showdown begins at East], A: {points: 2}}
---
game: riftbound
title: Nobody wins a combat whose last unit dies to a Deathknell
answer: The result waits for the chain of the combat's deaths, and by then neither side is left.
proves: [CR-468]
position:
  A: {board: [{might: 4, as: raider}]}
  B: {board: [{card: "Kog'Maw, Caustic", at: West}]}
steps:
  - A: move raider to West
expect: {A: {trash: [raider]}, never: [combat_won]}
variants:
  - title: An attacker that outlives it wins, and only then
    position: {A: {board: [{might: 4, bonus: 1, as: raider}]}}
    expect: {events: [raider takes 4 damage, A wins the combat, A conquers West]}
---
game: riftbound
title: Attackers are recalled before Imperial Decree kills the defender, so they conquer nothing
answer: The defender is still there in the combat's cleanup. The battlefield ends up open, and the combat has no winner.
proves: [CR-468, CR-323]
position:
  A: {in_force: [Imperial Decree], board: [{might: 2, as: raider}]}
  B: {board: [{might: 5, stunned: true, at: West, as: giant}]}
steps:
  - A: move raider to West
expect:
  events: [attack_repelled, raider is recalled, giant dies]
  never: [combat_won]
  A: {base: [raider], points: 0}
  cards: {West: {is: uncontrolled}}
---
game: riftbound
title: A unit that arrives after combat damage starts a new combat
answer: Both sides have units as the result is due, so there is none, and control does not change.
proves: [CR-468, CR-466]
position:
  A: {board: [{might: 3, as: raider}]}
  B: {hand: ["Shen, Kinkou"], board: [{card: Watchful Sentry, at: West}]}
steps:
  - A: move raider to West
  - A: pass
  - B: pass
  - now: {chain: [Watchful Sentry]}
  - B: play Shen to West
expect:
  events: [{type: combat_began, times: 2}, {type: combat_won, times: 1}]
  A: {trash: [raider], points: 0}
  B: {West: ["Shen, Kinkou"], points: 0}
---
game: riftbound
title: A unit that lived by another's bonus survives when that one dies of combat damage
answer: The combat's cleanup heals straight after its deaths, before any second look for lethal damage.
proves: [CR-468, CR-323]
position:
  A: {board: [{might: 8, at: West, as: giant}]}
  B: {board: [{card: "Garen, Commander", at: West}, {might: 3, at: West, as: squire}]}
steps:
  - A: assign Garen
expect: {events: [squire takes 3 damage], B: {West: [squire], trash: ["Garen, Commander"]}}
---
game: riftbound
title: A unit that can take no damage is left out of the assignment
answer: Kayn has moved twice, so even as a Tank he shields nobody. He is still there, and the attacker goes home.
proves: [CR-467, CR-438, 467.2.c.10]
position:
  A: {board: [{might: 7, at: West, as: giant}]}
  B: {board: [{card: "Kayn, Unleashed", at: West, moves: 2, stunned: true, gained: [{keyword: tank}]}, {might: 2, at: West, as: squire}]}
expect: {events: [{type: damage_assigned, card: squire, amount: 7}], A: {base: [giant]}, B: {West: ["Kayn, Unleashed"]}}
---
game: riftbound
title: A unit with both Tank and Backline is assigned damage first or last, never in between
answer: Once an ordinary unit has had its share, the other ordinary one is next.
proves: [CR-815, 467.2.c.8]
position:
  A: {board: [{might: 5, at: West}]}
  B: {board: [{card: "Caitlyn, Patrolling", at: West, gained: [{keyword: tank}]}, {might: 2, at: West, as: left}, {might: 2, at: West, as: right}]}
steps:
  - A: assign left
expect: {B: {West: ["Caitlyn, Patrolling"], trash: [left, right]}}
variants:
  - title: She can be first
    steps: [A: assign Caitlyn, A: assign right]
    expect: {B: {West: [left]}}
---
game: riftbound
title: An Add ability starts the count of passes again
answer: The defender kills a unit for Malzahar and passes. The attacker, who had passed, gets focus once more.
proves: [CR-341, CR-430]
position:
  A: {board: [{might: 3, at: West}]}
  B: {board: [{might: 3, at: West}, "Malzahar, Fanatic", {might: 1, as: victim}]}
steps:
  - A: pass
  - B: use Malzahar, choose victim
  - now: {B: {is: focus}}
  - B: pass
  - now: {phase: combat, A: {is: focus}}
  - A: pass
  - now: {phase: main}
---
game: riftbound
title: A chain that the attacker's first act sets off is not the initial chain
answer: Only the triggers of the combat's opening are. So under the FAQ focus moves on after this Deathknell.
proves: [CR-346, R20]
position:
  A: {board: [{might: 3, at: West}, "Malzahar, Fanatic", Watchful Sentry]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: use Malzahar, choose Watchful Sentry
  - A: pass
  - B: pass
  - now: {chain: 0, B: {is: focus}}
---
game: riftbound
title: Only a combat's opening triggers are stacked attacker first, and later ones in turn order
answer: B attacks on A's turn. The Deathknells from B's first spell go on the chain with A's underneath.
proves: [CR-383, CR-466]
position:
  battlefields: [{card: West, attacker: B}]
  A: {board: [{card: Watchful Sentry, at: West}]}
  B: {hand: [Flurry of Blades], board: [{card: Soaring Scout, at: West}]}
steps:
  - B: play Flurry of Blades
  - B: pass
  - A: pass
  - now: {chain: [Watchful Sentry, Soaring Scout]}
variants:
  - title: The attack trigger lies under the defend trigger, though the defender is the turn player
    position:
      A: {board: [{card: "Ahri, Inquisitive", at: West}]}
      B: {board: [{card: Crackshot Corsair, at: West}]}
    steps:
      - B: choose Ahri
      - A: choose Crackshot Corsair
      - now: {chain: [Crackshot Corsair, "Ahri, Inquisitive"]}
---
game: riftbound
title: With enough damage for every unit, one decision assigns it all
answer: Each unit still gets its own share, Tanks first.
proves: [CR-467, CR-815]
position:
  A: {board: [{might: 9, at: West}]}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}, {might: 1, keywords: [tank], at: West, as: wall}, {might: 1, at: West, as: three}]}
steps:
  - A: give them all lethal damage
  - now: {phase: main, B: {trash: 4}, events: [{type: damage_assigned, card: wall}, {type: damage_assigned, card: one}, {type: damage_assigned, times: 5}]}
---
game: riftbound
title: What triggers as a combat starts goes on the chain before any attack trigger
answer: That holds even if it is the defender's.
proves: [466.2.b, 466.2.d]
options: {preset: core-1.5}
cards:
  - name: Lookout
    might: 9
    abilities: [when: {moments: [combat_begins], of: {every: [battlefield, here]}, do: [draw]}]
position:
  A: {board: [Crackshot Corsair]}
  B: {board: [{card: Lookout, at: West}]}
steps:
  - A: move Crackshot Corsair to West
  - A: choose Lookout
  - now: {chain: [Lookout, Crackshot Corsair]}
expect: {B: {hand: 1}}
