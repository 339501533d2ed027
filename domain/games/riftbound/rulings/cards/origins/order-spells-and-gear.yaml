game: riftbound
title: Back to Back gives 2 might each to two friends, and needs both
proves: [CR-355]
position:
  A: {hand: [Back to Back], board: [{might: 1, as: scout}, {might: 1, at: West, as: squire}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Back to Back on scout and squire
expect: {cards: {scout: {might: 3}, squire: {might: 3}}}
variants:
  - title: only one friend
    position:
      A: {board: [{might: 1, as: scout}]}
    steps:
      - {A: play Back to Back, refused: CR-355}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Call to Glory gives 3 might, and is free if a buff is spent
proves: [CR-356]
position:
  A: {hand: [Call to Glory], board: [{might: 1, buffs: 1, as: scout}], runes: [3x Order Rune]}
steps:
  - A: play Call to Glory with the extra cost on scout
expect: {A: {ready runes: 3}, cards: {scout: {might: 4, buffs: 0}}}
variants:
  - title: paid for
    steps:
      - A: play Call to Glory on scout
    expect: {A: {ready runes: 0}, cards: {scout: {might: 5, buffs: 1}}}
  - title: only a buff of your own can be spent
    position: {A: {board: [{might: 1, buffs: 1, as: scout}, {might: 1}]}, B: {board: [{might: 1, buffs: 1}]}}
---
game: riftbound
title: Cull the Weak makes each player kill a unit of their own choice, and pays no Deflect
proves: [CR-429, CR-809]
position:
  A: {hand: [Cull the Weak], board: [{might: 1, as: mine}, {might: 1, as: spare}], runes: [2x Order Rune]}
  B: {board: [Pouty Poro, {might: 9, at: West, as: giant}]}
steps:
  - A: play Cull the Weak
  - A: choose mine
  - B: choose Pouty Poro
expect: {A: {board: [spare], runes: 1}, B: {board: [giant]}}
variants:
  - title: the caster has none
    position:
      A: {board: []}
    steps:
      - A: play Cull the Weak
      - B: choose giant
    expect: {B: {trash: [giant]}}
  - title: the caster has not killed the opponent's unit
    position:
      A: {board: [Solari Shrine], trash: [Immortal Phoenix], pool: {energy: 1, fury: 1}}
      B: {board: [{might: 9, at: West, stunned: true, as: giant}]}
    steps:
      - A: play Cull the Weak
    expect: {B: {trash: [giant]}, never: [ability_triggered]}
  - title: the caster has killed their own with a spell
    position:
      A: {board: [{might: 1, as: mine}], trash: [Immortal Phoenix], pool: {energy: 1, fury: 1}}
      B: {board: []}
    steps:
      - A: play Cull the Weak
      - A: accept
    expect: {A: {board: [Immortal Phoenix]}}
---
game: riftbound
title: Hidden Blade kills a unit at a battlefield, and that unit's player draws two
proves: [CR-429]
position:
  A: {hand: [Hidden Blade]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Hidden Blade
expect: {A: {hand: 0}, B: {trash: [giant], hand: 2}}
variants:
  - title: a unit that the caster has stolen
    position:
      A: {board: [{might: 9, at: West, owner: B, as: giant}]}
      B: {board: []}
    expect: {A: {hand: 2}, B: {trash: [giant], hand: 0}}
---
game: riftbound
title: Facebreaker stuns a friend and an enemy that share a battlefield
proves: [CR-424, CR-355]
position:
  A: {hand: [Facebreaker], board: [{might: 1, at: West, as: mine}, {might: 1, as: home}]}
  B: {board: [{might: 5, at: West, as: theirs}, {might: 1, at: East, as: far}]}
steps:
  - A: play Facebreaker on mine
  - {A: choose far, refused: CR-355}
  - A: choose theirs
expect: {A: {base: [mine, home]}, cards: {mine: {is: stunned}, theirs: {is: stunned}}}
variants:
  - title: they are apart
    position:
      B: {board: [{might: 1, at: East, as: far}, {might: 1, as: idle}]}
    steps:
      - {A: play Facebreaker, refused: CR-355}
    expect: {A: {hand: 1}}
  - title: both leave in response
    position: {B: {hand: [Flash], board: [{might: 5, at: West, as: theirs}]}, A: {hand: [Facebreaker, Flash]}}
    steps:
      - A: play Facebreaker on mine and theirs
      - A: play Flash on mine, done
      - B: play Flash on theirs
    expect: {cards: {mine: {is_not: stunned}, theirs: {is_not: stunned}}}
---
game: riftbound
title: Imperial Decree makes any new damage deadly for the turn, to either side
proves: [CR-387]
position:
  A: {hand: [Imperial Decree, Flurry of Blades], board: [{might: 9, at: West, as: mine}]}
  B: {board: [{might: 9, at: East, as: theirs}, {might: 9, damage: 1, as: hurt}]}
steps:
  - A: play Imperial Decree
  - resolve
  - A: play Flurry of Blades
expect: {A: {board: 0}, B: {board: [hurt]}}
variants:
  - title: on the next turn
    position:
      B: {hand: [Flurry of Blades]}
    steps:
      - A: play Imperial Decree
      - A: end turn
      - B: play Flurry of Blades
    expect: {A: {board: 1}, B: {board: 2}}
---
game: riftbound
title: Salvage draws a card whether or not it kills a gear
proves: [CR-355]
position:
  A: {hand: [Salvage]}
  B: {board: [Arena Bar]}
steps:
  - A: play Salvage on Arena Bar
expect: {A: {hand: 1}, B: {trash: [Arena Bar]}}
variants:
  - title: no gear is chosen
    steps:
      - A: play Salvage, done
    expect: {A: {hand: 1}, B: {board: [Arena Bar]}}
  - title: there is none
    position:
      B: {board: []}
    steps:
      - A: play Salvage
    expect: {A: {hand: [Mega-Mech]}}
  - title: its player thinks better of it as it resolves
    steps: [A: play Salvage on Arena Bar, A: decline]
    expect: {A: {hand: 1}, B: {board: [Arena Bar]}}
---
game: riftbound
title: Vengeance kills a unit anywhere, but only in your main phase
proves: [CR-429, CR-309]
position:
  A: {hand: [Vengeance], board: [{might: 1, as: scout}]}
  B: {board: [{might: 9, as: giant}]}
steps:
  - A: move scout to West
  - {A: play Vengeance, refused: CR-309}
  - resolve
  - A: play Vengeance on giant
expect: {B: {trash: [giant]}}
---
game: riftbound
title: Grand Strategem gives 5 might to the friends that are there as it resolves
proves: [CR-479]
position:
  A: {hand: [Grand Strategem, Pakaa Cub], board: [{might: 1, at: West, as: scout}, {might: 2, as: home}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Grand Strategem
  - A: play Pakaa Cub
expect: {cards: {scout: {might: 6}, home: {might: 7}, rival: {might: 1}, Pakaa Cub: {might: 3}}}
---
game: riftbound
title: King's Edict has each other player name a different unit that is not the caster's, and kills them together
proves: [CR-429]
mode: ffa3
position:
  A: {hand: [King's Edict], board: [{might: 1, as: mine}]}
  B: {board: [{might: 1, as: scout}, {might: 1, as: squire}]}
  C: {board: [{might: 9, as: giant}]}
steps:
  - A: play King's Edict
  - B: choose giant
  - now: {decision: C, C: {board: [giant]}, legal: [Choose scout, Choose squire]}
  - C: choose scout
expect: {A: {board: [mine]}, B: {board: [squire]}, C: {board: 0}}
---
game: riftbound
title: Divine Judgment keeps the units, gear, runes and cards in hand that any player picks, and recycles the rest
proves: [CR-417]
position:
  A: {hand: [Divine Judgment], board: [{might: 1, as: mine}], runes: [], pool: {energy: 7, order: 2}}
  B: {hand: [Cleave, Gust, Flash], board: [{might: 1, as: scout}, {might: 1, at: West, as: squire}, {might: 9, as: giant}, Arena Bar, Mistfall, Scrapheap], runes: [Fury Rune, Calm Rune, Mind Rune]}
steps:
  - A: play Divine Judgment
  - A: choose mine and scout
  - B: choose scout and squire
  - A: choose Arena Bar and Mistfall
  - B: choose Arena Bar and Mistfall
  - A: choose Fury Rune and Calm Rune
  - B: choose Fury Rune and Calm Rune
  - B: choose Cleave and Gust
expect:
  A: {board: [mine]}
  B: {board: [scout, squire, Arena Bar, Mistfall], runes: [Fury Rune, Calm Rune], hand: [Cleave, Gust], deck: 13, rune_deck: 7}
  hidden: {A: [Cleave, Gust, Flash]}
variants:
  - title: it is one recycling, so Karma triggers once
    position:
      A: {hand: [Divine Judgment, Cleave, Gust, Flash], board: ["Karma, Channeler", {might: 1, as: mine}, {might: 1, as: spare}]}
      B: {hand: [], board: [], runes: []}
    steps:
      - A: play Divine Judgment
      - A: choose Karma and mine
      - B: choose Karma and mine
      - A: choose Cleave and Gust
      - A: choose mine
    expect: {A: {deck: 12}, events: [{type: ability_triggered, times: 1}]}
  - title: nobody keeps fewer than two
    steps:
      - A: play Divine Judgment
      - resolve
      - A: choose mine and scout
      - {B: choose scout, refused: JC-02}
      - B: choose scout and squire
      - A: choose Arena Bar and Mistfall
      - {B: choose Mistfall, refused: JC-02}
      - B: choose Arena Bar and Mistfall
      - A: choose Fury Rune and Calm Rune
      - {B: choose Fury Rune, refused: JC-02}
      - B: choose Fury Rune and Calm Rune
      - {B: choose Gust, refused: JC-02}
      - B: choose Cleave and Gust
---
game: riftbound
title: Blast of Power kills a unit at a battlefield, and none in base
proves: [CR-429, CR-355]
position:
  A: {hand: [Blast of Power]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Blast of Power
  - {A: choose home, refused: CR-355}
  - A: choose giant
expect: {B: {trash: [giant]}}
---
game: riftbound
title: Recruit the Vanguard plays four Recruits, each in base or at a battlefield of yours
proves: [CR-179]
position:
  A: {hand: [Recruit the Vanguard], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Recruit the Vanguard
  - A: choose West
  - A: choose base
  - A: choose West
  - A: choose West
expect: {A: {West: [guard, Recruit, Recruit, Recruit], base: [Recruit]}}
---
game: riftbound
title: Forge of the Future brings a Recruit, and is killed to recycle as many as four cards from any trashes
proves: [CR-399, CR-417]
position:
  A: {hand: [Forge of the Future], board: [{might: 1, at: West, as: guard}], trash: [Cleave, Gust]}
  B: {trash: [Flash, Rebuke, Charm]}
steps:
  - A: play Forge of the Future
  - expect: {A: {base: [Forge of the Future, Recruit]}}
  - A: use Forge of the Future on Cleave, Flash, Rebuke and Charm
expect: {A: {trash: [Gust, Forge of the Future], deck: 11}, B: {trash: 0, deck: 13}}
variants:
  - title: the Recruit cannot go to a battlefield, and no card need be recycled
    steps:
      - A: play Forge of the Future, pay
      - A: pass
      - B: pass
      - {now: {A: {base: [Forge of the Future, Recruit]}}}
      - A: use Forge of the Future, done
    expect: {A: {trash: 3}, B: {trash: 3}}
---
game: riftbound
title: Symbol of the Solari sends both sides home when your attack leaves both standing
proves: [CR-468, CR-456]
position:
  A: {board: [Symbol of the Solari, {might: 1, at: West, as: mine}]}
  B: {board: [{might: 5, at: West, stunned: true, as: theirs}]}
expect: {A: {West: 0, points: 0}, B: {base: [theirs]}, cards: {West: {is: uncontrolled}}}
variants:
  - title: the defender has it
    position:
      A: {board: [{might: 1, at: West, as: mine}]}
      B: {board: [Symbol of the Solari, {might: 5, at: West, stunned: true, as: theirs}]}
    expect: {A: {base: [mine]}, B: {West: [theirs]}}
  - title: the attack is lost
    position:
      B: {board: [{might: 5, at: West, as: theirs}]}
    expect: {A: {trash: [mine]}, B: {West: [theirs]}}
---
game: riftbound
title: Vanguard Helm passes on the buff of a friend that dies
proves: [CR-701, CR-383]
position:
  A: {hand: [Vengeance], board: [Vanguard Helm, {might: 1, buffs: 1, as: veteran}, {might: 1, as: heir}]}
  B: {board: [{might: 1, buffs: 1, as: rival}]}
steps:
  - A: play Vengeance on veteran
expect: {cards: {heir: {buffs: 1}}}
variants:
  - title: a friend with no buff
    steps:
      - A: play Vengeance on heir
    expect: {never: [ability_triggered]}
  - title: a buffed enemy
    steps:
      - A: play Vengeance on rival
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Baited Hook trades a friend for a free unit, at most 1 might bigger, from your top five cards
proves: [CR-399, CR-417]
position:
  A: {board: [Baited Hook, {might: 3, buffs: 1, as: bait}], deck: [Cleave, Petty Officer, Zephyr Sage, Gust, Flash, Daring Poro], runes: [Order Rune]}
steps:
  - A: use Baited Hook on bait
  - resolve
  - now: {legal: [Choose Petty Officer, Done]}
  - A: choose Petty Officer
  - expect: {A: {base: [Baited Hook, Petty Officer], trash: [bait], runes: 0, deck: 9}}
  - A: end turn
  - B: end turn
expect: {A: {hand: [Daring Poro]}}
variants:
  - title: none is taken
    steps:
      - A: use Baited Hook on bait
      - A: done
    expect: {A: {base: [Baited Hook], deck: 10}}
  - title: the bait is saved
    position:
      A: {board: [Baited Hook, {might: 3, as: bait}, Zhonya's Hourglass]}
    steps:
      - A: use Baited Hook on bait
    expect: {A: {base: [Baited Hook, bait], deck: 10}}
  - title: the bait has gone
    options: {preset: core-1.5}
    position:
      A: {board: [Baited Hook, {might: 3, at: West, as: bait}]}
      B: {hand: [Gust]}
    steps:
      - A: use Baited Hook on bait
      - B: play Gust on bait
    expect: {A: {base: [Baited Hook], deck: 10, hand: [bait]}}
  - title: it costs energy and exhaustion, and takes no enemy
    position: {A: {runes: [2x Order Rune], pool: {order: 1}}, B: {board: [{might: 1, as: rival}]}}
    steps: [{A: use Baited Hook on rival, refused: CR-355}, A: use Baited Hook on bait, A: done]
    expect: {A: {ready runes: 1}, cards: {Baited Hook: {is: exhausted}}}
  - title: the cards are seen though the bait is saved, so Nocturne can be played
    position:
      A: {board: [Baited Hook, {might: 3, as: bait}, Zhonya's Hourglass], deck: [Nocturne Horrifying], runes: [2x Order Rune]}
    steps: [A: use Baited Hook on bait, A: banish Nocturne]
    expect: {A: {base: [Baited Hook, bait, Nocturne Horrifying], runes: 0}}
---
game: riftbound
title: Seal of Unity pays an Order power, and no other
proves: [CR-430]
position:
  A: {hand: [Cull the Weak, Sabotage], board: [Seal of Unity], runes: [2x Fury Rune]}
steps:
  - {A: play Sabotage, refused: CR-357}
  - A: play Cull the Weak
expect: {A: {runes: 2, trash: [Cull the Weak]}, cards: {Seal of Unity: {is: exhausted}}}
