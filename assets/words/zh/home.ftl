home-hex = 六贯棋
home-hex-pitch = 抢在对手之前，连通自己的两条边。
home-stack-pitch = 合并同色，满十消除。
home-play = 开始
home-my-level = 按我的水平下
home-choose = 选择对局
home-continue = 继续
home-new-game = 新的一局
home-first-game-label = 开始第一局六贯棋
home-choose-label = 下六贯棋，选择对局
home-play-label = 开始{ $game }
home-continue-label = 继续{ $game }
home-new-game-label = 新开一局{ $game }
home-games = 你的对局
home-game-label = 继续六贯棋，{ $state }，{ $summary }
home-all-games = { $waiting ->
    [0] 全部{ $count }局
   *[other] 全部{ $count }局（{ $waiting }局等你下）
}
reminder-title = 保管好你的进度
reminder-text = 浏览器可能清除本页保存的数据，Safari会在七天未访问后清除。请导出备份，或把Sixfold添加到主屏幕，再在那里导入备份。
reminder-back-up = 备份
reminder-later = 以后再说
