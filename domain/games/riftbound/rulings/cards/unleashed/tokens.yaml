game: riftbound
title: Baron Pit can be moved to from another battlefield, by any player's units
proves: ["187.9"]
options: {preset: core-1.5}
position:
  battlefields: [West, East, Baron Pit]
  A: {board: [{might: 1, at: West, as: scout}]}
  B: {board: [{might: 20, at: East, as: giant}]}
steps:
  - {A: move scout to East, refused: true}
  - A: move scout to Baron Pit
  - A: end turn
  - B: move giant to Baron Pit
expect: {B: {Baron Pit: [giant]}}
---
game: riftbound
title: Brush gives 1 might to the Birds, Cats, Dogs, Poros and Iverns in it
proves: ["187.8"]
options: {preset: core-1.5}
position:
  A:
    board:
      - {card: Soaring Scout, at: Brush}
      - {card: Pakaa Cub, at: Brush}
      - {card: Cemetery Attendant, at: Brush}
      - {card: Pouty Poro, at: Brush}
      - {card: Daisy!, at: Brush}
      - {card: Mega-Mech, at: Brush}
      - Daring Poro
expect:
  cards:
    Soaring Scout: {might: 2}
    Pakaa Cub: {might: 4}
    Cemetery Attendant: {might: 4}
    Pouty Poro: {might: 3}
    Daisy!: {might: 9}
    Mega-Mech: {might: 8}
    Daring Poro: {might: 2}
---
game: riftbound
title: Brush may be swapped back by whoever scores there
proves: [439.7.b]
options: {preset: core-1.5}
position:
  battlefields: [West, Trifarian War Camp]
  A: {legend: Green Father, board: [{might: 1, as: scout}]}
  B: {board: [{might: 5, as: raider}]}
steps: [A: move scout to Trifarian War Camp, A: accept, A: end turn, B: move raider to Brush, B: accept]
expect: {B: {points: 1}, cards: {raider: {might: 6, place: Trifarian War Camp}}}
variants:
  - title: declined
    steps: [A: move scout to Trifarian War Camp, A: accept, A: end turn, B: move raider to Brush, B: decline]
    expect: {cards: {raider: {might: 5, place: Brush}}}
  - title: with nothing to swap back, it stays
    position: {battlefields: [West, Brush], phase: awaken, A: {legend: Gloomist, board: [{might: 1, at: Brush, as: scout}]}}
    steps: [A: stack Brush, A: accept, A: decline]
    expect: {cards: {scout: {place: Brush}}}
  - title: by holding
    steps: [A: move scout to Trifarian War Camp, A: accept, A: end turn, B: end turn, A: stack Brush, A: accept, A: decline]
    expect: {A: {points: 2}, cards: {scout: {might: 2, place: Trifarian War Camp}}}
