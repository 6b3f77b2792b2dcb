army: tudor-english
battalias:
  - units: ["2 x pikemen", "2 x arquebusiers + muskets"]
  - units: ["2 x demi-lances"]
