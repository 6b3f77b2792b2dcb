# Walcourt, 1689: Pike & Shotte, p. 196, with the rules suggested on pp. 197-198.
# Not held here: one brigade arrives each turn, and dice choose which (1 to 10, in this order) and where. Dragoons
# should lose Marauders, and at least half of the British foot its Plug Bayonet.
# Readings: the British are all Eager; Freshly Raised, Valiant, Pike Company and further Crack units are left to you.
# Field pieces are medium guns. Regiments' names, and which of them are guards, are from the account of the game; it
# does not say which brigade had the Gardes du Corps, the one unit of heavy horse allowed. The book names no brigadiers.
name: The Grand Alliance at Walcourt
army: grand-alliance
scenario: true
general: {name: Prince of Waldeck, rating: 7}
battalias:
  - name: 1st Brigade
    commander: {rating: 8}
    units:
      - {unit: foot-guards, options: [eager], name: Coldstream Guards}
      - {unit: line-infantry, options: [eager], name: Royal Fuzileers}
      - {unit: line-infantry, count: 2, options: [eager], name: British Foot}
  - name: 2nd Brigade
    commander: {rating: 9}
    units:
      - {unit: foot-guards, count: 2, options: [dutch-guards], name: Gard te Voet}
      - {unit: line-infantry, name: Brandenburg}
      - {unit: line-infantry, name: Waldeck-Pyrmont}
  - name: 3rd Brigade
    commander: {rating: 8}
    units:
      - {unit: line-infantry, count: 3, name: Dutch or Subsidy Foot}
  - name: 1st Horse Brigade
    commander: {rating: 8}
    units:
      - {unit: cavalry, count: 2, options: [eager], name: British Horse}
  - name: 2nd Horse Brigade
    commander: {rating: 8}
    units:
      - {unit: heavy-cavalry, name: Gardes du Corps}
      - {unit: cavalry, name: Dutch or Subsidy Horse}
  - name: 3rd Horse Brigade
    commander: {rating: 8}
    units:
      - {unit: cavalry, count: 2, name: Dutch or Subsidy Horse}
  - name: 4th Horse Brigade
    commander: {rating: 8}
    units:
      - {unit: dragoons, options: [guard], name: Van Eppinger's Black Dragoons}
      - {unit: dragoons, name: Dutch or Subsidy Dragoons}
  - name: 5th Horse Brigade
    commander: {rating: 8}
    units:
      - {unit: dragoons, count: 2, options: [eager], name: British Dragoons}
  - name: Field Artillery
    commander: {rating: 8}
    units:
      - 3 x medium-gun
  - name: Light Artillery
    commander: {rating: 8}
    units:
      - 3 x light-gun
