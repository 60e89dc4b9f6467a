words:
  triggers: [éclairage*, ambiance, veilleuse*, scène*, pièces vides, quelle lumière,
    quelles lumières, quelles lampes, combien de lumières, lumières allumées, lumière
    allumée, restée allumée, restées allumées]
  hints: [lumières, lampes, personne, allumées]
