replies:
  question: Zal ik {actions}?
  unlock: '{name} ontgrendelen'
  disarm: '{name} uitschakelen'
  open: '{name} openen'
  open_during_leak: '{name} ondanks de lekmelding openen'
  unseen: '{name} starten, ook al kan dat een deur openen'
  other: doorgaan met {name}
  anyway: toch doorgaan
  remember: '"{lesson}" onthouden'
  later: om {time} {action}
  part_of: een apparaat in {name}
  others: nog {count}
  cancelled: Goed, ik laat het zo.
  expired: Dat is te lang geleden, ik heb niets gedaan. Vraag het opnieuw.
  failed: Bij {names} is het niet gelukt.
  not_allowed: Ik mag {names} niet voor je bedienen.
  do_not_touch: '{names} heb ik overgeslagen: dat bedien ik alleen als je het noemt.'
  not_by_area: '{names} heb ik overgeslagen: noem sloten en deuren bij naam.'
  nobody_to_ask: '{names} heb ik overgeslagen: daarvoor is een ja in een gesprek nodig.'
words:
  'yes': [ja, jazeker, ok, oké, doe maar, doe het, bevestig, graag]
  'no': [nee, annuleer, stop, laat maar, liever niet]
  polite: [alsjeblieft, alstublieft, dank je, bedankt]
