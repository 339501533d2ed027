game: bloodless
title: Mosquito gives Blood when its strike lands on a card, and not on an empty space
proves: [BL-05, BL-Q7]
position:
  A: {battlefield: [3x Mosquito]}
  B: {battlefield: [Cat, Blood Flask]}
steps: [A: end turn]
expect: {pool: 19, A: {blood: 2}}
---
game: bloodless
title: Infected Fly gives 1 Blood a combat, however many cards it hits
proves: [BL-05]
position:
  A: {battlefield: [{card: Infected Fly, lane: 2}]}
  B: {battlefield: [{card: 5/0/0, lane: 1}, {card: 5/0/0, lane: 3}]}
steps:
  - A: end turn
  - expect: {A: {blood: 1}, events: [{type: card_damaged, times: 2}]}
  - B: end turn
  - A: end turn
expect: {A: {blood: 2}}
---
game: bloodless
title: Vampire Mantis gives its controller 1 Blood when it is killed
proves: [BL-05, BL-44]
position:
  A: {battlefield: [1/0/3]}
  B: {battlefield: [Vampire Mantis]}
steps: [A: end turn]
expect: {A: {blood: 0}, B: {blood: 1, field: [Vampire Mantis]}}
variants:
  - {options: {blood_income: later_edition}, expect: {B: {blood: 2}}}
---
game: bloodless
title: Wall Of Living Rock draws a creature without using the turn's draw
proves: [BL-16, BL-35]
position: {A: {blood: 1, hand: [Wall Of Living Rock], creature_deck: [Cat, Crow]}}
steps: [A: play Wall Of Living Rock in lane 1, A: draw a creature]
expect: {A: {hand: [Cat, Crow]}}
variants:
  - title: An empty deck gives nothing
    position: {A: {creature_deck: [], creature_deck_size: 0}}
    steps: [A: play Wall Of Living Rock in lane 1]
    expect: {winner: none, A: {hand: 0}}
---
game: bloodless
title: Giraffe draws for each of its controller's creatures, itself included, and for no flask
proves: [BL-05, BL-Q11]
position:
  A: {blood: 4, hand: [Giraffe, Blood Flask, Broken Robot]}
  B: {blood: 2, hand: [Cat]}
steps:
  - A: play Giraffe in lane 1
  - expect: {A: {creature_deck: 9}}
  - A: play Blood Flask in lane 2
  - expect: {A: {creature_deck: 9}}
  - A: play Broken Robot in lane 3
  - A: end turn
  - B: play Cat in lane 1
expect: {A: {creature_deck: 8, hand: 2}, B: {creature_deck: 10}}
---
game: bloodless
title: The Hermit gains 3 Violence for good in each turn that it starts as the only creature
proves: [BL-05, BL-Q11]
position:
  active: B
  A: {hand: [Perfectly Blank Creature], battlefield: [Hermit Of The Snowy Peaks, Blood Flask]}
  B: {battlefield: [{card: Broken Robot, lane: 4}]}
steps:
  - repeat: 2
    steps: [B: end turn, A: end turn]
  - expect: {pool: 11, cards: {Hermit Of The Snowy Peaks: {violence: 6}}}
  - B: end turn
  - A: play Perfectly Blank Creature in lane 3
  - A: end turn
  - B: end turn
expect: {pool: 2, cards: {Hermit Of The Snowy Peaks: {violence: 9}}}
---
game: bloodless
title: Sniper Snake shoots for 1 Blood a time, and its victim dies at once
proves: [BL-34, BL-Q23]
position:
  A: {blood: 2, battlefield: [Sniper Snake]}
  B: {battlefield: [{card: Cat, lane: 3}]}
steps:
  - A: use Sniper Snake on Cat
  - expect: {cards: {Cat: {health: 1}}}
  - A: use Sniper Snake on Cat
  - {A: use Sniper Snake, refused: BL-08}
expect: {active: A, pool: 20, A: {blood: 0}, B: {field: [Cat]}}
---
game: bloodless
title: Sniper Snake can shoot a creature on either side, and no flask
proves: [BL-34, BL-Q11]
position:
  drawn: [creature, flask]
  A: {blood: 1, battlefield: [Sniper Snake, Cat]}
  B: {battlefield: [Blood Flask, Cat]}
steps:
  - now:
      legal:
        - "Use Sniper Snake: Shot on Sniper Snake in lane 1 of A"
        - "Use Sniper Snake: Shot on Cat in lane 2 of A"
        - "Use Sniper Snake: Shot on Cat in lane 2 of B"
        - End the turn
  - A: use Sniper Snake on Cat in lane 2 of B
expect: {events: [{type: card_damaged, times: 1}]}
---
game: bloodless
title: Dog moves to face a creature played opposite an empty space, but not a flask
proves: [BL-35, BL-Q11]
position:
  A: {blood: 3, hand: [Blood Flask, Cat, Fyre]}
  B: {battlefield: [Dog, Broken Robot]}
steps:
  - A: play Blood Flask in lane 3
  - A: play Cat in lane 2
  - expect: {B: {lane 1: [Dog]}}
  - A: play Fyre in lane 4
expect: {B: {lane 1: [], lane 4: [Dog]}}
---
game: bloodless
title: Of two Dogs, the one further to the active player's left gets the space
proves: [BL-Q22]
position:
  A: {blood: 2, hand: [Cat]}
  B: {battlefield: [{card: Dog, lane: 4, as: second}, {card: Dog, lane: 1, as: first}]}
steps: [A: play Cat in lane 3]
expect: {B: {lane 3: [first], lane 4: [second]}}
---
game: bloodless
title: Blue Rook slides through empty spaces, once a turn
proves: [BL-05, BL-35]
position: {A: {battlefield: [Blue Rook, {card: Broken Robot, lane: 4}]}}
steps:
  - {A: slide Blue Rook to lane 4, refused: BL-05}
  - A: slide Blue Rook to lane 3
  - {A: slide Blue Rook to lane 2, refused: BL-05}
  - A: end turn
  - B: end turn
  - A: slide Blue Rook to lane 2
expect: {A: {lane 2: [Blue Rook]}, events: [{type: struck, lane: 3}]}
variants:
  - title: It cannot jump
    position: {A: {battlefield: [Blue Rook, Broken Robot]}}
    steps: [{A: slide Blue Rook to lane 3, refused: BL-05}]
    expect: {A: {lane 1: [Blue Rook]}}
---
game: bloodless
title: Blood Druid gives Blood for each creature of the named kin that dies, on either side
proves: [BL-07, BL-34, BL-Q11]
position:
  A: {blood: 4, hand: [Blood Druid], battlefield: [Bee, Cat, Fyre]}
  B: {battlefield: [Mosquito, Flask Of Ants, Centipede]}
steps:
  - A: play Blood Druid in lane 4
  - A: name Insect
  - A: end turn
answer: Bee and Mosquito count. The flask is no creature, and Centipede has no kin.
expect: {A: {blood: 2, field: [Bee]}, B: {blood: 0, field: 3}}
---
game: bloodless
title: Blood Druid sees the deaths that it is part of
proves: [BL-29]
position:
  A: {battlefield: [1/0/5, Cat]}
  B: {battlefield: [{card: Blood Druid, named_kin: Insect}, Mosquito]}
steps: [A: end turn]
expect: {B: {blood: 1, field: [Blood Druid, Mosquito]}}
---
game: bloodless
title: Four Blights strike, and then all their controller's creatures are killed
proves: [BL-34, BL-44]
options: {lanes: 6}
position:
  A: {blood: 2, hand: [Blight], battlefield: [Broken Robot, Blood Flask], creature_deck: [3x Blight]}
  B: {battlefield: [Cat]}
steps:
  - A: play Blight in lane 3
  - A: call Blight into lane 4
  - A: call Blight into lane 5
  - A: call Blight into lane 6
  - A: end turn
expect: {pool: 16, A: {battlefield: [Blood Flask], field: [4x Blight, Broken Robot]}, B: {battlefield: [Cat]}}
variants:
  - title: Three are safe
    steps: [A: play Blight in lane 3, A: call Blight into lane 4, A: call Blight into lane 5, A: end turn]
    expect: {pool: 17, A: {field: []}}
---
game: bloodless
title: Time Screamer keeps strikes off both players, and cards are still hurt
proves: [BL-34, BL-35]
position:
  A: {battlefield: [Time Screamer, 1/0/5, Crow]}
  B: {battlefield: [{card: Fyre, lane: 2}, {card: Broken Robot, lane: 3}, {card: Centipede, lane: 4}]}
steps: [A: end turn, B: end turn]
expect: {pool: 20, B: {field: [Fyre]}, events: [{type: damage_prevented, times: 3}]}
---
game: bloodless
title: Time Screamer shields the players until it is killed
proves: [BL-25, BL-35]
position:
  A: {battlefield: [1/0/9, Cat]}
  B: {battlefield: [Time Screamer]}
steps:
  - A: end turn
  - expect: {pool: 20, B: {field: [Time Screamer]}}
  - B: end turn
  - A: end turn
expect: {pool: 10}
---
game: bloodless
title: Time Screamer does not stop overkill from Explosive, which is no strike
proves: [BL-26, BL-35]
position:
  A: {battlefield: [Cat, Lightning Strike, Time Screamer]}
  B: {battlefield: [Blood Flask]}
steps: [A: end turn]
expect: {pool: 19}
---
game: bloodless
title: The Engine gains a counter each turn, and spending ten wins the game
proves: [BL-07, BL-35]
position: {A: {battlefield: [{card: Blood Rarefaction Engine, boosts: [{stat: unstable, amount: 9}]}]}}
steps:
  - {A: use Blood Rarefaction Engine Rarefy, refused: BL-05}
  - A: end turn
  - expect: {cards: {Blood Rarefaction Engine: {unstable: 9}}}
  - B: end turn
  - expect: {winner: none, cards: {Blood Rarefaction Engine: {unstable: 10}}}
  - A: use Blood Rarefaction Engine Rarefy
expect: {winner: A, ended_by: sigil, pool: 20}
---
game: bloodless
title: The opponent can clear the Engine by Liberating their hand and Battlefield, which is no kill
proves: [BL-38, BL-45, BL-46, BL-Q27]
options: {blood_income: later_edition}
position:
  active: B
  A: {hand: [Crow], battlefield: [{card: Blood Rarefaction Engine, boosts: [{stat: unstable, amount: 9}]}]}
  B: {blood: 2, hand: [Cat], battlefield: [Vampire Mantis, Blood Flask], field: [Dog]}
steps:
  - B: use Blood Rarefaction Engine Stabilise
  - {B: play Cat in lane 1, refused: BL-46}
expect:
  A: {hand: [Crow], outside: []}
  B: {blood: 2, hand: [], battlefield: [], field: [Dog], outside: [Cat, Vampire Mantis, Blood Flask], creature_deck: 10}
  cards: {Blood Rarefaction Engine: {unstable: 0}}
  never: [card_killed]
