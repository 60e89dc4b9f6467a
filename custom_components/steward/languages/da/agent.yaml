# Model-written.
replies:
  and: '{first} og {last}'
  done: Udført.
  failed: Beklager, det virkede ikke.
  no_intent: Beklager, det forstod jeg ikke.
  missing: Jeg kan ikke finde den assistent, jeg sender den slags videre til. Tjek Stewards indstillinger.
  down: Modellen svarer ikke lige nu. Enkle kommandoer virker stadig.
  slow: Modellen var for længe om at svare. Enkle kommandoer virker stadig.
  too_long: Beskeden er for lang. Grænsen er {limit} tegn.
  taught: 'Jeg har lært: {lesson}'
  more_lessons: Der er mere på hukommelseslisten.
  lesson_needs_model: 'Jeg gjorde ingenting, for jeg har lært dette og har ingen model til at vurdere det: {lesson}'
  cannot_tell: Jeg kan ikke afgøre det for {names}.
  cannot_see: Jeg kan ikke se {count} af dem, så svaret er ufuldstændigt.
  of_the_rest: 'For de øvrige: {reply}'
