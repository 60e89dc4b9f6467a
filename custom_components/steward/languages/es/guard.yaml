replies:
  question: ¿Quieres {actions}?
  unlock: desbloquear {name}
  disarm: desarmar {name}
  open: abrir {name}
  open_during_leak: abrir {name} a pesar de la fuga detectada
  unseen: activar {name}, que podría abrir una puerta
  other: continuar con {name}
  anyway: continuar de todos modos
  remember: 'que recuerde «{lesson}»'
  later: '{action} a las {time}'
  part_of: un dispositivo de {name}
  others: '{count} más'
  cancelled: De acuerdo, lo dejo.
  expired: Ha pasado demasiado tiempo y no he hecho nada. Pídelo otra vez.
  failed: No ha funcionado con {names}.
  not_allowed: No tengo permiso para controlar {names} por ti.
  do_not_touch: 'No he tocado {names}: solo se mueve si lo nombras.'
  not_by_area: 'No he tocado {names}: pide las cerraduras y puertas por su nombre.'
  nobody_to_ask: 'No he tocado {names}: hace falta el sí de una persona en una conversación.'
words:
  'yes': [sí, vale, ok, claro, adelante, hazlo, confirmo, de acuerdo]
  'no': ['no', cancela, cancelar, para, déjalo, mejor no]
  polite: [por favor, gracias]
