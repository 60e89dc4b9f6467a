words:
  triggers: [mealie, recette*, ingrédient*, menu, menus, repas, on mange, mange t on, mangeons,
    à manger ce, pour le dîner, au dîner, pour le déjeuner, pour le souper, à manger pour,
    quoi manger, on dîne, on soupe, on bouffe, on cuisine, je cuisine, quoi cuisiner, au déjeuner,
    au souper, petit déjeuner, en dessert, à dîner, à souper, faire à manger, végétarien*, végan*,
    portions, cuisson, préparer ce soir, prépare ce soir]
  hints: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, dîner, déjeuner, souper,
    manger, cuisiner, plat, plats, prévu*, planifie*, déplace*, bouffe, faim, dessert, goûter, midi,
    cuire, au four, mijot*, restes, pizza*, pâtes, lasagne*, curry, soupe, salade, gratin, quiche,
    tarte, gâteau, crêpes, risotto, riz, poulet, viande, poisson, saumon, légumes, demain, ce soir]
