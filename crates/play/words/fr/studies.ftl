studies-title = Études
studies-new = Nouvelle étude
studies-create = Créer l’étude
studies-own = Vos études
studies-public = Études publiques
studies-none-own = Une étude garde vos analyses : des chapitres de coups, avec variantes, commentaires et flèches.
studies-none-public = Personne n’a encore publié d’étude.
studies-older = Études plus anciennes
studies-chapters =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }

studies-name = Nom
studies-variant = Jeu
studies-from-record = Partir d’un relevé
studies-record = Un relevé ; chacune de ses parties devient un chapitre
studies-visibility = Qui peut la voir
studies-visibility-private = Privée
studies-visibility-private-help = Vous et vos coauteurs.
studies-visibility-link = Par lien
studies-visibility-link-help = Quiconque a le lien.
studies-visibility-public = Publique
studies-visibility-public-help = Listée pour tous.
studies-share = Partager
studies-settings = Paramètres
studies-save = Enregistrer
studies-add = Ajouter
studies-link = Lien vers l’étude
studies-copy = Copier
studies-editors = Coauteurs
studies-add-editor = Ajouter un coauteur, par son nom
studies-download = Télécharger les chapitres
studies-remove = Supprimer l’étude
studies-chapter = Chapitre
studies-add-chapter = Nouveau chapitre
studies-edit-chapter = Modifier le chapitre
studies-place = Rang parmi les chapitres
studies-remove-chapter = Supprimer le chapitre

studies-unknown = Cette étude n’existe pas, ou elle est privée.
studies-bad-name = Un nom compte de 1 à { $limit } caractères.
studies-no-game = Le relevé ne contient aucune partie.
studies-too-many-chapters = Une étude contient au plus { $limit } chapitres.
studies-too-many-moves = Un chapitre contient au plus { $limit } coups, variantes comprises.
studies-too-large = Une étude fait au plus { $limit } Mio. Commencez-en une autre.
studies-long-comment = Un commentaire fait au plus { $limit } octets.
studies-too-many-shapes = Une position contient au plus { $limit } flèches et cercles.
studies-bad-shape = Une forme s’écrit G, R, B ou Y, puis une ou deux cases, comme Ge5e3.
studies-bad-mark = Un symbole suit un coup, et compte au plus deux signes parmi ! et ?.
studies-no-move = Indiquez le coup à supprimer.
studies-no-chapter = Ce chapitre n’est pas dans l’étude. Quelqu’un l’a peut-être supprimé.
studies-last-chapter = Une étude doit avoir au moins un chapitre.
studies-overtaken = Quelqu’un vient d’y faire un ajout : rien n’a été supprimé. Regardez d’abord à nouveau.
studies-owner-only = Seul le propriétaire de l’étude peut le faire.
studies-editors-only = Seuls le propriétaire et les coauteurs peuvent modifier l’étude.
studies-too-many = Vous avez { $limit } études. Supprimez-en d’abord une.
studies-too-many-for-guest = Un invité garde au plus { $limit } études. Inscrivez-vous, ou supprimez-en une.
studies-too-many-editors = Une étude a au plus { $limit } coauteurs.
studies-no-account = Aucun compte ne porte ce nom.
studies-own-editor = Le propriétaire peut déjà modifier l’étude.
studies-blocked = Ce joueur n’accepte pas vos invitations.
