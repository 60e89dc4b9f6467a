names:
  light: lumière, lampe, éclairage, plafonnier, lustre
  fan: ventilateur, ventilation, vmc, purificateur, hotte
  climate: thermostat, chauffage, radiateur, clim, climatisation
  water_heater: chauffe-eau, chaudière
  media_player: radio
  media_player.speaker: enceinte, haut-parleur
  media_player.tv: télé, télévision, tv
  cover.blind cover.shade cover.shutter: volet, store
  cover.curtain: rideau
  cover.garage binary_sensor.garage_door: porte du garage, porte de garage
  cover.door binary_sensor.door: porte
  cover.window binary_sensor.window: fenêtre
  lock: serrure, verrou
  switch.outlet: prise
  vacuum: aspirateur
  lawn_mower: tondeuse
  valve: vanne, robinet
  todo: liste, tâche
  calendar: agenda, calendrier
  weather: météo, prévisions
  alarm_control_panel: alarme
  sensor.temperature: température, thermomètre
  sensor.humidity: humidité
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: batterie, pile
  binary_sensor.moisture: fuite, inondation
  ~irrigation: arrosage, arroseur
  ~laundry: lave-linge, machine à laver, sèche-linge
  ~dishes: lave-vaisselle
  ~coffee: café, cafetière
  ~car: voiture
  ~outdoors: dehors, extérieur, jardin, terrasse
hints:
  light: sombre, noir, tamise, éclaire
  cover: soleil, éblouit
  climate sensor.temperature: froid, chaud, degrés, chauffe, frais, température
  fan: étouffe, aérer, air
  humidifier sensor.humidity: humide, sec
  media_player: musique, fort, son, chanson, écouter
  media_player.tv: film, chaîne, regarder
  lock: verrouille, clé, porte
  vacuum: nettoie, sale, ménage, poussière
  lawn_mower: tondre, pelouse
  valve ~irrigation: arrose, pelouse, plantes
  weather: pluie, pleut, pleuvoir, parapluie, neige, vent, dehors, temps
  calendar: rendez-vous, prévu, demain, aujourd'hui, semaine
  todo: acheter, courses
  person device_tracker: qui, quelqu'un
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: quelqu'un, mouvement
  binary_sensor.moisture: mouillé, eau
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: air
  sensor.power sensor.energy: électricité, consommation, consomme
  ~laundry: linge, lessive
  ~dishes: vaisselle
states:
  unavailable: hors ligne
  locked: fermé à clé, fermées à clé
grammar:
  asks counts: quels, quelles, combien de, y a-t-il, quelque chose, qui est
  counts: tous, toutes, tout, partout
  asks: est, sont, quel, quelle, combien, où, quand
  other: le, la, les, un, une, de, du, des, et, il, je, dans, ici, aussi, fait, plus
