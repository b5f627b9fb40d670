title: The Jetty
leg: 1
at: {x: 11, y: 14}
idea: How to sail, plunder and bank
story:
- Fathom has run off with the Sandbar’s treasure, and you mean to fetch it back.
- First an old salt shows you the ropes.
lesson: pirates
stars:
- say: Finish the lesson.
