game: flame-commander
title: "FC-E1: A 4/2 that attacks a 2/1 destroys it, and takes 3 HP"
answer: This is the rulebook's own example, and both readings of combat agree on it.
proves: [FC-15, FC-39, FC-40, FC-41, FC-42, FC-43]
position:
  A: {warriors: [Cinder Knight]}
  B: {warriors: [Ember Squire]}
steps:
  - A: attack Ember Squire with Cinder Knight
expect:
  A: {hp: 30, warriors: [Cinder Knight]}
  B: {hp: 27, warriors: [], balefire: [Ember Squire]}
  events: [battle_fought, {type: hp_lost, amount: 3, rule: FC-41}, {type: card_destroyed, rule: FC-42}]
  never: [die_rolled, roll_spent]
variants:
  - options: {combat: lowest_def}
---
game: flame-commander
title: "FC-E2: A 5/1 beats a 1/3, unless the lower DEF is what loses"
proves: [FC-40, FC-42, FC-Q8]
options: {combat: atk_vs_def}
position:
  A: {warriors: [Pyre Berserker]}
  B: {warriors: [Kiln Sentry]}
steps:
  - A: attack Kiln Sentry with Pyre Berserker
expect:
  A: {hp: 30, warriors: [Pyre Berserker]}
  B: {hp: 28, balefire: [Kiln Sentry]}
variants:
  - options: {combat: lowest_def}
    expect:
      A: {hp: 30, balefire: [Pyre Berserker]}
      B: {hp: 30, warriors: [Kiln Sentry]}
---
game: flame-commander
title: "FC-E3: ATK equal to DEF destroys nobody, and costs no HP"
proves: [FC-Q9]
options: {combat_tie: nothing}
position:
  A: {warriors: [Torch Lancer]}
  B: {warriors: [Kiln Sentry]}
steps:
  - A: attack Kiln Sentry with Torch Lancer
expect:
  A: {hp: 30, warriors: [Torch Lancer]}
  B: {hp: 30, warriors: [Kiln Sentry]}
variants:
  - options: {combat_tie: target_dies}
    expect:
      A: {hp: 30, warriors: [Torch Lancer]}
      B: {hp: 30, balefire: [Kiln Sentry]}
  - options: {combat_tie: both_die}
    expect:
      A: {hp: 30, balefire: [Torch Lancer]}
      B: {hp: 30, balefire: [Kiln Sentry]}
---
game: flame-commander
title: "FC-E4: An attacker that an Ambush weakens dies in battle, and its equip with it"
proves: [FC-26, FC-30, FC-44, FC-47, FC-Q25]
position:
  A: {warriors: [{card: Cinder Knight, equips: [Tempered Dagger]}]}
  B: {warriors: [Ash Warden], face_down: [Smothering Smoke]}
steps:
  - A: attack Ash Warden with Cinder Knight
  - B: activate Smothering Smoke on Cinder Knight
expect:
  A: {hp: 30, balefire: [Cinder Knight, Tempered Dagger], equip_zone: []}
  B: {hp: 30, warriors: [Ash Warden], balefire: [Smothering Smoke]}
  events:
    - atk 2 = 4 printed, +1 from Tempered Dagger, -3 from Smothering Smoke
    - {type: card_destroyed, rule: FC-47}
    - {type: card_destroyed, rule: FC-44}
---
game: flame-commander
title: "FC-E5: A roll must fall inside the dice cost, and too high fails like too low"
proves: [FC-12, FC-13, FC-14, FC-19, FC-28, FC-Q1, FC-Q3]
options: {dice: choose}
cards:
  - {name: Small Spell, kind: spell, cost: 1-2, do: [{lose_hp: {amount: 1}}]}
position:
  step: first_roll
  A: {hand: [Cinder Knight, Small Spell]}
rolls: [6, 3]
steps:
  - A: roll the d6
  - expect: {legal: [Skip this roll]}
  - {A: play Cinder Knight, refused: FC-19}
  - A: skip
  - A: roll the d4
  - {A: activate Small Spell, refused: FC-28}
  - {A: place Small Spell, refused: FC-28}
  - A: play Cinder Knight
expect:
  phase: attack
  A: {warriors: [Cinder Knight], hand: [Small Spell]}
  events: [{type: die_rolled, sides: 6, rule: FC-13}, {type: die_rolled, sides: 4, rule: FC-14}]
---
game: flame-commander
title: "FC-E6: Rush does not work in a player's first turn, but does afterwards"
proves: [FC-34, FC-35, FC-36, FC-37, FC-38, FC-Q11, FC-Q14]
position:
  turn: 2
  active: B
  step: second_roll
  A: {hand: [Slag Wall]}
  B: {hand: [Spark Runner, Flare Hound, Furnace Ogre, Slag Wall]}
rolls: [2, 1, 1, 3, 6]
steps:
  - B: roll the d4
  - B: play Spark Runner
  - {B: attack A with Spark Runner, refused: FC-37}
  - B: finish
  - B: sacrifice Slag Wall
  - B: end the turn
  - A: draw
  - {repeat: 2, steps: [A: roll the d4, A: skip]}
  - A: sacrifice Slag Wall
  - A: end the turn
  - B: draw
  - B: roll the d6
  - B: play Flare Hound
  - B: roll the d6
  - B: play Furnace Ogre
  - {B: attack A with Furnace Ogre, refused: FC-35}
  - B: attack A with Spark Runner
  - B: attack A with Flare Hound
expect: {turn: 4, A: {hp: 25}}
---
game: flame-commander
title: "FC-E7: Equips outlive a warrior that a Spell destroys, and may overflow their zone"
proves: [FC-22, FC-29, FC-48, FC-50, FC-51, FC-Q7]
position:
  roll: 4
  A: {hand: [Immolate]}
  B:
    warriors: [{card: Ash Warden, equips: [Tempered Dagger, Obsidian Shield, Drakescale Mail]}]
    equip_zone: [2x Leaden Shackles, 2x Brittle Plate]
steps:
  - A: activate Immolate on Ash Warden
  - expect: {decision: B, B: {equip_zone: 7, balefire: [Ash Warden]}}
  - B: discard Brittle Plate, Tempered Dagger
expect:
  A: {hp: 30, balefire: [Immolate]}
  B:
    hp: 30
    balefire: [Tempered Dagger, Brittle Plate, Ash Warden]
    equip_zone: [2x Leaden Shackles, Brittle Plate, Obsidian Shield, Drakescale Mail]
  cards: {Drakescale Mail: {face_down: false}}
---
game: flame-commander
title: "FC-E8: A discard at the start of the turn counts as the sacrifice"
proves: [FC-10, FC-11, FC-52, FC-53, FC-Q15, FC-Q16]
options: {sacrifice: any_discard}
position:
  step: draw
  A: {hand: [7x Slag Wall]}
steps:
  - {repeat: 2, steps: [A: discard Slag Wall]}
  - A: draw
  - {repeat: 2, steps: [A: roll the d6, A: skip]}
  - A: end the turn
expect: {turn: 4, A: {hp: 30, hand: 7, balefire: 2, deck: 28}}
variants:
  - options: {sacrifice: step_six_only}
    expect: {A: {hp: 27}}
  - title: With no discard at all
    steps: &idle
      - A: draw
      - {repeat: 2, steps: [A: roll the d6, A: skip]}
      - A: end the turn
    expect: {A: {hp: 27, deck: 30}, events: [{type: hp_lost, rule: FC-53, times: 1}]}
  - options: {sacrifice: step_six_only}
    steps: *idle
    expect: {A: {hp: 27}}
---
game: flame-commander
title: "FC-E9: Drawing the last card of the deck loses the game"
proves: [FC-09, FC-11, FC-Q18]
options: {deck_out: last_card}
position:
  step: draw
  A: {hand: [4x Slag Wall], deck_size: 3}
steps:
  - A: draw
expect: {winner: B, ended_by: deck_out}
variants:
  - options: {deck_out: failed_draw}
    expect: {winner: none, A: {hand: 7, deck: 0}}
  - position: {A: {hand: [4x Slag Wall], deck_size: 4}}
    expect: {winner: none, A: {hand: 7, deck: 1}}
  - options: {deck_out: failed_draw}
    position: {A: {hand: [4x Slag Wall], deck_size: 4}}
    expect: {winner: none, A: {hand: 7, deck: 1}}
---
game: flame-commander
title: "FC-E10: The eleventh card of a balefire is ash for good, and taking from the opponent's costs 3 HP"
proves: [FC-54, FC-55, FC-56, FC-57, FC-Q21, FC-Q23]
position:
  roll: 3
  A: {hand: [2x Stolen Fire]}
  B: {balefire: [9x Ember Squire, Cinder Knight as c2, Caldera Dragon as c1]}
rolls: [3]
steps:
  - {A: activate Stolen Fire on c1, refused: FC-55}
  - A: activate Stolen Fire on c2
  - A: roll the d6
  - {A: activate Stolen Fire on c1, refused: FC-55}
expect:
  A: {hp: 27, hand: [Stolen Fire, c2]}
  B: {hp: 30, balefire: [9x Ember Squire], ash: [c1]}
---
game: flame-commander
title: "FC-E11: Two attackers on one warrior each deal their damage, and it dies once"
proves: [FC-16, FC-33, FC-Q12]
position:
  A: {warriors: [Cinder Knight, Forge Veteran, Flare Hound]}
  B: {warriors: [Ember Squire]}
steps:
  - {A: attack B with Flare Hound, refused: FC-33}
  - A: attack Ember Squire with Cinder Knight
  - {A: attack Ember Squire with Cinder Knight, refused: FC-Q12}
  - A: attack Ember Squire with Forge Veteran
  - A: finish
  - {A: attack B with Flare Hound, refused: FC-15}
expect:
  B: {hp: 25, balefire: [Ember Squire]}
  events: [{type: hp_lost, amount: 3}, {type: hp_lost, amount: 2}, {type: card_destroyed, times: 1}]
---
game: flame-commander
title: "FC-E12: The last Ambush resolves first, so a negation saves the attacker"
proves: [FC-24, FC-25, FC-26, FC-Q19, FC-Q20]
position:
  A: {warriors: [Cinder Knight], face_down: [Snuff Out]}
  B: {warriors: [Ember Squire], face_down: [Lava Pit]}
steps:
  - A: attack Ember Squire with Cinder Knight
  - B: activate Lava Pit on Cinder Knight
  - A: activate Snuff Out on Lava Pit
expect:
  A: {warriors: [Cinder Knight], balefire: [Snuff Out]}
  B: {hp: 27, balefire: [Ember Squire, Lava Pit]}
  events: [{type: chain_link_resolved, number: 2}, chain_link_negated, {type: chain_link_failed, number: 1}, battle_fought]
