game: riftbound
title: Neeko, Blending In played from an opponent's trash brings one of her new controller's legends
answer: Riot's Radiance FAQ says so. The legends that her owner chose have no part in it.
options: {preset: core-1.5}
position:
  A: {legend: Loose Cannon, spare_legends: [Bounty Hunter], board: [Kharox]}
  B: {spare_legends: [Blind Monk], trash: ["Neeko, Blending In"]}
steps:
  - A: empower Kharox
  - A: accept
  - A: choose Neeko
  - expect: {legal: [Choose Bounty Hunter]}
  - A: choose Bounty Hunter
expect: {A: {legend: [Loose Cannon, Bounty Hunter]}, hidden: {A: [Blind Monk]}}
variants:
  - title: a deck that brings none gets none
    position: {A: {spare_legends: []}}
    steps:
      - A: empower Kharox
      - A: accept
      - A: choose Neeko
    expect: {A: {legend: [Loose Cannon], base: [Kharox, "Neeko, Blending In"]}}
---
game: riftbound
title: Neeko, Blending In shows only the legend that she brings, and each legend goes with its own Neeko
proves: [440.3.b, 440.3.c]
options: {preset: core-1.5}
position:
  A:
    legend: Loose Cannon
    spare_legends: [Blind Monk, Bounty Hunter, The Exile]
    hand: [{card: "Neeko, Blending In", as: first}, {card: "Neeko, Blending In", as: second}, Vengeance]
    pool: {energy: 16}
steps:
  - A: play first
  - A: choose Blind Monk
  - A: play second
  - A: choose Bounty Hunter
  - A: play Vengeance on first
expect: {A: {legend: [Loose Cannon, Bounty Hunter]}, hidden: {B: [The Exile], public: [The Exile]}}
variants:
  - title: a legend that ceased to exist can be brought again, and is ready
    position: {A: {board: [{might: 1, as: page}], hand: [{card: "Neeko, Blending In", as: first}, Temporal Breach]}}
    steps:
      - A: play first
      - A: choose Blind Monk
      - A: use Blind Monk on page
      - A: play Temporal Breach on first
      - A: choose Blind Monk
    expect: {A: {legend: [Loose Cannon, Blind Monk]}, cards: {Blind Monk: {is_not: exhausted}}}
  - title: with every legend already there, another Neeko brings none
    position: {A: {spare_legends: [Blind Monk]}}
    steps:
      - A: play first
      - A: choose Blind Monk
      - A: play second
    expect: {A: {legend: [Loose Cannon, Blind Monk]}}
---
game: riftbound
title: Neeko, Blending In brings a legend whose abilities work, and which counts as "your legend"
proves: [355.10.g]
options: {preset: core-1.5}
position:
  A:
    legend: {card: Loose Cannon, exhausted: true}
    spare_legends: [Blind Monk, The Exile]
    hand: ["Neeko, Blending In", Pouty Poro]
    board: [{might: 1, as: page}, {might: 1, at: West}]
  battlefields: [West, Hall of Legends]
steps:
  - A: play Neeko
  - A: choose Blind Monk
  - A: use Blind Monk on page
  - A: move page to Hall of Legends
  - A: accept
  - expect: {legal: [Choose Loose Cannon, Choose Blind Monk], chain: 0}
  - A: choose Blind Monk
expect: {cards: {Blind Monk: {is_not: exhausted}, Loose Cannon: {is: exhausted}}}
variants:
  - title: a passive ability
    steps:
      - A: play Neeko
      - A: choose The Exile
      - A: play Pouty Poro to West
    expect: {cards: {Pouty Poro: {is_not: exhausted}}}
---
game: riftbound
title: Seraphic Wyvern's extra rune does not count as one that Mobilize failed to channel
answer: Riot's Radiance FAQ says so.
proves: [359.3.e.14.c]
options: {preset: core-1.5}
position:
  A: {board: [Seraphic Wyvern], hand: [Mobilize], rune_deck_size: 1}
steps:
  - A: play Mobilize
expect: {A: {hand: 0, rune_deck: 0}}
---
game: riftbound
title: Iron Revenant can pay for Meticulous Restorationist's play from the trash
answer: Riot's Radiance FAQ says so.
proves: [356.1.a]
options: {preset: core-1.5}
position:
  A: {legend: Iron Revenant, hand: [Mega-Mech], trash: [Meticulous Restorationist, Pouty Poro], runes: [7x Fury Rune]}
steps:
  - A: play Mega-Mech
  - A: accept
expect: {A: {base: [Mega-Mech, Meticulous Restorationist], banishment: [Pouty Poro]}}
---
game: riftbound
title: Hunters' Circle and The Exile go by where Baron Nashor is played, though he enters the Baron Pit
answer: Riot's Radiance FAQ says so.
options: {preset: core-1.5}
position:
  A: {legend: The Exile, hand: [Baron Nashor], board: [{might: 1, at: "Hunters' Circle"}], runes: [9x Chaos Rune]}
steps:
  - A: play Baron Nashor to Hunters' Circle
expect: {A: {Baron Pit: [Baron Nashor]}, cards: {Baron Nashor: {is_not: exhausted}}}
variants:
  - title: he was the first unit played there, so the next pays in full
    position: {A: {hand: [Baron Nashor, Pouty Poro], runes: [], pool: {energy: 11, chaos: 3}}}
    steps:
      - A: play Baron Nashor to Hunters' Circle
      - A: play Pouty Poro to Hunters' Circle
    expect: {A: {energy: 0}}
  - title: Rakelstake sees him played there too
    position: {A: {board: [{might: 1, at: Rakelstake}], runes: [12x Chaos Rune], deck: [Gust]}}
    steps:
      - A: play Baron Nashor to Rakelstake
      - A: recycle Gust
  - title: played to base, he was not played to a battlefield for Hold 'Em
    position: {A: {hand: [Baron Nashor, "Hold 'Em"], runes: [], pool: {energy: 13, chaos: 3}}}
    steps:
      - A: play Baron Nashor to base
      - A: play Hold 'Em on Baron Nashor
    expect: {A: {energy: 0}, cards: {Baron Nashor: {is: exhausted}}}
---
game: riftbound
title: Riven, Broken Blade's trigger for a standard move goes on the chain before those of the move itself
answer: The cost comes before the move, as Riot's Radiance FAQ says.
options: {preset: core-1.5}
position:
  A: {board: ["Riven, Broken Blade", Eclipse Dragon, {might: 1, at: West}], runes: [Calm Rune]}
steps:
  - A: move Eclipse Dragon to West with Riven
  - now: {legal: [Choose buff, Choose ready]}
  - A: choose buff
  - now: {chain: [Riven, Eclipse Dragon]}
expect: {A: {hand: 1}, cards: {"Riven, Broken Blade": {buffs: 1}}}
---
game: riftbound
title: Gravity Field charges the player who is told to move, whoever's unit it is
answer: Riot's Radiance FAQ says so.
proves: ["412.1"]
options: {preset: core-1.5}
position:
  A: {board: [{card: Gravity Field, at: West}, {card: Angler Wyrm, at: West}], hand: [Charm]}
  B: {board: [{might: 1, as: prey}], runes: [2x Fury Rune]}
steps:
  - A: play Charm on prey to West
expect: {B: {trash: [prey], runes: 2, ready runes: 2}}
variants:
  - title: Angler Wyrm's victim pays
    steps:
      - A: use Angler Wyrm
      - B: pay
    expect: {B: {trash: [prey], runes: 1}}
  - title: or declines, and nothing moves
    steps:
      - A: use Angler Wyrm
      - B: cancel
    expect: {B: {base: [prey], runes: 2}}
  - title: a standard move that is not paid for exhausts nothing
    position: {active: B}
    steps:
      - B: move prey to West
      - B: cancel
    expect: {B: {base: [prey], runes: 2}, cards: {prey: {is_not: exhausted}}}
---
game: riftbound
title: Angler Wyrm cannot move the wearer of Jagged Cutlass, although its controller performs the move
proves: [412.5.a]
options: {preset: core-1.5}
position:
  A: {board: [{card: Angler Wyrm, at: West}]}
  B: {board: [{might: 1, as: pirate}, {card: Jagged Cutlass, "on": pirate}, {might: 1, as: prey}]}
steps:
  - A: use Angler Wyrm
expect: {B: {trash: [prey]}, cards: {pirate: {place: base}}}
---
game: riftbound
title: Ekko, Revolutionary comes back under the player who took control of him
answer: Riot's Radiance FAQ says so.
options: {preset: core-1.5}
position:
  A: {board: [{card: "Ekko, Revolutionary", owner: B, at: West}], hand: [Cleave]}
steps:
  - A: use Ekko
expect: {A: {base: ["Ekko, Revolutionary"]}, B: {banishment: 0}}
---
game: riftbound
title: Mordekaiser, Twice Slain can be saved by killing a friend that was to die with him
proves: [373.1.a]
options: {preset: core-1.5}
position:
  A: {board: ["Mordekaiser, Twice Slain", {might: 1, as: page}], hand: [Singularity]}
steps:
  - A: play Singularity on Mordekaiser and page
  - A: save Mordekaiser
  - A: choose page
expect: {A: {base: ["Mordekaiser, Twice Slain"], trash: [page, Singularity]}}
variants:
  - title: the cost is paid though Endless Riches banishes the friend
    position: {A: {board: ["Mordekaiser, Twice Slain", {might: 1, as: page}, Endless Riches], hand: [Vengeance]}}
    steps:
      - A: play Vengeance on Mordekaiser
      - A: save Mordekaiser
      - A: choose page
    expect: {A: {base: ["Mordekaiser, Twice Slain", Endless Riches], trash: 0, banishment: [page, Vengeance]}}
---
game: riftbound
title: Jarvan IV, Royal Heir has no battlefield once he is in base, and so moves nobody
proves: [359.3.f.2]
options: {preset: core-1.5}
position:
  A: {board: [{card: "Jarvan IV, Royal Heir", as: heir}, {might: 1, at: East, as: page}], hand: [Flash]}
  B: {board: [{might: 1, at: West}]}
steps:
  - A: move heir to West
  - A: accept
  - A: choose page
  - A: play Flash on heir
  - A: done
expect: {A: {East: [page], base: [heir]}}
---
game: riftbound
title: Bedeviling Stranger from facedown returns nobody if it has left the board in response
proves: [811.1.d.3.a]
options: {preset: core-1.5}
position:
  active: B
  A: {facedown: [{card: Bedeviling Stranger, at: West}], board: [{might: 1, at: West}, {might: 1, at: West}]}
  B: {hand: [Gust], board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}]}
steps:
  - A: play Bedeviling Stranger from facedown
  - A: choose one
  - B: play Gust on Bedeviling Stranger
expect: {A: {hand: [Bedeviling Stranger]}, B: {hand: 0}}
---
game: riftbound
title: Seraphine, Not Alone survives combat damage that is lethal only once her exhausted friends have died
options: {preset: core-1.5}
position:
  active: B
  A: {board: [{card: "Seraphine, Not Alone", at: West}, {card: 3x Recruit, at: West, exhausted: true}]}
  B: {board: [{might: 6, as: raider}]}
steps:
  - B: move raider to West
  - B: assign Recruit
  - B: assign Recruit
  - B: assign Recruit
expect: {A: {West: ["Seraphine, Not Alone"]}}
---
game: riftbound
title: Cataclysm stops a spell that an effect tells an opponent to play
options: {preset: core-1.5}
position:
  A: {hand: [Cataclysm], board: [{might: 9, as: giant}]}
  B: {board: [{card: Clocktower Guardian, at: West}], deck: [Dredge Up]}
steps:
  - A: play Cataclysm on giant to West
  - B: accept
expect: {B: {banishment: [Dredge Up], hand: 0}}
---
game: riftbound
title: Hunting Blind pulls nobody once it has left the battlefield
options: {preset: core-1.5}
cards:
  - {name: Pack Up, kind: spell, keywords: [reaction], effects: [{recall: {what: {target: {words: [gear]}}}}]}
position:
  A: {hand: [Hunting Blind, Pack Up]}
  B: {board: [{might: 1, at: East, as: prey}]}
steps:
  - A: play Hunting Blind to West
  - A: accept
  - A: play Pack Up on Hunting Blind
expect: {B: {East: [prey]}}
---
game: riftbound
title: Ruined Monastery channels even with no card to discard
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: page}], runes: [Fury Rune]}
  battlefields: [West, Ruined Monastery]
steps:
  - A: move page to Ruined Monastery
  - A: accept
expect: {A: {runes: 2}}
---
game: riftbound
title: Rakelstake's trigger belongs to the player who predicts, whoever controls the battlefield
proves: [190.6.c]
options: {preset: core-1.5}
position:
  A: {hand: [Banner of Conquest], deck: [Gust]}
  B: {board: [{might: 1, at: Rakelstake}]}
steps:
  - A: play Banner of Conquest to Rakelstake, pay
  - now: {chain: 1, decision: A}
  - A: recycle Gust
expect: {chain: 0}
---
game: riftbound
title: Primordial Roar deals nothing, not even bonus damage, if no unit was shown off
options: {preset: core-1.5}
position:
  A: {hand: [Primordial Roar], board: ["Annie, Fiery"]}
  B: {board: [{might: 3, as: wall}]}
steps:
  - A: play Primordial Roar on wall
  - A: done
expect: {cards: {wall: {damage: 0}}}
