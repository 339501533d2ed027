game: riftbound
title: Mechanized Menace gives your Mechs Shield
proves: [CR-807]
options: {preset: core-1.5}
position:
  active: B
  A: {legend: Mechanized Menace, board: [{card: Mech, at: West}, {might: 1, at: West, as: guard}]}
  B: {board: [{card: Mega-Mech, as: raider}]}
steps:
  - B: move raider to West
  - now: {cards: {Mech: {might: 4}, guard: {might: 1}, raider: {is_not: Shield}}}
---
game: riftbound
title: Purifier has each Equipment of yours give its wearer Assault
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {legend: Purifier, board: [{might: 1, as: scout}, {might: 1, as: squire}, {card: Cull, "on": scout}, {card: B.F. Sword, "on": scout}, Doran's Ring]}
  B: {board: [{might: 1, at: West, as: guard}, {card: Boots of Swiftness, "on": guard}]}
steps:
  - A: move scout to West with squire
  - now: {cards: {scout: {might: 7, is: Assault 2}, squire: {might: 1}, guard: {is_not: Assault}}}
---
game: riftbound
title: Glorious Executioner draws once for each combat that you win
proves: [468.3.a]
options: {preset: core-1.5}
position:
  A: {legend: Glorious Executioner, board: [{might: 3, as: raider}, {might: 3, as: squire}]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move raider to West with squire
  - B: assign raider
expect: {A: {hand: 1}}
variants:
  - title: an empty battlefield
    steps: [A: move raider to East]
    expect: {A: {hand: 0, points: 1}}
  - title: a lost combat
    position:
      B: {board: [{might: 9, at: West, as: wall}]}
    steps: [A: move raider to West]
    expect: {A: {hand: 0}}
---
game: riftbound
title: Void Burrower exhausts on a conquer to play one of the top two cards and recycle the rest
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {legend: Void Burrower, board: [{might: 1, as: scout}], deck: [Cleave, Daring Poro, Gust], deck_size: 3, runes: [2x Order Rune]}
steps:
  - A: move scout to West
  - A: accept
  - A: choose Daring Poro
expect: {A: {base: [Daring Poro], deck: [Gust, Cleave], ready runes: 0}, cards: {Void Burrower: {is: exhausted}}}
variants:
  - title: neither is played
    steps: [A: move scout to West, A: accept, A: done]
    expect: {A: {deck: 3, banishment: 0}}
  - title: an opponent conquers
    position:
      active: B
      B: {board: [{might: 1, as: rival}]}
    steps: [B: move rival to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Fire Below the Mountain adds a power that pays only for gear and their abilities
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {legend: Fire Below the Mountain, hand: [Seal of Rage, Called Shot], board: [Cull, {might: 1, as: scout}], runes: []}
steps:
  - {A: play Called Shot, refused: true}
  - A: play Seal of Rage
expect: {A: {hand: [Called Shot]}, cards: {Fire Below the Mountain: {is: exhausted}}}
variants:
  - title: an Equip cost
    steps: [A: equip Cull to scout]
    expect: {cards: {scout: {might: 2}}}
---
game: riftbound
title: Grandmaster at Arms attaches a detached Equipment for 1 energy, or moves an attached one for none
proves: [CR-716]
options: {preset: core-1.5}
position:
  A: {legend: Grandmaster at Arms, board: [{might: 1, as: scout}, {might: 1, as: squire}, B.F. Sword, {card: Cull, "on": squire}, Iron Ballista], runes: [Calm Rune]}
  B: {board: [{might: 1, as: rival}, Doran's Ring, {card: Boots of Swiftness, "on": rival}]}
steps:
  - A: use Grandmaster at Arms attach
  - A: choose B.F. Sword
  - {A: choose rival, refused: true}
  - A: choose scout
expect: {A: {ready runes: 0}, cards: {scout: {might: 4}, Grandmaster at Arms: {is: exhausted}}}
variants:
  - title: an attached one
    steps: [A: use Grandmaster at Arms reattach, A: choose Cull, {A: choose rival, refused: true}, A: choose scout]
    expect: {A: {ready runes: 1}, cards: {scout: {might: 2}, squire: {might: 1}, Grandmaster at Arms: {is: exhausted}}}
  - title: with no Equipment of yours
    position:
      A: {board: [{might: 1, as: scout}, Iron Ballista]}
    steps: [{A: use Grandmaster at Arms, refused: true}]
    expect: {cards: {scout: {might: 1}}}
  - title: an attached one is not a detached one
    position:
      A: {board: [{might: 1, as: scout}, {card: Cull, "on": scout}]}
    steps: [A: use Grandmaster at Arms, A: choose Cull]
    expect: {A: {ready runes: 1}}
  - title: a detached one is never free
    position:
      A: {board: [{might: 1, as: scout}, Cull], runes: []}
    steps: [{A: use Grandmaster at Arms, refused: true}]
    expect: {cards: {scout: {might: 1}}}
---
game: riftbound
title: Blade Dancer exhausts and pays a power to ready a friendly unit that you choose
proves: [383.4.b]
options: {preset: core-1.5}
position:
  A: {legend: Blade Dancer, hand: [Cleave], board: [{might: 1, exhausted: true, as: scout}], runes: [Fury Rune]}
  B: {board: [{might: 1, as: rival}], hand: [Cleave]}
steps:
  - A: play Cleave on scout
  - A: accept
expect: {A: {runes: 0}, cards: {scout: {is_not: exhausted}, Blade Dancer: {is: exhausted}}}
variants:
  - title: an enemy unit
    steps: [A: play Cleave on rival]
    expect: {never: [ability_triggered]}
  - title: an opponent chooses your unit
    position:
      active: B
    steps: [B: play Cleave on scout]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Blade Dancer readies for 1 energy when you conquer
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {legend: {card: Blade Dancer, exhausted: true}, board: [{might: 1, as: scout}], runes: [Calm Rune]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: move scout to West
  - A: accept
expect: {A: {ready runes: 0}, cards: {Blade Dancer: {is_not: exhausted}}}
variants:
  - title: an opponent conquers
    position:
      active: B
    steps: [B: move rival to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Emperor of the Sands makes a Sand Soldier with Weaponmaster once you have played an Equipment
proves: [CR-821]
options: {preset: core-1.5}
position:
  A: {legend: Emperor of the Sands, hand: [Cull, Scrapheap], board: [{might: 1, at: West, as: scout}], runes: [5x Calm Rune]}
  B: {board: [Sand Soldier as rival]}
steps:
  - A: play Scrapheap
  - resolve
  - {A: use Emperor of the Sands, refused: true}
  - A: play Cull
  - A: use Emperor of the Sands
  - A: pass
  - B: pass
  - now: {A: {base: [Scrapheap, Cull, Sand Soldier]}}
  - A: accept
expect: {A: {runes: 5, ready runes: 1}, cards: {Cull: {attached_to: Sand Soldier}, Emperor of the Sands: {is: exhausted}, scout: {is_not: Weaponmaster}, rival: {is_not: Weaponmaster}}}
variants:
  - title: an opponent's Equipment
    position:
      B: {hand: [Spinning Axe], board: [{might: 1, as: rival}]}
    steps: [A: play Scrapheap, B: play Spinning Axe, resolve, {A: use Emperor of the Sands, refused: true}]
    expect: {cards: {rival: {might: 4}}}
---
game: riftbound
title: Prodigal Explorer draws once you have chosen enemy units or gear twice with spells or unit abilities
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {legend: Prodigal Explorer, hand: [Cleave, Factory Recall, Sandshifter, Falling Star], board: [{might: 9, at: East, as: mine}, Iron Ballista]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 1, as: small}, Cull], hand: [Discipline]}
steps:
  - A: play Cleave on guard
  - resolve
  - {A: use Prodigal Explorer, refused: true}
  - A: play Factory Recall on Cull, pay
  - A: use Prodigal Explorer
  - now: {chain: 2}
expect: {A: {hand: 3}, cards: {Prodigal Explorer: {is: exhausted}}}
variants:
  - title: a unit's ability counts
    steps: [A: play Cleave on guard, A: play Sandshifter, resolve, A: use Prodigal Explorer]
  - title: one spell that chooses twice
    steps: [A: play Falling Star on guard and small, A: use Prodigal Explorer]
    expect: {A: {hand: 4}}
  - title: a gear's ability, a friendly target and an opponent's choice do not count
    steps:
      - A: use Iron Ballista on guard
      - A: play Cleave on mine
      - B: play Discipline on guard
      - A: play Factory Recall on Cull
      - resolve
      - {A: use Prodigal Explorer, refused: true}
    expect: {A: {hand: 2}}
---
game: riftbound
title: Chem-Baroness exhausts for an exhausted Gold when your side holds
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {legend: Chem-Baroness, board: [{might: 1, at: West, as: scout}]}
steps:
  - A: accept
expect: {cards: {Gold: {is: exhausted}, Chem-Baroness: {is: exhausted}}}
variants:
  - title: an ally holds
    mode: 2v2
    position:
      active: C
      C: {board: [{might: 1, at: East, as: ally}]}
  - title: an opponent holds
    position:
      active: B
      B: {board: [{might: 1, at: East, as: rival}]}
    steps: []
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Chem-Baroness has your Gold add 1 energy too while you are within 3 points of winning
proves: [CR-194]
options: {preset: core-1.5}
position:
  A: {legend: Chem-Baroness, points: 5, board: [Gold, Seal of Rage]}
steps:
  - A: use Gold
  - A: use Seal of Rage
expect: {A: {energy: 1, power: 2}}
variants:
  - title: 4 points short
    position:
      A: {points: 4}
    expect: {A: {energy: 0, power: 2}}
  - title: an opponent's Gold
    position:
      active: B
      A: {board: []}
      B: {board: [Gold], points: 5}
    steps: [B: use Gold]
    expect: {B: {energy: 0, power: 1}}
  - title: during a payment
    position:
      A: {hand: [Hextech Ray], board: [Gold], runes: []}
      B: {board: [{might: 3, at: West, as: guard}]}
    steps: [A: play Hextech Ray on guard]
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: Battle Mistress exhausts for an exhausted Gold when you recycle a rune
proves: [CR-417]
options: {preset: core-1.5}
position:
  A: {legend: Battle Mistress, hand: [Seal of Rage]}
  B: {hand: [Seal of Rage]}
steps:
  - A: play Seal of Rage
  - A: accept
expect: {cards: {Gold: {is: exhausted}, Battle Mistress: {is: exhausted}}}
variants:
  - title: an opponent's rune
    position:
      active: B
    steps: [B: play Seal of Rage]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Battle Mistress readies once when enemy units die together
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {legend: {card: Battle Mistress, exhausted: true}, board: [{might: 5, as: raider}, {might: 1, at: East, as: small}], hand: [Incinerate]}
  B: {board: [{might: 1, at: West, as: one}, {might: 1, at: West, as: two}]}
steps:
  - A: move raider to West
expect: {cards: {Battle Mistress: {is_not: exhausted}}, events: [{type: ability_triggered, times: 1}]}
variants:
  - title: a friendly unit dies
    steps: [A: play Incinerate on small]
    expect: {cards: {Battle Mistress: {is: exhausted}}}
---
game: riftbound
title: Grand Duelist exhausts to channel an exhausted rune when a unit of yours becomes Mighty
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {legend: Grand Duelist, hand: [Discipline], board: [{might: 3, as: three}, {might: 2, as: two}, {might: 5, as: five}], runes: [2x Order Rune]}
  B: {board: [{might: 3, as: rival}]}
steps:
  - A: play Discipline on three
  - A: accept
expect: {A: {runes: 3, ready runes: 0}, cards: {Grand Duelist: {is: exhausted}}}
variants:
  - title: it stays below 5
    steps: [A: play Discipline on two]
    expect: {never: [ability_triggered]}
  - title: it was Mighty already
    steps: [A: play Discipline on five]
    expect: {never: [ability_triggered]}
  - title: an enemy
    steps: [A: play Discipline on rival]
    expect: {never: [ability_triggered]}
