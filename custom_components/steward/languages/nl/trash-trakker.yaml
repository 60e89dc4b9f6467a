words:
  triggers: ["*afval*", "*container*", kliko*, gft, pmd, oud papier, grofvuil, welke bak,
    groene bak, grijze bak, "*vuilnis*", huisvuil, vuilbak*, vuilzak*, vuilkar, blauwe bak,
    oranje bak, zwarte bak, blauwe zak*, papierbak, glasbak, de bakken, aan de straat, aan de weg,
    ophaaldag*, recycl*, compost*, wat moet er buiten]
  hints: [opgehaald, ophaal*, buiten, straat, papier, plastic, bak, geleegd, legen, ophalen, karton,
    glas, stoep, binnenhalen, buitenzetten, inzamel*]
replies:
  put_out: "{name}: wordt morgen opgehaald, zet het vanavond buiten"
  not_out: "{name}: staat nog niet buiten en wordt morgen opgehaald"
  not_out_today: "{name}: staat niet buiten en wordt vandaag opgehaald"
  bring_back: "{name}: staat nog buiten, haal hem binnen"
