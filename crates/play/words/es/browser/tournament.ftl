tournament-format-round-robin = Todos contra todos
tournament-format-double-round-robin = Ida y vuelta
tournament-format-swiss = Suizo
tournament-league-round-robin = Liga a una vuelta
tournament-league-double-round-robin = Liga de ida y vuelta
tournament-tie-short-head-to-head = Dir.
tournament-tie-short-buchholz = Bh
tournament-tie-short-sonneborn-berger = SB
tournament-tie-short-wins = Vict
tournament-tie-name-head-to-head = resultado directo
tournament-tie-name-buchholz = Buchholz
tournament-tie-name-sonneborn-berger = Sonneborn–Berger
tournament-tie-name-wins = victorias
tournament-tie-about-head-to-head = resultado directo (entre los igualados a puntos)
tournament-tie-about-buchholz = Buchholz (los puntos de los rivales)
tournament-tie-about-sonneborn-berger = Sonneborn–Berger (los puntos de los rivales vencidos, y la mitad por un empate)
tournament-tie-about-wins = victorias (partidas jugadas y ganadas)
tournament-ties = Se desempata por { $rules }.
tournament-then = { $before }, luego { $rule }
tournament-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }

tournament-list-own = Los tuyos
tournament-list-open = Inscripción abierta
tournament-list-running = En juego
tournament-list-over = Terminados
tournament-none = Aún no hay torneos. Cualquiera con una cuenta puede crear uno.
tournament-is-open = Abierto
tournament-is-over = Terminado
tournament-is-running = En juego
tournament-round-of = Ronda { $round } de { $rounds }
tournament-player-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

tournament-title = Torneo
tournament-standings = Clasificación
tournament-name-round = { $name }, ronda { $round }
tournament-round-in = Ronda { $round } en { $time }

tournament-offline = Se perdió la conexión. Reconectando…
tournament-games = Partidas
tournament-all-games = Todas las partidas
tournament-csv = Clasificación en CSV
tournament-organised = organizado por { $name }

tournament-open = Inscripción abierta
tournament-cancelled = Cancelado
tournament-played =
    { $count ->
        [one] { $played } de { $count } partida jugada
       *[other] { $played } de { $count } partidas jugadas
    }
tournament-round-over = Terminó la ronda { $round } de { $rounds }
tournament-many-share = { $count } jugadores comparten el primer puesto
tournament-share = { $names } comparten el primer puesto
tournament-wins = Gana { $name }
tournament-wins-tie = Gana { $name } por desempate
tournament-keep-tab = Deja esta pestaña en el sitio, y te llevará a cada partida.
tournament-round-count =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
tournament-starts = Empieza el { $when }.
tournament-you-are-in = Ya participas.
tournament-games-on =
    { $count ->
        [one] Tu partida está en juego.
       *[other] Tienes { $count } partidas en juego.
    }
tournament-your-bye = Descansas esta ronda.
tournament-waiting =
    { $count ->
        [one] Falta que termine { $count } partida.
       *[other] Falta que terminen { $count } partidas.
    }
tournament-never-started = Este torneo no llegó a empezar.
tournament-barred = El organizador te retiró, y nadie más puede readmitirte.
tournament-send-link = Envía el enlace a tus jugadores, y empieza cuando estén todos.
tournament-organiser-starts = Lo inicia el organizador.
tournament-league-ends = Termina con su última partida.
tournament-missed = Faltaste a tu partida, así que no juegas las próximas rondas hasta que vuelvas.
tournament-withdrew = No juegas las próximas rondas hasta que vuelvas.
tournament-state = Estado del torneo
tournament-link = Enlace a este torneo
tournament-code = El enlace como código QR

tournament-copy-link = Copiar enlace
tournament-go-game = Ir a tu partida
tournament-go-games = Ir a tus partidas
tournament-sign-in = Entra o regístrate para unirte
tournament-take-name = Elige un nombre
tournament-join = Unirse
tournament-as-guest = Unirse como invitado
tournament-come-back = Volver
tournament-start = Empezar el torneo
tournament-hurry = Empezar ya la siguiente ronda
tournament-leave = Salir
tournament-withdraw = Retirarse
tournament-ask-withdraw = ¿Retirarte de este torneo?
tournament-cancel = Cancelar el torneo
tournament-ask-cancel = ¿Cancelar este torneo?
tournament-call-off = Sí, anularlo
tournament-end = Terminar antes
tournament-ask-end = ¿Anular las rondas que no han empezado?

tournament-forfeit = Ausencia
tournament-play = Jugar
tournament-watch = Ver
tournament-your-games = Tus partidas
tournament-earlier = Ronda anterior
tournament-later = Ronda siguiente
tournament-in-play = En juego
tournament-round = Ronda { $round }
tournament-byes = Descanso: { $names }.

tournament-withdrawn = baja
tournament-absent = ausente
tournament-remove = Retirar
tournament-remove-named = Retirar a { $name }
tournament-ask-remove = ¿Retirar a { $name }? Quedará fuera hasta que le permitas volver.
tournament-removed = Retiraste a { $name }.
tournament-readmit-named = Readmitir a { $name }
tournament-readmit = Readmitir
tournament-players = Jugadores
tournament-nobody = Aún no se ha unido nadie.
tournament-place = Puesto
tournament-number = Número
tournament-player = Jugador
tournament-points = Puntos
tournament-rating = Puntuación
tournament-bot = bot

tournament-against = { $name } contra { $names }
tournament-versus = vs { $numbers }
tournament-round-short = R{ $round }
tournament-bye = desc.
tournament-points-short = Pts
tournament-cross = Tabla cruzada
tournament-forfeits = + es un punto por ausencia del rival, y − una ausencia.
tournament-openings = aperturas igualadas
tournament-opening = Las partidas empiezan tras { $moves }.
