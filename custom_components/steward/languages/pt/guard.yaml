# Model-written.
replies:
  question: Quer {actions}?
  unlock: destrancar {name}
  disarm: desarmar {name}
  open: abrir {name}
  open_during_leak: abrir {name} apesar da água detectada
  unseen: ativar {name}, que pode abrir uma porta
  other: continuar com {name}
  anyway: continuar mesmo assim
  remember: que eu memorize «{lesson}»
  later: '{action} às {time}'
  part_of: um dispositivo de {name}
  others: mais {count}
  cancelled: Está bem, deixo como está.
  expired: Já passou muito tempo e não fiz nada. Peça de novo.
  failed: Não funcionou com {names}.
  not_allowed: Não tenho permissão para controlar {names}.
  do_not_touch: 'Não mexi em {names}: é preciso dizer o nome.'
  not_by_area: 'Não mexi em {names}: peça fechaduras e portas pelo nome.'
  nobody_to_ask: 'Não mexi em {names}: é preciso o sim de uma pessoa numa conversa.'
words:
  'yes': [sim, claro, pode, pode ser, confirmo, quero]
  'no': [não, cancela, cancelar, deixa, melhor não]
  polite: [por favor, obrigado, obrigada]
