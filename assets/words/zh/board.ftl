color = { $color ->
   *[red] 红方
    [blue] 蓝方
    [black] 黑方
    [white] 白方
}
opponent = { $color ->
   *[red] 蓝方
    [blue] 红方
    [black] 白方
    [white] 黑方
}
red = { $monochrome ->
    [true] 黑方
   *[false] 红方
}
blue = { $monochrome ->
    [true] 白方
   *[false] 蓝方
}
you = 你
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-expert = 专家
level-master = 大师
scores-none-on-size = 还没有这个尺寸的对局。
scores-score = 胜{ $wins }局（{ $unaided_wins }局无辅助），负{ $losses }局。
board = 六贯棋棋盘
board-whole = 显示整个棋盘
board-dimensions = { $size }×{ $size }
board-picture = { $size }×{ $size }棋盘，有{ $stones }枚棋子
board-cell-empty = { $cell }，空
board-cell-stone = { $color ->
   *[red] { $cell }，红子
    [blue] { $cell }，蓝子
    [black] { $cell }，黑子
    [white] { $cell }，白子
}
board-last-move = 最后一手
board-sign-hint = 提示
board-sign-good = 好棋
board-sign-bad = 失误
board-sign-dot = 已标记
board-mark-label = 标有{ $text }
board-mark-circle = 圆形
board-mark-square = 方形
board-mark-triangle = 三角形
board-mark-cross = 叉号
board-mark-shaded = 已着色
board-mark-arrow = 箭头指向{ $to }
board-mark-line = 连线至{ $to }
board-must-play = 必应
board-cell-closed = { $cell }，不可用
board-template = { $template ->
   *[bridge] 桥
    [second-row] 二线
    [ziggurat] 金字塔
    [split] 分岔
    [third-row-pair] 三线双子
    [fourth-row] 四线
    [wide-fourth-row] 宽四线
    [fourth-row-pair] 四线双子
    [fifth-row] 五线
    [wheel] 车轮
    [crescent] 新月
    [wall] 墙
}
board-row-template = { $row }线定型
board-ladder = { $row }线征子
board-link = { $to ->
    [top] 连至上边
    [bottom] 连至下边
    [left] 连至左边
    [right] 连至右边
   *[cell] 与{ $to }成桥
}
board-played = { color }下在{ $cell }。
board-hint-at = 提示：{ $cell }。
board-note = { $heading }。{ $body }
board-place-here = 下在这里
board-hint = 提示
board-swap = 交换
board-restart = 重来
board-try-again = 再试一次
board-analyse = 分析
board-play-on = 继续下
board-first = 第一手
board-previous = 上一手
board-next = 下一手
board-last = 最后一手
step-swap = 交换
step-swap-pieces = 交换棋子
step-pass = 停一手
step-resign = 认输
step-forfeit = 判负
step-setup = 摆子
fault = { $kind ->
    [resigning] 胜势下认输
    [swap] 误判交换
    [missed-win] 错过胜着
    [left-open] 未保住连接
    [inside] 下在安全的连接里
    [ignored-threat] 无视威胁
    [key-cell] 放过要点
    [useless-stone] 下在无用的格子
    [missed-link] 错过连接
    [allowed-link] 放任对方连接
    [blocking] 阻挡不当
    [short-step] 步子太小
   *[rim] 下得太靠边
}
rule-size = 不支持尺寸{ $size }：棋盘须长宽相等，大小为{ $least }至{ $most }。
rule-no-engine = 引擎最大支持{ $most }，所以此棋盘没有电脑对手、提示、胜率和连接显示。
rule-not-a-cell = “{ $text }”不是格子；请写字母加数字，如f6。
rule-off-board = { $cell }在棋盘之外。
rule-occupied = { $cell }已有棋子。
rule-misplaced-swap = 只能紧接第一子交换。
rule-swap-disabled = 本局不使用交换规则。
rule-out-of-turn = 现在轮到对方。
rule-record-only = 这种着法只能出现在棋谱中。
rule-game-over = 对局已结束。
record-empty = 棋谱是空的。
record-too-large = 棋谱太大：上限为{ $megabytes } MB。
record-too-many-nodes = 棋谱太大：上限为{ $nodes }个节点。
record-no-moves-in-link = 此链接不含着法：请从该网站下载对局的SGF文件再导入。
record-not-hex = 这是其他棋类的棋谱，不是六贯棋。
record-truncated = 棋谱不完整：缺少结尾的括号。
record-malformed = 第{ $line }行：“{ $text }”不是有效的SGF。
record-size-needed = 第{ $number }手：{ $cell }超出11x11棋盘，需要注明尺寸；请在列表开头写上，如13x13。
record-unreadable-move = 第{ $number }手：无法识别“{ $text }”；着法应形如f6。
record-illegal-move = 第{ $number }手：{ $cause }
record-library-full = 棋谱库已满。请删除一些对局来腾出空间；对局不会被自动删除。
