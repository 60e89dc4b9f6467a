words:
  triggers: [basura*, contenedor*, cubo, cubos, recicla*, residuo*, basurero*]
  hints: [recog*, sacar, toca, papel, cartón, vidrio, envases, orgánic*]
replies:
  put_out: "{name}: la recogida es mañana, hay que sacar el cubo esta noche"
  not_out: "{name}: el cubo sigue sin sacar y la recogida es mañana"
  not_out_today: "{name}: el cubo no está fuera y la recogida es hoy"
  bring_back: "{name}: sigue fuera, hay que guardarlo"
