words:
  triggers: [basura*, contenedor*, cubo, cubos, recicla*, residuo*, basurero*, el camión, desecho*,
    desperdicio*, compost*, tacho*, caneca*, zafacón, bote de, bolsa amarilla, próxima recogida,
    día de recogida, recolección, qué se saca, toca sacar, enseres]
  hints: [recog*, sacar, toca, papel, cartón, vidrio, envases, orgánic*, plástico*, cristal, acera,
    vaciad*, camión, saco, sacado, bolsas, poda]
replies:
  put_out: "{name}: la recogida es mañana, hay que sacar el cubo esta noche"
  not_out: "{name}: el cubo sigue sin sacar y la recogida es mañana"
  not_out_today: "{name}: el cubo no está fuera y la recogida es hoy"
  bring_back: "{name}: sigue fuera, hay que guardarlo"
