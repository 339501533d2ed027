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
proves: [CR-467, CR-815]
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
