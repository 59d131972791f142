node-start = 起始
node-after = 第{ $number }手后
node-setup = 摆子局面
node-swap-sides = { $number }. 交换执方
node-swap-pieces = { $number }. 交换棋子
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color }停一手
node-resign = { $number }. { color }认输
node-forfeit = { $number }. { color }判负
node-to-move = 轮到{ color }
node-certain = 已确定
node-won-connection = { $you ->
    [true] 你连通两边获胜。
   *[false] { $name }连通两边获胜。
}
node-won-resignation = { $you ->
    [true] 对方认输，你获胜。
   *[false] 对方认输，{ $name }获胜。
}
node-won-forfeit = { $you ->
    [true] 对方被判负，你获胜。
   *[false] 对方被判负，{ $name }获胜。
}
review = 复盘
review-complete = 复盘完成。
review-graph = 胜率图上的手数
review-toggle = { $stopped ->
    [true] 继续复盘，已完成{ $percent }%
   *[false] 停止复盘，已完成{ $percent }%
}
review-toggle-sketching = { $stopped ->
    [true] 开始复盘
   *[false] 停止复盘，正在粗算
}
review-better-line = 更好的下法
review-next-mistake = 下个失误
review-cell-in-line = 更好下法的第{ $number }手
review-cell-shaded = 有阴影
review-invitation = 复盘主线
review-forced-win = { $you ->
    [true] 你必胜。
   *[false] { $name }必胜。
}
review-chances = 胜率：{ $red } { $red_percent }%，{ $blue } { $blue_percent }%。
review-best-next = 下一手最佳：{ $step }。
review-slip = 缓手
review-mistake = 失误
review-blunder = 大恶手
review-certain = 已确定
review-stone-wins = { $you ->
    [true] 你下{ $cell }必胜，这一手则会输。
   *[false] { $name }下{ $cell }必胜，这一手则会输。
}
review-stone-better = { $you ->
    [true] 你下{ $cell }更好：胜率为{ $kept }%，而非{ $left }%。
   *[false] { $name }下{ $cell }更好：胜率为{ $kept }%，而非{ $left }%。
}
review-swap-better = { $you ->
    [true] 你交换更好：胜率为{ $kept }%，而非{ $left }%。
   *[false] { $name }交换更好：胜率为{ $kept }%，而非{ $left }%。
}
review-stone-would-win = { $you ->
    [true] 你下{ $cell }必胜。
   *[false] { $name }下{ $cell }必胜。
}
review-resigned-early = { $you ->
    [true] 你当时还有{ $kept }%的胜率。
   *[false] { $name }当时还有{ $kept }%的胜率。
}
review-moments = 关键时刻
review-show = 显示
review-show-move = 显示{ $headline }
review-lesson = 课程：{ $title }
review-export = 附带复盘
review-export-detail = SGF中会加入标记和更好的下法
review-remark = 代替{ $played }：{ $why }
review-tally = { $name }：{ $counts }。
review-accuracy = 准确率{ $percent }%
review-no-mistakes = 没有失误
review-blunders = { $count }次大恶手
review-mistakes = { $count }次失误
review-slips = { $count }次缓手
reason-resigned = 在胜局中认输了。
reason-missed-swap = 第一子很强，应该交换。
reason-weak-swap = 第一子太弱，不该交换。
reason-strong-opening = 第一子这么强，只会被交换。
reason-weak-opening = 第一子这么弱，等于让出优势。
reason-missed-win = 错过胜着：{ $cell }能连通两边。
reason-left-open = { opponent }打入后，没有补{ $from }{ $to ->
    [top] 到上边的连接
    [bottom] 到下边的连接
    [left] 到左边的连接
    [right] 到右边的连接
   *[cell] 到{ $to }的桥
}。
reason-filled-in = { $from }{ $to ->
    [top] 到上边的连接
    [bottom] 到下边的连接
    [left] 到左边的连接
    [right] 到右边的连接
   *[cell] 到{ $to }的桥
}本已安全，不必再填。
reason-played-inside = 下在了{ color }从{ $from }{ $to ->
    [top] 到上边的连接
    [bottom] 到下边的连接
    [left] 到左边的连接
    [right] 到右边的连接
   *[cell] 到{ $to }的桥
}里，但它切不断。
reason-ignored-threat = 无视了{ color }连通的威胁：下在阴影以外都会输。
reason-key-cell = 把{ $cell }留给了{ color }：谁占到它谁就赢。
reason-dead-cell = 浪费一手：{ $cell }对双方都没用。
reason-captured-cell = 浪费一手：{ $cell }本就等于是{ color }的。
reason-killable = { color }只要在{ $cell }应一手，就能让这一子失效。
reason-missed-connection = 错过胜着：下{ $cell }后，切不断的连接就能连通两边。
reason-missed-tie = 错过连接：{ $cell }本可把{ $from }连到{ $to ->
    [top] 上边
    [bottom] 下边
    [left] 左边
    [right] 右边
   *[cell] { $to }
}。
reason-allowed-tie = 让{ color }可以下{ $cell }，把{ $from }连到{ $to ->
    [top] 上边
    [bottom] 下边
    [left] 左边
    [right] 右边
   *[cell] { $to }
}。
reason-too-close = 紧贴着{ color }的{ $cell }下了，保持距离更好。
reason-short-step = 从{ $from }只走了一步，其实可以安全地搭桥到{ $to }。
reason-unanswered = 脱先了，没有应{ color }的{ $cell }。
reason-on-the-rim = { $cell }孤零零地靠在边上，里面还有更好的空格。
reason-refuted = { color }从{ $cell }下起就必胜了。
reason-missed-block = 没有挡在{ color }的{ $from }和{ $edge ->
    [top] 上边
    [bottom] 下边
    [left] 左边
   *[right] 右边
}之间。
reason-loose-stone = 和自己的棋子没有桥，其实可以从{ $from }安全地搭桥到{ $to }。
reason-allowed-bridge = 让{ color }可以从{ $from }搭桥到{ $to }，更好的下法能阻止它。
retry-task = { $you ->
    [true] 找一手更好的棋。
   *[false] 替{ $name }找一手更好的棋。
}
retry-scale = 胜率：实战{ $step }后为{ $played }%，最高可达{ $best }%。
retry-best = 胜率：最高可达{ $best }%。
retry-tried = { color } { $step }
retry-weighing = 正在评估你的着法…
retry-good = 好棋
retry-found = 找对了：胜率{ $percent }%。
retry-missed = 不是这手：胜率{ $percent }%。
retry-another = 再试一次
retry-leave = 返回复盘
analysis = 分析
analysis-door = 用引擎研究
analysis-connections = 连接
analysis-more = 更多
analysis-set-up = 摆子
analysis-openings = 开局
analysis-note = 评注
analysis-main-line = 主线 { $step }
analysis-variation = 变化 { $step }
analysis-not-kept = 该改动未保存
analysis-engine = 引擎
analysis-pass = 停一手
analysis-promote = 设为主线
analysis-prune = 删除
analysis-prune-title = 从这一手起删除？
analysis-prune-text = 这一手及其后的所有变化都将删除。
analysis-keep = 保存并复盘
analysis-new = 新棋盘
analysis-new-warning = 这会清除棋盘上现有的着法。
analysis-new-start = 开始
analysis-size = 棋盘大小
analysis-stones = 棋子
analysis-erase = 擦除
analysis-turn = 行棋方
analysis-done = 完成
desk-players = { $red } 对 { $blue }
desk-panel = 面板
desk-moves = 着法
desk-edit = 编辑
desk-view = 视图
desk-keep = 保存
desk-go-to = 跳到{ $headline }
desk-has-notes = 有评注
desk-back-to-game = 返回主线
desk-undo = 撤销
desk-redo = 重做
desk-promoted = 已设为主线。
desk-pruned = 已从{ $headline }起删除，可撤销恢复。
desk-swap-sides = 交换执方
desk-swap-pieces = 交换棋子
desk-comment = 评注
desk-comment-field = 评注这一手
desk-mark = 标记
desk-turn = 旋转棋盘
desk-turned = 已旋转{ $degrees }°
desk-angle = 棋盘角度
desk-turn-guide = 转到与你桌上的棋盘一致。格子名称不变。
desk-save-study = 存为研究
desk-puzzle = 设为谜题
desk-study-name = 研究名称
desk-study-guide = 研究是棋谱库中的一份副本，你添加的每一手都会存入。
desk-study-save = 保存
desk-study-saved = 已存入棋谱库
details = 详情
details-player = { color }棋手
details-event = 赛事
details-date = 日期，如2026-12-25
details-title = 标题
details-winner = 胜者
details-no-winner = 无
mark-letter = 字母
mark-circle = 圆形
mark-square = 方形
mark-triangle = 三角形
mark-cross = 叉号
mark-shade = 着色
mark-arrow = 箭头
mark-clear = 清除
mark-guide = { $arrow ->
    [true] 先选箭头起点，再选终点。重复一次即可擦除。
   *[false] 选一格加标记，再选一次擦除。
}
mark-arrow-begun = 箭头从{ $cell }开始，请选终点。
mark-toggled = { $new ->
    [true] 已标记{ $cell }。
   *[false] 已擦除{ $cell }的标记。
}
outlook-stop = 停止
outlook-heat = 热力图
outlook-solve = 求解
outlook-off = 引擎休息中。
outlook-solving = 正在寻找证明。棋盘空旷时，可能久得等不完。
outlook-unsolved = 未找到证明。
outlook-solved = 已解出。
outlook-proved = 已证明：无论{ opponent }怎么下，{ color }都胜。
outlook-proved-move = 已证明：{ color }下{ $cell }获胜。
outlook-carrier = 获胜只需要{ $cells }个阴影格。
outlook-cell-in-proof = 证明所需
outlook-share = { color } { $percent }%
outlook-winner = { color }胜
outlook-cell = 候选{ $rank }，百分之{ $percent }
outlook-percent = { $percent }%
outlook-wins = 胜
outlook-loses = 负
outlook-candidate = 候选{ $cell }，{ $chance } { $replies }
outlook-searched = 已搜索{ $count }个局面
outlook-searching = 目前{ $count }个局面
openings = 开局图
openings-guide = 数字是第一子下在该格的胜率。有交换规则时，开局宜选接近50的。选一格查看建议。
openings-replies = 显示应手
openings-cell = 百分之{ $percent }
openings-value = 得到{ $cell }的一方胜率为{ $percent }%。
openings-weak = 弱
openings-fair = 均衡
openings-strong = 强
openings-weak-advice = 有交换规则时，不要交换。
openings-fair-advice = 这是均衡的开局：换不换都差不多。
openings-strong-advice = 有交换规则时，应该交换。
