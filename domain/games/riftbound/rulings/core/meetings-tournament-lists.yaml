game: riftbound
title: Stupefy at its floor takes nothing from a Discipline that resolves after it
answer: The reduction is fixed as Stupefy resolves. On a unit of 1 might it is 0, and does not grow when the unit does.
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Discipline], board: [{might: 1, as: page}]}
  B: {hand: [Stupefy]}
steps: [A: play Discipline on page, B: play Stupefy on page]
expect: {A: {hand: 1}, B: {hand: 1}, cards: {page: {might: 3}}}
variants:
  - title: Discipline resolves first
    position: {A: {hand: [Stupefy], board: []}, B: {hand: [Discipline], board: [{might: 1, as: page}]}}
    steps: [A: play Stupefy on page, B: play Discipline on page]
    expect: {cards: {page: {might: 2}}}
---
game: riftbound
title: Defy stops all of Stupefy, its card too
proves: [426.1.a]
options: {preset: core-1.5}
position:
  A: {hand: [Stupefy]}
  B: {hand: [Defy], board: [{might: 3, as: guard}]}
steps: [A: play Stupefy on guard, B: play Defy on Stupefy]
expect: {A: {hand: 0, trash: [Stupefy]}, cards: {guard: {might: 3}}}
---
game: riftbound
title: Defy counters both runs of a repeated Bellows Breath, though 2 power was paid for it
answer: Defy reads the printed cost, and a spell that repeats is still one spell.
proves: [820.3.a, 426.1.c.1]
options: {preset: core-1.5}
position:
  A: {hand: [Bellows Breath], runes: [], pool: {energy: 2, mind: 2}}
  B: {hand: [Defy], board: [{might: 2, as: guard}]}
steps:
  - A: play Bellows Breath with Repeat on guard
  - A: choose guard
  - B: play Defy on Bellows Breath
expect: {A: {energy: 0, power: 0}, cards: {guard: {damage: 0, zone: board}}}
---
game: riftbound
title: Defy cannot counter Falling Star, which costs 2 power
proves: [355.9.b]
options: {preset: core-1.5}
position:
  A: {hand: [Falling Star]}
  B: {hand: [Defy], board: [{might: 6, as: ogre}]}
steps:
  - A: play Falling Star on ogre and ogre
  - A: pass
  - {B: play Defy on Falling Star, refused: true}
expect: {B: {hand: [Defy], trash: [ogre]}}
---
game: riftbound
title: Defy counters a Hidden Blade from facedown, and nobody draws
proves: [426.1.a]
options: {preset: core-1.5}
position:
  A: {hand: [Defy], board: [{might: 3, as: raider}]}
  B: {board: [{might: 1, at: West, as: guard}], facedown: [Hidden Blade]}
steps: [A: move raider to West, B: play Hidden Blade from facedown on raider, A: play Defy on Hidden Blade]
expect: {A: {hand: 0, West: [raider]}, B: {hand: 0, trash: [Hidden Blade, guard]}}
---
game: riftbound
title: A spell that Defy counters still makes Noxus Hopeful cheaper
proves: [420.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Stupefy, Noxus Hopeful], runes: [], pool: {energy: 3}}
  B: {hand: [Defy], board: [{might: 3, as: guard}]}
steps: [A: play Stupefy on guard, B: play Defy on Stupefy, A: play Noxus Hopeful]
expect: {A: {base: [Noxus Hopeful], energy: 0}}
---
game: riftbound
title: A spell that Defy counters does not grow Ravenbloom Student
proves: [420.4.a.1]
options: {preset: core-1.5}
position:
  A: {hand: [Stupefy], board: [Ravenbloom Student]}
  B: {hand: [Defy], board: [{might: 3, as: guard}]}
steps: [A: play Stupefy on guard, B: play Defy on Stupefy]
expect: {cards: {Ravenbloom Student: {might: 2}}}
---
game: riftbound
title: A spell from Fizz, Trickster is recycled even when Defy counters it
proves: [391.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Fizz Trickster], trash: [Stupefy], deck: [Gust], deck_size: 1}
  B: {hand: [Defy], board: [{might: 3, as: guard}]}
steps: [A: play Fizz, A: accept, A: choose guard, B: play Defy on Stupefy]
expect: {A: {trash: 0, hand: 0, deck: [Gust, Stupefy]}, cards: {guard: {might: 3}}}
---
game: riftbound
title: Discipline lifts a unit out of reach of a repeated Bellows Breath
proves: [820.1.d.1]
options: {preset: core-1.5}
position:
  A: {hand: [Bellows Breath]}
  B: {hand: [Discipline], board: [{might: 2, as: guard}]}
steps:
  - A: play Bellows Breath with Repeat on guard
  - A: choose guard
  - B: play Discipline on guard
expect: {cards: {guard: {might: 4, damage: 2, zone: board}}}
---
game: riftbound
title: Discipline in answer to Gust makes the unit too big for it
proves: [359.3.e.4]
options: {preset: core-1.5}
position:
  A: {hand: [Gust, Stupefy]}
  B: {hand: [Discipline], board: [{might: 2, at: West, as: guard}]}
steps: [A: play Gust on guard, B: play Discipline on guard]
expect: {B: {West: [guard]}}
variants:
  - title: Stupefy then brings it back within reach
    steps: [A: play Gust on guard, B: play Discipline on guard, B: pass, A: pass, A: play Stupefy on guard]
    expect: {B: {West: [], hand: 2}}
---
game: riftbound
title: Stupefy kills a unit of 4 might that Falling Star has dealt 3
proves: [142.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Falling Star, Stupefy]}
  B: {board: [Noxus Hopeful, {might: 3, as: guard}]}
steps:
  - A: play Falling Star on Noxus Hopeful and guard
  - expect: {B: {trash: [guard]}}
  - A: play Stupefy on Noxus Hopeful
expect: {B: {trash: [guard, Noxus Hopeful]}}
---
game: riftbound
title: Thousand-Tailed Watcher leaves units at 1 might for Bellows Breath, and pays no Deflect
proves: [355.10.d, 809.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Thousand-Tailed Watcher, Bellows Breath], runes: [], pool: {energy: 8, mind: 2}}
  B: {board: [Noxus Hopeful, {might: 2, as: guard}, Irelia Fervent]}
steps:
  - A: play Thousand-Tailed Watcher
  - A: play Bellows Breath on Noxus Hopeful and guard
expect: {B: {trash: [Noxus Hopeful, guard]}, cards: {Irelia Fervent: {might: 1}}}
---
game: riftbound
title: Stupefy costs a power more on Vex, Apathetic
proves: [809.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Stupefy], runes: [], pool: {energy: 1, fury: 1}}
  B: {board: [Vex Apathetic]}
steps: [A: play Stupefy on Vex]
expect: {A: {power: 0}, cards: {Vex Apathetic: {might: 3}}}
variants:
  - title: with no power
    position: {A: {pool: {fury: 0}}}
    steps: [{A: play Stupefy on Vex, refused: CR-809}]
    expect: {A: {hand: [Stupefy]}}
---
game: riftbound
title: Falling Star pays the Deflect of Vex, Apathetic twice to choose her twice
proves: [809.1.c]
options: {preset: core-1.5}
position:
  A: {hand: [Falling Star], runes: [], pool: {energy: 2, fury: 5}}
  B: {board: [Vex Apathetic]}
steps: [A: play Falling Star on Vex and Vex]
expect: {A: {power: 1}, B: {trash: [Vex Apathetic]}}
---
game: riftbound
title: A free Hidden Blade from facedown still pays the Deflect of Vex, Apathetic
proves: [356.1.b.3, 356.2.a.2]
options: {preset: core-1.5}
position:
  A: {board: [Vex Apathetic]}
  B: {board: [{might: 1, at: West, as: guard}], facedown: [Hidden Blade], runes: [], pool: {order: 1}}
steps: [A: move Vex to West, B: play Hidden Blade from facedown on Vex]
expect: {A: {trash: [Vex Apathetic], hand: 2}, B: {power: 0}}
---
game: riftbound
title: Cull the Weak chooses nothing, so Not So Fast cannot counter it and Vex, Apathetic costs no more
proves: [355.10.e]
options: {preset: core-1.5}
position:
  A: {hand: [Cull the Weak], runes: [], pool: {energy: 2, order: 1}}
  B: {hand: [Not So Fast], board: [Vex Apathetic]}
steps:
  - A: play Cull the Weak
  - A: pass
  - {B: play Not So Fast on Cull the Weak, refused: true}
expect: {B: {hand: [Not So Fast], trash: [Vex Apathetic]}}
---
game: riftbound
title: Not So Fast cannot counter the trigger of Vex, Apathetic, which chooses nothing
proves: [355.10.d]
options: {preset: core-1.5}
position:
  A: {hand: [Noxus Hopeful, Not So Fast]}
  B: {board: [{card: Vex Apathetic, at: West}]}
steps:
  - A: play Noxus Hopeful, pay
  - B: pass
  - {A: play Not So Fast, refused: true}
expect: {A: {hand: [Not So Fast]}, cards: {Noxus Hopeful: {is: stunned}}}
---
game: riftbound
title: Not So Fast counters the stun of Vi, Peacekeeper, and the defender deals its damage
proves: [426.1.a]
options: {preset: core-1.5}
position:
  A: {board: [Vi Peacekeeper]}
  B: {hand: [Not So Fast], board: [{might: 6, at: West, as: ogre}]}
steps: [A: move Vi to West, B: play Not So Fast]
expect: {A: {trash: [Vi Peacekeeper]}, B: {West: [ogre]}}
---
game: riftbound
title: Vex, Apathetic keeps an accelerated Kai'Sa, Survivor in base
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Kai'Sa Survivor]}
  B: {board: [{card: Vex Apathetic, at: West}]}
steps:
  - A: play Kai'Sa, accelerate
  - resolve
  - {A: move Kai'Sa to East, refused: true}
expect: {cards: {Kai'Sa Survivor: {is: stunned, is_not: exhausted}}}
---
game: riftbound
title: Vex, Apathetic stuns each Sand Soldier of Arise!, even one that is readied
proves: ["350.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Arise!], board: [B.F. Sword]}
  B: {board: [{card: Vex Apathetic, at: West}]}
steps:
  - A: play Arise!
  - A: choose Sand Soldier
  - resolve
  - {A: move Sand Soldier to East, refused: true}
expect: {cards: {Sand Soldier: {is: stunned, is_not: exhausted}}}
---
game: riftbound
title: Vex, Apathetic keeps Tideturner where he is played, though the other unit still moves
proves: [359.3.e.11]
options: {preset: core-1.5}
position:
  A: {hand: [Tideturner], board: [{might: 3, at: East, as: scout}]}
  B: {board: [{card: Vex Apathetic, at: West}]}
steps: [A: play Tideturner to base, A: accept]
expect: {A: {base: [Tideturner, scout]}, cards: {Tideturner: {is: stunned}}}
---
game: riftbound
title: Deathgrip in answer to Hidden Blade leaves it no unit, so nobody draws 2
proves: [359.3.e.14.a]
options: {preset: core-1.5}
position:
  A: {hand: [Hidden Blade]}
  B: {hand: [Deathgrip], board: [{might: 3, at: West, as: guard}, {might: 1, as: page}]}
steps: [A: play Hidden Blade on guard, B: play Deathgrip on guard and page]
expect: {B: {hand: 1}, cards: {page: {might: 4}}}
---
game: riftbound
title: Deathgrip passes on the might that B.F. Sword gave, and the sword goes to base
proves: [359.3.e.13, "719.5"]
options: {preset: core-1.5}
position:
  A: {hand: [Deathgrip], board: [{might: 2, at: West, as: knight}, {card: B.F. Sword, "on": knight}, {might: 1, as: page}]}
steps: [A: play Deathgrip on knight and page]
expect: {A: {base: [page, B.F. Sword]}, cards: {page: {might: 6}}}
---
game: riftbound
title: Long Sword in answer to Falling Star saves a unit that one hit would kill
proves: [819.1.d]
options: {preset: core-1.5}
position:
  A: {hand: [Falling Star]}
  B: {hand: [Long Sword], board: [{might: 2, as: knight}, {might: 2, as: page}]}
steps: [A: play Falling Star on knight and page, B: play Long Sword, B: choose knight]
expect: {B: {trash: [page]}, cards: {knight: {might: 4, damage: 3}}}
---
game: riftbound
title: Hidden Blade in answer to the attaching of Long Sword leaves the sword in base
proves: [359.3.e.5]
options: {preset: core-1.5}
position:
  A: {hand: [Long Sword], board: [{might: 2, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}], facedown: [Hidden Blade]}
steps: [A: move raider to West, A: play Long Sword, B: play Hidden Blade from facedown on raider]
expect: {A: {base: [Long Sword], trash: [raider], hand: 2}, never: [gear_attached]}
---
game: riftbound
title: Zhonya's Hourglass saves a unit from Hidden Blade, and its controller still draws 2
proves: [359.3.e.14.b]
options: {preset: core-1.5}
position:
  A: {hand: [Hidden Blade]}
  B: {board: [{might: 3, at: West, as: guard}, Zhonya's Hourglass]}
steps: [A: play Hidden Blade on guard]
expect: {B: {base: [guard], hand: 2, trash: [Zhonya's Hourglass]}}
---
game: riftbound
title: Zhonya's Hourglass saves a unit from both hits of Falling Star, since it dies only afterwards
proves: [CR-142]
options: {preset: core-1.5}
position:
  A: {hand: [Falling Star]}
  B: {board: [{might: 3, at: West, as: guard}, Zhonya's Hourglass]}
steps: [A: play Falling Star on guard and guard]
expect: {B: {base: [guard], trash: [Zhonya's Hourglass]}, cards: {guard: {damage: 0}}}
---
game: riftbound
title: Imperial Decree kills every unit that Bellows Breath touches
proves: ["391.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Imperial Decree, Bellows Breath]}
  B: {board: [{might: 9, as: ogre}, {might: 6, as: troll}, {might: 1, at: West, as: guard}]}
steps: [A: play Imperial Decree, A: play Bellows Breath on ogre and troll]
expect: {B: {trash: [ogre, troll], West: [guard]}}
---
game: riftbound
title: Void Gate adds 1 to each run of a repeated Bellows Breath
proves: [820.1.d.1]
options: {preset: core-1.5}
position:
  A: {hand: [Bellows Breath]}
  B: {board: [{might: 5, at: Void Gate, as: ogre}]}
steps: [A: play Bellows Breath with Repeat on ogre, A: choose ogre]
expect: {cards: {ogre: {damage: 4}}}
---
game: riftbound
title: Gust in answer to Wages of Pain saves the unit, and the Gold is still played
proves: [359.3.e.5]
options: {preset: core-1.5}
position:
  A: {hand: [Wages of Pain]}
  B: {hand: [Gust], board: [{might: 3, at: West, as: guard}]}
steps: [A: play Wages of Pain on guard, B: play Gust on guard]
expect: {A: {base: [Gold]}, B: {hand: [guard]}}
---
game: riftbound
title: Star-Crossed takes away the target of Back Off, which still draws
proves: [359.3.e.5]
options: {preset: core-1.5}
position:
  A: {hand: [Back Off], board: [{might: 5, as: ogre}], deck: [Gust]}
  B: {hand: [Star-Crossed], board: [{might: 1, as: page}]}
steps: [A: play Back Off on page, B: play Star-Crossed on page and ogre]
expect: {A: {hand: [ogre, Gust]}, B: {hand: [page]}}
---
game: riftbound
title: Irelia, Fervent keeps her might for being chosen though Defy counters the Discipline
proves: [383.4.b.2]
options: {preset: core-1.5}
position:
  A: {hand: [Discipline], board: [Irelia Fervent]}
  B: {hand: [Defy]}
steps: [A: play Discipline on Irelia, B: play Defy on Discipline]
expect: {A: {hand: 0}, cards: {Irelia Fervent: {might: 5}}}
---
game: riftbound
title: Elder Dragon makes Flurry of Blades kill every enemy at a battlefield, and none of its own side
proves: ["142.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Flurry of Blades], board: [Elder Dragon, {might: 2, at: East, as: scout}]}
  B: {board: [{might: 9, at: West, as: ogre}, {might: 1, as: page}]}
steps: [A: play Flurry of Blades]
expect: {A: {East: [scout]}, B: {trash: [ogre], base: [page]}}
---
game: riftbound
title: Rockfall Path keeps Rengar, Pouncing out of an attack there
proves: [355.17.b]
options: {preset: core-1.5}
position:
  A: {hand: [Rengar Pouncing], board: [{might: 1, as: raider}]}
  B: {board: [{might: 2, at: Rockfall Path, as: guard}]}
steps: [A: move raider to Rockfall Path, {A: play Rengar to Rockfall Path, refused: true}]
expect: {A: {trash: [raider]}}
