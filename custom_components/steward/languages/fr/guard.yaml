replies:
  question: Voulez-vous vraiment {actions} ?
  unlock: déverrouiller {name}
  disarm: désarmer {name}
  open: ouvrir {name}
  open_during_leak: ouvrir {name} malgré la fuite détectée
  unseen: lancer {name}, qui pourrait ouvrir une porte
  other: continuer avec {name}
  anyway: continuer malgré tout
  remember: 'que je retienne « {lesson} »'
  later: '{action} à {time}'
  part_of: un appareil de {name}
  others: '{count} de plus'
  cancelled: D'accord, je n'y touche pas.
  expired: Cela remonte à trop longtemps, je n'ai rien fait. Redemandez-le.
  failed: Cela n'a pas fonctionné pour {names}.
  not_allowed: Je n'ai pas le droit de commander {names} pour vous.
  do_not_touch: 'Je n''ai pas touché à {names} : il faut le nommer.'
  not_by_area: 'Je n''ai pas touché à {names} : nommez les serrures et les portes.'
  nobody_to_ask: 'Je n''ai pas touché à {names} : il faut le oui d''une personne dans une conversation.'
words:
  'yes': [oui, ouais, ok, d'accord, vas-y, allez-y, je confirme, confirme, bien sûr]
  'no': [non, annule, annuler, stop, laisse tomber]
  polite: [s'il te plaît, s'il vous plaît, merci]
