## The explorer's page

training-explorer = Explorer
training-variant = Game and board
training-take-back = Take back
training-start-again = Start again
training-analyse = Analyse
training-moves = The moves from here
training-how-to-read = How to read it
training-about-proofs = Choose a move in the list or on the board. “Wins in 14” is proven: whatever the other side does, the winner needs at most 14 moves of their own. “Wins” alone is proven too, but its length is not known.
training-about-chances = A percentage is only the engine’s estimate, for whoever makes the move. Moves that differ only by a turn or a mirror image of the board share a row.
training-about-games = The bar shows how this site’s public games between people went for whoever made the move: won, drawn and lost. It covers each game’s first 20 moves, in any order.
training-about-centre = Read <a href="{ $walk }">how the centre wins</a> in Yavalath, then try <a href="{ $drill }">the drill</a>.

## The drill

training-drill = Win from the centre
training-next-round = Next round
training-about-drill = White’s first stone in the centre wins against every defence. Each round resists for longer, and a round in which you slip comes back later. <a href="{ $walk }">How the centre wins</a> explains the ideas.

## Second tries

training-mistakes = Learn from your mistakes
training-next-mistake = Next
training-back-to-game = Back to the game
training-about-mistakes = Each position is from the game, just before a mistake. Any move that the review would not mark is accepted.
