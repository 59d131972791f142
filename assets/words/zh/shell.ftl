fault-title = Sixfold出错了
fault-text = 游戏已保存到你的最后一步。
engine-stopped-title = 引擎已停止
engine-stopped-text = 引擎连续多次出错。对局已保存，继续对局即可重试。
report-form =
    Sixfold { $version }
    遇到的问题：

    已保存的对局：
copy-refused = 剪贴板拒绝写入，未能复制
report-copied = 已复制版本号和已保存的对局，请粘贴到反馈中。
save-newer-title = 由较新的版本保存
save-newer = 新版Sixfold在这里保存过进度。
save-newer-text = { save-newer }当前版本不会改动它，所以你现在的操作可能不会保存。请打开新版本继续。
save-set-aside-title = 存档已另行保留
save-set-aside-text = { $damage }能读取的内容都已保留，原始数据也已原样另存。
save-failed-title = 进度未能保存
save-failed-text =
    你可以继续玩，但除非在设置中导出备份，否则关闭Sixfold后进度会丢失。

    { $cause }
save-elsewhere-title = 已在另一窗口打开
save-elsewhere-text = 此对局在另一个窗口或标签页中有改动。这里已同步，可以接着玩。
storage-full = 浏览器给本页的存储空间已满。
storage-blocked = 浏览器禁止本页存储数据。
storage-folder = 无法使用文件夹{ $path }：{ $cause }。
damaged-library = 棋谱库已损坏。
damaged-settings = 设置已损坏。
damaged-play = 对电脑的战绩已损坏。
damaged-course = 课程进度已损坏。
damaged-puzzles = 谜题进度已损坏。
damaged-analysis = 分析棋盘已损坏。
damaged-stack = Hex Stack的进度已损坏。
damaged-shop = 金币和购买记录已损坏。
damaged-game = 有一局六贯棋已损坏。
damaged-progress = 保存的进度已损坏。
backup-title = 备份
backup-about = Sixfold没有账号，进度只保存在本设备上。备份文件包含全部进度，浏览器版和桌面版通用。
backup-whose = 这是{ $name }的备份。其他档案各有自己的备份。
backup-export = 导出备份
backup-import = 导入备份
backup-drop = 也可以把文件拖到此窗口上。
backup-here = 本设备
backup-row = { $name }：{ $value }
backup-replace-title = 全部替换？
backup-replace-text = { $date }的备份将替换这里的对局、进度和设置。
backup-replace-whose = 只会替换{ $name }的档案。
backup-column-now = 当前
backup-column-file = 备份
backup-columns = 当前与备份对比：
backup-row-compared = { $name }：当前{ $now }，备份中{ $then }
backup-replace = 替换
backup-imported = 备份已导入
backup-hex-game = 六贯棋对局
backup-lessons = 已开始的课
backup-puzzles = 六贯棋谜题
backup-library = 棋谱库对局
backup-journey = 旅程关卡
backup-stack-level = Stack关卡
backup-best-run = Stack最佳闯关
backup-best-endless = 无尽最高分
backup-dailies = Stack每日谜题
backup-coins = 金币
backup-items = 已购物品
backup-saved = 已保存
backup-none = 无
backup-refused-title = 无法导入此文件
backup-refused-text = { $cause }未做任何更改。
backup-too-large = 文件超过{ $megabytes } MB，远大于任何备份。
backup-foreign = 这不是Sixfold的备份。
backup-newer = 它来自新版Sixfold。
backup-cut-short = 文件已损坏：缺少结尾。
