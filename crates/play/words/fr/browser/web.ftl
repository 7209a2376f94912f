web-colour-white = Blanc
web-colour-black = Noir
web-colour-red = Rouge
web-colour-south = Sud
web-colour-north = Nord
web-colour-none = Vide

web-guest = Invité { $number }
web-computer-level = Ordinateur (niveau { $level })
web-computer-classic = Ordinateur (classique)
web-former-player = Ancien joueur

web-days-hours = { $days }j { $hours }h
web-hours = { $hours }h
web-hours-minutes = { $hours }h { $minutes }m
web-minutes = { $minutes } min

web-sentence = { $text }.
web-series = { $before }, { $item }

web-unreachable = Le serveur est injoignable.
web-failed = Le serveur a répondu { $status }.
web-cancel = Annuler
web-copied-link = Lien copié.
web-copy-selected-link = Copiez le lien sélectionné.
web-copied-token = Jeton copié.
web-copy-selected-token = Copiez le jeton sélectionné.
web-sign-in = Connexion
web-signed-out = Votre session a été fermée.
web-challenges =
    { $count ->
        [one] { $count } défi
       *[other] { $count } défis
    }
web-to-play = { $count } à jouer
web-loopback = Cette adresse ne marche que sur cet ordinateur. Pour d’autres appareils, lancez le site avec { $option } et ouvrez l’adresse affichée.
web-sign-in-again = Votre session a été fermée. Connectez-vous pour continuer.
web-move-dropped = Votre coup { $move } n’a pas été joué : la partie a avancé.

web-open-seat = Place libre
web-computer-number = Ordinateur { $seat }
web-player-number = Joueur { $seat }
web-in-seat = { $name } (place { $seat })
web-place-1 = 1er
web-place-2 = 2e
web-place-3 = 3e

web-no-clock = sans pendule
web-days-a-move =
    { $count ->
        [one] { $count } jour par coup
       *[other] { $count } jours par coup
    }
web-seconds = { $seconds } s
web-rated = Classée
web-given-start = depuis une position
web-casual = Amicale
