format: 1
game: robinson
name: The Cove
about: A small siege.
field: |
  P . P . P
  . . . P .
  . . . . .
  . F F F .
  F F F F .
suggested: {father: c2, fritz: b2, ernest: d2, mother: b1, jenny: d1, franz: a1}
pace: [0, 0, 1, 1, 2, 3]
stars: {three: 4, two: 6}
deck:
  grapple: {copies: 5, range: 1, who: adults}
  coconut-bomb: {copies: 3, range: knight, who: [women, child], single-use: yes}
  tiger-pit: {copies: 1, range: 4, who: anyone, single-use: no}
  steep-climb: {copies: 1}
