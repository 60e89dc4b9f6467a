words:
  triggers: ["*verlichting", sfeerlicht*, sfeerlamp*, werklicht*, nachtlicht*, nachtlamp*,
    scène*, lege kamer*, lege ruimte*, welke lamp*, welke licht*, nog licht, ergens licht,
    hoeveel lampen, brandt, branden, dimbaar]
  hints: [lampen, lichten, niemand]
