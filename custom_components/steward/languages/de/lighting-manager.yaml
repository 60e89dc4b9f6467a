words:
  triggers: ["*beleuchtung", ambiente*, stimmungslicht*, arbeitslicht*, nachtlicht*, szene*,
    lichtszene*, leeren räum*, leeren zimmer*, welche licht*, welche lampe*, noch licht*,
    irgendwo licht, brennt, brennen, viele licht*, viele lampen, dimmbar*, lichtstimmung*,
    leselicht*, gemütlich*, beleuchtet, erleuchtet, licht angelassen, licht vergessen,
    welche leuchte*, welche birne*, wo ist licht, wo niemand, wo keiner, farbe ändern,
    farbe wechseln]
  hints: [lichter, lampen, niemand, keiner, angelassen, leuchten, birnen, dunkel, duster, düster,
    zu hell, grell, stimmung, romantisch*, kuschelig*, atmosphäre]
