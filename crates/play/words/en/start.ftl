# Games that start from a given position, and tournaments played from level openings.

start-bad = A game cannot start there: { $cause }.
start-over = That game is over, so no table can start there.
start-seat-out = A player is out in that position, so no table can start there.
start-rated = A game from a given position cannot be rated.
start-help = The game starts from this position, and is not rated.
start-openings = Start from level openings
start-openings-help = Each pairing plays one opening twice, once from each seat. For two players, and not rated.
start-openings-terms = Level openings are for unrated games of two players.
