words:
  triggers: [energie*, elektriciteit*, kwh, kilowatt*, watt, zonnepanel*, thuisbatterij, thuisaccu,
    teruglever*, teruggeleverd, opgewekt, gasverbruik, hoeveel gas, "*stroom", stroom*, elektra,
    elektriek, omvormer, slimme meter, sluipverbruik*, daltarief, piektarief, saldering, salderen,
    leveren we terug, aan het net, van het net, verbruiken we, het meeste verbruik*,
    verbruikt het meest*, grootverbruiker*, wekken we, opwek*, gasrekening]
  hints: [verbruik*, vermogen, kost*, gekost, panelen, opbrengst, batterij, accu, tarief,
    "*verbruik", gebruiken we, gebruikt, duur, goedko*, prijs, rekening, bespa*, zon, apparaat,
    apparaten, gas, dan normaal, meterstand*, opgeleverd, slurp*]
