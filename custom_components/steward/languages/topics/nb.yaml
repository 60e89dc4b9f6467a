# Words that belong together in a household, written by a model.
endings: e, en, et, a, er, ene, ne, n, t, tt, r, s, es, ens, ets, as, ers, enes, ede, ete, te, de, dde, dd, d, ende, ere, est, este, st, ste, ing, ingen, inga, inger, ingene, ning, ningen, ninga, ninger, ningene
topics:
  mother: mor, mamma, mødre, mutter, muttern, mams, stemor, bonusmamma
  father: far, pappa, fedre, fatter, fattern, paps, stefar, bonuspappa
  parents: foreldre, forelder, mor, far, mamma, pappa, foresatt, verge, opphav
  grandmother: mormor, farmor, bestemor, bestemødre, oldemor, besteforeldre, mimmi, mommo
  grandfather: morfar, farfar, bestefar, bestefedre, oldefar, besteforeldre, besse, goffa
  grandchildren: barnebarn, barnebarna, oldebarn, sønnesønn, datterdatter, dattersønn, sønnedatter
  wife: kone, kona, hustru, frue, ektefelle, partner, kjæreste, forlovede, samboer, bedre halvdel, kjerring
  husband: mannen min, ektemann, gubbe, gemal, ektefelle, partner, kjæreste, forlovede, samboer, bedre halvdel
  children: barn, unge, ungene, kidsa, pode, sønn, datter, døtre, yngste, eldste, minstemann, tvilling, de små
  son: sønn, gutt, guttunge, stesønn, bonussønn, gudsønn, junior, lillegutt
  daughter: datter, døtre, jente, jentunge, stedatter, bonusdatter, guddatter, vesla
  teenager: tenåring, ungdom, fjortis, pubertet, tenårene, ungdomsskoleelev, konfirmant, russ
  baby: baby, spedbarn, nyfødt, den lille, nurk, vugge, sprinkelseng, sparkebukse, body
  toddler: smårolling, småbarn, småtass, pjokk, den lille, trassalder, barnestol, tutekopp, toåring, treåring
  siblings: bror, brødre, søster, søstre, søsken, storebror, lillebror, storesøster, lillesøster, tvilling, brutter
  relatives: tante, onkel, onkler, fetter, fettere, kusine, søskenbarn, niese, nevø, slektning, fadder, gudmor, gudfar
  in_laws: svigermor, svigerfar, svigerforeldre, svigerfamilie, svigers, svoger, svigerinne, svigersønn, svigerdatter
  friends: venn, venninne, kompis, kamerat, bestevenn, klassekamerat, lekekamerat, vennegjeng, lekeavtale
  neighbours: nabo, nabolag, nabohus, naboleilighet, vegg i vegg, over gata, over gjerdet, velforening
  housemates: romkamerat, roomie, kollektiv, bofellesskap, leieboer, hybelboer, framleie, samboer
  guests: gjest, besøk, besøkende, selskap, invitere, vertskap, komme innom, kommer innom, stikker innom, middagsselskap, visitt
  overnight_guests: gjest, overnatte, overnatting, sove over, ligge over, gjesterom, gjesteseng, sovesofa, luftmadrass, pysjamasparty, feltseng
  elderly: eldre, senior, pensjonist, pensjonert, alderdom, skrøpelig, sykehjem, gamlehjem, hjemmehjelp, hjemmesykepleie, omsorgsbolig
  adults: voksen, voksne, forelder, foreldre, foresatt, tilsyn, myndig, mindreårig
  childcare: barnevakt, barnepass, dagmamma, au pair, praktikant, passe barna, passe ungene, sfo, aks, barnehage
  co_parenting: foreldreansvar, eks, ekskone, eksmann, skilsmisse, skilt, separert, samvær, delt bosted, pappahelg, barnebidrag, byttedag
  naming: navn, kallenavn, kjælenavn, kall meg, heter, etternavn, fornavn, mellomnavn, uttale, tiltale, pronomen, initialer
  age: alder, hvor gammel, år gammel, født, bursdag, fødselsdato, årskull, fyller år
  contact_details: telefonnummer, mobilnummer, telefon, kontakt, kontaktinfo, fasttelefon, e-post, mailadresse, få tak i
  postal_address: adresse, postnummer, gate, gatenavn, husnummer, bosted, veibeskrivelse, poststed
  nappies: bleie, bleieskift, våtserviett, libero, pampers, stellebord, stellematte, stelleveske, buksebleie, sinksalve, sår rumpe, bleiebøtte
  baby_feeding: morsmelkerstatning, tåteflaske, amme, amming, morsmelk, brystpumpe, smekke, rape, barnemat, babygrøt, velling, flaskevarmer
  baby_sleep: lur, dupp, formiddagslur, sprinkelseng, vugge, svøpe, vuggesang, babycall, legging, hvit støy, søvntrening, babynest
  baby_crying: gråte, gråt, grine, kolikk, sutre, skrike, trøste, utrøstelig, smokk, smukk, bitering, får tenner
  pram: barnevogn, vogn, trille, sportsvogn, bæresele, bæresjal, bæremeis, vognpose, trilletur
  child_seat: bilstol, bilsete, barnesete, sittepute, beltestol, isofix, bilbelte, bakovervendt, besafe
  childproofing: barnesikring, barnesikre, barnelås, trappegrind, sikkerhetsgrind, lekegrind, smådeler, kvelningsfare, hjørnebeskytter, utilgjengelig
  potty_training: potte, pottetrening, bleiefri, bleieslutt, sengevæting, tisse på seg, tisse, bæsje, buksebleie
  comfort_toy: bamse, kosedyr, kosebamse, koseklut, sutteklut, teddybjørn, tøydyr, koseteppe
  child_bedtime: leggetid, legging, legge ungene, legge barna, godnatthistorie, nattasang, nattlampe, pysj, kveldsstell, være oppe, sengetid
  discipline: husarrest, straff, slem, uskikkelig, frekk, oppførsel, kjeft, konsekvens, inndra, timeout, raserianfall, oppdragelse
  rewards: belønning, belønne, klistremerke, belønningsskjema, lommepenger, ukelønn, ukepenger, premie, fortjene
  screen_time: skjermtid, nettbrett, ipad, tv, gaming, youtube, tiktok, tegnefilm, foreldrekontroll, playstation, roblox, minecraft, fortnite
  age_rating: aldersgrense, banning, banneord, stygt språk, eksplisitt, upassende, egnet, barnevennlig, familievennlig, voldelig, sensur, foreldrekontroll
  curfew: innetid, portforbud, hjemme senest, være inne, sent ute, snike seg ut, husarrest, bytur
  toys: leketøy, leker, lego, duplo, dukke, barbie, bamse, playmobil, klosser, brio, togbane, dukkehus, plastelina
  outdoor_play: lekeplass, huskestativ, sklie, rutsjebane, trampoline, sandkasse, klatrestativ, lekestue, plaskebasseng, leke ute
  pregnancy: gravid, graviditet, svangerskap, jordmor, termin, trimester, ultralyd, fødsel, rier, venter barn, barsel, babyshower
  birthday: bursdag, fødselsdag, gebursdag, fyller år, bløtkake, gave, presang, ballong, gratulere, barnebursdag, fødselsdato
  anniversary: bryllupsdag, årsdag, jubileum, bryllup, ekteskap, sølvbryllup, gullbryllup, forlovelse, bryllupsreise
  wedding: bryllup, brud, brudgom, brudepike, forlover, utdrikningslag, vielse, brudekjole, gifte seg
  gifts: gave, presang, ønskeliste, overraskelse, gavekort, gavetips, pakkekalender, vertinnegave, suvenir, julegave
  gift_wrap: gavepapir, pakke inn, innpakning, gavepose, gavebånd, sløyfe, teip, pakkelapp, silkepapir
  surprise: overraskelse, overraske, hemmelig, hemmelighet, avsløre, røpe, gjemme, skjule, fortrolig
  party: fest, feire, feiring, selskap, sammenkomst, vorspiel, nachspiel, innflyttingsfest, ballong, invitasjon, gjesteliste, konfirmasjon
  romance: romantisk, romantikk, date, kjærestekveld, kjærestetid, valentinsdag, levende lys, intim, bryllupsdag
  christmas: jul, julaften, julenisse, advent, juletre, julepynt, nisse, julekalender, julebord, romjul, pepperkake, gløgg
  halloween: halloween, knask eller knep, gresskar, skummel, kostyme, kle seg ut, spøkelse, heks
  easter: påske, påskeegg, langfredag, skjærtorsdag, palmesøndag, påskehare, påskekrim, eggjakt, påskeaften
  thanksgiving: thanksgiving, kalkun, tranebær, gresskarpai, høsttakkefest, stuffing, takkefest
  fireworks: fyrverkeri, nyttår, nyttårsaften, rakett, kinaputt, stjerneskudd, smell, sankthans
  public_holiday: helligdag, rød dag, fridag, langhelg, pinse, kristi himmelfart, syttende mai, 17. mai, nasjonaldag, inneklemt
  worship: kirke, moske, synagoge, tempel, gudstjeneste, messe, religion, religiøs, prest, bibel, menighet, bedehus, søndagsskole
  jewish_customs: jødisk, jøde, shabbat, sabbat, kosher, pesach, hanukka, jom kippur, synagoge, rabbiner
  muslim_customs: muslim, muslimsk, ramadan, eid, iftar, suhoor, halal, moske, bønnetid, koran, fajr, fredagsbønn
  hindu_customs: hindu, hinduisme, diwali, holi, puja, navratri, mandir, rangoli
  bereavement: begravelse, bisettelse, dødsfall, gått bort, sorg, gravsted, kirkegård, kondolere, enke, enkemann, avdød, urne, minnestund
  cut_flowers: blomst, bukett, blomsterbutikk, vase, rose, tulipan, lilje, peon, solsikke, påskelilje, mester grønn
  sleep: sove, sov, søvn, sovne, seng, leggetid, god natt, legge meg, legger meg, legge oss, legger oss, ta kvelden, køye
  nap: lur, middagslur, powernap, blund, høneblund, duppe, døse, hvile, middagshvil, siesta, strekk på sofaen
  tired: trøtt, trett, søvnig, sliten, slitne, utslitt, utmattet, utkjørt, gjespe, stuptrøtt, dødssliten, gåen
  insomnia: søvnløs, søvnløshet, søvnproblemer, får ikke sove, ligge våken, ligger våken, melatonin, sovepille, sovne, lys våken, sovemaske
  snoring: snorke, snorking, søvnapne, apne, cpap, ørepropper, snorkeskinne
  nightmares: mareritt, vond drøm, drømt, nattskrekk, gå i søvne, monster, nattlampe, mørkredd, redd
  waking: våkne, våken, vekke, vekkerklokke, vekking, stå opp, står opp, sto opp, alarm, god morgen, forsove, forsov, slumre
  lie_in: sove lenge, sover lenge, sove ut, ligge lenge, dra seg, syvsover, fridag, helg, sovemorgen
  morning: om morgenen, morgenstund, morges, morgenkvist, soloppgang, daggry, grytidlig, tidlig, frokost, formiddag, morgenrutine
  midday: lunsjtid, ettermiddag, lunsj, lunsjpause, klokka tolv, midt på dagen, matpause
  evening: kveld, kveldstid, aften, solnedgang, skumring, tussmørke, blir mørkt, etter middag, etter jobb
  night: natt, netter, midnatt, nattestid, nattlig, de små timer, natteravn, over natta, leggetid
  night_trip: nattlampe, nattlys, midt på natta, midt på natten, på do, toalett, snuble, sensorlys
  weekend: helg, lørdag, søndag, fridag, weekend, frihelg, helgefri
  weekday: hverdag, ukedag, arbeidsdag, skoledag, mandag, tirsdag, onsdag, torsdag, fredag
  leaving: drar nå, går nå, stikker, forlate, ha det bra, ut døra, drar hjemmefra, går hjemmefra, av gårde, drar på jobb, vi drar, avreise
  arriving: ankomme, ankomst, komme hjem, kommer hjem, kom hjem, kommet hjem, hjemme igjen, på vei hjem, hjemkomst, velkommen hjem, snart hjemme
  empty_house: bortreist, borte, ingen hjemme, ikke hjemme, tomt hus, huset er tomt, ubebodd, alle er ute, fraværende, uten tilsyn
  running_late: forsinket, forsinkelse, for sent, sent ute, skynde, dårlig tid, travelt, på etterskudd, punktlig
  calendar: kalender, avtale, timeplan, agenda, hendelse, booking, utsette, dobbeltbooket, ukeplan, timeavtale, arrangement
  reminders: påminnelse, minne på, minn meg, huske, huskeliste, huskelapp, glemme, glemt, sjekkliste, gjøremål
  timers: nedtelling, stoppeklokke, eggeklokke, tidtaker, tidsur, hvor lenge, varighet, sett en timer, ta tiden
  spring: våren, vårtid, mars, april, mai, påske, løvsprett, vårløsning
  summer: sommer, somre, juni, juli, august, hetebølge, midtsommer, sommerstid
  autumn: høst, september, oktober, november, løvfall, høstløv, høstmørke
  winter: vinter, vintre, desember, januar, februar, frost, snø, sprengkulde, mørketid
  feeling_cold: kald, kulde, fryse, frøs, frossen, kjølig, iskald, bikkjekaldt, gåsehud, hutre, hakke tenner, pledd, varme opp
  feeling_hot: for varmt, svette, svett, lummer, kokvarmt, stekende, glovarmt, overopphetet, smelte, kjøle ned, vifte, aircondition
  hunger: sulten, sultne, sult, skrubbsulten, småsulten, fysen, appetitt, matlyst, noe å spise, magen rumler
  thirst: tørst, dehydrert, væskemangel, drikke, glass vann, drikkeflaske, vannflaske, forfriskning
  stress: stress, stresset, presset, overveldet, anspent, utbrent, tung dag, lang dag, dårlig dag, hektisk, koble av
  relaxing: slappe av, slapp av, slapper av, avslapning, koble av, roe ned, chille, rolig, fredelig, beina høyt, late seg, egentid
  cosy: kos, kose, koselig, kosebelysning, stemning, atmosfære, stearinlys, lun, hygge, fredagskos
  sadness: lei meg, lei seg, trist, nedfor, deprimert, deppa, ulykkelig, ensom, gråte, hjemlengsel, kjærlighetssorg, muntre opp
  anxiety: angst, panikk, nervøs, bekymret, bekymring, urolig, engstelig, angstanfall, berolige, tankekjør, grue seg
  fear: redd, frykt, skrekk, fobi, livredd, skremme, skremt, skvette, utrygg, skjelve, skummel, vettskremt
  anger: sint, sinna, rasende, irritert, sur, gretten, frustrert, krangle, krangel, hissig, forbanna, drittlei
  cheerful: glad, lykkelig, munter, blid, godt humør, gira, energisk, livlig, oppløftende, motivere
  boredom: kjede seg, kjeder meg, kjeder seg, kjedelig, kjedsomhet, ingenting å gjøre, aktivitet, underholde, tidsfordriv, hobby
  concentration: fokus, fokusere, konsentrere, konsentrasjon, distrahere, fordype, arbeidsro, produktiv, pomodoro, avbryte, forstyrre
  meditation: meditere, meditasjon, mindfulness, pusteøvelse, avspenning, headspace, yoga, zen, mantra
  dislike: hate, avsky, liker ikke, mislike, ekkel, ekle, motbydelig, æsj, ikke fordra, orker ikke
  fussy_eating: kresen, kresne, kresenhet, småspist, nekte, skorpe, konsistens, spytte ut
  unwell: syk, sykdom, sjuk, uvel, pjusk, slapp, dårlig form, føler meg dårlig, symptom, sykmeldt, sengeliggende, skrante
  doctor: lege, doktor, fastlege, legekontor, legetime, legesenter, legevakt, sykepleier, barnelege, henvisning, diagnose, helsestasjon
  hospital: sykehus, akuttmottak, legevakt, operasjon, kirurg, spesialist, poliklinikk, røntgen, innlagt, utskrevet, narkose, visittid
  medicine: medisin, pille, tablett, kapsel, dose, resept, legemiddel, dosett, milligram, bivirkning, medisinskap
  pharmacy: apotek, farmasøyt, resept, e-resept, reseptfri, blå resept, vitusapotek, boots, farmasiet
  painkillers: smertestillende, paracet, pinex, panodil, ibux, ibuprofen, paracetamol, paralgin, aspirin, hodepinetablett, voltaren, naproxen
  pain: smerte, vondt, øm, ømme, verke, dunke, svi, murre, smertestillende, au, paracet, ibux
  headache: hodepine, migrene, vondt i hodet, hodeverk, dunke, aura, lysømfintlig, tinning, sumatriptan, paracet, ibux
  fever: feber, febril, høy temperatur, termometer, glovarm, frysninger, influensa, paracet, febernedsettende
  colds: forkjølet, forkjølelse, influensa, hoster, hostesaft, snørr, snufse, nyse, tett nese, bihuler, vondt i halsen, halspastill, otrivin, hes
  infection: infeksjon, betennelse, betent, antibiotika, penicillin, streptokokker, halsbetennelse, urinveisinfeksjon, bakterie, byll
  contagious: smitte, smittsom, virus, korona, covid, karantene, isolasjon, vannkopper, meslinger, norovirus, munnbind, antibac
  vaccination: vaksine, vaksinere, vaksinasjon, booster, influensavaksine, sprøyte, mmr, stivkrampe
  nausea: kvalm, kvalme, kaste opp, kastet opp, kaster opp, oppkast, spy, omgangssyke, spysyke, matforgiftning, brekke seg
  stomach: mage, magesmerter, vondt i magen, mageknip, oppblåst, diare, løs mage, forstoppelse, avføringsmiddel, imodium, tarm, ibs
  heartburn: halsbrann, sure oppstøt, refluks, magesyre, syrenøytraliserende, gaviscon, titralac, somac, nexium
  travel_sickness: bilsyk, reisesyke, sjøsyk, flysyk, reisesyketablett, postafen, kvalm
  asthma: astma, astmatisk, hvese, tungpustet, andpusten, inhalator, astmaspray, puste, får ikke luft, ventoline, forstøver, tett i brystet
  lung_disease: kols, emfysem, bronkitt, lungebetennelse, lunge, oksygen, surstoff, oksygenmetning
  hay_fever: pollenallergi, høysnue, pollen, pollenvarsel, nyse, kløende øyne, rennende nese, antihistamin, bjørkepollen, burot, zyrtec, aerius, nesespray
  allergy: allergi, allergisk, allergen, intolerant, intoleranse, overfølsom, tåler ikke, ikke tåler, elveblest, antihistamin, utslett, spor av
  anaphylaxis: anafylaksi, anafylaktisk, epipen, adrenalin, adrenalinpenn, jext, hevelse, hoven, hovne, allergisk reaksjon, allergisk sjokk
  dust_allergy: støv, støvete, husstøvmidd, midd, støvallergi, allergivennlig, hepa, nyse, luftrenser
  diabetes: diabetes, diabetiker, sukkersyke, insulin, blodsukker, glukose, føling, metformin, dexcom, karbohydrat, druesukker, ozempic
  heart: hjerte, hjertelege, kardiolog, brystsmerter, hjertebank, puls, pacemaker, hjerteflimmer, betablokker, hjertestarter, hjerteinfarkt, ekg
  blood_pressure: blodtrykk, hypertensjon, blodtrykksmåler, mansjett, salt, natrium, ramipril, candesartan, amlodipin
  cholesterol: kolesterol, statin, atorvastatin, simvastatin, lipitor, mettet fett, fettfattig, fet mat, grapefrukt
  blood_thinners: blodfortynnende, marevan, warfarin, eliquis, xarelto, blodpropp, inr, albyl, blødning, blåmerke, hjerneslag
  epilepsy: epilepsi, epileptisk, krampeanfall, anfall, lysfølsom, strobelys, blinke, flimre, keppra
  thyroid: stoffskifte, skjoldbruskkjertel, levaxin, tyroksin, hypotyreose, struma, endokrinolog
  serious_illness: kreft, cellegift, kjemoterapi, strålebehandling, onkolog, tumor, svulst, dialyse, transplantasjon, hospice, nedsatt immunforsvar
  dementia: demens, dement, alzheimer, hukommelsestap, glemsk, forvirret, surrete, desorientert, senil, hukommelse, donepezil
  neurodiversity: autisme, autist, adhd, asperger, sensorisk, nedsmelting, overstimulert, nevrodivergent, hørselvern, ritalin, spesielle behov, hyperaktiv
  mental_health: terapi, terapeut, psykolog, psykiater, antidepressiva, cipralex, psykisk, depresjon, dps, bup
  back_pain: rygg, ryggsmerter, korsrygg, isjias, prolaps, hekseskudd, kink, kiropraktor, fysioterapeut, tunge løft, varmepute, nakke
  joints: gikt, slitasjegikt, leddgikt, ledd, kne, knær, hofte, skulder, albue, håndledd, stiv, artrose, revmatisme
  sprain: forstue, forstuing, overtråkk, vrikke, tråkket over, ankel, muskelstrekk, hoven, ispose, brukket, gips, krykke, halte
  mobility: rullestol, rampe, krykke, rullator, gåstol, stokk, trappeheis, funksjonshemmet, dårlig til beins, støttehåndtak, trinnfri
  falls: falle, falt, ramle, snuble, skli, skled, fallalarm, trygghetsalarm, miste balansen, ustø
  dizziness: svimmel, svimle, svimmelhet, besvime, svime av, ør i hodet, bevisstløs, svartne, krystallsyke
  first_aid: førstehjelp, plaster, bandasje, forbinding, blør, skrubbsår, kutt, skåret meg, neseblod, blod, pyrisept, kompress, pinsett
  burns: forbrenning, brannsår, brannskade, brent meg, brent seg, skålde, blemme, aloe vera, brannsalve
  skin: hud, eksem, utslett, klø, kløe, psoriasis, fuktighetskrem, salve, kortisonkrem, hudlege, akne, kvise, locobase
  sun_protection: solkrem, solfaktor, faktor 50, solbrent, uv, aftersun, solhatt, sole seg, soling, lys hud
  bites: myggstikk, insektbitt, bitt, stukket, mygg, knott, klegg, flått, veps, myggspray, myggmiddel
  head_lice: lus, hodelus, luseegg, lusekam, lusekur, lusemiddel, hedrin, lusesjekk
  dentist: tannlege, tann, tennene, tannpine, tannverk, plombe, jeksel, tannkjøtt, tannpleier, rotfylling, gebiss, visdomstann, tannfe
  braces: tannregulering, regulering, reguleringstannlege, kjeveortoped, invisalign, bittskinne, streng på tennene
  brushing_teeth: tannbørste, tannkrem, tanntråd, munnskyll, pusse tenner, pusse tennene, tannpuss, fluor, solidox, colgate
  eyesight: briller, kontaktlinser, linser, optiker, øye, øyne, øyelege, synstest, uklart syn, grå stær, øyedråper, lesebriller, nærsynt, specsavers
  low_vision: svaksynt, synshemmet, blind, stor skrift, liten skrift, lupe, forstørrelsesglass, punktskrift, førerhund, lese høyt
  colour_blindness: fargeblind, fargeblindhet, rødgrønn, fargesyn, fargesvak, skjelne, se forskjell
  hearing: hørsel, døv, tunghørt, hørselshemmet, høreapparat, hørselstap, tinnitus, teksting, snakk høyere, tegnspråk, hører dårlig, teleslynge
  ears: øre, øreverk, ørebetennelse, ørevoks, øredråper, ørelege, ørepropper
  feet: fot, føtter, tær, stortå, hæl, gnagsår, fotvorte, fotterapeut, fotpleie, innleggssåle, liktorn
  periods: menstruasjon, pms, menssmerter, har mensen, tampong, sanitetsbind, menskopp, varmeflaske, endometriose
  menopause: overgangsalder, menopause, klimakterium, hetetokter, nattesvette, hormonbehandling, østrogen
  contraception: prevensjon, p-pille, minipille, p-stav, kondom, spiral, fertilitet, eggløsning, prøverør, angrepille
  supplements: vitamin, kosttilskudd, multivitamin, magnesium, sink, kalsium, tran, omega, folat, jerntilskudd, d-vitamin, sanasol, kreatin
  blood_tests: blodprøve, blodtype, blodgiver, gi blod, prøvesvar, blodbank, blodoverføring
  body_weight: vekt, veie seg, badevekt, bmi, slanke, slankekur, overvektig, kalori, gå ned i vekt, diett, wegovy
  hangover: fyllesyk, bakfull, bakrus, tømmermenn, beruset, brisen, dagen derpå, fyllesjuk, fylleangst
  smoking: røyke, røyking, sigarett, sigg, sigar, vape, tobakk, nikotin, askebeger, snus, e-sigarett, rullings
  poisoning: giftig, forgiftning, giftinformasjonen, svelge, fått i seg, overdose, skadelig, kjemikalie, motgift
  shower: dusj, dusje, dusjhode, dusjsåpe, sjampo, vaske håret, varmtvann, håndkle, dusjkabinett, dusjforheng
  bath: badekar, karbad, ta et bad, bading, skumbad, badeskum, badesalt, badebombe, badeand, badevann
  haircut: frisør, hårklipp, klippe meg, klippe håret, barberer, frisyre, sveis, lugg, striper, hårfarge, stusse, flette
  hair_tools: hårføner, hårtørker, føner, rettetang, krølltang, hårruller, airwrap, hårbørste, kam
  shaving: barbere, barbering, barberhøvel, barbermaskin, skjegg, skjeggstubb, bart, trimmer, etterbarberingsvann, gillette
  makeup: sminke, makeup, kosmetikk, leppestift, maskara, foundation, eyeliner, concealer, speil, sminkebord
  pampering: manikyr, pedikyr, neglelakk, ansiktsmaske, massasje, spa, velvære, voksing, skjemme bort, hudpleie
  toiletries: toalettsaker, såpe, sjampo, balsam, deodorant, deo, bodylotion, tannkrem, q-tips, toalettmappe
  fragrance: parfyme, duft, parfymefri, parfymert, luftfrisker, duftlys, duftpinner, røkelse, eterisk olje, aroma, lavendel
  toilet_paper: dopapir, toalettpapir, dorull, dasspapir, lambi, serla, kleenex, papirlommetørkle
  eating: spise, spist, mat, måltid, meny, oppskrift, lage mat, matlaging, servere, porsjon, ete, matrett
  dinner: middag, middagsmat, kveldsmat, middagstid, spisetid, hovedrett, dekke bordet, dekke på, til bords, middagsbord
  lunch: lunsj, matpakke, matboks, niste, brødskive, skolemat, kantine, formiddagsmat, matpause
  breakfast: frokost, brunsj, havregryn, havregrøt, grøt, musli, frokostblanding, cornflakes, rundstykke, brødskive, frokostbord
  snacks: snacks, mellommåltid, potetgull, chips, popkorn, ostepop, saltstenger, kjeks, muslibar, riskake, nøtter, nattmat
  meal_planning: ukemeny, middagsplan, matplan, meal prep, meny, oppskrift, ingrediens, kokebok, matkasse, godtlevert, middagstips, til middag
  takeaway: takeaway, bestille mat, bestill mat, foodora, wolt, peppes, pizzabakeren, gatekjøkken, kebab, hentemat, matlevering
  eating_out: restaurant, spise ute, ut og spise, bestille bord, bordbestilling, reservasjon, kafe, bistro, kro, spisested, servitør
  fast_food: hurtigmat, fastfood, junkfood, mcdonalds, mækkern, burger king, burger, pommes frites, nuggets, gatekjøkken, happy meal
  vegetarian: vegetar, vegetarianer, vegetarisk, veganer, plantebasert, kjøttfri, uten kjøtt, pescetarianer, kjøtt, tofu, vegetarburger
  vegan: vegansk, veganer, plantebasert, animalsk, meieriprodukt, egg, honning, gelatin, havremelk, soyamelk
  gluten: gluten, glutenfri, cøliaki, hvete, rug, mel, brød, pasta, pizza, kake, bolle, vaffel, kjeks, øl
  lactose: laktose, laktosefri, laktoseintolerant, melk, ost, fløte, rømme, smør, yoghurt, iskrem, meieriprodukt, melkefri, brunost
  nuts: nøtt, peanøtt, mandel, mandler, cashew, valnøtt, hasselnøtt, pistasj, peanøttsmør, nugatti, pesto, marsipan, kransekake
  sesame: sesam, sesamfrø, sesamolje, tahini, hummus, halva, sesampasta
  soy: soya, soyasaus, soyabønner, tofu, edamame, miso, tempeh, tamari
  religious_diet: halal, kosher, haram, svinekjøtt, svin, gris, flesk, bacon, skinke, gelatin
  low_carb: keto, karbohydrat, karbo, lavkarbo, paleo, stivelse, ketose, brød, pasta, ris, potet
  fasting: periodisk faste, fastende, fastekur, fastedag, spisevindu, tom mage, droppe frokost
  healthy_eating: sunn, sunt, ernæring, næringsrik, protein, fiber, fullkorn, kalori, kosthold, nøkkelhull, fem om dagen, ultraprosessert
  sugar: sukker, sukkerholdig, søtningsmiddel, suketter, stevia, honning, sirup, usøtet, sukkerfri, søtsug
  spicy: sterk mat, krydret, chili, jalapeno, chilisaus, sriracha, tabasco, kajenne, karri, wasabi, spicy
  leftovers: rester, matrester, restemat, restemiddag, varme opp, tupperware, plastboks, plastfolie, aluminiumsfolie, brødpose, pytt i panne
  spoiled_food: utgått, gått ut på dato, best før, siste forbruksdag, bedervet, råtten, muggen, harsk, sur melk, holdbarhet, utløpsdato
  meat: kjøtt, storfe, svinekjøtt, lam, biff, kylling, pølse, bacon, skinke, kjøttdeig, kjøttkake, slakter, kotelett, elgkjøtt
  beef: storfe, oksekjøtt, biff, entrecote, indrefilet, ytrefilet, karbonade, kjøttdeig, burger, kalvekjøtt, høyrygg, gjennomstekt
  pork: svinekjøtt, svin, flesk, ribbe, bacon, skinke, pølse, medisterkake, leverpostei, salami, spekeskinke, kotelett
  poultry: fjærkre, kylling, kalkun, andebryst, andestek, kyllinglår, kyllingfilet, kyllingvinger, nuggets, rype
  fish: fisk, sjømat, laks, torsk, sei, hyse, tunfisk, sild, makrell, ørret, kveite, fiskekake, fiskepinner, sushi
  shellfish: skalldyr, sjømat, reke, krabbe, hummer, blåskjell, østers, kamskjell, scampi, blekksprut, kreps
  eggs: egg, omelett, eggerøre, speilegg, bløtkokt, hardkokt, eggeplomme, eggehvite, marengs, majones
  milk: melk, lettmelk, helmelk, skummetmelk, kulturmelk, kefir, havremelk, soyamelk, oatly, tinemelk, kaffefløte
  cheese: ost, gulost, hvitost, brunost, geitost, norvegia, jarlsberg, cheddar, mozzarella, parmesan, brie, fetaost, smøreost
  bread: brød, loff, kneipp, grovbrød, brødskive, surdeig, bagett, rundstykke, pitabrød, knekkebrød, bakeri, lompe
  sandwiches: smørbrød, sandwich, brødskive, skive, ostesmørbrød, toast, panini, pålegg, skorpe
  spreads: syltetøy, marmelade, honning, nugatti, sjokoladepålegg, peanøttsmør, smør, margarin, prim, leverpostei, kaviar
  pasta: pasta, spagetti, spaghetti, makaroni, lasagne, ravioli, tagliatelle, carbonara, bolognese, pesto, pastaskruer
  pizza: pizza, margherita, pepperoni, grandiosa, grandis, calzone, pizzeria, pizzadeig, peppes
  grains: ris, basmati, jasminris, risotto, quinoa, couscous, bulgur, havregryn, byggryn, korn
  pulses: bønner, linser, kikerter, belgfrukt, dhal, hummus, falafel, gule erter
  potatoes: potet, potetmos, potetstappe, pommes frites, potetbåter, bakt potet, fløtepoteter, mandelpotet, raspeball
  vegetables: grønnsak, gulrot, gulrøtter, erter, brokkoli, blomkål, squash, aubergine, mais, asparges, rødbete, kålrot, purre, paprika
  greens: spinat, grønnkål, kål, hodekål, spisskål, rosenkål, brokkoli, bladgrønnsaker, pak choi
  salad: salat, isberg, agurk, tomat, ruccola, reddik, avokado, oliven, råkost, dressing
  onions: løk, hvitløk, rødløk, purre, sjalottløk, vårløk, gressløk
  mushrooms: sopp, sjampinjong, champignon, kantarell, steinsopp, portobello, trøffel, shiitake
  fruit: frukt, eple, banan, pære, drue, fersken, plomme, kirsebær, morell, aprikos, melon, rosin, appelsin, rabarbra
  berries: bær, jordbær, bringebær, blåbær, bjørnebær, solbær, rips, tyttebær, multe, stikkelsbær
  citrus: sitrus, appelsin, sitron, lime, grapefrukt, klementin, mandarin, sitronskall
  tropical_fruit: eksotisk frukt, mango, ananas, kiwi, papaya, kokos, pasjonsfrukt, litchi
  herbs: urter, basilikum, persille, koriander, mynte, timian, rosmarin, salvie, dill, oregano, gressløk, laurbærblad
  spices: krydder, salt, pepper, spisskummen, paprikapulver, gurkemeie, kanel, muskat, ingefær, kardemomme, nellik, karri
  condiments: saus, ketsjup, ketchup, majones, sennep, remulade, sylteagurk, eddik, dressing, aioli, bearnaise
  cooking_fat: olivenolje, rapsolje, solsikkeolje, matolje, olje, smør, margarin, smult, stekefett
  soup: suppe, gryterett, buljong, lapskaus, gulasj, fiskesuppe, betasuppe, fårikål, sodd
  indian_food: indisk, karri, curry, korma, tikka, masala, biryani, nanbrød, samosa, tandoori, butter chicken
  east_asian_food: kinesisk, kinamat, thai, japansk, koreansk, vietnamesisk, asiatisk, nudler, wok, ramen, sushi, vårrull
  mexican_food: meksikansk, taco, fredagstaco, burrito, fajita, quesadilla, nachos, salsa, guacamole, tortilla
  roast_dinner: søndagsstek, søndagsmiddag, lammestek, svinestek, oksestek, lammelår, ribbe, brun saus, surkål, steketermometer
  dessert: dessert, etterrett, kake, iskrem, pai, ostekake, tiramisu, mousse, pudding, riskrem, multekrem, vaniljesaus, noe søtt
  sweets: godteri, godis, snop, smågodt, lørdagsgodt, sjokolade, kjærlighet på pinne, seigmenn, karamell, lakris, drops, kvikk lunsj, tyggis
  biscuits: kjeks, småkake, cookie, mariekjeks, oreo, brownie, muffins, smultring, kanelbolle, pepperkake, vaffel
  ice_cream: is, isen, iskrem, ispinne, saftis, softis, kroneis, sorbet, vaniljeis, isbil
  baking: bake, baking, bakst, mel, gjær, deig, elte, kna, glasur, kake, surdeig, bakepulver, kjevle, kakeform
  pantry: spiskammer, matbod, kjøkkenskap, hermetikk, boksmat, tørrvarer, basisvarer, matlager
  coffee: kaffe, espresso, latte, cappuccino, americano, cortado, filterkaffe, kokekaffe, koffeinfri, pulverkaffe, iskaffe, kaffetår
  coffee_machine: kaffemaskin, kaffetrakter, trakter, espressomaskin, nespresso, kapsel, kaffekvern, kaffebønner, presskanne, melkeskummer, avkalke, moccamaster
  tea: te, teen, tekanne, tekopp, tepose, earl grey, chai, matcha, vannkoker, rooibos
  herbal_tea: urtete, kamillete, kamille, peppermyntete, rooibos, grønn te, nypete, koffeinfri
  caffeine: koffein, koffeinfri, kaffe, espresso, energidrikk, red bull, cola, oppkvikker
  hot_chocolate: kakao, varm sjokolade, sjokolademelk, rett i koppen, varm melk, varm drikke, toddy
  soft_drinks: brus, mineralvann, cola, pepsi, solo, fanta, sprite, tonic, farris, sodastream, kullsyre, julebrus
  juice: juice, jus, smoothie, saft, eplemost, appelsinjuice, saftpresse, milkshake, proteinshake
  drinking_water: springvann, kranvann, drikkevann, kildevann, flaskevann, vannfilter, vannmugge, karaffel, isbit
  alcohol: alkohol, sprit, drink, øl, vin, brennevin, cocktail, edru, avholds, alkoholfri, vinmonopolet, polet, hvit måned
  wine: vin, rødvin, hvitvin, rosevin, merlot, pinot, chardonnay, riesling, barolo, rioja, korketrekker, pappvin, vinkjeller
  sparkling_wine: champagne, sjampis, prosecco, cava, bobler, musserende, cremant, spritz
  beer: øl, ølen, ølet, pils, halvliter, fatøl, ipa, ringnes, hansa, sider, bryggeri, utepils
  spirits: brennevin, sprit, whisky, gin, vodka, tequila, konjakk, akevitt, dram, likør, cocktail, mojito, karsk
  kitchen: kjøkken, tekjøkken, kjøkkenbenk, benkeplate, kjøkkenøy, kjøkkenbord, matlaging
  oven: ovn, stekeovn, forvarme, bake, ovnsbake, varmluft, komfyr, stekebrett, langpanne, pyrolyse, ildfast form
  hob: komfyr, platetopp, koketopp, kokeplate, induksjon, gassbluss, småkoke, koke, steke, komfyrvakt, kjele, stekepanne
  cooker_hood: kjøkkenvifte, ventilator, avtrekk, avtrekksvifte, stekeos, matos, matlukt, fettfilter
  microwave: mikrobølgeovn, mikroovn, mikro, varme opp, tine opp, ferdigmat, fjordland
  air_fryer: airfryer, air fryer, frityrkoker, frityr, fritere, sprøstekt, ninja
  slow_cooker: slowcooker, slow cooker, crockpot, trykkoker, riskoker, multikoker, sous vide, gryterett, langtidssteke
  toaster: brødrister, toaster, ristet brød, riste brød, toast, toastjern, vaffeljern
  kettle: vannkoker, kaffekjele, tekjele, koke vann, kokende vann, te, quooker, avkalke
  blender: blender, stavmikser, kjøkkenmaskin, foodprosessor, håndmikser, miksmaster, hurtigmikser, kenwood, mose, smoothie
  fridge: kjøleskap, kjølerom, kjølevarer, grønnsaksskuff, vinskap, kombiskap, kjøleskapsdør, holde kaldt
  freezer: fryser, fryseboks, fryseskap, dypfryser, frysevarer, fryse ned, frossen, frosne, avrime, tine, isbit
  dishwasher: oppvaskmaskin, oppvask, glansemiddel, oppvasktablett, bestikkurv, maskinoppvask, tallerken, bestikk
  washing_up: oppvask, vaske opp, vasker opp, håndoppvask, oppvaskmiddel, zalo, oppvaskbørste, oppvaskkost, svamp, kjøkkenhåndkle, oppvaskstativ
  pans: gryte, kjele, panne, stekepanne, kasserolle, wok, støpejern, slippbelegg, teflon, le creuset, jerngryte
  knives: kniv, kokkekniv, brødkniv, slipe, bryne, sløv, hakke, skjærefjøl, skjærebrett
  tableware: tallerken, asjett, skål, servise, porselen, bestikk, gaffel, gafler, sølvtøy, serviett, duk, spisebrikke
  cups: kopp, krus, glass, vinglass, beger, krystall, termos, termokopp
  utensils: kjøkkenredskap, stekespade, slikkepott, sleiv, øse, visp, skreller, rivjern, dørslag, sil, boksåpner, ostehøvel
  barbecue: grill, grille, gassgrill, kullgrill, grillkull, briketter, weber, grillspyd, tennvæske, grillpølse, engangsgrill
  waste_disposer: avfallskvern, matavfallskvern, kjøkkenkvern, kvern, insinkerator, skrell, oppvaskkum
  limescale: kalk, avkalke, avkalking, kalkbelegg, hardt vann, avherder, kalkfjerner, eddik, sitronsyre
  living_room: stue, dagligstue, oppholdsrom, tv-stue, allrom, peisestue, loftstue, sofa, sofakrok
  bedroom: soverom, soverommet, hovedsoverom, rommet mitt, rommet vårt, nattbord, seng, dobbeltseng, køyeseng
  bathroom: bad, baderom, baderommet, toalett, gjestetoalett, do, våtrom, dusj, servant
  toilet: toalett, do, doen, dass, wc, klosett, sisterne, dolokk, dosete, skylle ned, tisse
  dining_room: spisestue, spisebord, middagsbord, spiseplass, spisekrok, skjenk, langbord
  study_room: kontor, hjemmekontor, arbeidsrom, skrivebord, pult, hevsenkbord, kontorstol, skrivebordslampe
  hallway: gangen, entre, korridor, hall, yttergang, mellomgang, vindfang, inngang
  stairs: trapp, trappeoppgang, oppgang, trinn, trappetrinn, trappeavsats, rekkverk, gelender
  upstairs: ovenpå, oppe, andre etasje, annen etasje, overetasje, øverste etasje, opp trappa
  downstairs: nede, nedenunder, første etasje, hovedetasje, underetasje, nederste etasje, ned trappa
  attic: loft, kryploft, kaldloft, loftsluke, loftstrapp, loftsbod, hems, kott
  basement: kjeller, kjellerbod, krypkjeller, kjellerstue, kjellertrapp, vaskekjeller, sokkel
  utility_room: vaskerom, vaskerommet, vaskekjeller, fyrrom, teknisk rom, grovkjøkken, tørkerom
  garage: garasje, carport, garasjeport, portåpner, leddport, vippeport, verksted
  shed: bod, utebod, skur, uthus, redskapsbod, vedskjul, anneks, låve, naust, stabbur
  conservatory: vinterhage, hagestue, utestue, orangeri, glassveranda, innglasset, solrom
  patio: terrasse, platting, altan, balkong, veranda, uteplass, pergola, paviljong, sitte ute, takterrasse
  porch: bislag, dørstokk, yttertrapp, på trappa, ytterdør, inngangsdør, dørmatte, inngangsparti
  playroom: lekerom, lekerommet, barnerom, barnerommet, hobbyrom, gamingrom, kjellerstue, mannehule
  sofa: sofa, hjørnesofa, sjeselong, lenestol, godstol, stressless, sofapute, møbeltrekk, puff, fotskammel, saccosekk
  furniture: møbel, møbler, bord, stol, krakk, benk, bokhylle, kommode, skjenk, ikea, flatpakket
  storage: skap, skuff, hylle, oppbevaring, oppbevare, rydde bort, legge på plass, kasse, bod, kott, under trappa, kiste
  wardrobe: klesskap, garderobe, garderobeskap, kommode, kleshenger, walk-in, kleskott
  bedding: sengetøy, laken, dyne, dynetrekk, pute, hodepute, putevar, pledd, madrass, sengeteppe, overmadrass, skifte på senga
  warm_bed: varmeteppe, varmelaken, varmeflaske, varmepute, sengevarmer, kalde føtter, vinterdyne
  carpets: gulvteppe, teppe, matte, vegg til vegg, rye, fillerye, frynser, gulvløper
  hard_floors: gulv, tregulv, furugulv, gulvbord, laminat, parkett, fliser, vinyl, gulvbelegg, linoleum, fuge, ripe
  stone_surfaces: marmor, granitt, kvarts, benkeplate, naturstein, skifer, impregnering, glassbrikke
  windows: vindu, vindusrute, takvindu, velux, isolerglass, vinduskarm, vinduspost, hasp
  back_door: bakdør, terrassedør, verandadør, hagedør, skyvedør, balkongdør, kjellerdør, sidedør
  gates: port, grind, hageport, gjerde, stakitt, levegg, tomtegrense, hengelås
  lost_things: mistet, forsvunnet, blitt borte, rotet bort, forlagt, finner ikke, lete etter, leter etter, airtag, hvor la
  lights: lys, lampe, belysning, lyspære, spot, spotter, downlight, lysekrone, pendel, vegglampe, lysbryter
  dimming: dimme, dempe, dempet, dimmer, for lyst, skarpt lys, blende, lysstyrke, mørkere, svakt lys, mykt lys
  brightening: lysere, mer lys, lysstyrke, mørk, dunkel, dyster, full styrke, vanskelig å se, ser ingenting, lyse opp
  light_tone: varmhvit, kaldhvit, varmt lys, kaldt lys, dagslys, kelvin, fargetemperatur, blått lys, gulaktig, blålig, døgnrytmelys
  colours: farge, rød, blå, grønn, gul, lilla, rosa, oransje, turkis, fiolett, regnbue, rgb
  bulbs: lyspære, pære, ledpære, sparepære, halogen, watt, lumen, sokkel, gu10, e27, lysrør, hue
  lamps: lampe, nattbordslampe, leselampe, skrivebordslampe, gulvlampe, bordlampe, stålampe, lampeskjerm, luxolampe
  ceiling_lights: taklampe, taklys, takbelysning, hovedlys, spot, spotter, downlight, lysekrone, pendel, plafond
  decorative_lights: lyslenke, lysslynge, ledstripe, lysstripe, lykt, pyntelys, bakgrunnslys, julelys, adventsstjerne, lavalampe, nanoleaf
  outdoor_lights: utelys, utelampe, utebelysning, hagelys, lyskaster, flomlys, fasadelys, pullert, lyktestolpe
  scenes: scene, scenario, forhåndsinnstilling, stemningslys, koselys, kosebelysning, stemning, atmosfære
  motion_sensing: bevegelse, bevegelsessensor, sensor, detektor, pir, tilstedeværelse, registrere, utløse, går forbi
  candles: stearinlys, levende lys, telys, kubbelys, veke, fyrstikk, lighter, flamme, lysestake
  torch: lommelykt, lykt, hodelykt, stormlykt, lanterne, bekmørkt, stummende mørkt
  heating: varme, oppvarming, termostat, radiator, panelovn, fyring, fjernvarme, varmepumpe, sentralvarme, varme opp, varmere, lunk
  thermostat: termostat, temperatur, grader, celsius, heatit, sensibo, romtemperatur, nattsenking, for varmt, for kaldt, varmere, kjøligere
  boiler: fyrkjele, sentralfyr, oljefyr, elkjel, varmeanlegg, varmeveksler, manometer, vannbåren, ekspansjonskar, ingen varme
  radiators: radiator, panelovn, radiatorventil, ventil, lufte radiator, klukke, lunken, håndkletørker, konvektor
  underfloor_heating: gulvvarme, varmekabler, varmekabel, varmefolie, varme i gulvet, kaldt gulv, gulvkaldt, kalde føtter, kalde fliser
  portable_heater: vifteovn, varmeovn, varmevifte, oljeovn, oljeradiator, stråleovn, terrassevarmer, infrarød
  hot_water: varmtvann, varmt vann, varmtvannsbereder, bereder, varmtvannstank, kald dusj, lunken, skålde, dusj, vanntemperatur, legionella
  air_conditioning: aircondition, aircon, klimaanlegg, kjøling, kjøle ned, kjøl ned, nedkjøling, luft til luft, daikin
  fans: vifte, takvifte, bordvifte, gulvvifte, tårnvifte, viftehastighet, luftstrøm, sirkulere
  draughts: gjennomtrekk, det trekker, trekkfull, utett, isolasjon, isolere, tettelist, kald luft, varmetap, kaldras
  fireplace: peis, vedovn, vedkubbe, fyringsved, pipe, skorstein, feier, opptenning, fyre, spjeld, aske, bålpanne, sot
  heating_fuel: fyringsolje, oljetank, pellets, propan, gassflaske, parafin, briketter, vedsekk, biofyringsolje
  ventilation: innestengt, lufte, lufting, luft ut, ventilasjon, frisk luft, tung luft, co2, åpne et vindu, flexit, inneklima
  air_quality: luftkvalitet, luftrenser, hepa, forurensning, smog, svevestøv, partikler, vedrøyk, pollen, inneklima, radon
  smells: lukt, lukte, stinke, stank, illeluktende, vond lukt, mugglukt, luftfrisker, odør, eim
  damp: fukt, fuktig, luftfuktighet, kondens, avfukter, klam, mugg, muggsopp, svartsopp, rå luft, fuktskade
  dry_air: tørr luft, luftfukter, luftfuktighet, statisk, sprukne lepper, tørr hals, tørr hud, hygrometer
  steam: damp, dugg, dugge, avtrekk, baderomsvifte, kondens, dusj, dugg på speilet
  filters: filter, filtre, luftfilter, filterbytte, patron, hepa, tett filter, ventilasjonskanal
  frozen_pipes: frosne rør, frostsikring, frostsikre, frostsprengning, frostvakt, rørisolasjon, utekran, minusgrader, kuldegrader
  blinds: gardin, persienne, rullegardin, lystett, plisse, lamell, screens, trekke for, trekk for, trekk fra, solskjerming, somfy
  glare: blende, sol, sollys, gjenskinn, refleksjon, myse, i øynene, lav sol, skygge, falme, gardin, persienne
  privacy: privatliv, privat, se inn, kikke inn, innsyn, nysgjerrig, skifte klær, kle av, naken, forbipasserende, gardin
  awning: markise, parasoll, solseil, solskjerm, baldakin, pergola, rulle inn, terrassemarkise
  decrease: senke, skru ned, skrur ned, redusere, minske, lavere, dempe, litt ned, hakk ned
  increase: heve, skru opp, skrur opp, øke, øk, høyere, booste, litt opp, hakk opp
  upper_limit: maksimum, maks, maksimal, grense, overstige, høyst, ikke over, ikke mer enn, full guffe, på fullt
  lower_limit: minimum, minst, laveste, ikke under, ikke mindre enn, ikke lavere, nedre grense
  shutting: lukke, lukk, stenge, på gløtt, står åpen, vidåpen, smelle igjen, slamre
  switching_off: slå av, slår av, skru av, skrur av, slukke, slokke, avslått, deaktivere, trekke ut kontakten, kutte strømmen, koble fra
  restarting: omstart, restarte, starte på nytt, nullstille, tilbakestille, resette, svarer ikke, reagerer ikke, hengt seg, krasje
  smart_plugs: støpsel, stikkontakt, smartplugg, plugg, grenuttak, skjøteledning, strømuttak, overspenningsvern, standby
  smart_hub: hub, bridge, gateway, zigbee, z-wave, homekit, home assistant, homey, futurehome, fastvare, paring, automasjon, utilgjengelig
  notifications: varsel, varsle, varsling, beskjed, gi beskjed, si fra, si ifra, advare, melding, kunngjøre, pushvarsel
  do_not_disturb: ikke forstyrr, forstyrre, avbryte, lydløs, uforstyrret, fred og ro, være i fred, opptatt, stillemodus, mase
  answer_style: kortfattet, kort svar, svar kort, kort og konsist, ordrik, pratsom, detaljert, utdype, rett på sak, omstendelig, oppsummere, småprat
  politeness: høflig, formell, uformell, uhøflig, frekk, manerer, sarkastisk, ironisk, banning, tone, folkeskikk
  confirming: bekrefte, bekreftelse, spør først, spør meg, spørre først, dobbeltsjekke, tillatelse, godkjenne, samtykke
  voice: stemme, aksent, dialekt, uttale, snakk saktere, for fort, mumle, vekkeord, mikrofon, taletempo
  locks: lås, låse, låst, ulåst, låse opp, dørlås, smartlås, kodelås, sikkerhetslås, hengelås, yale, doorman
  keys: nøkkel, nøkler, ekstranøkkel, reservenøkkel, låst ute, utelåst, låsesmed, nøkkelboks, nøkkelknippe, nøkkelbrikke, slippe inn, dørkode
  passwords: passord, kode, pinkode, tilgangskode, innlogging, logge inn, brukernavn, bankid, kodebrikke
  burglar_alarm: alarm, innbruddsalarm, boligalarm, alarmsystem, sirene, verisure, sector alarm, falsk alarm, alarmkode, skallsikring, vekter
  intruders: innbrudd, innbruddstyv, tyv, tyveri, stjele, stjal, stjålet, mistenkelig, politi, inntrenger, noen utenfor, luske, hærverk
  cameras: kamera, overvåking, overvåkningskamera, opptak, webkamera, direktebilde, arlo, eufy, reolink, nattsyn
  doorbell: ringeklokke, dørklokke, ringe på, ringer på, ringte på, banke på, banker på, på døra, porttelefon, dørtelefon, ytterdør
  cold_callers: fremmed, selger, dørselger, telefonselger, bøssebærer, loddselger, spam, svindel, bedrageri, phishing
  looking_occupied: feriemodus, bortemodus, se bebodd ut, bebodd, simulere, avskrekke, nabohjelp, huspasser, bortreist
  valuables: verdisaker, smykke, halskjede, armbånd, ørering, giftering, arvegods, safe, gull, diamant, bankboks, bunadsølv
  weapons: våpen, skytevåpen, gevær, rifle, hagle, pistol, ammunisjon, våpenskap
  fire: brann, ild, flamme, det brenner, røyk, brannslukker, pulverapparat, brannteppe, brannvesen, brannmann, brannfarlig, ulme
  smoke_alarm: røykvarsler, brannalarm, brannvarsler, røykdetektor, detektor, piping, ule, nest protect, 9v
  gas_leak: gass, gasslekkasje, gasslukt, råtne egg, kullos, karbonmonoksid, gassvarsler, gasskran
  emergency: nødsituasjon, nødstilfelle, ambulanse, sykebil, politi, 113, 112, 110, akutt, nødnummer, gjenoppliving, pårørende, bevisstløs, livsfare
  evacuation: evakuere, evakuering, rømningsvei, nødutgang, møteplass, samlingsplass, brannøvelse, brannstige
  disasters: jordskjelv, orkan, stormflo, flom, jordras, snøskred, skogbrann, tilfluktsrom, sandsekk, egenberedskap, beredskapslager
  power_cut: strømbrudd, strømstans, strømmen er borte, strømmen gikk, strømmen går, strømløs, sikring, lommelykt, aggregat, nødstrøm
  fuse_box: sikring, sikringsskap, hovedsikring, automatsikring, jordfeil, jordfeilbryter, hovedbryter, strømkurs, overbelastning
  water_leak: lekkasje, lekk, vannlekkasje, vannskade, oversvømmelse, dryppe, rørbrudd, vanndam, stoppekran, hovedkran, stenge vannet, rørlegger
  cleaning: rengjøring, rengjøre, gjøre rent, husvask, vaske huset, skitten, skitne, møkkete, skrubbe, tørke støv, pusse, desinfisere, storrengjøring
  tidying: rydde, rydding, opprydding, rot, rotete, organisere, legge på plass, svinesti, ryddig, bomba
  chores: plikt, husarbeid, hvem sin tur, oppgave, gjøremål, ærend, bytte på, vaskeliste, ansvar, dugnad
  cleaner: vaskehjelp, vaskedame, renholder, vaskebyrå, renholdsfirma, hushjelp, hjemmehjelp, vaskedag
  vacuum: støvsuger, støvsuge, dyson, miele, sugekraft, smuler, støv, hybelkanin, støvsugerpose, sentralstøvsuger, teppe
  robot_vacuum: robotstøvsuger, robot, roomba, roborock, dreame, deebot, støvsuge, ladestasjon, dokk, forbudssone
  mopping: moppe, mopp, vaske gulvet, vask gulvet, gulvvask, gulvklut, bøtte, vått gulv, klissete, gjørme, potespor, søle
  sweeping: feie, feiekost, sopelime, sope, feiebrett, smuler, glasskår, knust
  cleaning_products: rengjøringsmiddel, vaskemiddel, klorin, jif, ajax, eddik, natron, salmiakk, grønnsåpe, mikrofiberklut, ovnsrens, skurekrem
  paper_towels: tørkerull, tørkepapir, husholdningspapir, kjøkkenpapir, serviett, våtserviett, klut, fille
  stains: flekk, søle, sølt, sprut, flekkfjerner, vanish, rødvin, fettflekk, blekk, skjold, tepperens
  window_cleaning: vindusvask, vindusvasker, vinduspuss, vaske vinduer, vaske vinduene, nal, glassrens, pusseskinn, skitne vinduer
  pet_hair: pels, dyrehår, hundehår, kattehår, røyte, røyting, klesrulle, lorull
  laundry: klesvask, skittentøy, vaskemaskin, vaske klær, vask, skittentøyskurv, sentrifugere, hvitvask, kulørt, kokvask, vaskeri, vaskeprogram
  detergent: vaskemiddel, vaskepulver, vaskekapsel, tøymykner, skyllemiddel, omo, blenda, milo, comfort, parfymefri, flekkfjerner
  drying_clothes: tørketrommel, trommel, tromle, klessnor, tørkestativ, tørkeskap, klesklype, henge opp klær, lufttørke, lofilter, våte klær, tørke klær
  delicates: finvask, ull, silke, kasjmir, merino, blonde, håndvask, skånsom, ullprogram, krympe, ullgenser, vaskepose, bunad
  ironing: stryke, strøk, strykejern, strykebrett, stryketøy, krøllete, skrukkete, steamer, skjorte
  dry_cleaning: renseri, kjemisk rens, til rens, dress, smoking, selskapskjole, skredder
  towels: håndkle, håndklær, badehåndkle, vaskeklut, badematte, badekåpe, lintøy, håndkletørker
  rubbish: søppel, søpla, boss, avfall, søppelbøtte, søppeldunk, søppelkasse, søppelpose, restavfall, container, kaste, papirkurv
  bin_day: tømmedag, søppeltømming, tømming, tømmekalender, søppelbil, renovasjon, hentedag, søppeldunk, dunk, søppel, søpla, boss
  recycling: resirkulere, gjenvinning, kildesortering, sortere, papp, plast, kartong, glass og metall, emballasje, papir, pant, pante, returpunkt
  compost: kompost, matavfall, bioavfall, skrell, hageavfall, grønn pose, bokashi, kompostbinge
  clear_out: grovavfall, søppelfylling, fyllinga, gjenbruksstasjon, skrot, kvitte seg med, rydde ut, gi bort, fretex, loppemarked, bruktbutikk
  clothes: klær, klærne, tøy, antrekk, plagg, kle på, påkledning, garderobe, skifte klær, ha på meg, ha på seg
  tops: skjorte, t-skjorte, bluse, genser, hettegenser, hoodie, cardigan, kofte, fleece, pique, trøye
  trousers: bukse, jeans, olabukse, dongeribukse, shorts, tights, joggebukse, chinos, skjørt, livvidde, belte
  coats: jakke, frakk, kåpe, yttertøy, parkas, anorakk, regnjakke, dunjakke, boblejakke, skalljakke, vindjakke, knagg
  winter_wear: lue, hanske, vott, skjerf, ullundertøy, stillongs, superundertøy, vinterdress, parkdress, balaklava, buff
  rainwear: paraply, regntøy, regnjakke, regnbukse, vanntett, gummistøvler, sydvest, poncho, regn, klissvåt
  footwear: sko, skotøy, støvel, støvler, joggesko, sneakers, sandal, tøfler, cherrox, crocs, skostørrelse, skolisse
  underwear: undertøy, sokk, strømpe, bh, truse, underbukse, bokser, strømpebukse, singlet
  nightwear: nattøy, pysj, pysjamas, nattkjole, nattdrakt, morgenkåpe, slåbrok, tøfler
  formal_wear: dress, slips, sløyfe, smoking, kjole, blazer, mansjettknapper, galla, finklær, bunad, kleskode, pynte seg
  sizes: størrelse, passform, vokst fra, vokst ut av, for liten, for stor, for trang, xl, skostørrelse
  bags: veske, håndveske, lommebok, sekk, ryggsekk, skolesekk, ransel, bag, handlenett
  sewing: sy, sydd, søm, nål, tråd, legge opp, glidelås, lappe, revnet, skredder, symaskin
  broken: ødelagt, i stykker, defekt, reparere, reparasjon, fikse, virker ikke, funker ikke, fungerer ikke, streiker, feilkode, kaputt, i ustand
  servicing: service, ettersyn, vedlikehold, serviceavtale, kontroll, tekniker, montør, årlig sjekk
  tradespeople: håndverker, altmuligmann, snekker, tømrer, murer, entreprenør, reparatør, installatør, flislegger, glassmester, anbud, befaring
  plumber: rørlegger, vvs, rør, lekkasje, kran, spring, dryppe, avløp, toalett, vanntrykk, blandebatteri, sisterne
  blocked_drain: tett avløp, tett sluk, tett do, tett vask, tilstoppet, avløp, sluk, stake, kloakk, vannlås, plumbo, sugekopp
  septic: septik, septiktank, slamavskiller, kloakk, avløpsvann, slamtømming, sugebil, minirenseanlegg
  water_supply: vannforsyning, vannverk, vannmåler, vannavgift, brønn, borehull, vanntrykk, vannpumpe, regnvann
  electrician: elektriker, elinstallatør, elektrisk anlegg, ledning, stikkontakt, gnist, kortslutning, få støt, bryter, sikring
  roof: taket, taktekker, takrenne, takstein, takpapp, shingel, nedløpsrør, skorstein, taklekkasje, takras
  ladders: stige, gardintrapp, trappestige, krakk, høyt oppe, klatre, høydeskrekk, stillas, øverste hylle
  tools: verktøy, verktøykasse, drill, bormaskin, hammer, skrutrekker, skiftenøkkel, tang, sag, stikksag, umbrako, makita
  fixings: skruer, spiker, bolt, veggplugg, brakett, beslag, krok, montere, henge opp bilde, gipsvegg, stender, bore
  adhesives: lim, superlim, trelim, teip, gaffateip, epoksy, fugemasse, silikon, lærertyggis, tec7
  squeaks: knirke, knake, hvine, hengsel, hengsler, sitter fast, treg, skrangle, smøremiddel, wd40, rusten
  painting: male, maling, maler, tapet, tapetsere, grunning, sparkle, lakk, beis, fargeprøve, pensel, malerull, jotun, veggfarge
  renovation: pusse opp, pusser opp, oppussing, renovere, ombygging, bygge om, tilbygg, påbygg, arkitekt, byggesøknad, asbest
  measuring: måle opp, oppmåling, målebånd, tommestokk, meterstokk, linjal, bredde, høyde, lengde, dybde, vater
  manuals: manual, bruksanvisning, veiledning, instruksjon, modellnummer, serienummer, reservedel, feilsøking
  warranty: garanti, reklamasjon, kvittering, kjøpsbevis, applecare, ombytting, produsent, tilbakekalling
  batteries: batteri, aa, aaa, knappcelle, cr2032, oppladbar, duracell, lavt batteri, 9v, litium, flatt batteri
  energy_use: energi, strøm, strømforbruk, kwh, kilowatt, watt, forbruk, strømmåler, effekt, standby, strømsluk
  tariff: strømpris, spotpris, timepris, nettleie, tariff, kapasitetsledd, effekttrinn, norgespris, tibber, billig, billig strøm, dyr strøm
  solar: solcelle, solpanel, solenergi, solcelleanlegg, inverter, overskuddsstrøm, plusskunde, husbatteri, egenforbruk, solskinn, solfanger
  saving_energy: spare strøm, strømsparing, energisparing, enøk, eco, sløse, økonomisk, klimaavtrykk, bærekraftig, miljø, enova
  utilities: strømleverandør, strømselskap, nettselskap, strømregning, strømavtale, kommunale avgifter, måleravlesning, fjordkraft, tibber, elvia
  bills: regning, betale, betalt, betaling, faktura, forfall, avtalegiro, efaktura, skylde, gebyr, purring, inkasso
  budget: budsjett, utgift, koste, pris, råd til, for dyrt, billig, sparsom, penger, pengebruk, spare penger, økonomi
  banking: bank, konto, bankkort, kredittkort, overtrekk, overføre, minibank, nettbank, saldo, vipps, dnb, sparebank
  cash: kontanter, cash, mynt, seddel, sedler, lommebok, sparegris, sparebøsse, driks, småpenger, vekslepenger
  income: lønn, lønning, lønningsdag, lønnsslipp, inntekt, tjene, bonus, overtid, feriepenger, trygd
  savings: sparing, sparepenger, sparekonto, investere, pensjon, aksje, fond, bsu, børs, krypto, bitcoin
  mortgage: boliglån, huslån, lån, gjeld, avdrag, rente, refinansiere, terminbeløp, fellesgjeld, studielån
  borrowing: låne, lånt, utlån, låne bort, skylde, gi tilbake, betale tilbake, levere tilbake
  tax: skatt, skatteetaten, skattemelding, selvangivelse, skattekort, fradrag, moms, baksmell, restskatt, eiendomsskatt, regnskapsfører, altinn
  insurance: forsikring, forsikre, polise, premie, egenandel, dekning, skademelding, innbo, kasko, gjensidige, fremtind
  subscriptions: abonnement, abonnere, medlemskap, kontingent, fornye, si opp, utløpe, prøveperiode, bindingstid, melde av, oppsigelsestid
  renting: utleier, huseier, husleie, leie, leietaker, leieboer, leiekontrakt, depositum, hybel, utleie
  apartment: leilighet, blokk, borettslag, sameie, vaktmester, heis, oppgang, husordensregler, fellesutgifter, obos
  moving_house: flytting, flytte inn, flytte ut, flyttebyrå, flyttelass, flytteeske, eiendomsmegler, megler, visning, budrunde, pakke ut
  legal: advokat, jurist, juridisk, rettssak, tingrett, fullmakt, testament, arv, bobestyrer, skifteattest
  documents: dokument, papirer, papirarbeid, attest, fødselsattest, vigselsattest, skjøte, mappe, perm, arkiv, makulere, digipost
  identity: id, legitimasjon, passet mitt, passnummer, førerkort, fødselsnummer, personnummer, bankid, visum, oppholdstillatelse
  council: kommune, rådhus, servicetorg, kommunestyre, bydel, kommunevalg, stortingsvalg, valgkort, valglokale, tillatelse
  charity: veldedighet, donere, donasjon, frivillig, innsamling, sponsor, røde kors, tv-aksjonen, spleis, frelsesarmeen
  shopping: kjøpe, kjøpt, innkjøp, handle, shoppe, bestille, handleliste, handlelapp, handlekurv, butikk, kjøpesenter, ærend
  groceries: dagligvarer, matbutikk, matvarer, ukeshandel, storhandle, rema, kiwi, coop, meny, bunnpris, joker, oda, harryhandel
  running_out: tom for, tomt for, gått tom, går tom, mangle, fylle på, etterfylle, brukt opp, handleliste, nesten tomt, lite igjen, slutt på
  brands: merke, varemerke, merkevare, egne merkevarer, first price, eldorado, økologisk, fairtrade, erstatningsvare
  discounts: rabatt, tilbud, kupong, rabattkode, salg, nedsatt, kundeavis, trumf, medlemskort, kupp, black friday
  returns: returnere, retur, refundere, sende tilbake, byttelapp, kvittering, angrerett, åpent kjøp, tilgodelapp, reklamasjon, kundeservice
  online_shopping: netthandel, nettbutikk, amazon, zalando, finn.no, tise, temu, komplett, bestille på nett, klikk og hent
  hardware_store: byggevarehus, jernvare, trelast, maxbo, byggmakker, obs bygg, biltema, clas ohlson, hagesenter, plantasjen
  parcels: pakke, levering, levere, budbil, forsendelse, postnord, helthjem, dhl, ups, pakkeboks, hentelapp, sporing, post i butikk
  post: post, postbud, postmann, postkasse, brev, frimerke, konvolutt, postkontor, porto, postkort, reklame
  stationery: kontorrekvisita, skrivesaker, penn, kulepenn, blyant, tusj, notatbok, stiftemaskin, saks, viskelær, binders, post-it
  car: bil, kjøretøy, kjøre, kjørt, varebil, stasjonsvogn, suv, sjåfør, kjøretur, firmabil
  car_makes: bil, toyota, ford, volkswagen, vw, bmw, audi, mercedes, volvo, nissan, hyundai, kia, skoda, tesla
  electric_car: elbil, tesla, ladeboks, billader, lade, lading, ladestasjon, rekkevidde, hurtiglader, hybrid, easee, zaptec, forvarme
  fuel: drivstoff, bensin, diesel, bensinstasjon, fylle tanken, full tank, blyfri, oktan, circle k, esso, adblue
  car_service: mekaniker, verksted, eu-kontroll, oljeskift, brems, motor, clutch, eksos, varsellampe, kjølevæske, girkasse, kilometerstand
  tyres: dekk, punktering, punktert, lufttrykk, vinterdekk, sommerdekk, piggdekk, dekkskift, dekkhotell, felg, pumpe, reservehjul
  breakdown: motorstopp, havari, veihjelp, naf, falck, bilberging, taue, starthjelp, startkabler, flatt batteri, kjørt fast
  car_papers: vognkort, bilskilt, registreringsnummer, regnummer, understellsnummer, årsavgift, vegvesenet, omregistrering, bilforsikring
  windscreen: frontrute, vindusvisker, isskrape, skrape is, spylervæske, defroster, steinsprut
  parking: parkere, parkering, oppkjørsel, innkjørsel, parkeringsplass, parkeringshus, parkeringsbot, parkeringsvakt, beboerparkering, easypark
  commute: pendle, trafikk, rush, rushtid, kjørerute, motorvei, veiarbeid, kø, køen, omkjøring, bompenger, gps, reisetid
  public_transport: tog, buss, trikk, t-bane, bybane, stasjon, perrong, rutetid, månedskort, ruter, entur, ferge, holdeplass, kollektivtransport
  taxi: taxi, drosje, uber, norgestaxi, maxitaxi, skyss, haik, samkjøring, sitte på
  bicycle: sykkel, sykle, sykler, elsykkel, lastesykkel, sykkelhjelm, pedal, punktering, racersykkel, terrengsykkel, sykkellås, sparkesykkel
  motorbike: motorsykkel, mc, moped, scooter, vespa, harley, hjelm, motorsyklist
  holiday: ferie, reise, utlandet, utenlands, bortreist, helgetur, storbyferie, syden, cruise, hyttetur, på hytta, fellesferie
  flying: fly, fløy, flydd, flytur, flyplass, gardermoen, boarding, vindusplass, mellomlanding, jetlag, sas, norwegian, widerøe
  packing: pakke kofferten, pakking, koffert, bagasje, håndbagasje, reisebag, reiseadapter, pakkeliste, toalettmappe
  lodging: hotell, motell, airbnb, vandrerhjem, hostel, pensjonat, hytte, feriehus, rorbu, overnatting, innsjekking
  camping: camping, campe, telt, campingplass, sovepose, campingvogn, bobil, lavvo, liggeunderlag, kjølebag, leirbål
  beach: strand, strender, kyst, sjøen, svaberg, badeplass, brygge, fjæra, bølger, tidevann, snorkel
  outings: utflukt, dagstur, søndagstur, piknik, dyrepark, museum, museet, tusenfryd, fornøyelsespark, lekeland, badeland
  school: skole, klasse, lærer, elev, rektor, barneskole, ungdomsskole, videregående, foreldremøte, utviklingssamtale, fau, undervisning
  school_run: levere i barnehagen, levering, henting, hente barna, hente ungene, hente i barnehagen, skolebuss, skolevei, etter skolen, kjøre til skolen
  school_kit: skolesekk, ransel, gymtøy, gymbag, matboks, pennal, drikkeflaske, bibliotekbok, skiftetøy, ranselpost
  school_holidays: skoleferie, sommerferie, høstferie, vinterferie, påskeferie, juleferie, planleggingsdag, skolefri, skolerute, sommerleir
  preschool: barnehage, førskole, småbarnsavdeling, dagmamma, familiebarnehage, pedagog, barnehagelærer, tilvenning
  homework: lekse, leksehjelp, hjemmeoppgave, innlevering, skolearbeid, diktat, gloser, gangetabell, leselekse, pugge, lærebok
  exams: eksamen, tentamen, heldagsprøve, matteprøve, nasjonale prøver, muntlig, karakter, vitnemål, standpunkt, sensor
  subjects: matematikk, matte, algebra, naturfag, biologi, kjemi, fysikk, historie, geografi, samfunnsfag, dysleksi
  university: universitet, høyskole, studie, student, campus, studenthybel, forelesning, lånekassen, bachelor, masteroppgave, professor, lesesal
  clubs: klubb, speider, korps, idrettslag, forening, fritidsaktivitet, fritidsklubb, kulturskole, 4h, teatergruppe
  work: jobb, arbeid, kontor, arbeidsplass, sjef, leder, kollega, kolleger, arbeidsgiver, kunde, karriere, tidsfrist, firma
  remote_work: hjemmekontor, jobbe hjemme, jobber hjemme, jobber hjemmefra, jobbe hjemmefra, fjernarbeid, hyttekontor, skrivebord, frilans
  meetings: møte, konferanse, zoom, teams, videomøte, videosamtale, telefonmøte, webinar, intervju, presentasjon, webkamera, headset
  shift_work: vakt, nattevakt, kveldsvakt, dagvakt, nattskift, skiftarbeid, turnus, vaktliste, bakvakt, overtid, sove på dagen, offshore
  time_off: fridag, ta fri, har fri, feriedag, avspasere, egenmelding, sykedag, permisjon, mammaperm, pappaperm
  languages: språk, oversette, oversettelse, tospråklig, norsk, nynorsk, engelsk, tysk, fransk, spansk, svensk, samisk, duolingo
  units: enhet, måleenhet, metrisk, regne om, omregning, celsius, fahrenheit, miles, kilometer, tommer, centimeter
  kitchen_measures: gram, kilo, hekto, desiliter, dl, spiseskje, teskje, milliliter, liter, klype, veie opp
  clock_format: 24-timers, 12-timers, tidsformat, tidssone, klokkeslett, sommertid, vintertid, datoformat, stille klokka
  internet: internett, wifi, wi-fi, nettet, bredbånd, nettverk, router, ruteren, modem, trådløs, hotspot, gjestenett, fiber, altibox
  slow_internet: bufre, lugge, hakker, båndbredde, signal, dekning, faller ut, mesh, router, tregt nett, hastighetstest, forbindelse, wifi
  phone: telefon, mobil, mobiltelefon, smarttelefon, iphone, android, samsung, simkort, ringetone, mobildata, roaming
  computer: datamaskin, data, pc, laptop, bærbar, stasjonær, mac, macbook, chromebook, tastatur, skjerm, nettbrett, ipad
  chargers: lader, lade, lading, kabel, kabler, ladekabel, usb, usb-c, adapter, powerbank, nødlader, lavt batteri
  printer: printer, printe, skrive ut, skriv ut, utskrift, blekk, toner, blekkpatron, skanne, kopi, papirstopp, a4, tosidig
  backups: backup, sikkerhetskopi, server, nas, harddisk, icloud, dropbox, jottacloud, skylagring, synkronisere, raspberry pi
  messaging: sms, melding, tekstmelding, tekste, whatsapp, messenger, mail, e-post, innboks, telefonsvarer, gruppechat
  calling: ringe, ring til, anrop, telefon, telefonsamtale, facetime, skype, videosamtale, slå på tråden
  social_media: sosiale medier, facebook, instagram, insta, tiktok, snapchat, snap, twitter, reddit, discord, scrolle
  wearables: smartklokke, pulsklokke, treningsklokke, fitbit, garmin, apple watch, skritteller, oura, puls
  television: tv, tv-en, teve, fjernsyn, skjerm, kanal, tv-program, chromecast, apple tv, hdmi, dekoder, nrk, tv2
  remote_control: fjernkontroll, fjernkontrollen, remote, zappe, håndkontroll, fjernstyring, tv-kontroll
  films: film, kino, filmkveld, spillefilm, projektor, hjemmekino, popkorn, dvd, trailer, lerret
  streaming: netflix, disney, viaplay, hbo, nrk tv, tv2 play, youtube, strømming, streame, serie, episode, sesong, binge
  screen_genres: komedie, sitcom, drama, thriller, krim, dokumentar, romcom, sci-fi, fantasy, anime, reality, sjanger
  horror: skrekkfilm, grøsser, horror, skummel, skumle, nifs, blodig, zombie, voldelig, skremmende
  kids_tv: tegnefilm, barne-tv, nrk super, fantorangen, peppa gris, bluey, paw patrol, kaptein sabeltann, disney, pixar, pokemon
  subtitles: undertekst, teksting, tekstet, dubbet, dubbing, norsk tale, synstolking, originalspråk
  spoilers: spoiler, spoile, avsløre, røpe, slutten på, finale, plott, resultat, hvem vant, høydepunkter
  gaming: gaming, game, dataspill, tv-spill, konsoll, xbox, playstation, ps5, nintendo, minecraft, fortnite, roblox, fifa
  music: musikk, sang, låt, melodi, spilleliste, album, artist, band, spotify, tidal, lytte, shuffle
  calm_music: klassisk, jazz, ambient, lofi, akustisk, instrumental, piano, bakgrunnsmusikk, rolig musikk, avslappende musikk, middagsmusikk
  classical_music: klassisk, orkester, symfoni, opera, mozart, beethoven, bach, chopin, vivaldi, grieg, barokk
  rock_music: rock, metal, punk, grunge, indie, heavy, metallica, beatles, kaizers, dumdum boys, gitar
  dance_music: pop, disco, techno, elektronisk, dance, hiphop, rap, reggae, house, festmusikk, russemusikk, abba, kygo
  roots_music: country, folkemusikk, blues, soul, motown, gospel, danseband, visesang, gamle slagere, jazz
  kids_music: barnesang, barnemusikk, vuggesang, nattasang, barneregler, baby shark, sanglek, mgpjr, blime, disney
  sleep_sounds: hvit støy, brun støy, white noise, regnlyder, bølgelyder, naturlyder, søvnlyder, innsovningstimer, asmr
  radio: radio, radiokanal, radiostasjon, fm, dab, p1, p2, p3, p4, nrk radio
  spoken_audio: podkast, podcast, lydbok, lydbøker, storytel, fabel, podme, episode, oppleser, kapittel, avspillingshastighet
  news: nyheter, overskrift, dagsnytt, dagsrevyen, nyhetssending, politikk, avis, vg, aftenposten, siste nytt
  speakers: høyttaler, høytaler, sonos, homepod, lydplanke, anlegg, stereo, forsterker, subwoofer, bluetooth, multirom, airplay
  headphones: hodetelefoner, øretelefoner, øreplugger, ørepropper, airpods, headset, støydemping
  records: vinyl, platespiller, grammofon, lp, pickup, cd, kassett, platesamling
  volume: volum, lydstyrke, lyd, for høyt, for lavt, høyere, lavere, skru opp, skru ned, mute, bass, øredøvende
  noise: støy, støye, bråk, bråke, leven, spetakkel, smell, dundre, dure, summe, skramle, forstyrre, lydisolering
  quiet: stille, stillhet, ro, hysj, hviske, lydløs, dempet, musestille, liste seg, lavmælt
  jokes: vits, spøk, ordspill, morsom, morsomme, humor, gåte, latter, tulle, pappavits
  reading: lese, bok, bøker, roman, kindle, lesebrett, forfatter, kapittel, bibliotek, ukeblad, lesesirkel, tegneserie
  instruments: instrument, piano, gitar, fiolin, fele, cello, tromme, fløyte, kornett, trompet, saksofon, keyboard, korps, noter
  singing: synge, sang, sunget, koret, sangkor, karaoke, vokal, allsang, korøvelse
  dancing: dans, danse, ballett, salsa, swing, zumba, danseskole, oppvisning, turndrakt, turn
  live_shows: teater, teatret, konsert, musikal, festival, billett, forestilling, revy, standup
  art: kunst, tegne, tegning, skisse, maleri, akvarell, staffeli, fargestift, fargelegge, perle, leire, keramikk
  knitting: strikke, strikketøy, hekle, garn, ull, brodere, lappeteknikk, korssting, strikkepinne, håndarbeid
  making: snekre, trearbeid, sløyd, dreiebenk, loddebolt, 3d-printer, filament, modelltog, høvelbenk, verksted, mekke
  board_games: brettspill, spillkveld, sjakk, monopol, ludo, scrabble, catan, uno, poker, kortspill, terning, yatzy
  puzzles: puslespill, pusle, kryssord, sudoku, wordle, quiz, hjernetrim, ordjakt
  photos: foto, fotografi, fotografere, bilde, kamera, objektiv, stativ, selfie, lysbilde, fotoalbum
  recording: opptak, spille inn, innspilling, studio, mikrofon, livestream, direktesending, twitch, filme
  nature_watching: fugletitting, kikkert, teleskop, stjernekikkert, astronomi, stjerner, stjerneskudd, fullmåne, nordlys, formørkelse
  exercise: trene, trening, trim, mosjon, treningssenter, treningsøkt, økt, kondis, crossfit, intervall, pushups, evo
  gym_equipment: tredemølle, mølle, ergometersykkel, spinningsykkel, romaskin, ellipsemaskin, sykkelrulle, zwift, spinning, treningsrom
  weights: styrketrening, vekter, manualer, vektstang, kettlebell, vektløfting, knebøy, markløft, benkpress, repetisjoner, protein
  running: løpe, løping, løpetur, jogge, joggetur, maraton, halvmaraton, parkrun, strava, løpesko, tredemølle
  yoga: yoga, pilates, tøye, uttøying, yogamatte, tai chi, bevegelighet, solhilsen
  hiking: fottur, fjelltur, topptur, skogstur, gåtur, gå tur, gå på tur, spasere, vandre, tursti, fjell, fjellsko, marka
  swimming: svømme, svømming, svømmehall, badetøy, badedrakt, badebukse, bikini, svømmebriller, basseng, armringer
  football: fotball, eliteserien, premier league, champions league, landslag, kamp, keeper, leggskinn, rosenborg, glimt, liverpool, haaland
  team_sports: idrett, sport, håndball, basket, volleyball, ishockey, innebandy, bandy, lagkamerat, trener, turnering, cup
  watching_sport: kamp, landskamp, resultat, sluttspill, formel 1, tour de france, vm, olympiske leker, skiskyting, vintersport, sportssending
  racket_sports: tennis, badminton, squash, padel, pickleball, bordtennis, pingpong, racket, wimbledon
  golf: golf, golfbane, starttid, golfkølle, fairway, driving range, greenfee, golfklubb
  martial_arts: kampsport, karate, judo, taekwondo, jiu jitsu, boksing, kickboksing, bryting, sparring
  winter_sports: ski, skitur, langrenn, slalåm, alpint, snowboard, akebrett, aking, kjelke, skøyte, skiløype, skismøring
  water_sports: båt, seile, seilbåt, snekke, kajakk, kano, padle, surfe, våtdrakt, redningsvest, båthavn, dykke
  fishing: fisketur, fisking, sportsfiske, fiskestang, snelle, agn, fiskesluk, vadere, fiskekort, dorge
  pets: kjæledyr, husdyr, hund, katt, valp, kattunge, kanin, hamster
  dog: hund, valp, bikkje, vovse, voffe, bjeffe, hundeseng, tyggebein, logre
  dog_breeds: hund, labrador, retriever, spaniel, terrier, puddel, collie, dachs, bulldog, mops, schæfer, setter, elghund, husky
  dog_walking: lufte hunden, lufte bikkja, luftetur, hundelufter, tur med hunden, tissetur, hundebånd, kobbel, halsbånd, hundepose, hundepark, båndtvang
  dog_upset: bjeffe, bjeffing, gneldre, ule, pistre, knurre, klynke, pese, separasjonsangst, fyrverkeri, torden
  cat: katt, kattunge, pus, pusekatt, huskatt, skogkatt, maine coon, ragdoll, mjaue, klorestativ, kattemynte
  litter: kattedo, kattesand, kattekasse, kattetoalett, kattebæsj, sandspade, klumpende
  pet_escape: katteluke, hundeluke, innekatt, stikke av, stukket av, rømme fra, rømt, smette ut, bortkommen, chippet
  pet_food: mate, fôring, hundemat, kattemat, tørrfôr, våtfôr, fôrautomat, matskål, godbit, whiskas, royal canin, vom og hundemat
  pet_poisons: giftig, sjokolade, drue, rosin, xylitol, løk, lilje, frostvæske, sneglegift, rottegift
  vet: veterinær, dyrlege, dyreklinikk, dyresykehus, kastrere, sterilisere, id-merking, vaksine, dyreforsikring, kennelhoste
  parasites: loppe, flått, innvollsorm, ormekur, markkur, flåttmiddel, frontline, bravecto, midd, flåttfjerner
  pet_care: hundepass, hundevakt, kattepass, dyrepasser, hundepensjonat, kattepensjonat, kennel, hundefrisør, pelsstell, kloklipp
  small_pets: kanin, hamster, marsvin, ørkenrotte, ilder, chinchilla, gnager, kaninbur, smådyr, sagflis
  aquarium: akvarium, akvariet, fisk, gullfisk, guppy, kampfisk, malle, korall, vannbytte, fiskemat, akvariepumpe
  reptiles: reptil, krypdyr, skilpadde, firfisle, øgle, gekko, slange, skjeggagam, terrarium, varmelampe, melorm
  pet_birds: fugl, papegøye, undulat, nymfeparakitt, kanarifugl, fink, voliere, fuglebur, sittepinne
  hens: høne, høns, kylling, hanekylling, hønsehus, hønsegård, vagle, verpe, egg, fjærkre
  horses: hest, ponni, stall, paddock, ri, ridning, rideskole, ridetur, hovslager, møkke
  livestock: buskap, geit, sau, gris, ku, kyr, storfe, kalv, alpakka, fjøs, beite, bondegård
  bees: bie, bier, bikube, birøkter, honning, sverm, humle, pollinator
  wildlife: ville dyr, rev, grevling, pinnsvin, ekorn, rådyr, hjort, elg, flaggermus, gaupe, ulv
  wild_birds: fugl, fuglebrett, fuglemat, fuglemater, fuglebad, fuglekasse, kjøttmeis, spurv, meisebolle, måke, skjære
  rodents: mus, rotte, gnager, skadedyr, musefelle, rottefelle, muselort, gnage, rottegift, anticimex
  insects: insekt, maur, kakerlakk, flue, bananflue, møll, edderkopp, veps, veggedyr, skjeggkre, sølvkre, skadedyr, spindelvev
  garden: hage, bakhage, forhage, gårdsplass, tun, utendørs, uteområde, blomsterbed, kolonihage, plen
  gardening: hagearbeid, hagestell, gartner, grave, spade, greip, trillebår, luking, beskjære, bark
  lawn: plen, gressplen, gress, klippe plenen, gressklipper, plenklipper, robotklipper, kantklipper, automower, sitteklipper, husqvarna
  watering: vanning, vanne blomstene, vanne plenen, spreder, vannspreder, hageslange, vannslange, vannkanne, dryppvanning, regntønne, gardena, jordfuktighet
  drought: tørkesommer, tørkeperiode, vanningsforbud, vanningsrestriksjoner, vannmangel, uttørket, avsvidd, visne, hetebølge
  houseplants: stueplante, potteplante, plante, orkide, bregne, kaktus, sukkulent, monstera, fiken, fredslilje, potte om, blomsterpotte
  ailing_plants: visne, vissen, henger med bladene, slappe blader, gule blader, brune blader, overvanne, rotråte, tørr jord, plante
  garden_flowers: blomst, blomstre, rose, tulipan, påskelilje, georgine, hortensia, lavendel, pelargonia, staude, blomsterbed, krukke, balkongkasse
  vegetable_patch: kjøkkenhage, grønnsakshage, pallekarm, parsell, tomat, frø, spire, forkultivere, dyrke, hjemmedyrket, avling
  greenhouse: drivhus, veksthus, drivbenk, minidrivhus, vekstlys, plantelys, stikling, forkultivere
  trees: trær, trærne, treet, hekk, busk, grein, gren, beskjære, hekksaks, motorsag, epletre, bjørk, stubbe, tuja
  fallen_leaves: løv, lauv, blader, rake, løvrive, løvblåser, takrenne, kongle, barnåler
  soil: jord, matjord, kompost, gjødsel, gjødsle, plantenæring, blomsterjord, torv, dekkbark, hønsegjødsel
  weeds: ugress, luking, luke ugress, ugressmiddel, roundup, løvetann, brennesle, skvallerkål, tistel, mose
  garden_pests: snegle, brunsnegle, bladlus, larve, kålorm, meldugg, sprøytemiddel, insektmiddel, sneglegift, ferramol
  tender_plants: frost, nattefrost, frostømfintlig, overvintre, fiberduk, vinterdekke, hardfør, sitrontre, oliventre
  pond: hagedam, dam, dammen, koi, fontene, frosk, rumpetroll, alger, vannlilje, dampumpe
  pool: basseng, svømmebasseng, badebasseng, klor, ph, skimmer, bassengpumpe, bassengtrekk, sandfilter, alger, dukkert
  hot_tub: boblebad, massasjebad, jacuzzi, spa, badestamp, stamp, badstue, badstu, sauna, dampbad
  garden_furniture: hagemøbler, utemøbler, hagestol, hagebord, uteputer, putekasse, solseng, hengekøye, parasoll, hagebenk, presenning
  pressure_washing: høytrykksspyler, høytrykksvasker, spyle, kärcher, terrassevask, fasadevask, bilvask, belegningsstein, oppkjørsel
  forecast: været, værmelding, værvarsel, prognose, yr, meldt, overskyet, skyet, opphold, regn, barometer
  rain: regn, regnvær, duskregn, byge, styrtregn, pøsregn, høljer, plaskregn, nedbør, våt, klissvåt, paraply
  storm: storm, uvær, torden, tordenvær, lyn, hagl, kuling, orkan, farevarsel, ekstremvær
  wind: vind, blåse, blåst, vindkast, kuling, bris, vindstyrke, sekundmeter, blåse bort, vindfull
  snow: snø, snøen, sne, snøvær, snøstorm, sludd, slaps, snøskuffe, snøfreser, brøyte, måke snø, snømåking, snømann
  ice: holke, glatt, speilglatt, isete, frost, rimfrost, svartis, strø, strøsand, brodder, minusgrader, underkjølt
  sunshine: sol, solskinn, solrik, sollys, skyfri, blå himmel, finvær, uv, sole seg, solbriller, dagslys
  heatwave: hetebølge, varmebølge, stekende sol, varm dag, varmt vær, heteslag, solstikk, tropenatt, lummer
  fog: tåke, tåkete, skodde, dis, disig, frostrøyk, dårlig sikt, havtåke
