words:
  # A question opens with one of these.
  asking: [comment, combien, quand, où, quel*, qui, qu, que, pourquoi, est ce, y a t il, c est quoi,
    il y a, y a, ai je, a t on, dis moi, depuis]
  # These open a command, though they look like a question.
  bidding: [est ce que tu peux, est ce que tu pourrais, est ce que vous pouvez]
  # As a skill's hints, these count only beside another sign of it.
  times: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, aujourd hui, demain, hier,
    semaine, week end, ce soir, matin, midi, nuit]
  # These say nothing of which skill a request needs.
  common: [a ai allume au aujourd aux avec c ce ces cette combien comment d dans de
    demande des dis du elle en est et eteins faire fait hui il j je l la le les ma maison
    me mes mets moi mon n ne nous on ou par pas peux plait plus pour qu quand que quel
    quelle qui quoi s se son sont sur t te tous tout tu un une utiliser utilisateur vous y
    and for in is it of or the to use user when with]
