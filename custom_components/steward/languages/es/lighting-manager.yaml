words:
  triggers: [iluminación, ambiental*, de ambiente, luz nocturna, luces nocturnas, de
    trabajo, escena*, habitaciones vacías, qué luz, qué luces, qué lámpara*, alguna luz,
    cuántas luces, luces encendidas, regulable*]
  hints: [luces, lámparas, nadie, encendidas]
