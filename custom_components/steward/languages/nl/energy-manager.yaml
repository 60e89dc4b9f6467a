words:
  triggers: [energie*, stroom, stroomverbruik*, stroomprijs, stroomkosten, elektriciteit*,
    kwh, kilowatt*, watt, zonnepanel*, zonnestroom, thuisbatterij, thuisaccu, teruglever*,
    teruggeleverd, opgewekt, gasverbruik, hoeveel gas]
  hints: [verbruik*, vermogen, kost*, gekost, panelen, opbrengst, batterij, accu, tarief]
