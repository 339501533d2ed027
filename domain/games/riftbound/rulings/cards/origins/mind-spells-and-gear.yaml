game: riftbound
title: Consult the Past is hidden for 1 power, and from the next turn draws two cards for nothing
proves: [CR-811]
position:
  A: {hand: [Consult the Past], board: [{might: 1, at: West}], runes: [Fury Rune]}
  B: {hand: [Meditation]}
steps:
  - A: hide Consult the Past at West
  - {A: play Consult the Past from facedown, refused: CR-811}
  - A: end turn
  - resolve
  - B: play Meditation
  - A: play Consult the Past from facedown
expect: {A: {hand: 2, runes: 0}}
---
game: riftbound
title: Falling Comet deals 6 at a battlefield, and cannot reach a base
proves: [CR-355]
position:
  A: {hand: [Falling Comet]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: reserve}]}
steps:
  - {A: play Falling Comet on reserve, refused: CR-355}
  - A: play Falling Comet on giant
expect: {cards: {giant: {damage: 6}}}
---
game: riftbound
title: Orb of Regret exhausts to take 1 might from a unit, but not its last
proves: [CR-399, CR-479]
position:
  A: {board: [Orb of Regret]}
  B: {board: [{might: 3, as: guard}, {might: 1, as: scout}]}
steps:
  - A: use Orb of Regret on guard
expect: {cards: {guard: {might: 2}, Orb of Regret: {is: exhausted}}}
variants:
  - title: a unit of 1 might
    steps: [A: use Orb of Regret on scout]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Smoke Screen takes 4 might from a unit but leaves it 1, which can make old damage lethal
proves: [CR-479, CR-142]
position:
  A: {hand: [3x Smoke Screen]}
  B: {board: [{might: 9, as: giant}, {might: 3, as: scout}, {might: 6, damage: 2, as: wounded}]}
steps:
  - A: play Smoke Screen on giant
  - A: play Smoke Screen on scout
  - A: play Smoke Screen on wounded
expect: {B: {trash: [wounded]}, cards: {giant: {might: 5}, scout: {might: 1}}}
---
game: riftbound
title: Sprite Call makes a ready Sprite, which from facedown enters at that battlefield
proves: [CR-179, CR-811]
position:
  A: {hand: [Sprite Call]}
steps:
  - A: play Sprite Call
expect: {cards: {Sprite: {place: base, might: 3, is: Temporary, is_not: exhausted}}}
variants:
  - title: from facedown
    position: {A: {hand: [], board: [{might: 1, at: West}], facedown: [{card: Sprite Call, at: West}]}}
    steps: [A: play Sprite Call from facedown]
    expect: {cards: {Sprite: {place: West}}}
---
game: riftbound
title: Stupefy takes 1 might from a unit but not its last, and draws either way
proves: [CR-479]
position:
  A: {hand: [2x Stupefy]}
  B: {board: [{might: 2, as: scout}]}
steps:
  - A: play Stupefy on scout
  - A: play Stupefy on scout
expect: {A: {hand: 2}, cards: {scout: {might: 1}}}
variants:
  - title: exactly 1
    position: {B: {board: [{might: 5, as: giant}]}}
    steps: [A: play Stupefy on giant]
    expect: {cards: {giant: {might: 4}}}
---
game: riftbound
title: Energy Conduit pays 1 energy for a Reaction on an opponent's turn
proves: [CR-430]
position:
  A: {hand: [Consult the Past]}
  B: {hand: [En Garde], board: [Energy Conduit, {might: 1, as: scout}], runes: []}
steps:
  - A: play Consult the Past
  - B: play En Garde on scout
expect: {cards: {scout: {might: 3}, Energy Conduit: {is: exhausted}}}
---
game: riftbound
title: Garbage Grabber draws for 1 energy and three cards from your trash, and not for two
proves: [CR-357, CR-417]
position:
  A: {board: [Garbage Grabber], trash: [3x Cleave], runes: [Mind Rune]}
steps:
  - A: use Garbage Grabber
expect: {A: {hand: 1, trash: 0, deck: 12, ready runes: 0}, cards: {Garbage Grabber: {is: exhausted}}}
variants:
  - title: two cards
    position: {A: {trash: [2x Cleave]}, B: {trash: [Gust]}}
    steps: [{A: use Garbage Grabber, refused: CR-357}]
    expect: {A: {hand: 0}}
---
game: riftbound
title: Mushroom Pouch draws as your turn begins if you have a card facedown
proves: [CR-315]
position:
  phase: awaken
  A: {board: [Mushroom Pouch, {might: 1, at: West}], facedown: [{card: Block, at: West}]}
expect: {A: {hand: 2}}
variants:
  - title: the facedown card is an opponent's
    position: {A: {facedown: []}, B: {board: [{might: 1, at: East}], facedown: [{card: Block, at: East}]}}
    expect: {A: {hand: 1}}
  - title: an opponent's turn
    position: {active: B}
    expect: {A: {hand: 0}, B: {hand: 1}}
---
game: riftbound
title: Portal Rescue replays a friendly unit to base as a new card, for nothing
proves: [CR-354]
position:
  A:
    hand: [Portal Rescue]
    board: [{card: Lecturing Yordle, at: West, damage: 1, buffs: 1}, {might: 1, at: West}]
    runes: [3x Mind Rune]
steps:
  - A: play Portal Rescue on Lecturing Yordle
expect: {A: {hand: 1}, cards: {Lecturing Yordle: {place: base, damage: 0, buffs: 0, is: exhausted}}}
variants:
  - title: a stolen unit goes back to its owner
    position: {A: {board: [{card: Lecturing Yordle, owner: B}]}}
    expect: {A: {hand: 0}, B: {base: [Lecturing Yordle], hand: 1}}
  - title: a token is gone for good
    position: {A: {board: [Recruit]}}
    steps: [A: play Portal Rescue on Recruit]
    expect: {A: {base: 0, banishment: 0}}
  - title: not an enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps: [{A: play Portal Rescue on rival, refused: CR-355}]
    expect: {A: {trash: 0}}
  - title: the unit cannot stay at its battlefield
    steps:
      - A: play Portal Rescue on Lecturing Yordle
      - A: pass
      - B: pass
      - {now: {A: {base: [Lecturing Yordle]}}}
---
game: riftbound
title: Retreat returns a friendly unit, and its owner channels an exhausted rune
proves: [CR-002]
position:
  A: {hand: [Retreat], board: [Pouty Poro], runes: [Mind Rune]}
  B: {board: [{might: 1, as: theirs}], runes: []}
steps:
  - {A: play Retreat on theirs, refused: CR-355}
  - A: play Retreat on Pouty Poro
expect: {A: {hand: [Pouty Poro], runes: 2, ready runes: 0}}
variants:
  - title: a stolen unit
    position: {A: {board: [{card: Pouty Poro, owner: B}]}}
    expect: {A: {runes: 1}, B: {hand: [Pouty Poro], runes: 1}}
  - title: a token
    position: {A: {board: [Recruit]}}
    steps: [A: play Retreat on Recruit]
    expect: {A: {hand: 0, base: 0, runes: 2}}
---
game: riftbound
title: Singularity deals 6 to each of up to two units, anywhere
proves: [CR-355]
position:
  A: {hand: [Singularity]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 7, as: reserve}, {might: 1, as: scout}]}
steps:
  - A: play Singularity on giant and reserve
expect: {cards: {giant: {damage: 6}, reserve: {damage: 6}, scout: {damage: 0}}}
variants:
  - title: one is enough
    steps: [A: play Singularity on giant, A: done]
    expect: {cards: {giant: {damage: 6}, reserve: {damage: 0}}}
  - title: or none
    steps:
      - A: play Singularity, done
    expect: {A: {trash: 1}, never: [damage_dealt]}
---
game: riftbound
title: Convergent Mutation raises a friendly unit's might to another's, and never lowers it
proves: [CR-479]
position:
  A: {hand: [Convergent Mutation], board: [{might: 2, as: scout}, {might: 7, as: giant}]}
steps:
  - A: play Convergent Mutation on scout and giant
  - expect: {cards: {scout: {might: 7}, giant: {might: 7}}}
  - A: end turn
expect: {cards: {scout: {might: 2}}}
variants:
  - title: the other way round
    steps: [A: play Convergent Mutation on giant and scout]
    expect: {cards: {scout: {might: 2}, giant: {might: 7}}}
  - title: no second friendly unit
    position: {A: {board: [{might: 2, as: scout}]}, B: {board: [{might: 7}]}}
    steps: [{A: play Convergent Mutation, refused: CR-355}]
---
game: riftbound
title: Progress Day draws four cards, but not in a showdown
proves: [CR-309]
position:
  A: {hand: [Progress Day], board: [{might: 1, as: scout}]}
steps:
  - A: move scout to West
  - {A: play Progress Day, refused: CR-309}
  - A: play Progress Day
expect: {A: {hand: 4}}
---
game: riftbound
title: Promising Future lets each player play one of their top five, paying only its power
proves: [CR-356, CR-417]
position:
  A: {hand: [Promising Future], deck: [Magma Wurm], runes: [], pool: {energy: 5, mind: 1, fury: 1}}
  B: {deck: [Zephyr Sage], runes: [Calm Rune]}
steps:
  - A: play Promising Future
  - A: choose Magma Wurm
  - B: choose Zephyr Sage
expect: {A: {base: [Magma Wurm], power: 0, deck: 9}, B: {base: [Zephyr Sage], runes: 0, deck: 9}}
variants:
  - title: without the power
    position: {B: {runes: []}}
    expect: {A: {base: [Magma Wurm]}, B: {banishment: [Zephyr Sage]}}
  - title: the fifth card is within reach, and each player recycles their other four
    position: {A: {deck: [4x Gust, Magma Wurm, Defy], deck_size: 6}, B: {board: [Karma Channeler]}}
    steps: [A: play Promising Future, A: choose Magma Wurm, B: choose Zephyr Sage, B: choose Karma]
    expect: {A: {base: [Magma Wurm], deck: [Defy, 4x Gust]}, cards: {Karma Channeler: {buffs: 1}}}
---
game: riftbound
title: Seal of Insight pays a Mind power, and no other
proves: [CR-430]
position:
  A: {hand: [Smoke Screen, Rune Prison], board: [Seal of Insight, {might: 5, as: giant}], runes: [], pool: {energy: 2}}
steps:
  - {A: play Rune Prison, refused: CR-357}
  - A: play Smoke Screen on giant
expect: {cards: {giant: {might: 1}, Seal of Insight: {is: exhausted}}}
---
game: riftbound
title: Time Warp gives one extra turn, and is banished
proves: [CR-734]
position:
  A: {hand: [Time Warp]}
steps:
  - A: play Time Warp
  - A: end turn
  - expect: {active: A, turn: 4, A: {banishment: [Time Warp], trash: 0}}
  - A: end turn
expect: {active: B}
---
game: riftbound
title: Time Warp is banished, and not recycled, when Kai'Sa replays it
proves: [CR-417, CR-734]
mode: 2v2
position:
  A: {points: 10, board: ["Kai'Sa, Evolutionary"], trash: [Time Warp], runes: [4x Mind Rune]}
  battlefields: [{card: West, scored_by: [A]}, East, Aspirant's Climb]
steps:
  - A: move Kai'Sa to East
  - A: accept
expect: {A: {points: 11, banishment: [Time Warp], deck: 10}}
---
game: riftbound
title: Unchecked Power exhausts your units, and deals 12 to everybody's at battlefields
proves: [CR-002]
position:
  A: {hand: [Unchecked Power], board: [{might: 1, as: reserve}, {might: 12, at: East, as: mine}]}
  B: {board: [{might: 13, at: West, as: giant}, {might: 1, as: scout}]}
steps:
  - A: play Unchecked Power
expect:
  A: {trash: [Unchecked Power, mine]}
  cards: {reserve: {is: exhausted}, giant: {damage: 12, is_not: exhausted}, scout: {damage: 0}}
