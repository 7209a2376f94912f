list-one-screen = An einem Gerät
list-your-table = Dein offener Tisch
list-empty-table = Ein leerer Tisch
list-online = online
list-versus = gegen { $name }
list-and = und { $name }
list-unread =
    { $count ->
        [one] { $count } ungelesene Nachricht
       *[other] { $count } ungelesene Nachrichten
    }
list-won = Gewonnen
list-lost = Verloren
list-drawn = Remis
list-finished = Beendet
list-aborted = Abgebrochen
list-your-move = Du bist dran
list-their-move = Gegner dran
list-waiting = Wartet
list-join = Mitspielen
list-answer = Antworten
list-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
list-holiday = Urlaub
list-rated = gewertet
list-more-count = Mehr zeigen ({ $count })
list-more = Mehr zeigen
list-no-games = Hier gibt es keine beendeten Partien.

list-bot = Bot
list-nobody = Gerade ist niemand hier.
list-others =
    { $count ->
        [one] und { $count } weitere Person
       *[other] und { $count } weitere
    }
list-guests =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }

list-to-win = { $colour } gewinnt
list-to-defend = { $colour } verteidigt
list-daily = Tagesaufgabe
list-tried = Versucht
list-solve = Lösen
list-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
list-due = in { $count } bist du dran
list-none-due = nichts wartet auf dich

list-on-holiday = Du bist bis { $date } im Urlaub. In deinen Fernpartien steht deine Uhr.
list-am-back = Ich bin zurück
list-holiday-length = Dauer des Urlaubs
list-start-holiday = Urlaub beginnen
list-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
list-about-holiday =
    { $count ->
        [one] Er hält deine Uhr in allen Fernpartien an. Du hast noch { $count } Tag. Jeden genommenen Tag bekommst du nach einem Jahr zurück.
       *[other] Er hält deine Uhr in allen Fernpartien an. Du hast noch { $count } Tage. Jeden genommenen Tag bekommst du nach einem Jahr zurück.
    }

list-starts = { $colour } (beginnt)
list-open-table = Tisch eröffnen
list-start = Partie starten
