words:
  triggers: [abgeschlossen, abgesperrt, "*verriegelt", aufgeschlossen, abschließen, alles ab,
    alarmanlage*, scharf*, unscharf*, entschärf*, einbr*, gesichert, haus sicher, alles zu,
    alles geschlossen, noch offen, etwas offen, was offen, fenster offen, türen offen,
    wer ist zu hause, wer ist zuhause, wer ist daheim, jemand zu hause, jemand zuhause,
    jemand daheim, zugesperrt, zusperren, absperren, versperrt, zugeschlossen, schließ alles,
    sperr alles, alles dicht, alles sicher, sicherheit*, absichern, sichere das, eingebrochen,
    eindringling*, offen gelassen, offengelassen, aufgelassen, steht offen, stehen offen, noch auf,
    gekippt, auf kipp, zugemacht, wer ist da, wer ist weg, wer ist unterwegs, schon zu hause,
    schon zuhause, schon daheim, schon da, schon zurück, alle da, alle zu hause,
    nach hause gekommen, heimgekommen, können wir gehen, können wir los, den alarm, der alarm]
  hints: [alarm, offen, geöffnet, geschlossen, fenster, türen, zuhause, zu hause, sicher, daheim,
    unterwegs, angekommen, schlösser, tor, sirene, ins bett, verlassen, anwesend, abwesend]
