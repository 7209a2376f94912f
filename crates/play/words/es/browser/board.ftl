board-named = { $name }, { $colour },
board-played = { $who } jugó { $move }.
board-moved = { $who } movió de { $from } a { $to }.
board-wins = { $who } gana.
board-drawn = La partida termina en empate.
board-is-out = { $who } queda fuera.
board-to-move = { $who } tiene el turno.

board-name = Tablero de { $game }
board-type = Escribe una jugada
board-no-move = Ahora no tienes que jugar.
board-outside = { $cell } no está en este tablero.
board-empty = No hay nada en { $cell }.
board-taken = { $cell } no está libre.
board-illegal = Esa jugada no es válida aquí; { $move } sí lo es.
board-type-example = Tu jugada: { $move }

board-cell-last = última jugada
board-cell-recent = jugada reciente
board-cell-losing = haría perder
board-cell-line = en una línea decisiva

board-mark-losing = Marcar casillas perdedoras
board-may-swap = O quédate con Blanco.
board-swapped = Se intercambiaron los colores.
board-must-block = Hay que impedir que gane el siguiente jugador.

board-made-three-you = Hiciste tres en línea.
board-made-three-computer = La máquina hizo tres en línea.
board-made-three-named = { $name } hizo tres en línea.
board-made-three-out-you = Hiciste tres en línea y quedas fuera.
board-made-three-out-computer = La máquina hizo tres en línea y queda fuera.
board-made-three-out-named = { $name } hizo tres en línea y queda fuera.
board-made-three-note = hizo tres en línea
board-made-four-you = Hiciste cuatro en línea.
board-made-four-computer = La máquina hizo cuatro en línea.
board-made-four-named = { $name } hizo cuatro en línea.
board-made-four-out-you = Hiciste cuatro en línea y quedas fuera.
board-made-four-out-computer = La máquina hizo cuatro en línea y queda fuera.
board-made-four-out-named = { $name } hizo cuatro en línea y queda fuera.
board-made-four-note = hizo cuatro en línea

board-cell-held = en la mano
board-cell-movable = puede moverse
board-cell-reachable = al alcance
board-edge-due = Toca una jugada de borde
board-reaches = { $cell } puede llegar a { $targets }.
board-level = El tablero está en equilibrio
board-tilt-north = El tablero se inclina { $tilt } hacia Norte
board-tilt-south = El tablero se inclina { $tilt } hacia Sur

board-play-silver = Jugar con plata
board-edge-you = Jugada de borde
board-edge-colour = { $colour }: jugada de borde
board-edge-how = Mueve una canica del carril iluminado.
board-edge-earned = Se ganó una jugada de borde.
board-no-forward = No se puede avanzar.
board-sideways = Una jugada lateral conserva el turno.
board-passed = El otro bando pasó.
board-level-keeps = En equilibrio se conserva el turno.
board-leans-you = El tablero se inclina hacia ti.
board-leans-colour = El tablero se inclina hacia { $colour }.
