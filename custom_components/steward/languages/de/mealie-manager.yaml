words:
  triggers: [mealie, "*rezept*", zutat*, essensplan*, speiseplan*, mahlzeit*, menüplan*, kochbuch,
    zum abendessen, zum mittag*, zum frühstück, zu essen, essen wir, kochen wir, koche ich,
    was gibt es heute, was gibt s heute, was gibt es morgen, zum essen, zum abendbrot,
    zum nachtisch, zum znacht, zum zmittag, gibt s zum, gibts zum, gibts heute, was kochen,
    ich kochen, wir kochen, wir essen, gekocht, zubereit*, portionen, vegetarisch*, vegan*,
    speisekarte, auf den tisch, wochenplan, beilage*, hauptgericht*]
  hints: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, abendessen,
    mittagessen, frühstück, essen, koch*, gericht*, plan*, geplant, verschieb*, abendbrot,
    nachtmahl, jause, vesper, mittag, nachtisch, dessert, hunger, hungrig, lecker*, backe*, braten,
    im ofen, pizza, nudel*, spaghetti, lasagne, curry, "*suppe", "*salat", "*auflauf", eintopf,
    risotto, reis, "*kuchen", hähnchen, fleisch, fisch, lachs, kartoffel*, gemüse*, morgen,
    wochenende]
