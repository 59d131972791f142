play-new-game = 新しい対局
play-guide = 遊び方
play-opponent = 相手
play-swap-rule = スワップルール
play-my-level = { $board }、レート{ $rating }
setup-start = 対局開始
setup-board = 盤
setup-starter = 入門
setup-small = 小
setup-medium = 中
setup-standard = 標準
setup-large = 大
setup-grand = 特大
setup-no-swap = スワップなし
setup-custom = カスタム
setup-custom-sizes = { $smallest }～{ $largest }
setup-size = 盤のサイズ
setup-swap-detail = 後手は初手の石を自分のものにできます。
setup-my-level = 実力相応
setup-my-level-new = 最初はやさしく、やがてあなたと同じ強さに。
setup-my-level-detail = レート{ $rating }に合わせた互角の対局です。ヒント、待った、連結表示を使うとレート対象外です。
setup-by-link = リンク対局
setup-by-link-detail = 一手ごとにリンクを送り合います。
setup-own-name = あなたの名前
setup-help = 補助を許可
setup-help-detail = ヒント、待った、連結表示。
setup-done = 完了
setup-two-players = 2人で対局
setup-two-players-detail = この端末で交互に打ちます。名前が先の人が先手です。
setup-easy = うっかりが多め。
setup-normal = 無難につないで止めます。
setup-hard = ブリッジを使い、ミスはまれ。
setup-expert = 先を読み、ミスをとがめます。
setup-master = 全力のエンジン。
setup-seat = 手番
setup-first = 先手
setup-second = 後手
setup-random = ランダム
handicap = 置き石
handicap-label = 置き石、{ $count }
handicap-stones = { $stones ->
    [0] 置き石なし
   *[other] { $stones }子
}
handicap-count = 石の数
handicap-text = { color }が石を置いた状態で先に打ちます。スワップはなく、レート対象外です。
handicap-for = 置く側
handicap-for-you = あなた
handicap-for-cpu = CPU
clock = 時計
clock-label = 時計、{ $time }
clock-none = 時計なし
clock-blitz = ブリッツ
clock-rapid = ラピッド
clock-sprint = スプリント
clock-byo-yomi = 秒読み
clock-fischer = フィッシャー
clock-kind = 時計の方式
clock-minutes = 持ち時間（分）
clock-increment = 一手の加算（秒）
clock-periods = 秒読み回数
clock-period = 1回の秒数
clock-fischer-pace = { $minutes }分 + { $seconds }秒
clock-byo-yomi-pace = { $minutes }分 + { $periods }×{ $seconds }秒
clock-none-text = 好きなだけ考えられます。
clock-fischer-text = 一手ごとに数秒加算されます。時間が切れたら負けです。
clock-byo-yomi-text = 持ち時間のあとは、一手ごとに秒読み内に打ちます。超えると1回減り、なくなると負けです。
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = 時計は停止中
clock-low = { color }の残り時間は{ $time }です。
play-on-refused = 打ち継げません
play-on-start = 開始
play-on-friend = 友だち
play-on-two-players = この端末で交互に打ちます。
play-on-color = あなたの色
swap-offer-title = スワップルールを試す？
swap-offer-why = ヘックスは先手がとても有利なので、多くの対局にはもう一つルールがあります。
swap-offer-how = 初手の直後、相手はスワップして、その石と色を自分のものにできます。だから初手は、辺の近くなど、ほどほどの所に打ちましょう。
swap-offer-no = やめておく
swap-offer-yes = 試す
game-title = ヘックス { $board }
game-against = { $board }、相手は{ $opponent }
game-between = { $board }、{ $first }と{ $second }
game-for-two = { $board }、2人対局
game-at-move = { $game }、{ $number }手目
game-finished = { $game }、終局
game-your-move = あなたの番
game-their-move = { $player }の番
game-waiting = { $player }を待っています
game-cpu = CPU { $rating }
game-friend = 友だち
game-wins = { $wins }勝
game-first-player = プレイヤー1
game-second-player = プレイヤー2
game-thinking = 考え中
game-to-move = 手番
game-winner = 勝者
game-undo = 待った
game-links = 連結
game-connections = 連結を表示
game-more = その他
game-send-move = 手を送る
game-send-invitation = 招待を送る
game-swap-hinted = スワップ、ヒント
game-opening-goal = { $down ->
    [true] 上下
   *[false] 左右
}をつなぎましょう。スワップありです。
game-goal = { color }は{ $down ->
    [true] 上下
   *[false] 左右
}をつなぎます。
game-first-goal = 色の付いた2辺を、相手が残りの2辺をつなぐより先に、自分の石でつなぎましょう。
game-hint-advice = ヒント：{ $cell }はどうでしょう。
game-hint-swap = ヒント：スワップ。
game-taken-back = 手を戻しました。
game-swapped = { $swapper }がスワップし、{ $opener }は{ color }になりました。
game-you-swapped = スワップしました。{ $opener }は{ color }になりました。
game-swapped-yours = { $swapper }がスワップし、あなたは{ color }になりました。
game-may-swap = { color }の石を打つか、スワップして{ opponent }になります。
game-was-swapped = { $swapper }が初手の石を引き取りました。{ color }で{ $down ->
    [true] 上下
   *[false] 左右
}をつなぎましょう。
game-menu = この対局
game-connections-key = 線はブリッジと辺テンプレート、点はシチョウです。金色は、そこでしか狙いを止められないマスです。補助として扱われます。
game-keys = 矢印とEnterで着手。Uで待った、Hでヒント、Sでスワップ、Cで連結表示、+と−でズーム。
game-rated = ヒント、待った、連結表示、コーチを使わなければレート対象です。
game-moves = 手順
game-move = { $number }手目、{ $step }
game-share = 対局を共有
game-share-refused = この対局は共有できません
game-settings = 設定
game-report = 不具合報告
game-delete = 対局を削除
game-delete-title = この対局を削除しますか？
game-delete-text = { $rated ->
    [true] レート対象のため、削除すると負けになります。
   *[false] 手順は失われます。
}
game-delete-action = 削除
game-resign = 投了
game-resign-title = 投了しますか？
game-resign-text = { color }が投了し、この対局は{ $winner }の勝ちになります。
coach = コーチ
coach-detail = 勝ちを逃す手の前に警告します。レート対象外。
coach-title = 本当に打ちますか？
coach-warning = { $certain ->
    [true] 今は必勝ですが、{ $cell }に打つと{ $reply }から{ opponent }の必勝になります。
   *[false] 今は大優勢ですが、{ $cell }に打って{ $reply }と応じられると{ opponent }が優勢です。
}
coach-anyway = それでも打つ
coach-again = 考え直す
result-you-win = あなたの勝ち！
result-winner = { $winner }の勝ち
result-joined = { color }が{ $down ->
    [true] 上下
   *[false] 左右
}をつなぎました。
result-resigned = { color }が投了しました。
result-forfeited = { color }の反則負けです。
result-on-time = { color }の時間切れです。
result-rating = { $rose ->
    [true] レート{ $rating }（+{ $by }）
   *[false] レート{ $rating }（−{ $by }）
}
result-rating-level = レート{ $rating }
result-aided = レート対象外：補助を使用
result-unrated = レート対象外
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count }手
result-hints = ヒント{ $count }回
result-undos = 待った{ $count }回
result-connections = 連結表示あり
result-coached = コーチあり
result-review = 振り返り
result-new = 新規
result-rematch = 再戦
result-not-kept = 棋譜集に保存されていません
