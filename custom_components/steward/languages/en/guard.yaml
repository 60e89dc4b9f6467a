replies:
  question: Do you want me to {actions}?
  unlock: unlock {name}
  disarm: disarm {name}
  open: open {name}
  open_during_leak: open {name} although a leak sensor is wet
  unseen: run {name}, which may unlock or open a door
  other: go ahead with {name}
  anyway: go ahead anyway
  remember: 'remember "{lesson}"'
  later: '{action} at {time}'
  part_of: a device in {name}
  others: '{count} more'
  cancelled: All right, I will leave it.
  expired: That was too long ago, so I did nothing. Please ask again.
  failed: It did not work for {names}.
  not_allowed: I may not control {names} for you.
  do_not_touch: 'I left {names} alone: that moves only when you name it.'
  not_by_area: 'I left {names} alone: ask for locks and doors by name.'
  nobody_to_ask: 'I left {names} alone: that needs a yes from a person in a conversation.'
words:
  'yes': ['yes', yeah, yep, sure, ok, okay, confirm, confirmed, do it, go ahead, i do, please do, of course]
  'no': ['no', nope, cancel, stop, don't, do not, never mind, nevermind]
  polite: [please, thanks, thank you, unlock it, open it, disarm it]
