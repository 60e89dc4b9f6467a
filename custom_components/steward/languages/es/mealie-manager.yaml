words:
  triggers: [mealie, receta*, ingrediente*, menú, plan de comidas, de cenar, de cena, para
    cenar, de comer, para comer, cenamos, comemos, de desayun*, para desayunar, cocinamos]
  hints: [lunes, martes, miércoles, jueves, viernes, sábado, domingo,
    cena, cenas, comida*, almuerzo, desayuno, cocinar, plato*, planifica*, mueve]
