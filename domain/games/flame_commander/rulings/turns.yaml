game: flame-commander
title: A player may discard and refill in the very first turn
proves: [FC-10, FC-11, FC-Q17]
decks: {A: Blaze, B: Hearth}
rolls: [9, 2]
draws: {A: [Fire Dart, Immolate]}
steps:
  - A: discard Fire Dart
  - A: discard Immolate
  - A: draw
expect: {turn: 1, phase: first roll, A: {hand: 7, deck: 41, balefire: [Immolate, Fire Dart]}}
---
game: flame-commander
title: The refill cannot be declined, and a hand of seven or more draws nothing
proves: [FC-11, FC-Q17]
position: {step: draw}
steps:
  - expect: {legal: [Draw up to seven cards]}
  - A: draw
expect: {A: {hand: 7, deck: 23}}
variants:
  - position: {A: {hand: [8x Slag Wall]}}
    steps: [A: draw]
    expect: {A: {hand: 8, deck: 30}}
---
game: flame-commander
title: Any of the three dice may be rolled, and the same one twice
proves: [FC-04, FC-12, FC-Q1]
position: {step: first_roll}
steps:
  - expect: {legal: [Roll the d4, Roll the d6, Roll the d12]}
  - {repeat: 2, steps: [A: roll the d12, A: skip]}
expect: {phase: sacrifice, events: [{type: die_rolled, sides: 12, times: 2}]}
---
game: flame-commander
title: A match can fix the dice as two d12s, or as the d4 and then the d6
proves: [FC-Q1]
options: {dice: d12}
position: {step: first_roll}
steps:
  - repeat: 2
    steps: [{A: roll the d6, refused: FC-Q1}, expect: {legal: [Roll the d12]}, A: roll, A: skip]
expect: {events: [{type: die_rolled, sides: 12, times: 2}]}
variants:
  - options: {dice: d4_then_d6}
    steps:
      - {A: roll the d12, refused: FC-Q1}
      - {A: roll the d6, refused: FC-Q1}
      - A: roll the d4
      - A: skip
      - {A: roll the d4, refused: FC-Q1}
      - A: roll the d6
    expect: {events: [{type: die_rolled, sides: 4}, {type: die_rolled, sides: 6}]}
---
game: flame-commander
title: One roll pays for one card, and an unused roll is neither kept nor added
proves: [FC-13, FC-14, FC-Q2]
position:
  roll: 3
  A: {hand: [Cinder Knight, Forge Veteran]}
rolls: [2]
steps:
  - A: play Cinder Knight
  - {A: play Forge Veteran, refused: FC-19}
expect: {phase: second roll, A: {warriors: [Cinder Knight]}}
variants:
  - steps:
      - A: skip
      - A: roll the d4
      - {A: play Cinder Knight, refused: FC-19}
    expect: {roll: 2, A: {warriors: []}}
---
game: flame-commander
title: A dice cost of one number needs exactly that roll
proves: [FC-19, FC-28, FC-Q3]
position:
  roll: 4
  A: {hand: [Immolate]}
  B: {warriors: [Slag Wall]}
expect: {legal: [Activate Immolate on opposing Slag Wall, Place Immolate face down in the spell zone, Skip this roll]}
variants:
  - {position: {roll: 3}, expect: {legal: [Skip this roll]}}
  - {position: {roll: 5}, expect: {legal: [Skip this roll]}}
---
game: flame-commander
title: Both ends of a dice cost pay for the card
proves: [FC-19]
position:
  roll: 7
  A: {hand: [Caldera Dragon]}
steps:
  - A: play Caldera Dragon
expect: {A: {warriors: [Caldera Dragon]}}
variants:
  - position: {roll: 12}
  - {position: {roll: 6}, steps: [{A: play Caldera Dragon, refused: FC-19}], expect: {A: {warriors: []}}}
---
game: flame-commander
title: Each of the four kinds of card has its own ways to be played
answer: A warrior only face up, an Ambush only face down, and a Spell or an Equipment either way.
proves: [FC-03, FC-20, FC-21, FC-22, FC-31]
position:
  roll: 3
  A: {hand: [Cinder Knight, Fire Dart, Tempered Dagger, Backdraft], warriors: [Slag Wall]}
steps:
  - {A: place Cinder Knight face down, refused: FC-20}
  - {A: activate Backdraft on Slag Wall, refused: FC-31}
expect:
  legal:
    - Play Cinder Knight
    - Activate Fire Dart
    - Place Fire Dart face down in the spell zone
    - Activate Tempered Dagger on own Slag Wall
    - Place Tempered Dagger face down in the equip zone
    - Place Backdraft face down in the spell zone
    - Skip this roll
---
game: flame-commander
title: A sixth warrior cannot be played
proves: [FC-23, FC-Q6]
position:
  roll: 3
  A: {hand: [Cinder Knight], warriors: [5x Slag Wall]}
steps:
  - {A: play Cinder Knight, refused: FC-23}
expect: {legal: [Skip this roll]}
variants:
  - position: {A: {hand: [Cinder Knight], warriors: [4x Slag Wall]}}
    steps: [A: play Cinder Knight]
    expect: {A: {warriors: 5}}
---
game: flame-commander
title: Spells and Ambushes share five slots, and a Spell from hand needs none
proves: [FC-22, FC-23, FC-Q5, FC-Q6]
position:
  roll: 3
  A: {hand: [Fire Dart, Backdraft], face_down: [3x Immolate, 2x Lava Pit]}
steps:
  - {A: place Fire Dart, refused: FC-23}
  - {A: place Backdraft, refused: FC-23}
  - A: activate Fire Dart
expect: {A: {spell_zone: 5}, B: {hp: 27}}
---
game: flame-commander
title: A hand of more than seven is cut to seven at the end of the turn, and that feeds the balefire
proves: [FC-18, FC-Q16]
position:
  step: second_roll
  roll: 2
  A: {hand: [Bellows, Immolate, Lava Pit, 4x Slag Wall]}
steps:
  - A: activate Bellows
  - expect: {A: {hand: 9}}
  - A: end the turn
  - A: discard Lava Pit, Immolate
expect: {active: B, A: {hp: 30, hand: 7, balefire: [Immolate, Lava Pit, Bellows]}}
variants:
  - options: {sacrifice: step_six_only}
    expect: {A: {hp: 27, hand: 7}, events: [{type: hand_card_discarded, times: 2}, {type: hp_lost, rule: FC-53}]}
---
game: flame-commander
title: A player whose HP reaches 0 loses, and HP goes no lower
proves: [FC-08, FC-Q27]
position:
  A: {warriors: [Cinder Knight]}
  B: {hp: 3}
steps:
  - A: attack B with Cinder Knight
expect: {winner: A, ended_by: hp, B: {hp: 0}}
variants:
  - {position: {B: {hp: 5}}, expect: {winner: none, B: {hp: 1}}}
---
game: flame-commander
title: A last card drawn by a Spell loses too
proves: [FC-09, FC-Q18]
position:
  roll: 1
  A: {hand: [Bellows], deck_size: 3}
steps:
  - A: activate Bellows
expect: {winner: B, ended_by: deck_out}
variants:
  - {options: {deck_out: failed_draw}, expect: {winner: none, A: {hand: 3}}}
  - options: {deck_out: failed_draw}
    position: {A: {hand: [Bellows], deck_size: 2}}
---
game: flame-commander
title: An empty deck loses only when a card must be drawn from it
proves: [FC-Q18]
position:
  step: draw
  A: {hand: [7x Slag Wall], deck_size: 0}
steps:
  - A: draw
expect: {winner: none}
variants:
  - steps: [A: discard Slag Wall, A: draw]
    expect: {winner: B, ended_by: deck_out}
---
game: flame-commander
title: The game is drawn when turn 200 ends
proves: [FC-Q30]
position: {turn: 200, active: B, step: sacrifice}
steps:
  - B: end the turn
expect: {winner: draw, ended_by: turn_limit}
variants:
  - {position: {turn: 199}, expect: {winner: none, turn: 200}}
  - {title: The penalty comes first, position: {B: {hp: 3}}, expect: {winner: A}}
