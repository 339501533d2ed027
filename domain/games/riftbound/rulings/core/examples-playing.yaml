game: riftbound
title: Focus does not let a player play a card without Action or Reaction
proves: [313.1.a, "358.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Cleave], board: [{might: 2, at: West, as: raider}]}
  B: {hand: [Cleave], board: [{might: 2, at: West, as: guard}]}
steps:
  - {A: play Vengeance on guard, refused: 308.1.a}
  - A: play Cleave on raider
  - A: pass
  - {B: play Cleave on guard, refused: 309.1.a}
expect: {A: {West: [raider]}}
---
game: riftbound
title: The attacker still has focus once the opening triggers of a combat have resolved
proves: ["346.1"]
options: {preset: core-1.5}
position:
  A: {board: [Crackshot Corsair]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: move Crackshot Corsair to West
  - A: choose guard
  - A: pass
  - B: pass
  - now: {chain: 0, A: {is: focus}}
expect: {A: {trash: [Crackshot Corsair]}}
---
game: riftbound
title: Killing all gear chooses none, so Deflect costs nothing
proves: [355.5.a]
options: {preset: core-1.5}
position:
  A: {hand: [Thermo Beam], runes: [], pool: {energy: 5, fury: 2}}
  B: {board: [{kind: gear, keywords: [deflect], as: charm}]}
steps:
  - A: play Thermo Beam
expect: {B: {trash: [charm]}}
---
game: riftbound
title: Targon's Peak's runes are chosen at the end of the turn, and not as it is conquered
proves: [355.5.b]
options: {preset: core-1.5}
position:
  A: {hand: [Stalwart Poro], board: [{might: 2, as: scout}], runes: [2x Calm Rune]}
  battlefields: [Targon's Peak]
steps:
  - A: move scout to Targon's Peak
  - expect: {never: [target_chosen]}
  - A: play Stalwart Poro
  - A: end turn
  - A: choose Calm Rune, choose Calm Rune
expect: {A: {ready runes: 2}}
---
game: riftbound
title: Split damage has no more targets than it has points, and bonus damage adds one
proves: [355.14.c, "715.3"]
options: {preset: core-1.5}
position:
  A: {board: [Volibear Furious]}
  B:
    board:
      - {might: 1, at: West, as: ant}
      - {might: 1, at: West, as: bee}
      - {might: 1, at: West, as: cat}
      - {might: 1, at: West, as: dog}
      - {might: 1, at: West, as: eel}
      - {might: 1, at: West, as: fox}
steps:
  - A: move Volibear to West
  - A: choose ant and bee and cat and dog and eel
  - now: {legal: [Exhaust Fury Rune, Pass]}
expect: {events: [{type: target_chosen, times: 5}]}
variants:
  - position: {A: {board: [Volibear Furious, {card: Annie Fiery, exhausted: true}]}}
    steps: [{A: move Volibear to West}, {A: choose ant and bee and cat and dog and eel and fox}]
    expect: {events: [{type: target_chosen, times: 6}], never: [damage_assigned], B: {board: 0}}
---
game: riftbound
title: The unit that a cost is bound to kill cannot be the target
proves: ["355.16"]
options: {preset: core-1.5}
cards:
  - name: Succession
    kind: spell
    effects: [give: {what: {target: [friendly, unit]}, might: {might_of: paid}}]
    abilities:
      - extra_cost:
          optional: false
          cost:
            type: cost
            also:
              - kill:
                  what:
                    pick:
                      words: [your, unit]
                      where:
                        compare:
                          left: {might_of: candidate}
                          relation: equal
                          right: {might_of: {what: {every: [your, unit]}}}
position:
  A: {hand: [Succession], board: [{might: 5, as: king}, {might: 1, as: heir}]}
steps:
  - A: play Succession, extra, choose king
  - {A: choose king, refused: "355.16"}
  - A: choose heir
expect: {A: {trash: [king, Succession]}, cards: {heir: {might: 6}}}
---
game: riftbound
title: A required extra cost must be paid, so Cruel Patron needs a unit to kill
proves: [356.2.a.1, "356.7"]
options: {preset: core-1.5}
position:
  A: {hand: [Cruel Patron, {might: 1, as: page}]}
steps:
  - {A: play Cruel Patron, refused: "203.3"}
  - A: play page
  - A: play Cruel Patron
expect: {A: {base: [Cruel Patron], trash: [page]}}
---
game: riftbound
title: An optional cost is declared first, its discount is counted, and the discard comes last
proves: [356.2.b.1]
options: {preset: core-1.5}
position:
  A: {hand: [Brazen Buccaneer, Gust], runes: [], pool: {energy: 4}}
steps:
  - A: play Brazen Buccaneer with the extra cost
expect: {events: [extra_cost_chosen, cost_worked_out, cost_paid, card_discarded], A: {energy: 0, trash: [Gust]}}
---
game: riftbound
title: An optional cost that is reduced to nothing has still been paid
proves: [356.4.f.1]
options: {preset: core-1.5}
cards:
  - {name: Patronage, kind: gear, abilities: [discount: {power: 1, of: {every: [your, unit]}}]}
position:
  A: {hand: [Clockwork Keeper], board: [Patronage], runes: [], pool: {energy: 2}}
steps:
  - A: play Clockwork Keeper with the extra cost
expect: {A: {hand: 1}}
---
game: riftbound
title: Rhasa's discount is counted before a card that pays for him reaches the trash
proves: [356.4.g]
options: {preset: core-1.5}
cards:
  - name: Tithe
    kind: gear
    abilities:
      - extra_cost:
          of: {every: [your, unit]}
          optional: false
          cost: {type: cost, also: [discard: {what: {pick: [your, card, in_hand]}}]}
position:
  A: {hand: [Rhasa the Sunderer, Gust], board: [Tithe], trash: [3x Cleave], runes: [], pool: {energy: 10, chaos: 1}}
steps:
  - A: play Rhasa the Sunderer
expect: {A: {energy: 3, trash: 4}}
---
game: riftbound
title: An optional kill cannot take the spell's target while another unit is there
proves: ["357.3"]
options: {preset: core-1.5}
cards:
  - name: Blood Rite
    kind: spell
    effects: [give: {what: {target: [friendly, unit]}, might: {depending: {condition: paid_extra, then: 7, otherwise: 2}}}]
    abilities: [extra_cost: {cost: {type: cost, also: [kill: {what: {pick: [friendly, unit]}}]}}]
position:
  A: {hand: [Blood Rite], board: [{might: 2, as: knight}, {might: 1, as: page}]}
steps:
  - A: play Blood Rite with the extra cost on knight
  - {A: choose knight, refused: "357.3"}
  - A: choose page
expect: {cards: {knight: {might: 9}}}
---
game: riftbound
title: A play with an illegal target is not allowed
proves: ["358.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Hextech Ray]}
  B: {board: [{might: 2, as: cook}, {might: 2, at: West, as: guard}]}
steps:
  - {A: play Hextech Ray on cook, refused: 355.9.b}
expect: {B: {base: [cook]}}
---
game: riftbound
title: Flash can target a unit at Vilemaw's Lair, though it will not move
proves: [358.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Flash], board: [{might: 2, at: Vilemaw's Lair, as: scout}]}
steps:
  - A: play Flash on scout
expect: {A: {trash: [Flash]}, cards: {scout: {place: Vilemaw's Lair}}}
---
game: riftbound
title: Ride the Wind readies a unit whose move is negated
proves: [359.3.e.6, 359.3.e.14.b]
options: {preset: core-1.5}
position:
  A: {hand: [Ride the Wind], board: [{might: 2, exhausted: true, at: Vilemaw's Lair, as: scout}]}
steps:
  - A: play Ride the Wind on scout to base
expect: {cards: {scout: {place: Vilemaw's Lair, is_not: exhausted}}}
---
game: riftbound
title: Void Seeker still draws when its target has gone home
proves: [359.3.e.5, 359.3.e.9, 135.2.b.5.a]
options: {preset: core-1.5}
position:
  A: {hand: [Void Seeker]}
  B: {hand: [Flash], board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Void Seeker on scout
  - B: play Flash on scout
expect: {A: {hand: 1}, B: {base: [scout]}}
---
game: riftbound
title: Hidden Blade from facedown loses a target that is swapped to another battlefield
answer: Tideturner's own target cannot be at its battlefield, so it may be anywhere.
proves: [359.3.e.5, 359.3.e.2.a, 811.1.d.3]
options: {preset: core-1.5}
position:
  active: B
  A: {board: [{might: 9, at: West, as: guard}], facedown: [Hidden Blade]}
  B: {board: [{might: 2, at: West, as: raider}, {might: 1, at: East, as: picket}], facedown: [{card: Tideturner, at: East}]}
steps:
  - B: pass
  - A: play Hidden Blade from facedown on raider
  - B: play Tideturner from facedown
  - B: accept, choose raider
expect: {B: {East: [picket, raider], hand: 0}}
---
game: riftbound
title: Hidden Blade gives no cards once its target is lost
proves: [359.3.e.14, 359.3.e.14.a, 359.3.e.6]
options: {preset: core-1.5}
position:
  A: {hand: [Hidden Blade]}
  B: {hand: [Flash], board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Hidden Blade on scout
  - B: play Flash on scout
expect: {B: {base: [scout], hand: 0}}
---
game: riftbound
title: Singularity hits the target that is left
proves: [359.3.e.8]
options: {preset: core-1.5}
position:
  A: {hand: [Singularity]}
  B: {hand: [Retreat], board: [{might: 6, as: ogre}, {might: 6, as: giant}]}
steps:
  - A: play Singularity on ogre and giant
  - B: play Retreat on ogre
expect: {B: {hand: [ogre], trash: [Retreat, giant]}}
---
game: riftbound
title: A spell that does nothing has still been played
proves: [359.3.e.10]
options: {preset: core-1.5}
position:
  A: {hand: [Incinerate], board: [Ravenbloom Student]}
  B: {hand: [Flash], board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Incinerate on scout
  - B: play Flash on scout
expect: {B: {base: [scout]}, cards: {Ravenbloom Student: {might: 3}}}
---
game: riftbound
title: A player discards as many as they have, and draws in full
proves: [359.3.e.11, "423.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance]}
  B: {hand: [Gust], board: [Undercover Agent]}
steps:
  - A: play Vengeance on Undercover Agent
expect: {B: {hand: [2x Mega-Mech], trash: [Undercover Agent, Gust]}}
variants:
  - {position: {B: {hand: []}}, expect: {B: {hand: 2}}}
---
game: riftbound
title: Baited Hook finds no unit when the one that it was to kill has gone
proves: [359.3.e.12]
options: {preset: core-1.5}
position:
  A: {board: [Baited Hook, {might: 3, at: West, as: bait}], deck: [Daring Poro]}
  B: {hand: [Gust]}
steps:
  - A: use Baited Hook on bait
  - B: play Gust on bait
expect: {A: {board: [Baited Hook], hand: [bait]}, events: [cards_looked_at]}
---
game: riftbound
title: "\"If you do\" holds when only some of the damage is prevented"
proves: [359.3.e.14.c]
options: {preset: core-1.5}
cards:
  - name: Drain
    kind: spell
    effects:
      - deal: {amount: 3, to: {target: [enemy, unit]}}
      - if: {condition: {at_least: {amount: {count_of: affected}}}, then: [heal: {what: {every: [your, unit]}}]}
  - name: Ward
    kind: spell
    keywords: [reaction]
    effects: [choose: {what: {target: [unit]}}, lasting: {"on": it, ability: {prevent: {of: that, amount: 2}}}]
position:
  A: {hand: [Drain], board: [{might: 3, damage: 2, as: knight}]}
  B: {hand: [2x Ward], board: [{might: 5, as: ogre}]}
steps:
  - A: play Drain on ogre
  - B: play Ward on ogre
expect: {events: [units_healed], cards: {ogre: {damage: 1}}}
variants:
  - title: It does not when all of it is
    steps: [{A: play Drain on ogre}, {B: play Ward on ogre}, {B: play Ward on ogre}]
    expect: {cards: {knight: {damage: 2}}}
---
game: riftbound
title: Targon's Peak readies nothing when it is conquered after the turn's end has begun
proves: [359.3.e.16]
options: {preset: core-1.5}
position:
  battlefields: [Targon's Peak]
  A: {board: [Dazzling Aurora], deck: [Sneaky Deckhand], runes: [{card: Calm Rune, exhausted: true}]}
steps:
  - A: end turn
  - A: choose Targon's Peak
expect: {active: B, A: {points: 1, ready runes: 0}}
---
game: riftbound
title: Yasuo's trigger reads his place and his might as it resolves
proves: [359.3.f.2]
options: {preset: core-1.5}
position:
  A: {board: [Yasuo Remorseful]}
  B: {hand: [Stupefy], board: [{might: 6, at: West, as: guard}], facedown: [Fight or Flight]}
steps:
  - A: move Yasuo to West
  - B: play Fight or Flight from facedown on Yasuo
expect: {never: [damage_dealt], A: {base: [Yasuo Remorseful]}}
variants:
  - steps: [{A: move Yasuo to West}, {B: play Stupefy on Yasuo}]
    expect: {events: [{type: damage_dealt, card: guard, amount: 5, source: "Yasuo, Remorseful"}]}
---
game: riftbound
title: A stolen spell from facedown must still target at its battlefield
proves: ["753.3"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, as: guard}, {might: 2, at: East, as: picket}], facedown: [{card: Hidden Blade, at: West}]}
  B: {hand: [Mystic Reversal]}
steps:
  - A: play Hidden Blade from facedown on guard
  - B: play Mystic Reversal on Hidden Blade
  - B: accept
  - {B: choose picket, refused: 811.1.d.2}
  - B: choose guard
expect: {A: {East: [picket], hand: 2}}
---
game: riftbound
title: A unit that cannot be chosen for a while is hit if it can be again as the spell resolves
proves: ["758.2", "758.1", "757.1"]
options: {preset: core-1.5}
cards:
  - name: Bulwark
    might: 4
    abilities: [forbid: {action: target, by: opponent, only_if: {is: {what: me, words: [mighty]}}}]
  - {name: Gloom, kind: spell, keywords: [reaction], effects: [give: {what: {every: [enemy, unit]}, might: -2}]}
position:
  A: {hand: [Falling Star, Gloom]}
  B: {hand: [Discipline], board: [Bulwark]}
steps:
  - A: play Falling Star on Bulwark and Bulwark
  - B: play Discipline on Bulwark
expect: {B: {base: [Bulwark]}, never: [damage_dealt]}
variants:
  - steps:
      - A: play Falling Star on Bulwark and Bulwark
      - B: play Discipline on Bulwark
      - B: pass
      - A: pass
      - A: play Gloom
    expect: {B: {trash: [Discipline, Bulwark]}}
---
game: riftbound
title: Deflect is ignored only for the spell that says so
proves: ["766", "767"]
options: {preset: core-1.5}
cards:
  - name: True Shot
    kind: spell
    effects: [deal: {amount: 1, to: {target: [unit]}}]
    abilities: [ignore: {keyword: deflect, of: {every: [unit]}}]
position:
  A: {hand: [True Shot, Discipline], runes: [], pool: {energy: 2}}
  B: {board: [Pouty Poro]}
steps:
  - A: play True Shot on Pouty Poro
  - {A: play Discipline on Pouty Poro, refused: CR-809}
expect: {cards: {Pouty Poro: {damage: 1}}}
---
game: riftbound
title: Stand United from facedown buffs at its battlefield, and strengthens buffs everywhere
proves: ["811.2"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, as: guard}, {might: 2, buffs: 1, as: cook}], facedown: [Stand United], runes: []}
steps:
  - {A: play Stand United from facedown on cook, refused: 811.1.d.2}
  - A: play Stand United from facedown on guard
expect: {cards: {guard: {might: 4}, cook: {might: 4}}}
---
game: riftbound
title: Blastcone Fae from facedown targets only at its battlefield
proves: [811.1.d.3, "422.3"]
options: {preset: core-1.5}
position:
  A: {board: [{might: 4, at: West, as: guard}], facedown: [Blastcone Fae], runes: []}
  B: {board: [{might: 4, at: East, as: foe}]}
steps:
  - A: play Blastcone Fae from facedown
  - {A: choose foe, refused: CR-811}
  - A: choose guard
expect: {cards: {guard: {might: 2}}}
---
game: riftbound
title: Noxus Hopeful costs less once another card has been finalized, even a countered one
proves: ["727.1", 420.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Noxus Hopeful, Cleave], board: [{might: 1, as: page}], runes: [], pool: {energy: 3}}
  B: {hand: [Defy]}
steps:
  - {A: play Noxus Hopeful, refused: CR-357}
  - A: play Cleave on page
  - B: play Defy on Cleave
  - resolve
  - A: play Noxus Hopeful
expect: {A: {base: [page, Noxus Hopeful], energy: 0}}
---
game: riftbound
title: Runes can be used before a play or while paying for it
proves: ["430.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Stalwart Poro], runes: [Calm Rune], board: [Energy Conduit]}
steps:
  - A: exhaust Calm Rune
  - A: play Stalwart Poro
  - A: use Energy Conduit
expect: {A: {energy: 0, base: [Energy Conduit, Stalwart Poro]}}
---
game: riftbound
title: A card that is played for nothing cannot be left unpaid
proves: [445.1.b]
options: {preset: core-1.5}
position:
  A: {hand: [Portal Rescue], board: [Mountain Drake]}
steps:
  - A: play Portal Rescue on Mountain Drake, pay
  - A: pass
  - B: pass
  - now: {chain: 0, A: {base: [Mountain Drake]}}
expect: {A: {banishment: 0}}
---
game: riftbound
title: A unit that is to be played where no such battlefield exists fails to finalize
proves: [420.3.b.2]
options: {preset: core-1.5}
cards:
  - name: Infiltrate
    kind: spell
    effects:
      - play_card: {what: {target: [your, unit, in_trash]}, within: {every: [occupied, enemy, battlefield]}}
position:
  A: {hand: [Infiltrate], trash: [Mountain Drake]}
  B: {hand: [Flash], board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Infiltrate on Mountain Drake
expect: {A: {West: [Mountain Drake]}}
variants:
  - steps: [{A: play Infiltrate on Mountain Drake}, {B: play Flash on guard}]
    expect: {A: {board: 0, trash: [Mountain Drake, Infiltrate]}}
