game: riftbound
title: Combat Experience gives 1 might, or 3 at 6 XP
proves: [CR-824]
options: {preset: core-1.5}
position:
  A: {xp: 6, hand: [Combat Experience], board: [{might: 1, as: scout}]}
steps: [A: play Combat Experience on scout]
expect: {cards: {scout: {might: 4}}}
variants:
  - title: 5 XP
    position: {A: {xp: 5}}
    expect: {cards: {scout: {might: 2}}}
---
game: riftbound
title: Double Trouble draws a revealed unit from the top three and recycles the rest, twice for 2 more
proves: [CR-820, CR-417]
options: {preset: core-1.5}
position:
  A:
    hand: [Double Trouble]
    deck: [2x Gust, Pouty Poro, 2x Gust, Magma Wurm, Defy]
    deck_size: 7
    runes: [4x Calm Rune]
steps:
  - A: play Double Trouble, repeat
  - resolve
  - now: {legal: [Choose Pouty Poro, Done]}
  - A: choose Pouty Poro
  - A: choose Magma Wurm
expect: {A: {hand: [Pouty Poro, Magma Wurm], deck: [Defy, 4x Gust], ready runes: 0}, hidden: {B: [Gust]}}
variants:
  - title: nothing is revealed
    steps:
      - A: play Double Trouble
      - A: done
    expect: {A: {hand: 0, deck: 7}, hidden: {B: [Pouty Poro]}}
---
game: riftbound
title: Skyward Strike moves an enemy, and at 6 XP stuns one too
proves: [CR-824, "721.2"]
options: {preset: core-1.5}
cards:
  - name: Spendthrift
    might: 1
    abilities: [activated: {cost: {type: cost, also: [spend_xp: 2]}, do: [draw], timing: reaction}]
position:
  A: {xp: 6, hand: [Skyward Strike], board: [Spendthrift]}
  B: {board: [{might: 1, at: West, as: scout}, {might: 2, as: guard}]}
steps:
  - {A: play Skyward Strike on Spendthrift, refused: CR-355}
  - A: play Skyward Strike on scout
  - {A: choose Spendthrift, refused: CR-355}
  - A: choose guard
  - A: choose base
expect: {B: {base: [scout, guard]}, cards: {guard: {is: stunned}, scout: {is_not: stunned}}}
variants:
  - title: at 5 XP there is no second target
    position: {A: {xp: 5}}
    steps: [A: play Skyward Strike on scout to base]
    expect: {B: {base: [scout, guard]}, events: [{type: target_chosen, times: 1}], never: [unit_stunned]}
  - title: the XP is spent before it resolves
    steps:
      - A: play Skyward Strike on scout and guard to base
      - A: use Spendthrift
    expect: {B: {base: [scout, guard]}, never: [unit_stunned]}
---
game: riftbound
title: Soul Sword gives 1 might, and 1 more at 3 XP
proves: [CR-824, CR-818]
options: {preset: core-1.5}
position:
  A: {xp: 3, board: [Soul Sword, {might: 1, as: squire}], runes: [Calm Rune]}
steps: [A: equip Soul Sword to squire]
expect: {A: {runes: 0}, cards: {squire: {might: 3}}}
variants:
  - title: 2 XP
    position: {A: {xp: 2}}
    expect: {cards: {squire: {might: 2}}}
---
game: riftbound
title: Back Off stuns a unit, and draws only if it was played from hand
proves: [CR-424, CR-811]
options: {preset: core-1.5}
position:
  A: {hand: [Back Off], board: [{might: 1, at: West, as: scout}]}
steps: [A: play Back Off on scout]
expect: {A: {hand: 1}, cards: {scout: {is: stunned}}}
variants:
  - title: from facedown
    position: {A: {hand: [], facedown: [Back Off]}}
    steps: [A: play Back Off from facedown]
    expect: {A: {hand: 0}, cards: {scout: {is: stunned}}}
---
game: riftbound
title: Back Off draws for a player who takes it over, as it was still played from hand
proves: [135.2.b.7]
options: {preset: core-1.5}
position:
  A: {hand: [Back Off], board: [{might: 1, as: scout}]}
  B: {hand: [Mystic Reversal]}
steps:
  - A: play Back Off on scout
  - B: play Mystic Reversal
  - B: decline
expect: {A: {hand: 0}, B: {hand: 1}}
---
game: riftbound
title: Flurry of Feathers counters a spell, or else plays four Birds
proves: [CR-355, CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Progress Day]}
  B: {hand: [Flurry of Feathers]}
steps:
  - A: play Progress Day
  - B: play Flurry of Feathers, counter
expect: {A: {hand: 0}, B: {base: 0}}
variants:
  - title: the Birds
    steps:
      - A: play Progress Day
      - B: play Flurry of Feathers, birds
    expect: {A: {hand: 4}, B: {base: [4x Bird]}}
---
game: riftbound
title: Forgotten Signpost moves a unit of yours to another that you exhaust for it
proves: [CR-357, CR-806]
options: {preset: core-1.5}
position:
  A: {board: [Forgotten Signpost, {might: 1, at: West, as: scout}, {might: 5, as: giant}]}
  B: {board: [{might: 9, at: West, as: guard}]}
steps:
  - A: use Forgotten Signpost
  - now: {legal: [Choose scout, Choose giant, Cancel]}
  - A: choose scout
  - A: pass
  - B: pass
  - now: {A: {West: [scout, giant]}, cards: {scout: {is: exhausted}, giant: {is_not: exhausted}}}
  - now: {cards: {Forgotten Signpost: {is: exhausted}}}
variants:
  - title: the exhausted unit is not the one to move
    steps:
      - A: use Forgotten Signpost
      - A: choose scout
      - {A: choose scout, refused: 355.9.b}
  - title: one unit cannot be both
    position: {A: {board: [Forgotten Signpost, {might: 1, at: West}]}}
    steps:
      - {A: use Forgotten Signpost, refused: CR-355}
  - title: no unit is ready
    position: {A: {board: [Forgotten Signpost, {might: 1, at: West, exhausted: true}, {might: 5, exhausted: true}]}}
    steps:
      - {A: use Forgotten Signpost, refused: true}
---
game: riftbound
title: Friendship gives 1 might for each of Bird, Cat, Dog and Poro among your units
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Friendship], board: [Bird, Frisky Hunter, Mosstomper, 2x Pouty Poro, {might: 1, as: scout}]}
steps: [A: play Friendship on scout]
expect: {cards: {scout: {might: 5}}}
variants:
  - title: an opponent's do not count
    position: {A: {board: [{might: 1, as: scout}]}, B: {board: [Bird]}}
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Honeyfruit enters exhausted, and adds 1 power, or 1 energy too at 6 XP
proves: [CR-430, CR-824]
options: {preset: core-1.5}
position:
  A: {hand: [Honeyfruit]}
steps: [A: play Honeyfruit]
expect: {cards: {Honeyfruit: {is: exhausted}}}
variants:
  - title: at 5 XP it pays a power on an opponent's turn, but no energy
    position:
      active: B
      A: {xp: 5, hand: [Defy, En Garde], board: [Honeyfruit, {might: 1}], runes: [], pool: {energy: 1}}
      B: {hand: [Meditation]}
    steps:
      - B: play Meditation
      - A: play Defy
      - {A: play En Garde, refused: CR-357}
    expect: {B: {hand: 0}, cards: {Honeyfruit: {is: exhausted}}}
  - title: at 5 XP it cannot pay both
    position: {A: {xp: 5, hand: [Vault Breaker], board: [Honeyfruit, {might: 1}], runes: []}}
    steps:
      - {A: play Vault Breaker, refused: CR-357}
    expect: {A: {hand: 1}}
  - title: at 6 XP it pays both
    position: {active: B, A: {xp: 6, hand: [Defy], board: [Honeyfruit], runes: []}, B: {hand: [Meditation]}}
    steps:
      - B: play Meditation
      - A: play Defy
    expect: {B: {hand: 0}, cards: {Honeyfruit: {is: exhausted}}}
---
game: riftbound
title: Tricksy Tentacles moves enemies of 8 might in all, from anywhere, to one location
proves: [CR-355, "355.11"]
options: {preset: core-1.5}
position:
  A: {hand: [Tricksy Tentacles], board: [{might: 1, as: mine}]}
  B: {board: [{might: 5, at: West, as: giant}, {might: 3, as: guard}, {might: 4, as: brute}, {might: 1, as: scout}]}
steps:
  - {A: play Tricksy Tentacles on mine, refused: CR-355}
  - A: play Tricksy Tentacles on giant
  - {A: choose brute, refused: CR-355}
  - A: choose guard
  - A: choose East
expect: {B: {East: [giant, guard], base: [brute, scout]}}
variants:
  - title: no units
    steps:
      - A: play Tricksy Tentacles, done
    expect: {A: {trash: 1}, never: [unit_moved]}
  - title: they have one controller
    mode: ffa3
    position: {C: {board: [{might: 1, as: stranger}]}}
    steps:
      - A: play Tricksy Tentacles on giant
      - {A: choose stranger, refused: CR-355}
      - A: done
      - A: choose base
    expect: {B: {West: 0}}
