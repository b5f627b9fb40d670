title: The Stockade
leg: 3
at: {x: 44, y: 35}
after: [coconuts, spade]
idea: Hold out with only two
story:
- The others have rowed off to see which way Fathom went. And now, pirates!
- Father and Mother must mind the stockade until the boat comes back.
turns: 10
stars:
- say: Hold out for ten turns.
  at-most: {lost: 0}
- say: Drive off 16 pirates.
  at-least: {score: 16}
- say: Drive off all 18 pirates.
  at-least: {won: 1}
start:
  position: 1
  game: robinson
  phase: move
  family: {father: d2, mother: e2}
  hand: {rifle-shot: 1, steep-climb: 1}
  board:
    format: 1
    game: robinson
    name: The Stockade
    field: |
      P P P P P P P P
      P . P P P P . P
      . . . . . . . .
      P . . . . . . P
      P . . . . . . P
      . . F F F F . .
      . . F F F F . .
    pace: [0, 1, 1, 1, 2, 2]
    stars: {three: 10, two: 11}
    deck:
      grapple: {copies: 2, range: 1, who: men}
      fisticuffs: {copies: 2, range: 1, who: men}
      point-blank-shot: {copies: 3, range: 1, who: adults}
      rifle-shot: {copies: 4, range: 2, who: adults}
      coconut-bomb: {copies: 2, range: knight, who: [men, child], single-use: yes}
      gunpowder-trap: {copies: 2, range: 3, who: anyone, single-use: yes}
      falling-log: {copies: 1, range: 3, who: men, single-use: yes}
      steep-climb: {copies: 4}
  end: of position
