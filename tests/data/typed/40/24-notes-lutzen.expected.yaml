# unread: 14
army: notes-swedish
general: {"name": "Bernhard of Saxe-Weimar"}
battalias:
  - units: [2 x regiment, forlorn-hope]
    commander: {"name": "Nils Brahe"}
  - units: [2 x cuirassiers]
