words:
  triggers: [task, tasks, todo*, to dos, to do list*, have to do, need to do, got to do, to
    do today, to do tomorrow, left to do, should i do, chore*, errand*, overdue, due,
    deadline*, agenda, my schedule, the schedule, calendar*, diary, appointment*, remind me,
    reminder*, reschedule, postpone, tick off, as done, as complete*, my day, my week, on my
    plate, what s on today, what s on tomorrow, on this week, coming up, am i doing, we doing,
    am i free, am i busy,
    nagging]
  hints: [outstanding, pending, unfinished, jobs, event, events,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    done, finished, completed, mark, list, today, tomorrow, week, weekend, plans,
    planned, happening, meeting*, push, forget*]
replies:
  due_today: "{task}: due today"
  due_at: "{task}: due at {time}"
  due_yesterday: "{task}: was due yesterday"
  overdue: "{task}: {days} days overdue"
