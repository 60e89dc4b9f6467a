# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: lumină, lumini, luminile, lampă, lămpile, bec, becul, becuri, becurile, iluminat, lustră, plafonieră, veioză, spot, spoturile, aplică, led, ledurile, felinar
  fan: ventilator, ventilație, hotă, aerisire, purificator
  climate: termostat, încălzire, calorifer, radiator, aer condiționat, aerul condiționat, climă, ac, pompă de căldură, centrală, aerotermă
  water_heater: boiler, apă caldă
  media_player: player, combină, radio, radioul, soundbar, sistem audio
  media_player.speaker: boxă, boxe, boxele, difuzor
  media_player.tv: tv, televizor, televizorul, teveu, proiector
  cover.blind cover.shade cover.shutter: jaluzea, jaluzele, jaluzelele, rulou, rulourile, stor, storurile, oblon, obloane
  cover.curtain: perdea, perdele, perdelele, draperie, draperiile
  cover.garage binary_sensor.garage_door: ușa garajului, ușa de la garaj, ușa de garaj, poarta garajului
  cover.door binary_sensor.door: ușă, uși, ușii, ușile, ușilor
  cover.window binary_sensor.window: fereastră, ferestre, ferestrele, geam, geamuri, geamurile, luminator
  lock: încuietoare, încuietori, yală, ială, broască, zăvor
  switch.outlet: priză, prize, prizele, ștecher
  vacuum: aspirator, roboțel, roomba
  lawn_mower: mașina de tuns iarba, robot de tuns, robotul de tuns, cositoare
  valve: robinet, valvă, vană, electrovalvă
  todo: listă, sarcină, sarcini, treburi, de făcut
  calendar: calendar, agendă
  weather: vreme, vremea, meteo, prognoză
  alarm_control_panel: alarmă, sistem de securitate
  sensor.temperature: temperatură, termometru
  sensor.humidity: umiditate, higrometru
  sensor.carbon_dioxide: co2, dioxid de carbon
  sensor.battery binary_sensor.battery: baterie, bateriile, acumulator
  sensor.power: putere, wați
  binary_sensor.moisture: scurgere, scurgeri, inundație
  ~irrigation: aspersor, aspersoare, stropitoare, irigație, irigare, furtun, picurare
  ~laundry: mașina de spălat, mașina de rufe, uscător
  ~dishes: mașina de spălat vase, mașina de vase
  ~coffee: cafea, cafeaua, cafetieră, espressor, espresso
  ~kettle: fierbător, ceainic
  ~cooking: cuptor, aragaz, plită
  ~fridge: frigider, congelator, ladă frigorifică
  ~car: mașină, automobil, stație de încărcare, wallbox
  ~solar: solar, panouri, panourile, fotovoltaice, invertor
  ~network: router, wifi, internet, net, netul, modem
  ~waste: gunoi, gunoiul, pubelă, tomberon, deșeuri, reciclare
  ~mail: cutia poștală, poștă, colet
  ~outdoors: afară, exterior, grădină, curte, terasă
hints:
  light: întuneric, întunecat, beznă, luminos, luminozitate, luminează, mai slabă, orbește, nu văd
  cover: soare, soarele, orbește, intimitate, umbră, ridică, coboară
  climate sensor.temperature: frig, rece, cald, căldură, răcoare, îngheț, înghețat, tremur, transpir, mă topesc, grade, încălzește, răcește, răcorește, temperatură
  fan: înăbușitor, sufoc, aer, cald, miros, miroase, abur, aerisește
  humidifier sensor.humidity: umed, umezeală, uscat, zăpușeală, mucegai, igrasie, umiditate
  media_player: muzică, melodie, piesă, cântec, mai tare, prea tare, mai încet, volum, ascult, podcast, redă, cântă, reia, derulează, sunet, sonor, gălăgie, playlist
  media_player.tv: mă uit, ne uităm, film, canal, episod, serial
  lock: încuie, descuie, încuiat, descuiat, cheie, ușă, ușile, să intre
  alarm_control_panel: armează, dezarmează, armat, securizează
  vacuum: curăță, curățenie, aspiră, murdar, praf, firimituri, mop, mopul, mătură, bază, mizerie
  lawn_mower: tunde, cosește, iarbă, gazon, peluză
  valve ~irrigation: udă, udat, uzi, stropește, irigă, apă, gazon, iarbă, plante, flori, florile
  water_heater: duș, dușul, fac baie, fac o baie
  weather: ploaie, plouă, umbrelă, ninge, zăpadă, însorit, vânt, furtună, geacă, haină, afară, înnorat, ger
  calendar: programare, întâlnire, ședință, program, eveniment, planuri, ocupat, zi de naștere, vizită, azi, astăzi, diseară, mâine, săptămână, weekend
  todo: cumpăr, cumpără, cumpărat, cumpărături, nevoie, amintește
  person device_tracker: cine, unde, cineva, nimeni, toată lumea, acasă, ajuns
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: cineva, nimeni, mișcare, ocupat, gol, goală
  binary_sensor.moisture: ud, udă, curge, picură, inundat, apă
  binary_sensor.smoke: foc, fum, incendiu, arde, ars
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: aer, aerul, înăbușitor, calitatea aerului, poluare, aerisesc
  sensor.power sensor.energy: curent, electricitate, consum, consumă, consumat, energie, wați, kwh
  sensor.battery: încărcat, încarcă, încărcare, descărcat
  sensor.illuminance: luminos, lux, lucși
  sensor.moisture: sol, solul, pământ, plante
  sensor.monetary: cost, costă, preț, factură
  sun: răsărit, răsare, apus, apune, zori, amurg
  ~laundry: rufe, rufele, spălat, haine
  ~dishes: vase, vasele
  ~coffee: cafeluță, cofeină
  ~kettle: ceai, fierbe
  ~cooking: coace, preîncălzește, gătesc, gătit
  ~car: conduc, autonomie
states:
  'on': pornit, pornită, pornite, aprins, aprinsă, aprinse, merge, funcționează
  open: deschis, deschisă, deschise, întredeschis, crăpat
  closed: închis, închisă, închise
  unavailable: offline, indisponibil, deconectat, nu răspunde
  wet: ud, udă, curge
  low: scăzut, slabă, descărcată, descărcate, pe terminate
grammar:
  asks counts: care, vreun, vreo, ceva, cineva, undeva, câte, câți, cine, ce e pornit, ce e aprins, ce e deschis, ce cântă
  counts: tot, toate, toți, toată, totul, fiecare, peste tot
  asks: este, e, sunt, era, ce, cum, cât, când, unde, oare, verifică, stare
  other: un, o, niște, și, sau, dar, de, din, la, în, pe, cu, pentru, să, se, eu, mi, îmi, mă, meu, mea, noi, ne, tu, te, îl, le, asta, aici, acolo, acum, încă, mai, prea, cam, nu, am, poți, te rog
