# Model-written.
replies:
  question: Mám {actions}?
  unlock: odemknout {name}
  disarm: odstřežit {name}
  open: otevřít {name}
  open_during_leak: otevřít {name} i přes zjištěný únik vody
  unseen: spustit {name}, což může otevřít dveře
  other: použít {name}
  anyway: přesto pokračovat
  remember: uložit do paměti „{lesson}“
  later: '{action} v {time}'
  part_of: zařízení v {name}
  others: další ({count})
  cancelled: Dobře, nechám to být.
  expired: Uplynulo příliš mnoho času, nic se nestalo. Požádejte znovu.
  failed: 'Nepodařilo se: {names}.'
  not_allowed: 'Toto za vás ovládat nesmím: {names}.'
  do_not_touch: 'Vynechávám {names}: je třeba říct název.'
  not_by_area: 'Vynechávám {names}: zámky a dveře uveďte názvem.'
  nobody_to_ask: 'Vynechávám {names}: je třeba souhlas člověka v rozhovoru.'
words:
  'yes': [ano, jo, jasně, potvrzuji, udělej to]
  'no': [ne, zrušit, nech to být]
  polite: [prosím, děkuji, díky]
