board-named = { $name }, { $colour },
board-played = { $who } a joué { $move }.
board-moved = { $who } a joué de { $from } à { $to }.
board-wins = { $who } gagne.
board-drawn = La partie est nulle.
board-is-out = { $who } quitte le jeu.
board-to-move = { $who } doit jouer.

board-name = Plateau de { $game }
board-type = Saisir un coup
board-no-move = Vous n’avez pas de coup à jouer maintenant.
board-outside = { $cell } n’est pas sur ce plateau.
board-empty = { $cell } est vide.
board-taken = { $cell } n’est pas libre.
board-illegal = Ce coup n’est pas permis ici ; { $move } l’est, par exemple.
board-type-example = Votre coup : { $move }

board-cell-last = dernier coup
board-cell-recent = coup récent
board-cell-losing = ferait perdre
board-cell-line = dans une ligne décisive

board-mark-losing = Marquer les cases perdantes
board-may-swap = Ou prenez Blanc.
board-swapped = Les couleurs ont été échangées.
board-must-block = Il faut empêcher le joueur suivant de gagner.

board-made-three-you = Vous avez aligné trois pierres.
board-made-three-computer = L’ordinateur a aligné trois pierres.
board-made-three-named = { $name } a aligné trois pierres.
board-made-three-out-you = Vous avez aligné trois pierres et quittez le jeu.
board-made-three-out-computer = L’ordinateur a aligné trois pierres et quitte le jeu.
board-made-three-out-named = { $name } a aligné trois pierres et quitte le jeu.
board-made-three-note = ligne de trois
board-made-four-you = Vous avez aligné quatre pierres.
board-made-four-computer = L’ordinateur a aligné quatre pierres.
board-made-four-named = { $name } a aligné quatre pierres.
board-made-four-out-you = Vous avez aligné quatre pierres et quittez le jeu.
board-made-four-out-computer = L’ordinateur a aligné quatre pierres et quitte le jeu.
board-made-four-out-named = { $name } a aligné quatre pierres et quitte le jeu.
board-made-four-note = ligne de quatre

board-cell-held = en main
board-cell-movable = peut bouger
board-cell-reachable = à portée
board-edge-due = Un coup de bord est à jouer
board-reaches = { $cell } peut atteindre { $targets }.
board-level = Le plateau est en équilibre
board-tilt-north = Le plateau penche de { $tilt } vers Nord
board-tilt-south = Le plateau penche de { $tilt } vers Sud

board-play-silver = Billes d’argent
board-edge-you = Coup de bord gagné
board-edge-colour = { $colour } : coup de bord
board-edge-how = Jouez une bille de la piste éclairée.
board-edge-earned = Un coup de bord a été gagné.
board-no-forward = Aucun coup en avant n’est possible.
board-sideways = Un coup latéral garde la main.
board-passed = L’autre camp a passé.
board-level-keeps = À l’équilibre, on garde la main.
board-leans-you = Le plateau penche vers vous.
board-leans-colour = Le plateau penche vers { $colour }.
