title: The Fortress
leg: 6
at: {x: 87, y: 83}
after: [towers, cave]
idea: Turn a lead into a win against Fathom
story:
- The last of the treasure is in the keep, and Fathom has never lost at pyramids.
- But three of the guard have gone fishing. You will not get a better chance.
opponents: [captain]
stars:
- say: Beat Fathom.
  at-least: {won: 1}
- say: Win, losing at most four pyramids.
  at-least: {won: 1}
  at-most: {pyramids lost: 4}
- say: Win within 12 turns.
  at-least: {won: 1}
  at-most: {turns: 12}
start:
  position: 1
  game: flag
  board:
    format: 1
    game: flag
    name: The Fortress
    radius: 3
    removed: [b5, d5, f5]
    seats:
    - {home: d1, large: [c1, d1, e1], medium: [b1, d2, f1], small: [a1, c2, d3, e2, g1]}
    - {home: d7, large: [d7], medium: [a4, c5, d6, e5], small: [c6, e6, g4]}
  end: of position
