## What a moderator can do. To mute is to bar from the chat, and to close is to close an account.

mod-shown-once = It is shown only this once.
mod-pass-on = Pass this link on
mod-copy-link = Copy link
mod-reason = Reason, for the log
mod-confirm = Confirm
mod-invite = Make an invitation
# How many people may use an invitation.
mod-people = People
mod-new-name = New name
mod-days = Days
# Gives back the rating points.
mod-refund = A cheat: refund what opponents lost
mod-rename = Rename
mod-mute = Mute
mod-unmute = Unmute
mod-password = Password link
mod-reopen = Reopen
mod-close = Close
mod-rename-named = Rename { $name }
mod-mute-named = Mute { $name }
mod-unmute-named = Unmute { $name }
mod-close-named = Close the account of { $name }
mod-password-named = Make a password link for { $name }
mod-reopen-named = Reopen the account of { $name }
# $name is a tournament's.
mod-remove-named = Remove “{ $name }”
mod-remove-study = Remove the study
mod-remove-tournament = Remove the tournament
mod-nothing = There is nothing here.

## Players and reports, as a moderator sees them. $when is a date with a time of day.

# A free move is one that was not forced.
mod-agreement = { $matched } of { $moves } free moves in the last { $games } rated games are the engine’s. This is a hint and no verdict: strong players and short games match often.
mod-since = Here since { $when }
mod-muted = Muted until { $when }
mod-remove-message = Remove the message of { $name }
mod-moderator = Moderator
mod-bot = Bot
mod-closed = Closed
mod-compare = Compare with the engine
mod-comparing = Comparing…
mod-no-moves = There are no rated moves to compare.
mod-open-game = Open the game
mod-no-chat = Nobody has said anything.
# Marks a report as dealt with.
mod-settle = Settle
mod-settle-report = Settle the report

## The moderators' log. $who is a moderator, or mod-host. $target is whom or what it was done to.

# Whoever runs the site, acting from the command line.
mod-host = The host
# $detail is the new name.
mod-log-rename = { $who } renamed { $target } to { $detail }.
mod-log-mute =
    { $count ->
        [one] { $who } muted { $target } for { $count } day.
       *[other] { $who } muted { $target } for { $count } days.
    }
mod-log-unmute = { $who } unmuted { $target }.
mod-log-close = { $who } closed the account of { $target }.
mod-log-refund =
    { $count ->
        [one] { $who } closed the account of { $target }, and refunded { $count } loss.
       *[other] { $who } closed the account of { $target }, and refunded { $count } losses.
    }
mod-log-reopen = { $who } reopened the account of { $target }.
mod-log-reset-password = { $who } let { $target } have a new password.
mod-log-remove-message = { $who } removed a message of { $target }: “{ $detail }”
mod-log-remove-study = { $who } removed the study “{ $target }”.
mod-log-remove-tournament = { $who } removed the tournament “{ $target }”.
mod-log-settle-report = { $who } settled a report about { $target }.
# $count is a number of people.
mod-log-invite = { $who } made an invitation for { $count }.
mod-log-promote = { $who } made { $target } a moderator.
mod-log-demote = { $who } made { $target } an ordinary player.
