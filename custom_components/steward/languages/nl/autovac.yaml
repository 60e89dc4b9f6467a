words:
  triggers: ["*stofzuig*", zuig*, gezogen, de robot, roomba, roborock, dweil*, gedweild,
    hoofdborstel, zijborstel, robotje, veeg, vegen, geveegd, schoonmaken, schoongemaakt,
    schoonmaak*, kuis*, gekuist, laadstation, naar het dock, naar zijn basis, stofbak, stofzak,
    hondenharen, kattenharen]
  hints: [schoon*, robot, vloer*, tapijt, stof, vies, kruimels, borstel*, filter, vuil, smerig,
    rommel, zand, haren, kleed, vast, vastgelopen, poets*, stoffig]
  consumable: ["*borstel", "*filter", dweil, levensduur]
  not_left: [gebruikt, droog, totaal, totale]
  error: ["*fout", storing]
