play-new-game = 新对局
play-guide = 玩法
play-opponent = 对手
play-swap-rule = 交换规则
play-my-level = { $board }，等级分{ $rating }
setup-start = 开始对局
setup-board = 棋盘
setup-starter = 入门
setup-small = 小
setup-medium = 中
setup-standard = 标准
setup-large = 大
setup-grand = 特大
setup-no-swap = 无交换
setup-custom = 自定义
setup-custom-sizes = { $smallest }至{ $largest }
setup-size = 棋盘大小
setup-swap-detail = 后行者可以接管第一子。
setup-my-level = 我的水平
setup-my-level-new = 起初较温和，之后与你旗鼓相当。
setup-my-level-detail = 按你的等级分{ $rating }匹配对手。使用提示、悔棋或连接显示则不计分。
setup-by-link = 链接对弈
setup-by-link-detail = 每下一手，互发一次链接。
setup-own-name = 你的名字
setup-help = 允许辅助
setup-help-detail = 提示、悔棋和连接显示。
setup-done = 完成
setup-two-players = 双人
setup-two-players-detail = 在本设备上轮流下，名字在前者先行。
setup-easy = 常会疏忽。
setup-normal = 能合理地连接和阻挡。
setup-hard = 会用桥，很少出错。
setup-expert = 会算棋，不放过失误。
setup-master = 全力以赴的引擎。
setup-seat = 先后手
setup-first = 先行
setup-second = 后行
setup-random = 随机
handicap = 让子
handicap-label = 让子，{ $count }
handicap-stones = { $stones ->
    [0] 不让子
   *[other] { $stones }子
}
handicap-count = 子数
handicap-text = { color }开局多放棋子并先行。没有交换，也不计分。
handicap-for = 受让方
handicap-for-you = 你
handicap-for-cpu = 电脑
clock = 计时
clock-label = 计时，{ $time }
clock-none = 不计时
clock-blitz = 超快棋
clock-rapid = 快棋
clock-sprint = 冲刺
clock-byo-yomi = 读秒
clock-fischer = 加秒制
clock-kind = 计时方式
clock-minutes = 每方分钟数
clock-increment = 每手加秒
clock-periods = 读秒次数
clock-period = 每次秒数
clock-fischer-pace = { $minutes }分 + { $seconds }秒
clock-byo-yomi-pace = { $minutes }分 + { $periods }×{ $seconds }秒
clock-none-text = 想多久都可以。
clock-fischer-text = 每下一手加若干秒，时间用完判负。
clock-byo-yomi-text = 基本时间用完后，每手须在读秒内下出。超时扣一次读秒，全部扣完判负。
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = 计时已暂停
clock-low = { color }还剩{ $time }。
play-on-refused = 无法继续下
play-on-start = 开始
play-on-friend = 好友
play-on-two-players = 在本设备上轮流下。
play-on-color = 你执
swap-offer-title = 试试交换规则？
swap-offer-why = 六贯棋先行的优势很大，所以多数对局还有一条规则。
swap-offer-how = 第一子落下后，另一方可以交换，接管这一子和它的颜色。所以开局要下得不好不坏，比如靠近边的位置。
swap-offer-no = 不用了
swap-offer-yes = 试试
game-title = 六贯棋 { $board }
game-against = { $board }，对手：{ $opponent }
game-between = { $board }，{ $first }与{ $second }
game-for-two = { $board }双人
game-at-move = { $game }，第{ $number }手
game-finished = { $game }，已结束
game-your-move = 轮到你了
game-their-move = 轮到{ $player }
game-waiting = 等待{ $player }
game-cpu = 电脑 { $rating }
game-friend = 好友
game-wins = { $wins }胜
game-first-player = 玩家1
game-second-player = 玩家2
game-thinking = 思考中
game-to-move = 行棋
game-winner = 胜者
game-undo = 悔棋
game-links = 连接
game-connections = 显示连接
game-more = 更多
game-send-move = 发送着法
game-send-invitation = 发送邀请
game-swap-hinted = 交换，提示
game-opening-goal = { $down ->
    [true] 连通上下。本局有交换规则。
   *[false] 连通左右。本局有交换规则。
}
game-goal = { $down ->
    [true] { color }连通上下。
   *[false] { color }连通左右。
}
game-first-goal = 抢在对手连通另两条边之前，用你的棋链连通两条着色的边。
game-hint-advice = 提示：试试{ $cell }。
game-hint-swap = 提示：交换。
game-taken-back = 已悔棋。
game-swapped = { $swapper }交换了。{ $opener }现在是{ color }。
game-you-swapped = 你交换了。{ $opener }现在是{ color }。
game-swapped-yours = { $swapper }交换了。你现在是{ color }。
game-may-swap = 作为{ color }落子，或交换成为{ opponent }。
game-was-swapped = { $down ->
    [true] { $swapper }接管了第一子。你是{ color }，请连通上下。
   *[false] { $swapper }接管了第一子。你是{ color }，请连通左右。
}
game-menu = 本局
game-connections-key = 线表示桥和边定型，点表示征子。金色标出仅有的还能挡住威胁的格子。此功能算作辅助。
game-keys = 方向键和Enter落子。U悔棋，H提示，S交换，C显示连接，+和−缩放。
game-rated = 本局计等级分，除非使用提示、悔棋、连接显示或教练。
game-moves = 着法
game-move = 第{ $number }手，{ $step }
game-share = 分享对局
game-share-refused = 无法分享此对局
game-settings = 设置
game-report = 反馈问题
game-delete = 删除对局
game-delete-title = 删除此对局？
game-delete-text = { $rated ->
    [true] 本局计等级分，删除将算作输棋。
   *[false] 本局的着法将会丢失。
}
game-delete-action = 删除
game-resign = 认输
game-resign-title = 要认输吗？
game-resign-text = { color }认输，本局{ $winner }获胜。
coach = 教练
coach-detail = 在你要葬送胜局时提醒。不计分。
coach-title = 确定吗？
coach-warning = { $certain ->
    [true] 你现在必胜，但下{ $cell }后，{ opponent }从{ $reply }起反而必胜。
   *[false] 你大幅领先，但下{ $cell }、对方应{ $reply }后，{ opponent }会占优。
}
coach-anyway = 照样下
coach-again = 再想想
result-you-win = 你赢了！
result-winner = { $winner }获胜
result-joined = { $down ->
    [true] { color }连通了上下。
   *[false] { color }连通了左右。
}
result-resigned = { color }认输。
result-forfeited = { color }被判负。
result-on-time = { color }超时。
result-rating = { $rose ->
    [true] 等级分{ $rating }（+{ $by }）
   *[false] 等级分{ $rating }（−{ $by }）
}
result-rating-level = 等级分{ $rating }
result-aided = 不计分：使用了辅助
result-unrated = 不计分
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count }手
result-hints = 提示{ $count }次
result-undos = 悔棋{ $count }次
result-connections = 显示过连接
result-coached = 有教练
result-review = 复盘
result-new = 新对局
result-rematch = 再来一局
result-not-kept = 未存入棋谱库
