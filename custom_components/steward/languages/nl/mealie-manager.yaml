words:
  triggers: [mealie, "*recept", "*recepten", ingrediënt*, maaltijd*, "*menu", eten we, te eten,
    koken we, schaft de pot, we eten, wat eten, ik koken, kook ik, we koken, als avondeten,
    als toetje, voor het avondeten, voor de lunch, als ontbijt, op tafel, kookboek, eetplan*,
    bereid*, porties, vegetarisch*, vegan*, restjes, kliekje*, bijgerecht*]
  hints: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, avondeten, diner, lunch,
    ontbijt, eten, koken, gerecht*, plan*, gepland, verplaats*, middageten, toetje, nagerecht,
    honger, lekkers, bakken, in de oven, pizza, pasta, spaghetti, lasagne, curry, "*soep",
    "*salade", stamppot, "*schotel", risotto, rijst, nasi, pannenkoek*, friet*, kip, vlees, vis,
    zalm, groente*, morgen, vanavond]
