title: Tiger Rock
leg: 5
at: {x: 74, y: 35}
after: [waterfall, battery]
idea: Keep together when you are surrounded
story:
- Fathom’s pirates have crept right round the camp, and the tiger is no help at all.
- The pits are dug. If anyone is captured, the rest must fight on.
stars:
- say: Win with at most one member captured.
  at-least: {won: 1}
  at-most: {members captured: 1}
- say: Win with nobody captured.
  at-least: {won: 1}
  at-most: {members captured: 0}
- say: Win within ten turns.
  at-least: {won: 1}
  at-most: {turns: 10}
start:
  position: 1
  game: robinson
  options: {defeat: all}
  phase: move
  family: {father: e6, jenny: e4, mother: d5, franz: f5}
  hand: {tiger-pit: 2}
  board:
    format: 1
    game: robinson
    name: Tiger Rock
    field: |
      P P P . . . P P P
      P . . . . . . . P
      P . . . . . . . P
      . . . F F F . . .
      . . . F F F . . .
      . . . F F F . . .
      P . . . . . . . P
      P . . . . . . . P
      P P P . . . P P P
    pace: [0, 1, 1, 2, 2, 2]
    stars: {three: 10, two: 11}
    deck:
      grapple: {copies: 2, range: 1, who: men}
      fisticuffs: {copies: 2, range: 1, who: men}
      point-blank-shot: {copies: 3, range: 1, who: adults}
      rifle-shot: {copies: 4, range: 2, who: adults}
      coconut-bomb: {copies: 2, range: knight, who: [men, child], single-use: yes}
      gunpowder-trap: {copies: 2, range: 3, who: anyone, single-use: yes}
      tiger-pit: {copies: 5, range: 4, who: anyone, single-use: yes}
      spiked-pit: {copies: 1, range: 4, who: anyone, single-use: yes}
      steep-climb: {copies: 2}
  end: of position
