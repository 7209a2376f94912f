## A game in a list or on a small card, where space is very tight

list-one-screen = On one screen
list-your-table = Your open table
list-empty-table = An empty table
list-online = online
# The reader's opponent, or the second player of another's game.
list-versus = vs { $name }
# A second opponent, on the next line.
list-and = and { $name }
list-unread =
    { $count ->
        [one] { $count } unread message
       *[other] { $count } unread messages
    }
# The game's result for a player.
list-won = Won
list-lost = Lost
list-drawn = Drawn
list-finished = Finished
list-aborted = Aborted
list-your-move = Your move
list-their-move = Their move
list-waiting = Waiting
list-join = Join
# A verb: answer a challenge.
list-answer = Answer
list-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
list-holiday = Holiday
# The game counts for the players' ratings.
list-rated = rated
list-more-count = Show more ({ $count })
list-more = Show more
list-no-games = No finished games here.

## Who is in the lobby

list-bot = bot
list-nobody = No player is here just now.
# After the names of some players.
list-others = and { $count } more
list-guests =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }

## A player's home page

# The task of a puzzle.
list-to-win = { $colour } to win
list-to-defend = { $colour } to defend
list-daily = Daily puzzle
list-tried = Tried
list-solve = Solve
list-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# As in "5 games · your move in 2": $count counts games.
list-due = your move in { $count }
list-none-due = nothing waits for you

## A holiday stops a player's clocks in games with days a move

list-on-holiday = You are on holiday until { $date }. Your days clocks stand.
list-am-back = I am back
list-holiday-length = Length of the holiday
list-start-holiday = Start the holiday
list-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
list-about-holiday =
    { $count ->
        [one] It stops your clock in every game with days a move. You have { $count } day left; each comes back a year after it was taken.
       *[other] It stops your clock in every game with days a move. You have { $count } days left; each comes back a year after it was taken.
    }

## The form for a new game

# The label of the first seat.
list-starts = { $colour }, who starts
list-open-table = Open the table
list-start = Start the game
