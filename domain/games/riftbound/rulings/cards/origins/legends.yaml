game: riftbound
title: Daughter of the Void gives a power of any domain that pays only for spells
proves: [CR-430]
position:
  A: {legend: Daughter of the Void, hand: [Sabotage, Seal of Unity], runes: [Fury Rune]}
steps:
  - {A: play Seal of Unity, refused: CR-357}
  - A: play Sabotage
expect: {A: {runes: 1, trash: [Sabotage]}, cards: {Daughter of the Void: {is: exhausted}}}
---
game: riftbound
title: Relentless Storm can be exhausted for an exhausted rune when you play a unit of 5 might or more
proves: [CR-383]
position:
  A: {legend: Relentless Storm, hand: [Vanguard Sergeant, Petty Officer], runes: [9x Body Rune]}
steps:
  - A: play Vanguard Sergeant
  - expect: {never: [ability_triggered]}
  - A: play Petty Officer
  - A: accept
expect: {A: {runes: 10, ready runes: 0}, cards: {Relentless Storm: {is: exhausted}}}
variants:
  - title: Mighty only thanks to a friend
    position:
      A: {board: ["Garen, Commander"]}
    steps:
      - A: play Vanguard Sergeant
      - A: accept
    expect: {A: {runes: 10}}
  - title: exhausted already
    position:
      A: {legend: {card: Relentless Storm, exhausted: true}}
    steps:
      - A: play Petty Officer
    expect: {A: {runes: 9}}
  - title: an opponent's unit
    position: {active: B, B: {hand: [Mountain Drake]}}
    steps: [B: play Mountain Drake]
    expect: {B: {board: 1}, never: [ability_triggered]}
---
game: riftbound
title: Loose Cannon draws an extra card if your turn starts with at most one in hand
proves: [CR-315]
position:
  phase: awaken
  A: {legend: Loose Cannon, hand: [Cleave]}
  B: {legend: Loose Cannon}
expect: {A: {hand: 3}, B: {hand: 0}}
variants:
  - title: with two
    position:
      A: {hand: [Cleave, Gust]}
    expect: {A: {hand: 3, deck: 9}}
  - title: the hand is counted on resolution
    position:
      A: {hand: [Gust, Flash]}
    steps:
      - A: play Flash
    expect: {A: {hand: 3, deck: 8}}
  - title: an opponent's hand does not count
    position: {B: {hand: [Gust, Flash]}}
    expect: {A: {hand: 3}}
---
game: riftbound
title: Hand of Noxus gives 1 energy only after you have played a card
proves: [CR-812, CR-430]
position:
  A: {legend: Hand of Noxus, hand: [Seal of Unity, Symbol of the Solari], runes: [], pool: {order: 1}}
steps:
  - {A: play Symbol of the Solari, refused: CR-357}
  - A: play Seal of Unity
  - A: play Symbol of the Solari
expect: {A: {base: 2}, cards: {Hand of Noxus: {is: exhausted}}}
---
game: riftbound
title: Nine-Tailed Fox takes 1 might, but not the last, from each enemy that attacks your battlefield
proves: [CR-466, CR-479]
position:
  active: B
  A: {legend: Nine-Tailed Fox, board: [{might: 9, at: West, stunned: true, as: guard}]}
  B: {board: [{might: 3, as: raider}, {might: 1, as: squire}]}
steps:
  - B: move raider to West with squire
expect: {cards: {raider: {might: 2}, squire: {might: 1}}}
variants:
  - title: her own side attacks
    position:
      active: A
      A: {board: [{might: 9, stunned: true, as: guard}]}
      B: {board: [{might: 3, at: West, as: raider}]}
    steps:
      - A: move guard to West
    expect: {never: [ability_triggered]}
  - title: you defend a battlefield that nobody controls
    position:
      A: {hand: [Ride the Wind], board: [{might: 9, stunned: true, as: guard}]}
    steps:
      - B: move raider to West
      - A: play Ride the Wind on guard to West
    expect: {cards: {raider: {might: 3}}, events: [damage_assigned]}
---
game: riftbound
title: Blind Monk buffs a friend for 1 energy, once a turn
proves: [CR-399, CR-701]
position:
  A: {legend: Blind Monk, board: [{might: 1, as: scout}], runes: [2x Body Rune]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: use Blind Monk
  - resolve
  - {A: use Blind Monk, refused: CR-399}
expect: {A: {ready runes: 1}, cards: {scout: {buffs: 1}}}
---
game: riftbound
title: Unforgiven moves a friend out of base or into it for 2 energy, and not between battlefields
proves: [CR-399, CR-449]
position:
  A: {legend: Unforgiven, board: [{might: 1, exhausted: true, as: scout}, {might: 1, at: East, as: guard}], runes: [2x Calm Rune]}
steps:
  - A: use Unforgiven on scout to West
expect: {A: {West: [scout], ready runes: 0}, cards: {Unforgiven: {is: exhausted}}}
variants:
  - title: from a battlefield
    steps:
      - A: use Unforgiven on guard
      - now: {legal: [Choose base, Cancel]}
      - A: choose base
    expect: {A: {base: [scout, guard]}}
  - title: not an enemy
    position: {B: {board: [{might: 1, as: rival}]}}
    steps: [{A: use Unforgiven on rival, refused: CR-355}]
    expect: {A: {ready runes: 2}}
---
game: riftbound
title: Radiant Dawn buffs a friend when you stun an enemy that was not stunned
proves: [CR-424, CR-701]
position:
  A: {legend: Radiant Dawn, hand: [Rune Prison], board: [{might: 1, as: mine}]}
  B: {board: [{might: 1, as: rival}, {might: 1, stunned: true, as: dazed}]}
steps:
  - A: play Rune Prison on rival
expect: {cards: {mine: {buffs: 1}}}
variants:
  - title: stunned already
    steps:
      - A: play Rune Prison on dazed
    expect: {cards: {mine: {buffs: 0}}}
  - title: a friend
    steps:
      - A: play Rune Prison on mine
    expect: {cards: {mine: {buffs: 0}}}
  - title: an opponent stuns their own
    position: {active: B, B: {hand: [Rune Prison]}}
    steps: [B: play Rune Prison on rival]
    expect: {cards: {rival: {is: stunned}, mine: {buffs: 0}}}
---
game: riftbound
title: Swift Scout lets energy pay for hiding, and fetches your Teemo from the board or the champion zone
proves: [CR-811, CR-399]
position:
  A: {legend: Swift Scout, champion: ["Teemo, Scout"], board: [{might: 1, at: West, as: guard}], runes: [], pool: {energy: 2}}
steps:
  - A: use Swift Scout
  - expect: {A: {hand: ["Teemo, Scout"], energy: 1}}
  - A: hide Teemo at West
expect: {A: {facedown: 1, energy: 0}, cards: {Swift Scout: {is: exhausted}}}
variants:
  - title: one that an opponent has stolen
    position:
      A: {champion: []}
      B: {board: [{card: "Teemo, Scout", owner: A}, "Teemo, Strategist"]}
    steps:
      - A: use Swift Scout
    expect: {A: {hand: ["Teemo, Scout"]}, B: {board: ["Teemo, Strategist"]}}
  - title: power still pays
    position:
      A: {hand: [Block], pool: {energy: 0, fury: 1}}
    steps:
      - A: hide Block at West
    expect: {A: {facedown: [Block], power: 0}}
  - title: an opponent still needs power
    position: {active: B, B: {hand: [Block], board: [{might: 1, at: East}], runes: [], pool: {energy: 1}}}
    steps: [{B: hide Block, refused: CR-357}]
    expect: {B: {hand: 1}}
  - title: another champion, and an opponent's Teemo
    position: {A: {champion: [Vi Destructive]}, B: {champion: [Teemo Scout]}}
    steps: [{A: use Swift Scout, refused: CR-355}]
    expect: {A: {hand: 0}}
---
game: riftbound
title: Herald of the Arcane plays a Recruit for 1 energy, in base or at a battlefield of yours
proves: [CR-399, CR-179]
position:
  A: {legend: Herald of the Arcane, board: [{might: 1, at: West, as: guard}], runes: [Mind Rune]}
steps:
  - A: use Herald of the Arcane
  - A: choose West
expect: {A: {West: [guard, Recruit], ready runes: 0}, cards: {Herald of the Arcane: {is: exhausted}}}
---
game: riftbound
title: Bounty Hunter lets a unit gank for the turn
proves: [CR-810, CR-399]
position:
  A: {legend: Bounty Hunter, board: [{might: 1, at: West, as: scout}]}
steps:
  - {A: move scout to East, refused: CR-810}
  - A: use Bounty Hunter on scout
  - A: move scout to East
  - A: end turn
expect: {A: {East: [scout]}, cards: {scout: {is_not: Ganking}, Bounty Hunter: {is: exhausted}}}
---
game: riftbound
title: The Boss can save a buffed unit of yours for its buff and 1 power, and is readied by a conquer
proves: [CR-369, CR-701]
position:
  A: {legend: The Boss, board: [{might: 1, buffs: 1, as: thug}, {might: 1, as: scout}], runes: [Body Rune]}
  B: {board: [{might: 9, at: West, as: giant}]}
steps:
  - A: move thug to West
  - A: save thug with The Boss
  - expect: {A: {runes: 0}, cards: {thug: {place: base, buffs: 0, damage: 0, is: exhausted}, The Boss: {is: exhausted}}}
  - A: move scout to East
expect: {cards: {The Boss: {is_not: exhausted}}}
variants:
  - title: a unit with no buff
    steps:
      - A: move scout to West
    expect: {A: {trash: [scout], runes: 1}}
  - title: exhausted already
    position:
      A: {legend: {card: The Boss, exhausted: true}}
    steps:
      - A: move thug to West
    expect: {A: {trash: [thug], runes: 1}}
  - title: declined
    steps:
      - A: move thug to West
      - A: decline
    expect: {A: {trash: [thug], runes: 1}}
  - title: a spell's victim is healed, exhausted and recalled
    position:
      A: {hand: [Incinerate], board: [{might: 1, buffs: 1, at: East, as: thug}], runes: [2x Order Rune]}
    steps: [A: play Incinerate on thug, A: save thug with The Boss]
    expect: {A: {runes: 1}, cards: {thug: {place: base, damage: 0, is: exhausted}}}
  - title: the power must be Body or Order
    position: {A: {runes: [Fury Rune]}}
    steps: [A: move thug to West]
    expect: {A: {trash: [thug], runes: 1}}
  - title: a teammate's unit is not saved
    mode: 2v2
    position: {active: C, C: {board: [{might: 1, buffs: 1, as: ally}]}}
    steps: [C: move ally to West]
    expect: {C: {trash: [ally]}}
  - title: an opponent's conquer readies nothing
    position: {active: B, A: {legend: {card: The Boss, exhausted: true}}, B: {board: [{might: 9, as: giant}]}}
    steps: [B: move giant to West]
    expect: {B: {points: 1}, cards: {The Boss: {is: exhausted}}}
---
game: riftbound
title: Dark Child readies two runes as your turn ends, and not as an opponent's does
proves: [CR-317]
position:
  A: {legend: Dark Child, runes: [{card: Fury Rune, exhausted: true}, {card: Chaos Rune, exhausted: true}, {card: Calm Rune, exhausted: true}]}
steps:
  - A: end turn
  - A: choose Fury Rune and Chaos Rune
expect: {active: B, A: {ready runes: 2}}
variants:
  - title: an opponent's turn
    position:
      active: B
    steps:
      - B: end turn
    expect: {active: A, never: [ability_triggered]}
  - title: or none
    steps: [A: end turn, A: done]
    expect: {active: B, A: {ready runes: 0}}
---
game: riftbound
title: Wuju Bladesman gives 2 might to a lone defender, and none to a pair or an attacker
proves: [CR-479]
position:
  active: B
  A: {legend: Wuju Bladesman, board: [{might: 2, at: West, as: guard}]}
  B: {board: [{might: 1, at: West, as: rival}]}
steps:
  - now: {cards: {guard: {might: 4}, rival: {might: 1}}}
expect: {cards: {guard: {might: 2}}}
variants:
  - title: a pair
    position:
      A: {board: [{might: 2, at: West, as: guard}, {might: 2, at: West, keywords: [tank], as: shield}]}
    steps:
      - now: {cards: {guard: {might: 2}}}
  - title: an attacker
    position:
      active: A
    steps:
      - now: {cards: {guard: {might: 2}, rival: {might: 1}}}
---
game: riftbound
title: Lady of Luminosity draws for a spell whose printed energy is 5 or more
proves: [CR-356]
position:
  A: {legend: Lady of Luminosity, hand: [Decisive Strike, Primal Strength, Petty Officer]}
steps:
  - A: play Petty Officer
  - A: play Primal Strength
  - expect: {A: {hand: 1}}
  - A: play Decisive Strike
expect: {A: {hand: [Mega-Mech]}}
variants:
  - title: discounted below 5
    position:
      A: {hand: [Decisive Strike], board: [{card: Eager Apprentice, at: West}]}
    steps:
      - A: play Decisive Strike
  - title: countered
    position:
      B: {hand: [Wind Wall]}
    steps:
      - A: play Decisive Strike
      - B: play Wind Wall on Decisive Strike
    expect: {A: {hand: 2}}
  - title: an opponent's spell
    position: {active: B, B: {hand: [Progress Day]}}
    steps: [B: play Progress Day]
    expect: {A: {hand: 3}, B: {hand: 4}}
---
game: riftbound
title: Might of Demacia draws two when you conquer with at least four units there
proves: [CR-383]
position:
  A: {legend: Might of Demacia, board: [{might: 1, as: scout}, {might: 1, as: squire}, {might: 1, as: guard}, {might: 1, as: page}]}
steps:
  - A: move scout to West with squire, guard and page
expect: {A: {hand: 2}}
variants:
  - title: the fourth stays in base
    steps:
      - A: move scout to West with squire and guard
    expect: {A: {hand: 0, points: 1}}
  - title: an opponent conquers with four
    position:
      active: B
      B: {board: [{might: 1, as: first}, {might: 1, as: second}, {might: 1, as: third}, {might: 1, as: fourth}]}
    steps:
      - B: move first to West with second, third and fourth
    expect: {A: {hand: 0}, B: {points: 1}}
