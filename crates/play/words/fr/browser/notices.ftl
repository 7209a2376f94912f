notices-title = Notifications
notices-offer = Savoir quand c’est à vous de jouer, même page fermée ?
notices-not-now = Plus tard
notices-accept = Activer
notices-see-how = Voir comment
notices-will-hear = Vous saurez quand ce sera à vous de jouer.

notices-are-on = Les notifications sont activées.
notices-are-off = Les notifications sont désactivées.
notices-turn-on = Activer
notices-turn-off = Désactiver
notices-needs-https = Les navigateurs n’acceptent les notifications que d’un site en HTTPS.
notices-home-screen = Ajoutez ce site à votre écran d’accueil, et activez-y les notifications.
notices-unsupported = Ce navigateur ne gère pas les notifications.
notices-blocked = Les notifications sont bloquées. Autorisez-les pour ce site dans les paramètres du navigateur.
notices-not-allowed = Le navigateur n’a pas été autorisé à afficher des notifications.
notices-no-service = Ce navigateur ne peut pas joindre son service push.
notices-failed = Le navigateur n’a pas pu activer les notifications.
