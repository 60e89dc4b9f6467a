words:
  triggers: [quelle pièce, quelles pièces, chaque pièce, toutes les pièces, quelqu un dans,
    qualité de l air, la plus chaude, la plus froide, dernière fois, depuis quand, depuis combien,
    état de la, état du, se passe dans, se passe t il dans, le point sur, ça va dans, fait il dans,
    il fait combien dans, comment c est dans, comment est la, comment est le, l air, aérer, co2,
    étouffant, renfermé, quelqu un en haut, quelqu un en bas, quelqu un à l étage, du monde dans,
    dernier mouvement, la plus humide, occupée]
  hints: [air, chaud, froid, humide, comment est, ici, résumé, maximum, minimum, tout va bien,
    situation, bilan, aperçu, état, libre, vide, mouvement, frais, moisi*, confortable, cette nuit,
    historique]
