page-description = Bağlantı oyunu Hex ve birleştirme bulmacası Hex Stack. Çevrimdışı, hesapsız ve reklamsız.
page-no-script = Sixfold için JavaScript gerekir.
page-no-webgl = Sixfold için WebGL gerekir; bu tarayıcıda yok ya da kapalı.
page-no-start = Sixfold bu tarayıcıda başlatılamadı ({ $error }).
page-graphics-lost = Tarayıcı grafikleri kapattı. Oyunun, son hamlene kadar kayıtlı.
page-fault = Sixfold’da bir hata oluştu. Oyunun, son hamlene kadar kayıtlı.
page-reload = Yeniden yükle
page-unreadable-file = Tarayıcı bu dosyayı okuyamadı
page-downloading = { $name } indiriliyor
page-share-refused = Tarayıcı paylaşmayı reddetti. Bunun yerine linki kopyala.
page-clipboard-private = Tarayıcı panoyu gizli tutuyor. Doğrudan alana yapıştır.

clipboard-empty = Panoda metin yok

file-no-dialog = Bu masaüstünde dosya seçici yok. Dosyayı pencereye bırak.
file-dialog-open = Bir dosya seçici zaten açık
file-saved = Kaydedildi: { $path }
file-unreadable = Sixfold { $path } dosyasını okuyamıyor: { $cause }
file-unwritable = Sixfold { $path } dosyasını yazamıyor: { $cause }
