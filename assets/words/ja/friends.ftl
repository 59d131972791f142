friends = 友だちと対局
friends-door = リンクで、自分のペースで
friends-about = 一手打ったら、好きなチャットでリンクを送ります。友だちはそれを開いて打ち、リンクを送り返します。対局はすべてリンクに入っているので、アカウントは不要です。
friends-start = リンク対局を始める
friends-got-link = リンクが届いたら
friends-link = リンク
friends-paste = 貼り付け
friends-no-link = 友だちとの対局のリンクではありません。
friends-no-link-copied = クリップボードに対局のリンクがありません。先に友だちのメッセージをコピーしてください。
send-title = { $news ->
    [invitation] 招待を送る
    [result] 結果を送る
   *[move] 手を送る
}
send-friends-name = 相手の名前
send-share = 共有
send-copy = リンクをコピー
send-copied = コピーしました。友だちに送りましょう。
send-needs-pasting = このSixfoldにはウェブアドレスがないため、友だちには自分のSixfoldにリンクを貼り付けてもらいます。
send-code = リンクのQRコード
send-scan = このコードを読み取ってもらうこともできます。
send-reply = 返事が届いたら
send-message = { $news ->
    [invitation] ヘックスをしませんか？お先にどうぞ。
    [result] ヘックスの対局が終わりました。
   *[move] ヘックス、あなたの番です。
}
send-message-paste = このメッセージをSixfoldの「{ friends }」に貼り付けてください。
link-invitation = { $friend }から新しい対局
link-switched = この対局は{ $name }のプロフィールにあります
link-rematch = { $friend }から再戦の申し込み
link-previous-ended = 前回の対局は終了しています。結果は棋譜集で見られます。
link-refused = { $text }何も変更されていません。
link-unreadable = このリンクは開けません
link-cut-short = リンクの末尾が欠けています。複数行に分かれている場合は、メッセージ全体をコピーして「{ friends }」に貼り付けてください。
link-damaged = リンクの一部が欠けたか、途中で変わっています。メッセージ全体をコピーして「{ friends }」に貼り付けるか、送り直してもらってください。
link-newer = 新しいバージョンのSixfoldのリンクです。
link-own-title = 自分のリンクです
link-own = これを友だちに送り、返ってきたリンクを開いてください。
link-seen-title = 確認済みです
link-seen = { $answered ->
    [true] このリンクの内容は確認済みで、もう応じています。友だちがまだ待っているなら、あなたのリンクを送り直してください。
   *[false] このリンクの内容は確認済みです。
}
link-old-title = 古いリンクです
link-old = このリンクが作られたあと、対局が進んでいます。
link-altered-title = リンクが対局と合いません
link-altered = { $number }手目があなたの対局と異なります。一度見た手は変えられません。対局を2人に送った場合は、先に応じた人が相手になります。
link-ahead = ここでは打っていないあなたの手が含まれています。別の端末で打ったのなら、そちらで続けるか、ここの対局を削除してリンクを開き直してください。
link-other-game = 番号はあなたの対局の一つと同じですが、盤、ルール、または相手が異なります。
link-over-title = この対局は終了しています
link-over = リンクが届く前に、こちらで対局が終わりました。友だちに結果を送ってください。
link-filed = 対局は棋譜集にあります。
