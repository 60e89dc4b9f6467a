words:
  triggers: [iluminación, ambiental*, de ambiente, luz nocturna, luces nocturnas, de trabajo,
    escena*, habitaciones vacías, qué luz, qué luces, qué lámpara*, alguna luz, cuántas luces,
    luces encendidas, regulable*, iluminad*, acogedor*, luz de lectura, luz encendida, luz prendida,
    luces prendidas, dejado la luz, dejé la luz, luces están, qué bombilla*, qué foco*,
    alguna lámpara, donde no hay nadie, habitación vacía, cambiar de color, cambian de color]
  hints: [luces, lámparas, nadie, encendidas, bombillas, focos, oscuro, oscura, prendidas,
    romántic*, íntim*, tenue, ambiente]
