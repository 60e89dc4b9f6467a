# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: lampu, lampunya, bohlam, penerangan, pencahayaan, cahaya, lampu gantung, lampu sorot, neon, led, lentera
  fan: kipas, kipasnya, kipas angin, ventilasi, exhaust, blower, penyedot asap, pembersih udara, penjernih udara, purifier
  climate: ac, acnya, ase, pendingin, pendingin ruangan, penyejuk, termostat, pemanas ruangan, penghangat, radiator
  water_heater: pemanas air, water heater, air panas, air hangat, boiler
  media_player: pemutar, radio, stereo, soundbar, sound system
  media_player.speaker: speaker, spiker, pengeras suara, salon
  media_player.tv: tv, tvnya, tivi, teve, televisi, proyektor
  cover.blind cover.shade cover.shutter: kerai, krey, tirai gulung, blind, penutup jendela
  cover.curtain: gorden, gordennya, horden, hordeng, korden, tirai
  cover.garage binary_sensor.garage_door: pintu garasi, rolling door
  cover.door binary_sensor.door: pintu, pintunya
  cover.window binary_sensor.window: jendela, jendelanya
  lock: kunci, kuncinya, gembok, gerendel, selot
  switch.outlet: colokan, stopkontak, stop kontak, steker, soket
  vacuum: penyedot debu, vakum, vacuum, robot pembersih, roomba
  lawn_mower: pemotong rumput, mesin rumput, mesin potong rumput
  valve: katup, keran, kran, stop kran
  todo: daftar, tugas, list, catatan
  calendar: kalender, agenda
  weather: cuaca, prakiraan, ramalan cuaca
  alarm_control_panel: alarm, sistem keamanan
  sensor.temperature: suhu, suhunya, temperatur, termometer
  sensor.humidity: kelembapan, kelembaban, higrometer
  sensor.carbon_dioxide: co2, karbon dioksida
  sensor.battery binary_sensor.battery: baterai, baterainya, batre, batere, aki
  sensor.power: daya, dayanya
  binary_sensor.moisture: kebocoran, bocor, banjir
  ~irrigation: penyiram, penyiraman, sprinkler, irigasi, selang
  ~laundry: mesin cuci, pengering, laundry
  ~dishes: pencuci piring, mesin cuci piring, dishwasher
  ~coffee: kopi, mesin kopi, espresso
  ~kettle: teko, ketel, ceret
  ~cooking: oven, kompor, pemanggang, penanak nasi, rice cooker, magic com
  ~fridge: kulkas, lemari es, freezer
  ~car: mobil, kendaraan, mobil listrik, wallbox
  ~solar: panel surya, surya, plts, inverter
  ~network: router, wifi, internet, modem
  ~waste: sampah, tong sampah, daur ulang
  ~mail: kotak surat, kotak pos, surat, paket
  ~outdoors: luar, diluar, taman, kebun, halaman, pekarangan, teras
hints:
  light: gelap, kegelapan, terang, terangkan, terangin, kecerahan, redup, redupkan, redupin, remang, silau, nggak kelihatan
  cover: matahari, sinar, silau, privasi, naikkan, turunkan
  climate sensor.temperature: dingin, kedinginan, dinginkan, dinginin, panas, kepanasan, gerah, kegerahan, sumuk, hangat, hangatkan, sejuk, adem, menggigil, keringatan, derajat, suhu, celsius
  fan: pengap, sumpek, gerah, angin, udara, panas, bau, uap, sirkulasi
  humidifier sensor.humidity: lembap, lembab, kering, jamur, berjamur, apek, kelembapan
  media_player: musik, lagu, lagunya, keras, keraskan, kencang, kencengin, pelan, pelankan, pelanin, volume, dengar, dengerin, mendengarkan, podcast, putar, puter, diputar, setel, mainkan, lanjutkan, suara, berisik, playlist
  media_player.tv: nonton, tonton, menonton, film, saluran, channel, episode, sinetron
  lock: kunci, dikunci, terkunci, kekunci, mengunci, buka kunci, pintu, biarkan masuk
  alarm_control_panel: amankan, keamanan, siaga, aktifkan alarm, nonaktifkan alarm
  vacuum: bersihkan, bersihin, kotor, debu, berdebu, remah, pel, ngepel, sapu, nyapu, sedot, dok, berantakan
  lawn_mower: potong rumput, pangkas, rumput
  valve ~irrigation: siram, sirami, siramin, menyiram, nyiram, air, airnya, rumput, tanaman, bunga
  water_heater: mau mandi, mandi air hangat, shower, berendam
  weather: hujan, gerimis, payung, jas hujan, salju, cerah, berangin, badai, petir, jaket, di luar, mendung, berawan
  calendar: janji, rapat, meeting, jadwal, acara, rencana, sibuk, ulang tahun, ultah, kunjungan, hari ini, nanti malam, besok, minggu, akhir pekan
  todo: beli, membeli, dibeli, belanja, belanjaan, perlu, butuh, ingatkan, ingetin
  person device_tracker: siapa, di mana, dimana, ada orang, semua orang, di rumah, pulang, sudah sampai
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: ada orang, seseorang, gerakan, pergerakan, terisi, kosong
  binary_sensor.moisture: basah, bocor, rembes, menetes, tergenang, kebanjiran, air
  binary_sensor.smoke: api, asap, kebakaran, terbakar, gosong
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: udara, pengap, kualitas udara, polusi, ventilasi
  sensor.power sensor.energy: listrik, konsumsi, pemakaian, penggunaan, boros, energi, watt, kwh
  sensor.battery: cas, dicas, ngecas, isi daya, mengisi, terisi
  sensor.illuminance: terang, intensitas cahaya, lux
  sensor.moisture: tanah, tanaman
  sensor.monetary: biaya, harga, tarif, tagihan
  sun: matahari terbit, matahari terbenam, fajar, senja, magrib
  ~laundry: cucian, cuci baju, mencuci, nyuci, pakaian, baju
  ~dishes: piring, cuci piring
  ~coffee: ngopi, seduh, kafein
  ~kettle: teh, rebus, didihkan, masak air
  ~cooking: masak, memasak, panggang, memanggang, panaskan oven
  ~car: nyetir, menyetir, jarak tempuh
states:
  'on': nyala, menyala, hidup, jalan, aktif
  open: terbuka, kebuka, dibuka
  closed: tertutup, ketutup, ditutup
  unavailable: offline, tidak tersedia, terputus, tidak terhubung
  wet: basah, bocor
  low: lemah, rendah, habis, lowbat, soak
grammar:
  asks counts: yang mana, mana saja, apa saja, apa aja, ada yang, adakah, sesuatu, berapa banyak, ada berapa, siapa, apa yang nyala, apa yang terbuka, apa yang diputar
  counts: semua, semuanya, seluruh, setiap, segala
  asks: apakah, apa, berapa, bagaimana, gimana, kapan, di mana, dimana, sudahkah, cek, periksa, status
  other: yang, di, ke, dari, dan, atau, tapi, untuk, dengan, pada, saya, aku, gue, kami, kita, kamu, ini, itu, nya, sini, sana, juga, masih, sudah, udah, sekarang, terlalu, agak, banget, lebih, tidak, nggak, bisa, tolong, dong, deh, sih, ya
