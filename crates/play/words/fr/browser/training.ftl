training-failed = Cela n’a pas marché
training-step-done = { $number }, terminé
training-keep-going = Continuez.
training-try-another = Essayez un autre coup.
training-round = Manche { $number } sur { $count }
training-win-within =
    { $count ->
        [one] Blanc gagne en { $count } coup. Trouvez-le.
       *[other] Blanc gagne en { $count } coups au plus. Trouvez comment.
    }
training-still-wins = Toujours gagnant
training-slip-loses = Ce coup perd
training-slip-draws = Cela ne fait que nulle
training-slip-unsettled = Victoire non prouvée
training-kept-win = { $move } garde la victoire. Jouez-le et continuez.
training-won = Gagné
training-comes-back = Cette manche reviendra, à gagner sans aide.
training-rounds-left =
    { $count ->
        [one] Il reste { $count } manche.
       *[other] Il reste { $count } manches.
    }
training-all-rounds = Vous avez battu toutes les défenses.
training-played = { $colour } a joué { $move }
training-find-better = Trouvez un meilleur coup.
training-free-move = Ce coup garde la main
training-not-that = Pas celui-là
training-better = C’est mieux
training-mistakes-left =
    { $count ->
        [one] Il reste { $count } erreur.
       *[other] Il reste { $count } erreurs.
    }
training-all-mended = Vous avez corrigé toutes les erreurs de cette partie.
training-no-mistakes = Ce lien n’indique aucune erreur. Faites d’abord le bilan d’une partie.

training-accuracies = Précision : { $seats }
training-seat-accuracy = { $colour } { $share }
training-own-mistakes = Apprendre de vos erreurs
training-their-mistakes = Corriger les erreurs de { $colour }

training-accuracy = Précision
training-mean =
    { $count ->
        [one] { $share } sur { $count } partie analysée
       *[other] { $share } en moyenne, sur { $count } parties analysées
    }
training-graph = Précision par partie, de { $first } dans la première à { $last } dans la dernière
training-habits = Les erreurs les plus fréquentes
training-lesson = Leçon
training-puzzles = Problèmes

training-kind-losing-line = Former la ligne perdante
training-kind-misses-win = Manquer une victoire immédiate
training-kind-misses-block = Manquer un blocage
training-kind-allows-trap = Permettre un piège forcé
training-kind-misses-trap = Manquer un piège forcé
training-kind-allows-double-threat = Permettre une double menace
training-kind-misses-double-threat = Manquer une double menace
training-kind-allows-threat-run = Permettre une série de menaces
training-kind-misses-threat-run = Manquer une série de menaces
training-kind-allows-forced-win = Permettre une victoire forcée
training-kind-misses-forced-win = Manquer une victoire forcée
training-kind-misjudges-swap = Mal juger la règle d’échange
training-kind-wastes-threat = Gaspiller une menace
training-kind-leaves-threat = Laisser une menace au troisième joueur
training-kind-costs-safe-cells = Perdre des cases sûres
training-kind-leaves-attacks = Laisser des attaques possibles
training-kind-builds-too-little = Trop peu construire
training-kind-wastes-edge-move = Gaspiller un coup de bord
training-kind-loses-turn = Perdre la main
training-kind-allows-jump-chain = Permettre une chaîne de sauts
training-kind-misses-sidestep = Manquer un coup latéral
training-kind-gains-less = Gagner trop peu de rangées
training-kind-gives-time = Laisser du temps à l’adversaire
training-kind-weaker-move = Un coup plus faible
