game: bloodless
title: An evolution is played at full Cost onto its predecessor, and arrives fresh
proves: [BL-06, BL-18, BL-Q18, BL-Q21]
options: {blood_income: later_edition}
position:
  A: {blood: 4, hand: [Scared Child], battlefield: [{card: The Child, damage: 1}, 3x Cat]}
steps: [A: play Scared Child in lane 1]
expect:
  A: {blood: 0, lane 1: [Scared Child], field: [The Child]}
  cards: {Scared Child: {health: 4, defense: 3, violence: 2}}
  never: [card_killed]
---
game: bloodless
title: An evolution cannot go into an empty space, or onto the opponent's card
proves: [BL-06, BL-Q21]
position:
  A: {blood: 8, hand: [Scared Child, The Child], battlefield: [{card: Cat, lane: 3}]}
  B: {battlefield: [The Child]}
steps:
  - {A: play Scared Child in lane 1, refused: BL-Q21}
  - A: play The Child in lane 2
  - {A: play Scared Child in lane 3, refused: BL-Q21}
  - {A: play Scared Child in lane 4, refused: BL-Q21}
  - A: play Scared Child in lane 2
expect: {A: {blood: 0, lane 2: [Scared Child]}}
---
game: bloodless
title: The Leader's Kin Call may put a Follower in an empty space, which a hand may not
proves: [BL-06, BL-35, BL-Q21]
position:
  A:
    blood: 5
    hand: [Follower Of Nä, Leader Of The Cult Of Nä]
    battlefield: [Cult Initiate]
    creature_deck: [Follower Of Nä, Leader Of The Cult Of Nä]
steps:
  - {A: play Follower Of Nä in lane 2, refused: BL-Q21}
  - A: play Follower Of Nä in lane 1
  - A: play Leader Of The Cult Of Nä in lane 1
  - now:
      legal:
        - Call Follower Of Nä into lane 2
        - Call Follower Of Nä into lane 3
        - Call Follower Of Nä into lane 4
        - Decline to call
  - A: call Follower Of Nä into lane 2
expect:
  A: {blood: 0, field: [Cult Initiate, Follower Of Nä], lane 2: [Follower Of Nä]}
  cards: {Leader Of The Cult Of Nä: {violence: 2}}
---
game: bloodless
title: Each 2 Blood adds 1 to a Follower's next strike, and to no later one
proves: [BL-05, BL-08]
position: {A: {blood: 5, battlefield: [Follower Of Nä]}}
steps:
  - A: use Follower Of Nä
  - A: use Follower Of Nä
  - {A: use Follower Of Nä, refused: BL-08}
  - A: end turn
  - expect: {pool: 17, A: {blood: 1}}
  - B: end turn
  - A: end turn
expect: {pool: 16}
---
game: bloodless
title: Infected Fly devours only an Insect that costs 1
proves: [BL-Q21]
position:
  A: {blood: 2, hand: [Infected Fly], battlefield: [Wasp, Flask Of Ants, Dog, Worker Ant]}
steps:
  - {A: play Infected Fly in lane 1, refused: BL-Q21}
  - {A: play Infected Fly in lane 2, refused: BL-Q21}
  - {A: play Infected Fly in lane 3, refused: BL-Q21}
  - A: play Infected Fly in lane 4
expect: {A: {blood: 0, field: [Worker Ant], lane 4: [Infected Fly]}}
---
game: bloodless
title: Vampire Mantis devours only an Insect with Bifurcated Strike, and has it too
proves: [BL-Q21]
position:
  A: {blood: 3, hand: [Vampire Mantis], battlefield: [{card: Flask Of Ants, lane: 1}, Mantis]}
steps:
  - {A: play Vampire Mantis in lane 1, refused: BL-Q21}
  - A: play Vampire Mantis in lane 2
  - A: end turn
expect: {pool: 16, A: {field: [Mantis]}}
