notice-turn = Du bist dran gegen { $opponents }
notice-time = Noch { $time } für deinen Zug gegen { $opponents }
notice-moves = { $moves } { $game }.
notice-moves-time = { $moves } { $game }, noch { $time }.
notice-played = { $name } hat { $moves } gespielt.
notice-begun = Die Partie hat begonnen.
notice-again = Du bist noch einmal dran.
notice-challenge = { $name } fordert dich heraus
notice-rematch = { $name } bietet eine Revanche an
notice-round = { $event }: Eine Runde hat begonnen
notice-league = { $event }: Deine { $games } Partien haben begonnen
notice-round-your-move = Du spielst gegen { $opponents } und bist dran. { $terms }
notice-round-their-move = Du spielst gegen { $opponents }. { $terms }
notice-won = Du hast gegen { $opponents } gewonnen
notice-drew = Du hast gegen { $opponents } remis gespielt
notice-lost = Du hast gegen { $opponents } verloren
notice-second = Du hast gegen { $opponents } Rang 2 belegt
notice-third = Du hast gegen { $opponents } Rang 3 belegt
notice-declined = Deine Herausforderung wurde abgelehnt
notice-expired = Niemand kam rechtzeitig an deinen Tisch
notice-called-off = Deine Partie gegen { $opponents } wurde abgesagt
notice-you-resigned = Du hast aufgegeben.
notice-resigned = { $name } hat aufgegeben.
notice-you-ran-out = Deine Zeit ist abgelaufen.
notice-ran-out = { $name } hat die Zeit überschritten.
notice-you-never-moved = Du hast keinen Zug gemacht.
notice-never-moved = { $name } hat keinen Zug gemacht.
notice-rating = Deine Wertung ist { $rating } ({ $change }).
notice-sentences = { $first } { $second }

notice-guest = Gast { $number }
notice-former-player = Ehemaliges Mitglied
notice-computer = Computer (Stufe { $level })
notice-classic-computer = Computer (klassisch)
notice-open-seat = einen freien Platz

notice-rated = { $game }, gewertet, { $clock }.
notice-casual = { $game }, ungewertet, { $clock }.
notice-no-clock = ohne Uhr
notice-clock-minutes = { $count } min
notice-clock-increment = { $start } + { $seconds } s
notice-clock-days =
    { $count ->
        [one] { $count } Tag pro Zug
       *[other] { $count } Tage pro Zug
    }

notice-days = { $count } Tage
notice-hours = { $count } Stunden
notice-minutes = { $count } Minuten
notice-seconds = { $count } s

notice-mail-subject = { $title } (und { $more } weitere)
notice-mail-more =
    Und { $more } weitere:
    { $link }
notice-mail-footer =
    Mitteilungen auswählen: { $settings }
    Diese E-Mails abbestellen: { $unsubscribe }
notice-confirm-subject = Bestätige deine Adresse
notice-confirm-text =
    Öffne diesen Link innerhalb eines Tages, um die Adresse von { $name } zu bestätigen:

    { $link }

    Dann bekommst du E-Mails zu deinen Partien und kannst ein vergessenes Passwort zurücksetzen.
    Wenn du das nicht angefordert hast, tu einfach nichts: Es kommen keine Mitteilungen.
notice-reset-subject = Wähle ein neues Passwort
notice-reset-text =
    Öffne diesen Link innerhalb einer Stunde, um ein neues Passwort für { $name } zu wählen:

    { $link }

    Wenn du das nicht angefordert hast, tu einfach nichts: Dein Passwort bleibt, wie es ist.
