color = { $color ->
   *[red] 赤
    [blue] 青
    [black] 黒
    [white] 白
}
opponent = { $color ->
   *[red] 青
    [blue] 赤
    [black] 白
    [white] 黒
}
red = { $monochrome ->
    [true] 黒
   *[false] 赤
}
blue = { $monochrome ->
    [true] 白
   *[false] 青
}
you = あなた
level-easy = やさしい
level-normal = ふつう
level-hard = つよい
level-expert = 達人
level-master = 名人
scores-none-on-size = このサイズの対局はまだありません。
scores-score = { $wins }勝（補助なし{ $unaided_wins }勝）、{ $losses }敗。
board = ヘックスの盤
board-whole = 盤全体を表示
board-dimensions = { $size }×{ $size }
board-picture = 石が{ $stones }個ある{ $size }×{ $size }の盤
board-cell-empty = { $cell }、空き
board-cell-stone = { $cell }、{ $color ->
   *[red] 赤
    [blue] 青
    [black] 黒
    [white] 白
}
board-last-move = 最終手
board-sign-hint = ヒント
board-sign-good = 好手
board-sign-bad = 悪手
board-sign-dot = 印あり
board-mark-label = ラベル{ $text }
board-mark-circle = 丸
board-mark-square = 四角
board-mark-triangle = 三角
board-mark-cross = バツ
board-mark-shaded = 色付き
board-mark-arrow = { $to }への矢印
board-mark-line = { $to }への線
board-must-play = 必須
board-cell-closed = { $cell }、使用不可
board-template = { $template ->
   *[bridge] ブリッジ
    [second-row] 2線
    [ziggurat] ジッグラト
    [split] スプリット
    [third-row-pair] 3線ペア
    [fourth-row] 4線
    [wide-fourth-row] ワイド4線
    [fourth-row-pair] 4線ペア
    [fifth-row] 5線
    [wheel] 車輪
    [crescent] 三日月
    [wall] 壁
}
board-row-template = { $row }線テンプレート
board-ladder = { $row }線のシチョウ
board-link = { $to ->
    [top] 上辺に連結
    [bottom] 下辺に連結
    [left] 左辺に連結
    [right] 右辺に連結
   *[cell] { $to }へのブリッジ
}
board-played = { color }が{ $cell }に打ちました。
board-hint-at = ヒント：{ $cell }。
board-note = { $heading }。{ $body }
board-place-here = ここに打つ
board-hint = ヒント
board-swap = スワップ
board-restart = 最初から
board-try-again = もう一度
board-analyse = 検討
board-play-on = 打ち継ぐ
board-first = 最初の手
board-previous = 前の手
board-next = 次の手
board-last = 最後の手
step-swap = スワップ
step-swap-pieces = 石を交換
step-pass = パス
step-resign = 投了
step-forfeit = 反則負け
step-setup = 配置
fault = { $kind ->
    [resigning] 勝ち局面での投了
    [swap] スワップの判断ミス
    [missed-win] 勝ち手の見逃し
    [left-open] 連結の守り忘れ
    [inside] 安全な連結の中に打つ
    [ignored-threat] 狙いの無視
    [key-cell] 急所の放置
    [useless-stone] 無駄なマスに打つ
    [missed-link] 連結の見逃し
    [allowed-link] 相手の連結を許す
    [blocking] 止め方の誤り
    [short-step] 歩幅が小さい
   *[rim] 端に寄りすぎ
}
rule-size = サイズ{ $size }には対応していません。盤は縦横同数で、{ $least }から{ $most }までです。
rule-no-engine = エンジンは{ $most }までのため、この盤ではCPU、ヒント、勝率、連結表示を使えません。
rule-not-a-cell = 「{ $text }」はマスではありません。f6のように英字と数字で書いてください。
rule-off-board = { $cell }は盤の外です。
rule-occupied = { $cell }には石があります。
rule-misplaced-swap = スワップできるのは初手の直後だけです。
rule-swap-disabled = この対局はスワップルールなしです。
rule-out-of-turn = 相手の手番です。
rule-record-only = その手は棋譜の中でのみ使えます。
rule-game-over = 対局は終了しています。
record-empty = 棋譜が空です。
record-too-large = 棋譜が大きすぎます。上限は{ $megabytes } MBです。
record-too-many-nodes = 棋譜が大きすぎます。上限は{ $nodes }ノードです。
record-no-moves-in-link = このリンクには手順がありません。そのサイトからSGFファイルをダウンロードして読み込んでください。
record-not-hex = ヘックスではなく、別のゲームの棋譜です。
record-truncated = 棋譜が閉じかっこの前で途切れています。
record-malformed = { $line }行目：「{ $text }」は正しいSGFではありません。
record-size-needed = { $number }手目：{ $cell }は11x11の盤の外なので、サイズが必要です。先頭に13x13のように書いてください。
record-unreadable-move = { $number }手目：「{ $text }」を読めません。手はf6のように書きます。
record-illegal-move = { $number }手目：{ $cause }
record-library-full = 棋譜集がいっぱいです。対局を削除して空きを作ってください。自動で削除されることはありません。
