## The sides of the games. They also stand for a player's name, as in "White wins" or "South to
## move", so choose a singular that needs no article.

web-colour-white = White
web-colour-black = Black
web-colour-red = Red
web-colour-south = South
web-colour-north = North
# A cell with no piece on it.
web-colour-none = Empty

## Players without a name of their own

web-guest = Guest { $number }
web-computer-level = Computer (level { $level })
# "Classic" is the opponent from the first YALi program.
web-computer-classic = Computer (classic)
# Someone who has deleted their account.
web-former-player = Former player
# One person played several seats on one screen.
web-in-seat = { $name } (seat { $seat })

## Time left on a clock. Space is very tight: use the shortest units.

web-days-hours = { $days }d { $hours }h
web-hours = { $hours }h
web-hours-minutes = { $hours }h { $minutes }m
web-minutes = { $minutes } min

## Punctuation

# Ends a text with a full stop.
web-sentence = { $text }.
# Adds an item to a list that has no "and".
web-series = { $before }, { $item }

## On every page

web-unreachable = The server cannot be reached.
# $status is an HTTP status, such as 502.
web-failed = The server answered { $status }.
web-cancel = Cancel
web-copied-link = The link is copied.
web-copy-selected-link = Copy the selected link.
# A token is a secret with which a program signs in.
web-copied-token = The token is copied.
web-copy-selected-token = Copy the selected token.
web-sign-in = Sign in
web-signed-out = You have been signed out.
# A badge in the header, where space is very tight.
web-challenges =
    { $count ->
        [one] { $count } challenge
       *[other] { $count } challenges
    }
# The same badge: how many games wait for the reader's move.
web-to-play = { $count } to play
# $option is what to add to the command line.
web-loopback = This address works on this computer only. For other devices, start the site with { $option } and open the address that it prints.
web-sign-in-again = You have been signed out. Sign in to carry on.
web-move-dropped = Your move { $move } was not played: the game has moved on.

## Seats and places at a table

# A seat that anyone may take.
web-open-seat = Open seat
web-computer-number = Computer { $seat }
web-player-number = Player { $seat }
# A player's place in a finished game of three. Space is tight.
web-place-1 = 1st
web-place-2 = 2nd
web-place-3 = 3rd

## A game's terms in one line, such as "Rated · 5 min + 3 s". Space is tight.

web-no-clock = no clock
web-days-a-move =
    { $count ->
        [one] { $count } day a move
       *[other] { $count } days a move
    }
web-seconds = { $seconds } s
# The game counts for the players' ratings.
web-rated = Rated
# It does not.
web-casual = Casual
# Among a game's terms, as in "Casual · no clock · from a position".
web-given-start = from a position
