# Model-written.
replies:
  question: Ви хочете {actions}?
  unlock: відімкнути «{name}»
  disarm: зняти з охорони «{name}»
  open: відкрити «{name}»
  open_during_leak: відкрити «{name}» попри протікання
  unseen: запустити «{name}», хоча це може відчинити двері
  other: задіяти «{name}»
  anyway: усе одно продовжити
  remember: зберегти в пам’яті «{lesson}»
  later: '{action} о {time}'
  part_of: пристрій із {name}
  others: ще {count}
  cancelled: Гаразд, залишаю як є.
  expired: Минуло забагато часу, нічого не зроблено. Попросіть ще раз.
  failed: 'Не вдалося: {names}.'
  not_allowed: 'Я не маю права керувати цим для вас: {names}.'
  do_not_touch: 'Пропущено: {names}. Це треба назвати на ім’я.'
  not_by_area: 'Пропущено: {names}. Замки та двері називайте на ім’я.'
  nobody_to_ask: 'Пропущено: {names}. Потрібна згода людини в розмові.'
words:
  'yes': [так, звісно, давай, підтверджую, гаразд]
  'no': [ні, скасувати, не треба]
  polite: [будь ласка, дякую]
