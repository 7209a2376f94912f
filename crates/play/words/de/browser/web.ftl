web-colour-white = Weiß
web-colour-black = Schwarz
web-colour-red = Rot
web-colour-south = Süd
web-colour-north = Nord
web-colour-none = Leer

web-guest = Gast { $number }
web-computer-level = Computer (Stufe { $level })
web-computer-classic = Computer (klassisch)
web-former-player = Ehemaliges Mitglied
web-in-seat = { $name } (Platz { $seat })

web-days-hours = { $days }T { $hours }h
web-hours = { $hours }h
web-hours-minutes = { $hours }h { $minutes }m
web-minutes = { $minutes } min

web-sentence = { $text }.
web-series = { $before }, { $item }

web-unreachable = Der Server ist nicht erreichbar.
web-failed = Der Server hat mit { $status } geantwortet.
web-cancel = Abbrechen
web-copied-link = Der Link ist kopiert.
web-copy-selected-link = Kopiere den markierten Link.
web-copied-token = Das Token ist kopiert.
web-copy-selected-token = Kopiere das markierte Token.
web-sign-in = Anmelden
web-signed-out = Du wurdest abgemeldet.
web-challenges =
    { $count ->
        [one] { $count } Anfrage
       *[other] { $count } Anfragen
    }
web-to-play = { $count }× dran
web-loopback = Diese Adresse funktioniert nur auf diesem Computer. Für andere Geräte starte die Seite mit { $option } und öffne die Adresse, die dann erscheint.
web-sign-in-again = Du wurdest abgemeldet. Melde dich an, um weiterzumachen.
web-move-dropped = Dein Zug { $move } wurde nicht gespielt: Die Partie ist schon weiter.

web-open-seat = Freier Platz
web-computer-number = Computer { $seat }
web-player-number = Spieler { $seat }
web-place-1 = 1.
web-place-2 = 2.
web-place-3 = 3.

web-no-clock = ohne Uhr
web-days-a-move =
    { $count ->
        [one] { $count } Tag pro Zug
       *[other] { $count } Tage pro Zug
    }
web-seconds = { $seconds } s
web-rated = Gewertet
web-given-start = ab Stellung
web-casual = Ungewertet
