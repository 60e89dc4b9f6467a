# Words that belong together in a household, written by a model.
endings: e, en, n, s, t, d, te, ten, de, den, er, ers, ere, eren, st, ste, der, end, ende, je, jes, tje, tjes, pje, pjes, etje, etjes, kje, kjes, ing, ingen
topics:
  mother: moeder, mama, mam, mams, mammie, moeke, stiefmoeder, bonusmoeder, Moederdag
  father: vader, papa, paps, pappie, pa, vake, stiefvader, bonusvader, Vaderdag
  parents: ouders, moeder, vader, mama, papa, voogd, ouderlijk, pleegouders
  grandmother: oma, grootmoeder, omaatje, bomma, moemoe, beppe, grootouders, overgrootmoeder
  grandfather: opa, grootvader, opaatje, bompa, grootpapa, grootouders, overgrootvader
  grandchildren: kleinkind, kleinkinderen, kleinzoon, kleinzonen, kleindochter, achterkleinkind, kleinkindje
  wife: mijn vrouw, echtgenote, vrouwlief, partner, vriendin, verloofde, wederhelft, eega
  husband: mijn man, echtgenoot, manlief, partner, mijn vriend, verloofde, wederhelft, eega
  children: kind, kinderen, kids, koters, kroost, zoon, dochter, jongste, oudste, tweeling, kleintjes
  son: zoon, zonen, jongen, zoonlief, knul, ventje, stiefzoon, jochie
  daughter: dochter, meisje, meid, dochterlief, stiefdochter, bonusdochter, meiske
  teenager: tiener, puber, puberen, puberteit, jongere, adolescent, brugklasser, scholier
  baby: baby, zuigeling, pasgeboren, kleintje, wieg, ledikant, babykamer, romper, boxpakje
  toddler: peuter, dreumes, kleuter, ukkie, driftbui, kinderstoel, tuitbeker, peuterpuberteit, tweejarige
  siblings: broer, zus, zussen, zusje, broertje, tweeling, stiefbroer, stiefzus, halfbroer
  relatives: tante, oom, nonkel, neef, neven, nicht, familie, familielid, peetoom, peettante
  in_laws: schoonouders, schoonmoeder, schoonvader, schoonfamilie, zwager, schoonzus, schoonbroer, schoonzoon, schoondochter
  friends: vriend, vriendin, vriendinnen, maatje, kameraad, klasgenoot, speelkameraad, speelafspraak, bestie
  neighbours: buren, buurman, buurvrouw, buurjongen, hiernaast, overburen, bovenburen, onderburen, overkant
  housemates: huisgenoot, huisgenoten, kamergenoot, medebewoner, onderhuurder, kostganger, studentenhuis, kotgenoot
  guests: gast, bezoek, visite, uitnodigen, uitgenodigd, langskomen, komt langs, komen langs, over de vloer, etentje, gastvrouw
  overnight_guests: logeren, logeert, logees, logeerkamer, logeerbed, slaapbank, luchtbed, slaapfeestje, blijven slapen, blijft slapen, overnachten
  elderly: bejaard, senior, gepensioneerd, op leeftijd, mantelzorg, thuiszorg, verpleeghuis, verzorgingshuis, rusthuis, aanleunwoning, grootouders
  adults: volwassene, volwassen, meerderjarig, minderjarig, ouders, toezicht, grote mensen
  childcare: oppas, oppassen, babysit, nanny, gastouder, kinderopvang, au pair, crèche, BSO, onthaalmoeder
  co_parenting: co-ouderschap, ex, ex-vrouw, ex-man, scheiding, gescheiden, omgangsregeling, alimentatie, wisseldag, voogdij
  naming: naam, namen, bijnaam, voornaam, achternaam, roepnaam, noemen, aanspreken, uitspreken, uitspraak, voornaamwoord
  age: leeftijd, hoe oud, jaar oud, geboren, verjaardag, geboortedatum, geboortejaar
  contact_details: telefoonnummer, mobiel nummer, 06-nummer, contact, vaste lijn, mailadres, bereikbaar, contactgegevens
  postal_address: adres, adressen, postcode, straat, straten, huisnummer, woonplaats, routebeschrijving
  nappies: luiers, luier, verschonen, verschoon, billendoekjes, Pampers, aankleedkussen, luiertas, luieruitslag, Sudocrem, poepluier
  baby_feeding: flesvoeding, borstvoeding, moedermelk, zuigfles, kolven, kolf, Nutrilon, Olvarit, fruithapje, slabbetje, nachtvoeding
  baby_sleep: slaapje, middagdutje, ledikant, wieg, inbakeren, slaapliedje, babyfoon, witte ruis, op bed leggen, wakkertijd, in slaap
  baby_crying: huilen, huilbaby, krijsen, jengelen, krampjes, tandjes, troosten, speen, fopspeen, bijtring, ontroostbaar
  pram: kinderwagen, wandelwagen, buggy, draagzak, draagdoek, reiswieg, Bugaboo, Joolz
  child_seat: autostoel, kinderzitje, Maxi-Cosi, zitverhoger, stoelverhoger, Isofix, gordel, vastklikken
  childproofing: kindveilig, kinderslot, traphekje, buiten bereik, kruipen, verslikken, hoekbeschermer, stopcontactbeveiliger, kleine onderdelen
  potty_training: zindelijk, op het potje, bedplassen, plassen, poepen, oefenbroekje, ongelukje, in bed geplast
  comfort_toy: knuffel, knuffelbeer, teddybeer, knuffeldoekje, knuffeldier, tutteldoekje, kroeldoekje, pluche
  child_bedtime: bedtijd, instoppen, verhaaltje, voorlezen, slaapliedje, nachtlampje, pyjama, naar bed, opblijven, bedritueel
  discipline: straf, straffen, huisarrest, stout, ondeugend, brutaal, gedrag, time-out, driftbui, afpakken, op de gang
  rewards: beloning, belonen, beloon, sticker, beloningskaart, zakgeld, verdienen, klusje, compliment
  screen_time: schermtijd, tablet, iPad, tv, gamen, spelcomputer, YouTube, TikTok, PlayStation, Minecraft, Roblox, filmpjes
  age_rating: Kijkwijzer, leeftijdsgrens, kindvriendelijk, ongepast, schelden, scheldwoord, vloeken, grof taalgebruik, expliciet, gewelddadig, ouderlijk toezicht
  curfew: avondklok, wegblijven, laat thuis, op tijd thuis, huisarrest, wegsluipen, op stap, uitgaan
  toys: speelgoed, Lego, Duplo, poppen, Barbie, Playmobil, blokken, poppenhuis, treinbaan, klei, speelgoedkist
  outdoor_play: speeltuin, schommel, glijbaan, trampoline, zandbak, klimrek, boomhut, speelhuisje, buitenspelen, buiten spelen
  pregnancy: zwanger, zwangerschap, verloskundige, vroedvrouw, uitgerekend, trimester, bevalling, kraamzorg, in verwachting, pretecho
  birthday: verjaardag, jarig, geboren, geboortedatum, taart, cadeau, feestje, ballon, slingers, trakteren, feliciteren
  anniversary: trouwdag, jubileum, huwelijk, getrouwd, bruiloft, huwelijksreis, verloving, jaar samen
  wedding: bruiloft, trouwen, trouwerij, bruid, bruidegom, getuige, vrijgezellenfeest, ceremoniemeester
  gifts: cadeau, kado, geschenk, verlanglijst, verrassing, cadeaubon, presentje, lootjes, aardigheidje, souvenir
  gift_wrap: inpakken, inpakpapier, cadeaupapier, cadeautasje, lint, strik, plakband, cadeaulabel
  surprise: verrassing, verrassen, geheim, verklappen, verklap, verstoppen, verstopt, stiekem, vertrouwelijk
  party: feest, party, borrel, fuif, partijtje, housewarming, ballonnen, slingers, uitnodiging, confetti, gastenlijst
  romance: romantisch, romantiek, date, Valentijn, kaarslicht, intiem, trouwdag, avondje samen
  christmas: kerst, Kerstmis, kerstboom, kerstman, kerstbal, kerstavond, advent, feestdagen, kerststal, Sinterklaas, pakjesavond
  halloween: Halloween, pompoen, griezelen, verkleden, verkleed, spook, heks, Sint-Maarten
  easter: Pasen, paashaas, paasei, paasontbijt, Goede Vrijdag, vastentijd, eieren zoeken, paasdag
  thanksgiving: Thanksgiving, kalkoen, dankdag, oogstfeest, cranberry, pompoentaart, feestmaal
  fireworks: vuurwerk, oud en nieuw, oudjaar, oudejaarsavond, nieuwjaar, jaarwisseling, knallen, rotje, vuurpijl, carbid
  public_holiday: feestdag, vrije dag, lang weekend, Koningsdag, Hemelvaart, Pinksteren, Bevrijdingsdag, brugdag
  worship: kerk, moskee, synagoge, tempel, bidden, gebed, kerkdienst, religie, gelovig, Bijbel, dominee, pastoor
  jewish_customs: joods, sjabbat, sabbat, koosjer, Pesach, Chanoeka, Jom Kipoer, synagoge, rabbijn
  muslim_customs: moslim, islamitisch, ramadan, Suikerfeest, Offerfeest, iftar, suhoor, halal, moskee, Koran, gebedstijd
  hindu_customs: hindoe, Hindoestaans, Divali, Holi, Phagwa, puja, mandir, pandit
  bereavement: begrafenis, uitvaart, overleden, gestorven, rouw, graf, kerkhof, condoleren, weduwe, crematie, sterfdag
  cut_flowers: bloem, boeket, bloemist, vaas, roos, rozen, tulp, lelie, pioenroos, zonnebloem
  sleep: slapen, slaap, sliep, geslapen, bed, bedtijd, welterusten, trusten, slaap lekker, pitten, maffen, onder de wol
  nap: dutje, middagdutje, tukje, dutten, siësta, powernap, even liggen, uitrusten, hazenslaapje, uiltje knappen
  tired: moe, slaperig, uitgeput, doodmoe, bekaf, vermoeid, gapen, gaap, afgepeigerd, futloos, gesloopt
  insomnia: slapeloos, slapeloosheid, wakker liggen, lig wakker, klaarwakker, woelen, melatonine, slaappil, inslapen, niet slapen, slaapmasker
  snoring: snurken, gesnurk, apneu, slaapapneu, CPAP, oordopjes, neuspleister
  nightmares: nachtmerrie, enge droom, naar gedroomd, nachtangst, slaapwandelen, monster, nachtlampje, bang in het donker
  waking: wakker, wekker, wekken, wek, gewekt, opstaan, opgestaan, sta op, goedemorgen, verslapen, snoozen, uit bed
  lie_in: uitslapen, uit te slapen, slaap uit, uitgeslapen, blijven liggen, luie ochtend, weekend, vrije dag
  morning: ochtend, vanochtend, vanmorgen, morgenvroeg, zonsopgang, zonsopkomst, voormiddag, ontbijt, voor schooltijd
  midday: middag, vanmiddag, tussen de middag, namiddag, lunchtijd, lunch, middagpauze, twaalf uur
  evening: avond, vanavond, zonsondergang, schemer, donker wordt, wordt donker, na het eten, na het werk
  night: nacht, vannacht, middernacht, nachtelijk, nachtbraker, kleine uurtjes, bedtijd, nachtrust
  night_trip: nachtlampje, nachtlicht, midden in de nacht, wc, toilet, overloop, struikelen, plassen
  weekend: weekend, weekeinde, zaterdag, zondag, vrije dag, vrije dagen, zondagochtend
  weekday: doordeweeks, door de week, weekdag, werkdag, schooldag, maandag, dinsdag, woensdag, donderdag, vrijdag
  leaving: vertrekken, vertrek, weggaan, ga weg, gaan weg, de deur uit, ervandoor, doei, tot straks, van huis, verlaten
  arriving: thuiskomen, thuiskom, thuiskomst, thuisgekomen, kom thuis, ben thuis, weer thuis, aankomst, terugkomen, ben terug, naar huis
  empty_house: afwezig, niemand thuis, niet thuis, iedereen weg, leeg huis, onbewoond, onbeheerd, van huis
  running_late: te laat, aan de late kant, vertraging, haast hebben, heb haast, haasten, opschieten, uitlopen, opgehouden, stipt
  calendar: agenda, kalender, afspraak, afspraken, planning, inplannen, verzetten, uitstellen, dubbel geboekt, evenement
  reminders: herinneren, herinnering, reminder, vergeten, vergeet, helpen onthouden, seintje, takenlijst, checklist, geheugensteuntje
  timers: timer, kookwekker, eierwekker, stopwatch, aftellen, hoelang, hoe lang, tijdsduur
  spring: lente, voorjaar, maart, april, mei, Pasen, bloesem, dooi
  summer: zomer, zomers, hoogzomer, juni, juli, augustus, hittegolf
  autumn: herfst, najaar, herfstig, september, oktober, november, nazomer
  winter: winter, winters, december, januari, februari, vorst, sneeuw, koudegolf
  feeling_cold: koud, kou, fris, frisjes, kil, ijskoud, steenkoud, rillen, bibberen, kippenvel, verkleumd, opwarmen, verwarming
  feeling_hot: te warm, het warm, te heet, bloedheet, snikheet, zweten, zweet, puffen, broeierig, afkoelen, ventilator, airco
  hunger: honger, hongerig, heb trek, lekkere trek, uitgehongerd, rammelen, eetlust, snack, iets te eten
  thirst: dorst, dorstig, uitgedroogd, drinken, gedronken, glas water, waterfles, bidon, drankje
  stress: stress, gestrest, overspannen, gespannen, burn-out, hectisch, zware dag, drukke dag, rotdag, werkdruk, tot rust komen
  relaxing: ontspannen, ontspan, relaxen, chillen, bijkomen, uitrusten, luieren, tot rust komen, rustig aan, bankhangen
  cosy: gezellig, knus, behaaglijk, sfeer, sfeervol, kaarsje, dekentje, cocoonen, kroelen
  sadness: verdrietig, verdriet, somber, depressief, ongelukkig, eenzaam, huilen, opvrolijken, heimwee, sip, down
  anxiety: angst, angstig, paniek, paniekaanval, zenuwachtig, nerveus, ongerust, piekeren, onrustig, hyperventileren, geruststellen
  fear: bang, angst, eng, doodsbang, schrikken, schrik, geschrokken, fobie, griezelig, schrikachtig
  anger: boos, boze, kwaad, woedend, geïrriteerd, chagrijnig, gefrustreerd, ruzie, pissig, nijdig
  cheerful: blij, vrolijk, opgewekt, enthousiast, energiek, goed humeur, goede bui, gemotiveerd, uitgelaten
  boredom: vervelen, verveel, verveling, saai, niks te doen, activiteit, vermaken, tijdverdrijf, hobby
  concentration: concentreren, concentreer, concentratie, focus, focussen, afleiding, afgeleid, studeren, productief, niet storen
  meditation: mediteren, mediteer, meditatie, mindfulness, ademhalingsoefening, yoga, zen, Headspace
  dislike: haat, haten, hekel, walgen, smerig, goor, bah, niet lekker, lust geen, lust niet, verschrikkelijk, afkeer
  fussy_eating: kieskeurig, moeilijke eter, lastige eter, lust niks, lusten, weigeren, korstjes, uitspugen
  unwell: ziek, ziekte, beroerd, niet lekker, grieperig, onwel, symptoom, uitzieken, ziekmelden, lamlendig
  doctor: dokter, huisarts, arts, huisartsenpost, spreekuur, kinderarts, consultatiebureau, verwijzing, diagnose, doktersassistente
  hospital: ziekenhuis, spoedeisende hulp, SEH, operatie, geopereerd, chirurg, specialist, polikliniek, röntgen, MRI, narcose
  medicine: medicijn, medicatie, geneesmiddel, pil, pillen, tabletten, capsule, dosis, innemen, ingenomen, bijwerking, pillendoos
  pharmacy: apotheek, apotheker, drogist, herhaalrecept, op recept, voorschrift, Kruidvat, Etos
  painkillers: pijnstiller, paracetamol, ibuprofen, aspirine, Advil, Nurofen, naproxen, diclofenac, Dafalgan, tramadol
  pain: pijn, pijnlijk, doet zeer, au, kloppend, stekend, ontstoken, pijnstiller, paracetamol, ibuprofen
  headache: hoofdpijn, migraine, koppijn, hoofd, bonken, lichtgevoelig, sumatriptan, paracetamol, ibuprofen, pijnstiller
  fever: koorts, koortsig, thermometer, temperaturen, rillerig, gloeien, zetpil, paracetamol, griep
  colds: verkouden, verkoudheid, griep, hoesten, niezen, nies, snotteren, loopneus, keelpijn, neusspray, zakdoek, Strepsils
  infection: infectie, ontsteking, ontstoken, antibiotica, penicilline, amoxicilline, bacterie, blaasontsteking, abces, pus
  contagious: besmettelijk, besmet, virus, corona, covid, quarantaine, waterpokken, mazelen, mondkapje, zelftest
  vaccination: vaccin, vaccinatie, vaccineren, inenting, ingeënt, prik, griepprik, booster, tetanus, GGD
  nausea: misselijk, overgeven, overgegeven, braken, kotsen, spugen, buikgriep, voedselvergiftiging, kokhalzen
  stomach: buik, maag, buikpijn, maagpijn, darmen, kramp, opgeblazen, diarree, obstipatie, laxeermiddel, PDS
  heartburn: maagzuur, brandend maagzuur, reflux, oprisping, maagtablet, Rennie, Gaviscon, omeprazol
  travel_sickness: wagenziek, reisziek, zeeziek, luchtziek, reispilletje, Primatour, misselijk
  asthma: astma, benauwd, kortademig, piepende adem, puffer, pufje, inhalator, Ventolin, salbutamol, buiten adem, ademen, hoesten
  lung_disease: COPD, longen, longontsteking, bronchitis, emfyseem, zuurstof, saturatie, longarts
  hay_fever: hooikoorts, pollen, stuifmeel, niezen, nies, jeukende ogen, loopneus, allergie, cetirizine, loratadine, neusspray
  allergy: allergie, allergisch, allergeen, allergenen, intolerantie, overgevoelig, galbulten, huiduitslag, antihistamine, jeuk
  anaphylaxis: anafylaxie, anafylactisch, EpiPen, adrenaline, noodpen, Jext, opzwellen, opgezwollen, allergische reactie, wespensteek
  dust_allergy: stof, stoffig, huisstofmijt, stofallergie, huidschilfers, hypoallergeen, HEPA, niezen, luchtreiniger
  diabetes: diabetes, suikerziekte, diabeet, insuline, glucose, bloedsuiker, hypo, metformine, koolhydraten, suiker, Dextro
  heart: hart, cardioloog, pijn op de borst, hartkloppingen, hartslag, pacemaker, ritmestoornis, hartaanval, bètablokker, AED
  blood_pressure: bloeddruk, hypertensie, bovendruk, onderdruk, zout, zoutarm, natrium, amlodipine, plaspil
  cholesterol: cholesterol, statine, simvastatine, atorvastatine, verzadigd vet, vettig, vetarm, grapefruit, Becel
  blood_thinners: bloedverdunner, antistolling, trombose, trombosedienst, acenocoumarol, Eliquis, INR, bloeding, blauwe plek, beroerte
  epilepsy: epilepsie, epileptisch, insult, stuip, stroboscoop, flitsen, knipperen, flikkeren, Keppra
  thyroid: schildklier, levothyroxine, Thyrax, Euthyrox, Hashimoto, endocrinoloog, TSH
  serious_illness: kanker, chemo, chemokuur, bestraling, oncoloog, tumor, dialyse, transplantatie, hospice, uitzaaiing
  dementia: dementie, dement, alzheimer, vergeetachtig, verward, in de war, dwalen, geheugenverlies, dagbesteding
  neurodiversity: autisme, autistisch, ADHD, asperger, overprikkeld, prikkels, meltdown, hoogsensitief, hyperactief, Ritalin, Concerta
  mental_health: therapie, therapeut, psycholoog, psychiater, antidepressiva, depressie, GGZ, mentaal, sertraline
  back_pain: rugpijn, rug, onderrug, hernia, ischias, door mijn rug, stijve nek, fysio, chiropractor, tillen, bukken
  joints: gewricht, artrose, reuma, knie, knieën, heup, schouder, elleboog, pols, jicht, stijf, stram
  sprain: verstuikt, verzwikt, gekneusd, kneuzing, verrekt, mijn enkel, gezwollen, coldpack, gips, krukken, fysio
  mobility: rolstoel, rollator, wandelstok, krukken, traplift, scootmobiel, slecht ter been, drempel, toegankelijk, gehandicapt, trap
  falls: gevallen, vallen, valpartij, uitglijden, uitgegleden, struikelen, gestruikeld, wankel, evenwicht, personenalarm
  dizziness: duizelig, draaierig, flauwvallen, flauwgevallen, licht in mijn hoofd, bewusteloos, sterretjes zien, vertigo
  first_aid: EHBO, pleister, verbanddoos, bloeden, wond, schaafwond, gesneden, splinter, bloedneus, Betadine, Sterilon, gewond
  burns: brandwond, verbrand, gebrand, blaar, blaren, brandzalf, aloë vera, EHBO
  skin: huid, eczeem, huiduitslag, jeuk, psoriasis, zalf, insmeren, dermatoloog, acne, puistje, schilfers
  sun_protection: zonnebrand, zonnecrème, beschermingsfactor, factor 50, verbrand, UV, aftersun, zonnehoed, insmeren, zonkracht, strand
  bites: gebeten, gestoken, muggenbult, mug, muggen, teek, tekenbeet, wesp, insectenbeet, DEET, muggenspray
  head_lice: luis, luizen, hoofdluis, neten, luizenkam, luizencontrole, Prioderm
  dentist: tandarts, tand, kiespijn, kiezen trekken, gaatje, vulling, tandvlees, mondhygiënist, wortelkanaal, kunstgebit, verstandskies
  braces: beugel, orthodontist, ortho, slotjes, aligner, Invisalign, bitje, nachtbeugel
  brushing_teeth: tandenpoetsen, tanden poetsen, tandenborstel, tandpasta, flossen, mondwater, tandenstoker, fluoride, Oral-B
  eyesight: bril, brillen, lenzen, opticien, oog, ogen, oogarts, wazig, staar, leesbril, bijziend, Specsavers
  low_vision: slechtziend, blind, visuele beperking, grote letters, kleine lettertjes, loep, braille, geleidehond, voorlezen, macula
  colour_blindness: kleurenblind, kleurenblindheid, rood groen, roodgroenblind, daltonisme, kleuren onderscheiden, kleurzwakte
  hearing: slechthorend, doof, dove, gehoor, gehoorapparaat, hoortoestel, audicien, tinnitus, ondertiteling, verstaan, harder praten
  ears: oor, oren, oorpijn, oorontsteking, oorsmeer, oordruppels, buisjes, KNO
  feet: voet, teen, tenen, hiel, blaar, likdoorn, wrat, pedicure, podoloog, steunzolen
  periods: ongesteld, menstruatie, menstruatiepijn, PMS, tampon, maandverband, kruik, endometriose
  menopause: overgang, menopauze, perimenopauze, opvlieger, nachtzweten, hormoontherapie, oestrogeen
  contraception: anticonceptie, voorbehoedsmiddel, de pil, condoom, spiraaltje, vruchtbaar, eisprong, IVF
  supplements: vitamine, supplement, multivitamine, magnesium, zink, calcium, visolie, foliumzuur, staalpillen, bloedarmoede, B12
  blood_tests: bloedprikken, bloed prikken, bloedonderzoek, bloedwaarden, bloedgroep, bloeddonor, prikpost, Sanquin
  body_weight: gewicht, weeg, gewogen, weegschaal, BMI, afvallen, afgevallen, overgewicht, calorie, dieet, lijnen
  hangover: een kater, katerig, dronken, aangeschoten, bezopen, doorgezakt, te veel gedronken, ben brak
  smoking: roken, rookt, sigaret, sigaar, vape, tabak, nicotine, asbak, peuk, shag, blowen, aansteker
  poisoning: gif, giftig, vergif, vergiftiging, ingeslikt, overdosis, schadelijk, chemisch, antigifcentrum
  shower: douche, douchen, gedoucht, douchekop, douchegel, shampoo, haren wassen, opfrissen, warm water, handdoek
  bath: bad, in bad, badkuip, ligbad, badderen, badschuim, bruisbal, badzout, badeendje, badwater
  haircut: kapper, kapsel, kapsalon, barbier, haar knippen, knipbeurt, highlights, haarverf, uitgroei, vlecht
  hair_tools: föhn, föhnen, haardroger, stijltang, krultang, krulspelden, haarborstel, kam, Airwrap
  shaving: scheren, scheer, geschoren, scheermes, scheerapparaat, baard, stoppels, snor, tondeuse, aftershave
  makeup: make-up, opmaken, cosmetica, lippenstift, mascara, foundation, eyeliner, spiegel, kaptafel
  pampering: manicure, pedicure, nagellak, gezichtsmasker, massage, wellness, harsen, schoonheidsspecialiste, verwennen
  toiletries: zeep, shampoo, conditioner, deodorant, deo, douchegel, bodylotion, tandpasta, wattenstaafjes, toilettas
  fragrance: parfum, geur, geurkaars, parfumvrij, luchtverfrisser, diffuser, wierook, etherische olie, lavendel, geurstokjes, Rituals
  toilet_paper: wc-papier, toiletpapier, wc-rol, closetrol, pleepapier, Edet, tissue, zakdoekjes
  eating: eten, eet, gegeten, maaltijd, gerecht, menu, recept, koken, kook, portie, opscheppen, voedsel
  dinner: avondeten, avondmaal, diner, dineren, etenstijd, warm eten, hoofdgerecht, tafel dekken, aan tafel
  lunch: lunch, middageten, tussen de middag, broodtrommel, lunchpakket, boterham, kantine, overblijven, brooddoos
  breakfast: ontbijt, ontbeten, brunch, muesli, havermout, cruesli, cornflakes, Brinta, beschuit, croissant, hagelslag
  snacks: snack, tussendoortje, chips, popcorn, borrelnootjes, zoutjes, cracker, mueslireep, rijstwafel, knabbelen, hapje
  meal_planning: weekmenu, maaltijdplanning, mealprep, recept, ingrediënt, kookboek, maaltijdbox, HelloFresh, Allerhande, wat eten we
  takeaway: afhalen, afhaal, eten bestellen, Thuisbezorgd, Uber Eats, laten bezorgen, chinees, shoarma, snackbar, frituur, Dominos
  eating_out: restaurant, uit eten, uiteten, reserveren, reserveer, eetcafé, bistro, brasserie, ober, buiten de deur
  fast_food: fastfood, junkfood, McDonalds, KFC, Burger King, hamburger, patat, friet, nuggets, frikandel, kroket
  vegetarian: vegetarisch, vegetariër, vega, vegan, plantaardig, vleesvervanger, zonder vlees, vlees, tofu, tempeh, gelatine, flexitariër
  vegan: vegan, veganist, veganistisch, plantaardig, dierlijk, zuivel, eieren, honing, gelatine, havermelk, sojamelk
  gluten: gluten, glutenvrij, coeliakie, tarwe, rogge, gerst, meel, brood, pasta, pizza, koek, taart, paneermeel, bier
  lactose: lactose, lactosevrij, zuivel, melk, kaas, room, boter, yoghurt, kwark, vla, roomijs, koemelk
  nuts: noot, noten, pinda, amandel, cashew, walnoot, walnoten, hazelnoot, hazelnoten, pistache, pindakaas, Nutella, saté, pesto, marsepein
  sesame: sesam, sesamzaad, sesamolie, tahin, hummus, humus, halva
  soy: soja, tofu, tahoe, edamame, miso, tempeh, sojasaus, ketjap
  religious_diet: halal, koosjer, haram, varken, varkensvlees, spek, ham, reuzel, gelatine
  low_carb: keto, koolhydraatarm, koolhydraten, low carb, paleo, zetmeel, brood, pasta, rijst, aardappel
  fasting: gevast, periodiek vasten, intermittent fasting, vastendag, eetvenster, nuchter, lege maag, ontbijt overslaan
  healthy_eating: gezond, voeding, voedzaam, eiwit, vezels, volkoren, calorie, vetarm, diëtist, dieet, schijf van vijf
  sugar: suiker, zoet, zoetje, zoetstof, stevia, honing, siroop, ongezoet, suikervrij, zoetekauw
  spicy: pittig, pikant, gekruid, chili, rode peper, sambal, jalapeño, tabasco, sriracha, curry, mild
  leftovers: restje, kliekje, opwarmen, overgebleven, Tupperware, bewaarbakje, vershoudfolie, aluminiumfolie, doggybag
  spoiled_food: bedorven, over datum, over de datum, houdbaar, THT, beschimmeld, verrot, ranzig, geschift, nog goed
  meat: vlees, rund, varken, lamsvlees, biefstuk, kip, worst, spek, ham, gehakt, hamburger, slager
  beef: rundvlees, biefstuk, steak, entrecote, ossenhaas, gehakt, hamburger, draadjesvlees, rosbief, kalfsvlees, rood vlees
  pork: varkensvlees, spek, bacon, ham, worst, rookworst, karbonade, speklap, salami, spareribs, slavink
  poultry: gevogelte, kip, kippen, kipfilet, kalkoen, eend, gans, drumstick, kippendij, nuggets
  fish: vis, zalm, tonijn, kabeljauw, forel, makreel, haring, ansjovis, kibbeling, sushi, vissticks, visboer
  shellfish: schaaldieren, schelpdieren, zeevruchten, garnaal, garnalen, gamba, kreeft, mossel, oester, scampi, inktvis, paella
  eggs: ei, eieren, eitje, omelet, roerei, spiegelei, dooier, uitsmijter, quiche, mayonaise
  milk: melk, halfvolle, karnemelk, havermelk, amandelmelk, sojamelk, koffiemelk, Alpro, Campina, zuivel
  cheese: kaas, kazen, belegen, Goudse, mozzarella, parmezaan, brie, feta, geitenkaas, kaasfondue, kaasplankje
  bread: brood, broden, boterham, volkoren, stokbrood, zuurdesem, bolletje, pistolet, krentenbol, croissant, bakker
  sandwiches: boterham, boterhammen, broodje, tosti, sandwich, panini, bammetje, croque, korstjes
  spreads: beleg, jam, confituur, honing, pindakaas, Nutella, hagelslag, appelstroop, boter, margarine
  pasta: pasta, spaghetti, penne, macaroni, lasagne, ravioli, tagliatelle, gnocchi, carbonara, bolognese, pesto, Italiaans
  pizza: pizza, margherita, pepperoni, calzone, pizzeria, Dominos, diepvriespizza, pizzabodem
  grains: rijst, basmati, risotto, quinoa, couscous, bulgur, haver, graan, granen, polenta
  pulses: peulvruchten, boon, bonen, linzen, kikkererwten, spliterwten, kapucijners, hummus, falafel
  potatoes: aardappel, piepers, puree, patat, friet, krieltjes, stamppot, rösti, hutspot
  vegetables: groente, wortel, erwten, broccoli, bloemkool, courgette, aubergine, asperge, paprika, pompoen, prei, sperziebonen
  greens: bladgroente, spinazie, boerenkool, kool, andijvie, spruitjes, witlof, paksoi, broccoli
  salad: salade, ijsbergsla, kropsla, komkommer, tomaat, tomaten, rucola, radijs, avocado, olijven, dressing, rauwkost
  onions: ui, uien, uitje, knoflook, prei, sjalot, bieslook, bosui, ajuin
  mushrooms: champignon, paddenstoel, shiitake, oesterzwam, portobello, truffel, cantharel
  fruit: fruit, appel, banaan, bananen, peer, peren, druiven, perzik, pruim, meloen, sinaasappel, kiwi, aardbei
  berries: bessen, aardbei, framboos, frambozen, bosbes, braam, bramen, cranberry, aalbes
  citrus: citrus, sinaasappel, appelsien, citroen, limoen, grapefruit, mandarijn, clementine
  tropical_fruit: tropisch, mango, ananas, kiwi, papaja, kokos, passievrucht, lychee
  herbs: kruiden, basilicum, peterselie, koriander, verse munt, tijm, rozemarijn, salie, dille, oregano, bieslook, laurier
  spices: specerij, kruiden, zout, peper, komijn, paprikapoeder, kurkuma, kaneel, nootmuskaat, gember, kerrie
  condiments: saus, sauzen, ketchup, mayo, mayonaise, mosterd, augurk, azijn, jus, fritessaus, piccalilly
  cooking_fat: olie, olijfolie, zonnebloemolie, bakboter, boter, frituurvet, ghee, Croma
  soup: soep, bouillon, stoofpot, snert, erwtensoep, goulash, hachee, bouillonblokje
  indian_food: Indiaas, curry, korma, tikka, masala, biryani, naan, samosa, tandoori, roti
  east_asian_food: Chinees, Thais, Japans, Indonesisch, Aziatisch, noedels, wokken, sushi, nasi, bami, loempia, rijsttafel
  mexican_food: Mexicaans, taco, burrito, fajita, quesadilla, nacho, guacamole, tortilla, wrap
  roast_dinner: braadstuk, gebraad, rollade, braden, jus, ovenschotel, aansnijden, vleesthermometer, kerntemperatuur
  dessert: toetje, dessert, nagerecht, vla, pudding, ijs, taart, tiramisu, mousse, gebak, vlaai, iets zoets
  sweets: snoep, chocola, chocolade, lolly, drop, winegums, Haribo, spekjes, bonbon, kauwgom
  biscuits: koek, koekje, biscuit, stroopwafel, speculaas, Oreo, brownie, muffin, donut, pepernoten
  ice_cream: ijs, ijsje, roomijs, waterijs, softijs, sorbet, ijssalon, Magnum, hoorntje
  baking: bakken, gebakken, meel, bakmeel, gist, deeg, kneden, beslag, glazuur, cake, bakpoeder, springvorm
  pantry: voorraad, voorraadkast, keukenkastje, provisiekast, conserven, blikvoer, weckpot, kelderkast
  coffee: koffie, espresso, cappuccino, latte, koffie verkeerd, bakkie, decaf, lungo, filterkoffie, Douwe Egberts
  coffee_machine: koffiezetapparaat, koffiemachine, koffieapparaat, Senseo, Nespresso, cupjes, koffiepad, koffiebonen, koffiemolen, melkopschuimer, ontkalken
  tea: thee, theepot, theezakje, theetje, earl grey, chai, matcha, Pickwick, waterkoker
  herbal_tea: kruidenthee, kamille, muntthee, rooibos, gemberthee, groene thee, sterrenmix, cafeïnevrij
  caffeine: cafeïne, cafeïnevrij, decaf, koffie, espresso, energiedrank, Red Bull, cola, oppepper
  hot_chocolate: chocolademelk, chocomel, cacao, warme melk, anijsmelk, warme choco, Nesquik
  soft_drinks: frisdrank, cola, sinas, Fanta, Sprite, cassis, tonic, bruiswater, Spa rood, SodaStream, ijsthee
  juice: sap, sapje, sinaasappelsap, appelsap, smoothie, ranja, limonade, sapcentrifuge, milkshake
  drinking_water: kraanwater, drinkwater, bronwater, Spa blauw, waterfilter, Brita, karaf, ijsblokje
  alcohol: alcohol, alcoholvrij, drank, borrel, bier, wijn, cocktail, slaapmutsje, slijter, aperitief, Dry January
  wine: wijn, merlot, cabernet, chardonnay, sauvignon, rioja, pinot, kurkentrekker, glas rood, glas wit
  sparkling_wine: champagne, prosecco, cava, bubbels, mousserend, spritz, proosten
  beer: bier, pils, pintje, speciaalbier, tripel, IPA, radler, Heineken, Grolsch, brouwerij, kroeg
  spirits: sterke drank, whisky, gin, wodka, rum, jenever, tequila, cognac, likeur, cocktail, mojito
  kitchen: keuken, aanrecht, keukenblad, kookeiland, keukenblok, koken, kook, keukentafel
  oven: oven, voorverwarmen, voorverwarm, hetelucht, bakplaat, grill, ovenschaal, ovenwant, afbakken, pyrolyse
  hob: kookplaat, fornuis, gasfornuis, inductie, gaspit, sudderen, overkoken, aanbakken, pan, pannen
  cooker_hood: afzuigkap, afzuiging, dampkap, wasemkap, baklucht, kooklucht, vetfilter, aanbakken
  microwave: magnetron, microgolf, opwarmen, opgewarmd, ontdooien, kant-en-klaar, combimagnetron
  air_fryer: airfryer, heteluchtfriteuse, friteuse, frituurpan, frituren, knapperig, krokant, Ninja
  slow_cooker: slowcooker, crockpot, snelkookpan, rijstkoker, multicooker, sous-vide, stoven, stoofpot
  toaster: broodrooster, toaster, toast, geroosterd, tosti, tosti-ijzer, wafelijzer, contactgrill
  kettle: waterkoker, fluitketel, kokend water, water koken, water opzetten, thee, Quooker, ontkalken
  blender: blender, mixer, staafmixer, keukenmachine, KitchenAid, Thermomix, Magimix, pureren, smoothie, hakmolen
  fridge: koelkast, ijskast, frigo, gekoeld, groentela, koud zetten, bederfelijk, wijnkoeler
  freezer: vriezer, diepvries, vriesvak, vrieskist, invriezen, ingevroren, bevroren, ontdooien, ijsblokje
  dishwasher: vaatwasser, afwasmachine, vaatwasmachine, vaat, glansspoelmiddel, vaatwastablet, uitruimen, inruimen, bestek
  washing_up: afwas, afwassen, vaat, afwasmiddel, Dreft, spons, afwasborstel, theedoek, vaatdoek, afdrogen, afdruiprek
  pans: pan, pannen, koekenpan, steelpan, braadpan, wok, gietijzer, antiaanbak, Tefal, Le Creuset
  knives: mes, messen, koksmes, lemmet, slijpen, snijden, gesneden, snijplank, aardappelmesje
  tableware: servies, bord, kommetje, porselein, bestek, vork, lepel, servet, tafelkleed, placemat
  cups: kopje, mok, mokken, beker, glas, glazen, wijnglas, kristal, thermosfles
  utensils: keukengerei, spatel, pollepel, garde, dunschiller, rasp, vergiet, zeef, blikopener, kaasschaaf
  barbecue: barbecue, BBQ, barbecueën, grillen, houtskool, briketten, Weber, kamado, Green Egg, spies
  waste_disposer: voedselvermaler, afvalvermaler, keukenvermaler, InSinkErator, schillen, gootsteen, etensresten
  limescale: kalk, kalkaanslag, ontkalken, ontkalker, hard water, waterontharder, Antikal, azijn
  living_room: woonkamer, huiskamer, living, zitkamer, voorkamer, zithoek, salon, op de bank
  bedroom: slaapkamer, ouderslaapkamer, mijn kamer, onze kamer, bed, nachtkastje, stapelbed, hoofdeinde
  bathroom: badkamer, doucheruimte, douche, wastafel, toilet, wc, lavabo, inloopdouche
  toilet: toilet, wc, plee, doortrekken, doorspoelen, stortbak, wc-bril, plassen, kleinste kamertje
  dining_room: eetkamer, eettafel, eethoek, eetplaats, dressoir, eetkamerstoel, woonkeuken
  study_room: werkkamer, studeerkamer, kantoor, bureau, werkplek, thuiskantoor, bureaustoel, bureaulamp
  hallway: gang, hal, halletje, entree, inkomhal, overloop, vestibule, kapstok
  stairs: trap, trappen, trappenhuis, trapgat, trede, leuning, overloop
  upstairs: boven, bovenverdieping, eerste verdieping, bovenste etage, overloop, eerste etage, tweede verdieping
  downstairs: beneden, begane grond, benedenverdieping, gelijkvloers, parterre, onderste verdieping, benedenetage
  attic: zolder, vliering, zolderkamer, vlizotrap, dakkapel, knieschot, zolderluik
  basement: kelder, souterrain, kruipruimte, kelderbox, ondergronds, dompelpomp, keldertrap
  utility_room: bijkeuken, washok, wasruimte, waskamer, berging, stookhok, technische ruimte, linnenkast
  garage: garage, garagedeur, garagepoort, carport, roldeur, garagebox, werkplaats
  shed: schuur, schuren, tuinhuis, berging, blokhut, bijgebouw, fietsenhok, werkplaats
  conservatory: serre, tuinkamer, veranda, wintertuin, oranjerie, glazen aanbouw, erker
  patio: terras, balkon, patio, veranda, vlonder, overkapping, pergola, dakterras, buiten zitten, buiten eten
  porch: voordeur, portiek, portaal, stoep, deurmat, drempel, afdakje, ingang
  playroom: speelkamer, kinderkamer, speelhoek, hobbykamer, gamekamer, mancave, speelzolder
  sofa: bankstel, op de bank, hoekbank, sofa, zetel, fauteuil, kussen, poef, zitzak, bekleding
  furniture: meubel, meubilair, tafel, stoel, kruk, boekenkast, dressoir, IKEA, salontafel
  storage: kast, lade, laatje, plank, opbergen, opgeborgen, bewaren, bewaar, trapkast, opbergbox, krat
  wardrobe: kledingkast, kleerkast, garderobe, ladekast, kleerhanger, inloopkast, commode
  bedding: beddengoed, laken, dekbed, overtrek, kussensloop, hoofdkussen, deken, matras, hoeslaken, bed verschonen
  warm_bed: elektrische deken, warmtedeken, kruik, warmtekussen, pittenzak, winterdekbed, koude voeten
  carpets: tapijt, vloerkleed, kleed, vloerbedekking, mat, loper, hoogpolig, franjes
  hard_floors: vloer, parket, laminaat, tegels, plavuizen, PVC, linoleum, gietvloer, voegen, kras
  stone_surfaces: marmer, graniet, composiet, natuursteen, hardsteen, aanrechtblad, impregneren, onderzetter
  windows: raam, ramen, venster, ruit, dakraam, Velux, kozijn, vensterbank, kiepstand
  back_door: achterdeur, tuindeur, schuifpui, schuifdeur, terrasdeur, balkondeur, zijdeur, openslaande deuren
  gates: hek, hekken, poort, tuinhek, schutting, omheining, grendel, hangslot
  lost_things: kwijt, kwijtgeraakt, verloren, zoeken, zoekgeraakt, verdwenen, onvindbaar, laten liggen, AirTag, waar ligt
  lights: licht, lamp, verlichting, verlichten, spot, spotjes, lichtknop, schakelaar, led, armatuur
  dimming: dimmen, dim, gedimd, dimmer, zachter, gedempt, te fel, fel, felle, verblindend, helderheid
  brightening: feller, lichter, helder, helderheid, donker, schemerig, duister, meer licht, zie niks
  light_tone: warm wit, koel wit, koud wit, daglicht, kelvin, kleurtemperatuur, blauw licht, warm licht, koud licht, gelig
  colours: kleur, rood, rode, blauw, groen, geel, gele, paars, roze, oranje, turquoise, regenboog
  bulbs: gloeilamp, peertje, ledlamp, halogeen, lumen, fitting, E27, GU10, doorgebrand, flikkeren, Hue
  lamps: lamp, schemerlamp, leeslamp, bedlampje, bureaulamp, vloerlamp, tafellamp, staande lamp, lampenkap
  ceiling_lights: plafondlamp, plafonnière, grote licht, hoofdlicht, inbouwspot, spotjes, hanglamp, kroonluchter
  decorative_lights: lichtsnoer, lichtslinger, ledstrip, kerstlampjes, kerstverlichting, sfeerverlichting, lampion, prikkabel, lavalamp
  outdoor_lights: buitenlamp, buitenlicht, buitenverlichting, tuinverlichting, tuinlamp, schijnwerper, gevellamp, lantaarnpaal
  scenes: scène, lichtscène, sfeerlicht, sfeer, ambiance, preset, lichtstand, voorinstelling
  motion_sensing: beweging, bewegingssensor, bewegingsmelder, sensor, aanwezigheid, detecteren, langslopen, triggeren
  candles: kaars, waxinelichtje, theelichtje, lont, lucifer, aansteker, vlam, kandelaar, kaarsvet
  torch: zaklamp, zaklantaarn, hoofdlamp, lantaarn, knijpkat, pikdonker, pillamp
  heating: verwarming, verwarmen, kachel, thermostaat, radiator, cv, ketel, warmtepomp, stoken, stook, warm, opwarmen, chauffage
  thermostat: thermostaat, temperatuur, graad, graden, Celsius, tado, Honeywell, nachtverlaging, warmer, kouder, te koud, te warm
  boiler: ketel, cv-ketel, combiketel, waterdruk, bijvullen, waakvlam, Remeha, Intergas, Nefit, Vaillant, cv-monteur
  radiators: radiator, radiatorknop, thermostaatkraan, ontluchten, borrelen, lauw, convector, handdoekradiator
  underfloor_heating: vloerverwarming, verwarmde vloer, koude vloer, koude voeten, koude tegels, verdeler, vloertemperatuur
  portable_heater: kacheltje, straalkachel, elektrische kachel, ventilatorkachel, olieradiator, heater, terrasverwarmer, infrarood
  hot_water: warm water, warmwater, heet water, boiler, geiser, tapwater, koude douche, lauw, douchen, bad, legionella
  air_conditioning: airco, airconditioning, koelen, koeling, verkoeling, afkoelen, koelstand, buitenunit, Daikin
  fans: ventilator, plafondventilator, torenventilator, waaier, blazen, briesje, luchtstroom, zwenken
  draughts: tocht, tochtig, tochtstrip, kier, isolatie, isoleren, koude lucht, warmteverlies, dubbel glas
  fireplace: haard, open haard, houtkachel, schoorsteen, haardhout, aanmaakblokjes, houtblok, vuurkorf, roet, schoorsteenveger
  heating_fuel: stookolie, mazout, olietank, propaan, pellets, kolen, gasfles, petroleum
  ventilation: ventileren, ventileer, ventilatie, luchten, frisse lucht, bedompt, muf, CO2, raam open, WTW, ventilatierooster
  air_quality: luchtkwaliteit, luchtreiniger, fijnstof, HEPA, smog, luchtvervuiling, pollen, houtrook, stookalert
  smells: stinken, stank, stonk, geur, ruiken, geroken, meuren, muf, vieze lucht, luchtverfrisser
  damp: vocht, vochtig, luchtvochtigheid, condens, ontvochtiger, schimmel, klam, muf, vochtplek
  dry_air: droge lucht, luchtbevochtiger, bevochtigen, luchtvochtigheid, statisch, droge keel, droge huid, hygrometer
  steam: stoom, damp, beslagen, condens, afzuiging, badkamerventilator, wasem, douchen
  filters: filter, luchtfilter, filterpatroon, HEPA, koolstoffilter, stoffilter, luchtkanaal
  frozen_pipes: bevroren leiding, vorstbeveiliging, bevriezen, vorst, gesprongen, buitenkraan, aftappen, winterklaar, onder nul
  blinds: gordijn, rolgordijn, rolluik, jaloezie, Luxaflex, lamellen, zonwering, screens, vitrage, verduisteren, Somfy
  glare: zon, zonlicht, verblinden, schittering, weerspiegeling, in mijn ogen, laagstaande zon, zonwering, gordijn, verkleuren
  privacy: privacy, privé, inkijk, binnenkijken, naar binnen kijken, gluren, omkleden, bloot, naakt, gordijn, voorbijgangers
  awning: zonnescherm, luifel, markies, parasol, schaduwdoek, knikarmscherm, uitvalscherm, indraaien, waaien
  decrease: verlagen, verlaag, lager, omlaag, verminderen, minder, terugdraaien, temperen
  increase: verhogen, verhoog, hoger, omhoog, opschroeven, opvoeren, tandje erbij, harder
  upper_limit: maximum, maximaal, max, limiet, hooguit, hoogstens, bovengrens, niet hoger, niet meer dan, voluit
  lower_limit: minimum, minimaal, minstens, ten minste, ondergrens, niet lager, niet minder dan
  shutting: dicht, dichtdoen, sluiten, gesloten, op een kier, open laten staan, wagenwijd, dichtslaan
  switching_off: uitzetten, uitgezet, uitdoen, uitschakelen, uitgeschakeld, deactiveren, stekker eruit, loskoppelen
  restarting: herstarten, opnieuw opstarten, reboot, reset, resetten, vastgelopen, gecrasht, reageert niet
  smart_plugs: stekker, stopcontact, slimme stekker, stekkerdoos, verlengsnoer, tussenstekker, stand-by, contactdoos
  smart_hub: hub, bridge, Zigbee, Z-Wave, HomeKit, Home Assistant, Homey, firmware, koppelen, automatisering, domotica
  notifications: melding, melden, notificatie, seintje, waarschuwen, omroepen, laat weten, laten weten, pushbericht, verwittigen
  do_not_disturb: niet storen, storen, stoor, ongestoord, onderbreken, lastigvallen, met rust, stille modus, dempen
  answer_style: kort antwoord, beknopt, bondig, hou het kort, uitgebreid, langdradig, gedetailleerd, samenvatting, kletsen, to the point
  politeness: beleefd, onbeleefd, formeel, informeel, tutoyeren, vousvoyeren, onbeschoft, sarcastisch, vloeken
  confirming: bevestigen, bevestiging, eerst vragen, vraag eerst, navragen, toestemming, goedkeuren, akkoord, dubbelchecken
  voice: stem, accent, spraak, praten, praat, spreken, spreek, te snel, mompelen, wekwoord, microfoon
  locks: slot, sloten, op slot, afsluiten, afgesloten, vergrendelen, ontgrendelen, nachtslot, deurslot, Nuki
  keys: sleutel, reservesleutel, huissleutel, buitengesloten, slotenmaker, sleutelkluis, sleutelbos, binnenlaten, deurcode
  passwords: wachtwoord, paswoord, code, pincode, toegangscode, inloggen, gebruikersnaam, inloggegevens, DigiD
  burglar_alarm: alarm, inbraakalarm, alarmsysteem, beveiliging, sirene, vals alarm, Verisure, meldkamer, alarmcode
  intruders: inbreker, inbraak, ingebroken, insluiper, dief, dieven, diefstal, gestolen, verdacht, politie, indringer
  cameras: camera, bewaking, beelden, opname, webcam, livebeeld, nachtzicht, Arlo, Eufy, Reolink
  doorbell: deurbel, de bel, aanbellen, aangebeld, belt aan, aankloppen, aan de deur, opendoen, intercom, voordeur
  cold_callers: colporteur, verkoper, collectant, onbekende, deur aan deur, telemarketing, spam, oplichter, babbeltruc, phishing
  looking_occupied: vakantiestand, vakantiemodus, afwezigheidsstand, aanwezigheidssimulatie, bewoond, simuleren, afschrikken, huisoppas
  valuables: kostbaarheden, waardevol, sieraad, sieraden, juwelen, armband, oorbel, trouwring, erfstuk, kluis, goud
  weapons: wapen, vuurwapen, geweer, pistool, buks, munitie, wapenkluis
  fire: brand, vuur, vlam, vlammen, rook, fik, brandblusser, blusdeken, brandweer, blussen
  smoke_alarm: rookmelder, brandalarm, brandmelder, rookalarm, melder, piepen, aangebrand, hittemelder
  gas_leak: gas, gaslek, gaslucht, rotte eieren, sissen, koolmonoxide, CO-melder, gaskraan
  emergency: noodgeval, nood, spoed, ambulance, ziekenwagen, politie, 112, reanimeren, noodcontact, bewusteloos, stikken
  evacuation: evacueren, evacuatie, ontruimen, vluchtroute, nooduitgang, verzamelplaats, brandoefening, noodpakket
  disasters: ramp, aardbeving, overstroming, watersnood, dijkdoorbraak, orkaan, bosbrand, zandzak, noodpakket, NL-Alert
  power_cut: stroomstoring, stroomuitval, geen stroom, stroom uitgevallen, stroompanne, zekering, zaklamp, kaars, aggregaat, noodstroom
  fuse_box: meterkast, stoppenkast, groepenkast, zekering, aardlek, aardlekschakelaar, hoofdschakelaar, doorgeslagen, kortsluiting
  water_leak: lek, lekken, lekkage, waterschade, druppelen, overstroming, gesprongen, hoofdkraan, water afsluiten, loodgieter
  cleaning: schoonmaken, schoongemaakt, schoon, poetsen, kuisen, vies, vieze, vuil, smerig, schrobben, afstoffen, soppen
  tidying: opruimen, opgeruimd, ruim op, rommel, troep, rotzooi, bende, puinhoop, netjes, opbergen
  chores: huishouden, klusje, taak, taken, corvee, taakverdeling, aan de beurt, om de beurt, schoonmaakrooster
  cleaner: schoonmaker, schoonmaakster, werkster, poetsvrouw, poetshulp, huishoudelijke hulp, huishoudster, Helpling
  vacuum: stofzuiger, stofzuigen, gestofzuigd, zuigen, gezogen, Dyson, kruimels, stof, kruimeldief, tapijt
  robot_vacuum: robotstofzuiger, stofzuigrobot, robot, Roomba, Roborock, Dreame, stofzuigen, dweilrobot, laadstation, verboden zone
  mopping: dweilen, gedweild, zwabber, emmer, Swiffer, natte vloer, plakkerig, modder, pootafdrukken, gemorst
  sweeping: vegen, veeg, geveegd, bezem, stoffer en blik, kruimels, scherven, aanvegen
  cleaning_products: schoonmaakmiddel, allesreiniger, bleek, chloor, Dettol, Glorix, Cif, azijn, soda, ontvetter, microvezel, groene zeep
  paper_towels: keukenrol, keukenpapier, servet, doekje, vaatdoek, poetslap, tissue
  stains: vlek, vlekken, morsen, gemorst, knoeien, geknoeid, spetter, Vanish, ossengalzeep, rode wijn, omgestoten
  window_cleaning: glazenwasser, ramen lappen, ramen zemen, ramen wassen, zeem, raamtrekker, Glassex, strepen
  pet_hair: vacht, hondenharen, kattenharen, dierenharen, verharen, verhaart, in de rui, kledingroller
  laundry: wassen, gewassen, de was, wasmachine, wasgoed, wasmand, vuile was, witte was, bonte was, centrifugeren, wasprogramma
  detergent: wasmiddel, waspoeder, wasverzachter, pods, Persil, Ariel, Robijn, Omo, Neutral, parfumvrij
  drying_clothes: droger, wasdroger, droogkast, drogen, waslijn, droogrek, wasrek, droogmolen, knijper, was ophangen, natte was
  delicates: fijne was, wol, wollen, zijde, kasjmier, merino, handwas, wolwas, krimpen, gekrompen, trui, waszakje
  ironing: strijken, gestreken, strijkijzer, strijkplank, kreukels, gekreukt, kledingstomer, overhemd
  dry_cleaning: stomerij, droogkuis, laten stomen, chemisch reinigen, kostuum, smoking, galajurk, kleermaker
  towels: handdoek, badlaken, washandje, badmat, badjas, gastendoekje, handdoekenrek, linnenkast
  rubbish: afval, vuilnis, prullenbak, vuilnisbak, kliko, container, restafval, vuilniszak, weggooien, weggegooid
  bin_day: ophaaldag, afvalkalender, vuilnisman, vuilniswagen, kliko, container, buitenzetten, aan de straat, geleegd, afval, vuilnis
  recycling: recyclen, afval scheiden, oud papier, karton, plastic, PMD, glasbak, verpakking, statiegeld, blikjes, milieustraat
  compost: compost, gft, groenbak, groene bak, etensresten, schillen, tuinafval, snoeiafval, wormenbak
  clear_out: grofvuil, milieustraat, containerpark, kringloop, wegdoen, ontspullen, rommelmarkt, weggeven, vrijmarkt
  clothes: kleren, kleding, aankleden, aantrekken, aandoen, outfit, omkleden, kledij, garderobe
  tops: shirt, T-shirt, overhemd, blouse, trui, sweater, hoodie, vest, topje, polo
  trousers: broek, spijkerbroek, jeans, korte broek, legging, joggingbroek, rok, riem, pantalon
  coats: jas, jassen, jack, winterjas, regenjas, parka, bodywarmer, mantel, kapstok
  winter_wear: muts, handschoen, wanten, sjaal, thermokleding, oorwarmers, skipak, warm aankleden
  rainwear: paraplu, plu, regenjas, regenpak, regenlaarzen, waterdicht, poncho, regen, doorweekt
  footwear: schoen, laars, laarzen, sneaker, gympen, sandalen, slippers, sloffen, pantoffel, schoenmaat, veter
  underwear: ondergoed, sok, sokken, bh, beha, onderbroek, boxershort, panty, maillot, hemdje
  nightwear: pyjama, nachthemd, nachtpon, ochtendjas, badjas, onesie, sloffen
  formal_wear: maatpak, net pak, kostuum, stropdas, smoking, jurk, colbert, manchetknopen, dresscode, gala
  sizes: maat, maten, kledingmaat, schoenmaat, pasvorm, uitgegroeid, te klein, te groot, te strak, XL
  bags: tas, tassen, handtas, portemonnee, rugzak, rugtas, schooltas, aktetas
  sewing: naaien, genaaid, naald, garen, knoop, zoom innemen, rits, verstellen, gescheurd, naaimachine, kleermaker
  broken: kapot, defect, is stuk, repareren, reparatie, doet het niet, werkt niet, storing, foutcode, haperen, begeven
  servicing: onderhoud, onderhoudsbeurt, servicebeurt, inspectie, keuring, monteur, technicus, nakijken
  tradespeople: klusjesman, vakman, aannemer, timmerman, monteur, stukadoor, tegelzetter, metselaar, offerte, Werkspot
  plumber: loodgieter, leiding, kraan, kranen, lekkage, druppelen, afvoer, stortbak, waterdruk, sanitair
  blocked_drain: verstopt, verstopping, ontstoppen, ontstopper, afvoer, putje, plopper, sifon, riool, loopt niet weg
  septic: septic tank, septische put, beerput, riool, riolering, afvalwater, zinkput, leegzuigen
  water_supply: waterleiding, watermeter, waterrekening, waterbedrijf, Vitens, waterdruk, waterput, grondwater, regenwater
  electrician: elektricien, elektra, bedrading, stopcontact, vonk, kortsluiting, schok, schakelaar, zekering
  roof: dak, dakdekker, dakgoot, goot, dakpan, regenpijp, schoorsteen, daklekkage, mos
  ladders: ladder, keukentrap, trapladder, opstapje, klimmen, steiger, hoogtevrees, bovenste plank
  tools: gereedschap, boormachine, boor, hamer, schroevendraaier, tang, zaag, inbus, steeksleutel, klussen, Makita
  fixings: schroef, schroeven, spijker, bout, plug, pluggen, haak, ophangen, monteren, boren, gipsplaat
  adhesives: lijm, secondelijm, plakken, plakband, tape, ducttape, kit, siliconen, Bison, Pritt
  squeaks: piepen, kraken, kraakt, scharnier, klemt, stroef, rammelen, smeerolie, WD-40, roestig
  painting: verf, verven, geverfd, schilderen, schilder, behang, grondverf, lak, kwast, sauzen, Flexa, muurverf
  renovation: verbouwen, verbouwing, renoveren, renovatie, uitbouw, aanbouw, architect, bouwvergunning, aannemer, asbest
  measuring: meten, meet, opmeten, afmeting, rolmaat, meetlint, liniaal, breedte, hoogte, lengte, waterpas
  manuals: handleiding, gebruiksaanwijzing, instructies, typenummer, serienummer, onderdeel, modelnummer
  warranty: garantie, bonnetje, kassabon, aankoopbewijs, fabrikant, AppleCare, terugroepactie
  batteries: batterij, accu, AA, AAA, knoopcel, CR2032, oplaadbaar, Duracell, penlite, lithium
  energy_use: energie, stroom, elektriciteit, verbruik, kWh, kilowattuur, slimme meter, sluipverbruik, stroomvreter, wattage
  tariff: tarief, tarieven, daltarief, daluren, piektarief, nachtstroom, stroomprijs, dynamisch contract, goedkoop, goedkope, duurste, Tibber
  solar: zonnepaneel, zonnepanelen, panelen, omvormer, terugleveren, salderen, opwekken, opbrengst, overschot, thuisbatterij, zonnig
  saving_energy: besparen, bespaar, zuinig, energiezuinig, eco, verspillen, verspilling, duurzaam, milieu
  utilities: energieleverancier, energierekening, gasrekening, meterstand, termijnbedrag, jaarafrekening, Eneco, Essent, Vattenfall, Engie
  bills: rekening, betalen, betaal, factuur, facturen, incasso, aanmaning, vaste lasten, afschrijven, vervaldatum
  budget: budget, uitgeven, uitgegeven, uitgaven, kosten, prijs, te duur, dure, goedkoop, geld, bezuinigen, krap bij kas
  banking: bankrekening, saldo, pinpas, creditcard, overmaken, overboeken, rood staan, IBAN, Tikkie, iDEAL, ING, Rabobank, ABN
  cash: contant, cash, kleingeld, muntgeld, briefgeld, portemonnee, spaarpot, fooi, tientje
  income: salaris, loon, loonstrook, inkomen, verdienen, bonus, vakantiegeld, uitkering, kinderbijslag
  savings: sparen, spaar, spaargeld, beleggen, investeren, pensioen, aandelen, beurs, crypto, bitcoin
  mortgage: hypotheek, lening, schulden, aflossen, aflossing, rente, oversluiten, maandlasten, afbetalen
  borrowing: lenen, leen, geleend, uitlenen, uitgeleend, teruggeven, terugbetalen, voorgeschoten
  tax: belasting, Belastingdienst, aangifte, boekhouder, accountant, aftrekpost, btw, toeslag, WOZ
  insurance: verzekering, verzekerd, verzekeraar, polis, premie, declareren, dekking, eigen risico, inboedel, allrisk
  subscriptions: abonnement, lidmaatschap, verlengen, opzeggen, opgezegd, proefperiode, contract, opzegtermijn, contributie
  renting: huur, huren, huisbaas, verhuurder, huurder, huurcontract, borg, woningcorporatie
  apartment: appartement, flat, lift, VvE, huismeester, conciërge, galerij, servicekosten, syndicus
  moving_house: verhuizen, verhuis, verhuizing, verhuisdoos, makelaar, bezichtiging, Funda, sleuteloverdracht
  legal: advocaat, jurist, notaris, juridisch, rechtbank, volmacht, testament, erfenis, rechtsbijstand
  documents: document, papieren, administratie, akte, geboorteakte, dossier, map, ordner, archief, versnipperen
  identity: paspoort, ID-kaart, identiteitsbewijs, rijbewijs, BSN, legitimatie, visum, verblijfsvergunning
  council: gemeente, gemeentehuis, stadhuis, verkiezing, stembureau, stempas, vergunning, burgerzaken
  charity: goed doel, goede doelen, doneren, donatie, vrijwilliger, collecte, sponsoren, voedselbank
  shopping: kopen, koop, gekocht, bestellen, bestel, winkel, shoppen, boodschappenlijst, winkelmandje, aanschaffen
  groceries: boodschappen, supermarkt, Albert Heijn, Appie, AH, Jumbo, Lidl, Aldi, Picnic, Colruyt, Delhaize, groenteboer
  running_out: bijna op, is op, zijn op, opraken, raakt op, aanvullen, bijbestellen, voorraad, inslaan, boodschappenlijst
  brands: huismerk, A-merk, welk merk, eigen merk, merkloos, biologisch, fairtrade, vervangend product
  discounts: korting, aanbieding, uitverkoop, koopje, bonuskaart, coupon, zegels, klantenkaart, solden, Black Friday
  returns: retour, terugsturen, ruilen, geld terug, bonnetje, retourlabel, tegoedbon, klacht, klantenservice
  online_shopping: webshop, bol.com, Coolblue, Amazon, Zalando, Marktplaats, Vinted, Temu, online bestellen
  hardware_store: bouwmarkt, Gamma, Praxis, Karwei, Hornbach, Brico, doe-het-zelf, tuincentrum, Intratuin
  parcels: pakket, pakketje, pakketten, bezorger, bezorgen, levering, koerier, PostNL, DHL, DPD, bpost, afhaalpunt, track and trace
  post: post, postbode, brief, brieven, brievenbus, postzegel, envelop, PostNL, aangetekend, ansichtkaart
  stationery: pen, pennen, potlood, stift, notitieblok, nietmachine, schaar, gum, paperclip, post-it
  car: auto, wagen, voertuig, rijden, gereden, autorit, bestelbus, SUV, bestuurder, kofferbak
  car_makes: auto, Volkswagen, Toyota, Peugeot, Renault, Opel, Ford, BMW, Audi, Mercedes, Volvo, Kia, Skoda, Tesla
  electric_car: elektrische auto, EV, Tesla, laadpaal, opladen, laadpas, actieradius, snellader, hybride, Fastned, laadkabel
  fuel: tanken, getankt, benzine, diesel, brandstof, tankstation, benzinepomp, volgooien, euro 95, Shell
  car_service: garage, automonteur, APK, grote beurt, olie verversen, dealer, remmen, koppeling, uitlaat, kilometerstand, KwikFit
  tyres: banden, lekke band, bandenspanning, winterbanden, oppompen, profieldiepte, wiel, reservewiel
  breakdown: pech, autopech, wegenwacht, ANWB, wegslepen, startkabels, lege accu, start niet, gestrand
  car_papers: kenteken, nummerbord, nummerplaat, kentekenbewijs, wegenbelasting, RDW, autoverzekering, groene kaart
  windscreen: voorruit, ruitenwisser, krabben, ijskrabber, ruitenvloeistof, ruitontdooier, ontwasemen, aangevroren
  parking: parkeren, parkeer, geparkeerd, parkeerplaats, parkeergarage, oprit, parkeervergunning, parkeerboete, parkeerschijf
  commute: file, verkeer, spits, route, snelweg, woon-werkverkeer, omleiding, reistijd, navigatie, Flitsmeister, naar het werk
  public_transport: trein, bus, tram, metro, station, perron, halte, dienstregeling, ov, ov-chipkaart, NS, NMBS, veerpont
  taxi: taxi, Uber, Bolt, regiotaxi, meerijden, carpoolen, taxirit, deeltaxi
  bicycle: fiets, fietsen, gefietst, e-bike, bakfiets, racefiets, fatbike, helm, zadel, lekke band, fietsslot
  motorbike: motor, motorfiets, brommer, scooter, snorfiets, Vespa, Harley, helm
  holiday: vakantie, reis, reizen, op reis, weekendje weg, stedentrip, buitenland, cruise, midweek
  flying: vlucht, vliegen, gevlogen, vliegtuig, vliegveld, Schiphol, Zaventem, instapkaart, gangpad, jetlag, KLM, Transavia
  packing: inpakken, ingepakt, koffer, bagage, handbagage, weekendtas, paklijst, toilettas, reisstekker
  lodging: hotel, Airbnb, hostel, vakantiehuis, bungalow, vakantiepark, accommodatie, inchecken, bed and breakfast
  camping: kamperen, kampeer, camping, tent, slaapzak, caravan, camper, vouwwagen, kampvuur, koelbox
  beach: strand, zee, kust, duinen, zand, branding, eb, strandtent, snorkelen
  outings: uitstapje, dagje uit, dagje weg, picknick, dierentuin, museum, musea, pretpark, Efteling, kinderboerderij
  school: school, scholen, klas, juf, meester, leraar, docent, leerling, basisschool, middelbare, ouderavond, lesrooster
  school_run: ophalen, opgehaald, wegbrengen, naar school brengen, uit school, schoolplein, schoolbus, na school, kinderen halen
  school_kit: gymspullen, gymtas, gymkleren, schooltas, rugzak, broodtrommel, etui, boekentas, biebboek
  school_holidays: schoolvakantie, zomervakantie, herfstvakantie, meivakantie, kerstvakantie, krokusvakantie, studiedag, geen school, zomerkamp
  preschool: peuterspeelzaal, kinderdagverblijf, crèche, opvang, kleuterschool, kleuterklas, voorschool, leidster
  homework: huiswerk, leren, studeren, werkstuk, spreekbeurt, overhoren, woordjes, spelling, bijles, Magister
  exams: toets, proefwerk, examen, tentamen, eindexamen, Cito, toetsweek, cijfer, rapport, herkansing
  subjects: wiskunde, biologie, scheikunde, natuurkunde, geschiedenis, aardrijkskunde, economie, schoolvak, bijles, dyslexie
  university: universiteit, uni, hogeschool, hbo, college, student, studie, scriptie, afstuderen, op kamers, DUO
  clubs: club, vereniging, scouting, welpen, Chiro, jeugdbeweging, naschools, toneelclub
  work: mijn werk, het werk, gewerkt, baan, kantoor, baas, manager, collega, werkgever, klant, deadline, zakelijk
  remote_work: thuiswerken, thuiswerk, thuis werken, werk thuis, thuiswerkdag, telewerk, thuiskantoor, bureau, zzp, freelance
  meetings: vergadering, vergaderen, overleg, meeting, call, Teams, Zoom, videobellen, webinar, presentatie, sollicitatie, headset
  shift_work: nachtdienst, ploegendienst, avonddienst, vroege dienst, late dienst, dienstrooster, piket, overwerk, shift, overdag slapen
  time_off: vrije dag, verlof, snipperdag, vakantiedag, vrij nemen, ben vrij, ziekgemeld, papadag, sabbatical
  languages: taal, talen, vertalen, vertaal, tweetalig, Nederlands, Engels, Frans, Duits, Spaans, Fries, Duolingo
  units: eenheid, eenheden, metrisch, omrekenen, Celsius, Fahrenheit, mijl, kilometer, inch, centimeter
  kitchen_measures: gram, kilo, pond, ounce, eetlepel, theelepel, milliliter, liter, snufje, maatbeker, afwegen
  clock_format: 24-uurs, 24 uur, 12-uurs, tijdnotatie, tijdzone, klok, zomertijd, wintertijd, datumnotatie
  internet: internet, wifi, netwerk, router, modem, online, offline, glasvezel, hotspot, gastnetwerk, Ziggo, KPN, Telenet
  slow_internet: bufferen, haperen, traag internet, bandbreedte, signaal, geen bereik, verbinding, wegvallen, mesh, router, wifi, internet
  phone: telefoon, mobiel, gsm, smartphone, iPhone, Android, Samsung, simkaart, beltoon, databundel
  computer: computer, laptop, pc, MacBook, Chromebook, toetsenbord, monitor, tablet, iPad, software
  chargers: oplader, lader, opladen, opgeladen, kabel, snoer, USB, adapter, powerbank, batterij leeg
  printer: printer, printen, afdrukken, inkt, toner, cartridge, scannen, kopiëren, A4, dubbelzijdig
  backups: back-up, backup, reservekopie, server, NAS, harde schijf, iCloud, Dropbox, synchroniseren, Raspberry Pi
  messaging: bericht, appje, appen, WhatsApp, sms, mail, e-mail, inbox, voicemail, groepsapp, Telegram
  calling: bellen, bel, gebeld, opbellen, terugbellen, telefoneren, telefoontje, FaceTime, videobellen, bijkletsen
  social_media: social media, sociale media, socials, Facebook, Instagram, Insta, TikTok, Snapchat, Discord, scrollen
  wearables: smartwatch, sporthorloge, Fitbit, Garmin, Apple Watch, stappenteller, hartslag, Oura
  television: tv, televisie, teevee, scherm, zender, kanaal, programma, NPO, RTL, Chromecast, decoder
  remote_control: afstandsbediening, remote, zapper, zappen, controller, handzender, zapbakje
  films: film, bioscoop, bios, filmavond, beamer, thuisbioscoop, popcorn, dvd, trailer, Pathé
  streaming: Netflix, Disney, Videoland, NPO Start, Prime Video, HBO, YouTube, streamen, serie, aflevering, bingen
  screen_genres: komedie, comedy, drama, thriller, documentaire, romcom, sciencefiction, fantasy, detective, reality, actiefilm
  horror: horror, eng, griezelfilm, bloederig, griezelig, zombie, gewelddadig, luguber
  kids_tv: tekenfilm, animatie, Zappelin, Ketnet, Peppa, Paw Patrol, Bluey, Bumba, Nijntje, Sesamstraat, Disney
  subtitles: ondertiteling, ondertitels, ondertiteld, nagesynchroniseerd, ingesproken, audiodescriptie, originele versie
  spoilers: spoiler, verklappen, verklap, afloop, finale, plot, uitslag, eindstand, gewonnen, samenvatting
  gaming: gamen, game, spelcomputer, console, Xbox, PlayStation, Nintendo, Switch, controller, Minecraft, Fortnite, FIFA
  music: muziek, liedje, nummer, afspeellijst, playlist, album, artiest, zanger, Spotify, luisteren, afspelen
  calm_music: klassiek, jazz, ambient, lofi, akoestisch, instrumentaal, piano, achtergrondmuziek, rustige muziek, lounge
  classical_music: klassiek, orkest, symfonie, opera, Mozart, Beethoven, Bach, Chopin, Vivaldi, barok
  rock_music: rock, metal, punk, grunge, indie, hardrock, Metallica, Beatles, Nirvana, gitaarmuziek
  dance_music: pop, disco, techno, dance, house, hardstyle, hiphop, rap, reggae, feestmuziek, Top 40, ABBA
  roots_music: country, folk, blues, soul, Motown, gospel, gouwe ouwe, jazz, levenslied, smartlap
  kids_music: kinderliedje, kindermuziek, slaapliedje, meezingen, K3, Kinderen voor Kinderen, Juf Roos, Baby Shark
  sleep_sounds: witte ruis, ruis, white noise, regengeluid, zeegeluid, natuurgeluiden, slaapmuziek, slaaptimer, ASMR
  radio: radio, zender, radiozender, FM, DAB, 538, Qmusic, Sky Radio, 3FM, Studio Brussel
  spoken_audio: podcast, luisterboek, audioboek, Storytel, Podimo, aflevering, hoofdstuk, hoorspel
  news: het nieuws, journaal, NOS, actualiteit, politiek, krant, nieuwsbericht, headlines, VRT, laatste nieuws
  speakers: speaker, luidspreker, boxen, Sonos, HomePod, soundbar, stereo, versterker, subwoofer, bluetooth, Google Home
  headphones: koptelefoon, hoofdtelefoon, oortjes, oordopjes, AirPods, headset, noise cancelling
  records: vinyl, platenspeler, draaitafel, elpee, lp, grammofoon, cd, cassettebandje
  volume: volume, geluid, hard, harder, zacht, zachter, luid, dempen, mute, bas, decibel
  noise: lawaai, herrie, kabaal, geluidsoverlast, rumoer, gebonk, brommen, zoemen, ratelen, gehorig, storen
  quiet: stil, stilte, stilletjes, zachtjes, fluisteren, sst, rustig, geruisloos, op je tenen
  jokes: grap, grappen, grappig, mop, moppen, humor, woordgrap, raadsel, lachen
  reading: lezen, lees, gelezen, boek, roman, e-reader, Kobo, schrijver, bibliotheek, bieb, tijdschrift
  instruments: instrument, piano, gitaar, viool, cello, drumstel, fluit, trompet, saxofoon, keyboard, muziekles, bladmuziek
  singing: zingen, gezongen, zang, koor, karaoke, zangles, meezingen, koorrepetitie
  dancing: dansen, gedanst, ballet, dansles, salsa, stijldansen, zumba, streetdance, turnen
  live_shows: theater, concert, musical, festival, voorstelling, optreden, kaartjes, cabaret, schouwburg
  art: kunst, tekenen, tekening, schetsen, schilderen, aquarel, kleurplaat, knutselen, glitter, klei, pottenbakken
  knitting: breien, gebreid, haken, gehaakt, garen, wol, borduren, breinaald, handwerk
  making: houtbewerking, timmeren, draaibank, solderen, 3D-printer, filament, modelbouw, werkbank, sleutelen
  board_games: bordspel, gezelschapsspel, spelletjesavond, schaken, Monopoly, Scrabble, Catan, Rummikub, klaverjassen, dobbelsteen
  puzzles: puzzel, legpuzzel, kruiswoord, sudoku, Wordle, Wordfeud, quiz, cryptogram
  photos: foto, fotografie, fotograferen, camera, lens, statief, selfie, diavoorstelling, fotoalbum, kiekje
  recording: opname, opnemen, opgenomen, studio, microfoon, livestream, Twitch, filmen, inspreken
  nature_watching: vogelen, vogels kijken, verrekijker, telescoop, sterren, sterrenkunde, maan, noorderlicht, zonsverduistering
  exercise: sporten, gesport, work-out, workout, sportschool, fitness, trainen, training, cardio, bootcamp, Basic-Fit
  gym_equipment: loopband, hometrainer, roeimachine, crosstrainer, fietstrainer, Tacx, Zwift, spinning
  weights: gewichten, halter, dumbbell, kettlebell, krachttraining, squat, deadlift, bankdrukken, proteïne
  running: hardlopen, hardloop, hardgelopen, joggen, rennen, marathon, Strava, hardloopschoenen, loopband
  yoga: yoga, pilates, stretchen, rekoefening, yogamat, tai chi, lenig, zonnegroet
  hiking: wandelen, wandeling, gewandeld, hiken, ommetje, wandelschoenen, bergtocht, boswandeling, vierdaagse
  swimming: zwemmen, zwem, gezwommen, zwembad, zwemles, badpak, zwembroek, bikini, baantjes, zwemdiploma
  football: voetbal, voetballen, eredivisie, Champions League, WK, aftrap, doelpunt, Ajax, PSV, Feyenoord, keeper, wedstrijd
  team_sports: hockey, korfbal, volleybal, handbal, basketbal, rugby, elftal, coach, training, competitie, toernooi
  watching_sport: wedstrijd, tussenstand, Studio Sport, Formule 1, Verstappen, Grand Prix, Olympische Spelen, ESPN, Viaplay, Tour de France
  racket_sports: tennis, tennissen, badminton, squash, padel, tafeltennis, pingpong, racket, Wimbledon
  golf: golf, golfen, golfbaan, starttijd, putter, driving range, GVB, fairway
  martial_arts: vechtsport, karate, judo, taekwondo, jiujitsu, boksen, kickboksen, sparren
  winter_sports: wintersport, ski, skiën, snowboard, slee, schaatsen, ijsbaan, piste, langlaufen
  water_sports: boot, varen, zeilen, kano, kajak, suppen, surfen, wetsuit, zwemvest, jachthaven, duiken
  fishing: hengel, hengelen, gaan vissen, sportvissen, vispas, dobber, visaas, waadpak
  pets: huisdier, dier, beestje, hond, kat, poes, puppy, kitten, konijn, hamster
  dog: hond, puppy, pup, reu, teef, viervoeter, blaffen, blaft, hondenmand, kwispelen
  dog_breeds: hond, labrador, retriever, terriër, poedel, collie, beagle, teckel, bulldog, herdershond, labradoodle, chihuahua
  dog_walking: uitlaten, uitgelaten, hond uit, blokje om, hondenriem, aanlijnen, tuigje, halsband, poepzakje, losloopgebied, uitlaatservice
  dog_upset: blaffen, blaft, janken, grommen, hijgen, wegkruipen, bench, verlatingsangst, vuurwerk, onweer
  cat: kat, katten, poes, poezen, kater, kitten, miauwen, krabpaal, kattenkruid, haarbal
  litter: kattenbak, kattengrit, grit, kattenbakvulling, uitscheppen, klontvormend, kattenpoep
  pet_escape: kattenluik, hondenluik, binnenkat, ontsnappen, ontsnapt, weglopen, weggelopen, glippen, gechipt, Amivedi
  pet_food: voer, voeren, gevoerd, brokjes, brokken, hondenvoer, kattenvoer, natvoer, voerbak, eten geven, Whiskas, Royal Canin
  pet_poisons: giftig, chocola, chocolade, druiven, rozijn, xylitol, uien, lelie, antivries, slakkenkorrels
  vet: dierenarts, dierenkliniek, dierenambulance, castreren, steriliseren, chippen, inenting, hondsdolheid, kennelhoest, mank
  parasites: vlo, vlooien, teek, tekentang, worm, ontwormen, Frontline, Bravecto, mijt
  pet_care: dierenoppas, hondenoppas, kattenoppas, dierenpension, kennel, hondenopvang, trimsalon, nagels knippen
  small_pets: konijn, hamster, cavia, gerbil, fret, chinchilla, knaagdier, hok, kooi, hooi, zaagsel
  aquarium: aquarium, vissenkom, vis, vissen, goudvis, guppy, koraal, axolotl, vissenvoer, water verversen
  reptiles: reptiel, schildpad, hagedis, gekko, python, leguaan, baardagaam, kameleon, terrarium, warmtelamp
  pet_birds: vogel, papegaai, parkiet, valkparkiet, kanarie, zebravink, volière, kooi, zitstok
  hens: kip, kippen, haan, kuiken, kippenhok, kippenren, vos, eieren, pluimvee, krielkip
  horses: paard, pony, merrie, stal, manege, paardrijden, zadel, hoefsmid, uitmesten
  livestock: vee, geit, schaap, schapen, varken, koe, koeien, alpaca, ezel, stal, weiland, boerderij
  bees: bijen, bijenkast, bijenkorf, imker, honing, zwerm, hommel, bijenvolk
  wildlife: wilde dieren, vos, egel, eekhoorn, hert, ree, marter, vleermuis, mol, mollen
  wild_birds: vogel, vogelhuisje, vogelvoer, vetbol, nestkast, roodborstje, mus, koolmees, merel, duif, duiven
  rodents: muis, muizen, rat, ratten, ongedierte, muizenval, keutels, knagen, rattengif, ongediertebestrijding
  insects: insect, mier, kakkerlak, fruitvliegje, mot, motten, spin, wesp, bedwants, zilvervisje, kever, ongedierte
  garden: tuin, achtertuin, voortuin, buiten, erf, border, volkstuin, gazon
  gardening: tuinieren, tuinman, hovenier, spitten, schop, schoffel, kruiwagen, wieden, snoeien
  lawn: gras, gazon, maaien, gemaaid, grasmaaier, robotmaaier, grasmat, verticuteren, kantjes, Husqvarna
  watering: sproeien, sproeier, water geven, besproeien, beregening, tuinslang, gieter, druppelslang, regenton, Gardena
  drought: droogte, sproeiverbod, watertekort, kurkdroog, verdord, uitgedroogd, hittegolf
  houseplants: kamerplant, plant, orchidee, cactus, vetplant, monstera, ficus, bonsai, verpotten, bloempot, stekje
  ailing_plants: verwelkt, verlept, slap hangen, gele bladeren, bruine bladeren, verdroogd, te veel water, wortelrot, plant
  garden_flowers: bloem, bloeien, roos, rozen, tulp, narcis, dahlia, hortensia, lavendel, geranium, bloembollen, viooltjes
  vegetable_patch: moestuin, moestuinbak, volkstuin, tomaten, zaad, zaden, zaaien, zaailing, oogsten, courgette, kiemen
  greenhouse: kas, broeikas, tuinkas, kweekkas, koude bak, kweekbak, groeilamp, zaailing
  trees: boom, bomen, heg, haag, struik, tak, takken, snoeien, heggenschaar, kettingzaag, eik, conifeer
  fallen_leaves: blad, bladeren, blaadjes, hark, bladblazer, dakgoot, eikels, dennennaalden
  soil: potgrond, tuinaarde, aarde, compost, mest, bemesten, plantenvoeding, Pokon, houtsnippers
  weeds: onkruid, wieden, schoffelen, paardenbloem, brandnetel, zevenblad, klimop, mos, Roundup
  garden_pests: slak, slakken, bladluis, bladluizen, rups, meeldauw, buxusmot, bestrijdingsmiddel, slakkenkorrels
  tender_plants: vorst, nachtvorst, vorstgevoelig, overwinteren, vliesdoek, binnenzetten, winterhard, ijsheiligen, olijfboom, kuipplant
  pond: vijver, koi, fontein, waterval, kikker, algen, waterlelie, vijverpomp
  pool: zwembad, chloor, pH, skimmer, zwembadpomp, zandfilter, afdekzeil, zwemmen, plons
  hot_tub: jacuzzi, hottub, bubbelbad, whirlpool, spa, sauna, stoomcabine
  garden_furniture: tuinmeubel, tuinset, loungeset, tuinkussens, tuinstoel, ligbed, hangmat, parasol, tuinbank
  pressure_washing: hogedrukreiniger, hogedrukspuit, Kärcher, afspuiten, schoonspuiten, wasstraat, bestrating, groene aanslag, oprit
  forecast: weerbericht, het weer, wat voor weer, weersverwachting, voorspelling, Buienradar, KNMI, bewolkt, zonnig, regen
  rain: regen, regenen, geregend, bui, miezeren, motregen, plenzen, hozen, nat, neerslag, paraplu
  storm: storm, onweer, donder, bliksem, hagel, noodweer, code oranje, code geel, weeralarm
  wind: wind, waaien, winderig, windstoot, windstoten, windkracht, windvlaag, bries, wegwaaien, omgewaaid
  snow: sneeuw, sneeuwen, gesneeuwd, sneeuwstorm, natte sneeuw, sneeuwschep, ingesneeuwd, sneeuwpop
  ice: ijzel, glad, gladheid, vorst, vriezen, vriest, gevroren, strooien, strooizout, onder nul
  sunshine: zon, zonnig, zonnetje, zonneschijn, zonlicht, onbewolkt, UV, zonnebril, daglicht
  heatwave: hittegolf, hitte, snikheet, bloedheet, tropische dag, warm weer, zonnesteek, hitteplan, broeierig
  fog: mistig, dichte mist, nevel, nevelig, heiig, slecht zicht, mistbank
