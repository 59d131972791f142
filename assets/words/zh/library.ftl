library = 棋谱库
library-door = { $games ->
    [0] 复盘或导入对局
   *[other] { $games }局可复盘
}
library-empty = 还没有对局
library-empty-detail = 下完或导入的对局会保存在这里，随时可以复盘。
library-damaged = 棋谱已损坏
library-damaged-detail = 无法读取
library-unnamed = ?
library-players = { $red } 对 { $blue }
library-won = { $you ->
    [true] 你{ $moves }手获胜
   *[false] { $name } { $moves }手获胜
}
library-unfinished = 未下完，{ $moves }手
library-delete-game = 删除{ $game }
library-delete-all = 删除{ $games }局
library-delete-title = 删除{ $games }局？
library-delete-text = 列出的对局及其变化都将删除。离开棋谱库前可以撤销。
library-delete = 删除
library-deleted = 已删除{ $games }局
library-undo = 撤销
library-put-back = 已恢复{ $games }局
library-star = 收藏{ $game }
library-added = 添加于{ $date }
library-untitled = 未命名研究
library-study = { $moves ->
    [0] 研究
   *[other] 研究，{ $moves }手
}
library-more = 更多
library-new-study = 新建研究
library-study-name = 研究名称
library-create-study = 创建
library-print = 打印空白棋盘
library-export = 导出{ $games }局
library-not-kept = 未存入棋谱库
library-search = 搜索对局
library-count = { $games }局
library-so-far = 已找到{ $games }局
library-show = 显示{ $games }局
library-no-match = 没有符合的对局
library-show-all = 显示全部对局
library-filters = 筛选
library-shelf = 显示
library-all = 全部
library-starred = 收藏
library-studies = 研究
library-fate = 结果
library-any = 不限
library-fate-won = 胜
library-fate-lost = 负
library-fate-open = 未完
library-fate-detail = 以所搜索的棋手为准，未搜索则以你为准。
library-by-date = 按对局日期排序
import-title = 导入对局
import-help = 含一局或多局的SGF或Little Golem文件、HexWorld链接，或着法列表。
import-field = 在此粘贴棋谱
import-paste = 粘贴
import-file = 文件
import-file-label = 选择文件
import-submit = 导入
import-refused = 无法打开该棋谱
import-notices = 关于此棋谱
import-first-game-only = 其中有多局棋，只读取了第一局。
import-late-moves = 终局后的着法已舍弃。
import-swap-as-sides = “swap”已按swap-sides读取，第一子保持不动。若要镜像，请写swap-pieces。
import-characters-replaced = 名字或评注中有些字符不符合文件编码，已被替换。
import-too-many = 内容太大：上限为{ $games }局、{ $megabytes } MB。
import-reading = 正在导入
import-progress = 已读取{ $done }/{ $games }局
import-added = { $games ->
    [0] 未添加对局
   *[other] 已添加{ $games }局
}
import-known = { $games }局已在棋谱库中。
import-no-room = { $games }局放不下。
import-unread = { $games }局无法读取。
import-unread-game = 第{ $number }局：{ $cause }
import-noticed = 有{ $games }局：{ $notice }
export = 分享
export-list = 复制着法列表
export-list-detail = 用于消息或PlayHex
export-link = 复制HexWorld链接
export-link-detail = 任何浏览器都能打开
export-sgf = 复制SGF
export-sgf-detail = 含变化和评注
export-file = 保存SGF文件
export-file-detail = 用于HexGui和PlayHex
export-copied = 已复制
export-diagram-detail = 将此局面存为SVG或PNG图片
export-portable = 使用PlayHex能读的格式
export-portable-detail = 交换会使棋局镜像，摆子会变成着法。
export-exact = 已原样导出，PlayHex可能误读
explorer = 开局浏览器
explorer-whose = 棋手和棋盘
explorer-name = 棋手名字
explorer-color = 颜色
explorer-either = 不限
explorer-analyse = 分析此局面
explorer-player = { $player }的对局。
explorer-player-as = { $player }执{ $name }的对局。
explorer-none = 棋谱库中没有对局出现过此局面。
explorer-swapped = { $games }局中有{ $swapped }局交换。
explorer-games = 最新对局
explorer-move = 着法
explorer-played = 局数
explorer-won = 胜
explorer-engine = 引擎
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = 下{ $cell }，{ $games }局
explorer-results = { $won }胜，{ $lost }负
explorer-opinion = 引擎{ $percent }%
