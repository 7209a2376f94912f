review-record-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }

review-side-white = Blanco
review-side-black = Negro
review-side-red = Rojo
review-side-south = Sur
review-side-north = Norte

review-reason-losing-line =
    hace { $length ->
        [3] tres
       *[4] cuatro
    } en línea, y pierde
review-reason-misses-win = deja escapar la victoria en { $cell }
review-reason-misses-block = no bloquea en { $cell }, donde gana { $opponent }
review-reason-allows-trap =
    permite una trampa forzada: tras { $moves }, { $side } debe bloquear en { $cell }, y hace { $length ->
        [3] tres
       *[4] cuatro
    } en línea
review-reason-misses-trap =
    deja escapar una trampa forzada: tras { $moves }, { $opponent } debe bloquear en { $cell }, y hace { $length ->
        [3] tres
       *[4] cuatro
    } en línea
review-reason-allows-double-threat = permite una doble amenaza: tras { $moves }, { $side } no puede bloquear a la vez en { $cell } y en { $other }
review-reason-misses-double-threat = deja escapar una doble amenaza: tras { $moves }, { $opponent } no puede bloquear a la vez en { $cell } y en { $other }
review-reason-allows-threat-run = permite una serie de { $count } amenazas desde { $cell }, con la que gana { $opponent }
review-reason-misses-threat-run = deja escapar una serie ganadora de { $count } amenazas desde { $cell }
review-reason-allows-forced-win = permite a { $opponent } forzar la victoria
review-reason-misses-forced-win = deja escapar una victoria forzada, que empieza con { $better }
review-reason-misjudges-swap = valora mal la primera piedra con la regla del intercambio
review-reason-wastes-threat = malgasta una amenaza: el bloqueo en { $cell } ayuda más a quien bloquea
review-reason-leaves-threat = deja que sea { $opponent } quien pare la amenaza en { $cell }
review-reason-costs-safe-cells =
    le cuesta casillas seguras a { $side }: una piedra en { $cell } haría ahora { $length ->
        [3] tres
       *[4] cuatro
    } en línea
review-reason-leaves-attacks = deja a { $opponent } más formas de amenazar que { $better }: { $count } frente a { $rival }
review-reason-builds-too-little = da a { $side } menos formas de amenazar que { $better }: { $count } frente a { $rival }
review-reason-wastes-edge-move = aprovecha las canicas de borde menos que { $better }
review-reason-loses-turn = deja el tablero inclinado hacia { $opponent }, mientras que { $better } conserva el turno
review-reason-allows-jump-chain = permite la cadena de saltos { $reply }, que gana { $count } filas
review-reason-misses-sidestep = desaprovecha la jugada lateral gratis { $better }, que prepara { $next }
review-reason-gains-less = gana menos filas que { $better }: { $count } frente a { $rival }
review-reason-gives-time = da tiempo a { $opponent } para { $reply }
review-reason-weaker-move = deja a { $side } en peor posición que { $better }
