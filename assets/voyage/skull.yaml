title: Skull Island
leg: 6
at: {x: 88, y: 59}
after: [cave, towers]
idea: A whole island against Fathom
story:
- The Sandbar’s jewels lie buried here, under the grin of a great stone skull.
- Fathom is ashore already with a pocketful, and has forgotten where the rest are.
opponents: [captain]
stars:
- say: Win the game against Fathom.
  at-least: {won: 1}
- say: Win Davy Jones’ Legacy as well.
  at-least: {legacies won: 1}
- say: Win by 20 points or more.
  at-least: {won: 1, lead: 20}
start:
  position: 1
  game: island
  phase: throw
  seats:
    2: {counters: [e1], treasure: {diamonds: 1, rubies: 1}}
  board:
    format: 1
    game: island
    name: Skull Island
    map: |
      ~ ~ 5 1 3 4 1 ~ ~
      ~ 6 2 4 6 5 4 2 ~
      2 4 3 2 3 1 3 1 5
      5 o o 3 6 4 o o 1
      4 o o 2 5 1 o o 6
      5 1 3 5 6 5 1 2 1
      ~ 6 4 2 o 6 4 3 ~
      ~ ~ 6 5 2 3 6 ~ ~
      ~ ~ 2 ~ 3 ~ 4 ~ ~
    anchorages: [a4, a5, a7, b3, b8, c1, c9, d9, e1, f9, g1, g9, h3, h8, i4, i5, i7]
    chests:
      c3: Billy Bones
      c7: Blind Pew
      e2: Israel Hands
      e5: Long John Silver
      e8: Captain Flint
      g3: Ben Gunn
      g7: Black Dog
  end: of position
