# Model-written.
replies:
  high: '{name}: {value}, powyżej {bound}'
  low: '{name}: {value}, poniżej {bound}'
  silent: '{name}: brak odczytów'
  unreadable: '{fact} (ostatni znany stan; czujnika nie można teraz odczytać)'
  more: i jeszcze {count}
  several: 'alerty: {count}'
  title_critical: 'Krytyczne: {what}'
  title_error: 'Problem: {what}'
  title_warning: 'Sprawdź: {what}'
  title_reminder: 'Przypomnienie: {what}'
  title_cleared: 'Ustąpiło: {what}'
  cleared: 'Alert ustąpił: {names}'
  state_smoke_on: wykryto dym
  state_carbon_monoxide_on: wykryto tlenek węgla
  state_gas_on: wykryto gaz
  state_moisture_on: mokro
  state_battery_on: słaba bateria
  button_acknowledge: Potwierdź
  button_snooze: Odłóż
  button_no_leak: To nie czujnik zalania
  button_opt_out: Przestań obserwować
