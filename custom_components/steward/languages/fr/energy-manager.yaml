words:
  triggers: [énergie, électricité, consommation électrique, kwh, kilowatt*, watts,
    solaire*, photovoltaïque*, batterie de la maison, batterie domestique, on consomme,
    consomme le plus, consommons, combien de gaz, tarif]
  hints: [consomm*, puissance, coût*, facture, panneaux, produ*, réseau, batterie,
    courant]
