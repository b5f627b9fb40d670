title: The Volcano
leg: 6
at: {x: 87, y: 37}
after: [tiger, whirlpool]
idea: The hardest siege of all
story:
- Fathom hid a share of the treasure in the crater, and the family has found it.
- Up come the pirates at a run. Well, the ground is very hot.
stars:
- say: Drive off all 21 pirates.
  at-least: {won: 1}
- say: Drive off four pirates in one turn.
  at-least: {largest volley: 4}
- say: Win within 11 turns.
  at-least: {won: 1}
  at-most: {turns: 11}
start:
  position: 1
  game: robinson
  board:
    format: 1
    game: robinson
    name: The Crater
    field: |
      P P P P P P P P P
      P P P . P . P P P
      P P . . P . . P P
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . F F F . . .
      . . F F F F F . .
    suggested: {father: e2, fritz: d2, ernest: f2, mother: d1, jenny: f1, franz: e1}
    pace: [0, 0, 1, 1, 2, 2]
    stars: {three: 11, two: 12}
    deck:
      grapple: {copies: 2, range: 1, who: men}
      fisticuffs: {copies: 2, range: 1, who: men}
      gun-as-club: {copies: 2, range: 1, who: men}
      point-blank-shot: {copies: 2, range: 1, who: adults}
      rifle-shot: {copies: 4, range: 2, who: adults}
      coconut-bomb: {copies: 3, range: knight, who: [men, child], single-use: yes}
      exploding-rock: {copies: 5, range: 3, who: anyone, single-use: yes}
      gunpowder-trap: {copies: 2, range: 3, who: anyone, single-use: yes}
      falling-log: {copies: 1, range: 3, who: men, single-use: yes}
      spiked-pit: {copies: 1, range: 4, who: anyone, single-use: yes}
      steep-climb: {copies: 3}
  end: of position
