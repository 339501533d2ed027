game: riftbound
title: Accelerate costs 1 energy and 1 power of the unit's own domain, and the unit is never exhausted
answer: It enters ready, so nothing that waits for a unit to be readied sees it.
proves: [CR-805, 805.1.b.1, 805.6.a]
options: {preset: core-1.5}
position:
  A: {hand: [Legion Rearguard], board: [Pirate's Haven], runes: [], pool: {energy: 3, fury: 1}}
steps:
  - A: play Legion Rearguard, accelerate
expect: {A: {energy: 0, power: 0}, cards: {Legion Rearguard: {is_not: exhausted, might: 2}}}
variants:
  - title: Power of another domain does not pay for it
    position: {A: {pool: {energy: 3, fury: 0, calm: 1}}}
    steps: [{A: play Legion Rearguard}, {now: {legal: [Pay 2 energy, Cancel]}}]
    expect: {cards: {Legion Rearguard: {is: exhausted}}}
---
game: riftbound
title: A unit with Action can be played in a showdown, but only where a unit could always go
answer: The keyword changes when it is played, and nothing else.
proves: [CR-806, 806.1.b, "806.3"]
options: {preset: core-1.5}
position:
  A: {hand: [{might: 2, keywords: [action], as: scout}, {might: 2, as: slowpoke}], board: [{might: 1, at: West, as: raider}]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - {A: play slowpoke, refused: CR-309}
  - {A: play scout to West, refused: true}
  - A: play scout
expect: {A: {base: [scout], hand: [slowpoke]}}
---
game: riftbound
title: A Reaction can be played onto a chain, and an Action cannot
proves: [CR-813, 813.1.c.1]
options: {preset: core-1.5}
position:
  A: {hand: [Hextech Ray]}
  B: {hand: [Discipline, Primal Strength], board: [{might: 2, at: West, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - A: pass
  - {B: play Primal Strength on guard, refused: CR-309}
  - B: play Discipline on guard
expect: {cards: {guard: {might: 4, damage: 3}}}
---
game: riftbound
title: Deflect is paid each time an opponent targets the unit, in power of any domain
answer: Falling Star chooses it twice, so Deflect 1 costs 2.
proves: [CR-809, 809.1.c, 809.1.c.1, 356.2.a.2]
options: {preset: core-1.5}
position:
  A: {hand: [Falling Star], runes: [], pool: {energy: 2, fury: 2, calm: 3}}
  B: {board: [{might: 7, keywords: [deflect], as: guard}]}
steps:
  - A: play Falling Star on guard and guard
expect: {A: {power: 1}, cards: {guard: {damage: 6}}}
---
game: riftbound
title: A hidden card waits a turn, and is then a Reaction that costs nothing
proves: [CR-811, 811.1.b, "811.6"]
options: {preset: core-1.5}
position:
  A: {hand: [Block], board: [{might: 2, at: West, as: guard}], runes: [], pool: {fury: 1}, rune_deck_size: 0}
  B: {hand: [Hextech Ray]}
steps:
  - A: hide Block at West
  - {A: play Block from facedown, refused: CR-811}
  - A: end turn
  - B: play Hextech Ray on guard
  - A: play Block from facedown
  - now: {chain: [Hextech Ray, Block]}
expect: {A: {trash: [Block, guard]}}
---
game: riftbound
title: One other card turns on every Legion ability
proves: [CR-812, 812.1.c, "812.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Trifarian Gloryseeker, Vanguard Captain, {might: 1, as: page}]}
steps:
  - A: play page
  - A: play Trifarian Gloryseeker
  - resolve
  - A: play Vanguard Captain
expect: {A: {base: 5}, cards: {Trifarian Gloryseeker: {buffs: 1}}}
variants:
  - title: A card does not turn on its own Legion
    steps: [{A: play Trifarian Gloryseeker}]
    expect: {cards: {Trifarian Gloryseeker: {buffs: 0}}}
---
game: riftbound
title: Each instance of Vision looks at the top card by itself
answer: Mystic Poro has its own, and another from Gemcraft Seer.
proves: [CR-817, "817.2", 817.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Mystic Poro], board: [Gemcraft Seer], deck: [Cleave, Gust, Flash], deck_size: 3}
steps:
  - A: play Mystic Poro
  - A: recycle Cleave
  - A: keep Gust
expect: {A: {deck: [Gust, Flash, Cleave]}}
---
game: riftbound
title: Equip attaches the gear to a unit of its controller, and cannot be used again while it is attached
proves: [CR-818, 818.1.c.2, "718.2"]
options: {preset: core-1.5}
position:
  A: {board: [Trinity Force, {might: 2, as: knight}, {might: 2, as: squire}]}
  B: {board: [{might: 2, as: foe}]}
steps:
  - {A: equip Trinity Force to foe, refused: true}
  - A: equip Trinity Force to knight
  - resolve
  - {A: equip Trinity Force to squire, refused: true}
expect: {cards: {knight: {might: 4}, Trinity Force: {attached_to: knight}}}
---
game: riftbound
title: Quick-Draw gear is played as a Reaction, and a trigger attaches it for nothing
proves: [CR-819, 819.1.d]
options: {preset: core-1.5}
cards:
  - {name: Dirk, kind: gear, tags: [Equipment], might_bonus: 2, keywords: [quick-draw]}
position:
  A: {hand: [Hextech Ray]}
  B: {hand: [Dirk], board: [{might: 2, at: West, as: guard}], runes: []}
steps:
  - A: play Hextech Ray on guard
  - B: play Dirk
expect: {cards: {guard: {might: 4, damage: 3}, Dirk: {attached_to: guard}}}
---
game: riftbound
title: A repeated spell runs twice, with a target for each run, and is played once
proves: [CR-820, 820.1.d, 820.2.a, 820.3.a]
options: {preset: core-1.5}
cards:
  - name: Jab
    kind: spell
    energy: 1
    effects: [deal: {amount: 1, to: {target: [unit]}}]
    abilities: [extra_cost: {cost: {type: cost, energy: 2}, repeats: true, name: Repeat}]
position:
  A: {hand: [Jab], board: [Ravenbloom Student], runes: [], pool: {energy: 5}}
  B: {board: [{might: 3, as: left}, {might: 3, as: right}]}
steps:
  - A: play Jab, repeat, choose left, choose right
expect: {A: {energy: 2}, cards: {left: {damage: 1}, right: {damage: 1}, Ravenbloom Student: {might: 3}}}
variants:
  - title: Without the extra cost it runs once
    steps: [{A: play Jab on left}]
    expect: {A: {energy: 4}, cards: {left: {damage: 1}, right: {damage: 0}}}
---
game: riftbound
title: Weaponmaster takes an Equipment even from another unit, for 1 power less
proves: [CR-821, 821.1.c, "725.3"]
options: {preset: core-1.5}
position:
  A:
    hand: [{might: 2, keywords: [weaponmaster], as: master}]
    board: [{might: 2, as: squire}, {card: Trinity Force, "on": squire}]
    runes: []
steps:
  - A: play master
  - A: accept
expect: {cards: {master: {might: 4}, squire: {might: 2}}}
---
game: riftbound
title: A unit with Ambush is a Reaction only when it joins its player's units at a battlefield
proves: [CR-822, 822.1.b, 813.4.a]
options: {preset: core-1.5}
position:
  A: {hand: [{might: 3, keywords: [ambush], as: lurker}], board: [{might: 2, at: West, as: raider}]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 1, at: East, as: picket}]}
steps:
  - {A: play lurker to base, refused: true}
  - {A: play lurker to East, refused: true}
  - A: play lurker to West
  - B: assign raider
expect: {A: {West: [lurker], points: 1}, B: {trash: [guard]}}
---
game: riftbound
title: Flow plays a spell from the trash for its own cost and at its usual time, and then banishes it
proves: [CR-829, 829.1.b, 829.1.b.2, 829.1.c.1]
options: {preset: core-1.5}
cards:
  - name: Recall Lore
    kind: spell
    energy: 1
    effects: [draw]
    abilities: [permit: {action: play, zone: trash, cost: {type: cost, energy: 3}, then_banish: true, name: Flow}]
position:
  A: {hand: [Recall Lore], runes: [], pool: {energy: 5}}
steps:
  - A: play Recall Lore
  - expect: {A: {trash: [Recall Lore], energy: 4}}
  - A: play Recall Lore
expect: {A: {hand: 2, trash: 0, banishment: [Recall Lore], energy: 1}}
---
game: riftbound
title: Gear with Deploy is played to any battlefield, stays there, and is killed when an opponent holds it
proves: [CR-830, 830.1.b, 830.1.b.1, 830.1.b.3]
options: {preset: core-1.5}
position:
  A: {hand: [{kind: gear, keywords: [deploy], as: trap}]}
  B: {board: [{might: 2, at: West, as: guard}]}
steps:
  - {A: play trap to base, refused: true}
  - A: play trap to West
  - expect: {cards: {trap: {place: West}}}
  - A: end turn
expect: {A: {trash: [trap]}, B: {points: 1}}
---
game: riftbound
title: What is shown off is measured as the spell is played
answer: The unit had 4 might then, so the spell deals 4 though the unit has shrunk since.
proves: [CR-832, 832.1.c, 832.1.d.1]
options: {preset: core-1.5}
cards:
  - name: Boast
    kind: spell
    effects: [deal: {amount: noted, to: {target: [enemy, unit]}}]
    abilities:
      - meanwhile:
          moment: played
          name: Show Off
          do:
            - show: {what: {pick: {words: [your, unit, in_hand], least: 0, or_else: {every: [friendly, unit]}}}}
            - note: {amount: {might_of: shown}}
position:
  A: {hand: [Boast], board: [{might: 4, as: hero}]}
  B: {hand: [Smoke Screen], board: [{might: 6, as: ogre}]}
steps:
  - A: play Boast on ogre, choose hero
  - B: play Smoke Screen on hero
expect: {cards: {hero: {might: 1}, ogre: {damage: 4}}}
