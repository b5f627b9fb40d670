title: The Waterfall
leg: 4
at: {x: 57, y: 37}
after: [stockade, lighthouse]
idea: Go out to meet them, against the clock
story:
- Fathom’s pirates are scrambling up the gorge beside the waterfall.
- Send them splashing back down, and be quick, or you will miss the tide.
turns: 7
stars:
- say: Hold out for seven turns and drive off 12 pirates.
  at-least: {score: 12}
  at-most: {lost: 0}
- say: Drive off four pirates in one turn.
  at-least: {largest volley: 4}
- say: Drive off 13 pirates.
  at-least: {score: 13}
start:
  position: 1
  game: robinson
  phase: move
  family: {fritz: b2, ernest: d2, jenny: c1, franz: c2}
  hand: {steep-climb: 1}
  board:
    format: 1
    game: robinson
    name: The Gorge
    field: |
      P P P P P
      P P . P P
      . P P P .
      . P . P .
      . . . . .
      . . . . .
      . . . . .
      . F F F .
      . F F F .
    pace: [0, 0, 1, 1, 1, 2]
    stars: {three: 7, two: 8}
    deck:
      grapple: {copies: 3, range: 1, who: men}
      point-blank-shot: {copies: 2, range: 1, who: adults}
      rifle-shot: {copies: 4, range: 2, who: adults}
      coconut-bomb: {copies: 3, range: knight, who: [men, child], single-use: yes}
      exploding-rock: {copies: 2, range: 3, who: anyone, single-use: yes}
      falling-log: {copies: 3, range: 3, who: men, single-use: yes}
      collapsing-bridge: {copies: 2, range: 5, who: men, single-use: yes}
      spiked-pit: {copies: 1, range: 4, who: anyone, single-use: yes}
      steep-climb: {copies: 3}
  end: of position
