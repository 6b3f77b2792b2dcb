# The road to Killarney, an ambush set in the Desmond Rebellions: Pike & Shotte, p. 119.
# Not held here: the army stays in march column until the Irish show themselves. Until it is attacked, each wagon and
# the one unit that guards it may go 18" by road with no order. The wagons hide shrimp guns, light pieces of which the
# book gives no number.
# Readings: the four wagons are with Fitzwilliam, as at the start of the book's game. Its archers are the list's Bowmen.
name: The English on the Road to Killarney
army: tudor-english
scenario: true
general: {name: Sir Henry Sidney, rating: 9}
battalias:
  - name: Ormonde's Horse
    commander: {name: "Thomas Butler, Earl of Ormonde", rating: 8}
    units:
      - demi-lances
      - 2 x border-horse
  - name: Gilbert's Battalia
    commander: {name: Humphrey Gilbert, rating: 8}
    units:
      - 3 x pikemen
      - 3 x arquebusiers
      - billmen
      - swordsmen
      - 2 x bowmen
  - name: Fitzwilliam's Battalia
    commander: {name: William Fitzwilliam, rating: 8}
    units:
      - 3 x enlisted-irish-kern
      - 2 x enlisted-irish-gallowglass
      - pikemen
      - arquebusiers
      - 4 x baggage
