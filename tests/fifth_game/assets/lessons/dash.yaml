steps:
  - {title: Throw, say: Throw the die., play: [roll], then: [die 4]}
  - {title: Run, say: Run as far as it shows., play: [run], task: Click the blue frame.}
ending: {title: That is all, say: The first to the end wins.}
