# One house in several languages, with model-labelled requests about it.
# Each entity is `entity id: [area, device class, state, unit]`. A language's file names
# the areas, floors and entities in this order, and lists `[kind, words, targets...]`;
# a target `@area` is where the speaker stands.
areas: {kitchen: ground, living: ground, bedroom: upper, bath: upper, garden: null, cellar: null}
entities:
  light.ceiling: [kitchen]
  light.counter: [kitchen]
  light.floor: [living]
  light.bedside: [bedroom]
  light.mirror: [bath]
  fan.extractor: [bath]
  climate.living: [living]
  cover.living: [living, shutter]
  cover.bedroom: [bedroom, curtain]
  lock.front: []
  media_player.tv: [living, tv]
  media_player.sonos: [kitchen, speaker]
  vacuum.robot: []
  switch.sprinkler: [garden]
  sensor.bedroom_t: [bedroom, temperature, '19', °C]
  sensor.bath_h: [bath, humidity, '70', '%']
  sensor.co2: [living, carbon_dioxide, '900', ppm]
  sensor.washer: [cellar, power, '450', W]
  sensor.phone: [null, battery, '12', '%']
  binary_sensor.window: [bedroom, window, 'on']
  binary_sensor.leak: [cellar, moisture]
  weather.home: []
  todo.shopping: []
# Every area also gets each of these, with a meaningless name.
filler: [switch, switch.outlet, sensor.battery, sensor.energy, sensor.voltage, binary_sensor.motion, binary_sensor.tamper, button, number, select]
