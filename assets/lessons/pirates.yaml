opening: [die 6, die 4]
steps:
  - title: Welcome aboard
    say: You are Anne, the red ship on point 6. Rob merchants and bring the gold home. The first to bank 25 wins.
    then: [die 1, die 6, die 5, die 2, roll, die 6, die 4]
    watch: Luck brings a new ship each round. The highest throw for the Wind sails first, and that is you.
  - title: One click, both dice
    say: You threw 6 and 4. Each is a move, either way. A gold point sails both at once. New ships appear on 19 to 24.
    play: [sail +4, sail +6]
    task: Click point 16, in the blue frame.
    nudge: That is allowed, but the gold will be ahead. Sail both dice up the numbers, to point 16.
    then: [roll, die 2, die 1, sail +2, sail +1]
    watch: The numbers go round the corner, and along the top. Ching sails her purple ship after you.
  - title: The other ships
    say: On 19 is a man-o’-war, which sinks pirates. Each round, it and any merchants throw a die and sail towards point 1.
    then: [die 2, die 5, die 6, die 6, die 3, roll, die 3, die 1]
    watch: The man-o’-war stops just short of you, and Luck brings a merchant with 5 gold.
  - title: Mind the navy
    say: You may pass a man-o’-war, but never stop on it. An outlined point uses one die. Stop on a merchant to rob it.
    play: [sail +3]
    task: Click the merchant on point 19.
    nudge: That is allowed, but this time sail only the 3, to the merchant.
  - title: Gold at risk
    say: The 5 gold is in your hold, shown in red. It is at risk until you bank it. You still have the 1 to sail.
    play: [sail +1]
    task: Click point 20.
    nudge: That is allowed, but point 20 is nearer the harbour.
    then: [roll, die 4, die 2, sail +4, sail +2,
           die 6, die 4, die 4, die 5, die 1, roll, die 1, die 3]
    watch: Ching follows. In the next round, a merchant with 4 gold appears beside you.
  - title: Two routes
    say: Both dice reach point 24 in two ways, so it has two markers. Only the way by point 21 takes the merchant.
    play: [sail +1, sail +3]
    task: Click “+4”, in the blue frame.
    nudge: That is allowed, but this time click the marker in the blue frame.
    then: [roll, die 5, die 5, sail +5, sail +5,
           die 2, die 6, die 2, die 4, die 1, roll, die 1, die 5]
    watch: Ching sails up beside you. Then a merchant appears on her point, and she takes its 6 gold.
  - title: Sink her
    say: Stop on a rival to sink them and take their hold. Only the Outer Sea, points 1 to 6, is safe from pirates.
    play: [sail -1]
    task: Click Ching on point 23, to sail back 1.
    nudge: That is allowed, but this time sail only the 1, onto Ching.
  - title: Bank your gold
    say: To “bear off”, sail off either end of the board. Your hold is banked in your chest, where it is safe for good.
    play: [sail +5]
    task: Click “Bear off”, past point 24.
    nudge: You may stay at sea, but you could lose all 15 gold.
    then: [roll, die 6]
    watch: Your gold is banked, and the crown shows that you lead. One die puts Ching to sea again.
  - title: The Sand Bar
    say: After you bank your gold, or are sunk, you wait on the Sand Bar. Next turn, one die puts you back to sea, like Ching.
    then: [die 3, die 3, die 1, die 4, die 2]
    watch: A man-o’-war sinks every pirate where it stops, even in the Outer Sea. Poor Ching!
ending:
  title: You are ready to sail
  say: A new man-o’-war can appear on points 19 to 24, and sink you at once. So bank in good time, and be first to 25.
