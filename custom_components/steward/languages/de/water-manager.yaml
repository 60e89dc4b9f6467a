replies:
  long_flow: '{name}: Seit über {minutes} Minuten läuft Wasser, obwohl niemand zu Hause ist'
words:
  triggers: [leck, lecks, leckage*, leckt, undicht*, tropf*, überschwemm*, rohrbruch, wasserschaden,
    wasserverbrauch, wasserzähler, wasseruhr, wasserhahn, wassermelder, wasserventil, haupthahn,
    viel wasser, das wasser, läuft wasser, "*enthärt*", wasserleitung*, wasserdruck, wasserrechnung,
    wasserzufuhr, wassersensor*, wasseraustritt, wasser ab*, wasser läuft, wasser verbraucht,
    hauptventil, absperrhahn, absperrventil, viele liter, viel liter, kubikmeter, pfütze*,
    überflut*, unter wasser, ausgelaufen, übergelaufen, durchfluss*, hahn, entkalkungsanlage,
    regeneriersalz, salzstand]
  hints: [wasser, nass, trocken, ventil, salz, liter, läuft, rohr*, schlauch, gartenschlauch,
    feucht*, nässe, dicht, abfluss, spülung, kalk]
  garden: ["*garten", "*bewässer", "*sprenger", "*regner", rasen]
  main: [haupt, absperr, hausanschluss]
  not_mains: ["*luft", "*lüft", "*heiz", "*pumpe", "*spül", vorlauf, rücklauf]
  softener: ["*enthärt", "*salz"]
  today: [heute, tages, täglich]
  valve: ["*ventil", "*hahn"]
  water: ["*wasser"]
