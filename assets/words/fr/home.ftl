home-hex = Hex
home-hex-pitch = Reliez vos deux bords avant votre adversaire.
home-stack-pitch = Fusionnez les couleurs et éliminez-les par dix.
home-play = Jouer
home-my-level = À mon niveau
home-choose = Choisir une partie
home-continue = Continuer
home-new-game = Nouvelle partie
home-first-game-label = Jouer une première partie de Hex
home-choose-label = Jouer à Hex, choisir une partie
home-play-label = Jouer à { $game }
home-continue-label = Continuer { $game }
home-new-game-label = Nouvelle partie de { $game }
home-games = Vos parties
home-game-label = Continuer Hex, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] Les { $count } parties
    [one] Les { $count } parties ({ $waiting } vous attend)
   *[other] Les { $count } parties ({ $waiting } vous attendent)
}
reminder-title = Protégez vos progrès
reminder-text = Un navigateur peut effacer les données de cette page. Safari le fait après sept jours sans visite. Exportez une sauvegarde, ou ajoutez Sixfold à l’écran d’accueil et importez-y la sauvegarde.
reminder-back-up = Sauvegarder
reminder-later = Plus tard
