## Moves. $text is the move as it was written. A page adds the capital and the full stop.

refusal-move-unreadable = { $text } is not a move; moves look like { $example }
refusal-move-off-board = { $cell } is not on this board
refusal-move-taken = { $cell } is taken
refusal-move-after-end = { $text } comes after the end of the game
# $reason is one of the rules below.
refusal-move-illegal = { $text } is not legal: { $reason }
refusal-rule-no-pie-rule = the pie rule is off in this variant
refusal-rule-late-swap = it can only be the game's second move
refusal-rule-edge-move-first = an edge move or skip comes first
refusal-rule-nothing-to-skip = there is no edge move to skip
refusal-rule-may-not-pass = a player who can move forward may not pass
refusal-rule-no-edge-move = no edge move has been earned
refusal-rule-no-marble = there is no marble on { $from }
refusal-rule-not-souths = it is South's move, and { $from } is not theirs
refusal-rule-not-norths = it is North's move, and { $from } is not theirs
refusal-rule-other-track = this edge move is made on the other track
refusal-rule-taken = { $to } is taken
refusal-rule-edge-backward = an edge marble moves toward the mover
refusal-rule-backward = marbles never move backward
refusal-rule-sideways = eight sideways moves in a row is the limit
refusal-rule-no-way = no step or chain of jumps leads from { $from } to { $to }
refusal-rule-other-game = it belongs to another game
refusal-rule-no-eliminations = only three-player games have eliminations

## $cause is in English. A translation puts a sentence of its own before it.

# "This move is not possible ({ $cause })"
refusal-bad-move = { $cause }
# "There is no such variant ({ $cause })"
refusal-bad-variant = { $cause }
# "This position cannot be set up ({ $cause })"
refusal-bad-position = { $cause }
# "The game record cannot be read ({ $cause })"
refusal-bad-record = { $cause }
# "Choose the board on which this game was played ({ $cause })"
refusal-which-board = { $cause }
# "This line is too long to check ({ $cause })"
refusal-too-deep = { $cause }
# "Note on the game record: { $cause }"
refusal-record-warning = { $cause }

## At a table

refusal-no-player-named = No player is named { $name }.
refusal-game-ply = The game is at ply { $ply }.
refusal-rated-tournament-games = Rated and tournament games have no hints.
refusal-no-seat-table = You have no seat at this table.
refusal-not-seat = That is not your seat.
refusal-not-move = It is not your move.
refusal-nobodys-move-game = It is nobody's move: the game is not in progress.
refusal-out-game = You are out of this game.
refusal-no-challenge-table = You have no challenge at this table.
refusal-rated-games-accounts = Rated games are for accounts. Sign up to play this one.
refusal-move-was-taken = A move was taken back since you last saw the table.
refusal-no-free-seat = There is no free seat for you.
refusal-already-sit-table = You already sit at this table.
refusal-game-not-progress = The game is not in progress.
refusal-game-not-ended = The game has not ended.
refusal-game-can-reviewed = A game can be reviewed once it has been played to its end.
refusal-draw-can-offered = A draw can be offered once everyone has moved.
refusal-answer-open-offer = Answer the open offer first.
refusal-was-just-refused = That was just refused. Ask again after a move.
refusal-computer-plays-takes = The computer plays on: it takes no draws.
refusal-resignation-fallen-flag = A resignation or a fallen flag cannot be taken back.
refusal-no-move-take = You have no move to take back.
refusal-player-game-left = A player of this game has left the site.
refusal-not-move-play = { $text } is not a move to play; resign instead
refusal-no-seat-seat = { $text } is no seat; a seat is { $known }.
refusal-has-seats-not = { $variant } has { $wanted } seats, not { $given }.
refusal-no-level-levels = There is no level { $level }; levels are 1 to { $top_level }.
refusal-classic-opponent-plays = The classic opponent plays only { $played }.
refusal-cannot-challenge-yourself = You cannot challenge yourself, or one player twice.
refusal-rated-table-needs = A rated table needs a different account in every seat.
refusal-plan-holds-most = A plan holds at most { $lines } lines.
refusal-line-more-than = Line { $number } has more than { $most } moves.
refusal-line-begins-own = Line { $number } begins with your own move. Play that first.
refusal-line-move = Line { $number }, move { $index }: { $cause }
refusal-is-not-a-move-to-play = { $text } is not a move to play
refusal-line-plays-where = Line { $number } plays { $text } where an earlier line plays { $other }.
refusal-line-does-not = Line { $number } does not end with a move of yours.
refusal-clock-either-days = A clock has either days a move, or initial and increment.
refusal-clock-gives-1 = A clock gives 1 to { $most_days } days a move.
refusal-clock-starts-1 = A clock starts with 1 to { $most_initial } seconds, and adds at most { $most_increment } a turn.
refusal-after-actions-table = After { $log_entries } actions a table takes only moves.
refusal-message-1-characters = A message has 1 to { $chat_characters } characters.
refusal-table-holds-messages = A table holds { $chat_messages } messages.
refusal-had-days-holiday = You have had your { $days_a_year } days of holiday within a year.
refusal-1-day-holiday = You have 1 day of holiday left.
refusal-holiday-takes-1 = A holiday takes 1 to { $left } days, which is what you have left.

## Accounts

refusal-too-many-requests = Too many requests. Try again in { $seconds } s.
refusal-too-many-sign-ins = Too many sign-ins from this address. Try again in { $seconds } s.
refusal-too-many-tries = Too many tries at this password. Try again in { $seconds } s.
refusal-too-many-subscriptions = Too many subscriptions. Try again in { $seconds } s.
refusal-too-many-letters = Too many requests for mail. Try again in { $seconds } s.
refusal-too-many-pages = You have { $most } live pages open, which is the limit. Close one.
refusal-too-many-analyses = You have { $most } analyses open, which is the limit. Close one.
refusal-name-password-wrong = The name or the password is wrong.
refusal-not-password = That is not your password.
refusal-signing-up-here = Signing up here takes an invitation.
refusal-site-takes-no = This site takes no new accounts.
refusal-guest-no-password = A guest has no password.
refusal-name-characters = A name has { $least } to { $most } characters.
refusal-name-only-letters = A name has only letters, digits, - and _, not { $sign }.
refusal-name-starts-letter = A name starts with a letter or a digit.
refusal-name-reads-as = That name reads as a guest, the computer or a moderator.
refusal-name-right-left = A name in a right-to-left script starts with a letter, and keeps to that direction.
refusal-password-characters = A password has { $least } to { $most } characters.
refusal-blocked-players-which = You have blocked { $blocks } players, which is the limit.
refusal-invitation-1-people = An invitation is for 1 to { $places } people.
refusal-invitation-expired-been = This invitation has expired, or has been used. Ask for a new one.
refusal-name-taken = The name { $name } is taken.
refusal-name-looks-too = The name { $name } looks too much like another player’s.
refusal-label-1-characters = A label has 1 to { $label_characters } characters.
refusal-account-most-tokens = An account has at most { $tokens_per_account } tokens. Revoke one.
refusal-no-such-token = You have no such token.
refusal-needs-account = This needs an account.
refusal-api-token-cannot = An API token cannot do this. Sign in with the password.
refusal-moderator-muted-now = A moderator has muted you for now.

## Moderation

refusal-only-host-can = Only the host can act on a moderator.
refusal-guest-no-account = A guest has no account.
refusal-mute-lasts-most = A mute lasts at most { $mute_days } days.
refusal-reopen-account-first = Reopen the account first.
refusal-no-such-message = There is no such message.
refusal-say-why-1 = Say why, in 1 to { $text_characters } characters.
refusal-that-is-you = That is you.
refusal-moderators = This is for moderators.
refusal-no-player-name = There is no player of that name.
refusal-sent-reports-within = You have sent { $reports_per_day } reports within a day, which is the limit.
refusal-no-such-open = There is no such open report.

## Notices

refusal-turn-notices-browser = Turn notices on in this browser first.
refusal-confirm-address-first = Confirm an address first.
refusal-link-expired-been = This link has expired, or has been used. Ask for a new one.
refusal-address-looks-like = An address looks like ada@club.example.
refusal-too-many-links = Too many links have been sent. Try again in an hour.
refusal-site-sends-no = This site sends no mail.
refusal-endpoint-not-address = The endpoint is not an address.
refusal-endpoint-most-2 = An endpoint has at most 2,000 characters.
refusal-site-does-not = This site does not post to that push service.

## Tables and tournaments

refusal-record-did-not = the record did not arrive whole; the limit is { $mebibytes } MiB
refusal-ask-most-boards = Ask for at most { $boards_at_once } boards at once.
refusal-position-board-rated = This position is on the board in a rated or tournament game of yours, so the engine keeps quiet.
refusal-no-such-table = There is no such table.
refusal-unfinished-tables = You have { $unfinished_tables } unfinished tables. Finish or resign one.
refusal-only-organiser-can = Only the organiser can do that.
refusal-rated-tournament-needs = A rated tournament needs an account.
refusal-player-not-tournament = That player is not in the tournament.
refusal-organiser-needs-account = An organiser needs an account.
refusal-swiss-1-rounds = A Swiss has 1 to { $most_rounds } rounds.
refusal-round-robins-rounds = A round robin's rounds follow from its players.
refusal-start-must-future = The start must be in the future, and within { $days } days.
refusal-no-such-tournament = There is no such tournament.
refusal-organise-unfinished-tournaments = You organise { $unfinished } unfinished tournaments. End one.
refusal-tournaments-name-1 = A tournament's name has 1 to { $name_characters } characters.
refusal-pause-between-rounds = The pause between rounds is at most { $longest_pause } seconds.
refusal-only-round-robin = Only a round robin with days a move can start all its games at once.
refusal-tournament-ended = This tournament has ended.
refusal-organiser-removed-from = The organiser removed you from this tournament, and only they can let you back in.
refusal-round-robin-takes = A round robin takes nobody after its start.
refusal-last-round-begun = The last round has begun.
refusal-tournament-full-players = This tournament is full, with { $most } players.
refusal-tournament-needs-least = The tournament needs at least { $seats } players.

## The server

refusal-server-made-mistake = The server made a mistake. Its log has the cause.
refusal-not-signed = You are not signed in.
refusal-servers-disk-full = The server's disk is full, so nothing was changed. Try again later.
refusal-server-cannot-use = The server cannot use its database just now. Try again shortly.
refusal-engine-busy = The engine is busy. Try again shortly.
refusal-server-overloaded = The server is overloaded. Try again shortly.
refusal-server-full = The server is full. Games in progress go on.
refusal-requests-body-too = The request's body is too large.
refusal-request-comes-from = This request comes from another site.
refusal-request-took-too = The request took too long.
refusal-link-most-bytes = A link has at most { $link_bytes } bytes.
refusal-server-too-busy = The server is too busy for new games. Try again shortly.
refusal-site-accounts-only = This site is for accounts only. Sign in to play.
refusal-no-such-route = There is no such route.
refusal-route-does-not = This route does not take that method.
refusal-no-others = That takes other people, whom only a site has.

## Analysis, lessons and puzzles

refusal-level-from-1 = a level is from 1 to 8
refusal-game-over = the game is over
refusal-more-than-limit = more than the limit of { $moves } moves
refusal-lessons = There are lessons for { $games }.
refusal-comes-after-end = { $text } comes after the end of the attempt
refusal-lesson-no-such = The lesson has no such step.
refusal-line-longer-than = the line is longer than the limit of { $moves } moves
refusal-move = move { $number }: { $cause }
refusal-no-such-puzzle = There is no such puzzle.
refusal-no-puzzle-game = No puzzle has this game and theme.
refusal-no-game-text = there is no game { $wanted }; the text holds { $count }
refusal-drill-no-such = The drill has no such round.
refusal-not-move-board = { $text } is not a move on the board
