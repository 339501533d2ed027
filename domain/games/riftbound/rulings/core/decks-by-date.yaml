game: riftbound
title: A date brings its ban list
answer: The Dreaming Tree, a battlefield of the Kai'Sa deck, is banned from 2026-03-31.
proves: [TR-DATE, TR-BANS]
options: {as_of: 2026-03-31}
decks: {A: Kai'Sa, B: Viktor}
expect: {deck_refused: [TR-BANS]}
variants:
  - {title: The day before it plays, options: {as_of: 2026-03-30}, expect: {turn: 1}}
---
game: riftbound
title: An unchanged boxed deck keeps its banned cards in casual play
answer: The Jinx deck plays as it came in its box, though Scrapheap and three more of its cards are banned.
proves: [TR-BOXED]
options: {as_of: 2026-11-23}
decks: {A: Jinx, B: Viktor}
expect: {turn: 1}
variants:
  - {title: In a competition it is refused, options: {casual: false}, expect: {deck_refused: [TR-BANS]}}
---
game: riftbound
title: In competition a main deck has exactly 40 cards
answer: The Core Rules allow more, and the Tournament Rules do not. This deck has 41.
proves: [TR-402]
options: {as_of: 2026-11-23}
cards:
  - {name: Volunteer, kind: unit, might: 1, most_copies: 999}
decks:
  A: [1 Loose Cannon, "1 Jinx, Rebel", 40 Volunteer, 12 Fury Rune, 1 Void Gate, 1 Zaun Warrens, 1 Targon's Peak]
  B: Viktor
expect: {deck_refused: [TR-402]}
variants:
  - {title: Outside competition it plays, options: {exactly_40: false}, expect: {turn: 1}}
---
game: riftbound
title: The sideboard grew from 8 cards to 10
answer: A sideboard of 10 is legal from 2026-07-16.
proves: [TR-601]
options: {as_of: 2026-07-15}
cards:
  - {name: Volunteer, kind: unit, might: 1, most_copies: 999}
decks:
  A: [1 Loose Cannon, "1 Jinx, Rebel", 39 Volunteer, 12 Fury Rune, 1 Void Gate, 1 Zaun Warrens, 1 Targon's Peak,
      "Sideboard:", 10 Volunteer]
  B: Viktor
expect: {deck_refused: [TR-601]}
variants:
  - {title: A day later it plays, options: {as_of: 2026-07-16}, expect: {turn: 1}}
