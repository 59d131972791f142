play-new-game = Yeni oyun
play-guide = Nasıl oynanır
play-opponent = Rakip
play-swap-rule = Takas kuralı
play-my-level = { $board }, reyting { $rating }

setup-start = Oyunu başlat
setup-board = Tahta
setup-starter = Mini
setup-small = Küçük
setup-medium = Orta
setup-standard = Standart
setup-large = Büyük
setup-grand = Dev
setup-no-swap = Takassız
setup-custom = Özel
setup-custom-sizes = { $smallest }–{ $largest }
setup-size = Tahta boyutu
setup-swap-detail = İkinci oyuncu ilk taşı devralabilir.
setup-my-level = Seviyem
setup-my-level-new = Başta kolay, sonra senin kadar güçlü.
setup-my-level-detail = { $rating } reytingine denk bir oyun. İpucu, geri alma ve bağlantılar oyunu reytingsiz yapar.
setup-by-link = Linkle oyna
setup-by-link-detail = Her hamleden sonra birbirinize link gönderin.
setup-own-name = Adın
setup-help = Yardıma izin ver
setup-help-detail = İpucu, geri alma ve bağlantılar.
setup-done = Tamam
setup-two-players = İki oyuncu
setup-two-players-detail = Bu cihazda sırayla oynayın. Adı ilk yazılan başlar.
setup-easy = Çoğu kez dikkatsiz.
setup-normal = Mantıklı bağ kurar, yol keser.
setup-hard = Köprü kullanır, nadiren yanılır.
setup-expert = İlerisini okur, hatayı affetmez.
setup-master = Motorun tam gücü.
setup-seat = Sıran
setup-first = Birinci
setup-second = İkinci
setup-random = Rastgele

handicap = Avans
handicap-label = Avans, { $count }
handicap-stones = { $stones ->
    [0] Avans yok
   *[other] { $stones } taş
}
handicap-count = Taşlar
handicap-text = { color } fazladan taşlarla başlar ve ilk oynar. Takas yoktur, oyun reytinge sayılmaz.
handicap-for = Avansı alan
handicap-for-you = Sen
handicap-for-cpu = Bot

clock = Saat
clock-label = Saat, { $time }
clock-none = Süresiz
clock-blitz = Yıldırım
clock-rapid = Hızlı
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Saat türü
clock-minutes = Kişi başı dakika
clock-increment = Hamle başı ek saniye
clock-periods = Periyot
clock-period = Periyot başı saniye
clock-fischer-pace = { $minutes } dk + { $seconds } sn
clock-byo-yomi-pace = { $minutes } dk + { $periods }×{ $seconds } sn
clock-none-text = Dilediğin kadar düşün.
clock-fischer-text = Her hamle birkaç saniye ekler. Süresi biten kaybeder.
clock-byo-yomi-text = Ana süre bitince her hamle bir periyot içinde yapılmalıdır. Süreyi aşan bir periyot yitirir; sonuncuyu yitiren oyunu kaybeder.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Saat durdu
clock-low = { color-genitive } kalan süresi { $time }.

play-on-refused = Oyun sürdürülemiyor
play-on-start = Başla
play-on-friend = Arkadaş
play-on-two-players = Bu cihazda sırayla oynayın.
play-on-color = Rengin

swap-offer-title = Takas kuralına hazır mısın?
swap-offer-why = Hex’te ilk oynamak büyük avantajdır; bu yüzden çoğu oyunda bir kural daha vardır.
swap-offer-how = İlk taştan sonra öbür oyuncu takas edebilir: o taşı ve rengini devralır. Bu yüzden ancak dengeli sayılacak bir taşla, örneğin kenara yakın bir taşla aç.
swap-offer-no = Hayır, sağ ol
swap-offer-yes = Dene

game-title = Hex { $board }
game-against = { $board }, rakip: { $opponent }
game-between = { $board }, { $first } ve { $second }
game-for-two = { $board }, iki kişilik
game-at-move = { $game }, hamle { $number }
game-finished = { $game }, bitti
game-your-move = Sıra sende
game-their-move = Sıra: { $player }
game-waiting = { $player } bekleniyor
game-cpu = Bot { $rating }
game-friend = Arkadaş
game-wins = { $wins } galibiyet
game-first-player = Oyuncu 1
game-second-player = Oyuncu 2
game-thinking = düşünüyor
game-to-move = oynuyor
game-winner = kazanan
game-undo = Geri al
game-links = Bağlar
game-connections = Bağlantıları göster
game-more = Diğer
game-send-move = Hamleyi gönder
game-send-invitation = Daveti gönder
game-swap-hinted = Takas, ipucu
game-opening-goal = { $down ->
    [true] Üstü alta bağla. Takas kuralı açık.
   *[false] Solu sağa bağla. Takas kuralı açık.
}
game-goal = { $down ->
    [true] { color } üstü alta bağlar.
   *[false] { color } solu sağa bağlar.
}
game-first-goal = Rakip öbür ikisini bağlamadan önce, vurgulu iki kenarı taş zincirinle birleştir.
game-hint-advice = İpucu: { $cell } oyna.
game-hint-swap = İpucu: takas et.
game-taken-back = Hamle geri alındı.
game-swapped = { $swapper } takas etti. { $opener } artık { color }.
game-you-swapped = Takas ettin. { $opener } artık { color }.
game-swapped-yours = { $swapper } takas etti. Rengin artık { color }.
game-may-swap = { color } ile taş koy ya da takas edip { opponent } ol.
game-was-swapped = { $down ->
    [true] { $swapper } ilk taşı devraldı. { color } olarak üstü alta bağla.
   *[false] { $swapper } ilk taşı devraldı. { color } olarak solu sağa bağla.
}
game-menu = Bu oyun
game-connections-key = Çizgiler köprüleri ve kenar şablonlarını, noktalar merdivenleri gösterir. Bir tehdidi hâlâ durdurabilecek hücreler yalnızca altın renkli olanlardır. Yardım sayılır.
game-keys = Oklar ve Enter taş koyar. U geri alır, H ipucu verir, S takas eder, C bağlantıları gösterir, + ve − büyütüp küçültür.
game-rated = İpucu, geri alma, bağlantılar ya da koçu kullanmazsan bu oyun reytinge sayılır.
game-moves = Hamleler
game-move = Hamle { $number }, { $step }
game-share = Oyunu paylaş
game-share-refused = Bu oyun paylaşılamıyor
game-settings = Ayarlar
game-report = Sorun bildir
game-delete = Oyunu sil
game-delete-title = Bu oyun silinsin mi?
game-delete-text = { $rated ->
    [true] Oyun reytingli; silmek yenilgi sayılır.
   *[false] Hamleleri kaybolacak.
}
game-delete-action = Sil
game-resign = Terk et
game-resign-title = Terk edilsin mi?
game-resign-text = { color } oyunu terk eder. Kazanan: { $winner }.

coach = Koç
coach-detail = Kazancı kaçırmak üzereysen seni uyarır. Reytinge sayılmaz.
coach-title = Emin misin?
coach-warning = { $certain ->
    [true] Kesin kazancın var, ama { $cell } oynarsan { $reply } ile başlayan kesin kazanç { opponent } tarafına geçer.
   *[false] Çok öndesin, ama { $cell } hamlesi ve { $reply } yanıtından sonra { opponent } daha iyi durumda.
}
coach-anyway = Yine de oyna
coach-again = Tekrar düşün

result-you-win = Kazandın!
result-winner = { $winner } kazandı
result-joined = { $down ->
    [true] { color } üstü alta bağladı.
   *[false] { color } solu sağa bağladı.
}
result-resigned = { color } terk etti.
result-forfeited = { color } hükmen yenildi.
result-on-time = { color-genitive } süresi bitti.
result-rating = { $rose ->
    [true] Reyting { $rating } (+{ $by })
   *[false] Reyting { $rating } (−{ $by })
}
result-rating-level = Reyting { $rating }
result-aided = Reytingsiz: yardım alındı
result-unrated = Reytingsiz
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count } hamle
result-hints = { $count } ipucu
result-undos = { $count } geri alma
result-connections = bağlantılar açık
result-coached = koçla
result-review = İncele
result-new = Yeni
result-rematch = Rövanş
result-not-kept = Arşive kaydedilmedi
