title: The Lighthouse
leg: 3
at: {x: 41, y: 15}
after: [warehouse, coconuts]
idea: Slip past the men-o’-war with your gold
story:
- The beam sweeps the bay, and picks out four men-o’-war on the hunt for Fathom.
- Dumpling sails straight at them. With 12 gold aboard, you might take more care.
opponents: [cook]
turns: 18
stars:
- say: Be first to bank 25 gold, within 18 turns.
  at-least: {won: 1}
- say: Win without being sunk.
  at-least: {won: 1}
  at-most: {times sunk: 0}
- say: Win within six turns.
  at-least: {won: 1}
  at-most: {turns: 6}
start:
  position: 1
  game: pirates
  phase: roll
  seats:
    1: {point: 14, hold: 12, chest: 4}
    2: {point: 4}
  ships:
  - {kind: man-o-war, point: 10}
  - {kind: merchant, point: 12, gold: 4}
  - {kind: man-o-war, point: 16}
  - {kind: merchant, point: 18, gold: 5}
  - {kind: man-o-war, point: 20}
  - {kind: merchant, point: 21, gold: 3}
  - {kind: man-o-war, point: 23}
  board:
    format: 1
    game: pirates
    name: Lantern Bay
    bar: The Shingle
    seas:
    - {name: The Harbour, points: 6, corner: top left}
    - {name: Lantern Bay, points: 6, corner: top right}
    - {name: The Narrows, points: 6, corner: bottom right}
    - {name: The Offing, points: 6, corner: bottom left}
  end: of position
