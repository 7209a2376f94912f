training-failed = Das hat nicht geklappt
training-step-done = { $number }, geschafft
training-keep-going = Mach weiter.
training-try-another = Probier einen anderen Zug.
training-round = Runde { $number } von { $count }
training-win-within =
    { $count ->
        [one] Weiß gewinnt in { $count } Zug. Finde ihn.
       *[other] Weiß gewinnt in höchstens { $count } Zügen. Finde den Weg.
    }
training-still-wins = Das gewinnt auch
training-slip-loses = Das verliert
training-slip-draws = Das gibt nur Remis
training-slip-unsettled = Das ist kein bewiesener Sieg
training-kept-win = { $move } hält den Sieg fest. Spiel den Zug und mach weiter.
training-won = Gewonnen
training-comes-back = Diese Runde kommt wieder, damit du sie ohne Hilfe gewinnst.
training-rounds-left =
    { $count ->
        [one] Noch { $count } Runde.
       *[other] Noch { $count } Runden.
    }
training-all-rounds = Du hast jede Verteidigung geknackt.
training-played = { $colour } spielte { $move }
training-find-better = Finde einen besseren Zug.
training-free-move = Damit bleibst du dran
training-not-that = Der nicht
training-better = Das ist besser
training-mistakes-left =
    { $count ->
        [one] Noch { $count } Fehler.
       *[other] Noch { $count } Fehler.
    }
training-all-mended = Du hast alle Fehler dieser Partie verbessert.
training-no-mistakes = Dieser Link nennt keine Fehler. Werte zuerst eine Partie aus.

training-accuracies = Genauigkeit: { $seats }
training-seat-accuracy = { $colour } { $share }
training-own-mistakes = Lerne aus deinen Fehlern
training-their-mistakes = Fehler von { $colour } üben

training-accuracy = Genauigkeit
training-mean =
    { $count ->
        [one] { $share } in { $count } ausgewerteten Partie
       *[other] { $share } im Schnitt, in { $count } ausgewerteten Partien
    }
training-graph = Genauigkeit je Partie, von { $first } in der ersten bis { $last } in der letzten
training-habits = Die häufigsten Fehler
training-lesson = Lektion
training-puzzles = Aufgaben

training-kind-losing-line = Verlustreihe gebildet
training-kind-misses-win = Sofortigen Sieg verpasst
training-kind-misses-block = Nicht geblockt
training-kind-allows-trap = Zwangsfalle zugelassen
training-kind-misses-trap = Zwangsfalle verpasst
training-kind-allows-double-threat = Doppeldrohung zugelassen
training-kind-misses-double-threat = Doppeldrohung verpasst
training-kind-allows-threat-run = Drohserie zugelassen
training-kind-misses-threat-run = Drohserie verpasst
training-kind-allows-forced-win = Erzwungenen Sieg zugelassen
training-kind-misses-forced-win = Erzwungenen Sieg verpasst
training-kind-misjudges-swap = Tauschregel falsch eingeschätzt
training-kind-wastes-threat = Drohung verschenkt
training-kind-leaves-threat = Drohung dem Dritten überlassen
training-kind-costs-safe-cells = Sichere Felder hergegeben
training-kind-leaves-attacks = Angriffswege offen gelassen
training-kind-builds-too-little = Zu wenig aufgebaut
training-kind-wastes-edge-move = Randzug verschenkt
training-kind-loses-turn = Nicht am Zug geblieben
training-kind-allows-jump-chain = Kettensprung zugelassen
training-kind-misses-sidestep = Seitwärtszug verpasst
training-kind-gains-less = Zu wenige Reihen gutgemacht
training-kind-gives-time = Dem Gegner Zeit gegeben
training-kind-weaker-move = Ein schwächerer Zug
