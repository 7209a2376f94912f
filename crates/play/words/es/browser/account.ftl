account-password-changed = Tu contraseña se ha cambiado.
account-ask-delete = ¿Eliminar tu cuenta para siempre?
account-delete = Eliminar

account-ask-revoke = ¿Revocar «{ $label }»?
account-revoke-named = Revocar { $label }
account-made-on = creado el { $date }
account-revoke = Revocar
account-ask-bot = ¿Convertir esta cuenta en bot, para siempre?
account-make-bot = Convertir en bot
