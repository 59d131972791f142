stack-journey = 冒険
stack-journey-level = 冒険レベル{ $level }
stack-map = マップ
stack-play-level = レベル{ $level }へ
stack-locked = 未開放
stack-hard = 難関
stack-meadow = 草原
stack-harbor = 港
stack-glacier = 氷河
stack-canyon = 峡谷
stack-skies = 空の島々
stack-volcano = 火山
stack-rules-journey-text = レベルごとに盤と目標があり、配られる山は毎回同じで、道具なしでもクリアできます。パー以内なら星3つ、超過がパーの4分の1以内なら星2つです。新しい山が配られるまでは手を戻せます。
stack-rules-cells = 特殊マス
stack-puzzles = 詰めパズル
stack-puzzle = パズル{ $number }
stack-puzzles-pitch = 山がすべて見える小さな盤。
stack-puzzles-text = 山はすべて見えていて、自由に戻せます。最短で解くと星3つです。
stack-puzzles-solved = { $solved }/{ $all }問クリア
stack-shortest = { stack-placements }で解けます
stack-to-come = 次
stack-to-come-label = 次に来る山：{ $stacks }
stack-stars = 星{ $stars }
stack-stars-of = 星{ $most }個中{ $stars }個
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars }を狙えます
stack-placements = { $placements }手
stack-placements-of = { $played }手／パー{ $par }
stack-placements-left = 残り{ $left }手
stack-goal-tiles = { stack-tiles }消しましょう。
stack-goal-color = { stack-layer }を消しましょう。
stack-goal-crates = 箱をすべて壊しましょう。
stack-goal-ice = 凍った山をすべて溶かしましょう。
stack-goal-empty = 盤を空にしましょう。
stack-goal-limit = { stack-placements }以内です。
stack-left-tiles = あと{ stack-tiles }
stack-left-color = あと{ stack-layer }
stack-left-crates = 箱あと{ $count }個
stack-left-ice = 凍った山あと{ $count }個
stack-left-stacks = 盤上の山{ $count }個
stack-still-to-do = { $progress }。
stack-to-retry = 再挑戦
stack-feature-lock = ロック中、{ stack-tiles }で解除
stack-feature-crate = { $hits ->
    [1] 木箱
   *[other] 鉄の箱
}
stack-feature-ice = { $hits ->
    [1] 凍結
   *[other] 厚い氷
}
stack-feature-paint = { stack-color }の色マス
stack-feature-portal = { $twin }へのポータル
stack-feature-vent = 噴気孔、{ $tiles }枚で消える
stack-rule-lock = 表示の枚数を消すとロックが開きます。
stack-rule-crate = { $hits ->
    [1] 木箱は隣で消すと壊れます。
   *[other] 鉄の箱は隣で{ $hits }回消すと壊れます。
}
stack-rule-ice = { $hits ->
    [1] 凍った山は隣で消すと溶けて合体できます。
   *[other] 厚い氷は隣で{ $hits }回消すと溶けます。
}
stack-rule-paint = 色マスには一番上が同じ色の山だけ置けます。
stack-rule-portal = 対のポータル上の山は隣同士として合体します。
stack-rule-vent = 噴気孔の上では同じ色{ $tiles }枚で消えます。
stack-worn-lock = { $cell }のロックが開きました。
stack-worn-crate = { $hits ->
    [1] { $cell }の箱が壊れました。
   *[other] { $cell }の箱の鉄がはがれました。
}
stack-worn-ice = { $hits ->
    [1] { $cell }の山が溶けました。
   *[other] { $cell }の氷にひびが入りました。
}
stack-coach-first = 山を赤の間にドラッグして10枚にしましょう。
stack-coach-touch = 隣り合う同じ色は合体し、10枚で消えます。
stack-coach-layers = 上の色が先に合体し、次に下の色が続きます。
stack-undo = 戻す
stack-undone = 戻しました。{ $tray }
stack-use-tool = 空きマスに置ける山がありません。道具を使いましょう。
stack-refuse-frozen = ハンマーで氷は割れません。
stack-refuse-dead-end = ここからは解けません。一手戻しましょう。
stack-refuse-no-undo = このモードでは戻せません。
stack-refuse-nothing-to-undo = まだ戻せる手がありません。
stack-refuse-dealt = 戻せるのは最後に配られた時点までです。
stack-keys-journey =
    1、2、3 選択 · 矢印 移動 · Enter 置く
    U 戻す · X ハンマー · R 配り直し · H ヒント
stack-keys-puzzle =
    1、2、3 選択 · 矢印 移動 · Enter 置く
    U 戻す · H ヒント
stack-world-complete = { $world }クリア
stack-journey-complete = 冒険クリア
stack-puzzle-solved = パズル{ $number }クリア
stack-won-in = { stack-stars }：{ stack-placements }、パー{ $par }
stack-out-of-placements = 手数切れ
stack-out-of-stacks = 山切れ
stack-next-puzzle = 次のパズル
stack-done = 完了
stack-review = 振り返り
stack-your-game = 自分の手順
stack-par-game = パー
stack-move-before = 前の手
stack-move-after = 次の手
stack-watch = 再生
stack-play-from-here = ここからプレイ
stack-searching = どこで間違えたか探しています…
stack-replay-step = { $step ->
    [0] 全{ $steps }手の開始前。
   *[other] 全{ $steps }手中{ $step }手目のあと。
}
stack-turning-point = { $lost ->
    [true] { $step }手目が分かれ目でした。印の山を輪に置けば、まだクリアできます。
   *[false] { $step }手目が分かれ目でした。印の山を輪に置けば、まだパーに届きます。
}
stack-replay-board = 盤：{ $stacks }
stack-marked-place = 山{ $slot }を{ $cell }へ。
stack-marked-hammer = { $cell }にハンマー。
stack-marked-redeal = 配り直し。
stack-calendar = デイリーパズル
stack-earlier-month = 前の月
stack-later-month = 次の月
stack-month = { $year }年{ $month ->
   *[1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] 11
    [12] 12
}月
stack-weekday = { $weekday ->
   *[0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
    [6] 日
}
stack-day-scores = 初回{ $first }、ベスト{ $best }、パー{ $par }
stack-day-missed = まだ遊べますが、連続記録になるのは今日の分だけです。
stack-streak = { $days }日連続
stack-current-streak = 連続日数
stack-longest-streak = 最長連続
stack-days-played = プレイ日数
stack-par-made = パー達成
stack-par-first-try = 初回でパー
stack-best-day = ベストスコア
stack-figure = { $name }：{ $figure }
