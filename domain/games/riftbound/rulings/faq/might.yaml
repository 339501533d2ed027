game: riftbound
title: Wuju Bladesman's bonus comes and goes as your defender at Reaver's Row is left alone or joined
answer: It is a passive ability, on for exactly as long as one friendly unit defends there.
proves: [R04]
position:
  A: {board: [{might: 1, as: raider}]}
  B:
    legend: Wuju Bladesman
    hand: [Ride the Wind]
    board: [{might: 2, at: Reaver's Row, as: monk}, {might: 2, at: Reaver's Row, as: novice}]
steps:
  - A: move raider to Reaver's Row
  - B: accept, choose novice
  - now: {cards: {monk: {might: 2}}}
  - B: pass
  - A: pass
  - now: {cards: {monk: {might: 4}, novice: {might: 2, place: base}}}
  - B: play Ride the Wind on novice to Reaver's Row
  - B: pass
  - A: pass
  - now: {cards: {monk: {might: 2}, novice: {might: 2, is: defender}}}
---
game: riftbound
title: Wuju Bladesman helps a lone defender at any battlefield, and no other unit
answer: A lone unit gets nothing outside combat or as an attacker.
proves: [R04, CR-479]
superseded: R04 ties the bonus to Reaver's Row and to being alone. The card names no battlefield, and needs a defender.
position:
  A: {legend: Wuju Bladesman, board: [{might: 2, as: raider}, {might: 2, at: Reaver's Row, as: idler}]}
  B: {legend: Wuju Bladesman, board: [{might: 2, at: West, as: monk}]}
steps:
  - A: move raider to West
  - now: {cards: {monk: {might: 4}, raider: {might: 2}, idler: {might: 2}}}
---
game: riftbound
title: A buff is +1 might that outlasts the turn, and a unit holds only one
answer: Blind Monk can choose a buffed unit, which gains nothing from it.
proves: [R10, CR-701]
position:
  A: {legend: Blind Monk, board: [{might: 2, as: pupil}]}
steps:
  - A: use Blind Monk on pupil
  - A: end turn
  - expect: {cards: {pupil: {might: 3, buffs: 1}}}
  - B: end turn
  - A: use Blind Monk on pupil
expect:
  cards: {pupil: {might: 3, buffs: 1}}
  events: [{type: target_chosen, times: 2}, {type: unit_buffed, times: 1}]
---
game: riftbound
title: A buff ends when it is spent or its unit dies
answer: Here it pays for Wallop. A unit that is played again from the trash is a new one, with no buff.
proves: [R10, CR-701]
position:
  A: {hand: [Wallop], board: [{might: 2, buffs: 1, exhausted: true, as: pupil}], runes: []}
steps:
  - A: play Wallop with the extra cost on pupil
expect: {cards: {pupil: {might: 2, buffs: 0, is_not: exhausted}}}
variants:
  - title: It does not come back from the trash
    position: {A: {hand: [Vengeance, The Harrowing], runes: [6x Order Rune, 6x Chaos Rune]}}
    steps:
      - A: play Vengeance on pupil
      - A: play The Harrowing on pupil
    expect: {cards: {pupil: {zone: board, might: 2, buffs: 0}}}
---
game: riftbound
title: Gust cannot take a 6-might unit that has 3 damage
answer: Damage does not lower might. Gust reads the unit's might as it is now, so Smoke Screen does bring it within reach.
proves: [R15, CR-355]
position:
  A: {hand: [Hextech Ray, Gust, Smoke Screen]}
  B: {board: [{might: 6, at: West, as: giant}]}
steps:
  - A: play Hextech Ray on giant
  - expect: {cards: {giant: {might: 6, damage: 3}}}
  - {A: play Gust on giant, refused: CR-355}
variants:
  - title: Once its might is lowered, it can
    steps:
      - A: play Smoke Screen on giant
      - resolve
      - A: play Gust on giant
    expect: {B: {hand: [giant]}}
---
game: riftbound
title: Smoke Screen on a 2-might unit is -1 for the rest of the turn
answer: The reduction is fixed at what it really took, and later changes are added to that. With Discipline the unit has 3.
proves: [R37, CR-479]
position:
  A: {board: [{might: 2, as: scout}], hand: [Smoke Screen, Discipline]}
steps:
  - A: play Smoke Screen on scout
  - expect: {cards: {scout: {might: 1}}, events: [scout gets -1 might]}
  - A: play Discipline on scout
  - expect: {cards: {scout: {might: 3}}}
  - A: end turn
expect: {cards: {scout: {might: 2}}}
---
game: riftbound
title: The part of Smoke Screen that did not fit is not kept for later
answer: A 2-might unit that then gets +7 has 8, and not 5.
proves: [R37, CR-479]
superseded: R37 also says that the full reduction is kept, against its own example and Core Rules 1.5.
position:
  A: {board: [{might: 2, as: scout}], hand: [Smoke Screen, Primal Strength]}
steps:
  - A: play Smoke Screen on scout
  - A: play Primal Strength on scout
expect: {cards: {scout: {might: 8}}}
---
game: riftbound
title: After Smoke Screen, leaving Trifarian War Camp takes a unit to 0 might
answer: The snapshot stays at -2 while the passive +1 goes. With no damage on it, the unit lives.
proves: [R37, CR-479]
position:
  A: {board: [{might: 2, at: Trifarian War Camp, as: scout}], hand: [Smoke Screen]}
steps:
  - A: play Smoke Screen on scout
  - expect: {cards: {scout: {might: 1}}}
  - A: move scout to base
expect:
  cards: {scout: {might: 0, place: base}}
  events: [scout gets -2 might]
---
game: riftbound
title: After Smoke Screen, losing Assault can take a unit below 0 might
answer: The snapshot counted the Assault, which ends with the combat.
proves: [R37, CR-807]
position:
  A: {board: [{might: 2, keywords: [assault 2], as: raider}]}
  B: {hand: [Smoke Screen], board: [{might: 1, at: West, stunned: true}]}
steps:
  - A: move raider to West
  - B: play Smoke Screen on raider
expect: {events: [raider gets -3 might], cards: {raider: {might: -1, place: West}}}
---
game: riftbound
title: Might from a trigger stays for the turn when its source dies, so a snapshot leaves the unit at 1
answer: Unlike a passive bonus, the +8 from Whiteflame Protector does not depend on the Protector.
proves: [R37, CR-479]
position:
  A: {hand: [Whiteflame Protector, 3x Smoke Screen, Vengeance], board: [{might: 2, as: scout}]}
steps:
  - A: play Whiteflame Protector, choose scout
  - resolve
  - {repeat: 3, steps: [A: play Smoke Screen on scout]}
  - expect: {cards: {scout: {might: 1}}}
  - A: play Vengeance on Whiteflame Protector
expect: {cards: {scout: {might: 1}, Whiteflame Protector: {zone: trash}}}
---
game: riftbound
title: A reduction that names no floor takes might below 1
answer: Only certain cards stop at 1, and they say so.
proves: [R37, CR-479]
superseded: R37 treats the floor of 1 as a general rule that later sets would drop. It was always the text of certain cards.
cards:
  - {name: Wither, kind: spell, effects: [{type: give, what: {type: target, words: [unit]}, might: -4}]}
position:
  A: {hand: [Wither], board: [{might: 2, as: scout}]}
steps:
  - A: play Wither on scout
expect: {cards: {scout: {might: -2, place: base}}}
