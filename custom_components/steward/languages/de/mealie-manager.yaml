words:
  triggers: [mealie, "*rezept*", zutat*, essensplan*, speiseplan*, mahlzeit*, menüplan*,
    kochbuch, zum abendessen, zum mittag*, zum frühstück, zu essen, essen wir, kochen wir,
    koche ich, was gibt es heute, was gibt s heute, was gibt es morgen]
  hints: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag,
    abendessen, mittagessen, frühstück, essen, koch*, gericht*, plan*, geplant,
    verschieb*]
