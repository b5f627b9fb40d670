format: 1
game: island
name: Tiny Cay
map: |               # top row first: ~ sea, o lake, 1-6 land
  ~ 1 2 3 ~
  3 4 o 5 6
  6 1 2 3 4
  ~ 5 4 1 ~
anchorages: [b4, a2, d1]
chests: {c2: Ben Gunn}
rivers: [b2-b3, d2-e2]   # optional: the sides that a river closes
