format: 1
game: robinson
name: Horde
field: |
  P P P P P P P P P P P P P P P P
  P P P P P P P P P P P P P P P P
  P P P P P P P P P P P P P P P P
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . .
  . . . . . F F F F F F . . . . .
  . . . . . F F F F F F . . . . .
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
