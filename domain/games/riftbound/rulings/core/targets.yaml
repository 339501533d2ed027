game: riftbound
title: A target that fails for a while and fits again is legal
answer: Only the moment of resolution counts, so Stupefy brings the unit back within Gust's reach.
proves: [CR-359, 359.3.e.3]
position:
  A: {hand: [Gust, Stupefy]}
  B: {hand: [Discipline], board: [{might: 2, at: West, as: scout}]}
steps:
  - A: play Gust on scout
  - B: play Discipline on scout
  - B: pass
  - A: pass
  - A: play Stupefy on scout
expect: {cards: {scout: {zone: hand}}}
variants:
  - title: Left at 4 might, it stays
    steps:
      - A: play Gust on scout
      - B: play Discipline on scout
    expect: {B: {West: [scout]}}
---
game: riftbound
title: A unit that has been to a hand and back is a new object, and no longer the target
answer: Shen, Kinkou returns to the same battlefield, and Hextech Ray still misses him.
proves: [CR-359, 359.3.e.4]
position:
  A: {hand: [Hextech Ray]}
  B: {hand: [Retreat], board: [{card: "Shen, Kinkou", at: West}]}
steps:
  - A: play Hextech Ray on Shen
  - B: play Retreat on Shen
  - B: pass
  - A: pass
  - B: play Shen to West
expect: {B: {West: ["Shen, Kinkou"]}, events: [target_lost], never: [damage_dealt]}
---
game: riftbound
title: Challenge deals nothing when one of its two units is gone
answer: The other target is still legal, but the instruction needs both.
proves: [CR-359]
position:
  A: {hand: [Challenge], board: [{might: 4, as: mine}]}
  B: {hand: [Retreat], board: [{might: 3, as: theirs}]}
steps:
  - A: play Challenge on mine and theirs
  - B: play Retreat on theirs
expect: {A: {base: [mine]}, never: [damage_dealt, item_fizzled]}
---
game: riftbound
title: A trigger resolves though its source is gone, but a value read from that source is null
answer: Yasuo, Remorseful has no might and no "here" once he has left, so his trigger deals nothing.
proves: [CR-359, CR-383]
position:
  A: {board: ["Yasuo, Remorseful"], hand: [Retreat]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps:
  - A: move Yasuo to West
  - A: play Retreat on Yasuo
expect: {events: [{type: item_resolved, card: "Yasuo, Remorseful"}], never: [damage_dealt]}
---
game: riftbound
title: Targets that outgrow a joint limit are cut down to some that fit
answer: Fox-Fire's controller leaves one out, and cannot bring in another.
proves: [CR-359, CR-355, 355.11.b]
position:
  A: {hand: [Fox-Fire]}
  B: {hand: [Discipline], board: [{might: 2, at: West, as: left}, {might: 2, at: West, as: right}]}
steps:
  - A: play Fox-Fire on left and right
  - B: play Discipline on left
  - A: spare right
expect: {B: {West: [right], trash: [Discipline, left]}}
---
game: riftbound
title: A spell needs its required targets, but "up to" allows none
answer: A trigger with no legal target is taken off the chain, and its unit stays.
proves: [CR-355, CR-383]
position:
  A: {hand: [Hextech Ray, Salvage, Riptide Rex]}
steps:
  - {A: play Hextech Ray, refused: CR-355}
  - A: play Salvage
  - A: play Riptide Rex
expect: {A: {base: [Riptide Rex], hand: [Hextech Ray, Mega-Mech]}, events: [{type: item_withdrawn, card: Riptide Rex}]}
---
game: riftbound
title: Deflect is owed for a trigger too, and declining it loses the trigger
answer: An effect that chooses nothing, such as Flurry of Blades, pays none.
proves: [CR-809, CR-383]
position:
  A: {hand: [Riptide Rex, Flurry of Blades]}
  B: {board: [{card: Pouty Poro, at: West}]}
steps:
  - A: play Riptide Rex, choose Pouty Poro
  - A: cancel
  - expect: {B: {West: [Pouty Poro]}, A: {base: [Riptide Rex]}}
  - A: play Flurry of Blades
expect: {cards: {Pouty Poro: {damage: 1}}, events: [{type: cost_paid, price: 1 energy}]}
---
game: riftbound
title: A delayed effect outlives the spell that made it, and ends with the turn
answer: Noxian Guillotine is in the trash when the damage comes.
proves: [CR-387]
position:
  A: {hand: [Noxian Guillotine, Incinerate]}
  B: {board: [{might: 9, at: West, as: giant}]}
steps:
  - A: play Noxian Guillotine on giant
  - A: play Incinerate on giant
expect: {B: {trash: [giant]}}
variants:
  - title: On a later turn the damage is only damage
    steps:
      - A: play Noxian Guillotine on giant
      - A: end turn
      - B: end turn
      - A: play Incinerate on giant
    expect: {cards: {giant: {damage: 2}}}
---
game: riftbound
title: Runes and cards in a trash are told apart by whose they are
answer: Dark Child can ready anybody's runes, and Forge of the Future can recycle from any trash.
proves: [CR-355]
position:
  A: {legend: Dark Child, board: [Forge of the Future], trash: [Gust], runes: [{card: Fury Rune, exhausted: true}]}
  B: {trash: [Gust], runes: [{card: Fury Rune, exhausted: true}]}
steps:
  - A: use Forge of the Future
  - now: {legal: ["Choose Gust (A's)", "Choose Gust (B's)", Done, Cancel]}
  - A: choose B's Gust
  - A: end turn
  - now: {legal: ["Choose Fury Rune (A's, exhausted)", "Choose Fury Rune (B's, exhausted)", Done]}
  - A: choose A's Fury Rune
expect: {A: {ready runes: 1, trash: [Gust, Forge of the Future]}, B: {trash: 0}}
---
game: riftbound
title: The reflexive trigger of a spell from facedown can target anywhere
answer: Only the spell's own targets are tied to the battlefield.
proves: ["811.2", 355.5.b]
options: {preset: core-1.5}
cards:
  - name: Flare
    kind: spell
    keywords: [hidden]
    effects: [do_this: {do: [deal: {amount: 1, to: {target: [enemy, unit]}}]}]
position:
  A: {board: [{might: 2, at: West, as: guard}], facedown: [Flare]}
  B: {board: [{might: 1, as: page}]}
steps:
  - A: play Flare from facedown
expect: {B: {trash: [page]}}
