words:
  triggers: ["*aufgabe", "*aufgaben*", todo*, to do*, zu tun, erledig*, fällig*,
    überfällig*, "*termin", "*termine", kalender*, agenda, erinner*, steht heute an, steht
    morgen an, steht an, woche an, abhak*, mein tag, muss ich heute, muss ich morgen, muss ich
    noch]
  hints: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag,
    liste, heute, woche, verschieb*, fertig, geplant, vergessen]
replies:
  due_today: "{task}: heute fällig"
  due_at: "{task}: fällig um {time}"
  due_yesterday: "{task}: war gestern fällig"
  overdue: "{task}: seit {days} Tagen überfällig"
