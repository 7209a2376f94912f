table-turn-you = Te toca
table-turn-named = Juega { $name }
table-again-you = Te toca otra vez
table-again-named = { $name } juega otra vez
table-thinking-computer = La máquina piensa…
table-thinking-named = { $name } piensa…
table-away-you = Tu reloj está parado hasta el { $date }.
table-away-other = De vacaciones hasta el { $date }.
table-wins-you = ¡Ganaste!
table-wins-computer = Gana la máquina
table-wins-named = Gana { $name }
table-won-as = Gana { $name } con { $colour }
table-came-2 = Quedaste en 2.º lugar
table-came-3 = Quedaste en 3.er lugar
table-draw = Empate
table-resigned-you = Te rendiste.
table-resigned-computer = La máquina se rindió.
table-resigned-named = { $name } se rindió.
table-timed-out-you = Te quedaste sin tiempo.
table-timed-out-computer = La máquina se quedó sin tiempo.
table-timed-out-named = { $name } se quedó sin tiempo.
table-resigned-out-you = Te rendiste y quedas fuera.
table-resigned-out-computer = La máquina se rindió y queda fuera.
table-resigned-out-named = { $name } se rindió y queda fuera.
table-timed-out-out-you = Agotaste tu tiempo y quedas fuera.
table-timed-out-out-computer = La máquina agotó su tiempo y queda fuera.
table-timed-out-out-named = { $name } agotó su tiempo y queda fuera.
table-resigned-note = se rindió
table-timed-out-note = sin tiempo
table-lost = La partida se perdió.
table-end-agreement = De común acuerdo.
table-end-cancelled = La mesa se cerró.
table-end-declined = El desafío fue rechazado.
table-end-no-show = Faltó una primera jugada, así que la partida no puntúa.
table-end-expired = Nadie se unió a tiempo.
table-looking-back = Mirando atrás
table-waiting = Esperando jugadores
table-starts-when = La partida empieza cuando se ocupen todos los asientos.
table-aborted = Partida anulada
table-no-result = Sin resultado
table-looking-at = Jugada { $move } de { $moves }.
table-left-early-you = Te rendiste antes de que todos jugaran.
table-left-early-computer = La máquina se rindió antes de que todos jugaran.
table-left-early-named = { $name } se rindió antes de que todos jugaran.
table-offer-draw-you = Ofreciste empate.
table-offer-draw-computer = La máquina ofrece empate.
table-offer-draw-named = { $name } ofrece empate.
table-offer-takeback-you = Pediste deshacer una jugada.
table-offer-takeback-computer = La máquina pide deshacer una jugada.
table-offer-takeback-named = { $name } pide deshacer una jugada.
table-state = Estado de la partida
table-rematch-open = Hay una revancha abierta.
table-reconnecting = Reconectando…
table-will-send = Tu jugada se enviará.
table-cut-off = Se perdió la conexión.

table-next-game = Siguiente partida
table-accept = Aceptar
table-decline = Rechazar
table-withdraw = Retirar
table-back = Volver al juego
table-play-again = Jugar otra
table-new-game = Nueva partida
table-join-rematch = Ir a la revancha
table-rematch = Revancha
table-rules = Reglas

table-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
table-level = Nivel { $level }
table-is-on-holiday = de vacaciones
table-on-holiday = De vacaciones
table-presence-connected = en línea
table-presence-away = ausente
table-out = Fuera
table-invited = Por llegar
table-classic = Clásica
table-you = Tú
table-by-lot = Por sorteo
table-computer = Máquina
table-bot = bot
table-players = Jugadores

table-actions = Acciones
table-undo = Deshacer
table-take-back = Deshacer
table-hint = Pista
table-try-moves = Probar
table-offer-a-draw = ¿Empate?
table-resign = Rendirse
table-next-level = Subir nivel
table-review = Revisar
table-analyse = Analizar
table-record = Registro

table-resign-game = ¿Rendirte en esta partida?
table-resign-for = ¿Rendirte con { $colour }?
table-hint-move = Pista: { $move }.

table-moves = Jugadas
table-first = Primera posición
table-previous = Jugada anterior
table-next = Jugada siguiente
table-latest = Última posición
table-no-moves = Aún no hay jugadas
table-move-out = fuera
table-move-label = { $ply } { $move }, { $colour }
table-confirm-moves = Confirmar jugadas
table-turn-board = Girar el tablero
table-play-move = ¿Jugar { $move }?
table-not-sent = Aún sin enviar.
table-cancel = Cancelar
table-confirm = Confirmar

table-chat = Chat
table-messages = Mensajes
table-message = Mensaje
table-say = Di algo
table-send = Enviar
table-no-messages = Aún no hay mensajes
table-watching = { $count } mirando
table-said = { $name }: { $text }
table-unread =
    { $count ->
        [one] { $count } mensaje sin leer
       *[other] { $count } mensajes sin leer
    }
table-report = Denunciar o bloquear

table-invitation = Invitación
table-link = Enlace a esta mesa
table-send-link = Envía este enlace a un amigo
table-copy-link = Copiar enlace
table-share = Compartir
table-leave = Salir
table-sign-in = Inicia sesión para jugar
table-reserved = Los asientos están reservados
table-take-seat = Toma asiento
table-needs-account = Las partidas puntuables requieren una cuenta.
table-join = Unirse a la partida
table-join-as = Jugar con { $colour }
table-waiting-for = Esperando a { $names }
table-challenges = { $name } te desafía
table-someone-challenges = Alguien te desafía
table-invites = { $name } te invita a jugar

table-scratch = Tablero de pruebas
table-one-back = Una jugada atrás
table-close-scratch = Cerrar el tablero de pruebas
table-moved-on = La partida ha avanzado.
table-would-end = La partida terminaría.
table-keep = Guardar
table-play-keep = Jugar y guardar
table-play = Jugar
table-try-for = Prueba una jugada de { $colour }.

table-line-play = Jugar { $own }
table-line-if = Si { $theirs }, entonces { $own }
table-line-more = { $before }; si { $theirs }, entonces { $own }
table-plans = Jugadas condicionales
table-plans-unchanged = La partida ha avanzado, así que tus jugadas condicionales no se cambiaron.
table-plans-private = solo tú las ves
table-remove-line = Quitar: { $line }
