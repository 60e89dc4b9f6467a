# Words that belong together in a household, written by a model.
endings: e, en, et, er, ene, erne, ne, n, t, r, s, es, ens, ets, ers, enes, ernes, ede, edes, te, tes, de, ende, ere, est, este, st, ste, ing, ingen, inger, ingerne, ning, ningen, ninger, ningerne
topics:
  mother: mor, moder, mødre, mutti, mama, morlille, stedmor, papmor, bonusmor
  father: far, fader, fædre, farmand, fatter, stedfar, papfar, bonusfar
  parents: forældre, forælder, mor, far, mor og far, værge, mødre, fædre, ophav
  grandmother: mormor, farmor, bedstemor, bedstemødre, oldemor, bedsteforældre, bedsteforælder
  grandfather: morfar, farfar, bedstefar, bedstefædre, oldefar, bedsteforældre, bedsteforælder
  grandchildren: barnebarn, børnebørn, oldebarn, oldebørn, sønnesøn, datterdatter, dattersøn, sønnedatter
  wife: kone, hustru, frue, ægtefælle, partner, kæreste, forlovede, samlever, bedre halvdel, viv
  husband: min mand, ægtemand, gemal, husbond, ægtefælle, partner, kæreste, forlovede, samlever, bedre halvdel
  children: barn, børn, unger, ungerne, rolling, pode, søn, sønner, datter, døtre, yngste, ældste, tvilling, de små
  son: søn, sønnen, sønner, dreng, knægt, stedsøn, bonussøn, gudsøn, junior, sønnike
  daughter: datter, døtre, pige, tøs, steddatter, bonusdatter, papdatter, guddatter
  teenager: teenager, teenagebarn, teenagebørn, pubertet, ungdom, tween, gymnasieelev, konfirmand, de unge
  baby: baby, spædbarn, spædbørn, nyfødt, den lille, vugge, tremmeseng, bebs, sparkedragt, bodystocking
  toddler: tumling, småbørn, vuggestuebarn, den lille, trodsalder, højstol, tudkop, toårig, treårig, legestue
  siblings: bror, brødre, søster, søstre, søskende, storebror, lillebror, storesøster, lillesøster, tvilling, brormand
  relatives: tante, onkel, moster, faster, morbror, farbror, fætter, fætre, kusine, niece, nevø, slægtning, gudmor, gudfar
  in_laws: svigermor, svigerfar, svigerforældre, svigerfamilie, svoger, svigerinde, svigersøn, svigerdatter, svigermekanik
  friends: ven, vennen, venner, veninde, kammerat, makker, bedste ven, klassekammerat, legekammerat, legeaftale, vennekreds
  neighbours: nabo, genbo, overbo, underbo, nabolag, kvarter, inde ved siden af, over hækken, nabohus
  housemates: bofælle, roomie, sambo, værelseskammerat, logerende, lejer, kollektiv, fremleje
  guests: gæst, besøg, besøgende, selskab, invitere, vært, komme forbi, kommer forbi, kigger forbi, middagsselskab, visit
  overnight_guests: gæst, overnatte, overnatning, sove her, sover her, gæsteværelse, gæsteseng, sovesofa, luftmadras, pyjamasparty, drømmeseng
  elderly: ældre, senior, pensionist, pensioneret, alderdom, skrøbelig, plejehjem, hjemmehjælp, hjemmepleje, ældrebolig, sosu, madudbringning
  adults: voksen, voksne, forælder, forældre, opsyn, under opsyn, myndig, mindreårig
  childcare: barnepige, babysitter, babysitte, børnepasning, pasning, dagpleje, dagplejemor, au pair, passe børn, sfo, fritidshjem
  co_parenting: forældremyndighed, eks, ekskone, eksmand, skilsmisse, skilt, separeret, samvær, deleordning, delebarn, børnebidrag, skiftedag
  naming: navn, kælenavn, kaldenavn, øgenavn, kald mig, hedde, efternavn, fornavn, mellemnavn, udtale, tiltale, pronomen, initialer
  age: alder, hvor gammel, år gammel, født, fødselsdag, fødselsdato, årgang, fylder år
  contact_details: telefonnummer, mobilnummer, telefon, kontakt, kontaktoplysninger, fastnet, mailadresse, email, få fat i
  postal_address: adresse, postnummer, gade, vejnavn, husnummer, bopæl, kørselsvejledning, postadresse
  nappies: ble, bleen, bleer, vådserviet, libero, pampers, puslebord, pusle, pusletaske, buksebleer, zinksalve, rød numse, blespand
  baby_feeding: modermælkserstatning, sutteflaske, amme, amning, modermælk, brystpumpe, hagesmæk, bøvse, babymad, skemad, vælling, flaskevarmer
  baby_sleep: lur, middagslur, tremmeseng, vugge, slyngevugge, svøbe, vuggevise, babyalarm, putte, hvid støj, søvntræning, babynest
  baby_crying: græde, græd, gråd, kolik, pylret, klynke, skrige, trøste, utrøstelig, sut, sutten, bidering, får tænder
  pram: barnevogn, klapvogn, paraplyklapvogn, kombivogn, bæresele, vikle, slynge, kørepose, odder
  child_seat: autostol, selepude, isofix, barnesæde, barnestol, sikkerhedssele, sele, bagudvendt
  childproofing: børnesikring, børnesikre, børnelås, trappegitter, sikkerhedsgitter, kravlegård, kravle, smådele, kvælningsfare, hjørnebeskytter, utilgængelig
  potty_training: potte, pottetræning, blefri, sengevæder, tisse i sengen, tisse, lave lort, renlig, buksebleer
  comfort_toy: bamse, tøjdyr, krammedyr, sovedyr, nusseklud, sutteklud, plysdyr, yndlingsbamse
  child_bedtime: sengetid, putte, putning, puttetid, godnathistorie, godnatsang, natlampe, nattøj, blive oppe, i seng, sovetid
  discipline: stuearrest, straf, straffe, uartig, fræk, opførsel, skældud, skælde ud, konsekvens, konfiskere, timeout, raserianfald, opdragelse
  rewards: belønning, belønne, klistermærke, belønningsskema, lommepenge, ugepenge, præmie, fortjene, pligter
  screen_time: skærmtid, tablet, ipad, tv, fjernsyn, gaming, youtube, tiktok, tegnefilm, forældrekontrol, playstation, roblox, minecraft, fortnite
  age_rating: aldersgrænse, bandeord, grimt sprog, eksplicit, upassende, egnet, børnevenlig, familievenlig, voldelig, censur, forældrekontrol, forbudt for børn
  curfew: hjemmetid, udgangsforbud, hjemme senest, blive ude, sent ude, snige sig ud, stuearrest, bytur
  toys: legetøj, lego, duplo, dukke, barbie, bamse, playmobil, klodser, brio, togbane, dukkehus, modellervoks, nerf
  outdoor_play: legeplads, gynge, rutsjebane, trampolin, sandkasse, klatrestativ, legehus, soppebassin, lege ude
  pregnancy: gravid, graviditet, jordemoder, termin, trimester, scanning, nakkefold, barsel, fødsel, veer, venter barn, babyshower
  birthday: fødselsdag, fødselar, fylder år, lagkage, kagemand, gave, fest, ballon, tillykke, børnefødselsdag, fødselsdato
  anniversary: bryllupsdag, årsdag, jubilæum, bryllup, ægteskab, kobberbryllup, sølvbryllup, guldbryllup, forlovelse, bryllupsrejse
  wedding: bryllup, brudepar, brudgom, brudepige, forlover, polterabend, vielse, brudekjole, brudevals
  gifts: gave, ønskeliste, ønskeseddel, ønskeskyen, overraskelse, gavekort, gaveide, pakkeleg, værtindegave, souvenir, julegave
  gift_wrap: gavepapir, pakke ind, indpakning, gavepose, gavebånd, sløjfe, tape, gavemærke, silkepapir
  surprise: overraskelse, overraske, hemmelig, hemmelighed, afsløre, røbe, gemme, skjule, fortrolig
  party: fest, fejre, fejring, sammenkomst, komsammen, gilde, indflytterfest, ballon, guirlande, invitation, konfetti, gæsteliste, konfirmation
  romance: romantisk, romantik, date, kæresteaften, kærestetid, valentinsdag, levende lys, intim, bryllupsdag
  christmas: jul, juleaften, julemand, advent, juletræ, julepynt, nisse, kalenderlys, julekalender, julefrokost, lyskæde, æbleskiver, gløgg
  halloween: halloween, slik eller ballade, græskar, uhyggelig, kostume, udklædning, spøgelse, heks, fastelavn
  easter: påske, påskeæg, langfredag, skærtorsdag, palmesøndag, påskehare, gækkebrev, æggejagt, påskefrokost
  thanksgiving: thanksgiving, kalkun, tranebær, græskartærte, mortensaften, mortensand, høstfest
  fireworks: fyrværkeri, nytår, nytårsaften, raket, kanonslag, stjernekaster, brag, sankthans, krudt
  public_holiday: helligdag, fridag, forlænget weekend, pinse, kristi himmelfart, grundlovsdag, bededag, indeklemt
  worship: kirke, moske, synagoge, tempel, gudstjeneste, højmesse, religion, religiøs, præst, bibel, menighed, nadver, aftenbøn
  jewish_customs: jødisk, jøde, shabbat, sabbat, kosher, pesach, chanukka, yom kippur, synagoge, rabbiner
  muslim_customs: muslim, muslimsk, ramadan, eid, iftar, suhoor, halal, moske, bedetid, koran, fajr, fredagsbøn
  hindu_customs: hindu, hinduisme, diwali, holi, puja, navratri, mandir, rangoli
  bereavement: begravelse, bisættelse, dødsfald, gået bort, sorg, gravsted, kirkegård, kondolere, enke, enkemand, afdød, urne, dødsdag
  cut_flowers: blomst, buket, blomsterhandler, vase, rose, tulipan, lilje, pæon, solsikke, påskelilje, interflora
  sleep: sove, sov, søvn, seng, sengetid, godnat, gå i seng, til køjs, på hovedet i seng, søvnig, slumre, lægge mig
  nap: lur, middagslur, powernap, blunde, døse, hvile, siesta, en morfar, slapper, på langs, eftermiddagslur
  tired: træt, trætte, søvnig, udmattet, udkørt, smadret, flad, gabe, dødtræt, træthed, brugt op, bombet
  insomnia: søvnløs, søvnløshed, søvnproblemer, rastløs, ligge vågen, ligger vågen, melatonin, sovepille, falde i søvn, lysvågen, sovemaske
  snoring: snorke, snorken, søvnapnø, apnø, cpap, ørepropper, snorkeskinne
  nightmares: mareridt, ond drøm, drømt, natteskræk, gå i søvne, monster, uhyre, natlampe, mørkeræd, bange
  waking: vågne, vække, vækkeur, vækning, stå op, står op, stod op, alarm, godmorgen, sove over, snooze, ud af sengen
  lie_in: sove længe, sover længe, sove ud, blive liggende, syvsover, fridag, weekend, sent op
  morning: om morgenen, morgenstund, morges, morgentid, solopgang, daggry, tidlig, morgenmad, formiddag, morgenrutine
  midday: middagstid, frokosttid, eftermiddag, frokost, frokostpause, klokken tolv, midt på dagen
  evening: aften, aftenen, aftes, solnedgang, skumring, tusmørke, mørkets frembrud, bliver mørkt, fyraften, efter aftensmad
  night: nat, natten, nætter, midnat, nattetid, natlig, de små timer, natteravn, sengetid
  night_trip: natlampe, natlys, vågelampe, midt om natten, toilet, tisse, snuble, sensorlys
  weekend: weekend, lørdag, søndag, fridag, weekendfri, lørdag morgen, søndag morgen
  weekday: hverdag, arbejdsdag, skoledag, midtuge, mandag, tirsdag, onsdag, torsdag, fredag
  leaving: afsted, af sted, smutte, skride, forlade, farvel, ud ad døren, tager hjemmefra, går hjemmefra, kører nu, går nu, vi ses
  arriving: ankomme, ankomst, komme hjem, kommer hjem, kom hjem, kommet hjem, hjemme igen, på vej hjem, hjemkomst, velkommen hjem, snart hjemme
  empty_house: bortrejst, ingen hjemme, ikke hjemme, tomt hus, huset er tomt, ubeboet, væk hjemmefra, alle er ude, fraværende, uden opsyn
  running_late: forsinket, forsinkelse, for sent, sent på den, skynde, travlt, bagud, punktlig, til tiden
  calendar: kalender, aftale, skema, dagsorden, begivenhed, booking, udskyde, dobbeltbooket, ugeplan, tidsplan, arrangement
  reminders: påmindelse, minde om, mind mig, huske, huskeliste, huskeseddel, glemme, glemt, reminder, tjekliste, to-do
  timers: timer på, nedtælling, stopur, æggeur, minutur, hvor længe, varighed, sæt en timer, tage tid
  spring: forår, marts, april, maj, påske, løvspring, tøvejr, forårstid
  summer: sommer, somre, juni, juli, august, hedebølge, midsommer, højsommer
  autumn: efterår, september, oktober, november, løvfald, høst, visne blade
  winter: vinter, vintre, december, januar, februar, frost, sne, vinterkulde, vinterhalvår
  feeling_cold: kold, kulde, fryse, frøs, frosset, kølig, iskold, hundekoldt, gåsehud, småfryse, klapre tænder, tæppe, varme op
  feeling_hot: for varmt, hedt, svede, svedig, lummer, kogende, stegende, overophedet, smelte, køle ned, ventilator, aircondition, ulidelig varmt
  hunger: sulten, sultne, sult, hundesulten, skrupsulten, lækkersulten, appetit, snack, noget at spise, maven rumler, brødflov
  thirst: tørst, tørstig, dehydreret, væske, drikke, glas vand, drikkedunk, vandflaske, forfriskning
  stress: stress, stresset, presset, overvældet, anspændt, udbrændt, hård dag, lang dag, dårlig dag, hektisk, koble af
  relaxing: slappe af, slap af, slapper af, afslapning, koble af, geare ned, chille, rolig, fredelig, benene op, daske, alenetid
  cosy: hygge, hyggelig, hyggebelysning, stemning, atmosfære, stearinlys, lun, krybe under tæppet, råhygge
  sadness: ked af det, trist, nedtrykt, deprimeret, ulykkelig, ensom, græde, hjemve, kærestesorg, muntre op, langt nede, øv
  anxiety: angst, panik, nervøs, bekymret, bekymring, urolig, ængstelig, angstanfald, berolige, tankemylder, hyperventilere
  fear: bange, frygt, skræk, fobi, rædselsslagen, skræmme, forskrækket, utryg, ryste, uhyggelig, hunderæd
  anger: vred, rasende, irriteret, sur, gnaven, frustreret, skændes, skænderi, hidsig, tosset, edderspændt, temperament
  cheerful: glad, lykkelig, munter, godt humør, begejstret, energisk, livlig, opløftende, motivere, frisk
  boredom: kede sig, keder mig, keder sig, kedelig, kedsomhed, ikke noget at lave, aktivitet, underholde, tidsfordriv, hobby
  concentration: fokus, fokusere, koncentrere, koncentration, distrahere, fordybelse, arbejdsro, produktiv, pomodoro, afbryde, forstyrre
  meditation: meditere, meditation, mindfulness, vejrtrækningsøvelse, åndedrætsøvelse, headspace, yoga, zen, mantra
  dislike: hade, afsky, ikke lide, ulækker, klam, væmmelig, føj, ikke fordrage, ikke udstå, bryder mig ikke
  fussy_eating: kræsen, kræsne, kræsenhed, småtspisende, nægte, skorpe, konsistens, spytte ud
  unwell: syg, sygdom, sløj, skidt tilpas, utilpas, har det dårligt, har det skidt, symptom, sygemeldt, sengeliggende, skrante, rask
  doctor: læge, doktor, lægehus, lægetid, klinik, lægevagt, vagtlæge, sygeplejerske, børnelæge, henvisning, diagnose, sundhedsplejerske
  hospital: hospital, sygehus, skadestue, akutmodtagelse, operation, kirurg, speciallæge, ambulatorium, røntgen, indlagt, udskrevet, narkose
  medicine: medicin, pille, tablet, kapsel, dosis, recept, lægemiddel, pilleæske, doseringsæske, milligram, bivirkning, medicinskab
  pharmacy: apotek, apoteker, recept, receptfornyelse, håndkøb, matas, medicinkort, farmaceut
  painkillers: smertestillende, panodil, pamol, pinex, ipren, ibuprofen, paracetamol, treo, kodimagnyl, aspirin, hovedpinepille, voltaren
  pain: smerte, ondt, øm, ømme, dunke, svie, murre, jag, smertestillende, av, panodil, ipren
  headache: hovedpine, migræne, ondt i hovedet, dunke, aura, lysfølsom, tinding, sumatriptan, panodil, treo, ipren
  fever: feber, febril, høj temperatur, termometer, brandvarm, kulderystelser, influenza, panodil, pinex, febernedsættende
  colds: forkølet, forkølelse, influenza, hoste, snot, snottet, nyse, stoppet næse, bihuler, ondt i halsen, halspastil, næsespray, strepsils, hæs
  infection: infektion, betændelse, betændt, antibiotika, penicillin, streptokokker, halsbetændelse, blærebetændelse, bakterie, byld
  contagious: smitte, smitsom, virus, corona, covid, karantæne, isolation, skoldkopper, mæslinger, roskildesyge, mundbind, håndsprit
  vaccination: vaccine, vaccinere, vaccination, booster, influenzavaccine, indsprøjtning, mfr, stivkrampe
  nausea: kvalme, kaste op, kastet op, kaster op, opkast, brække sig, omgangssyge, madforgiftning, roskildesyge, ørle
  stomach: mave, mavepine, ondt i maven, mavekneb, oppustet, diarre, tynd mave, forstoppelse, afføringsmiddel, imodium, tarm, crohns
  heartburn: halsbrand, sure opstød, refluks, mavesyre, syreneutraliserende, gaviscon, samarin, omeprazol, pantoprazol
  travel_sickness: køresyg, køresyge, transportsyge, søsyg, luftsyg, søsygepille, postafen, kvalme
  asthma: astma, astmatisk, hvæse, åndenød, forpustet, inhalator, astmaspray, vejrtrækning, få vejret, få luft, ventoline, bricanyl, spacer
  lung_disease: kol, rygerlunger, emfysem, bronkitis, lungebetændelse, lunge, ilt, iltapparat, iltmætning
  hay_fever: høfeber, pollen, pollental, nyse, kløende øjne, løbenæse, antihistamin, birkepollen, græspollen, bynke, allergi, cetirizin, næsespray
  allergy: allergi, allergisk, allergen, intolerant, intolerance, overfølsom, ikke tåle, tåler ikke, nældefeber, antihistamin, udslæt, spor af
  anaphylaxis: anafylaksi, anafylaktisk, epipen, adrenalin, adrenalinpen, jext, hævelse, hævet, allergisk reaktion, allergisk chok
  dust_allergy: støv, støvet, husstøvmide, støvmide, støvallergi, allergivenlig, hepa, nyse, luftrenser
  diabetes: diabetes, diabetiker, sukkersyge, insulin, blodsukker, glukose, føling, metformin, dexcom, kulhydrat, druesukker, ozempic
  heart: hjerte, hjertelæge, kardiolog, brystsmerter, hjertebanken, puls, pacemaker, hjerteflimmer, betablokker, hjertestarter, hjerteanfald, ekg
  blood_pressure: blodtryk, hypertension, blodtryksmåler, manchet, salt, natrium, ramipril, losartan, amlodipin
  cholesterol: kolesterol, kolesteroltal, statin, atorvastatin, simvastatin, mættet fedt, fedtfattig, fedtholdig, grapefrugt
  blood_thinners: blodfortyndende, marevan, warfarin, eliquis, xarelto, blodprop, inr, hjertemagnyl, blødning, blå mærker
  epilepsy: epilepsi, epileptisk, krampeanfald, anfald, lysfølsom, stroboskop, blinke, flimre, keppra
  thyroid: stofskifte, skjoldbruskkirtel, eltroxin, euthyrox, levothyroxin, struma, endokrinolog
  serious_illness: cancer, kræftsyg, kræftbehandling, kemo, kemoterapi, strålebehandling, onkolog, tumor, svulst, dialyse, transplantation, hospice
  dementia: demens, dement, alzheimer, hukommelsestab, glemsom, forvirret, konfus, desorienteret, senil, hukommelse, donepezil
  neurodiversity: autisme, autist, adhd, asperger, sensorisk, nedsmeltning, overstimuleret, neurodivergent, høreværn, ritalin, særlige behov, hyperaktiv
  mental_health: terapi, terapeut, psykolog, psykiater, antidepressiv, lykkepiller, sertralin, psykisk, depression, mentalt helbred
  back_pain: ryg, ryggen, rygsmerter, lænd, iskias, diskusprolaps, hekseskud, kiropraktor, fysioterapeut, tunge løft, varmepude, nakke
  joints: gigt, slidgigt, leddegigt, ledsmerter, knæ, hofte, skulder, albue, håndled, stiv, artrose, fysioterapeut
  sprain: forstuve, forstuvning, vrikke om, vrikket om, ankel, fibersprængning, hævet, ispose, brækket, gips, krykke, halte
  mobility: kørestol, rampe, krykke, rollator, gangstativ, stok, trappelift, handicap, gangbesværet, dårligt gående, støttegreb, elscooter
  falls: falde, faldt, faldet, snuble, glide, gled, skvatte, faldalarm, nødkald, miste balancen, usikker på benene
  dizziness: svimmel, svimle, svimmelhed, besvime, ør i hovedet, rundtosset, bevidstløs, sortne, øresten
  first_aid: førstehjælp, plaster, forbinding, bandage, bløder, hudafskrabning, rift, snitsår, skåret mig, splint, næseblod, blod, klorhexidin
  burns: forbrænding, brandsår, brændt mig, brændt sig, skolde, skoldning, vabel, aloe vera, brandsalve
  skin: hud, eksem, udslæt, klø, kløe, psoriasis, fugtighedscreme, salve, hormoncreme, hudlæge, akne, bums, locobase
  sun_protection: solcreme, solfaktor, faktor 50, solskoldet, solskoldning, uv, aftersun, solhat, solbade, solbrændt, lys hud
  bites: myggestik, insektbid, bidt, stukket, myg, myggen, flåt, tæge, hveps, bistik, myggespray, autan
  head_lice: lus, hovedlus, luseæg, tættekam, lusekur, lusemiddel, hedrin, kæmme
  dentist: tandlæge, tand, tænder, tandpine, plombe, kindtand, tandkød, tandplejer, rodbehandling, gebis, visdomstand, rokketand, tandfe
  braces: bøjle, tandbøjle, tandregulering, togskinner, invisalign, bideskinne, ganebøjle, retainer
  brushing_teeth: tandbørste, tandpasta, tandtråd, mundskyl, børste tænder, tandbørstning, fluor, zendium, colgate
  eyesight: briller, kontaktlinser, linser, optiker, øje, øjne, øjenlæge, synsprøve, sløret, grå stær, øjendråber, læsebriller, nærsynet, louis nielsen
  low_vision: svagtseende, synshandicappet, blind, stor skrift, lille skrift, lup, forstørrelsesglas, punktskrift, førerhund, læse højt
  colour_blindness: farveblind, farveblindhed, rødgrøn, farvesyn, skelne, kende forskel, se forskel
  hearing: hørelse, døv, tunghør, hørehæmmet, høreapparat, høretab, tinnitus, undertekster, tale højere, tegnsprog, hører dårligt, teleslynge
  ears: øre, ørepine, mellemørebetændelse, ørevoks, øredråber, ørelæge, ørepropper
  feet: fod, fødder, tæer, storetå, hæl, vabel, knyst, fodvorte, fodterapeut, indlægssål, ligtorn
  periods: menstruation, menses, pms, menstruationssmerter, tampon, hygiejnebind, menstruationskop, varmedunk, endometriose
  menopause: overgangsalder, menopause, klimakterie, hedetur, nattesved, hormonbehandling, østrogen
  contraception: prævention, p-pille, minipille, kondom, spiral, fertilitet, ægløsning, ivf, fortrydelsespille
  supplements: vitamin, kosttilskud, vitaminpille, multivitamin, magnesium, zink, kalktablet, fiskeolie, omega, folinsyre, jerntilskud, d-vitamin, kreatin
  blood_tests: blodprøve, blodtype, bloddonor, donor, give blod, prøvesvar, blodbank, transfusion
  body_weight: vægt, veje sig, badevægt, bmi, slankekur, overvægtig, kalorie, tabe mig, tabe sig, vægttab, wegovy
  hangover: tømmermænd, bagstiv, beruset, bedugget, brandert, dagen derpå, druk, bytur, snalret
  smoking: ryge, rygning, ryger, cigaret, smøg, cigar, vape, tobak, nikotin, askebæger, snus, e-cigaret
  poisoning: giftig, forgiftning, giftlinjen, sluge, slugt, overdosis, skadelig, kemikalie, modgift
  shower: brusebad, bruser, brusehoved, bad, shampoo, vaske hår, skylle sig, varmt vand, håndklæde, brusekabine, badeforhæng
  bath: badekar, karbad, bade, skumbad, badeskum, badesalt, badebombe, badeand, badevand, badetid
  haircut: frisør, klipning, klippet, barber, frisure, salon, pandehår, striber, hårfarve, studse, fletning
  hair_tools: hårtørrer, føntørrer, føne, glattejern, krøllejern, curlere, airwrap, hårbørste, kam
  shaving: barbere, barbering, skraber, barbermaskine, skæg, skægstubbe, overskæg, trimmer, aftershave, gillette
  makeup: makeup, sminke, kosmetik, læbestift, mascara, foundation, eyeliner, concealer, spejl, sminkebord
  pampering: manicure, pedicure, neglelak, ansigtsmaske, massage, spa, wellness, kosmetolog, forkæle, hudpleje
  toiletries: toiletsager, sæbe, shampoo, balsam, deodorant, deo, bodylotion, tandpasta, vatpinde, toilettaske
  fragrance: parfume, duft, parfumefri, parfumeret, luftfrisker, duftlys, duftpinde, røgelse, æterisk olie, aroma, lavendel
  toilet_paper: toiletpapir, wc-papir, toiletrulle, lokumspapir, lambi, lotus, kleenex, papirlommetørklæde
  eating: spise, spist, mad, måltid, menu, opskrift, lave mad, madlavning, servere, portion, æde, guffe
  dinner: aftensmad, middag, middagsmad, aftensmåltid, spisetid, hovedret, dække bord, til bords, middagsbord
  lunch: frokost, madpakke, madkasse, smørrebrød, rugbrødsmad, skolemad, kantine, sandwich, spisefrikvarter
  breakfast: morgenmad, brunch, havregryn, havregrød, grød, mysli, cornflakes, rundstykke, morgenbrød, ymer, skyr, morgenbord
  snacks: snack, mellemmåltid, chips, popcorn, saltstænger, kiks, myslibar, figenstang, riskiks, nødder, natmad, flæskesvær
  meal_planning: madplan, meal prep, menu, opskrift, ingrediens, kogebog, måltidskasse, aarstiderne, hellofresh, til aftensmad, ugens mad
  takeaway: takeaway, bestille mad, bestil mad, wolt, just eat, pizzeria, grillbar, kebab, shawarma, mad udefra, madlevering
  eating_out: restaurant, spise ude, ud at spise, bestille bord, bordbestilling, reservation, cafe, bistro, kro, spisested
  fast_food: fastfood, junkfood, mcdonalds, mcd, burger king, burger, pomfritter, nuggets, pølsevogn, happy meal, sunset boulevard
  vegetarian: vegetar, vegetarisk, veganer, plantebaseret, kødfri, uden kød, pescetar, kød, tofu, plantefars, naturli
  vegan: vegansk, veganer, plantebaseret, animalsk, mejeriprodukt, æg, honning, gelatine, havredrik, sojamælk
  gluten: gluten, glutenfri, cøliaki, hvede, rug, mel, brød, rugbrød, pasta, pizza, kage, bolle, rasp, øl
  lactose: laktose, laktosefri, laktoseintolerant, mælk, ost, fløde, smør, yoghurt, flødeis, mejeriprodukt, mælkefri, creme fraiche, skyr
  nuts: nød, nødder, jordnød, jordnødder, peanut, mandel, mandler, cashew, valnødder, hasselnødder, pistacie, nutella, pesto, marcipan, nougat
  sesame: sesam, sesamfrø, sesamolie, tahin, tahini, hummus, halva
  soy: soja, soya, sojasauce, tofu, edamame, miso, tempeh, tamari
  religious_diet: halal, kosher, haram, svinekød, gris, flæsk, bacon, skinke, gelatine, husblas
  low_carb: keto, kulhydrat, low carb, lchf, palæo, stivelse, ketose, brød, pasta, ris, kartoffel
  fasting: periodisk faste, fastende, fastekur, fastedag, spisevindue, tom mave, springe morgenmaden over
  healthy_eating: sund, ernæring, nærende, protein, fibre, fuldkorn, kalorie, fedtfattig, diætist, kostråd, nøglehul, mager
  sugar: sukker, sukkerholdig, sødemiddel, stevia, honning, sirup, usødet, sukkerfri, sød tand
  spicy: stærk mad, krydret, chili, jalapeno, chilisauce, sriracha, tabasco, cayenne, karry, wasabi, spicy
  leftovers: rester, madrester, restemad, genopvarme, lune, tupperware, bøtte, husholdningsfilm, sølvpapir, frysepose, biksemad
  spoiled_food: udløbet, udløbsdato, bedst før, sidste anvendelse, for gammel, fordærvet, rådden, muggen, harsk, over dato, holdbarhed
  meat: kød, oksekød, svinekød, lam, bøf, kylling, pølse, bacon, skinke, fars, frikadelle, slagter, kotelet
  beef: oksekød, bøf, bøffer, steak, hakkebøf, hakket okse, ribeye, oksemørbrad, burger, culotte, kalvekød, kødsovs, gennemstegt
  pork: svinekød, grisekød, flæsk, flæskesteg, bacon, skinke, pølse, medister, frikadelle, leverpostej, spegepølse, hamburgerryg, kotelet
  poultry: fjerkræ, kylling, kalkun, andesteg, andebryst, gåsesteg, kyllingelår, kyllingebryst, nuggets, fasan
  fish: fisk, laks, tun, torsk, rødspætte, sild, makrel, ørred, sej, fiskefilet, fiskefrikadelle, sushi, fiskehandler
  shellfish: skaldyr, reje, krabbe, hummer, musling, østers, kammusling, blæksprutte, krebs, jomfruhummer, paella
  eggs: æg, ægget, æggene, omelet, røræg, spejlæg, blødkogt, hårdkogt, æggeblomme, æggekage, marengs, mayonnaise
  milk: mælk, letmælk, minimælk, skummetmælk, sødmælk, kærnemælk, havremælk, havredrik, sojamælk, oatly, arla, kaffefløde
  cheese: ost, danbo, havarti, cheddar, mozzarella, parmesan, brie, feta, skimmelost, flødeost, skæreost, ostebord
  bread: brød, rugbrød, franskbrød, toast, surdej, flute, bolle, rundstykke, pitabrød, knækbrød, bager, grovbrød
  sandwiches: sandwich, klapsammen, smørrebrød, håndmad, rugbrødsmad, toast, panini, pålæg, skorpe
  spreads: syltetøj, marmelade, honning, nutella, peanutbutter, smør, kærgården, margarine, pålægschokolade, leverpostej
  pasta: pasta, spaghetti, penne, makaroni, lasagne, ravioli, tagliatelle, carbonara, bolognese, kødsovs, pesto, pastaskruer
  pizza: pizza, margherita, pepperoni, topping, calzone, pizzeria, pizzadej, deep pan
  grains: ris, basmati, jasminris, risotto, quinoa, couscous, bulgur, havregryn, perlebyg, korn
  pulses: bønner, linser, kikærter, bælgfrugt, dhal, hummus, falafel, gule ærter
  potatoes: kartoffel, kartofler, kartoffelmos, pomfritter, fritter, kartoffelbåde, bagekartoffel, flødekartofler, rösti
  vegetables: grøntsag, grønsag, gulerod, gulerødder, ærter, broccoli, blomkål, squash, aubergine, majs, asparges, rødbede, porre, peberfrugt
  greens: spinat, grønkål, kål, spidskål, hvidkål, rosenkål, broccoli, bladgrønt, pak choi
  salad: salat, iceberg, agurk, tomat, rucola, radise, avocado, oliven, råkost, dressing
  onions: løg, hvidløg, rødløg, porre, skalotteløg, forårsløg, purløg
  mushrooms: svamp, champignon, kantarel, karl johan, østershat, portobello, trøffel, shiitake
  fruit: frugt, æble, banan, pære, vindrue, fersken, blomme, kirsebær, abrikos, melon, rosin, appelsin, rabarber
  berries: bær, jordbær, hindbær, blåbær, brombær, solbær, ribs, stikkelsbær, tranebær
  citrus: citrus, appelsin, citron, lime, grapefrugt, klementin, mandarin, citronskal
  tropical_fruit: eksotisk frugt, mango, ananas, kiwi, papaya, kokos, passionsfrugt, litchi
  herbs: krydderurt, basilikum, persille, koriander, mynte, timian, rosmarin, salvie, dild, oregano, purløg, karse
  spices: krydderi, salt, peber, spidskommen, paprika, gurkemeje, kanel, muskatnød, ingefær, kardemomme, nellike, karry
  condiments: sovs, sauce, ketchup, mayonnaise, mayo, sennep, remoulade, syltede agurker, eddike, dressing, peberrod, bearnaise
  cooking_fat: olivenolie, rapsolie, solsikkeolie, madolie, olie, smør, margarine, fedtstof, stegefedt
  soup: suppe, gryderet, bouillon, fond, simremad, gullasch, minestrone, hønsekødssuppe, sammenkogt
  indian_food: indisk, karry, korma, tikka, masala, biryani, naan, samosa, dhal, tandoori, butter chicken
  east_asian_food: kinesisk, thai, japansk, koreansk, vietnamesisk, asiatisk, nudler, wok, ramen, sushi, dumpling, forårsrulle
  mexican_food: mexicansk, taco, burrito, fajita, quesadilla, nachos, salsa, guacamole, tortilla, madpandekage
  roast_dinner: steg, flæskesteg, ribbensteg, oksesteg, søndagsmiddag, brun sovs, rødkål, brunede kartofler, stegetermometer
  dessert: dessert, efterret, kage, flødeis, tærte, cheesecake, tiramisu, mousse, rødgrød, risalamande, koldskål, pandekage, noget sødt
  sweets: slik, chokolade, fredagsslik, slikkepind, vingummi, haribo, karamel, lakrids, bolsje, skumfidus, flødebolle, tyggegummi
  biscuits: småkage, kiks, cookie, mariekiks, oreo, brownie, muffin, cupcake, donut, wienerbrød, pebernødder
  ice_cream: is, isen, flødeis, ispind, sodavandsis, softice, isvaffel, sorbet, vaniljeis, hjem-is
  baking: bage, bagning, mel, gær, dej, ælte, glasur, kage, surdej, bagepulver, kagerulle, springform, boller, hævetid
  pantry: spisekammer, viktualierum, køkkenskab, dåsemad, konserves, tørvarer, basisvarer, forråd
  coffee: kaffe, espresso, latte, cappuccino, americano, cortado, mokka, filterkaffe, koffeinfri, nescafe, iskaffe, kaffetår
  coffee_machine: kaffemaskine, espressomaskine, nespresso, kapsel, kaffekværn, kaffebønner, stempelkande, mælkeskummer, afkalke, moccamaster, kaffefilter
  tea: te, teen, tepotte, tekande, tebrev, tepose, earl grey, chai, matcha, elkedel, rooibos
  herbal_tea: urtete, kamillete, kamille, pebermyntete, rooibos, grøn te, ingefærte, koffeinfri
  caffeine: koffein, koffeinfri, kaffe, espresso, energidrik, red bull, cola, opkvikker
  hot_chocolate: varm kakao, kakao, varm chokolade, kakaomælk, cocio, varm mælk, varm drik
  soft_drinks: sodavand, læskedrik, cola, pepsi, faxe kondi, fanta, sprite, tonic, danskvand, sodastream, brus
  juice: juice, smoothie, saft, saftevand, æblemost, appelsinjuice, juicer, milkshake, proteinshake
  drinking_water: postevand, drikkevand, kildevand, flaskevand, vandfilter, brita, vandkande, karaffel, isterning
  alcohol: alkohol, sprut, drink, øl, vin, spiritus, cocktail, ædru, afholdsmand, alkoholfri, genstand, fredagsbar
  wine: vin, rødvin, hvidvin, rosevin, merlot, pinot, chardonnay, riesling, amarone, rioja, proptrækker, papvin, vinkælder
  sparkling_wine: champagne, prosecco, cava, bobler, mousserende, asti, cremant, spritz
  beer: øl, øllen, øller, bajer, pilsner, fadøl, ipa, tuborg, carlsberg, cider, bryggeri, håndbajer
  spirits: spiritus, whisky, gin, vodka, tequila, cognac, snaps, akvavit, gammel dansk, likør, cocktail, sjus, mojito
  kitchen: køkken, køkkenalrum, tekøkken, køkkenbord, bordplade, køkkenø, madlavning
  oven: ovn, forvarme, bage, ovnstege, varmluft, komfur, bageplade, bradepande, pyrolyse, ildfast fad, grillhandske
  hob: komfur, kogeplade, blus, induktion, gasblus, simre, koge, stege, svitse, koge over, gryde, stegepande
  cooker_hood: emhætte, udsugning, emfang, aftræk, stegeos, mados, madlugt, fedtfilter
  microwave: mikroovn, mikrobølgeovn, mikro, genopvarme, lune, tø op, færdigret
  air_fryer: airfryer, air fryer, frituregryde, friture, friturestege, sprød, ninja
  slow_cooker: slowcooker, slow cooker, crockpot, trykkoger, riskoger, multicooker, sous vide, simreret, langtidsstege
  toaster: brødrister, toaster, riste, ristet brød, toast, toastjern, vaffeljern
  kettle: elkedel, kedel, kedlen, koge vand, kogende vand, te, quooker, afkalke
  blender: blender, stavblender, røremaskine, foodprocessor, håndmixer, elpisker, minihakker, kitchenaid, blende, purere, smoothie
  fridge: køleskab, køler, på køl, grøntsagsskuffe, vinkøleskab, kølevarer, køleskabsdør, holde koldt
  freezer: fryser, kummefryser, dybfryser, frostvarer, fryse ned, frossen, frosne, afrime, optø, tø op, isterning
  dishwasher: opvaskemaskine, opvasker, opvask, afspænding, opvasketabs, bestikkurv, maskinopvask, filtersalt, tallerken, bestik
  washing_up: opvask, vaske op, vasker op, håndopvask, opvaskemiddel, sulfo, opvaskebørste, skuresvamp, viskestykke, karklud, opvaskestativ
  pans: gryde, pande, stegepande, kasserolle, wok, støbejern, slip-let, teflon, scanpan, le creuset, stegegryde
  knives: kniv, kokkekniv, brødkniv, urtekniv, slibe, sløv, hakke, snitte, skærebræt
  tableware: tallerken, skål, porcelæn, bestik, gaffel, gafler, spiseske, sølvtøj, serviet, dug, dækkeserviet, musselmalet
  cups: kop, koppen, kopper, krus, glas, vinglas, bæger, krystal, termokande, termokop
  utensils: køkkenredskab, paletkniv, dejskraber, grydeske, piskeris, skræller, rivejern, dørslag, sigte, dåseåbner, oplukker
  barbecue: grill, grille, gasgrill, kuglegrill, grillkul, briketter, weber, grillspyd, barbecue, grillpølse, rygeovn
  waste_disposer: affaldskværn, køkkenkværn, madkværn, kværn, insinkerator, skræller, køkkenvask
  limescale: kalk, afkalke, afkalker, tilkalket, hårdt vand, blødgøringsanlæg, kalkfjerner, eddikesyre, citronsyre
  living_room: stue, dagligstue, opholdsstue, tv-stue, alrum, pejsestue, sofa, sofahjørne
  bedroom: soveværelse, sovekammer, mit værelse, vores værelse, natbord, sengebord, seng, dobbeltseng, køjeseng
  bathroom: badeværelse, baderum, toilet, gæstetoilet, wc, vådrum, bruser, håndvask
  toilet: toilet, toilettet, wc, lokum, das, cisterne, toiletbræt, kumme, skylle ud, tisse
  dining_room: spisestue, spisebord, middagsbord, spiseplads, spisekrog, skænk, spisekøkken
  study_room: kontor, hjemmekontor, arbejdsværelse, skrivebord, hæve-sænkebord, kontorstol, skrivebordslampe, arbejdsrum
  hallway: entre, gangen, korridor, hall, forgang, mellemgang, vindfang, indgang, fordelingsgang
  stairs: trappe, trappeopgang, opgang, trin, trappetrin, repos, gelænder, håndliste
  upstairs: ovenpå, første sal, førstesal, overetage, øverste etage, anden sal, op ad trappen
  downstairs: nedenunder, nedenfor trappen, stueetage, stueplan, underetage, nederste etage, ned ad trappen
  attic: loftsrum, på loftet, loftslem, lofttrappe, skunk, hems, kvist, pulterkammer
  basement: kælder, kældre, kælderrum, krybekælder, kældertrappe, vaskekælder, souterræn
  utility_room: bryggers, vaskerum, vaskekælder, fyrrum, teknikrum, grovkøkken, tørrerum
  garage: garage, carport, garageport, portåbner, ledhejseport, vippeport, værksted
  shed: skur, udhus, redskabsrum, redskabsskur, haveskur, anneks, værksted, cykelskur
  conservatory: udestue, vinterhave, havestue, orangeri, glasveranda, glastilbygning, solrum
  patio: terrasse, altan, balkon, veranda, gårdhave, pergola, pavillon, sidde ude, spise ude, tagterrasse
  porch: bislag, dørtrin, hovedtrappe, hoveddør, fordør, dørmåtte, indgang, halvtag
  playroom: legerum, legeværelse, børneværelse, hobbyrum, gamerrum, aktivitetsrum, mandehule
  sofa: sofa, hjørnesofa, chaiselong, lænestol, hvilestol, sofapude, polstring, betræk, puf, fodskammel, sækkestol
  furniture: møbel, møbler, bord, stol, skammel, bænk, reol, kommode, skænk, ikea, jysk
  storage: skab, skuffe, hylde, opbevaring, opbevare, gemme væk, lægge på plads, kasse, depotrum, under trappen, kiste
  wardrobe: klædeskab, garderobe, garderobeskab, tøjskab, kommode, bøjle, walk-in
  bedding: sengetøj, lagen, lagner, dyne, dynebetræk, pude, hovedpude, pudebetræk, tæppe, madras, sengetæppe, topmadras
  warm_bed: varmetæppe, eltæppe, varmedunk, varmepude, sengevarmer, kolde fødder, vinterdyne
  carpets: gulvtæppe, tæppe, måtte, væg til væg, ryatæppe, kelim, frynser, tæppeløber
  hard_floors: gulv, trægulv, plankegulv, gulvbrædder, laminat, parket, klinker, fliser, vinyl, linoleum, fuge, ridse
  stone_surfaces: marmor, granit, kvarts, bordplade, natursten, terrazzo, imprægnering, glasbrik
  windows: vindue, rude, ovenlys, tagvindue, velux, termorude, vindueskarm, hasp
  back_door: bagdør, terrassedør, havedør, skydedør, altandør, bryggersdør, køkkendør, sidedør
  gates: havelåge, låge, port, hegn, stakit, plankeværk, skel, hængelås
  lost_things: mistet, forsvundet, blevet væk, er væk, forlagt, ikke finde, lede efter, leder efter, airtag, bortkommet, hvor lagde
  lights: lys, lampe, belysning, pære, spot, spots, lysekrone, pendel, væglampe, oplyse, lyskontakt
  dimming: dæmpe, dæmpet, lysdæmper, for lyst, skarpt lys, blænde, lysstyrke, mørkere, svagt lys, blødt lys, skærer i øjnene
  brightening: lysere, mere lys, lysstyrke, mørk, dunkel, dyster, fuld styrke, svært at se, ikke se noget, lyse op
  light_tone: varm hvid, kold hvid, varmt lys, koldt lys, dagslys, kelvin, farvetemperatur, blåt lys, gullig, blålig, døgnrytmelys
  colours: farve, rød, blå, grøn, gul, lilla, lyserød, pink, orange, turkis, violet, regnbue, rgb
  bulbs: pære, elpære, led-pære, sparepære, halogen, watt, lumen, fatning, gu10, e27, sprunget, hue
  lamps: lampe, sengelampe, læselampe, skrivebordslampe, gulvlampe, bordlampe, standerlampe, lampeskærm, arkitektlampe
  ceiling_lights: loftslampe, loftlampe, loftslys, det store lys, spot, spots, downlight, lysekrone, pendel, plafond
  decorative_lights: lyskæde, led-strip, lysbånd, lanterne, pyntelys, baggrundslys, julelys, lavalampe, neon, nanoleaf, govee
  outdoor_lights: udelys, udelampe, udendørslys, udendørsbelysning, havelampe, havelys, projektør, bedlampe, facadelys, lygtepæl
  scenes: scene, scenarie, forudindstilling, stemningslys, hyggelys, hyggebelysning, stemning, atmosfære
  motion_sensing: bevægelse, bevægelsessensor, sensor, føler, pir, tilstedeværelse, registrere, udløse, går forbi
  candles: stearinlys, levende lys, fyrfadslys, bloklys, væge, tændstik, lighter, flamme, lysestage
  torch: lommelygte, lygte, pandelampe, stavlygte, lanterne, bælgmørkt, bælgravende
  heating: varme, opvarmning, termostat, radiator, fyret, fjernvarme, varmepumpe, centralvarme, varme op, varmere, lunt
  thermostat: termostat, temperatur, grader, celsius, danfoss, tado, rumtemperatur, natsænkning, for varmt, for koldt, varmere, køligere
  boiler: fyr, gasfyr, oliefyr, pillefyr, kedel, fjernvarmeunit, varmeveksler, manometer, vvs, ingen varme, vaillant
  radiators: radiator, radiatorventil, ventil, udlufte, klukke, lunken, håndklædetørrer, elpanel, konvektor
  underfloor_heating: gulvvarme, varme i gulvet, koldt gulv, fodkoldt, kolde fødder, kolde fliser, gulvvarmeslange
  portable_heater: varmeblæser, varmeovn, elradiator, elvarme, olieradiator, varmeapparat, terrassevarmer, infrarød
  hot_water: varmt vand, varme vand, varmtvandsbeholder, vandvarmer, brugsvand, koldt bad, lunken, skolde, brusebad, vandtemperatur, legionella
  air_conditioning: aircondition, aircon, klimaanlæg, køling, køle ned, køl ned, nedkøling, luft til luft, daikin
  fans: ventilator, blæser, loftventilator, bordventilator, gulvventilator, tårnventilator, vifte, luftstrøm, brise
  draughts: gennemtræk, det trækker, trækgener, utæt, isolering, isolere, tætningsliste, kold luft, varmetab, kuldebro
  fireplace: pejs, brændeovn, brænde, skorsten, skorstensfejer, optænding, tænde op, spjæld, aske, bålfad, sod, gløder
  heating_fuel: fyringsolie, olietank, træpiller, flaskegas, gasflaske, propan, petroleum, briketter, koks
  ventilation: indelukket, lufte ud, luft ud, udluftning, ventilation, frisk luft, tung luft, co2, åbne et vindue, genvex, indeklima
  air_quality: luftkvalitet, luftrenser, hepa, forurening, smog, partikler, brænderøg, pollen, indeklima, radon, pm2.5
  smells: lugt, lugte, stinke, stank, hørme, ildelugtende, muggen, luftfrisker, dunst, mados
  damp: fugt, fugtig, luftfugtighed, kondens, affugter, klam, skimmel, skimmelsvamp, mug, jordslået, fugtskade
  dry_air: tør luft, luftfugter, befugter, luftfugtighed, statisk, sprukne læber, tør hals, tør hud, hygrometer
  steam: damp, dugge, dugget, em, udsugning, badeværelsesventilator, kondens, brusebad
  filters: filter, filtre, luftfilter, filterskift, patron, hepa, tilstoppet, ventilationskanal
  frozen_pipes: frosne rør, frostsikring, frostsikre, frostsprængning, rørisolering, vinterlukke, udendørshane, minusgrader, frostvejr
  blinds: gardin, persienne, rullegardin, mørklægning, plisse, lamel, skodde, trække for, træk for, træk fra, solafskærmning, somfy
  glare: blænde, sol, sollys, genskin, refleks, misse, i øjnene, lav sol, skygge, falme, gardin, persienne
  privacy: privatliv, privat, kigge ind, indkig, indblik, nysgerrig, skifte tøj, klæde om, nøgen, forbipasserende, gardin
  awning: markise, parasol, solsejl, solskærm, baldakin, pergola, rulle ind, blæsevejr
  decrease: sænke, skrue ned, skru ned, reducere, mindske, lavere, dæmpe, lidt ned, tak ned
  increase: hæve, skrue op, skru op, øge, forøge, højere, booste, lidt op, tak op
  upper_limit: maksimum, maks, max, maksimal, grænse, overstige, højst, ikke over, ikke mere end, fuld skrue
  lower_limit: minimum, mindst, laveste, ikke under, ikke mindre end, ikke lavere, nedre grænse
  shutting: lukke, luk, lukket, på klem, står åben, pivåben, vidåben, smække
  switching_off: slukke, sluk, slukket, slå fra, lukke ned, deaktivere, trække stikket, afbryde strømmen, frakoble
  restarting: genstarte, genstart, nulstille, resette, reboote, svarer ikke, reagerer ikke, gået ned, crashe
  smart_plugs: stik, stikket, stikkontakt, smartstik, smart plug, stikdåse, forlængerledning, overspænding, standby
  smart_hub: hub, bridge, gateway, zigbee, z-wave, homekit, home assistant, ihc, firmware, parring, automatisering, utilgængelig
  notifications: notifikation, besked, give besked, giv besked, sig til, advare, advarsel, meddelelse, annoncere, underrette, pushbesked
  do_not_disturb: forstyr ikke, forstyrre, afbryde, lydløs, uforstyrret, fred og ro, være i fred, optaget, stilletid, mute
  answer_style: kortfattet, kort svar, svar kort, kort og godt, ordrig, snakkesalig, detaljeret, uddybe, til sagen, langtrukken, opsummere, smalltalk
  politeness: høflig, formel, uformel, uhøflig, manerer, sarkastisk, ironisk, bandeord, tone, tal pænt
  confirming: bekræfte, bekræftelse, spørg først, spørg mig, spørge først, dobbelttjekke, tilladelse, godkende, samtykke
  voice: stemme, accent, dialekt, udtale, tal langsommere, for hurtigt, mumle, vækkeord, mikrofon, taletempo
  locks: lås, låse, låst, ulåst, låse op, dørlås, smartlås, kodelås, slå for, hængelås, yale, danalock
  keys: nøgle, ekstranøgle, reservenøgle, låst ude, smækket mig ude, låsesmed, nøgleboks, nøglering, nøglebrik, lukke ind, dørkode
  passwords: adgangskode, kodeord, password, kode, pinkode, login, logge ind, brugernavn, mitid
  burglar_alarm: alarm, tyverialarm, alarmsystem, tilkoble, frakoble, sirene, verisure, falsk alarm, alarmkode, skalsikring, vagtcentral
  intruders: indbrud, indbrudstyv, tyv, tyveri, stjæle, stjal, stjålet, mistænkelig, politi, røveri, nogen udenfor, luske, hærværk
  cameras: kamera, overvågning, videoovervågning, optagelse, webcam, livebillede, arlo, eufy, reolink, nattesyn
  doorbell: dørklokke, ringeklokke, ringe på, ringer på, ringede på, banke på, banker på, ved døren, dørtelefon, hoveddør
  cold_callers: fremmed, sælger, dørsælger, telefonsælger, indsamler, facer, spam, svindel, fup, phishing, robinsonlisten
  looking_occupied: ferietilstand, feriemode, se beboet ud, beboet, simulere, afskrække, nabohjælp, huspasser, bortrejst
  valuables: værdigenstand, værdier, smykke, halskæde, armbånd, ørering, vielsesring, arvestykke, pengeskab, guld, diamant, bankboks
  weapons: våben, skydevåben, gevær, riffel, haglgevær, pistol, ammunition, våbenskab
  fire: brand, ild, ildebrand, flamme, det brænder, røg, brandslukker, brandtæppe, brandvæsen, brandmand, brandfarlig, ulme
  smoke_alarm: røgalarm, brandalarm, røgdetektor, røgmelder, detektor, bippe, hyle, nest protect, 9v
  gas_leak: gas, gasudslip, gaslækage, gaslugt, rådne æg, hvisle, kulilte, kuliltealarm, gashane
  emergency: nødsituation, nødstilfælde, ambulance, politi, 112, 1813, akut, alarmcentral, hjertemassage, pårørende, nødkontakt, bevidstløs, livsfare
  evacuation: evakuere, evakuering, flugtvej, nødudgang, mødested, samlingssted, brandøvelse, nødtaske
  disasters: jordskælv, orkan, stormflod, oversvømmelse, skybrud, naturbrand, beskyttelsesrum, sandsække, beredskab, nødlager, preppe
  power_cut: strømsvigt, strømafbrydelse, strømmen er gået, strømmen går, ingen strøm, sikring, lommelygte, generator, nødstrøm, blackout
  fuse_box: sikring, eltavle, sikringsskab, målerskab, hpfi, relæ, fejlstrømsafbryder, hovedafbryder, gruppeafbryder, overbelastning
  water_leak: lækage, lække, utæt, vandskade, oversvømmelse, dryppe, sprunget rør, vandpyt, stophane, hovedhane, lukke for vandet, vvs
  cleaning: rengøring, rengøre, gøre rent, gør rent, gjort rent, beskidt, snavset, skrubbe, tørre af, støve af, pudse, desinficere, hovedrengøring
  tidying: rydde op, ryd op, rydder op, oprydning, rod, rodet, organisere, lægge på plads, svinesti, ryddelig, sortere
  chores: pligt, huslig, husarbejde, hvis tur, tjans, opgave, ærinde, skiftes, arbejdsfordeling, ansvar
  cleaner: rengøringshjælp, rengøringsdame, rengøringskone, rengøringsfirma, rengøringsassistent, hushjælp, hjemmehjælp, rengøringsdag
  vacuum: støvsuger, støvsuge, nilfisk, dyson, miele, sugeevne, krummer, støv, nullermænd, støvsugerpose, tæppe
  robot_vacuum: robotstøvsuger, robot, roomba, roborock, dreame, deebot, støvsuge, ladestation, dock, forbudszone
  mopping: moppe, vaske gulv, vask gulvet, gulvvask, gulvklud, spand, dampmoppe, vådt gulv, klistret, mudder, poteaftryk, spildt
  sweeping: feje, kost, fejekost, fejebakke, fejeblad, krummer, glasskår, smadre
  cleaning_products: rengøringsmiddel, klorin, ajax, cif, universalrengøring, eddike, natron, salmiak, brun sæbe, rodalon, mikrofiberklud, ovnrens
  paper_towels: køkkenrulle, køkkenpapir, serviet, vådserviet, klud, karklud, papirhåndklæde
  stains: plet, pletten, pletter, spilde, spildt, stænk, pletfjerner, vanish, rødvin, fedtplet, blæk, skjold, tæpperens
  window_cleaning: vinduespudser, vinduespudsning, pudse vinduer, vinduesvask, vinduesskraber, glasrens, vaskeskind, beskidte vinduer
  pet_hair: pels, dyrehår, hundehår, kattehår, fælde, fældning, fnugrulle, tøjrulle
  laundry: vasketøj, tøjvask, vaskemaskine, vaske tøj, vask, vasketøjskurv, snavsetøj, centrifugere, kulørt, kogevask, vaskeri, vaskeprogram
  detergent: vaskemiddel, vaskepulver, vaskekapsel, skyllemiddel, ariel, omo, biotex, parfumefri, uldvaskemiddel, pletfjerner
  drying_clothes: tørretumbler, tumbler, tumble, tørresnor, tørrestativ, klemme, hænge op, hænge tøj, lufttørre, fnugfilter, vådt tøj, tørre tøj
  delicates: finvask, uld, silke, kashmir, merino, blonde, håndvask, skånevask, uldprogram, krympe, strik, vaskepose
  ironing: stryge, strøg, strygejern, strygebræt, strygetøj, krøllet, folder, steamer, skjorte
  dry_cleaning: renseri, kemisk rens, til rens, jakkesæt, smoking, festkjole, skrædder
  towels: håndklæde, badehåndklæde, vaskeklud, bademåtte, badekåbe, linned, håndklædetørrer
  rubbish: skrald, affald, skraldespand, skraldepose, affaldspose, restaffald, container, smide ud, smid ud, papirkurv, affaldsspand
  bin_day: skraldedag, tømning, tømmedag, skraldemand, skraldemænd, skraldebil, renovation, afhentning, skraldespand, skrald, affald
  recycling: genbrug, affaldssortering, sortere, pap, plast, karton, glascontainer, emballage, dåse, papir, pant, flaskepant, genbrugsplads
  compost: kompost, madaffald, bioaffald, skræller, haveaffald, grønt affald, grøn pose, kompostbeholder
  clear_out: storskrald, losseplads, genbrugsstation, ragelse, skille sig af, rydde ud, donere, genbrugsbutik, loppemarked, røde kors
  clothes: tøj, påklædning, klæde på, outfit, beklædning, garderobe, skifte tøj, tage tøj på, kluns
  tops: skjorte, t-shirt, bluse, trøje, sweater, hættetrøje, hoodie, cardigan, sweatshirt, fleece, polo
  trousers: bukser, jeans, cowboybukser, shorts, leggings, joggingbukser, chinos, nederdel, livvidde, bælte
  coats: jakke, frakke, overtøj, parka, anorak, regnjakke, dunjakke, vindjakke, vinterjakke, termojakke, knagerække
  winter_wear: hue, handske, vante, luffe, halstørklæde, skiundertøj, flyverdragt, termotøj, elefanthue, halsedisse
  rainwear: paraply, regntøj, regnjakke, regnbukser, vandtæt, gummistøvler, regnslag, regn, gennemblødt
  footwear: sko, fodtøj, støvle, sneakers, kondisko, sandal, hjemmesko, sutsko, træsko, klipklapper, skostørrelse, snørebånd
  underwear: undertøj, strømpe, sok, sokker, bh, trusser, underbukser, boxershorts, strømpebukser, undertrøje
  nightwear: nattøj, pyjamas, natkjole, natdragt, morgenkåbe, slåbrok, hjemmesko
  formal_wear: jakkesæt, habit, slips, butterfly, smoking, kjole, blazer, manchetknapper, galla, festtøj, dresscode
  sizes: størrelse, pasform, vokset fra, vokset ud af, for lille, for stor, for stram, xl, skostørrelse
  bags: taske, håndtaske, pung, tegnebog, rygsæk, skoletaske, mulepose, mappe, indkøbsnet
  sewing: sy, syet, syning, nål, tråd, lægge op, lynlås, lappe, flænge, skrædder, symaskine
  broken: i stykker, ødelagt, defekt, reparere, reparation, fikse, virker ikke, duer ikke, driller, fejl, fejlkode, kaput, ude af drift
  servicing: service, eftersyn, vedligehold, vedligeholdelse, serviceaftale, tekniker, montør, årligt tjek
  tradespeople: håndværker, handyman, altmuligmand, tømrer, snedker, murer, entreprenør, reparatør, installatør, glarmester, overslag
  plumber: vvs, blikkenslager, vandrør, utæt, vandhane, dryppe, afløb, toilet, vandtryk, blandingsbatteri, cisterne, pakning
  blocked_drain: tilstoppet, stoppet afløb, stoppet til, afløb, svupper, kloak, vandlås, afløbsrens, klukke, slamsuger, kloakmand
  septic: septiktank, samletank, spildevand, kloak, nedsivning, sivebrønd, slamsuger, minirenseanlæg
  water_supply: vandforsyning, vandværk, vandmåler, vandregning, brønd, boring, vandtryk, dykpumpe, regnvand
  electrician: elektriker, elinstallatør, elinstallation, ledning, stikkontakt, gnist, kortslutning, få stød, afbryder, sikring
  roof: taget utæt, utæt tag, på taget, tagdækker, tagrende, tagsten, tegl, tagpap, eternit, nedløbsrør, skorsten
  ladders: stige, trappestige, wienerstige, skammel, højt oppe, klatre, højdeskræk, stillads, øverste hylde
  tools: værktøj, værktøjskasse, boremaskine, skruemaskine, hammer, skruetrækker, svensknøgle, tang, sav, stiksav, unbrakonøgle, makita
  fixings: skruer, søm, bolt, rawlplug, beslag, krog, montere, hænge billede op, gipsvæg, bore
  adhesives: lim, sekundlim, trælim, tape, gaffatape, epoxy, fugemasse, silikone, elefantsnot, klæbe
  squeaks: knirke, pibe, hvine, hængsel, sidder fast, binder, rasle, smøremiddel, wd40, rusten
  painting: male, maling, maler, tapet, tapetsere, grunder, spartle, lak, glans, farveprøve, pensel, malerrulle, flügger, vægfarve
  renovation: renovere, renovering, ombygning, bygge om, tilbygning, istandsætte, sætte i stand, arkitekt, byggetilladelse, byggerod, asbest
  measuring: måle op, opmåling, målebånd, tommestok, lineal, dimension, bredde, højde, længde, dybde, vaterpas
  manuals: manual, brugsanvisning, vejledning, instruktion, modelnummer, serienummer, reservedel, fejlfinding
  warranty: garanti, reklamationsret, kvittering, købsbevis, applecare, ombytning, producent, tilbagekaldelse
  batteries: batteri, aa, aaa, knapcelle, cr2032, genopladelig, duracell, lavt batteri, 9v, litium, fladt batteri
  energy_use: energi, strøm, strømforbrug, elforbrug, kwh, kilowatt, watt, forbrug, elmåler, standby, strømsluger
  tariff: elpris, strømpris, spotpris, timepris, tarif, nettarif, spidsbelastning, kogespids, lavlast, billig, billig strøm, dyr strøm
  solar: solcelle, solpanel, solenergi, solcelleanlæg, inverter, overskudsstrøm, elnet, husbatteri, egetforbrug, solskin, solfanger
  saving_energy: spare strøm, spare på, energibesparende, strømbesparende, eco, energispild, frås, økonomisk, klimaaftryk, bæredygtig, miljø
  utilities: forsyning, elselskab, leverandør, elregning, varmeregning, vandregning, aflæsning, aconto, norlys, andel energi, hofor
  bills: regning, betale, betalt, betaling, faktura, forfalde, betalingsservice, pbs, skylde, gebyr, rykker, girokort
  budget: budget, udgift, koste, pris, råd til, for dyrt, billig, sparsommelig, penge, rådighedsbeløb, spare penge, økonomi
  banking: bank, konto, konti, dankort, kreditkort, overtræk, overføre, hæveautomat, netbank, saldo, mobilepay, nemkonto, nordea
  cash: kontanter, mønt, pengeseddel, pung, sparegris, drikkepenge, småpenge, byttepenge, håndører
  income: løn, lønnen, lønningsdag, lønseddel, indkomst, indtægt, tjene, bonus, overarbejde, feriepenge, dagpenge
  savings: opsparing, spare op, investere, investering, pension, aktie, aktiesparekonto, obligation, nordnet, krypto, bitcoin
  mortgage: realkredit, boliglån, lån, gæld, afdrag, rente, omlægge, flekslån, ydelse, totalkredit
  borrowing: låne, lånt, udlåne, låne ud, skylde, give tilbage, betale tilbage, levere tilbage
  tax: skattevæsen, skattestyrelsen, betale skat, årsopgørelse, forskudsopgørelse, selvangivelse, fradrag, moms, restskat, ejendomsskat, revisor
  insurance: forsikring, forsikre, police, præmie, selvrisiko, dækning, skadeanmeldelse, indbo, kasko, topdanmark, alka
  subscriptions: abonnement, abonnere, medlemskab, kontingent, forny, opsige, udløbe, prøveperiode, binding, afmelde, opsigelsesvarsel
  renting: udlejer, husleje, leje, lejer, lejekontrakt, depositum, boligselskab, lejebolig, fraflytning
  apartment: lejlighed, ejerlejlighed, andelsbolig, vicevært, elevator, opgang, ejerforening, andelsforening, husorden, ejendomskontor
  moving_house: flytning, flytte ind, flytte ud, flyttefirma, flyttemand, flyttekasse, ejendomsmægler, fremvisning, åbent hus, pakke ud
  legal: advokat, jurist, juridisk, notar, retssag, fuldmagt, testamente, arv, bobestyrer, skifteret
  documents: dokument, papirer, papirarbejde, attest, dåbsattest, vielsesattest, skøde, mappe, ringbind, arkiv, makulere, e-boks
  identity: id, legitimation, mit pas, pasnummer, kørekort, cpr, personnummer, sundhedskort, sygesikringskort, mitid, visum
  council: kommune, rådhus, borgerservice, byråd, kommunalvalg, folketingsvalg, valgkort, valgsted, tilladelse
  charity: velgørenhed, donere, donation, frivillig, indsamling, sponsor, røde kors, nødhjælp
  shopping: købe, købt, indkøb, handle, shoppe, bestille, indkøbsliste, indkøbsseddel, kurv, butik, forretning, storcenter, ærinde
  groceries: dagligvarer, supermarked, købe ind, storindkøb, netto, føtex, bilka, rema, lidl, brugsen, meny, nemlig.com, købmand
  running_out: løbet tør, løber tør, løbe tør, udgået, sluppet op, mangle, fylde op, genbestille, brugt op, indkøbsliste, næsten tom, ikke flere
  brands: mærke, varemærke, mærkevare, eget mærke, discountmærke, økologisk, øko, fairtrade, erstatningsvare
  discounts: rabat, tilbud, kupon, rabatkode, udsalg, nedsat, tilbudsavis, medlemskort, kup, black friday
  returns: returnere, refundere, sende tilbage, sende retur, bytte, kvittering, byttemærke, returlabel, tilgodebevis, reklamation, kundeservice
  online_shopping: nethandel, webshop, netbutik, amazon, zalando, dba, vinted, temu, marketplace, bestille online, klik og hent
  hardware_store: byggemarked, trælast, isenkræmmer, bauhaus, silvan, jem og fix, harald nyborg, xl-byg, havecenter, planteskole
  parcels: pakke, levering, levere, pakkebud, forsendelse, postnord, gls, dao, dhl, ups, pakkeshop, pakkeboks, sporing
  post: post, postbud, postkasse, brevsprække, brev, frimærke, kuvert, posthus, porto, postkort, reklamer
  stationery: kontorartikler, kuglepen, blyant, tusch, notesbog, blok, hæftemaskine, saks, viskelæder, clips, post-it
  car: bil, køretøj, køre, kørt, vogn, varevogn, stationcar, suv, chauffør, køretur, firmabil
  car_makes: bil, toyota, ford, volkswagen, vw, bmw, audi, mercedes, volvo, peugeot, citroen, hyundai, kia, skoda, tesla
  electric_car: elbil, tesla, ladeboks, ladestander, oplade, opladning, lade op, rækkevidde, lynlader, hybrid, clever, monta, easee, forvarme
  fuel: brændstof, benzin, diesel, tankstation, tanke op, benzintank, blyfri, oktan, circle k, q8, adblue
  car_service: mekaniker, værksted, bilsyn, til syn, olieskift, bremse, motor, kobling, udstødning, advarselslampe, kølervæske, gearkasse
  tyres: dæk, dækket, punktering, punkteret, dæktryk, vinterdæk, sommerdæk, hjulskift, fælg, pumpe, reservehjul
  breakdown: motorstop, brudt sammen, vejhjælp, autohjælp, falck, bugsere, starthjælp, startkabler, fladt batteri, strandet
  car_papers: registreringsattest, nummerplade, registreringsnummer, stelnummer, vægtafgift, ejerafgift, motorregister, bilforsikring
  windscreen: forrude, vinduesvisker, visker, isskraber, skrabe is, afise, sprinklervæske, tilfrosset, stenslag
  parking: parkere, parkering, indkørsel, p-plads, p-hus, p-skive, p-bøde, p-vagt, beboerlicens, easypark
  commute: pendle, trafik, myldretid, rute, motorvej, vejarbejde, kø, køen, trafikprop, omkørsel, gps, rejsetid, køretid
  public_transport: toget, s-tog, bus, bussen, metro, letbane, station, perron, køreplan, rejsekort, rejseplanen, dsb, færge, stoppested
  taxi: taxa, taxi, hyrevogn, uber, dantaxi, flextrafik, lift, samkørsel, gomore
  bicycle: cykel, cykle, cyklen, elcykel, ladcykel, cykelhjelm, pedal, sadel, punktering, racercykel, mountainbike, cykellås, løbehjul
  motorbike: motorcykel, mc, knallert, scooter, vespa, harley, styrthjelm, motorcyklist
  holiday: ferie, rejse, udlandet, bortrejst, weekendtur, storbyferie, charter, krydstogt, sommerhus, miniferie, sydpå
  flying: fly, flyve, fløj, flyver, lufthavn, kastrup, billund, boarding, vinduesplads, mellemlanding, jetlag, sas, norwegian
  packing: pakke kuffert, kuffert, bagage, håndbagage, rejsetaske, weekendtaske, rejseadapter, pakkeliste, toilettaske
  lodging: hotel, motel, airbnb, vandrerhjem, hostel, feriecenter, sommerhus, feriebolig, overnatning, tjekke ind
  camping: camping, campere, telt, campingplads, sovepose, campingvogn, autocamper, shelter, liggeunderlag, køletaske, lejrbål
  beach: strand, kyst, ved havet, vesterhavet, klit, badebro, bølger, tidevand, strandstol, snorkel, vinterbade
  outings: udflugt, skovtur, dagstur, picnic, zoo, museum, museet, tivoli, legoland, forlystelsespark, legeland
  school: skole, klasse, lærer, elev, skoleleder, folkeskole, gymnasium, forældremøde, skole-hjem, aula, undervisning, efterskole
  school_run: aflevere, aflevering, hente børn, henter børnene, hente ungerne, afhentning, skolebus, skolevej, efter skole, køre i skole
  school_kit: skoletaske, idrætstøj, gymnastiktøj, idrætstaske, rygsæk, madkasse, penalhus, drikkedunk, biblioteksbog, skiftetøj
  school_holidays: skoleferie, sommerferie, efterårsferie, vinterferie, påskeferie, juleferie, uge 42, uge 7, skolefri, lukkedag, sommerlejr
  preschool: børnehave, vuggestue, dagpleje, institution, daginstitution, pædagog, legestue, førskole
  homework: lektie, lektiehjælp, hjemmeopgave, dansk stil, blækregning, diktat, staveord, tabeller, læsebog, terpe, projektopgave
  exams: eksamen, eksaminer, afgangsprøve, terminsprøve, årsprøve, test, karakter, karakterbog, læseferie, censor, dumpe, srp
  subjects: matematik, brøker, algebra, naturfag, biologi, kemi, fysik, historie, geografi, samfundsfag, ordblind
  university: universitet, uni, studie, studerende, campus, kollegie, forelæsning, su, bachelor, speciale, dimission, professor
  clubs: klub, spejder, fdf, forening, fritidsaktivitet, fritidsinteresse, ungdomsklub, ungdomsskole, dramahold
  work: arbejde, job, kontor, arbejdsplads, chef, leder, kollega, kolleger, arbejdsgiver, kunde, karriere, deadline, firma
  remote_work: hjemmearbejde, arbejde hjemme, arbejder hjemme, arbejder hjemmefra, hjemmearbejdsdag, hjemmekontor, distancearbejde, skrivebord, freelance
  meetings: møde, konference, zoom, teams, videomøde, videoopkald, telefonmøde, webinar, jobsamtale, præsentation, webcam, headset
  shift_work: vagt, nattevagt, aftenvagt, dagvagt, døgnvagt, nathold, skiftehold, vagtplan, tilkaldevagt, overarbejde, sove om dagen
  time_off: fridag, holde fri, holder fri, feriedag, afspadsere, sygedag, orlov, barsel, omsorgsdag, feriefridag
  languages: sprog, oversætte, oversættelse, tosproget, dansk, engelsk, tysk, fransk, spansk, svensk, italiensk, duolingo
  units: enhed, måleenhed, metrisk, omregne, celsius, fahrenheit, miles, kilometer, tomme, centimeter
  kitchen_measures: gram, kilo, deciliter, dl, spiseskefuld, spsk, teske, tsk, milliliter, liter, knivspids, afveje
  clock_format: 24-timers, 12-timers, tidsformat, tidszone, klokkeslæt, sommertid, vintertid, datoformat, digitalt ur
  internet: internet, wifi, wi-fi, nettet, bredbånd, netværk, router, modem, online, trådløs, hotspot, gæstenetværk, fibernet, yousee
  slow_internet: buffer, lagge, hakker, båndbredde, signal, dækning, falder ud, mesh, router, langsomt net, hastighedstest, forbindelse, wifi
  phone: telefon, mobil, mobiltelefon, smartphone, iphone, android, samsung, simkort, ringetone, mobildata, roaming
  computer: computer, bærbar, laptop, pc, stationær, mac, macbook, chromebook, tastatur, skærm, tablet, ipad
  chargers: oplader, oplade, lade op, kabel, kabler, ladekabel, usb, usb-c, adapter, powerbank, lavt batteri
  printer: printer, printe, udskrive, udskrift, blæk, toner, blækpatron, scanne, kopi, papirstop, a4, dobbeltsidet
  backups: backup, sikkerhedskopi, server, nas, harddisk, icloud, dropbox, onedrive, synkronisere, raspberry pi
  messaging: sms, besked, whatsapp, messenger, imessage, mail, email, indbakke, telefonsvarer, gruppechat
  calling: ringe, ring til, opkald, telefon, ringe op, facetime, skype, videoopkald, slå på tråden
  social_media: sociale medier, facebook, instagram, insta, tiktok, snapchat, twitter, reddit, discord, scrolle
  wearables: smartwatch, smartur, pulsur, fitbit, garmin, apple watch, skridttæller, oura, puls
  television: tv, fjernsyn, fjerner, tossekasse, skærm, kanal, udsendelse, chromecast, apple tv, hdmi, tv-boks, dr1, tv2
  remote_control: fjernbetjening, fjernbetjeningen, remote, zapper, zappe, controller, fjernstyring
  films: film, biograf, biffen, filmaften, spillefilm, projektor, hjemmebiograf, popcorn, dvd, trailer
  streaming: netflix, disney, viaplay, hbo, drtv, tv2 play, youtube, streame, serie, afsnit, episode, sæson, binge
  screen_genres: komedie, sitcom, drama, thriller, krimi, dokumentar, romcom, sci-fi, fantasy, anime, reality, genre
  horror: gyser, gyserfilm, horror, skrækfilm, uhyggelig, blodig, splatter, zombie, voldelig, skræmmende
  kids_tv: tegnefilm, børne-tv, ramasjang, minisjang, gurli gris, bluey, paw patrol, disney, pixar, pokemon, motor mille
  subtitles: undertekst, tekstning, tekstet, dubbet, eftersynkroniseret, dansk tale, synstolkning, originalsprog
  spoilers: spoiler, spoile, afsløre, røbe, slutning, finale, plot, resultat, hvem vandt, højdepunkter
  gaming: gaming, game, computerspil, konsol, xbox, playstation, ps5, nintendo, controller, minecraft, fortnite, roblox, fifa
  music: musik, sang, melodi, playliste, spilleliste, album, kunstner, band, sanger, spotify, lytte, shuffle
  calm_music: klassisk, jazz, ambient, lofi, akustisk, instrumental, klaver, baggrundsmusik, stille musik, rolig musik, afslappende musik, hyggemusik
  classical_music: klassisk, orkester, symfoni, opera, mozart, beethoven, bach, chopin, vivaldi, carl nielsen, barok
  rock_music: rock, metal, punk, grunge, indie, heavy, metallica, beatles, volbeat, gasolin, guitar
  dance_music: pop, disco, techno, elektronisk, dance, hiphop, rap, funk, reggae, house, festmusik, dansemusik, abba
  roots_music: country, folkemusik, blues, soul, motown, gospel, dansktop, viser, evergreens, jazz
  kids_music: børnesang, børnemusik, vuggevise, godnatsang, rim og remser, baby shark, sangleg, mgp, sigurd barrett, disney
  sleep_sounds: hvid støj, brun støj, white noise, regnlyde, bølgelyde, naturlyde, søvnlyde, sleep timer, asmr
  radio: radio, radiokanal, radiostation, fm, dab, p1, p3, p4, nova, dr lyd
  spoken_audio: podcast, lydbog, lydbøger, mofibo, podimo, ereolen, afsnit, oplæser, kapitel, afspilningshastighed
  news: nyheder, overskrift, radioavis, tv-avis, nyhedsoverblik, politik, avis, tv2 news, seneste nyt
  speakers: højttaler, højtaler, sonos, homepod, soundbar, anlæg, stereo, forstærker, subwoofer, bluetooth, multirum, beoplay, airplay
  headphones: høretelefoner, hovedtelefoner, hørebøffer, earbuds, airpods, headset, støjreduktion
  records: vinyl, pladespiller, grammofon, lp, pickup, cd, kassettebånd, pladesamling
  volume: lydstyrke, volumen, lyd, for højt, for lavt, højere, lavere, skru op, skru ned, mute, bas, øredøvende
  noise: støj, støje, larm, larme, spektakel, brag, rumle, brumme, summe, skramle, forstyrre, lydisolering
  quiet: stille, stilhed, ro, tys, hviske, lydløs, dæmpet, musestille, liste rundt, lavmælt
  jokes: vittighed, joke, vits, ordspil, sjov, humor, gåde, grine, morsom, farjoke
  reading: læse, bog, bøger, roman, kindle, e-bog, forfatter, kapitel, bibliotek, ugeblad, læseklub, tegneserie
  instruments: instrument, klaver, guitar, violin, cello, tromme, fløjte, trompet, saxofon, ukulele, keyboard, musikskole, noder
  singing: synge, sang, sunget, kor, karaoke, vokal, fællessang, korprøve, højskolesangbog
  dancing: dans, danse, ballet, salsa, pardans, zumba, danseskole, opvisning, trikot, gymnastik
  live_shows: teater, teatret, koncert, musical, festival, billet, forestilling, revy, standup, spillested
  art: kunst, tegne, tegning, skitse, maleri, akvarel, staffeli, lærred, farveblyant, malebog, krea, perleplade, keramik
  knitting: strikke, strikketøj, hækle, garn, uld, brodere, patchwork, korssting, strikkepind, håndarbejde
  making: træarbejde, snedkerere, sløjd, drejebænk, lodde, 3d-printer, filament, modeltog, høvlebænk, værksted
  board_games: brætspil, spilaften, skak, matador, ludo, scrabble, catan, uno, poker, kortspil, terning, yatzy
  puzzles: puslespil, krydsord, kryds og tværs, sudoku, wordle, quiz, hjernevrider
  photos: foto, fotografi, fotografere, billede, kamera, objektiv, stativ, selfie, diasshow, fotoalbum
  recording: optage, optagelse, indspille, lydstudie, mikrofon, livestream, twitch, filme, speak
  nature_watching: fuglekiggeri, kikkert, teleskop, stjernekikkert, astronomi, stjerner, stjerneskud, fuldmåne, nordlys, formørkelse
  exercise: træne, træning, motion, motionere, fitness, fitnesscenter, workout, kondition, crossfit, opvarmning, armbøjninger, puregym
  gym_equipment: løbebånd, kondicykel, motionscykel, romaskine, crosstrainer, hometrainer, zwift, spinning, træningsrum
  weights: styrketræning, håndvægt, vægtstang, kettlebell, vægtløftning, squat, dødløft, bænkpres, gentagelser, protein
  running: løbetur, løbe en tur, ud at løbe, løbetræning, jogge, lunte, maraton, halvmaraton, parkrun, strava, løbesko, løbebånd
  yoga: yoga, pilates, udstrækning, strække ud, yogamåtte, tai chi, smidighed, solhilsen
  hiking: vandre, vandretur, gåtur, gå en tur, spadsere, travetur, vandrerute, fjeld, vandrestøvler, skovtur
  swimming: svømme, svømning, svømmehal, badetøj, badedragt, badebukser, bikini, svømmebriller, bassin, badevinger
  football: fodbold, superliga, premier league, champions league, landshold, landskamp, kamp, målmand, benskinner, fck, brøndby, agf
  team_sports: sport, håndbold, basketball, volleyball, ishockey, floorball, rugby, holdkammerat, træner, turnering, stævne
  watching_sport: kamp, landskamp, resultat, slutspil, formel 1, tour de france, ol, vm, nfl, tv2 sport, sportskanal
  racket_sports: tennis, badminton, squash, padel, pickleball, bordtennis, ketsjer, fjerbold, wimbledon
  golf: golf, golfbane, starttid, golfkølle, fairway, driving range, greenfee, golfklub
  martial_arts: kampsport, karate, judo, taekwondo, jiu jitsu, boksning, kickboksning, brydning, sparring
  winter_sports: ski, skiferie, skiløb, snowboard, kælk, slæde, skøjte, skøjtebane, piste, langrend
  water_sports: sejle, sejlbåd, motorbåd, jolle, kajak, kano, sup, surfe, våddragt, redningsvest, lystbådehavn, dykke
  fishing: fiskeri, lystfisker, fisketur, fiskestang, fiskehjul, madding, fiskegrej, waders, fisketegn
  pets: kæledyr, husdyr, hund, kat, katten, hvalp, killing, kanin, hamster
  dog: hund, hvalp, vovse, vovhund, køter, gø, gøen, hundekurv, tyggeben, logre
  dog_breeds: hund, labrador, retriever, spaniel, terrier, puddel, collie, beagle, gravhund, bulldog, mops, schæfer, gårdhund
  dog_walking: lufte hunden, luftetur, hundelufter, gå med hunden, gåtur, hundesnor, snor, halsbånd, hundepose, hundeskov, lukke hunden ud
  dog_upset: gø, gøen, gøende, hyle, pive, knurre, klynke, halse, separationsangst, fyrværkeri, torden
  cat: kat, katten, katte, killing, mis, missekat, huskat, maine coon, ragdoll, mjave, spinde, kradsetræ
  litter: kattebakke, kattegrus, kattetoilet, kattesand, kattelort, grusskovl, klumpende
  pet_escape: kattelem, hundelem, indekat, stikke af, stukket af, slippe ud, sluppet ud, løbet væk, bortløben, chippet
  pet_food: fodre, foder, hundemad, kattemad, tørfoder, vådfoder, foderautomat, madskål, godbid, whiskas, royal canin, barf
  pet_poisons: giftig, chokolade, vindrue, rosin, xylitol, birkesukker, løg, lilje, kølervæske, sneglegift, rottegift
  vet: dyrlæge, dyreklinik, dyrehospital, kastrere, sterilisere, neutralisere, chipmærke, vaccination, dyreforsikring, kennelhoste
  parasites: loppe, flåt, tæge, orm, ormekur, loppemiddel, frontline, bravecto, mide, flåttang
  pet_care: hundepasser, kattepasser, dyrepasning, hundepension, kattepension, kennel, hundefrisør, trimme, klippe kløer
  small_pets: kanin, hamster, marsvin, ørkenrotte, fritte, chinchilla, gnaver, kaninbur, hø, strøelse
  aquarium: akvarie, akvarium, fisk, guldfisk, guppy, kampfisk, malle, koral, vandskift, fiskefoder, akvariepumpe
  reptiles: krybdyr, skildpadde, firben, øgle, gekko, slange, leguan, skægagame, terrarie, terrarium, varmelampe, melorm
  pet_birds: fugl, papegøje, undulat, nymfeparakit, kanariefugl, finke, voliere, fuglebur, siddepind
  hens: høne, høns, kylling, hanekylling, hønsehus, hønsegård, hønsefoder, ænder, ræv, æg, fjerkræ
  horses: hest, pony, stald, hestefold, ride, ridning, rideskole, sadel, beslagsmed, muge ud
  livestock: besætning, ged, fårehold, fårene, gris, køer, kvæg, kalv, alpaka, æsel, stald, bondegård
  bees: bi, bier, bierne, bistade, bikube, biavler, honning, sværm, humlebi
  wildlife: vilde dyr, ræv, grævling, pindsvin, egern, rådyr, hjort, husmår, flagermus, muldvarp, ulv
  wild_birds: fugl, foderbræt, fuglefoder, fuglebad, fuglekasse, solsort, mejse, spurv, mejsekugle, måge
  rodents: mus, rotte, gnaver, skadedyr, musefælde, rottefælde, muselort, gnave, rottegift, rottefænger, mosegris
  insects: insekt, myre, kakerlak, flue, bananflue, møl, edderkop, hveps, væggelus, skægkræ, sølvfisk, skadedyr, spindelvæv
  garden: haven, baghave, forhave, gårdsplads, udenfor, udendørs, blomsterbed, kolonihave, græsplæne, ude i haven
  gardening: havearbejde, gartner, havemand, grave, spade, skovl, greb, trillebør, luge, beskære, flis
  lawn: græsplæne, plæne, græs, slå græs, plæneklipper, græsslåmaskine, robotplæneklipper, kanttrimmer, automower, havetraktor, husqvarna
  watering: vanding, vande blomster, vande haven, sprinkler, havevander, haveslange, vandslange, vandkande, drypvanding, regnvandstønde, gardena, jordfugtighed
  drought: tørke, vandingsforbud, vandmangel, tørkeindeks, udtørret, afsvedet, visne, hedebølge
  houseplants: stueplante, potteplante, plante, orkide, bregne, kaktus, sukkulent, monstera, figentræ, fredslilje, ompotte, urtepotte
  ailing_plants: visne, vissen, hænger med bladene, slatten, gule blade, brune blade, overvande, rodråd, tør jord, plante
  garden_flowers: blomst, blomstre, rose, tulipan, påskelilje, georgine, hortensia, lavendel, pelargonie, staude, blomsterbed, krukke, altankasse
  vegetable_patch: køkkenhave, urtehave, nyttehave, højbed, kolonihave, tomat, frø, spire, forspire, høste, hjemmedyrket, afgrøde
  greenhouse: drivhus, væksthus, drivbænk, mistbænk, vækstlys, kapillærkasse, stikling, forspire
  trees: træ, træer, hæk, hækken, busk, gren, beskære, hækkeklipper, grensaks, motorsav, æbletræ, birk, stub
  fallen_leaves: blade, løv, visne blade, rive blade, løvrive, løvblæser, tagrende, agern, grannåle
  soil: jord, muld, kompost, gødning, gøde, plantenæring, pottemuld, spagnum, barkflis, hestemøg
  weeds: ukrudt, luge, ukrudtsmiddel, roundup, mælkebøtte, brændenælde, skvalderkål, tidsel, hakkejern, ukrudtsbrænder
  garden_pests: snegl, dræbersnegl, bladlus, larve, kålorm, meldug, sprøjtemiddel, insektmiddel, sneglegift, ferramol
  tender_plants: frost, nattefrost, frostfølsom, overvintre, fiberdug, vinterdække, hårdfør, citrontræ, oliventræ
  pond: havedam, havebassin, dam, koi, springvand, haletudse, alger, vandfald, åkande, bassinpumpe
  pool: pool, swimmingpool, svømmebassin, badebassin, klor, ph, skimmer, poolpumpe, poolcover, sandfilter, alger, dukkert
  hot_tub: spabad, udespa, jacuzzi, spa, boblebad, vildmarksbad, sauna, dampbad, dyser
  garden_furniture: havemøbler, havestol, havebord, hynde, liggestol, solseng, hængekøje, parasol, havebænk, presenning
  pressure_washing: højtryksrenser, højtryksspuler, spule, kärcher, fliserens, algerens, bilvask, fliser, indkørsel
  forecast: vejr, vejrudsigt, prognose, dmi, byvejr, overskyet, skyet, solrig, regn, barometer
  rain: regn, regnvejr, støvregn, byge, skybrud, øse ned, pisser ned, styrtregn, nedbør, våd, gennemblødt, paraply
  storm: storm, uvejr, torden, tordenvejr, lyn, hagl, kuling, orkan, vejrvarsel, stormvejr
  wind: vind, blæst, blæsevejr, det blæser, vindstød, kuling, brise, vindstyrke, sekundmeter, blæse væk
  snow: sne, sneen, snevejr, snestorm, slud, sjap, sneskovl, snerydning, sneplov, snedrive, snemand, skovle sne
  ice: isslag, isglat, glat, glatføre, frost, rimfrost, sort is, vejsalt, salte, minusgrader, tilfrosset
  sunshine: sol, solskin, solrig, sollys, skyfri, blå himmel, uv, solbade, solbriller, dagslys
  heatwave: hedebølge, varmebølge, hede, stegende hedt, varm dag, varmt vejr, hedeslag, solstik, tropenat, lummer
  fog: tåge, tåget, dis, diset, havgus, sigtbarhed, rimtåge, mosekonebryg
