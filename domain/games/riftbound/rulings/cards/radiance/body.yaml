game: riftbound
title: Hold 'Em costs 2 less once you have played a unit or gear to a battlefield this turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Hold 'Em, Bushwhack Trap, Orb of Regret], board: [{might: 1, as: scout}], runes: [], pool: {energy: 3}}
steps:
  - A: play Orb of Regret
  - {A: play Hold 'Em, refused: true}
  - A: play Bushwhack Trap to West
  - A: play Hold 'Em on scout
expect: {cards: {scout: {might: 4}}, A: {energy: 0}}
variants:
  - title: an opponent's play does not count
    position:
      A: {hand: [Hold 'Em, Cleave]}
      B: {facedown: [Pakaa Cub], board: [{might: 1, at: West, as: guard}]}
    steps:
      - A: play Cleave on scout
      - B: play Pakaa Cub
      - resolve
      - {A: play Hold 'Em, refused: true}
    expect: {}
---
game: riftbound
title: Nazuman Ntofo gives its wearer Shield 2
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {board: [Nazuman Ntofo, {might: 2, as: scout}, {might: 2, as: other}], runes: [Body Rune]}
steps:
  - A: equip Nazuman Ntofo to scout
expect: {cards: {scout: {might: 2, is: [Shield 2]}, other: {is_not: [Shield 2]}}, A: {ready runes: 0}}
---
game: riftbound
title: Overloaded Traveler has 1 more might with a friendly Deploy gear at its battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {board: [{card: Overloaded Traveler, at: West, as: near}, {card: Bushwhack Trap, at: West}, {card: Overloaded Traveler, at: East, as: far}, {card: Nazuman Ntofo, "on": far}, {card: Overloaded Traveler, as: home}, Portable Portal]}
  B: {board: [{card: Banner of Conquest, at: East}]}
expect: {cards: {near: {might: 3}, far: {might: 2}, home: {might: 2}}}
---
game: riftbound
title: Pillaged Armory buffs a friend when it is played, and when you conquer its battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Pillaged Armory], board: [{might: 1, as: one}, {might: 1, as: two}]}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: play Pillaged Armory to West
  - {A: choose guard, refused: true}
  - A: choose one
  - A: move one to East
  - A: move two to West
  - {A: choose guard, refused: true}
  - A: choose two
expect: {cards: {one: {buffs: 1}, two: {buffs: 1}}}
variants:
  - title: not when an opponent conquers it
    position:
      A: {hand: [], board: [{might: 1, as: one}]}
      B: {board: [{might: 1, as: guard}, {card: Pillaged Armory, at: West}]}
    steps:
      - A: move one to West
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Raving Witness draws your top card as it moves if that is Mighty, and otherwise recycles it
proves: [425.1]
options: {preset: core-1.5}
position:
  A: {board: [Raving Witness], deck: [Playful Phantom, Gust], deck_size: 2}
steps:
  - A: move Raving Witness to West
expect: {A: {hand: [Playful Phantom]}}
variants:
  - title: 4 might is not enough
    position:
      A: {deck: [Vanguard Sergeant, Gust]}
    steps:
      - A: move Raving Witness to West
    expect: {A: {hand: 0, deck: [Gust, Vanguard Sergeant]}}
---
game: riftbound
title: Skystrike Squadron costs 2 less if you return a friendly gear
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Skystrike Squadron], board: [Orb of Regret], runes: [], pool: {energy: 5}}
  B: {board: [Vanguard Helm]}
steps:
  - A: play Skystrike Squadron with the extra cost
expect: {A: {hand: [Orb of Regret], energy: 2}}
variants:
  - title: at its full cost
    steps:
      - A: play Skystrike Squadron
    expect: {A: {hand: 0, energy: 0}}
---
game: riftbound
title: Sneaky Zeebles adds 1 power when it conquers, with no chance to react
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {board: [Sneaky Zeebles, {might: 1, as: scout}]}
steps:
  - A: move scout to East
  - expect: {A: {power: 0}}
  - A: move Sneaky Zeebles to West
expect: {A: {power: 1}}
---
game: riftbound
title: Wrath of the Freljord enters ready, and its Shield counts only in defence
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Wrath of the Freljord]}
steps:
  - A: play Wrath of the Freljord
expect: {cards: {Wrath of the Freljord: {might: 7, is: [Shield 3], is_not: [exhausted]}}}
---
game: riftbound
title: Armored Tusker may deal its Shield value to a unit at a battlefield when it moves
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [{card: Armored Tusker, at: East, gained: [{keyword: shield 2}]}]}
  B: {board: [{might: 9, at: West, as: guard}, {might: 1, as: homebody}]}
steps:
  - A: move Armored Tusker to base
  - A: accept
expect: {cards: {guard: {damage: 5}}}
---
game: riftbound
title: Avalanche deals 3 damage to the units in every base, and to none at a battlefield
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Avalanche], board: [{might: 4, as: mine}]}
  B: {board: [{might: 4, as: theirs}, {might: 4, at: West, as: guard}]}
steps:
  - A: play Avalanche
expect: {cards: {mine: {damage: 3}, theirs: {damage: 3}, guard: {damage: 0}}}
---
game: riftbound
title: Bloodscent Swarm costs 2 less for each battlefield that you have conquered this turn
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Bloodscent Swarm], board: [{might: 1, as: one}, {might: 1, as: two}], runes: [], pool: {energy: 4, body: 2}}
steps:
  - A: move one to West
  - resolve
  - {A: play Bloodscent Swarm, refused: true}
  - A: move two to East
  - A: play Bloodscent Swarm
expect: {A: {energy: 0, base: [Bloodscent Swarm]}}
variants:
  - title: an opponent's conquest does not count
    position:
      A: {hand: [Bloodscent Swarm, Charm], pool: {energy: 7, body: 2, calm: 1}}
      B: {board: [{might: 1, as: guard}]}
    steps:
      - A: play Charm on guard to West
      - expect: {B: {points: 1}}
      - {A: play Bloodscent Swarm, refused: true}
    expect: {}
---
game: riftbound
title: Elnuk Herd gives a friend 3 might, and is recycled if it came from facedown
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {facedown: [Elnuk Herd], board: [{might: 1, at: West, as: scout}]}
steps:
  - A: play Elnuk Herd
  - A: choose scout
expect: {cards: {scout: {might: 4}}, A: {board: [scout], deck: 11}}
variants:
  - title: from hand it stays, and can choose itself
    position:
      A: {facedown: [], hand: [Elnuk Herd], board: []}
      B: {board: [{might: 1, as: guard}]}
    steps:
      - A: play Elnuk Herd
    expect: {cards: {Elnuk Herd: {might: 8}}}
---
game: riftbound
title: Primordial Roar deals the might that the unit had as it was shown off
proves: [832.1.d.1]
options: {preset: core-1.5}
position:
  A: {hand: [Primordial Roar], board: [{might: 4, as: beast}]}
  B: {hand: [Stupefy], board: [{might: 9, as: guard}]}
steps:
  - A: play Primordial Roar on guard, pay
  - now: {legal: [Choose beast, Done]}
  - A: choose beast
  - B: play Stupefy on beast
expect: {cards: {guard: {damage: 4}, beast: {might: 3}}}
variants:
  - title: a unit in hand has its printed might
    position:
      A: {hand: [Primordial Roar, Mega-Mech]}
    steps:
      - A: play Primordial Roar on guard
      - A: choose Mega-Mech
    expect: {cards: {guard: {damage: 8}}, A: {hand: [Mega-Mech]}}
  - title: with nothing shown off
    steps:
      - A: play Primordial Roar on guard
      - A: done
    expect: {cards: {guard: {damage: 0}}}
---
game: riftbound
title: Stalwart Goatherd may kill a gear that costs 4 energy or less
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Stalwart Goatherd]}
  B: {board: [Whirling Twirligig, {card: Gravity Field, at: West}]}
steps:
  - A: play Stalwart Goatherd
  - A: accept
expect: {B: {trash: [Whirling Twirligig]}}
---
game: riftbound
title: Cataclysm sends a friend against an occupied enemy battlefield, and opponents play no spells this turn
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {hand: [Cataclysm, Cleave], board: [{might: 3, as: scout}]}
  B: {hand: [Gust], board: [{might: 4, at: West, as: guard}, {might: 1, as: homebody}]}
steps:
  - {A: play Cataclysm on homebody, refused: true}
  - {A: play Cataclysm on scout to East, refused: true}
  - A: play Cataclysm on scout to West
  - A: pass
  - B: pass
  - A: play Cleave on scout
  - A: pass
  - {B: play Gust on scout, refused: true}
expect: {B: {trash: [guard]}}
variants:
  - title: not to a battlefield of your own
    position:
      A: {board: [{might: 3, as: scout}, {might: 1, at: East, as: keeper}]}
    steps:
      - {A: play Cataclysm on scout to East, refused: true}
    expect: {}
  - title: nor to one that the enemy has just left
    position:
      A: {board: [{might: 3, as: scout}, Kai'Sa Rebel]}
      B: {hand: [Flash], board: [{might: 4, at: West, as: guard}]}
    steps:
      - A: move Kai'Sa Rebel to East
      - A: play Cleave on scout
      - B: play Flash on guard
      - B: pass
      - A: pass
      - now: {chain: 1, decision: A, B: {base: [guard]}}
      - {A: play Cataclysm on scout to West, refused: true}
    expect: {}
---
game: riftbound
title: Graves, Blasting Through hits every enemy there as he attacks or defends, and deals no combat damage
proves: [CR-467]
options: {preset: core-1.5}
position:
  A: {board: [Graves Blasting Through, {might: 4, as: friend}]}
  B: {board: [{might: 4, at: West, as: one}, {might: 5, at: West, stunned: true, as: two}, {might: 4, as: homebody}]}
steps:
  - A: move Graves Blasting Through to West
expect: {B: {trash: [one], West: [two], base: [homebody]}, A: {trash: 0}}
variants:
  - title: defending
    position:
      A: {board: [{might: 4, as: raider}]}
      B: {board: [{card: Graves Blasting Through, at: West}, {might: 4, at: West, as: friend}]}
    steps:
      - A: move raider to West
    expect: {A: {trash: [raider]}, B: {trash: 0}}
---
game: riftbound
title: K'Sante, Courageous channels a ready rune when he holds
proves: [431.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: K'Sante Courageous, at: West}], runes: []}
expect: {A: {runes: 3, ready runes: 3}}
variants:
  - title: not when another unit holds
    position:
      A: {board: [K'Sante Courageous, {might: 1, at: West, as: keeper}]}
    expect: {A: {runes: 2}}
---
game: riftbound
title: Portable Portal may ready a unit at its battlefield for 1 power, and gives friends there Ganking
proves: [CR-810]
options: {preset: core-1.5}
position:
  A: {hand: [Portable Portal], board: [{might: 1, at: West, exhausted: true, as: scout}, {might: 1, exhausted: true, as: homebody}], runes: [], pool: {energy: 2, body: 1}}
steps:
  - A: play Portable Portal to West
  - A: accept
  - expect: {A: {power: 0}, cards: {homebody: {is_not: [Ganking]}}}
  - A: move scout to East
expect: {A: {East: [scout]}}
variants:
  - title: an enemy there gets no Ganking
    position:
      A: {hand: [], board: [{card: Portable Portal, at: West}]}
      B: {board: [{might: 1, at: West, as: guard}]}
    steps:
      - resolve
    expect: {cards: {guard: {is_not: [Ganking]}}}
---
game: riftbound
title: Staunch Survivor has 2 more might in combat, and only then
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{card: Staunch Survivor, as: mine}]}
  B: {board: [{card: Staunch Survivor, at: West, as: theirs}]}
steps:
  - expect: {cards: {mine: {might: 2}}}
  - A: move mine to West
  - now: {cards: {mine: {might: 4}, theirs: {might: 4}}}
---
game: riftbound
title: Titanic Shrine exhausts to draw when you play a unit mightier than every other
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Vanguard Sergeant, Playful Phantom], board: [{card: Titanic Shrine, as: mine}]}
  B: {board: [{might: 4, as: guard}, Titanic Shrine]}
steps:
  - A: play Vanguard Sergeant
  - expect: {never: [ability_triggered]}
  - A: play Playful Phantom
  - A: accept
expect: {A: {hand: 1}, cards: {mine: {is: [exhausted]}}}
---
game: riftbound
title: Evelynn, Consuming readies and grows when you play a card from facedown
proves: [CR-811]
options: {preset: core-1.5}
position:
  A: {hand: [Daring Poro], facedown: [Pakaa Cub], board: [{card: Evelynn Consuming, at: West, exhausted: true, as: mine}]}
  B: {board: [{card: Evelynn Consuming, exhausted: true, as: theirs}]}
steps:
  - A: play Daring Poro
  - A: play Pakaa Cub
expect: {cards: {mine: {might: 6, is_not: [exhausted]}, theirs: {might: 5}}}
---
game: riftbound
title: Jarvan IV, Martial Paragon makes your Deploy gear Actions, and channels when he conquers beside one
proves: [CR-806]
options: {preset: core-1.5}
position:
  A: {hand: [Bushwhack Trap, Orb of Regret], board: [Jarvan IV Martial Paragon], runes: [], pool: {energy: 2}}
  B: {hand: [Resource Extractor]}
steps:
  - A: move Jarvan IV Martial Paragon to West
  - {A: play Orb of Regret, refused: true}
  - A: play Bushwhack Trap to West
  - {B: play Resource Extractor, refused: true}
expect: {A: {runes: 1, ready runes: 0}}
variants:
  - title: an enemy's gear there, or a friendly one elsewhere or without Deploy, channels nothing
    position:
      A: {board: [{card: Jarvan IV Martial Paragon, as: prince}, {card: Bushwhack Trap, at: East}, {card: Nazuman Ntofo, "on": prince}]}
      B: {board: [{card: Banner of Conquest, at: West}]}
    steps:
      - A: move prince to West
    expect: {A: {runes: 0, points: 1}}
---
game: riftbound
title: Seraphic Wyvern adds one exhausted rune each time that you channel
proves: [431.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [Mobilize], board: [Seraphic Wyvern], runes: []}
  B: {runes: []}
steps:
  - expect: {A: {runes: 3, ready runes: 2}}
  - A: play Mobilize
  - expect: {A: {runes: 5, ready runes: 0}}
  - A: end turn
expect: {B: {runes: 2}}
variants:
  - title: two Wyverns add two
    position:
      A: {board: [2x Seraphic Wyvern]}
    steps:
      - resolve
    expect: {A: {runes: 4, ready runes: 2}}
  - title: the last two runes come ready
    position:
      A: {rune_deck_size: 2}
    steps:
      - resolve
    expect: {A: {runes: 2, ready runes: 2}}
