words:
  triggers: [secur*, locked, unlocked, lock up, locking up, lock everything, lock all, lock the house,
    arm, armed, arming, disarm*, burglar*, intruder*, break in, alarm code, alarm system,
    the alarm, anything open, left open, still open, s open, windows open, doors open,
    window open, door open, everything shut, everything closed, all shut, all closed,
    who s home, whos home, who is home, who s in, who is at home, anyone home, anybody home,
    everyone home, everybody home, anyone at home, is away, s away, is the house safe]
  hints: [everybody, everyone, gone out, arrived, in the house,
    alarm, open, shut, closed, leaving, windows, doors, locks, home yet, back yet, got home]
