stack-journey = Yolculuk
stack-journey-level = Yolculuk, seviye { $level }
stack-map = Harita
stack-play-level = { $level }. seviyeyi oyna
stack-locked = kilitli
stack-hard = zor
stack-meadow = Çayır
stack-harbor = Liman
stack-glacier = Buzul
stack-canyon = Kanyon
stack-skies = Gökyüzü
stack-volcano = Volkan
stack-rules-journey-text = Her seviyenin kendi tahtası ve hedefi vardır; hep aynı yığınlar gelir ve seviye araçsız da kazanılabilir. Parı aşmadan kazanmak üç, en çok dörtte bir aşarak kazanmak iki yıldız getirir. Yeni yığınlar gelene dek geri alabilirsin.
stack-rules-cells = Özel hücreler
stack-puzzles = Yığın bulmacaları
stack-puzzle = Bulmaca { $number }
stack-puzzles-pitch = Küçük tahtalar, tüm yığınlar göz önünde.
stack-puzzles-text = Tüm yığınlar görünür, dilediğince geri alabilirsin. En kısa çözüm üç yıldız getirir.
stack-puzzles-solved = { $solved }/{ $all } çözüldü
stack-shortest = { stack-placements } ile çözülebilir
stack-to-come = Sonra
stack-to-come-label = Sıradaki yığınlar: { $stacks }
stack-stars = { $stars } yıldız
stack-stars-of = { $most } üzerinden { $stars } yıldız
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } alınabilir
stack-placements = { $placements } hamle
stack-placements-of = { $played } / par { $par }
stack-placements-left = { $left } hamle kaldı
stack-goal-tiles = { stack-tiles } patlat.
stack-goal-color = { stack-layer } patlat.
stack-goal-crates = Tüm sandıkları kır.
stack-goal-ice = Tüm donmuş yığınları çöz.
stack-goal-empty = Tahtayı boşalt.
stack-goal-limit = { stack-placements } hakkın var.
stack-left-tiles = { stack-tiles } kaldı
stack-left-color = { stack-layer } kaldı
stack-left-crates = { $count } sandık kaldı
stack-left-ice = { $count } donmuş yığın kaldı
stack-left-stacks = Tahtada { $count } yığın
stack-still-to-do = { $progress }.
stack-to-retry = yeniden denenecek
stack-feature-lock = kilitli, { stack-tiles } gerekli
stack-feature-crate = { $hits ->
    [one] sandık
   *[other] çelik sandık
}
stack-feature-ice = { $hits ->
    [one] donmuş
   *[other] kalın buzlu
}
stack-feature-paint = { stack-color } boyalı
stack-feature-portal = { $twin } hücresine geçit
stack-feature-vent = baca, { $tiles } pulda patlar
stack-rule-lock = Kilidi açmak için üzerindeki sayı kadar pul patlat.
stack-rule-crate = { $hits ->
    [one] Sandık, yanındaki bir patlamayla kırılır.
   *[other] Çelik sandık, yanında { $hits } patlama ister.
}
stack-rule-ice = { $hits ->
    [one] Donmuş yığın, yanındaki bir patlamayla çözülür.
   *[other] Kalın buz, yanında { $hits } patlama ister.
}
stack-rule-paint = Boyalı hücreye yalnızca üstü o renk olan yığın konur.
stack-rule-portal = İkiz geçitlerdeki yığınlar komşu gibi birleşir.
stack-rule-vent = Bacada aynı renkten { $tiles } pul patlamaya yeter.
stack-worn-lock = { $cell } hücresindeki kilit açıldı.
stack-worn-crate = { $hits ->
    [one] { $cell } hücresindeki sandık kırıldı.
   *[other] { $cell } hücresindeki sandığın çeliği düştü.
}
stack-worn-ice = { $hits ->
    [one] { $cell } hücresindeki yığın çözüldü.
   *[other] { $cell } hücresindeki buz çatladı.
}
stack-coach-first = Yığını kırmızıların arasına sürükle, on olsun.
stack-coach-touch = Komşu aynı renkler birleşir, on olunca patlar.
stack-coach-layers = Önce üstteki renkler birleşir, sonra alttakiler.
stack-undo = Geri al
stack-undone = Geri alındı. { $tray }
stack-use-tool = Boş hücrelere uyan yığın yok. Bir araç kullan.
stack-refuse-frozen = Çekiç buzu kıramaz.
stack-refuse-dead-end = Buradan çözüm yok. Bir hamle geri al.
stack-refuse-no-undo = Bu modda geri alma yok.
stack-refuse-nothing-to-undo = Henüz geri alınacak bir şey yok.
stack-refuse-dealt = Son dağıtımdan öncesi geri alınamaz.
stack-keys-journey =
    1, 2, 3 seç · oklarla gez · Enter oyna
    U geri al · X çekiç · R Yenile · H ipucu
stack-keys-puzzle =
    1, 2, 3 seç · oklarla gez · Enter oyna
    U geri al · H ipucu
stack-world-complete = { $world } tamamlandı
stack-journey-complete = Yolculuk tamamlandı
stack-puzzle-solved = Bulmaca { $number } çözüldü
stack-won-in = { stack-stars }: { stack-placements }, par { $par }
stack-out-of-placements = Hamle kalmadı
stack-out-of-stacks = Yığın kalmadı
stack-next-puzzle = Sonraki
stack-done = Bitti
stack-review = İncele
stack-your-game = Oyunun
stack-par-game = Par
stack-move-before = Önceki hamle
stack-move-after = Sonraki hamle
stack-watch = İzle
stack-play-from-here = Buradan oyna
stack-searching = Hatanın yeri aranıyor…
stack-replay-step = { $step ->
    [0] { $steps } hamlenin ilkinden önce.
   *[other] { $step }. hamleden sonra (toplam { $steps }).
}
stack-turning-point = { $lost ->
    [true] Oyun { $step }. hamlede kaçtı. İşaretli yığın halkaya konursa hâlâ kazanılır.
   *[false] Par { $step }. hamlede kaçtı. İşaretli yığın halkaya konursa hâlâ tutar.
}
stack-replay-board = Tahta: { $stacks }
stack-marked-place = Yığın { $slot }, { $cell } hücresine.
stack-marked-hammer = Çekiç, { $cell } hücresine.
stack-marked-redeal = Yenile.
stack-calendar = Günlük bulmacalar
stack-earlier-month = Önceki ay
stack-later-month = Sonraki ay
stack-month = { $month ->
   *[1] Ocak { $year }
    [2] Şubat { $year }
    [3] Mart { $year }
    [4] Nisan { $year }
    [5] Mayıs { $year }
    [6] Haziran { $year }
    [7] Temmuz { $year }
    [8] Ağustos { $year }
    [9] Eylül { $year }
    [10] Ekim { $year }
    [11] Kasım { $year }
    [12] Aralık { $year }
}
stack-weekday = { $weekday ->
   *[0] Pzt
    [1] Sal
    [2] Çar
    [3] Per
    [4] Cum
    [5] Cmt
    [6] Paz
}
stack-day-scores = İlk deneme { $first }, en iyi { $best }, par { $par }
stack-day-missed = Hâlâ açık, ama seriye yalnızca bugünkü sayılır.
stack-streak = { $days } günlük seri
stack-current-streak = Seri
stack-longest-streak = En uzun seri
stack-days-played = Oynanan gün
stack-par-made = Tutan par
stack-par-first-try = İlk denemede par
stack-best-day = En iyi puan
stack-figure = { $name }: { $figure }
