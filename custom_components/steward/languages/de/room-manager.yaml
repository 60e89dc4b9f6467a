words:
  triggers: [welche räume, welchem raum, welcher raum, welche zimmer, welchem zimmer,
    welches zimmer, alle räume, allen räumen, jemand im, jemand in, luftqualität, stickig,
    am wärmsten, am kältesten, zuletzt, seit wann, wann wurde, wann war, lage im, lage in, los im,
    los in, wie sieht es, wie ist es, höchstwert*, tiefstwert*, wie warm, wie kalt, wie feucht,
    die luft, raumklima, lüften, gelüftet, co2, schwül, muffig, jemand oben, jemand unten,
    letzte mal, letzten mal, wie lange ist, wie lange steht, wie schaut s, wie schaut es,
    wie sieht s, wie ist s, welchen räumen, jedem zimmer]
  hints: [luft, warm, kalt, feucht, wie ist, hier, status, überblick, höchste, niedrigste,
    in ordnung, alles gut, alles ok*, alles klar, zustand, lage, bericht, zusammenfassung, besetzt,
    belegt, frei, leer, bewegung, heiß, kühl, schimmel*, angenehm, letzte nacht, verlauf]
