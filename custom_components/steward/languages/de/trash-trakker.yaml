words:
  triggers: ["*müll*", "*tonne", "*tonnen", "*abfall*", "*abfuhr*", gelbe sack, gelber sack,
    gelben sack, altpapier, altglas, wertstoff*, leerung*, kehricht*, gelbe säcke, gelben säcke,
    grüngut, grünschnitt, kompost*, recycling*, "*kübel", güsel*, papiersammlung, kartonsammlung,
    was muss raus, an die straße, rausgestellt, "*container"]
  hints: [abgeholt, abholung, geleert, rausstell*, raus, papier, straße, pappe, karton, glas,
    plastik, verpackung*, bio, eimer, rausbring*, reinhol*, reingeholt, holen sie, entsorg*]
replies:
  put_out: "{name}: wird morgen abgeholt, bitte heute Abend rausstellen"
  not_out: "{name}: steht noch nicht draußen und wird morgen abgeholt"
  not_out_today: "{name}: steht nicht draußen und wird heute abgeholt"
  bring_back: "{name}: steht noch draußen, bitte reinholen"
