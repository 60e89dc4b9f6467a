# Words that belong together in a household, written by a model.
endings: a, e, i, o, u, y, á, é, í, ý, ě, ů, ou, em, ům, ám, ím, ým, ech, ách, ích, ých, ami, emi, mi, ými, ama, ého, ému, ém, ího, ové, ovi, ej, ější, t, at, it, et, ovat, nout, uji, uju, uje, ujeme, ují, uj, áš, áme, áte, ají, íš, íme, íte, eš, eme, ete, te, ejte, l, la, li, al, ala, ali, il, ila, ili, el, oval, ání, ení
topics:
  mother: maminka, mamka, matka, matce, mamince, mamce, mamča, mamina, maminčin, macecha
  father: táta, tatínek, tatínka, taťka, otec, otce, tati, taťulda, fotr, otčím
  parents: rodiče, rodičovský, maminka, mamka, matka, táta, taťka, otec, zákonný zástupce
  grandmother: babička, babičce, babi, bábinka, babča, prababička, stařenka, babiččin
  grandfather: děda, dědeček, dědečka, dědek, dědoušek, praděda, pradědeček, stařeček
  grandchildren: vnuk, vnučka, vnouče, vnoučata, vnouček, pravnuk, pravnučka
  wife: manželka, manželce, žena, partnerka, přítelkyně, snoubenka, choť, drahá polovička
  husband: manžel, manža, můj muž, partner, přítel, snoubenec, choť, drahá polovička
  children: dítě, dítěte, děti, dětmi, děcka, dětský, caparti, prcek, syn, dcera, nejmladší, dvojčata
  son: syn, synek, synáček, kluk, kluci, chlapec, chlapeček, klučina, kmotřenec
  daughter: dcera, dceři, dcerka, dceruška, holka, holčička, dívka, děvče
  teenager: puberťák, puberťačka, puberta, teenager, dospívající, náctiletý, středoškolák, mládež
  baby: miminko, mimino, mimčo, kojenec, kojence, novorozenec, nemluvně, postýlka, kolébka, dupačky
  toddler: batole, batolata, prcek, mrňous, předškolák, nočník, jídelní židlička, období vzdoru, dvouletý
  siblings: bratr, bratři, brácha, bráška, sestra, sestře, ségra, sestřička, sourozenec, sourozenci, dvojče
  relatives: teta, tetička, strýc, strejda, bratranec, sestřenice, synovec, neteř, příbuzný, kmotr
  in_laws: tchyně, tchán, tchánovci, švagr, švagrová, zeť, snacha
  friends: kamarád, kamarádka, kámoš, kámoška, přátelé, parťák, spolužák, spolužačka, parta
  neighbours: soused, sousedka, sousedství, od vedle, odvedle, přes ulici, za zdí, pod námi, nad námi
  housemates: spolubydlící, spolubydlení, podnájemník, podnájemnice, nájemník, podnájem, spolubydla
  guests: host, návštěva, návštěvník, navštívit, pozvat, pozvaní, hostit, pohoštění, stavit se, staví se
  overnight_guests: host, přespat, přespí, přespávat, přespávačka, nocleh, pokoj pro hosty, rozkládací gauč, nafukovací matrace, přistýlka
  elderly: senior, seniorka, důchodce, důchodkyně, stařík, pečovatelka, domov důchodců, pečovák, starý člověk
  adults: dospělý, dospělák, rodič, dozor, dohled, plnoletý, nezletilý
  childcare: chůva, hlídání, hlídat, pohlídat, paní na hlídání, au pair, jesle, družina, dětská skupina
  co_parenting: střídavka, střídavá péče, exmanžel, exmanželka, bývalý, rozvod, rozvedený, alimenty, výživné
  naming: jméno, jmenovat, příjmení, přezdívka, oslovovat, oslovení, říkej mi, vyslovovat, křestní, za svobodna
  age: věk, kolik let, narozený, narodit, narozeniny, datum narození, ročník
  contact_details: telefonní číslo, číslo na, telefon, kontakt, mobil, pevná linka, email, dovolat
  postal_address: adresa, psč, směrovací číslo, ulice, číslo popisné, bydliště, doručovací
  nappies: plena, plenka, plínka, pampersky, přebalit, přebalovat, přebalovací, vlhčené ubrousky, opruzeniny, sudocrem
  baby_feeding: kojit, kojení, sunar, nutrilon, umělé mléko, lahvička, příkrm, přesnídávka, bryndák, odsávačka, sterilizátor, odříhnout
  baby_sleep: uspat, uspávat, postýlka, kolébka, zavinovačka, ukolébavka, bílý šum, chůvička, spinkat, hajat, odpolední spánek
  baby_crying: plakat, pláče, brečet, kňourat, řve, kolika, prdíky, zoubky, dudlík, dudel, kousátko, utišit
  pram: kočárek, kočárku, kočár, golfky, nosítko, korbička, kočárkárna
  child_seat: autosedačka, podsedák, isofix, dětská sedačka, bezpečnostní pás, připoutat, protisměr
  childproofing: dětská pojistka, dětský zámek, zábrana, záslepka, ohrádka, mimo dosah, batole, malé části, zaskočit
  potty_training: nočník, odplenkovat, počůrat, pomočování, čůrat, vyčůrat, kakat, bobek
  comfort_toy: plyšák, plyšový, medvídek, méďa, muchláček, usínáček, dečka, zajíček
  child_bedtime: večerka, pohádka, večerníček, ukolébavka, noční světýlko, pyžamo, uspávat, do postele, na kutě, spinkat
  discipline: trest, potrestat, zaracha, domácí vězení, zlobit, chování, vztekat, neposlouchá, zabavit, vynadat, drzý
  rewards: odměna, odměnit, samolepka, hvězdička, kapesné, zasloužit, pochvala, bodování
  screen_time: čas u obrazovky, obrazovka, tablet, ipad, televize, konzole, youtube, tiktok, rodičovská kontrola, minecraft, roblox
  age_rating: sprostý, vulgární, nadávky, explicitní, nevhodný, věkové omezení, přístupnost, násilí, pro dospělé, cenzura
  curfew: večerka, zaracha, domácí vězení, být doma do, dlouho venku, ponocovat, vyplížit
  toys: hračka, hraček, lego, duplo, panenka, barbie, autíčko, stavebnice, kostky, vláček, plastelína, plyšák
  outdoor_play: hřiště, houpačka, skluzavka, klouzačka, trampolína, pískoviště, prolézačka, bazének
  pregnancy: těhotná, těhotenství, porod, porodit, porodnice, trimestr, ultrazvuk, kontrakce, gynekolog, dula, šestinedělí
  birthday: narozeniny, narozky, narozeninový, oslavenec, kulatiny, dort, dárek, oslava, balónky, popřát, jmeniny
  anniversary: výročí, svatba, manželství, líbánky, zásnuby, svatební cesta, jubileum
  wedding: svatba, svatební, nevěsta, ženich, družička, svědek, rozlučka, vdávat, ženit, obřad
  gifts: dárek, dárky, dáreček, darovat, seznam přání, překvapení, poukaz, suvenýr, pozornost
  gift_wrap: zabalit, balicí papír, dárková taška, stuha, mašle, izolepa, jmenovka
  surprise: překvapení, překvapit, tajemství, tajný, schovat, prozradit, vykecat, utajit
  party: oslava, oslavit, slavit, párty, večírek, mejdan, pařba, kolaudačka, pozvánka, konfety, raut
  romance: romantika, romantický, rande, valentýn, při svíčkách, intimní, ve dvou, zamilovaný
  christmas: vánoce, vánoční, ježíšek, štědrý, advent, stromeček, ozdoby, koledy, cukroví, betlém, mikuláš, jmelí
  halloween: halloween, dýně, strašidelný, kostým, strašidlo, čarodějnice, dušičky, maškarní
  easter: velikonoce, velikonoční, pomlázka, kraslice, mazanec, beránek, velký pátek, koledníci
  thanksgiving: díkůvzdání, krocan, nádivka, brusinky, dýňový koláč, posvícení, dožínky
  fireworks: ohňostroj, petarda, rachejtle, silvestr, nový rok, prskavka, pyrotechnika, dělobuch
  public_holiday: státní svátek, svátek, svátky, volno, prodloužený víkend, pracovní klid, sváteční
  worship: kostel, mše, bohoslužba, modlit, modlitba, farář, kněz, bible, náboženství, věřící, kaple, mešita, synagoga
  jewish_customs: židovský, šabat, šábes, košer, pesach, chanuka, jom kipur, synagoga, rabín
  muslim_customs: muslim, muslimský, ramadán, iftár, halal, mešita, korán, islám, půst
  hindu_customs: hinduista, hinduistický, díválí, púdža, navarátrí, mandir, kršna
  bereavement: pohřeb, pohřbu, zemřel, umřel, smrt, truchlit, hrob, hřbitov, kondolence, vdova, zesnulý, parte
  cut_flowers: květina, kytka, kytice, pugét, květinářství, váza, růže, tulipán, lilie, pivoňka, karafiát
  sleep: spát, spím, spí, spánek, spaní, usnout, usínat, postel, dobrou noc, na kutě, chrupat, jdu si lehnout, zalehnout
  nap: zdřímnout, dřímat, šlofík, dát si dvacet, natáhnout se, lehnout, odpočinout, siesta, schrupnout, polední klid
  tired: unavený, únava, utahaný, vyčerpaný, ospalý, zívat, vyřízený, grogy, zničený, nevyspalý, padám na hubu
  insomnia: nespavost, nemůžu spát, nemůžu usnout, převalovat, melatonin, prášky na spaní, vzhůru, lehké spaní, bílý šum
  snoring: chrápat, chrápe, chrápání, apnoe, cpap, špunty, ucpávky
  nightmares: noční můra, zlý sen, ošklivý sen, noční děs, náměsíčný, příšera, bubák, bojí se tmy
  waking: vzbudit, probudit, probouzet, budit, budík, buzení, vstávat, vstát, vstanu, dobré ráno, zaspat, budíček
  lie_in: přispat, přispím, vyspat, vyspím, vyspávat, poležet, dospat, víkend, lenošit
  morning: ráno, ranní, dopoledne, svítání, východ slunce, úsvit, brzy, snídaně, před prací, před školou
  midday: poledne, polední, odpoledne, odpolední, oběd, po obědě, pauza na oběd
  evening: večer, večerní, podvečer, navečer, západ slunce, soumrak, setmění, stmívat, po večeři, po práci
  night: noc, noční, půlnoc, přes noc, pozdě, po tmě, ponocovat, nad ránem
  night_trip: noční světlo, světýlko, uprostřed noci, záchod, chodba, zakopnout, potmě, orientační světlo
  weekend: víkend, víkendový, sobota, neděle, sobotní, nedělní, volný den
  weekday: všední, pracovní den, přes týden, pondělí, úterý, středa, čtvrtek, pátek
  leaving: odcházet, odejít, odejdu, odešel, odchod, odjíždět, odjet, odjezd, vyrážet, vyrazit, jdu pryč, jdu ven, mizím, nashle
  arriving: přijít, přijdu, přišel, příchod, přijet, přijedu, příjezd, dorazit, vracet, vrátím se, jsem doma, jedu domů, jsem zpátky
  empty_house: nikdo doma, nikdo není doma, nejsme doma, prázdný dům, prázdný byt, nepřítomnost, pryč, mimo domov, bez dozoru
  running_late: zpoždění, zpozdit, nestíhat, spěchat, pospíchat, zdržet, přijdu pozdě, skluz, fofr
  calendar: kalendář, diář, rozvrh, harmonogram, schůzka, termín, událost, naplánovat, přeložit, odložit, objednaný
  reminders: připomenout, připomeň, připomínat, připomínka, upomínka, zapomenout, zapomněl, zapomínat, úkolník, poznámka
  timers: časovač, minutka, odpočet, odpočítávání, stopky, odměřit, kolik zbývá
  spring: jaro, jaře, jarní, březen, duben, květen, obleva
  summer: v létě, letní, přes léto, červen, červenec, srpen, vedro
  autumn: podzim, podzimní, v září, říjen, listopad, babí léto, sychravo
  winter: zima, zimní, prosinec, leden, únor, mráz, sníh
  feeling_cold: zima, chladno, kosa, mrznu, zmrzlý, promrzlý, zebe, studený, drkotat, husí kůže, zahřát, klendra, ledárna
  feeling_hot: horko, vedro, hic, pařák, potím se, zpocený, dusno, přetopeno, zchladit, ochladit, jako v sauně, moc teplo
  hunger: hlad, hladový, vyhládlo, kručí, mlsná, chuť k jídlu, zakousnout, najíst, něco k jídlu
  thirst: žízeň, žízně, napít, pití, vyprahlý, dehydratace, pitný režim, sklenice vody, nápoj
  stress: stres, vystresovaný, nervy, vyhoření, přetížený, napětí, náročný den, blbý den, shon, uklidnit
  relaxing: relax, relaxovat, odpočívat, odpočinek, odpočinout, uvolnit, pohoda, lenošit, oddych, vydechnout, nohy nahoru
  cosy: útulný, útulno, pohodička, atmosféra, zachumlat, tulit, svíčky, deka, hygge
  sadness: smutný, smutno, smutek, deprese, depka, osamělý, nešťastný, splín, brečet, stýská, rozveselit, špatná nálada
  anxiety: úzkost, úzkostný, panika, panická ataka, nervózní, nervozita, obavy, neklid, tréma, uklidnit
  fear: strach, bát, bojím, bojí, vyděšený, děsit, leknout, lekat, fobie, hrůza, vystrašit
  anger: naštvaný, vztek, vzteklý, zuřit, štve, vytočený, nasraný, podrážděný, hádka, pohádat, protivný
  cheerful: veselý, šťastný, radost, nadšený, energický, svižný, povzbudit, nakopnout, dobrá nálada
  boredom: nuda, nudit, nudný, zabavit, zábava, co dělat, koníček, dlouhá chvíle
  concentration: soustředit, soustředění, koncentrace, rozptylovat, vyrušovat, učit se, produktivní, pomodoro, nerušit
  meditation: meditace, meditovat, všímavost, mindfulness, dechové cvičení, jóga, zen, mantra
  dislike: nesnášet, nenávidět, nemám rád, nemá ráda, nechutná, hnus, hnusný, odporný, fuj, nelíbí
  fussy_eating: vybíravý, mlsný, nimrat, nejedlík, ofrňovat, kůrka, vyplivnout, nechce jíst
  unwell: nemocný, nemoc, marod, marodit, onemocnět, není mi dobře, je mi špatně, je mi blbě, příznak, uzdravit, stonat
  doctor: doktor, doktorka, lékař, lékařka, praktik, obvoďák, pediatr, ordinace, poliklinika, prohlídka, preventivka, žádanka
  hospital: nemocnice, špitál, pohotovost, urgent, operace, chirurg, chirurgie, rentgen, rezonance, narkóza, hospitalizace
  medicine: lék, léčivo, prášek, prášky, pilulka, tableta, tobolka, dávka, dávkování, lékovka, medikace, antibiotika
  pharmacy: lékárna, lékárník, lékárnice, erecept, na předpis, bez předpisu, dr max, benu, doplatek
  painkillers: analgetikum, na bolest, ibalgin, paralen, brufen, ibuprofen, paracetamol, nurofen, panadol, aspirin, acylpyrin, voltaren
  pain: bolest, bolí, bolet, bolavý, rozbolela, píchá, pálí, zánět, ibalgin, paralen
  headache: hlava, bolest hlavy, migréna, třeští, spánky, střep, sumatriptan, ibalgin, paralen, světloplachost
  fever: horečka, zvýšená teplota, má teplotu, teploměr, zimnice, rozpálený, paralen, nurofen, zábal, chřipka
  colds: rýma, nachlazení, nastydlý, chřipka, kašel, kašlat, kýchat, smrkat, ucpaný nos, v krku, kapesník, coldrex, viróza
  infection: infekce, antibiotika, penicilin, amoksiklav, augmentin, angína, zánět, streptokok, hnis, bakterie
  contagious: nakažlivý, nakazit, virus, covid, karanténa, izolace, neštovice, spalničky, bacil, rouška, respirátor
  vaccination: očkování, očkovat, vakcína, přeočkování, injekce, tetanovka, hexavakcína, očkovák
  nausea: nevolnost, zvracet, pozvracet, blinkat, blít, na zvracení, šoufl, střevní chřipka, zvedá žaludek
  stomach: břicho, břiše, bříško, žaludek, žaludku, střeva, křeče, nadýmání, průjem, zácpa, projímadlo, smecta
  heartburn: žáha, pálení žáhy, reflux, překyselený, rennie, gaviscon, omeprazol, helicid
  travel_sickness: kinetóza, kinedryl, mořská nemoc, špatně v autě, zvrací v autě, nevolnost, cestovní nevolnost
  asthma: astma, astmatik, dušnost, sípat, inhalátor, foukátko, ventolin, dýchat, zadýchaný, dusit, kašel, nebulizátor
  lung_disease: chopn, rozedma, zánět průdušek, průdušky, zápal plic, plíce, kyslík, oxymetr, plicní
  hay_fever: senná rýma, pyl, pylový, kýchat, slzí, alergie, antihistaminikum, zyrtec, zodac, aerius, ambrozie
  allergy: alergie, alergický, alergik, alergen, intolerance, nesnášenlivost, kopřivka, vyrážka, svědí, fenistil, dithiaden
  anaphylaxis: anafylaxe, anafylaktický, epipen, adrenalin, otok, otéká, oteklý, žihadlo, alergická reakce
  dust_allergy: prach, prašný, zaprášený, roztoči, hypoalergenní, hepa, peří, kýchat, čistička
  diabetes: cukrovka, diabetes, diabetik, inzulin, glykemie, glukóza, cukr, hypoglykemie, glukometr, metformin, sacharidy
  heart: srdce, srdeční, kardiolog, kardiak, infarkt, bušení, tep, arytmie, kardiostimulátor, ekg, na hrudi
  blood_pressure: tlak, krevní tlak, hypertenze, tlakoměr, manžeta, sůl, solit, slaný, prestarium
  cholesterol: cholesterol, statin, atorvastatin, sortis, tučný, mastný, nízkotučný, grep
  blood_thinners: warfarin, ředění krve, eliquis, xarelto, anopyrin, godasal, sraženina, trombóza, krvácení, modřina, mrtvice
  epilepsy: epilepsie, epileptik, záchvat, křeče, stroboskop, blikat, blikání, záblesk
  thyroid: štítná žláza, štítná, euthyrox, letrox, hypotyreóza, endokrinolog, endokrinologie
  serious_illness: rakovina, chemoterapie, chemo, ozařování, onkologie, onkolog, nádor, dialýza, transplantace, hospic
  dementia: demence, alzheimer, skleróza, zapomnětlivý, zmatený, bloudit, dezorientovaný, ztráta paměti, pečovatelka
  neurodiversity: autismus, autista, adhd, asperger, smyslový, přetížení, přestimulovaný, hyperaktivní, ritalin, meltdown
  mental_health: terapie, terapeut, terapeutka, psycholog, psycholožka, psychiatr, antidepresiva, deprese, duševní zdraví
  back_pain: záda, zádech, páteř, bedra, v kříži, ploténka, ischias, houser, hexenšus, za krkem, fyzioterapie, rehabilitace
  joints: kloub, artróza, artritida, koleno, kyčel, kyčle, rameno, loket, zápěstí, revma, ztuhlý
  sprain: výron, vymknout, podvrtnout, kotník, natažený sval, naražený, zlomenina, sádra, ortéza, berle, kulhat
  mobility: invalidní vozík, vozíčkář, rampa, berle, chodítko, hůlka, bezbariérový, madlo, schodolez, invalida, ztp
  falls: spadnout, spadl, upadnout, upadl, pád, uklouznout, zakopnout, rovnováha, vratký, na zemi, sos tlačítko
  dizziness: závrať, motá, točí hlava, omdlít, omdlel, mdloby, bezvědomí, mžitky, zkolabovat
  first_aid: první pomoc, lékárnička, náplast, obvaz, krvácet, krev, odřenina, říznout, řízl, zranění, tříska, dezinfekce
  burns: popálenina, popálit, spálit, opařit, opařenina, puchýř, panthenol
  skin: kůže, pleť, pokožka, ekzém, vyrážka, svědí, lupénka, mast, kožní, akné, pupínek, promazat
  sun_protection: opalovací, opalovák, opalovat, spf, ochranný faktor, spálený, uv, klobouček, pláž
  bites: štípanec, štípnout, bodnout, kousnout, žihadlo, komár, klíště, klíšťata, vosa, včela, repelent, fenistil
  head_lice: vši, veš, hnidy, všiváček, odvšivit, paranit, svědí hlava
  dentist: zubař, zubařka, zub, zubní, plomba, kaz, dásně, korunka, dentální hygiena, osmička, protéza
  braces: rovnátka, rovnátek, ortodontista, ortodoncie, retainer, invisalign, skus
  brushing_teeth: kartáček, kartáčku, zubní pasta, zubní nit, ústní voda, čistit zuby, vyčistit zuby, mezizubní, elmex
  eyesight: brýle, brejle, kontaktní čočky, oční, optika, oko, oči, zrak, dioptrie, zákal, rozmazaně, krátkozraký
  low_vision: slabozraký, nevidomý, slepý, velké písmo, malé písmo, lupa, braillovo, vodicí pes, špatně vidí
  colour_blindness: barvoslepý, barvoslepost, daltonismus, barvocit, rozeznat barvy, nerozezná, plete barvy
  hearing: sluch, slyšet, neslyší, hluchý, nahluchlý, nedoslýchavý, naslouchátko, sluchadlo, tinnitus, titulky
  ears: ucho, uši, ušní, ouško, středouší, zalehlé, orl, špunty
  feet: noha, nohy, chodidlo, pata, puchýř, kuří oko, bradavice, vložky do bot, pedikúra
  periods: menstruace, měsíčky, perioda, krámy, pms, tampon, vložky, kalíšek, endometrióza
  menopause: menopauza, klimakterium, v přechodu, návaly, noční pocení, hormony, estrogen
  contraception: antikoncepce, antikoncepční, kondom, prezervativ, tělísko, ovulace, plodné dny, ivf
  supplements: vitamín, multivitamín, doplněk stravy, hořčík, magnézium, zinek, vápník, omega, probiotika, céčko, kolagen
  blood_tests: odběr, odběry, krevní testy, krevní obraz, krevní skupina, dárce, darovat krev, laboratoř, transfuze
  body_weight: váha, vážit, zvážit, hmotnost, hubnout, zhubnout, přibrat, nadváha, kalorie, dieta, bmi
  hangover: kocovina, opilý, ožralý, přebral, vyprošťovák, po flámu, přiopilý
  smoking: kouřit, kouření, kuřák, cigareta, cigáro, cígo, doutník, tabák, nikotin, popelník, iqos, vape
  poisoning: jedovatý, toxický, otrava, spolknout, spolkl, předávkování, chemikálie, protijed, toxikologie
  shower: sprcha, sprše, sprchovat, osprchovat, vysprchovat, sprcháč, sprchový, šampon, umýt vlasy, teplá voda
  bath: vana, koupel, koupat, vykoupat, koupání, napustit, vanička, pěna do koupele
  haircut: ostříhat, stříhání, účes, vlasy, kadeřnice, kadeřník, kadeřnictví, holič, ofina, melír, odrosty
  hair_tools: fén, fénovat, vyfénovat, kulma, žehlička na vlasy, natáčky, hřeben, kartáč
  shaving: holit, oholit, holení, žiletka, holicí strojek, vousy, strniště, knír, zastřihovač
  makeup: makeup, líčit, nalíčit, líčení, šminky, kosmetika, rtěnka, řasenka, pudr, zrcadlo
  pampering: manikúra, pedikúra, nehty, masáž, kosmetička, depilace, wellness, pleťová maska
  toiletries: drogerie, mýdlo, šampon, kondicionér, deodorant, sprchový gel, zubní pasta, vatové tyčinky, rossmann
  fragrance: parfém, voňavka, vůně, vonný, parfemovaný, osvěžovač, difuzér, éterický olej, levandule, aroma
  toilet_paper: toaletní papír, toaleťák, hajzlpapír, rulička, kapesníky, kapesníčky, zewa
  eating: jíst, jídlo, najíst, sníst, snědl, pokrm, recept, vařit, uvařit, porce, papat, baštit
  dinner: večeře, večeřet, navečeřet, povečeřet, prostřít, prostírat, ke stolu, hlavní chod
  lunch: oběd, obědvat, naobědvat, poobědvat, jídelna, kantýna, menza, polední menu, meníčko, krabička
  breakfast: snídaně, snídat, nasnídat, brunch, cereálie, müsli, vločky, kaše, toust, lívance, rohlík
  snacks: svačina, svačinka, svačit, brambůrky, chipsy, popcorn, tyčinky, křupky, oříšky, zobání, mlsat
  meal_planning: jídelníček, recept, suroviny, ingredience, kuchařka, co uvařit, k večeři, navařit, krabičkování
  takeaway: rozvoz, donáška, dovážka, objednat jídlo, jídlo s sebou, wolt, foodora, bolt food, pizza, kebab
  eating_out: restaurace, restauračka, hospoda, hospůdka, bistro, kavárna, rezervace, rezervovat, číšník, pizzerie
  fast_food: fastfood, rychlé občerstvení, mekáč, mcdonald, kfc, burger, hamburger, hranolky, nugetky, kebab
  vegetarian: vegetarián, vegetariánka, vegetariánský, vegan, bezmasý, bez masa, maso, rostlinný, tofu, želatina
  vegan: vegan, veganka, veganský, rostlinný, živočišný, mléčný, vejce, med, želatina, ovesné mléko
  gluten: lepek, lepku, bezlepkový, celiakie, celiak, pšenice, žito, mouka, chleba, pečivo, těstoviny, knedlík, pizza, koláč, strouhanka
  lactose: laktóza, bezlaktózový, mléčný, mléko, mlíko, sýr, smetana, máslo, jogurt, tvaroh, šlehačka, zmrzlina
  nuts: ořech, oříšek, oříšky, ořechový, arašídy, buráky, mandle, kešu, pistácie, nutella, marcipán, pesto, nugát
  sesame: sezam, sezamový, tahini, hummus, chalva, semínka, sezamky
  soy: sója, sójový, sójovka, tofu, edamame, tempeh, tamari
  religious_diet: halal, košer, haram, vepřové, slanina, šunka, sádlo, želatina
  low_carb: keto, ketodieta, sacharidy, nízkosacharidový, low carb, paleo, škrob, pečivo, těstoviny, rýže, brambory
  fasting: půst, postit, přerušovaný, nalačno, na lačno, hladovka, vynechat snídani
  healthy_eating: zdravý, výživa, výživný, bílkoviny, vláknina, celozrnný, kalorie, dieta, dietní, nízkotučný, vyvážený
  sugar: cukr, sladký, sladit, osladit, sladidlo, stévie, med, sirup, neslazený
  spicy: pálivý, ostrý, pikantní, kořeněný, chilli, feferonka, jalapeño, tabasco, wasabi, kari
  leftovers: zbytky, zbylo, ohřát, ohřej, přihřát, dojíst, od včera, krabička, alobal, potravinová fólie
  spoiled_food: prošlý, zkažený, trvanlivost, datum spotřeby, expirace, plesnivý, shnilý, zkyslý, žluklý, okoralý
  meat: maso, masový, hovězí, vepřové, jehněčí, steak, kuře, klobása, šunka, mleté, řízek, zvěřina, řezník, játra
  beef: hovězí, telecí, steak, biftek, svíčková, roštěná, kližka, tatarák, burger, guláš
  pork: vepřové, slanina, šunka, klobása, párek, párky, salám, krkovice, bůček, uzené, žebra, buřt, špekáček
  poultry: drůbež, kuře, kuřecí, krůta, krůtí, kachna, husa, stehno, křidélka, nugetky
  fish: ryba, rybí, losos, tuňák, treska, pstruh, kapr, makrela, sardinky, sleď, filé, sushi
  shellfish: mořské plody, krevety, krab, humr, mušle, slávky, ústřice, kalamáry, chobotnice, korýši
  eggs: vejce, vajec, vajíčko, omeleta, míchaná, volské oko, natvrdo, naměkko, žloutek, bílek, majonéza
  milk: mléko, mlíko, mléčný, polotučné, plnotučné, odtučněné, smetana, kefír, podmáslí
  cheese: sýr, sýrový, eidam, hermelín, niva, mozzarella, parmazán, čedar, gouda, ementál, tvarůžky, smažák
  bread: chleba, chléb, pečivo, rohlík, houska, bageta, veka, bochník, krajíc, toustový, pekárna, kvásek
  sandwiches: sendvič, chlebíček, chlebíčky, obložený, toust, topinka, bageta, panini
  spreads: marmeláda, džem, povidla, med, nutella, pomazánka, paštika, máslo, margarín, lučina
  pasta: těstoviny, špagety, penne, makarony, kolínka, lasagne, noky, nudle, carbonara, boloňské, italský
  pizza: pizza, pizzerie, margherita, salámová, calzone, hawai, quattro formaggi
  grains: rýže, rizoto, basmati, kuskus, bulgur, quinoa, pohanka, jáhly, kroupy, vločky, obiloviny
  pulses: luštěniny, fazole, čočka, cizrna, hrách, hummus, falafel
  potatoes: brambory, bramborový, bramborák, hranolky, krokety, šťouchané, erteple, pyré
  vegetables: zelenina, zeleninový, mrkev, mrkve, hrášek, brokolice, květák, cuketa, lilek, kukuřice, celer, řepa, paprika, kedlubna
  greens: špenát, kapusta, zelí, brokolice, kadeřávek, mangold, kapustičky, listová zelenina
  salad: salát, okurka, rajče, rajčata, rukola, ředkvička, avokádo, olivy, zálivka, šopský
  onions: cibule, cibulka, cibulový, česnek, česnekový, pórek, šalotka, pažitka
  mushrooms: houby, houbový, žampiony, hřib, hříbky, bedla, hlíva, smaženice, lanýž
  fruit: ovoce, ovocný, jablko, jabko, banán, hruška, hrozny, broskev, švestka, třešně, meruňka, meloun, pomeranč
  berries: jahody, maliny, borůvky, ostružiny, brusinky, rybíz, angrešt, lesní ovoce
  citrus: citrus, pomeranč, citron, limetka, grep, grapefruit, mandarinka, pomelo
  tropical_fruit: tropický, exotické ovoce, mango, ananas, kiwi, papája, kokos, marakuja, liči
  herbs: bylinky, bazalka, petržel, koriandr, tymián, rozmarýn, kopr, oregano, majoránka, libeček, bobkový list
  spices: koření, okořenit, sůl, osolit, pepř, kmín, kurkuma, skořice, zázvor, hřebíček, muškátový
  condiments: omáčka, kečup, majonéza, hořčice, tatarka, křen, ocet, dresink, dip, kyselé okurky
  cooking_fat: olej, olivový, slunečnicový, řepkový, máslo, sádlo, ghí, tuk, omastek
  soup: polévka, polívka, vývar, bujón, bramboračka, česnečka, kulajda, gulášovka, guláš
  indian_food: indický, indie, kari, tikka, masala, birjání, naan, samosa, tandoori, panýr
  east_asian_food: čína, čínský, asijský, thajský, japonský, vietnamský, nudle, ramen, sushi, pho, wok, závitky, kung pao
  mexican_food: mexický, tacos, burrito, fajitas, quesadilla, nachos, salsa, guacamole, tortilla
  roast_dinner: pečeně, pečínka, nedělní oběd, výpek, nádivka, pekáč, podlévat, knedlík, svíčková
  dessert: dezert, moučník, zákusek, dort, koláč, buchta, štrúdl, pudink, zmrzlina, tiramisu, něco sladkého
  sweets: sladkosti, bonbon, čokoláda, lízátko, cukrovinky, haribo, karamela, žvýkačka, lentilky, mlsat
  biscuits: sušenka, sušenek, oplatka, piškoty, perník, tatranka, cukroví, muffin, kobliha, keks
  ice_cream: zmrzlina, zmrzka, nanuk, sorbet, kornout, pohár, točená, vanilková
  baking: péct, upéct, peču, pečení, mouka, droždí, kvasnice, těsto, kynout, zadělat, bábovka, prášek do pečiva, váleček
  pantry: spíž, spižírna, špajz, komora, zásoby, konzerva, zavařeniny, trvanlivé
  coffee: káva, kafe, kafíčko, espresso, presso, latte, cappuccino, lungo, turek, rozpustná, piccolo
  coffee_machine: kávovar, presovač, nespresso, dolce gusto, kapsle, mlýnek, zrnková, moka konvička, napěňovač, odvápnit, delonghi
  tea: čaj, čajík, čajový, konvice, louhovat, vylouhovat, earl grey, matcha, sypaný, pickwick
  herbal_tea: bylinkový, heřmánek, heřmánkový, mátový, meduňka, rooibos, šípkový, lipový, zelený čaj
  caffeine: kofein, bezkofeinový, káva, kafe, espresso, energeťák, red bull, cola
  hot_chocolate: kakao, kakaíčko, horká čokoláda, granko, teplé mléko, horký nápoj, caro
  soft_drinks: limonáda, limča, kofola, cola, pepsi, sprite, fanta, tonik, sodovka, perlivá, minerálka, sodastream
  juice: džus, šťáva, smoothie, mošt, sirup, fresh, odšťavňovač, pitíčko
  drinking_water: pitná voda, kohoutková, z kohoutku, balená voda, filtrovaná, brita, džbán, karafa, neperlivá, kostky ledu
  alcohol: alkohol, chlast, pivo, víno, panák, koktejl, drink, střízlivý, abstinent, nealko, suchej únor
  wine: víno, vínko, vinotéka, merlot, cabernet, chardonnay, sauvignon, ryzlink, veltlín, frankovka, vývrtka, svařák
  sparkling_wine: sekt, šampaňské, šampus, prosecco, bublinky, šumivé, aperol
  beer: pivo, pivko, pivečko, ležák, dvanáctka, plzeň, lahváč, půllitr, radler, birell, pivovar, cider
  spirits: panák, kořalka, slivovice, pálenka, whisky, vodka, rum, gin, becherovka, fernet, likér, koktejl
  kitchen: kuchyň, kuchyně, kuchyňka, kuchyňský, linka, pracovní deska, ostrůvek, vaření
  oven: trouba, předehřát, předehřej, péct, upéct, pečení, zapéct, plech, horkovzduch, pekáč, chňapka
  hob: sporák, plotna, plotýnka, varná deska, hořák, indukce, vařič, vařit, smažit, hrnec, pánev, překypět
  cooker_hood: digestoř, odsavač, odsávání, odtah, smažit, připálit, tukový filtr, výpary
  microwave: mikrovlnka, mikrovlnce, mikrovlnná, mikroška, ohřát, ohřej, přihřát, rozmrazit
  air_fryer: fritéza, horkovzdušná fritéza, friťák, airfryer, fritovat, křupavý, ninja
  slow_cooker: pomalý hrnec, papiňák, tlakový hrnec, remoska, rýžovar, multifunkční hrnec, sous vide, dusit maso
  toaster: toustovač, topinkovač, toust, topinka, sendvičovač, vaflovač, opéct
  kettle: konvice, rychlovarka, rychlovarná, uvařit vodu, postavit vodu, vroucí, čaj, odvápnit
  blender: mixér, mixovat, rozmixovat, šlehač, ušlehat, kuchyňský robot, thermomix, tyčový, smoothie, sekáček
  fridge: lednice, lednička, ledničce, chladnička, vychladit, chlazený, vinotéka
  freezer: mrazák, mraznička, mražený, zamrazit, zmrazit, rozmrazit, odmrazit, námraza
  dishwasher: myčka, myčce, nádobí, leštidlo, tablety do myčky, sůl do myčky, vyndat nádobí, talíře, příbory
  washing_up: nádobí, umýt nádobí, mýt nádobí, houbička, drátěnka, utěrka, odkapávač, dřez, saponát, odmočit
  pans: pánev, pánve, pánvička, hrnec, hrnce, kastrol, rendlík, wok, litinový, nepřilnavý, teflon, poklička
  knives: nůž, nože, čepel, nabrousit, brousek, tupý, krájet, nakrájet, prkénko
  tableware: talíř, miska, porcelán, příbor, vidlička, lžíce, lžička, ubrus, prostírání, podnos
  cups: hrnek, hrnku, hrneček, šálek, sklenice, sklenička, kelímek, termoska, termohrnek
  utensils: vařečka, obracečka, naběračka, metlička, škrabka, struhadlo, cedník, sítko, otvírák, vývrtka
  barbecue: gril, grilovat, grilovačka, grilování, dřevěné uhlí, brikety, špíz, udírna, opékat, buřty
  waste_disposer: drtič, drtič odpadu, kuchyňský odpad, slupky, odřezky, dřez, insinkerator
  limescale: vodní kámen, odvápnit, odvápňovač, tvrdá voda, změkčovač, usazeniny, kyselina citronová, ocet
  living_room: obývák, obývací pokoj, obývací, světnice, gauč, sedačka, u televize
  bedroom: ložnice, můj pokoj, náš pokoj, postel, noční stolek, palanda, čelo postele
  bathroom: koupelna, koupelnový, sprchový kout, sprcha, umyvadlo, záchod, toaleta
  toilet: záchod, toaleta, wc, vécéčko, hajzl, splachovat, spláchnout, prkýnko, bidet, čůrat
  dining_room: jídelna, jídelní stůl, jídelní kout, u stolu, nad stolem, příborník, kredenc
  study_room: pracovna, kancelář, kancl, psací stůl, pracovní stůl, pracovní kout, studovna, knihovna
  hallway: chodba, předsíň, zádveří, hala, vchod, vstup, chodbička, botník
  stairs: schody, schodiště, schůdky, zábradlí, podesta, mezipatro, madlo
  upstairs: nahoře, v patře, horní patro, první patro, poschodí, podkroví, do patra
  downstairs: dole, přízemí, spodní patro, dolní patro, suterén, o patro níž, zespodu
  attic: půda, podkroví, půdní, krov, trámy, pod střechou, poklop
  basement: sklep, sklepní, suterén, kóje, podzemí, sklípek, podsklepený
  utility_room: prádelna, technická místnost, kotelna, komora, kumbál, sušárna, úklidovka
  garage: garáž, garážový, vrata, přístřešek, dílna, garážové stání, pohon vrat
  shed: kůlna, bouda, zahradní domek, dílna, stodola, dřevník, přístavek, chatka
  conservatory: zimní zahrada, veranda, prosklená, zasklená lodžie, oranžerie, zasklený balkon, arkýř
  patio: terasa, balkon, lodžie, veranda, dvorek, pergola, altán, posezení, sedět venku
  porch: zápraží, práh, vchod, vchodové dveře, před domem, rohožka, závětří
  playroom: herna, pokojíček, pokojíčku, dětský pokoj, pokojík, hrací kout, klubovna
  sofa: gauč, pohovka, sedačka, kanape, sedací souprava, křeslo, taburet, čalounění, sedací vak
  furniture: nábytek, nábytku, stůl, židle, stolička, lavice, knihovna, komoda, ikea
  storage: skříň, skříňka, šuplík, šuple, police, polička, regál, úložný, krabice, bedna, uskladnit, komora
  wardrobe: skříň, šatník, šatna, komoda, prádelník, ramínko, věšák
  bedding: povlečení, prostěradlo, peřina, přikrývka, polštář, deka, matrace, přehoz, převléct postel, ustlat
  warm_bed: elektrická deka, vyhřívaná deka, vyhřívací dečka, termofor, ohřívací láhev, studené nohy, nahřát postel
  carpets: koberec, koberce, kobereček, běhoun, předložka, rohožka, třásně
  hard_floors: podlaha, podlaze, parkety, plovoučka, laminát, dlažba, dlaždice, lino, vinyl, spáry
  stone_surfaces: mramor, mramorový, žula, žulový, kámen, kamenný, pracovní deska, impregnace, podtácek
  windows: okno, oken, okénko, střešní okno, velux, parapet, ventilačka, okenní, vikýř
  back_door: zadní dveře, zadní vchod, balkonové dveře, terasové dveře, posuvné dveře, francouzské okno, dveře na zahradu
  gates: brána, branka, vrata, vrátka, plot, závora, petlice, oplocení
  lost_things: ztratit, ztracený, hledat, nemůžu najít, zmizel, zašantročit, postrádat, kam jsem dal, airtag, lokátor
  lights: světlo, světel, osvětlení, lampa, žárovka, lustr, bodovky, svítit, rozsvítit, rozsviť, zhasnout, zhasni, vypínač
  dimming: ztlumit, tlumený, stmívač, setmít, ztmavit, přítmí, oslňuje, ostré světlo, moc světla, snížit jas, intimní
  brightening: zesvětlit, rozjasnit, jasnější, světlejší, tma, šero, tmavý, není vidět, nevidím, víc světla, přisvítit, zvýšit jas
  light_tone: teplá bílá, studená bílá, teplé světlo, studené světlo, denní světlo, modré světlo, kelvin, teplota barvy, odstín, nažloutlý
  colours: barva, barevný, červená, modrá, zelená, žlutá, fialová, růžová, oranžová, tyrkysová, duhový
  bulbs: žárovka, žárovek, ledka, halogenka, zářivka, watt, lumen, patice, objímka, bliká, hue
  lamps: lampa, lampička, lampičce, stojací lampa, stolní lampa, stínidlo, světlo na čtení
  ceiling_lights: lustr, stropní, velké světlo, hlavní světlo, horní světlo, bodovky, závěsné světlo
  decorative_lights: světýlka, světelný řetěz, led pásek, podsvícení, lampion, lucerna, girlanda, neon
  outdoor_lights: venkovní světlo, venkovní osvětlení, zahradní světla, reflektor, světlo u vchodu, světlo venku, solární lampy
  scenes: scéna, předvolba, atmosféra, náladové osvětlení, ambientní, scénář, přednastavení
  motion_sensing: pohyb, pohybový, čidlo, senzor, fotobuňka, přítomnost, detekce, zaznamenat, sepnout
  candles: svíčka, svíček, svíce, knot, sirky, zápalky, zapalovač, plamen, vosk, svícen
  torch: svítilna, baterka, čelovka, lucerna, posvítit, petrolejka, potmě
  heating: topení, topit, zatopit, přitopit, vytápění, vytopit, termostat, radiátor, kotel, tepelné čerpadlo, teplo, tepleji
  thermostat: termostat, teplota, stupeň, stupně, celsia, tepleji, chladněji, útlum, netatmo, tado
  boiler: kotel, kotle, karma, plynový kotel, topenář, plynař, dopustit, manometr, netopí, vaillant, junkers
  radiators: radiátor, topení, hlavice, ventil, odvzdušnit, bublá, vlažný, topný žebřík
  underfloor_heating: podlahovka, podlahové topení, podlahové vytápění, vyhřívaná podlaha, studená podlaha, studené nohy, studená dlažba
  portable_heater: přímotop, topidlo, teplomet, olejový radiátor, konvektor, infrazářič, kamínka, ohřívač
  hot_water: teplá voda, horká voda, bojler, ohřívač, ohřev, karma, průtokový, studená sprcha, sprcha, vana
  air_conditioning: klimatizace, klima, klimoška, chlazení, chladit, vychladit, ochladit, chladivo, daikin
  fans: větrák, ventilátor, větráček, foukat, ofukovat, otáčky, cirkulace, vánek
  draughts: průvan, táhne, profukuje, netěsní, těsnění, zateplit, zateplení, izolace, škvíra
  fireplace: krb, kamna, komín, kominík, dříví, poleno, třísky, přiložit, popel, saze, ohniště, podpalovač
  heating_fuel: palivo, uhlí, pelety, brikety, topný olej, propan, plynová bomba, koks, dříví
  ventilation: větrat, vyvětrat, větrání, vydýchaný, dusno, čerstvý vzduch, rekuperace, ventilace, co2, otevřít okno, nedýchatelno
  air_quality: kvalita vzduchu, ovzduší, čistička, smog, inverze, znečištění, prašnost, zplodiny, kouř, pyl, radon
  smells: smrad, smrdí, zápach, páchne, pach, puch, je cítit, zatuchlý, odér, osvěžovač
  damp: vlhko, vlhkost, vlhký, plíseň, plísně, kondenzace, rosí, odvlhčovač, zatuchlý, navlhlý
  dry_air: suchý vzduch, zvlhčovač, zvlhčit, vlhkost, sucho v krku, vysušený, vlhkoměr, statická elektřina
  steam: plno páry, zapařeno, zamlžený, orosený, ventilátor, odsávání, kondenzace, po sprše
  filters: filtr, filtrace, hepa, patrona, zanesený, ucpaný, vzduchotechnika
  frozen_pipes: zamrzlé trubky, zamrznout, zamrzla, protimrazový, prasklá trubka, zazimovat, temperovat, venkovní kohout, pod nulou
  blinds: žaluzie, roleta, závěs, záclona, okenice, lamely, zatáhnout, roztáhnout, zatemnit, zastínit, stínění
  glare: oslňovat, odlesk, odraz, slunce, sluníčko, do očí, mhouřit, praží, zastínit, žaluzie
  privacy: soukromí, vidět dovnitř, koukat dovnitř, nahlížet, šmírovat, převlékat, svlékat, nahý, kolemjdoucí, závěs
  awning: markýza, slunečník, stínicí plachta, stříška, pergola, přístřešek, svinout
  decrease: snížit, snižovat, ubrat, uber, zmenšit, stáhnout, zeslabit, ztlumit, omezit
  increase: zvýšit, zvyš, zvyšovat, zvednout, zesílit, zvětšit, navýšit, přidat na, osolit to
  upper_limit: maximum, maximálně, max, limit, nejvýš, nanejvýš, překročit, naplno, ne víc než
  lower_limit: minimum, minimálně, alespoň, aspoň, nejméně, nejmíň, nejnižší, ne pod
  shutting: zavřít, zavři, zavírat, zavřený, přivřít, pootevřený, dokořán, zabouchnout
  switching_off: vypnout, vypni, vypínat, odpojit, deaktivovat, zhasnout, odstavit, vytáhnout ze zásuvky
  restarting: restart, restartovat, reset, resetovat, zaseklý, zasekl, seká, nereaguje, neodpovídá
  smart_plugs: zásuvka, zásuvce, zástrčka, prodlužovačka, prodlužka, rozdvojka, přepěťovka, pohotovostní režim
  smart_hub: hub, gateway, zigbee, homekit, home assistant, chytrá domácnost, firmware, párování, spárovat, automatizace, nedostupný
  notifications: oznámení, notifikace, upozornění, upozornit, oznámit, hlásit, ohlásit, hlášení, varovat, dej vědět, dej mi vědět
  do_not_disturb: nerušit, rušit, vyrušovat, otravovat, obtěžovat, tichý režim, noční klid, nech mě být, klid
  answer_style: stručně, krátce, zkráceně, podrobně, detailně, k věci, ukecaný, okecávat, shrnutí, rozvláčný
  politeness: zdvořilý, slušný, formální, neformální, tykat, vykat, drzý, sarkasmus, ironie, tón
  confirming: potvrdit, potvrzení, zeptat, ptát, ověřit, svolení, povolení, souhlas, schválit, bez ptaní
  voice: hlas, přízvuk, výslovnost, mluvit, pomaleji, drmolit, mumlat, mikrofon, řeč
  locks: zámek, zámku, zamknout, zamkni, zamykat, zamčeno, odemknout, odemkni, odemčeno, zástrč, nuki
  keys: klíč, klíček, náhradní klíč, klíčenka, zámečník, zabouchnout, čip, pustit dovnitř, kód od dveří
  passwords: heslo, hesel, kód, pin, kombinace, přihlášení, přihlásit, login, uživatelské jméno
  burglar_alarm: alarm, zabezpečení, zabezpečovačka, zakódovat, odkódovat, zajistit, odjistit, siréna, poplach, jablotron
  intruders: zloděj, lupič, vloupání, vloupat, vykrást, ukrást, ukradl, krádež, vetřelec, podezřelý, policie, vandal
  cameras: kamera, kamerový, záznam, záběr, nahrávka, webkamera, fotopast, snímek, noční vidění
  doorbell: zvonek, zvonku, zvonit, zazvonit, klepat, zaklepat, bzučák, u dveří, videozvonek, kukátko, domovní telefon
  cold_callers: cizí člověk, podomní, šmejdi, prodejce, podvodník, podvod, spam, telemarketing, phishing
  looking_occupied: režim dovolená, simulace přítomnosti, simulovat, odradit, jako bychom byli, obydlený, hlídat dům
  valuables: cennosti, šperky, náhrdelník, řetízek, náramek, náušnice, prsten, trezor, sejf, zlato, starožitnost
  weapons: zbraň, puška, pistole, brokovnice, vzduchovka, náboje, střelivo, zbroják
  fire: požár, oheň, ohně, hoří, hořet, plamen, kouř, hasičák, hasicí přístroj, hasiči, uhasit, hořlavý
  smoke_alarm: detektor kouře, požární hlásič, hlásič, kouřové čidlo, požární alarm, pípá, houká
  gas_leak: plyn, únik plynu, cítit plyn, syčí, oxid uhelnatý, uzávěr plynu, plynaři
  emergency: záchranka, sanitka, policie, 112, 155, 158, nouze, nouzový, tísňová, naléhavý, nedýchá, bezvědomí, resuscitace
  evacuation: evakuace, evakuovat, únikový, nouzový východ, místo srazu, evakuační zavazadlo, cvičný poplach
  disasters: povodeň, povodně, záplavy, zemětřesení, tornádo, orkán, lesní požár, kryt, katastrofa, pytle s pískem
  power_cut: výpadek, výpadku, nejde proud, nejde elektřina, vypadl proud, blackout, odstávka, elektrocentrála, záložní zdroj, pojistky
  fuse_box: pojistky, jistič, rozvaděč, chránič, vyhodilo, přetížení, okruh, hlavní vypínač, rozvodná skříň
  water_leak: teče, kape, protéká, únik vody, vytopit, vytopení, potopa, louže, prasklá trubka, uzávěr vody, havárie, instalatér
  cleaning: úklid, uklízet, uklidit, čistit, vyčistit, špína, špinavý, drhnout, utřít, prach, gruntovat, vydezinfikovat
  tidying: uklidit, poklidit, nepořádek, bordel, binec, svinčík, rozházený, srovnat, roztřídit, sklidit
  chores: domácí práce, povinnosti, rozpis, na řadě, střídat, má službu, pochůzky
  cleaner: uklízečka, uklízečce, paní na úklid, hospodyně, úklidová firma, úklidová služba, pomocnice
  vacuum: vysavač, vysávat, vysát, vysaj, lux, luxovat, vyluxovat, dyson, drobky, prach, koberec
  robot_vacuum: robot, robotický, vysavač, roomba, roborock, dreame, dok, základna, zakázaná zóna, vysát, vyluxovat
  mopping: vytřít, vytři, vytírat, mop, mopovat, kýbl, kbelík, ulepený, bláto, ťápoty, šlápoty, rozlitý
  sweeping: zamést, zameť, zametat, koště, smeták, smetáček, lopatka, drobky, střepy
  cleaning_products: čistič, čisticí prostředek, savo, dezinfekce, domestos, cif, ocet, jedlá soda, odmašťovač, bělidlo, mikrovlákno
  paper_towels: papírové utěrky, kuchyňská role, utěrka, ubrousek, ubrousky, hadr, hadřík
  stains: skvrna, flek, polít, polil, rozlít, vylít, pobryndat, ušpinit, zamazat, vanish, odstraňovač skvrn
  window_cleaning: mytí oken, umýt okna, mýt okna, stěrka, šmouhy, okena, clin, špinavá okna
  pet_hair: chlupy, srst, línat, pelichat, váleček na chlupy, vyčesat, podsada
  laundry: prádlo, prát, vyprat, vyper, praní, pračka, pračce, dopráno, ždímat, máchání, koš na prádlo, prádelna
  detergent: prací prášek, prací gel, kapsle na praní, aviváž, persil, ariel, lenor, perwoll, bez parfemace
  drying_clothes: sušička, sušák, sušit, usušit, pověsit, věšet, šňůra, kolíčky, uschnout, schne, mokré prádlo
  delicates: jemné prádlo, vlna, vlněný, hedvábí, kašmír, merino, krajka, ruční praní, srazit, svetr, šetrný
  ironing: žehlit, vyžehlit, žehlička, žehlení, žehlicí prkno, zmačkaný, pomačkaný, napařovač, košile
  dry_cleaning: čistírna, chemické čištění, oblek, sako, smoking, kabát, krejčí
  towels: ručník, osuška, žínka, předložka, župan, froté, topný žebřík
  rubbish: odpadky, odpad, koš, popelnice, kontejner, smetí, pytel, vyhodit, vynést, směsný
  bin_day: svoz, popeláři, popelnice, vyvážet, vývoz, vyndat popelnici, odpad
  recycling: třídit, tříděný, třídění, recyklace, recyklovat, plast, papír, karton, sklo, petky, plechovky, vratné lahve
  compost: kompost, kompostér, bioodpad, slupky, zbytky, hnědá popelnice, posekaná tráva, žížaly
  clear_out: sběrný dvůr, skládka, velkoobjemový, harampádí, haraburdí, zbavit, vyklidit, bazar, sekáč, charita
  clothes: oblečení, obléct, oblíct, oblékat, na sebe, nosit, outfit, hadry, šatník, převléct, oděv
  tops: košile, tričko, triko, halenka, blůza, svetr, mikina, rolák, tílko
  trousers: kalhoty, džíny, rifle, kraťasy, šortky, legíny, tepláky, sukně, pásek, gatě
  coats: bunda, kabát, větrovka, péřovka, pláštěnka, softshellka, vesta, kožich, baloňák
  winter_wear: čepice, kulich, rukavice, palčáky, šála, nákrčník, termoprádlo, oteplovačky, kombinéza, nabalit
  rainwear: deštník, paraple, pláštěnka, nepromokavý, holínky, gumáky, déšť, zmoknout
  footwear: boty, obuv, tenisky, kecky, botasky, sandály, bačkory, pantofle, kozačky, lodičky, tkaničky, zout
  underwear: spodní prádlo, ponožky, fusekle, podprsenka, kalhotky, trenky, slipy, boxerky, punčocháče, silonky
  nightwear: pyžamo, pyžámko, noční košile, župan, bačkory, papuče, overal
  formal_wear: oblek, kravata, motýlek, smoking, šaty, sako, kvádro, společenský, ples, dress code
  sizes: velikost, míry, padnout, vyrostl, těsný, upnutý, číslo bot, konfekční
  bags: taška, kabelka, peněženka, batoh, aktovka, ruksak, ledvinka, igelitka, brašna
  sewing: šít, zašít, přišít, ušít, jehla, nit, knoflík, zip, roztržený, záplata, švadlena, šicí stroj
  broken: rozbitý, rozbít, porouchaný, porucha, závada, opravit, oprava, spravit, nefunguje, pokažený, blbne, chybový kód
  servicing: servis, údržba, revize, prohlídka, seřízení, technik, servisák, pravidelná kontrola
  tradespeople: řemeslník, opravář, hodinový manžel, zedník, truhlář, tesař, obkladač, montér, sklenář, cenová nabídka
  plumber: instalatér, trubka, potrubí, kohoutek, vodovodní baterie, kape, protéká, sifon, umyvadlo, těsnění, záchod
  blocked_drain: ucpaný, ucpat, odtok, neodtéká, sifon, zvon, kanalizace, čistič odpadů, prošťouchnout, přetéká
  septic: septik, žumpa, jímka, čistírna odpadních vod, fekál, vyvézt, trativod, kanalizace
  water_supply: vodovod, vodoměr, vodné, stočné, studna, vrt, čerpadlo, tlak vody, vodárna, dešťovka
  electrician: elektrikář, elektroinstalace, rozvody, dráty, zásuvka, jiskří, zkrat, probíjí, vypínač
  roof: střecha, střeše, pokrývač, klempíř, okap, svod, krytina, šindel, zatéká, komín
  ladders: žebřík, štafle, schůdky, stupátko, vylézt, ve výšce, lešení, horní police
  tools: nářadí, vrtačka, kladivo, šroubovák, kleště, pilka, imbus, bruska, flexa, akušroubovák, vrták, kutil
  fixings: šroub, vrut, hřebík, hmoždinka, matice, skoba, háček, držák, sádrokarton, vrtat, přišroubovat
  adhesives: lepidlo, vteřiňák, přilepit, slepit, lepicí páska, izolepa, epoxid, tmel, silikon, chemopren
  squeaks: vrzat, vrže, skřípe, pant, drhne, zaseknutý, drnčí, promazat, namazat, wd40, rezavý
  painting: malovat, vymalovat, malíř, výmalba, natřít, natírat, nátěr, tapeta, lak, štětec, primalex, penetrace
  renovation: rekonstrukce, rekonstruovat, renovace, přestavba, přístavba, stavba, architekt, stavební povolení, bourat
  measuring: měřit, změřit, rozměr, svinovací metr, pravítko, šířka, výška, délka, hloubka, vodováha
  manuals: návod, manuál, příručka, instrukce, sériové číslo, výrobní číslo, náhradní díl
  warranty: záruka, záruce, záruční, účtenka, paragon, reklamace, výrobce, doklad
  batteries: baterie, baterka, tužkové, mikrotužkové, knoflíková, akumulátor, nabíjecí, vybitý, duracell
  energy_use: elektřina, elektrika, energie, proud, kilowatt, kwh, spotřeba, spotřebovat, elektroměr, příkon, odběr
  tariff: tarif, nízký tarif, noční proud, levný proud, hdo, špička, sazba, spot, spotová cena, cena elektřiny
  solar: solár, solární, fotovoltaika, fve, panely, střídač, přetoky, přebytky, výroba, bateriové úložiště
  saving_energy: šetřit, ušetřit, úspora, úsporný, eko, ekologický, plýtvat, uhlíková stopa, životní prostředí
  utilities: energie, dodavatel, vyúčtování, zálohy, odečet, inkaso, sipo, čez, innogy, nedoplatek
  bills: složenka, faktura, platit, zaplatit, platba, splatnost, trvalý příkaz, inkaso, poplatek, upomínka, účty
  budget: rozpočet, utrácet, utratit, útrata, výdaje, cena, drahý, levný, peníze, peněz, šetřit, finance
  banking: banka, bance, účet, kreditka, platební karta, kontokorent, převod, bankomat, výpis, zůstatek, spořitelna, revolut
  cash: hotovost, hotově, mince, bankovka, drobné, peněženka, kasička, spropitné, dýško, stovka, koruny
  income: výplata, mzda, příjem, vydělat, výdělek, prémie, přesčas, výplatní páska
  savings: úspory, spořit, spoření, investice, investovat, penzijko, stavebko, důchod, akcie, fondy, bitcoin
  mortgage: hypotéka, hypoška, úvěr, půjčka, dluh, splátka, úrok, fixace, refinancovat
  borrowing: půjčit, půjčovat, půjčka, zapůjčit, vypůjčit, dlužit, dluh, splatit
  tax: daňový, daně, přiznání, finančák, účetní, dph, odpočet daně, daň z nemovitosti
  insurance: pojištění, pojišťovna, pojistit, pojistné, povinné ručení, havarijní, spoluúčast, pojistná událost, kooperativa
  subscriptions: předplatné, členství, permanentka, prodloužit, obnovení, vyprší, zkušební doba, výpověď, paušál, smlouva
  renting: nájem, nájmu, nájemné, pronájem, pronajímatel, majitel bytu, nájemník, kauce, činže
  apartment: panelák, bytovka, činžák, garsonka, výtah, svj, družstvo, domovník, správce, společné prostory
  moving_house: stěhování, stěhovat, přestěhovat, nastěhovat, odstěhovat, stěhováci, realitka, makléř, vybalit
  legal: právník, advokát, notář, soud, plná moc, závěť, dědictví, právní, žaloba
  documents: dokument, doklady, papíry, lejstra, rodný list, oddací list, smlouva, šanon, složka, skartovat, archiv
  identity: občanka, občanský průkaz, pas, řidičák, rodné číslo, vízum, průkaz, totožnost
  council: úřad, radnice, magistrát, obec, starosta, volby, volit, datovka, czech point
  charity: charita, sbírka, darovat, přispět, příspěvek, dobrovolník, nadace, neziskovka, potravinová banka
  shopping: nákup, nakoupit, nakupovat, koupit, kup, objednat, objednávka, nákupní seznam, košík, obchod, obchoďák
  groceries: potraviny, supermarket, sámoška, velký nákup, albert, lidl, kaufland, tesco, billa, penny, globus, košík
  running_out: došlo, došel, dochází, dojde, doplnit, dokoupit, zásoba, spotřebovaný, nezbylo, už nemáme, nákupní seznam
  brands: značka, značkový, privátní značka, bio, fairtrade, náhražka, alternativa, výrobce
  discounts: sleva, kupon, v akci, výprodej, leták, slevový, věrnostní, clubcard, cashback, black friday
  returns: reklamace, reklamovat, vrátit zboží, vrácení, vratka, výměna, účtenka, stížnost, dobropis
  online_shopping: eshop, alza, allegro, heureka, amazon, temu, aliexpress, vinted, bazoš, aukro, výdejní místo
  hardware_store: železářství, hobbymarket, hornbach, obi, bauhaus, baumax, stavebniny, zahradnictví
  parcels: balík, balíček, zásilka, doručit, doručení, kurýr, zásilkovna, ppl, dpd, balíkovna, alzabox, dobírka
  post: pošta, pošťák, pošťačka, schránka, dopis, poštovní známka, obálka, pohlednice, doporučeně, poštovné
  stationery: papírnictví, propiska, tužka, fixa, zvýrazňovač, sešit, zápisník, sešívačka, nůžky, guma, sponka
  car: auto, autíčko, vozidlo, kára, řídit, řidič, za volantem, kombík, dodávka, suv
  car_makes: auto, škodovka, octavia, fabia, toyota, ford, volkswagen, bmw, audi, mercedes, volvo, hyundai, kia, dacia
  electric_car: elektromobil, elektroauto, tesla, enyaq, wallbox, nabíječka, nabít auto, nabíjení, dojezd, hybrid
  fuel: benzín, nafta, palivo, natural, tankovat, natankovat, benzínka, pumpa, nádrž, čerpací stanice
  car_service: autoservis, automechanik, stk, technická, výměna oleje, brzdy, motor, spojka, výfuk, převodovka, kontrolka
  tyres: pneumatika, pneu, gumy, defekt, píchnout, přezout, přezutí, nahustit, rezerva, pneuservis, vzorek
  breakdown: odtahovka, odtah, nestartuje, nenastartuje, startovací kabely, vybitá baterie, asistenční služba, porucha
  car_papers: spz, espézetka, techničák, registrační značka, dálniční známka, zelená karta, povinné ručení, registr vozidel
  windscreen: čelní sklo, přední sklo, stěrače, ostřikovače, škrabka, oškrábat, namrzlé, rozmrazovač
  parking: parkovat, zaparkovat, parkování, parkoviště, parkovací, příjezdovka, modrá zóna, botička, blokové čištění
  commute: dojíždět, provoz, kolona, dopravní zácpa, špička, trasa, dálnice, objížďka, uzavírka, navigace, waze, cesta do práce
  public_transport: vlak, autobus, bus, tramvaj, šalina, metro, trolejbus, mhd, nádraží, zastávka, jízdní řád, jízdenka, lítačka
  taxi: taxi, taxík, taxikář, bolt, liftago, odvoz, svézt, spolujízda
  bicycle: jízdní kolo, na kole, bicykl, cyklista, elektrokolo, horák, helma, přilba, koloběžka, cyklostezka, pedál
  motorbike: motorka, motorce, motocykl, moped, skútr, motorkář, helma, babeta
  holiday: dovolená, dovča, cestovat, cestování, zájezd, zahraničí, odjet, na chatu, na chalupu, služebka
  flying: letadlo, letět, letiště, letenka, odlet, přílet, aerolinka, palubní, odbavení, ryanair, smartwings
  packing: balit, sbalit, kufr, zavazadlo, příruční, cestovní taška, krosna, cestovní adaptér
  lodging: hotel, penzion, ubytování, apartmán, airbnb, hostel, booking, nocleh, polopenze
  camping: kemp, kempovat, stanovat, pod stan, spacák, karimatka, karavan, obytňák, táborák, čundr
  beach: pláž, moře, pobřeží, oceán, písek, lehátko, šnorchl, příliv
  outings: výlet, piknik, zoo, muzeum, galerie, hrad, aquapark, zábavní park, exkurze, památky
  school: škola, školní, třída, učitel, učitelka, žák, ředitelka, základka, gympl, třídní schůzky, vyučování, bakaláři
  school_run: vyzvednout, vyzvedávat, odvézt, odvést, vozit, do školy, ze školy, ze školky, z družiny, školní autobus
  school_kit: aktovka, penál, přezůvky, tělocvik, tělák, cvičební úbor, žákovská, svačina, učebnice, omluvenka
  school_holidays: prázdniny, jarňáky, pololetí, ředitelské volno, školní rok, tábor, příměšťák
  preschool: školka, školce, mateřská škola, mateřinka, jesle, dětská skupina, předškolák, montessori
  homework: domácí úkol, úkoly, učení, učit se, referát, sloh, násobilka, slovíčka, doučování, učebnice, vyjmenovaná slova
  exams: zkouška, písemka, test, maturita, přijímačky, zkoušení, známka, vysvědčení, státnice, diktát
  subjects: matika, matematika, čeština, přírodopis, biologie, chemie, fyzika, dějepis, zeměpis, prvouka
  university: univerzita, vysoká škola, vejška, fakulta, kolej, přednáška, student, semestr, promoce, diplomka, bakalářka
  clubs: kroužek, kroužky, skaut, oddíl, sokol, družina, zuška, dramaťák, klub
  work: práce, zaměstnání, kancelář, kancl, šéf, šéfová, kolega, kolegyně, zaměstnavatel, klient, firma, deadline
  remote_work: home office, houmofis, pracovat z domu, práce z domova, na dálku, pracovna, na volné noze
  meetings: porada, schůzka, meeting, mítink, call, videohovor, konference, teams, zoom, webinář, pohovor, prezentace
  shift_work: směna, noční směna, po noční, šichta, služba, směnný provoz, přesčas, dvanáctka, na noční
  time_off: volno, dovolená, neschopenka, nemocenská, sick day, mateřská, rodičovská, náhradní volno, paragraf
  languages: jazyk, překlad, přeložit, anglicky, angličtina, česky, německy, němčina, francouzsky, španělsky, slovensky, duolingo
  units: jednotky, metrický, převést, převod, celsius, fahrenheit, míle, kilometr, palce, centimetr
  kitchen_measures: gram, kilo, kilogram, dekagram, unce, hrnek, lžíce, lžička, mililitr, litr, deci, špetka, odvážit
  clock_format: formát času, formát data, časové pásmo, letní čas, zimní čas, změna času, 24 hodin, dvanáctihodinový
  internet: internet, wifi, wifina, síť, router, modem, online, offline, připojení, optika, hotspot, síť pro hosty
  slow_internet: seká, laguje, načítá, signál, vypadává, odpojuje, pomalý internet, zesilovač, mesh, router, wifi, internet
  phone: telefon, mobil, mobilní, smartphone, iphone, android, samsung, simka, vyzvánění, roaming
  computer: počítač, notebook, noťas, laptop, komp, macbook, klávesnice, monitor, tablet, pc
  chargers: nabíječka, nabít, nabij, nabíjet, dobít, kabel, usb, adaptér, powerbanka, vybitý
  printer: tiskárna, tisknout, vytisknout, tisk, inkoust, toner, cartridge, skener, naskenovat, kopírka, oboustranně
  backups: záloha, zálohovat, server, pevný disk, externí disk, cloud, icloud, dropbox, synchronizace, synology
  messaging: zpráva, sms, esemeska, textovka, whatsapp, messenger, email, mail, hlasovka, chat
  calling: volat, zavolat, hovor, telefonovat, vytočit, brnknout, prozvonit, videohovor, facetime
  social_media: sociální sítě, facebook, instagram, tiktok, snapchat, twitter, pinterest, discord, scrollovat
  wearables: chytré hodinky, hodinky, fitness náramek, garmin, apple watch, fitbit, krokoměr, kroky, tep
  television: televize, televizor, telka, telce, tv, obrazovka, kanál, chromecast, set top box, kabelovka, hdmi
  remote_control: ovladač, dálkový ovladač, dálkové ovládání, ovládátko, dálkáč, přepnout program, přepínat
  films: film, filmový, kino, biják, projektor, domácí kino, popcorn, dvd, trailer
  streaming: netflix, disney, hbo, voyo, oneplay, ivysílání, youtube, stream, seriál, epizoda, další díl, série
  screen_genres: komedie, sitcom, drama, thriller, dokumentární, detektivka, kriminálka, sci fi, fantasy, akční, anime, žánr
  horror: horor, strašidelný, děsivý, krvák, krvavý, zombie, lekačka, brutální
  kids_tv: pohádka, kreslený, animák, večerníček, déčko, krteček, peppa, tlapková patrola, bluey, pat a mat, disney
  subtitles: titulky, titulek, dabing, dabovaný, původní znění, v originále, audiopopis
  spoilers: spoiler, spoilerovat, prozradit, finále, zápletka, jak to dopadne, skóre, výsledek, kdo vyhrál
  gaming: videohra, konzole, xbox, playstation, plejstejšn, nintendo, gamepad, minecraft, fortnite, roblox, pařit, hraní
  music: hudba, muzika, písnička, píseň, skladba, playlist, album, kapela, zpěvák, interpret, spotify, poslouchat
  calm_music: klasika, jazz, ambient, lofi, akustický, instrumentální, klavír, kulisa, klidná hudba, relaxační, chillout
  classical_music: klasika, vážná hudba, orchestr, symfonie, opera, filharmonie, mozart, beethoven, dvořák, vivaldi
  rock_music: rock, rockový, metal, punk, bigbít, grunge, metallica, beatles, nirvana, olympic
  dance_music: pop, disko, techno, elektronika, taneční, hip hop, rap, funky, reggae, abba, hity
  roots_music: country, folk, blues, soul, dechovka, lidovky, cimbálovka, trampské, oldies, jazz
  kids_music: dětské písničky, říkanka, ukolébavka, svěrák, uhlíř, míša růžičková, baby shark, písničky z pohádek
  sleep_sounds: bílý šum, hnědý šum, růžový šum, zvuk deště, šumění moře, zvuky přírody, časovač vypnutí, asmr
  radio: rádio, rozhlas, stanice, radiožurnál, evropa 2, impuls, naladit, vysílání, fm
  spoken_audio: podcast, audiokniha, audiotéka, mluvené slovo, epizoda, vypravěč, kapitola, četba
  news: zprávy, zpravodajství, novinky, události, politika, noviny, čt24, přehled dne
  speakers: reproduktor, reprák, repro, sonos, soundbar, hifi, zesilovač, subwoofer, bluetooth, ozvučení
  headphones: sluchátka, sluchátek, pecky, airpods, headset, náhlavní, potlačení hluku
  records: gramofon, vinyl, elpíčko, gramodeska, přenoska, cédéčko, kazeta
  volume: hlasitost, nahlas, hlasitý, hlasitěji, potichu, tišeji, zesílit, zeslabit, ztišit, ztlumit, zvuk, basy
  noise: hluk, hlučný, rámus, kravál, randál, bouchat, dupat, hučí, bzučí, rachot, odhlučnit
  quiet: ticho, tichý, potichu, tiše, šeptat, šepot, mlčet, klid, po špičkách, pst
  jokes: vtip, vtipný, fór, humor, sranda, legrace, hádanka, rozesmát, anekdota
  reading: číst, čtu, čte, čtení, přečíst, kniha, knížka, román, čtečka, kindle, knihovna, časopis, komiks
  instruments: hudební nástroj, klavír, piano, kytara, housle, bicí, flétna, trumpeta, saxofon, klávesy, noty, zuška
  singing: zpívat, zazpívat, zpěv, sbor, karaoke, pěvecký, refrén
  dancing: tanec, tančit, tancovat, taneční, balet, zumba, mažoretky, gymnastika
  live_shows: divadlo, koncert, představení, muzikál, festival, vstupenka, lístky, vystoupení
  art: kreslit, kreslení, malování, výtvarka, vodovky, pastelky, tempery, omalovánky, tvoření, keramika
  knitting: plést, pletení, upléct, háčkovat, příze, klubko, jehlice, vyšívat, ruční práce
  making: kutit, kutil, bastlit, truhlařina, soustruh, pájet, 3d tisk, filament, modelář, ponk, dílna
  board_games: deskovka, desková hra, společenská hra, šachy, monopoly, scrabble, člověče nezlob se, pexeso, kanasta, žolíky, mariáš
  puzzles: puzzle, skládačka, křížovka, sudoku, osmisměrka, kvíz, hlavolam, luštit
  photos: fotka, fotek, fotografie, fotit, vyfotit, foťák, objektiv, stativ, selfie, fotoalbum
  recording: nahrávat, nahrávání, natáčet, natáčení, studio, mikrofon, streamovat, twitch, živé vysílání
  nature_watching: dalekohled, teleskop, hvězdy, astronomie, souhvězdí, meteor, úplněk, polární záře, zatmění, pozorování ptáků
  exercise: cvičit, cvičení, zacvičit, trénink, posilovna, posilka, fitko, kardio, rozcvička, kliky, sportovat
  gym_equipment: běžecký pás, rotoped, veslovací trenažér, trenažér, orbitrek, spinning, hrazda, stepper
  weights: činka, činky, kettlebell, posilovat, dřepy, mrtvý tah, bench, závaží, protein
  running: běhat, běhání, zaběhat, proběhnout, běžec, jogging, maraton, půlmaraton, sprint
  yoga: jóga, józe, pilates, protáhnout se, protahování, strečink, jógamatka, tai či
  hiking: túra, turistika, výšlap, procházka, projít se, stezka, hory, pohorky, pěšky
  swimming: plavat, plavání, zaplavat, plavky, bazén, koupaliště, plovárna, rukávky
  football: fotbal, fotbalový, kopaná, liga mistrů, gól, brankář, kopačky, sparta, slavia, baník, zápas
  team_sports: sport, hokej, florbal, basket, volejbal, házená, nohejbal, tým, trenér, trénink, turnaj
  watching_sport: zápas, utkání, přenos, skóre, play off, extraliga, nhl, mistrovství, formule, olympiáda, biatlon, fandit
  racket_sports: tenis, badminton, squash, padel, pinčes, ping pong, raketa, kurt
  golf: golf, golfový, odpaliště, jamka, driving, minigolf, hendikep
  martial_arts: bojové umění, karate, judo, taekwondo, aikido, box, kickbox, sebeobrana, kimono
  winter_sports: lyže, lyžovat, běžky, snowboard, sáňky, boby, brusle, bruslit, sjezdovka, lyžák
  water_sports: loď, plachetnice, kajak, kánoe, paddleboard, raft, vodák, surf, neopren, potápění
  fishing: rybařit, rybaření, rybář, na ryby, prut, naviják, návnada, vlasec
  pets: mazlíček, mazlíčci, zvíře, zvířata, zvířátko, pes, psa, kočka, štěně, kotě, králík, křeček
  dog: pes, psa, psovi, psem, psi, psy, pejsek, pejska, fenka, štěně, štěňátko, hafan, čokl, štěkat
  dog_breeds: pes, labrador, retrívr, kokršpaněl, teriér, pudl, kolie, jezevčík, buldoček, mops, ovčák, vlčák, čivava, jorkšír
  dog_walking: venčit, vyvenčit, venčení, procházka, vodítko, obojek, postroj, náhubek, se psem, cvičák
  dog_upset: štěkat, štěkot, výt, vyje, kňučet, vrčet, třese se, separační úzkost, ohňostroj, petarda, bouřka
  cat: kočka, kočce, kočička, kocour, kocourek, kotě, koťátko, kočičí, číča, mňoukat, škrabadlo
  litter: stelivo, kočkolit, podestýlka, kočičí záchod, kočičí toaleta, hrudkující, bobky
  pet_escape: kočičí dvířka, utéct, uteče, utekl, zdrhnout, proklouznout, zaběhnout, pouštět ven, čip, toulavý
  pet_food: krmit, nakrmit, krmení, krmivo, granule, kapsička, konzerva, miska, pamlsek, žrádlo, dávkovač, whiskas
  pet_poisons: jedovatý, toxický, čokoláda, hrozny, rozinky, xylitol, cibule, lilie, fridex, od stolu
  vet: veterinář, veterinářka, veterina, zvěrolékař, kastrace, vykastrovat, čipování, vzteklina, očkování, nežere
  parasites: blechy, klíště, klíšťata, odčervit, odčervení, škrkavky, antiparazitní, bravecto, frontline, drbe
  pet_care: hlídání psa, hlídání kočky, psí hotel, psí salon, kotec, trimování, drápky, vyčesat
  small_pets: králík, králíček, křeček, křečka, morče, morčata, fretka, činčila, osmák, klec, seno, hobliny
  aquarium: akvárium, akvárko, akvarijní, rybičky, závojnatka, neonky, bojovnice, vzduchování, axolotl
  reptiles: plaz, želva, ještěrka, gekon, had, krajta, užovka, agama, chameleon, terárium, výhřevná lampa
  pet_birds: papoušek, papouška, andulka, korela, kanárek, ptáček, voliéra, klec, bidýlko
  hens: slepice, slepičky, kuřata, kohout, kurník, nosnice, snášet, drůbež, kachny, výběh
  horses: kůň, koně, poník, kobyla, hříbě, stáj, ohrada, sedlo, jízdárna, kovář
  livestock: dobytek, koza, ovce, prase, kráva, osel, chlév, pastvina, statek, farma
  bees: včela, včelí, úl, úly, včelař, včelín, med, roj, čmelák
  wildlife: zvěř, liška, jezevec, ježek, veverka, srnka, kuna, divočák, netopýr, krtek
  wild_birds: pták, ptáci, krmítko, budka, pítko, sýkorka, vrabec, holub, hnízdo, lojová koule
  rodents: myš, krysa, potkan, hlodavec, pastička, trus, okousaný, deratizace, deratizér, jed na myši
  insects: hmyz, brouk, mravenec, mravenci, šváb, moucha, octomilky, moli, pavouk, vosa, sršeň, štěnice, biolit
  garden: zahrada, zahrádka, zahradní, dvůr, dvorek, venku, záhon, předzahrádka, pozemek, trávník
  gardening: zahradník, zahradničit, rýt, zrýt, rýč, motyka, kolečko, sázet, zasadit, okopávat, mulč
  lawn: trávník, tráva, sekat, posekat, sekání, sekačka, křovinořez, strunovka, vertikutace, přerostlý
  watering: zalévat, zalít, zalij, zálivka, závlaha, zavlažování, postřikovač, hadice, konev, kropit, dešťovka
  drought: sucho, vyschlý, vyprahlý, zákaz zalévání, nedostatek vody, neprší, spálená tráva, vedro
  houseplants: pokojovka, rostlina, kytka, květina, orchidej, kaktus, sukulent, monstera, fíkus, přesadit, květináč
  ailing_plants: vadnout, zvadlý, povadlý, usychá, žloutne, hnědé listy, přelitý, hniloba, opadává, kytka
  garden_flowers: květina, kvést, kvete, záhon, růže, tulipán, narcis, jiřina, hortenzie, muškát, trvalka, truhlík
  vegetable_patch: záhon, záhonek, rajčata, semínka, sazenice, zasít, výsev, sklizeň, úroda, cuketa, pěstovat
  greenhouse: skleník, fóliovník, pařeniště, pařník, sazenice, předpěstovat, pěstební světlo
  trees: strom, keř, živý plot, větev, větve, prořezat, kácet, motorovka, túje, jabloň, bříza, pařez
  fallen_leaves: listí, hrabat, shrabat, hrábě, fukar, jehličí, žaludy, spadané
  soil: hlína, zemina, substrát, hnojivo, hnojit, pohnojit, hnůj, rašelina, kompost, mulč
  weeds: plevel, plít, vyplít, herbicid, roundup, pampeliška, kopřiva, pýr, mech
  garden_pests: slimák, plzák, šnek, mšice, housenka, mandelinka, škůdci, postřik, padlí, svilušky
  tender_plants: mrazík, přízemní mráz, zazimovat, přezimovat, netkaná textilie, choulostivý, zmrzlí muži, oleandr, citroník
  pond: jezírko, rybníček, koi, fontána, žába, řasy, leknín, vodopád
  pool: bazén, bazénový, chlor, ph, skimmer, filtrace, zastřešení, řasy, zaplavat
  hot_tub: vířivka, vířivce, jacuzzi, whirlpool, sauna, saunovat, koupací sud, trysky
  garden_furniture: zahradní nábytek, polstry, podsedáky, lehátko, houpací síť, slunečník, lavička, plachta
  pressure_washing: vapka, wapka, tlaková myčka, tlakový čistič, kärcher, ostříkat, umýt auto, zámková dlažba
  forecast: počasí, předpověď, meteoradar, aladin, zataženo, oblačno, slunečno, déšť, rosnička
  rain: déšť, deště, pršet, prší, deštivo, mrholí, liják, slejvák, leje, přeháňka, srážky, zmoknout
  storm: bouřka, bouře, hrom, hřmí, blesk, krupobití, vichřice, výstraha, průtrž
  wind: vítr, větru, větrno, fouká, fučí, vichr, vichřice, poryv, vánek, uletět
  snow: sníh, sněhu, sněží, sněžení, chumelí, vánice, závěj, břečka, hrablo, sněhulák
  ice: led, náledí, ledovka, námraza, jinovatka, klouže, kluzko, posypat, mrzne, pod nulou, rampouch
  sunshine: slunce, sluníčko, slunečno, sluneční, jasná obloha, uv, opalovat, slunit
  heatwave: vedro, vlna veder, horko, tropy, pařák, parno, úpal, úžeh, dusno
  fog: mlha, mlze, mlhavo, opar, viditelnost, inverze, mlžný
