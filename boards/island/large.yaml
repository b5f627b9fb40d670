format: 1
game: island
name: Spyglass Island
about: >-
  The Large Board, with 26 chests. It suits any number of players, and has room for six.
  The map is ours, not the printed one.
map: |   # top row first: ~ sea, o lake, 1-6 land
  ~ ~ 6 5 3 4 ~ ~ ~ 2 5 1 ~ ~
  ~ 6 4 1 2 1 2 5 4 6 4 2 3 ~
  1 3 2 3 4 5 o o 1 5 3 6 ~ ~
  ~ 5 6 1 2 6 4 o 2 3 2 1 ~ ~
  ~ 2 3 5 4 3 1 3 5 1 6 3 ~ ~
  ~ 6 4 1 6 2 4 2 6 2 3 5 2 4
  5 1 3 5 3 1 6 3 o o 5 6 1 6
  2 5 2 4 6 o 5 4 2 4 3 4 3 5
  ~ 4 6 1 o o 6 1 5 6 2 1 2 4
  ~ 5 4 5 6 5 4 6 2 1 5 3 ~ ~
  3 1 3 1 4 3 1 3 5 3 4 2 1 ~
  ~ 2 5 2 5 6 5 6 4 1 5 3 4 6
  ~ ~ 6 4 3 4 2 ~ 3 2 6 1 6 ~
  ~ ~ ~ 2 1 ~ ~ ~ 5 4 3 2 ~ ~
anchorages: [a4, a8, a12, b6, b10, c2, c14, e1, e14,
             f14, g2, h13, i1, j1, j14, k1, l10, l12,
             l14, m2, m4, m6, n7, n9]
chests:
  c5: Billy Bones
  c7: Captain Flint
  c9: Henry Jennings
  c12: Thomas Anstis
  d3: Charles Vane
  d8: Long John Silver
  e5: Ned Low
  e7: Israel Hands
  e10: Calico Jack
  f12: Francis Spriggs
  g4: Mary Read
  g6: Howell Davis
  g8: Ben Gunn
  h5: Robert Culliford
  h10: Stede Bonnet
  i4: George Lowther
  i6: Blind Pew
  i12: Henry Morgan
  j3: William Kidd
  k5: Laurens de Graaf
  k7: Black Dog
  k9: Ben Hornigold
  k11: Black Bart
  k13: John Gow
  l3: William Fly
  m8: John Quelch
# The sides that a river closes, and those that it covers only in part.
rivers: [l12-l13, k12-l12, j11-j12, i11-i12, b13-c13, c12-c13, d12-e12, b3-b4, b4-c4,
         d4-d5, e4-e5, e5-f5, c2-d2, c3-d3, e3-e4, f3-f4, f4-g4, g4-g5,
         l4-l5, k5-l5, j6-k6, j6-j7, i7-j7]
fords: [k11-k12, d12-d13, c4-c5, d3-d4, k5-k6]
