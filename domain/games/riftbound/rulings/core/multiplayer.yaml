game: riftbound
title: A player who leaves in mid-combat takes their spell, units and battlefield along
answer: The spell is countered, the battlefield turns blank, and the turn passes to the next player.
proves: [CR-652, CR-650]
mode: ffa3
position:
  battlefields: [Trifarian War Camp]
  A: {board: [{might: 3, as: raider}], hand: [Hextech Ray]}
  B: {board: [{might: 2, at: Trifarian War Camp, as: guard}]}
steps:
  - A: move raider to Trifarian War Camp
  - A: play Hextech Ray on guard, pay
  - A: concede
expect: {active: B, winner: none, A: {board: 0}, B: {points: 1}, cards: {guard: {might: 2}}}
---
game: riftbound
title: A leaver's priority passes on, and their turns are skipped
answer: The last player left wins, and the others rank in the reverse order of their leaving.
proves: [CR-652, CR-650]
mode: ffa4
position:
  A: {hand: [Progress Day]}
steps:
  - A: play Progress Day
  - A: pass
  - B: concede
  - now: {chain: [Progress Day], C: {is: priority}}
  - A: end turn
  - expect: {active: C, A: {hand: 4}}
  - D: concede
  - A: concede
expect: {winner: C, ranks: [2, 4, 1, 3]}
---
game: riftbound
title: No unit goes to a battlefield where two other players have units
answer: An effect cannot choose it as a destination, so a combat stays between two.
proves: [CR-449, CR-466, "358.3", 411.1.b.3]
mode: ffa3
options: {bystanders: take_part}
position:
  A: {board: [{might: 3, at: West}]}
  B: {board: [{might: 3, at: West}]}
  C: {hand: [Ride the Wind], board: [{might: 3, as: rider}]}
steps:
  - C: play Ride the Wind on rider
  - now: {legal: [Choose East, Choose North, Cancel]}
---
game: riftbound
title: Teammates share their points and never a battlefield
answer: A teammate's unit is friendly all the same. The team wins together at 11.
proves: [CR-491, CR-449, CR-194]
mode: 2v2
position:
  phase: awaken
  A: {points: 9, hand: [En Garde], board: [{might: 1, at: West}, {might: 1, as: scout}]}
  C: {board: [{might: 1, at: East, as: ally}]}
steps:
  - expect: {A: {points: 10}, C: {points: 10}}
  - {A: move scout to East, refused: CR-449}
  - A: play En Garde on ally
  - A: move scout to North
expect: {winner: [A, C]}
---
game: riftbound
title: A battlefield that a teammate controlled as the turn began cannot be scored that turn
answer: It is excused from the test for the final point instead.
proves: [CR-491, CR-471, 491.8.b.1]
mode: 2v2
position:
  phase: awaken
  A: {hand: [Flash], board: [{might: 1, as: scout}]}
  C: {board: [{might: 1, at: East, as: ally}]}
steps:
  - A: play Flash on ally
  - A: move scout to East
expect: {A: {points: 0}, cards: {East: {is: controlled by A}}}
---
game: riftbound
title: The turn player can invite a teammate to play a spell in their main phase
answer: The guest plays at the host's timing, but no unit or gear.
proves: [CR-491]
mode: 2v2
position:
  C: {hand: [Progress Day, Pouty Poro]}
steps:
  - A: invite C
  - {C: play Pouty Poro, refused: CR-491}
  - C: play Progress Day
expect: {C: {hand: 5}, decision: A}
---
game: riftbound
title: Teammates concede together
answer: One player's concession ends the game for both.
proves: [CR-650, CR-491]
mode: 2v2
position: {}
steps:
  - D: concede
expect: {winner: [A, C], ended_by: concession}
---
game: riftbound
title: Teammates bring different legends and battlefields
answer: Opponents may have the same.
proves: [CR-491]
mode: 2v2
decks: {A: Viktor, B: Viktor, C: Viktor Tournament, D: Jinx}
expect: {deck_refused: [CR-491]}
---
game: riftbound
title: A leaver's pass does not stand in for another player's
answer: Everybody who is still playing must pass before the spell resolves.
proves: [CR-652, CR-340]
mode: ffa4
position:
  A: {hand: [Progress Day]}
steps:
  - A: play Progress Day
  - A: pass
  - B: pass
  - B: concede
  - C: pass
  - now: {chain: [Progress Day], D: {is: priority}}
variants:
  - title: Nor does it for focus
    position: {A: {board: [{might: 1, as: scout}]}}
    steps:
      - A: move scout to West
      - A: pass
      - B: pass
      - B: concede
      - C: pass
      - now: {phase: showdown, D: {is: focus}}
---
game: riftbound
title: An attacker who leaves after assigning combat damage deals none
answer: Their units are gone before it is dealt.
proves: [CR-652, CR-467]
mode: ffa3
position:
  A: {board: [{might: 3, at: West, as: left}, {might: 3, at: West, as: right}]}
  B: {board: [{might: 4, at: West, as: guard}]}
steps:
  - expect: {decision: B, events: [{type: damage_assigned, card: guard, amount: 6}]}
  - A: concede
expect: {B: {West: [guard]}, never: [damage_dealt]}
---
game: riftbound
title: An invited teammate cannot play a unit from facedown either
answer: The invitation is for spells and abilities. On a chain the unit is a Reaction like any other.
proves: [CR-491, CR-811]
mode: 2v2
position:
  C: {board: [{might: 1, at: West}], facedown: [Pakaa Cub]}
steps:
  - A: invite C
  - {C: play Pakaa Cub from facedown, refused: CR-491}
---
game: riftbound
title: Among three or four players the final point by conquering needs all three battlefields
answer: Two of them are not enough.
proves: [CR-473, CR-487]
mode: ffa3
position:
  battlefields: [{card: West, scored_by: [A]}]
  A: {points: 7, board: [{might: 1, at: West}, {might: 1, as: one}, {might: 1, as: two}]}
steps:
  - A: move one to East
  - expect: {A: {points: 7, hand: 1}, winner: none}
  - A: move two to North
expect: {winner: A}
variants:
  - {title: It is the same with four, mode: ffa4}
  - {title: And under Core Rules 1.5, options: {preset: core-1.5}}
---
game: riftbound
title: A bystander's trigger lies between the attacker's and the defender's, and its player gets priority on it
answer: In 2v2 the attacker's teammate has Mask of Foresight. Turn order alone would put it on top.
proves: [CR-466, CR-383]
mode: 2v2
position:
  A: {board: [Crackshot Corsair]}
  B: {board: [{card: "Ahri, Inquisitive", at: West}]}
  C: {board: [Mask of Foresight]}
steps:
  - A: move Crackshot Corsair to West
  - B: choose Crackshot Corsair
  - now: {chain: [Crackshot Corsair, Mask of Foresight, "Ahri, Inquisitive"]}
  - B: pass
  - C: pass
  - D: pass
  - A: pass
  - now: {chain: 2, C: {is: priority}}
---
game: riftbound
title: A player who leaves takes Aspirant's Climb along, and whoever has 8 points then wins
answer: The victory score falls back, and the next cleanup sees it.
proves: [CR-652, CR-194]
mode: ffa3
position:
  battlefields: [{card: Aspirant's Climb, owner: B}]
  C: {points: 8}
steps:
  - expect: {winner: none, victory: 9}
  - B: concede
expect: {winner: C, ended_by: points}
---
game: riftbound
title: An effect cannot choose a teammate's battlefield as a destination
answer: Teammates never have units at the same battlefield.
proves: [CR-449, CR-491]
mode: 2v2
position:
  A: {hand: [Ride the Wind], board: [{might: 2, as: rider}]}
  C: {board: [{might: 1, at: West}]}
steps:
  - {A: play Ride the Wind on rider to West, refused: CR-449}
---
game: riftbound
title: A leaver's focus goes to the next player
proves: [652.5.b.1]
options: {preset: core-1.5}
mode: ffa3
position:
  A: {board: [{might: 2, as: scout}]}
steps:
  - A: move scout to West
  - A: pass
  - B: concede
  - now: {decision: C, events: [{type: focus_gained, rule: 652.5.b.1}]}
expect: {A: {points: 1}}
