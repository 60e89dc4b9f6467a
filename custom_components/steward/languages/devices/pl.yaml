names:
  light: światło, światła, lampa, oświetlenie, żarówka, żyrandol
  fan: wentylator, wiatrak, wentylacja, oczyszczacz
  climate: termostat, ogrzewanie, grzejnik, klimatyzacja
  water_heater: bojler
  media_player: radio
  media_player.speaker: głośnik
  media_player.tv: telewizor, tv
  cover.blind cover.shade cover.shutter: roleta, żaluzja
  cover.curtain: zasłona
  cover.garage binary_sensor.garage_door: brama garażowa
  cover.door binary_sensor.door: drzwi
  cover.window binary_sensor.window: okno, okna, okien
  lock: zamek, zamki
  switch.outlet: gniazdko
  vacuum: odkurzacz
  lawn_mower: kosiarka
  valve: zawór, kran
  todo: lista, zadania
  calendar: kalendarz
  weather: pogoda, prognoza
  alarm_control_panel: alarm
  sensor.temperature: temperatura, termometr
  sensor.humidity: wilgotność
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: bateria
  binary_sensor.moisture: wyciek, zalanie
  ~irrigation: zraszacz, nawadnianie, podlewanie
  ~laundry: pralka, suszarka
  ~dishes: zmywarka
  ~coffee: kawa, ekspres
  ~car: samochód, auto
  ~outdoors: zewnątrz, dworze, ogród, taras
hints:
  light: ciemno, jaśniej, ciemniej
  cover: słońce
  climate sensor.temperature: zimno, gorąco, ciepło, cieplej, chłodniej, stopni, temperatura
  fan: duszno, przewietrz
  humidifier sensor.humidity: wilgotno, sucho
  media_player: muzyka, głośniej, ciszej, piosenka
  media_player.tv: film, kanał
  lock: klucz, drzwi
  vacuum: posprzątaj, odkurz, brudno
  lawn_mower: skoś, trawnik
  valve ~irrigation: podlej, trawnik, kwiaty
  weather: deszcz, padać, parasol, śnieg, wiatr, zewnątrz
  calendar: spotkanie, plany, dzisiaj, jutro
  todo: kupić, zakupy
  person device_tracker: kto, gdzie, ktoś
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: ktoś, ruch
  binary_sensor.moisture: mokro, woda
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: powietrze, duszno
  sensor.power sensor.energy: prąd, zużycie
  ~laundry: pranie
  ~dishes: naczynia
states:
  'on': włączone
  'off': wyłączone
  open: otwarte
  closed: zamknięte
  locked: na klucz
grammar:
  asks counts: które, jakieś, ile, coś, kto
  counts: wszystkie, wszystko, wszędzie
  asks: czy, jaka, jaki, jest, są, gdzie
  other: w, na, i, a, z, do, mi, tu, się
