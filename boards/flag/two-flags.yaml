format: 1
game: flag
name: Two Flags
about: The published game for two players, on 61 spaces.
radius: 4
seats:
  - home: e1
    large: [c1, d1, e1, f1, g1]
    medium: [b1, d2, e2, f2, h1]
    small: [a1, c2, e3, g2, i1]
  - home: e9
    large: [c7, d8, e9, f8, g7]
    medium: [b6, d7, e8, f7, h6]
    small: [a5, c6, e7, g6, i5]
