words:
  triggers: [welke kamer*, welke ruimte*, elke kamer, alle kamers, iemand in, iemand op,
    luchtkwaliteit, benauwd, warmst*, koudst*, voor het laatst, sinds wanneer, wanneer is,
    wanneer was, status van, hoe is het in, hoe is het op, gebeurt er in]
  hints: [lucht, warm, koud, vochtig, hoe is,
    hier, overzicht, hoogste, laagste]
