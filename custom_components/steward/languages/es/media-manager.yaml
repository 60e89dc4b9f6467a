words:
  triggers: [qué suena, sonando, reproduciendo, qué canción, esta canción, qué música, quién canta,
    agrup*, desagrup*, hdmi*, misma música, la radio, en la tele, suena, esa canción, este tema,
    esta música, qué disco, qué álbum, qué artista, qué canal, qué emisora, qué película, qué serie,
    qué episodio, están viendo, estamos viendo, escuchando, qué echan, qué altavoz,
    todos los altavoces, lo mismo en, música en toda, multiroom, netflix, spotify, youtube]
  hints: [música, canción, tele, televisión, tv, altavoz, altavoces, grupo, fuente, entrada, radio,
    también en, tema, disco, álbum, artista, cantante, canal, emisora, película, peli, serie,
    episodio, podcast*, escuch*, viendo, sonido, ruido, bocina*, parlante*, sincroniz*,
    toda la casa]
