replies:
  long_flow: '{name}: er loopt al meer dan {minutes} minuten water terwijl er niemand thuis is'
words:
  triggers: [lek, lekt, "*lekkage*", waterlek*, drupp*, overstro*, waterschade, waterverbruik, watermeter, waterleiding,
    hoofdkraan, hoeveel water, het water, "*ontharder", kraan]
  hints: [water, nat, droog, klep, zout, liter, loopt]
  garden: ["*tuin", "*sproei", beregen, gazon]
  main: [hoofd]
  not_mains: ["*lucht", "*verwarm", "*ketel", zwembad, "*pomp", vaatwas]
  softener: ["*onthard", "*zout"]
  today: [vandaag, dagelijks, dagverbruik]
  valve: ["*klep", "*kraan", "*afsluiter"]
  water: ["*water"]
