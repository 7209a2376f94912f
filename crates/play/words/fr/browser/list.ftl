list-one-screen = Sur le même écran
list-your-table = Votre table ouverte
list-empty-table = Une table vide
list-online = en ligne
list-versus = contre { $name }
list-and = et { $name }
list-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
list-won = Gagnée
list-lost = Perdue
list-drawn = Nulle
list-finished = Terminée
list-aborted = Annulée
list-your-move = À vous
list-their-move = Son tour
list-waiting = En attente
list-join = Rejoindre
list-answer = Répondre
list-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
list-holiday = Vacances
list-rated = classée
list-more-count = Voir plus ({ $count })
list-more = Voir plus
list-no-games = Aucune partie terminée ici.

list-bot = bot
list-nobody = Aucun joueur n’est là pour l’instant.
list-others = et { $count } de plus
list-guests =
    { $count ->
        [one] { $count } invité
       *[other] { $count } invités
    }

list-to-win = { $colour } joue et gagne
list-to-defend = { $colour } doit se défendre
list-daily = Problème du jour
list-tried = Essayé
list-solve = Résoudre
list-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
list-due = { $count } à jouer
list-none-due = rien ne vous attend

list-on-holiday = Vous êtes en vacances jusqu’au { $date }. Vos pendules par correspondance sont arrêtées.
list-am-back = Je suis de retour
list-holiday-length = Durée des vacances
list-start-holiday = Partir en vacances
list-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
list-about-holiday =
    { $count ->
        [one] Elles arrêtent votre pendule dans toutes vos parties par correspondance. Il vous reste { $count } jour ; chaque jour pris revient un an plus tard.
       *[other] Elles arrêtent votre pendule dans toutes vos parties par correspondance. Il vous reste { $count } jours ; chaque jour pris revient un an plus tard.
    }

list-starts = { $colour }, qui commence
list-open-table = Ouvrir la table
list-start = Lancer la partie
