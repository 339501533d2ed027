game: riftbound
title: A game starts with legends and champions set out, a random first player, and four cards each
answer: In a duel both players draw on their first turn, and the second channels three runes.
proves: [CR-110, CR-487]
decks: {A: Jinx, B: Viktor}
rolls: [2]
steps:
  - now:
      decision: B
      A: {legend: [Loose Cannon], champion: ["Jinx, Demolitionist"], hand: 4, deck: 35, rune_deck: 12}
  - expect: {turn: 1, active: B, B: {hand: 5, runes: 2}}
  - B: end turn
expect: {A: {hand: 5, runes: 3}}
variants:
  - {title: The players can agree that B starts, options: {first_player: B}, rolls: [1]}
  - {title: Or that A does, options: {first_player: A}, steps: [], expect: {active: A, never: [die_rolled]}}
---
game: riftbound
title: A mulligan draws up to two new cards, and then recycles the old ones
answer: The cards that go back cannot be drawn again straight away, and the opponent does not see them.
proves: [CR-117, CR-417]
options: {first_player: A}
decks: {A: Jinx, B: Viktor}
draws: {A: [Gust, Magma Wurm, Rhasa the Sunderer, Scrapheap, Void Seeker, Raging Soul]}
steps:
  - A: mulligan Magma Wurm and Rhasa the Sunderer
  - now:
      A: {hand: [Gust, Scrapheap, Void Seeker, Raging Soul], deck: 35}
      events: [mulligan_taken, card_drawn, card_drawn, card_recycled, card_recycled]
---
game: riftbound
title: Among three players the first skips a draw, and the last channels one more rune
answer: Each supplies a battlefield.
proves: [CR-487]
mode: ffa3
options: {first_player: A}
decks: {A: Jinx, B: Lee Sin, C: Annie}
steps:
  - expect: {battlefields: 3, victory: 8, A: {hand: 4, runes: 2}}
  - A: end turn
  - expect: {B: {hand: 5, runes: 2}}
  - B: end turn
expect: {C: {hand: 5, runes: 3}}
---
game: riftbound
title: A deck keeps to its legend's domains and to three copies of a name
answer: It also needs 40 cards with its champion, 12 runes and 3 battlefields.
proves: [CR-103]
decks:
  A: ["Legend:", 1 Loose Cannon, "Champion:", "1 Jinx, Rebel", "Main Deck:", 4 Gust, 3 Defy]
  B: Viktor
expect: {deck_refused: [CR-103]}
---
game: riftbound
title: A deck holds one copy of a Unique card
answer: No Origins card is Unique, so this one is made up.
proves: [CR-825]
cards:
  - {name: Heirloom, kind: gear, printed_keywords: [Unique]}
decks:
  A: ["Legend:", 1 Loose Cannon, "Champion:", "1 Jinx, Rebel", "Main Deck:", 2 Heirloom]
  B: Viktor
expect: {deck_refused: [CR-103, CR-825]}
---
game: riftbound
title: Banned cards are refused only when bans are on
answer: The Jinx deck has Fight or Flight, Scrapheap and Reaver's Row.
proves: [TR-BANS]
options: {bans: true}
decks: {A: Jinx, B: Viktor}
expect: {deck_refused: [TR-BANS]}
variants:
  - {title: Without bans it plays, options: {bans: false}, expect: {turn: 1}}
---
game: riftbound
title: A sideboard can be no larger than the match allows
answer: The limit is 10 unless the option says otherwise. This deck's sideboard has 8 cards.
proves: [TR-601]
options: {sideboard: 7}
decks: {A: Kai'Sa, B: Viktor}
expect: {deck_refused: [TR-601]}
variants:
  - {title: At the usual limit it plays, options: {sideboard: 10}, expect: {turn: 1}}
---
game: riftbound
title: Between games a player swaps cards with the sideboard, and the loser says who starts
answer: Swaps are one for one and secret. Two won games take the match.
proves: [TR-403, TR-407, CR-488]
mode: match
decks: {A: Kai'Sa, B: Jinx}
steps:
  - A: choose Startipped Peak
  - B: choose Zaun Warrens
  - A: concede game
  - A: add Thermo Beam copy 1
  - A: remove Falling Star copy 1
  - A: start with B
  - A: choose The Dreaming Tree
  - now: {legal: [Choose Targon's Peak, Choose Reaver's Row]}
  - B: choose Targon's Peak
  - expect: {game_number: 2, turn: 1, active: B, A: {hand: 4, deck: 35}, hidden: {B: [Thermo Beam]}}
  - A: concede game
expect: {winner: B, games: [[B], [B]]}
---
game: riftbound
title: A card that has left the champion zone does not go back by itself
answer: The chosen champion is played from there like a card in hand, and dies to the trash like any other.
proves: [CR-354, CR-429]
position:
  A: {champion: ["Garen, Rugged"], hand: [Vengeance]}
steps:
  - A: play Garen
  - A: play Vengeance on Garen
expect: {A: {champion: 0, trash: ["Garen, Rugged", Vengeance]}}
---
game: riftbound
title: The preset core-1.5 sets every reading, and an option that is given overrides it
answer: Here Void Seeker still draws without its target, unless that one reading is put back.
proves: [CR-PRESET]
options: {preset: core-1.5}
position:
  A: {hand: [Void Seeker]}
  B: {hand: [Gust], board: [{might: 3, at: West, as: scout}]}
steps:
  - A: play Void Seeker on scout
  - B: play Gust on scout
expect: {A: {hand: 1}}
variants:
  - {title: With lost_targets put back it fizzles, options: {lost_targets: fizzles}, expect: {A: {hand: 0}}}
---
game: riftbound
title: Each step of setting up cites its own rule, and the mode's numbers are those of that mode
proves: ["111", "112", "114", "116", "117.1", "489.3", "489.5", "489.7"]
mode: ffa3
options: {first_player: A}
decks: {A: Jinx, B: Viktor, C: Lee Sin}
steps:
  - A: end turn
  - B: end turn
expect:
  events:
    - {type: table_laid, rule: "489.3"}
    - {type: card_set_out, rule: "111"}
    - {type: card_set_out, rule: "112"}
    - {type: battlefield_laid, rule: "489.5"}
    - {type: card_drawn, rule: "116"}
    - {type: mulligan_taken, rule: "117.1"}
    - {type: rune_channeled, rule: "489.7", times: 3}
