format: 1
game: robinson
name: The Redoubt
about: The published siege. Sixteen pirates climb from the beach.
field: |   # top row first: P a pirate, F where the family may start
  P P P P P P P P
  P P P P P P P P
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  F F F F F F F F
  F F F F F F F F
suggested: {father: d2, fritz: c2, ernest: f2, mother: e1, jenny: c1, franz: e2}
pace: [0, 0, 0, 1, 1, 2]   # a pirate's steps, for a die of 1 to 6
stars: {three: 9, two: 10}   # the most turns that earn them
deck:
  grapple: {copies: 2, range: 1, who: men}
  fisticuffs: {copies: 2, range: 1, who: men}
  gun-as-club: {copies: 2, range: 1, who: men}
  point-blank-shot: {copies: 2, range: 1, who: adults}
  rifle-shot: {copies: 4, range: 2, who: adults}
  coconut-bomb: {copies: 4, range: knight, who: [men, child], single-use: yes}
  exploding-rock: {copies: 1, range: 3, who: anyone, single-use: yes}
  gunpowder-trap: {copies: 4, range: 3, who: anyone, single-use: yes}
  falling-log: {copies: 1, range: 3, who: men, single-use: yes}
  collapsing-bridge: {copies: 1, range: 5, who: men, single-use: yes}
  tiger-pit: {copies: 1, range: 4, who: anyone, single-use: yes}
  spiked-pit: {copies: 2, range: 4, who: anyone, single-use: yes}
  steep-climb: {copies: 4}
