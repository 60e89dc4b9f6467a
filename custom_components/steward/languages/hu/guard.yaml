# Model-written.
replies:
  question: 'Megerősíted: {actions}?'
  unlock: '{name} zárjának nyitása'
  disarm: '{name} hatástalanítása'
  open: '{name} kinyitása'
  open_during_leak: '{name} kinyitása a szivárgás ellenére'
  unseen: '{name} indítása, ami ajtót nyithat'
  other: '{name} működtetése'
  anyway: folytatás ennek ellenére
  remember: „{lesson}” megjegyzése
  later: '{action} ekkor: {time}'
  part_of: '{name} egyik eszköze'
  others: még {count}
  cancelled: Rendben, hagyom.
  expired: Túl sok idő telt el, ezért nem tettem semmit. Kérd újra.
  failed: 'Nem sikerült: {names}.'
  not_allowed: 'Ezt nem vezérelhetem neked: {names}.'
  do_not_touch: 'Kihagytam: {names}. Csak akkor működtetem, ha megnevezed.'
  not_by_area: 'Kihagytam: {names}. A zárakat és ajtókat név szerint kérd.'
  nobody_to_ask: 'Kihagytam: {names}. Ehhez egy ember igenje kell egy beszélgetésben.'
words:
  'yes': [igen, persze, rendben, megerősítem, mehet]
  'no': [nem, ne, mégse, hagyd]
  polite: [kérem, kérlek, köszönöm]
