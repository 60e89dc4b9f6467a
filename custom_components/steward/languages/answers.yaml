# Yes and no in the languages that have no guard.yaml, mostly as Home Assistant's
# frontend translations (Apache-2.0) have them.
"ar": {"yes": ["نعم"], "no": ["لا"]}
"bg": {"yes": ["да"], "no": ["не"]}
"bn": {"yes": ["হ্যাঁ"], "no": ["না"]}
"bs": {"yes": ["da"], "no": ["ne"]}
"ca": {"yes": ["sí"], "no": ["no"]}
"cs": {"yes": ["ano"], "no": ["ne"]}
"cy": {"yes": ["iawn"], "no": ["na"]}
"da": {"yes": ["ja"], "no": ["nej"]}
"el": {"yes": ["ναι"], "no": ["οχι"]}
"eo": {"yes": ["jes"], "no": ["ne"]}
"et": {"yes": ["jah"], "no": ["ei"]}
"eu": {"yes": ["bai"], "no": ["ez"]}
"fi": {"yes": ["kyllä"], "no": ["ei"]}
"fy": {"yes": ["ja"], "no": ["nee"]}
"ga": {"yes": ["tá"], "no": ["níl"]}
"gl": {"yes": ["si"], "no": ["non"]}
"gsw": {"yes": ["ja"], "no": ["nei"]}
"he": {"yes": ["כן"], "no": ["לא"]}
"hr": {"yes": ["da"], "no": ["ne"]}
"hu": {"yes": ["igen"], "no": ["nem"]}
"hy": {"yes": ["այո"], "no": ["ոչ"]}
"id": {"yes": ["ya"], "no": ["tidak"]}
"is": {"yes": ["já"], "no": ["nei"]}
"it": {"yes": ["sì"], "no": ["no"]}
"ja": {"yes": ["はい", "お願いします"], "no": ["いいえ", "キャンセル"]}
"ko": {"yes": ["예", "네"], "no": ["아니오"]}
"lb": {"yes": ["jo"], "no": ["nee"]}
"lt": {"yes": ["taip"], "no": ["ne"]}
"lv": {"yes": ["jā"], "no": ["nē"]}
"mk": {"yes": ["да"], "no": ["не"]}
"ml": {"yes": ["അതെ"], "no": ["അല്ല"]}
"nb": {"yes": ["ja"], "no": ["nei"]}
"ne": {"yes": ["हो"], "no": ["होइन"]}
"nn": {"yes": ["ja"], "no": ["nei"]}
"pl": {"yes": ["tak"], "no": ["nie"]}
"pt": {"yes": ["sim"], "no": ["não"]}
"ro": {"yes": ["da"], "no": ["nu"]}
"ru": {"yes": ["да"], "no": ["нет"]}
"sk": {"yes": ["áno"], "no": ["nie"]}
"sl": {"yes": ["da"], "no": ["ne"]}
"sq": {"yes": ["po"], "no": ["jo"]}
"sr": {"yes": ["да", "da"], "no": ["не", "ne"]}
"sv": {"yes": ["ja"], "no": ["nej"]}
"tr": {"yes": ["evet"], "no": ["hayır"]}
"uk": {"yes": ["так"], "no": ["ні"]}
"vi": {"yes": ["có"], "no": ["không"]}
"zh": {"yes": ["是", "是的", "好", "好的", "对", "确认", "可以", "對", "確認"], "no": ["否", "不", "不要", "不用", "取消"]}
