words:
  triggers: [mealie, recette*, ingrédient*, menu, menus, repas, on mange, mange t on,
    mangeons, à manger ce, pour le dîner, au dîner, pour le déjeuner, pour le souper]
  hints: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche,
    dîner, déjeuner, souper, manger, cuisiner, plat, plats, prévu*, planifie*,
    déplace*]
