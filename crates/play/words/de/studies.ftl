studies-title = Studien
studies-new = Neue Studie
studies-create = Studie erstellen
studies-own = Deine Studien
studies-public = Öffentliche Studien
studies-none-own = Eine Studie bewahrt deine Analyse auf: Kapitel mit Zügen, Varianten, Kommentaren und Pfeilen.
studies-none-public = Noch niemand hat eine Studie veröffentlicht.
studies-older = Ältere Studien
studies-chapters =
    { $count ->
        [one] { $count } Kapitel
       *[other] { $count } Kapitel
    }

studies-name = Name
studies-variant = Spiel
studies-from-record = Mit einem Protokoll beginnen
studies-record = Ein Protokoll; jede Partie darin wird ein Kapitel
studies-visibility = Wer sie sehen kann
studies-visibility-private = Privat
studies-visibility-private-help = Du und deine Mitautoren.
studies-visibility-link = Per Link
studies-visibility-link-help = Jeder mit dem Link.
studies-visibility-public = Öffentlich
studies-visibility-public-help = Für alle aufgelistet.
studies-share = Teilen
studies-settings = Einstellungen
studies-save = Speichern
studies-add = Hinzufügen
studies-link = Link zur Studie
studies-copy = Kopieren
studies-editors = Mitautoren
studies-add-editor = Mitautor mit Namen hinzufügen
studies-download = Alle Kapitel herunterladen
studies-remove = Studie löschen
studies-chapter = Kapitel
studies-add-chapter = Neues Kapitel
studies-edit-chapter = Kapitel bearbeiten
studies-place = Stelle in der Kapitelliste
studies-remove-chapter = Kapitel löschen

studies-unknown = Diese Studie gibt es nicht, oder sie ist privat.
studies-bad-name = Ein Name hat 1 bis { $limit } Zeichen.
studies-no-game = Das Protokoll enthält keine Partie.
studies-too-many-chapters = Eine Studie hat höchstens { $limit } Kapitel.
studies-too-many-moves = Ein Kapitel hat samt Varianten höchstens { $limit } Züge.
studies-too-large = Eine Studie fasst höchstens { $limit } MiB. Beginne eine neue.
studies-long-comment = Ein Kommentar fasst höchstens { $limit } Bytes.
studies-too-many-shapes = Eine Stellung hat höchstens { $limit } Pfeile und Kreise.
studies-bad-shape = Eine Form besteht aus G, R, B oder Y und einem oder zwei Feldern, wie in Ge5e3.
studies-bad-mark = Hinter einem Zug stehen höchstens zwei Zeichen, und zwar ! oder ?.
studies-no-move = Gib an, welcher Zug gelöscht werden soll.
studies-no-chapter = Dieses Kapitel ist nicht in der Studie. Vielleicht hat es jemand gelöscht.
studies-last-chapter = Eine Studie braucht mindestens ein Kapitel.
studies-overtaken = Jemand hat hier gerade etwas ergänzt, darum wurde nichts gelöscht. Sieh es dir erst noch einmal an.
studies-owner-only = Das darf nur der Besitzer der Studie.
studies-editors-only = Nur Besitzer und Mitautoren können die Studie ändern.
studies-too-many = Du hast { $limit } Studien. Lösche zuerst eine.
studies-too-many-for-guest = Ein Gast hat höchstens { $limit } Studien. Registriere dich oder lösche eine.
studies-too-many-editors = Eine Studie hat höchstens { $limit } Mitautoren.
studies-no-account = Kein Konto hat diesen Namen.
studies-own-editor = Der Besitzer darf die Studie schon bearbeiten.
studies-blocked = Dieser Spieler nimmt von dir keine Einladungen an.
