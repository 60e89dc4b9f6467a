# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: valo, valot, valoja, valaisin, valaisimet, valaistus, lamppu, lamput, lampun, kattokruunu, spotti, spotit, led, ledit, lyhty
  fan: tuuletin, tuulettimen, puhallin, puhaltimen, ilmanvaihto, ilmanvaihdon, liesituuletin, ilmanpuhdistin, huippuimuri
  climate: termostaatti, lämmitys, lämmityksen, lämmitin, lämmittimen, patteri, patterit, ilmastointi, ilmastoinnin, ilmalämpöpumppu, lämpöpumppu, ilp, lattialämmitys
  water_heater: lämminvesivaraaja, varaaja, boileri, lämmin vesi, lämmintä vettä, kuumaa vettä, käyttövesi
  media_player: soitin, soittimen, stereot, radio, soundbar, vahvistin
  media_player.speaker: kaiutin, kaiuttimet, kaiuttimesta, kajari, kaijari
  media_player.tv: tv, televisio, telkkari, telkku, töllö, projektori, videotykki
  cover.blind cover.shade cover.shutter: kaihdin, kaihtimet, kaihtimia, sälekaihtimet, rullaverho, säleverho, ikkunaluukut
  cover.curtain: verho, verhot, verhoja
  cover.garage binary_sensor.garage_door: autotallin ovi, autotallin oven, tallin ovi, tallin oven, nosto-ovi
  cover.door binary_sensor.door: ovi, ovet, oven, ovea, ovia, ovien, ulko-ovi, etuovi, takaovi
  cover.window binary_sensor.window: ikkuna, ikkunat, ikkunoita, kattoikkuna
  lock: lukko, lukot, lukon, lukitus, takalukko
  switch.outlet: pistorasia, pistoke, pistokkeen, töpseli
  vacuum: imuri, pölynimuri, robotti-imuri, roomba
  lawn_mower: ruohonleikkuri, leikkuri, robottileikkuri
  valve: venttiili, hana, pääsulku, vesihana
  todo: lista, tehtävä, tehtävät, kauppalista, ostoslista, kotityöt
  calendar: kalenteri, aikataulu
  weather: sää, säätä, sään, keli, ennuste, sääennuste
  alarm_control_panel: hälytin, hälyttimet, hälytys, hälytykset, hälytysjärjestelmä, hälyt
  sensor.temperature: lämpötila, lämpömittari, lämmöt
  sensor.humidity: kosteus, kosteuden, ilmankosteus, kosteusmittari
  sensor.carbon_dioxide: co2, hiilidioksidi
  sensor.battery binary_sensor.battery: akku, akun, akut, akussa, paristo, paristot
  sensor.power: teho, tehonkulutus
  binary_sensor.moisture: vuoto, vuodot, vesivuoto, vesivahinko, tulva
  ~irrigation: sadetin, sadettimet, kastelu, letku, tippukastelu
  ~laundry: pesukone, pyykkikone, pyykinpesukone, kuivausrumpu, kuivuri
  ~dishes: tiskikone, astianpesukone
  ~coffee: kahvi, kahvinkeitin, kahvikone, espresso
  ~kettle: vedenkeitin, vedenkeittimen
  ~cooking: uuni, liesi, lieden, hella, keittotaso
  ~fridge: jääkaappi, jääkaapin, pakastin, pakastimen
  ~car: auto, sähköauto, latausasema, wallbox
  ~solar: aurinkopaneelit, aurinkosähkö, paneelit, invertteri
  ~network: reititin, reitittimen, wifi, wlan, netti, netin, internet, modeemi
  ~waste: roska, roskat, roskis, jäte, jätteet, kierrätys
  ~mail: postilaatikko, posti, paketti
  ~outdoors: ulkona, ulos, ulko, piha, pihalla, takapiha, puutarha, terassi, patio
hints:
  light: pimeä, pimeää, pimeetä, hämärä, kirkas, kirkkaampi, kirkkaammalle, kirkasta, himmennä, himmeämmälle, valaise, häikäisee, en näe
  cover: aurinko, paistaa, häikäisee, näkösuoja, pimennä, nosta, laske
  climate sensor.temperature: kylmä, kylmempi, kuuma, lämmin, lämpimämpi, lämpimämmäksi, lämmitä, lämpöä, viileä, viileämmäksi, viilennä, palelen, palelee, paleltaa, jäädyn, hikoilen, astetta, asteeseen, lämpötila
  fan: tunkkainen, tunkkaista, ummehtunut, ilmaa, kuuma, haisee, haju, käry, höyry, tuuleta
  humidifier sensor.humidity: kostea, kosteaa, kuiva, kuivaa, nihkeä, hiostava, hometta, kostuta, kosteus
  media_player: musiikki, musiikkia, musa, biisi, kappale, laulu, kovempaa, kovemmalle, hiljempaa, hiljemmalle, hiljennä, kuunnella, kuuntele, podcast, soita, soi, toista, jatka, kelaa, ääni, ääntä, äänet, meteli, soittolista
  media_player.tv: katsoa, katsotaan, elokuva, leffa, kanava, jakso, sarja
  lock: lukitse, lukkoon, lukossa, lukittu, lukitsematta, ovi, ovet, oven, päästä sisään
  alarm_control_panel: viritä, viritetty, kytke valvonta, valvonta, poissa-tila
  vacuum: siivoa, siivous, imuroi, likainen, likaista, pöly, muruja, moppaa, lakaise, telakka, telakkaan, sotku
  lawn_mower: leikkaa, ruoho, nurmikko, nurmikon, nurmi
  valve ~irrigation: kastele, kastella, vesi, vettä, veden, nurmikko, nurmikon, kasvit, kukat, kukkia
  water_heater: suihku, suihkuun, kylpy, kylpyyn
  weather: sade, sataa, sateenvarjo, lunta, lumi, aurinkoista, tuuli, tuulee, myrsky, ukkonen, takki, takin, ulkona, pilvistä, pakkanen, pakkasta
  calendar: tapaaminen, tapaamisia, kokous, palaveri, menoja, tapahtuma, suunnitelmia, ohjelmassa, syntymäpäivä, synttärit, vierailu, tänään, illalla, huomenna, viikko, viikolla, viikonloppu
  todo: osta, ostaa, ostokset, kauppa, kaupasta, tarvitaan, tarvitsen, muistuta
  person device_tracker: kuka, ketkä, missä, joku, ketään, kukaan, kotona, saapunut
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: joku, ketään, kukaan, liike, liikettä, varattu, tyhjä, paikalla
  binary_sensor.moisture: märkä, märkää, vuotaa, tulvii, vesi, vettä
  binary_sensor.smoke: tulipalo, savu, savua, palaneen, palovaroitin
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: ilma, tunkkainen, tunkkaista, ilmanlaatu, saasteet, pienhiukkaset, tuuleta
  sensor.power sensor.energy: sähkö, sähköä, kulutus, kulutuksen, kuluttaa, kuluu, energia, wattia, kwh
  sensor.battery: lataus, ladattu, lataa, latautuu, varaus
  sensor.illuminance: valoisa, valoisuus, luksia, lux
  sensor.moisture: multa, mullan, kasvit
  sensor.monetary: hinta, hinnan, maksaa, kustannus
  sun: auringonnousu, auringonlasku, aurinko nousee, aurinko laskee
  ~laundry: pyykki, pyykit, pesu, vaatteet
  ~dishes: tiskit, astiat
  ~coffee: keitä kahvia, sumppi, kofeiini
  ~kettle: teetä, teevesi, kiehauta, keitä vettä
  ~cooking: paista, leivo, esilämmitä, kokkaa, ruoanlaitto
  ~car: ajaa, toimintamatka, kantama
states:
  'on': päällä, päälle, käynnissä, pyörii, palaa
  open: auki, avoinna, raollaan
  closed: kiinni, suljettu
  unavailable: offline, ei saatavilla, ei vastaa, ei yhteyttä
  wet: märkä, vuotaa
  low: vähissä, lopussa, loppu, tyhjä, heikko
grammar:
  asks counts: mitkä, mikään, mitään, jokin, jotain, joku, ketään, missään, montako, kuinka monta, kuka, mikä on päällä, mitä on päällä, mikä on auki, mikä soi
  counts: kaikki, kaikkien, kaikista, jokainen, kaikkialla, kaikkialta, joka paikassa
  asks: onko, onks, ovatko, oliko, mikä, mitä, miten, kuinka, paljonko, milloin, missä, jäikö, tarkista, tilanne
  other: ja, tai, mutta, että, minä, mä, minun, mun, minulla, mulla, minulle, mulle, me, meidän, meillä, sinä, se, sen, sitä, ne, tämä, tuo, myös, vielä, nyt, täällä, siellä, liian, vähän, ei, voitko, kiitos
