## A tournament's format, and how ties are broken

tournament-format-round-robin = Round robin
tournament-format-double-round-robin = Double round robin
tournament-format-swiss = Swiss
# In a league, all the games are played at once.
tournament-league-round-robin = Round robin league
tournament-league-double-round-robin = Double round robin league
# The heads of narrow columns: four letters at most.
tournament-tie-short-head-to-head = H2H
tournament-tie-short-buchholz = Bh
tournament-tie-short-sonneborn-berger = SB
tournament-tie-short-wins = Wins
tournament-tie-name-head-to-head = head to head
tournament-tie-name-buchholz = Buchholz
tournament-tie-name-sonneborn-berger = Sonneborn–Berger
tournament-tie-name-wins = wins
# These four go into tournament-ties.
tournament-tie-about-head-to-head = head to head (results against those level on points)
tournament-tie-about-buchholz = Buchholz (the opponents’ points)
tournament-tie-about-sonneborn-berger = Sonneborn–Berger (the points of those beaten, and half for a draw)
tournament-tie-about-wins = wins (games played and won)
tournament-ties = Ties are broken by { $rules }.
# Makes $rules above: $before is the rules so far.
tournament-then = { $before }, then { $rule }
# Stands for $time in "Round 2 in $time".
tournament-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }

## Lists of tournaments

tournament-list-own = Yours
tournament-list-open = Open for entries
tournament-list-running = In play
tournament-list-over = Finished
tournament-none = There is no tournament yet. Anyone with an account can make one.
# One tournament's state in a list, where space is tight.
tournament-is-open = Open
tournament-is-over = Finished
tournament-is-running = In play
tournament-round-of = Round { $round } of { $rounds }
tournament-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## At a tournament's table

tournament-title = Tournament
tournament-standings = Standings
tournament-name-round = { $name }, round { $round }
# $time is a countdown such as 0:45, or tournament-hours.
tournament-round-in = Round { $round } in { $time }

## A tournament's page

tournament-offline = The connection was lost. Reconnecting…
tournament-games = Games
tournament-all-games = All games
tournament-csv = Standings as CSV
tournament-organised = organised by { $name }

## The card that says how it stands. A bye is a round without an opponent.

tournament-open = Open for entries
tournament-cancelled = Cancelled
tournament-played =
    { $count ->
        [one] { $played } of { $count } game played
       *[other] { $played } of { $count } games played
    }
tournament-round-over = Round { $round } of { $rounds } is over
# $count is four or more.
tournament-many-share = { $count } players share first place
tournament-share = { $names } share first place
tournament-wins = { $name } wins
tournament-wins-tie = { $name } wins on tie-break
tournament-keep-tab = Keep this tab on the site, and it takes you to each game.
tournament-round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
# $when is a date with a time of day.
tournament-starts = It starts on { $when }.
tournament-you-are-in = You are in.
tournament-games-on =
    { $count ->
        [one] Your game is on.
       *[other] You have { $count } games on.
    }
tournament-your-bye = You have a bye.
tournament-waiting =
    { $count ->
        [one] Waiting for { $count } game to end.
       *[other] Waiting for { $count } games to end.
    }
tournament-never-started = This tournament never started.
tournament-barred = The organiser has removed you, and only they can let you back in.
tournament-send-link = Send the link to your players, and start when all are in.
tournament-organiser-starts = The organiser starts it.
tournament-league-ends = It ends with its last game.
tournament-missed = You missed your game, so you are out of the next rounds until you come back.
tournament-withdrew = You are out of the next rounds until you come back.
tournament-state = State of the tournament
tournament-link = Link to this tournament
tournament-code = The link as a QR code

## Its buttons, and what they ask first

tournament-copy-link = Copy link
tournament-go-game = Go to your game
tournament-go-games = Go to your games
tournament-sign-in = Sign in or sign up to join
tournament-take-name = Choose a name
tournament-join = Join
tournament-as-guest = Join as a guest
tournament-come-back = Come back
tournament-start = Start the tournament
tournament-hurry = Start the next round now
tournament-leave = Leave
# The reader withdraws themselves.
tournament-withdraw = Withdraw
tournament-ask-withdraw = Withdraw from this tournament?
tournament-cancel = Cancel the tournament
tournament-ask-cancel = Cancel this tournament?
# Answers that question. It must not read like the "Cancel" button beside it.
tournament-call-off = Call it off
tournament-end = End early
tournament-ask-end = Call off the rounds that have not begun?

## A round's games

# A game was lost by not turning up.
tournament-forfeit = Forfeit
tournament-play = Play
tournament-watch = Watch
tournament-your-games = Your games
tournament-earlier = Earlier round
tournament-later = Later round
# A heading over the games being played.
tournament-in-play = In play
tournament-round = Round { $round }
tournament-byes = Bye: { $names }.

## The standings. Columns are narrow.

# Notes after a player's name.
tournament-withdrawn = withdrawn
tournament-absent = absent
# The organiser takes a player out.
tournament-remove = Withdraw
tournament-remove-named = Withdraw { $name }
tournament-ask-remove = Withdraw { $name }? They stay out until you let them back in.
tournament-removed = You removed { $name }.
tournament-readmit-named = Let back in: { $name }
tournament-readmit = Let back in
tournament-players = Players
tournament-nobody = Nobody has joined yet.
tournament-place = Place
tournament-number = Number
tournament-player = Player
tournament-points = Points
tournament-rating = Rating
tournament-bot = bot

## The cross table: every result at a glance, in very narrow columns

tournament-against = { $name } against { $names }
# $numbers are the opponents' rows in the table.
tournament-versus = v { $numbers }
tournament-round-short = R{ $round }
tournament-bye = bye
tournament-points-short = Pts
tournament-cross = Cross table
tournament-forfeits = + is a point by forfeit, and − a forfeit.

# Among a tournament's terms, as in "Swiss · Casual · level openings".
tournament-openings = level openings
tournament-opening = The games start after { $moves }.
