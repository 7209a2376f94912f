## The coach of the drill and of second tries: headlines, and the lines under them

training-failed = That did not work
training-step-done = { $number }, done
training-keep-going = Keep going.
training-try-another = Try another move.
training-round = Round { $number } of { $count }
training-win-within =
    { $count ->
        [one] White wins in { $count } move. Find it.
       *[other] White wins in at most { $count } moves. Find the way.
    }
training-still-wins = That still wins
training-slip-loses = That loses
training-slip-draws = That only draws
training-slip-unsettled = That is not proven to win
training-kept-win = { $move } keeps the win. Play it, and go on.
training-won = Won
training-comes-back = This round will come back, to be won without help.
training-rounds-left =
    { $count ->
        [one] { $count } round is left.
       *[other] { $count } rounds are left.
    }
training-all-rounds = You have beaten every defence.
training-played = { $colour } played { $move }
training-find-better = Find a better move.
training-free-move = That costs no turn
training-not-that = Not that one
training-better = That is better
training-mistakes-left =
    { $count ->
        [one] { $count } mistake is left.
       *[other] { $count } mistakes are left.
    }
training-all-mended = You have mended every mistake of this game.
training-no-mistakes = This link names no mistakes. Review a game first.

## After a review

# $seats is a list of the message below.
training-accuracies = Accuracy: { $seats }
training-seat-accuracy = { $colour } { $share }
training-own-mistakes = Learn from your mistakes
training-their-mistakes = Retry { $colour }’s mistakes

## A profile

training-accuracy = Accuracy
training-mean =
    { $count ->
        [one] { $share } in { $count } reviewed game
       *[other] { $share } on average, in { $count } reviewed games
    }
training-graph = Accuracy in each game, from { $first } in the first to { $last } in the last
training-habits = The commonest mistakes
training-lesson = Lesson
training-puzzles = Puzzles

## Kinds of mistake

training-kind-losing-line = Making the losing line
training-kind-misses-win = Missing a win at once
training-kind-misses-block = Missing a block
training-kind-allows-trap = Allowing a forcing trap
training-kind-misses-trap = Missing a forcing trap
training-kind-allows-double-threat = Allowing a double threat
training-kind-misses-double-threat = Missing a double threat
training-kind-allows-threat-run = Allowing a run of threats
training-kind-misses-threat-run = Missing a run of threats
training-kind-allows-forced-win = Allowing a forced win
training-kind-misses-forced-win = Missing a forced win
training-kind-misjudges-swap = Misjudging the pie rule
training-kind-wastes-threat = Wasting a threat
training-kind-leaves-threat = Leaving a threat to the third player
training-kind-costs-safe-cells = Giving up safe cells
training-kind-leaves-attacks = Leaving ways to attack
training-kind-builds-too-little = Building too little
training-kind-wastes-edge-move = Wasting an edge move
training-kind-loses-turn = Giving up the turn
training-kind-allows-jump-chain = Allowing a jump chain
training-kind-misses-sidestep = Missing a sideways move
training-kind-gains-less = Gaining too few rows
training-kind-gives-time = Giving the opponent time
training-kind-weaker-move = A weaker move
