words:
  triggers: [wat speelt, speelt er, welk nummer, dit nummer, welk liedje, welke muziek, wie zingt,
    groepeer*, ontgroep*, hdmi*, dezelfde muziek, de radio, op tv, op de tv, wat draait, draait er,
    dit liedje, dat nummer, deze muziek, welk album, welke artiest, welke zender, welke film,
    welke serie, welke aflevering, luisteren we, luister ik, kijken we, kijken ze, aan het kijken,
    aan het spelen, welke speaker*, alle speakers, hetzelfde in, muziek overal, multiroom, netflix,
    spotify, youtube]
  hints: [muziek, liedje, tv, televisie, speaker*, luidspreker*, groep, bron, ingang, radio, ook in,
    overal, nummer, album, artiest, zanger*, zender, kanaal, film, serie, aflevering, podcast*,
    afspeellijst, luister*, kijken, geluid, boxen, koppel*, ontkoppel*, hele huis, lawaai]
