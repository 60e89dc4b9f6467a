# Words that belong together in a household, written by a model.
endings: a, ä, e, i, o, u, n, t, en, in, an, än, on, un, yn, et, aa, ää, ta, tä, tta, ttä, ia, iä, ja, jä, ita, itä, jen, ien, iden, ten, ssa, ssä, sta, stä, lla, llä, lta, ltä, lle, ksi, na, nä, issa, issä, ista, istä, illa, illä, ille, iin, seen, hin, ni, si, mme, nsa, kin, ko, da, dä, vat, vät, nut, nyt, taan, maan, massa, nen, sen, set
topics:
  mother: äiti, äidin, äidille, äiskä, mutsi, äippä, mamma, äitipuoli, bonusäiti
  father: isä, isän, isi, iskä, faija, isukki, isäpuoli, bonusisä
  parents: vanhemmat, vanhempien, porukat, äiti, äidin, isä, huoltaja, mutsi, faija
  grandmother: mummo, mummi, mummu, isoäiti, isoäidin, mamma, isomummo, isovanhemmat, mummola
  grandfather: ukki, ukin, pappa, papan, vaari, isoisä, ukkila, isovanhemmat, isoukki
  grandchildren: lapsenlapsi, lapsenlapset, lastenlapset, lastenlasten, pojanpoika, pojantytär, tyttärenpoika, tyttärentytär
  wife: vaimo, rouva, puoliso, kumppani, tyttöystävä, avovaimo, kihlattu, emäntä, parempi puolisko
  husband: aviomies, mieheni, mun mies, ukko, puoliso, kumppani, poikaystävä, avomies, kihlattu, siippa
  children: lapsi, lapset, lasten, muksu, penska, skidi, kersa, poika, tytär, kuopus, esikoinen, kaksoset, jälkikasvu
  son: poika, pojan, pojat, poju, jäbä, poikapuoli, kummipoika, juniori, nassikka
  daughter: tytär, tyttären, tyttö, tytön, tytöt, likka, tytärpuoli, kummityttö, typy
  teenager: teini, teini-ikäinen, murrosikä, murkku, nuoriso, nuori, esiteini, yläkoululainen, lukiolainen
  baby: vauva, vastasyntynyt, imeväinen, beibi, pienokainen, kehto, pinnasänky, potkupuku, äitiyspakkaus
  toddler: taapero, pikkulapsi, napero, uhmaikä, uhma, syöttötuoli, nokkamuki, kaksivuotias, kolmevuotias, leikki-ikäinen
  siblings: veli, veljen, sisko, sisar, sisarus, sisarukset, isoveli, pikkuveli, isosisko, pikkusisko, broidi, systeri
  relatives: täti, tädin, setä, sedän, eno, serkku, serkun, sukulainen, kummi, kummitäti, veljenpoika, siskontyttö
  in_laws: anoppi, anopin, appi, appiukko, appivanhemmat, lanko, käly, vävy, miniä, anoppila
  friends: ystävä, kaveri, kamu, frendi, bestis, luokkakaveri, leikkikaveri, kaveriporukka, leikkitreffit
  neighbours: naapuri, naapurusto, seinänaapuri, yläkerran naapuri, alakerran naapuri, naapuritalo, rajanaapuri, aidan takana
  housemates: kämppis, kämppiksen, kämppäkaveri, asuinkaveri, alivuokralainen, vuokralainen, kimppakämppä, solukämppä
  guests: vieras, vieraat, vieraita, vierailu, kylään, kyläillä, kutsua, kestitä, poiketa, illanistujaiset, tulee käymään
  overnight_guests: yövieras, yövieraat, yökylä, yöpyä, jää yöksi, vierashuone, vierassänky, vuodesohva, ilmapatja, varapatja
  elderly: vanhus, vanhukset, ikäihminen, seniori, eläkeläinen, iäkäs, hoivakoti, vanhainkoti, palvelutalo, kotihoito, omaishoitaja
  adults: aikuinen, aikuiset, vanhemmat, huoltaja, valvonta, ilman valvontaa, täysi-ikäinen, alaikäinen
  childcare: lastenhoitaja, lapsenvahti, lapsenlikka, lastenhoito, hoitotäti, perhepäivähoito, päivähoito, au pair, iltapäiväkerho, iltis
  co_parenting: huoltajuus, eksä, ex-vaimo, ex-mies, avioero, eronnut, vuoroviikko, tapaamisoikeus, isäviikonloppu, elatusmaksu, yhteishuoltajuus
  naming: nimi, nimen, lempinimi, kutsumanimi, kutsu minua, kutsu mua, sukunimi, etunimi, ääntää, lausua, puhutella, pronomini
  age: ikä, ikäinen, kuinka vanha, vuotias, syntynyt, syntymäpäivä, syntymäaika, täyttää vuosia
  contact_details: puhelinnumero, kännykkänumero, puhelin, yhteystiedot, yhteystieto, lankapuhelin, sähköposti, tavoittaa
  postal_address: osoite, osoitteen, postinumero, katu, katuosoite, kotiosoite, postitoimipaikka, ajo-ohje
  nappies: vaippa, vaipan, vaipat, vaippoja, kosteuspyyhe, libero, pampers, muumivaippa, hoitopöytä, hoitolaukku, sinkkivoide, vaippaihottuma
  baby_feeding: korvike, korviketta, tuttipullo, imettää, imetys, äidinmaito, rintapumppu, ruokalappu, röyhtäyttää, sose, velli, piltti
  baby_sleep: päiväunet, päikkärit, pinnasänky, kehto, kapalo, tuutulaulu, itkuhälytin, nukuttaa, nukutus, unikoulu, unipussi, valkoinen kohina
  baby_crying: itkeä, itku, itkee, koliikki, kitistä, kitisee, parkua, rauhoitella, lohduton, tutti, tutin, purulelu
  pram: vaunut, lastenvaunut, rattaat, rattaissa, matkarattaat, kantoreppu, kantoliina, lämpöpussi, vaunulenkki
  child_seat: turvaistuin, turvaistuimen, turvakaukalo, kaukalo, istuinkoroke, isofix, turvavyö, selkä menosuuntaan
  childproofing: lapsilukko, lapsiturvallinen, turvaportti, porrasportti, leikkikehä, kontata, konttaa, pienet osat, tukehtumisvaara, kulmasuoja, lasten ulottuvilta
  potty_training: potta, potalle, pottaharjoittelu, kuivaksi, yökastelu, pissa, pissata, kakka, housuvaippa
  comfort_toy: nalle, pehmolelu, pehmo, unilelu, unikaveri, uniriepu, pupu, halinalle
  child_bedtime: nukkumaanmenoaika, nukkumaanmeno, nukuttaa, peitellä, iltasatu, iltasadun, iltalaulu, yövalo, yöpuku, iltatoimet, iltapesu
  discipline: kotiaresti, aresti, rangaistus, rangaista, tuhma, käytös, jäähy, torua, seuraamus, takavarikoida, kiukku, raivari
  rewards: palkinto, palkinnon, palkita, palkkio, tarra, tarrataulu, viikkoraha, taskuraha, ansaita
  screen_time: ruutuaika, ruutuajan, peliaika, tabletti, pädi, ipad, telkkari, youtube, tiktok, piirretyt, pleikkari, roblox, minecraft
  age_rating: ikäraja, kirosana, kiroilu, ruma kieli, sopimaton, lapsille sopiva, lapsiystävällinen, väkivaltainen, sensuroitu, k18, lapsilta kielletty
  curfew: kotiintuloaika, kotiintuloajan, ulkonaliikkumiskielto, kotona viimeistään, myöhään ulkona, livahtaa, kotiaresti
  toys: lelu, lego, duplo, nukke, nuket, barbi, nalle, pikkuauto, palikat, brio, junarata, nukkekoti, muovailuvaha
  outdoor_play: leikkipuisto, leikkikenttä, keinu, liukumäki, trampoliini, trampa, hiekkalaatikko, kiipeilyteline, leikkimökki, kahluuallas, ulkoilla
  pregnancy: raskaana, raskaus, raskauden, kätilö, laskettu aika, ultra, äitiysneuvola, synnytys, supistus, odottaa vauvaa, vauvakutsut
  birthday: syntymäpäivä, synttärit, synttäri, päivänsankari, täyttää vuosia, täytekakku, lahja, ilmapallo, onnitella, nimipäivä
  anniversary: hääpäivä, vuosipäivä, merkkipäivä, avioliitto, naimisissa, hopeahäät, kultahäät, kihlaus, häämatka
  wedding: häät, häihin, häissä, morsian, sulhanen, kaaso, bestman, polttarit, vihkiminen, hääpuku, naimisiin
  gifts: lahja, lahjoja, lahjalista, toivelista, yllätys, lahjakortti, lahjaidea, tuliaiset, matkamuisto, joululahja
  gift_wrap: lahjapaperi, käärepaperi, paketoida, paketointi, lahjapussi, lahjanaru, rusetti, teippi, pakettikortti
  surprise: yllätys, yllätyksen, yllättää, salaisuus, salainen, salassa, paljastaa, piilottaa, piilo
  party: juhla, juhlia, bileet, pippalot, kekkerit, tuparit, etkot, ilmapallo, kutsukortti, serpentiini, vieraslista, rippijuhlat
  romance: romanttinen, romantiikka, treffit, treffi-ilta, parisuhdeaika, ystävänpäivä, kynttiläillallinen, intiimi, hääpäivä
  christmas: joulu, jouluaatto, joulupukki, adventti, joulukuusi, joulukoriste, tonttu, joulukalenteri, pikkujoulut, tapaninpäivä, glögi, pipari
  halloween: halloween, karkki vai kepponen, kurpitsa, pelottava, naamiaiset, naamiaisasu, kummitus, noita-asu, kekri
  easter: pääsiäinen, pääsiäismuna, pitkäperjantai, kiirastorstai, palmusunnuntai, virpoa, mämmi, rairuoho, munajahti
  thanksgiving: kiitospäivä, thanksgiving, kalkkuna, karpalo, kurpitsapiirakka, sadonkorjuujuhla, kekri
  fireworks: ilotulitus, ilotulite, raketti, raketit, uusivuosi, uudenvuodenaatto, tähtisädetikku, pauke, kokko, venetsialaiset
  public_holiday: pyhäpäivä, arkipyhä, vapaapäivä, pitkä viikonloppu, vappu, juhannus, helatorstai, loppiainen, itsenäisyyspäivä
  worship: kirkko, kirkossa, moskeija, synagoga, temppeli, jumalanpalvelus, rukous, rukoilla, uskonto, pappi, raamattu, seurakunta, pyhäkoulu
  jewish_customs: juutalainen, sapatti, sapatin, kosher, pesah, hanukka, jom kippur, synagoga, rabbi
  muslim_customs: muslimi, islam, ramadan, eid, iftar, suhoor, halal, moskeija, rukousaika, koraani, paasto
  hindu_customs: hindu, hindulainen, diwali, holi, puja, navratri, mandir, rangoli
  bereavement: hautajaiset, kuolema, kuollut, menehtyä, suru, hauta, haudalle, hautausmaa, osanotto, leski, edesmennyt, muistotilaisuus
  cut_flowers: kukka, kukat, kukkia, kimppu, kukkakimppu, kukkakauppa, maljakko, ruusu, tulppaani, lilja, pioni, neilikka
  sleep: nukkua, nukun, nukkuu, nukkumaan, nukahtaa, uni, unille, sänky, sänkyyn, hyvää yötä, öitä, pehkuihin, maate
  nap: päiväunet, päikkärit, nokoset, torkut, torkkua, tirsat, ettone, lepo, levätä, lepää, pitkälleen
  tired: väsynyt, väsyttää, väsymys, uninen, uupunut, poikki, naatti, rättiväsynyt, haukotella, nukuttaa, uuvuksissa
  insomnia: unettomuus, uneton, univaikeudet, en saa unta, ei tule uni, valvoa, valvottaa, melatoniini, unilääke, nukahtaa, hereillä, unimaski
  snoring: kuorsata, kuorsaa, kuorsaus, uniapnea, cpap, korvatulpat, apneakisko
  nightmares: painajainen, paha uni, pahaa unta, kauhukohtaus, unissakävely, mörkö, hirviö, yövalo, pimeän pelko, pelottaa
  waking: herätä, herää, herään, herättää, herätys, herätyskello, nousta ylös, nousen, huomenta, pommiin, torkku, hereille
  lie_in: nukkua pitkään, nukun pitkään, nukkua myöhään, aamu-uninen, löhötä, hidas aamu, vapaapäivä, viikonloppu
  morning: aamu, aamulla, aamuisin, aamupäivä, auringonnousu, aamunkoitto, aikaisin, varhain, aamupala, aamutoimet
  midday: keskipäivä, puolipäivä, puoliltapäivin, iltapäivä, lounasaika, lounas, ruokatunti, lounastauko
  evening: ilta, illalla, illan, iltaisin, auringonlasku, hämärä, pimeän tullen, töiden jälkeen, alkuilta, iltamyöhä
  night: yö, yöllä, yön, yöksi, öisin, keskiyö, yöaika, aamuyö, pikkutunnit, yökyöpeli
  night_trip: yövalo, keskellä yötä, vessareissu, vessaan, yöpissa, käytävä, kompastua, liiketunnistinvalo
  weekend: viikonloppu, viikonlopun, viikonloppuisin, lauantai, sunnuntai, vapaapäivä, vkl
  weekday: arki, arkena, arkisin, arkipäivä, työpäivä, koulupäivä, maanantai, tiistai, keskiviikko, torstai, perjantai
  leaving: lähteä, lähden, lähdetään, lähtö, poistua, heippa, moikka, ulos ovesta, menen ulos, menoksi, häivyn
  arriving: saapua, saavun, palata, palaan, tulen kotiin, tulin kotiin, tullaan kotiin, tulee kotiin, kotiintulo, kotimatkalla, kotiutua
  empty_house: poissa, ketään kotona, kukaan kotona, ei kotona, tyhjä talo, talo on tyhjä, tyhjillään, matkoilla, reissussa, ilman valvontaa
  running_late: myöhässä, myöhästyä, myöhästyn, viivästys, kiire, hoppu, aikataulusta jäljessä, ajoissa, täsmällinen
  calendar: kalenteri, aikataulu, tapaaminen, ajanvaraus, varaus, tapahtuma, menot, lykätä, päällekkäin, viikko-ohjelma
  reminders: muistutus, muistutuksen, muistuttaa, muistuta, muistaa, muistilista, muistilappu, unohtaa, unohdin, tehtävälista
  timers: ajastin, ajastimen, ajastaa, ajastus, munakello, sekuntikello, lähtölaskenta, kuinka kauan, kesto
  spring: kevät, kevään, keväällä, keväisin, maaliskuu, huhtikuu, toukokuu, pääsiäinen, kelirikko
  summer: kesä, kesäisin, kesäkuu, heinäkuu, elokuu, helle, juhannus, suvi
  autumn: syksy, syksyisin, syyskuu, lokakuu, marraskuu, ruska, sadonkorjuu
  winter: talvi, talvella, talvisin, joulukuu, tammikuu, helmikuu, pakkanen, lumi, kaamos
  feeling_cold: kylmä, palella, palelee, paleltaa, vilu, viileä, jäätävä, jäässä, hytistä, kananliha, kolea, viltti, lämmitellä
  feeling_hot: kuuma, hiki, hikoilla, hiostava, tukala, läkähtyä, paahtava, liian lämmin, viilentää, tuuletin, ilmastointi
  hunger: nälkä, nälän, nälkäinen, nälättää, hiukoa, sudennälkä, ruokahalu, välipala, jotain syötävää, maha kurnii
  thirst: jano, janottaa, janoinen, nestehukka, nesteytys, juoda, juotavaa, lasi vettä, juomapullo
  stress: stressi, stressata, stressaantunut, kuormittunut, kireä, uupumus, burnout, rankka päivä, pitkä päivä, huono päivä, hektinen, paineet
  relaxing: rentoutua, rentoudun, rentoutuminen, rento, rauhoittua, chillata, relata, löhötä, ottaa iisisti, oma aika, hengähtää
  cosy: kotoisa, kodikas, viihtyisä, tunnelma, tunnelmallinen, kynttilä, käpertyä, hygge, kotoilla
  sadness: surullinen, suru, allapäin, masentunut, masentaa, alakuloinen, onneton, yksinäinen, itkettää, koti-ikävä, paha mieli, piristää
  anxiety: ahdistus, ahdistaa, ahdistunut, paniikki, paniikkikohtaus, hermostunut, jännittää, huolestunut, huolettaa, levoton, rauhoitella
  fear: pelko, pelätä, pelkää, pelottaa, peloissaan, kammo, fobia, kauhuissaan, säikähtää, täristä, pelottava
  anger: vihainen, raivo, suuttua, suututtaa, ärsyttää, ärtynyt, kiukkuinen, turhautunut, riita, riidellä, ottaa päähän, ketuttaa
  cheerful: iloinen, onnellinen, pirteä, hyvällä tuulella, innoissaan, energinen, reipas, hyvä fiilis, tsempata
  boredom: tylsä, tylsistynyt, tylsyys, pitkästynyt, ei ole tekemistä, tekemistä, puuha, viihdyttää, ajanviete, harrastus
  concentration: keskittyä, keskityn, keskittyminen, työrauha, fokus, häiriö, opiskella, tehokas, pomodoro, keskeyttää, häiritä
  meditation: meditoida, meditaatio, mietiskely, mindfulness, hengitysharjoitus, rentoutusharjoitus, jooga, zen, mantra
  dislike: vihata, vihaan, inhota, inhoaa, ällö, ällöttää, yäk, en tykkää, ei tykkää, en voi sietää, kuvottava
  fussy_eating: nirso, nirsoilla, ronkeli, valikoiva, kranttu, kieltäytyä, koostumus, sylkeä
  unwell: kipeä, sairas, sairaana, sairaus, sairastua, huono olo, huonovointinen, oire, puolikuntoinen, sairasloma, toipua, tauti
  doctor: lääkäri, tohtori, terveyskeskus, terveysasema, työterveys, vastaanotto, sairaanhoitaja, lähete, diagnoosi, neuvola, mehiläinen, terveystalo
  hospital: sairaala, päivystys, päivystykseen, ensiapu, osasto, leikkaus, kirurgi, erikoislääkäri, poliklinikka, röntgen, magneettikuva, nukutus
  medicine: lääke, lääkkeet, lääkkeen, lääkitys, pilleri, tabletti, kapseli, annostus, resepti, dosetti, milligramma, sivuvaikutus, lääkekaappi
  pharmacy: apteekki, apteekista, apteekin, farmaseutti, resepti, reseptin uusiminen, itsehoitolääke, omakanta
  painkillers: särkylääke, särkylääkkeen, kipulääke, burana, panadol, ibuprofeeni, parasetamoli, ibumax, aspiriini, panacod, voltaren, tulehduskipulääke
  pain: kipu, kivut, kipeä, sattuu, särky, särkee, jomottaa, kolottaa, vihloa, aristaa, särkylääke, burana, panadol
  headache: päänsärky, päänsäryn, pääkipu, migreeni, päätä särkee, pää kipeä, jyskyttää, valonarka, ohimo, burana, panadol, särkylääke
  fever: kuume, kuumetta, kuumeinen, kuumemittari, lämpöily, vilunväreet, horkka, influenssa, panadol, burana
  colds: flunssa, nuha, yskä, yskiä, aivastaa, räkä, nenä tukossa, poskiontelo, kurkkukipu, kurkkupastilli, nenäsumute, nenäliina, vilustua, käheä
  infection: tulehdus, tulehduksen, tulehtunut, infektio, antibiootti, penisilliini, angiina, streptokokki, virtsatietulehdus, bakteeri, paise
  contagious: tarttuva, tartunta, virus, korona, karanteeni, eristys, vesirokko, tuhkarokko, noro, pöpö, maski, käsidesi
  vaccination: rokote, rokotteen, rokotus, rokottaa, tehoste, influenssarokote, punkkirokote, pistos, jäykkäkouristus
  nausea: pahoinvointi, oksettaa, oksentaa, oksensi, oksennus, yrjö, vatsatauti, mahatauti, ruokamyrkytys, etoo, paha olo
  stomach: vatsa, maha, masu, vatsakipu, mahakipu, turvotus, ripuli, ummetus, laksatiivi, imodium, suolisto, ilmavaivat, ärtyvä suoli
  heartburn: närästys, närästää, refluksi, happovaivat, ylävatsavaivat, rennie, gaviscon, samarin, somac
  travel_sickness: matkapahoinvointi, autopahoinvointi, merisairaus, merisairas, pahoinvointilääke, postafen, oksennuspussi
  asthma: astma, astmaatikko, hengenahdistus, hengästynyt, hengitys vinkuu, inhalaattori, astmapiippu, avaava lääke, ventoline, hengittää, ei saa henkeä, pef
  lung_disease: keuhkoahtauma, copd, keuhkoputkentulehdus, keuhkokuume, keuhko, happi, happirikastin, saturaatio
  hay_fever: siitepöly, heinänuha, siitepölyallergia, aivastaa, silmät kutisee, antihistamiini, koivuallergia, pujo, allergia, histec, heinix, nenäsumute
  allergy: allergia, allerginen, allergeeni, intoleranssi, yliherkkä, ei siedä, nokkosihottuma, antihistamiini, ihottuma, reaktio, saattaa sisältää
  anaphylaxis: anafylaksia, anafylaktinen, epipen, adrenaliini, adrenaliinikynä, jext, turvota, turpoaa, allerginen reaktio, kyypakkaus
  dust_allergy: pöly, pölyinen, pölypunkki, pölyallergia, huonepöly, allergiaystävällinen, hepa, aivastaa, ilmanpuhdistin
  diabetes: diabetes, diabeteksen, diabeetikko, sokeritauti, insuliini, verensokeri, glukoosi, hypo, metformiini, libre, hiilihydraatti, siripiri, ozempic
  heart: sydän, sydämen, kardiologi, rintakipu, tykytys, pulssi, tahdistin, rytmihäiriö, eteisvärinä, beetasalpaaja, sydänkohtaus, nitro
  blood_pressure: verenpaine, verenpainetta, verenpainemittari, yläpaine, alapaine, mansetti, suola, natrium, ramipriili, amlodipiini
  cholesterol: kolesteroli, statiini, atorvastatiini, kova rasva, tyydyttynyt rasva, rasvainen, vähärasvainen, benecol, greippi
  blood_thinners: verenohennuslääke, marevan, varfariini, eliquis, xarelto, veritulppa, inr, primaspan, verenvuoto, mustelma, aivoinfarkti
  epilepsy: epilepsia, epileptinen, kouristus, kouristella, kohtaus, valoherkkä, strobo, vilkkua, välkkyä, keppra
  thyroid: kilpirauhanen, tyroksiini, thyroxin, vajaatoiminta, liikatoiminta, struuma, endokrinologi
  serious_illness: syöpä, syövän, sytostaatti, solunsalpaaja, kemoterapia, sädehoito, onkologi, kasvain, dialyysi, elinsiirto, saattohoito
  dementia: dementia, muistisairaus, muistisairas, alzheimer, muistamaton, muistihäiriö, sekava, harhailla, muistihoitaja, donepetsiili
  neurodiversity: autismi, autistinen, autismikirjo, adhd, asperger, nepsy, aistiyliherkkyys, meltdown, ylikuormitus, kuulosuojaimet, concerta, erityislapsi
  mental_health: terapia, terapeutti, psykologi, psykiatri, masennus, masennuslääke, mielenterveys, sertraliini, mielialalääke
  back_pain: selkä, selän, selkäkipu, alaselkä, iskias, välilevy, noidannuoli, ryhti, kiropraktikko, fysioterapeutti, lämpötyyny, niska
  joints: nivel, nivelrikko, reuma, polvi, polven, lonkka, olkapää, kyynärpää, ranne, jäykkä, kihti, tekonivel
  sprain: nyrjähtää, nyrjähdys, nilkka, nilkan, revähdys, venähdys, turvonnut, kylmäpussi, mustelma, murtuma, kipsi, ontua
  mobility: pyörätuoli, luiska, ramppi, kyynärsauva, rollaattori, kävelykeppi, porrashissi, esteetön, liikuntarajoitteinen, tukikahva, invapaikka
  falls: kaatua, kaatui, kaaduin, kaatuminen, kompastua, liukastua, pudota, turvaranneke, turvapuhelin, tasapaino, horjua
  dizziness: huimaus, huimata, huimaa, pyörtyä, pyörryttää, heikottaa, tajuton, asentohuimaus
  first_aid: ensiapu, ensiapulaukku, laastari, sidetarpeet, sideharso, haava, naarmu, nirhauma, vuotaa verta, nenäverenvuoto, desinfioida, pinsetit
  burns: palovamma, poltin, poltti, kärventyä, rakkula, palovoide, aloe vera, bepanthen
  skin: iho, ihottuma, atopia, kutina, kutista, kutisee, psoriasis, perusvoide, kosteusvoide, kortisoni, ihotautilääkäri, akne, finni
  sun_protection: aurinkorasva, aurinkovoide, suojakerroin, palaa auringossa, uv, aftersun, aurinkohattu, rusketus, ottaa aurinkoa, vaalea iho
  bites: purema, pisto, pisti, hyttynen, itikka, mäkärä, paarma, punkki, punkin, ampiainen, hyttysmyrkky, hyttyskarkote
  head_lice: päätäi, täitartunta, täimyrkky, saivare, täikampa, täishampoo, täitarkastus
  dentist: hammaslääkäri, hammas, hampaat, hampaan, hammassärky, paikkaus, ikenet, suuhygienisti, juurihoito, tekohampaat, viisaudenhammas, hammaskeiju
  braces: hammasraudat, raudat, oikomishoito, oikoja, oikomiskoje, invisalign, purentakisko
  brushing_teeth: hammasharja, hammastahna, hammaslanka, suuvesi, hampaiden pesu, pestä hampaat, hammaspesu, fluori, pepsodent, ksylitoli
  eyesight: silmälasit, rillit, piilolinssit, piilarit, optikko, silmä, silmälääkäri, näöntarkastus, sumea, kaihi, silmätipat, lukulasit, likinäköinen
  low_vision: näkövammainen, heikkonäköinen, sokea, iso teksti, pieni präntti, suurennuslasi, pistekirjoitus, opaskoira, lue ääneen
  colour_blindness: värisokea, värisokeus, punavihersokea, punavihervärisokeus, värinäkö, erottaa värit, ei erota
  hearing: kuulo, kuuro, huonokuuloinen, kuulovamma, kuulolaite, kuulokoje, tinnitus, tekstitys, puhu kovempaa, viittomakieli, kuulee huonosti
  ears: korva, korvakipu, korvatulehdus, korvavaha, vaikku, korvatipat, korvalääkäri, korvatulpat
  feet: jalka, jalat, jalkaterä, varvas, varpaat, kantapää, rakko, vaivaisenluu, syylä, jalkahoitaja, pohjallinen
  periods: kuukautiset, menkat, pms, kuukautiskivut, tamponi, terveysside, kuukuppi, kuumavesipullo, endometrioosi
  menopause: vaihdevuodet, vaihdevuosi, menopaussi, kuumat aallot, yöhikoilu, hormonikorvaushoito, estrogeeni
  contraception: ehkäisy, e-pilleri, minipilleri, kondomi, kortsu, kierukka, hedelmällisyys, ovulaatio, hedelmöityshoito
  supplements: vitamiini, ravintolisä, lisäravinne, monivitamiini, magnesium, sinkki, kalsium, omega, kalaöljy, foolihappo, rautalisä, d-vitamiini, maitohappobakteeri
  blood_tests: verikoe, verikokeet, labra, laboratorio, veriryhmä, verenluovutus, veriarvot, hemoglobiini, veripalvelu
  body_weight: paino, punnita, vaaka, painoindeksi, laihduttaa, laihtua, laihis, ylipaino, kalori, dieetti, vyötärö
  hangover: krapula, darra, kankkunen, humala, känni, hiprakka, morkkis, ryyppyilta
  smoking: tupakka, tupakan, tupakoida, tupakointi, savuke, rööki, sikari, vape, nikotiini, tuhkakuppi, nuuska, sähkötupakka
  poisoning: myrkky, myrkyllinen, myrkytys, myrkytystietokeskus, niellä, nielaisi, yliannostus, haitallinen, kemikaali, lääkehiili
  shower: suihku, suihkutella, suihkupää, suihkusaippua, shampoo, pestä hiukset, peseytyä, lämmin vesi, pyyhe, suihkukaappi, suihkuverho
  bath: kylpy, kylvyn, kylpeä, kylvettää, amme, kylpyamme, vaahtokylpy, kylpysuola, kylpyankka, kylpyvesi
  haircut: parturi, kampaaja, kampaamo, hiustenleikkuu, hiukset, tukka, kampaus, otsatukka, raidat, hiusväri, letti
  hair_tools: hiustenkuivaaja, hiustenkuivain, fööni, föönata, suoristusrauta, kiharrin, papiljotti, hiusharja, kampa
  shaving: parranajo, ajaa parta, parta, parran, partahöylä, partakone, sänki, viikset, trimmeri, partavesi, sheivata
  makeup: meikki, meikata, meikit, kosmetiikka, huulipuna, ripsiväri, ripsari, meikkivoide, peitevoide, peili, kampauspöytä
  pampering: manikyyri, pedikyyri, kynsilakka, kasvohoito, kasvonaamio, hieronta, kylpylä, sokerointi, kosmetologi, hemmottelu, ihonhoito
  toiletries: hygieniatuotteet, saippua, shampoo, hoitoaine, deodorantti, dödö, suihkugeeli, vartalovoide, hammastahna, vanupuikko, toilettilaukku
  fragrance: hajuvesi, parfyymi, tuoksu, hajuste, hajusteeton, ilmanraikastin, tuoksukynttilä, huonetuoksu, suitsuke, eteerinen öljy, laventeli
  toilet_paper: vessapaperi, wc-paperi, vessapaperirulla, toalettipaperi, lambi, serla, nenäliina, nessu
  eating: syödä, syön, söin, syötävä, ruoka, ruoan, ruuan, ateria, resepti, kokata, ruoanlaitto, tarjoilla, annos, safka
  dinner: päivällinen, illallinen, iltaruoka, iltapala, ruoka-aika, pääruoka, kattaa pöytä, syömään, ruokapöytä
  lunch: lounas, lounaan, lounaalla, eväät, eväs, eväsrasia, kouluruoka, ruokala, ruokatunti, päiväruoka
  breakfast: aamupala, aamiainen, brunssi, puuro, kaurapuuro, murot, mysli, granola, paahtoleipä, jogurtti, aamukahvi
  snacks: välipala, naposteltava, napostella, sipsit, popcorn, popparit, suolatikku, välipalapatukka, riisikakku, pähkinät, yöpala
  meal_planning: ruokalista, viikon ruoat, ateriasuunnitelma, meal prep, resepti, ruokaohje, ainekset, keittokirja, ruokakassi, ruokaidea, mitä ruoaksi
  takeaway: noutoruoka, tilata ruokaa, tilaa ruokaa, wolt, woltata, foodora, kotipizza, kebab, kotiinkuljetus, ruokalähetti, take away
  eating_out: ravintola, rafla, syödä ulkona, ulos syömään, pöytävaraus, varata pöytä, kahvila, bistro, pubi, tarjoilija
  fast_food: pikaruoka, roskaruoka, mäkkäri, mcdonalds, hesburger, hese, hampurilainen, purilainen, ranskalaiset, nugetit, snagari
  vegetarian: kasvissyöjä, kasvisruoka, kasvis, vege, vegaani, kasvipohjainen, lihaton, liha, tofu, nyhtökaura, härkis
  vegan: vegaani, vegaaninen, kasvipohjainen, eläinperäinen, maitotuote, kananmuna, hunaja, liivate, kauramaito, soijamaito
  gluten: gluteeni, gluteeniton, keliakia, keliaakikko, vehnä, ohra, ruis, jauho, leipä, leivän, pasta, pizza, pulla, kakku, olut
  lactose: laktoosi, laktoositon, laktoosi-intoleranssi, hyla, maito, maidon, juusto, kerma, jogurtti, jäätelö, maitotuote, maidoton, rahka
  nuts: pähkinä, pähkinöitä, maapähkinä, manteli, cashew, saksanpähkinä, hasselpähkinä, pistaasi, maapähkinävoi, nutella, pesto, marsipaani
  sesame: seesami, seesaminsiemen, seesamiöljy, seesamitahna, tahini, hummus, halva
  soy: soija, soijakastike, soijarouhe, tofu, edamame, miso, tempe, tamari
  religious_diet: halal, kosher, haram, sianliha, possu, porsas, pekoni, kinkku, liivate
  low_carb: keto, ketoosi, karppaus, karpata, hiilihydraatti, hiilari, vähähiilihydraattinen, tärkkelys, leipä, pasta, riisi, peruna
  fasting: paasto, paastota, pätkäpaasto, syömisikkuna, tyhjä vatsa, tyhjään vatsaan, ravinnotta, syömättä
  healthy_eating: terveellinen, ravinto, ravitsemus, proteiini, kuitu, täysjyvä, kalori, vähärasvainen, ruokavalio, lautasmalli, sydänmerkki, kevyt
  sugar: sokeri, sokerinen, makeutusaine, stevia, hunaja, siirappi, makeuttaa, makeuttamaton, sokeriton, makeanhimo
  spicy: tulinen, tulista, mausteinen, chili, jalapeno, chilikastike, sriracha, tabasco, cayenne, curry, wasabi, mieto
  leftovers: tähteet, ruoantähteet, jämät, jämäruoka, eilinen ruoka, lämmittää ruoka, pakasterasia, kelmu, folio, minigrip, pyttipannu
  spoiled_food: vanhentunut, parasta ennen, viimeinen käyttöpäivä, päiväys, pilaantunut, pilalla, mätä, homeinen, hapantunut, härskiintynyt, säilyvyys
  meat: liha, nauta, naudanliha, sianliha, lammas, pihvi, kana, makkara, pekoni, kinkku, jauheliha, lihapulla, poro, riista
  beef: nauta, naudan, naudanliha, härkä, pihvi, sisäfilee, ulkofilee, entrecote, jauheliha, hampurilainen, vasikka, punainen liha
  pork: sianliha, possu, porsas, porsaan, pekoni, kinkku, makkara, nakki, kassler, kyljys, meetvursti, ribsit
  poultry: siipikarja, kana, broileri, kalkkuna, ankka, hanhi, koipireisi, rintafilee, kanansiivet, nugetti
  fish: kala, lohi, lohen, lohta, kirjolohi, tonnikala, turska, seiti, silakka, silli, kuha, ahven, muikku, kalapuikko, sushi
  shellfish: äyriäinen, merenelävät, katkarapu, katkaravut, rapu, ravut, hummeri, simpukka, osteri, mustekala, scampi
  eggs: muna, kananmuna, munakas, munakokkeli, paistettu muna, keitetty muna, keltuainen, valkuainen, marenki, majoneesi
  milk: maito, maidon, kevytmaito, täysmaito, rasvaton, piimä, kauramaito, kaurajuoma, soijamaito, oatly, valio, kahvikerma
  cheese: juusto, edam, emmental, oltermanni, cheddar, mozzarella, parmesaani, feta, halloumi, homejuusto, leipäjuusto, raejuusto
  bread: leipä, leivän, ruisleipä, ruisleivän, paahtoleipä, sämpylä, patonki, näkkileipä, näkkäri, rieska, limppu, leipomo, karjalanpiirakka
  sandwiches: voileipä, voileivät, voikkari, kerrosleipä, lämmin leipä, toast, panini, leikkele, päällinen
  spreads: hillo, marmeladi, hunaja, nutella, maapähkinävoi, levite, margariini, oivariini, tuorejuusto, maksamakkara
  pasta: pasta, spagetti, makaroni, penne, lasagne, ravioli, tagliatelle, carbonara, bolognese, pesto, makaronilaatikko
  pizza: pizza, pitsa, margherita, pepperoni, pizzatäyte, calzone, pizzeria, kotipizza, pizzapohja
  grains: riisi, basmati, risotto, kvinoa, kuskus, bulgur, kaura, ohra, vilja, tattari
  pulses: papu, pavut, linssi, kikherne, palkokasvi, härkäpapu, hummus, falafel, hernekeitto
  potatoes: peruna, pottu, potut, perunamuusi, muusi, ranskalaiset, lohkoperuna, uuniperuna, kermaperunat, rösti
  vegetables: vihannes, vihannekset, kasvikset, juurekset, porkkana, herne, parsakaali, kukkakaali, kesäkurpitsa, munakoiso, maissi, punajuuri, lanttu, paprika
  greens: pinaatti, lehtikaali, kaali, keräkaali, ruusukaali, parsakaali, mangoldi, lehtivihannes, pak choi
  salad: salaatti, salaatin, jäävuorisalaatti, kurkku, tomaatti, rucola, retiisi, avokado, oliivi, raaste
  onions: sipuli, valkosipuli, punasipuli, purjo, salottisipuli, kevätsipuli, ruohosipuli
  mushrooms: sieni, sienet, herkkusieni, kantarelli, suppilovahvero, tatti, siitake, tryffeli, sienestää
  fruit: hedelmä, omena, omppu, banaani, päärynä, viinirypäle, persikka, luumu, kirsikka, meloni, rusina, appelsiini, raparperi
  berries: marja, mansikka, mansikat, vadelma, mustikka, mustikat, puolukka, lakka, hilla, herukka, karpalo, karviainen
  citrus: sitrus, appelsiini, sitruuna, lime, limetti, greippi, klementiini, mandariini, satsuma
  tropical_fruit: trooppinen, mango, ananas, kiivi, papaija, kookos, passionhedelmä, litsi
  herbs: yrtti, yrtit, basilika, persilja, korianteri, minttu, timjami, rosmariini, salvia, tilli, oregano, ruohosipuli
  spices: mauste, maustaa, suola, pippuri, juustokumina, paprikajauhe, kurkuma, kaneli, muskotti, inkivääri, kardemumma, sahrami
  condiments: kastike, kastikkeen, soosi, ketsuppi, majoneesi, sinappi, suolakurkku, kurkkusalaatti, etikka, dippi, aioli
  cooking_fat: oliiviöljy, rypsiöljy, auringonkukkaöljy, ruokaöljy, öljy, margariini, paistorasva, meijerivoi, rasva
  soup: keitto, keiton, soppa, pata, muhennos, liemi, liemikuutio, lohikeitto, hernekeitto, gulassi
  indian_food: intialainen, nepalilainen, curry, korma, tikka, masala, biryani, naan, samosa, tandoori, voikana
  east_asian_food: kiinalainen, thaimaalainen, thai, japanilainen, korealainen, vietnamilainen, aasialainen, nuudeli, wokki, ramen, sushi, kevätkääryle
  mexican_food: meksikolainen, taco, burrito, fajita, quesadilla, nachot, salsa, guacamole, tortilla, texmex
  roast_dinner: paisti, uunipaisti, karjalanpaisti, palapaisti, lampaanviulu, sunnuntailounas, ruskea kastike, joulukinkku, paistomittari
  dessert: jälkiruoka, jälkkäri, kakku, kakun, jäätelö, piirakka, juustokakku, kiisseli, vanukas, pannukakku, lettu, jotain makeaa
  sweets: karkki, karkit, makeinen, namu, suklaa, irtokarkki, karkkipäivä, tikkari, salmiakki, lakritsi, fazer, purkka, herkku
  biscuits: keksit, pikkuleipä, domino, cookie, pipari, brownie, muffini, munkki, donitsi, pulla, korvapuusti
  ice_cream: jäätelö, jätski, jäde, mehujää, pehmis, tuutti, sorbetti, jäätelöpuikko, jäätelöauto
  baking: leipoa, leivon, leivonta, jauho, hiiva, taikina, vaivata, kohottaa, kuorrute, kakku, pulla, leivinjauhe, kaulin, kakkuvuoka
  pantry: ruokakomero, ruokakaappi, kuiva-ainekaappi, säilyke, säilykkeet, kuiva-aineet, purkki, kotivara
  coffee: kahvi, espresso, latte, cappuccino, suodatinkahvi, pannukahvi, sumppi, kofeiiniton, pikakahvi, juhla mokka, kahvitella
  coffee_machine: kahvinkeitin, kahvinkeittimen, kahvikone, espressokone, moccamaster, nespresso, kapseli, kahvimylly, kahvipavut, pressopannu, maidonvaahdotin, suodatinpussi
  tea: teehetki, juoda teetä, teekuppi, kuppi teetä, teepannu, teepussi, musta tee, hauduttaa, earl grey, chai, matcha, vedenkeitin
  herbal_tea: yrttitee, kamomilla, kamomillatee, minttutee, rooibos, vihreä tee, iltatee, kofeiiniton
  caffeine: kofeiini, kofeiiniton, kahvi, espresso, energiajuoma, red bull, kola, piriste
  hot_chocolate: kaakao, kuuma kaakao, kuuma suklaa, oboy, lämmin maito, kuuma juoma, kuuma mehu
  soft_drinks: limu, limsa, limppari, limonadi, virvoitusjuoma, kokis, kola, pepsi, jaffa, vissy, kivennäisvesi, sodastream
  juice: mehu, tuoremehu, täysmehu, smoothie, mehutiiviste, pillimehu, mehulinko, pirtelö, proteiinijuoma
  drinking_water: hanavesi, juomavesi, kraanavesi, pullovesi, lähdevesi, vedensuodatin, vesikannu, jääpala
  alcohol: alkoholi, viina, drinkki, olut, viini, paukku, raitis, absolutisti, alkoholiton, tipaton, alko, yömyssy
  wine: viini, punaviini, valkoviini, punkku, valkkari, roseeviini, merlot, chardonnay, riesling, korkkiruuvi, hanaviini, viinikellari
  sparkling_wine: samppanja, kuohuviini, kuohari, skumppa, prosecco, cava, kuohuva, spritz
  beer: olut, oluen, kalja, bisse, lager, ipa, siideri, lonkero, tuoppi, panimo, karjala, saunakalja, mäyräkoira
  spirits: viina, väkevät, viski, gini, vodka, rommi, tequila, konjakki, kossu, koskenkorva, jallu, likööri, cocktail, snapsi
  kitchen: keittiö, keittokomero, kyökki, työtaso, tiskipöytä, saareke, tupakeittiö, ruoanlaitto
  oven: uuni, esilämmittää, paistaa uunissa, kiertoilma, grillivastus, uunipelti, pelti, uunivuoka, pyrolyysi, patakinnas, gratinoida
  hob: liesi, lieden, hella, keittotaso, keittolevy, induktio, kaasuliesi, keittää, kiehua, hauduttaa, liesivahti, kattila, paistinpannu
  cooker_hood: liesituuletin, liesituulettimen, liesikupu, huippuimuri, käry, ruoankäry, ruoan haju, rasvasuodatin
  microwave: mikro, mikroaaltouuni, mikrottaa, lämmittää ruoka, sulattaa, valmisruoka, eines
  air_fryer: airfryer, air fryer, ilmakypsennin, rasvakeitin, friteerata, uppopaistaa, rapea, ninja
  slow_cooker: haudutuspata, crockpot, painekattila, painekeitin, riisinkeitin, monitoimikeitin, sous vide, pataruoka, hauduttaa
  toaster: leivänpaahdin, paahdin, paahtimen, paahtaa, paahtoleipä, voileipägrilli, vohvelirauta
  kettle: vedenkeitin, vedenkeittimen, vesipannu, keittää vettä, kiehuva vesi, teevesi, kalkinpoisto
  blender: tehosekoitin, blenderi, sauvasekoitin, yleiskone, monitoimikone, sähkövatkain, vatkata, soseuttaa, surauttaa, smoothie
  fridge: jääkaappi, jääkaapin, jääkaapissa, jääkaapista, jääkkäri, kylmiö, vihanneslokero, viinikaappi, kylmäsäilytys
  freezer: pakastin, pakastimen, pakastimessa, pakaste, pakastaa, arkkupakastin, pakastelokero, sulattaa, jääpala, kylmäkalle
  dishwasher: tiskikone, astianpesukone, tiskit, astiat, huuhtelukirkaste, konetiskiaine, tiskitabletti, aterinkori, konepesu
  washing_up: tiskata, tiskaan, tiski, tiskaus, käsitiski, tiskiaine, fairy, tiskiharja, tiskirätti, astiapyyhe, kuivauskaappi, liottaa
  pans: kattila, pannu, paistinpannu, kasari, pata, wokki, valurauta, teflon, pinnoite, hackman, hiiliteräs
  knives: veitsi, veitset, veistä, kokkiveitsi, puukko, teroittaa, terä, pilkkoa, viipaloida, leikkuulauta
  tableware: lautanen, kulho, astiasto, posliini, aterimet, haarukka, lusikka, servetti, pöytäliina, arabia, iittala
  cups: kuppi, kupin, muki, muumimuki, juomalasi, viinilasi, kristalli, termos, termosmuki
  utensils: keittiöväline, paistinlasta, nuolija, kauha, vispilä, kuorimaveitsi, raastin, siivilä, lävikkö, purkinavaaja, pullonavaaja, juustohöylä
  barbecue: grilli, grillata, grillaus, kaasugrilli, pallogrilli, grillihiili, briketti, weber, varras, savustin, grillimakkara, muurikka
  waste_disposer: jätemylly, biojätemylly, ruokajätemylly, jätemurskain, insinkerator, kuoret, tiskiallas
  limescale: kalkki, kalkin, kalkinpoisto, kalkinpoistoaine, kalkkeutunut, kova vesi, vedenpehmennin, etikka, sitruunahappo
  living_room: olohuone, olkkari, oleskelutila, tv-huone, tupa, takkahuone, sohva, sali
  bedroom: makuuhuone, makkari, päämakuuhuone, mun huone, meidän huone, yöpöytä, sänky, sängyn, parisänky, kerrossänky
  bathroom: kylpyhuone, kylppäri, pesuhuone, suihkuhuone, vessa, wc, märkätila, suihku, lavuaari
  toilet: vessa, wc, pönttö, pöntön, vessanpönttö, käymälä, huussi, käsisuihku, bidee, pissa
  dining_room: ruokailuhuone, ruokasali, ruokapöytä, ruokapöydän, ruokailutila, ruokailunurkkaus, senkki
  study_room: työhuone, kotitoimisto, toimisto, työpiste, työpöytä, kirjoituspöytä, sähköpöytä, työtuoli
  hallway: eteinen, käytävä, aula, tuulikaappi, kuraeteinen, sisäänkäynti, halli
  stairs: portaat, portaikko, porras, raput, rappuset, rappukäytävä, porrastasanne, kaide
  upstairs: yläkerta, yläkerran, yläkerrassa, ylhäällä, ylin kerros, toinen kerros, yläaula
  downstairs: alakerta, alakerran, alakerrassa, alhaalla, alin kerros, ensimmäinen kerros, katutaso
  attic: ullakko, ullakolla, vintti, vintillä, välikatto, yläpohja, parvi, ullakkoluukku
  basement: kellari, kellarikerros, kellarikomero, maakellari, ryömintätila, alapohja, pohjakerros
  utility_room: kodinhoitohuone, khh, pyykkitupa, pesutupa, pannuhuone, tekninen tila, kuivaushuone
  garage: autotalli, talli, autokatos, autokatoksen, tallinovi, nosto-ovi, ovenavaaja, autohalli
  shed: vaja, ulkovarasto, pihavarasto, liiteri, puuvaja, aitta, piharakennus, verstas, lato
  conservatory: viherhuone, lasiterassi, lasikuisti, lasiveranta, talvipuutarha, lasitettu terassi, lasitettu parveke
  patio: terassi, patio, parveke, parvekkeella, partsi, veranta, pergola, huvimaja, istua ulkona, kattoterassi
  porch: kuisti, kynnys, ulkoportaat, ulko-ovi, etuovi, ovimatto, sisäänkäynti, oven eteen
  playroom: leikkihuone, lastenhuone, pelihuone, harrastehuone, askarteluhuone, leikkinurkka, miesluola
  sofa: sohva, kulmasohva, divaani, nojatuoli, lepotuoli, sohvatyyny, verhoilu, irtopäällinen, rahi, säkkituoli
  furniture: huonekalu, kaluste, pöytä, pöydän, tuoli, jakkara, penkki, kirjahylly, lipasto, senkki, ikea
  storage: kaappi, kaapissa, komero, laatikko, laatikossa, hylly, säilytys, säilyttää, varasto, häkkivarasto, arkku
  wardrobe: vaatekaappi, vaatekaapissa, vaatehuone, vaatekomero, lipasto, henkari, vaateripustin, rekki
  bedding: petivaatteet, vuodevaatteet, lakana, pussilakana, peitto, peiton, täkki, tyyny, tyynyliina, viltti, patja, päiväpeitto, pedata
  warm_bed: lämpöpeitto, sähköhuopa, kuumavesipullo, lämpötyyny, lämpöpatja, kylmät varpaat, talvipeitto, villasukat
  carpets: matto, maton, matot, kokolattiamatto, räsymatto, käytävämatto, nukkamatto, hapsut, tampata
  hard_floors: lattia, puulattia, lautalattia, laminaatti, parketti, parketin, laatta, vinyyli, muovimatto, sauma, naarmu
  stone_surfaces: marmori, graniitti, kvartsi, kivitaso, työtaso, luonnonkivi, vuolukivi, lasinalunen
  windows: ikkuna, ikkunoita, ikkunalasi, kattoikkuna, tuuletusikkuna, ikkunalauta, karmi, parvekelasit
  back_door: takaovi, takaoven, terassin ovi, parvekkeen ovi, liukuovi, sivuovi, pihaovi, pariovi
  gates: portti, portin, veräjä, aita, aidan, säppi, tontin raja, riippulukko
  lost_things: hukassa, hukkua, hukkasin, kadonnut, kadota, kateissa, hävinnyt, en löydä, etsiä, airtag, mihin jätin
  lights: valo, valoja, lamppu, lampun, valaisin, valaisimen, valaistus, spotti, kattokruunu, valaista, valokatkaisin
  dimming: himmentää, himmennä, himmeä, himmennin, hämärämmäksi, liian kirkas, häikäistä, kirkkaus, pehmeä valo, räikeä
  brightening: kirkastaa, kirkas, kirkkaammalle, kirkkaampi, kirkkaus, lisää valoa, pimeä, hämärä, synkkä, valoisa, en näe mitään
  light_tone: lämmin valkoinen, kylmä valkoinen, lämmin valo, kylmä valo, päivänvalo, kelvin, värilämpötila, sininen valo, kellertävä, sinertävä, sävy
  colours: väri, punainen, sininen, vihreä, keltainen, violetti, liila, pinkki, vaaleanpunainen, oranssi, turkoosi, sateenkaari
  bulbs: lamppu, lampun, polttimo, hehkulamppu, ledi, halogeeni, loisteputki, watti, lumen, gu10, e27, hue
  lamps: lamppu, lampun, yölamppu, lukulamppu, lukuvalo, pöytälamppu, jalkalamppu, lattiavalaisin, varjostin, kirkasvalolamppu
  ceiling_lights: kattovalo, kattolamppu, kattovalaisin, yleisvalo, spotti, spotit, alasvalo, kattokruunu, riippuvalaisin, plafondi
  decorative_lights: valosarja, valonauha, led-nauha, koristevalo, kausivalo, jouluvalot, lyhty, taustavalo, laavalamppu, kynttelikkö, välitilan valo
  outdoor_lights: ulkovalo, pihavalo, ulkovalaistus, terassivalo, kuistin valo, valonheitin, julkisivuvalo, pollari, pihalamppu
  scenes: valaistustila, tilanneohjaus, skene, esiasetus, tunnelmavalo, tunnelmavalaistus, tunnelma, fiilis
  motion_sensing: liiketunnistin, liiketunnistimen, liikettä, anturi, sensori, tunnistin, läsnäolo, havaita, laukaista
  candles: kynttilä, kynttilöitä, tuikku, lämpökynttilä, sydänlanka, tulitikku, sytkäri, liekki, steariini, kynttilänjalka
  torch: taskulamppu, taskulampun, otsalamppu, fikkari, lyhty, myrskylyhty, pilkkopimeä
  heating: lämmitys, lämmityksen, lämmittää, lämmitä, lämpö, lämmöt, termostaatti, patteri, kaukolämpö, maalämpö, lämpöpumppu, lämpimämpi
  thermostat: termostaatti, termostaatin, lämpötila, aste, astetta, celsius, huonelämpötila, yöpudotus, liian kuuma, liian kylmä, lämpimämmäksi, viileämmäksi
  boiler: lämmityskattila, öljykattila, öljypoltin, pellettikattila, lämmönvaihdin, lämmönjakokeskus, painemittari, paisuntasäiliö, pannuhuone, lvi
  radiators: patteri, lämpöpatteri, patteriventtiili, venttiili, ilmata, ilmaus, lorista, haalea, pyyhekuivain
  underfloor_heating: lattialämmitys, lattialämpö, lattialämmityksen, lämmityskaapeli, kylmä lattia, kylmät varpaat, jakotukki
  portable_heater: lämmitin, lämmittimen, lämpöpuhallin, lisälämmitin, sähköpatteri, öljypatteri, terassilämmitin, säteilylämmitin
  hot_water: lämmin vesi, lämmintä vettä, kuuma vesi, kuumaa vettä, varaaja, lämminvesivaraaja, boileri, käyttövesi, kylmä suihku, haalea, legionella
  air_conditioning: ilmastointi, ilmastoinnin, jäähdytys, viilennys, viilentää, viilennä, ilmalämpöpumppu, ilppi, jäähdyttää, daikin
  fans: tuuletin, tuulettimen, kattotuuletin, pöytätuuletin, tornituuletin, puhallin, puhallus, ilmavirta
  draughts: veto, vetoinen, läpiveto, vedon tunne, tiiviste, tiivistää, eriste, eristys, kylmä ilma, lämpöhukka
  fireplace: takka, takan, takassa, kamiina, leivinuuni, savupiippu, polttopuu, klapi, sytyke, savupelti, tuhka, nuohooja, hiillos
  heating_fuel: lämmitysöljy, polttoöljy, öljysäiliö, pelletti, hake, nestekaasu, kaasupullo, briketti, halko
  ventilation: tunkkainen, tuulettaa, tuuleta, tuuletus, ilmanvaihto, ilmanvaihdon, raitis ilma, raitista ilmaa, hiilidioksidi, co2, korvausilma, vallox, ummehtunut
  air_quality: ilmanlaatu, ilmanlaadun, ilmanpuhdistin, sisäilma, hepa, saaste, pienhiukkaset, katupöly, savu, siitepöly, radon
  smells: haju, haista, haisee, löyhkä, lemu, käry, ummehtunut, pahanhajuinen, ilmanraikastin, dunkata
  damp: kostea, kosteus, kosteuden, ilmankosteus, kondenssi, ilmankuivain, nihkeä, home, homeinen, kosteusvaurio, maakellarin haju
  dry_air: kuiva ilma, ilmankostutin, kostutin, ilmankosteus, sähköinen, rohtunut, kuiva kurkku, kuiva iho, kosteusmittari
  steam: höyry, höyryinen, huuru, huurtua, huurussa, poistoilma, kosteuskytkin, kondenssi, suihku
  filters: suodatin, suodattimen, suodattimet, filtteri, ilmansuodatin, hepa, tukkeutunut, ilmakanava
  frozen_pipes: putket jäätyy, jäätynyt putki, jäätyä, jäätymissuoja, sulanapito, saattolämmitys, peruslämpö, vesiposti, pakkanen, pakkasvahti
  blinds: verho, kaihdin, kaihtimet, sälekaihdin, sälekaihtimet, rullaverho, pimennysverho, laskosverho, säleet, lamelliverho, somfy
  glare: häikäistä, häikäisee, häikäisy, aurinko, auringonvalo, heijastus, siristää, paistaa silmiin, varjo, haalistua, verho, kaihtimet
  privacy: yksityisyys, yksityinen, näkee sisään, näkyy sisään, näkösuoja, kurkkia, utelias, riisuutua, alasti, ohikulkija, verho
  awning: markiisi, aurinkovarjo, päivänvarjo, aurinkopurje, aurinkosuoja, terassikatos, pergola, tuulinen
  decrease: vähentää, vähennä, pienentää, pienennä, alentaa, alenna, pienemmälle, alemmas, pudottaa, hiljemmalle
  increase: nostaa, kasvattaa, korottaa, suurentaa, suurenna, isommalle, suuremmalle, kovemmalle, tehostaa, ylemmäs
  upper_limit: maksimi, enintään, korkeintaan, yläraja, enimmäismäärä, ylittää, ei yli, täysillä, täysille
  lower_limit: minimi, vähintään, alaraja, vähimmäismäärä, alin, alittaa, ei alle
  shutting: sulkea, sulje, suljettu, kiinni, raollaan, jäi auki, selällään, paiskata
  switching_off: sammuttaa, sammuta, pois päältä, kytke pois, katkaista, katkaise, virrat pois, irti seinästä, poista käytöstä
  restarting: käynnistää uudelleen, käynnistä uudelleen, uudelleenkäynnistys, buutata, resetoida, nollata, jumissa, jumittaa, ei vastaa, kaatuilee
  smart_plugs: pistorasia, älypistorasia, pistoke, töpseli, jatkojohto, ylijännitesuoja, valmiustila, etäpistorasia
  smart_hub: hubi, keskusyksikkö, zigbee, z-wave, homekit, home assistant, cozify, laiteohjelmisto, parittaa, automaatio, ei saatavilla
  notifications: ilmoitus, ilmoituksen, ilmoittaa, ilmoita, hälytys, varoittaa, varoita, kuuluttaa, kuulutus, kerro kun, notifikaatio
  do_not_disturb: älä häiritse, häiritä, keskeyttää, äänetön, äänettömälle, mykistää, rauhassa, oma rauha, varattu, hiljainen aika
  answer_style: lyhyesti, ytimekäs, lyhyt vastaus, tiiviisti, monisanainen, jaaritella, höpöttää, yksityiskohtainen, suoraan asiaan, tiivistelmä, small talk
  politeness: kohtelias, muodollinen, tuttavallinen, epäkohtelias, töykeä, käytöstavat, sarkastinen, teititellä, sinutella, kiroilla, äänensävy
  confirming: vahvistaa, vahvistus, varmistaa, varmistus, kysy ensin, kysy minulta, kysy multa, lupa, luvan, hyväksyä, suostumus
  voice: puheääni, aksentti, murre, puhe, puhu hitaammin, liian nopeasti, mumista, herätyssana, mikrofoni, puhenopeus
  locks: lukko, lukon, lukossa, lukita, lukitse, lukitus, älylukko, turvalukko, takalukko, koodilukko, abloy, yale
  keys: avain, avaimet, avaimen, vara-avain, kotiavain, lukkoseppä, avainboksi, avainnippu, avaimenperä, päästää sisään, ovikoodi, oven avaus
  passwords: salasana, tunnusluku, koodi, pin-koodi, pääsykoodi, kirjautua, käyttäjätunnus, tunnukset, pankkitunnukset
  burglar_alarm: hälytin, hälyttimen, murtohälytin, hälytysjärjestelmä, hälyt, sireeni, verisure, sector alarm, väärä hälytys, kuorisuojaus, vartija
  intruders: murto, murtovaras, murtautua, varas, varkaat, varkaus, varastettu, tunkeilija, epäilyttävä, poliisi, joku pihalla, hiippailla, ilkivalta
  cameras: kamera, valvontakamera, kameravalvonta, tallenne, videokuva, livekuva, riistakamera, arlo, eufy, reolink
  doorbell: ovikello, summeri, koputtaa, koputus, ovella, soittaa ovikelloa, ovipuhelin, video-ovikello, ulko-ovi
  cold_callers: tuntematon, kaupustelija, ovimyyjä, puhelinmyyjä, feissari, kerääjä, roskaposti, huijaus, huijari, tietojenkalastelu
  looking_occupied: lomatila, poissa-tila, näyttää asutulta, asutun näköinen, simuloida, läsnäolosimulaatio, talovahti, naapuriapu, matkoilla
  valuables: arvoesine, arvotavara, koru, kaulakoru, rannekoru, korvakoru, vihkisormus, perintökoru, kassakaappi, timantti, tallelokero
  weapons: ampuma-ase, aseet, kivääri, haulikko, pistooli, patruuna, ammukset, asekaappi, metsästysase
  fire: tulipalo, palo, tulessa, liekki, savu, sammutin, sammutuspeite, palokunta, palomies, syttyä tuleen, kyteä
  smoke_alarm: palovaroitin, palovaroittimen, palohälytin, palohälytys, savuilmaisin, varoitin, piipata, piippaa, 9v
  gas_leak: kaasu, kaasuvuoto, kaasun haju, mätä muna, sihistä, häkä, häkävaroitin, hiilimonoksidi, kaasuhana
  emergency: hätä, hätätilanne, hätänumero, hätäkeskus, 112, ambulanssi, ensihoito, poliisi, elvytys, lähiomainen, tajuton, hengenvaara, tukehtua
  evacuation: evakuoida, evakuointi, poistumistie, hätäuloskäynti, varatie, kokoontumispaikka, paloharjoitus, pelastussuunnitelma
  disasters: maanjäristys, hirmumyrsky, trombi, tulva, metsäpalo, maastopalo, väestönsuoja, vaaratiedote, kotivara, joditabletti, varautuminen
  power_cut: sähkökatko, sähkökatkos, sähköt poikki, sähköt meni, ei sähköä, sulake, taskulamppu, aggregaatti, varavirta
  fuse_box: sulake, sulakkeen, sulaketaulu, sähkökaappi, sähkökeskus, sähkötaulu, vikavirtasuoja, pääkytkin, pääsulake, proppu, ylikuormitus
  water_leak: vuoto, vuotaa, vesivuoto, vesivahinko, tulvia, tiputtaa, putkirikko, lätäkkö, pääsulku, sulkuventtiili, vuotovahti, putkimies
  cleaning: siivota, siivoa, siivous, puhdistaa, likainen, lika, kuurata, pyyhkiä, pölyjen pyyhintä, desinfioida, suursiivous, viikkosiivous
  tidying: järjestellä, järjestys, raivata, sotku, sotkuinen, sekainen, siisti, siistiä, tavarat paikoilleen, sikolätti, kaaos, konmarittaa
  chores: kotityö, kotityöt, kotitöitä, kotiaskareet, kenen vuoro, vuorotella, velvollisuus, nakki, työnjako, vastuu, talkoot
  cleaner: siivooja, kotisiivooja, siivouspalvelu, siivousfirma, kotisiivous, kotiapu, kodinhoitaja, siivouspäivä
  vacuum: imuri, imuroida, imuroi, pölynimuri, varsi-imuri, keskuspölynimuri, dyson, imuteho, muru, pöly, villakoira, pölypussi
  robot_vacuum: robotti-imuri, robottiimuri, robotti, robotin, roomba, roborock, dreame, imuroida, imuri, telakka, latausasema, kieltoalue
  mopping: moppi, mopata, moppaa, luututa, luuttu, pestä lattia, pese lattia, lattianpesu, ämpäri, märkä lattia, tahmea, kura, tassunjäljet
  sweeping: lakaista, lakaise, harja, luuta, rikkalapio, rikkakihveli, muru, lasinsiru, sirpale
  cleaning_products: puhdistusaine, pesuaine, yleispesuaine, kloriitti, tolu, cif, etikka, ruokasooda, mäntysuopa, mikrokuituliina, uuninpuhdistusaine
  paper_towels: talouspaperi, käsipaperi, paperipyyhe, servetti, lautasliina, kosteuspyyhe, rätti, siivousliina
  stains: tahra, läikkä, läikkyä, läikytin, roiske, tahranpoistoaine, vanish, sappisaippua, punaviini, rasvatahra, muste
  window_cleaning: ikkunanpesu, ikkunanpesijä, pestä ikkunat, ikkunoiden pesu, ikkunalasta, lasinpesuaine, säämiskä, likaiset ikkunat
  pet_hair: karva, turkki, koirankarva, kissankarva, karvanlähtö, tarraharja, teippiharja, eläinpöly
  laundry: pyykki, pyykit, pyykätä, pyykinpesu, pesukone, pyykkikone, koneellinen, pyykkikori, linkous, valkopyykki, kirjopyykki, pesuohjelma
  detergent: pyykinpesuaine, pesuaine, pesujauhe, pesuneste, pesukapseli, huuhteluaine, pyykkietikka, omo, bio luvil, hajusteeton
  drying_clothes: kuivausrumpu, kuivausrummun, kuivuri, pyykkinaru, kuivausteline, pyykkiteline, kuivauskaappi, pyykkipoika, ripustaa, kuivumaan, nukkasihti, märät pyykit
  delicates: hienopesu, villa, silkki, kashmir, merino, pitsi, käsinpesu, villaohjelma, kutistua, neule, villapaita, pesupussi
  ironing: silittää, silitä, silitys, silitysrauta, silityslauta, ryppy, ryppyinen, höyrystin, mankeli, kauluspaita
  dry_cleaning: pesula, kuivapesu, kemiallinen pesu, puku, smokki, iltapuku, ompelimo, räätäli
  towels: pyyhe, pyyhkeet, pyyhkeen, kylpypyyhe, käsipyyhe, pesulappu, kylpytakki, laudeliina, pefletti, liinavaatteet
  rubbish: roska, roskis, roskikseen, jäte, jätteet, sekajäte, roskapussi, jäteastia, jätesäkki, heittää pois, roskakori
  bin_day: roskapäivä, tyhjennyspäivä, tyhjennys, roska-auto, jäteauto, roskakuski, jätehuolto, jäteastia, roskis, roskat
  recycling: kierrätys, kierrättää, lajitella, lajittelu, pahvi, kartonki, muovi, lasinkeräys, paperinkeräys, tölkki, pantti, pullonpalautus, ekopiste
  compost: komposti, kompostori, kompostoida, biojäte, bioastia, kuoret, puutarhajäte, haravointijäte, bokashi
  clear_out: kaatopaikka, sortti-asema, jäteasema, romu, roina, päästä eroon, hävittää, lahjoittaa, kirpputori, kirppis, kierrätyskeskus
  clothes: vaate, vaatteet, vaatteita, pukea, pukeutua, vaatetus, vaihtaa vaatteet, kuteet, asukokonaisuus
  tops: paita, paidan, t-paita, pusero, villapaita, neule, huppari, neuletakki, college, fleece, kauluspaita
  trousers: housut, farkut, shortsit, sortsit, leggingsit, verkkarit, collegehousut, hame, lahje, vyö
  coats: takki, takin, ulkovaatteet, toppatakki, untuvatakki, sadetakki, kuoritakki, tuulitakki, parka, anorakki, naulakko
  winter_wear: pipo, hanskat, lapaset, rukkaset, kaulaliina, kauluri, kerrasto, haalari, toppahousut, villasukat, välihousut
  rainwear: sateenvarjo, sadetakki, sadevaatteet, kuravaatteet, kurahousut, vedenpitävä, kumisaappaat, kumpparit, sadeviitta, läpimärkä
  footwear: kenkä, kengät, kengän, jalkine, saappaat, lenkkarit, tennarit, sandaalit, tossut, korkokengät, crocsit, kengännauha
  underwear: alusvaatteet, sukka, sukat, rintaliivit, alushousut, pikkuhousut, kalsarit, bokserit, sukkahousut, aluspaita
  nightwear: yöpuku, yöpuvun, yöpaita, pyjama, yökkäri, aamutakki, oloasu, tohvelit
  formal_wear: puku, puvun, kravatti, solmio, smokki, frakki, mekko, iltapuku, bleiseri, juhlavaatteet, pukukoodi
  sizes: vaatekoko, kengänkoko, kokoa, istuvuus, jäänyt pieneksi, liian pieni, liian iso, liian tiukka, mahtua, xl
  bags: laukku, laukun, käsilaukku, lompakko, kukkaro, reppu, repun, kassi, salkku, kangaskassi
  sewing: ommella, ompelen, ompelu, neula, lanka, nappi, lyhentää lahkeet, vetoketju, parsia, revennyt, ompelija, ompelukone
  broken: rikki, rikkoutua, hajota, hajosi, hajalla, viallinen, vika, korjata, korjaus, ei toimi, temppuilla, vikakoodi, epäkunnossa
  servicing: huolto, huollon, huoltaa, vuosihuolto, tarkastus, kunnossapito, asentaja, huoltomies, huoltokäynti
  tradespeople: remonttimies, remppamies, ammattimies, urakoitsija, kirvesmies, timpuri, puuseppä, muurari, korjaaja, asentaja, laatoittaja, kustannusarvio
  plumber: putkimies, putkari, lvi, putki, putket, vuoto, hana, tiputtaa, viemäri, vedenpaine, pönttö, lavuaari
  blocked_drain: tukos, tukossa, tukkeutunut, viemäri, lattiakaivo, hajulukko, viemärinavaaja, kodin putkimies, pulputtaa, ei vedä, rassata
  septic: sakokaivo, umpisäiliö, likakaivo, jätevesi, viemäri, imeytyskenttä, loka-auto, pienpuhdistamo
  water_supply: vesijohto, vesilaitos, vesimittari, vesilasku, kaivo, porakaivo, vedenpaine, vesipumppu, vesikatko, sadevesi
  electrician: sähkömies, sähköasentaja, sähkäri, sähkötyöt, johdot, pistorasia, kipinä, oikosulku, sähköisku, katkaisin, sulake
  roof: katto, katon, katolla, vesikatto, peltikatto, tiilikatto, huopakatto, ränni, räystäs, syöksytorvi, kattovuoto, lumieste
  ladders: tikkaat, tikapuut, a-tikkaat, porrasjakkara, korkealla, kiivetä, kiipeää, rakennusteline, ylähylly
  tools: työkalu, työkalupakki, porakone, akkuporakone, vasara, ruuvimeisseli, jakoavain, pihdit, saha, kuusiokoloavain, hiomakone, makita
  fixings: ruuvi, naula, pultti, proppu, ankkuri, kannake, koukku, kiinnittää, ripustaa taulu, kipsilevy, porata
  adhesives: liima, liimata, pikaliima, erikeeper, teippi, jesari, ilmastointiteippi, epoksi, silikoni, sinitarra
  squeaks: narista, narisee, vinkua, kitinä, sarana, jumissa, kolista, voidella, rasvata, crc, wd40, ruosteinen
  painting: maalata, maalaus, maali, maalari, tapetti, tapetoida, pohjamaali, tasoite, lakata, värimalli, pensseli, tela, tikkurila
  renovation: remontti, remontin, remppa, remontoida, peruskorjaus, laajennus, saneeraus, putkiremontti, arkkitehti, rakennuslupa, asbesti
  measuring: mitata, mittaa, mitat, mittanauha, rullamitta, viivoitin, leveys, korkeus, pituus, syvyys, vatupassi
  manuals: käyttöohje, ohjekirja, manuaali, kokoamisohje, mallinumero, sarjanumero, varaosa, vianetsintä
  warranty: takuu, takuuaika, kuitti, kuitin, ostotodistus, virhevastuu, applecare, valmistaja, takaisinveto
  batteries: paristo, patteri, akku, akun, aa, aaa, nappiparisto, cr2032, ladattava, duracell, 9v, akku loppu
  energy_use: energia, sähkö, sähkönkulutus, kulutus, kuluttaa, kwh, kilowatti, watti, sähkömittari, valmiustila, sähkösyöppö
  tariff: pörssisähkö, sähkön hinta, spot-hinta, tuntihinta, yösähkö, siirtomaksu, tariffi, hintapiikki, halpa, halvin, halvat tunnit, kallis
  solar: aurinkopaneeli, aurinkosähkö, aurinkovoimala, paneelit, invertteri, ylijäämäsähkö, verkkoon myynti, kotiakku, tuotanto, aurinkokeräin
  saving_energy: säästää sähköä, sähkönsäästö, energiansäästö, energiatehokas, eko, tuhlata, taloudellinen, hiilijalanjälki, ekologinen, ympäristö
  utilities: sähköyhtiö, sähkösopimus, sähkölasku, vesilasku, energiayhtiö, mittarilukema, siirtoyhtiö, fortum, caruna, helen
  bills: lasku, maksaa, maksu, eräpäivä, erääntyä, e-lasku, suoramaksu, viitenumero, maksumuistutus, viivästyskorko, perintä
  budget: budjetti, budjetin, kulut, kustannus, hinta, hinnan, kallis, halpa, säästäväinen, raha, tuhlata, talous
  banking: pankki, pankin, tili, pankkikortti, luottokortti, tilisiirto, pankkiautomaatti, verkkopankki, saldo, tiliote, mobilepay, nordea, osuuspankki
  cash: käteinen, kolikko, kolikot, seteli, lompakko, säästöpossu, juomaraha, vaihtoraha, pikkuraha
  income: palkka, palkan, palkkapäivä, tilipäivä, palkkakuitti, tulot, tienata, bonus, ylityö, lomaraha, lapsilisä
  savings: säästöt, säästötili, sijoittaa, sijoitus, eläke, osake, osakkeet, rahasto, pörssi, nordnet, krypto, bitcoin
  mortgage: asuntolaina, laina, velka, velan, lyhennys, korko, koron, euribor, marginaali, yhtiölaina, osamaksu
  borrowing: lainata, lainaan, lainassa, lainaksi, velkaa, palauttaa, maksaa takaisin, vipata
  tax: vero, verottaja, verotus, veroilmoitus, verokortti, veronpalautus, mätkyt, kotitalousvähennys, alv, kiinteistövero, kirjanpitäjä, omavero
  insurance: vakuutus, vakuutuksen, vakuutusyhtiö, omavastuu, korvaus, vahinkoilmoitus, kotivakuutus, kasko, lähitapiola, pohjola, fennia
  subscriptions: tilaus, kestotilaus, jäsenyys, jäsenmaksu, kuukausimaksu, irtisanoa, peruuttaa, kokeilujakso, sopimus, määräaikainen, liittymä
  renting: vuokra, vuokranantaja, vuokraisäntä, vuokralainen, vuokrasopimus, takuuvuokra, vuokravakuus, vuokra-asunto, vuokrata
  apartment: kerrostalo, asunto, huoneisto, taloyhtiö, isännöitsijä, talonmies, huoltoyhtiö, hissi, rappu, vastike, yhtiökokous, rivitalo
  moving_house: muutto, muuton, muuttopäivä, muuttofirma, muuttolaatikko, muuttoauto, muuttoilmoitus, kiinteistönvälittäjä, asuntonäyttö
  legal: asianajaja, lakimies, juristi, notaari, käräjäoikeus, valtakirja, testamentti, perintö, perunkirjoitus, edunvalvonta
  documents: asiakirja, dokumentti, paperit, paperityöt, todistus, virkatodistus, kauppakirja, kansio, mappi, arkisto, silppuri
  identity: henkilöllisyys, henkkarit, henkilökortti, passi, ajokortti, henkilötunnus, sotu, kela-kortti, viisumi, oleskelulupa
  council: kunta, kunnan, kaupungintalo, kunnantalo, valtuusto, vaalit, äänestää, äänestyspaikka, hyvinvointialue, virasto
  charity: hyväntekeväisyys, lahjoittaa, lahjoitus, vapaaehtoinen, keräys, varainkeruu, punainen risti, ruoka-apu, nenäpäivä
  shopping: ostaa, ostos, ostokset, shoppailla, tilata, ostoslista, kauppalista, ostoskori, kauppa, kaupasta, kauppakeskus, asioida
  groceries: ruokakauppa, ruokaostokset, kauppareissu, marketti, prisma, citymarket, s-market, k-market, lidl, alepa, lähikauppa, elintarvike
  running_out: loppu, loppua, loppunut, lopussa, loppumassa, vähissä, täydentää, täydennys, ostoslista, kauppalista, melkein tyhjä, ei ole enää
  brands: merkki, tuotemerkki, brändi, kaupan merkki, pirkka, rainbow, xtra, luomu, reilu kauppa, korvaava tuote, kotimainen
  discounts: alennus, ale, tarjous, tarjouksessa, kuponki, alekoodi, etukortti, plussa, s-bonus, punalappu, black friday
  returns: palautus, palauttaa, hyvitys, vaihto-oikeus, kuitti, rahat takaisin, palautuslappu, reklamaatio, valitus, asiakaspalvelu
  online_shopping: verkkokauppa, nettikauppa, nettitilaus, tilata netistä, amazon, zalando, tori.fi, vinted, temu, noutotilaus
  hardware_store: rautakauppa, rautakaupasta, k-rauta, bauhaus, puuilo, motonet, biltema, clas ohlson, puutarhamyymälä, plantagen
  parcels: paketti, paketin, toimitus, lähetys, lähetti, kuriiri, matkahuolto, postnord, dhl, budbee, pakettiautomaatti, noutopiste, seurantakoodi
  post: posti, postinkantaja, postilaatikko, postiluukku, kirje, postimerkki, kirjekuori, postikortti, mainokset, omaposti
  stationery: toimistotarvike, kynä, lyijykynä, kuulakärkikynä, tussi, vihko, muistikirja, nitoja, sakset, pyyhekumi, klemmari
  car: auto, ajoneuvo, ajaa, autoilla, kaara, pakettiauto, paku, farmari, katumaasturi, kuski, automatka
  car_makes: auto, toyota, ford, volkswagen, volkkari, bmw, bemari, audi, mersu, volvo, nissan, kia, skoda, tesla
  electric_car: sähköauto, tesla, latausasema, kotilaturi, ladata, lataus, lataa, toimintamatka, pikalaturi, hybridi, esilämmitys, latauspiste
  fuel: polttoaine, bensa, bensiini, diesel, huoltoasema, bensa-asema, tankata, tankkaus, tankki, oktaani, adblue
  car_service: korjaamo, mekaanikko, katsastus, katsastaa, öljynvaihto, autohuolto, jarru, moottori, kytkin, pakoputki, vikavalo, vaihdelaatikko
  tyres: rengas, renkaat, renkaan, rengasrikko, puhjennut, rengaspaine, talvirenkaat, kesärenkaat, nastarenkaat, renkaanvaihto, vanne, vararengas
  breakdown: hinaus, hinausauto, tiepalvelu, autoliitto, jäi tielle, ei käynnisty, apuvirta, käynnistyskaapelit, akku tyhjä, ojassa
  car_papers: rekisteriote, rekisterinumero, rekkari, rekisterikilpi, valmistenumero, ajoneuvovero, traficom, liikennevakuutus, huoltokirja
  windscreen: tuulilasi, pyyhkijät, jääraappa, skrapata, raaputtaa, huurteenpoisto, pissapoika, lasinpesuneste, kiveniskemä, lohkolämmitin
  parking: pysäköidä, pysäköinti, parkki, parkkeerata, parkkipaikka, autopaikka, parkkihalli, parkkisakko, parkkikiekko, pihatie, easypark
  commute: työmatka, liikenne, ruuhka, ruuhkassa, reitti, moottoritie, kehätie, tietyö, kiertotie, navigaattori, matka-aika, ajoaika
  public_transport: juna, bussi, dösä, linja-auto, ratikka, spora, metro, asema, laituri, pysäkki, matkakortti, reittiopas, hsl, julkiset
  taxi: taksi, tilataksi, kela-taksi, uber, bolt, kyyti, kyydin, kimppakyyti, kuski
  bicycle: pyörä, polkupyörä, fillari, pyöräillä, sähköpyörä, kypärä, poljin, satula, maastopyörä, sisäkumi, pyöränlukko, potkulauta
  motorbike: moottoripyörä, prätkä, mopo, skootteri, kevari, vespa, harrikka, kypärä, motoristi
  holiday: loma, lomailla, matka, matkustaa, reissu, ulkomaille, ulkomailla, kaupunkiloma, risteily, etelänmatka, mökille, mökkireissu
  flying: lento, lennon, lentää, lentokone, lentokenttä, lentoyhtiö, lähtöselvitys, ikkunapaikka, välilasku, aikaero, finnair, helsinki-vantaa
  packing: pakata, pakkaan, pakkaaminen, matkalaukku, matkatavarat, käsimatkatavara, rinkka, matka-adapteri, pakkauslista, toilettilaukku
  lodging: hotelli, motelli, airbnb, hostelli, majoitus, majatalo, vuokramökki, lomamökki, kylpylä, sisäänkirjautuminen
  camping: telttailla, teltta, teltan, leirintäalue, makuupussi, asuntovaunu, asuntoauto, nuotio, laavu, makuualusta, kylmälaukku
  beach: ranta, rannalle, rannalla, uimaranta, hiekkaranta, biitsi, meri, rannikko, laituri, aallot, snorkkeli
  outings: retki, retkelle, päiväretki, piknik, eläintarha, korkeasaari, museo, huvipuisto, linnanmäki, hoplop, nähtävyys
  school: koulu, luokka, opettaja, ope, oppilas, rehtori, alakoulu, yläkoulu, lukio, vanhempainilta, wilma, oppitunti, välitunti
  school_run: viedä kouluun, hakea koulusta, hakea lapset, haen lapset, päiväkodista haku, koulukyyti, koulubussi, koulumatka, koulun jälkeen, hakuvuoro
  school_kit: koulureppu, reppu, repun, liikuntavaatteet, liikkakamat, sisäliikunta, penaali, eväät, kirjastokirja, varavaatteet, lukujärjestys
  school_holidays: koulun loma, kesäloma, syysloma, hiihtoloma, talviloma, joululoma, lukukausi, ei koulua, kesäleiri
  preschool: päiväkoti, päiväkodin, päiväkodista, tarha, päikky, eskari, esikoulu, varhaiskasvatus, perhepäivähoito
  homework: läksy, kotitehtävä, koulutehtävä, essee, esitelmä, sanakoe, kertotaulu, lukuläksy, päntätä, oppikirja, tukiopetus
  exams: koe, kokeet, kokeeseen, tentti, koeviikko, ylioppilaskirjoitukset, pääsykoe, preli, arvosana, todistus, kerrata
  subjects: matematiikka, matikka, algebra, ympäristöoppi, biologia, bilsa, kemia, fysiikka, historia, maantieto, äidinkieli, lukihäiriö
  university: yliopisto, ammattikorkeakoulu, amk, opiskelija, opinnot, kampus, luento, opintotuki, kandi, gradu, valmistua, professori
  clubs: kerho, partio, sudenpentu, harrastus, harkat, urheiluseura, nuorisotalo, näytelmäkerho, 4h
  work: työ, töihin, töissä, töistä, duuni, toimisto, työpaikka, pomo, esihenkilö, työkaveri, kollega, asiakas, deadline, firma
  remote_work: etätyö, etätöitä, etätöissä, etänä, etäpäivä, kotitoimisto, kotikonttori, työpiste, freelancer
  meetings: kokous, kokouksen, palaveri, palsu, miitti, zoom, teams, videopuhelu, työpuhelu, webinaari, haastattelu, esitys
  shift_work: vuorotyö, työvuoro, yövuoro, iltavuoro, aamuvuoro, kolmivuoro, vuorolista, päivystää, varallaolo, ylityö, nukkua päivällä
  time_off: vapaapäivä, vapaata, lomapäivä, vuosiloma, pekkaset, saldovapaa, sairasloma, saikku, virkavapaa, äitiysloma, vanhempainvapaa
  languages: kieli, kielen, kääntää, käännös, kaksikielinen, suomeksi, englanti, englanniksi, ruotsi, saksa, ranska, espanja, venäjä, duolingo
  units: yksikkö, mittayksikkö, metrinen, muuntaa, muunna, celsius, fahrenheit, maili, kilometri, tuuma, senttimetri
  kitchen_measures: gramma, kilo, desi, desilitra, ruokalusikka, teelusikka, millilitra, litra, ripaus, punnita, unssi
  clock_format: 24 tunnin, 12 tunnin, aikamuoto, aikavyöhyke, kellonaika, kesäaika, talviaika, päivämäärämuoto, kellojen siirto
  internet: internet, netti, netin, wifi, wlan, laajakaista, verkko, verkon, reititin, modeemi, langaton, vierasverkko, valokuitu, mokkula
  slow_internet: puskuroida, lagata, lagaa, pätkiä, pätkii, kaista, signaali, katve, mesh, reititin, hidas netti, nopeustesti, yhteys, wifi
  phone: puhelin, puhelimen, kännykkä, kännykän, känny, luuri, älypuhelin, iphone, android, samsung, sim-kortti, soittoääni, mobiilidata
  computer: tietokone, läppäri, kannettava, pöytäkone, pc, mac, macbook, chromebook, näppäimistö, näyttö, tabletti, ipad
  chargers: laturi, ladata, lataa, lataus, latausjohto, kaapeli, piuha, usb, usb-c, adapteri, varavirtalähde, akku vähissä
  printer: tulostin, tulostimen, printteri, tulostaa, printata, muste, värikasetti, skannata, kopio, paperitukos, a4, kaksipuolinen
  backups: varmuuskopio, varmuuskopioida, backup, palvelin, nas, kovalevy, icloud, dropbox, pilvipalvelu, synkronoida, raspberry pi
  messaging: viesti, tekstiviesti, tekstari, tekstata, whatsapp, vatsappi, sähköposti, meili, vastaaja, ryhmächat, telegram
  calling: puhelu, soittaa puhelu, soitto, soittaa takaisin, puhelin, rimpauttaa, kilauttaa, facetime, skype, videopuhelu
  social_media: some, sosiaalinen media, facebook, instagram, insta, tiktok, snapchat, snäppi, twitter, jodel, discord, skrollata
  wearables: älykello, urheilukello, aktiivisuusranneke, polar, suunto, garmin, apple watch, askelmittari, oura, älysormus, syke
  television: televisio, tv, telkkari, telkku, töllö, ruutu, kanava, ohjelma, chromecast, apple tv, hdmi, digiboksi
  remote_control: kaukosäädin, kaukosäätimen, kaukosäädintä, kaukkari, kapula, ohjain, kauko-ohjain
  films: elokuva, leffa, filmi, leffailta, elokuvateatteri, finnkino, videotykki, kotiteatteri, popcorn, dvd, traileri
  streaming: netflix, disney, areena, katsomo, viaplay, hbo, youtube, suoratoisto, striimata, sarja, jakso, tuotantokausi
  screen_genres: komedia, draama, trilleri, jännäri, dekkari, dokumentti, romanttinen komedia, scifi, fantasia, anime, tosi-tv, genre
  horror: kauhu, kauhuelokuva, kauhuleffa, pelottava, verinen, karmiva, zombi, väkivaltainen, raaka
  kids_tv: piirretty, piirretyt, lastenohjelma, animaatio, pikku kakkonen, muumit, pipsa possu, ryhmä hau, bluey, disney, pokemon
  subtitles: tekstitys, tekstityksen, tekstitykset, tekstitetty, dubattu, dubbaus, suomeksi puhuttu, kuvailutulkkaus
  spoilers: spoileri, spoilata, juonipaljastus, paljastaa, loppuratkaisu, finaali, juoni, lopputulos, kuka voitti, kooste
  gaming: pelata, pelaaminen, videopeli, konsoli, xbox, playstation, pleikkari, pleikka, nintendo, peliohjain, minecraft, fortnite, roblox
  music: musiikki, musiikin, musa, biisi, kappale, laulu, soittolista, albumi, artisti, bändi, spotify, kuunnella
  calm_music: klassinen, jazz, ambient, lofi, akustinen, instrumentaali, piano, taustamusiikki, rauhallinen musiikki, rentouttava musiikki
  classical_music: klassinen, orkesteri, sinfonia, ooppera, konsertto, sibelius, mozart, beethoven, bach, chopin, barokki
  rock_music: rock, rokki, hevi, metalli, punk, indie, suomirock, metallica, nightwish, eppu normaali, kitara
  dance_music: pop, poppi, disko, tekno, konemusiikki, hiphop, räppi, reggae, house, bilemusiikki, tanssimusiikki, abba
  roots_music: kantri, country, kansanmusiikki, folk, blues, soul, gospel, iskelmä, tango, humppa, jazz
  kids_music: lastenlaulu, lastenmusiikki, tuutulaulu, kehtolaulu, loru, baby shark, laululeikki, fröbelin palikat, hevisaurus, muskari
  sleep_sounds: valkoinen kohina, ruskea kohina, kohina, sateen ääni, meren ääni, luontoäänet, uniäänet, uniajastin, asmr
  radio: radio, radiokanava, radioasema, taajuus, fm, yle radio, radio suomi, ylex, radio nova, suomipop
  spoken_audio: podcast, podi, äänikirja, storytel, bookbeat, nextory, supla, jakso, lukija, kuunnelma, toistonopeus
  news: uutiset, uutinen, otsikot, uutiskatsaus, ajankohtainen, politiikka, sanomalehti, hesari, iltalehti, yle
  speakers: kaiutin, kaiuttimen, kaiuttimet, kajari, sonos, soundbar, stereot, vahvistin, subwoofer, bluetooth, genelec, äänentoisto
  headphones: kuulokkeet, kuuloke, nappikuulokkeet, luurit, airpods, headset, vastamelu
  records: vinyyli, levysoitin, levari, älppäri, lp, äänirasia, cd, kasetti
  volume: äänenvoimakkuus, volyymi, ääni, äänet, kovempaa, kovemmalle, hiljempaa, hiljemmalle, liian kovalla, mykistää, basso, desibeli
  noise: melu, meluisa, meteli, mekkala, äänekäs, pauke, kolina, hurina, surina, jyrinä, häiritä, äänieristys
  quiet: hiljaa, hiljainen, hiljaisuus, hys, kuiskata, äänetön, hiipiä, hiirenhiljaa, yörauha, vaimea
  jokes: vitsi, vitsailla, sanaleikki, hauska, huumori, arvoitus, nauraa, läppä, puujalka
  reading: lukea, luen, lukeminen, kirja, romaani, kindle, e-kirja, kirjailija, kirjasto, aikakauslehti, lukupiiri, sarjakuva
  instruments: soitin, piano, kitara, viulu, sello, rummut, huilu, trumpetti, saksofoni, kantele, soittotunti, musiikkiopisto, nuotit
  singing: laulaa, laulu, laulaminen, kuoro, karaoke, laulutunti, yhteislaulu, kuoroharjoitus
  dancing: tanssi, tanssia, baletti, salsa, lavatanssit, zumba, tanssitunti, kevätnäytös, voimistelu
  live_shows: teatteri, konsertti, keikka, keikalle, musikaali, festari, festivaali, liput, näytelmä, esitys, stand up
  art: taide, piirtää, piirustus, luonnos, maalaus, vesivärit, akvarelli, värikynä, värittää, askarrella, askartelu, savi, keramiikka
  knitting: neuloa, kutoa, kudon, virkata, lanka, langat, kirjonta, tilkkutyö, ristipisto, puikot, käsityö
  making: puutyö, nikkaroida, sorvi, juottaa, kolvi, 3d-tulostin, filamentti, pienoismalli, höyläpenkki, verstas, rassailla
  board_games: lautapeli, peli-ilta, shakki, monopoli, afrikan tähti, kimble, alias, uno, pokeri, korttipeli, noppa, yatzy
  puzzles: palapeli, ristikko, sanaristikko, sudoku, sanuli, tietovisa, visa, pulma, aivopähkinä
  photos: valokuva, kuva, valokuvaus, kuvata, kamera, objektiivi, jalusta, selfie, diaesitys, albumi
  recording: äänittää, äänitys, nauhoittaa, nauhoitus, studio, mikrofoni, mikki, striimi, suora lähetys, twitch, videoida
  nature_watching: lintubongaus, bongata, kiikarit, kaukoputki, tähtitaivas, tähtitiede, tähdenlento, täysikuu, revontulet, pimennys
  exercise: treeni, treenata, liikunta, kuntoilla, kuntosali, salille, jumppa, urheilla, crossfit, alkulämmittely, punnerrus, kuntopiiri
  gym_equipment: juoksumatto, juoksumaton, kuntopyörä, soutulaite, crosstrainer, traineri, zwift, spinning, kotisali
  weights: painot, käsipaino, levytanko, kahvakuula, painonnosto, voimaharjoittelu, kyykky, maastaveto, penkkipunnerrus, toistot, puntti
  running: juosta, juoksen, juoksu, lenkki, lenkille, lenkkeillä, hölkkä, maraton, puolimaraton, strava, juoksukengät, juoksumatto
  yoga: jooga, joogata, pilates, venytellä, venyttely, joogamatto, taiji, liikkuvuus, kehonhuolto
  hiking: vaellus, vaeltaa, patikoida, retkeily, luontopolku, kävely, kävelylenkki, sauvakävely, tunturi, vaelluskengät, kansallispuisto
  swimming: uida, uimaan, uinti, uimahalli, uimapuku, uikkarit, uimahousut, bikinit, uimalasit, kellukkeet, uimakoulu, avanto
  football: jalkapallo, futis, fudis, veikkausliiga, valioliiga, mestarien liiga, huuhkajat, ottelu, maalivahti, säärisuojat, nappikset, hjk
  team_sports: urheilu, jääkiekko, lätkä, salibandy, sähly, pesäpallo, koripallo, lentopallo, ringette, joukkue, valmentaja, harkat, turnaus
  watching_sport: ottelu, matsi, tulos, pudotuspelit, liiga, nhl, leijonat, formula, ralli, olympialaiset, mm-kisat, urheiluruutu
  racket_sports: tennis, sulkapallo, sulkis, squash, padel, pöytätennis, pingis, maila, wimbledon
  golf: golf, golfata, golfkenttä, tiiaika, putteri, väylä, tasoitus, frisbeegolf
  martial_arts: kamppailulaji, itsepuolustus, karate, judo, taekwondo, jujutsu, nyrkkeily, potkunyrkkeily, paini, sparri
  winter_sports: hiihto, hiihtää, sukset, latu, ladulle, laskettelu, lasketella, lumilauta, pulkka, luistella, luistimet, rinne
  water_sports: vene, veneillä, purjehtia, kajakki, kanootti, meloa, soutaa, suppailla, märkäpuku, pelastusliivit, venesatama, sukeltaa
  fishing: kalastaa, kalastus, kalaan, onki, onkia, virveli, pilkki, uistin, syötti, katiska, kalastuslupa
  pets: lemmikki, lemmikin, eläin, kotieläin, koira, kissa, pentu, kani, hamsteri, karvakaveri
  dog: koira, koiruus, hauva, pentu, pennun, piski, rakki, hurtta, haukkua, koiranpeti, puruluu
  dog_breeds: koira, labradori, noutaja, spanieli, terrieri, villakoira, collie, mäyräkoira, mopsi, saksanpaimenkoira, lapinkoira, pystykorva, husky
  dog_walking: ulkoiluttaa, ulkoilutus, koiralenkki, pissalenkki, iltalenkki, koira ulos, hihna, talutin, valjaat, panta, kakkapussi, koirapuisto
  dog_upset: haukkua, haukkuu, räksyttää, ulvoa, vinkua, murista, uikuttaa, läähättää, eroahdistus, paukkuarka, ilotulitus, ukkonen
  cat: kissa, kissanpentu, kisu, katti, mirri, kolli, maine coon, ragdoll, naukua, maukua, kehrätä, raapimispuu
  litter: kissanhiekka, kissanvessa, hiekkalaatikko, kissan laatikko, kissankakka, hiekkalapio, paakkuuntuva
  pet_escape: kissanluukku, koiranluukku, sisäkissa, karata, karkaa, karkasi, karkuri, karkuteillä, livahtaa, mikrosiru
  pet_food: ruokkia, ruoki, ruokinta, koiranruoka, kissanruoka, nappula, raksut, kuivaruoka, märkäruoka, ruokakuppi, makupala, whiskas, royal canin
  pet_poisons: myrkyllinen, suklaa, viinirypäle, rusina, ksylitoli, sipuli, lilja, pakkasneste, etanasyötti, rotanmyrkky
  vet: eläinlääkäri, eläinklinikka, eläinsairaala, kastroida, steriloida, siruttaa, rokotus, rabies, eläinvakuutus, kennelyskä, evidensia
  parasites: kirppu, kirput, punkki, punkit, mato, madot, matokuuri, madotus, punkkipanta, frontline, bravecto
  pet_care: koirahoitola, kissahoitola, koiranhoitaja, koiravahti, kissavahti, koirapäiväkoti, kennel, trimmaaja, trimmaus, kynsien leikkuu
  small_pets: kani, pupu, hamsteri, marsu, gerbiili, fretti, chinchilla, jyrsijä, häkki, heinä, kuivike
  aquarium: akvaario, akvaariokala, kultakala, miljoonakala, taistelukala, monni, koralli, vedenvaihto, kalanruoka, ilmapumppu
  reptiles: matelija, kilpikonna, lisko, gekko, käärme, pyton, parta-agama, kameleontti, terraario, lämpölamppu, jauhomato
  pet_birds: lintu, linnun, papukaija, undulaatti, neitokakadu, kanarialintu, peippo, lintuhäkki, orsi
  hens: kanat, kanala, kukko, tipu, kesäkana, kanatarha, munia, orsi, kettu, siipikarja, viiriäinen
  horses: hevonen, heppa, poni, tamma, hevostalli, karsina, ratsastaa, ratsastus, satula, kengittäjä
  livestock: karja, vuohi, lammas, lampaat, sika, lehmä, vasikka, alpakka, navetta, laidun, maatila
  bees: mehiläinen, mehiläispesä, mehiläistarha, mehiläishoitaja, hunaja, parveilu, pölyttäjä, kimalainen
  wildlife: villieläin, kettu, mäyrä, siili, orava, peura, kauris, hirvi, jänis, rusakko, supikoira, lepakko, kyy
  wild_birds: lintu, linnut, lintulauta, linnunsiemenet, linnunpönttö, talitiainen, varpunen, punatulkku, talipallo, harakka, lokki
  rodents: hiiri, hiiret, rotta, rotat, myyrä, jyrsijä, hiirenloukku, loukku, papanat, rotanmyrkky, tuholaistorjunta, anticimex
  insects: hyönteinen, ötökkä, muurahainen, torakka, kärpänen, banaanikärpänen, hämähäkki, ampiainen, lude, luteet, sokeritoukka, turkiskuoriainen, tuholainen
  garden: piha, puutarha, takapiha, etupiha, pihamaa, ulkona, kukkapenkki, siirtolapuutarha, nurmikko, tontti
  gardening: puutarhanhoito, pihatyöt, pihahommat, puutarhuri, kaivaa, istuttaa, lapio, talikko, kottikärryt, kitkeä, kuorikate
  lawn: nurmikko, nurmikon, nurmi, ruoho, ruohonleikkuu, ruohonleikkuri, robottileikkuri, siimaleikkuri, automower, ajoleikkuri, husqvarna
  watering: kastella, kastele, kastelu, sadetin, sadettimen, letku, puutarhaletku, kastelukannu, tihkukastelu, sadevesitynnyri, gardena, mullan kosteus
  drought: kuivuus, kuivuuden, kastelukielto, vesipula, kuiva kausi, rutikuiva, nuupahtaa, helle, maastopalovaroitus
  houseplants: huonekasvi, viherkasvi, kasvi, orkidea, saniainen, kaktus, mehikasvi, peikonlehti, viikuna, anopinkieli, ruukku, mullanvaihto
  ailing_plants: nuupahtaa, nuutunut, lakastua, kuihtua, kellastua, keltaiset lehdet, ruskeat lehdet, liikakastelu, juurimätä, kuiva multa, kasvi
  garden_flowers: kukka, kukat, kukkia, ruusu, tulppaani, narsissi, daalia, hortensia, pelargoni, orvokki, perenna, kukkapenkki, amppeli, kesäkukka
  vegetable_patch: kasvimaa, hyötytarha, viljelylaatikko, lavakaulus, palsta, tomaatti, siemen, taimi, taimet, kylvää, sadonkorjuu, itää
  greenhouse: kasvihuone, kasvari, kasvutunneli, taimilava, kasvivalo, kasvilamppu, esikasvatus, taimi, pistokas
  trees: puu, puita, pensas, pensaat, pensasaita, oksa, oksasakset, moottorisaha, omenapuu, koivu, mänty, tuija, kanto, arboristi
  fallen_leaves: pudonneet lehdet, syksyn lehdet, lehtikasa, harava, haravoida, lehtipuhallin, ränni, käpy, neulaset
  soil: multa, mullan, maaperä, komposti, lannoite, lannoittaa, kasviravinne, kanankakka, turve, kuorikate, biolan
  weeds: rikkaruoho, rikkakasvi, kitkeä, torjunta-aine, roundup, voikukka, nokkonen, vuohenputki, lupiini, sammal, kuokka
  garden_pests: etana, kotilo, lehtokotilo, espanjansiruetana, kirva, toukka, härmä, rutto, torjunta-aine, ferramol
  tender_plants: halla, yöpakkanen, hallanarka, talvettaa, hallaharso, talvisuojaus, talvenkestävä, sitruunapuu, oliivipuu
  pond: lampi, lammen, pihalampi, vesiaihe, koikarppi, suihkulähde, sammakko, levä, lumme
  pool: uima-allas, uima-altaan, allas, altaan, kloori, ph, allaspumppu, allaspeite, hiekkasuodatin, levä, pulahtaa
  hot_tub: poreallas, poreamme, palju, kylpytynnyri, jacuzzi, sauna, saunoa, kiuas, kiukaan, löyly, lauteet, höyrysauna
  garden_furniture: pihakalusteet, puutarhakalusteet, terassikalusteet, pehmusteet, aurinkotuoli, riippumatto, pihakeinu, aurinkovarjo, pressu
  pressure_washing: painepesuri, painepesu, kärcher, terassin pesu, autonpesu, pihakivet, laatoitus, huuhdella letkulla
  forecast: sääennuste, säätiedotus, säätila, millainen sää, ennuste, keli, foreca, ilmatieteen laitos, pilvinen, pouta, aurinkoinen, ilmapuntari
  rain: sade, sateen, sataa, satoi, sateinen, tihku, sadekuuro, kaatosade, rankkasade, ripotella, märkä, sateenvarjo
  storm: myrsky, rajuilma, ukkonen, ukkostaa, ukonilma, salama, raekuuro, myräkkä, säävaroitus, myrskyvaroitus
  wind: tuuli, tuulla, tuulee, tuulinen, puuska, puuskainen, viima, puhuri, tuulen nopeus, navakka
  snow: lumi, lumen, lunta, lumisade, pyry, räntä, loska, lumityöt, kola, kolata, lumilinko, aura, kinos, lumiukko
  ice: jäinen, jäätä, liukas, liukkaus, pääkallokeli, musta jää, kuura, hiekoittaa, hiekoitus, pakkanen, nastakengät, jäätikkö
  sunshine: aurinko, auringon, aurinkoinen, auringonpaiste, pilvetön, kirkas taivas, uv, ottaa aurinkoa, aurinkolasit, päivänvalo
  heatwave: helle, helteet, helteellä, helleaalto, helteinen, paahde, kuuma päivä, lämpöhalvaus, auringonpistos, hellevaroitus
  fog: sumu, sumuinen, usva, utu, utuinen, näkyvyys, hernerokkasumu, auer
