words:
  triggers: [aspira*, el robot, roomba, roborock, conga, barre, barrer, friega, fregar, cepillo principal, cepillo lateral]
  hints: [limpi*, robot, suelo*, alfombra*, polvo, suci*, migas, cepillo*, filtro]
  consumable: [cepillo, filtro, mopa, vida útil]
  not_left: [usado, secado]
  error: [fallo]
