format: 1
game: island
name: Parrot Key
about: >-
  A quick island, with 8 chests. It suits a first game, for any number of players.
  The map is ours: the box has none this small.
map: |   # top row first: ~ sea, o lake, 1-6 land
  ~ ~ 6 4 2 1 3 ~ ~
  ~ 4 2 5 3 5 4 2 ~
  5 3 6 4 o 6 1 5 ~
  1 2 5 3 o 2 3 2 4
  3 6 4 2 4 1 5 1 6
  1 4 5 1 3 o 3 4 3
  2 6 2 6 4 2 5 6 2
  ~ 5 3 1 5 1 6 1 ~
  ~ ~ 6 4 ~ ~ 3 ~ ~
anchorages: [a3, a4, a5, a7, b8, c1, c9, d1, e2,
             e9, f9, g1, g9, h2, h7, i3, i5, i6]
chests:
  c3: Black Dog
  c5: Sam Bellamy
  c7: Captain Flint
  d2: Long John Silver
  e4: Billy Bones
  f7: Israel Hands
  g3: Ben Gunn
  g5: Blind Pew
# The sides that a river closes, and those that it covers only in part.
rivers: [f9-g9, f7-f8, c1-c2, d2-d3, i5-i6, h5-i5, g4-g5]
fords: [f8-g8, c2-d2, h4-h5]
