game: riftbound
title: Astral Heron waits for the first card that resolves, so a countered spell does not use up its trigger
proves: [420.4.a.1]
options: {preset: core-1.5}
position:
  A: {board: [{card: Astral Heron, at: West}], hand: [Dredge Up, Pouty Poro, Mega-Mech], runes: [], pool: {energy: 11}}
  B: {hand: [Wind Wall]}
steps:
  - A: play Dredge Up
  - B: play Wind Wall on Dredge Up
  - A: play Pouty Poro
  - A: play Mega-Mech
expect: {A: {energy: 2}}
variants:
  - title: a Reaction to your own first spell resolves first, and is the one that triggers it
    position: {A: {hand: [Dredge Up, Discipline]}}
    steps:
      - A: play Dredge Up
      - A: play Discipline on Astral Heron
      - A: pass
      - B: pass
      - now: {chain: [Dredge Up, Astral Heron]}
    expect: {events: [{type: ability_triggered, times: 1}], A: {energy: 7}}
---
game: riftbound
title: Gangplank, Naval replaces only his own half of Switcheroo
options: {preset: core-1.5}
position:
  A: {hand: [Switcheroo], board: [{card: "Gangplank, Naval", empowered: true, at: West}, {might: 1, at: West, as: page}]}
steps:
  - A: play Switcheroo on Gangplank and page
expect: {cards: {"Gangplank, Naval": {might: 9}, page: {might: 6}}}
variants:
  - title: and only his own half of Star-Crossed
    position: {A: {hand: [Star-Crossed]}, B: {board: [{might: 3, as: foe}]}}
    steps:
      - A: play Star-Crossed on Gangplank and foe
    expect: {cards: {"Gangplank, Naval": {might: 9}}, B: {hand: [foe]}}
---
game: riftbound
title: Temporal Breach leaves a unit banished if its owner cannot play it to the same location
proves: ["358.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Temporal Breach], board: [{card: Pouty Poro, owner: B}]}
steps:
  - A: play Temporal Breach on Pouty Poro
expect: {B: {banishment: [Pouty Poro], base: 0}, A: {base: 0}}
variants:
  - title: Rockfall Path forbids it
    position: {A: {board: [{card: Pouty Poro, at: Rockfall Path}]}}
    expect: {A: {banishment: [Pouty Poro], base: 0}, B: {banishment: 0}}
  - title: a mandatory extra cost cannot be paid
    position: {A: {board: []}, B: {board: [Cruel Patron]}}
    steps:
      - A: play Temporal Breach on Cruel Patron
    expect: {B: {banishment: [Cruel Patron], base: 0}}
  - title: a Deploy gear that was a unit cannot be played to base
    position: {A: {board: [{card: Banner of Conquest, changes: [{unit: true, base_might: 1}]}]}}
    steps:
      - A: play Temporal Breach on Banner of Conquest
    expect: {A: {banishment: [Banner of Conquest], base: 0}, B: {banishment: 0}}
---
game: riftbound
title: Stargazer discounts a spell that Kennen, Storm of Shuriken has given Flow
options: {preset: core-1.5}
position:
  A: {board: [Stargazer, "Kennen, Storm of Shuriken"], trash: [Fanfare], runes: [3x Mind Rune]}
steps:
  - A: move Kennen to West
  - A: play Fanfare
expect: {A: {ready runes: 2, banishment: [Fanfare]}}
---
game: riftbound
title: Applied Researchers and Shock Blast's own discount together make it free
proves: [356.4.e]
options: {preset: core-1.5}
position:
  A: {board: [{card: Applied Researchers, empowered: true}], hand: [Shock Blast], runes: []}
  B: {board: [{might: 4, at: West, as: foe}]}
steps:
  - A: play Shock Blast on foe
expect: {B: {trash: [foe]}}
---
game: riftbound
title: Akali, Silent is still in combat for a Deathknell that combat damage sets off
options: {preset: core-1.5}
position:
  A: {board: [{card: "Akali, Silent", bonus: 1}]}
  B: {board: [{card: Ruined Rex, at: West}]}
steps:
  - A: move Akali to West
expect: {events: ["4 damage"], B: {trash: [Ruined Rex]}}
---
game: riftbound
title: Threshold of the Gray adds its energy at once, with no chance to react
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: page}]}
  B: {board: [{might: 3, at: Threshold of the Gray}], hand: [Gust]}
steps:
  - A: move page to Threshold of the Gray
  - now: {chain: 0, A: {energy: 1}, B: {energy: 1}}
expect: {A: {trash: [page]}}
---
game: riftbound
title: Esteemed Hierophant is hurt by Challenge, whose damage comes from a unit
options: {preset: core-1.5}
position:
  A: {hand: [Challenge], board: [{might: 2, as: page}]}
  B: {board: [Esteemed Hierophant]}
steps:
  - A: play Challenge on page and Esteemed Hierophant
expect: {cards: {Esteemed Hierophant: {damage: 2}}}
---
game: riftbound
title: Keeper of Law takes off Order power, and so leaves an increase of any domain to be paid
options: {preset: core-1.5}
cards:
  - {name: Toll Keeper, abilities: [{surcharge: {power: 1, of: {every: {words: [unit]}}}}]}
position:
  A: {hand: [Temporal Breach], board: [Keeper of Law, {might: 1, at: West}, {might: 1, at: West}], runes: [], pool: {energy: 2, mind: 2}}
  B: {board: [Toll Keeper]}
steps:
  - A: play Temporal Breach on Keeper of Law
expect: {A: {power: 0}, cards: {Keeper of Law: {place: base}}}
---
game: riftbound
title: Mystic Vortex taxes a spell to which Kai'Sa, Rebel gives Reaction
options: {preset: core-1.5}
position:
  A: {board: ["Kai'Sa, Rebel"], hand: [Dredge Up], runes: [3x Mind Rune]}
  battlefields: [West, Mystic Vortex]
steps:
  - A: move Kai'Sa to Mystic Vortex
  - A: play Dredge Up
expect: {A: {runes: 2, hand: 1}}
---
game: riftbound
title: Kayle, Justified loses one empowerment of several to a disempowering
options: {preset: core-1.5}
position:
  A: {legend: Matriarch of War, board: ["Kayle, Justified"], hand: [Lacerate]}
steps:
  - A: empower Kayle
  - A: empower Kayle
  - A: play Lacerate on Kayle
expect: {cards: {"Kayle, Justified": {might: 5}}}
---
game: riftbound
title: Soul's Reflection is not empowered when what you empower already was
options: {preset: core-1.5}
position:
  A: {legend: "Soul's Reflection", board: [Hextech Formula, {card: Glowstone, empowered: true}]}
steps:
  - A: use Hextech Formula on Glowstone
expect: {cards: {"Soul's Reflection": {is_not: empowered}}}
