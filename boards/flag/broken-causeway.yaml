format: 1
game: flag
name: Broken Causeway
about: A board of our own. Nine spaces are gone from the start, so medium pyramids jump far.
radius: 4
removed: [a3, c4, d4, d5, e5, f4, f5, g4, i3]
seats:
  - home: e1
    large: [d1, e1, f1]
    medium: [b1, d2, e2, f2, h1]
    small: [c1, c2, g1, g2]
  - home: e9
    large: [d8, e9, f8]
    medium: [b6, d7, e8, f7, h6]
    small: [c6, c7, g6, g7]
