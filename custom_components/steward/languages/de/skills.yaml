words:
  # A question opens with one of these.
  asking: [wie, was, wann, wo, woher, welche*, wer, warum, wieviel, ist, sind, hat, haben, gibt,
    war, waren, wurde, steht, stehen, läuft, hab, habe, sag mir]
  # These open a command, though they look like a question.
  bidding: [wie wäre es]
  # As a skill's hints, these count only beside another sign of it.
  times: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, heute, morgen, gestern,
    woche, wochenende, abend, mittag, nacht]
  # These say nothing of which skill a request needs.
  common: [aber alle alles als am an auch auf aus bei bin bitte da das dass dem den der
    des die du ein eine einem einen einer er es etwas frage fragen fragt für geht gibt
    habe haben hat haus heute hier ich ihr im in ist jetzt kann kannst mach mal man mein
    meine mich mir mit muss nach nicht noch nur oder sag schalte sich sie sind so soll und
    uns unser unsere verwenden viel vom von vor wann war warum was welche wenn wer wie wir
    wird wo zeig zu zum zur and for it of on or the to use user when with]
