color = { $color ->
   *[red] 빨강
    [blue] 파랑
    [black] 흑
    [white] 백
}
opponent = { $color ->
   *[red] 파랑
    [blue] 빨강
    [black] 백
    [white] 흑
}
red = { $monochrome ->
    [true] 흑
   *[false] 빨강
}
blue = { $monochrome ->
    [true] 백
   *[false] 파랑
}
you = 나
level-easy = 쉬움
level-normal = 보통
level-hard = 어려움
level-expert = 고수
level-master = 명인
scores-none-on-size = 이 크기의 대국은 아직 없어요.
scores-score = { $wins }승(도움 없이 { $unaided_wins }승), { $losses }패.
board = 헥스 판
board-whole = 판 전체 보기
board-dimensions = { $size }×{ $size }
board-picture = 돌 { $stones }개가 놓인 { $size }×{ $size } 판
board-cell-empty = { $cell }, 빈칸
board-cell-stone = { $cell }, { $color ->
   *[red] 빨강
    [blue] 파랑
    [black] 흑
    [white] 백
}
board-last-move = 마지막 수
board-sign-hint = 힌트
board-sign-good = 좋은 수
board-sign-bad = 실수
board-sign-dot = 표시됨
board-mark-label = 라벨 { $text }
board-mark-circle = 동그라미
board-mark-square = 네모
board-mark-triangle = 세모
board-mark-cross = 가위표
board-mark-shaded = 색칠됨
board-mark-arrow = { $to } 쪽 화살표
board-mark-line = { $to }까지 선
board-must-play = 필수
board-cell-closed = { $cell }, 사용 불가
board-template = { $template ->
   *[bridge] 다리
    [second-row] 2선
    [ziggurat] 지구라트
    [split] 갈래
    [third-row-pair] 3선 쌍
    [fourth-row] 4선
    [wide-fourth-row] 넓은 4선
    [fourth-row-pair] 4선 쌍
    [fifth-row] 5선
    [wheel] 바퀴
    [crescent] 초승달
    [wall] 벽
}
board-row-template = { $row }선 템플릿
board-ladder = { $row }선 축
board-link = { $to ->
    [top] 윗변에 연결
    [bottom] 아랫변에 연결
    [left] 왼쪽 변에 연결
    [right] 오른쪽 변에 연결
   *[cell] { $to }까지 다리
}
board-played = { color }이 { $cell }에 뒀어요.
board-hint-at = 힌트: { $cell }.
board-note = { $heading }. { $body }
board-place-here = 여기 두기
board-hint = 힌트
board-swap = 스왑
board-restart = 처음부터
board-try-again = 다시 하기
board-analyse = 분석
board-play-on = 이어 두기
board-first = 첫 수
board-previous = 이전 수
board-next = 다음 수
board-last = 마지막 수
step-swap = 스왑
step-swap-pieces = 돌 교환
step-pass = 패스
step-resign = 기권
step-forfeit = 몰수패
step-setup = 배치
fault = { $kind ->
    [resigning] 이긴 판에서 기권
    [swap] 스왑 오판
    [missed-win] 이기는 수 놓침
    [left-open] 연결을 지키지 않음
    [inside] 안전한 연결 안에 둠
    [ignored-threat] 위협 무시
    [key-cell] 급소 방치
    [useless-stone] 쓸모없는 칸에 둠
    [missed-link] 연결 놓침
    [allowed-link] 상대 연결 허용
    [blocking] 잘못 막음
    [short-step] 좁은 행마
   *[rim] 가장자리로 치우침
}
rule-size = 지원하지 않는 크기예요({ $size }). 판은 가로세로가 같고 { $least }부터 { $most }까지예요.
rule-no-engine = 엔진은 { $most }까지만 지원해서 이 판에는 CPU, 힌트, 승률, 연결 표시가 없어요.
rule-not-a-cell = “{ $text }”: 칸 이름이 아니에요. f6처럼 영문자와 숫자로 쓰세요.
rule-off-board = { $cell } 칸은 판 밖이에요.
rule-occupied = { $cell }에는 이미 돌이 있어요.
rule-misplaced-swap = 스왑은 첫 수 직후에만 할 수 있어요.
rule-swap-disabled = 이 대국에는 스왑 규칙이 없어요.
rule-out-of-turn = 상대 차례예요.
rule-record-only = 그 수는 기보에서만 쓸 수 있어요.
rule-game-over = 대국이 끝났어요.
record-empty = 기보가 비어 있어요.
record-too-large = 기보가 너무 커요. 한도는 { $megabytes } MB예요.
record-too-many-nodes = 기보가 너무 커요. 한도는 노드 { $nodes }개예요.
record-no-moves-in-link = 이 링크에는 수순이 없어요. 그 사이트에서 SGF 파일을 내려받아 가져오세요.
record-not-hex = 헥스가 아닌 다른 게임의 기보예요.
record-truncated = 기보가 닫는 괄호 전에 끊겼어요.
record-malformed = { $line }번째 줄: “{ $text }” 부분은 올바른 SGF가 아니에요.
record-size-needed = { $number }수: { $cell } 칸은 11x11 판 밖이라 크기가 필요해요. 목록 맨 앞에 13x13처럼 쓰세요.
record-unreadable-move = { $number }수: “{ $text }” 부분을 읽을 수 없어요. 수는 f6처럼 써요.
record-illegal-move = { $number }수: { $cause }
record-library-full = 기보함이 가득 찼어요. 대국을 삭제해 자리를 만드세요. 자동으로 삭제되지는 않아요.
