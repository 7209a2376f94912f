## The account's page

account-password-changed = Your password is changed.
account-ask-delete = Delete your account for good?
account-delete = Delete

## Tokens, with which a program signs in, and bots

# $label is the token's name.
account-ask-revoke = Revoke “{ $label }”?
account-revoke-named = Revoke { $label }
# Follows a token's name.
account-made-on = made on { $date }
account-revoke = Revoke
account-ask-bot = Make this account a bot, for good?
account-make-bot = Make it a bot
