# Model-written.
replies:
  question: Вы хотите {actions}?
  unlock: отпереть «{name}»
  disarm: снять с охраны «{name}»
  open: открыть «{name}»
  open_during_leak: открыть «{name}», несмотря на протечку
  unseen: запустить «{name}», хотя это может открыть дверь
  other: задействовать «{name}»
  anyway: всё равно продолжить
  remember: сохранить в памяти «{lesson}»
  later: '{action} в {time}'
  part_of: устройство из {name}
  others: ещё {count}
  cancelled: Хорошо, оставляю как есть.
  expired: Прошло слишком много времени, ничего не сделано. Попросите ещё раз.
  failed: 'Не получилось: {names}.'
  not_allowed: 'У меня нет права управлять этим для вас: {names}.'
  do_not_touch: 'Пропущено: {names}. Это нужно назвать по имени.'
  not_by_area: 'Пропущено: {names}. Замки и двери называйте по имени.'
  nobody_to_ask: 'Пропущено: {names}. Нужно согласие человека в разговоре.'
words:
  'yes': [да, конечно, давай, подтверждаю, хорошо]
  'no': [нет, отмена, не надо, не нужно]
  polite: [пожалуйста, спасибо]
