# Treasure Island's cards and scores, for every board that does not give its own under `cards`.
# "ours" marks a figure that is printed on the game's components and is not known to us.
treasures:
  diamonds: {cards: 6, points: 16}
  rubies: {cards: 6, points: 14}
  gold: {cards: 6, points: 12}
  sapphires: {cards: 7, points: 10}
  emeralds: {cards: 7, points: 9}    # both ours
  pearls: {cards: 7, points: 8}      # the points are from a player's report
  topazes: {cards: 7, points: 7}     # the points are ours
  silver: {cards: 7, points: 6}      # the points are ours
  amethysts: {cards: 7, points: 5}   # the points are ours
  opals: {cards: 7, points: 4}       # the kind and both figures are ours
  gunpowder: {cards: 8, points: 3}   # the points are ours
  spices: {cards: 8, points: 3}      # the points are ours
  silk: {cards: 8, points: 2}        # the points are ours
  rum: {cards: 8, points: 2}         # the points are ours
  tobacco: {cards: 8, points: 1}     # both ours
others: {purple-cannon: 14, gold-cannon: 7, jolly-roger: 2}
legacy: 4                            # the cards in Davy Jones' Legacy
bonuses: {5: 1, 6: 3, 7: 7, 8: 15}   # extra points, by cards held
limits: {2: 9, 3: 8, 4: 7, 5: 6, 6: 5}   # kinds, by players; those for 3, 5 and 6 are ours
