library = 棋譜集
library-door = { $games ->
    [0] 対局の振り返りと読み込み
   *[other] { $games }局を振り返る
}
library-empty = 対局はまだありません
library-empty-detail = 終えた対局や読み込んだ対局はここに保存され、振り返れます。
library-damaged = 壊れた棋譜
library-damaged-detail = 読み取れません
library-unnamed = ?
library-players = { $red } 対 { $blue }
library-won = { $you ->
    [true] { $moves }手であなたの勝ち
   *[false] { $moves }手で{ $name }の勝ち
}
library-unfinished = 打ち掛け、{ $moves }手
library-delete-game = { $game }を削除
library-delete-all = { $games }局を削除
library-delete-title = { $games }局を削除しますか？
library-delete-text = 一覧の対局が変化ごとすべて削除されます。棋譜集を出るまでは元に戻せます。
library-delete = 削除
library-deleted = { $games }局を削除しました
library-undo = 戻す
library-put-back = { $games }局を戻しました
library-star = { $game }に星を付ける
library-added = { $date }に追加
library-untitled = 無題の研究
library-study = { $moves ->
    [0] 研究
   *[other] 研究、{ $moves }手
}
library-more = その他
library-new-study = 新しい研究
library-study-name = 研究の名前
library-create-study = 作成
library-print = 空の盤を印刷
library-export = { $games }局を書き出す
library-not-kept = 棋譜集に保存されていません
library-search = 対局を検索
library-count = { $games }局
library-so-far = 現在{ $games }局
library-show = { $games }局を表示
library-no-match = 該当する対局はありません
library-show-all = すべて表示
library-filters = 絞り込み
library-shelf = 表示
library-all = すべて
library-starred = 星付き
library-studies = 研究
library-fate = 結果
library-any = すべて
library-fate-won = 勝ち
library-fate-lost = 負け
library-fate-open = 未了
library-fate-detail = 検索した対局者、指定がなければあなたから見た結果です。
library-by-date = 対局日順に並べる
import-title = 対局を読み込む
import-help = SGFやLittle Golemのファイル（複数局も可）、HexWorldのリンク、または手順リスト。
import-field = ここに棋譜を貼り付け
import-paste = 貼り付け
import-file = ファイル
import-file-label = ファイルを選ぶ
import-submit = 読み込む
import-refused = その棋譜は開けません
import-notices = この棋譜について
import-first-game-only = 複数の対局があるため、最初の1局だけ読みました。
import-late-moves = 終局後の手は省きました。
import-swap-as-sides = 「swap」をswap-sidesとして読んだため、初手の石はそのままです。反転するにはswap-piecesと書いてください。
import-characters-replaced = 名前やコメントの一部の文字がファイルの文字コードに合わず、置き換えました。
import-too-many = 大きすぎます。上限は{ $games }局、{ $megabytes } MBです。
import-reading = 読み込み中
import-progress = { $done }/{ $games }局を読み込み済み
import-added = { $games ->
    [0] 追加した対局はありません
   *[other] { $games }局を追加しました
}
import-known = { $games }局はすでに棋譜集にありました。
import-no-room = { $games }局は入りきりませんでした。
import-unread = { $games }局は読み取れませんでした。
import-unread-game = 第{ $number }局：{ $cause }
import-noticed = { $games }局で：{ $notice }
export = 共有
export-list = 手順をコピー
export-list-detail = メッセージやPlayHex用
export-link = HexWorldリンクをコピー
export-link-detail = どのブラウザでも開けます
export-sgf = SGFをコピー
export-sgf-detail = 変化とコメント付き
export-file = SGFファイルを保存
export-file-detail = HexGuiやPlayHex用
export-copied = コピーしました
export-diagram-detail = この局面をSVGかPNGの画像に
export-portable = PlayHexで読める形式にする
export-portable-detail = スワップは盤の反転に、配置した石は着手になります。
export-exact = そのまま書き出しました。PlayHexでは誤読されることがあります
explorer = 序盤データ
explorer-whose = 対局者と盤
explorer-name = 対局者名
explorer-color = 色
explorer-either = 両方
explorer-analyse = この局面を検討
explorer-player = { $player }の対局。
explorer-player-as = { $player }が{ $name }の対局。
explorer-none = この局面の対局は棋譜集にありません。
explorer-swapped = { $games }局中{ $swapped }局でスワップ。
explorer-games = 最近の対局
explorer-move = 手
explorer-played = 局数
explorer-won = 勝ち
explorer-engine = エンジン
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = { $cell }に打つ、{ $games }局
explorer-results = { $won }勝{ $lost }敗
explorer-opinion = エンジン{ $percent }%
