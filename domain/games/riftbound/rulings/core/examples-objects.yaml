game: riftbound
title: A unit that leaves the board comes back with nothing that it had
proves: ["124.1"]
options: {preset: core-1.5}
position:
  A:
    hand: [Portal Rescue]
    board: [{might: 3, damage: 1, buffs: 1, stunned: true, gained: [{keyword: tank}], as: knight}]
steps:
  - A: play Portal Rescue on knight
expect: {cards: {knight: {might: 3, zone: board, is_not: [buffed, stunned, Tank]}}}
---
game: riftbound
title: Only their player sees a hand or a facedown card
proves: ["128.4"]
options: {preset: core-1.5}
position:
  A: {hand: [Block, Gust], board: [{might: 2, at: West, as: guard}]}
steps:
  - A: hide Block at West
expect: {A: {facedown: 1}, hidden: {B: [Block, Gust]}}
---
game: riftbound
title: A card that is both unit and gear is no "non-unit" card, and both kinds of removal reach it
proves: ["133.3", "178.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Thermo Beam, Vengeance, Sabotage]}
  B: {hand: [{might: 2, also_kind: gear, as: spare}, Gust], board: [{might: 2, also_kind: gear, as: golem}]}
steps:
  - A: play Thermo Beam
expect: {B: {trash: [golem]}}
variants:
  - steps: [{A: play Vengeance on golem}]
  - steps: [{A: play Sabotage}, {A: choose Gust}]
    expect: {B: {hand: [spare]}}
---
game: riftbound
title: A tag with no zone named means a card on the board
proves: [133.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Poro Herder, Daring Poro], trash: [Pouty Poro]}
steps:
  - A: play Poro Herder
expect: {cards: {Poro Herder: {is_not: buffed}}}
variants:
  - position: {A: {board: [Stalwart Poro]}}
    expect: {cards: {Poro Herder: {is: buffed}}}
---
game: riftbound
title: Repeat does not repeat what was done to play the spell
proves: [135.2.b.3, 820.1.d.2]
options: {preset: core-1.5}
cards:
  - name: Offering
    kind: spell
    effects: [draw]
    abilities:
      - extra_cost: {name: Repeat, repeats: true, cost: {type: cost, energy: 1}}
      - extra_cost: {optional: false, cost: {type: cost, also: [kill: {what: {pick: [friendly, unit]}}]}}
position:
  A: {hand: [Offering], board: [{might: 1, as: page}, {might: 1, as: cook}], runes: [], pool: {energy: 1}}
steps:
  - A: play Offering, repeat, choose page
expect: {A: {hand: 2, board: [cook]}}
---
game: riftbound
title: Either domain of a two-domain unit pays for its Accelerate
proves: [135.2.e.6.c, 805.1.b.1]
options: {preset: core-1.5}
cards:
  - name: Spur
    kind: gear
    abilities: [grant: {keywords: [keyword: accelerate], of: {every: [your, unit]}, anywhere: true}]
position:
  A: {hand: [Tibbers], board: [Spur], runes: [], pool: {energy: 9, fury: 2, chaos: 1}}
steps:
  - A: play Tibbers, accelerate
expect: {A: {power: 0}, cards: {Tibbers: {is_not: exhausted}}}
variants:
  - position: {A: {pool: {energy: 9, fury: 3, chaos: 0}}}
---
game: riftbound
title: Losing might can make marked damage lethal, but a unit of no might needs 1 damage to die
proves: [142.4.b]
options: {preset: core-1.5}
position:
  A: {hand: [Blastcone Fae]}
  B: {board: [{might: 5, damage: 3, as: ogre}, {might: 0, as: shade}]}
steps:
  - A: play Blastcone Fae
  - A: choose ogre
expect: {B: {trash: [ogre], base: [shade]}}
---
game: riftbound
title: A new base might lies under a buff, and raising might to a number takes the buff in
proves: [143.2.a.1, 479.4.b]
options: {preset: core-1.5}
cards:
  - {name: Reshape, kind: spell, effects: [become: {what: {target: [unit]}, base_might: 5, until: turn}]}
  - {name: Swell, kind: spell, effects: [raise_to: {what: {target: [unit]}, might: 5}]}
position:
  A: {hand: [Reshape, Swell], board: [{might: 2, buffs: 1, as: knight}]}
steps:
  - A: play Reshape on knight
expect: {cards: {knight: {might: 6}}}
variants:
  - {steps: [{A: play Swell on knight}], expect: {cards: {knight: {might: 5}}}}
---
game: riftbound
title: Gear from facedown enters at that battlefield, and the next cleanup recalls it
proves: ["152.2", 811.1.d.1.a]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, at: West, as: guard}], facedown: [Zhonya's Hourglass]}
steps:
  - A: play Zhonya's Hourglass from facedown
expect: {events: [{type: permanent_entered, place: West}, recalled], A: {base: [Zhonya's Hourglass]}}
---
game: riftbound
title: With Legion, Noxian Guillotine's later kill is gone even if the unit survives the first
proves: ["158.2"]
options: {preset: core-1.5}
position:
  A: {played: 1, hand: [Noxian Guillotine, Falling Star]}
  B: {board: [{might: 7, as: ogre}, Zhonya's Hourglass]}
steps:
  - A: play Noxian Guillotine on ogre
  - resolve
  - A: play Falling Star on ogre and ogre
expect: {B: {base: [ogre]}, cards: {ogre: {damage: 6}}}
---
game: riftbound
title: A token unit enters exhausted and can be killed like any unit
answer: It is played, so it is created on the chain.
proves: [185.2.d, 440.2.c]
options: {preset: core-1.5}
position:
  A: {legend: Herald of the Arcane, hand: [Vengeance]}
steps:
  - A: use Herald of the Arcane
  - expect: {events: [token_created, token_played], cards: {Recruit: {is: exhausted, might: 1}}}
  - A: play Vengeance on Recruit
expect: {A: {board: 0, trash: [Vengeance]}}
---
game: riftbound
title: The turn player handles the trigger of a battlefield that nobody controls
proves: [190.6.b]
options: {preset: core-1.5}
position:
  turn: 2
  active: B
  phase: awaken
  battlefields: [{card: The Arena's Greatest, owner: A}]
steps:
  - now: {chain: 1, decision: B}
expect: {B: {points: 1}, A: {points: 0}}
---
game: riftbound
title: Bullet Time's power is paid as it resolves
proves: [204.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Bullet Time], runes: [], pool: {energy: 1, fury: 3}}
  B: {board: [{might: 2, at: West, as: guard}]}
steps:
  - A: play Bullet Time on West, pay
  - now: {A: {power: 3}, chain: 1}
  - resolve
  - A: pay 2 power
expect: {A: {power: 1}, B: {trash: [guard]}}
---
game: riftbound
title: A card's cost is its printed one, whatever was paid
proves: ["206"]
options: {preset: core-1.5}
position:
  A: {hand: [Sky Splitter], board: [Lux Illuminated], runes: [], pool: {energy: 3, fury: 1}}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: play Sky Splitter on guard
expect: {cards: {Lux Illuminated: {might: 8}}}
---
game: riftbound
title: An ability's cost is its base cost, whatever was paid
proves: ["206.1"]
options: {preset: core-1.5}
cards:
  - {name: Engine, kind: gear, abilities: [activated: {cost: {type: cost, energy: 12}, energy_off: 6, do: [gain_xp]}]}
  - name: Gauge
    kind: gear
    abilities:
      - when:
          moments: [activated]
          of: {every: [gear]}
          only_if: {at_least: {amount: event_amount, number: 7}}
          do: [draw]
position:
  A: {board: [Engine, Gauge], runes: [], pool: {energy: 6}}
steps:
  - A: use Engine
expect: {A: {hand: 1, energy: 0}}
---
game: riftbound
title: A unit becomes Mighty only by crossing from below 5, and stops being so when the bonus ends
proves: ["709", "710", 370.1.a]
options: {preset: core-1.5}
cards:
  - name: Banner
    kind: gear
    abilities: [when: {moments: [grows], of: {every: [your, unit]}, reaching: 5, do: [gain_xp]}]
position:
  A: {hand: [2x Discipline], board: [Banner, {might: 3, as: knight}]}
steps:
  - A: play Discipline on knight
  - expect: {A: {xp: 1}}
  - A: play Discipline on knight
  - A: end turn
expect: {A: {xp: 1}, cards: {knight: {might: 3}}}
---
game: riftbound
title: In the trash a unit is Mighty by its printed might
proves: ["711"]
options: {preset: core-1.5}
cards:
  - {name: Eulogy, kind: spell, effects: [draw: {count: {count_of: {what: {every: [mighty, unit, in_trash]}}}}]}
position:
  A: {hand: [Eulogy, Vengeance], board: [{might: 4, buffs: 1, as: knight}], trash: [{might: 5, as: giant}]}
steps:
  - A: play Vengeance on knight
  - resolve
  - A: play Eulogy
expect: {A: {hand: 1}}
---
game: riftbound
title: Attaching leaves exhausted gear exhausted, and a stun of the wearer does not reach it
proves: ["435.5", 719.4.a]
options: {preset: core-1.5}
position:
  A: {hand: [Rune Prison], board: [{card: Trinity Force, exhausted: true}, {might: 2, as: knight}]}
steps:
  - A: equip Trinity Force to knight
  - resolve
  - A: play Rune Prison on knight
expect:
  cards: {Trinity Force: {is: exhausted, is_not: stunned}, knight: {is: stunned, is_not: exhausted}}
---
game: riftbound
title: Equipment is recalled from the battlefield at which its wearer dies
proves: ["459.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance]}
  B: {board: [{might: 2, at: West, as: knight}, {card: Trinity Force, "on": knight}]}
steps:
  - A: play Vengeance on knight
expect: {events: [card_killed, {type: recalled, card: Trinity Force}], B: {base: [Trinity Force]}}
---
game: riftbound
title: A leaver's battlefield stops giving its bonus at once
proves: [652.2.c]
options: {preset: core-1.5}
mode: ffa3
position:
  battlefields: [{card: Trifarian War Camp, owner: C}]
  A: {board: [{might: 2, at: Trifarian War Camp, as: guard}]}
steps:
  - now: {cards: {guard: {might: 3}}}
  - C: concede
expect: {cards: {guard: {might: 2}}}
---
game: riftbound
title: A teammate's unit is friendly
proves: [491.8.e]
options: {preset: core-1.5}
mode: 2v2
position:
  A: {hand: [Pit Rookie]}
  B: {board: [{might: 2, as: foe}]}
  C: {board: [{might: 2, as: friend}]}
steps:
  - A: play Pit Rookie
expect: {cards: {friend: {is: buffed}}}
