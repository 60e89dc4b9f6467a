names:
  light: світло, лампа, світильник, освітлення
  fan: вентилятор, витяжка
  climate: термостат, опалення, кондиціонер
  media_player.speaker: колонка
  media_player.tv: телевізор
  cover.blind cover.shade cover.shutter: жалюзі, ролети
  cover.curtain: штори
  cover.door binary_sensor.door: двері
  cover.window binary_sensor.window: вікно, вікна
  lock: замок, замки
  switch.outlet: розетка
  vacuum: пилосос
  todo: список
  weather: погода
  sensor.temperature: температура
  sensor.humidity: вологість
  sensor.battery binary_sensor.battery: батарея, заряд
  binary_sensor.moisture: протікання
  ~irrigation: полив
  ~laundry: пральна машина
  ~outdoors: надворі, вулиці
hints:
  light: темно, яскравіше
  climate sensor.temperature: холодно, спекотно, тепліше, градусів, температура
  media_player: музика, гучніше, тихіше
  lock: замкни, двері
  vacuum: прибери
  valve ~irrigation: полий
  weather: дощ, парасолька, надворі
  calendar: зустріч, сьогодні, завтра
  todo: купити
  person device_tracker: хто
  sensor.power sensor.energy: споживання
  ~laundry: прання
states:
  'on': увімкнені
  open: відчинені
  closed: зачинені
  locked: замкнені
grammar:
  asks counts: які, скільки, щось, хто
  counts: всі, усі, все
  asks: чи, яка, де
