game: riftbound
title: Attack triggers open a combat as its initial chain, which only Reactions can answer
answer: Once the trigger of Yasuo, Remorseful has resolved, the attacker has the first Action, and then the defender.
proves: [R03, R27, CR-466]
position:
  A: {hand: [Cleave], board: ["Yasuo, Remorseful"]}
  B: {hand: [Block, Discipline], board: [{might: 5, at: West, as: guard}]}
steps:
  - A: move Yasuo to West, choose guard
  - now: {phase: combat, chain: ["Yasuo, Remorseful"]}
  - {A: play Cleave on Yasuo, refused: CR-309}
  - {B: play Block on guard, refused: CR-309}
  - B: play Discipline on guard
  - B: pass
  - A: pass
  - A: pass
  - B: pass
  - now: {chain: 0, A: {is: focus}, cards: {guard: {might: 7, damage: 6}}}
  - A: play Cleave on Yasuo
  - B: play Block on guard
expect: {events: [Cleave resolves, Block resolves, might_totalled]}
---
game: riftbound
title: Whoever reached an open battlefield first attacks when Ride the Wind brings a second player
answer: Nobody has a role in the first showdown. The FAQ ends it before the combat opens; under Core Rules 1.5 it becomes the combat.
proves: [R08, CR-466]
position:
  A: {board: [{might: 3, as: first}]}
  B: {board: [{might: 2, as: second}], hand: [Ride the Wind]}
steps:
  - A: move first to West
  - B: play Ride the Wind on second to West
  - B: pass
  - A: pass
  - now: {phase: showdown, A: {is: focus}, cards: {first: {is_not: attacker}, second: {is_not: defender}}}
  - A: pass
  - B: pass
  - now: {phase: combat, A: {is: focus}, cards: {first: {is: attacker}, second: {is: defender}}}
expect: {events: [{type: showdown_began, times: 2}], A: {points: 1}}
variants:
  - title: Under Core Rules 1.5 the running showdown becomes the combat
    options: {preset: core-1.5}
    steps:
      - A: move first to West
      - B: play Ride the Wind on second to West
      - B: pass
      - A: pass
      - now: {phase: combat, A: {is: focus}, cards: {first: {is: attacker}, second: {is: defender}}}
    expect: {events: [{type: showdown_began, times: 1}], A: {points: 1}}
---
game: riftbound
title: The first player can kill the unit that came by Ride the Wind, and so prevent the combat
answer: Its Shield does not count yet, as it is no defender. Under Core Rules 1.5 it already is one, and survives the spell.
proves: [R08, CR-341]
position:
  A: {hand: [Incinerate], board: [{might: 3, as: first}]}
  B: {hand: [Ride the Wind], board: [Stalwart Poro]}
steps:
  - A: move first to West
  - B: play Ride the Wind on Stalwart Poro to West
  - A: play Incinerate on Stalwart Poro
expect: {A: {West: [first], points: 1}, never: [combat_began]}
variants:
  - title: Under Core Rules 1.5 the combat has begun, and both units die in it
    options: {preset: core-1.5}
    expect: {A: {trash: [Incinerate, first], points: 0}, B: {trash: [Ride the Wind, Stalwart Poro]}}
---
game: riftbound
title: A combat runs attack triggers, then defend triggers, then a chain for each player in turn
answer: The defend trigger is stacked last and resolves first. The attacker then has focus, until both pass without a chain.
proves: [R48, CR-466]
position:
  A: {hand: [Cleave, Discipline], board: [Crackshot Corsair]}
  B: {hand: [Block, 2x Stupefy], board: [{card: "Ahri, Inquisitive", at: West}]}
steps:
  - A: move Crackshot Corsair to West
  - B: choose Crackshot Corsair
  - now: {chain: [Crackshot Corsair, "Ahri, Inquisitive"]}
  - A: play Cleave on Crackshot Corsair
  - A: play Discipline on Crackshot Corsair
  - B: play Stupefy on Crackshot Corsair
  - B: play Stupefy on Crackshot Corsair
  - B: play Block on Ahri
expect:
  events:
    - {type: item_resolved, card: "Ahri, Inquisitive"}
    - {type: item_resolved, card: Crackshot Corsair}
    - {type: focus_gained, seat: A}
    - Stupefy resolves
    - Stupefy resolves
    - Discipline resolves
    - Cleave resolves
    - {type: focus_gained, seat: B}
    - Block resolves
    - A passes focus
    - B passes focus
    - might_totalled
---
game: riftbound
title: With a defend trigger on top of the initial chain, the defender has priority first
answer: As on any chain, priority starts with the controller of the newest item.
proves: [R48, CR-337]
superseded: R48 gives it to the attacker, as edition 1.0 did. R24, R30 to R33 and Core Rules 1.5 give it to the newest item's controller.
position:
  A: {board: [Crackshot Corsair]}
  B: {hand: [Stupefy], board: [{card: "Ahri, Inquisitive", at: West}]}
steps:
  - A: move Crackshot Corsair to West
  - B: choose Crackshot Corsair
  - now: {chain: 2, B: {is: priority}}
variants:
  - title: Read as R48 has it, the attacker does, and a defender who reacts still holds priority
    options: {initial_priority: attacker}
    steps:
      - A: move Crackshot Corsair to West
      - B: choose Crackshot Corsair
      - now: {chain: 2, A: {is: priority}}
      - B: play Stupefy on Crackshot Corsair, pay
      - now: {chain: 3, B: {is: priority}}
---
game: riftbound
title: In a combat among three players only the attacker and the defender get focus
answer: A showdown without a combat goes round the whole table. Under Core Rules 1.5 every showdown does.
proves: [R29, CR-346]
mode: ffa3
position:
  A: {board: [{might: 3, as: scout}, {might: 3, as: raider}]}
  C: {board: [{might: 1, at: West}]}
steps:
  - A: move scout to East
  - expect: {events: [A passes focus, B passes focus, C passes focus]}
  - A: move raider to West
expect: {events: [combat_began, A passes focus, C passes focus, {text: B passes focus, times: 1}]}
variants:
  - title: Under Core Rules 1.5 the bystander gets focus too, in turn order
    options: {preset: core-1.5}
    expect: {events: [combat_began, A passes focus, B passes focus, C passes focus]}
---
game: riftbound
title: In 2v2 both teammates take part in a combat without an invitation
answer: Focus and priority go round in turn order.
proves: [R29, CR-491]
mode: 2v2
position:
  A: {board: [{might: 3, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}]}
  D: {hand: [Block]}
steps:
  - A: move raider to West
  - D: play Block on guard
expect:
  events: [A passes focus, B passes focus, C passes focus, D plays Block, D passes priority to A, A passes priority to B]
  never: [player_invited]
  B: {West: [guard]}
---
game: riftbound
title: The turn player has focus first in a showdown without a combat
answer: That holds even when Charm has sent an opponent's unit there. Core Rules 1.5 starts with the player who contested.
proves: [R29, CR-346]
position:
  A: {hand: [Charm]}
  B: {board: [{might: 3, as: scout}]}
steps:
  - A: play Charm on scout to West
expect: {events: [B contests West, A passes focus, B passes focus], B: {points: 1}}
variants:
  - title: Under Core Rules 1.5 the unit's controller has
    options: {preset: core-1.5}
    expect: {events: [B contests West, B passes focus, A passes focus], B: {points: 1}}
---
game: riftbound
title: A bystander acts in a combat only once invited, and then stays in it
answer: Either fighter can invite while holding priority. The guest accepts by acting at once.
proves: [R43]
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
expect: {events: [Discipline resolves, C passes focus], A: {trash: [raider]}, B: {West: [guard]}, C: {is_not: invited}}
variants:
  - title: Uninvited, they are never asked
    steps:
      - A: move raider to West
    expect: {never: [{type: decision_asked, seat: C}], A: {trash: [raider]}, B: {trash: [guard]}}
  - title: A guest who declines stays out
    steps:
      - A: move raider to West
      - A: invite C
      - C: decline
    expect: {never: [C passes focus], B: {trash: [guard]}}
  - title: A guest owes the host nothing
    steps:
      - A: move raider to West
      - A: invite C
      - C: play Discipline on guard
    expect: {A: {trash: [raider]}, B: {West: [guard]}}
  - title: Under Core Rules 1.5 they need no invitation
    options: {preset: core-1.5}
    steps:
      - A: move raider to West
      - C: play Discipline on guard
    expect: {never: [player_invited], A: {trash: [raider]}, B: {West: [guard]}}
---
game: riftbound
title: Nobody needs an invitation outside a showdown, or at a battlefield that nobody controls
answer: Any player can react to any chain there.
proves: [R43, CR-337]
mode: ffa3
position:
  A: {hand: [Hextech Ray], board: [{might: 3, as: raider}]}
  B: {hand: [Ride the Wind], board: [{might: 3, at: West, as: guard}]}
  C: {hand: [Discipline]}
steps:
  - A: play Hextech Ray on guard
  - C: play Discipline on guard
expect: {never: [player_invited], B: {West: [guard]}}
variants:
  - title: In a combat at an uncontrolled battlefield, all take part
    steps:
      - A: move raider to East
      - B: play Ride the Wind on guard to East
    expect: {events: [combat_began, C passes focus, might_totalled], never: [player_invited]}
---
game: riftbound
title: Units are in combat for the whole of a combat's showdown, and not in the showdown before it
answer: Cannon Barrage misses the unit that came by Ride the Wind until the combat opens, and then hits it long before damage.
proves: [R08, CR-466]
position:
  A: {hand: [Cannon Barrage], board: [{might: 3, as: first}]}
  B: {hand: [Ride the Wind], board: [{might: 2, as: second}]}
steps:
  - A: move first to West
  - B: play Ride the Wind on second to West
  - B: pass
  - A: pass
  - A: play Cannon Barrage
  - A: pass
  - B: pass
  - now: {phase: showdown, cards: {second: {place: West, damage: 0}}}
variants:
  - title: Once the combat has opened, it hits
    steps:
      - A: move first to West
      - B: play Ride the Wind on second to West
      - B: pass
      - A: pass
      - A: pass
      - B: pass
      - A: play Cannon Barrage
    expect: {B: {trash: [Ride the Wind, second]}, never: [might_totalled]}
  - title: Under Core Rules 1.5 the combat opens as the second unit arrives
    options: {preset: core-1.5}
    steps:
      - A: move first to West
      - B: play Ride the Wind on second to West
      - B: pass
      - A: pass
      - A: play Cannon Barrage
    expect: {B: {trash: [Ride the Wind, second]}, never: [might_totalled]}
---
game: riftbound
title: Only the attacker or the defender can invite, and only during their combat
answer: A guest who has accepted cannot bring in the fourth player.
proves: [R43]
mode: ffa4
position:
  A: {board: [{might: 3, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}]}
  C: {hand: [Discipline]}
steps:
  - {A: invite C, refused: R43}
  - A: move raider to West
  - A: invite C
  - C: play Discipline on guard
  - {C: invite D, refused: R43}
expect: {never: [{type: decision_asked, seat: D}]}
variants:
  - title: Under Core Rules 1.5 there is nobody to invite
    options: {preset: core-1.5}
    steps:
      - A: move raider to West
      - {A: invite C, refused: R43}
    expect: {events: [C passes focus, D passes focus]}
