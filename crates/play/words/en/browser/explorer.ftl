explorer-title = Explorer
explorer-move = Move
# A column: what is proven of a move, or the engine's estimate.
explorer-outlook = Outlook
explorer-games = Games
# Said of a move. $moves is 0 where the length is not known.
explorer-wins =
    { $moves ->
        [0] Wins
       *[other] Wins in { $moves }
    }
explorer-loses =
    { $moves ->
        [0] Loses
       *[other] Loses in { $moves }
    }
explorer-draws = Draws
explorer-results = { $won } won, { $drawn } drawn, { $lost } lost
explorer-more =
    { $count ->
        [one] { $count } more move
       *[other] { $count } more moves
    }
explorer-examples = Games that went on from here
# $players is a list of names.
explorer-won-by = { $players }: { $winner } won
explorer-drawn-by = { $players }: a draw
explorer-over = The game is over.
explorer-again = Try again
