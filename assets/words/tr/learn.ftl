learn = Hex öğren
learn-door = { $done ->
    [0] Kurallar, dersler, tarihçe
   *[other] { $done }/{ $total } ders bitti
}
learn-progress = Dersler: { $done }/{ $total } bitti
learn-lesson = { $number }. { $title }
learn-under-way = { $done }/{ $total } alıştırma bitti
learn-continue = { $begun ->
    [0] Kursa başla
   *[other] Kursa devam et
}
learn-practise = Bulmacalarla çalış

badge-done = bitti
badge-star = kusursuz çözüldü
badge-missed = çözülemedi

learn-further = Daha fazlası

guide = Nasıl oynanır
guide-detail = Bir dakikada kurallar
guide-edges = Herkese iki kenar
guide-edges-text = { red-genitive } kenarları üstte ve altta, { blue-genitive } kenarları solda ve sağdadır. Köşeler ikisine de aittir. { red } başlar; sırayla herhangi bir boş hücreye birer taş koyarsınız. Taşlar hiç yer değiştirmez, kimse pas geçemez.
guide-edges-caption = Her renkten birer taş bulunan bir tahta.
guide-neighbours = Altı komşu
guide-neighbours-text = Bir hücre, çevresindeki altı hücreye değer. Birbirine değen aynı renk taşlar bir zincir oluşturur.
guide-neighbours-caption = Altı komşusu işaretlenmiş bir taş.
guide-winning = Kenarlarını birleştir, kazan
guide-winning-text = Bir kenarından öbürüne ulaşan ilk zincir hemen kazanır. Zincir dilediği kadar kıvrılabilir.
guide-winning-caption = { red-genitive } zinciri üst kenardan alt kenara kıvrılarak iniyor.
guide-draws = Beraberlik yoktur
guide-draws-text = { red-genitive } yolunu ancak bir yandan öbür yana uzanan bir duvar kesebilir; o duvar da { blue-genitive } galibiyetidir. Yani dolu bir tahtada her zaman tek bir kazanan olur ve iyi bir engel aynı zamanda saldırıdır.
guide-draws-caption = { blue-genitive } duvarının { red-genitive } yolunu kestiği dolu bir tahta.
guide-swap = Takas kuralı
guide-swap-text = İlk oynamak büyük avantajdır. Bu yüzden ikinci oyuncu, yalnızca ilk taşa yanıt olarak takas edebilir: taş yerinde kalır, oyuncular renk değiştirir ve açılışı yapan oyuncu sıradaki hamleyi { blue } olarak oynar. İşaretli hücreler takasa değecek kadar güçlüdür; sen de ne açıkça güçlü ne açıkça zayıf bir taşla aç.
guide-swap-caption = Takasa değer ilk taşlar merkezin ve kısa köşegenin çevresindedir.

about = Hex hakkında
about-detail = Öyküsü ve oynayabileceğin bir makine
about-machine = Dirençlerden bir oyuncu
about-machine-text = Shannon ile Moore’un makinesi tahtaya gerilim uygulardı. Burada { red-genitive } taşları iletken, { blue-genitive } taşları yalıtkandır; akım da en önemli hücrelerde yoğunlaşır. { red } ile oyna: makine, iki rengin akımının en güçlü olduğu yere oynar.
about-machine-clear = Tahtayı temizle
about-machine-won = { color } { $cell } oynadı ve kazandı.
about-machine-cell = akımdaki payı %{ $percent }
about-story = Oyunun öyküsü
about-roughly = ~{ $year }
about-hein = Piet Hein oyunu 26 Aralık’ta Danimarka gazetesi Politiken’de Polygon adıyla yayımlar.
about-nash = O yıl ya da ertesi yıl John Nash oyunu Princeton’da bulur. Ne kadar bağımsız bulduğu tartışmalıdır.
about-shannon = Claude Shannon ile E. F. Moore, oyunu bir direnç ağıyla oynayan bir makine yapar.
about-name = Parker Brothers oyunu Hex adıyla satar ve bu ad yerleşir.
about-hardness = Oyunun PSPACE-tam olduğu gösterilir: her konumu hızla çözen bir yöntem, çok geniş bir zor problemler sınıfını da çözerdi.
about-program = Bir program, 19×19 tahtada en iyi oyunculardan birini yener.
about-advantage = İlk oynamak avantaj mı?
about-advantage-answer = Evet. Takas kuralı yoksa ilk oyuncunun kazandığı kanıtlanmıştır: fazladan taş hiç zarar vermez, bu yüzden ikinci oyuncunun her kazanma planı çalınabilirdi. Kanıt nasıl kazanılacağını söylemez; büyük tahtalar için bilinen bir kazanma stratejisi de yoktur.
about-size = Hangi boyutta oynamalıyım?
about-size-answer = Oyunun birkaç dakika sürdüğü 7×7’de öğren. Klasik boyut 11×11’dir. 13×13 ve 19×19’da uzun vadeli planlar daha önemlidir.
about-levels = Seviyelerin farkı ne?
about-levels-answer = Kolay çoğu kez dikkatsizdir, Normal mantıklı biçimde bağ kurar ve engeller, Zor köprü kullanır ve nadiren yanılır. Uzman ile Usta, kendisiyle oynayarak öğrenmiş bir sinir ağıyla ilerisini okur. İpuçları Usta’dan gelir.

exercise-count = { $number }/{ $total }
exercise-open = Sıra sende
exercise-find = Hamleyi bul
exercise-connect = Kenarlarını birleştir
exercise-secure = Güvenceye al
exercise-mark = Hücreleri göster
exercise-follow = İşaretleri izle
exercise-decide = Karar senin
exercise-closed = Soluk hücreler oyun dışıdır ve { blue-genitive } sayılır.
exercise-loses = { $cell } kaybeder
exercise-astray = Olmadı
exercise-shown = İşte burada
exercise-solved = Bravo
exercise-other-way = { $cell } hamlen de kazanır; dersin beklediği hamle: { $model }.
exercise-pointed = { $cell } işaretlendi.
exercise-wins = { color } kazanır
exercise-fill = Rastgele doldur
exercise-leave = Bırak
exercise-next = İleri
exercise-next-lesson = Sonraki ders
exercise-finish = Bitir

slip-missed-finish = { $cell } ile kenarlarını birleştirebilirdin. Geri dön ve bitir.
slip-unblocked = { opponent } için yalnızca { $cell } eksikti, sen de orayı boş bıraktın. Geri dön ve bir engel ara.
slip-link-cut = { opponent }, { $stone } taşından çıkan bağına { $entry } ile girmişti; sonra { $cell } ile onu kesti. Geri dön ve yanıtla.
slip-refuted = O ana dek kazanıyordun, ama { opponent } { $cell } yanıtıyla oyunu çeviriyor. Bir hamle geri dön ve yeniden bak.

gallery = Şablon galerisi
gallery-door = Bir şekle saldır, sonra onu savun
gallery-text = Şablon, önce rakip oynasa bile bağlı kalır. Boş hücrelerinin her biri gereklidir.
gallery-edge = Kenara
gallery-interior = Taşlar arasında
gallery-cells = { $cells } hücre
gallery-change-sides = Taraf değiştir
gallery-attack = Rengin { blue }. Dilediğin yere oyna ve { red-genitive } üstü alta bağlamasını önlemeye çalış.
gallery-held = Şablon, her saldırıda olduğu gibi dayandı. Başka bir saldırı dene ya da { red-genitive } tarafına geç.
gallery-defend-it = Savun
gallery-defend = Şimdi rengin { red }; { blue } { $cell } oynadı. Bağlantıyı koru.
gallery-nudge = { blue-genitive } aldığı { $cell } hücresini gerektirmeyen bir yol ara.
gallery-defended = Dayandı. Her turda şablonun her hücresi bir kez denenir.
gallery-another = Yeni saldırı

handout-lesson = Bu dersin linkini kopyala
handout-puzzle = Bu bulmacanın linkini kopyala
handout-copied = Link kopyalandı
handout-refused = Bu link açılamıyor
handout-no-lesson = Bu sürümde böyle bir ders yok. Link eksik ya da daha yeni bir sürümden olabilir.
handout-no-puzzle = Bu sürümde böyle bir bulmaca yok. Link eksik ya da daha yeni bir sürümden olabilir.
handout-no-position = İçindeki konum bozuk ya da eksik. Linki yeniden iste.

check-working = Konum denetleniyor
check-working-text = Çözücü, { color-genitive } kazandığını kanıtlıyor. Bu 20 saniyeyi bulabilir.
check-refused = Bu bir bulmaca değil
check-over = Bu konumda oyun zaten bitmiş.
check-lost = Sırası gelen { color }, en iyi oyuna karşı kaybediyor. Taşları ya da sırayı değiştir.
check-any-move = { color } burada her hamleyle kazanıyor; bulunacak bir şey yok.
check-unproven = Çözücü kimin kazandığını kanıtlayamadı. Daha çok taşlı bir konum ya da daha küçük bir tahta dene.

puzzles = Bulmacalar
puzzles-door = { $solved ->
    [0] Kazanan hamleyi bul
   *[other] { $solved } çözüldü
}
puzzles-door-daily = Günün bulmacası hazır
puzzles-daily = Günlük Hex bulmacası
puzzles-today = { $days ->
    [0] Günün bulmacaları
   *[other] Günün bulmacaları: { $days } günlük seri
}
puzzles-rating = Bulmaca reytingi
puzzles-tally = { $solved } çözüldü, { $stars } yıldız
puzzles-due = { $due } tekrar bekliyor
puzzles-themes = Konuya göre
puzzles-own = Oyunlarından
puzzles-own-text = Bunların her birinde kesin bir kazancın vardı ve kaçırdın.
puzzles-lesson = Derse git
puzzles-print = Bulmaca yazdır
puzzles-print-detail = { $count ->
    [one] { $count } bulmaca, yanıtıyla
   *[other] { $count } bulmaca, yanıtlarıyla
}
puzzles-rated = reyting { $rating }
puzzles-theme = { $theme ->
    [finish] Son taş
    [bridge] Köprüler
    [template] Kenar şablonları
    [double] Çifte tehditler
    [cut] Kesmeler
    [ladder] Merdivenler
    [escape] Kaçış ve çatal
    [defence] Merdiven durdurma
    [intrusion] Sızmalar
    [distance] Uzak engeller
   *[reading] Yakın mücadele
}
puzzles-theme-text = { $theme ->
    [finish] Tek taş kenarlarını birleştirir.
    [bridge] Köprülerle kazan ya da birini zamanında onar.
    [template] Kenara güvenle bağlanan bir şekle ulaş.
    [double] Ortak hücresi olmayan iki tehdit yarat.
    [cut] Rakibinin iki zincirinin arasına gir.
    [ladder] Kenar boyunca ilerle ve nerede biteceğini bil.
    [escape] Kendi merdiveninin önüne oyna.
    [defence] Rakibinin merdivenini engelle ya da yolunda dur.
    [intrusion] Rakibinin köprüsünün ya da şablonunun içine oyna.
    [distance] Kazanan hamle rakibinin hiçbir taşına değmez.
   *[reading] Burada kalıplar işe yaramaz. Hamleleri oku.
}
puzzles-grade = Düzey
puzzles-beginner = Acemi
puzzles-improver = Orta
puzzles-advanced = İleri
puzzles-master = Usta
puzzles-progress = { $solved }/{ $total } çözüldü
puzzles-start = Başla
puzzles-tile = Bulmaca { $number }

puzzle-title = Bulmaca: { $grade }
puzzle-set = Hazır bir konum
puzzle-task = { color } oynar ve kazanır
puzzle-threat = { opponent } bağlanmak üzere.
puzzle-own = Burada bir kazancı kaçırdın.
puzzle-goal = { $down ->
    [true] Üstü alta bağla.
   *[false] Solu sağa bağla.
}
puzzle-proven = Kanıtlandı
puzzle-rating-moved = { $up ->
    [true] Reytingin: { $rating } (+{ $change })
   *[false] Reytingin: { $rating } (−{ $change })
}
puzzle-replying = { opponent } yanıtlıyor…
puzzle-answered = { opponent } { $cell } ile yanıtladı.
puzzle-right = Doğru
puzzle-winning = Hâlâ kazanıyorsun
puzzle-winning-advice = Devam et.
puzzle-unsure = Bakalım
puzzle-unclear = Sonuç belirsiz
puzzle-unclear-advice = Anlamak için oyunu sürdür.
puzzle-loses = { $cell } kaybeder
puzzle-lost = Kazanç kaçtı
puzzle-lost-advice = Yine dene ya da nedenini görmek için sürdür.
puzzle-certain = Kesin
puzzle-solved = Çözüldü
puzzle-flawless = Kusursuz
puzzle-next = Sonraki
puzzle-done = Bitti
puzzle-cell-shaded = gölgeli, { $cell } taşını bağlar
puzzle-joined = { color } iki kenarını birleştirdi.
puzzle-uncuttable = { opponent } gölgeli bağların hiçbirini kesemez.
