army: french-1690
points: 750
general: {"name": "Maréchal de Luxembourg"}
battalias:
  - units: ["foot-guards + flintlocks + pike-company", "3 x line-infantry + pike-company", "grenadiers + small", "2 x light-gun"]
    commander: {"name": "Prince de Conti"}
  - units: ["maison-du-roi-cavalry", "2 x cavalry", "dragoons"]
    commander: {"name": "Duc de Villeroi"}
