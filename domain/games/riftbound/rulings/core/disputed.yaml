game: riftbound
title: A unit that arrives after the combat damage is still a defender, until the combat ends
answer: >-
  Its Shield carries it through a Deathknell's damage. The healing of the combat cleanup is past, though,
  so it dies of that damage when the combat ends and the Shield stops.
proves: [323.2.a, 466.2.c.3.a, 468.7.a, 143.3.b]
options: {preset: core-1.5}
position:
  A: {board: [Kog'Maw Caustic]}
  B: {hand: [Shen Kinkou], board: [{might: 6, at: West, as: guard}]}
steps:
  - A: move Kog'Maw to West
  - A: pass
  - B: pass
  - A: pass
  - now: {chain: 1, phase: combat}
  - B: play Shen Kinkou to West, pay
  - now: {cards: {Shen Kinkou: {might: 5}}}
expect:
  events: [{type: damage_dealt, card: Shen Kinkou}, showdown_ended, {type: card_killed, card: Shen Kinkou}]
  B: {West: [guard], trash: [Shen Kinkou]}
---
game: riftbound
title: A token waits on the chain until the spell that plays it is done
answer: What the token's play triggers therefore goes above what the spell's play triggers.
proves: ["354.3", 185.2.a, "350.2"]
options: {preset: core-1.5}
position:
  A: {hand: [Sprite Call], board: [Ravenbloom Student, Cithria of Cloudfield]}
steps:
  - A: play Sprite Call, pay
  - A: pass
  - B: pass
  - now: {chain: [Ravenbloom Student, Cithria of Cloudfield]}
expect: {cards: {Cithria of Cloudfield: {buffs: 1}}}
---
game: riftbound
title: A stolen spell has Legion by its new controller's plays
answer: Mystic Reversal is that player's other card, so Noxian Guillotine kills at once.
proves: [812.1.c, "753"]
options: {preset: core-1.5}
position:
  A: {hand: [Noxian Guillotine], board: [{might: 5, as: knight}]}
  B: {hand: [Mystic Reversal], board: [{might: 5, as: ogre}]}
steps:
  - A: play Noxian Guillotine on ogre
  - B: play Mystic Reversal on Noxian Guillotine
  - B: accept, choose knight
expect: {A: {trash: [Noxian Guillotine, knight]}, B: {base: [ogre]}}
---
game: riftbound
title: A cost cannot kill the ability's own target while another unit would do
proves: ["357.3"]
options: {preset: core-1.5}
position:
  A: {board: [Blade of the Ruined King, {might: 3, as: knight}, {might: 1, as: page}, {might: 1, as: cook}]}
steps:
  - A: equip Blade of the Ruined King to knight
  - {A: choose knight, refused: true}
  - A: choose page
expect: {A: {trash: [page]}, cards: {Blade of the Ruined King: {attached_to: knight}}}
---
game: riftbound
title: The play effect of a unit from facedown loses its target once that unit is off the board
answer: Nothing says any longer at which battlefield the target must be.
proves: [811.1.d.3.a]
options: {preset: core-1.5}
position:
  A: {hand: [Gust], board: [{might: 5, at: West, as: raider}]}
  B: {board: [{might: 5, at: West, as: guard}], facedown: [Blastcone Fae]}
steps:
  - A: pass
  - B: play Blastcone Fae from facedown
  - B: choose raider
  - A: play Gust on Blastcone Fae
expect: {A: {trash: [Gust, raider]}, B: {hand: [Blastcone Fae], trash: [guard]}}
---
game: riftbound
title: What is left of a group of targets must be as large as still fits
answer: With a small and a large unit spared there would be room for the small one again, so that is no legal group.
proves: [355.11.b.1]
options: {preset: core-1.5}
position:
  A: {hand: [Fox-Fire]}
  B:
    hand: [Back to Back]
    board:
      - {might: 1, at: West, as: ant}
      - {might: 1, at: West, as: bee}
      - {might: 0, at: West, as: fly}
      - {might: 0, at: West, as: gnat}
steps:
  - A: play Fox-Fire on ant and bee and fly and gnat
  - B: play Back to Back on fly and gnat
  - A: spare ant
  - {A: spare fly, refused: 355.11.b.1}
  - A: spare bee
expect: {B: {West: [ant, bee]}}
---
game: riftbound
title: Under today's rules a rune can be recycled for power with nothing to pay for
proves: [164.2.b]
options: {as_of: 2026-12-01}
position:
  A: {runes: [3x Calm Rune]}
steps:
  - A: recycle Calm Rune
expect: {A: {power: 1, runes: 2}}
---
game: riftbound
title: Facebreaker stuns the target that is left when the other has gone
proves: [359.3.e.8, 355.11.b]
options: {preset: core-1.5}
position:
  A: {hand: [Facebreaker], board: [{might: 3, at: West, as: raider}]}
  B: {hand: [Gust], board: [{might: 5, at: West, as: guard}]}
steps:
  - A: play Facebreaker on raider and guard
  - B: play Gust on raider
expect: {cards: {guard: {is: stunned}}}
---
game: riftbound
title: For Divine Judgment a player may keep units of either side
answer: The card does not say whose they must be, and whatever anybody names is kept.
proves: [355.10.e]
options: {preset: core-1.5}
position:
  A: {hand: [Divine Judgment], runes: [], pool: {energy: 7, order: 2}, board: [{might: 2, as: knight}]}
  B: {runes: [], board: [{might: 1, as: rat}, {might: 2, as: cat}, {might: 3, as: dog}, {might: 4, as: ox}]}
steps:
  - A: play Divine Judgment
  - resolve
  - A: choose knight and rat
  - B: choose dog and ox
expect: {A: {board: [knight]}, B: {board: [rat, dog, ox]}}
---
game: riftbound
title: A player who is told to play a card may decline to pay, and the play is undone
proves: ["445.2", 445.2.a]
options: {preset: core-1.5}
position:
  A: {hand: [Promising Future]}
  B: {deck: [Vengeance], board: [{might: 2, as: guard}]}
steps:
  - A: play Promising Future
  - A: choose Mega-Mech
  - B: choose Vengeance
  - B: choose guard
  - B: cancel
expect: {B: {base: [guard], banishment: [Vengeance]}}
