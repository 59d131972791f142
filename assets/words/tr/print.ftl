paper-coordinates = Koordinatlar
paper-monochrome = Siyah beyaz

diagram = Diyagram
diagram-numbers = Hamle numaraları
diagram-marks = İşaretler
diagram-svg = SVG kaydet
diagram-png = PNG kaydet

sheets-blank = Boş tahtalar
sheets-puzzles = Bulmaca sayfaları
sheets-per-page = Sayfa başına tahta
sheets-format = Kâğıt
sheets-a4 = A4
sheets-letter = US Letter
sheets-answers = Yanıtlar
sheets-answers-detail = Ayrı bir sayfada
sheets-preview = { $pages ->
    [one] Sayfanın önizlemesi
   *[other] { $pages } sayfanın ilkinin önizlemesi
}
sheets-save = { $pages ->
    [one] Baskı için PDF kaydet
   *[other] PDF kaydet, { $pages } sayfa
}
sheets-task = { $title }: { $name } oynar ve kazanır
sheets-answer = { $title }: { $cells }
sheets-either = { $first } ya da { $next }
sheets-footer = Hex: sırayla birer hücre doldurun. { $red } üstü alta, { $blue } solu sağa bağlar.
