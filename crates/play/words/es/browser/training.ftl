training-failed = No funcionó
training-step-done = { $number }, hecho
training-keep-going = Sigue así.
training-try-another = Prueba otra jugada.
training-round = Ronda { $number } de { $count }
training-win-within =
    { $count ->
        [one] Blanco gana en { $count } jugada. Encuéntrala.
       *[other] Blanco gana en { $count } jugadas como mucho. Descubre cómo.
    }
training-still-wins = Sigues ganando
training-slip-loses = Esa pierde
training-slip-draws = Esa solo empata
training-slip-unsettled = No está demostrado que gane
training-kept-win = { $move } mantiene la victoria. Juégala y sigue.
training-won = Ganada
training-comes-back = Esta ronda volverá, para que la ganes sin ayuda.
training-rounds-left =
    { $count ->
        [one] Queda { $count } ronda.
       *[other] Quedan { $count } rondas.
    }
training-all-rounds = Has vencido todas las defensas.
training-played = { $colour } jugó { $move }
training-find-better = Busca una jugada mejor.
training-free-move = Esa no gasta turno
training-not-that = Esa no
training-better = Esa es mejor
training-mistakes-left =
    { $count ->
        [one] Queda { $count } error.
       *[other] Quedan { $count } errores.
    }
training-all-mended = Has corregido todos los errores de esta partida.
training-no-mistakes = Este enlace no indica ningún error. Revisa antes una partida.

training-accuracies = Precisión: { $seats }
training-seat-accuracy = { $colour } { $share }
training-own-mistakes = Aprende de tus errores
training-their-mistakes = Corrige los errores de { $colour }

training-accuracy = Precisión
training-mean =
    { $count ->
        [one] { $share } en { $count } partida revisada
       *[other] { $share } de promedio, en { $count } partidas revisadas
    }
training-graph = Precisión en cada partida, de { $first } en la primera a { $last } en la última
training-habits = Los errores más frecuentes
training-lesson = Lección
training-puzzles = Problemas

training-kind-losing-line = Hacer la línea perdedora
training-kind-misses-win = No ver una victoria inmediata
training-kind-misses-block = No bloquear
training-kind-allows-trap = Permitir una trampa forzada
training-kind-misses-trap = No ver una trampa forzada
training-kind-allows-double-threat = Permitir una doble amenaza
training-kind-misses-double-threat = No ver una doble amenaza
training-kind-allows-threat-run = Permitir una serie de amenazas
training-kind-misses-threat-run = No ver una serie de amenazas
training-kind-allows-forced-win = Permitir una victoria forzada
training-kind-misses-forced-win = No ver una victoria forzada
training-kind-misjudges-swap = Valorar mal el intercambio
training-kind-wastes-threat = Malgastar una amenaza
training-kind-leaves-threat = Dejar una amenaza al tercer jugador
training-kind-costs-safe-cells = Perder casillas seguras
training-kind-leaves-attacks = Dejar formas de atacar
training-kind-builds-too-little = Construir demasiado poco
training-kind-wastes-edge-move = Malgastar una jugada de borde
training-kind-loses-turn = Ceder el turno
training-kind-allows-jump-chain = Permitir una cadena de saltos
training-kind-misses-sidestep = No ver una jugada lateral
training-kind-gains-less = Ganar muy pocas filas
training-kind-gives-time = Dar tiempo al rival
training-kind-weaker-move = Una jugada más débil
