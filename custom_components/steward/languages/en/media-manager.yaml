words:
  triggers: [playing, what song, which song, this song, song is, what track, this track, who sings, who is singing,
    listening to, watching, ungroup*, unjoin, multiroom, multi room, hdmi*, input, inputs, play this, play it in,
    play the same, same music, the radio, on tv, on the tv, music everywhere]
  hints: [hearing, listen*, tune, band, singer, channel, stream*,
    music, song, tv, telly, television, speaker*, group*, join, source*, radio, album, artist, hear, podcast*,
    as well, everywhere]
