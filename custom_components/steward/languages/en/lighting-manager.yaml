words:
  triggers: [lighting, ambient, ambience, mood light*, task light*, night light*, accent light*,
    scene, scenes, empty room*, lights are on, lights on in, lights still on, lights left on,
    which light*, which lamp*, what lights, any light*, many lights, dimmable]
  hints: [cosy, cozy, mood, atmosphere, romantic, bulbs,
    lights, lamps, unoccupied, nobody, left on]
