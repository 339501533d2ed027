game: riftbound
title: Bandle Soldier enters ready from 3 XP
proves: [CR-824]
options: {preset: core-1.5}
position:
  A: {xp: 3, hand: [Bandle Soldier]}
steps: [A: play Bandle Soldier]
expect: {A: {xp: 3}, cards: {Bandle Soldier: {is_not: exhausted}}}
variants:
  - {title: with 2 XP, position: {A: {xp: 2}}, expect: {cards: {Bandle Soldier: {is: exhausted}}}}
---
game: riftbound
title: Black Rose Dignitary channels an exhausted rune when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {board: [Black Rose Dignitary], runes: []}
  B: {board: [{might: 3, at: West, as: guard}]}
steps: [A: move Black Rose Dignitary to West]
expect: {A: {runes: 1, ready runes: 0}, B: {trash: [guard]}}
variants:
  - {title: it survives, position: {B: {board: [{might: 2, at: West}]}}, expect: {A: {runes: 0, points: 1}}}
---
game: riftbound
title: Carrion Dredger leaves a Bird in your base when it dies
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Gust], board: [{card: Carrion Dredger, at: West}, {might: 1, at: West}]}
steps: [A: play Vengeance on Carrion Dredger, {repeat: 2, steps: [A: pass, B: pass]}, {now: {A: {base: [Bird]}}}]
variants:
  - {title: returned to hand, steps: [A: play Gust on Carrion Dredger], expect: {A: {base: 0}}}
---
game: riftbound
title: Crimson Pigeons has 2 more might only while it attacks beside another unit
proves: [CR-466]
options: {preset: core-1.5}
position:
  A: {board: [Crimson Pigeons, {might: 1, as: pal}]}
  B: {board: [{might: 1, at: West, as: foe}]}
steps: [A: move Crimson Pigeons to West with pal, {now: {cards: {Crimson Pigeons: {might: 5}}}}]
variants:
  - title: attacking alone
    steps: [A: move Crimson Pigeons to West, A: pass, {now: {cards: {Crimson Pigeons: {might: 3, is: attacker}}}}]
  - title: another attacks without it
    steps: [A: move pal to West, A: pass, {now: {phase: combat, cards: {Crimson Pigeons: {might: 3}}}}]
---
game: riftbound
title: Heroic Charge gives a friendly unit 1 might and stuns an enemy where it stands
proves: [CR-424]
options: {preset: core-1.5}
position:
  A: {hand: [Heroic Charge], board: [{might: 2, at: West, as: hero}]}
  B: {board: [{might: 3, at: West, as: foe}, {might: 1, at: East, as: far}]}
steps:
  - {A: play Heroic Charge on foe, refused: CR-355}
  - {A: play Heroic Charge on hero and far, refused: CR-355}
  - {A: play Heroic Charge on hero and hero, refused: CR-355}
  - A: play Heroic Charge on hero and foe
expect: {A: {West: [hero]}, B: {trash: [foe]}}
---
game: riftbound
title: Loyal Poro draws if another friendly unit was with it when it died
proves: [740.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [{card: Loyal Poro, at: West}, {might: 1, at: West}]}
steps: [A: play Vengeance on Loyal Poro]
expect: {A: {hand: 1}}
variants:
  - {title: alone, position: {A: {board: [{card: Loyal Poro, at: West}, {might: 1}]}}, expect: {A: {hand: 0}}}
  - title: its companion dies with it
    position: {A: {hand: [The Ruination]}}
    steps: [A: play The Ruination]
---
game: riftbound
title: Scrutinizing Sergeant gains 1 XP for each friendly unit, himself included
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {hand: [Scrutinizing Sergeant], board: [{might: 1}, {might: 1, at: West}, Scrapheap]}
  B: {board: [{might: 1}]}
steps: [A: play Scrutinizing Sergeant]
expect: {A: {xp: 3}, B: {xp: 0}}
---
game: riftbound
title: Shepherd's Heirloom gains the 1 XP that equips it
proves: [CR-818]
options: {preset: core-1.5}
position:
  A: {hand: [Shepherd's Heirloom], board: [{might: 1, as: pal}]}
steps: [A: play Shepherd's Heirloom, {expect: {A: {xp: 1}}}, A: equip Shepherd's Heirloom to pal]
expect: {A: {xp: 0}, cards: {pal: {might: 3}}}
variants:
  - title: with no XP
    position: {A: {hand: [], board: [Shepherd's Heirloom, {might: 1, as: pal}]}}
    steps: [{A: equip Shepherd's Heirloom to pal, refused: true}]
    expect: {cards: {pal: {might: 1}}}
---
game: riftbound
title: Soul Harvest kills a unit of 3 might or less at a battlefield
proves: [CR-429]
options: {preset: core-1.5}
position:
  A: {hand: [Soul Harvest]}
  B: {board: [{might: 3, at: West, as: small}, {might: 4, at: West, as: big}, {might: 1, as: home}]}
steps:
  - {A: play Soul Harvest on big, refused: CR-355}
  - {A: play Soul Harvest on home, refused: CR-355}
  - A: play Soul Harvest on small
expect: {B: {trash: [small]}}
---
game: riftbound
title: Ultrasoft Poro exhausts for two Birds, only at a battlefield
proves: [377.2.b]
options: {preset: core-1.5}
position:
  A: {board: [{card: Ultrasoft Poro, at: West}]}
steps: [A: use Ultrasoft Poro, A: choose West, A: choose base]
expect: {A: {base: [Bird], West: [Ultrasoft Poro, Bird]}, cards: {Ultrasoft Poro: {is: exhausted}}}
variants:
  - title: in base
    position: {A: {board: [Ultrasoft Poro]}}
    steps: [{A: use Ultrasoft Poro, refused: true}]
    expect: {A: {board: 1}}
---
game: riftbound
title: Divining Shells is killed to give a unit 2 might, in a showdown too
proves: [CR-806]
options: {preset: core-1.5}
position:
  A: {board: [Divining Shells, {might: 2, as: raider}]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps: [A: move raider to West, A: use Divining Shells on raider]
expect: {A: {West: [raider], trash: [Divining Shells]}, B: {trash: [guard]}}
variants:
  - title: exhausted
    position: {A: {board: [{card: Divining Shells, exhausted: true}, {might: 2, as: raider}]}}
    steps: [{A: use Divining Shells on raider, refused: true}]
    expect: {A: {trash: 0}}
---
game: riftbound
title: Enthralling Protector hunts, and spends 2 XP to buff itself
proves: [CR-823]
options: {preset: core-1.5}
position:
  A: {xp: 1, board: [Enthralling Protector]}
steps:
  - {A: use Enthralling Protector, refused: true}
  - A: move Enthralling Protector to West
  - expect: {A: {xp: 2}}
  - A: use Enthralling Protector
expect: {A: {xp: 0}, cards: {Enthralling Protector: {is: buffed}}}
---
game: riftbound
title: Mageseeker Investigator charges an opponent 1 power for each unit beyond the first that moves in together
proves: ["204.4", "430.3"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 9, as: one}, {might: 8, as: two}, {might: 7, as: three}], runes: [], pool: {fury: 3}}
  B: {board: [{card: Mageseeker Investigator, at: West}]}
steps: [A: move one to West with two and three]
expect: {A: {West: 3, power: 1}}
variants:
  - {title: one unit is free, steps: [A: move one to West], expect: {A: {West: 1, power: 3}}}
  - {title: another battlefield is free, steps: [A: move one to East with two], expect: {A: {East: 2, power: 3}}}
  - title: a Seal can pay, though nobody has priority
    position: {A: {board: [{might: 9, as: one}, {might: 8, as: two}, Seal of Rage], pool: {fury: 0}}}
    steps: [A: move one to West with two]
    expect: {A: {West: 2}, cards: {Seal of Rage: {is: exhausted}}}
  - title: with no power, no second unit is offered
    position: {A: {pool: {fury: 0}}}
    steps: [A: move one to West, {now: {phase: combat}}]
    expect: {A: {base: 2}}
  - title: its own player is not charged
    position: {active: B, B: {board: [{card: Mageseeker Investigator, at: West}, {might: 1, as: pal}, {might: 2, as: chum}], runes: []}}
    steps: [B: move pal to West with chum]
    expect: {B: {West: 3}}
---
game: riftbound
title: Safety Inspector makes each player kill a unit, and 3 XP spares you
proves: [355.10.e]
options: {preset: core-1.5}
position:
  A: {xp: 3, hand: [Safety Inspector], board: [{might: 1, as: pal}]}
  B: {board: [{might: 1, as: one}, {might: 2, as: two}, Solari Shrine]}
steps:
  - A: play Safety Inspector
  - expect: {legal: [Choose pal, Choose Safety Inspector]}
  - A: choose pal
  - B: choose two
expect: {A: {xp: 3, trash: [pal]}, B: {trash: [two]}}
variants:
  - title: with the extra cost
    steps: [A: play Safety Inspector with the extra cost, B: choose two]
    expect: {A: {xp: 0, trash: 0}, B: {trash: [two]}}
  - title: each unit is killed by its own player, so your Solari Shrine sees no kill
    position: {A: {board: [{might: 1, as: pal}, Solari Shrine]}, B: {board: [{might: 1, stunned: true, as: one}]}}
    steps: [A: play Safety Inspector, A: choose pal]
    expect: {B: {trash: [one]}, events: [{type: ability_triggered, times: 1}]}
  - title: nor does it with the extra cost
    position: {A: {board: [Solari Shrine]}, B: {board: [{might: 1, stunned: true, as: one}]}}
    steps: [A: play Safety Inspector with the extra cost]
    expect: {B: {trash: [one]}, events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Shadow's Call makes a friendly unit Temporary and draws 2
proves: [CR-816]
options: {preset: core-1.5}
position:
  A: {hand: [Shadow's Call], board: [{might: 1, as: pal}, Sprite]}
  B: {board: [{might: 1, as: foe}]}
steps:
  - {A: play Shadow's Call on Sprite, refused: CR-355}
  - {A: play Shadow's Call on foe, refused: CR-355}
  - A: play Shadow's Call on pal
  - expect: {A: {hand: 2}}
  - A: end turn
  - B: end turn
expect: {A: {board: 0}}
---
game: riftbound
title: Stalking Wolf kills a Bird, Cat, Dog or Poro of yours, and can ambush to where that stood
proves: [822.1.d]
options: {preset: core-1.5}
position:
  active: B
  A: {hand: [Stalking Wolf], board: [{card: Pouty Poro, at: West}, Soaring Scout, Pakaa Cub, Cemetery Attendant, Mega-Mech]}
  B: {board: [{might: 3, as: raider}, Daring Poro]}
steps:
  - B: move raider to West
  - A: play Stalking Wolf to West with the extra cost
  - now: {legal: [Choose Pouty Poro, Choose Soaring Scout, Choose Pakaa Cub, Choose Cemetery Attendant, Cancel]}
  - A: choose Pouty Poro
expect: {A: {West: [Stalking Wolf], trash: [Pouty Poro]}, B: {trash: [raider]}}
variants:
  - title: a Cat from base pays for an ordinary ambush
    steps: [B: move raider to West, A: play Stalking Wolf, A: choose Pakaa Cub]
    expect: {A: {West: [Pouty Poro, Stalking Wolf], trash: [Pakaa Cub]}}
  - title: a Dog from base opens no battlefield
    position: {active: A}
    steps: [{A: play Stalking Wolf to East, refused: CR-355}, A: play Stalking Wolf, A: choose Cemetery Attendant]
    expect: {cards: {Stalking Wolf: {place: base}}}
  - title: a Bird pays too
    position: {active: A}
    steps: [A: play Stalking Wolf, A: choose Soaring Scout]
    expect: {A: {trash: [Soaring Scout]}}
  - title: with none to kill
    position: {active: A, A: {board: [Mega-Mech]}}
    steps: [{A: play Stalking Wolf, refused: true}]
    expect: {A: {hand: 1}}
---
game: riftbound
title: Starhound returns a Bird, Cat, Dog or Poro from your trash
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Starhound], trash: [Soaring Scout, Pakaa Cub, Cemetery Attendant, Pouty Poro, Mega-Mech]}
  B: {trash: [Daring Poro]}
steps:
  - A: play Starhound
  - expect: {legal: [Choose Soaring Scout, Choose Pakaa Cub, Choose Cemetery Attendant, Choose Pouty Poro]}
  - A: choose Pakaa Cub
expect: {A: {hand: [Pakaa Cub]}}
---
game: riftbound
title: Undying Loyalty plays a cheap unit from your trash, and costs 2 less for a Bird, Cat, Dog or Poro
proves: [CR-356]
options: {preset: core-1.5}
position:
  A:
    hand: [Undying Loyalty]
    trash: [Vi Destructive, Pouty Poro, Soaring Scout, {tags: [Cat], as: tabby}, {tags: [Dog], as: hound}, Shipyard Skulker, {power: 2, domains: [fury], as: costly}]
    runes: []
    pool: {energy: 2, order: 1}
  B: {trash: [Daring Poro]}
steps:
  - {A: play Undying Loyalty on Shipyard Skulker, refused: CR-355}
  - {A: play Undying Loyalty on costly, refused: CR-355}
  - {A: play Undying Loyalty on Daring Poro, refused: CR-355}
  - A: play Undying Loyalty on Vi Destructive
expect: {A: {base: [Vi Destructive], energy: 0}}
variants:
  - {title: a Bird, steps: [A: play Undying Loyalty on Soaring Scout], expect: {A: {base: 1, energy: 2}}}
  - {title: a Cat, steps: [A: play Undying Loyalty on tabby], expect: {A: {base: 1, energy: 2}}}
  - {title: a Dog, steps: [A: play Undying Loyalty on hound], expect: {A: {base: 1, energy: 2}}}
  - title: with no energy, only such a unit can be chosen
    position: {A: {pool: {energy: 0, order: 1}}}
    steps: [{A: play Undying Loyalty on Vi Destructive, refused: true}, A: play Undying Loyalty on Pouty Poro]
    expect: {A: {base: [Pouty Poro]}}
---
game: riftbound
title: Ashe, Focused banishes a card from an opponent's hand until they hold, even if she has died
proves: [CR-387]
options: {preset: core-1.5}
position:
  A: {hand: [Ashe Focused, Vengeance]}
  B: {hand: [Charm, Cleave], board: [{might: 1, at: West}]}
steps:
  - A: play Ashe
  - A: choose Charm
  - A: play Vengeance on Ashe
  - expect: {B: {hand: [Cleave], banishment: [Charm]}}
  - A: end turn
expect: {B: {hand: [Cleave, Charm, Mega-Mech], banishment: 0}}
variants:
  - title: their conquer and your hold return nothing, and a later hold triggers once
    position: {A: {board: [{might: 1, at: East}]}, B: {board: [{might: 1, as: scout}]}}
    steps:
      - A: play Ashe
      - A: choose Charm
      - A: end turn
      - B: move scout to West
      - B: end turn
      - expect: {B: {banishment: [Charm]}}
      - A: end turn
      - B: end turn
      - A: end turn
    expect: {B: {banishment: 0}, events: [{type: ability_triggered, times: 2}]}
---
game: riftbound
title: Atakhan costs less by the printed cost of the friendly unit that is killed for him
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Atakhan], board: [Cemetery Attendant], runes: [], pool: {energy: 10, order: 3}}
  B: {board: [Mega-Mech]}
steps: [A: play Atakhan with the extra cost]
expect: {A: {board: [Atakhan], energy: 3, power: 1}}
variants:
  - {title: without a kill, steps: [A: play Atakhan], expect: {A: {board: 2, energy: 0, power: 0}}}
---
game: riftbound
title: Atakhan takes a killed copy's cost from the card that it copies
proves: ["206"]
options: {preset: core-1.5}
position:
  A: {hand: [Mirror Image, Atakhan], runes: [], pool: {energy: 9, order: 5}}
  B: {board: [Noxus Hopeful]}
steps: [A: play Mirror Image on Noxus Hopeful, resolve, A: play Atakhan with the extra cost]
expect: {A: {board: [Atakhan], energy: 0, power: 0}}
---
game: riftbound
title: Atakhan makes the defender kill one of their units where he attacks
proves: [355.10.f]
options: {preset: core-1.5}
position:
  A: {board: [Atakhan]}
  B: {board: [{might: 1, at: West, as: small}, {might: 9, at: West, as: big}, {might: 1, as: home}]}
steps:
  - A: move Atakhan to West
  - expect: {legal: [Choose small, Choose big]}
  - B: choose big
expect: {A: {West: [Atakhan]}, B: {board: [home]}}
---
game: riftbound
title: Galio, Indefatigable deals no combat damage, though other damage of his is dealt
proves: [CR-466]
options: {preset: core-1.5}
position:
  A: {board: [Galio Indefatigable], hand: [Challenge]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps: [A: move Galio to West]
expect: {A: {base: [Galio Indefatigable]}, B: {West: [guard]}}
variants:
  - {title: by Challenge, steps: [A: play Challenge on Galio and guard], expect: {B: {trash: [guard]}}}
---
game: riftbound
title: LeBlanc, Fragmented draws 1 when she dies, or 2 in your Beginning Phase
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance], board: [LeBlanc Fragmented]}
steps: [A: play Vengeance on LeBlanc]
expect: {A: {hand: 1}}
variants:
  - title: in your Beginning Phase, before the turn's own draw
    position: {phase: awaken, A: {hand: [], board: [{card: LeBlanc Fragmented, at: Frozen Fortress, damage: 2}]}}
    steps: [resolve]
    expect: {A: {hand: 3}}
  - title: in an opponent's
    position: {phase: awaken, active: B, A: {hand: [], board: [{card: LeBlanc Fragmented, at: Frozen Fortress, damage: 2}]}}
    steps: [resolve]
---
game: riftbound
title: Sacrifice costs a friendly Mighty unit, draws 2 and channels an exhausted rune
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Sacrifice], board: [{might: 4, buffs: 1, as: big}, {might: 4, as: small}], runes: [], pool: {energy: 1}}
  B: {board: [Mega-Mech]}
steps: [A: play Sacrifice]
expect: {A: {hand: 2, board: [small], runes: 1, ready runes: 0}}
variants:
  - title: with no Mighty unit of yours
    position: {A: {board: [{might: 4}]}}
    steps: [{A: play Sacrifice, refused: true}]
    expect: {A: {hand: [Sacrifice]}}
---
game: riftbound
title: Shard of Undoing makes each opponent kill a unit for the first friendly death of your Beginning Phase
proves: [383.1.b]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Shard of Undoing, 2x Sprite]}
  B: {board: [{might: 1, as: one}, {might: 2, as: two}]}
steps: [{expect: {legal: [Choose one, Choose two]}}, B: choose two]
expect: {A: {board: 1}, B: {board: [one]}}
variants:
  - {title: a death earlier in the turn does not use it up, position: {A: {lost_a_unit: true}}}
  - title: two deaths at once trigger it once
    position: {A: {board: [Shard of Undoing, {might: 1, at: Frozen Fortress}, {might: 1, at: Frozen Fortress}]}}
  - title: the opponent is the killer, so your Solari Shrine sees nothing
    position: {A: {board: [Shard of Undoing, Sprite, Solari Shrine]}, B: {board: [{might: 1, stunned: true}]}}
    steps: [resolve]
    expect: {A: {hand: 1}, B: {board: 0}}
  - title: an enemy's death neither triggers it nor uses it up
    position: {A: {board: [Shard of Undoing, Sprite]}, B: {board: [{might: 1, at: Frozen Fortress}, {might: 1, as: one}, {might: 2, as: two}]}}
    steps: [B: choose two]
  - title: a death in your main phase
    position: {phase: main, A: {hand: [Vengeance], board: [Shard of Undoing, Sprite]}}
    steps: [A: play Vengeance on Sprite]
    expect: {never: [ability_triggered]}
  - title: a death in an opponent's Beginning Phase
    position: {active: B, A: {board: [Shard of Undoing, {might: 1, at: Frozen Fortress}]}}
    steps: [resolve]
    expect: {A: {trash: 1}, events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Tactical Retreat saves a friendly unit from its next death this turn
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [2x Vengeance], board: [{might: 1, as: foe}]}
  B: {hand: [Tactical Retreat], board: [{might: 3, damage: 1, at: West, as: scout}]}
steps:
  - A: play Vengeance on scout
  - {B: play Tactical Retreat on foe, refused: CR-355}
  - B: play Tactical Retreat on scout
  - expect: {cards: {scout: {place: base, damage: 0, is: exhausted}}}
  - A: play Vengeance on scout
expect: {B: {board: 0}}
---
game: riftbound
title: Vi, Peacekeeper stuns an enemy where she attacks
proves: [CR-424]
options: {preset: core-1.5}
position:
  A: {board: [Vi Peacekeeper]}
  B: {board: [{might: 5, at: West, as: guard}, {might: 1, as: home}]}
steps: [A: move Vi to West]
expect: {A: {West: [Vi Peacekeeper]}, B: {trash: [guard]}, cards: {home: {is_not: stunned}}}
---
game: riftbound
title: Ivern, Friend to All gains the tag that you name, and scores again if your units have all four
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {hand: [Ivern Friend to All], board: [Soaring Scout, Cemetery Attendant, Pouty Poro, {might: 1, at: West}]}
  B: {board: [Pakaa Cub]}
steps: [A: play Ivern to West, A: name Cat, A: end turn, B: end turn]
expect: {A: {points: 2}}
variants:
  - title: with a tag missing, though an enemy has it
    steps: [A: play Ivern to West, {expect: {legal: [Name Bird, Name Cat, Name Dog, Name Poro]}}, A: name Bird, A: end turn, B: end turn]
    expect: {A: {points: 1}}
  - title: conquering
    position: {A: {hand: [], board: [Ivern Friend to All, Soaring Scout, Cemetery Attendant, Pouty Poro, Pakaa Cub]}}
    steps: [A: move Ivern to West]
  - title: named a Dog, he pays for Stalking Wolf
    position: {A: {hand: [Ivern Friend to All, Stalking Wolf], board: []}}
    steps: [A: play Ivern, A: name Dog, A: play Stalking Wolf]
    expect: {A: {board: [Stalking Wolf]}}
  - title: named a Poro, he counts for Poro Herder
    position: {A: {hand: [Ivern Friend to All, Poro Herder], board: []}}
    steps: [A: play Ivern, A: name Poro, A: play Poro Herder]
    expect: {cards: {Poro Herder: {is: buffed}}}
---
game: riftbound
title: Poppy, Defender of the Meek costs 3 less for 3 XP
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {xp: 3, hand: [Poppy Defender of the Meek], runes: [], pool: {energy: 6, order: 1}}
steps: [A: play Poppy with the extra cost]
expect: {A: {xp: 0, energy: 3, board: 1}}
variants:
  - {title: without it, steps: [A: play Poppy], expect: {A: {xp: 3, energy: 0, board: 1}}}
---
game: riftbound
title: Rift Herald may draw a unit from your top three cards when it moves to a battlefield
proves: [CR-417]
options: {preset: core-1.5}
position:
  A: {board: [Rift Herald], deck: [Cleave, Charm, Pouty Poro, Gust], deck_size: 4}
steps: [A: move Rift Herald to West, {expect: {legal: [Choose Pouty Poro, Done]}}, A: choose Pouty Poro, {expect: {A: {hand: [Pouty Poro]}}}, A: end turn, B: end turn]
expect: {A: {hand: [Pouty Poro, Gust]}}
variants:
  - title: taking none
    steps: [A: move Rift Herald to West, A: done]
    expect: {A: {hand: 0, deck: 4}}
  - title: moving to base
    position: {A: {board: [{card: Rift Herald, at: West}]}}
    steps: [A: move Rift Herald to base]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Rift Herald dies into a unit from your hand, played to base for its power cost alone
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance]}
  B: {board: [{card: Rift Herald, at: West}, {might: 1, at: West}], hand: [Vi Destructive], runes: [], pool: {fury: 1}}
steps: [A: play Vengeance on Rift Herald, B: choose Vi Destructive, {B: choose West, refused: true}]
expect: {B: {base: [Vi Destructive], power: 0}}
variants:
  - title: the power cannot be paid
    position: {B: {pool: {fury: 0}}}
    steps: [A: play Vengeance on Rift Herald, B: choose Vi Destructive]
    expect: {B: {hand: [Vi Destructive]}}
---
game: riftbound
title: The Ruination kills every unit and no gear
proves: [355.10.d]
options: {preset: core-1.5}
position:
  A: {hand: [The Ruination], board: [Mega-Mech, Orb of Regret]}
  B: {board: [Baron Nashor, {card: Pouty Poro, at: West}]}
steps: [A: play The Ruination]
expect: {A: {board: [Orb of Regret]}, B: {board: 0}}
