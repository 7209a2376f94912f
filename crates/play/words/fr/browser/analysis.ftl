analysis-thinking = Réflexion…
analysis-engine-off = Le moteur est éteint
analysis-no-answer = Pas de réponse. Nouvel essai…
analysis-over = La partie est finie
analysis-effort = { $colour } joue · { $count } positions
analysis-to-move = À { $colour } de jouer
analysis-drawn = Nulle
analysis-has-won = { $colour } a gagné
analysis-proven-draw = Nulle prouvée
analysis-cannot-win = { $colour } ne peut pas finir premier
analysis-wins =
    { $moves ->
        [0] { $colour } gagne
       *[other] { $colour } gagne en { $moves }
    }
analysis-win =
    { $moves ->
        [0] Victoire
       *[other] Victoire en { $moves }
    }
analysis-loss =
    { $moves ->
        [0] Défaite
       *[other] Défaite en { $moves }
    }
analysis-draw = Nulle
analysis-figure-win = V
analysis-figure-loss = D
analysis-heat-map = Carte de chaleur
analysis-openings = Ouvertures
analysis-move = Coup
analysis-chance = Chances
analysis-tilt = Pente
analysis-next = Ensuite
analysis-game-over = Partie finie
analysis-edge-move = Coup de bord

analysis-no-moves = Jouez un coup sur le plateau, ou importez une partie.
analysis-delete-question = Supprimer { $move } et toute la suite ?
analysis-delete = Supprimer
analysis-editor-to-move = À { $colour } de jouer.
analysis-editor-over = La partie est finie.
analysis-editor-by-rules = Selon les règles
analysis-too-large = Cela dépasse la limite de { $limit } Mio.
analysis-choose-game = Choisissez une des { $count } parties
analysis-warning = Attention : { $warning }

analysis-your-move = À vous de jouer, avec { $colour }
analysis-looking-back = Retour en arrière
analysis-computer-thinks = L’ordinateur réfléchit…
analysis-you-win = Vous gagnez
analysis-you-lose = Vous perdez
analysis-you-draw = Partie nulle

analysis-nothing-to-review = Aucun coup pour un bilan. Jouez-en, ou importez une partie.
analysis-review-cut-off = Bilan interrompu : le moteur est occupé ou injoignable. Réessayez bientôt.
analysis-graph =
    { $turning ->
        [0] Les chances de victoire après chaque coup.
       *[other] Les chances de victoire après chaque coup. La partie bascule au coup { $turning }.
    }
analysis-inaccuracy = Imprécision
analysis-mistake = Erreur
analysis-blunder = Gaffe
analysis-turning-point = Tournant
analysis-mistakes-found =
    { $count ->
        [one] { $count } erreur. Choisissez-la pour comprendre.
       *[other] { $count } erreurs. Choisissez-en une pour comprendre.
    }
analysis-no-mistakes = Le bilan ne trouve aucune erreur.
analysis-lost-slowly =
    { $since ->
        [0] Aucun coup n’a coûté cher à lui seul. { $colour } gagnait dès le début.
       *[other] Aucun coup n’a coûté cher à lui seul. { $colour } gagnait dès le coup { $since }.
    }
analysis-better = Mieux : { $move }
analysis-played = Joué : { $move }
analysis-try-again = Réessayer d’ici
