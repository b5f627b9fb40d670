title: The Lagoon
leg: 3
at: {x: 41, y: 60}
after: [spade, coconuts]
idea: Fence off land to enclose it
story:
- Fathom buried a few chests round the lagoon, and Dumpling means to dig everywhere.
- Why dig? Fence off a cape with no anchorage on it, and all of it is yours.
opponents: [cook]
stars:
- say: Enclose 11 squares in all.
  at-least: {squares enclosed: 11}
- say: Win the game as well.
  at-least: {won: 1}
- say: Enclose ten squares at once.
  at-least: {largest enclosure: 10}
start:
  position: 1
  game: island
  phase: throw
  seats:
    1: {counters: [b5]}
    2: {counters: [i4]}
  board:
    format: 1
    game: island
    name: The Lagoon
    map: |
      ~ 4 3 ~ ~ ~ ~ 2 4 ~
      ~ 1 6 3 2 5 6 4 1 ~
      ~ ~ 4 6 4 3 1 6 ~ ~
      ~ 6 2 5 o o 3 2 5 ~
      ~ 3 5 o o o o 6 4 ~
      ~ 4 1 o o o o 1 2 ~
      ~ ~ 5 3 o o 2 4 ~ ~
      3 6 2 1 ~ ~ 1 5 2 5
      4 1 5 ~ ~ ~ ~ 6 5 3
    anchorages: [b4, b5, b6, d2, e8, f8, g2, i4, i5, i6]
    chests:
      a1: Captain Flint
      c9: Billy Bones
      h6: Blind Pew
      i9: Long John Silver
      j1: Ben Gunn
  end: of position
