# How a name shows a way into the home. Model-written; accents and case do not matter.
#   doors     a cover with such a word is a door, and so is a switch named nothing else
#   garages   the same for a cover, but a switch called "Garage" is more likely its light
#   openers   beside either of those, they mean the thing that opens it
#   releases  they mean that even alone
#   plain     they tell nothing, and may join or lengthen a word: "Garage-n-tor"
#   shades    a cover with such a word is no door, unless it also has a word for a garage
en:
  doors: door gate
  garages: garage
  openers: open opener opening buzzer buzz strike release relay trigger toggle pulse impulse operator remote motor
  releases: unlock unlatch
  plain: the s switch button control controller electric smart front back rear side main left right middle big small double single driveway drive yard garden entry entrance street building apartment house shed barn patio pedestrian sliding roller overhead outdoor indoor
  shades: blind curtain shade awning drape
ar:
  doors: باب بوابة
  garages: مراب كراج
bg:
  doors: врата порта
  garages: гараж
ca:
  doors: porta portal
  garages: garatge
  openers: obrir obre
  plain: la el del de
cs:
  doors: dveře dveří vrata vrat brána brány bránu branka
  garages: garáž garáže garážová
  openers: otevřít otevírání relé pohon bzučák
  releases: odemknout
  plain: tlačítko vchodové vjezdová hlavní
da:
  doors: dør port låge
  openers: åbn åbner relæ
  plain: en knap hoved for bag have
de:
  doors: tor tore tür türe tuer pforte schranke
  openers: öffnen öffner oeffner auf summer antrieb relais impuls
  releases: aufschließen entriegeln
  plain: der die das n en schalter taster steuerung haus hof garten wohnung eingang einfahrt keller vorder hinter neben seite roll schiebe links rechts vorne hinten ventilator monitor projektor motor aktor
  shades: rollladen rolladen rollo jalousie vorhang gardine markise raffstore plissee
el:
  doors: πορτα πυλη
  garages: γκαραζ
es:
  doors: puerta portón cancela verja
  garages: garaje cochera
  openers: abrir abre apertura relé mando pulso
  releases: desbloquear portero
  plain: el la de del botón interruptor pulsador principal entrada calle trasera jardín eléctrico automático
  shades: persiana cortina toldo estor
fi:
  doors: ovi oven portti portin
  garages: autotalli autotallin
  openers: avaa avaaja avaus rele
  plain: painike etu ulko taka
fr:
  doors: porte portail portillon
  openers: ouvrir ouverture ouvre relais impulsion commande télécommande moteur
  releases: gâche déverrouiller
  plain: le la l de du d bouton interrupteur entrée jardin principale arrière coulissant électrique gauche droite
  shades: volet store voilage
gl:
  doors: porta portón
  garages: garaxe
  openers: abrir
  plain: a o do da de
he:
  doors: דלת שער
  garages: חניה
hr:
  doors: vrata kapija
  garages: garaza
hu:
  doors: ajtó kapu
  garages: garázs
  openers: nyitó nyitás relé
  plain: gomb bejárati kert kis nagy
id:
  doors: pintu gerbang
  garages: garasi
it:
  doors: porta portone cancello cancelletto basculante
  openers: apri apertura relè impulso comando
  releases: sblocca elettroserratura
  plain: il la l del della di d pulsante interruttore ingresso principale pedonale carraio elettrico
  shades: tapparella tenda tende veneziana
ja:
  doors: ドア 門 扉 ゲート
  garages: ガレージ 車庫
  openers: 開閉 開ける オープナー リレー
  releases: 解錠
  plain: の を スイッチ ボタン 玄関 電動 正 裏
ko:
  doors: 문 게이트 도어
  garages: 차고
  openers: 열기 열림 개폐기 릴레이
  plain: 스위치 버튼 현관 대 정 공동
nb:
  doors: dør port
  garages: garasje
  openers: åpne åpner relé
  plain: en knapp ytter inngang hoved bak
nl:
  doors: deur poort hek
  openers: openen relais zoemer puls
  releases: ontgrendelen
  plain: de het en knop schakelaar voor achter zij tuin schuur schuif rol oprit links rechts
  shades: gordijn gordijnen jaloezie zonnescherm
nn:
  doors: dør port
  garages: garasje
  openers: opne opnar
pl:
  doors: drzwi brama bramy bramę furtka furtki furtkę
  garages: garaż garażu garażowa garażowej
  openers: otwórz otwieranie przekaźnik napęd pilot
  releases: elektrozaczep odblokuj
  plain: do przycisk wjazdowa wjazdowej wejściowe główna
  shades: zasłona zasłony żaluzja żaluzje
pt:
  doors: porta portão
  garages: garagem
  openers: abrir abre abertura relé pulso comando
  releases: destrancar destravar
  plain: o a da do de botão interruptor entrada principal frente social eletrônico
  shades: persiana cortina estore toldo
ro:
  doors: ușa poarta
  garages: garaj
  openers: deschide deschidere releu
  plain: de la
ru:
  doors: дверь двери ворота ворот калитка калитки калитку шлагбаум
  garages: гараж гаража гаражные
  openers: открыть открытие реле привод
  releases: отпереть
  plain: кнопка входная въездные
sk:
  doors: dvere brána
  garages: garáž garážová
  openers: otvoriť otváranie relé
  releases: odomknúť
  plain: vchodové
sl:
  doors: vrata
  garages: garaza
sr:
  doors: врата капија vrata kapija
  garages: гаража garaza
sv:
  doors: dörr port grind
  openers: öppna öppnare relä
  plain: en knapp ytter entré fram bak
  shades: gardin persienn markis
tr:
  doors: kapı kapısı kapıyı
  garages: garaj
  openers: aç açıcı otomatiği röle rölesi
  plain: ön arka dış bahçe giriş
uk:
  doors: двері дверей ворота воріт брама хвіртка
  garages: гараж гаража гаражні
  openers: відкрити відчинити відкриття реле привід
  releases: відімкнути
  plain: кнопка вхідні
vi:
  doors: cua cong
zh:
  doors: 门 門 闸 閘
  garages: 车库 車庫
  openers: 开 開 打开 打開 继电器 繼電器 遥控 遙控
  releases: 解锁 解鎖 开锁 開鎖
  plain: 开关 開關 按钮 按鈕 器 机 機 大 前 后 後 院 入户 单元 卷帘 电动
