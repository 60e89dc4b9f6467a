# Model-written.
replies:
  high: '{name}: {value}, över {bound}'
  low: '{name}: {value}, under {bound}'
  silent: '{name} har slutat rapportera'
  unreadable: '{fact} (senast kända värde; sensorn går inte att läsa nu)'
  more: och {count} till
  several: '{count} larm'
  title_critical: 'Kritiskt: {what}'
  title_error: 'Problem: {what}'
  title_warning: 'Kontrollera: {what}'
  title_reminder: 'Påminnelse: {what}'
  title_cleared: 'Upphört: {what}'
  cleared: 'Inte längre ett larm: {names}'
  state_smoke_on: rök upptäckt
  state_carbon_monoxide_on: kolmonoxid upptäckt
  state_gas_on: gas upptäckt
  state_moisture_on: vått
  state_battery_on: lågt batteri
  button_acknowledge: Kvittera
  button_snooze: Skjut upp
  button_no_leak: Inte en läcksensor
  button_opt_out: Sluta bevaka
