# Words that belong together in a household, written by a model.
endings: a, e, n, t, r, s, an, en, et, ar, er, or, na, ns, ts, ans, ens, ets, ars, ers, ors, arna, erna, orna, arnas, ernas, ornas, ena, ad, ade, at, as, ades, ats, de, des, te, tes, dde, tt, it, its, ande, ende, are, aren, ast, aste, ning, ningen, ningar, ningarna
topics:
  mother: mamma, mor, morsa, moder, styvmamma, bonusmamma, plastmamma, mors dag
  father: pappa, farsa, fader, min far, styvpappa, bonuspappa, plastpappa, fars dag
  parents: förälder, föräldrar, mamma, pappa, morsa, farsa, vårdnadshavare, målsman
  grandmother: mormor, farmor, gammelmormor, gammelfarmor, morföräldrar, farföräldrar, mommo
  grandfather: morfar, farfar, gammelmorfar, gammelfarfar, morföräldrar, farföräldrar, moffa
  grandchildren: barnbarn, sonson, sondotter, dotterson, dotterdotter, barnbarnsbarn, bonusbarnbarn
  wife: fru, hustru, frugan, min maka, sambo, partner, flickvän, fästmö, bättre hälft
  husband: min man, make, maken, gubben, sambo, partner, pojkvän, fästman, bättre hälft
  children: barn, ungar, kids, småttingar, son, dotter, yngsta, äldsta, tvilling, minstingen
  son: son, söner, pojke, kille, grabb, styvson, bonusson, gudson
  daughter: dotter, dottern, döttrar, flicka, tjej, styvdotter, bonusdotter, guddotter
  teenager: tonåring, tonåren, ungdom, pubertet, fjortis, högstadieelev, gymnasist
  baby: bebis, bäbis, baby, spädbarn, nyfödd, spjälsäng, vagga, babynest, sparkdräkt
  toddler: småbarn, ettåring, tvååring, treåring, trotsålder, barnstol, pipmugg, potta, knatte
  siblings: syskon, bror, bröder, brorsa, syster, systrar, syrra, lillebror, storebror, lillasyster, storasyster, tvilling
  relatives: släkt, släkting, moster, faster, morbror, farbror, kusin, syskonbarn, gudmor, gudfar
  in_laws: svärmor, svärfar, svärföräldrar, svåger, svägerska, svärson, svärdotter
  friends: vän, vänner, kompis, polare, väninna, bästis, klasskamrat, lekkamrat, lekträff
  neighbours: granne, grannar, grannskap, grannhuset, vägg i vägg, tvärs över gatan, kvarter, grannfru
  housemates: inneboende, rumskompis, rumskamrat, kombo, kollektiv, hyresgäst, andrahand
  guests: gäst, besök, bjuda, bjudit, bjudning, hälsa på, hälsar på, kommer över, komma förbi, främmande, parmiddag
  overnight_guests: gäst, nattgäst, övernatta, sova över, sover över, gästrum, gästsäng, bäddsoffa, luftmadrass, pyjamasparty
  elderly: pensionär, senior, åldring, skröplig, hemtjänst, äldreboende, äldreomsorg, serviceboende, anhörigvårdare
  adults: vuxen, vuxna, myndig, minderårig, förälder, föräldrar, tillsyn, uppsikt
  childcare: barnvakt, barnflicka, nanny, dagmamma, barnomsorg, au pair, dagis, fritids, passa barnen
  co_parenting: vårdnad, exfru, exman, mitt ex, skilsmässa, separerad, varannan vecka, pappavecka, mammavecka, växelvis, umgänge
  naming: namn, smeknamn, förnamn, efternamn, tilltalsnamn, kalla mig, kallas, heter, uttala, pronomen
  age: ålder, hur gammal, år gammal, född, födelsedag, födelsedatum, födelseår
  contact_details: telefonnummer, mobilnummer, kontakt, kontaktuppgifter, hemtelefon, mejladress, få tag på
  postal_address: adress, postnummer, gata, gatuadress, postort, husnummer, vägbeskrivning
  nappies: blöja, blöjbyte, våtservett, Libero, Pampers, skötbord, skötväska, blöjeksem, Inotyol, bajsblöja
  baby_feeding: amma, amning, bröstmjölk, ersättning, nappflaska, välling, barnmat, puré, haklapp, bröstpump, smakportion
  baby_sleep: sovstund, middagslur, spjälsäng, vagga, natta, nattning, vaggvisa, babyvakt, babymonitor, söva, somna
  baby_crying: gråta, grät, skrika, skrek, gnällig, kinkig, kolik, napp, trösta, bitring, otröstlig
  pram: barnvagn, vagn, sittvagn, sulky, bärsele, bärsjal, åkpåse, Bugaboo
  child_seat: bilbarnstol, bilstol, babyskydd, bälteskudde, bältesstol, Isofix, bilbälte, bakåtvänd
  childproofing: barnsäkra, barnlås, barnspärr, trappgrind, petskydd, hörnskydd, krypa, smådelar, sätta i halsen, utom räckhåll
  potty_training: potta, potträning, blöjfri, sängvätning, kissa, bajsa, kissat på sig, upp och gå-blöja
  comfort_toy: nalle, gosedjur, mjukisdjur, snutte, snuttefilt, teddybjörn, kramdjur
  child_bedtime: läggdags, läggning, natta, nattning, godnattsaga, saga, vaggvisa, nattlampa, pyjamas, stanna uppe, sovdags
  discipline: straff, utegångsförbud, olydig, busig, uppföra sig, utbrott, konsekvens, skälla ut, tillsägelse, skärmförbud
  rewards: belöning, belöna, klistermärke, guldstjärna, veckopeng, månadspeng, beröm, belöningsschema
  screen_time: skärmtid, padda, surfplatta, iPad, tv, tv-spel, YouTube, TikTok, PlayStation, Minecraft, Roblox, speltid
  age_rating: åldersgräns, barntillåten, barnförbjuden, barnvänlig, olämplig, svordom, fula ord, våldsam, explicit, föräldrakontroll
  curfew: utegångsförbud, utetid, hemma senast, ute sent, smita ut, utekväll, hemma innan
  toys: leksak, Lego, Duplo, docka, Barbie, Brio, klossar, tågbana, dockskåp, leklera, slime
  outdoor_play: lekplats, lekpark, gunga, rutschkana, studsmatta, sandlåda, klätterställning, koja, lekstuga, leka ute
  pregnancy: gravid, graviditet, barnmorska, MVC, ultraljud, trimester, förlossning, foglossning, väntar barn, BB
  birthday: födelsedag, fyller år, fylla år, född, tårta, present, kalas, ballong, grattis, gratulera
  anniversary: bröllopsdag, årsdag, jubileum, äktenskap, gifte oss, smekmånad, förlovning, silverbröllop
  wedding: bröllop, vigsel, gifta sig, brud, brudgum, tärna, möhippa, svensexa, toastmaster
  gifts: present, gåva, julklapp, önskelista, överraskning, presentkort, souvenir, gåbortspresent
  gift_wrap: slå in, presentpapper, omslagspapper, presentpåse, presentsnöre, rosett, tejp, silkespapper
  surprise: överraskning, överraska, hemlig, hemlighet, avslöja, gömma, gömt, i smyg, försäga
  party: fest, kalas, fira, party, bjudning, inflyttningsfest, inbjudan, ballong, buffé, kräftskiva, mingel
  romance: romantisk, romantik, dejt, alla hjärtans dag, levande ljus, på tu man hand, bröllopsdag, myskväll
  christmas: jul, julafton, advent, tomte, julgran, julklapp, julpynt, julbord, lucia, adventsljusstake, glögg
  halloween: halloween, bus eller godis, pumpa, läskig, maskerad, utklädd, spöke, häxa
  easter: påsk, påskägg, påskafton, långfredag, skärtorsdag, påskkärring, påskris, påskhare
  thanksgiving: thanksgiving, tacksägelse, tacksägelsedagen, kalkon, skördefest, mårtensgås, pumpapaj
  fireworks: fyrverkeri, nyår, nyårsafton, raket, smällare, tomtebloss, valborg, majbrasa, tolvslaget
  public_holiday: röd dag, röda dagar, helgdag, klämdag, långhelg, midsommar, nationaldagen, Kristi himmelsfärd, pingst
  worship: kyrka, moské, synagoga, tempel, gudstjänst, bönestund, religion, troende, bibel, präst, församling
  jewish_customs: judisk, sabbat, shabbat, kosher, pesach, chanukka, jom kippur, synagoga, rabbin
  muslim_customs: muslim, muslimsk, ramadan, eid, iftar, suhoor, halal, moské, koran, bönetid
  hindu_customs: hindu, hinduisk, diwali, holi, puja, navratri, mandir
  bereavement: begravning, död, dog, avliden, gått bort, sorg, sörja, gravsten, kyrkogård, änka, minneslund, dödsdag
  cut_flowers: blomma, bukett, florist, blomsteraffär, vas, ros, tulpan, lilja, pion, Interflora
  sleep: sova, sov, sömn, somna, säng, läggdags, godnatt, god natt, lägga mig, lägger mig, lägga oss, knyta mig
  nap: tupplur, middagslur, powernap, slumra, vila, siesta, sova middag, ta igen mig
  tired: trött, sömnig, utmattad, dödstrött, helt slut, gäspa, orkeslös, sliten, utpumpad, dåsig
  insomnia: sömnlös, sömnproblem, ligger vaken, klarvaken, inte somna, inte sova, melatonin, sömntablett, lättväckt, sovmask
  snoring: snarka, snarkning, sömnapné, apné, CPAP, öronproppar, näsplåster
  nightmares: mardröm, mardrömmar, nattskräck, går i sömnen, monster, nattlampa, mörkrädd, drömt otäckt
  waking: vakna, vaken, väcka, väckning, väckarklocka, alarm, gå upp, går upp, stiga upp, god morgon, försova, snooza
  lie_in: sovmorgon, sova ut, sova länge, ligga kvar, morgontrött, helg, ledig dag
  morning: på morgonen, morgnar, morse, gryning, soluppgång, förmiddag, tidigt, frukost, morgonpigg
  midday: lunch, lunchtid, lunchdags, mitt på dagen, eftermiddag, lunchrast, klockan tolv
  evening: kväll, ikväll, kvällstid, solnedgång, skymning, blir mörkt, efter middagen, efter jobbet
  night: natt, nätter, inatt, nattetid, midnatt, småtimmarna, nattuggla, läggdags
  night_trip: nattlampa, nattljus, mitt i natten, toa, toalett, hall, snubbla, kissnödig, ledljus
  weekend: helg, veckoslut, lördag, söndag, ledig dag, weekend, helgmorgon
  weekday: vardag, arbetsdag, skoldag, i veckorna, måndag, tisdag, onsdag, torsdag, fredag
  leaving: hemifrån, sticker, går ut, gå ut, åker nu, går nu, iväg, hejdå, hej då, lämnar huset, drar nu
  arriving: kommer hem, komma hem, kommit hem, kom hem, hemkomst, hemma nu, hemma igen, på väg hem, anlända, är tillbaka
  empty_house: borta, bortrest, ingen hemma, ingen är hemma, inte hemma, tomt hus, huset är tomt, obevakad, bortaläge
  running_late: försenad, försening, är sen, blir sen, för sent, bråttom, skynda, hinner inte, punktlig
  calendar: kalender, kalendern, almanacka, schema, agenda, bokning, inbokad, omboka, skjuta upp, dubbelbokad, evenemang
  reminders: påminna, påminnelse, påmint, glömma, glömde, glömt, komma ihåg, kom ihåg, checklista, minneslapp
  timers: timer, äggklocka, nedräkning, stoppur, tidtagning, hur länge, ta tid
  spring: på våren, i vår, vårkänslor, vårsol, mars, april, maj, påsk, töväder
  summer: sommar, somras, somrar, somrig, juni, juli, augusti, midsommar, värmebölja
  autumn: höst, på hösten, höstas, höstlig, september, oktober, november, höstlöv
  winter: vinter, vintern, vintras, vintrig, december, januari, februari, snö, köldknäpp
  feeling_cold: kall, frysa, fryser, frusen, kylig, iskall, svinkall, huttra, gåshud, ruggig, värme, filt
  feeling_hot: för varmt, så varmt, stekhett, jättevarmt, svettas, svettig, kvav, kokar bort, svalka, fläkt, AC
  hunger: hungrig, hunger, vrålhungrig, utsvulten, småsugen, aptit, magen kurrar, mellanmål, något att äta
  thirst: törstig, törst, uttorkad, dricka, drack, druckit, dryck, glas vatten, vattenflaska
  stress: stress, stressad, stressig, överväldigad, spänd, utbränd, hektisk, jobbig dag, tuff dag, lång dag, varva ner
  relaxing: koppla av, avkoppling, slappna av, varva ner, chilla, slappa, softa, ta det lugnt, egentid, rogivande
  cosy: mysig, mysa, mys, fredagsmys, myskväll, ombonad, stämning, gosa, levande ljus
  sadness: ledsen, ledsna, deppig, nedstämd, deprimerad, olycklig, ensam, gråta, muntra upp, hemlängtan
  anxiety: ångest, orolig, oro, oroa, panik, panikattack, nervös, ängslig, grubbla, lugna, rastlös
  fear: rädd, rädsla, livrädd, skrämma, skrämd, fobi, läskig, otäck, skraj, lättskrämd
  anger: arg, ilsken, ilska, förbannad, irriterad, grinig, frustrerad, bråka, gräla, rasande
  cheerful: glad, lycklig, munter, pigg, peppad, taggad, bra humör, energisk, sprallig
  boredom: uttråkad, tråkig, långtråkigt, tristess, inget att göra, hitta på, aktivitet, tidsfördriv, hobby
  concentration: fokus, fokusera, koncentrera, koncentration, distrahera, plugga, produktiv, arbetsro, stör ej, avbryta
  meditation: meditera, meditation, mindfulness, andningsövning, avslappning, yoga, mantra, Headspace
  dislike: hata, avsky, ogilla, äcklig, vidrig, usch, blä, gillar inte, tycker inte om, står inte ut
  fussy_eating: kräsen, kräsna, petig, kinkig med maten, matvägra, vägrar äta, konsistens, spotta ut
  unwell: sjuk, sjukdom, krasslig, hängig, mår dåligt, risig, symtom, sjukanmäla, vabba, sängliggande
  doctor: läkare, doktor, vårdcentral, husläkare, sjuksköterska, 1177, BVC, läkartid, remiss, diagnos
  hospital: sjukhus, akuten, lasarett, operation, operera, kirurg, specialist, röntgen, narkos, inlagd
  medicine: medicin, läkemedel, tablett, piller, kapsel, dos, dosering, dosett, biverkning, milligram
  pharmacy: apotek, farmaceut, receptbelagd, receptfri, e-recept, förnya recept, Apotea, Kronans, högkostnadsskydd
  painkillers: värktablett, smärtstillande, Alvedon, Ipren, Panodil, Treo, paracetamol, ibuprofen, Voltaren, naproxen
  pain: ont, smärta, värk, värker, öm, ömma, aj, svida, molande, värktablett, Alvedon, Ipren
  headache: huvudvärk, migrän, ont i huvudet, huvud, dunka, ljuskänslig, sumatriptan, Alvedon, Ipren, Treo
  fever: feber, febrig, febertermometer, frossa, febernedsättande, ta tempen, Alvedon, influensa
  colds: förkyld, förkylning, influensa, hostar, hostig, snuva, snorig, nysa, nästäppa, ont i halsen, halstablett, näsduk
  infection: infektion, infekterad, antibiotika, penicillin, Kåvepenin, halsfluss, urinvägsinfektion, bakterie, inflammation, böld
  contagious: smitta, smittsam, virus, covid, corona, karantän, vattkoppor, vinterkräksjuka, munskydd, handsprit
  vaccination: vaccin, vaccinera, vaccination, spruta, påfyllnadsdos, TBE, stelkramp, influensavaccin
  nausea: illamående, mår illa, kräkas, spy, spydde, spytt, magsjuk, matförgiftning, vätskeersättning
  stomach: mage, magont, magknip, ont i magen, tarm, uppblåst, diarré, förstoppad, gaser, IBS, Imodium
  heartburn: halsbränna, sura uppstötningar, reflux, magsyra, magkatarr, Samarin, Novalucol, Gaviscon, omeprazol
  travel_sickness: åksjuk, åksjuka, bilsjuk, sjösjuk, åksjuketablett, Postafen, Calma, mår illa
  asthma: astma, astmatiker, andfådd, andnöd, inhalator, Bricanyl, Ventoline, Pulmicort, andas, väsande, får inte luft
  lung_disease: lunga, lunginflammation, luftrör, bronkit, emfysem, syrgas, syresättning, har KOL
  hay_fever: pollen, pollenallergi, hösnuva, nysa, kliande ögon, björkpollen, gråbo, allergi, Clarityn, cetirizin, nässpray
  allergy: allergi, allergisk, allergiker, intolerans, överkänslig, tål inte, nässelutslag, antihistamin, klåda, spår av
  anaphylaxis: anafylaxi, anafylaktisk, allergichock, EpiPen, Jext, adrenalin, adrenalinpenna, svullna, svullen, getingstick
  dust_allergy: damm, dammig, kvalster, dammallergi, pälsallergi, allergivänlig, HEPA, nysa, luftrenare
  diabetes: diabetes, diabetiker, insulin, blodsocker, glukos, insulinkänning, metformin, kolhydrat, socker, Dextrosol, Dexcom
  heart: hjärta, kardiolog, ont i bröstet, kärlkramp, hjärtklappning, puls, pacemaker, förmaksflimmer, hjärtinfarkt, EKG
  blood_pressure: blodtryck, hypertoni, blodtrycksmätare, salt, saltfattig, natrium, enalapril, losartan, amlodipin
  cholesterol: kolesterol, blodfetter, statin, atorvastatin, simvastatin, mättat fett, fettsnål, flottig, grapefrukt
  blood_thinners: blodförtunnande, Waran, Eliquis, Trombyl, blodpropp, PK-värde, blöda, blåmärke, stroke
  epilepsy: epilepsi, epileptisk, anfall, krampanfall, stroboskop, blinka, flimra, ljuskänslig, Keppra
  thyroid: sköldkörtel, sköldkörteln, Levaxin, Euthyrox, hypotyreos, struma, ämnesomsättning, TSH
  serious_illness: cancer, cellgifter, cytostatika, strålbehandling, onkolog, tumör, dialys, transplantation, hospice, palliativ
  dementia: demens, dement, alzheimer, glömsk, förvirrad, minnesproblem, senil, irra, demensboende
  neurodiversity: autism, autistisk, ADHD, NPF, asperger, överstimulerad, meltdown, ljudkänslig, hörselkåpor, Concerta, bildstöd
  mental_health: terapi, terapeut, psykolog, psykiatri, kurator, antidepressiv, sertralin, depression, KBT, BUP
  back_pain: rygg, ryggont, ryggskott, ländrygg, ischias, diskbråck, nackspärr, naprapat, kiropraktor, tunga lyft
  joints: ledvärk, artros, reumatism, knä, höft, armbåge, handled, ont i axeln, gikt, stel, sjukgymnast
  sprain: stuka, vricka, fotled, sträckning, svullen, kylpåse, fraktur, gips, kryckor, halta, fysioterapeut
  mobility: rullstol, rullator, rollator, käpp, kryckor, ramp, trapphiss, rörelsehindrad, färdtjänst, trappa, stödhandtag
  falls: ramla, trilla, snubbla, halka, fallit, fallolycka, fallrisk, ostadig, trygghetslarm, tappa balansen
  dizziness: yr, yrsel, snurrig, vimmelkantig, svimma, svimfärdig, kristallsjuka, medvetslös
  first_aid: första hjälpen, plåster, bandage, förband, blöda, skrubbsår, skärsår, skurit mig, näsblod, sårtvätt, skadad
  burns: brännskada, brännsår, bränt mig, brände mig, skållad, brännblåsa, aloe vera, första hjälpen
  skin: hud, eksem, utslag, klia, klåda, psoriasis, salva, mjukgörande, kortison, hudläkare, akne, finnar
  sun_protection: solkräm, solskydd, solskyddsfaktor, SPF, solbränd, UV, aftersun, solhatt, sola, strand
  bites: myggbett, biten, stucken, mygga, knott, fästing, geting, broms, myggmedel, insektsbett
  head_lice: lus, huvudlöss, har löss, gnetter, luskam, lusmedel, Linicin, Hedrin
  dentist: tandläkare, tandvärk, Folktandvården, karies, tandkött, tandhygienist, rotfyllning, visdomstand, löständer, tandfe, mjölktand
  braces: tandställning, tandreglering, ortodontist, bettskena, Invisalign, tandskydd, retainer
  brushing_teeth: borsta tänderna, tandborste, tandkräm, tandtråd, munskölj, fluor, Pepsodent, Oral-B
  eyesight: glasögon, linser, optiker, öga, ögon, syntest, suddig, närsynt, grå starr, ögondroppar, Synsam
  low_vision: synskadad, synnedsättning, blind, ser dåligt, stor text, finstilt, förstoringsglas, punktskrift, ledarhund, gula fläcken
  colour_blindness: färgblind, färgblindhet, färgseende, rödgrön, röd grön, skilja färger, färgsinne
  hearing: hörsel, döv, hör dåligt, hörselskadad, hörapparat, audionom, tinnitus, undertext, prata högre, teckenspråk
  ears: öra, öron, öronvärk, öroninflammation, öronvax, vaxpropp, örondroppar, öronproppar
  feet: fot, fötter, tårna, stortå, hälsporre, skoskav, vårta, liktorn, fotvård, inlägg
  periods: mens, mensvärk, menstruation, PMS, tampong, bindor, menskopp, värmedyna, endometrios
  menopause: klimakteriet, klimakterium, förklimakteriet, menopaus, vallningar, nattsvettningar, östrogen, övergångsålder
  contraception: preventivmedel, p-piller, p-stav, kondom, spiral, ägglossning, fertilitet, IVF
  supplements: vitamin, kosttillskott, D-vitamin, magnesium, zink, kalcium, omega, folsyra, järntablett, järnbrist, B12
  blood_tests: blodprov, provtagning, provsvar, blodgrupp, blodgivare, ge blod, blodvärde
  body_weight: vikt, väger, vägde, personvåg, BMI, banta, övervikt, kalori, diet, ViktVäktarna
  hangover: bakis, bakfull, baksmälla, bakfylla, berusad, packad, dagen efter, Resorb
  smoking: röka, rökning, cigarett, cigg, cigarr, vejpa, tobak, nikotin, snus, askkopp, fimp, tändare
  poisoning: giftig, förgiftning, förgiftad, svalt något, fått i sig, överdos, kemikalie, frätande, Giftinformationen
  shower: dusch, duscha, duschmunstycke, duschtvål, schampo, tvätta håret, varmvatten, handduk, duschdraperi
  bath: bada, badkar, bubbelbad, skumbad, badbomb, badsalt, badanka, badvatten, tappa upp
  haircut: frisör, frisyr, klippning, klippa mig, klippa håret, barberare, slingor, lugg, hårfärg, utväxt
  hair_tools: hårtork, hårfön, föna, plattång, locktång, papiljott, hårborste, kam, Airwrap
  shaving: raka mig, rakning, rakhyvel, rakapparat, raklödder, skägg, skäggstubb, mustasch, trimmer, rakvatten
  makeup: smink, sminka, makeup, läppstift, mascara, foundation, eyeliner, spegel, sminkbord
  pampering: manikyr, pedikyr, nagellack, ansiktsmask, massage, spa, vaxning, hudvård, skämma bort
  toiletries: tvål, schampo, balsam, deodorant, deo, duschkräm, hudkräm, tandkräm, tops, necessär
  fragrance: parfym, doft, parfymerad, oparfymerad, doftljus, doftpinnar, rökelse, eterisk olja, lavendel, rumsspray
  toilet_paper: toapapper, toalettpapper, toarulle, dasspapper, Lambi, Serla, näsduk
  eating: äta, äter, ätit, mat, måltid, maträtt, meny, recept, laga mat, matlagning, portion, käka
  dinner: middag, kvällsmat, middagsdags, matdags, middagsmat, varmrätt, duka, till bords, supé
  lunch: lunch, luncha, lunchlåda, matlåda, matsäck, skollunch, skolmat, lunchrast, bamba
  breakfast: frukost, brunch, frulle, flingor, gröt, havregryn, müsli, filmjölk, rostat bröd, fralla
  snacks: mellanmål, mellis, snacks, tilltugg, chips, popcorn, ostbågar, müslibar, riskaka, småäta
  meal_planning: veckomeny, matsedel, matplanering, storkok, recept, ingrediens, kokbok, matkasse, HelloFresh, middagstips, till middag
  takeaway: hämtmat, takeaway, avhämtning, beställa mat, Foodora, Wolt, Uber Eats, hemkörning, kebab, hämtpizza
  eating_out: restaurang, äta ute, äter ute, krog, boka bord, bistro, kafé, pub, servitör, uteservering
  fast_food: snabbmat, skräpmat, McDonalds, Donken, Burger King, Sibylla, hamburgare, pommes, nuggets, gatukök
  vegetarian: vegetarian, vegetarisk, vego, vegan, växtbaserad, köttfri, pescetarian, kött, tofu, Quorn, Oumph, gelatin
  vegan: vegan, vegansk, växtbaserad, animalisk, mejeriprodukt, ägg, honung, gelatin, havremjölk, sojamjölk
  gluten: gluten, glutenfri, celiaki, vetemjöl, råg, mjöl, bröd, pasta, pizza, bulle, kaka, ströbröd, öl
  lactose: laktos, laktosfri, mejeriprodukt, mjölk, ost, grädde, smör, yoghurt, glass, filmjölk, mjölkprotein, crème fraiche
  nuts: nötter, jordnöt, jordnötter, mandel, cashew, valnötter, hasselnötter, pistage, jordnötssmör, Nutella, pesto, marsipan, nötfri, nötallergi
  sesame: sesam, sesamfrö, sesamolja, tahini, hummus, halvakonfekt, fröknäcke
  soy: soja, sojaböna, sojasås, tofu, edamame, miso, tempeh, sojafärs
  religious_diet: halal, kosher, haram, fläsk, griskött, bacon, skinka, ister, gelatin
  low_carb: LCHF, keto, kolhydrat, lågkolhydratkost, paleo, stärkelse, bröd, pasta, ris, potatis
  fasting: periodisk fasta, fastar, fastande, fastedag, ätfönster, tom mage, hoppa över frukost
  healthy_eating: nyttig, hälsosam, näring, protein, fibrer, fullkorn, kalori, fettsnål, dietist, tallriksmodellen, nyckelhålsmärkt
  sugar: socker, sockret, söt, sötningsmedel, suketter, stevia, honung, sirap, osötad, sockerfri, sötsugen
  spicy: stark mat, kryddstark, kryddig, chili, jalapeño, tabasco, sriracha, sambal, curry, wasabi, mild
  leftovers: rester, matrester, matlåda, värma upp, plastburk, plastfolie, gladpack, aluminiumfolie, gårdagens, pyttipanna
  spoiled_food: bäst före, utgången, gått ut, sista förbrukningsdag, möglig, rutten, härsken, surnat, blivit dålig, hållbarhet
  meat: kött, nötkött, fläsk, lamm, biff, kyckling, korv, bacon, skinka, köttfärs, köttbullar, älgkött
  beef: nötkött, biff, oxfilé, entrecote, ryggbiff, högrev, nötfärs, hamburgare, rostbiff, kalv, köttfärssås
  pork: fläsk, griskött, bacon, skinka, korv, falukorv, kassler, kotlett, karré, revbensspjäll, salami
  poultry: kyckling, kycklingfilé, kalkon, anka, fågelkött, kycklinglår, kycklingvingar, nuggets
  fish: fisk, lax, tonfisk, torsk, sej, makrill, sill, strömming, ansjovis, sushi, fiskpinnar
  shellfish: skaldjur, räkor, kräftor, krabba, hummer, mussla, ostron, scampi, bläckfisk, skagenröra, paella
  eggs: ägg, omelett, äggröra, äggula, äggvita, pocherad, löskokt, hårdkokt, maräng, majonnäs
  milk: mjölk, mellanmjölk, lättmjölk, standardmjölk, havremjölk, havredryck, sojamjölk, filmjölk, Oatly, Arla
  cheese: ost, prästost, herrgårdsost, västerbottensost, cheddar, mozzarella, parmesan, brie, fetaost, halloumi, ostbricka
  bread: bröd, limpa, knäckebröd, fralla, surdeg, baguette, tunnbröd, rostbröd, croissant, bageri
  sandwiches: smörgås, macka, toast, varm macka, ostmacka, panini, dubbelmacka, smörgåstårta
  spreads: pålägg, sylt, marmelad, honung, Nutella, jordnötssmör, smör, Bregott, kaviar, leverpastej
  pasta: pasta, spagetti, spaghetti, makaroner, lasagne, ravioli, tagliatelle, tortellini, carbonara, köttfärssås, pesto
  pizza: pizza, margherita, vesuvio, capricciosa, calzone, kebabpizza, pizzeria, pizzadeg
  grains: ris, basmati, risotto, quinoa, couscous, bulgur, havre, matvete, gryn, spannmål
  pulses: baljväxter, bönor, röda linser, kikärtor, gula ärtor, hummus, falafel, linsgryta
  potatoes: potatis, potatismos, pommes, klyftpotatis, färskpotatis, bakpotatis, rösti, raggmunk, potatisgratäng
  vegetables: grönsak, morot, morötter, ärtor, broccoli, blomkål, zucchini, aubergine, majs, sparris, paprika, rödbeta, rotfrukt
  greens: bladgrönt, spenat, grönkål, vitkål, brysselkål, mangold, broccoli, pak choi
  salad: sallad, gurka, tomat, ruccola, rädisa, avokado, oliv, råkost, dressing, vinägrett
  onions: lök, vitlök, rödlök, purjolök, schalottenlök, gräslök, salladslök, gul lök
  mushrooms: svamp, champinjon, kantarell, karljohan, trattkantarell, shiitake, tryffel, portabello
  fruit: frukt, äpple, banan, päron, vindruva, persika, plommon, körsbär, melon, apelsin, russin, kiwi
  berries: jordgubbe, hallon, blåbär, lingon, björnbär, hjortron, vinbär, smultron, krusbär
  citrus: citrus, apelsin, citron, lime, grapefrukt, clementin, mandarin, satsumas
  tropical_fruit: tropisk, exotisk, mango, ananas, kiwi, papaya, kokos, passionsfrukt
  herbs: örter, basilika, persilja, koriander, mynta, timjan, rosmarin, salvia, dill, oregano, gräslök, lagerblad
  spices: krydda, salt, peppar, spiskummin, paprikapulver, gurkmeja, kanel, muskot, ingefära, kardemumma, saffran
  condiments: sås, ketchup, majonnäs, majo, senap, vinäger, bearnaise, aioli, dressing, bostongurka, lingonsylt
  cooking_fat: olja, olivolja, rapsolja, solrosolja, matolja, smör, margarin, matfett, stekfett
  soup: soppa, gryta, buljong, ärtsoppa, gulasch, kalops, minestrone, buljongtärning
  indian_food: indisk, curry, korma, tikka, masala, biryani, naan, samosa, tandoori, paneer
  east_asian_food: asiatisk, kinamat, thai, thaimat, japansk, koreansk, nudlar, wok, sushi, dumplings, vårrulle
  mexican_food: mexikansk, tacos, tacofredag, texmex, burrito, fajitas, nachos, salsa, guacamole, tortilla
  roast_dinner: söndagsstek, söndagsmiddag, ugnsstek, lammstek, grytstek, gräddsås, brunsås, stektermometer, innertemperatur
  dessert: efterrätt, dessert, tårta, glass, smulpaj, kladdkaka, cheesecake, pannacotta, mousse, vaniljsås, något sött
  sweets: godis, lördagsgodis, lösgodis, choklad, klubba, lakrits, karamell, Marabou, sötsaker, tuggummi
  biscuits: kaka, kex, småkakor, fikabröd, bulle, kanelbulle, pepparkaka, muffins, chokladboll, semla
  ice_cream: glass, isglass, mjukglass, sorbet, strut, Piggelin, vaniljglass, glassbil
  baking: bakning, bakar, baka, mjöl, jäst, deg, knåda, smet, glasyr, bakpulver, kavel, sockerkaka
  pantry: skafferi, köksskåp, konserv, burk, torrvaror, basvaror, matförråd, bunkra
  coffee: kaffe, fika, espresso, latte, cappuccino, bryggkaffe, påtår, koffeinfri, Zoégas, Gevalia
  coffee_machine: kaffebryggare, kaffemaskin, bryggare, Moccamaster, Nespresso, kaffekapsel, kaffekvarn, kaffebönor, kaffefilter, perkolator, avkalka
  tea: te, teet, tekanna, tepåse, tekopp, earl grey, chai, matcha, löste, vattenkokare
  herbal_tea: örtte, kamomill, pepparmynta, rooibos, grönt te, rött te, kvällste, koffeinfri
  caffeine: koffein, koffeinfri, kaffe, espresso, energidryck, Red Bull, Nocco, cola, uppiggande
  hot_chocolate: varm choklad, Oboy, kakao, chokladmjölk, varm mjölk, varm dryck, drickchoklad
  soft_drinks: läsk, cola, Pepsi, Fanta, Sprite, julmust, Trocadero, bubbelvatten, kolsyrad, Ramlösa, Sodastream
  juice: juice, saft, smoothie, apelsinjuice, äppelmust, råsaftcentrifug, milkshake, Festis
  drinking_water: kranvatten, dricksvatten, flaskvatten, mineralvatten, vattenfilter, tillbringare, karaff, isbitar
  alcohol: alkohol, alkoholfri, sprit, öl, vin, drink, nykter, Systembolaget, sängfösare, fördrink, vit månad
  wine: vin, rödvin, vitt vin, rosévin, merlot, chardonnay, riesling, rioja, korkskruv, lådvin, glas rött
  sparkling_wine: champagne, prosecco, cava, bubbel, skumpa, mousserande, spritz
  beer: öl, ölen, bärs, pilsner, folköl, starköl, lättöl, IPA, cider, bryggeri, sexpack
  spirits: sprit, whisky, gin, vodka, snaps, nubbe, akvavit, konjak, likör, grogg, cocktail, tequila
  kitchen: kök, kokvrå, köksbänk, diskbänk, köksö, bänkskiva, matlagning, laga mat
  oven: ugn, förvärma, varmluft, grädda, bakplåt, ugnsform, gratäng, grillelement, grytvante
  hob: spis, häll, spisplatta, induktion, gasspis, koka, steka, sjuda, koka över, kastrull, stekpanna
  cooker_hood: köksfläkt, spisfläkt, spiskåpa, fläkt, matos, stekos, steka, fettfilter
  microwave: mikro, mikra, micro, mikrovågsugn, värma mat, tina, färdigrätt
  air_fryer: airfryer, luftfritös, varmluftsfritös, fritös, fritera, krispig, frasig, Ninja
  slow_cooker: slowcooker, Crock-Pot, tryckkokare, riskokare, multikokare, sous vide, långkok, gryta
  toaster: brödrost, rosta, rostat bröd, rostmacka, toast, smörgåsgrill, våffeljärn, mackjärn
  kettle: vattenkokare, koka vatten, kokande vatten, tevatten, te, kaffepanna, Quooker, avkalka
  blender: mixer, blender, stavmixer, matberedare, köksassistent, elvisp, KitchenAid, Ankarsrum, mixa, smoothie
  fridge: kylskåp, kylen, kylvaror, grönsakslåda, vinkyl, kylskåpsdörr, kylförvaring, färskvaror
  freezer: frysen, frysbox, frysfack, frysa in, infryst, djupfryst, tina, frosta av, isbitar, kylklamp
  dishwasher: diskmaskin, disk, maskindisk, spolglans, disktablett, plocka ur, bestickkorg, diskprogram, tallrik
  washing_up: diska, disk, handdiska, diskmedel, diskborste, disktrasa, diskställ, kökshandduk, blötlägga, diskho
  pans: stekpanna, kastrull, gryta, wok, gjutjärn, teflon, nonstick, traktörpanna, Le Creuset, kolstål
  knives: kniv, kockkniv, knivblad, slipa, bryne, slö, hacka, skära, skärbräda
  tableware: tallrik, skål, porslin, servis, bestick, gaffel, gafflar, sked, servett, bordsduk
  cups: kopp, mugg, glas, vinglas, dricksglas, kristall, termos, termosmugg
  utensils: köksredskap, stekspade, slev, visp, potatisskalare, rivjärn, durkslag, sil, konservöppnare, osthyvel
  barbecue: grill, grilla, grillkol, gasol, briketter, tändvätska, Weber, grillspett, kamado, barbecue
  waste_disposer: avfallskvarn, matavfallskvarn, köksavfallskvarn, Disperator, potatisskal, diskho, vask
  limescale: kalk, avkalka, kalkavlagring, avkalkningsmedel, hårt vatten, avhärdare, ättika, citronsyra
  living_room: vardagsrum, vardagsrummet, tv-rum, tv-rummet, allrum, allrummet, finrum, salong, soffa
  bedroom: sovrum, sovrummet, mitt rum, vårt rum, säng, nattduksbord, våningssäng, sänggavel
  bathroom: badrum, badrummet, duschrum, toa, toalett, gästtoa, dusch, handfat, våtrum
  toilet: toalett, toa, wc, dass, spola, toasits, toalock, kissa, bidé
  dining_room: matsal, matrum, matbord, matplats, köksbord, middagsbord, skänk
  study_room: kontor, arbetsrum, arbetsrummet, hemmakontor, skrivbord, arbetshörna, kontorsstol, skrivbordslampa
  hallway: hall, hallen, korridor, entré, tambur, farstu, kapprum, groventré
  stairs: trappa, trapphus, trappsteg, trappuppgång, trappräcke, ledstång, trappavsats
  upstairs: övervåning, där uppe, däruppe, ovanvåning, övre plan, andra våningen, en trappa upp
  downstairs: nedervåning, där nere, därnere, bottenvåning, undervåning, nedre plan, entréplan
  attic: på vinden, vindsförråd, loft, vindslucka, kattvind, råvind, takstol
  basement: källare, källarförråd, krypgrund, suterräng, jordkällare, källarplan, torpargrund
  utility_room: tvättstuga, grovkök, pannrum, teknikrum, städskåp, linneskåp, groventré
  garage: garage, garageport, carport, portöppnare, garagedörr, verkstad, varmgarage
  shed: förråd, skjul, uthus, friggebod, attefallshus, redskapsbod, vedbod, snickarbod, lusthus
  conservatory: uterum, uterummet, inglasad, vinterträdgård, orangeri, glasveranda, punschveranda
  patio: altan, uteplats, terrass, balkong, trädäck, veranda, pergola, innergård, sitta ute, äta ute
  porch: farstukvist, förstukvist, ytterdörr, yttertrappa, dörrmatta, entré, tröskel, utanför dörren
  playroom: lekrum, lekrummet, barnrum, barnrummet, gillestuga, hobbyrum, spelrum, lekhörna
  sofa: soffa, fåtölj, divan, hörnsoffa, soffkudde, klädsel, fotpall, sittpuff, saccosäck
  furniture: möbel, möbler, matbord, soffbord, stol, pall, bänk, bokhylla, byrå, Ikea
  storage: skåp, låda, hylla, förvaring, förvara, förråd, skrubb, stuva undan, kista, garderob
  wardrobe: garderob, klädkammare, klädskåp, byrå, galge, klädstång, Pax
  bedding: sängkläder, lakan, påslakan, örngott, täcke, kudde, madrass, överkast, bädda, filt
  warm_bed: värmefilt, elfilt, varmvattenflaska, värmedyna, vetekudde, sängvärmare, duntäcke, kalla fötter
  carpets: matta, heltäckningsmatta, trasmatta, ryamatta, gångmatta, ullmatta, mattfransar
  hard_floors: golv, parkett, trägolv, laminat, klinker, kakel, plastmatta, linoleum, fog, repor
  stone_surfaces: marmor, granit, kvarts, natursten, kalksten, bänkskiva, stenskiva, impregnera, glasunderlägg
  windows: fönster, fönstret, fönstren, ruta, takfönster, fönsterbräda, fönsterkarm, treglas, Velux
  back_door: bakdörr, altandörr, balkongdörr, terrassdörr, skjutdörr, köksingång, källardörr, sidodörr
  gates: grind, staket, stängsel, plank, hasp, hänglås, tomtgräns
  lost_things: tappat, borttappad, försvunnen, försvunnit, hittar inte, leta, förlagt, slarvat bort, AirTag, var ligger
  lights: ljus, lampa, belysning, lyse, lysa, tända, släcka, spotlight, strömbrytare, armatur
  dimming: dimra, dimmer, dimma ner, dämpa, dämpad, mörkare, för ljust, blända, skarpt ljus, ljusstyrka
  brightening: ljusare, mörk, dunkel, skumt, mer ljus, ljusstyrka, lysa upp, ser inget, full styrka
  light_tone: varmvit, kallvit, dagsljus, kelvin, färgtemperatur, blått ljus, varmt ljus, kallt ljus, gulaktig
  colours: färg, röd, rött, blått, blå, grön, gul, lila, rosa, orange, turkos, regnbåge
  bulbs: glödlampa, ljuskälla, ledlampa, halogen, lysrör, watt, lumen, sockel, E27, GU10, flimra, Hue
  lamps: lampa, sänglampa, läslampa, golvlampa, bordslampa, fönsterlampa, skrivbordslampa, lampskärm
  ceiling_lights: taklampa, takbelysning, plafond, stora lampan, spottar, spotlight, downlight, kristallkrona, pendel
  decorative_lights: ljusslinga, ledlist, ledslinga, julbelysning, adventsstjärna, adventsljusstake, lykta, mysbelysning, lavalampa
  outdoor_lights: utebelysning, ytterbelysning, utelampa, fasadbelysning, trädgårdsbelysning, strålkastare, entrébelysning, lyktstolpe
  scenes: scen, ljusscen, stämningsljus, stämning, mysbelysning, förinställning, atmosfär, mysläge
  motion_sensing: rörelse, rörelsesensor, rörelsevakt, sensor, närvaro, detektor, känna av, går förbi
  candles: levande ljus, stearinljus, värmeljus, blockljus, veke, tändsticka, tändare, ljusstake, marschall
  torch: ficklampa, pannlampa, lykta, stormlykta, handlampa, kolsvart, beckmörkt
  heating: värme, värma, uppvärmning, element, termostat, värmepanna, värmepump, bergvärme, fjärrvärme, varm
  thermostat: termostat, temperatur, temp, grad, innetemperatur, Celsius, nattsänkning, värmekurva, varmare, kallare, tado
  boiler: värmepanna, elpanna, oljepanna, pelletspanna, pannrum, expansionskärl, cirkulationspump, shunt, Nibe, IVT, ingen värme
  radiators: element, radiator, termostatventil, lufta, klucka, ljummen, handdukstork
  underfloor_heating: golvvärme, värmegolv, golvslinga, kallt golv, kalla golv, kalla fötter, golvtemperatur
  portable_heater: värmefläkt, elelement, oljeelement, kupévärmare, terrassvärmare, infravärme, gasolkamin, byggfläkt
  hot_water: varmvatten, varmvattnet, varmvattenberedare, beredare, elpatron, ackumulatortank, kalldusch, ljummen, duscha, bada, legionella
  air_conditioning: AC, luftkonditionering, aircondition, luftvärmepump, kyla ner, kylläge, svalka, klimatanläggning, Daikin
  fans: fläkt, takfläkt, bordsfläkt, golvfläkt, pelarfläkt, luftflöde, fläkthastighet, oscillera
  draughts: dragig, det drar, korsdrag, kallras, golvdrag, tätningslist, isolering, otät, värmeförlust
  fireplace: brasa, kamin, öppen spis, kakelugn, vedspis, ved, elda, skorsten, spjäll, aska, sotare
  heating_fuel: eldningsolja, oljetank, gasol, pellets, fotogen, flis, gasoltub, bränsle
  ventilation: vädra, vädring, ventilation, ventil, instängd, frisk luft, dålig luft, kvav, koldioxid, FTX, öppna fönstret
  air_quality: luftkvalitet, luftrenare, partiklar, HEPA, förorening, avgaser, smog, pollen, radon, brandrök
  smells: lukt, lukta, stinka, stank, odör, illaluktande, unken, osa, luftfräschare
  damp: fukt, fuktig, luftfuktighet, kondens, avfuktare, mögel, möglig, fuktskada, unken
  dry_air: torr luft, luftfuktare, luftfuktighet, statisk, torr hals, torr hud, nariga, hygrometer
  steam: imma, immig, vattenånga, kondens, badrumsfläkt, frånluft, immar igen, duscha
  filters: filter, filtret, luftfilter, filterbyte, kolfilter, HEPA, igensatt, ventilationskanal
  frozen_pipes: frusna rör, frostvakt, frostskydd, sönderfrusen, frysa sönder, vattenutkastare, utekran, minusgrader, värmekabel
  blinds: gardin, persienn, rullgardin, mörkläggning, jalusi, lamell, plisségardin, draperi, dra för, Somfy
  glare: blända, sol, solljus, reflex, motljus, i ögonen, kisa, solskydd, persienn, gardin, solblekt
  privacy: insyn, insynsskydd, privat, se in, titta in, nyfiken, byta om, naken, gardin, persienn, frostat
  awning: markis, parasoll, solsegel, soltak, pergola, veva in, vindvakt, blåsig
  decrease: sänka, minska, lägre, dra ner, skruva ner, vrida ner, reducera, dämpa
  increase: höja, öka, högre, dra upp, skruva upp, vrida upp, maxa, boosta
  upper_limit: max, maximal, maximum, högst, som mest, övre gräns, inte över, inte mer än, överstiga
  lower_limit: minimum, minst, lägst, nedre gräns, inte under, inte mindre än, understiga
  shutting: stänga, stängd, på glänt, står öppen, vidöppen, smälla igen, dra igen
  switching_off: stäng av, stänga av, avstängd, slå av, släcka, dra ur, inaktivera, bryta strömmen
  restarting: starta om, omstart, reboota, återställa, nollställa, hängt sig, krascha, svarar inte
  smart_plugs: uttag, eluttag, vägguttag, stickpropp, smartplugg, grenuttag, förlängningssladd, skarvsladd, standby, Shelly
  smart_hub: hubb, gateway, Zigbee, Z-Wave, HomeKit, Home Assistant, Homey, Dirigera, Plejd, parkoppla, automation
  notifications: notis, avisering, notifiering, meddela, säg till, säga till, varna, pling, utrop, pushnotis
  do_not_disturb: stör ej, störa, ostörd, avbryta, ifred, i fred, tyst läge, ljudlös, lugn och ro, upptagen
  answer_style: kortfattad, korta svar, svara kort, koncis, utförlig, detaljerad, långrandig, babbla, rakt på sak, sammanfattning, småprat
  politeness: artig, oartig, formell, informell, hövlig, otrevlig, sarkastisk, svordom, tonläge
  confirming: bekräfta, bekräftelse, fråga först, fråga mig, dubbelkolla, tillåtelse, godkänna, stämma av, klartecken
  voice: röst, dialekt, brytning, prata, talhastighet, för fort, mumla, väckningsord, mikrofon
  locks: lås, låst, olåst, låsa upp, dörrlås, kodlås, Yale, Doorman, hänglås, säkerhetskedja
  keys: nyckel, nyckeln, nycklar, extranyckel, reservnyckel, utelåst, låssmed, nyckelknippa, nyckelgömma, portkod, släppa in
  passwords: lösenord, lösen, kod, pinkod, inloggning, logga in, användarnamn, BankID
  burglar_alarm: larm, larma, inbrottslarm, hemlarm, skalskydd, siren, falsklarm, Verisure, Sector Alarm, larmkod
  intruders: inbrott, inbrottstjuv, tjuv, inkräktare, stöld, stjäla, stulen, misstänkt, polis, smyger, konstigt ljud
  cameras: kamera, övervakning, övervakningskamera, inspelning, livebild, webbkamera, mörkerseende, Arlo, Eufy
  doorbell: dörrklocka, ringklocka, ringer på, ringde på, plinga, knacka, vid dörren, porttelefon, ytterdörr
  cold_callers: försäljare, dörrförsäljare, telefonförsäljare, dörrknackare, främling, okänd, bedrägeri, bluff, spam, nätfiske
  looking_occupied: semesterläge, bortaläge, bebodd, närvarosimulering, simulera, avskräcka, husvakt, bortrest
  valuables: värdesaker, smycke, halsband, armband, örhänge, vigselring, arvegods, kassaskåp, guld, bankfack
  weapons: vapen, vapnet, gevär, bössa, pistol, studsare, ammunition, vapenskåp
  fire: brand, eld, brinna, brann, lågor, rök, brandsläckare, brandfilt, brandkår, räddningstjänst, eldsvåda
  smoke_alarm: brandvarnare, brandlarm, rökdetektor, röklarm, pipa, tjuta, vidbränd
  gas_leak: gas, gasläcka, gaslukt, gasol, ruttna ägg, pysa, kolmonoxid, gasvarnare
  emergency: nödläge, nödsituation, akut, ambulans, polis, 112, SOS, HLR, nödkontakt, medvetslös, andas inte
  evacuation: utrymma, utrymning, evakuera, nödutgång, samlingsplats, brandövning, brandstege, krisväska
  disasters: katastrof, jordbävning, översvämning, skogsbrand, orkan, skyddsrum, krislåda, beredskap, Hesa Fredrik, VMA
  power_cut: strömavbrott, elavbrott, strömlös, strömmen gick, strömmen har gått, ingen ström, säkring, ficklampa, elverk, reservkraft
  fuse_box: proppskåp, elcentral, propp, säkring, jordfelsbrytare, huvudbrytare, huvudsäkring, löst ut, överbelastning
  water_leak: läcka, läckage, vattenläcka, vattenskada, droppa, översvämning, pöl, huvudkran, avstängningsventil, rörmokare
  cleaning: städa, städning, rengöra, göra rent, smutsig, skitig, skrubba, damma, torka av, storstäda, putsa
  tidying: plocka undan, plocka upp, röja, stökig, rörig, oreda, rensa, organisera, bombnedslag, ordning
  chores: syssla, hushållsarbete, städschema, vems tur, turas om, uppgift, ansvar, ärende
  cleaner: städerska, städhjälp, städfirma, hemstädning, städpersonal, hemhjälp, städdag, Hemfrid
  vacuum: dammsuga, dammsugare, dammsög, Dyson, Electrolux, smulor, damm, dammråtta, dammsugarpåse, matta
  robot_vacuum: robotdammsugare, robot, Roomba, Roborock, Dreame, dammsuga, laddstation, dockningsstation, robotmopp, förbjuden zon
  mopping: moppa, mopp, skura, våttorka, torka golvet, hink, kladdig, lerig, tassavtryck, spilla
  sweeping: sopkvast, kvast, sopborste, sopskyffel, sopa golvet, sopa upp, smulor, glassplitter, skärvor
  cleaning_products: rengöringsmedel, Klorin, såpa, Ajax, ättika, bikarbonat, desinfektion, mikrofiber, ugnsrengöring, Svinto
  paper_towels: hushållspapper, hushållsrulle, servett, pappershandduk, trasa, Wettex, våtservett
  stains: fläck, spilla, spillde, stänk, kladda, fläckborttagning, galltvål, Vanish, rödvin, välte
  window_cleaning: fönsterputs, putsa fönster, fönstertvätt, fönsterputsare, fönsterskrapa, ränder, sämskskinn
  pet_hair: päls, hundhår, katthår, djurhår, fäller hår, pälsfällning, klädroller, underull
  laundry: tvätt, tvätta, tvättmaskin, tvättkorg, smutstvätt, centrifugera, vittvätt, kulörtvätt, tvättid, tvättstuga
  detergent: tvättmedel, sköljmedel, tvättpulver, tvättkapsel, Ariel, Comfort, Grumme, oparfymerad, parfymfri
  drying_clothes: torktumlare, tumla, torkskåp, torkställning, tvättlina, torkvinda, klädnypa, hänga tvätt, lufttorka, luddfilter, torkrum
  delicates: fintvätt, ull, ylle, siden, silke, kashmir, merino, handtvätt, ullprogram, krympa, tvättpåse, kofta
  ironing: stryka, strukit, strykjärn, strykbräda, skrynklig, steamer, mangla, skjorta
  dry_cleaning: kemtvätt, kemtvätta, tvätteri, kostym, smoking, balklänning, skräddare
  towels: handduk, badlakan, tvättlapp, badrumsmatta, badrock, frotté, handdukstork, linneskåp
  rubbish: sopor, skräp, avfall, soptunna, sopkärl, soppåse, papperskorg, slänga, soprum, restavfall
  bin_day: sophämtning, soptömning, tömningsdag, sopbil, sopgubbe, soptunna, sopkärl, ställa ut tunnan, sopor, fyrfackskärl
  recycling: återvinning, återvinna, källsortera, sopsortering, kartong, plast, förpackning, panta, pantburk, återvinningsstation, returpapper
  compost: kompost, matavfall, matrester, bruna påsen, trädgårdsavfall, gräsklipp, bokashi, kompostera
  clear_out: tippen, grovsopor, återvinningscentral, rensa ut, bli av med, skänka, loppis, Myrorna, second hand, döstäda
  clothes: kläder, klädsel, plagg, outfit, klä på, ha på mig, ha på sig, byta om, garderob
  tops: tröja, skjorta, t-shirt, blus, kofta, hoodie, luvtröja, linne, fleece, piké
  trousers: byxor, jeans, shorts, leggings, mjukisbyxor, chinos, kjol, brallor, skärp
  coats: jacka, kappa, ytterrock, parkas, dunjacka, regnjacka, skaljacka, ytterkläder, väst
  winter_wear: mössa, vantar, handskar, halsduk, underställ, overall, täckbyxor, långkalsonger, klä sig varmt
  rainwear: paraply, regnjacka, regnkläder, regnställ, galonbyxor, gummistövlar, vattentät, regn, genomblöt
  footwear: sko, skor, stövlar, kängor, sneakers, gympaskor, sandal, tofflor, skostorlek, skosnöre, barfota
  underwear: underkläder, strumpa, sockor, bh, trosor, kalsonger, strumpbyxor, boxer
  nightwear: pyjamas, nattlinne, nattkläder, morgonrock, sovtröja, mysdress, tofflor
  formal_wear: kostym, slips, smoking, frack, klänning, kavaj, manschettknappar, klädkod, finkläder, klä upp
  sizes: storlek, passform, mått, urvuxen, vuxit ur, för liten, för stor, för trång, XL
  bags: väska, handväska, plånbok, ryggsäck, skolväska, tygkasse, portfölj
  sewing: sy, sydde, sytt, symaskin, nål, sytråd, fålla, dragkedja, blixtlås, lappa, skräddare
  broken: trasig, sönder, reparera, reparation, funkar inte, fungerar inte, krångla, strula, felkod, pajat, ur funktion
  servicing: service, serva, underhåll, besiktning, översyn, tekniker, servicetekniker, årskontroll
  tradespeople: hantverkare, snickare, byggare, byggfirma, plattsättare, murare, montör, offert, rotavdrag, fixare
  plumber: rörmokare, rörmokeri, VVS, vattenrör, kran, blandare, läcka, droppa, avlopp, vattentryck, packning
  blocked_drain: stopp i avloppet, avlopp, vattenlås, golvbrunn, vaskrensare, propplösare, kaustiksoda, igensatt, rinner inte undan
  septic: trekammarbrunn, slamtömning, septiktank, enskilt avlopp, avloppstank, slambil, infiltration, reningsverk
  water_supply: vattenmätare, vattenräkning, brunn, hydrofor, vattenpump, vattentryck, kommunalt vatten, dränering, regnvatten
  electrician: elektriker, elinstallation, elledning, eluttag, kortslutning, gnista, elstöt, glappkontakt, strömbrytare, säkring
  roof: yttertak, tak, takläggare, hängränna, stuprör, takpanna, skorsten, takläcka, mossa
  ladders: stege, trappstege, stegpall, klättra, byggställning, höjdrädd, högt upp, översta hyllan
  tools: verktyg, verktygslåda, borrmaskin, skruvdragare, hammare, skruvmejsel, skiftnyckel, tång, sticksåg, insexnyckel, Makita
  fixings: skruv, spik, bult, väggplugg, krok, fäste, montera, sätta upp, borra, gipsvägg
  adhesives: lim, limma, superlim, tejp, silvertejp, klister, silikon, fogmassa, häftmassa
  squeaks: gnissla, knarra, gångjärn, kärva, skallra, fastnat, smörja, WD-40, 5-56, rostig
  painting: måla, målare, målarfärg, väggfärg, tapet, tapetsera, grundfärg, pensel, roller, spackla, Beckers, kulör
  renovation: renovera, renovering, bygga om, ombyggnad, tillbyggnad, bygglov, arkitekt, stambyte, asbest
  measuring: mäta upp, mått, måttband, tumstock, linjal, bredd, höjd, längd, vattenpass
  manuals: bruksanvisning, manual, instruktion, handbok, modellnummer, serienummer, reservdel, felsöka
  warranty: garanti, kvitto, köpbevis, reklamation, tillverkare, AppleCare, återkallelse
  batteries: batteri, AA, AAA, knappcell, CR2032, uppladdningsbar, Duracell, litium, urladdad
  energy_use: el, elen, ström, energi, förbrukning, elförbrukning, kilowattimme, kWh, elmätare, standby, eltjuv
  tariff: elpris, spotpris, timpris, kvartspris, nattaxa, effekttariff, höglast, billig, dyr, elområde, Tibber
  solar: solceller, solpanel, solel, växelriktare, överskott, sälja el, hembatteri, egenproduktion, solig
  saving_energy: spara el, spara energi, energisnål, snål, eco, slösa, hållbar, miljö, klimatsmart
  utilities: elbolag, elavtal, elräkning, nätavgift, vattenräkning, mätarställning, Vattenfall, Eon, Fortum, Ellevio
  bills: faktura, räkningar, betala, betalning, förfallodag, autogiro, e-faktura, avgift, inkasso, Kivra, Klarna
  budget: budget, pengar, kosta, kostnad, pris, dyr, billig, ha råd, utgift, spendera, ekonomi, pank
  banking: bank, konto, saldo, kreditkort, bankkort, överföring, Swish, swisha, bankomat, Swedbank, Nordea, SEB
  cash: kontanter, mynt, sedel, sedlar, plånbok, spargris, dricks, hundralapp, växelpengar
  income: lön, löning, lönespec, inkomst, tjäna, bonus, övertid, barnbidrag, a-kassa
  savings: sparande, sparkonto, besparingar, investera, pension, aktie, fond, börsen, ISK, Avanza, bitcoin
  mortgage: bolån, huslån, amortera, amortering, ränta, skuld, bindningstid, avbetalning, kontantinsats
  borrowing: låna, låna ut, utlånad, skyldig, lämna tillbaka, betala tillbaka, lagt ut, återlämna
  tax: skatt, deklaration, deklarera, Skatteverket, avdrag, moms, revisor, bokföring, restskatt
  insurance: försäkring, försäkrad, hemförsäkring, självrisk, premie, skadeanmälan, drulle, Folksam, Länsförsäkringar, Trygg-Hansa
  subscriptions: abonnemang, prenumeration, prenumerera, medlemskap, förnya, säga upp, provperiod, avtal, uppsägningstid
  renting: hyra, hyresvärd, hyresgäst, hyresrätt, hyreskontrakt, deposition, andrahand, bostadskö
  apartment: lägenhet, bostadsrätt, BRF, bostadsrättsförening, hiss, trapphus, vaktmästare, fastighetsskötare, styrelse
  moving_house: flytt, flyttlass, flyttfirma, flyttkartong, flytta in, flytta ut, mäklare, visning, Hemnet, adressändring
  legal: advokat, jurist, juridisk, domstol, fullmakt, testamente, arv, bouppteckning, samboavtal
  documents: dokument, viktiga papper, intyg, personbevis, lagfart, pärm, mapp, arkiv, blankett, pappersarbete
  identity: legitimation, leg, id-kort, passet, körkort, personnummer, visum, uppehållstillstånd, BankID
  council: kommun, kommunhus, stadshus, myndighet, vallokal, röstkort, riksdagsval, tillstånd
  charity: välgörenhet, donera, skänka, insamling, volontär, ideell, Röda Korset, Stadsmissionen, månadsgivare
  shopping: handla, köpa, köpte, beställa, inköpslista, handlingslista, varukorg, affär, butik, shoppa
  groceries: matvaror, mataffär, livsmedel, storhandla, veckohandla, Ica, Coop, Willys, Hemköp, Lidl, Mathem, City Gross
  running_out: slut på, är slut, ta slut, tar slut, tagit slut, nästan slut, fylla på, påfyllning, bunkra, inköpslista
  brands: märke, varumärke, eget märke, Eldorado, Garant, ekologisk, Kravmärkt, Fairtrade, ersättningsvara
  discounts: rabatt, rea, extrapris, erbjudande, kupong, fynd, kampanj, medlemspris, bonuscheck, Black Friday
  returns: retur, returnera, skicka tillbaka, öppet köp, bytesrätt, återbetalning, kvitto, reklamera, kundtjänst
  online_shopping: näthandel, på nätet, webbshop, Amazon, Tradera, Blocket, Zalando, Vinted, Temu, Prisjakt
  hardware_store: byggvaruhus, järnaffär, Bauhaus, Byggmax, Biltema, Jula, Clas Ohlson, Hornbach, Plantagen, brädgård
  parcels: paket, leverans, leverera, budbil, PostNord, DHL, Budbee, Instabox, Schenker, ombud, paketbox, spårning
  post: post, brev, brevlåda, brevbärare, frimärke, kuvert, porto, vykort, PostNord, reklam
  stationery: penna, blyertspenna, tuschpenna, anteckningsblock, häftapparat, sax, suddgummi, gem, post-it
  car: bil, fordon, köra bil, bilkörning, bilresa, kombi, SUV, skåpbil, förare, baklucka
  car_makes: bil, Volvo, Saab, Volkswagen, Toyota, BMW, Audi, Mercedes, Kia, Skoda, Ford, Tesla
  electric_car: elbil, laddbox, ladda bilen, laddstolpe, räckvidd, snabbladdare, laddhybrid, Tesla, Polestar, Easee, Zaptec
  fuel: bensin, diesel, bränsle, tanka bilen, full tank, bensinmack, drivmedel, Circle K, OKQ8, Preem
  car_service: verkstad, mekaniker, besiktning, bilprovning, bilservice, oljebyte, bromsar, motor, växellåda, varningslampa, miltal
  tyres: däck, vinterdäck, sommardäck, dubbdäck, punktering, punka, däcktryck, mönsterdjup, däckbyte, reservhjul
  breakdown: motorstopp, bärgare, bärgning, bogsera, vägassistans, startkablar, starthjälp, startar inte, bilbatteri
  car_papers: registreringsnummer, regnummer, nummerskylt, registreringsbevis, fordonsskatt, Transportstyrelsen, bilförsäkring, ställa på
  windscreen: vindruta, vindrutetorkare, isskrapa, skrapa rutorna, spolarvätska, defroster, motorvärmare, stenskott
  parking: parkera, parkering, p-plats, p-hus, uppfart, p-bot, lapplisa, boendeparkering, EasyPark, städgata
  commute: pendla, trafik, bilkö, rusningstrafik, motorväg, vägarbete, trängselskatt, omväg, restid, rutt, till jobbet
  public_transport: tåg, buss, spårvagn, tunnelbana, pendeltåg, station, hållplats, tidtabell, månadskort, SL, SJ, Västtrafik, färja
  taxi: taxi, Uber, Bolt, skjuts, skjutsa, samåka, färdtjänst, droska
  bicycle: cykel, cykeln, cykla, elcykel, lådcykel, mountainbike, hjälm, sadel, punktering, cykellås, elsparkcykel
  motorbike: motorcykel, mc, moped, moppe, hoj, vespa, Harley, hjälm
  holiday: semester, semestern, resa, resa bort, bortrest, utomlands, charter, weekendresa, kryssning, på landet
  flying: flyg, flyga, flög, flygplan, flygplats, Arlanda, Landvetter, boardingkort, fönsterplats, mellanlandning, jetlag, SAS
  packing: packa, packning, resväska, bagage, handbagage, kabinväska, packlista, necessär, reseadapter
  lodging: hotell, vandrarhem, Airbnb, stuga, pensionat, boende, incheckning, Scandic, bed and breakfast
  camping: camping, campa, tält, sovsäck, liggunderlag, husvagn, husbil, lägereld, stormkök, kylväska
  beach: strand, stränder, hav, kust, badplats, sand, skärgård, klippbad, snorkla
  outings: utflykt, dagstur, picknick, djurpark, museum, museet, nöjespark, Liseberg, Skansen, lekland
  school: skola, klass, lärare, fröken, elev, rektor, lektion, lågstadiet, högstadiet, gymnasiet, föräldramöte, utvecklingssamtal
  school_run: hämtning, lämning, hämta barnen, lämna barnen, hämta på, lämna på, skolskjuts, skolbuss, efter skolan, skjutsa
  school_kit: gympapåse, gympakläder, idrottskläder, skolväska, ryggsäck, matsäck, pennskrin, extrakläder, biblioteksbok
  school_holidays: skollov, sommarlov, sportlov, höstlov, jullov, påsklov, studiedag, planeringsdag, termin, kollo
  preschool: förskola, dagis, föris, förskoleklass, dagmamma, inskolning, pedagog, öppna förskolan
  homework: läxa, plugga, glosor, inlämning, uppsats, skolarbete, läsläxa, gångertabell, läxhjälp, förhöra
  exams: prov, tenta, tentamen, nationella prov, högskoleprov, läxförhör, betyg, omprov
  subjects: matte, matematik, biologi, kemi, fysik, historia, geografi, slöjd, skolämne, dyslexi
  university: universitet, högskola, student, campus, föreläsning, studentkorridor, examen, exjobb, CSN
  clubs: förening, scouter, fritidsgård, kulturskola, fritidsaktivitet, teatergrupp, ungdomsgrupp, 4H
  work: jobb, jobba, arbete, arbetsplats, kontor, chef, kollega, arbetsgivare, deadline, yrke, karriär
  remote_work: jobba hemma, jobbar hemma, jobba hemifrån, jobbar hemifrån, distans, distansarbete, hemmakontor, skrivbord, frilans
  meetings: möte, videomöte, konferens, Teams, Zoom, jobbsamtal, webbinarium, intervju, presentation, headset, avstämning
  shift_work: skift, nattskift, nattpass, kvällspass, jobbar natt, jour, beredskap, arbetspass, övertid, sover på dagen
  time_off: ledig, ledighet, semester, semesterdag, kompledig, sjukskriven, föräldraledig, tjänstledig, vab
  languages: språk, översätta, tvåspråkig, svenska, engelska, tyska, franska, spanska, finska, arabiska, Duolingo
  units: måttenhet, metrisk, omvandla, räkna om, Celsius, Fahrenheit, miles, kilometer, tum, centimeter
  kitchen_measures: gram, kilo, hekto, deciliter, matsked, tesked, kryddmått, milliliter, liter, cups, köksvåg
  clock_format: 24-timmars, 12-timmars, tidsformat, klockslag, tidszon, sommartid, vintertid, datumformat, veckonummer
  internet: internet, wifi, bredband, nätverk, router, modem, uppkoppling, fiber, trådlös, gästnätverk, Telia
  slow_internet: buffra, lagga, segt nät, bandbredd, täckning, signal, tappar anslutningen, mesh, router, wifi, internet
  phone: mobil, telefon, smartphone, iPhone, Android, Samsung, simkort, ringsignal, mobildata, mobilskal
  computer: dator, laptop, bärbar, pc, MacBook, Chromebook, tangentbord, bildskärm, surfplatta, iPad
  chargers: laddare, ladda, laddsladd, sladd, kabel, USB, adapter, powerbank, lågt batteri
  printer: skrivare, skriva ut, skriv ut, utskrift, printa, bläck, toner, patron, skanna, kopiera, A4, dubbelsidig
  backups: backup, säkerhetskopia, server, hårddisk, molnet, iCloud, Dropbox, synka, Synology, Raspberry Pi
  messaging: sms, smsa, meddelande, messa, mejl, mail, inkorg, röstbrevlåda, WhatsApp, Messenger, gruppchatt
  calling: ringa, ringde, ringt, samtal, telefonsamtal, slå en signal, FaceTime, videosamtal
  social_media: sociala medier, Facebook, Instagram, Insta, TikTok, Snapchat, Twitter, Discord, scrolla
  wearables: smartklocka, pulsklocka, träningsklocka, Apple Watch, Garmin, Fitbit, stegräknare, Oura, puls
  television: tv, teve, tv-apparat, skärm, kanal, tv-program, SVT, TV4, Chromecast, Apple TV, digitalbox
  remote_control: fjärrkontroll, fjärr, fjärris, tv-dosa, zappa, handkontroll, kanalväljare
  films: film, bio, filmkväll, hemmabio, projektor, popcorn, dvd, trailer, långfilm
  streaming: Netflix, Disney, SVT Play, Viaplay, HBO, YouTube, streama, serie, avsnitt, säsong, sträcktitta
  screen_genres: komedi, drama, thriller, deckare, dokumentär, romcom, science fiction, fantasy, action, dokusåpa, anime
  horror: skräck, skräckfilm, rysare, läskig, blodig, zombie, våldsam, otäck
  kids_tv: barnprogram, tecknat, Bolibompa, Barnkanalen, Greta Gris, Paw Patrol, Bluey, Babblarna, Pippi, Bamse, Disney
  subtitles: undertext, textning, textad, textremsa, dubbad, svenskt tal, originalspråk, syntolkning
  spoilers: spoiler, spoila, avslöja, hur det slutar, final, resultat, vem vann, slutresultat
  gaming: tv-spel, dataspel, gejma, gaming, konsol, PlayStation, Xbox, Nintendo, handkontroll, Minecraft, Fortnite, Roblox
  music: musik, låtar, låten, en låt, spellista, album, artist, sångare, Spotify, lyssna, shuffle
  calm_music: klassisk, jazz, ambient, lofi, akustisk, instrumental, piano, bakgrundsmusik, lugn musik, middagsmusik
  classical_music: klassisk, orkester, symfoni, opera, Mozart, Beethoven, Bach, Chopin, Vivaldi, barock
  rock_music: rock, hårdrock, metal, punk, grunge, indie, Metallica, Beatles, Iron Maiden, Nirvana
  dance_music: pop, disco, techno, house, hiphop, rap, reggae, dansmusik, schlager, Mello, ABBA, Avicii
  roots_music: country, folkmusik, blues, soul, gospel, dansband, vissång, jazz, gamla godingar
  kids_music: barnvisa, barnmusik, barnlåtar, vaggvisa, ramsa, Babblarna, Imse vimse, Baby Shark, allsång
  sleep_sounds: vitt brus, brus, white noise, regnljud, havsljud, naturljud, sovmusik, insomningstimer, ASMR
  radio: radio, radiokanal, P1, P2, P3, P4, Sveriges Radio, Rix FM, Mix Megapol
  spoken_audio: podd, podcast, ljudbok, ljudböcker, Storytel, BookBeat, avsnitt, kapitel, uppläsare, sommarprat
  news: nyheter, rubriker, Ekot, Aktuellt, nyhetssändning, politik, tidning, Aftonbladet, DN, Nyhetsmorgon
  speakers: högtalare, Sonos, HomePod, soundbar, stereo, förstärkare, subwoofer, bluetooth, Google Home, ljudanläggning
  headphones: hörlurar, lurar, AirPods, headset, öronsnäckor, brusreducering, in-ear
  records: vinyl, skivspelare, vinylskiva, LP, grammofon, pickup, cd, kassett
  volume: volym, ljud, ljudnivå, för högt, högre, lägre, tystare, muta, ljudlös, decibel, dåna
  noise: oväsen, buller, bullra, oljud, väsnas, högljudd, dunka, skramla, surra, brumma, lyhört, störa
  quiet: tyst, tystnad, viska, hyssja, ljudlös, lågmäld, smyga, låg volym, lugn och ro
  jokes: skämt, skämta, vits, ordvits, humor, gåta, skratta, rolig historia
  reading: läsning, läser, bok, böcker, roman, läsplatta, författare, bibliotek, bibblan, bokklubb, e-bok
  instruments: instrument, piano, gitarr, fiol, cello, trummor, flöjt, trumpet, saxofon, ukulele, musiklektion
  singing: sjunga, sjöng, sjungit, körsång, körövning, karaoke, sånglektion, allsång
  dancing: dans, dansa, balett, bugg, salsa, zumba, danskurs, dansuppvisning, gymnastik
  live_shows: teater, konsert, spelning, musikal, festival, biljett, föreställning, standup, revy
  art: konst, rita, teckna, skissa, måla, akvarell, staffli, kritor, pyssla, pärlplatta, keramik
  knitting: sticka, stickning, virka, garn, nystan, brodera, korsstygn, handarbete
  making: snickra, träslöjd, svarv, lödkolv, 3D-skrivare, filament, modelljärnväg, arbetsbänk, meka
  board_games: brädspel, sällskapsspel, spelkväll, schack, Monopol, Alfapet, Catan, Uno, kortspel, tärning, yatzy
  puzzles: pussel, pussla, korsord, sudoku, Wordle, quiz, frågesport, Melodikrysset
  photos: foto, fotografera, bild, kamera, objektiv, stativ, selfie, bildspel, fotoalbum
  recording: inspelning, spela in, spelar in, studio, mikrofon, mick, livesändning, Twitch, filma
  nature_watching: fågelskådning, kikare, teleskop, stjärnor, astronomi, stjärnfall, måne, norrsken, solförmörkelse
  exercise: träna, träning, träningspass, gym, gymmet, motion, motionera, kondition, gympa, Friskis, armhävning
  gym_equipment: löpband, motionscykel, roddmaskin, crosstrainer, spinning, Zwift, hemmagym, testcykel
  weights: hantel, hantlar, skivstång, kettlebell, styrketräning, knäböj, marklyft, bänkpress, protein
  running: springa, sprang, sprungit, löpning, jogga, löprunda, maraton, Göteborgsvarvet, Strava, löparskor, löpband
  yoga: yoga, pilates, stretcha, yogamatta, tai chi, qigong, rörlighet, solhälsning
  hiking: vandra, vandring, promenad, promenera, vandringsled, fjäll, skogspromenad, kängor, friluftsliv
  swimming: simma, simning, simhall, badhus, simskola, baddräkt, badbyxor, bikini, simglasögon, bassäng
  football: fotboll, Allsvenskan, Premier League, Champions League, VM, avspark, målvakt, benskydd, match, AIK, Hammarby, Malmö FF
  team_sports: innebandy, hockey, ishockey, handboll, basket, volleyboll, bandy, lagsport, träning, cup, turnering
  watching_sport: match, Sportnytt, slutspel, SHL, NHL, Formel 1, olympiad, Vinterstudion, landskamp, Viaplay
  racket_sports: tennis, padel, badminton, squash, pingis, bordtennis, racket, Wimbledon
  golf: golf, golfa, golfbana, starttid, putter, driving range, golfrunda, fairway
  martial_arts: kampsport, karate, judo, taekwondo, jujutsu, boxning, thaiboxning, brottning, sparring
  winter_sports: skidor, slalom, längdskidor, snowboard, pulka, skridskor, ishall, skidbacke, Vasaloppet
  water_sports: båt, segla, kajak, kanot, paddla, SUP, våtdräkt, flytväst, småbåtshamn, dyka
  fishing: fiska, fiske, fiskespö, metspö, pimpla, agn, fiskekort, vadare
  pets: husdjur, djur, hund, katt, valp, kattunge, kanin, hamster
  dog: hund, valp, vovve, jycke, tik, hanhund, skäller, hundbädd, tuggben, voffa
  dog_breeds: hund, labrador, retriever, spaniel, terrier, pudel, collie, schäfer, bulldogg, mops, chihuahua, jämthund
  dog_walking: rasta, hundpromenad, promenad, ut med hunden, koppel, kopplet, sele, bajspåse, hundrastgård, kissrunda
  dog_upset: skäller, skällde, yla, gny, morra, flåsa, skotträdd, separationsångest, fyrverkeri, åska
  cat: katt, kattunge, kisse, kissekatt, jama, mjau, spinna, klösträd, kattmynta, bondkatt
  litter: kattlåda, kattsand, kattströ, kattoalett, klumpbildande, kattbajs, tömma lådan
  pet_escape: kattlucka, hundlucka, innekatt, utekatt, rymma, rymt, smita, smet ut, bortsprungen, chippad
  pet_food: mata, foder, hundmat, kattmat, torrfoder, blötmat, matskål, foderautomat, hundgodis, Whiskas, Royal Canin
  pet_poisons: giftig, choklad, vindruva, russin, xylitol, lök, lilja, glykol, råttgift, snigelmedel
  vet: veterinär, djursjukhus, djurklinik, kastrera, chippa, vaccination, Agria, Evidensia, kennelhosta, haltar
  parasites: loppa, fästing, avmaska, avmaskning, spolmask, Frontline, Bravecto, skabb, fästingmedel
  pet_care: hundvakt, kattvakt, djurvakt, hundpensionat, kattpensionat, hunddagis, hundtrim, klippa klor, pälsvård
  small_pets: kanin, hamster, marsvin, ökenråtta, iller, chinchilla, gnagare, bur, kaninbur, spån
  aquarium: akvarium, akvariet, fisk, guldfisk, guppy, korall, axolotl, vattenbyte, fiskmat
  reptiles: reptil, sköldpadda, ödla, gecko, orm, leguan, skäggagam, kameleont, terrarium, terrariet, värmelampa
  pet_birds: fågel, fågeln, fåglar, papegoja, undulat, nymfparakit, kanariefågel, fågelbur, voljär
  hens: höna, höns, tupp, kyckling, hönshus, hönsgård, värpa, räv, ägg, hönslucka
  horses: häst, ponny, valack, stallet, hage, rida, ridning, sadel, hovslagare, mocka
  livestock: boskap, getter, fåren, lamm, gris, kossa, kor, alpacka, åsna, ladugård, bondgård
  bees: bin, bina, bikupa, biodlare, honung, svärm, humla, bisamhälle
  wildlife: vilda djur, räv, grävling, igelkott, ekorre, rådjur, älg, vildsvin, fladdermus, mullvad
  wild_birds: fågel, fåglar, fågelbord, fågelmat, talgboll, fågelholk, talgoxe, blåmes, sparv, koltrast, duva
  rodents: mus, möss, råtta, gnagare, skadedjur, musfälla, råttgift, muslort, Anticimex, sork
  insects: insekt, myra, kackerlacka, fluga, bananfluga, spindel, spindlar, geting, vägglöss, silverfisk, pälsänger, ohyra
  garden: trädgård, villatomt, gård, utomhus, baksidan, framsidan, blomrabatt, kolonilott, gräsmatta
  gardening: trädgårdsarbete, trädgårdsmästare, gräva, spade, skottkärra, plantera, beskära, rensa ogräs, påta
  lawn: gräs, gräsmatta, klippa gräset, gräsklippare, robotgräsklippare, robotklippare, grästrimmer, Automower, Husqvarna, vertikalskära
  watering: vattna, bevattning, vattenspridare, vattenslang, slang, vattenkanna, droppbevattning, regntunna, Gardena
  drought: bevattningsförbud, vattenbrist, torrperiod, uttorkad, snustorr, förtorkad, värmebölja
  houseplants: krukväxt, växt, orkidé, ormbunke, kaktus, suckulent, monstera, fikus, pelargon, plantera om, stickling
  ailing_plants: vissna, vissen, sloka, gula blad, bruna blad, övervattnad, rotröta, torr jord, växt
  garden_flowers: blomma, ros, tulpan, påsklilja, dahlia, hortensia, lavendel, pion, perenn, pensé, ampel, blomrabatt
  vegetable_patch: grönsaksland, köksträdgård, pallkrage, odla, kolonilott, tomat, frö, planta, sådd, skörda, potatisland
  greenhouse: växthus, drivhus, drivbänk, odlingstunnel, växtlampa, förodla, förkultivera, planta
  trees: träd, häck, buske, gren, beskära, sekatör, häcksax, motorsåg, arborist, björk, äppelträd, stubbe
  fallen_leaves: löv, höstlöv, kratta, räfsa, lövblås, hängränna, ekollon, barr
  soil: jord, planteringsjord, kompost, gödsel, gödsla, växtnäring, täckbark, kogödsel
  weeds: ogräs, ogräsmedel, maskros, nässla, kirskål, tistel, mossa, Roundup, kvickrot
  garden_pests: snigel, sniglar, mördarsniglar, bladlöss, larv, mjöldagg, bekämpningsmedel, Ferramol, trips
  tender_plants: frost, nattfrost, frostkänslig, övervintra, fiberduk, härdig, järnnätter, citronträd, olivträd, vinterförvara
  pond: trädgårdsdamm, fiskdamm, koi, fontän, vattenfall, groda, alger, näckros, dammpump
  pool: pool, swimmingpool, bassäng, klor, pH, poolpump, pooltak, sandfilter, backspola, dopp
  hot_tub: spabad, badtunna, jacuzzi, bubbelpool, bastu, basta, bastuaggregat, ångbastu
  garden_furniture: utemöbler, trädgårdsmöbler, dynor, dynlåda, solstol, hängmatta, hammock, parasoll, presenning
  pressure_washing: högtryckstvätt, högtryckstvätta, Kärcher, spola av, biltvätt, altantvätt, stenplattor, uppfart
  forecast: väder, vädret, prognos, väderlek, väderrapport, SMHI, molnig, mulet, solig, regn
  rain: regn, regna, regnig, duggregn, ösregn, spöregn, skyfall, regnskur, nederbörd, blöt, paraply
  storm: storm, oväder, åska, åskväder, blixt, hagel, orkan, vädervarning, kuling
  wind: blåsa, blåsig, blåst, vind, vindby, kastvind, kuling, bris, vindstyrka, sekundmeter
  snow: snö, snöa, snöfall, snöstorm, slask, skotta, snöslunga, ploga, insnöad, snögubbe
  ice: halka, halkig, ishalka, isig, frost, blixthalka, sanda, vägsalt, minusgrader, broddar
  sunshine: sol, solig, solsken, solljus, molnfri, klar himmel, UV, sola, solglasögon, dagsljus
  heatwave: värmebölja, hetta, stekhett, högsommarvärme, tropisk natt, värmeslag, solsting, tryckande
  fog: dimma, dimmig, dis, disig, dålig sikt, dimbank, morgondimma
