names:
  light: lys, lampe
  fan: ventilator, blæser
  climate: termostat, radiator, varmepumpe
  media_player.speaker: højttaler
  media_player.tv: tv, fjernsyn
  cover.blind cover.shade cover.shutter: persienne, rullegardin
  cover.curtain: gardin
  cover.garage binary_sensor.garage_door: garageport
  cover.door binary_sensor.door: dør, døre
  cover.window binary_sensor.window: vindue
  lock: lås
  switch.outlet: stikkontakt
  vacuum: støvsuger
  todo: liste
  weather: vejr
  sensor.temperature: temperatur
  sensor.humidity: luftfugtighed
  sensor.battery binary_sensor.battery: batteri
  binary_sensor.moisture: lækage
  ~irrigation: vanding
  ~laundry: vaskemaskine
  ~outdoors: udenfor, udendørs
hints:
  light: mørkt, lysere
  climate sensor.temperature: koldt, varmt, varmere, grader, temperatur
  media_player: musik, højere, lavere, sang
  lock: låst, dør
  vacuum: støvsug
  valve ~irrigation: vand
  weather: regn, paraply, udenfor
  calendar: aftale, i dag, i morgen
  todo: købe, indkøb
  person device_tracker: hvem
  sensor.power sensor.energy: forbrug
  ~laundry: vasketøj
states:
  'on': tændt, tændte
  'off': slukket
  open: åbne, åbent
  locked: låst
grammar:
  asks counts: hvilke, hvor mange, noget, nogen, hvem
  counts: alle, alt
  asks: er, hvad, hvor
