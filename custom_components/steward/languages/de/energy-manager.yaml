words:
  triggers: [energie*, kwh, kilowatt*, watt, solar*, photovoltaik*, pv, einspeis*, eingespeist,
    netzbezug, hausakku, hausbatterie, "*speicher", gasverbrauch, viel gas, "*strom", strom*,
    "*energie", elektrizität, balkonkraftwerk, wechselrichter, autarkie*, eigenverbrauch, grundlast,
    standby, ins netz, aus dem netz, vom netz, verbrauchen wir, am meisten verbrauch*,
    verbraucht am meisten, zieht am meisten, größte verbraucher, größten verbraucher,
    sonne gebracht, gasrechnung]
  hints: [verbrauch*, leistung, kosten, gekostet, erzeug*, produzier*, netz, akku, batterie, üblich,
    "*verbrauch", kostet, teuer, günstig*, billig*, zieht, frisst, ertrag, dach, module, zähler*,
    tarif, rechnung, spar*, gespart, überschuss, als sonst, normal]
