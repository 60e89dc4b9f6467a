words:
  triggers: [tâche*, à faire, dois faire, dois je faire, agenda, calendrier*, rendez
    vous, rappelle moi, rappel, rappels, en retard, échéance*, corvée*, reporte*, ma
    journée, emploi du temps, comme fait*, comme terminé*]
  hints: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche,
    liste, aujourd hui, demain, semaine, terminé*, fini, coche*, prévu*, programme]
replies:
  due_today: "{task} : à faire aujourd'hui"
  due_at: "{task} : à faire à {time}"
  due_yesterday: "{task} : était à faire hier"
  overdue: "{task} : en retard de {days} jours"
