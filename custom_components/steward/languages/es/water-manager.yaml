replies:
  long_flow: '{name}: el agua lleva más de {minutes} minutos corriendo y no hay nadie en casa'
words:
  triggers: [fuga*, gote*, inunda*, tubería*, llave de paso, descalcificador, cuánta agua, el agua,
    consumo de agua, contador de agua, grifo*, caudal, del agua, escape de agua, pérdida de agua,
    pierde agua, fontaner*, plomer*, cañería*, canilla*, charco*, filtración, desbord*,
    cuántos litros, metros cúbicos, llave general, llave principal, válvula principal,
    gasto de agua, suavizador, ablandador, nivel de sal, falta sal]
  hints: [agua, mojad*, seco, seca, válvula, sal, litros, manguera, empapad*, fregadero, desagüe,
    cisterna, cal, presión, corriendo]
  garden: [jardín, jardin, riego, aspersor, césped]
  main: [principal, general, llave de paso]
  not_mains: [aire, calefacc, caldera, piscina, bomba, lavavajillas]
  softener: [descalcific, ablandador, de sal]
  today: [hoy, diari]
  valve: [válvula, valvula, llave]
  water: [agua]
