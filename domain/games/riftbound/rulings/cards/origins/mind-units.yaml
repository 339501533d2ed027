game: riftbound
title: Eager Apprentice at a battlefield takes 1 energy off your spells, but never the last
proves: [CR-356]
position:
  A:
    hand: [Consult the Past, Cleave, Pouty Poro]
    board: [{card: Eager Apprentice, at: West}]
    runes: [8x Mind Rune]
steps:
  - A: play Consult the Past
  - A: play Cleave on Eager Apprentice
  - A: play Pouty Poro
expect: {A: {ready runes: 2}}
variants:
  - title: in base
    position: {A: {board: [Eager Apprentice]}}
    expect: {A: {ready runes: 1}}
  - title: an opponent's
    position: {A: {board: []}, B: {board: [{card: Eager Apprentice, at: West}]}}
    expect: {A: {ready runes: 1}}
---
game: riftbound
title: Eager Apprentice's floor does not bind Sky Splitter's own discount
proves: [CR-356]
position:
  A: {hand: [Sky Splitter], board: [{card: Eager Apprentice, at: West}, {might: 7}], runes: [], pool: {fury: 1}}
  B: {board: [{might: 5, at: East, as: guard}]}
steps:
  - A: play Sky Splitter on guard
expect: {B: {trash: [guard]}}
---
game: riftbound
title: Jeweled Colossus has Shield, and may recycle the top card when played
proves: [CR-817, CR-807]
position:
  A: {hand: [Jeweled Colossus], deck: [Cleave, Gust], deck_size: 2}
steps:
  - A: play Jeweled Colossus
  - A: recycle Cleave
expect: {A: {deck: [Gust, Cleave]}, hidden: {B: [Cleave]}, cards: {Jeweled Colossus: {is: Shield}}}
---
game: riftbound
title: Lecturing Yordle is a Tank who draws when played
proves: [CR-815]
position:
  A: {hand: [Lecturing Yordle]}
steps:
  - A: play Lecturing Yordle
expect: {A: {hand: 1}, cards: {Lecturing Yordle: {is: Tank}}}
---
game: riftbound
title: Pit Crew readies when you play gear, and not for a unit
proves: [CR-383]
position:
  A: {hand: [Pouty Poro, Orb of Regret], board: [{card: Pit Crew, exhausted: true}]}
steps:
  - A: play Pouty Poro
  - expect: {cards: {Pit Crew: {is: exhausted}}}
  - A: play Orb of Regret
expect: {cards: {Pit Crew: {is_not: exhausted}}}
variants:
  - title: an opponent's gear
    position: {active: B, B: {hand: [Sun Disc]}}
    steps: [B: play Sun Disc]
    expect: {B: {board: 1}, cards: {Pit Crew: {is: exhausted}}}
---
game: riftbound
title: Riptide Rex deals 6 to an enemy at a battlefield, and never to a friend or into a base
proves: [CR-383]
position:
  A: {hand: [Riptide Rex], board: [{might: 1, at: East}]}
  B: {board: [{might: 9, at: West, as: giant}, {might: 1}]}
steps:
  - A: play Riptide Rex
expect: {cards: {giant: {damage: 6}}}
variants:
  - title: no enemy at a battlefield
    position: {B: {board: [{might: 1}]}}
    expect: {A: {base: [Riptide Rex]}, never: [damage_dealt]}
---
game: riftbound
title: Watchful Sentry draws on dying, and not on returning to hand
proves: [CR-383]
position:
  A: {hand: [Incinerate, Gust]}
  B: {board: [{card: Watchful Sentry, at: West}]}
steps:
  - A: play Incinerate on Watchful Sentry
expect: {B: {hand: [Mega-Mech]}}
variants:
  - title: returned
    steps: [A: play Gust on Watchful Sentry]
    expect: {B: {hand: [Watchful Sentry]}}
---
game: riftbound
title: Blastcone Fae takes 2 might from a unit but leaves it 1, and from facedown reaches only its battlefield
proves: [CR-811, CR-479]
position:
  A: {hand: [Blastcone Fae]}
  B: {board: [{might: 5, as: giant}, {might: 2, as: scout}]}
steps:
  - A: play Blastcone Fae, choose giant
expect: {cards: {giant: {might: 3}}}
variants:
  - title: from facedown
    position: {A: {hand: [], board: [{might: 2, at: West, as: mine}], facedown: [{card: Blastcone Fae, at: West}]}}
    steps:
      - A: play Blastcone Fae from facedown
      - {A: choose giant, refused: CR-811}
      - A: choose mine
    expect: {cards: {mine: {might: 1}, Blastcone Fae: {place: West}}}
---
game: riftbound
title: Gemcraft Seer has Vision, and gives it to the friendly units that follow
proves: [CR-817]
position:
  A: {hand: [Gemcraft Seer, Jeweled Colossus], deck: [Cleave, Gust, Defy, Block], deck_size: 4}
  B: {board: [{might: 1, as: theirs}]}
steps:
  - A: play Gemcraft Seer
  - A: recycle Cleave
  - A: play Jeweled Colossus
  - A: recycle Gust
  - A: recycle Defy
expect: {A: {deck: [Block, Cleave, Gust, Defy]}, cards: {theirs: {is_not: Vision}}}
variants:
  - title: her own Vision happens once
    steps: [A: play Gemcraft Seer, A: keep]
    expect: {events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Gemcraft Seer gives Vision to a token as it is played
proves: [CR-817, CR-179]
position:
  A: {hand: [Sprite Call], board: [Gemcraft Seer], deck: [Cleave, Gust], deck_size: 2}
steps:
  - A: play Sprite Call
  - A: recycle Cleave
expect: {A: {deck: [Gust, Cleave]}}
---
game: riftbound
title: Ravenbloom Student gains 1 might for each of your spells, and none for an opponent's
proves: [CR-383]
position:
  A: {hand: [2x Consult the Past, Orb of Regret], board: [Ravenbloom Student]}
  B: {hand: [Meditation]}
steps:
  - A: play Consult the Past
  - B: play Meditation
  - A: play Orb of Regret
  - A: play Consult the Past
expect: {cards: {Ravenbloom Student: {might: 4}}}
---
game: riftbound
title: Sprite Mother brings a ready Sprite to wherever she is played
proves: [CR-179]
position:
  A: {hand: [Sprite Mother], board: [{might: 1, at: West}]}
steps:
  - A: play Sprite Mother to West
expect: {cards: {Sprite: {place: West, might: 3, is: Temporary, is_not: exhausted}}}
---
game: riftbound
title: Ava Achiever on attacking pays a Mind power to play a Hidden card from hand, a unit beside her
proves: [CR-466, CR-356]
position:
  A: {hand: [Pakaa Cub, Consult the Past, Pouty Poro], board: [Ava Achiever], runes: [Mind Rune]}
  B: {board: [{might: 1, at: West, stunned: true}]}
steps:
  - A: move Ava Achiever to West
  - A: accept
  - A: choose Pakaa Cub
expect: {A: {West: [Ava Achiever, Pakaa Cub], runes: 0}}
variants:
  - title: a spell
    steps: [A: move Ava Achiever to West, A: accept, A: choose Consult the Past]
    expect: {A: {hand: 4, trash: [Consult the Past]}}
  - title: no card with Hidden
    position: {A: {hand: [Pouty Poro]}}
    steps: [A: move Ava Achiever to West, A: accept]
    expect: {A: {hand: [Pouty Poro], points: 1}}
---
game: riftbound
title: Dr. Mundo, Expert grows with your trash, and recycles three cards of it as your turn begins
proves: [CR-315, CR-417]
position:
  active: B
  A: {board: [Dr. Mundo Expert], trash: [Cleave, Gust, Defy, Block]}
  B: {trash: [Charm]}
steps:
  - expect: {cards: {Dr. Mundo Expert: {might: 10}}}
  - B: end turn
  - A: choose Cleave, Gust, Defy
  - A: end turn
expect: {active: B, A: {trash: [Block]}, cards: {Dr. Mundo Expert: {might: 7}}}
variants:
  - title: an opponent's trash is not on offer
    position: {A: {trash: [Cleave]}}
    steps: [B: end turn]
    expect: {active: A, A: {trash: 0}, B: {trash: [Charm]}}
---
game: riftbound
title: Dr. Mundo, Expert recycles a trash of fewer than three cards
proves: [CR-002, CR-417]
position:
  phase: awaken
  A: {board: [Dr. Mundo Expert], trash: [Cleave, Gust]}
expect: {A: {trash: 0}, cards: {Dr. Mundo Expert: {might: 6}}}
---
game: riftbound
title: Ekko, Recurrent can be accelerated, and on dying is recycled to ready your runes
proves: [CR-805, CR-417]
position:
  A: {hand: [Ekko Recurrent], runes: [7x Mind Rune]}
  B: {board: [{might: 9, at: West}], runes: [{card: Fury Rune, exhausted: true}]}
steps:
  - A: play Ekko, accelerate
  - A: move Ekko to West
  - A: accept
expect: {A: {ready runes: 5, trash: 0, deck: 11}, B: {ready runes: 0}}
---
game: riftbound
title: Heimerdinger, Inventor exhausts himself to use a friendly card's exhaust ability
proves: [CR-399]
position:
  A: {board: [Heimerdinger Inventor, {card: Iron Ballista, exhausted: true}]}
  B: {board: [{might: 9, at: West, as: giant}]}
steps:
  - A: use Heimerdinger on giant
expect: {cards: {giant: {damage: 2}, Heimerdinger Inventor: {is: exhausted}}}
variants:
  - title: the ability's "me" is Heimerdinger
    position: {A: {board: [Heimerdinger Inventor, Lee Sin Ascetic]}}
    steps: [A: use Heimerdinger]
    expect: {cards: {Heimerdinger Inventor: {buffs: 1}, Lee Sin Ascetic: {buffs: 0, is_not: exhausted}}}
  - title: a legend's
    position: {A: {board: [Heimerdinger Inventor], legend: Bounty Hunter}}
    expect: {cards: {giant: {is: Ganking}, Bounty Hunter: {is_not: exhausted}}}
  - title: not an enemy's, nor one without exhausting
    position:
      A: {board: [Heimerdinger Inventor, {card: Vi Destructive, exhausted: true}], trash: [Cleave], runes: []}
      B: {board: [Lee Sin Ascetic]}
    steps: [resolve]
    expect:
      legal: ["Use Vi, Destructive", "Move Heimerdinger, Inventor to West", "Move Heimerdinger, Inventor to East", End the turn]
---
game: riftbound
title: Heimerdinger, Inventor pays with a borrowed Seal
proves: [CR-430]
position:
  A: {hand: [Hextech Ray], board: [Heimerdinger Inventor, {card: Seal of Rage, exhausted: true}], runes: [Mind Rune]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
expect: {B: {trash: [scout]}, cards: {Heimerdinger Inventor: {is: exhausted}}}
---
game: riftbound
title: Kai'Sa, Evolutionary on conquering replays a spell that costs less than your points, and recycles it
proves: [CR-810, CR-417]
position:
  A: {points: 3, board: [{card: "Kai'Sa, Evolutionary", at: West}], trash: [Void Seeker], runes: [Fury Rune]}
steps:
  - A: move Kai'Sa to East
  - A: accept
expect: {A: {points: 4, hand: 1, trash: 0, deck: 10, runes: 0}, cards: {"Kai'Sa, Evolutionary": {damage: 4}}}
variants:
  - title: the cost equals the points
    position: {A: {points: 2}}
    steps: [A: move Kai'Sa to East]
    expect: {A: {points: 3, trash: [Void Seeker]}, chain: 0}
  - title: an opponent's trash is out of reach
    position: {A: {trash: []}, B: {trash: [Void Seeker]}}
    steps: [A: move Kai'Sa to East]
    expect: {A: {points: 4}, chain: 0}
---
game: riftbound
title: Malzahar, Fanatic kills a friendly unit or gear for 2 power of any domain
proves: [CR-430]
position:
  A: {board: [Malzahar Fanatic, Sun Disc], hand: [Falling Star], runes: [], pool: {energy: 2}}
  B: {board: [{might: 6, as: giant}]}
steps:
  - A: use Malzahar
  - A: choose Sun Disc
  - now: {A: {power: 2, trash: [Sun Disc]}, chain: 0}
  - A: play Falling Star on giant and giant
expect: {B: {trash: [giant]}, cards: {Malzahar Fanatic: {is: exhausted}}}
variants:
  - title: not in answer to a spell
    position: {active: B, B: {hand: [Consult the Past]}}
    steps: [B: play Consult the Past, B: pass, {A: use Malzahar, refused: CR-309}]
    expect: {A: {power: 0}}
  - title: in a showdown, and never with an enemy
    position: {active: B}
    steps:
      - B: move giant to West
      - A: use Malzahar
      - {now: {legal: ["Choose Malzahar, Fanatic", Choose Sun Disc]}}
      - A: choose Sun Disc
    expect: {A: {trash: [Sun Disc]}}
---
game: riftbound
title: Thousand-Tailed Watcher takes 3 might from every enemy now in play, and leaves each at least 1
proves: [CR-805, CR-479]
position:
  A: {hand: [Thousand-Tailed Watcher], board: [{might: 4, as: mine}]}
  B: {hand: [Shen Kinkou], board: [{might: 5, at: West, as: giant}, Pouty Poro]}
steps:
  - A: play Thousand-Tailed Watcher, accelerate
  - resolve
  - A: move mine to East
  - B: play Shen
expect:
  cards:
    giant: {might: 2}
    Pouty Poro: {might: 1}
    mine: {might: 4}
    Shen Kinkou: {might: 3}
    Thousand-Tailed Watcher: {is_not: exhausted}
---
game: riftbound
title: Viktor, Innovator makes a Recruit in base for a card played on an opponent's turn only
proves: [CR-179]
position:
  A: {hand: [Consult the Past], board: [{card: Viktor Innovator, at: West}]}
  B: {hand: [Meditation], board: [{card: Viktor Innovator, at: East}]}
steps:
  - A: play Consult the Past
  - B: play Meditation
expect: {A: {base: 0}, B: {base: [Recruit]}}
variants:
  - title: the Recruit cannot go to his battlefield
    steps:
      - A: play Consult the Past
      - B: play Meditation
      - B: pass
      - A: pass
      - B: pass
      - A: pass
      - {now: {B: {base: [Recruit]}}}
---
game: riftbound
title: Viktor, Innovator makes one Recruit for Sprite Call, as the Sprite is no card
proves: [CR-179]
position:
  A: {board: [{might: 1, as: scout}]}
  B: {hand: [Sprite Call], board: [Viktor Innovator]}
steps:
  - A: move scout to West
  - B: play Sprite Call
expect: {B: {base: [Viktor Innovator, Sprite, Recruit]}}
---
game: riftbound
title: Wraith of Echoes draws for the first friendly death of a turn only
proves: [CR-383]
position:
  A: {hand: [3x Incinerate], board: [{might: 1, at: East, as: mine}]}
  B: {board: [Wraith of Echoes, {might: 1, at: West, as: scout}, {might: 1, at: West, as: guard}]}
steps:
  - A: play Incinerate on mine
  - expect: {B: {hand: 0}}
  - A: play Incinerate on scout
  - expect: {B: {hand: 1}}
  - A: play Incinerate on guard
expect: {B: {hand: 1}}
variants:
  - title: two die together
    position: {A: {hand: [Firestorm]}}
    steps: [A: play Firestorm on West]
---
game: riftbound
title: Wraith of Echoes draws nothing for its own death, or after an earlier one that it missed
proves: [CR-383]
position:
  A: {hand: [Falling Comet], board: [{card: Wraith of Echoes, at: West}]}
steps:
  - A: play Falling Comet on Wraith of Echoes
expect: {A: {hand: 0, trash: 2}}
variants:
  - title: a unit died before it was played
    position: {A: {hand: [2x Incinerate, Wraith of Echoes], board: [{card: 2x Recruit, at: West}]}}
    steps: [A: play Incinerate on Recruit, A: play Wraith of Echoes, A: play Incinerate on Recruit]
    expect: {A: {hand: 0, West: 0}}
---
game: riftbound
title: Ahri, Inquisitive takes 2 might from an enemy in her combat, and leaves it at least 1
proves: [CR-466, CR-479]
position:
  A: {board: [{card: Ahri Inquisitive, at: West}]}
  B: {board: [{might: 4, at: West, as: rival}, {might: 4}]}
expect: {A: {West: 1}, B: {trash: [rival]}}
variants:
  - title: defending against 2 might
    position: {active: B, B: {board: [{might: 2, at: West, as: foe}]}}
    expect: {B: {trash: [foe]}, events: [foe gets -1 might]}
  - title: exactly 2
    position: {B: {board: [{might: 9, stunned: true, at: West, as: giant}]}}
    expect: {cards: {giant: {might: 7}}}
---
game: riftbound
title: Teemo, Strategist on defending deals 1 for each Hidden card among the top five, and recycles them
proves: [CR-466, CR-417]
position:
  A: {board: [{might: 3, at: West, as: raider}]}
  B: {board: [{card: Teemo Strategist, at: West}], deck: [2x Block, Cleave, Gust, Pakaa Cub, Sprite Call]}
steps:
  - expect: {A: {trash: [raider]}, B: {deck: 10}, events: [raider takes 3 damage], never: [damage_assigned]}
  - A: end turn
expect: {B: {hand: [Sprite Call]}}
variants:
  - title: attacking
    position: {active: B}
    steps: [resolve]
    expect: {B: {trash: 1}, never: [ability_triggered]}
  - title: an enemy elsewhere is not on offer
    position: {A: {board: [{might: 3, at: West, as: raider}, {might: 1}]}}
---
game: riftbound
title: Teemo, Strategist deals no bonus damage when no Hidden card turns up
proves: [CR-712]
position:
  A: {board: [{might: 1, stunned: true, at: Void Gate, as: raider}]}
  B: {board: [{card: Teemo Strategist, at: Void Gate}]}
expect: {events: [damage_assigned, raider takes 2 damage], never: [raider takes 1 damage]}
---
game: riftbound
title: Lux, Illuminated gains 3 might for a spell of 5 printed energy, even at a discount
proves: [CR-356]
position:
  A: {hand: [Consult the Past, Falling Comet], board: [Lux Illuminated, {card: Eager Apprentice, at: West}]}
steps:
  - A: play Consult the Past
  - expect: {cards: {Lux Illuminated: {might: 5}}}
  - A: play Falling Comet on Eager Apprentice
expect: {cards: {Lux Illuminated: {might: 8}}}
variants:
  - title: an opponent's spell
    position: {active: B, B: {hand: [Progress Day]}}
    steps: [B: play Progress Day]
    expect: {B: {hand: 4}, cards: {Lux Illuminated: {might: 5}}}
