## What a screen reader says after a move. $who is a colour, or board-named.

# The subject of the sentences below, as in "Ada, White, played e5."
board-named = { $name }, { $colour },
board-played = { $who } played { $move }.
# $from and $to are cells.
board-moved = { $who } played { $from } to { $to }.
board-wins = { $who } wins.
board-drawn = The game is drawn.
board-is-out = { $who } is out.
board-to-move = { $who } to move.

## The board, and the box in which moves are typed. $cell and $move are such as "e5".

board-name = { $game } board
board-type = Type a move
board-no-move = You have no move to make now.
board-outside = { $cell } is not on this board.
board-empty = { $cell } is empty.
board-taken = { $cell } is taken.
board-illegal = That is not a legal move here; { $move } is one.
# Inside a narrow box.
board-type-example = Type a move: { $move }

## Yavalath: what a screen reader adds to a cell's name

board-cell-last = last move
board-cell-recent = recent move
board-cell-losing = would lose
board-cell-line = in a deciding line

## Yavalath: beside the board

board-mark-losing = Mark losing cells
# Follows "Your move", when the pie rule allows a swap.
board-may-swap = Or take over White.
board-swapped = The colours were swapped.
board-must-block = The next player’s win must be blocked.

## Yavalath: how a player lost. $name is a player or a colour. A note stands under a player's name.

board-made-three-you = You made three in a line.
board-made-three-computer = The computer made three in a line.
board-made-three-named = { $name } made three in a line.
board-made-three-out-you = You made three in a line, and are out.
board-made-three-out-computer = The computer made three in a line, and is out.
board-made-three-out-named = { $name } made three in a line, and is out.
board-made-three-note = made three in a line
board-made-four-you = You made four in a line.
board-made-four-computer = The computer made four in a line.
board-made-four-named = { $name } made four in a line.
board-made-four-out-you = You made four in a line, and are out.
board-made-four-out-computer = The computer made four in a line, and is out.
board-made-four-out-named = { $name } made four in a line, and is out.
board-made-four-note = made four in a line

## YALi: what a screen reader adds to a hole's name, or says of the board

# The marble there has been picked up.
board-cell-held = held
board-cell-movable = can move
board-cell-reachable = within reach
board-edge-due = An edge move is due
board-reaches = { $cell } can reach { $targets }.
board-level = The board is level
board-tilt-north = The board leans to North by { $tilt }
board-tilt-south = The board leans to South by { $tilt }

## YALi: beside the board, mostly why it is someone's turn. $colour is South or North.

# A switch: show the reader's own marbles in silver.
board-play-silver = Play silver
# A headline, where space is tight.
board-edge-you = Edge move earned
board-edge-colour = { $colour }: edge move
board-edge-how = Move a marble on the lit track.
board-edge-earned = An edge move was earned.
board-no-forward = There is no forward move.
board-sideways = A sideways move keeps the turn.
board-passed = The other side passed.
board-level-keeps = A level board keeps the turn.
board-leans-you = The board leans your way.
board-leans-colour = The board leans to { $colour }.
