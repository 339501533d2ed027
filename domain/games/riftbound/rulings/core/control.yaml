game: riftbound
title: A unit that changes control keeps its damage and buff, and dies to its owner's trash
answer: Possession makes no new object. The new controller gets the Deathknell.
proves: [CR-456, CR-429]
position:
  A: {hand: [Possession, Vengeance]}
  B: {board: [{card: Watchful Sentry, at: West, buffs: 1, damage: 1}]}
steps:
  - A: play Possession on Watchful Sentry
  - expect:
      A: {base: [Watchful Sentry]}
      cards: {Watchful Sentry: {buffs: 1, damage: 1}, West: {is: uncontrolled}}
      never: [unit_moved]
  - A: play Vengeance on Watchful Sentry
expect: {A: {hand: 1}, B: {trash: [Watchful Sentry], hand: 0}}
---
game: riftbound
title: Taking the only defender leaves the attacker to conquer without damage
answer: The unit is recalled to its new base, and loses its role in the next cleanup.
proves: [CR-466, CR-323]
position:
  A: {hand: [Possession], board: [{might: 1, as: raider}]}
  B: {board: [{card: Stalwart Poro, at: West}]}
steps:
  - A: move raider to West
  - A: play Possession on Stalwart Poro
  - A: pass
  - B: pass
  - now: {phase: combat, cards: {Stalwart Poro: {seat: A, place: base, might: 2, is_not: defender}}}
expect: {A: {points: 1}, never: [damage_dealt]}
---
game: riftbound
title: Equipment stays its controller's when the wearer is taken
answer: The unit keeps the bonus. When it leaves the board, the gear goes to its own controller's base.
proves: [CR-716]
position:
  A: {hand: [Possession, Retreat]}
  B: {board: [{might: 2, at: West, as: knight}, {card: Trinity Force, "on": knight}]}
steps:
  - A: play Possession on knight
  - expect: {cards: {knight: {seat: A, might: 4}, Trinity Force: {seat: B, attached_to: knight}}}
  - A: play Retreat on knight
expect: {B: {hand: [knight], base: [Trinity Force]}, A: {board: 0}}
---
game: riftbound
title: A spell that changes control judges friend and enemy from its new side
answer: After Mystic Reversal the unit that En Garde chose is no longer friendly, and is an illegal target.
proves: [CR-359]
position:
  A: {hand: [En Garde], board: [{might: 2, as: mine}]}
  B: {hand: [Mystic Reversal], board: [{might: 2, as: theirs}]}
steps:
  - A: play En Garde on mine
  - B: play Mystic Reversal on En Garde
  - B: decline
expect: {events: [target_lost], cards: {mine: {might: 2}, theirs: {might: 2}}}
---
game: riftbound
title: An emptied battlefield is lost only once the chain is gone
answer: Until then its controller can still play the card that lies facedown there, and so keep it.
proves: [CR-190, CR-811]
position:
  A: {hand: [Hextech Ray]}
  B: {board: [{card: Watchful Sentry, at: West}], facedown: [Pakaa Cub]}
steps:
  - A: play Hextech Ray on Watchful Sentry
  - A: pass
  - B: pass
  - now: {chain: [Watchful Sentry], B: {West: [Pakaa Cub]}, cards: {West: {is: controlled by B}}}
  - B: play Pakaa Cub from facedown
expect: {cards: {West: {is: controlled by B}}, never: [battlefield_lost]}
---
game: riftbound
title: Control is won only as the showdown ends
answer: A unit that is sent away before then conquers nothing.
proves: [CR-190, CR-341]
position:
  A: {board: [{might: 2, as: scout}]}
  B: {hand: [Gust]}
steps:
  - A: move scout to West
  - now: {phase: showdown, cards: {West: {is: [uncontrolled, contested by A]}}}
  - B: play Gust on scout
expect: {A: {points: 0}, cards: {West: {is: uncontrolled, is_not: contested by A}}}
---
game: riftbound
title: A unit that is dragged to an enemy battlefield attacks, whoever's turn it is
answer: Its controller contested the battlefield, so they have focus first, and can conquer on the opponent's turn.
proves: [CR-466, CR-471, CR-449]
position:
  A: {hand: [Charm], board: [{might: 1, at: West, as: guard}]}
  B: {board: [{might: 3, exhausted: true, as: brute}]}
steps:
  - A: play Charm on brute to West
expect: {events: ["B attacks, and A defends", B passes focus, A passes focus], B: {points: 1}, active: A}
---
game: riftbound
title: A standard move exhausts its units, and only Ganking goes from one battlefield to another
answer: Units from different places can go together.
proves: [CR-144, CR-810]
position:
  A: {board: [{might: 1, at: West, as: sentry}, {might: 1, keywords: [ganking], at: West, as: ganker}, {might: 1, as: scout}]}
steps:
  - {A: move sentry to East, refused: CR-810}
  - A: move ganker to East with scout
  - resolve
  - {A: move scout to base, refused: CR-144}
expect: {A: {East: [ganker, scout], points: 1}, events: [{type: showdown_began, times: 1}]}
---
game: riftbound
title: A recall is not a move
answer: Vilemaw's Lair stops Flash but not the recall of a beaten attacker, and Traveling Merchant triggers only on the way there.
proves: [CR-456, CR-002]
position:
  A: {hand: [Mega-Mech, Flash], board: [Traveling Merchant]}
  B: {board: [{might: 5, stunned: true, at: Vilemaw's Lair}]}
steps:
  - A: move Traveling Merchant to Vilemaw's Lair
  - resolve
  - A: choose Mega-Mech
  - A: play Flash on Traveling Merchant
expect: {events: [forbidden, recalled, {type: ability_triggered, times: 1}], A: {base: [Traveling Merchant]}}
---
game: riftbound
title: A stolen spell that targets an opponent loses that target if it is now its own controller
proves: [359.3.e.2, 359.3.f.4]
options: {preset: core-1.5}
position:
  A: {hand: [Sabotage]}
  B: {hand: [Mystic Reversal, Gust]}
steps:
  - A: play Sabotage
  - B: play Mystic Reversal on Sabotage
  - B: decline
expect: {B: {hand: [Gust]}, events: [target_lost], never: [cards_revealed]}
---
game: riftbound
title: A new choice for a stolen spell counts as its new controller's choosing
proves: ["754"]
options: {preset: core-1.5}
cards:
  - name: Tally
    kind: gear
    abilities:
      - activated:
          cost: {type: cost}
          timing: reaction
          do: [draw: {count: {this_turn: {deed: targeted, of: {every: [unit]}, by: you}}}]
position:
  A: {hand: [Cleave], board: [{might: 2, as: knight}]}
  B: {hand: [Mystic Reversal], board: [Tally, {might: 2, as: ogre}]}
steps:
  - A: play Cleave on knight
  - B: play Mystic Reversal on Cleave
  - B: accept, choose ogre
  - B: use Tally
expect: {B: {hand: 1}}
---
game: riftbound
title: When a battlefield has room for fewer facedown cards, its controller trashes the excess
answer: Bandle Tree leaves the game with its owner.
proves: [107.3.b.2]
options: {preset: core-1.5}
mode: ffa3
position:
  battlefields: [{card: Bandle Tree, owner: C}]
  A: {board: [{might: 2, at: Bandle Tree, as: guard}], facedown: [Block, Hidden Blade]}
steps:
  - C: concede
  - A: trash Block
expect: {A: {trash: [Block], facedown: [Hidden Blade]}}
