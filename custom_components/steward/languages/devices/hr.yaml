# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: svjetlo, svjetla, svjetala, lampa, lampica, svjetiljka, žarulja, rasvjeta, luster, plafonjera, reflektor, led, ledice
  fan: ventilator, ventilacija, napa, napu, pročišćivač, odsis
  climate: termostat, grijanje, grijalica, radijator, klima, klimu, dizalica topline, toplinska pumpa, peć, peći, kotao, centralno
  water_heater: bojler, topla voda, toplu vodu, tople vode
  media_player: player, radio, linija, soundbar, pojačalo
  media_player.speaker: zvučnik, zvučnici
  media_player.tv: tv, televizor, televizija, telka, telku, projektor
  cover.blind cover.shade cover.shutter: roleta, rolete, žaluzine, žaluzije, grilje, škure, sjenilo, rolo
  cover.curtain: zavjesa, zavjese, zastor
  cover.garage binary_sensor.garage_door: garažna vrata, vrata garaže, vrata od garaže
  cover.door binary_sensor.door: vrata, vratima
  cover.window binary_sensor.window: prozor, prozori, krovni prozor
  lock: brava, bravu, brave, zasun
  switch.outlet: utičnica, utikač, šteker
  vacuum: usisavač, usisivač, roomba
  lawn_mower: kosilica
  valve: ventil, slavina, pipa, špina
  todo: popis, lista, zadatak, zadaci, obaveze
  calendar: kalendar, raspored, rokovnik
  weather: prognoza, kakvo je vrijeme, vrijeme vani, kakvo će biti vrijeme
  alarm_control_panel: alarm, sigurnosni sustav
  sensor.temperature: temperatura, termometar
  sensor.humidity: vlaga, vlažnost, vlagomjer
  sensor.carbon_dioxide: co2, ugljikov dioksid
  sensor.battery binary_sensor.battery: baterija, baterije, akumulator
  sensor.power: snaga, vataža
  binary_sensor.moisture: curenje, poplava
  ~irrigation: prskalica, navodnjavanje, zalijevanje, crijevo, kap po kap
  ~laundry: perilica, perilica rublja, veš mašina, vešmašina, sušilica
  ~dishes: perilica posuđa, perilicu posuđa, perilica suđa, mašina za suđe, suđerica
  ~coffee: kava, kavu, aparat za kavu, espresso
  ~kettle: kuhalo, kuhalo za vodu, čajnik
  ~cooking: pećnica, rerna, štednjak, šporet, ploča za kuhanje
  ~fridge: hladnjak, frižider, zamrzivač, škrinja, ledenica
  ~car: auto, automobil, vozilo, punionica, wallbox
  ~solar: solar, solari, paneli, sunčana elektrana, inverter
  ~network: ruter, router, wifi, internet, modem
  ~waste: smeće, otpad, kanta, odvoz, recikliranje
  ~mail: sandučić, pošta, paket
  ~outdoors: vani, vanjski, vrt, vrtu, vrta, dvorište, terasa, okućnica
hints:
  light: mrak, mračno, tamno, tamnije, svijetlo, svjetlije, svjetlina, priguši, osvijetli, posvijetli, blješti, ne vidim
  cover: sunce, blješti, privatnost, podigni, digni, spusti, navuci, zamrači
  climate sensor.temperature: hladno, hladnije, zima, vruće, vrućina, toplo, toplije, svježe, smrzavam, smrznuo, smrzla, znojim, stupanj, stupnja, stupnjeva, zagrij, ugrij, ohladi, rashladi, temperatura
  fan: zagušljivo, ustajalo, zrak, vruće, smrdi, miris, para, prozrači, provjetri, propuh
  humidifier sensor.humidity: vlažno, suho, suh, sparno, plijesan, ovlaži, vlaga
  media_player: glazba, muzika, pjesma, glasno, glasnije, glasnoća, pojačaj, tiho, tiše, stišaj, slušati, podcast, pusti, sviraj, svira, nastavi, premotaj, zvuk, buka, playlista
  media_player.tv: gledati, gledam, film, kanal, epizoda, serija
  lock: zaključaj, otključaj, zaključano, otključano, ključ, vrata, pusti unutra
  alarm_control_panel: naoružaj, razoružaj, osiguraj, aktiviraj alarm, deaktiviraj alarm
  vacuum: usisaj, usisavanje, očisti, počisti, prljavo, prašina, mrvice, operi pod, pometi, baza, bazu, nered
  lawn_mower: pokosi, košnja, trava, travu, travnjak
  valve ~irrigation: zalij, zaliti, zalijevaj, voda, vodu, travnjak, trava, biljke, cvijeće
  water_heater: tuš, tuširanje, istuširati, okupati, kupka
  weather: kiša, kišu, pada, padati, kišobran, snijeg, sunčano, vjetar, puše, bura, oluja, nevrijeme, jakna, kaput, vani, oblačno, mraz
  calendar: sastanak, sastanci, termin, dogovor, događaj, planovi, planu, zauzet, rođendan, posjet, danas, večeras, sutra, tjedan, tjedna, vikend
  todo: kupi, kupiti, kupovina, kupnja, namirnice, dućan, trgovina, trebamo, podsjeti
  person device_tracker: tko, ko, gdje, netko, itko, nitko, svi, doma, kod kuće, stigao, stigla
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: netko, itko, ikoga, koga, pokret, kretanje, zauzeto, prazno
  binary_sensor.moisture: mokro, curi, kaplje, poplavljeno, voda
  binary_sensor.smoke: vatra, požar, dim, dima, paljevina
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: zrak, zagušljivo, kvaliteta zraka, zagađenje, prozračiti
  sensor.power sensor.energy: struja, potrošnja, troši, trošimo, potrošili, energija, vati, kilovat, kwh
  sensor.battery: napunjen, napunjenost, puni, punjenje
  sensor.illuminance: svijetlo, osvijetljenost, luks, lux
  sensor.moisture: zemlja, tlo, tla, biljke
  sensor.monetary: cijena, trošak, košta, račun
  sun: izlazak sunca, zalazak, zora, sumrak, sviće, zalazi
  ~laundry: pranje, rublje, veš, veša, odjeća
  ~dishes: posuđe, suđe
  ~coffee: kavica, kofein
  ~kettle: čaj, čaja, prokuhaj, zakuhaj
  ~cooking: ispeci, pečenje, predgrij, kuhati, kuhanje
  ~car: voziti, doseg, domet
states:
  'on': upaljeno, upaljen, upaljena, uključeno, uključen, radi, gori, svijetli
  open: otvoreno, otvoren, otvorena, odškrinut, pritvoren, na kip
  closed: zatvoreno, zatvoren, zatvorena
  unavailable: nedostupno, nedostupan, izvan mreže, offline
  wet: mokro, curi
  low: slaba, niska, prazna, prazne, pri kraju
grammar:
  asks counts: koji, koja, koje, neki, neko, nešto, išta, netko, itko, igdje, negdje, koliko, tko, što je upaljeno, što je otvoreno, što svira
  counts: sve, svi, sva, svih, svaki, svugdje, svuda, posvuda
  asks: je li, jel, jesu, jesam, da li, ima li, što, šta, kako, kakav, kakva, kolika, kada, kad, gdje, provjeri, stanje
  other: i, a, ili, ali, u, na, s, sa, za, od, do, iz, kod, se, je, su, li, da, ja, mi, me, nam, moj, moja, to, ovo, ga, ju, ih, tu, ovdje, tamo, sada, još, već, malo, previše, ne, molim
