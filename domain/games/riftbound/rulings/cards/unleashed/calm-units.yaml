game: riftbound
title: Frisky Hunter plays a Bird where it is played
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {hand: [Frisky Hunter], board: [{might: 1, at: West}]}
steps: [A: play Frisky Hunter to West]
expect: {A: {base: 0}, cards: {Bird: {place: West, might: 1, is: [Deflect, exhausted]}}}
---
game: riftbound
title: Herald of Spring gives 2 XP when it is played, and hunts for 1
proves: [CR-823]
options: {preset: core-1.5}
position:
  A: {hand: [Herald of Spring]}
steps: [A: play Herald of Spring]
expect: {A: {xp: 2}, B: {xp: 0}}
variants:
  - title: it conquers
    position: {A: {hand: [], board: [Herald of Spring]}}
    steps: [A: move Herald of Spring to West]
    expect: {A: {xp: 1}}
---
game: riftbound
title: Monch costs 2 less and enters ready while an opponent has a stunned unit
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [Monch], runes: [6x Calm Rune]}
  B: {board: [{might: 1, stunned: true}]}
steps: [A: play Monch]
expect: {A: {ready runes: 2}, cards: {Monch: {is_not: exhausted}}}
variants:
  - title: the stunned unit is yours
    position: {A: {board: [{might: 1, stunned: true}]}, B: {board: [{might: 1}]}}
    expect: {A: {ready runes: 0}, cards: {Monch: {is: exhausted}}}
---
game: riftbound
title: Mutated Mouser defends with 3 might, and takes combat damage first
proves: [CR-815, CR-807]
options: {preset: core-1.5}
position:
  A: {board: [{might: 2, as: raider}]}
  B: {board: [{card: Mutated Mouser, at: West}, {might: 1, at: West, as: scout}]}
steps:
  - A: move raider to West
  - now: {cards: {Mutated Mouser: {might: 3}}}
expect: {B: {trash: 0}, cards: {Mutated Mouser: {might: 1}}}
---
game: riftbound
title: Shadow Watcher enters ready if a friendly unit died in your Beginning Phase
proves: [CR-315]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [Shadow Watcher], board: [Sprite]}
steps: [A: play Shadow Watcher]
expect: {cards: {Shadow Watcher: {is_not: exhausted}}}
variants:
  - title: it died later
    position: {phase: main, A: {board: [], lost_a_unit: true}}
    expect: {cards: {Shadow Watcher: {is: exhausted}}}
  - title: it was an enemy
    position:
      A: {hand: [Shadow Watcher, Flurry of Blades], board: [Sumpworks Map]}
      B: {board: [{might: 1, at: West}]}
    steps:
      - A: play Flurry of Blades
      - resolve
      - A: play Shadow Watcher
    expect: {B: {trash: 1}, cards: {Shadow Watcher: {is: exhausted}}}
---
game: riftbound
title: Wuju Apprentice draws when played at 6 XP
proves: [CR-824]
options: {preset: core-1.5}
position:
  A: {xp: 6, hand: [Wuju Apprentice]}
steps: [A: play Wuju Apprentice]
expect: {A: {hand: 1}, cards: {Wuju Apprentice: {is: Hunt}}}
variants:
  - title: 5 XP
    position: {A: {xp: 5}}
    expect: {A: {hand: 0}}
---
game: riftbound
title: Allay, Eager Admirer gives Deflect to your other units at her battlefield
proves: [CR-809]
options: {preset: core-1.5}
position:
  A: {board: [{card: Allay Eager Admirer, at: West}, {might: 1, at: West, as: scout}, {might: 1, as: reserve}]}
  B: {board: [{might: 1, at: West, as: rival}]}
steps:
  - now: {cards: {scout: {is: Deflect}, reserve: {is_not: Deflect}, rival: {is_not: Deflect}}}
  - now: {cards: {Allay Eager Admirer: {is: Deflect, is_not: Deflect 2}}}
variants:
  - title: in base
    position: {A: {board: [Allay Eager Admirer, {might: 1, as: reserve}]}}
    steps: [now: {cards: {reserve: {is_not: Deflect}}}]
---
game: riftbound
title: Enthusiastic Promoter buffs every unit at the battlefield that it holds
proves: [CR-701]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Enthusiastic Promoter, at: West}, {might: 1, at: West, as: scout}, {might: 1, as: reserve}]}
expect: {cards: {Enthusiastic Promoter: {buffs: 1, is: Backline}, scout: {buffs: 1}, reserve: {buffs: 0}}}
---
game: riftbound
title: Mosstomper has 1 more might and Deflect at 3 XP
proves: [CR-824, CR-823]
options: {preset: core-1.5}
position:
  A: {xp: 2, board: [Mosstomper]}
steps:
  - now: {cards: {Mosstomper: {might: 3, is_not: Deflect}}}
  - A: move Mosstomper to West
expect: {A: {xp: 4}, cards: {Mosstomper: {might: 4, is: Deflect}}}
---
game: riftbound
title: Trevor Snoozebottom plays a ready Sprite at the battlefield that he holds
proves: [CR-179]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Trevor Snoozebottom, at: West}]}
expect: {cards: {Sprite: {place: West, is: Temporary, is_not: exhausted}, Trevor Snoozebottom: {is: Shield}}}
variants:
  - title: conquering is not holding
    position: {phase: main, A: {board: [Trevor Snoozebottom]}}
    steps: [A: move Trevor Snoozebottom to West]
    expect: {A: {West: 1}}
---
game: riftbound
title: Iascylla may pull an enemy to the battlefield that she held, as your next Main Phase starts
proves: [CR-387, 359.3.f.3.b]
options: {preset: core-1.5}
cards:
  - {name: Encore, kind: spell, effects: [trigger: {what: {every: [your, unit]}, moment: holds}]}
position:
  phase: awaken
  A: {hand: [Flash], board: [{card: Iascylla, at: West}, {might: 1, as: reserve}]}
  B: {board: [{might: 1, as: scout}]}
steps: [A: accept]
expect: {B: {trash: [scout]}, A: {points: 1, West: [Iascylla]}}
variants:
  - title: she has left it by then
    steps:
      - A: play Flash on Iascylla, done
      - A: accept
    expect: {B: {West: [scout], points: 1}}
  - title: declined, and not offered again
    steps:
      - A: decline
      - A: move Iascylla to base
      - A: end turn
      - B: end turn
    expect: {active: A, phase: main, B: {base: [scout]}, events: [{type: ability_triggered, times: 2}]}
  - title: set off later in the turn, it waits for your next one
    position: {phase: main, A: {hand: [Encore]}}
    steps:
      - A: play Encore
      - A: end turn
      - B: end turn
      - A: decline
      - A: accept
    expect: {turn: 5, B: {trash: [scout]}}
---
game: riftbound
title: Ivern, Nurturer draws a unit from the top three, and buffs if it is a Bird, Cat, Dog or Poro
proves: [CR-387, CR-417]
options: {preset: core-1.5}
position:
  A: {hand: [Ivern Nurturer], deck: [Gust, Magma Wurm, Pouty Poro, Defy], deck_size: 4}
  B: {board: [{might: 1}]}
steps:
  - A: play Ivern
  - A: choose Pouty Poro
expect: {A: {hand: [Pouty Poro], deck: 3}, cards: {Ivern Nurturer: {buffs: 1}}, events: [cards_revealed]}
variants:
  - title: another unit
    steps:
      - A: play Ivern
      - A: choose Magma Wurm
    expect: {A: {hand: [Magma Wurm]}, cards: {Ivern Nurturer: {buffs: 0}}}
  - title: on holding, with a Cat
    position: {phase: awaken, A: {hand: [], board: [{card: Ivern Nurturer, at: West}], deck: [2x Gust, Frisky Hunter, Defy]}}
    steps: [A: choose Frisky Hunter]
    expect: {A: {hand: [Frisky Hunter, Defy]}, cards: {Ivern Nurturer: {buffs: 1}}}
  - title: a Dog
    position: {A: {deck: [Mosstomper, 3x Gust]}}
    steps:
      - A: play Ivern
      - A: choose Mosstomper
    expect: {cards: {Ivern Nurturer: {buffs: 1}}}
  - title: a Bird
    position: {A: {deck: [Anivia Primal, 3x Gust]}}
    steps:
      - A: play Ivern
      - A: choose Anivia
    expect: {cards: {Ivern Nurturer: {buffs: 1}}}
  - title: the other two cards are recycled, whatever was drawn
    steps:
      - A: play Ivern
      - A: choose Magma Wurm
    expect: {events: [{type: card_recycled, times: 2}]}
---
game: riftbound
title: Nami, Headstrong stuns an enemy if her extra power was paid
proves: [CR-356, CR-424]
options: {preset: core-1.5}
position:
  A: {hand: [Nami Headstrong], runes: [4x Calm Rune]}
  B: {board: [{might: 1, as: rival}]}
steps: [A: play Nami with the extra cost]
expect: {A: {runes: 3}, cards: {rival: {is: stunned}}}
variants:
  - title: unpaid
    steps: [A: play Nami]
    expect: {cards: {rival: {is_not: stunned}}}
---
game: riftbound
title: Nami, Headstrong readies and buffs the next unit that you play after she holds
proves: [CR-387]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {hand: [Pouty Poro, Zephyr Sage, Stupefy], board: [{card: Nami Headstrong, at: West}]}
  B: {hand: [Inferna], board: [{might: 1, at: East}]}
steps:
  - resolve
  - A: play Stupefy on Nami
  - B: play Inferna to East
  - resolve
  - A: play Pouty Poro
  - A: play Zephyr Sage
expect:
  cards: {Pouty Poro: {buffs: 1, is_not: exhausted}, Zephyr Sage: {buffs: 0, is: exhausted}, Inferna: {buffs: 0}}
---
game: riftbound
title: Scuttle Crab draws when played, and its death shows you an opponent's hand and facedown cards
proves: [CR-808]
options: {preset: core-1.5}
position:
  A: {hand: [Scuttle Crab]}
steps: [A: play Scuttle Crab]
expect: {A: {hand: 1, xp: 0}, cards: {Scuttle Crab: {might: 0}}}
variants:
  - title: it dies
    position:
      A: {hand: [], board: [Scuttle Crab]}
      B: {hand: [Cleave], board: [{might: 1, at: West}], facedown: [Block]}
    steps: [A: move Scuttle Crab to West]
    expect:
      A: {xp: 1}
      events: [{type: cards_revealed, text: Cleave}, {type: cards_looked_at, times: 1}]
      hidden: {public: [Block]}
  - title: only the chosen opponent's, and only to you
    mode: ffa3
    position:
      A: {hand: [], board: [Scuttle Crab]}
      B: {hand: [Cleave], board: [{might: 1, at: West}], facedown: [Block]}
      C: {hand: [Gust], board: [{might: 1, at: East}], facedown: [Sprite Call]}
    steps:
      - A: move Scuttle Crab to West
      - A: choose C
    expect: {events: [cards_looked_at], hidden: {A: [Cleave, Block], B: [Sprite Call]}}
---
game: riftbound
title: Vex, Mocking may move to the battlefield where you stun an enemy
proves: [CR-424]
options: {preset: core-1.5}
position:
  A: {hand: [Rune Prison], board: [Vex Mocking, {might: 1, at: East, as: mine}]}
  B: {board: [{might: 4, at: West, as: guard}, {might: 1, as: reserve}]}
steps:
  - A: play Rune Prison on guard
  - A: accept
expect: {A: {West: [Vex Mocking]}, B: {trash: [guard]}, cards: {Vex Mocking: {is: [Shield, Tank]}}}
variants:
  - title: an enemy in base, or a unit of yours
    position: {A: {hand: [2x Rune Prison]}}
    steps:
      - A: play Rune Prison on reserve
      - A: play Rune Prison on mine
    expect: {never: [ability_triggered]}
  - title: an opponent does the stunning
    position: {active: B, B: {hand: [Rune Prison]}}
    steps: [B: play Rune Prison on guard]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Yuumi, Magical Cat gives 3 might and Tank to another of your units in her combat
proves: [CR-815]
options: {preset: core-1.5}
position:
  A: {board: [{card: Yuumi Magical Cat, at: West}, {might: 2, at: West, as: scout}, {might: 1, as: reserve}]}
  B: {board: [{might: 4, at: West, as: guard}]}
expect: {A: {trash: 0}, cards: {scout: {might: 5, is: Tank}, Yuumi Magical Cat: {might: 1}}}
variants:
  - title: defending
    position: {active: B}
---
game: riftbound
title: Alpha Wildclaw keeps opponents from targeting your weaker units beside it
proves: [CR-355, "758"]
options: {preset: core-1.5}
position:
  active: B
  A:
    hand: [Discipline]
    board:
      - {card: Alpha Wildclaw, at: West}
      - {might: 6, at: West, as: cub}
      - {might: 7, at: West, as: peer}
      - {might: 3, as: reserve}
  B: {hand: [3x Stupefy]}
steps:
  - {B: play Stupefy on cub, refused: CR-355}
  - B: play Stupefy on reserve
  - B: play Stupefy on peer
  - A: play Discipline on cub
expect: {cards: {cub: {might: 8}, peer: {might: 6}, reserve: {might: 2}, Alpha Wildclaw: {is: Tank}}}
variants:
  - title: an opponent's own weaker unit
    position: {B: {board: [{might: 3, at: West, as: raider}]}}
    steps: [B: play Stupefy on raider]
    expect: {B: {hand: 3}}
---
game: riftbound
title: Alpha Wildclaw shields a target only while it is there, so one that it made illegal can be legal again
proves: [758.2.a]
options: {preset: core-1.5}
position:
  active: B
  A: {hand: [Discipline], board: [{card: Alpha Wildclaw, at: West}, {card: Vilemaw, at: West}]}
  B: {hand: [Rebuke, Whisk], runes: [8x Chaos Rune]}
cards:
  - {name: Whisk, kind: spell, keywords: [reaction], effects: [return: {what: {target: [unit]}}]}
steps:
  - B: play Rebuke on Vilemaw
  - A: play Discipline on Alpha Wildclaw
  - A: pass
  - B: pass
  - B: play Whisk on Alpha Wildclaw
expect: {A: {West: 0}}
variants:
  - title: it stays
    steps:
      - B: play Rebuke on Vilemaw
      - A: play Discipline on Alpha Wildclaw
    expect: {A: {West: [Alpha Wildclaw, Vilemaw]}}
---
game: riftbound
title: Lillia, Protector of Dreams grows for each token unit that you play, and gives them Tank
proves: [CR-179, CR-815]
options: {preset: core-1.5}
position:
  A: {hand: [Frisky Hunter], board: [Lillia Protector of Dreams]}
  B: {board: [Recruit, {might: 1, at: West}], facedown: [Sprite Call]}
steps:
  - A: play Frisky Hunter
  - B: play Sprite Call from facedown
expect:
  cards: {Lillia Protector of Dreams: {might: 5, is_not: Tank}, Bird: {is: Tank}, Recruit: {is_not: Tank}}
---
game: riftbound
title: Master Yi, Unstoppable costs less at 3, 6 and 11 XP, and only the highest discount applies
proves: [CR-824, CR-356]
options: {preset: core-1.5}
position:
  A: {xp: 2, hand: [Master Yi Unstoppable], runes: [], pool: {energy: 12, calm: 3}}
steps: [A: play Master Yi]
expect: {A: {energy: 0, power: 0}}
variants:
  - title: 3 XP
    position: {A: {xp: 3}}
    expect: {A: {energy: 2, power: 1}}
  - title: 6 XP
    position: {A: {xp: 6}}
    expect: {A: {energy: 4, power: 2}}
  - title: 11 XP
    position: {A: {xp: 11}}
    expect: {A: {energy: 6, power: 3}}
---
game: riftbound
title: Master Yi, Unstoppable saves only Calm power, and none that another card adds to his cost
proves: [CR-824, CR-356]
options: {preset: core-1.5}
cards:
  - name: Tollkeeper
    might: 1
    abilities: [extra_cost: {cost: {type: cost, power: [fury]}, optional: false, of: {every: [unit]}}]
position:
  A: {xp: 3, hand: [Master Yi Unstoppable], board: [Tollkeeper], runes: [], pool: {energy: 12, calm: 3}}
steps:
  - {A: play Master Yi, refused: CR-357}
expect: {A: {hand: 1}}
variants:
  - title: 6 XP
    position: {A: {xp: 6}}
  - title: 11 XP
    position: {A: {xp: 11}}
---
game: riftbound
title: Master Yi, Unstoppable cannot be targeted by opponents at 16 XP
proves: [CR-824, "758"]
options: {preset: core-1.5}
position:
  active: B
  A: {xp: 16, hand: [Discipline], board: [Master Yi Unstoppable]}
  B: {hand: [Stupefy], board: [{might: 2, as: scout}]}
steps:
  - {B: play Stupefy on Master Yi, refused: CR-355}
  - B: play Stupefy on scout
  - A: play Discipline on Master Yi
expect: {cards: {Master Yi Unstoppable: {might: 14}}}
variants:
  - title: 15 XP
    position: {A: {xp: 15}}
    steps: [B: play Stupefy on Master Yi]
    expect: {cards: {Master Yi Unstoppable: {might: 11}}}
---
game: riftbound
title: Vilemaw stops weaker enemies beside it from dealing combat damage, and draws when it holds
proves: [CR-822]
options: {preset: core-1.5}
position:
  A: {board: [{card: Vilemaw, at: West}, {might: 2, at: West, as: scout}]}
  B: {board: [{might: 7, at: West}, {might: 3, at: West}]}
expect: {A: {trash: 0, points: 1}, B: {trash: 2}}
variants:
  - title: an enemy of equal might
    position: {A: {board: [{card: Vilemaw, at: West}]}, B: {board: [{might: 8, at: West}]}}
    expect: {A: {trash: [Vilemaw]}}
  - title: a combat elsewhere
    position: {A: {board: [Vilemaw, {might: 2, at: West, as: scout}]}, B: {board: [{might: 3, at: West}]}}
    expect: {A: {trash: [scout]}}
  - title: holding
    position: {phase: awaken, B: {board: []}}
    expect: {A: {hand: 2}}
---
game: riftbound
title: Ivern, Nurturer buffs before a trigger of his draw resolves, as his own comes last
proves: ["389.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Ivern Nurturer], board: [Frigid Jewel], deck: [Pouty Poro], earlier: [{did: drawn, card: Gust}]}
steps: [A: play Ivern, A: choose Pouty Poro]
expect: {cards: {Ivern Nurturer: {might: 7}}, events: [{type: ability_triggered, text: Frigid Jewel}, {type: ability_triggered, text: Ivern}]}
