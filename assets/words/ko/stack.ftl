stack = Hex Stack
stack-color = { $color ->
   *[red] 빨강
    [blue] 파랑
    [yellow] 노랑
    [green] 초록
    [purple] 보라
    [orange] 주황
    [cyan] 청록
    [pink] 분홍
}
stack-layer = { stack-color } { $count }개
stack-layer-on = { $upper }, 그 아래 { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, 빈칸
stack-cell-rock = { $cell }, 바위
stack-slot = { $slot }번 더미, { $stack }
stack-slot-played = { $slot }번 더미, 놓음
stack-in-tray = { stack-slot }.
stack-surface = 판과 트레이
stack-levels = 레벨
stack-level = 레벨 { $level }
stack-endless = 무한
stack-relaxed-endless = 느긋한 무한
stack-daily = 일일 퍼즐
stack-daily-of = { $date } 퍼즐
stack-tiles = { $tiles }개
stack-points = { $points }점
stack-tiles-of = { $cleared }/{ stack-tiles }
stack-stacks-of = 더미 { $played }/{ $stacks }
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = 점수 { $points }
stack-door = 일일 Hex Stack
stack-door-fresh = 오늘의 더미 30개
stack-door-played = 최고 { $best }, 기준 { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = 저장된 게임이 사라져요: { $standing }.
stack-best-run = 최고: 레벨 { $level }, { stack-points }
stack-last-run = 최근: 레벨 { $level }, { stack-points }
stack-best-endless = 최고: { stack-points }
stack-today = 오늘: 첫 시도 { $first }, 최고 { $best }, 기준 { $par }
stack-rules = 규칙
stack-play = 플레이
stack-continue = 이어 하기
stack-result = 결과
stack-play-today = 오늘 퍼즐
stack-play-again = 다시 하기
stack-new-game = 새 게임
stack-replace = 새로 시작할까요?
stack-levels-pitch = 기본 모드. 색과 바위가 늘어나는 가운데 목표를 채우세요.
stack-endless-pitch = 끝없이 한 판. 타일 100개마다 도구가 채워져요.
stack-daily-pitch = 모두에게 같은 더미 30개. 기준을 넘으세요.
stack-storage = 진행 상황은 이 기기에만 저장되고, 사이트 데이터나 데이터 폴더를 지우면 사라져요. 설정에서 백업을 내보낼 수 있어요.
stack-goal-level = 타일 { stack-tiles }를 없애면 성공이에요.
stack-goal-endless = 타일 { stack-tiles }마다 도구가 채워져요.
stack-goal-daily = 더미 { $stacks }개로 최대한 득점하세요.
stack-par = 기준은 { stack-points }. 오늘은 도구가 없어요.
stack-new-color = 도구가 채워지고 { stack-color } 타일이 추가돼요.
stack-restocked = 도구와 힌트가 채워졌어요.
stack-tiles-cleared = { stack-tiles }를 없애 { stack-points }.
stack-refuse-ended = 게임이 끝났어요.
stack-refuse-played = 이미 놓은 더미예요.
stack-refuse-taken = 빈칸을 고르세요.
stack-refuse-no-stack = 판 위의 더미를 고르세요.
stack-refuse-no-hammer = 망치가 없어요.
stack-refuse-no-redeal = 교체를 다 썼어요.
stack-refuse-no-hints = 힌트가 없어요.
stack-use-hammer = 판이 가득 찼어요. 망치를 쓰세요.
stack-choose-target = 부술 더미를 고르세요.
stack-nothing-to-smash = 아직 부술 것이 없어요.
stack-pick-first = 먼저 트레이에서 더미를 고르세요.
stack-space-short = 자리가 부족해요. 합칠 곳을 찾으세요.
stack-shown-hammer = 힌트: 고리 안의 더미를 부수세요.
stack-shown-redeal = 힌트: 어디 놓아도 판이 차니 먼저 교체하세요.
stack-shown-place = 힌트: 표시된 더미를 고리에 놓으세요.
stack-coach-drag = 더미를 판으로 끌거나, 더미와 칸을 차례로 누르세요.
stack-coach-no-match = 아직 같은 색이 없으니 아무거나 놓으세요. 트레이가 비면 셋이 더 나와요.
stack-coach-merge = 같은 색 옆에 놓으면 합쳐져요.
stack-coach-gather = 같은 색 타일 10개를 모아 없애세요.
stack-coach-clear = 같은 색 10개는 사라져요. 막대가 찰 때까지 없애세요.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, 선택함.
stack-put-down = { $name }, 내려놓음.
stack-cancelled = 취소됨
stack-aim-gathers = { $cell }, { $on }에 { stack-layer } 모임
stack-aim-clears = { $cell }, { $on }에서 { stack-layer } 사라짐
stack-placed = { $cell }에 { $stack } 놓음.
stack-merged = { stack-layer }가 { $from }에서 { $to } 칸으로 합쳐졌어요.
stack-cleared = { stack-layer }를 없애 { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = 새 더미. { $tray }
stack-redealt = 교체했어요. { $tray }
stack-smashed = { $cell }의 { $stack } 부숨.
stack-hint-place = 힌트: { $slot }번 더미를 { $cell }에 놓으세요.
stack-hint-hammer = 힌트: { $cell }에 망치를 쓰세요.
stack-hint-redeal = 힌트: 먼저 교체하세요.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = { $count }개 제거!
stack-cheer = { $clears ->
    [2] 더블!
    [3] 트리플!
    [4] 대단해요!
   *[other] 멈출 수 없어요!
}
stack-tag-points = +{ $points }
stack-tag-chain = 연쇄 ×{ $clears }  +{ $points }
stack-hammer = 망치
stack-redeal = 교체
stack-hint = 힌트
stack-tool-left = { $tool }, { $left }번 남음
stack-keys =
    1, 2, 3 선택 · 방향키 이동 · Enter 놓기
    X 망치 · R 교체 · H 힌트
stack-mute = 음소거
stack-unmute = 소리 켜기
stack-menu = 메뉴
stack-result-copied = 결과를 복사했어요
stack-paused = 일시 정지
stack-resume = 계속
stack-restart-level = 레벨 다시 시작
stack-restart-new = 새 더미로 다시 시작
stack-report = 오류 신고
stack-reduce-motion = 움직임 줄이기
stack-reduce-motion-detail = 애니메이션 없이 바로 반영해요
stack-restart-puzzle = 퍼즐 다시 시작
stack-restart-question = 다시 시작할까요?
stack-restart-text = 이번 시도의 타일과 점수가 사라져요.
stack-first-try = 지금까지의 { stack-points }이 이 퍼즐의 첫 시도로 기록돼요.
stack-restart = 다시 시작
stack-level-complete = 레벨 { $level } 완료
stack-medal = 레벨
stack-level-bonus = 레벨 보너스 +{ $points }
stack-next = 다음: 타일 { stack-tiles }
stack-next-color = 다음: 타일 { stack-tiles }, { stack-color } 추가
stack-next-rock = 다음: 타일 { stack-tiles }, 바위 추가
stack-next-color-rock = 다음: 타일 { stack-tiles }, { stack-color } 및 바위 추가
stack-no-room = 자리가 없어요
stack-level-lost = 레벨 { $level }, { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = 기준 { $par }: { $verdict }, { $best }
stack-best = 최고 { $points }
stack-new-best = 최고 기록
stack-above-par = 기준보다 { $points }점 높음
stack-below-par = 기준까지 { $points }점
stack-at-par = 기준과 동점
stack-share = Sixfold Hex Stack { $date }: { $time } 만에 { stack-points }, { $verdict }
stack-share-replay = { stack-share } (첫 시도 { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (첫 시도 { $first })
stack-next-level = 다음 레벨
stack-retry = 재도전
stack-new-stacks = 새 더미
stack-copy-result = 결과 복사
stack-rules-play = 더미 놓기
stack-rules-play-text = 세 더미 중 하나를 빈칸으로 끌거나, 더미와 칸을 차례로 누르세요. 모두 놓으면 셋이 더 나와요. 바위에는 놓을 수 없어요.
stack-rules-merge = 합치기
stack-rules-merge-text = 더미의 숫자는 맨 위층의 타일 수예요. 같은 색이 보이는 이웃끼리는 그 층이 가장 두꺼운 쪽으로 모여요. 같으면 방금 놓았거나 색이 드러난 더미로, 아니면 위쪽부터 시계 방향으로 첫 이웃에 모여요. 드러난 색도 합쳐져요.
stack-rules-clear = 없애기
stack-rules-clear-text = 같은 색이 열 개 이상이면 사라지고 개당 10점이에요. 한 수에서 두 번째로 없애면 50점, 세 번째는 100점 식으로 더해져요. 판이 가득 차고 망치가 없으면 끝나요.
stack-rules-tools = 도구
stack-rules-tools-text = 망치는 더미 하나를 부수지만 점수는 없어요. 교체는 트레이에 남은 더미를 바꿔요. 힌트는 두 수 앞을 보고, 같은 힌트를 다시 보는 건 무료예요. 기본 모드에서는 되돌릴 수 없어요.
stack-rules-advice = 요령
stack-rules-advice-text = 자리가 부족하면 합쳐지는 수를 우선하세요. 망치는 판이 찰 때까지 아꼈다가 색이 가장 많이 섞인 더미에 쓰세요.
stack-rules-levels = 레벨
stack-rules-levels-text = 목표만큼 타일을 없애면 레벨 × 100점을 얻어요. 레벨마다 망치 하나, 교체 한 번, 힌트 세 번이 있고, 안 써도 깰 수 있어요. 실패한 레벨은 재도전할 수 있어요.
stack-rules-modes = 무한과 일일
stack-rules-modes-text = 무한 모드는 갈수록 색이 늘고 타일 100개마다 도구와 힌트가 채워져요. 일일 퍼즐은 모두에게 같은 더미 30개를 주고 도구는 없어요. 기준은 힌트대로 놓았을 때의 점수예요.
stack-rules-keys = 키
stack-rules-keys-text = 1, 2, 3으로 더미를 골라요. 방향키로 커서를 옮기고 Enter나 스페이스로 놓아요. H는 힌트, X는 망치, R은 교체, U는 되돌리기, Esc는 취소예요.
stack-rules-time = 시간과 저장
stack-rules-time-text = 타이머에 제한은 없고, 자리를 비우면 멈춰요.
stack-how-to-play = Hex Stack 게임 방법
stack-show = 보기
stack-examples = 예시
stack-example = 예시
stack-step = 단계
stack-next-step = 다음 단계
stack-example-merge = 합치기
stack-example-merge-moral = 같은 색은 맨 위층이 가장 두꺼운 쪽으로 모여요.
stack-example-tie = 동수
stack-example-tie-moral = 수가 같으면 방금 놓은 더미로, 아니면 위쪽부터 시계 방향으로 첫 더미로 모여요.
stack-example-clear = 없애기
stack-example-clear-moral = 빨강 일곱과 셋이 열이 되어 사라져요. 그다음 아래의 파랑이 합쳐져요.
stack-example-chain = 연쇄
stack-example-chain-moral = 한 수에서 더 없앨 때마다 직전보다 50점씩 더 받아요.
stack-example-smash = 부수기
stack-example-smash-moral = 판이 가득 차면 색이 가장 많이 섞인 더미를 부숴 자리를 만드세요.
stack-example-board = 다음 더미가 있는 작은 판: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = 가운데가 비어 있어요.
stack-example-full = 판이 가득 찼어요.
stack-example-hammered = 망치로 한 칸이 비어요. 그 타일은 점수가 없어요.
stack-example-play = 가운데에 { $stack } 더미를 놓아요.
stack-example-gathers = { $color ->
   *[red] 빨강
    [blue] 파랑
    [yellow] 노랑
    [green] 초록
    [purple] 보라
    [orange] 주황
    [cyan] 청록
    [pink] 분홍
} 모으기: { $before } + { $count } = { $total }.
stack-example-clears = { $bonus ->
    [0] { stack-layer }가 사라져 { stack-points }.
   *[other] { stack-layer }가 사라져 { stack-points }, 연쇄로 { $bonus }점 추가.
}
