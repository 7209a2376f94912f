table-turn-you = À vous de jouer
table-turn-named = À { $name } de jouer
table-again-you = Encore à vous
table-again-named = { $name } rejoue
table-thinking-computer = L’ordinateur réfléchit…
table-thinking-named = { $name } réfléchit…
table-away-you = Votre pendule est arrêtée jusqu’au { $date }.
table-away-other = En vacances jusqu’au { $date }.
table-wins-you = Vous gagnez !
table-wins-computer = L’ordinateur gagne
table-wins-named = { $name } gagne
table-won-as = { $name } gagne avec { $colour }
table-came-2 = Vous finissez 2e
table-came-3 = Vous finissez 3e
table-draw = Partie nulle
table-resigned-you = Vous avez abandonné.
table-resigned-computer = L’ordinateur a abandonné.
table-resigned-named = { $name } a abandonné.
table-timed-out-you = Vous avez dépassé votre temps.
table-timed-out-computer = L’ordinateur a dépassé son temps.
table-timed-out-named = { $name } a dépassé son temps.
table-resigned-out-you = Vous avez abandonné et quittez le jeu.
table-resigned-out-computer = L’ordinateur a abandonné et quitte le jeu.
table-resigned-out-named = { $name } a abandonné et quitte le jeu.
table-timed-out-out-you = Vous avez dépassé votre temps et quittez le jeu.
table-timed-out-out-computer = L’ordinateur a dépassé son temps et quitte le jeu.
table-timed-out-out-named = { $name } a dépassé son temps et quitte le jeu.
table-resigned-note = abandon
table-timed-out-note = temps écoulé
table-lost = La partie a été perdue.
table-end-agreement = D’un commun accord.
table-end-cancelled = La table a été fermée.
table-end-declined = Le défi a été refusé.
table-end-no-show = Un premier coup n’a jamais été joué : les cotes ne changent pas.
table-end-expired = Personne n’est venu à temps.
table-looking-back = Retour en arrière
table-waiting = En attente de joueurs
table-starts-when = La partie commence quand toutes les places sont prises.
table-aborted = Partie annulée
table-no-result = Sans résultat
table-looking-at = Coup { $move } sur { $moves }.
table-left-early-you = Vous avez abandonné avant que tous aient joué.
table-left-early-computer = L’ordinateur a abandonné avant que tous aient joué.
table-left-early-named = { $name } a abandonné avant que tous aient joué.
table-offer-draw-you = Vous proposez la nulle.
table-offer-draw-computer = L’ordinateur propose la nulle.
table-offer-draw-named = { $name } propose la nulle.
table-offer-takeback-you = Vous demandez à reprendre un coup.
table-offer-takeback-computer = L’ordinateur demande à reprendre un coup.
table-offer-takeback-named = { $name } demande à reprendre un coup.
table-state = État de la partie
table-rematch-open = Une revanche est proposée.
table-reconnecting = Reconnexion…
table-will-send = Votre coup sera envoyé.
table-cut-off = Connexion perdue.

table-next-game = Partie suivante
table-accept = Accepter
table-decline = Refuser
table-withdraw = Retirer
table-back = Retour au jeu
table-play-again = Rejouer
table-new-game = Nouvelle partie
table-join-rematch = Rejoindre
table-rematch = Revanche
table-rules = Règles

table-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
table-level = Niveau { $level }
table-is-on-holiday = en vacances
table-on-holiday = En vacances
table-presence-connected = en ligne
table-presence-away = hors ligne
table-out = Éliminé
table-invited = Attendu
table-classic = Classique
table-you = Vous
table-by-lot = Tirage au sort
table-computer = Ordinateur
table-bot = bot
table-players = Joueurs

table-actions = Actions
table-undo = Annuler
table-take-back = Reprendre
table-hint = Indice
table-try-moves = Essayer
table-offer-a-draw = Nulle ?
table-resign = Abandon
table-next-level = Niveau +1
table-review = Bilan
table-analyse = Analyser
table-record = Relevé

table-resign-game = Abandonner cette partie ?
table-resign-for = Abandonner pour { $colour } ?
table-hint-move = Indice : { $move }.

table-moves = Coups
table-first = Première position
table-previous = Coup précédent
table-next = Coup suivant
table-latest = Dernière position
table-no-moves = Aucun coup joué
table-move-out = élim.
table-move-label = { $ply } { $move }, { $colour }
table-confirm-moves = Confirmer les coups
table-turn-board = Tourner le plateau
table-play-move = Jouer { $move } ?
table-not-sent = Pas encore envoyé.
table-cancel = Annuler
table-confirm = Confirmer

table-chat = Chat
table-messages = Messages
table-message = Message
table-say = Dites quelque chose
table-send = Envoyer
table-no-messages = Aucun message
table-watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
table-said = { $name } : { $text }
table-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
table-report = Signaler ou bloquer

table-invitation = Invitation
table-link = Lien vers cette table
table-send-link = Envoyez ce lien à un ami
table-copy-link = Copier le lien
table-share = Partager
table-leave = Quitter
table-sign-in = Se connecter pour jouer
table-reserved = Les places sont réservées
table-take-seat = Prendre place
table-needs-account = Les parties classées demandent un compte.
table-join = Rejoindre la partie
table-join-as = Jouer { $colour }
table-waiting-for = On attend { $names }
table-challenges = { $name } vous défie
table-someone-challenges = Quelqu’un vous défie
table-invites = { $name } vous invite à jouer

table-scratch = Plateau d’essai
table-one-back = Reculer d’un coup
table-close-scratch = Fermer le plateau d’essai
table-moved-on = La partie a avancé.
table-would-end = La partie serait finie.
table-keep = Garder
table-play-keep = Jouer, garder
table-play = Jouer
table-try-for = Essayez un coup pour { $colour }.

table-line-play = Jouer { $own }
table-line-if = Si { $theirs }, alors { $own }
table-line-more = { $before } ; si { $theirs }, alors { $own }
table-plans = Coups conditionnels
table-plans-unchanged = La partie a avancé : vos coups conditionnels n’ont pas été modifiés.
table-plans-private = visibles de vous uniquement
table-remove-line = Retirer : { $line }
