# Model-written.
replies:
  and: '{first} e {last}'
  done: Fatto.
  failed: Mi dispiace, non ha funzionato.
  no_intent: Mi dispiace, non ho capito.
  missing: Non trovo l'assistente a cui passo queste richieste. Controlla le impostazioni di Steward.
  down: Il modello ora non risponde. I comandi semplici funzionano ancora.
  slow: Il modello ha impiegato troppo tempo. I comandi semplici funzionano ancora.
  too_long: Il messaggio è troppo lungo. Il limite è di {limit} caratteri.
  taught: 'Mi è stato insegnato: {lesson}'
  more_lessons: C'è altro nell'elenco della memoria.
  lesson_needs_model: 'Non ho fatto nulla, perché mi è stato insegnato questo e non ho un modello per valutarlo: {lesson}'
  cannot_tell: Non posso saperlo per {names}.
  cannot_see: Non ne vedo {count}, quindi la risposta è parziale.
  of_the_rest: 'Per il resto: {reply}'
