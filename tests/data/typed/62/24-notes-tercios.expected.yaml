army: notes-imperial
general: {name: Count Bucquoy}
battalias:
  - units: [2 x regiment + more-pikes, arquebus-regiment + small, heavy-field-gun]
  - units: [2 x cuirassiers, lancers, mounted-arquebusiers]
    commander: {name: Dampierre}
  - units: [croats, dragoons + muskets]
