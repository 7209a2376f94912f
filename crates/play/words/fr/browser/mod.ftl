mod-shown-once = Il n’est affiché qu’une fois.
mod-pass-on = Transmettez ce lien
mod-copy-link = Copier le lien
mod-reason = Motif, pour le journal
mod-confirm = Confirmer
mod-invite = Créer une invitation
mod-people = Personnes
mod-new-name = Nouveau nom
mod-days = Jours
mod-refund = Triche : rendre leurs points aux adversaires
mod-rename = Renommer
mod-mute = Sourdine
mod-unmute = Rendre la parole
mod-password = Lien de mot de passe
mod-reopen = Rouvrir
mod-close = Fermer
mod-rename-named = Renommer { $name }
mod-mute-named = Mettre { $name } en sourdine
mod-unmute-named = Rendre la parole à { $name }
mod-close-named = Fermer le compte { $name }
mod-password-named = Créer un lien de mot de passe pour { $name }
mod-reopen-named = Rouvrir le compte { $name }
mod-remove-named = Supprimer « { $name } »
mod-remove-study = Supprimer l’étude
mod-remove-tournament = Supprimer le tournoi
mod-nothing = Il n’y a rien ici.

mod-agreement = Coups non forcés identiques à ceux du moteur : { $matched } sur { $moves } (dernières parties classées : { $games }). C’est un indice, pas un verdict : c’est fréquent chez les bons joueurs et dans les parties courtes.
mod-since = Membre depuis le { $when }
mod-muted = En sourdine jusqu’au { $when }
mod-remove-message = Supprimer le message écrit par { $name }
mod-moderator = Modérateur
mod-bot = Bot
mod-closed = Fermé
mod-compare = Comparer au moteur
mod-comparing = Comparaison…
mod-no-moves = Aucun coup de partie classée à comparer.
mod-open-game = Ouvrir la partie
mod-no-chat = Personne n’a rien dit.
mod-settle = Clore
mod-settle-report = Clore le signalement

mod-host = Le responsable du site
mod-log-rename = { $who } a renommé { $target } en { $detail }.
mod-log-mute =
    { $count ->
        [one] { $who } a mis { $target } en sourdine pour { $count } jour.
       *[other] { $who } a mis { $target } en sourdine pour { $count } jours.
    }
mod-log-unmute = { $who } a rendu la parole à { $target }.
mod-log-close = { $who } a fermé le compte { $target }.
mod-log-refund =
    { $count ->
        [one] { $who } a fermé le compte { $target } et compensé { $count } défaite.
       *[other] { $who } a fermé le compte { $target } et compensé { $count } défaites.
    }
mod-log-reopen = { $who } a rouvert le compte { $target }.
mod-log-reset-password = { $who } a permis à { $target } de changer de mot de passe.
mod-log-remove-message = { $who } a supprimé un message écrit par { $target } : « { $detail } »
mod-log-remove-study = { $who } a supprimé l’étude « { $target } ».
mod-log-remove-tournament = { $who } a supprimé le tournoi « { $target } ».
mod-log-settle-report = { $who } a clos un signalement visant { $target }.
mod-log-invite = { $who } a créé une invitation pour { $count }.
mod-log-promote = { $who } a donné le rôle de modérateur à { $target }.
mod-log-demote = { $who } a retiré le rôle de modérateur à { $target }.
