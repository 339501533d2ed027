game: final-blast
title: A deck needs 50 cards or more, and at most three of a name
proves: [FB-01, FB-02]
decks:
  A: [3 Cinder Cub, 3 Brook Sprite, 3 Shale Sentry, 3 Gale Hawk, 3 Static Wisp, 3 Spark Slinger, 3 Pond Oracle,
      3 Pack Caller, 3 Furnace Ram, 3 Crag Mauler, 3 Squall Dancer, 3 Reef Warden, 3 Fresh Orders, 3 War Drums,
      3 Iron Fang, 3 Sudden Surge, 3 Wall of Mist]
rolls: [2]
expect: {active: B, A: {hand: 4, deck: 47}}
variants:
  - title: 49 cards
    decks:
      A: [3 Cinder Cub, 3 Brook Sprite, 3 Shale Sentry, 3 Gale Hawk, 3 Static Wisp, 3 Spark Slinger, 3 Pond Oracle,
          3 Pack Caller, 3 Furnace Ram, 3 Crag Mauler, 3 Squall Dancer, 3 Reef Warden, 3 Fresh Orders, 3 War Drums,
          3 Iron Fang, 3 Sudden Surge, 1 Wall of Mist]
    expect: {deck_refused: FB-01}
  - title: Four copies
    decks:
      A: [4 Cinder Cub, 3 Brook Sprite, 3 Shale Sentry, 3 Gale Hawk, 3 Static Wisp, 3 Spark Slinger, 3 Pond Oracle,
          3 Pack Caller, 3 Furnace Ram, 3 Crag Mauler, 3 Squall Dancer, 3 Reef Warden, 3 Fresh Orders, 3 War Drums,
          3 Iron Fang, 3 Sudden Surge, 1 Wall of Mist]
    expect: {deck_refused: FB-02}
---
game: final-blast
title: A player can give up at any moment, even in the opponent's battle
proves: [FB-07]
position:
  A: {monsters: [Cinder Cub], hand: [Sudden Surge]}
steps:
  - A: attack B directly with Cinder Cub
  - B: concede
expect: {winner: A, ended_by: concession, B: {life: 10}, events: [{type: conceded, rule: FB-07}]}
---
game: final-blast
title: Both players reaching 0 Life together is a draw
proves: [FB-05, FB-Q9]
position:
  A: {life: 2, hand: [Scorched Sky]}
  B: {life: 1}
steps:
  - A: use Scorched Sky
expect: {winner: draw, A: {life: 0}, B: {life: 0}}
variants:
  - {title: Only the opponent falls, position: {A: {life: 3}}, expect: {winner: A, A: {life: 1}}}
  - {title: Only its player falls, position: {B: {life: 3}}, expect: {winner: B, B: {life: 1}}}
---
game: final-blast
title: A card that draws from a short deck takes what is there, and only the turn's draw loses
proves: [FB-06, FB-Q24]
position:
  A: {hand: [Fresh Orders], deck: [Gale Hawk], deck_size: 1}
steps:
  - A: use Fresh Orders
  - expect: {winner: none, A: {hand: [Gale Hawk], deck: 0}}
  - A: end turn
  - B: end turn
expect: {winner: B, ended_by: deck_out}
---
game: final-blast
title: A game that reaches the end of turn 200 is drawn
proves: [FB-Q26]
position: {turn: 199}
steps:
  - A: end turn
  - expect: {winner: none, turn: 200}
  - B: end turn
expect: {winner: draw, ended_by: turn_limit}
---
game: final-blast
title: Each kind of card has its own time and place
proves: [FB-13, FB-32, FB-39, FB-40, FB-49, FB-50]
position:
  A: {hand: [Cinder Cub, Fresh Orders, Iron Fang, Flat Denial, Ashen Plain, Sudden Surge, Seen Through]}
steps:
  - expect: {legal: [Summon Cinder Cub, Use Fresh Orders, Use Ashen Plain, End the turn]}
  - {A: use Sudden Surge, refused: FB-50}
  - {A: use Seen Through, refused: FB-50}
  - {A: use Flat Denial, refused: FB-41}
  - A: summon Cinder Cub
  - A: use Iron Fang on Cinder Cub
  - A: use Ashen Plain
  - A: use Fresh Orders
expect:
  A: {monsters: [Cinder Cub], supports: [Iron Fang], field: [Ashen Plain], otherworld: [Fresh Orders]}
---
game: final-blast
title: A player is asked to respond whatever their hand holds
answer: Skipping a player who has no Counter would show that they have none.
proves: [FB-Q20, FB-Q25]
position:
  A: {hand: [Fresh Orders]}
  B: {hand: [Reef Warden]}
steps:
  - A: use Fresh Orders
  - now: {decision: B, legal: [Pass], hidden: {A: [Reef Warden]}}
expect: {A: {hand: 2}}
variants:
  - position: {B: {hand: [Flat Denial]}}
    steps:
      - A: use Fresh Orders
      - now: {decision: B, legal: [Use Flat Denial, Pass], hidden: {A: [Flat Denial]}}
