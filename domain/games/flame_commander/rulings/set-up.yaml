game: flame-commander
title: The higher d12 starts, and both players begin with 30 HP and seven cards
proves: [FC-05, FC-06, FC-07, FC-Q28, FC-Q29]
decks: {A: Blaze, B: Hearth}
rolls: [3, 11]
expect:
  turn: 1
  active: B
  A: {hp: 30, hand: 7, deck: 43}
  B: {hp: 30, hand: 7, deck: 43}
  events: [{type: seat_taken, times: 2}, {type: deck_shuffled, times: 2}, {type: die_rolled, sides: 12, times: 2}]
variants:
  - {rolls: [12, 11], expect: {active: A}}
---
game: flame-commander
title: A tied opening roll is made again
proves: [FC-05, FC-Q29]
decks: {A: Blaze, B: Hearth}
rolls: [7, 7, 2, 2, 9, 4]
expect:
  active: A
  events: [{type: die_rolled, rule: FC-Q29, sides: 12, times: 4}]
---
game: flame-commander
title: A player may concede in the opponent's turn
proves: [FC-Q29]
position: {step: draw}
steps:
  - B: concede
expect: {winner: A, events: [{type: conceded, rule: FC-Q29}]}
---
game: flame-commander
title: A deck is exactly 50 cards, with at most two of a name
proves: [FC-01, FC-02]
decks:
  B: Hearth
  A: [
    2 Ember Squire, 2 Cinder Knight, 2 Ash Warden, 2 Pyre Berserker, 2 Kiln Sentry, 2 Torch Lancer, 2 Forge Veteran,
    2 Slag Wall, 2 Furnace Ogre, 2 Caldera Dragon, 2 Spark Runner, 2 Flare Hound, 2 Immolate, 2 Bellows, 2 Fire Dart,
    2 Wildfire, 2 Hearth Song, 2 Kindled Fury, 2 Tempered Dagger, 2 Obsidian Shield, 2 Brittle Plate, 2 Lava Pit,
    2 Snuff Out, 2 Backdraft, 1 Powder Imp, 1 Phoenix Call
    ]
expect: {A: {deck: 43}}
variants:
  - title: 49 cards
    decks:
      A: [
        2 Ember Squire, 2 Cinder Knight, 2 Ash Warden, 2 Pyre Berserker, 2 Kiln Sentry, 2 Torch Lancer,
        2 Forge Veteran, 2 Slag Wall, 2 Furnace Ogre, 2 Caldera Dragon, 2 Spark Runner, 2 Flare Hound, 2 Immolate,
        2 Bellows, 2 Fire Dart, 2 Wildfire, 2 Hearth Song, 2 Kindled Fury, 2 Tempered Dagger, 2 Obsidian Shield,
        2 Brittle Plate, 2 Lava Pit, 2 Snuff Out, 2 Backdraft, 1 Powder Imp
        ]
    expect: {deck_refused: FC-01}
  - title: 51 cards
    decks:
      A: [
        2 Ember Squire, 2 Cinder Knight, 2 Ash Warden, 2 Pyre Berserker, 2 Kiln Sentry, 2 Torch Lancer,
        2 Forge Veteran, 2 Slag Wall, 2 Furnace Ogre, 2 Caldera Dragon, 2 Spark Runner, 2 Flare Hound, 2 Immolate,
        2 Bellows, 2 Fire Dart, 2 Wildfire, 2 Hearth Song, 2 Kindled Fury, 2 Tempered Dagger, 2 Obsidian Shield,
        2 Brittle Plate, 2 Lava Pit, 2 Snuff Out, 2 Backdraft, 2 Powder Imp, 1 Phoenix Call
        ]
    expect: {deck_refused: FC-01}
  - title: Three of a name
    decks:
      A: [
        2 Ash Warden, 2 Pyre Berserker, 2 Kiln Sentry, 2 Torch Lancer, 2 Forge Veteran, 2 Slag Wall, 2 Furnace Ogre,
        2 Caldera Dragon, 2 Spark Runner, 2 Flare Hound, 2 Immolate, 2 Bellows, 2 Fire Dart, 2 Wildfire,
        2 Hearth Song, 2 Kindled Fury, 2 Tempered Dagger, 2 Obsidian Shield, 2 Brittle Plate, 2 Lava Pit, 2 Snuff Out,
        2 Backdraft, 3 Ember Squire, 2 Cinder Knight, 1 Powder Imp
        ]
    expect: {deck_refused: FC-02}
