title: The Broken Bridge
leg: 3
at: {x: 43, y: 81}
after: [stones, spade]
idea: Hold the crossing, then strike
story:
- Fathom has knocked the middle out of the bridge, and only one plank is left.
- Dumpling is about to charge across it. Mind your home!
opponents: [cook]
stars:
- say: Win the game.
  at-least: {won: 1}
- say: Win, losing at most two pyramids.
  at-least: {won: 1}
  at-most: {pyramids lost: 2}
- say: Win within 12 turns.
  at-least: {won: 1}
  at-most: {turns: 12}
start:
  position: 1
  game: flag
  board:
    format: 1
    game: flag
    name: The Broken Bridge
    radius: 3
    removed: [a2, a3, b3, c3, c4, e3, e4, f3, g2, g3]
    seats:
    - {home: d1, large: [c1, d1, e1], medium: [b1, d2, f1], small: [a1, c2, d3, e2, g1]}
    - {home: d7, large: [d7], medium: [b5, d6, f5], small: [a4, c6, d5, e6]}
  end: of position
