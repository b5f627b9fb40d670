format: 1
game: robinson
name: Wet Powder
about: Our own siege, and very hard. Twenty-four brisk pirates, and rain has spoilt the gunpowder.
field: |   # top row first: P a pirate, F where the family may start
  P P P P P P P P P P
  P P P P P P P P P P
  . P . P . . P . P .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . F F F F . . .
  . . . F F F F . . .
suggested: {father: e1, fritz: d1, ernest: g1, mother: f1, jenny: e2, franz: f2}
pace: [0, 0, 1, 1, 1, 2]   # a pirate's steps, for a die of 1 to 6
stars: {three: 14, two: 15}   # the most turns that earn them
deck:
  grapple: {copies: 2, range: 1, who: men}
  fisticuffs: {copies: 2, range: 1, who: men}
  gun-as-club: {copies: 2, range: 1, who: men}
  point-blank-shot: {copies: 2, range: 1, who: adults}
  rifle-shot: {copies: 2, range: 2, who: adults}
  coconut-bomb: {copies: 4, range: knight, who: [men, child], single-use: yes}
  exploding-rock: {copies: 1, range: 3, who: anyone, single-use: yes}
  falling-log: {copies: 1, range: 3, who: men, single-use: yes}
  collapsing-bridge: {copies: 1, range: 5, who: men, single-use: yes}
  tiger-pit: {copies: 1, range: 4, who: anyone, single-use: yes}
  spiked-pit: {copies: 2, range: 4, who: anyone, single-use: yes}
  steep-climb: {copies: 2}
