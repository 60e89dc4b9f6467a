# How the topics of topics/<language>.yaml bear on devices and on each other, written by a model.
# The topics that each kind of device serves.
kinds:
  light: lights, lamps, dimming, brightening, light_tone, reading
  climate: heating, thermostat, feeling_cold, feeling_hot, air_conditioning, radiators
  water_heater: hot_water, shower, bath, boiler
  fan: fans, ventilation, feeling_hot, air_quality, smells, steam
  humidifier: dry_air, damp
  cover.blind: blinds, glare, privacy, sunshine
  cover.shade: blinds, glare, privacy, sunshine
  cover.shutter: blinds, glare, privacy, sunshine
  cover.curtain: blinds, glare, privacy, sunshine
  cover.awning: awning, glare, sunshine
  cover.garage: garage, parking, car
  cover.gate: gates, parking
  lock: locks, keys, intruders, doorbell
  alarm_control_panel: burglar_alarm, intruders
  media_player: volume, noise, quiet
  media_player.speaker: music, speakers, radio, spoken_audio, calm_music, classical_music, rock_music, dance_music, roots_music
  media_player.tv: television, films, streaming, watching_sport, news, screen_genres, kids_tv
  vacuum: vacuum, robot_vacuum, sweeping, mopping, cleaning, hard_floors, carpets, pet_hair
  lawn_mower: lawn
  valve: watering, drought, water_supply
  weather: forecast, sunshine, rain, storm, wind, snow, ice, fog, heatwave, rainwear, coats
  todo: shopping, groceries, running_out, chores
  calendar: calendar
  sensor.carbon_dioxide: air_quality, ventilation
  sensor.humidity: damp, dry_air
  binary_sensor.moisture: water_leak
  binary_sensor.smoke: fire, smoke_alarm
# Where a lesson or a device for a topic may be found instead, the likeliest first.
related:
  mother: parents, grandmother, elderly, father, calling, birthday, contact_details, overnight_guests, in_laws, gifts
  father: parents, grandfather, elderly, mother, calling, birthday, contact_details, overnight_guests, in_laws, gifts
  parents: mother, father, elderly, grandmother, grandfather, in_laws, adults, overnight_guests, calling, guests
  grandmother: elderly, mother, grandfather, grandchildren, overnight_guests, calling, medicine, hearing, mobility, birthday
  grandfather: elderly, father, grandmother, grandchildren, overnight_guests, hearing, medicine, calling, mobility, birthday
  grandchildren: children, grandmother, grandfather, toddler, baby, overnight_guests, toys, birthday, childproofing, sweets
  wife: husband, anniversary, romance, birthday, gifts, mother, in_laws, contact_details, cut_flowers, work
  husband: wife, anniversary, romance, birthday, gifts, father, in_laws, contact_details, work, snoring
  children: son, daughter, toddler, teenager, child_bedtime, screen_time, school, age_rating, school_run, baby
  son: children, teenager, daughter, school, toddler, screen_time, child_bedtime, school_run, birthday, homework
  daughter: children, teenager, son, school, toddler, screen_time, child_bedtime, school_run, birthday, homework
  teenager: children, curfew, son, daughter, screen_time, phone, gaming, exams, homework, social_media
  baby: baby_sleep, baby_feeding, baby_crying, nappies, toddler, nap, quiet, childproofing, pram, children
  toddler: children, baby, childproofing, baby_sleep, potty_training, preschool, comfort_toy, child_bedtime, kids_tv, fussy_eating
  siblings: relatives, guests, birthday, calling, contact_details, overnight_guests, in_laws, children, gifts, parents
  relatives: siblings, guests, overnight_guests, in_laws, birthday, grandmother, gifts, contact_details, christmas, parents
  in_laws: parents, relatives, guests, overnight_guests, mother, father, wife, husband, elderly, siblings
  friends: guests, party, overnight_guests, birthday, neighbours, contact_details, children, allergy, gifts, eating_out
  neighbours: noise, keys, parcels, volume, quiet, parking, contact_details, borrowing, apartment, gates
  housemates: renting, chores, bills, quiet, bedroom, privacy, shift_work, friends, fridge, guests
  guests: overnight_guests, friends, party, relatives, internet, dinner, doorbell, allergy, in_laws, parking
  overnight_guests: guests, bedding, towels, bedroom, in_laws, relatives, internet, heating, friends, keys
  elderly: grandmother, grandfather, parents, mobility, falls, medicine, dementia, hearing, mother, father
  adults: children, parents, confirming, age_rating, teenager, childproofing, age, alcohol, childcare
  childcare: children, child_bedtime, baby, toddler, preschool, school_run, contact_details, emergency, keys, romance
  co_parenting: children, weekend, school_run, calendar, father, mother, school_holidays, legal, son, daughter
  naming: politeness, answer_style, voice, contact_details, identity, languages, children, pets, friends
  age: birthday, children, age_rating, identity, teenager, elderly, toddler, anniversary, documents
  contact_details: calling, phone, messaging, emergency, doctor, postal_address, tradespeople, neighbours, plumber, school
  postal_address: post, parcels, contact_details, commute, taxi, moving_house, apartment, work, relatives
  nappies: baby, potty_training, toddler, running_out, sizes, brands, skin, shopping, rubbish
  baby_feeding: baby, milk, baby_crying, baby_sleep, night, allergy, lactose, toddler, kettle, running_out
  baby_sleep: baby, nap, quiet, sleep_sounds, doorbell, baby_crying, child_bedtime, volume, blinds, toddler, thermostat
  baby_crying: baby, baby_sleep, baby_feeding, sleep_sounds, comfort_toy, kids_music, nappies, fever, painkillers, toddler
  pram: baby, toddler, child_seat, outings, storage, hallway, car, garage, rainwear
  child_seat: car, toddler, baby, children, school_run, taxi, pram, travel_sickness, childcare
  childproofing: toddler, baby, locks, stairs, poisoning, cleaning_products, medicine, children, batteries, knives
  potty_training: toddler, nappies, toilet, night_trip, rewards, bedding, child_bedtime, children, preschool
  comfort_toy: toys, child_bedtime, toddler, lost_things, baby_sleep, nightmares, baby_crying, children, delicates
  child_bedtime: children, sleep, comfort_toy, screen_time, reading, dimming, bath, brushing_teeth, nightmares, kids_music, quiet
  discipline: children, screen_time, rewards, curfew, teenager, gaming, chores, anger, toddler
  rewards: children, chores, discipline, cash, sweets, screen_time, homework, potty_training, toys
  screen_time: children, television, gaming, homework, kids_tv, computer, child_bedtime, age_rating, streaming, phone
  age_rating: children, films, music, horror, streaming, screen_time, gaming, kids_tv, teenager, television
  curfew: teenager, arriving, night, locks, discipline, weekday, weekend, notifications, party
  toys: children, playroom, comfort_toy, tidying, gifts, toddler, batteries, storage, robot_vacuum, birthday
  outdoor_play: children, garden, sun_protection, adults, gates, toddler, toys, pool, outings, rain
  pregnancy: baby, caffeine, alcohol, nausea, doctor, hospital, supplements, fish, cheese, painkillers, litter
  birthday: gifts, party, age, surprise, baking, dessert, calendar, reminders, cut_flowers, eating_out
  anniversary: romance, wife, husband, gifts, cut_flowers, eating_out, wedding, sparkling_wine, calendar, reminders
  wedding: anniversary, formal_wear, gifts, party, calendar, lodging, dry_cleaning, relatives, cut_flowers
  gifts: birthday, christmas, surprise, gift_wrap, anniversary, cut_flowers, budget, sizes, toys, online_shopping
  gift_wrap: gifts, christmas, birthday, storage, stationery, adhesives, surprise, parcels, attic
  surprise: gifts, birthday, party, parcels, christmas, anniversary, spoilers, notifications, privacy
  party: guests, birthday, dance_music, music, volume, neighbours, decorative_lights, scenes, alcohol, friends
  romance: anniversary, wife, husband, dimming, candles, calm_music, eating_out, scenes, wine, cut_flowers
  christmas: decorative_lights, gifts, attic, gift_wrap, roast_dinner, relatives, winter, surprise, music, public_holiday
  halloween: sweets, decorative_lights, doorbell, horror, outdoor_lights, party, children, autumn, porch
  easter: sweets, spring, worship, public_holiday, school_holidays, roast_dinner, relatives, fasting, eggs
  thanksgiving: roast_dinner, poultry, relatives, guests, oven, public_holiday, dessert, in_laws, autumn
  fireworks: dog_upset, dog, fear, pets, noise, cat, pet_escape, calm_music, blinds, party
  public_holiday: time_off, lie_in, bin_day, school_holidays, waking, weekend, christmas, easter, holiday
  worship: weekend, jewish_customs, muslim_customs, hindu_customs, religious_diet, do_not_disturb, quiet, easter, fasting, singing
  jewish_customs: religious_diet, worship, candles, pork, shellfish, lights, fasting, oven, evening, weekend
  muslim_customs: religious_diet, fasting, worship, pork, alcohol, waking, evening, meat, quiet
  hindu_customs: worship, vegetarian, beef, fasting, decorative_lights, candles, indian_food, fireworks, religious_diet
  bereavement: sadness, cut_flowers, anniversary, photos, worship, legal, grandfather, grandmother, husband, wife
  cut_flowers: gifts, anniversary, birthday, garden_flowers, pet_poisons, romance, hay_fever, wife, mother, cat
  sleep: night, bedroom, lights, locks, thermostat, child_bedtime, insomnia, do_not_disturb, sleep_sounds, blinds, waking
  nap: sleep, baby_sleep, quiet, do_not_disturb, tired, blinds, doorbell, midday, volume, robot_vacuum
  tired: sleep, nap, insomnia, caffeine, relaxing, coffee, dimming, stress, shift_work, takeaway
  insomnia: sleep, sleep_sounds, caffeine, night, meditation, herbal_tea, light_tone, anxiety, snoring, spoken_audio
  snoring: sleep, insomnia, sleep_sounds, bedroom, husband, noise, night, dry_air, smart_plugs
  nightmares: child_bedtime, fear, night_trip, comfort_toy, children, lamps, night, horror, sleep, dimming
  waking: morning, lie_in, weekday, blinds, coffee, lights, radio, sleep, news, heating
  lie_in: weekend, waking, morning, quiet, blinds, do_not_disturb, sleep, time_off, public_holiday, robot_vacuum
  morning: waking, breakfast, coffee, blinds, news, commute, school_run, heating, medicine, lie_in
  midday: lunch, nap, baby_sleep, medicine, dog_walking, glare, remote_work, watering, sunshine
  evening: night, dinner, dimming, blinds, outdoor_lights, light_tone, relaxing, sleep, lights, child_bedtime
  night: sleep, evening, night_trip, quiet, locks, dimming, volume, do_not_disturb, outdoor_lights, thermostat
  night_trip: night, dimming, motion_sensing, hallway, bathroom, lights, toilet, stairs, falls, nightmares
  weekend: lie_in, waking, weekday, chores, breakfast, outings, screen_time, roast_dinner, time_off, team_sports
  weekday: work, waking, school, school_run, commute, morning, child_bedtime, weekend, screen_time, bin_day
  leaving: empty_house, locks, burglar_alarm, switching_off, lights, thermostat, windows, keys, robot_vacuum, garage
  arriving: lights, heating, burglar_alarm, locks, garage, outdoor_lights, notifications, porch, hallway, commute
  empty_house: leaving, holiday, looking_occupied, burglar_alarm, cameras, thermostat, robot_vacuum, locks, switching_off, pets
  running_late: commute, messaging, school_run, calendar, taxi, leaving, meetings, work, public_transport, childcare
  calendar: reminders, meetings, doctor, dentist, birthday, work, clubs, weekday, weekend, haircut
  reminders: calendar, notifications, medicine, bin_day, birthday, timers, bills, chores, messaging
  timers: reminders, oven, eggs, tea, pasta, notifications, screen_time, baking, concentration
  spring: hay_fever, gardening, easter, garden_flowers, lawn, cleaning, vegetable_patch, tender_plants, servicing
  summer: heatwave, air_conditioning, sun_protection, watering, fans, feeling_hot, pool, holiday, barbecue, school_holidays
  autumn: fallen_leaves, heating, halloween, tender_plants, boiler, roof, garden_furniture, vaccination, winter
  winter: heating, ice, snow, frozen_pipes, winter_wear, feeling_cold, tender_plants, windscreen, thermostat, fireplace
  feeling_cold: heating, thermostat, portable_heater, warm_bed, radiators, draughts, fireplace, underfloor_heating, upper_limit, windows
  feeling_hot: air_conditioning, fans, thermostat, heatwave, windows, blinds, ventilation, menopause, lower_limit, fever
  hunger: snacks, eating, dinner, lunch, takeaway, leftovers, meal_planning, fruit, healthy_eating, fasting
  thirst: drinking_water, juice, soft_drinks, tea, milk, cups, heatwave, coffee, diabetes
  stress: relaxing, calm_music, anxiety, meditation, dimming, bath, herbal_tea, do_not_disturb, cosy, work
  relaxing: calm_music, dimming, cosy, stress, bath, scenes, meditation, evening, reading, herbal_tea
  cosy: dimming, light_tone, scenes, fireplace, candles, lamps, relaxing, heating, calm_music, hot_chocolate
  sadness: mental_health, cheerful, music, calling, bereavement, jokes, anxiety, friends, screen_genres, stress
  anxiety: meditation, stress, mental_health, calm_music, fear, relaxing, dimming, caffeine, news, insomnia
  fear: anxiety, nightmares, storm, dog_upset, fireworks, horror, insects, intruders, dog, comfort_toy
  anger: stress, relaxing, calm_music, meditation, discipline, answer_style, neurodiversity, do_not_disturb, hunger
  cheerful: dance_music, music, jokes, party, exercise, brightening, sadness, colours, dancing
  boredom: board_games, puzzles, art, outings, toys, reading, screen_time, films, outdoor_play, gaming
  concentration: do_not_disturb, remote_work, calm_music, study_room, homework, quiet, light_tone, notifications, timers, exams
  meditation: yoga, relaxing, do_not_disturb, quiet, calm_music, dimming, anxiety, sleep_sounds, stress
  dislike: fussy_eating, eating, vegetables, mushrooms, spicy, herbs, fish, onions, music, ceiling_lights
  fussy_eating: dislike, children, vegetables, dinner, toddler, sandwiches, lunch, eating, pasta, meal_planning
  unwell: doctor, fever, colds, medicine, nausea, painkillers, contagious, soup, stomach, time_off
  doctor: unwell, contact_details, medicine, hospital, calendar, pharmacy, blood_tests, vaccination, insurance, infection
  hospital: doctor, emergency, medicine, allergy, blood_tests, insurance, serious_illness, contact_details, parking, heart
  medicine: pharmacy, painkillers, reminders, doctor, allergy, infection, blood_pressure, supplements, blood_thinners, thyroid, childproofing
  pharmacy: medicine, doctor, running_out, painkillers, contact_details, reminders, asthma, infection, insurance
  painkillers: medicine, pain, headache, fever, allergy, blood_thinners, pharmacy, asthma, stomach, first_aid
  pain: painkillers, back_pain, joints, headache, doctor, medicine, sprain, stomach, first_aid, warm_bed
  headache: painkillers, dimming, quiet, blinds, medicine, pain, volume, glare, fragrance, caffeine
  fever: painkillers, unwell, doctor, medicine, colds, infection, children, first_aid, contagious, baby
  colds: unwell, medicine, fever, dry_air, painkillers, herbal_tea, soup, doctor, asthma, contagious
  infection: medicine, allergy, doctor, pharmacy, fever, unwell, ears, first_aid, contagious
  contagious: unwell, fever, vaccination, colds, doctor, serious_illness, school, guests, cleaning_products
  vaccination: doctor, vet, pharmacy, documents, contagious, baby, calendar, holiday, fear
  nausea: stomach, unwell, travel_sickness, medicine, pregnancy, doctor, spoiled_food, herbal_tea, poisoning, dizziness
  stomach: nausea, lactose, gluten, heartburn, medicine, doctor, unwell, herbal_tea, onions, periods
  heartburn: stomach, spicy, medicine, coffee, citrus, dinner, nausea, alcohol, pregnancy, heart
  travel_sickness: car, nausea, medicine, holiday, children, flying, child_seat, outings, water_sports
  asthma: air_quality, medicine, dust_allergy, hay_fever, fragrance, smoking, lung_disease, emergency, fireplace, exercise
  lung_disease: asthma, air_quality, smoking, medicine, power_cut, smart_plugs, doctor, emergency, candles
  hay_fever: allergy, windows, air_quality, medicine, spring, drying_clothes, lawn, asthma, ventilation, cut_flowers
  allergy: nuts, anaphylaxis, shellfish, lactose, gluten, hay_fever, eggs, sesame, dust_allergy, medicine, infection
  anaphylaxis: allergy, nuts, emergency, bites, shellfish, sesame, first_aid, medicine, bees, eggs
  dust_allergy: allergy, air_quality, asthma, vacuum, bedding, filters, pet_hair, cleaning, carpets
  diabetes: sugar, medicine, low_carb, dessert, sweets, juice, dizziness, snacks, fridge, emergency
  heart: emergency, medicine, blood_pressure, blood_thinners, cholesterol, doctor, hospital, caffeine, exercise
  blood_pressure: medicine, heart, healthy_eating, spices, doctor, dizziness, caffeine, cholesterol, snacks
  cholesterol: healthy_eating, medicine, heart, cooking_fat, citrus, cheese, meat, blood_tests, fast_food
  blood_thinners: painkillers, medicine, greens, heart, first_aid, blood_tests, falls, supplements, berries
  epilepsy: lights, emergency, medicine, decorative_lights, colours, scenes, party, gaming, bulbs
  thyroid: medicine, morning, blood_tests, breakfast, coffee, fasting, supplements, doctor, tired
  serious_illness: hospital, medicine, contagious, doctor, nausea, guests, tired, blood_tests, infection
  dementia: elderly, reminders, medicine, locks, grandmother, grandfather, notifications, hob, night_trip, parents
  neurodiversity: noise, dimming, volume, quiet, children, headphones, fussy_eating, anxiety, medicine, concentration
  mental_health: anxiety, sadness, medicine, stress, doctor, calendar, privacy, do_not_disturb, meditation
  back_pain: pain, painkillers, yoga, joints, warm_bed, weights, sprain, study_room, exercise, doctor
  joints: pain, painkillers, mobility, exercise, back_pain, stairs, running, sprain, elderly, doctor
  sprain: first_aid, painkillers, pain, joints, freezer, doctor, hospital, falls, mobility, running
  mobility: elderly, stairs, falls, joints, grandmother, grandfather, parking, downstairs, eating_out, taxi
  falls: emergency, elderly, mobility, night_trip, dizziness, first_aid, stairs, grandmother, grandfather, blood_thinners
  dizziness: blood_pressure, diabetes, falls, emergency, doctor, medicine, thirst, heart, nausea
  first_aid: burns, emergency, sprain, medicine, painkillers, bites, blood_thinners, bathroom, storage, allergy
  burns: first_aid, emergency, painkillers, hot_water, sun_protection, hob, oven, fire, hospital
  skin: detergent, allergy, toiletries, fragrance, bath, dry_air, medicine, delicates, sun_protection, doctor
  sun_protection: sunshine, beach, skin, summer, heatwave, children, outdoor_play, burns, swimming, holiday
  bites: insects, anaphylaxis, allergy, first_aid, bees, skin, parasites, medicine, camping
  head_lice: children, school, haircut, pharmacy, toiletries, hair_tools, bedding, skin, contagious
  dentist: brushing_teeth, braces, painkillers, pain, calendar, contact_details, insurance, sweets, doctor
  braces: dentist, brushing_teeth, sweets, teenager, snacks, calendar, pain, children, lost_things
  brushing_teeth: dentist, child_bedtime, toiletries, braces, timers, bathroom, children, brands, running_out
  eyesight: low_vision, lost_things, reading, brightening, doctor, glare, headache, calendar, medicine
  low_vision: eyesight, brightening, elderly, voice, reading, spoken_audio, lights, notifications, subtitles
  colour_blindness: colours, lights, notifications, eyesight, scenes, clothes, light_tone, low_vision
  hearing: subtitles, volume, voice, elderly, batteries, doorbell, television, grandfather, ears, notifications
  ears: hearing, infection, doctor, painkillers, swimming, pain, fever, headphones, flying
  feet: footwear, pain, first_aid, sprain, running, diabetes, joints, underwear, doctor
  periods: painkillers, pain, warm_bed, stomach, toiletries, contraception, privacy, sweets, running_out
  menopause: feeling_hot, fans, thermostat, bedroom, insomnia, air_conditioning, medicine, bedding, night
  contraception: medicine, reminders, pharmacy, periods, pregnancy, doctor, privacy, calendar
  supplements: medicine, breakfast, reminders, healthy_eating, morning, pharmacy, blood_tests, pregnancy, tired
  blood_tests: doctor, hospital, fasting, emergency, cholesterol, diabetes, thyroid, blood_thinners, calendar
  body_weight: healthy_eating, low_carb, exercise, fasting, snacks, sugar, dessert, units, wearables
  hangover: alcohol, headache, painkillers, nausea, thirst, lie_in, quiet, dimming, breakfast
  smoking: smells, patio, guests, asthma, air_quality, smoke_alarm, ventilation, garden, fire
  poisoning: emergency, pet_poisons, cleaning_products, childproofing, medicine, vet, hospital, nausea, batteries
  shower: hot_water, bathroom, steam, towels, toiletries, boiler, radiators, morning, bath, blocked_drain
  bath: hot_water, bathroom, child_bedtime, relaxing, towels, skin, shower, toiletries, steam, candles
  haircut: calendar, pampering, hair_tools, shaving, contact_details, toiletries, head_lice, cash, makeup
  hair_tools: smart_plugs, switching_off, haircut, leaving, bathroom, fire, bedroom, makeup, noise
  shaving: toiletries, bathroom, skin, haircut, brands, chargers, running_out, fragrance, brightening
  makeup: light_tone, brightening, skin, pampering, bathroom, toiletries, hair_tools, brands, bedroom
  pampering: relaxing, bath, makeup, haircut, skin, gifts, hot_tub, calendar, fragrance
  toiletries: skin, brands, shower, running_out, fragrance, bathroom, brushing_teeth, shopping, shaving
  fragrance: smells, candles, allergy, asthma, headache, skin, gifts, pet_poisons, detergent, toiletries
  toilet_paper: running_out, brands, toilet, shopping, groceries, storage, paper_towels, bathroom, septic
  eating: dinner, allergy, vegetarian, meal_planning, dislike, gluten, nuts, lactose, fussy_eating, healthy_eating, spicy
  dinner: eating, meal_planning, vegetarian, allergy, takeaway, dining_room, fussy_eating, dislike, gluten, evening, nuts
  lunch: sandwiches, eating, nuts, school_kit, midday, leftovers, allergy, fussy_eating, salad, vegetarian
  breakfast: morning, eggs, coffee, milk, bread, toaster, spreads, gluten, juice, fasting
  snacks: hunger, nuts, sweets, biscuits, fruit, healthy_eating, allergy, children, pantry, sugar
  meal_planning: dinner, eating, vegetarian, allergy, groceries, dislike, healthy_eating, fussy_eating, gluten, leftovers
  takeaway: pizza, indian_food, east_asian_food, fast_food, dinner, spicy, allergy, budget, nuts, vegetarian
  eating_out: dinner, allergy, vegetarian, romance, gluten, anniversary, budget, shellfish, mobility, takeaway
  fast_food: takeaway, healthy_eating, pizza, beef, children, soft_drinks, cholesterol, potatoes, vegetarian
  vegetarian: meat, vegan, dinner, meal_planning, pulses, fish, beef, poultry, pork, soy
  vegan: vegetarian, milk, eggs, cheese, meat, lactose, soy, pulses, baking, meal_planning
  gluten: allergy, bread, pasta, baking, pizza, grains, biscuits, toaster, stomach, eating_out
  lactose: milk, allergy, cheese, ice_cream, vegan, coffee, stomach, dessert, soy, pizza
  nuts: allergy, anaphylaxis, snacks, lunch, baking, spreads, sesame, biscuits, school, east_asian_food
  sesame: allergy, anaphylaxis, nuts, bread, east_asian_food, pulses, cooking_fat, snacks, takeaway
  soy: allergy, east_asian_food, vegan, vegetarian, milk, condiments, lactose, pulses, gluten
  religious_diet: pork, muslim_customs, jewish_customs, meat, alcohol, shellfish, hindu_customs, beef, guests, takeaway
  low_carb: body_weight, diabetes, healthy_eating, sugar, bread, pasta, potatoes, grains, meal_planning
  fasting: breakfast, muslim_customs, body_weight, blood_tests, snacks, dinner, hunger, healthy_eating, coffee
  healthy_eating: body_weight, meal_planning, vegetables, sugar, low_carb, salad, cholesterol, snacks, blood_pressure, fruit
  sugar: diabetes, sweets, tea, coffee, dessert, healthy_eating, soft_drinks, baking, low_carb
  spicy: indian_food, mexican_food, east_asian_food, dislike, heartburn, spices, takeaway, fussy_eating, children
  leftovers: fridge, microwave, freezer, spoiled_food, lunch, dinner, meal_planning, compost, grains
  spoiled_food: fridge, leftovers, milk, compost, freezer, smells, nausea, meat, rubbish
  meat: vegetarian, beef, pork, poultry, religious_diet, barbecue, roast_dinner, vegan, freezer, cholesterol
  beef: meat, vegetarian, barbecue, roast_dinner, hindu_customs, religious_diet, cholesterol, pans, dinner
  pork: religious_diet, meat, vegetarian, muslim_customs, jewish_customs, breakfast, barbecue, cholesterol, blood_pressure
  poultry: meat, vegetarian, roast_dinner, oven, air_fryer, religious_diet, dinner, freezer, thanksgiving
  fish: shellfish, allergy, vegetarian, dislike, dinner, pregnancy, east_asian_food, smells, cooker_hood
  shellfish: allergy, anaphylaxis, fish, religious_diet, east_asian_food, eating_out, pregnancy, dislike, vegetarian
  eggs: breakfast, allergy, vegan, baking, timers, hens, brands, groceries, pans
  milk: lactose, coffee, tea, groceries, running_out, vegan, brands, breakfast, soy, fridge
  cheese: lactose, vegan, pizza, sandwiches, dislike, pregnancy, cholesterol, groceries, milk
  bread: gluten, toaster, sandwiches, baking, breakfast, groceries, spreads, low_carb, brands, sesame
  sandwiches: lunch, bread, gluten, spreads, fussy_eating, cheese, nuts, condiments, pork
  spreads: bread, nuts, breakfast, sandwiches, toaster, sugar, brands, allergy, pantry
  pasta: gluten, dinner, low_carb, cheese, timers, meal_planning, vegetarian, fussy_eating, nuts
  pizza: takeaway, gluten, cheese, lactose, oven, vegetarian, mushrooms, tropical_fruit, pork, dinner
  grains: slow_cooker, gluten, low_carb, pantry, indian_food, east_asian_food, breakfast, leftovers, timers
  pulses: vegetarian, vegan, allergy, soup, indian_food, stomach, pantry, slow_cooker, sesame
  potatoes: air_fryer, roast_dinner, oven, low_carb, vegetables, dinner, pantry, fussy_eating, cooking_fat
  vegetables: greens, dislike, fussy_eating, salad, healthy_eating, vegetarian, onions, mushrooms, groceries, vegetable_patch
  greens: vegetables, salad, dislike, fussy_eating, blood_thinners, healthy_eating, vegetable_patch, roast_dinner, juice
  salad: vegetables, greens, healthy_eating, lunch, condiments, dislike, onions, herbs, vegetable_patch
  onions: dislike, stomach, allergy, vegetables, pet_poisons, fussy_eating, herbs, soup, heartburn
  mushrooms: dislike, allergy, fussy_eating, vegetables, pizza, vegetarian, pasta, soup, grains
  fruit: berries, citrus, tropical_fruit, snacks, allergy, juice, groceries, healthy_eating, pet_poisons, lunch
  berries: fruit, allergy, dessert, juice, breakfast, snacks, spreads, vegetable_patch, freezer
  citrus: fruit, juice, cholesterol, medicine, heartburn, allergy, tender_plants, snacks, blood_pressure
  tropical_fruit: fruit, allergy, juice, dislike, pizza, dessert, snacks, citrus, berries
  herbs: dislike, spices, vegetable_patch, houseplants, watering, salad, mexican_food, indian_food, meal_planning
  spices: spicy, herbs, blood_pressure, pantry, indian_food, baking, dislike, condiments, allergy
  condiments: brands, sandwiches, dislike, spicy, pantry, fridge, eggs, groceries, barbecue
  cooking_fat: pans, cholesterol, blocked_drain, hob, air_fryer, pantry, nuts, healthy_eating, baking
  soup: slow_cooker, blender, vegetables, lunch, unwell, leftovers, vegetarian, blood_pressure, freezer
  indian_food: spicy, takeaway, nuts, vegetarian, grains, spices, herbs, pulses, eating_out
  east_asian_food: takeaway, soy, sesame, nuts, shellfish, spicy, grains, fish, eating_out
  mexican_food: spicy, takeaway, herbs, dinner, pulses, cheese, vegetarian, beef, onions
  roast_dinner: oven, meat, poultry, beef, potatoes, weekend, vegetarian, vegetables, christmas, timers
  dessert: sugar, baking, ice_cream, diabetes, nuts, lactose, gluten, sweets, birthday, biscuits
  sweets: sugar, children, snacks, diabetes, nuts, rewards, pet_poisons, dessert, biscuits, braces
  biscuits: snacks, baking, sugar, nuts, gluten, sweets, tea, diabetes, pantry
  ice_cream: dessert, lactose, freezer, sugar, nuts, sweets, diabetes, children, vegan
  baking: oven, gluten, nuts, eggs, kitchen_measures, dessert, blender, birthday, bread, sugar
  pantry: storage, groceries, running_out, kitchen, snacks, spices, baking, grains, spoiled_food
  coffee: coffee_machine, caffeine, milk, morning, sugar, cups, lactose, waking, breakfast, brands
  coffee_machine: coffee, limescale, morning, caffeine, smart_plugs, waking, running_out, milk, drinking_water
  tea: kettle, milk, sugar, herbal_tea, caffeine, cups, biscuits, timers, brands
  herbal_tea: tea, kettle, caffeine, sleep, insomnia, relaxing, evening, stomach, colds
  caffeine: coffee, tea, insomnia, soft_drinks, herbal_tea, midday, evening, pregnancy, sleep, coffee_machine
  hot_chocolate: milk, lactose, child_bedtime, cosy, sugar, kettle, sweets, cups, feeling_cold
  soft_drinks: sugar, caffeine, children, juice, diabetes, thirst, brands, fridge, groceries
  juice: fruit, blender, sugar, citrus, breakfast, children, thirst, diabetes, soft_drinks
  drinking_water: thirst, filters, fridge, limescale, cups, water_supply, reminders, kettle, soft_drinks
  alcohol: wine, beer, spirits, sparkling_wine, hangover, party, guests, pregnancy, medicine, taxi
  wine: alcohol, sparkling_wine, dinner, guests, cups, fridge, basement, gifts, stains, headache
  sparkling_wine: alcohol, wine, party, anniversary, fridge, cups, birthday, romance, gifts
  beer: alcohol, fridge, gluten, barbecue, watching_sport, party, brands, garage, guests
  spirits: alcohol, party, guests, gifts, soft_drinks, cups, wine, hangover, adults
  kitchen: oven, hob, cooker_hood, fridge, dishwasher, lights, stone_surfaces, pantry, eating, mopping
  oven: baking, roast_dinner, timers, hob, kitchen, switching_off, smoke_alarm, cleaning_products, air_fryer, childproofing
  hob: cooker_hood, pans, oven, gas_leak, kitchen, switching_off, smoke_alarm, childproofing, fire
  cooker_hood: hob, smells, ventilation, smoke_alarm, filters, kitchen, steam, fans, oven
  microwave: leftovers, kitchen, tableware, freezer, timers, fuse_box, oven, cups, baby_feeding
  air_fryer: potatoes, oven, poultry, timers, smart_plugs, kitchen, washing_up, dishwasher, cooking_fat
  slow_cooker: soup, grains, smart_plugs, timers, meal_planning, meat, dinner, pulses, kitchen
  toaster: bread, breakfast, gluten, smoke_alarm, fuse_box, kitchen, spreads, kettle, sandwiches
  kettle: tea, limescale, coffee, herbal_tea, smart_plugs, fuse_box, drinking_water, morning, kitchen
  blender: juice, baking, soup, noise, kitchen, dishwasher, quiet, baby_sleep, washing_up
  fridge: freezer, spoiled_food, leftovers, groceries, milk, kitchen, smart_plugs, shutting, drinking_water, power_cut
  freezer: fridge, leftovers, meat, smart_plugs, power_cut, garage, meal_planning, spoiled_food, ice_cream
  dishwasher: washing_up, tariff, pans, knives, tableware, cups, limescale, chores, night, solar
  washing_up: dishwasher, pans, knives, chores, tableware, cups, kitchen, cleaning_products, hot_water
  pans: washing_up, dishwasher, hob, utensils, cooking_fat, kitchen, storage, oven, cleaning_products
  knives: dishwasher, washing_up, utensils, childproofing, kitchen, first_aid, storage, adults, stone_surfaces
  tableware: dishwasher, washing_up, cups, dining_room, guests, microwave, dinner, storage, utensils
  cups: tableware, dishwasher, washing_up, coffee, tea, wine, microwave, storage, guests
  utensils: kitchen, storage, pans, knives, dishwasher, baking, tableware, wine, washing_up
  barbecue: meat, patio, heating_fuel, garden, beef, vegetarian, party, summer, neighbours, fire
  waste_disposer: blocked_drain, compost, plumber, kitchen, septic, smells, cooking_fat, washing_up, rubbish
  limescale: kettle, coffee_machine, dishwasher, cleaning_products, shower, drinking_water, ironing, water_supply, filters
  living_room: sofa, television, lamps, lights, films, blinds, speakers, downstairs, fireplace, dimming
  bedroom: sleep, bedding, lamps, blinds, thermostat, upstairs, wardrobe, night, waking, privacy
  bathroom: shower, toilet, bath, steam, towels, night_trip, damp, underfloor_heating, hot_water, toiletries
  toilet: bathroom, blocked_drain, plumber, toilet_paper, septic, night_trip, water_leak, cleaning_products, potty_training
  dining_room: dinner, tableware, guests, furniture, ceiling_lights, dimming, candles, downstairs, scenes
  study_room: remote_work, meetings, concentration, computer, do_not_disturb, printer, work, lamps, documents, light_tone
  hallway: night_trip, stairs, motion_sensing, lights, porch, arriving, keys, footwear, coats
  stairs: hallway, night_trip, childproofing, mobility, falls, upstairs, motion_sensing, storage, robot_vacuum
  upstairs: bedroom, stairs, bathroom, downstairs, hallway, attic, thermostat, baby_sleep, lights
  downstairs: living_room, kitchen, hallway, upstairs, stairs, dining_room, lights, robot_vacuum, basement
  attic: storage, ladders, christmas, packing, roof, draughts, rodents, camping, clear_out
  basement: damp, storage, water_leak, fuse_box, boiler, water_supply, laundry, freezer, wine
  utility_room: laundry, drying_clothes, boiler, detergent, cleaning_products, storage, towels, water_leak, fuse_box
  garage: car, shutting, tools, bicycle, locks, storage, electric_car, freezer, parking, night
  shed: gardening, tools, lawn, garden, keys, locks, bicycle, storage, ladders, passwords
  conservatory: blinds, houseplants, feeling_hot, glare, windows, portable_heater, ventilation, tender_plants, sunshine
  patio: garden, garden_furniture, awning, outdoor_lights, barbecue, back_door, pressure_washing, decorative_lights, portable_heater
  porch: outdoor_lights, parcels, doorbell, cameras, locks, keys, hallway, arriving, post
  playroom: toys, children, tidying, gaming, robot_vacuum, screen_time, childproofing, toddler, basement
  sofa: living_room, furniture, stains, pet_hair, dog, cat, cleaning_products, overnight_guests, cosy
  furniture: sofa, cleaning_products, measuring, storage, tools, dining_room, clear_out, fixings, wardrobe
  storage: lost_things, attic, garage, wardrobe, tidying, pantry, shed, basement, utility_room, stairs
  wardrobe: clothes, storage, bedroom, formal_wear, coats, insects, footwear, bedding, tidying
  bedding: laundry, bedroom, overnight_guests, warm_bed, dust_allergy, towels, detergent, storage, sizes
  warm_bed: bedding, feeling_cold, sleep, bedroom, smart_plugs, winter, switching_off, night, timers
  carpets: vacuum, stains, robot_vacuum, pet_hair, cleaning_products, hard_floors, footwear, mopping, living_room
  hard_floors: mopping, cleaning_products, sweeping, robot_vacuum, vacuum, footwear, underfloor_heating, stains, carpets
  stone_surfaces: cleaning_products, stains, kitchen, cleaning, limescale, citrus, pans, hard_floors, knives
  windows: ventilation, blinds, shutting, window_cleaning, rain, draughts, air_conditioning, heating, hay_fever, pet_escape
  back_door: locks, shutting, keys, garden, pet_escape, patio, night, burglar_alarm, draughts
  gates: locks, garden, pet_escape, shutting, dog, passwords, parcels, neighbours, keys
  lost_things: keys, storage, phone, remote_control, eyesight, bags, documents, comfort_toy, chargers
  lights: dimming, brightening, lamps, light_tone, ceiling_lights, scenes, bulbs, colours, motion_sensing, outdoor_lights
  dimming: lights, light_tone, lamps, scenes, evening, headache, night, films, ceiling_lights, glare
  brightening: lights, dimming, lamps, light_tone, blinds, ceiling_lights, upper_limit, reading, low_vision
  light_tone: lights, dimming, colours, evening, bulbs, scenes, lamps, cosy, concentration
  colours: lights, light_tone, scenes, decorative_lights, colour_blindness, painting, lamps, bulbs, dislike
  bulbs: lights, light_tone, lamps, ceiling_lights, storage, hardware_store, electrician, ladders, smart_hub
  lamps: lights, dimming, reading, bulbs, light_tone, bedroom, living_room, ceiling_lights, smart_plugs
  ceiling_lights: lights, lamps, dimming, bulbs, brightening, light_tone, evening, headache, dislike
  decorative_lights: christmas, lights, colours, party, scenes, outdoor_lights, smart_plugs, evening, patio
  outdoor_lights: evening, porch, motion_sensing, lights, night, garden, arriving, neighbours, patio
  scenes: lights, dimming, colours, light_tone, films, cosy, relaxing, party, romance
  motion_sensing: lights, night_trip, outdoor_lights, cameras, burglar_alarm, hallway, pets, notifications, batteries
  candles: fire, fragrance, power_cut, cosy, romance, smoke_alarm, asthma, cat, birthday
  torch: power_cut, batteries, fuse_box, storage, candles, camping, evacuation, tools, storm
  heating: thermostat, boiler, radiators, feeling_cold, upper_limit, saving_energy, portable_heater, underfloor_heating, windows, empty_house
  thermostat: heating, air_conditioning, upper_limit, lower_limit, feeling_cold, feeling_hot, night, empty_house, saving_energy, bedroom
  boiler: heating, hot_water, servicing, plumber, radiators, gas_leak, warranty, thermostat, filters, broken
  radiators: heating, boiler, thermostat, plumber, feeling_cold, towels, water_leak, bedroom, drying_clothes
  underfloor_heating: heating, thermostat, bathroom, hard_floors, feeling_cold, upper_limit, morning, radiators, tariff
  portable_heater: heating, smart_plugs, feeling_cold, switching_off, fire, fuse_box, energy_use, empty_house, study_room
  hot_water: boiler, shower, bath, tariff, plumber, heating, solar, upper_limit, holiday
  air_conditioning: thermostat, feeling_hot, fans, lower_limit, windows, filters, heatwave, saving_energy, servicing
  fans: feeling_hot, air_conditioning, ventilation, sleep, bedroom, heatwave, steam, noise, sleep_sounds
  draughts: feeling_cold, windows, heating, shutting, back_door, saving_energy, blinds, fireplace, wind
  fireplace: fire, heating, gas_leak, cosy, heating_fuel, smoke_alarm, air_quality, childproofing, servicing, asthma
  heating_fuel: boiler, heating, utilities, running_out, fireplace, barbecue, gas_leak, winter, bills
  ventilation: windows, air_quality, fans, damp, smells, hay_fever, steam, air_conditioning, filters
  air_quality: filters, ventilation, windows, asthma, hay_fever, dust_allergy, smells, smoking, fireplace
  smells: ventilation, fragrance, air_quality, cooker_hood, rubbish, gas_leak, litter, blocked_drain, damp, spoiled_food
  damp: ventilation, steam, basement, bathroom, drying_clothes, water_leak, windows, dry_air, cleaning_products
  dry_air: damp, colds, skin, air_quality, bedroom, baby, houseplants, winter, instruments
  steam: shower, bathroom, damp, ventilation, fans, cooker_hood, bath, windows, smoke_alarm
  filters: air_quality, air_conditioning, boiler, drinking_water, servicing, vacuum, cooker_hood, sizes, reminders
  frozen_pipes: water_leak, ice, heating, plumber, winter, lower_limit, thermostat, holiday, watering
  blinds: glare, privacy, windows, evening, morning, waking, sunshine, heatwave, shutting, lie_in
  glare: blinds, sunshine, television, awning, dimming, study_room, windows, computer, headache
  privacy: blinds, cameras, windows, bedroom, bathroom, neighbours, evening, recording, voice
  awning: wind, patio, rain, storm, sunshine, glare, garden_furniture, blinds, heatwave
  decrease: volume, dimming, thermostat, lower_limit, heating, quiet, blinds, air_conditioning, fans
  increase: volume, thermostat, upper_limit, brightening, heating, fans, air_conditioning, blinds, hot_water
  upper_limit: volume, thermostat, heating, increase, budget, brightening, screen_time, hot_water, electric_car
  lower_limit: thermostat, air_conditioning, heating, decrease, frozen_pipes, dimming, electric_car, batteries, solar
  shutting: windows, garage, blinds, locks, back_door, gates, fridge, pet_escape, rain
  switching_off: smart_plugs, lights, leaving, sleep, saving_energy, television, confirming, freezer, computer, aquarium
  restarting: internet, slow_internet, smart_hub, broken, computer, smart_plugs, television, backups, boiler
  smart_plugs: switching_off, energy_use, freezer, aquarium, portable_heater, lamps, hair_tools, chargers, fuse_box, backups
  smart_hub: restarting, internet, smart_plugs, bulbs, motion_sensing, batteries, backups, scenes, speakers
  notifications: do_not_disturb, messaging, reminders, phone, speakers, doorbell, night, quiet, laundry, cameras
  do_not_disturb: notifications, meetings, quiet, concentration, sleep, nap, doorbell, remote_work, night, shift_work
  answer_style: politeness, voice, jokes, confirming, naming, units, languages, forecast, clock_format
  politeness: answer_style, naming, jokes, age_rating, voice, children, guests, discipline
  confirming: locks, shopping, budget, adults, burglar_alarm, garage, answer_style, online_shopping, messaging
  voice: answer_style, volume, hearing, languages, speakers, politeness, naming, quiet, privacy
  locks: keys, back_door, passwords, burglar_alarm, night, leaving, confirming, sleep, garage, gates
  keys: locks, neighbours, passwords, lost_things, porch, hallway, cleaner, shed, car
  passwords: internet, locks, burglar_alarm, keys, guests, computer, banking, valuables, privacy
  burglar_alarm: leaving, passwords, intruders, locks, empty_house, motion_sensing, night, cleaner, cameras, pets
  intruders: burglar_alarm, cameras, emergency, locks, outdoor_lights, looking_occupied, valuables, motion_sensing, neighbours
  cameras: privacy, doorbell, motion_sensing, intruders, empty_house, notifications, recording, burglar_alarm, parcels
  doorbell: parcels, cameras, cold_callers, guests, baby_sleep, do_not_disturb, dog_upset, locks, porch, meetings
  cold_callers: doorbell, locks, calling, privacy, elderly, cameras, banking, intruders, charity
  looking_occupied: holiday, empty_house, lights, burglar_alarm, blinds, cameras, post, neighbours, evening
  valuables: documents, passwords, insurance, storage, locks, lost_things, intruders, keys, identity
  weapons: locks, valuables, childproofing, keys, passwords, adults, intruders, identity
  fire: smoke_alarm, emergency, evacuation, gas_leak, burns, hob, candles, fireplace, kitchen
  smoke_alarm: fire, batteries, evacuation, gas_leak, emergency, cooker_hood, toaster, ladders, noise
  gas_leak: emergency, boiler, evacuation, hob, smells, ventilation, smoke_alarm, utilities, fire
  emergency: contact_details, hospital, first_aid, doctor, anaphylaxis, evacuation, fire, falls, heart, neighbours
  evacuation: fire, emergency, disasters, smoke_alarm, gas_leak, documents, pets, torch, neighbours
  disasters: evacuation, storm, emergency, power_cut, basement, water_leak, torch, insurance, air_quality
  power_cut: fuse_box, torch, utilities, freezer, candles, electrician, batteries, solar, storm
  fuse_box: power_cut, electrician, smart_plugs, torch, garage, basement, portable_heater, kettle, utility_room
  water_leak: plumber, water_supply, frozen_pipes, emergency, insurance, basement, roof, damp, blocked_drain
  cleaning: cleaning_products, cleaner, vacuum, mopping, robot_vacuum, chores, tidying, stains, stone_surfaces, hard_floors
  tidying: cleaning, chores, storage, toys, clear_out, robot_vacuum, cleaner, playroom, guests
  chores: cleaning, rewards, bin_day, dishwasher, tidying, laundry, washing_up, children, pet_food, vacuum
  cleaner: cleaning, keys, burglar_alarm, locks, cleaning_products, cash, calendar, passwords, tidying
  vacuum: robot_vacuum, carpets, cleaning, pet_hair, noise, filters, hard_floors, sweeping, dust_allergy, nap
  robot_vacuum: vacuum, empty_house, mopping, carpets, noise, pets, meetings, baby_sleep, toys, cleaning
  mopping: hard_floors, robot_vacuum, cleaning_products, cleaning, stains, kitchen, sweeping, carpets, vacuum
  sweeping: vacuum, robot_vacuum, mopping, hard_floors, cleaning, utility_room, fallen_leaves, rubbish, chores
  cleaning_products: cleaning, stone_surfaces, hard_floors, childproofing, poisoning, stains, fragrance, septic, asthma
  paper_towels: running_out, toilet_paper, stains, groceries, brands, cleaning, storage, kitchen, shopping
  stains: cleaning_products, carpets, sofa, laundry, detergent, mopping, stone_surfaces, dry_cleaning, paper_towels
  window_cleaning: windows, cleaning, cleaning_products, ladders, gates, tradespeople, cleaner, cash, blinds
  pet_hair: vacuum, robot_vacuum, dog, cat, dust_allergy, sofa, pet_care, carpets, allergy
  laundry: detergent, drying_clothes, delicates, tariff, clothes, towels, bedding, solar, noise, skin
  detergent: laundry, skin, brands, fragrance, allergy, delicates, towels, running_out, stains
  drying_clothes: laundry, delicates, rain, tariff, damp, forecast, hay_fever, energy_use, towels
  delicates: laundry, drying_clothes, detergent, dry_cleaning, tops, ironing, clothes, underwear, knitting
  ironing: laundry, tops, smart_plugs, delicates, formal_wear, switching_off, clothes, limescale, school_kit
  dry_cleaning: formal_wear, delicates, laundry, coats, stains, sewing, ironing, clothes, wedding
  towels: laundry, bathroom, overnight_guests, detergent, drying_clothes, bedding, shower, storage, radiators
  rubbish: bin_day, recycling, compost, chores, clear_out, smells, wildlife, council, running_out
  bin_day: rubbish, recycling, compost, reminders, chores, council, public_holiday, evening, weekday
  recycling: bin_day, rubbish, compost, clear_out, batteries, council, chores, parcels, saving_energy
  compost: rubbish, bin_day, recycling, soil, gardening, spoiled_food, fallen_leaves, lawn, rodents
  clear_out: charity, recycling, rubbish, tidying, furniture, clothes, council, attic, toys
  clothes: sizes, forecast, laundry, wardrobe, tops, coats, trousers, formal_wear, school_kit, footwear
  tops: clothes, sizes, delicates, laundry, ironing, drying_clothes, wardrobe, colours, skin
  trousers: clothes, sizes, laundry, drying_clothes, sewing, ironing, wardrobe, school_kit, tops
  coats: rainwear, winter_wear, forecast, clothes, sizes, feeling_cold, hallway, rain, dry_cleaning
  winter_wear: coats, winter, snow, feeling_cold, storage, forecast, clothes, ice, winter_sports
  rainwear: rain, forecast, coats, footwear, leaving, hallway, school_run, dog_walking, storm
  footwear: sizes, feet, hallway, running, clothes, guests, hard_floors, school_kit, rainwear
  underwear: sizes, clothes, laundry, delicates, drying_clothes, wardrobe, brands, nightwear, skin
  nightwear: child_bedtime, sleep, sizes, clothes, laundry, bedding, feeling_cold, bath, skin
  formal_wear: dry_cleaning, wedding, sizes, ironing, clothes, wardrobe, footwear, party, sewing
  sizes: clothes, footwear, tops, trousers, measuring, children, shopping, gifts, returns
  bags: lost_things, school_kit, packing, keys, cash, hallway, leaving, banking, storage
  sewing: clothes, knitting, dry_cleaning, trousers, storage, tops, school_kit, stationery, measuring
  broken: tradespeople, warranty, servicing, manuals, restarting, plumber, electrician, renting, boiler, tools
  servicing: boiler, car_service, tradespeople, air_conditioning, filters, warranty, broken, calendar, reminders
  tradespeople: plumber, electrician, broken, contact_details, renovation, servicing, roof, painting, renting
  plumber: water_leak, blocked_drain, tradespeople, contact_details, boiler, water_supply, hot_water, renting, toilet
  blocked_drain: plumber, toilet, septic, waste_disposer, water_leak, cleaning_products, shower, smells, cooking_fat
  septic: toilet, blocked_drain, cleaning_products, plumber, toilet_paper, servicing, smells, waste_disposer, water_supply
  water_supply: water_leak, plumber, utilities, drinking_water, drought, bills, limescale, frozen_pipes, watering
  electrician: fuse_box, tradespeople, power_cut, contact_details, smart_plugs, bulbs, broken, lights, renting
  roof: tradespeople, water_leak, ladders, storm, attic, fallen_leaves, insurance, rain, solar
  ladders: garage, shed, tools, roof, attic, falls, bulbs, borrowing, painting
  tools: garage, shed, fixings, borrowing, hardware_store, making, ladders, storage, measuring, noise
  fixings: tools, hardware_store, adhesives, renting, measuring, garage, furniture, ladders, tradespeople
  adhesives: tools, stationery, fixings, storage, hardware_store, gift_wrap, broken, art, garage
  squeaks: tools, broken, tradespeople, locks, garage, noise, back_door, gates, windows
  painting: colours, renovation, tradespeople, hardware_store, ladders, garage, ventilation, renting, tools
  renovation: tradespeople, painting, budget, council, noise, neighbours, electrician, plumber, measuring
  measuring: tools, units, sizes, furniture, fixings, blinds, kitchen_measures, renovation, storage
  manuals: warranty, documents, broken, storage, servicing, restarting, boiler, dishwasher, filters
  warranty: documents, manuals, broken, returns, servicing, insurance, boiler, laundry, dishwasher
  batteries: smoke_alarm, remote_control, storage, chargers, torch, toys, recycling, hearing, locks, running_out
  energy_use: saving_energy, tariff, utilities, solar, smart_plugs, bills, heating, electric_car, drying_clothes
  tariff: energy_use, dishwasher, laundry, electric_car, drying_clothes, solar, hot_water, night, utilities, saving_energy
  solar: energy_use, tariff, electric_car, laundry, dishwasher, sunshine, hot_water, midday, power_cut
  saving_energy: energy_use, tariff, thermostat, switching_off, solar, heating, empty_house, utilities, draughts
  utilities: bills, energy_use, tariff, power_cut, water_supply, budget, subscriptions, internet, gas_leak
  bills: utilities, banking, budget, subscriptions, mortgage, renting, reminders, insurance, tax, income
  budget: shopping, bills, groceries, discounts, upper_limit, banking, savings, confirming, takeaway, gifts
  banking: bills, budget, cash, savings, passwords, income, mortgage, cold_callers, online_shopping
  cash: banking, rewards, bags, cleaner, budget, borrowing, childcare, parking, valuables
  income: budget, banking, bills, savings, tax, work, mortgage, rewards, shift_work
  savings: banking, budget, income, tax, mortgage, documents, holiday, legal, university
  mortgage: bills, banking, budget, insurance, documents, savings, moving_house, renting, legal
  borrowing: neighbours, friends, tools, cash, reading, ladders, siblings, car, reminders
  tax: documents, income, bills, savings, council, banking, reminders, legal, car_papers
  insurance: documents, car_papers, subscriptions, bills, car, breakdown, water_leak, doctor, vet, valuables
  subscriptions: bills, streaming, budget, reminders, insurance, banking, exercise, internet, music
  renting: bills, broken, apartment, contact_details, housemates, fixings, tradespeople, moving_house, painting
  apartment: neighbours, renting, noise, parcels, parking, doorbell, rubbish, keys, quiet
  moving_house: postal_address, mortgage, renting, packing, clear_out, utilities, legal, furniture, keys
  legal: documents, contact_details, bereavement, valuables, tax, co_parenting, mortgage, elderly, insurance
  documents: identity, valuables, storage, study_room, insurance, legal, warranty, tax, printer
  identity: documents, flying, holiday, valuables, car_papers, subscriptions, bags, lost_things, age
  council: bin_day, tax, parking, recycling, clear_out, renovation, rubbish, documents, noise
  charity: clear_out, cold_callers, budget, clothes, worship, tax, cash, toys, calendar
  shopping: groceries, brands, running_out, online_shopping, budget, confirming, discounts, sizes, milk, parcels
  groceries: shopping, brands, running_out, meal_planning, budget, milk, bread, discounts, pantry, allergy
  running_out: shopping, groceries, brands, storage, pantry, online_shopping, milk, toilet_paper, pet_food, pharmacy
  brands: shopping, groceries, running_out, detergent, coffee, toiletries, pet_food, milk, budget
  discounts: shopping, groceries, budget, online_shopping, brands, subscriptions, fuel, gifts, returns
  returns: online_shopping, warranty, parcels, post, shopping, sizes, broken, printer, clothes
  online_shopping: shopping, parcels, confirming, budget, returns, banking, discounts, gifts, subscriptions
  hardware_store: tools, fixings, painting, shopping, gardening, bulbs, soil, adhesives, renovation
  parcels: porch, doorbell, neighbours, post, online_shopping, gates, garage, notifications, cameras, surprise
  post: parcels, postal_address, stationery, neighbours, holiday, returns, keys, bills, porch
  stationery: study_room, storage, school_kit, printer, art, adhesives, homework, post, gift_wrap
  car: car_makes, fuel, car_service, parking, electric_car, car_papers, tyres, commute, keys, garage, insurance
  car_makes: car, fuel, car_service, electric_car, car_papers, tyres, parking, insurance, breakdown
  electric_car: tariff, car, chargers, solar, upper_limit, night, garage, car_makes, energy_use
  fuel: car, car_makes, discounts, commute, electric_car, car_service, budget, motorbike, lawn
  car_service: car, servicing, car_makes, tyres, breakdown, car_papers, contact_details, warranty, broken
  tyres: car, car_service, breakdown, bicycle, car_makes, winter, garage, motorbike, tools
  breakdown: car, car_service, insurance, tyres, contact_details, batteries, emergency, taxi, car_papers
  car_papers: car, insurance, documents, car_service, car_makes, identity, parking, tax, subscriptions
  windscreen: car, ice, winter, electric_car, snow, morning, car_service, commute, garage
  parking: car, garage, guests, neighbours, council, car_papers, electric_car, apartment, bin_day
  commute: work, public_transport, car, leaving, running_late, bicycle, morning, school_run, weekday, parking
  public_transport: commute, work, running_late, taxi, leaving, school_run, morning, subscriptions, travel_sickness
  taxi: flying, public_transport, contact_details, postal_address, alcohol, commute, child_seat, curfew, mobility
  bicycle: commute, garage, shed, tyres, locks, exercise, rain, chargers, forecast
  motorbike: garage, fuel, car_service, insurance, car_papers, commute, tyres, rain, parking
  holiday: looking_occupied, empty_house, packing, flying, pet_care, lodging, thermostat, watering, identity, neighbours
  flying: holiday, identity, packing, taxi, lodging, travel_sickness, parking, fear, documents
  packing: holiday, flying, attic, identity, chargers, medicine, toiletries, bags, comfort_toy
  lodging: holiday, flying, budget, packing, pets, mobility, camping, pet_care, discounts
  camping: holiday, packing, torch, hiking, attic, garage, forecast, bites, barbecue
  beach: sun_protection, swimming, towels, outings, holiday, water_sports, sunshine, forecast, summer
  outings: children, weekend, forecast, boredom, beach, hiking, travel_sickness, school_holidays, sun_protection, mobility
  school: school_run, children, homework, school_kit, school_holidays, lunch, clubs, contact_details, exams, weekday
  school_run: school, children, running_late, childcare, clubs, preschool, commute, weekday, school_kit, leaving
  school_kit: school, lunch, laundry, children, school_run, bags, swimming, team_sports, sizes, reminders
  school_holidays: school, childcare, holiday, waking, children, lie_in, outings, screen_time, calendar
  preschool: toddler, childcare, school_run, school, nap, lunch, nappies, contact_details, children
  homework: school, screen_time, subjects, concentration, exams, children, gaming, quiet, reading
  exams: homework, concentration, school, subjects, teenager, quiet, university, stress, calendar
  subjects: homework, school, exams, children, languages, reading, university, concentration, teenager
  university: exams, teenager, daughter, son, homework, calling, postal_address, savings, subjects
  clubs: school_run, children, calendar, team_sports, school_kit, dancing, swimming, instruments, martial_arts
  work: remote_work, meetings, commute, shift_work, weekday, study_room, time_off, do_not_disturb, concentration, calendar
  remote_work: study_room, meetings, work, do_not_disturb, concentration, computer, heating, robot_vacuum, internet, doorbell
  meetings: do_not_disturb, remote_work, study_room, quiet, work, robot_vacuum, doorbell, calendar, volume, notifications
  shift_work: sleep, quiet, do_not_disturb, work, blinds, doorbell, robot_vacuum, waking, nap, night
  time_off: work, lie_in, holiday, waking, public_holiday, calendar, unwell, school_holidays, weekend
  languages: voice, subtitles, answer_style, homework, naming, grandmother, holiday, subjects, guests
  units: kitchen_measures, thermostat, measuring, forecast, clock_format, answer_style, body_weight, oven, running
  kitchen_measures: units, baking, meal_planning, eating, oven, utensils, body_weight, grains, coffee
  clock_format: units, answer_style, calendar, waking, timers, calling, meetings, reminders
  internet: passwords, slow_internet, restarting, guests, screen_time, smart_hub, computer, utilities, remote_work
  slow_internet: internet, restarting, streaming, meetings, gaming, utilities, backups, computer, smart_hub
  phone: chargers, calling, messaging, lost_things, notifications, contact_details, screen_time, do_not_disturb, subscriptions
  computer: study_room, passwords, backups, chargers, internet, printer, remote_work, screen_time, smart_plugs, restarting
  chargers: phone, batteries, computer, electric_car, smart_plugs, storage, lost_things, packing, wearables
  printer: computer, study_room, stationery, documents, running_out, internet, homework, restarting, brands
  backups: computer, photos, smart_plugs, switching_off, internet, restarting, power_cut, passwords, phone
  messaging: contact_details, notifications, phone, calling, running_late, do_not_disturb, confirming, privacy, social_media
  calling: contact_details, phone, messaging, meetings, mother, grandmother, do_not_disturb, volume, clock_format
  social_media: screen_time, phone, teenager, photos, privacy, messaging, age_rating, internet, notifications
  wearables: exercise, running, chargers, heart, sleep, body_weight, phone, notifications, hiking
  television: streaming, films, volume, screen_time, remote_control, subtitles, living_room, speakers, glare, kids_tv
  remote_control: television, batteries, lost_things, sofa, living_room, gaming, streaming, garage, air_conditioning
  films: television, dimming, scenes, streaming, age_rating, subtitles, screen_genres, horror, blinds, snacks
  streaming: television, films, subscriptions, age_rating, subtitles, screen_time, screen_genres, spoilers, kids_tv, passwords
  screen_genres: films, streaming, television, horror, age_rating, dislike, reading, spoilers, subtitles
  horror: films, age_rating, fear, nightmares, children, screen_genres, streaming, dislike, halloween
  kids_tv: screen_time, children, television, age_rating, streaming, toddler, films, child_bedtime, volume
  subtitles: television, hearing, films, streaming, languages, volume, low_vision, elderly, night
  spoilers: watching_sport, streaming, football, news, films, television, reading, surprise, notifications
  gaming: screen_time, television, homework, age_rating, children, teenager, headphones, slow_internet, volume, playroom
  music: speakers, volume, calm_music, dance_music, rock_music, radio, age_rating, classical_music, roots_music, kids_music
  calm_music: music, relaxing, classical_music, concentration, dinner, sleep_sounds, volume, roots_music, stress, evening
  classical_music: music, calm_music, radio, concentration, instruments, relaxing, records, speakers, dog_upset
  rock_music: music, volume, exercise, speakers, dislike, age_rating, records, live_shows, instruments
  dance_music: music, party, exercise, volume, age_rating, cheerful, speakers, dancing, cleaning
  roots_music: music, calm_music, radio, records, dislike, speakers, volume, rock_music, dinner
  kids_music: music, children, child_bedtime, toddler, baby_sleep, volume, age_rating, kids_tv, singing
  sleep_sounds: sleep, insomnia, baby_sleep, volume, speakers, timers, bedroom, calm_music, nap
  radio: news, music, morning, speakers, volume, kitchen, spoken_audio, waking, watching_sport
  spoken_audio: reading, radio, speakers, sleep, commute, headphones, news, child_bedtime, sleep_sounds
  news: radio, morning, forecast, spoken_audio, breakfast, television, spoilers, anxiety, children
  speakers: music, volume, radio, television, notifications, spoken_audio, quiet, voice, headphones
  headphones: music, volume, chargers, meetings, lost_things, gaming, night, quiet, spoken_audio
  records: music, speakers, living_room, rock_music, roots_music, classical_music, volume, cleaning, gifts
  volume: speakers, upper_limit, quiet, music, television, night, noise, neighbours, baby_sleep, hearing
  noise: quiet, volume, neighbours, night, baby_sleep, do_not_disturb, robot_vacuum, laundry, dog_upset, shift_work
  quiet: volume, do_not_disturb, noise, baby_sleep, night, nap, sleep, meetings, notifications, shift_work
  jokes: answer_style, age_rating, politeness, children, cheerful, puzzles, boredom, sadness, screen_genres
  reading: lamps, brightening, light_tone, spoken_audio, child_bedtime, eyesight, quiet, relaxing, borrowing, calm_music
  instruments: noise, neighbours, clubs, music, quiet, singing, calendar, dry_air, classical_music, recording
  singing: music, instruments, clubs, calendar, live_shows, noise, party, worship, kids_music
  dancing: clubs, dance_music, school_run, daughter, calendar, exercise, live_shows, footwear, music
  live_shows: calendar, music, outings, childcare, taxi, rock_music, classical_music, gifts, romance
  art: stationery, children, boredom, painting, stains, light_tone, playroom, adhesives, knitting
  knitting: sewing, art, lamps, delicates, brightening, gifts, relaxing, grandmother, spoken_audio
  making: tools, garage, shed, smart_plugs, ventilation, noise, printer, adhesives, fixings
  board_games: puzzles, friends, boredom, guests, snacks, storage, dining_room, scenes, toys
  puzzles: board_games, boredom, jokes, spoilers, toys, dining_room, relaxing, news, lamps
  photos: backups, phone, social_media, cameras, privacy, computer, printer, holiday, recording
  recording: do_not_disturb, quiet, cameras, noise, doorbell, study_room, instruments, meetings, privacy
  nature_watching: outdoor_lights, wild_birds, forecast, night, wildlife, garden, photos, hiking, torch
  exercise: gym_equipment, running, weights, yoga, dance_music, fans, wearables, joints, back_pain, swimming
  gym_equipment: exercise, fans, running, weights, dance_music, garage, basement, noise, air_conditioning, bicycle
  weights: exercise, gym_equipment, back_pain, healthy_eating, supplements, rock_music, joints, garage, units
  running: exercise, forecast, footwear, wearables, joints, gym_equipment, morning, dance_music, air_quality
  yoga: meditation, exercise, calm_music, dimming, do_not_disturb, back_pain, relaxing, scenes, thermostat
  hiking: forecast, footwear, outings, dog_walking, rainwear, camping, joints, bites, sun_protection
  swimming: pool, clubs, towels, school_kit, beach, exercise, children, ears, adults
  football: watching_sport, team_sports, spoilers, television, clubs, school_kit, footwear, weekend, school_run
  team_sports: clubs, football, watching_sport, school_kit, school_run, calendar, laundry, exercise, weekend
  watching_sport: football, television, spoilers, team_sports, streaming, volume, beer, do_not_disturb, radio
  racket_sports: exercise, clubs, team_sports, calendar, watching_sport, joints, forecast, footwear, friends
  golf: weekend, forecast, watching_sport, calendar, clubs, garage, friends, gifts, back_pain
  martial_arts: clubs, exercise, school_run, children, calendar, school_kit, laundry, team_sports, sprain
  winter_sports: snow, winter_wear, holiday, winter, packing, attic, sizes, forecast, ice
  water_sports: beach, swimming, wind, forecast, fishing, sun_protection, garage, travel_sickness, holiday
  fishing: water_sports, forecast, weekend, fish, shed, garage, camping, pond, waking
  pets: dog, cat, pet_food, vet, pet_care, small_pets, pet_escape, pet_poisons, dog_walking, parasites
  dog: dog_walking, pet_food, dog_upset, dog_breeds, vet, pets, pet_poisons, pet_care, parasites, pet_escape
  dog_breeds: dog, dog_walking, pet_food, pets, vet, dog_upset, pet_care, pet_hair, pet_poisons
  dog_walking: dog, dog_breeds, pet_care, heatwave, pet_escape, rain, dog_upset, keys, pets
  dog_upset: dog, fireworks, storm, fear, doorbell, calm_music, empty_house, vacuum, vet, noise
  cat: litter, pet_food, pet_escape, vet, pets, pet_poisons, parasites, pet_care, pet_hair, windows
  litter: cat, smells, chores, brands, running_out, pets, rubbish, pregnancy, small_pets
  pet_escape: cat, dog, gates, back_door, windows, shutting, pets, night, garden
  pet_food: dog, cat, pets, pet_poisons, brands, running_out, vet, allergy, aquarium, small_pets
  pet_poisons: dog, cat, vet, poisoning, pet_food, houseplants, cut_flowers, sweets, pets
  vet: dog, cat, pets, contact_details, parasites, medicine, insurance, pet_poisons, vaccination
  parasites: dog, cat, vet, pets, medicine, reminders, insects, bites, skin
  pet_care: dog, cat, holiday, pets, pet_food, dog_walking, neighbours, keys, vet
  small_pets: pets, pet_food, vet, heatwave, pet_care, pet_escape, greens, chores, pet_poisons
  aquarium: smart_plugs, pet_food, switching_off, filters, pets, power_cut, lights, pond, pet_care
  reptiles: smart_plugs, pets, switching_off, pet_food, thermostat, lamps, power_cut, vet, bulbs
  pet_birds: pets, pet_food, pet_escape, windows, fragrance, pans, draughts, vet, fans
  hens: eggs, wildlife, pet_food, evening, shutting, livestock, garden, gates, pets
  horses: livestock, vet, pet_food, gates, clubs, pet_care, fireworks, pets, winter
  livestock: hens, horses, pet_food, gates, vet, shed, water_supply, wildlife, winter
  bees: bites, anaphylaxis, garden_flowers, insects, garden_pests, garden, weeds, spreads, lawn
  wildlife: rubbish, hens, garden, wild_birds, rodents, cameras, lawn, outdoor_lights, pet_escape
  wild_birds: garden, wildlife, nature_watching, trees, cat, pet_food, winter, rodents, pond
  rodents: insects, wildlife, attic, pantry, pet_poisons, tradespeople, basement, compost, cat
  insects: bites, rodents, garden_pests, fear, parasites, bees, windows, pantry, tradespeople
  garden: gardening, lawn, watering, patio, garden_flowers, shed, outdoor_lights, gates, trees, vegetable_patch
  gardening: garden, shed, lawn, weeds, watering, garden_flowers, vegetable_patch, soil, trees, tools
  lawn: watering, garden, gardening, weeds, shed, rain, noise, neighbours, wildlife, hay_fever
  watering: lawn, rain, garden, drought, houseplants, vegetable_patch, garden_flowers, morning, greenhouse, ailing_plants
  drought: watering, lawn, heatwave, water_supply, ailing_plants, garden, summer, pressure_washing, pool
  houseplants: watering, ailing_plants, soil, pet_poisons, sunshine, dry_air, tender_plants, blinds, holiday
  ailing_plants: houseplants, watering, soil, garden_pests, drought, garden_flowers, vegetable_patch, tender_plants, sunshine
  garden_flowers: watering, gardening, garden, soil, garden_pests, tender_plants, cut_flowers, bees, weeds
  vegetable_patch: watering, greenhouse, gardening, garden_pests, soil, vegetables, tender_plants, herbs, garden
  greenhouse: vegetable_patch, watering, ventilation, tender_plants, heatwave, portable_heater, ice, gardening, garden
  trees: gardening, garden, fallen_leaves, wild_birds, neighbours, watering, ladders, tools, fruit
  fallen_leaves: autumn, compost, roof, trees, lawn, gardening, shed, bin_day, pond
  soil: gardening, compost, houseplants, vegetable_patch, garden_flowers, lawn, watering, ailing_plants, shed
  weeds: gardening, lawn, garden, pet_poisons, garden_pests, bees, patio, vegetable_patch, shed
  garden_pests: vegetable_patch, insects, garden_flowers, pet_poisons, ailing_plants, bees, gardening, wildlife, houseplants
  tender_plants: ice, greenhouse, winter, forecast, houseplants, garden_flowers, conservatory, vegetable_patch, autumn
  pond: garden, aquarium, smart_plugs, pet_food, ice, filters, childproofing, wildlife, fallen_leaves
  pool: swimming, hot_tub, filters, adults, gates, childproofing, tariff, summer, solar
  hot_tub: pool, upper_limit, tariff, hot_water, relaxing, filters, adults, patio, energy_use
  garden_furniture: patio, rain, wind, storm, shed, awning, winter, garden, barbecue
  pressure_washing: patio, car, drought, garage, shed, watering, cleaning, noise, garden_furniture
  forecast: rain, units, rainwear, sunshine, wind, ice, storm, morning, hay_fever, snow
  rain: rainwear, windows, watering, drying_clothes, forecast, garden_furniture, awning, storm, lawn, commute
  storm: dog_upset, wind, awning, power_cut, windows, garden_furniture, rain, fear, disasters, torch
  wind: awning, storm, garden_furniture, forecast, windows, outdoor_play, draughts, drying_clothes, blinds
  snow: ice, winter, winter_wear, frozen_pipes, windscreen, school_holidays, commute, tyres, heating, parking
  ice: frozen_pipes, windscreen, tender_plants, snow, winter, falls, heating, commute, forecast
  sunshine: sun_protection, blinds, glare, solar, awning, heatwave, forecast, drying_clothes, watering
  heatwave: air_conditioning, feeling_hot, blinds, fans, watering, sun_protection, windows, dog_walking, drought, thirst
  fog: forecast, commute, car, windscreen, air_quality, outdoor_lights, ice, steam, flying
