node-start = 開始
node-after = { $number }手目のあと
node-setup = 配置した局面
node-swap-sides = { $number }. 色を交換
node-swap-pieces = { $number }. 石を交換
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } パス
node-resign = { $number }. { color } 投了
node-forfeit = { $number }. { color } 反則負け
node-to-move = { color }の番
node-certain = 確定
node-won-connection = 2辺をつないで{ $you ->
    [true] あなた
   *[false] { $name }
}の勝ちです。
node-won-resignation = 相手の投了で{ $you ->
    [true] あなた
   *[false] { $name }
}の勝ちです。
node-won-forfeit = 相手の反則で{ $you ->
    [true] あなた
   *[false] { $name }
}の勝ちです。
review = 振り返り
review-complete = 振り返りが完了しました。
review-graph = 勝率グラフ上の手
review-toggle = 振り返りを{ $stopped ->
    [true] 再開
   *[false] 停止
}、{ $percent }%完了
review-toggle-sketching = { $stopped ->
    [true] 振り返りを開始
   *[false] 振り返りを停止、概算中
}
review-better-line = 改善手順
review-next-mistake = 次の悪手
review-cell-in-line = 改善手順の{ $number }手目
review-cell-shaded = 網掛け
review-invitation = 本譜を振り返る
review-forced-win = { $you ->
    [true] あなた
   *[false] { $name }
}の必勝です。
review-chances = 勝率：{ $red } { $red_percent }%、{ $blue } { $blue_percent }%。
review-best-next = 次の最善手：{ $step }。
review-slip = 疑問手
review-mistake = 悪手
review-blunder = 大悪手
review-certain = 確定
review-stone-wins = { $cell }なら{ $you ->
    [true] あなた
   *[false] { $name }
}の必勝でしたが、この手は負けです。
review-stone-better = { $you ->
    [true] あなた
   *[false] { $name }
}は{ $cell }に打つべきでした。それなら勝率は{ $left }%ではなく{ $kept }%でした。
review-swap-better = { $you ->
    [true] あなた
   *[false] { $name }
}はスワップすべきでした。それなら勝率は{ $left }%ではなく{ $kept }%でした。
review-stone-would-win = { $cell }なら{ $you ->
    [true] あなた
   *[false] { $name }
}の必勝です。
review-resigned-early = { $you ->
    [true] あなた
   *[false] { $name }
}にはまだ{ $kept }%の勝率がありました。
review-moments = 勝負どころ
review-show = 表示
review-show-move = { $headline }を表示
review-lesson = レッスン：{ $title }
review-export = 振り返りを含める
review-export-detail = SGFに印と改善手順が入ります
review-remark = { $played }の代わりに：{ $why }
review-tally = { $name }：{ $counts }。
review-accuracy = 精度{ $percent }%
review-no-mistakes = 悪手なし
review-blunders = 大悪手{ $count }
review-mistakes = 悪手{ $count }
review-slips = 疑問手{ $count }
reason-resigned = 勝っている対局で投了しました。
reason-missed-swap = 初手はスワップすべき強さでした。
reason-weak-swap = 初手はスワップするには弱すぎました。
reason-strong-opening = これほど強い初手はスワップされるだけです。
reason-weak-opening = これほど弱い初手では優位を手放します。
reason-missed-win = 勝ちの見逃し：{ $cell }で2辺がつながります。
reason-left-open = { opponent }に入られたのに、{ $from }から{ $to ->
    [top] 上辺への連結
    [bottom] 下辺への連結
    [left] 左辺への連結
    [right] 右辺への連結
   *[cell] { $to }へのブリッジ
}を守りませんでした。
reason-filled-in = すでに安全な、{ $from }から{ $to ->
    [top] 上辺への連結
    [bottom] 下辺への連結
    [left] 左辺への連結
    [right] 右辺への連結
   *[cell] { $to }へのブリッジ
}を埋めました。
reason-played-inside = { color }の{ $from }から{ $to ->
    [top] 上辺への連結
    [bottom] 下辺への連結
    [left] 左辺への連結
    [right] 右辺への連結
   *[cell] { $to }へのブリッジ
}の中に打ちましたが、切れません。
reason-ignored-threat = { color }の連結の狙いを無視しました。網掛け以外はすべて負けです。
reason-key-cell = { $cell }を{ color }に譲りました。取ったほうが勝つマスです。
reason-dead-cell = 無駄な手：{ $cell }はどちらの役にも立ちません。
reason-captured-cell = 無駄な手：{ $cell }はすでに{ color }のものも同然でした。
reason-killable = { color }が{ $cell }に応じると、この石は無力になります。
reason-missed-connection = 勝ちの見逃し：{ $cell }なら、切れない連結で2辺がつながります。
reason-missed-tie = 連結の見逃し：{ $cell }なら{ $from }が{ $to ->
    [top] 上辺
    [bottom] 下辺
    [left] 左辺
    [right] 右辺
   *[cell] { $to }
}につながっていました。
reason-allowed-tie = { color }に{ $cell }を許し、{ $from }が{ $to ->
    [top] 上辺
    [bottom] 下辺
    [left] 左辺
    [right] 右辺
   *[cell] { $to }
}につながります。
reason-too-close = { color }の{ $cell }に付けましたが、離れて打つほうがまさります。
reason-short-step = { $from }から一歩だけ進みましたが、{ $to }まで安全にブリッジできました。
reason-unanswered = { color }の{ $cell }を受けず、手を抜きました。
reason-on-the-rim = { $cell }は端で孤立しています。内側にもっと強いマスが空いていました。
reason-refuted = { color }は{ $cell }から打てば必勝です。
reason-missed-block = { color }の{ $from }と{ $edge ->
    [top] 上辺
    [bottom] 下辺
    [left] 左辺
   *[right] 右辺
}の間を止めそこねました。
reason-loose-stone = 自分の石とブリッジがありません。{ $from }から{ $to }まで安全にブリッジできました。
reason-allowed-bridge = { color }に{ $from }から{ $to }へのブリッジを許しました。よりよい手なら防げました。
retry-task = { $you ->
    [true] もっと良い手を探しましょう。
   *[false] { $name }のもっと良い手を探しましょう。
}
retry-scale = 勝率：実戦の{ $step }で{ $played }%、最善なら{ $best }%。
retry-best = 勝率：最善なら{ $best }%。
retry-tried = { color } { $step }
retry-weighing = 手を評価しています…
retry-good = 好手
retry-found = お見事。勝率は{ $percent }%です。
retry-missed = この手ではありません。勝率は{ $percent }%です。
retry-another = もう一度
retry-leave = 振り返りに戻る
analysis = 検討
analysis-door = エンジンで調べる
analysis-connections = 連結
analysis-more = その他
analysis-set-up = 配置
analysis-openings = 初手
analysis-note = メモ
analysis-main-line = 本譜 { $step }
analysis-variation = 変化 { $step }
analysis-not-kept = その変更は保存されませんでした
analysis-engine = エンジン
analysis-pass = パス
analysis-promote = 本譜にする
analysis-prune = 削除
analysis-prune-title = この手から削除しますか？
analysis-prune-text = この手と、そこから続くすべての変化が削除されます。
analysis-keep = 保存して振り返る
analysis-new = 新しい盤
analysis-new-warning = 今の盤上の手順は消去されます。
analysis-new-start = 開始
analysis-size = 盤のサイズ
analysis-stones = 石
analysis-erase = 消す
analysis-turn = 手番
analysis-done = 完了
desk-players = { $red } 対 { $blue }
desk-panel = パネル
desk-moves = 手順
desk-edit = 編集
desk-view = 表示
desk-keep = 保存
desk-go-to = { $headline }へ移動
desk-has-notes = メモあり
desk-back-to-game = 本譜に戻る
desk-undo = 戻す
desk-redo = やり直す
desk-promoted = これが本譜になりました。
desk-pruned = { $headline }から削除しました。「戻す」で復元できます。
desk-swap-sides = 色を交換
desk-swap-pieces = 石を交換
desk-comment = コメント
desk-comment-field = この手へのコメント
desk-mark = 印
desk-turn = 盤を回す
desk-turned = { $degrees }°回転
desk-angle = 盤の角度
desk-turn-guide = 手元の盤に向きを合わせます。マスの名前は変わりません。
desk-save-study = 研究に保存
desk-puzzle = 出題する
desk-study-name = 研究の名前
desk-study-guide = 研究は棋譜集に置くコピーで、手を加えるたびに更新されます。
desk-study-save = 保存
desk-study-saved = 棋譜集に保存しました
details = 詳細
details-player = { color }の対局者
details-event = 大会
details-date = 日付（例：2026-12-25）
details-title = タイトル
details-winner = 勝者
details-no-winner = なし
mark-letter = 文字
mark-circle = 丸
mark-square = 四角
mark-triangle = 三角
mark-cross = バツ
mark-shade = 色
mark-arrow = 矢印
mark-clear = 消去
mark-guide = { $arrow ->
    [true] 矢印の始点、終点の順に選びます。同じ操作で消えます。
   *[false] マスを選ぶと印が付き、もう一度選ぶと消えます。
}
mark-arrow-begun = { $cell }からの矢印です。終点を選んでください。
mark-toggled = { $new ->
    [true] { $cell }に印を付けました。
   *[false] { $cell }の印を消しました。
}
outlook-stop = 停止
outlook-heat = ヒートマップ
outlook-solve = 解く
outlook-off = エンジンは休止中です。
outlook-solving = 証明を探しています。空きの多い盤では、待ちきれないほどかかることがあります。
outlook-unsolved = 証明は見つかりませんでした。
outlook-solved = 解けました。
outlook-proved = 証明済み：{ opponent }がどう打っても{ color }の勝ちです。
outlook-proved-move = 証明済み：{ $cell }で{ color }の勝ちです。
outlook-carrier = 勝ちに必要なのは網掛けの{ $cells }マスだけです。
outlook-cell-in-proof = 証明に必要
outlook-share = { color } { $percent }%
outlook-winner = { color }の勝ち
outlook-cell = 候補{ $rank }、{ $percent }パーセント
outlook-percent = { $percent }%
outlook-wins = 勝ち
outlook-loses = 負け
outlook-candidate = 候補{ $cell }、{ $chance } { $replies }
outlook-searched = { $count }局面を探索
outlook-searching = 現在{ $count }局面
openings = 初手マップ
openings-guide = 数字はその初手の勝率です。スワップルールでは50に近い所に打ちましょう。マスを選ぶと助言が出ます。
openings-replies = 応手を表示
openings-cell = { $percent }パーセント
openings-value = { $cell }を得た側の勝率は{ $percent }%です。
openings-weak = 弱い
openings-fair = 互角
openings-strong = 強い
openings-weak-advice = スワップルールでは、そのままにしましょう。
openings-fair-advice = 互角の初手です。スワップするかは微妙です。
openings-strong-advice = スワップルールでは、スワップしましょう。
