# The analysis board's page.

analysis-title = Analysis
analysis-bad-link = This link cannot be opened: { $cause }.
analysis-variant = Start afresh with a variant
analysis-close = Close
analysis-cancel = Cancel

## Under the board

analysis-first = First position
analysis-back = Previous move
analysis-forward = Next move
analysis-last = Last move
analysis-flip = Turn the board
analysis-pen = Draw on the board
analysis-pen-colour = Colour to draw in
analysis-pen-green = Green
analysis-pen-red = Red
analysis-pen-blue = Blue
analysis-pen-yellow = Yellow
analysis-pen-help = Tap for a circle, drag for an arrow.

## Evaluation and moves

analysis-engine = Engine
analysis-thinking = Thinking…
analysis-moves = Moves
analysis-unlinked = A link holds only this line. To keep the variations, comments and drawings, save a study or export the record.
analysis-comment = Comment
analysis-comment-label = Comment on this move
# A sign such as ! or ?? after a move.
analysis-mark = Mark for this move
analysis-promote = Make this the main line
analysis-remove = Delete from this move on

## Tools

analysis-tools = Tools
analysis-layers = Show on the board
analysis-best-line = Best line
analysis-heat-map = Heat map
analysis-threats = Threats
analysis-tilts = Tilts
analysis-all-moves = All moves
# W and L are analysis-figure-win and analysis-figure-loss in browser/analysis.ftl.
analysis-legend = W and L are proven wins and losses, with their length where it is known. Plain numbers are estimates, in percent.
analysis-review = Review
analysis-play-on = Play on
analysis-play-from-here = Play from here
analysis-save = Save as a study
analysis-edit = Edit
analysis-import = Import
analysis-export = Export

## Review and playing on

analysis-reviewing = Reviewing the game
analysis-mistakes = Mistakes
analysis-practice = Playing on against the computer
analysis-your-move = Your move
analysis-level-label = The computer's level
analysis-level = Level { $level }
analysis-stop-practice = Back to analysis

## The editor

analysis-editor = Position editor
analysis-brushes = Click the board to place
analysis-turn = Whose move
analysis-position = Position
analysis-clear = Clear
analysis-reset = Start position
analysis-analyse = Analyse

## Import and export

analysis-import-title = Import a game
analysis-import-text = A record or a list of moves
analysis-import-example = a comment
analysis-import-help = Board Game Arena’s log, Abstract Play’s download, a Ludii trial and a spreadsheet open as they are.
analysis-import-notation = Notation
analysis-import-file = Or a file
analysis-import-boards = This log fits more than one board. Which was it played on?
analysis-import-open = Open
analysis-export-link = Link to this position
analysis-export-text = Record, with variations and comments
analysis-export-record = Record
analysis-export-picture = Picture
analysis-export-animation = Animation
