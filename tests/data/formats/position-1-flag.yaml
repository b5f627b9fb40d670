position: 1
game: flag
players: 3
options: {promotion: optional}
phase: remove
turn: 47
seat: 2
removed: [d3, g3, g8, i4, i7]
seats:
  1:
    small: [b2, d2, f3]
    medium: [b3, e2, e4, j1]
    large: [d1, e1, f1, g1, h1]
  2:
    small: [a2, b5, d5, d8, f11]
    medium: [a3, c7, d6, i8]
    large: [a5, a6, b4, c8, f6]
  3:
    small: [f10, h6, h8, j4, k2]
    medium: [f9, g7, j6, k3]
    large: [h7, i3, j7, k5]
captures:
- {by: 1, from: 2, size: medium}
- {by: 3, from: 1, size: small}
- {by: 3, from: 1, size: small}
- {by: 1, from: 3, size: medium}
- {by: 2, from: 1, size: medium}
- {by: 2, from: 3, size: large}
board:
  format: 1
  game: flag
  name: Three Flags
  about: The published game for three players, on 91 spaces.
  radius: 5
  removed: []
  seats:
  - home: f1
    small: [b1, d2, f3, h2, j1]
    medium: [c1, e2, f2, g2, i1]
    large: [d1, e1, f1, g1, h1]
  - home: a6
    small: [a2, b4, c6, d8, e10]
    medium: [a3, b5, b6, c7, d9]
    large: [a4, a5, a6, b7, c8]
  - home: k6
    small: [g10, h8, i6, j4, k2]
    medium: [h9, i7, j5, j6, k3]
    large: [i8, j7, k4, k5, k6]
end: of position
