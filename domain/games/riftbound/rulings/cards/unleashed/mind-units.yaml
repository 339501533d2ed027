game: riftbound
title: Dramatic Visionary predicts 2 when it dies
proves: [CR-808, CR-437]
options: {preset: core-1.5}
position:
  A: {board: [Dramatic Visionary], deck: [Gust, Cleave, Defy], deck_size: 3}
  B: {board: [{might: 9, at: West}]}
steps:
  - A: move Dramatic Visionary to West
  - A: recycle Cleave
  - A: keep Gust
expect: {A: {deck: [Gust, Defy, Cleave]}}
---
game: riftbound
title: Fate Weaver draws a revealed spell of 4 energy or more from the top four
proves: [CR-417]
options: {preset: core-1.5}
position:
  A: {hand: [Fate Weaver], deck: [Gust, Mega-Mech, Smoke Screen, Consult the Past, Defy], deck_size: 5}
steps:
  - A: play Fate Weaver
  - resolve
  - now: {legal: [Choose Consult the Past, Done]}
  - A: choose Consult the Past
  - expect: {A: {hand: [Consult the Past]}, hidden: {B: [Gust]}}
  - A: end turn
  - B: end turn
expect: {A: {hand: [Consult the Past, Defy]}}
---
game: riftbound
title: Icevale Archer may pay 1 energy as she attacks to take 1 might from a unit there
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Icevale Archer], runes: [Mind Rune]}
  B: {board: [{might: 2, at: West, as: guard}, {might: 2, as: reserve}]}
steps:
  - A: move Icevale Archer to West
  - A: accept
  - {A: choose reserve, refused: CR-355}
  - A: choose guard
expect: {A: {West: [Icevale Archer], ready runes: 0}, B: {trash: [guard]}, events: [guard takes 2, Archer takes 1]}
variants:
  - title: declined
    steps:
      - A: move Icevale Archer to West
      - A: decline
    expect: {A: {trash: 1, ready runes: 1}}
---
game: riftbound
title: Ruined Rex deals 4 to an enemy when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [Ruined Rex, {might: 5, as: mine}]}
  B: {board: [{might: 5, as: giant}]}
steps: [A: play Vengeance on Ruined Rex]
expect: {cards: {giant: {damage: 4}, mine: {damage: 0}}}
---
game: riftbound
title: Spectral Centaur gains 2 might for the turn when another friendly unit dies
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Spectral Centaur, {might: 1, at: West}]}
  B: {board: [{might: 1, at: West}]}
expect: {A: {trash: 1}, B: {trash: 1}, cards: {Spectral Centaur: {might: 7}}}
---
game: riftbound
title: Chakram Dancer gives Shield to your other units where she is played
proves: [CR-822, CR-807]
options: {preset: core-1.5}
position:
  active: B
  A: {hand: [Chakram Dancer], board: [{might: 2, at: West, as: scout}, {might: 2, as: reserve}]}
  B: {board: [{might: 9, at: West, as: raider}]}
steps:
  - A: play Chakram Dancer to West, pay
  - A: pass
  - B: pass
  - now: {cards: {scout: {might: 3}, Chakram Dancer: {might: 3}}}
  - now: {cards: {reserve: {is_not: Shield}, raider: {is_not: Shield}}}
---
game: riftbound
title: Gustwalker has 1 more might and Ganking at 3 XP
proves: [CR-824, 727.1.b.2]
options: {preset: core-1.5}
position:
  A: {xp: 3, board: [{card: Gustwalker, at: West}]}
steps: [A: move Gustwalker to East]
expect: {A: {xp: 5}, cards: {Gustwalker: {might: 4}}}
variants:
  - title: 2 XP
    position: {A: {xp: 2}}
    steps:
      - {A: move Gustwalker to East, refused: true}
    expect: {cards: {Gustwalker: {might: 3}}}
---
game: riftbound
title: Petal Pixie has 1 more might for each of your Temporary units at her battlefield
proves: [CR-816]
options: {preset: core-1.5}
position:
  A: {board: [{card: Petal Pixie, at: West}, {card: Sprite, at: West}, {card: Sprite, at: West}, Sprite]}
  B: {board: [{card: Sprite, at: West}]}
steps: [now: {cards: {Petal Pixie: {might: 4}}}]
variants:
  - title: in base
    position: {A: {board: [Petal Pixie, Sprite]}}
    steps: [now: {cards: {Petal Pixie: {might: 2}}}]
---
game: riftbound
title: Soul Shepherd gives your token units 1 might
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {board: [Soul Shepherd, {card: Sprite, at: West}]}
  B: {board: [Recruit]}
expect: {cards: {Sprite: {might: 4}, Soul Shepherd: {might: 3}, Recruit: {might: 1}}}
---
game: riftbound
title: Diana, Lunari may pay 1 energy as a showdown begins beside her, to predict and draw a revealed spell
proves: [CR-437]
options: {preset: core-1.5}
position:
  A: {board: [Diana Lunari, {might: 1, as: scout}], deck: [Magma Wurm, Gust], runes: [Mind Rune]}
steps:
  - A: move Diana to West
  - A: accept
  - A: recycle Magma Wurm
expect: {A: {hand: [Gust], ready runes: 0}}
variants:
  - title: a unit stays on top
    steps:
      - A: move Diana to West
      - A: accept
      - A: keep Magma Wurm
    expect: {A: {hand: 0}, events: [{type: cards_revealed, text: Magma Wurm}]}
  - title: a showdown elsewhere
    steps: [A: move scout to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Hwei, Brooding Painter draws and discards as he moves, with a reward for the discarded card's type
proves: [CR-387, 388.1.b]
options: {preset: core-1.5}
position:
  A:
    hand: [Gust, Orb of Regret]
    board: [Hwei Brooding Painter]
    deck: [Pouty Poro]
    runes: [{card: Mind Rune, exhausted: true}, {card: Calm Rune, exhausted: true}, {card: Fury Rune, exhausted: true}]
steps:
  - A: move Hwei to West
  - A: choose Gust
expect: {A: {hand: 3, ready runes: 0}, cards: {Hwei Brooding Painter: {might: 5}}}
variants:
  - title: a gear
    steps:
      - A: move Hwei to West
      - A: choose Orb of Regret
      - A: choose Mind Rune
      - A: choose Calm Rune
    expect: {A: {hand: 2, ready runes: 2}, cards: {Hwei Brooding Painter: {might: 5}}}
  - title: a gear, and no runes are chosen
    steps:
      - A: move Hwei to West
      - A: choose Orb of Regret
      - A: done
    expect: {A: {hand: 2, ready runes: 0}}
  - title: a unit
    steps:
      - A: move Hwei to West
      - A: choose Pouty Poro
    expect: {A: {hand: 2, ready runes: 0}, cards: {Hwei Brooding Painter: {might: 8}}}
---
game: riftbound
title: Keeper of Masks plays two Reflections that become its copies, and play none of their own
proves: [CR-387, CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Keeper of Masks], board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Keeper of Masks to West
  - expect: {A: {West: 4, base: 0}}
  - A: end turn
  - B: end turn
expect: {A: {West: [scout]}}
variants:
  - title: it has gone before they can copy it
    position: {B: {hand: [Gust]}}
    steps:
      - A: play Keeper of Masks to West
      - A: pass
      - B: pass
      - B: play Gust on Keeper of Masks
      - resolve
      - A: end turn
      - B: end turn
    expect: {A: {West: [scout, 2x Reflection]}}
---
game: riftbound
title: Lillia, Fae Fawn leaves a Sprite at the location that she moves from
proves: [CR-179, 359.3.f.3]
options: {preset: core-1.5}
position:
  A: {board: [{card: Lillia Fae Fawn, at: West}]}
  B: {hand: [Gust]}
steps: [A: move Lillia to base]
expect: {cards: {Sprite: {place: West, is: [Temporary, exhausted]}, West: {is: controlled by A}}}
variants:
  - title: she is returned to hand in response
    position: {A: {board: [Lillia Fae Fawn, {might: 1, at: East}]}}
    steps:
      - A: move Lillia to West
      - B: play Gust on Lillia
    expect: {A: {hand: [Lillia Fae Fawn], base: [Sprite]}}
---
game: riftbound
title: Sprite Queen plays a ready Sprite to base when played, and as each of your turns begins
proves: [CR-179, CR-315]
options: {preset: core-1.5}
position:
  A: {hand: [Sprite Queen], board: [{might: 1, at: West}]}
steps:
  - A: play Sprite Queen to West, pay
  - A: pass
  - B: pass
  - now: {A: {base: [Sprite]}, cards: {Sprite: {is_not: exhausted}}}
  - A: end turn
  - expect: {A: {base: [Sprite]}}
  - B: end turn
expect: {A: {base: [Sprite]}, cards: {Sprite: {is_not: exhausted}}, events: [{type: token_played, times: 2}]}
variants:
  - title: the Sprite has no choice of location
    position: {phase: awaken, A: {hand: [], board: [{card: Sprite Queen, at: West}]}}
    steps:
      - A: pass
      - B: pass
      - now: {A: {base: [Sprite]}}
    expect: {A: {West: 1}}
---
game: riftbound
title: Zilean, Time Mage may add a copy to one token unit each turn, while he is at a battlefield
proves: [CR-369, "446.3", "375", 371.2.b]
options: {preset: core-1.5}
position:
  A: {hand: [2x Sprite Call], board: [{card: Zilean Time Mage, at: West}]}
steps:
  - A: play Sprite Call
  - A: apply Zilean
  - resolve
  - A: play Sprite Call
expect: {A: {base: [3x Sprite]}, events: [{type: token_played, exhausted: false, times: 3}]}
variants:
  - title: declining keeps it for later
    steps:
      - A: play Sprite Call
      - A: decline
      - resolve
      - A: play Sprite Call
      - A: apply Zilean
  - title: in base
    position: {A: {board: [Zilean Time Mage]}}
    steps: [A: play Sprite Call]
    expect: {A: {base: 2}}
  - title: an opponent's token
    position: {active: B, B: {hand: [Sprite Call]}}
    steps: [B: play Sprite Call]
    expect: {A: {base: 0}, B: {base: [Sprite]}}
  - title: a gear token
    position: {A: {hand: [Deadly Flourish]}, B: {board: [{might: 1}]}}
    steps: [A: play Deadly Flourish]
    expect: {A: {base: [Gold]}}
  - title: what the card goes on to do to its tokens is done to the copy too
    position: {A: {hand: [Keeper of Masks]}}
    steps:
      - A: play Keeper of Masks
      - A: apply Zilean
      - expect: {A: {base: 4}}
      - A: end turn
      - B: end turn
    expect: {A: {base: 0}}
---
game: riftbound
title: Blue Sentinel makes your hold effects at its battlefield trigger twice, and so adds 2 power
proves: [CR-383, CR-430]
options: {preset: core-1.5}
cards:
  - {name: Encore, kind: spell, effects: [trigger: {what: {every: [your, unit]}, moment: holds}]}
position:
  phase: awaken
  A: {board: [{card: Blue Sentinel, at: Grove of the God-Willow}]}
  B: {board: [Sumpworks Map]}
steps:
  - expect: {A: {power: 2, hand: 3}, B: {hand: 1}}
  - A: move Blue Sentinel to base
  - A: end turn
  - B: end turn
expect: {A: {power: 0}, cards: {Blue Sentinel: {is: Shield 2}}}
variants:
  - title: a hold elsewhere
    position: {A: {board: [Blue Sentinel, {card: Voracious Gromp, at: Grove of the God-Willow}]}}
    steps: [resolve]
    expect: {A: {xp: 3, hand: 2, power: 0}}
  - title: conquering is not holding
    position: {phase: main, A: {board: [Blue Sentinel, Voracious Gromp]}}
    steps: [A: move Blue Sentinel to West with Voracious Gromp]
    expect: {A: {xp: 3}}
  - title: set off later in the turn, it waits for your next one
    position: {phase: main, A: {hand: [Encore], board: [Blue Sentinel]}}
    steps:
      - A: play Encore
      - A: end turn
      - expect: {A: {power: 0}}
      - B: end turn
    expect: {A: {power: 1}}
---
game: riftbound
title: Jhin, Meticulous Killer can be played for 1 power once you have spent 4 energy on a spell
proves: [356.1.a]
options: {preset: core-1.5}
position:
  A: {hand: [Jhin Meticulous Killer, Consult the Past], runes: [], pool: {energy: 4, mind: 1}}
steps:
  - A: play Consult the Past
  - resolve
  - A: play Jhin
expect: {A: {base: [Jhin Meticulous Killer], power: 0}, events: [cards_looked_at]}
variants:
  - title: a cheap spell, and an opponent's dear one
    position: {A: {hand: [Jhin Meticulous Killer, Downstage Dramatics]}, B: {hand: [Consult the Past]}}
    steps:
      - A: play Downstage Dramatics
      - B: play Consult the Past
      - resolve
      - {A: play Jhin, refused: CR-357}
    expect: {A: {base: 0}}
---
game: riftbound
title: LeBlanc, Everywhere at Once keeps your Temporary units at her battlefield alive
proves: [CR-816]
options: {preset: core-1.5}
position:
  phase: awaken
  A:
    board:
      - {card: LeBlanc Everywhere at Once, at: West}
      - {card: Petal Pixie, at: West}
      - {card: Sprite, at: West}
      - Sprite
expect: {A: {West: 3, base: 0}, cards: {Petal Pixie: {might: 3}, LeBlanc Everywhere at Once: {is: Backline}}}
variants:
  - title: in base
    position: {A: {board: [LeBlanc Everywhere at Once, Sprite]}}
    expect: {A: {base: 1}}
  - title: an opponent's Temporary gear at her battlefield
    position:
      phase: main
      A: {hand: [Turn to Dust]}
      B: {board: [{card: Bomb, at: West}]}
    steps:
      - A: play Turn to Dust on Bomb
      - A: end turn
      - B: choose Petal Pixie
    expect: {B: {West: 0}}
