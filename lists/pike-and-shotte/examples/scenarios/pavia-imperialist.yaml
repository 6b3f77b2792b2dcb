# Pavia, 1525: Pike & Shotte, p. 105.
# Not held here: the army starts on the French flank and moves first; de Leyva's garrison waits in Pavia for a signal
# (the book names a Garrison rule, but does not define it); de Avalos's units cross woods as skirmishers do.
# Readings: only the French list has chevaulegers, so they are borrowed. The mounted arquebusiers are this list's
# Mounted Handgunners. The book gives the four heavy guns no commander, so they are with Lannoy.
name: The Imperialists at Pavia
army: italian-wars-imperialist
scenario: true
general: {name: Charles de Lannoy, rating: 8}
battalias:
  - name: Lannoy's Horse and Guns
    commander: general
    units:
      - gendarmes
      - {unit: italian-wars-french/archers, count: 2, name: Chevaulegers}
      - 4 x heavy-gun
  - name: Del Vasto's Battalia
    commander: {name: Marques del Vasto, rating: 8}
    units:
      - stradiots
      - {unit: mounted-handgunners, count: 2, name: Mounted Arquebusiers}
      - arquebusiers
  - name: Garrison of Pavia
    commander: {name: Don Antonio de Leyva, rating: 8}
    units:
      - 5 x landsknecht-pikemen
      - landsknecht-arquebusiers
  - name: Frundsberg's Landsknechts
    commander: {persona: georg-von-frundsberg}
    units:
      - 6 x landsknecht-pikemen
      - landsknecht-arquebusiers
  - name: Spanish Arquebusiers
    commander: {name: Alfonso de Avalos, rating: 8}
    units:
      - 4 x arquebusiers
  - name: Spanish and Italian Rearguard
    commander: {name: Duc de Bourbon, rating: 8}
    units:
      - 4 x pikemen
      - swordsmen
      - 2 x arquebusiers
