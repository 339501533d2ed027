game: riftbound
title: Bilgewater Bully can gank only while buffed
proves: [CR-810, CR-701]
position:
  A: {board: [{card: Bilgewater Bully, at: West, buffs: 1}]}
steps:
  - A: move Bilgewater Bully to East
expect: {A: {East: [Bilgewater Bully]}}
variants:
  - title: without a buff
    position:
      A: {board: [{card: Bilgewater Bully, at: West}]}
    steps:
      - {A: move Bilgewater Bully to East, refused: CR-810}
    expect: {A: {West: [Bilgewater Bully]}}
---
game: riftbound
title: Crackshot Corsair's shot softens a defender at the battlefield that it attacks
proves: [CR-466]
position:
  A: {board: [Crackshot Corsair]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 1, at: East, as: far}]}
steps:
  - A: move Crackshot Corsair to West
expect: {B: {trash: [guard], East: [far]}, events: [guard takes 1 damage]}
variants:
  - title: no shot as a defender
    position:
      active: B
      A: {board: [{card: Crackshot Corsair, at: West}]}
      B: {board: [{might: 4, as: raider}]}
    steps:
      - B: move raider to West
    expect: {B: {West: [raider]}, never: [ability_triggered]}
---
game: riftbound
title: Dune Drake grows for the turn when it attacks a ready enemy
proves: [CR-466]
position:
  A: {board: [Dune Drake]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: move Dune Drake to West
  - expect: {cards: {Dune Drake: {might: 7}}}
  - A: end turn
expect: {cards: {Dune Drake: {might: 5}}}
variants:
  - title: the only ready enemy is elsewhere
    position:
      B: {board: [{might: 1, at: West, exhausted: true, as: guard}, {might: 1, at: East, as: far}]}
    steps:
      - A: move Dune Drake to West
  - title: the only ready unit there is a friend
    position: {A: {hand: [Ride the Wind]}, B: {board: [{might: 1, at: West, exhausted: true, as: guard}]}}
    steps: [A: play Ride the Wind on Dune Drake to West]
    expect: {cards: {Dune Drake: {might: 5, is_not: exhausted}}}
---
game: riftbound
title: First Mate readies another unit of either side, and never herself
proves: [CR-383]
position:
  A: {hand: [First Mate], board: [{might: 1, exhausted: true, as: scout}]}
  B: {board: [{might: 1, exhausted: true, as: rival}]}
steps:
  - A: play First Mate, pay
  - {A: choose First Mate, refused: CR-355}
  - A: choose scout
expect: {cards: {scout: {is_not: exhausted}, rival: {is: exhausted}, First Mate: {is: exhausted}}}
variants:
  - title: an enemy
    steps:
      - A: play First Mate, choose rival
    expect: {cards: {scout: {is: exhausted}, rival: {is_not: exhausted}}}
---
game: riftbound
title: Pakaa Cub is hidden, and joins a defence for free on a later turn
proves: [CR-811]
position:
  A: {hand: [Pakaa Cub], board: [{might: 1, at: West, as: guard}], runes: [Body Rune]}
  B: {board: [{might: 2, as: raider}]}
steps:
  - A: hide Pakaa Cub at West
  - A: end turn
  - B: move raider to West
  - A: play Pakaa Cub
  - B: assign guard
expect: {A: {West: [Pakaa Cub], runes: 0}, B: {trash: [raider]}}
---
game: riftbound
title: Pit Rookie buffs a friend, and neither itself nor an enemy
proves: [CR-701]
position:
  A: {hand: [Pit Rookie], board: [{might: 1, as: scout}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Pit Rookie
expect: {cards: {scout: {might: 2, buffs: 1}, Pit Rookie: {buffs: 0}, rival: {buffs: 0}}}
variants:
  - title: with no friend
    position:
      A: {board: []}
    expect: {cards: {Pit Rookie: {buffs: 0}, rival: {buffs: 0}}}
---
game: riftbound
title: Stormclaw Ursine is a Tank that brings an exhausted rune
proves: [CR-815]
position:
  A: {hand: [Stormclaw Ursine], runes: [7x Body Rune]}
steps:
  - A: play Stormclaw Ursine
expect: {A: {runes: 8, ready runes: 0}, cards: {Stormclaw Ursine: {is: Tank}}}
---
game: riftbound
title: Cithria of Cloudfield is buffed by your next unit, and not by her own arrival or by gear
proves: [CR-701]
position:
  A: {hand: [Cithria of Cloudfield, Arena Bar, Pakaa Cub]}
steps:
  - A: play Cithria of Cloudfield
  - resolve
  - A: play Arena Bar
  - expect: {cards: {Cithria of Cloudfield: {buffs: 0}}}
  - A: play Pakaa Cub
expect: {cards: {Cithria of Cloudfield: {buffs: 1, might: 2}}}
variants:
  - title: an opponent's unit
    position:
      active: B
      A: {hand: [], board: [Cithria of Cloudfield]}
      B: {hand: [Pakaa Cub]}
    steps:
      - B: play Pakaa Cub
    expect: {cards: {Cithria of Cloudfield: {buffs: 0}}}
---
game: riftbound
title: Herald of Scales takes 2 energy off your Dragons, but never the last one
proves: [CR-356]
position:
  A: {hand: [Mountain Drake, Pakaa Cub], board: [Herald of Scales], runes: [12x Body Rune]}
steps:
  - A: play Mountain Drake
  - expect: {A: {ready runes: 5}}
  - A: play Pakaa Cub
expect: {A: {ready runes: 2}}
variants:
  - title: three Heralds and a Dragon that costs 5
    position:
      A: {hand: [Dune Drake], board: [3x Herald of Scales]}
    steps:
      - A: play Dune Drake
    expect: {A: {ready runes: 11}}
  - title: an opponent's Herald
    position:
      A: {board: []}
      B: {board: [Herald of Scales]}
    steps:
      - A: play Mountain Drake
    expect: {A: {ready runes: 3}}
---
game: riftbound
title: Kinkou Monk buffs as many as two friends
proves: [CR-701, CR-355]
position:
  A: {hand: [Kinkou Monk], board: [{might: 1, as: scout}, {might: 1, at: West, as: squire}, {might: 1, as: guard}]}
  B: {board: [{might: 1, as: rival}]}
steps:
  - A: play Kinkou Monk, pay
  - {A: choose Kinkou Monk, refused: CR-355}
  - {A: choose rival, refused: CR-355}
  - A: choose scout and squire
expect: {cards: {scout: {buffs: 1}, squire: {buffs: 1}, guard: {buffs: 0}}}
variants:
  - title: one is enough
    steps:
      - A: play Kinkou Monk, choose scout, done
    expect: {cards: {scout: {buffs: 1}, squire: {buffs: 0}, guard: {buffs: 0}}}
  - title: or none
    steps:
      - A: play Kinkou Monk, done
    expect: {cards: {scout: {buffs: 0}, squire: {buffs: 0}, guard: {buffs: 0}}}
---
game: riftbound
title: Wildclaw Shaman can spend a friend's buff to be buffed and ready
proves: [CR-701]
position:
  A: {hand: [Wildclaw Shaman], board: [{might: 1, buffs: 1, as: scout}]}
steps:
  - A: play Wildclaw Shaman
  - A: accept
expect: {cards: {scout: {buffs: 0}, Wildclaw Shaman: {buffs: 1, is_not: exhausted}}}
variants:
  - title: declined
    steps:
      - A: play Wildclaw Shaman
      - A: decline
    expect: {cards: {scout: {buffs: 1}, Wildclaw Shaman: {buffs: 0, is: exhausted}}}
  - title: only an enemy has a buff
    position:
      A: {board: []}
      B: {board: [{might: 1, buffs: 1, as: scout}]}
    steps:
      - A: play Wildclaw Shaman
    expect: {cards: {scout: {buffs: 1}, Wildclaw Shaman: {buffs: 0, is: exhausted}}}
  - title: an enemy's buff is not on offer
    position: {B: {board: [{might: 1, buffs: 1}]}}
---
game: riftbound
title: Anivia, Primal hits every defender for 3 before the fight, and nobody else
proves: [CR-466]
position:
  A: {board: ["Anivia, Primal", {might: 1, as: squire}]}
  B: {board: [{might: 3, at: West, as: guard}, {might: 3, at: West, as: scout}, {might: 1, at: East, as: far}]}
steps:
  - A: move Anivia to West with squire
expect: {A: {trash: 0, points: 1}, B: {trash: [guard, scout], East: [far]}, never: [damage_assigned]}
---
game: riftbound
title: Carnivorous Snapvine trades blows with an enemy at a battlefield, and not with one in base
proves: [CR-438]
position:
  A: {hand: [Carnivorous Snapvine]}
  B: {board: [{might: 7, at: West, as: giant}, {might: 1, as: home}]}
steps:
  - A: play Carnivorous Snapvine
expect: {A: {trash: [Carnivorous Snapvine]}, cards: {giant: {damage: 6}, home: {damage: 0}}}
variants:
  - title: nor with a friend
    position: {A: {board: [{might: 1, at: East}]}}
---
game: riftbound
title: Kraken Hunter costs 1 power less for each buff spent, and has Accelerate and Assault
proves: [CR-356, CR-805, CR-807]
position:
  A: {hand: [Kraken Hunter], board: [{might: 1, buffs: 1, as: scout}, {might: 1, buffs: 1, as: squire}], runes: [4x Body Rune]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: play Kraken Hunter with the extra cost 2 times, accelerate
  - A: choose scout
  - expect: {A: {runes: 3, ready runes: 0}, cards: {scout: {buffs: 0}, squire: {buffs: 0}}}
  - A: move Kraken Hunter to West
expect: {A: {West: [Kraken Hunter], points: 1}}
variants:
  - title: at full price
    steps:
      - A: play Kraken Hunter
    expect: {A: {runes: 2}, cards: {Kraken Hunter: {is: exhausted}, scout: {buffs: 1}}}
  - title: an enemy's buff is not on offer
    position: {B: {board: [{might: 5, at: West, buffs: 1, bonus: -1, as: guard}]}}
---
game: riftbound
title: Lee Sin, Centered gives 2 might to other buffed friends at his battlefield
proves: [CR-479, CR-805]
position:
  A: {board: [{card: "Lee Sin, Centered", at: West, buffs: 1}, {might: 1, at: West, buffs: 1, as: pupil}, {might: 1, at: West, as: plain}, {might: 1, at: East, buffs: 1, as: far}]}
  B: {board: [{might: 1, at: West, buffs: 1, as: rival}]}
steps:
  - now: {cards: {"Lee Sin, Centered": {might: 7}, pupil: {might: 4}, plain: {might: 1}, far: {might: 2}, rival: {might: 2}}}
  - B: assign pupil
expect: {B: {trash: [rival]}}
variants:
  - title: accelerated into base, which is no battlefield
    position:
      A: {hand: ["Lee Sin, Centered"], board: [{might: 1, buffs: 1, as: pupil}]}
      B: {board: []}
    steps:
      - A: play Lee Sin, accelerate
    expect: {cards: {"Lee Sin, Centered": {is_not: exhausted}, pupil: {might: 2}}}
---
game: riftbound
title: Qiyana, Victorious has Deflect, and conquers for a card or an exhausted rune
proves: [CR-809]
position:
  A: {board: ["Qiyana, Victorious"], runes: []}
steps:
  - A: move Qiyana to West
  - A: choose card
expect: {A: {hand: 1, runes: 0}, cards: {"Qiyana, Victorious": {is: Deflect}}}
variants:
  - title: the rune
    steps:
      - A: move Qiyana to West
      - A: choose rune
    expect: {A: {hand: 0, runes: 1, ready runes: 0}}
---
game: riftbound
title: Udyr, Wildman spends his buff on one of four things, each once a turn
proves: [CR-399, CR-701]
position:
  A: {hand: [Pit Rookie], board: [{card: "Udyr, Wildman", buffs: 1, exhausted: true}]}
  B: {board: [{might: 3, at: West, as: guard}, {might: 3, as: home}]}
steps:
  - A: use Udyr damage on guard
  - expect: {cards: {guard: {damage: 2}, "Udyr, Wildman": {buffs: 0}}}
  - {A: use Udyr stun, refused: CR-357}
  - A: play Pit Rookie
  - resolve
  - {A: use Udyr damage, refused: CR-399}
  - A: use Udyr stun on guard
expect: {cards: {guard: {damage: 2, is: stunned}, "Udyr, Wildman": {buffs: 0}}}
variants:
  - title: readied
    steps:
      - A: use Udyr ready
    expect: {cards: {"Udyr, Wildman": {buffs: 0, is_not: exhausted}}}
  - title: Ganking for the turn
    steps:
      - A: use Udyr ganking
      - expect: {cards: {"Udyr, Wildman": {is: Ganking}}}
      - A: end turn
    expect: {cards: {"Udyr, Wildman": {is_not: Ganking}}}
  - title: neither damage nor a stun reaches a base
    steps: [{A: use Udyr damage on home, refused: CR-355}, {A: use Udyr stun on home, refused: CR-355}]
    expect: {cards: {Udyr Wildman: {buffs: 1}}}
  - title: the other three are once a turn as well
    position: {A: {hand: [3x Stand United]}}
    steps:
      - A: use Udyr stun on guard
      - A: play Stand United
      - resolve
      - {A: use Udyr stun, refused: CR-399}
      - A: use Udyr ready
      - A: play Stand United
      - resolve
      - {A: use Udyr ready, refused: CR-399}
      - A: use Udyr ganking
      - {expect: {cards: {Udyr Wildman: {buffs: 0}}}}
      - A: play Stand United
      - resolve
      - {A: use Udyr ganking, refused: CR-399}
    expect: {cards: {Udyr Wildman: {buffs: 1}}}
---
game: riftbound
title: Volibear, Imposing draws when an opponent moves to another battlefield, once for a whole group
proves: [CR-383, CR-807, CR-815]
position:
  active: B
  A: {board: [{card: "Volibear, Imposing", at: West}]}
  B: {board: [{might: 1, as: raider}, {might: 1, as: squire}]}
steps:
  - B: move raider to East with squire
expect: {A: {hand: 1}}
variants:
  - title: to his own, where he defends as a Tank with 13
    position:
      B: {board: [{might: 1, as: raider}]}
    steps:
      - B: move raider to West
      - now: {cards: {"Volibear, Imposing": {might: 13, is: Tank}}}
    expect: {A: {hand: 0}}
  - title: to base
    position:
      B: {board: [{might: 1, at: East, as: raider}]}
    steps:
      - B: move raider to base
    expect: {A: {hand: 0}}
  - title: his own player moves an enemy
    position:
      active: A
      A: {hand: [Charm]}
    steps:
      - A: play Charm on raider to East
    expect: {A: {hand: 0}, B: {East: [raider]}}
  - title: an opponent moves one of his friends
    position:
      A: {board: [{card: "Volibear, Imposing", at: West}, {might: 1, as: guard}]}
      B: {hand: [Charm]}
    steps:
      - B: play Charm on guard to East
    expect: {A: {hand: 1, East: [guard]}}
  - title: he is in base
    position:
      A: {board: ["Volibear, Imposing"]}
---
game: riftbound
title: Warwick, Hunter enters ready, and his attack kills the wounded defenders
proves: [CR-466, CR-429]
position:
  A: {hand: ["Warwick, Hunter"]}
  B: {board: [{might: 9, at: West, damage: 1, as: hurt}, {might: 4, at: West, as: whole}, {might: 2, at: East, damage: 1, as: far}]}
steps:
  - A: play Warwick
  - A: move Warwick to West
  - A: pass
  - B: pass
  - now: {B: {trash: [hurt], West: [whole], East: [far]}}
expect: {A: {points: 1}}
variants:
  - title: a wounded friend is spared
    position: {A: {board: [{might: 9, damage: 1, as: friend}]}, B: {board: [{might: 1, at: West}]}}
    steps:
      - A: play Warwick
      - A: move Warwick to West with friend
      - A: pass
      - B: pass
      - {now: {chain: 0, A: {trash: 0}}}
      - B: assign friend
---
game: riftbound
title: Deadbloom Predator has Deflect, and can be played onto an enemy's battlefield but not an open one
proves: [CR-355, CR-809]
position:
  A: {hand: [Deadbloom Predator]}
  B: {board: [{might: 2, at: West, as: guard}]}
steps:
  - {A: play Deadbloom Predator to East, refused: CR-355}
  - A: play Deadbloom Predator to West
expect:
  A: {West: [Deadbloom Predator], points: 1}
  B: {trash: [guard]}
  cards: {Deadbloom Predator: {is: Deflect}}
variants:
  - title: it can still go to a battlefield of your own
    options: {preset: core-1.5}
    position:
      A: {hand: [Deadbloom Predator], board: [{might: 1, at: East, as: friend}]}
    steps:
      - A: play Deadbloom Predator to East
    expect: {A: {East: [friend, Deadbloom Predator]}}
---
game: riftbound
title: Miss Fortune, Captain readies something else on her first move of a turn only
proves: [CR-805, CR-810]
position:
  A: {hand: ["Miss Fortune, Captain"], legend: {card: Bounty Hunter, exhausted: true}, board: [{card: Arena Bar, exhausted: true}]}
steps:
  - A: play Miss Fortune, accelerate
  - A: move Miss Fortune to West
  - A: accept
  - {A: choose Miss Fortune, refused: CR-355}
  - A: choose Bounty Hunter
expect: {cards: {Bounty Hunter: {is_not: exhausted}, Arena Bar: {is: exhausted}}}
variants:
  - title: a rune
    position:
      A: {hand: [], board: ["Miss Fortune, Captain"], runes: [{card: Body Rune, exhausted: true}]}
    steps:
      - A: move Miss Fortune to West
      - A: accept, choose Body Rune
    expect: {A: {ready runes: 1}}
  - title: ganking as her second move
    position:
      A: {hand: [], board: [{card: "Miss Fortune, Captain", at: West, moves: 1}]}
    steps:
      - A: move Miss Fortune to East
    expect: {A: {East: 1}, never: [ability_triggered]}
---
game: riftbound
title: Sett, Brawler is buffed on arriving and on conquering, and spends the buff for 4 might
proves: [CR-701, CR-399]
position:
  A: {hand: ["Sett, Brawler", Wallop]}
steps:
  - A: play Sett
  - expect: {cards: {"Sett, Brawler": {might: 5}}}
  - A: use Sett
  - expect: {cards: {"Sett, Brawler": {might: 8, buffs: 0}}}
  - {A: use Sett, refused: CR-357}
  - A: play Wallop on Sett
  - A: move Sett to West
  - expect: {cards: {"Sett, Brawler": {might: 9}}}
  - A: end turn
expect: {cards: {"Sett, Brawler": {might: 5, buffs: 1}}}
---
game: riftbound
title: Garen, Rugged has 2 more might on either side of a combat
proves: [CR-807]
position:
  A: {board: [{card: "Garen, Rugged", at: West}]}
  B: {board: [{might: 6, at: West, as: rival}]}
steps:
  - now: {cards: {"Garen, Rugged": {might: 7}}}
expect: {B: {trash: [rival]}, cards: {"Garen, Rugged": {might: 5, place: West}}}
variants:
  - title: defending
    position:
      active: B
---
game: riftbound
title: Master Yi, Honed enters ready, and can gank
proves: [CR-810]
position:
  A: {hand: ["Master Yi, Honed"], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Master Yi to West
  - A: move Master Yi to East
expect: {A: {East: ["Master Yi, Honed"], points: 1}}
