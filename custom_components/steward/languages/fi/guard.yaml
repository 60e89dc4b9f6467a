# Model-written.
replies:
  question: Haluatko {actions}?
  unlock: avata lukon {name}
  disarm: kytkeä pois hälytyksen {name}
  open: avata kohteen {name}
  open_during_leak: avata kohteen {name} vuodosta huolimatta
  unseen: käynnistää tilanteen {name}, joka voi avata oven
  other: käyttää kohdetta {name}
  anyway: jatkaa silti
  remember: tallentaa muistiin ”{lesson}”
  later: '{action} kello {time}'
  part_of: (laite kohteessa {name})
  others: '{count} muuta'
  cancelled: Selvä, annan olla.
  expired: Aikaa kului liikaa, joten en tehnyt mitään. Pyydä uudelleen.
  failed: 'Ei onnistunut: {names}.'
  not_allowed: 'En saa ohjata näitä puolestasi: {names}.'
  do_not_touch: 'Ohitin: {names}. Se pitää mainita nimeltä.'
  not_by_area: 'Ohitin: {names}. Pyydä lukot ja ovet nimeltä.'
  nobody_to_ask: 'Ohitin: {names}. Siihen tarvitaan ihmisen suostumus keskustelussa.'
words:
  'yes': [kyllä, joo, haluan, vahvistan, tee se]
  'no': [ei, en, peruuta, anna olla]
  polite: [kiitos]
