# Model-written.
replies:
  and: '{first} 및 {last}'
  done: 완료했습니다.
  failed: 죄송합니다. 실패했습니다.
  no_intent: 죄송합니다. 이해하지 못했습니다.
  missing: 이런 요청을 전달할 어시스턴트를 찾을 수 없습니다. Steward 설정을 확인해 주세요.
  down: 모델이 지금 응답하지 않습니다. 간단한 명령은 사용할 수 있습니다.
  slow: 모델의 응답이 너무 늦습니다. 간단한 명령은 사용할 수 있습니다.
  too_long: 메시지가 너무 깁니다. 최대 {limit}자입니다.
  taught: '이렇게 배웠습니다: {lesson}'
  more_lessons: 기억 목록에 더 있습니다.
  lesson_needs_model: '이렇게 배웠지만 판단할 모델이 없어 실행하지 않았습니다: {lesson}'
  cannot_tell: '상태를 알 수 없습니다: {names}.'
  cannot_see: 그중 {count}개는 볼 수 없어 답변이 완전하지 않습니다.
  of_the_rest: '나머지는 다음과 같습니다: {reply}'
