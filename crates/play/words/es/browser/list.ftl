list-one-screen = En una pantalla
list-your-table = Tu mesa abierta
list-empty-table = Una mesa vacía
list-online = en línea
list-versus = vs { $name }
list-and = y { $name }
list-unread =
    { $count ->
        [one] { $count } mensaje sin leer
       *[other] { $count } mensajes sin leer
    }
list-won = Ganada
list-lost = Perdida
list-drawn = Empate
list-finished = Terminada
list-aborted = Anulada
list-your-move = Te toca
list-their-move = Su turno
list-waiting = En espera
list-join = Unirse
list-answer = Responder
list-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
list-holiday = Vacaciones
list-rated = puntuable
list-more-count = Ver más ({ $count })
list-more = Ver más
list-no-games = Aquí no hay partidas terminadas.

list-bot = bot
list-nobody = Ahora no hay ningún jugador.
list-others = y { $count } más
list-guests =
    { $count ->
        [one] { $count } invitado
       *[other] { $count } invitados
    }

list-to-win = { $colour } juega y gana
list-to-defend = { $colour } se defiende
list-daily = Problema del día
list-tried = Intentado
list-solve = Resolver
list-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
list-due = te toca en { $count }
list-none-due = nada pendiente

list-on-holiday = Estás de vacaciones hasta el { $date }. Tus relojes por días están parados.
list-am-back = Ya volví
list-holiday-length = Duración de las vacaciones
list-start-holiday = Empezar las vacaciones
list-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
list-about-holiday =
    { $count ->
        [one] Paran tu reloj en todas las partidas por días. Te queda { $count } día; cada uno se recupera un año después de usarlo.
       *[other] Paran tu reloj en todas las partidas por días. Te quedan { $count } días; cada uno se recupera un año después de usarlo.
    }

list-starts = { $colour }, que empieza
list-open-table = Abrir la mesa
list-start = Empezar la partida
