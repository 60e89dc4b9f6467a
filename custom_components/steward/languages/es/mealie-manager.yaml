words:
  triggers: [mealie, receta*, ingrediente*, menú, plan de comidas, de cenar, de cena, para cenar,
    de comer, para comer, cenamos, comemos, de desayun*, para desayunar, cocinamos, de almuerzo,
    de almorzar, para almorzar, almorzamos, desayunamos, de postre, de merienda, para la cena,
    qué cocino, qué cocinar, qué comer, qué cenar, a cenar, qué preparo, raciones, porciones,
    vegetarian*, vegan*, sobras, guarnición]
  hints: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, cena, cenas, comida*,
    almuerzo, desayuno, cocinar, plato*, planifica*, mueve, cenar, comer, hambre, postre, merienda,
    hornear, en el horno, guiso, pizza*, pasta, espagueti*, lasaña, curry, sopa, ensalada, paella,
    tortilla, tacos, risotto, arroz, lentejas, pollo, carne, pescado, salmón, verdura*, tarta,
    mañana, esta noche]
