names:
  light: lampa, lampor, lamporna, ljus, belysning
  fan: fläkt, ventilation
  climate: termostat, element, värmepump
  media_player.speaker: högtalare
  media_player.tv: tv
  cover.blind cover.shade cover.shutter: persienn, rullgardin
  cover.curtain: gardin
  cover.garage binary_sensor.garage_door: garageport
  cover.door binary_sensor.door: dörr, dörrar
  cover.window binary_sensor.window: fönster
  lock: lås
  switch.outlet: uttag
  vacuum: dammsugare
  todo: lista
  weather: väder, vädret
  sensor.temperature: temperatur
  sensor.humidity: luftfuktighet
  sensor.battery binary_sensor.battery: batteri
  binary_sensor.moisture: läcka
  ~irrigation: bevattning
  ~laundry: tvättmaskin
  ~outdoors: ute, utomhus
hints:
  light: mörkt, ljusare
  climate sensor.temperature: kallt, varmt, varmare, grader, temperatur
  media_player: musik, högre, lägre, låt
  lock: låst, dörr
  vacuum: städa, dammsug
  valve ~irrigation: vattna
  weather: regn, regna, paraply, ute
  calendar: möte, idag, imorgon
  todo: köpa, handla
  person device_tracker: vem
  sensor.power sensor.energy: förbrukning
  ~laundry: tvätt
states:
  'on': tända, tänd
  'off': släckta
  open: öppna, öppet
  locked: låsta
grammar:
  asks counts: vilka, hur många, något, någon, vem
  counts: alla, allt
  asks: är, hur, vad
