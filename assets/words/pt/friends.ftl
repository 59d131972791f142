friends = Jogar com amigo
friends-door = Por link, no seu ritmo
friends-about = Faça um lance e envie o link por qualquer chat. Seu amigo abre, responde e devolve outro link. O link contém a partida toda, então ninguém precisa de conta.
friends-start = Começar partida por link
friends-got-link = Tem um link?
friends-link = Link
friends-paste = Colar
friends-no-link = Este link não é de uma partida com amigo.
friends-no-link-copied = Não há link de partida na área de transferência. Copie antes a mensagem do seu amigo.
send-title = { $news ->
    [invitation] Envie o convite
    [result] Envie o resultado
   *[move] Envie seu lance
}
send-friends-name = Nome do amigo
send-share = Enviar
send-copy = Copiar link
send-copied = Link copiado. Envie ao seu amigo.
send-needs-pasting = Esta cópia do Sixfold não tem endereço na web, então seu amigo cola o link na dele.
send-code = O link como código QR
send-scan = Ou deixe seu amigo ler este código.
send-reply = Recebeu a resposta?
send-message = { $news ->
    [invitation] Vamos jogar Hex? Você começa.
    [result] Nossa partida de Hex acabou.
   *[move] Sua vez na nossa partida de Hex.
}
send-message-paste = Cole esta mensagem no Sixfold, em “{ friends }”.
link-invitation = Nova partida de { $friend }
link-switched = Esta partida está no perfil de { $name }
link-rematch = { $friend } propõe revanche
link-previous-ended = A última partida de vocês acabou. Veja o final na biblioteca.
link-refused = { $text } Nada mudou.
link-unreadable = Não dá para abrir o link
link-cut-short = Falta o fim do link. Se ele veio em várias linhas, copie a mensagem toda e cole em “{ friends }”.
link-damaged = Parte do link se perdeu ou mudou no caminho. Copie a mensagem toda e cole em “{ friends }”, ou peça o link de novo.
link-newer = O link vem de uma versão mais nova do Sixfold.
link-own-title = Este link é seu
link-own = Envie-o ao seu amigo e abra o que ele devolver.
link-seen-title = Já visto
link-seen = { $answered ->
    [true] Você já viu tudo o que há neste link, e respondeu. Se seu amigo ainda espera, reenvie seu link.
   *[false] Você já viu tudo o que há neste link.
}
link-old-title = Um link antigo
link-old = A partida avançou desde que este link foi criado.
link-altered-title = Este link não confere
link-altered = Ele difere da sua partida no lance { $number }, e um lance já visto não muda. Se você enviou a partida a duas pessoas, joga quem respondeu primeiro.
link-ahead = Ele contém um lance seu que não foi feito aqui. Se foi em outro aparelho, continue lá, ou exclua a partida aqui e reabra o link.
link-other-game = Ele tem o número de uma partida sua, mas outro tabuleiro, regra ou adversário.
link-over-title = Esta partida acabou
link-over = A partida acabou aqui antes de este link chegar. Envie o resultado ao seu amigo.
link-filed = A partida está na sua biblioteca.
