# Model-written.
replies:
  and: '{first} og {last}'
  done: Utført.
  failed: Beklager, det fungerte ikke.
  no_intent: Beklager, det forsto jeg ikke.
  missing: Jeg finner ikke assistenten jeg sender slikt videre til. Sjekk innstillingene til Steward.
  down: Modellen svarer ikke akkurat nå. Enkle kommandoer virker fortsatt.
  slow: Modellen brukte for lang tid. Enkle kommandoer virker fortsatt.
  too_long: Meldingen er for lang. Grensen er {limit} tegn.
  taught: 'Jeg har lært: {lesson}'
  more_lessons: Det står mer i minnelisten.
  lesson_needs_model: 'Jeg gjorde ingenting, for jeg har lært dette og har ingen modell til å vurdere det: {lesson}'
  cannot_tell: Jeg kan ikke avgjøre det for {names}.
  cannot_see: Jeg kan ikke se {count} av dem, så svaret er ufullstendig.
  of_the_rest: 'For de øvrige: {reply}'
