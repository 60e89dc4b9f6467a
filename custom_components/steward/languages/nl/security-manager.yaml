words:
  triggers: [beveilig*, op slot, van het slot, afgesloten, vergrendeld, ontgrendeld, het alarm, alarmsysteem,
    inbr*, alles dicht, sluit alles, nog open, iets open, raam open, ramen open, deur open, deuren open,
    wie is er thuis, wie is thuis, iemand thuis, iedereen thuis]
  hints: [alarm, open, dicht, ramen, deuren, thuis]
