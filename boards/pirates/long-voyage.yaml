format: 1
game: pirates
name: The Long Voyage
about: Our own board of 28 points. Ships stay at sea for longer, and so does your gold.
bar: Gallows Spit
seas:   # from point 1 upwards
  - {name: Smugglers’ Sound, points: 7, corner: bottom left}
  - {name: The Doldrums, points: 7, corner: bottom right}
  - {name: Windward Passage, points: 7, corner: top right}
  - {name: Spanish Main, points: 7, corner: top left}
