tournament-format-round-robin = Rundenturnier
tournament-format-double-round-robin = Doppelrundenturnier
tournament-format-swiss = Schweizer System
tournament-league-round-robin = Liga
tournament-league-double-round-robin = Liga mit Rückrunde
tournament-tie-short-head-to-head = DV
tournament-tie-short-buchholz = Bh
tournament-tie-short-sonneborn-berger = SB
tournament-tie-short-wins = S
tournament-tie-name-head-to-head = direkter Vergleich
tournament-tie-name-buchholz = Buchholz
tournament-tie-name-sonneborn-berger = Sonneborn-Berger
tournament-tie-name-wins = Siege
tournament-tie-about-head-to-head = direkter Vergleich (Ergebnisse gegen Punktgleiche)
tournament-tie-about-buchholz = Buchholz (die Punkte der Gegner)
tournament-tie-about-sonneborn-berger = Sonneborn-Berger (die Punkte der Besiegten, bei Remis die Hälfte)
tournament-tie-about-wins = Siege (gespielte und gewonnene Partien)
tournament-ties = Bei Gleichstand zählt: { $rules }.
tournament-then = { $before }, dann { $rule }
tournament-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }

tournament-list-own = Deine
tournament-list-open = Anmeldung offen
tournament-list-running = Laufend
tournament-list-over = Beendet
tournament-none = Es gibt noch kein Turnier. Mit einem Konto kann jeder eines erstellen.
tournament-is-open = Offen
tournament-is-over = Beendet
tournament-is-running = Läuft
tournament-round-of = Runde { $round } von { $rounds }
tournament-player-count =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }

tournament-title = Turnier
tournament-standings = Tabelle
tournament-name-round = { $name }, Runde { $round }
tournament-round-in = Runde { $round } in { $time }

tournament-offline = Die Verbindung ist weg. Neuer Versuch…
tournament-games = Partien
tournament-all-games = Alle Partien
tournament-csv = Tabelle als CSV
tournament-organised = geleitet von { $name }

tournament-open = Anmeldung offen
tournament-cancelled = Abgesagt
tournament-played =
    { $count ->
        [one] { $played } von { $count } Partie gespielt
       *[other] { $played } von { $count } Partien gespielt
    }
tournament-round-over = Runde { $round } von { $rounds } ist vorbei
tournament-many-share = { $count } Spieler teilen sich Rang 1
tournament-share = { $names } teilen sich Rang 1
tournament-wins = { $name } gewinnt
tournament-wins-tie = { $name } gewinnt nach Feinwertung
tournament-keep-tab = Bleib mit diesem Tab auf der Seite, dann bringt er dich zu jeder Partie.
tournament-round-count =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
tournament-starts = Beginn: { $when }.
tournament-you-are-in = Du bist dabei.
tournament-games-on =
    { $count ->
        [one] Deine Partie läuft.
       *[other] Du hast { $count } laufende Partien.
    }
tournament-your-bye = Du hast ein Freilos.
tournament-waiting =
    { $count ->
        [one] { $count } Partie läuft noch.
       *[other] { $count } Partien laufen noch.
    }
tournament-never-started = Dieses Turnier hat nie begonnen.
tournament-barred = Die Turnierleitung hat dich herausgenommen. Nur sie kann dich wieder zulassen.
tournament-send-link = Schick den Link an deine Spieler und starte, wenn alle da sind.
tournament-organiser-starts = Die Turnierleitung startet es.
tournament-league-ends = Es endet mit der letzten Partie.
tournament-missed = Du hast deine Partie verpasst und setzt aus, bis du wieder einsteigst.
tournament-withdrew = Du setzt die nächsten Runden aus, bis du wieder einsteigst.
tournament-state = Stand des Turniers
tournament-link = Link zu diesem Turnier
tournament-code = Der Link als QR-Code

tournament-copy-link = Link kopieren
tournament-go-game = Zu deiner Partie
tournament-go-games = Zu deinen Partien
tournament-sign-in = Anmelden oder registrieren
tournament-take-name = Namen wählen
tournament-join = Mitspielen
tournament-as-guest = Als Gast mitspielen
tournament-come-back = Wieder einsteigen
tournament-start = Turnier starten
tournament-hurry = Nächste Runde jetzt starten
tournament-leave = Verlassen
tournament-withdraw = Aussteigen
tournament-ask-withdraw = Aus diesem Turnier aussteigen?
tournament-cancel = Turnier absagen
tournament-ask-cancel = Dieses Turnier absagen?
tournament-call-off = Ja, absagen
tournament-end = Vorzeitig beenden
tournament-ask-end = Die noch nicht begonnenen Runden absagen?

tournament-forfeit = Kampflos
tournament-play = Spielen
tournament-watch = Zuschauen
tournament-your-games = Deine Partien
tournament-earlier = Vorige Runde
tournament-later = Nächste Runde
tournament-in-play = Laufend
tournament-round = Runde { $round }
tournament-byes = Freilos: { $names }.

tournament-withdrawn = ausgestiegen
tournament-absent = fehlt
tournament-remove = Entfernen
tournament-remove-named = { $name } entfernen
tournament-ask-remove = { $name } entfernen? Das gilt, bis du die Person wieder zulässt.
tournament-removed = Du hast { $name } entfernt.
tournament-readmit-named = Zulassen: { $name }
tournament-readmit = Zulassen
tournament-players = Spieler
tournament-nobody = Noch ist niemand dabei.
tournament-place = Rang
tournament-number = Nummer
tournament-player = Spieler
tournament-points = Punkte
tournament-rating = Wertung
tournament-bot = Bot

tournament-against = { $name } gegen { $names }
tournament-versus = gg. { $numbers }
tournament-round-short = R{ $round }
tournament-bye = frei
tournament-points-short = Pkt.
tournament-cross = Kreuztabelle
tournament-forfeits = + ist ein kampfloser Punkt, − eine kampflose Niederlage.

tournament-openings = ausgeglichene Eröffnungen
tournament-opening = Die Partien beginnen nach { $moves }.
