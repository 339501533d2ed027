game: flame-commander
title: Tokens fill the warrior zone and no more, and never reach the balefire
proves: [JC-18, FC-23]
cards:
  - {name: Spark, kind: warrior, token: true, atk: 1, def: 1}
  - {name: Kindle, kind: spell, cost: 1-12, do: [{create_token: {card: Spark, count: 6}}]}
  - {name: Douse, kind: spell, cost: 1-12, do: [{destroy: all_warriors}]}
position:
  roll: 3
  A: {hand: [Kindle]}
steps: [A: activate Kindle]
expect: {A: {warriors: 5}, events: [effect_failed]}
variants:
  - position:
      roll: 3
      A: {hand: [Douse], warriors: [Spark, Cinder Knight]}
    steps: [A: activate Douse]
    expect: {A: {warriors: [], balefire: [Douse, Cinder Knight]}, events: [token_ceased]}
---
game: flame-commander
title: Damage destroys a warrior whose DEF it reaches, and leaves no mark on a stronger one
proves: [FC-Q31]
cards:
  - {name: Slinger, kind: warrior, cost: 1-12, atk: 1, def: 1, abilities: [{when: {moment: it_is_played, do: [{damage: {amount: 2, to: target_opposing_warrior}}]}}]}
  - {name: Page, kind: warrior, atk: 1, def: 2}
  - {name: Guard, kind: warrior, atk: 1, def: 3}
position:
  roll: 3
  A: {hand: [Slinger]}
  B: {warriors: [Page, Guard]}
steps: [A: play Slinger, A: use Slinger on Page]
expect: {B: {warriors: [Guard], balefire: [Page]}}
variants:
  - steps: [A: play Slinger, A: use Slinger on Guard]
    expect: {B: {warriors: [Page, Guard]}, cards: {Guard: {def: 3}}}
---
game: flame-commander
title: An aura for a kin reaches only that kin
proves: [FC-Q31]
cards:
  - {name: Banner, kind: warrior, atk: 1, def: 1, abilities: [{aura: {atk: 2, kin: Knight}}]}
  - {name: Squire, kind: warrior, kin: [Knight], atk: 1, def: 1}
  - {name: Cook, kind: warrior, atk: 1, def: 1}
position:
  A: {warriors: [Banner, Squire, Cook]}
expect: {cards: {Squire: {atk: 3}, Cook: {atk: 1}}}
