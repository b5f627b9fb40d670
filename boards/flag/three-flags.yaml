format: 1
game: flag
name: Three Flags
about: The published game for three players, on 91 spaces.
radius: 5
seats:
  - home: f1
    large: [d1, e1, f1, g1, h1]
    medium: [c1, e2, f2, g2, i1]
    small: [b1, d2, f3, h2, j1]
  - home: a6
    large: [a4, a5, a6, b7, c8]
    medium: [a3, b5, b6, c7, d9]
    small: [a2, b4, c6, d8, e10]
  - home: k6
    large: [i8, j7, k4, k5, k6]
    medium: [h9, i7, j5, j6, k3]
    small: [g10, h8, i6, j4, k2]
