mod-shown-once = Er wird nur dieses eine Mal gezeigt.
mod-pass-on = Gib diesen Link weiter
mod-copy-link = Link kopieren
mod-reason = Grund, fürs Logbuch
mod-confirm = Bestätigen
mod-invite = Einladung erstellen
mod-people = Personen
mod-new-name = Neuer Name
mod-days = Tage
mod-refund = Betrug: Gegnern verlorene Punkte erstatten
mod-rename = Umbenennen
mod-mute = Stummschalten
mod-unmute = Chat erlauben
mod-password = Passwort-Link
mod-reopen = Wieder öffnen
mod-close = Schließen
mod-rename-named = { $name } umbenennen
mod-mute-named = { $name } stummschalten
mod-unmute-named = { $name } den Chat wieder erlauben
mod-close-named = Konto von { $name } schließen
mod-password-named = Passwort-Link für { $name } erstellen
mod-reopen-named = Konto von { $name } wieder öffnen
mod-remove-named = „{ $name }“ entfernen
mod-remove-study = Studie entfernen
mod-remove-tournament = Turnier entfernen
mod-nothing = Hier ist nichts.

mod-agreement = { $matched } von { $moves } freien Zügen in den letzten { $games } gewerteten Partien sind die der Engine. Das ist ein Hinweis, kein Urteil: Bei starken Spielern und kurzen Partien stimmt oft vieles überein.
mod-since = Dabei seit { $when }
mod-muted = Stumm bis { $when }
mod-remove-message = Nachricht von { $name } entfernen
mod-moderator = Moderator
mod-bot = Bot
mod-closed = Geschlossen
mod-compare = Mit der Engine vergleichen
mod-comparing = Vergleich läuft…
mod-no-moves = Es gibt keine gewerteten Züge zum Vergleichen.
mod-open-game = Partie öffnen
mod-no-chat = Niemand hat etwas geschrieben.
mod-settle = Erledigen
mod-settle-report = Meldung erledigen

mod-host = Der Betreiber
mod-log-rename = { $who } hat { $target } in { $detail } umbenannt.
mod-log-mute =
    { $count ->
        [one] { $who } hat { $target } für { $count } Tag stummgeschaltet.
       *[other] { $who } hat { $target } für { $count } Tage stummgeschaltet.
    }
mod-log-unmute = { $who } hat { $target } den Chat wieder erlaubt.
mod-log-close = { $who } hat das Konto von { $target } geschlossen.
mod-log-refund =
    { $count ->
        [one] { $who } hat das Konto von { $target } geschlossen und die Punkte aus { $count } Niederlage erstattet.
       *[other] { $who } hat das Konto von { $target } geschlossen und die Punkte aus { $count } Niederlagen erstattet.
    }
mod-log-reopen = { $who } hat das Konto von { $target } wieder geöffnet.
mod-log-reset-password = { $who } hat { $target } ein neues Passwort ermöglicht.
mod-log-remove-message = { $who } hat eine Nachricht von { $target } entfernt: „{ $detail }“
mod-log-remove-study = { $who } hat die Studie „{ $target }“ entfernt.
mod-log-remove-tournament = { $who } hat das Turnier „{ $target }“ entfernt.
mod-log-settle-report = { $who } hat eine Meldung über { $target } erledigt.
mod-log-invite =
    { $count ->
        [one] { $who } hat eine Einladung für { $count } Person erstellt.
       *[other] { $who } hat eine Einladung für { $count } Personen erstellt.
    }
mod-log-promote = { $who } hat { $target } zum Moderator gemacht.
mod-log-demote = { $who } hat { $target } zum normalen Spieler gemacht.
