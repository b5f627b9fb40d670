title: The Battery
leg: 4
at: {x: 59, y: 58}
after: [lagoon, bridge]
idea: Use cannons to take piles and protect them
story:
- Fathom left Cinder in charge of the old battery, with the best of the jewels.
- There are cannons in the Locker, and more in the chests. Cover your ears!
opponents: [gunner]
stars:
- say: Take four cards with cannons, and win.
  at-least: {cards taken: 4, won: 1}
- say: Win a skirmish.
  at-least: {skirmishes won: 1}
- say: Lose no cards to Cinder’s cannons.
  at-most: {cards lost: 0}
start:
  position: 1
  game: island
  phase: throw
  seats:
    1:
      counters: [a6, a7, b5, b6]
      treasure: {diamonds: 1, rubies: 1, sapphires: 1, rum: 2}
    2:
      counters: [f2, f3, g1, g2]
      treasure: {diamonds: 2, rubies: 2, gold: 2, sapphires: 2, pearls: 1}
      protected: [diamonds]
  locker: {purple-cannon: 1, gold-cannon: 1}
  board:
    format: 1
    game: island
    name: The Battery
    map: |
      1 4 ~ ~ ~ 2 6
      3 6 3 5 6 4 1
      ~ 3 6 2 5 3 ~
      ~ 1 4 6 1 4 ~
      ~ 5 3 1 2 3 ~
      2 4 5 6 5 1 2
      3 2 ~ ~ ~ 5 4
    anchorages: [a1, a7, b1, b7, d2, d6, f1, f7, g1, g7]
    chests:
      b2: Long John Silver
      b5: Ben Gunn
      d4: Captain Flint
      f3: Blind Pew
      f6: Billy Bones
    cards:
      others: {purple-cannon: 24, gold-cannon: 14}
  end: of position
