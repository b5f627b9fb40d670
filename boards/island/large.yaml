format: 1
game: island
name: Cutlass Isle
about: >-
  A 14 × 14 island with 26 chests, made from seed 1.
map: |   # top row first: ~ sea, o lake, 1-6 land
  ~ ~ 4 1 ~ ~ ~ 2 5 2 ~ ~ ~ ~
  ~ 3 1 6 5 3 5 3 4 3 6 ~ ~ ~
  ~ 6 2 3 2 6 4 6 1 5 1 2 4 ~
  ~ 4 1 5 4 1 5 o o 2 3 6 1 ~
  5 3 5 2 3 2 4 o 4 5 4 2 5 ~
  1 4 1 6 o o 3 6 1 6 3 6 3 ~
  2 5 2 4 3 6 1 2 4 5 2 4 5 1
  ~ 3 1 5 1 5 o 6 1 6 3 1 6 2
  ~ 2 3 6 4 2 o 3 2 4 2 5 ~ ~
  1 6 4 5 3 5 6 4 6 5 1 6 ~ ~
  ~ 3 2 1 4 2 1 5 1 3 4 2 3 ~
  ~ ~ 4 6 3 6 4 6 4 2 3 4 ~ ~
  ~ ~ ~ ~ ~ 5 3 5 3 1 5 ~ ~ ~
  ~ ~ ~ ~ ~ 6 2 6 ~ ~ ~ ~ ~ ~
anchorages: [a5, a8, a10, b7, b12, c3, c14, d3, d14,
             f2, f13, g1, h14, i2, i14, j2, k13, l3,
             l5, l6, m9, m11, m12, n7]
chests:
  b10: Long John Silver
  c4: Black Dog
  c6: Robert Culliford
  c8: Sam Bellamy
  c13: Francis Spriggs
  d7: Laurens de Graaf
  d9: Roche Braziliano
  d11: Blind Pew
  e5: Thomas Anstis
  f8: John Gow
  g3: Billy Bones
  g5: Mary Read
  g11: Stede Bonnet
  h7: Walter Kennedy
  h9: Henry Jennings
  i4: John Quelch
  i12: William Kidd
  j3: Charles Vane
  j6: George Lowther
  j8: Blackbeard
  j10: Captain Flint
  j13: Israel Hands
  k4: Thomas Tew
  k12: Henry Every
  l8: Ben Gunn
  l10: Richard Worley
# The sides that a river closes, and those that it covers only in part.
rivers: [i14-j14, i13-j13, j12-k12, j11-k11, j10-j11, f13-g13, f12-f13, d12-e12, d11-d12,
         c11-d11, c10-d10, b7-b8, c7-d7, d6-d7, e6-e7, e8-f8, g1-h1, g1-g2,
         f3-g3, f4-g4, g4-g5, l4-l5, k4-k5, i4-i5, h5-i5, h5-h6]
fords: [j12-j13, e12-e13, c7-c8, e7-f7, f2-g2, j4-j5]
