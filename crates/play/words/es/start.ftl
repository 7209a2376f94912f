start-bad = Una partida no puede empezar ahí: { $cause }.
start-over = Esa partida ya terminó, así que ninguna mesa puede empezar ahí.
start-seat-out = En esa posición hay un jugador eliminado, así que ninguna mesa puede empezar ahí.
start-rated = Una partida desde una posición dada no puede ser puntuable.
start-help = La partida empieza en esta posición, y no es puntuable.
start-openings = Empezar con aperturas igualadas
start-openings-help = Cada pareja juega una apertura dos veces, una desde cada asiento. Para dos jugadores, y no puntúa.
start-openings-terms = Las aperturas igualadas son para partidas no puntuables de dos jugadores.
