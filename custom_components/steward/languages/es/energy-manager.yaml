words:
  triggers: [energía, electricidad, eléctrico, kwh, kilovatio*, vatios, solar*, fotovoltaic*,
    factura de la luz, precio de la luz, gastado en luz, batería de la casa, batería de casa,
    consumiendo, consume más, cuánto gas, tarifa, energétic*, consumo eléctrico, cuánta luz,
    de luz hemos, gasto de luz, consumo de luz, recibo de la luz, la luz hoy, autoconsumo,
    excedente*, inversor, a la red, de la red, hora valle, horas valle, hora punta, gasta más,
    más gasta, más consume, estamos gastando, hemos consumido, las placas, los paneles,
    factura del gas, vertiendo]
  hints: [consum*, potencia, gast*, cuesta, coste, placas, paneles, produc*, red, batería,
    corriente, gas, contador, factura, recibo, caro, cara, barat*, precio, ahorr*, genera*, costado,
    costo, electrodoméstico*, aparato*, sol, lo normal]
