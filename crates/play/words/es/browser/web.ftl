web-colour-white = Blanco
web-colour-black = Negro
web-colour-red = Rojo
web-colour-south = Sur
web-colour-north = Norte
web-colour-none = Vacío

web-guest = Invitado { $number }
web-computer-level = Máquina (nivel { $level })
web-computer-classic = Máquina (clásica)
web-former-player = Antiguo jugador

web-days-hours = { $days }d { $hours }h
web-hours = { $hours }h
web-hours-minutes = { $hours }h { $minutes }m
web-minutes = { $minutes } min

web-sentence = { $text }.
web-series = { $before }, { $item }

web-unreachable = No se puede conectar con el servidor.
web-failed = El servidor respondió { $status }.
web-cancel = Cancelar
web-copied-link = Enlace copiado.
web-copy-selected-link = Copia el enlace seleccionado.
web-copied-token = Token copiado.
web-copy-selected-token = Copia el token seleccionado.
web-sign-in = Entrar
web-signed-out = Se cerró tu sesión.
web-challenges =
    { $count ->
        [one] { $count } desafío
       *[other] { $count } desafíos
    }
web-to-play = { $count } por jugar
web-loopback = Esta dirección solo funciona en este equipo. Para otros dispositivos, inicia el sitio con { $option } y abre la dirección que muestre.
web-sign-in-again = Se cerró tu sesión. Vuelve a entrar para seguir.
web-move-dropped = Tu jugada { $move } no se hizo: la partida ha avanzado.

web-open-seat = Asiento libre
web-computer-number = Máquina { $seat }
web-player-number = Jugador { $seat }
web-in-seat = { $name } (asiento { $seat })
web-place-1 = 1.º
web-place-2 = 2.º
web-place-3 = 3.º

web-no-clock = sin reloj
web-days-a-move =
    { $count ->
        [one] { $count } día por jugada
       *[other] { $count } días por jugada
    }
web-seconds = { $seconds } s
web-rated = Puntuable
web-given-start = desde una posición
web-casual = Amistosa
