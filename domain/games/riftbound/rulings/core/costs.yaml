game: riftbound
title: A spell cannot be played for another cost whose discard cannot be made
proves: ["203.3", 829.1.c.2]
options: {preset: core-1.5}
cards:
  - name: Dredge
    kind: spell
    effects: [draw: 2]
    abilities:
      - permit:
          action: play
          zone: trash
          cost: {type: cost, also: [discard: {what: {pick: [your, card, in_hand]}}]}
          then_banish: true
          name: Flow
position:
  A: {trash: [Dredge]}
steps:
  - {A: play Dredge, refused: "203.3"}
expect: {A: {trash: [Dredge]}}
variants:
  - position: {A: {hand: [Gust]}}
    steps: [{A: play Dredge}]
    expect: {A: {hand: 2, trash: [Gust], banishment: [Dredge]}}
---
game: riftbound
title: A cost that has been replaced can still be ignored
answer: Changes to the base cost apply in any order, so Wallop's spent buff does away with a Flow cost too.
proves: ["356.1", 356.1.b.1]
options: {preset: core-1.5}
cards:
  - name: Archive
    kind: gear
    abilities:
      - permit: {action: play, of: {every: [your, spell]}, zone: trash, cost: {type: cost, energy: 3}, name: Flow}
position:
  A: {trash: [Wallop], board: [Archive, {might: 2, buffs: 1, exhausted: true, as: brute}], runes: [], pool: {energy: 3}}
steps:
  - A: play Wallop
  - A: extra
expect: {A: {energy: 3}, cards: {brute: {is_not: [exhausted, buffed]}}}
---
game: riftbound
title: Weaponmaster's Equip cost can be left unpaid as the trigger resolves
proves: [445.2.b, 821.1.c.5]
options: {preset: core-1.5}
position:
  A: {hand: [{might: 2, keywords: [weaponmaster], as: master}], board: [Svellsongur], runes: [], pool: {energy: 1}}
steps:
  - A: play master
  - A: accept
  - A: cancel
expect: {A: {energy: 1}, never: [gear_attached]}
---
game: riftbound
title: A discount on the next ability is used up by that ability
proves: ["391.4", "404.3"]
options: {preset: core-1.5}
cards:
  - name: Oil
    kind: spell
    effects:
      - lasting: {once: true, ability: {discount: {energy: 1, "on": ability, of: {every: [your, gear]}}}}
  - {name: Pump, kind: gear, abilities: [activated: {cost: {type: cost, energy: 2}, do: [draw]}]}
position:
  A: {hand: [Oil], board: [Pump], runes: [], pool: {energy: 5}}
steps:
  - A: play Oil
  - resolve
  - A: use Pump
  - expect: {A: {energy: 4}}
  - A: use Pump
expect: {A: {energy: 2}}
---
game: riftbound
title: A card that has been shown off can then be discarded to pay for the same spell
proves: [832.1.c.4, 832.1.c.2]
options: {preset: core-1.5}
cards:
  - name: Scrap Deal
    kind: spell
    effects: [if: {condition: {at_least: {amount: {count_of: shown}}}, then: [draw: 2]}]
    abilities:
      - meanwhile:
          moment: played
          name: Show Off
          do: [show: {what: {pick: {words: [your, unit, in_hand], least: 0, tag: Mech}}}]
      - extra_cost: {optional: false, cost: {type: cost, also: [discard: {what: {pick: [your, card, in_hand]}}]}}
position:
  A: {hand: [Scrap Deal, Mega-Mech]}
steps:
  - A: play Scrap Deal
  - A: choose Mega-Mech
expect: {A: {hand: 2, trash: [Mega-Mech, Scrap Deal]}}
---
game: riftbound
title: Two costs of one play cannot both count on the same card
answer: With one other card in hand, the required discard leaves nothing for the discard that Repeat asks.
proves: ["203.3", "357.2"]
options: {preset: core-1.5}
cards:
  - name: Rummage
    kind: spell
    effects: [draw]
    abilities:
      - extra_cost: {optional: false, cost: {type: cost, also: [discard: {what: {pick: [your, card, in_hand]}}]}}
      - extra_cost:
          name: Repeat
          repeats: true
          cost: {type: cost, also: [discard: {what: {pick: [your, card, in_hand]}}]}
position:
  A: {hand: [Rummage, Gust]}
steps:
  - A: play Rummage
  - A: extra
  - {A: repeat, refused: true}
expect: {A: {hand: 1}}
---
game: riftbound
title: A trigger that adds resources resolves before an older pending trigger has to be paid for
proves: ["430.2", 430.2.a]
options: {preset: core-1.5}
cards:
  - {name: Dynamo, might: 1, abilities: [when: {moments: [moves], do: [add: 1]}]}
  - {name: Scribe, might: 1, abilities: [when: {moments: [moves], cost: {type: cost, energy: 1}, do: [draw]}]}
position:
  A: {board: [Scribe, Dynamo], runes: []}
steps:
  - A: move Scribe to West with Dynamo
  - A: stack Scribe
  - A: accept
expect: {A: {hand: 1}}
