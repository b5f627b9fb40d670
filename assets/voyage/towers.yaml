title: The Twin Towers
leg: 5
at: {x: 74, y: 81}
after: [ziggurat, battery]
idea: Defend your home when outnumbered
story:
- Barnacle has promised Fathom to take your flag from the towers by teatime.
- You are outnumbered, but the gate is narrow. Hold it until the kettle boils.
opponents: [mate]
turns: 45
stars:
- say: Hold out for 45 turns.
  at-most: {lost: 0}
- say: Capture ten pyramids.
  at-least: {captures: 10}
- say: Turn the tables and win.
  at-least: {won: 1}
start:
  position: 1
  game: flag
  board:
    format: 1
    game: flag
    name: The Twin Towers
    radius: 4
    removed: [b3, c3, c4, g3, g4, h3]
    seats:
    - {home: e1, large: [e1], medium: [c2, d1, e2, f1, g2], small: [c1, d2, e3, f2, g1]}
    - {home: e9, large: [d8, e9, f8], medium: [b6, c7, e8, g7, h6], small: [a5, c6, d7, e7, f7, g6, i5]}
  end: of position
