army: notes-swedish
battalias:
  - units:
      - 2 x regiment
      - musketeers
  - units:
      - 2 x mounted-arquebusiers
      - cuirassiers
