## Lessons and puzzles: what the coach says, as a headline and a line under it

exercise-try = Try { $move }.
exercise-your-turn = Your turn
exercise-go-on = Good, go on
exercise-not-quite = Not quite
exercise-well-done = Well done
exercise-no-lesson = No lesson
# Buttons that lead to the next step.
exercise-next = Next
exercise-skip = Skip
# A step of a lesson, for screen readers.
exercise-step = { $number }. { $title }
exercise-step-done = { $number }. { $title }, done

## Puzzles

exercise-score = { $solved } of { $attempts }
# After the number of puzzles solved in a row.
exercise-best-streak = best { $count }
exercise-about-streak = Each puzzle of a streak is harder than the last, and one miss ends it.
exercise-to-move = { $colour } to move
exercise-find-win-yavalath =
    { $count ->
        [one] Find the win. It takes { $count } move.
       *[other] Find the win. It takes at most { $count } moves.
    }
exercise-find-win-yali =
    { $count ->
        [one] Find the win. It takes { $count } forward move.
       *[other] Find the win. It takes at most { $count } forward moves.
    }
exercise-find-defence = Find the only move that does not lose by force.
exercise-tried = You have tried this one before, so it is not rated.
exercise-first-try = Your first try is rated; a hint counts as a miss.
exercise-still-wins = That still wins
exercise-keep-going = Keep going.
exercise-not-that = Not that one
exercise-no-win = It does not win, or not soon enough. Try another.
exercise-loses = It loses by force. Try another.
exercise-solved = Solved
exercise-solution = That is the solution
exercise-no-defence = There was no defence.
exercise-others-lose = Every other move loses by force.
exercise-next-puzzle = Next puzzle
exercise-no-puzzle = No puzzle
exercise-every-theme = Every theme

## The themes of puzzles: Yavalath's ten, then YALi's four. Use the words of the rules and lessons.

exercise-theme-forcing-trap = Forcing trap
exercise-theme-gap = Gap
exercise-theme-double-threat = Double threat
exercise-theme-triangle = Triangle
exercise-theme-quiet-move = Quiet move
exercise-theme-only-defence = Only defence
exercise-theme-threat-run = Run of threats
exercise-theme-counter-threat = Counter-threat
exercise-theme-no-safe-cell = No safe cell
exercise-theme-three-players = Three players
exercise-theme-jump-chain = Jump chain
exercise-theme-keeping-the-turn = Keeping the turn
exercise-theme-sidestep = Sidestep
exercise-theme-edge-move = Edge move
