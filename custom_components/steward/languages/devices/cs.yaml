names:
  light: světlo, světla, lampa, osvětlení
  fan: ventilátor, větrák
  climate: termostat, topení, klimatizace
  media_player.speaker: reproduktor
  media_player.tv: televize
  cover.blind cover.shade cover.shutter: roleta, žaluzie
  cover.curtain: závěs
  cover.garage binary_sensor.garage_door: garážová vrata
  cover.door binary_sensor.door: dveře
  cover.window binary_sensor.window: okno, okna
  lock: zámek
  switch.outlet: zásuvka
  vacuum: vysavač
  todo: seznam
  weather: počasí
  sensor.temperature: teplota
  sensor.humidity: vlhkost
  sensor.battery binary_sensor.battery: baterie
  binary_sensor.moisture: únik vody
  ~irrigation: zavlažování
  ~laundry: pračka
  ~outdoors: venku, venkovní
hints:
  light: tma, rozsviť, zhasni
  climate sensor.temperature: zima, horko, teplo, stupňů, teplota
  media_player: hudba, hlasitěji, ztlum
  lock: zamkni, odemkni, dveře
  vacuum: ukliď, vysaj
  valve ~irrigation: zalij
  weather: déšť, pršet, deštník, venku
  calendar: schůzka, dnes, zítra
  todo: koupit, nákup
  person device_tracker: kdo
  sensor.power sensor.energy: spotřeba
  ~laundry: prádlo
states:
  'on': svítí
  open: otevřená
  locked: zamčené
grammar:
  asks counts: které, která, kolik, něco, kdo
  counts: všechna, všechny, všude
  asks: je, jsou, jaká, kde
