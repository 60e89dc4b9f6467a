words:
  triggers: [welche räume, welchem raum, welcher raum, welche zimmer, welchem zimmer,
    welches zimmer, alle räume, allen räumen, jemand im, jemand in, luftqualität, stickig,
    am wärmsten, am kältesten, zuletzt, seit wann, wann wurde, wann war, lage im, lage in,
    los im, los in, wie sieht es, wie ist es, höchstwert*, tiefstwert*]
  hints: [luft, warm, kalt, feucht, wie ist,
    hier, status, überblick, höchste, niedrigste]
