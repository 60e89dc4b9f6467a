words:
  triggers: ["*saug*", roboter, roomba, roborock, wisch*, gewischt, hauptbürste, seitenbürste,
    staubi, robbi, putzroboter, kehr, kehren, gekehrt, feg, fege, fegen, gefegt, durchwisch*,
    feucht wischen, ladestation, zur station, zur basis, staubbehälter, staubbeutel, sauber machen,
    saubermachen, reinigung, gereinigt, geputzt, tierhaare]
  hints: [putz*, reinig*, boden, böden, teppich*, staub*, schmutzig, krümel, bürste*, filter,
    sauber, dreck*, schmutz, fussel*, flusen, brösel, haare, fußboden, festgefahren, steckt,
    hängt fest, verschleiß*]
  consumable: ["*bürste", "*filter", wischtuch, lebensdauer]
  not_left: [genutzt, trocknung, gesamt]
  error: ["*fehler"]
