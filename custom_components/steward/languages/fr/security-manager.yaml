words:
  triggers: [sécuri*, verrouillé*, déverrouillé*, à clé, à clef, armer, arme, désarm*, l alarme, intrus*,
    cambriol*, tout est fermé, bien fermé*, ferme tout, verrouille tout, fenêtre ouverte, fenêtres ouvertes,
    porte ouverte, portes ouvertes, resté ouvert, qui est à la maison, qui est là, quelqu un à la maison]
  hints: [alarme, ouvert*, fermé*, fenêtres, portes, rentré*, à la maison]
