words:
  triggers: [mealie, "*recept", "*recepten", ingrediënt*, maaltijd*, "*menu", eten we, te
    eten, koken we, schaft de pot]
  hints: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag,
    avondeten, diner, lunch, ontbijt, eten, koken, gerecht*, plan*, gepland,
    verplaats*]
