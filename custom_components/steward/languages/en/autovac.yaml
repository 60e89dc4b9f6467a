words:
  triggers: [vacuum*, vac, hoover*, robovac, roomba, roborock, deebot, the robot, mop, mopped, mopping, sweep*,
    main brush, side brush, dustbin full, clean the, need cleaning, needs cleaning, last cleaned]
  hints: [clean*, robot, floor, floors, carpet*, dust*, dirty, crumbs, brush*, filter, dock*]
  # The rest are looked for in entities' names.
  consumable: [filter, brush, mop, 'pad ', 'bag ', lifespan, life, time left, strainer, detergent]
  not_left: [used, usage, drying, progress, total]
  error: [error, fault]
