# Model-written.
replies:
  question: '{actions}, 진행할까요?'
  unlock: '{name} 잠금 해제'
  disarm: '{name} 경비 해제'
  open: '{name} 열기'
  open_during_leak: 누수가 감지된 상태에서 {name} 열기
  unseen: 문이 열릴 수 있는 {name} 실행
  other: '{name} 작동'
  anyway: 그래도 실행
  remember: “{lesson}” 기억하기
  later: '{time}에 {action}'
  part_of: '{name}에 속한 기기'
  others: 그 외 {count}개
  cancelled: 알겠습니다. 그대로 두겠습니다.
  expired: 시간이 너무 지나 실행하지 않았습니다. 다시 말씀해 주세요.
  failed: '실패했습니다: {names}.'
  not_allowed: '제어할 권한이 없습니다: {names}.'
  do_not_touch: '건너뛰었습니다: {names}. 이름을 직접 말씀해 주세요.'
  not_by_area: '건너뛰었습니다: {names}. 잠금장치와 문은 이름으로 요청해 주세요.'
  nobody_to_ask: '건너뛰었습니다: {names}. 대화에서 사람이 확인해야 합니다.'
words:
  'yes': [예, 네, 응, 좋아요, 해 줘, 해 주세요]
  'no': [아니오, 아니요, 아니, 취소]
  polite: [감사합니다, 고마워]
