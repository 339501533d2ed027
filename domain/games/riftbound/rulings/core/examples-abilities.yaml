game: riftbound
title: A passive ability with a condition applies exactly while that holds
proves: ["364.1", 364.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Vayne Hunter], board: [Wielder of Water]}
  B: {board: [{might: 1, at: West, as: guard}]}
steps:
  - A: play Vayne Hunter
  - now: {cards: {Wielder of Water: {might: 2}}}
  - A: move Wielder of Water to West
  - A: pass
  - now: {cards: {Wielder of Water: {might: 4}, Vayne Hunter: {is_not: exhausted}}}
expect: {cards: {Wielder of Water: {might: 2}}}
---
game: riftbound
title: A limit on when a card is played works from the hand
proves: ["366.1"]
options: {preset: core-1.5}
cards:
  - {name: Riposte Drill, kind: spell, keywords: [reaction], effects: [draw], abilities: [forbid: {action: play, only_if: your_turn}]}
position:
  A: {hand: [Riposte Drill]}
  B: {hand: [Mobilize]}
steps:
  - {A: play Riposte Drill, refused: true}
  - A: end turn
  - B: play Mobilize
  - A: play Riposte Drill
expect: {A: {hand: [Mega-Mech]}}
---
game: riftbound
title: Master Yi, Honed enters ready, and is never readied
proves: ["369.3"]
options: {preset: core-1.5}
position:
  A: {hand: [Master Yi Honed], board: [Pirate's Haven]}
steps:
  - A: play Master Yi Honed
expect: {cards: {Master Yi Honed: {is_not: exhausted}}, never: [ability_triggered]}
---
game: riftbound
title: Two kill instructions are two events, so Zhonya's Hourglass takes the first unasked
proves: [370.1.a.2]
options: {preset: core-1.5}
cards:
  - name: One By One
    kind: spell
    effects: [kill: {what: {target: [unit]}}, kill: {what: {target: [unit, not_it]}}]
position:
  A: {hand: [One By One]}
  B: {board: [{might: 1, as: page}, {might: 5, as: ogre}, Zhonya's Hourglass]}
steps:
  - A: play One By One on page and ogre
expect: {B: {base: [page]}}
---
game: riftbound
title: Of two units that die together, Zhonya's Hourglass saves the one that its player picks, before the other dies
proves: ["373", 373.1.a, 370.1.a.2]
options: {preset: core-1.5}
position:
  A: {hand: [Singularity]}
  B: {board: [{might: 1, as: page}, {might: 5, as: ogre}, Zhonya's Hourglass]}
steps:
  - A: play Singularity on page and ogre
  - B: save ogre with Zhonya's Hourglass
expect: {B: {base: [ogre]}, events: [{type: units_healed}, {type: card_killed, card: page}]}
---
game: riftbound
title: Two Hourglasses that have become units save each other once each, and then one dies
proves: ["370.2"]
options: {preset: core-1.5}
cards:
  - name: Animate
    kind: spell
    effects: [become: {what: {every: [your, gear]}, unit: true, base_might: 1, until: turn}]
position:
  A: {hand: [Animate, Vengeance], board: [Zhonya's Hourglass as first, Zhonya's Hourglass as second]}
steps:
  - A: play Animate
  - resolve
  - A: play Vengeance on first
  - A: save first with second
expect: {events: [{type: death_replaced, times: 2}, {type: card_killed, times: 1}], A: {board: [second]}}
---
game: riftbound
title: A token that a replacement adds keeps the conditions of the one that was to be played
proves: ["375"]
options: {preset: core-1.5}
cards:
  - name: Muster
    kind: spell
    effects:
      - play_token: {token: Mech, ready: true}
      - do_this: {do: [gain: {what: made, keywords: [keyword: temporary], until: ever}]}
  - name: Barracks
    kind: gear
    abilities: [instead: {event: token_played, of: {every: [unit]}, as_well: true, do: [play_token: Recruit]}]
position:
  A: {hand: [Muster], board: [Barracks]}
steps:
  - A: play Muster
expect: {cards: {Mech: {is: Temporary, is_not: exhausted}, Recruit: {is: Temporary, is_not: exhausted}}}
---
game: riftbound
title: Wraith of Echoes draws once for two units that die together
proves: [383.1.b, "383.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Singularity]}
  B: {board: [Wraith of Echoes, {might: 1, as: page}, {might: 1, as: cook}]}
steps:
  - A: play Singularity on page and cook
expect: {B: {hand: 1}}
---
game: riftbound
title: Sona's condition is tested only as she triggers
proves: [383.2.a.1]
options: {preset: core-1.5}
position:
  A: {board: [{card: Sona Harmonious, at: West}], runes: [{card: Calm Rune, exhausted: true}]}
  B: {hand: [Shakedown]}
steps:
  - A: end turn
  - A: choose Calm Rune
  - B: play Shakedown on Sona
  - A: choose damage
expect: {A: {trash: [Sona Harmonious], ready runes: 1}}
---
game: riftbound
title: Loose Cannon triggers with any hand, and counts the hand as it resolves
proves: [383.2.a.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {legend: Loose Cannon, hand: [Gust, Flash], board: [{might: 1, at: West, as: page}]}
steps:
  - A: play Flash on page
expect: {A: {hand: 3}}
---
game: riftbound
title: Treasure Trove triggers however it leaves, even when its death is replaced by a banishing
proves: [383.2.c.3, 383.2.c.3.a]
options: {preset: core-1.5}
cards:
  - {name: Furnace, kind: gear, abilities: [instead: {of: {every: [other, gear]}, do: [banish: that]}]}
position:
  A: {board: [Treasure Trove, Furnace]}
steps:
  - A: use Treasure Trove
expect: {A: {hand: 1, banishment: [Treasure Trove]}}
---
game: riftbound
title: A unit that is returned to hand still triggers where it was
proves: [383.2.c.3.b]
options: {preset: core-1.5}
cards:
  - name: Skunk
    might: 1
    abilities: [when: {moments: [leaves], do: [deal: {amount: 2, to: {target: [unit, here]}}]}]
position:
  A: {hand: [Retreat], board: [{card: Skunk, at: West}]}
  B: {board: [{might: 2, at: West, as: guard}, {might: 2, as: cook}]}
steps:
  - A: play Retreat on Skunk
expect: {B: {trash: [guard], base: [cook]}}
---
game: riftbound
title: Tideturner's "may" is settled as the trigger goes on the chain
proves: [383.3.a, 383.3.a.2]
options: {preset: core-1.5}
position:
  A: {hand: [Tideturner], board: [{might: 2, at: West, as: guard}]}
steps:
  - A: play Tideturner
  - A: decline
  - now: {chain: 0}
expect: {A: {West: [guard]}}
---
game: riftbound
title: Ekko is recycled as his trigger goes on the chain, and the runes are readied as it resolves
proves: [383.3.b]
options: {preset: core-1.5}
position:
  A: {hand: [Vengeance]}
  B: {board: [Ekko Recurrent], runes: [{card: Mind Rune, exhausted: true}]}
steps:
  - A: play Vengeance on Ekko
  - B: accept
  - now: {chain: 1, B: {trash: 0, ready runes: 0}}
expect: {B: {ready runes: 1, deck: 11}}
---
game: riftbound
title: A once-a-turn trigger that is declined can still be used later in the turn
proves: [383.3.e.2.b, 386.2.b]
options: {preset: core-1.5}
cards:
  - name: Reaper
    might: 2
    abilities: [when: {moments: [dies], of: {every: [enemy, unit]}, once: a_turn, may: true, do: [banish: that]}]
position:
  A: {hand: [3x Incinerate], board: [Reaper]}
  B: {board: [{might: 1, at: West, as: ant}, {might: 1, at: West, as: bee}, {might: 1, at: West, as: cat}]}
steps:
  - A: play Incinerate on ant
  - A: decline
  - A: play Incinerate on bee
  - A: accept
  - resolve
  - A: play Incinerate on cat
expect: {B: {trash: [ant, cat], banishment: [bee]}}
---
game: riftbound
title: Reckoner's Arena sets off conquer effects whose other conditions hold
answer: Kai'Sa draws. Tryndamere needs excess damage as well, and gives no point.
proves: [383.4.g.1]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [{card: Kai'Sa Survivor, at: Reckoner's Arena}, {card: Tryndamere Barbarian, at: Reckoner's Arena}]}
expect: {A: {hand: 2, points: 1}}
---
game: riftbound
title: Super Mega Death Rocket! triggers in the trash, and not in the hand
proves: ["385.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Gust], trash: [Super Mega Death Rocket!], board: [{might: 2, as: scout}]}
steps:
  - A: move scout to West
  - A: accept
expect: {A: {hand: [Super Mega Death Rocket!], trash: [Gust]}}
variants:
  - position: {A: {hand: [Gust, Super Mega Death Rocket!], trash: []}}
    steps: [{A: move scout to West}]
    expect: {never: [ability_triggered]}
---
game: riftbound
title: Ravenborn Tome adds to the next spell alone
proves: ["392"]
options: {preset: core-1.5}
position:
  A: {hand: [2x Incinerate], board: [Ravenborn Tome]}
  B: {board: [{might: 9, at: West, as: guard}]}
steps:
  - A: use Ravenborn Tome
  - resolve
  - A: play Incinerate on guard
  - expect: {cards: {guard: {damage: 3}}}
  - A: play Incinerate on guard
expect: {cards: {guard: {damage: 5}}}
---
game: riftbound
title: Each player is the killer of their own unit for Cull the Weak
proves: ["412.1"]
options: {preset: core-1.5}
position:
  A: {hand: [Cull the Weak], board: [Solari Shrine]}
  B: {board: [{might: 2, stunned: true, as: ogre}]}
steps:
  - A: play Cull the Weak
expect: {B: {trash: [ogre]}, never: [ability_triggered]}
---
game: riftbound
title: A player has moved an enemy unit even when an opponent's spell had them do it
proves: ["412.4"]
options: {preset: core-1.5}
cards:
  - name: Parley
    kind: spell
    effects: [as: {who: they, do: [move: {what: {pick: [enemy, unit]}, to: base}]}, choose_opponent]
  - name: Snare
    kind: gear
    abilities: [when: {moments: [moves], of: {every: [enemy, unit]}, by: you, do: [stun: that]}]
position:
  A: {hand: [Parley], board: [{might: 2, at: West, as: scout}]}
  B: {board: [Snare]}
steps:
  - A: play Parley
expect: {cards: {scout: {place: base, is: stunned}}}
---
game: riftbound
title: A unit that its standard move has exhausted cannot be exhausted for a cost
proves: ["415.4", 415.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Meditation], board: [{might: 2, as: scout}]}
steps:
  - A: move scout to West
  - resolve
  - A: play Meditation
  - now: {legal: [Decline, Cancel]}
expect: {A: {hand: 1}}
---
game: riftbound
title: Vi needs a card in the trash for each use
proves: ["417.3"]
options: {preset: core-1.5}
position:
  A: {board: [Vi Destructive], trash: [Gust]}
steps:
  - A: use Vi
  - resolve
  - {A: use Vi, refused: "203.3"}
expect: {cards: {Vi Destructive: {might: 4}}}
---
game: riftbound
title: Garbage Grabber's three cards go under the deck in a random order
proves: ["417.5", "377.1"]
options: {preset: core-1.5}
position:
  A: {board: [Garbage Grabber], trash: [Gust, Flash, Cleave]}
steps:
  - A: use Garbage Grabber
expect: {A: {hand: 1, trash: 0, deck: 12}, events: [{type: deck_reordered, count: 3}]}
---
game: riftbound
title: Dr. Mundo recycles as many as there are, and targets none
proves: ["417.6"]
options: {preset: core-1.5}
position:
  phase: awaken
  A: {board: [Dr. Mundo Expert], trash: [Gust, Flash]}
expect: {A: {trash: 0}, never: [target_chosen]}
---
game: riftbound
title: A discard that is a cost needs all of its cards
proves: ["423.3"]
options: {preset: core-1.5}
cards:
  - name: Sling
    kind: gear
    abilities:
      - activated:
          cost: {type: cost, also: [discard: {what: {pick: {words: [your, card, in_hand], least: 2, most: 2}}}]}
          do: [gain_xp]
position:
  A: {board: [Sling], hand: [Gust]}
steps:
  - {A: use Sling, refused: "203.3"}
expect: {A: {hand: 1}}
variants:
  - {position: {A: {hand: [Gust, Flash]}}, steps: [{A: use Sling}], expect: {A: {hand: 0, xp: 1}}}
---
game: riftbound
title: Stunning a stunned unit does not trigger Eclipse Herald
proves: [424.1.a.1]
options: {preset: core-1.5}
position:
  A: {hand: [Rune Prison], board: [Eclipse Herald]}
  B: {board: [{might: 2, stunned: true, as: ogre}]}
steps:
  - A: play Rune Prison on ogre
expect: {never: [ability_triggered], A: {trash: [Rune Prison]}}
---
game: riftbound
title: Revealed cards stay on top of the deck in their order, unless they are sent on
proves: [425.1.a.2, "425.3", 425.4.a]
options: {preset: core-1.5}
cards:
  - {name: Glimpse, kind: spell, effects: [reveal: 2]}
  - {name: Sift, kind: spell, effects: [reveal: 2, return: {what: {pick: [card, seen]}}, recycle: seen]}
position:
  A: {hand: [Glimpse, Sift], deck: [Gust, Flash, Cleave], deck_size: 3}
steps:
  - A: play Glimpse
  - expect: {events: [cards_revealed], A: {deck: [Gust, Flash, Cleave]}}
  - A: play Sift
  - A: choose Flash
expect: {A: {hand: [Flash], deck: [Cleave, Gust]}}
---
game: riftbound
title: A card that is drawn after a hand was revealed is not revealed
proves: [425.3.a, 425.3.a.1]
options: {preset: core-1.5}
cards:
  - {name: Candour, kind: spell, effects: [reveal: {zone: hand}, draw]}
position:
  A: {hand: [Candour, Gust], deck: [Flash]}
steps:
  - A: play Candour
expect: {events: [A reveals Gust], hidden: {B: [Flash]}}
---
game: riftbound
title: A buffed unit can be chosen for a buff, but is not buffed by it
proves: [427.1.c]
options: {preset: core-1.5}
position:
  A: {legend: Blind Monk, board: [Mistfall, {might: 2, buffs: 1, as: knight}]}
steps:
  - A: use Blind Monk on knight
expect: {cards: {knight: {buffs: 1}}, events: [target_chosen], never: [ability_triggered]}
---
game: riftbound
title: A second copy of a spell does not find the card that the first one banished
proves: [428.3.a]
options: {preset: core-1.5}
cards:
  - name: Stash
    kind: spell
    effects:
      - burn: {to: banishment}
      - lasting: {ability: {when: {moments: [conquered], of: {every: [battlefield]}, by: you, do: [return: moved]}}}
position:
  A: {hand: [2x Stash], board: [{might: 2, as: scout}], deck: [Gust, Cleave, Flash]}
steps:
  - A: play Stash
  - A: end turn
  - B: end turn
  - A: play Stash
  - resolve
  - A: move scout to West
expect: {A: {hand: [Cleave, Flash], banishment: [Gust]}}
---
game: riftbound
title: A kill by a spell's reflexive trigger is a kill with that spell
proves: [429.5.d]
options: {preset: core-1.5}
cards:
  - {name: Echo Shot, kind: spell, effects: [do_this: {do: [deal: {amount: 3, to: {target: [unit]}}]}]}
position:
  A: {hand: [Echo Shot], trash: [Immortal Phoenix]}
  B: {board: [{might: 3, as: ogre}]}
steps:
  - A: play Echo Shot
  - A: choose ogre
  - A: accept
expect: {A: {base: [Immortal Phoenix]}}
---
game: riftbound
title: A rune can be channeled exhausted
proves: ["431.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Mobilize], runes: [], pool: {energy: 2}}
steps:
  - A: play Mobilize
expect: {A: {runes: 1, ready runes: 0}}
---
game: riftbound
title: A skipped draw or point is replaced with nothing
proves: [444.1.a]
options: {preset: core-1.5}
cards:
  - {name: Fast, kind: gear, abilities: [instead: {event: draw_phase, by: you}, instead: {event: scores, by: you}]}
position:
  phase: awaken
  A: {board: [Fast, {might: 2, at: West, as: guard}]}
expect: {A: {hand: 0, points: 0}, events: [battlefield_held]}
---
game: riftbound
title: An ability under two dependent keywords needs both
proves: [727.1.b.3]
options: {preset: core-1.5}
cards:
  - name: Veteran
    might: 2
    abilities:
      - when:
          moments: [conquers]
          do: [gain_points]
          only_if:
            all_of:
              - at_least: {amount: {player_stat: xp}, number: 11}
              - at_least: {amount: {this_turn: {deed: played, of: {every: [other, card]}, by: you}}}
position:
  A: {xp: 11, played: 1, board: [Veteran]}
steps:
  - A: move Veteran to West
expect: {A: {points: 2}}
variants:
  - {position: {A: {xp: 10}}, expect: {A: {points: 1}}}
  - {position: {A: {played: 0}}, expect: {A: {points: 1}}}
---
game: riftbound
title: Attached gear still has a keyword that does nothing there
proves: ["722.2"]
options: {preset: core-1.5}
cards:
  - {name: Melt, kind: spell, effects: [kill: {what: {target: {words: [gear], keyword: temporary}}}]}
position:
  phase: awaken
  A: {hand: [Melt], board: [{might: 2, as: knight}, {kind: gear, keywords: [temporary], "on": knight, as: axe}]}
steps:
  - expect: {A: {trash: 0}}
  - A: play Melt on axe
expect: {A: {trash: [axe, Melt]}}
---
game: riftbound
title: A payment that is no cost is decided as the trigger resolves
proves: ["205", 383.3.a.3]
options: {preset: core-1.5}
cards:
  - name: Headsman
    might: 1
    abilities:
      - when:
          moments: [attacks]
          do: [may: {cost: {type: cost, energy: 4}, do: [kill: {what: {target: [enemy, unit, here]}}]}]
position:
  A: {board: [Headsman], runes: [], pool: {energy: 4}}
  B: {board: [{might: 9, at: West, as: guard}]}
steps:
  - A: move Headsman to West, choose guard
  - now: {chain: 1, A: {energy: 4}}
  - A: accept
expect: {A: {energy: 0}, B: {trash: [guard]}}
---
game: riftbound
title: Another copy of the chosen champion is the chosen champion too
answer: A champion of the same short name is not.
proves: [103.3.a.3, "132.4"]
options: {preset: core-1.5}
position:
  phase: awaken
  A:
    chosen_champion: Jinx, Rebel
    board: [{might: 2, at: Hallowed Tomb, as: guard}]
    trash: [2x Jinx Rebel, Jinx Demolitionist]
steps:
  - A: accept
  - {A: choose Jinx Demolitionist, refused: true}
  - A: choose Jinx Rebel
expect: {A: {champion: [Jinx Rebel]}}
---
game: riftbound
title: A recycled token goes to no deck, for it ceases to exist
proves: [185.2.e, "186.1"]
options: {preset: core-1.5}
cards:
  - {name: Scatter, kind: spell, effects: [recycle: {what: {target: [unit]}}]}
position:
  A: {hand: [Scatter], board: [Recruit]}
steps:
  - A: play Scatter on Recruit
expect: {A: {board: 0, deck: 10}, events: [card_recycled, token_vanished]}
