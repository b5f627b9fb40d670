format: 1
game: flag
name: The Widest Field
radius: 7
seats:
  - home: h1
    large: [f1, g1, g2, h1, h2, h3, i1, i2, j1]
    medium: [e1, f2, g3, h4, i3, j2, k1]
    small: [d1, e2, f3, g4, h5, i4, j3, k2, l1]
  - home: a8
    large: [a6, a7, a8, b7, b8, b9, c8, c9, c10]
    medium: [a5, b6, c7, d8, d9, d10, d11]
    small: [a4, b5, c6, d7, e8, e9, e10, e11, e12]
  - home: o8
    large: [m8, m9, m10, n7, n8, n9, o6, o7, o8]
    medium: [l8, l9, l10, l11, m7, n6, o5]
    small: [k8, k9, k10, k11, k12, l7, m6, n5, o4]
