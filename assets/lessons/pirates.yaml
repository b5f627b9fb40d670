opening: [die 6, die 4]
steps:
  - title: Welcome aboard
    say: You are Anne, the red ship on point 6. Rob merchants and bring the gold home. The first to bank 25 wins.
    then: [die 1, die 6, die 5, die 2]
    watch: Luck brings one new ship each round. Then everyone rolls for the Wind, and the highest sails first.
  - title: Roll the dice
    say: You won the Wind, so you sail first. Roll two dice.
    play: [roll]
    then: [die 6, die 4]
  - title: One die, one move
    say: You rolled 6 and 4. Each die is a move of its own, in either direction. New ships appear on points 19 to 24, so head that way.
    play: [sail +6]
    task: Click point 12, in the blue frame.
    nudge: That is allowed, but use the 6 first, and go up the numbers.
  - title: Use both dice
    say: Now sail the 4. The numbers go round the corner, and carry on along the top of the board.
    play: [sail +4]
    task: Click point 16.
    nudge: You may sail back, but the gold will be ahead.
    then: [roll, die 5, die 3, sail +5, sail +3]
    watch: Now Ching rolls, and sails her purple ship after you.
  - title: The other ships
    say: On 19 is a man-o’-war, which sinks pirates. Each round, it and any merchants roll a die and sail towards point 1.
    then: [die 2, die 5, die 6, die 6, die 3]
    watch: The man-o’-war travels, and Luck brings a merchant.
  - title: A merchant!
    say: The man-o’-war stopped just short of you. Behind it, on point 19, is a merchant with 5 gold. Roll!
    play: [roll]
    then: [die 3, die 2]
  - title: Take the gold
    say: Stop on a merchant, and its gold goes into your hold. You may sail past a man-o’-war on the way.
    play: [sail +3]
    task: Click the merchant on point 19.
    nudge: That is allowed, but it would miss the gold.
  - title: Mind the navy
    say: You have a 2 left. You may never stop on a man-o’-war, so point 17 is barred. Sail the other way.
    play: [sail +2]
    task: Click point 21.
    then: [roll, die 6, die 2, sail +6, sail +2,
           die 6, die 6, die 5, die 4, die 1]
    watch: Ching sails up beside you. In the next round, a merchant runs straight into her.
  - title: A rich rival
    say: A merchant stopped on Ching’s point, so she has its 6 gold. But gold in a hold can still be lost. Roll!
    play: [roll]
    then: [die 1, die 5]
  - title: Sink her
    say: Stop on a rival to sink them and take their hold. Only the Outer Sea, points 1 to 6, is safe from pirates.
    play: [sail -1]
    task: Click Ching on point 20, to sail back 1.
    nudge: That is allowed, but Ching would keep her gold.
  - title: Bank your gold
    say: To “bear off”, sail off either end of the board. Your hold goes into your chest, where it is safe for good.
    play: [sail +5]
    task: Click “Bear off”, past point 24.
    nudge: You may stay at sea, but you could lose all 11 gold.
    then: [roll, die 6]
    watch: Your gold is safe. Ching rolls one die to put to sea again.
  - title: The Sand Bar
    say: After you bank your gold, or are sunk, you wait on the Sand Bar. Next turn, one die puts you back to sea, like Ching.
    then: [die 5, die 3, die 1, die 4, die 2]
    watch: A man-o’-war sinks every pirate where it stops, even in the Outer Sea. Poor Ching!
ending:
  title: You are ready to sail
  say: A new man-o’-war can appear on points 19 to 24, and sink you at once. So bank in good time, and be first to 25.
