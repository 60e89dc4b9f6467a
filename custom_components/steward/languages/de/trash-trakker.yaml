words:
  triggers: ["*müll*", "*tonne", "*tonnen", "*abfall*", "*abfuhr*", gelbe sack, gelber
    sack, gelben sack, altpapier, altglas, wertstoff*, leerung*, kehricht*]
  hints: [abgeholt, abholung, geleert, rausstell*, raus, papier, straße]
replies:
  put_out: "{name}: wird morgen abgeholt, bitte heute Abend rausstellen"
  not_out: "{name}: steht noch nicht draußen und wird morgen abgeholt"
  not_out_today: "{name}: steht nicht draußen und wird heute abgeholt"
  bring_back: "{name}: steht noch draußen, bitte reinholen"
