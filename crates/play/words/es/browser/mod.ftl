mod-shown-once = Solo se muestra esta vez.
mod-pass-on = Comparte este enlace
mod-copy-link = Copiar enlace
mod-reason = Motivo, para el historial
mod-confirm = Confirmar
mod-invite = Crear una invitación
mod-people = Personas
mod-new-name = Nuevo nombre
mod-days = Días
mod-refund = Hizo trampa: devolver los puntos a sus rivales
mod-rename = Renombrar
mod-mute = Silenciar
mod-unmute = Quitar silencio
mod-password = Enlace de contraseña
mod-reopen = Reabrir
mod-close = Cerrar
mod-rename-named = Renombrar a { $name }
mod-mute-named = Silenciar a { $name }
mod-unmute-named = Dejar de silenciar a { $name }
mod-close-named = Cerrar la cuenta de { $name }
mod-password-named = Crear un enlace de contraseña para { $name }
mod-reopen-named = Reabrir la cuenta de { $name }
mod-remove-named = Eliminar «{ $name }»
mod-remove-study = Eliminar el estudio
mod-remove-tournament = Eliminar el torneo
mod-nothing = Aquí no hay nada.

mod-agreement = Jugadas no forzadas iguales a las del motor: { $matched } de { $moves } (últimas partidas puntuables: { $games }). Es un indicio, no un veredicto: pasa a menudo con jugadores fuertes y en partidas cortas.
mod-since = Aquí desde el { $when }
mod-muted = En silencio hasta el { $when }
mod-remove-message = Eliminar el mensaje de { $name }
mod-moderator = Moderador
mod-bot = Bot
mod-closed = Cerrada
mod-compare = Comparar con el motor
mod-comparing = Comparando…
mod-no-moves = No hay jugadas de partidas puntuables que comparar.
mod-open-game = Abrir la partida
mod-no-chat = Nadie ha dicho nada.
mod-settle = Resolver
mod-settle-report = Resolver la denuncia

mod-host = El responsable del sitio
mod-log-rename = { $who } cambió el nombre de { $target } a { $detail }.
mod-log-mute =
    { $count ->
        [one] { $who } silenció a { $target } por { $count } día.
       *[other] { $who } silenció a { $target } por { $count } días.
    }
mod-log-unmute = { $who } dejó de silenciar a { $target }.
mod-log-close = { $who } cerró la cuenta de { $target }.
mod-log-refund =
    { $count ->
        [one] { $who } cerró la cuenta de { $target } y compensó { $count } derrota.
       *[other] { $who } cerró la cuenta de { $target } y compensó { $count } derrotas.
    }
mod-log-reopen = { $who } reabrió la cuenta de { $target }.
mod-log-reset-password = { $who } permitió a { $target } elegir otra contraseña.
mod-log-remove-message = { $who } eliminó un mensaje de { $target }: «{ $detail }»
mod-log-remove-study = { $who } eliminó el estudio «{ $target }».
mod-log-remove-tournament = { $who } eliminó el torneo «{ $target }».
mod-log-settle-report = { $who } resolvió una denuncia sobre { $target }.
mod-log-invite = { $who } creó una invitación para { $count }.
mod-log-promote = { $who } dio el rol de moderador a { $target }.
mod-log-demote = { $who } quitó el rol de moderador a { $target }.
