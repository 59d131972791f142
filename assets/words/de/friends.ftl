friends = Mit Freunden
friends-door = Per Link, in eurem Tempo
friends-about = Mach einen Zug und schick den Link per Chat. Dein Gegenüber öffnet ihn, zieht und schickt einen zurück. Der Link enthält die ganze Partie, ihr braucht also kein Konto.
friends-start = Partie per Link starten
friends-got-link = Link bekommen?
friends-link = Link
friends-paste = Einfügen
friends-no-link = Das ist kein Link zu einer Partie mit Freunden.
friends-no-link-copied = Die Zwischenablage enthält keinen Partielink. Kopiere zuerst die Nachricht.
send-title = { $news ->
    [invitation] Einladung senden
    [result] Ergebnis senden
   *[move] Zug senden
}
send-friends-name = Gegenüber
send-share = Teilen
send-copy = Link kopieren
send-copied = Link kopiert. Schick ihn deinem Gegenüber.
send-needs-pasting = Dieses Sixfold hat keine Webadresse, daher fügt dein Gegenüber den Link im eigenen ein.
send-code = Der Link als QR-Code
send-scan = Oder lass diesen Code scannen.
send-reply = Antwort bekommen?
send-message = { $news ->
    [invitation] Spielen wir Hex? Du fängst an.
    [result] Unsere Hex-Partie ist vorbei.
   *[move] Du bist in unserer Hex-Partie am Zug.
}
send-message-paste = Füge diese Nachricht in Sixfold unter „{ friends }“ ein.
link-invitation = Neue Partie von { $friend }
link-switched = Diese Partie liegt im Profil von { $name }
link-rematch = { $friend } bietet Revanche an
link-previous-ended = Eure letzte Partie ist vorbei. Den Ausgang siehst du im Archiv.
link-refused = { $text } Nichts wurde geändert.
link-unreadable = Link nicht lesbar
link-cut-short = Das Ende des Links fehlt. Falls er umbrochen wurde, kopiere die ganze Nachricht und füge sie unter „{ friends }“ ein.
link-damaged = Ein Teil des Links fehlt oder wurde unterwegs verändert. Füge die ganze Nachricht unter „{ friends }“ ein oder bitte erneut um den Link.
link-newer = Der Link stammt aus einer neueren Sixfold-Version.
link-own-title = Das ist dein eigener Link
link-own = Schick ihn deinem Gegenüber und öffne den, der zurückkommt.
link-seen-title = Schon gesehen
link-seen = { $answered ->
    [true] Du hast alles in diesem Link gesehen und beantwortet. Falls dein Gegenüber noch wartet, schick deinen Link erneut.
   *[false] Du hast alles in diesem Link gesehen.
}
link-old-title = Ein alter Link
link-old = Die Partie ist seit diesem Link weitergegangen.
link-altered-title = Der Link passt nicht
link-altered = Er weicht bei Zug { $number } von deiner Partie ab, und ein gesehener Zug gilt. Ging die Partie an zwei Leute, spielt, wer zuerst geantwortet hat.
link-ahead = Er enthält einen Zug von dir, der nicht hier gemacht wurde. Stammt er von einem anderen Gerät, spiel dort weiter, oder lösche die Partie hier und öffne den Link erneut.
link-other-game = Er trägt die Nummer einer deiner Partien, aber Brett, Regel oder Gegner sind anders.
link-over-title = Die Partie ist vorbei
link-over = Die Partie endete hier, bevor der Link ankam. Schick deinem Gegenüber das Ergebnis.
link-filed = Du findest die Partie im Archiv.
