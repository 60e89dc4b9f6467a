words:
  triggers: [secur*, locked, unlocked, lock up, locking up, lock everything, lock all,
    lock the house, arm, armed, arming, disarm*, burglar*, intruder*, break in, alarm code,
    alarm system, the alarm, anything open, left open, still open, s open, windows open, doors open,
    window open, door open, everything shut, everything closed, all shut, all closed, who s home,
    whos home, who is home, who s in, who is at home, anyone home, anybody home, everyone home,
    everybody home, anyone at home, is away, s away, is the house safe, button up, batten down,
    shut up the house, close up, close everything, shut everything, locked up, good to leave,
    ready to leave, ok to leave, okay to leave, safe to leave, safe to go, safe for the night,
    everything safe, are we safe, house safe, did i lock, did we lock, did i close, did we close,
    did i shut, did we shut, forget to lock, forgot to lock, forget to close, forgot to close,
    been open, ajar, bolted, unbolted, latched, broken in, broke in, prowler*, perimeter, away mode,
    night mode on the alarm, who s around, who is around, who s here, who is here, who s out,
    who is out, who s there, who s back, who s left, who is in the house, come home, came home,
    get home, got home, home yet, back yet, still out, someone home, somebody home, nobody home,
    house empty, kids home, everyone in, everybody in, everyone back, everyone out, anyone around,
    anybody around]
  topics: [locks, burglar_alarm, intruders, arriving, empty_house]
  hints: [everybody, everyone, gone out, arrived, in the house, alarm, open, shut, closed, leaving,
    windows, doors, locks, home yet, back yet, got home, safe, safely, at home, is home,
    left the house, left yet, heading out, going out, going to bed, off to bed, turning in, gate,
    gates, entrance*, sealed, siren, keys, whereabouts, are away, still away]
