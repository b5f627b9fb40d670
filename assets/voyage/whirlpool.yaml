title: The Whirlpool
leg: 5
at: {x: 72, y: 14}
after: [wreck, waterfall]
idea: Win from behind, among typhoons
story:
- Fathom’s wake leads round the whirlpool, and Tuppence is well ahead of you.
- Storms bring the richest merchants. Hold on to your hat!
opponents: [purser]
stars:
- say: Come from behind to bank 35 gold first.
  at-least: {won: 1}
- say: Bank 30 gold in one voyage.
  at-least: {richest voyage: 30}
- say: Win by 25 gold or more.
  at-least: {won: 1, lead: 25}
start:
  position: 1
  game: pirates
  options: {goal: 35, typhoon: yes}
  phase: roll
  seats:
    1: {point: 14, chest: 3}
    2: {point: 3, chest: 10}
  ships:
  - {kind: typhoon, point: 11}
  - {kind: merchant, point: 17, gold: 7}
  - {kind: merchant, point: 20, gold: 9}
  - {kind: typhoon, point: 22}
  - {kind: merchant, point: 25, gold: 8}
  board:
    format: 1
    game: pirates
    name: The Maelstrom
    bar: Last Rock
    seas:
    - {name: The Lee, points: 6, corner: top right}
    - {name: The Eddies, points: 6, corner: top left}
    - {name: The Race, points: 7, corner: bottom left}
    - {name: The Maelstrom, points: 7, corner: bottom right}
  end: of position
