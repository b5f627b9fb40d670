format: 1
game: dash
name: The Beach
length: 10
