game: riftbound
title: A replaced death triggers no Deathknell
answer: Zhonya's Hourglass acts before the death, which then never happens.
proves: [CR-369, CR-383, "369.1", 370.1.a.1, 383.2.c.3.a]
position:
  A: {hand: [Vengeance]}
  B: {board: [Watchful Sentry, Zhonya's Hourglass]}
steps:
  - A: play Vengeance on Watchful Sentry
expect: {B: {base: [Watchful Sentry], hand: 0}}
---
game: riftbound
title: Hidden Blade's cards are drawn even when the death is replaced
answer: The target was legal, so its controller is known. The draw does not depend on the kill.
proves: [CR-369, CR-359, 359.3.e.14.b]
position:
  A: {hand: [Hidden Blade]}
  B: {board: [{might: 3, at: West, as: scout}, Zhonya's Hourglass]}
steps:
  - A: play Hidden Blade on scout
expect: {B: {base: [scout], hand: 2}}
---
game: riftbound
title: A cost is paid even when its kill is replaced
answer: Cruel Patron enters, though Zhonya's Hourglass saves the unit that was given up for him.
proves: [CR-369, CR-357, 357.2.a]
position:
  A: {hand: [Cruel Patron], board: [{might: 1, as: victim}, Zhonya's Hourglass]}
steps:
  - A: play Cruel Patron
expect: {A: {base: [victim, Cruel Patron], trash: [Zhonya's Hourglass]}}
---
game: riftbound
title: Of two replacements for one death, the unit's controller picks one, and the other is kept
answer: Once Highlander has saved the unit, there is no death left for Zhonya's Hourglass.
proves: [CR-369]
position:
  A: {hand: [Vengeance]}
  B: {hand: [Highlander], board: [{might: 3, as: scout}, Zhonya's Hourglass]}
steps:
  - A: play Vengeance on scout
  - B: play Highlander on scout
  - B: save scout with Highlander
expect: {B: {base: [scout, Zhonya's Hourglass]}}
---
game: riftbound
title: Each player's Hourglass saves one unit of a combat, in turn order
answer: Both units go home, so nobody wins the combat and the battlefield is left open.
proves: [CR-369, CR-468]
position:
  A: {board: [{might: 3, at: West, as: raider}, Zhonya's Hourglass]}
  B: {board: [{might: 3, at: West, as: guard}, Zhonya's Hourglass]}
expect:
  events: [{type: death_replaced, card: raider}, {type: death_replaced, card: guard}]
  A: {base: [raider], points: 0}
  B: {base: [guard]}
  cards: {West: {is: uncontrolled}}
---
game: riftbound
title: A replacement with a cost can be declined
answer: The Boss asks for 1 power, its own exhausting and the unit's buff.
proves: [CR-369]
position:
  A: {hand: [Vengeance]}
  B: {legend: The Boss, board: [{might: 3, buffs: 1, as: thug}], runes: [Body Rune]}
steps:
  - A: play Vengeance on thug
  - B: decline
expect: {B: {trash: [thug], runes: 1}}
variants:
  - title: Paid for, it saves the unit
    steps:
      - A: play Vengeance on thug
      - B: save thug
    expect: {B: {base: [thug], runes: 0}, cards: {thug: {buffs: 0}, The Boss: {is: exhausted}}}
---
game: riftbound
title: A facedown Hourglass replaces nothing
answer: It has to be played first. Once the battlefield is lost, it goes to the trash.
proves: [CR-811, CR-323]
position:
  A: {hand: [Hextech Ray]}
  B: {board: [{might: 3, at: West, as: scout}], facedown: [Zhonya's Hourglass]}
steps:
  - A: play Hextech Ray on scout
expect: {B: {trash: [scout, Zhonya's Hourglass]}, never: [death_replaced]}
---
game: riftbound
title: Prevented damage was never dealt, so it does not set off Imperial Decree
answer: Bonus damage is prevented along with the rest.
proves: [CR-438, CR-712]
position:
  A: {hand: [Hextech Ray], in_force: [Imperial Decree]}
  B: {hand: [Unyielding Spirit], board: [{might: 9, at: Void Gate, as: giant}]}
steps:
  - A: play Hextech Ray on giant
  - B: play Unyielding Spirit
expect: {cards: {giant: {zone: board, damage: 0}}, never: [ability_triggered]}
---
game: riftbound
title: Bonus damage adds to each hit, and once to split damage
answer: Annie, Fiery makes each hit of Falling Star 4, and the 5 of Volibear, Furious 6.
proves: [CR-712]
position:
  A: {hand: [Falling Star], board: ["Annie, Fiery", "Volibear, Furious"]}
  B: {board: [{might: 20, at: West, as: left}, {might: 20, at: West, as: right}]}
steps:
  - A: play Falling Star on left and left
  - expect: {cards: {left: {damage: 8}}}
  - A: move Volibear to West
  - A: choose left and right
  - A: deal 2 to left
  - A: pass
  - B: pass
  - now: {cards: {left: {damage: 10}, right: {damage: 4}}}
---
game: riftbound
title: When teammates can both replace a death, the unit's controller says whose comes first
answer: Turn order plays no part. The other replacement is kept.
proves: [CR-369, CR-491]
mode: 2v2
position:
  active: B
  A: {board: [{might: 3, as: scout}, Zhonya's Hourglass as own]}
  B: {hand: [Vengeance]}
  C: {board: [Zhonya's Hourglass as lent]}
steps:
  - B: play Vengeance on scout
  - A: choose A
expect: {A: {base: [scout], trash: [own]}, C: {base: [lent]}}
variants:
  - title: It can be the teammate's
    steps: [B: play Vengeance on scout, A: choose C]
    expect: {A: {base: [scout, own]}, C: {trash: [lent]}}
  - title: A teammate who declines an optional one leaves the compulsory one to apply
    position: {C: {board: [], in_force: [{card: Unlicensed Armory, "on": scout}], runes: [Fury Rune]}}
    steps: [B: play Vengeance on scout, A: choose C, C: decline]
    expect: {A: {base: [scout], trash: [own]}, C: {runes: 1}}
---
game: riftbound
title: A unit's controller orders the replacements of its death, though both are the opponent's
proves: ["372"]
options: {preset: core-1.5}
cards:
  - {name: Pyre, kind: gear, abilities: [instead: {of: {every: [enemy, unit]}, do: [banish: that]}]}
  - {name: Net, kind: gear, abilities: [instead: {of: {every: [enemy, unit]}, do: [return: that]}]}
position:
  A: {hand: [Vengeance], board: [Pyre, Net]}
  B: {board: [{might: 2, as: ogre}]}
steps:
  - A: play Vengeance on ogre
  - B: save ogre with Net
expect: {B: {hand: [ogre]}}
