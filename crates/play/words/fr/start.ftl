start-bad = Une partie ne peut pas commencer là : { $cause }.
start-over = Cette partie est finie : aucune table ne peut commencer là.
start-seat-out = Un joueur est éliminé dans cette position : aucune table ne peut commencer là.
start-rated = Une partie qui part d’une position donnée ne peut pas être classée.
start-help = La partie commence à cette position, et n’est pas classée.
start-openings = Partir d’ouvertures équilibrées
start-openings-help = Chaque paire joue deux fois la même ouverture, une fois à chaque place. À deux joueurs, non classé.
start-openings-terms = Les ouvertures équilibrées sont réservées aux parties non classées à deux joueurs.
