title: The Warehouse
leg: 2
at: {x: 27, y: 12}
after: [jetty, treehouse]
idea: Use both dice to catch merchants
story:
- You need stores to chase Fathom, but the warehouse shelves are bare.
- Here comes a convoy of merchants, and there is only Pip to share it with.
opponents: [stowaway]
turns: 10
stars:
- say: Capture four merchants in ten turns.
  at-least: {merchants captured: 4}
- say: Bank 12 gold as well.
  at-least: {score: 12}
- say: Bank 30 gold in one voyage.
  at-least: {richest voyage: 30}
start:
  position: 1
  game: pirates
  options: {goal: 40}
  phase: roll
  seats:
    1: {point: 6}
    2: {point: 2}
  ships:
  - {kind: merchant, point: 10, gold: 3}
  - {kind: merchant, point: 13, gold: 4}
  - {kind: merchant, point: 15, gold: 2}
  - {kind: merchant, point: 18, gold: 5}
  - {kind: merchant, point: 20, gold: 3}
  - {kind: merchant, point: 22, gold: 4}
  - {kind: merchant, point: 24, gold: 6}
  board: four-seas
  end: of position
