stack-journey = 旅程
stack-journey-level = 旅程第{ $level }关
stack-map = 地图
stack-play-level = 开始第{ $level }关
stack-locked = 未解锁
stack-hard = 困难
stack-meadow = 草原
stack-harbor = 港湾
stack-glacier = 冰川
stack-canyon = 峡谷
stack-skies = 浮空岛
stack-volcano = 火山
stack-rules-journey-text = 每关都有自己的棋盘和目标，发出的堆固定不变，不用道具也能过关。在标准步数内过关得三星，超出不过四分之一得两星。发新堆之前可以撤销。
stack-rules-cells = 特殊格
stack-puzzles = 堆叠谜题
stack-puzzle = 第{ $number }题
stack-puzzles-pitch = 小棋盘，所有的堆一目了然。
stack-puzzles-text = 所有的堆都可见，还能随意撤销。用最短解法可得三星。
stack-puzzles-solved = 已解{ $solved }/{ $all }
stack-shortest = 可用{ stack-placements }解开
stack-to-come = 随后
stack-to-come-label = 随后的堆：{ $stacks }
stack-stars = { $stars }星
stack-stars-of = { $stars }星，共{ $most }星
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = 还可得{ stack-stars }
stack-placements = { $placements }步
stack-placements-of = { $played }步，标准{ $par }步
stack-placements-left = 还剩{ $left }步
stack-goal-tiles = 消除{ stack-tiles }。
stack-goal-color = 消除{ stack-layer }。
stack-goal-crates = 打碎所有箱子。
stack-goal-ice = 解冻所有冰冻的堆。
stack-goal-empty = 清空棋盘。
stack-goal-limit = 限{ stack-placements }。
stack-left-tiles = 还差{ stack-tiles }
stack-left-color = 还差{ stack-layer }
stack-left-crates = 还差{ $count }个箱子
stack-left-ice = 还有{ $count }堆待解冻
stack-left-stacks = 棋盘上还有{ $count }堆
stack-still-to-do = { $progress }。
stack-to-retry = 待重试
stack-feature-lock = 已锁，需消除{ stack-tiles }
stack-feature-crate = { $hits ->
    [1] 木箱
   *[other] 钢箱
}
stack-feature-ice = { $hits ->
    [1] 冰冻
   *[other] 厚冰
}
stack-feature-paint = 涂有{ stack-color }
stack-feature-portal = 通往{ $twin }的传送门
stack-feature-vent = 喷口，满{ $tiles }片消除
stack-rule-lock = 消除锁上所示的片数即可开锁。
stack-rule-crate = { $hits ->
    [1] 在木箱旁消除一次即可打碎它。
   *[other] 钢箱需要在旁边消除{ $hits }次。
}
stack-rule-ice = { $hits ->
    [1] 在冰冻的堆旁消除，它就能解冻合并。
   *[other] 厚冰需要在旁边消除{ $hits }次。
}
stack-rule-paint = 涂色格只能放顶层同色的堆。
stack-rule-portal = 成对传送门上的堆视为相邻，可以合并。
stack-rule-vent = 在喷口上，同色{ $tiles }片即可消除。
stack-worn-lock = { $cell }的锁打开了。
stack-worn-crate = { $hits ->
    [1] { $cell }的箱子碎了。
   *[other] { $cell }的箱子掉了钢壳。
}
stack-worn-ice = { $hits ->
    [1] { $cell }的堆解冻了。
   *[other] { $cell }的冰裂开了。
}
stack-coach-first = 把这一堆拖到红色之间，凑满十片。
stack-coach-touch = 同色相邻会合并，满十片就消除。
stack-coach-layers = 顶层先合并，再轮到下层。
stack-undo = 撤销
stack-undone = 已撤销。{ $tray }
stack-use-tool = 没有能放进空格的堆，请用道具。
stack-refuse-frozen = 锤子敲不碎冰。
stack-refuse-dead-end = 现在已无解，请撤销一步。
stack-refuse-no-undo = 此模式不能撤销。
stack-refuse-nothing-to-undo = 还没有可撤销的操作。
stack-refuse-dealt = 只能撤销到上次发堆。
stack-keys-journey =
    1、2、3 选堆 · 方向键 移动 · Enter 放置
    U 撤销 · X 锤子 · R 刷新 · H 提示
stack-keys-puzzle =
    1、2、3 选堆 · 方向键 移动 · Enter 放置
    U 撤销 · H 提示
stack-world-complete = { $world }通关
stack-journey-complete = 旅程通关
stack-puzzle-solved = 第{ $number }题已解开
stack-won-in = { stack-stars }：{ stack-placements }，标准{ $par }步
stack-out-of-placements = 步数用完了
stack-out-of-stacks = 堆用完了
stack-next-puzzle = 下一题
stack-done = 完成
stack-review = 复盘
stack-your-game = 你的走法
stack-par-game = 标准
stack-move-before = 上一步
stack-move-after = 下一步
stack-watch = 观看
stack-play-from-here = 从这里开始
stack-searching = 正在查找哪里走错了…
stack-replay-step = { $step ->
    [0] 共{ $steps }步，尚未开始。
   *[other] 第{ $step }步之后，共{ $steps }步。
}
stack-turning-point = { $lost ->
    [true] 第{ $step }步走错了。把标记的堆放到圆圈处仍能过关。
   *[false] 第{ $step }步走错了。把标记的堆放到圆圈处仍能达标。
}
stack-replay-board = 棋盘：{ $stacks }
stack-marked-place = 第{ $slot }堆放在{ $cell }。
stack-marked-hammer = 用锤子敲{ $cell }。
stack-marked-redeal = 刷新。
stack-calendar = 每日谜题
stack-earlier-month = 上个月
stack-later-month = 下个月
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
   *[0] 一
    [1] 二
    [2] 三
    [3] 四
    [4] 五
    [5] 六
    [6] 日
}
stack-day-scores = 首次{ $first }，最佳{ $best }，标准{ $par }
stack-day-missed = 仍可补做，但只有当天的题计入连续天数。
stack-streak = 连续{ $days }天
stack-current-streak = 连续天数
stack-longest-streak = 最长连续
stack-days-played = 游玩天数
stack-par-made = 达标
stack-par-first-try = 首次即达标
stack-best-day = 最高分
stack-figure = { $name }：{ $figure }
