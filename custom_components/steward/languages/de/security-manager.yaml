words:
  triggers: [abgeschlossen, abgesperrt, "*verriegelt", aufgeschlossen, abschließen, alles ab, alarmanlage*, scharf*,
    unscharf*, entschärf*, einbr*, gesichert, haus sicher, alles zu, alles geschlossen, noch offen,
    etwas offen, was offen, fenster offen, türen offen, wer ist zu hause, wer ist zuhause,
    wer ist daheim, jemand zu hause, jemand zuhause, jemand daheim]
  hints: [alarm, offen, geöffnet, geschlossen, fenster, türen, zuhause, zu hause]
