# unread: 12
army: polish
general: {"name": "Jan Karol Chodkiewicz"}
battalias:
  - units: [2 x winged-hussars, 2 x cossacks]
    commander: {"name": "Jan Piotr Sapieha"}
  - units: [german-pikemen, 2 x german-musketeers]
