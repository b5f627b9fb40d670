format: 1
game: island
name: Broken Compass Isle
about: >-
  A 12 × 12 island with 17 chests, made from seed 1.
map: |   # top row first: ~ sea, o lake, 1-6 land
  ~ ~ 4 5 ~ ~ ~ 5 6 ~ ~ ~
  ~ 5 1 6 2 ~ 3 2 1 2 1 ~
  ~ ~ 3 5 1 3 1 4 5 o 5 ~
  ~ ~ 1 6 4 5 6 2 6 o 2 1
  ~ 4 2 5 3 o 1 4 5 o 3 4
  6 3 6 4 6 o 3 6 3 4 1 ~
  1 5 1 2 5 2 4 2 1 6 2 ~
  ~ 3 6 4 3 6 5 3 5 1 4 ~
  ~ ~ 2 1 5 2 1 6 4 2 3 ~
  ~ ~ 3 6 4 5 3 2 3 6 ~ ~
  ~ ~ ~ 4 2 3 6 1 4 ~ ~ ~
  ~ ~ ~ ~ 1 5 ~ ~ ~ ~ ~ ~
anchorages: [a7, b5, b11, c4, c9, c12, d2, e11, f1,
             g11, h2, i12, j3, k4, k6, k10, k11, l8]
chests:
  c6: Billy Bones
  c8: Sam Bellamy
  c11: Ben Gunn
  d4: Laurens de Graaf
  d10: Blind Pew
  e3: George Lowther
  e7: Israel Hands
  f2: Thomas Tew
  f5: Henry Morgan
  f9: Long John Silver
  g3: Captain Flint
  h7: Black Dog
  h11: Charles Vane
  i4: Blackbeard
  i10: Stede Bonnet
  j7: Ned Low
  k9: William Fly
# The sides that a river closes, and those that it covers only in part.
rivers: [h12-i12, h10-i10, i9-i10, c11-c12, c10-d10, d9-d10, c3-d3, c4-d4, d5-e5,
         d6-e6, e6-e7, f2-g2, f3-g3, f5-g5, g5-g6]
fords: [h11-i11, c11-d11, d4-d5, f4-g4]
