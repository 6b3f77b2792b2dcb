army: notes-swedish
general: {"name": "Gustav Horn"}
battalias:
  - units: [regiment + more-shot, regiment, musketeers]
    commander: {"name": "John Hepburn"}
  - units: [cuirassiers + large, mounted-arquebusiers]
    commander: {"name": "Åke Tott"}
