# Such as "Yavalath: compact, pie rule".
games-with-options = { $name }: { $options }

## The frame of the rules

games-games = Games
games-how-to-play = How to play { $name }
games-play = Play { $name }
games-learn-playing-five = Or learn it by playing, in five minutes
games-diagram = Diagram: { $title }
# Under a diagram.
games-caption = <b>{ $title }.</b> { $caption }
# Marks a rule that the published rules leave open.
games-our-ruling = our ruling

## Yavalath

games-yavalath-swap-colors-pie = Swap Colors (Pie Rule)
games-yavalath-four-line-wins = Four in a line wins; three loses.
games-yavalath-four-line-wins-but = Four in a line wins, but three in a line loses. For two or three players.
games-yavalath-yavalath-for-three = Yavalath for three
games-yavalath-rules-yavalath = The rules of Yavalath
games-yavalath-how-centre-wins = How the centre wins
games-yavalath-board = Board
games-yavalath-standard = Standard
games-yavalath-61-cells-game = 61 cells: the game as it was published.
games-yavalath-compact = Compact
games-yavalath-37-cells-shorter = 37 cells: shorter and more crowded.
games-yavalath-five-not-four = Five, not four
games-yavalath-91-cells-five = 91 cells: five wins and four loses.
games-yavalath-pie-rule = Pie rule
games-yavalath-second-player-may = The second player may take over the first stone. For two players.
games-yavalath-three-players = Three players
games-yavalath-losing-line-puts = A losing line puts you out, and the other two play on.
games-yavalath-must-block = Must block
games-yavalath-stop-next-players = You have to stop the next player’s win. For three players.
games-yavalath-standard-61-cells = Standard, 61 cells
games-yavalath-compact-37-cells = Compact, 37 cells
games-yavalath-five-not-four-91 = Five, not four, 91 cells
games-yavalath-pool = Yavalath
games-yavalath-goal-four = Four in a line wins; three loses.
games-yavalath-goal-five = Five in a line wins; four loses.
games-yavalath-warning = On this board five wins and four loses.
games-yavalath-won-four = Four in a line.
games-yavalath-won-five = Five in a line.
games-yavalath-drawn = The board is full.

## Shown in the middle of a line, as in "Yavalath: compact, pie rule"

games-yavalath-option-compact = compact
games-yavalath-option-five = five, not four
games-yavalath-option-three = three players
games-yavalath-option-swap = pie rule
games-yavalath-option-block = must block

## YALi

games-yali-skip-edge-move = Skip edge move
# A button: make no move.
games-yali-pass = Pass
games-yali-marble-race-board = A marble race on a board that tips.
games-yali-marble-race-board-tips = A marble race on a board that tips. Whoever’s end is down moves next.
games-yali-your-marbles = Your marbles
games-yali-gold = Gold
games-yali-plain = Plain. Only a look.
games-yali-silver = Silver
games-yali-with-a-band = With a band. Only a look.
games-yali-click-fourth-edge = Click the fourth edge marble, or its hole, to switch between the basic and advanced rules. Click a far marble to take its metal.
games-yali-rules-yali = The rules of YALi
games-yali-winning-at-yali = Winning at YALi
games-yali-advanced-rules = Advanced rules
games-yali-three-edge-marbles = Three edge marbles each, and jumping an opponent in midfield earns an edge move.
games-yali-length = Length
games-yali-eight-rows-usual = Eight rows is the usual board; more make a longer race.
games-yali-pool = YALi
# An even number from 6 to 16.
games-yali-rows = { $count } rows
# Shown in the middle of a line, as in "YALi: advanced, 10 rows".
games-yali-option-advanced = advanced
games-yali-goal = Race all eight marbles to the far end.
games-yali-warning = Advanced rules.
games-yali-won = All eight marbles are home.
games-yali-drawn = Neither side can move forward.
