learn = 学六贯棋
learn-door = { $done ->
    [0] 规则、课程与历史
   *[other] 已完成{ $done }/{ $total }课
}
learn-progress = 课程：已完成{ $done }/{ $total }
learn-lesson = { $number }. { $title }
learn-under-way = 已完成{ $done }/{ $total }道练习
learn-continue = { $begun ->
    [0] 开始课程
   *[other] 继续课程
}
learn-practise = 做题练习
badge-done = 已完成
badge-star = 完美解开
badge-missed = 未解开
learn-further = 更进一步
guide = 玩法
guide-detail = 一分钟看懂规则
guide-edges = 各有两条边
guide-edges-text = 上下两边属于{ red }，左右两边属于{ blue }，角格双方共有。{ red }先行，双方轮流在任一空格下一子。棋子不能移动，也不能停一手。
guide-edges-caption = 棋盘上双方各有一子。
guide-neighbours = 六个邻格
guide-neighbours-text = 每格与周围六格相邻。相邻的同色棋子组成棋链。
guide-neighbours-caption = 一枚棋子，六个邻格已标出。
guide-winning = 连通两边即获胜
guide-winning-text = 先用棋链连通自己两条边的一方立即获胜。棋链怎么弯都可以。
guide-winning-caption = { red }的棋链从上边蜿蜒连到下边。
guide-draws = 没有和棋
guide-draws-text = 只有横贯左右的墙才能挡住{ red }，而这道墙就是{ blue }的胜利。所以下满的棋盘上总是恰有一位胜者，好的防守也是进攻。
guide-draws-caption = 下满的棋盘，{ blue }的墙挡住了{ red }。
guide-swap = 交换规则
guide-swap-text = 先行的优势很大。所以后行者可以选择交换，但仅限紧接第一子：棋子不动，双方互换颜色，开局者作为{ blue }接着下。标出的格子强到值得交换，所以开局要下在不太强也不太弱的地方。
guide-swap-caption = 值得交换的第一子位于中央和短对角线附近。
about = 关于六贯棋
about-detail = 它的故事，和一台下棋机器
about-machine = 电阻做的棋手
about-machine-text = 香农和摩尔的机器在棋盘两端加上电压。这里{ red }的棋子导电，{ blue }的棋子绝缘，电流便集中在最要紧的格子上。你来执{ red }：机器会下在双方电流最强的地方。
about-machine-clear = 清空棋盘
about-machine-won = { color }下在{ $cell }，获胜。
about-machine-cell = 电流的{ $percent }%
about-story = 六贯棋的故事
about-roughly = 约{ $year }
about-hein = 12月26日，皮特·海恩在丹麦《政治报》上以Polygon为名发表此棋。
about-nash = 同年或次年，约翰·纳什在普林斯顿发现此棋。是否完全独立发现尚有争议。
about-shannon = 克劳德·香农和E. F. 摩尔造出用电阻网络下此棋的机器。
about-name = 帕克兄弟公司以Hex为名发售，此名沿用至今。
about-hardness = 此棋被证明是PSPACE完全的：若能快速解出任意局面，一大类难题也将迎刃而解。
about-program = 程序在19×19棋盘上战胜人类顶尖棋手。
about-advantage = 先行有优势吗？
about-advantage-answer = 有。可以证明，没有交换规则时先行者必胜：多一子绝无坏处，所以后行者的任何必胜策略都能被盗用。但证明没说怎么赢，大棋盘的必胜策略至今未知。
about-size = 该下多大的棋盘？
about-size-answer = 入门用7×7，几分钟一局。11×11最经典。在13×13和19×19上，长远规划更重要。
about-levels = 各难度有何不同？
about-levels-answer = “简单”常会疏忽，“普通”能合理地连接和阻挡，“困难”会用桥且很少出错。“专家”和“大师”用自我对弈训练出的神经网络来算棋。提示由“大师”给出。
exercise-count = { $number }/{ $total }
exercise-open = 轮到你了
exercise-find = 找出这一手
exercise-connect = 连通两边
exercise-secure = 下到安全为止
exercise-mark = 指出来
exercise-follow = 照标记下
exercise-decide = 你来判断
exercise-closed = 暗色格不可用，视为{ blue }所有。
exercise-loses = { $cell }会输
exercise-astray = 不太对
exercise-shown = 就是这里
exercise-solved = 漂亮
exercise-other-way = 你的{ $cell }也能赢；本课想教的是{ $model }。
exercise-pointed = 已标记{ $cell }。
exercise-wins = { color }胜
exercise-fill = 随机填满
exercise-leave = 不交换
exercise-next = 下一题
exercise-next-lesson = 下一课
exercise-finish = 完成
slip-missed-finish = 你本可以在{ $cell }连通两边。退回去完成它吧。
slip-unblocked = { opponent }只差{ $cell }，你却没挡。退回去找找怎么挡。
slip-link-cut = { opponent }先在{ $entry }打入你从{ $stone }出发的连接，又在{ $cell }将它切断。退回去应一手吧。
slip-refuted = 此前你一直是胜势，但{ opponent }在{ $cell }一应，形势就逆转了。退一手再看看。
gallery = 定型图鉴
gallery-door = 先攻一个棋形，再来守它
gallery-text = 即使对手先下，定型也能保持连接。它的每个空格都不可缺少。
gallery-edge = 连到边
gallery-interior = 棋子之间
gallery-cells = { $cells }格
gallery-change-sides = 攻守互换
gallery-attack = 你是{ blue }。随意落子，试着阻止{ red }连通上下。
gallery-held = 定型守住了，任何进攻都攻不破它。换个攻法，或改执{ red }试试。
gallery-defend-it = 来防守
gallery-defend = 现在你是{ red }，{ blue }下了{ $cell }。请保持连接。
gallery-nudge = 找一条不经过{ blue }{ $cell }的路。
gallery-defended = 守住了。每一轮会把定型的每格各攻一次。
gallery-another = 下一种攻法
handout-lesson = 复制本课链接
handout-puzzle = 复制本题链接
handout-copied = 链接已复制
handout-refused = 无法打开该链接
handout-no-lesson = 此版本没有这一课。链接可能不完整，或来自较新的版本。
handout-no-puzzle = 此版本没有这道题。链接可能不完整，或来自较新的版本。
handout-no-position = 其中的局面已损坏或不完整。请对方重发链接。
check-working = 正在检查局面
check-working-text = 求解器正在证明{ color }必胜，最多需要20秒。
check-refused = 不能成题
check-over = 此局面的对局已经结束。
check-lost = 轮到{ color }，但对方应对正确时必败。请调整棋子或行棋方。
check-any-move = { color }怎么下都赢，没有可找的着法。
check-unproven = 求解器无法证明谁胜。请试试棋子更多的局面或更小的棋盘。
puzzles = 谜题
puzzles-door = { $solved ->
    [0] 找出胜着
   *[other] 已解{ $solved }题
}
puzzles-door-daily = 今日新题等你来解
puzzles-daily = 每日六贯棋题
puzzles-today = { $days ->
    [0] 今日谜题
   *[other] 今日谜题：连续{ $days }天
}
puzzles-rating = 解题等级分
puzzles-tally = 已解{ $solved }题，{ $stars }星
puzzles-due = { $due }题待重试
puzzles-themes = 按主题
puzzles-own = 来自你的对局
puzzles-own-text = 这些局面中你本已必胜，却错过了。
puzzles-lesson = 去上课
puzzles-print = 打印习题纸
puzzles-print-detail = { $count }题，附答案
puzzles-rated = 难度{ $rating }
puzzles-theme = { $theme ->
    [finish] 最后一子
    [bridge] 桥
    [template] 边定型
    [double] 双重威胁
    [cut] 切断
    [ladder] 征子
    [escape] 引征与双攻
    [defence] 阻止征子
    [intrusion] 打入
    [distance] 远挡
   *[reading] 近身战
}
puzzles-theme-text = { $theme ->
    [finish] 一子连通两边。
    [bridge] 用桥取胜，或及时补桥。
    [template] 走成能安全连边的棋形。
    [double] 制造两个不共用格子的威胁。
    [cut] 插入对手的两条棋链之间。
    [ladder] 沿边推进，算清终点。
    [escape] 抢先下在己方征子的前方。
    [defence] 挡住对手的征子，或拦在它的路上。
    [intrusion] 下在对手的桥或定型里。
    [distance] 胜着不挨着对手的任何棋子。
   *[reading] 没有棋形可套，全靠计算。
}
puzzles-grade = 级别
puzzles-beginner = 入门
puzzles-improver = 进阶
puzzles-advanced = 高级
puzzles-master = 大师
puzzles-progress = 已解{ $solved }/{ $total }
puzzles-start = 开始
puzzles-tile = 第{ $number }题
puzzle-title = { $grade }题
puzzle-set = 自定局面
puzzle-task = { color }先胜
puzzle-threat = { opponent }眼看就要连通。
puzzle-own = 你在这里错过了胜着。
puzzle-goal = { $down ->
    [true] 请连通上下。
   *[false] 请连通左右。
}
puzzle-proven = 已证明
puzzle-rating-moved = { $up ->
    [true] 你的等级分：{ $rating }（+{ $change }）
   *[false] 你的等级分：{ $rating }（−{ $change }）
}
puzzle-replying = { opponent }正在应对…
puzzle-answered = { opponent }在{ $cell }应了一手。
puzzle-right = 正确
puzzle-winning = 仍是胜势
puzzle-winning-advice = 继续。
puzzle-unsure = 等等看
puzzle-unclear = 胜负难料
puzzle-unclear-advice = 继续下见分晓。
puzzle-loses = { $cell }会输
puzzle-lost = 胜机已失
puzzle-lost-advice = 再试一次，或继续下看看原因。
puzzle-certain = 已确定
puzzle-solved = 已解开
puzzle-flawless = 完美
puzzle-next = 下一题
puzzle-done = 完成
puzzle-cell-shaded = 有阴影，连接{ $cell }
puzzle-joined = { color }已连通两边。
puzzle-uncuttable = 阴影处的连接，{ opponent }一个也切不断。
