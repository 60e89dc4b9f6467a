words:
  triggers: [aspir*, le robot, roomba, roborock, serpillière, balai*, brosse principale, brosse latérale]
  hints: [nettoi*, nettoy*, ménage, robot, sol, sols, tapis, poussière, sale, miettes, brosse*, filtre]
  consumable: [brosse, filtre, serpillière, durée de vie]
  not_left: [utilisé, séchage]
  error: [erreur]
