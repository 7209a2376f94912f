exercise-try = Probier { $move }.
exercise-your-turn = Du bist dran
exercise-go-on = Gut, weiter so
exercise-not-quite = Nicht ganz
exercise-well-done = Gut gemacht
exercise-no-lesson = Keine Lektion
exercise-next = Weiter
exercise-skip = Auslassen
exercise-step = { $number }. { $title }
exercise-step-done = { $number }. { $title }, geschafft

exercise-score = { $solved } von { $attempts }
exercise-best-streak = Rekord { $count }
exercise-about-streak = In einer Serie ist jede Aufgabe schwerer als die vorige. Ein Fehler beendet die Serie.
exercise-to-move = { $colour } am Zug
exercise-find-win-yavalath =
    { $count ->
        [one] Finde den Sieg in { $count } Zug.
       *[other] Finde den Sieg in höchstens { $count } Zügen.
    }
exercise-find-win-yali =
    { $count ->
        [one] Finde den Sieg in { $count } Vorwärtszug.
       *[other] Finde den Sieg in höchstens { $count } Vorwärtszügen.
    }
exercise-find-defence = Finde den einzigen Zug, der nicht zwingend verliert.
exercise-tried = Diese Aufgabe hast du schon versucht, darum wird sie nicht gewertet.
exercise-first-try = Dein erster Versuch wird gewertet. Ein Tipp zählt als Fehler.
exercise-still-wins = Das gewinnt auch
exercise-keep-going = Mach weiter.
exercise-not-that = Der nicht
exercise-no-win = Das gewinnt nicht oder nicht schnell genug. Probier einen anderen Zug.
exercise-loses = Das verliert zwingend. Probier einen anderen Zug.
exercise-solved = Gelöst
exercise-solution = Das ist die Lösung
exercise-no-defence = Es gab keine Verteidigung.
exercise-others-lose = Jeder andere Zug verliert zwingend.
exercise-next-puzzle = Nächste Aufgabe
exercise-no-puzzle = Keine Aufgabe
exercise-every-theme = Alle Themen

exercise-theme-forcing-trap = Zwangsfalle
exercise-theme-gap = Lücke
exercise-theme-double-threat = Doppeldrohung
exercise-theme-triangle = Dreieck
exercise-theme-quiet-move = Stiller Zug
exercise-theme-only-defence = Einzige Rettung
exercise-theme-threat-run = Drohserie
exercise-theme-counter-threat = Gegendrohung
exercise-theme-no-safe-cell = Kein sicheres Feld
exercise-theme-three-players = Drei Spieler
exercise-theme-jump-chain = Kettensprung
exercise-theme-keeping-the-turn = Am Zug bleiben
exercise-theme-sidestep = Seitwärtszug
exercise-theme-edge-move = Randzug
