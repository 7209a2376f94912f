analysis-thinking = Rechnet…
analysis-engine-off = Die Engine ist aus
analysis-no-answer = Keine Antwort. Neuer Versuch…
analysis-over = Die Partie ist zu Ende
analysis-effort = { $colour } am Zug · { $count } Stellungen
analysis-to-move = { $colour } am Zug
analysis-drawn = Remis
analysis-has-won = { $colour } hat gewonnen
analysis-proven-draw = Bewiesenes Remis
analysis-cannot-win = { $colour } kann nicht Erster werden
analysis-wins =
    { $moves ->
        [0] { $colour } gewinnt
       *[other] { $colour } gewinnt in { $moves }
    }
analysis-win =
    { $moves ->
        [0] Gewinn
       *[other] Gewinn in { $moves }
    }
analysis-loss =
    { $moves ->
        [0] Verlust
       *[other] Verlust in { $moves }
    }
analysis-draw = Remis
analysis-figure-win = G
analysis-figure-loss = V
analysis-heat-map = Heatmap
analysis-openings = Eröffnungen
analysis-move = Zug
analysis-chance = Chance
analysis-tilt = Neigung
analysis-next = Danach
analysis-game-over = Partieende
analysis-edge-move = Randzug

analysis-no-moves = Mach einen Zug auf dem Brett oder importiere eine Partie.
analysis-delete-question = { $move } und alles danach löschen?
analysis-delete = Löschen
analysis-editor-to-move = { $colour } am Zug.
analysis-editor-over = Die Partie ist zu Ende.
analysis-editor-by-rules = Laut Regeln
analysis-too-large = Das ist größer als die erlaubten { $limit } MiB.
analysis-choose-game = Wähle eine von { $count } Partien
analysis-warning = Achtung: { $warning }

analysis-your-move = Du bist als { $colour } dran
analysis-looking-back = Rückblick
analysis-computer-thinks = Der Computer überlegt…
analysis-you-win = Du gewinnst
analysis-you-lose = Du verlierst
analysis-you-draw = Remis

analysis-nothing-to-review = Es gibt keine Züge zum Auswerten. Spiel ein paar oder importiere eine Partie.
analysis-review-cut-off = Die Auswertung brach ab: Die Engine ist beschäftigt oder nicht erreichbar. Versuch es gleich noch einmal.
analysis-graph =
    { $turning ->
        [0] Die Gewinnchancen nach jedem Zug.
       *[other] Die Gewinnchancen nach jedem Zug. Die Wende kommt mit Zug { $turning }.
    }
analysis-inaccuracy = Ungenauigkeit
analysis-mistake = Fehler
analysis-blunder = Patzer
analysis-turning-point = Wendepunkt
analysis-mistakes-found =
    { $count ->
        [one] { $count } Fehler. Wähle ihn, um den Grund zu sehen.
       *[other] { $count } Fehler. Wähle einen, um den Grund zu sehen.
    }
analysis-no-mistakes = Die Auswertung findet keine Fehler.
analysis-lost-slowly =
    { $since ->
        [0] Kein einzelner Zug hat viel verschenkt. { $colour } stand von Anfang an auf Gewinn.
       *[other] Kein einzelner Zug hat viel verschenkt. { $colour } stand ab Zug { $since } auf Gewinn.
    }
analysis-better = Besser: { $move }
analysis-played = Gespielt: { $move }
analysis-try-again = Ab hier neu versuchen
