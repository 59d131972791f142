friends = 친구와 대국
friends-door = 링크로, 여유롭게
friends-about = 한 수 두고 메신저로 링크를 보내세요. 친구가 열어서 두고 링크로 답장해요. 대국 전체가 링크에 담겨 있어서 둘 다 계정이 필요 없어요.
friends-start = 링크 대국 시작
friends-got-link = 링크를 받았나요?
friends-link = 링크
friends-paste = 붙여넣기
friends-no-link = 친구와의 대국 링크가 아니에요.
friends-no-link-copied = 클립보드에 대국 링크가 없어요. 먼저 친구의 메시지를 복사하세요.
send-title = { $news ->
    [invitation] 초대 보내기
    [result] 결과 보내기
   *[move] 내 수 보내기
}
send-friends-name = 친구 이름
send-share = 공유
send-copy = 링크 복사
send-copied = 링크를 복사했어요. 친구에게 보내세요.
send-needs-pasting = 이 Sixfold에는 웹 주소가 없어서 친구가 자기 Sixfold에 링크를 붙여넣어야 해요.
send-code = 링크의 QR 코드
send-scan = 친구가 이 코드를 스캔해도 돼요.
send-reply = 답장을 받았나요?
send-message = { $news ->
    [invitation] 헥스 한 판 할래요? 먼저 두세요.
    [result] 우리 헥스 대국이 끝났어요.
   *[move] 헥스 대국, 이제 두실 차례예요.
}
send-message-paste = 이 메시지를 Sixfold의 “{ friends }”에 붙여넣으세요.
link-invitation = { $friend } 님이 보낸 새 대국
link-switched = 이 대국은 { $name } 프로필에 있어요
link-rematch = { $friend } 님의 재대국 신청
link-previous-ended = 지난 대국은 끝났어요. 결과는 기보함에서 볼 수 있어요.
link-refused = { $text } 바뀐 것은 없어요.
link-unreadable = 링크를 열 수 없어요
link-cut-short = 링크 끝이 잘렸어요. 여러 줄로 나뉘었다면 메시지 전체를 복사해 “{ friends }”에 붙여넣으세요.
link-damaged = 링크 일부가 빠졌거나 도중에 바뀌었어요. 메시지 전체를 복사해 “{ friends }”에 붙여넣거나 링크를 다시 받으세요.
link-newer = 더 새로운 버전의 Sixfold에서 만든 링크예요.
link-own-title = 내가 만든 링크예요
link-own = 친구에게 보내고, 친구가 답장한 링크를 여세요.
link-seen-title = 이미 본 링크
link-seen = { $answered ->
    [true] 이 링크의 내용은 모두 봤고 응수도 했어요. 친구가 아직 기다린다면 내 링크를 다시 보내세요.
   *[false] 이 링크의 내용은 모두 봤어요.
}
link-old-title = 지난 링크
link-old = 이 링크가 만들어진 뒤 대국이 더 진행됐어요.
link-altered-title = 대국과 맞지 않는 링크
link-altered = { $number }수가 내 대국과 달라요. 한 번 본 수는 바꿀 수 없어요. 대국을 두 사람에게 보냈다면 먼저 응수한 사람이 상대예요.
link-ahead = 여기서 두지 않은 내 수가 들어 있어요. 다른 기기에서 뒀다면 거기서 이어 두거나, 여기 대국을 삭제하고 링크를 다시 여세요.
link-other-game = 내 대국 중 하나와 번호는 같지만 판, 규칙 또는 상대가 달라요.
link-over-title = 끝난 대국이에요
link-over = 링크가 오기 전에 여기서 대국이 끝났어요. 친구에게 결과를 보내세요.
link-filed = 이 대국은 기보함에 있어요.
