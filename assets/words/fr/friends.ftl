friends = Jouer entre amis
friends-door = Par lien, à votre rythme
friends-about = Jouez un coup et envoyez le lien par message. Votre ami l’ouvre, répond et vous renvoie un lien. Le lien contient toute la partie : personne n’a besoin de compte.
friends-start = Lancer une partie par lien
friends-got-link = Vous avez un lien ?
friends-link = Lien
friends-paste = Coller
friends-no-link = Ce n’est pas le lien d’une partie entre amis.
friends-no-link-copied = Le presse-papiers ne contient aucun lien de partie. Copiez d’abord le message de votre ami.
send-title = { $news ->
    [invitation] Envoyer l’invitation
    [result] Envoyer le résultat
   *[move] Envoyer votre coup
}
send-friends-name = Son nom
send-share = Partager
send-copy = Copier le lien
send-copied = Lien copié. Envoyez-le à votre ami.
send-needs-pasting = Cette copie de Sixfold n’a pas d’adresse web : votre ami collera le lien dans la sienne.
send-code = Le lien en code QR
send-scan = Ou faites scanner ce code à votre ami.
send-reply = Réponse reçue ?
send-message = { $news ->
    [invitation] Une partie de Hex ? À vous de commencer.
    [result] Notre partie de Hex est finie.
   *[move] À vous de jouer dans notre partie de Hex.
}
send-message-paste = Collez ce message dans Sixfold, sous « { friends } ».
link-invitation = { $friend } propose une partie
link-switched = Cette partie est dans le profil { $name }
link-rematch = { $friend } propose une revanche
link-previous-ended = Votre dernière partie ensemble est finie. Son dénouement est dans la bibliothèque.
link-refused = { $text } Rien n’a changé.
link-unreadable = Impossible d’ouvrir ce lien
link-cut-short = Il manque la fin du lien. S’il est coupé sur plusieurs lignes, copiez tout le message et collez-le sous « { friends } ».
link-damaged = Une partie du lien manque ou a été modifiée en route. Copiez tout le message et collez-le sous « { friends } », ou redemandez le lien.
link-newer = Le lien vient d’une version plus récente de Sixfold.
link-own-title = C’est votre propre lien
link-own = Envoyez-le à votre ami, puis ouvrez celui qu’il vous renverra.
link-seen-title = Déjà vu
link-seen = { $answered ->
    [true] Vous avez vu tout le contenu de ce lien, et y avez répondu. Si votre ami attend toujours, renvoyez-lui votre lien.
   *[false] Vous avez vu tout le contenu de ce lien.
}
link-old-title = Un ancien lien
link-old = La partie a avancé depuis la création de ce lien.
link-altered-title = Ce lien ne concorde pas
link-altered = Il diffère de votre partie au coup { $number }, et un coup déjà vu reste acquis. Si vous avez envoyé la partie à deux personnes, c’est la première à répondre qui la joue.
link-ahead = Il contient un de vos coups qui n’a pas été joué ici. Si vous l’avez joué sur un autre appareil, continuez là-bas, ou supprimez la partie ici et rouvrez le lien.
link-other-game = Il porte le numéro d’une de vos parties, mais le plateau, la règle ou l’adversaire diffère.
link-over-title = Cette partie est finie
link-over = La partie s’est terminée ici avant l’arrivée de ce lien. Envoyez le résultat à votre ami.
link-filed = La partie est dans votre bibliothèque.
