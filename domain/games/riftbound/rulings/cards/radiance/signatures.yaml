game: riftbound
title: Chronobreak banishes one unit of yours for each power paid, and each is played back to its place or to base
proves: [CR-354]
options: {preset: core-1.5}
position:
  A: {hand: [Chronobreak], board: [{card: Industrious Mechsmith, at: West}, {card: Pakaa Cub, at: East, damage: 1}, {might: 1, as: idler}], runes: [], pool: {energy: 2, fury: 3}}
  B: {board: [{might: 1, as: guard}]}
steps:
  - {A: play Chronobreak with the extra cost 1 time on guard, refused: true}
  - A: play Chronobreak with the extra cost 2 times on Industrious Mechsmith and Pakaa Cub
  - A: choose Pakaa Cub, Industrious Mechsmith
  - now: {legal: [Choose base, Choose East]}
  - A: choose base
  - A: choose West
expect: {A: {power: 1, West: [Industrious Mechsmith, Mech], base: [idler, Pakaa Cub]}, cards: {Pakaa Cub: {damage: 0}}}
variants:
  - title: a unit goes back to its owner
    position:
      A: {board: [{card: Pakaa Cub, owner: B}]}
    steps:
      - A: play Chronobreak with the extra cost 1 time
    expect: {B: {base: [guard, Pakaa Cub]}}
  - title: the turn player's units come first, and each owner orders their own
    position:
      A: {board: [{card: Pakaa Cub, owner: B}, {card: Daring Poro, owner: B}, Pouty Poro]}
    steps:
      - A: play Chronobreak with the extra cost 3 times on Pakaa Cub and Daring Poro and Pouty Poro
      - B: choose Daring Poro, Pakaa Cub
    expect: {events: [Pouty Poro enters, Daring Poro enters, Pakaa Cub enters]}
---
game: riftbound
title: Hexplosive Minefield sets off friendly Bombs, and plays as many to one battlefield as the turn ends
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Hexplosive Minefield], board: [{card: Bomb, at: West, as: first}, {card: Bomb, at: East, as: second}, Orb of Regret]}
  B: {board: [{might: 9, at: West, as: near}, {might: 9, at: East, as: far}, {card: Bomb, at: East, as: theirs}]}
steps:
  - {A: play Hexplosive Minefield on theirs, refused: true}
  - {A: play Hexplosive Minefield on Orb of Regret, refused: true}
  - A: play Hexplosive Minefield on first and second
  - expect: {cards: {near: {damage: 2}, far: {damage: 2}}}
  - A: end turn
  - A: choose West
  - now: {A: {West: [Bomb, Bomb], East: 0}}
variants:
  - title: with none killed, none is played
    steps:
      - A: play Hexplosive Minefield
      - A: done
      - A: end turn
    expect: {never: [token_played]}
---
game: riftbound
title: Realm of Death weakens an enemy and strengthens a friend before they hit each other
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Realm of Death], board: [{might: 3, as: scout}]}
  B: {board: [{might: 5, as: guard}]}
steps:
  - A: play Realm of Death
expect: {cards: {scout: {might: 5, damage: 3}}, B: {trash: [guard]}}
---
game: riftbound
title: The Ball draws or deals 2 damage to the enemies at its battlefield, when you play it or move it
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [The Ball, "Command: Attack"], board: [{might: 9, at: West, as: friend}]}
  B: {board: [{might: 9, at: East, as: guard}, {might: 9, as: homebody}]}
steps:
  - A: play The Ball to West
  - A: choose draw
  - expect: {A: {hand: 2}}
  - A: play Command Attack
  - A: choose move
  - A: choose damage
expect: {cards: {guard: {damage: 2}, homebody: {damage: 0}}}
variants:
  - title: friends there take none
    steps:
      - A: play The Ball to West
      - A: choose damage
    expect: {cards: {friend: {damage: 0}}}
  - title: as a unit it has Ganking, and an opponent's moving it does nothing
    position:
      phase: awaken
      A: {legend: Lady of Clockwork, hand: [], board: [{card: The Ball, at: West}]}
      B: {hand: [Charm], board: []}
    steps:
      - A: accept
      - A: move The Ball to East
      - A: choose draw
      - A: end turn
      - B: play Charm on The Ball to West
    expect: {A: {West: [The Ball], hand: 2}, decision: B}
---
game: riftbound
title: Ntofo Strikes gives a friend Shield 2, and deals its whole Shield value to an enemy
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Ntofo Strikes], board: [Stoic Ferryman]}
  B: {board: [{might: 9, as: guard}]}
steps:
  - A: play Ntofo Strikes
expect: {cards: {guard: {damage: 5}, Stoic Ferryman: {is: [Shield 5]}}}
---
game: riftbound
title: Blade of the Exile is equipped for 1 power or by exhausting a friendly unit, and gives Ganking
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Blade of the Exile, {might: 1, exhausted: true, as: scout}], runes: [], pool: {mind: 1}}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: use Blade of the Exile Equip pay 1 power of any domain
  - A: choose scout
expect: {A: {power: 0}, cards: {scout: {might: 4, is: [Ganking]}}}
variants:
  - title: with no power
    position:
      A: {board: [Blade of the Exile, {might: 1, exhausted: true, as: scout}, {might: 1, as: squire}], pool: {mind: 0}}
    steps:
      - A: use Blade of the Exile Equip exhaust a ready friendly unit
      - A: choose scout
    expect: {cards: {scout: {might: 4}, squire: {is: [exhausted], is_not: [Ganking]}}}
---
game: riftbound
title: Encore does two different modes, in their printed order
proves: [355.3]
options: {preset: core-1.5}
position:
  A: {hand: [Encore], board: [{might: 1, as: one}, {might: 1, as: two}], deck: [Cleave, Gust, Flash], deck_size: 3}
  B: {board: [{might: 3, as: guard}]}
steps:
  - A: play Encore
  - A: choose might
  - {A: choose might, refused: true}
  - A: choose damage
  - A: choose guard
  - A: choose one
  - A: choose two
expect: {cards: {guard: {damage: 2}, one: {might: 2}, two: {might: 2}}, A: {board: 2, hand: 0}}
variants:
  - title: the other two
    steps:
      - A: play Encore
      - A: choose recruits
      - A: choose look
      - A: choose Gust
    expect: {A: {base: [one, two, Recruit, Recruit], hand: [Gust], deck: [Flash, Cleave]}}
  - title: the might can go to nobody
    steps:
      - A: play Encore
      - A: choose recruits
      - A: choose might
      - A: done
    expect: {cards: {one: {might: 1}}}
---
game: riftbound
title: Last Caress lets your next unit be played to any battlefield, even from facedown, and buffs it
proves: [811.1.d.3]
options: {preset: core-1.5}
position:
  A: {hand: [Last Caress, Pakaa Cub, Daring Poro]}
  B: {board: [{might: 3, at: East, as: guard}]}
steps:
  - A: play Last Caress
  - A: play Pakaa Cub to East
  - expect: {A: {East: [Pakaa Cub]}, cards: {Pakaa Cub: {buffs: 1}}}
  - {A: play Daring Poro to West, refused: true}
  - A: play Daring Poro
expect: {cards: {Daring Poro: {buffs: 0}}}
variants:
  - title: from facedown, with its play effect at the new battlefield
    position:
      A: {facedown: [{card: Bedeviling Stranger, at: West}], board: [{might: 1, at: West, as: keeper}]}
      B: {board: [{might: 3, at: East, as: guard}, {might: 1, at: East, as: two}, {might: 1, at: East, as: three}]}
    steps:
      - A: play Last Caress
      - resolve
      - A: play Bedeviling Stranger
      - {A: choose base, refused: true}
      - A: choose East
      - A: choose guard
    expect: {B: {hand: [guard]}}
  - title: an opponent's unit is not the next
    position:
      A: {hand: [Last Caress, Cleave, Daring Poro]}
      B: {facedown: [Pakaa Cub]}
    steps:
      - A: play Last Caress
      - resolve
      - A: play Cleave on guard
      - B: play Pakaa Cub
      - A: play Daring Poro to West
    expect: {cards: {Daring Poro: {buffs: 1}, Pakaa Cub: {buffs: 0}}}
---
game: riftbound
title: Demacian Standard gives one of your attackers at its battlefield 2 might, and may come back when you hold there
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {board: [{card: Demacian Standard, at: West}, {might: 1, as: one}, {might: 1, as: two}, {might: 1, as: homebody}]}
  B: {board: [{might: 4, at: West, stunned: true, as: guard}]}
steps:
  - A: move one to West with two
  - now: {legal: [Choose one, Choose two]}
  - A: choose one
  - expect: {B: {trash: [guard]}}
  - A: end turn
  - B: end turn
  - A: accept
expect: {cards: {Demacian Standard: {zone: hand}}}
variants:
  - title: not for an attack or a hold elsewhere
    position:
      B: {board: [{might: 1, at: East, stunned: true, as: weakling}]}
    steps:
      - A: move one to East
      - A: end turn
      - B: end turn
    expect: {never: [ability_triggered]}
  - title: nor for an opponent's
    position:
      A: {board: [{might: 1, as: one}]}
      B: {board: [{might: 1, at: West, stunned: true, as: weakling}, {card: Demacian Standard, at: West}]}
    steps:
      - A: move one to West
      - A: end turn
      - B: end turn
    expect: {B: {trash: [Demacian Standard, weakling]}, events: [{type: ability_triggered, times: 1}]}
