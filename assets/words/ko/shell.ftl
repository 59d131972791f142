fault-title = Sixfold에 오류가 생겼어요
fault-text = 게임은 마지막 수까지 저장됐어요.
engine-stopped-title = 엔진이 멈췄어요
engine-stopped-text = 연달아 여러 번 실패했어요. 대국은 저장됐으니 이어 두면 다시 시도해요.
report-form =
    Sixfold { $version }
    생긴 문제:

    저장된 대국:
copy-refused = 클립보드가 거부해서 복사하지 못했어요
report-copied = 버전과 저장된 대국을 복사했어요. 신고 내용에 붙여넣으세요.
save-newer-title = 새 버전에서 저장됨
save-newer = 더 새로운 버전의 Sixfold가 여기에 진행 상황을 저장했어요.
save-newer-text = { save-newer } 이 버전은 그것을 건드리지 않아서 지금 하는 일은 저장되지 않을 수 있어요. 새 버전을 열어 계속하세요.
save-set-aside-title = 저장 데이터를 따로 보관했어요
save-set-aside-text = { $damage } 읽을 수 있는 것은 살렸고 원본은 그대로 따로 보관했어요.
save-failed-title = 진행 상황이 저장되지 않아요
save-failed-text =
    계속할 수는 있지만, 설정에서 백업을 내보내지 않으면 Sixfold를 닫을 때 진행 상황이 사라져요.

    { $cause }
save-elsewhere-title = 다른 창에서 열림
save-elsewhere-text = 이 게임이 다른 창이나 탭에서 바뀌었어요. 여기에도 반영했으니 이어서 할 수 있어요.
storage-full = 이 페이지의 브라우저 저장 공간이 가득 찼어요.
storage-blocked = 브라우저가 이 페이지의 저장을 막고 있어요.
storage-folder = { $path } 폴더를 쓸 수 없어요: { $cause }.
damaged-library = 기보함이 손상됐어요.
damaged-settings = 설정이 손상됐어요.
damaged-play = CPU 상대 전적이 손상됐어요.
damaged-course = 레슨 진행 상황이 손상됐어요.
damaged-puzzles = 문제 진행 상황이 손상됐어요.
damaged-analysis = 분석 판이 손상됐어요.
damaged-stack = Hex Stack 진행 상황이 손상됐어요.
damaged-shop = 코인과 구매 내역이 손상됐어요.
damaged-game = 헥스 대국 하나가 손상됐어요.
damaged-progress = 저장된 진행 상황이 손상됐어요.
backup-title = 백업
backup-about = Sixfold에는 계정이 없어서 진행 상황이 이 기기에만 있어요. 백업 파일에는 전부 담기고, 브라우저와 데스크톱 앱 모두에서 쓸 수 있어요.
backup-whose = { $name }의 백업이에요. 다른 프로필은 백업이 따로 있어요.
backup-export = 백업 내보내기
backup-import = 백업 가져오기
backup-drop = 파일을 이 창에 끌어다 놓아도 돼요.
backup-here = 이 기기
backup-row = { $name }: { $value }
backup-replace-title = 모두 바꿀까요?
backup-replace-text = { $date } 백업이 여기의 대국, 진행 상황, 설정을 대체해요.
backup-replace-whose = { $name } 프로필만 바뀌어요.
backup-column-now = 현재
backup-column-file = 백업
backup-columns = 현재와 백업 비교:
backup-row-compared = { $name }: 현재 { $now }, 백업 { $then }
backup-replace = 바꾸기
backup-imported = 백업을 가져왔어요
backup-hex-game = 헥스 대국
backup-lessons = 시작한 레슨
backup-puzzles = 헥스 문제
backup-library = 기보함 대국
backup-journey = 여정 레벨
backup-stack-level = Stack 레벨
backup-best-run = Stack 최고 기록
backup-best-endless = 무한 최고 기록
backup-dailies = Stack 일일 퍼즐
backup-coins = 코인
backup-items = 구매한 아이템
backup-saved = 저장됨
backup-none = 없음
backup-refused-title = 이 파일은 가져올 수 없어요
backup-refused-text = { $cause } 바뀐 것은 없어요.
backup-too-large = { $megabytes } MB를 넘어 백업이라기에는 너무 커요.
backup-foreign = Sixfold 백업이 아니에요.
backup-newer = 더 새로운 버전의 Sixfold에서 만들었어요.
backup-cut-short = 손상됐어요. 끝부분이 없어요.
