words:
  triggers: [aspira*, el robot, roomba, roborock, conga, barre, barrer, friega, fregar,
    cepillo principal, cepillo lateral, robot aspirador, barrido, barriendo, fregado, fregando,
    trapea*, mopa, una pasada, a la base, a su base, base de carga, limpieza, limpia el, limpia la,
    pelusa*, pelos]
  hints: [limpi*, robot, suelo*, alfombra*, polvo, suci*, migas, cepillo*, filtro, piso, pisos,
    moqueta, atascad*, atorad*, arena, consumible*, escoba]
  consumable: [cepillo, filtro, mopa, vida útil]
  not_left: [usado, secado]
  error: [fallo]
