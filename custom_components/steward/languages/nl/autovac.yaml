words:
  triggers: ["*stofzuig*", zuig*, gezogen, de robot, roomba, roborock, dweil*, gedweild, hoofdborstel, zijborstel]
  hints: [schoon*, robot, vloer*, tapijt, stof, vies, kruimels, borstel*, filter]
  consumable: ["*borstel", "*filter", dweil, levensduur]
  not_left: [gebruikt, droog, totaal, totale]
  error: ["*fout", storing]
