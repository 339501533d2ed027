game: final-blast
title: A token comes into play without a summon, and ceases to exist when it leaves
proves: [JC-18]
cards:
  - {name: Mote, token: true, hp: 1}
  - {name: Swarm Call, kind: support, do: [{create_token: {card: Mote, count: 2}}]}
  - {name: Gale, kind: support, do: [{return_to_hand: {to: all_monsters}}]}
position:
  A: {hand: [Swarm Call, Gale], monsters: [Cinder Cub]}
steps:
  - A: use Swarm Call
  - expect: {A: {monsters: [Cinder Cub, Mote, Mote], summons_left: 1}}
  - A: use Gale
expect: {A: {monsters: [], hand: [Cinder Cub]}, events: [token_ceased]}
