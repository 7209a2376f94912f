## The fields for a new game or tournament

# An even number from 6 to 16.
form-count-rows = { $count } rows
form-game = Game
# Three kinds of clock: none, live and days.
form-none = None
form-take-all-time = Take all the time that you like.
form-live = Live
form-minutes-each-little = Minutes each, and a little more a turn.
form-days = Days
form-correspondence-days-each = By correspondence: days for each move.
form-clock = Clock
form-minutes-each = Minutes each
form-seconds-a-turn = Seconds a turn
form-days-a-move = Days a move

## A new game

form-new-game = New game
form-more-options = More options
form-rules-rated-private = Rules, rated, private
form-preview = Preview
form-start-the-game = Start the game
form-players = Players
form-seat = Seat { $seat }
form-on-this-screen = On this screen
form-anyone-link = Anyone with the link
form-player-name = A player, by name
form-computer-level = Computer, level { $level }
form-computer-classic = Computer, classic
form-their-name = Their name
form-draw-seats-lot = Draw the seats by lot
form-chance-decides-who = Chance decides who starts.
form-rated = Rated
form-result-changes-ratings = The result changes ratings. Every seat needs its own account.
form-private = Private
form-lobby-does-not = The lobby does not list it; only the link leads to it.

## Tournaments

form-tournaments = Tournaments
form-new-tournament = New tournament
form-organiser-needs-account = An organiser needs an account. The players can be guests.
form-sign-sign-up = Sign in or sign up
form-create-the-tournament = Create the tournament
form-name = Name
form-format = Format
form-round-robin = Round robin
form-everyone-meets-everyone = Everyone meets everyone.
form-double-round-robin = Double round robin
form-all-twice-seats = All of that twice, with the seats reversed.
form-swiss = Swiss
form-set-number-rounds = A set number of rounds, in which equals meet.
form-rounds = Rounds
form-up-half-as = Up to half as many rounds as players keeps two from meeting again.
form-i-play-too = I play too
form-can-also-join = You can also join or leave later.
form-games-change-ratings = The games change ratings, so every player needs an account.
form-no-list-shows = No list shows it or its games; only the link leads to it.
form-start-all-games = Start all games at once
form-league-takes-as = A league: it takes as long as its longest game.
form-seconds-between-rounds = Seconds between rounds
form-from-rounds-last = From a round’s last result to the next round.
# A noun: the date and time at which a tournament starts.
form-start = Start
form-leave-empty-start = Leave it empty to start by hand.
