# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: šviesa, šviesos, šviesas, lempa, lempos, lemputė, šviestuvas, apšvietimas, sietynas, toršeras, prožektorius, led, žibintas
  fan: ventiliatorius, ventiliatorių, ventiliacija, vėdinimas, gartraukis, rekuperatorius, oro valytuvas
  climate: termostatas, šildymas, šildytuvas, radiatorius, kondicionierius, kondicionierių, šilumos siurblys, šilumos siurblį, katilas
  water_heater: boileris, vandens šildytuvas, karštas vanduo, karšto vandens, karštą vandenį
  media_player: grotuvas, radijas, radiją, muzikinis centras, garso sistema
  media_player.speaker: garsiakalbis, kolonėlė, kolonėlės
  media_player.tv: tv, televizorius, televizorių, telikas, teliką, projektorius
  cover.blind cover.shade cover.shutter: žaliuzės, žaliuzes, roletas, roletai, roletus, langinės
  cover.curtain: užuolaida, užuolaidos, užuolaidas
  cover.garage binary_sensor.garage_door: garažo vartai, garažo vartus, garažo durys, garažo duris
  cover.door binary_sensor.door: durys, duris, durų
  cover.window binary_sensor.window: langas, langą, langai, langus, stoglangis
  lock: spyna, spynos, užraktas
  switch.outlet: rozetė, kištukas, lizdas, kištukinis lizdas
  vacuum: siurblys, siurblį, dulkių siurblys, robotas, roomba
  lawn_mower: vejapjovė, žoliapjovė, vejos robotas
  valve: vožtuvas, sklendė, čiaupas, kranas, ventilis
  todo: sąrašas, sąrašą, užduotis, užduotys, darbai
  calendar: kalendorius, kalendoriuje, dienotvarkė
  weather: orai, orų, prognozė, koks oras
  alarm_control_panel: signalizacija, apsauga, apsaugos sistema
  sensor.temperature: temperatūra, termometras
  sensor.humidity: drėgmė, drėgnumas, higrometras
  sensor.carbon_dioxide: co2, anglies dioksidas
  sensor.battery binary_sensor.battery: baterija, baterijos, akumuliatorius, elementai
  sensor.power: galia, galingumas
  binary_sensor.moisture: nuotėkis, pratekėjimas, užliejimas, potvynis
  ~irrigation: laistymas, laistytuvas, purkštuvai, purkštukai, žarna, drėkinimo sistema
  ~laundry: skalbyklė, skalbimo mašina, skalbiankė, džiovyklė
  ~dishes: indaplovė
  ~coffee: kava, kavos, kavos aparatas, espresas
  ~kettle: virdulys, virdulį, arbatinukas
  ~cooking: orkaitė, viryklė, kaitlentė
  ~fridge: šaldytuvas, šaldiklis
  ~car: automobilis, mašina, elektromobilis, įkrovimo stotelė
  ~solar: saulės elektrinė, saulės baterijos, saulės moduliai, inverteris, keitiklis
  ~network: maršrutizatorius, routeris, wifi, internetas, modemas
  ~waste: šiukšlės, šiukšlių, šiukšliadėžė, atliekos, konteineris, rūšiavimas
  ~mail: pašto dėžutė, paštas, siunta, siuntinys
  ~outdoors: lauke, lauko, laukas, kiemas, kieme, sodas, sode, terasa
hints:
  light: tamsu, tamsiau, šviesu, šviesiau, ryškiau, ryškumas, pritemdyk, pašviesink, apšviesk, prieblanda, akina, nematau
  cover: saulė, spigina, akina, privatumas, pakelk, nuleisk, užtrauk, atitrauk
  climate sensor.temperature: šalta, šalčiau, šąlu, sušalau, karšta, šilta, šilčiau, vėsu, vėsiau, prakaituoju, laipsnių, laipsniai, pašildyk, sušildyk, atvėsink, temperatūra
  fan: tvanku, trošku, oro, karšta, smirda, kvapas, garai, išvėdink, pravėdink
  humidifier sensor.humidity: drėgna, sausa, sausas, pelėsis, drėkink, drėgmė
  media_player: muzika, daina, dainą, garsiai, garsiau, pagarsink, tyliau, patylink, pritildyk, klausytis, tinklalaidė, grok, pagrok, groja, paleisk, tęsk, atsuk, garsas, garsą, triukšmas, grojaraštis
  media_player.tv: žiūrėti, pažiūrėti, filmas, filmą, kanalas, serija, serialas
  lock: užrakink, atrakink, užrakinta, atrakinta, užrakinau, durys, duris, įleisk
  alarm_control_panel: įjunk apsaugą, išjunk apsaugą, saugoma, priduok
  vacuum: išsiurbk, siurbk, išvalyk, sutvarkyk, purvina, nešvaru, dulkės, trupiniai, išplauk grindis, iššluok, stotelė
  lawn_mower: nupjauk, pjauti, žolė, žolę, veja, veją
  valve ~irrigation: palaistyk, laistyk, laistyti, palieti, vanduo, vandenį, veja, augalai, augalus, gėlės, gėles
  water_heater: dušas, dušą, maudytis, praustis
  weather: lietus, lyja, lis, skėtis, skėčio, sniegas, sninga, saulėta, vėjas, vėjuota, audra, striukė, paltas, lauke, debesuota, šalna
  calendar: susitikimas, susirinkimas, tvarkaraštis, įvykis, renginys, planai, suplanuota, užimtas, gimtadienis, vizitas, šiandien, šįvakar, rytoj, savaitė, savaitgalis
  todo: pirkti, nupirkti, nupirk, pirkiniai, pirkinių, parduotuvė, reikia, primink
  person device_tracker: kas namie, kur, kas nors, nieko, visi, namie, namuose, grįžo, parėjo
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: kas nors, kažkas, judesys, judėjimas, užimta, tuščia
  binary_sensor.moisture: šlapia, teka, varva, laša, užliejo, vanduo
  binary_sensor.smoke: gaisras, ugnis, dūmai, dūmų, svyla
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: oras, oro, tvanku, oro kokybė, tarša, vėdinti
  sensor.power sensor.energy: elektra, elektros, suvartojimas, sąnaudos, sunaudoja, naudoja, energija, vatai, kwh
  sensor.battery: įkrova, įkrauta, pakrauta, kraunasi, išsikrovė
  sensor.illuminance: šviesu, apšviestumas, liuksai
  sensor.moisture: dirva, žemė, augalai
  sensor.monetary: kaina, kainuoja, išlaidos, sąskaita
  sun: saulėtekis, saulėlydis, aušra, sutemos, temsta
  ~laundry: skalbiniai, skalbimas, skalbti, išskalbė, drabužiai
  ~dishes: indai, indus, indų
  ~coffee: kavutė, kofeinas
  ~kettle: arbata, arbatos, užvirk, užkaisk
  ~cooking: kepti, iškepk, įkaitink, gaminti, virti
  ~car: važiuoti, nuvažiuoti, rida
states:
  'on': įjungta, įjungtas, įjungti, veikia, dega, šviečia
  open: atidaryta, atidaryti, atviras, atviros, praviras, pravertas
  closed: uždaryta, uždaryti, užverta
  unavailable: nepasiekiamas, neprisijungęs, atsijungęs, nėra ryšio
  wet: šlapia, varva
  low: žemas, silpna, senka, išsikrovusi, išsikrovę
grammar:
  asks counts: kurie, kurios, kuris, kokie, koks nors, kas nors, kažkas, kur nors, kiek, kas, kas įjungta, kas atidaryta, kas groja
  counts: visi, visos, visus, visas, viskas, viską, kiekvienas, visur
  asks: ar, yra, buvo, koks, kokia, kaip, kada, kur, patikrink, būsena
  other: ir, arba, bet, o, kad, į, iš, su, ant, prie, iki, aš, man, mano, mes, mums, mūsų, tu, tai, tą, jį, ją, juos, jas, čia, ten, dabar, dar, jau, per, labai, truputį, ne, prašau
