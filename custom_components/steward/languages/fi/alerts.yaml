# Model-written.
replies:
  high: '{name}: {value}, yli {bound}'
  low: '{name}: {value}, alle {bound}'
  silent: '{name} ei enää lähetä tietoja'
  unreadable: '{fact} (viimeisin tieto; anturia ei voi nyt lukea)'
  more: ja {count} muuta
  several: '{count} hälytystä'
  title_critical: 'Kriittinen: {what}'
  title_error: 'Ongelma: {what}'
  title_warning: 'Tarkista: {what}'
  title_reminder: 'Muistutus: {what}'
  title_cleared: 'Ohi: {what}'
  cleared: 'Hälytys on ohi: {names}'
  state_smoke_on: savua havaittu
  state_carbon_monoxide_on: häkää havaittu
  state_gas_on: kaasua havaittu
  state_moisture_on: märkä
  state_battery_on: paristo vähissä
  button_acknowledge: Kuittaa
  button_snooze: Siirrä
  button_no_leak: Ei ole vuotoanturi
  button_opt_out: Lopeta valvonta
