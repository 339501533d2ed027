game: final-blast
title: War Drums leaves as it resolves, and its boost lasts the turn
proves: [FB-17, FB-40, FB-Q21]
position:
  A: {monsters: [Cinder Cub], hand: [War Drums]}
  B: {monsters: [Reef Warden]}
steps:
  - {A: use War Drums on Reef Warden, refused: FB-Q27}
  - A: use War Drums on Cinder Cub
  - expect: {A: {otherworld: [War Drums]}}
  - A: attack Reef Warden physically with Cinder Cub
  - expect: {cards: {Reef Warden: {hp: 3}, Cinder Cub: {atk: 7, mag: 4}}}
  - A: end turn
expect: {cards: {Cinder Cub: {atk: 5, mag: 2}}}
---
game: final-blast
title: There is no limit on Supports in a turn, as each frees its slot
proves: [FB-14, FB-Q14]
position:
  A: {hand: [3x Fresh Orders]}
steps:
  - {repeat: 3, steps: [A: use Fresh Orders]}
expect: {A: {hand: 6, otherworld: 3}}
---
game: final-blast
title: Mending Rain heals no further than the maximum
proves: [FB-Q22]
position:
  A: {monsters: [{card: Furnace Ram, damage: 5}], hand: [2x Mending Rain]}
steps:
  - A: use Mending Rain on Furnace Ram
  - expect: {cards: {Furnace Ram: {hp: 4}}}
  - A: use Mending Rain on Furnace Ram
expect: {cards: {Furnace Ram: {hp: 6}}}
---
game: final-blast
title: A monster falls when Shatter Charm takes away the HP that kept it up
proves: [FB-29, FB-Q22]
position:
  A: {hand: [Shatter Charm]}
  B: {monsters: [{card: Gale Hawk, damage: 4}], supports: [Oakheart Amulet]}
steps:
  - expect: {cards: {Gale Hawk: {hp: 2}}}
  - A: use Shatter Charm on Oakheart Amulet
expect: {B: {otherworld: [Oakheart Amulet, Gale Hawk]}}
---
game: final-blast
title: Iron Fang stays from turn to turn, in its own player's slot, until its monster leaves
proves: [FB-17, FB-39, FB-Q15]
position:
  A: {monsters: [Furnace Ram], hand: [Iron Fang]}
  B: {monsters: [Gale Hawk]}
steps:
  - A: use Iron Fang on Gale Hawk
  - A: end turn
  - B: end turn
  - expect:
      A: {supports: [Iron Fang]}
      cards: {Gale Hawk: {atk: 7, mag: 5}, Iron Fang: {attached_to: Gale Hawk}}
  - A: attack Gale Hawk physically with Furnace Ram
expect:
  A: {supports: [], otherworld: [Iron Fang]}
  B: {otherworld: [Gale Hawk]}
---
game: final-blast
title: Two Equips shut out a Counter Support, but not a Battle card
proves: [FB-14, FB-Q14]
position:
  A: {monsters: [Cinder Cub], hand: [Scorched Sky]}
  B: {monsters: [Shale Sentry], supports: [2x Iron Fang], hand: [Flat Denial, Braced Stance]}
steps:
  - A: use Scorched Sky
  - {B: use Flat Denial, refused: FB-14}
  - A: attack Shale Sentry physically with Cinder Cub
  - B: use Braced Stance
expect: {B: {life: 8}, cards: {Shale Sentry: {hp: 5}}}
variants:
  - options: {support_limit: equips_only}
    steps:
      - A: use Scorched Sky
      - B: use Flat Denial
    expect: {B: {life: 10}}
---
game: final-blast
title: A Support that waits on the chain holds a slot
proves: [FB-14, FB-Q14]
position:
  A: {monsters: [Cinder Cub], supports: [Iron Fang], hand: [Fresh Orders, Flat Denial]}
  B: {hand: [Flat Denial]}
steps:
  - A: use Fresh Orders
  - B: use Flat Denial
  - {A: use Flat Denial, refused: FB-14}
expect: {A: {hand: [Flat Denial], otherworld: [Fresh Orders]}}
---
game: final-blast
title: In the opponent's turn a player has only Counters
proves: [FB-13, FB-41, FB-42]
position:
  A: {hand: [Fresh Orders]}
  B: {monsters: [Gale Hawk], hand: [Scorched Sky, Iron Fang, Ashen Plain, Echo Study]}
steps:
  - A: use Fresh Orders
  - {B: use Scorched Sky, refused: FB-42}
  - {B: use Iron Fang on Gale Hawk, refused: FB-42}
  - {B: use Ashen Plain, refused: FB-13}
  - B: use Echo Study
expect: {A: {hand: 2}, B: {hand: 4, otherworld: [Echo Study]}}
---
game: final-blast
title: Echo Study can answer its own player's card, and Flat Denial cannot
proves: [FB-41, FB-Q18, FB-Q20]
position:
  A: {hand: [Scorched Sky, Fresh Orders, Flat Denial, Echo Study]}
  B: {hand: [Gale Hawk]}
steps:
  - A: use Scorched Sky
  - now: {decision: B}
  - {A: use Flat Denial, refused: FB-41}
  - {A: use Fresh Orders, refused: FB-Q20}
  - {A: end turn, refused: FB-Q18}
  - A: use Echo Study
expect: {events: [card_drawn, life_lost], A: {life: 8, hand: 3}}
---
game: final-blast
title: Neither an Equip nor a Field card answers a Counter Support
proves: [FB-44]
position:
  A: {monsters: [Cinder Cub], hand: [2x Iron Fang, Ashen Plain]}
  B: {hand: [Flat Denial]}
steps:
  - A: use Iron Fang on Cinder Cub
  - B: use Flat Denial
  - {A: use Iron Fang on Cinder Cub, refused: FB-44}
  - {A: use Ashen Plain, refused: FB-44}
expect: {A: {supports: [], otherworld: [Iron Fang]}, cards: {Cinder Cub: {atk: 5}}}
---
game: final-blast
title: A negated Field card leaves the old one in place
proves: [FB-47, FB-Q16, FB-Q18]
position:
  A: {field: [Proving Ground], hand: [Ashen Plain]}
  B: {hand: [Flat Denial]}
steps:
  - A: use Ashen Plain
  - B: use Flat Denial
expect: {A: {field: [Proving Ground], otherworld: [Ashen Plain]}}
---
game: final-blast
title: Ashen Plain and Proving Ground reach both sides, and last until Shatter Charm destroys one
proves: [FB-34, FB-45, FB-47]
position:
  A: {monsters: [Gale Hawk], hand: [Ashen Plain]}
  B: {monsters: [Cinder Cub], hand: [Proving Ground, Shatter Charm]}
steps:
  - A: use Ashen Plain
  - A: end turn
  - B: use Proving Ground
  - expect: {cards: {Gale Hawk: {atk: 6, mag: 4}, Cinder Cub: {atk: 8, mag: 3}}}
  - B: use Shatter Charm on Ashen Plain
expect: {cards: {Cinder Cub: {atk: 6}}, A: {otherworld: [Ashen Plain]}}
---
game: final-blast
title: Twin Sigil gives a Rank 1 monster a second attack, and no third
proves: [FB-30, FB-Q25]
position:
  A: {monsters: [Cinder Cub, Furnace Ram], hand: [Twin Sigil]}
steps:
  - A: attack B directly with Cinder Cub
  - resolve
  - {A: use Twin Sigil on Furnace Ram, refused: FB-Q27}
  - A: use Twin Sigil on Cinder Cub
  - A: attack B directly with Cinder Cub
  - resolve
  - {A: attack B directly with Cinder Cub, refused: FB-30}
expect: {B: {life: 8}}
---
game: final-blast
title: Hidden Path lets one monster attack past the opposing monsters, for one turn
proves: [FB-28, FB-Q10, FB-Q25]
position:
  A: {monsters: [Furnace Ram, Cinder Cub], hand: [Hidden Path]}
  B: {monsters: [Shale Sentry]}
steps:
  - A: use Hidden Path on Furnace Ram
  - A: attack B directly with Furnace Ram
  - resolve
  - {A: attack B directly with Cinder Cub, refused: FB-Q10}
  - A: end turn
  - B: end turn
  - {A: attack B directly with Furnace Ram, refused: FB-Q10}
expect: {B: {life: 8}}
---
game: final-blast
title: Deep Satchel makes four Support slots, and the Equips in them stay when it goes
proves: [FB-14, FB-Q25]
position:
  A: {monsters: [Cinder Cub], hand: [Deep Satchel, 3x Iron Fang, Fresh Orders]}
  B: {hand: [Shatter Charm]}
steps:
  - A: use Deep Satchel on Cinder Cub
  - {repeat: 3, steps: [A: use Iron Fang on Cinder Cub]}
  - expect: {A: {support_slots: 4, supports: 4}, B: {support_slots: 2}, cards: {Cinder Cub: {def: 3}}}
  - {A: use Fresh Orders, refused: FB-14}
  - A: end turn
  - B: use Shatter Charm on Deep Satchel
expect: {A: {support_slots: 2, supports: 3}}
---
game: final-blast
title: An Equip can go on either player's monster, and each label says which is meant
proves: [FB-Q15]
position:
  A: {monsters: [{card: Gale Hawk, attacks: 1, as: mine}], hand: [Iron Fang]}
  B: {monsters: [Gale Hawk as whole, {card: Gale Hawk, damage: 2, as: hurt}]}
steps:
  - expect:
      legal:
        - Use Iron Fang on own Gale Hawk
        - Use Iron Fang on opposing Gale Hawk (hp 3)
        - Use Iron Fang on opposing Gale Hawk (hp 1)
        - End the turn
  - A: use Iron Fang on opposing Gale Hawk (hp 1)
expect: {cards: {mine: {atk: 5}, whole: {atk: 5}, hurt: {atk: 7}}}
