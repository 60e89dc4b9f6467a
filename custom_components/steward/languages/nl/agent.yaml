replies:
  and: '{first} en {last}'
  done: Gedaan.
  failed: Sorry, dat is niet gelukt.
  no_intent: Sorry, dat begreep ik niet.
  missing: Ik kan de assistent voor zulke vragen niet vinden. Controleer de instellingen van Steward.
  down: Het model antwoordt nu niet. Eenvoudige opdrachten werken nog wel.
  slow: Het model deed er te lang over. Eenvoudige opdrachten werken nog wel.
  too_long: Dat bericht is te lang. De grens is {limit} tekens.
  taught: 'Mij is geleerd: {lesson}'
  more_lessons: Er staat meer in de geheugenlijst.
  lesson_needs_model: 'Ik heb niets gedaan, want dit is mij geleerd en ik heb geen model om het af te wegen: {lesson}'
  cannot_tell: Van {names} kan ik het niet zeggen.
  cannot_see: '{count} daarvan kan ik niet zien, dus mijn antwoord is onvolledig.'
  of_the_rest: 'Voor de rest: {reply}'
