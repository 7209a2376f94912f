notice-turn = Te toca contra { $opponents }
notice-time = Te quedan { $time } para jugar contra { $opponents }
notice-moves = { $moves } { $game }.
notice-moves-time = { $moves } { $game }, quedan { $time }.
notice-played = { $name } jugó { $moves }.
notice-begun = La partida ha empezado.
notice-again = Te toca otra vez.
notice-challenge = { $name } te desafía
notice-rematch = { $name } ofrece la revancha
notice-round = { $event }: ha empezado una ronda
notice-league = { $event }: han empezado tus { $games } partidas
notice-round-your-move = Juegas contra { $opponents }, y te toca. { $terms }
notice-round-their-move = Juegas contra { $opponents }. { $terms }
notice-won = Ganaste contra { $opponents }
notice-drew = Empataste con { $opponents }
notice-lost = Perdiste contra { $opponents }
notice-second = Quedaste en segundo lugar contra { $opponents }
notice-third = Quedaste en tercer lugar contra { $opponents }
notice-declined = Tu desafío fue rechazado
notice-expired = Nadie se unió a tu mesa a tiempo
notice-called-off = Se canceló tu partida con { $opponents }
notice-you-resigned = Te rendiste.
notice-resigned = { $name } se rindió.
notice-you-ran-out = Te quedaste sin tiempo.
notice-ran-out = { $name } se quedó sin tiempo.
notice-you-never-moved = No llegaste a jugar.
notice-never-moved = { $name } no llegó a jugar.
notice-rating = Tu puntuación es { $rating } ({ $change }).
notice-sentences = { $first } { $second }

notice-guest = Invitado { $number }
notice-former-player = Antiguo jugador
notice-computer = Máquina (nivel { $level })
notice-classic-computer = Máquina (clásica)
notice-open-seat = un asiento libre

notice-rated = { $game }, partida puntuable, { $clock }.
notice-casual = { $game }, partida amistosa, { $clock }.
notice-no-clock = sin reloj
notice-clock-minutes = { $count } min
notice-clock-increment = { $start } + { $seconds } s
notice-clock-days =
    { $count ->
        [one] { $count } día por jugada
       *[other] { $count } días por jugada
    }

notice-days = { $count } días
notice-hours = { $count } horas
notice-minutes = { $count } minutos
notice-seconds = { $count } s

notice-mail-subject = { $title }, y { $more } más
notice-mail-more =
    Y { $more } más:
    { $link }
notice-mail-footer =
    Elige tus avisos: { $settings }
    Deja de recibir estos mensajes: { $unsubscribe }
notice-confirm-subject = Confirma tu dirección
notice-confirm-text =
    Abre este enlace en el plazo de un día para confirmar la dirección de { $name }:

    { $link }

    Así recibirás avisos de tus partidas por correo y podrás restablecer una contraseña olvidada.
    Si no lo pediste, no hagas nada: no llegará ningún aviso.
notice-reset-subject = Elige una contraseña nueva
notice-reset-text =
    Abre este enlace en el plazo de una hora para elegir una contraseña nueva para { $name }:

    { $link }

    Si no lo pediste, no hagas nada: tu contraseña sigue igual.
