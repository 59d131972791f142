fault-title = Sixfold a rencontré une erreur
fault-text = Votre partie est enregistrée jusqu’à votre dernier coup.
engine-stopped-title = Le moteur s’est arrêté
engine-stopped-text = Il a échoué plusieurs fois de suite. Votre partie est enregistrée ; reprenez-la pour réessayer.
report-form =
    Sixfold { $version }
    Ce qui n’a pas marché :

    Parties enregistrées :
copy-refused = Le presse-papiers a refusé le texte : rien n’a été copié
report-copied = Version et parties copiées. Collez-les dans votre signalement.
save-newer-title = Version plus récente
save-newer = Une version plus récente de Sixfold a enregistré des progrès ici.
save-newer-text = { save-newer } Celle-ci n’y touche pas : ce que vous faites maintenant risque de ne pas être gardé. Ouvrez la version récente pour continuer.
save-set-aside-title = Données mises de côté
save-set-aside-text = { $damage } Tout ce qui était lisible est gardé, et l’original est mis de côté, intact.
save-failed-title = Progrès non enregistrés
save-failed-text =
    Vous pouvez continuer, mais vos progrès seront perdus à la fermeture de Sixfold, sauf si vous exportez une sauvegarde depuis les Réglages.

    { $cause }
save-elsewhere-title = Ouverte ailleurs
save-elsewhere-text = Cette partie a changé dans une autre fenêtre ou un autre onglet. Elle est maintenant à jour ici, et vous pouvez continuer.
storage-full = Le stockage du navigateur pour cette page est plein.
storage-blocked = Le navigateur bloque le stockage pour cette page.
storage-folder = Le dossier { $path } est inutilisable : { $cause }.
damaged-library = La bibliothèque est endommagée.
damaged-settings = Les réglages sont endommagés.
damaged-play = Les résultats contre l’ordi sont endommagés.
damaged-course = Les progrès des leçons sont endommagés.
damaged-puzzles = Les progrès des problèmes sont endommagés.
damaged-analysis = Le plateau d’analyse est endommagé.
damaged-stack = Les progrès de Hex Stack sont endommagés.
damaged-shop = Les pièces et les achats sont endommagés.
damaged-game = Une partie de Hex est endommagée.
damaged-progress = Les progrès enregistrés sont endommagés.
backup-title = Sauvegarde
backup-about = Sixfold n’a pas de comptes : vos progrès ne sont que sur cet appareil. Un fichier de sauvegarde les contient tous, et sert dans le navigateur comme dans l’application de bureau.
backup-whose = C’est la sauvegarde du profil { $name }. Chaque autre profil a la sienne.
backup-export = Exporter une sauvegarde
backup-import = Importer une sauvegarde
backup-drop = Vous pouvez aussi déposer le fichier sur cette fenêtre.
backup-here = Sur cet appareil
backup-row = { $name } : { $value }
backup-replace-title = Tout remplacer ?
backup-replace-text = La sauvegarde du { $date } remplacera les parties, progrès et réglages d’ici.
backup-replace-whose = Elle ne remplace que le profil { $name }.
backup-column-now = Actuel
backup-column-file = Fichier
backup-columns = Actuellement, et dans la sauvegarde :
backup-row-compared = { $name } : { $now } actuellement, { $then } dans la sauvegarde
backup-replace = Remplacer
backup-imported = Sauvegarde importée
backup-hex-game = Partie de Hex
backup-lessons = Leçons entamées
backup-puzzles = Problèmes Hex
backup-library = Parties gardées
backup-journey = Niveaux Voyage
backup-stack-level = Niveau Stack
backup-best-run = Record Stack
backup-best-endless = Record sans fin
backup-dailies = Défis du jour
backup-coins = Pièces
backup-items = Achats
backup-saved = gardée
backup-none = néant
backup-refused-title = Importation impossible
backup-refused-text = { $cause } Rien n’a changé.
backup-too-large = Il dépasse { $megabytes } Mo, bien plus que toute sauvegarde.
backup-foreign = Ce n’est pas une sauvegarde de Sixfold.
backup-newer = Il vient d’une version plus récente de Sixfold.
backup-cut-short = Il est endommagé : il en manque la fin.
