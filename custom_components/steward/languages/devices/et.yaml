# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: tuli, tuled, tule, tuld, tulesid, valgus, valgusti, valgustus, lamp, lambi, lambid, pirn, lühter, kohtvalgusti, led, ledid, latern
  fan: ventilaator, ventilatsioon, vent, puhur, kubu, õhupuhasti, väljatõmme
  climate: termostaat, termostaadi, küte, kütte, kütet, radiaator, radikas, konditsioneer, konditsioneeri, kliima, soojuspump, soojuspumba, katel, põrandaküte
  water_heater: boiler, veesoojendi, soe vesi, sooja vett, kuum vesi
  media_player: mängija, pleier, raadio, muusikakeskus, ribakõlar
  media_player.speaker: kõlar, kõlarid
  media_player.tv: tv, teler, telekas, teleka, telku, televiisor, projektor
  cover.blind cover.shade cover.shutter: ruloo, rulood, ribikardin, žalusii, aknakate, aknakatted, aknaluugid
  cover.curtain: kardin, kardinad, eesriie
  cover.garage binary_sensor.garage_door: garaažiuks, garaažiukse, garaaži uks, garaaživärav
  cover.door binary_sensor.door: uks, ukse, ust, uksed, uksi, välisuks, tagauks
  cover.window binary_sensor.window: aken, akna, akent, aknad, aknaid, katuseaken
  lock: lukk, luku, lukud, ukselukk, riiv
  switch.outlet: pistik, pistikupesa, seinakontakt, stepsel
  vacuum: tolmuimeja, robottolmuimeja, roomba
  lawn_mower: muruniiduk, niiduk, robotniiduk
  valve: ventiil, klapp, klapi, kraan, peakraan
  todo: nimekiri, nimekirja, ostunimekiri, loend, ülesanne, ülesanded, kodutööd
  calendar: kalender, kalendri, kalendris, päevakava
  weather: ilm, ilma, ilmateade, ilmaennustus, prognoos
  alarm_control_panel: valve, signalisatsioon, signa, alarm, valvesüsteem
  sensor.temperature: temperatuur, termomeeter, kraadiklaas
  sensor.humidity: niiskus, õhuniiskus, hügromeeter
  sensor.carbon_dioxide: co2, süsihappegaas
  sensor.battery binary_sensor.battery: aku, akut, akud, akul, akus, patarei, patareid
  sensor.power: võimsus
  binary_sensor.moisture: leke, lekke, leket, veeleke, uputus
  ~irrigation: vihmuti, kastmine, kastmissüsteem, voolik, tilkkastmine
  ~laundry: pesumasin, kuivati, pesukuivati
  ~dishes: nõudepesumasin, nõudepesukas, nõudemasin
  ~coffee: kohv, kohvi, kohvimasin, espresso
  ~kettle: veekeetja, veekann, kann
  ~cooking: ahi, ahju, praeahi, pliit, pliidi
  ~fridge: külmkapp, külmkapi, külmik, külmutuskapp, sügavkülm
  ~car: auto, elektriauto, sõiduk, autolaadija
  ~solar: päikesepaneelid, paneelid, päikesepark, inverter
  ~network: ruuter, wifi, internet, nett, neti, modem
  ~waste: prügi, prügikast, jäätmed, prügivedu, pakendid
  ~mail: postkast, kirjad, pakk
  ~outdoors: õues, õue, õu, väljas, aed, aia, aias, hoov, terrass
hints:
  light: pime, pimedam, hämar, hämaramaks, hele, heledamaks, heledus, ere, eredamaks, valgemaks, tumedamaks, valgusta, pimestab, ei näe
  cover: päike, päikest, paistab, pimestab, privaatsus, tõsta, langeta, lase alla
  climate sensor.temperature: külm, külmem, jahe, jahedamaks, soe, sooja, soojem, soojemaks, palav, kuum, külmetan, higistan, kraadi, küta, soojenda, jahuta, temperatuur
  fan: umbne, õhk, õhku, palav, haiseb, hais, lõhn, aur, tuuluta, õhuta
  humidifier sensor.humidity: niiske, rõske, kuiv, lämbe, hallitus, niisuta, niiskus
  media_player: muusika, laul, lugu, loo, vali, valjem, valjemaks, kõvemaks, vaiksem, vaiksemaks, kuulata, taskuhääling, podcast, mängi, mängib, jätka, keri, heli, hääl, müra, esitusloend
  media_player.tv: vaadata, vaatame, film, kanal, episood, sari, seriaal
  lock: lukusta, lukku, lukus, lukust, lukustamata, uks, uksed, lase sisse
  alarm_control_panel: valvesse, valves, valvest, valvesta
  vacuum: korista, puhasta, must põrand, räpane, tolm, tolmune, puru, mopi, pühi, dokki, laadima, segadus
  lawn_mower: niida, niita, muru, rohi
  valve ~irrigation: kasta, vesi, vett, vee, muru, taimed, taimi, lilled, lilli, peenrad
  water_heater: dušš, duši, vanni, pesema
  weather: vihm, sajab, sadama, vihmavari, lumi, lund, päikeseline, tuul, tuuline, torm, äike, jope, mantel, väljas, õues, pilves, pakane
  calendar: kohtumine, kohtumisi, koosolek, ajakava, sündmus, üritus, plaanid, plaanis, hõivatud, sünnipäev, külla, täna, õhtul, homme, nädal, nädalavahetus
  todo: osta, ostma, ostud, pood, poest, poodi, toidukaubad, vaja, tuleta meelde
  person device_tracker: kes, kus, keegi, kedagi, kodus, jõudnud, jõudis
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: keegi, kedagi, liikumine, liikumist, hõivatud, tühi
  binary_sensor.moisture: märg, lekib, tilgub, uputab, vesi, vett
  binary_sensor.smoke: tulekahju, suits, kõrbeb, kärsahais
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: õhk, õhu, umbne, õhukvaliteet, saaste, tuulutada
  sensor.power sensor.energy: elekter, elektri, elektrit, vool, tarbimine, tarbib, kulutab, energia, vatti, kwh
  sensor.battery: laetud, laeb, laadimine, laetus
  sensor.illuminance: valge, valgustatus, luksi, lux
  sensor.moisture: muld, mulla, taimed
  sensor.monetary: hind, hinna, maksab, kulu, arve
  sun: päikesetõus, päikeseloojang, loojub, koit, hämarik
  ~laundry: pesu, pesta, riided
  ~dishes: nõud, nõusid
  ~coffee: tee kohvi, kofeiin
  ~kettle: teed, teevesi, keeda, keema
  ~cooking: küpseta, eelsoojenda, süüa teha, kokkama
  ~car: sõita, sõiduulatus
states:
  'on': sees, töötab, käib, põleb, põlevad, põlema
  open: lahti, avatud, praokil, irvakil
  closed: kinni, suletud
  unavailable: kättesaamatu, pole saadaval, võrgust väljas, ühenduseta, offline
  wet: märg, lekib
  low: madal, tühi, tühjad, tühjenemas, otsas
grammar:
  asks counts: millised, milline, mõni, miski, midagi, keegi, kuskil, mitu, kes, mis on sees, mis põleb, mis on lahti, mis mängib
  counts: kõik, kõiki, kõigi, iga, kogu, kõikjal, igal pool
  asks: kas, mis, mida, kuidas, kui palju, millal, kus, kontrolli, olek, seis
  other: ja, ning, või, aga, et, on, oli, ma, mina, mul, mulle, minu, mu, me, meie, meil, sa, see, seda, selle, need, siin, seal, nüüd, praegu, veel, ka, liiga, natuke, ära, ei, palun
