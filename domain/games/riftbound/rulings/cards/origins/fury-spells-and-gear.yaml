game: riftbound
title: Cleave gives 3 might only while the unit attacks, and only this turn
proves: [CR-807]
position:
  A: {hand: [Cleave], board: [{might: 2, as: raider}]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: move raider to West
  - A: play Cleave on raider
  - expect: {B: {trash: [guard]}, cards: {raider: {might: 2, is: Assault 3}}}
  - A: end turn
expect: {cards: {raider: {is_not: Assault 3}}}
---
game: riftbound
title: Disintegrate deals 3 at a battlefield, and draws only for a kill
proves: [CR-387]
position:
  A: {hand: [2x Disintegrate]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 1, as: reserve}]}
steps:
  - {A: play Disintegrate on reserve, refused: CR-355}
  - A: play Disintegrate on guard
  - expect: {A: {hand: 1}, cards: {guard: {damage: 3}}}
  - A: play Disintegrate on guard
expect: {A: {hand: [Mega-Mech]}, B: {trash: [guard]}}
---
game: riftbound
title: Get Excited! deals the energy cost of the discarded card, and nothing from an empty hand
proves: [CR-359]
position:
  A: {hand: [Get Excited!, Progress Day]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Get Excited! on reserve, refused: CR-355}
  - A: play Get Excited! on giant
expect: {A: {hand: 0}, cards: {giant: {damage: 6}}}
variants:
  - title: nothing to discard
    position: {A: {hand: [Get Excited!]}}
    expect: {A: {trash: 1}, never: [damage_dealt]}
---
game: riftbound
title: Hextech Ray deals 3 at a battlefield, and cannot reach a base
proves: [CR-355]
position:
  A: {hand: [Hextech Ray]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Hextech Ray on reserve, refused: CR-355}
  - A: play Hextech Ray on giant
expect: {cards: {giant: {damage: 3}}}
---
game: riftbound
title: Sky Splitter deals 5, and is cheaper by the might of your mightiest unit
proves: [CR-356]
position:
  A: {hand: [Sky Splitter], board: [{might: 2}, {might: 4, buffs: 1}], runes: [], pool: {energy: 8, fury: 1}}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Sky Splitter on reserve, refused: CR-355}
  - A: play Sky Splitter on giant
expect: {A: {energy: 5, power: 0}, cards: {giant: {damage: 5}}}
variants:
  - title: with no units
    position: {A: {board: []}}
    expect: {A: {energy: 0}}
---
game: riftbound
title: Iron Ballista enters exhausted, and from the next turn deals 2 at a battlefield
proves: [CR-399]
position:
  A: {hand: [Iron Ballista]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - A: play Iron Ballista
  - {A: use Iron Ballista, refused: CR-399}
  - A: end turn
  - B: end turn
  - resolve
  - {A: use Iron Ballista on reserve, refused: CR-355}
  - A: use Iron Ballista on giant
expect: {cards: {giant: {damage: 2}, Iron Ballista: {is: exhausted}}}
---
game: riftbound
title: Sun Disc with Legion has the next unit enter ready, and not the one after
proves: [CR-812, CR-387]
position:
  A: {hand: [Pouty Poro, Stalwart Poro], board: [Sun Disc], played: 1}
steps:
  - A: use Sun Disc
  - A: play Pouty Poro
  - A: play Stalwart Poro
expect: {cards: {Pouty Poro: {is_not: exhausted}, Stalwart Poro: {is: exhausted}}}
variants:
  - title: before any card
    position: {A: {played: 0}}
    steps: [{A: use Sun Disc, refused: CR-812}]
    expect: {cards: {Sun Disc: {is_not: exhausted}}}
  - title: the Disc is not another card
    position: {A: {hand: [Sun Disc], board: [], played: 0}}
    steps: [A: play Sun Disc, {A: use Sun Disc, refused: CR-812}]
    expect: {cards: {Sun Disc: {is_not: exhausted}}}
  - title: it is exhausted, and an opponent's unit does not use it up
    position: {A: {hand: [Pouty Poro, Cleave]}, B: {hand: [Shen Kinkou], board: [{might: 1, as: rival}]}}
    steps: [A: use Sun Disc, resolve, A: play Cleave on rival, B: play Shen, resolve, A: play Pouty Poro]
    expect: {cards: {Sun Disc: {is: exhausted}, Shen Kinkou: {is: exhausted}, Pouty Poro: {is_not: exhausted}}}
---
game: riftbound
title: Thermo Beam kills the gear of both sides, and no unit
proves: [CR-429]
position:
  A: {hand: [Thermo Beam], board: [Sun Disc]}
  B: {board: [Iron Ballista, {might: 1, as: scout}, {card: Trinity Force, "on": scout}]}
steps:
  - A: play Thermo Beam
expect: {A: {base: 0}, B: {base: [scout], trash: [Iron Ballista, Trinity Force]}}
---
game: riftbound
title: Unlicensed Armory costs a discard, and offers to save the unit once for a Fury power
proves: [CR-369, CR-456]
position:
  A:
    hand: [Gust, Falling Star, Hextech Ray]
    board: [Unlicensed Armory, {might: 3, at: West, as: scout}]
    runes: [8x Fury Rune]
steps:
  - A: use Unlicensed Armory on scout
  - A: choose Gust
  - A: play Hextech Ray on scout
  - A: save scout
  - expect: {A: {runes: 6}, cards: {scout: {place: base, damage: 0, is: exhausted}}}
  - A: play Falling Star on scout and scout
expect: {A: {trash: [Gust, Hextech Ray, Falling Star, scout]}}
variants:
  - title: nothing to discard
    position: {A: {hand: []}}
    steps: [{A: use Unlicensed Armory, refused: CR-357}]
    expect: {cards: {Unlicensed Armory: {is_not: exhausted}}}
  - title: it is exhausted, and guards no enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps:
      - {A: use Unlicensed Armory on rival, refused: CR-355}
      - A: use Unlicensed Armory on scout
      - A: choose Gust
    expect: {cards: {Unlicensed Armory: {is: exhausted}}}
---
game: riftbound
title: Void Seeker deals 4 at a battlefield and draws
proves: [CR-355]
position:
  A: {hand: [Void Seeker]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Void Seeker on reserve, refused: CR-355}
  - A: play Void Seeker on giant
expect: {A: {hand: 1}, cards: {giant: {damage: 4}}}
---
game: riftbound
title: Blind Fury plays one opponent's top card for nothing, and recycles the others'
proves: [CR-417, CR-356]
mode: ffa3
position:
  A: {hand: [Blind Fury], runes: [4x Fury Rune]}
  B: {deck: [Magma Wurm]}
  C: {deck: [Cleave], deck_size: 2}
steps:
  - A: play Blind Fury
  - A: choose Magma Wurm
expect: {A: {base: [Magma Wurm], runes: 2}, B: {deck: 9}, C: {deck: [Mega-Mech, Cleave]}}
variants:
  - title: a spell ends in its owner's trash
    position: {B: {deck: [Progress Day]}}
    steps: [A: play Blind Fury, A: choose Progress Day]
    expect: {A: {hand: 4}, B: {trash: [Progress Day]}}
  - title: your own deck is left alone
    position: {A: {deck: [Gust, Flash], deck_size: 2}}
    expect: {A: {deck: [Gust, Flash]}, hidden: {B: [Gust]}}
---
game: riftbound
title: Falling Star deals 3 twice, to two units or one, in a base too
proves: [CR-355]
position:
  A: {hand: [Falling Star]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 7, as: reserve}]}
steps:
  - A: play Falling Star on giant and reserve
expect: {cards: {giant: {damage: 3}, reserve: {damage: 3}}}
variants:
  - title: one unit twice
    steps: [A: play Falling Star on reserve and reserve]
    expect: {cards: {reserve: {damage: 6}}}
---
game: riftbound
title: Ravenborn Tome adds 1 to every hit of the next spell, and to no ability or later spell
proves: [CR-712, CR-387]
position:
  A: {hand: [Falling Star, Incinerate], board: [Ravenborn Tome, Iron Ballista]}
  B: {board: [{might: 20, at: West, as: giant}]}
steps:
  - A: use Ravenborn Tome
  - A: use Iron Ballista on giant
  - expect: {cards: {giant: {damage: 2}}}
  - A: play Falling Star on giant and giant
  - expect: {cards: {giant: {damage: 10}}}
  - A: play Incinerate on giant
expect: {cards: {giant: {damage: 12}}}
variants:
  - title: used up by a spell that deals no damage
    position: {A: {hand: [Cleave, Incinerate]}}
    steps: [A: use Ravenborn Tome, A: play Cleave on giant, A: play Incinerate on giant]
    expect: {cards: {giant: {damage: 2}}}
  - title: it is exhausted, and an opponent's spell does not use it up
    position: {B: {hand: [Flurry of Blades]}}
    steps:
      - A: use Ravenborn Tome
      - resolve
      - A: use Iron Ballista on giant
      - B: play Flurry of Blades
      - {expect: {cards: {giant: {damage: 3}}}}
      - A: play Incinerate on giant
    expect: {cards: {giant: {damage: 6}, Ravenborn Tome: {is: exhausted}}}
---
game: riftbound
title: Shakedown makes an enemy unit's controller choose between 6 damage and two cards for you
proves: [R46]
position:
  A: {hand: [Shakedown], board: [{might: 1, as: mine}]}
  B: {board: [{might: 9, as: giant}]}
steps:
  - {A: play Shakedown on mine, refused: CR-355}
  - A: play Shakedown on giant
  - B: choose damage
expect: {A: {hand: 0}, cards: {giant: {damage: 6}}}
variants:
  - title: the cards
    steps: [A: play Shakedown on giant, B: choose cards]
    expect: {A: {hand: 2}, B: {hand: 0}, cards: {giant: {damage: 0}}}
---
game: riftbound
title: Seal of Rage pays a Fury power on the turn that it is played
proves: [CR-430]
position:
  A: {hand: [Seal of Rage, Hextech Ray], runes: [], pool: {energy: 1, fury: 1}}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Seal of Rage
  - A: play Hextech Ray on scout
expect: {B: {trash: [scout]}, cards: {Seal of Rage: {is: exhausted}}}
---
game: riftbound
title: Firestorm deals 3 to the enemies at one battlefield, and pays no Deflect
proves: [CR-355, CR-809]
position:
  A: {hand: [Firestorm], runes: [6x Fury Rune]}
  B: {board: [{card: Pouty Poro, at: West}, {might: 9, at: West, as: giant}, {might: 1, at: East, as: scout}]}
steps:
  - A: play Firestorm on West
expect: {A: {runes: 5}, B: {trash: [Pouty Poro]}, cards: {giant: {damage: 3}}}
variants:
  - title: friendly units are spared
    position: {A: {board: [{might: 1, at: West}]}, B: {board: []}}
    expect: {A: {trash: [Firestorm]}, never: [damage_dealt]}
---
game: riftbound
title: Incinerate deals 2 at a battlefield, and cannot reach a base
proves: [CR-355]
position:
  A: {hand: [Incinerate]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Incinerate on reserve, refused: CR-355}
  - A: play Incinerate on giant
expect: {cards: {giant: {damage: 2}}}
