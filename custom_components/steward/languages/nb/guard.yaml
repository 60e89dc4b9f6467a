# Model-written.
replies:
  question: Skal jeg {actions}?
  unlock: låse opp {name}
  disarm: slå av {name}
  open: åpne {name}
  open_during_leak: åpne {name} selv om det er oppdaget en lekkasje
  unseen: kjøre {name}, som kan åpne en dør
  other: fortsette med {name}
  anyway: fortsette likevel
  remember: huske «{lesson}»
  later: '{action} klokken {time}'
  part_of: en enhet i {name}
  others: '{count} til'
  cancelled: Greit, jeg lar det være.
  expired: Det er for lenge siden, så jeg gjorde ingenting. Spør igjen.
  failed: Det fungerte ikke for {names}.
  not_allowed: Jeg har ikke lov til å styre {names} for deg.
  do_not_touch: 'Jeg lot {names} være: du må si navnet.'
  not_by_area: 'Jeg lot {names} være: be om låser og dører ved navn.'
  nobody_to_ask: 'Jeg lot {names} være: det krever et ja fra en person i en samtale.'
words:
  'yes': [ja, gjør det, bekreft, greit]
  'no': [nei, avbryt, la være]
  polite: [takk, gjerne]
