position: 1
game: pirates
players: 3
options: {goal: 30, typhoon: true}
phase: sail
turn: 28
seat: 2
round: 7
order: []
dice: [6]
seats:
  1: {point: 5}
  2: {point: 15, hold: 16}
ships:
- {kind: merchant, point: 7, gold: 7, number: 4}
- {kind: merchant, point: 14, gold: 8}
- {kind: man-o-war, point: 23}
- {kind: man-o-war, point: 23}
board:
  format: 1
  game: pirates
  name: The Four Seas
  about: The published game, on a backgammon board of 24 points.
  bar: Sand Bar
  seas:
  - {name: Outer Sea, points: 6, corner: bottom right}
  - {name: Great Sea, points: 6, corner: bottom left}
  - {name: Middle Sea, points: 6, corner: top left}
  - {name: Inner Sea, points: 6, corner: top right}
end: of position
