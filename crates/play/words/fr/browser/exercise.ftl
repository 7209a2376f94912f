exercise-try = Essayez { $move }.
exercise-your-turn = À vous
exercise-go-on = Bien, continuez
exercise-not-quite = Pas tout à fait
exercise-well-done = Bravo
exercise-no-lesson = Aucune leçon
exercise-next = Suivant
exercise-skip = Passer
exercise-step = { $number }. { $title }
exercise-step-done = { $number }. { $title }, terminé

exercise-score = { $solved } sur { $attempts }
exercise-best-streak = record { $count }
exercise-about-streak = Chaque problème d’une série est plus dur que le précédent, et une seule erreur y met fin.
exercise-to-move = À { $colour } de jouer
exercise-find-win-yavalath =
    { $count ->
        [one] Gagnez en { $count } coup.
       *[other] Gagnez en { $count } coups au plus.
    }
exercise-find-win-yali =
    { $count ->
        [one] Gagnez en { $count } coup en avant.
       *[other] Gagnez en { $count } coups en avant au plus.
    }
exercise-find-defence = Trouvez le seul coup qui évite une défaite forcée.
exercise-tried = Vous avez déjà essayé celui-ci : il ne compte pas pour la cote.
exercise-first-try = Votre premier essai compte pour la cote ; un indice vaut un échec.
exercise-still-wins = Toujours gagnant
exercise-keep-going = Continuez.
exercise-not-that = Pas celui-là
exercise-no-win = Il ne gagne pas, ou pas assez vite. Essayez-en un autre.
exercise-loses = Il mène à une défaite forcée. Essayez-en un autre.
exercise-solved = Résolu
exercise-solution = Voilà la solution
exercise-no-defence = Il n’y avait pas de défense.
exercise-others-lose = Tout autre coup mène à une défaite forcée.
exercise-next-puzzle = Problème suivant
exercise-no-puzzle = Aucun problème
exercise-every-theme = Tous les thèmes

exercise-theme-forcing-trap = Piège forcé
exercise-theme-gap = Intervalle
exercise-theme-double-threat = Double menace
exercise-theme-triangle = Triangle
exercise-theme-quiet-move = Coup calme
exercise-theme-only-defence = Seule défense
exercise-theme-threat-run = Série de menaces
exercise-theme-counter-threat = Contre-menace
exercise-theme-no-safe-cell = Aucune case sûre
exercise-theme-three-players = Trois joueurs
exercise-theme-jump-chain = Chaîne de sauts
exercise-theme-keeping-the-turn = Garder la main
exercise-theme-sidestep = Coup latéral
exercise-theme-edge-move = Coup de bord
