game: flame-commander
title: A face-down card is paid for when it is placed, stays hidden, and costs nothing to activate
proves: [FC-21, FC-24, FC-28, FC-Q4]
position:
  roll: 2
  A: {hand: [Fire Dart]}
rolls: [12]
steps:
  - A: place Fire Dart face down
  - A: roll the d12
  - expect: {A: {spell_zone: [Fire Dart]}, hidden: {B: [Fire Dart], public: [Fire Dart]}}
  - A: activate Fire Dart
expect: {roll: 12, B: {hp: 27}}
---
game: flame-commander
title: An Ambush needs a roll and a slot, and can then be activated at once
proves: [FC-30, FC-31, FC-32, FC-Q5]
position:
  roll: 4
  A: {hand: [Lava Pit]}
  B: {warriors: [Caldera Dragon]}
rolls: [5]
steps:
  - {A: place Lava Pit, refused: FC-32}
  - A: skip
  - A: roll the d6
  - {A: activate Lava Pit on Caldera Dragon, refused: FC-31}
  - A: place Lava Pit
  - A: activate Lava Pit on Caldera Dragon
expect: {A: {balefire: [Lava Pit]}, B: {balefire: [Caldera Dragon]}}
---
game: flame-commander
title: In the opponent's turn, only an Ambush that already lies face down can be used
proves: [FC-25, FC-27, FC-31, FC-32]
position:
  A: {warriors: [Cinder Knight]}
  B: {hand: [Lava Pit, Fire Dart], face_down: [Immolate, Leaden Shackles, Backdraft]}
steps:
  - A: attack B with Cinder Knight
  - {B: activate Immolate on Cinder Knight, refused: FC-27}
  - {B: activate Fire Dart, refused: FC-27}
  - {B: activate Leaden Shackles on Cinder Knight, refused: FC-25}
  - {B: activate Lava Pit on Cinder Knight, refused: FC-31}
  - {B: place Lava Pit, refused: FC-25}
  - now: {legal: [Activate face-down Backdraft on opposing Cinder Knight, Pass]}
expect: {B: {hp: 26}}
---
game: flame-commander
title: A face-down Spell is asked about like an Ambush, so the question gives nothing away
proves: [FC-Q19]
position:
  A: {warriors: [Cinder Knight]}
  B: {face_down: [Immolate]}
steps:
  - A: attack B with Cinder Knight
  - now: {decision: B, legal: [Pass]}
expect: {hidden: {A: [Immolate]}}
variants:
  - title: With no face-down card, nobody is asked
    position: {B: {face_down: [], hand: [Lava Pit]}}
    steps:
      - A: attack B with Cinder Knight
      - now: {decision: A, phase: sacrifice}
    expect: {B: {hp: 26}}
---
game: flame-commander
title: The opponent may ambush after the draw, each roll, each card, the attacks, the damage and the sacrifice
proves: [FC-26, FC-Q19]
position:
  step: draw
  A: {hand: [Spark Runner]}
  B: {face_down: [Lava Pit]}
rolls: [2, 2]
steps:
  - A: draw
  - now: {decision: B, phase: draw}
  - A: roll the d4
  - now: {decision: B, phase: first roll, roll: 2}
  - A: play Spark Runner
  - now: {decision: B, phase: first roll}
  - A: roll the d4
  - now: {decision: B, phase: second roll}
  - A: skip
  - A: attack B with Spark Runner
  - now: {decision: B, phase: attack}
  - B: pass
  - now: {decision: B, phase: damage}
  - A: sacrifice Ember Squire
  - A: end the turn
  - now: {turn: 3, phase: sacrifice}
  - B: activate Lava Pit on Spark Runner
expect: {turn: 4, A: {warriors: []}, B: {hp: 27}}
---
game: flame-commander
title: The attacker may activate a face-down Spell after the defender has passed
answer: Kindled Fury adds 3 ATK, which lasts until the turn ends.
proves: [FC-24, FC-27, FC-Q13]
position:
  A: {warriors: [Ember Squire], face_down: [Kindled Fury]}
  B: {warriors: [Ash Warden], face_down: [Lava Pit]}
steps:
  - A: attack Ash Warden with Ember Squire
  - B: pass
  - A: activate Kindled Fury on Ember Squire
  - expect: {B: {hp: 28, warriors: []}, cards: {Ember Squire: {atk: 5}}}
  - A: end the turn
expect: {cards: {Ember Squire: {atk: 2}}}
---
game: flame-commander
title: A face-down card can be activated before the draw, and in step 6
proves: [FC-24]
position:
  step: draw
  A: {face_down: [Fire Dart]}
steps:
  - A: activate Fire Dart
expect: {phase: draw, B: {hp: 27}}
variants:
  - {position: {step: sacrifice}, expect: {phase: sacrifice, B: {hp: 27}}}
---
game: flame-commander
title: Negating a negation lets the first card resolve
proves: [FC-Q19, FC-Q20]
position:
  roll: 2
  A: {hand: [Fire Dart, Hearth Song], face_down: [Snuff Out as second]}
  B: {face_down: [Snuff Out as first]}
steps:
  - A: activate Fire Dart
  - now: {decision: B}
  - B: activate first on Fire Dart
  - now: {decision: A, chain: [Fire Dart, Snuff Out]}
  - {A: activate Hearth Song, refused: FC-Q19}
  - A: activate second on first
expect:
  chain: 0
  A: {balefire: [Fire Dart, second]}
  B: {hp: 27, balefire: [first]}
variants:
  - title: Left alone, the negation holds
    steps: [A: activate Fire Dart, B: activate first on Fire Dart]
    expect: {A: {balefire: [Fire Dart]}, B: {hp: 30}}
---
game: flame-commander
title: A Spell whose target is returned to hand in response does nothing, and is still spent
proves: [FC-Q19, FC-Q20]
position:
  roll: 4
  A: {hand: [Immolate]}
  B: {warriors: [Caldera Dragon], face_down: [Backdraft]}
steps:
  - A: activate Immolate on Caldera Dragon
  - B: activate Backdraft on Caldera Dragon
expect:
  A: {balefire: [Immolate]}
  B: {hand: [Caldera Dragon], balefire: [Backdraft]}
---
game: flame-commander
title: A card with nothing to target can be placed, but not activated
proves: [FC-Q20]
position:
  roll: 4
  A: {hand: [Immolate]}
steps:
  - {A: activate Immolate, refused: FC-Q20}
  - A: place Immolate
expect: {A: {spell_zone: [Immolate]}}
---
game: flame-commander
title: A warrior's arrival is not on the chain, so Snuff Out cannot stop it
proves: [FC-Q19]
position:
  roll: 4
  A: {hand: [Cinder Knight]}
  B: {face_down: [Snuff Out]}
steps:
  - A: play Cinder Knight
  - now: {decision: B, chain: 0, legal: [Pass], A: {warriors: [Cinder Knight]}}
---
game: flame-commander
title: After a chain resolves the window opens again, for the defender first
proves: [FC-Q19]
position:
  A: {warriors: [Caldera Dragon], face_down: [Fire Dart]}
  B: {face_down: [2x Smothering Smoke]}
steps:
  - A: attack B with Caldera Dragon
  - B: activate Smothering Smoke on Caldera Dragon
  - A: pass
  - B: pass
  - now: {decision: B, phase: attack, cards: {Caldera Dragon: {atk: 4}}}
  - B: activate Smothering Smoke on Caldera Dragon
expect: {B: {hp: 29}}
