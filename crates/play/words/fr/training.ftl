training-explorer = Explorateur
training-variant = Jeu et plateau
training-take-back = Reprendre
training-start-again = Recommencer
training-analyse = Analyser
training-moves = Les coups possibles
training-how-to-read = Comment le lire
training-about-proofs = Choisissez un coup dans la liste ou sur le plateau. « Gagne en 14 » est prouvé : quoi que fasse l’autre camp, le gagnant a besoin d’au plus 14 de ses propres coups. « Gagne » seul est prouvé aussi, mais la longueur est inconnue.
training-about-chances = Un pourcentage n’est que l’estimation du moteur, pour celui qui joue le coup. Les coups identiques par rotation ou symétrie du plateau partagent une ligne.
training-about-games = La barre montre l’issue des parties publiques entre humains sur ce site, pour celui qui a joué le coup : gagnées, nulles et perdues. Elle couvre les 20 premiers coups de chaque partie, dans n’importe quel ordre.
training-about-centre = Lisez <a href="{ $walk }">comment le centre gagne</a> à Yavalath, puis essayez <a href="{ $drill }">l’entraînement</a>.

training-drill = Gagner depuis le centre
training-next-round = Manche suivante
training-about-drill = La première pierre de Blanc au centre gagne contre toute défense. Chaque manche résiste plus longtemps, et celle où vous vous trompez revient plus tard. <a href="{ $walk }">Comment le centre gagne</a> explique les idées.

training-mistakes = Apprendre de vos erreurs
training-next-mistake = Suivante
training-back-to-game = Retour à la partie
training-about-mistakes = Chaque position vient de la partie, juste avant une erreur. Tout coup que le bilan ne signalerait pas est accepté.
