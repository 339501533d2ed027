game: riftbound
title: Charm moves an enemy unit, even to a battlefield that it then conquers
proves: [CR-449]
position:
  A: {hand: [Charm], board: [{might: 1, as: mine}]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - {A: play Charm on mine, refused: CR-355}
  - A: play Charm on scout to East
expect: {B: {East: [scout], points: 1}}
variants:
  - title: to its own base
    steps: [A: play Charm on scout to base]
    expect: {B: {base: [scout]}, cards: {West: {is: uncontrolled}}}
---
game: riftbound
title: Defy counters a spell of up to 4 energy and 1 power, and no dearer one
proves: [CR-426]
position:
  A: {hand: [Disintegrate, Falling Comet, Falling Star]}
  B: {hand: [Defy], board: [{might: 20, at: West, as: giant}]}
steps:
  - A: play Falling Comet on giant
  - A: pass
  - {B: play Defy, refused: CR-355}
  - A: play Falling Star on giant and giant
  - A: pass
  - {B: play Defy, refused: CR-355}
  - A: play Disintegrate on giant
  - B: play Defy on Disintegrate
expect: {A: {trash: 3}, cards: {giant: {damage: 12}}}
---
game: riftbound
title: En Garde gives a friendly unit 1 might, or 2 if you have no other unit there
proves: [CR-002]
position:
  A: {hand: [En Garde], board: [{might: 2, at: West, as: scout}, {might: 1}]}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - {A: play En Garde on theirs, refused: CR-355}
  - A: play En Garde on scout
expect: {cards: {scout: {might: 4}}}
variants:
  - title: with company
    position: {A: {board: [{might: 2, at: West, as: scout}, {might: 1, at: West}]}}
    expect: {cards: {scout: {might: 3}}}
  - title: a teammate's lone unit is not one that you control
    mode: 2v2
    position: {C: {board: [{might: 2, at: East, as: ally}]}}
    steps: [A: play En Garde on ally]
    expect: {cards: {ally: {might: 3}}}
---
game: riftbound
title: Find Your Center draws and channels, for 2 energy less when an opponent needs 3 points
proves: [CR-356]
position:
  A: {hand: [Find Your Center], runes: [3x Calm Rune]}
  B: {points: 5}
steps:
  - A: play Find Your Center
expect: {A: {hand: 1, runes: 4, ready runes: 2}}
variants:
  - title: Aspirant's Climb makes it 4 points
    position: {battlefields: [Aspirant's Climb, East]}
    expect: {A: {hand: 1, runes: 4, ready runes: 0}}
---
game: riftbound
title: Meditation draws two cards if a friendly unit is exhausted for it, and otherwise one
proves: [CR-356]
position:
  A: {hand: [Meditation], board: [{might: 1, as: monk}]}
steps:
  - A: play Meditation with the extra cost
expect: {A: {hand: 2}, cards: {monk: {is: exhausted}}}
variants:
  - title: not paid
    steps: [A: play Meditation]
    expect: {A: {hand: 1}, cards: {monk: {is_not: exhausted}}}
  - title: an enemy, or a friend that is exhausted already, is not on offer
    position: {A: {board: [{might: 1, as: monk}, {might: 1, exhausted: true}]}, B: {board: [{might: 1}]}}
---
game: riftbound
title: Rune Prison stuns a defender, which then deals no combat damage
proves: [CR-424]
position:
  A: {hand: [Rune Prison], board: [{might: 2, at: West, as: raider}]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: play Rune Prison on guard
expect: {A: {base: [raider]}, cards: {guard: {is: stunned, might: 5}}}
---
game: riftbound
title: Stand United buffs a friendly unit, and makes every friendly buff worth 2 for the turn
proves: [CR-701, CR-811]
position:
  A: {hand: [Stand United], board: [{might: 2, as: scout}, {card: Lee Sin Ascetic, buffs: 2}, {might: 2, as: plain}]}
  B: {board: [{might: 2, buffs: 1, as: theirs}]}
steps:
  - {A: play Stand United on theirs, refused: CR-355}
  - A: play Stand United on scout
  - expect: {cards: {scout: {might: 4}, Lee Sin Ascetic: {might: 9}, plain: {might: 2}, theirs: {might: 3}}}
  - A: end turn
expect: {cards: {scout: {might: 3}}}
---
game: riftbound
title: Block makes a defender a Tank with 3 more might, for nothing from facedown
proves: [CR-811, CR-807, CR-815]
position:
  A: {board: [{might: 4, at: West, as: raider}]}
  B: {board: [{might: 1, at: West}, {might: 2, at: West, as: guard}], facedown: [{card: Block, at: West}], runes: []}
steps:
  - B: play Block from facedown on guard
expect: {A: {trash: [raider]}, B: {West: 2}, cards: {guard: {is: [Shield 3, Tank]}}}
---
game: riftbound
title: Discipline gives any unit 2 might and draws
proves: [CR-002]
position:
  A: {hand: [Discipline]}
  B: {board: [{might: 2, as: scout}]}
steps:
  - A: play Discipline on scout
expect: {A: {hand: 1}, cards: {scout: {might: 4}}}
---
game: riftbound
title: Mask of Foresight gives 1 might for the turn to a friendly unit that fights alone
proves: [CR-466]
position:
  A: {board: [Mask of Foresight, {might: 2, at: West, as: scout}]}
  B: {board: [{might: 2, at: West, as: theirs}]}
expect: {B: {trash: [theirs]}, cards: {scout: {might: 3}}}
variants:
  - title: defending
    position: {active: B}
  - title: with company
    position: {A: {board: [Mask of Foresight, {might: 3, at: West}, {might: 3, keywords: [tank], at: West}]}}
    expect: {A: {points: 1}, never: [ability_triggered]}
---
game: riftbound
title: Reinforce plays a unit from the top five for 5 energy less, and recycles the others
proves: [CR-356, CR-417]
position:
  A:
    hand: [Reinforce]
    deck: [Gust, Magma Wurm, 3x Gust, Defy]
    deck_size: 6
    runes: []
    pool: {energy: 9, fury: 1}
steps:
  - A: play Reinforce
  - A: choose Magma Wurm
expect: {A: {base: [Magma Wurm], energy: 1, power: 0, deck: [Defy, Gust, Gust, Gust, Gust]}}
variants:
  - title: a unit that cannot be paid for stays banished
    position: {A: {pool: {energy: 9, fury: 0}}}
    expect: {A: {banishment: [Magma Wurm], energy: 4, deck: 5}}
  - title: no unit is taken
    steps: [A: play Reinforce, A: done]
    expect: {A: {board: 0, deck: 6}}
---
game: riftbound
title: Spirit's Refuge buffs a unit, and gives Deflect to buffed friendly units that lack it
proves: [CR-809, CR-701]
position:
  A: {hand: [Spirit's Refuge], board: [{might: 2, as: scout}, {might: 2, as: plain}, {card: Pouty Poro, buffs: 1}]}
  B: {board: [{might: 2, buffs: 1, as: theirs}]}
steps:
  - A: play Spirit's Refuge, choose scout
expect:
  cards:
    scout: {is: [buffed, Deflect]}
    plain: {is_not: Deflect}
    theirs: {is_not: Deflect}
    Pouty Poro: {is: Deflect, is_not: Deflect 2}
variants:
  - title: an enemy cannot be buffed
    steps:
      - A: play Spirit's Refuge, pay
      - {A: choose theirs, refused: CR-355}
      - A: choose scout
---
game: riftbound
title: Wind Wall counters a spell of any cost, but no ability
proves: [CR-426]
position:
  A: {hand: [Time Warp], board: [Orb of Regret]}
  B: {hand: [Wind Wall], board: [{might: 3, as: scout}]}
steps:
  - A: use Orb of Regret on scout
  - A: pass
  - {B: play Wind Wall, refused: CR-355}
  - A: play Time Warp
  - B: play Wind Wall on Time Warp
  - A: end turn
expect: {active: B, A: {trash: [Time Warp]}}
---
game: riftbound
title: Last Stand doubles a friendly unit's might for the turn, and it dies before it can hold
proves: [CR-816, CR-479]
position:
  A: {hand: [Last Stand, Discipline], board: [{might: 3, buffs: 1, at: West, as: hero}]}
steps:
  - A: play Last Stand on hero
  - resolve
  - A: play Discipline on hero
  - expect: {cards: {hero: {might: 10}}}
  - A: end turn
  - expect: {cards: {hero: {might: 4, is: Temporary}}}
  - B: end turn
expect: {A: {points: 0, trash: [Last Stand, Discipline, hero]}}
variants:
  - title: not on an enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps: [{A: play Last Stand on rival, refused: CR-355}]
    expect: {A: {trash: 0}}
---
game: riftbound
title: Party Favors gives you and each other player what that player asks for
proves: [CR-002]
mode: ffa3
position:
  A: {hand: [Party Favors], runes: [3x Calm Rune]}
  B: {runes: []}
  C: {runes: []}
steps:
  - A: play Party Favors
  - B: choose cards
  - C: choose runes
expect: {A: {hand: 1, runes: 4, ready runes: 0}, B: {hand: 1, runes: 0}, C: {hand: 0, runes: 1, ready runes: 0}}
---
game: riftbound
title: Solari Shrine exhausts to draw when you kill a stunned enemy, by spell or in combat
proves: [CR-429, CR-424]
position:
  A: {hand: [Hextech Ray], board: [Solari Shrine, {might: 4, as: raider}]}
  B: {board: [{might: 3, at: West, stunned: true, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - A: accept
expect: {A: {hand: [Mega-Mech]}, cards: {Solari Shrine: {is: exhausted}}}
variants:
  - title: in combat
    steps: [A: move raider to West, A: accept]
    expect: {A: {hand: 2, points: 1}}
  - title: not stunned
    position: {B: {board: [{might: 3, at: West, as: guard}]}}
    steps: [A: play Hextech Ray on guard]
    expect: {B: {trash: [guard]}, never: [ability_triggered]}
  - title: a stunned friend
    position: {A: {board: [Solari Shrine, {might: 3, at: East, stunned: true, as: mine}]}}
    steps: [A: play Hextech Ray on mine]
    expect: {A: {trash: 2}, never: [ability_triggered]}
---
game: riftbound
title: Solari Shrine draws nothing when an opponent kills their own stunned unit
proves: [CR-429]
position:
  active: B
  A: {board: [Solari Shrine]}
  B: {hand: [Hextech Ray], board: [{might: 3, at: West, stunned: true, as: guard}]}
steps:
  - B: play Hextech Ray on guard
expect: {B: {trash: 2}, never: [ability_triggered]}
---
game: riftbound
title: Zhonya's Hourglass dies in place of a friendly unit, which goes to base healed and exhausted
proves: [CR-369, CR-456]
position:
  A: {hand: [Hextech Ray]}
  B: {board: [Zhonya's Hourglass, {might: 3, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
expect: {B: {trash: [Zhonya's Hourglass]}, cards: {scout: {place: base, damage: 0, is: exhausted}}}
variants:
  - title: an enemy unit
    position: {A: {board: [Zhonya's Hourglass]}, B: {board: [{might: 3, at: West, as: scout}]}}
    expect: {A: {base: [Zhonya's Hourglass]}, B: {trash: [scout]}}
---
game: riftbound
title: Mystic Reversal takes over a spell, so that its new controller draws
proves: [CR-002]
position:
  A: {hand: [Progress Day]}
  B: {hand: [Mystic Reversal]}
steps:
  - A: play Progress Day
  - B: play Mystic Reversal on Progress Day
expect: {A: {hand: 0, trash: [Progress Day]}, B: {hand: 4}}
---
game: riftbound
title: Seal of Focus pays a Calm power for a Reaction on an opponent's turn
proves: [CR-430]
position:
  A: {hand: [Consult the Past]}
  B: {hand: [Defy], board: [Seal of Focus], runes: [Fury Rune]}
steps:
  - A: play Consult the Past
  - B: play Defy on Consult the Past
expect: {A: {hand: 0}, B: {runes: 1}, cards: {Seal of Focus: {is: exhausted}}}
