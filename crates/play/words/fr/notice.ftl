notice-turn = À vous de jouer contre { $opponents }
notice-time = Plus que { $time } pour jouer contre { $opponents }
notice-moves = { $moves } { $game }.
notice-moves-time = { $moves } { $game }, encore { $time }.
notice-played = { $name } a joué { $moves }.
notice-begun = La partie a commencé.
notice-again = Vous rejouez.
notice-challenge = { $name } vous défie
notice-rematch = { $name } propose une revanche
notice-round = { $event } : une ronde a commencé
notice-league = { $event } : vos { $games } parties ont commencé
notice-round-your-move = Vous affrontez { $opponents }, et c’est à vous de jouer. { $terms }
notice-round-their-move = Vous affrontez { $opponents }. { $terms }
notice-won = Vous avez gagné contre { $opponents }
notice-drew = Vous avez fait nulle contre { $opponents }
notice-lost = Vous avez perdu contre { $opponents }
notice-second = Vous finissez deuxième contre { $opponents }
notice-third = Vous finissez troisième contre { $opponents }
notice-declined = Votre défi a été refusé
notice-expired = Personne n’a rejoint votre table à temps
notice-called-off = Votre partie avec { $opponents } a été annulée
notice-you-resigned = Vous avez abandonné.
notice-resigned = { $name } a abandonné.
notice-you-ran-out = Vous avez dépassé votre temps.
notice-ran-out = { $name } a dépassé son temps.
notice-you-never-moved = Vous n’avez joué aucun coup.
notice-never-moved = { $name } n’a joué aucun coup.
notice-rating = Votre cote est de { $rating } ({ $change }).
notice-sentences = { $first } { $second }

notice-guest = Invité { $number }
notice-former-player = Ancien joueur
notice-computer = Ordinateur (niveau { $level })
notice-classic-computer = Ordinateur (classique)
notice-open-seat = une place libre

notice-rated = { $game }, partie classée, { $clock }.
notice-casual = { $game }, partie amicale, { $clock }.
notice-no-clock = sans pendule
notice-clock-minutes = { $count } min
notice-clock-increment = { $start } + { $seconds } s
notice-clock-days =
    { $count ->
        [one] { $count } jour par coup
       *[other] { $count } jours par coup
    }

notice-days = { $count } jours
notice-hours = { $count } heures
notice-minutes = { $count } minutes
notice-seconds = { $count } s

notice-mail-subject = { $title }, et { $more } de plus
notice-mail-more =
    Et { $more } de plus :
    { $link }
notice-mail-footer =
    Choisir vos notifications : { $settings }
    Arrêter ces messages : { $unsubscribe }
notice-confirm-subject = Confirmez votre adresse
notice-confirm-text =
    Ouvrez ce lien dans les 24 heures pour confirmer l’adresse du compte { $name } :

    { $link }

    Vous pourrez alors suivre vos parties par e-mail et réinitialiser un mot de passe oublié.
    Si vous n’avez rien demandé, ne faites rien : aucune notification ne sera envoyée.
notice-reset-subject = Choisissez un nouveau mot de passe
notice-reset-text =
    Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe pour { $name } :

    { $link }

    Si vous n’avez rien demandé, ne faites rien : votre mot de passe reste le même.
