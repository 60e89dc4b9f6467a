words:
  triggers: [tâche*, à faire, dois faire, dois je faire, agenda, calendrier*, rendez vous,
    rappelle moi, rappel, rappels, en retard, échéance*, corvée*, reporte*, ma journée,
    emploi du temps, comme fait*, comme terminé*, ma liste, oublié, oublier, j oublie, urgent*,
    priorit*, rdv, planning, ma semaine, ma matinée, mon après midi, ma soirée, mon programme,
    au programme, de prévu, suis je libre, je suis libre, suis je dispo*, dentiste, médecin,
    docteur, réunion*, je dois, dois je, pense bête, fais moi penser, décale*, repousse*,
    à la semaine prochaine]
  hints: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, liste, aujourd hui, demain,
    semaine, terminé*, fini, coche*, prévu*, programme, anniversaire*, cours, visite, il faut que,
    j ai, quand est, payé, rendu, raye*, en attente, important*, week end, devoirs]
replies:
  due_today: "{task} : à faire aujourd'hui"
  due_at: "{task} : à faire à {time}"
  due_yesterday: "{task} : était à faire hier"
  overdue: "{task} : en retard de {days} jours"
