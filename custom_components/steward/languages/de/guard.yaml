replies:
  question: Soll ich {actions}?
  unlock: '{name} aufschließen'
  disarm: '{name} unscharf schalten'
  open: '{name} öffnen'
  open_during_leak: '{name} trotz Wassermeldung öffnen'
  unseen: '{name} starten, obwohl das eine Tür öffnen könnte'
  other: mit {name} fortfahren
  anyway: trotzdem fortfahren
  remember: 'mir „{lesson}“ merken'
  later: um {time} {action}
  part_of: ein Gerät in {name}
  others: '{count} weitere'
  cancelled: In Ordnung, ich lasse es.
  expired: Das ist zu lange her, ich habe nichts getan. Bitte frag noch einmal.
  failed: Bei {names} hat es nicht geklappt.
  not_allowed: Ich darf {names} nicht für dich steuern.
  do_not_touch: '{names} habe ich ausgelassen: Das schalte ich nur, wenn du es beim Namen nennst.'
  not_by_area: '{names} habe ich ausgelassen: Nenne Schlösser und Tore beim Namen.'
  nobody_to_ask: '{names} habe ich ausgelassen: Dafür brauche ich im Gespräch ein Ja.'
words:
  'yes': [ja, jawohl, ok, okay, klar, mach das, mach es, bestätigt, bestätigen, genau]
  'no': [nein, nee, abbrechen, stopp, lass es, lieber nicht, doch nicht]
  polite: [bitte, danke, gerne]
