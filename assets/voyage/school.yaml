title: The Chart School
leg: 1
at: {x: 10, y: 60}
idea: How to claim land and dig up chests
story:
- The bell rings, and a map is pinned to the easel.
- Today’s lesson is buried treasure.
lesson: island
stars:
- say: Finish the lesson.
