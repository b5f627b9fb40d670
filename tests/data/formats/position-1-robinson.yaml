position: 1
game: robinson
players: 1
options: {defeat: all}
phase: climb
turn: 8
family: {father: e1, fritz: g3, ernest: f1, franz: f3}
pirates: [gone, a1, gone, b4, b1, c5, gone, d5, gone, gone, gone, f5, gone, gone, gone, h5]
dice: [5, 2, 5, 5, 1, 1, 4]
hand: {grapple: 1, fisticuffs: 1, steep-climb: 2}
discard: {fisticuffs: 1, gun-as-club: 1, rifle-shot: 2, steep-climb: 1}
spent: {coconut-bomb: 1, exploding-rock: 1, gunpowder-trap: 3}
board:
  format: 1
  game: robinson
  name: The Redoubt
  about: The published siege. Sixteen pirates climb from the beach.
  field: |
    P P P P P P P P
    P P P P P P P P
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    F F F F F F F F
    F F F F F F F F
  suggested: {father: d2, fritz: c2, ernest: f2, mother: e1, jenny: c1, franz: e2}
  pace: [0, 0, 0, 1, 1, 2]
  stars: {three: 9, two: 10}
  deck:
    grapple:
      copies: 2
      range: 1
      who: [men]
      single-use: false
    fisticuffs:
      copies: 2
      range: 1
      who: [men]
      single-use: false
    gun-as-club:
      copies: 2
      range: 1
      who: [men]
      single-use: false
    point-blank-shot:
      copies: 2
      range: 1
      who: [men, women]
      single-use: false
    rifle-shot:
      copies: 4
      range: 2
      who: [men, women]
      single-use: false
    coconut-bomb:
      copies: 4
      range: knight
      who: [men, child]
      single-use: true
    exploding-rock:
      copies: 1
      range: 3
      who: [men, women, child]
      single-use: true
    gunpowder-trap:
      copies: 4
      range: 3
      who: [men, women, child]
      single-use: true
    falling-log:
      copies: 1
      range: 3
      who: [men]
      single-use: true
    collapsing-bridge:
      copies: 1
      range: 5
      who: [men]
      single-use: true
    tiger-pit:
      copies: 1
      range: 4
      who: [men, women, child]
      single-use: true
    spiked-pit:
      copies: 2
      range: 4
      who: [men, women, child]
      single-use: true
    steep-climb: {copies: 4}
end: of position
