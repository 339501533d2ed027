game: riftbound
title: Weaponmaster attaches one Equipment as the unit is played, for 1 power less
answer: The Equip cost of Trinity Force is 1 power, so Veteran Poro takes it for nothing, even on the turn that both are played.
proves: [R01, CR-821]
position:
  A: {hand: [Trinity Force, Veteran Poro], runes: [6x Body Rune]}
steps:
  - A: play Trinity Force
  - A: play Veteran Poro, accept
expect:
  A: {runes: 6, ready runes: 0}
  cards: {Trinity Force: {attached_to: Veteran Poro}, Veteran Poro: {might: 4}}
---
game: riftbound
title: Weaponmaster takes the power off Blade of the Ruined King, but a unit must still be killed
answer: The cost is reduced, not replaced. No Order rune is needed, and the kill is due as usual.
proves: [R01, CR-821]
position:
  A: {hand: [Veteran Poro], board: [Blade of the Ruined King, {might: 1, as: victim}], runes: [2x Body Rune]}
steps:
  - A: play Veteran Poro, accept, choose Blade of the Ruined King
  - A: choose victim
expect: {A: {runes: 2, trash: [victim]}, cards: {Veteran Poro: {might: 6}}}
---
game: riftbound
title: Weaponmaster's discount serves one gear, and only while its trigger resolves
answer: More Equipment can go on the same unit that turn or later, at the full Equip cost.
proves: [R01, CR-821]
position:
  A: {hand: [Veteran Poro], board: [Trinity Force as first, Trinity Force as second], runes: [2x Body Rune]}
steps:
  - A: play Veteran Poro, accept, choose first
  - expect: {A: {runes: 2}, cards: {Veteran Poro: {might: 4}}}
  - A: equip second to Veteran Poro
expect: {A: {runes: 1}, cards: {Veteran Poro: {might: 6}}}
variants:
  - title: Once the trigger is declined, a later turn pays in full
    position: {A: {rune_deck_size: 0}}
    steps:
      - A: play Veteran Poro, decline
      - A: end turn
      - B: end turn
      - A: equip first to Veteran Poro
    expect: {A: {runes: 1}, cards: {Veteran Poro: {might: 4}}}
---
game: riftbound
title: The unit that wears Trinity Force holds, and gains its extra point
answer: An Equipment's effect text belongs to its wearer, and "I" in it means that unit.
proves: [R17, CR-716]
position:
  phase: awaken
  A: {board: [{might: 2, at: West, as: knight}, {card: Trinity Force, "on": knight}]}
expect: {A: {points: 2}, events: [{type: ability_triggered, card: knight}]}
variants:
  - title: Lying loose, it gives nothing
    position: {A: {board: [{might: 2, at: West, as: knight}, Trinity Force]}}
    expect: {A: {points: 1}, never: [ability_triggered]}
---
game: riftbound
title: Svellsongur on Qiyana gives her Deflect 2 and a second conquer trigger
answer: She has her printed text twice. The Equipment itself gains none of it.
proves: [R17, CR-716]
position:
  A: {board: ["Qiyana, Victorious", Svellsongur]}
steps:
  - A: equip Svellsongur to Qiyana
  - expect: {cards: {"Qiyana, Victorious": {is: Deflect 2}, Svellsongur: {is_not: [Deflect, Deflect 1]}}}
  - A: move Qiyana to West
  - A: choose card
  - A: choose card
expect: {A: {points: 1, hand: 2, West: ["Qiyana, Victorious", Svellsongur]}}
---
game: riftbound
title: Svellsongur copies printed text, and nothing that the unit was granted
answer: The Assault from Cleave and the hold trigger from Trinity Force each count once.
proves: [R17, CR-479]
position:
  phase: awaken
  A:
    hand: [Cleave]
    board:
      - {card: Daring Poro, at: West}
      - {card: Svellsongur, "on": Daring Poro}
      - {card: Trinity Force, "on": Daring Poro}
steps:
  - A: play Cleave on Daring Poro
expect: {A: {points: 2}, cards: {Daring Poro: {is: Assault 5}}}
---
game: riftbound
title: Equipment enters ready, can be attached at once, and goes back to base when its wearer dies
answer: Equipping does not exhaust it. Each new wearer costs the Equip cost again.
proves: [R18, CR-716]
position:
  A: {hand: [Trinity Force], board: [{might: 1, as: squire}, {might: 1, as: heir}], runes: [4x Body Rune]}
  B: {board: [{might: 5, at: West}]}
steps:
  - A: play Trinity Force
  - expect: {cards: {Trinity Force: {place: base, is_not: exhausted}}}
  - A: equip Trinity Force to squire
  - A: move squire to West
  - expect: {A: {trash: [squire], runes: 3}, cards: {Trinity Force: {place: base, is_not: exhausted}}}
  - A: equip Trinity Force to heir
expect: {A: {runes: 2}, cards: {heir: {might: 3}, Trinity Force: {is_not: exhausted}}}
---
game: riftbound
title: Exhausted Equipment comes back ready when its wearer dies
answer: The FAQ has it return ready. Under Core Rules 1.5 it is only recalled, which readies nothing.
proves: [R18, CR-456]
position:
  A: {board: [{might: 1, as: squire}, {card: Trinity Force, "on": squire, exhausted: true}]}
  B: {board: [{might: 5, at: West}]}
steps:
  - A: move squire to West
expect: {cards: {Trinity Force: {place: base, is_not: exhausted}}}
variants:
  - title: Under Core Rules 1.5 it stays exhausted
    options: {preset: core-1.5}
    expect: {cards: {Trinity Force: {place: base, is: exhausted}}}
