game: riftbound
title: Neeko, Blending In brings a further legend, which is ready and stays only while she does
proves: [440.3.b]
options: {preset: core-1.5}
position:
  A: {legend: Loose Cannon, spare_legends: [Blind Monk, Bounty Hunter], hand: ["Neeko, Blending In", Vengeance], board: [{might: 1, as: page}]}
steps:
  - A: play Neeko
  - A: choose Blind Monk
  - {now: {A: {legend: [Loose Cannon, Blind Monk]}}}
  - A: use Blind Monk on page
  - A: play Vengeance on Neeko
expect: {A: {legend: [Loose Cannon]}, cards: {page: {might: 2}}}
variants:
  - title: a second one cannot bring the same legend
    position: {A: {hand: ["2x Neeko, Blending In"]}}
    steps:
      - A: play Neeko
      - A: choose Blind Monk
      - A: play Neeko
      - resolve
      - {now: {legal: [Choose Bounty Hunter]}}
      - A: choose Bounty Hunter
    expect: {A: {legend: [Loose Cannon, Blind Monk, Bounty Hunter]}, cards: {page: {might: 1}}}
  - title: if she has left before her trigger resolves, none comes
    position: {A: {hand: ["Neeko, Blending In", Retreat]}}
    steps:
      - A: play Neeko
      - A: play Retreat on Neeko
    expect: {A: {legend: [Loose Cannon], hand: ["Neeko, Blending In"]}, cards: {page: {might: 1}}}
