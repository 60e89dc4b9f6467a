# Model-written.
replies:
  high: '{name}: {value}, вище за {bound}'
  low: '{name}: {value}, нижче за {bound}'
  silent: '{name}: дані не надходять'
  unreadable: '{fact} (останнє відоме значення; датчик зараз недоступний)'
  more: і ще {count}
  several: 'сповіщень: {count}'
  title_critical: 'Критично: {what}'
  title_error: 'Проблема: {what}'
  title_warning: 'Перевірте: {what}'
  title_reminder: 'Нагадування: {what}'
  title_cleared: 'Відбій: {what}'
  cleared: 'Тривогу знято: {names}'
  state_smoke_on: виявлено дим
  state_carbon_monoxide_on: виявлено чадний газ
  state_gas_on: виявлено газ
  state_moisture_on: виявлено воду
  state_battery_on: батарея розряджена
  button_acknowledge: Прийнято
  button_snooze: Відкласти
  button_no_leak: Це не датчик протікання
  button_opt_out: Більше не стежити
