fault-title = Sixfold’da bir hata oluştu
fault-text = Oyunun, son hamlene kadar kayıtlı.

engine-stopped-title = Motor durdu
engine-stopped-text = Art arda birkaç kez hata verdi. Oyunun kayıtlı; yeniden denemek için oyuna devam et.

report-form =
    Sixfold { $version }
    Sorun neydi:

    Kayıtlı oyunlar:

copy-refused = Pano metni reddetti, hiçbir şey kopyalanmadı

report-copied = Sürüm ve kayıtlı oyunlar kopyalandı. Bildirimine yapıştır.

save-newer-title = Daha yeni bir sürümün kaydı
save-newer = Sixfold’un daha yeni bir sürümü buraya ilerleme kaydetmiş.
save-newer-text = { save-newer } Bu sürüm ona dokunmaz; şimdi yaptıkların saklanmayabilir. Devam etmek için yeni sürümü aç.
save-set-aside-title = Kayıtlı veri ayrıldı
save-set-aside-text = { $damage } Okunabilen her şey korundu, aslı da dokunulmadan bir kenara ayrıldı.
save-failed-title = İlerleme kaydedilmiyor
save-failed-text =
    Oynamayı sürdürebilirsin, ama Ayarlar’dan yedek almazsan Sixfold kapanınca ilerlemen kaybolur.

    { $cause }
save-elsewhere-title = Başka pencerede açık
save-elsewhere-text = Bu oyun başka bir pencerede ya da sekmede değişti. Bu pencere de güncellendi; oradan devam edebilirsin.

storage-full = Tarayıcının bu sayfaya ayırdığı alan dolu.
storage-blocked = Tarayıcı bu sayfanın veri saklamasını engelliyor.
storage-folder = { $path } klasörü kullanılamıyor: { $cause }.

damaged-library = Arşiv bozuk.
damaged-settings = Ayarlar bozuk.
damaged-play = Bota karşı sonuçlar bozuk.
damaged-course = Derslerdeki ilerleme bozuk.
damaged-puzzles = Bulmacalardaki ilerleme bozuk.
damaged-analysis = Analiz tahtası bozuk.
damaged-stack = Hex Stack ilerlemesi bozuk.
damaged-shop = Jeton ve alışveriş kayıtları bozuk.
damaged-game = Bir Hex oyunu bozuk.
damaged-progress = Kayıtlı ilerleme bozuk.

backup-title = Yedek
backup-about = Sixfold’da hesap yoktur; ilerlemen yalnızca bu cihazda durur. Yedek dosyası hepsini içerir ve hem tarayıcıda hem masaüstü uygulamasında çalışır.
backup-whose = Bu, { $name } profilinin yedeği. Her profilin yedeği ayrıdır.
backup-export = Yedeği dışa aktar
backup-import = Yedeği içe aktar
backup-drop = Dosyayı bu pencereye de bırakabilirsin.
backup-here = Bu cihazda
backup-row = { $name }: { $value }
backup-replace-title = Her şey değiştirilsin mi?
backup-replace-text = { $date } tarihli yedek, buradaki oyunların, ilerlemenin ve ayarların yerini alacak.
backup-replace-whose = Yalnızca { $name } profilini değiştirir.
backup-column-now = Şimdi
backup-column-file = Yedek
backup-columns = Şimdi ve yedekte:
backup-row-compared = { $name }: şimdi { $now }, yedekte { $then }
backup-replace = Değiştir
backup-imported = Yedek içe aktarıldı
backup-hex-game = Hex oyunu
backup-lessons = Başlanan dersler
backup-puzzles = Hex bulmacaları
backup-library = Arşiv oyunları
backup-journey = Yolculuk seviyesi
backup-stack-level = Stack seviyesi
backup-best-run = Stack rekoru
backup-best-endless = Sonsuz rekoru
backup-dailies = Günlük Stack
backup-coins = Jetonlar
backup-items = Alınan ürünler
backup-saved = kayıtlı
backup-none = yok
backup-refused-title = Bu dosya içe aktarılamıyor
backup-refused-text = { $cause } Hiçbir şey değişmedi.
backup-too-large = Boyutu { $megabytes } MB üstünde; hiçbir yedek bu kadar büyük olmaz.
backup-foreign = Bu bir Sixfold yedeği değil.
backup-newer = Sixfold’un daha yeni bir sürümünden geliyor.
backup-cut-short = Dosya bozuk: sonu eksik.
