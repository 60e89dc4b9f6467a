# Model-written.
replies:
  and: '{first} och {last}'
  done: Klart.
  failed: Tyvärr, det fungerade inte.
  no_intent: Tyvärr, jag förstod inte.
  missing: Jag hittar inte assistenten som jag skickar sådana frågor till. Kontrollera Stewards inställningar.
  down: Modellen svarar inte just nu. Enkla kommandon fungerar fortfarande.
  slow: Modellen tog för lång tid på sig. Enkla kommandon fungerar fortfarande.
  too_long: Meddelandet är för långt. Gränsen är {limit} tecken.
  taught: 'Jag har fått lära mig: {lesson}'
  more_lessons: Det finns mer i minneslistan.
  lesson_needs_model: 'Jag gjorde inget, för jag har fått lära mig detta och saknar en modell som kan bedöma det: {lesson}'
  cannot_tell: Jag kan inte avgöra det för {names}.
  cannot_see: Jag kan inte se {count} av dem, så svaret är ofullständigt.
  of_the_rest: 'För resten av dem: {reply}'
