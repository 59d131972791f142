stack = Hex Stack
stack-color = { $color ->
   *[red] 赤
    [blue] 青
    [yellow] 黄
    [green] 緑
    [purple] 紫
    [orange] オレンジ
    [cyan] 水色
    [pink] ピンク
}
stack-layer = { stack-color }{ $count }枚
stack-layer-on = { $upper }、その下に{ $lower }
stack-cell = { $cell }、{ $stack }
stack-cell-empty = { $cell }、空き
stack-cell-rock = { $cell }、岩
stack-slot = 山{ $slot }、{ $stack }
stack-slot-played = 山{ $slot }、配置済み
stack-in-tray = { stack-slot }。
stack-surface = 盤とトレイ
stack-levels = レベル
stack-level = レベル{ $level }
stack-endless = エンドレス
stack-relaxed-endless = のんびりエンドレス
stack-daily = デイリーパズル
stack-daily-of = { $date }のパズル
stack-tiles = { $tiles }枚
stack-points = { $points }点
stack-tiles-of = { $cleared }/{ stack-tiles }
stack-stacks-of = { $played }/{ $stacks }山
stack-standing = { $game }、{ $progress }、{ stack-points }
stack-score = スコア{ $points }
stack-door = 今日のHex Stack
stack-door-fresh = 今日の30山
stack-door-played = ベスト{ $best }、パー{ $par }
stack-mode-button = { $action }：{ $mode }
stack-replace-text = 保存中のゲームは失われます：{ $standing }。
stack-best-run = ベスト：レベル{ $level }、{ stack-points }
stack-last-run = 前回：レベル{ $level }、{ stack-points }
stack-best-endless = ベスト：{ stack-points }
stack-today = 今日：初回{ $first }、ベスト{ $best }、パー{ $par }
stack-rules = ルール
stack-play = プレイ
stack-continue = 続きから
stack-result = 結果
stack-play-today = 今日の分
stack-play-again = もう一度
stack-new-game = はじめから
stack-replace = 最初から始めますか？
stack-levels-pitch = 定番モード。色と岩が増える中でノルマを達成しよう。
stack-endless-pitch = ひたすら続くモード。道具は100枚ごとに補充。
stack-daily-pitch = 全員同じ30山。パーを超えよう。
stack-storage = 進行状況はこの端末にだけ保存され、サイトデータやデータフォルダを消すと失われます。設定からバックアップを書き出せます。
stack-goal-level = { stack-tiles }消すとクリアです。
stack-goal-endless = 道具は{ stack-tiles }ごとに補充されます。
stack-goal-daily = { $stacks }山で高得点を目指しましょう。
stack-par = パーは{ stack-points }。今日は道具なしです。
stack-new-color = 道具を補充しました。{ stack-color }が加わります。
stack-restocked = 道具とヒントを補充しました。
stack-tiles-cleared = { stack-tiles }消して{ stack-points }。
stack-refuse-ended = ゲームは終了しました。
stack-refuse-played = その山はもう置きました。
stack-refuse-taken = 空きマスを選んでください。
stack-refuse-no-stack = 盤上の山を選んでください。
stack-refuse-no-hammer = ハンマーがありません。
stack-refuse-no-redeal = 配り直しはもう使えません。
stack-refuse-no-hints = ヒントがありません。
stack-use-hammer = 盤がいっぱいです。ハンマーを使いましょう。
stack-choose-target = 壊す山を選んでください。
stack-nothing-to-smash = まだ壊せる山がありません。
stack-pick-first = 先にトレイの山を選んでください。
stack-space-short = 空きが少なめです。合体を狙いましょう。
stack-shown-hammer = ヒント：輪の付いた山を壊しましょう。
stack-shown-redeal = ヒント：どう置いても埋まるので、まず配り直しを。
stack-shown-place = ヒント：印の山を輪に置きましょう。
stack-coach-drag = 山をドラッグするか、山、マスの順にタップ。
stack-coach-no-match = 同じ色はまだないので、好きな山を。トレイが空になると3つ配られます。
stack-coach-merge = 同じ色の隣に置くと合体します。
stack-coach-gather = 同じ色を10枚集めて消しましょう。
stack-coach-clear = 同じ色10枚で消えます。バーがいっぱいになるまで消しましょう。
stack-opened = { $standing }。{ $tray }
stack-selected = { $name }、選択しました。
stack-put-down = { $name }、選択を解除しました。
stack-cancelled = キャンセルしました
stack-aim-gathers = { $cell }、{ $on }に{ stack-layer }が集まる
stack-aim-clears = { $cell }、{ $on }で{ stack-layer }が消える
stack-placed = { $stack }を{ $cell }に置きました。
stack-merged = { stack-layer }が{ $from }から{ $to }へ合体しました。
stack-cleared = { stack-layer }を消して{ stack-points }。
stack-scored = { stack-score }。{ $progress }。
stack-dealt = 新しい山です。{ $tray }
stack-redealt = 配り直しました。{ $tray }
stack-smashed = { $cell }の{ $stack }を壊しました。
stack-hint-place = ヒント：山{ $slot }を{ $cell }に置きましょう。
stack-hint-hammer = ヒント：{ $cell }にハンマーを使いましょう。
stack-hint-redeal = ヒント：まず配り直しを使いましょう。
stack-ended = { $title }。{ $line }。
stack-tag-merge = = { $count }
stack-tag-clear = { $count }枚消し！
stack-cheer = { $clears ->
    [2] ダブル！
    [3] トリプル！
    [4] すごい！
   *[other] 止まらない！
}
stack-tag-points = +{ $points }
stack-tag-chain = 連鎖×{ $clears }  +{ $points }
stack-hammer = ハンマー
stack-redeal = 配り直し
stack-hint = ヒント
stack-tool-left = { $tool }、残り{ $left }
stack-keys =
    1、2、3 選択 · 矢印 移動 · Enter 置く
    X ハンマー · R 配り直し · H ヒント
stack-mute = 消音
stack-unmute = 消音解除
stack-menu = メニュー
stack-result-copied = 結果をコピーしました
stack-paused = 一時停止
stack-resume = 再開
stack-restart-level = レベルをやり直す
stack-restart-new = 新しい山でやり直す
stack-report = 不具合報告
stack-reduce-motion = 動きを減らす
stack-reduce-motion-detail = アニメーションなしで手を反映します
stack-restart-puzzle = パズルをやり直す
stack-restart-question = やり直しますか？
stack-restart-text = 今回の枚数と得点は失われます。
stack-first-try = ここまでの{ stack-points }が、このパズルの初回記録になります。
stack-restart = やり直す
stack-level-complete = レベル{ $level }クリア
stack-medal = レベル
stack-level-bonus = レベルボーナス +{ $points }
stack-next = 次：{ stack-tiles }
stack-next-color = 次：{ stack-tiles }、{ stack-color }が追加
stack-next-rock = 次：{ stack-tiles }、岩が追加
stack-next-color-rock = 次：{ stack-tiles }、{ stack-color }と岩が追加
stack-no-room = 置き場がありません
stack-level-lost = レベル{ $level }、{ stack-points }、{ $best }
stack-endless-over = { stack-points }、{ $best }
stack-daily-over = パー{ $par }：{ $verdict }、{ $best }
stack-best = ベスト{ $points }
stack-new-best = ベスト更新
stack-above-par = パーより{ $points }点上
stack-below-par = パーまで{ $points }点
stack-at-par = パーと同点
stack-share = Sixfold Hex Stack { $date }：{ $time }で{ stack-points }、{ $verdict }
stack-share-replay = { stack-share }（初回{ $first }）
stack-share-kept = Sixfold Hex Stack { $date }：{ stack-points }、{ $verdict }
stack-share-kept-replay = { stack-share-kept }（初回{ $first }）
stack-next-level = 次のレベル
stack-retry = 再挑戦
stack-new-stacks = 新しい山
stack-copy-result = 結果をコピー
stack-rules-play = 山を置く
stack-rules-play-text = 3つの山の一つを空きマスへドラッグするか、山、マスの順にタップします。すべて置くと次の3つが配られます。岩には置けません。
stack-rules-merge = 合体
stack-rules-merge-text = 山の数字は一番上の層の枚数です。同じ色が見えている隣同士は、その層が一番多い山に集まります。同数なら、置いたばかりの山か色が現れたばかりの山に、それもなければ上から時計回りで最初の隣に集まります。下から現れた色も合体します。
stack-rules-clear = 消す
stack-rules-clear-text = 同じ色が10枚以上になると消え、1枚10点です。一手で2回目に消すと50点、3回目は100点と加算されます。盤が埋まり、ハンマーもなければ終了です。
stack-rules-tools = 道具
stack-rules-tools-text = ハンマーは山を一つ壊します（得点なし）。配り直しはトレイに残った山を入れ替えます。ヒントは2手先まで読み、同じヒントの再表示は無料です。定番モードでは手を戻せません。
stack-rules-advice = コツ
stack-rules-advice-text = 空きが少ないときは合体する手を優先しましょう。ハンマーは盤が埋まるまで温存し、最も色の混ざった山に使います。
stack-rules-levels = レベル
stack-rules-levels-text = ノルマの枚数を消すとクリアで、レベル×100点が入ります。各レベルにハンマー1回、配り直し1回、ヒント3回が付き、使わなくてもクリアできます。失敗しても再挑戦できます。
stack-rules-modes = エンドレスとデイリー
stack-rules-modes-text = エンドレスは進むにつれて色が増え、100枚ごとに道具とヒントが補充されます。デイリーパズルは全員同じ30山で道具なし。パーはヒントどおりに置いたときの得点です。
stack-rules-keys = キー操作
stack-rules-keys-text = 1、2、3で山を選択。矢印でカーソルを動かし、Enterかスペースで置きます。Hはヒント、Xはハンマー、Rは配り直し、Uは戻す、Escは取り消しです。
stack-rules-time = 時間と保存
stack-rules-time-text = タイマーに制限はなく、離れている間は止まります。
stack-how-to-play = Hex Stackの遊び方
stack-show = 表示
stack-examples = 例
stack-example = 例
stack-step = ステップ
stack-next-step = 次へ
stack-example-merge = 合体
stack-example-merge-moral = 同じ色は、一番上の層が最も多い山に集まります。
stack-example-tie = 同数
stack-example-tie-moral = 同数なら置いたばかりの山に、それもなければ上から時計回りで最初の山に集まります。
stack-example-clear = 消す
stack-example-clear-moral = 赤7枚と3枚で10枚になり消えます。続いて下の青が合体します。
stack-example-chain = 連鎖
stack-example-chain-moral = 一手で続けて消すたびに、前より50点多く入ります。
stack-example-smash = 壊す
stack-example-smash-moral = 盤が埋まったら、最も色の混ざった山を壊して空きを作ります。
stack-example-board = 次の山がある小さな盤：{ $stacks }
stack-example-stacks = { $first }。{ $next }
stack-example-free = 中央が空いています。
stack-example-full = 盤がいっぱいです。
stack-example-hammered = ハンマーで1マス空きます。そのタイルは得点になりません。
stack-example-play = { $stack }を中央に置きます。
stack-example-gathers = { $color ->
   *[red] 赤
    [blue] 青
    [yellow] 黄
    [green] 緑
    [purple] 紫
    [orange] オレンジ
    [cyan] 水色
    [pink] ピンク
}が集まります：{ $before } + { $count }で{ $total }枚。
stack-example-clears = { $bonus ->
    [0] { stack-layer }が消えて{ stack-points }。
   *[other] { stack-layer }が消えて{ stack-points }、連鎖でさらに{ $bonus }点。
}
