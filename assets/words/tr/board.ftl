color = { $color ->
   *[red] Kırmızı
    [blue] Mavi
    [black] Siyah
    [white] Beyaz
}

opponent = { $color ->
   *[red] Mavi
    [blue] Kırmızı
    [black] Beyaz
    [white] Siyah
}

color-genitive = { $color ->
   *[red] Kırmızı’nın
    [blue] Mavi’nin
    [black] Siyah’ın
    [white] Beyaz’ın
}

red = { $monochrome ->
    [true] Siyah
   *[false] Kırmızı
}

blue = { $monochrome ->
    [true] Beyaz
   *[false] Mavi
}

red-genitive = { $monochrome ->
    [true] Siyah’ın
   *[false] Kırmızı’nın
}

red-accusative = { $monochrome ->
    [true] Siyah’ı
   *[false] Kırmızı’yı
}

blue-genitive = { $monochrome ->
    [true] Beyaz’ın
   *[false] Mavi’nin
}

blue-accusative = { $monochrome ->
    [true] Beyaz’ı
   *[false] Mavi’yi
}

blue-dative = { $monochrome ->
    [true] Beyaz’a
   *[false] Mavi’ye
}

you = Sen

level-easy = Kolay
level-normal = Normal
level-hard = Zor
level-expert = Uzman
level-master = Usta

scores-none-on-size = Bu boyutta henüz oyun yok.
scores-score = { $wins } galibiyet ({ $unaided_wins } yardımsız), { $losses } yenilgi.

board = Hex tahtası
board-whole = Tüm tahtayı göster
board-dimensions = { $size }×{ $size }
board-picture = { $stones } taşlı { $size }×{ $size } tahta
board-cell-empty = { $cell }, boş
board-cell-stone = { $color ->
   *[red] { $cell }, kırmızı
    [blue] { $cell }, mavi
    [black] { $cell }, siyah
    [white] { $cell }, beyaz
}
board-last-move = son hamle
board-sign-hint = ipucu
board-sign-good = iyi hamle
board-sign-bad = hata
board-sign-dot = işaretli
board-mark-label = { $text } etiketli
board-mark-circle = daire
board-mark-square = kare
board-mark-triangle = üçgen
board-mark-cross = çarpı
board-mark-shaded = boyalı
board-mark-arrow = { $to } hücresine ok
board-mark-line = { $to } hücresine çizgi
board-must-play = zorunlu bölge
board-cell-closed = { $cell }, oyun dışı
board-template = { $template ->
   *[bridge] Köprü
    [second-row] İkinci sıra
    [ziggurat] Ziggurat
    [split] Ayrık
    [third-row-pair] 3. sıra ikilisi
    [fourth-row] Dördüncü sıra
    [wide-fourth-row] Geniş 4. sıra
    [fourth-row-pair] 4. sıra ikilisi
    [fifth-row] Beşinci sıra
    [wheel] Tekerlek
    [crescent] Hilal
    [wall] Duvar
}
board-row-template = { $row }. sıra şablonu
board-ladder = { $row }. sıra merdiveni
board-link = { $to ->
    [top] üst kenara bağlı
    [bottom] alt kenara bağlı
    [left] sol kenara bağlı
    [right] sağ kenara bağlı
   *[cell] { $to } hücresine köprü
}
board-played = { color } { $cell } oynadı.
board-hint-at = İpucu: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Buraya koy
board-hint = İpucu
board-swap = Takas
board-restart = Baştan
board-try-again = Yine dene
board-analyse = Analiz
board-play-on = Sürdür
board-first = İlk hamle
board-previous = Önceki hamle
board-next = Sonraki hamle
board-last = Son hamle

step-swap = takas
step-swap-pieces = taş takası
step-pass = pas
step-resign = terk
step-forfeit = hükmen
step-setup = diziliş

fault = { $kind ->
    [resigning] Kazanılmış oyunu terk etmek
    [swap] Takasta yanılmak
    [missed-win] Kazanan hamleyi kaçırmak
    [left-open] Bağı korumamak
    [inside] Güvenli bağın içine oynamak
    [ignored-threat] Tehdidi görmemek
    [key-cell] Kilit hücreyi bırakmak
    [useless-stone] Boşa taş koymak
    [missed-link] Bağ kaçırmak
    [allowed-link] Bağa izin vermek
    [blocking] Kötü engellemek
    [short-step] Kısa adım atmak
   *[rim] Kıyıya sapmak
}

rule-size = { $size } boyutu desteklenmiyor: tahtanın eni boyuna eşit ve { $least } ile { $most } arasında olmalı.
rule-no-engine = Motor en çok { $most } boyutunda çalışır; bu tahtada bot, ipucu, kazanma şansı ve bağlantılar yok.
rule-not-a-cell = “{ $text }” bir hücre değil; f6 gibi bir harf ve bir sayı yaz.
rule-off-board = { $cell } tahtanın dışında.
rule-occupied = { $cell } dolu.
rule-misplaced-swap = Takas yalnızca ilk taşa yanıt olarak yapılabilir.
rule-swap-disabled = Bu oyunda takas kuralı yok.
rule-out-of-turn = Sıra öbür oyuncuda.
rule-record-only = Bu hamle yalnızca bir kayıtta yer alabilir.
rule-game-over = Oyun bitti.

record-empty = Kayıt boş.
record-too-large = Kayıt çok büyük: sınır { $megabytes } MB.
record-too-many-nodes = Kayıt çok büyük: sınır { $nodes } düğüm.
record-no-moves-in-link = Bu linkte hamle yok: oyunun SGF dosyasını o siteden indirip içe aktar.
record-not-hex = Bu, Hex’in değil başka bir oyunun kaydı.
record-truncated = Kayıt eksik: kapanış parantezinden önce bitiyor.
record-malformed = Satır { $line }: “{ $text }” geçerli bir SGF değil.
record-size-needed = Hamle { $number }: { $cell } 11x11 tahtanın dışında kaldığı için boyut gerekli; listeye 13x13 gibi bir boyutla başla.
record-unreadable-move = Hamle { $number }: “{ $text }” okunamadı; hamle f6 gibi yazılır.
record-illegal-move = Hamle { $number }: { $cause }
record-library-full = Arşiv dolu. Yer açmak için birkaç oyun sil; hiçbiri kendiliğinden silinmez.
