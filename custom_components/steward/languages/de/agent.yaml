replies:
  and: '{first} und {last}'
  done: Erledigt.
  failed: Das hat leider nicht geklappt.
  no_intent: Das habe ich leider nicht verstanden.
  missing: Ich finde den Assistenten nicht, an den ich solche Anfragen weitergebe. Prüfe die Einstellungen von Steward.
  down: Das Modell antwortet gerade nicht. Einfache Befehle funktionieren weiterhin.
  slow: Das Modell hat zu lange gebraucht. Einfache Befehle funktionieren weiterhin.
  too_long: Die Nachricht ist zu lang. Die Grenze liegt bei {limit} Zeichen.
  taught: 'Mir wurde beigebracht: {lesson}'
  more_lessons: Mehr steht in der Gedächtnisliste.
  lesson_needs_model: 'Ich habe nichts getan, denn mir wurde Folgendes beigebracht, und ich habe kein Modell, um es abzuwägen: {lesson}'
  cannot_tell: Für {names} kann ich es nicht sagen.
  cannot_see: '{count} davon kann ich nicht sehen, die Antwort ist also unvollständig.'
  of_the_rest: 'Für die übrigen: {reply}'
