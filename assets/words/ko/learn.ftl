learn = 헥스 배우기
learn-door = { $done ->
    [0] 규칙, 레슨, 역사
   *[other] 레슨 { $done }/{ $total } 완료
}
learn-progress = 레슨: { $done }/{ $total } 완료
learn-lesson = { $number }. { $title }
learn-under-way = 연습 { $done }/{ $total } 완료
learn-continue = { $begun ->
    [0] 코스 시작
   *[other] 코스 이어 하기
}
learn-practise = 문제로 연습
badge-done = 완료
badge-star = 완벽하게 해결
badge-missed = 틀림
learn-further = 더 알아보기
guide = 게임 방법
guide-detail = 1분이면 아는 규칙
guide-edges = 각자 두 변
guide-edges-text = 위아래 변은 { red }, 좌우 변은 { blue }의 것이고 귀는 양쪽 모두에 속해요. { red }부터 번갈아 아무 빈칸에나 돌을 하나씩 놓아요. 돌은 움직이지 않고 패스도 없어요.
guide-edges-caption = 각 색의 돌이 하나씩 놓인 판.
guide-neighbours = 여섯 이웃
guide-neighbours-text = 한 칸은 둘레의 여섯 칸과 맞닿아요. 맞닿은 같은 색 돌은 사슬을 이뤄요.
guide-neighbours-caption = 돌 하나와 표시된 여섯 이웃.
guide-winning = 두 변을 이으면 승리
guide-winning-text = 내 한쪽 변에서 반대쪽 변까지 먼저 사슬을 이으면 바로 이겨요. 아무리 구불구불해도 괜찮아요.
guide-winning-caption = { red }의 사슬이 윗변에서 아랫변까지 구불구불 이어져요.
guide-draws = 무승부는 없어요
guide-draws-text = { red }을 막을 수 있는 것은 좌우를 잇는 벽뿐이고, 그 벽은 곧 { blue }의 승리예요. 그래서 꽉 찬 판에는 늘 승자가 딱 한 명 있고, 좋은 수비는 공격이기도 해요.
guide-draws-caption = { blue }의 벽이 { red }을 막은, 꽉 찬 판.
guide-swap = 스왑 규칙
guide-swap-text = 먼저 두는 쪽이 크게 유리해요. 그래서 후공은 첫 수 직후에만 스왑할 수 있어요. 돌은 그대로 두고 서로 색을 바꾸며, 첫 수를 둔 사람이 { blue }으로 다음 수를 둬요. 표시된 칸은 스왑할 만큼 강하니, 첫 수는 너무 강하지도 약하지도 않게 두세요.
guide-swap-caption = 스왑할 만한 첫 수는 중앙과 짧은 대각선 주변에 있어요.
about = 헥스 이야기
about-detail = 역사, 그리고 대국 기계
about-machine = 저항 회로 대국자
about-machine-text = 섀넌과 무어의 기계는 판에 전압을 걸었어요. 여기서는 { red } 돌은 전기가 통하고 { blue } 돌은 막아서, 전류가 가장 중요한 칸으로 몰려요. { red }으로 둬 보세요. 기계는 두 색의 전류가 가장 센 곳에 응수해요.
about-machine-clear = 판 비우기
about-machine-won = { color }이 { $cell }에 두어 이겼어요.
about-machine-cell = 전류의 { $percent }%
about-story = 게임의 역사
about-roughly = { $year }년경
about-hein = 12월 26일, 피트 헤인이 덴마크 신문 폴리티켄에 ‘폴리곤’이라는 이름으로 발표해요.
about-nash = 그해 또는 이듬해, 존 내시가 프린스턴에서 고안해요. 얼마나 독자적이었는지는 논란이 있어요.
about-shannon = 클로드 섀넌과 E. F. 무어가 저항 회로망으로 대국하는 기계를 만들어요.
about-name = 파커 브라더스가 ‘헥스’로 판매하면서 이름이 굳어져요.
about-hardness = PSPACE-완전임이 밝혀져요. 모든 국면을 빨리 풀 수 있다면 수많은 난제도 함께 풀려요.
about-program = 프로그램이 19×19 판에서 정상급 인간 선수를 이겨요.
about-advantage = 먼저 두면 유리한가요?
about-advantage-answer = 네. 스왑 규칙이 없으면 선공 필승임이 증명됐어요. 돌이 더 있어서 손해 볼 일은 없으니, 후공에게 필승법이 있다면 선공이 훔칠 수 있거든요. 다만 증명은 방법을 알려 주지 않고, 큰 판의 필승법은 알려져 있지 않아요.
about-size = 어떤 크기로 둘까요?
about-size-answer = 몇 분이면 끝나는 7×7로 배우세요. 11×11이 표준이에요. 13×13과 19×19에서는 긴 안목이 더 중요해요.
about-levels = 레벨은 어떻게 다른가요?
about-levels-answer = 쉬움은 자주 방심하고, 보통은 무난하게 잇고 막으며, 어려움은 다리를 쓰고 실수가 드물어요. 고수와 명인은 자가 대국으로 배운 신경망으로 수를 읽어요. 힌트는 명인이 줘요.
exercise-count = { $number }/{ $total }
exercise-open = 내 차례
exercise-find = 수를 찾으세요
exercise-connect = 두 변을 이으세요
exercise-secure = 안전할 때까지
exercise-mark = 칸을 짚으세요
exercise-follow = 표시대로 두세요
exercise-decide = 판단해 보세요
exercise-closed = 어두운 칸은 쓸 수 없고 { blue }의 것으로 쳐요.
exercise-loses = { $cell }에 두면 져요
exercise-astray = 아쉬워요
exercise-shown = 바로 여기예요
exercise-solved = 잘했어요
exercise-other-way = { $cell }에 둬도 이겨요. 레슨이 의도한 곳은 { $model } 칸이에요.
exercise-pointed = { $cell } 표시함.
exercise-wins = { color } 승
exercise-fill = 무작위로 채우기
exercise-leave = 그대로 두기
exercise-next = 다음
exercise-next-lesson = 다음 레슨
exercise-finish = 마치기
slip-missed-finish = { $cell }에 두면 두 변을 이을 수 있었어요. 돌아가서 마무리하세요.
slip-unblocked = { opponent }은 { $cell }만 두면 됐는데 비워 뒀어요. 돌아가서 막을 수를 찾으세요.
slip-link-cut = { opponent }이 { $stone }에서 뻗은 연결의 { $entry }에 들어온 뒤 { $cell }에서 끊었어요. 돌아가서 받으세요.
slip-refuted = 그때까지는 이기고 있었지만 { opponent }의 { $cell } 응수로 역전돼요. 한 수 돌아가 다시 보세요.
gallery = 템플릿 도감
gallery-door = 모양을 공격하고 수비하기
gallery-text = 템플릿은 상대가 먼저 둬도 연결이 유지돼요. 빈칸이 하나도 빠짐없이 필요해요.
gallery-edge = 변으로
gallery-interior = 돌과 돌 사이
gallery-cells = { $cells }칸
gallery-change-sides = 공수 교대
gallery-attack = 내가 { blue }이에요. 아무 데나 두어 { red }이 위아래를 잇지 못하게 해 보세요.
gallery-held = 템플릿이 버텼어요. 어떤 공격이든 마찬가지예요. 다르게 공격하거나 { red }을 맡아 보세요.
gallery-defend-it = 수비하기
gallery-defend = 이제 내가 { red }이고, { blue }이 { $cell }에 뒀어요. 연결을 지키세요.
gallery-nudge = { blue }의 { $cell } 칸을 거치지 않는 길을 찾으세요.
gallery-defended = 지켰어요. 한 바퀴마다 템플릿의 모든 칸을 한 번씩 공격해요.
gallery-another = 다음 공격
handout-lesson = 이 레슨 링크 복사
handout-puzzle = 이 문제 링크 복사
handout-copied = 링크를 복사했어요
handout-refused = 링크를 열 수 없어요
handout-no-lesson = 이 버전에는 그런 레슨이 없어요. 링크가 잘렸거나 새 버전의 것일 수 있어요.
handout-no-puzzle = 이 버전에는 그런 문제가 없어요. 링크가 잘렸거나 새 버전의 것일 수 있어요.
handout-no-position = 링크 속 국면이 손상됐거나 잘렸어요. 링크를 다시 받으세요.
check-working = 국면 확인 중
check-working-text = 솔버가 { color }의 승리를 증명하고 있어요. 최대 20초 걸려요.
check-refused = 출제 불가
check-over = 이미 끝난 국면이에요.
check-lost = { color } 차례지만 상대가 최선으로 두면 져요. 돌이나 차례를 바꾸세요.
check-any-move = { color }이 어디에 둬도 이겨서 찾을 것이 없어요.
check-unproven = 누가 이기는지 증명하지 못했어요. 돌이 더 많은 국면이나 더 작은 판으로 해 보세요.
puzzles = 문제
puzzles-door = { $solved ->
    [0] 이기는 수 찾기
   *[other] { $solved }문제 해결
}
puzzles-door-daily = 오늘의 새 문제가 있어요
puzzles-daily = 일일 헥스 문제
puzzles-today = { $days ->
    [0] 오늘의 문제
   *[other] 오늘의 문제: { $days }일 연속
}
puzzles-rating = 문제 레이팅
puzzles-tally = { $solved }문제 해결, 별 { $stars }개
puzzles-due = 다시 풀 문제 { $due }개
puzzles-themes = 주제별
puzzles-own = 내 대국에서
puzzles-own-text = 모두 필승이었는데 놓친 국면이에요.
puzzles-lesson = 레슨 보기
puzzles-print = 문제지 인쇄
puzzles-print-detail = { $count }문제, 정답 포함
puzzles-rated = 레이팅 { $rating }
puzzles-theme = { $theme ->
    [finish] 마지막 돌
    [bridge] 다리
    [template] 변 템플릿
    [double] 양노림
    [cut] 끊기
    [ladder] 축
    [escape] 축머리와 포크
    [defence] 축 막기
    [intrusion] 침입
    [distance] 멀리서 막기
   *[reading] 접근전
}
puzzles-theme-text = { $theme ->
    [finish] 돌 하나로 두 변이 이어져요.
    [bridge] 다리로 이기거나 제때 다리를 지키세요.
    [template] 변까지 안전한 모양을 만드세요.
    [double] 칸이 겹치지 않는 두 가지를 노리세요.
    [cut] 상대의 두 사슬 사이로 들어가세요.
    [ladder] 변을 따라 밀되 끝을 내다보세요.
    [escape] 내 축의 앞쪽에 두세요.
    [defence] 상대의 축을 막거나 길목에 서세요.
    [intrusion] 상대의 다리나 템플릿 안에 두세요.
    [distance] 이기는 수는 상대 돌에 닿지 않아요.
   *[reading] 모양은 소용없어요. 끝까지 읽으세요.
}
puzzles-grade = 등급
puzzles-beginner = 초급
puzzles-improver = 중급
puzzles-advanced = 고급
puzzles-master = 명인
puzzles-progress = { $solved }/{ $total } 해결
puzzles-start = 시작
puzzles-tile = 문제 { $number }
puzzle-title = { $grade } 문제
puzzle-set = 직접 만든 국면
puzzle-task = { color }이 둬서 이기기
puzzle-threat = { opponent }이 연결을 노려요.
puzzle-own = 여기서 승리를 놓쳤어요.
puzzle-goal = { $down ->
    [true] 위아래
   *[false] 좌우
}를 이으세요.
puzzle-proven = 증명됨
puzzle-rating-moved = { $up ->
    [true] 내 레이팅: { $rating } (+{ $change })
   *[false] 내 레이팅: { $rating } (−{ $change })
}
puzzle-replying = { opponent }이 응수하는 중…
puzzle-answered = { opponent }이 { $cell }에 응수했어요.
puzzle-right = 정답
puzzle-winning = 아직 이기고 있어요
puzzle-winning-advice = 계속하세요.
puzzle-unsure = 어디 볼까요
puzzle-unclear = 형세 불명
puzzle-unclear-advice = 이어 두어 가려 보세요.
puzzle-loses = { $cell }에 두면 져요
puzzle-lost = 승리를 놓쳤어요
puzzle-lost-advice = 다시 하거나, 이어 두며 이유를 보세요.
puzzle-certain = 확정
puzzle-solved = 해결
puzzle-flawless = 완벽
puzzle-next = 다음 문제
puzzle-done = 완료
puzzle-cell-shaded = 음영, { $cell } 연결
puzzle-joined = { color }이 두 변을 이었어요.
puzzle-uncuttable = { opponent }은 음영 표시된 연결을 하나도 끊을 수 없어요.
