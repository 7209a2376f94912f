tournament-format-round-robin = Toutes rondes
tournament-format-double-round-robin = Aller-retour
tournament-format-swiss = Système suisse
tournament-league-round-robin = Ligue toutes rondes
tournament-league-double-round-robin = Ligue aller-retour
tournament-tie-short-head-to-head = Dir.
tournament-tie-short-buchholz = Bh
tournament-tie-short-sonneborn-berger = SB
tournament-tie-short-wins = Vict
tournament-tie-name-head-to-head = confrontation directe
tournament-tie-name-buchholz = Buchholz
tournament-tie-name-sonneborn-berger = Sonneborn–Berger
tournament-tie-name-wins = victoires
tournament-tie-about-head-to-head = confrontation directe (résultats entre ex æquo)
tournament-tie-about-buchholz = Buchholz (les points des adversaires)
tournament-tie-about-sonneborn-berger = Sonneborn–Berger (les points des adversaires battus, la moitié pour une nulle)
tournament-tie-about-wins = victoires (parties jouées et gagnées)
tournament-ties = Départage : { $rules }.
tournament-then = { $before }, puis { $rule }
tournament-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }

tournament-list-own = Les vôtres
tournament-list-open = Inscriptions ouvertes
tournament-list-running = En cours
tournament-list-over = Terminés
tournament-none = Pas encore de tournoi. Il suffit d’un compte pour en créer un.
tournament-is-open = Ouvert
tournament-is-over = Terminé
tournament-is-running = En cours
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

tournament-title = Tournoi
tournament-standings = Classement
tournament-name-round = { $name }, ronde { $round }
tournament-round-in = Ronde { $round } dans { $time }

tournament-offline = Connexion perdue. Reconnexion…
tournament-games = Parties
tournament-all-games = Toutes les parties
tournament-csv = Classement en CSV
tournament-organised = organisé par { $name }

tournament-open = Inscriptions ouvertes
tournament-cancelled = Annulé
tournament-played =
    { $count ->
        [one] Partie jouée : { $played } sur { $count }
       *[other] Parties jouées : { $played } sur { $count }
    }
tournament-round-over = Ronde { $round } sur { $rounds } terminée
tournament-many-share = { $count } joueurs se partagent la première place
tournament-share = { $names } se partagent la première place
tournament-wins = { $name } gagne
tournament-wins-tie = { $name } gagne au départage
tournament-keep-tab = Gardez cet onglet sur le site : il vous mènera à chaque partie.
tournament-round-count =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
tournament-starts = Il commence le { $when }.
tournament-you-are-in = Vous participez.
tournament-games-on =
    { $count ->
        [one] Votre partie est en cours.
       *[other] Vous avez { $count } parties en cours.
    }
tournament-your-bye = Vous ne jouez pas cette ronde.
tournament-waiting =
    { $count ->
        [one] On attend la fin de { $count } partie.
       *[other] On attend la fin de { $count } parties.
    }
tournament-never-started = Ce tournoi n’a jamais commencé.
tournament-barred = L’organisateur a retiré votre inscription, et lui seul peut la rétablir.
tournament-send-link = Envoyez le lien à vos joueurs, et lancez quand tous sont là.
tournament-organiser-starts = L’organisateur le lancera.
tournament-league-ends = Il se termine avec sa dernière partie.
tournament-missed = Vous avez manqué votre partie : vous ne jouez plus les rondes suivantes, jusqu’à votre retour.
tournament-withdrew = Vous ne jouez plus les rondes suivantes, jusqu’à votre retour.
tournament-state = État du tournoi
tournament-link = Lien vers ce tournoi
tournament-code = Le lien en code QR

tournament-copy-link = Copier le lien
tournament-go-game = Aller à votre partie
tournament-go-games = Aller à vos parties
tournament-sign-in = Se connecter ou s’inscrire
tournament-take-name = Choisir un nom
tournament-join = Participer
tournament-as-guest = Participer en invité
tournament-come-back = Revenir
tournament-start = Lancer le tournoi
tournament-hurry = Lancer la ronde suivante
tournament-leave = Quitter
tournament-withdraw = Se retirer
tournament-ask-withdraw = Vous retirer de ce tournoi ?
tournament-cancel = Annuler le tournoi
tournament-ask-cancel = Annuler ce tournoi ?
tournament-call-off = Oui, y mettre fin
tournament-end = Écourter
tournament-ask-end = Supprimer les rondes qui n’ont pas commencé ?

tournament-forfeit = Forfait
tournament-play = Jouer
tournament-watch = Regarder
tournament-your-games = Vos parties
tournament-earlier = Ronde précédente
tournament-later = Ronde suivante
tournament-in-play = En cours
tournament-round = Ronde { $round }
tournament-byes = Exempt : { $names }.

tournament-withdrawn = retiré
tournament-absent = absent
tournament-remove = Retirer
tournament-remove-named = Retirer { $name }
tournament-ask-remove = Retirer { $name } ? Son retour dépendra de vous.
tournament-removed = Vous avez retiré { $name }.
tournament-readmit-named = Réadmettre { $name }
tournament-readmit = Réadmettre
tournament-players = Joueurs
tournament-nobody = Pas encore d’inscrits.
tournament-place = Rang
tournament-number = Numéro
tournament-player = Joueur
tournament-points = Points
tournament-rating = Cote
tournament-bot = bot

tournament-against = { $name } contre { $names }
tournament-versus = c. { $numbers }
tournament-round-short = R{ $round }
tournament-bye = ex.
tournament-points-short = Pts
tournament-cross = Grille des résultats
tournament-forfeits = + est un point par forfait, et − un forfait.
tournament-openings = ouvertures équilibrées
tournament-opening = Les parties commencent après { $moves }.
