# Model-written.
replies:
  high: '{name}: {value}, over {bound}'
  low: '{name}: {value}, under {bound}'
  silent: '{name} er holdt op med at rapportere'
  unreadable: '{fact} (senest kendte værdi; sensoren kan ikke aflæses nu)'
  more: og {count} mere
  several: '{count} alarmer'
  title_critical: 'Kritisk: {what}'
  title_error: 'Problem: {what}'
  title_warning: 'Tjek: {what}'
  title_reminder: 'Påmindelse: {what}'
  title_cleared: 'Ophørt: {what}'
  cleared: 'Ikke længere en alarm: {names}'
  state_smoke_on: røg registreret
  state_carbon_monoxide_on: kulilte registreret
  state_gas_on: gas registreret
  state_moisture_on: vådt
  state_battery_on: lavt batteri
  button_acknowledge: Kvitter
  button_snooze: Udsæt
  button_no_leak: Ikke en lækagesensor
  button_opt_out: Stop overvågning
