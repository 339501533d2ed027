game: riftbound
title: Abandoned Hall lets whoever plays a spell give 1 might to a unit of theirs there
proves: [190.6.c]
options: {preset: core-1.5}
position:
  A: {hand: [Confront, Pouty Poro], board: [{might: 1, at: Abandoned Hall, as: near}, {might: 2, as: home}]}
  B: {hand: [Consult the Past], board: [{might: 3, as: foe}]}
steps: [A: play Pouty Poro, A: play Confront, A: accept]
expect: {cards: {near: {might: 2}}}
variants:
  - {title: declined, steps: [A: play Confront, A: decline], expect: {cards: {near: {might: 1}}}}
  - title: the attacker's spell is the attacker's trigger
    position: {active: B}
    steps: [B: move foe to Abandoned Hall, B: play Consult the Past, B: accept]
    expect: {cards: {foe: {might: 4}}}
---
game: riftbound
title: Altar of Blood lets either player pay 3 power to save their unit there during a combat
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Hidden Blade], board: [{might: 1, as: raider}, {might: 2, at: West, as: far}], runes: [], pool: {energy: 4, order: 4}}
  B: {board: [{might: 3, at: Altar of Blood, as: guard}]}
steps: [A: move raider to Altar of Blood, A: save raider with Altar of Blood]
expect: {A: {power: 1}, cards: {raider: {place: base, damage: 0, is: exhausted}}}
variants:
  - title: a defender that a spell kills in the combat is healed, exhausted and recalled
    position: {B: {board: [{might: 3, damage: 1, at: Altar of Blood, as: guard}]}}
    steps:
      - A: move raider to Altar of Blood
      - A: play Hidden Blade on guard
      - B: save guard with Altar of Blood
      - B: pay
      - now: {cards: {guard: {place: base, damage: 0, is: exhausted}}}
    expect: {A: {points: 1}}
  - {title: outside a combat, steps: [A: play Vengeance on guard], expect: {B: {trash: [guard]}}}
  - title: a unit elsewhere
    position: {B: {board: [{might: 3, at: West, as: guard}]}, A: {board: [{might: 1, as: raider}]}, battlefields: [West, Altar of Blood]}
    steps: [A: move raider to West]
    expect: {A: {trash: [raider]}}
---
game: riftbound
title: Amateur Recital lets its holder send any unit at a battlefield to its base
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: Amateur Recital}]}
  B: {board: [{might: 2, at: West, as: foe}, {might: 3, as: home}]}
steps: [A: accept, {A: choose home, refused: CR-355}, A: choose foe]
expect: {B: {base: [foe, home]}}
variants:
  - {title: declined, steps: [A: decline], expect: {B: {West: [foe]}}}
---
game: riftbound
title: Black Flame Altar gives Shield to the Temporary units there
proves: [CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: raider}]}
  B: {board: [{card: Sprite, at: Black Flame Altar, as: near}, {might: 2, at: Black Flame Altar, as: lasting}, {card: Sprite, as: far}]}
steps:
  - A: move raider to Black Flame Altar
  - now: {cards: {near: {might: 4}, lasting: {might: 2}, far: {is_not: Shield}}}
---
game: riftbound
title: Dusk Rose Lab may kill a unit of yours there to draw, before you score
proves: [355.10.c.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: Dusk Rose Lab, as: near}, {might: 2, as: home}]}
steps: [A: accept]
expect: {A: {hand: 2, trash: [near], points: 0}}
variants:
  - {title: declined, steps: [A: decline], expect: {A: {hand: 1, points: 1}}}
  - {title: an opponent's turn, position: {active: B}, steps: [resolve], expect: {never: [ability_triggered]}}
---
game: riftbound
title: Forbidding Waste takes 2 might from a lone defender there
proves: [740.2.a]
options: {preset: core-1.5}
position:
  battlefields: [West, Forbidding Waste]
  A: {board: [{might: 3, as: raider}]}
  B: {board: [{might: 4, at: Forbidding Waste, as: guard}, {might: 5, at: West, as: far}]}
steps: [A: move raider to Forbidding Waste, {now: {cards: {guard: {might: 2}, raider: {might: 3}}}}]
variants:
  - {title: elsewhere, steps: [A: move raider to West, {now: {cards: {far: {might: 5}}}}]}
  - title: with company
    position: {B: {board: [{might: 4, at: Forbidding Waste, as: guard}, {might: 1, at: Forbidding Waste}]}}
    steps: [A: move raider to Forbidding Waste, {now: {cards: {guard: {might: 4}}}}]
---
game: riftbound
title: Forgotten Library lets its controller predict after a spell on which they spent 4 energy
proves: [190.6.d]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Void Seeker, Vanguard Sergeant], board: [{might: 9, at: Forgotten Library, as: reader}, {might: 1, as: pal}], deck: [Gust, Charm], deck_size: 2}
  B: {hand: [Consult the Past]}
steps: [A: play Vengeance on pal, A: recycle Gust]
expect: {A: {deck: [Charm, Gust]}}
variants:
  - title: 3 energy, a unit, and an opponent's spell
    steps: [A: play Vanguard Sergeant, A: play Void Seeker on reader, B: play Consult the Past]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Frozen Fortress deals 1 to each unit there as each turn begins, before scoring
proves: [CR-383]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{might: 1, at: Frozen Fortress, as: near}, {might: 1, as: home}]}
expect: {A: {trash: [near], points: 0}}
variants:
  - {title: an opponent's turn, position: {active: B}}
---
game: riftbound
title: Gardens of Becoming lets the units there exhaust for 1 XP
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, at: Gardens of Becoming, as: near}, {might: 2, as: home}], runes: []}
steps: [A: use near]
expect: {A: {xp: 1}, cards: {near: {is: exhausted}}, legal: [Move home to Gardens of Becoming, Move home to West, End the turn]}
---
game: riftbound
title: Ripper's Bay lets the player who gets a unit back from there pay 1 to channel an exhausted rune
proves: [190.6.c]
options: {preset: core-1.5}
position:
  A: {hand: [Gust], runes: [], pool: {energy: 2}}
  B: {board: [{card: Shipyard Skulker, at: Ripper's Bay}, {might: 1, at: West, as: far}], runes: [], pool: {energy: 1}}
steps: [A: play Gust on Shipyard Skulker, B: accept]
expect: {B: {runes: 1, ready runes: 0, energy: 0}}
variants:
  - title: a stolen unit goes to its owner, who has the choice
    position: {B: {board: [{card: Shipyard Skulker, at: Ripper's Bay, owner: A}]}}
    steps: [A: play Gust on Shipyard Skulker, A: accept]
    expect: {A: {runes: 1, energy: 0}, B: {runes: 0}}
  - {title: a unit elsewhere, steps: [A: play Gust on far], expect: {never: [ability_triggered]}}
---
game: riftbound
title: Star Spring lets a player's first non-token unit played there each turn send another of theirs home
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Pouty Poro, Daring Poro, Stalwart Poro, Sprite Call], board: [{might: 1, at: Star Spring, as: near}, {might: 2, as: home}]}
steps:
  - A: play Stalwart Poro
  - A: play Pouty Poro to Star Spring
  - A: accept
  - resolve
  - A: play Daring Poro to Star Spring
expect: {A: {Star Spring: [Pouty Poro, Daring Poro]}, events: [{type: ability_triggered, times: 1}]}
variants:
  - title: a token neither triggers it nor uses it up
    steps: [A: play Sprite Call, A: choose Star Spring, resolve, A: play Pouty Poro to Star Spring, A: decline]
    expect: {A: {Star Spring: 3}, events: [{type: ability_triggered, times: 1}]}
  - title: each player has a first time
    position: {active: B, A: {hand: [Shen Kinkou]}, B: {hand: [Vi Peacekeeper], board: [{might: 3, as: raider}]}}
    steps:
      - B: move raider to Star Spring
      - A: play Shen to Star Spring
      - A: accept
      - B: play Vi to Star Spring
      - B: stack Star Spring
      - B: accept
      - B: choose raider
      - B: choose Shen
    expect: {cards: {near: {place: base}, raider: {place: base}}}
---
game: riftbound
title: The Academy gives its holder's next spell this turn a Repeat for its printed cost
proves: [CR-820]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [2x Hextech Ray, Pouty Poro], board: [{might: 9, at: The Academy, as: giant}], runes: [8x Fury Rune], rune_deck_size: 0}
steps:
  - resolve
  - A: play Pouty Poro
  - A: play Hextech Ray, repeat
  - expect: {A: {runes: 6, ready runes: 4}, cards: {giant: {damage: 6}}}
  - A: play Hextech Ray
  - now: {legal: [Choose giant, Cancel]}
variants:
  - title: an opponent's spell does not get it
    position: {B: {hand: [Stupefy]}, A: {board: [{might: 9, at: The Academy, as: giant}, Orb of Regret]}}
    steps: [resolve, A: use Orb of Regret, B: play Stupefy, {now: {legal: [Choose giant, Cancel]}}]
---
game: riftbound
title: Trapping Grounds gives a Bird for a conquer with 3 or more excess damage
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {board: [{might: 5, as: raider}]}
  B: {board: [{might: 2, at: Trapping Grounds}]}
steps: [A: move raider to Trapping Grounds]
expect: {A: {base: [Bird]}}
variants:
  - {title: 2 excess damage, position: {B: {board: [{might: 3, at: Trapping Grounds}]}}, expect: {A: {base: 0, points: 1}}}
---
game: riftbound
title: Valley of Idols lets whoever plays a unit there pay 1 to buff it
proves: [190.6.c]
options: {preset: core-1.5}
position:
  A: {hand: [Pouty Poro], board: [{might: 1, at: Valley of Idols}], runes: [], pool: {energy: 3}}
steps: [A: play Pouty Poro to Valley of Idols, A: accept]
expect: {A: {energy: 0}, cards: {Pouty Poro: {is: buffed}}}
variants:
  - {title: played to base, steps: [A: play Pouty Poro], expect: {never: [ability_triggered]}}
  - title: a player who does not control it
    position: {active: B, B: {hand: [Deadbloom Predator]}}
    steps: [B: play Deadbloom Predator to Valley of Idols, B: accept]
    expect: {cards: {Deadbloom Predator: {is: buffed}}}
---
game: riftbound
title: Vaults of Helia makes its holder's units cost 1 more that turn, but not their tokens
proves: [CR-356]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [Pouty Poro, Forge of the Future], board: [{might: 1, at: Vaults of Helia}], runes: [6x Fury Rune], rune_deck_size: 0}
  B: {hand: [Shen Kinkou], runes: [3x Order Rune]}
steps: [resolve, A: play Pouty Poro, A: play Forge of the Future, B: play Shen]
expect: {A: {ready runes: 1, base: 3}, B: {base: [Shen Kinkou]}}
---
game: riftbound
title: Trapping Grounds counts excess damage that its conqueror assigned as the defender
proves: [467.2.c.4]
options: {preset: core-1.5}
position:
  battlefields: [Trapping Grounds, East]
  A: {board: [{might: 1, as: scout}]}
  B: {hand: [Ride the Wind], board: [{might: 4, as: guard}]}
steps: [A: move scout to Trapping Grounds, B: play Ride the Wind on guard to Trapping Grounds, B: choose base]
expect: {B: {points: 1, base: [Bird]}}
---
game: riftbound
title: Forgotten Library does nothing while nobody controls it
proves: [190.6.d]
options: {preset: core-1.5}
position:
  battlefields: [Forgotten Library, East]
  A: {hand: [Consult the Past]}
steps: [A: play Consult the Past]
expect: {never: [ability_triggered]}
---
game: riftbound
title: Altar of Blood can save a unit there during a combat at another battlefield
proves: ["371.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Hidden Blade], board: [{might: 3, as: raider}]}
  B: {board: [{might: 1, at: West}, {might: 2, at: Altar of Blood, as: priest}]}
steps: [A: move raider to West, A: play Hidden Blade on priest, B: save priest]
expect: {B: {base: [priest]}}
