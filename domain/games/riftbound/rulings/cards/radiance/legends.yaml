game: riftbound
title: Boy Who Shattered Time spends being empowered to make your next unit cheaper, and that unit dies as the turn ends
proves: [CR-827]
options: {preset: core-1.5}
position:
  A: {legend: {card: Boy Who Shattered Time, empowered: true}, hand: [Riptide Mage, Daring Poro, Orb of Regret], board: [{might: 1, as: scout}], runes: [], pool: {energy: 5}}
  B: {board: [{might: 9, as: guard}]}
steps:
  - A: use Boy Who Shattered Time
  - A: play Orb of Regret
  - A: play Riptide Mage
  - A: play Daring Poro
  - expect: {A: {energy: 0, trash: 0}, cards: {Boy Who Shattered Time: {empowered: 0, is: [exhausted]}}}
  - A: end turn
expect: {A: {trash: [Riptide Mage]}}
variants:
  - title: it has to be empowered first
    position:
      A: {legend: Boy Who Shattered Time}
    steps:
      - A: use Boy Who Shattered Time
    expect: {A: {energy: 4}, cards: {Boy Who Shattered Time: {empowered: 1, is: [exhausted]}}}
  - title: an opponent's unit is not the next
    position:
      B: {facedown: [Pakaa Cub], board: [{might: 9, at: West, as: guard}]}
      A: {hand: [Cleave, Daring Poro]}
    steps:
      - A: use Boy Who Shattered Time
      - resolve
      - A: play Cleave on scout
      - B: play Pakaa Cub
      - A: play Daring Poro
      - expect: {A: {energy: 4}}
      - A: end turn
    expect: {A: {trash: [Daring Poro, Cleave]}, B: {trash: 0}}
  - title: a unit that is saved does not die on a later turn
    position:
      A: {board: [Zhonya's Hourglass]}
    steps:
      - A: use Boy Who Shattered Time
      - A: play Daring Poro
      - A: end turn
      - expect: {A: {base: [Daring Poro]}}
      - B: end turn
    expect: {A: {base: [Daring Poro]}}
---
game: riftbound
title: Hexplosives Expert pays and exhausts to play a Bomb to a battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {legend: Hexplosives Expert, runes: [], pool: {energy: 1, calm: 1}}
steps:
  - A: use Hexplosives Expert
  - {A: choose base, refused: true}
  - A: choose East
expect: {A: {East: [Bomb], energy: 0, power: 0}, cards: {Hexplosives Expert: {is: [exhausted]}}}
---
game: riftbound
title: Iron Revenant banishes a unit or gear from your trash for 1 power that plays only units or gear
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {legend: Iron Revenant, hand: [Sun Disc, Hextech Ray], trash: [Daring Poro, Cleave], runes: [], pool: {energy: 3}}
  B: {board: [{might: 1, at: West, as: guard}], trash: [Pakaa Cub]}
steps:
  - A: use Iron Revenant
  - expect: {A: {banishment: [Daring Poro]}}
  - {A: play Hextech Ray, refused: true}
  - A: play Sun Disc
expect: {A: {base: [Sun Disc]}, cards: {Iron Revenant: {is: [exhausted]}}}
variants:
  - title: in the middle of a payment
    steps:
      - A: play Sun Disc
      - A: use Iron Revenant
    expect: {A: {base: [Sun Disc], banishment: [Daring Poro]}}
---
game: riftbound
title: Lady of Clockwork makes a friendly gear a unit with its energy cost as might, until she chooses another
proves: [CR-479]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {legend: Lady of Clockwork, board: [Iron Ballista, Vanguard Helm], runes: []}
  B: {board: [Orb of Regret]}
steps:
  - A: accept
  - {A: choose Orb of Regret, refused: true}
  - A: choose Iron Ballista
  - expect: {A: {ready runes: 1}, cards: {Iron Ballista: {might: 3}}}
  - A: move Iron Ballista to West
  - A: end turn
  - B: end turn
  - A: accept
  - A: choose Vanguard Helm
  - expect: {A: {points: 2, base: 2}, cards: {Vanguard Helm: {might: 2}, West: {is: [uncontrolled]}}}
variants:
  - title: it stays a unit if she chooses none
    steps:
      - A: accept
      - A: choose Iron Ballista
      - A: end turn
      - B: end turn
      - A: decline
      - A: move Iron Ballista to West
    expect: {A: {points: 1}}
  - title: or the same one again
    steps:
      - A: accept
      - A: choose Iron Ballista
      - A: end turn
      - B: end turn
      - A: accept
      - A: choose Iron Ballista
      - A: move Iron Ballista to West
    expect: {A: {points: 1}}
  - title: the first stops being a unit as soon as the second is chosen
    position:
      B: {hand: [Gust], board: []}
    steps:
      - A: accept
      - A: choose Iron Ballista
      - A: move Iron Ballista to West
      - A: end turn
      - B: end turn
      - A: accept
      - A: choose Vanguard Helm
      - {B: play Gust on Iron Ballista, refused: true}
      - now: {chain: 1, cards: {Iron Ballista: {place: base}}}
  - title: a Deploy gear that becomes a unit contests its battlefield
    position:
      A: {board: [{card: Bushwhack Trap, at: West}]}
    steps:
      - A: accept
    expect: {A: {points: 1}}
  - title: attached gear comes off
    position:
      A: {board: [{might: 1, as: scout}, {card: Blade of the Exile, "on": scout}]}
    steps:
      - A: accept
    expect: {cards: {scout: {might: 1}, Blade of the Exile: {might: 3}}}
---
game: riftbound
title: Pride of Nazumah gives a friend Assault equal to its Shield, which follows later changes
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {legend: Pride of Nazumah, hand: [Block], board: [Stoic Ferryman, Stalwart Goatherd], runes: [], pool: {energy: 3}}
  B: {board: [{might: 1, as: guard}]}
steps:
  - {A: use Pride of Nazumah on guard, refused: true}
  - A: use Pride of Nazumah on Stoic Ferryman
  - expect: {cards: {Stoic Ferryman: {is: [Assault 3]}, Stalwart Goatherd: {is_not: [Assault 2]}, Pride of Nazumah: {is: [exhausted]}}}
  - A: play Block on Stoic Ferryman
expect: {cards: {Stoic Ferryman: {is: [Assault 6]}}, A: {energy: 0}}
---
game: riftbound
title: The Exile has your units enter ready at battlefields that you control, and nowhere else
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {legend: The Exile, hand: [Daring Poro, Pouty Poro, Sneaky Deckhand], board: [{might: 1, at: West, as: keeper}]}
steps:
  - A: play Daring Poro to West
  - A: play Pouty Poro
  - A: play Sneaky Deckhand to East
expect: {cards: {Daring Poro: {is_not: [exhausted]}, Pouty Poro: {is: [exhausted]}, Sneaky Deckhand: {is: [exhausted]}}}
variants:
  - title: not an enemy's
    position:
      A: {legend: Loose Cannon, hand: [Deadbloom Predator]}
      B: {legend: The Exile, board: [{might: 1, at: East, as: guard}]}
    steps:
      - A: play Deadbloom Predator to East
    expect: {cards: {Deadbloom Predator: {is: [exhausted]}}}
---
game: riftbound
title: Starry-Eyed Songstress exhausts with three friendly units to take 2 energy off a spell of yours
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {legend: Starry-Eyed Songstress, hand: [Mobilize, Daring Poro], board: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}, {might: 1, exhausted: true, as: tired}], runes: [], pool: {energy: 1}}
  B: {board: [{might: 1, as: guard}]}
steps:
  - {A: play Daring Poro, refused: true}
  - A: play Mobilize with the extra cost
expect: {A: {energy: 1, trash: [Mobilize]}, cards: {one: {is: [exhausted]}, two: {is: [exhausted]}, three: {is: [exhausted]}, Starry-Eyed Songstress: {is: [exhausted]}}}
variants:
  - title: two ready units are too few
    position:
      A: {board: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, exhausted: true, as: tired}]}
    steps:
      - {A: play Mobilize, refused: true}
    expect: {}
  - title: not for an opponent's spell
    position:
      A: {legend: Loose Cannon}
      B: {legend: Starry-Eyed Songstress}
    steps:
      - {A: play Mobilize, refused: true}
    expect: {}
---
game: riftbound
title: Agony's Embrace draws for your first play from facedown in a turn, and then discards unless it is your turn
proves: [383.3.e]
options: {preset: core-1.5}
position:
  A: {legend: Agony's Embrace, facedown: [{card: Pakaa Cub, at: West}, {card: Momentary Companion, at: East}], board: [{might: 1, at: West, as: one}, {might: 1, at: East, as: two}]}
  B: {legend: Agony's Embrace}
steps:
  - A: play Pakaa Cub
  - A: play Momentary Companion
expect: {A: {hand: 1, trash: 0}, B: {deck: 10}}
variants:
  - title: on an opponent's turn
    position:
      A: {facedown: [], hand: [Cleave, Gust], board: [{might: 1, as: one}]}
      B: {facedown: [Pakaa Cub], board: [{might: 1, at: East, as: two}]}
    steps:
      - A: play Cleave on one
      - B: play Pakaa Cub
    expect: {B: {hand: 0, deck: 9, trash: 1}}
---
game: riftbound
title: Exemplar of Demacia may move a friend to the battlefield where you play a Deploy gear
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {legend: Exemplar of Demacia, hand: [Orb of Regret, Bushwhack Trap], board: [{might: 1, exhausted: true, as: scout}], runes: [], pool: {energy: 2, calm: 1}}
  B: {legend: Exemplar of Demacia, board: [{might: 1, as: guard}]}
steps:
  - A: play Orb of Regret
  - A: play Bushwhack Trap to East
  - A: accept
expect: {A: {East: [scout, Bushwhack Trap], power: 0}, events: [{type: cards_exhausted, text: Exemplar of Demacia}]}
