words:
  # A question opens with one of these.
  asking: [hoe, hoeveel, wat, wanneer, waar, welk*, wie, waarom, is, zijn, staat, staan, hebben,
    was, waren, heb, heeft, zit, ligt, sinds]
  # These open a command, though they look like a question.
  bidding: [is het mogelijk]
  # As a skill's hints, these count only beside another sign of it.
  times: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, vandaag, morgen,
    gisteren, week, weekend, vanavond, ochtend, middag, avond]
  # These say nothing of which skill a request needs.
  common: [aan al alle als bij dan dat de deze die dit doe een en er gebruik gebruiker
    graag heb hebben heeft het hier hoe hoeveel huis ik in is je kan kun maar me met mij
    mijn moet naar niet nog nu of om ons onze op over te uit van vandaag voor vraag vraagt
    waar wanneer was wat we welke wie wil zet zijn a and for it on or the to use user when
    with]
