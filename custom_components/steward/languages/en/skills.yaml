words:
  # A question opens with one of these.
  asking: [how, what, whats, when, where, which, who, why, is, are, am, was, were, has, have, did,
    does, do, any, anything, whos, hows, wheres, anyone, anybody, tell me if, tell me whether,
    tell me how, tell me what, i wonder, check if, check whether, can you tell, could you tell]
  # These open a command, though they look like a question.
  bidding: [do me a favour, do you mind, how about you, why don t you, why not]
  # As a skill's hints, these count only beside another sign of it.
  times: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, tonight, tomorrow,
    yesterday, week, weekend, morning, afternoon, evening, evenings, night]
  # These say nothing of which skill a request needs.
  common: [a about after all also an and answer answers any anything are as ask asked asking asks
    at be been before bit but by can check could day did do does down for from get give go had has
    have he help helps her here his home house household how i if in into is it its just know let
    like look make manage manager many me mention mentions more much my need needs next no not
    now of off on one or other our out over please question questions s say set she should show
    skill so some someone something t tell than that the their them then there these they thing
    things this time to today turn up us use used user users using want wants was we were what
    when whenever where which who why will with work would yes you your]
