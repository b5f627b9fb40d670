title: The Wreck
leg: 4
at: {x: 59, y: 12}
after: [lighthouse, stockade]
idea: Sink a rival and take the hold
story:
- Fathom left a wreck on the reef, and Cinder and Mango have picked it clean.
- Their ships sit low in the water. It would be kind to lighten them.
opponents: [gunner, lookout]
turns: 12
stars:
- say: Sink rivals twice in 12 turns.
  at-least: {rivals sunk: 2}
- say: Sink a rival who has 8 or more gold aboard.
  at-least: {richest plunder: 8}
- say: Be first to bank 30 gold.
  at-least: {won: 1}
start:
  position: 1
  game: pirates
  players: 3
  options: {goal: 30}
  phase: roll
  seats:
    1: {point: 15}
    2: {point: 12, hold: 6}
    3: {point: 19, hold: 8}
  ships:
  - {kind: merchant, point: 17, gold: 3}
  - {kind: merchant, point: 22, gold: 4}
  - {kind: merchant, point: 25, gold: 5}
  board:
    format: 1
    game: pirates
    name: Wreckers’ Reef
    bar: The Reef
    seas:
    - {name: Calm Water, points: 6, corner: bottom left}
    - {name: The Shallows, points: 8, corner: bottom right}
    - {name: Wreckers’ Reach, points: 8, corner: top right}
    - {name: The Breakers, points: 6, corner: top left}
  end: of position
