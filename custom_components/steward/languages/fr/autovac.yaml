words:
  triggers: [aspir*, le robot, roomba, roborock, serpillière, balai*, brosse principale,
    brosse latérale, robot laveur, balay*, lave le sol, laver le sol, lave les sols, coup de propre,
    fais le ménage, faire le ménage, nettoyage, à sa base, à la base, sa station, bac à poussière,
    poils]
  hints: [nettoi*, nettoy*, ménage, robot, sol, sols, tapis, poussière, sale, miettes, brosse*,
    filtre, propre, saleté*, sales, moquette, parquet, carrelage, coincé*, bloqué*, consommable*,
    vadrouille]
  consumable: [brosse, filtre, serpillière, durée de vie]
  not_left: [utilisé, séchage]
  error: [erreur]
