# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: gaisma, gaismu, gaismas, lampa, lampu, lampiņa, spuldze, apgaismojums, gaismeklis, lustra, prožektors, stāvlampa, led, laterna
  fan: ventilators, ventilācija, nosūcējs, nosūce, gaisa attīrītājs, rekuperators
  climate: termostats, apkure, apkuri, sildītājs, radiators, kondicionieris, kondicionētājs, siltumsūknis, katls, siltā grīda
  water_heater: boileris, ūdens sildītājs, karstais ūdens, siltais ūdens, karsto ūdeni
  media_player: atskaņotājs, radio, mūzikas centrs, skaņas sistēma
  media_player.speaker: skaļrunis, skaļruņi, tumba, tumbas, skanda
  media_player.tv: tv, televizors, televizoru, teļļuks, telīti, projektors
  cover.blind cover.shade cover.shutter: žalūzija, žalūzijas, rullo, slēģi, slēģus
  cover.curtain: aizkars, aizkari, aizkarus
  cover.garage binary_sensor.garage_door: garāžas vārti, garāžas vārtus, garāžas durvis
  cover.door binary_sensor.door: durvis, durvju, durvīm, ārdurvis
  cover.window binary_sensor.window: logs, logu, logi, logus, jumta logs
  lock: slēdzene, atslēga, aizbīdnis
  switch.outlet: rozete, kontaktligzda, kontakts, kontaktdakša
  vacuum: putekļsūcējs, putekļu sūcējs, putekļusūcējs, robots, roomba
  lawn_mower: pļāvējs, zāles pļāvējs, pļaujmašīna
  valve: vārsts, ventilis, krāns, krānu
  todo: saraksts, sarakstam, uzdevums, uzdevumi, darāmie darbi
  calendar: kalendārs, dienas plāns, plānotājs
  weather: laikapstākļi, laika prognoze, prognoze, laika ziņas, kāds laiks
  alarm_control_panel: signalizācija, apsardze, drošības sistēma
  sensor.temperature: temperatūra, termometrs
  sensor.humidity: mitrums, higrometrs
  sensor.carbon_dioxide: co2, ogļskābā gāze
  sensor.battery binary_sensor.battery: baterija, baterijas, akumulators
  sensor.power: jauda
  binary_sensor.moisture: noplūde, plūdi, applūšana
  ~irrigation: laistīšana, laistītājs, smidzinātājs, apūdeņošana, šļūtene
  ~laundry: veļas mašīna, veļasmašīna, veļas mazgājamā, žāvētājs
  ~dishes: trauku mašīna, trauku mazgājamā, traukumašīna
  ~coffee: kafija, kafiju, kafijas automāts, espresso
  ~kettle: tējkanna
  ~cooking: cepeškrāsns, krāsns, plīts, plīti
  ~fridge: ledusskapis, saldētava
  ~car: auto, mašīna, automašīna, elektroauto, uzlādes stacija
  ~solar: saules paneļi, paneļi, saules baterijas, invertors
  ~network: rūteris, maršrutētājs, wifi, internets, modems
  ~waste: atkritumi, miskaste, konteiners, šķirošana
  ~mail: pastkaste, pastkastīte, pasts, paciņa, sūtījums
  ~outdoors: ārā, āra, laukā, dārzs, dārzā, pagalms, terase
hints:
  light: tumšs, tumsa, tumšāk, gaišs, gaišāk, spilgts, spilgtāk, spilgtums, aptumšo, izgaismo, krēsla, žilbina, neredzu
  cover: saule, spīd, žilbina, privātums, pacel, nolaid, aizvelc, atvelc
  climate sensor.temperature: auksts, auksti, aukstāk, salst, nosalu, karsts, karsti, silts, silti, siltāk, vēss, vēsi, vēsāk, svīstu, grādi, grādiem, uzsildi, sasildi, atdzesē, temperatūra
  fan: smacīgs, sasmacis, gaiss, karsti, smird, smaka, tvaiks, izvēdini, vēdināt
  humidifier sensor.humidity: mitrs, drēgns, sauss, sutīgs, pelējums, mitrini, mitrums
  media_player: mūzika, dziesma, skaļi, skaļāk, skaļums, klusi, klusāk, klausīties, podkāsts, raidieraksts, atskaņo, spēlē, skan, turpini, attin, skaņa, troksnis, pleiliste
  media_player.tv: skatīties, filma, filmu, kanāls, sērija, seriāls
  lock: aizslēdz, atslēdz, aizslēgts, aizslēgtas, atslēgtas, durvis, ielaid
  alarm_control_panel: uzliec signalizāciju, noņem signalizāciju, apsargāts, apsardzē
  vacuum: izsūc, iztīri, uzkop, netīrs, putekļi, drupačas, izmazgā grīdu, izslauki, bāze, nekārtība
  lawn_mower: nopļauj, pļaut, zāle, zāli, zāliens, mauriņš
  valve ~irrigation: aplaisti, laisti, aplej, ūdens, ūdeni, zāliens, mauriņš, augi, augus, puķes, dobes
  water_heater: duša, dušā, mazgāties, iet vannā
  weather: lietus, līst, līs, lietussargs, sniegs, snieg, saulains, vējš, vējains, vētra, negaiss, jaka, mētelis, ārā, apmācies, salna
  calendar: tikšanās, sapulce, pieraksts, grafiks, pasākums, notikums, plāni, ieplānots, aizņemts, dzimšanas diena, vizīte, šodien, šovakar, rīt, rītdien, nedēļa, brīvdienās
  todo: pirkt, nopirkt, nopērc, iepirkumi, iepirkties, veikals, vajag, atgādini
  person device_tracker: kurš, kur, kāds mājās, neviens, visi, mājās, atnācis, pārnāca, ieradās
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: vai kāds, neviens, kustība, aizņemts, tukšs
  binary_sensor.moisture: slapjš, slapja, tek, pil, applūdis, ūdens
  binary_sensor.smoke: ugunsgrēks, uguns, dūmi, dūmu, degums
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: gaiss, smacīgs, gaisa kvalitāte, piesārņojums, vēdināt
  sensor.power sensor.energy: elektrība, patēriņš, patērē, tērē, enerģija, vati, kilovati, kwh
  sensor.battery: uzlāde, uzlādēts, lādējas, izlādējies
  sensor.illuminance: gaišs, apgaismojuma līmenis, luksi
  sensor.moisture: augsne, zeme, augi
  sensor.monetary: cena, maksā, izmaksas, rēķins
  sun: saullēkts, saulriets, rītausma, riet, satumst
  ~laundry: veļa, veļu, mazgāšana, drēbes
  ~dishes: trauki, traukus
  ~coffee: uztaisi kafiju, kofeīns
  ~kettle: tēja, tēju, uzvāri
  ~cooking: cept, izcep, uzkarsē, gatavot
  ~car: braukt, nobraukt, nobraukums
states:
  'on': ieslēgts, ieslēgta, ieslēgtas, darbojas, strādā, deg
  open: vaļā, atvērts, atvērti, atvērtas, pavērts
  closed: ciet, aizvērts, aizvērti, aizvērtas
  unavailable: nepieejams, nav pieejams, bezsaistē, nesasniedzams
  wet: slapjš, slapja, tek
  low: zems, zema, tukša, izlādējusies, beidzas
grammar:
  asks counts: kuri, kuras, kurš, kāds, kāda, kaut kas, kaut kur, jebkas, cik, kas ir ieslēgts, kas ir vaļā, kas skan
  counts: visi, visas, visus, viss, visu, katrs, visur
  asks: vai, ir, bija, kas, ko, kā, kad, kur, pārbaudi, statuss
  other: un, bet, ka, lai, uz, no, ar, pie, par, pa, līdz, es, man, mans, mana, mēs, mums, mūsu, tu, tas, to, tos, šo, te, šeit, tur, tagad, vēl, jau, arī, pārāk, mazliet, ne, lūdzu
