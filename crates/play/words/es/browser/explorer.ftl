explorer-title = Explorador
explorer-move = Jugada
explorer-outlook = Pronóstico
explorer-games = Partidas
explorer-wins =
    { $moves ->
        [0] Gana
       *[other] Gana en { $moves }
    }
explorer-loses =
    { $moves ->
        [0] Pierde
       *[other] Pierde en { $moves }
    }
explorer-draws = Empata
explorer-results = ganadas: { $won }, empatadas: { $drawn }, perdidas: { $lost }
explorer-more =
    { $count ->
        [one] { $count } jugada más
       *[other] { $count } jugadas más
    }
explorer-examples = Partidas que siguieron desde aquí
explorer-won-by = { $players }: ganó { $winner }
explorer-drawn-by = { $players }: empate
explorer-over = La partida ha terminado.
explorer-again = Reintentar
