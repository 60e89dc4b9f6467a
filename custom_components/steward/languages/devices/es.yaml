names:
  light: luz, luces, lámpara, bombilla, iluminación, foco
  fan: ventilador, ventilación, extractor, purificador
  climate: termostato, calefacción, radiador, aire acondicionado
  water_heater: calentador, caldera, termo
  media_player: radio
  media_player.speaker: altavoz, altavoces, bocina
  media_player.tv: tele, televisión, televisor, tv
  cover.blind cover.shade cover.shutter: persiana, estor
  cover.curtain: cortina
  cover.garage binary_sensor.garage_door: puerta del garaje
  cover.door binary_sensor.door: puerta
  cover.window binary_sensor.window: ventana
  lock: cerradura, cerrojo
  switch.outlet: enchufe
  vacuum: aspiradora, aspirador
  lawn_mower: cortacésped
  valve: válvula, grifo
  todo: lista, tarea
  calendar: calendario, agenda
  weather: pronóstico
  alarm_control_panel: alarma
  sensor.temperature: temperatura, termómetro
  sensor.humidity: humedad
  sensor.carbon_dioxide: co2
  sensor.battery binary_sensor.battery: batería, pila
  binary_sensor.moisture: fuga, inundación
  ~irrigation: riego, aspersor
  ~laundry: lavadora, secadora
  ~dishes: lavavajillas
  ~coffee: café, cafetera
  ~car: coche, carro
  ~outdoors: fuera, afuera, exterior, jardín, terraza
hints:
  light: oscuro, brillo, atenúa, ilumina
  cover: sol
  climate sensor.temperature: frío, calor, grados, calienta, enfría, temperatura
  fan: ventila, aire, calor
  humidifier sensor.humidity: húmedo, seco
  media_player: música, volumen, canción, alto, escuchar
  media_player.tv: película, canal
  lock: llave, puerta
  vacuum: limpia, sucio, polvo, aspira
  lawn_mower: césped
  valve ~irrigation: riega, regar, césped, plantas
  weather: lluvia, llover, llueve, paraguas, nieve, viento, fuera, tiempo, clima
  calendar: cita, reunión, hoy, mañana, semana
  todo: comprar, compra
  person device_tracker: quién, dónde, alguien
  binary_sensor.motion binary_sensor.occupancy binary_sensor.presence: alguien, movimiento
  binary_sensor.moisture: mojado, agua
  sensor.carbon_dioxide sensor.pm25 sensor.aqi: aire
  sensor.power sensor.energy: electricidad, consumo, gasto
  ~laundry: ropa, colada
  ~dishes: platos
states:
  unavailable: desconectado
  locked: con llave
grammar:
  asks counts: cuáles, cuántas, cuántos, alguna, algún, algo, quién, qué luces
  counts: todas, todos, todo
  asks: qué, cuál, está, están, hay, cuánto, cuánta, dónde
  other: el, la, los, las, un, una, de, del, en, y, me, aquí, también, hace, más
