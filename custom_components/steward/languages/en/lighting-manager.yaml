words:
  triggers: [lighting, ambient, ambience, mood light*, task light*, night light*, accent light*,
    scene, scenes, empty room*, lights are on, lights on in, lights still on, lights left on,
    which light*, which lamp*, what lights, any light*, many lights, dimmable, lit, unlit,
    light on somewhere, a light on, leave a light, left a light, leave the light*, left the light*,
    which bulb*, what bulb*, any lamp*, what lamp*, many lamps, change colour*, change color*,
    reading light*, movie mode, cosy, cozy, cosier, cozier, set the mood, where nobody,
    where no one, unused room*, nightlight*, illuminat*, downlight*]
  topics: [scenes, light_tone]
  hints: [cosy, cozy, mood, atmosphere, romantic, bulbs, lights, lamps, unoccupied, nobody, left on,
    dark, gloomy, dingy, too bright, glare, glow*, candle*, vibe*, relaxing, softer light, colours,
    colors, blazing, no one, burning]
