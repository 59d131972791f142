node-start = Başlangıç
node-after = { $number }. hamleden sonra
node-setup = Dizilmiş konum
node-swap-sides = { $number }. Taraf takası
node-swap-pieces = { $number }. Taş takası
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } pas geçti
node-resign = { $number }. { color } terk etti
node-forfeit = { $number }. { color } hükmen yenildi
node-to-move = Sıra: { color }
node-certain = Kesin
node-won-connection = { $you ->
    [true] İki kenarı birleştirerek kazandın.
   *[false] { $name } iki kenarı birleştirerek kazandı.
}
node-won-resignation = { $you ->
    [true] Rakip terk edince kazandın.
   *[false] { $name }, rakibi terk edince kazandı.
}
node-won-forfeit = { $you ->
    [true] Hükmen kazandın.
   *[false] { $name } hükmen kazandı.
}

review = İnceleme
review-complete = İnceleme bitti.
review-graph = Kazanma şansı grafiğindeki hamle
review-toggle = { $stopped ->
    [true] İncelemeyi sürdür, %{ $percent } bitti
   *[false] İncelemeyi durdur, %{ $percent } bitti
}
review-toggle-sketching = { $stopped ->
    [true] İncelemeyi başlat
   *[false] İncelemeyi durdur, taslak çıkarılıyor
}
review-better-line = Daha iyisi
review-next-mistake = Sonraki hata
review-cell-in-line = daha iyi devamın { $number }. hamlesi
review-cell-shaded = gölgeli
review-invitation = Ana devamı incele
review-forced-win = { $you ->
    [true] Senin için kesin kazanç.
   *[false] { $name } için kesin kazanç.
}
review-chances = Kazanma şansı: { $red } %{ $red_percent }, { $blue } %{ $blue_percent }.
review-best-next = En iyi devam: { $step }.
review-slip = Kusur
review-mistake = Hata
review-blunder = Gaf
review-certain = kesin
review-stone-wins = { $you ->
    [true] { $cell } senin için kesin kazanır; bu hamle kaybeder.
   *[false] { $cell }, { $name } için kesin kazanır; bu hamle kaybeder.
}
review-stone-better = { $you ->
    [true] { $cell } senin için daha iyiydi: kazanma şansı %{ $left } yerine %{ $kept }.
   *[false] { $cell }, { $name } için daha iyiydi: kazanma şansı %{ $left } yerine %{ $kept }.
}
review-swap-better = { $you ->
    [true] Takas senin için daha iyiydi: kazanma şansı %{ $left } yerine %{ $kept }.
   *[false] Takas { $name } için daha iyiydi: kazanma şansı %{ $left } yerine %{ $kept }.
}
review-stone-would-win = { $you ->
    [true] { $cell } senin için kesin kazanır.
   *[false] { $cell }, { $name } için kesin kazanır.
}
review-resigned-early = { $you ->
    [true] Hâlâ %{ $kept } kazanma şansın vardı.
   *[false] { $name } için hâlâ %{ $kept } kazanma şansı vardı.
}
review-moments = Kilit anlar
review-show = Göster
review-show-move = Göster: { $headline }
review-lesson = Ders: { $title }
review-export = İncelemeyle birlikte
review-export-detail = İşaretler ve daha iyi devamlar SGF’ye eklenir
review-remark = { $played } yerine: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = %{ $percent } isabet
review-no-mistakes = hata yok
review-blunders = { $count } gaf
review-mistakes = { $count } hata
review-slips = { $count } kusur

reason-resigned = Kazanılmış bir oyun terk edildi.
reason-missed-swap = İlk taş takasa değecek kadar güçlüydü.
reason-weak-swap = İlk taş takasa değmeyecek kadar zayıftı.
reason-strong-opening = Bu kadar güçlü bir ilk taş hemen takas edilir.
reason-weak-opening = Bu kadar zayıf bir ilk taş avantajı rakibe verir.
reason-missed-win = Kazanç kaçtı: { $cell } iki kenarı birleştiriyor.
reason-left-open = { $to ->
    [top] { opponent } araya girdiği hâlde { $from } ile üst kenar arasındaki bağ açık bırakıldı.
    [bottom] { opponent } araya girdiği hâlde { $from } ile alt kenar arasındaki bağ açık bırakıldı.
    [left] { opponent } araya girdiği hâlde { $from } ile sol kenar arasındaki bağ açık bırakıldı.
    [right] { opponent } araya girdiği hâlde { $from } ile sağ kenar arasındaki bağ açık bırakıldı.
   *[cell] { opponent } araya girdiği hâlde { $from } ile { $to } arasındaki köprü açık bırakıldı.
}
reason-filled-in = { $to ->
    [top] { $from } ile üst kenar arasındaki bağ, zaten güvendeyken dolduruldu.
    [bottom] { $from } ile alt kenar arasındaki bağ, zaten güvendeyken dolduruldu.
    [left] { $from } ile sol kenar arasındaki bağ, zaten güvendeyken dolduruldu.
    [right] { $from } ile sağ kenar arasındaki bağ, zaten güvendeyken dolduruldu.
   *[cell] { $from } ile { $to } arasındaki köprü, zaten güvendeyken dolduruldu.
}
reason-played-inside = { $to ->
    [top] { color-genitive } { $from } ile üst kenar arasındaki bağına oynandı; bağ yine de kopmaz.
    [bottom] { color-genitive } { $from } ile alt kenar arasındaki bağına oynandı; bağ yine de kopmaz.
    [left] { color-genitive } { $from } ile sol kenar arasındaki bağına oynandı; bağ yine de kopmaz.
    [right] { color-genitive } { $from } ile sağ kenar arasındaki bağına oynandı; bağ yine de kopmaz.
   *[cell] { color-genitive } { $from } ile { $to } arasındaki köprüsüne oynandı; köprü yine de kopmaz.
}
reason-ignored-threat = { color-genitive } bağlanma tehdidi göz ardı edildi: gölgesiz her hücre kaybeder.
reason-key-cell = { $cell } hücresini artık { color } alabilir: orayı alan kazanır.
reason-dead-cell = Boşa hamle: { $cell } iki oyuncuya da yaramazdı.
reason-captured-cell = Boşa hamle: { $cell } zaten { color-genitive } sayılırdı.
reason-killable = { color }, { $cell } yanıtıyla bu taşı işe yaramaz kılabilir.
reason-missed-connection = Kazanç kaçtı: { $cell } hamlesinden sonra kesilemez bağlar iki kenarı birleştiriyor.
reason-missed-tie = { $to ->
    [top] Bağ kaçtı: { $cell }, { $from } taşını üst kenara bağlardı.
    [bottom] Bağ kaçtı: { $cell }, { $from } taşını alt kenara bağlardı.
    [left] Bağ kaçtı: { $cell }, { $from } taşını sol kenara bağlardı.
    [right] Bağ kaçtı: { $cell }, { $from } taşını sağ kenara bağlardı.
   *[cell] Bağ kaçtı: { $cell }, { $from } taşını { $to } taşına bağlardı.
}
reason-allowed-tie = { $to ->
    [top] { color } artık { $cell } oynayıp { $from } taşını üst kenara bağlayabilir.
    [bottom] { color } artık { $cell } oynayıp { $from } taşını alt kenara bağlayabilir.
    [left] { color } artık { $cell } oynayıp { $from } taşını sol kenara bağlayabilir.
    [right] { color } artık { $cell } oynayıp { $from } taşını sağ kenara bağlayabilir.
   *[cell] { color } artık { $cell } oynayıp { $from } taşını { $to } taşına bağlayabilir.
}
reason-too-close = { color-genitive } { $cell } taşının dibine oynandı; daha iyi hamle mesafeyi korur.
reason-short-step = { $from } taşından yalnızca bir adım gidildi; oysa { $to } hücresine güvenli bir köprü vardı.
reason-unanswered = Başka yere oynandı, { color-genitive } { $cell } hamlesi yanıtsız kaldı.
reason-on-the-rim = { $cell } kıyıda yalnız kalıyor; içeride daha güçlü bir hücre boş.
reason-refuted = { color } artık { $cell } ile başlayarak kesin kazanır.
reason-missed-block = { color-genitive } { $from } taşı ile { $edge ->
    [top] üst
    [bottom] alt
    [left] sol
   *[right] sağ
} kenar arasına blok koyma fırsatı kaçtı.
reason-loose-stone = Kendi taşlarına köprüsü yok; oysa { $from } taşından { $to } hücresine güvenli bir köprü vardı.
reason-allowed-bridge = { color } artık { $from } taşından { $to } hücresine köprü kurabilir; daha iyi hamle bunu önler.

retry-task = { $you ->
    [true] Kendin için daha iyi bir hamle bul.
   *[false] { $name } için daha iyi bir hamle bul.
}
retry-scale = Kazanma şansı: oyundaki { $step } ile %{ $played }, en çok %{ $best }.
retry-best = Kazanma şansı: en çok %{ $best }.
retry-tried = { color } { $step }
retry-weighing = Hamlen tartılıyor…
retry-good = İyi hamle
retry-found = İyi buldun: kazanma şansı %{ $percent }.
retry-missed = Bu değil: kazanma şansı %{ $percent }.
retry-another = Yine dene
retry-leave = İncelemeye dön

analysis = Analiz
analysis-door = Motorla keşfet
analysis-connections = Bağlantılar
analysis-more = Diğer
analysis-set-up = Diz
analysis-openings = Açılışlar
analysis-note = not
analysis-main-line = Ana devam { $step }
analysis-variation = Varyant { $step }
analysis-not-kept = Bu değişiklik kaydedilmedi
analysis-engine = Motor
analysis-pass = Pas
analysis-promote = Öne al
analysis-prune = Sil
analysis-prune-title = Buradan itibaren silinsin mi?
analysis-prune-text = Bu hamle, ardından gelen tüm devamlarla birlikte oyundan çıkar.
analysis-keep = Sakla ve incele
analysis-new = Yeni tahta
analysis-new-warning = Tahtadaki hamleler silinir.
analysis-new-start = Başla
analysis-size = Tahta boyutu
analysis-stones = Taşlar
analysis-erase = Sil
analysis-turn = Sıra
analysis-done = Tamam

desk-players = { $red } – { $blue }
desk-panel = Panel
desk-moves = Hamleler
desk-edit = Düzenle
desk-view = Görünüm
desk-keep = Sakla
desk-go-to = Git: { $headline }
desk-has-notes = notlu
desk-back-to-game = Ana devama dön
desk-undo = Geri al
desk-redo = Yinele
desk-promoted = Ana devam artık bu.
desk-pruned = { $headline } ve sonrası silindi. “Geri al” ile geri gelir.
desk-swap-sides = Taraf takası
desk-swap-pieces = Taş takası
desk-comment = Yorum
desk-comment-field = Bu hamleye yorum yaz
desk-mark = İşaretle
desk-turn = Döndür
desk-turned = { $degrees }° döndürüldü
desk-angle = Tahtanın açısı
desk-turn-guide = Masandaki tahtaya uydur. Hücrelerin adları değişmez.
desk-save-study = Çalışma aç
desk-puzzle = Bulmaca yap
desk-study-name = Çalışmanın adı
desk-study-guide = Çalışma, eklediğin her hamleyle büyüyen bir arşiv kopyasıdır.
desk-study-save = Kaydet
desk-study-saved = Arşive kaydedildi

details = Ayrıntılar
details-player = { color } oyuncu
details-event = Etkinlik
details-date = Tarih, örn. 2026-12-25
details-title = Başlık
details-winner = Kazanan
details-no-winner = Yok

mark-letter = Harf
mark-circle = Daire
mark-square = Kare
mark-triangle = Üçgen
mark-cross = Çarpı
mark-shade = Boya
mark-arrow = Ok
mark-clear = Temizle
mark-guide = { $arrow ->
    [true] Okun başlangıcını, sonra ucunu seç. Aynısını yinelersen silinir.
   *[false] İşaretlemek için bir hücre seç, silmek için yeniden seç.
}
mark-arrow-begun = Ok { $cell } hücresinden başlıyor. Ucunu seç.
mark-toggled = { $new ->
    [true] { $cell } işaretlendi.
   *[false] { $cell } hücresindeki işaret silindi.
}

outlook-stop = Durdur
outlook-heat = Isı haritası
outlook-solve = Çöz
outlook-off = Motor dinleniyor.
outlook-solving = Kanıt aranıyor. Açık bir tahtada bu, beklemek isteyeceğinden uzun sürebilir.
outlook-unsolved = Kanıt bulunamadı.
outlook-solved = Çözüldü.
outlook-proved = Kanıtlandı: { opponent } ne oynarsa oynasın { color } kazanır.
outlook-proved-move = Kanıtlandı: { color }, { $cell } ile kazanır.
outlook-carrier = { $cells ->
    [one] Kazanmak için gölgeli hücre yeter.
   *[other] Kazanmak için gölgeli { $cells } hücre yeter.
}
outlook-cell-in-proof = kanıt için gerekli
outlook-share = { color } %{ $percent }
outlook-winner = { color } kazanır
outlook-cell = aday { $rank }, yüzde { $percent }
outlook-percent = %{ $percent }
outlook-wins = kazanç
outlook-loses = kayıp
outlook-candidate = Aday { $cell }, { $chance } { $replies }
outlook-searched = { $count } konum tarandı
outlook-searching = Şimdilik { $count } konum

openings = Açılış haritası
openings-guide = Her sayı bir ilk taşın kazanma şansıdır. Takas kuralı varsa 50’ye yakın aç. Öneri için bir hücre seç.
openings-replies = Yanıtları göster
openings-cell = yüzde { $percent }
openings-value = { $cell } kimdeyse o, %{ $percent } olasılıkla kazanır.
openings-weak = Zayıf
openings-fair = Denk
openings-strong = Güçlü
openings-weak-advice = Takas kuralı varsa bırak.
openings-fair-advice = Dengeli bir açılış: takas kararı zor.
openings-strong-advice = Takas kuralı varsa takas et.
