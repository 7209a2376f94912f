table-turn-you = Du bist dran
table-turn-named = { $name } ist dran
table-again-you = Du bist wieder dran
table-again-named = { $name } ist wieder dran
table-thinking-computer = Der Computer überlegt…
table-thinking-named = { $name } überlegt…
table-away-you = Deine Uhr steht bis { $date } still.
table-away-other = Bis { $date } im Urlaub.
table-wins-you = Du gewinnst!
table-wins-computer = Der Computer gewinnt
table-wins-named = { $name } gewinnt
table-won-as = { $name } gewinnt als { $colour }
table-came-2 = Du bist auf Rang 2
table-came-3 = Du bist auf Rang 3
table-draw = Remis
table-resigned-you = Du hast aufgegeben.
table-resigned-computer = Der Computer hat aufgegeben.
table-resigned-named = { $name } hat aufgegeben.
table-timed-out-you = Deine Zeit ist abgelaufen.
table-timed-out-computer = Der Computer hat die Zeit überschritten.
table-timed-out-named = { $name } hat die Zeit überschritten.
table-resigned-out-you = Du hast aufgegeben und bist raus.
table-resigned-out-computer = Der Computer hat aufgegeben und ist raus.
table-resigned-out-named = { $name } hat aufgegeben und ist raus.
table-timed-out-out-you = Deine Zeit ist abgelaufen, du bist raus.
table-timed-out-out-computer = Der Computer hat die Zeit überschritten und ist raus.
table-timed-out-out-named = { $name } hat die Zeit überschritten und ist raus.
table-resigned-note = aufgegeben
table-timed-out-note = Zeit abgelaufen
table-lost = Die Partie ging verloren.
table-end-agreement = Die Spieler haben sich geeinigt.
table-end-cancelled = Der Tisch wurde geschlossen.
table-end-declined = Die Herausforderung wurde abgelehnt.
table-end-no-show = Ein erster Zug blieb aus, darum wird nichts gewertet.
table-end-expired = Niemand kam rechtzeitig.
table-looking-back = Rückblick
table-waiting = Warten auf Spieler
table-starts-when = Die Partie beginnt, wenn alle Plätze besetzt sind.
table-aborted = Partie abgebrochen
table-no-result = Kein Ergebnis
table-looking-at = Du siehst Zug { $move } von { $moves }.
table-left-early-you = Du hast aufgegeben, bevor alle gezogen hatten.
table-left-early-computer = Der Computer hat aufgegeben, bevor alle gezogen hatten.
table-left-early-named = { $name } hat aufgegeben, bevor alle gezogen hatten.
table-offer-draw-you = Du bietest Remis an.
table-offer-draw-computer = Der Computer bietet Remis an.
table-offer-draw-named = { $name } bietet Remis an.
table-offer-takeback-you = Du bittest um Zugrücknahme.
table-offer-takeback-computer = Der Computer bittet um Zugrücknahme.
table-offer-takeback-named = { $name } bittet um Zugrücknahme.
table-state = Stand der Partie
table-rematch-open = Eine Revanche wartet.
table-reconnecting = Verbinde neu…
table-will-send = Dein Zug wird noch gesendet.
table-cut-off = Die Verbindung ist weg.

table-next-game = Nächste Partie
table-accept = Annehmen
table-decline = Ablehnen
table-withdraw = Zurückziehen
table-back = Zur Partie
table-play-again = Noch mal
table-new-game = Neue Partie
table-join-rematch = Zur Revanche
table-rematch = Revanche
table-rules = Regeln

table-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
table-level = Stufe { $level }
table-is-on-holiday = im Urlaub
table-on-holiday = Im Urlaub
table-presence-connected = verbunden
table-presence-away = abwesend
table-out = Raus
table-invited = Eingeladen
table-classic = Klassisch
table-you = Du
table-by-lot = Platz per Los
table-computer = Computer
table-bot = Bot
table-players = Spieler

table-actions = Aktionen
table-undo = Zurück
table-take-back = Zug zurück
table-hint = Tipp
table-try-moves = Probieren
table-offer-a-draw = Remis?
table-resign = Aufgeben
table-next-level = Stufe höher
table-review = Auswerten
table-analyse = Analyse
table-record = Protokoll

table-resign-game = Diese Partie aufgeben?
table-resign-for = Für { $colour } aufgeben?
table-hint-move = Tipp: { $move }.

table-moves = Züge
table-first = Erste Stellung
table-previous = Voriger Zug
table-next = Nächster Zug
table-latest = Aktuelle Stellung
table-no-moves = Noch keine Züge
table-move-out = raus
table-move-label = { $ply } { $move }, { $colour }
table-confirm-moves = Züge bestätigen
table-turn-board = Brett drehen
table-play-move = { $move } spielen?
table-not-sent = Noch nicht gesendet.
table-cancel = Abbrechen
table-confirm = Bestätigen

table-chat = Chat
table-messages = Nachrichten
table-message = Nachricht
table-say = Schreib etwas
table-send = Senden
table-no-messages = Noch keine Nachrichten
table-watching = { $count } Zuschauer
table-said = { $name }: { $text }
table-unread =
    { $count ->
        [one] { $count } ungelesene Nachricht
       *[other] { $count } ungelesene Nachrichten
    }
table-report = Melden oder blockieren

table-invitation = Einladung
table-link = Link zu diesem Tisch
table-send-link = Schick diesen Link an Freunde
table-copy-link = Link kopieren
table-share = Teilen
table-leave = Verlassen
table-sign-in = Zum Spielen anmelden
table-reserved = Die Plätze sind reserviert
table-take-seat = Nimm Platz
table-needs-account = Für gewertete Partien brauchst du ein Konto.
table-join = Mitspielen
table-join-as = Als { $colour } mitspielen
table-waiting-for = Warten auf { $names }
table-challenges = { $name } fordert dich heraus
table-someone-challenges = Jemand fordert dich heraus
table-invites = { $name } lädt dich zum Spielen ein

table-scratch = Probebrett
table-one-back = Einen Zug zurück
table-close-scratch = Probebrett schließen
table-moved-on = Die Partie ist schon weiter.
table-would-end = Die Partie wäre zu Ende.
table-keep = Merken
table-play-keep = Spielen, merken
table-play = Spielen
table-try-for = Probiere einen Zug für { $colour }.

table-line-play = Spiele { $own }
table-line-if = Wenn { $theirs }, dann { $own }
table-line-more = { $before }; wenn { $theirs }, dann { $own }
table-plans = Vorauszüge
table-plans-unchanged = Die Partie ist schon weiter, darum wurden deine Vorauszüge nicht geändert.
table-plans-private = nur du siehst sie
table-remove-line = Entfernen: { $line }
