# The Siege of Worcester: Pike & Shotte, p. 167. This is the book's what-if, not a real battle.
# Not held here: the attack comes from three sides, with rules for ladders and breaches. It has ten turns to get three
# unshaken units inside the walls, and must keep its baggage, the King and Rupert.
# Readings: the book does not count the wagons, so there is one. The artillery has no commander, so the King leads it.
# Rules printed after a regiment of foot go to its pikes alone, as the list's Elite does. Rupert is the persona, which
# makes all the Cavalry Gallopers, though the page marks only his own. The King and Hopton are not their personae,
# whose ratings differ and who would add rules that the page does not give.
name: The Royalists before Worcester
army: ecw-royalist
scenario: true
general: {name: King Charles I, rating: 9}
battalias:
  - name: Prince Rupert's Horse
    commander: {persona: prince-rupert}
    units:
      - {unit: lifeguard-cuirassiers, options: [elite], name: Prince Rupert's Lifeguard}
      - {unit: cavalry, options: [elite], name: Prince Rupert's Horse, colours: ruperts-horse}
  - name: Lord Hopton's Battalia
    commander: {name: Lord Hopton, rating: 8}
    units:
      - {unit: pikemen, name: Lord Hopton's Foot, colours: hoptons-foot}
      - {unit: musketeers, count: 2, name: Lord Hopton's Foot, colours: hoptons-foot}
      - {unit: cavalry, count: 2, name: Prince of Wales' Horse}
      - light-gun
  - name: Lord Percy's Battalia
    commander: {name: Lord Percy, rating: 8}
    units:
      - {unit: pikemen, name: Lord Percy's Foot}
      - {unit: musketeers, count: 2, name: Lord Percy's Foot}
      - storming-party + petard
      - {unit: cavalry, name: Lord Wilmot's Horse, colours: wilmots-horse}
      - {unit: cavalry, name: Thomas Howard's Horse}
  - name: Prince Rupert's Battalia
    commander: {name: Earl of Northampton, rating: 8}
    units:
      - {unit: pikemen, name: Prince Rupert's Foot, colours: ruperts-foot}
      - {unit: musketeers, count: 2, name: Prince Rupert's Foot, colours: ruperts-foot}
      - {unit: pikemen, name: Northampton's Foot, colours: northamptons-foot}
      - {unit: musketeers, count: 2, name: Northampton's Foot, colours: northamptons-foot}
      - {unit: pikemen, name: Sir Thomas Blackwell's Foot}
      - {unit: musketeers, count: 2, name: Sir Thomas Blackwell's Foot}
      - {unit: cavalry, name: Richard Bagot's Horse}
      - {unit: cavalry, name: Charles Gerrard's Horse}
      - light-gun
  - name: The King's Battalia of Foot
    commander: {name: Sir Gilbert Talbot, rating: 8}
    units:
      - {unit: pikemen, options: [elite, valiant], name: The King's Guard, colours: kings-lifeguard}
      - {unit: musketeers, count: 2, name: The King's Guard, colours: kings-lifeguard}
      - {unit: pikemen, options: [elite], name: Sir Gilbert Talbot's Foot}
      - {unit: musketeers, count: 2, name: Sir Gilbert Talbot's Foot}
  - name: Royal Artillery Train
    commander: general
    units:
      - heavy-gun
      - medium-gun
      - mortar
      - baggage
