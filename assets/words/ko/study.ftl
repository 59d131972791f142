node-start = 시작
node-after = { $number }수 뒤
node-setup = 배치한 국면
node-swap-sides = { $number }. 색 교환
node-swap-pieces = { $number }. 돌 교환
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } 패스
node-resign = { $number }. { color } 기권
node-forfeit = { $number }. { color } 몰수패
node-to-move = { color } 차례
node-certain = 확정
node-won-connection = 두 변을 이어 { $you ->
    [true] 내가 이겼어요
   *[false] { $name } 승리
}.
node-won-resignation = 상대의 기권으로 { $you ->
    [true] 내가 이겼어요
   *[false] { $name } 승리
}.
node-won-forfeit = 상대의 몰수패로 { $you ->
    [true] 내가 이겼어요
   *[false] { $name } 승리
}.
review = 복기
review-complete = 복기가 끝났어요.
review-graph = 승률 그래프의 수
review-toggle = 복기 { $stopped ->
    [true] 계속
   *[false] 중지
}, { $percent }% 완료
review-toggle-sketching = { $stopped ->
    [true] 복기 시작
   *[false] 복기 중지, 훑어보는 중
}
review-better-line = 나은 수순
review-next-mistake = 다음 실수
review-cell-in-line = 나은 수순의 { $number }수
review-cell-shaded = 음영
review-invitation = 주 수순 복기
review-forced-win = { $you ->
    [true] 내
   *[false] { $name }의
} 필승이에요.
review-chances = 승률: { $red } { $red_percent }%, { $blue } { $blue_percent }%.
review-best-next = 다음 최선: { $step }.
review-slip = 완착
review-mistake = 실수
review-blunder = 대악수
review-certain = 확정
review-stone-wins = { $cell }에 두면 { $you ->
    [true] 내
   *[false] { $name }의
} 필승인데, 이 수는 져요.
review-stone-better = { $you ->
    [true] 내게는
   *[false] { $name }에게는
} { $cell } 쪽이 나았어요. 승률이 { $left }%가 아니라 { $kept }%예요.
review-swap-better = { $you ->
    [true] 내게는
   *[false] { $name }에게는
} 스왑이 나았어요. 승률이 { $left }%가 아니라 { $kept }%예요.
review-stone-would-win = { $cell }에 두면 { $you ->
    [true] 내
   *[false] { $name }의
} 필승이에요.
review-resigned-early = { $you ->
    [true] 내
   *[false] { $name }의
} 승률이 아직 { $kept }%였어요.
review-moments = 승부처
review-show = 보기
review-show-move = { $headline } 보기
review-lesson = 레슨: { $title }
review-export = 복기 포함
review-export-detail = SGF에 표시와 나은 수순을 넣어요
review-remark = { $played } 대신: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = 정확도 { $percent }%
review-no-mistakes = 실수 없음
review-blunders = 대악수 { $count }번
review-mistakes = 실수 { $count }번
review-slips = 완착 { $count }번
reason-resigned = 이긴 판에서 기권했어요.
reason-missed-swap = 첫 돌은 스왑할 만큼 강했어요.
reason-weak-swap = 첫 돌은 스왑하기에 너무 약했어요.
reason-strong-opening = 이렇게 강한 첫 돌은 스왑당할 뿐이에요.
reason-weak-opening = 이렇게 약한 첫 돌은 이점을 내줘요.
reason-missed-win = 승리를 놓쳤어요. { $cell }에 두면 두 변이 이어져요.
reason-left-open = { opponent }이 들어왔는데 { $from }에서 { $to ->
    [top] 윗변까지의 연결을
    [bottom] 아랫변까지의 연결을
    [left] 왼쪽 변까지의 연결을
    [right] 오른쪽 변까지의 연결을
   *[cell] { $to }까지의 다리를
} 지키지 않았어요.
reason-filled-in = { $from }에서 { $to ->
    [top] 윗변까지의 연결을
    [bottom] 아랫변까지의 연결을
    [left] 왼쪽 변까지의 연결을
    [right] 오른쪽 변까지의 연결을
   *[cell] { $to }까지의 다리를
} 메웠지만, 이미 안전한 곳이었어요.
reason-played-inside = { color }의 { $from }에서 { $to ->
    [top] 윗변까지의 연결
    [bottom] 아랫변까지의 연결
    [left] 왼쪽 변까지의 연결
    [right] 오른쪽 변까지의 연결
   *[cell] { $to }까지의 다리
} 안에 뒀지만 끊기지 않아요.
reason-ignored-threat = { color }의 연결 위협을 무시했어요. 음영 밖의 칸은 모두 져요.
reason-key-cell = { $cell } 칸을 { color }에게 내줬어요. 차지하는 쪽이 이기는 곳이에요.
reason-dead-cell = 헛수예요. { $cell } 칸은 어느 쪽에도 도움이 안 돼요.
reason-captured-cell = 헛수예요. { $cell } 칸은 이미 { color }의 것이나 다름없었어요.
reason-killable = { color }이 { $cell }에 받으면 이 돌은 쓸모없어져요.
reason-missed-connection = 승리를 놓쳤어요. { $cell }에 두면 끊을 수 없는 연결로 두 변이 이어져요.
reason-missed-tie = 연결을 놓쳤어요. { $cell }에 뒀다면 { $from } 돌이 { $to ->
    [top] 윗변
    [bottom] 아랫변
    [left] 왼쪽 변
    [right] 오른쪽 변
   *[cell] { $to }
}에 이어졌을 거예요.
reason-allowed-tie = { color }이 { $cell }에 두어 { $from } 돌을 { $to ->
    [top] 윗변
    [bottom] 아랫변
    [left] 왼쪽 변
    [right] 오른쪽 변
   *[cell] { $to }
}에 이을 수 있게 됐어요.
reason-too-close = { color }의 { $cell }에 바짝 붙였지만 거리를 두는 편이 나아요.
reason-short-step = { $from }에서 한 걸음만 갔지만 { $to }까지 안전한 다리가 있었어요.
reason-unanswered = { color }의 { $cell }에 응수하지 않고 손을 뺐어요.
reason-on-the-rim = { $cell } 돌은 가장자리에 홀로 있어요. 안쪽에 더 강한 칸이 비어 있었어요.
reason-refuted = 이제 { color }이 { $cell }부터 두면 필승이에요.
reason-missed-block = { color }의 { $from } 돌과 { $edge ->
    [top] 윗변
    [bottom] 아랫변
    [left] 왼쪽 변
   *[right] 오른쪽 변
} 사이를 막지 못했어요.
reason-loose-stone = 자기 돌과 이어진 다리가 없어요. { $from }에서 { $to }까지 안전한 다리가 있었어요.
reason-allowed-bridge = { color }이 { $from }에서 { $to }까지 다리를 놓을 수 있게 됐어요. 더 좋은 수는 이를 막아요.
retry-task = { $you ->
    [true] 더 나은 수를 찾으세요.
   *[false] { $name }의 더 나은 수를 찾으세요.
}
retry-scale = 승률: 실전의 { $step } 뒤 { $played }%, 최선은 { $best }%.
retry-best = 승률: 최선은 { $best }%.
retry-tried = { color } { $step }
retry-weighing = 수를 평가하는 중…
retry-good = 좋은 수
retry-found = 잘 찾았어요. 승률 { $percent }%예요.
retry-missed = 이 수는 아니에요. 승률 { $percent }%예요.
retry-another = 다시 시도
retry-leave = 복기로 돌아가기
analysis = 분석
analysis-door = 엔진으로 살펴보기
analysis-connections = 연결
analysis-more = 더 보기
analysis-set-up = 배치
analysis-openings = 첫 수
analysis-note = 메모
analysis-main-line = 주 수순 { $step }
analysis-variation = 변화도 { $step }
analysis-not-kept = 변경이 저장되지 않았어요
analysis-engine = 엔진
analysis-pass = 패스
analysis-promote = 주 수순으로
analysis-prune = 삭제
analysis-prune-title = 이 수부터 삭제할까요?
analysis-prune-text = 이 수와 뒤따르는 모든 수순이 삭제돼요.
analysis-keep = 보관 후 복기
analysis-new = 새 판
analysis-new-warning = 지금 판 위의 수가 지워져요.
analysis-new-start = 시작
analysis-size = 판 크기
analysis-stones = 돌
analysis-erase = 지우기
analysis-turn = 차례
analysis-done = 완료
desk-players = { $red } 대 { $blue }
desk-panel = 패널
desk-moves = 수순
desk-edit = 편집
desk-view = 보기
desk-keep = 보관
desk-go-to = { $headline } 위치로 이동
desk-has-notes = 메모 있음
desk-back-to-game = 주 수순으로 돌아가기
desk-undo = 되돌리기
desk-redo = 다시 실행
desk-promoted = 이제 이것이 주 수순이에요.
desk-pruned = { $headline }부터 삭제했어요. 되돌리기로 복원할 수 있어요.
desk-swap-sides = 색 교환
desk-swap-pieces = 돌 교환
desk-comment = 해설
desk-comment-field = 이 수의 해설
desk-mark = 표시
desk-turn = 판 돌리기
desk-turned = { $degrees }° 회전
desk-angle = 판의 각도
desk-turn-guide = 탁자 위의 판과 방향을 맞추세요. 칸 이름은 그대로예요.
desk-save-study = 연구로 저장
desk-puzzle = 문제로 내기
desk-study-name = 연구 이름
desk-study-guide = 연구는 기보함에 두는 사본으로, 수를 더할 때마다 함께 저장돼요.
desk-study-save = 저장
desk-study-saved = 기보함에 저장했어요
details = 정보
details-player = { color } 대국자
details-event = 대회
details-date = 날짜(예: 2026-12-25)
details-title = 제목
details-winner = 승자
details-no-winner = 없음
mark-letter = 글자
mark-circle = 동그라미
mark-square = 네모
mark-triangle = 세모
mark-cross = 가위표
mark-shade = 색칠
mark-arrow = 화살표
mark-clear = 지우기
mark-guide = { $arrow ->
    [true] 화살표의 시작과 끝을 차례로 고르세요. 똑같이 하면 지워져요.
   *[false] 칸을 고르면 표시되고, 다시 고르면 지워져요.
}
mark-arrow-begun = { $cell }에서 시작하는 화살표. 끝을 고르세요.
mark-toggled = { $new ->
    [true] { $cell }에 표시했어요.
   *[false] { $cell }의 표시를 지웠어요.
}
outlook-stop = 중지
outlook-heat = 히트맵
outlook-solve = 풀기
outlook-off = 엔진이 쉬고 있어요.
outlook-solving = 증명을 찾는 중이에요. 빈칸이 많으면 기다리기 힘들 만큼 걸릴 수 있어요.
outlook-unsolved = 증명을 찾지 못했어요.
outlook-solved = 풀었어요.
outlook-proved = 증명됨: { opponent }이 어떻게 둬도 { color }이 이겨요.
outlook-proved-move = 증명됨: { color }이 { $cell }에 두면 이겨요.
outlook-carrier = 이기는 데는 음영 { $cells }칸만 필요해요.
outlook-cell-in-proof = 증명에 필요
outlook-share = { color } { $percent }%
outlook-winner = { color } 승
outlook-cell = 후보 { $rank }, { $percent }퍼센트
outlook-percent = { $percent }%
outlook-wins = 승
outlook-loses = 패
outlook-candidate = 후보 { $cell }, { $chance } { $replies }
outlook-searched = 국면 { $count }개 탐색
outlook-searching = 지금까지 국면 { $count }개
openings = 첫 수 지도
openings-guide = 숫자는 그 첫 돌의 승률이에요. 스왑 규칙에서는 50에 가까운 곳에 두세요. 칸을 고르면 조언이 나와요.
openings-replies = 응수 보기
openings-cell = { $percent }퍼센트
openings-value = { $cell } 돌을 가진 쪽의 승률은 { $percent }%예요.
openings-weak = 약함
openings-fair = 호각
openings-strong = 강함
openings-weak-advice = 스왑 규칙에서도 스왑하지 마세요.
openings-fair-advice = 균형 잡힌 첫 수예요. 스왑할지는 반반이에요.
openings-strong-advice = 스왑 규칙에서는 스왑하세요.
