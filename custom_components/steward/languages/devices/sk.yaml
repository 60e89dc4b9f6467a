# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: svetlo, svetlá, svetiel, lampa, lampička, žiarovka, osvetlenie, svietidlo, luster, bodovky, led, ledky, lampáš
  fan: ventilátor, vetrák, vetranie, ventilácia, digestor, odsávač, čistička, rekuperácia
  climate: termostat, kúrenie, vykurovanie, ohrievač, radiátor, klimatizácia, klíma, tepelné čerpadlo, kotol, kotla, podlahovka
  water_heater: bojler, ohrievač vody, teplá voda, teplú vodu, ohrev vody
  media_player: prehrávač, rádio, veža, hifi, soundbar
  media_player.speaker: reproduktor, reprák, repráky
  media_player.tv: tv, televízor, televízia, telka, telku, telke, projektor
  cover.blind cover.shade cover.shutter: roleta, rolety, žalúzia, žalúzie, okenice, tienenie
  cover.curtain: záves, závesy, záclona
  cover.garage binary_sensor.garage_door: garážová brána, garážovú bránu, garážové dvere, garážové vráta
  cover.door binary_sensor.door: dvere, dverí, dverách
  cover.window binary_sensor.window: okno, okná, okien, svetlík
  lock: zámok, zámka, zámku, zámky
  switch.outlet: zásuvka, zásuviek, zástrčka
  vacuum: vysávač, roomba
  lawn_mower: kosačka
  valve: ventil, kohútik, uzáver
  todo: zoznam, úloha, úlohy, povinnosti
  calendar: kalendár, diár
  weather: počasie, predpoveď
  alarm_control_panel: alarm, zabezpečenie, zabezpečovačka
  sensor.temperature: teplota, teplomer
  sensor.humidity: vlhkosť, vlhkomer
  sensor.carbon_dioxide: co2, oxid uhličitý
  sensor.battery binary_sensor.battery: batéria, batérie, baterka, bateriek
  sensor.power: príkon, výkon
  binary_sensor.moisture: únik vody, vytopenie, záplava, potopa
  ~irrigation: závlaha, zavlažovanie, postrekovač, polievanie, hadica
  ~laundry: práčka, sušička
  ~dishes: umývačka, myčka
  ~coffee: káva, kávu, kávovar, espresso, presso
  ~kettle: kanvica, rýchlovarná kanvica
  ~cooking: rúra, rúru, sporák, varná doska, varnú dosku
  ~fridge: chladnička, mraznička, mrazák
  ~car: auto, vozidlo, elektromobil, wallbox
  ~solar: fotovoltika, fotovoltaika, solárne, panely, menič, striedač
  ~network: router, wifi, internet, modem
  ~waste: smeti, odpad, odpadky, kôš, smetiak, smetiari, separovaný
  ~mail: schránka, pošta, balík
  ~outdoors: vonku, von, vonkajší, záhrada, dvor, terasa
hints:
  light: tma, tmavo, tmavšie, šero, jas, jasnejšie, svetlejšie, rozsvieť, zasvieť, zhasni, stlm, svieti, oslepuje, nevidím
  cover: slnko, oslepuje, súkromie, vytiahni, stiahni, zatiahni, roztiahni, zatieni
  climate sensor.temperature: zima, chladno, chladnejšie, teplo, teplejšie, horúco, mrznem, mrzneme, potím sa, stupeň, stupne, stupňov, zakúr, prikúr, kúri, ochlaď, teplota
  fan: dusno, vydýchané, vzduch, horúco, smrdí, zápach, para, vyvetraj, prievan
  humidifier sensor.humidity: vlhko, sucho, suchý, dusno, pleseň, plesne, zvlhči, vlhkosť
  media_player: hudba, hudbu, pesnička, pieseň, skladba, nahlas, hlasnejšie, hlasitosť, tichšie, stíš, zosilni, počúvať, podcast, pusti, prehraj, zahraj, hrá, pokračuj, pretoč, zvuk, hluk, playlist
  media_player.tv: pozerať, film, kanál, epizóda, seriál
  lock: zamkni, odomkni, zamknuté, odomknuté, zamkol, zamkla, kľúč, dvere, pusti dnu
  alarm_control_panel: zakóduj, odkóduj, zakódované, zabezpeč, stráženie
  vacuum: uprac, upratať, povysávaj, vysaj, špina, špinavé, prach, omrvinky, vytri, pozametaj, dok, doku, neporiadok
  lawn_mower: pokos, kosiť, tráva, trávu, trávnik
  valve ~irrigation: polej, zalej, poliať, zavlaž, voda, vodu, trávnik, rastliny, kvety, záhony
  water_heater: sprcha, osprchovať, okúpať, vaňa
  weather: dážď, prší, pršať, dáždnik, sneh, sneží, slnečno, vietor, fúka, búrka, bunda, kabát, vonku, zamračené, mráz
  calendar: stretnutie, schôdzka, porada, termín, udalosť, program, plány, naplánované, narodeniny, návšteva, dnes, večer, zajtra, týždeň, víkend
  todo: kúpiť, kúp, nákup, nakúpiť, potraviny, treba, pripomeň
  person device_tracker: kto, kde, niekto, nikto, všetci, doma, prišiel, prišla
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: niekto, nikto, pohyb, obsadené, prázdno
  binary_sensor.moisture: mokro, mokré, tečie, kvapká, vytopilo, voda
  binary_sensor.smoke: oheň, požiar, horí, dym, spálenina
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: vzduch, dusno, kvalita vzduchu, ovzdušie, smog, vyvetrať
  sensor.power sensor.energy: elektrina, elektrika, prúd, spotreba, odber, minuli, berie, energia, watty, kwh
  sensor.battery: nabitie, nabité, nabíja, vybité
  sensor.illuminance: intenzita svetla, lux, luxov
  sensor.moisture: pôda, hlina, rastliny
  sensor.monetary: cena, náklady, stojí
  sun: východ slnka, západ slnka, svitanie, súmrak, zapadá, vychádza
  ~laundry: pranie, prať, doprala, bielizeň, prádlo, oblečenie
  ~dishes: riad, riady
  ~coffee: kávička, kofeín
  ~kettle: čaj, čaju, zovri, uvar vodu
  ~cooking: piecť, upiecť, predhrej, variť, varenie
  ~car: dojazd, šoférovať, jazda
states:
  'on': zapnuté, zapnutý, beží, svieti, svietia, pustené
  open: otvorené, otvorený, pootvorené, odchýlené
  closed: zatvorené, zavreté
  unavailable: offline, nedostupné, odpojené, nereaguje
  wet: mokré, tečie
  low: slabá, slabé, nízka, vybitá, vybité
grammar:
  asks counts: ktoré, ktorý, nejaké, nejaký, niečo, niekto, niekde, koľko, kto, čo je zapnuté, čo svieti, čo je otvorené, čo hrá
  counts: všetky, všetko, všetci, každý, všade
  asks: je, sú, či, čo, ako, aká, aký, aké, bol, bolo, kedy, kde, skontroluj, stav
  other: a, aj, alebo, ale, v, vo, na, do, z, zo, s, so, k, pri, pre, o, sa, si, ja, mi, ma, my, nám, môj, moje, ten, tá, to, ho, ich, tu, tam, teraz, ešte, už, príliš, trochu, nie, som, prosím
