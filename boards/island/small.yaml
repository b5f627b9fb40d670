format: 1
game: island
name: Dead Man’s Cay
about: >-
  The Small Board, with 17 chests. It suits beginners, and is best with up to four players.
  The map is ours, not the printed one.
map: |   # top row first: ~ sea, o lake, 1-6 land
  ~ ~ ~ 5 4 6 2 4 ~ ~ ~ ~
  ~ 1 6 2 1 5 1 3 ~ 4 3 ~
  2 4 3 6 4 3 2 6 2 5 1 4
  ~ 3 5 2 5 6 4 3 1 4 2 1
  ~ 4 6 4 1 2 5 6 2 5 3 4
  ~ 2 3 2 3 6 o 3 1 6 2 5
  1 6 1 5 o 4 o 6 5 4 3 ~
  4 5 4 6 o 2 1 3 1 2 6 ~
  ~ 3 2 3 5 6 5 6 5 4 1 3
  ~ 6 5 1 4 2 4 2 1 3 4 ~
  ~ 1 ~ 6 3 5 1 5 2 5 ~ ~
  ~ ~ ~ ~ 1 6 3 ~ ~ ~ ~ ~
anchorages: [a5, b3, b7, b9, b11, c3, d12, e1, f12,
             g1, h12, i2, i10, k3, k5, k11, l7, l9]
chests:
  c5: Billy Bones
  c10: Henry Every
  d7: Edward England
  e4: Black Dog
  e11: Israel Hands
  f2: Stede Bonnet
  f7: Captain Flint
  f9: Long John Silver
  g4: Robert Culliford
  g11: Blind Pew
  h3: Ned Low
  h6: Sam Bellamy
  i8: William Fly
  j4: Olivier Levasseur
  j6: Ben Gunn
  k8: Howell Davis
  k10: Laurens de Graaf
# The sides that a river closes, and those that it covers only in part.
rivers: [i10-j10, i8-j8, i7-j7, i6-i7, h6-h7, f12-g12, f10-g10, g9-g10, b3-c3,
         b4-c4, c5-c6, c6-d6, d6-d7, j2-j3, i2-i3, h4-i4, h4-h5, g4-g5]
fords: [i9-j9, f11-g11, b5-c5, h3-i3]
