# Model-written.
replies:
  high: '{name}: {value}, {bound} 초과'
  low: '{name}: {value}, {bound} 미만'
  silent: '{name}: 보고가 중단됨'
  unreadable: '{fact} (마지막으로 확인된 값이며 지금은 센서를 읽을 수 없음)'
  more: 그 외 {count}개
  several: 경보 {count}건
  title_critical: '긴급: {what}'
  title_error: '문제: {what}'
  title_warning: '확인 필요: {what}'
  title_reminder: '알림: {what}'
  title_cleared: '해제됨: {what}'
  cleared: '경보가 해제되었습니다: {names}'
  state_smoke_on: 연기 감지
  state_carbon_monoxide_on: 일산화탄소 감지
  state_gas_on: 가스 감지
  state_moisture_on: 물 감지
  state_battery_on: 배터리 부족
  button_acknowledge: 확인
  button_snooze: 나중에 알림
  button_no_leak: 누수 센서 아님
  button_opt_out: 감시 중지
