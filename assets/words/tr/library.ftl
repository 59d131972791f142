library = Arşiv
library-door = { $games ->
    [0] Oyun incele, içe aktar
   *[other] İncelenecek { $games } oyun
}
library-empty = Henüz oyun yok
library-empty-detail = Bitirdiğin ya da içe aktardığın oyunlar, incelemen için burada saklanır.
library-damaged = Bozuk kayıt
library-damaged-detail = Okunamıyor
library-unnamed = ?
library-players = { $red } – { $blue }
library-won = { $you ->
    [true] { $moves } hamlede kazandın
   *[false] { $name } { $moves } hamlede kazandı
}
library-unfinished = Bitmedi, { $moves } hamle
library-delete-game = Sil: { $game }
library-delete-all = { $games } oyunu sil
library-delete-title = { $games } oyun silinsin mi?
library-delete-text = Listedekilerin hepsi varyantlarıyla silinir. Arşivden çıkana dek bunu geri alabilirsin.
library-delete = Sil
library-deleted = { $games } oyun silindi
library-undo = Geri al
library-put-back = { $games } oyun geri geldi
library-star = Yıldızla: { $game }
library-added = Eklendi: { $date }
library-untitled = Adsız çalışma
library-study = { $moves ->
    [0] Çalışma
   *[other] Çalışma, { $moves } hamle
}
library-more = Diğer
library-new-study = Yeni çalışma
library-study-name = Çalışmanın adı
library-create-study = Oluştur
library-print = Boş tahta yazdır
library-export = { $games } oyunu dışa aktar
library-not-kept = Arşive kaydedilmedi
library-search = Oyun ara
library-count = { $games } oyun
library-so-far = Şimdilik { $games } oyun
library-show = { $games } oyunu göster
library-no-match = Eşleşen oyun yok
library-show-all = Tüm oyunları göster
library-filters = Filtreler
library-shelf = Göster
library-all = Tümü
library-starred = Yıldızlı
library-studies = Çalışma
library-fate = Sonuç
library-any = Hepsi
library-fate-won = Galip
library-fate-lost = Mağlup
library-fate-open = Açık
library-fate-detail = Aradığın oyuncuya, yoksa sana göre.
library-by-date = Oyun tarihine göre sırala

import-title = Oyun içe aktar
import-help = Bir ya da birçok oyunluk SGF veya Little Golem dosyası, HexWorld linki ya da hamle listesi.
import-field = Kaydı buraya yapıştır
import-paste = Yapıştır
import-file = Dosya
import-file-label = Dosya seç
import-submit = İçe aktar
import-refused = Bu kayıt açılamıyor
import-notices = Bu kayıt hakkında
import-first-game-only = Burada birkaç oyun var; yalnızca ilki okundu.
import-late-moves = Oyun bittikten sonraki hamleler atıldı.
import-swap-as-sides = “swap”, swap-sides olarak okundu; ilk taş yerinde kalır. Taşı aynalamak için swap-pieces yaz.
import-characters-replaced = Adlardaki ya da yorumlardaki bazı harfler dosyanın kodlamasına uymadığı için değiştirildi.
import-too-many = Bu çok büyük: sınır { $games } oyun ve { $megabytes } MB.
import-reading = İçe aktarılıyor
import-progress = { $done }/{ $games } oyun okundu
import-added = { $games ->
    [0] Hiç oyun eklenmedi
   *[other] { $games } oyun eklendi
}
import-known = { $games } oyun zaten arşivdeydi.
import-no-room = { $games } oyun sığmadı.
import-unread = { $games } oyun okunamadı.
import-unread-game = Oyun { $number }: { $cause }
import-noticed = { $games } oyunda: { $notice }

export = Paylaş
export-list = Hamle listesini kopyala
export-list-detail = Mesaj ya da PlayHex için
export-link = HexWorld linkini kopyala
export-link-detail = Her tarayıcıda açılır
export-sgf = SGF kopyala
export-sgf-detail = Varyantlar ve yorumlarla
export-file = SGF dosyası kaydet
export-file-detail = HexGui ve PlayHex için
export-copied = Kopyalandı
export-diagram-detail = Bu konumun SVG ya da PNG resmi
export-portable = PlayHex’in okuduğu biçimde
export-portable-detail = Takas, oyunu aynalar; diziliş taşları hamleye dönüşür.
export-exact = Olduğu gibi aktarıldı; PlayHex yanlış okuyabilir

explorer = Açılış gezgini
explorer-whose = Oyuncu ve tahta
explorer-name = Oyuncunun adı
explorer-color = Renk
explorer-either = İkisi de
explorer-analyse = Bu konumu analiz et
explorer-player = Oyuncu: { $player }.
explorer-player-as = Oyuncu: { $player }, { $name } ile.
explorer-none = Arşivdeki hiçbir oyunda bu konum yok.
explorer-swapped = { $games } oyunun { $swapped } tanesinde takas edildi.
explorer-games = En yeni oyunlar
explorer-move = Hamle
explorer-played = Oyun
explorer-won = Galip
explorer-engine = Motor
explorer-percent = %{ $percent }
explorer-unknown = –
explorer-row = { $cell } oyna, { $games } oyun
explorer-results = { $won } galibiyet, { $lost } yenilgi
explorer-opinion = motor %{ $percent }
