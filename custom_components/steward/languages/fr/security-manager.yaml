words:
  triggers: [sécuri*, verrouillé*, déverrouillé*, à clé, à clef, armer, arme, désarm*, l alarme,
    intrus*, cambriol*, tout est fermé, bien fermé*, ferme tout, verrouille tout, fenêtre ouverte,
    fenêtres ouvertes, porte ouverte, portes ouvertes, resté ouvert, qui est à la maison,
    qui est là, quelqu un à la maison, tout fermé, tout fermer, fermer la maison, ferme la maison,
    boucle*, barré*, laissé ouvert*, restée ouverte, encore ouvert*, chose d ouvert, entrouvert*,
    j ai fermé, on a fermé, ai je fermé, effraction, armé*, on peut partir, peux partir, en sûreté,
    qui est rentré*, est rentré*, sont rentré*, qui est sorti*, qui est absent*, qui est présent*,
    tout le monde est, chez nous]
  hints: [alarme, ouvert*, fermé*, fenêtres, portes, rentré*, à la maison, serrures, verrou*,
    portail, sirène, sûr, absent*, arrivé*, parti, partie, se coucher]
