words:
  triggers: [mealie, meal, meals, mealplan*, recipe*, ingredient*, menu, cookbook, for
    dinner, for lunch, for breakfast, for supper, for tea, for dessert, s dinner, s lunch, we
    eating, we eat, to eat, we having, we cook*, i cook*, to cook, do i make, do you make, do i
    bake, leftovers]
  hints: [monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    dinner*, lunch*, breakfast*, supper, dessert, cook*, eat*, dish, plan, planned,
    tonight, hungry, swap, move]
