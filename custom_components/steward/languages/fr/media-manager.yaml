words:
  triggers: [qui joue, qui passe, en lecture, quelle chanson, cette chanson, ce morceau, quel morceau, quelle musique, qui chante,
    dégroup*, regroup*, hdmi*, même musique, la radio, à la télé]
  hints: [musique, chanson, télé, télévision, tv, enceinte*, groupe*, source, entrée, radio, aussi dans, partout]
