format: 1
game: pirates
name: The Widest Sea
bar: Sand Bar
seas:
  - {name: Outer Sea, points: 8, corner: bottom right}
  - {name: Great Sea, points: 8, corner: bottom left}
  - {name: Middle Sea, points: 8, corner: top left}
  - {name: Inner Sea, points: 8, corner: top right}
