title: The Cave
leg: 5
at: {x: 72, y: 61}
after: [battery, waterfall]
idea: Most counters wins Davy Jones’ Legacy
story:
- Deep in the cave glints Davy Jones’ Legacy, too heavy even for Fathom to carry off.
- It goes to whoever claims most ground, as Barnacle and Tuppence well know.
opponents: [mate, purser]
stars:
- say: Win Davy Jones’ Legacy.
  at-least: {legacies won: 1}
- say: Win the game as well.
  at-least: {won: 1}
- say: Enclose four squares at once.
  at-least: {largest enclosure: 4}
start:
  position: 1
  game: island
  players: 3
  phase: throw
  seats:
    1: {counters: [a2]}
    2: {counters: [e8]}
    3: {counters: [h2]}
  board:
    format: 1
    game: island
    name: Davy Jones’ Cave
    map: |
      ~ ~ 2 5 1 4 ~ ~
      ~ 2 1 3 2 5 6 ~
      6 3 5 4 6 4 5 6
      1 4 6 2 3 6 3 1
      5 2 4 o o 1 2 4
      1 3 2 ~ ~ 3 5 3
      5 6 4 ~ ~ 1 6 5
      ~ 4 ~ ~ ~ ~ 2 ~
    anchorages: [a2, a3, a6, b1, c8, e8, f8, g1, h2, h3, h6]
    chests:
      b5: Captain Flint
      c3: Ben Gunn
      d7: Billy Bones
      f6: Long John Silver
      g4: Blind Pew
    cards: {legacy: 6}
  end: of position
