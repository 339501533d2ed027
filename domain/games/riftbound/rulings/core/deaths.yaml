game: riftbound
title: Immortal Phoenix sees the spell that kills it, and comes back
answer: Its trigger works from the trash, where it arrives with the very death that it waits for.
proves: [CR-429, CR-383, 383.2.c.1]
position:
  A: {hand: [Hextech Ray], board: [{card: Immortal Phoenix, at: West}]}
steps:
  - A: play Hextech Ray on Immortal Phoenix
  - A: accept
expect: {A: {base: [Immortal Phoenix], trash: [Hextech Ray]}}
---
game: riftbound
title: Disintegrate draws only if the unit really dies
answer: A death that is replaced never happened.
proves: [CR-369, CR-387]
position:
  A: {hand: [Disintegrate]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Disintegrate on scout
expect: {A: {hand: 1}, B: {trash: [scout]}}
variants:
  - title: Zhonya's Hourglass denies the card
    position: {B: {board: [{might: 3, at: West, as: scout}, Zhonya's Hourglass]}}
    expect: {A: {hand: 0}, B: {base: [scout]}}
---
game: riftbound
title: Kog'Maw's Deathknell hits his battlefield after the combat's healing, and can stop the conquer
answer: Control is decided only once that chain is gone.
proves: [CR-468, CR-383]
position:
  A: {board: [{might: 4, as: raider}]}
  B: {board: [{card: "Kog'Maw, Caustic", at: West}]}
steps:
  - A: move raider to West
expect:
  A: {points: 0, trash: [raider]}
  events: [Healed, raider takes 4 damage]
  cards: {West: {is: uncontrolled}}
---
game: riftbound
title: A unit that dies together with another does not see that death
answer: Viktor, Leader has left the board by the time that his trigger would be tested.
proves: [CR-383, CR-323, 383.2.c.2]
position:
  A: {hand: [Firestorm]}
  B: {board: [{card: "Viktor, Leader", damage: 1, at: West}, {might: 2, at: West, as: aide}]}
steps:
  - A: play Firestorm on West
expect: {B: {trash: ["Viktor, Leader", aide], board: 0}}
variants:
  - title: If he survives, he does
    position: {B: {board: [{card: "Viktor, Leader", at: West}, {might: 2, at: West, as: aide}]}}
    expect: {B: {trash: [aide], base: [Recruit]}}
---
game: riftbound
title: Deathknells of one cleanup go on the chain in turn order, so the opponent's resolves first
answer: The two Watchful Sentries kill each other at once.
proves: [CR-383, CR-323]
position:
  A: {board: [{card: Watchful Sentry, at: West}]}
  B: {board: [{card: Watchful Sentry, at: West}]}
expect: {events: [{type: trigger_stacked, seat: A}, {type: trigger_stacked, seat: B}, B draws, A draws]}
---
game: riftbound
title: A player orders their own simultaneous triggers
answer: The last one on the chain resolves first.
proves: [CR-383]
position:
  A: {hand: [Flurry of Blades], board: [{card: Watchful Sentry, at: West}, {card: Soaring Scout, at: West}]}
steps:
  - A: play Flurry of Blades
  - A: stack Soaring Scout
expect: {events: [card_drawn, rune_channeled]}
variants:
  - title: The other way round, the rune comes first
    steps:
      - A: play Flurry of Blades
      - A: stack Watchful Sentry
    expect: {events: [rune_channeled, card_drawn]}
---
game: riftbound
title: A spell's play trigger lies under the Deathknell of the unit that its damage kills
answer: The one arises as the spell resolves, and the other in the cleanup after it. They are not simultaneous, so turn order plays no part.
proves: [CR-383, CR-323]
position:
  A: {board: [{card: Watchful Sentry, at: West}, {might: 1, as: scout}], hand: [Cleave]}
  B: {hand: [Flurry of Blades], board: [Ravenbloom Student]}
steps:
  - A: play Cleave on scout
  - B: play Flurry of Blades
  - B: pass
  - A: pass
  - now: {chain: [Cleave, Ravenbloom Student, Watchful Sentry], A: {is: priority}}
---
game: riftbound
title: Lethal damage kills only in the cleanup, after the whole spell has resolved
answer: Void Seeker's card is drawn first. A kill instruction, as on Hidden Blade, kills before the next one.
proves: [CR-323, CR-429]
position:
  A: {hand: [Void Seeker, Hidden Blade]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Void Seeker on scout
expect: {events: [damage_dealt, card_drawn, card_killed]}
variants:
  - title: Hidden Blade kills at once
    steps:
      - A: play Hidden Blade on scout
    expect: {events: [card_killed, card_drawn]}
---
game: riftbound
title: Karthus doubles the Deathknell of a unit that dies together with him
answer: His ability is passive, and is still in force as the deaths are recorded.
proves: [CR-383, CR-429]
position:
  A: {hand: [Firestorm]}
  B: {board: [{card: "Karthus, Eternal", at: West}, {card: Watchful Sentry, at: West}]}
steps:
  - A: play Firestorm on West
expect: {B: {hand: 2, trash: ["Karthus, Eternal", Watchful Sentry]}}
---
game: riftbound
title: Returning a unit to hand is no death, and a token that leaves the board is gone
answer: No Deathknell triggers, and a Recruit never reaches a hand or a trash.
proves: [CR-179, CR-429]
position:
  A: {hand: [2x Rebuke]}
  B: {board: [{card: Watchful Sentry, at: West}, {card: Recruit, at: West}]}
steps:
  - A: play Rebuke on Watchful Sentry
  - A: play Rebuke on Recruit
expect: {B: {hand: [Watchful Sentry], trash: 0, board: 0}, never: [ability_triggered]}
---
game: riftbound
title: A player orders the triggers of one ability that are about different units
answer: Imperial Decree's kills resolve one by one, so their order decides whom Zhonya's Hourglass saves.
proves: [CR-383, CR-369]
position:
  A: {hand: [Imperial Decree, Flurry of Blades]}
  B: {board: [{might: 5, at: West, as: left}, {might: 5, at: West, as: right}, Zhonya's Hourglass]}
steps:
  - A: play Imperial Decree
  - resolve
  - A: play Flurry of Blades
  - A: stack Imperial Decree for right
expect: {B: {base: [left], trash: [Zhonya's Hourglass, right]}}
variants:
  - title: The other way round, the other is saved
    steps: [A: play Imperial Decree, resolve, A: play Flurry of Blades, A: stack Imperial Decree for left]
    expect: {B: {base: [right], trash: [Zhonya's Hourglass, left]}}
  - title: Three or more can be left in the order in which they arose
    position: {B: {board: [{might: 5, at: West, as: left}, {might: 5, at: West, as: middle}, {might: 5, at: West, as: right}, Zhonya's Hourglass]}}
    steps: [A: play Imperial Decree, resolve, A: play Flurry of Blades, A: leave them in this order, now: {chain: 3}]
    expect: {B: {base: [right]}}
---
game: riftbound
title: A first death that is counted for each player is seen for both when their units die together
proves: ["383.1", 383.1.b]
options: {preset: core-1.5}
cards:
  - name: Crypt
    kind: battlefield
    abilities:
      - when: {moments: [dies], of: {every: [unit, here]}, nth: 1, nth_each: true, do: [draw: {who: they}]}
position:
  A: {board: [{might: 2, at: Crypt, as: raider}]}
  B: {board: [{might: 1, at: Crypt, as: page}, {might: 1, at: Crypt, as: cook}]}
expect: {A: {hand: 1}, B: {hand: 1}}
