title: The Treehouse
leg: 1
at: {x: 12, y: 36}
idea: How to hold off a landing party
story:
- A shipwrecked family waves from the branches.
- They will teach you all that they know about pirates.
lesson: robinson
stars:
- say: Finish the lesson.
