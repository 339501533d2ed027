game: riftbound
title: Rogue Assassin takes a friend out of a showdown on your own turn, and readies it if she is empowered
proves: [135.2.b.5.b]
options: {preset: core-1.5}
position:
  A: {legend: Rogue Assassin, board: [{might: 1, as: scout}, {might: 1, as: home}], runes: [], pool: {energy: 3, fury: 1}}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: move scout to West
  - {A: use Rogue Assassin Move on home, refused: CR-355}
  - {A: use Rogue Assassin Move on guard, refused: CR-355}
  - A: use Rogue Assassin Move on scout
expect: {A: {base: [scout, home]}, cards: {scout: {is: exhausted}, Rogue Assassin: {is: exhausted}}}
variants:
  - title: empowered
    steps:
      - A: use Rogue Assassin Empower
      - expect: {A: {energy: 0, power: 0}}
      - A: move scout to West
      - A: use Rogue Assassin Move on scout
    expect: {A: {base: [scout, home]}, cards: {scout: {is_not: exhausted}}}
  - title: on an opponent's turn it neither moves nor readies
    position:
      active: B
      A: {legend: {card: Rogue Assassin, empowered: true}, board: [{might: 5, at: East, exhausted: true, as: sentry}]}
      B: {board: [{might: 1, as: raider}]}
    steps:
      - B: move raider to East
      - A: use Rogue Assassin Move on sentry
    expect: {A: {East: [sentry]}, cards: {sentry: {is: exhausted}}}
---
game: riftbound
title: Butcher of the Sands turns 2 power into 2 energy that only units and their abilities can spend
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {legend: Butcher of the Sands, hand: [Daring Poro, Scrapheap], board: [Solari Sunhawk], runes: [], pool: {fury: 1, body: 1}}
steps:
  - A: use Butcher of the Sands
  - resolve
  - {A: play Scrapheap, refused: true}
  - A: play Daring Poro
expect: {A: {energy: 0, power: 0, base: 2}, cards: {Butcher of the Sands: {is: exhausted}}}
variants:
  - title: a unit's ability
    steps:
      - A: use Butcher of the Sands
      - resolve
      - A: empower Solari Sunhawk
    expect: {cards: {Solari Sunhawk: {empowered: 1}}}
  - title: on a chain
    position:
      active: B
      B: {hand: [Consult the Past]}
    steps:
      - B: play Consult the Past
      - A: use Butcher of the Sands
    expect: {cards: {Butcher of the Sands: {is: exhausted}}}
---
game: riftbound
title: Master of Shadows is empowered when you banish a card of your own, and gives that up to discard and draw
proves: ["442.1", 829.1.b]
options: {preset: core-1.5}
position:
  A: {legend: Master of Shadows, hand: [Cleave], trash: [Onslaught], board: [{might: 1, as: scout}]}
  B: {hand: [Gust]}
steps:
  - {A: use Master of Shadows, refused: true}
  - A: play Onslaught from the trash on scout
  - expect: {cards: {Master of Shadows: {empowered: 1}}}
  - A: move scout to West
  - A: use Master of Shadows
  - now: {A: {points: 0}}
expect: {A: {hand: [Mega-Mech], trash: [Cleave]}, cards: {Master of Shadows: {empowered: 0, is: exhausted}}}
variants:
  - title: an opponent's card
    position:
      A: {hand: [Wind and Ghosts]}
      B: {board: [{might: 1, at: West, as: guard}]}
    steps:
      - A: play Wind and Ghosts on guard
    expect: {cards: {Master of Shadows: {empowered: 0}}}
  - title: your Endless Riches banishes what an opponent killed
    position:
      active: B
      A: {board: [{might: 1, at: West, as: scout}, Endless Riches]}
      B: {hand: [Hextech Ray]}
    steps:
      - B: play Hextech Ray on scout
    expect: {cards: {Master of Shadows: {empowered: 1}}}
  - title: an opponent banishes yours
    position:
      active: B
      A: {board: [{might: 1, at: West, as: scout}]}
      B: {hand: [Wind and Ghosts]}
    steps:
      - B: play Wind and Ghosts on scout
    expect: {cards: {Master of Shadows: {empowered: 0}}}
---
game: riftbound
title: Curator of the Sands readies up to two runes for a unit or gear that costs 7 energy or more
proves: ["206"]
options: {preset: core-1.5}
position:
  A: {legend: Curator of the Sands, hand: [Mega-Mech, Cloud Drake, Clairvoyance], runes: [{card: Calm Rune, exhausted: true}, {card: Mind Rune, exhausted: true}, {card: Fury Rune, exhausted: true}], pool: {energy: 20}}
steps:
  - A: play Cloud Drake
  - expect: {chain: 0}
  - A: play Mega-Mech
  - A: accept
  - A: choose Calm Rune
  - A: choose Mind Rune
expect: {cards: {Curator of the Sands: {is: exhausted}, Calm Rune: {is_not: exhausted}, Mind Rune: {is_not: exhausted}, Fury Rune: {is: exhausted}}}
variants:
  - title: no rune
    steps:
      - A: play Mega-Mech
      - A: accept
      - A: done
    expect: {cards: {Curator of the Sands: {is: exhausted}, Calm Rune: {is: exhausted}}}
  - title: an opponent's unit
    position:
      active: B
      A: {hand: []}
      B: {hand: [Mega-Mech]}
    steps:
      - B: play Mega-Mech
    expect: {chain: 0}
---
game: riftbound
title: Curator of the Sands goes by an ability's base cost, whatever was paid
proves: ["206.1"]
options: {preset: core-1.5}
position:
  A: {legend: Curator of the Sands, board: [Steel Paws, Kharox, Frostcoat Mother], runes: [{card: Calm Rune, exhausted: true}, {card: Mind Rune, exhausted: true}, {card: 7x Fury Rune, exhausted: true}], pool: {energy: 7, chaos: 2}}
steps:
  - A: empower Frostcoat Mother
  - A: accept
  - A: choose Calm Rune
  - A: choose Mind Rune
expect: {A: {energy: 4}, cards: {Curator of the Sands: {is: exhausted}, Calm Rune: {is_not: exhausted}, Mind Rune: {is_not: exhausted}}}
variants:
  - title: exactly 7 energy
    steps:
      - A: empower Steel Paws
      - A: accept
      - A: done
    expect: {cards: {Curator of the Sands: {is: exhausted}}}
  - title: 6 energy
    position:
      A: {board: [Rage Amplifier], pool: {energy: 6, fury: 1}}
    steps:
      - A: empower Rage Amplifier
    expect: {chain: 0}
  - title: an opponent's ability
    position:
      active: B
      A: {board: []}
      B: {board: [Steel Paws]}
    steps:
      - B: empower Steel Paws
    expect: {chain: 0}
---
game: riftbound
title: Eye of Twilight gives a friend Tank for the turn, in a showdown too
proves: [CR-815]
options: {preset: core-1.5}
position:
  A: {legend: Eye of Twilight, board: [{might: 1, as: scout}]}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - A: move scout to West
  - {A: use Eye of Twilight on theirs, refused: CR-355}
  - A: use Eye of Twilight on scout
expect: {cards: {scout: {is: Tank}, Eye of Twilight: {is: exhausted}}}
---
game: riftbound
title: Defender of Tomorrow readies one gear, or two once he is empowered
proves: [CR-828]
options: {preset: core-1.5}
position:
  A: {legend: Defender of Tomorrow, board: [{card: Orb of Regret, exhausted: true}, {card: The Syren, exhausted: true}, {card: Scrapheap, exhausted: true}], runes: [], pool: {energy: 3, mind: 1, body: 1}}
steps:
  - {A: use Defender of Tomorrow Ready two, refused: CR-828}
  - A: use Defender of Tomorrow Ready one on The Syren
expect: {A: {energy: 2}, cards: {The Syren: {is_not: exhausted}, Orb of Regret: {is: exhausted}, Defender of Tomorrow: {is: exhausted}}}
variants:
  - title: empowered
    steps:
      - A: use Defender of Tomorrow Empower
      - resolve
      - A: use Defender of Tomorrow Ready two on The Syren
      - now: {legal: [Choose Orb of Regret, Choose Scrapheap, Cancel]}
      - A: choose Orb of Regret
    expect: {A: {energy: 0, power: 0}, cards: {The Syren: {is_not: exhausted}, Orb of Regret: {is_not: exhausted}, Defender of Tomorrow: {is: exhausted}}}
---
game: riftbound
title: Soul's Reflection is empowered when you empower something else, and gives that up to take 2 might
proves: [442.2.a]
options: {preset: core-1.5}
position:
  A: {legend: Soul's Reflection, board: [Solari Sunhawk]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - {A: use Soul's Reflection, refused: true}
  - A: empower Solari Sunhawk
  - resolve
  - {A: use Soul's Reflection on Solari Sunhawk, refused: CR-355}
  - A: use Soul's Reflection on guard
expect: {cards: {guard: {might: 3}, Soul's Reflection: {empowered: 0, is: exhausted}}, events: [{type: ability_triggered, times: 1}]}
variants:
  - title: an opponent empowers
    position:
      active: B
      A: {board: []}
      B: {board: [Solari Sunhawk]}
    steps:
      - B: empower Solari Sunhawk
    expect: {cards: {Soul's Reflection: {empowered: 0}}}
---
game: riftbound
title: Matriarch of War is empowered when you empower something else, and gives that up to ready a unit
proves: [442.2.a]
options: {preset: core-1.5}
position:
  A: {legend: Matriarch of War, board: [{card: Solari Sunhawk, exhausted: true}], runes: [], pool: {energy: 2, body: 1}}
steps:
  - {A: use Matriarch of War, refused: true}
  - A: empower Solari Sunhawk
  - resolve
  - A: use Matriarch of War on Solari Sunhawk
expect: {A: {energy: 0, power: 0}, cards: {Solari Sunhawk: {is_not: exhausted}, Matriarch of War: {empowered: 0, is: exhausted}}, events: [{type: ability_triggered, times: 1}]}
variants:
  - title: an opponent empowers
    position:
      active: B
      A: {board: []}
      B: {board: [Solari Sunhawk]}
    steps:
      - B: empower Solari Sunhawk
    expect: {cards: {Matriarch of War: {empowered: 0}}}
---
game: riftbound
title: Heart of the Tempest is empowered by a card that you play from outside your hand, and gives that up for Assault 2
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {legend: Heart of the Tempest, hand: [Sprite Call], trash: [Dredge Up], board: [{might: 1, as: scout}]}
steps:
  - A: play Sprite Call
  - resolve
  - {A: use Heart of the Tempest, refused: true}
  - A: play Dredge Up
  - resolve
  - A: move scout to West
  - A: use Heart of the Tempest on scout
  - now: {A: {points: 0}}
expect: {cards: {scout: {is: Assault 2}, Heart of the Tempest: {empowered: 0, is: exhausted}}}
variants:
  - title: from the champion zone
    position:
      A: {champion: [Akali Silent]}
    steps:
      - A: play Akali Silent
    expect: {cards: {Heart of the Tempest: {empowered: 1}}}
  - title: an opponent's card
    position:
      active: B
      A: {trash: []}
      B: {trash: [Dredge Up]}
    steps:
      - B: play Dredge Up
    expect: {cards: {Heart of the Tempest: {empowered: 0}}}
