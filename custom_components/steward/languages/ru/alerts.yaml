# Model-written.
replies:
  high: '{name}: {value}, выше {bound}'
  low: '{name}: {value}, ниже {bound}'
  silent: '{name}: данные не поступают'
  unreadable: '{fact} (последнее известное значение; датчик сейчас недоступен)'
  more: и ещё {count}
  several: 'оповещений: {count}'
  title_critical: 'Критично: {what}'
  title_error: 'Проблема: {what}'
  title_warning: 'Проверьте: {what}'
  title_reminder: 'Напоминание: {what}'
  title_cleared: 'Отбой: {what}'
  cleared: 'Тревога снята: {names}'
  state_smoke_on: обнаружен дым
  state_carbon_monoxide_on: обнаружен угарный газ
  state_gas_on: обнаружен газ
  state_moisture_on: обнаружена вода
  state_battery_on: батарея разряжена
  button_acknowledge: Принято
  button_snooze: Отложить
  button_no_leak: Это не датчик протечки
  button_opt_out: Больше не следить
