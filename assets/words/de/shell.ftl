fault-title = Fehler in Sixfold
fault-text = Dein Spiel ist bis zum letzten Zug gespeichert.
engine-stopped-title = Engine gestoppt
engine-stopped-text = Sie fiel mehrmals in Folge aus. Deine Partie ist gespeichert; setz sie fort, um es erneut zu versuchen.
report-form =
    Sixfold { $version }
    Was schiefging:

    Spielstände:
copy-refused = Die Zwischenablage nahm den Text nicht an
report-copied = Version und Spielstände kopiert. Füge sie in deine Meldung ein.
save-newer-title = Aus neuerer Version
save-newer = Eine neuere Sixfold-Version hat hier gespeichert.
save-newer-text = { save-newer } Diese Version lässt die Daten unberührt; was du jetzt tust, geht also vielleicht verloren. Öffne die neuere Version.
save-set-aside-title = Daten beiseitegelegt
save-set-aside-text = { $damage } Alles Lesbare bleibt erhalten, das Original wird unverändert beiseitegelegt.
save-failed-title = Speichern schlägt fehl
save-failed-text =
    Du kannst weiterspielen, doch beim Schließen geht dein Fortschritt verloren, wenn du in den Einstellungen kein Backup exportierst.

    { $cause }
save-elsewhere-title = In anderem Fenster offen
save-elsewhere-text = Dieses Spiel wurde in einem anderen Fenster oder Tab geändert. Der Stand ist übernommen, du kannst hier weitermachen.
storage-full = Der Browserspeicher dieser Seite ist voll.
storage-blocked = Der Browser sperrt den Speicher dieser Seite.
storage-folder = Der Ordner { $path } ist nicht nutzbar: { $cause }.
damaged-library = Das Archiv ist beschädigt.
damaged-settings = Die Einstellungen sind beschädigt.
damaged-play = Die Bilanz gegen den Computer ist beschädigt.
damaged-course = Der Lektionsfortschritt ist beschädigt.
damaged-puzzles = Der Rätselfortschritt ist beschädigt.
damaged-analysis = Das Analysebrett ist beschädigt.
damaged-stack = Der Fortschritt in Hex Stack ist beschädigt.
damaged-shop = Münzen und Käufe sind beschädigt.
damaged-game = Eine Hex-Partie ist beschädigt.
damaged-progress = Der Spielstand ist beschädigt.
backup-title = Backup
backup-about = Sixfold hat keine Konten, dein Fortschritt liegt nur auf diesem Gerät. Eine Backup-Datei enthält alles und funktioniert im Browser wie in der Desktop-App.
backup-whose = Dies ist das Backup von { $name }. Jedes Profil hat sein eigenes.
backup-export = Backup exportieren
backup-import = Backup importieren
backup-drop = Du kannst die Datei auch aufs Fenster ziehen.
backup-here = Auf diesem Gerät
backup-row = { $name }: { $value }
backup-replace-title = Alles ersetzen?
backup-replace-text = Das Backup vom { $date } ersetzt hier Partien, Fortschritt und Einstellungen.
backup-replace-whose = Es ersetzt nur das Profil von { $name }.
backup-column-now = Jetzt
backup-column-file = Backup
backup-columns = Jetzt und im Backup:
backup-row-compared = { $name }: jetzt { $now }, im Backup { $then }
backup-replace = Ersetzen
backup-imported = Backup importiert
backup-hex-game = Hex-Partie
backup-lessons = Lektionen begonnen
backup-puzzles = Hex-Rätsel
backup-library = Archivpartien
backup-journey = Reise-Level
backup-stack-level = Stack-Level
backup-best-run = Stack-Rekord
backup-best-endless = Endlos-Rekord
backup-dailies = Stack-Tagesrätsel
backup-coins = Münzen
backup-items = Käufe
backup-saved = ja
backup-none = –
backup-refused-title = Import nicht möglich
backup-refused-text = { $cause } Nichts wurde geändert.
backup-too-large = Die Datei hat über { $megabytes } MB, weit mehr als jedes Backup.
backup-foreign = Das ist kein Sixfold-Backup.
backup-newer = Die Datei stammt aus einer neueren Sixfold-Version.
backup-cut-short = Die Datei ist beschädigt: Ihr Ende fehlt.
