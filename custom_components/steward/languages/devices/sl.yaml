# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: luč, luči, lučjo, lučka, lučke, svetilka, svetilo, žarnica, razsvetljava, osvetlitev, lestenec, reflektor, led trak, ledice
  fan: ventilator, prezračevanje, ventilacija, napa, napo, čistilec zraka, rekuperator
  climate: termostat, ogrevanje, gretje, kurjava, grelec, radiator, klima, klimatska naprava, toplotna črpalka, toplotno črpalko, peč, peči, centralna
  water_heater: bojler, grelnik vode, topla voda, toplo vodo, sanitarna voda
  media_player: predvajalnik, radio, glasbeni stolp, soundbar
  media_player.speaker: zvočnik
  media_player.tv: tv, televizija, televizor, teve, projektor
  cover.blind cover.shade cover.shutter: roleta, rolete, žaluzija, žaluzije, senčilo, senčila, rolo, polkna
  cover.curtain: zavesa, zavese
  cover.garage binary_sensor.garage_door: garažna vrata
  cover.door binary_sensor.door: vrata, vratih
  cover.window binary_sensor.window: okno, okna, oken, strešno okno
  lock: ključavnica, zapah
  switch.outlet: vtičnica, vtič, šteker
  vacuum: sesalnik, sesalec, sesalca, roomba
  lawn_mower: kosilnica
  valve: ventil, pipa, pipo
  todo: seznam, spisek, opravilo, opravila, naloga
  calendar: koledar, rokovnik, urnik
  weather: vreme, napoved
  alarm_control_panel: alarm, varnostni sistem
  sensor.temperature: temperatura, termometer
  sensor.humidity: vlaga, vlažnost, vlagomer
  sensor.carbon_dioxide: co2, ogljikov dioksid
  sensor.battery binary_sensor.battery: baterija, baterije, akumulator
  sensor.power: moč, moči
  binary_sensor.moisture: puščanje, izliv, poplava
  ~irrigation: zalivanje, namakanje, škropilnik, zalivalni sistem, cev
  ~laundry: pralni stroj, pralec, sušilni stroj, sušilec
  ~dishes: pomivalni stroj, pomivalec
  ~coffee: kava, kavo, kavni aparat, kavomat, espresso
  ~kettle: kuhalnik vode, grelnik za vodo, čajnik
  ~cooking: pečica, štedilnik, kuhalna plošča, kuhalno ploščo, šporhet
  ~fridge: hladilnik, zamrzovalnik, skrinja
  ~car: avto, avtomobil, vozilo, polnilnica, wallbox
  ~solar: sončna elektrarna, sončne celice, paneli, fotovoltaika, razsmernik
  ~network: usmerjevalnik, ruter, router, wifi, internet, modem
  ~waste: smeti, odpadki, koš, smetnjak, kanta, embalaža
  ~mail: nabiralnik, pošta, paket
  ~outdoors: zunaj, zunanji, vrt, vrtu, dvorišče, terasa
hints:
  light: tema, temno, temneje, svetlo, svetleje, svetlost, zatemni, posvetli, osvetli, mračno, blešči, ne vidim
  cover: sonce, blešči, zasebnost, dvigni, spusti, zagrni, odgrni, zasenči
  climate sensor.temperature: mraz, mrzlo, hladno, hladneje, zebe, zmrzujem, vroče, vročina, toplo, topleje, švicam, stopinj, stopinje, ogrej, segrej, zakuri, ohladi, temperatura
  fan: zatohlo, zadušljivo, zrak, vroče, smrdi, vonj, sopara, prezrači, prepih
  humidifier sensor.humidity: vlažno, suho, suh, soparno, plesen, navlaži, vlaga
  media_player: glasba, muzika, muska, pesem, pesmi, skladba, komad, glasno, glasneje, naglas, glasnost, tiho, tišje, stišaj, utišaj, poslušati, podkast, predvajaj, zavrti, igra, nadaljuj, previj, zvok, hrup
  media_player.tv: gledati, gledal, film, kanal, epizoda, serija, nadaljevanka
  lock: zakleni, odkleni, zaklenjeno, odklenjeno, zaklenil, ključ, vrata, spusti noter
  alarm_control_panel: zavaruj, varovanje, aktiviraj alarm, deaktiviraj alarm
  vacuum: posesaj, sesanje, počisti, pospravi, umazano, prah, drobtine, pomij tla, pometi, postaja, nered
  lawn_mower: pokosi, košnja, trava, travo, trata, zelenica
  valve ~irrigation: zalij, zalivaj, zaliti, voda, vodo, trava, trata, rastline, rože, gredice
  water_heater: tuš, tuširanje, stuširal, prha, kopel
  weather: dež, dežja, dežuje, deževalo, dežnik, marela, sneg, sneži, sončno, veter, piha, nevihta, jakna, plašč, zunaj, oblačno, zmrzal
  calendar: sestanek, sestanki, termin, srečanje, dogodek, načrti, planu, zaseden, rojstni dan, obisk, danes, nocoj, jutri, teden, vikend
  todo: kupi, kupiti, nakup, nakupovalni, trgovina, rabimo, potrebujemo, spomni, opomni
  person device_tracker: kdo, kje, nekdo, nihče, vsi, doma, prišel, prišla
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: kdo, nekdo, gibanje, premik, zasedeno, prazno
  binary_sensor.moisture: mokro, pušča, kaplja, poplavljeno, voda
  binary_sensor.smoke: ogenj, požar, dim, dima, zažgano
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: zrak, zatohlo, kakovost zraka, onesnaženost, prezračiti
  sensor.power sensor.energy: elektrika, štrom, poraba, porabi, porabili, troši, energija, vatov, kwh
  sensor.battery: napolnjen, napolnjenost, polni, polnjenje
  sensor.illuminance: svetlo, osvetljenost, luks, lux
  sensor.moisture: zemlja, prst, rastline
  sensor.monetary: cena, strošek, stroški, stane
  sun: sončni vzhod, sončni zahod, zora, mrak, vzide, zaide
  ~laundry: pranje, perilo, oprano, operi, oblačila, cunje
  ~dishes: posoda, posodo
  ~coffee: kavica, kofe, kofein
  ~kettle: čaj, čaja, zavri
  ~cooking: speci, peka, predgrej, kuhati, kuhanje
  ~car: doseg, domet, vožnja
states:
  'on': prižgano, prižgana, prižgane, vklopljeno, vključeno, gori, gorijo, dela, deluje
  open: odprto, odprta, odprt, priprto, na kip
  closed: zaprto, zaprta, zaprt
  unavailable: nedosegljivo, ni na voljo, brez povezave, offline
  wet: mokro, pušča
  low: nizka, šibka, prazna, prazne, izpraznjena
grammar:
  asks counts: kateri, katera, katere, kakšna, karkoli, kdo, kje, koliko, je kaj, kaj je prižgano, kaj je odprto, kaj igra
  counts: vse, vsi, vsa, vseh, vsak, povsod
  asks: ali, a je, je, so, kaj, kako, kakšen, kakšno, kdaj, preveri, stanje
  other: in, pa, ampak, v, na, z, s, za, iz, od, do, pri, se, si, jaz, mi, me, nam, moj, moja, ta, to, ga, jo, jih, tu, tukaj, tam, zdaj, še, že, tudi, malo, bolj, preveč, ne, sem, prosim
