words:
  triggers: ["*saug*", wischroboter, roboter, roomba, roborock, wisch*, gewischt, hauptbürste, seitenbürste]
  hints: [putz*, reinig*, boden, böden, teppich*, staub*, schmutzig, krümel, bürste*, filter]
  consumable: ["*bürste", "*filter", wischtuch, lebensdauer]
  not_left: [genutzt, trocknung, gesamt]
  error: ["*fehler"]
