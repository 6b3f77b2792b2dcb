army: notes-swedish
general: {"name": "Bernard of Saxe-Weimar"}
battalias:
  - units: [2 x regiment + small, musketeers]
    commander: {"name": "Hepburn"}
  - units: [2 x mounted-arquebusiers, cuirassiers]
