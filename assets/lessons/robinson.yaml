board:
  format: 1
  game: robinson
  name: The Scouts
  field: |
    . P P . P .
    . . . . . .
    . . . . . .
    . . . . . .
    . F F F F .
    . F F F F .
  suggested: {father: c2, fritz: b2, ernest: e2, mother: c1, jenny: d1, franz: d2}
  pace: [0, 0, 0, 1, 1, 2]
  stars: {three: 2, two: 3}
  deck:
    grapple: {copies: 2, range: 1, who: men}
    rifle-shot: {copies: 4, range: 2, who: adults}
    coconut-bomb: {copies: 4, range: knight, who: [men, child], single-use: yes}
    steep-climb: {copies: 4}
steps:
  - title: Pirates on the beach!
    say: You lead a family of six. Drive off every pirate to win. If a pirate steps onto any of the family, you lose.
  - title: Make camp
    say: The family starts on the lit squares. Click “Suggest a camp” to place all six, and then click “Ready”.
    play: [place father c2, place fritz b2, place ernest e2, place mother c1, place jenny d1,
           place franz d2]
    nudge: That camp is allowed, but this lesson needs “Suggest a camp” before “Ready”.
    then: [die 2, die 4, die 5]
    watch: Each turn begins with a die for every pirate.
  - title: The pirates march
    say: Each pirate rolls a die. It stays on 1 to 3, takes one step towards you on 4 or 5, and takes two on a 6.
  - title: Move the family
    say: >-
      Each of the family may step one square, any way. Pirates could reach the striped squares next
      turn, so go there only to attack.
    play: [move c2 c3]
    task: Click Father, in the blue frame, then the square above him.
    nudge: That is allowed, but Father has the best shot.
  - title: Draw
    say: The red ! warns that Father could be captured next turn. He must strike first, so finish moving and draw two cards.
    play: [done]
    nudge: The others may move too, but in this lesson they stay put.
    then: [card rifle-shot, card steep-climb]
  - title: Attack
    say: >-
      A card drives off one pirate at exactly its range. Its yellow squares show where it hits, and
      its figures show who may play it.
    play: [attack rifle-shot c3 c5]
    task: Click the Rifle Shot, then the pirate above Father.
    nudge: That one is in range too, but the pirate straight ahead could capture Father.
  - title: End the turn
    say: One down! You keep unplayed cards for later turns. With more than five, you would discard the rest now.
    play: [done]
    then: [die 6, die 6]
  - title: Steep Climb
    say: >-
      Both pirates rolled a 6! After the dice, a Steep Climb card stops one pirate from moving this
      turn. It can save you from a capture.
    play: [climb e5]
    task: Click the pirate on the right.
    nudge: You could stop that one, but Father can deal with it.
    watch: That pirate stays where it is. The other marches two steps.
  - title: The child runs
    say: >-
      Franz, the child, may take two steps, each in any direction. He cannot shoot, but he can
      throw coconuts and spring some traps.
    play: [move d2 f3]
    task: Click Franz, then the blue frame.
    nudge: That is allowed, but let Franz show how he runs.
  - title: Draw again
    say: You move before you draw. So stand where the cards that you hold, or hope for, will reach a pirate.
    play: [done]
    nudge: They may move, but in this lesson they stay put.
    then: [card coconut-bomb, card grapple]
  - title: Coconut Bomb
    say: >-
      Franz’s coconut flies like a chess knight: two squares one way and one to the side. It works
      only once.
    play: [attack coconut-bomb f3 e5]
    task: Click the Coconut Bomb, then the pirate on the right.
    nudge: That works too, but let Franz throw first.
  - title: Hand to hand
    say: >-
      Play as many cards in a turn as you like. With a Grapple, a man drives off a pirate on the
      next square. Father is just close enough.
    play: [attack grapple c3 b4]
    task: Click the Grapple, then the last pirate.
ending:
  title: The family is safe!
  say: Those were only the scouts. The real siege has 16 pirates, and you have traps that reach much further.
