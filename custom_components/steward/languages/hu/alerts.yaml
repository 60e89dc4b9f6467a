# Model-written.
replies:
  high: '{name}: {value}, {bound} felett'
  low: '{name}: {value}, {bound} alatt'
  silent: '{name} nem küld adatot'
  unreadable: '{fact} (utolsó ismert érték; az érzékelő most nem olvasható)'
  more: és még {count}
  several: '{count} riasztás'
  title_critical: 'Kritikus: {what}'
  title_error: 'Probléma: {what}'
  title_warning: 'Ellenőrizd: {what}'
  title_reminder: 'Emlékeztető: {what}'
  title_cleared: 'Megszűnt: {what}'
  cleared: 'Megszűnt riasztás: {names}'
  state_smoke_on: füst észlelve
  state_carbon_monoxide_on: szén-monoxid észlelve
  state_gas_on: gáz észlelve
  state_moisture_on: nedves
  state_battery_on: alacsony töltöttség
  button_acknowledge: Nyugtázás
  button_snooze: Halasztás
  button_no_leak: Nem vízérzékelő
  button_opt_out: Figyelés leállítása
