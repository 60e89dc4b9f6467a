words:
  triggers: [seguridad, casa segura, con llave, cerrojo*, armar, arma, armada, desarm*, la alarma,
    intrus*, todo cerrado, casa cerrada, cierra todo, algo abierto, ventana abierta, ventanas abiertas,
    puerta abierta, puertas abiertas, quién está en casa, quién hay en casa, alguien en casa]
  hints: [alarma, abiert*, cerrad*, ventanas, puertas, en casa]
