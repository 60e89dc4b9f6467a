words:
  triggers: [playing, what song, which song, this song, song is, what track, this track, who sings,
    who is singing, listening to, watching, ungroup*, unjoin, multiroom, multi room, hdmi*, input,
    inputs, play this, play it in, play the same, same music, the radio, on tv, on the tv,
    music everywhere, now playing, this tune, that song, that tune, this album, this band,
    what album, which album, what artist, what band, who is this by, who s this by, who s singing,
    who sang, what music, which music, that music, music coming, what channel, which channel,
    what show, what film, what movie, what episode, which episode, what station, which station,
    on the telly, on telly, on the box, on television, which speaker*, what speaker*, all speakers,
    all the speakers, every speaker, both speakers, same thing on, same song, same in the, play it,
    play that in, move the music, send the music, bring the music, music to the, sound to the,
    share the sound, sharing the, in sync, whole house audio, follow me, netflix, spotify, youtube,
    iplayer, disney, prime video, plex, airplay, aux, line in]
  topics: [music, classical_music, rock_music, dance_music, roots_music, radio, streaming]
  hints: [hearing, listen*, tune, band, singer, channel, stream*, music, song, tv, telly,
    television, speaker*, group*, join, source*, radio, album, artist, hear, podcast*, as well,
    everywhere, sound, audio, noise, racket, blaring, tunes, playlist*, station, episode, film,
    movie, programme, watch, audiobook*, soundbar, stereo, hifi, sonos, bluetooth, cast, casting,
    sync*, link, unlink, pair, sharing, all over, throughout, paused]
