replies:
  high: '{name}: {value}, above {bound}'
  low: '{name}: {value}, below {bound}'
  silent: '{name} has stopped reporting'
  unreadable: '{fact} (last known; the sensor cannot be read now)'
  more: and {count} more
  days: '{count} days'
  several: '{count} alerts'
  title_critical: 'Critical: {what}'
  title_error: 'Problem: {what}'
  title_warning: 'Check: {what}'
  title_reminder: 'Reminder: {what}'
  title_missed: A delayed command did not run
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
  found_recurring: '{name} was an alert {count} times in 15 days, for {time} in all.'
  found_flapping: '{name} came and went {count} times in 15 days, mostly within minutes.'
  found_lasting: '{name} was an alert for {hours} hours of the last 15 days.'
  found_repeated: '"{name}" was advised {count} times in 15 days.'
  propose_high: If that level is acceptable, raise the upper bound to {bound}.
  propose_low: If that level is acceptable, lower the lower bound to {bound}.
  propose_remedy: Deal with the cause, or give its rule a remedy.
  propose_check: Check the sensor, its battery and where it sits.
  title_review: Steward's weekly review
  review_how: Nothing changes until you accept a proposal in Steward's panel.
  button_acknowledge: Acknowledge
  button_snooze: Snooze
  button_no_leak: Not a leak sensor
  button_opt_out: Stop watching this
  remedy_ran: 'Done: {remedy}'
  remedy_failed: 'Could not do this: {remedy}'
  recovered: 'Recovered after: {remedy}'
  recovered_after: '{name} was back to normal within {minutes} min.'
  not_recovered: 'Not recovered after: {remedy}'
  nothing: Nothing needs your attention.
  others: And {count} more.
  others_muted: 'Muted alerts: {count}.'
  others_hidden: 'Alerts that you may not see: {count}.'
  is_snoozed: snoozed
  is_acknowledged: acknowledged
  why: 'At {when} I reported this: {facts}.'
  why_advised: 'My advice: {action}.'
  why_critical: Critical alerts are always reported at once.
  why_rule: It is an alert under this home's rules.
  why_nothing: I have not reported anything in the last two days.
  which: 'That fits more than one: {names}. Please say it again with the full name.'
  not_allowed: You may not silence {names}.
  only_a_person: Only a person can silence that.
  not_saved: I could not save that, so it will not outlast a restart.
  snoozed: I have snoozed {names} until {when}.
  acknowledged: I have acknowledged {names}.
  muted: I will stop telling you about {names}, unless it turns more serious.
  muted_critical: I will not remind you of {names}. It is critical, so I will tell you if it happens again.
  unmuted: I will tell you about {names} again.
sentences:
  attention:
    - (what|anything|does anything|is there anything that) (needs|need|requires) [my|our] attention [now|today|right now]
    - (are there|do we have|do i have) any [active|open] (alerts|warnings) [now|right now]
    - any [active|open] (alerts|warnings)
    - (what are|list|show|show me|tell me) [the|my|all|all the] [active|open|current] alerts
    - (what|which) alerts are (there|active|open)
    - is (anything|something) wrong [at home|in the house]
  why:
    - why did you (tell|send) me (that|this)
    - why did you (notify|alert|warn|wake) (me|us)
    - what was (that|the last) (alert|notification) [about|for]
  snooze:
    - '[please] snooze {name}'
  acknowledge:
    - '[please] acknowledge [{name}]'
  mute:
    - "[please] (stop|quit) (telling|reminding|warning|notifying|alerting|nagging) (me|us) (about|of) {name}"
    - "[please] (don't|do not) (tell|remind|warn|notify|alert) (me|us) (about|of) {name} (again|anymore|any more)"
  unmute:
    - '[please] (tell|remind|warn|notify|alert) (me|us) about {name} again'
    - '[please] start (telling|reminding|warning) (me|us) about {name} [again]'
    - '[please] unsnooze {name}'
words:
  below: [below, under, less than, fewer than, lower than, min, minimum]
  above: [above, over, more than, higher than, exceeds, max, maximum]
  fillers: [the, my, our, in, of, for, s, alert, alerts, warning, reminder, notification, notifications, sensor, please, level]
  that: [that, this, it, that alert, this alert, the alert]
  all: [all alerts, all the alerts, every alert]
  until: [until, till, for]
  tomorrow: [tomorrow, tomorrow morning, the morning, morning]
  tonight: [tonight, this evening]
  half_hour: [half an hour]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  numbers: [a an one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  kind_moisture: [leak, water]
  kind_carbon_dioxide: [co2, air]
  kind_carbon_monoxide: [co, alarm, detector]
  kind_smoke: [alarm, detector]
  kind_battery: [low, batteries]
