format: 1
game: flag
name: Quick Raid
about: A board of our own. A short game on 37 spaces, with eight pyramids each.
radius: 3
seats:
  - {home: d1, large: [d1], medium: [b1, d2, f1], small: [a1, c1, e1, g1]}
  - {home: d7, large: [d7], medium: [b5, d6, f5], small: [a4, c6, e6, g4]}
