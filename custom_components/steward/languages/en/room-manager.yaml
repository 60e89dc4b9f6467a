words:
  triggers: [which room*, what room*, any room*, every room, each room, all rooms, all the rooms,
    anyone in, anybody in, someone in, somebody in, occupied, air quality, stuffy, warmest, coldest,
    coolest, hottest, last change*, last open*, last close*, last on, last turn*, last switch*,
    range today, how long has, how long have, how cold did, how warm did, how hot did, this room]
  hints: [free, empty, in use, vacant,
    air, warm, cold, hot, humid, chilly,
    brief, in here, how is the, how s the, hows the, how are things, status, state of,
    going on, happening, like in, it like, when did, when was, highest, lowest, comfortable,
    overview, report, rundown, summary, tell me about]
