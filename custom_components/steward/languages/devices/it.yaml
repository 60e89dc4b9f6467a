names:
  light: luce, luci, lampada, lampadario, illuminazione
  fan: ventilatore, ventola, ventilazione, purificatore
  climate: termostato, riscaldamento, termosifone, condizionatore
  water_heater: scaldabagno, caldaia
  media_player: radio, stereo
  media_player.speaker: altoparlante, cassa
  media_player.tv: tv, televisione, televisore
  cover.blind cover.shade cover.shutter: tapparella, persiana, veneziana
  cover.curtain: tenda
  cover.garage binary_sensor.garage_door: porta del garage
  cover.door binary_sensor.door: porta
  cover.window binary_sensor.window: finestra
  lock: serratura
  switch.outlet: presa
  vacuum: aspirapolvere
  lawn_mower: tosaerba
  valve: valvola, rubinetto
  todo: lista
  calendar: calendario, agenda
  weather: meteo, previsioni
  alarm_control_panel: allarme
  sensor.temperature: temperatura
  sensor.humidity: umidità
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: batteria
  binary_sensor.moisture: perdita, allagamento
  ~irrigation: irrigazione, irrigatore
  ~laundry: lavatrice, asciugatrice
  ~dishes: lavastoviglie
  ~coffee: caffè
  ~car: auto
  ~outdoors: fuori, esterno, giardino
hints:
  light: buio, luminoso
  cover: sole
  climate sensor.temperature: freddo, caldo, gradi, temperatura
  fan: aria, afa
  humidifier sensor.humidity: umido, secco
  media_player: musica, volume, canzone
  media_player.tv: film, canale
  lock: chiave, porta
  vacuum: pulisci, sporco
  lawn_mower: prato
  valve ~irrigation: innaffia, annaffia, prato, piante
  weather: pioggia, piove, ombrello, neve, vento, fuori, tempo
  calendar: appuntamento, impegni, oggi, domani
  todo: comprare, spesa
  person device_tracker: chi, dove, qualcuno
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: qualcuno, movimento
  binary_sensor.moisture: bagnato, acqua
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: aria
  sensor.power sensor.energy: consumo, elettricità
  ~laundry: bucato
  ~dishes: piatti
states:
  locked: a chiave
grammar:
  asks counts: quali, quante, quanti, qualche, qualcosa, chi
  counts: tutte, tutti, tutto
  asks: sono, qual, quanto, dove
  other: il, lo, la, le, i, gli, un, una, di, del, della, in, e, qui
