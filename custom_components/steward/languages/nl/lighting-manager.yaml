words:
  triggers: ["*verlichting", werklicht*, nachtlicht*, nachtlamp*, scène*, lege kamer*, lege ruimte*,
    welke lamp*, welke licht*, nog licht, ergens licht, hoeveel lampen, brandt, branden, dimbaar,
    gezellig*, knus*, sfeer*, verlicht, leeslicht, aan laten staan, licht laten, lampen staan,
    lichten staan, waar niemand, nog lampen, ergens een lamp, van kleur, hoeveel lichten]
  hints: [lampen, lichten, niemand, donker, te fel, romantisch*, spotjes, peertjes, kleuren]
