format: 1
game: flag
name: Our Skirmish
radius: 2            # rings round the centre: 4 gives 61 spaces, 5 gives 91
removed: [c3]        # optional
seats:               # a size may be left out
  - {home: c1, large: [c1], medium: [b1], small: [d1]}
  - {home: c5, large: [c5], medium: [d4], small: [b4]}
