# Model-written.
replies:
  high: '{name}: {value}, acima de {bound}'
  low: '{name}: {value}, abaixo de {bound}'
  silent: '{name} deixou de enviar dados'
  unreadable: '{fact} (último valor conhecido; o sensor não responde agora)'
  more: e mais {count}
  several: '{count} alertas'
  title_critical: 'Crítico: {what}'
  title_error: 'Problema: {what}'
  title_warning: 'Verificar: {what}'
  title_reminder: 'Lembrete: {what}'
  title_cleared: 'Resolvido: {what}'
  cleared: 'Já não é um alerta: {names}'
  state_smoke_on: fumaça detectada
  state_carbon_monoxide_on: monóxido de carbono detectado
  state_gas_on: gás detectado
  state_moisture_on: molhado
  state_battery_on: bateria fraca
  button_acknowledge: Já vi
  button_snooze: Adiar
  button_no_leak: Não é sensor de água
  button_opt_out: Parar de vigiar
