exercise-try = Prueba { $move }.
exercise-your-turn = Te toca
exercise-go-on = Bien, sigue
exercise-not-quite = No del todo
exercise-well-done = ¡Muy bien!
exercise-no-lesson = Sin lección
exercise-next = Siguiente
exercise-skip = Omitir
exercise-step = { $number }. { $title }
exercise-step-done = { $number }. { $title }, hecho

exercise-score = { $solved } de { $attempts }
exercise-best-streak = récord { $count }
exercise-about-streak = Cada problema de una racha es más difícil que el anterior, y un solo fallo la termina.
exercise-to-move = Juega { $colour }
exercise-find-win-yavalath =
    { $count ->
        [one] Gana en { $count } jugada.
       *[other] Gana en { $count } jugadas como mucho.
    }
exercise-find-win-yali =
    { $count ->
        [one] Gana con { $count } avance.
       *[other] Gana con { $count } avances como mucho.
    }
exercise-find-defence = Encuentra la única jugada que evita una derrota forzada.
exercise-tried = Ya intentaste este, así que no puntúa.
exercise-first-try = Tu primer intento puntúa; una pista cuenta como fallo.
exercise-still-wins = Sigues ganando
exercise-keep-going = Sigue así.
exercise-not-that = Esa no
exercise-no-win = No gana, o no lo bastante rápido. Prueba otra.
exercise-loses = Lleva a una derrota forzada. Prueba otra.
exercise-solved = Resuelto
exercise-solution = Esa es la solución
exercise-no-defence = No había defensa.
exercise-others-lose = Cualquier otra jugada lleva a una derrota forzada.
exercise-next-puzzle = Otro problema
exercise-no-puzzle = No hay problemas
exercise-every-theme = Todos los temas

exercise-theme-forcing-trap = Trampa forzada
exercise-theme-gap = Hueco
exercise-theme-double-threat = Doble amenaza
exercise-theme-triangle = Triángulo
exercise-theme-quiet-move = Jugada tranquila
exercise-theme-only-defence = Defensa única
exercise-theme-threat-run = Serie de amenazas
exercise-theme-counter-threat = Contraamenaza
exercise-theme-no-safe-cell = Sin casillas seguras
exercise-theme-three-players = Tres jugadores
exercise-theme-jump-chain = Cadena de saltos
exercise-theme-keeping-the-turn = Conservar el turno
exercise-theme-sidestep = Jugada lateral
exercise-theme-edge-move = Jugada de borde
