words:
  triggers: [mealie, receta*, ingrediente*, menú, plan de comidas, de cenar, de cena, para
    cenar, de comer, para comer, cenamos, comemos, de desayun*, para desayunar, cocinamos]
  hints: [cena, cenas, comida*, almuerzo, desayuno, cocinar, plato*, planifica*, mueve]
