# Yes and no in the languages that have no guard.yaml, mostly as Home Assistant's
# frontend translations (Apache-2.0) have them.
"ar": {"yes": ["نعم"], "no": ["لا"]}
"bg": {"yes": ["да"], "no": ["не"]}
"bn": {"yes": ["হ্যাঁ"], "no": ["না"]}
"bs": {"yes": ["da"], "no": ["ne"]}
"ca": {"yes": ["sí"], "no": ["no"]}
"cy": {"yes": ["iawn"], "no": ["na"]}
"el": {"yes": ["ναι"], "no": ["οχι"]}
"eo": {"yes": ["jes"], "no": ["ne"]}
"et": {"yes": ["jah"], "no": ["ei"]}
"eu": {"yes": ["bai"], "no": ["ez"]}
"fy": {"yes": ["ja"], "no": ["nee"]}
"ga": {"yes": ["tá"], "no": ["níl"]}
"gl": {"yes": ["si"], "no": ["non"]}
"gsw": {"yes": ["ja"], "no": ["nei"]}
"he": {"yes": ["כן"], "no": ["לא"]}
"hr": {"yes": ["da"], "no": ["ne"]}
"hy": {"yes": ["այո"], "no": ["ոչ"]}
"id": {"yes": ["ya"], "no": ["tidak"]}
"is": {"yes": ["já"], "no": ["nei"]}
"lb": {"yes": ["jo"], "no": ["nee"]}
"lt": {"yes": ["taip"], "no": ["ne"]}
"lv": {"yes": ["jā"], "no": ["nē"]}
"mk": {"yes": ["да"], "no": ["не"]}
"ml": {"yes": ["അതെ"], "no": ["അല്ല"]}
"ne": {"yes": ["हो"], "no": ["होइन"]}
"nn": {"yes": ["ja"], "no": ["nei"]}
"ro": {"yes": ["da"], "no": ["nu"]}
"sk": {"yes": ["áno"], "no": ["nie"]}
"sl": {"yes": ["da"], "no": ["ne"]}
"sq": {"yes": ["po"], "no": ["jo"]}
"sr": {"yes": ["да", "da"], "no": ["не", "ne"]}
"vi": {"yes": ["có"], "no": ["không"]}
