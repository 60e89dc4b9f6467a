# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: lámpa, lámpát, lámpák, lámpákat, villany, villanyt, fény, fények, világítás, izzó, égő, égőt, csillár, spot, falikar, led, ledet
  fan: ventilátor, venti, szellőzés, szellőztető, elszívó, páraelszívó, légtisztító
  climate: termosztát, fűtés, fűtőtest, hősugárzó, radiátor, klíma, klímát, légkondi, légkondicionáló, hőszivattyú, kazán, padlófűtés
  water_heater: bojler, vízmelegítő, meleg víz, melegvíz, meleg vizet
  media_player: lejátszó, hifi, rádió, hangprojektor, soundbar, erősítő
  media_player.speaker: hangszóró, hangfal
  media_player.tv: tv, tévé, tévét, televízió, projektor, kivetítő
  cover.blind cover.shade cover.shutter: redőny, redőnyöket, roló, reluxa, zsalu, zsalúzia, árnyékoló
  cover.curtain: függöny, függönyöket, sötétítő
  cover.garage binary_sensor.garage_door: garázskapu, garázsajtó
  cover.door binary_sensor.door: ajtó, ajtót, ajtók, ajtaja, ajtaját
  cover.window binary_sensor.window: ablak, ablakokat, tetőablak
  lock: zár, zárat, zárak, zárakat, ajtózár, retesz
  switch.outlet: konnektor, dugalj, aljzat, okoskonnektor
  vacuum: porszívó, robotporszívó, roomba
  lawn_mower: fűnyíró, robotfűnyíró
  valve: szelep, csap, főcsap, elzáró
  todo: lista, listára, feladat, teendő, bevásárlólista, házimunka
  calendar: naptár, határidőnapló, napirend
  weather: időjárás, előrejelzés, milyen idő, milyen az idő
  alarm_control_panel: riasztó, biztonsági rendszer
  sensor.temperature: hőmérséklet, hőmérő, hőfok
  sensor.humidity: páratartalom, páratartalmat, páramérő
  sensor.carbon_dioxide: co2, szén-dioxid
  sensor.battery binary_sensor.battery: elem, elemek, akku, aksi, akksi, akkumulátor
  sensor.power: teljesítmény
  binary_sensor.moisture: szivárgás, vízszivárgás, beázás, csőtörés
  ~irrigation: öntöző, öntözés, locsoló, szórófej, slag, csepegtető
  ~laundry: mosógép, szárítógép, szárító
  ~dishes: mosogatógép
  ~coffee: kávé, kávéfőző, kávégép, eszpresszó
  ~kettle: vízforraló
  ~cooking: sütő, tűzhely, főzőlap
  ~fridge: hűtő, hűtőszekrény, fagyasztó, mélyhűtő
  ~car: autó, kocsi, villanyautó, autótöltő, wallbox
  ~solar: napelem, inverter
  ~network: router, wifi, internet, net, modem
  ~waste: szemét, szemetet, kuka, kukát, hulladék, szelektív
  ~mail: postaláda, posta, csomag
  ~outdoors: kint, kinn, kinti, odakint, kültéri, kert, kertben, udvar, terasz
hints:
  light: sötét, sötétebb, világos, világosabb, fényerő, fényesebb, halványabb, halványítsd, világíts, félhomály, vakít, nem látok
  cover: besüt, süt a nap, napfény, vakít, belátnak, húzd fel, húzd le, engedd le, árnyékolj, sötétíts
  climate sensor.temperature: hideg, hidegebb, meleg, melegem, melegebb, hűvös, hűvösebb, forró, hőség, fázom, fázok, fázunk, megfagyok, megsülök, izzadok, fok, fokra, fokot, fokkal, fűts, hűtsd, hőmérséklet
  fan: fülledt, áporodott, levegő, melegem, büdös, szag, gőz, szellőztess
  humidifier sensor.humidity: pára, párás, nyirkos, száraz, fülledt, penész, párásíts, páratartalom
  media_player: zene, zenét, dal, dalt, következő szám, hangos, hangosabban, hangosítsd, halk, halkabban, halkítsd, hangerő, hallgatni, podcast, játssz, játszd, szól, folytasd, tekerd vissza, hang, zaj, lejátszási lista
  media_player.tv: nézni, nézzünk, film, mozi, csatorna, epizód, sorozat
  lock: zárd be, bezártam, kulcsra, kulccsal, zárva, ajtó, engedd be
  alarm_control_panel: élesítsd, élesítve, élesítés, hatástalanítsd
  vacuum: takaríts, takarítás, porszívózz, kosz, koszos, piszkos, por, poros, morzsa, moss fel, felmosás, söpörj, dokkoló
  lawn_mower: nyírd, fűnyírás, fű, füvet, gyep, pázsit
  valve ~irrigation: locsold, locsolj, locsolás, öntözd, víz, vizet, gyep, füvet, növények, virágok
  water_heater: zuhany, zuhanyozni, tusolni, fürdeni, fürdés
  weather: eső, esik, esni, esernyő, hó, havazik, napos, szél, szeles, vihar, kabát, dzseki, kint, felhős, fagy
  calendar: időpont, találkozó, megbeszélés, értekezlet, esemény, program, tervek, ráérek, szülinap, születésnap, látogatás, ma, ma este, holnap, héten, hétvége, hétvégén
  todo: venni, vegyél, vegyek, bevásárlás, vásárolni, bolt, elfogyott, emlékeztess
  person device_tracker: ki van, kik, hol, merre, valaki, senki, mindenki, itthon, otthon, hazaért, megjött
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: valaki, bárki, mozgás, foglalt, üres
  binary_sensor.moisture: vizes, nedves, szivárog, folyik, csöpög, ázik, víz
  binary_sensor.smoke: tűz, füst, égett, kigyulladt
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: levegő, fülledt, levegőminőség, légszennyezés, szmog, szellőztetni
  sensor.power sensor.energy: áram, fogyasztás, fogyaszt, fogyasztunk, energia, watt, kwh
  sensor.battery: töltés, töltöttség, feltöltve, töltődik, lemerült
  sensor.illuminance: világos, megvilágítás, lux
  sensor.moisture: talaj, virágföld, növények
  sensor.monetary: költség, ár, ára, mennyibe kerül, villanyszámla
  sun: napkelte, napfelkelte, napnyugta, naplemente, hajnal, alkony, sötétedik
  ~laundry: mosás, mosni, ruha, ruhák, szennyes
  ~dishes: mosogatás, edények
  ~coffee: főzz kávét, koffein
  ~kettle: tea, teát, teavíz, forralj
  ~cooking: sütni, sütés, melegítsd elő, főzni, főzés
  ~car: vezetni, hatótáv
states:
  'on': bekapcsolva, felkapcsolva, megy, ég, égnek, égve, működik
  open: nyitva, nyitott, kinyitva, résnyire, bukón
  closed: csukva, becsukva, zárva
  unavailable: offline, nem elérhető, elérhetetlen, nem válaszol
  wet: vizes, nedves, szivárog
  low: alacsony, gyenge, merül, lemerült
grammar:
  asks counts: melyik, melyek, valami, valamelyik, bármi, valaki, valahol, hány, ki van, kik, mi van bekapcsolva, mi van nyitva, mi szól
  counts: minden, mindent, mind, mindegyik, összes, mindenki, mindenhol, mindenütt
  asks: mi, mit, milyen, mennyi, mekkora, hogyan, mikor, hol, vajon, ugye, ellenőrizd, nézd meg, állapot
  other: a, az, egy, és, vagy, de, is, hogy, én, nekem, nekünk, te, ez, ezt, azt, itt, ott, most, még, már, túl, nagyon, kicsit, nem, meg, van, vannak, kérlek
