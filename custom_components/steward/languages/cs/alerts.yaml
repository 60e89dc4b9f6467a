# Model-written.
replies:
  high: '{name}: {value}, nad {bound}'
  low: '{name}: {value}, pod {bound}'
  silent: '{name} neposílá data'
  unreadable: '{fact} (poslední známý stav; senzor teď nelze přečíst)'
  more: a další ({count})
  several: '{count} upozornění'
  title_critical: 'Kritické: {what}'
  title_error: 'Problém: {what}'
  title_warning: 'Zkontrolujte: {what}'
  title_reminder: 'Připomínka: {what}'
  title_cleared: 'Pominulo: {what}'
  cleared: 'Upozornění pominulo: {names}'
  state_smoke_on: zjištěn kouř
  state_carbon_monoxide_on: zjištěn oxid uhelnatý
  state_gas_on: zjištěn plyn
  state_moisture_on: mokro
  state_battery_on: slabá baterie
  button_acknowledge: Potvrdit
  button_snooze: Odložit
  button_no_leak: Není to senzor úniku
  button_opt_out: Přestat sledovat
