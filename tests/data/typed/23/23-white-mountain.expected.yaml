army: notes-imperial
general: {"name": "Bucquoy"}
battalias:
  - units: [2 x regiment + more-pikes, forlorn-hope]
    commander: {"name": "Verdugo"}
  - units: [2 x cuirassiers, mounted-arquebusiers]
    commander: {"name": "Dampierre"}
