words:
  triggers: [which room*, what room*, any room*, every room, each room, all rooms, all the rooms,
    anyone in, anybody in, someone in, somebody in, occupied, air quality, stuffy, warmest, coldest,
    coolest, hottest, last change*, last open*, last close*, last on, last turn*, last switch*,
    range today, how long has, how long have, how cold did, how warm did, how hot did, this room,
    what s it like in, what is it like in, like upstairs, like downstairs, how s upstairs,
    how s downstairs, how is upstairs, how is downstairs, how cold was, how warm was, how hot was,
    how humid, how warm is, how cold is, how hot is, last used, last time, last move*, last motion,
    last seen in, since when, the air, co2, muggy, draughty, drafty, anyone upstairs,
    anyone downstairs, anybody upstairs, anybody downstairs, anyone been, anybody been,
    someone been, room by room, fresh air, air out, need airing]
  topics: [air_quality, ventilation]
  hints: [free, empty, in use, vacant, air, warm, cold, hot, humid, chilly, brief, in here,
    how is the, how s the, hows the, how are things, status, state of, going on, happening, like in,
    it like, when did, when was, highest, lowest, comfortable, overview, report, rundown, summary,
    tell me about, everything fine, everything ok*, everything alright, all good, all right,
    alright, all well, situation, conditions, check on, update on, lowdown, how about, freezing,
    stale, mould, mold, movement, overnight, last night, peak, maximum, minimum, history, comfy,
    pleasant, ventilat*]
