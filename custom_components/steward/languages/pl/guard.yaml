# Model-written.
replies:
  question: Czy mam {actions}?
  unlock: odblokować {name}
  disarm: rozbroić {name}
  open: otworzyć {name}
  open_during_leak: otworzyć {name} mimo wykrytego wycieku
  unseen: uruchomić {name}, co może otworzyć drzwi
  other: użyć urządzenia {name}
  anyway: mimo to kontynuować
  remember: zapamiętać „{lesson}”
  later: '{action} o {time}'
  part_of: urządzenie w {name}
  others: jeszcze {count}
  cancelled: Dobrze, zostawiam.
  expired: Minęło zbyt dużo czasu, nic nie zrobiono. Poproś jeszcze raz.
  failed: 'Nie udało się: {names}.'
  not_allowed: 'Nie mogę tym sterować w twoim imieniu: {names}.'
  do_not_touch: 'Pominięto {names}: trzeba podać nazwę.'
  not_by_area: 'Pominięto {names}: zamki i drzwi trzeba wskazać po nazwie.'
  nobody_to_ask: 'Pominięto {names}: potrzebna jest zgoda osoby w rozmowie.'
words:
  'yes': [tak, jasne, dobrze, potwierdzam, zrób to]
  'no': [nie, anuluj, zostaw]
  polite: [proszę, poproszę, dziękuję]
