words:
  triggers: [energie*, strom, stromverbrauch*, stromkosten, strompreis*, stromfresser*,
    stromrechnung, kwh, kilowatt*, watt, solar*, photovoltaik*, pv, einspeis*, eingespeist,
    netzbezug, hausakku, hausbatterie, "*speicher", gasverbrauch, viel gas]
  hints: [verbrauch*, leistung, kosten, gekostet, erzeug*, produzier*, netz, akku,
    batterie, üblich]
