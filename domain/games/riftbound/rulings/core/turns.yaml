game: riftbound
title: A Temporary unit dies before it can hold
answer: Its trigger resolves as the beginning phase starts, and the emptied battlefield is lost.
proves: [CR-816, CR-315, CR-471]
position:
  phase: awaken
  A: {board: [{card: Sprite, at: West}, {might: 1, at: East}], runes: []}
expect: {A: {points: 1, West: 0, runes: 2, hand: 1}}
---
game: riftbound
title: With no deck and no trash, burning out repeats until the opponent wins
answer: Each repeat gives another point, and the card is never drawn.
proves: [CR-432, 432.3.c]
position:
  phase: awaken
  A: {deck_size: 0}
expect: {winner: B, B: {points: 8}}
---
game: riftbound
title: The card for a denied final point is drawn before the conquer's triggers resolve
answer: The battlefield is still conquered, so Zaun Warrens triggers, and takes that card.
proves: [CR-473]
position:
  battlefields: [Zaun Warrens]
  A: {points: 7, board: [{might: 1, as: scout}], deck: [Cleave, Gust]}
steps:
  - A: move scout to Zaun Warrens
expect: {A: {points: 7, trash: [Cleave], hand: [Gust]}}
---
game: riftbound
title: A turn readies, holds, channels two runes and draws, in that order
answer: A rune deck that runs short gives what it has, with no penalty.
proves: [CR-315]
position:
  phase: awaken
  A: {board: [{might: 1, at: West, exhausted: true}], runes: [{card: Fury Rune, exhausted: true}], rune_deck_size: 1}
expect:
  events: [cards_readied, battlefield_held, rune_channeled, card_drawn]
  A: {ready runes: 2, hand: 1, points: 1}
  B: {points: 0}
---
game: riftbound
title: At the end of the turn units heal before its effects end
answer: A unit that lives only by this turn's bonus survives losing it.
proves: [CR-317]
position:
  A: {board: [{might: 1, bonus: 3, damage: 3, stunned: true, as: scout}]}
steps:
  - A: end turn
expect: {events: [units_healed, effects_expired], cards: {scout: {place: base, might: 1, damage: 0, is_not: stunned}}}
---
game: riftbound
title: Floated energy waits in the pool until the turn ends
answer: It outlasts a chain, and the next cost takes it first.
proves: [CR-167, CR-164]
position:
  A: {hand: [Cleave], board: [{might: 1, as: scout}], runes: [3x Fury Rune]}
steps:
  - {repeat: 2, steps: [A: exhaust Fury Rune]}
  - A: play Cleave on scout
  - expect: {A: {energy: 1, ready runes: 1}}
  - A: end turn
expect: {A: {energy: 0}}
---
game: riftbound
title: Energy floated in the beginning phase is gone by the main phase
answer: Pools empty as the main phase starts.
proves: [CR-167]
position:
  phase: awaken
  A: {board: [Sprite], runes: [Fury Rune]}
steps:
  - A: exhaust Fury Rune
  - now: {phase: beginning, A: {energy: 1}}
expect: {phase: main, A: {energy: 0, ready runes: 2}}
---
game: riftbound
title: Burning out shuffles the trash into the deck and gives an opponent of your choice a point
answer: The rest of the draw then goes on.
proves: [CR-432, 432.2.d]
mode: ffa3
position:
  A: {hand: [Consult the Past], deck: [Gust], deck_size: 1, trash: [2x Cleave]}
steps:
  - A: play Consult the Past
  - A: give the point to C
expect: {A: {hand: [Gust, Cleave], deck: 1, trash: [Consult the Past]}, B: {points: 0}, C: {points: 1}}
---
game: riftbound
title: Looking at more cards than the deck holds is no burn out
answer: Stacked Deck makes do with what is there.
proves: [CR-432, CR-002]
position:
  A: {hand: [Stacked Deck], deck: [Gust], deck_size: 1}
steps:
  - A: play Stacked Deck
expect: {A: {hand: [Gust], deck: 0}, B: {points: 0}, never: [burned_out]}
---
game: riftbound
title: An extra turn comes straight after this one, and the usual order then goes on
answer: It is a whole turn, with its own holding.
proves: [CR-734]
position:
  A: {hand: [Time Warp], board: [{might: 1, at: West}]}
steps:
  - A: play Time Warp
  - A: end turn
  - expect: {turn: 4, active: A, A: {points: 1}}
  - A: end turn
expect: {turn: 5, active: B}
---
game: riftbound
title: A loop that nobody can stop is cut off as a draw
answer: This made-up gear replaces a death with more damage, so every cleanup finds the unit dying again.
proves: [JC-06]
cards:
  - name: Echo
    kind: gear
    abilities:
      - {type: instead, of: {type: every, words: [unit]}, do: [{type: deal, amount: 1, to: that}]}
position:
  A: {hand: [Hextech Ray], board: [Echo]}
  B: {board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Hextech Ray on scout
expect: {winner: draw, ended_by: endless}
---
game: riftbound
title: Of two extra turns, the one gained last comes first
answer: B takes A's Time Warp with Mystic Reversal, after A has resolved another.
proves: [CR-734, "738"]
position:
  extra_turns: [A]
  A: {hand: [Time Warp]}
  B: {hand: [Mystic Reversal]}
steps:
  - A: play Time Warp
  - B: play Mystic Reversal on Time Warp
  - A: end turn
  - expect: {active: B}
  - B: end turn
  - expect: {active: A}
  - A: end turn
expect: {active: B, turn: 6}
---
game: riftbound
title: A unit that is played as the turn ends can still fight, and conquer
answer: Dazzling Aurora brings Deadbloom Predator to an enemy battlefield, and the combat comes before the turn's effects end.
proves: [CR-317, CR-323]
position:
  A: {board: [Dazzling Aurora], deck: [Deadbloom Predator]}
  B: {board: [{might: 2, at: West, as: guard}]}
steps:
  - A: end turn
  - A: choose West
expect: {events: [combat_began, A conquers West, turn_passed], active: B, A: {points: 1}, B: {trash: [guard]}}
