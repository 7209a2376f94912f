account-password-changed = Votre mot de passe a été changé.
account-ask-delete = Supprimer définitivement votre compte ?
account-delete = Supprimer

account-ask-revoke = Révoquer « { $label } » ?
account-revoke-named = Révoquer { $label }
account-made-on = créé le { $date }
account-revoke = Révoquer
account-ask-bot = Faire de ce compte un bot, définitivement ?
account-make-bot = En faire un bot
