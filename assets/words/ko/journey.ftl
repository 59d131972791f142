stack-journey = 여정
stack-journey-level = 여정 레벨 { $level }
stack-map = 지도
stack-play-level = 레벨 { $level } 시작
stack-locked = 잠김
stack-hard = 어려움
stack-meadow = 초원
stack-harbor = 항구
stack-glacier = 빙하
stack-canyon = 협곡
stack-skies = 하늘섬
stack-volcano = 화산
stack-rules-journey-text = 레벨마다 판과 목표가 다르고, 나오는 더미는 늘 같으며, 도구 없이도 깰 수 있어요. 기준 안에 깨면 별 3개, 기준의 4분의 1 이내로 넘기면 별 2개예요. 새 더미가 나오기 전까지 되돌릴 수 있어요.
stack-rules-cells = 특수 칸
stack-puzzles = 묘수 퍼즐
stack-puzzle = 퍼즐 { $number }
stack-puzzles-pitch = 모든 더미가 보이는 작은 판.
stack-puzzles-text = 모든 더미가 보이고 마음껏 되돌릴 수 있어요. 최단 풀이는 별 3개예요.
stack-puzzles-solved = { $solved }/{ $all } 해결
stack-shortest = { stack-placements } 만에 풀 수 있어요
stack-to-come = 다음
stack-to-come-label = 다음 더미: { $stacks }
stack-stars = 별 { $stars }개
stack-stars-of = 별 { $most }개 중 { $stars }개
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } 가능
stack-placements = { $placements }수
stack-placements-of = { $played }수/기준 { $par }
stack-placements-left = { $left }수 남음
stack-goal-tiles = 타일 { stack-tiles }를 없애세요.
stack-goal-color = { stack-layer }를 없애세요.
stack-goal-crates = 상자를 모두 부수세요.
stack-goal-ice = 언 더미를 모두 녹이세요.
stack-goal-empty = 판을 비우세요.
stack-goal-limit = { stack-placements } 안에 끝내세요.
stack-left-tiles = { stack-tiles } 남음
stack-left-color = { stack-layer } 남음
stack-left-crates = 상자 { $count }개 남음
stack-left-ice = 언 더미 { $count }개 남음
stack-left-stacks = 판 위 더미 { $count }개
stack-still-to-do = { $progress }.
stack-to-retry = 재도전
stack-feature-lock = 잠김, { stack-tiles } 필요
stack-feature-crate = { $hits ->
    [1] 상자
   *[other] 강철 상자
}
stack-feature-ice = { $hits ->
    [1] 얼음
   *[other] 두꺼운 얼음
}
stack-feature-paint = { stack-color } 칸
stack-feature-portal = { $twin } 칸으로 가는 포털
stack-feature-vent = 분출구, { $tiles }개면 사라짐
stack-rule-lock = 자물쇠에 적힌 만큼 타일을 없애면 열려요.
stack-rule-crate = { $hits ->
    [1] 상자는 옆에서 타일을 없애면 부서져요.
   *[other] 강철 상자는 옆에서 { $hits }번 없애야 해요.
}
stack-rule-ice = { $hits ->
    [1] 언 더미는 옆에서 없애면 녹아서 합쳐져요.
   *[other] 두꺼운 얼음은 옆에서 { $hits }번 없애야 해요.
}
stack-rule-paint = 색칠된 칸엔 맨 위 색이 같아야 놓을 수 있어요.
stack-rule-portal = 짝 포털 위의 더미는 맞닿은 것처럼 합쳐져요.
stack-rule-vent = 분출구 위에서는 같은 색 { $tiles }개면 사라져요.
stack-worn-lock = { $cell }의 자물쇠가 열렸어요.
stack-worn-crate = { $hits ->
    [1] { $cell }의 상자가 부서졌어요.
   *[other] { $cell } 상자의 강철이 벗겨졌어요.
}
stack-worn-ice = { $hits ->
    [1] { $cell }의 더미가 녹았어요.
   *[other] { $cell }의 얼음에 금이 갔어요.
}
stack-coach-first = 더미를 빨강 사이로 끌어 열 개를 만드세요.
stack-coach-touch = 맞닿은 같은 색은 합쳐지고, 열 개면 사라져요.
stack-coach-layers = 맨 위 색이 먼저, 그다음 아래 색이 합쳐져요.
stack-undo = 되돌리기
stack-undone = 되돌렸어요. { $tray }
stack-use-tool = 빈칸에 맞는 더미가 없어요. 도구를 쓰세요.
stack-refuse-frozen = 망치로는 얼음을 깰 수 없어요.
stack-refuse-dead-end = 여기서는 풀 수 없어요. 한 수 되돌리세요.
stack-refuse-no-undo = 이 모드에서는 되돌릴 수 없어요.
stack-refuse-nothing-to-undo = 아직 되돌릴 것이 없어요.
stack-refuse-dealt = 새 더미를 받기 전으로는 되돌릴 수 없어요.
stack-keys-journey =
    1, 2, 3 선택 · 방향키 이동 · Enter 놓기
    U 되돌리기 · X 망치 · R 교체 · H 힌트
stack-keys-puzzle =
    1, 2, 3 선택 · 방향키 이동 · Enter 놓기
    U 되돌리기 · H 힌트
stack-world-complete = { $world } 완료
stack-journey-complete = 여정 완료
stack-puzzle-solved = 퍼즐 { $number } 해결
stack-won-in = { stack-stars }: { stack-placements }, 기준 { $par }
stack-out-of-placements = 남은 수가 없어요
stack-out-of-stacks = 남은 더미가 없어요
stack-next-puzzle = 다음 퍼즐
stack-done = 완료
stack-review = 복기
stack-your-game = 내 풀이
stack-par-game = 기준
stack-move-before = 이전 수
stack-move-after = 다음 수
stack-watch = 보기
stack-play-from-here = 여기서 시작
stack-searching = 어디서 어긋났는지 찾는 중…
stack-replay-step = { $step ->
    [0] 전체 { $steps }수, 시작 전.
   *[other] 전체 { $steps }수 중 { $step }수 뒤.
}
stack-turning-point = { $step }수에서 어긋났어요. 표시된 더미를 고리에 놓으면 아직 { $lost ->
    [true] 깰 수
   *[false] 기준을 맞출 수
} 있어요.
stack-replay-board = 판: { $stacks }
stack-marked-place = { $slot }번 더미를 { $cell }에.
stack-marked-hammer = { $cell }에 망치.
stack-marked-redeal = 교체.
stack-calendar = 일일 퍼즐
stack-earlier-month = 이전 달
stack-later-month = 다음 달
stack-month = { $year }년 { $month ->
   *[1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] 11
    [12] 12
}월
stack-weekday = { $weekday ->
   *[0] 월
    [1] 화
    [2] 수
    [3] 목
    [4] 금
    [5] 토
    [6] 일
}
stack-day-scores = 첫 시도 { $first }, 최고 { $best }, 기준 { $par }
stack-day-missed = 아직 풀 수 있지만 연속 기록은 오늘 것만 쳐요.
stack-streak = { $days }일 연속
stack-current-streak = 연속
stack-longest-streak = 최장 연속
stack-days-played = 플레이한 날
stack-par-made = 기준 달성
stack-par-first-try = 첫 시도 달성
stack-best-day = 최고 점수
stack-figure = { $name }: { $figure }
