# In a list of the games in a file.
review-record-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## The sides, for $side (who made the mistake) and $opponent

review-side-white = White
review-side-black = Black
review-side-red = Red
review-side-south = South
review-side-north = North

## Why a move was a mistake. Each is shown after the move's name, which is its subject.
## The page adds a full stop, unless the phrase ends with one, such as 。
## $cell and $other are cells; $better, $reply and $next are moves; $moves is one or more moves.
## $count and $rival are numbers. $length is 3 or 4 stones.

review-reason-losing-line =
    makes { $length ->
        [3] three
       *[4] four
    } in a line, which loses
review-reason-misses-win = misses the win at { $cell }
review-reason-misses-block = does not block at { $cell }, where { $opponent } wins
review-reason-allows-trap =
    allows a forcing trap: after { $moves } { $side } must block at { $cell }, which makes { $length ->
        [3] three
       *[4] four
    }
review-reason-misses-trap =
    misses a forcing trap: after { $moves } { $opponent } must block at { $cell }, which makes { $length ->
        [3] three
       *[4] four
    }
review-reason-allows-double-threat = allows a double threat: after { $moves } { $side } cannot block both { $cell } and { $other }
review-reason-misses-double-threat = misses a double threat: after { $moves } { $opponent } cannot block both { $cell } and { $other }
review-reason-allows-threat-run = allows a run of { $count } threats from { $cell }, which wins for { $opponent }
review-reason-misses-threat-run = misses a run of { $count } threats from { $cell }, which wins
review-reason-allows-forced-win = allows a forced win for { $opponent }
review-reason-misses-forced-win = misses a forced win, starting with { $better }
review-reason-misjudges-swap = misjudges what the first stone is worth under the pie rule
review-reason-wastes-threat = spends a threat for nothing: the block at { $cell } helps the blocker more
review-reason-leaves-threat = leaves the threat at { $cell } for { $opponent } to stop
review-reason-costs-safe-cells =
    costs { $side } safe cells: a stone on { $cell } would now make { $length ->
        [3] three
       *[4] four
    }
review-reason-leaves-attacks = leaves { $opponent } more ways to threaten a win than { $better } does: { $count } against { $rival }
review-reason-builds-too-little = gives { $side } fewer ways to threaten a win than { $better } does: { $count } against { $rival }
review-reason-wastes-edge-move = gets less from the edge marbles than { $better } does
review-reason-loses-turn = leaves the board tipped to { $opponent }, where { $better } keeps the turn
review-reason-allows-jump-chain = allows the jump chain { $reply }, which gains { $count } rows
review-reason-misses-sidestep = passes up the free sideways move { $better }, which prepares { $next }
review-reason-gains-less = gains fewer rows than { $better } does: { $count } against { $rival }
review-reason-gives-time = gives { $opponent } time for { $reply }
review-reason-weaker-move = leaves { $side } worse placed than { $better } does
