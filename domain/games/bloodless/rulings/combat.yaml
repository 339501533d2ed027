game: bloodless
title: Both players' damage comes out of the one pool
proves: [BL-04, BL-09, BL-23, BL-43, BL-Q10]
position:
  A: {battlefield: [Slippery Frog]}
  B: {battlefield: [{card: Silkworm, lane: 2}]}
steps:
  - A: end turn
  - expect: {pool: 18}
  - B: end turn
expect:
  pool: 17
  events: [{type: player_damaged, seat: B, amount: 2}, {type: player_damaged, seat: A, amount: 1}]
---
game: bloodless
title: A's cards strike from lane 1 up
proves: [BL-24]
position: {A: {battlefield: [{card: Cat, lane: 4}, {card: Fyre, lane: 1}, {card: Silkworm, lane: 2}]}}
steps: [A: end turn]
expect:
  pool: 16
  events: [{type: struck, card: Fyre}, {type: struck, card: Silkworm}, {type: struck, card: Cat}]
---
game: bloodless
title: Damage to a card stays, and Defense does not reduce it
proves: [BL-02, BL-Q14, BL-Q18]
position:
  A: {battlefield: [Cat]}
  B: {battlefield: [3/5/0]}
steps:
  - A: end turn
  - B: end turn
  - expect: {cards: {3/5/0: {health: 2}}}
  - A: end turn
expect: {pool: 20, cards: {3/5/0: {health: 1, defense: 5}}}
---
game: bloodless
title: A card without Violence deals no damage, and earns no Blood
proves: [BL-Q7, BL-Q10, BL-Q17]
options: {blood_income: later_edition}
position: {A: {battlefield: [Broken Robot, Blood Flask]}}
steps: [A: end turn]
expect: {pool: 20, A: {blood: 0}, never: [struck, player_damaged]}
---
game: bloodless
title: A flask blocks and dies like any card
proves: [BL-Q11]
position:
  A: {battlefield: [Cat, Fyre]}
  B: {battlefield: [Blood Flask, Flask Of Ants]}
steps: [A: end turn]
expect: {pool: 19, B: {battlefield: [], field: [Blood Flask, Flask Of Ants], blood: 0}}
variants:
  - options: {blood_income: later_edition}
    expect: {pool: 19, A: {blood: 0}, B: {blood: 2}}
---
game: bloodless
title: In the later edition, each strike on an empty space gives 1 Blood
proves: [BL-Q7]
options: {blood_income: later_edition}
position: {A: {battlefield: [Fyre, Mantis]}}
steps: [A: end turn]
expect: {pool: 16, A: {blood: 3}}
variants:
  - {options: {blood_income: flasks_only}, expect: {pool: 16, A: {blood: 0}}}
---
game: bloodless
title: The deaths of Cult Initiate and Wall Of Living Rock never give Blood
proves: [BL-35, BL-Q7]
options: {blood_income: later_edition}
position:
  A: {battlefield: [3x 1/0/3]}
  B: {battlefield: [Cult Initiate, Wall Of Living Rock, Cat]}
steps: [A: end turn]
expect: {B: {field: 3, blood: 1}}
---
game: bloodless
title: Defense counts once against several hits on a dying card
proves: [BL-25, BL-27, BL-Q15]
position:
  A: {battlefield: [{violence: 2, sigils: [bifurcated_strike]}, 1/0/4]}
  B: {battlefield: [{card: 1/2/0, lane: 2}]}
steps: [A: end turn]
answer: The card ends at -5 with 2 Defense, so its player owes 3 in all.
expect: {pool: 17, events: [{type: player_damaged, times: 1}]}
variants:
  - title: A surplus is paid out on the first hit, and the second passes through in full
    options: {defense_surplus: heals}
    expect: {events: [{type: pool_changed, pool: 21}, {type: player_damaged, amount: 4, pool: 17}]}
---
game: bloodless
title: Defense does not wear out on a card that comes back from below 0
proves: [BL-Q14]
cards:
  - name: Medic
    violence: 1
    sigils: [{when: {moment: it_has_struck, do: [{boost: {amount: 2, stat: health, to: opposing_creatures}}]}}]
position:
  A: {battlefield: [1/0/2, Medic]}
  B: {battlefield: [1/1/0]}
steps: [A: end turn, B: end turn, A: end turn]
answer: Twice it falls to -1, and twice its Defense covers that. Only Medic's two strikes reach the pool.
expect: {pool: 18, cards: {1/1/0: {health: 1}}}
---
game: bloodless
title: When both sides strike, a dying card still strikes back, lane by lane
proves: [BL-25, BL-Q9]
options: {attackers: both}
position:
  A: {battlefield: [Fyre, Cat]}
  B: {battlefield: [Centipede]}
steps: [A: end turn]
expect:
  pool: 18
  A: {field: [Fyre]}
  B: {field: [Centipede]}
  events: [{type: struck, card: Fyre}, {type: struck, card: Centipede}, {type: struck, card: Cat}, card_killed]
---
game: bloodless
title: Overkill that Defense stops in full does not make its player the last one damaged
proves: [BL-32, BL-Q16, BL-Q17]
options: {attackers: both, lethal_check: after_combat}
position:
  pool: 1
  A: {battlefield: [Cat, 1/1/0]}
  B: {battlefield: [{card: 1/0/2, lane: 2}]}
steps: [A: end turn]
expect: {pool: 0, winner: A, A: {field: [1/1/0]}}
---
game: bloodless
title: A lethal hit ends the game before the deaths, unless the pool is checked after combat
proves: [BL-31, BL-Q16]
position:
  pool: 1
  A: {battlefield: [1/0/5]}
  B: {battlefield: [Fyre]}
steps: [A: end turn]
expect: {winner: A, pool: -3, B: {battlefield: [Fyre]}}
variants:
  - options: {lethal_check: after_combat}
    expect: {winner: A, pool: -3, B: {field: [Fyre]}}
---
game: bloodless
title: Checked after combat, a pool that has recovered does not end the game
proves: [BL-Q13, BL-Q16]
options: {lethal_check: after_combat, defense_surplus: heals}
position:
  pool: 1
  A: {battlefield: [Cat, 1/0/2]}
  B: {battlefield: [{card: 1/3/0, lane: 2}]}
steps: [A: end turn]
expect: {winner: none, pool: 2}
---
game: bloodless
title: Checked after combat, the pool waits for the sigils of every death
proves: [BL-Q16, BL-Q22]
options: {lethal_check: after_combat}
cards:
  - {name: Spite, sigils: [{when: {moment: it_is_killed, do: [{damage_player: 1}]}}]}
  - {name: Regret, sigils: [{when: {moment: it_is_killed, do: [{damage_player: {amount: 1, who: you}}]}}]}
position:
  pool: 1
  A: {battlefield: [2x Cat]}
  B: {battlefield: [Spite, Regret]}
steps: [A: end turn]
expect: {pool: -1, winner: A}
variants:
  - {options: {lethal_check: immediate}, expect: {pool: 0, winner: B}}
