replies:
  high: '{name}: {value}, above {bound}'
  low: '{name}: {value}, below {bound}'
  silent: '{name} has stopped reporting'
  unreadable: '{fact} (last known; the sensor cannot be read now)'
  more: and {count} more
  several: '{count} alerts'
  title_critical: 'Critical: {what}'
  title_error: 'Problem: {what}'
  title_warning: 'Check: {what}'
  title_reminder: 'Reminder: {what}'
  title_cleared: 'Cleared: {what}'
  cleared: 'No longer an alert: {names}'
  state_on: 'on'
  state_off: 'off'
  state_open: open
  state_closed: closed
  state_locked: locked
  state_unlocked: unlocked
  state_jammed: jammed
  state_smoke_on: smoke detected
  state_carbon_monoxide_on: carbon monoxide detected
  state_gas_on: gas detected
  state_moisture_on: wet
  state_battery_on: battery low
  state_problem_on: problem
  state_door_on: open
  state_window_on: open
  state_garage_door_on: open
  state_opening_on: open
  state_lock_on: unlocked
  state_connectivity_off: disconnected
  found_recurring: '{name} was an alert {count} times in 15 days, for {hours} hours in all.'
  found_flapping: '{name} came and went {count} times in 15 days, mostly within minutes.'
  found_lasting: '{name} was an alert for {hours} hours of the last 15 days.'
  found_repeated: '"{name}" was advised {count} times in 15 days.'
  propose_high: If that level is acceptable, raise the upper bound to {bound}.
  propose_low: If that level is acceptable, lower the lower bound to {bound}.
  propose_remedy: Deal with the cause, or give its rule a remedy.
  propose_check: Check the sensor, its battery and where it sits.
