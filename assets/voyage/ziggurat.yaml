title: The Ziggurat
leg: 4
at: {x: 56, y: 83}
after: [bridge, lagoon]
idea: Promote wisely, and win against the clock
story:
- From the top of the ziggurat you could see just where Fathom has gone.
- Cinder bars the steps, the light is fading, and you have no medium pyramid.
opponents: [gunner]
turns: 25
stars:
- say: Win within 25 turns.
  at-least: {won: 1}
- say: Win, losing at most three pyramids.
  at-least: {won: 1}
  at-most: {pyramids lost: 3}
- say: Win within 12 turns.
  at-least: {won: 1}
  at-most: {turns: 12}
start:
  position: 1
  game: flag
  board:
    format: 1
    game: flag
    name: The Ziggurat
    radius: 3
    removed: [c3, c4, d4, e3, e4]
    seats:
    - {home: d1, large: [c1, d1, e1], small: [a1, b1, c2, d2, e2, f1, g1]}
    - {home: d7, large: [d7], medium: [b5, d6, f5], small: [a4, c6, e6, g4]}
  end: of position
