army: fast-spanish
general: {name: Ramon de Cardona}
battalias:
  - units: [2 x tercio, sword-and-buckler, 2 x skirmish-arquebusiers, medium-gun]
    commander: {name: Antonio de Leyva}
  - units: [gendarmes, 2 x lancers, 3 x jinetes]
    commander: {name: Fabrizio Colonna}
