game: final-blast
title: A card whose target has gone still does the rest, and an Equip is wasted
proves: [FB-Q27]
cards:
  - {name: Tonic, kind: support, target: monster, do: [{heal: {amount: 1}}, {gain_life: {amount: 3}}]}
  - {name: Snatch, kind: support, style: counter, target: monster, do: [return_to_deck]}
position:
  A: {monsters: [Gale Hawk], hand: [Tonic, Iron Fang], deck: [Static Wisp], deck_size: 1}
  B: {hand: [Snatch]}
steps:
  - A: use Tonic on Gale Hawk
  - B: use Snatch on Gale Hawk
expect: {A: {life: 13, deck: [Static Wisp, Gale Hawk]}, events: [target_lost], never: [card_healed]}
variants:
  - steps:
      - A: use Iron Fang on Gale Hawk
      - B: use Snatch on Gale Hawk
    expect: {A: {supports: [], otherworld: [Iron Fang]}}
---
game: final-blast
title: When a monster falls, the attacker's Ability acts before the defender's
proves: [FB-36, FB-Q28]
cards:
  - {name: Reaver, atk: 3, abilities: [{when: {moment: it_destroys_a_monster, do: [{gain_life: {amount: 1}}]}}]}
  - name: Puffball
    abilities: [{when: {moment: it_is_destroyed, target: {monster: {whose: opponents}}, do: [destroy]}}]
position:
  A: {monsters: [Reaver, Gale Hawk]}
  B: {monsters: [Puffball]}
steps:
  - A: attack Puffball physically with Reaver
  - B: target Reaver
expect:
  A: {life: 11, otherworld: [Reaver]}
  events: [{type: ability_triggered, seat: A}, {type: ability_triggered, seat: B}]
---
game: final-blast
title: An Equip's Abilities follow the monster that wears it
proves: [FB-Q15, FB-Q28]
cards:
  - name: Trophy
    kind: support
    style: equip
    abilities:
      - {when: {moment: it_attacks, do: [{mill: {count: 2}}]}}
      - {when: {moment: it_lands_a_direct_attack, do: [{lose_life: {amount: 1}}]}}
      - {when: {moment: it_is_destroyed, do: [draw]}}
position:
  A: {monsters: [Gale Hawk, Shale Sentry], supports: [{card: Trophy, attached_to: Gale Hawk}]}
  B: {hand: [Cinder Cub]}
steps:
  - A: attack B directly with Shale Sentry
  - expect: {B: {life: 9, deck: 10}}
  - A: attack B directly with Gale Hawk
  - expect: {B: {life: 7, deck: 8, otherworld: 2}}
  - A: end turn
  - B: summon Cinder Cub
  - B: attack Gale Hawk physically with Cinder Cub
expect: {A: {hand: 1, otherworld: [Gale Hawk, Trophy]}}
---
game: final-blast
title: Abilities at the start and end of a turn act in their own player's turns, after the draw
proves: [FB-08, FB-Q28]
cards:
  - name: Spring
    kind: field
    abilities:
      - {when: {moment: your_turn_starts, only_if: {life_at_most: {amount: 9}}, do: [{gain_life: {amount: 2}}]}}
      - {when: {moment: your_turn_ends, do: [{lose_life: {amount: 1, who: you}}]}}
position:
  A: {field: [Spring]}
steps:
  - A: end turn
  - expect: {A: {life: 9}, B: {life: 10}}
  - B: end turn
  - expect: {A: {life: 11}, events: [A draws, life_gained]}
  - A: end turn
  - B: end turn
expect: {A: {life: 10}, B: {life: 10}}
---
game: final-blast
title: A ban until the next turn ends covers the opponent's turn, and no more
proves: [FB-Q21, FB-Q25]
cards:
  - {name: Lull, kind: support, do: [{cannot_attack: {to: opposing_monsters, until: next_turn_ends}}]}
position:
  A: {hand: [Lull]}
  B: {monsters: [Gale Hawk]}
steps:
  - A: use Lull
  - A: end turn
  - {B: attack A directly with Gale Hawk, refused: FB-Q25}
  - B: end turn
  - A: end turn
  - B: attack A directly with Gale Hawk
expect: {A: {life: 9}}
---
game: final-blast
title: A monster falls when its HP for the turn runs out, unless damage resets at that same moment
proves: [FB-Q8, FB-Q22]
position:
  A: {monsters: [{card: Gale Hawk, damage: 4, boosts: [{stat: hp, amount: 2}]}]}
steps:
  - A: end turn
expect: {A: {otherworld: [Gale Hawk]}}
variants:
  - {options: {monster_hp: resets}, expect: {cards: {Gale Hawk: {hp: 3}}}}
---
game: final-blast
title: An Ability with a condition switches on and off with it
proves: [FB-36]
cards:
  - name: Zealot
    atk: 1
    abilities:
      - {boost: {atk: 2, to: itself, only_if: {field_in_play: {named: Ashen Plain}}}}
      - {boost: {atk: 4, to: itself, only_if: {attacking: {by: you, manner: physical}}}}
position:
  A: {monsters: [Zealot], hand: [Proving Ground, Ashen Plain]}
  B: {monsters: [{hp: 9, as: Guard}]}
steps:
  - A: use Proving Ground
  - expect: {cards: {Zealot: {atk: 2}}}
  - A: use Ashen Plain
  - A: attack Guard physically with Zealot
expect: {cards: {Guard: {hp: 2}, Zealot: {atk: 3}}}
---
game: final-blast
title: Conditions can ask for an empty side or a full Otherworld, and can waive the sacrifice
proves: [FB-38, FB-Q3]
cards:
  - {name: Revenant, rank: 3, conditions: [controls_no, {in_otherworld: {count: 2, of_type: Beast}}, {sacrifice: {count: 0}}]}
position:
  A: {hand: [Revenant], otherworld: [Cinder Cub, Gale Hawk]}
steps:
  - A: summon Revenant
expect: {A: {monsters: [Revenant]}}
variants:
  - position: {A: {otherworld: [Cinder Cub, Static Wisp, Iron Fang]}}
    steps: [{A: summon Revenant, refused: FB-38}]
    expect: {A: {monsters: []}}
  - position: {A: {monsters: [Static Wisp]}}
    steps: [{A: summon Revenant, refused: FB-38}]
    expect: {A: {monsters: [Static Wisp]}}
---
game: final-blast
title: A search shows the card that it takes, and is asked even when nothing fits
proves: [FB-Q25]
cards:
  - {name: Scout, kind: support, do: [{search: {element: water}}]}
position:
  A: {hand: [Scout], deck: [Gale Hawk, Reef Warden, Brook Sprite]}
steps:
  - A: use Scout
  - expect: {legal: [Take Brook Sprite, Take Reef Warden, Decline to take a card]}
  - A: take Reef Warden
expect:
  A: {hand: [Reef Warden], deck: 9}
  events: [A reveals Reef Warden, deck_shuffled]
  hidden: {B: [Brook Sprite]}
variants:
  - position: {A: {deck: []}}
    steps:
      - A: use Scout
    expect: {legal: [Decline to take a card]}
---
game: final-blast
title: A player picks their own discards, and a short hand goes whole
proves: [FB-Q25]
cards:
  - {name: Tithe, kind: support, do: [{discard: {count: 2, who: both}}]}
position:
  A: {hand: [Tithe, Iron Fang]}
  B: {hand: [Gale Hawk, Cinder Cub, Static Wisp]}
steps:
  - A: use Tithe
  - B: discard Gale Hawk, Static Wisp
expect: {A: {hand: []}, B: {hand: [Cinder Cub]}}
---
game: final-blast
title: With a second Field slot, a third Field card replaces the oldest
proves: [FB-15, FB-Q25]
cards:
  - {name: Surveyor, abilities: [{extra_slots: {slots: field}}]}
position:
  A: {monsters: [Surveyor], field: [Proving Ground], hand: [2x Ashen Plain]}
steps:
  - A: use Ashen Plain
  - expect: {A: {field: [Proving Ground, Ashen Plain]}}
  - A: use Ashen Plain
expect: {A: {field: [2x Ashen Plain], otherworld: [Proving Ground]}}
---
game: final-blast
title: A Counter can be limited to one style of card
proves: [FB-41]
cards:
  - {name: Rust, kind: support, style: counter, answers: {what: [support], style: equip}, do: [negate]}
position:
  A: {monsters: [Gale Hawk], hand: [Scorched Sky, Iron Fang]}
  B: {hand: [Rust]}
steps:
  - A: use Scorched Sky
  - {B: use Rust, refused: FB-41}
  - A: use Iron Fang on Gale Hawk
  - B: use Rust
expect: {A: {life: 8, otherworld: [Scorched Sky, Iron Fang]}}
---
game: final-blast
title: A Counter that negates an attack blocks it
proves: [FB-21, FB-Q20]
cards:
  - {name: Not Today, kind: battle, style: counter, answers: {what: [attack]}, do: [negate]}
position:
  A: {monsters: [Gale Hawk]}
  B: {hand: [Not Today]}
steps:
  - A: attack B directly with Gale Hawk
  - B: use Not Today
expect: {B: {life: 10}, events: [attack_blocked]}
---
game: final-blast
title: One boost can raise one stat and lower another
proves: [FB-Q21, FB-Q22]
cards:
  - {name: Frenzy, kind: support, target: monster, do: [{boost: {atk: 3, def: -1}}]}
position:
  A: {monsters: [Cinder Cub], hand: [Frenzy]}
steps:
  - A: use Frenzy on Cinder Cub
expect: {cards: {Cinder Cub: {atk: 8, def: 1}}}
---
game: final-blast
title: Each boost of a Battle card lasts as long as it says
proves: [FB-Q21]
cards:
  - name: Rally
    kind: battle
    do:
      - boost: {def: -1, to: defender, until: battle_ends}
      - boost: {spi: -1, to: opposing_fighter, until: turn_ends}
      - boost: {mag: 1, to: your_monsters, until: always}
position:
  A: {monsters: [Cinder Cub, Gale Hawk], hand: [Rally]}
  B: {monsters: [Reef Warden]}
steps:
  - A: attack Reef Warden physically with Cinder Cub
  - A: use Rally
  - expect: {cards: {Reef Warden: {hp: 4, def: 3, spi: 2}}}
  - A: end turn
expect: {cards: {Reef Warden: {spi: 3}, Cinder Cub: {mag: 3}, Gale Hawk: {mag: 4}}}
