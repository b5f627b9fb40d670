board:
  format: 1
  game: robinson
  name: The Scouts
  field: |
    P . P . P .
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
    say: Drive off every pirate to win. If a pirate steps onto any of your family of six, you lose.
  - title: Make camp
    say: The family starts on the lit squares. Click “Suggest a camp” to place all six, and then “Ready”.
    play: [place father c2, place fritz b2, place ernest e2, place mother c1, place jenny d1,
           place franz d2]
    nudge: That camp is allowed, but this lesson needs “Suggest a camp” before “Ready”.
    then: [die 6, die 6, die 2]
    watch: Each pirate throws a die. It stays on 1 to 3, takes one step on 4 or 5, and takes two on a 6.
  - title: Danger!
    say: Arrows show the way that the pirates will come. A red tag is that person’s chance of capture.
  - title: Move the family
    say: Each of the family may step one square, any way. Franz, the child, may take two steps.
    play: [move e2 e1]
    task: Click Ernest, in the blue frame, then the safe square below him.
    nudge: That is allowed, but this time move Ernest to e1.
  - title: Draw
    say: Ernest is safe. Father stays to fight, as nearly any card will protect him. Draw two cards.
    play: [done]
    nudge: The others may move too, but in this lesson they stay put.
    then: [card steep-climb, card grapple, done, die 6, die 1, die 4]
    watch: Neither card can attack yet, so you keep them and the turn ends. The pirates throw again.
  - title: Steep Climb
    say: A 6 would capture Father! After the dice, a Steep Climb card stops one pirate from moving.
    play: [climb c4]
    task: Click the pirate with the red arrow.
    nudge: That would leave Father to be captured. Stop the pirate with the red arrow.
  - title: Get in range
    say: Your Grapple drives off a pirate who is next to a man. You attack before the pirates move again.
    play: [move c2 c3]
    task: Click Father, then the square above him.
    nudge: That is allowed, but this time move Father to c3.
  - title: Draw again
    say: The red tag will go when that pirate does. First, draw two more cards.
    play: [done]
    nudge: They may move, but in this lesson they stay put.
    then: [card rifle-shot, card coconut-bomb]
  - title: Attack
    say: A card’s yellow squares show where it hits, and its figures show who may play it.
    play: [attack grapple c3 c4]
    task: Click the Grapple. It reaches the pirate above Father.
    nudge: That is allowed, but begin with the Grapple.
  - title: Coconut Bomb
    say: A coconut flies like a chess knight, two squares one way and one to the side. It works only once.
    play: [attack coconut-bomb c3 e4]
    task: Click the pirate on the right.
    nudge: That is allowed, but this time let Father throw the coconut.
  - title: Rifle Shot
    say: Play as many cards as you like. A Rifle Shot hits exactly two squares away, in a straight line.
    play: [attack rifle-shot c3 a5]
    task: Click the last pirate.
ending:
  title: The family is safe!
  say: Those were only the scouts. The real siege has 16 pirates, and your traps reach much further.
