title: The Flagship
leg: 6
at: {x: 88, y: 12}
after: [whirlpool, tiger]
idea: Outsail the best captain afloat
story:
- Black sails at last! Fathom’s flagship has the Sandbar’s gold aboard.
- “Outsail me,” calls Fathom, “and you may have every coin of it back.”
opponents: [captain]
stars:
- say: Bank 30 gold before Fathom does.
  at-least: {won: 1}
- say: Sink Fathom’s ship.
  at-least: {rivals sunk: 1}
- say: Win by 12 gold or more.
  at-least: {won: 1, lead: 12}
start:
  position: 1
  game: pirates
  options: {goal: 30}
  phase: roll
  seats:
    1: {point: 5}
    2: {point: 19, hold: 5}
  ships:
  - {kind: merchant, point: 12, gold: 3}
  - {kind: man-o-war, point: 16}
  - {kind: merchant, point: 24, gold: 4}
  - {kind: man-o-war, point: 27}
  board: long-voyage
  end: of position
