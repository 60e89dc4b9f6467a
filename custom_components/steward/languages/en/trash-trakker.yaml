words:
  triggers: [dustman, dustmen, dustcart, bin men,
    bin, bins, trash*, garbage, rubbish, recycl*, refuse, waste collect*, garden
    waste, food waste, yard waste, general waste, green waste, compost*, dustbin*, wheelie,
    binmen, collection day, next collection, pickup day]
  hints: [waste, collect*, pickup, picked up, curb, kerb, paper, glass, cardboard, go out,
    goes out, put out]
replies:
  put_out: "{name}: collected tomorrow, put it out tonight"
  not_out: "{name}: still not put out, and collected tomorrow"
  not_out_today: "{name}: not put out, and collected today"
  bring_back: "{name}: still out, bring it back in"
