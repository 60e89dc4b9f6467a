words:
  triggers: [taak, taken*, todo*, to do*, te doen, moet ik vandaag, moet ik morgen, moet ik
    nog, klus*, agenda, kalender*, afspra*, herinner*, achterstallig*, deadline*, afvink*,
    vink, uitstel*, mijn dag, op de planning]
  hints: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag,
    lijst, vandaag, morgen, week, klaar, gedaan, verplaats*, gepland]
replies:
  due_today: "{task}: moet vandaag af"
  due_at: "{task}: staat gepland om {time}"
  due_yesterday: "{task}: moest gisteren af"
  overdue: "{task}: {days} dagen te laat"
