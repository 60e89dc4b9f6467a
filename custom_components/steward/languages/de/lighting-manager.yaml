words:
  triggers: ["*beleuchtung", ambiente*, stimmungslicht*, arbeitslicht*, nachtlicht*,
    szene*, lichtszene*, leeren räum*, leeren zimmer*, welche licht*, welche lampe*, noch
    licht*, irgendwo licht, brennt, brennen, viele licht*, viele lampen, dimmbar*]
  hints: [lichter, lampen, niemand, keiner, angelassen]
