game: riftbound
title: Downstage Dramatics draws 1, and again for 2 more energy
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Downstage Dramatics], runes: [4x Mind Rune]}
steps:
  - A: play Downstage Dramatics, repeat
expect: {A: {hand: 2, ready runes: 0}}
variants:
  - title: not repeated
    steps: [A: play Downstage Dramatics]
    expect: {A: {hand: 1, ready runes: 2}}
---
game: riftbound
title: Eclipse takes 4 might from a unit for the turn, and predicts
proves: [CR-479, CR-437]
options: {preset: core-1.5}
position:
  A: {hand: [Eclipse], deck: [Gust, Defy], deck_size: 2}
  B: {board: [{might: 5, as: giant}]}
steps:
  - A: play Eclipse on giant
  - A: recycle Gust
  - expect: {A: {deck: [Defy, Gust]}, cards: {giant: {might: 1}}}
  - A: end turn
expect: {cards: {giant: {might: 5}}}
---
game: riftbound
title: Eclipse can leave a unit below 0 might, and doubling then changes nothing
proves: [479.4.c]
options: {preset: core-1.5}
position:
  A: {hand: [Last Stand, 2x Discipline], board: [{might: 2, as: scout}]}
  B: {hand: [Eclipse]}
steps:
  - A: play Last Stand on scout
  - B: play Eclipse on scout
  - resolve
  - A: play Discipline on scout
  - A: play Discipline on scout
expect: {cards: {scout: {might: 2}}}
---
game: riftbound
title: Moonlight Affliction takes 10 might from a unit, which kills only one that is damaged
proves: [CR-479, CR-142]
options: {preset: core-1.5}
position:
  A: {hand: [3x Moonlight Affliction], runes: [], pool: {energy: 21}}
  B: {board: [{might: 12, as: giant}, {might: 3, as: scout}, {might: 9, damage: 1, as: wounded}]}
steps:
  - A: play Moonlight Affliction on giant
  - A: play Moonlight Affliction on scout
  - A: play Moonlight Affliction on wounded
expect: {B: {trash: [wounded]}, cards: {giant: {might: 2}}}
---
game: riftbound
title: Sprite Burst plays two ready Sprites, which last until your next turn
proves: [CR-179, CR-816]
options: {preset: core-1.5}
position:
  A: {hand: [Sprite Burst]}
steps:
  - A: play Sprite Burst
  - expect: {A: {base: [2x Sprite]}, events: [{type: token_played, exhausted: false, times: 2}]}
  - A: end turn
  - B: end turn
expect: {A: {base: 0}}
---
game: riftbound
title: Turn to Dust kills a gear as its controller's next turn begins
proves: [CR-816]
options: {preset: core-1.5}
position:
  A: {hand: [Turn to Dust]}
  B: {board: [Orb of Regret, {might: 1, as: squire}]}
steps:
  - {A: play Turn to Dust on squire, refused: CR-355}
  - A: play Turn to Dust on Orb of Regret
  - expect: {B: {trash: 0}}
  - A: end turn
expect: {B: {trash: [Orb of Regret]}}
variants:
  - title: only the printed text of attached gear is inactive
    position: {B: {board: [{card: Soul Sword, "on": squire}, {might: 1, as: squire}]}}
    steps:
      - A: play Turn to Dust on Soul Sword
      - A: end turn
    expect: {B: {trash: [Soul Sword]}}
---
game: riftbound
title: Crescent Strike deals 4 to an enemy at a battlefield, and 1 to the other enemies there
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Crescent Strike], board: [{might: 5, at: West, as: mine}]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 5, at: West, as: guard}, {might: 5, as: reserve}]}
steps:
  - A: play Crescent Strike on West
  - {A: choose reserve, refused: CR-355}
  - {A: choose mine, refused: CR-355}
  - A: choose giant
  - A: pass
  - B: pass
  - now: {cards: {giant: {damage: 4}, guard: {damage: 1}, reserve: {damage: 0}, mine: {damage: 0}}}
---
game: riftbound
title: Deadly Flourish deals 3 to an enemy, and plays an exhausted Gold when it dies this turn
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Deadly Flourish, 2x Hextech Ray], board: [{might: 1, as: mine}]}
  B: {board: [{might: 5, at: West, as: giant}, {might: 1, at: West, as: scout}]}
steps:
  - {A: play Deadly Flourish on mine, refused: CR-355}
  - A: play Deadly Flourish on giant
  - A: play Hextech Ray on scout
  - expect: {A: {base: [mine]}, cards: {giant: {damage: 3}}}
  - A: play Hextech Ray on giant
expect: {A: {base: [mine, Gold]}, cards: {Gold: {is: exhausted}}}
---
game: riftbound
title: Frigid Jewel gives a friendly unit 2 might when you draw your second card of a turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Progress Day], board: [Frigid Jewel, {might: 1, as: scout}]}
  B: {hand: [Consult the Past], board: [{might: 1, as: rival}]}
steps: [A: play Progress Day]
expect: {cards: {scout: {might: 3}}}
variants:
  - title: your first card, and an opponent's second
    position: {A: {hand: [Downstage Dramatics]}}
    steps:
      - A: play Downstage Dramatics
      - B: play Consult the Past
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Sprite Fountain plays a ready Sprite to base when played, and another when it dies
proves: [CR-808, CR-816]
options: {preset: core-1.5}
position:
  A: {hand: [Sprite Fountain], board: [{might: 1, at: West}]}
steps:
  - A: play Sprite Fountain, pay
  - A: pass
  - B: pass
  - now: {A: {base: [Sprite Fountain, Sprite]}, cards: {Sprite: {is_not: exhausted}}}
  - A: end turn
  - B: end turn
expect: {A: {base: [Sprite], trash: [Sprite Fountain]}, cards: {Sprite: {is_not: exhausted}}}
variants:
  - title: killed by a spell
    position: {A: {hand: [Thermo Beam], board: [Sprite Fountain, {might: 1, at: West}]}}
    steps:
      - A: play Thermo Beam
      - A: pass
      - B: pass
      - A: pass
      - B: pass
      - now: {A: {base: [Sprite]}}
    expect: {A: {West: 1}}
---
game: riftbound
title: Smoke and Mirrors swaps two of your units if either is Temporary, and draws in any case
proves: [CR-816, CR-449]
options: {preset: core-1.5}
position:
  A:
    hand: [Smoke and Mirrors]
    board: [{card: Sprite, at: West}, {might: 1, at: West, as: scout}, {might: 5, as: giant}, {might: 2, as: guard}]
  B: {board: [{might: 1, at: East, as: rival}]}
steps:
  - {A: play Smoke and Mirrors on rival, refused: CR-355}
  - A: play Smoke and Mirrors on Sprite
  - {A: choose scout, refused: CR-355}
  - {A: choose rival, refused: CR-355}
  - A: choose giant
expect: {A: {hand: 1, West: [scout, giant], base: [Sprite, guard]}}
variants:
  - title: the second is the Temporary one
    steps: [A: play Smoke and Mirrors on giant and Sprite]
  - title: neither is
    steps: [A: play Smoke and Mirrors on scout and giant]
    expect: {A: {hand: 1, West: [Sprite, scout]}}
---
game: riftbound
title: Smoke and Mirrors from facedown takes its first unit there, and its second anywhere else
proves: [CR-811, 811.1.d.4]
options: {preset: core-1.5}
position:
  A:
    facedown: [Smoke and Mirrors]
    board: [{card: Sprite, at: West}, {might: 1, at: West, as: scout}, {might: 5, as: giant}]
steps:
  - A: play Smoke and Mirrors from facedown
  - {A: choose giant, refused: CR-811}
  - A: choose Sprite
expect: {A: {West: [scout, giant]}}
---
game: riftbound
title: Sumpworks Map draws when an opponent holds or conquers, until your next turn
proves: [CR-471, "470.3"]
options: {preset: core-1.5}
position:
  A: {board: [Sumpworks Map, {might: 1, as: scout}]}
  B: {board: [{might: 5, at: West}, {might: 5, as: giant}]}
steps:
  - A: move scout to East
  - A: end turn
  - expect: {A: {hand: 1}}
  - B: move giant to East
  - expect: {A: {hand: 2}}
  - B: end turn
expect: {A: {base: 0}}
---
game: riftbound
title: Gutter Palace wins as your turn begins with exactly four cards in hand and four units at battlefields
proves: [CR-315]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [4x Gust], board: [Gutter Palace, {card: 4x Recruit, at: West}, {might: 1}]}
  B: {hand: [Cleave], board: [{might: 1, at: East}]}
expect: {winner: A}
variants:
  - title: five cards
    position: {A: {hand: [5x Gust]}}
    expect: {winner: none}
  - title: five units
    position: {A: {board: [Gutter Palace, {card: 5x Recruit, at: West}]}}
    expect: {winner: none}
  - title: an opponent's turn
    position: {active: B}
    expect: {winner: none}
---
game: riftbound
title: Gutter Palace exhausts and discards a card to play a Bird
proves: [CR-399]
options: {preset: core-1.5}
position:
  A: {hand: [Gust], board: [Gutter Palace]}
  B: {hand: [Cleave]}
steps: [A: use Gutter Palace]
expect: {A: {trash: [Gust], base: [Gutter Palace, Bird]}, cards: {Gutter Palace: {is: exhausted}}}
variants:
  - title: no card to discard
    position: {A: {hand: []}}
    steps:
      - {A: use Gutter Palace, refused: CR-357}
    expect: {A: {base: 1}}
---
game: riftbound
title: Sumpworks Map does not draw for a point that a card gives
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Renata Glasc Mastermind, at: West}]}
  B: {board: [Sumpworks Map]}
steps: [A: use Renata Glasc Mastermind score]
expect: {A: {points: 1}, B: {hand: 0}}
