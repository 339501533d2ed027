game: riftbound
title: Fiora stops being Mighty when her buff is spent, though her own Shield had made her 6
answer: An ability cannot keep itself switched on.
proves: [CR-479, CR-701, CR-807, "478.4"]
position:
  active: B
  A: {board: [{card: "Fiora, Victorious", at: West, buffs: 1}, {might: 1, as: squire}], hand: [Call to Glory]}
  B: {board: [{might: 1, at: West}]}
steps:
  - now: {cards: {"Fiora, Victorious": {might: 6}}}
  - A: play Call to Glory with the extra cost on squire, choose Fiora
  - now: {cards: {"Fiora, Victorious": {might: 4, is_not: Shield}}}
---
game: riftbound
title: A passive reduction is worked out afresh, and is never a snapshot
answer: Beside Leona, Zealot a stunned enemy stays at 1 through Discipline, where Smoke Screen would have let it grow.
proves: [CR-479]
position:
  A: {board: [{card: "Leona, Zealot", at: West}]}
  B: {hand: [Discipline], board: [{might: 4, stunned: true, at: West, as: guard}]}
steps:
  - now: {cards: {guard: {might: 1}}}
  - B: play Discipline on guard
  - B: pass
  - A: pass
  - now: {cards: {guard: {might: 1}}, events: [guard gets +2 might]}
---
game: riftbound
title: Doubling might is a fixed amount, and outlasts the bonus that it counted
answer: Last Stand gives +3 at Trifarian War Camp, and it is still +3 in base.
proves: [CR-479, 433.1.a]
position:
  A: {hand: [Last Stand], board: [{might: 2, at: Trifarian War Camp, as: scout}]}
steps:
  - A: play Last Stand on scout
  - A: move scout to base
expect: {cards: {scout: {might: 5}}}
---
game: riftbound
title: Negative might counts as 0 in combat, but is kept for arithmetic
answer: It takes nothing off its side's total, and +2 brings a unit at -1 only to 1.
proves: [CR-479, CR-467]
position:
  A: {hand: [Discipline], board: [{might: 2, bonus: -3, as: weakling}, {might: 3, as: knight}]}
  B: {board: [{might: 3, stunned: true, at: West, as: guard}]}
steps:
  - A: move knight to West with weakling
  - expect: {events: [{type: might_totalled, seat: A, total: 3}], B: {trash: [guard]}}
  - A: play Discipline on weakling
expect: {cards: {weakling: {might: 1}}}
---
game: riftbound
title: Assault from several sources adds up, and counts only while attacking
answer: Daring Poro has its own, Captain Farron's and Cleave's. Shield does nothing for an attacker.
proves: [CR-807, CR-479]
position:
  A: {hand: [Cleave], board: [Daring Poro, Captain Farron, Stalwart Poro]}
  B: {board: [{might: 1, at: West}]}
steps:
  - A: play Cleave on Daring Poro
  - expect: {cards: {Daring Poro: {might: 2, is: Assault 5}}}
  - A: move Daring Poro to West with Captain Farron and Stalwart Poro
  - now: {cards: {Daring Poro: {might: 7}, Stalwart Poro: {might: 3}}}
---
game: riftbound
title: Svellsongur doubles a passive ability, and the copy goes when it does
answer: Garen, Commander gives +2 while he wears it.
proves: [CR-479, CR-716, 479.1.d]
position:
  A: {hand: [Salvage], board: ["Garen, Commander", {card: Svellsongur, "on": "Garen, Commander"}, {might: 1, as: squire}]}
steps:
  - expect: {cards: {squire: {might: 3}}}
  - A: play Salvage on Svellsongur
expect: {cards: {squire: {might: 2}}}
---
game: riftbound
title: A unit that lived by another's bonus dies in the next cleanup after it
answer: Cleanups repeat until nothing changes.
proves: [CR-323, CR-142]
position:
  A: {hand: [Firestorm]}
  B: {board: [{card: "Garen, Commander", damage: 2, at: West}, {might: 3, at: West, as: squire}]}
steps:
  - A: play Firestorm on West
expect: {events: [{type: card_killed, card: "Garen, Commander"}, {type: card_killed, card: squire}]}
---
game: riftbound
title: Attached gear goes along with its wearer, and cannot be equipped again
answer: Its own text is off while it is attached.
proves: [CR-716]
position:
  A: {board: [{might: 1, as: squire}, {might: 1, as: heir}, {card: Trinity Force, "on": squire}]}
steps:
  - {A: equip Trinity Force to heir, refused: CR-716}
  - A: move squire to West
expect: {A: {West: [squire, Trinity Force]}, cards: {squire: {might: 3}}}
