# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: ışık, ışığı, ışığını, ışıklar, ışıkları, ışıklarını, Işık, Işığı, Işıkları, lamba, lambaları, lambasını, ampul, aydınlatma, avize, spot, aplik, abajur, lambader, led, ledleri
  fan: fan, fanı, fanlar, fanını, vantilatör, pervane, havalandırma, aspiratör, davlumbaz, hava temizleyici
  climate: termostat, ısıtma, ısıtıcı, kalorifer, petek, peteği, petekleri, radyatör, klima, klimaları, kombi, ısı pompası, soba
  water_heater: şofben, termosifon, boyler, sıcak su, sıcak suyu
  media_player: oynatıcı, müzik seti, radyo, ses sistemi, soundbar
  media_player.speaker: hoparlör
  media_player.tv: tv, televizyon, projeksiyon, projektör
  cover.blind cover.shade cover.shutter: panjur, panjurları, jaluzi, stor, storları, kepenk, kepengi, güneşlik
  cover.curtain: perde, perdeleri, perdesini, tül, tülü, tülleri
  cover.garage binary_sensor.garage_door: garaj kapısı, garaj kapısını, garajın kapısı
  cover.door binary_sensor.door: kapı, kapıyı, kapısı, kapılar, kapıları, kapısını
  cover.window binary_sensor.window: pencere, pencereleri, cam, camı, camlar, camları, çatı penceresi
  lock: kilit, kilidi, kilidini, kilitler, sürgü
  switch.outlet: priz, prizleri, fiş, fişi
  vacuum: süpürge, robot süpürge, roomba
  lawn_mower: çim biçme makinesi, çim robotu, çim makinesi
  valve: vana, vanayı, valf, musluk, musluğu
  todo: liste, listesine, görev, yapılacaklar, ev işleri
  calendar: takvim, ajanda
  weather: hava durumu, hava tahmini, hava nasıl
  alarm_control_panel: alarm, güvenlik sistemi
  sensor.temperature: sıcaklık, sıcaklığı, termometre, ısı, ısısı
  sensor.humidity: nem, nemi, nem oranı, higrometre
  sensor.carbon_dioxide: co2, karbondioksit
  sensor.battery binary_sensor.battery: pil, pili, piller, pilleri, batarya, akü
  sensor.power: güç, gücü, anlık tüketim
  binary_sensor.moisture: sızıntı, su kaçağı, kaçak, su baskını
  ~irrigation: sulama, fıskiye, hortum, damlama
  ~laundry: çamaşır makinesi, kurutma makinesi, kurutucu
  ~dishes: bulaşık makinesi
  ~coffee: kahve, kahve makinesi, espresso
  ~kettle: kettle, ketıl, su ısıtıcısı, çaycı, çay makinesi, çaydanlık
  ~cooking: fırın, ocak, ocağı, ocağın
  ~fridge: buzdolabı, dondurucu, buzluk
  ~car: araba, araç, aracı, otomobil, şarj istasyonu
  ~solar: güneş paneli, güneş panelleri, güneş enerjisi, solar, invertör
  ~network: modem, router, wifi, internet
  ~waste: çöp, çöpü, çöpler, çöpleri, atık, geri dönüşüm
  ~mail: posta kutusu, posta, kargo, paket
  ~outdoors: dışarı, dışarıda, dışarısı, dış, bahçe, avlu, teras, veranda
hints:
  light: karanlık, aydınlık, aydınlat, parlak, parlaklık, parlaklığı, loş, loşlaştır, karart, göremiyorum, gözümü alıyor
  cover: güneş, gözümü alıyor, mahremiyet, gölge, kaldır, indir
  climate sensor.temperature: soğuk, sıcak, serin, ılık, üşüdüm, üşüyorum, üşüyoruz, donuyorum, dondum, terledim, piştim, yanıyorum, buz gibi, ısıt, soğut, serinlet, derece, sıcaklık
  fan: havasız, boğucu, bunaldım, esinti, sıcak, koku, kokuyor, buhar, havalandır
  humidifier sensor.humidity: nemli, rutubet, kuru, küf, nemlendir, nem, nemi
  media_player: müzik, müziği, şarkı, parça, ses, sesi, sesini, sessiz, dinle, dinlemek, podcast, çal, çalıyor, oynat, devam et, geri sar, gürültü, çalma listesi
  media_player.tv: izle, izlemek, izleyelim, seyret, film, kanal, bölüm, dizi
  lock: kilitle, kilitli, kilitsiz, kilitledim, kapı, içeri al
  alarm_control_panel: alarmı kur, kurulu, devreye al, devre dışı, güvenlik
  vacuum: temizle, temizlik, süpür, kirli, pis, toz, tozlu, kırıntı, paspas, yerleri sil, istasyona, şarja dön
  lawn_mower: biç, çim, çimi, çimler, çimleri, çimen
  valve ~irrigation: sula, su, suyu, çimleri, çimen, bitki, bitkileri, çiçek, çiçekleri
  water_heater: duş, duşa, banyo yapacağım, yıkanacağım
  weather: yağmur, yağıyor, yağacak, şemsiye, kar, güneşli, rüzgar, fırtına, mont, ceket, dışarıda, bulutlu, ayaz
  calendar: randevu, toplantı, program, etkinlik, plan, meşgul, müsait, doğum günü, ziyaret, bugün, bu akşam, yarın, hafta, hafta sonu
  todo: satın al, almam lazım, alınacak, alışveriş, market, lazım, hatırlat
  person device_tracker: kim, kimler, nerede, kimse, biri, herkes, evde mi, geldi mi
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: kimse, biri, birisi, hareket, dolu, boş
  binary_sensor.moisture: ıslak, sızıyor, akıyor, damlıyor, su bastı, su
  binary_sensor.smoke: yangın, duman, yanık
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: hava, havasız, hava kalitesi, kirlilik, hava kirliliği, havalandır
  sensor.power sensor.energy: elektrik, elektriği, tüketim, tüketiyor, harcıyor, harcadık, enerji, watt, kwh
  sensor.battery: şarj, şarjı, şarjda
  sensor.illuminance: aydınlık, lüks, lux
  sensor.moisture: toprak, toprağı, bitki, saksı
  sensor.monetary: maliyet, fiyat, fatura, kaç para, kaç lira
  sun: gün doğumu, gün batımı, şafak, doğuyor, doğacak, batıyor, batacak
  ~laundry: çamaşır, çamaşırlar, yıkama, kıyafet
  ~dishes: bulaşık, bulaşıklar
  ~coffee: kahve yap, kafein
  ~kettle: çay, çayı, demle, kaynat
  ~cooking: pişir, ön ısıtma, yemek
  ~car: menzil, sürüş
states:
  'on': açık, çalışıyor, yanıyor
  open: açık, aralık
  closed: kapalı
  unavailable: çevrimdışı, ulaşılamıyor, kullanılamıyor, bağlantısı yok
  wet: ıslak, sızdırıyor
  low: düşük, zayıf, azalmış, bitmiş, bitik
grammar:
  asks counts: hangi, hangisi, hangileri, herhangi, bir şey, kimse, kaç, kaç tane, kim, var mı, ne açık, neler açık, ne çalıyor
  counts: tüm, bütün, hepsi, hepsini, her, her şey, her şeyi, herkes, her yer
  asks: mı, mi, mu, mıydı, miydi, ne, nedir, nasıl, ne kadar, ne zaman, nerede, kontrol et, durum
  other: bir, ve, veya, ama, ile, için, de, da, ki, ben, bana, benim, biz, bize, bizim, sen, o, onu, onları, bu, bunu, şunu, burası, burada, orada, çok, biraz, daha, şimdi, değil, lütfen, mısın, misin
