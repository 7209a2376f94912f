explorer-title = Explorateur
explorer-move = Coup
explorer-outlook = Pronostic
explorer-games = Parties
explorer-wins =
    { $moves ->
        [0] Gagne
       *[other] Gagne en { $moves }
    }
explorer-loses =
    { $moves ->
        [0] Perd
       *[other] Perd en { $moves }
    }
explorer-draws = Nulle
explorer-results = gagnées : { $won }, nulles : { $drawn }, perdues : { $lost }
explorer-more =
    { $count ->
        [one] { $count } autre coup
       *[other] { $count } autres coups
    }
explorer-examples = Parties passées par ici
explorer-won-by = { $players } : { $winner } a gagné
explorer-drawn-by = { $players } : nulle
explorer-over = La partie est finie.
explorer-again = Réessayer
