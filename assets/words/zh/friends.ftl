friends = 好友对弈
friends-door = 互发链接，慢慢下
friends-about = 下一手棋，用任意聊天工具发出链接。好友打开后应一手，再把链接发回来。整局棋都在链接里，双方都不需要账号。
friends-start = 发起链接对局
friends-got-link = 收到链接了？
friends-link = 链接
friends-paste = 粘贴
friends-no-link = 这不是好友对局的链接。
friends-no-link-copied = 剪贴板里没有对局链接。请先复制好友的消息。
send-title = { $news ->
    [invitation] 发送邀请
    [result] 发送结果
   *[move] 发送着法
}
send-friends-name = 对方名字
send-share = 分享
send-copy = 复制链接
send-copied = 链接已复制，发给好友吧。
send-needs-pasting = 这份Sixfold没有网址，好友需要把链接粘贴到自己的Sixfold里。
send-code = 链接的二维码
send-scan = 也可以让好友扫码。
send-reply = 收到回复了？
send-message = { $news ->
    [invitation] 来下一盘六贯棋吧？你先下。
    [result] 我们的六贯棋下完了。
   *[move] 我们的六贯棋轮到你了。
}
send-message-paste = 请把这条消息粘贴到Sixfold的“{ friends }”中。
link-invitation = { $friend }发来新对局
link-switched = 此对局在{ $name }的档案中
link-rematch = { $friend }邀你再来一局
link-previous-ended = 你们的上一局已结束，可在棋谱库中查看结果。
link-refused = { $text }未做任何更改。
link-unreadable = 无法打开此链接
link-cut-short = 链接缺少结尾。如果它被分成了几行，请复制整条消息，粘贴到“{ friends }”中。
link-damaged = 链接有缺失，或在传送中被改动。请复制整条消息，粘贴到“{ friends }”中，或请对方重发。
link-newer = 此链接来自新版Sixfold。
link-own-title = 这是你自己的链接
link-own = 请把它发给好友，再打开对方发回的链接。
link-seen-title = 已经看过
link-seen = { $answered ->
    [true] 此链接的内容你都看过，也已回应。如果好友还在等，请重发你的链接。
   *[false] 此链接的内容你都看过了。
}
link-old-title = 旧链接
link-old = 此链接生成后，对局已有新进展。
link-altered-title = 此链接与对局不符
link-altered = 它的第{ $number }手与你的对局不同，而已看过的着法不能更改。如果你把对局发给了两个人，先回应的人就是对手。
link-ahead = 其中有一手你的棋不是在这里下的。如果是在别的设备上下的，请在那里继续，或删除这里的对局后重新打开链接。
link-other-game = 它的编号与你的一局棋相同，但棋盘、规则或对手不同。
link-over-title = 此对局已结束
link-over = 收到此链接前，对局已在这里结束。请把结果发给好友。
link-filed = 可在棋谱库中找到这局棋。
