# The road to Killarney, an ambush set in the Desmond Rebellions: Pike & Shotte, p. 119.
# Not held here: one battalia starts on the table. The others hide until they are ordered to move or the English come
# within 12". The Irish lose at once if Fitzgerald is killed or taken.
# Readings: the order of battle does not arm the kern. O'Keefe's throw javelins in the account of the game; the rest
# keep the list's arquebus. That account also has a captured light gun, which is in no battalia and is left out.
# MacCarthy is spelt as in the account.
name: The Irish on the Road to Killarney
army: tudor-irish
scenario: true
general: {name: James Fitzmaurice Fitzgerald, rating: 8}
battalias:
  - name: MacCarthy's Horse
    commander: {name: Sean MacCarthy, rating: 7}
    units:
      - {unit: irish-cavalry, options: [nobles], name: Noble Cavalry}
      - irish-cavalry
      - 2 x irish-horseboys
  - name: O'Keefe's Battalia
    commander: {name: Cian O'Keefe, rating: 8}
    units:
      - 3 x gallowglass
      - 2 x kern + javelins
  - name: Foley's Battalia
    commander: {name: Searbhreathach Foley, rating: 8}
    units:
      - 4 x kern
      - bonnachts
  - name: Macconal's Battalia
    commander: {name: Declan Macconal, rating: 7}
    units:
      - 4 x kern
      - 2 x the-rising-out
      - 2 x new-scots
