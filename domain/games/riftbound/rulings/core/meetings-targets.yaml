game: riftbound
title: A run of a repeated spell that has lost its target does not stop the other
proves: [820.2.a, 359.3.e.5]
options: {preset: core-1.5}
position:
  A: {hand: [Frigid Touch]}
  B: {hand: [Retreat], board: [{might: 5, as: ogre}, {might: 5, as: giant}]}
steps:
  - A: play Frigid Touch with Repeat on ogre and giant
  - B: play Retreat on ogre
expect: {cards: {giant: {might: 3}}}
---
game: riftbound
title: A unit that the first run of a spell damages lethally is still there for the second
proves: [820.1.d.1, "321"]
options: {preset: core-1.5}
position:
  A: {hand: [Piercing Light]}
  B: {board: [{might: 2, at: West, as: guard}]}
steps:
  - A: play Piercing Light with Repeat on guard and guard
expect: {events: [{type: damage_dealt, times: 2}, card_killed], never: [target_lost]}
---
game: riftbound
title: A spell played with Flow is banished though it has lost its target
proves: [829.1.b, 359.3.e.10]
options: {preset: core-1.5}
position:
  A: {trash: [Onslaught], board: [{might: 2, at: West, as: scout}]}
  B: {hand: [Gust]}
steps:
  - A: play Onslaught with Flow on scout
  - B: play Gust on scout
expect: {A: {banishment: [Onslaught], hand: [scout]}}
---
game: riftbound
title: Gear stays unattached when the unit that it was to equip is gone
proves: [818.1.b.1, 359.3.e.5]
options: {preset: core-1.5}
position:
  A: {hand: [Long Sword], board: [Doran's Blade, {might: 2, at: West, as: scout}]}
  B: {hand: [Gust]}
steps:
  - A: equip Doran's Blade to scout
  - B: play Gust on scout
expect: {never: [gear_attached], A: {base: [Doran's Blade]}}
variants:
  - title: So it is with Quick-Draw
    steps: [{A: play Long Sword}, {B: play Gust on scout}]
    expect: {never: [gear_attached], A: {base: [Doran's Blade, Long Sword]}}
---
game: riftbound
title: Weaponmaster pays nothing and moves nothing once its unit is gone
proves: [821.1.c.5]
options: {preset: core-1.5}
position:
  A:
    hand: [{might: 1, keywords: [weaponmaster], as: master}]
    board: [{might: 5, at: West, as: guard}, {card: Svellsongur, "on": guard}]
    runes: []
    pool: {energy: 1}
  B: {hand: [Gust]}
steps:
  - A: play master to West
  - A: accept
  - B: play Gust on master
expect: {A: {energy: 1}, cards: {Svellsongur: {attached_to: guard}}}
---
game: riftbound
title: Disarm does nothing once its unit has left the battlefield
proves: [831.1.d, 359.3.f.2]
options: {preset: core-1.5}
position:
  A: {board: [{might: 3, keywords: [disarm 2], as: raider}]}
  B: {hand: [Gust], board: [{might: 4, at: West, as: guard}]}
steps:
  - A: move raider to West
  - B: play Gust on raider
expect: {cards: {guard: {might: 4}}, events: [target_lost]}
---
game: riftbound
title: Deflect that a unit gains after it was targeted costs nothing
proves: [809.1.c, "355.15"]
options: {preset: core-1.5}
position:
  A: {hand: [Hextech Ray], runes: [], pool: {energy: 1, fury: 1}}
  B: {hand: [Discipline], board: [{card: Fiora Victorious, at: West}]}
steps:
  - A: play Hextech Ray on Fiora
  - B: play Discipline on Fiora
expect: {cards: {Fiora Victorious: {damage: 3, is: Deflect}}}
---
game: riftbound
title: Assault can take an attacker out of a spell's reach, and so can Shield a defender
proves: [807.1.c, 814.1.c, 355.9.b]
options: {preset: core-1.5}
position:
  A: {hand: [Gust], board: [{might: 3, at: West, keywords: [assault], as: raider}]}
  B: {hand: [Gust], board: [{might: 3, at: West, keywords: [shield], as: guard}]}
steps:
  - {A: play Gust, refused: "355.8"}
  - A: pass
  - {B: play Gust, refused: "355.8"}
expect: {A: {trash: [raider]}, B: {trash: [guard]}}
---
game: riftbound
title: What was shown off still counts once it has left the board
proves: [832.1.d, 832.1.d.1]
options: {preset: core-1.5}
position:
  A: {hand: [Primordial Roar], board: [{might: 3, at: West, as: hero}]}
  B: {hand: [Gust], board: [{might: 6, as: ogre}]}
steps:
  - A: play Primordial Roar on ogre, choose hero
  - B: play Gust on hero
expect: {cards: {ogre: {damage: 3}}}
---
game: riftbound
title: Empower does nothing for a unit that has left the board and come back
proves: [827.1.b, "124"]
options: {preset: core-1.5}
position:
  A: {hand: [Blink], board: [Mel Newly Awakened]}
cards:
  - name: Blink
    kind: spell
    keywords: [reaction]
    effects: [banish: {what: {target: [unit]}}, play_card: {what: moved, by: owner}]
steps:
  - A: empower Mel
  - A: play Blink on Mel
expect: {cards: {Mel Newly Awakened: {is_not: empowered, zone: board}}}
---
game: riftbound
title: Ambush has nowhere to go once the units that it was to join are gone
proves: [822.1.b, "822.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Nidalee Cat Form], board: [{might: 2, at: West, as: raider}]}
  B: {hand: [Gust], board: [{might: 4, at: West, as: guard}]}
steps:
  - A: pass
  - B: play Gust on raider
  - B: pass
  - A: pass
  - {A: play Nidalee to West, refused: true}
expect: {A: {hand: [Nidalee Cat Form, raider]}}
