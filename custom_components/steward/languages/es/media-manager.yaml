words:
  triggers: [qué suena, sonando, reproduciendo, qué canción, esta canción, qué música, quién canta, agrup*, desagrup*,
    hdmi*, misma música, la radio, en la tele]
  hints: [música, canción, tele, televisión, tv, altavoz, altavoces, grupo, fuente, entrada, radio, también en]
