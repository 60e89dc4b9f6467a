# Words that belong together in a household, written by a model.
endings: a, e, i, o, u, y, ą, ę, em, om, ów, ami, ach, owi, owie, ie, ia, iu, iem, ego, emu, ej, ym, im, ych, ich, ymi, imi, iego, iej, ek, ka, ki, kę, ku, ką, kiem, owy, owa, owe, ać, eć, ić, yć, ować, am, asz, amy, ają, aj, esz, emy, isz, ysz, ij, uję, ujesz, uj, ał, ała, ałem, ałam, ali, ił, iła, iłem, ył, yła, ony, ona, one, any, ana, anie, ania, enie, enia
topics:
  mother: mama, matka, matce, mamusia, mamuśka, mamunia, macocha
  father: tata, tato, tacie, ojciec, ojca, tatuś, tatko, ojczym
  parents: rodzic, rodzice, mama, tata, matka, ojciec, ojca, opiekun, staruszkowie
  grandmother: babcia, babunia, babusia, babka, prababcia, dziadkowie, babciny
  grandfather: dziadek, dziadzio, dziadziuś, dziadzia, dziadunio, pradziadek, dziadkowie
  grandchildren: wnuk, wnuczek, wnuczka, wnuczce, wnuczęta, wnusia, prawnuk
  wife: żona, żonka, małżonka, partnerka, moja dziewczyna, narzeczona, druga połówka
  husband: mąż, męża, mężuś, małżonek, partner, mój chłopak, narzeczony, druga połówka
  children: dziecko, dzieci, dziećmi, dzieciak, maluch, pociecha, syn, córka, najmłodszy, bliźniaki, dzieciarnia
  son: syn, synek, synuś, chłopiec, chłopca, pasierb, chrześniak
  daughter: córka, córce, córeczka, córcia, dziewczynka, pasierbica, chrześnica
  teenager: nastolatek, nastolatka, nastoletni, młodzież, dojrzewanie, licealista, małolat
  baby: niemowlę, niemowlak, niemowlęcia, noworodek, bobas, dzidziuś, dzidzia, maleństwo, łóżeczko, kołyska, śpioszki
  toddler: maluch, maluszek, brzdąc, szkrab, dwulatek, trzylatek, przedszkolak, nocnik, niekapek, krzesełko do karmienia
  siblings: brat, bracia, braciszek, siostra, siostrze, siostrzyczka, rodzeństwo, bliźniak
  relatives: ciocia, ciotka, wujek, kuzyn, kuzynka, siostrzeniec, siostrzenica, bratanek, krewny, chrzestny
  in_laws: teść, teściowa, teściowie, szwagier, szwagra, szwagierka, bratowa, zięć, synowa
  friends: przyjaciel, przyjaciółka, przyjaciół, kolega, koledzy, koleżanka, kumpel, kumpla, znajomy, psiapsiółka
  neighbours: sąsiad, sąsiadka, sąsiedzi, sąsiedztwo, za ścianą, z naprzeciwka, za płotem, piętro niżej
  housemates: współlokator, współlokatorka, lokator, sublokator, najemca, podnajem, stancja
  guests: gość, goście, gośćmi, odwiedziny, odwiedzić, wizyta, zaprosić, zapraszać, ugościć, przychodzą znajomi
  overnight_guests: gość, nocować, przenocować, nocleg, nocowanka, zostać na noc, pokój gościnny, rozkładana kanapa, dmuchany materac, polówka
  elderly: senior, emeryt, staruszek, starsza osoba, starość, opiekunka, dom opieki, dps, podeszły wiek
  adults: dorosły, dorośli, pełnoletni, niepełnoletni, rodzic, nadzór, bez opieki
  childcare: niania, opiekunka, żłobek, świetlica, pilnować dzieci, popilnować, zająć się dziećmi, babysitter
  co_parenting: rozwód, separacja, alimenty, były mąż, była żona, eks, opieka naprzemienna, widzenia
  naming: imię, imienia, imieniu, nazwisko, ksywka, przezwisko, zdrobnienie, nazywać, mów mi, zwracać się, wymowa
  age: wiek, ile lat, urodzony, urodziny, data urodzenia, rocznik, latek
  contact_details: numer telefonu, telefon, kontakt, namiary, komórka, stacjonarny, mail, skontaktować, dodzwonić
  postal_address: adres, kod pocztowy, ulica, numer domu, numer mieszkania, dojazd, zameldowanie
  nappies: pielucha, pieluszka, pampers, chusteczki nawilżane, przewijak, przewinąć, odparzenie, sudocrem, pieluchomajtki
  baby_feeding: mleko modyfikowane, karmienie, karmić piersią, butelka, laktator, kaszka, słoiczek, śliniak, rozszerzanie diety, bebilon, sterylizator
  baby_sleep: drzemka, łóżeczko, kołyska, kołysanka, usypiać, uśpić, szumiś, biały szum, elektroniczna niania, otulacz, śpiworek
  baby_crying: płakać, płacze, marudzić, kolka, ząbkowanie, smoczek, gryzak, uspokoić, ukoić, wrzeszczeć
  pram: wózek, spacerówka, gondola, nosidełko, nosidło, chusta, wózeczek
  child_seat: fotelik, podstawka, isofix, pasy, zapiąć, tyłem do kierunku, siedzisko
  childproofing: blokada rodzicielska, bramka, poza zasięgiem, raczkować, zadławić, zakrztusić, kojec, zaślepka, małe elementy
  potty_training: nocnik, odpieluchowanie, siku, siusiu, kupka, zsikać, moczenie, nakładka na sedes
  comfort_toy: miś, misiek, pluszak, przytulanka, maskotka, kocyk, króliczek
  child_bedtime: dobranocka, bajka na dobranoc, kołysanka, usypianie, piżama, lampka nocna, pora spać, kłaść dzieci, do łóżka
  discipline: kara, ukarać, szlaban, niegrzeczny, zachowanie, histeria, konsekwencje, skonfiskować, pyskować, broić
  rewards: nagroda, nagrodzić, naklejka, kieszonkowe, zasłużyć, pochwała, tablica motywacyjna
  screen_time: czas ekranowy, ekran, tablet, telewizja, bajki, konsola, youtube, tiktok, minecraft, roblox, kontrola rodzicielska
  age_rating: przekleństwo, przeklinać, wulgarny, wulgaryzm, brzydkie słowa, dla dorosłych, nieodpowiedni, przemoc, cenzura, ograniczenie wiekowe
  curfew: godzina policyjna, godzina powrotu, wrócić przed, późno wracać, wymykać się, szlaban, nocne wyjście
  toys: zabawka, klocki, lego, duplo, lalka, barbie, autko, samochodzik, figurka, plastelina, ciastolina
  outdoor_play: plac zabaw, huśtawka, zjeżdżalnia, trampolina, piaskownica, drabinki, domek na drzewie, bawić na dworze
  pregnancy: ciąża, ciężarna, położna, trymestr, poród, usg, ginekolog, skurcze, rodzić, połóg, szkoła rodzenia
  birthday: urodziny, urodzinowy, imieniny, tort, świeczki, prezent, sto lat, solenizant, jubilat, życzenia
  anniversary: rocznica, ślub, małżeństwo, jubileusz, zaręczyny, miesiąc miodowy, pobrać się
  wedding: ślub, wesele, panna młoda, pan młody, druhna, świadek, kawalerski, panieński, poprawiny
  gifts: prezent, upominek, podarunek, podarować, niespodzianka, lista życzeń, karta podarunkowa, voucher, pamiątka
  gift_wrap: zapakować, papier ozdobny, papier do pakowania, torebka prezentowa, wstążka, kokarda, taśma, bilecik
  surprise: niespodzianka, sekret, tajemnica, ukryć, schować, zdradzić, wygadać, poufny
  party: impreza, przyjęcie, domówka, parapetówka, świętować, balanga, balony, zaproszenie, prywatka, konfetti
  romance: romantyczny, randka, walentynki, przy świecach, we dwoje, intymny, rocznica, ukochany
  christmas: boże narodzenie, święta, świąteczny, wigilia, gwiazdka, mikołaj, choinka, bombka, kolęda, adwent, opłatek
  halloween: halloween, cukierek albo psikus, dynia, przebranie, kostium, duchy, czarownica
  easter: wielkanoc, wielkanocny, wielki post, wielki piątek, pisanki, święconka, dyngus, lany poniedziałek, niedziela palmowa
  thanksgiving: dziękczynienie, święto dziękczynienia, thanksgiving, indyk, nadzienie, żurawina, dożynki
  fireworks: fajerwerki, petarda, sztuczne ognie, zimne ognie, sylwester, sylwestra, nowy rok, huk, wystrzały
  public_holiday: święto, dzień wolny, długi weekend, majówka, boże ciało, wszystkich świętych, trzech króli, niedziela handlowa
  worship: kościół, kościele, msza, modlitwa, modlić, pacierz, różaniec, ksiądz, księdza, parafia, religia, cerkiew, biblia
  jewish_customs: żydowski, szabat, szabas, koszerny, pesach, chanuka, jom kipur, synagoga, rabin
  muslim_customs: muzułmanin, muzułmański, islam, ramadan, iftar, halal, meczet, koran, bajram
  hindu_customs: hinduski, hinduizm, diwali, holi, pudża, nawaratri, rangoli
  bereavement: pogrzeb, zmarł, umarł, śmierć, żałoba, grób, cmentarz, kondolencje, wdowa, znicz, nie żyje
  cut_flowers: kwiaty, bukiet, kwiaciarnia, wazon, róże, tulipan, lilia, piwonia, goździk, słonecznik
  sleep: spać, śpię, śpi, śpią, sen, snu, spanie, zasnąć, zasypiać, dobranoc, do łóżka, kładę się, kimać
  nap: drzemka, drzemać, zdrzemnąć, przespać, położyć się, położę się, poleżeć, odpocząć, kimnąć, sjesta
  tired: zmęczony, zmęczenie, śpiący, senny, wykończony, padnięty, padam, wyczerpany, ziewać, niewyspany, nie mam siły
  insomnia: bezsenność, bezsenny, nie mogę zasnąć, nie mogę spać, melatonina, nasenny, lekki sen, wybudzać, biały szum
  snoring: chrapać, chrapie, chrapanie, bezdech, cpap, zatyczki, stopery
  nightmares: koszmar, zły sen, złe sny, lęki nocne, lunatykować, potwór, lampka nocna, boi się ciemności
  waking: budzić, obudzić, obudź, budzik, pobudka, wstać, wstawać, wstaję, dzień dobry, zaspać
  lie_in: pospać, wyspać, odespać, spać dłużej, wylegiwać, leniwy poranek, bez budzika, weekend, dzień wolny
  morning: rano, ranek, poranek, poranny, świt, wschód słońca, wcześnie, śniadanie, przed pracą
  midday: południe, popołudnie, popołudniowy, pora obiadowa, obiad, lunch, środek dnia
  evening: wieczór, wieczorem, wieczorny, zachód słońca, zmierzch, zmrok, ściemniać, po kolacji, po pracy
  night: noc, nocny, w nocy, północ, nad ranem, późno, po zmroku, nocny marek
  night_trip: lampka nocna, światło nocne, środek nocy, środku nocy, do toalety, do łazienki, korytarz, po ciemku, potknąć
  weekend: weekend, weekendowy, sobota, sobotni, niedziela, niedzielny, dzień wolny
  weekday: dzień roboczy, dni robocze, powszedni, w tygodniu, poniedziałek, wtorek, środa, czwartek, piątek
  leaving: wychodzić, wychodzę, wyjść, wyjdę, wyszedł, wyszła, wyjście, wyjeżdżać, do widzenia, na razie, idę do pracy
  arriving: wracać, wrócić, wrócę, powrót, przyjechać, przyjazd, jestem w domu, już jestem, dojeżdżać, w drodze
  empty_house: nikogo nie ma, nie ma nikogo, pusty dom, puste mieszkanie, poza domem, nieobecność, wszyscy wyszli, nie ma nas
  running_late: spóźnić, spóźniony, spóźnienie, opóźnienie, spieszyć, pośpiech, zdążyć, punktualnie, obsuwa
  calendar: kalendarz, terminarz, grafik, harmonogram, termin, wizyta, wydarzenie, umówić, przełożyć, plan dnia
  reminders: przypomnieć, przypomnij, przypominać, przypomnienie, zapomnieć, zapominać, pamiętać, notatka, lista zadań
  timers: minutnik, timer, stoper, odliczanie, odliczać, czasomierz, ile zostało
  spring: wiosna, wiośnie, wiosenny, marzec, kwiecień, kwietnia, w maju, odwilż, przedwiośnie
  summer: latem, w lecie, na lato, letni, czerwiec, czerwca, lipiec, lipca, sierpień, sierpnia, wakacje
  autumn: jesień, jesienny, wrzesień, września, październik, listopad, babie lato
  winter: zima, zimowy, grudzień, grudnia, styczeń, stycznia, luty, mróz, śnieg
  feeling_cold: zimno, chłodno, marznąć, zmarznąć, zmarzłem, zamarzać, lodowaty, ziąb, dreszcze, gęsia skórka, rozgrzać, ogrzewanie, koc
  feeling_hot: gorąco, za ciepło, upał, duszno, parno, spocony, pocić, ukrop, ochłodzić, wiatrak, klimatyzacja
  hunger: głodny, głód, zgłodnieć, apetyt, burczy, przekąsić, przekąska, coś zjeść, chce się jeść
  thirst: pragnienie, spragniony, pić, napić, odwodnienie, nawodnienie, szklanka wody, suszy mnie, bidon
  stress: stres, zestresowany, spięty, przytłoczony, wypalenie, ciężki dzień, presja, urwanie głowy, odstresować
  relaxing: relaks, zrelaksować, odpocząć, odpoczywać, odpoczynek, odprężyć, wyluzować, wyciszyć, chill, leniuchować
  cosy: przytulnie, przytulny, nastrój, nastrojowy, klimatycznie, atmosfera, świeczka, pod kocem, milutko
  sadness: smutny, smutek, przygnębiony, depresja, dołek, mam doła, chandra, samotny, płakać, pocieszyć, tęsknić
  anxiety: niepokój, lękowy, stany lękowe, panika, nerwy, denerwować, martwić, nerwica, roztrzęsiony, uspokoić
  fear: boję się, boi się, bać się, strach, przestraszyć, wystraszony, przerażony, fobia, straszny
  anger: złość, wściekły, wkurzony, wkurzać, zdenerwowany, irytować, gniew, kłótnia, kłócić, foch, mam dość
  cheerful: wesoły, szczęśliwy, radosny, radość, cieszyć, dobry humor, podekscytowany, energiczny, zadowolony
  boredom: nuda, nudzić, nudno, znudzony, nic do roboty, rozrywka, hobby, zabić czas
  concentration: skupić, skupienie, koncentracja, skoncentrować, rozpraszać, uczyć się, nauka, pomodoro, nie przeszkadzać
  meditation: medytacja, medytować, uważność, mindfulness, ćwiczenia oddechowe, joga, zen, mantra
  dislike: nienawidzić, nie znoszę, nie cierpię, nie lubię, nie lubi, obrzydliwy, ohydny, wstręt, fuj, nie przepadam
  fussy_eating: niejadek, wybredny, grymasić, wybrzydzać, wybiórczość, wypluwać, skórka, konsystencja
  unwell: chory, choroba, chorować, zachorować, źle się czuję, źle się czuje, objaw, osłabiony, samopoczucie, wyzdrowieć
  doctor: lekarz, lekarka, doktor, przychodnia, pediatra, internista, pielęgniarka, nfz, skierowanie, teleporada, luxmed, medicover
  hospital: szpital, sor, izba przyjęć, oddział, operacja, zabieg, chirurg, specjalista, rentgen, rezonans, narkoza
  medicine: lek, lekarstwo, tabletka, pigułka, kapsułka, dawka, recepta, syrop, zażyć, miligram, skutki uboczne
  pharmacy: apteka, aptece, farmaceuta, aptekarz, recepta, wykupić, refundacja, zamiennik
  painkillers: przeciwbólowy, przeciwzapalny, ibuprofen, paracetamol, apap, ibuprom, nurofen, aspiryna, ketonal, pyralgina, nospa
  pain: ból, boleć, boli, bolesny, obolały, kłuje, rwie, dokuczać, przeciwbólowy, ibuprom, apap
  headache: ból głowy, boli głowa, głowa, migrena, skronie, pulsujący, światłowstręt, apap, ibuprom, paracetamol, przeciwbólowy
  fever: gorączka, gorączce, wysoka temperatura, podgorączkowy, termometr, dreszcze, rozpalony, przeciwgorączkowy, paracetamol, nurofen, grypa
  colds: przeziębienie, przeziębiony, grypa, katar, kaszel, kaszleć, kichać, zatkany nos, gardło, zatoki, chrypka, gripex, rutinoscorbin
  infection: infekcja, zakażenie, zapalenie, antybiotyk, penicylina, amoksycylina, augmentin, angina, bakteria, ropień
  contagious: zaraźliwy, zarazić, wirus, covid, kwarantanna, ospa, jelitówka, zarazki, maseczka
  vaccination: szczepionka, szczepienie, szczepić, zaszczepić, zastrzyk, dawka przypominająca, tężec
  nausea: mdłości, nudności, mdli, niedobrze mi, wymioty, wymiotować, zwymiotować, rzygać, zatrucie, jelitówka
  stomach: brzuch, brzuszek, żołądek, jelita, wzdęcia, biegunka, rozwolnienie, zaparcie, smecta, stoperan, espumisan
  heartburn: zgaga, refluks, niestrawność, nadkwasota, gaviscon, rennie, manti, omeprazol, ranigast
  travel_sickness: choroba lokomocyjna, lokomocyjny, choroba morska, aviomarin, lokomotiv, mdłości, niedobrze w aucie
  asthma: astma, astmatyk, duszność, dusić się, zadyszka, świszczący, oddychać, oddech, brak tchu, inhalator, ventolin, nebulizator, kaszel
  lung_disease: pochp, rozedma, oskrzela, płuca, tlen, koncentrator tlenu, pulsoksymetr, saturacja, pulmonolog
  hay_fever: katar sienny, pyłki, pylenie, kichać, łzawienie, alergia, antyhistaminowy, zyrtec, allertec, claritine
  allergy: alergia, alergik, alergiczny, alergen, uczulenie, uczulony, uczulać, nietolerancja, pokrzywka, wysypka, swędzi
  anaphylaxis: anafilaksja, anafilaktyczny, wstrząs, adrenalina, epipen, obrzęk, puchnąć, spuchnąć, użądlenie, reakcja alergiczna
  dust_allergy: kurz, zakurzony, roztocza, hipoalergiczny, antyalergiczny, hepa, pierze, kichać, oczyszczacz
  diabetes: cukrzyca, cukrzyk, diabetyk, insulina, glukoza, cukier, cukru, glukometr, hipoglikemia, metformina, węglowodany
  heart: serce, kardiolog, ból w klatce, kołatanie, puls, tętno, rozrusznik, arytmia, zawał, ekg, migotanie
  blood_pressure: ciśnienie, nadciśnienie, ciśnieniomierz, sól, słony, solić, ramipryl, amlodypina
  cholesterol: cholesterol, statyna, atorwastatyna, trójglicerydy, tłusty, tłuszcz, lipidogram, grejpfrut
  blood_thinners: przeciwzakrzepowy, warfaryna, acenokumarol, xarelto, acard, zakrzep, inr, krwawić, siniak, udar
  epilepsy: padaczka, epilepsja, epileptyk, drgawki, konwulsje, stroboskop, migać, migotać, keppra
  thyroid: tarczyca, euthyrox, letrox, niedoczynność, nadczynność, hashimoto, tsh, endokrynolog
  serious_illness: rak, nowotwór, chemioterapia, radioterapia, onkolog, białaczka, dializa, przeszczep, hospicjum
  dementia: demencja, alzheimer, otępienie, skleroza, zaniki pamięci, zdezorientowany, splątany, błąkać, opiekunka
  neurodiversity: autyzm, autystyczny, spektrum, adhd, asperger, sensoryczny, przebodźcowany, nadpobudliwy, meltdown, medikinet
  mental_health: terapia, terapeuta, psycholog, psychiatra, psychoterapia, antydepresant, sertralina, depresja, zdrowie psychiczne
  back_pain: plecy, kręgosłup, krzyż, lędźwiowy, rwa kulszowa, dyskopatia, korzonki, kark, dźwigać, schylać, fizjoterapeuta
  joints: stawy, kolano, biodro, bark, łokieć, łokcia, nadgarstek, reumatyzm, artretyzm, zwyrodnienie, endoproteza
  sprain: skręcenie, zwichnąć, kostka, naciągnięty, spuchnięty, okład, siniak, złamanie, gips, kuleć, kontuzja
  mobility: wózek inwalidzki, na wózku, balkonik, chodzik, laska, o kulach, niepełnosprawny, podjazd dla wózków, poręcz, schody
  falls: upadek, upaść, upadł, przewrócić, wywrócić, poślizgnąć, potknąć, równowaga, na podłodze, opaska sos
  dizziness: zawroty, kręci się, kręci mi się, zemdleć, mdleć, omdlenie, zasłabnąć, słabo mi, nieprzytomny
  first_aid: pierwsza pomoc, apteczka, plaster, bandaż, opatrunek, krew, krwawić, skaleczyć, skaleczenie, otarcie, drzazga, octenisept
  burns: oparzenie, poparzyć, oparzyć, sparzyć, bąbel, pantenol, aloes, hydrożel
  skin: skóra, egzema, wysypka, swędzi, łuszczyca, azs, maść, emolient, dermatolog, trądzik, pryszcz
  sun_protection: krem z filtrem, spf, uv, opalać, opalenizna, przeciwsłoneczny, poparzenie słoneczne, kapelusz, plaża
  bites: ukąszenie, ugryźć, ugryzł, użądlić, komar, kleszcz, meszka, osa, pszczoła, repelent, mugga, fenistil
  head_lice: wszy, wesz, wszawica, gnidy, gęsty grzebień, swędzi głowa, hedrin
  dentist: dentysta, stomatolog, ząb, zęby, plomba, próchnica, dziąsło, kanałowe, proteza, borowanie
  braces: aparat na zęby, aparat ortodontyczny, ortodonta, retainer, nakładki, invisalign, szyna, zgryz
  brushing_teeth: szczoteczka, pasta do zębów, nić dentystyczna, płyn do płukania ust, zęby, nitkować, irygator, elmex
  eyesight: okulary, soczewki, okulista, optyk, oczy, wzrok, krótkowidz, zaćma, jaskra, krople do oczu, niewyraźnie
  low_vision: niedowidzący, słabowidzący, niewidomy, słabo widzi, duża czcionka, drobny druk, lupa, brajl, pies przewodnik
  colour_blindness: daltonista, daltonizm, daltonistka, ślepota barw, rozróżniać kolory, mylić kolory, czerwony i zielony
  hearing: słuch, słyszeć, głuchy, niedosłuch, niedosłyszeć, aparat słuchowy, szumy uszne, napisy, mów głośniej, migowy
  ears: ucho, uszy, uchu, zapalenie ucha, woskowina, laryngolog, zatyczki
  feet: stopa, stopy, pięta, odcisk, haluks, kurzajka, podolog, wkładki, płaskostopie
  periods: okres, miesiączka, menstruacja, pms, podpaska, tampon, termofor, endometrioza
  menopause: menopauza, przekwitanie, klimakterium, uderzenia gorąca, nocne poty, htz, estrogen
  contraception: antykoncepcja, antykoncepcyjny, pigułka, prezerwatywa, spirala, owulacja, dni płodne, in vitro
  supplements: witamina, suplement, magnez, cynk, wapń, żelazo, omega, tran, probiotyk, kwas foliowy, anemia
  blood_tests: badanie krwi, morfologia, pobranie krwi, grupa krwi, krwiodawca, wyniki badań, laboratorium, transfuzja
  body_weight: waga, ważyć, zważyć, schudnąć, odchudzać, przytyć, nadwaga, kalorie, dieta, bmi
  hangover: kac, skacowany, pijany, upić, wstawiony, przepić, elektrolity, po imprezie
  smoking: papieros, palacz, palenie, fajki, cygaro, tytoń, nikotyna, popielniczka, wapować, iqos, zapalniczka
  poisoning: trucizna, trujący, zatrucie, toksyczny, połknąć, połknął, przedawkować, szkodliwy, chemikalia, odtrutka
  shower: prysznic, natrysk, kabina, deszczownica, szampon, umyć się, umyć włosy, wykąpać, ciepła woda, ręcznik
  bath: kąpiel, kąpać, wykąpać, wanna, wanienka, płyn do kąpieli, sól do kąpieli, piana
  haircut: fryzjer, fryzura, włosy, strzyżenie, ostrzyc, barber, grzywka, farbować, odrosty, podciąć
  hair_tools: suszarka do włosów, prostownica, lokówka, wałki, szczotka do włosów, grzebień, suszyć włosy
  shaving: golić, ogolić, golenie, golarka, maszynka, broda, zarost, wąsy, trymer
  makeup: makijaż, malować się, pomalować się, kosmetyki, szminka, tusz do rzęs, podkład, puder, toaletka, lustro
  pampering: manicure, pedicure, paznokcie, hybryda, masaż, spa, depilacja, kosmetyczka, pielęgnacja
  toiletries: mydło, szampon, odżywka, dezodorant, żel pod prysznic, balsam, pasta do zębów, patyczki, drogeria, rossmann
  fragrance: perfumy, zapach, zapachowy, pachnieć, odświeżacz, dyfuzor, kadzidełko, olejek, lawenda, bezzapachowy
  toilet_paper: papier toaletowy, rolka papieru, srajtaśma, chusteczki, velvet, foxy, nawilżany papier
  eating: jeść, zjeść, jem, jadł, zjadł, jedzenie, posiłek, danie, potrawa, przepis, gotować, porcja
  dinner: kolacja, kolacyjka, obiadokolacja, obiad, wieczerza, nakryć do stołu, do stołu, wieczorny posiłek
  lunch: obiad, obiedzie, obiadek, lunch, drugie śniadanie, śniadaniówka, kanapka, stołówka, lunchbox
  breakfast: śniadanie, śniadanko, śniadaniowy, płatki, owsianka, tost, jajecznica, musli, naleśniki, twarożek
  snacks: przekąska, chipsy, chrupki, paluszki, popcorn, krakersy, batonik, orzeszki, podjadać, podwieczorek
  meal_planning: jadłospis, menu, przepis, składnik, książka kucharska, co ugotować, co na obiad, plan posiłków, upichcić
  takeaway: na wynos, dowóz, zamówić jedzenie, zamówić pizzę, pyszne.pl, glovo, uber eats, wolt, kebab, chińczyk
  eating_out: restauracja, knajpa, knajpka, bistro, kawiarnia, karczma, rezerwacja, zarezerwować stolik, kelner, na mieście
  fast_food: fast food, śmieciowe jedzenie, mcdonald, kfc, burger, frytki, nuggetsy, zapiekanka, happy meal
  vegetarian: wegetarianin, wegetarianka, wegetariański, wege, wegański, bezmięsny, jarski, mięso, roślinny, tofu
  vegan: weganin, weganka, wegański, roślinny, odzwierzęcy, nabiał, jajka, miód, żelatyna, mleko owsiane
  gluten: gluten, bezglutenowy, celiakia, pszenica, pszenny, żyto, mąka, chleb, bułka, makaron, pizza, ciasto, pierogi, naleśniki, piwo
  lactose: laktoza, nabiał, mleko, mleczny, ser, śmietana, masło, jogurt, kefir, twaróg, lody, sernik
  nuts: orzech, orzeszki, orzechowy, arachidowy, fistaszki, migdał, nerkowce, pistacje, nutella, marcepan, pesto, bakalie
  sesame: sezam, sezamowy, sezamki, tahini, hummus, chałwa, gomasio
  soy: soja, soi, sojowy, tofu, edamame, miso, tempeh
  religious_diet: halal, koszerny, haram, wieprzowina, boczek, szynka, smalec, żelatyna, postny
  low_carb: keto, ketogeniczny, węglowodany, niskowęglowodanowy, ketoza, skrobia, chleb, makaron, ryż, ziemniaki
  fasting: post, pościć, post przerywany, głodówka, na czczo, okno żywieniowe, pusty żołądek
  healthy_eating: zdrowy, odżywianie, białko, błonnik, pełnoziarnisty, kalorie, dietetyk, dieta, fit, lekkostrawny
  sugar: cukier, cukru, słodzić, posłodzić, słodzik, stewia, ksylitol, miód, syrop, słodki
  spicy: ostry, pikantny, chili, papryczka, jalapeno, tabasco, sriracha, wasabi, curry, łagodny
  leftovers: resztki, odgrzać, odgrzewać, pojemnik, folia, wczorajszy, z wczoraj, zostało z obiadu
  spoiled_food: przeterminowany, data ważności, po terminie, zepsuty, spleśniały, zgniły, skwaśnieć, nieświeży, czerstwy, zjełczały
  meat: mięso, mięsny, wołowina, wieprzowina, kurczak, kiełbasa, szynka, wędlina, kotlet, mielone, jagnięcina, wątróbka
  beef: wołowina, wołowy, stek, antrykot, rostbef, polędwica, tatar, burger, zrazy, cielęcina
  pork: wieprzowina, wieprzowy, schab, schabowy, karkówka, boczek, szynka, kiełbasa, żeberka, golonka, parówki, kaszanka
  poultry: drób, drobiowy, kurczak, indyk, kaczka, gęś, udko, skrzydełka, pierś z kurczaka
  fish: ryba, rybny, łosoś, tuńczyk, dorsz, pstrąg, makrela, śledź, karp, mintaj, sushi
  shellfish: owoce morza, skorupiaki, krewetki, krab, homar, małże, mule, ostrygi, kalmary, ośmiornica
  eggs: jajko, jajo, jajecznica, omlet, sadzone, na twardo, na miękko, żółtko, majonez
  milk: mleko, mleczko, mleczny, odtłuszczone, mleko owsiane, śmietanka, maślanka, łaciate, nabiał
  cheese: ser, serek, twaróg, gouda, mozzarella, parmezan, feta, camembert, oscypek, cheddar
  bread: chleb, pieczywo, bułka, bochenek, kromka, bagietka, kajzerka, razowy, rogal, piekarnia, zakwas
  sandwiches: kanapka, kanapeczka, tost, sandwicz, panini, zapiekanka, wrap, sznytka
  spreads: dżem, konfitura, powidła, marmolada, miód, nutella, masło, margaryna, pasztet
  pasta: makaron, spaghetti, penne, lazania, lasagne, tagliatelle, kluski, carbonara, bolognese, pesto
  pizza: pizza, pizzeria, margherita, pepperoni, capricciosa, hawajska, calzone, cienkie ciasto
  grains: ryż, kasza, gryczana, jaglana, pęczak, kuskus, bulgur, komosa, risotto, płatki owsiane
  pulses: fasola, soczewica, ciecierzyca, groch, strączkowe, strączki, bób, hummus, falafel
  potatoes: ziemniak, ziemniaczany, kartofel, kartofle, pyry, puree, frytki, kopytka
  vegetables: warzywo, jarzyny, marchew, marchewka, groszek, brokuł, kalafior, cukinia, bakłażan, burak, papryka, seler, włoszczyzna
  greens: szpinak, jarmuż, kapusta, brokuł, brukselka, botwinka, szczaw, zielenina
  salad: sałatka, sałata, surówka, mizeria, ogórek, pomidor, rukola, rzodkiewka, awokado, oliwki
  onions: cebula, cebulka, czosnek, szalotka, szczypiorek, dymka, czosnkowy
  mushrooms: grzyb, grzybowy, pieczarki, borowik, prawdziwek, podgrzybek, kurki, boczniak, maślak
  fruit: owoc, jabłko, banan, gruszka, winogrona, brzoskwinia, śliwka, wiśnia, czereśnia, morela, arbuz, pomarańcza, truskawka
  berries: jagody, truskawka, malina, borówka, jeżyna, porzeczka, żurawina, agrest, poziomka
  citrus: cytrusy, pomarańcza, cytryna, limonka, grejpfrut, mandarynka, klementynka
  tropical_fruit: tropikalny, egzotyczny, mango, ananas, kiwi, papaja, kokos, marakuja, liczi
  herbs: zioła, bazylia, natka, pietruszka, kolendra, mięta, tymianek, rozmaryn, koperek, oregano, majeranek, lubczyk
  spices: przyprawa, doprawić, sól, pieprz, kminek, kurkuma, cynamon, imbir, ziele angielskie, vegeta
  condiments: sos, keczup, ketchup, majonez, musztarda, chrzan, ocet, korniszon, dressing, maggi
  cooking_fat: olej, oliwa, rzepakowy, słonecznikowy, masło, smalec, tłuszcz, klarowane
  soup: zupa, rosół, bulion, barszcz, żurek, pomidorówka, krupnik, grochówka, gulasz, chłodnik
  indian_food: indyjski, hinduski, curry, tikka, masala, biryani, naan, samosa, tandoori
  east_asian_food: chiński, chińszczyzna, tajski, japoński, wietnamski, koreański, ramen, sushi, sajgonki, pad thai, wok
  mexican_food: meksykański, taco, burrito, quesadilla, nachosy, salsa, guacamole, tortilla
  roast_dinner: pieczeń, pieczyste, niedzielny obiad, pieczony kurczak, rolada, farsz, brytfanna, sos pieczeniowy
  dessert: deser, ciasto, tort, lody, sernik, szarlotka, budyń, kisiel, galaretka, tiramisu, coś słodkiego
  sweets: słodycze, cukierek, czekolada, czekoladka, lizak, żelki, krówki, baton, ptasie mleczko, łakocie
  biscuits: ciastko, ciasteczko, herbatnik, wafelek, piernik, delicje, babeczka, muffinka, pączek, drożdżówka
  ice_cream: lody, lodziarnia, sorbet, gałka, rożek, na patyku, waniliowe, algida
  baking: upiec, piekę, pieczenie, wypieki, mąka, drożdże, ciasto, zagniatać, proszek do pieczenia, lukier, tortownica
  pantry: spiżarnia, spiżarka, zapasy, konserwa, puszka, słoik, przetwory, weki
  coffee: kawa, kawka, kawusia, espresso, latte, cappuccino, americano, bezkofeinowa, rozpuszczalna, mała czarna
  coffee_machine: ekspres, kawiarka, młynek, nespresso, kapsułka, kawa ziarnista, spieniacz, odkamienić, delonghi
  tea: herbata, herbacie, herbatka, czajnik, imbryk, zaparzyć, earl grey, matcha, lipton
  herbal_tea: ziółka, ziołowa, rumianek, mięta, melisa, napar, rooibos, zielona herbata
  caffeine: kofeina, bezkofeinowy, kawa, espresso, energetyk, red bull, cola, yerba
  hot_chocolate: kakao, gorąca czekolada, czekolada do picia, ciepłe mleko, gorący napój, nesquik, kakałko
  soft_drinks: napój, gazowany, cola, pepsi, sprite, fanta, oranżada, lemoniada, tonik, sodastream
  juice: sok, soczek, smoothie, koktajl, kompot, sokowirówka, wyciskarka, tymbark
  drinking_water: kranówka, woda z kranu, woda pitna, mineralna, niegazowana, filtr do wody, brita, dafi, dzbanek, kostkarka
  alcohol: alkohol, piwo, wino, wódka, drink, trzeźwy, abstynent, bezalkoholowy, monopolowy, kieliszek, procenty
  wine: wino, winko, wytrawne, półsłodkie, merlot, cabernet, chardonnay, riesling, korkociąg, grzaniec
  sparkling_wine: szampan, prosecco, cava, musujące, bąbelki, toast, aperol
  beer: piwo, piwko, browar, lager, ipa, porter, cydr, kufel, tyskie, żywiec, radler
  spirits: wódka, whisky, gin, rum, tequila, koniak, likier, nalewka, bimber, drink, żubrówka
  kitchen: kuchnia, kuchenny, aneks, blat, wyspa, gotować, gotowanie
  oven: piekarnik, nagrzać piekarnik, upiec, piekę, pieczenie, zapiekać, termoobieg, blacha, duchówka
  hob: kuchenka, płyta grzewcza, indukcja, palnik, na gazie, gotować, smażyć, kipieć, wykipieć, garnek, patelnia
  cooker_hood: okap, pochłaniacz, wyciąg, smażyć, smażenie, opary, filtr tłuszczowy
  microwave: mikrofalówka, mikrofala, mikrofalowy, podgrzać, odgrzać, rozmrozić, gotowe danie
  air_fryer: frytkownica, air fryer, airfryer, beztłuszczowa, chrupiący, głęboki olej, cosori
  slow_cooker: wolnowar, szybkowar, multicooker, ryżowar, parowar, instant pot, sous vide, gulasz
  toaster: toster, tostera, opiekacz, tost, grzanka, gofrownica, gofry
  kettle: czajnik, wrzątek, zagotować, wstawić wodę, nastawić wodę, herbata, odkamienić
  blender: blender, mikser, robot kuchenny, thermomix, lidlomix, malakser, zmiksować, zblendować, ubijać
  fridge: lodówka, lodówce, chłodziarka, schłodzić, szuflada na warzywa, minibar, lodówka turystyczna
  freezer: zamrażarka, zamrażarce, zamrażalnik, mrożonka, mrożony, zamrozić, rozmrozić, kostki lodu, lody
  dishwasher: zmywarka, zmywarce, naczynia, nabłyszczacz, sól do zmywarki, talerze, sztućce, finish, somat
  washing_up: zmywać, pozmywać, naczynia, płyn do naczyń, ludwik, gąbka, zmywak, druciak, ścierka, ociekacz
  pans: garnek, gary, patelnia, rondel, wok, żeliwny, teflon, nieprzywierający, brytfanna, pokrywka
  knives: nóż, noże, ostrze, naostrzyć, tępy, kroić, siekać, deska do krojenia, tasak
  tableware: talerz, miska, zastawa, porcelana, sztućce, widelec, widelce, łyżka, serwetka, obrus, półmisek
  cups: kubek, filiżanka, szklanka, kieliszek, kufel, kryształ, termos, kubek termiczny
  utensils: łopatka, chochla, szczypce, trzepaczka, obieraczka, tarka, durszlak, sitko, otwieracz, korkociąg
  barbecue: grill, grillować, węgiel drzewny, brykiet, rozpałka, ruszt, szaszłyk, karkówka, wędzarnia
  waste_disposer: młynek do odpadów, młynek w zlewie, rozdrabniacz, insinkerator, obierki, odpadki, zlew
  limescale: kamień, odkamieniacz, odkamienić, twarda woda, zmiękczacz, osad, kwasek cytrynowy, ocet
  living_room: salon, duży pokój, dużym pokoju, pokój dzienny, bawialnia, kanapa, sofa
  bedroom: sypialnia, sypialniany, mój pokój, moim pokoju, łóżko, szafka nocna, zagłówek
  bathroom: łazienka, łazience, toaleta, ubikacja, prysznic, umywalka, wanna
  toilet: toaleta, toalecie, ubikacja, kibel, kibla, wc, sedes, spłuczka, muszla, bidet, siku
  dining_room: jadalnia, jadalniany, stół jadalny, nad stołem, przy stole, kredens, stołowy
  study_room: gabinet, gabinecie, biuro, biurko, pracownia, fotel biurowy, stanowisko pracy
  hallway: przedpokój, korytarz, hol, wiatrołap, sień, przedsionek, wejście
  stairs: schody, schodki, klatka schodowa, półpiętro, poręcz, balustrada, stopnice
  upstairs: na górze, na górę, piętro, piętrze, u góry, górne piętro, poddasze
  downstairs: na dole, parter, parterze, dolne piętro, z dołu, dolny poziom, przyziemie
  attic: strych, poddasze, stryszek, antresola, krokwie, właz, pawlacz
  basement: piwnica, piwniczka, piwniczny, suterena, podziemie, ziemianka, podpiwniczenie
  utility_room: pralnia, kotłownia, suszarnia, schowek, składzik, pomieszczenie gospodarcze, kanciapa
  garage: garaż, garażowy, brama garażowa, wiata, warsztat, blaszak, hala garażowa
  shed: szopa, drewutnia, domek narzędziowy, stodoła, altana, budynek gospodarczy, warsztat
  conservatory: ogród zimowy, ogrodzie zimowym, oranżeria, weranda, przeszklony taras, zabudowany balkon, loggia
  patio: taras, balkon, patio, weranda, pergola, altana, dziedziniec, posiedzieć na dworze
  porch: ganek, próg, wycieraczka, drzwi wejściowe, przed drzwiami, pod drzwiami, wejście
  playroom: pokój zabaw, bawialnia, pokój dziecięcy, pokój dzieci, pokoju dzieci, pokój gier, kącik zabaw
  sofa: kanapa, sofa, narożnik, wersalka, tapczan, fotel, pufa, podnóżek, tapicerka
  furniture: meble, mebel, stół, krzesło, taboret, ławka, regał, komoda, ikea
  storage: szafka, szafce, szuflada, półka, regał, schowek, schować, przechowywać, pudło, skrzynia, pawlacz
  wardrobe: szafa, garderoba, komoda, wieszak, bieliźniarka, szafa wnękowa, drążek
  bedding: pościel, prześcieradło, kołdra, poduszka, poszewka, poszwa, koc, materac, narzuta
  warm_bed: koc elektryczny, koc grzewczy, termofor, mata grzewcza, poduszka elektryczna, zimne stopy, pierzyna
  carpets: dywan, dywanik, wykładzina, chodniczek, wycieraczka, frędzle, shaggy
  hard_floors: podłoga, podłodze, parkiet, panele, płytki, kafelki, posadzka, gres, fuga, linoleum
  stone_surfaces: marmur, granit, kwarc, konglomerat, blat, kamienny, impregnat, podkładka
  windows: okno, okien, okienko, szyba, parapet, okno dachowe, świetlik, lufcik, moskitiera
  back_door: tylne drzwi, drzwi tarasowe, drzwi balkonowe, drzwi przesuwne, boczne drzwi, drzwi do ogrodu, tylne wejście
  gates: brama, furtka, furtce, płot, ogrodzenie, siatka, zasuwa, kłódka
  lost_things: zgubić, zgubiony, zginąć, zniknąć, zapodziać, nie mogę znaleźć, szukać, gdzie położyłem, gdzie zostawiłam, airtag, lokalizator
  lights: światło, świetle, lampa, oświetlenie, żarówka, żyrandol, kinkiet, świecić, zaświecić, zapalić, zgasić, led
  dimming: przyciemnić, ściemnić, przygasić, ściemniacz, ciemniej, za jasno, razi, oślepiać, półmrok, jasność
  brightening: rozjaśnić, jaśniej, jasność, ciemno, za ciemno, więcej światła, nic nie widzę, nic nie widać, ponuro, doświetlić
  light_tone: ciepłe światło, zimne światło, ciepła biel, zimna biel, barwa, kelwin, temperatura barwowa, światło dzienne, niebieskie światło, bursztynowy
  colours: kolor, czerwony, niebieski, zielony, żółty, fioletowy, różowy, pomarańczowy, turkusowy, tęcza, rgb
  bulbs: żarówka, led, halogen, świetlówka, lumen, gwint, e27, przepalona, migać, philips hue
  lamps: lampa, lampka, lampka nocna, lampa stojąca, lampka biurkowa, abażur, klosz, do czytania
  ceiling_lights: żyrandol, plafon, górne światło, główne światło, duże światło, sufitowy, halogeny, lampa wisząca
  decorative_lights: lampki, światełka, taśma led, ledy, girlanda, lampion, podświetlenie, neon, lampki choinkowe
  outdoor_lights: światło zewnętrzne, oświetlenie zewnętrzne, lampy ogrodowe, naświetlacz, latarnia, światło przed domem, światło na ganku, solarki
  scenes: scena, scenariusz, preset, nastrój, nastrojowy, atmosfera, klimacik
  motion_sensing: ruch, czujnik, czujka, fotokomórka, obecność, wykryć, wykrywać, pir
  candles: świeca, świeczka, świecznik, knot, zapałki, zapalniczka, płomień, wosk, tealight
  torch: latarka, latarce, czołówka, lampa kempingowa, lampa naftowa, poświecić, po ciemku
  heating: ogrzewanie, grzać, grzeje, ogrzać, nagrzać, dogrzać, grzejnik, kaloryfer, piec, termostat, pompa ciepła, cieplej
  thermostat: termostat, temperatura, temperaturze, stopień, stopni, sterownik, regulator, za ciepło, za zimno, cieplej, chłodniej
  boiler: piec, kocioł, kotła, kotłownia, piecyk gazowy, junkers, manometr, gazownik, viessmann, vaillant
  radiators: grzejnik, kaloryfer, głowica, zawór, odpowietrzyć, zapowietrzony, bulgotać, podzielnik
  underfloor_heating: podłogówka, ogrzewanie podłogowe, zimna podłoga, ciepła podłoga, zimne płytki, zimne stopy, mata grzewcza
  portable_heater: farelka, grzejnik elektryczny, olejak, termowentylator, konwektor, promiennik, nagrzewnica, piecyk
  hot_water: ciepła woda, gorąca woda, bojler, terma, podgrzewacz, zasobnik, junkers, zimna woda, prysznic, kąpiel
  air_conditioning: klimatyzacja, klimatyzator, klima, chłodzenie, chłodzić, schłodzić, ochłodzić, klimator, split
  fans: wiatrak, wentylator, wiatraczek, nawiew, oscylacja, przewiew, dmuchać
  draughts: przeciąg, ciągnie od okna, wieje od okna, nieszczelny, uszczelka, uszczelnić, ocieplenie, izolacja
  fireplace: kominek, komin, drewno, polano, napalić, rozpalić, rozpałka, popiół, kominiarz, palenisko
  heating_fuel: opał, olej opałowy, węgiel, węgla, ekogroszek, pellet, propan, butla gazowa
  ventilation: duszno, zaduch, wietrzyć, przewietrzyć, wywietrzyć, wentylacja, świeże powietrze, rekuperacja, co2, dwutlenek węgla, uchylić okno
  air_quality: jakość powietrza, oczyszczacz, smog, zanieczyszczenie, pył, pm10, pm2.5, airly, hepa, kopcić
  smells: smród, śmierdzieć, śmierdzi, zapach, cuchnąć, odór, stęchlizna, zalatywać, odświeżacz
  damp: wilgoć, wilgotny, wilgotność, pleśń, grzyb na ścianie, osuszacz, skraplać, zawilgocenie, stęchlizna
  dry_air: suche powietrze, nawilżacz, nawilżać, wilgotność, sucho, suche gardło, sucha skóra, higrometr, elektryzować
  steam: para wodna, zaparowany, zaparować, parować, wentylator łazienkowy, wyciąg, skropliny, prysznic
  filters: filtr, filtrze, filtrować, wkład, hepa, zapchany, węglowy
  frozen_pipes: zamarznięte rury, zamarznąć, pęknięta rura, otulina, kran ogrodowy, spuścić wodę, poniżej zera, mróz
  blinds: roleta, zasłona, żaluzja, firanka, okiennica, plisa, zasłonić, odsłonić, zaciemniający, kotara
  glare: razi, oślepiać, odblask, odbijać, słońce, w oczy, mrużyć, blask, roleta, zasłona
  privacy: prywatność, zaglądać, podglądać, widać z ulicy, wścibski, przebierać się, rozbierać, nago, przechodnie, roleta, zasłona
  awning: markiza, parasol ogrodowy, żagiel, daszek, zadaszenie, pergola, zwinąć, wietrznie
  decrease: zmniejszyć, zmniejsz, obniżyć, ściszyć, przykręcić, zredukować, niżej, trochę mniej, słabiej
  increase: zwiększyć, zwiększ, podnieść, podwyższyć, podkręcić, pogłośnić, wyżej, trochę więcej, mocniej
  upper_limit: maksimum, maksymalnie, maks, limit, przekraczać, przekroczyć, najwyżej, nie więcej niż, powyżej
  lower_limit: minimum, minimalnie, co najmniej, przynajmniej, najniżej, nie mniej niż, poniżej
  shutting: zamknąć, zamknij, zamykać, zamknięty, domknąć, przymknąć, uchylony, na oścież, trzaskać
  switching_off: wyłączyć, wyłącz, wyłączać, zgasić, zgaś, odłączyć, dezaktywować, odciąć
  restarting: restart, zrestartować, reset, zresetować, uruchom ponownie, zawiesić się, zaciąć, nie odpowiada, nie reaguje
  smart_plugs: gniazdko, gniazdo, wtyczka, listwa, przedłużacz, rozgałęźnik, tryb czuwania
  smart_hub: centralka, hub, mostek, bramka zigbee, zigbee, homekit, home assistant, fibaro, tuya, sparować, automatyzacja
  notifications: powiadomienie, powiadomić, powiadamiać, alert, komunikat, ogłosić, ostrzec, ostrzegać, daj znać, poinformować
  do_not_disturb: nie przeszkadzać, przeszkadzać, przerywać, tryb cichy, wyciszyć, cisza nocna, święty spokój, daj mi spokój, zajęty
  answer_style: krótko, zwięźle, konkretnie, do rzeczy, rozwlekle, gadatliwy, szczegółowo, w skrócie, streścić, lać wodę
  politeness: grzecznie, uprzejmy, formalnie, oficjalnie, na luzie, chamski, sarkazm, przeklinać, per pan
  confirming: potwierdzić, potwierdzenie, zapytaj, pytaj, upewnić, pozwolenie, zgoda, zatwierdzić
  voice: głos, akcent, mowa, mów wolniej, za szybko, wyraźnie, mikrofon, słowo aktywujące
  locks: zamek, na klucz, zakluczyć, odkluczyć, zaryglować, zasuwa, kłódka, odblokować, gerda, tedee
  keys: klucz, kluczyk, zapasowy klucz, zatrzasnąć, ślusarz, brelok, dorobić, wpuścić, kod do drzwi
  passwords: hasło, haśle, kod, pin, szyfr, login, zalogować, nazwa użytkownika
  burglar_alarm: alarm, uzbroić, rozbroić, zazbroić, syrena, ochrona, satel, fałszywy alarm, manipulator
  intruders: włamanie, włamywacz, włamać, złodziej, kradzież, ukraść, ukradł, intruz, podejrzany, policja, dziwny hałas
  cameras: kamera, kamerka, monitoring, nagranie, podgląd, rejestrator, noktowizja, hikvision
  doorbell: dzwonek, domofon, wideodomofon, pukać, dzwoni do drzwi, przy drzwiach, wizjer, judasz
  cold_callers: obcy, nieznajomy, akwizytor, domokrążca, telemarketer, spam, oszust, oszustwo, na wnuczka
  looking_occupied: tryb wakacyjny, tryb urlopowy, symulacja obecności, symulować, udawać, odstraszyć, pilnować domu, wyjazd
  valuables: kosztowności, biżuteria, naszyjnik, bransoletka, kolczyki, pierścionek, obrączka, sejf, brylant, cenny
  weapons: broń, pistolet, strzelba, karabin, wiatrówka, amunicja, naboje
  fire: pożar, ogień, ognia, płomień, pali się, płonie, dym, gaśnica, straż pożarna, strażak, łatwopalny
  smoke_alarm: czujnik dymu, czujka dymu, wykrywacz dymu, alarm pożarowy, czujka, piszczeć, pikać, przypalić
  gas_leak: gaz, ulatniać, czuć gaz, czad, tlenek węgla, czujnik czadu, pogotowie gazowe, syczeć
  emergency: nagły wypadek, karetka, pogotowie, ratunku, ratownik, policja, 112, 999, sos, reanimacja, nieprzytomny, nie oddycha
  evacuation: ewakuacja, ewakuować, uciekać, wyjście awaryjne, miejsce zbiórki, plecak ewakuacyjny, droga ucieczki
  disasters: powódź, trzęsienie ziemi, tornado, trąba powietrzna, huragan, podtopienie, schron, klęska, alert rcb
  power_cut: nie ma prądu, brak prądu, bez prądu, awaria prądu, wyłączyli prąd, blackout, korki, latarka, świeczka, agregat
  fuse_box: bezpiecznik, korki, rozdzielnica, skrzynka elektryczna, różnicówka, wybiło, wywaliło, przeciążenie, główny wyłącznik
  water_leak: wyciek, przeciek, cieknie, zalanie, zalać, kapać, kałuża, pęknięta rura, zawór, zakręcić wodę, hydraulik
  cleaning: sprzątać, posprzątać, czyścić, wyczyścić, umyć, brud, brudny, szorować, wytrzeć, porządki, zdezynfekować
  tidying: porządek, bałagan, posprzątać, uporządkować, ogarnąć, poukładać, graty, chlew, nieład, syf
  chores: obowiązki, prace domowe, dyżur, czyja kolej, na zmianę, grafik, sprawunki
  cleaner: sprzątaczka, pani do sprzątania, pani sprzątająca, gosposia, pomoc domowa, firma sprzątająca, ekipa sprzątająca
  vacuum: odkurzacz, odkurzać, odkurzyć, poodkurzać, kurz, okruchy, paprochy, dywan, dyson, roomba
  robot_vacuum: robot, robot sprzątający, roomba, rumba, roborock, dreame, odkurzacz, stacja dokująca, strefa zakazana, irobot
  mopping: mop, mopować, wiadro, umyć podłogę, myć podłogi, mokra podłoga, lepić, błoto, ślady, rozlać
  sweeping: zamiatać, zamieść, pozamiatać, miotła, zmiotka, szufelka, okruchy, stłuc, odłamki
  cleaning_products: środki czystości, wybielacz, domestos, cif, ajax, chlor, ocet, soda, odtłuszczacz, mikrofibra, płyn do podłóg
  paper_towels: ręcznik papierowy, ręcznik kuchenny, serwetka, chusteczki, ścierka, ściereczka, szmata
  stains: plama, poplamić, odplamiacz, rozlać, wylać, zachlapać, pobrudzić, zaciek, sprać, vanish
  window_cleaning: mycie okien, umyć okna, myć okna, płyn do szyb, ściągaczka, smugi, brudne okna, clin
  pet_hair: sierść, kłaki, futro, linieć, linienie, rolka do ubrań, wyczesać
  laundry: pranie, pralka, pralce, prać, wyprać, uprać, piorę, pierze, wirowanie, płukanie, brudy, kosz na pranie
  detergent: proszek, płyn do prania, płyn do płukania, kapsułki do prania, detergent, persil, vizir, ariel, lenor, bezzapachowy
  drying_clothes: suszarka, suszyć, wysuszyć, schnąć, wyschnąć, rozwiesić, powiesić pranie, sznurek, klamerki, mokre pranie
  delicates: delikatny, wełna, wełniany, jedwab, kaszmir, merino, koronka, pranie ręczne, skurczyć, sfilcować, sweter, swetry
  ironing: prasować, wyprasować, żelazko, deska do prasowania, pognieciony, zagniecenia, parownica, koszula
  dry_cleaning: pralnia chemiczna, pralnia, czyszczenie chemiczne, garnitur, suknia, krawiec, poprawki krawieckie
  towels: ręcznik, ręczniczek, myjka, dywanik łazienkowy, szlafrok, kąpielowy, frotte
  rubbish: śmieci, śmietnik, kosz, kubeł, odpady, worek na śmieci, wyrzucić, wynieść śmieci, zmieszane, kontener
  bin_day: wywóz, odbiór śmieci, śmieciarka, śmieciarz, wystawić kosze, kubeł, kubły, śmieci, odpady, harmonogram wywozu
  recycling: segregacja, segregować, recykling, plastik, makulatura, karton, szkło, puszki, żółty worek, kaucja, butelkomat
  compost: kompost, kompostownik, bio, bioodpady, obierki, odpadki, skoszona trawa, brązowy pojemnik
  clear_out: gabaryty, pszok, wysypisko, pozbyć, graty, rupiecie, elektrośmieci, wyprzedaż garażowa, olx
  clothes: ubranie, ciuchy, odzież, ubrać, ubierać, ubiorę, strój, co założyć, przebrać, nosić
  tops: koszula, koszulka, bluzka, bluza, sweter, swetry, kardigan, polar, podkoszulek, t-shirt
  trousers: spodnie, dżinsy, jeansy, spodenki, szorty, legginsy, dres, spódnica, pasek, nogawka
  coats: kurtka, płaszcz, puchówka, kożuch, wiatrówka, kamizelka, softshell, na cebulkę
  winter_wear: czapka, rękawiczki, szalik, nauszniki, kalesony, kombinezon, termoaktywny, ciepło ubrać
  rainwear: parasol, parasolka, kalosze, przeciwdeszczowy, peleryna, nieprzemakalny, zmoknąć, deszcz
  footwear: buty, obuwie, kozaki, adidasy, trampki, sandały, kapcie, klapki, szpilki, sznurówki, boso
  underwear: bielizna, majtki, skarpety, skarpetki, stanik, biustonosz, bokserki, rajstopy, slipy
  nightwear: piżama, pidżama, piżamka, koszula nocna, szlafrok, podomka, kapcie
  formal_wear: garnitur, krawat, marynarka, smoking, suknia, sukienka, garsonka, elegancki, galowy
  sizes: rozmiar, rozmiarówka, wymiary, wyrosnąć, za mały, za duży, ciasny, przymierzyć, xl
  bags: torba, torebka, portfel, plecak, tornister, teczka, saszetka, reklamówka
  sewing: szyć, szycie, zszyć, przyszyć, zaszyć, igła, nitka, guzik, suwak, podarty, krawcowa, cerować
  broken: zepsuty, zepsuć, popsuć, awaria, usterka, naprawić, naprawa, nie działa, szwankować, uszkodzony, kod błędu
  servicing: serwis, przegląd, konserwacja, serwisant, technik, inspekcja, coroczna kontrola
  tradespeople: fachowiec, fachowca, złota rączka, majster, ekipa, stolarz, murarz, monter, glazurnik, wycena
  plumber: hydraulik, rura, kran, cieknie, kapać, zlew, odpływ, spłuczka, zawór, syfon, uszczelka
  blocked_drain: zatkany, zapchany, przetkać, udrożnić, odpływ, przepychacz, syfon, nie spływa, kanalizacja
  septic: szambo, szambiarka, ścieki, oczyszczalnia, kanalizacja, asenizacyjny, nieczystości
  water_supply: wodociąg, wodomierz, licznik wody, studnia, hydrofor, ciśnienie wody, nie ma wody, deszczówka
  electrician: elektryk, instalacja elektryczna, przewody, okablowanie, gniazdko, zwarcie, iskrzyć, porażenie, włącznik
  roof: dach, dekarz, rynna, dachówka, papa, blachodachówka, komin, przeciekać
  ladders: drabina, drabinka, stołek, wspinać, wysoko, rusztowanie, lęk wysokości, górna półka
  tools: narzędzia, wiertarka, wkrętarka, młotek, śrubokręt, kombinerki, imbus, szlifierka, wyrzynarka, majsterkować
  fixings: śruba, wkręt, gwóźdź, kołek, haczyk, wspornik, przykręcić, powiesić obraz, wiercić, regips
  adhesives: klej, skleić, przykleić, kropelka, taśma, silikon, uszczelniacz, dwustronna
  squeaks: skrzypieć, skrzypi, piszczeć, zawias, zacinać, nasmarować, naoliwić, wd40, zardzewiały
  painting: farba, malować, pomalować, malarz, tapeta, pędzel, wałek, lakier, gładź, dulux, śnieżka
  renovation: remont, remontować, przebudowa, rozbudowa, budowa, architekt, wykończeniówka, ekipa remontowa, azbest
  measuring: zmierzyć, mierzyć, miarka, linijka, wymiar, szerokość, wysokość, długość, głębokość, poziomica
  manuals: instrukcja, obsługa, model, numer seryjny, część zamienna, dokumentacja, tabliczka znamionowa
  warranty: gwarancja, rękojmia, paragon, dowód zakupu, reklamacja, producent, karta gwarancyjna
  batteries: bateria, akumulatorek, akumulator, paluszki, aaa, cr2032, rozładowany, duracell, litowy
  energy_use: prąd, energia, zużycie, zużywać, kwh, kilowat, pobór, licznik, prądożerny, elektryczność
  tariff: taryfa, tani prąd, tańszy prąd, drogi prąd, cena prądu, g12, taryfa nocna, szczyt, stawka
  solar: fotowoltaika, panele słoneczne, solary, falownik, inwerter, nadwyżka, magazyn energii, autokonsumpcja, prosument, produkcja
  saving_energy: oszczędzać, energooszczędny, eko, ekologiczny, marnować, ślad węglowy, środowisko
  utilities: media, dostawca, rachunek za prąd, rachunek za gaz, odczyt, stan licznika, tauron, pge, pgnig, enea
  bills: rachunek, płacić, zapłacić, opłata, płatność, faktura, termin płatności, zaległość, zlecenie stałe
  budget: budżet, wydatki, wydawać, koszt, cena, za drogo, tanio, pieniądze, pieniędzy, kasa, oszczędzać
  banking: bank, konto, koncie, przelew, karta kredytowa, bankomat, blik, saldo, debet, revolut, pko
  cash: gotówka, moneta, banknot, drobne, bilon, portfel, skarbonka, napiwek, złotówka
  income: pensja, wypłata, wynagrodzenie, zarobki, zarabiać, dochód, premia, nadgodziny
  savings: oszczędności, lokata, inwestycja, inwestować, emerytura, akcje, giełda, obligacje, ikze, bitcoin
  mortgage: kredyt, hipoteka, hipoteczny, pożyczka, rata, spłata, zadłużenie, oprocentowanie, wibor
  borrowing: pożyczyć, pożyczać, pożyczka, oddać, zwrócić, dłużny, wypożyczyć
  tax: podatek, księgowa, urząd skarbowy, skarbówka, pit, vat, zus, ulga, rozliczenie
  insurance: ubezpieczenie, ubezpieczyciel, polisa, składka, odszkodowanie, oc, autocasco, pzu, zgłosić szkodę
  subscriptions: subskrypcja, abonament, prenumerata, karnet, odnowić, przedłużyć, anulować, wypowiedzieć, okres próbny, umowa
  renting: wynajem, wynajmować, najem, najmu, właściciel, czynsz, kaucja, lokator, najemca
  apartment: mieszkanie, blok, kamienica, klatka, winda, spółdzielnia, wspólnota, dozorca, administracja, osiedle
  moving_house: przeprowadzka, przeprowadzić, wyprowadzić, wprowadzić się, nowe mieszkanie, pośrednik, nieruchomość, rozpakować
  legal: prawnik, adwokat, radca, notariusz, sądowy, rozprawa, pełnomocnictwo, testament, spadek
  documents: dokument, papiery, zaświadczenie, akt urodzenia, akt notarialny, segregator, teczka, niszczarka, paszport
  identity: dowód, paszport, prawo jazdy, prawko, pesel, legitymacja, wiza, mobywatel, karta pobytu
  council: urząd, urzędu, gmina, ratusz, starostwo, sołtys, wybory, głosowanie, zezwolenie
  charity: charytatywny, darowizna, datek, zbiórka, wolontariat, fundacja, wośp, caritas, szlachetna paczka
  shopping: zakupy, kupić, kupować, dokupić, zamówić, lista zakupów, koszyk, sklep, galeria handlowa
  groceries: spożywczy, spożywka, zakupy, supermarket, biedronka, lidl, żabka, auchan, kaufland, dino, warzywniak, bazar
  running_out: kończy się, skończyło się, skończył się, zabraknąć, zabrakło, brakuje, uzupełnić, dokupić, zapas, na wykończeniu, lista zakupów
  brands: marka, markowy, marka własna, firmowy, zamiennik, ekologiczny, bio, podróbka
  discounts: promocja, rabat, zniżka, przecena, wyprzedaż, kupon, okazja, gazetka, karta lojalnościowa
  returns: zwrot, zwrócić, odesłać, wymiana, paragon, reklamacja, reklamować, obsługa klienta
  online_shopping: allegro, amazon, olx, vinted, temu, aliexpress, zalando, sklep internetowy, przez internet
  hardware_store: castorama, leroy merlin, obi, bricomarche, market budowlany, sklep budowlany, żelazny, ogrodniczy
  parcels: paczka, paczce, przesyłka, kurier, dostawa, paczkomat, inpost, dpd, dhl, śledzenie, punkt odbioru
  post: poczta, poczcie, listonosz, skrzynka na listy, polecony, awizo, znaczek, koperta, pocztówka, korespondencja
  stationery: długopis, ołówek, flamaster, mazak, zeszyt, notes, zszywacz, nożyczki, gumka, spinacz, papierniczy
  car: samochód, samochodzie, auto, aucie, pojazd, wóz, kierowca, za kółkiem, suv, kombi
  car_makes: samochód, toyota, skoda, volkswagen, opel, ford, audi, bmw, mercedes, kia, hyundai, fiat, tesla
  electric_car: samochód elektryczny, auto elektryczne, tesla, ładowarka, ładować, naładować, wallbox, zasięg, hybryda, stacja ładowania
  fuel: paliwo, benzyna, diesel, ropa, tankować, zatankować, stacja benzynowa, orlen, lpg, spalanie, do pełna
  car_service: mechanik, warsztat, przegląd, wymiana oleju, hamulce, silnik, sprzęgło, kontrolka, przebieg, rozrząd
  tyres: opona, wulkanizator, wulkanizacja, złapać gumę, flak, napompować, bieżnik, felga, zimówki, koło zapasowe
  breakdown: laweta, holować, pomoc drogowa, assistance, nie odpala, akumulator, kable rozruchowe, rozkraczyć
  car_papers: rejestracja, dowód rejestracyjny, tablica rejestracyjna, numer rejestracyjny, vin, oc, wydział komunikacji
  windscreen: przednia szyba, wycieraczki, skrobaczka, skrobać, odmrażacz, spryskiwacz, oszroniony, zamarznięta szyba
  parking: parking, parkować, zaparkować, miejsce postojowe, podjazd, parkomat, mandat, strefa płatna
  commute: dojazd, korek, korki, godziny szczytu, trasa, autostrada, obwodnica, objazd, nawigacja, droga do pracy
  public_transport: pociąg, autobus, tramwaj, metro, przystanek, dworzec, dworca, peron, rozkład jazdy, bilet, pkp, jakdojade
  taxi: taksówka, taxi, taksówkarz, uber, bolt, podwieźć, podwózka, blablacar
  bicycle: rower, rowerze, rowerowy, rowerzysta, kask, pedałować, siodełko, dętka, hulajnoga
  motorbike: motor, motocykl, skuter, motorower, motorynka, kask, motocyklista
  holiday: wakacje, urlop, wyjazd, wyjechać, wyjeżdżać, podróż, wczasy, za granicę, rejs
  flying: lot, samolot, lotnisko, lecieć, wylot, odprawa, przesiadka, paszport, ryanair, wizzair, okęcie
  packing: pakować, spakować, walizka, bagaż, podręczny, torba podróżna, przejściówka, kosmetyczka
  lodging: hotel, nocleg, pensjonat, hostel, apartament, kwatera, agroturystyka, airbnb, booking
  camping: kemping, namiot, biwak, pole namiotowe, śpiwór, kamper, przyczepa, karimata, ognisko
  beach: plaża, nad morze, nad morzem, bałtyk, piasek, parawan, leżak, wybrzeże, molo
  outings: wycieczka, wypad, piknik, zoo, muzeum, park rozrywki, sala zabaw, zwiedzać, za miasto
  school: szkoła, szkolny, klasa, lekcja, nauczyciel, wychowawczyni, uczeń, podstawówka, liceum, wywiadówka, librus
  school_run: odebrać dzieci, odebrać ze szkoły, zawieźć, odwieźć, odprowadzić, zaprowadzić, do szkoły, ze szkoły, gimbus, po lekcjach
  school_kit: tornister, plecak, piórnik, mundurek, strój na wf, wuef, śniadaniówka, wyprawka, podręcznik
  school_holidays: ferie, wakacje, przerwa świąteczna, semestr, koniec roku szkolnego, nie ma lekcji, kolonie, półkolonie, obóz
  preschool: przedszkole, żłobek, zerówka, przedszkolak, przedszkolanka, klub malucha, montessori
  homework: praca domowa, zadanie domowe, odrabiać, odrobić, lekcje, uczyć się, nauka, wypracowanie, lektura, tabliczka mnożenia, korepetycje
  exams: egzamin, sprawdzian, kartkówka, klasówka, test, matura, sesja, ocena, świadectwo
  subjects: matematyka, matma, przyroda, biologia, chemia, fizyka, historia, geografia, korepetycje, dysleksja
  university: studia, uczelnia, uniwersytet, politechnika, student, akademik, wykład, czesne, magisterka, licencjat
  clubs: kółko, zajęcia dodatkowe, harcerze, harcerstwo, zuchy, klub, świetlica, dom kultury
  work: praca, pracować, robota, biuro, szef, kierownik, firma, klient, współpracownik, etat, deadline
  remote_work: praca zdalna, zdalnie, home office, pracuję z domu, praca z domu, zdalka, freelancer, biurko
  meetings: spotkanie, zebranie, narada, konferencja, wideokonferencja, call, zoom, teams, webinar, prezentacja, rozmowa służbowa
  shift_work: nocka, nocna zmiana, druga zmiana, ranna zmiana, dniówka, dyżur, grafik, zmianowy, nadgodziny, odsypiać
  time_off: urlop, mam wolne, dzień wolny, zwolnienie, l4, chorobowe, macierzyński, na żądanie
  languages: język, tłumaczyć, przetłumaczyć, dwujęzyczny, polsku, angielski, niemiecki, hiszpański, francuski, ukraiński, duolingo
  units: jednostka, metryczny, przeliczyć, celsjusz, fahrenheit, kilometr, centymetr, w milach, w calach
  kitchen_measures: gramy, deko, dekagram, kilo, kilogram, szklanka, łyżka, łyżeczka, mililitr, litr, szczypta
  clock_format: 24-godzinny, 12-godzinny, format godziny, format daty, strefa czasowa, zegar, zmiana czasu, czas letni
  internet: internet, internecie, net, wifi, wi-fi, sieć, router, ruter, modem, światłowód, hotspot, online
  slow_internet: wolny internet, muli, lagować, zacinać, buforować, zasięg, sygnał, rozłączać, zrywa, router, wifi, łącze
  phone: telefon, komórka, smartfon, iphone, android, samsung, karta sim, dzwonek, roaming
  computer: komputer, komp, laptop, pecet, macbook, klawiatura, myszka, monitor, tablet, ipad
  chargers: ładowarka, ładować, naładować, podładować, kabel, kabla, usb, zasilacz, powerbank
  printer: drukarka, drukować, wydrukować, wydruk, tusz, toner, skaner, zeskanować, ksero, dwustronnie
  backups: kopia zapasowa, backup, serwer, dysk, chmura, icloud, dropbox, synchronizacja, synology
  messaging: wiadomość, sms, esemes, whatsapp, messenger, mail, mejl, czat, odpisać, poczta głosowa
  calling: dzwonić, zadzwonić, zadzwoń, oddzwonić, telefon, połączenie, wybierz numer, wideorozmowa, facetime
  social_media: facebook, fejs, instagram, insta, tiktok, snapchat, twitter, społecznościowy, scrollować
  wearables: smartwatch, zegarek, opaska, garmin, apple watch, krokomierz, kroki, tętno
  television: telewizor, telewizja, tv, telewizorze, ekran, kanał, oglądać, obejrzeć, dekoder, chromecast, tvn, polsat
  remote_control: pilot, pilocie, pilot uniwersalny, kontroler, pad, przełączać kanały, zdalne sterowanie
  films: film, kino, seans, wieczór filmowy, projektor, rzutnik, kino domowe, popcorn, zwiastun
  streaming: netflix, disney, hbo, prime video, player, youtube, serial, odcinek, sezon, vod
  screen_genres: komedia, dramat, thriller, kryminał, dokumentalny, sensacyjny, science fiction, fantasy, anime, reality show
  horror: horror, straszny, groza, krwawy, dreszczowiec, zombie, brutalny, przerażający
  kids_tv: bajka, kreskówka, animowany, dobranocka, bluey, peppa, psi patrol, masza, minimini, disney
  subtitles: napisy, lektor, dubbing, dialogi, audiodeskrypcja, w oryginale, ścieżka dźwiękowa
  spoilers: spoiler, spojler, spoilerować, zakończenie, finał, fabuła, wynik, kto wygrał
  gaming: gry, pograć, konsola, xbox, playstation, plejka, ps5, nintendo, pad, minecraft, fortnite, roblox
  music: muzyka, muzyce, muza, piosenka, utwór, playlista, album, zespół, wykonawca, spotify, posłuchać
  calm_music: klasyczna, jazz, ambient, lofi, akustyczny, instrumentalny, fortepian, w tle, spokojna muzyka, chillout
  classical_music: klasyczna, muzyka poważna, orkiestra, symfonia, opera, filharmonia, chopin, mozart, beethoven, bach
  rock_music: rock, rockowy, metal, punk, grunge, metallica, beatlesi, lady pank, gitara
  dance_music: pop, disco, disco polo, techno, elektroniczna, taneczny, hip hop, rap, reggae, hity
  roots_music: country, folk, blues, soul, jazz, ludowa, biesiadna, szanty, stare przeboje, poezja śpiewana
  kids_music: piosenki dla dzieci, kołysanka, rymowanka, baby shark, śpiewające brzdące, fasolki, arka noego
  sleep_sounds: biały szum, różowy szum, brązowy szum, szum deszczu, szum morza, odgłosy natury, wyłącznik czasowy, asmr
  radio: radio, stacja radiowa, rozgłośnia, audycja, fm, rmf, radio zet, tok fm, eska
  spoken_audio: podcast, podkast, audiobook, słuchowisko, audioteka, storytel, odcinek, rozdział, lektor
  news: wiadomości, newsy, informacje, aktualności, nagłówki, polityka, gazeta, tvn24, przegląd prasy
  speakers: głośnik, kolumny, soundbar, wieża, wzmacniacz, amplituner, subwoofer, sonos, bluetooth, nagłośnienie
  headphones: słuchawki, słuchawek, douszne, nauszne, airpods, redukcja szumów, zestaw słuchawkowy
  records: winyl, gramofon, płyta winylowa, adapter, longplay, cd, kaseta
  volume: głośność, głośno, głośniej, ciszej, ściszyć, przyciszyć, pogłośnić, podgłośnić, wyciszyć, na full, decybel
  noise: hałas, hałasować, głośno, huk, łomot, stukać, buczeć, brzęczeć, harmider, dudnić
  quiet: cicho, cisza, ciszej, cichutko, szept, szeptać, spokój, na paluszkach, bezgłośnie
  jokes: żart, dowcip, kawał, suchar, śmieszny, zabawny, zagadka, rozśmieszyć, humor
  reading: czytać, poczytać, książka, książce, powieść, czytnik, kindle, ebook, autor, rozdział, biblioteka, komiks
  instruments: instrument, pianino, fortepian, gitara, skrzypce, wiolonczela, perkusja, flet, trąbka, saksofon, nuty
  singing: śpiewać, śpiew, zaśpiewać, próba chóru, karaoke, wokal, nucić, schola
  dancing: taniec, tańca, tańczyć, balet, salsa, zumba, potańcówka, gimnastyka
  live_shows: teatr, koncert, spektakl, przedstawienie, musical, festiwal, bilet, kabaret, występ
  art: rysować, rysunek, szkic, malować, akwarela, sztaluga, kredki, kolorowanka, plastyka, ceramika
  knitting: na drutach, szydełko, szydełkować, włóczka, dziergać, haft, wyszywać, wełna
  making: majsterkować, stolarka, tokarka, lutować, drukarka 3d, filament, modelarstwo, warsztat, dłubać
  board_games: planszówka, gra planszowa, szachy, warcaby, monopoly, scrabble, catan, poker, brydż, grać w karty
  puzzles: puzzle, układanka, krzyżówka, sudoku, łamigłówka, quiz, zagadka, rebus
  photos: zdjęcie, fotka, fotografia, aparat fotograficzny, obiektyw, statyw, selfie, album, pokaz slajdów
  recording: nagrywać, nagranie, nagrać, mikrofon, stream, na żywo, transmisja, twitch, filmować
  nature_watching: lornetka, teleskop, astronomia, gwiazdy, perseidy, księżyc, zorza, zaćmienie, obserwacja ptaków
  exercise: ćwiczyć, poćwiczyć, ćwiczenia, trening, trenować, siłownia, siłka, fitness, kardio, rozgrzewka, pompki
  gym_equipment: bieżnia, rowerek stacjonarny, rower stacjonarny, orbitrek, wioślarz, ergometr, trenażer, stepper
  weights: ciężary, hantle, sztanga, kettlebell, przysiad, martwy ciąg, wyciskanie, siłowy, białko
  running: biegać, bieg, pobiegać, jogging, biegacz, maraton, półmaraton, parkrun, przebieżka, strava
  yoga: joga, jodze, pilates, rozciąganie, rozciągać, mata, stretching, tai chi
  hiking: wędrówka, szlak, trekking, w góry, w górach, spacer, tatry, schronisko, nordic walking
  swimming: pływać, popływać, basen, pływalnia, kąpielówki, strój kąpielowy, czepek, okularki, aquapark
  football: piłka nożna, piłkarski, mecz, ekstraklasa, liga mistrzów, mundial, bramkarz, legia, lewandowski, orlik
  team_sports: sport, siatkówka, koszykówka, piłka ręczna, hokej, rugby, drużyna, trener, turniej, liga
  watching_sport: mecz, wynik, kibicować, transmisja, formuła 1, skoki, żużel, olimpiada, igrzyska, eurosport
  racket_sports: tenis, badminton, squash, padel, ping pong, rakieta, kort, wimbledon
  golf: golf, golfista, pole golfowe, kij golfowy, minigolf, putter, driving range
  martial_arts: sztuki walki, karate, judo, taekwondo, jiu jitsu, boks, kickboxing, mma, sparing
  winter_sports: narty, narciarski, snowboard, sanki, łyżwy, lodowisko, stok, biegówki
  water_sports: żagle, żeglować, żaglówka, łódka, kajak, deska sup, surfing, kapok, nurkowanie
  fishing: wędka, wędkować, wędkarz, na ryby, łowić, kołowrotek, przynęta, spławik
  pets: zwierzę, zwierzak, zwierzęta, pupil, pies, psa, kot, szczeniak, królik, chomik
  dog: pies, psa, psu, psem, psy, psie, piesek, psiak, suczka, szczeniak, kundel, szczekać
  dog_breeds: pies, psa, labrador, golden, owczarek, jamnik, york, buldog, mops, husky, beagle, maltańczyk, pudel
  dog_walking: spacer, wyprowadzić psa, wyjść z psem, z psem, smycz, szelki, obroża, kaganiec, wybieg
  dog_upset: szczekać, ujadać, wyje, skomleć, warczeć, piszczeć, dyszeć, lęk separacyjny, fajerwerki, burza
  cat: kot, kotek, kotka, kociak, kocur, kicia, dachowiec, miauczeć, mruczeć, drapak
  litter: kuweta, kuwecie, żwirek, zbrylający, łopatka do kuwety, kocia kupa, bentonit
  pet_escape: klapka dla kota, drzwiczki, uciec, uciekł, uciekać, zwiać, wymknąć, niewychodzący, czip, przybłęda
  pet_food: karma, karmić, nakarmić, chrupki, saszetka, miska, smaczek, przysmak, dać jeść, whiskas, royal canin
  pet_poisons: trujący, toksyczny, czekolada, winogrona, rodzynki, ksylitol, cebula, lilia, trutka
  vet: weterynarz, weterynaryjny, wet, lecznica, kastracja, sterylizacja, wścieklizna, szczepienie, czip
  parasites: pchła, pchły, kleszcz, robaki, odrobaczyć, odrobaczanie, pasożyt, bravecto, foresto, drapać
  pet_care: petsitter, hotel dla psów, hotel dla zwierząt, opieka nad kotem, groomer, psi fryzjer, trymowanie, pazury
  small_pets: królik, chomik, świnka morska, kawia, szynszyla, fretka, koszatniczka, gryzoń, klatka, siano, trociny
  aquarium: akwarium, rybki, gupik, bojownik, welonka, glonojad, neonki, podmiana wody, napowietrzacz
  reptiles: gady, żółw, jaszczurka, gekon, pyton, agama, kameleon, legwan, terrarium, uvb
  pet_birds: papuga, papużka, kanarek, nimfa, zeberka, ptaszek, woliera, klatka, żerdka
  hens: kura, kurnik, kogut, kurczęta, nioska, grzęda, kaczka, drób, jajka
  horses: koń, konno, kucyk, klacz, źrebak, stajnia, stadnina, siodło, padok
  livestock: bydło, krowa, koza, owca, świnia, alpaka, obora, pastwisko, gospodarstwo, pasza
  bees: pszczoła, pasieka, pszczelarz, ule, miód, rój, trzmiel, zapylać
  wildlife: dzikie zwierzęta, lis, dzik, sarna, wiewiórka, kuna, borsuk, nietoperz, kret, jeżyk
  wild_birds: ptak, karmnik, dokarmiać, budka lęgowa, sikorka, wróbel, gołąb, gołębie, sroka, bocian
  rodents: mysz, szczur, gryzoń, nornica, pułapka, łapka na myszy, trutka, deratyzacja, odchody
  insects: owad, robak, mrówka, karaluch, mucha, muszki, mole, pająk, osa, szerszeń, pluskwa, dezynsekcja
  garden: ogród, ogrodzie, ogródek, podwórko, działka, na dworze, na zewnątrz, rabata, trawnik
  gardening: ogrodnik, ogrodnictwo, przekopać, łopata, szpadel, taczka, pielić, sadzić, posadzić, przycinać
  lawn: trawnik, trawa, kosić, skosić, koszenie, kosiarka, podkaszarka, robot koszący, wertykulacja
  watering: podlewać, podlać, podlej, nawadnianie, zraszacz, wąż ogrodowy, szlauch, konewka, deszczówka, sucha ziemia
  drought: susza, zakaz podlewania, brak deszczu, wyschnięty, wysuszony, więdnąć, usychać, upał
  houseplants: roślina, roślinka, kwiatek, doniczka, doniczkowy, storczyk, paprotka, kaktus, sukulent, monstera, fikus, przesadzić
  ailing_plants: więdnąć, zwiędły, usychać, uschnąć, żółknąć, oklapnięty, przelany, gnić, marnieć, roślina
  garden_flowers: kwiat, kwitnąć, róże, tulipan, hortensja, lawenda, pelargonia, surfinia, bratek, bylina, rabata
  vegetable_patch: warzywnik, grządka, działka, pomidory, nasiona, rozsada, sadzonka, siać, wysiać, plony, kiełkować
  greenhouse: szklarnia, tunel foliowy, foliak, inspekt, cieplarnia, rozsada, doświetlanie
  trees: drzewo, żywopłot, krzew, krzak, gałąź, gałęzie, przyciąć, sekator, pilarka, tuja, jabłoń, brzoza
  fallen_leaves: liście, grabie, grabić, zgrabić, dmuchawa, rynna, igliwie, żołędzie
  soil: ziemia, gleba, podłoże, kompost, nawóz, nawozić, obornik, torf, ściółka, biohumus
  weeds: chwast, odchwaszczać, pielić, plewić, randap, roundup, mniszek, pokrzywa, perz, mech
  garden_pests: ślimak, mszyca, gąsienica, szkodnik, stonka, przędziorek, mączniak, oprysk, pestycyd
  tender_plants: przymrozek, przemarznąć, zimować, przezimować, agrowłóknina, okryć, mrozoodporny, wnieść rośliny
  pond: oczko wodne, staw, sadzawka, fontanna, karpie koi, żaba, glony, kaskada
  pool: basen, basenowy, chlor, ph, skimmer, pompa basenowa, glony, popływać
  hot_tub: jacuzzi, dżakuzi, balia, hydromasaż, spa, sauna, łaźnia
  garden_furniture: meble ogrodowe, poduszki ogrodowe, leżak, hamak, parasol ogrodowy, ławka, huśtawka ogrodowa, plandeka
  pressure_washing: myjka ciśnieniowa, karcher, myjnia, umyć auto, umyć samochód, kostka brukowa, podjazd
  forecast: pogoda, pogodzie, prognoza, pochmurno, zachmurzenie, słonecznie, deszcz, imgw, barometr
  rain: deszcz, deszczowy, padać, pada, ulewa, mżawka, leje, opady, kropi, zmoknąć, parasol
  storm: burza, grzmot, grzmi, piorun, błyskawica, grad, nawałnica, wichura, sztorm, alert rcb
  wind: wiatr, wietrze, wietrznie, wieje, wichura, porywy, podmuch, halny, zwiać
  snow: śnieg, śnieżyca, zamieć, zaspa, odśnieżać, sypie, pług, bałwan, zasypało
  ice: lód, oblodzenie, gołoledź, ślisko, szron, mróz, przymrozek, ślizgawica, posypać solą, poniżej zera
  sunshine: słońce, słoneczny, słonecznie, słonko, bezchmurnie, pogodnie, uv, opalać
  heatwave: upał, upalny, fala upałów, skwar, spiekota, żar, parno, udar cieplny
  fog: mgła, mgle, mglisto, mglisty, zamglenie, mgiełka, widoczność
