game: riftbound
title: Bandle Scouts' Academy gives an exhausted Gold for a card hidden there
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {hand: [Block, Pakaa Cub], board: [{might: 1, at: Bandle Scouts' Academy, as: one}, {might: 1, at: West, as: two}]}
steps:
  - A: hide Block at West
  - expect: {A: {base: 0}}
  - A: hide Pakaa Cub
expect: {A: {base: [Gold]}, cards: {Gold: {is: [exhausted]}}}
---
game: riftbound
title: Black Market sells each player one card on their own turn, whoever controls it
proves: [378.2]
options: {preset: core-1.5}
position:
  battlefields: [Black Market]
  A: {runes: [], pool: {fury: 3, calm: 1}}
  B: {board: [{might: 1, at: Black Market, as: guard}]}
steps:
  - A: use Black Market
  - expect: {A: {hand: 1, power: 2}}
  - {A: use Black Market, refused: true}
  - A: end turn
  - B: use Black Market
expect: {B: {hand: 2}}
variants:
  - title: not on a teammate's turn
    mode: 2v2
    steps:
      - A: invite C
      - {C: use Black Market, refused: true}
    expect: {}
---
game: riftbound
title: Black Rose Sanctum gives each player a Recruit for the first of their non-token units to die there in a turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Flurry of Blades], board: [{might: 1, at: Black Rose Sanctum, as: one}, {might: 1, at: Black Rose Sanctum, as: two}, {might: 9, at: Black Rose Sanctum, stunned: true, as: keeper}]}
  B: {board: [{might: 1, at: Black Rose Sanctum, as: guard}]}
steps:
  - A: play Flurry of Blades
expect: {A: {base: [Recruit]}, B: {base: [Recruit]}, never: [token_entry_chosen]}
variants:
  - title: not for a token, or a death elsewhere
    position:
      A: {board: [{card: Recruit, at: Black Rose Sanctum}, {might: 1, at: West, as: one}]}
      B: {board: []}
    steps:
      - A: play Flurry of Blades
    expect: {A: {board: 0}}
---
game: riftbound
title: Cosmic Vista gives a further point for holding it with an empty rune deck
proves: [CR-383]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: Cosmic Vista, as: keeper}], rune_deck_size: 0}
expect: {A: {points: 2}}
variants:
  - title: one rune is still there
    position:
      A: {rune_deck_size: 1}
    expect: {A: {points: 1}}
---
game: riftbound
title: Durand Memorial gives one defender there Tank for the combat
proves: [CR-815]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: raider}]}
  B: {board: [{might: 5, at: Durand Memorial, as: wall}, {might: 1, at: Durand Memorial, as: squire}, {might: 1, as: homebody}]}
steps:
  - A: move raider to Durand Memorial
  - {B: choose raider, refused: true}
  - {B: choose homebody, refused: true}
  - B: choose wall
  - B: pass
  - A: pass
  - now: {cards: {wall: {is: [Tank]}}}
expect: {B: {trash: 0}, cards: {wall: {is_not: [Tank]}}}
variants:
  - title: not for a defender who does not control it
    position:
      battlefields: [Durand Memorial]
      B: {hand: [Ride the Wind], board: [{might: 5, as: wall}]}
    steps:
      - A: move raider to Durand Memorial
      - B: play Ride the Wind on wall to Durand Memorial
    expect: {A: {trash: [raider]}, never: [ability_triggered]}
---
game: riftbound
title: Firelights' Hideout gives Accelerate to the next unit that its conqueror plays this turn
proves: [CR-805]
options: {preset: core-1.5}
position:
  battlefields: [Firelights' Hideout]
  A: {hand: [Daring Poro, Pouty Poro], board: [{might: 1, as: scout}], runes: [6x Order Rune, Fury Rune]}
steps:
  - A: move scout to Firelights' Hideout
  - expect: {cards: {scout: {is_not: [Accelerate]}}}
  - A: play Daring Poro, accelerate
  - A: play Pouty Poro, pay
expect: {cards: {Pouty Poro: {zone: board, is: [exhausted]}, Daring Poro: {is_not: [exhausted]}}}
variants:
  - title: an opponent's unit is not the next
    position:
      A: {hand: [Daring Poro, Cleave]}
      B: {facedown: [Pakaa Cub], board: [{might: 1, at: East, as: guard}]}
    steps:
      - A: move scout to Firelights' Hideout
      - resolve
      - A: play Cleave on scout
      - B: play Pakaa Cub
      - A: play Daring Poro, accelerate
    expect: {cards: {Daring Poro: {is_not: [exhausted]}}}
  - title: the second unit has no Accelerate
    position:
      A: {runes: [6x Order Rune, 3x Fury Rune]}
    steps:
      - A: move scout to Firelights' Hideout
      - A: play Daring Poro, accelerate
      - resolve
      - A: play Pouty Poro
      - now: {legal: [Pay 2 energy, Exhaust Order Rune, Exhaust Fury Rune, Cancel]}
      - A: pay
    expect: {cards: {Pouty Poro: {zone: board, is: [exhausted]}}}
---
game: riftbound
title: Hunters' Circle takes 1 energy off the first unit or gear that a player plays there on their turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Pakaa Cub, Daring Poro, Pouty Poro], board: [{might: 1, at: Hunters' Circle, as: keeper}], runes: [], pool: {energy: 7}}
steps:
  - A: play Pouty Poro
  - expect: {A: {energy: 5}}
  - A: play Pakaa Cub to Hunters' Circle
  - expect: {A: {energy: 3}}
  - A: play Daring Poro to Hunters' Circle
expect: {A: {energy: 1}}
variants:
  - title: a unit that can be paid for only there goes there
    position:
      A: {pool: {energy: 2}}
    steps:
      - A: play Pakaa Cub
    expect: {A: {energy: 0}, cards: {Pakaa Cub: {place: Hunters' Circle}}}
  - title: not on another player's turn, and that play does not use up theirs
    position:
      A: {hand: [Cleave, Resource Extractor], board: [{might: 1, as: keeper}], pool: {energy: 1}}
      B: {hand: [Evelynn Consuming], board: [{might: 1, at: Hunters' Circle, as: guard}], runes: [5x Body Rune]}
    steps:
      - A: play Cleave on keeper
      - B: play Evelynn Consuming
      - expect: {B: {ready runes: 0}}
      - A: play Resource Extractor
    expect: {cards: {Resource Extractor: {place: Hunters' Circle}}}
---
game: riftbound
title: Packed Amphitheater gives 1 might to champion units there
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Teemo Scout, at: Packed Amphitheater}, {might: 1, at: Packed Amphitheater, as: plain}, Lulu Whimsical]}
expect: {cards: {Teemo Scout: {might: 2}, plain: {might: 1}, Lulu Whimsical: {might: 3}}}
---
game: riftbound
title: Rakelstake has each player predict for the first unit or gear that they play there in a turn
proves: [CR-437]
options: {preset: core-1.5}
position:
  A: {hand: [Daring Poro, Bushwhack Trap, Resource Extractor, Cleave], deck: [Gust, Flash], deck_size: 2}
  B: {facedown: [Pakaa Cub], board: [{might: 1, at: Rakelstake, as: guard}], deck: [Charm, Block], deck_size: 2}
steps:
  - A: play Daring Poro
  - expect: {never: [ability_triggered]}
  - A: play Bushwhack Trap to Rakelstake
  - A: recycle Gust
  - A: play Resource Extractor to Rakelstake
  - resolve
  - A: play Cleave on guard
  - B: play Pakaa Cub
  - B: recycle Charm
expect: {A: {deck: [Flash, Gust]}, B: {deck: [Block, Charm]}, events: [{type: ability_triggered, times: 2}]}
---
game: riftbound
title: Ruined Monastery lets its conqueror discard a card and channel an exhausted rune
proves: [431.1]
options: {preset: core-1.5}
position:
  battlefields: [Ruined Monastery]
  A: {hand: [Cleave], board: [{might: 1, as: scout}], runes: []}
  B: {hand: [Gust]}
steps:
  - A: move scout to Ruined Monastery
  - A: accept
expect: {A: {trash: [Cleave], runes: 1, ready runes: 0}}
variants:
  - title: declined
    steps:
      - A: move scout to Ruined Monastery
      - A: decline
    expect: {A: {trash: 0, runes: 0}}
