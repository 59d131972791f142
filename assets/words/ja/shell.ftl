fault-title = Sixfoldでエラーが起きました
fault-text = ゲームは最後の手まで保存されています。
engine-stopped-title = エンジンが停止しました
engine-stopped-text = 続けて何度も失敗しました。対局は保存されています。再開するともう一度試します。
report-form =
    Sixfold { $version }
    起きた問題：

    保存した対局：
copy-refused = クリップボードに拒否され、コピーできませんでした
report-copied = バージョンと保存した対局をコピーしました。報告に貼り付けてください。
save-newer-title = 新しいバージョンのデータ
save-newer = 新しいバージョンのSixfoldがここに進行状況を保存しています。
save-newer-text = { save-newer }このバージョンはそれを変更しないため、今の操作は保存されないことがあります。続きは新しいバージョンで開いてください。
save-set-aside-title = 保存データを退避しました
save-set-aside-text = { $damage }読み取れた分は残し、元のデータはそのまま退避しました。
save-failed-title = 進行状況を保存できません
save-failed-text =
    プレイは続けられますが、設定からバックアップを書き出さないと、Sixfoldを閉じたときに進行状況が失われます。

    { $cause }
save-elsewhere-title = 別のウィンドウで使用中
save-elsewhere-text = このゲームは別のウィンドウかタブで変更されました。こちらにも反映したので、そこから続けられます。
storage-full = このページ用のブラウザの保存領域がいっぱいです。
storage-blocked = ブラウザがこのページの保存をブロックしています。
storage-folder = フォルダ{ $path }を使えません：{ $cause }。
damaged-library = 棋譜集が壊れています。
damaged-settings = 設定が壊れています。
damaged-play = CPU戦の戦績が壊れています。
damaged-course = レッスンの進行状況が壊れています。
damaged-puzzles = 問題集の進行状況が壊れています。
damaged-analysis = 検討盤が壊れています。
damaged-stack = Hex Stackの進行状況が壊れています。
damaged-shop = コインと購入履歴が壊れています。
damaged-game = ヘックスの対局が一つ壊れています。
damaged-progress = 保存した進行状況が壊れています。
backup-title = バックアップ
backup-about = Sixfoldにはアカウントがなく、進行状況はこの端末にだけあります。バックアップファイルにはそのすべてが入り、ブラウザ版でもデスクトップ版でも使えます。
backup-whose = これは{ $name }のバックアップです。ほかのプロフィールは別になります。
backup-export = バックアップを書き出す
backup-import = バックアップを読み込む
backup-drop = この画面にファイルをドロップしても読み込めます。
backup-here = この端末
backup-row = { $name }：{ $value }
backup-replace-title = すべて置き換えますか？
backup-replace-text = { $date }のバックアップで、ここの対局、進行状況、設定を置き換えます。
backup-replace-whose = 置き換えるのは{ $name }のプロフィールだけです。
backup-column-now = 現在
backup-column-file = ファイル
backup-columns = 現在とバックアップの比較：
backup-row-compared = { $name }：現在{ $now }、バックアップでは{ $then }
backup-replace = 置き換える
backup-imported = バックアップを読み込みました
backup-hex-game = ヘックスの対局
backup-lessons = 始めたレッスン
backup-puzzles = ヘックスの問題
backup-library = 棋譜集の対局
backup-journey = 冒険のレベル
backup-stack-level = Stackのレベル
backup-best-run = Stackのベスト
backup-best-endless = エンドレスのベスト
backup-dailies = Stackのデイリー
backup-coins = コイン
backup-items = 購入アイテム
backup-saved = あり
backup-none = なし
backup-refused-title = このファイルは読み込めません
backup-refused-text = { $cause }何も変更されていません。
backup-too-large = { $megabytes } MBを超えていて、バックアップにしては大きすぎます。
backup-foreign = Sixfoldのバックアップではありません。
backup-newer = 新しいバージョンのSixfoldのものです。
backup-cut-short = 壊れています。末尾が欠けています。
