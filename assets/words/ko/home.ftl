home-hex = 헥스
home-hex-pitch = 상대보다 먼저 내 두 변을 이으세요.
home-stack-pitch = 같은 색을 합쳐 열 개씩 없애세요.
home-play = 플레이
home-my-level = 내 실력에 맞게
home-choose = 대국 선택
home-continue = 이어 하기
home-new-game = 새 게임
home-first-game-label = 첫 헥스 대국 두기
home-choose-label = 헥스 두기, 대국 선택
home-play-label = { $game } 플레이
home-continue-label = { $game } 이어 하기
home-new-game-label = { $game } 새 게임
home-games = 내 대국
home-game-label = 헥스 이어 두기, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] 전체 { $count }판
   *[other] 전체 { $count }판(내 차례 { $waiting }판)
}
reminder-title = 진행 상황을 지키세요
reminder-text = 브라우저가 이 페이지의 저장 내용을 지울 수 있어요. Safari는 7일간 방문하지 않으면 지워요. 백업을 내보내거나, Sixfold를 홈 화면에 추가하고 거기서 백업을 가져오세요.
reminder-back-up = 백업
reminder-later = 나중에
