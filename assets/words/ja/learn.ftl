learn = ヘックス入門
learn-door = { $done ->
    [0] ルール、レッスン、歴史
   *[other] レッスン{ $done }/{ $total }完了
}
learn-progress = レッスン：{ $done }/{ $total }完了
learn-lesson = { $number }. { $title }
learn-under-way = 練習{ $done }/{ $total }完了
learn-continue = { $begun ->
    [0] コースを始める
   *[other] コースを続ける
}
learn-practise = 問題で練習
badge-done = 完了
badge-star = ノーミス正解
badge-missed = 不正解
learn-further = さらに学ぶ
guide = 遊び方
guide-detail = 1分でわかるルール
guide-edges = それぞれに2つの辺
guide-edges-text = 上下の辺は{ red }、左右の辺は{ blue }のもので、隅は両方に属します。{ red }が先手で、交互に好きな空きマスへ石を1つ置きます。石は動かせず、パスもできません。
guide-edges-caption = 各色の石が1つずつある盤。
guide-neighbours = 隣は6マス
guide-neighbours-text = マスは周りの6マスと接しています。接する同じ色の石は「連」になります。
guide-neighbours-caption = 石と、印の付いた6つの隣接マス。
guide-winning = 2辺をつなげば勝ち
guide-winning-text = 自分の辺から辺へ先に連をつないだ時点で勝ちです。どれだけ曲がってもかまいません。
guide-winning-caption = { red }の連が上辺から下辺へ曲がりながら続いています。
guide-draws = 引き分けはありません
guide-draws-text = { red }を止められるのは左右に渡る壁だけで、その壁ができれば{ blue }の勝ちです。だから埋まった盤には必ず勝者が1人だけいて、良い守りは攻めにもなります。
guide-draws-caption = 埋まった盤で、{ blue }の壁が{ red }を止めています。
guide-swap = スワップルール
guide-swap-text = 先手はとても有利です。そこで後手は、初手の直後に限りスワップできます。石はそのままで色を交換し、初手を打った人が{ blue }として次を打ちます。印のマスはスワップされるほど強いので、初手は強くも弱くもない所に打ちましょう。
guide-swap-caption = スワップに値する初手は、中央と短い対角線の周りにあります。
about = ヘックスとは
about-detail = 歴史と、対戦できる機械
about-machine = 抵抗器でできた棋士
about-machine-text = シャノンとムーアの機械は盤に電圧をかけました。ここでは{ red }の石が電気を通し、{ blue }の石は通さないので、電流は重要なマスに集まります。{ red }で打ってみましょう。機械は両色の電流が最も強い所に応じます。
about-machine-clear = 盤を片付ける
about-machine-won = { color }が{ $cell }に打って勝ちました。
about-machine-cell = 電流の{ $percent }%
about-story = ゲームの歴史
about-roughly = { $year }頃
about-hein = 12月26日、ピート・ハインがデンマークのポリティケン紙に「ポリゴン」として発表。
about-nash = 同年か翌年、ジョン・ナッシュがプリンストンで考案。どこまで独自かには異論があります。
about-shannon = クロード・シャノンとE・F・ムーアが、抵抗回路網で対局する機械を製作。
about-name = パーカー・ブラザーズが「Hex」として発売し、その名が定着。
about-hardness = PSPACE完全であることが判明。どんな局面も速く解ければ、膨大な種類の難問も解けることになります。
about-program = プログラムが19×19の盤で人間のトップ選手に勝利。
about-advantage = 先手は有利？
about-advantage-answer = はい。スワップルールがなければ先手必勝と証明されています。石が多くて損をすることはないので、後手に必勝法があれば先手が盗めるからです。ただし証明は勝ち方を示さず、大きな盤の必勝法は知られていません。
about-size = どのサイズで遊ぶ？
about-size-answer = 入門には数分で終わる7×7を。定番は11×11です。13×13や19×19では長期的な構想がより重要になります。
about-levels = レベルの違いは？
about-levels-answer = 「やさしい」はうっかりが多く、「ふつう」は無難につないで止め、「つよい」はブリッジを使いめったに間違えません。「達人」と「名人」は自己対戦で学んだニューラルネットで先を読みます。ヒントは「名人」が出します。
exercise-count = { $number }/{ $total }
exercise-open = あなたの番
exercise-find = 次の一手は？
exercise-connect = 2辺をつなごう
exercise-secure = 安全になるまで
exercise-mark = マスを示そう
exercise-follow = 印のとおりに
exercise-decide = あなたの判断は？
exercise-closed = 暗いマスは使えず、{ blue }のものとして扱います。
exercise-loses = { $cell }は負けです
exercise-astray = おしい
exercise-shown = 正解はこちら
exercise-solved = お見事
exercise-other-way = { $cell }でも勝ちです。レッスンの想定は{ $model }でした。
exercise-pointed = { $cell }に印を付けました。
exercise-wins = { color }の勝ち
exercise-fill = ランダムに埋める
exercise-leave = そのまま
exercise-next = 次へ
exercise-next-lesson = 次のレッスン
exercise-finish = 終了
slip-missed-finish = { $cell }なら2辺がつながっていました。戻って決めましょう。
slip-unblocked = { opponent }はあと{ $cell }だけでしたが、空けたままでした。戻って止める手を探しましょう。
slip-link-cut = { opponent }は{ $stone }からの連結に{ $entry }で侵入し、{ $cell }で切りました。戻って受けましょう。
slip-refuted = そこまでは勝っていましたが、{ opponent }の{ $cell }で逆転です。一手戻って見直しましょう。
gallery = テンプレート図鑑
gallery-door = 形を攻めて、次は守る
gallery-text = テンプレートは相手が先に打ってもつながる形です。空きマスは1つも欠かせません。
gallery-edge = 辺へ
gallery-interior = 石と石
gallery-cells = { $cells }マス
gallery-change-sides = 攻守交代
gallery-attack = あなたは{ blue }です。好きな所に打って、{ red }が上下をつなぐのを止めてみましょう。
gallery-held = 切れませんでした。どう攻めても同じです。別の攻めを試すか、{ red }側を持ってみましょう。
gallery-defend-it = 守ってみる
gallery-defend = 今度はあなたが{ red }で、{ blue }が{ $cell }に打ちました。連結を守りましょう。
gallery-nudge = { blue }の{ $cell }を通らない道を探しましょう。
gallery-defended = 守れました。1巡でテンプレートの全マスを1回ずつ試します。
gallery-another = 次の攻め
handout-lesson = このレッスンのリンクをコピー
handout-puzzle = この問題のリンクをコピー
handout-copied = リンクをコピーしました
handout-refused = そのリンクは開けません
handout-no-lesson = このバージョンにそのレッスンはありません。リンクが途切れているか、新しいバージョンのものかもしれません。
handout-no-puzzle = このバージョンにその問題はありません。リンクが途切れているか、新しいバージョンのものかもしれません。
handout-no-position = 局面が壊れているか、途切れています。リンクを送り直してもらってください。
check-working = 局面を確認中
check-working-text = ソルバーが{ color }の勝ちを証明しています。最大20秒かかります。
check-refused = 出題できません
check-over = この局面はすでに終局しています。
check-lost = { color }の手番ですが、最善に応じられると負けます。石か手番を変えてください。
check-any-move = { color }はどこに打っても勝つので、探す手がありません。
check-unproven = どちらの勝ちか証明できませんでした。石を増やすか、盤を小さくしてみてください。
puzzles = 問題集
puzzles-door = { $solved ->
    [0] 勝ちの一手を探す
   *[other] { $solved }問正解
}
puzzles-door-daily = 今日の問題に挑戦
puzzles-daily = 今日のヘックス
puzzles-today = { $days ->
    [0] 今日の問題
   *[other] 今日の問題：{ $days }日連続
}
puzzles-rating = 問題レート
puzzles-tally = { $solved }問正解、星{ $stars }
puzzles-due = 再挑戦{ $due }問
puzzles-themes = テーマ別
puzzles-own = 自分の対局から
puzzles-own-text = どれも、必勝だったのに勝ちを逃した局面です。
puzzles-lesson = レッスンへ
puzzles-print = 問題用紙を印刷
puzzles-print-detail = { $count }問、解答付き
puzzles-rated = レート{ $rating }
puzzles-theme = { $theme ->
    [finish] 最後の一石
    [bridge] ブリッジ
    [template] 辺テンプレート
    [double] 両狙い
    [cut] 切断
    [ladder] シチョウ
    [escape] 援軍とフォーク
    [defence] シチョウを止める
    [intrusion] 侵入
    [distance] 離れて止める
   *[reading] 接近戦
}
puzzles-theme-text = { $theme ->
    [finish] 一石で2辺がつながります。
    [bridge] ブリッジで勝つか、手遅れになる前に守ります。
    [template] 辺まで安全な形に持ち込みます。
    [double] マスを共有しない2つの狙いを作ります。
    [cut] 相手の2つの連の間に入ります。
    [ladder] 辺沿いに押し、行き先を見極めます。
    [escape] 自分のシチョウの先に打ちます。
    [defence] 相手のシチョウを止めるか、進路をふさぎます。
    [intrusion] 相手のブリッジやテンプレートの中に打ちます。
    [distance] 勝ちの一手は相手のどの石にも接しません。
   *[reading] 形には頼れません。読み切りましょう。
}
puzzles-grade = 難易度
puzzles-beginner = 初級
puzzles-improver = 中級
puzzles-advanced = 上級
puzzles-master = 名人
puzzles-progress = { $solved }/{ $total }問正解
puzzles-start = 開始
puzzles-tile = 第{ $number }問
puzzle-title = { $grade }の問題
puzzle-set = 自作の局面
puzzle-task = { color }番で勝つには？
puzzle-threat = { opponent }が連結を狙っています。
puzzle-own = ここで勝ちを逃しました。
puzzle-goal = { $down ->
    [true] 上下をつなぎましょう。
   *[false] 左右をつなぎましょう。
}
puzzle-proven = 証明済み
puzzle-rating-moved = { $up ->
    [true] レート：{ $rating }（+{ $change }）
   *[false] レート：{ $rating }（−{ $change }）
}
puzzle-replying = { opponent }が考えています…
puzzle-answered = { opponent }は{ $cell }に応じました。
puzzle-right = 正解
puzzle-winning = まだ勝っています
puzzle-winning-advice = 続けましょう。
puzzle-unsure = さて、どうでしょう
puzzle-unclear = 形勢不明
puzzle-unclear-advice = 打ち継いで決着をつけましょう。
puzzle-loses = { $cell }は負けです
puzzle-lost = 勝ちが消えました
puzzle-lost-advice = やり直すか、打ち継いで理由を確かめましょう。
puzzle-certain = 確定
puzzle-solved = クリア
puzzle-flawless = ノーミス
puzzle-next = 次の問題
puzzle-done = 完了
puzzle-cell-shaded = 網掛け、{ $cell }を連結
puzzle-joined = { color }が2辺をつなぎました。
puzzle-uncuttable = { opponent }は網掛けの連結をどれも切れません。
