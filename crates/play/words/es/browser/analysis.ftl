analysis-thinking = Pensando…
analysis-engine-off = El motor está apagado
analysis-no-answer = Sin respuesta. Reintentando…
analysis-over = La partida ha terminado
analysis-effort = Juega { $colour } · { $count } posiciones
analysis-to-move = Juega { $colour }
analysis-drawn = Empate
analysis-has-won = Ganó { $colour }
analysis-proven-draw = Empate demostrado
analysis-cannot-win = { $colour } no puede quedar primero
analysis-wins =
    { $moves ->
        [0] { $colour } gana
       *[other] { $colour } gana en { $moves }
    }
analysis-win =
    { $moves ->
        [0] Victoria
       *[other] Victoria en { $moves }
    }
analysis-loss =
    { $moves ->
        [0] Derrota
       *[other] Derrota en { $moves }
    }
analysis-draw = Empate
analysis-figure-win = V
analysis-figure-loss = D
analysis-heat-map = Mapa de calor
analysis-openings = Aperturas
analysis-move = Jugada
analysis-chance = Prob.
analysis-tilt = Inclin.
analysis-next = Sigue
analysis-game-over = Fin
analysis-edge-move = Jugada de borde

analysis-no-moves = Haz una jugada en el tablero, o importa una partida.
analysis-delete-question = ¿Borrar { $move } y todo lo que sigue?
analysis-delete = Borrar
analysis-editor-to-move = Juega { $colour }.
analysis-editor-over = La partida ha terminado.
analysis-editor-by-rules = Según las reglas
analysis-too-large = Esto supera el límite de { $limit } MiB.
analysis-choose-game = Elige una de las { $count } partidas
analysis-warning = Atención: { $warning }

analysis-your-move = Te toca, con { $colour }
analysis-looking-back = Mirando atrás
analysis-computer-thinks = La máquina piensa…
analysis-you-win = Ganas
analysis-you-lose = Pierdes
analysis-you-draw = Empate

analysis-nothing-to-review = No hay jugadas que revisar. Haz algunas, o importa una partida.
analysis-review-cut-off = La revisión se interrumpió: el motor está ocupado o no responde. Reinténtalo en un momento.
analysis-graph =
    { $turning ->
        [0] Las probabilidades de ganar tras cada jugada.
       *[other] Las probabilidades de ganar tras cada jugada. La partida da un giro en la jugada { $turning }.
    }
analysis-inaccuracy = Imprecisión
analysis-mistake = Error
analysis-blunder = Error grave
analysis-turning-point = Momento clave
analysis-mistakes-found =
    { $count ->
        [one] { $count } error. Elígelo para ver por qué.
       *[other] { $count } errores. Elige uno para ver por qué.
    }
analysis-no-mistakes = La revisión no encuentra errores.
analysis-lost-slowly =
    { $since ->
        [0] Ninguna jugada costó mucho por sí sola. { $colour } iba ganando desde el principio.
       *[other] Ninguna jugada costó mucho por sí sola. { $colour } iba ganando desde la jugada { $since }.
    }
analysis-better = Mejor: { $move }
analysis-played = Se jugó: { $move }
analysis-try-again = Reintentar desde aquí
