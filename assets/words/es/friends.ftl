friends = Jugar con amigos
friends-door = Por enlace, a tu ritmo
friends-about = Haz una jugada y envía el enlace por cualquier chat. Tu amigo lo abre, responde y te devuelve otro. El enlace contiene toda la partida, así que nadie necesita cuenta.
friends-start = Empezar partida por enlace
friends-got-link = ¿Tienes un enlace?
friends-link = Enlace
friends-paste = Pegar
friends-no-link = Este enlace no es de una partida con un amigo.
friends-no-link-copied = El portapapeles no tiene un enlace de partida. Copia antes el mensaje de tu amigo.
send-title = { $news ->
    [invitation] Envía la invitación
    [result] Envía el resultado
   *[move] Envía tu jugada
}
send-friends-name = Su nombre
send-share = Compartir
send-copy = Copiar enlace
send-copied = Enlace copiado. Envíaselo a tu amigo.
send-needs-pasting = Esta copia de Sixfold no tiene dirección web, así que tu amigo debe pegar el enlace en la suya.
send-code = El enlace como código QR
send-scan = O deja que tu amigo escanee este código.
send-reply = ¿Ya respondió?
send-message = { $news ->
    [invitation] ¿Jugamos al Hex? Empiezas tú.
    [result] Nuestra partida de Hex terminó.
   *[move] Te toca en nuestra partida de Hex.
}
send-message-paste = Pega este mensaje en Sixfold, en «{ friends }».
link-invitation = Nueva partida de { $friend }
link-switched = Esta partida está en el perfil de { $name }
link-rematch = { $friend } ofrece la revancha
link-previous-ended = Tu última partida con este amigo terminó. Puedes ver el final en la biblioteca.
link-refused = { $text } No ha cambiado nada.
link-unreadable = No se puede abrir el enlace
link-cut-short = Falta el final del enlace. Si se partió en varias líneas, copia todo el mensaje y pégalo en «{ friends }».
link-damaged = Parte del enlace falta o cambió por el camino. Copia todo el mensaje y pégalo en «{ friends }», o pide el enlace otra vez.
link-newer = El enlace viene de una versión más nueva de Sixfold.
link-own-title = Este enlace es tuyo
link-own = Envíaselo a tu amigo y abre el que te devuelva.
link-seen-title = Ya lo viste
link-seen = { $answered ->
    [true] Ya viste todo lo que hay en este enlace, y lo respondiste. Si tu amigo sigue esperando, reenvíale tu enlace.
   *[false] Ya viste todo lo que hay en este enlace.
}
link-old-title = Un enlace antiguo
link-old = La partida avanzó desde que se creó este enlace.
link-altered-title = Este enlace no encaja
link-altered = Difiere de tu partida en la jugada { $number }, y una jugada ya vista se mantiene. Si enviaste la partida a dos personas, la juega quien respondió primero.
link-ahead = Contiene una jugada tuya que no se hizo aquí. Si la hiciste en otro dispositivo, sigue allí, o borra la partida aquí y abre el enlace de nuevo.
link-other-game = Tiene el número de una de tus partidas, pero otro tablero, regla o rival.
link-over-title = Esta partida terminó
link-over = La partida terminó aquí antes de que llegara este enlace. Envía el resultado a tu amigo.
link-filed = La partida está en tu biblioteca.
