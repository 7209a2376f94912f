# The analysis board. $colour is a side's name, such as White or South.

## The engine

analysis-thinking = Thinking…
analysis-engine-off = The engine is off
analysis-no-answer = No answer. Trying again…
analysis-over = The game is over
# $count is already written out, such as 1.2M.
analysis-effort = { $colour } to move · { $count } positions
analysis-to-move = { $colour } to move
analysis-drawn = Drawn
analysis-has-won = { $colour } has won
analysis-proven-draw = A proven draw
analysis-cannot-win = { $colour } cannot come first
# $moves is 0 where the length is not known.
analysis-wins =
    { $moves ->
        [0] { $colour } wins
       *[other] { $colour } wins in { $moves }
    }
analysis-win =
    { $moves ->
        [0] Win
       *[other] Win in { $moves }
    }
analysis-loss =
    { $moves ->
        [0] Loss
       *[other] Loss in { $moves }
    }
analysis-draw = Draw
# One letter each, on a cell of the board.
analysis-figure-win = W
analysis-figure-loss = L
analysis-heat-map = Heat map
analysis-openings = Openings
analysis-move = Move
analysis-chance = Chance
analysis-tilt = Tilt
# Who moves next.
analysis-next = Next
analysis-game-over = Game over
analysis-edge-move = Edge move

## Moves, the editor and imports

analysis-no-moves = Play a move on the board, or import a game.
analysis-delete-question = Delete { $move } and all that follows it?
analysis-delete = Delete
analysis-editor-to-move = { $colour } to move.
analysis-editor-over = The game is over.
# Whose move it is follows from the pieces.
analysis-editor-by-rules = By the rules
analysis-too-large = This is larger than the limit of { $limit } MiB.
analysis-choose-game = Choose one of { $count } games
analysis-warning = Warning: { $warning }

## Playing on

analysis-your-move = Your move, as { $colour }
analysis-looking-back = Looking back
analysis-computer-thinks = The computer is thinking…
analysis-you-win = You win
analysis-you-lose = You lose
analysis-you-draw = A draw

## Review

analysis-nothing-to-review = There are no moves to review. Play some, or import a game.
analysis-review-cut-off = The review was cut off: the engine is busy or out of reach. Try again shortly.
analysis-graph =
    { $turning ->
        [0] The win chances after each move.
       *[other] The win chances after each move. The game turns at move { $turning }.
    }
analysis-inaccuracy = Inaccuracy
analysis-mistake = Mistake
analysis-blunder = Blunder
analysis-turning-point = Turning point
analysis-mistakes-found =
    { $count ->
        [one] { $count } mistake. Choose one to see why.
       *[other] { $count } mistakes. Choose one to see why.
    }
analysis-no-mistakes = The review finds no mistakes.
analysis-lost-slowly =
    { $since ->
        [0] No single move gave much away. { $colour } was winning from the start.
       *[other] No single move gave much away. { $colour } was winning from move { $since } on.
    }
analysis-better = Better: { $move }
analysis-played = Played: { $move }
analysis-try-again = Try again from here
