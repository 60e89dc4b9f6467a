# Model-labelled. Each case is a lesson, a request that shares a word with it, and a
# paraphrase. The word lists were written without sight of the cases kept aside.
aside:
  - ["Der Staubsauger darf in der Mittagsruhe nicht fahren", "starte den Staubsauger", "mach mal den Boden sauber"]
  - ["Die Heizung nie höher als 21 Grad stellen", "stell die Heizung auf 24", "mir ist kalt, mach es wärmer"]
  - ["Bei Sturm müssen die Raffstores hochgefahren werden", "fahr die Raffstores runter", "es wird sehr windig, was ist mit den Jalousien"]
  - ["Feierabend heißt Stehlampe an und Bürosteckdose aus", "ich mache Feierabend", "ich bin für heute fertig mit der Arbeit"]
  - ["Den Rasen nur frühmorgens bewässern", "bewässere den Rasen", "schalt den Sprenger im Garten ein"]
  - ["Die Haustür wird um 22 Uhr abgeschlossen", "ist die Haustür abgeschlossen", "ist der Eingang schon verriegelt"]
  - ["Die Wallbox soll nur mit Solarstrom laden", "starte die Wallbox", "mach den Akku vom Auto voll"]
  - ["Beim Lüften die Thermostate herunterdrehen", "ich will kurz lüften", "ich mache mal die Fenster auf"]
  - ["Im Kinderzimmer höchstens Lautstärke 25", "erhöhe die Lautstärke im Kinderzimmer", "dreh das Hörspiel bei den Kleinen auf"]
  - ["Das Flurlicht nachts nur auf zehn Prozent dimmen", "mach das Flurlicht an", "ich brauche Beleuchtung im Gang"]
  - ["Zum Frühstück läuft immer Deutschlandfunk", "spiel was zum Frühstück", "mach morgens meinen Radiosender an"]
  - ["Die Steckdose im Keller nie ausschalten, da hängt die Gefriertruhe dran", "schalte die Steckdose im Keller aus", "nimm im Untergeschoss alles vom Strom"]
  - ["Im Urlaub sollen die Lampen Anwesenheit vortäuschen", "wir fahren in den Urlaub", "wir verreisen für zwei Wochen"]
  - ["Die Klingel stumm schalten, wenn das Baby schläft", "das Baby schläft jetzt", "die Kleine macht ein Nickerchen"]
  - ["Die Zirkulationspumpe fünf Minuten vor dem Duschen starten", "ich gehe gleich duschen", "ich brauche im Bad warmes Wasser"]
  - ["Die Gelbe Tonne wird donnerstags geleert", "wann wird die Gelbe Tonne geleert", "wann muss der Plastikmüll raus"]
  - ["Jonas verträgt keine Laktose", "was verträgt Jonas nicht", "darf mein Sohn Milch trinken"]
  - ["Der Fahrzeugschein liegt im Handschuhfach", "wo ist der Fahrzeugschein", "ich suche die Autopapiere"]
  - ["Oma hat am dritten Mai Geburtstag", "wann hat Oma Geburtstag", "wann wird meine Großmutter achtzig"]
  - ["Der Kater bekommt abends eine Schilddrüsentablette", "wann bekommt der Kater seine Tablette", "welche Medizin braucht unsere Mieze"]
  - ["In geraden Wochen haben wir Kehrwoche", "haben wir Kehrwoche", "sind wir mit dem Treppenhausputz dran"]
  - ["Die Winterreifen sind bei Autohaus Krüger eingelagert", "wo sind die Winterreifen", "es schneit bald, wo stehen die anderen Räder"]
  - ["Lena hat dienstags um fünf Schwimmkurs", "wann hat Lena Schwimmkurs", "wann muss meine Tochter ins Hallenbad"]
  - ["Pfandflaschen sammeln wir in der Abstellkammer", "wohin mit den Pfandflaschen", "wo kommt das Leergut hin"]
  - ["Unser Hausmeister heißt Herr Yilmaz", "wie heißt der Hausmeister", "wem melde ich den kaputten Aufzug"]
  - ["Das Parkett nur nebelfeucht wischen", "wie soll ich das Parkett wischen", "wie reinige ich den Holzboden"]
  - ["Die Impfpässe sind im roten Ordner", "wo sind die Impfpässe", "ich brauche das gelbe Heft für den Arzt"]
  - ["Sonntags holen wir Brötchen bei Bäcker Lutz", "wo holen wir die Brötchen", "woher kommen am Wochenende unsere Semmeln"]
  - ["Papa trinkt nach 15 Uhr nur koffeinfreien Kaffee", "welchen Kaffee trinkt Papa", "kann ich meinem Vater abends einen Espresso machen"]
  - ["Der Werkzeugkasten steht unter der Treppe", "wo ist der Werkzeugkasten", "ich brauche einen Hammer"]
others:
  forms:
    - '{person} möchte {device} im Raum {room} {time} aus'
    - '{person} bewahrt {thing} im Raum {room} auf'
    - '{person} hat {day} {activity}'
    - '{person} mag {food} nicht'
    - '{device} im Raum {room} {day} prüfen'
    - '{thing} war ein Geschenk von {person}'
    - '{person} will {day} {food}'
    - '{device} im Raum {room} wurde im {month} ersetzt'
  person: [Olivia, Noah, Hanna, Finn, Sofia, Jonas, Tante Rosa, Onkel Ben, Tom, Emma, Lukas, Mia]
  room: [Küche, Wohnzimmer, Flur, Esszimmer, Garage, Schlafzimmer, Bad, Büro, Gästezimmer, Kinderzimmer, Werkstatt, Keller]
  device: [Deckenlicht, Lampe, Rollladen, Steckdose, Heizkörper, Lautsprecher, Ventilator, Fenster]
  time: [morgens, nachts, nach dem Mittagessen, am Wochenende, im Sommer, im Winter]
  thing: [Werkzeugkasten, Kamera, Nähzeug, Schachspiel, Taschenlampe, Leiter, Zelt, Gitarre, Tacker, Skateboard, Vase, Schal]
  activity: [Klavierstunde, Yoga, Chor, Töpfern, Tennis, Französischkurs, Schachverein, Physio]
  food: [Pilze, Oliven, Fisch, Curry, Pfannkuchen, Brokkoli, Käse, Suppe, Reis]
  day: [montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags]
  month: [Januar, März, Mai, Juli, September, November]
