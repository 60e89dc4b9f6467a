words:
  triggers: [beveilig*, op slot, van het slot, afgesloten, vergrendeld, ontgrendeld, het alarm,
    alarmsysteem, inbr*, alles dicht, sluit alles, nog open, iets open, raam open, ramen open,
    deur open, deuren open, wie is er thuis, wie is thuis, iemand thuis, iedereen thuis, afsluiten,
    sluit af, sluit het huis, alles gesloten, alles veilig, huis veilig, ingebroken, indringer*,
    open laten, opengelaten, staat open, staan open, staat er open, op een kier, dichtgedaan,
    dicht gedaan, op scherp, kunnen we weg, wie is er, wie is weg, al thuis, al terug, thuisgekomen,
    niemand thuis]
  hints: [alarm, open, dicht, ramen, deuren, thuis, veilig, gesloten, sloten, poort, hek, sirene,
    aangekomen, vertrokken, aanwezig, afwezig, naar bed]
