game: riftbound
title: Each side shares out its total might, and a stunned unit adds none
answer: Each player assigns their own side's damage. All of it is dealt at once, the lethally damaged die, and the rest heal.
proves: [R11, CR-467]
position:
  A: {board: [{might: 3, as: knight}, {might: 2, as: squire}]}
  B: {board: [{might: 2, at: West, as: guard}, {might: 4, at: West, stunned: true, as: ogre}]}
steps:
  - A: move knight to West with squire
  - A: assign guard
  - B: assign squire
expect:
  events:
    - {type: might_totalled, seat: A, total: 5}
    - {type: might_totalled, seat: B, total: 2}
    - {type: damage_assigned, card: guard, amount: 2}
    - {type: damage_assigned, card: ogre, amount: 3}
    - {type: damage_assigned, card: squire, amount: 2}
    - {type: damage_dealt, card: guard}
  A: {trash: [squire], base: [knight]}
  B: {trash: [guard]}
  cards: {ogre: {might: 4, damage: 0}}
---
game: riftbound
title: Lethal damage allows for damage that is already marked
answer: A 4-might unit with 3 damage needs 1 more, which leaves the rest for the next unit.
proves: [R11, R25, CR-467]
superseded: R11 calls lethal damage a unit's whole might. R25 and Core Rules 1.5 subtract what is marked.
position:
  A: {board: [{might: 3, as: raider}]}
  B: {board: [{might: 4, damage: 3, at: West, as: hurt}, {might: 2, at: West, as: fresh}]}
steps:
  - A: move raider to West
expect:
  events: [{type: damage_assigned, card: hurt, amount: 1}, {type: damage_assigned, card: fresh, amount: 2}]
  B: {trash: [hurt, fresh]}
---
game: riftbound
title: Ten might against ten kills every unit on both sides, whoever attacks
answer: The number of units makes no difference, as all damage is dealt at once.
proves: [R12, CR-467]
position:
  A: {board: [{might: 10, at: West, as: titan}]}
  B: {board: [{might: 5, at: West, as: one}, {might: 3, at: West, as: two}, {might: 2, at: West, as: three}]}
expect: {A: {trash: [titan], points: 0}, B: {trash: [one, two, three]}, cards: {West: {is: uncontrolled}}}
variants:
  - {title: The three attack the one, position: {active: B}}
  - title: With everybody stunned nobody dies, and the attacker is recalled
    position:
      A: {board: [{might: 10, at: West, stunned: true, as: titan}]}
      B: {board: [{might: 10, at: West, stunned: true, as: rival}]}
    expect: {A: {base: [titan]}, B: {West: [rival]}, never: [combat_won]}
---
game: riftbound
title: Combat damage is the might of your living units there, assigned as lethal damage to one enemy at a time
answer: A unit that died during the showdown adds nothing, and nor does one that is elsewhere.
proves: [R14, CR-467]
position:
  A: {board: [{might: 4, as: knight}, {might: 3, as: squire}, {might: 9, as: idler}]}
  B: {hand: [Hextech Ray], board: [{might: 3, at: West, as: left}, {might: 3, at: West, as: right}]}
steps:
  - A: move knight to West with squire
  - B: play Hextech Ray on squire
  - A: assign right
expect:
  events:
    - {type: might_totalled, seat: A, total: 4}
    - {type: damage_assigned, card: right, amount: 3}
    - {type: damage_assigned, card: left, amount: 1}
  B: {West: [left]}
---
game: riftbound
title: Nothing can be played between the end of the showdown and combat damage
answer: Gust has to come during the showdown. After the last pass the damage is dealt, and every unit everywhere heals.
proves: [R15, CR-468]
position:
  A: {board: [{might: 3, as: raider}, {might: 5, damage: 2, as: idler}]}
  B: {hand: [Gust], board: [{might: 2, at: West, as: guard}]}
steps:
  - A: move raider to West
  - A: pass
  - B: pass
  - now: {phase: main, B: {trash: [guard], hand: [Gust]}, cards: {raider: {damage: 0}, idler: {damage: 0}}}
variants:
  - title: Gust during the showdown saves the defender
    steps:
      - A: move raider to West
      - B: play Gust on raider
    expect: {A: {hand: [raider]}, B: {West: [guard]}, never: [damage_dealt]}
---
game: riftbound
title: A standard move cannot join a showdown, but Ride the Wind can
answer: A standard move needs the open main phase. A unit that an effect brings in takes its side's role.
proves: [R15, CR-144]
position:
  A: {hand: [Ride the Wind], board: [{might: 2, as: raider}, {might: 2, as: helper}]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: move raider to West
  - {A: move helper to West, refused: CR-144}
  - A: play Ride the Wind on helper to West
expect: {events: [helper is an attacker], B: {trash: [guard]}}
---
game: riftbound
title: A unit that survives a combat heals in full, spell damage included
answer: The next attacker that turn meets it undamaged.
proves: [R23, CR-468]
position:
  A: {hand: [Incinerate], board: [{might: 2, as: first}, {might: 4, as: second}]}
  B: {board: [{might: 5, at: West, as: ogre}]}
steps:
  - A: move first to West
  - A: play Incinerate on ogre
  - expect: {events: [{type: damage_dealt, card: ogre, marked: 4}], cards: {ogre: {damage: 0}}}
  - A: move second to West
expect: {B: {West: [ogre]}, A: {trash: [Incinerate, first, second]}}
---
game: riftbound
title: Damage from outside combat stays until the next combat or the end of the turn
answer: A showdown without a combat heals nothing. Raising the unit's might leaves the damage marked.
proves: [R23, CR-317]
position:
  A: {hand: [Incinerate, Discipline], board: [{might: 1, as: scout}]}
  B: {board: [{might: 5, at: West, as: ogre}]}
steps:
  - A: play Incinerate on ogre
  - resolve
  - A: play Discipline on ogre
  - A: move scout to East
  - expect: {A: {points: 1}, cards: {ogre: {might: 7, damage: 2}}}
  - A: end turn
expect: {cards: {ogre: {might: 5, damage: 0}}}
---
game: riftbound
title: A defender heals before Wuju Bladesman's bonus ends, so losing the bonus does not kill it
answer: Even a unit that falls to 0 might lives, as it has no damage by then.
proves: [R23, CR-468]
position:
  A: {board: [{might: 3, as: raider}]}
  B: {legend: Wuju Bladesman, board: [{might: 2, at: West, as: monk}]}
steps:
  - A: move raider to West
expect: {events: [monk takes 3 damage, units_healed], cards: {monk: {place: West, might: 2, damage: 0}}}
variants:
  - title: It lives at 0 might
    position: {B: {board: [{might: 2, bonus: -2, at: West, as: monk}]}, A: {board: [{might: 1, as: runt}]}}
    steps:
      - A: move runt to West
    expect: {events: [monk takes 1 damage, units_healed], cards: {monk: {place: West, might: 0, damage: 0}}}
---
game: riftbound
title: Under Imperial Decree a unit must still be assigned its full lethal damage before the next
answer: Two Recruits together put both points on one 5-might unit, and only that one is killed.
proves: [R25, CR-467]
position:
  A: {hand: [Imperial Decree], board: [Recruit as one, Recruit as two]}
  B: {board: [{might: 5, at: West, as: left}, {might: 5, at: West, as: right}]}
steps:
  - A: play Imperial Decree
  - A: move one to West with two
  - A: assign left
expect:
  events: [{type: damage_assigned, card: left, amount: 2, lethal: 5}]
  B: {trash: [left], West: [right]}
variants:
  - title: Sent in one by one, they kill both
    steps:
      - A: play Imperial Decree
      - A: move one to West
      - A: assign left
      - A: move two to West
    expect: {B: {trash: [left, right]}}
  - title: Damage that is already marked counts towards it
    position: {B: {board: [{might: 5, damage: 4, at: West, as: left}, {might: 5, at: West, as: right}]}}
    expect:
      events: [{type: damage_assigned, card: left, amount: 1}, {type: damage_assigned, card: right, amount: 1}]
      B: {trash: [left, right]}
---
game: riftbound
title: A stunned defender that survives still blocks the conquer
answer: After Rune Prison it deals no damage, but the attackers are recalled, whichever side has more might.
proves: [R40, CR-468]
position:
  A: {hand: [Rune Prison], board: [{might: 4, as: raider}]}
  B: {board: [{might: 6, at: West, as: giant}, {might: 1, at: West, as: runt}]}
steps:
  - A: move raider to West
  - A: play Rune Prison on giant
  - A: assign runt
expect:
  A: {base: [raider], points: 0}
  B: {West: [giant], trash: [runt]}
  cards: {West: {is: controlled by B}}
---
game: riftbound
title: Stunning a defender of equal might turns a trade into a conquer
answer: It takes lethal damage and deals none back.
proves: [R40, CR-424]
position:
  A: {hand: [Rune Prison], board: [{might: 4, as: raider}]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: move raider to West
  - A: play Rune Prison on guard
expect: {A: {West: [raider], points: 1}, B: {trash: [guard]}}
---
game: riftbound
title: A stunned 8-might unit deals no damage, keeps its might, and still takes 8 to kill
answer: A smaller attacker survives, and is recalled. The stun ends with the turn.
proves: [R41, CR-424]
position:
  A: {hand: [Rune Prison], board: [{might: 7, as: raider}]}
  B: {board: [{might: 8, at: West, as: giant}]}
steps:
  - A: play Rune Prison on giant
  - A: move raider to West
  - expect:
      events: [{type: damage_assigned, card: giant, amount: 7, lethal: 8}]
      A: {base: [raider]}
      cards: {giant: {might: 8, is: stunned}}
  - A: end turn
expect: {cards: {giant: {is_not: stunned}}}
---
game: riftbound
title: A stunned unit can still exhaust to move, and is recalled however mighty it is
answer: An attacker has to clear the battlefield or go home.
proves: [R41, CR-468]
position:
  A: {board: [{might: 8, stunned: true, as: giant}]}
  B: {board: [{might: 1, at: West, as: runt}]}
steps:
  - A: move giant to West
expect: {events: [unit_moved, recalled], B: {West: [runt]}, cards: {giant: {place: base, is: exhausted}}}
---
game: riftbound
title: A Tank is assigned lethal damage first, and what is left goes to the others
answer: Sunlit Guardian defends with 4 might, so it soaks up 4 and no more.
proves: [R45, CR-815]
position:
  A: {board: [{might: 6, as: raider}]}
  B: {board: [{might: 2, at: West, as: archer}, {card: Sunlit Guardian, at: West}]}
steps:
  - A: move raider to West
expect:
  events: [{type: damage_assigned, card: Sunlit Guardian, amount: 4}, {type: damage_assigned, card: archer, amount: 2}]
  B: {trash: [archer, Sunlit Guardian]}
variants:
  - title: A Tank that can take it all protects the rest
    position: {A: {board: [{might: 6, bonus: -3, as: raider}]}}
    expect: {B: {West: [archer, Sunlit Guardian]}, never: [{type: damage_assigned, card: archer}]}
  - title: Among two Tanks the attacker chooses, but cannot pass them over
    position: {B: {board: [{might: 2, at: West, as: archer}, {card: Sunlit Guardian, at: West}, {might: 5, keywords: [tank], at: West, as: wall}]}}
    steps:
      - A: move raider to West
      - {A: assign archer, refused: CR-815}
      - A: assign wall
    expect: {B: {West: [archer, Sunlit Guardian], trash: [wall]}}
