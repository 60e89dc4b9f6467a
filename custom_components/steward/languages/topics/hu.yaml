# Words that belong together in a household, written by a model.
endings: t, at, et, ot, k, ak, ek, ok, kat, okat, eket, ban, ben, ba, be, ból, ből, on, en, n, ra, re, ról, ről, nál, nél, hoz, hez, tól, től, nak, nek, val, vel, al, el, ért, ig, kor, a, e, i, ja, je, át, ét, m, am, em, om, met, d, ed, nk, unk, ünk, uk, ni, ani, eni, ik, sz, tam, tem, tunk, ott, ett, j, jon, ás, és
topics:
  mother: anya, anyu, anyuka, anyuci, édesanya, anyja, mami, muter, mostohaanya
  father: apa, apu, apuka, apuci, édesapa, apja, fater, mostohaapa
  parents: szülő, szülei, szüleim, anya, apa, anyu, apu, anyuék, gondviselő
  grandmother: nagymama, nagyi, nagyanya, nagyanyja, mama, mamika, dédi, dédnagymama
  grandfather: nagypapa, nagyapa, nagyapja, papa, papi, tata, dédpapa, nagyapó
  grandchildren: unoka, unokák, unokáim, kisunoka, dédunoka, fiúunoka, lányunoka
  wife: feleség, nejem, neje, asszony, párom, barátnőm, menyasszony, élettárs, házastárs
  husband: férj, férjecske, párom, pasim, vőlegény, élettárs, házastárs
  children: gyerek, gyermek, gyerkőc, kölyök, kölykök, srácok, kicsik, lurkó, csemete, fiam, lányom, ikrek
  son: fiú, fiam, fia, kisfiú, kisfiam, fiacskám, srác, keresztfiam
  daughter: lány, lányom, kislány, kislányom, leány, lányka, keresztlány
  teenager: kamasz, tini, tinédzser, serdülő, pubertás, gimis, középiskolás
  baby: baba, kisbaba, csecsemő, újszülött, bébi, pici, kiságy, bölcső, rugdalózó
  toddler: kisgyerek, totyogó, tipegő, bölcsis, dackorszak, bili, etetőszék, kétéves, hiszti
  siblings: testvér, tesó, báty, bátyám, öcsém, öccse, öcsi, nővér, húg, hugi, iker
  relatives: rokon, rokonság, nagynéni, nagybácsi, nagybátyám, unokatestvér, unokatesó, unokahúg, unokaöcs, keresztanya, keresztapa
  in_laws: anyós, após, anyósék, sógor, sógornő, vejem, menyem, nász
  friends: barát, barátnő, haver, cimbora, pajtás, osztálytárs, játszótárs, baráti
  neighbours: szomszéd, szomszédasszony, szomszédság, szomszédék, környék, alattunk, felettünk, szemközti
  housemates: lakótárs, szobatárs, albérlő, bérlő, társbérlő, társbérlet, együtt lakik
  guests: vendég, vendégség, látogató, látogatás, meglátogat, meghív, átjön, átjönnek, beugrik, társaság
  overnight_guests: vendég, vendégszoba, vendégágy, ottalvós, itt alszik, nálunk alszik, pótágy, felfújható matrac, pizsamaparti, megszáll
  elderly: idős, nyugdíjas, öreg, néni, bácsi, gondozó, idősotthon, öregek otthona, szépkorú
  adults: felnőtt, szülő, felügyelet, felügyel, nagykorú, kiskorú, felügyelet nélkül
  childcare: bébiszitter, dadus, dada, gyerekvigyázó, gyerekfelügyelet, vigyáz rá, bölcsi, napközi, au pair
  co_parenting: válás, elvált, exem, volt férjem, volt feleségem, láthatás, gyerektartás, váltott elhelyezés
  naming: név, neve, nevem, becenév, vezetéknév, keresztnév, szólít, szólíts, hívnak, megszólítás, kiejtés
  age: életkor, hány éves, éves, született, születési, születésnap, évjárat
  contact_details: telefonszám, mobilszám, elérhetőség, névjegy, kontakt, vezetékes, email, tárcsáz
  postal_address: lakcím, cím, irányítószám, utca, házszám, postacím, útbaigazítás
  nappies: pelenka, pelus, pelenkáz, pelenkázó, tisztába tesz, popsitörlő, popsikrém, pampers, libero, sudocrem
  baby_feeding: tápszer, cumisüveg, szoptat, szoptatás, szopizik, anyatej, hozzátáplálás, bébiétel, előke, büfiztet, mellszívó, sterilizáló
  baby_sleep: altat, altatás, elaltat, altatódal, kiságy, bölcső, pólya, fehér zaj, bébiőr, ringat, délutáni alvás, szundi
  baby_crying: sír, sírás, bömböl, nyűgös, nyafog, hasfájós, kólika, fogzik, cumi, rágóka, megnyugtat
  pram: babakocsi, sportkocsi, hordozó, hordozókendő, mózeskosár, kenguru, babakocsitároló
  child_seat: gyerekülés, autósülés, ülésmagasító, isofix, biztonsági öv, becsatol, babahordozó
  childproofing: gyerekzár, bababiztos, gyerekbiztos, babarács, járóka, konnektorvédő, sarokvédő, félrenyel, mászik
  potty_training: bili, bilizik, szobatiszta, bepisil, ágybavizelés, pisil, kakil, wc szűkítő
  comfort_toy: plüss, plüssállat, maci, mackó, alvóka, rongyi, nyuszi, szundikendő
  child_bedtime: fektetés, lefektet, esti mese, altatódal, éjjeli fény, pizsama, pizsi, takarodó, villanyoltás, fürdetés
  discipline: büntetés, büntet, bünti, szobafogság, rosszalkodik, viselkedés, hiszti, leszid, elkoboz, szemtelen, szófogadó
  rewards: jutalom, jutalmaz, matrica, piros pont, zsebpénz, kiérdemel, dicséret, nyeremény
  screen_time: képernyőidő, kütyü, kütyüzik, tablet, ipad, tévé, konzol, youtube, tiktok, szülői felügyelet, minecraft, roblox
  age_rating: korhatár, korhatáros, káromkodás, trágár, csúnya szó, csúnya beszéd, erőszakos, gyerekbarát, felnőtt tartalom, cenzúra
  curfew: kimenő, kimarad, takarodó, szobafogság, sokáig kint, kiszökik, haza kell érnie
  toys: játék, lego, duplo, játékbaba, barbie, kisautó, építőkocka, gyurma, babaház, kisvasút, plüss
  outdoor_play: játszótér, hinta, csúszda, trambulin, homokozó, mászóka, pancsoló, libikóka
  pregnancy: terhes, terhesség, várandós, kismama, szülés, szülésznő, trimeszter, ultrahang, védőnő, babát vár, vajúdás
  birthday: születésnap, szülinap, szülinapos, torta, gyertya, ajándék, zsúr, lufi, felköszönt, névnap
  anniversary: évforduló, házassági, esküvő, házasság, nászút, eljegyzés, jubileum
  wedding: esküvő, lagzi, lakodalom, menyasszony, vőlegény, koszorúslány, lánybúcsú, legénybúcsú, nászajándék
  gifts: ajándék, ajándékoz, ajcsi, kívánságlista, meglepetés, meglepi, utalvány, szuvenír, ajándékötlet
  gift_wrap: becsomagol, csomagolópapír, díszcsomagolás, ajándéktasak, szalag, masni, cellux
  surprise: meglepetés, meglepi, titok, titkos, titokban, eldug, elrejt, elárul, elszól
  party: buli, parti, ünnepel, ünneplés, ünnepség, összejövetel, házibuli, lakásavató, zsúr, meghívó, konfetti
  romance: romantikus, romantika, randi, randevú, valentin, gyertyafény, meghitt, kettesben
  christmas: karácsony, karácsonyfa, szenteste, jézuska, mikulás, advent, szaloncukor, bejgli, fényfüzér, betlehem
  halloween: halloween, töklámpás, tökfaragás, jelmez, szellem, boszorkány, ijesztő, farsang
  easter: húsvét, nagypéntek, locsolkodás, locsolóvers, hímes tojás, tojásfestés, nagyböjt, virágvasárnap
  thanksgiving: hálaadás, pulyka, töltelék, áfonyaszósz, sütőtökös pite, márton nap, libasült
  fireworks: tűzijáték, petárda, szilveszter, újév, csillagszóró, durrog, augusztus huszadika, rakéta
  public_holiday: ünnepnap, munkaszüneti, hosszú hétvége, piros betűs, nemzeti ünnep, pünkösd, pihenőnap
  worship: templom, mise, istentisztelet, ima, imádkozik, vallás, biblia, plébános, lelkész, gyülekezet, hittan, mecset
  jewish_customs: zsidó, sábát, sábesz, kóser, pészah, széder, hanuka, jom kippur, zsinagóga, rabbi
  muslim_customs: muszlim, iszlám, ramadán, iftár, mecset, imaszőnyeg, müezzin, böjt
  hindu_customs: hindu, diváli, púdzsá, navaratri, krisna, mandir, hinduizmus
  bereavement: temetés, meghalt, elhunyt, halál, gyász, temető, sírkő, részvét, özvegy, hamvasztás, néhai
  cut_flowers: virág, csokor, csokrot, virágos, váza, rózsa, tulipán, liliom, szegfű, pünkösdi rózsa
  sleep: alszik, alszom, aludni, alvás, elalszik, elaludt, lefekszik, lefekszem, lefeküdni, lefekvés, jó éjt, jó éjszakát, ágyba, szunya
  nap: szundi, szundít, szunyókál, szundikál, ledől, lepihen, szieszta, bóbiskol, csendes pihenő, délutáni alvás
  tired: fáradt, elfáradt, álmos, kimerült, hulla, hullafáradt, kivagyok, ásít, kialvatlan, nyúzott
  insomnia: álmatlanság, nem tudok aludni, elaludni, forgolódik, melatonin, altató, ébren, alvászavar, fehér zaj
  snoring: horkol, horkolás, apnoé, cpap, füldugó, orrtapasz, hortyog
  nightmares: rémálom, rémálma, rossz álom, rosszat álmodott, alvajáró, szörny, mumus, fél a sötétben
  waking: ébred, felébred, ébreszt, ébresztő, ébressz, felkel, felkelt, kelni, kelek, vekker, jó reggelt, szundi gomb
  lie_in: lustálkodik, kialussza, kialudni, sokáig alszom, tovább aludni, heverészik, hétvége, későn kelek
  morning: reggel, reggelente, hajnal, napkelte, pirkadat, korán, délelőtt, munka előtt, suli előtt
  midday: délben, délidő, délután, ebéd, ebédidő, ebédszünet, déltájban
  evening: este, esti, esténként, naplemente, napnyugta, alkonyat, szürkület, sötétedés, besötétedik, vacsora után, munka után
  night: éjszaka, éjjel, éjfél, éjszakai, éjjeli, késő este, éjjelente, éjszakázik
  night_trip: éjjeli fény, irányfény, éjszaka közepén, vécé, pisilni, folyosó, botorkál, sötétben
  weekend: hétvége, hétvégi, hétvégente, szombat, vasárnap, szabadnap, víkend
  weekday: hétköznap, munkanap, hét közben, hétfő, kedd, szerda, csütörtök, péntek
  leaving: indulok, indulunk, elindul, indulás, elmegyek, elmegyünk, elmentem, elmenni, távozik, lelépek, viszlát, megyek dolgozni
  arriving: megjöttem, megjön, hazaér, hazajön, hazajövök, hazajött, megérkezik, érkezés, hazafelé, itthon vagyok, visszaér
  empty_house: senki sincs otthon, nincs itthon senki, nem vagyunk itthon, üres ház, üres lakás, távollét, távol, házon kívül, mindenki elment
  running_late: késésben, elkésik, késni fogok, siet, sietség, rohan, csúszás, kapkod, lekés
  calendar: naptár, határidőnapló, időpont, beosztás, program, esemény, napirend, átütemez, elhalaszt, ütközik
  reminders: emlékeztet, emlékeztess, emlékeztető, elfelejt, elfelejtsem, teendő, feljegyzés, jegyzet, juttasd eszembe
  timers: időzítő, időzít, visszaszámlálás, stopper, konyhai óra, mennyi van hátra, időtartam
  spring: tavasz, tavasszal, március, április, május, olvadás, rügyezik
  summer: nyár, nyáron, nyári, június, július, augusztus, kánikula
  autumn: ősz, ősszel, őszi, szeptember, október, november, lombhullás, szüret
  winter: télen, téli, télire, december, január, február, fagy, havazás
  feeling_cold: fázom, fázik, fázni, hideg, hűvös, megfagyok, átfagytam, didereg, vacog, libabőr, jégverem, felmelegedni
  feeling_hot: melegem van, melege van, meleg, forró, hőség, izzad, megsülök, megfövök, fülledt, lehűlni, szauna
  hunger: éhes, éhség, éhen halok, megéhezik, farkaséhes, korog, étvágy, harapnivaló, ennék, nassol
  thirst: szomjas, szomj, szomjan, kiszáradt, inni, innék, innivaló, pohár víz, kulacs
  stress: stressz, stresszes, feszült, túlterhelt, kiégés, idegbaj, nehéz nap, húzós nap, hajtás, megnyugodni
  relaxing: pihen, pihenés, lazít, lazulás, ellazul, relax, relaxál, kikapcsolódik, chill, nyugis, ejtőzik
  cosy: hangulatos, otthonos, meghitt, kuckó, bekuckózik, összebújik, hangulat, gyertya, pléd
  sadness: szomorú, bánatos, levert, depis, depresszió, magányos, rosszkedvű, elkeseredett, sírni, felvidít, letört
  anxiety: szorong, szorongás, pánik, pánikroham, ideges, aggódik, izgul, nyugtalan, parázik, megnyugtat
  fear: félek, félelem, fél tőle, megijed, ijedt, ijesztő, retteg, fóbia, félős, megrémül
  anger: dühös, mérges, idegesít, bosszús, ingerült, morcos, veszekedés, veszekszik, haragszik, elegem van
  cheerful: vidám, boldog, jókedv, jókedvű, lelkes, pörgős, energikus, feldob, örül
  boredom: unatkozik, unalom, unalmas, uncsi, elfoglaltság, szórakoztat, hobbi, időtöltés
  concentration: koncentrál, összpontosít, fókusz, fókuszál, figyelem, eltereli, tanul, elmélyül, pomodoro, ne zavarj
  meditation: meditál, meditáció, mindfulness, légzőgyakorlat, jóga, zen, mantra, relaxáció
  dislike: utál, gyűlöl, nem szeret, nem bírom, ki nem állhatom, undorító, gusztustalan, pfuj, rühell
  fussy_eating: válogatós, finnyás, rossz evő, nem eszi meg, kiköp, turkál, kenyérhéj
  unwell: beteg, betegség, megbetegszik, lebetegedett, rosszul vagyok, rosszul van, rosszullét, tünet, gyengélkedik, meggyógyul
  doctor: orvos, doktor, doki, doktornő, háziorvos, gyerekorvos, rendelő, kivizsgálás, beutaló, védőnő, sztk
  hospital: kórház, sürgősségi, ügyelet, klinika, műtét, sebész, szakorvos, röntgen, kórterem, zárójelentés
  medicine: gyógyszer, tabletta, pirula, kapszula, orvosság, bogyó, adagolás, dózis, mellékhatás, gyógyszeradagoló
  pharmacy: gyógyszertár, patika, gyógyszerész, patikus, vényköteles, vény, kivált, felírat, benu
  painkillers: fájdalomcsillapító, algopyrin, algoflex, ibuprofen, paracetamol, aszpirin, nurofen, advil, panadol, cataflam, voltaren, nospa
  pain: fáj, fájdalom, fájdalmas, sajog, nyilall, lüktet, hasogat, görcsöl, gyulladt, fájdalomcsillapító
  headache: fejfájás, fáj a fejem, fejem, migrén, hasogat, lüktet, halánték, quarelin, algopyrin, fényérzékeny, fájdalomcsillapító
  fever: láz, lázas, hőemelkedés, lázmérő, lázcsillapító, hidegrázás, tűzforró, nurofen, paracetamol, influenza
  colds: nátha, megfázás, megfázott, influenza, köhög, tüsszög, taknyos, orrdugulás, torokfájás, torkom, rekedt, neocitran, zsepi
  infection: fertőzés, antibiotikum, penicillin, augmentin, aktil, mandulagyulladás, felfázás, baktérium, genny, gyulladás
  contagious: fertőző, ragályos, vírus, covid, karantén, bárányhimlő, kanyaró, bacilus, maszk, kézfertőtlenítő
  vaccination: oltás, védőoltás, vakcina, beolt, szuri, injekció, tetanusz, oltási könyv
  nausea: hányinger, hányás, hányni, hányt, émelyeg, rókázik, öklendezik, gyomorrontás, ételmérgezés
  stomach: hasam, hasa, hasfájás, pocak, gyomor, gyomrom, puffadás, hasmenés, székrekedés, hashajtó, emésztés, görcs
  heartburn: gyomorégés, reflux, gyomorsav, savlekötő, rennie, gaviscon, ég a gyomrom
  travel_sickness: utazási betegség, tengeribeteg, daedalon, rosszul az autóban, hányinger, émelyeg, felkavarodik
  asthma: asztma, asztmás, fullad, fulladás, zihál, nehézlégzés, légszomj, inhalátor, ventolin, nem kap levegőt, köhög
  lung_disease: copd, tüdő, tüdőgyulladás, hörghurut, tüdőtágulat, oxigén, véroxigén, pulzoximéter, légúti
  hay_fever: szénanátha, pollen, parlagfű, virágpor, tüsszög, könnyezik, allergia, antihisztamin, zyrtec, claritine, orrspray
  allergy: allergia, allergiás, allergén, érzékenység, intolerancia, csalánkiütés, kiütés, viszket, antihisztamin, fenistil
  anaphylaxis: anafilaxia, anafilaxiás, epipen, adrenalin, bedagad, feldagad, gégeödéma, allergiás roham, darázscsípés
  dust_allergy: por, poros, poratka, porallergia, hipoallergén, hepa, tollpárna, tüsszög, légtisztító
  diabetes: cukorbeteg, cukorbetegség, diabétesz, inzulin, vércukor, cukor, cukrom, hipó, metformin, szénhidrát, tesztcsík
  heart: szív, szívbeteg, kardiológus, mellkas, pulzus, szívdobogás, ritmuszavar, infarktus, pacemaker, ekg
  blood_pressure: vérnyomás, vérnyomásmérő, hipertónia, vérnyomáscsökkentő, mandzsetta, sós, sószegény, nátrium
  cholesterol: koleszterin, sztatin, vérzsír, zsíros, zsírszegény, telített zsír, grépfrút
  blood_thinners: vérhígító, véralvadás, syncumar, warfarin, xarelto, eliquis, vérrög, trombózis, vérzés, aszpirin, sztrók
  epilepsy: epilepszia, epilepsziás, roham, görcsroham, stroboszkóp, villog, villódzik, fényérzékeny
  thyroid: pajzsmirigy, letrox, euthyrox, tiroxin, alulműködés, endokrinológus, hashimoto
  serious_illness: rákos, rákbeteg, daganat, tumor, kemó, kemoterápia, sugárkezelés, onkológia, dialízis, transzplantáció, hospice
  dementia: demencia, demens, alzheimer, feledékeny, zavart, elkóborol, memóriazavar, szenilis, gondozó
  neurodiversity: autizmus, autista, adhd, asperger, szenzoros, túlingerelt, hiperaktív, figyelemzavar, sni, ritalin
  mental_health: terápia, terapeuta, pszichológus, pszichiáter, antidepresszáns, depresszió, mentális, nyugtató
  back_pain: hátfájás, hátam, derék, derekam, derékfájás, gerinc, porckorong, isiász, lumbágó, nyakam, gyógytorna, hajolni
  joints: ízület, ízületi, térd, csípő, vállam, könyök, csukló, reuma, köszvény, porckopás
  sprain: ficam, kificamodott, rándulás, boka, húzódás, meghúztam, zúzódás, csonttörés, gipsz, mankó, sántít
  mobility: kerekesszék, tolószék, rámpa, mankó, járókeret, rollátor, sétabot, akadálymentes, mozgássérült, kapaszkodó
  falls: elesett, elestem, elesik, leesett, elcsúszik, megbotlik, összeesett, egyensúly, gondosóra, földön fekszik
  dizziness: szédül, szédülés, elájul, ájulás, kóvályog, eszméletlen, forog velem
  first_aid: elsősegély, ragtapasz, sebtapasz, kötszer, vérzik, seb, horzsolás, elvágtam, sérülés, szálka, betadine
  burns: égés, megégett, megégettem, leforráztam, forrázás, hólyag, panthenol, égési
  skin: bőröm, bőre, ekcéma, kiütés, viszket, pikkelysömör, kenőcs, hidratáló, bőrgyógyász, pattanás, száraz bőr
  sun_protection: naptej, napkrém, fényvédő, faktoros, leégés, leégett, napozik, uv, kalap, strand
  bites: csípés, megcsípett, harapás, szúnyog, kullancs, darázs, méhcsípés, szúnyogriasztó, fenistil
  head_lice: tetű, tetvek, tetves, serke, tetűirtó, sűrű fésű, hedrin
  dentist: fogorvos, fogászat, fogfájás, fogam, tömés, lyukas fog, íny, gyökérkezelés, fogkő, bölcsességfog, műfogsor
  braces: fogszabályzó, fogszabályozó, fogszabályozás, fogszabi, retainer, invisalign, harapásemelő
  brushing_teeth: fogmosás, fogat mos, fogkefe, fogkrém, fogselyem, szájvíz, fluorid, colgate
  eyesight: szemüveg, kontaktlencse, szemész, optika, szemem, látás, dioptria, homályos, hályog, szemcsepp, rövidlátó
  low_vision: gyengénlátó, látássérült, vak, nagy betű, apró betű, nagyító, braille, vakvezető, rosszul lát, felolvas
  colour_blindness: színvak, színtévesztő, színtévesztés, színvakság, színlátás, összekeveri a színeket, megkülönböztet
  hearing: hallás, nagyothall, süket, siket, hallókészülék, hallássérült, fülzúgás, rosszul hall, felirat
  ears: fül, fülem, fülfájás, fülgyulladás, fülzsír, fülcsepp, fülész, füldugó
  feet: láb, lábfej, talp, sarkam, lábujj, vízhólyag, bütyök, tyúkszem, talpbetét, pedikűr
  periods: menstruáció, menzesz, mensi, havi vérzés, pms, tampon, intimbetét, intimkehely, endometriózis
  menopause: menopauza, klimax, változókor, hőhullám, éjszakai izzadás, hormonpótlás, ösztrogén
  contraception: fogamzásgátló, fogamzásgátlás, óvszer, spirál, peteérés, ovuláció, termékenység, lombik
  supplements: vitamin, multivitamin, táplálékkiegészítő, magnézium, cink, kalcium, omega, halolaj, probiotikum, folsav, kollagén
  blood_tests: vérvétel, vérkép, labor, lelet, vércsoport, véradás, donor
  body_weight: testsúly, súly, mérleg, fogyókúra, lefogy, fogyni, hízik, túlsúly, kalória, diéta
  hangover: másnapos, másnaposság, részeg, berúgott, spicces, macskajaj, piás
  smoking: dohányzik, dohányzás, cigi, cigaretta, cigizik, rágyújt, szivar, nikotin, hamutartó, iqos, vape
  poisoning: mérgezés, mérgező, méreg, toxikus, lenyelt, túladagolás, vegyszer, ellenszer, toxikológia
  shower: zuhany, zuhanyzik, zuhanyozni, lezuhanyoz, zuhanyzó, tusol, letusol, tusfürdő, hajmosás, meleg víz
  bath: fürdés, fürdik, fürödni, fürdök, megfürdik, fürdet, kád, fürdőkád, habfürdő, fürdővíz, pancsol
  haircut: fodrász, hajvágás, haj, frizura, borbély, frufru, melír, hajfestés, nyiratkozik
  hair_tools: hajszárító, hajvasaló, hajsütő, göndörítő, hajcsavaró, hajkefe, fésű
  shaving: borotva, borotválkozik, borotválkozás, szakáll, borosta, bajusz, szakállvágó, arcszesz
  makeup: smink, sminkel, kozmetikum, rúzs, szempillaspirál, alapozó, szemceruza, púder, tükör
  pampering: manikűr, pedikűr, körmös, körömlakk, masszázs, kozmetikus, gyantázás, wellness, arcpakolás
  toiletries: tisztálkodószer, szappan, sampon, balzsam, dezodor, tusfürdő, testápoló, fogkrém, fültisztító, drogéria
  fragrance: parfüm, kölni, illat, illatos, illatmentes, légfrissítő, illatosító, füstölő, illóolaj, levendula
  toilet_paper: vécépapír, wc papír, toalettpapír, budipapír, guriga, zsepi, papírzsebkendő, zewa
  eating: eszik, enni, eszem, eszünk, evés, evett, étel, kaja, étkezés, recept, főz, ennivaló, adag
  dinner: vacsora, vacsi, vacsorázik, vacsizik, megterít, terítés, főétel, asztalhoz
  lunch: ebéd, ebédel, megebédel, ebédidő, menza, kantin, napi menü, uzsonnás doboz
  breakfast: reggelizik, reggelire, reggelit, villásreggeli, müzli, gabonapehely, zabkása, pirítós, rántotta, kifli, bundás kenyér
  snacks: nasi, nassol, rágcsa, rágcsálnivaló, uzsonna, tízórai, csipsz, chips, ropi, pattogatott kukorica, müzliszelet
  meal_planning: heti menü, étrend, recept, hozzávaló, szakácskönyv, mit főzzek, mit főzzünk, vacsorára, előre főz
  takeaway: ételrendelés, kaját rendel, házhozszállítás, elvitel, ételfutár, wolt, foodora, pizza, gyros
  eating_out: étterem, éttermet, vendéglő, csárda, bisztró, kávézó, asztalfoglalás, pincér, kifőzde
  fast_food: gyorskaja, gyorsétterem, meki, mcdonalds, kfc, burger king, hamburger, sült krumpli, gyros, lángos
  vegetarian: vegetáriánus, vega, vegán, húsmentes, hús nélkül, hús, növényi, tofu, zselatin
  vegan: vegán, növényi, állati eredetű, tejtermék, tojás, méz, zselatin, zabtej, szójatej
  gluten: glutén, gluténmentes, lisztérzékeny, cöliákia, búza, rozs, liszt, kenyér, tészta, pizza, péksütemény, süti, zsemlemorzsa, nokedli
  lactose: laktóz, laktózmentes, tejcukor, tejtermék, tej, sajt, tejszín, tejföl, vaj, joghurt, túró, fagyi
  nuts: dió, mogyoró, földimogyoró, mandula, kesudió, pisztácia, mogyoróvaj, nutella, marcipán, diós, pesto, zserbó
  sesame: szezám, szezámmag, szezámolaj, tahini, humusz, halva, magvas
  soy: szója, szójaszósz, szójabab, tofu, edamame, miszó, tempeh
  religious_diet: kóser, halal étel, haram, disznóhús, sertés, szalonna, sonka, disznózsír, zselatin
  low_carb: keto, ketogén, szénhidrát, szénhidrátszegény, paleo, keményítő, kenyér, tészta, rizs, krumpli
  fasting: böjt, böjtöl, koplal, éhgyomorra, éhgyomri, időszakos böjt, étkezési ablak, léböjt
  healthy_eating: egészséges, táplálkozás, tápláló, fehérje, rost, teljes kiőrlésű, kalória, diéta, diétás, zsírszegény, dietetikus
  sugar: cukor, cukrot, cukros, édes, édesítő, édesítőszer, sztívia, eritrit, méz, cukormentes, édesszájú
  spicy: csípős, erős paprika, erős pista, csili, chili, fűszeres, pikáns, jalapeno, tabasco, wasabi
  leftovers: maradék, megmaradt, tegnapi, megmelegít, felmelegít, ételdoboz, folpack, alufólia, éthordó
  spoiled_food: lejárt, szavatosság, megromlott, romlott, penészes, rohadt, megsavanyodott, avas, szikkadt, fogyasztható
  meat: hús, marha, sertés, bárány, csirke, kolbász, sonka, darált hús, fasírt, pörkölt, hentes, felvágott, rántott hús
  beef: marha, marhahús, borjú, steak, bélszín, hátszín, lábszár, rostélyos, hamburger, gulyás
  pork: sertés, disznóhús, szalonna, sonka, kolbász, szalámi, virsli, karaj, tarja, oldalas, csülök, hurka, tepertő
  poultry: baromfi, szárnyas, csirke, pulyka, kacsa, liba, csirkemell, csirkecomb, csirkeszárny
  fish: hal, halat, lazac, tonhal, ponty, harcsa, pisztráng, hekk, szardínia, halászlé, halrudacska, szusi
  shellfish: tenger gyümölcsei, tengeri herkentyű, garnéla, garnélarák, homár, kagyló, osztriga, tintahal, polip, rákféle
  eggs: tojás, rántotta, omlett, tükörtojás, lágytojás, sárgája, tojásfehérje, habcsók, majonéz
  milk: tej, tejjel, tejes, tejtermék, zabtej, mandulatej, szójatej, tejszín, kefir
  cheese: sajt, trappista, mozzarella, parmezán, feta, gouda, cheddar, camembert, ementáli, túró, krémsajt
  bread: kenyér, kenyeret, zsemle, zsömle, kifli, bagett, cipó, kalács, pirítós, pékség, pékáru, kovászos
  sandwiches: szendvics, szendó, melegszendvics, vajas kenyér, zsíros kenyér, toast, panini
  spreads: lekvár, dzsem, méz, nutella, mogyorókrém, vaj, margarin, körözött, májkrém, vajkrém
  pasta: tészta, spagetti, penne, makaróni, lasagne, gnocchi, carbonara, bolognai, nokedli, csusza, olasz
  pizza: pizza, pizzázik, pizzéria, margherita, feltét, calzone, songoku
  grains: rizs, rizottó, kuszkusz, bulgur, quinoa, köles, hajdina, zab, árpagyöngy, gabona
  pulses: hüvelyes, bab, lencse, csicseriborsó, sárgaborsó, humusz, falafel, babfőzelék
  potatoes: krumpli, burgonya, krumplipüré, hasábburgonya, tócsni, krokett, rakott krumpli
  vegetables: zöldség, répa, sárgarépa, borsó, brokkoli, karfiol, cukkini, padlizsán, kukorica, cékla, paprika, karalábé, főzelék
  greens: spenót, sóska, káposzta, kelkáposzta, kelbimbó, brokkoli, mángold, leveles zöld
  salad: saláta, uborka, paradicsom, rukkola, retek, avokádó, olajbogyó, öntet, cézár
  onions: hagyma, fokhagyma, vöröshagyma, lilahagyma, póréhagyma, újhagyma, snidling, medvehagyma
  mushrooms: gomba, gombás, csiperke, vargánya, laskagomba, szarvasgomba, rókagomba
  fruit: gyümölcs, alma, banán, körte, szőlő, barack, szilva, cseresznye, meggy, dinnye, narancs, mazsola
  berries: bogyós, eper, epret, málna, áfonya, szeder, ribizli, egres, szamóca
  citrus: citrus, narancs, citrom, lime, grépfrút, mandarin, pomelo, citromhéj
  tropical_fruit: trópusi, déligyümölcs, mangó, ananász, kivi, papaja, kókusz, maracuja, licsi
  herbs: fűszernövény, zöldfűszer, bazsalikom, petrezselyem, koriander, menta, kakukkfű, rozmaring, kapor, majoránna, babérlevél
  spices: fűszer, só, sót, bors, pirospaprika, kömény, kurkuma, fahéj, gyömbér, szegfűszeg, vegeta
  condiments: szósz, mártás, ketchup, majonéz, mustár, torma, ecet, savanyúság, tartár, öntet
  cooking_fat: olaj, étolaj, olívaolaj, napraforgóolaj, repceolaj, vaj, zsír, kókuszzsír, margarin
  soup: leves, húsleves, gulyás, krémleves, alaplé, erőleves, ragu, leveskocka, halászlé
  indian_food: indiai, curry, tikka, masala, biryani, naan, szamósza, tandoori, vajas csirke
  east_asian_food: kínai, thai, japán, koreai, vietnámi, ázsiai, ramen, szusi, sushi, pho, wok, tavaszi tekercs
  mexican_food: mexikói, taco, burrito, fajita, quesadilla, nachos, salsa, guacamole, tortilla
  roast_dinner: sült hús, pecsenye, vasárnapi ebéd, kacsasült, egybesült, szaft, töltelék, maghőmérő
  dessert: desszert, édesség, süti, sütemény, torta, palacsinta, rétes, puding, somlói, tiramisu, fagyi
  sweets: édesség, cukorka, csoki, csokoládé, nyalóka, gumicukor, bonbon, túró rudi, rágó, karamella
  biscuits: keksz, nápolyi, ostya, linzer, mézeskalács, aprósütemény, muffin, fánk, pilóta keksz
  ice_cream: fagyi, fagylalt, jégkrém, fagyizik, szorbé, tölcsér, parfé, pálcikás
  baking: sütés, sütni, sütök, liszt, élesztő, dagaszt, keleszt, sütőpor, sodrófa, tortaforma, pogácsa, piskóta
  pantry: kamra, spájz, éléskamra, konzerv, befőtt, tartós élelmiszer, szárazáru, készlet
  coffee: kávé, kávézik, eszpresszó, presszó, kapucsínó, cappuccino, latte, tejeskávé, hosszú kávé, nescafé
  coffee_machine: kávéfőző, kávégép, kotyogós, nespresso, dolce gusto, kapszula, kávédaráló, szemes kávé, tejhabosító, vízkőtelenít
  tea: tea, teázik, teáskanna, teafilter, earl grey, matcha, bögre, vízforraló, szálas tea
  herbal_tea: gyógytea, kamilla, borsmenta, citromfű, rooibos, csipkebogyó, hársfatea, zöld tea
  caffeine: koffein, koffeinmentes, kávé, eszpresszó, energiaital, red bull, kóla
  hot_chocolate: kakaó, forró csoki, forró csokoládé, meleg tej, nesquik, forró ital, mézes tej
  soft_drinks: üdítő, szénsavas, kóla, pepsi, fanta, sprite, limonádé, tonik, szóda, bubis, sodastream
  juice: gyümölcslé, dzsúsz, narancslé, almalé, szörp, turmix, smoothie, rostos
  drinking_water: ivóvíz, csapvíz, ásványvíz, palackos víz, vízszűrő, brita, kancsó, vízadagoló, jégkocka
  alcohol: alkohol, pia, piál, szesz, sör, bor, pálinka, koktél, józan, absztinens, alkoholmentes
  wine: bor, vörösbor, fehérbor, rozé, fröccs, tokaji, bikavér, kékfrankos, rizling, merlot, dugóhúzó
  sparkling_wine: pezsgő, prosecco, habzóbor, gyöngyözőbor, törley, champagne, aperol
  beer: sör, sörözik, korsó, ipa, csapolt, búzasör, radler, cider, dreher, soproni, kocsma
  spirits: pálinka, tömény, rövidital, whisky, vodka, gin, rum, tequila, konyak, unicum, likőr, koktél
  kitchen: konyha, konyhapult, pult, munkalap, konyhasziget, teakonyha, főzés
  oven: sütő, előmelegít, sütni, sütés, tepsi, légkeverés, sütőpapír, edényfogó, grill
  hob: tűzhely, főzőlap, gáztűzhely, gázrózsa, indukciós, rezsó, forral, pirít, lábas, serpenyő, kifut
  cooker_hood: páraelszívó, szagelszívó, elszívó, ételszag, olajszag, zsírszűrő, odaégett
  microwave: mikró, mikrohullámú, mikrózik, megmelegít, felmelegít, kiolvaszt, készétel
  air_fryer: airfryer, air fryer, forrólevegős, olajsütő, fritőz, ropogós, ninja
  slow_cooker: lassúfőző, kukta, gyorsfőző, rizsfőző, multicooker, instant pot, szuvid, párol
  toaster: kenyérpirító, pirító, pirítós, szendvicssütő, gofrisütő, melegszendvics, kontaktgrill
  kettle: vízforraló, forral, felforral, forró víz, teavíz, kanna, vízkő
  blender: turmixgép, botmixer, mixer, robotgép, aprító, habverő, turmixol, pürésít, thermomix, daráló
  fridge: hűtő, hűtőszekrény, frigó, frizsider, hűtőgép, behűt, borhűtő, romlandó
  freezer: fagyasztó, mélyhűtő, fagyasztott, mirelit, lefagyaszt, kiolvaszt, leolvaszt, fagyasztóláda, jégkocka
  dishwasher: mosogatógép, mosogatótabletta, edények, gépi öblítő, regeneráló só, kipakol, bepakol, mosatlan
  washing_up: mosogat, elmosogat, mosogatás, mosatlan, mosogatószer, szivacs, konyharuha, csepegtető, beáztat, súrol
  pans: serpenyő, lábas, fazék, fazekat, edény, wok, öntöttvas, teflon, tapadásmentes, bogrács, fedő
  knives: konyhakés, kést, késsel, penge, élez, életlen, szeletel, aprít, vágódeszka, bárd
  tableware: tányér, tálka, étkészlet, porcelán, evőeszköz, villa, kanál, szalvéta, terítő, tálca
  cups: bögre, csésze, pohár, poharat, borospohár, kristály, termosz, kulacs
  utensils: fakanál, spatula, merőkanál, habverő, hámozó, reszelő, tésztaszűrő, szita, konzervnyitó, sörnyitó, dugóhúzó
  barbecue: grill, grillez, grillezés, faszén, bográcsozás, szalonnasütés, nyárs, saslik, parázs, sütögetés
  waste_disposer: konyhamalac, hulladékdaráló, hulladékőrlő, ételmaradék, krumplihéj, mosogató, konyhai hulladék
  limescale: vízkő, vízköves, vízkőoldó, vízkőtelenít, kemény víz, vízlágyító, ecet, citromsav
  living_room: nappali, nagyszoba, tévészoba, társalgó, kanapé, ülőgarnitúra, tévé előtt
  bedroom: háló, hálószoba, szobám, szobánk, ágy, éjjeliszekrény, franciaágy, emeletes ágy
  bathroom: fürdő, fürdőszoba, mosdó, zuhanyzó, vécé, mosdókagyló, mellékhelyiség
  toilet: vécé, wc, mosdó, toalett, budi, klotyó, lehúz, vécétartály, bidé, pisil
  dining_room: étkező, ebédlő, étkezőasztal, ebédlőasztal, tálaló, étkezősarok, asztalnál
  study_room: dolgozószoba, dolgozó, iroda, íróasztal, munkaasztal, dolgozósarok, irodai szék
  hallway: előszoba, folyosó, előtér, közlekedő, bejárat, szélfogó, belépő
  stairs: lépcső, lépcsőház, lépcsőfok, lépcsőforduló, korlát, feljáró, csigalépcső
  upstairs: emelet, emeleti, fent, fenti, odafent, felső szint, tetőtér
  downstairs: földszint, földszinti, lent, lenti, odalent, alsó szint, alagsor
  attic: padlás, tetőtér, padlásfeljáró, padlástér, szarufa, manzárd, tető alatt
  basement: pince, alagsor, szuterén, pincelejáró, borospince, pincerekesz, föld alatt
  utility_room: mosókonyha, háztartási helyiség, kazánház, gépészet, kamra, tároló, szárítóhelyiség
  garage: garázs, garázskapu, kocsibeálló, beálló, kapunyitó, műhely, teremgarázs
  shed: fészer, sufni, kerti ház, szerszámos, műhely, melléképület, pajta, nyári konyha
  conservatory: télikert, veranda, üvegezett terasz, beépített erkély, napozószoba, loggia, üvegveranda
  patio: terasz, erkély, balkon, loggia, veranda, pergola, pavilon, lugas, kiülő
  porch: tornác, küszöb, bejárat, bejárati ajtó, lábtörlő, előtető, ház előtt
  playroom: gyerekszoba, játszószoba, babaszoba, kisszoba, játszósarok, hobbiszoba, játékszoba
  sofa: kanapé, dívány, heverő, ülőgarnitúra, fotel, puff, kárpit, díszpárna, babzsák
  furniture: bútor, asztal, szék, hokedli, pad, könyvespolc, komód, ikea, lapraszerelt
  storage: szekrény, fiók, polc, tároló, tárol, doboz, láda, elrak, gardrób, rekesz
  wardrobe: gardrób, ruhásszekrény, szekrény, komód, vállfa, fogas, akasztó
  bedding: ágynemű, lepedő, paplan, takaró, párna, huzat, matrac, ágytakaró, áthúz, megágyaz
  warm_bed: elektromos takaró, melegítő takaró, ágymelegítő, melegvizes palack, melegítőpárna, fázik a lábam, téli paplan
  carpets: szőnyeg, padlószőnyeg, futószőnyeg, lábtörlő, kilépő, rojt, perzsaszőnyeg
  hard_floors: padló, parketta, laminált, hajópadló, járólap, csempe, linóleum, fuga, burkolat
  stone_surfaces: márvány, gránit, kvarc, munkalap, konyhapult, terméskő, impregnál, poháralátét
  windows: ablak, ablaküveg, tetőablak, velux, párkány, nyílászáró, bukó, bukóra
  back_door: hátsó ajtó, hátsó bejárat, teraszajtó, erkélyajtó, tolóajtó, kerti ajtó, oldalajtó
  gates: kapu, kiskapu, kertkapu, nagykapu, kerítés, sorompó, retesz, lakat
  lost_things: elveszett, elvesztettem, elhagytam, eltűnt, nem találom, hova tettem, keresem, elkeveredett, airtag, nyomkövető
  lights: lámpa, villany, fény, világítás, világít, izzó, csillár, felkapcsol, lekapcsol, leolt, villanykapcsoló
  dimming: halványít, halványabb, tompít, tompított, dimmel, sötétebb, félhomály, vakít, túl világos, túl erős fény, fényerő
  brightening: világosabb, fényesebb, fényerő, sötét, homályos, nem látok, nem látni, több fény, kivilágít, gyenge fény
  light_tone: meleg fehér, hideg fehér, meleg fény, hideg fény, nappali fény, kék fény, színhőmérséklet, kelvin, sárgás, árnyalat
  colours: szín, színes, piros, kék, zöld, sárga, lila, rózsaszín, narancssárga, türkiz, szivárvány
  bulbs: izzó, villanykörte, égő, led, halogén, watt, lumen, foglalat, kiégett, villog, hue
  lamps: lámpa, állólámpa, asztali lámpa, olvasólámpa, éjjeli lámpa, kislámpa, lámpaernyő
  ceiling_lights: csillár, mennyezeti, nagylámpa, nagyvillany, plafon, spot, függőlámpa, fő világítás
  decorative_lights: fényfüzér, égősor, led szalag, ledsor, hangulatfény, lampion, háttérvilágítás, neon, díszvilágítás
  outdoor_lights: kinti lámpa, kerti lámpa, kültéri világítás, udvari lámpa, reflektor, teraszlámpa, kinti villany
  scenes: jelenet, hangulat, hangulatvilágítás, atmoszféra, előbeállítás, fénybeállítás, ambient
  motion_sensing: mozgás, mozgásérzékelő, érzékelő, szenzor, jelenlét, érzékel, észlel, elhalad
  candles: gyertya, mécses, kanóc, gyufa, öngyújtó, láng, viasz, gyertyatartó
  torch: zseblámpa, elemlámpa, fejlámpa, lámpás, viharlámpa, vaksötét, koromsötét
  heating: fűtés, fűt, fűts, befűt, felfűt, termosztát, radiátor, kazán, hőszivattyú, távfűtés, melegebb, konvektor
  thermostat: termosztát, hőmérséklet, hőfok, fok, celsius, melegebb, hűvösebb, hidegebb, computherm, tado
  boiler: kazán, cirkó, gázkazán, kombi kazán, őrláng, gázszerelő, fűtésszerelő, nyomásmérő, nincs fűtés, vaillant
  radiators: radiátor, fűtőtest, szelep, termofej, légtelenít, bugyog, langyos, törölközőszárító
  underfloor_heating: padlófűtés, fűtött padló, hideg padló, hideg a kő, fázik a lábam, fűtőszőnyeg, mezítláb
  portable_heater: hősugárzó, olajradiátor, fűtőpanel, villanyradiátor, hőlégfúvó, infrapanel, teraszfűtő, villanykályha
  hot_water: meleg víz, melegvíz, forró víz, bojler, vízmelegítő, átfolyós, tartály, hideg zuhany, zuhany, fürdés
  air_conditioning: klíma, légkondi, légkondicionáló, hűtés, lehűt, hűts, mobilklíma, split, daikin
  fans: ventilátor, venti, állóventilátor, toronyventilátor, légmozgás, fordulatszám, szellő, keringet
  draughts: huzat, huzatos, cúg, befúj, szigetelés, szigetel, huzatfogó, hőveszteség
  fireplace: kandalló, kályha, cserépkályha, kémény, tűzifa, gyújtós, begyújt, hamu, korom, kéményseprő, parázs
  heating_fuel: tüzelő, tűzifa, szén, pellet, brikett, fűtőolaj, gázpalack, gáztartály, propán
  ventilation: szellőztet, szellőztess, kiszellőztet, szellőzés, fülledt, áporodott, friss levegő, levegőtlen, széndioxid, co2, hővisszanyerő
  air_quality: levegőminőség, légtisztító, szmog, légszennyezés, szálló por, füst, pollen, hepa, radon
  smells: szag, büdös, bűz, bűzlik, szaglik, dohos, szagtalanít, légfrissítő, orrfacsaró
  damp: pára, párás, páratartalom, nyirkos, nedves, penész, dohos, párátlanító, vizesedik, lecsapódás
  dry_air: száraz levegő, párásító, párásít, páratartalom, kiszárad, száraz torok, páramérő, sztatikus
  steam: gőz, gőzös, bepárásodik, párás tükör, elszívó, szellőző, lecsapódás, zuhany után
  filters: szűrő, légszűrő, szűrőbetét, szűrőcsere, hepa, filter, eltömődött, légcsatorna
  frozen_pipes: elfagy, befagy, szétfagy, fagyvédelem, csőtörés, téliesít, víztelenít, kerti csap, fagypont, temperál
  blinds: redőny, függöny, roló, reluxa, zsalu, zsalugáter, sötétítő, árnyékoló, lamella, behúz, elhúz, leenged
  glare: vakít, besüt, tükröződik, napfény, szemembe süt, hunyorog, becsillan, árnyékol, redőny, függöny
  privacy: belát, belátni, belátnak, benéz, leskelődik, magánszféra, öltözik, átöltözik, meztelen, járókelő, függöny
  awning: napellenző, napernyő, napvitorla, ponyva, pergola, előtető, árnyékoló
  decrease: csökkent, csökkents, lejjebb, levesz, vedd le, mérsékel, visszavesz, kevesebb, alacsonyabb, leteker
  increase: növel, emel, feljebb, följebb, felteker, fokoz, magasabb, erősebb, felnyom
  upper_limit: maximum, max, maximális, legfeljebb, felső határ, limit, túllép, legmagasabb, csutkára
  lower_limit: minimum, minimális, legalább, alsó határ, legalacsonyabb, legkevesebb, alá ne
  shutting: becsuk, csukd, csukva, bezár, nyitva, résnyire, tárva, becsap
  switching_off: kikapcsol, kapcsold ki, lekapcsol, kapcsold le, leállít, kihúz, áramtalanít, letilt
  restarting: újraindít, indítsd újra, újraindítás, reset, lefagyott, kiakadt, nem reagál, nem válaszol
  smart_plugs: konnektor, dugalj, aljzat, okoskonnektor, dugvilla, hosszabbító, elosztó, túlfeszültségvédő, készenlét
  smart_hub: hub, átjáró, zigbee, homekit, home assistant, okosotthon, firmware, párosítás, automatizálás, elérhetetlen
  notifications: értesítés, értesít, értesíts, figyelmeztet, riasztás, jelez, jelezd, bemond, szólj, üzenj
  do_not_disturb: ne zavarj, zavar, megzavar, háborgat, zaklat, néma mód, lenémít, hagyj békén, csendes időszak, nyugalom
  answer_style: röviden, tömören, lényegre, részletesen, bőbeszédű, szószátyár, rizsázik, hosszan, összefoglal, dióhéjban
  politeness: udvarias, hivatalos, közvetlen, tegez, tegezz, magáz, bunkó, modor, gúnyos, hangnem
  confirming: megerősít, megerősítés, rákérdez, kérdezz, visszakérdez, engedély, jóváhagy, beleegyezés, kérdés nélkül
  voice: hangod, akcentus, beszéd, kiejtés, lassabban, hadar, motyog, hangszín, mikrofon
  locks: zár, bezár, zárd, kizár, kulcsra, zárva, retesz, lakat, okoszár, hevederzár, nuki
  keys: kulcs, pótkulcs, kulcscsomó, kulcstartó, kizártam, lakatos, kulcsszéf, beenged, kapukód
  passwords: jelszó, jelszava, kód, pin, pinkód, számkombináció, bejelentkezés, felhasználónév, belépési
  burglar_alarm: riasztó, élesít, beriaszt, hatástalanít, sziréna, téves riasztás, távfelügyelet, riasztókód, kezelőpanel
  intruders: betörő, betörés, betörtek, tolvaj, lopás, ellop, rabló, gyanús, behatoló, rendőrség, ólálkodik
  cameras: kamera, térfigyelő, megfigyelés, felvétel, webkamera, élőkép, pillanatkép, rögzítő, éjjellátó
  doorbell: csengő, csenget, csöngő, csönget, becsenget, kopog, kaputelefon, kukucskáló, ajtóban, ajtónál
  cold_callers: idegen, házaló, ügynök, csaló, csalás, átverés, unokázós, spam, adathalász, kéretlen
  looking_occupied: nyaralás mód, jelenlétszimuláció, szimulál, mintha otthon, mintha itthon, lakottnak, elriaszt
  valuables: értéktárgy, ékszer, nyaklánc, karkötő, fülbevaló, gyűrű, széf, páncélszekrény, aranylánc, gyémánt, régiség
  weapons: fegyver, puska, pisztoly, lőszer, töltény, légpuska, fegyverszekrény
  fire: tűz, tüzet, láng, kigyulladt, füst, poroltó, tűzoltó, tűzeset, gyúlékony, elolt
  smoke_alarm: füstjelző, füstérzékelő, tűzjelző, tűzriasztó, csipog, sípol, odaégett
  gas_leak: gáz, gázszag, gázszivárgás, szivárog, sziszeg, szénmonoxid, co érzékelő, gázcsap
  emergency: vészhelyzet, mentő, mentők, rendőrség, 112, 104, sürgős, segélyhívó, újraélesztés, eszméletlen, nem lélegzik
  evacuation: kiürítés, evakuál, menekül, vészkijárat, gyülekezőhely, tűzriadó, túlélőcsomag
  disasters: földrengés, árvíz, tornádó, orkán, erdőtűz, katasztrófa, óvóhely, homokzsák, belvíz
  power_cut: áramszünet, nincs áram, elment az áram, áramkimaradás, biztosíték, zseblámpa, aggregátor, szünetmentes
  fuse_box: biztosíték, kismegszakító, megszakító, biztosítéktábla, fi relé, leverte, levágta, főkapcsoló, túlterhelés, áramkör
  water_leak: csőtörés, szivárog, csöpög, ázik, beázás, eláztat, tócsa, főcsap, elzáró, ömlik, vízszerelő
  cleaning: takarít, takarítás, kitakarít, tisztít, kosz, koszos, piszkos, súrol, letöröl, portalanít, nagytakarítás, fertőtlenít
  tidying: rendrakás, rendet rak, rendetlenség, kupi, kupleráj, rumli, elpakol, összepakol, disznóól, rendszerez
  chores: házimunka, feladat, beosztás, kin a sor, soros, felváltva, kötelesség, tennivaló
  cleaner: takarítónő, takarító, bejárónő, házvezetőnő, takarítócég, háztartási segítség, takarítónéni
  vacuum: porszívó, porszívózik, kiporszívóz, felporszívóz, dyson, morzsa, por, porcica, porzsák, szőnyeg
  robot_vacuum: robot, robotporszívó, porszívó, roomba, roborock, dreame, dokkoló, tiltott zóna, portartály
  mopping: felmos, felmosás, felmosó, mosd fel, mop, vödör, ragacsos, sáros, lábnyom, feltöröl, kiömlött
  sweeping: söpör, seper, felsöpör, összesöpör, seprű, partvis, szemétlapát, morzsa, szilánk, üvegcserép
  cleaning_products: tisztítószer, hipó, fertőtlenítő, domestos, cif, ecet, szódabikarbóna, zsíroldó, súrolószer, mikroszálas
  paper_towels: papírtörlő, konyhai törlő, kéztörlő, szalvéta, törlőkendő, rongy, portörlő
  stains: folt, pecsét, leönt, kiöntöttem, kiborult, összeken, folttisztító, vanish, zsírfolt, paca
  window_cleaning: ablakpucolás, ablakot pucol, ablaktisztító, ablakmosás, ablaklehúzó, csíkos, clin, koszos ablak
  pet_hair: szőr, kutyaszőr, macskaszőr, vedlik, vedlés, szőrös, szöszhenger, kifésül
  laundry: mosás, mosni, kimos, mosógép, szennyes, centrifuga, öblítés, mosoda, gyorsmosás, mosott
  detergent: mosószer, mosópor, mosógél, mosókapszula, öblítő, persil, ariel, lenor, coccolino, illatmentes
  drying_clothes: szárítógép, szárító, tereget, kitereget, teregetés, fregoli, ruhaszárító, csipesz, megszárad, vizes ruha
  delicates: kímélő, gyapjú, selyem, kasmír, merinó, csipke, kézi mosás, összemegy, pulóver, kötött, mosózsák
  ironing: vasal, vasaló, kivasal, vasalás, vasalódeszka, gyűrött, gőzölő, ing
  dry_cleaning: vegytisztítás, ruhatisztító, patyolat, öltöny, zakó, szmoking, szabó
  towels: törölköző, törülköző, fürdőlepedő, kéztörlő, mosdókesztyű, kilépő, köntös
  rubbish: szemét, szemetet, szemetes, kuka, hulladék, szemeteszsák, kidob, konténer, kukászsák
  bin_day: kukás, kukásautó, szemétszállítás, kukanap, ürítés, kuka, kukát kitenni, mohu, szemét
  recycling: szelektív, újrahasznosítás, műanyag, papír, karton, palack, visszaváltás, repont, sárga kuka, hulladékgyűjtő
  compost: komposzt, komposztáló, zöldhulladék, biohulladék, ételmaradék, nyesedék, barna kuka
  clear_out: lomtalanítás, lom, kacat, hulladékudvar, szeméttelep, megszabadul, selejtez, elajándékoz, adománybolt, turkáló
  clothes: ruha, ruházat, öltözik, felöltözik, átöltözik, mit vegyek fel, visel, szerelés, gönc, öltözék
  tops: ing, póló, blúz, pulóver, pulcsi, kardigán, garbó, kapucnis, trikó
  trousers: nadrág, gatya, farmer, rövidnadrág, sort, leggings, melegítő, szoknya, naci
  coats: kabát, dzseki, télikabát, esőkabát, széldzseki, pufidzseki, mellény, ballonkabát
  winter_wear: sapka, sapi, kesztyű, sál, aláöltözet, fülvédő, overál, beöltözik, rétegesen
  rainwear: esernyő, ernyő, esőkabát, vízhatlan, gumicsizma, poncsó, elázik, megázik
  footwear: cipő, csizma, bakancs, edzőcipő, szandál, papucs, magassarkú, lábbeli, cipőfűző, mezítláb
  underwear: fehérnemű, alsónemű, zokni, melltartó, bugyi, alsógatya, boxer, harisnya
  nightwear: pizsama, pizsi, hálóing, köntös, pongyola, mamusz, hálóruha
  formal_wear: öltöny, nyakkendő, szmoking, estélyi, zakó, kosztüm, elegáns, alkalmi, kiöltözik, ünneplő
  sizes: méret, kinőtte, szűk, szorít, bő rá, passzol, felpróbál, lábméret
  bags: táska, kézitáska, retikül, pénztárca, hátizsák, szatyor, aktatáska, iskolatáska
  sewing: varr, megvarr, felvarr, cérna, varrótű, cipzár, elszakadt, foltoz, varrónő, varrógép
  broken: elromlott, rossz lett, tönkrement, eltört, hibás, megjavít, javítás, nem működik, bedöglött, vacakol, hibakód
  servicing: szerviz, karbantartás, felülvizsgálat, átvizsgálás, szerelő, technikus, kiszállás
  tradespeople: szaki, szakember, mester, ezermester, szerelő, kőműves, asztalos, burkoló, kivitelező, árajánlat
  plumber: vízszerelő, vízvezeték, cső, csap, csaptelep, csöpög, szifon, lefolyó, tömítés, víznyomás
  blocked_drain: dugulás, eldugult, lefolyó, duguláselhárítás, vécépumpa, csatorna, szifon, nem folyik le, lefolyótisztító
  septic: emésztő, derítő, szennyvíz, szippantás, szippantós, pöcegödör, szikkasztó
  water_supply: vízellátás, vízóra, vízdíj, vízművek, kút, szivattyú, víznyomás, házi vízmű, esővíz
  electrician: villanyszerelő, vezeték, vezetékezés, konnektor, szikrázik, zárlat, rövidzárlat, áramütés, megrázott
  roof: tető, tetőfedő, eresz, ereszcsatorna, cserép, zsindely, bádogos, kémény, beázik
  ladders: létra, fellépő, sámli, felmászik, magasban, állvány, felső polc
  tools: szerszám, fúró, kalapács, csavarhúzó, villáskulcs, fűrész, imbusz, csiszoló, flex, barkácsol, csavarbehajtó
  fixings: csavar, szög, tipli, dübel, kampó, fali konzol, gipszkarton, fúrni, felszerel, rögzít
  adhesives: ragasztó, pillanatragasztó, megragaszt, ragasztószalag, cellux, szigszalag, epoxi, szilikon, tömítő
  squeaks: nyikorog, csikorog, recseg, zsanér, szorul, beragadt, zörög, megolajoz, wd40, rozsdás
  painting: festés, festék, kifest, lefest, szobafestő, tapéta, glettel, lakk, ecset, festőhenger, meszel
  renovation: felújítás, felújít, átalakítás, építkezés, bővítés, építész, bontás, tatarozás, építési engedély
  measuring: megmér, lemér, mérőszalag, colstok, vonalzó, szélesség, magasság, hosszúság, mélység, vízmérték
  manuals: használati, útmutató, kézikönyv, leírás, típusszám, sorozatszám, alkatrész, gépkönyv
  warranty: garancia, jótállás, garanciális, blokk, nyugta, gyártó, visszahívás
  batteries: elem, ceruzaelem, gombelem, akku, akkumulátor, aksi, lemerült, tölthető, duracell
  energy_use: áram, energia, fogyasztás, fogyaszt, kilowatt, kwh, watt, villanyóra, teljesítmény, áramzabáló
  tariff: tarifa, éjszakai áram, vezérelt, csúcsidő, völgyidőszak, olcsó áram, áramár, rezsicsökkentett, piaci ár
  solar: napelem, napenergia, inverter, visszatáplál, szaldó, termelés, többlet, energiatároló, napkollektor
  saving_energy: spórol, takarékos, energiatakarékos, takarékoskodik, pazarol, öko, környezetbarát, fenntartható
  utilities: rezsi, közmű, szolgáltató, villanyszámla, gázszámla, vízszámla, óraállás, diktálás, leolvasás, mvm
  bills: számla, csekk, fizet, befizet, kifizet, esedékes, csoportos beszedés, tartozás, késedelmi, díj
  budget: költségvetés, kiadás, költség, elkölt, költekezik, drága, olcsó, pénz, spórol, mennyibe kerül
  banking: bank, bankszámla, bankkártya, hitelkártya, utalás, átutal, egyenleg, atm, kivonat, otp, revolut
  cash: készpénz, kápé, aprópénz, érme, bankjegy, pénztárca, persely, borravaló, jatt, forint
  income: fizetés, fizu, munkabér, jövedelem, kereset, bónusz, prémium, túlóra, cafeteria
  savings: megtakarítás, félretesz, befektetés, nyugdíj, részvény, tőzsde, állampapír, lekötés, kripto, bitcoin
  mortgage: hitel, lakáshitel, jelzálog, törlesztő, kamat, adósság, kölcsön, babaváró, előtörlesztés
  borrowing: kölcsön, kölcsönad, kölcsönkér, kölcsönöz, tartozik, visszaad, visszafizet, tartozás
  tax: adóbevallás, adózás, adót, nav, szja, áfa, könyvelő, adókedvezmény, gépjárműadó
  insurance: biztosítás, biztosító, kötvény, kárbejelentés, önrész, casco, lakásbiztosítás, alkusz, allianz
  subscriptions: előfizetés, előfizet, tagság, megújít, lemond, próbaidőszak, havidíj, hűségidő, szerződés
  renting: albérlet, albi, főbérlő, bérbeadó, bérlő, lakbér, bérleti díj, kaució, kiadó lakás
  apartment: társasház, panel, lépcsőház, lift, közös képviselő, közös költség, lakógyűlés, gondnok, házmester
  moving_house: költözés, költözik, beköltözik, elköltözik, költöztető, ingatlanos, kicsomagol, dobozol
  legal: ügyvéd, jogász, közjegyző, bíróság, meghatalmazás, végrendelet, örökség, hagyaték, jogi
  documents: irat, dokumentum, papírok, okmány, anyakönyvi kivonat, szerződés, mappa, dosszié, tulajdoni lap, igazolás
  identity: személyi, igazolvány, útlevél, jogosítvány, jogsi, lakcímkártya, taj, adókártya, vízum
  council: önkormányzat, városháza, kormányablak, ügyfélkapu, polgármester, hivatal, választás, szavazás
  charity: jótékonyság, adomány, adományoz, önkéntes, alapítvány, gyűjtés, vöröskereszt, egy százalék
  shopping: vásárol, vásárlás, bevásárol, bevásárlólista, venni, vegyél, megvesz, rendel, rendelés, kosár, bolt, pláza
  groceries: élelmiszer, bevásárlás, nagybevásárlás, közért, szupermarket, tesco, lidl, aldi, spar, auchan, penny, piac, zöldséges
  running_out: elfogyott, kifogyott, fogytán, fogyóban, elfogy, nincs több, pótol, utántölt, tartalék, bevásárlólista
  brands: márka, márkás, saját márkás, bio, gyártó, helyettesítő, generikus
  discounts: akció, akciós, kedvezmény, kupon, leárazás, kiárusítás, hűségkártya, clubcard, black friday
  returns: visszaküld, visszavisz, visszatérítés, csere, blokk, reklamáció, panasz, elállás, ügyfélszolgálat
  online_shopping: webshop, webáruház, emag, alza, amazon, temu, vinted, jófogás, vatera, online rendelés
  hardware_store: barkácsbolt, barkácsáruház, obi, praktiker, bauhaus, vasbolt, tüzép, kertészet, gazdabolt
  parcels: csomag, futár, kiszállítás, kézbesítés, küldemény, gls, dpd, foxpost, mpl, csomagautomata, utánvét
  post: posta, postás, postaláda, levél, levelet, bélyeg, boríték, képeslap, ajánlott, tértivevény
  stationery: írószer, toll, ceruza, filctoll, füzet, jegyzettömb, tűzőgép, olló, radír, gemkapocs
  car: autó, kocsi, jármű, verda, vezetni, sofőr, volán, kombi, terepjáró, furgon
  car_makes: autó, suzuki, opel, toyota, ford, volkswagen, skoda, bmw, audi, mercedes, merci, volvo, kia, dacia
  electric_car: villanyautó, elektromos autó, tesla, autótöltő, fali töltő, wallbox, töltőállomás, hatótáv, hibrid, töltés
  fuel: benzin, gázolaj, dízel, üzemanyag, tankol, megtankol, benzinkút, tank, nafta
  car_service: autószerelő, autószerviz, műszaki vizsga, olajcsere, fék, kuplung, kipufogó, váltó, hűtővíz, márkaszerviz
  tyres: gumi, abroncs, defekt, kerék, kereket, guminyomás, téli gumi, nyári gumi, gumis, pótkerék
  breakdown: lerobbant, nem indul, autómentő, vontat, bikázás, bikakábel, lemerült az aksi, sárga angyal, tréler
  car_papers: rendszám, forgalmi, törzskönyv, alvázszám, autópálya matrica, kötelező biztosítás, zöldkártya, súlyadó
  windscreen: szélvédő, ablaktörlő, jégkaparó, jégoldó, ablakmosó, lekapar, páramentesítés, lefagyott szélvédő
  parking: parkol, parkolás, parkoló, leparkol, parkolóhely, kocsibeálló, parkolójegy, mélygarázs, kerékbilincs
  commute: forgalom, dugó, csúcsforgalom, útvonal, autópálya, útlezárás, terelés, navigáció, waze, ingázik, menetidő
  public_transport: busz, vonat, villamos, metró, troli, hév, bkv, máv, megálló, állomás, menetrend, bérlet
  taxi: taxi, taxis, uber, főtaxi, fuvar, telekocsi, sofőrszolgálat
  bicycle: bicikli, bringa, kerékpár, bicaj, biciklizik, teker, sisak, pedál, nyereg, roller
  motorbike: motor, motorozik, motorkerékpár, robogó, moped, motoros, bukósisak, vespa
  holiday: nyaralás, nyaral, vakáció, utazás, elutazik, utazunk, külföld, üdülés, szabadság, telelés
  flying: repülő, repül, repülőgép, reptér, repülőjegy, járat, beszállás, átszállás, wizz air, ryanair, ferihegy
  packing: bőrönd, poggyász, kézipoggyász, csomagol, bepakol, utazótáska, koffer, neszesszer
  lodging: szállás, szálloda, hotel, panzió, apartman, airbnb, vendégház, hostel, félpanzió
  camping: kemping, kempingezik, sátor, sátrat, sátorozik, hálózsák, lakókocsi, lakóautó, tábortűz
  beach: strand, tengerpart, tenger, balaton, vízpart, homok, nyugágy, strandol
  outings: kirándulás, kiruccanás, piknik, állatkert, múzeum, kiállítás, vidámpark, játszóház, városnézés
  school: iskola, suli, osztály, tanár, tanító, diák, osztályfőnök, szülői értekezlet, gimi, tanóra, kréta
  school_run: suliba visz, iskolába visz, oviba visz, érte megy, megy érte, gyerekért, elhoz, hazahoz, iskolabusz, suli után
  school_kit: iskolatáska, tolltartó, tornazsák, tesicucc, tesi, váltócipő, uzsonna, tankönyv, ünneplő, üzenőfüzet
  school_holidays: szünidő, nyári szünet, téli szünet, őszi szünet, tavaszi szünet, vakáció, tanév, félév, tábor, nincs tanítás
  preschool: óvoda, ovi, ovis, óvónő, óvó néni, bölcsőde, bölcsi, nagycsoport
  homework: házi feladat, lecke, házit, tanul, tanulás, fogalmazás, szorzótábla, korrepetálás, munkafüzet, kikérdez
  exams: vizsga, dolgozat, doga, témazáró, érettségi, felvételi, felelés, osztályzat, bizonyítvány, zh
  subjects: matek, matematika, nyelvtan, irodalom, biológia, kémia, fizika, töri, történelem, földrajz, tantárgy
  university: egyetem, főiskola, kollégium, koli, előadás, egyetemista, tandíj, diploma, szakdolgozat, neptun
  clubs: szakkör, különóra, cserkész, klub, foglalkozás, napközi, színjátszó, zeneiskola
  work: munka, meló, munkahely, dolgozik, iroda, főnök, kolléga, munkatárs, ügyfél, cég, határidő
  remote_work: home office, távmunka, otthonról dolgozom, itthonról dolgozom, otthoni munka, dolgozószoba, szabadúszó
  meetings: megbeszélés, értekezlet, meeting, míting, tárgyalás, videóhívás, konferencia, teams, zoom, call, interjú, prezentáció
  shift_work: műszak, éjszakás, délutános, délelőttös, ügyelet, ügyeletes, beosztás, túlóra, készenlét, nappal alszik
  time_off: szabadság, szabi, szabadnap, táppénz, betegszabadság, gyes, gyed, fizetés nélküli
  languages: nyelv, fordít, lefordít, fordítás, angol, angolul, magyarul, német, németül, francia, spanyol, duolingo
  units: mértékegység, metrikus, átvált, átszámol, celsius, fahrenheit, mérföld, kilométer, hüvelyk, centi
  kitchen_measures: gramm, deka, kiló, uncia, csésze, evőkanál, teáskanál, deci, milliliter, liter, csipet, kimér
  clock_format: időformátum, dátumformátum, időzóna, óraátállítás, nyári időszámítás, 24 órás, 12 órás
  internet: internet, net, wifi, hálózat, router, modem, online, offline, hotspot, vendéghálózat, telekom, digi
  slow_internet: akadozik, szaggat, laggol, pufferel, térerő, lassú a net, megszakad, ledob, jelerősítő, router, wifi, internet
  phone: telefon, mobil, teló, okostelefon, iphone, android, samsung, sim, csengőhang, mobilnet, roaming
  computer: számítógép, laptop, notebook, pc, macbook, billentyűzet, monitor, tablet, szoftver, asztali gép
  chargers: töltő, feltölt, töltés, kábel, usb, adapter, powerbank, lemerül, töltőkábel
  printer: nyomtató, nyomtat, kinyomtat, tinta, patron, toner, szkenner, szkennel, fénymásol, kétoldalas
  backups: biztonsági mentés, mentés, backup, szerver, nas, merevlemez, vinyó, icloud, szinkronizál, tárhely
  messaging: üzenet, sms, messenger, viber, whatsapp, email, ímél, hangposta, cset, ráír
  calling: hívás, felhív, hívd, telefonál, visszahív, megcsörget, tárcsáz, videóhívás, facetime
  social_media: közösségi média, facebook, fész, instagram, insta, tiktok, snapchat, reddit, poszt, görget
  wearables: okosóra, okoskarkötő, aktivitásmérő, garmin, fitbit, apple watch, lépésszám, pulzus
  television: tévé, tv, televízió, tévézik, képernyő, csatorna, műsor, chromecast, beltéri egység, hdmi
  remote_control: távirányító, távkapcsoló, távvezérlő, kontroller, kapcsolgat, csatornát vált, átkapcsol
  films: film, mozi, filmezik, mozizik, filmnézés, projektor, házimozi, popcorn, előzetes, dvd
  streaming: netflix, disney, hbo, skyshowtime, youtube, stream, sorozat, epizód, évad, következő rész
  screen_genres: vígjáték, szitkom, dráma, thriller, krimi, dokumentumfilm, akciófilm, sci fi, fantasy, anime, műfaj
  horror: horror, ijesztő, félelmetes, véres, hátborzongató, zombi, rémisztő, parás
  kids_tv: mese, rajzfilm, mesefilm, animációs, peppa, mancs őrjárat, bluey, bogyó és babóca, minimax, disney
  subtitles: felirat, feliratos, szinkron, szinkronos, eredeti nyelven, hangsáv, narráció
  spoilers: spoiler, lelövi, elárul, befejezés, finálé, cselekmény, eredmény, végeredmény, ki nyert
  gaming: videójáték, konzol, xbox, playstation, nintendo, kontroller, minecraft, fortnite, roblox, gamer, gépezik
  music: zene, dal, zeneszám, nóta, lejátszási lista, playlist, album, előadó, zenekar, énekes, spotify, hallgat
  calm_music: komolyzene, jazz, dzsessz, ambient, lofi, akusztikus, instrumentális, zongora, háttérzene, nyugis zene, relaxzene
  classical_music: komolyzene, klasszikus, szimfónia, opera, hangverseny, mozart, beethoven, bach, bartók, vivaldi
  rock_music: rock, rockzene, metál, punk, alternatív, metallica, beatles, nirvana, tankcsapda, omega
  dance_music: pop, diszkó, techno, elektronikus, tánczene, hiphop, rap, bulizene, mulatós, sláger, abba
  roots_music: country, folk, blues, soul, népzene, népdal, magyar nóta, cigányzene, retró, jazz
  kids_music: gyerekdal, mondóka, altatódal, gyerekzene, halász judit, gryllus, kaláka, alma együttes, baby shark
  sleep_sounds: fehér zaj, barna zaj, rózsaszín zaj, eső hangja, tengerzúgás, természethangok, elalvásidőzítő, asmr
  radio: rádió, rádióadó, rádióállomás, fm, kossuth, petőfi, retro rádió, adás
  spoken_audio: podcast, hangoskönyv, hangjáték, epizód, felolvasó, fejezet, lejátszási sebesség
  news: hírek, híradó, hírösszefoglaló, szalagcím, politika, újság, telex, index
  speakers: hangszóró, hangfal, sonos, soundbar, hifi, erősítő, mélynyomó, bluetooth, hangrendszer
  headphones: fülhallgató, fejhallgató, füles, airpods, headset, zajszűrős, zajszűrés
  records: bakelit, lemez, lemezjátszó, hanglemez, vinyl, cd, kazetta
  volume: hangerő, hangos, hangosabb, hangosít, halk, halkabb, halkít, lehalkít, némít, bömböl, üvölt, basszus
  noise: zaj, zajos, lárma, ricsaj, zörög, dübörög, zúg, búg, csapkod, hangoskodik, hangszigetelés
  quiet: csend, csönd, csendes, csendben, halkan, suttog, pszt, lábujjhegyen, hangtalan, nyugalom
  jokes: vicc, vicces, poén, humor, tréfa, találós kérdés, nevet, szóvicc, megnevettet
  reading: olvas, olvasás, könyv, regény, kindle, ekönyv, szerző, fejezet, könyvtár, magazin, képregény
  instruments: hangszer, zongora, gitár, hegedű, cselló, dobol, furulya, fuvola, trombita, szintetizátor, kotta, szolfézs
  singing: énekel, éneklés, énekóra, kórus, énekkar, karaoke, dúdol
  dancing: tánc, táncol, balett, néptánc, társastánc, zumba, táncóra, torna
  live_shows: színház, koncert, előadás, musical, fesztivál, belépőjegy, bábszínház, cirkusz, fellépés
  art: rajz, rajzol, festeget, vízfesték, tempera, zsírkréta, színező, kifestő, kézműves, agyag, kerámia
  knitting: kötöget, kötés, horgol, fonal, kötőtű, hímez, kézimunka, keresztszemes
  making: barkácsol, bütyköl, fafaragás, eszterga, forraszt, 3d nyomtató, filament, makett, satupad, műhely
  board_games: társas, társasjáték, társasozik, sakk, monopoly, scrabble, catan, uno, póker, kártyázik, dobókocka
  puzzles: kirakó, puzzle, keresztrejtvény, rejtvény, sudoku, kvíz, fejtörő, rubik
  photos: fotó, fénykép, fotóz, lefotóz, fényképezőgép, objektív, szelfi, fotóalbum, diavetítés
  recording: felvétel, hangfelvétel, stúdió, mikrofon, élő adás, streamel, twitch, forgatás
  nature_watching: madárles, távcső, teleszkóp, csillagászat, csillagok, hullócsillag, telihold, sarki fény, napfogyatkozás
  exercise: edzés, edz, edzeni, edzőterem, kondi, torna, tornázik, fitnesz, kardió, sportol, fekvőtámasz, bemelegítés
  gym_equipment: futópad, szobabicikli, szobabringa, evezőgép, elliptikus, taposógép, spinning, bordásfal
  weights: súlyzó, kettlebell, súlyemelés, gyúr, guggolás, fekvenyomás, erőedzés, protein
  running: futás, futni, futok, kocog, kocogás, maraton, félmaraton, futócipő, sprint, strava
  yoga: jóga, jógázik, pilates, nyújtás, jógamatrac, tajcsi, hajlékonyság
  hiking: túra, túrázik, kirándul, séta, sétál, ösvény, hegy, erdő, kéktúra, bakancs
  swimming: úszik, úszás, uszoda, uszi, fürdőruha, úszónadrág, bikini, úszószemüveg, karúszó, medence
  football: foci, futball, focizik, meccs, bajnokok ligája, gól, kapus, fradi, válogatott, stoplis
  team_sports: sport, kézilabda, kosárlabda, röplabda, vízilabda, jégkorong, csapat, edző, edzés, bajnokság
  watching_sport: meccs, mérkőzés, közvetítés, eredmény, döntő, forma 1, olimpia, vébé, m4, szurkol
  racket_sports: tenisz, tollas, tollaslabda, fallabda, squash, padel, pingpong, asztalitenisz, teniszütő
  golf: golf, golfozik, golfpálya, golfütő, minigolf, golflabda, hendikep
  martial_arts: küzdősport, harcművészet, karate, dzsúdó, cselgáncs, taekwondo, boksz, birkózás, önvédelem
  winter_sports: síel, síelés, síléc, sípálya, snowboard, szánkó, korcsolya, kori, jégpálya
  water_sports: hajó, csónak, vitorlás, kajak, kenu, sup, szörf, evez, mentőmellény, búvárkodás
  fishing: horgász, horgászat, pecázik, peca, horgászbot, orsó, csali, damil
  pets: háziállat, állat, kisállat, házi kedvenc, kutya, macska, cica, nyuszi, hörcsög
  dog: kutya, kutyus, kutyi, eb, kiskutya, kölyökkutya, blöki, ugat, kutyaágy, vau
  dog_breeds: kutya, labrador, retriever, spániel, terrier, uszkár, tacskó, vizsla, puli, németjuhász, bulldog, mopsz, husky
  dog_walking: sétáltat, sétáltatás, séta, póráz, hám, nyakörv, szájkosár, kutyafuttató, kakizacskó, leviszem a kutyát
  dog_upset: ugat, ugatás, vonyít, nyüszít, morog, liheg, remeg, szeparációs, tűzijáték, petárda, dörgés
  cat: macska, cica, cicus, kiscica, kandúr, cirmos, nyávog, dorombol, kaparófa, macsek
  litter: alom, almot, macskaalom, alomtálca, macskavécé, alomlapát, csomósodó
  pet_escape: macskaajtó, kutyaajtó, megszökik, elszökött, kiszökik, kisurran, kienged, benti macska, kóbor, csip
  pet_food: etet, megetet, etetés, táp, kutyatáp, macskatáp, kutyakaja, macskakaja, eledel, jutalomfalat, etető, whiskas
  pet_poisons: mérgező, csoki, csokoládé, szőlő, mazsola, xilit, hagyma, liliom, fagyálló, csigaölő
  vet: állatorvos, állatklinika, állatkórház, ivartalanítás, veszettség, oltás, csipezés, oltási könyv, gallér
  parasites: bolha, kullancs, féreg, féreghajtó, féregtelenítés, szívféreg, bravecto, frontline, vakarózik, élősködő
  pet_care: kutyapanzió, macskapanzió, kutyaszitter, kutyanapközi, kutyakozmetikus, karomvágás, kennel, kutyaiskola
  small_pets: nyúl, nyuszi, hörcsög, tengerimalac, görény, csincsilla, degu, rágcsáló, ketrec, széna, forgács
  aquarium: akvárium, halak, díszhal, aranyhal, guppi, haltáp, vízcsere, levegőztető, axolotl
  reptiles: hüllő, teknős, gyík, gekkó, kígyó, piton, leguán, agáma, kaméleon, terrárium, melegítőlámpa
  pet_birds: madár, papagáj, hullámos, nimfa, kanári, pinty, kalitka, röpde
  hens: tyúk, csibe, kakas, tyúkól, baromfi, tojó, kacsa, liba, baromfiudvar
  horses: ló, lovak, lovat, póni, kanca, csikó, istálló, karám, lovagol, nyereg, lovarda
  livestock: jószág, haszonállat, kecske, birka, disznó, malac, tehén, szamár, legelő, tanya
  bees: méh, méhecske, kaptár, méhész, méz, rajzás, dongó, beporzó
  wildlife: vadállat, róka, borz, sün, süni, mókus, szarvas, vaddisznó, nyest, denevér, vakond
  wild_birds: madár, madarak, madáretető, odú, itató, cinege, veréb, rigó, galamb, fecske, fészek
  rodents: egér, egerek, patkány, rágcsáló, egérfogó, csapda, ürülék, patkányméreg, rágcsálóirtás, kártevő
  insects: rovar, bogár, hangya, csótány, legyek, muslica, moly, pók, darázs, poloska, rovarirtó, pókháló
  garden: kert, udvar, kint, odakint, kinti, előkert, hátsó kert, telek, virágágyás, gyep
  gardening: kertész, kertészkedik, ásó, felás, kapál, talicska, gyomlál, ültet, metsz, mulcs
  lawn: fű, füvet, gyep, pázsit, fűnyírás, fűnyíró, lenyír, fűkasza, szegélynyíró, fűmag
  watering: locsol, meglocsol, öntöz, öntözés, öntözőrendszer, locsoló, slag, tömlő, szórófej, csepegtető, esővízgyűjtő
  drought: aszály, szárazság, locsolási tilalom, vízkorlátozás, kiszáradt, kiégett a fű, vízhiány, kánikula
  houseplants: szobanövény, növény, virág, orchidea, kaktusz, pozsgás, monstera, fikusz, páfrány, átültet, cserepes, kaspó
  ailing_plants: hervad, elhervadt, kókad, fonnyad, sárgul, elszáradt, túlöntöz, gyökérrothadás, növény
  garden_flowers: virág, virágzik, virágágyás, rózsa, tulipán, nárcisz, hortenzia, levendula, muskátli, petúnia, évelő, balkonláda
  vegetable_patch: veteményes, konyhakert, magaságyás, ágyás, paradicsom, vetőmag, palánta, vetés, termés, szüretel
  greenhouse: üvegház, fóliasátor, fólia, melegház, melegágy, palánta, növénylámpa
  trees: fa, fák, fát, sövény, bokor, bokrot, faág, gally, metszés, metszőolló, láncfűrész, tuja, gyümölcsfa
  fallen_leaves: avar, falevél, lomb, gereblye, gereblyéz, lombfúvó, makk, tűlevél
  soil: talaj, virágföld, termőföld, trágya, műtrágya, tápoldat, komposzt, mulcs, tőzeg
  weeds: gaz, gyom, gazol, gyomlál, gyomirtó, pitypang, csalán, tarack, moha, parlagfű
  garden_pests: csiga, meztelencsiga, levéltetű, hernyó, krumplibogár, lisztharmat, permetez, permetszer, kártevő
  tender_plants: fagyérzékeny, talajmenti fagy, teleltet, átteleltet, fagyosszentek, fátyolfólia, leander, citromfa
  pond: kerti tó, halastó, tavacska, koi, szökőkút, béka, alga, csobogó, tavirózsa
  pool: medence, úszómedence, klór, ph, vízforgató, szkimmer, medencetakaró, alga, csobban
  hot_tub: jakuzzi, jacuzzi, pezsgőfürdő, dézsa, masszázsmedence, szauna, szaunázik, gőzfürdő
  garden_furniture: kerti bútor, teraszbútor, kerti párna, napozóágy, nyugágy, függőágy, hintaágy, napernyő, ponyva
  pressure_washing: magasnyomású, sterimó, kärcher, gőzborotva, leslagoz, autómosás, térkő
  forecast: időjárás, előrejelzés, időkép, milyen idő, felhős, borús, napos, csapadék, meteorológia, front
  rain: eső, esik, esni fog, esős, szitál, szemerkél, zápor, zuhog, szakad, felhőszakadás, csapadék, esernyő
  storm: vihar, zivatar, dörög, mennydörgés, villám, villámlik, jégeső, égiháború, viharjelzés, orkán
  wind: szél, szeles, széllökés, fúj, szellő, szélvihar, elfúj, süvít, szélsebesség
  snow: hó, havat, havazik, havazás, havas, hóesés, hóvihar, hófúvás, latyak, hólapát, hóember
  ice: jég, jeges, fagy, ónos eső, csúszós, csúszik, síkos, zúzmara, sózás, mínusz, jégcsap
  sunshine: napsütés, napfény, süt a nap, napos, derült, verőfény, uv, napozik, napszemüveg
  heatwave: hőség, kánikula, hőhullám, hőségriadó, forróság, hőguta, napszúrás, fülledt, dögmeleg
  fog: köd, ködös, ködfolt, ködszitálás, látótávolság, párás idő, tejköd
