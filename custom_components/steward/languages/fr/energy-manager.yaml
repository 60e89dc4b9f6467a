words:
  triggers: [énergie, électricité, consommation électrique, kwh, kilowatt*, watts, solaire*,
    photovoltaïque*, batterie de la maison, batterie domestique, on consomme, consomme le plus,
    consommons, combien de gaz, tarif, énergétique*, élec, conso, kw, linky, heures creuses,
    heures pleines, autoconsommation, onduleur, énergivore*, gourmand en, plus gourmand,
    consomme la maison, combien consomm*, a consommé, avons consommé, inject*, revend*, surplus,
    facture de gaz, edf, les panneaux]
  hints: [consomm*, puissance, coût*, facture, panneaux, produ*, réseau, batterie, courant,
    électrique*, gaz, compteur, cher, chère, prix, dépens*, économi*, appareil*, soleil, veille,
    d habitude, normale]
