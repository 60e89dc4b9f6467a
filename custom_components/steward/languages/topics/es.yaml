# Words that belong together in a household, written by a model.
endings: s, es, a, o, e, as, os, ar, er, ir, an, en, amos, emos, imos, áis, éis, ado, ada, ados, adas, ido, ida, idos, idas, ando, iendo, aba, abas, aban, ía, ías, ían, í, ió, aste, iste, aron, ieron, ará, aré, arán, erá, irá, aría, ad, arse, erse, irse, arme, erme, irme, arte, arlo, arla, arle, arnos, ame, eme, alo, ala, ale, ate, ándome, ándose, ito, ita, itos, itas, cito, cita
topics:
  mother: madre, mamá, mami, mamita, madrastra, mi vieja, materno, amá
  father: padre, papá, papi, papito, padrastro, mi viejo, paterno, apá
  parents: padres, papás, madre, mamá, mis viejos, progenitor, tutor, parental
  grandmother: abuela, abuelita, abu, yaya, nona, tata, bisabuela, abue
  grandfather: abuelo, abuelito, abu, yayo, nono, tata, bisabuelo, abue
  grandchildren: nieto, nieta, nietos, nietecito, nietecita, bisnieto, bisnieta
  wife: esposa, mujer, pareja, novia, prometida, cónyuge, mi señora, media naranja, polola
  husband: marido, esposo, pareja, novio, prometido, cónyuge, media naranja, pololo
  children: niño, niña, hijo, hija, peque, crío, chaval, nene, chamaco, pibe, chiquillo, gemelo, mellizo
  son: hijo, niño, nene, chaval, mijo, hijastro, ahijado, varón
  daughter: hija, niña, nena, chavala, mija, hijastra, ahijada
  teenager: adolescente, adolescencia, preadolescente, pubertad, joven, chaval, quinceañera, muchacho, chavo
  baby: bebé, recién nacido, lactante, guagua, cuna, moisés, body, pelele, bebito
  toddler: peque, nene, chiquitín, niño pequeño, rabieta, berrinche, orinal, trona, guardería
  siblings: hermano, hermana, hermanito, hermanastro, gemelo, mellizo, medio hermano
  relatives: tío, tía, primo, prima, sobrino, sobrina, pariente, familiar, padrino, madrina
  in_laws: suegro, suegra, cuñado, cuñada, yerno, nuera, consuegro, familia política
  friends: amigo, amiga, colega, compi, cuate, pana, parcero, amistad, pandilla, compañero de clase
  neighbours: vecino, vecina, vecindario, barrio, vecindad, rellano, casa de enfrente, urbanización, medianera
  housemates: compañero de piso, compañera de piso, roomie, inquilino, piso compartido, subarrendar, compañero de cuarto
  guests: invitado, invitar, visita, visitante, huésped, anfitrión, comensal, viene gente, vienen a cenar, vienen a comer
  overnight_guests: invitado, huésped, hospedar, alojar, quedarse a dormir, queda a dormir, pijamada, sofá cama, colchón hinchable, colchón inflable, cama nido
  elderly: anciano, persona mayor, adulto mayor, tercera edad, jubilado, vejez, cuidador, residencia, geriátrico, asilo, abuelo
  adults: adulto, mayor de edad, menor de edad, padres, supervisar, supervisión, vigilar, sin vigilancia
  childcare: niñera, canguro, cuidadora, nana, babysitter, au pair, guardería, guarde, ludoteca, cuidar niños
  co_parenting: custodia, ex, exmujer, exmarido, expareja, divorcio, separación, pensión alimenticia, régimen de visitas, manutención
  naming: nombre, apellido, apodo, mote, llámame, me llamo, pronunciar, diminutivo, pronombre, iniciales, sobrenombre
  age: edad, cuántos años, nacer, nacimiento, cumpleaños, cumplir años, fecha de nacimiento
  contact_details: teléfono, número de teléfono, contacto, contactar, móvil, celular, fijo, correo, email, localizar
  postal_address: dirección, código postal, calle, avenida, domicilio, señas, cómo llegar
  nappies: pañal, toallitas, dodot, pampers, huggies, cambiador, pañalera, rozadura, culito irritado, bepanthol
  baby_feeding: biberón, bibe, mamadera, mamila, tetero, amamantar, lactancia, leche materna, sacaleches, papilla, potito, babero, eructar, destete
  baby_sleep: siesta, cuna, moisés, arrullar, mecer, nana, ruido blanco, vigilabebés, dormir, duerme, acunar
  baby_crying: llorar, llanto, cólico, dentición, chupete, chupón, mordedor, berrear, inconsolable, consolar, lloriquear
  pram: carrito, cochecito, carriola, silla de paseo, portabebés, capazo, fular, bugaboo
  child_seat: sillita, silla de coche, silla de auto, autoasiento, alzador, isofix, cinturón, contramarcha, maxicosi
  childproofing: bloqueo infantil, seguro para niños, barrera, fuera del alcance, atragantarse, gatear, corralito, protector de enchufes, piezas pequeñas
  potty_training: orinal, bacinica, pelela, pis, pipí, caca, popó, enuresis, control de esfínteres
  comfort_toy: peluche, osito, oso de peluche, mantita, doudou, muñeco de apego, conejito, cobijita
  child_bedtime: acostar, acuesta, hora de dormir, arropar, cuento, nana, luz de noche, quitamiedos, pijama, trasnochar
  discipline: castigo, castigar, regañar, reñir, bronca, portarse mal, porta mal, travesura, rabieta, berrinche, confiscar, comportamiento
  rewards: premio, recompensa, pegatina, calcomanía, estrellita, paga semanal, mesada, merecer, portarse bien
  screen_time: pantalla, tablet, tableta, ipad, tele, consola, youtube, tiktok, dibujos, control parental, videojuego, playstation, roblox, fortnite
  age_rating: explícito, palabrota, grosería, malas palabras, apto, inapropiado, violento, control parental, censura, para adultos, clasificación
  curfew: toque de queda, hora de llegada, llegar tarde, volver tarde, castigado, escaparse, salir de noche, hora límite
  toys: juguete, lego, duplo, muñeca, barbie, peluche, playmobil, plastilina, cochecitos, bloques, hot wheels, slime
  outdoor_play: parque infantil, columpio, tobogán, resbaladilla, cama elástica, arenero, subibaja, jugar afuera, jugar fuera, brincolín
  pregnancy: embarazo, embarazada, matrona, partera, ecografía, prenatal, maternidad, contracción, obstetra, dar a luz, posparto, cesárea
  birthday: cumpleaños, cumple, nacimiento, tarta, pastel, torta, velitas, regalo, fiesta, globo, piñata, mañanitas
  anniversary: aniversario, boda, matrimonio, casarse, luna de miel, bodas de plata, bodas de oro
  wedding: boda, casamiento, novios, dama de honor, padrino, despedida de soltero, despedida de soltera, banquete, lista de bodas
  gifts: regalo, regalar, obsequio, sorpresa, tarjeta regalo, lista de deseos, envolver, amigo invisible, amigo secreto, souvenir
  gift_wrap: envolver, envuelve, envuelto, papel de regalo, lazo, moño, cinta adhesiva, bolsa de regalo
  surprise: sorpresa, secreto, esconder, ocultar, escondite, revelar, confidencial, chivarse
  party: fiesta, celebrar, celebración, festejar, juerga, pachanga, parranda, carrete, globo, confeti, invitación, guateque
  romance: romántico, romance, san valentín, enamorados, cena romántica, íntimo, aniversario, noche de pareja, velada
  christmas: navidad, navideño, nochebuena, papá noel, santa claus, reyes magos, belén, pesebre, villancico, adviento, turrón, espumillón, posadas
  halloween: halloween, truco o trato, dulce o truco, calabaza, disfraz, disfrazarse, fantasma, bruja, día de muertos
  easter: pascua, semana santa, cuaresma, viernes santo, domingo de ramos, procesión, torrija
  thanksgiving: acción de gracias, thanksgiving, pavo, relleno, arándanos, pastel de calabaza, guajolote
  fireworks: fuegos artificiales, petardo, cohete, pirotecnia, bengala, traca, nochevieja, año nuevo, san juan, fallas, hoguera, pólvora
  public_holiday: festivo, feriado, puente, día libre, asueto, fiesta nacional, fiestas patrias, finde largo
  worship: iglesia, misa, mezquita, sinagoga, templo, rezar, oración, religión, biblia, sacerdote, parroquia, comunión, catequesis, rosario
  jewish_customs: judío, shabat, sabbat, kosher, pésaj, séder, janucá, yom kipur, sinagoga, rabino
  muslim_customs: musulmán, ramadán, eid, iftar, suhur, halal, mezquita, adhan, fajr, corán, ayuno
  hindu_customs: hindú, hinduismo, diwali, puja, navratri, mandir, rangoli
  bereavement: funeral, entierro, velorio, tanatorio, fallecer, murió, muerte, duelo, luto, tumba, cementerio, pésame, viudo, difunto
  cut_flowers: flor, ramo, floristería, florería, jarrón, florero, rosa, tulipán, lirio, clavel, girasol, peonía
  sleep: dormir, duermo, duerme, durmiendo, durmió, sueño, acostarse, acuesto, acuesta, cama, buenas noches
  nap: siesta, cabezada, cabezadita, dormitar, descansar, echarse, tumbarse, recostarse, coyotito, pestañita
  tired: cansado, cansancio, agotado, reventado, molido, rendido, exhausto, fatiga, bostezar, sueño, hecho polvo
  insomnia: insomnio, desvelo, desvelarse, en vela, melatonina, somnífero, conciliar, sueño ligero, no puedo dormir, ruido blanco, antifaz
  snoring: roncar, ronquido, apnea, cpap, tapones, tira nasal, roncador
  nightmares: pesadilla, mal sueño, terror nocturno, sonámbulo, monstruo, luz de noche, quitamiedos, oscuridad
  waking: despertar, despierta, levantarse, despertador, alarma, buenos días, madrugar, madrugón, espabilar, quedarse dormido
  lie_in: dormir hasta tarde, levantarse tarde, remolonear, sin despertador, día libre, fin de semana, finde, dormilón
  morning: amanecer, madrugada, temprano, primera hora, alba, matutino, desayuno, cada mañana, esta mañana, mañanas
  midday: mediodía, hora de comer, almuerzo, sobremesa, media tarde, esta tarde, después de comer
  evening: atardecer, anochecer, esta noche, puesta de sol, ocaso, oscurecer, tardecita, después de cenar, velada
  night: noche, nocturno, medianoche, madrugada, anoche, trasnochar, noctámbulo, altas horas
  night_trip: luz de noche, luz nocturna, quitamiedos, madrugada, ir al baño, pasillo, tropezar, a oscuras, a tientas
  weekend: fin de semana, fines de semana, finde, sábado, domingo, dominical, día libre
  weekday: entre semana, laborable, día hábil, a diario, lunes, martes, miércoles, jueves, viernes, lectivo
  leaving: salir, salgo, salida, me voy, nos vamos, marcharse, irse, adiós, chao, hasta luego, me piro
  arriving: llegar, llegué, llegada, volver, vuelvo, vuelve, de vuelta, regresar, estoy en casa, de camino, bienvenido
  empty_house: ausente, ausencia, casa vacía, casa sola, nadie en casa, no hay nadie, fuera de casa, de viaje, desocupado
  running_late: llego tarde, voy tarde, retraso, atraso, demora, prisa, apuro, apurarse, puntual
  calendar: calendario, agenda, agendar, cita, horario, evento, compromiso, aplazar, posponer, reprogramar, disponibilidad
  reminders: recordar, recuerda, recuérdame, recordatorio, olvidar, acordarse, acuérdate, pendientes, avísame, despiste
  timers: temporizador, cronómetro, cuenta atrás, cuenta regresiva, timer, minutero, duración, cuánto falta
  spring: primavera, primaveral, marzo, abril, mayo, floración, deshielo, semana santa
  summer: verano, veraniego, veranear, estival, junio, julio, agosto, ola de calor
  autumn: otoño, otoñal, septiembre, octubre, noviembre, hojas secas, vendimia
  winter: invierno, invernal, diciembre, enero, febrero, ola de frío, helada, nieve
  feeling_cold: frío, fresco, helado, congelado, tiritar, friolero, friolento, rasca, piel de gallina, brr, calentar, calefacción, manta, cobija
  feeling_hot: calor, caluroso, acalorado, sudar, sudor, bochorno, sofocante, me aso, achicharrar, refrescar, ventilador, aire acondicionado
  hunger: hambre, hambriento, apetito, antojo, gusa, picar algo, comer algo, tentempié, famélico
  thirst: sed, sediento, deshidratado, hidratarse, beber, bebida, vaso de agua, boca seca, cantimplora
  stress: estrés, estresado, agobio, agobiado, tenso, saturado, desbordado, día duro, mal día, día pesado, desconectar
  relaxing: relajarse, relax, relajante, descansar, desconectar, tranquilo, calma, chill, vaguear, desestresarse
  cosy: acogedor, ambiente, atmósfera, calentito, acurrucarse, a gusto, agustito, vela, mantita, apapacho
  sadness: triste, tristeza, deprimido, depre, bajón, desanimado, decaído, llorar, soledad, melancolía, nostalgia, agüitado
  anxiety: ansiedad, ansioso, angustia, pánico, nervioso, nervios, preocupado, inquieto, tranquilizar, calmarse, hiperventilar
  fear: miedo, susto, asustar, temor, fobia, terror, aterrado, pavor, espantar, temblar, miedoso
  anger: enfadado, enojado, cabreado, furioso, rabia, irritado, mal humor, harto, discutir, pelea, frustrado, bronca
  cheerful: feliz, felices, contento, alegre, alegría, animado, buen humor, emocionado, motivado, marchoso
  boredom: aburrido, aburrimiento, nada que hacer, actividad, entretener, distraerse, pasatiempo, afición, hobby
  concentration: concentrarse, concentración, enfocarse, distraer, distracción, estudiar, productivo, pomodoro, interrumpir, no molestar, empollar
  meditation: meditar, meditación, mindfulness, atención plena, respiración, yoga, zen, mantra
  dislike: odiar, detestar, asco, asqueroso, no me gusta, no le gusta, no soporto, no soporta, guácala, puaj, aborrecer
  fussy_eating: tiquismiquis, melindroso, quisquilloso, mañoso, mal comedor, rechazar, corteza, textura, escupir
  unwell: enfermo, enfermedad, malestar, pachucho, indispuesto, encuentro mal, siento mal, mal cuerpo, síntoma, recuperarse, estoy malo
  doctor: médico, doctor, doctora, pediatra, consultorio, ambulatorio, centro de salud, clínica, chequeo, enfermera, diagnóstico, imss
  hospital: hospital, urgencias, clínica, sanatorio, operación, cirujano, cirugía, quirófano, especialista, radiografía, resonancia, ingresado, internado
  medicine: medicina, medicamento, medicación, pastilla, píldora, comprimido, cápsula, dosis, jarabe, pastillero, remedio, tratamiento, receta médica
  pharmacy: farmacia, farmacéutico, botica, droguería, receta médica, receta electrónica, parafarmacia, sin receta
  painkillers: analgésico, calmante, ibuprofeno, paracetamol, acetaminofén, aspirina, nolotil, gelocatil, dalsy, apiretal, naproxeno, enantyum, antiinflamatorio
  pain: dolor, doler, duele, dolorido, adolorido, molestia, punzada, agujetas, inflamado, analgésico, ibuprofeno, paracetamol
  headache: dolor de cabeza, cabeza, migraña, jaqueca, cefalea, sienes, triptán, ibuprofeno, paracetamol, aspirina
  fever: fiebre, febril, calentura, décimas, termómetro, escalofrío, destemplado, gripe, paracetamol, apiretal, dalsy
  colds: resfriado, catarro, gripe, gripa, constipado, tos, toser, estornudar, moco, congestión, nariz tapada, garganta, flema, frenadol, vaporub
  infection: infección, infectado, antibiótico, penicilina, amoxicilina, augmentine, anginas, amigdalitis, cistitis, bacteria, pus
  contagious: contagioso, contagiar, virus, covid, cuarentena, varicela, sarampión, germen, mascarilla, cubrebocas, barbijo
  vaccination: vacuna, vacunar, vacunación, inyección, dosis de refuerzo, tétanos, triple vírica, cartilla
  nausea: náusea, vomitar, vómito, arcada, estómago revuelto, gastroenteritis, intoxicación, potar, suero, jengibre
  stomach: estómago, tripa, barriga, panza, vientre, retortijón, gases, diarrea, estreñido, estreñimiento, laxante, colon, fortasec
  heartburn: acidez, ardor, agruras, reflujo, indigestión, antiácido, almax, omeprazol, sal de frutas, gastritis
  travel_sickness: mareo, marearse, biodramina, dramamine, cinetosis, náusea, curvas
  asthma: asma, asmático, inhalador, ventolín, salbutamol, ahogo, falta de aire, respirar, sibilancia, pitidos, nebulizador, tos
  lung_disease: epoc, enfisema, bronquitis, neumonía, pulmonía, pulmón, oxígeno, oxímetro, respiratorio
  hay_fever: polen, alergia, rinitis, fiebre del heno, gramíneas, estornudar, ojos llorosos, moqueo, antihistamínico, cetirizina, loratadina, ebastina
  allergy: alergia, alérgico, alérgeno, intolerante, intolerancia, reacción, urticaria, roncha, antihistamínico, sarpullido, picor, trazas
  anaphylaxis: anafilaxia, anafiláctico, epipen, adrenalina, epinefrina, autoinyector, jext, hinchazón, garganta cerrada, reacción alérgica, picadura
  dust_allergy: polvo, polvoriento, ácaro, hipoalergénico, hepa, plumas, estornudar, purificador
  diabetes: diabetes, diabético, insulina, glucosa, glucemia, azúcar, hipoglucemia, metformina, glucómetro, dexcom, carbohidrato, tira reactiva
  heart: corazón, cardíaco, cardiólogo, pecho, palpitación, taquicardia, pulso, marcapasos, arritmia, infarto, desfibrilador, stent
  blood_pressure: tensión, presión arterial, presión alta, hipertensión, hipertenso, tensiómetro, salado, sin sal, sodio, enalapril, losartán
  cholesterol: colesterol, estatina, atorvastatina, triglicéridos, grasa, grasiento, fritos, pomelo, toronja
  blood_thinners: sintrom, anticoagulante, warfarina, eliquis, coágulo, trombo, inr, sangrar, moratón, aspirina, ictus
  epilepsy: epilepsia, epiléptico, convulsión, fotosensible, estroboscópico, parpadear, destello, keppra
  thyroid: tiroides, levotiroxina, eutirox, hipotiroidismo, hipertiroidismo, endocrino, tsh
  serious_illness: cáncer, quimio, quimioterapia, radioterapia, oncólogo, tumor, inmunodeprimido, diálisis, trasplante, paliativos
  dementia: demencia, alzhéimer, pérdida de memoria, olvidadizo, desorientado, confundido, senil, deambular, cuidador, deterioro cognitivo
  neurodiversity: autismo, autista, tdah, sensorial, sobreestimulado, hiperactivo, neurodivergente, asperger, concerta, necesidades especiales
  mental_health: terapia, terapeuta, psicólogo, psiquiatra, antidepresivo, ansiolítico, sertralina, depresión, salud mental
  back_pain: espalda, lumbago, lumbar, ciática, columna, hernia, postura, contractura, cervicales, tortícolis, fisio, quiropráctico
  joints: artritis, artrosis, articulación, rodilla, cadera, hombro, codo, reuma, rigidez, prótesis, fisio
  sprain: esguince, torcedura, torcer, tobillo, tirón, hinchado, moratón, moretón, fractura, férula, escayola, muleta, cojear
  mobility: silla de ruedas, rampa, muleta, andador, andadera, bastón, salvaescaleras, accesible, discapacidad, movilidad, escalera, asidero
  falls: caída, caerse, cayó, caí, caigo, resbalar, tropezar, tropiezo, equilibrio, teleasistencia, desplomarse
  dizziness: mareo, mareado, vértigo, desmayo, desmayarse, aturdido, inconsciente, lipotimia, da vueltas
  first_aid: botiquín, primeros auxilios, tirita, curita, venda, gasa, sangrar, sangre, herida, rasguño, raspón, me corté, betadine, astilla
  burns: quemadura, quemarse, escaldarse, ampolla, aloe, sábila, silvederma, primeros auxilios
  skin: piel, eccema, sarpullido, picor, comezón, psoriasis, dermatitis, atópica, hidratante, pomada, corticoide, dermatólogo, acné
  sun_protection: protector solar, crema solar, bloqueador, bronceador, quemadura solar, uv, aftersun, gorra, playa, factor 50, melanoma
  bites: picadura, piquete, mordedura, mosquito, zancudo, garrapata, avispa, abeja, repelente, citronela, afterbite
  head_lice: piojo, liendre, lendrera, antipiojos, pediculosis, cuero cabelludo, permetrina
  dentist: dentista, odontólogo, dental, diente, muela, caries, empaste, encía, endodoncia, dentadura, ratoncito pérez
  braces: ortodoncia, ortodoncista, brackets, frenillos, retenedor, alineador, invisalign, férula de descarga
  brushing_teeth: cepillo de dientes, pasta de dientes, dentífrico, hilo dental, enjuague bucal, colutorio, dientes, cepillarse, colgate, flúor
  eyesight: gafas, lentes, anteojos, lentillas, óptica, oculista, oftalmólogo, ojo, visión, borroso, miopía, cataratas, glaucoma, colirio
  low_vision: baja visión, ciego, invidente, letra grande, letra pequeña, lupa, braille, perro guía, voz alta, mácula
  colour_blindness: daltónico, daltonismo, rojo y verde, distinguir colores, confundir colores, distinguir, discromatopsia
  hearing: oír, oigo, oído, audición, sordo, sordera, audífono, acúfeno, tinnitus, coclear, subtítulo, habla más alto
  ears: oído, oreja, otitis, cerumen, tímpano, otorrino, gotas óticas, tapones
  feet: pie, dedo del pie, talón, ampolla, juanete, callo, verruga, podólogo, plantilla, fascitis
  periods: regla, periodo, menstruación, menstrual, premenstrual, cólico, tampón, compresa, toalla femenina, ovarios, endometriosis
  menopause: menopausia, perimenopausia, sofoco, bochornos, sudores nocturnos, hormonal, estrógeno, climaterio
  contraception: anticonceptivo, píldora, condón, preservativo, diu, fertilidad, ovulación, in vitro
  supplements: vitamina, suplemento, multivitamínico, magnesio, zinc, calcio, omega, probiótico, ácido fólico, anemia, hierro, colágeno, creatina
  blood_tests: análisis, analítica, análisis de sangre, grupo sanguíneo, tipo de sangre, donante, donar sangre, laboratorio, transfusión
  body_weight: peso, pesarse, báscula, balanza, imc, adelgazar, engordar, sobrepeso, caloría, dieta, kilo
  hangover: resaca, guayabo, ando crudo, borracho, borrachera, ebrio, achispado, chuchaqui, bebí mucho
  smoking: fumar, fumador, cigarro, cigarrillo, tabaco, vapear, nicotina, cenicero, pucho, porro, mechero, encendedor
  poisoning: veneno, venenoso, tóxico, intoxicación, envenenar, tragar, ingerir, sobredosis, toxicología, antídoto
  shower: ducha, ducharse, regadera, bañarse, gel de baño, champú, agua caliente, toalla, mampara, duchazo
  bath: bañera, tina, bañarse, baño de espuma, baño caliente, sales de baño, remojo, bañadera, patito de goma
  haircut: peluquería, peluquero, pelo, cabello, barbero, corte de pelo, flequillo, mechas, tinte, teñir, peinado, trenza
  hair_tools: secador, plancha de pelo, planchita, alisador, rizador, tenacillas, ghd, cepillo, peine
  shaving: afeitarse, rasurarse, cuchilla, maquinilla, barba, bigote, afeitadora, aftershave, gillette
  makeup: maquillaje, maquillarse, cosmético, pintalabios, labial, rímel, delineador, corrector, espejo, tocador
  pampering: manicura, pedicura, esmalte, pintauñas, facial, masaje, spa, depilación, esteticista, mimarse
  toiletries: aseo personal, jabón, champú, shampoo, acondicionador, desodorante, gel, loción, pasta de dientes, bastoncillos, neceser
  fragrance: perfume, colonia, fragancia, aroma, ambientador, aromatizante, difusor, incienso, aceite esencial, lavanda, sahumerio
  toilet_paper: papel higiénico, papel de baño, papel de váter, rollo de papel, scottex, pañuelo, kleenex, clínex
  eating: comida, comer algo, para comer, alimento, plato, menú, receta, cocinar, ración, porción, guiso, comiendo
  dinner: cena, cenar, cenita, hora de cenar, plato principal, plato fuerte, recena, comida de noche
  lunch: almuerzo, almorzar, hora de comer, mediodía, fiambrera, lonchera, táper, bocadillo, comedor escolar, vianda, lonche
  breakfast: desayuno, desayunar, brunch, cereales, avena, tostada, tortitas, hotcakes, granola, cruasán, churros, medialuna
  snacks: merienda, merendar, tentempié, picoteo, aperitivo, botana, snack, patatas fritas, papitas, palomitas, galleta, frutos secos, colación
  meal_planning: menú, menú semanal, receta, ingrediente, recetario, batch cooking, qué cocino, qué comemos, qué cenamos, hellofresh
  takeaway: a domicilio, para llevar, pedir comida, delivery, glovo, uber eats, just eat, rappi, pedidosya, telepizza, dominos, kebab
  eating_out: restaurante, comer fuera, cenar fuera, comer afuera, reservar mesa, cafetería, bar, tapas, camarero, mesero, taquería, fonda
  fast_food: comida rápida, comida basura, chatarra, mcdonalds, burger king, kfc, hamburguesa, papas fritas, nuggets, happy meal
  vegetarian: vegetariano, vegano, veggie, sin carne, carne, tofu, seitán, heura, gelatina, vegetal, flexitariano
  vegan: vegano, vegetal, origen animal, lácteo, huevo, miel, gelatina, cuero, leche de avena, leche de soja
  gluten: gluten, celíaco, celiaquía, trigo, cebada, centeno, harina, pan, pasta, pizza, fideos, galleta, bizcocho, rebozado, cerveza, sin tacc
  lactose: lactosa, lácteo, leche, queso, nata, crema, mantequilla, yogur, helado, deslactosada, bechamel, flan, batido
  nuts: frutos secos, nuez, nueces, cacahuete, cacahuate, maní, almendra, anacardo, avellana, pistacho, piñón, nutella, turrón, mazapán, pesto
  sesame: sésamo, ajonjolí, tahini, tahina, hummus, halva, gomasio
  soy: soja, salsa de soya, leche de soya, tofu, edamame, miso, tempeh, tamari
  religious_diet: halal, kosher, haram, cerdo, puerco, tocino, jamón, manteca, gelatina
  low_carb: keto, cetogénica, carbohidrato, hidratos, low carb, paleo, almidón, harinas, pan, pasta, arroz, patata
  fasting: ayuno, ayunar, en ayunas, ayuno intermitente, estómago vacío, sin desayunar, sin comer
  healthy_eating: sano, saludable, nutrición, nutritivo, proteína, fibra, integral, caloría, nutricionista, dieta, equilibrado, ultraprocesado, ligero
  sugar: azúcar, azucarado, edulcorante, sacarina, stevia, miel, sirope, endulzar, panela, goloso
  spicy: picante, picoso, chile, ají, guindilla, jalapeño, habanero, chipotle, tabasco, cayena, curry, wasabi, enchilarse
  leftovers: sobras de comida, sobró, recalentar, recalentado, táper, tupper, recipiente, papel film, papel de aluminio, restos
  spoiled_food: caducado, caducidad, vencido, podrido, echado a perder, mal estado, moho, rancio, agrio, pocho, consumo preferente
  meat: carne, ternera, carne de res, cerdo, cordero, filete, bistec, pollo, salchicha, jamón, embutido, albóndiga, chuleta, carnicería, hamburguesa
  beef: ternera, carne de res, vacuno, filete, bistec, bife, solomillo, entrecot, chuletón, carne picada, carne molida, arrachera, hamburguesa, término medio
  pork: cerdo, puerco, chancho, jamón, beicon, tocino, panceta, chorizo, salchicha, salchichón, costillas, morcilla, chicharrón, carnitas
  poultry: pollo, pavo, pato, pechuga, muslo, alitas, nuggets, codorniz, gallina, pollería
  fish: pescado, salmón, atún, bacalao, merluza, trucha, sardina, anchoa, boquerón, lubina, tilapia, sushi, pescadería, ceviche
  shellfish: marisco, gamba, camarón, langostino, cangrejo, langosta, mejillón, ostra, almeja, vieira, calamar, pulpo, sepia, paella
  eggs: huevo, tortilla francesa, tortilla de patatas, omelet, revuelto, yema, escalfado, merengue, mayonesa, blanquillo
  milk: leche, desnatada, semidesnatada, descremada, leche entera, leche de avena, leche de soja, deslactosada, lácteo
  cheese: queso, manchego, mozzarella, parmesano, cheddar, brie, feta, gouda, requesón, roquefort, quesillo, fondue
  bread: pan, barra de pan, hogaza, tostada, masa madre, baguete, bollo, bolillo, panadería, pan de molde, bimbo, marraqueta
  sandwiches: sándwich, bocadillo, bocata, emparedado, sánguche, montadito, tostado mixto, lonche, fiambre
  spreads: mermelada, confitura, miel, nutella, nocilla, mantequilla, margarina, dulce de leche, cajeta, untar
  pasta: pasta, espagueti, macarrones, tallarines, fideos, lasaña, ravioles, ñoquis, canelones, carbonara, boloñesa, pesto, al dente
  pizza: pizza, pizzería, pepperoni, calzone, cuatro quesos, telepizza, dominos, masa fina, hawaiana
  grains: arroz, basmati, risotto, quinoa, cuscús, avena, cebada, maíz, polenta, bulgur
  pulses: legumbre, lenteja, garbanzo, frijol, alubia, judía, poroto, habichuela, hummus, fabada, caraota
  potatoes: patata, papas fritas, puré de papa, papitas, puré, patatas bravas, papas al horno, papas cocidas
  vegetables: verdura, vegetal, hortaliza, zanahoria, guisante, arveja, brócoli, coliflor, calabacín, berenjena, espárrago, calabaza, pimiento, elote, choclo, alcachofa
  greens: espinaca, acelga, kale, repollo, berza, brócoli, coles de bruselas, berro, hoja verde
  salad: ensalada, lechuga, pepino, tomate, jitomate, rúcula, rábano, aguacate, palta, aceituna, vinagreta, aliño
  onions: cebolla, ajo, puerro, chalota, cebolleta, cebollino, cebolla de verdeo
  mushrooms: champiñón, seta, hongo, boletus, níscalo, portobello, trufa, shiitake
  fruit: fruta, manzana, plátano, banana, pera, uva, melocotón, durazno, ciruela, cereza, melón, sandía, naranja, kiwi, mango, fresa
  berries: frutos rojos, fresa, frutilla, frambuesa, arándano, mora, zarzamora, grosella
  citrus: cítrico, naranja, limón, lima, pomelo, toronja, mandarina, clementina, ralladura
  tropical_fruit: tropical, mango, piña, ananá, kiwi, papaya, coco, maracuyá, guayaba, lichi
  herbs: hierbas aromáticas, albahaca, perejil, cilantro, menta, hierbabuena, tomillo, romero, salvia, eneldo, orégano, laurel, epazote
  spices: especia, condimento, sazonar, pimienta, comino, pimentón, cúrcuma, canela, nuez moscada, jengibre, azafrán, pizca de sal
  condiments: salsa, kétchup, cátsup, mayonesa, mostaza, pepinillo, vinagre, alioli, chimichurri, aderezo, encurtido
  cooking_fat: aceite, aceite de oliva, aceite de girasol, mantequilla, manteca, margarina, grasa, canola
  soup: sopa, caldo, consomé, guiso, estofado, cocido, puchero, potaje, gazpacho, sancocho, pozole
  indian_food: comida india, hindú, curry, korma, tikka, masala, biryani, naan, samosa, tandoori
  east_asian_food: chino, tailandés, japonés, coreano, asiático, ramen, sushi, wok, pad thai, teriyaki, gyoza, rollito, chifa, arroz frito
  mexican_food: mexicano, taco, burrito, fajita, quesadilla, enchilada, nachos, guacamole, tortilla, tamal, mole
  roast_dinner: asado, asar, comida del domingo, pollo al horno, cochinillo, lechón, relleno, trinchar, guarnición
  dessert: postre, tarta, pastel, torta, helado, flan, natillas, tiramisú, mousse, arroz con leche, brownie, algo dulce
  sweets: dulce, golosina, chuche, caramelo, chocolate, bombón, gominola, gomita, piruleta, paleta, chicle, regaliz
  biscuits: galleta, galletita, oreo, magdalena, muffin, dónut, rosquilla, alfajor, bizcocho, brownie, bollería
  ice_cream: helado, sorbete, paleta helada, granizado, cucurucho, heladería, vainilla, magnum
  baking: hornear, repostería, harina, levadura, masa, amasar, hojaldre, glaseado, bizcocho, pastel, rodillo, molde
  pantry: despensa, alacena, conservas, lata, enlatado, frasco, tarro, provisiones, víveres
  coffee: café, cafecito, expreso, espresso, capuchino, latte, café con leche, café cortado, descafeinado, nescafé, starbucks, carajillo
  coffee_machine: cafetera, nespresso, dolce gusto, cápsula, molinillo, moler, café en grano, prensa francesa, espumador, descalcificar, delonghi
  tea: té negro, té verde, té rojo, taza de té, tecito, tetera, hervidor, earl grey, chai, matcha, yerba mate
  herbal_tea: infusión, manzanilla, tila, poleo, tisana, rooibos, valeriana, té verde, té de hierbas
  caffeine: cafeína, teína, descafeinado, café, expreso, bebida energética, red bull, cocacola, yerba mate
  hot_chocolate: chocolate caliente, cacao, colacao, nesquik, leche caliente, chocolatada, atole, bebida caliente
  soft_drinks: refresco, gaseosa, soda, cocacola, coca, pepsi, limonada, sprite, fanta, tónica, con gas, aquarius
  juice: zumo, jugo, batido, licuado, smoothie, exprimidor, exprimir, agua fresca, horchata
  drinking_water: agua del grifo, agua potable, agua mineral, agua embotellada, agua filtrada, brita, jarra, garrafón, dispensador, cubito
  alcohol: alcohol, alcohólico, copa, trago, cerveza, vino, licor, cóctel, sobrio, abstemio, sin alcohol, cubata
  wine: vino tinto, vino blanco, copa de vino, vinito, tinto, rioja, ribera, malbec, tempranillo, albariño, rosado, sacacorchos, vinoteca
  sparkling_wine: cava, champán, champaña, espumoso, espumante, prosecco, brindis, spritz
  beer: cerveza, birra, chela, caña, cervecería, ipa, sidra, mahou, heineken, botellín, caguama, quilmes
  spirits: licor, whisky, ginebra, gin tonic, vodka, ron, tequila, mezcal, pisco, aguardiente, fernet, mojito, cóctel, vermut
  kitchen: cocina, encimera, mesada, cocinar, isla, desayunador, cocineta, barra americana
  oven: horno, precalentar, hornear, asar, gratinar, grill, bandeja, pirólisis, convección
  hob: vitro, vitrocerámica, fogón, hornilla, hornalla, quemador, inducción, estufa, hervir, hierve, freír, fuego lento, sartén, olla
  cooker_hood: campana, extractor, campana extractora, freír, fritanga, olor a comida, humo, filtro de grasa
  microwave: microondas, micro, recalentar, calentar comida, descongelar, precocinado, plato preparado
  air_fryer: freidora, freidora de aire, airfryer, air fryer, freír, crujiente, cosori, ninja
  slow_cooker: olla lenta, crockpot, olla exprés, olla a presión, arrocera, instant pot, cocción lenta, guiso, estofado
  toaster: tostadora, tostador, tostada, tostar, sandwichera, gofrera, waflera
  kettle: hervidor, pava eléctrica, tetera, hervir, hierve, agua hirviendo, infusión, descalcificar
  blender: batidora, licuadora, batir, licuar, triturar, thermomix, robot de cocina, minipimer, procesadora, picadora, amasadora
  fridge: nevera, frigorífico, frigo, refrigerador, refri, heladera, refrigerar, minibar, perecedero
  freezer: congelador, freezer, congelar, descongelar, arcón, cubito, hielo, escarcha, ultracongelado
  dishwasher: lavavajillas, lavaplatos, friegaplatos, lavatrastes, platos sucios, abrillantador, vajilla, cubiertos, programa eco, finish
  washing_up: fregar, friega, lavar platos, trastes, platos sucios, fairy, esponja, estropajo, escurreplatos, fregadero, remojar, bayeta
  pans: sartén, olla, cazuela, cacerola, cazo, wok, hierro fundido, antiadherente, teflón, paellera, comal
  knives: cuchillo, afilar, afilador, filo, desafilado, rebanar, trocear, tabla de cortar, tabla de picar
  tableware: plato, cuenco, bol, vajilla, porcelana, cubiertos, tenedor, cuchara, servilleta, mantel, loza
  cups: taza, vaso, copa, tazón, pocillo, cristalería, termo, jarro
  utensils: utensilio, espátula, cucharón, pinzas, varillas, pelador, rallador, colador, abrelatas, sacacorchos, destapador
  barbecue: barbacoa, parrilla, parrillada, asado, asador, carbón, brasa, brocheta, carne asada, quincho, weber
  waste_disposer: triturador, trituradora, insinkerator, cáscaras, fregadero, desperdicios, tarja
  limescale: sarro, antical, descalcificar, descalcificador, agua dura, ablandador, manchas de cal, vinagre
  living_room: salón, sala de estar, living, salita, cuarto de estar, sala de tele, sofá, sillón
  bedroom: dormitorio, habitación, recámara, alcoba, mi cuarto, mi pieza, mesilla, mesita de noche, cama, litera
  bathroom: baño, cuarto de baño, aseo, lavabo, lavamanos, ducha, inodoro, váter, medio baño
  toilet: váter, inodoro, retrete, wc, excusado, poceta, cisterna, bidé, taza del baño, pis, sanitario
  dining_room: comedor, mesa del comedor, antecomedor, aparador, vitrina, mesa grande, desayunador
  study_room: despacho, oficina, estudio, escritorio, biblioteca, zona de trabajo, silla de oficina, flexo
  hallway: pasillo, recibidor, entrada, vestíbulo, hall, corredor, zaguán, rellano
  stairs: escalera, escalón, peldaño, rellano, descansillo, barandilla, pasamanos, baranda
  upstairs: arriba, planta alta, piso de arriba, planta de arriba, segundo piso, planta superior, segunda planta
  downstairs: abajo, planta baja, piso de abajo, planta de abajo, planta inferior, nivel inferior, planta principal
  attic: desván, ático, buhardilla, altillo, entretecho, trampilla, tapanco
  basement: sótano, semisótano, bodega, subsuelo, subterráneo, trastero, sumidero
  utility_room: lavadero, cuarto de lavado, cuarto de calderas, tendedero, galería, área de lavado, trastero
  garage: garaje, garage, cochera, portón, puerta del garaje, mando del garaje, taller
  shed: cobertizo, caseta, galpón, taller, granero, cuarto de herramientas, cabaña, tinglado
  conservatory: galería, porche acristalado, terraza cerrada, solárium, mirador, jardín de invierno, cerramiento
  patio: terraza, patio, balcón, azotea, pérgola, cenador, aire libre, deck, roof garden
  porch: porche, portal, umbral, puerta principal, felpudo, entrada, pórtico
  playroom: cuarto de juegos, sala de juegos, cuarto de juguetes, habitación infantil, cuarto del bebé, zona de juegos, futbolín
  sofa: sofá, sillón, butaca, tresillo, chaise longue, cojín, tapicería, futón, puf, reclinable
  furniture: mueble, mobiliario, mesa, silla, taburete, estantería, librero, cómoda, aparador, ikea
  storage: armario, cajón, estante, balda, repisa, gabinete, guardar, almacenar, trastero, baúl, alacena, gaveta
  wardrobe: armario, ropero, clóset, placard, vestidor, cómoda, percha, cajonera
  bedding: ropa de cama, sábana, edredón, nórdico, almohada, funda, manta, cobija, frazada, colchón, colcha, bajera
  warm_bed: manta eléctrica, cobija eléctrica, calientacamas, bolsa de agua, guatero, almohadilla térmica, pies fríos
  carpets: alfombra, moqueta, tapete, felpudo, estera, alfombrilla, flecos
  hard_floors: suelo, piso, parqué, parquet, tarima, laminado, baldosa, azulejo, gres, duela, rayón
  stone_surfaces: mármol, granito, cuarzo, silestone, encimera, mesada, piedra natural, sellador, posavasos
  windows: ventana, ventanal, cristal, vidrio, claraboya, tragaluz, velux, alféizar, oscilobatiente
  back_door: puerta trasera, puerta de atrás, puerta del patio, puerta del jardín, corredera, corrediza, puerta lateral
  gates: verja, reja, portón, cancela, valla, cerco, barda, pestillo, candado, tranquera
  lost_things: perder, pierdo, perdido, extraviado, no encuentro, desaparecido, localizar, dónde dejé, traspapelar, airtag, rastreador
  lights: luz, luces, lámpara, iluminación, iluminar, bombilla, foco, plafón, aplique, alumbrar, interruptor, led
  dimming: atenuar, tenue, regulador, dímer, penumbra, luz suave, menos luz, mucha luz, deslumbrar, encandilar, brillo
  brightening: oscuro, oscuridad, a oscuras, más luz, poca luz, no veo, no se ve, brillo, iluminar, luminoso, claridad
  light_tone: luz cálida, luz fría, blanco cálido, blanco frío, luz blanca, luz azul, kelvin, temperatura de color, ámbar, amarillenta, tonalidad
  colours: color, rojo, azul, verde, amarillo, morado, rosa, naranja, violeta, turquesa, lila, rgb, arcoíris
  bulbs: bombilla, bombillo, foco, ampolleta, lamparita, led, halógeno, vatio, lumen, casquillo, fundida, parpadear, e27
  lamps: lámpara, lamparita, flexo, velador, lámpara de pie, luz de lectura, lámpara de mesa, mesilla
  ceiling_lights: luz del techo, lámpara de techo, plafón, luz principal, luz grande, empotrado, ojo de buey, candil, downlight
  decorative_lights: guirnalda, tira led, tira de luces, lucecitas, farolillo, luces de navidad, luces del árbol, neón, govee, nanoleaf
  outdoor_lights: luz exterior, luces exteriores, luz del porche, luces del jardín, luz de afuera, reflector, farol, farola, baliza
  scenes: escena, ambiente, ambientación, preajuste, atmósfera, luz ambiental, escenario
  motion_sensing: movimiento, sensor, detector, presencia, detectar, ocupación, al pasar
  candles: vela, veladora, velita, mecha, cerilla, cerillo, fósforo, mechero, encendedor, cera, candelabro
  torch: linterna, frontal, farol, lámpara de mano, a oscuras, quinqué, luz de emergencia
  heating: calefacción, calentar, calienta, calefactor, termostato, radiador, caldera, estufa, bomba de calor, aerotermia, caldear
  thermostat: termostato, temperatura, grados, consigna, centígrados, climatización, nest, tado, netatmo, mucho calor, mucho frío
  boiler: caldera, calentador, bóiler, calefón, piloto, manómetro, presión, gasista, junkers, vaillant, saunier duval
  radiators: radiador, válvula, termostática, purgar, gorgoteo, tibio, toallero eléctrico, detentor
  underfloor_heating: suelo radiante, piso radiante, losa radiante, piso térmico, suelo frío, piso frío, pies fríos
  portable_heater: calefactor, estufa, calentador, caloventor, radiador de aceite, convector, brasero, infrarrojos
  hot_water: agua caliente, calentador, termo, bóiler, calefón, termotanque, caldera, agua fría, tibia, ducha, acumulador
  air_conditioning: aire acondicionado, aire, climatizador, clima, minisplit, split, enfriar, refrescar, refrigeración, daikin
  fans: ventilador, abanico, ventilador de techo, ventilador de pie, oscilar, aspas, brisa
  draughts: corriente de aire, corrientes, chiflón, aislamiento, aislar, burlete, rendija, aire frío, doble acristalamiento
  fireplace: chimenea, leña, estufa de leña, salamandra, tronco, lumbre, ceniza, hollín, brasa, deshollinador, fogata
  heating_fuel: gasoil, gasóleo, propano, butano, bombona, garrafa, tanque de gas, pellet, queroseno, carbón
  ventilation: ventilar, ventilación, airear, orear, aire fresco, cargado, viciado, encerrado, co2, sofocante
  air_quality: calidad del aire, purificador, hepa, contaminación, esmog, smog, partículas, humo, calima, polen, radón, contingencia
  smells: olor, oler, huele, peste, apestar, apestoso, tufo, hedor, maloliente, ambientador
  damp: humedad, húmedo, condensación, deshumidificador, moho, mohoso, hongos, salitre, filtración, bochorno
  dry_air: aire seco, ambiente seco, humidificador, humedad, estática, reseco, garganta seca, piel seca, higrómetro
  steam: vapor, vaho, empañado, extractor, condensación, ducha, desempañar
  filters: filtro, filtro de aire, cartucho, hepa, obstruido, conducto, recambio
  frozen_pipes: tubería congelada, cañería, antihielo, anticongelante, helada, reventar, bajo cero, grifo exterior, coquilla
  blinds: persiana, cortina, estor, contraventana, postigo, veneciana, lama, visillo, blackout, enrollable, somfy
  glare: reflejo, deslumbrar, encandilar, resplandor, sol, resol, contraluz, cegar, persiana, cortina
  privacy: privacidad, intimidad, mirón, cotilla, chismoso, espiar, desnudo, desvestirse, cambiarme, cortina, persiana, nos ven
  awning: toldo, sombrilla, parasol, marquesina, pérgola, carpa, lona, retráctil
  decrease: bajar, reducir, reduzca, disminuir, disminuye, rebajar, atenuar, aflojar, más bajo
  increase: subir, aumentar, incrementar, elevar, más alto, más fuerte, potenciar
  upper_limit: máximo, tope, límite, exceder, superar, sobrepasar, como mucho, no más de
  lower_limit: mínimo, al menos, no menos de, por debajo de, como poco, valor mínimo, límite inferior
  shutting: cerrar, cierra, cerrado, entreabierto, entornado, quedó abierta, dejé abierta, portazo
  switching_off: apagar, apague, desconectar, desenchufar, desactivar, deshabilitar, cortar corriente
  restarting: reiniciar, reinicio, resetear, reset, restablecer, colgado, trabado, no responde, pantalla congelada
  smart_plugs: enchufe, tomacorriente, enchufe inteligente, regleta, alargador, extensión, multicontacto, enchufar, desenchufar, standby
  smart_hub: hub, domótica, pasarela, zigbee, z-wave, homekit, home assistant, smartthings, firmware, emparejar, vincular, automatización
  notifications: notificación, notificar, aviso, avisar, alerta, anunciar, advertir, mándame mensaje, infórmame
  do_not_disturb: no molestar, molestar, interrumpir, modo silencio, silenciar, déjame en paz, silencio, ocupado, tranquilidad
  answer_style: breve, conciso, respuesta corta, al grano, enrollarse, sin rodeos, detallado, resumen, resumir, escueto, pocas palabras
  politeness: educado, formal, informal, tutear, de usted, vosear, grosero, modales, sarcasmo, cortesía
  confirming: confirmar, confirmación, pregúntame, preguntar antes, permiso, aprobar, autorizar, consentimiento, visto bueno
  voice: voz, acento, despacio, muy rápido, vocalizar, pronunciar, palabra de activación, micrófono
  locks: cerradura, cerrojo, pestillo, con llave, chapa, candado, desbloquear, trancar, nuki, yale, echar llave
  keys: llave, llavero, copia de llaves, llave de repuesto, cerrajero, sin llaves, quedé afuera, quedé fuera, caja de llaves
  passwords: contraseña, clave, código, pin, combinación, usuario, iniciar sesión, password, credenciales
  burglar_alarm: alarma, armar, desarmar, sirena, securitas, verisure, prosegur, adt, modo ausente, falsa alarma, antirrobo
  intruders: ladrón, robo, robar, intruso, ratero, okupa, sospechoso, merodear, policía, asalto, ruido raro, forzar
  cameras: cámara, videovigilancia, vigilancia, grabación, cctv, webcam, visión nocturna, arlo, eufy, reolink, tapo
  doorbell: timbre, telefonillo, portero automático, videoportero, interfón, citófono, timbrar, están llamando, están tocando, ring, visita
  cold_callers: desconocido, vendedor, comercial, puerta a puerta, telemarketing, spam, estafa, timo, fraude, phishing
  looking_occupied: modo vacaciones, modo ausente, simular presencia, simulación, disuadir, habitada, parezca habitada, de viaje
  valuables: objetos de valor, joya, joyero, collar, pulsera, anillo, arete, caja fuerte, oro, diamante, perla, reliquia
  weapons: arma de fuego, pistola, escopeta, rifle, revólver, munición, balas, armero
  fire: fuego, incendio, llamarada, arder, quemarse, humo, extintor, matafuegos, bombero, evacuar, inflamable
  smoke_alarm: detector de humo, alarma de humo, alarma de incendios, detector, pitido, pitar, nest protect
  gas_leak: gas, fuga de gas, escape de gas, huele a gas, huevo podrido, monóxido, llave del gas, butano
  emergency: emergencia, urgencia, urgente, ambulancia, policía, socorro, auxilio, 112, 911, sos, rcp, inconsciente, no respira
  evacuation: evacuar, evacuación, desalojar, salida de emergencia, punto de encuentro, simulacro, mochila de emergencia, huir
  disasters: terremoto, sismo, temblor, tornado, huracán, ciclón, incendio forestal, tsunami, inundación, riada, volcán, refugio
  power_cut: apagón, corte de luz, sin luz, sin electricidad, plomos, fusible, linterna, vela, generador, planta eléctrica, sai
  fuse_box: cuadro eléctrico, fusible, diferencial, disyuntor, magnetotérmico, plomos, breaker, llave térmica, tablero eléctrico, sobrecarga
  water_leak: fuga, gotera, gotear, inundación, inundar, charco, desbordar, llave de paso, reventón, fontanero, plomero, filtración
  cleaning: limpiar, limpieza, sucio, suciedad, mugre, fregar, friega, restregar, polvo, desinfectar, hacer aseo, quehacer
  tidying: ordenar, recoger, desorden, desordenado, tiradero, organizar, acomodar, leonera, trastos, reguero
  chores: tareas domésticas, quehaceres, faena, turnarse, quién le toca, le toca, reparto, mandado, recado
  cleaner: asistenta, limpiadora, empleada, señora de limpieza, empleada doméstica, mucama, servicio de limpieza, empleada del hogar
  vacuum: aspiradora, aspirador, aspirar, dyson, roomba, miga, polvo, pelusa, alfombra, succión
  robot_vacuum: robot, roomba, conga, roborock, dreame, ecovacs, irobot, aspiradora, aspirador, base de carga, zona prohibida
  mopping: fregona, trapeador, trapear, mopa, fregar, cubo, cubeta, balde, suelo mojado, piso mojado, pegajoso, barro, lodo, pisadas
  sweeping: barrer, escoba, recogedor, cepillo, escobillón, miga, cristales rotos, vidrios rotos, añicos
  cleaning_products: lejía, cloro, lavandina, desinfectante, amoniaco, vinagre, bicarbonato, desengrasante, limpiacristales, multiusos, microfibra, fabuloso, kh7
  paper_towels: papel de cocina, toalla de papel, servitoalla, servilleta, toallitas, trapo, bayeta, paño
  stains: mancha, manchar, quitamanchas, derramar, salpicar, lamparón, vanish, vino tinto, grasa, tinta
  window_cleaning: limpiacristales, limpiavidrios, cristales, vidrios, limpiar ventanas, ventanas sucias, gamuza, cristasol
  pet_hair: pelos, pelo de perro, pelo de gato, pelaje, muda de pelo, quitapelusas, rodillo adhesivo, pelusa
  laundry: colada, lavadora, lavarropas, lavar, lavado, ropa sucia, cesto, centrifugar, ropa blanca, lavandería, enjuague
  detergent: detergente, suavizante, jabón de ropa, jabón en polvo, ariel, skip, persil, suavitel, mimosín, quitamanchas, sin perfume
  drying_clothes: secadora, secarropas, secar, tender, tiende, tendedero, tendal, pinzas, ropa tendida, ropa mojada, colgar ropa
  delicates: delicado, lana, seda, cachemir, merino, encaje, lavar a mano, en frío, encoger, jersey, suéter, satén
  ironing: plancha, planchar, tabla de planchar, arruga, arrugado, vaporizador, almidón, camisa
  dry_cleaning: tintorería, limpieza en seco, lavado en seco, esmoquin, vestido de fiesta, sastre, lavaseco
  towels: toalla, toallón, albornoz, bata de baño, alfombrilla de baño, toallero, manopla
  rubbish: basura, basurero, cubo de basura, bote de basura, tacho, papelera, contenedor, residuo, desecho, bolsa de basura, botar
  bin_day: basura, basurero, camión de basura, recogida, recolección, contenedor, acera, banqueta, sacar basura
  recycling: reciclar, reciclaje, reciclable, cartón, plástico, vidrio, envase, lata, brik, contenedor amarillo, contenedor azul, punto limpio
  compost: compost, composta, compostar, orgánico, restos de comida, cáscaras, restos de poda, contenedor marrón, lombriz
  clear_out: punto limpio, vertedero, trastos, cachivaches, deshacerse, donar, enseres, cáritas, mercadillo, venta de garaje
  clothes: ropa, prenda, vestirse, vestuario, atuendo, outfit, qué me pongo, cambiarme, indumentaria, modelito
  tops: camisa, camiseta, playera, remera, polera, blusa, jersey, suéter, sudadera, buzo, chaleco, rebeca
  trousers: pantalón, vaqueros, jeans, shorts, bermudas, mallas, leggings, chándal, falda, pollera, cinturón
  coats: abrigo, chaqueta, chamarra, campera, cazadora, parka, anorak, plumífero, gabardina, cortavientos, perchero
  winter_wear: gorro, guante, manopla, bufanda, ropa térmica, orejeras, abrigarse, chalina
  rainwear: paraguas, chubasquero, impermeable, botas de agua, botas de lluvia, katiuskas, poncho, lluvia, empapado
  footwear: calzado, zapato, zapatilla, bota, sandalia, chancla, pantufla, tacón, deportivas, cordón, agujetas, descalzo
  underwear: ropa interior, calcetín, sujetador, brasier, corpiño, bragas, calzón, calzoncillo, bóxer, pantimedias, lencería
  nightwear: pijama, piyama, camisón, bata, batín, pantufla, ropa de dormir
  formal_wear: traje de chaqueta, corbata, esmoquin, vestido, americana, blazer, de gala, elegante, terno, código de vestimenta
  sizes: talla, talle, medidas, queda pequeño, queda chico, queda grande, apretado, holgado, xl, qué número calza
  bags: bolso, bolsa, cartera, billetera, monedero, mochila, maletín, morral, riñonera
  sewing: costura, aguja, hilo, dobladillo, cremallera, remendar, zurcir, descosido, modista, máquina de coser
  broken: roto, romper, averiado, avería, estropeado, descompuesto, dañado, arreglar, reparar, no funciona, no sirve, fallar, código de error
  servicing: mantenimiento, revisión, inspección, puesta a punto, técnico, servicio técnico, revisión anual
  tradespeople: manitas, albañil, carpintero, contratista, obrero, instalador, técnico, cristalero, maestro de obra, cotización, chapuza
  plumber: fontanero, plomero, gasfíter, fontanería, tubería, cañería, fuga, grifo, canilla, gotear, desagüe, cisterna, fregadero
  blocked_drain: atascado, desatascar, desatascador, destapar, tapado, atasco, desagüe, sumidero, coladera, sifón, alcantarilla, no traga
  septic: fosa séptica, pozo negro, pozo ciego, aguas residuales, alcantarillado, cloaca, drenaje, desazolve
  water_supply: suministro de agua, contador de agua, recibo del agua, pozo, presión del agua, tinaco, aljibe, bomba de agua, corte de agua
  electrician: electricista, eléctrico, cableado, enchufe, chispa, cortocircuito, calambrazo, electrocutar, interruptor, fusible
  roof: tejado, techo, teja, canalón, canaleta, bajante, gotera, impermeabilizar, azotea, chimenea
  ladders: escalera de mano, escalerilla, banqueta, taburete, altura, trepar, andamio, estante de arriba
  tools: herramienta, taladro, martillo, destornillador, desarmador, llave inglesa, alicates, serrucho, llave allen, lijadora, broca, bricolaje
  fixings: tornillo, clavo, tuerca, taquete, tarugo, alcayata, escuadra, gancho, colgar, pladur, tablaroca, taladrar
  adhesives: pegamento, pegar, adhesivo, loctite, cinta adhesiva, cinta americana, epoxi, silicona, masilla, sellador
  squeaks: chirriar, chirrido, rechinar, crujir, bisagra, atorado, encajado, lubricar, engrasar, wd40, oxidado
  painting: pintar, pintura, pintor, papel pintado, empapelar, imprimación, barniz, brocha, rodillo, retocar, gotelé, comex
  renovation: reforma, reformar, remodelar, remodelación, obra, ampliación, arquitecto, licencia de obra, albañil, construcción, amianto
  measuring: medir, mide, medida, cinta métrica, flexómetro, dimensión, ancho, altura, longitud, profundidad
  manuals: manual, instrucciones, instructivo, guía de usuario, modelo, número de serie, repuesto, refacción
  warranty: garantía, ticket, factura, comprobante, boleta, applecare, reemplazo, fabricante, servicio técnico
  batteries: pila, batería, aa, aaa, pila de botón, cr2032, recargable, duracell, litio, alcalina, descargado
  energy_use: energía, electricidad, kwh, kilovatio, vatio, consumo, consumir, contador, medidor, potencia, gasto de luz
  tariff: tarifa, hora valle, horas valle, hora punta, horas punta, pvpc, precio del kwh, luz barata, luz cara, discriminación horaria, más barato
  solar: solar, placas solares, panel solar, fotovoltaica, inversor, excedente, autoconsumo, producción, soleado, batería virtual
  saving_energy: eco, ahorrar energía, ahorro, eficiente, bajo consumo, derrochar, malgastar, desperdiciar, sostenible, ecológico, medio ambiente
  utilities: compañía eléctrica, comercializadora, suministro, recibo de luz, factura del gas, lectura del contador, iberdrola, endesa, naturgy, cfe, enel
  bills: factura, recibo, pagar, pagué, pago, vencimiento, domiciliar, cuota, cobro, recargo, débito automático
  budget: presupuesto, gastar, gasto, costar, cuesta, precio, muy caro, barato, dinero, plata, ahorrar, fin de mes, finanzas
  banking: banco, cuenta bancaria, tarjeta, débito, crédito, transferencia, cajero, saldo, bizum, paypal, iban, bbva, mercado pago
  cash: efectivo, moneda, billete, cartera, monedero, hucha, alcancía, propina, calderilla, en metálico
  income: sueldo, salario, nómina, quincena, ingresos, paga extra, aguinaldo, horas extra, cobrar
  savings: ahorros, invertir, inversión, pensión, jubilación, acciones, fondo de inversión, plazo fijo, afore, cripto, bitcoin
  mortgage: hipoteca, préstamo, crédito, deuda, cuota, interés, euríbor, amortizar, refinanciar, infonavit
  borrowing: prestar, prestado, préstamo, devolver, devuelve, me debe, le debo, deuda
  tax: impuesto, hacienda, declaración, irpf, iva, ibi, predial, gestor, contable, sat, deducción
  insurance: aseguradora, póliza, seguro de hogar, seguro del coche, seguro médico, seguro de vida, siniestro, cobertura, franquicia, deducible, mapfre
  subscriptions: suscripción, suscribirse, membresía, renovar, renovación, cancelar, darse de baja, prueba gratis, contrato, permanencia, mensualidad
  renting: alquiler, alquilar, renta, arriendo, casero, arrendador, inquilino, fianza, propietario, inmobiliaria
  apartment: apartamento, departamento, depa, edificio, condominio, portero, conserje, ascensor, elevador, comunidad, administrador, expensas
  moving_house: mudanza, mudarse, trasladarse, inmobiliaria, embalar, desempacar, flete, casa nueva, trasteo
  legal: abogado, notario, escribano, legal, juzgado, juicio, poder notarial, testamento, herencia, albacea
  documents: documento, papeles, papeleo, certificado, acta de nacimiento, libro de familia, escritura, carpeta, archivador, pasaporte, trámite
  identity: dni, nie, cédula, ine, curp, pasaporte, carné, carnet, licencia de conducir, seguridad social, visado, identificación
  council: ayuntamiento, municipalidad, municipio, alcaldía, padrón, empadronarse, votar, elecciones, urna
  charity: ong, donar, donación, donativo, voluntario, benéfico, colecta, cruz roja, cáritas, banco de alimentos
  shopping: comprar, compra, pedido, encargar, lista de compras, carrito, cesta, tienda, centro comercial, mandado, shopping
  groceries: supermercado, súper, compra semanal, mandado, mercado, mercadona, carrefour, lidl, alcampo, walmart, soriana, oxxo, jumbo, frutería, abarrotes
  running_out: se acabó, se acaba, se terminó, no queda, queda poco, casi no hay, reponer, agotarse, lista de compras, de repuesto, surtir
  brands: marca, marca blanca, marca propia, genérico, hacendado, ecológico, orgánico, comercio justo, sustituto
  discounts: descuento, oferta, cupón, rebajas, ganga, chollo, promoción, tarjeta de puntos, black friday, buen fin
  returns: devolución, devolver, reembolso, ticket, etiqueta de devolución, reclamación, reclamo, atención al cliente
  online_shopping: amazon, mercado libre, aliexpress, wallapop, vinted, ebay, temu, shein, compra online, pedido online
  hardware_store: ferretería, tlapalería, leroy merlin, bricomart, home depot, sodimac, bricolaje, vivero, corralón
  parcels: paquete, paquetería, envío, entrega, repartidor, mensajero, amazon, seur, mrw, dhl, fedex, estafeta, seguimiento, encomienda
  post: correos, cartero, buzón, carta, sello, estampilla, postal, certificada, correspondencia, apartado postal
  stationery: papelería, bolígrafo, boli, lapicero, lápiz, lápices, rotulador, cuaderno, libreta, grapadora, tijeras, post-it
  car: coche, carro, auto, vehículo, automóvil, conducir, conduzco, manejar, camioneta, furgoneta, volante, conductor
  car_makes: coche, carro, auto, seat, renault, peugeot, toyota, ford, volkswagen, chevrolet, nissan, kia, hyundai, bmw, audi, tesla
  electric_car: coche eléctrico, auto eléctrico, carro eléctrico, tesla, cargador, cargar, wallbox, autonomía, híbrido, enchufable, punto de carga, electrolinera
  fuel: gasolina, nafta, bencina, diésel, gasoil, combustible, gasolinera, repostar, depósito, tanque, sin plomo, adblue
  car_service: mecánico, taller, itv, vtv, cambio de aceite, revisión, concesionario, freno, motor, embrague, kilometraje, verificación vehicular
  tyres: neumático, llanta, rueda, pinchazo, ponchadura, inflar, desinflado, rueda de repuesto, gomería
  breakdown: avería, grúa, remolcar, asistencia en carretera, no arranca, sin batería, pasar corriente, quedé tirado, varado
  car_papers: matrícula, patente, placas del carro, permiso de circulación, ficha técnica, dgt, bastidor, tenencia, seguro del coche
  windscreen: parabrisas, limpiaparabrisas, escobillas, rasqueta, desempañar, escarcha, luneta, carglass
  parking: aparcar, aparcamiento, estacionar, estacionamiento, parquear, parking, parqueadero, parquímetro, zona azul, multa, plaza de garaje
  commute: tráfico, atasco, embotellamiento, trancón, hora punta, hora pico, ruta, trayecto, autopista, autovía, peaje, waze, gps
  public_transport: tren, autobús, bus, metro, tranvía, subte, colectivo, cercanías, renfe, estación, andén, abono transporte, metrobús
  taxi: taxi, taxista, uber, cabify, didi, bolt, remís, aventón, blablacar
  bicycle: bici, bicicleta, ciclismo, ciclista, casco, pedalear, sillín, manillar, pinchazo, patinete
  motorbike: moto, motocicleta, ciclomotor, scooter, vespa, harley, casco, motero
  holiday: vacaciones, viaje, viajar, escapada, extranjero, crucero, veraneo, irse al pueblo, turismo
  flying: vuelo, volar, avión, aeropuerto, aerolínea, embarque, terminal, ventanilla, escala, jet lag, pasaporte, iberia, ryanair, latam
  packing: maleta, equipaje, valija, empacar, equipaje de mano, bolsa de viaje, adaptador, neceser
  lodging: hotel, hostal, airbnb, albergue, resort, casa rural, cabaña, alojamiento, hospedaje, booking
  camping: camping, acampar, campamento, tienda de campaña, carpa, saco de dormir, caravana, autocaravana, camper, fogata
  beach: playa, mar, océano, arena, marea, orilla, sombrilla, chiringuito, esnórquel
  outings: excursión, paseo, pícnic, zoo, zoológico, museo, exposición, parque de atracciones, parque de bolas, turistear
  school: colegio, cole, escuela, clase, aula, maestro, profe, profesor, alumno, instituto, primaria, secundaria, prepa, ampa
  school_run: cole, colegio, escuela, recoger, llevar al cole, salida del cole, ruta escolar, transporte escolar, autobús escolar, ir a buscar
  school_kit: uniforme, chándal, educación física, mochila, lonchera, estuche, útiles, material escolar, autorización, guardapolvo
  school_holidays: vacaciones escolares, no lectivo, sin clases, no hay cole, trimestre, receso, campamento de verano, vuelta al cole
  preschool: guardería, guarde, preescolar, kínder, escuela infantil, jardín de infantes, parvulario, montessori
  homework: tarea, sus deberes, mis deberes, hacer deberes, estudiar, repasar, redacción, dictado, tablas de multiplicar, libro de texto, clases particulares
  exams: examen, evaluación, selectividad, ebau, parcial, calificación, boletín, suspender, reprobar, oposiciones
  subjects: matemáticas, mates, álgebra, ciencias, biología, química, física, historia, geografía, asignatura, dislexia
  university: universidad, uni, facultad, campus, universitario, estudiante, graduación, tesis, máster, beca, licenciatura
  clubs: club, extraescolar, extracurricular, scouts, lobatos, catequesis, grupo juvenil, taller de teatro
  work: trabajo, trabajar, curro, chamba, laburo, oficina, jefe, compañero, empresa, cliente, empleo, negocio
  remote_work: teletrabajo, teletrabajar, home office, trabajo remoto, desde casa, en remoto, despacho, autónomo, freelance
  meetings: reunión, junta, videollamada, videoconferencia, zoom, teams, meet, conferencia, webinar, entrevista, presentación, llamada de trabajo
  shift_work: turno, turno de noche, guardia, nocturno, rotativo, cuadrante, horas extra, trabajo de noche, duerme de día, saliente
  time_off: día libre, librar, vacaciones, de baja, incapacidad, asuntos propios, excedencia, permiso de maternidad, licencia médica
  languages: idioma, traducir, traducción, bilingüe, inglés, español, castellano, francés, alemán, italiano, portugués, catalán, duolingo
  units: unidad, métrico, imperial, convertir, conversión, centígrados, celsius, fahrenheit, milla, kilómetro, pulgada, centímetro
  kitchen_measures: gramo, onza, kilo, taza, cucharada, cucharadita, mililitro, ml, litro, pizca, pesar
  clock_format: formato 24 horas, formato 12 horas, hora militar, zona horaria, huso horario, reloj, cambio de hora, formato de fecha
  internet: internet, wifi, wi-fi, red, router, módem, fibra, conexión, ethernet, inalámbrico, movistar, telmex
  slow_internet: lag, va lento, señal, cobertura, se corta, desconecta, repetidor, router, descargar, ancho de banda, conexión, wifi, internet
  phone: móvil, celular, celu, teléfono, smartphone, iphone, android, samsung, xiaomi, sim, datos móviles
  computer: ordenador, computadora, compu, computador, portátil, laptop, pc, mac, teclado, monitor, tablet, ipad, notebook
  chargers: cargador, cargar, recargar, cable, usb, adaptador, batería externa, power bank, batería baja
  printer: impresora, imprimir, impreso, tinta, tóner, cartucho, escanear, escáner, fotocopia, folio, doble cara
  backups: copia de seguridad, respaldo, backup, servidor, nas, disco duro, icloud, dropbox, sincronizar, raspberry
  messaging: mensaje, sms, whatsapp, wasap, correo, email, buzón de voz, chat, telegram, nota de voz
  calling: llamada, llamar, telefonear, marcar, videollamada, facetime, skype, telefonazo
  social_media: redes sociales, facebook, instagram, insta, tiktok, snapchat, twitter, pinterest, discord
  wearables: reloj inteligente, smartwatch, fitbit, garmin, apple watch, pulsera de actividad, podómetro, pulsaciones
  television: tele, televisión, televisor, tv, pantalla, canal, programa, chromecast, roku, fire stick, hdmi, decodificador
  remote_control: mando a distancia, control remoto, mando, telemando, zapear, zapping, control de tele
  films: película, peli, cine, filme, proyector, home cinema, palomitas, dvd, tráiler, estreno
  streaming: netflix, disney, prime video, hbo, youtube, movistar plus, filmin, vix, serie, episodio, capítulo, temporada
  screen_genres: comedia, drama, suspense, thriller, documental, ciencia ficción, fantasía, anime, reality, telenovela, género
  horror: terror, horror, de miedo, gore, sangriento, zombi, violento, escalofriante, susto
  kids_tv: dibujos, dibujos animados, caricaturas, dibujitos, animación, bluey, peppa, patrulla canina, pocoyó, disney, pixar, pokémon
  subtitles: subtítulo, subtitulado, doblaje, doblada, versión original, vose, audiodescripción, audio latino
  spoilers: spoiler, espóiler, destripar, desenlace, trama, marcador, resultado, quién ganó
  gaming: videojuego, consola, xbox, playstation, play, ps5, nintendo, switch, minecraft, fortnite, roblox, fifa, gamer
  music: música, canción, rola, temazo, playlist, lista de reproducción, álbum, artista, cantante, spotify, escuchar, aleatorio
  calm_music: clásica, jazz, ambiental, lofi, acústico, instrumental, piano, música suave, música tranquila, música de fondo, bossa nova, chill out
  classical_music: clásica, orquesta, sinfonía, ópera, zarzuela, mozart, beethoven, bach, chopin, vivaldi, barroco
  rock_music: rock, metal, heavy, punk, indie, metallica, beatles, nirvana, soda stereo, extremoduro, guitarra
  dance_music: pop, reguetón, reggaeton, techno, electrónica, bailar, rap, trap, cumbia, bachata, perreo, shakira, bad bunny
  roots_music: flamenco, copla, bolero, ranchera, mariachi, tango, folclore, vallenato, country, blues, soul, jazz
  kids_music: canciones infantiles, música infantil, nana, canción de cuna, cantajuego, baby shark, cri cri, gallina pintadita, disney
  sleep_sounds: ruido blanco, ruido marrón, ruido rosa, sonido de lluvia, sonido del mar, sonidos relajantes, asmr, temporizador de apagado
  radio: radio, emisora, fm, sintonizar, cadena ser, cope, onda cero, rne, locutor
  spoken_audio: pódcast, audiolibro, audible, ivoox, episodio, narrador, capítulo, storytel
  news: noticias, titulares, informativo, telediario, noticiero, actualidad, política, periódico, prensa
  speakers: altavoz, altavoces, bocina, parlante, sonos, homepod, barra de sonido, equipo de música, amplificador, bluetooth, audio, alexa, bose
  headphones: auriculares, audífonos, cascos, airpods, cancelación de ruido, manos libres, diadema
  records: vinilo, tocadiscos, tornamesa, disco, elepé, lp, cd, casete
  volume: volumen, muy alto, muy fuerte, más alto, más bajo, bajito, silenciar, mute, todo volumen, ensordecedor, decibelio
  noise: ruido, ruidoso, escándalo, jaleo, bulla, alboroto, estruendo, zumbido, golpe, molestar, insonorizar
  quiet: silencio, silencioso, callar, cállate, susurrar, voz baja, bajito, sin ruido, de puntillas, tranquilidad
  jokes: chiste, broma, gracioso, chistoso, humor, adivinanza, acertijo, reír, risa
  reading: leer, leo, leyendo, lectura, libro, novela, kindle, autor, capítulo, biblioteca, revista, cómic, poesía
  instruments: instrumento, piano, guitarra, violín, chelo, tambor, flauta, clarinete, trompeta, saxofón, ensayar, partitura, conservatorio
  singing: cantar, canto, coro, coral, karaoke, ensayo, tararear
  dancing: bailar, baile, danza, ballet, zumba, sevillanas, tango, maillot, tutú, gimnasia rítmica
  live_shows: teatro, concierto, musical, festival, espectáculo, boleto, recital, función, ticketmaster
  art: arte, dibujar, boceto, pintar, acuarela, caballete, lienzo, crayón, colorear, manualidades, purpurina, cerámica
  knitting: tejer, hacer punto, ganchillo, crochet, ovillo, lana, estambre, bordar, punto de cruz, aguja
  making: carpintería, torno, soldar, impresora 3d, impresión 3d, filamento, maqueta, banco de trabajo, taller, cacharrear
  board_games: juego de mesa, juegos de mesa, ajedrez, monopoly, scrabble, catán, parchís, dominó, póker, baraja, naipes
  puzzles: puzle, puzzle, rompecabezas, crucigrama, sudoku, wordle, sopa de letras, trivial, acertijo
  photos: foto, fotografía, cámara, retrato, trípode, selfi, selfie, álbum, diapositivas
  recording: grabar, grabación, micrófono, micro, en directo, en vivo, twitch, filmar, locución
  nature_watching: avistamiento, prismáticos, binoculares, telescopio, astronomía, estrellas, meteoro, luna llena, aurora, eclipse
  exercise: ejercicio, entrenar, entrenamiento, gimnasio, gym, deporte, fitness, cardio, crossfit, abdominales, flexiones, calentamiento
  gym_equipment: cinta de correr, caminadora, bici estática, bicicleta estática, remo, elíptica, spinning, zwift, trotadora
  weights: pesas, mancuerna, kettlebell, musculación, sentadilla, peso muerto, press banca, repeticiones, proteína
  running: correr, trotar, running, footing, maratón, carrera, corredor, strava, 10k, cinta de correr
  yoga: yoga, pilates, estirar, estiramiento, esterilla, taichí, flexibilidad, vinyasa
  hiking: senderismo, caminata, sendero, trekking, excursión, caminar, montaña, monte, cerro
  swimming: natación, ir a nadar, nadador, bañador, traje de baño, bikini, piscina, alberca, pileta, manguitos, flotador
  football: fútbol, futbolista, liga, champions, mundial, partido, gol, real madrid, barça, boca juniors, espinilleras, penalti
  team_sports: deporte, baloncesto, básquet, balonmano, voleibol, béisbol, rugby, hockey, equipo, entrenador, entrenamiento, torneo
  watching_sport: partido, marcador, fórmula 1, f1, gran premio, motogp, olimpiadas, nba, nfl, dazn, espn
  racket_sports: tenis, pádel, bádminton, squash, ping pong, tenis de mesa, raqueta, frontón
  golf: golf, golfista, putter, green, hoyo, caddie, hándicap
  martial_arts: artes marciales, kárate, judo, taekwondo, jiu jitsu, boxeo, kickboxing, tatami
  winter_sports: esquí, esquiar, snowboard, trineo, patinaje, pista de hielo, telesilla, forfait
  water_sports: barco, lancha, velero, navegar, kayak, piragua, surf, neopreno, salvavidas, buceo
  fishing: pescar, pescador, caña de pescar, anzuelo, cebo, carnada, sedal, señuelo
  pets: mascota, animal, perro, gato, cachorro, gatito, conejo, hámster, peludo
  dog: perro, perra, perrito, cachorro, chucho, canino, ladrar, guau, lomito, firulais
  dog_breeds: labrador, golden, pastor alemán, caniche, poodle, border collie, beagle, bulldog, husky, galgo, chihuahua, yorkshire, pitbull, schnauzer
  dog_walking: pasear, paseo, sacar al perro, paseador, correa, arnés, collar, bozal, bolsas de caca, pipicán, parque canino
  dog_upset: ladrar, ladrido, aullar, gemir, gruñir, jadear, lloriquear, ansiedad por separación, petardo, cohete, trueno
  cat: gato, gata, gatito, minino, michi, felino, maullar, miau, ronronear, siamés, rascador
  litter: arenero, arena del gato, caja de arena, piedritas, aglomerante, bandeja sanitaria, caca del gato
  pet_escape: gatera, puerta del gato, puerta del perro, escaparse, fugarse, colarse, microchip, callejero
  pet_food: saco de pienso, comida del perro, comida del gato, croquetas, comedero, dar de comer, alimentar, comida húmeda, balanceado, purina, whiskas, royal canin
  pet_poisons: tóxico, venenoso, chocolate, uva, uvas pasas, xilitol, cebolla, lirio, anticongelante, matarratas
  vet: veterinario, veterinaria, castrar, esterilizar, microchip, antirrábica, vacuna, moquillo, cojear, collar isabelino
  parasites: pulga, garrapata, lombriz, desparasitar, antipulgas, pipeta, frontline, bravecto, rascarse, parásito
  pet_care: cuidador de perros, residencia canina, guardería canina, hotel canino, peluquería canina, estética canina, cepillar, garras
  small_pets: conejo, hámster, cobaya, cuyo, jerbo, hurón, chinchilla, roedor, jaula, heno
  aquarium: acuario, pecera, pez, peces, guppy, betta, coral, ajolote, cambio de agua, aireador
  reptiles: reptil, tortuga, lagarto, gecko, serpiente, pitón, iguana, pogona, camaleón, terrario, lámpara de calor, uvb, hibernar
  pet_birds: pájaro, loro, periquito, cotorra, ninfa, canario, agapornis, guacamayo, jaula, alpiste
  hens: gallina, gallo, pollito, gallinero, corral, ponedora, pato, zorro, huevo
  horses: caballo, poni, yegua, potro, establo, caballeriza, equitación, hípica, herrador, montura
  livestock: ganadería, cabra, oveja, cerdo, vaca, burro, alpaca, establo, abrevadero, granja, rebaño
  bees: abeja, colmena, apicultor, miel, enjambre, panal, polinizador, abejorro
  wildlife: fauna, zorro, jabalí, erizo, ardilla, ciervo, venado, mapache, tlacuache, murciélago, topo
  wild_birds: pájaro, ave, comedero de pájaros, alpiste, nido, gorrión, paloma, colibrí, golondrina, mirlo
  rodents: ratón, ratas, roedor, ratonera, trampa, excrementos, raticida, plaga, fumigar, desratizar, laucha
  insects: insecto, bicho, hormiga, cucaracha, mosca, polilla, araña, avispa, termita, chinche, alacrán, plaga, fumigar, telaraña
  garden: jardín, patio, afuera, exterior, parcela, arriate, césped, huerto, antejardín
  gardening: jardinero, jardinería, paisajista, cavar, pala, azada, carretilla, podar, desbrozar, trasplantar
  lawn: césped, pasto, grama, hierba, cortacésped, podadora, segar, desbrozadora, zacate, automower
  watering: regar, riega, riego, aspersor, manguera, regadera, goteo, irrigación, tierra seca, programador de riego
  drought: sequía, restricciones de agua, racionamiento, reseco, marchito, ola de calor, aspersor, sin llover
  houseplants: planta, maceta, orquídea, helecho, cactus, suculenta, monstera, ficus, poto, bonsái, aloe, tiesto
  ailing_plants: marchito, mustio, hojas amarillas, hojas secas, encharcado, raíz podrida, tierra seca, alicaída, planta
  garden_flowers: flor, florecer, rosal, tulipán, dalia, hortensia, lavanda, geranio, petunia, buganvilla, jazmín, jardinera
  vegetable_patch: huerto, huerta, bancal, tomatera, tomate, semilla, sembrar, siembra, cosecha, cultivar, germinar, calabacín
  greenhouse: invernadero, semillero, vivero, túnel de cultivo, luz de cultivo, plántula, esqueje
  trees: árbol, seto, arbusto, rama, podar, poda, tijeras de podar, motosierra, pino, roble, frutal, cortasetos
  fallen_leaves: hojas, hojarasca, rastrillo, rastrillar, soplador, canalón, bellota, pinocha
  soil: tierra, sustrato, abono, abonar, fertilizante, compost, estiércol, mantillo, humus
  weeds: maleza, malas hierbas, mala hierba, yuyo, herbicida, desyerbar, ortiga, zarza, hiedra, musgo
  garden_pests: babosa, caracol, pulgón, oruga, cochinilla, mildiu, plaga, pesticida, insecticida, neem
  tender_plants: helada, escarcha, invernar, manta térmica, resguardar, ola de frío, limonero, olivo
  pond: estanque, koi, fuente, rana, algas, cascada, nenúfar, charca
  pool: piscina, alberca, pileta, pisci, cloro, ph, skimmer, depuradora, limpiafondos, algas, chapuzón
  hot_tub: jacuzzi, hidromasaje, spa, sauna, baño turco, burbujas, bromo, tinaja
  garden_furniture: muebles de jardín, muebles de terraza, cojines de exterior, tumbona, reposera, camastro, hamaca, sombrilla, lona
  pressure_washing: hidrolimpiadora, hidrolavadora, kärcher, agua a presión, manguerazo, autolavado, adoquín
  forecast: pronóstico, previsión, qué tiempo, clima, meteorología, aemet, nublado, soleado, lluvia, buen tiempo, mal tiempo
  rain: lluvia, llover, llueve, lluvioso, llovizna, chispear, chaparrón, aguacero, chubasco, diluvio, mojarse, paraguas
  storm: tormenta, trueno, rayo, relámpago, granizo, temporal, vendaval, huracán, borrasca, dana, alerta naranja
  wind: viento, ventoso, racha, ráfaga, vendaval, brisa, ventolera, soplar, ventarrón, volarse
  snow: nieve, nevar, nieva, nevada, ventisca, aguanieve, quitanieves, muñeco de nieve
  ice: hielo, helada, escarcha, resbaladizo, resbaloso, bajo cero, hiela, placa de hielo
  sunshine: sol, soleado, solazo, despejado, luz solar, uv, asolearse, gafas de sol
  heatwave: ola de calor, calorazo, calorón, canícula, bochorno, tórrido, golpe de calor, insolación
  fog: niebla, neblina, bruma, brumoso, calima, visibilidad, camanchaca
