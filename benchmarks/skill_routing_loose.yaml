# Model-labelled requests, worded more loosely than the first set. Every third one
# of each list is kept aside: do not tune to those.
#     python -m benchmarks.skill_routing benchmarks/skill_routing_loose.yaml
mealie-manager:
  - have we got anything planned for supper on Wednesday
  - swap the risotto for pizza
  - what goes into the pancakes
  - any ideas for a quick vegetarian dish
  - "de: was kochen wir am Wochenende"
  - "es: pon lentejas para la comida del jueves"
taskmaster:
  - what's still outstanding
  - I returned the library books
  - when is Robin's swimming lesson
  - don't let me forget to water the plants on Sunday
  - "fr: qu'est-ce que j'ai de prévu demain"
  - "nl: herinner me vrijdag aan de belasting"
security-manager:
  - are all the doors shut
  - can I go to sleep, is everything closed
  - put the alarm on night mode
  - has everybody left
  - "de: sind noch Fenster auf"
  - "es: están todas las puertas cerradas con llave"
energy-manager:
  - how much did we pull from the grid yesterday
  - what's drawing so much right now
  - did the sun cover our usage today
  - what does the heat pump cost to run
  - "nl: hoeveel leveren de zonnepanelen op"
  - "fr: combien on a dépensé en électricité ce mois-ci"
lighting-manager:
  - are the lights off upstairs
  - make it cosy in the living room
  - kill the lights in rooms we're not using
  - which bulbs are unreachable
  - "de: mach das Stimmungslicht an"
  - "nl: staat er boven nog licht aan"
trash-trakker:
  - is it the green one or the black one this week
  - did Sam take the bins out
  - when's the next pickup
  - do they collect cardboard tomorrow
  - "es: qué contenedor toca hoy"
  - "fr: les éboueurs passent quand"
water-manager:
  - is the laundry room floor wet
  - are we using water right now
  - close the mains, quick
  - how's the salt in the softener
  - "de: dreh das Wasser ab"
  - "nl: hoeveel water hebben we vandaag gebruikt"
autovac:
  - give the office a quick clean
  - does Dusty need any maintenance
  - when was the hallway last vacuumed
  - why did the cleaner stop
  - "fr: où en est l'aspirateur"
  - "nl: is de robot klaar met zuigen"
media-manager:
  - what am I hearing in the kitchen
  - add the bathroom to the music
  - change the lounge TV over to films
  - take the office speaker out of the group
  - "de: spiel das auch im Bad"
  - "es: qué está sonando en la cocina"
room-manager:
  - is the bathroom free
  - how's the humidity downstairs
  - what's the situation in the garage
  - how long has the office been empty
  - "de: wie warm ist es im Schlafzimmer"
  - "fr: il y a quelqu'un dans le bureau"
none:
  - how far away is the moon
  - good morning
  - turn off the pond pump
  - what's the weather on Saturday
  - how long do I boil an egg
  - what day is it today
  - "de: wie wird das Wetter morgen"
  - "fr: merci beaucoup"
