words:
  triggers: [vacuum*, vac, hoover*, robovac, roomba, roborock, deebot, the robot, mop, mopped,
    mopping, sweep*, main brush, side brush, dustbin full, clean the, need cleaning, needs cleaning,
    last cleaned, robot cleaner, cleaning robot, robotic cleaner, eufy, robovacs, swept, once over,
    spot clean*, deep clean*, start cleaning, stop cleaning, cleaning finish*, cleaning done,
    been cleaned, be cleaned, clean up the, clean my, clean upstairs, clean downstairs, to the dock,
    its dock, to base, charging station, do the floor*, floors need, floor need*, dust bag,
    mop pad*, cat hair, dog hair, pet hair]
  topics: [vacuum, robot_vacuum, mopping, sweeping, pet_hair, hard_floors, carpets]
  hints: [clean*, robot, floor, floors, carpet*, dust*, dirty, crumbs, brush*, filter, dock*, mess,
    messy, filthy, grubby, muddy, mud, spill*, spilt, fluff, lint, rug, rugs, tidy, stuck, tangled,
    suction, roller, consumable*, sand, dirt, needs doing, need doing]
  # The rest are looked for in entities' names.
  consumable: [filter, brush, mop, 'pad ', 'bag ', lifespan, life, time left, strainer, detergent]
  not_left: [used, usage, drying, progress, total]
  error: [error, fault]
