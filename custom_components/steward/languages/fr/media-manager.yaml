words:
  triggers: [qui joue, qui passe, en lecture, quelle chanson, cette chanson, ce morceau,
    quel morceau, quelle musique, qui chante, dégroup*, regroup*, hdmi*, même musique, la radio,
    à la télé, ça joue, on écoute, j écoute, on regarde, regardent, en train de jouer, ce titre,
    cette musique, quel titre, quel album, quel artiste, quelle chaîne, quelle station, quel film,
    quelle série, quel épisode, quelle enceinte, toutes les enceintes, même chose dans,
    musique partout, multiroom, netflix, spotify, youtube, deezer]
  hints: [musique, chanson, télé, télévision, tv, enceinte*, groupe*, source, entrée, radio,
    aussi dans, partout, morceau, titre, album, artiste, chanteu*, chaîne, film, série, épisode,
    émission, podcast*, playlist, écout*, diffus*, haut parleur*, barre de son, synchronis*,
    toute la maison, bruit]
