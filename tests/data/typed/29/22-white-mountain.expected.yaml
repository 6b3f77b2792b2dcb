army: notes-imperial
general: {"name": "Bucquoy"}
battalias:
  - commander: {"name": "Verdugo"}
    units: [2 x regiment + more-pikes, forlorn-hope]
  - commander: {"name": "Dampierre"}
    units: [cuirassiers + large, mounted-arquebusiers, croats]
