words:
  triggers: [welke kamer*, welke ruimte*, elke kamer, alle kamers, iemand in, iemand op,
    luchtkwaliteit, benauwd, warmst*, koudst*, voor het laatst, sinds wanneer, wanneer is,
    wanneer was, status van, hoe is het in, hoe is het op, gebeurt er in, hoe warm, hoe koud,
    hoe vochtig, de lucht, luchten, ventileren, co2, muf, bedompt, iemand boven, iemand beneden,
    hoe is het boven, hoe is het beneden, laatste keer, hoe lang staat, hoe lang is, hoe staat het,
    hoe gaat het in, binnenklimaat]
  hints: [lucht, warm, koud, vochtig, hoe is, hier, overzicht, hoogste, laagste, in orde,
    alles goed, alles oke, toestand, situatie, samenvatting, bezet, vrij, leeg, beweging, heet,
    fris, schimmel, aangenaam, vannacht]
