# Walcourt, 1689: Pike & Shotte, p. 195, with the rules suggested on pp. 197-198.
# Not held here: one brigade arrives each turn, and dice choose which (1 to 9, in this order) and where. Dragoons
# should lose Marauders, and the 4th Brigade's fight on foot, so they have the foot's First Fire and Plug Bayonet.
# Readings: the Gardes Françaises and the Maison du Roi, both optional, are taken; Pike Company and Crack are left to
# you. The Irish are Line Infantry, and field pieces are medium guns. The mounted dragoons' names are from the account
# of the game. The book names no brigadiers.
name: The French at Walcourt
army: french-1690
scenario: true
general: {name: Duc d'Humières, rating: 7}
battalias:
  - name: 1st Brigade
    commander: {rating: 9}
    units:
      - {unit: foot-guards, options: [reliable, superbly-drilled], name: Gardes Françaises}
      - 2 x line-infantry
  - name: 2nd Brigade
    commander: {rating: 8}
    units:
      - 3 x line-infantry
  - name: 3rd Brigade
    commander: {rating: 8}
    units:
      - {unit: line-infantry, count: 3, name: Irish Foot}
  - name: 4th Brigade
    commander: {rating: 8}
    units:
      - {unit: dragoons, count: 3, options: [first-fire, plug-bayonet], name: Dismounted Dragoons}
  - name: 1st Horse Brigade
    commander: {rating: 9}
    units:
      - 2 x cavalry + large
  - name: 2nd Horse Brigade
    commander: {rating: 9}
    units:
      - maison-du-roi-cavalry
      - cavalry
  - name: 3rd Horse Brigade
    commander: {rating: 9}
    units:
      - 2 x cavalry
  - name: 4th Horse Brigade
    commander: {rating: 8}
    units:
      - {unit: dragoons, name: Artois}
      - {unit: dragoons, name: La Reine}
  - name: Artillery
    commander: {rating: 8}
    units:
      - 4 x medium-gun
