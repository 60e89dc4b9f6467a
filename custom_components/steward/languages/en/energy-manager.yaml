words:
  triggers: [time to run, time to charge, off peak, energy, electricity, electric bill, electrical,
    kwh, kilowatt*, watt*, solar, the grid, much power, most power, more power, power use,
    power usage, power consumption, power draw, power bill, power are we, home battery,
    house battery, powerwall, tariff, much gas, gas bill, gas us*, top consumer*, biggest consumer*,
    exporting, juice, leccy, kw, megawatt*, photovoltaic*, pv, feed in, feeding in*,
    self sufficien*, self consumption, smart meter, standby, base load, baseload, power hungry,
    power hog*, guzzl*, hungriest, using the most, uses the most, used the most, use the most,
    are we using, have we used, did we use, are we drawing, are we pulling, we generat*, we produc*,
    cost us, costing, cost to run, utility bill*, the sun give, sun gave, from the sun, peak rate,
    unit rate, carbon footprint]
  topics: [energy_use, tariff, solar, saving_energy, utilities]
  hints: [draw*, burning through, expensive, cheap*, power, consum*, much did, much does, much has,
    use, usage, using, used, cost*, spent, bill, panels, generat*, produc*, export*, import*,
    battery, usual, gas, electric, grid, appliance*, inverter, roof, meter, load, pulling, spend*,
    bills, money, price*, rate, saving*, saved, efficien*, wasting, normal, average, selling, sold,
    sell, surplus, yield, than yesterday, than last, charged, stored, units, hog*, eating up]
