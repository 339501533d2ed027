game: riftbound
title: Bewitching Spirit makes the chosen player discard a card of their choice
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Bewitching Spirit, Cleave]}
  B: {hand: [Charm, Mega-Mech]}
steps: [A: play Bewitching Spirit, A: choose B, B: choose Charm]
expect: {A: {hand: [Cleave]}, B: {hand: [Mega-Mech], trash: [Charm]}}
variants:
  - title: its own player can be chosen
    steps: [A: play Bewitching Spirit, A: choose A]
    expect: {A: {trash: [Cleave]}, B: {hand: 2}}
---
game: riftbound
title: Crescent Guardian can pay 1 chaos power to enter ready once you have played a spell
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Crescent Guardian, Confront, Stupefy, Pouty Poro], board: [{might: 2, as: pal}], runes: [], pool: {energy: 6, chaos: 1}}
  B: {hand: [Discipline]}
steps: [A: play Stupefy on pal, resolve, A: play Crescent Guardian with the extra cost]
expect: {A: {power: 0}, cards: {Crescent Guardian: {is_not: exhausted}}}
variants:
  - title: unpaid, it enters exhausted
    steps: [A: play Stupefy on pal, resolve, A: play Crescent Guardian]
    expect: {A: {power: 1}, cards: {Crescent Guardian: {is: exhausted}}}
  - title: a unit of yours and an opponent's spell do not open the offer
    position: {A: {hand: [Crescent Guardian, Mystic Poro]}}
    steps:
      - A: play Mystic Poro
      - B: play Discipline on pal
      - A: keep Mega-Mech
      - A: play Crescent Guardian
      - now: {legal: [Pay 4 energy, Cancel]}
    expect: {cards: {Crescent Guardian: {is: exhausted}}}
---
game: riftbound
title: Evershade Stalker discards before it draws, and draws even with nothing to discard
proves: [359.3.e.11]
options: {preset: core-1.5}
position:
  A: {hand: [Evershade Stalker, Cleave], deck: [Gust]}
  B: {hand: [Charm]}
steps: [A: play Evershade Stalker]
expect: {A: {hand: [Gust], trash: [Cleave]}, B: {hand: 1}}
variants:
  - title: with an empty hand
    position: {A: {hand: [Evershade Stalker]}}
    expect: {A: {hand: [Gust], trash: 0}}
---
game: riftbound
title: Isolate sends an enemy home, and draws if that leaves one enemy alone at its battlefield
proves: [740.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Isolate], board: [{might: 1, at: East, as: mine}]}
  B: {board: [{might: 2, at: West, as: one}, {might: 3, at: West, as: two}, {might: 4, as: home}]}
steps:
  - {A: play Isolate on home, refused: CR-355}
  - {A: play Isolate on mine, refused: CR-355}
  - A: play Isolate on one
expect: {A: {hand: 1}, B: {West: [two]}}
variants:
  - title: two are left
    position: {B: {board: [{might: 2, at: West, as: one}, {might: 3, at: West}, {might: 4, at: West}]}}
    steps: [A: play Isolate on one]
    expect: {A: {hand: 0}, B: {base: [one]}}
  - title: none is left, and being alone in base does not count
    position: {B: {board: [{might: 2, at: West, as: one}]}}
    steps: [A: play Isolate on one]
    expect: {A: {hand: 0}, B: {base: [one]}}
  - title: the target cannot leave, and is itself alone there
    position: {A: {board: []}, B: {board: [{might: 2, at: Vilemaw's Lair, as: one}]}}
    steps: [A: play Isolate on one]
    expect: {A: {hand: 1}, B: {base: 0}}
  - title: played in an attack, it leaves only your own unit alone there
    position: {A: {hand: [], board: [Rek'Sai Swarm Queen], deck: [Isolate]}, B: {board: [{might: 2, at: West, as: one}]}}
    steps: [A: move Rek'Sai to West, A: accept, A: choose Isolate]
    expect: {A: {hand: 0, trash: [Isolate]}, B: {base: [one]}}
  - title: a lost target names no battlefield
    position: {B: {hand: [Flash]}}
    steps: [A: play Isolate on one, B: play Flash on one, B: done]
    expect: {A: {hand: 0}, B: {West: [two]}}
---
game: riftbound
title: Lunar Boon discards 1 and then draws 2, as a Reaction
proves: [CR-813]
options: {preset: core-1.5}
position:
  A: {hand: [Confront]}
  B: {hand: [Lunar Boon, Cleave], deck: [Gust, Charm]}
steps: [A: play Confront, B: play Lunar Boon]
expect: {B: {hand: [Gust, Charm], trash: [Lunar Boon, Cleave]}, A: {trash: [Confront]}}
variants:
  - title: with nothing to discard it still draws
    position: {B: {hand: [Lunar Boon]}}
    expect: {B: {hand: [Gust, Charm], trash: [Lunar Boon]}}
---
game: riftbound
title: Megatusk spends 3 XP to give Ganking to your units where it stands, for the turn
proves: [CR-810]
options: {preset: core-1.5}
position:
  A: {xp: 4, board: [{card: Megatusk, at: West}, {might: 1, at: West, as: near}, {might: 1, as: far}]}
steps:
  - A: use Megatusk
  - expect: {A: {xp: 1}, cards: {Megatusk: {is: Ganking}, near: {is: Ganking}, far: {is_not: Ganking}}}
  - {A: use Megatusk, refused: true}
  - A: move near to East
  - A: end turn
expect: {cards: {near: {place: East, is_not: Ganking}}}
variants:
  - title: an enemy that has just arrived gets nothing
    position: {B: {hand: [Thrill of the Hunt], board: [Pouty Poro]}}
    steps: [A: use Megatusk, B: play Thrill of the Hunt, B: choose West]
    expect: {events: [{type: keyword_gained, times: 2}]}
---
game: riftbound
title: Mister Root gains 2 XP for a move to a battlefield, and none for a move to base
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {board: [Mister Root]}
steps: [A: move Mister Root to West]
expect: {A: {xp: 2}}
variants:
  - title: moving home
    position: {A: {board: [{card: Mister Root, at: West}]}}
    steps: [A: move Mister Root to base]
    expect: {A: {xp: 0}}
---
game: riftbound
title: Star-Crossed returns one unit of each side, and still returns one if the other has gone
proves: [359.3.e.8]
options: {preset: core-1.5}
position:
  A: {hand: [Star-Crossed], board: [{might: 1, as: mine}, {might: 2, as: pal}]}
  B: {hand: [Retreat], board: [{might: 3, at: West, as: foe}, {might: 4, as: rival}]}
steps:
  - {A: play Star-Crossed on mine and pal, refused: CR-355}
  - {A: play Star-Crossed on foe and rival, refused: CR-355}
  - A: play Star-Crossed on mine and foe
expect: {A: {hand: [mine], board: [pal]}, B: {hand: [Retreat, foe], board: [rival]}}
variants:
  - title: the enemy has gone
    steps: [A: play Star-Crossed on mine and foe, B: play Retreat on foe]
    expect: {A: {hand: [mine]}, B: {board: [rival]}}
---
game: riftbound
title: Vicious Snapjaws gains 1 XP when another friendly unit dies
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [Vicious Snapjaws, {might: 1, as: pal}]}
  B: {board: [{might: 1, as: foe}]}
steps: [A: play Vengeance on pal]
expect: {A: {xp: 1}}
variants:
  - {title: an enemy's death, steps: [A: play Vengeance on foe], expect: {A: {xp: 0}}}
  - {title: its own death, steps: [A: play Vengeance on Vicious Snapjaws], expect: {A: {xp: 0}}}
---
game: riftbound
title: Walking Roost gives the chosen opponent a Bird, which they place
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Walking Roost]}
  B: {board: [{might: 1, at: West, as: foe}]}
steps: [A: play Walking Roost, B: choose West]
expect: {A: {board: [Walking Roost]}, B: {West: [foe, Bird]}, cards: {Bird: {might: 1, is: [exhausted, Deflect]}}}
---
game: riftbound
title: Abandon counters a spell into its owner's hand, and then predicts
proves: [CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate]}
  B: {hand: [Abandon], board: [{might: 2, at: West, as: scout}], deck: [Gust, Charm], deck_size: 2}
steps: [A: play Incinerate on scout, B: play Abandon on Incinerate, B: recycle Gust]
expect: {A: {hand: [Incinerate], trash: 0}, B: {West: [scout], deck: [Charm, Gust]}}
variants:
  - title: with no spell on the chain
    position: {active: B}
    steps: [{B: play Abandon, refused: CR-355}]
    expect: {B: {hand: [Abandon]}}
---
game: riftbound
title: Angler Beast returns every unit that has 2 might or less now
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Angler Beast], board: [{might: 2, as: small}, {might: 2, buffs: 1, as: buffed}, Scrapheap]}
  B: {board: [{might: 3, bonus: -1, at: West, as: shrunk}, {might: 3, damage: 2, as: hurt}]}
steps: [A: play Angler Beast]
expect: {A: {hand: [small], board: 3}, B: {hand: [shrunk], board: [hurt]}}
---
game: riftbound
title: Blast Cone may move an enemy as it is played, and may exhaust to stun an enemy that you move
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {hand: [Blast Cone], board: [{might: 1, as: mine}]}
  B: {board: [{might: 2, at: West, as: foe}, {might: 3, at: West, as: rival}]}
steps:
  - A: play Blast Cone
  - A: accept
  - {A: choose mine, refused: CR-355}
  - A: choose foe
  - A: choose base
  - A: accept
expect: {cards: {foe: {place: base, is: stunned}, Blast Cone: {is: exhausted}}}
variants:
  - title: declined, and then a friendly unit's move offers nothing
    steps: [A: play Blast Cone, A: decline, A: move mine to East]
    expect: {cards: {foe: {place: West}, mine: {is_not: stunned}, Blast Cone: {is_not: exhausted}}, events: [{type: ability_triggered, times: 1}]}
  - title: an enemy that its own player moves
    position: {active: B, A: {hand: [], board: [Blast Cone]}}
    steps: [B: move foe to base]
    expect: {cards: {foe: {is_not: stunned}}, never: [ability_triggered]}
---
game: riftbound
title: Existential Dread stuns an attacker, and returns one that is stunned already
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {board: [{might: 3, as: raider}, {might: 1, as: home}]}
  B: {hand: [Existential Dread], board: [{might: 1, at: West, as: guard}], runes: [], pool: {energy: 3, chaos: 1}}
steps:
  - A: move raider to West
  - {B: play Existential Dread on home, refused: CR-355}
  - B: play Existential Dread on raider
expect: {B: {West: [guard], energy: 2}, cards: {raider: {place: base, is: stunned}}}
variants:
  - title: repeated on one unit, it stuns and then returns it
    steps: [A: move raider to West, {B: "play Existential Dread, repeat"}]
    expect: {A: {hand: [raider]}, B: {energy: 0}}
  - title: your own attacker is no target
    position: {A: {hand: [Existential Dread]}}
    steps: [A: move raider to West, {A: play Existential Dread, refused: CR-355}]
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: Insightful Investigator sees the hand first, and only then may pay 2 XP to replace a card of it
proves: [204.3.a, 383.3.b]
options: {preset: core-1.5}
position:
  A: {xp: 3, hand: [Insightful Investigator]}
  B: {hand: [Charm, Cleave], deck: [Stupefy]}
steps: [A: play Insightful Investigator, A: accept, A: choose Charm]
expect: {A: {xp: 1, hand: 0}, B: {hand: [Cleave, Stupefy], trash: [Charm]}}
variants:
  - title: declined
    steps: [A: play Insightful Investigator, A: decline]
    expect: {A: {xp: 3}, B: {hand: [Charm, Cleave]}}
  - title: with 1 XP
    position: {A: {xp: 1}}
    steps: [A: play Insightful Investigator]
    expect: {A: {xp: 1}, B: {hand: [Charm, Cleave]}}
  - title: with no card to choose, nothing is drawn
    position: {B: {hand: []}}
    steps: [A: play Insightful Investigator, A: accept]
    expect: {B: {hand: 0}}
---
game: riftbound
title: Scryer's Bloom enters exhausted, and later is killed to predict 2, draw and gain 1 XP
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {board: [Scryer's Bloom], deck: [Cleave, Charm, Gust], runes: [], pool: {energy: 1}}
steps: [A: use Scryer's Bloom, A: recycle Cleave, A: recycle Charm]
expect: {A: {hand: [Gust], xp: 1, energy: 0, trash: [Scryer's Bloom]}}
variants:
  - title: not on the turn it is played
    position: {A: {board: [], hand: [Scryer's Bloom], pool: {energy: 2}}}
    steps: [A: play Scryer's Bloom, {A: use Scryer's Bloom, refused: true}]
    expect: {cards: {Scryer's Bloom: {is: exhausted}}}
---
game: riftbound
title: Sinister Poro may pay 1 as it attacks to send an enemy there to its base
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Sinister Poro], runes: [], pool: {energy: 1}}
  B: {board: [{might: 5, at: West, as: guard}, {might: 5, at: East, as: far}]}
steps:
  - A: move Sinister Poro to West
  - A: accept
expect: {A: {points: 1, energy: 0}, B: {base: [guard], East: [far]}}
variants:
  - title: declined
    steps: [A: move Sinister Poro to West, A: decline]
    expect: {A: {trash: [Sinister Poro], energy: 1}}
---
game: riftbound
title: The List weakens only units that have the tag named as it was played
proves: ["763.1"]
options: {preset: core-1.5}
position:
  A: {hand: [The List]}
  B: {board: [Shipyard Skulker, Vanguard Sergeant]}
steps:
  - A: play The List
  - A: name Pirate
  - {A: use The List on Vanguard Sergeant, refused: CR-355}
  - A: use The List on Shipyard Skulker
expect: {cards: {Shipyard Skulker: {might: 1}, The List: {is: exhausted}}}
---
game: riftbound
title: Bone Skewer makes an opponent play a unit of your choice to the chosen battlefield, free and stunned
proves: [420.3.b.2]
options: {preset: core-1.5}
position:
  A: {hand: [Bone Skewer]}
  B: {hand: [Cruel Patron, Cleave, Mega-Mech], board: [{might: 1, as: pal}], runes: []}
steps:
  - A: play Bone Skewer on East
  - expect: {legal: [Choose Cruel Patron, Choose Mega-Mech, Done]}
  - A: choose Cruel Patron
expect: {B: {East: [Cruel Patron], base: [pal], points: 1}, cards: {Cruel Patron: {is: stunned}, pal: {is_not: stunned}}}
variants:
  - title: you need not choose one
    steps: [A: play Bone Skewer on East, A: done]
    expect: {B: {hand: 3}, never: [ability_triggered]}
  - title: from facedown it is that battlefield
    position: {A: {hand: [], facedown: [Bone Skewer], board: [{might: 8, at: West, as: brute}]}}
    steps: [{A: play Bone Skewer from facedown on East, refused: CR-811}, A: play Bone Skewer from facedown, A: choose Mega-Mech]
    expect: {A: {West: [brute]}, B: {trash: [Mega-Mech]}}
---
game: riftbound
title: Conscription takes a small enemy from a battlefield, or one of any size for 5 XP
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {xp: 5, hand: [Conscription], board: [{might: 1, at: East, as: mine}]}
  B: {board: [{might: 3, at: West, as: small}, {might: 4, at: West, as: big}, {might: 1, as: home}]}
steps:
  - {A: play Conscription on big, refused: CR-355}
  - {A: play Conscription on home, refused: CR-355}
  - {A: play Conscription on mine, refused: CR-355}
  - A: play Conscription on small
expect: {A: {xp: 5, base: [small]}, cards: {small: {is: exhausted}}}
variants:
  - title: with the extra cost
    steps: [A: play Conscription with the extra cost on big]
    expect: {A: {xp: 0, base: [big]}}
  - title: when the only enemy at a battlefield is big
    position: {B: {board: [{might: 4, at: West, as: big}]}}
    steps: [A: play Conscription with the extra cost on big]
    expect: {A: {xp: 0, base: [big]}}
---
game: riftbound
title: Evelynn, Entrancing pulls an enemy to her battlefield when played from facedown on your turn
proves: [811.1.d.3]
options: {preset: core-1.5}
position:
  A: {facedown: [Evelynn Entrancing], board: [{might: 5, at: West, as: brute}, {might: 1, as: mine}]}
  B: {board: [{might: 1, as: foe}]}
steps: [A: play Evelynn from facedown, A: accept]
expect: {B: {trash: [foe]}}
variants:
  - {title: declined, steps: [A: play Evelynn from facedown, A: decline], expect: {B: {base: [foe]}}}
  - title: on an opponent's turn
    position: {active: B, B: {hand: [Confront]}}
    steps: [B: play Confront, A: play Evelynn from facedown]
    expect: {never: [ability_triggered]}
  - title: from hand
    position: {A: {facedown: [], hand: [Evelynn Entrancing]}}
    steps: [A: play Evelynn to West]
    expect: {never: [ability_triggered]}
  - title: an enemy that is there already is no target
    position: {B: {hand: [Ride the Wind], board: [{might: 1, as: near}, {might: 9, as: far}]}}
    steps: [A: move mine to East, B: play Ride the Wind on near to West, B: pay, B: pass, A: pass, A: play Evelynn from facedown, A: accept, {A: choose near, refused: CR-355}]
    expect: {cards: {far: {place: West}}}
  - title: once she is in base she has no battlefield
    position: {A: {hand: [Flash]}, B: {board: [{might: 1, at: East, as: foe}]}}
    steps: [A: play Evelynn from facedown, A: accept, A: play Flash on Evelynn, A: done]
    expect: {B: {East: [foe]}}
---
game: riftbound
title: Heedless Resurrection trades a friendly unit for one in your trash that costs no more of either resource
proves: ["206"]
options: {preset: core-1.5}
position:
  A: {hand: [Heedless Resurrection], board: [Cemetery Attendant, Pouty Poro], trash: [Vi Destructive, Vanguard Sergeant, {energy: 1, power: 2, domains: [fury], as: costly}], runes: [], pool: {energy: 2, chaos: 1}}
  B: {board: [Mega-Mech], trash: [Daring Poro]}
steps:
  - A: play Heedless Resurrection with the extra cost
  - now: {legal: [Choose Cemetery Attendant, Cancel]}
  - A: choose Cemetery Attendant
  - now: {legal: [Choose Vi Destructive, Cancel]}
expect: {A: {board: [Pouty Poro, Vi Destructive], trash: 4}}
variants:
  - title: the killed unit cannot be the target, which is chosen first
    position: {A: {trash: []}}
    steps: [{A: play Heedless Resurrection, refused: CR-355}]
    expect: {A: {board: 2}}
---
game: riftbound
title: Kha'Zix, Mutating Horror grows and gains 2 XP when he fights a lone enemy
proves: [740.2.a]
options: {preset: core-1.5}
position:
  A: {board: [Kha'Zix Mutating Horror]}
  B: {board: [{might: 5, at: West, as: foe}]}
steps: [A: move Kha'Zix to West]
expect: {A: {xp: 2, points: 1}, cards: {Kha'Zix Mutating Horror: {might: 6}}}
variants:
  - title: against two, with a lone enemy elsewhere
    position: {B: {board: [{might: 1, at: West}, {might: 1, at: West}, {might: 1}]}}
    expect: {A: {xp: 0}, cards: {Kha'Zix Mutating Horror: {might: 4}}}
  - title: ambushing as a defender
    position: {active: B, A: {hand: [Kha'Zix Mutating Horror], board: [{might: 9, at: West}]}, B: {board: [{might: 1, as: raider}]}}
    steps: [B: move raider to West, A: play Kha'Zix to West]
    expect: {A: {xp: 2}, cards: {Kha'Zix Mutating Horror: {might: 6}}}
---
game: riftbound
title: Maduli the Gatekeeper never readies, and pays to move on enemies of less total might
proves: [CR-449]
options: {preset: core-1.5}
position:
  A: {board: [{card: Maduli the Gatekeeper, exhausted: true}], runes: [], pool: {chaos: 1}}
  B: {board: [{might: 2, at: West}, {might: 3, at: West}, {might: 9}]}
steps:
  - A: use Maduli the Gatekeeper
  - now: {legal: [Choose West, Cancel]}
expect: {A: {West: [Maduli the Gatekeeper], power: 0, points: 1}}
variants:
  - title: an equal total keeps him where he is
    position: {B: {board: [{might: 3, at: West}, {might: 3, at: West}]}}
    steps: [A: use Maduli the Gatekeeper]
    expect: {A: {base: [Maduli the Gatekeeper], power: 0}}
  - title: his own side's battlefield
    position: {A: {board: [Maduli the Gatekeeper, {might: 1, at: East}]}}
    steps: [A: use Maduli the Gatekeeper, {now: {legal: [Choose West, Cancel]}}]
  - title: a friendly unit that gets there first does not count against him
    position: {A: {hand: [Thrill of the Hunt], board: [Maduli the Gatekeeper, Mega-Mech], pool: {chaos: 1, fury: 1, energy: 2}}}
    steps: [A: use Maduli the Gatekeeper, A: play Thrill of the Hunt on Mega-Mech, A: choose West]
    expect: {cards: {Maduli the Gatekeeper: {place: West}}}
  - title: the enemies have left
    position: {B: {hand: [Flash], board: [{might: 2, at: West, as: runner}]}}
    steps: [A: use Maduli the Gatekeeper, B: play Flash on runner]
    expect: {A: {base: [Maduli the Gatekeeper]}}
  - title: the start of the turn does not ready him
    position: {phase: awaken}
    steps: [resolve]
    expect: {cards: {Maduli the Gatekeeper: {is: exhausted}}}
---
game: riftbound
title: Pyke, Returned makes one exhausted Gold a turn for an enemy's death, while he is at a battlefield
proves: [383.3.e.1]
options: {preset: core-1.5}
position:
  A: {hand: [2x Vengeance], board: [{card: Pyke Returned, at: West}, {might: 1, as: pal}]}
  B: {board: [{might: 1, as: one}, {might: 2, as: two}]}
steps: [A: play Vengeance on one, resolve, A: play Vengeance on two]
expect: {A: {base: [pal, Gold]}, cards: {Gold: {is: exhausted}}}
variants:
  - {title: a friendly death, steps: [A: play Vengeance on pal], expect: {A: {base: 0}}}
  - title: in base
    position: {A: {board: [Pyke Returned]}}
    expect: {A: {base: [Pyke Returned]}}
---
game: riftbound
title: Syndra, Transcendent lets your spells repeat for 2 energy and 1 chaos power while she is in a showdown
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {hand: [Discipline], board: [Syndra Transcendent, {might: 1, as: pal}], runes: [], pool: {energy: 4, chaos: 1}}
  B: {hand: [Stupefy]}
steps:
  - A: move Syndra to West
  - {A: "play Discipline, repeat"}
  - A: choose pal
  - A: choose Syndra
expect: {A: {hand: 2, energy: 0, power: 0}, cards: {pal: {might: 3}, Syndra Transcendent: {might: 8}}}
variants:
  - title: a showdown without her
    steps: [A: move pal to West, A: play Discipline, {now: {legal: ["Choose Syndra, Transcendent", Choose pal, Cancel]}}, A: choose pal]
    expect: {A: {hand: 1}}
  - title: an opponent's spell
    position: {B: {runes: [], pool: {energy: 3, chaos: 1}}}
    steps: [A: move Syndra to West, B: play Stupefy, {now: {legal: ["Choose Syndra, Transcendent", Choose pal, Cancel]}}, B: choose pal]
    expect: {B: {energy: 2}}
---
game: riftbound
title: Baron Nashor adds the Baron Pit and enters there, unless it is on the board already
proves: ["369.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Baron Nashor as first, Baron Nashor as second]}
steps:
  - A: play first
  - expect: {A: {Baron Pit: [first], points: 1}, cards: {first: {is: exhausted}}}
  - A: play second
expect: {A: {Baron Pit: [first], base: [second]}, events: [{text: battlefield token, times: 1}]}
---
game: riftbound
title: Baron Nashor gives other friendly units 2 might, and only his own side can choose him
proves: [CR-355]
options: {preset: core-1.5}
position:
  A: {hand: [Discipline], board: [Baron Nashor, {might: 1, at: West, as: pal}]}
  B: {hand: [Stupefy], board: [{might: 1, as: foe}]}
steps:
  - expect: {cards: {Baron Nashor: {might: 12}, pal: {might: 3}, foe: {might: 1}}}
  - A: play Discipline on Baron Nashor
  - {B: play Stupefy on Baron Nashor, refused: CR-355}
expect: {cards: {Baron Nashor: {might: 14}}}
---
game: riftbound
title: Cursed Sarcophagus banishes the units of your trash, and plays those alone at their full cost
proves: ["398"]
options: {preset: core-1.5}
position:
  A: {hand: [Cursed Sarcophagus], trash: [Pouty Poro, Shipyard Skulker, Cleave], banishment: [Daring Poro], runes: [], pool: {energy: 7, chaos: 1}}
  B: {trash: [Stalwart Poro]}
steps:
  - A: play Cursed Sarcophagus
  - expect: {A: {trash: [Cleave], banishment: 3}, B: {trash: 1}}
  - A: use Cursed Sarcophagus
  - now: {legal: [Choose Pouty Poro, Choose Shipyard Skulker, Cancel]}
  - A: choose Pouty Poro
expect: {A: {base: [Cursed Sarcophagus, Pouty Poro], energy: 1}, cards: {Cursed Sarcophagus: {is: exhausted}}}
---
game: riftbound
title: Diana, No Longer Human gets 2 might for each spell that you play
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Confront, Pouty Poro], board: [Diana No Longer Human]}
  B: {hand: [Consult the Past]}
steps: [A: play Pouty Poro, A: play Confront, B: play Consult the Past]
expect: {cards: {Diana No Longer Human: {might: 5}}}
---
game: riftbound
title: Vex, Apathetic stuns each unit that an opponent plays, and that player cannot move it this turn
proves: [CR-424]
options: {preset: core-1.5}
position:
  A: {hand: [Vanguard Attendant, Ride the Wind], board: [{might: 1, as: pal}]}
  B: {board: [{card: Vex Apathetic, at: West}]}
steps:
  - A: play Vanguard Attendant
  - resolve
  - {A: move Vanguard Attendant to East, refused: true}
  - A: play Ride the Wind on Vanguard Attendant to East
  - A: move pal to East
expect: {A: {East: [pal]}, cards: {Vanguard Attendant: {place: base, is: stunned}}}
variants:
  - title: she is in base
    position: {B: {board: [Vex Apathetic]}}
    steps: [A: play Vanguard Attendant, A: move Vanguard Attendant to East]
    expect: {cards: {Vanguard Attendant: {place: East, is_not: stunned}}}
  - title: her own player's unit
    position: {active: B, B: {hand: [Pouty Poro]}}
    steps: [B: play Pouty Poro]
    expect: {cards: {Pouty Poro: {is_not: stunned}}}
  - title: another player can still move it
    position: {active: B, A: {hand: [Shen Kinkou], board: [{might: 1, at: East}]}, B: {hand: [Confront, Charm]}}
    steps: [B: play Confront, A: play Shen to East, resolve, B: play Charm on Shen to base]
    expect: {cards: {Shen Kinkou: {place: base, is: stunned}}}
---
game: riftbound
title: Heedless Resurrection takes targets off the board, so that Repulse can counter a trigger that chose them too
proves: [359.3.e.9.a]
options: {preset: core-1.5}
position:
  A: {board: [Volibear Furious]}
  B: {hand: [Heedless Resurrection, Repulse, Flash], board: [{card: Pouty Poro, at: West}, {might: 20, at: West, as: wall}], trash: [{might: 1, as: ghost}]}
steps:
  - A: move Volibear to West
  - A: choose Pouty Poro
  - A: choose wall
  - B: play Heedless Resurrection
  - B: choose Pouty Poro
  - B: play Repulse
expect: {events: [item_countered]}
variants:
  - title: a target that has only moved away still counts
    steps:
      - A: move Volibear to West
      - A: choose Pouty Poro
      - A: choose wall
      - B: play Flash on Pouty Poro
      - B: done
      - B: pass
      - A: pass
      - {B: play Repulse, refused: CR-355}
    expect: {never: [item_countered]}
---
game: riftbound
title: Star-Crossed removes a protector, and an earlier spell's target is legal again
proves: [758.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Rebuke, Star-Crossed], board: [{might: 1, as: mine}]}
  B: {hand: [Discipline], board: [{card: Alpha Wildclaw, at: West}, {card: Vilemaw, at: West}]}
steps:
  - A: play Rebuke on Vilemaw
  - B: play Discipline on Alpha Wildclaw
  - B: pass
  - A: pass
  - A: play Star-Crossed on mine and Alpha Wildclaw
expect: {B: {board: 0, hand: [Mega-Mech, Alpha Wildclaw, Vilemaw]}}
variants:
  - title: without it, Rebuke loses its target
    steps: [A: play Rebuke on Vilemaw, B: play Discipline on Alpha Wildclaw]
    expect: {B: {board: 2}}
---
game: riftbound
title: Bone Skewer can force out a unit whose cost would name a victim, and none is killed
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Bone Skewer]}
  B: {hand: [Stalking Wolf], board: [Pouty Poro]}
steps: [A: play Bone Skewer on East, A: choose Stalking Wolf]
expect: {B: {East: [Stalking Wolf], base: [Pouty Poro]}, cards: {Stalking Wolf: {is: stunned}}}
---
game: riftbound
title: Baron Nashor makes a third battlefield that the final point needs too
proves: [CR-473]
options: {preset: core-1.5}
position:
  battlefields: [{card: West, scored_by: [A]}, East]
  A: {points: 7, hand: [Baron Nashor], board: [{might: 1, as: scout}]}
steps: [A: play Baron Nashor, {expect: {A: {points: 7, hand: 1}}}, A: move scout to East]
expect: {winner: A}
