review-record-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
review-side-white = Weiß
review-side-black = Schwarz
review-side-red = Rot
review-side-south = Süd
review-side-north = Nord

review-reason-losing-line =
    bildet eine { $length ->
        [3] Dreierreihe
       *[4] Viererreihe
    } und verliert damit
review-reason-misses-win = verpasst den Sieg auf { $cell }
review-reason-misses-block = blockt nicht auf { $cell }, wo { $opponent } gewinnt
review-reason-allows-trap =
    erlaubt eine Zwangsfalle: Nach { $moves } muss { $side } auf { $cell } blocken und bildet so eine { $length ->
        [3] Dreierreihe
       *[4] Viererreihe
    }
review-reason-misses-trap =
    verpasst eine Zwangsfalle: Nach { $moves } muss { $opponent } auf { $cell } blocken und bildet so eine { $length ->
        [3] Dreierreihe
       *[4] Viererreihe
    }
review-reason-allows-double-threat = erlaubt eine Doppeldrohung: Nach { $moves } kann { $side } nicht { $cell } und { $other } zugleich blocken
review-reason-misses-double-threat = verpasst eine Doppeldrohung: Nach { $moves } kann { $opponent } nicht { $cell } und { $other } zugleich blocken
review-reason-allows-threat-run = erlaubt ab { $cell } eine Serie von { $count } Drohungen, mit der { $opponent } gewinnt
review-reason-misses-threat-run = verpasst ab { $cell } eine Serie von { $count } Drohungen, die gewinnt
review-reason-allows-forced-win = erlaubt { $opponent }, den Sieg zu erzwingen
review-reason-misses-forced-win = verpasst einen erzwungenen Sieg, der mit { $better } beginnt
review-reason-misjudges-swap = schätzt falsch ein, was der erste Stein mit der Tauschregel wert ist
review-reason-wastes-threat = verschenkt eine Drohung: Der Block auf { $cell } nützt dem Blockenden mehr
review-reason-leaves-threat = überlässt es { $opponent }, die Drohung auf { $cell } abzuwehren
review-reason-costs-safe-cells =
    kostet { $side } sichere Felder: Ein Stein auf { $cell } ergäbe jetzt eine { $length ->
        [3] Dreierreihe
       *[4] Viererreihe
    }
review-reason-leaves-attacks = lässt { $opponent } mehr mögliche Drohungen als { $better }: { $count } statt { $rival }
review-reason-builds-too-little = gibt { $side } weniger mögliche Drohungen als { $better }: { $count } statt { $rival }
review-reason-wastes-edge-move = holt weniger aus den Randkugeln heraus als { $better }
review-reason-loses-turn = lässt das Brett nach { $opponent } geneigt; mit { $better } bliebe man am Zug
review-reason-allows-jump-chain = erlaubt den Kettensprung { $reply }, der { $count } Reihen gutmacht
review-reason-misses-sidestep = verpasst den kostenlosen Seitwärtszug { $better }, der { $next } vorbereitet
review-reason-gains-less = macht weniger Reihen gut als { $better }: { $count } statt { $rival }
review-reason-gives-time = gibt { $opponent } Zeit für { $reply }
review-reason-weaker-move = ist für { $side } schlechter als { $better }
