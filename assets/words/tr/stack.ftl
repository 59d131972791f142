stack = Hex Stack
stack-color = { $color ->
   *[red] kırmızı
    [blue] mavi
    [yellow] sarı
    [green] yeşil
    [purple] mor
    [orange] turuncu
    [cyan] turkuaz
    [pink] pembe
}
stack-layer = { $count } { stack-color }
stack-layer-on = { $upper }, altında { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, boş
stack-cell-rock = { $cell }, kaya
stack-slot = Yığın { $slot }, { $stack }
stack-slot-played = Yığın { $slot }, oynandı
stack-in-tray = { stack-slot }.
stack-surface = Tahta ve tepsi
stack-levels = Seviyeler
stack-level = Seviye { $level }
stack-endless = Sonsuz
stack-relaxed-endless = Rahat sonsuz
stack-daily = Günlük
stack-daily-of = { $date } bulmacası
stack-tiles = { $tiles } pul
stack-points = { $points } puan
stack-tiles-of = { $cleared }/{ stack-tiles }
stack-stacks-of = { $played }/{ $stacks } yığın
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Puan { $points }
stack-door = Günlük Hex Stack
stack-door-fresh = Bugünün 30 yığını
stack-door-played = En iyi { $best }, par { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Kayıtlı oyunun silinecek: { $standing }.
stack-best-run = En iyi: seviye { $level }, { stack-points }
stack-last-run = Son: seviye { $level }, { stack-points }
stack-best-endless = En iyi: { stack-points }
stack-today = Bugün: ilk { $first }, en iyi { $best }, par { $par }
stack-rules = Kurallar
stack-play = Oyna
stack-continue = Devam et
stack-result = Sonuç
stack-play-today = Bugünü oyna
stack-play-again = Yine oyna
stack-new-game = Yeni oyun
stack-replace = Baştan başlansın mı?
stack-levels-pitch = Klasik oyun: renkler ve kayalar artarken her kotayı doldur.
stack-endless-pitch = Tek uzun oyun. Araçlar her 100 pulda geri gelir.
stack-daily-pitch = Herkese aynı 30 yığın. Parı geç.
stack-storage = İlerleme yalnızca bu cihazda saklanır; site verileri ya da veri klasörü silinirse kaybolur. Ayarlar’dan yedek alabilirsin.
stack-goal-level = Kazanmak için { stack-tiles } patlat.
stack-goal-endless = Her { stack-tiles } sonrası araçlar geri gelir.
stack-goal-daily = { $stacks } yığınla en yüksek puanı topla.
stack-par = Par { stack-points }. Bugün araç yok.
stack-new-color = Araçlar geri geldi, oyuna { stack-color } katıldı.
stack-restocked = Araçlar ve ipuçları geri geldi.
stack-tiles-cleared = { stack-tiles } patladı: { stack-points }.
stack-refuse-ended = Oyun bitti.
stack-refuse-played = O yığın oynandı.
stack-refuse-taken = Boş bir hücre seç.
stack-refuse-no-stack = Tahtadan bir yığın seç.
stack-refuse-no-hammer = Çekiç kalmadı.
stack-refuse-no-redeal = Yenileme hakkı kalmadı.
stack-refuse-no-hints = İpucu kalmadı.
stack-use-hammer = Tahta dolu. Çekici kullan.
stack-choose-target = Kırılacak yığını seç.
stack-nothing-to-smash = Henüz kırılacak bir şey yok.
stack-pick-first = Önce tepsiden bir yığın seç.
stack-space-short = Yer azaldı: birleşme ara.
stack-shown-hammer = İpucu: halkalı yığını kır.
stack-shown-redeal = İpucu: her hamle tahtayı dolduruyor, önce Yenile.
stack-shown-place = İpucu: işaretli yığını halkaya koy.
stack-coach-drag = Bir yığını tahtaya sürükle ya da önce ona, sonra hücreye dokun.
stack-coach-no-match = Henüz eşleşme yok, herhangi bir yığını oyna. Tepsi boşalınca üç tane daha gelir.
stack-coach-merge = Yığını aynı rengin yanına koy, birleşsinler.
stack-coach-gather = Patlatmak için aynı renkten 10 pul topla.
stack-coach-clear = Aynı renkten 10 pul patlar. Çubuk dolana dek patlat.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, seçildi.
stack-put-down = { $name }, bırakıldı.
stack-cancelled = İptal edildi
stack-aim-gathers = { $cell }, { $on } hücresinde { stack-layer } toplar
stack-aim-clears = { $cell }, { $on } hücresinde { stack-layer } patlatır
stack-placed = { $cell } hücresine kondu: { $stack }.
stack-merged = { stack-layer }, { $from } hücresinden { $to } hücresine geçti.
stack-cleared = { stack-layer } patladı: { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Yeni yığınlar. { $tray }
stack-redealt = Yenilendi. { $tray }
stack-smashed = { $cell } hücresinde kırıldı: { $stack }.
stack-hint-place = İpucu: { $slot }. yığını { $cell } hücresine koy.
stack-hint-hammer = İpucu: çekici { $cell } hücresinde kullan.
stack-hint-redeal = İpucu: önce Yenile’yi kullan.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = { $count } patlar!
stack-cheer = { $clears ->
    [2] İkili!
    [3] Üçlü!
    [4] Harika!
   *[other] Efsane!
}
stack-tag-points = +{ $points }
stack-tag-chain = Zincir ×{ $clears }  +{ $points }
stack-hammer = Çekiç
stack-redeal = Yenile
stack-hint = İpucu
stack-tool-left = { $tool }, { $left } kaldı
stack-keys =
    1, 2, 3 seç · oklarla gez · Enter oyna
    X çekiç · R Yenile · H ipucu
stack-mute = Sesi kapat
stack-unmute = Sesi aç
stack-menu = Menü
stack-result-copied = Sonuç kopyalandı
stack-paused = Duraklatıldı
stack-resume = Devam et
stack-restart-level = Seviyeyi baştan al
stack-restart-new = Yeni yığınlarla başla
stack-report = Sorun bildir
stack-reduce-motion = Hareketi azalt
stack-reduce-motion-detail = Hamleler animasyonsuz uygulanır
stack-restart-puzzle = Bulmacayı baştan al
stack-restart-question = Yeniden başlansın mı?
stack-restart-text = Bu denemenin pulları ve puanları silinecek.
stack-first-try = Şu ana dek topladığın { stack-points }, bu bulmacadaki ilk denemen sayılacak.
stack-restart = Baştan al
stack-level-complete = Seviye { $level } bitti
stack-medal = SEVİYE
stack-level-bonus = +{ $points } seviye bonusu
stack-next = Sırada: { stack-tiles }
stack-next-color = Sırada: { stack-tiles } ve { stack-color } renk
stack-next-rock = Sırada: { stack-tiles } ve yeni bir kaya
stack-next-color-rock = Sırada: { stack-tiles }, { stack-color } renk ve yeni bir kaya
stack-no-room = Yer kalmadı
stack-level-lost = Seviye { $level }, { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par }: { $verdict }, { $best }
stack-best = rekor { $points }
stack-new-best = yeni rekor
stack-above-par = parın { $points } üstünde
stack-below-par = parın { $points } altında
stack-at-par = tam par
stack-share = Sixfold Hex Stack { $date }: { stack-points }, süre { $time }, { $verdict }
stack-share-replay = { stack-share } (ilk deneme { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (ilk deneme { $first })
stack-next-level = Sonraki seviye
stack-retry = Yine dene
stack-new-stacks = Yeni yığınlar
stack-copy-result = Sonucu kopyala
stack-rules-play = Yığın oyna
stack-rules-play-text = Üç yığından birini boş bir hücreye sürükle ya da önce ona, sonra hücreye dokun. Hepsi oynanınca üç tane daha gelir. Kayalara yığın konmaz.
stack-rules-merge = Birleştir
stack-rules-merge-text = Yığındaki sayı, üst katmanda kaç pul olduğunu gösterir. Üstü aynı renk olan komşular bu katmanları en büyüğünde toplar. Eşitlikte yeni oynanan ya da üstü yeni açılan yığın toplar; o yoksa üstten saat yönünde ilk komşu. Alttan çıkan renkler de birleşir.
stack-rules-clear = Patlat
stack-rules-clear-text = Aynı renkten on ya da daha çok pul patlar; her biri 10 puandır. Bir hamledeki ikinci patlama 50, üçüncüsü 100 puan ekler ve böyle sürer. Tahta dolduğunda çekicin yoksa oyun biter.
stack-rules-tools = Araçlar
stack-rules-tools-text = Çekiç bir yığını yok eder, puan getirmez. Yenile, tepside kalan yığınları değiştirir. İpucu iki hamle ileriye bakar; aynısını yeniden istemek bedavadır. Klasik modlarda geri alma yoktur.
stack-rules-advice = Tüyolar
stack-rules-advice-text = Yer azalınca birleştiren hamleleri yeğle. Çekici tahta dolana dek sakla, sonra en karışık yığında kullan.
stack-rules-levels = Seviyeler
stack-rules-levels-text = Kota kadar pul patlat, seviyenin 100 katı puan kazan. Her seviyede bir çekiç, bir Yenile ve üç ipucu verilir; seviye onlarsız da kazanılabilir. Kaybedilen seviye yeniden denenebilir.
stack-rules-modes = Sonsuz ve günlük
stack-rules-modes-text = Sonsuz oyunda ilerledikçe renkler artar; araçlar ve ipuçları her 100 pulda geri gelir. Günlük bulmaca herkese aynı 30 yığını verir, araç vermez; par, ipucunun topladığı puandır.
stack-rules-keys = Tuşlar
stack-rules-keys-text = 1, 2 ve 3 yığın seçer. Oklar imleci taşır, Enter ya da Boşluk oynar. H ipucu, X çekiç, R Yenile, U Geri al tuşudur. Esc iptal eder.
stack-rules-time = Süre ve kayıt
stack-rules-time-text = Sayaç sınır koymaz ve sen yokken durur.
stack-how-to-play = Hex Stack nasıl oynanır
stack-show = Göster
stack-examples = Örnekler
stack-example = Örnek
stack-step = Adım
stack-next-step = Sonraki adım
stack-example-merge = Birleş
stack-example-merge-moral = Aynı renk üst katmanlar en büyüğünde toplanır.
stack-example-tie = Eşit
stack-example-tie-moral = Eşitlikte yeni oynanan yığın toplar; o değilse üstten saat yönünde ilk yığın.
stack-example-clear = Patlat
stack-example-clear-moral = Yedi kırmızıyla üç kırmızı on eder ve patlar. Sonra altlarındaki maviler birleşir.
stack-example-chain = Zincir
stack-example-chain-moral = Aynı hamledeki her yeni patlama, öncekinden 50 puan fazla getirir.
stack-example-smash = Kır
stack-example-smash-moral = Tahta doluysa yer açmak için en karışık yığını kır.
stack-example-board = Şu yığınların olduğu küçük bir tahta: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = Merkez boş.
stack-example-full = Tahta dolu.
stack-example-hammered = Çekiç bir hücre açar. O pullar puan getirmez.
stack-example-play = Merkeze koy: { $stack }.
stack-example-gathers = { $color ->
   *[red] Kırmızı
    [blue] Mavi
    [yellow] Sarı
    [green] Yeşil
    [purple] Mor
    [orange] Turuncu
    [cyan] Turkuaz
    [pink] Pembe
} toplanır: { $before } + { $count }, { $total } eder.
stack-example-clears = { $bonus ->
    [0] { stack-layer } patlar: { stack-points }.
   *[other] { stack-layer } patlar: { stack-points }, zincir için de { $bonus }.
}
