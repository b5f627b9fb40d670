position: 1
game: island
players: 3
phase: plunder
turn: 50
seat: 2
seats:
  1:
    counters: [a1, a9, b9, c9, d8, e8, e9, f6, f8, f9, g4, g6, g7, g8, g9, h3, h4, h5, h6, h7, h8,
      h9, i4, i5, i6]
    treasure: {diamonds: 3, rubies: 1, sapphires: 2, emeralds: 5, opals: 1, gunpowder: 2, silk: 3,
      rum: 4, tobacco: 2}
    protected: [rum]
    jolly-rogers: 1
  2:
    counters: [a5, a6, b5, b6, b7, b8, c5, c6, c7, c8, d5, d6, d7, e6, h2, i2, i3, i7, i8]
    treasure: {diamonds: 1, gold: 1, pearls: 3, silver: 4, opals: 1, gunpowder: 1, spices: 5, silk: 3}
    protected: [gold, spices]
    jolly-rogers: 1
  3:
    counters: [a2, b1, b2, b3, b4, c1, c2, d1, d2, e1, i9]
    treasure: {topazes: 4, tobacco: 1}
    protected: [topazes]
locker: {amethysts: 2, gold-cannon: 1}
fired: {purple-cannon: 4, gold-cannon: 1}
board:
  format: 1
  game: island
  name: Test Cay 2
  map: |
    1 4 4 ~ 1 3 6 4 5
    5 2 6 1 1 4 4 2 1
    5 1 4 1 6 6 5 2 6
    2 6 3 3 2 6 4 4 6
    4 3 5 1 4 1 3 3 6
    ~ 3 o 4 6 4 3 6 4
    ~ 1 o o 3 6 2 4 5
    4 3 1 3 5 5 4 4 3
    6 1 2 2 1 ~ 3 6 5
  anchorages: [a1, c1, a2, i3, a6, i6, i7, a9, e9, f9, i9]
  chests: {b4: Pirate 1, b6: Pirate 2, b7: Pirate 3, b8: Pirate 4, c5: Pirate 5, c6: Pirate 6, c7: Pirate 7,
    c8: Pirate 8, d5: Pirate 9, d7: Pirate 10, e2: Pirate 11, e5: Pirate 12, e6: Pirate 13, e8: Pirate 14,
    f3: Pirate 15, f5: Pirate 16, f6: Pirate 17, f8: Pirate 18, g4: Pirate 19, g6: Pirate 20, h5: Pirate 21,
    h6: Pirate 22, h8: Pirate 23}
  rivers: [a1-b1, a6-a7, b5-b6, b7-b8, b8-b9, c1-d1, c7-d7, c8-c9, d5-e5, f2-f3, f4-f5, f4-g4, f5-f6,
    g5-g6, g5-h5, g8-h8, h7-i7, h9-i9]
  fords: []
  cards:
    treasures:
      diamonds: {cards: 6, points: 16}
      rubies: {cards: 6, points: 14}
      gold: {cards: 6, points: 12}
      sapphires: {cards: 7, points: 10}
      emeralds: {cards: 7, points: 9}
      pearls: {cards: 7, points: 8}
      topazes: {cards: 7, points: 7}
      silver: {cards: 7, points: 6}
      amethysts: {cards: 7, points: 5}
      opals: {cards: 7, points: 4}
      gunpowder: {cards: 8, points: 3}
      spices: {cards: 8, points: 3}
      silk: {cards: 8, points: 2}
      rum: {cards: 8, points: 2}
      tobacco: {cards: 8, points: 1}
    others: {purple-cannon: 14, gold-cannon: 7, jolly-roger: 2}
    legacy: 4
    bonuses: {5: 1, 6: 3, 7: 7, 8: 15}
    limits: {2: 9, 3: 8, 4: 7, 5: 6, 6: 5}
end: of position
