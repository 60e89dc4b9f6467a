# Model-written.
replies:
  and: '{first} és {last}'
  done: Kész.
  failed: Sajnos nem sikerült.
  no_intent: Sajnos nem értettem.
  missing: Nem találom az asszisztenst, amelynek az ilyen kéréseket továbbítom. Ellenőrizd a Steward beállításait.
  down: A modell most nem válaszol. Az egyszerű parancsok működnek.
  slow: A modell túl lassan válaszolt. Az egyszerű parancsok működnek.
  too_long: Az üzenet túl hosszú. A határ {limit} karakter.
  taught: 'Ezt tanultam: {lesson}'
  more_lessons: A többi a memórialistában van.
  lesson_needs_model: 'Nem tettem semmit, mert ezt tanultam, és nincs modellem, amely mérlegelné: {lesson}'
  cannot_tell: 'Nem ismerem az állapotát: {names}.'
  cannot_see: Közülük {count} nem látható számomra, így a válasz hiányos.
  of_the_rest: 'A többiről: {reply}'
