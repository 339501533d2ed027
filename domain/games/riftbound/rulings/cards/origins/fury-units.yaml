game: riftbound
title: Blazing Scorcher enters ready for 1 more energy and a Fury power
proves: [CR-805]
position:
  A: {hand: [Blazing Scorcher], runes: [6x Fury Rune]}
steps:
  - A: play Blazing Scorcher, accelerate
expect: {A: {runes: 5, ready runes: 0}, cards: {Blazing Scorcher: {place: base, is_not: exhausted}}}
variants:
  - title: not accelerated
    steps: [A: play Blazing Scorcher]
    expect: {A: {runes: 6, ready runes: 1}, cards: {Blazing Scorcher: {is: exhausted}}}
---
game: riftbound
title: Brazen Buccaneer is 2 energy cheaper for a discard
proves: [CR-356]
position:
  A: {hand: [Brazen Buccaneer, Cleave], runes: [6x Fury Rune]}
steps:
  - A: play Brazen Buccaneer with the extra cost
expect: {A: {base: [Brazen Buccaneer], trash: [Cleave], ready runes: 2}}
variants:
  - title: keeping the card
    steps: [A: play Brazen Buccaneer]
    expect: {A: {hand: [Cleave], ready runes: 0}}
  - title: he cannot discard himself
    position: {A: {hand: [Brazen Buccaneer], runes: [4x Fury Rune]}}
    steps: [{A: play Brazen Buccaneer, refused: CR-357}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Chemtech Enforcer costs a card from hand, and attacks with 4 might
proves: [CR-807, CR-383]
position:
  A: {hand: [Chemtech Enforcer, Cleave]}
steps:
  - A: play Chemtech Enforcer
expect: {A: {trash: [Cleave]}, cards: {Chemtech Enforcer: {might: 2}}}
variants:
  - title: attacking
    position: {A: {hand: [], board: [{card: Chemtech Enforcer, at: West}]}, B: {board: [{might: 1, at: West}]}}
    steps: [now: {cards: {Chemtech Enforcer: {might: 4}}}]
    expect: {A: {points: 1}}
---
game: riftbound
title: Flame Chompers can be played for one Fury power when discarded
proves: [CR-383]
position:
  A: {hand: [Chemtech Enforcer, Flame Chompers], runes: [2x Fury Rune]}
steps:
  - A: play Chemtech Enforcer
  - A: accept
expect: {A: {base: [Chemtech Enforcer, Flame Chompers], runes: 1, trash: 0}}
variants:
  - title: with no Fury power
    position: {A: {runes: [2x Calm Rune]}}
    steps: [A: play Chemtech Enforcer]
    expect: {A: {trash: [Flame Chompers], runes: 2}}
---
game: riftbound
title: Flame Chompers is played after the card whose cost discarded it
proves: [CR-383, CR-357]
position:
  A: {hand: [Brazen Buccaneer, Flame Chompers], runes: [4x Fury Rune]}
steps:
  - A: play Brazen Buccaneer with the extra cost
  - A: accept
expect: {A: {base: [Brazen Buccaneer, Flame Chompers], runes: 3}}
---
game: riftbound
title: Legion Rearguard can be accelerated into a conquer on the turn that he is played
proves: [CR-805]
position:
  A: {hand: [Legion Rearguard], runes: [3x Fury Rune]}
steps:
  - A: play Legion Rearguard, accelerate
  - A: move Legion Rearguard to West
expect: {A: {points: 1, runes: 2}}
---
game: riftbound
title: Magma Wurm has other friendly units enter ready, but neither itself nor an enemy
proves: [CR-369]
position:
  A: {hand: [Magma Wurm, Pouty Poro]}
  B: {hand: [Stalwart Poro]}
steps:
  - A: play Magma Wurm
  - A: play Pouty Poro
  - expect: {cards: {Magma Wurm: {is: exhausted}, Pouty Poro: {is_not: exhausted}}}
  - A: end turn
  - B: play Stalwart Poro
expect: {cards: {Stalwart Poro: {is: exhausted}}}
---
game: riftbound
title: Magma Wurm has a teammate's units and tokens enter ready too
proves: [CR-369, CR-179]
mode: 2v2
position:
  A: {hand: [Faithful Manufactor]}
  C: {board: [Magma Wurm]}
steps:
  - A: play Faithful Manufactor
expect: {cards: {Faithful Manufactor: {is_not: exhausted}, Recruit: {is_not: exhausted}}}
---
game: riftbound
title: Noxus Hopeful costs 2 energy once another card has been played
proves: [CR-812, CR-356]
position:
  A: {hand: [Noxus Hopeful], runes: [4x Fury Rune], played: 1}
steps:
  - A: play Noxus Hopeful
expect: {A: {ready runes: 2}}
variants:
  - title: as the first card
    position: {A: {played: 0}}
    expect: {A: {ready runes: 0}}
---
game: riftbound
title: Pouty Poro costs an opponent 1 power to target, and its own player nothing
proves: [CR-809]
position:
  A: {hand: [Incinerate], runes: [2x Fury Rune]}
  B: {board: [{card: Pouty Poro, at: West}]}
steps:
  - A: play Incinerate on Pouty Poro
expect: {A: {runes: 1}, B: {trash: [Pouty Poro]}}
variants:
  - title: its own player
    position: {A: {board: [{card: Pouty Poro, at: West}]}, B: {board: []}}
    expect: {A: {runes: 2, trash: 2}}
---
game: riftbound
title: Captain Farron gives Assault to the other friendly units beside him
proves: [CR-807]
position:
  A: {board: [{card: Captain Farron, at: West}, {might: 2, keywords: [assault], at: West, as: mate}, {might: 2, as: reserve}]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - now:
      cards: {mate: {might: 4, is: Assault 2}, Captain Farron: {might: 5}, reserve: {is_not: Assault}, guard: {is_not: Assault}}
---
game: riftbound
title: Dangerous Duo gives a unit 2 might for the turn, but only with Legion
proves: [CR-812]
position:
  A: {hand: [Dangerous Duo], board: [{might: 2, as: scout}], played: 1}
steps:
  - A: play Dangerous Duo, choose scout
  - expect: {cards: {scout: {might: 4}}}
  - A: end turn
expect: {cards: {scout: {might: 2}}}
variants:
  - title: as the first card
    position: {A: {played: 0}}
    steps: [A: play Dangerous Duo]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Noxus Saboteur keeps an opponent's card facedown at her battlefield
proves: [CR-811, CR-002]
position:
  A: {board: [Noxus Saboteur]}
  B: {board: [{might: 1, at: West, as: guard}], facedown: [{card: Block, at: West}]}
steps:
  - A: move Noxus Saboteur to West
  - A: pass
  - {B: play Block from facedown, refused: CR-002}
expect: {A: {points: 1}}
variants:
  - title: from another battlefield
    position: {A: {board: [{card: Noxus Saboteur, at: East}, {might: 3, as: raider}]}}
    steps:
      - A: move raider to West
      - B: play Block from facedown on guard
    expect: {A: {points: 0, trash: [raider]}}
  - title: her own side's card
    position: {A: {board: [{card: Noxus Saboteur, at: East}], facedown: [Consult the Past]}}
    steps: [A: play Consult the Past from facedown]
    expect: {A: {hand: 2}}
---
game: riftbound
title: Raging Soul has Assault and Ganking for the rest of a turn in which you discard
proves: [CR-807, CR-810]
position:
  A: {hand: [Chemtech Enforcer, Cleave], board: [{card: Raging Soul, at: West}]}
steps:
  - {A: move Raging Soul to East, refused: CR-810}
  - A: play Chemtech Enforcer
  - expect: {cards: {Raging Soul: {is: [Assault, Ganking]}}}
  - A: end turn
expect: {cards: {Raging Soul: {is_not: [Assault, Ganking]}}}
variants:
  - title: an opponent's discard does not count
    position:
      active: B
      A: {hand: []}
      B: {hand: [Chemtech Enforcer, Cleave]}
    steps: [B: play Chemtech Enforcer]
    expect: {B: {trash: [Cleave]}, cards: {Raging Soul: {is_not: [Assault, Ganking]}}}
---
game: riftbound
title: Scrapyard Champion with Legion discards 2 and draws 2, even from a hand of one
proves: [CR-812, CR-002]
position:
  A: {hand: [Scrapyard Champion, Cleave, Gust], played: 1}
steps:
  - A: play Scrapyard Champion
expect: {A: {hand: [Mega-Mech, Mega-Mech], trash: [Cleave, Gust]}}
variants:
  - title: one card to discard
    position: {A: {hand: [Scrapyard Champion, Cleave]}}
    expect: {A: {hand: 2, trash: [Cleave]}}
  - title: as the first card
    position: {A: {played: 0}}
    expect: {A: {hand: [Cleave, Gust]}}
---
game: riftbound
title: Brynhir Thundersong stops opponents playing cards until the turn ends
proves: [CR-002]
position:
  A: {hand: [Brynhir Thundersong, Cleave]}
  B: {hand: [Defy, Pouty Poro]}
steps:
  - A: play Brynhir Thundersong
  - resolve
  - A: play Cleave on Brynhir Thundersong
  - A: pass
  - {B: play Defy, refused: CR-002}
  - resolve
  - A: end turn
  - B: play Pouty Poro
expect: {B: {base: [Pouty Poro]}}
---
game: riftbound
title: Brynhir Thundersong also keeps facedown cards down, but stops no ability
proves: [CR-811, CR-399]
position:
  A: {hand: [Brynhir Thundersong], board: [{might: 1, as: raider}]}
  B: {board: [Malzahar Fanatic, {might: 1, at: West, as: guard}], facedown: [{card: Block, at: West}]}
steps:
  - A: play Brynhir Thundersong
  - A: move raider to West
  - A: pass
  - {B: play Block from facedown, refused: CR-002}
  - B: use Malzahar, choose guard
expect: {A: {points: 1}}
---
game: riftbound
title: Darius, Trifarian readies and gains 2 might on the second card of a turn, and on no other
proves: [CR-383]
position:
  A: {hand: [3x Pouty Poro], board: [{card: "Darius, Trifarian", exhausted: true}]}
steps:
  - A: play Pouty Poro
  - expect: {cards: {Darius Trifarian: {might: 5, is: exhausted}}}
  - A: play Pouty Poro
  - expect: {cards: {Darius Trifarian: {might: 7, is_not: exhausted}}}
  - A: play Pouty Poro
expect: {cards: {Darius Trifarian: {might: 7}}}
variants:
  - title: he is the second card himself
    position: {A: {hand: [Darius Trifarian], board: [], played: 1}}
    steps: [A: play Darius]
    expect: {cards: {Darius Trifarian: {might: 7, is_not: exhausted}}}
  - title: an opponent's second card
    position: {active: B, B: {hand: [Stalwart Poro], played: 1}}
    steps: [B: play Stalwart Poro]
    expect: {cards: {Darius Trifarian: {might: 5, is: exhausted}}}
---
game: riftbound
title: Darius, Trifarian counts no token as a card
proves: [CR-179]
position:
  A: {hand: [Sprite Call], board: [{card: Darius Trifarian, exhausted: true}]}
steps:
  - A: play Sprite Call
expect: {cards: {Darius Trifarian: {might: 5, is: exhausted}}}
---
game: riftbound
title: Draven, Showboat grows with his player's points
proves: [CR-479]
position:
  A: {board: [Draven Showboat], points: 2}
  B: {points: 6}
steps:
  - expect: {cards: {Draven Showboat: {might: 5}}}
  - A: move Draven to West
expect: {cards: {Draven Showboat: {might: 6}}}
---
game: riftbound
title: Jinx, Demolitionist can be accelerated, costs two cards from hand, and attacks with 6 might
proves: [CR-805, CR-807]
position:
  A: {hand: [Jinx Demolitionist, Cleave, Gust]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: play Jinx, accelerate
  - expect: {A: {trash: [Cleave, Gust]}}
  - A: move Jinx to West
expect: {A: {points: 1}, B: {trash: [guard]}}
---
game: riftbound
title: Raging Firebrand takes 5 energy off the next spell only
proves: [CR-356, CR-387]
position:
  A: {hand: [Raging Firebrand, Pouty Poro, Progress Day, Consult the Past], runes: [], pool: {energy: 15, fury: 1, mind: 1}}
steps:
  - A: play Raging Firebrand
  - A: play Pouty Poro
  - expect: {A: {energy: 7}}
  - A: play Progress Day
  - expect: {A: {energy: 6}}
  - A: play Consult the Past
expect: {A: {energy: 2}}
variants:
  - title: not off an opponent's
    position:
      B: {hand: [Meditation], runes: [2x Calm Rune]}
      A: {hand: [Raging Firebrand], board: [Orb of Regret]}
    steps: [A: play Raging Firebrand, resolve, A: use Orb of Regret, B: play Meditation]
    expect: {B: {hand: 1, ready runes: 0}}
---
game: riftbound
title: Raging Firebrand's discount lapses with the turn
proves: [CR-317, CR-356]
position:
  A: {hand: [Raging Firebrand, Consult the Past], runes: [10x Fury Rune]}
  B: {hand: [Meditation]}
steps:
  - A: play Raging Firebrand
  - A: end turn
  - resolve
  - B: play Meditation
  - A: play Consult the Past
expect: {A: {ready runes: 0}}
---
game: riftbound
title: Tryndamere, Barbarian gains a point for conquering with 5 damage to spare
proves: [CR-467, CR-471]
position:
  A: {board: [Tryndamere Barbarian]}
  B: {board: [{might: 3, at: West}]}
steps:
  - A: move Tryndamere to West
expect: {A: {points: 2}}
variants:
  - title: 4 to spare
    position: {B: {board: [{might: 4, at: West}]}}
    expect: {A: {points: 1}}
  - title: nobody to attack
    position: {B: {board: []}}
    expect: {A: {points: 1}}
  - title: a second conquer without an attack
    position: {A: {board: [Tryndamere Barbarian], hand: [Ride the Wind]}}
    steps: [A: move Tryndamere to West, resolve, A: play Ride the Wind on Tryndamere to East]
    expect: {A: {points: 3}}
---
game: riftbound
title: Vayne, Hunter enters ready against a held battlefield, attacks with 5 might and can pay to return
proves: [CR-807, CR-383]
position:
  A: {hand: [Vayne Hunter], runes: [6x Fury Rune]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - A: play Vayne
  - A: move Vayne to West
  - A: accept
expect: {A: {points: 1, hand: [Vayne Hunter], ready runes: 1}, B: {trash: [guard]}}
variants:
  - title: only her own player holds a battlefield
    position: {A: {board: [{might: 1, at: East}]}, B: {board: []}}
    steps: [A: play Vayne]
    expect: {cards: {Vayne Hunter: {is: exhausted}}}
---
game: riftbound
title: Vi, Destructive has Ganking, and gains 1 might for each card that she recycles from her trash
proves: [CR-399, CR-810]
position:
  A: {board: [{card: Vi Destructive, at: West}], trash: [2x Cleave]}
  B: {trash: [Gust]}
steps:
  - A: use Vi, choose Cleave
  - resolve
  - A: use Vi
  - resolve
  - {A: use Vi, refused: CR-357}
  - A: move Vi to East
expect: {A: {trash: 0, deck: 12}, cards: {Vi Destructive: {might: 5, place: East}}}
---
game: riftbound
title: Immortal Phoenix returns from the trash when your spell kills, but not when your gear does
proves: [CR-429, CR-807]
position:
  A: {hand: [Incinerate], trash: [Immortal Phoenix], board: [Iron Ballista], runes: [4x Fury Rune]}
  B: {board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Incinerate on scout
  - A: accept
expect: {A: {runes: 3, ready runes: 1}, cards: {Immortal Phoenix: {place: base, is: Assault 2}}}
variants:
  - title: killed by Iron Ballista
    steps: [A: use Iron Ballista on scout]
    expect: {A: {trash: [Immortal Phoenix]}, B: {trash: [scout]}, never: [ability_triggered]}
  - title: killed by an opponent's spell
    position: {active: B, B: {hand: [Hextech Ray]}}
    steps: [B: play Hextech Ray on scout]
    expect: {B: {trash: 2}, never: [ability_triggered]}
---
game: riftbound
title: Immortal Phoenix returns when a spell kills by instruction
proves: [CR-429]
position:
  A: {hand: [Cull the Weak], trash: [Immortal Phoenix], board: [Recruit]}
steps:
  - A: play Cull the Weak
  - A: accept
expect: {A: {base: [Immortal Phoenix]}}
---
game: riftbound
title: Kadregrin the Infernal draws for each of your Mighty units, himself included
proves: [CR-383]
position:
  A: {hand: [Kadregrin the Infernal], board: [{might: 4, buffs: 1}, {might: 4}]}
  B: {board: [{might: 9}]}
steps:
  - A: play Kadregrin the Infernal
expect: {A: {hand: 2}}
---
game: riftbound
title: Kai'Sa, Survivor can be accelerated, and draws when she conquers but not when she holds
proves: [CR-805, CR-471]
position:
  A: {hand: ["Kai'Sa, Survivor"]}
steps:
  - A: play Kai'Sa, accelerate
  - A: move Kai'Sa to West
expect: {A: {points: 1, hand: 1}}
variants:
  - title: holding
    position: {phase: awaken, A: {hand: [], board: [{card: "Kai'Sa, Survivor", at: West}]}}
    steps: [resolve]
    expect: {A: {points: 1}, never: [ability_triggered]}
---
game: riftbound
title: Volibear, Furious has Deflect 2, and divides 5 damage among the defenders when he attacks
proves: [CR-355, CR-809]
position:
  A: {board: [Volibear Furious]}
  B: {board: [{might: 2, at: West, as: scout}, {might: 3, at: West, as: guard}, {might: 1, as: reserve}]}
steps:
  - A: move Volibear to West
  - {A: choose reserve, refused: CR-355}
  - A: choose scout and guard
  - A: deal 2 to scout
expect: {B: {trash: [scout, guard]}, never: [damage_assigned], cards: {Volibear Furious: {is: Deflect 2}}}
variants:
  - title: no friend is a target, and no enemy need be
    steps: [A: move Volibear to West, {A: choose Volibear, refused: CR-355}, A: done]
    expect: {A: {points: 1}, events: [damage_assigned]}
---
game: riftbound
title: Volibear, Furious can aim at a sixth unit when Annie makes his damage 6
proves: [CR-712, CR-355]
position:
  A: {board: [Volibear Furious, Annie Fiery]}
  B: {board: [{card: 6x Recruit, at: West}]}
steps:
  - A: move Volibear to West
  - {repeat: 6, steps: [A: choose Recruit]}
expect: {A: {points: 1}, never: [damage_assigned]}
variants:
  - title: without her, he stops at five
    position: {A: {board: [Volibear Furious]}}
    steps: [A: move Volibear to West, {repeat: 5, steps: [A: choose Recruit]}, now: {decision: A, chain: 1}]
    expect: {A: {points: 1}, events: [damage_assigned]}
---
game: riftbound
title: Annie, Fiery adds 1 to the damage of your spells and abilities, and to nobody else's
proves: [CR-712]
position:
  A: {hand: [Incinerate], board: [Annie Fiery, Iron Ballista]}
  B: {board: [{might: 20, at: West, as: giant}]}
steps:
  - A: play Incinerate on giant
  - A: use Iron Ballista on giant
expect: {cards: {giant: {damage: 6}}}
variants:
  - title: an opponent's spell
    position: {active: B, B: {hand: [Hextech Ray]}}
    steps: [B: play Hextech Ray on giant]
    expect: {cards: {giant: {damage: 3}}}
  - title: damage that a unit deals
    position: {A: {hand: [Challenge]}}
    steps: [A: play Challenge on Annie and giant]
    expect: {cards: {giant: {damage: 4}}}
