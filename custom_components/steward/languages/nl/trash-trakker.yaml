words:
  triggers: ["*afval*", vuilnis*, "*container*", kliko*, gft, pmd, oud papier, grofvuil,
    welke bak, groene bak, grijze bak]
  hints: [opgehaald, ophaal*, buiten, straat, papier, plastic, bak]
replies:
  put_out: "{name}: wordt morgen opgehaald, zet het vanavond buiten"
  not_out: "{name}: staat nog niet buiten en wordt morgen opgehaald"
  not_out_today: "{name}: staat niet buiten en wordt vandaag opgehaald"
  bring_back: "{name}: staat nog buiten, haal hem binnen"
