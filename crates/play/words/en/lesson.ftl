## Yavalath. Each step has a title, what there is to know (text) and to do (task), and what is said
## after a wrong move (retry) and after success (done).

lesson-yavalath-four-wins-title = Four wins
lesson-yavalath-four-wins-text = Players take turns to put a stone on any empty cell. Four of your colour in a straight line win the game.
lesson-yavalath-four-wins-task = You are White. Make four in a line.
lesson-yavalath-four-wins-retry = Look along the middle row: one cell joins your stones.
lesson-yavalath-four-wins-done = Four in a line, and the game is yours.

lesson-yavalath-three-loses-title = Three loses
lesson-yavalath-three-loses-text = Here is the twist: make exactly three in a line, and you lose at once. So a four can never be built from one end.
lesson-yavalath-three-loses-task = See it happen: make three in a line.
lesson-yavalath-three-loses-retry = That was safe, but this time we want to lose. Extend your pair.
lesson-yavalath-three-loses-done = Black wins. From now on, beware of both ends of every pair.

lesson-yavalath-block-title = Block
lesson-yavalath-block-text = Three stones and a gap in one line are a threat: filling the gap makes four. A threat must be blocked at once.
lesson-yavalath-block-task = Stop Black's four.
lesson-yavalath-block-retry = Black would fill the gap in row c and win.
lesson-yavalath-block-done = A threat leaves no choice. That makes threats the way to steer your opponent.

lesson-yavalath-gap-title = The gap
lesson-yavalath-gap-text = Stone, empty, stone is the basic shape. It is safe, and one more stone at either end turns it into a threat.
lesson-yavalath-gap-task = Place a stone in line with yours, with one empty cell between them.
lesson-yavalath-gap-retry = Go two cells from e5, in a straight line.
lesson-yavalath-gap-done = Now you have two threats in hand, to use when they hurt most.

lesson-yavalath-forcing-trap-title = The forcing trap
lesson-yavalath-forcing-trap-text = The main way to win: threaten four at a cell where the block makes three. Black's stones stand on both sides of e5.
lesson-yavalath-forcing-trap-task = Force Black to play at e5.
lesson-yavalath-forcing-trap-retry = Add a stone to either end of your gap, so that e5 would make four.
lesson-yavalath-forcing-trap-done = Black had to block, and the block made three.

lesson-yavalath-double-threat-title = The double threat
lesson-yavalath-double-threat-text = A stone that makes two threats at once cannot be answered, since only one of them can be blocked.
lesson-yavalath-double-threat-task = Find the cell that both of your pairs point to, then win.
lesson-yavalath-double-threat-retry = Follow each pair's line, past one empty cell, to where the two lines cross.
lesson-yavalath-double-threat-done = Two gaps, and only one stone to fill them.

lesson-yavalath-triangle-title = The triangle
lesson-yavalath-triangle-text = Tight clusters are a danger to their owner. Black's triangle holds three pairs, so six cells around it would make three, along axes that are easy to overlook.
lesson-yavalath-triangle-task = Force Black onto one of them.
lesson-yavalath-triangle-retry = Find a threat whose gap lies at the end of one of Black's pairs.
lesson-yavalath-triangle-done = Keep your own stones apart, and look for your opponent's clusters.

lesson-yavalath-no-safe-cell-title = No safe cell
lesson-yavalath-no-safe-cell-text = There is no passing. Late in a game the safe cells run out, and that is a forcing trap too: the player with none left must make three.
lesson-yavalath-no-safe-cell-task = Take Black's last safe cell.
lesson-yavalath-no-safe-cell-retry = Try each empty cell for Black. Only one does not make three.
lesson-yavalath-no-safe-cell-done = When the board fills up, count the safe cells.

lesson-yavalath-first-win-title = Your first win
lesson-yavalath-first-win-text = Threats can be chained. Each one puts a Black stone where you want it, until the last block makes three.
lesson-yavalath-first-win-task = Win by force. Make a threat with every move.
lesson-yavalath-first-win-retry = That gives Black time. Picture where each block would land.
lesson-yavalath-first-win-done = That is how Yavalath is won. You are ready for a game.

## YALi. Each step has a title, what there is to know (text) and to do (task), and what is said
## after a wrong move (retry) and after success (done).

lesson-yali-race-title = The race
lesson-yali-race-text = You are South, at the bottom. The first player to bring all eight marbles to the two rows at the far end wins. A marble steps straight or diagonally forward, never back.
lesson-yali-race-task = Move a marble forward.
lesson-yali-race-retry = That one stayed in its row. Move toward the top.
lesson-yali-race-done = Your marble's weight has tipped the board toward North. More on that soon.

lesson-yali-jumps-title = Jumps
lesson-yali-jumps-text = A marble can jump over a neighbour of either colour, into the empty hole straight behind it. Nothing is captured.
lesson-yali-jumps-task = Jump with a marble of your back row.
lesson-yali-jumps-retry = That was a step. Pick up a marble of row 1 and see where it can land.
lesson-yali-jumps-done = Two rows in one move.

lesson-yali-chains-title = Chains
lesson-yali-chains-text = After a jump, the marble may jump again, in any forward direction, and stop wherever you like. Marbles spaced a hole apart make a ladder, for both players.
lesson-yali-chains-task = Cross the board with a chain of three jumps.
lesson-yali-chains-retry = There is a longer way: over b2, b4 and c6.
lesson-yali-chains-done = Six rows at once, on North's own ladder.

lesson-yali-tilt-title = The tilt
lesson-yali-tilt-text = Turns do not alternate. Each row that a marble moves shifts the weight by one, and the player at the low end moves. On a level board, whoever just moved goes again. North's jump has tipped it your way by 2.
lesson-yali-tilt-task = Make three forward moves in a row.
lesson-yali-tilt-retry = After that, the board tips to North too soon. Take small steps first.
lesson-yali-tilt-done = Small steps keep the turn. Save your longest jump for last.

lesson-yali-edge-moves-title = Edge moves
lesson-yali-edge-moves-text = The marbles on your right-hand track are counterweights. Reach the farthest row and you earn an edge move: one of them steps or jumps toward you, and tips the board your way.
lesson-yali-edge-moves-task = Reach row 8, then move an edge marble.
lesson-yali-edge-moves-retry = Move a7 to the last row, and then do not skip the edge move.
lesson-yali-edge-moves-done = Every edge move buys you more moves in the race.

lesson-yali-sideways-title = Sideways
lesson-yali-sideways-text = In the two rows at either end, marbles may also step and jump sideways. That shifts no weight, so it is still your move: up to eight times in a row. With no forward move you may also pass, which gives your opponent one forward move, whatever the tilt.
lesson-yali-sideways-task = Make room for your last marble, and win.
lesson-yali-sideways-retry = That lets North finish first. Bring the empty hole next to a6.
lesson-yali-sideways-done = Sideways moves are free. Use them to line up your last marbles.

lesson-yali-advanced-rules-title = Advanced rules
lesson-yali-advanced-rules-text = Under the advanced rules you have three edge marbles, and also earn an edge move by jumping an opposing marble in the middle of the field. Once your three are home, you move your opponent's back instead.
lesson-yali-advanced-rules-task = Jump North's marble, then take your edge move.
lesson-yali-advanced-rules-retry = Jump over b4, and then do not skip the edge move.
lesson-yali-advanced-rules-done = Here a marble left alone in the middle is a gift to the other side.

lesson-yali-first-win-title = Your first win
lesson-yali-first-win-text = Both sides have two marbles to bring home. Watch the tilt, and use everything: jumps, sideways moves and edge moves.
lesson-yali-first-win-task = Get home first.
lesson-yali-first-win-retry = After that, North can get home first. Look for a way to keep the turn.
lesson-yali-first-win-done = You won the race. You know all the rules now.
