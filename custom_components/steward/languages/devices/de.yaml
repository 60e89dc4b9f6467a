names:
  light: licht, lichter, lampe, leuchte, beleuchtung, strahler
  fan: ventilator, lüfter, lüftung, luftreiniger, dunstabzug
  climate: thermostat, heizung, heizkörper, klimaanlage, wärmepumpe
  water_heater: boiler, warmwasser
  media_player: radio, stereoanlage
  media_player.speaker: lautsprecher
  media_player.tv: fernseher, tv, beamer
  cover.blind cover.shade cover.shutter: rollladen, rolladen, rollo, jalousie
  cover.curtain: vorhang, gardine
  cover.garage binary_sensor.garage_door: garagentor
  cover.door binary_sensor.door: tür, türen
  cover.window binary_sensor.window: fenster
  lock: schloss, schlösser
  switch.outlet: steckdose
  vacuum: staubsauger, saugroboter
  lawn_mower: rasenmäher, mähroboter
  valve: ventil, wasserhahn
  todo: liste, aufgabe
  calendar: kalender
  weather: wetter, vorhersage
  alarm_control_panel: alarmanlage
  sensor.temperature: temperatur, thermometer
  sensor.humidity: luftfeuchtigkeit, luftfeuchte
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: batterie, akku
  binary_sensor.moisture: leck, wassermelder
  ~irrigation: bewässerung, sprinkler, rasensprenger
  ~laundry: waschmaschine, trockner
  ~dishes: spülmaschine, geschirrspüler
  ~coffee: kaffee, kaffeemaschine
  ~car: auto, wallbox
  ~outdoors: draußen, außen, garten, terrasse
hints:
  light: dunkel, hell, heller, dunkler, dimmen
  cover: sonne, blendet
  climate sensor.temperature: kalt, warm, heiß, wärmer, kälter, kühler, friere, grad, heizen, temperatur
  fan: stickig, lüften, luft
  humidifier sensor.humidity: feucht, trocken, schwül
  media_player: musik, laut, lauter, leise, leiser, lied
  media_player.tv: film, sender
  lock: abschließen, abgeschlossen, aufschließen, tür
  vacuum: saugen, putzen, schmutzig, staub
  lawn_mower: mähen, rasen
  valve ~irrigation: gießen, bewässern, rasen, pflanzen
  weather: regen, regnet, regenschirm, schnee, wind, draußen, jacke
  calendar: termin, heute, morgen, woche
  todo: kaufen, einkaufen
  person device_tracker: wer, wo, jemand, zuhause
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: jemand, bewegung, belegt
  binary_sensor.moisture: nass, wasser
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: luft, luftqualität, stickig
  sensor.power sensor.energy: strom, verbrauch
  ~laundry: wäsche
  ~dishes: geschirr
states:
  'on': an, eingeschaltet
  'off': aus
  open: offen
  closed: geschlossen
  locked: abgeschlossen
  unavailable: offline
grammar:
  asks counts: welche, welcher, welches, wie viele, irgendwo, irgendein, irgendwas, etwas offen, etwas an, wer
  counts: alle, alles, überall
  asks: ist, sind, wie, was, wo, wann
  other: der, die, das, ein, eine, und, im, in, es, ich, mir, auch, noch, hier, mach
