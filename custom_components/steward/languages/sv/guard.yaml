# Model-written.
replies:
  question: Ska jag {actions}?
  unlock: låsa upp {name}
  disarm: larma av {name}
  open: öppna {name}
  open_during_leak: öppna {name} trots att en läcka har upptäckts
  unseen: köra {name}, som kan öppna en dörr
  other: fortsätta med {name}
  anyway: fortsätta ändå
  remember: komma ihåg ”{lesson}”
  later: '{action} klockan {time}'
  part_of: en enhet i {name}
  others: '{count} till'
  cancelled: Okej, jag låter det vara.
  expired: Det var för länge sedan, så jag gjorde inget. Fråga igen.
  failed: Det fungerade inte för {names}.
  not_allowed: Jag får inte styra {names} åt dig.
  do_not_touch: 'Jag lät {names} vara: du måste säga namnet.'
  not_by_area: 'Jag lät {names} vara: be om lås och dörrar med namn.'
  nobody_to_ask: 'Jag lät {names} vara: det kräver ett ja från en person i ett samtal.'
words:
  'yes': [ja, javisst, okej, gör det, bekräfta]
  'no': [nej, avbryt, låt bli]
  polite: [tack, gärna]
