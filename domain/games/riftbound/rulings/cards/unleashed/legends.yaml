game: riftbound
title: Virtuoso banishes spells on which you spent 4 energy, and the fourth pays out
proves: ["398"]
options: {preset: core-1.5}
position:
  A: {legend: Virtuoso, hand: [4x Consult the Past], banishment: [Cleave], runes: [], pool: {energy: 16}}
steps:
  - {repeat: 3, steps: [A: play Consult the Past, A: accept, resolve]}
  - expect: {A: {banishment: 4, trash: 0, hand: 7, runes: 0}}
  - A: play Consult the Past
  - A: accept
expect: {A: {banishment: [Cleave], trash: 4, ready runes: 4, hand: 9}}
variants:
  - {title: declined, steps: [A: play Consult the Past, A: decline], expect: {A: {trash: 1}}}
  - title: a discount brings it under 4, and a unit or an opponent's spell never counts
    position: {A: {hand: [Consult the Past, Vanguard Sergeant], board: [{card: Eager Apprentice, at: West}]}, B: {hand: [Consult the Past]}}
    steps: [A: play Vanguard Sergeant, A: play Consult the Past, B: play Consult the Past]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Pridestalker gives any unit 1 might when you play a unit
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {legend: Pridestalker, hand: [Pouty Poro, Orb of Regret]}
  B: {hand: [Daring Poro], board: [{might: 1, as: foe}]}
steps: [A: play Pouty Poro, A: choose foe]
expect: {cards: {foe: {might: 2}}}
variants:
  - {title: gear, steps: [A: play Orb of Regret], expect: {never: [ability_triggered]}}
  - {title: an opponent's unit, position: {active: B}, steps: [B: play Daring Poro], expect: {never: [ability_triggered]}}
---
game: riftbound
title: Bloodharbor Ripper returns a friendly unit from a battlefield and makes an exhausted Gold
proves: [CR-179]
options: {preset: core-1.5}
position:
  A: {legend: Bloodharbor Ripper, board: [{might: 1, at: West, as: out}, {might: 2, as: home}], runes: [], pool: {energy: 1}}
  B: {board: [{might: 3, at: East, as: foe}]}
steps:
  - {A: use Bloodharbor Ripper on home, refused: CR-355}
  - {A: use Bloodharbor Ripper on foe, refused: CR-355}
  - A: use Bloodharbor Ripper on out
expect: {A: {hand: [out], energy: 0}, cards: {Gold: {is: exhausted}, Bloodharbor Ripper: {is: exhausted}}}
---
game: riftbound
title: Piltover Enforcer may exhaust to ready a unit when you conquer with 3 or more excess damage
proves: [CR-471]
options: {preset: core-1.5}
position:
  A: {legend: Piltover Enforcer, board: [{might: 5, as: raider}]}
  B: {board: [{might: 2, at: West}]}
steps: [A: move raider to West, A: accept]
expect: {cards: {raider: {is_not: exhausted}, Piltover Enforcer: {is: exhausted}}}
variants:
  - title: 2 excess damage
    position: {B: {board: [{might: 3, at: West}]}}
    steps: [A: move raider to West]
    expect: {A: {points: 1}, never: [ability_triggered]}
  - title: the defender conquers after your excess damage
    position: {A: {board: [{might: 9, damage: 8, as: brute}]}, B: {hand: [Ride the Wind, Thrill of the Hunt], board: [Watchful Sentry, Pouty Poro]}}
    steps:
      - A: move brute to West
      - B: play Ride the Wind on Watchful Sentry to West
      - B: pass
      - A: pass
      - A: pass
      - B: pass
      - B: play Thrill of the Hunt on Pouty Poro
      - B: choose West
    expect: {B: {points: 1}, events: [{type: ability_triggered, times: 1}]}
---
game: riftbound
title: Bashful Bloom makes a ready Sprite, for 1 less for each friendly Temporary unit
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {legend: Bashful Bloom, board: [{might: 1, keywords: [temporary]}, {might: 1}], runes: [], pool: {energy: 4}}
  B: {board: [{might: 2, keywords: [temporary]}]}
steps: [A: use Bashful Bloom]
expect: {A: {energy: 1}, cards: {Sprite: {is_not: exhausted}, Bashful Bloom: {is: exhausted}}}
variants:
  - title: Heimerdinger borrows the discount with the ability
    position: {A: {board: [{might: 1, keywords: [temporary]}, Heimerdinger Inventor]}}
    steps: [A: use Heimerdinger]
    expect: {A: {energy: 1, board: 3}}
---
game: riftbound
title: Wuju Master gives your units 1 might from 6 XP, and has them enter ready from 11
proves: [CR-824]
options: {preset: core-1.5}
position:
  A: {legend: Wuju Master, xp: 11, hand: [Pouty Poro]}
  B: {hand: [Daring Poro]}
steps: [A: play Pouty Poro]
expect: {cards: {Pouty Poro: {might: 3, is_not: exhausted}}}
variants:
  - {title: 10 XP, position: {A: {xp: 10}}, expect: {cards: {Pouty Poro: {might: 3, is: exhausted}}}}
  - {title: 6 XP, position: {A: {xp: 6}}, expect: {cards: {Pouty Poro: {might: 3}}}}
  - {title: 5 XP, position: {A: {xp: 5}}, expect: {cards: {Pouty Poro: {might: 2}}}}
  - title: an opponent's unit
    position: {active: B}
    steps: [B: play Daring Poro]
    expect: {cards: {Daring Poro: {might: 2, is: exhausted}}}
---
game: riftbound
title: Gloomist may exhaust to draw when you or a teammate hold
proves: [CR-471]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {legend: Gloomist, board: [{might: 1, at: West}]}
steps: [A: accept]
expect: {A: {hand: 2}, cards: {Gloomist: {is: exhausted}}}
variants:
  - title: a teammate holds
    mode: 2v2
    position: {active: C, A: {board: []}, C: {board: [{might: 1, at: West}]}}
    expect: {A: {hand: 1}}
  - title: an opponent holds
    position: {active: B, B: {board: [{might: 1, at: East}]}}
    steps: [resolve]
    expect: {B: {points: 1}, never: [ability_triggered]}
---
game: riftbound
title: Green Father may exhaust to replace a battlefield that you score with Brush, which stays yours and scored
proves: ["439.1"]
options: {preset: core-1.5}
position:
  battlefields: [West, Trifarian War Camp]
  A: {legend: Green Father, board: [{might: 2, as: scout}]}
steps: [A: move scout to Trifarian War Camp, A: accept]
expect: {A: {points: 1}, cards: {scout: {might: 2, place: Brush}, Brush: {is: [controlled by A, scored by A]}, Green Father: {is: exhausted}}}
variants:
  - title: holding
    position: {phase: awaken, A: {board: [{might: 2, at: Trifarian War Camp, as: scout}]}}
    steps: [A: accept]
  - title: an opponent's conquer
    position: {active: B, B: {board: [{might: 1, as: foe}]}}
    steps: [B: move foe to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Green Father leaves the replaced battlefield's trigger its target
proves: [439.1.a]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {legend: Green Father, board: [{might: 2, at: Navori Fighting Pit, as: scout}]}
steps: [A: stack Navori Fighting Pit, A: accept]
expect: {cards: {scout: {place: Brush, is: buffed}}}
---
game: riftbound
title: Scorn of the Moon adds 1 energy that is spent only in showdowns
proves: [CR-430]
options: {preset: core-1.5}
position:
  A: {legend: Scorn of the Moon, hand: [Cleave], board: [{might: 1, as: scout}], runes: []}
steps: [{A: play Cleave on scout, refused: CR-357}, A: move scout to West, A: play Cleave on scout]
expect: {A: {trash: [Cleave]}, cards: {Scorn of the Moon: {is: exhausted}}}
---
game: riftbound
title: Deceiver discards and exhausts to copy another unit where you score, cost and all
proves: [185.3.a.2]
options: {preset: core-1.5}
position:
  A: {legend: Deceiver, hand: [Cleave, Atakhan], board: [Vanguard Sergeant, {might: 1, as: home}], runes: [], pool: {energy: 6, order: 3}}
  B: {hand: [Charm]}
steps:
  - A: move Vanguard Sergeant to West
  - A: accept
  - A: choose Cleave
  - expect: {A: {trash: [Cleave]}, cards: {Reflection: {might: 4, place: West, is: Temporary, is_not: exhausted}, Deceiver: {is: exhausted}}}
  - A: play Atakhan with the extra cost
  - A: choose Reflection
expect: {A: {energy: 0, West: [Vanguard Sergeant]}}
variants:
  - title: on a hold, the copy lasts until your next turn begins
    position: {phase: awaken, A: {hand: [Cleave], board: [{card: Vanguard Sergeant, at: West}]}}
    steps: [A: accept, {expect: {A: {West: 2}}}, A: end turn, B: end turn, A: decline]
    expect: {A: {West: [Vanguard Sergeant]}}
  - title: with nothing to discard
    position: {A: {hand: []}}
    steps: [A: move Vanguard Sergeant to West]
    expect: {A: {West: 1}}
  - title: an opponent's conquer
    position: {active: B, B: {board: [{might: 1, as: foe}]}}
    steps: [B: move foe to West]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Voidreaver gains 1 XP for a combat that you win
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {legend: Voidreaver, board: [{might: 2, as: raider}]}
  B: {board: [{might: 1, at: West}]}
steps: [A: move raider to West]
expect: {A: {xp: 1}}
variants:
  - {title: a lost combat, position: {B: {board: [{might: 3, at: West}]}}, expect: {A: {xp: 0}}}
  - {title: a conquer with no combat, position: {B: {board: []}}, expect: {A: {xp: 0, points: 1}}}
---
game: riftbound
title: Voidreaver spends 1 XP to buff, or 2 to bring an exhausted friendly unit home
proves: [CR-728]
options: {preset: core-1.5}
position:
  A: {legend: Voidreaver, xp: 2, board: [{might: 1, at: West, exhausted: true, as: tired}, {might: 2, at: West, as: fresh}, {might: 3, exhausted: true, as: home}]}
  B: {board: [{might: 4, at: East, exhausted: true, as: foe}]}
steps:
  - {A: use Voidreaver move on fresh, refused: CR-355}
  - {A: use Voidreaver move on home, refused: CR-355}
  - {A: use Voidreaver move on foe, refused: CR-355}
  - A: use Voidreaver move on tired
expect: {A: {xp: 0}, cards: {tired: {place: base}, Voidreaver: {is: exhausted}}}
variants:
  - title: the buff
    steps: [A: use Voidreaver buff on foe]
    expect: {A: {xp: 1}, cards: {foe: {is: buffed}, Voidreaver: {is: exhausted}}}
---
game: riftbound
title: Keeper of the Hammer gains 1 XP when you hold, and spends 3 to draw
proves: [CR-728]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {legend: Keeper of the Hammer, xp: 2, board: [{might: 1, at: West}]}
steps: [{expect: {A: {xp: 3, hand: 1}}}, A: use Keeper of the Hammer]
expect: {A: {xp: 0, hand: 2}, cards: {Keeper of the Hammer: {is: exhausted}}}
variants:
  - title: an opponent holds
    position: {active: B, B: {board: [{might: 1, at: East}]}}
    steps: [resolve]
    expect: {A: {xp: 2}, B: {points: 1}}
---
game: riftbound
title: Virtuoso counts a Repeat cost as energy spent
proves: [CR-820]
options: {preset: core-1.5}
position:
  A: {legend: Virtuoso, hand: [Curtain Call], board: [{card: Eager Apprentice, at: West}]}
steps: [A: play Curtain Call, A: repeat, A: choose draw, A: choose weaken, A: accept]
expect: {A: {banishment: [Curtain Call]}}
variants:
  - {title: unrepeated it costs 3, steps: [A: play Curtain Call, A: choose draw], expect: {A: {trash: [Curtain Call]}, never: [ability_triggered]}}
---
game: riftbound
title: Piltover Enforcer counts excess damage that you assigned as the defender, if you then conquer
proves: [467.2.c.4]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: scout}]}
  B: {legend: Piltover Enforcer, hand: [Ride the Wind], board: [{might: 4, as: guard}, {might: 1, exhausted: true, as: page}]}
steps: [A: move scout to West, B: play Ride the Wind on guard to West, B: accept, B: choose page]
expect: {B: {points: 1}, cards: {page: {is_not: exhausted}}}
---
game: riftbound
title: Virtuoso cannot banish a spell that has been recycled
proves: [391.3.a, 359.3.e.4]
options: {preset: core-1.5}
position:
  A: {legend: Virtuoso, points: 5, trash: [Rocket Barrage], board: [Kai'Sa Evolutionary], deck: [Gust], deck_size: 1}
  B: {board: [{might: 9, as: ogre}]}
steps:
  - A: move Kai'Sa to West
  - A: accept
  - A: repeat
  - A: accept
expect: {A: {banishment: 0, deck: [Gust, Rocket Barrage]}, cards: {ogre: {damage: 8}}}
