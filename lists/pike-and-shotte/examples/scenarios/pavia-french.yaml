# Pavia, 1525: Pike & Shotte, p. 105.
# Not held here: the army starts side-on to the attack, with the Black Band in the park on the left, the King and the
# Swiss in the centre, and d'Alençon far off on the right.
# Readings: Tiercelin has no rating, so his stradiots are in the King's battalia, and Rash like the rest of it. The
# book gives the two heavy guns no commander, so they are with the King too.
name: The French at Pavia
army: italian-wars-french
scenario: true
general: {persona: francis-i}
battalias:
  - name: The King's Horse and Guns
    commander: general
    units:
      - {unit: gendarmes-dordonnance, count: 3, name: Royal Gendarmes}
      - {unit: archers, name: Chevaulegers}
      - {unit: stradiots, name: Tiercelin's Light Horse}
      - 2 x heavy-gun
  - name: The Black Band
    commander: {name: Richard de la Pole, rating: 8}
    units:
      - 4 x landsknecht-pikemen + brave
      - 2 x landsknecht-arquebusiers + brave
  - name: The Swiss
    commander: {name: Robert de la Marck, rating: 9}
    units:
      - 5 x swiss-pikemen
      - swiss-arquebusiers
  - name: French and Italian Foot
    commander: {name: Duc d'Alençon, rating: 7}
    units:
      - 8 x pikemen
      - 4 x arquebusiers
