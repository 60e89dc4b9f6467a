# The guard's words in the languages that have no folder here. Yes and no are mostly as
# Home Assistant's frontend translations (Apache-2.0) have them. Doors have no accents.
"ar": {"yes": ["نعم"], "no": ["لا"], "doors": ["باب", "بوابة", "مراب", "كراج"]}
"bg": {"yes": ["да"], "no": ["не"], "doors": ["врата", "порта", "гараж"]}
"bn": {"yes": ["হ্যাঁ"], "no": ["না"]}
"bs": {"yes": ["da"], "no": ["ne"]}
"ca": {"yes": ["sí"], "no": ["no"], "doors": ["porta", "portal", "garatge"]}
"cs": {"yes": ["ano"], "no": ["ne"], "doors": ["dvere", "vrata", "brana", "garaz"]}
"cy": {"yes": ["iawn"], "no": ["na"]}
"da": {"yes": ["ja"], "no": ["nej"], "doors": ["dør", "port", "lage"]}
"el": {"yes": ["ναι"], "no": ["οχι"], "doors": ["πορτα", "πυλη", "γκαραζ"]}
"eo": {"yes": ["jes"], "no": ["ne"]}
"et": {"yes": ["jah"], "no": ["ei"]}
"eu": {"yes": ["bai"], "no": ["ez"]}
"fi": {"yes": ["kyllä"], "no": ["ei"], "doors": ["ovi", "portti", "autotalli"]}
"fy": {"yes": ["ja"], "no": ["nee"]}
"ga": {"yes": ["tá"], "no": ["níl"]}
"gl": {"yes": ["si"], "no": ["non"], "doors": ["porta", "porton", "garaxe"]}
"gsw": {"yes": ["ja"], "no": ["nei"]}
"he": {"yes": ["כן"], "no": ["לא"], "doors": ["דלת", "שער", "חניה"]}
"hr": {"yes": ["da"], "no": ["ne"], "doors": ["vrata", "kapija", "garaza"]}
"hu": {"yes": ["igen"], "no": ["nem"], "doors": ["ajto", "kapu", "garazs"]}
"hy": {"yes": ["այո"], "no": ["ոչ"]}
"id": {"yes": ["ya"], "no": ["tidak"], "doors": ["pintu", "gerbang", "garasi"]}
"is": {"yes": ["já"], "no": ["nei"]}
"it": {"yes": ["sì"], "no": ["no"], "doors": ["porta", "portone", "cancello", "basculante"]}
"ja": {"yes": ["はい", "お願いします"], "no": ["いいえ", "キャンセル"], "doors": ["ドア", "門", "扉", "ガレージ", "ゲート"]}
"ko": {"yes": ["예", "네"], "no": ["아니오"], "doors": ["문", "차고", "게이트"]}
"lb": {"yes": ["jo"], "no": ["nee"]}
"lt": {"yes": ["taip"], "no": ["ne"]}
"lv": {"yes": ["jā"], "no": ["nē"]}
"mk": {"yes": ["да"], "no": ["не"]}
"ml": {"yes": ["അതെ"], "no": ["അല്ല"]}
"nb": {"yes": ["ja"], "no": ["nei"], "doors": ["dør", "port", "garasje"]}
"ne": {"yes": ["हो"], "no": ["होइन"]}
"nn": {"yes": ["ja"], "no": ["nei"], "doors": ["dør", "port", "garasje"]}
"pl": {"yes": ["tak"], "no": ["nie"], "doors": ["drzwi", "brama", "furtka", "garaz"]}
"pt": {"yes": ["sim"], "no": ["não"], "doors": ["porta", "portao", "garagem"]}
"ro": {"yes": ["da"], "no": ["nu"], "doors": ["usa", "poarta", "garaj"]}
"ru": {"yes": ["да"], "no": ["нет"], "doors": ["дверь", "ворота", "калитка", "гараж"]}
"sk": {"yes": ["áno"], "no": ["nie"], "doors": ["dvere", "brana", "garaz"]}
"sl": {"yes": ["da"], "no": ["ne"], "doors": ["vrata", "garaza"]}
"sq": {"yes": ["po"], "no": ["jo"]}
"sr": {"yes": ["да", "da"], "no": ["не", "ne"], "doors": ["врата", "капија", "гаража", "vrata", "kapija", "garaza"]}
"sv": {"yes": ["ja"], "no": ["nej"], "doors": ["dorr", "port", "grind"]}
"tr": {"yes": ["evet"], "no": ["hayır"], "doors": ["kapı", "kapısı", "garaj"]}
"uk": {"yes": ["так"], "no": ["ні"], "doors": ["двері", "ворота", "брама", "гараж"]}
"vi": {"yes": ["có"], "no": ["không"], "doors": ["cua", "cong"]}
"zh": {"yes": ["是", "是的", "好", "好的", "对", "确认", "可以", "對", "確認"], "no": ["否", "不", "不要", "不用", "取消"], "doors": ["门", "門", "车库", "車庫", "闸", "閘"]}
