words:
  triggers: [seguridad, casa segura, con llave, cerrojo*, armar, arma, armada, desarm*, la alarma,
    intrus*, todo cerrado, casa cerrada, cierra todo, algo abierto, ventana abierta,
    ventanas abiertas, puerta abierta, puertas abiertas, quién está en casa, quién hay en casa,
    alguien en casa, todo seguro, asegura*, echa la llave, echado la llave, pestillo*, candado*,
    cerrar todo, cierra la casa, dejado abiert*, dejé abiert*, quedado abiert*, quedó abiert*,
    sigue abiert*, entreabiert*, he cerrado, hemos cerrado, cerré, ladrón, ladrones, robo,
    podemos irnos, podemos salir, ha llegado, han llegado, ya llegó, ha vuelto, está en casa,
    están en casa, nadie en casa, todos en casa, quién está fuera, quién falta]
  hints: [alarma, abiert*, cerrad*, ventanas, puertas, en casa, segur*, portón, verja, sirena,
    bloquead*, salido, a dormir, ausente*]
