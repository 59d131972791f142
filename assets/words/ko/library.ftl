library = 기보함
library-door = { $games ->
    [0] 대국 복기와 가져오기
   *[other] 복기할 대국 { $games }판
}
library-empty = 아직 대국이 없어요
library-empty-detail = 끝냈거나 가져온 대국이 여기 보관되어 복기할 수 있어요.
library-damaged = 손상된 기보
library-damaged-detail = 읽을 수 없어요
library-unnamed = ?
library-players = { $red } 대 { $blue }
library-won = { $you ->
    [true] { $moves }수 만에 내가 승리
   *[false] { $moves }수 만에 { $name } 승리
}
library-unfinished = 미완, { $moves }수
library-delete-game = { $game } 삭제
library-delete-all = { $games }판 삭제
library-delete-title = { $games }판을 삭제할까요?
library-delete-text = 목록의 대국이 변화도와 함께 모두 삭제돼요. 기보함을 나가기 전까지 되돌릴 수 있어요.
library-delete = 삭제
library-deleted = { $games }판을 삭제했어요
library-undo = 되돌리기
library-put-back = { $games }판을 복원했어요
library-star = { $game } 별표
library-added = { $date } 추가
library-untitled = 제목 없는 연구
library-study = { $moves ->
    [0] 연구
   *[other] 연구, { $moves }수
}
library-more = 더 보기
library-new-study = 새 연구
library-study-name = 연구 이름
library-create-study = 만들기
library-print = 빈 판 인쇄
library-export = { $games }판 내보내기
library-not-kept = 기보함에 보관되지 않음
library-search = 대국 검색
library-count = { $games }판
library-so-far = 지금까지 { $games }판
library-show = { $games }판 보기
library-no-match = 맞는 대국이 없어요
library-show-all = 모든 대국 보기
library-filters = 필터
library-shelf = 표시
library-all = 전체
library-starred = 별표
library-studies = 연구
library-fate = 결과
library-any = 전체
library-fate-won = 승
library-fate-lost = 패
library-fate-open = 미완
library-fate-detail = 검색한 대국자 기준이고, 없으면 내 기준이에요.
library-by-date = 대국 날짜순 정렬
import-title = 대국 가져오기
import-help = SGF나 Little Golem 파일(여러 판도 가능), HexWorld 링크 또는 수순 목록.
import-field = 여기에 기보 붙여넣기
import-paste = 붙여넣기
import-file = 파일
import-file-label = 파일 선택
import-submit = 가져오기
import-refused = 기보를 열 수 없어요
import-notices = 이 기보에 대해
import-first-game-only = 대국이 여러 판이라 첫 판만 읽었어요.
import-late-moves = 대국이 끝난 뒤의 수는 뺐어요.
import-swap-as-sides = “swap”을 swap-sides로 읽어 첫 돌은 그대로예요. 대칭으로 옮기려면 swap-pieces라고 쓰세요.
import-characters-replaced = 이름이나 해설의 일부 글자가 파일 인코딩에 맞지 않아 대체했어요.
import-too-many = 너무 커요. 한도는 { $games }판, { $megabytes } MB예요.
import-reading = 가져오는 중
import-progress = { $done }/{ $games }판 읽음
import-added = { $games ->
    [0] 추가된 대국이 없어요
   *[other] { $games }판을 추가했어요
}
import-known = { $games }판은 이미 기보함에 있어요.
import-no-room = { $games }판은 자리가 없었어요.
import-unread = { $games }판은 읽지 못했어요.
import-unread-game = { $number }번째 대국: { $cause }
import-noticed = { $games }판에서: { $notice }
export = 공유
export-list = 수순 복사
export-list-detail = 메시지나 PlayHex용
export-link = HexWorld 링크 복사
export-link-detail = 어느 브라우저에서나 열려요
export-sgf = SGF 복사
export-sgf-detail = 변화도와 해설 포함
export-file = SGF 파일 저장
export-file-detail = HexGui, PlayHex용
export-copied = 복사했어요
export-diagram-detail = 이 국면을 SVG나 PNG 그림으로
export-portable = PlayHex가 읽는 형식으로
export-portable-detail = 스왑은 판을 대칭으로 뒤집고, 배치한 돌은 수가 돼요.
export-exact = 그대로 내보내서 PlayHex가 잘못 읽을 수 있어요
explorer = 초반 탐색
explorer-whose = 대국자와 판
explorer-name = 대국자 이름
explorer-color = 색
explorer-either = 모두
explorer-analyse = 이 국면 분석
explorer-player = { $player }의 대국.
explorer-player-as = { $player }의 { $name } 대국.
explorer-none = 기보함에 이 국면이 나온 대국이 없어요.
explorer-swapped = { $games }판 중 { $swapped }판에서 스왑.
explorer-games = 최근 대국
explorer-move = 수
explorer-played = 대국
explorer-won = 승
explorer-engine = 엔진
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = { $cell }에 두기, { $games }판
explorer-results = { $won }승 { $lost }패
explorer-opinion = 엔진 { $percent }%
