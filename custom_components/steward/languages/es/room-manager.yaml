words:
  triggers: [qué habitaci*, qué cuarto, cada habitación, todas las habitaciones, alguien
    en, calidad del aire, cargado, más cálida, más fría, última vez, desde cuándo,
    cuánto tiempo lleva, cuándo se, estado de la, estado del, qué pasa en, cómo está la,
    cómo está el]
  hints: [aire, calor, frío, húmed*,
    aquí, resumen, máxima, mínima]
