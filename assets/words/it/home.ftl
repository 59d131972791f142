home-hex = Hex
home-hex-pitch = Unisci i tuoi due bordi prima dell’avversario.
home-stack-pitch = Unisci i colori uguali ed eliminali dieci alla volta.
home-play = Gioca
home-my-level = Al mio livello
home-choose = Scegli partita
home-continue = Continua
home-new-game = Nuova partita
home-first-game-label = Gioca la prima partita di Hex
home-choose-label = Gioca a Hex, scegli una partita
home-play-label = Gioca a { $game }
home-continue-label = Continua { $game }
home-new-game-label = Nuova partita di { $game }
home-games = Le tue partite
home-game-label = Continua Hex, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] Le { $count } partite
    [one] Le { $count } partite ({ $waiting } ti aspetta)
   *[other] Le { $count } partite ({ $waiting } ti aspettano)
}
reminder-title = Proteggi i progressi
reminder-text = Un browser può cancellare i dati di questa pagina. Safari lo fa dopo sette giorni senza visite. Esporta un backup, o aggiungi Sixfold alla schermata Home e importa lì il backup.
reminder-back-up = Fai backup
reminder-later = Non ora
