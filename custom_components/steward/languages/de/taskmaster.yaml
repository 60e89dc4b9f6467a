words:
  triggers: ["*aufgabe", "*aufgaben*", todo*, to do*, zu tun, erledig*, fällig*, überfällig*,
    "*termin", "*termine", kalender*, agenda, erinner*, steht heute an, steht morgen an, steht an,
    woche an, abhak*, mein tag, muss ich heute, muss ich morgen, muss ich noch, meiner liste,
    meine liste, liegt an, liegt heute an, steht noch an, ansteh*, habe ich heute, habe ich morgen,
    hab ich heute, hab ich morgen, haben wir vor, habe ich vor, was vor, etwas vergessen,
    was vergessen, nicht vergessen, dringend*, frist*, besorgung*, abgehakt, hak*, meine woche,
    tagesplan, zeitplan, tagesablauf, verabred*, zahnarzt*, arzt*, besprechung*, auf nächste woche,
    habe ich zeit, bin ich frei, zu machen, pendenz*]
  hints: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, liste, heute, woche,
    verschieb*, fertig, geplant, vergessen, wichtig*, geburtstag*, treffen, meeting*, training,
    besuch, muss ich, ich muss, müssen wir, wann ist, habe ich, vertag*, bezahlt, programm, pläne,
    morgen, wochenende]
replies:
  due_today: "{task}: heute fällig"
  due_at: "{task}: fällig um {time}"
  due_yesterday: "{task}: war gestern fällig"
  overdue: "{task}: seit {days} Tagen überfällig"
