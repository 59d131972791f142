play-new-game = 새 대국
play-guide = 게임 방법
play-opponent = 상대
play-swap-rule = 스왑 규칙
play-my-level = { $board }, 레이팅 { $rating }
setup-start = 대국 시작
setup-board = 판
setup-starter = 입문
setup-small = 소형
setup-medium = 중형
setup-standard = 표준
setup-large = 대형
setup-grand = 특대
setup-no-swap = 스왑 없음
setup-custom = 직접 설정
setup-custom-sizes = { $smallest }~{ $largest }
setup-size = 판 크기
setup-swap-detail = 후공이 첫 돌을 가질 수 있어요.
setup-my-level = 내 실력
setup-my-level-new = 처음에는 살살, 나중에는 나만큼 강하게.
setup-my-level-detail = 레이팅 { $rating }에 맞춘 대등한 대국이에요. 힌트, 무르기, 연결 표시를 쓰면 반영되지 않아요.
setup-by-link = 링크 대국
setup-by-link-detail = 한 수마다 링크를 주고받아요.
setup-own-name = 내 이름
setup-help = 도움 허용
setup-help-detail = 힌트, 무르기, 연결 표시.
setup-done = 완료
setup-two-players = 2인 대국
setup-two-players-detail = 이 기기에서 번갈아 둬요. 앞 이름이 선공이에요.
setup-easy = 자주 방심해요.
setup-normal = 무난하게 잇고 막아요.
setup-hard = 다리를 쓰고 실수가 드물어요.
setup-expert = 수를 읽고 실수를 응징해요.
setup-master = 전력을 다하는 엔진.
setup-seat = 내 순서
setup-first = 선공
setup-second = 후공
setup-random = 무작위
handicap = 핸디캡
handicap-label = 핸디캡, { $count }
handicap-stones = { $stones ->
    [0] 핸디캡 없음
   *[other] { $stones }점
}
handicap-count = 돌 수
handicap-text = { color }이 돌을 미리 놓고 먼저 둬요. 스왑이 없고 레이팅에 반영되지 않아요.
handicap-for = 받는 쪽
handicap-for-you = 나
handicap-for-cpu = CPU
clock = 시계
clock-label = 시계, { $time }
clock-none = 시계 없음
clock-blitz = 초속기
clock-rapid = 속기
clock-sprint = 스프린트
clock-byo-yomi = 초읽기
clock-fischer = 피셔
clock-kind = 시계 방식
clock-minutes = 각자 시간(분)
clock-increment = 수당 추가(초)
clock-periods = 초읽기 횟수
clock-period = 1회 시간(초)
clock-fischer-pace = { $minutes }분 + { $seconds }초
clock-byo-yomi-pace = { $minutes }분 + { $periods }×{ $seconds }초
clock-none-text = 마음껏 생각하세요.
clock-fischer-text = 한 수마다 몇 초가 더해져요. 시간을 다 쓰면 져요.
clock-byo-yomi-text = 기본 시간이 끝나면 초읽기 안에 둬야 해요. 넘기면 1회가 줄고, 마지막까지 잃으면 져요.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = 시계 멈춤
clock-low = { color }의 남은 시간: { $time }.
play-on-refused = 이어 둘 수 없어요
play-on-start = 시작
play-on-friend = 친구
play-on-two-players = 이 기기에서 번갈아 둬요.
play-on-color = 내 색
swap-offer-title = 스왑 규칙을 써 볼까요?
swap-offer-why = 헥스는 선공이 크게 유리해서 대부분의 대국에 규칙이 하나 더 있어요.
swap-offer-how = 첫 돌이 놓이면 상대는 스왑해서 그 돌과 색을 가질 수 있어요. 그러니 첫 수는 변 근처처럼 적당한 곳에 두세요.
swap-offer-no = 괜찮아요
swap-offer-yes = 해 볼게요
game-title = 헥스 { $board }
game-against = { $board }, 상대 { $opponent }
game-between = { $board }, { $first } 대 { $second }
game-for-two = { $board } 2인 대국
game-at-move = { $game }, { $number }수
game-finished = { $game }, 종료
game-your-move = 내 차례
game-their-move = { $player } 차례
game-waiting = { $player } 기다리는 중
game-cpu = CPU { $rating }
game-friend = 친구
game-wins = { $wins }승
game-first-player = 플레이어 1
game-second-player = 플레이어 2
game-thinking = 생각 중
game-to-move = 둘 차례
game-winner = 승자
game-undo = 무르기
game-links = 연결
game-connections = 연결 표시
game-more = 더 보기
game-send-move = 수 보내기
game-send-invitation = 초대 보내기
game-swap-hinted = 스왑, 힌트
game-opening-goal = { $down ->
    [true] 위아래
   *[false] 좌우
}를 이으세요. 스왑 규칙이 있어요.
game-goal = { color }은 { $down ->
    [true] 위아래
   *[false] 좌우
}를 이어요.
game-first-goal = 상대가 다른 두 변을 잇기 전에, 색칠된 두 변을 내 돌로 이으세요.
game-hint-advice = 힌트: { $cell }에 둬 보세요.
game-hint-swap = 힌트: 스왑.
game-taken-back = 수를 물렀어요.
game-swapped = { $swapper } 스왑. { $opener } 쪽은 이제 { color }이에요.
game-you-swapped = 스왑했어요. { $opener } 쪽은 이제 { color }이에요.
game-swapped-yours = { $swapper } 스왑. 나는 이제 { color }이에요.
game-may-swap = { color } 돌을 놓거나, 스왑해서 { opponent }이 되세요.
game-was-swapped = { $swapper } 쪽이 첫 돌을 가져갔어요. { color }으로 { $down ->
    [true] 위아래
   *[false] 좌우
}를 이으세요.
game-menu = 이 대국
game-connections-key = 선은 다리와 변 템플릿, 점은 축이에요. 금색은 아직 위협을 막을 수 있는 유일한 칸들이에요. 도움으로 쳐요.
game-keys = 방향키와 Enter로 착수. U 무르기, H 힌트, S 스왑, C 연결 표시, +와 −로 확대/축소.
game-rated = 힌트, 무르기, 연결 표시, 코치를 쓰지 않으면 레이팅에 반영돼요.
game-moves = 수순
game-move = { $number }수, { $step }
game-share = 대국 공유
game-share-refused = 이 대국은 공유할 수 없어요
game-settings = 설정
game-report = 오류 신고
game-delete = 대국 삭제
game-delete-title = 이 대국을 삭제할까요?
game-delete-text = { $rated ->
    [true] 레이팅 대국이라 삭제하면 패배로 쳐요.
   *[false] 수순이 사라져요.
}
game-delete-action = 삭제
game-resign = 기권
game-resign-title = 기권할까요?
game-resign-text = { color }이 기권해요. 이 대국의 승자: { $winner }.
coach = 코치
coach-detail = 이긴 판을 놓치기 전에 경고해요. 레이팅 미반영.
coach-title = 정말 둘까요?
coach-warning = { $certain ->
    [true] 지금은 필승이지만 { $cell }에 두면 { $reply }부터 { opponent }의 필승이에요.
   *[false] 크게 앞서 있지만 { $cell }에 두고 상대가 { $reply }에 받으면 { opponent }이 유리해요.
}
coach-anyway = 그래도 두기
coach-again = 다시 생각
result-you-win = 이겼어요!
result-winner = { $winner } 승리
result-joined = { color }이 { $down ->
    [true] 위아래
   *[false] 좌우
}를 이었어요.
result-resigned = { color }이 기권했어요.
result-forfeited = { color }의 몰수패예요.
result-on-time = { color }의 시간패예요.
result-rating = { $rose ->
    [true] 레이팅 { $rating } (+{ $by })
   *[false] 레이팅 { $rating } (−{ $by })
}
result-rating-level = 레이팅 { $rating }
result-aided = 레이팅 미반영: 도움 사용
result-unrated = 레이팅 미반영
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count }수
result-hints = 힌트 { $count }번
result-undos = 무르기 { $count }번
result-connections = 연결 표시 사용
result-coached = 코치 사용
result-review = 복기
result-new = 새 대국
result-rematch = 재대국
result-not-kept = 기보함에 보관되지 않음
