replies:
  and: '{first} y {last}'
  done: Hecho.
  failed: Lo siento, no ha funcionado.
  no_intent: Lo siento, no lo he entendido.
  missing: No encuentro el asistente al que paso estas peticiones. Revisa los ajustes de Steward.
  down: El modelo no responde ahora. Las órdenes sencillas siguen funcionando.
  slow: El modelo ha tardado demasiado. Las órdenes sencillas siguen funcionando.
  too_long: El mensaje es demasiado largo. El límite es de {limit} caracteres.
  taught: 'Me enseñaron esto: {lesson}'
  more_lessons: Hay más en la lista de la memoria.
  lesson_needs_model: 'No he hecho nada, porque me enseñaron esto y no tengo un modelo para valorarlo: {lesson}'
  cannot_tell: No puedo saberlo de {names}.
  cannot_see: No puedo ver {count} de ellos, así que la respuesta es parcial.
  of_the_rest: 'Para el resto: {reply}'
