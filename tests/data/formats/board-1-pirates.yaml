format: 1
game: pirates
name: The Four Seas
about: The published game, on a backgammon board of 24 points.
bar: Sand Bar
seas:   # from point 1 upwards
  - {name: Outer Sea, points: 6, corner: bottom right}
  - {name: Great Sea, points: 6, corner: bottom left}
  - {name: Middle Sea, points: 6, corner: top left}
  - {name: Inner Sea, points: 6, corner: top right}
