title: Spade Cay
leg: 2
at: {x: 28, y: 58}
after: [school, flagpole]
idea: Land, advance and reach the chests first
story:
- Fathom dropped two diamonds on the beach, and a map with six crosses on it.
- Biscuit has brought a spade too, so do not stop for lunch.
opponents: [deckhand]
stars:
- say: Open two chests, and win.
  at-least: {chests opened: 2, won: 1}
- say: Open Captain Flint’s chest of five cards.
  at-least: {largest chest: 5}
- say: Open five chests.
  at-least: {chests opened: 5}
start:
  position: 1
  game: island
  phase: throw
  seats:
    1: {counters: [e2, e3], treasure: {diamonds: 2}}
  board:
    format: 1
    game: island
    name: Spade Cay
    map: |
      ~ ~ ~ ~ 2 ~ ~ ~ ~
      ~ ~ ~ 6 5 3 ~ ~ ~
      ~ ~ 6 5 3 2 1 ~ ~
      ~ 3 2 1 2 4 5 6 ~
      2 1 4 3 5 6 2 1 4
      4 6 1 5 4 5 4 6 5
      ~ 3 2 3 1 2 3 4 ~
      ~ ~ ~ ~ 3 ~ ~ ~ ~
      ~ ~ ~ 5 1 6 ~ ~ ~
    anchorages: [a5, b3, c7, d1, e1, e2, e9, f1, g7, h3, i5]
    chests:
      c3: Blind Pew
      c5: Long John Silver
      e5: Captain Flint
      e7: Billy Bones
      g3: Ben Gunn
      g5: Black Dog
  end: of position
