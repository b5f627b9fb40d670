title: Flagpole Green
leg: 1
at: {x: 12, y: 82}
idea: How each pyramid moves
story:
- The harbour folk play a game with glass pyramids.
- They say that Fathom has never lost at it.
lesson: flag
stars:
- say: Finish the lesson.
