words:
  triggers: [poubelle*, ordure*, déchet*, recycl*, éboueur*, bac jaune, bac vert, bac gris,
    bac bleu, quel bac, encombrants, compost*, vidanges, benne*, conteneur*, container*, le camion,
    sac jaune, sacs jaunes, sac bleu, sacs bleus, bac marron, bac brun, bac noir, les bacs,
    tri sélectif, le tri, prochaine collecte, jour de collecte, ramassage, biodéchet*, pmc]
  hints: [collecte*, ramass*, sortir, bac, bacs, tri, verre, papier, carton*, plastique*,
    emballage*, trottoir, vidé*, camion]
replies:
  put_out: "{name} : collecte demain, à sortir ce soir"
  not_out: "{name} : le bac n'est toujours pas sorti, collecte demain"
  not_out_today: "{name} : le bac n'est pas sorti, collecte aujourd'hui"
  bring_back: "{name} : toujours dehors, à rentrer"
