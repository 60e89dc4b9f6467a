# Model-written.
replies:
  question: Vuoi {actions}?
  unlock: sbloccare {name}
  disarm: disinserire {name}
  open: aprire {name}
  open_during_leak: aprire {name} nonostante la perdita rilevata
  unseen: attivare {name}, che potrebbe aprire una porta
  other: procedere con {name}
  anyway: procedere comunque
  remember: farmi ricordare «{lesson}»
  later: '{action} alle {time}'
  part_of: un dispositivo di {name}
  others: altri {count}
  cancelled: Va bene, lascio stare.
  expired: È passato troppo tempo e non ho fatto nulla. Chiedilo di nuovo.
  failed: Non ha funzionato per {names}.
  not_allowed: Non posso controllare {names} per te.
  do_not_touch: 'Non ho toccato {names}: si aziona solo se lo nomini.'
  not_by_area: 'Non ho toccato {names}: chiedi serrature e porte per nome.'
  nobody_to_ask: 'Non ho toccato {names}: serve il sì di una persona in una conversazione.'
words:
  'yes': [sì, certo, va bene, confermo, procedi, fallo]
  'no': ['no', annulla, lascia stare, meglio di no]
  polite: [per favore, grazie]
