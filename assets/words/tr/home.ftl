home-hex = Hex
home-hex-pitch = İki kenarını rakibinden önce birleştir.
home-stack-pitch = Aynı renkleri birleştir, onar onar patlat.
home-play = Oyna
home-my-level = Seviyemde oyna
home-choose = Oyun seç
home-continue = Devam et
home-new-game = Yeni oyun
home-first-game-label = İlk Hex oyununu oyna
home-choose-label = Hex oyna, oyun seç
home-play-label = Oyna: { $game }
home-continue-label = Devam et: { $game }
home-new-game-label = Yeni oyun: { $game }
home-games = Oyunların
home-game-label = Hex’e devam et, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] { $count } oyunun tümü
   *[other] { $count } oyunun tümü ({ $waiting } bekleyen)
}

reminder-title = İlerlemeni koru
reminder-text = Tarayıcı bu sayfanın kaydettiklerini silebilir. Safari, yedi gün girilmezse siler. Bir yedek al ya da Sixfold’u ana ekranına ekleyip yedeği orada içe aktar.
reminder-back-up = Yedekle
reminder-later = Şimdi değil
