words:
  triggers: [éclairage*, ambiance, veilleuse*, scène*, pièces vides, quelle lumière,
    quelles lumières, quelles lampes, combien de lumières, lumières allumées, lumière allumée,
    restée allumée, restées allumées, éclairé*, tamis*, cosy, cocooning, laissé allumé*,
    laissé la lumière, laissé une lumière, encore allumé*, quelle lampe, quelles ampoules,
    lampes allumées, pièce vide, pièces inoccupées, où il n y a personne, changer de couleur,
    luminaires]
  hints: [lumières, lampes, personne, allumées, ampoules, sombre, éblouis*, romantique, chaleureu*,
    atmosphère, douillet*]
