words:
  triggers: [wat speelt, speelt er, welk nummer, dit nummer, welk liedje, welke muziek, wie zingt, groepeer*, ontgroep*,
    hdmi*, dezelfde muziek, de radio, op tv, op de tv]
  hints: [muziek, liedje, tv, televisie, speaker*, luidspreker*, groep, bron, ingang, radio, ook in, overal]
