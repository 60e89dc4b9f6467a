words:
  triggers: [brief, which room*, what room*, any room*, every room, each room, all rooms, all the rooms,
    anyone in, anybody in, someone in, somebody in, occupied, air quality, stuffy, warmest, coldest, coolest,
    hottest, last change*, last open*, last close*, range today, how long has, how long have,
    when did, when was, status of the, state of the, going on in, happening in, like in, how is the, how s the, hows the]
  hints: [in here, this room, upstairs, downstairs, highest, lowest, comfortable, status, overview, report]
