replies:
  long_flow: '{name}: water has been running for over {minutes} minutes while nobody is home'
words:
  triggers: [leak*, flood*, drip*, burst, plumbing, stopcock, softener, salt level, much water,
    the water, water use*, water usage, water consumption, water meter, water valve, water main,
    water running, water flow*, water bill, main valve, tap running, running tap, faucet*,
    toilet running, litres, liters, gallons, cubic met*, a tap, any tap*, tap on, taps on, tap left,
    hose running, hose on, shower running, bath running, left running, the mains, mains water,
    water supply, water off, water on, water back, water pressure, water damage, water sensor*,
    water alarm*, water did, water have, water are, any water, stop tap, stop valve, shutoff,
    shut off valve, puddle*, seep*, overflow*, soaked, soaking, trickl*, gush*, spigot, sump, brine,
    need salt, needs salt, more salt, plumber, using water, use water, used water, wasting water]
  topics: [water_leak, water_supply, frozen_pipes, limescale]
  hints: [water, wet, dry, damp, valve, tap, taps, pipe*, salt, litres, liters, gallons, flow*,
    running, hose, hosepipe, moist*, sink, drain*, cistern, toilet, showers, mains, limescale,
    regenerat*, soggy]
  # The rest are looked for in entities' names.
  garden: [garden, sprinkl, irrigat, lawn, hose, drip, zone, yard, watering]
  main: [main, stopcock, shutoff, shut off, shut-off, supply, house]
  not_mains: ['air ', airflow, gas, ventilat, heat, radiator, boiler, pool, 'spa ', pump, dishwasher, oil, fuel, aquarium]
  softener: [softener, salt, brine]
  today: [today, daily, current day]
  valve: [valve, stopcock, shutoff, shut off, shut-off]
  water: [water]
