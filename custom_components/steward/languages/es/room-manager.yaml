words:
  triggers: [qué habitaci*, qué cuarto, cada habitación, todas las habitaciones, alguien en,
    calidad del aire, cargado, más cálida, más fría, última vez, desde cuándo, cuánto tiempo lleva,
    cuándo se, estado de la, estado del, qué pasa en, cómo está la, cómo está el, qué tal el,
    qué tal la, qué tal está, cómo va el, cómo va la, cómo se está, calidad de aire, ventilar, co2,
    bochorno, viciado, alguien arriba, alguien abajo, último movimiento, más caliente, más húmeda,
    ocupada, cuánto lleva, qué pieza, qué recámara]
  hints: [aire, calor, frío, húmed*, aquí, resumen, máxima, mínima, todo bien, en orden, situación,
    estado, informe, libre, vacía, vacío, movimiento, fresco, caliente, moho, agradable, anoche,
    historial]
