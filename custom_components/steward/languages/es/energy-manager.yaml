words:
  triggers: [energía, electricidad, eléctrico, kwh, kilovatio*, vatios, solar*,
    fotovoltaic*, factura de la luz, precio de la luz, gastado en luz, batería de la casa,
    batería de casa, consumiendo, consume más, cuánto gas, tarifa]
  hints: [consum*, potencia, gast*, cuesta, coste, placas, paneles, produc*, red, batería]
