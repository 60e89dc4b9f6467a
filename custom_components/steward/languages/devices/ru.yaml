names:
  light: свет, лампа, лампочка, светильник, люстра, освещение, подсветка
  fan: вентилятор, вытяжка, вентиляция, очиститель
  climate: термостат, отопление, кондиционер, обогреватель
  water_heater: бойлер, водонагреватель
  media_player: радио, плеер
  media_player.speaker: колонка
  media_player.tv: телевизор, телек, тв
  cover.blind cover.shade cover.shutter: жалюзи, рольставни
  cover.curtain: штора, шторы, занавески
  cover.garage binary_sensor.garage_door: гаражные ворота
  cover.door binary_sensor.door: дверь, двери
  cover.window binary_sensor.window: окно, окна, окон
  lock: замок, замки
  switch.outlet: розетка
  vacuum: пылесос
  lawn_mower: газонокосилка
  valve: кран, клапан
  todo: список, задачи
  calendar: календарь
  weather: погода, прогноз
  alarm_control_panel: сигнализация
  sensor.temperature: температура, термометр
  sensor.humidity: влажность
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: батарейка, батарея, заряд
  binary_sensor.moisture: протечка, утечка
  ~irrigation: полив
  ~laundry: стиральная машина, стиралка
  ~dishes: посудомойка
  ~coffee: кофе, кофеварка
  ~car: автомобиль
  ~outdoors: улица, снаружи, двор, сад
hints:
  light: темно, ярче, темнее, светлее
  cover: солнце
  climate sensor.temperature: холодно, жарко, тепло, теплее, прохладнее, градусов, температура
  fan: душно, проветри
  humidifier sensor.humidity: сыро, сухо, влажно
  media_player: музыка, громче, тише, песня, звук
  media_player.tv: фильм, канал
  lock: запри, заперта, отопри, дверь
  vacuum: уберись, уборка, грязно, пропылесось
  lawn_mower: покоси, газон
  valve ~irrigation: полей, газон, цветы
  weather: дождь, зонт, снег, ветер, улице
  calendar: встреча, планы, сегодня, завтра
  todo: купить, покупки
  person device_tracker: кто, где, дома
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: кто-нибудь, движение
  binary_sensor.moisture: мокро, вода
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: воздух, душно
  sensor.power sensor.energy: электричество, потребление
  ~laundry: стирка, бельё
  ~dishes: посуда
states:
  'on': включен, включены, горит
  'off': выключен, выключены
  open: открыт, открыты, открыто
  closed: закрыт, закрыты
  locked: заперта, заперты
  unavailable: недоступны
grammar:
  asks counts: какие, сколько, что-нибудь, где-нибудь, где горит, кто
  counts: все, весь, везде
  asks: ли, какая, какой, где, что, как
  other: в, на, и, а, у, с, мне, здесь, тут, сделай
