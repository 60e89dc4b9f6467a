replies:
  long_flow: '{name}: er loopt al meer dan {minutes} minuten water terwijl er niemand thuis is'
words:
  triggers: [lek, lekt, "*lekkage*", waterlek*, drupp*, overstro*, waterschade, waterverbruik,
    watermeter, waterleiding, hoeveel water, het water, "*ontharder", lekken, gelekt, "*kraan",
    kranen, wateroverlast, waterdruk, waterrekening, watertoevoer, watersensor*, water gebruikt,
    water verbruikt, loopt er water, onder water, hoeveel liter, kuub, plas, plassen, gesprongen,
    loodgieter, zoutniveau, sijpel*]
  hints: [water, nat, droog, klep, zout, liter, loopt, leiding*, tuinslang, slang, vocht, afvoer,
    gootsteen, kalk, doorlopen]
  garden: ["*tuin", "*sproei", beregen, gazon]
  main: [hoofd]
  not_mains: ["*lucht", "*verwarm", "*ketel", zwembad, "*pomp", vaatwas]
  softener: ["*onthard", "*zout"]
  today: [vandaag, dagelijks, dagverbruik]
  valve: ["*klep", "*kraan", "*afsluiter"]
  water: ["*water"]
