game: riftbound
title: Kinkou Lifeblade has 1 more might and Ganking once it is empowered
proves: [CR-827, CR-828]
options: {preset: core-1.5}
position:
  A: {board: [Kinkou Lifeblade], runes: [], pool: {energy: 2}}
steps:
  - expect: {cards: {Kinkou Lifeblade: {might: 4, is_not: Ganking}}}
  - A: empower Kinkou Lifeblade
  - expect: {A: {energy: 0, power: 0}}
  - {A: empower Kinkou Lifeblade, refused: CR-827}
expect: {cards: {Kinkou Lifeblade: {empowered: 1, might: 5, is: Ganking}}}
---
game: riftbound
title: Mask Mother when discarded, can pay 1 energy to give a friend 2 might
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {hand: [Mask Mother], board: [Punching Poro, {might: 1, as: scout}], runes: [], pool: {energy: 1}}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - A: empower Punching Poro
  - A: accept
  - {A: choose theirs, refused: CR-355}
  - A: choose scout
expect: {A: {energy: 0}, cards: {scout: {might: 3}}}
---
game: riftbound
title: Shadow Order Disciple can burn a card as it moves, for 1 might
proves: [441.3.a, 383.3.b]
options: {preset: core-1.5}
position:
  A: {board: [Shadow Order Disciple]}
steps:
  - A: move Shadow Order Disciple to West
  - A: accept
expect: {A: {trash: 1}, cards: {Shadow Order Disciple: {might: 3}}}
variants:
  - title: declined
    steps:
      - A: move Shadow Order Disciple to West
      - A: decline
    expect: {A: {trash: 0}, cards: {Shadow Order Disciple: {might: 2}}}
---
game: riftbound
title: Shadowblade Lurker costs 2 energy less for each namesake in your own trash
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Shadowblade Lurker as new], trash: [2x Shadowblade Lurker, Cleave], runes: [], pool: {energy: 5}}
  B: {trash: [Shadowblade Lurker]}
steps:
  - A: play new
expect: {A: {energy: 4}}
---
game: riftbound
title: Spiderling has 1 more might for each other Spiderling of yours where it is
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {board: [Spiderling as one, Spiderling as two, Spiderling as three, Daring Poro]}
  B: {board: [{card: Spiderling, at: West, as: theirs}]}
steps:
  - expect: {cards: {one: {might: 3}}}
  - A: move one to West with two
  - now: {cards: {one: {might: 2}, three: {might: 1}, theirs: {might: 1}}}
---
game: riftbound
title: Stargazer takes 2 energy off a Flow spell from your trash, but never the last one
proves: [CR-829, 356.4.e]
options: {preset: core-1.5}
position:
  A: {board: [Stargazer], hand: [Onslaught], trash: [Dredge Up], runes: [], pool: {energy: 7}}
steps:
  - A: play Onslaught on Stargazer
  - expect: {A: {energy: 3}}
  - A: play Onslaught from the trash on Stargazer
  - expect: {A: {energy: 1}}
  - A: play Dredge Up
expect: {A: {energy: 0, banishment: 2}}
variants:
  - title: a spell without Flow
    position:
      A: {board: [Stargazer, Endless Riches], hand: [], trash: [Consult the Past]}
    steps:
      - A: play Consult the Past
    expect: {A: {energy: 3}}
  - title: an opponent's spell
    position:
      active: B
      B: {trash: [Dredge Up], runes: [], pool: {energy: 2}}
      A: {trash: []}
    steps:
      - B: play Dredge Up
    expect: {B: {energy: 0}}
---
game: riftbound
title: Tornado Warrior from facedown, may empower something at its battlefield until the turn ends
proves: [CR-811, "442.1"]
options: {preset: core-1.5}
position:
  A: {facedown: [Tornado Warrior], board: [{card: Steel Paws, at: West}, Shadow Fiend]}
steps:
  - A: play Tornado Warrior from facedown
  - A: accept
  - {A: choose Shadow Fiend, refused: CR-355}
  - A: choose Steel Paws
  - expect: {cards: {Steel Paws: {might: 7}}}
  - A: end turn
expect: {cards: {Steel Paws: {empowered: 0}}}
variants:
  - title: from hand
    position:
      A: {facedown: [], hand: [Tornado Warrior]}
    steps:
      - A: play Tornado Warrior to West
---
game: riftbound
title: Up from the Deep plays two Tentacles
proves: ["187.10", CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Up from the Deep]}
steps:
  - A: play Up from the Deep
expect: {A: {base: [Tentacle, Tentacle]}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Up from the Deep], runes: [], pool: {energy: 3}}
    steps:
      - A: play Up from the Deep with Flow
    expect: {A: {energy: 0, power: 0, banishment: [Up from the Deep]}}
---
game: riftbound
title: Gust Monk for 1 more energy, banishes a card from any trash to give a unit Assault 2
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {hand: [Gust Monk], board: [{might: 1, as: scout}], runes: [], pool: {energy: 3}}
  B: {trash: [Cleave]}
steps:
  - A: play Gust Monk with the extra cost
  - A: accept
  - A: choose scout
expect: {A: {energy: 0}, B: {banishment: [Cleave]}, cards: {scout: {is: Assault 2}}}
variants:
  - title: no extra cost
    steps:
      - A: play Gust Monk
    expect: {B: {trash: 1}, chain: 0}
---
game: riftbound
title: Ravenbloom Prefect can banish itself to banish a gear that an opponent has played
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {hand: [Orb of Regret]}
  B: {board: [Ravenbloom Prefect]}
steps:
  - A: play Orb of Regret
  - B: accept
expect: {A: {banishment: [Orb of Regret]}, B: {banishment: [Ravenbloom Prefect]}}
variants:
  - title: your own gear
    position:
      A: {board: [Ravenbloom Prefect]}
      B: {board: []}
    steps:
      - A: play Orb of Regret
    expect: {A: {base: 2}, chain: 0}
---
game: riftbound
title: Shadows of the Past returns up to two units from any trashes, each to its owner
proves: ["355.13"]
options: {preset: core-1.5}
position:
  A: {hand: [Shadows of the Past], trash: [Pakaa Cub, Daring Poro, Cleave]}
  B: {trash: [Pouty Poro]}
steps:
  - {A: play Shadows of the Past on Cleave, refused: CR-355}
  - A: play Shadows of the Past on Pakaa Cub and Pouty Poro
expect: {A: {hand: [Pakaa Cub]}, B: {hand: [Pouty Poro]}}
variants:
  - title: none
    steps:
      - A: play Shadows of the Past
      - A: done
    expect: {A: {hand: 0}}
---
game: riftbound
title: Tail-Cloaked Matriarch as she becomes empowered, may play a cheap unit from your trash to base for nothing
proves: [CR-827, CR-354]
options: {preset: core-1.5}
position:
  A: {board: [Tail-Cloaked Matriarch, {might: 1, at: West, as: guard}], trash: [Brutal Hunter, Daring Poro, Vanguard Sergeant, {might: 1, power: 2, domains: [fury], as: dear}], runes: [], pool: {energy: 2, chaos: 1}}
  B: {trash: [Pouty Poro]}
steps:
  - A: empower Tail-Cloaked Matriarch
  - A: accept
  - {A: choose Vanguard Sergeant, refused: CR-355}
  - {A: choose dear, refused: CR-355}
  - {A: choose Pouty Poro, refused: CR-355}
  - A: choose Brutal Hunter
expect: {never: [entry_chosen], A: {energy: 0, power: 0, base: [Tail-Cloaked Matriarch, Brutal Hunter]}}
---
game: riftbound
title: Twilight Step moves a unit of 3 might or less
proves: [CR-449, CR-829]
options: {preset: core-1.5}
position:
  A: {hand: [Twilight Step], board: [{might: 3, as: scout}, {might: 4, as: giant}]}
steps:
  - {A: play Twilight Step on giant, refused: CR-355}
  - A: play Twilight Step on scout to West
expect: {A: {West: [scout]}}
variants:
  - title: played from the trash for its Flow cost, and then banished
    position:
      A: {hand: [], trash: [Twilight Step], runes: [], pool: {energy: 4, chaos: 1}}
    steps:
      - A: play Twilight Step with Flow on scout to East
    expect: {A: {energy: 0, power: 0, banishment: [Twilight Step]}, cards: {scout: {place: East}}}
---
game: riftbound
title: Wind and Ghosts banishes a unit of 3 might or less at a battlefield, and returns a bigger one
proves: [CR-359]
options: {preset: core-1.5}
position:
  A: {hand: [2x Wind and Ghosts]}
  B: {board: [{might: 3, at: West, as: three}, {might: 4, at: West, as: four}, {might: 1, as: home}]}
steps:
  - {A: play Wind and Ghosts on home, refused: CR-355}
  - A: play Wind and Ghosts on three
  - resolve
  - A: play Wind and Ghosts on four
expect: {B: {banishment: [three], hand: [four]}}
---
game: riftbound
title: Decree of Discord returns enemy Order units, wherever they are, whose might adds up to 5 at most
proves: [355.11.a]
options: {preset: core-1.5}
position:
  A: {hand: [Decree of Discord], board: [Soulspinner]}
  B: {board: [Daring Poro, {card: Solari Sunhawk, at: West}, Vanguard Sergeant, Pakaa Cub]}
steps:
  - {A: play Decree of Discord on Pakaa Cub, refused: CR-355}
  - {A: play Decree of Discord on Soulspinner, refused: CR-355}
  - A: play Decree of Discord on Daring Poro
  - {A: choose Vanguard Sergeant, refused: CR-355}
  - A: choose Solari Sunhawk
expect: {B: {hand: [Daring Poro, Solari Sunhawk]}}
variants:
  - title: none
    steps:
      - A: play Decree of Discord
      - A: done
    expect: {B: {hand: 0}}
---
game: riftbound
title: Forgotten Relic burns a card when played, and gives a friend the might of a unit so burned
proves: ["441.1", CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Forgotten Relic], board: [{might: 1, as: scout}, {might: 1, as: spare}], deck: [Pakaa Cub]}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - A: play Forgotten Relic
  - {A: choose theirs, refused: CR-355}
  - A: choose scout
expect: {A: {trash: [Pakaa Cub]}, cards: {scout: {might: 4}}}
variants:
  - title: a spell is burned
    position:
      A: {deck: [Cleave]}
    steps:
      - A: play Forgotten Relic
    expect: {A: {trash: [Cleave]}, chain: 0}
---
game: riftbound
title: Forgotten Relic burns again at the start of each of your turns, and not of an opponent's
proves: ["441.1", CR-387]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Forgotten Relic, {might: 1, as: scout}, {might: 1, as: spare}], deck: [Pakaa Cub]}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - {A: choose theirs, refused: CR-355}
  - A: choose scout
  - expect: {cards: {scout: {might: 4}}}
  - A: end turn
expect: {A: {trash: [Pakaa Cub]}}
variants:
  - title: a spell is burned
    position:
      A: {deck: [Cleave]}
    steps:
      - resolve
    expect: {A: {trash: [Cleave]}, chain: 0}
---
game: riftbound
title: Illaoi, Prophet of the Great Kraken plays a Tentacle when she is played, conquers or holds, and grows with your tokens
proves: ["470.3", "187.10"]
options: {preset: core-1.5}
position:
  A: {hand: [Illaoi Prophet of the Great Kraken], board: [Daring Poro]}
  B: {board: [Recruit]}
steps:
  - A: play Illaoi Prophet of the Great Kraken
expect: {A: {base: [Illaoi Prophet of the Great Kraken, Daring Poro, Tentacle]}, cards: {Illaoi Prophet of the Great Kraken: {might: 5}}}
variants:
  - title: conquering
    position:
      A: {hand: [], board: [Illaoi Prophet of the Great Kraken]}
    steps:
      - A: move Illaoi Prophet of the Great Kraken to West
    expect: {cards: {Illaoi Prophet of the Great Kraken: {might: 5}}}
  - title: holding
    position:
      phase: awaken
      A: {hand: [], board: [{card: Illaoi Prophet of the Great Kraken, at: West}]}
    steps:
      - resolve
    expect: {cards: {Illaoi Prophet of the Great Kraken: {might: 5}}}
---
game: riftbound
title: Mel, Defiant Soul is empowered by discarding a spell, and banishes a small enemy at a battlefield
proves: [CR-827, 442.2.a]
options: {preset: core-1.5}
position:
  A: {board: [Mel Defiant Soul, {might: 1, at: East, as: friend}], hand: [Cleave]}
  B: {board: [{might: 3, at: West, as: three}, {might: 2, at: West, as: two}, {might: 4, at: West, as: four}, {might: 1, as: home}], hand: [Gust]}
steps:
  - A: empower Mel Defiant Soul
  - {A: choose four, refused: CR-355}
  - {A: choose home, refused: CR-355}
  - {A: choose friend, refused: CR-355}
  - A: choose three
expect: {A: {trash: [Cleave]}, B: {banishment: [three]}}
variants:
  - title: no spell in your hand
    position:
      A: {hand: [Pakaa Cub]}
    steps:
      - {A: empower Mel Defiant Soul, refused: true}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Minah Swiftfoot on reaching a battlefield, has every player discard or every player draw
proves: ["355.3"]
options: {preset: core-1.5}
position:
  A: {board: [Minah Swiftfoot], hand: [Cleave]}
  B: {hand: [Gust, Flash]}
steps:
  - A: move Minah Swiftfoot to West
  - A: choose discard
  - resolve
  - B: choose Flash
expect: {A: {trash: [Cleave]}, B: {hand: [Gust]}}
variants:
  - title: drawing
    steps:
      - A: move Minah Swiftfoot to West
      - A: choose draw
    expect: {A: {hand: 2}, B: {hand: 3}}
  - title: going home
    position:
      A: {board: [{card: Minah Swiftfoot, at: West}]}
    steps:
      - A: move Minah Swiftfoot to base
    expect: {A: {hand: 1}, chain: 0}
---
game: riftbound
title: Zed, Without a Sound plays a Shadow Clone to base on conquering
proves: ["187.11"]
options: {preset: core-1.5}
position:
  A: {board: [Zed Without a Sound]}
steps:
  - A: move Zed Without a Sound to West
expect: {never: [token_entry_chosen], A: {base: [Shadow Clone]}}
---
game: riftbound
title: Zed, Without a Sound changes places with a Shadow Clone of yours, in a showdown too
proves: [CR-449]
options: {preset: core-1.5}
position:
  active: B
  A: {board: [Zed Without a Sound, {card: Shadow Clone, at: West, as: mine}, Daring Poro], runes: [], pool: {energy: 1, chaos: 1}}
  B: {board: [{might: 1, as: raider}, Shadow Clone as theirs]}
steps:
  - B: move raider to West
  - {A: use Zed Without a Sound on Daring Poro, refused: CR-355}
  - {A: use Zed Without a Sound on theirs, refused: CR-355}
  - A: use Zed Without a Sound on mine
expect: {A: {energy: 0, power: 0, West: [Zed Without a Sound], base: [mine, Daring Poro]}}
---
game: riftbound
title: Kennen, Storm of Shuriken burns 2 when he is played
proves: ["441.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Kennen Storm of Shuriken]}
steps:
  - A: play Kennen Storm of Shuriken
expect: {A: {trash: 2}, B: {trash: 0}}
---
game: riftbound
title: Kennen, Storm of Shuriken on conquering, gives one spell in your trash Flow at its printed cost
proves: [CR-829]
options: {preset: core-1.5}
position:
  A: {board: [Kennen Storm of Shuriken], trash: [Void Seeker, Cleave], runes: [], pool: {energy: 4, fury: 1}}
  B: {board: [{might: 9, at: East, as: giant}], trash: [Gust]}
steps:
  - A: move Kennen Storm of Shuriken to West
  - {A: choose Gust, refused: CR-355}
  - A: choose Void Seeker
  - resolve
  - now: {legal: [Play Void Seeker from the trash with Flow (pay the printed cost), End the turn]}
  - A: play Void Seeker from the trash on giant
expect: {A: {energy: 1, power: 0, banishment: [Void Seeker]}, cards: {giant: {damage: 4}}}
---
game: riftbound
title: Kharox as he becomes empowered, makes an opponent burn 3, and may then play a unit from their trash
proves: ["441.1", "388.4"]
options: {preset: core-1.5}
position:
  A: {board: [Kharox], trash: [Daring Poro], runes: [], pool: {energy: 6, chaos: 2}}
  B: {deck: [Cleave, Pakaa Cub, Mountain Drake]}
steps:
  - A: empower Kharox
  - A: accept
  - {A: choose Daring Poro, refused: CR-355}
  - A: choose Mountain Drake
expect: {A: {energy: 0, power: 0, base: [Kharox, Mountain Drake]}, B: {trash: 2}}
---
game: riftbound
title: Ocean Drake can be played to an open battlefield, and may return a unit that is no Dragon
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Ocean Drake]}
  B: {board: [{might: 1, at: East, as: guard}, Mountain Drake, Pakaa Cub]}
steps:
  - {A: play Ocean Drake to East, refused: CR-355}
  - A: play Ocean Drake to West
  - A: accept
  - {A: choose Mountain Drake, refused: CR-355}
  - A: choose Pakaa Cub
expect: {A: {West: [Ocean Drake]}, B: {hand: [Pakaa Cub]}}
