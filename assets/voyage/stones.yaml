title: Stepping Stones
leg: 2
at: {x: 25, y: 83}
after: [flagpole, school]
idea: Medium pyramids jump the gaps
story:
- A heron saw Fathom hop across these stones with a very heavy sack.
- Biscuit guards the far bank, and will let you by if you win a game.
opponents: [deckhand]
stars:
- say: Win the game.
  at-least: {won: 1}
- say: Jump three or more removed spaces at once.
  at-least: {widest gap jumped: 3}
- say: Win within 15 turns.
  at-least: {won: 1}
  at-most: {turns: 15}
start:
  position: 1
  game: flag
  board:
    format: 1
    game: flag
    name: Stepping Stones
    radius: 4
    removed: [a1, a5, b3, b4, c6, d3, d5, e4, e5, e7, f3, f5, g6, h3, h4, i1, i5]
    seats:
    - {home: e1, large: [e1], medium: [b1, d2, f2, h1], small: [c1, d1, e2, f1, g1]}
    - {home: e9, large: [e9], medium: [c7, g7], small: [b6, d7, d8, e8, f7, f8, h6]}
  end: of position
