home-hex = ヘックス
home-hex-pitch = 相手より先に、自分の2辺をつなごう。
home-stack-pitch = 同じ色を合体させ、10枚そろえて消そう。
home-play = プレイ
home-my-level = 実力に合わせて
home-choose = 対局を選ぶ
home-continue = 続きから
home-new-game = 新しく始める
home-first-game-label = ヘックスの最初の対局をする
home-choose-label = ヘックスの対局を選ぶ
home-play-label = { $game }をプレイ
home-continue-label = { $game }を続ける
home-new-game-label = { $game }を新しく始める
home-games = 進行中の対局
home-game-label = ヘックスを続ける、{ $state }、{ $summary }
home-all-games = { $waiting ->
    [0] 全{ $count }局
   *[other] 全{ $count }局（手番{ $waiting }局）
}
reminder-title = 進行状況を守りましょう
reminder-text = ブラウザはこのページの保存データを消すことがあります。Safariは7日間開かないと消去します。バックアップを書き出すか、Sixfoldをホーム画面に追加してそちらでバックアップを読み込んでください。
reminder-back-up = バックアップ
reminder-later = あとで
