# Model-written.
replies:
  question: Skal jeg {actions}?
  unlock: låse {name} op
  disarm: slå {name} fra
  open: åbne {name}
  open_during_leak: åbne {name}, selv om der er registreret en lækage
  unseen: køre {name}, som kan åbne en dør
  other: fortsætte med {name}
  anyway: fortsætte alligevel
  remember: huske »{lesson}«
  later: '{action} klokken {time}'
  part_of: en enhed i {name}
  others: '{count} mere'
  cancelled: I orden, jeg lader det være.
  expired: Det er for længe siden, så jeg gjorde ingenting. Spørg igen.
  failed: Det virkede ikke for {names}.
  not_allowed: Jeg må ikke styre {names} for dig.
  do_not_touch: 'Jeg lod {names} være: du skal sige navnet.'
  not_by_area: 'Jeg lod {names} være: bed om låse og døre ved navn.'
  nobody_to_ask: 'Jeg lod {names} være: det kræver et ja fra en person i en samtale.'
words:
  'yes': [ja, gør det, bekræft, selvfølgelig]
  'no': [nej, annuller, lad være]
  polite: [tak, gerne]
