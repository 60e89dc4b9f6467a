words:
  triggers: [taak, taken*, todo*, to do*, te doen, moet ik vandaag, moet ik morgen, moet ik nog,
    klus*, agenda, kalender*, afspra*, herinner*, achterstallig*, deadline*, afvink*, vink,
    uitstel*, mijn dag, op de planning, mijn lijst*, vergeten, vergeet, dringend*, urgent*,
    prioriteit*, mijn week, mijn ochtend, mijn middag, mijn avond, mijn planning, op het programma,
    heb ik vandaag, heb ik morgen, ben ik vrij, heb ik tijd, tandarts*, huisarts*, dokter*,
    vergadering*, afgevinkt, streep*, naar volgende week, moet er nog, karwei*, verzet*]
  hints: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, lijst, vandaag, morgen,
    week, klaar, gedaan, verplaats*, gepland, verjaardag*, les, training, bezoek, ik moet, moet ik,
    moeten we, wanneer is, ik heb, betaald, belangrijk*, plannen, planning, weekend, huiswerk,
    openstaand*]
replies:
  due_today: "{task}: moet vandaag af"
  due_at: "{task}: staat gepland om {time}"
  due_yesterday: "{task}: moest gisteren af"
  overdue: "{task}: {days} dagen te laat"
