words:
  triggers: [dustman, dustmen, dustcart, bin men, bin, bins, trash*, garbage, rubbish, recycl*,
    refuse, waste collect*, garden waste, food waste, yard waste, general waste, green waste,
    compost*, dustbin*, wheelie, binmen, collection day, next collection, pickup day, the cans,
    the truck, the lorry, dumpster*, skip day, landfill, black bag*, blue bag*, green bag*,
    blue box, green box, food caddy, bulky waste, bulk pickup, what goes out, which goes out,
    to the curb, to the kerb, at the curb, at the kerb, on the curb, on the kerb, curbside,
    kerbside, do they collect, they pick up, they collecting, they empty, get collected,
    being collected, be collected, been collected, which container*, what container*, binman,
    bin day, sanitation]
  topics: [rubbish, bin_day, recycling, compost]
  hints: [waste, collect*, pickup, picked up, curb, kerb, paper, glass, cardboard, go out, goes out,
    put out, container*, cans, cart, carts, truck, lorry, emptied, pick up, plastic*, bottles, tins,
    packaging, organics, caddy, council, take out, wheel*, back in, brought in, green one,
    black one, blue one, brown one, grey one, gray one, yellow one]
replies:
  put_out: "{name}: collected tomorrow, put it out tonight"
  not_out: "{name}: still not put out, and collected tomorrow"
  not_out_today: "{name}: not put out, and collected today"
  bring_back: "{name}: still out, bring it back in"
