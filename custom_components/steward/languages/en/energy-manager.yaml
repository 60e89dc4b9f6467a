words:
  triggers: [time to run, time to charge, off peak,
    energy, electricity, electric bill, electrical, kwh, kilowatt*, watt*, solar,
    the grid, much power, most power, more power, power use, power usage, power consumption,
    power draw, power bill, power are we, home battery, house battery, powerwall, tariff, much
    gas, gas bill, gas us*, top consumer*, biggest consumer*, exporting]
  hints: [draw*, burning through, expensive, cheap*,
    power, consum*, much did, much does, much has, use,
    usage, using, used, cost*, spent, bill, panels, generat*,
    produc*, export*, import*, battery, usual, gas]
