names:
  light: lys, lampe
  fan: vifte, ventilasjon
  climate: termostat, ovn, varmepumpe
  media_player.speaker: høyttaler
  media_player.tv: tv
  cover.blind cover.shade cover.shutter: persienne, rullegardin
  cover.curtain: gardin
  cover.garage binary_sensor.garage_door: garasjeport
  cover.door binary_sensor.door: dør, dører
  cover.window binary_sensor.window: vindu
  lock: lås
  switch.outlet: stikkontakt
  vacuum: støvsuger
  todo: liste
  weather: været
  sensor.temperature: temperatur
  sensor.humidity: luftfuktighet
  sensor.battery binary_sensor.battery: batteri
  binary_sensor.moisture: lekkasje
  ~irrigation: vanning
  ~laundry: vaskemaskin
  ~outdoors: ute, utendørs
hints:
  light: mørkt, lysere
  climate sensor.temperature: kaldt, varmt, varmere, grader, temperatur
  media_player: musikk, høyere, lavere, sang
  lock: låst, dør
  vacuum: støvsug
  valve ~irrigation: vanne
  weather: regn, paraply, ute
  calendar: avtale, i dag, i morgen
  todo: kjøpe, handle
  person device_tracker: hvem
  sensor.power sensor.energy: forbruk, strøm
  ~laundry: klesvask
states:
  open: åpne, åpent
  locked: låst
grammar:
  asks counts: hvilke, hvor mange, noe, noen, hvem
  counts: alle, alt
  asks: er, hva, hvor
