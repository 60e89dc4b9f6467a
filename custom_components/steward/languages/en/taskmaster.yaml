words:
  triggers: [task, tasks, todo*, to dos, to do list*, have to do, need to do, got to do,
    to do today, to do tomorrow, left to do, should i do, chore*, errand*, overdue, due, deadline*,
    agenda, my schedule, the schedule, calendar*, diary, appointment*, remind me, reminder*,
    reschedule, postpone, tick off, as done, as complete*, my day, my week, on my plate,
    what s on today, what s on tomorrow, on this week, coming up, am i doing, we doing, am i free,
    am i busy, nagging, my list, on the list for, forgotten, i forget, me forget, i forgetting,
    i missing, i missed, urgent, priorit*, my morning, my afternoon, my evening, my weekend,
    day look*, week look*, weekend look*, tomorrow look*, have i got, have we got on, do i have on,
    do we have on, anything on today, anything on tomorrow, anything planned, any plans, our plans,
    my plans, lined up, in store, booked, scheduled, needs doing, to be done, get done, must i,
    supposed to, meant to do, cross off, check off, ticked off, crossed off, off my list,
    off the list, put off, push back, behind on, running late, what s next, what is next,
    next meeting, my meeting*, dentist*, doctor*, to next week, until next week, till next week,
    until tomorrow, itinerary, commitments, stop reminding, honey do]
  topics: [calendar, reminders, chores, meetings, doctor, dentist, homework]
  hints: [outstanding, pending, unfinished, jobs, event, events, monday, tuesday, wednesday,
    thursday, friday, saturday, sunday, done, finished, completed, mark, today, tomorrow, week,
    weekend, plans, planned, happening, meeting*, push, forget*, do i have, do we have, i need to,
    i have to, i must, we need to, i ve, i have done, i did, i paid, sorted, taken care, dealt with,
    late, busy, birthday*, lesson, practice, class, visit*, party, vet, haircut, schedule, upcoming,
    ahead, homework, job, remaining, what s on, what is on, when is, when s, what time is the,
    delay, defer, move, tonight, the list, our list, job list]
replies:
  due_today: "{task}: due today"
  due_at: "{task}: due at {time}"
  due_yesterday: "{task}: was due yesterday"
  overdue: "{task}: {days} days overdue"
