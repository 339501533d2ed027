game: flame-commander
title: An equip gives its keywords to its warrior
proves: [FC-36, FC-Q31]
cards:
  - {name: Spurs, kind: equipment, keywords: [rush]}
  - {name: Fetters, kind: equipment, keywords: [cannot_attack]}
position:
  A:
    warriors:
      - {card: Torch Lancer, summoned_this_turn: true, equips: [Spurs]}
      - {card: Cinder Knight, equips: [{card: Fetters, by: B}]}
steps:
  - {A: attack B with Cinder Knight, refused: FC-Q31}
  - A: attack B with Torch Lancer
expect: {B: {hp: 27}}
---
game: flame-commander
title: A granted keyword ends with the turn, unless the card says that it lasts
proves: [FC-Q31]
cards:
  - name: Wings
    kind: spell
    do: [{grant: {keyword: attacks_directly}}, {boost: {atk: 1, until: it_leaves}}]
position:
  A: {warriors: [Torch Lancer], face_down: [Wings]}
  B: {warriors: [Slag Wall]}
steps:
  - A: activate Wings on Torch Lancer
  - A: attack B with Torch Lancer
  - expect: {B: {hp: 26}, cards: {Torch Lancer: {is: Attacks Directly}}}
  - A: end the turn
expect: {cards: {Torch Lancer: {atk: 4, is_not: Attacks Directly}}}
---
game: flame-commander
title: An untargetable warrior is safe from the opponent's targets, but not from a card that has none
proves: [FC-Q31]
cards:
  - {name: Wisp, atk: 1, def: 1, keywords: [untargetable]}
  - {name: Firestorm, kind: spell, do: [{destroy: {to: all_warriors}}]}
position:
  A: {warriors: [Torch Lancer], face_down: [Immolate, Firestorm]}
  B: {warriors: [Wisp]}
steps:
  - {A: activate Immolate on Wisp, refused: FC-Q31}
  - A: activate Firestorm
expect: {A: {warriors: []}, B: {warriors: []}}
---
game: flame-commander
title: A card with two targets still acts on one when the other has gone
proves: [FC-Q20, FC-Q31]
cards:
  - name: Siphon
    kind: spell
    do: [{boost: {atk: -2, to: target_opposing_warrior}}, {boost: {atk: 2, to: target_own_warrior}}]
position:
  A: {warriors: [Torch Lancer], face_down: [Siphon]}
  B: {warriors: [Cinder Knight], face_down: [Backdraft]}
steps:
  - {A: activate Siphon on Torch Lancer and Cinder Knight, refused: FC-Q20}
  - A: activate Siphon on Cinder Knight and Torch Lancer
expect: {cards: {Cinder Knight: {atk: 2}, Torch Lancer: {atk: 5}}}
variants:
  - steps:
      - A: activate Siphon on Cinder Knight and Torch Lancer
      - B: activate Backdraft on Cinder Knight
    expect: {cards: {Torch Lancer: {atk: 5}}}
---
game: flame-commander
title: An attack that is called off leaves both warriors as they were
proves: [FC-Q31]
cards:
  - {name: Parley, kind: ambush, do: [block]}
position:
  A: {warriors: [Cinder Knight, Torch Lancer]}
  B: {warriors: [Ember Squire], face_down: [Parley]}
steps:
  - A: attack Ember Squire with Cinder Knight
  - A: attack Ember Squire with Torch Lancer
  - B: activate Parley on Cinder Knight
expect: {A: {warriors: 2}, B: {hp: 28}}
---
game: flame-commander
title: A discard that the opponent forces in your turn is your sacrifice
proves: [FC-Q16, FC-Q31]
cards:
  - {name: Singe, kind: ambush, do: [{discard: {count: 2, who: opponent}}]}
position:
  step: sacrifice
  A: {hand: [Immolate, Lava Pit, Bellows]}
  B: {face_down: [Singe]}
steps:
  - A: end the turn
  - B: activate Singe
  - A: discard Bellows, Immolate
expect: {A: {hp: 30, hand: [Lava Pit]}}
variants:
  - title: The opponent's own discard is not
    position: {A: {face_down: [Singe]}, B: {hand: [Bellows], face_down: []}}
    steps: [A: activate Singe, B: discard Bellows, A: end the turn]
    expect: {A: {hp: 27}, B: {hand: []}}
---
game: flame-commander
title: Burning the last card of a deck is not drawing it, but the next draw loses
proves: [FC-Q18, FC-Q31]
cards:
  - {name: Book Burning, kind: spell, do: [{mill: {count: 3}}]}
position:
  step: sacrifice
  A: {face_down: [Book Burning]}
  B: {deck: [Immolate, Bellows], deck_size: 2}
steps:
  - A: activate Book Burning
  - expect: {winner: none, B: {deck: 0, balefire: [Bellows, Immolate]}}
  - A: end the turn
  - B: draw
expect: {winner: A, ended_by: deck_out}
---
game: flame-commander
title: Players who draw their last cards together draw the game
proves: [FC-Q27]
cards:
  - {name: Shared Light, kind: spell, do: [{draw: {who: both}}]}
position:
  A: {face_down: [Shared Light], deck_size: 1}
  B: {deck_size: 1}
steps:
  - A: activate Shared Light
expect: {winner: draw, ended_by: deck_out}
---
game: flame-commander
title: A search shows the card that it takes, and nothing else of the deck
proves: [FC-Q31]
cards:
  - {name: Armoury, kind: spell, do: [{search: {kinds: [equipment]}}]}
position:
  A: {face_down: [Armoury], deck: [Immolate, Obsidian Shield, Brittle Plate]}
steps:
  - A: activate Armoury
  - expect: {legal: [Take Brittle Plate, Take Obsidian Shield, Decline to take a card]}
  - A: take Obsidian Shield
expect:
  A: {hand: [Obsidian Shield], deck: 29}
  events: [A reveals Obsidian Shield, deck_shuffled]
  hidden: {B: [Brittle Plate, Immolate]}
---
game: flame-commander
title: A warrior summoned from the opponent's balefire costs 3 HP, and goes back there when it dies
proves: [FC-57, FC-Q23]
cards:
  - {name: Grave Robbery, kind: spell, do: [{revive: {balefire: opponents}}]}
position:
  A: {face_down: [Grave Robbery, Immolate]}
  B: {balefire: [Cinder Knight]}
steps:
  - A: activate Grave Robbery on Cinder Knight
  - expect: {A: {hp: 27, warriors: [Cinder Knight]}, B: {balefire: []}}
  - A: activate Immolate on Cinder Knight
expect: {B: {balefire: [Cinder Knight]}}
---
game: flame-commander
title: A card can destroy an attached equip, or a face-down card without knowing what it is
proves: [FC-Q31]
cards:
  - {name: Melt, kind: spell, do: [destroy_equip]}
  - {name: Flush Out, kind: spell, do: [destroy_face_down]}
position:
  A: {face_down: [Melt, Flush Out]}
  B: {warriors: [{card: Ash Warden, equips: [Obsidian Shield]}], face_down: [Lava Pit]}
steps:
  - A: activate Melt on Obsidian Shield
  - expect: {cards: {Ash Warden: {def: 3}}}
  - A: activate Flush Out on the face-down card
  - now: {decision: B, hidden: {A: [Lava Pit]}}
expect: {B: {balefire: [Lava Pit, Obsidian Shield]}}
---
game: flame-commander
title: A card's own roll decides whether the rest of it happens
proves: [FC-Q31]
cards:
  - name: Gamble
    kind: spell
    do: [{gain_hp: {amount: 1}}, {roll_for: {needs: 4-6}}, {lose_hp: {amount: 5}}]
position:
  A: {face_down: [Gamble]}
rolls: [4]
steps:
  - A: activate Gamble
expect: {A: {hp: 31}, B: {hp: 25}}
variants:
  - {rolls: [3], expect: {A: {hp: 31, balefire: [Gamble]}, B: {hp: 30}}}
---
game: flame-commander
title: An ability chooses its target when its warrior is played, and does nothing if there is none
proves: [FC-Q31]
cards:
  - name: Assassin
    abilities: [{when: {moment: it_is_played, do: [{destroy: {to: target_opposing_warrior}}]}}]
position:
  roll: 1
  A: {hand: [Assassin]}
  B: {warriors: [Ash Warden, Slag Wall]}
steps:
  - A: play Assassin
  - A: use Assassin on Slag Wall
expect: {B: {warriors: [Ash Warden]}, never: [chain_link_added]}
variants:
  - position: {B: {warriors: []}}
    steps: [A: play Assassin]
    expect: {A: {warriors: [Assassin]}, events: [effect_failed]}
---
game: flame-commander
title: Abilities act when attacks are declared, and after a battle is won
proves: [FC-Q31]
cards:
  - name: Duellist
    atk: 2
    def: 2
    abilities:
      - when: {moment: it_attacks, do: [{boost: {atk: 3, to: itself}}]}
      - when: {moment: it_wins_a_battle, do: [draw]}
  - name: Thornback
    def: 2
    abilities: [{when: {moment: it_is_attacked, do: [{lose_hp: {amount: 1}}]}}]
position:
  A: {warriors: [Duellist]}
  B: {warriors: [Thornback]}
steps:
  - A: attack Thornback with Duellist
expect: {A: {hp: 29, hand: 1}, B: {hp: 27, warriors: []}}
---
game: flame-commander
title: An equip's ability belongs to the warrior that carries it, and so to that warrior's player
proves: [FC-Q31]
cards:
  - name: Hot Collar
    kind: equipment
    abilities:
      - when: {moment: your_turn_starts, do: [{lose_hp: {amount: 2, who: you}}]}
  - name: Healer
    abilities: [{when: {moment: your_turn_ends, do: [{gain_hp: {amount: 1}}]}}]
position:
  step: sacrifice
  sacrificed: true
  A: {warriors: [Healer]}
  B: {warriors: [{card: Ash Warden, equips: [{card: Hot Collar, by: A}]}]}
steps:
  - A: end the turn
expect: {A: {hp: 31}, B: {hp: 28}}
---
game: flame-commander
title: A card can reach all of one side's warriors, or all attackers, without a target
proves: [FC-Q31]
cards:
  - name: Crosswind
    kind: ambush
    do:
      - boost: {def: 2, to: your_warriors}
      - boost: {def: -1, to: opposing_warriors}
      - boost: {atk: -1, to: attackers}
position:
  A: {warriors: [Caldera Dragon, Torch Lancer]}
  B: {warriors: [Slag Wall], face_down: [Crosswind]}
steps:
  - A: attack Slag Wall with Caldera Dragon
  - B: activate Crosswind
expect:
  B: {hp: 30}
  cards: {Caldera Dragon: {atk: 6, def: 3}, Torch Lancer: {atk: 3, def: 1}, Slag Wall: {atk: 0, def: 6}}
