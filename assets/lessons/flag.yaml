board:
  format: 1
  game: flag
  name: First Raid
  radius: 3
  removed: [a4, c3, d3, d4, e5, g3]
  seats:
    - {home: d1, large: [d1], medium: [d2], small: [c1, e2, f4]}
    - {home: d7, large: [c4], medium: [a3], small: [b5, d5, d7]}
steps:
  - title: Capture the Flag
    say: You are Anne, in red. Your home is by the red flag. Land any pyramid on Ching’s home, by the purple flag, and you win.
  - title: Small pyramids
    say: On your turn you move one pyramid. A small one, with one pip, takes one step in any direction.
    play: [move f4 f5]
    task: Click the pyramid in the blue frame, then the space f5.
    nudge: That is allowed, but this time step from f4 to f5.
    then: [move a3 b3]
    watch: Now Ching moves. Point at any pyramid, yours or hers, and dotted spaces show where it can go.
  - title: Medium pyramids
    say: A medium one, with two pips, goes one or two spaces in a straight line. It may jump over any pyramid.
    play: [move d2 f2]
    task: Click your medium pyramid, then f2.
    nudge: That is allowed, but this time jump from d2 to f2.
    then: [move b3 b1]
    watch: Ching’s medium pyramid is heading for your flag.
  - title: Large pyramids
    say: Ching is one jump from your flag! A large pyramid walks up to three steps, turning through empty spaces.
    play: [move d1 b1]
    task: Click your large pyramid, then hers on b1, to capture it.
    nudge: That is allowed, but let the large one stop her.
  - title: Remove a space
    say: Any size captures any size. After each capture you remove one empty space. It sinks, and so the board shrinks.
    play: [remove e3]
    task: Click e3, in the blue frame.
    nudge: You could sink that one, but a gap at e3 will be useful.
    then: [promote b5]
    watch: Ching has no medium pyramid left, so she spends her turn making one.
  - title: Jump the gap
    say: Only a medium pyramid jumps water, of any width. Ching can capture yours back, but you take her large one first.
    play: [move f2 c4]
    task: Click your medium pyramid, then c4.
    nudge: That is allowed, but try crossing the water.
  - title: Dig a moat
    say: You captured, so you remove a space again. A gap at e6 keeps her small pyramids away from yours on f5.
    play: [remove e6]
    task: Click e6, in the blue frame.
    nudge: You could sink that one, but your pyramid on f5 needs the shelter.
    then: [move d5 c4, remove b3]
    watch: Ching captures back, and sinks a space. You have traded a medium pyramid for a large one.
  - title: Promote
    say: That was your last medium pyramid. With none, you must spend your turn making another pyramid medium.
    play: [promote f5]
    task: Click your small pyramid on f5.
    nudge: You could promote that one, but the one on f5 is in line with her flag.
    then: [move b5 d5]
    watch: Ching comes after your new medium pyramid, but she is one move too late.
  - title: Take the flag
    say: A pyramid that stands on a flag does not protect it. Jump the water, land on Ching’s flag, and win.
    play: [move f5 d7]
    task: Click your medium pyramid, then the pyramid on her flag.
    nudge: That is allowed, but you can win now.
ending:
  title: You took the flag!
  say: A real game has a larger board and 15 pyramids each. Guard your own flag while you race for theirs.
