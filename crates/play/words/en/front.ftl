## A newcomer's front page

front-learn = Learn
front-from-nothing-first = From nothing to a first win, in five minutes.
front-daily-puzzle = Daily puzzle
front-one-today-thousands = One for today, and thousands more.
front-analysis-board = Analysis board
front-explore-any-position = Explore any position with the engine.
front-lobby = Lobby
front-join-open-table = Join an open table, or watch a game.
front-custom-game = Custom game
front-other-boards-three = Other boards, three players and clocks.
front-players = Players
front-best-ratings-site = The best ratings on this site.
front-play = Play { $games }
front-minute-learn = A minute to learn. Mind the traps.
front-make-move-board = Make a move on the board to play the computer.
front-no-sign-up = No sign-up needed.
front-board-play = A board to play on
front-game-board = The game on the board
front-more = More
front-a-game-of = A game of { $name }
front-learn-to-play = Learn to play
front-rules = Rules
front-play-the-computer = Play the computer
front-the-computers-level = The computer’s level
front-level = Level { $level }
# The computer opponent of an older program.
front-classic = Classic
front-invite-a-friend = Invite a friend
# A button: people take turns at the same device.
front-one-screen = One screen
front-options = Options

## A player's front page

front-your-games = Your games
front-next-game = Next game
front-new-game = New game
front-no-game-going = You have no game going. Start one below.
front-finished-games = Finished games
front-take-a-holiday = Take a holiday
front-notices = Notices
front-challenges = Challenges
front-tournaments = Tournaments
front-today = Today
front-start-a-game = Start a game

## The list of one's own games

front-in-play = In play
front-you-have-no-game-going = You have no game going.
front-finished = Finished
front-download-your-games = Download your games
front-games-tied-browser = Your games are tied to this browser. <a href="{ $link }">Sign up</a> to keep them, see the finished ones, and play from any device.

## The lobby

front-open-a-table = Open a table
front-connection-was-lost = The connection was lost. Reconnecting…
front-open-tables = Open tables
front-nobody-is-waiting = Nobody is waiting. Open a table, and it shows here.
front-games-to-watch = Games to watch
front-no-public-game = No public game is being played just now.
front-online = Online
