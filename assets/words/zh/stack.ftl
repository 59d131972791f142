stack = Hex Stack
stack-color = { $color ->
   *[red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [orange] 橙色
    [cyan] 青色
    [pink] 粉色
}
stack-layer = { $count }片{ stack-color }
stack-layer-on = { $upper }，下面是{ $lower }
stack-cell = { $cell }，{ $stack }
stack-cell-empty = { $cell }，空
stack-cell-rock = { $cell }，岩石
stack-slot = 第{ $slot }堆，{ $stack }
stack-slot-played = 第{ $slot }堆，已放置
stack-in-tray = { stack-slot }。
stack-surface = 棋盘和托盘
stack-levels = 闯关
stack-level = 第{ $level }关
stack-endless = 无尽
stack-relaxed-endless = 休闲无尽
stack-daily = 每日谜题
stack-daily-of = { $date }的谜题
stack-tiles = { $tiles }片
stack-points = { $points }分
stack-tiles-of = { $cleared }/{ stack-tiles }
stack-stacks-of = { $played }/{ $stacks }堆
stack-standing = { $game }，{ $progress }，{ stack-points }
stack-score = 得分{ $points }
stack-door = 每日Hex Stack
stack-door-fresh = 今天的30堆
stack-door-played = 最佳{ $best }，标准{ $par }
stack-mode-button = { $action }：{ $mode }
stack-replace-text = 已保存的游戏将会丢失：{ $standing }。
stack-best-run = 最佳：第{ $level }关，{ stack-points }
stack-last-run = 上次：第{ $level }关，{ stack-points }
stack-best-endless = 最佳：{ stack-points }
stack-today = 今天：首次{ $first }，最佳{ $best }，标准{ $par }
stack-rules = 规则
stack-play = 开始
stack-continue = 继续
stack-result = 结果
stack-play-today = 玩今日题
stack-play-again = 再玩一次
stack-new-game = 新游戏
stack-replace = 重新开始？
stack-levels-pitch = 经典玩法：颜色和岩石逐渐增多，完成每关的目标。
stack-endless-pitch = 一局玩到底。每消除100片补充道具。
stack-daily-pitch = 人人都是同样的30堆，争取超过标准分。
stack-storage = 进度只保存在本设备上，清除网站数据或数据文件夹会将其删除。可在设置中导出备份。
stack-goal-level = 消除{ stack-tiles }即可过关。
stack-goal-endless = 每消除{ stack-tiles }补充道具。
stack-goal-daily = 用{ $stacks }堆尽量多得分。
stack-par = 标准为{ stack-points }。今天没有道具。
stack-new-color = 道具已补充，新增{ stack-color }。
stack-restocked = 道具和提示已补充。
stack-tiles-cleared = 消除{ stack-tiles }，得{ stack-points }。
stack-refuse-ended = 游戏已结束。
stack-refuse-played = 这一堆已经放过了。
stack-refuse-taken = 请选一个空格。
stack-refuse-no-stack = 请选棋盘上的一堆。
stack-refuse-no-hammer = 锤子用完了。
stack-refuse-no-redeal = 刷新次数用完了。
stack-refuse-no-hints = 提示用完了。
stack-use-hammer = 棋盘满了，请用锤子。
stack-choose-target = 选一堆敲碎。
stack-nothing-to-smash = 还没有可敲碎的堆。
stack-pick-first = 请先从托盘选一堆。
stack-space-short = 空位不多了，找机会合并吧。
stack-shown-hammer = 提示：敲碎圈出的堆。
stack-shown-redeal = 提示：怎么放都会填满棋盘，先刷新吧。
stack-shown-place = 提示：把标记的堆放到圆圈处。
stack-coach-drag = 把一堆拖到棋盘上，或先点它再点格子。
stack-coach-no-match = 还没有同色的，随便放一堆吧。托盘空了会再来三堆。
stack-coach-merge = 放在同色的堆旁边，它们就会合并。
stack-coach-gather = 同色凑满10片即可消除。
stack-coach-clear = 同色满10片就会消失。继续消除，直到填满进度条。
stack-opened = { $standing }。{ $tray }
stack-selected = { $name }，已选中。
stack-put-down = { $name }，已放回。
stack-cancelled = 已取消
stack-aim-gathers = { $cell }，在{ $on }聚集{ stack-layer }
stack-aim-clears = { $cell }，在{ $on }消除{ stack-layer }
stack-placed = 已把{ $stack }放在{ $cell }。
stack-merged = { stack-layer }从{ $from }合并到{ $to }。
stack-cleared = 消除{ stack-layer }，得{ stack-points }。
stack-scored = { stack-score }。{ $progress }。
stack-dealt = 新的堆。{ $tray }
stack-redealt = 已刷新。{ $tray }
stack-smashed = 已敲碎{ $cell }的{ $stack }。
stack-hint-place = 提示：把第{ $slot }堆放在{ $cell }。
stack-hint-hammer = 提示：用锤子敲{ $cell }。
stack-hint-redeal = 提示：先用刷新。
stack-ended = { $title }。{ $line }。
stack-tag-merge = = { $count }
stack-tag-clear = 消除{ $count }！
stack-cheer = { $clears ->
    [2] 二连消！
    [3] 三连消！
    [4] 太棒了！
   *[other] 势不可挡！
}
stack-tag-points = +{ $points }
stack-tag-chain = 连消 ×{ $clears }  +{ $points }
stack-hammer = 锤子
stack-redeal = 刷新
stack-hint = 提示
stack-tool-left = { $tool }，剩{ $left }次
stack-keys =
    1、2、3 选堆 · 方向键 移动 · Enter 放置
    X 锤子 · R 刷新 · H 提示
stack-mute = 静音
stack-unmute = 取消静音
stack-menu = 菜单
stack-result-copied = 结果已复制
stack-paused = 已暂停
stack-resume = 继续
stack-restart-level = 重玩本关
stack-restart-new = 换一批堆重玩
stack-report = 反馈问题
stack-reduce-motion = 减少动画
stack-reduce-motion-detail = 操作直接生效，不播放动画
stack-restart-puzzle = 重玩本题
stack-restart-question = 重新开始？
stack-restart-text = 本次的消除数和得分将会丢失。
stack-first-try = 目前的{ stack-points }将记为你本题的首次成绩。
stack-restart = 重来
stack-level-complete = 第{ $level }关完成
stack-medal = 关卡
stack-level-bonus = 过关奖励 +{ $points }
stack-next = 下一关：{ stack-tiles }
stack-next-color = 下一关：{ stack-tiles }，新增{ stack-color }
stack-next-rock = 下一关：{ stack-tiles }，新增一块岩石
stack-next-color-rock = 下一关：{ stack-tiles }，新增{ stack-color }和一块岩石
stack-no-room = 没有空位了
stack-level-lost = 第{ $level }关，{ stack-points }，{ $best }
stack-endless-over = { stack-points }，{ $best }
stack-daily-over = 标准{ $par }：{ $verdict }，{ $best }
stack-best = 最佳{ $points }
stack-new-best = 新纪录
stack-above-par = 高出标准{ $points }分
stack-below-par = 低于标准{ $points }分
stack-at-par = 正好达标
stack-share = Sixfold Hex Stack { $date }：{ stack-points }，用时{ $time }，{ $verdict }
stack-share-replay = { stack-share }（首次{ $first }）
stack-share-kept = Sixfold Hex Stack { $date }：{ stack-points }，{ $verdict }
stack-share-kept-replay = { stack-share-kept }（首次{ $first }）
stack-next-level = 下一关
stack-retry = 重试
stack-new-stacks = 换一批
stack-copy-result = 复制结果
stack-rules-play = 放置
stack-rules-play-text = 把三堆中的一堆拖到任一空格，或先点它再点格子。三堆都放完会再来三堆。岩石上不能放。
stack-rules-merge = 合并
stack-rules-merge-text = 堆上的数字是顶层的片数。顶层同色的相邻堆，会把顶层并到片数最多的一堆上。片数相同时，并到刚放下或刚露出的堆上，否则并到从上方起顺时针的第一个邻堆上。新露出的颜色也会合并。
stack-rules-clear = 消除
stack-rules-clear-text = 同色满十片就会消失，每片10分。一步中的第二次消除加50分，第三次加100分，依此类推。棋盘已满且没有锤子时，游戏结束。
stack-rules-tools = 道具
stack-rules-tools-text = 锤子能敲碎一堆，但不得分。刷新会换掉托盘里剩下的堆。提示会向前算两步，重复查看同一提示不消耗次数。经典模式不能撤销。
stack-rules-advice = 技巧
stack-rules-advice-text = 空位不多时，优先选能合并的放法。把锤子留到棋盘填满，再敲颜色最杂的一堆。
stack-rules-levels = 闯关
stack-rules-levels-text = 消除目标片数即可过关，奖励为关数乘以100分。每关有一把锤子、一次刷新和三次提示，不用它们也能过关。失败后可以重试。
stack-rules-modes = 无尽与每日
stack-rules-modes-text = 无尽模式的颜色会逐渐增多，每消除100片补充道具和提示。每日谜题人人都是同样的30堆，没有道具；标准分就是照提示玩的得分。
stack-rules-keys = 按键
stack-rules-keys-text = 1、2、3选堆。方向键移动光标，Enter或空格键放置。H提示，X锤子，R刷新，U撤销。Esc取消。
stack-rules-time = 计时与保存
stack-rules-time-text = 计时不设时限，你离开时会暂停。
stack-how-to-play = Hex Stack玩法
stack-show = 显示
stack-examples = 示例
stack-example = 示例
stack-step = 步骤
stack-next-step = 下一步
stack-example-merge = 合并
stack-example-merge-moral = 同色的顶层会聚到片数最多的顶层上。
stack-example-tie = 等量
stack-example-tie-moral = 片数相同时，聚到刚放下的堆上；否则聚到从上方起顺时针的第一堆上。
stack-example-clear = 消除
stack-example-clear-moral = 七片红色加三片凑满十片，随即消失。接着下面的蓝色合并。
stack-example-chain = 连消
stack-example-chain-moral = 同一步中，每多一次消除都比上一次多得50分。
stack-example-smash = 敲碎
stack-example-smash-moral = 棋盘满了，就敲碎颜色最杂的一堆腾出空位。
stack-example-board = 小棋盘上有这些堆：{ $stacks }
stack-example-stacks = { $first }；{ $next }
stack-example-free = 中央是空的。
stack-example-full = 棋盘满了。
stack-example-hammered = 锤子腾出一格，敲碎的色片不得分。
stack-example-play = 把{ $stack }放在中央。
stack-example-gathers = { $color ->
   *[red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [orange] 橙色
    [cyan] 青色
    [pink] 粉色
}聚集：{ $before } + { $count }，共{ $total }片。
stack-example-clears = { $bonus ->
    [0] 消除{ stack-layer }，得{ stack-points }。
   *[other] 消除{ stack-layer }，得{ stack-points }，连消再加{ $bonus }分。
}
