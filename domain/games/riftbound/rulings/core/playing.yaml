game: riftbound
title: A cancelled play goes back to hand and costs nothing
answer: Until it is paid for, all of it can be undone.
proves: [CR-358]
position:
  A: {hand: [Hextech Ray], runes: [Fury Rune]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
  - A: cancel
expect: {A: {hand: [Hextech Ray], ready runes: 1}, B: {West: [scout]}}
---
game: riftbound
title: Falling Star pays Deflect for each time that it targets a unit
answer: Two hits on Pouty Poro cost 2 power more.
proves: [CR-809, CR-356]
position:
  A: {hand: [Falling Star], runes: [4x Fury Rune]}
  B: {board: [Pouty Poro]}
steps:
  - A: play Falling Star on Pouty Poro and Pouty Poro
expect: {A: {runes: 0}, B: {trash: [Pouty Poro]}}
variants:
  - title: One power short, it cannot be played
    position: {A: {runes: [3x Fury Rune]}}
    steps:
      - {A: play Falling Star, refused: CR-809}
    expect: {A: {hand: 1}}
---
game: riftbound
title: Commander Ledros is played for less power by killing friendly units
answer: Each kill is an extra cost, and takes 1 power off.
proves: [CR-356, CR-357]
position:
  A: {hand: [Commander Ledros], board: [2x Recruit], runes: [6x Order Rune]}
steps:
  - A: play Commander Ledros with the extra cost 2 times
expect: {A: {base: [Commander Ledros], runes: 4, trash: 0}}
---
game: riftbound
title: Mystic Reversal turns a spell on its own caster's unit
answer: Its new controller may choose again, and draws its card. It still goes to its owner's trash.
proves: [CR-355]
position:
  A: {hand: [Void Seeker], board: [{might: 4, at: West, as: mine}]}
  B: {hand: [Mystic Reversal], board: [{might: 4, at: East, as: theirs}]}
steps:
  - A: play Void Seeker on theirs
  - B: play Mystic Reversal on Void Seeker
  - B: accept, choose mine
expect: {A: {trash: [Void Seeker, mine], hand: 0}, B: {East: [theirs], hand: 1}}
---
game: riftbound
title: A countered spell triggers nothing, but still turns on Legion
answer: Play triggers wait for it to resolve. Legion asks only that it was finalized.
proves: [CR-426, CR-812]
position:
  A: {hand: [Cleave, Trifarian Gloryseeker], board: [Ravenbloom Student]}
  B: {hand: [Defy]}
steps:
  - A: play Cleave on Ravenbloom Student
  - B: play Defy on Cleave
  - A: play Trifarian Gloryseeker
expect: {cards: {Ravenbloom Student: {might: 2, is_not: Assault 3}, Trifarian Gloryseeker: {is: buffed}}}
---
game: riftbound
title: The cards of Promising Future are played after it resolves, the next player's first
answer: They wait on the chain, pending, until the spell is done.
proves: [CR-354, CR-417]
position:
  A: {legend: Lady of Luminosity, hand: [Promising Future], deck: [Progress Day]}
  B: {deck: [Playful Phantom]}
steps:
  - A: play Promising Future
  - A: choose Progress Day
  - B: choose Playful Phantom
expect:
  A: {hand: 6, trash: [Promising Future, Progress Day]}
  B: {base: [Playful Phantom], deck: 9}
  events: [B plays Playful Phantom, A plays Progress Day]
---
game: riftbound
title: Nocturne is played from the top of the deck within the one decision of a look
answer: An opponent learns nothing unless he is played.
proves: [CR-817, CR-437, 370.1.c.1]
position:
  A: {hand: [Mystic Poro], deck: ["Nocturne, Horrifying"], runes: [2x Chaos Rune]}
steps:
  - A: play Mystic Poro
  - A: banish Nocturne
expect: {A: {base: [Mystic Poro, "Nocturne, Horrifying"], runes: 1}}
---
game: riftbound
title: A unit is played to base or to a battlefield that you control, and Accelerate has it enter ready
answer: That costs 1 energy and 1 power more.
proves: [CR-805, CR-355]
position:
  A: {hand: [Legion Rearguard], board: [{might: 1, at: West}], runes: [3x Fury Rune]}
steps:
  - {A: play Legion Rearguard to East, refused: CR-355}
  - A: play Legion Rearguard to West, accelerate
expect: {A: {runes: 2, ready runes: 0}, cards: {Legion Rearguard: {place: West, is_not: exhausted}}}
---
game: riftbound
title: An activated ability goes on the chain like a spell, at its own timing
answer: Iron Ballista is exhausted as its cost, can be answered, and cannot be used in a showdown.
proves: [CR-399, CR-309]
position:
  A: {board: [Iron Ballista, {might: 1, as: raider}]}
  B: {hand: [Flash], board: [{might: 2, at: West, as: scout}]}
steps:
  - A: use Iron Ballista on scout
  - now: {chain: [Iron Ballista], cards: {Iron Ballista: {is: exhausted}}}
  - B: play Flash on scout
  - expect: {B: {base: [scout]}}
  - {A: use Iron Ballista, refused: CR-399}
variants:
  - title: In a showdown it is too slow
    steps:
      - A: move raider to West
      - {A: use Iron Ballista on scout, refused: CR-309}
---
game: riftbound
title: An Add ability resolves at once, and moves neither priority nor focus
answer: Using a Seal starts no chain.
proves: [CR-430]
position:
  A: {board: [Seal of Rage, {might: 1, at: West}]}
  B: {board: [{might: 1, at: West}]}
steps:
  - A: use Seal of Rage
  - now: {chain: 0, decision: A, A: {power: 1, is: focus}, never: [priority_gained]}
---
game: riftbound
title: A rune is recycled only for a payment that needs its power
answer: This limit is ours, and spares everybody a choice that seldom matters. The option float_power lifts it.
proves: [CR-FLOAT, CR-164]
position:
  A: {runes: [Fury Rune]}
steps:
  - {A: recycle Fury Rune, refused: CR-FLOAT}
variants:
  - title: With float_power one rune gives energy and then power, at any time
    options: {float_power: true}
    steps:
      - A: exhaust Fury Rune
      - A: recycle Fury Rune
    expect: {A: {energy: 1, power: 1, runes: 0, rune_deck: 7}}
---
game: riftbound
title: Ignoring a card's cost leaves its extra costs due
answer: Hidden Blade is free from facedown, and Deflect is not.
proves: [CR-356, CR-809, CR-811, 356.1.b.3]
position:
  active: B
  A: {board: [{might: 1, at: West}], facedown: [Hidden Blade], runes: [Calm Rune]}
  B: {board: [{card: Pouty Poro, at: West}]}
steps:
  - A: play Hidden Blade on Pouty Poro
expect: {A: {runes: 0}, B: {trash: [Pouty Poro]}}
---
game: riftbound
title: A discount's floor binds only that discount
answer: Eager Apprentice stops at 1 energy, and Sky Splitter's own discount then takes that too.
proves: [CR-356, 356.4.e]
position:
  A: {hand: [Sky Splitter], board: [{card: Eager Apprentice, at: East}, {might: 7}], runes: [{card: Fury Rune, exhausted: true}]}
  B: {board: [{might: 5, at: West, as: ogre}]}
steps:
  - A: play Sky Splitter on ogre
expect: {B: {trash: [ogre]}, events: [{type: cost_paid, price: 1 fury power}]}
---
game: riftbound
title: Power must be of the card's own domain, or of either of its two
answer: Energy comes from any rune.
proves: [CR-357, CR-164]
position:
  A: {hand: [Hextech Ray, Siphon Power], runes: [3x Order Rune]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - {A: play Hextech Ray on scout, refused: CR-357}
  - A: play Siphon Power on West
expect: {A: {runes: 2}, cards: {scout: {might: 2}}}
---
game: riftbound
title: What one card forbids, another cannot allow
answer: Sneaky Deckhand can be played to an open battlefield, but not past Mageseeker Warden.
proves: [CR-002]
position:
  A: {hand: [Sneaky Deckhand]}
  B: {board: [{card: Mageseeker Warden, at: East}]}
steps:
  - {A: play Sneaky Deckhand to West, refused: CR-002}
  - A: play Sneaky Deckhand to base
expect: {A: {base: [Sneaky Deckhand]}}
---
game: riftbound
title: Nobody has to own up to a hidden card of some kind
answer: A player who looks for a unit among their top cards can take none, and the opponent never learns what was there.
proves: [CR-128, CR-417, "128.6"]
position:
  A: {hand: [Reinforce, Gust], deck: [Playful Phantom]}
steps:
  - A: play Reinforce
  - A: done
expect: {A: {board: 0, deck: 10}, hidden: {B: [Playful Phantom, Gust], public: [Playful Phantom, Gust]}}
---
game: riftbound
title: Vision shows the top card to its player alone, who may recycle it
answer: A recycled card goes to the bottom of the deck.
proves: [CR-817, CR-437, CR-417]
position:
  A: {hand: [Mystic Poro], deck: [Gust, Cleave], deck_size: 2}
steps:
  - A: play Mystic Poro
  - A: recycle Gust
expect: {A: {deck: [Cleave, Gust]}, hidden: {B: [Gust]}}
---
game: riftbound
title: A hidden unit stays facedown while Mageseeker Warden allows units only in base
answer: It could enter nowhere but at its battlefield, and the prohibition prevails.
proves: [CR-002, CR-811]
position:
  A: {board: [{might: 1, at: West}], facedown: [Pakaa Cub]}
  B: {board: [{card: Mageseeker Warden, at: East}]}
steps:
  - {A: play Pakaa Cub from facedown, refused: CR-002}
---
game: riftbound
title: Runes that are recycled together go under the rune deck in their owner's order
answer: After Divine Judgment the owner says which of them comes back first.
proves: [CR-417]
position:
  A: {hand: [Divine Judgment], runes: [], pool: {energy: 7, order: 2}}
  B: {runes: [2x Calm Rune, Body Rune, Fury Rune], rune_deck_size: 0}
steps:
  - A: play Divine Judgment
  - resolve
  - A: choose Calm Rune, Calm Rune
  - B: choose Calm Rune, Calm Rune
  - B: recycle Fury Rune, Body Rune
expect: {B: {rune_deck: [Fury Rune, Body Rune]}}
variants:
  - title: The other order is theirs to choose too
    steps:
      - A: play Divine Judgment
      - resolve
      - A: choose Calm Rune, Calm Rune
      - B: choose Calm Rune, Calm Rune
      - B: recycle Body Rune, Fury Rune
    expect: {B: {rune_deck: [Body Rune, Fury Rune]}}
---
game: riftbound
title: A move's destination cannot be where the unit already is
answer: Ride the Wind cannot be played just to ready a unit where it stands.
proves: [CR-355]
position:
  A: {hand: [Ride the Wind], board: [{might: 2, at: West, exhausted: true, as: rider}]}
steps:
  - {A: play Ride the Wind on rider to West, refused: CR-355}
---
game: riftbound
title: The sensible payment recycles an exhausted rune rather than a ready one
answer: The ready runes are then still there on the opponent's turn. If energy is due too, the domain with the most runes pays.
proves: [CR-164]
position:
  A:
    hand: [Block, Siphon Power]
    board: [{might: 1, at: West}]
    runes: [3x Mind Rune, {card: 2x Order Rune, exhausted: true}]
steps:
  - A: hide Block at West
expect: {A: {runes: [3x Mind Rune, Order Rune], ready runes: 3}}
variants:
  - title: A rune that is exhausted for the energy can pay the power as well
    steps: [A: play Siphon Power on West]
    expect: {A: {runes: [2x Mind Rune, 2x Order Rune], ready runes: 1}}
---
game: riftbound
title: A unit whose extra cost is left unpaid is no faster for that
answer: Atakhan has neither Action nor Reaction, so he cannot be played while there is a chain.
proves: ["309.1.a"]
options: {preset: core-1.5}
position:
  A: {hand: [Cleave, Atakhan], board: [{might: 1, as: page}], pool: {energy: 11, order: 3}}
steps:
  - A: play Cleave on page
  - {A: play Atakhan, refused: CR-309}
