words:
  triggers: [mealie, meal, meals, mealplan*, recipe*, ingredient*, menu, cookbook, for dinner,
    for lunch, for breakfast, for supper, for tea, for dessert, s dinner, s lunch, we eating,
    we eat, to eat, we having, we cook*, i cook*, to cook, do i make, do you make, do i bake,
    leftovers, for brunch, for pudding, on the plan, food plan*, food is plan*, no food, what food,
    dinners, lunches, dinner plan*, dinner idea*, dinner tonight, dinner tomorrow, dinner on,
    something to make, should i make, should we make, can i make, can we make, shall i make,
    shall we make, am i making, we making, am i cooking, s cooking, should i cook, shall i cook,
    what to make, how to make, i eating, we have for, servings, portions, vegetarian, vegan,
    gluten free, takeaway, takeout, marinat*, main course, side dish*, stuff for the]
  topics: [eating, dinner, lunch, breakfast, meal_planning, vegetarian, vegan, leftovers, meat,
    beef, pork, poultry, fish, shellfish, eggs, cheese, pasta, pizza, grains, pulses, potatoes,
    vegetables, greens, salad, onions, mushrooms, soup, indian_food, east_asian_food, mexican_food,
    roast_dinner, dessert, baking]
  hints: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, dinner*, lunch*,
    breakfast*, supper, dessert, cook*, eat*, dish, plan, planned, tonight, hungry, swap, move,
    food, foods, grub, brunch, snack*, starving, peckish, pudding, starter, dishes for, bake,
    baking, roast*, fry, simmer*, prep, prepare, in the oven, defrost*, next step, cuisine, tasty,
    pizza*, pasta, spaghetti, lasagn*, curry, soup*, stew, salad*, risotto, rice, noodle*, taco*,
    burger*, chilli, chili, pie, casserole, pancake*, cake, omelet*, sandwich*, chicken, beef, pork,
    lamb, fish, salmon, steak, tofu, lentil*, potato*, veggie*, tomorrow, evening, evenings,
    weekend]
