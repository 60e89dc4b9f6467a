# Model-written.
replies:
  high: '{name}: {value}, over {bound}'
  low: '{name}: {value}, under {bound}'
  silent: '{name} har sluttet å rapportere'
  unreadable: '{fact} (sist kjente verdi; sensoren kan ikke leses nå)'
  more: og {count} til
  several: '{count} varsler'
  title_critical: 'Kritisk: {what}'
  title_error: 'Problem: {what}'
  title_warning: 'Sjekk: {what}'
  title_reminder: 'Påminnelse: {what}'
  title_cleared: 'Opphørt: {what}'
  cleared: 'Ikke lenger et varsel: {names}'
  state_smoke_on: røyk oppdaget
  state_carbon_monoxide_on: karbonmonoksid oppdaget
  state_gas_on: gass oppdaget
  state_moisture_on: vått
  state_battery_on: lavt batteri
  button_acknowledge: Kvitter
  button_snooze: Utsett
  button_no_leak: Ikke en lekkasjesensor
  button_opt_out: Slutt å overvåke
