## Signing in and up, and the settings

account-account = Account
account-sign-in = Sign in
account-signing-up-here = Signing up here takes an invitation.
account-site-takes-no = This site takes no new accounts.
account-your-account = Your account
account-account-gives-name = An account gives you a name, ratings, and your games on any device. It needs no mail address.
account-new-here-sign = New here? Sign up
account-password = Password
account-lost-your-password = Lost your password?
account-lost-password-sites = Lost your password? The site’s host can reset it.
account-sign-up = Sign up
account-how-reach-host = How to reach the host
account-letters-digits-and = Letters, digits, - and _.
account-create-the-account = Create the account
account-keep-games-played = You keep the games that you played as a guest.
account-what-stored-about = What is stored about you
account-your-profile = Your profile
account-notices = Notices
account-download-your-games = Download your games and studies
account-bots-api-tokens = Bots and API tokens
account-blocked-players = Blocked players
account-moderation = Moderation
account-sign-out = Sign out
account-sign-out-everywhere = Sign out everywhere
account-change-your-password = Change your password
account-current-password = Current password
account-new-password = New password
account-change-the-password = Change the password
account-delete-your-account = Delete your account
account-name-ratings-go = Your name and ratings go for good. Your opponents keep their games, without your name.
account-delete-the-account = Delete the account
account-name = Name
account-least-8-characters = At least 8 characters.

## Bots and API tokens

account-connect-a-program = Connect a program
account-plays-yavalis-engine = This plays with yavali’s engine; <code>--engine COMMAND</code> takes any other that speaks UGI.
account-write-own-see = To write your own, see <a href="{ $link }">the API</a>.
account-bot-shown-as = <b>{ $name }</b> is a bot, and is shown as one everywhere.
account-bot-account = Bot account
account-account-whose-moves = An account whose moves come from a program is marked as a bot, so that its opponents know. The mark stays for good, so give your bot an account of its own.
account-mark-as-bot = Mark { $name } as a bot
account-api-tokens = API tokens
account-token-lets-program = A token lets a program act as this account. Changing the password or signing out everywhere revokes them all.
account-new-token = New token
account-what = What it is for
account-make-a-token = Make a token
account-copy-token-now = Copy the token now. It is not shown again.
account-the-new-token = The new token
account-copy = Copy

## Choosing notices

account-hear-games-while = Hear of your games while their pages are closed.
account-in-this-browser = In this browser
account-turn-on = Turn on
account-by-mail = By mail
account-remove = Remove
account-account-can-notices = With an account, you can have notices by mail too.
account-sign-in-or-up = Sign in or up
account-use-another-address = Use another address
account-get-most-one = You get at most one message an hour. Nobody else sees the address, and it can reset a lost password.
account-mail-address = Mail address
account-link-way = A link is on its way to <b class="address">{ $address }</b>. Open it to confirm the address.
account-address = Address
account-send-link-again = Send the link again
account-send-me-link = Send me a link
account-which-notices = Which notices
account-your-move = Your move
account-once-turn-unless = Once a turn, unless you are at the table.
account-challenges = Challenges
account-someone-asks-game = Someone asks you for a game.
account-tournament-rounds = Tournament rounds
account-next-game-begun = Your next game has begun.
account-time-running-out = Time running out
account-quarter-left-game = A quarter is left, in a game of days.
account-results = Results
account-game-ended-while = A game ended while you were away.

## Where the links in mail lead

account-choose-your-notices = Choose your notices
account-notices-now-go = Notices for <b>{ $name }</b> now go to <b>{ $address }</b>.
account-address-confirmed = Your address is confirmed
account-link-belongs-no = This link belongs to no address here, or not any more.
account-will-no-longer = You will no longer hear of your games by mail. The address can still reset your password.
account-unsubscribe = Unsubscribe
account-stop-notices-mail = Stop notices by mail?
account-no-more-notices = No more notices will come by mail.
account-you-are-unsubscribed = You are unsubscribed
account-choose-new-password = Choose a new password
account-ask-link = Ask for a link
account-link-expired-been = That link has expired, or has been used. Ask for a new one.
account-name-mail-address = Your name or mail address
account-mail-me-link = Mail me a link
account-if-account-confirmed = If that account has a confirmed address, a link is on its way. It works for an hour.
account-if-account-no = If your account has no address, the site’s host can reset the password.
account-for = For <b>{ $name }</b>. Every other device will be signed out.
account-set-the-password = Set the password
