title: Coconut Grove
leg: 2
at: {x: 25, y: 38}
after: [treehouse, jetty]
idea: Coconut bombs fly like a chess knight
story:
- Fathom sailed by, and left some pirates to bother the family at their picnic.
- Luckily the palms are heavy with coconuts, and Franz has a fine arm.
stars:
- say: Drive off all 12 pirates.
  at-least: {won: 1}
- say: Drive off four pirates with Franz.
  at-least: {hits by the child: 4}
- say: Win within six turns.
  at-least: {won: 1}
  at-most: {turns: 6}
start:
  position: 1
  game: robinson
  phase: move
  family: {father: c2, fritz: e2, mother: d1, franz: d2}
  hand: {coconut-bomb: 1}
  board:
    format: 1
    game: robinson
    name: Coconut Grove
    field: |
      P P P P P P P
      P P . P . P P
      . . . . . . .
      . . . . . . .
      . . F F F . .
      . . F F F . .
    pace: [0, 0, 1, 1, 2, 2]
    stars: {three: 6, two: 7}
    deck:
      point-blank-shot: {copies: 3, range: 1, who: adults}
      rifle-shot: {copies: 3, range: 2, who: adults}
      grapple: {copies: 1, range: 1, who: men}
      coconut-bomb: {copies: 12, range: knight, who: [men, child], single-use: yes}
      steep-climb: {copies: 2}
  end: of position
