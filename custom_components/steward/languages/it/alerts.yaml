# Model-written.
replies:
  high: '{name}: {value}, sopra {bound}'
  low: '{name}: {value}, sotto {bound}'
  silent: '{name} non invia più dati'
  unreadable: '{fact} (ultimo dato noto; il sensore ora non è leggibile)'
  more: e altri {count}
  several: '{count} avvisi'
  title_critical: 'Critico: {what}'
  title_error: 'Problema: {what}'
  title_warning: 'Da controllare: {what}'
  title_reminder: 'Promemoria: {what}'
  title_cleared: 'Rientrato: {what}'
  cleared: 'Avviso rientrato: {names}'
  state_smoke_on: fumo rilevato
  state_carbon_monoxide_on: monossido di carbonio rilevato
  state_gas_on: gas rilevato
  state_moisture_on: bagnato
  state_battery_on: batteria scarica
  button_acknowledge: Ho visto
  button_snooze: Posticipa
  button_no_leak: Non rileva perdite
  button_opt_out: Non sorvegliare più
