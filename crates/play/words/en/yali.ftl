## The rules of YALi. $ours is a small link that marks a ruling of ours, with its own space before
## it. A diagram has a title and then a caption.

yali-bring-eight-marbles = Bring your eight marbles to the far end first. The board rocks on its middle, and the player whose end is down moves next.
yali-the-race = The race
yali-south-gold-these = South, gold in these pictures, starts. Each side begins in the two rows at its own end, and wins the moment that its eight marbles fill the two rows at the other. A move takes one marble:
# This and the next are a list, after "A move takes one marble:".
yali-one-step-empty = one <b>step</b> to an empty hole next to it, or
yali-through-chain-jumps = through a chain of <b>jumps</b>, each over one marble of either side into the empty hole right behind it. Stop when you like; nothing is captured.
yali-marbles-go-forward = Marbles go forward, straight or on a slant, and never back. A step or jump that starts in the two rows at either end may also go sideways. A chain never visits a hole twice.
yali-the-start = The start
yali-field-four-files = The field has four files. The marbles on the two edge tracks do not race; they are ballast.
yali-steps-and-jumps = Steps and jumps
yali-ringed-marble-can = The ringed marble can reach every cross. It gets to c6 by way of a4.
yali-a-chain = A chain
yali-north-jumps-sideways = North jumps sideways from d7 to b7, then forward to b5. The move is written d7-b5.
yali-tilt-says-who = The tilt says who moves
yali-players-do-not = Players do not take turns. Every row that a marble travels shifts the weight by one in that direction.{ $ours } After each forward move the player at the low end moves. If the board is exactly level, the same player goes again.
yali-long-chain-price = So a long chain has its price. Gain four rows from a level board, and it leans by four to your opponent, who keeps moving until they have tipped it back past level.
yali-edge-moves = Edge moves
yali-forward-move-ends = A forward move that ends in the farthest row earns one edge move. Take it at once, before the board is let go, or skip it: one of your edge marbles comes toward you along its track, by a step or a chain of jumps. That pulls weight to your end, and may keep the turn.
yali-under-advanced-rules = Under the <b>advanced rules</b> each side has three edge marbles, and you also earn an edge move by jumping an opposing marble that stands between the end areas.{ $ours } While your three fill the holes nearest to you, your edge moves are made with your opponent’s edge marbles, again toward you. No move earns more than one.
yali-an-edge-move = An edge move
yali-south-reached-b8 = South has reached b8. The edge marble on e6 may jump to e4, or the one on e5 may step there.
yali-the-advanced-start = The advanced start
yali-holes-w4-e5 = The holes w4 and e5 are empty.
yali-no-stalling = No stalling
yali-move-ends-row = A move that ends in the row where it began keeps the turn. At most eight may come in a row.{ $ours }
yali-no-forward-move = With no forward move you may pass. Your opponent then moves until they have made one forward move, whatever the tilt.{ $ours }
yali-pass-answer-pass = A pass in answer to a pass, with no forward move between, is a draw.{ $ours }
yali-credits-what-ours = Credits, and what is ours
yali-yali-claus = YALi is by Claus A. Harttung, and was published by Jumbo in 1996. The way that marbles are handled here, and the classic opponent, follow Karl Hörnell’s Java version.
yali-published-rules-we = The published rules that we have show no board. A review of the boxed game at ludorium.at confirms the eight marbles in the first two rows, the four on the right-hand edge at the opponent’s end, the edge move for reaching the last row, and that a level board keeps the turn. These parts are our reconstruction:
yali-boards-length-eight = The board’s length of eight rows, the length of the edge tracks, and the exact holes where the edge marbles start. A new game can have 6 to 16 rows.
yali-tilt-as-count = The tilt as a count of rows, with all marbles equally heavy. The real board tips by weight.
yali-which-jumps-earn = Which jumps earn an edge move under the advanced rules.
yali-rules-against-stalling = The rules against stalling, and the numbers by which the classic opponent scores a move.
yali-published-rules-also = The published rules also say that one strategy always wins the basic game. They keep it secret, so that you can have the pleasure of finding it. <a href="{ $link }">What we have found</a> is behind a spoiler warning.

## Winning at YALi

yali-strategy-winning-at-yali = Winning at YALi
yali-strategy-published-rules-say = The published rules say that one strategy always wins the basic game, and keep it secret so that you can find it yourself.
yali-strategy-back-rules = Back to the rules
yali-strategy-spoiler-warning-show = Spoiler warning: show what we have found
yali-strategy-1 = 1. Build a ladder on your edge track
yali-strategy-tilt-keeps-race = The tilt keeps the race level: for every row that you gain, your opponent gets to move one. Only edge moves put you ahead, since each row that an edge marble comes toward you is a row that you may move for free. The farthest row has four holes, so you get four edge moves in a game, and no more.
yali-strategy-taking-longest-each = Taking the longest each time gains 8 rows. One order gains 11, and no other does: <b>e6-e4, e4-e3, e8-e2, e3-e1</b>. The first two leave a marble on every second hole, and the third jumps them all. North plays w3-w5, w5-w6, w1-w7 and w6-w8.
yali-strategy-fill-farthest-row = Fill the farthest row early, so that all four come while they can still help.
yali-strategy-the-ladder = The ladder
yali-strategy-jump-from-e8 = The jump from e8 to e2 wins by force. Every other edge move loses.
yali-strategy-win-this-position = Win this position
yali-strategy-2 = 2. Small steps first, the longest jump last
yali-strategy-jump-tips-board = A jump tips the board far to the other side, and pays for several of your opponent’s moves. But the move that wins the game is never paid for. So step while the board leans your way or is level, and keep a long chain open for the very end. Sideways moves are free: use them to line that chain up.
yali-strategy-the-finish = The finish
yali-strategy-south-steps-from = South steps from a5 to a6 and b7, and only then jumps from c4 to a8. North never gets a move.
yali-strategy-3 = 3. On a short board, a wall draws
yali-strategy-nobody-can-jump = A single jump cannot clear two marbles. When two full rows of yours meet two of your opponent’s, nobody can move forward, and two passes draw. On six rows it takes only four jumps each, and there the game is a draw with best play. Begin with a jump: eight of the ten first steps lose.
yali-strategy-the-wall = The wall
yali-strategy-both-must-pass = Both must pass.
yali-strategy-hold-top-level = Hold the top level to a draw
yali-strategy-does-always-win = Does it always win?
yali-strategy-not-proven = <b>That is not proven.</b> The two endings above are, but the whole game on eight rows is far beyond our solver. This is the evidence:
yali-strategy-eight-rows-top = On eight rows, the top level played itself 100 times. South won 47 games and North 53, and none was drawn. So there may well be a winner, but we cannot tell which side it is.
yali-strategy-six-rows-no = On six rows no strategy always wins. We worked back through every position, and the game is a draw.
yali-strategy-our-board-reconstruction = Our board is <a href="{ $link }">a reconstruction</a>. The secret may be the ladder, or it may need a board that differs from ours.
yali-strategy-try-all-against = Try it all against the top level
