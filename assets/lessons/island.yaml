board:
  format: 1
  game: island
  name: Cabin Boy’s Cay
  map: |
    ~ ~ ~ ~ ~ ~
    ~ 5 4 ~ ~ ~
    ~ 3 1 6 2 ~
    ~ 4 3 4 5 ~
    ~ ~ ~ 1 6 ~
    ~ ~ ~ ~ ~ ~
  anchorages: [b3, e3, e4]
  chests: {b4: Ben Gunn, c5: Captain Flint, e2: Billy Bones}
  rivers: [b3-c3]
  cards:
    limits: {2: 3}   # so that three chests are enough to force a discard
opening: [die 6, die 4, die 2, die 3]
steps:
  - title: Treasure Island
    say: You are Anne, in red. Race Ching to the chests, and collect more of each treasure than she does.
    then: [roll, die 4, die 2]
  - title: Land
    say: The dice show 4 and 2, so you may put a counter on a 4 or a 2. Your first must land at an anchor.
    play: [place b3]
    task: Click the 4 in the blue frame.
    nudge: You could land there, but the 4 is nearer two chests.
    then: [roll, die 5, die 1, place e3]
  - title: Advance
    say: Ching has landed too. From now on you may also go on a square next to one of your counters.
    then: [roll, die 3, die 6]
  - title: Rivers
    say: There are two 3s next to you, but a river blocks the one on the right. The other has a chest!
    play: [place b4]
    task: Click the 3 with the chest.
  - title: Your hoard
    say: The chest’s three cards go in your red tray. The biggest pile of a kind wears a crown, with its points.
    then: [open b4, card diamonds, card rubies, card rum,
           roll, die 6, die 3, place e2, open e2, card diamonds, card diamonds, card rubies,
           card pearls, card rum, card purple-cannon, protect diamonds, discard rum]
    watch: Ching wins a chest too. Her two diamonds take your crown. A silver crown means a tie.
  - title: Davy Jones’ Locker
    say: Here you may keep only three kinds, so Ching put her rum in the Locker. You have rum, so you may take it.
    play: [salvage rum]
    task: Click the rum in the Locker.
    nudge: You could throw now, but the rum is free.
    then: [roll, die 1, die 1]
  - title: Wall it in
    say: Shut off squares with no anchor and no rival next to them, and they are all yours, chests too.
    play: [place c4]
    task: Click the 1 to wall in the top.
    then: [open c5, card purple-cannon, card purple-cannon, card gold-cannon, card jolly-roger]
    watch: Cannons go into the Locker, for anyone to use. A Jolly Roger lets you keep one more kind.
  - title: The gold cannon
    say: A cannon steals a rival’s pile of a kind you have. Only a gold one can attack a protected pile.
    play: [fire gold 2 diamonds]
    task: Click Ching’s diamonds.
    nudge: That is allowed, but go for her diamonds first.
  - title: Skirmish
    say: Ching protected her diamonds, so you must fight. The higher throw scores a hit, and three hits win.
    then: [die 5, die 4, die 2, die 3, die 1, die 3, die 6, die 2,
           die 6, die 5, die 4, die 4, die 3, die 4, die 1, die 5]
  - title: The purple cannon
    say: The diamonds are yours! A purple cannon steals a pile that is not protected, without a fight.
    play: [fire purple 2 rubies]
    task: Click Ching’s rubies.
    nudge: That is allowed, but take her rubies first.
  - title: Protect a pile
    say: A purple cannon can protect one of your own piles instead. No purple cannon can then steal it.
    play: [protect diamonds]
    task: Click your own diamonds.
    nudge: That is allowed, but your diamonds are worth the most.
  - title: Doubles
    say: You began this turn with two 1s. A double always gives you another throw.
    then: [roll, die 3, die 6]
  - title: Both dice
    say: No chests are left, so now you place a counter for each die. That fills the island quickly.
    play: [place c3]
    task: Click the 3, below your counter.
    nudge: Either order is allowed, but start with the 3.
  - title: Fill the island
    say: The bar by the dice shows the island filling. Whoever has the most counters wins a last chest.
    play: [place d4]
    task: Click the 6.
    then: [roll, die 4, die 2, place d3, place e4,
           open legacy, card rubies, card gold, card rum, card tobacco]
    watch: The island is full. You have seven counters to Ching’s five, so Davy Jones’ Legacy is yours.
  - title: Too many kinds
    say: Your Jolly Roger lets you keep four kinds, but you have five. Each tag shows the points you would lose.
    play: [discard tobacco]
    task: Click your tobacco.
    nudge: You could give that up, but it is worth more.
    watch: Now comes the scoring. Each kind of treasure scores only for whoever holds the most of it.
ending:
  title: You win, 44 to 8!
  say: Your crowns scored 44. Ties are fought out with dice, and a very big pile earns a bonus.
