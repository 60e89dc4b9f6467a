# Words that belong together in a household, written by a model.
endings: a, e, i, o, he, hi, ia, ie, io, are, ere, ire, ato, ata, ati, ate, uto, uta, uti, ute, ito, ita, iti, ite, ando, endo, iamo, ete, ano, ono, isco, isci, isce, iscono, avo, ava, avano, evo, eva, iva, erò, erà, erai, eremo, irà, arsi, ersi, irsi, armi, ermi, irmi, arlo, arla, arli, arle, erlo, erla, ami, imi, alo, ala, ilo, ila, ino, ina, ini, ine, etto, etta, issimo, issima
topics:
  mother: madre, mamma, mammina, mami, matrigna, materno, mammà
  father: padre, papà, babbo, papi, paparino, patrigno, paterno
  parents: genitore, genitori, madre, padre, mamma, papà, babbo, tutore
  grandmother: nonna, nonnina, nonnetta, bisnonna, nonni, nonna materna, nonna paterna
  grandfather: nonno, nonnino, nonnetto, bisnonno, nonni, nonno materno, nonno paterno
  grandchildren: nipote, nipoti, nipotino, nipotina, nipotini, pronipote, bisnipote
  wife: moglie, mogliettina, consorte, coniuge, compagna, fidanzata, mia ragazza, partner, dolce metà
  husband: marito, maritino, consorte, coniuge, compagno, fidanzato, mio ragazzo, partner, dolce metà
  children: bambino, bambina, bimbo, bimba, figlio, figlia, ragazzino, ragazzi, marmocchio, primogenito, gemelli
  son: figlio, maschietto, figliolo, ragazzino, ometto, figliastro, figlioccio
  daughter: figlia, femminuccia, figliola, ragazzina, bimba, figliastra, figlioccia
  teenager: adolescente, adolescenza, teenager, ragazzo, pubertà, liceale, preadolescente, quindicenne, sedicenne
  baby: neonato, bebè, lattante, bimbo, piccolino, pupo, culla, lettino, tutina, poppante
  toddler: bimbo, piccolino, capricci, vasino, seggiolone, primi passi, due anni, tre anni, asilo nido
  siblings: fratello, sorella, fratellino, sorellina, fratellone, gemello, fratellastro, sorellastra
  relatives: zio, zia, zii, zie, cugino, cugina, nipote, parente, padrino, madrina, parentado
  in_laws: suocero, suocera, suoceri, cognato, cognata, nuora, mio genero, consuocero
  friends: amico, amica, amichetto, migliore amico, compagno di classe, comitiva, amicizia, compagno di giochi
  neighbours: vicini, vicina, vicino di casa, vicinato, dirimpettaio, porta accanto, quelli di sopra, quelli di sotto, quartiere
  housemates: coinquilino, coinquilina, inquilino, convivente, compagno di stanza, subaffitto, affittuario
  guests: ospite, invitato, invitare, visita, ospitare, venire a trovare, viene gente, gente a cena, amici a cena, ospitalità
  overnight_guests: ospite, ospitare, pernottare, dorme da noi, dormire da noi, camera degli ospiti, divano letto, brandina, materassino, pigiama party
  elderly: anziano, pensionato, vecchiaia, terza età, badante, casa di riposo, rsa, ospizio, nonni, invecchiare
  adults: adulto, maggiorenne, minorenne, genitore, supervisione, sorvegliare, accompagnato
  childcare: babysitter, baby sitter, tata, bambinaia, ragazza alla pari, nido, doposcuola, badare, accudire, ludoteca
  co_parenting: affidamento, affido, ex, ex moglie, ex marito, divorzio, separazione, separati, mantenimento
  naming: nome, soprannome, nomignolo, cognome, chiamami, mi chiamo, pronunciare, diminutivo, dare del tu, dare del lei
  age: età, quanti anni, nato, nascita, compleanno, compiere, data di nascita
  contact_details: numero di telefono, telefono, contatto, recapito, cellulare, rubrica, numero fisso, email, rintracciare
  postal_address: indirizzo, codice postale, numero civico, domicilio, residenza, indicazioni, dove abita
  nappies: pannolino, pannolone, salviette, pampers, huggies, fasciatoio, pasta protettiva, fissan, sederino
  baby_feeding: latte in polvere, biberon, allattare, poppata, latte materno, svezzamento, omogeneizzato, pappa, bavaglino, ruttino, tiralatte, tettarella
  baby_sleep: nanna, pisolino, riposino, culla, lettino, ninna nanna, rumore bianco, baby monitor, addormentare, sacco nanna
  baby_crying: piangere, piange, coliche, dentini, dentizione, ciuccio, succhiotto, strillare, frignare, inconsolabile, consolare
  pram: passeggino, carrozzina, marsupio, fascia portabebè, navicella, inglesina, peg perego
  child_seat: seggiolino, ovetto, rialzo, isofix, cintura di sicurezza, allacciare, antiabbandono
  childproofing: sicurezza bambini, blocco bambini, cancelletto, fuori portata, gattonare, soffocare, copripresa, paraspigoli, pezzi piccoli
  potty_training: vasino, spannolinamento, pipì, cacca, pupù, pipì a letto, riduttore, enuresi
  comfort_toy: peluche, orsacchiotto, orsetto, pupazzo, doudou, copertina, coniglietto, trudi
  child_bedtime: nanna, favola, fiaba, storia della buonanotte, ninna nanna, lucina, pigiama, rimboccare, mettere a letto, restare sveglio
  discipline: castigo, punizione, punire, monello, capricci, sgridare, comportamento, sequestrare, disubbidire, maleducato
  rewards: premio, premiare, ricompensa, stellina, paghetta, mancetta, meritare, figurine
  screen_time: tempo di utilizzo, schermo, tablet, ipad, tv, televisione, videogioco, playstation, youtube, tiktok, cartoni, controllo parentale
  age_rating: esplicito, parolaccia, volgare, vietato ai minori, bollino rosso, inappropriato, adatto ai bambini, violento, censura, per adulti
  curfew: coprifuoco, rientrare entro, tornare entro, fare tardi, stare fuori, orario di rientro, di nascosto
  toys: giocattolo, giochi, lego, duplo, bambola, barbie, playmobil, macchinina, trenino, costruzioni, pongo, didò
  outdoor_play: parco giochi, giardinetti, altalena, scivolo, trampolino, tappeto elastico, sabbiera, piscinetta, giocare fuori
  pregnancy: incinta, gravidanza, ostetrica, ginecologo, ecografia, partorire, contrazioni, maternità, pancione, dolce attesa, preparto
  birthday: compleanno, compiere gli anni, data di nascita, torta, candeline, regalo, festa, auguri, festeggiato, onomastico
  anniversary: anniversario, matrimonio, nozze, sposati, luna di miele, fidanzamento, mesiversario
  wedding: matrimonio, nozze, sposa, sposo, damigella, testimone, addio al celibato, nubilato, bomboniera, lista nozze
  gifts: regalo, regalare, dono, pensierino, sorpresa, lista dei desideri, buono regalo, souvenir, gift card
  gift_wrap: incartare, impacchettare, carta regalo, carta da regalo, nastro, fiocco, scotch, bigliettino
  surprise: sorpresa, segreto, nascondere, nascosto, svelare, rivelare, spifferare, riservato
  party: festa, festeggiare, party, festicciola, ricevimento, rinfresco, palloncini, invito, festoni, coriandoli, buffet
  romance: romantico, serata a due, san valentino, lume di candela, intimo, anniversario, cenetta, innamorati
  christmas: natale, natalizio, babbo natale, avvento, presepe, addobbi, vigilia, befana, panettone, pandoro, lucine, santo stefano
  halloween: halloween, dolcetto o scherzetto, zucca, travestimento, costume, fantasma, strega, carnevale
  easter: pasqua, pasquetta, pasquale, quaresima, venerdì santo, colomba, domenica delle palme
  thanksgiving: ringraziamento, thanksgiving, tacchino, ripieno, torta di zucca, mirtilli rossi, cenone
  fireworks: fuochi, botti, petardo, capodanno, san silvestro, falò, pirotecnico, mortaretto
  public_holiday: festivo, festività, ponte, ferragosto, primo maggio, 25 aprile, 2 giugno, patrono, immacolata, ognissanti
  worship: chiesa, a messa, moschea, sinagoga, pregare, preghiera, religione, bibbia, prete, parrocchia, rosario, catechismo
  jewish_customs: ebreo, ebraico, shabbat, kosher, kasher, pesach, hanukkah, kippur, sinagoga, rabbino
  muslim_customs: musulmano, islam, ramadan, eid, iftar, halal, moschea, corano, imam, digiuno
  hindu_customs: indù, induista, diwali, holi, puja, navratri, mandir
  bereavement: funerale, morto, morte, lutto, è mancato, defunto, tomba, cimitero, condoglianze, vedova, cremazione
  cut_flowers: fiori, mazzo, bouquet, fioraio, vaso, rose, tulipano, giglio, peonia, girasole, mimosa
  sleep: dormire, sonno, addormentarsi, a letto, buonanotte, buona notte, nanna, coricarsi, mi corico, dormita
  nap: pisolino, riposino, sonnellino, pennichella, pennica, siesta, riposare, sdraiarsi, appisolarsi, mi stendo
  tired: stanco, stanchezza, sonno, esausto, sfinito, stremato, distrutto, a pezzi, spossato, sbadigliare, abbiocco
  insomnia: insonnia, insonne, prendere sonno, notte in bianco, rigirarsi, melatonina, sonnifero, valeriana, sonno leggero, dormo male, riesco a dormire
  snoring: russare, russamento, ronfare, apnea, cpap, tappi per orecchie, cerotto nasale
  nightmares: incubo, brutto sogno, brutti sogni, terrore notturno, sonnambulo, mostri, lucina, paura del buio
  waking: svegliare, sveglia, risveglio, alzarsi, mi alzo, buongiorno, mattiniero, levataccia, appena alzato
  lie_in: dormire fino tardi, fino a tardi, restare a letto, poltrire, senza sveglia, weekend, giorno libero, dormiglione
  morning: mattina, mattino, mattinata, stamattina, stamani, domattina, alba, buonora, colazione
  midday: mezzogiorno, pomeriggio, pranzo, ora di pranzo, pausa pranzo, pomeridiano, metà giornata
  evening: sera, stasera, serata, serale, tramonto, crepuscolo, imbrunire, fa buio, dopo cena, fine giornata
  night: notte, stanotte, notturno, mezzanotte, nottata, ore piccole, notte fonda, nottambulo
  night_trip: luce notturna, lucina, luce di cortesia, piena notte, in bagno, corridoio, inciampare, al buio
  weekend: weekend, week end, fine settimana, finesettimana, sabato, domenica, giorno libero
  weekday: feriale, lavorativo, infrasettimanale, in settimana, lunedì, martedì, mercoledì, giovedì, venerdì, giorno di scuola
  leaving: uscire, esco, esce, escono, partenza, me ne vado, vado via, andiamo via, arrivederci, a dopo, vado al lavoro
  arriving: arrivare, arrivo, tornare, ritorno, rientrare, rientro, rincasare, sono a casa, eccomi, bentornato
  empty_house: nessuno in casa, nessuno a casa, casa vuota, fuori casa, tutti fuori, siamo via, assente, assenza, incustodito
  running_late: ritardo, fare tardi, faccio tardi, fretta, sbrigarsi, di corsa, puntuale, trattenuto
  calendar: calendario, agenda, appuntamento, impegno, evento, prenotazione, rimandare, posticipare, disponibilità
  reminders: ricordare, ricordami, promemoria, dimenticare, scordare, memo, cose da fare, rammentare
  timers: timer, conto alla rovescia, cronometro, contaminuti, quanto manca, durata, countdown
  spring: primavera, primaverile, marzo, aprile, maggio, pasqua, fioritura, ora legale
  summer: estate, estivo, giugno, luglio, agosto, ferragosto, bella stagione
  autumn: autunno, autunnale, settembre, ottobre, novembre, foglie secche, vendemmia, ora solare
  winter: inverno, invernale, dicembre, gennaio, febbraio, gelo, brina, neve
  feeling_cold: freddo, freddino, gelare, gelido, congelato, brividi, tremare, infreddolito, freddoloso, frescolino, scaldare, riscaldamento, coperta
  feeling_hot: caldo, accaldato, afa, sudare, sudore, bollente, si soffoca, si schiatta, rinfrescare, ventilatore, condizionatore
  hunger: fame, affamato, appetito, languorino, spuntino, stuzzicare, sgranocchiare, buco allo stomaco, qualcosa da mangiare
  thirst: sete, assetato, disidratato, idratarsi, bere, bevo, bevanda, borraccia, gola secca
  stress: stress, stressato, tensione, esaurito, sotto pressione, giornataccia, giornata pesante, burnout, frenetico, sclerare
  relaxing: rilassarsi, relax, rilassante, staccare la spina, distendersi, tranquillo, calma, oziare, svaccarsi
  cosy: accogliente, atmosfera, intimo, coccole, confortevole, accoccolarsi, candela, plaid, calduccio
  sadness: triste, tristezza, depresso, giù di morale, mi sento giù, infelice, malinconia, solitudine, piangere, nostalgia, abbattuto
  anxiety: ansia, ansioso, panico, nervoso, preoccupato, agitato, angoscia, inquieto, calmarsi, rassicurare
  fear: paura, spavento, spaventato, terrore, terrorizzato, fobia, impaurito, fifa, timore
  anger: arrabbiato, rabbia, furioso, incazzato, irritato, scocciato, stufo, litigare, litigio, frustrato, malumore
  cheerful: felice, contento, allegro, allegria, buonumore, entusiasta, euforico, gasato, energico
  boredom: noia, noioso, annoiarsi, mi annoio, che barba, niente da fare, passatempo, svago, hobby, intrattenere
  concentration: concentrarsi, concentrazione, distrarre, distratto, distrazione, studiare, produttivo, interrompere, non disturbare
  meditation: meditare, meditazione, mindfulness, respirazione, yoga, zen, mantra, training autogeno
  dislike: odiare, odio, detestare, non sopporto, non mi piace, schifo, disgusto, fastidio, ribrezzo
  fussy_eating: schizzinoso, non mangia, rifiutare, selettivo, sputare, crosta, consistenza, pasta in bianco
  unwell: malato, ammalarsi, malattia, sto male, sta male, mi sento male, malessere, sintomo, indisposto, guarire, acciacco
  doctor: medico, dottore, dottoressa, pediatra, ambulatorio, visita medica, guardia medica, asl, impegnativa, infermiere, diagnosi
  hospital: ospedale, pronto soccorso, ricovero, reparto, operazione, chirurgo, specialista, radiografia, risonanza, tac, clinica
  medicine: medicina, medicinale, farmaco, pillola, pastiglia, pasticca, compressa, dose, dosaggio, sciroppo, prescrizione, portapillole
  pharmacy: farmacia, farmacista, parafarmacia, ricetta medica, prescrizione, da banco, mutuabile, ticket
  painkillers: antidolorifico, analgesico, antinfiammatorio, ibuprofene, paracetamolo, tachipirina, aspirina, oki, brufen, aulin, voltaren
  pain: dolore, doloroso, fa male, fanno male, dolorante, indolenzito, fitta, infiammato, ahia, antidolorifico, tachipirina
  headache: mal di testa, emicrania, cefalea, testa, tempie, martellante, aura, triptano, ibuprofene, tachipirina, oki, antidolorifico
  fever: febbre, febbricitante, febbrone, termometro, brividi, tachipirina, paracetamolo, nurofen, influenza, antipiretico
  colds: raffreddore, influenza, tosse, starnuto, naso chiuso, naso che cola, mal di gola, sinusite, catarro, fazzoletti, aerosol, vicks
  infection: infezione, antibiotico, penicillina, amoxicillina, augmentin, tonsillite, cistite, streptococco, batterio, ascesso
  contagious: contagioso, contagio, virus, covid, quarantena, varicella, morbillo, germi, mascherina, amuchina
  vaccination: vaccino, vaccinare, vaccinazione, antinfluenzale, antitetanica, iniezione, esavalente, dose di richiamo
  nausea: nausea, vomito, vomitare, conati, voltastomaco, gastroenterite, intossicazione, plasil, dare di stomaco
  stomach: stomaco, pancia, mal di pancia, intestino, crampi, gonfiore, diarrea, stitichezza, lassativo, imodium, colite, enterogermina
  heartburn: bruciore di stomaco, acidità, reflusso, indigestione, digerire, gastrite, gaviscon, maalox, omeprazolo
  travel_sickness: mal di mare, mal di macchina, soffre la macchina, cinetosi, travelgum, xamamina, nausea
  asthma: asma, asmatico, affanno, fiato corto, respirare, respiro, fiatone, inalatore, ventolin, broncovaleas, aerosol, tosse
  lung_disease: bpco, enfisema, bronchite, polmonite, polmone, ossigeno, saturimetro, pneumologo
  hay_fever: polline, raffreddore da fieno, rinite, starnuto, graminacee, parietaria, antistaminico, allergia, zirtec, occhi che lacrimano
  allergy: allergia, allergico, allergene, intollerante, intolleranza, reazione, orticaria, antistaminico, prurito, contaminazione
  anaphylaxis: anafilassi, anafilattico, adrenalina, fastjekt, epipen, autoiniettore, gola gonfia, gonfiore, reazione allergica, puntura
  dust_allergy: polvere, acari, antiacaro, ipoallergenico, anallergico, hepa, piume, starnuto, purificatore
  diabetes: diabete, diabetico, insulina, glicemia, glucosio, ipoglicemia, metformina, glucometro, zucchero, carboidrati, glicata
  heart: cuore, cardiaco, cardiologo, dolore al petto, palpitazioni, tachicardia, battito, aritmia, pacemaker, infarto, elettrocardiogramma
  blood_pressure: pressione, ipertensione, iperteso, sfigmomanometro, poco sale, senza sale, salato, sodio, ramipril
  cholesterol: colesterolo, statina, atorvastatina, trigliceridi, grassi, unto, fritto, pompelmo, danacol
  blood_thinners: anticoagulante, coumadin, eliquis, cardioaspirina, eparina, trombosi, inr, sanguinare, livido, ictus
  epilepsy: epilessia, epilettico, convulsioni, fotosensibile, stroboscopico, lampeggiare, sfarfallio, keppra
  thyroid: tiroide, eutirox, levotiroxina, ipotiroidismo, ipertiroidismo, hashimoto, endocrinologo
  serious_illness: cancro, tumore, chemio, chemioterapia, radioterapia, oncologo, immunodepresso, dialisi, trapianto, hospice
  dementia: demenza, alzheimer, perdita di memoria, smemorato, confuso, disorientato, vagare, badante, geriatra
  neurodiversity: autismo, autistico, adhd, asperger, sensoriale, sovrastimolato, iperattivo, neurodivergente, meltdown, insegnante di sostegno
  mental_health: psicologo, psichiatra, psicoterapia, terapeuta, terapia, antidepressivo, ansiolitico, depressione, salute mentale
  back_pain: schiena, mal di schiena, sciatica, lombare, ernia, cervicale, colpo della strega, postura, osteopata, fisioterapista, torcicollo
  joints: artrite, artrosi, articolazione, ginocchio, spalla, gomito, polso, reumatismi, gotta, protesi, femore
  sprain: distorsione, storta, slogare, caviglia, strappo, stiramento, gonfio, livido, frattura, stampelle, zoppicare
  mobility: sedia a rotelle, carrozzina, rampa, stampelle, deambulatore, bastone, montascale, disabile, invalido, accessibile, corrimano
  falls: cadere, caduta, scivolare, inciampare, cascare, per terra, equilibrio, salvavita beghelli, rialzarsi, ruzzolone
  dizziness: vertigini, capogiro, gira la testa, giramento, svenire, svengo, svenimento, mancamento, privo di sensi
  first_aid: primo soccorso, cerotto, benda, garza, sangue, sanguinare, ferita, sbucciatura, disinfettante, mi sono tagliato, scheggia, acqua ossigenata
  burns: ustione, scottatura, scottarsi, bruciatura, vescica, foille, aloe, mi sono bruciato
  skin: pelle, eczema, dermatite, prurito, prude, psoriasi, eritema, pomata, cortisone, dermatologo, brufolo, idratante
  sun_protection: crema solare, protezione solare, spf, scottatura, uv, doposole, abbronzatura, cappellino, spiaggia, pelle chiara
  bites: puntura, pungere, morso, zanzara, zecca, vespa, pappataci, repellente, autan, citronella, zampirone
  head_lice: pidocchi, lendini, pediculosi, pettinino, antipidocchi, paranix, prurito in testa
  dentist: dentista, dente, mal di denti, carie, otturazione, molare, gengiva, igienista, devitalizzare, dentiera, tartaro
  braces: apparecchio ai denti, apparecchio fisso, apparecchio mobile, ortodontista, allineatore, invisalign, bite, contenzione
  brushing_teeth: spazzolino, dentifricio, filo interdentale, collutorio, denti, fluoro, scovolino, mentadent
  eyesight: occhiali, lenti a contatto, oculista, ottico, occhio, miope, presbite, sfocato, cataratta, glaucoma, collirio
  low_vision: ipovedente, non vedente, cieco, caratteri grandi, scritto piccolo, ingrandimento, braille, cane guida, maculopatia, vedo poco
  colour_blindness: daltonico, daltonismo, discromatopsia, distinguere i colori, confondere i colori, rosso e verde, deuteranopia
  hearing: udito, sordo, sordità, apparecchio acustico, amplifon, acufene, sottotitoli, non ci sente, sente poco, parla più forte
  ears: orecchio, mal di orecchie, otite, cerume, otorino, timpano, gocce auricolari
  feet: piede, alluce, tallone, vescica, callo, verruca, podologo, plantare, soletta
  periods: ho il ciclo, mestruazioni, ciclo mestruale, premestruale, crampi, assorbente, tampax, coppetta, endometriosi
  menopause: menopausa, premenopausa, vampate, caldane, sudorazione notturna, estrogeni, terapia ormonale
  contraception: contraccettivo, anticoncezionale, pillola, preservativo, spirale, fertilità, ovulazione, fecondazione
  supplements: vitamina, integratore, multivitaminico, magnesio, potassio, zinco, omega 3, fermenti lattici, acido folico, anemia
  blood_tests: analisi, esami del sangue, prelievo, emocromo, gruppo sanguigno, donatore, avis, referto, trasfusione
  body_weight: peso, pesarsi, bilancia, dimagrire, ingrassare, sovrappeso, calorie, dieta, girovita
  hangover: sbornia, sbronza, postumi, ubriaco, brillo, alticcio, bevuto troppo, hangover
  smoking: fumare, fumatore, sigaretta, sigaro, svapare, tabacco, nicotina, posacenere, iqos, accendino
  poisoning: veleno, velenoso, avvelenamento, tossico, ingoiare, ingerire, overdose, nocivo, antiveleni, intossicazione
  shower: doccia, docciaschiuma, soffione, shampoo, lavarsi, mi lavo, acqua calda, accappatoio, sciacquarsi
  bath: vasca, bagnetto, fare il bagno, bagno caldo, bagnoschiuma, sali da bagno, a mollo, paperella
  haircut: capelli, parrucchiere, barbiere, frangia, tinta, meches, messa in piega, ricrescita, acconciatura, spuntatina
  hair_tools: phon, fon, asciugacapelli, piastra, arricciacapelli, bigodini, spazzola, pettine
  shaving: barba, radersi, rasoio, lametta, baffi, regolabarba, dopobarba, rasatura, gillette
  makeup: trucco, truccarsi, make up, cosmetici, rossetto, mascara, fondotinta, ombretto, specchio, struccante
  pampering: manicure, pedicure, smalto, massaggio, spa, ceretta, estetista, pulizia del viso, skincare
  toiletries: sapone, shampoo, balsamo, deodorante, bagnoschiuma, detergente intimo, dentifricio, cotton fioc, beauty case
  fragrance: profumo, fragranza, profumatore, deodorante per ambienti, diffusore, incenso, olio essenziale, aroma, lavanda, inodore
  toilet_paper: carta igienica, rotolo, rotoloni, scottex, foxy, fazzoletti, kleenex
  eating: mangiare, cibo, pasto, piatto, menù, ricetta, cucinare, porzione, pietanza, alimento
  dinner: cena, cenare, cenetta, cenone, apericena, a tavola, apparecchiare, pasto serale
  lunch: pranzo, pranzare, pausa pranzo, pranzo al sacco, schiscetta, portapranzo, mensa, panino, buoni pasto
  breakfast: colazione, brunch, cereali, fette biscottate, cornetto, brioche, caffellatte, muesli, pancake, biscotti
  snacks: spuntino, merenda, merendina, snack, patatine, popcorn, cracker, taralli, barretta, stuzzichini, grissini
  meal_planning: menù, menù settimanale, ricetta, ingrediente, ricettario, cosa cucino, cosa preparo, per cena, giallozafferano
  takeaway: asporto, a domicilio, take away, ordinare da mangiare, deliveroo, glovo, just eat, kebab, rosticceria, rider
  eating_out: ristorante, trattoria, osteria, pizzeria, agriturismo, mangiare fuori, cena fuori, prenotare un tavolo, cameriere, thefork
  fast_food: fast food, cibo spazzatura, mcdonald, kfc, burger king, hamburger, patatine fritte, nuggets, happy meal
  vegetarian: vegetariano, vegano, veg, senza carne, carne, pescetariano, tofu, seitan, burger vegetale
  vegan: vegano, vegan, vegetale, origine animale, latticini, uova, miele, gelatina, latte di soia
  gluten: glutine, celiaco, celiachia, frumento, grano, orzo, farro, farina, pane, pasta, pizza, focaccia, torta, biscotti, birra, pangrattato
  lactose: lattosio, latticini, latte, formaggio, panna, burro, yogurt, gelato, mozzarella, besciamella, cappuccino, zymil
  nuts: frutta secca, frutta a guscio, noce, arachidi, noccioline, mandorla, nocciola, anacardi, pistacchio, pinoli, nutella, pesto, torrone
  sesame: sesamo, tahina, tahini, hummus, gomasio, halva, pane ai semi
  soy: soia, tofu, edamame, miso, tempeh, salsa di soia, tamari
  religious_diet: halal, kosher, haram, maiale, suino, pancetta, prosciutto, strutto, gelatina
  low_carb: chetogenica, keto, carboidrati, low carb, paleo, amido, pane, pasta, riso, patate
  fasting: digiuno, digiunare, digiuno intermittente, stomaco vuoto, saltare la colazione, saltare la cena, finestra alimentare
  healthy_eating: sano, salutare, nutriente, proteine, fibre, integrale, calorie, nutrizionista, dietologo, dieta, bilanciato
  sugar: zucchero, zuccherato, dolcificante, stevia, miele, sciroppo, fruttosio, senza zucchero, goloso
  spicy: piccante, peperoncino, speziato, tabasco, nduja, diavola, jalapeno, wasabi, curry, harissa
  leftovers: avanzi, avanzato, scaldare, contenitore, tupperware, pellicola, stagnola, domopak, giorno prima
  spoiled_food: scaduto, scadenza, andato a male, avariato, marcio, ammuffito, rancido, raffermo, inacidito, ancora buono
  meat: carne, manzo, maiale, agnello, vitello, bistecca, pollo, salsiccia, prosciutto, macinato, polpetta, macellaio, salumi
  beef: manzo, bistecca, tagliata, fiorentina, filetto, costata, vitello, hamburger, carne rossa, al sangue, ragù, brasato
  pork: maiale, suino, pancetta, guanciale, prosciutto, salsiccia, salame, mortadella, speck, porchetta, costine, wurstel
  poultry: pollo, pollame, tacchino, anatra, faraona, cappone, alette, sovracosce, quaglia, carne bianca
  fish: pesce, salmone, tonno, merluzzo, baccalà, orata, branzino, spigola, trota, acciughe, sgombro, sushi, pescheria
  shellfish: frutti di mare, crostacei, molluschi, gamberi, scampi, aragosta, granchio, cozze, vongole, ostriche, calamari, polpo
  eggs: uovo, uova, frittata, omelette, strapazzate, tuorlo, albume, occhio di bue, maionese, meringa
  milk: latte, scremato, latte intero, latte di avena, latte di soia, lunga conservazione, parmalat, granarolo, latticini
  cheese: formaggio, mozzarella, parmigiano, grana, pecorino, gorgonzola, ricotta, stracchino, mascarpone, scamorza, provola, burrata
  bread: pane, pagnotta, filone, panino, focaccia, baguette, pancarrè, michetta, panetteria, fornaio, panificio
  sandwiches: panino, tramezzino, toast, sandwich, piadina, bruschetta, farcito, paninoteca
  spreads: marmellata, confettura, miele, nutella, spalmabile, burro, margarina, burro di arachidi
  pasta: pasta, pastasciutta, spaghetti, penne, maccheroni, rigatoni, fusilli, lasagne, ravioli, tortellini, tagliatelle, gnocchi, carbonara, amatriciana
  pizza: pizza, margherita, marinara, capricciosa, diavola, calzone, pizzeria, quattro formaggi, pinsa
  grains: riso, risotto, basmati, quinoa, cuscus, couscous, farro, orzo, avena, polenta, cereali
  pulses: legumi, fagioli, lenticchie, ceci, piselli, fave, borlotti, cannellini, hummus
  potatoes: patata, purè, patatine fritte, patate al forno, crocchette, gattò, patate lesse
  vegetables: verdura, ortaggi, carota, zucchina, melanzana, peperone, broccoli, cavolfiore, asparagi, carciofo, finocchio, zucca, fagiolini
  greens: spinaci, bietola, cicoria, cavolo, verza, broccoli, cime di rapa, friarielli, scarola
  salad: insalata, lattuga, cetriolo, pomodoro, rucola, radicchio, ravanello, avocado, olive, caprese
  onions: cipolla, aglio, porro, scalogno, cipollotto, erba cipollina, soffritto
  mushrooms: fungo, funghi, porcini, champignon, chiodini, finferli, tartufo, trifolati
  fruit: frutta, mela, banana, pere, uva, pesche, susina, prugna, ciliegia, albicocca, melone, anguria, arancia, fragola
  berries: frutti di bosco, fragola, lampone, mirtillo, more, ribes, bacche
  citrus: agrumi, arancia, limone, lime, pompelmo, mandarino, clementina, scorza
  tropical_fruit: tropicale, frutta esotica, mango, ananas, kiwi, papaya, cocco, frutto della passione
  herbs: erbe aromatiche, basilico, prezzemolo, coriandolo, menta, timo, rosmarino, salvia, origano, alloro
  spices: spezie, pepe, sale fino, sale grosso, cumino, paprika, curcuma, cannella, noce moscata, zenzero, zafferano
  condiments: condimento, salsa, sugo, ketchup, maionese, senape, sottaceti, aceto, balsamico, passata
  cooking_fat: olio, extravergine, olio di oliva, olio di semi, burro, strutto, margarina
  soup: zuppa, minestra, minestrone, brodo, vellutata, passato di verdure, spezzatino, stufato, pastina
  indian_food: indiano, curry, tikka, masala, biryani, naan, samosa, tandoori, korma
  east_asian_food: cinese, giapponese, thailandese, coreano, noodles, ramen, sushi, involtini primavera, riso cantonese, wok, poke
  mexican_food: messicano, tacos, burrito, fajitas, quesadilla, nachos, guacamole, tortilla
  roast_dinner: arrosto, pranzo della domenica, roast beef, arista, ripieno, pollo al forno, abbacchio, sughetto
  dessert: dolce, dessert, torta, gelato, crostata, tiramisù, budino, panna cotta, cannolo, pasticcini, cheesecake
  sweets: caramella, cioccolato, cioccolatino, dolciumi, lecca lecca, gommose, haribo, liquirizia, kinder, chewing gum
  biscuits: biscotto, frollini, wafer, cantucci, oreo, gocciole, pan di stelle, muffin, ciambella, mulino bianco
  ice_cream: gelato, gelateria, sorbetto, ghiacciolo, granita, cono, stracciatella, semifreddo, algida
  baking: infornare, farina, lievito, lievitare, impasto, impastare, frolla, sfoglia, glassa, torta, mattarello, tortiera
  pantry: dispensa, credenza, scatolame, scatoletta, barattolo, conserve, provviste, scorte
  coffee: caffè, caffettino, espresso, cappuccino, macchiato, ristretto, decaffeinato, deca, marocchino, moka, lavazza, illy
  coffee_machine: macchina del caffè, macchinetta, moka, caffettiera, nespresso, cialda, capsula, macinacaffè, montalatte, decalcificare, bialetti
  tea: teiera, bollitore, tazza di tè, tè verde, tè nero, tè caldo, tè freddo, bustina, earl grey, matcha, twinings
  herbal_tea: tisana, camomilla, infuso, rooibos, karkadè, deteinato, melissa, tè verde
  caffeine: caffeina, teina, decaffeinato, caffè, espresso, energy drink, red bull, coca cola, ginseng
  hot_chocolate: cioccolata calda, cioccolata, cacao, bevanda calda, latte caldo, ciobar, nesquik
  soft_drinks: bibita, gassata, coca cola, pepsi, aranciata, limonata, fanta, sprite, chinotto, tonica, frizzante
  juice: succo, spremuta, frullato, centrifuga, smoothie, frappè, estrattore, spremiagrumi
  drinking_water: acqua del rubinetto, potabile, minerale, acqua naturale, acqua frizzante, depuratore, brita, caraffa, brocca, cubetti
  alcohol: alcol, alcolico, bere, birra, vino, liquore, cocktail, astemio, sobrio, aperitivo, analcolico, drink
  wine: vino, calice, chianti, barolo, lambrusco, merlot, chardonnay, rosato, cavatappi, enoteca, cantina
  sparkling_wine: spumante, prosecco, champagne, bollicine, franciacorta, spritz, brindisi, moscato
  beer: birra, birretta, lager, ipa, pinta, birrificio, pub, peroni, moretti, ichnusa, heineken
  spirits: superalcolici, liquore, grappa, limoncello, ammazzacaffè, digestivo, whisky, gin, vodka, rum, cocktail, negroni
  kitchen: cucina, cucinino, angolo cottura, piano di lavoro, bancone, penisola, cucinare, fornelli
  oven: forno, preriscaldare, infornare, sfornare, ventilato, grill, teglia, leccarda, gratinare, arrosto
  hob: fornello, piano cottura, induzione, bruciatore, sul fuoco, bollire, friggere, soffriggere, rosolare, pentola, padella
  cooker_hood: cappa, aspiratore, aspirante, ventola, friggere, frittura, odore di fritto, filtro antigrasso
  microwave: microonde, fornetto, scaldare, scongelare, piatto pronto, precotto, crisp
  air_fryer: friggitrice, friggitrice ad aria, air fryer, airfryer, friggere, croccante, cosori
  slow_cooker: pentola a pressione, slow cooker, cottura lenta, cuociriso, multicooker, instant pot, bassa temperatura, stufato
  toaster: tostapane, tostiera, toast, tostare, abbrustolire, pane tostato, waffle
  kettle: bollitore, bollire, acqua bollente, pentolino, teiera, tisana, tazza di tè
  blender: frullatore, frullare, mixer, minipimer, robot da cucina, bimby, planetaria, impastatrice, sbattitore, tritatutto
  fridge: frigo, frigorifero, refrigerare, in fresco, cassetto delle verdure, cantinetta, frigobar, deperibile
  freezer: freezer, congelatore, surgelato, congelare, scongelare, sbrinare, pozzetto, ghiaccio, gelato
  dishwasher: lavastoviglie, lavapiatti, stoviglie, piatti, brillantante, cestello, posate, finish, ciclo eco
  washing_up: lavare i piatti, piatti, rigovernare, detersivo piatti, svelto, spugna, paglietta, strofinaccio, scolapiatti, ammollo
  pans: pentola, padella, tegame, casseruola, pentolino, wok, ghisa, antiaderente, teflon, inox, lagostina
  knives: coltello, lama, affilare, affettare, tritare, tagliere, mannaia, arrotino
  tableware: piatto, scodella, ciotola, stoviglie, porcellana, posate, forchetta, cucchiaio, tovagliolo, tovaglia, vassoio
  cups: tazza, tazzina, bicchiere, calice, boccale, cristallo, thermos, borraccia
  utensils: utensile, spatola, mestolo, frusta, pelapatate, grattugia, scolapasta, colino, apriscatole, cavatappi
  barbecue: barbecue, bbq, griglia, grigliata, brace, carbonella, spiedini, arrosticini, weber
  waste_disposer: tritarifiuti, dissipatore, trituratore, insinkerator, bucce, scarti, lavello
  limescale: calcare, anticalcare, decalcificare, acqua dura, addolcitore, incrostazioni, viakal, acido citrico, aceto
  living_room: soggiorno, salotto, sala, salone, zona giorno, living, tinello, divano
  bedroom: camera, camera da letto, cameretta, matrimoniale, mia stanza, zona notte, comodino, testiera
  bathroom: bagno, bagno di servizio, toilette, gabinetto, antibagno, doccia, lavabo, lavandino, bidet
  toilet: water, wc, gabinetto, cesso, toilette, sciacquone, tavoletta, bidet, pipì
  dining_room: sala da pranzo, tavolo da pranzo, zona pranzo, tinello, credenza, madia, tavolata
  study_room: studio, ufficio, scrivania, postazione, studiolo, sedia da ufficio, home office
  hallway: corridoio, ingresso, entrata, disimpegno, atrio, anticamera, androne, pianerottolo
  stairs: scale, scalino, gradino, vano scala, pianerottolo, ringhiera, corrimano
  upstairs: di sopra, piano di sopra, piano superiore, primo piano, secondo piano, ultimo piano, piano alto
  downstairs: di sotto, piano di sotto, piano terra, pianterreno, piano inferiore, dabbasso, da basso
  attic: soffitta, mansarda, solaio, sottotetto, soppalco, botola, abbaino
  basement: cantina, seminterrato, scantinato, taverna, interrato, sotterraneo, vespaio
  utility_room: lavanderia, ripostiglio, sgabuzzino, stanzino, locale caldaia, locale tecnico, stireria
  garage: garage, box, autorimessa, basculante, saracinesca, serranda, posto auto
  shed: capanno, casetta degli attrezzi, rimessa, baracca, legnaia, fienile, tettoia
  conservatory: veranda, verandina, giardino invernale, serra solare, solarium, vetrata, balcone chiuso
  patio: terrazzo, terrazza, balcone, poggiolo, patio, cortile, pergola, gazebo, mangiare fuori
  porch: portico, porticato, soglia, uscio, portone, zerbino, ingresso, porta di casa
  playroom: stanza dei giochi, sala giochi, cameretta, stanza dei bambini, sala hobby, tavernetta, angolo giochi
  sofa: divano, sofà, poltrona, divanetto, cuscino, pouf, poggiapiedi, copridivano, chaise longue
  furniture: mobile, arredamento, tavolo, sedia, sgabello, panca, libreria, credenza, ikea, mondo convenienza
  storage: armadietto, cassetto, scaffale, mensola, ripiano, ripostiglio, riporre, riposto, mettere via, scatolone, baule, sottoscala
  wardrobe: armadio, guardaroba, cabina armadio, cassettiera, gruccia, appendiabiti, cambio di stagione
  bedding: lenzuolo, piumone, piumino, trapunta, cuscino, federa, coperta, materasso, copriletto, copripiumino, rifare il letto
  warm_bed: scaldasonno, termocoperta, coperta elettrica, scaldaletto, boule, borsa termica elettrica, termoforo, piedi freddi
  carpets: tappeto, moquette, tappetino, zerbino, passatoia, scendiletto, frange
  hard_floors: pavimento, parquet, laminato, piastrella, mattonella, gres, linoleum, fughe, graffio
  stone_surfaces: marmo, granito, quarzo, travertino, pietra, top della cucina, piano di lavoro, sottobicchiere
  windows: finestra, vetro, infisso, serramento, lucernario, velux, davanzale, vasistas, zanzariera
  back_door: porta sul retro, porta di dietro, portafinestra, porta finestra, porta scorrevole, porta di servizio, porta del giardino
  gates: cancello, cancelletto, cancellata, recinzione, recinto, staccionata, inferriata, lucchetto
  lost_things: perdere, perso, smarrito, sparito, scomparso, non trovo, dove ho messo, dove ho lasciato, ritrovare, airtag
  lights: luce, lampada, illuminazione, illuminare, lampadina, faretto, lampadario, applique, interruttore, led
  dimming: attenuare, soffuso, dimmer, luce bassa, luci basse, troppa luce, meno luce, abbagliare, accecante, penombra, luminosità
  brightening: luminoso, luminosità, buio, scuro, più luce, poca luce, fioco, schiarire, illuminare, non ci vedo, non si vede
  light_tone: luce calda, luce fredda, bianco caldo, bianco freddo, luce naturale, kelvin, temperatura colore, tonalità, ambra, luce blu
  colours: colore, rosso, blu, verde, giallo, viola, rosa, arancione, azzurro, turchese, fucsia, arcobaleno
  bulbs: lampadina, led, alogena, watt, lumen, e27, fulminata, sfarfallare, philips hue
  lamps: lampada, abat jour, abatjour, piantana, lume, paralume, luce da lettura, comodino
  ceiling_lights: lampadario, plafoniera, faretto, luce principale, luce grande, luce centrale, a soffitto, sospensione
  decorative_lights: lucine, striscia led, strisce led, catena luminosa, luminarie, lanterna, neon, sottopensile, luci di natale, govee
  outdoor_lights: luce esterna, luci esterne, luce fuori, luci del giardino, luce del portico, lampione, faro, segnapasso
  scenes: scena, scenario, preset, atmosfera, ambientazione, mood, luci ambiente
  motion_sensing: movimento, sensore, presenza, rilevare, rilevatore, fotocellula, pir, passaggio
  candles: candela, lumino, stoppino, fiammifero, accendino, fiamma, candelabro, portacandele
  torch: torcia, pila, lampada frontale, lanterna, buio pesto, lampada di emergenza, torcia elettrica
  heating: riscaldamento, riscaldare, scaldare, termostato, termosifone, calorifero, caldaia, pompa di calore, tepore, più caldo, stufa
  thermostat: termostato, cronotermostato, temperatura, gradi, clima, tado, netatmo, troppo caldo, troppo freddo
  boiler: caldaia, caldaista, bruciatore, fiamma pilota, manometro, controllo fumi, in blocco, vaillant, immergas, baxi
  radiators: termosifone, calorifero, radiatore, termovalvola, termostatica, sfiatare, spurgare, scaldasalviette, termoarredo
  underfloor_heating: riscaldamento a pavimento, impianto a pavimento, radiante, pavimento freddo, pavimento caldo, serpentina, piedi freddi
  portable_heater: stufetta, stufa elettrica, termoventilatore, caldobagno, termoconvettore, scaldino, infrarossi
  hot_water: acqua calda, scaldabagno, boiler, scaldacqua, caldaia, accumulo, acqua fredda, tiepida, doccia, ariston
  air_conditioning: aria condizionata, condizionatore, climatizzatore, clima, split, rinfrescare, raffreddare, raffrescamento, pinguino, daikin
  fans: ventilatore, ventola, pale, ventaglio, oscillare, brezza, ventilatore a soffitto
  draughts: spiffero, paraspifferi, aria fredda, fa corrente, isolamento, guarnizione, doppi vetri, dispersione, coibentare
  fireplace: camino, caminetto, stufa a legna, legna, canna fumaria, cenere, spazzacamino, diavolina, fuliggine, braciere
  heating_fuel: gasolio, gpl, pellet, bombola, bombolone, metano, cherosene, carbone, combustibile
  ventilation: aria viziata, arieggiare, aerare, cambiare aria, aria fresca, ventilazione, odore di chiuso, co2, anidride carbonica, vmc, soffocante
  air_quality: purificatore, inquinamento, smog, polveri sottili, pm10, pm2.5, hepa, polline, aria inquinata, aria pulita, radon
  smells: odore, puzza, puzzare, puzzolente, tanfo, fetore, odoraccio, maleodorante, deodorare
  damp: umido, umidità, condensa, deumidificatore, muffa, ammuffito, salnitro, afoso, macchie nere
  dry_air: aria secca, umidificatore, umidità, secchezza, gola secca, pelle secca, screpolato, igrometro, elettricità statica
  steam: vapore, appannato, specchio appannato, aspiratore, ventola, condensa, doccia
  filters: filtro, filtrare, cartuccia, hepa, intasato, carboni attivi, condotto
  frozen_pipes: tubi ghiacciati, tubi gelati, antigelo, gelare, tubo scoppiato, coibentare, rubinetto esterno, sotto zero, sottozero
  blinds: tapparella, tenda, persiana, serranda, veneziana, avvolgibile, oscurante, lamelle, tendaggi, somfy
  glare: riflesso, abbagliare, accecare, sole, negli occhi, in faccia, controluce, riverbero, tenda, tapparella
  privacy: privacy, intimità, vedere dentro, guardare dentro, sbirciare, guardone, spogliarsi, cambiarsi, nudo, passanti, tenda, tapparella
  awning: tenda da sole, tende da sole, tendone, ombrellone, vela ombreggiante, pergola, cappottina, ventoso
  decrease: abbassare, ridurre, ridotto, riduci, diminuire, calare, attenuare, più basso, tira giù
  increase: alzare, aumentare, incrementare, più alto, più forte, tira su, pompare, potenziare
  upper_limit: massimo, max, limite, superare, non oltre, non più di, mai sopra, a palla
  lower_limit: minimo, almeno, non meno di, mai sotto, non sotto, come minimo, soglia minima
  shutting: chiudere, chiuso, socchiuso, accostato, spalancato, lasciato aperto, rimasta aperta, sbattere
  switching_off: spegnere, spento, spengo, spegnimento, staccare, scollegare, disattivare, disabilitare
  restarting: riavviare, riavvio, resettare, reset, ripristinare, impallato, piantato, non risponde
  smart_plugs: presa elettrica, presa smart, presa intelligente, spina, ciabatta, multipresa, prolunga, standby, shelly
  smart_hub: hub, gateway, bridge, zigbee, domotica, homekit, home assistant, firmware, abbinare, automazione
  notifications: notifica, notificare, avviso, avvisare, avvertire, annuncio, segnalare, fammi sapere, scrivimi, allerta
  do_not_disturb: non disturbare, disturbare, interrompere, silenzioso, silenziare, in pace, scocciare, indisturbato, non ci sono
  answer_style: breve, conciso, sintetico, prolisso, logorroico, dilungarsi, al sodo, dettagliato, riassunto, giri di parole, chiacchiere
  politeness: educato, gentile, formale, informale, maleducato, cortese, sarcastico, parolaccia, tono, dare del tu
  confirming: conferma, confermare, chiedimi, chiedi prima, permesso, approvare, consenso, autorizzare
  voice: voce, accento, vocale, parla piano, lentamente, troppo veloce, scandire, microfono, parola di attivazione
  locks: serratura, a chiave, chiavistello, mandata, catenaccio, lucchetto, sbloccare, blindata, nuki, tastierino
  keys: chiave, chiavi di scorta, chiuso fuori, rimasto fuori, fabbro, portachiavi, doppione, cassetta delle chiavi, far entrare
  passwords: password, codice, pin, combinazione, credenziali, login, nome utente, spid
  burglar_alarm: allarme, antifurto, sirena, inserire allarme, disinserire, armare, disarmare, verisure, perimetrale, falso allarme
  intruders: ladro, furto, intruso, rubare, scasso, svaligiare, rapina, sospetto, polizia, carabinieri, rumore strano
  cameras: telecamera, videocamera, videosorveglianza, sorveglianza, webcam, filmato, registrazione, visione notturna, ezviz, arlo
  doorbell: campanello, citofono, videocitofono, citofonare, bussare, alla porta, hanno suonato, spioncino
  cold_callers: sconosciuto, estraneo, venditore, porta a porta, call center, telemarketing, spam, truffa, piazzista
  looking_occupied: modalità vacanza, fuori casa, simulare, simulazione presenza, sembrare abitata, scoraggiare, deterrente, fuori città
  valuables: gioielli, collana, bracciale, orecchini, anello, cassaforte, oro, diamante, prezioso, oggetti di valore
  weapons: arma, fucile, pistola, carabina, munizioni, proiettile, fuciliera
  fire: incendio, fuoco, fiamme, bruciare, fumo, estintore, pompieri, vigili del fuoco, infiammabile
  smoke_alarm: rilevatore di fumo, sensore di fumo, allarme antincendio, antincendio, rilevatore, bip, cicalino
  gas_leak: gas, fuga di gas, odore di gas, metano, monossido, sibilo, uova marce, esalazioni
  emergency: emergenza, ambulanza, soccorso, 112, 118, 113, polizia, carabinieri, urgente, sos, non respira, rianimazione
  evacuation: evacuare, evacuazione, via di fuga, uscita di sicurezza, punto di raccolta, sgomberare, kit di emergenza
  disasters: terremoto, sisma, scossa, alluvione, frana, tornado, uragano, esondazione, protezione civile
  power_cut: blackout, manca la corrente, senza corrente, saltata la luce, saltata la corrente, via la luce, salvavita, torcia, candela, generatore
  fuse_box: quadro elettrico, salvavita, contatore, fusibile, differenziale, magnetotermico, interruttore generale, sovraccarico, scattato
  water_leak: perdita, perde acqua, allagamento, allagato, gocciolare, pozza, infiltrazione, tubo rotto, rubinetto generale, traboccare, idraulico
  cleaning: pulire, pulizia, sporco, sporcizia, lurido, strofinare, spolverare, lucidare, igienizzare, disinfettare, faccende
  tidying: riordinare, disordine, in ordine, casino, caos, sistemare, rassettare, mettere a posto, porcile
  chores: faccende, lavori di casa, mestieri, a turno, a chi tocca, commissioni, incombenze, lavoretti
  cleaner: colf, domestica, donna delle pulizie, signora delle pulizie, impresa di pulizie, governante, aiuto domestico
  vacuum: aspirapolvere, aspirare, folletto, dyson, scopa elettrica, aspirabriciole, briciole, polvere, tappeto, roomba
  robot_vacuum: robot, robottino, roomba, roborock, dreame, ecovacs, aspirapolvere, base di ricarica, zona vietata, lavapavimenti
  mopping: mocio, secchio, straccio, spazzolone, lavare per terra, lavare il pavimento, lavapavimenti, swiffer, appiccicoso, fango, impronte
  sweeping: spazzare, scopa, paletta, ramazza, briciole, vetri rotti, cocci
  cleaning_products: candeggina, varechina, disinfettante, sgrassatore, detergente, ammoniaca, aceto, bicarbonato, chanteclair, viakal, cif, microfibra
  paper_towels: scottex, carta da cucina, carta assorbente, rotolone, tovagliolo, salviette, straccio, panno
  stains: macchia, macchiare, smacchiatore, rovesciare, schizzo, alone, patacca, unto, inchiostro, vanish
  window_cleaning: lavavetri, tergivetro, pulire i vetri, lavare i vetri, vetri sporchi, vetril, aloni, ditate
  pet_hair: pelo, peli, perde pelo, peli del cane, peli del gatto, levapelucchi, rullo adesivo
  laundry: bucato, lavatrice, lavaggio, lavare, panni, biancheria, centrifuga, risciacquo, roba sporca, colorati, lavanderia
  detergent: detersivo, ammorbidente, dash, dixan, coccolino, lenor, perlana, napisan, sapone di marsiglia, smacchiatore
  drying_clothes: asciugatrice, asciugare, stendere, steso, stendino, stendibiancheria, mollette, panni stesi, ritirare i panni
  delicates: delicati, lana, in seta, di seta, cashmere, pizzo, lavare a mano, restringere, infeltrire, maglione, a freddo
  ironing: stirare, ferro da stiro, asse da stiro, stropicciato, sgualcito, grinze, appretto, camicia, stirella
  dry_cleaning: tintoria, lavasecco, a secco, lavanderia, abito, smoking, sarta
  towels: asciugamano, telo, salvietta, accappatoio, tappetino del bagno, portasciugamani, biancheria da bagno
  rubbish: spazzatura, immondizia, rifiuti, pattumiera, bidone, cassonetto, cestino, monnezza, indifferenziato, buttare
  bin_day: raccolta, ritiro, porta a porta, netturbino, spazzino, mastello, bidone, spazzatura, immondizia, differenziata, nettezza urbana
  recycling: riciclare, riciclo, differenziata, plastica, carta e cartone, lattine, vetro, imballaggi, alluminio, isola ecologica
  compost: compost, compostiera, organico, umido, bucce, scarti, sfalci, biodegradabile
  clear_out: discarica, ingombranti, isola ecologica, sbarazzarsi, disfarsi, smaltire, sgombero, cianfrusaglie, mercatino, caritas
  clothes: vestiti, abbigliamento, abito, indossare, vestirsi, cosa mi metto, outfit, indumento, guardaroba
  tops: camicia, maglietta, maglia, maglione, felpa, cardigan, golfino, polo, canotta, t-shirt
  trousers: pantaloni, jeans, pantaloncini, bermuda, leggings, calzoni, gonna, cintura, tuta
  coats: cappotto, giacca, giubbotto, giaccone, piumino, impermeabile, parka, gilet, soprabito
  winter_wear: cappello, berretto, guanti, sciarpa, scaldacollo, maglia termica, paraorecchie, coprirsi, imbacuccarsi
  rainwear: ombrello, impermeabile, kway, k-way, stivali di gomma, galosce, mantellina, pioggia, fradicio
  footwear: scarpa, calzature, stivali, sneakers, sandali, ciabatte, pantofole, tacchi, infradito, lacci, scalzo
  underwear: mutande, calzini, calze, reggiseno, slip, boxer, collant, canottiera, biancheria intima
  nightwear: pigiama, pigiamino, camicia da notte, vestaglia, pantofole, tutina, babbucce
  formal_wear: abito, cravatta, smoking, tailleur, blazer, papillon, elegante, cerimonia, dress code
  sizes: taglia di, che taglia, misura, numero di scarpe, vestibilità, troppo stretto, troppo largo, troppo piccolo, xl
  bags: borsa, borsetta, portafoglio, zaino, cartella, borsone, marsupio, tracolla, ventiquattrore
  sewing: cucire, cucito, ago, bottone, orlo, cerniera, zip, rammendare, strappato, sarta, macchina da cucire
  broken: rotto, rompere, guasto, riparare, aggiustare, non funziona, difettoso, malfunzionamento, fuori uso, scassato, codice errore
  servicing: manutenzione, revisione, assistenza, tecnico, ispezione, controllo annuale, tagliando
  tradespeople: tuttofare, artigiano, operaio, muratore, falegname, installatore, piastrellista, vetraio, preventivo, ditta
  plumber: idraulico, tubo, tubatura, rubinetto, perdita, gocciolare, scarico, lavandino, sciacquone, sifone, guarnizione
  blocked_drain: intasato, otturato, ingorgo, sturare, sturalavandini, scarico, sifone, non scarica, disgorgante, idraulico liquido
  septic: fossa biologica, fossa settica, pozzo nero, fogna, fognatura, spurgo, imhoff
  water_supply: acquedotto, idrico, autoclave, pozzo, cisterna, pressione acqua, bolletta acqua, senza acqua, acqua piovana
  electrician: elettricista, impianto elettrico, fili elettrici, cablaggio, cortocircuito, corto circuito, scintilla, scossa, interruttore
  roof: tetto, tegola, grondaia, pluviale, comignolo, guaina, infiltrazione, lattoniere
  ladders: scala, scaletta, scaleo, sgabello, arrampicarsi, in alto, impalcatura, trabattello
  tools: attrezzi, trapano, martello, cacciavite, avvitatore, chiave inglese, pinza, seghetto, brugola, fai da te
  fixings: viti, chiodo, bullone, tassello, fischer, staffa, gancio, appendere, cartongesso, trapano
  adhesives: colla, incollare, attak, adesivo, scotch, biadesivo, silicone, sigillante, vinavil
  squeaks: cigolare, cigolio, scricchiolare, cardine, incastrato, inceppato, lubrificare, svitol, ruggine
  painting: vernice, verniciare, pittura, imbiancare, imbianchino, tinteggiare, carta da parati, pennello, rullo, stucco
  renovation: ristrutturare, ristrutturazione, cantiere, architetto, geometra, muratore, ampliamento, impresa edile, amianto
  measuring: misurare, misura, metro a nastro, righello, dimensioni, larghezza, altezza, lunghezza, profondità, livella
  manuals: manuale, istruzioni, libretto, modello, numero di serie, ricambio, scheda tecnica
  warranty: garanzia, scontrino, ricevuta, prova di acquisto, sostituzione, produttore, centro assistenza
  batteries: batteria, pila, stilo, ministilo, a bottone, ricaricabile, duracell, batteria scarica, litio
  energy_use: energia, elettricità, corrente, kwh, kilowatt, watt, consumo, consumare, contatore, standby
  tariff: tariffa, fascia oraria, bioraria, monoraria, f3, ore di punta, costa meno, prezzo energia, conveniente
  solar: fotovoltaico, pannelli, solare, inverter, accumulo, autoconsumo, eccedenza, scambio sul posto, gse, produzione
  saving_energy: risparmio energetico, risparmiare, eco, efficiente, spreco, sprecare, sostenibile, ecologico
  utilities: utenze, bolletta, fornitore, gestore, autolettura, luce e gas, enel, eni, hera, a2a
  bills: bolletta, pagare, pagamento, fattura, scadenza, bollettino, addebito, domiciliazione, arretrati, pagopa
  budget: budget, spendere, spese, costo, prezzo, costoso, economico, soldi, risparmiare, permettersi, fine mese
  banking: banca, conto corrente, bancomat, carta di credito, bonifico, prelevare, iban, estratto conto, paypal, postepay, satispay
  cash: contanti, moneta, banconota, spiccioli, portafoglio, salvadanaio, mancia, euro
  income: stipendio, salario, busta paga, reddito, guadagnare, tredicesima, straordinari, cedolino
  savings: risparmi, investire, investimento, pensione, azioni, btp, buoni postali, etf, bitcoin
  mortgage: mutuo, prestito, finanziamento, debito, rata, interessi, tasso, surroga
  borrowing: prestare, prestito, in prestito, restituire, ridare, debito, rimborsare
  tax: tasse, commercialista, agenzia delle entrate, dichiarazione dei redditi, 730, detrazione, iva, imu, tari, caf, isee
  insurance: assicurazione, assicuratore, polizza, sinistro, copertura, franchigia, risarcimento, rca, unipol
  subscriptions: abbonamento, abbonarsi, iscrizione, rinnovo, rinnovare, disdire, disdetta, prova gratuita, contratto, canone
  renting: affitto, affittare, padrone di casa, padrona di casa, proprietario, inquilino, locazione, caparra, cauzione
  apartment: appartamento, condominio, palazzo, portinaio, portineria, ascensore, amministratore, condominiale, monolocale, bilocale
  moving_house: trasloco, traslocare, trasferirsi, cambiare casa, casa nuova, agenzia immobiliare, scatoloni, rogito
  legal: avvocato, legale, notaio, tribunale, procura, testamento, eredità, successione, giudice
  documents: documento, scartoffie, certificato, atto di nascita, rogito, cartellina, raccoglitore, archivio, passaporto, fotocopia
  identity: identità, passaporto, patente, codice fiscale, tessera sanitaria, permesso di soggiorno, spid, documento
  council: municipio, in comune, comunale, anagrafe, sindaco, votare, elezioni, seggio, referendum
  charity: beneficenza, donare, donazione, volontariato, raccolta fondi, onlus, caritas, banco alimentare
  shopping: comprare, acquistare, acquisto, ordinare, spesa, lista della spesa, carrello, negozio, centro commerciale, shopping
  groceries: spesa, supermercato, alimentari, esselunga, coop, conad, carrefour, lidl, eurospin, discount, fruttivendolo, mercato
  running_out: è finito, è finita, sta finendo, quasi finito, esaurito, terminato, ricomprare, scorta, rifornire, scarseggiare, lista della spesa
  brands: marca, marchio, sottomarca, generico, biologico, bio, equosolidale, sostituto
  discounts: sconto, offerta, saldi, promozione, coupon, volantino, carta fedeltà, cashback, black friday
  returns: rimborso, reso, restituire, rimandare indietro, scontrino, reclamo, recesso, servizio clienti
  online_shopping: amazon, ebay, vinted, zalando, temu, shein, ordine online, comprare online, marketplace
  hardware_store: ferramenta, leroy merlin, brico, bricoman, obi, tecnomat, fai da te, vivaio
  parcels: pacco, pacchetto, consegna, corriere, spedizione, amazon, bartolini, gls, dhl, sda, tracking, locker
  post: posta, postino, cassetta delle lettere, lettera, francobollo, raccomandata, ufficio postale, cartolina, corrispondenza
  stationery: cancelleria, cartoleria, biro, penna, matita, pennarello, quaderno, spillatrice, forbici, graffetta, evidenziatore
  car: auto, macchina, automobile, vettura, veicolo, guidare, suv, furgone, al volante
  car_makes: auto, fiat, panda, alfa romeo, toyota, ford, volkswagen, bmw, audi, mercedes, renault, peugeot, dacia, tesla
  electric_car: auto elettrica, macchina elettrica, tesla, ricarica, ricaricare, colonnina, wallbox, autonomia, ibrida, supercharger
  fuel: benzina, gasolio, diesel, carburante, benzinaio, distributore, fare il pieno, rifornimento, serbatoio, gpl
  car_service: meccanico, officina, tagliando, revisione, cambio olio, freni, motore, frizione, spia, carrozziere, concessionaria
  tyres: gomme, pneumatico, gommista, forare, bucato una gomma, gonfiare, ruota, battistrada, catene da neve
  breakdown: in panne, carro attrezzi, soccorso stradale, batteria scarica, non parte, rimasto a piedi, aci, avaria
  car_papers: targa, libretto, bollo, telaio, immatricolazione, motorizzazione, assicurazione auto, rca
  windscreen: parabrezza, tergicristalli, lunotto, sbrinare, raschietto, liquido lavavetri, vetro ghiacciato, spannare
  parking: parcheggio, parcheggiare, posteggio, posto auto, sosta, strisce blu, multa, parchimetro, ztl, lavaggio strade
  commute: traffico, pendolare, ora di punta, tragitto, percorso, autostrada, tangenziale, ingorgo, pedaggio, navigatore, andare al lavoro
  public_transport: treno, autobus, bus, pullman, tram, metro, metropolitana, stazione, binario, fermata, trenitalia, traghetto, mezzi pubblici
  taxi: taxi, tassista, radiotaxi, uber, ncc, freenow, blablacar, dare un passaggio
  bicycle: bici, bicicletta, ciclismo, ciclista, ebike, casco, pedalare, sellino, monopattino, mountain bike
  motorbike: moto, motocicletta, motorino, scooter, vespa, ducati, casco, motociclista
  holiday: vacanza, ferie, viaggio, viaggiare, estero, crociera, villeggiatura, fuori città, partenza
  flying: volo, aereo, aeroporto, imbarco, compagnia aerea, scalo, jet lag, passaporto, ryanair, malpensa, fiumicino
  packing: valigia, bagaglio, trolley, borsone, fare le valigie, bagaglio a mano, adattatore, beauty case
  lodging: albergo, hotel, airbnb, ostello, agriturismo, resort, alloggio, bed and breakfast, booking, casa vacanze
  camping: campeggio, camping, campeggiare, in tenda, sacco a pelo, roulotte, camper, piazzola
  beach: spiaggia, mare, sabbia, ombrellone, lido, stabilimento, sdraio, scogli, lungomare
  outings: gita, scampagnata, fuori porta, picnic, zoo, museo, luna park, gardaland, escursione
  school: scuola, classe, maestra, insegnante, professore, prof, alunno, preside, elementari, liceo, lezione, registro elettronico
  school_run: portare a scuola, accompagnare, andare a prendere, vado a prendere, scuolabus, pulmino, uscita da scuola, campanella, prendere i bambini
  school_kit: grembiule, divisa, zaino, cartella, astuccio, diario, educazione fisica, merenda, giustificazione
  school_holidays: vacanze scolastiche, vacanze estive, vacanze di natale, scuola chiusa, niente scuola, quadrimestre, centro estivo, grest
  preschool: asilo, nido, materna, scuola materna, infanzia, educatrice, montessori
  homework: compiti, studiare, ripassare, ripasso, tema, tabelline, dettato, ripetizioni, libro di testo
  exams: esame, verifica, interrogazione, compito in classe, maturità, invalsi, voto, pagella, ripasso
  subjects: matematica, algebra, scienze, biologia, chimica, fisica, geografia, latino, materia, dislessia
  university: università, uni, facoltà, ateneo, studente, laurea, tesi, fuorisede, erasmus, professore
  clubs: scout, lupetti, oratorio, doposcuola, catechismo, circolo, club, extrascolastico, corso di teatro
  work: lavoro, lavorare, ufficio, mio capo, collega, azienda, cliente, carriera, datore di lavoro, professione
  remote_work: smart working, smartworking, in smart, lavoro da casa, lavorare da casa, da remoto, telelavoro, freelance, scrivania
  meetings: riunione, meeting, call, videochiamata, videoconferenza, zoom, teams, webinar, colloquio, presentazione
  shift_work: turno, turnista, turno di notte, fare la notte, reperibile, reperibilità, straordinari, smontare, dormire di giorno
  time_off: ferie, giorno libero, giorno di riposo, in permesso, in malattia, congedo, maternità, aspettativa
  languages: lingua, tradurre, traduci, traduzione, bilingue, italiano, inglese, spagnolo, francese, tedesco, dialetto, duolingo
  units: unità di misura, metrico, convertire, conversione, celsius, centigradi, fahrenheit, miglia, chilometro, pollici, centimetro
  kitchen_measures: grammo, etto, chilo, oncia, cucchiaio, cucchiaino, millilitro, litro, dosatore, pesare
  clock_format: 24 ore, 12 ore, fuso orario, orologio, ora legale, ora solare, formato data, formato ora
  internet: internet, wifi, wi-fi, rete, router, modem, fibra, connessione, online, hotspot, fastweb, adsl
  slow_internet: internet lento, connessione, segnale, lag, a scatti, buffering, disconnesso, non prende, ripetitore, router, wifi
  phone: telefono, cellulare, telefonino, smartphone, iphone, android, samsung, sim, suoneria, giga
  computer: computer, pc, portatile, laptop, mac, macbook, tastiera, mouse, monitor, tablet, ipad
  chargers: caricabatterie, caricatore, caricare, ricaricare, in carica, cavetto, usb, alimentatore, power bank
  printer: stampante, stampare, inchiostro, toner, cartuccia, scanner, scansionare, fotocopia, fronte retro
  backups: backup, server, nas, hard disk, disco esterno, icloud, dropbox, sincronizzare, cloud, raspberry
  messaging: messaggio, sms, whatsapp, mail, email, vocale, segreteria, chat, telegram, pec
  calling: chiamare, chiamata, telefonare, telefonata, squillo, richiamare, videochiamata, facetime
  social_media: social, facebook, instagram, tiktok, twitter, pinterest, reel, scrollare, postare
  wearables: smartwatch, fitbit, garmin, apple watch, contapassi, smartband, frequenza cardiaca
  television: tv, televisione, televisore, tele, tivù, schermo, canale, decoder, chromecast, fire stick, rai, mediaset
  remote_control: telecomando, controller, zapping, cambiare canale, radiocomando, joystick, telecomando universale
  films: film, cinema, serata film, proiettore, home theater, popcorn, dvd, trailer, filmetto
  streaming: netflix, disney, prime video, raiplay, sky, youtube, streaming, serie tv, episodio, puntata
  screen_genres: commedia, sitcom, drammatico, thriller, documentario, fantascienza, fantasy, poliziesco, anime, reality, fiction
  horror: horror, orrore, pauroso, splatter, inquietante, zombie, violento, spaventoso
  kids_tv: cartoni, cartone animato, animazione, bluey, peppa, paw patrol, masha, rai yoyo, disney, pokemon
  subtitles: sottotitoli, sottotitolato, doppiato, doppiaggio, lingua originale, dialoghi, audiodescrizione
  spoilers: spoiler, spoilerare, finale, trama, risultato, punteggio, chi ha vinto, come finisce
  gaming: videogioco, console, xbox, playstation, ps5, nintendo, joystick, minecraft, fortnite, roblox, gaming
  music: musica, canzone, brano, playlist, album, cantante, band, spotify, ascoltare, riproduzione casuale
  calm_music: classica, jazz, ambient, lofi, acustica, strumentale, pianoforte, sottofondo, bossa nova, musica rilassante
  classical_music: classica, orchestra, sinfonia, lirica, opera, mozart, beethoven, bach, vivaldi, puccini
  rock_music: rock, metal, punk, grunge, indie, metallica, beatles, vasco, ligabue, maneskin
  dance_music: pop, dance, discoteca, techno, elettronica, hip hop, rap, trap, reggaeton, tormentone, ballabile
  roots_music: country, folk, blues, soul, gospel, jazz, cantautori, liscio, pizzica, musica popolare
  kids_music: filastrocca, ninna nanna, canzoncina, canzoni per bambini, zecchino, baby shark, baby dance, coccole sonore, faba
  sleep_sounds: rumore bianco, rumore rosa, rumore marrone, suono della pioggia, onde del mare, suoni della natura, timer di spegnimento, asmr
  radio: radio, emittente, stazione radio, fm, dab, deejay, rtl, rds, sintonizzare
  spoken_audio: podcast, audiolibro, audible, storytel, episodio, puntata, narratore, capitolo
  news: notizie, notiziario, telegiornale, tg, giornale, rassegna stampa, attualità, politica, cronaca
  speakers: cassa, altoparlante, speaker, sonos, echo, soundbar, stereo, amplificatore, subwoofer, bluetooth, audio
  headphones: cuffie, cuffiette, auricolari, airpods, cancellazione del rumore, headset, earbuds
  records: vinile, giradischi, disco, 33 giri, puntina, cd, musicassetta
  volume: volume, più forte, troppo forte, più piano, muto, a palla, assordante, decibel, alza la musica, abbassa la musica
  noise: rumore, rumoroso, chiasso, baccano, casino, frastuono, fracasso, ronzio, schiamazzi, disturbare
  quiet: silenzio, silenzioso, zitto, sottovoce, sussurrare, fare piano, fai piano, quiete, bassa voce
  jokes: barzelletta, battuta, freddura, scherzo, divertente, indovinello, ridere, umorismo
  reading: leggere, lettura, libro, romanzo, kindle, ebook, autore, capitolo, biblioteca, rivista, fumetto
  instruments: strumento, pianoforte, chitarra, violino, violoncello, flauto, clarinetto, tromba, sassofono, spartito, solfeggio
  singing: cantare, canto, coro, corale, karaoke, canticchiare, vocalizzi
  dancing: ballare, ballo, danza, balletto, tango, zumba, saggio, ginnastica artistica
  live_shows: teatro, concerto, spettacolo, musical, festival, biglietto, cabaret, ticketone
  art: arte, disegnare, disegno, dipingere, dipinto, acquerello, cavalletto, pastelli, colorare, ceramica, lavoretti
  knitting: lavorare a maglia, ai ferri, uncinetto, gomitolo, lana, ricamo, punto croce, sferruzzare
  making: falegnameria, bricolage, tornio, saldare, stampante 3d, filamento, modellismo, laboratorio, smanettare
  board_games: gioco da tavolo, gioco di società, scacchi, monopoli, risiko, scarabeo, briscola, burraco, tombola, giocare a carte, poker
  puzzles: puzzle, cruciverba, parole crociate, sudoku, enigmistica, rebus, quiz, rompicapo
  photos: foto, fotografia, fotografare, fotocamera, macchina fotografica, treppiede, selfie, album
  recording: registrare, registrazione, microfono, in diretta, in onda, twitch, filmare, riprese
  nature_watching: birdwatching, binocolo, telescopio, astronomia, stelle, stelle cadenti, luna, aurora, eclissi
  exercise: allenamento, allenarsi, palestra, ginnastica, fitness, esercizi, cardio, personal trainer, crossfit, flessioni, addominali
  gym_equipment: tapis roulant, cyclette, vogatore, ellittica, spinning, rulli, technogym, zwift
  weights: sollevamento pesi, fare pesi, manubri, bilanciere, kettlebell, squat, stacco da terra, panca piana, proteine
  running: correre, corsa, corsetta, jogging, footing, running, maratona, podista, strava, tapis roulant
  yoga: yoga, pilates, stretching, tappetino, tai chi, allungamento, saluto al sole
  hiking: escursione, trekking, sentiero, camminata, passeggiata, montagna, scarponi, rifugio
  swimming: nuoto, nuotare, piscina, costume, occhialini, braccioli, bikini, stile libero
  football: calcio, calcetto, partita, serie a, champions, mondiali, gol, juve, inter, milan, derby, fantacalcio
  team_sports: sport, pallavolo, volley, basket, pallacanestro, rugby, pallanuoto, squadra, allenatore, torneo, campionato
  watching_sport: partita, gara, risultato, formula uno, gran premio, motogp, olimpiadi, dazn, sky sport, tifare
  racket_sports: tennis, padel, badminton, squash, ping pong, racchetta, wimbledon, sinner
  golf: golf, golfista, green, putter, campo pratica, caddie, minigolf
  martial_arts: arti marziali, karate, judo, taekwondo, jiu jitsu, boxe, pugilato, kickboxing
  winter_sports: sci, sciare, snowboard, slittino, pattinaggio, settimana bianca, skipass, ciaspole
  water_sports: barca, barca a vela, kayak, canoa, sup, surf, gommone, salvagente, immersioni
  fishing: pescare, a pesca, pescatore, canna da pesca, mulinello, lenza, galleggiante
  pets: animale, animale domestico, cane, gatto, cucciolo, micio, coniglio, criceto, bestiola
  dog: cane, cagnolino, cagnetta, cagnolone, cucciolo, bastardino, abbaiare, cuccia, scodinzolare
  dog_breeds: cane, labrador, golden retriever, barboncino, bassotto, bulldog, carlino, husky, pastore tedesco, beagle, chihuahua, jack russell, maltese
  dog_walking: passeggiata, guinzaglio, pettorina, collare, museruola, area cani, bisognini, fuori il cane, a spasso, giretto
  dog_upset: abbaiare, ululare, guaire, ringhiare, mugolare, ansimare, ansia da separazione, botti, tuoni
  cat: gatto, gattino, micio, micetto, felino, soriano, siamese, miagolare, fusa, tiragraffi
  litter: lettiera, sabbietta, cassetta del gatto, paletta, agglomerante, cacca del gatto, catsan
  pet_escape: gattaiola, porticina, scappare, fuggire, sgattaiolare, microchip, randagio
  pet_food: crocchette, croccantini, pappa, scatoletta, ciotola, dare da mangiare, dato da mangiare, cibo del cane, cibo del gatto, purina, monge
  pet_poisons: tossico, velenoso, cioccolato, uva, uvetta, xilitolo, cipolla, giglio, antigelo, lumachicida
  vet: veterinario, clinica veterinaria, sterilizzare, castrare, microchip, antirabbica, vaccino, cimurro, leishmaniosi
  parasites: pulci, zecca, vermi, sverminare, antiparassitario, filaria, frontline, seresto, grattarsi
  pet_care: dog sitter, cat sitter, pet sitter, pensione per cani, canile, gattile, toelettatura, tosare
  small_pets: coniglio, criceto, cavia, porcellino, furetto, cincillà, roditore, gabbia, fieno
  aquarium: acquario, pesci, pesciolino, pesce rosso, guppy, betta, corallo, mangime, aeratore
  reptiles: rettile, tartaruga, lucertola, geco, serpente, pitone, iguana, pogona, terrario, uvb, letargo
  pet_birds: uccellino, pappagallo, cocorita, canarino, calopsitta, inseparabili, voliera, gabbia, trespolo
  hens: gallina, gallo, pulcino, pollaio, polli, anatra, volpe, uova, becchime
  horses: cavallo, pony, puledro, scuderia, maneggio, equitazione, sella, maniscalco
  livestock: bestiame, capra, pecora, maiale, mucca, asino, stalla, pascolo, fattoria
  bees: ape, api, alveare, arnia, apicoltore, miele, sciame, bombo
  wildlife: selvatico, volpe, cinghiale, riccio, scoiattolo, capriolo, cervo, faina, pipistrello, talpa
  wild_birds: uccello, mangiatoia, becchime, pettirosso, passerotto, piccione, merlo, rondine, gabbiano
  rodents: topo, topolino, ratto, pantegana, roditore, trappola, derattizzazione, topicida, rosicchiare, escrementi
  insects: insetto, formica, scarafaggio, blatta, mosca, moscerino, tarma, ragno, vespa, cimice, disinfestazione, insetticida
  garden: giardino, cortile, esterno, aiuola, prato, orto, giardinetto, sul retro
  gardening: giardiniere, giardinaggio, zappare, vanga, scavare, carriola, potare, pacciamatura, piantare
  lawn: prato, erba, tosaerba, tagliaerba, rasaerba, falciare, decespugliatore, automower, erba alta
  watering: annaffiare, innaffiare, irrigare, irrigazione, irrigatore, annaffiatoio, bagnare le piante, dare acqua, a goccia, terra secca
  drought: siccità, razionamento, ordinanza, emergenza idrica, arido, inaridito, appassire, non piove
  houseplants: pianta, piantina, orchidea, felce, cactus, piante grasse, monstera, ficus, pothos, bonsai, rinvasare
  ailing_plants: appassire, afflosciato, ingiallire, foglie gialle, foglie secche, marciume, troppa acqua, terra secca, pianta
  garden_flowers: fiore, fiorire, rose, tulipano, geranio, ortensia, lavanda, petunia, ciclamino, glicine, gelsomino, fioriera
  vegetable_patch: orto, orticello, ortaggi, pomodori, zucchine, seminare, sementi, piantina, raccolto, germogliare
  greenhouse: serra da giardino, in serra, serretta, semenzaio, tunnel, lampada per piante, piantina, talea
  trees: albero, siepe, cespuglio, arbusto, ramo, potare, potatura, cesoie, motosega, tagliasiepi, quercia, ulivo
  fallen_leaves: foglie, fogliame, rastrello, rastrellare, soffiatore, grondaia, aghi di pino
  soil: terriccio, terreno, compost, concime, concimare, fertilizzante, letame, torba, pacciamatura
  weeds: erbacce, infestanti, diserbante, diserbare, gramigna, ortica, rovi, edera, muschio, estirpare
  garden_pests: lumaca, afidi, bruco, cocciniglia, peronospora, oidio, pesticida, insetticida, verderame
  tender_plants: gelata, brina, svernare, tessuto non tessuto, portare dentro, riparare le piante, pianta di limone, ulivo
  pond: laghetto, stagno, koi, fontana, ninfee, rana, alghe, cascatella
  pool: piscina, cloro, ph, skimmer, controlavaggio, alghe, nuotare, tuffo, bordo piscina
  hot_tub: idromassaggio, jacuzzi, spa, minipiscina, sauna, bagno turco, terme
  garden_furniture: mobili da giardino, arredo esterno, cuscini da esterno, sdraio, amaca, ombrellone, dondolo, panchina, telone
  pressure_washing: idropulitrice, karcher, alta pressione, autolavaggio, lavare la macchina, vialetto, autobloccanti
  forecast: meteo, previsioni, che tempo, nuvoloso, sereno, soleggiato, pioggia, barometro, maltempo
  rain: pioggia, piovere, piove, piovoso, pioviggina, acquazzone, diluvio, precipitazioni, a dirotto, ombrello
  storm: temporale, tempesta, tuono, fulmine, lampi, grandine, burrasca, nubifragio, allerta meteo, maltempo
  wind: ventoso, tira vento, vento forte, molto vento, raffica, folata, brezza, bora, maestrale, scirocco, tramontana, volare via
  snow: neve, nevicare, nevica, nevicata, bufera, nevischio, spalare, spazzaneve, innevato
  ice: ghiaccio, ghiacciato, gelo, brina, gelata, scivoloso, spargisale, sotto zero, sottozero
  sunshine: sole, soleggiato, assolato, sereno, bella giornata, bel tempo, uv, occhiali da sole
  heatwave: ondata di calore, afa, afoso, canicola, torrido, caldo africano, colpo di calore, insolazione
  fog: nebbia, nebbioso, foschia, nebbione, visibilità, caligine, bruma
