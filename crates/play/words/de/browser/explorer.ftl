explorer-title = Explorer
explorer-move = Zug
explorer-outlook = Aussicht
explorer-games = Partien
explorer-wins =
    { $moves ->
        [0] Gewinnt
       *[other] Gewinnt in { $moves }
    }
explorer-loses =
    { $moves ->
        [0] Verliert
       *[other] Verliert in { $moves }
    }
explorer-draws = Remis
explorer-results = { $won } gewonnen, { $drawn } remis, { $lost } verloren
explorer-more =
    { $count ->
        [one] { $count } weiterer Zug
       *[other] { $count } weitere Züge
    }
explorer-examples = Partien mit dieser Stellung
explorer-won-by = { $players }: { $winner } gewann
explorer-drawn-by = { $players }: Remis
explorer-over = Die Partie ist zu Ende.
explorer-again = Neuer Versuch
