# Model-labelled. Each case is a lesson, a request that shares a word with it, and a
# paraphrase. The word lists were written without sight of the cases kept aside.
aside:
  - ["Gdy jest smog, włącz oczyszczacz na maksimum", "włącz oczyszczacz", "powietrze dziś strasznie śmierdzi dymem"]
  - ["Odkurzacz może jeździć tylko, gdy nikogo nie ma w domu", "uruchom odkurzacz", "posprzątaj podłogi"]
  - ["Rolety w sypialni podnosimy w weekend dopiero o dziewiątej", "podnieś rolety w sypialni", "odsłoń okna, jest sobota"]
  - ["W łazience ma być 24 stopnie przed kąpielą dzieci", "nagrzej łazienkę", "maluchy zaraz idą do wanny"]
  - ["Bramę zamykaj dwie minuty po wyjeździe", "zamknij bramę", "już ruszyłem autem spod domu"]
  - ["Tryb meczowy to telewizor na Canal Plus i zielone ledy", "włącz tryb meczowy", "zaraz gra Legia, przygotuj salon"]
  - ["Trawnik podlewamy co drugi dzień", "podlej trawnik", "uruchom zraszacze"]
  - ["Po dwudziestej drugiej muzyka ma grać cicho", "puść muzykę", "daj głośniej tę piosenkę"]
  - ["Do czytania lubię ciepłe światło", "ustaw światło do czytania", "zapal lampę, siadam z książką"]
  - ["Gniazdko od żelazka wyłączaj po kwadransie", "włącz gniazdko od żelazka", "będę prasować koszule"]
  - ["Pralkę nastawiamy w taniej taryfie po trzynastej", "kiedy nastawić pralkę", "o której najlepiej wyprać ubrania"]
  - ["Na noc uzbrajaj alarm tylko na parterze", "uzbrój alarm", "idziemy spać, zabezpiecz dom"]
  - ["Kiedy pali się w kominku, wyłącz ogrzewanie podłogowe", "rozpalam w kominku", "dorzuciłem drewna do ognia"]
  - ["Zenek to nasza kosiarka", "wypuść Zenka", "trzeba przyciąć trawę"]
  - ["Nawilżacz u Zosi włączaj, gdy ma kaszel", "Zosia ma kaszel", "córka jest przeziębiona, a w pokoju sucho"]
  - ["Słoiki z ogórkami stoją w piwnicy", "gdzie są ogórki", "szukam przetworów od mamy"]
  - ["Babcia bierze insulinę przed obiadem", "kiedy babcia bierze insulinę", "o której trzeba zrobić zastrzyk na cukrzycę"]
  - ["Czynsz płacimy do dziesiątego", "do kiedy płacimy czynsz", "jaki jest termin przelewu za mieszkanie"]
  - ["Burek wychodzi na spacer o siódmej i dziewiętnastej", "kiedy Burek ma spacer", "o której wyprowadzić psa"]
  - ["Kuba ma angielski w środy", "kiedy Kuba ma angielski", "w jaki dzień syn chodzi na lekcje języka"]
  - ["Imieniny teściowej są 26 lipca", "kiedy są imieniny teściowej", "kiedy złożyć życzenia mamie żony"]
  - ["Zapasowe klucze ma pani Halina spod piątki", "kto ma zapasowe klucze", "zatrzasnąłem drzwi i nie mogę wejść"]
  - ["W piątki nie jemy mięsa", "czy dziś jemy mięso", "mogę zrobić schabowe na obiad"]
  - ["Gabaryty odbierają w pierwszą sobotę miesiąca", "kiedy odbierają gabaryty", "chcę wyrzucić starą kanapę"]
  - ["Bombki i łańcuchy leżą na strychu", "gdzie są bombki", "szukam ozdób na choinkę"]
  - ["Nasz mechanik to pan Marek z Polnej", "kto jest naszym mechanikiem", "gdzie naprawić samochód"]
  - ["Ola jest uczulona na penicylinę", "na co Ola jest uczulona", "jakiego antybiotyku nie wolno podać małej"]
  - ["Paczki zamawiamy do automatu przy Biedronce", "dokąd zamawiamy paczki", "jaki punkt odbioru wybrać dla przesyłki"]
  - ["Apteczka jest w szafce nad lodówką", "gdzie jest apteczka", "skaleczyłem się, potrzebuję plastra"]
  - ["Goście dostają kapcie z kosza w przedpokoju", "gdzie są kapcie dla gości", "co dać znajomym na nogi"]
others:
  forms:
    - '{person} woli wyłączać {device} w {room} {time}'
    - '{person} trzyma {thing} w {room}'
    - '{person} ma {activity} w {day}'
    - '{person} niechętnie je {food}'
    - 'Sprawdzaj {device} w {room} w {day}'
    - '{person} daje nam w prezencie {thing}'
    - '{person} chce {food} w {day}'
    - 'Wymieniliśmy {device} w {room} w {month}'
  person: [Oliwia, Antek, Hania, Franek, Zosia, Janek, Ciocia Róża, Wujek Ben, Tomek, Ewa, Łukasz, Maja]
  room: [kuchni, salonie, przedpokoju, jadalni, garażu, sypialni, łazience, gabinecie, pralni, piwnicy, ogrodzie, warsztacie]
  device: [plafon, lampę, roletę, gniazdko, grzejnik, głośnik, wentylator, okno]
  time: [rano, w nocy, po obiedzie, w weekendy, latem, zimą]
  thing: [skrzynkę z narzędziami, aparat, przybornik do szycia, szachy, latarkę, drabinę, namiot, gitarę, deskorolkę, teleskop, wazon, szalik]
  activity: [pianino, jogę, chór, ceramikę, tenis, francuski, szachy, fizjoterapię]
  food: [grzyby, oliwki, rybę, curry, naleśniki, brokuły, ser, zupę, ryż]
  day: [poniedziałki, wtorki, środy, czwartki, piątki, soboty, niedziele]
  month: [styczniu, marcu, maju, lipcu, wrześniu, listopadzie]
