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
    say: You are Anne, in red. Spread over the island, dig up its chests, and collect more of each treasure than Ching.
    play: [roll]
    then: [die 4, die 2]
  - title: Land
    say: >-
      You threw 4 and 2, so you may put one counter on a 4 or a 2. Your first must land at an
      anchorage, marked with an anchor. You may land at others later.
    play: [place b3]
    task: Click the 4 in the blue frame.
    nudge: You could land there, but the 4 is nearer two chests.
    then: [roll, die 5, die 1, place e3]
    watch: Ching throws, and lands on the other shore.
  - title: Advance
    say: From now on you may also advance, to a square that shares a side with one of your counters.
    play: [roll]
    then: [die 3, die 6]
  - title: Rivers
    say: >-
      There are two 3s beside you, but a river blocks the one on the right: rivers are crossed only
      at stepping stones. A skull marks a chest.
    play: [place b4]
    task: Click the 3 with the skull.
  - title: A chest
    say: A chest holds as many cards as its number. At the end, whoever has the most of a treasure scores the points beside its picture.
    play: [open b4]
    then: [card diamonds, card rubies, card rum,
           roll, die 6, die 3, place e2, open e2, card diamonds, card diamonds, card rubies,
           card pearls, card rum, card purple-cannon, protect diamonds, discard rum]
    watch: Your three cards go into your column, beside the map. Then Ching reaches a chest of her own, with six cards.
  - title: Davy Jones’ Locker
    say: >-
      On this island you may keep three kinds of treasure. Ching had four, so her rum went into the
      Locker. You may take any kind that you hold.
    play: [salvage rum]
    task: Click the rum in the Locker’s column.
    nudge: You could throw now, but the rum is free.
  - title: Salvaged
    say: Now you have two cards of rum. You may use the Locker before you throw, and again after you place.
    play: [roll]
    then: [die 1, die 1]
  - title: Enclose
    say: >-
      Wall off squares that have no anchorage and that no rival touches, and they all become yours,
      chests included. The sea and rivers count as walls.
    play: [place c4]
    task: Click the 1 to wall off the top.
  - title: Captain Flint’s chest
    say: One counter won you three squares, and a chest that you never had to reach. Open it!
    play: [open c5]
    then: [card purple-cannon, card purple-cannon, card gold-cannon, card jolly-roger]
    watch: Cannons go into the Locker. A Jolly Roger lets you keep one more kind of treasure.
  - title: The purple cannon
    say: >-
      Cannons go into the Locker, for anyone to use on their turn. A purple one takes a rival’s
      whole pile, if you hold that kind too.
    play: [fire purple 2 rubies]
    task: Click the purple cannon, then Ching’s rubies.
    nudge: That is allowed, but take her rubies first.
  - title: Protect a pile
    say: >-
      A purple cannon can protect a pile instead, as Ching’s diamonds are. No purple cannon
      can then take it.
    play: [protect rubies]
    task: Click the purple cannon, then your own rubies.
    nudge: That is allowed, but protect your new rubies first.
  - title: The gold cannon
    say: >-
      A gold cannon can also take a Jolly Roger, or attack a protected pile. For a protected pile you
      must fight.
    play: [fire gold 2 diamonds]
    task: Click the gold cannon, then Ching’s diamonds.
    nudge: You could throw now, but Ching might get the cannon.
  - title: Skirmish
    say: You each throw two dice, and the higher total scores a hit. The first to three hits gets the diamonds.
    then: [die 5, die 4, die 2, die 3, die 1, die 3, die 6, die 2,
           die 6, die 5, die 4, die 4, die 3, die 4, die 1, die 5]
  - title: Doubles
    say: The diamonds are yours! You began this turn with two 1s, and a double always gives you another throw.
    play: [roll]
    then: [die 3, die 6]
  - title: Both dice
    say: >-
      When there is no chest left that you could reach, you place a counter for each die. That fills
      the island quickly.
    play: [place c3]
    task: Click the 3, below your counter.
    nudge: Either order is allowed, but start with the 3.
  - title: Fill the island
    say: Counters matter too. When the island is full, whoever has the most of them opens one last chest.
    play: [place d4]
    task: Click the 6.
    then: [roll, die 4, die 2, place d3, place e4]
    watch: Ching takes the last squares, and the island is full.
  - title: Davy Jones’ Legacy
    say: You have seven counters to Ching’s five, so the last chest is yours. It is called the Legacy.
    play: [open legacy]
    then: [card rubies, card gold, card rum, card tobacco]
  - title: Too many kinds
    say: >-
      Your Jolly Roger lets you keep four kinds, but you have five. Each kind’s points are beside
      its picture, so give up the cheapest.
    play: [discard tobacco]
    task: Click your tobacco.
    nudge: You could give that up, but it is worth more.
    watch: Now comes the scoring. Each kind of treasure scores only for whoever holds the most of it.
ending:
  title: You win, 44 to 8!
  say: Your diamonds scored 16, and Ching’s pearls 8. Players who tie for a treasure fight a skirmish for it, and a very large pile earns a bonus.
