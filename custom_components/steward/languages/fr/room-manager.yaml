words:
  triggers: [quelle pièce, quelles pièces, chaque pièce, toutes les pièces, quelqu un
    dans, qualité de l air, la plus chaude, la plus froide, dernière fois, depuis quand,
    depuis combien, état de la, état du, se passe dans, se passe t il dans, le point sur]
  hints: [air, chaud, froid, humide, comment est,
    ici, résumé, maximum, minimum]
