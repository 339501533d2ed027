game: riftbound
title: Blossoming Dreamroot draws when you win a combat at its battlefield
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {board: [{card: Blossoming Dreamroot, at: West}, {might: 3, as: one}, {might: 3, as: two}]}
  B: {board: [{might: 1, at: West, as: near}, {might: 1, at: East, as: far}]}
steps:
  - A: move one to East
  - expect: {A: {hand: 0}}
  - A: move two to West
expect: {A: {hand: 1}}
variants:
  - title: not when the opponent wins there
    position:
      B: {board: [{might: 9, at: West, as: giant}]}
    steps:
      - A: move one to West
    expect: {A: {hand: 0}, B: {hand: 0}}
---
game: riftbound
title: Consult the Heavens gives Shield 2 for the turn, and predicts
proves: [CR-437]
options: {preset: core-1.5}
position:
  A: {hand: [Consult the Heavens], board: [{might: 2, as: scout}], deck: [Cleave, Gust], deck_size: 2}
steps:
  - A: play Consult the Heavens on scout
  - A: recycle Cleave
expect: {cards: {scout: {might: 2, is: [Shield 2]}}, A: {deck: [Gust, Cleave]}}
---
game: riftbound
title: Entrenched Boar may enter ready, and then cannot move this turn
proves: [CR-369]
options: {preset: core-1.5}
position:
  A: {hand: [Entrenched Boar, Daring Poro], board: [{might: 1, as: scout}]}
steps:
  - A: play Entrenched Boar
  - A: accept
  - expect: {cards: {Entrenched Boar: {is_not: [exhausted]}}}
  - {A: move Entrenched Boar to West, refused: true}
  - A: move scout to East
  - A: play Daring Poro
  - expect: {cards: {Daring Poro: {is: [exhausted]}}}
  - A: end turn
  - B: end turn
  - A: move Entrenched Boar to West
expect: {A: {West: [Entrenched Boar]}}
variants:
  - title: if it enters exhausted, it can be moved
    position:
      A: {hand: [Entrenched Boar, Ride the Wind]}
    steps:
      - A: play Entrenched Boar
      - A: decline
      - expect: {cards: {Entrenched Boar: {is: [exhausted]}}}
      - A: play Ride the Wind on Entrenched Boar to West
    expect: {A: {West: [Entrenched Boar]}}
---
game: riftbound
title: Iridescent Avian buffs a unit, or gives 2 might to one that has a buff
proves: [CR-701]
options: {preset: core-1.5}
position:
  A: {board: [Iridescent Avian, {might: 2, as: plain}, {might: 2, buffs: 1, as: proud}]}
steps:
  - A: use Iridescent Avian on plain
expect: {cards: {plain: {might: 3, buffs: 1}, Iridescent Avian: {is: [exhausted]}}}
variants:
  - title: already buffed
    steps:
      - A: use Iridescent Avian on proud
    expect: {cards: {proud: {might: 5, buffs: 1}}}
---
game: riftbound
title: Ki Burst stuns a unit, and must be paid for by exhausting a friendly one
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [2x Ki Burst], board: [{might: 2, as: scout}, {might: 2, exhausted: true, as: tired}]}
  B: {board: [{might: 2, as: guard}]}
steps:
  - A: play Ki Burst on guard
  - expect: {cards: {guard: {is: [stunned]}, scout: {is: [exhausted]}}}
  - {A: play Ki Burst on tired, refused: true}
---
game: riftbound
title: Life from Stone draws and channels, and must be paid for by exhausting a friendly unit
proves: [CR-356]
options: {preset: core-1.5}
position:
  A: {hand: [2x Life from Stone], board: [{might: 2, as: scout}, {might: 2, exhausted: true, as: tired}], runes: [2x Calm Rune]}
  B: {board: [{might: 2, as: guard}]}
steps:
  - A: play Life from Stone
  - expect: {A: {hand: 2, runes: 3, ready runes: 1}, cards: {scout: {is: [exhausted]}}}
  - {A: play Life from Stone, refused: true}
---
game: riftbound
title: Sanctum Conservator readies when you play a card that costs 7 energy or more
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Playful Phantom, Mega-Mech], board: [{card: Sanctum Conservator, exhausted: true, as: mine}]}
  B: {board: [{card: Sanctum Conservator, exhausted: true, as: theirs}]}
steps:
  - A: play Playful Phantom
  - expect: {cards: {mine: {is: [exhausted]}}}
  - A: play Mega-Mech
expect: {cards: {mine: {is_not: [exhausted]}, theirs: {is: [exhausted]}}}
---
game: riftbound
title: Stoic Ferryman, played to a battlefield, may send another of your units there to base
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Stoic Ferryman], board: [{might: 1, at: West, as: scout}, {might: 1, at: East, as: far}, {might: 1, as: homebody}]}
steps:
  - A: play Stoic Ferryman to West
  - A: accept
expect: {A: {West: [Stoic Ferryman], base: [scout, homebody]}}
variants:
  - title: played to base, it does nothing
    steps:
      - A: play Stoic Ferryman
    expect: {never: [ability_triggered]}
  - title: an enemy there is no choice
    position:
      A: {hand: [Stoic Ferryman, Last Caress], board: []}
      B: {board: [{might: 1, at: West, stunned: true, as: guard}]}
    steps:
      - A: play Last Caress
      - A: play Stoic Ferryman to West
    expect: {B: {trash: [guard]}}
---
game: riftbound
title: Battle Preparations gives 2 might, and readies up to two runes if a gear was shown off
proves: [CR-832]
options: {preset: core-1.5}
position:
  A: {hand: [Battle Preparations], board: [{might: 1, as: scout}, Orb of Regret], runes: [{card: Calm Rune, exhausted: true, as: first}, {card: Mind Rune, exhausted: true, as: second}], pool: {energy: 2}}
  B: {board: [Vanguard Helm], runes: []}
steps:
  - A: play Battle Preparations on scout and first and second, pay
  - now: {legal: [Choose Orb of Regret, Done]}
  - A: choose Orb of Regret
expect: {cards: {scout: {might: 3}}, A: {ready runes: 2}}
variants:
  - title: with nothing shown off
    steps:
      - A: play Battle Preparations on scout and first and second
      - A: done
    expect: {cards: {scout: {might: 3}}, A: {ready runes: 0}}
  - title: from hand, and for no rune
    position:
      A: {hand: [Battle Preparations, Iron Ballista], board: [{might: 1, as: scout}]}
    steps:
      - A: play Battle Preparations on scout
      - A: done
      - A: choose Iron Ballista
    expect: {cards: {scout: {might: 3}}, A: {ready runes: 0, hand: 1}}
---
game: riftbound
title: "Command: Attack moves a friendly Deploy gear to a battlefield, or finds a gear among your top five cards"
proves: [830.1.b.2]
options: {preset: core-1.5}
position:
  A: {hand: ["Command: Attack"], board: [{card: Bushwhack Trap, at: West}, Orb of Regret], deck: [Cleave, Gust, Flash, Charm, Vanguard Helm, Iron Ballista], deck_size: 6}
  B: {board: [{card: Banner of Conquest, at: West}]}
steps:
  - A: play Command Attack
  - A: choose move
expect: {cards: {Bushwhack Trap: {place: East}}}
variants:
  - title: the other mode
    steps:
      - A: play Command Attack
      - A: choose look
      - expect: {legal: [Choose Vanguard Helm, Done]}
      - A: choose Vanguard Helm
    expect: {A: {hand: [Vanguard Helm], deck: 5}, hidden: {B: [Cleave]}, events: [cards_revealed, {type: card_recycled, times: 4}]}
---
game: riftbound
title: Hunker Down readies a friendly unit and draws, but the unit cannot move this turn
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Hunker Down], board: [{might: 1, exhausted: true, as: scout}, {might: 1, as: other}]}
  B: {board: [{might: 1, exhausted: true, as: guard}]}
steps:
  - {A: play Hunker Down on guard, refused: true}
  - A: play Hunker Down on scout
  - expect: {cards: {scout: {is_not: [exhausted]}}, A: {hand: 1}}
  - {A: move scout to West, refused: true}
  - A: move other to West
---
game: riftbound
title: Invigorating Bloom gives a friend 3 might, and draws by exhausting a friendly Mighty unit
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Invigorating Bloom], board: [{might: 2, as: scout}, {might: 4, as: small}, {might: 5, exhausted: true, as: tired}]}
  B: {board: [{might: 5, as: guard}]}
steps:
  - A: play Invigorating Bloom
  - {A: choose guard, refused: true}
  - A: choose scout
  - A: use Invigorating Bloom
expect: {A: {hand: 1}, cards: {scout: {might: 5, is: [exhausted]}, Invigorating Bloom: {is: [exhausted]}}}
---
game: riftbound
title: Storm Raptor draws when a stunned enemy dies at its location
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Flurry of Blades], board: [{card: Storm Raptor, at: West}, {might: 1, at: West, stunned: true, as: friend}]}
  B: {board: [{might: 1, at: West, stunned: true, as: dazed}, {might: 1, at: West, as: alert}, {might: 1, at: East, stunned: true, as: far}]}
steps:
  - A: play Flurry of Blades
expect: {A: {hand: 1, trash: 2}, B: {trash: 3}}
---
game: riftbound
title: Watchful Curator gives Deflect to your gear alone
proves: [CR-809]
options: {preset: core-1.5}
position:
  A: {board: [Watchful Curator, Orb of Regret]}
  B: {board: [Vanguard Helm]}
expect: {cards: {Orb of Regret: {is: [Deflect]}, Vanguard Helm: {is_not: [Deflect]}, Watchful Curator: {is_not: [Deflect]}}}
---
game: riftbound
title: Ahri, Confident grows whenever you reduce the might of an enemy at her location
proves: [CR-831]
options: {preset: core-1.5}
position:
  A: {hand: [], board: [Ahri Confident]}
  B: {board: [{might: 5, at: West, as: guard}]}
steps:
  - A: move Ahri Confident to West
expect: {cards: {Ahri Confident: {might: 5}}, B: {trash: [guard]}}
variants:
  - title: not a friend's, an enemy's elsewhere, one that is at its floor, or by an opponent's doing
    position:
      battlefields: [{card: West, attacker: B}]
      A: {hand: [3x Stupefy], board: [{card: Ahri Confident, at: West}, {might: 3, at: West, as: friend}]}
      B: {hand: [Stupefy], board: [{might: 3, at: West, stunned: true, as: near}, {might: 1, at: West, stunned: true, as: tiny}, {might: 3, as: far}]}
    steps:
      - B: play Stupefy on near
      - A: play Stupefy on far
      - A: play Stupefy on friend
      - A: play Stupefy on tiny
    expect: {cards: {Ahri Confident: {might: 4}}}
  - title: a passive ability of yours counts as it starts to take might
    position:
      A: {hand: [Rune Prison], board: [{card: Ahri Confident, at: West}, {card: Leona Zealot, at: West}]}
      B: {hand: [Discipline], board: [{might: 3, at: West, as: near}]}
      battlefields: [{card: West, attacker: B}]
    steps:
      - A: play Rune Prison on near
      - resolve
    expect: {cards: {Ahri Confident: {might: 5}}}
  - title: as when an enemy at the floor is given might, and not when it was losing some already
    position:
      A: {hand: [], board: [{card: Ahri Confident, at: West}, {card: Leona Zealot, at: West}]}
      B: {hand: [2x Discipline], board: [{might: 1, at: West, stunned: true, as: tiny}]}
      battlefields: [{card: West, attacker: B}]
    steps:
      - B: play Discipline on tiny
      - B: play Discipline on tiny
    expect: {cards: {Ahri Confident: {might: 5}}}
---
game: riftbound
title: Ephemeral Ward gives your units 2 might until you play a unit
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {hand: [Daring Poro], board: [{card: Ephemeral Ward, as: mine}, {might: 1, as: scout}]}
  B: {board: [{card: Ephemeral Ward, as: theirs}, {might: 1, as: guard}]}
steps:
  - expect: {cards: {scout: {might: 3}, guard: {might: 3}}}
  - A: play Daring Poro
expect: {cards: {scout: {might: 1}, guard: {might: 3}}, A: {trash: [mine]}}
---
game: riftbound
title: Heartening Soul readies a friendly legend, which can then exhaust to give 3 might
proves: [CR-479]
options: {preset: core-1.5}
position:
  A: {hand: [Heartening Soul], legend: {card: The Exile, exhausted: true}}
  B: {legend: {card: Loose Cannon, exhausted: true}}
steps:
  - A: play Heartening Soul
  - A: use The Exile on Heartening Soul
  - expect: {cards: {Heartening Soul: {might: 10}, The Exile: {is: [exhausted]}}}
  - A: end turn
  - expect: {legal: [Play Mega-Mech to base, Exhaust Body Rune, End the turn]}
---
game: riftbound
title: Hush counters a spell that costs 2 power or more
proves: [CR-426]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance, Hextech Ray]}
  B: {hand: [Hush], board: [{might: 9, at: West, as: guard}]}
steps:
  - A: play Hextech Ray on guard
  - {B: play Hush on Hextech Ray, refused: true}
  - resolve
  - A: play Vengeance on guard
  - B: play Hush on Vengeance
expect: {B: {West: [guard]}}
---
game: riftbound
title: Orianna, Exquisite deals combat damage only with a friendly gear at her location
proves: [CR-467]
options: {preset: core-1.5}
position:
  A: {board: [Orianna Exquisite, {card: Bushwhack Trap, at: West}, Orb of Regret]}
  B: {board: [{might: 3, at: West, as: near}, {might: 3, at: East, as: far}, {card: Banner of Conquest, at: East}]}
steps:
  - A: move Orianna Exquisite to West
expect: {B: {trash: [near]}}
variants:
  - title: an enemy's gear does not do
    steps:
      - A: move Orianna Exquisite to East
    expect: {B: {trash: 0}}
---
game: riftbound
title: Riven, Broken Blade takes a different mode each time that she is exhausted in a turn, even as a cost
proves: [355.3]
options: {preset: core-1.5}
position:
  A: {hand: [Ki Burst], board: [{card: Riven Broken Blade, buffs: 1, as: riven}]}
  B: {board: [{might: 3, as: guard}]}
steps:
  - A: move riven to West
  - A: choose ready
  - expect: {cards: {riven: {buffs: 0, is_not: [exhausted]}}}
  - A: play Ki Burst on guard
  - {A: choose ready, refused: true}
  - A: choose buff
expect: {cards: {riven: {buffs: 1, is: [exhausted]}}}
variants:
  - title: her buff pays for a stun
    steps:
      - A: move riven to West
      - A: choose stun
    expect: {cards: {riven: {buffs: 0}, guard: {is: [stunned]}}}
  - title: with no buff she stuns nobody
    position:
      A: {board: [{card: Riven Broken Blade, as: riven}]}
    steps:
      - A: move riven to West
      - A: choose stun
    expect: {cards: {guard: {is_not: [stunned]}}}
  - title: nor does she ready
    position:
      A: {board: [{card: Riven Broken Blade, as: riven}]}
    steps:
      - A: move riven to West
      - A: choose ready
    expect: {cards: {riven: {is: [exhausted]}}}
---
game: riftbound
title: Hunting Blind may pull an enemy to its battlefield, where friendly units have Shield 2
proves: [CR-830]
options: {preset: core-1.5}
position:
  A: {hand: [Hunting Blind], board: [{might: 2, at: West, as: keeper}, {might: 1, as: homebody}]}
  B: {board: [{might: 3, as: raider}]}
steps:
  - A: play Hunting Blind to West
  - A: accept
expect: {B: {trash: [raider]}, A: {trash: 0}, cards: {keeper: {is: [Shield 2]}, homebody: {is_not: [Shield 2]}}}
variants:
  - title: an enemy there gets no Shield
    position:
      A: {board: []}
    steps:
      - A: play Hunting Blind to West
      - A: accept
    expect: {cards: {raider: {place: West, is_not: [Shield 2]}}}
---
game: riftbound
title: K'Sante, Dauntless doubles the Shield of one of your units at his battlefield when he attacks or defends
proves: [433.1]
options: {preset: core-1.5}
position:
  A: {board: [{might: 1, as: raider}]}
  B: {board: [{card: K'Sante Dauntless, at: West}, {card: Stoic Ferryman, at: West}, {might: 1, as: homebody}]}
steps:
  - A: move raider to West
  - {B: choose raider, refused: true}
  - {B: choose homebody, refused: true}
  - B: choose Stoic Ferryman
expect: {cards: {Stoic Ferryman: {is: [Shield 6]}}}
variants:
  - title: as he attacks
    position:
      A: {board: [K'Sante Dauntless]}
      B: {board: [{might: 1, at: West, as: weakling}]}
    steps:
      - A: move K'Sante Dauntless to West
    expect: {cards: {K'Sante Dauntless: {is: [Shield 2]}}}
---
game: riftbound
title: Resplendent Rostrum draws and channels, and being exhausted gives a friend 3 might
proves: [CR-383]
options: {preset: core-1.5}
position:
  A: {board: [Resplendent Rostrum, {might: 1, as: scout}], runes: []}
  B: {board: [{might: 1, as: guard}]}
steps:
  - A: use Resplendent Rostrum
expect: {A: {hand: 1, runes: 1, ready runes: 0}, cards: {scout: {might: 4}, guard: {might: 1}}}
