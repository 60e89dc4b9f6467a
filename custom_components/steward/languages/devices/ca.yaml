# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: llum, llums, làmpada, làmpades, bombeta, bombetes, il·luminació, enllumenat, focus, aplic, plafó, led, leds, fanal
  fan: ventilador, ventilació, extractor, campana, purificador
  climate: termòstat, calefacció, calefactor, estufa, radiador, aire condicionat, climatització, bomba de calor, aerotèrmia, caldera
  water_heater: escalfador, termo, acumulador, aigua calenta
  media_player: reproductor, equip de música, ràdio, barra de so
  media_player.speaker: altaveu, altaveus, bafle
  media_player.tv: tv, tele, televisió, televisor, projector
  cover.blind cover.shade cover.shutter: persiana, persianes, estor, estors, porticó, porticons, finestró
  cover.curtain: cortina, cortines
  cover.garage binary_sensor.garage_door: porta del garatge, porta del pàrquing
  cover.door binary_sensor.door: porta, portes
  cover.window binary_sensor.window: finestra, finestres, finestral, claraboia
  lock: pany, panys, forrellat, balda
  switch.outlet: endoll, endolls, regleta
  vacuum: aspiradora, aspirador, robot aspirador, roomba
  lawn_mower: tallagespa, segadora
  valve: vàlvula, aixeta, aixetes, clau de pas
  todo: llista, tasca, tasques, feines, pendents
  calendar: calendari, agenda
  weather: quin temps, el temps, oratge, previsió, pronòstic
  alarm_control_panel: alarma, sistema de seguretat
  sensor.temperature: temperatura, termòmetre
  sensor.humidity: humitat, higròmetre
  sensor.carbon_dioxide: co2, diòxid de carboni
  sensor.battery binary_sensor.battery: bateria, bateries, pila, piles
  sensor.power: potència
  binary_sensor.moisture: fuita, fuites, fuga, escapament, inundació
  ~irrigation: reg, aspersor, aspersors, mànega, degoteig, gota a gota
  ~laundry: rentadora, assecadora, llavadora
  ~dishes: rentaplats, rentavaixella, rentavaixelles
  ~coffee: cafè, cafetera, exprés
  ~kettle: bullidor, tetera
  ~cooking: forn, fogons, fogó, vitro, vitroceràmica, inducció
  ~fridge: nevera, frigorífic, gelera, congelador
  ~car: cotxe, vehicle, punt de càrrega, wallbox
  ~solar: solar, plaques, fotovoltaica, inversor
  ~network: router, encaminador, wifi, internet, mòdem
  ~waste: escombraries, brossa, deixalles, fem, cubell, reciclatge
  ~mail: bústia, correu, paquet
  ~outdoors: fora, defora, exterior, jardí, pati, terrassa, terrat
hints:
  light: fosc, fosca, fosques, foscor, claror, brillant, brillantor, atenua, il·lumina, enlluerna, no hi veig
  cover: sol, enlluerna, intimitat, ombra, apuja, abaixa, puja, baixa
  climate sensor.temperature: fred, freda, calor, calent, fresca, fresqueta, glaçat, gelat, em congelo, em pelo, suant, graus, escalfa, refreda, refresca, temperatura
  fan: carregat, resclosit, ofego, aire, calor, olor, pudor, baf, vapor, ventila, aireja
  humidifier sensor.humidity: humit, humida, sec, seca, xafogor, floridura, humitat
  media_player: música, cançó, cançons, tema, més fort, massa fort, fluix, volum, escoltar, pòdcast, reprodueix, sona, reprèn, rebobina, so, àudio, soroll, llista de reproducció
  media_player.tv: mirar, pel·lícula, peli, pel·li, canal, capítol, episodi, sèrie
  lock: amb clau, clau, bloqueja, desbloqueja, porta, deixa entrar
  alarm_control_panel: arma, desarma, armada, connecta l'alarma, protegeix
  vacuum: neteja, aspira, brut, bruta, brutícia, pols, molles, engrunes, frega, escombra, base
  lawn_mower: sega, segar, gespa, herba
  valve ~irrigation: rega, regar, aigua, gespa, plantes, flors, hort
  water_heater: dutxa, dutxar, banyar, banyera
  weather: pluja, plou, plourà, paraigua, neu, nevarà, assolellat, vent, tempesta, abric, jaqueta, fora, núvol, ennuvolat, glaçada
  calendar: cita, reunió, horari, esdeveniment, plans, previst, ocupat, aniversari, visita, avui, aquesta nit, demà, setmana, cap de setmana
  todo: comprar, compra, súper, encàrrec, falta, necessitem, recorda
  person device_tracker: qui, on és, on són, algú, ningú, tothom, arribat
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: algú, ningú, moviment, ocupat, buit, buida
  binary_sensor.moisture: moll, mullat, degota, goteja, inundat, aigua
  binary_sensor.smoke: foc, fum, incendi, crema, cremat
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: aire, carregat, qualitat de l'aire, contaminació, ventilar
  sensor.power sensor.energy: electricitat, consum, consumeix, gasta, gastem, gastat, energia, watts, kwh
  sensor.battery: càrrega, carregada, carregant
  sensor.illuminance: claror, lluminositat, lux
  sensor.moisture: terra del test, substrat, plantes
  sensor.monetary: cost, costa, preu, factura
  sun: sortida del sol, posta de sol, surt el sol, es pon, albada, capvespre
  ~laundry: bugada, rentar, rentada, roba
  ~dishes: plats, vaixella
  ~coffee: tallat, cafeïna
  ~kettle: un te, infusió, bull, bullir
  ~cooking: coure, enfornar, preescalfa, cuinar
  ~car: conduir, autonomia
states:
  'on': encès, encesa, encesos, enceses, engegat, engegada, en marxa, funcionant
  open: obert, oberta, oberts, obertes, entreobert, ajustada
  closed: tancat, tancada, tancats, tancades
  unavailable: desconnectat, no disponible, sense connexió, fora de línia
  wet: moll, mullat, degota
  low: baixa, baixes, esgotada, gastada, descarregada
grammar:
  asks counts: quins, quines, algun, alguna, cap, alguna cosa, res, algú, enlloc, quants, quantes, qui, què hi ha encès, què hi ha obert, què sona
  counts: tot, tota, tots, totes, cada, tothom, a tot arreu
  asks: és, són, està, estan, què, com, quin, quina, quant, quan, on, hi ha, comprova, estat
  other: el, la, els, les, l, un, una, de, d, del, dels, a, al, als, en, amb, per, i, o, però, jo, em, ens, meu, meva, ho, hi, li, això, aquest, aquesta, aquí, allà, ara, encara, també, massa, més, no, si us plau, sisplau
