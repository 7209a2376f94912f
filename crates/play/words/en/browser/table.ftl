## How a game stands: a headline, where space is tight, and a line under it.
## An id that ends in -you is about the reader. $name is a player's name or a colour, and $colour is a colour.

table-turn-you = Your move
table-turn-named = { $name } to move
table-again-you = Your move again
table-again-named = { $name } to move again
table-thinking-computer = The computer is thinking…
table-thinking-named = { $name } is thinking…
table-away-you = Your clock stands until { $date }.
# The player to move is on holiday.
table-away-other = On holiday until { $date }.
table-wins-you = You win!
table-wins-computer = The computer wins
table-wins-named = { $name } wins
table-won-as = { $name } as { $colour } wins
table-came-2 = You came 2nd
table-came-3 = You came 3rd
table-draw = Draw
table-resigned-you = You resigned.
table-resigned-computer = The computer resigned.
table-resigned-named = { $name } resigned.
table-timed-out-you = You ran out of time.
table-timed-out-computer = The computer ran out of time.
table-timed-out-named = { $name } ran out of time.
# In a game of three, the other two play on.
table-resigned-out-you = You resigned, and are out.
table-resigned-out-computer = The computer resigned, and is out.
table-resigned-out-named = { $name } resigned, and is out.
table-timed-out-out-you = You ran out of time, and are out.
table-timed-out-out-computer = The computer ran out of time, and is out.
table-timed-out-out-named = { $name } ran out of time, and is out.
# These two stand under a player's name, after "Out".
table-resigned-note = resigned
table-timed-out-note = ran out of time
# A player fell for a reason that has no words of its own.
table-lost = The game was lost.
# They agreed to a draw.
table-end-agreement = The players agreed.
table-end-cancelled = The table was closed.
table-end-declined = The challenge was declined.
table-end-no-show = A first move never came, so nothing is rated.
table-end-expired = Nobody joined in time.
table-looking-back = Looking back
table-waiting = Waiting for players
table-starts-when = The game starts when every seat is taken.
table-aborted = Game aborted
table-no-result = No result
table-looking-at = Looking at move { $move } of { $moves }.
table-left-early-you = You resigned before everyone had moved.
table-left-early-computer = The computer resigned before everyone had moved.
table-left-early-named = { $name } resigned before everyone had moved.
table-offer-draw-you = You offered a draw.
table-offer-draw-computer = The computer offered a draw.
table-offer-draw-named = { $name } offered a draw.
table-offer-takeback-you = You asked for a takeback.
table-offer-takeback-computer = The computer asked for a takeback.
table-offer-takeback-named = { $name } asked for a takeback.
table-state = State of the game
table-rematch-open = A rematch is open.
table-reconnecting = Reconnecting…
table-will-send = Your move will be sent.
table-cut-off = The connection was lost.

## Buttons beside the headline, where space is tight

table-next-game = Next game
table-accept = Accept
table-decline = Decline
# Takes back the reader's own offer.
table-withdraw = Withdraw
table-back = Back to the game
table-play-again = Play again
table-new-game = New game
table-join-rematch = Join rematch
table-rematch = Rematch
table-rules = Rules

## Each player's card, where space is very tight

table-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
table-level = Level { $level }
table-is-on-holiday = on holiday
table-on-holiday = On holiday
table-presence-connected = connected
table-presence-away = away
# No longer in a game of three.
table-out = Out
table-invited = Invited
# The classic computer opponent, in place of a level.
table-classic = Classic
table-you = You
# The colours will be drawn at random.
table-by-lot = Seat by lot
table-computer = Computer
table-bot = bot
table-players = Players

## A row of small buttons under the board: one short word each, if you can

table-actions = Actions
table-undo = Undo
# Asks the opponent to let a move be taken back.
table-take-back = Take back
table-hint = Hint
# Opens the scratch board.
table-try-moves = Try moves
table-offer-a-draw = Offer draw
table-resign = Resign
table-next-level = Next level
# The engine goes through the finished game.
table-review = Review
table-analyse = Analyse
# A noun: downloads the game's record.
table-record = Record

## What those buttons ask or say

table-resign-game = Resign this game?
table-resign-for = Resign for { $colour }?
table-hint-move = Hint: { $move }.

## The list of moves, and the board's switches

table-moves = Moves
table-first = First position
table-previous = Previous move
table-next = Next move
table-latest = Latest position
table-no-moves = No moves yet
# In place of a move, when one of three players resigns or runs out of time. Very short.
table-move-out = out
# For screen readers, such as "3 e5, White".
table-move-label = { $ply } { $move }, { $colour }
table-confirm-moves = Confirm moves
table-turn-board = Turn the board
table-play-move = Play { $move }?
table-not-sent = Not sent yet.
table-cancel = Cancel
table-confirm = Confirm

## The chat

table-chat = Chat
table-messages = Messages
table-message = Message
table-say = Say something
table-send = Send
table-no-messages = No messages yet
table-watching = { $count } watching
table-said = { $name }: { $text }
table-unread =
    { $count ->
        [one] { $count } unread message
       *[other] { $count } unread messages
    }
table-report = Report or block

## The card over the board while seats are empty

table-invitation = Invitation
table-link = Link to this table
table-send-link = Send this link to a friend
table-copy-link = Copy link
table-share = Share
table-leave = Leave
table-sign-in = Sign in to play
table-reserved = The seats are reserved
table-take-seat = Take a seat
table-needs-account = Rated games need an account.
table-join = Join the game
table-join-as = Join as { $colour }
table-waiting-for = Waiting for { $names }
table-challenges = { $name } challenges you
table-someone-challenges = Someone challenges you
table-invites = { $name } invites you to play

## The scratch board, on which a player tries moves in private

table-scratch = Scratch board
table-one-back = One move back
table-close-scratch = Close the scratch board
table-moved-on = The game has moved on.
table-would-end = The game would end.
# A small button: keeps the moves as conditional moves.
table-keep = Keep
# A small button: plays the first move, and keeps the rest.
table-play-keep = Play, keep
# A small button: plays the move.
table-play = Play
table-try-for = Try a move for { $colour }.

## Conditional moves, which the site plays for the reader when the opponent moves as foreseen

# $own is one or more moves of the reader, and $theirs of the opponent. No full stop.
table-line-play = Play { $own }
table-line-if = If { $theirs }, then { $own }
# $before is the line so far, as in "If e4, then e5; if d3, then d4".
table-line-more = { $before }; if { $theirs }, then { $own }
table-plans = Conditional moves
table-plans-unchanged = The game has moved on, so your conditional moves were not changed.
table-plans-private = only you see them
table-remove-line = Remove: { $line }
