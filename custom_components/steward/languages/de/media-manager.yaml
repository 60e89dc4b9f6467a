words:
  triggers: [was läuft, was spielt, läuft musik, welches lied, welcher song, welche musik,
    das für ein lied, wer singt, gruppier*, multiroom, hdmi*, gleiche musik, dieselbe musik,
    das radio, im fernsehen, läuft gerade, läuft da, läuft im, spielt gerade, spielt da,
    dieses lied, dieser song, das lied, welcher titel, welches album, welcher sender, welcher film,
    welche serie, welche folge, welcher lautsprecher, alle lautsprecher, allen lautsprechern,
    allen boxen, musik überall, das gleiche im, dasselbe im, interpret*, netflix, spotify, youtube,
    mediathek, in der glotze]
  hints: [musik, lied, fernseher, lautsprecher, box, boxen, gruppe, quelle, eingang, radio, spiel*,
    überall, auch im, auch in, song, titel, album, band, sänger*, sender, kanal, film, serie, folge,
    podcast*, playlist, hör*, schau*, guck*, ton, glotze, stereoanlage, koppel*, synchron*,
    im ganzen haus]
