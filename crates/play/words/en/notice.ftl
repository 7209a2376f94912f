## Notices by push and mail: a title, and a line under it. $opponents is one name, or a list.

notice-turn = Your move against { $opponents }
# $time is such as "3 days".
notice-time = { $time } left to move against { $opponents }
# $moves is one or more whole sentences: notice-played, notice-begun or notice-again.
notice-moves = { $moves } { $game }.
notice-moves-time = { $moves } { $game }, { $time } left.
notice-played = { $name } played { $moves }.
notice-begun = The game has begun.
notice-again = You move again.
notice-challenge = { $name } challenges you
notice-rematch = { $name } offers a rematch
# $event is a tournament's name.
notice-round = { $event }: a round has begun
# $games is at least 2.
notice-league = { $event }: your { $games } games have begun
# $terms is a whole sentence: notice-rated or notice-casual.
notice-round-your-move = You play { $opponents }, and it is your move. { $terms }
notice-round-their-move = You play { $opponents }. { $terms }
notice-won = You won against { $opponents }
notice-drew = You drew with { $opponents }
notice-lost = You lost to { $opponents }
notice-second = You came second against { $opponents }
notice-third = You came third against { $opponents }
notice-declined = Your challenge was declined
notice-expired = Nobody joined your table in time
notice-called-off = Your game with { $opponents } was called off
notice-you-resigned = You resigned.
notice-resigned = { $name } resigned.
notice-you-ran-out = You ran out of time.
notice-ran-out = { $name } ran out of time.
notice-you-never-moved = You never moved.
notice-never-moved = { $name } never moved.
notice-rating = Your rating is { $rating } ({ $change }).
# Two whole sentences, with whatever the language puts between them.
notice-sentences = { $first } { $second }

## Names

notice-guest = Guest { $number }
notice-former-player = Former player
notice-computer = Computer (level { $level })
notice-classic-computer = Computer (classic)
notice-open-seat = an open seat

## A game's terms, such as "Yavalath, rated, 5 min + 3 s."

notice-rated = { $game }, rated, { $clock }.
notice-casual = { $game }, casual, { $clock }.
notice-no-clock = no clock
notice-clock-minutes = { $count } min
notice-clock-increment = { $start } + { $seconds } s
notice-clock-days =
    { $count ->
        [one] { $count } day a move
       *[other] { $count } days a move
    }

## Time left. Days, hours and minutes are at least 2.

notice-days = { $count } days
notice-hours = { $count } hours
notice-minutes = { $count } minutes
notice-seconds = { $count } s

## Mail

notice-mail-subject = { $title }, and { $more } more
notice-mail-more =
    And { $more } more:
    { $link }
notice-mail-footer =
    Choose your notices: { $settings }
    Stop these messages: { $unsubscribe }
notice-confirm-subject = Confirm your address
notice-confirm-text =
    Open this link within a day to confirm the address of { $name }:

    { $link }

    You will then hear of your games by mail, and can reset a lost password.
    If you did not ask for this, do nothing: no notices will come.
notice-reset-subject = Choose a new password
notice-reset-text =
    Open this link within an hour to choose a new password for { $name }:

    { $link }

    If you did not ask for this, do nothing: your password stays as it is.
