# Words that Home Assistant's own sentences and translations lack; see docs/finding.md.
names:
  light: light, lamp, bulb, lighting, chandelier, spotlight, sconce, led, lantern
  fan: fan, ventilation, ventilator, extractor, exhaust, purifier, blower
  climate: thermostat, heating, heater, radiator, air conditioner, air conditioning, aircon, ac, hvac, heat pump, furnace
  water_heater: water heater, boiler, hot water
  media_player: player, stereo, radio, soundbar
  media_player.speaker: speaker
  media_player.tv: tv, television, telly, projector
  cover.blind cover.shade cover.shutter: blind, shade, shutter
  cover.curtain: curtain, drape
  cover.garage binary_sensor.garage_door: garage door
  cover.door binary_sensor.door: door
  cover.window binary_sensor.window: window, skylight
  lock: lock, deadbolt
  switch.outlet: plug, socket, outlet
  vacuum: vacuum, hoover, roomba
  lawn_mower: mower
  valve: valve, tap, faucet, stopcock
  todo: list, task, chore, todo
  calendar: calendar, agenda, diary
  weather: weather, forecast
  alarm_control_panel: alarm, security system
  sensor.temperature: temperature, thermometer, temp
  sensor.humidity: humidity, hygrometer
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: battery, batteries
  sensor.power: wattage
  binary_sensor.moisture: leak, flood
  ~irrigation: sprinkler, irrigation, hose, drip
  ~laundry: washer, washing machine, dryer, laundry
  ~dishes: dishwasher
  ~coffee: coffee, espresso
  ~kettle: kettle
  ~cooking: oven, stove, hob, cooker
  ~fridge: fridge, refrigerator, freezer
  ~car: car, vehicle, ev, wallbox
  ~solar: solar, pv, inverter
  ~network: router, wifi, internet, modem
  ~waste: trash, garbage, rubbish, bin, waste, recycling
  ~mail: mailbox, letterbox, parcel
  ~outdoors: outside, outdoor, exterior, garden, yard, backyard, patio, terrace
hints:
  light: dark, darker, bright, brighter, brighten, dim, dimmer, illuminate, gloomy, glare
  cover: sun, sunlight, glare, privacy, raise, lower
  climate sensor.temperature: cold, colder, hot, hotter, warm, warmer, cool, cooler, chilly, freezing, boiling, degrees, heat, temperature, celsius, fahrenheit
  fan: stuffy, breeze, air, hot, smell, steam, ventilate, airflow
  humidifier sensor.humidity: humid, damp, dry, muggy, moist, mould, mold, humidity
  media_player: music, song, track, loud, louder, quiet, quieter, softer, listen, podcast, play, playing, resume, rewind, sound, audio, noise, playlist
  media_player.tv: watch, movie, film, channel, episode
  lock: secure, unlock, locked, unlocked, door, let in
  alarm_control_panel: arm, disarm, armed, secure
  vacuum: clean, dirty, dust, dusty, crumbs, mop, sweep, dock, mess, charger
  lawn_mower: mow, grass, lawn
  valve ~irrigation: water, watering, lawn, plants, grass, irrigate, flowers
  water_heater: shower, bath
  weather: rain, raining, umbrella, snow, sunny, wind, windy, storm, coat, jacket, outside, cloudy, frost
  calendar: appointment, meeting, schedule, event, plans, planned, busy, birthday, visit, today, tonight, tomorrow, week, weekend
  todo: buy, shopping, groceries, grocery, errand, need, remind
  person device_tracker: who, where, anyone, anybody, someone, everyone, nobody, arrived
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: anyone, anybody, someone, somebody, movement, occupied, empty
  binary_sensor.moisture: wet, leaking, flooded, flooding, water
  binary_sensor.smoke: fire, burning
  sensor.carbon_dioxide sensor.pm25 sensor.aqi sensor.volatile_organic_compounds: air, stuffy, air quality, pollution, ventilate
  sensor.power sensor.energy: electricity, consumption, consume, usage, using, power, watts, kwh
  sensor.battery: charge, charged, charging
  sensor.illuminance: bright, lux
  sensor.moisture: soil, plants
  sensor.monetary: cost, price
  sun: sunrise, sunset, dawn, dusk
  ~laundry: wash, washing, clothes
  ~dishes: dishes
  ~coffee: brew, caffeine
  ~kettle: tea, boil
  ~cooking: bake, preheat, cook
  ~car: drive, range
states:
  'on': running
  open: opened, ajar
  closed: shut
  unavailable: offline, unavailable, unreachable
  wet: wet, leaking
  low: low, flat, dead
grammar:
  asks counts: which, any, anything, anyone, anybody, anywhere, how many, who, something, what's on, what is on, what's open, what is open, what's playing, what is playing
  counts: all, every, everything, everyone, everybody, everywhere
  asks: is, are, what, how, did, does, was, were, when, where, check, status
  other: a, an, the, my, our, i, me, we, you, it, them, that, this, and, or, but, of, for, with, to, in, at, too, also, still, now, there, here, have, has, do, be, tell, about, can, some, not, s, left on, turn, make, house, home
