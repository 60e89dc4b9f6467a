# Words that belong together in a household, written by a model.
endings: e, en, er, es, em, n, s, t, st, et, est, te, ten, test, tet, ete, eten, etest, ern, ens, nen, se, sen, ses, in, innen, ung, ungen, chen, lein, end, ende, enden, ender, endes, ere, eren, erer, eres, erem, ste, sten, ster, stes, este, esten
topics:
  mother: Mutter, Mama, Mami, Mutti, Mum, Mom, Stiefmutter, Muttertag, mütterlich
  father: Vater, Papa, Papi, Vati, Paps, Dad, Stiefvater, Vatertag, alter Herr
  parents: Eltern, Elternteil, Mutter, Vater, Mama, Papa, erziehungsberechtigt, Vormund
  grandmother: Großmutter, Oma, Omi, Omama, Uroma, Großeltern, Grosi, Urgroßmutter
  grandfather: Großvater, Opa, Opi, Opapa, Uropa, Großeltern, Großpapa, Urgroßvater
  grandchildren: Enkel, Enkelin, Enkelkind, Enkelsohn, Enkeltochter, Urenkel, Enkerl
  wife: Ehefrau, meine Frau, meiner Frau, Gattin, Partnerin, Freundin, Verlobte, Lebensgefährtin, bessere Hälfte
  husband: Ehemann, mein Mann, meinen Mann, meinem Mann, Gatte, Partner, mein Freund, Verlobter, Lebensgefährte, bessere Hälfte
  children: Kind, Kids, Nachwuchs, Sohn, Tochter, Jüngste, Älteste, Zwilling, Knirps, Sprössling
  son: Sohn, Junge, Jungs, Bub, Sohnemann, Stiefsohn, Patensohn, Junior
  daughter: Tochter, Mädchen, Mädel, Töchterchen, Stieftochter, Patentochter, Madl
  teenager: Teenager, Teenie, Teen, Jugendlicher, Pubertät, pubertieren, Pubertier, Halbstarker, Heranwachsender
  baby: Baby, Säugling, Neugeborenes, Babybett, Gitterbett, Stubenwagen, Strampler, Beistellbett, Babyzimmer
  toddler: Kleinkind, Knirps, Krippenkind, Trotzphase, Trotzanfall, Hochstuhl, Trinklernbecher, Krabbelgruppe, zweijährig, dreijährig
  siblings: Bruder, Schwester, Geschwister, Zwilling, Stiefbruder, Stiefschwester, Halbbruder, Halbschwester, Bruderherz
  relatives: Tante, Onkel, Cousin, Cousine, Neffe, meine Nichte, Verwandte, Verwandtschaft, Patentante, Patenonkel, Vetter
  in_laws: Schwiegereltern, Schwiegermutter, Schwiegervater, Schwiegermama, Schwiegerpapa, Schwager, Schwägerin, Schwiegersohn, Schwiegertochter
  friends: Freund, Freundin, Kumpel, Clique, Bekannte, Spielkamerad, Schulfreund, Freundeskreis, Verabredung
  neighbours: Nachbar, Nachbarin, Nachbarschaft, nebenan, von gegenüber, Anwohner, über uns, unter uns, Nachbarwohnung
  housemates: Mitbewohner, Mitbewohnerin, WG, Wohngemeinschaft, Untermieter, Zwischenmieter, Untermiete
  guests: Gäste, Besuch, Besucher, einladen, eingeladen, Gastgeber, vorbeikommen, vorbeischauen, kommt vorbei, kommen vorbei, bewirten
  overnight_guests: Gäste, übernachten, Übernachtungsbesuch, Gästezimmer, Gästebett, Schlafsofa, Luftmatratze, Pyjamaparty, über Nacht bleiben, bei uns schlafen
  elderly: Senior, Rentner, betagt, gebrechlich, pflegebedürftig, Pflegedienst, Pflegeheim, Altersheim, betreutes Wohnen, Pflegekraft, Großeltern
  adults: Erwachsene, volljährig, minderjährig, Eltern, Aufsicht, beaufsichtigen, unbeaufsichtigt
  childcare: Babysitter, babysitten, Kindermädchen, Nanny, Tagesmutter, Kinderbetreuung, Au-pair, Kita, Hort, aufpassen, betreuen
  co_parenting: Sorgerecht, Ex, Exfrau, Exmann, Scheidung, geschieden, getrennt, Wechselmodell, Umgangsrecht, Unterhalt, Papawochenende
  naming: Name, Spitzname, Vorname, Nachname, Kosename, nennen, genannt, anreden, Anrede, aussprechen, Aussprache, Pronomen
  age: wie alt, Jahre alt, geboren, Geburtstag, Geburtsdatum, Jahrgang, Lebensjahr, Geburtsjahr
  contact_details: Telefonnummer, Handynummer, Rufnummer, Kontakt, Festnetz, Durchwahl, Mailadresse, erreichbar, Kontaktdaten
  postal_address: Adresse, Anschrift, Postleitzahl, PLZ, Straße, Hausnummer, Wegbeschreibung, Wohnort
  nappies: Windel, wickeln, gewickelt, Feuchttücher, Pampers, Wickeltisch, Wickeltasche, Wundcreme, Penaten, Windeleimer, wunder Po
  baby_feeding: Fläschchen, Babyflasche, Muttermilch, gestillt, abstillen, Beikost, Brei, Milchpumpe, Lätzchen, Bäuerchen, Aptamil, Hipp, Babynahrung
  baby_sleep: Mittagsschlaf, Schläfchen, Gitterbett, Stubenwagen, pucken, Schlaflied, Babyfon, Babyphone, Spieluhr, hinlegen, einschlafen, Einschlafbegleitung
  baby_crying: weint, geweint, schreien, geschrien, quengeln, quengelig, Kolik, zahnt, Schnuller, Nuckel, trösten, Beißring, brüllen
  pram: Kinderwagen, Buggy, Babytrage, Tragetuch, Sportwagen, Kraxe, Bugaboo, Manduca
  child_seat: Kindersitz, Autositz, Babyschale, Maxi-Cosi, Sitzerhöhung, Isofix, Gurt, anschnallen, Reboarder
  childproofing: kindersicher, Kindersicherung, Treppengitter, Schutzgitter, Laufstall, krabbeln, Kleinteile, verschlucken, Steckdosenschutz, Kantenschutz, außer Reichweite
  potty_training: Töpfchen, trocken werden, windelfrei, Bettnässen, einnässen, Pipi, Kacka, pullern, ins Bett gemacht
  comfort_toy: Teddy, Teddybär, Kuscheltier, Stofftier, Plüschtier, Schmusetuch, Schnuffeltuch, Schmusedecke, Kuschelhase
  child_bedtime: Schlafenszeit, Bettzeit, ins Bett, Gutenachtgeschichte, vorlesen, Schlaflied, Nachtlicht, Schlafanzug, Sandmännchen, aufbleiben, bettfertig
  discipline: Hausarrest, Strafe, bestrafen, frech, ungezogen, benehmen, Auszeit, Wutanfall, Konsequenz, schimpfen, Fernsehverbot, Handyverbot
  rewards: Belohnung, belohnen, Sticker, Sternchen, Punkteplan, Taschengeld, verdienen, Fleißpunkt, loben
  screen_time: Bildschirmzeit, Medienzeit, Tablet, iPad, Fernsehen, zocken, daddeln, Konsole, YouTube, TikTok, Playstation, Minecraft, Roblox
  age_rating: FSK, USK, Altersfreigabe, jugendfrei, kindgerecht, Jugendschutz, Schimpfwort, fluchen, explizit, Gewalt, altersgerecht, Kraftausdruck
  curfew: Ausgehzeit, Ausgang, Sperrstunde, wegbleiben, Hausarrest, rausschleichen, Zapfenstreich, spät heimkommen
  toys: Spielzeug, Spielsachen, Lego, Duplo, Puppe, Barbie, Playmobil, Bauklötze, Knete, Brio, Schleich, Spielkiste
  outdoor_play: Spielplatz, Schaukel, Rutsche, Trampolin, Sandkasten, Klettergerüst, Baumhaus, Spielhaus, Planschbecken, draußen spielen
  pregnancy: schwanger, Schwangerschaft, Hebamme, Trimester, Geburtstermin, Ultraschall, Mutterpass, Mutterschutz, Entbindung, Wochenbett, Frauenarzt
  birthday: Geburtstag, geboren, Geburtsdatum, Torte, Geburtstagskuchen, Geschenk, Party, Luftballon, gratulieren, Glückwunsch, Geburtstagskind
  anniversary: Hochzeitstag, Jahrestag, Jubiläum, verheiratet, geheiratet, Silberhochzeit, Flitterwochen, Verlobung
  wedding: Hochzeit, heiraten, Braut, Bräutigam, Trauzeuge, Trauung, Standesamt, Polterabend, Junggesellenabschied
  gifts: Geschenk, schenken, Wunschzettel, Wunschliste, Überraschung, Gutschein, Mitbringsel, wichteln, Präsent, Andenken
  gift_wrap: Geschenkpapier, einpacken, verpacken, Geschenktüte, Geschenkband, Schleife, Tesa, Seidenpapier
  surprise: Überraschung, überraschen, geheim, Geheimnis, verraten, verstecken, heimlich, ausplaudern, vertraulich
  party: Party, Feier, feiern, Fete, Sause, Umtrunk, Einweihung, Einladung, Girlande, Konfetti, Buffet, Gästeliste
  romance: romantisch, Romantik, Date, Valentinstag, Kerzenschein, Zweisamkeit, zu zweit, Hochzeitstag, Rendezvous
  christmas: Weihnachten, Heiligabend, Advent, Nikolaus, Christkind, Weihnachtsmann, Tannenbaum, Christbaum, Bescherung, Lichterkette, Lametta, Plätzchen
  halloween: Halloween, Kürbis, Süßes oder Saures, gruselig, Kostüm, verkleiden, Gespenst, Hexe
  easter: Ostern, Osterhase, Osterei, Karfreitag, Fastenzeit, Eiersuche, Osternest, Palmsonntag
  thanksgiving: Thanksgiving, Erntedank, Erntedankfest, Truthahn, Martinsgans, Sankt Martin, Festessen
  fireworks: Feuerwerk, Silvester, Neujahr, Böller, Rakete, Knaller, knallen, Wunderkerze, Jahreswechsel
  public_holiday: Feiertag, Brückentag, langes Wochenende, Pfingsten, Himmelfahrt, Fronleichnam, Allerheiligen, erster Mai
  worship: Kirche, Moschee, Synagoge, Tempel, beten, Gebet, Gottesdienst, Religion, gläubig, Bibel, Pfarrer, Pastor, Kommunion
  jewish_customs: jüdisch, Schabbat, Sabbat, koscher, Pessach, Chanukka, Jom Kippur, Synagoge, Rabbiner
  muslim_customs: muslimisch, Muslim, Ramadan, Zuckerfest, Bayram, Iftar, Sahur, halal, Moschee, Koran, Gebetszeit
  hindu_customs: Hindu, hinduistisch, Diwali, Puja, Navratri, Mandir, Rangoli, Holifest
  bereavement: Beerdigung, gestorben, verstorben, Tod, Trauer, Grab, Friedhof, Beileid, Witwe, Todestag, Urne, Beisetzung
  cut_flowers: Blume, Strauß, Blumenstrauß, Florist, Vase, Rose, Tulpe, Lilie, Nelke, Fleurop
  sleep: schlafen, geschlafen, schlief, Bett, Schlafenszeit, gute Nacht, pennen, einschlafen, aufs Ohr, Heia, schlummern, Nachtruhe
  nap: Nickerchen, Mittagsschlaf, Schläfchen, dösen, Siesta, hinlegen, ausruhen, Powernap, Mittagsruhe, aufs Ohr
  tired: müde, schläfrig, erschöpft, hundemüde, todmüde, gähnen, schlapp, gerädert, ausgelaugt, fix und fertig, groggy
  insomnia: schlaflos, Schlafstörung, wach liegen, liege wach, hellwach, wälzen, Melatonin, Schlaftablette, Baldrian, einschlafen, durchschlafen
  snoring: schnarchen, Schlafapnoe, Apnoe, CPAP, Ohrstöpsel, Ohropax, Nasenpflaster, Atemaussetzer
  nightmares: Albtraum, Alptraum, schlecht geträumt, Nachtschreck, schlafwandeln, Monster, Nachtlicht, Angst im Dunkeln
  waking: aufwachen, aufgewacht, wach, wecken, geweckt, aufwecken, Wecker, aufstehen, aufgestanden, guten Morgen, verschlafen, Frühaufsteher
  lie_in: ausschlafen, auszuschlafen, lange schlafen, länger schlafen, liegen bleiben, Langschläfer, Wochenende, freier Tag
  morning: am Morgen, heute Morgen, jeden Morgen, früh, Vormittag, Sonnenaufgang, Morgengrauen, frühmorgens, Frühstück, vor der Arbeit
  midday: Mittag, Mittagszeit, Nachmittag, Mittagessen, Mittagspause, zwölf Uhr, High Noon
  evening: Abend, Sonnenuntergang, Dämmerung, Feierabend, dunkel wird, wird dunkel, Dunkelheit, nach der Arbeit, Abendstunden
  night: Nacht, nächtlich, Mitternacht, über Nacht, spätabends, Nachteule, Nachtruhe, Schlafenszeit
  night_trip: Nachtlicht, nachts raus, nachts aufstehen, Toilette, Klo, Flur, stolpern, Orientierungslicht, Bewegungsmelder
  weekend: Wochenende, Samstag, Sonnabend, Sonntag, freier Tag, freie Tage, Weekend
  weekday: Wochentag, Werktag, unter der Woche, Arbeitstag, Schultag, Montag, Dienstag, Mittwoch, Donnerstag, Freitag
  leaving: verlassen, losgehen, losfahren, weggehen, aufbrechen, tschüss, muss los, fahre los, gehe los, bin weg, aus dem Haus, bis später
  arriving: ankommen, angekommen, Ankunft, heimkommen, zurückkommen, nach Hause, bin zurück, wieder da, bin daheim, Heimweg, Rückkehr
  empty_house: abwesend, Abwesenheit, niemand zu Hause, keiner zu Hause, keiner da, niemand da, alle weg, außer Haus, verreist, unbewohnt
  running_late: spät dran, zu spät, Verspätung, verspäten, beeilen, eilig, hetzen, pünktlich, aufgehalten, Zeitdruck
  calendar: Kalender, Termin, Terminplan, Agenda, Verabredung, verschieben, verschoben, eintragen, Überschneidung, Veranstaltung
  reminders: erinnern, Erinnerung, vergessen, vergiss, dran denken, Merkzettel, Checkliste, To-do, Notiz, Reminder
  timers: Timer, Countdown, Stoppuhr, Eieruhr, Küchenwecker, Kurzzeitwecker, wie lange, Dauer
  spring: Frühling, Frühjahr, März, April, Mai, Ostern, Tauwetter, Frühlingsanfang
  summer: Sommer, sommerlich, Hochsommer, Juni, Juli, August, Hitzewelle
  autumn: Herbst, herbstlich, September, Oktober, November, Laub, Altweibersommer
  winter: Winter, winterlich, Dezember, Januar, Jänner, Februar, Frost, Schnee, Kälteeinbruch
  feeling_cold: kalt, frieren, gefroren, frösteln, eiskalt, saukalt, kühl, bibbern, zittern, Gänsehaut, durchgefroren, aufwärmen, Heizung
  feeling_hot: zu heiß, so heiß, ist heiß, Hitze, schwitzen, verschwitzt, zu warm, Affenhitze, stickig, abkühlen, Ventilator, Klimaanlage
  hunger: Hunger, hungrig, Kohldampf, Appetit, Heißhunger, verhungern, Magen knurrt, Snack, Happen, was zu essen
  thirst: Durst, durstig, verdursten, trinken, getrunken, Getränk, Glas Wasser, Trinkflasche, dehydriert
  stress: Stress, gestresst, stressig, überfordert, angespannt, Burnout, hektisch, anstrengend, harter Tag, langer Tag, unter Druck, runterkommen
  relaxing: entspannen, relaxen, chillen, runterkommen, ausspannen, erholen, faulenzen, Füße hoch, beruhigend, zur Ruhe kommen
  cosy: gemütlich, kuschelig, kuscheln, behaglich, heimelig, muckelig, Stimmung, Atmosphäre, Kerze, hyggelig
  sadness: traurig, deprimiert, niedergeschlagen, unglücklich, einsam, geweint, aufmuntern, Heimweh, Liebeskummer, Kummer, schlecht drauf
  anxiety: Angst, ängstlich, Panik, Panikattacke, nervös, Sorgen, besorgt, unruhig, grübeln, beruhigen, Gedankenkarussell
  fear: Angst, Furcht, fürchten, erschrecken, erschrocken, Phobie, Schiss, Bammel, unheimlich, schreckhaft, gruseln
  anger: wütend, Wut, sauer, genervt, gereizt, ärgern, frustriert, Streit, gestritten, stinksauer, schlechte Laune
  cheerful: fröhlich, glücklich, gute Laune, gut gelaunt, gut drauf, freuen, begeistert, motiviert, beschwingt, munter
  boredom: langweilig, Langeweile, langweilen, öde, nichts zu tun, beschäftigen, Zeitvertreib, Hobby, Regentag
  concentration: konzentrieren, Konzentration, Fokus, fokussieren, ablenken, abgelenkt, lernen, produktiv, Pomodoro, nicht stören, unterbrechen
  meditation: meditieren, Meditation, Achtsamkeit, Atemübung, Yoga, Mantra, autogenes Training, Headspace, Traumreise
  dislike: hassen, eklig, ekelhaft, widerlich, igitt, verabscheuen, Abneigung, nicht ausstehen, nicht leiden, mag nicht, mag kein
  fussy_eating: wählerisch, mäkelig, mäkeln, heikel, pingelig, verweigern, ausspucken, Konsistenz, schlechter Esser
  unwell: krank, Krankheit, unwohl, kränkeln, angeschlagen, elend, Symptom, krankgeschrieben, auskurieren, bettlägerig, flachliegen
  doctor: Arzt, Hausarzt, Doktor, Praxis, Kinderarzt, Sprechstunde, Untersuchung, Vorsorge, Facharzt, Diagnose, Doctolib
  hospital: Krankenhaus, Klinik, Spital, Notaufnahme, Operation, OP, operieren, Chirurg, Röntgen, MRT, Narkose, stationär
  medicine: Medikament, Medizin, Arznei, Tablette, Pille, Kapsel, Dosis, Dosierung, einnehmen, verschrieben, Nebenwirkung, Hausapotheke
  pharmacy: Apotheke, Apotheker, E-Rezept, Folgerezept, Rezept einlösen, rezeptfrei, rezeptpflichtig, Notdienst, DocMorris, Drogerie
  painkillers: Schmerzmittel, Schmerztablette, Ibuprofen, Ibu, Paracetamol, Aspirin, Nurofen, Novalgin, Diclofenac, Voltaren, Thomapyrin
  pain: Schmerz, schmerzhaft, weh, wehtun, aua, stechend, pochen, entzündet, Beschwerden, Schmerzmittel, Ibuprofen
  headache: Kopfschmerzen, Kopfweh, Migräne, Kopf, Brummschädel, Schädel, lichtempfindlich, Triptan, Ibuprofen, Paracetamol, Aspirin
  fever: Fieber, fiebrig, erhöhte Temperatur, Fieberthermometer, Schüttelfrost, glühen, Fiebersaft, Zäpfchen, Wadenwickel, Paracetamol, Grippe
  colds: Erkältung, erkältet, Grippe, Husten, Schnupfen, niesen, Halsschmerzen, Halsweh, heiser, Nasenspray, Taschentuch, Nase läuft, verschnupft
  infection: Infektion, Infekt, Entzündung, entzündet, Antibiotikum, Antibiotika, Penicillin, Amoxicillin, Eiter, Bakterien, Scharlach
  contagious: ansteckend, angesteckt, Virus, Viren, Corona, Covid, Quarantäne, Windpocken, Masern, Keime, Maske
  vaccination: Impfung, impfen, geimpft, Impfpass, Impfstoff, Auffrischung, Booster, Spritze, Tetanus, Piks
  nausea: übel, Übelkeit, mir ist schlecht, erbrechen, übergeben, kotzen, gekotzt, flau, Magen-Darm, Brechreiz, Vomex
  stomach: Magen, Bauch, Bauchweh, Bauchschmerzen, Darm, Krampf, Blähungen, Durchfall, Verstopfung, Reizdarm, Verdauung, Iberogast
  heartburn: Sodbrennen, Reflux, aufstoßen, Magensäure, Völlegefühl, Pantoprazol, Omeprazol, Rennie, Talcid
  travel_sickness: reisekrank, Reiseübelkeit, seekrank, Reisetablette, Reisekaugummi, Vomex, Spucktüte, Superpep
  asthma: Asthma, Atemnot, keuchen, kurzatmig, Inhalator, Asthmaspray, keine Luft, schlecht Luft, atmen, Salbutamol, inhalieren, Husten
  lung_disease: COPD, Lunge, Bronchitis, Lungenentzündung, Sauerstoff, Emphysem, Atemwege, Pulsoximeter
  hay_fever: Heuschnupfen, Pollen, Pollenflug, niesen, Augen jucken, Gräser, Blütenstaub, Allergie, Cetirizin, Loratadin, Nasenspray
  allergy: Allergie, allergisch, Allergiker, Allergen, Unverträglichkeit, Intoleranz, vertragen, Ausschlag, Quaddeln, Antihistaminikum, Fenistil
  anaphylaxis: Anaphylaxie, anaphylaktisch, allergischer Schock, Epipen, Fastjekt, Jext, Adrenalin, Notfallset, anschwellen, zugeschwollen, Wespenstich
  dust_allergy: Staub, staubig, Hausstaub, Milbe, Hausstauballergie, Encasing, HEPA, Daunen, niesen, Luftreiniger
  diabetes: Diabetes, Diabetiker, zuckerkrank, Insulin, Blutzucker, Unterzucker, Glukose, Traubenzucker, Metformin, Kohlenhydrate, Zucker, Dexcom
  heart: Herz, Kardiologe, Brustschmerzen, Herzrasen, Puls, Schrittmacher, Herzinfarkt, Vorhofflimmern, Betablocker, Stent, EKG
  blood_pressure: Blutdruck, Bluthochdruck, Hypertonie, Manschette, Salz, salzig, salzarm, Ramipril, Candesartan, Amlodipin
  cholesterol: Cholesterin, Blutfette, Statin, Simvastatin, Atorvastatin, fettig, fettarm, Grapefruit
  blood_thinners: Blutverdünner, Marcumar, Eliquis, Xarelto, Gerinnung, Thrombose, INR, bluten, Bluterguss, Aspirin, Schlaganfall
  epilepsy: Epilepsie, epileptisch, Anfall, Krampfanfall, Stroboskop, Blitzlicht, flackern, blinken, Keppra
  thyroid: Schilddrüse, L-Thyroxin, Thyroxin, Euthyrox, Unterfunktion, Überfunktion, Hashimoto, Endokrinologe
  serious_illness: Krebs, Chemo, Chemotherapie, Bestrahlung, Onkologe, Tumor, immungeschwächt, Dialyse, Transplantation, Hospiz
  dementia: Demenz, dement, Alzheimer, vergesslich, verwirrt, Gedächtnis, desorientiert, tüdelig, Weglauftendenz, Tagespflege
  neurodiversity: Autismus, autistisch, ADHS, Asperger, Reizüberflutung, überreizt, Meltdown, hochsensibel, hyperaktiv, Ritalin, Medikinet, Gehörschutz
  mental_health: Therapie, Therapeut, Psychologe, Psychiater, psychisch, Antidepressiva, Depression, Sertralin, Psychotherapie
  back_pain: Rückenschmerzen, Rücken, Kreuzschmerzen, Hexenschuss, Ischias, Bandscheibe, Wirbelsäule, verspannt, Nacken, Physio, bücken, schwer heben
  joints: Gelenk, Arthrose, Arthritis, Rheuma, Knie, Hüfte, Schulter, Ellbogen, Gicht, steif, Orthopäde
  sprain: verstaucht, umgeknickt, Knöchel, Zerrung, gezerrt, Prellung, geschwollen, Kühlpack, Bänderriss, Gips, Krücke, humpeln
  mobility: Rollstuhl, Rollator, Gehstock, Krücke, Rampe, Treppenlift, barrierefrei, gehbehindert, Haltegriff, Treppe, Stufen, Behinderung
  falls: Sturz, gestürzt, hingefallen, hinfallen, ausgerutscht, stolpern, gestolpert, Stolperfalle, Hausnotruf, Gleichgewicht, wackelig
  dizziness: schwindelig, schwindlig, Schwindel, Kreislauf, benommen, Ohnmacht, ohnmächtig, umgekippt, bewusstlos
  first_aid: Erste Hilfe, Pflaster, Verband, Verbandskasten, bluten, Wunde, geschnitten, Schürfwunde, verletzt, Splitter, Nasenbluten, Bepanthen
  burns: verbrannt, Verbrennung, verbrüht, Brandblase, Brandwunde, Brandsalbe, Aloe, Erste Hilfe
  skin: Haut, Ekzem, Neurodermitis, Ausschlag, jucken, Schuppenflechte, Salbe, eincremen, Kortison, Hautarzt, Akne, Pickel
  sun_protection: Sonnencreme, Sonnenmilch, Sonnenschutz, Lichtschutzfaktor, Sonnenbrand, UV, Aftersun, Sonnenhut, eincremen, Strand
  bites: Stich, gestochen, Biss, gebissen, Mücke, Schnake, Zecke, Wespe, Biene, Autan, Mückenspray, Fenistil
  head_lice: Laus, Kopfläuse, Nissen, Läusekamm, Läusemittel, Kopf juckt, Nyda
  dentist: Zahnarzt, Zahn, Zahnschmerzen, Zahnweh, Karies, Plombe, Zahnfleisch, Wurzelbehandlung, Zahnreinigung, Gebiss, Wackelzahn
  braces: Zahnspange, Spange, Kieferorthopäde, Retainer, Aligner, Invisalign, Knirschschiene, Beißschiene
  brushing_teeth: Zähne putzen, Zähneputzen, Zahnbürste, Zahnpasta, Zahnseide, Mundspülung, Fluorid, Elmex, Oral-B
  eyesight: Brille, Kontaktlinsen, Optiker, Augenarzt, Auge, Sehtest, verschwommen, kurzsichtig, weitsichtig, grauer Star, Fielmann
  low_vision: sehbehindert, blind, sehschwach, Großdruck, Kleingedrucktes, Lupe, Blindenschrift, Blindenhund, vorlesen, Makula
  colour_blindness: farbenblind, Farbenblindheit, Rot-Grün-Schwäche, Farbschwäche, Farbsehschwäche, rot grün, Farben unterscheiden
  hearing: schwerhörig, taub, gehörlos, Hörgerät, Akustiker, Tinnitus, Untertitel, lauter sprechen, Gebärdensprache, hört schlecht, höre schlecht
  ears: Ohr, Ohrenschmerzen, Ohrenweh, Mittelohrentzündung, Ohrenschmalz, Ohrentropfen, Paukenröhrchen, HNO
  feet: Fuß, Zeh, Ferse, Hühnerauge, Warze, Hallux, Fußpflege, Podologe, Einlagen
  periods: Periode, Menstruation, Regelschmerzen, meine Tage, ihre Tage, PMS, Tampon, Damenbinde, Wärmflasche, Endometriose
  menopause: Wechseljahre, Menopause, Perimenopause, Hitzewallung, Nachtschweiß, Hormontherapie, Östrogen
  contraception: Verhütung, verhüten, Pille, Kondom, Spirale, Eisprung, fruchtbar, Kinderwunsch
  supplements: Vitamin, Nahrungsergänzung, Magnesium, Zink, Kalzium, Omega, Fischöl, Folsäure, Eisentablette, Eisenmangel, B12, Kreatin
  blood_tests: Blutbild, Blutabnahme, Blut abnehmen, Blutwerte, Blutgruppe, Blutspende, Laborwerte, Bluttest
  body_weight: Gewicht, wiegen, gewogen, Personenwaage, BMI, abnehmen, abgenommen, zugenommen, Übergewicht, Kalorien, Diät
  hangover: verkatert, Katerfrühstück, Brummschädel, betrunken, besoffen, beschwipst, durchgefeiert, Restalkohol, Elektrolyte
  smoking: rauchen, Raucher, Zigarette, Zigarre, Kippe, Vape, Tabak, Nikotin, Aschenbecher, kiffen, Shisha, Feuerzeug
  poisoning: Gift, giftig, Vergiftung, vergiftet, verschluckt, Überdosis, Giftnotruf, Chemikalie, ätzend
  shower: Dusche, duschen, geduscht, Duschkopf, Duschgel, Shampoo, Haare waschen, Brause, Warmwasser, Handtuch
  bath: baden, gebadet, Badewanne, Wanne, Vollbad, Schaumbad, Badewasser, Badesalz, Bad einlassen, Quietscheente
  haircut: Friseur, Frisör, Haare, Haarschnitt, Frisur, Barbier, Strähnchen, Spitzen schneiden, Dauerwelle, Haarfarbe
  hair_tools: Föhn, föhnen, Haartrockner, Glätteisen, Lockenstab, Lockenwickler, Haarbürste, Airwrap
  shaving: rasieren, Rasierer, Rasur, Bart, Stoppeln, Schnurrbart, Trimmer, Rasierschaum, Aftershave, Gillette
  makeup: Schminke, schminken, geschminkt, Make-up, Kosmetik, Lippenstift, Wimperntusche, Mascara, Eyeliner, Spiegel
  pampering: Maniküre, Pediküre, Nagellack, Nagelstudio, Gesichtsmaske, Massage, Wellness, Kosmetikerin, verwöhnen, Hautpflege
  toiletries: Seife, Shampoo, Haarspülung, Deo, Duschgel, Bodylotion, Zahnpasta, Wattestäbchen, Kulturbeutel, Drogerie, dm, Rossmann
  fragrance: Parfüm, Duft, parfümiert, parfümfrei, Raumspray, Diffuser, Räucherstäbchen, ätherisches Öl, Duftkerze, Lavendel, Febreze
  toilet_paper: Klopapier, Toilettenpapier, Klorolle, WC-Papier, Hakle, Zewa, Taschentuch, Kleenex
  eating: essen, gegessen, isst, Mahlzeit, Gericht, Speise, Rezept, kochen, gekocht, servieren, Portion, futtern
  dinner: Abendessen, Abendbrot, zu Abend, Nachtessen, Vesper, Dinner, Hauptgang, Tisch decken, Essenszeit, Brotzeit
  lunch: Mittagessen, zu Mittag, Mittagspause, Brotdose, Pausenbrot, Lunch, Kantine, Mensa, Schulessen
  breakfast: Frühstück, gefrühstückt, Brunch, Müsli, Haferflocken, Porridge, Toast, Brötchen, Cornflakes, Croissant, Pfannkuchen
  snacks: Snack, knabbern, Knabberzeug, Chips, Popcorn, Salzstangen, Cracker, Müsliriegel, Studentenfutter, naschen, Zwischenmahlzeit
  meal_planning: Essensplan, Speiseplan, Wochenplan, vorkochen, Rezept, Zutat, Kochbuch, Kochbox, HelloFresh, Chefkoch, was kochen, zum Abendessen
  takeaway: Lieferdienst, Lieferservice, Lieferando, Uber Eats, Essen bestellen, Pizza bestellen, zum Mitnehmen, Döner, Imbiss, Chinese, liefern lassen
  eating_out: Restaurant, essen gehen, auswärts essen, reservieren, Gasthaus, Wirtshaus, Gaststätte, Café, Biergarten, Kneipe, Kellner, Italiener
  fast_food: Fastfood, Junkfood, McDonalds, Mäcces, Burger King, KFC, Burger, Pommes, Nuggets, Currywurst, Döner
  vegetarian: vegetarisch, Vegetarier, veggie, vegan, pflanzlich, fleischlos, fleischfrei, Pescetarier, Fleisch, Tofu, Seitan, Gelatine
  vegan: vegan, Veganer, pflanzlich, tierisch, Milchprodukt, Eier, Honig, Gelatine, Leder, Hafermilch, Sojamilch
  gluten: Gluten, glutenfrei, Zöliakie, Weizen, Roggen, Dinkel, Gerste, Mehl, Brot, Brötchen, Nudeln, Pasta, Pizza, Gebäck, Bier
  lactose: Laktose, laktosefrei, Milchprodukt, Milch, Käse, Sahne, Butter, Joghurt, Quark, Eiscreme, Pudding, Molke, Laktase
  nuts: Nuss, Erdnuss, Mandel, Cashew, Walnuss, Haselnuss, Pistazie, Erdnussbutter, Nutella, Nougat, Marzipan, Pesto, nussfrei
  sesame: Sesam, Tahini, Tahin, Hummus, Halva, Sesamöl, Körnerbrötchen, Simit
  soy: Soja, Tofu, Edamame, Miso, Tempeh, Sojasoße, Sojasauce, Sojamilch
  religious_diet: halal, helal, koscher, haram, Schwein, Schweinefleisch, Speck, Schinken, Schmalz, Gelatine
  low_carb: Keto, ketogen, Low Carb, Kohlenhydrate, kohlenhydratarm, Paleo, Brot, Nudeln, Reis, Kartoffel
  fasting: Intervallfasten, Heilfasten, gefastet, Fastentag, Essensfenster, nüchtern, leerer Magen, Fastenkur
  healthy_eating: gesund, Ernährung, nahrhaft, Eiweiß, Protein, Ballaststoffe, Vollkorn, Kalorien, fettarm, ausgewogen, Diät, Nährwert
  sugar: Zucker, süß, gesüßt, ungesüßt, zuckerfrei, Süßstoff, Stevia, Honig, Sirup, Naschkatze
  spicy: scharf, pikant, feurig, würzig, Chili, Jalapeño, Peperoni, Tabasco, Sriracha, Sambal, Curry, Wasabi, mild
  leftovers: Reste, Resteessen, übrig, aufwärmen, Tupperdose, Tupper, Frischhaltefolie, Alufolie, vom Vortag, aufbrauchen
  spoiled_food: abgelaufen, haltbar, Haltbarkeitsdatum, MHD, verdorben, vergammelt, schimmelig, ranzig, verfault, schlecht geworden, noch gut
  meat: Fleisch, Rind, Schwein, Lamm, Steak, Hähnchen, Wurst, Speck, Schinken, Hack, Frikadelle, Schnitzel, Metzger, Gulasch
  beef: Rind, Rindfleisch, Steak, Rumpsteak, Filet, Hackfleisch, Burger, Roulade, Tafelspitz, Sauerbraten, Kalb, Bolognese
  pork: Schwein, Schweinefleisch, Speck, Schinken, Wurst, Salami, Bratwurst, Kassler, Kotelett, Mett, Leberkäse, Haxe
  poultry: Geflügel, Hähnchen, Huhn, Hendl, Pute, Truthahn, Ente, Gans, Keule, Nuggets, Frikassee
  fish: Fisch, Lachs, Thunfisch, Kabeljau, Forelle, Makrele, Hering, Matjes, Sardelle, Scholle, Zander, Sushi, Fischstäbchen
  shellfish: Meeresfrüchte, Schalentiere, Garnele, Shrimps, Krabbe, Hummer, Muschel, Auster, Scampi, Tintenfisch, Calamari, Paella
  eggs: Ei, Eier, Rührei, Spiegelei, Omelett, Eigelb, Dotter, Frühstücksei, Quiche, Baiser, Mayonnaise
  milk: Milch, Vollmilch, H-Milch, Magermilch, Hafermilch, Mandelmilch, Sojamilch, Kaffeesahne, Buttermilch, Oatly, Alpro
  cheese: Käse, Gouda, Emmentaler, Mozzarella, Parmesan, Feta, Brie, Camembert, Frischkäse, Raclette, Fondue, überbacken
  bread: Brot, Brötchen, Semmel, Schrippe, Toast, Baguette, Brezel, Sauerteig, Vollkornbrot, Croissant, Bäcker, Bäckerei
  sandwiches: Sandwich, Stulle, Butterbrot, Pausenbrot, belegtes Brot, belegtes Brötchen, Schnittchen, Panini, Aufschnitt
  spreads: Aufstrich, Marmelade, Konfitüre, Gelee, Honig, Nutella, Erdnussbutter, Butter, Margarine, Leberwurst
  pasta: Nudel, Pasta, Spaghetti, Penne, Makkaroni, Lasagne, Ravioli, Tortellini, Gnocchi, Spätzle, Carbonara, Bolognese, Pesto
  pizza: Pizza, Pizzen, Margherita, Belag, Calzone, Pizzeria, Tiefkühlpizza, Flammkuchen, Dominos
  grains: Reis, Basmati, Risotto, Quinoa, Couscous, Bulgur, Hafer, Hirse, Getreide, Polenta, Grieß
  pulses: Hülsenfrüchte, Bohne, Linsen, Kichererbse, Erbse, Dal, Hummus, Falafel
  potatoes: Kartoffel, Erdäpfel, Püree, Kartoffelbrei, Pommes, Fritten, Bratkartoffeln, Rösti, Krokette, Reibekuchen
  vegetables: Gemüse, Karotte, Möhre, Erbse, Brokkoli, Blumenkohl, Zucchini, Aubergine, Spargel, Sellerie, Paprika, Kürbis, Kohlrabi
  greens: Spinat, Grünkohl, Kohl, Wirsing, Rosenkohl, Mangold, Brokkoli, Blattgemüse, Sauerkraut, Grünzeug
  salad: Salat, Gurke, Tomate, Rucola, Radieschen, Avocado, Olive, Rohkost, Dressing, Vinaigrette
  onions: Zwiebel, Knoblauch, Knobi, Lauch, Porree, Schalotte, Schnittlauch, Frühlingszwiebel, Bärlauch
  mushrooms: Pilz, Champignon, Steinpilz, Pfifferling, Shiitake, Trüffel, Schwammerl, Seitling
  fruit: Obst, Frucht, Apfel, Banane, Birne, Traube, Pfirsich, Pflaume, Kirsche, Aprikose, Melone, Orange, Erdbeere
  berries: Beere, Erdbeere, Himbeere, Blaubeere, Heidelbeere, Brombeere, Johannisbeere, Stachelbeere, Preiselbeere
  citrus: Zitrusfrucht, Orange, Apfelsine, Zitrone, Limette, Grapefruit, Mandarine, Clementine
  tropical_fruit: Südfrüchte, exotisch, Mango, Ananas, Kiwi, Papaya, Kokos, Maracuja, Litschi
  herbs: Kräuter, Basilikum, Petersilie, Koriander, Minze, Thymian, Rosmarin, Salbei, Dill, Oregano, Schnittlauch, Lorbeer
  spices: Gewürz, würzen, Salz, Pfeffer, Kümmel, Paprikapulver, Kurkuma, Zimt, Muskat, Ingwer, Kardamom, Safran
  condiments: Soße, Sauce, Ketchup, Mayo, Mayonnaise, Senf, Remoulade, Essig, Meerrettich, Maggi, Dip, Gewürzgurke
  cooking_fat: Öl, Olivenöl, Rapsöl, Sonnenblumenöl, Speiseöl, Butter, Schmalz, Ghee, Bratfett
  soup: Suppe, Eintopf, Brühe, Bouillon, Gulasch, Minestrone, Brühwürfel, Süppchen, Fond
  indian_food: indisch, Inder, Curry, Tikka, Masala, Biryani, Naan, Samosa, Dal, Tandoori, Paneer
  east_asian_food: asiatisch, chinesisch, Chinese, Thai, japanisch, koreanisch, vietnamesisch, Ramen, Sushi, Wok, Frühlingsrolle, Bratnudeln
  mexican_food: mexikanisch, Mexikaner, Taco, Burrito, Fajita, Quesadilla, Nachos, Guacamole, Tortilla, Wrap
  roast_dinner: Braten, Sonntagsbraten, Bratensoße, Knödel, Klöße, Rotkohl, Bräter, tranchieren, Kerntemperatur
  dessert: Nachtisch, Dessert, Nachspeise, Pudding, Torte, Eiscreme, Tiramisu, Mousse, Käsekuchen, Apfelstrudel, rote Grütze, was Süßes
  sweets: Süßigkeiten, Süßes, Schokolade, Schoki, Bonbon, Lutscher, Gummibärchen, Haribo, Lakritz, Milka, naschen, Kaugummi
  biscuits: Keks, Plätzchen, Gebäck, Cookie, Muffin, Brownie, Donut, Krapfen, Lebkuchen, Spekulatius, Prinzenrolle
  ice_cream: Eis, Eiscreme, Speiseeis, Eisdiele, Sorbet, Eisbecher, Wassereis, Softeis, Vanilleeis, Magnum
  baking: backen, gebacken, Mehl, Hefe, Teig, kneten, Backpulver, Glasur, Springform, Nudelholz, Torte, Plätzchen
  pantry: Vorrat, Speisekammer, Vorratskammer, Vorratsschrank, Konserve, Dose, Einmachglas, Grundnahrungsmittel
  coffee: Kaffee, Käffchen, Espresso, Cappuccino, Latte macchiato, Milchkaffee, Filterkaffee, Mokka, entkoffeiniert, Tchibo, Starbucks
  coffee_machine: Kaffeemaschine, Vollautomat, Siebträger, Espresso, Nespresso, Senseo, Kapsel, Kaffeepad, Kaffeemühle, Kaffeebohnen, Milchschäumer, entkalken, Jura
  tea: Tee, Tees, Teekanne, Teebeutel, Schwarztee, Earl Grey, Chai, Matcha, Wasserkocher, ziehen lassen, Ostfriesentee
  herbal_tea: Kräutertee, Kamille, Pfefferminz, Rooibos, Früchtetee, Fencheltee, grüner Tee, koffeinfrei
  caffeine: Koffein, koffeinfrei, entkoffeiniert, Kaffee, Espresso, Energydrink, Red Bull, Cola, Wachmacher
  hot_chocolate: Kakao, heiße Schokolade, Trinkschokolade, warme Milch, Heißgetränk, Kaba, Nesquik, Ovomaltine
  soft_drinks: Limo, Limonade, Cola, Fanta, Sprite, Spezi, Softdrink, Sprudel, Tonic, Sodastream, Kohlensäure, Eistee
  juice: Saft, Orangensaft, O-Saft, Apfelsaft, Schorle, Smoothie, Entsafter, Milchshake, Sirup
  drinking_water: Leitungswasser, Trinkwasser, Mineralwasser, stilles Wasser, Sprudel, Wasserfilter, Brita, Karaffe, Eiswürfel
  alcohol: Alkohol, alkoholisch, alkoholfrei, Bier, Wein, Schnaps, Cocktail, Drink, Absacker, Aperitif, abstinent, Promille
  wine: Wein, Rotwein, Weißwein, Riesling, Burgunder, Merlot, Chardonnay, Primitivo, Korkenzieher, Winzer, Vino
  sparkling_wine: Sekt, Champagner, Prosecco, Schampus, Crémant, Rotkäppchen, Aperol, anstoßen
  beer: Bier, Pils, Weißbier, Hefeweizen, Radler, Kölsch, Brauerei, Fass, Kneipe, Sixpack, Feierabendbier
  spirits: Schnaps, Spirituosen, Whisky, Gin, Wodka, Rum trinken, Tequila, Likör, Cognac, Cocktail, Obstler, Jägermeister
  kitchen: Küche, Kochnische, Küchenzeile, Arbeitsplatte, Kochinsel, Theke, Tresen, kochen
  oven: Ofen, Backofen, Backrohr, vorheizen, backen, Umluft, Oberhitze, Unterhitze, Backblech, Auflauf, Pyrolyse
  hob: Herd, Kochfeld, Herdplatte, Ceranfeld, Induktion, Gasherd, köcheln, anbraten, überkochen, Topf, Pfanne
  cooker_hood: Dunstabzug, Dunstabzugshaube, Abzugshaube, Abzug, Abluft, anbraten, Kochgeruch, Fettfilter, Dunst
  microwave: Mikrowelle, Mikro, aufwärmen, warm machen, erhitzen, auftauen, Fertiggericht
  air_fryer: Heißluftfritteuse, Airfryer, Fritteuse, frittieren, knusprig, kross, Ninja
  slow_cooker: Schongarer, Slowcooker, Schnellkochtopf, Reiskocher, Multikocher, Dampfgarer, Sous-vide, schmoren, Eintopf
  toaster: Toaster, Toast, getoastet, Toastbrot, Sandwichmaker, Waffeleisen, Kontaktgrill, Brötchenaufsatz
  kettle: Wasserkocher, Teekessel, Wasser kochen, Wasser aufsetzen, Teewasser, Tee, Quooker, entkalken
  blender: Mixer, Küchenmaschine, Thermomix, KitchenAid, Pürierstab, Stabmixer, pürieren, Rührgerät, Smoothie, zerkleinern
  fridge: Kühlschrank, gekühlt, kalt stellen, kaltstellen, Gemüsefach, Kühlfach, Eisschrank, verderblich, Kühlschranktür
  freezer: Gefrierschrank, Gefrierfach, Gefriertruhe, Tiefkühler, Tiefkühltruhe, Eisfach, einfrieren, eingefroren, tiefgekühlt, auftauen, abtauen
  dishwasher: Spülmaschine, Geschirrspüler, Geschirr, Klarspüler, Tabs, ausräumen, einräumen, Besteck, Spülgang, spülmaschinenfest
  washing_up: Abwasch, abwaschen, abspülen, Geschirr, Spüli, Spülmittel, Pril, Schwamm, Geschirrtuch, abtrocknen, einweichen, von Hand spülen
  pans: Pfanne, Topf, Kochtopf, Wok, Gusseisen, beschichtet, Teflon, Bräter, Edelstahl, Le Creuset, Emaille
  knives: Küchenmesser, Messer, Klinge, schleifen, wetzen, stumpf, schneiden, schnippeln, Schneidebrett
  tableware: Geschirr, Teller, Schüssel, Porzellan, Besteck, Gabel, Löffel, Serviette, Tischdecke, Platzset
  cups: Tasse, Becher, Glas, Weinglas, Kristall, Thermoskanne, Thermobecher, Krug
  utensils: Pfannenwender, Kochlöffel, Kelle, Schneebesen, Sparschäler, Reibe, Nudelsieb, Dosenöffner, Korkenzieher, Flaschenöffner
  barbecue: Grill, grillen, gegrillt, Barbecue, Holzkohle, Gasgrill, Weber, Spieß, Bratwurst, Smoker, Grillanzünder
  waste_disposer: Abfallzerkleinerer, Küchenabfallzerkleinerer, Müllschlucker, Insinkerator, Küchenabfall, Spülbecken, Ausguss
  limescale: Kalk, verkalkt, entkalken, Entkalker, hartes Wasser, Wasserhärte, Enthärter, Zitronensäure, Essig
  living_room: Wohnzimmer, Stube, Wohnbereich, Wohnraum, Fernsehzimmer, Sitzecke, Sofa, Couch
  bedroom: Schlafzimmer, Elternschlafzimmer, Schlafraum, mein Zimmer, Bett, Nachttisch, Hochbett, Kopfteil
  bathroom: Bad, Badezimmer, Gästebad, Duschbad, Klo, Toilette, WC, Dusche, Waschbecken
  toilet: Toilette, Klo, WC, Spülkasten, Klospülung, Klobrille, Bidet, pinkeln, Pipi, Gästeklo
  dining_room: Esszimmer, Esstisch, Essecke, Essbereich, Eckbank, Anrichte, Essplatz
  study_room: Büro, Arbeitszimmer, Schreibtisch, Arbeitsplatz, Homeoffice, Bürostuhl, Stehschreibtisch, Schreibtischlampe
  hallway: Flur, Diele, Korridor, Eingang, Eingangsbereich, Windfang, Garderobe, Vorraum, Vorzimmer
  stairs: Treppe, Treppenhaus, Stufe, Stiege, Geländer, Handlauf, Treppenabsatz
  upstairs: oben, Obergeschoss, erster Stock, ersten Stock, obere Etage, OG, Dachgeschoss
  downstairs: unten, Erdgeschoss, Parterre, EG, untere Etage, unteren Stock, ebenerdig
  attic: Dachboden, Speicher, Spitzboden, Dachgeschoss, Dachschräge, Dachluke, Mansarde
  basement: Keller, Untergeschoss, Souterrain, Kellerraum, Kriechkeller, Kellerabteil, Pumpensumpf
  utility_room: Hauswirtschaftsraum, Waschküche, Waschkeller, Heizungsraum, Heizungskeller, Technikraum, Abstellraum, HWR
  garage: Garage, Garagentor, Carport, Tiefgarage, Rolltor, Torantrieb, Hörmann
  shed: Schuppen, Gartenhaus, Geräteschuppen, Laube, Scheune, Hütte, Werkstatt, Nebengebäude
  conservatory: Wintergarten, Glasanbau, Sommergarten, Orangerie, Gartenzimmer, Glasveranda, Glasdach
  patio: Terrasse, Balkon, Veranda, Innenhof, Loggia, Pergola, Pavillon, draußen sitzen, draußen essen
  porch: Haustür, Vordach, Hauseingang, Eingang, Fußmatte, Türschwelle, vor der Tür, Windfang
  playroom: Spielzimmer, Kinderzimmer, Hobbyraum, Hobbykeller, Partykeller, Spielecke, Jugendzimmer
  sofa: Sofa, Couch, Sessel, Polster, Kissen, Ecksofa, Sitzsack, Hocker, Wohnlandschaft
  furniture: Möbel, Tisch, Stuhl, Hocker, Sitzbank, Regal, Kommode, Sideboard, Ikea, Vitrine
  storage: Schrank, Schublade, Regal, Kiste, Truhe, verstauen, aufbewahren, Stauraum, Abstellkammer, wegräumen, lagern
  wardrobe: Kleiderschrank, Kommode, Kleiderbügel, Ankleide, Garderobe, Kleiderstange, Pax
  bedding: Bettwäsche, Bettzeug, Laken, Bettdecke, Kopfkissen, Bettbezug, Matratze, Spannbettlaken, Tagesdecke, Bett beziehen
  warm_bed: Heizdecke, Wärmflasche, Wärmedecke, Heizkissen, Körnerkissen, Wärmeunterbett, kalte Füße, Winterdecke
  carpets: Teppich, Teppichboden, Läufer, Vorleger, Matte, Fransen, Hochflor, Flokati
  hard_floors: Boden, Fußboden, Parkett, Laminat, Dielenboden, Fliesen, Vinyl, Linoleum, Fuge, Holzboden, Kratzer
  stone_surfaces: Marmor, Granit, Quarz, Naturstein, Arbeitsplatte, Schiefer, imprägnieren, Untersetzer
  windows: Fenster, Fensterscheibe, Dachfenster, Velux, Fensterbank, Verglasung, gekippt, auf Kipp, Oberlicht
  back_door: Hintertür, Terrassentür, Balkontür, Schiebetür, Gartentür, Seitentür, Hintereingang, Kellertür
  gates: Tor, Gartentor, Hoftor, Zaun, Pforte, Gatter, Riegel, Vorhängeschloss
  lost_things: verloren, verlieren, verlegt, vermissen, verschwunden, suchen, verschusselt, unauffindbar, AirTag, orten, liegen gelassen
  lights: Licht, Lampe, Beleuchtung, Leuchte, beleuchten, Glühbirne, Strahler, Spot, Lichtschalter, LED
  dimming: dimmen, gedimmt, Dimmer, dunkler, gedämpft, abdunkeln, zu hell, grell, blenden, Helligkeit, schummrig
  brightening: hell, heller, Helligkeit, aufhellen, dunkel, düster, duster, finster, mehr Licht, sehe nichts
  light_tone: warmweiß, kaltweiß, neutralweiß, Tageslicht, Kelvin, Farbtemperatur, Lichtfarbe, Blaulicht, gelblich, warmes Licht, kaltes Licht
  colours: Farbe, rot, blau, grün, gelb, lila, pink, rosa, orange, violett, türkis, bunt, RGB
  bulbs: Glühbirne, Birne, Leuchtmittel, LED, Halogen, Watt, Lumen, E27, GU10, durchgebrannt, flackern, Hue
  lamps: Lampe, Stehlampe, Tischlampe, Nachttischlampe, Leselampe, Schreibtischlampe, Lampenschirm, Deckenfluter
  ceiling_lights: Deckenlampe, Deckenlicht, Deckenleuchte, großes Licht, Hauptlicht, Spot, Einbaustrahler, Kronleuchter, Pendelleuchte, Hängelampe
  decorative_lights: Lichterkette, LED-Streifen, Lichtband, Lightstrip, Laterne, Lampion, Schwibbogen, Weihnachtsbeleuchtung, indirektes Licht, Lavalampe, Govee
  outdoor_lights: Außenlicht, Außenbeleuchtung, Außenlampe, Gartenlicht, Hoflicht, Flutlicht, Wegeleuchte, Terrassenlicht, Licht draußen
  scenes: Szene, Lichtszene, Lichtstimmung, Stimmungslicht, Ambiente, Atmosphäre, Voreinstellung, Preset
  motion_sensing: Bewegung, Bewegungsmelder, Sensor, Präsenzmelder, Anwesenheit, auslösen, ausgelöst, vorbeigehen
  candles: Kerze, Teelicht, Docht, Streichholz, Feuerzeug, Flamme, Kerzenwachs, Kerzenständer, Windlicht, anzünden
  torch: Taschenlampe, Stirnlampe, Laterne, Handlampe, Campinglampe, stockdunkel, stockfinster
  heating: Heizung, heizen, geheizt, aufheizen, Thermostat, Heizkörper, Therme, Wärmepumpe, warm, wärmer, Fernwärme
  thermostat: Thermostat, Temperatur, Grad, Raumtemperatur, Solltemperatur, Celsius, tado, Homematic, Nachtabsenkung, wärmer, kühler, zu kalt
  boiler: Therme, Gastherme, Heizkessel, Kessel, Brenner, Heizungsdruck, Heizungsbauer, Vaillant, Viessmann, Buderus, Heizungsanlage
  radiators: Heizkörper, Radiator, Ventil, Thermostatkopf, entlüften, gluckern, lauwarm, Handtuchheizung
  underfloor_heating: Fußbodenheizung, Bodenheizung, Flächenheizung, Heizkreis, Vorlauf, kalter Boden, kalte Füße, kalte Fliesen
  portable_heater: Heizlüfter, Heizstrahler, Heizgerät, Elektroheizung, Ölradiator, Konvektor, Heizpilz, Infrarot
  hot_water: Warmwasser, warmes Wasser, heißes Wasser, Boiler, Durchlauferhitzer, Warmwasserspeicher, Heizstab, lauwarm, duschen, baden, Legionellen
  air_conditioning: Klimaanlage, Klima, Klimagerät, kühlen, Kühlung, runterkühlen, abkühlen, klimatisieren, Splitgerät, Daikin
  fans: Ventilator, Lüfter, Deckenventilator, Standventilator, Turmventilator, Gebläse, Luftzug, Brise, schwenken
  draughts: Zugluft, Durchzug, zugig, es zieht, undicht, Dichtung, abdichten, dämmen, Isolierung, Wärmeverlust
  fireplace: Kamin, Kaminofen, Kachelofen, Holzofen, Schornstein, Brennholz, Holzscheit, Anzünder, Asche, Glut, Schornsteinfeger, Feuerschale
  heating_fuel: Heizöl, Öltank, Flüssiggas, Propan, Pellets, Brikett, Gasflasche, Brennstoff
  ventilation: lüften, gelüftet, stoßlüften, durchlüften, Lüftung, stickig, frische Luft, schlechte Luft, CO2, Mief, Fenster auf
  air_quality: Luftqualität, Luftreiniger, Feinstaub, HEPA, Smog, Schadstoff, Abgase, Pollen, Radon, Qualm, Luftfilter
  smells: Geruch, riechen, gerochen, stinken, Gestank, müffeln, muffig, Mief, modrig, Lufterfrischer
  damp: feucht, Feuchtigkeit, Luftfeuchtigkeit, Schimmel, Kondenswasser, Entfeuchter, klamm, Stockflecken, modrig, nasse Wand
  dry_air: trockene Luft, Luftbefeuchter, befeuchten, Luftfeuchtigkeit, Heizungsluft, trockener Hals, trockene Haut, Hygrometer
  steam: Dampf, beschlagen, Wasserdampf, Dunst, Badlüfter, Abluft, Kondenswasser, duschen
  filters: Filter, Luftfilter, Filterwechsel, Kartusche, HEPA, Aktivkohle, Filtermatte, verstopft
  frozen_pipes: Frostschutz, eingefroren, Frost, Rohrbruch, geplatzt, winterfest, Außenhahn, Frostwächter, Minusgrade
  blinds: Rollladen, Rolladen, Rollo, Jalousie, Vorhang, Gardine, Raffstore, Plissee, Lamelle, Fensterladen, verdunkeln, Somfy
  glare: blenden, geblendet, Sonne, Sonnenlicht, spiegeln, grell, Beschattung, Schatten, ausbleichen, Rollo, Jalousie
  privacy: Privatsphäre, Sichtschutz, reinschauen, reingucken, einsehbar, blickdicht, neugierig, umziehen, nackt, Vorhang, Rollo
  awning: Markise, Sonnenschirm, Sonnensegel, Sonnendach, Pergola, einfahren, ausfahren, Windwächter, windig
  decrease: senken, absenken, reduzieren, verringern, runter, runterdrehen, niedriger, drosseln, herunter
  increase: erhöhen, anheben, steigern, höher, hochdrehen, aufdrehen, rauf, hochstellen, verstärken
  upper_limit: Maximum, maximal, höchstens, Obergrenze, Limit, begrenzen, überschreiten, nicht mehr als, nicht über, volle Pulle
  lower_limit: Minimum, minimal, mindestens, wenigstens, Untergrenze, nicht unter, nicht weniger als, unterschreiten
  shutting: schließen, geschlossen, zumachen, zugemacht, angelehnt, offen gelassen, sperrangelweit, zuknallen
  switching_off: ausschalten, ausgeschaltet, ausmachen, abschalten, ausstellen, herunterfahren, deaktivieren, ausstecken, Stecker ziehen
  restarting: Neustart, neu starten, Reboot, Reset, zurücksetzen, abgestürzt, aufgehängt, reagiert nicht
  smart_plugs: Steckdose, Stecker, Zwischenstecker, Steckdosenleiste, Mehrfachstecker, Verlängerungskabel, Standby, Shelly, ausstecken
  smart_hub: Hub, Bridge, Gateway, Zigbee, Z-Wave, HomeKit, Home Assistant, Homematic, Firmware, koppeln, Automation
  notifications: benachrichtigen, Benachrichtigung, Mitteilung, Meldung, Bescheid, Durchsage, Ansage, warnen, Push, informieren
  do_not_disturb: nicht stören, stören, gestört, ungestört, unterbrechen, Ruhezeit, lautlos, stumm, in Ruhe, Ruhemodus
  answer_style: kurz und knapp, knapp, kurze Antwort, kurz fassen, ausführlich, detailliert, labern, schwafeln, auf den Punkt, Zusammenfassung, Smalltalk
  politeness: höflich, unhöflich, förmlich, duzen, siezen, locker, Manieren, sarkastisch, fluchen, Tonfall
  confirming: bestätigen, Bestätigung, nachfragen, Rückfrage, vorher fragen, frag mich, Erlaubnis, zustimmen, genehmigen, Freigabe
  voice: Stimme, Akzent, Dialekt, sprechen, sprich, Sprechtempo, zu schnell, nuscheln, Aktivierungswort, Mikrofon
  locks: Schloss, Türschloss, abschließen, abgeschlossen, aufschließen, absperren, zusperren, verriegeln, entriegeln, Nuki, Riegel, schließ ab
  keys: Schlüssel, Ersatzschlüssel, Zweitschlüssel, ausgesperrt, Schlüsseldienst, Schlüsselbund, Schlüsselsafe, Türcode, reinlassen
  passwords: Passwort, Kennwort, Code, PIN, Geheimzahl, Zugangsdaten, Login, einloggen, Benutzername
  burglar_alarm: Alarm, Alarmanlage, scharf schalten, scharfstellen, unscharf, entschärfen, Sirene, Fehlalarm, Verisure, Abus, Wachdienst
  intruders: Einbrecher, Einbruch, eingebrochen, Dieb, gestohlen, klauen, geklaut, verdächtig, Polizei, Eindringling, herumschleichen
  cameras: Kamera, Überwachung, Videoüberwachung, Aufnahme, Aufzeichnung, Livebild, Webcam, Nachtsicht, Arlo, Reolink, Eufy
  doorbell: Klingel, klingeln, geklingelt, läuten, Türklingel, Gong, klopfen, an der Tür, Gegensprechanlage, Türöffner, Haustür
  cold_callers: Vertreter, Hausierer, Fremde, Werbeanruf, Haustürgeschäft, Drückerkolonne, Spam, Betrug, Enkeltrick, Abzocke, Phishing
  looking_occupied: Urlaubsmodus, Abwesenheitsmodus, Anwesenheitssimulation, bewohnt, simulieren, vortäuschen, abschrecken, Haus hüten, verreist
  valuables: Wertsachen, Schmuck, Halskette, Armband, Ohrring, Ehering, Erbstück, Tresor, Safe, Gold, wertvoll
  weapons: Waffe, Gewehr, Pistole, Flinte, Munition, Waffenschrank, Revolver, Luftgewehr
  fire: Feuer, Brand, brennen, Flamme, Rauch, Qualm, Feuerlöscher, Löschdecke, Feuerwehr, brennbar
  smoke_alarm: Rauchmelder, Rauchwarnmelder, Feuermelder, Brandmelder, Feueralarm, piepen, piepsen, angebrannt
  gas_leak: Gas, Gasgeruch, Gasleck, faule Eier, zischen, Kohlenmonoxid, CO-Melder, Gashahn
  emergency: Notfall, Notruf, Notarzt, Krankenwagen, Rettungswagen, Sanitäter, Polizei, 112, 110, Notfallkontakt, bewusstlos, ersticken
  evacuation: evakuieren, Evakuierung, Fluchtweg, Notausgang, Sammelpunkt, Treffpunkt, Brandschutzübung, Notgepäck
  disasters: Katastrophe, Erdbeben, Hochwasser, Überschwemmung, Tornado, Orkan, Waldbrand, Sandsack, Notvorrat, Katwarn
  power_cut: Stromausfall, Blackout, kein Strom, Strom weg, Strom ist weg, Sicherung, Taschenlampe, Kerze, Notstrom, Generator
  fuse_box: Sicherung, Sicherungskasten, Verteilerkasten, FI, Schutzschalter, rausgeflogen, Stromkreis, Hauptschalter, Zählerschrank, überlastet
  water_leak: Leck, undicht, Rohrbruch, Wasserschaden, tropfen, Pfütze, überschwemmt, ausgelaufen, Haupthahn, Absperrhahn, Wasser abstellen, Klempner
  cleaning: putzen, geputzt, sauber, reinigen, schmutzig, dreckig, Dreck, schrubben, abwischen, abstauben, Hausputz, desinfizieren
  tidying: aufräumen, aufgeräumt, wegräumen, Unordnung, unordentlich, Chaos, Saustall, ausmisten, sortieren, Durcheinander, ordentlich
  chores: Hausarbeit, Haushalt, Putzplan, Ämtli, Aufgabe, Pflicht, wer ist dran, abwechseln, zuständig, Kehrwoche
  cleaner: Putzfrau, Putzhilfe, Reinigungskraft, Haushaltshilfe, Haushälterin, Putzfee, Putzkraft, Putztag, Helpling
  vacuum: Staubsauger, saugen, gesaugt, staubsaugen, Dyson, Vorwerk, Krümel, Staub, Fussel, Wollmaus, Teppich
  robot_vacuum: Saugroboter, Roboter, Robi, Staubsauger, Wischroboter, Roomba, Roborock, Dreame, Ecovacs, saugen, Sperrzone, Absaugstation
  mopping: wischen, gewischt, Wischmopp, Mopp, feudeln, Putzeimer, Schrubber, klebrig, Matsch, Pfotenabdrücke, verschüttet, Swiffer
  sweeping: fegen, gefegt, kehren, Besen, Handfeger, Kehrblech, Krümel, Scherben, zerbrochen
  cleaning_products: Putzmittel, Reiniger, Chlor, Bleiche, Desinfektionsmittel, Sagrotan, Essig, Natron, Scheuermilch, Mikrofaser, Domestos, Viss
  paper_towels: Küchenrolle, Küchenpapier, Küchenkrepp, Zewa, Serviette, Papiertuch, Lappen, Wischtuch
  stains: Fleck, verschüttet, kleckern, gekleckert, bekleckert, Spritzer, Fleckentferner, Gallseife, Vanish, Rotwein, umgestoßen
  window_cleaning: Fenster putzen, Fensterputzer, Glasreiniger, Abzieher, Schlieren, Fensterleder, Sidolin, Fenstersauger
  pet_hair: Fell, Tierhaare, Hundehaare, Katzenhaare, Fellwechsel, haart, Fusselrolle, Unterwolle
  laundry: Wäsche, waschen, gewaschen, Waschmaschine, Wäschekorb, Schmutzwäsche, schleudern, Buntwäsche, Kochwäsche, Waschgang, Waschsalon
  detergent: Waschmittel, Waschpulver, Weichspüler, Persil, Ariel, Lenor, Perwoll, Pods, parfümfrei, Fleckensalz
  drying_clothes: Trockner, trocknen, Wäscheständer, Wäscheleine, Wäschespinne, aufhängen, Wäscheklammer, Flusensieb, nasse Wäsche, Wäsche draußen
  delicates: Feinwäsche, Wollpulli, Wollwäsche, Wollprogramm, Seide, Kaschmir, Merino, Handwäsche, Schonwaschgang, eingelaufen, Pullover, Wäschenetz
  ironing: bügeln, gebügelt, Bügeleisen, Bügelbrett, Falten, zerknittert, Steamer, Hemd
  dry_cleaning: chemische Reinigung, Textilreinigung, zur Reinigung, Wäscherei, Anzug, Smoking, Abendkleid, Änderungsschneiderei
  towels: Handtuch, Badetuch, Duschtuch, Waschlappen, Badematte, Bademantel, Frottee, Handtuchhalter
  rubbish: Müll, Abfall, Mülleimer, Mülltonne, Tonne, Restmüll, Müllbeutel, wegwerfen, wegschmeißen, Papierkorb
  bin_day: Müllabfuhr, Abfuhr, Leerung, Abfallkalender, Müllwagen, Müllmänner, rausstellen, Tonne, Mülltonne, gelber Sack, Müll
  recycling: Recycling, recyceln, Mülltrennung, gelber Sack, gelbe Tonne, Altpapier, Altglas, Pappe, Plastik, Verpackung, Pfand, Leergut, Wertstoffhof
  compost: Kompost, Biomüll, Biotonne, braune Tonne, Essensreste, Küchenabfälle, Grünschnitt, Gartenabfall, Wurmkiste
  clear_out: Sperrmüll, entrümpeln, ausmisten, entsorgen, Gerümpel, loswerden, Wertstoffhof, Flohmarkt, Altkleider, verschenken
  clothes: Kleidung, Klamotten, Anziehsachen, anziehen, angezogen, Outfit, umziehen, Gewand, Kleiderschrank
  tops: Hemd, T-Shirt, Shirt, Bluse, Pullover, Pulli, Hoodie, Strickjacke, Oberteil, Sweatshirt
  trousers: Hose, Jeans, Shorts, Leggings, Jogginghose, Chino, Bundweite, Gürtel, Latzhose
  coats: Jacke, Mantel, Parka, Anorak, Regenjacke, Daunenjacke, Weste, Windjacke, Übergangsjacke
  winter_wear: Mütze, Handschuh, Fäustling, Wollschal, Schal, Schneeanzug, Ohrenschützer, lange Unterhose, warm anziehen
  rainwear: Regenschirm, Schirm, Regenjacke, Regenhose, Matschhose, Gummistiefel, wasserdicht, Poncho, Regen, durchnässt
  footwear: Schuh, Stiefel, Sneaker, Turnschuh, Sandale, Hausschuh, Pantoffel, Pumps, Schuhgröße, Schnürsenkel, barfuß
  underwear: Unterwäsche, Socke, Strumpf, BH, Slip, Unterhose, Boxershorts, Strumpfhose, Unterhemd
  nightwear: Schlafanzug, Pyjama, Nachthemd, Morgenmantel, Bademantel, Nachtwäsche, Hausschuh
  formal_wear: Anzug, Krawatte, Smoking, Abendkleid, Kleid, Sakko, Blazer, Manschettenknopf, Dresscode, schick machen, festlich
  sizes: Kleidergröße, Schuhgröße, Konfektionsgröße, welche Größe, anprobieren, rausgewachsen, zu klein, zu groß, zu eng, XL
  bags: Tasche, Handtasche, Geldbeutel, Portemonnaie, Rucksack, Ranzen, Beutel, Aktentasche
  sewing: genäht, annähen, Nähmaschine, Nähzeug, Nadel, Faden, Knopf, Saum, Reißverschluss, flicken, gerissen, Schneiderin
  broken: kaputt, defekt, reparieren, Reparatur, geht nicht, funktioniert nicht, Störung, Fehlercode, streikt, im Eimer, Geist aufgegeben
  servicing: Wartung, gewartet, Inspektion, Kundendienst, Techniker, Monteur, Instandhaltung, Service
  tradespeople: Handwerker, Hausmeister, Schreiner, Tischler, Maurer, Fliesenleger, Monteur, Glaser, Kostenvoranschlag, MyHammer
  plumber: Klempner, Installateur, Sanitär, Rohr, Wasserhahn, undicht, tropft, Abfluss, Spülkasten, Wasserdruck, Armatur
  blocked_drain: verstopft, Abfluss, Pömpel, Saugglocke, Siphon, Rohrreiniger, Rückstau, gluckern, läuft nicht ab, Drano
  septic: Klärgrube, Sickergrube, Kleinkläranlage, Abwasser, Kanalisation, Senkgrube, abpumpen, Hebeanlage
  water_supply: Wasserversorgung, Wasserzähler, Wasseruhr, Wasserrechnung, Brunnen, Wasserdruck, Wasserwerk, Zisterne, Regenwasser
  electrician: Elektriker, Elektrik, Verkabelung, Stromleitung, Steckdose, Kurzschluss, Stromschlag, Wackelkontakt, Lichtschalter, Sicherung
  roof: Dach, Dachdecker, Dachrinne, Regenrinne, Ziegel, Fallrohr, Schornstein, reinregnen, Moos
  ladders: Leiter, Trittleiter, Stehleiter, Tritthocker, klettern, Gerüst, Höhenangst, raufsteigen
  tools: Werkzeug, Bohrmaschine, Akkuschrauber, Hammer, Schraubenzieher, Schraubenschlüssel, Zange, Stichsäge, Inbus, heimwerken, Makita
  fixings: Schraube, Nagel, Dübel, Haken, Halterung, befestigen, montieren, Bild aufhängen, bohren, Rigips
  adhesives: Kleber, kleben, Sekundenkleber, Leim, Klebeband, Panzertape, Tesa, Pattex, Silikon, Heißkleber
  squeaks: quietschen, knarren, knarzen, Scharnier, klemmen, klappern, schwergängig, ölen, WD-40, rostig
  painting: streichen, gestrichen, Anstrich, Malerarbeiten, Wandfarbe, Tapete, tapezieren, Lack, Pinsel, Grundierung, Alpina
  renovation: renovieren, Renovierung, sanieren, Umbau, Anbau, Baustelle, Architekt, Baugenehmigung, modernisieren, Asbest
  measuring: ausmessen, gemessen, abmessen, Maßband, Zollstock, Lineal, Abmessung, Breite, wie hoch, Wasserwaage
  manuals: Anleitung, Bedienungsanleitung, Gebrauchsanweisung, Handbuch, Modellnummer, Seriennummer, Ersatzteil, Typenschild
  warranty: Garantie, Gewährleistung, Kassenbon, Kaufbeleg, Quittung, Hersteller, Reklamation, AppleCare
  batteries: Batterie, Akku, Knopfzelle, AA, AAA, CR2032, aufladbar, Varta, Duracell, Lithium
  energy_use: Strom, Energie, Verbrauch, Stromverbrauch, Kilowattstunde, kWh, Watt, Stromzähler, Standby, Stromfresser
  tariff: Tarif, Strompreis, Nachtstrom, Niedertarif, Hochtarif, Börsenpreis, dynamischer Tarif, günstig, billig, teuer, Tibber
  solar: Solar, Photovoltaik, PV, Solaranlage, Balkonkraftwerk, Wechselrichter, einspeisen, Überschuss, Stromspeicher, Eigenverbrauch, sonnig
  saving_energy: Energie sparen, Strom sparen, sparsam, Eco, effizient, verschwenden, nachhaltig, Umwelt, Klimaschutz, öko
  utilities: Stadtwerke, Versorger, Stromanbieter, Stromrechnung, Gasrechnung, Nebenkosten, Zählerstand, Abschlag, Vattenfall, Eon
  bills: Rechnung, bezahlen, Zahlung, fällig, Mahnung, Lastschrift, Dauerauftrag, abbuchen, abgebucht, Gebühr, Rundfunkbeitrag
  budget: Budget, ausgeben, ausgegeben, Ausgaben, Kosten, Preis, teuer, billig, günstig, Geld, sparen, Haushaltskasse, knapp bei Kasse
  banking: Bank, Konto, Konten, Kreditkarte, EC-Karte, Dispo, überweisen, Geldautomat, Kontostand, IBAN, PayPal, Sparkasse
  cash: Bargeld, Münze, Geldschein, Kleingeld, Portemonnaie, Geldbeutel, Sparschwein, Trinkgeld, bar zahlen
  income: Gehalt, Lohn, Zahltag, Einkommen, verdienen, Gehaltsabrechnung, Bonus, Weihnachtsgeld, Kindergeld, netto
  savings: Ersparnisse, Sparplan, Tagesgeld, anlegen, investieren, Rente, Altersvorsorge, Aktie, ETF, Depot, Bitcoin
  mortgage: Hypothek, Kredit, Darlehen, Baufinanzierung, Schulden, Tilgung, Zinsen, Monatsrate, Bausparvertrag, abbezahlen
  borrowing: leihen, geliehen, ausleihen, ausgeliehen, verliehen, borgen, zurückgeben, zurückzahlen, schulden
  tax: Steuer, Steuererklärung, Steuerberater, Finanzamt, Elster, absetzen, Mehrwertsteuer, Grundsteuer, Buchhaltung
  insurance: Versicherung, versichert, Police, Haftpflicht, Hausrat, Kasko, Selbstbeteiligung, Schadensfall, Krankenkasse, Allianz, HUK
  subscriptions: Abo, Abos, Abonnement, abonnieren, Mitgliedschaft, verlängern, kündigen, Kündigungsfrist, Probemonat, Vertrag, Laufzeit
  renting: Vermieter, Miete, Mieter, Mietvertrag, Kaution, Hausverwaltung, Mietwohnung, Nebenkosten
  apartment: Wohnung, Apartment, Mehrfamilienhaus, Hausmeister, Aufzug, Fahrstuhl, Hausordnung, Eigentümerversammlung, Hausgemeinschaft
  moving_house: Umzug, umgezogen, Auszug, Einzug, Umzugskarton, Möbelpacker, Makler, Besichtigung, ummelden, Immoscout
  legal: Anwalt, Rechtsanwalt, Notar, rechtlich, Vollmacht, Testament, Erbschaft, Patientenverfügung, Kanzlei, vor Gericht
  documents: Dokument, Unterlagen, Papierkram, Urkunde, Geburtsurkunde, Ordner, Akte, Mappe, abheften, schreddern, Stammbuch
  identity: Ausweis, Personalausweis, Perso, Reisepass, Führerschein, Steuer-ID, Visum, Aufenthaltstitel, Sozialversicherungsnummer
  council: Rathaus, Bürgeramt, Gemeinde, Stadtverwaltung, Behörde, Amt, Briefwahl, Wahllokal, Genehmigung
  charity: Spende, spenden, gespendet, Ehrenamt, ehrenamtlich, gemeinnützig, Caritas, Rotes Kreuz, guter Zweck
  shopping: einkaufen, eingekauft, kaufen, gekauft, bestellen, besorgen, Einkaufsliste, Einkaufszettel, Warenkorb, Geschäft, shoppen
  groceries: Lebensmittel, Supermarkt, Wocheneinkauf, Discounter, Aldi, Lidl, Rewe, Edeka, Penny, Kaufland, Billa, Migros, Wochenmarkt
  running_out: aufgebraucht, ausgegangen, fast leer, ist leer, ist alle, zur Neige, nachkaufen, nachbestellen, auffüllen, Vorrat, Nachschub, Einkaufsliste
  brands: Marke, Eigenmarke, Hausmarke, No-Name, Bio, Fairtrade, Demeter, Ersatzprodukt, Markenprodukt
  discounts: Rabatt, Angebot, Gutschein, Coupon, Schnäppchen, Sale, Prospekt, Payback, Kundenkarte, Black Friday
  returns: Retoure, Rücksendung, zurückschicken, umtauschen, Rückgabe, Erstattung, Kassenbon, reklamieren, Widerruf, Kundenservice
  online_shopping: Amazon, eBay, Zalando, Otto, Kleinanzeigen, Vinted, Temu, Onlineshop, online bestellen, Prime
  hardware_store: Baumarkt, Obi, Bauhaus, Hornbach, Toom, Hagebau, Gartencenter, Dehner, heimwerken
  parcels: Paket, Päckchen, Lieferung, geliefert, Paketbote, Zusteller, DHL, Hermes, DPD, GLS, Amazon, Packstation, Ablageort, Sendungsverfolgung
  post: Post, Brief, Briefkasten, Briefträger, Postbote, Briefmarke, Umschlag, Porto, Einschreiben, Postkarte
  stationery: Schreibwaren, Stift, Kuli, Kugelschreiber, Bleistift, Edding, Notizblock, Tacker, Schere, Radiergummi, Büroklammer
  car: Auto, Wagen, Fahrzeug, Karre, PKW, Kombi, SUV, Autofahrt, Autofahren, Fahrer, Kofferraum
  car_makes: Auto, VW, Volkswagen, BMW, Audi, Mercedes, Opel, Ford, Skoda, Toyota, Renault, Volvo, Tesla, Passat
  electric_car: E-Auto, Elektroauto, Stromer, Tesla, Wallbox, laden, aufladen, Ladesäule, Reichweite, Ladestand, Hybrid, vorklimatisieren
  fuel: tanken, getankt, Tankstelle, Benzin, Diesel, Sprit, Kraftstoff, volltanken, E10, Aral, AdBlue
  car_service: Werkstatt, Mechaniker, TÜV, Inspektion, Ölwechsel, Autohaus, Bremse, Motor, Kupplung, Auspuff, Warnleuchte, Kilometerstand
  tyres: Reifen, Winterreifen, Sommerreifen, Reifendruck, Plattfuß, aufpumpen, Profiltiefe, Felge, Ersatzrad, Reifenwechsel
  breakdown: Panne, liegengeblieben, abschleppen, ADAC, Pannenhilfe, Starthilfe, überbrücken, springt nicht an, Autobatterie
  car_papers: Fahrzeugschein, Fahrzeugbrief, Kennzeichen, Nummernschild, Zulassung, Kfz-Steuer, Autoversicherung, Fahrgestellnummer
  windscreen: Windschutzscheibe, Frontscheibe, Scheibenwischer, Eiskratzer, freikratzen, Enteiser, vereist, Wischwasser, Standheizung
  parking: parken, geparkt, Parkplatz, Parkhaus, Einfahrt, Stellplatz, Parkschein, Knöllchen, Strafzettel, Parkausweis, Halteverbot
  commute: pendeln, Arbeitsweg, Verkehr, Stau, Berufsverkehr, Autobahn, Route, Umleitung, Navi, Fahrzeit, zur Arbeit
  public_transport: Zug, Bahn, Bus, Straßenbahn, Tram, U-Bahn, S-Bahn, Bahnhof, Haltestelle, Fahrplan, Fahrkarte, Deutschlandticket, Öffis
  taxi: Taxi, Taxis, Taxifahrer, FreeNow, Fahrdienst, Fahrgemeinschaft, Mitfahrgelegenheit, BlaBlaCar, Sammeltaxi
  bicycle: Fahrrad, Rad, radeln, Radfahren, E-Bike, Pedelec, Velo, Helm, Sattel, Lastenrad, Rennrad, Mountainbike
  motorbike: Motorrad, Moped, Mofa, Motorroller, Vespa, Harley, Helm, Biker
  holiday: Urlaub, Ferien, verreisen, verreist, Urlaubsreise, wegfahren, Kurztrip, Städtetrip, Ausland, Kreuzfahrt, Dienstreise
  flying: Flug, fliegen, geflogen, Flugzeug, Flieger, Flughafen, Bordkarte, Gangplatz, Fensterplatz, Jetlag, Lufthansa, Ryanair
  packing: packen, gepackt, Koffer, Gepäck, Handgepäck, Reisetasche, Packliste, Kulturbeutel, Reiseadapter
  lodging: Hotel, Unterkunft, Ferienwohnung, Ferienhaus, Pension, Airbnb, Hostel, Jugendherberge, einchecken, Booking
  camping: Camping, campen, Zelt, Campingplatz, Schlafsack, Isomatte, Wohnwagen, Wohnmobil, Lagerfeuer, Kühlbox
  beach: Strand, Meer, Küste, Ostsee, Nordsee, Sand, Strandkorb, Ebbe, schnorcheln, Badesee
  outings: Ausflug, Tagesausflug, Picknick, Zoo, Tierpark, Museum, Museen, Freizeitpark, Indoorspielplatz, unternehmen, Sehenswürdigkeit
  school: Schule, Klasse, Lehrer, Schüler, Unterricht, Grundschule, Gymnasium, Realschule, Elternabend, Stundenplan, Rektor
  school_run: abholen, abgeholt, hinbringen, zur Schule bringen, Schulweg, Schulbus, Schulschluss, Abholzeit, Bringzeit, Elterntaxi, nach der Schule
  school_kit: Schulranzen, Ranzen, Schultasche, Turnbeutel, Sportzeug, Sportsachen, Brotdose, Federmäppchen, Schulsachen, Elternbrief
  school_holidays: Ferien, Schulferien, Sommerferien, Herbstferien, schulfrei, hitzefrei, keine Schule, Schließtag, Halbjahr, Ferienlager
  preschool: Kindergarten, Kita, Kiga, Krippe, Vorschule, Erzieherin, Tagesmutter, Spielgruppe, Eingewöhnung
  homework: Hausaufgaben, Hausis, Schulaufgaben, lernen, Referat, Aufsatz, Arbeitsblatt, Vokabeln, Einmaleins, Nachhilfe, abfragen
  exams: Prüfung, Klausur, Klassenarbeit, Test, Abitur, Abi, Matura, Examen, Schulnote, Zeugnis, Diktat
  subjects: Mathe, Mathematik, Biologie, Chemie, Physik, Erdkunde, Sachkunde, Latein, Schulfach, Nachhilfe, Legasthenie
  university: Uni, Universität, Hochschule, Studium, studieren, Student, Vorlesung, Semester, Bachelor, Wohnheim, Bafög
  clubs: Verein, AG, Pfadfinder, Jugendgruppe, Jugendfeuerwehr, Jungschar, Kinderturnen, Theatergruppe, Musikschule
  work: Arbeit, gearbeitet, Job, Büro, Firma, Chef, Kollege, Arbeitgeber, Kunde, Beruf, beruflich, Deadline
  remote_work: Homeoffice, Home Office, Heimarbeit, zu Hause arbeiten, remote, mobiles Arbeiten, Telearbeit, Schreibtisch, freiberuflich
  meetings: Meeting, Besprechung, Konferenz, Videokonferenz, Telko, Call, Zoom, Teams, Webinar, Präsentation, Vorstellungsgespräch, Headset
  shift_work: Schicht, Nachtschicht, Frühschicht, Spätschicht, Nachtdienst, Spätdienst, Frühdienst, Bereitschaft, Dienstplan, Überstunden, tagsüber schlafen
  time_off: Urlaub, Urlaubstag, freier Tag, freinehmen, habe frei, Gleittag, krankgeschrieben, Elternzeit, Sabbatical
  languages: Sprache, übersetzen, zweisprachig, Deutsch, Englisch, Französisch, Spanisch, Italienisch, Türkisch, Duolingo
  units: Einheit, metrisch, umrechnen, Celsius, Fahrenheit, Meile, Kilometer, Zoll, Zentimeter
  kitchen_measures: Gramm, Kilo, Pfund, Unze, Esslöffel, Teelöffel, Milliliter, Liter, Prise, Messbecher, abwiegen
  clock_format: Uhrzeit, Zeitformat, 24 Stunden, 12 Stunden, Zeitzone, Zeitumstellung, Sommerzeit, Winterzeit, Datumsformat
  internet: Internet, WLAN, Wifi, Router, Fritzbox, Netzwerk, online, offline, Glasfaser, DSL, Hotspot, Gastnetz, Telekom
  slow_internet: ruckeln, puffern, laggen, Bandbreite, Empfang, Funkloch, Verbindung, Repeater, Mesh, Router, Speedtest, WLAN, Internet
  phone: Handy, Smartphone, Telefon, iPhone, Android, Samsung, SIM, Klingelton, Datenvolumen, Roaming
  computer: Computer, Rechner, Laptop, Notebook, PC, MacBook, Tastatur, Monitor, Tablet, iPad, Software
  chargers: Ladegerät, Ladekabel, aufladen, aufgeladen, Netzteil, Kabel, USB, Adapter, Powerbank, Akku
  printer: Drucker, ausdrucken, gedruckt, Tinte, Toner, Patrone, scannen, kopieren, Papierstau, A4, doppelseitig
  backups: Backup, Datensicherung, Server, Festplatte, Cloud, iCloud, Dropbox, synchronisieren, Synology, Raspberry Pi
  messaging: Nachricht, SMS, WhatsApp, E-Mail, Mail, Posteingang, Mailbox, Sprachnachricht, Chat, Telegram, Threema
  calling: anrufen, angerufen, Anruf, telefonieren, zurückrufen, Telefonat, durchklingeln, FaceTime, Videoanruf
  social_media: Social Media, soziale Medien, Facebook, Instagram, Insta, TikTok, Snapchat, Twitter, Discord, scrollen
  wearables: Smartwatch, Fitnessuhr, Fitnesstracker, Apple Watch, Garmin, Fitbit, Schrittzähler, Pulsuhr, Herzfrequenz
  television: Fernseher, fernsehen, TV, Glotze, Bildschirm, Sender, Sendung, ARD, ZDF, RTL, Chromecast, Fire TV, Receiver
  remote_control: Fernbedienung, Fernsteuerung, Funkfernbedienung, Handsender, zappen, umschalten, Controller
  films: Film, Kino, Filmabend, Heimkino, Beamer, Leinwand, Popcorn, DVD, Blu-ray, Trailer
  streaming: Netflix, Disney, Prime Video, Mediathek, YouTube, streamen, Serie, Episode, Staffel, nächste Folge, Joyn, Sky
  screen_genres: Komödie, Krimi, Tatort, Drama, Thriller, Doku, Liebesfilm, Science-Fiction, Fantasy, Action, Anime, Sitcom
  horror: Horror, gruselig, Gruselfilm, blutig, brutal, Zombie, Splatter, unheimlich, Schocker
  kids_tv: Zeichentrick, Trickfilm, Kinderserie, KiKA, Peppa Wutz, Paw Patrol, Bluey, Sandmännchen, Sesamstraße, Disney, Toggo
  subtitles: Untertitel, untertitelt, Synchro, Originalton, Originalfassung, OmU, Tonspur, Audiodeskription
  spoilers: Spoiler, spoilern, verraten, Finale, Handlung, Ergebnis, Spielstand, gewonnen, ausgegangen
  gaming: zocken, Gaming, Videospiel, Computerspiel, Konsole, Playstation, Xbox, Nintendo, Switch, Controller, Minecraft, Fortnite, daddeln
  music: Musik, Lied, Song, Playlist, Album, Alben, Band, Sänger, Spotify, Mucke, abspielen, Interpret
  calm_music: Klassik, Jazz, Ambient, Lofi, akustisch, instrumental, Klavier, Hintergrundmusik, Entspannungsmusik, ruhige Musik, Lounge
  classical_music: Klassik, klassisch, Orchester, Sinfonie, Oper, Mozart, Beethoven, Bach, Chopin, Vivaldi, Barock
  rock_music: Rock, Metal, Punk, Grunge, Indie, Hardrock, Rammstein, Metallica, Tote Hosen, Beatles
  dance_music: Pop, Disco, Techno, Elektro, House, Hip-Hop, Rap, Reggae, Partymusik, Charts, Schlager, Abba
  roots_music: Country, Folk, Blues, Soul, Gospel, Oldies, Jazz, Volksmusik, Blasmusik, Liedermacher
  kids_music: Kinderlied, Kindermusik, Schlaflied, mitsingen, Toniebox, Tonies, Rolf Zuckowski, Simone Sommerland, Disney
  sleep_sounds: weißes Rauschen, Rauschen, White Noise, Regengeräusche, Meeresrauschen, Naturgeräusche, Einschlafmusik, Sleeptimer, ASMR
  radio: Radio, Sender, Radiosender, UKW, DAB, Deutschlandfunk, WDR, SWR, NDR, Antenne, 1Live
  spoken_audio: Podcast, Hörbuch, Hörspiel, Audible, BookBeat, Episode, Kapitel, Sprecher, drei Fragezeichen
  news: Nachrichten, Schlagzeile, Tagesschau, Neuigkeiten, News, Politik, Zeitung, Tagesthemen, Weltgeschehen
  speakers: Lautsprecher, Boxen, Sonos, Echo, HomePod, Soundbar, Stereoanlage, Verstärker, Subwoofer, Bluetooth, Alexa, Multiroom
  headphones: Kopfhörer, Ohrhörer, AirPods, Headset, In-Ears, Earbuds, Noise Cancelling
  records: Schallplatte, Plattenspieler, Vinyl, LP, Tonarm, CD, Kassette, Plattensammlung
  volume: Lautstärke, laut, lauter, leise, leiser, stumm, aufdrehen, dröhnen, Bass, Dezibel, Zimmerlautstärke
  noise: Lärm, Krach, Geräusch, laut, Radau, poltern, brummen, rattern, scheppern, Ruhestörung, stören
  quiet: leise, Ruhe, ruhig, still, flüstern, pst, lautlos, geräuschlos, Nachtruhe, Mittagsruhe
  jokes: Witz, witzig, lustig, Scherz, Humor, Wortspiel, Kalauer, Scherzfrage, lachen
  reading: lesen, gelesen, liest, Buch, Roman, Kindle, Tolino, Autor, Bücherei, Bibliothek, Zeitschrift, schmökern
  instruments: Instrument, Klavier, Gitarre, Geige, Cello, Schlagzeug, Flöte, Trompete, Saxofon, Keyboard, Musikschule, musizieren
  singing: singen, gesungen, Gesang, Chor, Karaoke, Chorprobe, mitsingen, trällern
  dancing: tanzen, getanzt, Ballett, Tanzkurs, Tanzschule, Salsa, Zumba, Walzer, Turnen
  live_shows: Theater, Konzert, Musical, Festival, Ticket, Eintrittskarte, Aufführung, Auftritt, Kabarett, Eventim
  art: Kunst, zeichnen, gemalt, ausmalen, Malbuch, Aquarell, Wasserfarbe, Buntstift, basteln, Glitzer, töpfern, Staffelei
  knitting: stricken, gestrickt, häkeln, Garn, Wollknäuel, sticken, Stricknadel, Masche, Handarbeit
  making: tüfteln, werkeln, Holzarbeit, drechseln, löten, 3D-Drucker, Filament, Modellbau, Modelleisenbahn, Werkbank
  board_games: Brettspiel, Gesellschaftsspiel, Spieleabend, Schach, Monopoly, Catan, Uno, Skat, Kartenspiel, Würfel, Kniffel
  puzzles: Puzzle, puzzeln, Rätsel, Kreuzworträtsel, Sudoku, Wordle, Quiz, knobeln
  photos: Foto, fotografieren, Bild, Kamera, Objektiv, Stativ, Selfie, Diashow, Fotoalbum, knipsen
  recording: Aufnahme, aufnehmen, aufgenommen, aufzeichnen, Studio, Mikrofon, Livestream, Twitch, auf Sendung, einsprechen
  nature_watching: Vögel beobachten, Fernglas, Teleskop, Sterne, Astronomie, Sternschnuppe, Mond, Polarlicht, Sonnenfinsternis
  exercise: Sport, Training, trainieren, Workout, Fitness, Fitnessstudio, Gym, Cardio, Gymnastik, Liegestütze, auspowern
  gym_equipment: Laufband, Heimtrainer, Ergometer, Rudergerät, Crosstrainer, Rollentrainer, Peloton, Zwift, Spinning
  weights: Hantel, Krafttraining, Kettlebell, Gewichtheben, Kniebeuge, Kreuzheben, Bankdrücken, Muskelaufbau, Protein
  running: joggen, Jogging, laufen gehen, gehe laufen, Laufrunde, Marathon, Halbmarathon, Laufschuhe, Strava, Laufband
  yoga: Yoga, Pilates, dehnen, Stretching, Yogamatte, Tai Chi, Qigong, Sonnengruß
  hiking: wandern, Wanderung, spazieren, Spaziergang, Berg, Wanderweg, Wanderschuhe, Trekking, Komoot
  swimming: schwimmen, geschwommen, Schwimmbad, Freibad, Hallenbad, Badeanzug, Badehose, Bikini, Schwimmflügel, Seepferdchen
  football: Fußball, kicken, Bundesliga, Champions League, WM, Anpfiff, Torwart, FC Bayern, BVB, Schalke, Schienbeinschoner, Sportschau
  team_sports: Handball, Basketball, Volleyball, Hockey, Eishockey, Mannschaft, Trainer, Training, Liga, Turnier, Verein
  watching_sport: Spieltag, Spielstand, Übertragung, Sportschau, Formel 1, Olympia, Super Bowl, DAZN, Sky, Länderspiel, Halbzeit
  racket_sports: Tennis, Badminton, Federball, Squash, Padel, Tischtennis, Schläger, Wimbledon
  golf: Golf spielen, golfen, Golfplatz, Abschlagzeit, Putter, Driving Range, Handicap, Platzreife
  martial_arts: Kampfsport, Karate, Judo, Taekwondo, Jiu-Jitsu, Boxtraining, Kickboxen, Selbstverteidigung
  winter_sports: Ski, Skifahren, Snowboard, Schlitten, rodeln, Schlittschuh, eislaufen, Piste, Langlauf
  water_sports: Boot, segeln, Kajak, Kanu, paddeln, SUP, surfen, Neopren, Schwimmweste, tauchen
  fishing: angeln, Angler, Angelrute, Köder, Angelschein, fischen, Wathose, Kescher
  pets: Haustier, Tier, Hund, Katze, Welpe, Kaninchen, Hamster, Vierbeiner, Fellnase
  dog: Hund, Hündin, Welpe, Rüde, Wauwau, Köter, Vierbeiner, bellen, Körbchen, Hundebett, Kauknochen
  dog_breeds: Hund, Labrador, Retriever, Terrier, Pudel, Collie, Beagle, Dackel, Bulldogge, Mops, Husky, Schäferhund, Mischling
  dog_walking: Gassi, Gassirunde, Hunderunde, Leine, anleinen, Halsband, Kotbeutel, Hundewiese, Maulkorb, rauslassen, mit dem Hund
  dog_upset: bellen, gebellt, kläffen, jaulen, winseln, knurren, hecheln, verkriechen, Trennungsangst, Feuerwerk, Gewitter
  cat: Katze, Kater, Kätzchen, Mieze, Stubentiger, miauen, schnurren, Kratzbaum, Katzenminze, Maine Coon
  litter: Katzenklo, Katzenstreu, Streu, Katzentoilette, Klumpstreu, Streuschaufel, Catsan
  pet_escape: Katzenklappe, Hundeklappe, Wohnungskatze, Freigänger, entlaufen, weggelaufen, ausbüxen, ausgebüxt, entwischen, abhauen, Tasso
  pet_food: füttern, gefüttert, Futter, Hundefutter, Katzenfutter, Napf, Leckerli, fressen, frisst, Futterautomat, Whiskas, Fressnapf
  pet_poisons: giftig, Schokolade, Traube, Rosine, Xylit, Birkenzucker, Zwiebel, Lilie, Schneckenkorn, Giftköder
  vet: Tierarzt, Tierklinik, Tierarztpraxis, kastrieren, Tollwut, Impfung, chippen, lahmt, frisst nicht, Halskrause
  parasites: Floh, Zecke, Wurm, Wurmkur, entwurmen, Milbe, Frontline, Bravecto, Giardien
  pet_care: Tiersitter, Hundesitter, Katzensitter, Tierpension, Hundepension, Huta, Hundefriseur, Fellpflege, Krallen
  small_pets: Kaninchen, Hase, Hamster, Meerschweinchen, Rennmaus, Frettchen, Chinchilla, Nager, Käfig, Einstreu, Hasenstall
  aquarium: Aquarium, Aquarien, Fisch, Goldfisch, Guppy, Zierfisch, Koralle, Axolotl, Wasserwechsel, Fischfutter
  reptiles: Reptil, Reptilien, Schildkröte, Echse, Gecko, Schlange, Leguan, Bartagame, Chamäleon, Terrarium, Wärmelampe
  pet_birds: Vogel, Papagei, Wellensittich, Nymphensittich, Kanarienvogel, Fink, Voliere, Käfig, Welli
  hens: Huhn, Henne, Küken, Gockel, Hühnerstall, Hühnerklappe, Ente, Fuchs, Eier, Geflügel
  horses: Pferd, Pony, Stute, Wallach, Stall, Koppel, reiten, Sattel, Hufschmied, Reitstunde
  livestock: Vieh, Ziege, Schaf, Schwein, Kuh, Rinder, Alpaka, Esel, Stall, Weide, Bauernhof
  bees: Biene, Bienenstock, Imker, Honig, Schwarm, Hummel, Wabe, Bienenvolk
  wildlife: Wildtier, Fuchs, Igel, Eichhörnchen, Reh, Waschbär, Marder, Wildschwein, Fledermaus, Maulwurf
  wild_birds: Vogel, Vogelhaus, Vogelfutter, Meisenknödel, Nistkasten, Meise, Amsel, Spatz, Rotkehlchen, Taube
  rodents: Maus, Ratte, Nagetier, Ungeziefer, Mausefalle, Köttel, angeknabbert, Kammerjäger, Rattengift, Schädling
  insects: Insekt, Ameise, Kakerlake, Fruchtfliege, Motte, Spinne, Wespe, Hornisse, Bettwanze, Silberfisch, Käfer, Ungeziefer
  garden: Garten, Vorgarten, Hof, draußen, im Freien, Beet, Schrebergarten, Grundstück, Rasen
  gardening: Gärtner, gärtnern, Gartenarbeit, umgraben, Spaten, Schaufel, Schubkarre, jäten, einpflanzen, mulchen
  lawn: Rasen, Gras, mähen, gemäht, Rasenmäher, Mähroboter, Wiese, vertikutieren, Rasentrimmer, Husqvarna
  watering: gießen, gegossen, bewässern, Bewässerung, wässern, Sprenger, Sprinkler, Gartenschlauch, Gießkanne, Regentonne, Gardena
  drought: Dürre, Trockenheit, Bewässerungsverbot, Wassermangel, vertrocknet, verdorrt, ausgetrocknet, Hitzewelle
  houseplants: Zimmerpflanze, Pflanze, Orchidee, Farn, Kaktus, Kakteen, Sukkulente, Monstera, Ficus, Bonsai, umtopfen, Blumentopf
  ailing_plants: verwelkt, welken, vertrocknet, eingegangen, gelbe Blätter, braune Blätter, übergossen, Staunässe, Wurzelfäule, Pflanze
  garden_flowers: Blume, blühen, Blüte, Rose, Tulpe, Narzisse, Dahlie, Hortensie, Lavendel, Geranie, Staude, Balkonkasten
  vegetable_patch: Gemüsebeet, Hochbeet, Gemüsegarten, Tomate, Saatgut, Setzling, aussäen, Aussaat, ernten, Zucchini, keimen
  greenhouse: Gewächshaus, Treibhaus, Glashaus, Folientunnel, Frühbeet, Anzucht, Pflanzenlampe, Setzling
  trees: Baum, Hecke, Strauch, Busch, Ast, Zweig, zurückschneiden, Heckenschere, Kettensäge, Eiche, Ahorn, Birke, Thuja
  fallen_leaves: Laub, Blätter, Harke, Laubrechen, Laubbläser, Dachrinne, Eicheln, Tannennadeln
  soil: Erde, Blumenerde, Kompost, Dünger, düngen, gedüngt, Mulch, Humus, Hornspäne
  weeds: Unkraut, jäten, Unkrautvernichter, Löwenzahn, Brennnessel, Giersch, Efeu, Moos, Roundup
  garden_pests: Schnecke, Nacktschnecke, Blattlaus, Raupe, Mehltau, Zünsler, Wühlmaus, Schneckenkorn, Pflanzenschutz, Schädling
  tender_plants: Frost, frostempfindlich, überwintern, Vlies, reinholen, winterhart, Eisheilige, Kübelpflanze, Zitronenbaum, Oleander
  pond: Teich, Gartenteich, Koi, Springbrunnen, Bachlauf, Frosch, Algen, Seerose, Teichpumpe
  pool: Pool, Swimmingpool, Schwimmbecken, Chlor, pH-Wert, Skimmer, Poolpumpe, Sandfilter, rückspülen, schwimmen
  hot_tub: Whirlpool, Jacuzzi, Hot Tub, Badefass, Sprudelbad, Sauna, Dampfbad, Aufguss, Spa
  garden_furniture: Gartenmöbel, Terrassenmöbel, Auflagen, Sitzpolster, Sonnenliege, Liegestuhl, Hängematte, Sonnenschirm, Gartenbank, Abdeckplane
  pressure_washing: Hochdruckreiniger, Kärcher, kärchern, abspritzen, Dampfstrahler, Waschanlage, Autowäsche, Pflastersteine, Einfahrt
  forecast: Wetter, Wetterbericht, Vorhersage, Prognose, Wetterdienst, bewölkt, sonnig, Regen, Regenradar
  rain: Regen, regnen, geregnet, regnerisch, nieseln, Schauer, schüttet, nass, Niederschlag, Wolkenbruch, Regenschirm
  storm: Sturm, stürmisch, Gewitter, Donner, Blitz, Hagel, Unwetter, Orkan, Unwetterwarnung
  wind: Wind, windig, Böe, böig, Brise, stürmisch, wegwehen, weggeweht, Windstärke
  snow: Schnee, schneien, geschneit, Schneefall, Schneesturm, Graupel, Schneematsch, schippen, Winterdienst, Schneemann
  ice: Glatteis, glatt, Glätte, Frost, vereist, eisig, rutschig, streuen, Streusalz, Minusgrade, Raureif
  sunshine: Sonne, sonnig, Sonnenschein, Sonnenlicht, wolkenlos, blauer Himmel, UV, Sonnenbrille, Tageslicht
  heatwave: Hitze, Hitzewelle, Affenhitze, heißer Tag, schwül, Hitzschlag, Sonnenstich, Tropennacht, Hundstage
  fog: Nebel, neblig, nebelig, diesig, Dunst, trüb, Sichtweite, Hochnebel
