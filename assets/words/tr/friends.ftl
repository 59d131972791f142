friends = Arkadaşla oyna
friends-door = Linkle, kendi temponda
friends-about = Hamleni yap ve linki herhangi bir sohbetten gönder. Arkadaşın açar, yanıtlar ve sana bir link yollar. Oyunun tamamı linktedir; ikinize de hesap gerekmez.
friends-start = Linkle oyun başlat
friends-got-link = Link mi geldi?
friends-link = Link
friends-paste = Yapıştır
friends-no-link = Bu, arkadaşla oynanan bir oyunun linki değil.
friends-no-link-copied = Panoda oyun linki yok. Önce arkadaşının mesajını kopyala.

send-title = { $news ->
    [invitation] Daveti gönder
    [result] Sonucu gönder
   *[move] Hamleni gönder
}
send-friends-name = Onun adı
send-share = Paylaş
send-copy = Linki kopyala
send-copied = Link kopyalandı. Arkadaşına gönder.
send-needs-pasting = Bu Sixfold kopyasının web adresi yok; arkadaşın linki kendi uygulamasına yapıştırır.
send-code = Linkin QR kodu
send-scan = Ya da arkadaşın bu kodu tarasın.
send-reply = Yanıt geldi mi?
send-message = { $news ->
    [invitation] Hex oynayalım mı? Sen başla.
    [result] Hex oyunumuz bitti.
   *[move] Hex oyunumuzda sıra sende.
}
send-message-paste = Bu mesajı Sixfold’da “{ friends }” bölümüne yapıştır.

link-invitation = { $friend } yeni bir oyun gönderdi
link-switched = Bu oyun { $name } profilinde
link-rematch = { $friend } rövanş istiyor
link-previous-ended = Son oyununuz bitti. Nasıl bittiğini arşivde görebilirsin.
link-refused = { $text } Hiçbir şey değişmedi.
link-unreadable = Bu link açılamıyor
link-cut-short = Linkin sonu eksik. Birkaç satıra bölündüyse mesajın tamamını kopyalayıp “{ friends }” bölümüne yapıştır.
link-damaged = Linkin bir kısmı eksik ya da yolda değişmiş. Mesajın tamamını kopyalayıp “{ friends }” bölümüne yapıştır ya da linki yeniden iste.
link-newer = Link, Sixfold’un daha yeni bir sürümünden geliyor.
link-own-title = Bu senin kendi linkin
link-own = Bunu arkadaşına gönder, onun yolladığı linki aç.
link-seen-title = Zaten gördün
link-seen = { $answered ->
    [true] Bu linkteki her şeyi gördün ve yanıtladın. Arkadaşın hâlâ bekliyorsa linkini yeniden gönder.
   *[false] Bu linkteki her şeyi gördün.
}
link-old-title = Eski bir link
link-old = Bu link oluşturulduktan sonra oyun ilerledi.
link-altered-title = Bu link uymuyor
link-altered = { $number }. hamlede senin oyunundan ayrılıyor; görülmüş bir hamle ise değişmez. Oyunu iki kişiye gönderdiysen ilk yanıtlayanla oynuyorsun.
link-ahead = İçinde burada yapmadığın bir hamlen var. Başka bir cihazda yaptıysan oradan devam et ya da buradaki oyunu silip linki yeniden aç.
link-other-game = Oyunlarından birinin numarasını taşıyor, ama tahtası, kuralı ya da rakibi farklı.
link-over-title = Bu oyun bitti
link-over = Bu link gelmeden önce oyun burada bitmişti. Arkadaşına sonucu gönder.
link-filed = Oyunu arşivinde bulabilirsin.
